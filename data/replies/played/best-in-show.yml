- after: ['', 'Bertie, a champion poodle, was kidnapped from Fairview Kennels on Thursday, March 7th, between 8 and 8.30 pm, two days before the county show. His owner Olive Strand has heard nothing. The kennel hand Josh Reeve and a rival breeder, Marcia Vane, both know the gate code. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Josh Reeve". If two stories differ, tell one suspect what the other said. Marcia Vane sits down. "Good to meet you. How can I help?"', hi marcia.]
  question: you know why youre here?
  replies: |
    good inference Yes, I've been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.
    good stance Only what your people have told me.
    wrong nothing No, not that I recall.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is five.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Josh Reeve looks after my dogs when I board them.
    good stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance I can see how it might look from your chair. Looks aren't everything.
- after: ['you know why youre here?', 'Yes, I''ve been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.']
  question: who told you
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I heard when your officers came for me.
    wrong nothing I wish I could tell you.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He's five.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['you know why youre here?', 'Yes, I''ve been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.']
  question: How well do you know Bertie?
  replies: |
    weak prose He barks at strangers, but he'd follow anyone for liver.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He's five.
    weak prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    weak stance As well as I've needed to. I wouldn't claim to know their mind.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['you know why youre here?', 'Yes, I''ve been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.']
  question: Why would somebody take him two days before the show?
  replies: |
    weak nothing I wish I could tell you.
    wrong prose He looks after my dogs when I board them.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    good prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose He's five.
    wrong stance I can't see into his head. If he did, I'd look at what he stood to gain or lose.
    wrong stance It seemed the decent thing. I'd hope he would do as much for me.
    good stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
- after: ['you know why youre here?', 'Yes, I''ve been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.']
  question: whats a dog like that worth
  replies: |
    good prose He's insured for twelve thousand pounds.
    weak nothing I couldn't give you an exact figure.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose He's five.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance I keep my ears open. You pick up a good deal without trying.
- after: ['you know why youre here?', 'Yes, I''ve been told that someone kidnapped Bertie at Fairview Kennels on Thursday evening.']
  question: where were you thursday between 8 and 8.30pm
  replies: |
    good story I was at my farm.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose He's five.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    good story I groomed Duchess at my farm.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: [where were you thursday between 8 and 8.30pm, I was at my farm.]
  question: How far is the farm from Fairview?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    weak stance Near enough that I don't think of it as a journey.
- after: [where were you thursday between 8 and 8.30pm, I was at my farm.]
  question: does anyone else live there
  replies: |
    wrong stance Not that I know of.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The blow-dry alone takes an hour.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance I've done nothing for anybody to find out.
- after: [where were you thursday between 8 and 8.30pm, I was at my farm.]
  question: Did you go out at all that evening?
  replies: |
    good story No, I was at my farm.
    weak nothing No, not that I recall.
    wrong prose The blow-dry alone takes an hour.
    wrong made_up There were only a few ingredients.
    wrong made_up There was nothing left over.
    wrong made_up I'm a fair cook, no more.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I did some cooking.
    wrong story I groomed Duchess.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Now and then. I'm as happy with a quiet evening.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: [where were you thursday between 8 and 8.30pm, I was at my farm.]
  question: how do you get on with olive?
  replies: |
    good prose We were partners once. Now we smile at each other across the ring.
    weak stance I've known her a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose She's a retired headmistress.
    wrong prose The blow-dry alone takes an hour.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong story I groomed Duchess.
    weak stance We had our better days and our worse ones, like most people.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['how do you get on with olive?', We were partners once. Now we smile at each other across the ring.]
  question: How long were you in partnership?
  replies: |
    wrong story Two hours, from 7:30 pm until 9:30 pm.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She's a retired headmistress.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: ['how do you get on with olive?', We were partners once. Now we smile at each other across the ring.]
  question: and behind the smiles?
  replies: |
    weak nothing There's really no more to it.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
- after: ['how do you get on with olive?', We were partners once. Now we smile at each other across the ring.]
  question: Was Bertie bred while you were partners?
  replies: |
    weak nothing Not that I know of.
    wrong prose He's five.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong story I groomed Duchess.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
    wrong stance I had on the sort of thing I always wear at this time of year.
- after: ['how do you get on with olive?', We were partners once. Now we smile at each other across the ring.]
  question: Have you spoken to her since he went missing?
  replies: |
    wrong story No, never.
    weak nothing No, I don't believe so.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Yes, Duchess is my best bitch. She has been runner-up four times.
    wrong prose She's a retired headmistress.
    weak stance Not about this, no. It hasn't been possible to talk it over with her.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['how do you get on with olive?', We were partners once. Now we smile at each other across the ring., 'partners?']
  question: what went wrong
  replies: |
    good stance We came to want different things, and each thought the other was being unreasonable.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I groomed Duchess.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: [what went wrong, 'We came to want different things, and each thought the other was being unreasonable.']
  question: What did you want that she didn't?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess to get her ready for the show.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance Everyone knows what to do afterwards. At the time, you're still working out what's going on.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: [what went wrong, 'We came to want different things, and each thought the other was being unreasonable.']
  question: was it about money
  replies: |
    weak story No, I'm afraid not.
    good nothing No, not really.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose I am perfectly comfortable.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I groomed Duchess.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
- after: [what went wrong, 'We came to want different things, and each thought the other was being unreasonable.']
  question: Who kept the dogs when you split?
  replies: |
    wrong stance I haven't the faintest idea.
    wrong nothing I couldn't tell you who.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Bertie is five.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: [what went wrong, 'We came to want different things, and each thought the other was being unreasonable.']
  question: what were you up to at the farm
  replies: |
    good story I was grooming Duchess.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I am perfectly comfortable.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    good story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Only the ordinary run of things. I like to be ahead of myself, and I seldom am.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: [what were you up to at the farm, I was grooming Duchess.]
  question: How long does that take?
  replies: |
    good prose The blow-dry alone takes an hour.
    weak nothing I couldn't say exactly how long.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I groomed Duchess.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: [what were you up to at the farm, I was grooming Duchess.]
  question: has duchess ever beaten bertie
  replies: |
    weak story No, not that I know of.
    wrong nothing Not that I know of.
    wrong prose The blow-dry alone takes an hour.
    good prose She is my best bitch. She has been runner-up four times.
    wrong prose He's five.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong story I groomed Duchess.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance Not in any depth. I only ever got what they chose to tell.
- after: [what were you up to at the farm, I was grooming Duchess.]
  question: Were you getting her ready for Saturday?
  replies: |
    wrong story That's further back than I can remember. I can tell you from Thursday on.
    wrong story No, I didn't.
    wrong nothing No, I don't believe so.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose The blow-dry alone takes an hour.
    weak prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose She's a retired headmistress.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Yes, go on. I'd rather get it over with.
- after: [what were you up to at the farm, I was grooming Duchess.]
  question: What are her chances with Bertie out of the way?
  replies: |
    wrong nothing I really couldn't say. That's one for her.
    wrong prose He's five.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose The blow-dry alone takes an hour.
    wrong story I groomed Duchess.
    wrong stance I can't see inside her head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
- after: [what were you up to at the farm, I was grooming Duchess.]
  question: anyone see you there?
  replies: |
    good inference No, you'll have to take my word for it.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    weak stance No, not that I can think of.
    weak nothing Not that I know of.
    good story No, I was alone.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I am perfectly comfortable.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['anyone see you there?', 'No, you''ll have to take my word for it.']
  question: Did you make any phone calls?
  replies: |
    weak made_up I had my phone, but I wasn't paying it much attention.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    good nothing No, I don't believe so.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose I am perfectly comfortable.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
- after: ['anyone see you there?', 'No, you''ll have to take my word for it.']
  question: was your car there all night
  replies: |
    wrong nothing Not that I know of.
    wrong prose The blow-dry alone takes an hour.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['anyone see you there?', 'No, you''ll have to take my word for it.']
  question: May we have a look round your outbuildings?
  replies: |
    good stance I'd like a word with a lawyer first, but I don't see why not.
    wrong stance I don't know. I've never been in that position.
    wrong nothing There's really no more to it.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose I am perfectly comfortable.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I groomed Duchess.
    wrong story I did some cooking.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance You're putting me in a scene of your own making.
- after: ['anyone see you there?', 'No, you''ll have to take my word for it.']
  question: when were you last at fairview
  replies: |
    good story Not lately. It's been a while.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess on Thursday, from 7:30 pm until 9:30 pm.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: [when were you last at fairview, Not lately. It's been a while.]
  question: Weeks or months?
  replies: |
    wrong nothing I'd tell you if there were anything to tell. It didn't happen.
    good nothing I couldn't honestly say which.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie is five.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I groomed Duchess.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
    wrong stance Anyone can slip on a detail. I don't believe I have on anything that matters.
- after: [when were you last at fairview, Not lately. It's been a while.]
  question: Then why do you still have the gate code?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess to get her ready for the show.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I was in no hurry, and the time got away from me.
    wrong stance A date's a date. I didn't pick one to suit myself.
- after: [when were you last at fairview, Not lately. It's been a while.]
  question: do you ever board your dogs there
  replies: |
    wrong stance No, I don't keep any animals.
    wrong nothing No, not really.
    good prose Yes, Josh Reeve looks after my dogs when I board them.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I groomed Duchess.
    wrong stance More often than not. Things do wander, though.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I've said nothing to them that I'd call a threat.
- after: [when were you last at fairview, Not lately. It's been a while.]
  question: i mean why did you and olive split up
  replies: |
    weak nothing It seemed a good idea at the time.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I groomed Duchess to get her ready for the show.
    good stance It wasn't any one thing. It wore away a little at a time, until there wasn't enough left.
    wrong stance I was there to be talked to, I suppose. It often comes down to that.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: [i mean why did you and olive split up, It seemed a good idea at the time.]
  question: Whose idea was it, yours or hers?
  replies: |
    wrong stance It was a spur-of-the-moment thing, more or less.
    weak nothing I couldn't honestly say which.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I groomed Duchess.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I didn't do it for anybody, myself included.
- after: [i mean why did you and olive split up, It seemed a good idea at the time.]
  question: do you regret it
  replies: |
    wrong stance I'm sorry it happened. That isn't the same as having done it.
    weak stance I'm sorry it happened, naturally, but I've nothing on my conscience.
    good nothing No, not really.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose I am perfectly comfortable.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I groomed Duchess.
    wrong stance Neither. I haven't been caught at anything.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: [i mean why did you and olive split up, It seemed a good idea at the time.]
  question: Does she owe you anything?
  replies: |
    wrong nothing You'd have to ask her, I'm afraid.
    wrong nothing I couldn't swear to it either way.
    wrong prose I am perfectly comfortable.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose She's a retired headmistress.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I groomed Duchess.
    good stance Nothing I was chasing her for.
    wrong stance She never went through her finances with me. People are close about money.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: [i mean why did you and olive split up, It seemed a good idea at the time.]
  question: whos duchess, is she in the county show too?
  replies: |
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong nothing You know far more about that than I do.
    wrong prose The blow-dry alone takes an hour.
    good prose She is my best bitch. She has been runner-up four times.
    wrong prose It's on Saturday. The winner's puppies fetch double.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I groomed Duchess.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Hard to read. If they had something on their mind, I couldn't have told you what from their face.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['whos duchess, is she in the county show too?', He's a white standard poodle. He has been Best in Show four times., thats bertie.]
  question: whos duchess, is she in duchess too?
  replies: |
    wrong story I was at my farm the whole time, grooming it to get her ready for the show. The blow-dry alone takes an hour.
    wrong nothing That's all there is to it, I'm afraid.
    good prose She is my best bitch. She has been runner-up four times.
    wrong prose The blow-dry alone takes an hour.
    wrong prose He's five.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong story I groomed Duchess.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance Well, they had their own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['whos duchess, is she in the county show too?', He's a white standard poodle. He has been Best in Show four times.]
  question: How many of those times did you come second?
  replies: |
    wrong story Once, from 7:30 pm until 9:30 pm.
    wrong nothing I didn't count. Not many.
    good prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The blow-dry alone takes an hour.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance You're assuming there was a first time.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['whos duchess, is she in the county show too?', He's a white standard poodle. He has been Best in Show four times.]
  question: Would he go off with somebody he knew?
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He looks after my dogs when I board them.
    good prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose The blow-dry alone takes an hour.
    wrong prose He's five.
    wrong story I groomed Duchess.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance Over what? You're supposing there was something to tell.
- after: [check that she was at the farm, 'Your officers check claim 1, "I groomed Duchess at my farm on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad log: Marcia''s personal code opened the kennel gate at 8.03 pm. You have 4 checks left.']
  question: Does everyone have their own code for the gate?
  replies: |
    weak stance Not that I know of.
    weak nothing I couldn't swear to it either way.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I groomed Duchess.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: [check that she was at the farm, 'Your officers check claim 1, "I groomed Duchess at my farm on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad log: Marcia''s personal code opened the kennel gate at 8.03 pm. You have 4 checks left.']
  question: when did you last use yours
  replies: |
    wrong story On Thursday, from 7:30 pm until 9:30 pm.
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I groomed Duchess on Thursday, from 7:30 pm until 9:30 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: [check that she was at the farm, 'Your officers check claim 1, "I groomed Duchess at my farm on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad log: Marcia''s personal code opened the kennel gate at 8.03 pm. You have 4 checks left.']
  question: Are you sure you didn't drive over to the kennels?
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No, not that I recall.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose The blow-dry alone takes an hour.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I breed standard poodles, and have for twenty-five years.
    weak story I groomed Duchess.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: [check that she was at the farm, 'Your officers check claim 1, "I groomed Duchess at my farm on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad log: Marcia''s personal code opened the kennel gate at 8.03 pm. You have 4 checks left.']
  question: does anyone else know your personal gate code?
  replies: |
    good stance No, only me, as far as I know.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    weak stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance I've done nothing for anybody to find out.
- after: ['does anyone else know your personal gate code?', 'No, only me, as far as I know.']
  question: So if it was keyed in, it was you who keyed it?
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I groomed Duchess.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['does anyone else know your personal gate code?', 'No, only me, as far as I know.']
  question: could josh have seen you type it
  replies: |
    wrong story No, he haven't.
    weak stance I couldn't swear to what he saw. I wasn't watching his eyes.
    good nothing Not that I know of.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The blow-dry alone takes an hour.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong story I groomed Duchess.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['does anyone else know your personal gate code?', 'No, only me, as far as I know.']
  question: Who gave it to you?
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    weak stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong nothing I wish I could tell you.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I am perfectly comfortable.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong story I groomed Duchess.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
- after: ['does anyone else know your personal gate code?', 'No, only me, as far as I know.']
  question: ever lend it out or write it down?
  replies: |
    good stance No, I didn't.
    weak nothing No, not that I recall.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I am perfectly comfortable.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I groomed Duchess.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
- after: ['ever lend it out or write it down?', 'No, I didn''t.']
  question: Is it an easy one to guess?
  replies: |
    wrong stance Quite sure.
    good nothing No, not really.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Bertie is five.
    wrong prose The Fox is straight across the road from the kennels.
    wrong story I groomed Duchess.
    wrong stance I wouldn't know. It wasn't my doing.
    wrong stance Everyone's told one at some time. I've no great gift for it.
    wrong stance There hasn't been a first time. I didn't do it.
- after: ['ever lend it out or write it down?', 'No, I didn''t.']
  question: how long have you had the same code
  replies: |
    good stance A fair while. Long enough that I've stopped thinking of it as new.
    weak nothing I couldn't say exactly how long.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess.
    wrong stance I couldn't say. One picks up knocks without noticing, and I don't make a fuss of them.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['ever lend it out or write it down?', 'No, I didn''t.', Then I don't see how anybody else could have used it.]
  question: Do you?
  replies: |
    weak stance I can only tell you how it was.
    weak nothing I wish I had more to tell you.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose I am perfectly comfortable.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I groomed Duchess to get her ready for the show.
    wrong stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
    wrong stance Only that you've put the worst reading on it, and there are others.
    weak stance If they don't meet, then something's been got wrong somewhere. That's a muddle, and a muddle isn't a crime.
- after: [then how come your code opened the kennel gate at 8.03, 'Ah. I haven''t been entirely frank with you. I know I said I was at my farm, but that wasn''t so. I was at Fairview Kennels at about 8 pm, but I only collected a pair of clippers. I had left them there on Monday.']
  question: ever lend it out or write it down?
  replies: |
    good stance No.
    weak nothing No, not that I recall.
    wrong story No, I'm afraid not.
    wrong prose They were on the shelf by the door.
    wrong prose I am perfectly comfortable.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
- after: [then how come your code opened the kennel gate at 8.03, 'Ah. I haven''t been entirely frank with you. I know I said I was at my farm, but that wasn''t so. I was at Fairview Kennels at about 8 pm, but I only collected a pair of clippers. I had left them there on Monday.']
  question: What were you doing there on Monday?
  replies: |
    wrong story That's further back than I can remember. I can tell you from Thursday on.
    wrong story Not then. That was on Thursday, at 8 pm.
    wrong nothing I wish I had more to tell you.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose The blow-dry alone takes an hour.
    wrong story I drove.
    wrong story I collected a pair of clippers.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: [then how come your code opened the kennel gate at 8.03, 'Ah. I haven''t been entirely frank with you. I know I said I was at my farm, but that wasn''t so. I was at Fairview Kennels at about 8 pm, but I only collected a pair of clippers. I had left them there on Monday.']
  question: where exactly had you left them
  replies: |
    weak story At Fairview Kennels.
    good prose They were on the shelf by the door.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I am perfectly comfortable.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: [then how come your code opened the kennel gate at 8.03, 'Ah. I haven''t been entirely frank with you. I know I said I was at my farm, but that wasn''t so. I was at Fairview Kennels at about 8 pm, but I only collected a pair of clippers. I had left them there on Monday.']
  question: How long did you stay?
  replies: |
    good story Half an hour.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose They were on the shelf by the door.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose I am perfectly comfortable.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The blow-dry alone takes an hour.
    wrong story I collected a pair of clippers.
    wrong story I drove.
    wrong stance I wasn't timing them. I'd hate to guess and have it held against them.
    wrong stance I couldn't put it in minutes. Time drags so when you're keeping still.
- after: [then how come your code opened the kennel gate at 8.03, 'Ah. I haven''t been entirely frank with you. I know I said I was at my farm, but that wasn''t so. I was at Fairview Kennels at about 8 pm, but I only collected a pair of clippers. I had left them there on Monday.', clippers. at 8 at night.]
  question: seriously?
  replies: |
    good stance I haven't given you much reason to trust me, I know. But that's how it was.
    good story Because I had left them there on Monday.
    wrong nothing I wish I had more to tell you.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I collected a pair of clippers.
    wrong stance You're trying to frighten me, and it's working. It doesn't change my answer.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance I mind my own business. Until today I'd always heard that called a virtue.
- after: ['seriously?', 'I haven''t given you much reason to trust me, I know. But that''s how it was.']
  question: Haven't you a spare pair at the farm?
  replies: |
    wrong story No, I was at Fairview Kennels.
    weak nothing No, not really.
    wrong prose They were on the shelf by the door.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose I am perfectly comfortable.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong story I collected a pair of clippers.
    wrong story I did some cooking.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['seriously?', 'I haven''t given you much reason to trust me, I know. But that''s how it was.']
  question: why not just ring and ask josh to drop them off
  replies: |
    good stance With hindsight, perhaps I should have.
    wrong story I never rang him.
    wrong nothing There's really no more to it.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers.
    wrong stance I didn't know what I'd say to him. So I kept putting it off.
    wrong stance To warn someone you have to be sure what's coming. I wasn't.
    wrong stance Borrowed money has to be paid back. I don't go asking if I can help it.
- after: ['seriously?', 'I haven''t given you much reason to trust me, I know. But that''s how it was.']
  question: Why did you lie about it, then?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong story Yes, I collected a pair of clippers.
    wrong nothing There's really no more to it.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I collected a pair of clippers.
- after: ['seriously?', 'I haven''t given you much reason to trust me, I know. But that''s how it was.']
  question: did you see bertie while you were there
  replies: |
    weak stance No, I didn't see that.
    good nothing No, not that I recall.
    wrong prose He's five.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose They were on the shelf by the door.
    wrong story I collected a pair of clippers.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: [did you see bertie while you were there, 'No, I didn''t see that.']
  question: Did you walk past his pen?
  replies: |
    weak story No, I'm afraid not.
    good nothing No, I don't believe so.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose The Fox is straight across the road from the kennels.
    wrong story I collected a pair of clippers.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: [did you see bertie while you were there, 'No, I didn''t see that.']
  question: were the dogs barking
  replies: |
    good stance Not so that I took notice. A dog's the sort of noise you stop hearing.
    good stance No, nothing that I noticed.
    wrong nothing Not that I know of.
    wrong prose Yes, Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The Fox is straight across the road from the kennels.
    wrong story I collected a pair of clippers.
    weak stance There's always some sound or other. I wasn't listening out.
    weak stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [did you see bertie while you were there, 'No, I didn''t see that.']
  question: Was his pen empty, or didn't you look?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose They were on the shelf by the door.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie is five.
    wrong story I collected a pair of clippers.
    good stance I'd no reason to go checking any such thing.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: [did you see bertie while you were there, 'No, I didn''t see that.']
  question: was josh around?
  replies: |
    weak nothing I really couldn't say. That's one for him.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is five.
    wrong story I collected a pair of clippers.
    wrong stance I'm not the one who can tell you that.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['was josh around?', I really couldn't say. That's one for him.]
  question: Did you call out for anybody?
  replies: |
    weak story No, I'm afraid not.
    good nothing No, not that I recall.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose I am perfectly comfortable.
    wrong story I collected a pair of clippers.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance No. I didn't set out to hurt anybody.
- after: ['was josh around?', I really couldn't say. That's one for him.]
  question: were any lights on
  replies: |
    good stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    weak stance No, I can't say I noticed.
    good nothing I couldn't say for certain.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers.
    wrong stance I'm in no position to tell you how well they showed up.
    weak stance None that made me wonder. A light's not a thing I'd look at twice.
- after: ['was josh around?', I really couldn't say. That's one for him.]
  question: What do you think of Josh?
  replies: |
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    good stance I've nothing against him. I get on with most people.
    wrong nothing Nothing very exciting, I'm afraid.
    weak prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['was josh around?', I really couldn't say. That's one for him., 'What do you think of Josh?']
  question: Is he reliable?
  replies: |
    good stance I always took him to be, as far as anyone is.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose Bertie is five.
    wrong story I collected a pair of clippers.
    weak stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
- after: [check the clippers thing, 'Your officers check claim 5, "I collected a pair of clippers at Fairview Kennels on March 7th from 8 pm to 8:30 pm because I had left them there on Monday", and find nothing new against it. You have 3 checks left.']
  question: Where are the clippers now?
  replies: |
    weak inference It should be at home, where I left it.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I couldn't tell you what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance If there's another, I haven't got it to show you.
- after: [check the clippers thing, 'Your officers check claim 5, "I collected a pair of clippers at Fairview Kennels on March 7th from 8 pm to 8:30 pm because I had left them there on Monday", and find nothing new against it. You have 3 checks left.']
  question: what do you drive
  replies: |
    good stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    weak stance I get about well enough. I don't see what it has to do with this.
    weak nothing Nothing very exciting, I'm afraid.
    wrong made_up Just an ordinary drive, nothing eventful.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I am perfectly comfortable.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I drove.
    wrong stance Somebody desperate, or somebody who didn't stop to think. I doubt you could tell by looking.
- after: [check the clippers thing, 'Your officers check claim 5, "I collected a pair of clippers at Fairview Kennels on March 7th from 8 pm to 8:30 pm because I had left them there on Monday", and find nothing new against it. You have 3 checks left.']
  question: Did you go straight home afterwards?
  replies: |
    weak story Yes, I was there from 9 pm until 7 am the next morning.
    weak nothing No.
    wrong prose The blow-dry alone takes an hour.
    wrong prose They were on the shelf by the door.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Yes, Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    weak story I drove.
    wrong story I groomed Duchess.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: [check the clippers thing, 'Your officers check claim 5, "I collected a pair of clippers at Fairview Kennels on March 7th from 8 pm to 8:30 pm because I had left them there on Monday", and find nothing new against it. You have 3 checks left.', hm ok.]
  question: did you shut the gate when you left?
  replies: |
    weak nothing No, not that I recall.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I collected a pair of clippers.
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['did you shut the gate when you left?', 'No, not that I recall.']
  question: So you left a kennels full of dogs with the gate open?
  replies: |
    wrong stance No, I don't keep any animals.
    weak nothing Not that I know of.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose They were on the shelf by the door.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I collected a pair of clippers.
    wrong story I drove.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I can't tell you what's become of it.
    wrong stance You're asking the wrong person. I never had it.
- after: ['did you shut the gate when you left?', 'No, not that I recall.']
  question: does it lock by itself
  replies: |
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    weak nothing Not that I know of.
    weak prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I collected a pair of clippers.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance I'd like to think so. You're better placed to judge than I am.
- after: ['did you shut the gate when you left?', 'No, not that I recall.']
  question: Did you pass another car on your way out?
  replies: |
    good nothing No, I don't believe so.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    good stance None that I had a reason to look at. One's much like another to me.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['did you shut the gate when you left?', 'No, not that I recall.']
  question: who do you think took him
  replies: |
    good stance I haven't the faintest idea.
    wrong prose They were on the shelf by the door.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
    wrong stance I've nothing to pin on anyone. I only want it to land where it belongs.
- after: [who do you think took him, I haven't the faintest idea.]
  question: Who else has a dog in his class?
  replies: |
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    weak nothing I couldn't tell you who.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Bertie is five.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
- after: [who do you think took him, I haven't the faintest idea.]
  question: could olive have done it herself for the insurance
  replies: |
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    good stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    good stance That's a hard thing to suggest. I wouldn't say it without a good reason.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: [who do you think took him, I haven't the faintest idea., You were there at the very time he vanished.]
  question: Why shouldn't I think it was you?
  replies: |
    wrong stance Because I knew how it would look, and I was right, wasn't I?
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose They were on the shelf by the door.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    weak story I collected a pair of clippers.
    wrong story I drove.
- after: [bring in josh, 'Josh Reeve sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: How long have you worked at Fairview, Josh?
  replies: |
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose We have fourteen in.
    wrong prose They all ate up.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I fed the boarders.
    wrong story I called the police.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance You're taking it that I have. I don't accept that.
- after: [bring in josh, 'Josh Reeve sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: were you the only one on duty thursday night
  replies: |
    wrong story Yes, I washed the blankets and called the police.
    wrong nothing No, not really.
    wrong prose The pen was open and empty when I did my round.
    good prose I'm the kennel hand. I do the evenings.
    wrong prose You can't hear a thing over the machines.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose They all ate up.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance A little, I dare say. Most days take it out of me.
- after: [bring in josh, 'Josh Reeve sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: When did you last see Bertie?
  replies: |
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    weak nothing I didn't look at the time.
    wrong prose He's five.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: [bring in josh, 'Josh Reeve sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: josh where were you thurs 8 to 8.30
  replies: |
    good story I was in the laundry shed.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I'm nineteen.
    wrong prose Bertie is five.
    wrong prose We have fourteen in.
    wrong prose You can't hear a thing over the machines.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    good story I washed the blankets in the laundry shed.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: [josh where were you thurs 8 to 8.30, I was in the laundry shed.]
  question: Can you see the gate from there?
  replies: |
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose You can't hear a thing over the machines.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I washed the blankets.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: [josh where were you thurs 8 to 8.30, I was in the laundry shed.]
  question: how far is that from berties pen
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose Bertie is five.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose You can't hear a thing over the machines.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong story I washed the blankets.
    wrong stance Near enough that I don't think of it as a journey.
- after: [josh where were you thurs 8 to 8.30, I was in the laundry shed.]
  question: What time did you come out?
  replies: |
    good story I left at 8:45 pm.
    weak nothing I didn't look at the time.
    wrong prose You can't hear a thing over the machines.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose The pen was open and empty when I did my round.
    wrong prose I'm nineteen.
    wrong story I washed the blankets on Thursday, at 7:45 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: [josh where were you thurs 8 to 8.30, I was in the laundry shed.]
  question: doing what
  replies: |
    good story I was washing the blankets.
    wrong nothing There isn't any more to it, honestly.
    wrong prose You can't hear a thing over the machines.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose The pen was open and empty when I did my round.
    good story I washed the blankets.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: [doing what, I was washing the blankets.]
  question: Do you always do them at that hour?
  replies: |
    weak stance From time to time, yes.
    wrong nothing No, I don't think so.
    wrong prose You can't hear a thing over the machines.
    weak prose I'm the kennel hand. I do the evenings.
    wrong prose The pen was open and empty when I did my round.
    wrong prose They all ate up.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I washed the blankets.
    good stance It depends on the day. I've no fixed rule about it.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
- after: [doing what, I was washing the blankets.]
  question: how many loads
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose You can't hear a thing over the machines.
    wrong prose We have fourteen in.
    wrong prose They all ate up.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong story I washed the blankets.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
- after: [doing what, I was washing the blankets.]
  question: Would you hear the dogs over the machine?
  replies: |
    good prose You can't hear a thing over the machines.
    wrong stance No, nothing that I noticed.
    good nothing No, I don't think so.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Marcia Vane boards her dogs with us. She never tips.
    wrong story I washed the blankets.
    weak stance I hear well enough when I'm listening. It would depend how loud it was.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance It depends on the night. Some things wake me and some don't.
- after: [doing what, I was washing the blankets.]
  question: did you see marcia that night?
  replies: |
    good story No, I was by myself.
    weak stance No, I didn't see that. Sorry.
    good nothing No, I don't think so.
    wrong prose She boards her dogs with us. She never tips.
    wrong prose The pen was open and empty when I did my round.
    wrong prose You can't hear a thing over the machines.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: ['did you see marcia that night?', 'No, I was by myself.', She says she came for her clippers.]
  question: Had she left any?
  replies: |
    good story No, not as far as I know.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She boards her dogs with us. She never tips.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose They all ate up.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I can't tell you what's become of it.
- after: ['did you see marcia that night?', 'No, I was by myself.']
  question: does she come round much
  replies: |
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose The pen was open and empty when I did my round.
    good prose She boards her dogs with us. She never tips.
    wrong prose Olive Strand is a customer. She rings three times a day.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    weak stance I never followed her habits closely enough to say always or never.
    weak stance I wouldn't set a clock by her. People come when it suits them.
- after: ['did you see marcia that night?', 'No, I was by myself.']
  question: How does Bertie behave with her?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He's five.
    weak prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose Marcia Vane boards her dogs with us. She never tips.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance It was hard to tell how deep it went. I couldn't read their mind.
    wrong stance We had our better days and our worse ones, like most people.
- after: ['did you see marcia that night?', 'No, I was by myself.']
  question: tell me about bertie
  replies: |
    good prose He's a white standard poodle. He has been Best in Show four times.
    good prose He barks at strangers, but he'd follow anyone for liver.
    wrong nothing I only know what I've been told.
    weak prose He's five.
    weak prose He's insured for twelve thousand pounds.
    wrong prose You can't hear a thing over the machines.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
- after: [tell me about bertie, He's a white standard poodle. He has been Best in Show four times.]
  question: Would he bark at a stranger?
  replies: |
    good prose Yes, he barks at strangers, but he'd follow anyone for liver.
    wrong nothing I'm not sure, sorry.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose You can't hear a thing over the machines.
    wrong prose He's five.
    wrong prose The pen was open and empty when I did my round.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I suppose so. It'd be a comfort to think it was nobody we know.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
- after: [tell me about bertie, He's a white standard poodle. He has been Best in Show four times.]
  question: Why was he at the kennels instead of with Olive?
  replies: |
    wrong stance No special reason. It suited me, that's all.
    weak nothing I don't know. Sorry.
    good prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance Things end up in odd places. I wouldn't build much on it.
    wrong stance Anyone would want somebody to speak for them, with you asking questions.
- after: [tell me about bertie, He's a white standard poodle. He has been Best in Show four times.]
  question: Has anyone been asking about him lately?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's five.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose We have fourteen in.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    weak stance People come and go. There's nobody I'd point at on that account alone.
    weak stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
- after: [tell me about bertie, He's a white standard poodle. He has been Best in Show four times.]
  question: what do you think happened to him
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    weak stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance I don't know, really. I've never thought about it.
    wrong nothing Nothing, really.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's five.
    wrong prose He's insured for twelve thousand pounds.
    weak prose The pen was open and empty when I did my round.
    wrong story I called the police.
    wrong story I washed the blankets.
    weak stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
- after: [what do you think happened to him, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Could he have got out by himself?
  replies: |
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
    good nothing I don't think so, but I don't really know.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose You can't hear a thing over the machines.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: [what do you think happened to him, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: did anyone pay you to look the other way
  replies: |
    good story No, nobody.
    wrong nothing I don't think so, but I don't really know.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The pen was open and empty when I did my round.
    wrong prose You can't hear a thing over the machines.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [what do you think happened to him, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Who else knows the gate code?
  replies: |
    good stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I'm not sure. I wish I knew.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: [what do you think happened to him, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: who found out bertie was gone?
  replies: |
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose He's five.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose You can't hear a thing over the machines.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['who found out bertie was gone?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: Wasn't it your job to do the last round?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    good prose The pen was open and empty when I did my round.
    wrong prose They all ate up.
    weak prose I'm the kennel hand. I do the evenings.
    wrong prose You can't hear a thing over the machines.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I washed the blankets.
    wrong story I called the police.
    weak stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['who found out bertie was gone?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: who rang olive
  replies: |
    wrong story I didn't see it, so I can't really say.
    wrong stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    weak nothing I don't know. Sorry.
    wrong prose She's a customer. She rings three times a day.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose The pen was open and empty when I did my round.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong story I called the police.
    wrong story I washed the blankets.
    weak stance Whoever had their wits about them first. It'll have been noted at the other end.
    wrong stance Nobody out of the ordinary rings me. It's people wanting something, mostly.
- after: ['who found out bertie was gone?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: Had the pen been forced?
  replies: |
    weak story No, not that I know of.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    good nothing I don't think so, but I don't really know.
    wrong prose Yes, the pen was open and empty when I did my round.
    wrong prose They all ate up.
    wrong prose You can't hear a thing over the machines.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: ['who found out bertie was gone?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: did you hear anything, barking, a car?
  replies: |
    good stance No, I didn't hear anything like that.
    weak nothing No, not that I can remember.
    good prose No, you can't hear a thing over the machines.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose The pen was open and empty when I did my round.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He's five.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['did you hear anything, barking, a car?', 'No, I didn''t hear anything like that.']
  question: A kennels full of dogs, and not one of them barked?
  replies: |
    weak stance I know it sounds bad, but it's true.
    wrong story Someone was kidnapping it.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose They all ate up.
    wrong story I called the police.
    wrong story I fed the boarders.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance It's only a way of speaking. Pick over anyone's words and you'll find something.
    wrong stance The only person leaning on me at this moment is you.
- after: ['did you hear anything, barking, a car?', 'No, I didn''t hear anything like that.']
  question: did you have earphones in
  replies: |
    good nothing No.
    wrong prose You can't hear a thing over the machines.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie is five.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I dress for the weather and the job in hand, not for your fingerprint people.
- after: ['did you hear anything, barking, a car?', 'No, I didn''t hear anything like that.']
  question: Were you actually on the premises, Josh?
  replies: |
    good stance It's as I said. I'm sorry if it isn't very exciting.
    wrong nothing No, not really.
    wrong story No, I wasn't.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose You can't hear a thing over the machines.
    wrong story I called the police.
    weak story I washed the blankets.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: [check the laundry story, 'Your officers check claim 6, "I washed the blankets in the laundry shed on March 7th from 8 pm to 8:30 pm", and something turns up. The score sheet: The score sheet at the Fox has Josh playing darts from 7.45 to 8.45 on Thursday. You have 2 checks left.']
  question: play darts much josh?
  replies: |
    good stance Not especially.
    wrong nothing No, I don't think so.
    wrong prose Bertie is five.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I washed the blankets.
    wrong story I called the police.
    wrong stance No, I take you very seriously. I can't help how it sounds.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    good stance Now and then. I'm as happy with a quiet evening.
- after: [check the laundry story, 'Your officers check claim 6, "I washed the blankets in the laundry shed on March 7th from 8 pm to 8:30 pm", and something turns up. The score sheet: The score sheet at the Fox has Josh playing darts from 7.45 to 8.45 on Thursday. You have 2 checks left.']
  question: How far is the Fox from the kennels?
  replies: |
    good prose It's straight across the road from the kennels.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I really don't know.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose The pen was open and empty when I did my round.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I called the police.
    wrong story I washed the blankets.
    wrong stance Near enough that I don't think of it as a journey.
- after: [check the laundry story, 'Your officers check claim 6, "I washed the blankets in the laundry shed on March 7th from 8 pm to 8:30 pm", and something turns up. The score sheet: The score sheet at the Fox has Josh playing darts from 7.45 to 8.45 on Thursday. You have 2 checks left.']
  question: Would anybody at the pub say they saw you on Thursday?
  replies: |
    good stance I can't think why. There shouldn't be anything.
    wrong story Yes, I fed the boarders, washed the blankets and called the police that day.
    wrong nothing There isn't any more to it, honestly.
    wrong prose The pen was open and empty when I did my round.
    wrong prose You can't hear a thing over the machines.
    wrong prose They all ate up.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I called the police.
    wrong story I washed the blankets.
- after: [josh the score sheet at the fox has you playing darts from 7.45, 'Oh God. It''s almost a relief to say it. I was over the road playing darts. Please don''t tell my boss. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Can you see the kennels from the pub?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    weak prose The Fox is straight across the road from the kennels.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong story I played darts.
    wrong story I called the police.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: [josh the score sheet at the fox has you playing darts from 7.45, 'Oh God. It''s almost a relief to say it. I was over the road playing darts. Please don''t tell my boss. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: do you do that every thursday
  replies: |
    wrong prose I'm the kennel hand. I do the evenings.
    weak stance Now and then. It's nothing unusual.
    good nothing No, not really.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose We have fourteen in.
    wrong story I played darts.
    weak stance It depends on the day. I've no fixed rule about it.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
- after: [josh the score sheet at the fox has you playing darts from 7.45, 'Oh God. It''s almost a relief to say it. I was over the road playing darts. Please don''t tell my boss. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Who knew that you'd be away?
  replies: |
    good stance I couldn't tell you who knew. It wasn't something I talked about.
    good stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    weak nothing I couldn't tell you who.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose It's straight across the road from the kennels.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I played darts.
    weak stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: [josh the score sheet at the fox has you playing darts from 7.45, 'Oh God. It''s almost a relief to say it. I was over the road playing darts. Please don''t tell my boss. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Was Bertie there when you got back?
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose He's five.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose I was over the road playing darts.
    wrong story Marcia kidnapped Bertie.
    wrong story I played darts.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: [josh the score sheet at the fox has you playing darts from 7.45, 'Oh God. It''s almost a relief to say it. I was over the road playing darts. Please don''t tell my boss. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: so who was minding the dogs?
  replies: |
    weak stance I don't know. I wouldn't want to get anyone into trouble.
    wrong nothing I couldn't tell you who.
    wrong prose Marcia Vane boards her dogs with us. She never tips.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    weak prose I was over the road playing darts.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story Marcia kidnapped Bertie.
    weak stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    wrong stance Somebody kind, I hope. It's been on my mind.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['so who was minding the dogs?', I don't know. I wouldn't want to get anyone into trouble.]
  question: Get who into trouble?
  replies: |
    wrong nothing No, not that I can remember.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Please don't tell my boss.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie is five.
    wrong story I played darts.
    good story Marcia kidnapped Bertie.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance No. That's not how I go about things.
- after: ['so who was minding the dogs?', I don't know. I wouldn't want to get anyone into trouble.]
  question: so nobody was, basically
  replies: |
    weak story Yes, I played darts.
    weak nothing I wouldn't say that, exactly.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie is five.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose They all ate up.
    wrong story I played darts.
    wrong story Marcia kidnapped Bertie.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
    wrong stance Once you've settled on someone, everything they do looks like cunning. I'm not that deep.
- after: ['so who was minding the dogs?', I don't know. I wouldn't want to get anyone into trouble.]
  question: Did you see somebody at the gate, Josh?
  replies: |
    good inference Yes, I saw Marcia kidnap Bertie with some liver treats at Fairview Kennels, at about 8 pm.
    weak story No, honestly.
    weak stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I played darts.
    wrong story Marcia kidnapped Bertie.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['so who was minding the dogs?', I don't know. I wouldn't want to get anyone into trouble.]
  question: was berties pen locked when you went off
  replies: |
    good nothing I couldn't say for certain.
    wrong prose The pen was open and empty when I did my round.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong story Marcia kidnapped Bertie.
    wrong story I played darts.
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
- after: [was berties pen locked when you went off, I couldn't say for certain.]
  question: Where are the keys to the pens kept?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I really don't know.
    wrong prose The pen was open and empty when I did my round.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie is five.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong story I played darts at the Fox.
    wrong story Marcia kidnapped Bertie at Fairview Kennels.
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
- after: [was berties pen locked when you went off, I couldn't say for certain.]
  question: is it a padlock or just a bolt
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie is five.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I played darts.
    wrong story Marcia kidnapped Bertie.
    wrong stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: [was berties pen locked when you went off, I couldn't say for certain.]
  question: Did you look in on him before you left?
  replies: |
    weak nothing No, not that I can remember.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose They all ate up.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    weak story I fed the boarders.
    wrong story Marcia kidnapped Bertie.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance In some things. I try to give people their due.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
- after: [was berties pen locked when you went off, I couldn't say for certain., 'wait you saw that and said nothing??']
  question: why
  replies: |
    wrong story Because the team was a man short.
    weak nothing It just seemed the best thing at the time.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie is five.
    wrong prose It was because the team was a man short.
    wrong story I played darts because the team was a man short.
    wrong story Marcia kidnapped Bertie.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance Of being thought the worst of. It doesn't take much, once people start.
- after: [why, Because the team was a man short.]
  question: Who asked you to play?
  replies: |
    wrong nothing I'm not sure. I wish I knew.
    weak prose It was because the team was a man short.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose I'm nineteen.
    wrong prose The Fox is straight across the road from the kennels.
    wrong story I played darts.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance At this moment? You, mostly. It's not a comfortable chair to be in.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
- after: [why, Because the team was a man short.]
  question: did you win at least
  replies: |
    weak stance It hardly seems to matter now. I don't feel like a winner today.
    good stance It went well enough. Nothing to write home about.
    wrong nothing No, not that I can remember.
    weak story No, honestly.
    wrong prose I was over the road playing darts.
    wrong prose It was because the team was a man short.
    wrong prose Please don't tell my boss.
    wrong prose The pen was open and empty when I did my round.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I played darts.
    wrong stance I like to do well, and to be thought well of. Who doesn't?
    wrong stance Yes, as I told it to you.
- after: [why, Because the team was a man short.]
  question: Did you look out of the window at any point?
  replies: |
    weak stance No, I don't think so. I didn't notice.
    good nothing No, not that I can remember.
    wrong prose I was over the road playing darts.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Please don't tell my boss.
    wrong prose It was because the team was a man short.
    wrong prose The pen was open and empty when I did my round.
    wrong story I played darts.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: [why, Because the team was a man short.]
  question: what car was it
  replies: |
    good stance An everyday sort, neither new nor smart. I'm no good at telling one make from another.
    wrong stance I get about well enough. I don't see what it has to do with this.
    wrong nothing Nothing, really.
    wrong prose I was over the road playing darts.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose It was because the team was a man short.
    wrong prose Please don't tell my boss.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I played darts.
    good stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance The junk that collects in any vehicle. Rags, odds and ends, things that never get taken indoors.
- after: [what car was it, 'An everyday sort, neither new nor smart. I''m no good at telling one make from another.']
  question: What colour was it?
  replies: |
    good stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    weak nothing I'm not sure. I wish I knew.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose The pen was open and empty when I did my round.
    wrong story I played darts.
- after: [what car was it, 'An everyday sort, neither new nor smart. I''m no good at telling one make from another.']
  question: did you see who was driving
  replies: |
    weak story I didn't see it, so I can't really say.
    wrong stance If you mean when this happened, I can't put anyone behind the wheel for you.
    weak nothing I'm not sure. I wish I knew.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose The pen was open and empty when I did my round.
    wrong prose They all ate up.
    wrong story I played darts.
    weak stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: [what car was it, 'An everyday sort, neither new nor smart. I''m no good at telling one make from another.']
  question: Which way did it go?
  replies: |
    wrong made_up I went the usual way.
    good nothing I'm not sure. I wish I knew.
    wrong prose I was over the road playing darts.
    wrong prose Please don't tell my boss.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose The pen was open and empty when I did my round.
    wrong prose They all ate up.
    wrong story I played darts.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance I didn't, so there's no how to tell you.
- after: [what car was it, 'An everyday sort, neither new nor smart. I''m no good at telling one make from another.']
  question: Had you seen it at the kennels before?
  replies: |
    good nothing No, I don't think so.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose I'm the kennel hand. I do the evenings.
    wrong prose The pen was open and empty when I did my round.
    wrong prose They all ate up.
    wrong story I played darts.
    wrong story I called the police.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: [bring marcia back, Marcia Vane is brought back in., Josh was in the pub that night.]
  question: Did you know he would be?
  replies: |
    good stance No, that's news to me.
    wrong nothing Not that I know of.
    wrong story No, he didn't.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The blow-dry alone takes an hour.
    wrong prose They were on the shelf by the door.
    wrong prose Olive Strand is a retired headmistress.
    wrong story I groomed Duchess.
    wrong story I collected a pair of clippers.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    weak stance I wasn't keeping track of where he might be.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: [bring marcia back, Marcia Vane is brought back in.]
  question: where is bertie marcia
  replies: |
    good nothing I wish I could tell you.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: [bring marcia back, Marcia Vane is brought back in.]
  question: If we search your car, will we find white poodle hair?
  replies: |
    good stance I'd be astonished, but do look.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong story I collected a pair of clippers.
- after: [josh saw you from the pub window luring bertie into your car with treats, 'Yes, quite so. Josh and I are telling you the same thing.']
  question: So you admit that you took him?
  replies: |
    wrong story No, I was alone.
    weak nothing No, not really.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose I am perfectly comfortable.
    weak story I collected a pair of clippers.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: [josh saw you from the pub window luring bertie into your car with treats, 'Yes, quite so. Josh and I are telling you the same thing.']
  question: what treats did you use
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance When I write anything, it's with whatever's to hand.
- after: [josh saw you from the pub window luring bertie into your car with treats, 'Yes, quite so. Josh and I are telling you the same thing.']
  question: Where did you drive him?
  replies: |
    weak story I never drove him.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
    weak stance I've not been spiriting things away, if that's the idea.
- after: [josh saw you from the pub window luring bertie into your car with treats, 'Yes, quite so. Josh and I are telling you the same thing.']
  question: why marcia?
  replies: |
    wrong stance It was as good as any other. I didn't weigh it up.
    wrong nothing It seemed a good idea at the time.
    weak story Because I had left them there on Monday.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose I am perfectly comfortable.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I did some cooking.
    wrong story I groomed Duchess to get her ready for the show.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance If I've something to say, I say it. Words are only words.
- after: ['why marcia?', It was as good as any other. I didn't weigh it up.]
  question: Was it to get back at Olive?
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose She's a retired headmistress.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I collected a pair of clippers.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    weak stance Neither. You've skipped the part where I did it.
    wrong stance I'd have had to take it first, and I didn't.
- after: ['why marcia?', It was as good as any other. I didn't weigh it up.]
  question: how long had you been planning it
  replies: |
    good stance No time at all. I haven't been plotting anything.
    good stance There was nothing to plan. I'd nothing to do with it.
    wrong nothing A fair while. I couldn't tell you exactly.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose They were on the shelf by the door.
    wrong prose He's five.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I collected a pair of clippers.
    weak stance You're taking it that I have. I don't accept that.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['why marcia?', It was as good as any other. I didn't weigh it up.]
  question: Were you going to give him back after the show?
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose He looks after my dogs when I board them.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose They were on the shelf by the door.
    wrong story I groomed Duchess.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    weak stance I'd have had to take it first, and I didn't.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['why marcia?', It was as good as any other. I didn't weigh it up.]
  question: is he ok?
  replies: |
    good stance You'll have later news of him than I have. I wish you'd tell me.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    wrong stance That's how he may see it. I'd rather you went by what I've told you myself.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
- after: ['why marcia?', It was as good as any other. I didn't weigh it up., 'is he ok?']
  question: whos feeding him
  replies: |
    weak stance Somebody kind, I hope. It's been on my mind.
    good nothing I wish I could tell you.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
- after: ['is he ok? whos feeding him', 'You''ll have later news of him than I have. I wish you''d tell me. Somebody kind, I hope. It''s been on my mind.']
  question: When did you last see him?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing I wasn't looking at my watch.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie is five.
    wrong prose Bertie is a white standard poodle. He has been Best in Show four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers on Thursday, at 8 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['is he ok? whos feeding him', 'You''ll have later news of him than I have. I wish you''d tell me. Somebody kind, I hope. It''s been on my mind.', 'somebody kind?']
  question: who did you leave him with
  replies: |
    weak story No one.
    wrong nothing Nobody that I noticed.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie is five.
    wrong story I collected a pair of clippers.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on his company.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['is he ok? whos feeding him', 'You''ll have later news of him than I have. I wish you''d tell me. Somebody kind, I hope. It''s been on my mind.']
  question: Has he got food and water?
  replies: |
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong story No, not as far as I know.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie is five.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    wrong stance I never totted up what he had. You can't always tell from the outside.
    wrong stance That's how he may see it. I'd rather you went by what I've told you myself.
- after: ['is he ok? whos feeding him', 'You''ll have later news of him than I have. I wish you''d tell me. Somebody kind, I hope. It''s been on my mind.']
  question: wheres the caravan
  replies: |
    good nothing I really don't know.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Nowhere, until this is cleared up. A change of air was as much as I ever had in mind.
- after: [wheres the caravan, I really don't know.]
  question: Do you own a caravan or not?
  replies: |
    wrong stance I get about well enough. I don't see what it has to do with this.
    good nothing No, I don't.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I haven't been shifting anything, alone or with help.
- after: [wheres the caravan, I really don't know.]
  question: is he somewhere on your farm
  replies: |
    wrong prose He looks after my dogs when I board them.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose The Fox is straight across the road from the kennels.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong story I collected a pair of clippers.
    wrong story I did some cooking.
    wrong stance I'm answering questions, not making charges. What it adds up to is your job.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
- after: [wheres the caravan, I really don't know., Olive is beside herself.]
  question: Won't you help her get him back?
  replies: |
    wrong nothing No, not to speak of.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose She's a retired headmistress.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: [wheres the caravan, I really don't know.]
  question: was your sister in on it
  replies: |
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    good stance No. There was nothing to be in on.
    wrong nothing I couldn't say for certain.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong story I collected a pair of clippers.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: [was your sister in on it, 'I can''t tie them to it on guesswork, and there was nothing of mine to be in on.']
  question: Nothing of yours?
  replies: |
    wrong story Yes, I collected it.
    wrong nothing No, not really.
    wrong prose They were on the shelf by the door.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He's five.
    wrong prose I am perfectly comfortable.
    wrong story I collected a pair of clippers.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: [was your sister in on it, 'I can''t tie them to it on guesswork, and there was nothing of mine to be in on.']
  question: where does your sister live
  replies: |
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    weak stance At the address you'll have in your papers. I never heard of them having another.
    wrong nothing I wish I could tell you.
    wrong prose Olive Strand is a retired headmistress.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers at Fairview Kennels.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: [was your sister in on it, 'I can''t tie them to it on guesswork, and there was nothing of mine to be in on.']
  question: Have you spoken to her since Thursday?
  replies: |
    good story No, I can't say I have.
    weak nothing No, I don't believe so.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose They were on the shelf by the door.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: [was your sister in on it, 'I can''t tie them to it on guesswork, and there was nothing of mine to be in on.']
  question: was it so duchess would win the show?
  replies: |
    wrong stance It went well enough. Nothing to write home about.
    wrong nothing Not that I know of.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose The blow-dry alone takes an hour.
    wrong prose It's on Saturday. The winner's puppies fetch double.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie is five.
    wrong story I groomed Duchess.
    wrong story I collected a pair of clippers.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['was it so duchess would win the show?', It went well enough. Nothing to write home about.]
  question: What went well enough?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose I am perfectly comfortable.
    wrong story I collected a pair of clippers.
    wrong story I groomed Duchess.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
- after: ['was it so duchess would win the show?', It went well enough. Nothing to write home about.]
  question: what does the winner get
  replies: |
    good prose The county show is on Saturday. The winner's puppies fetch double.
    wrong nothing I wish I could tell you.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose They were on the shelf by the door.
    wrong prose The blow-dry alone takes an hour.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    wrong story I groomed Duchess.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
- after: ['was it so duchess would win the show?', It went well enough. Nothing to write home about.]
  question: Are you still planning to show Duchess?
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    wrong nothing No, not really.
    wrong prose The blow-dry alone takes an hour.
    wrong prose She is my best bitch. She has been runner-up four times.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Bertie is five.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I groomed Duchess.
    weak stance That's not in my hands. I can't think past today.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance You'll be able to find me if you want me.
- after: ['was it so duchess would win the show?', It went well enough. Nothing to write home about.]
  question: how did you get him in the car
  replies: |
    good stance I haven't taken anybody anywhere against their will.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose They were on the shelf by the door.
    wrong prose He looks after my dogs when I board them.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose The Fox is straight across the road from the kennels.
    wrong story I collected a pair of clippers.
    weak stance I've not been carting anything anywhere that I shouldn't.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: [how did you get him in the car, I haven't taken anybody anywhere against their will.]
  question: So he jumped in willingly?
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose They were on the shelf by the door.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose There's a keypad on the gate. The camera has been broken for months.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    wrong stance I wouldn't like to swear to his pace. It's not a thing I took note of.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance I wouldn't put it so strongly. It isn't always easy to say no to people.
- after: [how did you get him in the car, I haven't taken anybody anywhere against their will.]
  question: is josh lying then
  replies: |
    good stance He may believe every word. That doesn't make it so.
    good stance I'm in no position to call anyone a liar, I know. But I've told you how it was.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He looks after my dogs when I board them.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    good stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
- after: [how did you get him in the car, I haven't taken anybody anywhere against their will.]
  question: Has Bertie ever been in your car?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose He's five.
    wrong prose He barks at strangers, but he'd follow anyone for liver.
    wrong prose He's insured for twelve thousand pounds.
    wrong prose He's a white standard poodle. He has been Best in Show four times.
    wrong prose They were on the shelf by the door.
    wrong story I collected a pair of clippers.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
- after: [how did you get him in the car, I haven't taken anybody anywhere against their will.]
  question: so the clippers were a lie
  replies: |
    good stance I know I changed my story, but there's no other one to come.
    good story It does sound odd, I grant you. I had left them there on Monday.
    wrong stance It looks bad, I grant you. It isn't what you think.
    weak prose They were on the shelf by the door.
    wrong nothing There's really no more to it.
    wrong prose He looks after my dogs when I board them.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I am perfectly comfortable.
    weak story I collected a pair of clippers.
    wrong stance It's only a way of speaking. Pick over anyone's words and you'll find something.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance Being near a thing isn't seeing it, and it certainly isn't doing it.
- after: [so the clippers were a lie, 'I know I changed my story, but there''s no other one to come.']
  question: Did you leave with anything besides the clippers?
  replies: |
    wrong story No, not then. That was at 9 pm.
    weak nothing No, I don't believe so.
    wrong prose They were on the shelf by the door.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose The blow-dry alone takes an hour.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I collected a pair of clippers.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: [so the clippers were a lie, 'I know I changed my story, but there''s no other one to come.']
  question: Did anyone see you leave them there on Monday?
  replies: |
    weak stance No, not that I can think of.
    good nothing Not that I know of.
    weak story No, nobody.
    wrong prose They were on the shelf by the door.
    wrong prose The county show is on Saturday. The winner's puppies fetch double.
    wrong prose Olive Strand lives in town. She boarded him while her floors were being done.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    good stance Somebody may have. I wasn't looking out for witnesses.
- after: [so the clippers were a lie, 'I know I changed my story, but there''s no other one to come.']
  question: youve lied once already, why would i believe this one
  replies: |
    wrong stance Because I knew how it would look, and I was right, wasn't I?
    wrong story Yes, I collected a pair of clippers.
    wrong nothing There's really no more to it.
    wrong prose They were on the shelf by the door.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Josh Reeve looks after my dogs when I board them.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong story I collected a pair of clippers.
- after: [so the clippers were a lie, 'I know I changed my story, but there''s no other one to come.']
  question: were you going to ask for a ransom
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose I am perfectly comfortable.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    wrong stance Run? I'm sitting here, aren't I?
    weak stance I'd have had to take it first, and I didn't.
    weak stance I'm not playing that game. You'd write down my guess and call it a confession.
- after: [were you going to ask for a ransom, 'No, I don''t believe so.']
  question: Then what did you want with him?
  replies: |
    weak nothing Nothing in particular.
    wrong prose He looks after my dogs when I board them.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong story I collected a pair of clippers.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: [were you going to ask for a ransom, 'No, I don''t believe so.']
  question: are you short of money
  replies: |
    good prose I am perfectly comfortable.
    wrong stance Money's on my mind now and then, as it is on most people's.
    good nothing No, not to speak of.
    wrong prose They were on the shelf by the door.
    wrong prose Bertie is insured for twelve thousand pounds.
    wrong prose I breed standard poodles, and have for twenty-five years.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong story I collected a pair of clippers.
    wrong stance They never went through their finances with me. People are close about money.
    weak stance I try to keep on top of it. Some months go better than others.
- after: [were you going to ask for a ransom, 'No, I don''t believe so.']
  question: What would you say to Olive if she were here?
  replies: |
    good stance That I wish none of this had happened. What else is there to say?
    wrong nothing Nothing in particular.
    wrong prose We were partners once. Now we smile at each other across the ring.
    wrong prose She's a retired headmistress.
    wrong prose She lives in town. She boarded him while her floors were being done.
    wrong prose Duchess is my best bitch. She has been runner-up four times.
    wrong prose Bertie barks at strangers, but he'd follow anyone for liver.
    wrong story I collected a pair of clippers.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
