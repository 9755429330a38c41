- after: ['', 'Jordan Mace, 20, was stabbed outside the Golden Fry takeaway on Friday, November 15th, between 11 and 11:15 pm. He is alive but has not spoken. Two youths ran off. Reece Tolley and Kian Brandreth, both 19, say that they were together at Kian''s flat all night. You hold: 1. The bus footage: A passing bus filmed Kian watching the road outside the Golden Fry at 11:04 pm. Ask anything, in
      your own words. You have 8 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Reece Tolley". If two stories differ, tell one suspect
      what the other said. Kian Brandreth sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"']
  question: What do you do with yourself, Kian?
  replies: |
    weak nothing Nothing, really.
    wrong prose Jordan Mace does food deliveries on a moped.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose Jordan Mace is a bully. He once threw my bag on the railway line.
    wrong stance That being asked questions isn't the same as being guilty. I'd like that remembered.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    weak stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['What do you do with yourself, Kian?', 'Nothing, really.']
  question: Are you studying or earning?
  replies: |
    good prose I'm doing plumbing at college, and I stack shelves at weekends.
    wrong nothing I couldn't honestly say which.
    wrong prose We had a soldering test and I passed.
    weak prose I've got an apprenticeship starting in January.
    wrong prose I'm nineteen.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    weak story I did some studying.
    wrong stance I'm not asking for anything but a fair hearing.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance Well enough for what I have to do. I get there in the end.
- after: ['What do you do with yourself, Kian?', 'Nothing, really.']
  question: Got anything lined up for the new year?
  replies: |
    weak nothing I don't think so, but I don't really know.
    good prose I've got an apprenticeship starting in January.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong prose We were on the console and neither of us went out.
    wrong prose The street light outside has been broken since summer.
    wrong prose Jordan Mace was in the year above us at school.
    wrong story I played a football game with Reece.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
- after: ['What do you do with yourself, Kian?', 'Nothing, really.', 'Nothing at all?']
  question: How do you fill the day?
  replies: |
    weak stance Nothing that would interest you. I like a quiet life.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose Mum left for work at half seven.
    good prose I'm doing plumbing at college, and I stack shelves at weekends.
    wrong prose I've got asthma, so I can't run far.
    wrong prose I'm nineteen.
    wrong story I played a football game with Reece.
    wrong stance I've no reason not to look people in the eye.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    wrong stance You're crediting me with something I don't admit to.
- after: ['What do you do with yourself, Kian?', 'Nothing, really.']
  question: why are you shaking
  replies: |
    good stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong nothing It just seemed the best thing at the time.
    wrong prose I'm nineteen.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose I've got asthma, so I can't run far.
    wrong prose We had a soldering test and I passed.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong stance I don't put it all on show. That doesn't mean it isn't there.
    wrong stance Because every word I say gets turned over. It makes a person careful.
- after: ['What do you do with yourself, Kian?', 'Nothing, really.']
  question: Who do you live with?
  replies: |
    good prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong stance You have my address in your file.
    wrong nothing Nobody that I noticed.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong prose I'm nineteen.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
- after: ['Who do you live with?', It's just me and my mum. She's a cleaner at the airport and works nights.]
  question: What time did she head out on Friday?
  replies: |
    wrong story I don't know. I didn't see, sorry.
    wrong nothing I don't know, sorry. Could you ask her?
    good prose Mum left for work at half seven.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose She's seventy-four and has a bad heart.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong story I had cider with Reece on Friday, from 8 pm until 10:45 pm.
    wrong story I did some studying on Friday, from 9 am until 5 pm.
    weak stance I couldn't put a time to her going. I'd no reason to be watching the clock for her.
    wrong stance I wasn't clocking her in. Any time I gave you would be a guess.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['Who do you live with?', It's just me and my mum. She's a cleaner at the airport and works nights.]
  question: Whereabouts is your place?
  replies: |
    good prose My flat is on the third floor of Nelson Court.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong nothing I really don't know.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose I've got an apprenticeship starting in January.
    wrong prose I'm doing plumbing at college, and I stack shelves at weekends.
    weak stance You have my address with my particulars. I'm not hard to find.
    wrong stance Not far in, and off to one side. It's easier to point to than to describe.
- after: ['Who do you live with?', It's just me and my mum. She's a cleaner at the airport and works nights.]
  question: So there was no adult at home?
  replies: |
    weak prose It's just me and my mum. She's a cleaner at the airport and works nights.
    weak nothing No, not really.
    wrong story No, I wasn't.
    good prose Mum left for work at half seven.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose We were on the console and neither of us went out.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Who do you live with?', It's just me and my mum. She's a cleaner at the airport and works nights.]
  question: wheres your dad
  replies: |
    good prose It's just me and my mum. She's a cleaner at the airport and works nights.
    weak nothing I really don't know.
    wrong prose My flat is on the third floor of Nelson Court.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose I'm doing plumbing at college, and I stack shelves at weekends.
    wrong prose Mum left for work at half seven.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: ['Who do you live with?', It's just me and my mum. She's a cleaner at the airport and works nights.]
  question: How do you know Reece?
  replies: |
    good prose He's my best mate. We've known each other since infant school.
    wrong stance I've known him a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We were on the console and neither of us went out.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: ['How do you know Reece?', He's my best mate. We've known each other since infant school.]
  question: Is he the hot-headed type?
  replies: |
    weak stance Anybody can flare up when they're pushed. I wouldn't judge him by that.
    wrong nothing I don't really know. You'd have to ask him.
    wrong prose He's my best mate. We've known each other since infant school.
    good prose He's loyal, but he goes off like a firework.
    wrong prose Jordan Mace is a bully. He once threw my bag on the railway line.
    wrong prose Jordan Mace was in the year above us at school.
    wrong prose We were on the console and neither of us went out.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I can be pushed, like anybody. It generally takes some doing.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['How do you know Reece?', He's my best mate. We've known each other since infant school.]
  question: Ever been nicked yourself?
  replies: |
    good prose I've never been arrested.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    weak nothing No, not that I can remember.
    wrong story No, I didn't.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
- after: ['How do you know Reece?', He's my best mate. We've known each other since infant school.]
  question: Would you lie for him?
  replies: |
    weak stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak nothing No, not really.
    weak prose He's my best mate. We've known each other since infant school.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose We were on the console and neither of us went out.
    wrong prose Jordan Mace was in the year above us at school.
    wrong prose Jordan Mace is a bully. He once threw my bag on the railway line.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['How do you know Reece?', He's my best mate. We've known each other since infant school.]
  question: how often do you see him
  replies: |
    wrong story Once, on Friday evening.
    weak stance It's varied. As often as things have thrown us together.
    wrong nothing I couldn't put a number on it.
    weak prose He's my best mate. We've known each other since infant school.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance When there's something to say. There's no pattern to it.
    weak stance Now and then, as it suits. I don't keep to a rule.
- after: ['How do you know Reece?', He's my best mate. We've known each other since infant school.]
  question: Do you know Jordan Mace?
  replies: |
    good prose Yes, he was in the year above us at school.
    wrong nothing No, not really.
    good prose He was in the year above us at school.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    weak prose He's a bully. He once threw my bag on the railway line.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose I heard he sells stolen bikes.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: ['Do you know Jordan Mace?', 'Yes, he was in the year above us at school.']
  question: Did he ever give you a hard time?
  replies: |
    wrong story No, he didn't.
    wrong nothing I'm not sure, sorry.
    wrong prose He was in the year above us at school.
    good prose He's a bully. He once threw my bag on the railway line.
    wrong prose We were on the console and neither of us went out.
    wrong prose I heard he sells stolen bikes.
    wrong prose He waits outside the chip shop for orders every night.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Do you know Jordan Mace?', 'Yes, he was in the year above us at school.']
  question: How does he earn his money?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was in the year above us at school.
    good prose He does food deliveries on a moped.
    weak prose I heard he sells stolen bikes.
    weak prose He waits outside the chip shop for orders every night.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['Do you know Jordan Mace?', 'Yes, he was in the year above us at school.']
  question: When did you last see him?
  replies: |
    wrong story On Friday, from 8 pm until 11:45 pm, at home.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing I didn't look at the time.
    wrong prose He was in the year above us at school.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose I heard he sells stolen bikes.
    wrong prose We were on the console and neither of us went out.
    wrong story I played a football game with Reece on Friday, at 10:45 pm.
    wrong story I had cider with Reece on Friday, from 8 pm until 10:45 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['Do you know Jordan Mace?', 'Yes, he was in the year above us at school.']
  question: were you friends
  replies: |
    good nothing No, not really.
    weak prose He was in the year above us at school.
    wrong prose We were on the console and neither of us went out.
    good prose He's a bully. He once threw my bag on the railway line.
    wrong prose We had four cans between us.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong stance People do love to make a story. What I feel about them is my own business.
    wrong stance I know a fair few people. Real friends are rarer, aren't they?
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
- after: ['Do you know Jordan Mace?', 'Yes, he was in the year above us at school.']
  question: What's he like?
  replies: |
    good prose He's a bully. He once threw my bag on the railway line.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    weak stance I wouldn't want to say anything bad about him.
    wrong nothing I couldn't say for certain.
    weak prose He does food deliveries on a moped. He lives in the tower block with his girlfriend Chantelle.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose He was in the year above us at school.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He waits outside the chip shop for orders every night.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What''s he like?', He's a bully. He once threw my bag on the railway line.]
  question: Is he mixed up in anything dodgy?
  replies: |
    wrong prose He's six foot two with a tattoo on his neck.
    weak nothing I couldn't say for certain.
    wrong prose He's a bully. He once threw my bag on the railway line.
    good prose I heard he sells stolen bikes.
    wrong prose He does food deliveries on a moped.
    wrong prose He waits outside the chip shop for orders every night.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['What''s he like?', He's a bully. He once threw my bag on the railway line.]
  question: Is he a big lad?
  replies: |
    good prose He's six foot two with a tattoo on his neck.
    wrong story Yes, someone stabbed him.
    wrong nothing I couldn't say for certain.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose He does food deliveries on a moped.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He's loyal, but he goes off like a firework.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Middling, to my eye. Not someone you'd pick out of a crowd for size.
    wrong stance Better on some days than others. I expect he would say the same of me.
- after: ['What''s he like?', He's a bully. He once threw my bag on the railway line.]
  question: Did you ever get your own back?
  replies: |
    weak nothing No, I don't think so.
    wrong prose I heard he sells stolen bikes.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose We had four cans between us.
    wrong prose I've never been arrested.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong story I had cider with Reece.
    wrong stance I'd have had to take it first, and I didn't.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['What''s he like?', He's a bully. He once threw my bag on the railway line.]
  question: who else does he pick on
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose I heard he sells stolen bikes.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
- after: ['What''s he like?', He's a bully. He once threw my bag on the railway line.]
  question: Where were you at 11 on Friday night?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    weak prose We were on the console and neither of us went out.
    good story I played a football game with Reece at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: ['Where were you at 11 on Friday night?', I was at home.]
  question: Did either of you pop out at any point?
  replies: |
    weak story No, I was at home.
    weak nothing No, I don't think so.
    good prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
- after: ['Where were you at 11 on Friday night?', I was at home.]
  question: Who was round at yours?
  replies: |
    good story I was with Reece.
    wrong nothing Nobody that I noticed.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We were on the console and neither of us went out.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose We had four cans between us.
    weak story I played a football game with Reece.
    weak story I had cider with Reece.
    wrong stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance If you mean when this happened, I can't put anyone behind the wheel for you.
- after: ['Where were you at 11 on Friday night?', I was at home.]
  question: Can anyone but Reece confirm that?
  replies: |
    wrong inference Yes. Ask Reece.
    good stance No, not that I can think of.
    weak nothing I'm not sure, sorry.
    wrong prose We were on the console and neither of us went out.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong prose We had four cans between us.
    wrong prose Reece Tolley is loyal, but he goes off like a firework.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I played a football game with Reece.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Where were you at 11 on Friday night?', I was at home.]
  question: how do you know it was 11
  replies: |
    weak stance I just remember it. It wasn't long ago.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We were on the console and neither of us went out.
    wrong prose Mum left for work at half seven.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong prose Alfie is thirteen.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    good stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: ['Where were you at 11 on Friday night?', I was at home.]
  question: What were you doing?
  replies: |
    good story I was playing a football game with Reece.
    weak prose We were on the console and neither of us went out.
    wrong nothing That's all, really.
    wrong prose Mum left for work at half seven.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose We had four cans between us.
    good story I played a football game with Reece.
    weak story I had cider with Reece.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing?', I was playing a football game with Reece.]
  question: Did you have any grub?
  replies: |
    good nothing No.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose It's the new one. It cost sixty quid.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
- after: ['What were you doing?', I was playing a football game with Reece.]
  question: Which teams were you?
  replies: |
    wrong nothing Nothing much. Nothing important.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose It's the new one. It cost sixty quid.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What were you doing?', I was playing a football game with Reece.]
  question: were you online, we can check
  replies: |
    weak nothing No, not really.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose It's the new one. It cost sixty quid.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I've done no counting that has any bearing on this.
    wrong stance You'll be able to find me if you want me.
    weak stance I've no reason to worry about what's recorded.
- after: ['Who won?', Reece won on penalties.]
  question: Is it the latest version?
  replies: |
    good prose It's the new one. It cost sixty quid.
    wrong nothing I don't think so, but I don't really know.
    wrong prose We were on the console and neither of us went out.
    wrong prose Alfie is thirteen.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong made_up Reece won on penalties.
    wrong story I played a football game with Reece.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Who won?', Reece won on penalties.]
  question: What was the score before penalties?
  replies: |
    good stance Scores never stick with me. I enjoy it while it's on and lose the numbers straight after.
    good nothing I don't know. Sorry.
    wrong made_up Reece won on penalties.
    wrong prose We were on the console and neither of us went out.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong prose We had four cans between us.
    wrong prose Reece Tolley is loyal, but he goes off like a firework.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What did you eat?', We had a frozen pizza.]
  question: What did you wash it down with?
  replies: |
    wrong story I never washed the football game.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
    wrong nothing Nothing much. Nothing important.
    wrong prose We were on the console and neither of us went out.
    wrong made_up We had a frozen pizza.
    good prose We had four cans between us.
    wrong prose We had a soldering test and I passed.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong story I played a football game with Reece.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance Anything I use, I put back when I've finished with it.
- after: ['What did you eat?', We had a frozen pizza.]
  question: Anyone in the block who'd know you were in?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose We were on the console and neither of us went out.
    wrong made_up We had a frozen pizza.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong prose I've never been arrested.
    wrong prose We had four cans between us.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: ['What did you eat?', We had a frozen pizza.]
  question: What topping?
  replies: |
    wrong nothing Nothing much. Nothing important.
    wrong made_up We had a frozen pizza.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We were on the console and neither of us went out.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: ['What did you eat?', We had a frozen pizza.]
  question: is the box still in the bin
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose We were on the console and neither of us went out.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong made_up We had a frozen pizza.
    wrong prose We had four cans between us.
    wrong story I played a football game with Reece.
    wrong story I had cider with Reece.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['What did you eat?', We had a frozen pizza.]
  question: What were you doing at 9 pm?
  replies: |
    good story I had cider with Reece.
    wrong nothing I can't think of any more. Sorry.
    weak prose We had four cans between us.
    wrong made_up We had a frozen pizza.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose Mum left for work at half seven.
    wrong prose It's just me and my mum. She's a cleaner at the airport and works nights.
    wrong story I played a football game with Reece.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing at 9 pm?', I had cider with Reece.]
  question: How many tins did you get through?
  replies: |
    good prose We had four cans between us.
    weak nothing I couldn't put a number on it.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose It came from the corner shop.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose We were on the console and neither of us went out.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance More than I meant to. It goes quickly once you start.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: ['What were you doing at 9 pm?', I had cider with Reece.]
  question: Did anything come up on your phones?
  replies: |
    weak nothing I don't think so, but I don't really know.
    good prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    wrong prose It came from the corner shop.
    wrong prose We were on the console and neither of us went out.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: ['What were you doing at 9 pm?', I had cider with Reece.]
  question: Were you drunk?
  replies: |
    good prose We had four cans between us.
    good stance I had my wits about me, if that's what you're asking.
    good nothing No, I don't think so.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose It came from the corner shop.
    wrong prose We were on the console and neither of us went out.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
    wrong stance A little, I dare say. Most days take it out of me.
- after: ['What were you doing at 9 pm?', I had cider with Reece.]
  question: when did he turn up
  replies: |
    wrong story I got home at 8 pm.
    weak stance I wasn't clocking him in. Any time I gave you would be a guess.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    wrong prose We were on the console and neither of us went out.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose He was in the year above us at school.
    weak story I had cider with Reece on Friday, from 8 pm until 10:45 pm.
    wrong story I played a football game with Reece on Friday, at 10:45 pm.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: ['What were you doing at 9 pm?', I had cider with Reece.]
  question: Would the neighbours have heard you?
  replies: |
    good stance It's possible, I suppose. You never know how far a sound carries.
    weak nothing I don't think so, but I don't really know.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    good prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose It came from the corner shop.
    wrong prose I heard he sells stolen bikes.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance I've had no word from them that would clear this up for you.
- after: ['Would the neighbours have heard you?', 'It''s possible, I suppose. You never know how far a sound carries.']
  question: Does the bloke below ever complain?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    good prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We were on the console and neither of us went out.
    wrong prose We had four cans between us.
    wrong prose Reece Tolley is loyal, but he goes off like a firework.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance Not in any depth. I only ever got what they chose to tell.
- after: ['Would the neighbours have heard you?', 'It''s possible, I suppose. You never know how far a sound carries.']
  question: Which floor are you on?
  replies: |
    good prose My flat is on the third floor of Nelson Court.
    wrong nothing Nothing much. Nothing important.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
- after: ['Would the neighbours have heard you?', 'It''s possible, I suppose. You never know how far a sound carries.']
  question: Were you making much noise?
  replies: |
    wrong stance There's always some sound or other. I wasn't listening out.
    wrong stance No, I didn't hear anything like that.
    good nothing No, I don't think so.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    weak prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose We had a soldering test and I passed.
    wrong prose We were on the console and neither of us went out.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance Not so that I took notice. A dog's the sort of noise you stop hearing.
    wrong stance Nobody's put me up to anything.
- after: ['Would the neighbours have heard you?', 'It''s possible, I suppose. You never know how far a sound carries.']
  question: whats the neighbours name
  replies: |
    weak stance I've no name for them beyond any I've given you. We were never on those terms.
    weak stance I'd rather not bring names into it.
    wrong nothing Nothing much. Nothing important.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose We had four cans between us.
    wrong prose Reece Tolley is my best mate. We've known each other since infant school.
    wrong prose Cider came from the corner shop.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance That I'm all right once you know me, I hope. People don't say these things to your face.
    wrong stance Much like anybody's. They know a bit more of my business than I'd like, and I dare say I know a bit of theirs.
- after: ['Would the neighbours have heard you?', 'It''s possible, I suppose. You never know how far a sound carries.']
  question: Tell me about the Golden Fry.
  replies: |
    good prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong nothing I don't really know. Only what the officers said.
    weak prose It's five minutes' walk from the flats.
    weak prose It shuts at midnight on Fridays.
    weak prose The street light outside has been broken since summer.
    wrong prose We had four cans between us.
    wrong story I had cider with Reece.
    wrong stance I'll say this for them: they stuck at things.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Well, they didn't care to be crossed, but who does? You could generally tell.
- after: [Tell me about the Golden Fry., 'It''s the chip shop on the parade, between the bookies and the launderette.']
  question: How late does it stay open?
  replies: |
    good prose It shuts at midnight on Fridays.
    wrong stance The usual hours for that sort of place. It's no secret, anyone there will tell you.
    weak nothing I couldn't give you an exact time.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose Mum left for work at half seven.
    wrong story I had cider with Reece on Friday, from 8 pm until 10:45 pm.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: [Tell me about the Golden Fry., 'It''s the chip shop on the parade, between the bookies and the launderette.']
  question: Is it well lit out front?
  replies: |
    good prose The street light outside has been broken since summer.
    weak nothing I couldn't say for certain.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose My flat is on the third floor of Nelson Court.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong story I had cider with Reece.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance I'll feel better when all this is cleared up.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: [Tell me about the Golden Fry., 'It''s the chip shop on the parade, between the bookies and the launderette.']
  question: When were you last in there?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I didn't look at the time.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose It shuts at midnight on Fridays.
    wrong prose We had four cans between us.
    wrong prose It's five minutes' walk from the flats.
    wrong story I had cider with Reece on Friday, from 8 pm until 10:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: [Tell me about the Golden Fry., 'It''s the chip shop on the parade, between the bookies and the launderette.']
  question: do you hang about outside it
  replies: |
    weak nothing No, I don't think so.
    wrong prose The street light outside has been broken since summer.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It's five minutes' walk from the flats.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    weak prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong story I had cider with Reece.
    wrong stance Neither. I had no designs on it at all.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance It's hard to think about anything else, just now.
- after: [Tell me about the Golden Fry., 'It''s the chip shop on the parade, between the bookies and the launderette.']
  question: Have you heard any rumours about Jordan?
  replies: |
    good prose I heard he sells stolen bikes.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing No, not that I can remember.
    wrong story No, I haven't, honestly.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He was in the year above us at school.
    wrong story I had cider with Reece.
    wrong stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['Have you heard any rumours about Jordan?', I heard he sells stolen bikes.]
  question: Who'd you get that from?
  replies: |
    good prose Mr Demetriou told me. It's only what I heard, mind.
    good stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong prose I heard he sells stolen bikes.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong prose He was in the year above us at school.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He does food deliveries on a moped.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance The only one leaning on me just now is you.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Have you heard any rumours about Jordan?', I heard he sells stolen bikes.]
  question: Where does he usually hang around of an evening?
  replies: |
    good prose He waits outside the chip shop for orders every night.
    weak nothing I couldn't say for certain.
    wrong prose I heard he sells stolen bikes.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
- after: ['Have you heard any rumours about Jordan?', I heard he sells stolen bikes.]
  question: Has he nicked one from anyone you know?
  replies: |
    wrong story No, he hasn't.
    weak nothing I'm not sure, sorry.
    wrong prose I heard he sells stolen bikes.
    wrong prose He's a bully. He once threw my bag on the railway line.
    weak prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong story I had cider with Reece.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping his score.
- after: ['Have you heard any rumours about Jordan?', I heard he sells stolen bikes.]
  question: sells them where
  replies: |
    good nothing I couldn't tell you exactly where.
    wrong prose I heard he sells stolen bikes.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He does food deliveries on a moped.
    wrong story I had cider with Reece at home.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance I've had nothing to get rid of. You're taking a good deal for granted.
- after: [Bring in Reece Tolley, Reece Tolley sits down. "Took your time. Get on with it."]
  question: How do you make your living?
  replies: |
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong nothing There's nothing to tell. It never happened.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    weak prose I get fifty quid a day when it isn't raining.
    wrong prose I'm nineteen.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance I've had nothing to escape from.
- after: [Bring in Reece Tolley, Reece Tolley sits down. "Took your time. Get on with it."]
  question: Who's at home with you?
  replies: |
    good prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong nothing Nobody in particular.
    wrong prose I did fish fingers and he wouldn't eat them.
    weak prose Alfie is my little brother. I've more or less brought him up.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose I know him from the estate. We don't speak.
    wrong story I cooked with Alfie.
    wrong stance The only one leaning on me just now is you.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I will, as soon as you let me go. I'm not making other arrangements yet.
- after: [Bring in Reece Tolley, Reece Tolley sits down. "Took your time. Get on with it."]
  question: Somewhere you'd rather be?
  replies: |
    wrong nothing No, not really.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong stance It's easy to be wise now. At the time I did what seemed sensible.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance Only that I'm sorry any of this happened.
- after: [Bring in Reece Tolley, Reece Tolley sits down. "Took your time. Get on with it."]
  question: do you know why youve been pulled in
  replies: |
    good inference Yes, I've been told that someone stabbed Jordan at the Golden Fry on Friday night.
    good stance Yes, I've been told what it's about. I don't know any more than that.
    wrong nothing No, not really.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I know him from the estate. We don't speak.
    wrong prose We were on the console and neither of us went out.
    wrong prose Alfie is been too scared to go to school since half term.
    good stance I've a fair idea, yes. It's hardly a social call.
    wrong stance As much as I ever am, I'd have said.
- after: [Bring in Reece Tolley, Reece Tolley sits down. "Took your time. Get on with it."]
  question: Where do you work, Reece?
  replies: |
    weak stance Nothing that has any bearing on this.
    wrong nothing I couldn't tell you exactly where.
    good story At the car wash.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose Jordan Mace does food deliveries on a moped.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    weak story I worked at the car wash.
    wrong stance The same place as ever, the last I knew. I never heard of them changing.
    wrong stance Here and there, wherever would have me. Nowhere that's put up a plaque.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where do you work, Reece?', Nothing that has any bearing on this.]
  question: What do you clear in a day?
  replies: |
    weak stance I get by. I'd rather not go into figures.
    weak nothing I couldn't give you an exact figure.
    good prose I get fifty quid a day when it isn't raining.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose Nan knows nothing. She takes her hearing aid out at ten.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Where do you work, Reece?', Nothing that has any bearing on this.]
  question: Aren't you at that place on Dock Road?
  replies: |
    wrong nothing No, not really.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Where do you work, Reece?', Nothing that has any bearing on this.]
  question: I'll decide what has a bearing.
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
- after: ['Where do you work, Reece?', Nothing that has any bearing on this.]
  question: is it off the books or something
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Cider came from the corner shop.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong prose Alfie is been too scared to go to school since half term.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['Where do you work, Reece?', Nothing that has any bearing on this.]
  question: Tell me about your family.
  replies: |
    good prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong nothing I don't know anything about that.
    wrong prose I know him from the estate. We don't speak.
    weak prose Alfie is my little brother. I've more or less brought him up.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I'm nineteen.
    weak stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Marriage is never quite what it looks like from outside. There are good stretches, and others you just get through.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
- after: [Tell me about your family., I live with my nan and my little brother. My dad's inside and my mum's dead.]
  question: How old's the little one?
  replies: |
    wrong prose I'm nineteen.
    wrong nothing How should I know?
    wrong prose She's my nan. She took us in six years ago.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose She's seventy-four and has a bad heart.
    good prose Alfie is thirteen.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
- after: [Tell me about your family., I live with my nan and my little brother. My dad's inside and my mum's dead.]
  question: Is your grandmother keeping well?
  replies: |
    good prose She's seventy-four and has a bad heart.
    wrong nothing Ask her, not me.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose She knows nothing. She takes her hearing aid out at ten.
    wrong prose I'm nineteen.
    wrong stance You'll have later news of her than I have. I wish you'd tell me.
    wrong stance Most people keep something to themselves. I don't go prying.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at her door.
- after: [Tell me about your family., I live with my nan and my little brother. My dad's inside and my mum's dead.]
  question: What's your dad in for?
  replies: |
    weak nothing Nothing worth telling.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose She's seventy-four and has a bad heart.
    wrong prose I'm nineteen.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: [Tell me about your family., I live with my nan and my little brother. My dad's inside and my mum's dead.]
  question: Have you got a record?
  replies: |
    good prose Yes, I got a caution for fighting when I was sixteen.
    wrong nothing No. Don't think so.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose She's seventy-four and has a bad heart.
    wrong prose She knows nothing. She takes her hearing aid out at ten.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Have you got a record?', 'Yes, I got a caution for fighting when I was sixteen.']
  question: Ever done any combat sports?
  replies: |
    wrong prose I got a caution for fighting when I was sixteen.
    wrong nothing No. Don't think so.
    good prose I boxed for the Legion club till I broke my wrist.
    wrong prose We were on the console and neither of us went out.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['Have you got a record?', 'Yes, I got a caution for fighting when I was sixteen.']
  question: What age are you now?
  replies: |
    good prose I'm nineteen.
    wrong nothing Nothing worth telling.
    wrong prose Alfie is thirteen.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose Nan is my nan. She took us in six years ago.
    wrong prose Nan is seventy-four and has a bad heart.
    wrong story I played a football game with Kian.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
- after: ['Have you got a record?', 'Yes, I got a caution for fighting when I was sixteen.']
  question: Who was the fight with?
  replies: |
    wrong stance I've had my differences with people, like anyone. Nothing that lasted.
    wrong nothing That's all there is.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose Nan is my nan. She took us in six years ago.
    wrong prose Nan is seventy-four and has a bad heart.
    wrong prose We were on the console and neither of us went out.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: ['Have you got a record?', 'Yes, I got a caution for fighting when I was sixteen.']
  question: was there a weapon that time
  replies: |
    wrong nothing Not that I know of.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose We were on the console and neither of us went out.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong prose Nan is my nan. She took us in six years ago.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong story I played a football game with Kian.
    weak stance I don't go about looking for a fight, or kitted out for one.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
- after: ['Have you got a record?', 'Yes, I got a caution for fighting when I was sixteen.']
  question: What do you think of Jordan?
  replies: |
    good prose He picks on kids half his size.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I don't give him much thought.
    wrong nothing Nothing worth telling.
    weak prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    weak prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Jordan?', He picks on kids half his size.]
  question: Who else might want him hurt?
  replies: |
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    weak stance No idea. That's your job.
    wrong nothing I couldn't tell you who.
    wrong prose He picks on kids half his size.
    good prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Kian Brandreth is soft. He'd apologise to a lamp post.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
- after: ['What do you think of Jordan?', He picks on kids half his size.]
  question: How do you two know each other?
  replies: |
    good prose I know him from the estate. We don't speak.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose He picks on kids half his size.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance When there's something to say. There's no pattern to it.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: ['What do you think of Jordan?', He picks on kids half his size.]
  question: Which kids?
  replies: |
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong nothing Nothing much.
    wrong prose He picks on kids half his size.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose Alfie is thirteen.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance I don't intend them to have to manage without me. Please don't use them to frighten me.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
- after: ['What do you think of Jordan?', He picks on kids half his size.]
  question: so he had it coming?
  replies: |
    wrong nothing I couldn't say for certain.
    good prose He picks on kids half his size.
    wrong prose Cider came from the corner shop.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He does food deliveries on a moped.
    good stance No. Nobody deserves a thing like that.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['What do you think of Jordan?', He picks on kids half his size.]
  question: Does he have enemies?
  replies: |
    good prose Yes, half the estate hates him. He owes money to some lads from Northfield.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance Not that I know of, but I can't answer for him.
    wrong nothing I couldn't say for certain.
    wrong prose He picks on kids half his size.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He does food deliveries on a moped.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Does he have enemies?', 'Yes, half the estate hates him. He owes money to some lads from Northfield.']
  question: Where would someone go to find him at night?
  replies: |
    good prose He waits outside the chip shop for orders every night.
    wrong nothing I couldn't tell you exactly where.
    weak prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance I imagine most things can be had, if a person's set on it. I'm not the one to ask.
- after: ['Does he have enemies?', 'Yes, half the estate hates him. He owes money to some lads from Northfield.']
  question: What's he look like?
  replies: |
    good prose He's six foot two with a tattoo on his neck.
    wrong story Only what your people told me: someone stabbed Jordan at the Golden Fry on Friday night.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know him again.
    wrong stance Ordinary enough. I'm no good at describing people.
    wrong nothing I couldn't say for certain.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He does food deliveries on a moped.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
    wrong stance Wearing, some days. He liked things just so. But there were good days too.
- after: ['Does he have enemies?', 'Yes, half the estate hates him. He owes money to some lads from Northfield.']
  question: are you one of the half
  replies: |
    weak nothing No, not really.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    good prose He picks on kids half his size.
    wrong prose Alfie is been too scared to go to school since half term.
    weak prose I know him from the estate. We don't speak.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
- after: ['Does he have enemies?', 'Yes, half the estate hates him. He owes money to some lads from Northfield.']
  question: Tell me about Alfie.
  replies: |
    good prose He's my little brother. I've more or less brought him up. He's thirteen.
    good prose He's my little brother. I've more or less brought him up.
    wrong story I was cooking with him at home from about 5 pm until 8 pm. I did fish fingers and he wouldn't eat them.
    wrong nothing That's all there is.
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    weak prose He had two teeth knocked out last month when his bike was taken.
    weak prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Alfie., He's my little brother. I've more or less brought him up. He's thirteen.]
  question: Has anyone hurt him lately?
  replies: |
    wrong nothing Couldn't say.
    good prose He had two teeth knocked out last month when his bike was taken.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He's been too scared to go to school since half term.
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I cooked with Alfie.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping his score.
    wrong stance Nobody else that I've heard of, and I hope it stays that way.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
- after: [Tell me about Alfie., He's my little brother. I've more or less brought him up. He's thirteen.]
  question: Is he attending his lessons?
  replies: |
    wrong nothing How should I know? Ask him.
    good prose He's been too scared to go to school since half term.
    wrong prose He's thirteen.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I cooked with Alfie.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
- after: [Tell me about Alfie., He's my little brother. I've more or less brought him up. He's thirteen.]
  question: Would you do anything for him?
  replies: |
    wrong stance I've got nothing to be sorry for.
    wrong nothing No, not really.
    good prose He's my little brother. I've more or less brought him up.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's thirteen.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance Only that I'm sorry any of this happened.
- after: [Tell me about Alfie., He's my little brother. I've more or less brought him up. He's thirteen.]
  question: does he know jordan
  replies: |
    wrong stance I couldn't tell you what's between them. You'd have to ask him.
    weak stance Their paths may well have crossed. They'd tell you how well better than I could.
    weak nothing How should I know? Ask him.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He picks on kids half his size.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I cooked with Alfie.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: [Tell me about Alfie., He's my little brother. I've more or less brought him up. He's thirteen.]
  question: What happened to his bike?
  replies: |
    weak stance I couldn't tell you what became of it.
    wrong nothing Nothing much.
    good prose He had two teeth knocked out last month when his bike was taken.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose It cost three hundred quid.
    wrong prose He's thirteen.
    wrong prose Kian Brandreth is my mate from way back.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
- after: ['What happened to his bike?', I couldn't tell you what became of it.]
  question: Was the theft reported?
  replies: |
    weak story No, not as far as I know.
    weak nothing Not that I know of.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose Alfie's bike cost three hundred quid.
    wrong prose Cider came from the corner shop.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
- after: ['What happened to his bike?', I couldn't tell you what became of it.]
  question: What did it set you back?
  replies: |
    good prose It cost three hundred quid.
    weak nothing I couldn't give you an exact figure.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance I've never had more from anybody than a thing was worth.
- after: ['What happened to his bike?', I couldn't tell you what became of it.]
  question: Your own brother's bike and you don't know?
  replies: |
    weak stance Think what you like. That's how it was.
    wrong nothing That's all there is.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose Alfie's bike cost three hundred quid.
    good prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance You're building a conspiracy out of very little. What I know, I picked up in the ordinary way.
    wrong stance You've judged me very quickly. I'd ask you to wait till you know the whole of it.
- after: ['What happened to his bike?', I couldn't tell you what became of it.]
  question: did jordan take it
  replies: |
    wrong story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose I know him from the estate. We don't speak.
    weak prose Yes, he picks on kids half his size.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance That would be between him and a doctor. I never went through the medicine cupboard.
- after: ['What happened to his bike?', I couldn't tell you what became of it.]
  question: Where were you at 11:05 pm on Friday?
  replies: |
    good story I was at Kian's flat.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    weak prose We were on the console and neither of us went out.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose I got a caution for fighting when I was sixteen.
    good story I played a football game with Kian at Kian's flat.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you at 11:05 pm on Friday?', I was at Kian's flat.]
  question: How were the two of you passing the time?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    good prose We were on the console and neither of us went out.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose Nan is my nan. She took us in six years ago.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose It's on the third floor of Nelson Court.
    good story I played a football game with Kian.
    weak story I had cider with Kian.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
- after: ['Where were you at 11:05 pm on Friday?', I was at Kian's flat.]
  question: What time did you leave?
  replies: |
    good story I left at 11:45 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose We were on the console and neither of us went out.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong story I played a football game with Kian on Friday, at 10:45 pm.
    wrong story I had cider with Kian on Friday, from 8 pm until 10:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['Where were you at 11:05 pm on Friday?', I was at Kian's flat.]
  question: anyone else there
  replies: |
    good story No, just Kian.
    wrong nothing Not that I know of.
    wrong prose We were on the console and neither of us went out.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong story I played a football game with Kian.
    wrong story I had cider with Kian.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Help me with what? I had no part in it.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['Who won the game?', Kian won four nil.]
  question: You're sure of that score?
  replies: |
    good made_up Kian won four nil.
    good stance I'm sure.
    wrong nothing No.
    wrong prose We were on the console and neither of us went out.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose Kian Brandreth is soft. He'd apologise to a lamp post.
    wrong story I played a football game with Kian.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    weak stance I believe so. I've been over it often enough since.
- after: ['Who won the game?', Kian won four nil.]
  question: who scored
  replies: |
    weak nothing How should I know?
    wrong prose We were on the console and neither of us went out.
    weak made_up Kian won four nil.
    wrong prose A football game is the new one. It cost sixty quid.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose Kian Brandreth is soft. He'd apologise to a lamp post.
    wrong story I played a football game with Kian.
    wrong stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I don't go starting fights, if that's what you're asking.
- after: [Kian says you won on penalties., 'Fine, I didn''t tell you everything. Kian and I weren''t together. We agreed to say that we were. I took a walk at the canal to clear my head.']
  question: Where does that path lead?
  replies: |
    good prose The towpath runs behind the parade and comes out by the gasworks.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong nothing No idea.
    wrong made_up I went wherever my feet took me.
    weak made_up I couldn't retrace it exactly.
    wrong made_up I like to keep moving.
    wrong made_up My thoughts go round in circles when I'm tired.
    wrong story I took a walk at the canal.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: [Kian says you won on penalties., 'Fine, I didn''t tell you everything. Kian and I weren''t together. We agreed to say that we were. I took a walk at the canal to clear my head.']
  question: Is that anywhere near the chippy?
  replies: |
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    weak nothing Couldn't say.
    wrong made_up I wasn't worried about anything.
    wrong made_up I went wherever my feet took me.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong made_up My thoughts go round in circles when I'm tired.
    wrong story I took a walk.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
- after: [Kian says you won on penalties., 'Fine, I didn''t tell you everything. Kian and I weren''t together. We agreed to say that we were. I took a walk at the canal to clear my head.']
  question: What did you need to clear your head of?
  replies: |
    wrong story I didn't.
    wrong nothing It made sense at the time. It still does.
    wrong made_up It helped a little.
    good made_up Nothing in particular, just the clutter of an ordinary day.
    weak made_up I wasn't worried about anything.
    weak made_up My thoughts go round in circles when I'm tired.
    wrong made_up I couldn't retrace it exactly.
    wrong story I took a walk to clear my head.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
- after: [Kian says you won on penalties., 'Fine, I didn''t tell you everything. Kian and I weren''t together. We agreed to say that we were. I took a walk at the canal to clear my head.']
  question: So where was Kian?
  replies: |
    wrong story I was with Kian at Kian's flat.
    good stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    good nothing How should I know? Ask him.
    wrong prose He's my mate from way back.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose I know him from the estate. We don't speak.
    wrong story I had cider with Kian at Kian's flat.
    weak stance About his own business, I suppose. I wasn't told his plans.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
- after: [Bring in Kian, Kian Brandreth is brought back in.]
  question: Could you have sprinted away from there?
  replies: |
    good prose I've got asthma, so I can't run far.
    wrong nothing No, not that I can remember.
    wrong prose It's five minutes' walk from the flats.
    wrong prose We had four cans between us.
    wrong prose The street light outside has been broken since summer.
    wrong prose He was in the year above us at school.
    wrong story I had cider with Reece.
    wrong stance You're assuming I did it. I didn't.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Bring in Kian, Kian Brandreth is brought back in.]
  question: Is your mate quick to lose his rag?
  replies: |
    wrong nothing I don't really know. You'd have to ask him.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    good prose He's loyal, but he goes off like a firework.
    wrong prose We were on the console and neither of us went out.
    wrong story I had cider with Reece.
    wrong story I played a football game with Reece.
    wrong stance I can be pushed, like anybody. It generally takes some doing.
    weak stance Anybody can flare up when they're pushed. I wouldn't judge him by that.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: [Bring in Kian, Kian Brandreth is brought back in.]
  question: anything you want to change
  replies: |
    good stance It's what happened. I can't tell it any other way.
    wrong story Yes, I had cider with Reece.
    weak nothing I can't think of any more. Sorry.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He does food deliveries on a moped.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He was in the year above us at school.
    wrong story I had cider with Reece.
- after: [Show the bus footage, 'I knew you''d find out. I''ve hardly slept. I watched the road. I thought we were only getting the bike back. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where exactly were you standing?
  replies: |
    wrong story I was at the Golden Fry.
    good prose I stood by the bus shelter.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I heard shouting and a moped falling over.
    wrong prose I rang for the ambulance from the phone box.
    wrong made_up I watched the road at the Golden Fry on Friday, at 10:45 pm because I thought we were only getting the bike back.
    wrong prose My flat is on the third floor of Nelson Court.
    wrong story I watched the road at the Golden Fry.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: [Show the bus footage, 'I knew you''d find out. I''ve hardly slept. I watched the road. I thought we were only getting the bike back. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Was it you who got help for him?
  replies: |
    wrong story No, I didn't.
    wrong stance There was nothing to be in on, for him or for me.
    wrong nothing No, I don't think so.
    good prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong made_up I watched the road at the Golden Fry on Friday, at 10:45 pm because I thought we were only getting the bike back.
    wrong prose He was in the year above us at school.
    wrong prose He's a bully. He once threw my bag on the railway line.
    wrong story I watched the road.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: [Show the bus footage, 'I knew you''d find out. I''ve hardly slept. I watched the road. I thought we were only getting the bike back. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: whose bike
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose I thought we were only getting the bike back.
    good prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong made_up I watched the road at the Golden Fry on Friday, at 10:45 pm because I thought we were only getting the bike back.
    wrong prose Alfie's bike cost three hundred quid.
    wrong prose The police gave us a crime number and never came round.
    wrong story I watched the road.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: [Show the bus footage, 'I knew you''d find out. I''ve hardly slept. I watched the road. I thought we were only getting the bike back. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why were you watching the road?
  replies: |
    good story Because I thought we were only getting the bike back.
    wrong prose I rang for the ambulance from the phone box.
    good story I watched it because I thought we were only getting the bike back.
    wrong stance You make it sound as if I'd been hunting them. I wouldn't call it anything of the kind.
    wrong nothing It just seemed the best thing at the time.
    wrong prose I stood by the bus shelter.
    wrong prose I heard shouting and a moped falling over.
    good prose I thought we were only getting the bike back.
    wrong made_up I watched the road at the Golden Fry on Friday, at 10:45 pm because I thought we were only getting the bike back.
    weak story I watched the road because I thought we were only getting the bike back.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I don't think a drink needs a reason, and I wouldn't make too much of it.
- after: ['Why were you watching the road?', Because I thought we were only getting the bike back.]
  question: What had you seen that set this off?
  replies: |
    wrong prose I heard shouting and a moped falling over.
    wrong nothing Nothing much. Nothing important.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong prose I thought we were only getting the bike back.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong story I watched the road.
    wrong stance Being treated unfairly gets me going, same as most people. I tend to stew over it.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: ['Why were you watching the road?', Because I thought we were only getting the bike back.]
  question: Whose cycle was it, and what was it like?
  replies: |
    good prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose I stood by the bus shelter. I heard shouting and a moped falling over.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I heard shouting and a moped falling over.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong prose I thought we were only getting the bike back.
    wrong story I watched the road.
    wrong stance You'd have to ask whoever did it.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Why were you watching the road?', Because I thought we were only getting the bike back.]
  question: What were you meant to do if someone came?
  replies: |
    weak story Like I said, I was watching the road.
    wrong nothing Nothing much. Nothing important.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong prose I heard shouting and a moped falling over.
    wrong prose The police gave us a crime number and never came round.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I watched the road.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
    wrong stance Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day.
- after: ['Why were you watching the road?', Because I thought we were only getting the bike back.]
  question: did reece tell you to stand there
  replies: |
    good story No.
    wrong nothing I'm not sure, sorry.
    wrong prose I stood by the bus shelter.
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose We had four cans between us.
    wrong prose I rang for the ambulance from the phone box.
    wrong story I watched the road.
    wrong story I had cider with Reece.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Why were you watching the road?', Because I thought we were only getting the bike back.]
  question: What did you hear?
  replies: |
    good prose I heard shouting and a moped falling over.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Nothing that I took any notice of.
    wrong nothing Nothing much. Nothing important.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong prose I heard he sells stolen bikes.
    wrong prose I thought we were only getting the bike back.
    wrong story I watched the road.
    wrong stance Nothing I could give you as whole sentences. I don't stand about with my ear to things.
    wrong stance You'd have to ask whoever did it.
- after: ['What did you hear?', I heard shouting and a moped falling over.]
  question: Did you dial 999?
  replies: |
    wrong stance No. I didn't think there was anything to tell.
    wrong nothing Sorry, I don't know that name.
    wrong nothing No, I don't think so.
    wrong story No. No, I didn't. Sorry, I don't know that name.
    good prose I rang for the ambulance from the phone box.
    wrong prose I stood by the bus shelter.
    wrong prose I heard shouting and a moped falling over.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong story I watched the road.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
- after: ['What did you hear?', I heard shouting and a moped falling over.]
  question: Where was your spot when the noise started?
  replies: |
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I heard shouting and a moped falling over.
    good prose I stood by the bus shelter.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I thought we were only getting the bike back.
    wrong story I watched the road at the Golden Fry.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['What did you hear?', I heard shouting and a moped falling over.]
  question: Whose voice was it?
  replies: |
    good stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
    good nothing I couldn't tell you who.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose I heard shouting and a moped falling over.
    wrong prose I stood by the bus shelter.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong story I watched the road.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['What did you hear?', I heard shouting and a moped falling over.]
  question: did you turn round
  replies: |
    wrong stance You're putting me in a scene of your own making.
    weak nothing No, I don't think so.
    wrong prose I stood by the bus shelter.
    wrong prose I heard shouting and a moped falling over.
    wrong prose I rang for the ambulance from the phone box.
    wrong prose The police gave us a crime number and never came round.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    weak story I watched the road.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
- after: ['What did you hear?', I heard shouting and a moped falling over.]
  question: Does Reece have a temper?
  replies: |
    good prose He's loyal, but he goes off like a firework.
    wrong story Yes, I had cider with him.
    weak stance Anybody can flare up when they're pushed. I wouldn't judge him by that.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose He's my best mate. We've known each other since infant school.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose Jordan Mace is a bully. He once threw my bag on the railway line.
    wrong story I had cider with Reece.
    wrong stance I can be pushed, like anybody. It generally takes some doing.
    wrong stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
- after: ['Does Reece have a temper?', 'He''s loyal, but he goes off like a firework.']
  question: How far back do you two go?
  replies: |
    good prose He's my best mate. We've known each other since infant school.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong stance A fair while now. Long enough to know their ways.
    wrong stance A good while now. I couldn't give you the exact date.
    wrong prose He's loyal, but he goes off like a firework.
    wrong prose Jordan Mace was in the year above us at school.
    wrong prose We had four cans between us.
    wrong story I watched the road.
    wrong story I had cider with Reece.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance No time at all. I haven't been plotting anything.
- after: ['Does Reece have a temper?', 'He''s loyal, but he goes off like a firework.']
  question: Did you have your own reasons to hate Jordan?
  replies: |
    weak stance That's putting it strongly. People get under your skin at times, that's all.
    weak stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    weak nothing No, not really.
    good prose He's a bully. He once threw my bag on the railway line.
    wrong prose He was in the year above us at school.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He waits outside the chip shop for orders every night.
    wrong story I watched the road.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance No. I didn't set out to hurt anybody.
- after: ['Does Reece have a temper?', 'He''s loyal, but he goes off like a firework.']
  question: Did he go off on Friday?
  replies: |
    wrong story Yes, I had cider with him that evening.
    wrong nothing I don't really know. You'd have to ask him.
    wrong prose Yes, he's loyal, but he goes off like a firework.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose We had four cans between us.
    wrong prose A video came round on the group chat of somebody doing wheelies on a green bike.
    wrong prose Mum left for work at half seven.
    wrong story I had cider with Reece.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Does Reece have a temper?', 'He''s loyal, but he goes off like a firework.']
  question: are you scared of him
  replies: |
    wrong stance No. Nobody has put me up to anything.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    good nothing No, not really.
    wrong prose Yes, Alfie is been too scared to go to school since half term.
    weak prose He's loyal, but he goes off like a firework.
    wrong prose He's a bully. He once threw my bag on the railway line.
    weak prose He's my best mate. We've known each other since infant school.
    wrong prose We had four cans between us.
    wrong story I had cider with Reece.
    wrong stance Who wouldn't be? I'm trusting it won't come to that.
    wrong stance I'm careful, that's all. Anything I say in here could land on somebody.
- after: [Bring in Reece, Reece Tolley is brought back in.]
  question: What did you have on that night?
  replies: |
    wrong story I had cider with Kian.
    good prose I had a black puffer jacket and grey joggers on.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong nothing Nothing worth telling.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose The street light outside has been broken since summer.
    wrong story I took a walk.
    wrong stance I hold nothing over anybody. People's secrets are their own.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
- after: [Bring in Reece, Reece Tolley is brought back in.]
  question: Do you rate your mate as tough?
  replies: |
    weak nothing No.
    wrong prose He's my mate from way back.
    good prose He's soft. He'd apologise to a lamp post.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong prose Nan is my nan. She took us in six years ago.
    wrong prose Jordan Mace picks on kids half his size.
    wrong story I had cider with Kian.
    wrong stance In some things. I try to give people their due.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: [Bring in Reece, Reece Tolley is brought back in., Kian was outside the chip shop.]
  question: Where were you?
  replies: |
    good story I was at the canal.
    wrong nothing I couldn't tell you exactly where.
    wrong made_up I went wherever my feet took me.
    wrong made_up I wasn't worried about anything.
    wrong made_up I saw nothing unusual.
    wrong made_up Nothing in particular, just the clutter of an ordinary day.
    wrong made_up It helped a little.
    good story I took a walk at the canal.
    wrong story I had cider with Kian at Kian's flat.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: [Bring in Reece, Reece Tolley is brought back in.]
  question: Where were you really at 11:05 pm on Friday?
  replies: |
    good story I was at the canal.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong made_up Nothing in particular, just the clutter of an ordinary day.
    wrong made_up I saw nothing unusual.
    wrong made_up I wasn't worried about anything.
    wrong made_up I went wherever my feet took me.
    good story I took a walk at the canal.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: ['Where were you really at 11:05 pm on Friday?', I was at the canal.]
  question: What took you down by the water?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong story I had cider with Kian.
    good story I took a walk to clear my head.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['Where were you really at 11:05 pm on Friday?', I was at the canal.]
  question: Where does the towpath come out?
  replies: |
    good prose The towpath runs behind the parade and comes out by the gasworks.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong nothing How should I know?
    wrong made_up I went wherever my feet took me.
    wrong made_up I couldn't retrace it exactly.
    wrong prose Cider came from the corner shop.
    wrong made_up I like to keep moving.
    wrong story I took a walk at the canal.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: ['Where were you really at 11:05 pm on Friday?', I was at the canal.]
  question: Did you pass anybody?
  replies: |
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No. Don't think so.
    weak made_up I saw nothing unusual.
    wrong made_up It helped a little.
    wrong made_up I went wherever my feet took me.
    wrong made_up I wasn't worried about anything.
    wrong made_up Nothing in particular, just the clutter of an ordinary day.
    wrong story I took a walk.
    weak stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Where were you really at 11:05 pm on Friday?', I was at the canal.]
  question: in the dark in november?
  replies: |
    good stance I know how it sounds. If I were making it up, I'd make up something better.
    wrong stance So I got one thing wrong. That doesn't make the rest a lie.
    wrong prose The street light outside has been broken since summer.
    wrong nothing That's all there is.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I'm nineteen.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    good stance Weather's never stopped me much. If you waited for a fine day you'd do nothing.
    weak stance Things don't always get done at a respectable hour. I didn't know there was a rule.
- after: [Check that, 'Your officers check claim 19, "I walked at the canal on my own on November 15th from 10:45 pm to 11:45 pm to clear my head", and something turns up. The shop camera: The shop camera shows Reece outside the Golden Fry at 11:02 pm. You have 7 checks left.']
  question: Is the takeaway far from the flats?
  replies: |
    weak prose Yes, the Golden Fry is five minutes' walk from the flats.
    good stance It's no great distance.
    wrong nothing Not that I know of.
    wrong prose It's on the third floor of Nelson Court.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong prose The street light outside has been broken since summer.
    wrong story I took a walk.
    wrong story I had cider with Kian.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    weak stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Check that, 'Your officers check claim 19, "I walked at the canal on my own on November 15th from 10:45 pm to 11:45 pm to clear my head", and something turns up. The shop camera: The shop camera shows Reece outside the Golden Fry at 11:02 pm. You have 7 checks left.']
  question: Who runs that chippy?
  replies: |
    wrong nothing How should I know?
    good prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose Jordan Mace does food deliveries on a moped.
    wrong story I took a walk.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance Whoever used it last, I should think. It's the work of a moment.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: [Check that, 'Your officers check claim 19, "I walked at the canal on my own on November 15th from 10:45 pm to 11:45 pm to clear my head", and something turns up. The shop camera: The shop camera shows Reece outside the Golden Fry at 11:02 pm. You have 7 checks left.']
  question: Did you go on the parade at all?
  replies: |
    good nothing No, I didn't.
    wrong prose Yes, the towpath runs behind the parade and comes out by the gasworks.
    weak made_up I went wherever my feet took me.
    wrong made_up I saw nothing unusual.
    wrong made_up Nothing in particular, just the clutter of an ordinary day.
    wrong prose Yes, the Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong story I took a walk.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I haven't been shifting anything, alone or with help.
- after: [Check that, 'Your officers check claim 19, "I walked at the canal on my own on November 15th from 10:45 pm to 11:45 pm to clear my head", and something turns up. The shop camera: The shop camera shows Reece outside the Golden Fry at 11:02 pm. You have 7 checks left.']
  question: This is your second story.
  replies: |
    wrong nothing No, not really.
    wrong made_up I went wherever my feet took me.
    wrong made_up Nothing in particular, just the clutter of an ordinary day.
    wrong made_up I like to keep moving.
    wrong made_up I saw nothing unusual.
    wrong made_up An ordinary walk, at an easy pace.
    wrong story I took a walk.
- after: [Show the shop camera, 'All right, all right. I know I said I was at the canal, but that wasn''t so. I was at the Golden Fry at about 11 pm, but I only bought chips. I was hungry.']
  question: Was it busy inside?
  replies: |
    good prose The queue was too long so I didn't hang about.
    wrong made_up It was more or less deserted at that hour.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    weak nothing I couldn't say for certain.
    wrong prose It shuts at midnight on Fridays.
    wrong prose The street light outside has been broken since summer.
    wrong prose It's five minutes' walk from the flats.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong story I bought chips.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: [Show the shop camera, 'All right, all right. I know I said I was at the canal, but that wasn''t so. I was at the Golden Fry at about 11 pm, but I only bought chips. I was hungry.']
  question: Could you see much out front?
  replies: |
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, not really.
    wrong prose The queue was too long so I didn't hang about.
    good prose The street light outside has been broken since summer.
    wrong prose It's five minutes' walk from the flats.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong story I bought chips.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: [Show the shop camera, 'All right, all right. I know I said I was at the canal, but that wasn''t so. I was at the Golden Fry at about 11 pm, but I only bought chips. I was hungry.']
  question: Will the owner remember serving you?
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good nothing How should I know? Ask him.
    good nothing Couldn't say.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It shuts at midnight on Fridays.
    wrong story I bought chips.
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: [Show the shop camera, 'All right, all right. I know I said I was at the canal, but that wasn''t so. I was at the Golden Fry at about 11 pm, but I only bought chips. I was hungry.']
  question: why hide a bag of chips
  replies: |
    good stance Because you'd have jumped to conclusions, just as you're doing now.
    wrong nothing I've told you what there is.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I bought chips.
- after: [Check that, 'Your officers check claim 22, "I bought chips at the Golden Fry on November 15th from 11 pm to 11:15 pm because I was hungry", and something turns up. The bloody jacket: Reece''s jacket has Jordan''s blood sprayed up the right sleeve, as only the stabber''s would. You have 6 checks left.']
  question: Did you stick around?
  replies: |
    wrong story Yes, I bought chips.
    good prose The queue was too long so I didn't hang about.
    wrong nothing No, not that I remember.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong story I bought chips.
    wrong stance Somebody could have, without my knowing. I didn't call a roll.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
- after: [Check that, 'Your officers check claim 22, "I bought chips at the Golden Fry on November 15th from 11 pm to 11:15 pm because I was hungry", and something turns up. The bloody jacket: Reece''s jacket has Jordan''s blood sprayed up the right sleeve, as only the stabber''s would. You have 6 checks left.']
  question: Describe your outfit for me.
  replies: |
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I don't know what you're on about.
    good prose I had a black puffer jacket and grey joggers on.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose The street light outside has been broken since summer.
    wrong story I bought chips.
    wrong stance Middling height, plain clothes, an everyday sort of face. I know that fits half the country.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: [Check that, 'Your officers check claim 22, "I bought chips at the Golden Fry on November 15th from 11 pm to 11:15 pm because I was hungry", and something turns up. The bloody jacket: Reece''s jacket has Jordan''s blood sprayed up the right sleeve, as only the stabber''s would. You have 6 checks left.']
  question: How did you pay?
  replies: |
    good made_up I paid cash.
    weak stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose The street light outside has been broken since summer.
    wrong story I bought chips.
    good stance With what I had loose in my pockets. It didn't come to much.
    wrong stance By going without other things. One manages.
- after: [Check that, 'Your officers check claim 22, "I bought chips at the Golden Fry on November 15th from 11 pm to 11:15 pm because I was hungry", and something turns up. The bloody jacket: Reece''s jacket has Jordan''s blood sprayed up the right sleeve, as only the stabber''s would. You have 6 checks left.']
  question: did you see the stabbing
  replies: |
    good stance No. I mind my own business.
    weak nothing No, not that I remember.
    weak prose The queue was too long so I didn't hang about.
    wrong prose The street light outside has been broken since summer.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose It's five minutes' walk from the flats.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong story I bought chips.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: [Check that, 'Your officers check claim 22, "I bought chips at the Golden Fry on November 15th from 11 pm to 11:15 pm because I was hungry", and something turns up. The bloody jacket: Reece''s jacket has Jordan''s blood sprayed up the right sleeve, as only the stabber''s would. You have 6 checks left.']
  question: What were you wearing?
  replies: |
    good prose I had a black puffer jacket and grey joggers on.
    wrong nothing Nothing much.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong prose The street light outside has been broken since summer.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong story I bought chips.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
- after: ['What were you wearing?', I had a black puffer jacket and grey joggers on.]
  question: Is Jordan normally there at that hour?
  replies: |
    good prose He waits outside the chip shop for orders every night.
    weak nothing I couldn't say for certain.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose He does food deliveries on a moped.
    wrong prose It shuts at midnight on Fridays.
    wrong story I bought chips.
    wrong stance I wouldn't set a clock by him. People come when it suits them.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What were you wearing?', I had a black puffer jacket and grey joggers on.]
  question: What time do they pull the shutters down?
  replies: |
    wrong nothing Couldn't tell you when.
    wrong prose I had a black puffer jacket and grey joggers on.
    good prose The Golden Fry shuts at midnight on Fridays.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose The street light outside has been broken since summer.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong story I bought chips on Friday, at 11 pm.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['What were you wearing?', I had a black puffer jacket and grey joggers on.]
  question: Where's that jacket now?
  replies: |
    good stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    weak stance I've no idea.
    weak nothing I couldn't tell you exactly where.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose The street light outside has been broken since summer.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong story I bought chips at the Golden Fry.
    wrong stance I've no weapon to show you. You're asking the wrong person.
    good stance With the rest of my things, unless your people have been through them.
- after: ['What were you wearing?', I had a black puffer jacket and grey joggers on.]
  question: have you washed them
  replies: |
    wrong story No, never.
    weak nothing No. Don't think so.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong story I bought chips.
    weak stance I wash and change like anybody else. I wouldn't read much into that.
    good stance I've not been scrubbing away evidence, if that's what you mean.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['What were you wearing?', I had a black puffer jacket and grey joggers on.]
  question: Was Jordan there?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong prose He picks on kids half his size.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I bought chips.
    weak stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Was Jordan there?', I couldn't say for certain., 'He''s hard to miss, isn''t he?']
  question: How tall?
  replies: |
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing Nothing much.
    good prose Jordan Mace is six foot two with a tattoo on his neck.
    wrong prose The queue was too long so I didn't hang about.
    wrong prose Jordan Mace picks on kids half his size.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong prose Jordan Mace does food deliveries on a moped.
    wrong story I bought chips.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick them out of a crowd by either.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    wrong stance I only mean they liked things their own way, and you could tell when they didn't get it.
- after: ['Was Jordan there?', I couldn't say for certain.]
  question: Doesn't he pick up his jobs from there?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He does food deliveries on a moped.
    wrong prose He picks on kids half his size.
    good prose He waits outside the chip shop for orders every night.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I bought chips.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: ['Was Jordan there?', I couldn't say for certain.]
  question: You'd have seen his moped, surely.
  replies: |
    weak nothing You said that, not me.
    wrong prose He does food deliveries on a moped.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He picks on kids half his size.
    wrong prose I know him from the estate. We don't speak.
    wrong prose He's six foot two with a tattoo on his neck.
    wrong story I bought chips.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
    wrong stance I never said they deserved anything. I wouldn't wish it on anybody.
- after: [Show the bloody jacket, 'Fine. You want it? Here it is. I stabbed him. He laughed about what he did to my brother and I lost it. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Who laid hands on who first?
  confessed: true
  replies: |
    wrong nothing No idea.
    good prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan.
    wrong story I waited for a while.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
    weak stance I'm not going to hide behind who was first. I'll answer for what I did.
    wrong stance A bit of both, really. It was under way before either of us had decided anything.
- after: [Show the bloody jacket, 'Fine. You want it? Here it is. I stabbed him. He laughed about what he did to my brother and I lost it. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where on his body did it go in?
  confessed: true
  replies: |
    wrong inference I threw it at the canal.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong story At the Golden Fry.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I hit him once under the ribs.
    wrong prose It went in by the second lock gate.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong story I threw a kitchen knife at the canal.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
- after: [Show the bloody jacket, 'Fine. You want it? Here it is. I stabbed him. He laughed about what he did to my brother and I lost it. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What were his exact words?
  confessed: true
  replies: |
    weak stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong nothing No idea.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    weak prose He laughed about what he did to my brother and I lost it.
    wrong prose Kian didn't know that I was carrying.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: [Show the bloody jacket, 'Fine. You want it? Here it is. I stabbed him. He laughed about what he did to my brother and I lost it. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did you stay to see if he was breathing
  confessed: true
  replies: |
    weak stance I did nothing that was any use to him. I have to live with that.
    wrong nothing Not that I know of.
    wrong prose I only took it to scare him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan.
    good stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: [Show the bloody jacket, 'Fine. You want it? Here it is. I stabbed him. He laughed about what he did to my brother and I lost it. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you stab him with?
  confessed: true
  replies: |
    good story I stabbed him with a kitchen knife.
    wrong prose I only took it to scare him.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He laughed about what he did to my brother and I lost it.
    good story I stabbed Jordan with a kitchen knife.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance As little as I could, and let him think it was all above board.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['What did you stab him with?', I stabbed him with a kitchen knife.]
  question: How long was the blade?
  confessed: true
  replies: |
    wrong story Fifteen minutes.
    wrong nothing A fair while. I couldn't tell you exactly.
    weak prose A kitchen knife is about five inches with a black handle.
    wrong prose I hit him once under the ribs.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose A kitchen knife came out of the drawer at home.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance Not long enough to think it through. If I had, I wouldn't be sitting here.
- after: ['What did you stab him with?', I stabbed him with a kitchen knife.]
  question: Why bring it at all?
  confessed: true
  replies: |
    wrong story Because he had beaten up my brother.
    good prose I only took it to scare him.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong story I threw a kitchen knife because I panicked.
    weak stance I thought I might need it. I didn't let myself think much past that.
    wrong stance Because of what I've told you. I'd no other business there, whatever I made out.
    wrong stance To have it settled, one way or the other. I should have stayed where I was.
- after: ['What did you stab him with?', I stabbed him with a kitchen knife.]
  question: Where were you hiding it?
  confessed: true
  replies: |
    wrong story At the canal.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It went in by the second lock gate.
    wrong prose It came out of the drawer at home.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong story I threw a kitchen knife at the canal.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
- after: ['What did you stab him with?', I stabbed him with a kitchen knife.]
  question: do you always carry
  confessed: true
  replies: |
    wrong stance From time to time, yes.
    weak nothing No, not really.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I only took it to scare him.
    wrong prose I hit him once under the ribs.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance More often than not. Things do wander, though.
    wrong stance It depends on the day. I've no fixed rule about it.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
- after: ['What did you stab him with?', I stabbed him with a kitchen knife.]
  question: Where did you get it?
  confessed: true
  replies: |
    good prose It came out of the drawer at home.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong prose Kian didn't know that I was carrying.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong story I threw a kitchen knife at the canal.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get it?', It came out of the drawer at home.]
  question: How did you get rid of it?
  confessed: true
  replies: |
    good prose It went in by the second lock gate. I stuffed my coat in a skip behind the gasworks.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It came out of the drawer at home.
    wrong prose Cider came from the corner shop.
    wrong prose It's about five inches with a black handle.
    weak story I threw a kitchen knife.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['Where did you get it?', It came out of the drawer at home.]
  question: Was your friend aware you were tooled up?
  confessed: true
  replies: |
    good prose Kian didn't know that I was carrying.
    weak stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing I couldn't say for certain.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose It went in by the second lock gate.
    wrong prose I only took it to scare him.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I stabbed Jordan.
    wrong story I had cider with Kian.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['Where did you get it?', It came out of the drawer at home.]
  question: So you had it on you all evening at Kian's?
  confessed: true
  replies: |
    weak prose Kian didn't know that I was carrying.
    wrong nothing No. Don't think so.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Yes, it went in by the second lock gate.
    wrong prose I hit him once under the ribs.
    wrong story I had cider with Kian.
    wrong story I cooked with Alfie.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    good stance Yes. I'm not going to pretend somebody else had it.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['Where did you get it?', It came out of the drawer at home.]
  question: hasnt anyone missed it
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose It went in by the second lock gate.
    wrong prose I only took it to scare him.
    wrong prose I hit him once under the ribs.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance There's no use looking for anyone else. It was me.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Where did you get it?', It came out of the drawer at home.]
  question: How many times did you stab him?
  confessed: true
  replies: |
    good story Once, at about 11 pm on Friday.
    good prose I hit him once under the ribs.
    wrong stance I wasn't counting. Once would have been too many.
    wrong nothing I didn't count. Not many.
    wrong prose I only took it to scare him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['How many times did you stab him?', 'Once, at about 11 pm on Friday.']
  question: Which part of him did you get?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I hit him once under the ribs.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I only took it to scare him.
    wrong prose Kian didn't know that I was carrying.
    wrong story I had cider with Kian at Kian's flat.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
- after: ['How many times did you stab him?', 'Once, at about 11 pm on Friday.']
  question: Had he pushed you?
  confessed: true
  replies: |
    wrong story No, he hadn't.
    wrong nothing Not that I know of.
    good prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I only took it to scare him.
    wrong prose I hit him once under the ribs.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['How many times did you stab him?', 'Once, at about 11 pm on Friday.']
  question: What stopped you doing it again?
  confessed: true
  replies: |
    wrong story Because he had beaten up my brother.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong prose It went in by the second lock gate.
    wrong story I threw a kitchen knife because I panicked.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong stance Once you've begun, going on feels easier than stopping. That's the trap of it.
    wrong stance I couldn't bear to watch their face while I said it.
- after: ['How many times did you stab him?', 'Once, at about 11 pm on Friday.']
  question: which hand
  confessed: true
  replies: |
    good stance The one I use for everything. I didn't stop to choose.
    weak nothing Can't remember. I had other things on my mind.
    wrong prose I hit him once under the ribs.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I only took it to scare him.
    wrong prose Kian didn't know that I was carrying.
    wrong prose A kitchen knife is about five inches with a black handle.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong story I threw a kitchen knife.
- after: ['How many times did you stab him?', 'Once, at about 11 pm on Friday.']
  question: What did he do to Alfie?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose He's thirteen.
    good prose He had two teeth knocked out last month when his bike was taken.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
- after: ['What did he do to Alfie?', I couldn't say for certain.]
  question: How badly was your brother hurt?
  confessed: true
  replies: |
    wrong nothing Ask him, not me.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose It was because he had beaten up my brother.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose I did fish fingers and he wouldn't eat them.
    good prose He had two teeth knocked out last month when his bike was taken.
    wrong story I cooked with Alfie.
    wrong stance I hardly felt it at the time. I'd other things on my mind.
    wrong stance I wasn't counting his glasses. I'd not like to swear to it.
    wrong stance If you mean what I did, I didn't need telling. Anything else, I picked up as people do.
- after: ['What did he do to Alfie?', I couldn't say for certain.]
  question: What was taken off the boy?
  confessed: true
  replies: |
    wrong prose I only took it to scare him.
    wrong nothing Can't remember. I had other things on my mind.
    weak prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles.
    wrong stance Only what you know about. If anything else has gone, that wasn't me.
    wrong stance What you think was in it. I wrapped it so nobody would look twice.
- after: ['What did he do to Alfie?', I couldn't say for certain.]
  question: You stabbed a man and you aren't certain why?
  confessed: true
  replies: |
    wrong story Yes, I stabbed Jordan.
    wrong prose I only took it to scare him.
    wrong prose I stabbed him.
    wrong nothing No. Don't think so.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong story I stabbed Jordan.
    wrong story I cooked with Alfie.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance Yes. It looks like what it is.
    wrong stance I've a fair idea what's coming. I've thought of little else.
- after: ['What did he do to Alfie?', I couldn't say for certain.]
  question: did alfie name him
  confessed: true
  replies: |
    wrong nothing Ask him, not me.
    wrong prose He's thirteen.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong story I stabbed Jordan.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    weak stance Word gets about, and one thing leads to another. It took no detective work.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['What did he do to Alfie?', I couldn't say for certain.]
  question: Why didn't you go to the police?
  confessed: true
  replies: |
    wrong stance Because you'd have asked questions, and I was afraid of the answers.
    weak stance Easy to say now. I couldn't see another way.
    wrong story Who says I did? I didn't.
    wrong nothing I've told you what there is.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I only took it to scare him.
    good prose The police gave us a crime number and never came round.
    weak prose It was because nobody else was going to do anything about it.
    wrong story I stabbed Jordan.
    wrong story I cooked with Alfie.
    wrong stance Perhaps they hoped it would blow over. People do.
    wrong stance I was afraid of what I'd find. Not looking was easier.
- after: ['Why didn''t you go to the police?', 'Because you''d have asked questions, and I was afraid of the answers.']
  question: Did anyone follow up the robbery of the bicycle?
  confessed: true
  replies: |
    good prose The police gave us a crime number and never came round.
    weak nothing Not that I know of.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose Alfie's bike cost three hundred quid.
    wrong prose Kian didn't know that I was carrying.
    wrong story I stabbed Jordan.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I can't swear to it, and I won't use it as an excuse. I should have seen them.
- after: ['Why didn''t you go to the police?', 'Because you''d have asked questions, and I was afraid of the answers.']
  question: Why did it have to be you who sorted it?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I only took it to scare him.
    wrong prose I hit him once under the ribs.
    wrong prose I panicked.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong story I cooked with Alfie.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I could have, and I see that now. At the time I couldn't see past the next minute.
    wrong stance I was afraid of what I'd find. Not looking was easier.
- after: ['Why didn''t you go to the police?', 'Because you''d have asked questions, and I was afraid of the answers.']
  question: What answers were you afraid of?
  confessed: true
  replies: |
    wrong prose Kian didn't know that I was carrying.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I only took it to scare him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose Alfie is been too scared to go to school since half term.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong story I cooked with Alfie.
    weak stance What comes next. And people's faces, when they hear.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
- after: ['Why didn''t you go to the police?', 'Because you''d have asked questions, and I was afraid of the answers.']
  question: do you not trust us
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I only took it to scare him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I know him from the estate. We don't speak.
    wrong story I stabbed Jordan.
    wrong story I cooked with Alfie.
    weak stance About as far as I trust anyone. I like to see for myself.
    wrong stance More than I deserved, as it turns out.
    wrong stance I used to think so. I'm being honest now, at least.
- after: ['Why didn''t you go to the police?', 'Because you''d have asked questions, and I was afraid of the answers.']
  question: Where is the knife now?
  confessed: true
  replies: |
    good inference I threw it at the canal.
    wrong stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    good prose It went in by the second lock gate.
    wrong prose It's about five inches with a black handle.
    wrong prose It came out of the drawer at home.
    wrong prose I panicked.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    weak story I threw a kitchen knife at the canal.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Where is the knife now?', I threw it at the canal.]
  question: Where should the divers start?
  confessed: true
  replies: |
    wrong nothing Couldn't tell you.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    good prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong story I threw a kitchen knife at the canal.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance About their own business, I suppose. I wasn't told their plans.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
- after: ['Where is the knife now?', I threw it at the canal.]
  question: Did you ditch any clothing too?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, not that I remember.
    good prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['Where is the knife now?', I threw it at the canal.]
  question: Did you wipe it first?
  confessed: true
  replies: |
    good story No, I didn't.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    weak nothing No, not that I remember.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I panicked.
    wrong prose I hit him once under the ribs.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Where is the knife now?', I threw it at the canal.]
  question: will you show us the spot
  confessed: true
  replies: |
    good stance I'll show you what I can, if you think it would help.
    wrong nothing No, not really.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    weak prose It went in by the second lock gate.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong story I threw a kitchen knife.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Where is the knife now?', I threw it at the canal.]
  question: Why did you throw it away?
  confessed: true
  replies: |
    good story Because I panicked.
    good stance I was afraid of what it would tell you. And I couldn't stand the sight of it.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    good prose I panicked.
    wrong prose It came out of the drawer at home.
    wrong prose Kian didn't know that I was carrying.
    weak story I threw a kitchen knife because I panicked.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong stance I was afraid of being seen getting rid of it. So I kept putting it off.
    wrong stance I kept putting it off. I didn't like even to think about it.
- after: ['Why did you throw it away?', Because I panicked.]
  question: Which stretch of water was it?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    good prose It went in by the second lock gate.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose I hit him once under the ribs.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Whichever comes to hand. I skim the headlines and I'm loyal to none of them.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
- after: ['Why did you throw it away?', Because I panicked.]
  question: Where did you bed down that night?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose It went in by the second lock gate.
    wrong prose I only took it to scare him.
    wrong story I had cider with Kian at Kian's flat.
    wrong story I threw a kitchen knife at the canal.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['Why did you throw it away?', Because I panicked.]
  question: You were calm enough to fix an alibi.
  confessed: true
  replies: |
    wrong story No.
    wrong nothing That's your version.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    weak prose I panicked.
    wrong prose I only took it to scare him.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance It hardly matters now. I'm not asking anybody to vouch for me.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance I felt I couldn't refuse. I could have, of course.
- after: ['Why did you throw it away?', Because I panicked.]
  question: did you run or walk
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
- after: ['Why did you throw it away?', Because I panicked.]
  question: Did Kian know you had a knife?
  confessed: true
  replies: |
    good prose No, Kian didn't know that I was carrying.
    weak stance Leave him out of it. What I did is on me.
    wrong nothing Couldn't say.
    wrong prose I panicked.
    wrong prose It went in by the second lock gate.
    wrong prose He's my mate from way back.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I had cider with Kian.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did Kian know you had a knife?', 'No, Kian didn''t know that I was carrying.']
  question: What did you intend to do with it?
  confessed: true
  replies: |
    wrong story Like I said, I was stabbing Jordan with a kitchen knife.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I only took it to scare him.
    wrong prose I hit him once under the ribs.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong story I had cider with Kian.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I did it. There's no smaller way of putting that.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: ['Did Kian know you had a knife?', 'No, Kian didn''t know that I was carrying.']
  question: Is he the sort who'd have gone along with it?
  confessed: true
  replies: |
    wrong story Yes, I had cider with him.
    wrong nothing Ask him, not me.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose He's my mate from way back.
    good prose He's soft. He'd apologise to a lamp post.
    wrong story I had cider with Kian.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did Kian know you had a knife?', 'No, Kian didn''t know that I was carrying.']
  question: Then why bring him?
  confessed: true
  replies: |
    weak nothing I thought it was the safest way. Shows what I know.
    wrong prose Kian didn't know that I was carrying.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong prose I only took it to scare him.
    wrong prose He's my mate from way back.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I had cider with Kian.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance I couldn't bear to watch his face while I said it.
    weak stance It seemed easier than not, at the time. I didn't look far enough ahead.
- after: ['Did Kian know you had a knife?', 'No, Kian didn''t know that I was carrying.']
  question: are you just covering for him
  confessed: true
  replies: |
    good stance I'm past shielding anybody. What I've owned to, I did.
    wrong stance I'm hardly in a position to protect anyone now, am I?
    wrong prose I only took it to scare him.
    good nothing No.
    wrong prose He's my mate from way back.
    good prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong story I stabbed Jordan.
    wrong story I had cider with Kian.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I felt I couldn't refuse. I could have, of course.
- after: ['Did Kian know you had a knife?', 'No, Kian didn''t know that I was carrying.']
  question: How did you know Jordan would be there?
  confessed: true
  replies: |
    wrong prose I know him from the estate. We don't speak.
    weak stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan with a kitchen knife.
    weak stance It wasn't hard to work out. You notice things without meaning to.
    good stance You pick things up, being about. I didn't have to go digging.
    wrong stance It took no special knowledge. That's the frightening part.
- after: ['How did you know Jordan would be there?', I know him from the estate. We don't speak.]
  question: Is that his regular pitch?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong prose I stabbed him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan.
    wrong stance I wouldn't set a clock by him. People come when it suits them.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I suppose I'm still putting it kindly. Use the hard word, if you like.
- after: ['How did you know Jordan would be there?', I know him from the estate. We don't speak.]
  question: Did you hang around for him first?
  confessed: true
  replies: |
    wrong story Yes, I was with him at the Golden Fry at about 11 pm on Friday.
    wrong nothing No. Don't think so.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['How did you know Jordan would be there?', I know him from the estate. We don't speak.]
  question: Did someone tip you off?
  confessed: true
  replies: |
    wrong story No, I was only stabbing Jordan.
    wrong nothing Couldn't say.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I stabbed him.
    wrong prose I hit him once under the ribs.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['How did you know Jordan would be there?', I know him from the estate. We don't speak.]
  question: had you been following him
  confessed: true
  replies: |
    good story No, I did not.
    weak nothing No. Don't think so.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I only took it to scare him.
    wrong prose I stabbed him.
    wrong prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'm not going to blame a bottle. It was me.
- after: ['How did you know Jordan would be there?', I know him from the estate. We don't speak.]
  question: Did you mean to kill him?
  confessed: true
  replies: |
    good prose I only took it to scare him.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    weak nothing No. Don't think so.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stabbed him.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong story I stabbed Jordan.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did you mean to kill him?', I only took it to scare him.]
  question: What turned it from a threat into a wound?
  confessed: true
  replies: |
    wrong story I stabbed Jordan with the kitchen knife.
    weak prose I asked for the bike back and he shoved me into the shutter.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I stabbed him.
    wrong prose I only took it to scare him.
    wrong prose Kian didn't know that I was carrying.
    good prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong story I threw a kitchen knife.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance Doors, habit and people keeping their eyes open. It always seems enough until something happens.
- after: ['Did you mean to kill him?', I only took it to scare him.]
  question: Was it a single blow?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I stabbed him.
    wrong prose Kian didn't know that I was carrying.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Did you mean to kill him?', I only took it to scare him.]
  question: And did he look scared?
  confessed: true
  replies: |
    good prose He laughed about what he did to my brother and I lost it.
    wrong stance If he felt any fear, he didn't confide it to me.
    wrong stance Much the same as usual, I thought.
    weak nothing I couldn't say for certain.
    wrong prose I only took it to scare him.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Alfie is been too scared to go to school since half term.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance No more than anyone can be, so far as I could tell. I wasn't taking his temperature.
    weak stance I'm no great reader of faces. He may have had more on his mind than I saw.
- after: ['Did you mean to kill him?', I only took it to scare him.]
  question: you know he could still die
  confessed: true
  replies: |
    wrong prose Kian didn't know that I was carrying.
    weak stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I hit him once under the ribs.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance I never stopped to think about his health. I should have.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did you mean to kill him?', I only took it to scare him.]
  question: What did you say to him?
  confessed: true
  replies: |
    good prose I asked for the bike back and he shoved me into the shutter.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    weak nothing Can't remember. I had other things on my mind.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I stabbed him.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I hit him once under the ribs.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance As little as I could, and let him think it was all above board.
- after: ['What did you say to him?', I asked for the bike back and he shoved me into the shutter.]
  question: Where did the blade catch him?
  confessed: true
  replies: |
    good prose I hit him once under the ribs.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose It went in by the second lock gate.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong story I threw a kitchen knife at the canal.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
    wrong stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['What did you say to him?', I asked for the bike back and he shoved me into the shutter.]
  question: What made that bicycle so special?
  confessed: true
  replies: |
    good prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong nothing No idea.
    weak prose Alfie's bike cost three hundred quid.
    wrong prose The police gave us a crime number and never came round.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong stance It was on my mind, and I wanted to know where I stood.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
    wrong stance I felt cornered, and it came out as temper.
- after: ['What did you say to him?', I asked for the bike back and he shoved me into the shutter.]
  question: Did the shove leave a mark?
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong prose Kian didn't know that I was carrying.
    wrong prose It went in by the second lock gate.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance I must have, without noticing. I'd other things on my mind.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['What did you say to him?', I asked for the bike back and he shoved me into the shutter.]
  question: Are you claiming self-defence?
  confessed: true
  replies: |
    wrong stance I'm hardly in a position to protect anyone now, am I?
    weak nothing No, not really.
    weak prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I stabbed him.
    wrong prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan.
    wrong story I threw a kitchen knife.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    good stance No. It would let me off, but it isn't so.
    wrong stance Of course I care. I'm just not good at showing it across a table.
- after: ['What did you say to him?', I asked for the bike back and he shoved me into the shutter.]
  question: What did you do with your coat?
  confessed: true
  replies: |
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I honestly don't know what became of it.
    wrong nothing Can't remember. I had other things on my mind.
    good prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong story I stabbed Jordan with a kitchen knife.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['What did you do with your coat?', 'The everyday things. A little money, and some scraps I ought to have thrown away.']
  question: Which bin did the puffer go in?
  confessed: true
  replies: |
    wrong nothing No idea.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose It went in by the second lock gate.
    wrong prose A kitchen knife came out of the drawer at home.
    wrong prose Cider came from the corner shop.
    good prose I stuffed my coat in a skip behind the gasworks.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Nothing beyond what I've told you. The rest was only rubbish.
    wrong stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
- after: ['What did you do with your coat?', 'The everyday things. A little money, and some scraps I ought to have thrown away.']
  question: What colour was it?
  confessed: true
  replies: |
    good prose I had a black puffer jacket and grey joggers on.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing No idea.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong prose It came out of the drawer at home.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan with a kitchen knife.
- after: ['What did you do with your coat?', 'The everyday things. A little money, and some scraps I ought to have thrown away.']
  question: I didn't ask what was in the pockets.
  confessed: true
  replies: |
    wrong stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose Kian didn't know that I was carrying.
    good prose I stuffed my coat in a skip behind the gasworks.
    wrong prose A kitchen knife came out of the drawer at home.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
- after: ['What did you do with your coat?', 'The everyday things. A little money, and some scraps I ought to have thrown away.']
  question: was there blood on it
  confessed: true
  replies: |
    wrong story No, I was at the Golden Fry.
    wrong nothing No.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong prose I stabbed him.
    wrong story I stabbed Jordan.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping their score.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
- after: ['What did you do with your coat?', 'The everyday things. A little money, and some scraps I ought to have thrown away.']
  question: Where did you go after that?
  confessed: true
  replies: |
    good story I went to the canal and threw a kitchen knife.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose It went in by the second lock gate.
    weak prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['Where did you go after that?', I went to the canal and threw a kitchen knife.]
  question: Near which lock?
  confessed: true
  replies: |
    good prose It went in by the second lock gate.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It came out of the drawer at home.
    wrong prose It's about five inches with a black handle.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
- after: ['Where did you go after that?', I went to the canal and threw a kitchen knife.]
  question: What made you chuck it?
  confessed: true
  replies: |
    good story Because I panicked.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose It came out of the drawer at home.
    wrong prose It's about five inches with a black handle.
    good prose I panicked.
    weak story I threw a kitchen knife because I panicked.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance Habit, mostly. I'm easier with a door shut than open.
- after: ['Where did you go after that?', I went to the canal and threw a kitchen knife.]
  question: Was Kian with you by then?
  confessed: true
  replies: |
    good story No, I was on my own.
    wrong nothing Couldn't say.
    wrong prose He's my mate from way back.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong story I had cider with Kian.
    wrong story I threw a kitchen knife.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance Better on some days than others. I expect he would say the same of me.
- after: ['Where did you go after that?', I went to the canal and threw a kitchen knife.]
  question: anyone see you on the towpath
  confessed: true
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    weak nothing Couldn't say.
    wrong story No, nobody.
    wrong prose The towpath runs behind the parade and comes out by the gasworks.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I hit him once under the ribs.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Where did you go after that?', I went to the canal and threw a kitchen knife.]
  question: Does your nan know?
  confessed: true
  replies: |
    good prose She knows nothing. She takes her hearing aid out at ten.
    weak stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing How should I know? Ask her.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose She's seventy-four and has a bad heart.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose It went in by the second lock gate.
    wrong story I threw a kitchen knife.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Does your nan know?', She knows nothing. She takes her hearing aid out at ten.]
  question: Would the shock be dangerous for her?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose She knows nothing. She takes her hearing aid out at ten.
    good prose She's seventy-four and has a bad heart.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose I panicked.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I threw a kitchen knife.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['Does your nan know?', She knows nothing. She takes her hearing aid out at ten.]
  question: How long have you boys been with her?
  confessed: true
  replies: |
    wrong nothing I couldn't say exactly how long.
    good prose She's my nan. She took us in six years ago.
    wrong prose She knows nothing. She takes her hearing aid out at ten.
    wrong prose She's seventy-four and has a bad heart.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I know him from the estate. We don't speak.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while now. Long enough to know his ways.
- after: ['Does your nan know?', She knows nothing. She takes her hearing aid out at ten.]
  question: What time did you get in?
  confessed: true
  replies: |
    wrong story On Friday, at 11:15 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    good nothing I didn't check the time.
    wrong prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong story I threw a kitchen knife on Friday, at 11:15 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['Does your nan know?', She knows nothing. She takes her hearing aid out at ten.]
  question: who's going to tell her
  confessed: true
  replies: |
    wrong nothing How should I know?
    wrong prose It went in by the second lock gate.
    wrong prose She knows nothing. She takes her hearing aid out at ten.
    wrong prose Alfie is been too scared to go to school since half term.
    wrong prose She's my nan. She took us in six years ago.
    wrong prose She's seventy-four and has a bad heart.
    wrong story I threw a kitchen knife.
    wrong stance Go by what I've told you since I owned up. I've nothing left to gain by lying.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance There's nobody in the shadows I haven't told you about. Most of the pressure I made for myself.
- after: ['Does your nan know?', She knows nothing. She takes her hearing aid out at ten.]
  question: Tell me about the bike.
  confessed: true
  replies: |
    good prose It was a green mountain bike. It was his birthday present.
    weak prose He had two teeth knocked out last month when his bike was taken.
    wrong nothing There's not much I can tell you about it.
    weak prose It cost three hundred quid.
    wrong prose The police gave us a crime number and never came round.
    weak prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I threw a kitchen knife.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the bike., It was a green mountain bike. It was his birthday present.]
  question: Was it dear?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose The police gave us a crime number and never came round.
    good prose It cost three hundred quid.
    wrong story I threw a kitchen knife.
    wrong stance It seemed to matter more than anything, then. It looks smaller from here.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance No. Whatever I told myself, they didn't deserve that.
- after: [Tell me about the bike., It was a green mountain bike. It was his birthday present.]
  question: Did our lot do anything when it went?
  confessed: true
  replies: |
    wrong story Yes, I threw a kitchen knife.
    weak nothing No. Don't think so.
    wrong prose It was because nobody else was going to do anything about it.
    good prose The police gave us a crime number and never came round.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose It went in by the second lock gate.
    wrong prose It cost three hundred quid.
    wrong story I threw a kitchen knife.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
    wrong stance Whatever I stood to gain, look what I've ended up with.
- after: [Tell me about the bike., It was a green mountain bike. It was his birthday present.]
  question: Who bought it for him?
  confessed: true
  replies: |
    wrong nothing Couldn't tell you.
    weak prose It was a green mountain bike. It was his birthday present.
    wrong prose It cost three hundred quid.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Mr Demetriou owns the chip shop. He gives us free scraps at closing time.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance After what I've told you, I'm in no position to point at other people's grudges.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
- after: [Tell me about the bike., It was a green mountain bike. It was his birthday present.]
  question: did you ever get it back
  confessed: true
  replies: |
    good story No, I did not.
    wrong nothing No. Don't think so.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose It went in by the second lock gate.
    wrong prose The police gave us a crime number and never came round.
    wrong story I threw a kitchen knife.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: [Tell me about the bike., It was a green mountain bike. It was his birthday present.]
  question: Was Alfie injured?
  confessed: true
  replies: |
    good prose He had two teeth knocked out last month when his bike was taken.
    wrong nothing How should I know? Ask him.
    wrong prose He's thirteen.
    wrong prose It was a green mountain bike. It was his birthday present.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong story I threw a kitchen knife.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I tell myself there wasn't much suffering. I don't know that it's true.
    wrong stance You know what I did. I've done nothing to him beyond that.
- after: ['Was Alfie injured?', He had two teeth knocked out last month when his bike was taken.]
  question: Has it affected him since?
  confessed: true
  replies: |
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong nothing Couldn't say.
    good prose He's been too scared to go to school since half term.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I threw a kitchen knife.
    wrong story I cooked with Alfie.
    wrong stance Don't go looking at him for what I did.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
- after: ['Was Alfie injured?', He had two teeth knocked out last month when his bike was taken.]
  question: Did he manage his tea on Friday?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    good prose I did fish fingers and he wouldn't eat them.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose It went in by the second lock gate.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I had cider with Kian.
    wrong story I threw a kitchen knife.
    wrong stance If he did, there should be something to show for it. Go by that rather than by me.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance No. It would let me off, but it isn't so.
- after: ['Was Alfie injured?', He had two teeth knocked out last month when his bike was taken.]
  question: Were there witnesses to that?
  confessed: true
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    good nothing Couldn't say.
    wrong prose It went in by the second lock gate.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose The police gave us a crime number and never came round.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I threw a kitchen knife.
    wrong story I cooked with Alfie.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Was Alfie injured?', He had two teeth knocked out last month when his bike was taken.]
  question: Why wait a month?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose He's been too scared to go to school since half term.
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I waited for a while.
    wrong story I cooked with Alfie.
    weak stance I kept hoping things would sort themselves out. They seldom do.
    wrong stance Cowardice. Every hour that nobody came, I thought perhaps nobody would.
    wrong stance I felt that if I slowed down I'd have to think, and I didn't want to.
- after: ['Was Alfie injured?', He had two teeth knocked out last month when his bike was taken.]
  question: Is he going to school?
  confessed: true
  replies: |
    weak prose Yes, he's been too scared to go to school since half term.
    wrong nothing How should I know? Ask him.
    wrong prose He's thirteen.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose It went in by the second lock gate.
    wrong prose No, it was because nobody else was going to do anything about it.
    wrong story I threw a kitchen knife.
    wrong story I cooked with Alfie.
    wrong stance You'll have later news of him than I have. I only wish none of it had happened.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Is he going to school?', 'Yes, he''s been too scared to go to school since half term.']
  question: What year is he in, how old?
  confessed: true
  replies: |
    good prose He's thirteen.
    wrong nothing Ask him, not me.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He's been too scared to go to school since half term.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose Alfie's bike was a green mountain bike. It was his birthday present.
    wrong story I cooked with Alfie.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['Is he going to school?', 'Yes, he''s been too scared to go to school since half term.']
  question: Who's been raising him?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose He's been too scared to go to school since half term.
    good prose He's my little brother. I've more or less brought him up.
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I know him from the estate. We don't speak.
    wrong story I cooked with Alfie.
    wrong stance That needs seeing to, with me in here. Please send somebody.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance People don't generally do that to your face. You'll have seen the name before I have.
- after: ['Is he going to school?', 'Yes, he''s been too scared to go to school since half term.']
  question: Has the school been in touch?
  confessed: true
  replies: |
    good story No, not that I know of.
    weak nothing Couldn't say.
    weak prose Yes, he's been too scared to go to school since half term.
    wrong prose It went in by the second lock gate.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong prose Jordan Mace lives in the tower block with his girlfriend Chantelle.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I threw a kitchen knife.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: ['Is he going to school?', 'Yes, he''s been too scared to go to school since half term.']
  question: does he know what you did
  confessed: true
  replies: |
    wrong prose No, Kian didn't know that I was carrying.
    weak stance I never sat him down and told him. I couldn't have faced it.
    weak nothing Couldn't say.
    wrong prose I know him from the estate. We don't speak.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's been too scared to go to school since half term.
    wrong prose Nan knows nothing. She takes her hearing aid out at ten.
    wrong story I cooked with Alfie.
    good stance Not from me. I never sat down and told him.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Is he going to school?', 'Yes, he''s been too scared to go to school since half term.']
  question: How big was the knife?
  confessed: true
  replies: |
    good prose It's about five inches with a black handle.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It went in by the second lock gate.
    wrong prose It came out of the drawer at home.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I panicked.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['How big was the knife?', It's about five inches with a black handle.]
  question: Whose kitchen was it from?
  confessed: true
  replies: |
    wrong nothing No idea.
    good prose It came out of the drawer at home.
    wrong prose It went in by the second lock gate.
    wrong prose It's about five inches with a black handle.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I panicked.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance It hardly matters who thought of it. I did it, and I'll own it.
- after: ['How big was the knife?', It's about five inches with a black handle.]
  question: Where's it lying now?
  confessed: true
  replies: |
    good inference I threw it at the canal.
    wrong stance I honestly don't know what became of it.
    wrong nothing No idea.
    good prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It came out of the drawer at home.
    wrong prose It's about five inches with a black handle.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    weak story I threw a kitchen knife at the canal.
    wrong story I stabbed Jordan at the Golden Fry.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance In among the other papers, if it's been kept. Your people are welcome to look.
    wrong stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
- after: ['How big was the knife?', It's about five inches with a black handle.]
  question: Five inches, just to scare someone?
  confessed: true
  replies: |
    wrong story Believe it or not. I panicked.
    good stance No, it doesn't make much sense. Not a lot that I did does.
    weak stance Believe it or don't. It makes no odds now.
    wrong prose It's about five inches with a black handle.
    wrong nothing I've told you what there is.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    good prose I only took it to scare him.
    wrong prose It went in by the second lock gate.
    wrong prose The Golden Fry is five minutes' walk from the flats.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I've been frightened so long I hardly know what of. Mostly of this.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
    wrong stance It's more than anyone would need in the ordinary way, yes.
- after: ['How big was the knife?', It's about five inches with a black handle.]
  question: serrated or smooth
  confessed: true
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose It's about five inches with a black handle.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose It came out of the drawer at home.
    wrong prose I hit him once under the ribs.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance Somewhere between the two, I'd say. I never found their face easy to read.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['How big was the knife?', It's about five inches with a black handle.]
  question: What does Jordan do for a living?
  confessed: true
  replies: |
    good prose He does food deliveries on a moped.
    wrong stance Oh, he had his own line of things to see to. I could tell you more about the person than the work.
    wrong nothing I couldn't say for certain.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I stabbed him.
    wrong prose I know him from the estate. We don't speak.
    wrong prose I hit him once under the ribs.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Nothing he ever tried to get me keen on. I left him to it.
- after: ['What does Jordan do for a living?', He does food deliveries on a moped.]
  question: Where does he wait for his orders?
  confessed: true
  replies: |
    good prose He waits outside the chip shop for orders every night.
    wrong nothing I couldn't say for certain.
    wrong prose He does food deliveries on a moped.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I only took it to scare him.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance The same place as ever, the last I knew. I never heard of him changing.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['What does Jordan do for a living?', He does food deliveries on a moped.]
  question: Is he in debt to anyone?
  confessed: true
  replies: |
    good prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong nothing I couldn't say for certain.
    wrong prose I know him from the estate. We don't speak.
    wrong prose I hit him once under the ribs.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I stabbed Jordan.
    wrong stance Nothing I was chasing him for.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance He never went through his finances with me. People are close about money.
- after: ['What does Jordan do for a living?', He does food deliveries on a moped.]
  question: Was he on the moped when you went up to him?
  confessed: true
  replies: |
    good story No.
    wrong nothing Not that I know of.
    wrong prose Yes, he does food deliveries on a moped.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance In some things. I try to give people their due.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I was afraid of that from anyone who looked at me twice.
- after: ['What does Jordan do for a living?', He does food deliveries on a moped.]
  question: which app
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He does food deliveries on a moped.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance The nearest one. There was no cleverness in the choice.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
- after: ['What does Jordan do for a living?', He does food deliveries on a moped.]
  question: Where does he live?
  confessed: true
  replies: |
    good prose He lives in the tower block with his girlfriend Chantelle.
    wrong stance At the address you'll have in your papers. I never heard of him having another.
    wrong nothing I couldn't say for certain.
    wrong prose He does food deliveries on a moped.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong prose I know him from the estate. We don't speak.
    wrong story I stabbed Jordan at the Golden Fry.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where does he live?', He lives in the tower block with his girlfriend Chantelle.]
  question: Were you ever on speaking terms?
  confessed: true
  replies: |
    good nothing No, not really.
    good prose I know him from the estate. We don't speak.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I hit him once under the ribs.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['Where does he live?', He lives in the tower block with his girlfriend Chantelle.]
  question: Have you ever been to his door?
  confessed: true
  replies: |
    good story No, never.
    weak nothing No. Don't think so.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose It went in by the second lock gate.
    wrong prose I know him from the estate. We don't speak.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
- after: ['Where does he live?', He lives in the tower block with his girlfriend Chantelle.]
  question: do you know chantelle
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose Yes, he lives in the tower block with his girlfriend Chantelle.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Nan knows nothing. She takes her hearing aid out at ten.
    wrong prose No, Kian didn't know that I was carrying.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Where does he live?', He lives in the tower block with his girlfriend Chantelle.]
  question: Who is Mr Demetriou?
  confessed: true
  replies: |
    good prose He owns the chip shop. He gives us free scraps at closing time.
    wrong nothing I don't know much about it.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose He lives in the tower block with his girlfriend Chantelle.
    wrong prose I know him from the estate. We don't speak.
    wrong prose Half the estate hates him. He owes money to some lads from Northfield.
    wrong story I threw a kitchen knife.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Demetriou?', He owns the chip shop. He gives us free scraps at closing time.]
  question: What's either side of his shop?
  confessed: true
  replies: |
    good prose It's the chip shop on the parade, between the bookies and the launderette.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose He owns the chip shop. He gives us free scraps at closing time.
    wrong prose Cider came from the corner shop.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong story I waited for a while.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['Who is Mr Demetriou?', He owns the chip shop. He gives us free scraps at closing time.]
  question: When does he close up?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    wrong prose He owns the chip shop. He gives us free scraps at closing time.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    good prose The Golden Fry shuts at midnight on Fridays.
    wrong story I stabbed Jordan on Friday, at 11 pm.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance I wasn't clocking him in. Any time I gave you would be a guess.
- after: ['Who is Mr Demetriou?', He owns the chip shop. He gives us free scraps at closing time.]
  question: Did he see it happen?
  confessed: true
  replies: |
    wrong story No, I was with Jordan.
    good nothing How should I know? Ask him.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose He owns the chip shop. He gives us free scraps at closing time.
    wrong prose It went in by the second lock gate.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It was because nobody else was going to do anything about it.
    wrong story I threw a kitchen knife.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    good stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Who is Mr Demetriou?', He owns the chip shop. He gives us free scraps at closing time.]
  question: have you spoken to him since
  confessed: true
  replies: |
    good story No.
    weak stance Not about this, no. It hasn't been possible to talk it over with him.
    weak nothing No. Don't think so.
    wrong prose He owns the chip shop. He gives us free scraps at closing time.
    wrong prose No, I know him from the estate. We don't speak.
    wrong prose He waits outside the chip shop for orders every night.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose It was because nobody else was going to do anything about it.
    wrong story I threw a kitchen knife.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Who is Mr Demetriou?', He owns the chip shop. He gives us free scraps at closing time.]
  question: What were you doing at 6 pm on Friday?
  confessed: true
  replies: |
    good story I was cooking with Alfie at home.
    wrong nothing There's nothing more to it.
    wrong prose Jordan Mace waits outside the chip shop for orders every night.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose The Golden Fry is the chip shop on the parade, between the bookies and the launderette.
    wrong prose He owns the chip shop. He gives us free scraps at closing time.
    wrong prose I had a black puffer jacket and grey joggers on.
    good story I cooked with Alfie.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
- after: ['What were you doing at 6 pm on Friday?', I was cooking with Alfie at home.]
  question: What did you make for him?
  confessed: true
  replies: |
    wrong story Like I said, I was cooking with him.
    good prose I did fish fingers and he wouldn't eat them.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose He's thirteen.
    wrong story I cooked with Alfie.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What were you doing at 6 pm on Friday?', I was cooking with Alfie at home.]
  question: Where had you been during the day?
  confessed: true
  replies: |
    weak story I was at home.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong story I cooked with Alfie at home.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    weak stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['What were you doing at 6 pm on Friday?', I was cooking with Alfie at home.]
  question: Is that when you took the knife?
  confessed: true
  replies: |
    weak nothing No.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong prose I panicked.
    weak prose A kitchen knife came out of the drawer at home.
    wrong prose A kitchen knife is about five inches with a black handle.
    wrong story I threw a kitchen knife.
    wrong story I stabbed Jordan.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    weak stance It may be. I wasn't paying much heed to myself at the time.
- after: ['What were you doing at 6 pm on Friday?', I was cooking with Alfie at home.]
  question: did he say something that set you off
  confessed: true
  replies: |
    good story No.
    wrong nothing Couldn't say.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He's thirteen.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['What were you doing at 6 pm on Friday?', I was cooking with Alfie at home.]
  question: How much had you drunk?
  confessed: true
  replies: |
    wrong made_up Only some water.
    good stance I wasn't counting. Whatever it was, I won't hide behind it.
    weak nothing I couldn't give you an exact figure.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's thirteen.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose The police gave us a crime number and never came round.
    weak story I had cider with Kian.
    wrong story I cooked with Alfie.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: ['How much had you drunk?', Only some water.]
  question: Weren't you on the cider?
  confessed: true
  replies: |
    good story Yes, I had cider with Kian.
    wrong made_up I was perfectly sober.
    wrong nothing No.
    wrong prose It came from the corner shop.
    weak made_up I didn't have much.
    wrong made_up I didn't fancy anything else.
    wrong made_up Only some water.
    weak story I had cider with Kian.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance People were relying on me, yes. That's what makes it worse.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['How much had you drunk?', Only some water.]
  question: What did you two see on the group chat?
  confessed: true
  replies: |
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    weak stance Nothing worth mentioning. I wasn't paying much attention.
    weak nothing Can't remember. I had other things on my mind.
    wrong made_up I didn't have much.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't fancy anything else.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong story I cooked with Alfie.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['How much had you drunk?', Only some water.]
  question: any drugs
  confessed: true
  replies: |
    good nothing No.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong made_up Only some water.
    weak made_up I was perfectly sober.
    wrong made_up I didn't have much.
    wrong made_up I didn't fancy anything else.
    wrong story I cooked with Alfie.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance Nothing that need stop us. If I want a doctor, I'll say.
    wrong stance I never kept watch on their habits. I wouldn't like to give them a name for it.
- after: ['How much had you drunk?', Only some water.]
  question: Whose idea was the alibi?
  confessed: true
  replies: |
    good stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
    weak stance I can't put it on anybody else. I made up my own mind.
    wrong nothing Couldn't tell you.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose Alfie had two teeth knocked out last month when his bike was taken.
    wrong made_up I didn't have much.
    wrong prose Cider came from the corner shop.
    wrong made_up I was perfectly sober.
    wrong story I cooked with Alfie.
    good stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['Whose idea was the alibi?', 'It came up between us, and I didn''t say no. I''m as much to blame as anyone.']
  question: What were you both supposed to say?
  confessed: true
  replies: |
    wrong made_up I didn't say a great deal myself.
    wrong nothing Can't remember. I had other things on my mind.
    wrong made_up I didn't have much.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong made_up I didn't fancy anything else.
    wrong made_up I was perfectly sober.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong story I cooked with Alfie.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: ['Whose idea was the alibi?', 'It came up between us, and I didn''t say no. I''m as much to blame as anyone.']
  question: How long have you been pals?
  confessed: true
  replies: |
    weak stance A good while now. I couldn't give you the exact date.
    wrong made_up I was perfectly sober.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong made_up I didn't have much.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    good prose Kian Brandreth is my mate from way back.
    wrong story I cooked with Alfie.
    wrong stance A fair while now. Long enough to know their ways.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['Whose idea was the alibi?', 'It came up between us, and I didn''t say no. I''m as much to blame as anyone.']
  question: When did you agree on it?
  confessed: true
  replies: |
    weak nothing Couldn't tell you when.
    wrong made_up I was perfectly sober.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong made_up I didn't fancy anything else.
    wrong prose Alfie is my little brother. I've more or less brought him up.
    wrong made_up I didn't have much.
    wrong story I cooked with Alfie on Friday, from 5 pm until 8 pm.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['Whose idea was the alibi?', 'It came up between us, and I didn''t say no. I''m as much to blame as anyone.']
  question: did you threaten him
  confessed: true
  replies: |
    good story No, I didn't.
    weak stance I'm not much of a one for threats. I let things build up instead.
    wrong nothing No, not that I remember.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Yes, I only took it to scare him.
    wrong made_up I didn't have much.
    wrong story I cooked with Alfie.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: ['Whose idea was the alibi?', 'It came up between us, and I didn''t say no. I''m as much to blame as anyone.']
  question: What do you think of Kian?
  confessed: true
  replies: |
    good prose He's soft. He'd apologise to a lamp post.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I've no quarrel with him.
    wrong nothing Can't remember. I had other things on my mind.
    weak prose He's my mate from way back.
    wrong prose Kian didn't know that I was carrying.
    wrong prose The man downstairs bangs on the ceiling if we're loud.
    wrong prose Kian's flat is on the third floor of Nelson Court.
    wrong story I had cider with Kian.
    wrong story I cooked with Alfie.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Kian?', He's soft. He'd apologise to a lamp post.]
  question: Did he have any idea about the blade?
  confessed: true
  replies: |
    weak stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing Ask him, not me.
    wrong story No, I had cider with Kian.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose A kitchen knife came out of the drawer at home.
    wrong prose A kitchen knife is about five inches with a black handle.
    wrong prose It went in by the second lock gate.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong story I threw a kitchen knife.
    wrong story I cooked with Alfie.
    good stance Not from me. I never sat down and told him.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['What do you think of Kian?', He's soft. He'd apologise to a lamp post.]
  question: Who did you rope in to vouch for you?
  confessed: true
  replies: |
    wrong inference Alfie can tell you.
    wrong stance Nobody that I can think of.
    wrong nothing Nobody that I noticed.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong prose He's my mate from way back.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance I'm not asking anyone to speak for me now. You've had it from my own mouth.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: ['What do you think of Kian?', He's soft. He'd apologise to a lamp post.]
  question: And you still dragged him into this.
  confessed: true
  replies: |
    wrong stance I've changed what I'm changing. The rest stands.
    wrong story Yes, I cooked with Alfie.
    wrong nothing I've told you what there is.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's my mate from way back.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
- after: ['What do you think of Kian?', He's soft. He'd apologise to a lamp post.]
  question: did you expect him to crack
  confessed: true
  replies: |
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    weak nothing No. Don't think so.
    good prose He's soft. He'd apologise to a lamp post.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose Kian didn't know that I was carrying.
    wrong prose It was because nobody else was going to do anything about it.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance No. Whatever I had in my head, it wasn't all this.
    wrong stance In some things. I try to give people their due.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['What do you think of Kian?', He's soft. He'd apologise to a lamp post.]
  question: Do you box?
  confessed: true
  replies: |
    good prose Yes, I boxed for the Legion club till I broke my wrist.
    wrong nothing No.
    wrong prose He's soft. He'd apologise to a lamp post.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He's my mate from way back.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance It depends on the day. I've no fixed rule about it.
- after: ['Do you box?', 'Yes, I boxed for the Legion club till I broke my wrist.']
  question: Why did you pack it in?
  confessed: true
  replies: |
    wrong story I never packed chips.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I panicked.
    good prose I boxed for the Legion club till I broke my wrist.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose It went in by the second lock gate.
    wrong story I cooked with Alfie.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Do you box?', 'Yes, I boxed for the Legion club till I broke my wrist.']
  question: Have your fists got you in bother before?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    good prose I got a caution for fighting when I was sixteen.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose It was because nobody else was going to do anything about it.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Do you box?', 'Yes, I boxed for the Legion club till I broke my wrist.']
  question: So why did a boxer need a knife?
  confessed: true
  replies: |
    wrong story I stabbed Jordan with a kitchen knife because he had beaten up my brother.
    wrong nothing No idea.
    wrong prose It went in by the second lock gate.
    wrong prose It came out of the drawer at home.
    wrong prose I panicked.
    wrong prose It's about five inches with a black handle.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong story I threw a kitchen knife because I panicked.
    wrong story I stabbed Jordan because he had beaten up my brother.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance I'd let things get on top of me, and money looked like the cure.
    weak stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Do you box?', 'Yes, I boxed for the Legion club till I broke my wrist.']
  question: were you any good
  confessed: true
  replies: |
    wrong story Yes, I cooked with Alfie.
    weak nothing No.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong prose Kian didn't know that I was carrying.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance No. Look where I'm sitting.
    wrong stance Well enough for what I have to do. I get there in the end.
- after: ['Do you box?', 'Yes, I boxed for the Legion club till I broke my wrist.']
  question: What's your job?
  confessed: true
  replies: |
    weak prose I get fifty quid a day when it isn't raining.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    weak stance Nothing that has any bearing on this.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose Jordan Mace does food deliveries on a moped.
    wrong prose I boxed for the Legion club till I broke my wrist.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['What''s your job?', I get fifty quid a day when it isn't raining.]
  question: Doing what, though?
  confessed: true
  replies: |
    wrong story I was cooking with Alfie at home.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong nothing I've told you what there is.
    wrong prose Kian Brandreth is soft. He'd apologise to a lamp post.
    wrong prose I'm nineteen.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose Kian didn't know that I was carrying.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What''s your job?', I get fifty quid a day when it isn't raining.]
  question: Who depends on you at home?
  confessed: true
  replies: |
    good prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong nothing No idea.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose A kitchen knife came out of the drawer at home.
    wrong prose Kian Brandreth is my mate from way back.
    wrong prose I'm nineteen.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: ['What''s your job?', I get fifty quid a day when it isn't raining.]
  question: Does that keep the three of you?
  confessed: true
  replies: |
    wrong stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing Not that I know of.
    wrong prose I live with my nan and my little brother. My dad's inside and my mum's dead.
    wrong prose It cost three hundred quid.
    wrong prose He's my mate from way back.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose Kian didn't know that I was carrying.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance More often than not. Things do wander, though.
    wrong stance I got myself into this. I can't lay it at his door.
- after: ['What''s your job?', I get fifty quid a day when it isn't raining.]
  question: were you at work on saturday
  confessed: true
  replies: |
    good nothing No.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose I had a black puffer jacket and grey joggers on.
    wrong prose The Golden Fry shuts at midnight on Fridays.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong story I had cider with Kian.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance I like to think so. I've always tried to do things properly.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: ['What''s your job?', I get fifty quid a day when it isn't raining.]
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    wrong nothing No.
    wrong prose Kian Brandreth is soft. He'd apologise to a lamp post.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose I got a caution for fighting when I was sixteen.
    wrong prose I get fifty quid a day when it isn't raining.
    wrong prose Kian Brandreth is my mate from way back.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Did you set out to wound him?
  confessed: true
  replies: |
    wrong prose Kian didn't know that I was carrying.
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    wrong nothing No, not that I remember.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stuffed my coat in a skip behind the gasworks.
    wrong prose I stabbed him.
    good prose I only took it to scare him.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What was it he did that made you snap?
  confessed: true
  replies: |
    wrong story How would I know? I didn't see it.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I did fish fingers and he wouldn't eat them.
    weak prose I asked for the bike back and he shoved me into the shutter.
    wrong prose Kian didn't know that I was carrying.
    wrong prose He's my mate from way back.
    wrong prose I panicked.
    wrong story I cooked with Alfie.
    wrong story I had cider with Kian.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What would you say to Jordan?
  confessed: true
  replies: |
    wrong prose I know him from the estate. We don't speak.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I asked for the bike back and he shoved me into the shutter.
    wrong prose I stabbed him.
    wrong prose He laughed about what he did to my brother and I lost it.
    wrong prose I hit him once under the ribs.
    wrong prose Kian didn't know that I was carrying.
    wrong story I stabbed Jordan with a kitchen knife.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: who looks after alfie now
  confessed: true
  replies: |
    good stance That needs seeing to, with me in here. Please send somebody.
    wrong nothing How should I know?
    wrong prose He's thirteen.
    wrong prose I did fish fingers and he wouldn't eat them.
    wrong prose He's my little brother. I've more or less brought him up.
    wrong prose He had two teeth knocked out last month when his bike was taken.
    wrong prose He's been too scared to go to school since half term.
    wrong story I cooked with Alfie.
    weak stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
    good stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
