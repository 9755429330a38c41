- after: ['', 'The new diesel engine of the racing yacht Kittiwake was stolen at Saltings Yard on Tuesday, July 22nd, between 10 and 11:30 pm, four days before the regatta. Terry Vosper, the yard''s marine fitter, installed it and has a key to the gate. Ask anything, in your own words. You have 8 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect
      has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Terry Vosper sits down. "There you are. Ask me anything you like."']
  question: What's your job at the yard, Terry?
  replies: |
    good prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong nothing Nothing in particular.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf Harker.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['What''s your job at the yard, Terry?', I'm the marine fitter at Saltings. I've been there eight years.]
  question: Where did you learn about machinery?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story I fixed Kittiwake with Gary in Saltings Yard.
    wrong story I argued with Sir Rollo Maddern in Saltings Yard.
    weak stance Here and there. You take things in without noticing where they came from.
    weak stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    wrong stance In among other things, where you'd hardly think to look.
- after: ['What''s your job at the yard, Terry?', I'm the marine fitter at Saltings. I've been there eight years.]
  question: What's in your pay packet?
  replies: |
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    good prose I take home a hundred and ten pounds a week.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf Harker.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['What''s your job at the yard, Terry?', I'm the marine fitter at Saltings. I've been there eight years.]
  question: Do you enjoy it?
  replies: |
    good stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance No more than anyone would be.
    wrong nothing No, not to speak of.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I'm forty-four.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong story I argued with Sir Rollo Maddern.
    wrong story I talked to Wilf Harker.
    weak stance Well enough, at the time. All this has rather spoiled it.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['What''s your job at the yard, Terry?', I'm the marine fitter at Saltings. I've been there eight years.]
  question: are you the only fitter
  replies: |
    wrong nothing No, not to speak of.
    good prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose Kittiwake races with a crew of eight.
    wrong story I talked to Wilf Harker.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I've the usual aches and complaints. Nothing to stop me answering you.
    wrong stance Yes, go on. I'd rather get it over with.
    wrong stance At a pinch, perhaps, like most people. It wouldn't be graceful.
- after: ['What''s your job at the yard, Terry?', I'm the marine fitter at Saltings. I've been there eight years.]
  question: What did you do before that?
  replies: |
    wrong story I was playing darts at the Jolly Sailor.
    wrong nothing I wish I had more to tell you.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I caught bass.
    wrong story I fixed Kittiwake with Gary.
    weak stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What did you do before that?', I was playing darts at the Jolly Sailor., I meant earlier in life.]
  question: Were you in the forces?
  replies: |
    wrong prose We lost to the lifeboat crew.
    wrong nothing No, not really.
    wrong prose I had three pints of mild.
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose It's half a mile from the yard.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I played darts.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance No more than usual. I don't dawdle.
    wrong stance I'd no cause to panic that I could see.
- after: ['What did you do before that?', I was playing darts at the Jolly Sailor.]
  question: How did your team get on?
  replies: |
    wrong stance Nothing much came of it.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong nothing I really don't know.
    good prose We lost to the lifeboat crew.
    wrong prose I had three pints of mild.
    wrong prose It's half a mile from the yard.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong prose I landed two and gave them to the farm cat.
    wrong story I played darts.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['What did you do before that?', I was playing darts at the Jolly Sailor.]
  question: Are you a regular there?
  replies: |
    wrong stance When I've reason to. I've never kept count.
    weak stance From time to time, yes.
    wrong nothing No, not really.
    wrong prose I had three pints of mild.
    wrong prose We lost to the lifeboat crew.
    wrong prose It's half a mile from the yard.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong prose I was fined once for poaching salmon.
    wrong story I played darts.
    wrong stance I wouldn't set a clock by them. People come when it suits them.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
- after: ['What did you do before that?', I was playing darts at the Jolly Sailor.]
  question: who were you playing with
  replies: |
    wrong story No one. I was on my own.
    weak nothing Nobody in particular.
    wrong prose I had three pints of mild.
    weak prose We lost to the lifeboat crew.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I played darts.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['What did you do before that?', I was playing darts at the Jolly Sailor.]
  question: Tell me about the Kittiwake.
  replies: |
    good prose She's a forty-foot sloop, built in Cowes in 1981.
    weak story I was in Saltings Yard from about 8 am until 5 pm, fixing it with Gary. We changed the propeller and ran the motor for ten minutes. A man in a cream Cortina was taking photographs over the fence.
    wrong nothing There's really no more to it.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    weak prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    weak prose She races with a crew of eight.
    wrong story I fixed Kittiwake with Gary.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about the Kittiwake., 'She''s a forty-foot sloop, built in Cowes in 1981.']
  question: How many hands does it take to sail her?
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    good prose She races with a crew of eight.
    wrong prose We lost to the lifeboat crew.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance It was hard to tell how deep it went. I couldn't read their mind.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
    wrong stance Not long, if nothing holds you up. I've never timed it.
- after: [Tell me about the Kittiwake., 'She''s a forty-foot sloop, built in Cowes in 1981.']
  question: Whose boat is she?
  replies: |
    wrong prose Doreen is the landlady of the Jolly Sailor.
    weak nothing I really don't know.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose She races with a crew of eight.
    wrong prose No boat may start without a working motor.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: [Tell me about the Kittiwake., 'She''s a forty-foot sloop, built in Cowes in 1981.']
  question: Is she fast?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose She races with a crew of eight.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Tracey is twelve.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I'm not one for tearing about.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: [Tell me about the Kittiwake., 'She''s a forty-foot sloop, built in Cowes in 1981.']
  question: have you ever been out on her
  replies: |
    good nothing No, not to speak of.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose She races with a crew of eight.
    wrong prose I had three pints of mild.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: [Tell me about the Kittiwake., 'She''s a forty-foot sloop, built in Cowes in 1981.']
  question: Who owns her?
  replies: |
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    good prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose He insured her for ninety thousand and tells everyone so.
    wrong prose She races with a crew of eight.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: ['Who owns her?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Who is this Sir Rollo I keep hearing about?
  replies: |
    good prose He owns Kittiwake. He made his pile in double glazing. He lives in Surrey and comes down at weekends in a Jaguar.
    weak story At about 5 pm I argued with him in Saltings Yard because he hadn't paid me. He said that I'd get my money when he got his cup.
    wrong nothing There's really no more to it.
    wrong prose He said that I'd get my money when he got his cup.
    weak prose He lives in Surrey and comes down at weekends in a Jaguar.
    good prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He called me a grease monkey in front of the whole club.
    weak prose He's all blazer and no seamanship.
    wrong story I argued with Sir Rollo.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance Well, he could be stubborn, once he got hold of an idea. So can I, mind.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: ['Who owns her?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Is she covered against loss?
  replies: |
    weak prose Kittiwake insured her for ninety thousand and tells everyone so.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    weak nothing I couldn't say for certain.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose We lost to the lifeboat crew.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I don't see why I should be asked to.
- after: ['Who owns her?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: You fitted her engine and don't know whose she is?
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong story I played darts.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I expect word has got round by now. It generally does.
- after: ['Who owns her?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: who pays the bills then
  replies: |
    weak nothing I wish I could tell you.
    weak prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose I've a slate at the pub and that's the lot.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I will, as soon as you let me go. I'm not making other arrangements yet.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Who owns her?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: What do you think of him?
  replies: |
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I've never given it much thought, to be honest.
    wrong nothing Nothing in particular.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong prose Wilf Harker is straight as a die and deaf as a post.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose Gary is a good boy with two left hands.
    good prose Sir Rollo Maddern is all blazer and no seamanship.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of him?', 'I always took him as I found him. There was good and bad there, as with most of us.']
  question: Is the owner much of a sailor?
  replies: |
    good prose Sir Rollo Maddern is all blazer and no seamanship.
    weak nothing I really couldn't say. That's one for him.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong prose It's half a mile from the yard.
    wrong prose We lost to the lifeboat crew.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong story I played darts.
    wrong story I argued with Sir Rollo.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['What do you think of him?', 'I always took him as I found him. There was good and bad there, as with most of us.']
  question: Has he ever been rude to you?
  replies: |
    weak stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    wrong nothing I couldn't say for certain.
    wrong prose I had three pints of mild.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    good prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose He rang the police from the office.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
- after: ['What do you think of him?', 'I always took him as I found him. There was good and bad there, as with most of us.']
  question: Tell me about the bad.
  replies: |
    wrong prose It's a blue Bedford with a bad exhaust.
    wrong nothing There's really no more to it.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I had three pints of mild.
    wrong prose Gary is a good boy with two left hands.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I let things go round in my head when I ought to come out with them. And I don't like being told I'm wrong.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance More than can easily be put right, from what I hear. It's a wretched waste.
- after: ['What do you think of him?', 'I always took him as I found him. There was good and bad there, as with most of us.']
  question: would he fiddle the insurance
  replies: |
    weak nothing Not that I know of.
    weak prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I fixed Kittiwake with Gary.
    wrong story I played darts.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
- after: ['What do you think of him?', 'I always took him as I found him. There was good and bad there, as with most of us.']
  question: What sort of engine was it?
  replies: |
    good prose The engine is a three-cylinder Volvo diesel, painted green.
    wrong stance I get about well enough. I don't see what it has to do with this.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose The engine cost four and a half thousand pounds.
    wrong prose The engine weighs about three hundredweight.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong story I played darts.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance Short and not very distinct. The kind of sound you only wonder about afterwards.
- after: ['What sort of engine was it?', 'The engine is a three-cylinder Volvo diesel, painted green.']
  question: What did he pay for it?
  replies: |
    good prose It cost four and a half thousand pounds.
    wrong stance I've never had more from anybody than a thing was worth.
    weak nothing I couldn't give you an exact figure.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It weighs about three hundredweight.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong story I played darts.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['What sort of engine was it?', 'The engine is a three-cylinder Volvo diesel, painted green.']
  question: Could a man carry it?
  replies: |
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story Yes, someone stole it.
    wrong stance No better than the next person.
    wrong nothing Not that I know of.
    good prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I should think so, if they were set on it. People manage a lot when they have to.
- after: ['What sort of engine was it?', 'The engine is a three-cylinder Volvo diesel, painted green.']
  question: When did you put it in?
  replies: |
    wrong story On Tuesday, from 8 am until 5 pm.
    wrong nothing I wasn't looking at my watch.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose It cost four and a half thousand pounds.
    wrong story I fixed Kittiwake with Gary on Tuesday, from 8 am until 5 pm.
    weak stance Anything I've set up was done openly, and the date will be on the papers.
    wrong stance Anything they asked of me, they asked in passing. There was no appointment.
    weak stance A while ago, along with other things. It wasn't a special trip.
- after: ['What sort of engine was it?', 'The engine is a three-cylinder Volvo diesel, painted green.']
  question: was it running ok
  replies: |
    weak nothing I couldn't say for certain.
    good prose We changed the propeller and ran the motor for ten minutes.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
    wrong stance Run? I'm sitting here, aren't I?
    wrong stance You'll have later news of them than I have. I wish you'd tell me.
- after: ['What sort of engine was it?', 'The engine is a three-cylinder Volvo diesel, painted green.']
  question: How would somebody get it out?
  replies: |
    wrong story Someone stole it from Saltings Yard.
    wrong nothing In the ordinary way. There was nothing to it.
    good prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong stance You're assuming I carried anything off. I don't accept that.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard.]
  question: What has to be disconnected, and
  replies: |
    wrong prose It cost four and a half thousand pounds.
    good prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story I was fixing it with Gary from about 8 am until 5 pm. We changed the propeller and ran the motor for ten minutes. A man in a cream Cortina was taking photographs over the fence.
    wrong nothing I wish I had more to tell you.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose There was nobody else out.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I fixed Kittiwake with Gary.
    wrong stance You look it over, make sure all's as it should be, and speak up if it isn't. It's common sense, mostly.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard., 'What has to be disconnected, and']
  question: how long would it take?
  replies: |
    wrong stance A good while now. I couldn't give you the exact date.
    good prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose It cost four and a half thousand pounds.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard.]
  question: Is there lifting gear on site?
  replies: |
    wrong nothing Not that I know of.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose It weighs about three hundredweight.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf Harker.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard., I know that.]
  question: I'm asking how.
  replies: |
    wrong stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing I wish I had more to tell you.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    good prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose He rang the police from the office.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong story I argued with Sir Rollo Maddern because he hadn't paid me.
    wrong story I talked to Wilf Harker.
    weak stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
    wrong stance I can't make you. Go and check it, and then tell me so.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard.]
  question: could an amateur do it
  replies: |
    good prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong stance I've never had cause to try.
    weak nothing No, not really.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong story I fixed Kittiwake with Gary.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    weak stance I should think so, if they were set on it. People manage a lot when they have to.
    wrong stance I'd like to think so. You're better placed to judge than I am.
- after: ['How would somebody get it out?', Someone stole it from Saltings Yard.]
  question: How heavy is the engine?
  replies: |
    good prose It weighs about three hundredweight.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It cost four and a half thousand pounds.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['How heavy is the engine?', It weighs about three hundredweight.]
  question: Could you shift that, with your back?
  replies: |
    good nothing No, not really.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    good prose I slipped a disc last winter and I can't lift much.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I take home a hundred and ten pounds a week.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance I wish none of it had happened. That's not a confession.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: ['How heavy is the engine?', It weighs about three hundredweight.]
  question: What tackle would raise it?
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong stance Enough that you'd be sorry to lose it. I'd not trust myself with a figure.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['How heavy is the engine?', It weighs about three hundredweight.]
  question: So it would take two or three men?
  replies: |
    wrong nothing I couldn't honestly say which.
    weak prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I had something to eat.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
- after: ['How heavy is the engine?', It weighs about three hundredweight.]
  question: would it go in a car boot
  replies: |
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong story Yes, someone stole it.
    wrong nothing I wish I had more to tell you.
    good prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance Run? I'm sitting here, aren't I?
- after: ['How heavy is the engine?', It weighs about three hundredweight.]
  question: What's it worth?
  replies: |
    good prose It cost four and a half thousand pounds.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak nothing I couldn't give you an exact figure.
    wrong prose It weighs about three hundredweight.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['What''s it worth?', It cost four and a half thousand pounds.]
  question: Is there any way to identify it if it turns up?
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance No, not that I can think of.
    wrong nothing No, not really.
    good prose The serial number is stamped on a plate by the oil filter.
    wrong prose It cost four and a half thousand pounds.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    weak prose It's a three-cylinder Volvo diesel, painted green.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['What''s it worth?', It cost four and a half thousand pounds.]
  question: What make is it?
  replies: |
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story I'm told that someone stole the engine from Saltings Yard on Tuesday night. That's all I know.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong nothing There's really no more to it.
    wrong prose It cost four and a half thousand pounds.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose It weighs about three hundredweight.
    good prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What''s it worth?', It cost four and a half thousand pounds.]
  question: And second-hand?
  replies: |
    wrong prose Gary is a good boy with two left hands.
    wrong prose I got the swallow on my hand in Singapore.
    wrong nothing There's really no more to it.
    wrong prose It cost four and a half thousand pounds.
    wrong prose Dr Fenwick is a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['What''s it worth?', It cost four and a half thousand pounds.]
  question: who'd buy a thing like that
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    good nothing I really don't know.
    wrong prose It cost four and a half thousand pounds.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['What''s it worth?', It cost four and a half thousand pounds.]
  question: Who has keys to the yard?
  replies: |
    good prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I really don't know.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong prose The old pier is two miles down the coast from the yard.
    wrong story I talked to Wilf Harker.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has keys to the yard?', 'There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.']
  question: Does anybody guard the place after dark?
  replies: |
    good prose There's no watchman since the cuts, only a chain and a padlock.
    weak stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    wrong nothing I couldn't swear to it either way.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    good prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He rang the police from the office.
    wrong story I talked to Wilf.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance Anything that's been going a while has put somebody's nose out of joint. It's a long way from that to this.
- after: ['Who has keys to the yard?', 'There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.']
  question: Who's the gaffer there?
  replies: |
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    good prose He runs the yard. His father started it after the war.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose He rang the police from the office.
    wrong prose He said that I'd get my money when he got his cup.
    wrong story I talked to Wilf.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: ['Who has keys to the yard?', 'There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.']
  question: Is the spare still on its hook?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['Who has keys to the yard?', 'There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.']
  question: ever lend yours out
  replies: |
    good stance No.
    good nothing No, not that I recall.
    wrong story No, I'm afraid not.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf.
    good stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['Who has keys to the yard?', 'There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.']
  question: Is there any security at night?
  replies: |
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    weak stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    wrong nothing I couldn't swear to it either way.
    good prose No, there's no watchman since the cuts, only a chain and a padlock.
    good prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I caught bass.
    wrong story I played darts.
    weak stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
- after: ['Is there any security at night?', I never made a study of the precautions. Your people could tell you in a moment.]
  question: Is there a night watchman?
  replies: |
    wrong stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong nothing I couldn't swear to it either way.
    good prose No, there's no watchman since the cuts, only a chain and a padlock.
    wrong prose Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He rang the police from the office.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong prose Wilf Harker is seventy.
    wrong story I played darts.
    wrong story I caught bass.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Is there any security at night?', I never made a study of the precautions. Your people could tell you in a moment.]
  question: How is the gate fastened?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    good prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong story I caught bass.
    wrong story I played darts.
    weak stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance In principle you put down what, when and who. It's only as good as the person doing it.
- after: ['Is there any security at night?', I never made a study of the precautions. Your people could tell you in a moment.]
  question: Eight years, and you never noticed?
  replies: |
    wrong story I know how it sounds. It was because the tide was right.
    wrong stance The time just slipped by.
    wrong nothing I wish I had more to tell you.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose I had three pints of mild.
    wrong prose There was nobody else out.
    good prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I played darts.
    wrong story I caught bass.
    weak stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
    wrong stance I mind my own business. Until today I'd always heard that called a virtue.
    wrong stance I don't run about repeating everything. Keeping my own counsel isn't the same as covering up.
- after: ['Is there any security at night?', I never made a study of the precautions. Your people could tell you in a moment.]
  question: has anything been pinched before
  replies: |
    wrong story No, not then. That was from 10 pm until 11:30 pm.
    weak nothing I couldn't swear to it either way.
    wrong prose I had three pints of mild.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I played darts.
    wrong story I had something to eat.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance You're better placed to know that than I am. I never looked into their past.
- after: ['Is there any security at night?', I never made a study of the precautions. Your people could tell you in a moment.]
  question: Is there a dog?
  replies: |
    good prose Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong stance No, I don't keep any animals.
    wrong nothing I couldn't swear to it either way.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
- after: ['Is there a dog?', 'Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.']
  question: Who does the animal belong to, what's he like?
  replies: |
    wrong stance I don't keep any animals.
    good prose Wilf Harker runs the yard. His father started it after the war. He's seventy.
    wrong nothing There's not much I can tell you about it.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    weak prose He runs the yard. His father started it after the war.
    wrong prose I landed two and gave them to the farm cat.
    weak prose He's straight as a die and deaf as a post.
    wrong prose I dug my own lugworm for bait.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: ['Is there a dog?', 'Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.']
  question: Did you notice any outsiders nosing about?
  replies: |
    wrong prose There was nobody else out.
    weak stance No, I can't say I noticed.
    weak nothing No, I don't believe so.
    wrong prose He rang the police from the office.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's straight as a die and deaf as a post.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['Is there a dog?', 'Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.']
  question: Does he bark at you?
  replies: |
    wrong prose Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story Yes, I talked to him.
    wrong nothing Not that I know of.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's straight as a die and deaf as a post.
    wrong story I talked to Wilf.
    wrong stance As far as he trusted anyone, I'd like to think.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I should hope not. I can't help what goes on in his head.
- after: ['Is there a dog?', 'Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.']
  question: so why did nobody hear him
  replies: |
    wrong stance With hindsight, perhaps I should have.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He rang the police from the office.
    wrong prose There was nobody else out.
    weak prose He's straight as a die and deaf as a post.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I talked to Wilf.
    wrong stance People have their own affairs to think about. I don't go round making sure I'm noticed.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
    wrong stance It takes a harder person than me to shut a door in somebody's face.
- after: ['Is there a dog?', 'Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.']
  question: Who is Wilf?
  replies: |
    good prose He runs the yard. His father started it after the war. He's seventy.
    good prose He runs the yard. His father started it after the war.
    weak story On Wednesday, at about 7:30 am, I talked to him. He had found the hatch open and oil all over the deck. He rang the police from the office.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He rang the police from the office.
    wrong prose He's seventy.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    weak prose He's straight as a die and deaf as a post.
    wrong story I talked to Wilf.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Wilf?', He runs the yard. His father started it after the war. He's seventy.]
  question: Would he have heard anything?
  replies: |
    weak story No, not as far as I know.
    weak nothing I really couldn't say. That's one for him.
    wrong prose He rang the police from the office.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He had found the hatch open and oil all over the deck.
    good prose He's straight as a die and deaf as a post.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    weak stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Who is Wilf?', He runs the yard. His father started it after the war. He's seventy.]
  question: Is he honest?
  replies: |
    weak stance I always took him to be, as far as anyone is.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He rang the police from the office.
    good prose He's straight as a die and deaf as a post.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He's seventy.
    wrong prose He runs the yard. His father started it after the war.
    wrong story I talked to Wilf.
    wrong stance He may believe every word. That doesn't make it so.
    wrong stance As honest as most, I hope. I don't claim to be a saint.
- after: ['Who is Wilf?', He runs the yard. His father started it after the war. He's seventy.]
  question: Does he live on the premises?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He rang the police from the office.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I played darts.
    wrong story I caught bass.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I wouldn't set a clock by him. People come when it suits them.
    wrong stance I wasn't keeping track of where he might be.
- after: ['Who is Wilf?', He runs the yard. His father started it after the war. He's seventy.]
  question: is he thinking of retiring
  replies: |
    good nothing I really couldn't say. That's one for him.
    weak prose He's seventy.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's straight as a die and deaf as a post.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He rang the police from the office.
    wrong story I talked to Wilf.
    wrong story I played darts.
    wrong stance It crosses my mind on a bad day. Thinking's a long way from doing.
    wrong stance That's how he may see it. I'd rather you went by what I've told you myself.
    wrong stance It depends who you ask. Nobody suits everyone.
- after: ['Who is Wilf?', He runs the yard. His father started it after the war. He's seventy.]
  question: Take me through Tuesday.
  replies: |
    good story I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I'd get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.
    wrong prose We changed the propeller and ran the motor for ten minutes. A man in a cream Cortina was taking photographs over the fence.
    wrong nothing I wish I had more to tell you.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I had three pints of mild.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo Maddern.
    wrong stance My stomach turned over. You don't expect it so close to home.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: [Take me through Tuesday., 'I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I''d get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.']
  question: What work did you do on the boat?
  replies: |
    weak story As I told you, I was fixing it with Gary.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose No boat may start without a working motor.
    good prose We changed the propeller and ran the motor for ten minutes.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance I'd say they knew their business well enough. We might not have gone about things the same way.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: [Take me through Tuesday., 'I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I''d get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.']
  question: How much did you put away at the pub?
  replies: |
    good prose I had three pints of mild.
    wrong nothing I don't remember the figure.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose We lost to the lifeboat crew.
    wrong prose He said that I'd get my money when he got his cup.
    wrong story I played darts.
    wrong story I had something to eat.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance You're assuming I used any. I don't accept that.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
- after: [Take me through Tuesday., 'I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I''d get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.']
  question: Did anyone see you on the pier?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    weak nothing Not that I know of.
    weak story No, I was on my own.
    wrong prose It's two miles down the coast from the yard.
    wrong prose I landed two and gave them to the farm cat.
    good prose There was nobody else out.
    wrong prose I dug my own lugworm for bait.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: [Take me through Tuesday., 'I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I''d get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.']
  question: how heated did it get
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I had three pints of mild.
    weak prose He said that I'd get my money when he got his cup.
    wrong story I had something to eat.
    wrong story I played darts.
    wrong stance Things take knocks. I can't give you the history of every one.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance You're calling me a fire-raiser, and I won't have it.
- after: [Take me through Tuesday., 'I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with Gary, and then I argued with Sir Rollo Maddern. He said that I''d get my money when he got his cup. After that I went to my caravan and had something to eat. Then I was at the Jolly Sailor until 10 pm, playing darts. After that I was on the old pier until 12:30 am, catching bass.']
  question: Why did you argue with Sir Rollo?
  replies: |
    good story Because he hadn't paid me.
    wrong prose He said that I'd get my money when he got his cup.
    wrong stance People don't always see eye to eye. I wouldn't make a feud of it.
    wrong stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    good story I argued with him because he hadn't paid me.
    wrong nothing It seemed a good idea at the time.
    wrong prose He called me a grease monkey in front of the whole club.
    good prose He still owes me eight hundred pounds for my overtime.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He's all blazer and no seamanship.
    good story I argued with Sir Rollo because he hadn't paid me.
    wrong stance If I've something to say, I say it. Words are only words.
    wrong stance It was easier than doubting him. You don't go about expecting to be lied to.
- after: ['Why did you argue with Sir Rollo?', Because he hadn't paid me.]
  question: What's the sum outstanding?
  replies: |
    weak stance I couldn't give you a total off the top of my head.
    weak nothing I don't remember the figure.
    good prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose I've a slate at the pub and that's the lot.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I've never sat down and totted it up. Go by the figures, if you have them.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['Why did you argue with Sir Rollo?', Because he hadn't paid me.]
  question: When did he say he'd settle up?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    good prose He said that I'd get my money when he got his cup.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong story I argued with Sir Rollo on Tuesday, at 5 pm.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance I wasn't clocking him in. Any time I gave you would be a guess.
    wrong stance Anything he asked of me, he asked in passing. There was no appointment.
- after: ['Why did you argue with Sir Rollo?', Because he hadn't paid me.]
  question: Did you threaten him?
  replies: |
    good story No, I didn't.
    good stance I've said nothing to him that I'd call a threat.
    weak nothing No, not that I recall.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose He rang the police from the office.
    wrong prose I was fined once for poaching salmon.
    wrong story I argued with Sir Rollo.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: ['Why did you argue with Sir Rollo?', Because he hadn't paid me.]
  question: who heard the row
  replies: |
    weak nothing I haven't the faintest idea.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose He rang the police from the office.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
- after: ['Why did you argue with Sir Rollo?', Because he hadn't paid me.]
  question: How much does he owe you?
  replies: |
    good prose He still owes me eight hundred pounds for my overtime.
    wrong nothing I really couldn't say. That's one for him.
    weak nothing I don't remember the figure.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong story I argued with Sir Rollo.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much does he owe you?', He still owes me eight hundred pounds for my overtime.]
  question: How did he get so rich?
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    good prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong story I argued with Sir Rollo.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: ['How much does he owe you?', He still owes me eight hundred pounds for my overtime.]
  question: Is he local?
  replies: |
    good prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong prose He's all blazer and no seamanship.
    wrong story I argued with Sir Rollo.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
- after: ['How much does he owe you?', He still owes me eight hundred pounds for my overtime.]
  question: How long have you been waiting?
  replies: |
    wrong stance I couldn't put it in minutes. Time drags so when you're keeping still.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong story I argued with Sir Rollo.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['How much does he owe you?', He still owes me eight hundred pounds for my overtime.]
  question: That's a fair motive, Terry.
  replies: |
    wrong stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing I wish I had more to tell you.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He's all blazer and no seamanship.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I argued with Sir Rollo because he hadn't paid me.
    good stance Who couldn't use more money? It's a long way from that to committing a crime.
    wrong stance I'm not making excuses. I'm telling you how things stood.
    wrong stance Things do fall together sometimes. You only notice because you're looking.
- after: ['How much does he owe you?', He still owes me eight hundred pounds for my overtime.]
  question: Is the yacht insured?
  replies: |
    good nothing I couldn't say for certain.
    weak prose Yes, Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I fixed Kittiwake with Gary.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['Is the yacht insured?', I couldn't say for certain.]
  question: Has he boasted about what she's covered for?
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He said that I'd get my money when he got his cup.
    weak prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong story I argued with Sir Rollo.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Is the yacht insured?', I couldn't say for certain.]
  question: Will he have to scratch from Saturday?
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He's all blazer and no seamanship.
    wrong story I argued with Sir Rollo.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Is the yacht insured?', I couldn't say for certain.]
  question: Would he gain by losing it?
  replies: |
    wrong prose He said that I'd get my money when he got his cup.
    weak stance Not that I know of, but I can't answer for him.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    good prose He insured her for ninety thousand and tells everyone so.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    weak stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance You could find a reason for almost anybody, if you dug. I wouldn't build much on that.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['Is the yacht insured?', I couldn't say for certain.]
  question: who would know
  replies: |
    wrong prose Gary knew nothing about it.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    weak prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Is the yacht insured?', I couldn't say for certain.]
  question: Who do you think took it?
  replies: |
    good prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    good stance I wish I knew. I'd hate to point a finger at the wrong person.
    weak nothing I couldn't tell you who.
    weak prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose He insured her for ninety thousand and tells everyone so.
    wrong prose She races with a crew of eight.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I fixed Kittiwake with Gary.
    weak stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who do you think took it?', I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.]
  question: What's his record against Kittiwake?
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong prose She races with a crew of eight.
    wrong prose He insured her for ninety thousand and tells everyone so.
    good prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong story I fixed Kittiwake with Gary.
    wrong story I argued with Sir Rollo.
    wrong stance Day-to-day detail, mostly, I should think. Dull reading unless you know what you're looking for.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
- after: ['Who do you think took it?', I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.]
  question: What does the victor get?
  replies: |
    good prose The winner gets a silver cup and a case of champagne.
    wrong nothing I wish I could tell you.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
- after: ['Who do you think took it?', I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.]
  question: Who's the bet with?
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose Kittiwake races with a crew of eight.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Somebody kind, I hope. It's been on my mind.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['Who do you think took it?', I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.]
  question: could he unbolt an engine
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    weak prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong story I argued with Sir Rollo.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
- after: ['Who do you think took it?', I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.]
  question: Tell me about Dr Fenwick.
  replies: |
    good prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong story But I wasn't.
    wrong nothing There's really no more to it.
    weak prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong story I argued with Sir Rollo.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Dr Fenwick., He's a dentist who races a boat called Scimitar. He's come second three years running.]
  question: Was anyone snooping round with a camera?
  replies: |
    wrong nothing Not that I know of.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    good prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose I was fined once for poaching salmon.
    wrong story I argued with Sir Rollo.
    wrong stance People come and go. There's nobody I'd point at on that account alone.
    wrong stance I don't go about looking for cameras.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: [Tell me about Dr Fenwick., He's a dentist who races a boat called Scimitar. He's come second three years running.]
  question: Has he got a wager on?
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong story No, not that I know of.
    good prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Wilf Harker is straight as a die and deaf as a post.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong story I argued with Sir Rollo.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance That's how he may see it. I'd rather you went by what I've told you myself.
- after: [Tell me about Dr Fenwick., He's a dentist who races a boat called Scimitar. He's come second three years running.]
  question: Has he been at the yard lately?
  replies: |
    wrong story No, I was with Gary, Sir Rollo and Wilf.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose Yes, Wilf Harker runs the yard. His father started it after the war.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I talked to Wilf.
    wrong story I caught bass.
    wrong stance People have their ups and downs. I saw nothing in him that I'd have called a turning point.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: [Tell me about Dr Fenwick., He's a dentist who races a boat called Scimitar. He's come second three years running.]
  question: do you do work for him too
  replies: |
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong stance My work has nothing to do with this.
    good nothing No, not to speak of.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose No, no boat may start without a working motor.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong story I argued with Sir Rollo.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I didn't do it for anybody, myself included.
- after: [Tell me about Dr Fenwick., He's a dentist who races a boat called Scimitar. He's come second three years running.]
  question: Who is Gary?
  replies: |
    good prose He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.
    good prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I was in Saltings Yard from about 8 am until 5 pm, fixing Kittiwake with him. We changed the propeller and ran the motor for ten minutes. A man in a cream Cortina was taking photographs over the fence.
    wrong nothing I wish I had more to tell you.
    wrong prose He's seventeen.
    wrong prose He knew nothing about it.
    weak prose He's a good boy with two left hands.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Gary?', He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.]
  question: Is he any use?
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    weak prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose He's seventeen.
    good prose He's a good boy with two left hands.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong story I fixed Kittiwake with Gary.
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong stance He didn't give me a list of his engagements.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
- after: ['Who is Gary?', He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.]
  question: What did you two get done on Tuesday?
  replies: |
    wrong story At about 5:30 pm I had something to eat in my caravan.
    wrong nothing There's really no more to it.
    wrong prose He's a good boy with two left hands.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose He's seventeen.
    wrong prose I landed two and gave them to the farm cat.
    wrong story I had something to eat.
    weak story I fixed Kittiwake with Gary.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I hold nothing over anybody. People's secrets are their own.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['Who is Gary?', He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.]
  question: Can he drive?
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    weak prose He's seventeen.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose Yes, Maureen lives in Gosport with a driving instructor.
    wrong prose He's a good boy with two left hands.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I wasn't provoked into anything, by him or anybody.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['Who is Gary?', He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.]
  question: does he know where the spare key is
  replies: |
    wrong prose He knew nothing about it.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    good stance We've never talked about it. You'd have to ask him.
    weak nothing You'd have to ask him, I'm afraid.
    weak prose Yes, there are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose He's seventeen.
    wrong prose He's a good boy with two left hands.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Who is Gary?', He's our lad on the youth training scheme. He sweeps up and makes the tea. He's seventeen.]
  question: Are you married?
  replies: |
    weak stance I'd rather leave my family out of this.
    wrong nothing No, not to speak of.
    good prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose He's seventeen.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose He said that I'd get my money when he got his cup.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Are you married?', I'd rather leave my family out of this.]
  question: Who's Maureen to you?
  replies: |
    good prose She's my ex-wife. We divorced in 1983.
    good prose She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.
    wrong stance I've known her a while. We aren't especially close.
    wrong nothing There's not much I can tell you about it.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose Tracey is twelve.
    wrong story I argued with Sir Rollo.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: ['Are you married?', I'd rather leave my family out of this.]
  question: Do you see much of your little girl?
  replies: |
    wrong nothing No, not to speak of.
    good prose Yes, Tracey is my daughter. I see her every other Sunday.
    wrong prose Gary is a good boy with two left hands.
    wrong prose Tracey is twelve.
    wrong prose Gary is seventeen.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance It's hard to think about anything else, just now.
- after: ['Are you married?', I'd rather leave my family out of this.]
  question: Why so touchy?
  replies: |
    wrong story Because he hadn't paid me.
    wrong nothing It seemed a good idea at the time.
    wrong prose Gary is a good boy with two left hands.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose Gary is seventeen.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I argued with Sir Rollo because he hadn't paid me.
    wrong story I fixed Kittiwake with Gary.
    good stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I've been over it a good many times since. That fixes a thing.
    wrong stance I don't put it all on show. That doesn't mean it isn't there.
- after: ['Are you married?', I'd rather leave my family out of this.]
  question: do you live alone
  replies: |
    weak stance My home life has nothing to do with this.
    wrong nothing No, not to speak of.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong prose I'm forty-four.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose Gary knew nothing about it.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['Are you married?', I'd rather leave my family out of this.]
  question: Do you have any debts?
  replies: |
    good prose Yes, I've a slate at the pub and that's the lot.
    weak nothing No, I don't.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts?', 'Yes, I''ve a slate at the pub and that''s the lot.']
  question: Who runs that pub?
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I had three pints of mild.
    wrong prose We lost to the lifeboat crew.
    wrong prose Dr Fenwick is a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong story I played darts.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance Whoever used it last, I should think. It's the work of a moment.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['Do you have any debts?', 'Yes, I''ve a slate at the pub and that''s the lot.']
  question: What does your pitch cost you?
  replies: |
    good prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    weak nothing I don't remember the figure.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose The engine cost four and a half thousand pounds.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance More than I thought it should be, but about what anyone would have asked.
- after: ['Do you have any debts?', 'Yes, I''ve a slate at the pub and that''s the lot.']
  question: How big is the slate?
  replies: |
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose Tracey is twelve.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['Do you have any debts?', 'Yes, I''ve a slate at the pub and that''s the lot.']
  question: nothing owing to a court?
  replies: |
    wrong story Yes, I argued with Sir Rollo.
    good prose I've a slate at the pub and that's the lot.
    weak nothing No, not really.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I was fined once for poaching salmon.
    wrong story I argued with Sir Rollo.
    wrong story I fixed Kittiwake with Gary.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance No. I won't answer for something I didn't do.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
- after: ['Do you have any debts?', 'Yes, I''ve a slate at the pub and that''s the lot.']
  question: How did the darts go?
  replies: |
    weak stance Not quite as I'd pictured it. These things seldom do.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I had three pints of mild.
    good prose We lost to the lifeboat crew.
    wrong prose I've a slate at the pub and that's the lot.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I landed two and gave them to the farm cat.
    wrong story I played darts.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance I didn't, so there's no how to tell you.
- after: ['How did the darts go?', Not quite as I'd pictured it. These things seldom do.]
  question: Who beat you?
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing I wish I could tell you.
    wrong prose I had three pints of mild.
    good prose We lost to the lifeboat crew.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I was fined once for poaching salmon.
    wrong story I argued with Sir Rollo.
    wrong story I played darts.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance At this moment? You, mostly. It's not a comfortable chair to be in.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['How did the darts go?', Not quite as I'd pictured it. These things seldom do.]
  question: What were you drinking?
  replies: |
    good prose I had three pints of mild.
    wrong made_up Only water.
    weak stance Nothing fancy. I take whatever's going, as a rule, and make it last.
    wrong nothing Nothing in particular.
    wrong prose We lost to the lifeboat crew.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I got the swallow on my hand in Singapore.
    wrong prose I've a slate at the pub and that's the lot.
    wrong story I played darts.
    wrong story I argued with Sir Rollo.
    wrong stance The same as they generally had, I should think. I don't go peering into other people's drinks.
- after: ['How did the darts go?', Not quite as I'd pictured it. These things seldom do.]
  question: Was your mind on something else?
  replies: |
    wrong story No, I wasn't.
    good nothing No, not really.
    wrong prose I had three pints of mild.
    wrong prose There was nobody else out.
    wrong prose We lost to the lifeboat crew.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I argued with Sir Rollo.
    wrong story I played darts.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
    wrong stance Nobody's put me up to anything.
    wrong stance Else? I haven't said I took anything.
- after: ['How did the darts go?', Not quite as I'd pictured it. These things seldom do.]
  question: did you leave before the end
  replies: |
    wrong story No, I was in Saltings Yard.
    good nothing No, not that I recall.
    wrong prose We lost to the lifeboat crew.
    wrong prose I had three pints of mild.
    wrong prose There was nobody else out.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I argued with Sir Rollo.
    wrong story I played darts.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['How did the darts go?', Not quite as I'd pictured it. These things seldom do.]
  question: What do you drive?
  replies: |
    weak stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    weak stance I get about well enough. I don't see what it has to do with this.
    wrong nothing Nothing in particular.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong prose I had three pints of mild.
    good prose The pickup is a blue Bedford with a bad exhaust.
    wrong prose The engine weighs about three hundredweight.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I argued with Sir Rollo.
    wrong story I played darts.
    wrong stance Somebody desperate, or somebody who didn't stop to think. I doubt you could tell by looking.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What do you drive?', Nothing that would turn your head. I've never asked more of a vehicle than that it goes.]
  question: Is that noisy Bedford yours?
  replies: |
    wrong nothing Not that I know of.
    good prose The pickup is a blue Bedford with a bad exhaust.
    wrong prose The engine is a three-cylinder Volvo diesel, painted green.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose The engine cost four and a half thousand pounds.
    wrong prose The engine weighs about three hundredweight.
    wrong story I argued with Sir Rollo.
    wrong stance There's always some sound or other. I wasn't listening out.
    weak stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
- after: ['What do you drive?', Nothing that would turn your head. I've never asked more of a vehicle than that it goes.]
  question: How far is it from the boozer to the boatyard?
  replies: |
    weak stance Not far. I couldn't put a number on it.
    wrong nothing In the ordinary way. There was nothing to it.
    good prose The Jolly Sailor is half a mile from the yard.
    wrong prose The old pier is two miles down the coast from the yard.
    wrong prose We lost to the lifeboat crew.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong story I played darts.
    wrong story I argued with Sir Rollo.
    weak stance No great distance, to my mind. I've never measured it.
    wrong stance Near enough that I don't think of it as a journey.
    wrong stance I couldn't point to a day when anything began. Things creep up on you.
- after: ['What do you drive?', Nothing that would turn your head. I've never asked more of a vehicle than that it goes.]
  question: Would it carry three hundredweight?
  replies: |
    wrong prose Yes, it weighs about three hundredweight.
    wrong nothing Not that I know of.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I had three pints of mild.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I argued with Sir Rollo.
    wrong story I played darts.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance Carry on with what? I never started.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['What do you drive?', Nothing that would turn your head. I've never asked more of a vehicle than that it goes.]
  question: did you drive it tuesday night
  replies: |
    wrong story No, I was only playing darts.
    weak nothing No, I don't believe so.
    wrong prose I had three pints of mild.
    wrong prose We lost to the lifeboat crew.
    wrong prose Yes, Maureen lives in Gosport with a driving instructor.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong story I caught bass.
    wrong story I played darts.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I wasn't provoked into anything, by them or anybody.
    weak stance I went the way I generally do. It wasn't an expedition.
- after: ['What do you drive?', Nothing that would turn your head. I've never asked more of a vehicle than that it goes.]
  question: Where were you at 10:45 pm on Tuesday?
  replies: |
    good story I was on the old pier.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had three pints of mild.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose We lost to the lifeboat crew.
    wrong prose There was nobody else out.
    wrong prose I take home a hundred and ten pounds a week.
    good story I caught bass on the old pier.
    wrong story I played darts at the Jolly Sailor.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 10:45 pm on Tuesday?', I was on the old pier.]
  question: Isn't that shut to the public?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose There was nobody else out.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I was fined once for poaching salmon.
    wrong story I caught bass.
    wrong stance It may look so now. Most things do, once you stare at them.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
- after: ['Where were you at 10:45 pm on Tuesday?', I was on the old pier.]
  question: Any other anglers about?
  replies: |
    wrong story No, I wasn't.
    weak nothing No, not to speak of.
    good prose There was nobody else out.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose It's two miles down the coast from the yard.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong story I caught bass.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance Nobody else that I've heard of, and I hope it stays that way.
- after: ['Where were you at 10:45 pm on Tuesday?', I was on the old pier.]
  question: How did you get there?
  replies: |
    good made_up I walked.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There was nobody else out.
    wrong prose I dug my own lugworm for bait.
    wrong prose It's two miles down the coast from the yard.
    wrong prose I got the swallow on my hand in Singapore.
    wrong story I caught bass.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Where were you at 10:45 pm on Tuesday?', I was on the old pier.]
  question: after a night in the pub?
  replies: |
    good stance I didn't know I'd have to justify it. It's what happened.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong nothing No, not to speak of.
    good story Yes, I was there from 7:30 pm until 10 pm.
    wrong prose I had three pints of mild.
    wrong prose We lost to the lifeboat crew.
    wrong prose Yes, I've a slate at the pub and that's the lot.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I played darts.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance It's no fortress. Nobody can have eyes on every corner all night.
- after: [Check that, 'Your officers check claim 14, "I caught bass on the old pier from 10 pm on July 22nd to 12:30 am on July 23rd", and something turns up. The coastguard''s log: A coastguard saw Terry inside Saltings Yard at 10:40 pm on Tuesday. You have 7 checks left.']
  question: What did you put on the hook?
  replies: |
    good prose I dug my own lugworm for bait.
    wrong nothing Nothing in particular.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There was nobody else out.
    wrong prose I was fined once for poaching salmon.
    wrong prose It's two miles down the coast from the yard.
    wrong story I caught bass.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
    wrong stance Anything I get rid of is rubbish. I didn't know I'd be asked to account for it.
- after: [Check that, 'Your officers check claim 14, "I caught bass on the old pier from 10 pm on July 22nd to 12:30 am on July 23rd", and something turns up. The coastguard''s log: A coastguard saw Terry inside Saltings Yard at 10:40 pm on Tuesday. You have 7 checks left.']
  question: Why pick that night to fish?
  replies: |
    weak stance It was as good as any other. I didn't weigh it up.
    weak nothing It seemed a good idea at the time.
    wrong prose I dug my own lugworm for bait.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There was nobody else out.
    wrong prose It's two miles down the coast from the yard.
    wrong prose I was fined once for poaching salmon.
    good story I caught bass because the tide was right.
    wrong story I played darts.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance I was to hand, I expect, and they thought I wouldn't make difficulties.
    wrong stance I haven't singled anybody out.
- after: [Check that, 'Your officers check claim 14, "I caught bass on the old pier from 10 pm on July 22nd to 12:30 am on July 23rd", and something turns up. The coastguard''s log: A coastguard saw Terry inside Saltings Yard at 10:40 pm on Tuesday. You have 7 checks left.']
  question: Did you see any lights at the yard?
  replies: |
    weak stance None that made me wonder. A light's not a thing I'd look at twice.
    good stance No, I can't say I noticed.
    good nothing No, not that I recall.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There was nobody else out.
    wrong story I caught bass.
    wrong story I talked to Wilf.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [Check that, 'Your officers check claim 14, "I caught bass on the old pier from 10 pm on July 22nd to 12:30 am on July 23rd", and something turns up. The coastguard''s log: A coastguard saw Terry inside Saltings Yard at 10:40 pm on Tuesday. You have 7 checks left.']
  question: sure you never went near saltings
  replies: |
    wrong story I know how it sounds. It was because he hadn't paid me.
    wrong stance It does look odd, I grant you, but that's how it was.
    wrong story I was fixing Kittiwake with Gary and arguing with Sir Rollo because he hadn't paid me.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong nothing I wish I had more to tell you.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I fixed Kittiwake with Gary.
    wrong story I talked to Wilf.
    wrong stance You're describing somebody else. I'd like to think I'd help anybody who needed it.
    wrong stance That's kindly put, but it's still asking me to say I did it.
    weak stance Mock if you like. It won't come out any different the second time.
- after: [Check that, 'Your officers check claim 14, "I caught bass on the old pier from 10 pm on July 22nd to 12:30 am on July 23rd", and something turns up. The coastguard''s log: A coastguard saw Terry inside Saltings Yard at 10:40 pm on Tuesday. You have 7 checks left.']
  question: Did you catch anything?
  replies: |
    good story Yes, I caught bass.
    good prose I landed two and gave them to the farm cat.
    wrong nothing No, not that I recall.
    wrong prose I dug my own lugworm for bait.
    wrong prose There was nobody else out.
    wrong prose I was fined once for poaching salmon.
    wrong prose It's two miles down the coast from the yard.
    good story I caught bass.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['Did you catch anything?', 'Yes, I caught bass.']
  question: How many, and
  replies: |
    good prose I landed two and gave them to the farm cat.
    weak nothing I didn't count. Not many.
    wrong prose There was nobody else out.
    wrong prose I dug my own lugworm for bait.
    wrong prose I'm forty-four.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong story I caught bass.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance You're assuming there was a first time.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
- after: ['Did you catch anything?', 'Yes, I caught bass.', 'How many, and']
  question: what became of them?
  replies: |
    wrong prose There was nobody else out.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance I couldn't tell you what became of it.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose I dug my own lugworm for bait.
    good prose I landed two and gave them to the farm cat.
    wrong prose We lost to the lifeboat crew.
    wrong prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong story I caught bass.
    wrong stance If there's another, I can't tell you where it's gone.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
- after: ['Did you catch anything?', 'Yes, I caught bass.']
  question: Where did you get your worms?
  replies: |
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    good prose I dug my own lugworm for bait.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There was nobody else out.
    wrong prose I was fined once for poaching salmon.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I caught bass on the old pier.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Did you catch anything?', 'Yes, I caught bass.']
  question: What did they weigh?
  replies: |
    wrong prose The engine weighs about three hundredweight.
    good nothing I couldn't give you an exact figure.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose There was nobody else out.
    wrong prose I had three pints of mild.
    wrong story I caught bass.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: ['Did you catch anything?', 'Yes, I caught bass.']
  question: can anyone back that up
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    good prose There was nobody else out.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story I caught bass.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I don't see why I should be asked to.
- after: ['Did you catch anything?', 'Yes, I caught bass.']
  question: How far is the pier from the yard?
  replies: |
    good prose It's two miles down the coast from the yard.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong prose I dug my own lugworm for bait.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong story I caught bass.
    wrong story I talked to Wilf.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How far is the pier from the yard?', It's two miles down the coast from the yard.]
  question: How do you get onto it?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    wrong prose There was nobody else out.
    wrong prose It's two miles down the coast from the yard.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong story I caught bass.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance You're assuming I carried anything off. I don't accept that.
    wrong stance You make me sound like a safe-breaker. I've no talents of that kind.
- after: ['How far is the pier from the yard?', It's two miles down the coast from the yard.]
  question: Had you any company out there?
  replies: |
    wrong story No, I was on the old pier.
    weak nothing No, not really.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose I dug my own lugworm for bait.
    good prose There was nobody else out.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose It's two miles down the coast from the yard.
    wrong story I caught bass.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance I've done nothing for anybody to find out.
- after: ['How far is the pier from the yard?', It's two miles down the coast from the yard.]
  question: So ten minutes in a truck?
  replies: |
    wrong story I know how it sounds. It was because the tide was right.
    wrong stance It may sound odd when you put it like that. It didn't feel odd at the time.
    wrong stance The time just slipped by.
    weak stance My times are rough ones. Give or take a little at each end and there's no miracle in it.
    wrong nothing I wish I had more to tell you.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose I landed two and gave them to the farm cat.
    wrong story I caught bass.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['How far is the pier from the yard?', It's two miles down the coast from the yard.]
  question: can you see the yard from it
  replies: |
    wrong story Yes, I fixed it with Gary in Saltings Yard.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    good prose It's two miles down the coast from the yard.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose Yes, Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong story I fixed Kittiwake with Gary.
    wrong story I caught bass.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: [Show the coastguard's log, 'I see. Then I owe you a correction. I shouldn''t have said I was on the old pier. I was in Saltings Yard that night, but I only checked the bilge pump. There was a spring tide.']
  question: What was wrong with it?
  replies: |
    good prose It had been sticking all week and I gave it a kick.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I fixed Kittiwake with Gary.
    wrong story I checked the bilge pump.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance Not as it should have, by all accounts. I'm going by other people's faces.
- after: [Show the coastguard's log, 'I see. Then I owe you a correction. I shouldn''t have said I was on the old pier. I was in Saltings Yard that night, but I only checked the bilge pump. There was a spring tide.']
  question: Why did it need looking at that particular night?
  replies: |
    good story Because there was a spring tide.
    wrong nothing It seemed a good idea at the time.
    weak prose It had been sticking all week and I gave it a kick.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    good story I checked the bilge pump because there was a spring tide.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance I get curious about things. If that's suspicious, so is half the country.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: [Show the coastguard's log, 'I see. Then I owe you a correction. I shouldn''t have said I was on the old pier. I was in Saltings Yard that night, but I only checked the bilge pump. There was a spring tide.']
  question: A bilge pump, on a boat that's ashore?
  replies: |
    weak stance It wasn't sensible, I grant you. It's still what happened.
    weak stance It looks bad, I grant you. It isn't what you think.
    wrong nothing There's really no more to it.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose No boat may start without a working motor.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    wrong stance It's only a way of speaking. Pick over anyone's words and you'll find something.
    wrong stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
    wrong stance I don't arrange my life so as to have witnesses. Check what you can, and see.
- after: [Show the coastguard's log, 'I see. Then I owe you a correction. I shouldn''t have said I was on the old pier. I was in Saltings Yard that night, but I only checked the bilge pump. There was a spring tide.']
  question: Why the fishing yarn, then?
  replies: |
    wrong prose I dug my own lugworm for bait.
    wrong stance It was as good as any other. I didn't weigh it up.
    weak nothing It seemed a good idea at the time.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose I landed two and gave them to the farm cat.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I was fined once for poaching salmon.
    wrong story I checked the bilge pump because there was a spring tide.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance You're looking for a design where there isn't one.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
- after: [Check that, 'Your officers check claim 22, "I checked the bilge pump in Saltings Yard on July 22nd from 10 pm to 11:30 pm because there was a spring tide", and something turns up. The mounting bolts: The engine''s four bolts were in Terry''s overalls, and his oily palm print is on the hoist that lifted it out. You have 6 checks left.']
  question: Did you get it going?
  replies: |
    weak story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose It had been sticking all week and I gave it a kick.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I had three pints of mild.
    wrong prose I dug my own lugworm for bait.
    wrong story I checked the bilge pump.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance Carry on with what? I never started.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: [Check that, 'Your officers check claim 22, "I checked the bilge pump in Saltings Yard on July 22nd from 10 pm to 11:30 pm because there was a spring tide", and something turns up. The mounting bolts: The engine''s four bolts were in Terry''s overalls, and his oily palm print is on the hoist that lifted it out. You have 6 checks left.']
  question: Wasn't the yacht on dry land?
  replies: |
    wrong nothing Not that I know of.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    weak prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose No boat may start without a working motor.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: [Check that, 'Your officers check claim 22, "I checked the bilge pump in Saltings Yard on July 22nd from 10 pm to 11:30 pm because there was a spring tide", and something turns up. The mounting bolts: The engine''s four bolts were in Terry''s overalls, and his oily palm print is on the hoist that lifted it out. You have 6 checks left.']
  question: Did you lock the gate behind you?
  replies: |
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, I don't believe so.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I checked the bilge pump.
    wrong story I talked to Wilf.
    good stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: [Check that, 'Your officers check claim 22, "I checked the bilge pump in Saltings Yard on July 22nd from 10 pm to 11:30 pm because there was a spring tide", and something turns up. The mounting bolts: The engine''s four bolts were in Terry''s overalls, and his oily palm print is on the hoist that lifted it out. You have 6 checks left.']
  question: an hour and a half for a pump?
  replies: |
    weak stance It wasn't sensible, I grant you. It's still what happened.
    good stance It's a long time, I know. I've never been one to hurry.
    wrong nothing There's really no more to it.
    weak prose It had been sticking all week and I gave it a kick.
    wrong prose The engine cost four and a half thousand pounds.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong story I checked the bilge pump.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    weak stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: [Check that, 'Your officers check claim 22, "I checked the bilge pump in Saltings Yard on July 22nd from 10 pm to 11:30 pm because there was a spring tide", and something turns up. The mounting bolts: The engine''s four bolts were in Terry''s overalls, and his oily palm print is on the hoist that lifted it out. You have 6 checks left.']
  question: Could one man work the hoist?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose No boat may start without a working motor.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I dare say he could manage, if he had to. I've never set him a test.
    weak stance I should think so, if they were set on it. People manage a lot when they have to.
    wrong stance I know too much of anything will do you harm. That's hardly secret knowledge.
- after: ['Could one man work the hoist?', I really couldn't say. That's one for him.]
  question: Is that lifting chain a single-handed job?
  replies: |
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong stance When it's needed. It's not the main part of it.
    wrong nothing Not that I know of.
    wrong prose Gary is a good boy with two left hands.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    weak stance I should think so, if they were set on it. People manage a lot when they have to.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
- after: ['Could one man work the hoist?', I really couldn't say. That's one for him.]
  question: Where is it rigged?
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    wrong stance I've no idea.
    wrong nothing I wish I could tell you.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose Gary is a good boy with two left hands.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong story I checked the bilge pump in Saltings Yard.
    wrong story I fixed Kittiwake with Gary in Saltings Yard.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Could one man work the hoist?', I really couldn't say. That's one for him.]
  question: One for whom?
  replies: |
    wrong story Nobody. I was alone.
    wrong nothing Nobody in particular.
    wrong prose Gary is a good boy with two left hands.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong prose Sir Rollo Maddern is all blazer and no seamanship.
    wrong prose Gary knew nothing about it.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Nobody mysterious. You're building a whole person out of very little.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['Could one man work the hoist?', I really couldn't say. That's one for him.]
  question: when did you last touch it
  replies: |
    wrong prose It had been sticking all week and I gave it a kick.
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong nothing I wasn't looking at my watch.
    wrong prose Gary is a good boy with two left hands.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose Gary knew nothing about it.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I checked the bilge pump on Tuesday, from 10 pm until 11:30 pm.
    weak story I fixed Kittiwake with Gary on Tuesday, from 8 am until 5 pm.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Could one man work the hoist?', I really couldn't say. That's one for him.]
  question: Was the engine still there when you left?
  replies: |
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong nothing Not that I know of.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose It cost four and a half thousand pounds.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose It weighs about three hundredweight.
    wrong story I fixed Kittiwake with Gary.
    wrong story I checked the bilge pump.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    weak stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Was the engine still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: Who discovered it was gone?
  replies: |
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong nothing I really don't know.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose Gary knew nothing about it.
    wrong prose It cost four and a half thousand pounds.
    wrong prose There was nobody else out.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong story I checked the bilge pump.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Was the engine still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: When did you last have it running?
  replies: |
    wrong prose It had been sticking all week and I gave it a kick.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong nothing I couldn't give you the time, I'm afraid.
    weak prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong prose It weighs about three hundredweight.
    wrong story I checked the bilge pump on Tuesday, from 10 pm until 11:30 pm.
    weak story I fixed Kittiwake with Gary on Tuesday, from 8 am until 5 pm.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: ['Was the engine still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: You'd notice a hole that size.
  replies: |
    wrong stance No, I didn't see that.
    wrong nothing No, not really.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It cost four and a half thousand pounds.
    wrong story I checked the bilge pump.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I haven't been trying to get away with anything.
- after: ['Was the engine still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: what time did you go
  replies: |
    weak story On Tuesday, from 10 pm until 11:30 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose It had been sticking all week and I gave it a kick.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He rang the police from the office.
    weak story I checked the bilge pump on Tuesday, from 10 pm until 11:30 pm.
    wrong story I argued with Sir Rollo on Tuesday, at 5 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['Was the engine still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: What happened on Wednesday morning?
  replies: |
    good story I was asleep in my caravan until 7:30 am, and then I talked to Wilf in Saltings Yard. He had found the hatch open and oil all over the deck. He rang the police from the office.
    wrong nothing There's really no more to it.
    wrong prose He rang the police from the office.
    weak prose He had found the hatch open and oil all over the deck.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose It had been sticking all week and I gave it a kick.
    weak story I talked to Wilf.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance If there's another, I can't tell you where it's gone.
- after: ['What happened on Wednesday morning?', 'I was asleep in my caravan until 7:30 am, and then I talked to Wilf in Saltings Yard. He had found the hatch open and oil all over the deck. He rang the police from the office.']
  question: Any sign of mess on board?
  replies: |
    wrong stance No, it all seemed perfectly ordinary.
    wrong nothing No, not to speak of.
    good prose He had found the hatch open and oil all over the deck.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He rang the police from the office.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I talked to Wilf.
    wrong story I had something to eat.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
- after: ['What happened on Wednesday morning?', 'I was asleep in my caravan until 7:30 am, and then I talked to Wilf in Saltings Yard. He had found the hatch open and oil all over the deck. He rang the police from the office.']
  question: How old is he now?
  replies: |
    good prose He's seventy.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He runs the yard. His father started it after the war. He's straight as a die and deaf as a post.
    wrong prose He's seventeen.
    wrong prose He rang the police from the office.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I talked to Wilf.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance If there's another, I can't tell you where it's gone.
    wrong stance Get some sleep, and then try to pick up where I left off.
- after: ['What happened on Wednesday morning?', 'I was asleep in my caravan until 7:30 am, and then I talked to Wilf in Saltings Yard. He had found the hatch open and oil all over the deck. He rang the police from the office.']
  question: Did he suspect you?
  replies: |
    good stance I should hope not. I can't help what goes on in his head.
    good nothing Not that I know of.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's straight as a die and deaf as a post.
    wrong story I talked to Wilf.
    wrong stance I wouldn't accuse him on a guess. That's for you to find out.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['What happened on Wednesday morning?', 'I was asleep in my caravan until 7:30 am, and then I talked to Wilf in Saltings Yard. He had found the hatch open and oil all over the deck. He rang the police from the office.']
  question: what did you say to him
  replies: |
    good made_up Nothing much, just this and that.
    weak nothing Nothing in particular.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He's straight as a die and deaf as a post.
    wrong prose He runs the yard. His father started it after the war.
    wrong story I talked to Wilf.
    weak stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance Only what it was. It didn't need a speech.
- after: [Show the mounting bolts, 'I could spin you another tale, but I haven''t the heart. I had the engine out. I put it in and he never paid me, so I reckoned it was half mine. Now you have it all. I won''t hide anything else from you.']
  question: How did you keep the Alsatian quiet?
  confessed: true
  replies: |
    wrong stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose I did it all on my own.
    wrong prose I swung it straight down into the pickup.
    good prose I gave the dog a pork pie.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong story I stole the engine with the chain hoist.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I was never sure of anyone's silence. I just hoped, from one hour to the next.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
- after: [Show the mounting bolts, 'I could spin you another tale, but I haven''t the heart. I had the engine out. I put it in and he never paid me, so I reckoned it was half mine. Now you have it all. I won''t hide anything else from you.']
  question: How did you cart it away?
  confessed: true
  replies: |
    wrong story I stole the engine with the chain hoist.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose I swung it straight down into the pickup.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I gave the dog a pork pie.
    wrong prose I had the engine out.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance Much the way I'd come. I kept expecting a shout behind me.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
- after: [Show the mounting bolts, 'I could spin you another tale, but I haven''t the heart. I had the engine out. I put it in and he never paid me, so I reckoned it was half mine. Now you have it all. I won''t hide anything else from you.']
  question: Half yours?
  confessed: true
  replies: |
    good prose Yes, I put it in and he never paid me, so I reckoned it was half mine.
    wrong nothing Those are your words, not mine.
    wrong prose Yes, it cost four and a half thousand pounds.
    wrong prose I did it all on my own.
    wrong prose I swung it straight down into the pickup.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: [Show the mounting bolts, 'I could spin you another tale, but I haven''t the heart. I had the engine out. I put it in and he never paid me, so I reckoned it was half mine. Now you have it all. I won''t hide anything else from you.']
  question: why not take him to court
  confessed: true
  replies: |
    good stance I've asked myself that. I suppose I was too proud.
    wrong nothing I wish I had more to tell you.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I talked to Wilf.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
    wrong stance I don't mind a walk. It gives me time to think.
    wrong stance You get used to how things are. It always looks simpler from outside.
- after: [Show the mounting bolts, 'I could spin you another tale, but I haven''t the heart. I had the engine out. I put it in and he never paid me, so I reckoned it was half mine. Now you have it all. I won''t hide anything else from you.']
  question: How did you lift it out?
  confessed: true
  replies: |
    good story With the chain hoist.
    weak prose I swung it straight down into the pickup.
    wrong prose I swung it straight down into the pickup. I gave the dog a pork pie.
    good story I stole it with the chain hoist.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I did it all on my own.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I gave the dog a pork pie.
    weak story I stole the engine with the chain hoist.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
- after: ['How did you lift it out?', With the chain hoist.]
  question: What did you lower it onto?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I swung it straight down into the pickup.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I gave the dog a pork pie.
    wrong prose It runs on a gantry over the cradles. One man can work it.
    wrong story I stole the engine with the chain hoist.
    wrong stance I caused it. There's no use looking for anything else.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance What was to hand, nothing got in specially. I never thought it could be traced.
- after: ['How did you lift it out?', With the chain hoist.]
  question: Did you have a second pair of hands?
  confessed: true
  replies: |
    good nothing No, I didn't.
    wrong prose I swung it straight down into the pickup.
    good prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I gave the dog a pork pie.
    wrong prose Gary is a good boy with two left hands.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance There was a moment when I might have chosen differently. I let it go by.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
- after: ['How did you lift it out?', With the chain hoist.]
  question: Wasn't that noisy?
  confessed: true
  replies: |
    wrong stance No, I didn't hear anything like that.
    wrong nothing I couldn't say for certain.
    wrong prose I gave the dog a pork pie.
    wrong prose I swung it straight down into the pickup.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I did it all on my own.
    wrong prose I had the engine out.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance It looks bad because it was bad. I shan't argue.
    wrong stance It sits very badly with me. Nobody else should pay for what I did.
- after: ['How did you lift it out?', With the chain hoist.]
  question: how long did it take
  confessed: true
  replies: |
    good story An hour and a half, from 10 pm until 11:30 pm.
    weak stance Less time than you'd think. I've spent far longer going over it since.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I did it all on my own.
    wrong prose I swung it straight down into the pickup.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    weak prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance Longer than it should have. Any time at all was too long.
- after: ['How did you lift it out?', With the chain hoist.]
  question: What about the dog?
  confessed: true
  replies: |
    weak prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    good prose I gave the dog a pork pie.
    wrong nothing There's really no more to it.
    wrong prose I swung it straight down into the pickup.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
- after: ['What about the dog?', Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.]
  question: Did you bribe him with food?
  confessed: true
  replies: |
    wrong story No, I certainly did not.
    wrong nothing No, I don't believe so.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    good prose I gave the dog a pork pie.
    wrong prose He rang the police from the office.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I stole the engine.
    wrong story I talked to Wilf.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['What about the dog?', Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.]
  question: How did you make it look like a break-in?
  confessed: true
  replies: |
    good prose I cut the padlock afterwards so that it would look like outsiders.
    wrong stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I swung it straight down into the pickup.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine with the chain hoist.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance I didn't measure it. Enough, as it turned out.
- after: ['What about the dog?', Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.]
  question: And you're no stranger.
  confessed: true
  replies: |
    wrong nothing I wouldn't put it quite like that.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I had the engine out.
    weak prose I gave the dog a pork pie.
    wrong prose I did it all on my own.
    wrong story I stole the engine.
    wrong story I argued with Sir Rollo.
    wrong stance You needn't work it out any more. I've told you who it was.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
    wrong stance I used to think so too. It's kind of you to say it.
- after: ['What about the dog?', Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.]
  question: did you hurt him
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He's straight as a die and deaf as a post.
    wrong prose He rang the police from the office.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's seventy.
    wrong story I stole the engine.
    wrong story I talked to Wilf.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['What about the dog?', Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.]
  question: Why was the padlock cut?
  confessed: true
  replies: |
    good prose I cut the padlock afterwards so that it would look like outsiders.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I swung it straight down into the pickup.
    wrong prose I had the engine out.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine to pay my maintenance arrears.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Habit, mostly. I'm easier with a door shut than open.
    wrong stance For a bit of privacy, I should think. Nobody likes being looked in on.
- after: ['Why was the padlock cut?', I cut the padlock afterwards so that it would look like outsiders.]
  question: How did you really get through the gate?
  confessed: true
  replies: |
    wrong story There's no mystery about it. I wanted to pay my maintenance arrears.
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I swung it straight down into the pickup.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    weak prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    wrong story I stole the engine with the chain hoist.
    wrong story I sold the engine to Dutch Henk.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    wrong stance One foot in front of the other. I felt it must be written all over me.
- after: ['Why was the padlock cut?', I cut the padlock afterwards so that it would look like outsiders.]
  question: Where did you drive to next?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I swung it straight down into the pickup.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I gave the dog a pork pie.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I stole the engine from Saltings Yard.
    good story I sold the engine to Dutch Henk on the fish quay.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    weak stance No further than I had to. I wanted it out of my hands.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['Why was the padlock cut?', I cut the padlock afterwards so that it would look like outsiders.]
  question: What did you cut it with?
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I did it all on my own.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine with the chain hoist.
    wrong story I sold the engine to Dutch Henk.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['Why was the padlock cut?', I cut the padlock afterwards so that it would look like outsiders.]
  question: So you'd thought it all through.
  confessed: true
  replies: |
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing I wouldn't put it quite like that.
    wrong prose I did it all on my own.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    good stance If I'd thought it through as well as you suppose, I'd never have done it.
    weak stance I hoped, more than thought. There was nothing clever in it.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['Why was the padlock cut?', I cut the padlock afterwards so that it would look like outsiders.]
  question: Did anyone help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Not that I know of.
    good prose I did it all on my own.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Was the youngster in on it?
  confessed: true
  replies: |
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing I couldn't say for certain.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I gave the dog a pork pie.
    wrong prose I had the engine out.
    good prose I did it all on my own.
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    weak stance Don't go looking at them for what I did.
    good stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Who took it off your hands?
  confessed: true
  replies: |
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine with the chain hoist.
    wrong nothing I couldn't tell you who.
    wrong prose I gave the dog a pork pie.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I stole the engine.
    good story I sold the engine to Dutch Henk.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Nobody to add, or nobody you'll name?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    good prose I did it all on my own.
    wrong prose I gave the dog a pork pie.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: with your bad back?
  confessed: true
  replies: |
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong nothing No, not really.
    weak prose I did it all on my own.
    wrong prose I had the engine out.
    wrong prose I gave the dog a pork pie.
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch Henk.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I feel things, and I don't always forget them. I'd call that human.
    wrong stance Yes. I'd give a good deal to have that day over again.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Where is the engine now?
  confessed: true
  replies: |
    good inference I sold it to Dutch Henk on the fish quay. You'd have to ask him where it is now.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I swung it straight down into the pickup.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine from Saltings Yard.
    good story I sold the engine to Dutch Henk on the fish quay.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['Where is the engine now?', I sold it to Dutch Henk on the fish quay. You'd have to ask him where it is now.]
  question: Has his boat left port?
  confessed: true
  replies: |
    wrong story Yes, I went to Saltings Yard.
    wrong nothing Not that I know of.
    good prose He sailed on the morning tide with it under his nets.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose No boat may start without a working motor.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I fixed Kittiwake with Gary.
    wrong story I sold the engine to Dutch.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Where is the engine now?', I sold it to Dutch Henk on the fish quay. You'd have to ask him where it is now.]
  question: What did you get for it?
  confessed: true
  replies: |
    good inference 1,800 pounds.
    wrong story I stole the engine with the chain hoist.
    weak stance Not enough to be worth all this. Nothing would have been.
    wrong nothing I don't remember the figure.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong prose I gave the dog a pork pie.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['Where is the engine now?', I sold it to Dutch Henk on the fish quay. You'd have to ask him where it is now.]
  question: Did he know it was stolen?
  confessed: true
  replies: |
    wrong stance I knew enough not to ask. That's as good as knowing.
    good stance Leave him out of it. What I did is on me.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I did it all on my own.
    wrong prose I had the engine out.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Where is the engine now?', I sold it to Dutch Henk on the fish quay. You'd have to ask him where it is now.]
  question: Who did you sell it to?
  confessed: true
  replies: |
    good story I sold it to Dutch.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing Nobody that I noticed.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong prose I had the engine out.
    good story I sold the engine to Dutch.
    wrong story I stole the engine.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: ['Who did you sell it to?', I sold it to Dutch.]
  question: How far back do you know him?
  confessed: true
  replies: |
    good prose He skippers a trawler out of Ostend. I met him in my Navy days.
    weak stance I've known him a while. We aren't especially close.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose The Jolly Sailor is half a mile from the yard.
    wrong story I sold the engine to Dutch.
    weak stance A fair while now. Long enough to know his ways.
    wrong stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    wrong stance I never looked further than the next day. Each one that passed felt like a reprieve.
- after: ['Who did you sell it to?', I sold it to Dutch.]
  question: Where was the handover?
  confessed: true
  replies: |
    good story That was on the fish quay.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong stance Nowhere you'd look twice at. Anything like that takes a moment and looks like nothing.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose I swung it straight down into the pickup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    good story I sold the engine to Dutch on the fish quay.
    wrong story I stole the engine from Saltings Yard.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['Who did you sell it to?', I sold it to Dutch.]
  question: When did you arrange that?
  confessed: true
  replies: |
    wrong nothing I wasn't looking at my watch.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong story I sold the engine to Dutch on Tuesday, at 11:30 pm.
    good stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['Who did you sell it to?', I sold it to Dutch.]
  question: whats his surname
  confessed: true
  replies: |
    wrong story Dutch.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong story I sold the engine to Dutch.
    weak stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Who did you sell it to?', I sold it to Dutch.]
  question: Who is Dutch Henk?
  confessed: true
  replies: |
    good prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose He sailed on the morning tide with it under his nets. The cash is in a biscuit tin under my bunk.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I got the swallow on my hand in Singapore.
    wrong prose Sir Rollo Maddern owns Kittiwake. He made his pile in double glazing.
    wrong story I sold the engine to Dutch.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['Who is Dutch Henk?', He skippers a trawler out of Ostend. I met him in my Navy days.]
  question: How did he smuggle it out?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He sailed on the morning tide with it under his nets.
    wrong prose I swung it straight down into the pickup.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I gave the dog a pork pie.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine with the chain hoist.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I can only suppose he put two and two together. Things do come out.
- after: ['Who is Dutch Henk?', He skippers a trawler out of Ostend. I met him in my Navy days.]
  question: How long were you in the service?
  confessed: true
  replies: |
    wrong story An hour.
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong stance It felt like an age. I dare say it was a good deal less.
    weak nothing I couldn't say exactly how long.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong story I sold the engine to Dutch.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: ['Who is Dutch Henk?', He skippers a trawler out of Ostend. I met him in my Navy days.]
  question: What's the trawler called?
  confessed: true
  replies: |
    weak stance I'd rather not bring names into it.
    good nothing That has gone clean out of my head, I'm afraid.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose Dr Fenwick is a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I sold the engine to Dutch.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
- after: ['Who is Dutch Henk?', He skippers a trawler out of Ostend. I met him in my Navy days.]
  question: have you sold him stuff before
  confessed: true
  replies: |
    good story No, never. Only that once.
    weak nothing No, I don't believe so.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose Sir Rollo Maddern is all blazer and no seamanship.
    wrong story I sold the engine to Dutch.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['Who is Dutch Henk?', He skippers a trawler out of Ostend. I met him in my Navy days.]
  question: How much did he pay?
  confessed: true
  replies: |
    good inference 1,800 pounds.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I sold the engine to Dutch.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much did he pay?', '1,800 pounds.']
  question: Where have you stashed the proceeds?
  confessed: true
  replies: |
    good prose The cash is in a biscuit tin under my bunk.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong story But I didn't.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong story I sold the engine to Dutch on the fish quay.
    wrong story I stole the engine from Saltings Yard.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['How much did he pay?', '1,800 pounds.']
  question: What was it meant to pay for?
  confessed: true
  replies: |
    weak prose It was because the court was going to send me to prison.
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing I wish I could tell you.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose It cost four and a half thousand pounds.
    good prose I wanted to pay my maintenance arrears.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine with the chain hoist.
    wrong stance You needn't go looking for their reasons. It's mine you want.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['How much did he pay?', '1,800 pounds.']
  question: That's a thousand more than you were owed.
  confessed: true
  replies: |
    wrong prose No, I'm two thousand behind with the maintenance and the court wants it by August.
    wrong nothing Those are your words, not mine.
    wrong prose No, it cost four and a half thousand pounds.
    weak prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose No, Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    good stance I'm not arguing with it. I've told you I did it.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
    wrong stance I've been frightened so long I hardly know what of. Mostly of this.
- after: ['How much did he pay?', '1,800 pounds.']
  question: pounds or francs
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose It cost four and a half thousand pounds.
    wrong prose It weighs about three hundredweight.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    wrong stance More than I like to say aloud. I took care never to add it up.
    wrong stance Middling, to my eye. Not someone you'd pick out of a crowd for size.
    wrong stance Whichever came to hand. I never give it a thought.
- after: ['How much did he pay?', '1,800 pounds.']
  question: Where's the cash?
  confessed: true
  replies: |
    good prose The cash is in a biscuit tin under my bunk.
    weak stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong story I sold the engine to Dutch on the fish quay.
    wrong story I stole the engine from Saltings Yard.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance In among the other papers, if it's been kept. Your people are welcome to look.
- after: ['Where''s the cash?', The cash is in a biscuit tin under my bunk.]
  question: Where's this caravan parked?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong story I had something to eat in my caravan.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Where''s the cash?', The cash is in a biscuit tin under my bunk.]
  question: Were you facing jail if you didn't pay up?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    good prose It was because the court was going to send me to prison.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Where''s the cash?', The cash is in a biscuit tin under my bunk.]
  question: Is it all still there?
  confessed: true
  replies: |
    wrong stance No, you've had the worst of me.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    weak prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
- after: ['Where''s the cash?', The cash is in a biscuit tin under my bunk.]
  question: who else knows about the tin
  confessed: true
  replies: |
    wrong prose Gary knew nothing about it.
    good stance Nobody that I haven't told you about. It's not a thing you talk about.
    wrong nothing I couldn't tell you who.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose The engine is a three-cylinder Volvo diesel, painted green.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    weak stance Nobody that I haven't told you about. It was my own doing.
    wrong stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Where''s the cash?', The cash is in a biscuit tin under my bunk.]
  question: Why did you need the money?
  confessed: true
  replies: |
    wrong prose He said that I'd get my money when he got his cup.
    weak stance I'd let things get on top of me, and money looked like the cure.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    good prose It was because the court was going to send me to prison.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong story I sold the engine to Dutch.
    good story I stole the engine to pay my maintenance arrears.
    wrong stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Why did you need the money?', He said that I'd get my money when he got his cup.]
  question: Was it to do with your divorce?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    weak prose Yes, Maureen is my ex-wife. We divorced in 1983.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I swung it straight down into the pickup.
    wrong prose I gave the dog a pork pie.
    weak prose It was because the court was going to send me to prison.
    wrong story I stole the engine.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I had a choice. It didn't feel like one, but I had.
- after: ['Why did you need the money?', He said that I'd get my money when he got his cup.]
  question: What were the magistrates threatening?
  confessed: true
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing I really don't know.
    wrong prose He rang the police from the office.
    good prose It was because the court was going to send me to prison.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He said that I'd get my money when he got his cup.
    wrong story I argued with Sir Rollo.
    wrong story I stole the engine with the chain hoist.
    wrong stance I got the tone more than the words, and I'd only be making those up.
    wrong stance Small things, mostly, that they thought should be done differently. They added up.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
- after: ['Why did you need the money?', He said that I'd get my money when he got his cup.]
  question: And if he'd paid you on Tuesday?
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing There's really no more to it.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    good stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Why did you need the money?', He said that I'd get my money when he got his cup.]
  question: you didnt fancy waiting for the cup
  confessed: true
  replies: |
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong nothing There's really no more to it.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose The winner gets a silver cup and a case of champagne.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong story I argued with Sir Rollo.
    wrong story I stole the engine.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
    wrong stance I didn't want to be told anything I'd have to act on.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Why did you need the money?', He said that I'd get my money when he got his cup.]
  question: How much do you really owe?
  confessed: true
  replies: |
    good prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I argued with Sir Rollo.
    wrong story I stole the engine.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['How much do you really owe?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: Who's that payable to?
  confessed: true
  replies: |
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose I take home a hundred and ten pounds a week.
    wrong story I argued with Sir Rollo.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance The fault's mine. I've tried laying it elsewhere, and it won't stay put.
- after: ['How much do you really owe?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: How old is the child?
  confessed: true
  replies: |
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance Much as ever. It could be better, and it could be worse.
    good prose Tracey is twelve.
    wrong prose Gary is seventeen.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose Wilf Harker is seventy.
    wrong prose The old pier is two miles down the coast from the yard.
    wrong story I argued with Sir Rollo.
    wrong story I talked to Wilf.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
- after: ['How much do you really owe?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: Eighteen hundred wouldn't even cover it.
  confessed: true
  replies: |
    wrong stance I've told you the worst. Why would I dress up the rest?
    wrong nothing I wish I had more to tell you.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose It was because the court was going to send me to prison.
    wrong story I argued with Sir Rollo.
    wrong story I stole the engine.
    wrong stance I knew enough. I wish I'd put it to better use.
    wrong stance I thought of myself first. That's what I find hardest to forgive.
    wrong stance If you don't ask, you don't have to know. I was good at not asking.
- after: ['How much do you really owe?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: how did you get so far behind
  confessed: true
  replies: |
    wrong prose I swung it straight down into the pickup.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong story With the chain hoist.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I stole the engine with the chain hoist.
    wrong story I fixed Kittiwake with Gary.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance No great way. I wasn't measuring it.
    wrong stance As close as I needed to. There's no use my shaving it now.
- after: ['How much do you really owe?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: Who is Maureen?
  confessed: true
  replies: |
    good prose She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.
    good prose She's my ex-wife. We divorced in 1983.
    wrong nothing I don't know much about it.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Gary is seventeen.
    wrong story I argued with Sir Rollo.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Maureen?', She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.]
  question: Did you have any kids together?
  confessed: true
  replies: |
    weak stance I'd rather leave my family out of this.
    wrong nothing No, I didn't.
    wrong prose She's my ex-wife. We divorced in 1983.
    good prose Tracey is my daughter. I see her every other Sunday.
    wrong prose She lives in Gosport with a driving instructor.
    weak prose Tracey is twelve.
    wrong prose I had three pints of mild.
    wrong story I argued with Sir Rollo.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['Who is Maureen?', She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.]
  question: How much does she say you're short?
  confessed: true
  replies: |
    wrong inference 1,800 pounds.
    weak nothing I don't remember the figure.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose Tracey is twelve.
    wrong prose I'm forty-four.
    wrong prose I slipped a disc last winter and I can't lift much.
    wrong story I argued with Sir Rollo.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance Much the age she looked, I'd say. I never asked her outright.
- after: ['Who is Maureen?', She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.]
  question: Why did you split up?
  confessed: true
  replies: |
    good stance It wasn't any one thing. It wore away a little at a time, until there wasn't enough left.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose I swung it straight down into the pickup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I argued with Sir Rollo because he hadn't paid me.
    wrong stance When my heart's not in a thing, I'd sooner call it off than do it badly.
    wrong stance Fear. All I wanted was to be somewhere else.
- after: ['Who is Maureen?', She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.]
  question: do you resent paying her
  confessed: true
  replies: |
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong prose It was because the court was going to send me to prison.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose I wanted to pay my maintenance arrears.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I argued with Sir Rollo.
    weak stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance She may have felt that way. I wouldn't like to put words in her mouth.
    wrong stance As far as I'm able, yes. It won't be quick.
- after: ['Who is Maureen?', She's my ex-wife. We divorced in 1983. She lives in Gosport with a driving instructor.]
  question: Do you have children?
  confessed: true
  replies: |
    weak stance I'd rather leave my family out of this.
    wrong nothing No, I don't.
    wrong prose She's my ex-wife. We divorced in 1983.
    good prose Tracey is my daughter. I see her every other Sunday.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose I'm forty-four.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I argued with Sir Rollo.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['Do you have children?', I'd rather leave my family out of this.]
  question: How often do you get to see your girl?
  confessed: true
  replies: |
    weak stance Now and then. I don't keep to a routine.
    wrong nothing I didn't count. Not many.
    good prose Tracey is my daughter. I see her every other Sunday.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong prose Tracey is twelve.
    wrong prose I'm forty-four.
    wrong story I argued with Sir Rollo.
    wrong stance It's varied. As often as things have thrown us together.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    wrong stance As often as I've had reason to. I've never kept count.
- after: ['Do you have children?', I'd rather leave my family out of this.]
  question: Where's her mother living these days?
  confessed: true
  replies: |
    wrong nothing I wish I could tell you.
    good prose She lives in Gosport with a driving instructor.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong story I argued with Sir Rollo in Saltings Yard.
    wrong stance The same place as ever, the last I knew. I never heard of them changing.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Do you have children?', I'd rather leave my family out of this.]
  question: You brought up the maintenance yourself.
  confessed: true
  replies: |
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong nothing I wouldn't put it quite like that.
    wrong prose I wanted to pay my maintenance arrears.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I did it all on my own.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong story I argued with Sir Rollo.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
    wrong stance I kept quiet, yes. Every hour I left it made it harder to speak.
- after: ['Do you have children?', I'd rather leave my family out of this.]
  question: ashamed of what they'll think?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose Wilf Harker is straight as a die and deaf as a post.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I'm forty-four.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong story I argued with Sir Rollo.
    wrong stance Not about how it would end for them. That's the part I can't bear now.
    weak stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    wrong stance There's no need for theories now. You've got me.
- after: ['Do you have children?', I'd rather leave my family out of this.]
  question: What did the letter from the court say?
  confessed: true
  replies: |
    wrong prose I had a tin of stew and opened a letter from the court.
    weak stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong nothing I wish I had more to tell you.
    weak prose It was because the court was going to send me to prison.
    good prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He rang the police from the office.
    wrong story I argued with Sir Rollo.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did the letter from the court say?', I had a tin of stew and opened a letter from the court.]
  question: Were they going to lock you up?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    good prose It was because the court was going to send me to prison.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose There's no watchman since the cuts, only a chain and a padlock.
    wrong prose I swung it straight down into the pickup.
    wrong story I had something to eat.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'm the last person who should be calling for anyone's punishment.
- after: ['What did the letter from the court say?', I had a tin of stew and opened a letter from the court.]
  question: What's the deadline for the arrears?
  confessed: true
  replies: |
    good prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong nothing I couldn't give you an exact figure.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I wanted to pay my maintenance arrears.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I had something to eat.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['What did the letter from the court say?', I had a tin of stew and opened a letter from the court.]
  question: Was it that letter that decided you?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I had a tin of stew and opened a letter from the court.
    good prose It was because the court was going to send me to prison.
    wrong prose I got the swallow on my hand in Singapore.
    wrong prose I was fined once for poaching salmon.
    wrong prose He rang the police from the office.
    wrong story I had something to eat.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['What did the letter from the court say?', I had a tin of stew and opened a letter from the court.]
  question: have you still got it
  confessed: true
  replies: |
    wrong story Yes, I stole it.
    wrong prose I did it all on my own.
    weak nothing No, I don't believe so.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I had the engine out.
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch.
    good stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I expect I do. I shan't argue with what I'm given.
- after: ['What did the letter from the court say?', I had a tin of stew and opened a letter from the court.]
  question: Tell me about the pickup.
  confessed: true
  replies: |
    good prose It's a blue Bedford with a bad exhaust.
    wrong prose I swung it straight down into the pickup.
    wrong nothing I don't know much about it.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose It was because the court was going to send me to prison.
    wrong story I had something to eat.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: [Tell me about the pickup., It's a blue Bedford with a bad exhaust.]
  question: Is that what you loaded it into?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose I swung it straight down into the pickup.
    wrong prose It's a blue Bedford with a bad exhaust.
    wrong prose I had the engine out.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong story I had something to eat.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: [Tell me about the pickup., It's a blue Bedford with a bad exhaust.]
  question: Where did you take the load?
  confessed: true
  replies: |
    wrong prose I swung it straight down into the pickup.
    wrong story I stole the engine with the chain hoist from Saltings Yard.
    weak stance No further than I had to. I wanted it out of my hands.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It's a blue Bedford with a bad exhaust.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose The engine weighs about three hundredweight.
    wrong story I had something to eat in my caravan.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: [Tell me about the pickup., It's a blue Bedford with a bad exhaust.]
  question: Didn't you worry someone would hear it?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose I swung it straight down into the pickup.
    wrong prose It's a blue Bedford with a bad exhaust.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose Gary knew nothing about it.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I had something to eat.
    good stance It never entered my head until afterwards. Then I thought of nothing else.
    wrong stance I'd hate whoever did it. I know that perfectly well.
    wrong stance I could, and I did. There's no need to prove that now.
- after: [Tell me about the pickup., It's a blue Bedford with a bad exhaust.]
  question: will we find oil in the back
  confessed: true
  replies: |
    good stance After what I've told you, I expect so.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose It's a blue Bedford with a bad exhaust.
    wrong prose I swung it straight down into the pickup.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose The engine cost four and a half thousand pounds.
    wrong story I had something to eat.
- after: [Tell me about the pickup., It's a blue Bedford with a bad exhaust.]
  question: Did Gary know?
  confessed: true
  replies: |
    good prose He knew nothing about it.
    wrong stance I never sat him down and told him. I couldn't have faced it.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He's seventeen.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Did Gary know?', He knew nothing about it.]
  question: What does the boy do around the place?
  confessed: true
  replies: |
    good prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He's a good boy with two left hands.
    wrong prose He's seventeen.
    wrong prose He knew nothing about it.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Did Gary know?', He knew nothing about it.]
  question: Is he handy with tools?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He's a good boy with two left hands.
    wrong prose He knew nothing about it.
    wrong prose He's seventeen.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I fixed Kittiwake with Gary.
    wrong story I had something to eat.
    wrong stance I can manage what I need to. I wouldn't set up as a wizard.
    wrong stance I dare say he could manage, if he had to. I've never set him a test.
    wrong stance I never thought of myself that way. I'm less sure what I am now.
- after: ['Did Gary know?', He knew nothing about it.]
  question: Did you think he might get the blame?
  confessed: true
  replies: |
    wrong story No, he didn't.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong nothing Not that I know of.
    wrong prose He knew nothing about it.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose He's a good boy with two left hands.
    wrong prose No boat may start without a working motor.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['Did Gary know?', He knew nothing about it.]
  question: he looks up to you doesnt he
  confessed: true
  replies: |
    weak prose He's a good boy with two left hands.
    wrong nothing Those are your words, not mine.
    wrong prose He knew nothing about it.
    wrong prose He's seventeen.
    wrong prose He's our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance In some things. I try to give people their due.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did Gary know?', He knew nothing about it.]
  question: Who is Tracey?
  confessed: true
  replies: |
    good prose She's my daughter. I see her every other Sunday. She's twelve.
    good prose She's my daughter. I see her every other Sunday.
    wrong nothing There's not much I can tell you about it.
    wrong prose She's twelve.
    wrong prose He knew nothing about it.
    wrong prose He's seventeen.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I had something to eat.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Tracey?', She's my daughter. I see her every other Sunday. She's twelve.]
  question: Who does she live with?
  confessed: true
  replies: |
    wrong prose She lives in Gosport with a driving instructor.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose She's my daughter. I see her every other Sunday.
    wrong prose She's twelve.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong story I had something to eat.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on her company.
    wrong stance I'm not going to guess at her love life. That sort of talk does harm, true or not.
- after: ['Who is Tracey?', She's my daughter. I see her every other Sunday. She's twelve.]
  question: When did the marriage end?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose She's my daughter. I see her every other Sunday.
    good prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose She's twelve.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Maureen lives in Gosport with a driving instructor.
    wrong story I had something to eat on Tuesday, from 5:30 pm until 7:30 pm.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    wrong stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['Who is Tracey?', She's my daughter. I see her every other Sunday. She's twelve.]
  question: Were you due to see her this Sunday?
  confessed: true
  replies: |
    wrong story That's further back than I can remember. I can tell you from Tuesday on.
    weak story No, I'm afraid not.
    wrong nothing No, not to speak of.
    weak prose She's my daughter. I see her every other Sunday.
    wrong prose She's twelve.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose She lives in Gosport with a driving instructor.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance I don't think I've the right to ask for that.
- after: ['Who is Tracey?', She's my daughter. I see her every other Sunday. She's twelve.]
  question: what will you tell her
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose She's my daughter. I see her every other Sunday.
    wrong prose She's twelve.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I had something to eat.
    good stance The truth, if they'll stay to hear it. They'll have had it from somebody else by then.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    good stance That I did it. I haven't the strength to go through denying it again.
- after: ['Who is Tracey?', She's my daughter. I see her every other Sunday. She's twelve.]
  question: Can the yacht race without an engine?
  confessed: true
  replies: |
    good prose No boat may start without a working motor.
    wrong stance No better than the next person.
    wrong nothing I couldn't swear to it either way.
    wrong prose Yes, Kittiwake races with a crew of eight.
    wrong prose I had the engine out.
    wrong prose I did it all on my own.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance At a pinch, perhaps, like most people. It wouldn't be graceful.
    wrong stance I can, when there's a need. I don't do it for pleasure.
- after: ['Can the yacht race without an engine?', No boat may start without a working motor.]
  question: What trophy is he missing out on?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    good prose The winner gets a silver cup and a case of champagne.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose He knew nothing about it.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Only what you know about. If anything else has gone, that wasn't me.
    wrong stance More than I was comfortable with, I always feared. A bad conscience thinks everybody knows.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['Can the yacht race without an engine?', No boat may start without a working motor.]
  question: Who stands to gain if she's out?
  confessed: true
  replies: |
    weak stance Nobody, as it's turned out. Me least of all.
    wrong stance We both know that it was me.
    weak nothing I couldn't tell you who.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose The winner gets a silver cup and a case of champagne.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose No boat may start without a working motor.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Can the yacht race without an engine?', No boat may start without a working motor.]
  question: So you timed it to spoil his race.
  confessed: true
  replies: |
    weak nothing I wouldn't put it quite like that.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose No boat may start without a working motor.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose Dr Fenwick is a dentist who races a boat called Scimitar. He's come second three years running.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['Can the yacht race without an engine?', No boat may start without a working motor.]
  question: can he get another by saturday
  confessed: true
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose He's a good boy with two left hands.
    wrong prose No boat may start without a working motor.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Don't go looking at him for what I did.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Can the yacht race without an engine?', No boat may start without a working motor.]
  question: Where did Sir Rollo get his money?
  confessed: true
  replies: |
    wrong stance Out of his own pocket, I always assumed. It's not a thing you ask people to their face.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He called me a grease monkey in front of the whole club.
    good prose He owns Kittiwake. He made his pile in double glazing.
    wrong story I argued with Sir Rollo in Saltings Yard.
    wrong story I fixed Kittiwake with Gary in Saltings Yard.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
- after: ['Where did Sir Rollo get his money?', 'Out of his own pocket, I always assumed. It''s not a thing you ask people to their face.']
  question: What line of business is he in?
  confessed: true
  replies: |
    good prose He owns Kittiwake. He made his pile in double glazing.
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He owns Kittiwake. He made his pile in double glazing. He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong story I argued with Sir Rollo.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
    wrong stance Up and down. It could be better, but I've never met anybody who said otherwise.
    wrong stance I fell into it, more than chose it. The chance came up, and I found I could do it.
- after: ['Where did Sir Rollo get his money?', 'Out of his own pocket, I always assumed. It''s not a thing you ask people to their face.']
  question: What car does he swan about in?
  confessed: true
  replies: |
    good prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I fixed Kittiwake with Gary.
    wrong story I argued with Sir Rollo.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance An everyday sort, neither new nor smart. I'm no good at telling one make from another.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['Where did Sir Rollo get his money?', 'Out of his own pocket, I always assumed. It''s not a thing you ask people to their face.']
  question: Is he as rich as he acts?
  confessed: true
  replies: |
    good stance I never totted up what he had. You can't always tell from the outside.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He said that I'd get my money when he got his cup.
    weak prose He still owes me eight hundred pounds for my overtime.
    weak prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong story I argued with Sir Rollo.
    wrong stance Don't go looking at him for what I did.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
- after: ['Where did Sir Rollo get his money?', 'Out of his own pocket, I always assumed. It''s not a thing you ask people to their face.']
  question: does he owe anyone else
  confessed: true
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    good stance He never went through his finances with me. People are close about money.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['Where did Sir Rollo get his money?', 'Out of his own pocket, I always assumed. It''s not a thing you ask people to their face.']
  question: Did he ever insult you?
  confessed: true
  replies: |
    weak stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    wrong nothing I couldn't swear to it either way.
    good prose He called me a grease monkey in front of the whole club.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    weak stance We had words now and then, as people do. I didn't keep a tally.
- after: ['Did he ever insult you?', I've a thicker skin than you'd think. I don't keep a list of what people say to me.]
  question: What was it he called you at the club?
  confessed: true
  replies: |
    good prose He called me a grease monkey in front of the whole club.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    weak stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance As little as I could, and let him think it was all above board.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['Did he ever insult you?', I've a thicker skin than you'd think. I don't keep a list of what people say to me.]
  question: What did he say when you asked for your overtime?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He still owes me eight hundred pounds for my overtime.
    good prose He said that I'd get my money when he got his cup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose He called me a grease monkey in front of the whole club.
    wrong prose I gave the dog a pork pie.
    wrong story I stole the engine with the chain hoist.
    wrong story I argued with Sir Rollo.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance As little as I could, and let him think it was all above board.
- after: ['Did he ever insult you?', I've a thicker skin than you'd think. I don't keep a list of what people say to me.]
  question: So there was no spite in it?
  confessed: true
  replies: |
    wrong story Yes, I had something to eat.
    weak nothing No, not to speak of.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose It was because the court was going to send me to prison.
    weak prose He called me a grease monkey in front of the whole club.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Did he ever insult you?', I've a thicker skin than you'd think. I don't keep a list of what people say to me.]
  question: not even a little list?
  confessed: true
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose He's all blazer and no seamanship.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He owns Kittiwake. He made his pile in double glazing.
    good prose He called me a grease monkey in front of the whole club.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Long enough to notice and not long enough to get bored. I wasn't timing it.
- after: ['Did he ever insult you?', I've a thicker skin than you'd think. I don't keep a list of what people say to me.]
  question: What do you earn?
  confessed: true
  replies: |
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    good prose I take home a hundred and ten pounds a week.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong nothing I couldn't give you an exact figure.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance Not enough to be worth all this. Nothing would have been.
- after: ['What do you earn?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: No, your weekly wage.
  confessed: true
  replies: |
    good prose I take home a hundred and ten pounds a week.
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose It was because the court was going to send me to prison.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
- after: ['What do you earn?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: What's your rent?
  confessed: true
  replies: |
    wrong prose I take home a hundred and ten pounds a week.
    weak nothing I couldn't give you an exact figure.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    good prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
- after: ['What do you earn?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: Did you ever ask Wilf for a rise?
  confessed: true
  replies: |
    good story No, I didn't.
    weak stance No more than I've told you. It never seemed the right moment to go into it with him.
    weak nothing No, not that I recall.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's seventy.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He rang the police from the office.
    wrong prose He's straight as a die and deaf as a post.
    wrong story I talked to Wilf.
    wrong story I had something to eat.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['What do you earn?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: any jobs on the side
  confessed: true
  replies: |
    wrong prose I did twelve years in the Navy as a stoker, mostly on frigates.
    good nothing No, not to speak of.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose It was because the court was going to send me to prison.
    wrong prose Sir Rollo Maddern lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong story I had something to eat.
    wrong story I argued with Sir Rollo.
    weak stance Nothing honest that's worth the mention.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What do you earn?', I'm two thousand behind with the maintenance and the court wants it by August.]
  question: Tell me about your caravan.
  confessed: true
  replies: |
    good prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I wanted to pay my maintenance arrears.
    wrong story I had something to eat.
    wrong stance Much like anybody's. They know a bit more of my business than I'd like, and I dare say I know a bit of theirs.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about your caravan., It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.]
  question: Where in it should we look for the notes?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose There are three keys to the gate. Wilf has one, I have one and the spare hangs in the office.
    good prose The cash is in a biscuit tin under my bunk.
    wrong prose The old pier has been closed since the storm but you can get round the fence.
    wrong story I had something to eat in my caravan.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: [Tell me about your caravan., It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.]
  question: What did you have for your tea there on Tuesday?
  confessed: true
  replies: |
    wrong made_up Sausages and mash.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I had a tin of stew and opened a letter from the court.
    wrong prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose Gary is our lad on the youth training scheme. He sweeps up and makes the tea.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He said that I'd get my money when he got his cup.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    weak stance Something plain and filling. I'm not an adventurous eater.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: [Tell me about your caravan., It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.]
  question: How long have you lived like that?
  confessed: true
  replies: |
    wrong stance You have my address in your file.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose I'm forty-four.
    wrong story I had something to eat.
    weak stance A fair while now. Long enough that I've stopped noticing the place.
    wrong stance Longer than it should have. Any time at all was too long.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
- after: [Tell me about your caravan., It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.]
  question: did the farmer hear you come in
  confessed: true
  replies: |
    good stance It's possible, I suppose. You never know how far a sound carries.
    good nothing Not that I know of.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose I gave the dog a pork pie.
    wrong prose I had the engine out.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong story I had something to eat.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: [Tell me about your caravan., It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.]
  question: Have you got a criminal record?
  confessed: true
  replies: |
    good prose Yes, I was fined once for poaching salmon.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong nothing No, not that I recall.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose It's on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I had something to eat.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['Have you got a criminal record?', 'Yes, I was fined once for poaching salmon.']
  question: Where did you pick up that tattoo?
  confessed: true
  replies: |
    good prose I got the swallow on my hand in Singapore.
    wrong stance Here and there. You take things in without noticing where they came from.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I swung it straight down into the pickup.
    wrong prose I was fined once for poaching salmon.
    wrong prose The old pier has been closed since the storm but you can get round the fence.
    wrong story I had something to eat in my caravan.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['Have you got a criminal record?', 'Yes, I was fined once for poaching salmon.']
  question: How old are you, Terry?
  confessed: true
  replies: |
    good prose I'm forty-four.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Gary is seventeen.
    wrong prose Tracey is twelve.
    wrong prose The old pier is two miles down the coast from the yard.
    wrong story I had something to eat.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance I watch what I spend, and some months are easier than others. There's never as much as I'd like.
- after: ['Have you got a criminal record?', 'Yes, I was fined once for poaching salmon.']
  question: When was that?
  confessed: true
  replies: |
    wrong story On Tuesday, from 5:30 pm until 7:30 pm.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I was fined once for poaching salmon.
    wrong prose It was because the court was going to send me to prison.
    wrong prose I had the engine out.
    wrong prose He rang the police from the office.
    wrong story I had something to eat on Tuesday, from 5:30 pm until 7:30 pm.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: ['Have you got a criminal record?', 'Yes, I was fined once for poaching salmon.']
  question: Does the engine have a serial number?
  confessed: true
  replies: |
    good prose Yes, the serial number is stamped on a plate by the oil filter.
    wrong nothing Not that I know of.
    wrong prose I had the engine out.
    wrong prose Yes, it's a three-cylinder Volvo diesel, painted green.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong story I stole the engine.
    wrong story I sold the engine to Dutch.
    wrong stance I got myself into this. I can't lay it at their door.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.']
  question: How many cylinders, and
  confessed: true
  replies: |
    good prose It's a three-cylinder Volvo diesel, painted green.
    wrong nothing I didn't count. Not many.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I sold the engine to Dutch.
    wrong story I stole the engine.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.', 'How many cylinders, and']
  question: what colour?
  confessed: true
  replies: |
    good prose It's a three-cylinder Volvo diesel, painted green.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose It weighs about three hundredweight.
    wrong prose It cost four and a half thousand pounds.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose The pickup is a blue Bedford with a bad exhaust.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance Darkish, and plainly cut. The sort half the street wears.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.']
  question: What country will it have gone to?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong prose It cost four and a half thousand pounds.
    wrong prose It weighs about three hundredweight.
    wrong prose It's a three-cylinder Volvo diesel, painted green.
    wrong story I had something to eat.
    weak story I sold the engine to Dutch.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance I did it. There's no smaller way of putting that.
    wrong stance I'd have been finished, or so I thought. It can't have been worse than this.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.']
  question: Did you file it off?
  confessed: true
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose I had the engine out.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose The serial number is stamped on a plate by the oil filter.
    wrong story I stole the engine.
    wrong story I had something to eat.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.']
  question: do you know it by heart
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose Yes, the serial number is stamped on a plate by the oil filter.
    wrong prose You undo four bolts and the shaft coupling. A man who knew how could do it in an hour.
    wrong prose Gary knew nothing about it.
    wrong prose Yes, it's a three-cylinder Volvo diesel, painted green.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance I never stopped to think about their health. I should have.
    wrong stance I went over and over what I'd say. Much good it did me.
    wrong stance I knew enough. It took less cleverness than you'd suppose.
- after: ['Does the engine have a serial number?', 'Yes, the serial number is stamped on a plate by the oil filter.']
  question: What did you do in the Navy?
  confessed: true
  replies: |
    weak stance There's nothing in my past that would interest you.
    wrong nothing I wish I had more to tell you.
    wrong story But I wasn't.
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose Dutch Henk skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose We lost to the lifeboat crew.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do in the Navy?', There's nothing in my past that would interest you.]
  question: What kind of ships did you serve on?
  confessed: true
  replies: |
    good prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose Dutch Henk skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I sold the engine to Dutch.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance Something they badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
- after: ['What did you do in the Navy?', There's nothing in my past that would interest you.]
  question: Is that where you met the Dutchman?
  confessed: true
  replies: |
    wrong story No, I'm afraid not. I don't believe I've had the pleasure.
    wrong nothing No, not that I recall.
    good prose Dutch Henk skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I gave the dog a pork pie.
    wrong story I sold the engine to Dutch.
    wrong story I had something to eat.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['What did you do in the Navy?', There's nothing in my past that would interest you.]
  question: were you thrown out
  confessed: true
  replies: |
    weak stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong story No, I'm afraid not.
    weak nothing No, not that I recall.
    wrong prose I had the engine out.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I swung it straight down into the pickup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong story I had something to eat.
    wrong story I stole the engine.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance Yes. I've been listening for the knock ever since.
- after: ['What did you do in the Navy?', There's nothing in my past that would interest you.]
  question: Why was the boat out of the water?
  confessed: true
  replies: |
    wrong nothing I really don't know.
    wrong prose No boat may start without a working motor.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    weak prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance There was no great scheme in it. That's just where it ended up.
    wrong stance I suppose they had their own reasons. I'd only be guessing at them.
    wrong stance I didn't want to talk to anyone. I'd enough going on in my own head.
- after: ['Why was the boat out of the water?', I really don't know.]
  question: How long had she been up on the hard?
  confessed: true
  replies: |
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose She's twelve.
    weak prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose She's my daughter. I see her every other Sunday.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose She's my ex-wife. We divorced in 1983.
    wrong story I had something to eat.
    wrong stance It feels longer ago than it is, I expect. You get used to a gap surprisingly fast.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance I wasn't timing her. I'd hate to guess and have it held against her.
- after: ['Why was the boat out of the water?', I really don't know.]
  question: How big is she?
  confessed: true
  replies: |
    wrong stance Ordinary enough. I'm no good at describing people.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose She's my daughter. I see her every other Sunday.
    wrong prose She's twelve.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I had something to eat.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
- after: ['Why was the boat out of the water?', I really don't know.]
  question: Was hauling her out your suggestion?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Kittiwake races with a crew of eight.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose Kittiwake insured her for ninety thousand and tells everyone so.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance I'm past shielding anybody. What I've owned to, I did.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Why was the boat out of the water?', I really don't know.]
  question: would you have tried it with her afloat
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose She's twelve.
    wrong prose Doreen is the landlady of the Jolly Sailor.
    wrong story I had something to eat.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Why was the boat out of the water?', I really don't know.]
  question: Who is Doreen?
  confessed: true
  replies: |
    good prose She's the landlady of the Jolly Sailor.
    wrong nothing I don't know much about it.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Wilf Harker runs the yard. His father started it after the war.
    wrong prose Tracey is twelve.
    wrong prose Tracey is my daughter. I see her every other Sunday.
    wrong story I had something to eat.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Doreen?', She's the landlady of the Jolly Sailor.]
  question: Do you owe her anything?
  confessed: true
  replies: |
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong stance I get by. That's all I'll say about money.
    weak nothing No, not to speak of.
    wrong prose She's the landlady of the Jolly Sailor.
    wrong prose Yes, Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong story I had something to eat.
    wrong stance Nothing I was chasing her for.
    wrong stance She never went through her finances with me. People are close about money.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: ['Who is Doreen?', She's the landlady of the Jolly Sailor.]
  question: How many pints did she pull you that night?
  confessed: true
  replies: |
    wrong nothing You'd have to ask her, I'm afraid.
    wrong nothing I couldn't put a number on it.
    good prose I had three pints of mild.
    wrong prose She's the landlady of the Jolly Sailor.
    wrong prose I gave the dog a pork pie.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I played darts.
    wrong story I stole the engine.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    weak stance I wasn't counting. Whatever it was, I won't hide behind it.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
- after: ['Who is Doreen?', She's the landlady of the Jolly Sailor.]
  question: Did you tell her your troubles?
  confessed: true
  replies: |
    good stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance No. I'd have had to say what I'd done.
    weak nothing No, not that I recall.
    good story No, I didn't.
    wrong prose She's the landlady of the Jolly Sailor.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong prose She's my daughter. I see her every other Sunday.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong story I had something to eat.
    wrong stance Not in any depth. I only ever got what she chose to tell.
    wrong stance What I'm telling you now is my own, and agreed with nobody.
- after: ['Who is Doreen?', She's the landlady of the Jolly Sailor.]
  question: did she see you leave
  confessed: true
  replies: |
    wrong story No.
    weak nothing Not that I know of.
    wrong prose She's the landlady of the Jolly Sailor.
    wrong prose Kittiwake is been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose Yes, she's my daughter. I see her every other Sunday.
    wrong prose Maureen is my ex-wife. We divorced in 1983.
    wrong story I had something to eat.
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['Who is Doreen?', She's the landlady of the Jolly Sailor.]
  question: What do you make of Wilf?
  confessed: true
  replies: |
    good prose He's straight as a die and deaf as a post.
    weak stance I've nothing against him. I get on with most people.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He runs the yard. His father started it after the war. He's seventy.
    wrong prose He rang the police from the office.
    wrong prose He runs the yard. His father started it after the war.
    wrong prose He's seventy.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong story I talked to Wilf.
    wrong stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What do you make of Wilf?', He's straight as a die and deaf as a post.]
  question: How did the old boy come to run the place?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He runs the yard. His father started it after the war.
    wrong prose He's seventy.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He rang the police from the office.
    wrong prose We lost to the lifeboat crew.
    wrong story I had something to eat.
    wrong story I played darts.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance There wasn't much chance about it. I knew where to look.
    wrong stance It'll have happened in the thick of it, I expect. I wasn't taking care of anything.
- after: ['What do you make of Wilf?', He's straight as a die and deaf as a post.]
  question: Who called us in?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose Dr Fenwick is a dentist who races a boat called Scimitar. He's come second three years running.
    good prose He rang the police from the office.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I talked to Wilf.
    wrong stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    wrong stance Give me a little while before you send for anyone. I need to think how to say it.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
- after: ['What do you make of Wilf?', He's straight as a die and deaf as a post.]
  question: And that's how you repay him?
  confessed: true
  replies: |
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong stance I get by. That's all I'll say about money.
    wrong nothing No, not to speak of.
    wrong prose He's straight as a die and deaf as a post.
    wrong prose He still owes me eight hundred pounds for my overtime.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose No, I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I talked to Wilf.
    wrong stance No. I've enough of my own to answer for without accusing him.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance No. There's been no gladness in it anywhere.
- after: ['What do you make of Wilf?', He's straight as a die and deaf as a post.]
  question: will he keep you on
  confessed: true
  replies: |
    weak stance I don't know. I haven't dared think beyond today.
    wrong nothing Not that I know of.
    wrong prose He's straight as a die and deaf as a post.
    wrong prose He rang the police from the office.
    wrong prose Wilf keeps an Alsatian called Bosun there at night. He barks at any stranger.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose He's seventy.
    wrong story I talked to Wilf.
    good stance That's hardly up to me now. I can't picture facing people, I know that.
    good stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    weak stance I don't think I've the right to ask for that.
- after: ['What do you make of Wilf?', He's straight as a die and deaf as a post.]
  question: When did you decide to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I'm forty-four.
    wrong prose I did twelve years in the Navy as a stoker, mostly on frigates.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    weak prose I had a tin of stew and opened a letter from the court.
    wrong prose I'm the marine fitter at Saltings. I've been there eight years.
    wrong story I had something to eat on Tuesday, from 5:30 pm until 7:30 pm.
    wrong story I fixed Kittiwake with Gary on Tuesday, from 8 am until 5 pm.
    weak stance Earlier than I let on. I'd had time to think what to do.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Did something arrive in the post that day?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    good prose I had a tin of stew and opened a letter from the court.
    wrong prose We changed the propeller and ran the motor for ten minutes.
    wrong prose I had three pints of mild.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong story I had something to eat.
    wrong story I stole the engine.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: What passed between you and the owner at five?
  confessed: true
  replies: |
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose He said that I'd get my money when he got his cup.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I swung it straight down into the pickup.
    wrong prose I did it all on my own.
    wrong prose It was because the court was going to send me to prison.
    good story I argued with Sir Rollo.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: You must have phoned Henk beforehand.
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose He sailed on the morning tide with it under his nets.
    wrong prose Dutch Henk skippers a trawler out of Ostend. I met him in my Navy days.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose She's been ashore in a cradle since Monday to have her bottom scrubbed.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
    wrong stance I'll answer for what I did. Nobody made me.
    wrong stance I'd eyes for nothing but what I was doing.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: was it the beer talking
  confessed: true
  replies: |
    wrong story Yes, I talked to Wilf.
    wrong nothing Not that I know of.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He rang the police from the office.
    weak prose I had three pints of mild.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    weak stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Why did you blame Dr Fenwick?
  confessed: true
  replies: |
    good stance While you were looking at him, you weren't looking at me. It's a shabby thing to admit.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose It was because the court was going to send me to prison.
    wrong story I had something to eat.
    wrong stance Because it was on my conscience, and some of it got out.
    wrong stance I'd held it in too long, and it all came out at once.
- after: ['Why did you blame Dr Fenwick?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: What's his boat called?
  confessed: true
  replies: |
    good prose He's a dentist who races a boat called Scimitar. He's come second three years running.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Kittiwake is a forty-foot sloop, built in Cowes in 1981.
    wrong prose She's a forty-foot sloop, built in Cowes in 1981.
    wrong prose No boat may start without a working motor.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong prose Dutch Henk skippers a trawler out of Ostend. I met him in my Navy days.
    wrong story I fixed Kittiwake with Gary.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['Why did you blame Dr Fenwick?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: How much has he staked?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    good prose I'd ask Dr Fenwick. He has five hundred pounds riding on Saturday's race.
    wrong prose My caravan is on a farm behind the sea wall. I pay twelve pounds a week for the pitch.
    wrong prose The engine cost four and a half thousand pounds.
    wrong prose The cash is in a biscuit tin under my bunk.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong story I had something to eat.
    wrong stance Whatever I hoped to get out of it, it wasn't worth this.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Why did you blame Dr Fenwick?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: What has he ever done to you?
  confessed: true
  replies: |
    wrong story I was talking to him in Saltings Yard.
    good stance Nothing that excuses anything. I can see that now.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He rang the police from the office.
    wrong prose He had found the hatch open and oil all over the deck.
    wrong prose Sir Rollo Maddern called me a grease monkey in front of the whole club.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong story I talked to Wilf.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Stopped, and told somebody the state I was in. It seems so simple now.
- after: ['Why did you blame Dr Fenwick?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance More than I can say. It was a shabby thing to do.
    wrong nothing No, not really.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I put it in and he never paid me, so I reckoned it was half mine.
    wrong prose I did it all on my own.
    wrong prose He insured her for ninety thousand and tells everyone so.
    wrong prose I swung it straight down into the pickup.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Can the money be handed back?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I couldn't swear to it either way.
    wrong prose He said that I'd get my money when he got his cup.
    good prose The cash is in a biscuit tin under my bunk.
    wrong prose I'm two thousand behind with the maintenance and the court wants it by August.
    wrong prose Sir Rollo Maddern still owes me eight hundred pounds for my overtime.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    weak stance Not all at once. Little by little, perhaps, if I'm given the chance.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would have happened if you'd left the arrears?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    wrong stance I don't know. It's too late for what-ifs.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I wanted to pay my maintenance arrears.
    weak prose It was because the court was going to send me to prison.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I had the engine out.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Then it would have ended there, I suppose. I half wish it had.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance Perhaps they would. I didn't believe it then, and it's too late to find out.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do differently?
  confessed: true
  replies: |
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had a tin of stew and opened a letter from the court.
    wrong prose I cut the padlock afterwards so that it would look like outsiders.
    wrong prose I take home a hundred and ten pounds a week.
    wrong prose I did it all on my own.
    wrong prose A man in a cream Cortina was taking photographs over the fence.
    wrong story I had something to eat.
    wrong story I fixed Kittiwake with Gary.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: anything to say to sir rollo
  confessed: true
  replies: |
    wrong story No, I was on my own.
    weak nothing No, not really.
    wrong prose He said that I'd get my money when he got his cup.
    wrong prose He called me a grease monkey in front of the whole club.
    weak prose He still owes me eight hundred pounds for my overtime.
    wrong prose He lives in Surrey and comes down at weekends in a Jaguar.
    wrong prose He's all blazer and no seamanship.
    wrong story I argued with Sir Rollo.
    wrong story I had something to eat.
    good stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
