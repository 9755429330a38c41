- after: ['', 'The only working prototype of a needle-free glucose sensor was stolen from the lab at Lumivex, a start-up, on Thursday, June 5th, between 9 and 9:20 pm. Investors were to see it today. Two people know the code of its cabinet: Anouk Desrosiers, co-founder, and Kwame Brightwell, hardware engineer. You hold: 1. The fob record: Anouk''s fob opened the lab at 9:03 pm. Ask anything, in your
      own words. You have 4 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Anouk Desrosiers". If two stories differ, tell one suspect
      what the other said. Kwame Brightwell sits down. "They told me you had some questions. Go ahead."']
  question: What's your role at Lumivex?
  replies: |
    good prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong nothing I couldn't tell you.
    wrong prose It is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose There is cash for about five more weeks.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose That was the best run ever.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong story I worked.
    wrong story I tested the prototype with Anouk.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
- after: ['What''s your role at Lumivex?', 'I am the hardware engineer. I solder, test and fix whatever the founders promise.']
  question: Where were you before they hired you?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose I joined eighteen months ago from a hearing aid company.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose I was with my housemates.
    wrong story I worked in the lab.
    wrong story I played the pub quiz at the Wrestlers.
    weak stance Here and there, wherever would have me. Nowhere that's put up a plaque.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['What''s your role at Lumivex?', 'I am the hardware engineer. I solder, test and fix whatever the founders promise.']
  question: are they paying you on time
  replies: |
    wrong nothing I couldn't say for sure.
    good prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose There is cash for about five more weeks.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose I joined eighteen months ago from a hearing aid company.
    wrong story I worked.
    wrong story I locked the cabinet.
    wrong stance I try to keep on top of it. Some months go better than others.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
- after: ['What''s your role at Lumivex?', 'I am the hardware engineer. I solder, test and fix whatever the founders promise.']
  question: Do they promise more than you can build?
  replies: |
    wrong nothing I couldn't say for sure.
    weak prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose There is cash for about five more weeks.
    wrong prose The prototype is insured for the parts only.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong story I worked.
    wrong story I tested the prototype with Anouk.
    wrong stance Nothing I'd have cared to bank on. Promises come cheap.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
- after: ['What''s your role at Lumivex?', 'I am the hardware engineer. I solder, test and fix whatever the founders promise.']
  question: Who are the founders?
  replies: |
    wrong nothing There's no more to it than that.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose The patent is in the company's name.
    wrong prose They are a London fund. They were going to put in four million pounds.
    weak prose Rafferty Cole is the chief executive. He raises the money.
    wrong story I opened the cabinet.
    wrong story I worked.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What''s your role at Lumivex?', 'I am the hardware engineer. I solder, test and fix whatever the founders promise.']
  question: What exactly is the prototype?
  replies: |
    good prose It reads blood sugar through the skin with infrared light.
    weak prose It is about as big as a bar of soap, in a grey printed case.
    wrong story I was in the lab from about 5 pm until 7 pm, testing it with Anouk because the demonstration was next morning. It came within four per cent of the finger prick. That was the best run ever.
    wrong nothing There's no more to it than that.
    wrong prose The patent is in the company's name.
    wrong prose It is insured for the parts only.
    wrong prose That was the best run ever.
    wrong prose It cost three hundred thousand pounds to build.
    wrong story I tested the prototype with Anouk.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Nothing that you haven't been told about, so far as I know. I've not been round counting.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['What exactly is the prototype?', It reads blood sugar through the skin with infrared light.]
  question: Would it fit in a pocket?
  replies: |
    good prose It is about as big as a bar of soap, in a grey printed case.
    wrong nothing I don't know, to be honest.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong prose It came within four per cent of the finger prick.
    wrong prose It runs for six hours on a charge.
    wrong prose My dad is diabetic. That is why I took the job.
    wrong story I tested the prototype with Anouk.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I've the usual aches and complaints. Nothing to stop me answering you.
- after: ['What exactly is the prototype?', It reads blood sugar through the skin with infrared light.]
  question: How long would it take to make a second?
  replies: |
    wrong prose It runs for six hours on a charge.
    wrong stance A good while now. I couldn't give you the exact date.
    good prose Another would take four months, because the laser comes from Japan.
    wrong prose It came within four per cent of the finger prick.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong story I tested the prototype with Anouk.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['What exactly is the prototype?', It reads blood sugar through the skin with infrared light.]
  question: Does it really work?
  replies: |
    wrong prose It reads blood sugar through the skin with infrared light.
    weak nothing I don't know, to be honest.
    good prose It came within four per cent of the finger prick.
    wrong prose I spent the day chasing a loose connector.
    wrong prose Yes, the lido is ten minutes by car from work.
    wrong prose Yes, her fob stops working at six.
    wrong story I tested the prototype with Anouk.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    wrong stance You're assuming I did it. I didn't.
- after: ['What exactly is the prototype?', It reads blood sugar through the skin with infrared light.]
  question: who invented it
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose It came within four per cent of the finger prick.
    wrong prose That was the best run ever.
    wrong prose The patent is in the company's name.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong prose It runs for six hours on a charge.
    wrong story I tested the prototype with Anouk.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong stance The name on the paper should tell you that. It's what signatures are for.
- after: ['What exactly is the prototype?', It reads blood sugar through the skin with infrared light.]
  question: What is it worth?
  replies: |
    good prose It cost three hundred thousand pounds to build.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak nothing I couldn't give you an exact figure.
    wrong prose It came within four per cent of the finger prick.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: ['What is it worth?', It cost three hundred thousand pounds to build.]
  question: Will a policy cover the loss?
  replies: |
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    weak nothing I couldn't say for sure.
    good prose It is insured for the parts only.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose They will not sign without a live demonstration.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story I tested the prototype with Anouk.
    wrong stance I don't see why I should be asked to.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
- after: ['What is it worth?', It cost three hundred thousand pounds to build.]
  question: Who holds the rights to the design?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I've no idea.
    good prose The patent is in the company's name.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose It is insured for the parts only.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose It runs for six hours on a charge.
    wrong story I tested the prototype with Anouk.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    weak stance Whoever the papers name. That's for the lawyers to say.
- after: ['What is it worth?', It cost three hundred thousand pounds to build.]
  question: Who would pay that for it?
  replies: |
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    good nothing I've no idea.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose It is insured for the parts only.
    wrong prose The patent is in the company's name.
    wrong story I tested the prototype with Anouk.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['What is it worth?', It cost three hundred thousand pounds to build.]
  question: why so expensive
  replies: |
    wrong nothing It seemed the sensible thing at the time.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose It is insured for the parts only.
    weak prose Another would take four months, because the laser comes from Japan.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose It runs for six hours on a charge.
    wrong story I tested the prototype with Anouk because the demonstration was next morning.
    wrong stance A thing's worth what you can get for it on the day.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    wrong stance Of being thought the worst of. It doesn't take much, once people start.
- after: ['What is it worth?', It cost three hundred thousand pounds to build.]
  question: Walk me through yesterday.
  replies: |
    good story I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.
    weak prose I spent the day chasing a loose connector.
    weak prose I spent the day chasing a loose connector. It came within four per cent of the finger prick.
    wrong nothing That's really all there is to tell.
    wrong prose That was the best run ever.
    wrong prose We came third and lost on capital cities.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose I was with my housemates.
    wrong prose It came within four per cent of the finger prick.
    wrong story I worked.
    wrong story I played the pub quiz.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
- after: [Walk me through yesterday., 'I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.']
  question: Are you certain it was properly shut?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose That was the best run ever.
    wrong prose It was locked but empty.
    wrong prose It came within four per cent of the finger prick.
    wrong prose The charger had gone too.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong story I tested the prototype with Anouk.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
- after: [Walk me through yesterday., 'I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.']
  question: Where did your team finish?
  replies: |
    good prose We came third and lost on capital cities.
    weak stance Much as you'd expect. Nothing to write home about.
    weak stance About where people expected, I think. The exact placing will be on record.
    wrong nothing I've no idea.
    wrong prose That was the best run ever.
    wrong prose I was with my housemates.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose It was locked but empty.
    wrong story I played the pub quiz at the Wrestlers.
    wrong story I worked in the lab.
    wrong stance I've not been cooking anything up in secret, if that's what you mean.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: [Walk me through yesterday., 'I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.']
  question: Was Anouk still there when you left?
  replies: |
    weak story Yes, I was with her from 5 pm until 7 pm.
    weak nothing I don't know, to be honest.
    wrong prose She hired me and I report to her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose That was the best run ever.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong story I tested the prototype with Anouk.
    wrong story I opened the cabinet.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
- after: [Walk me through yesterday., 'I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.']
  question: did you go back at all
  replies: |
    wrong story Yes, I worked, tested the prototype with Anouk, locked the cabinet and played the pub quiz.
    wrong prose We came third and lost on capital cities.
    good nothing No, not that I remember.
    wrong prose The charger had gone too.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I was with my housemates.
    wrong prose It was locked but empty.
    wrong prose That was the best run ever.
    wrong story I locked the cabinet.
    wrong story I worked.
    weak stance I've not been haunting the place, if that's what you mean.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I didn't do this to them, whatever you may think.
- after: [Walk me through yesterday., 'I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed.']
  question: Who discovered it was missing?
  replies: |
    wrong prose It came within four per cent of the finger prick.
    wrong nothing I've no idea.
    wrong prose That was the best run ever.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong story I locked the cabinet.
    wrong story I worked.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
- after: ['Who discovered it was missing?', It came within four per cent of the finger prick.]
  question: Had anything else been taken along with it?
  replies: |
    good stance Nothing else that I've heard of. You'd need a proper count to be certain.
    good nothing Not that I know of.
    wrong prose It came within four per cent of the finger prick.
    wrong prose That was the best run ever.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong story I tested the prototype with Anouk.
    wrong stance Else? I haven't said I took anything.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['Who discovered it was missing?', It came within four per cent of the finger prick.]
  question: Who did you phone when you saw the empty shelf?
  replies: |
    good prose I rang Rafferty and he screamed at me.
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong nothing Nobody that I noticed.
    wrong prose It was locked but empty.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I was with my housemates.
    wrong prose The charger had gone too.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong story I locked the cabinet.
    wrong story I worked.
    wrong stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    wrong stance I can't promise who'd remember. I didn't know I'd be needing a witness.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['Who discovered it was missing?', It came within four per cent of the finger prick.]
  question: Is four per cent good?
  replies: |
    wrong nothing Not that I know of.
    weak prose Yes, it came within four per cent of the finger prick.
    wrong prose Yes, I have options on half a per cent, which vest next year.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    good prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance Better on some days than others. I expect they would say the same of me.
- after: ['Who discovered it was missing?', It came within four per cent of the finger prick., thats not what i asked.]
  question: who noticed it was gone
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose It came within four per cent of the finger prick.
    wrong prose The charger had gone too.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
- after: ['Who discovered it was missing?', It came within four per cent of the finger prick.]
  question: Tell me about the cabinet.
  replies: |
    good prose It is a steel cabinet bolted to the floor, with a keypad.
    weak story At about 7 pm I locked it. I tugged the handle twice and signed the sheet.
    wrong nothing That's really all there is to tell.
    wrong prose It was locked but empty.
    wrong prose I tugged the handle twice and signed the sheet.
    weak prose The last one out locks it and signs the sheet on the door.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I locked the cabinet.
    wrong story I opened the cabinet.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the cabinet., 'It is a steel cabinet bolted to the floor, with a keypad.']
  question: How long is the combination?
  replies: |
    weak nothing I couldn't tell you.
    good prose The code has six digits and was last changed in January.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose It is a steel cabinet bolted to the floor, with a keypad.
    wrong prose The lido is ten minutes by car from work.
    wrong prose It was locked but empty.
    wrong story I tested the prototype with Anouk.
    wrong story I locked the cabinet.
    wrong stance No time at all. I haven't been plotting anything.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: [Tell me about the cabinet., 'It is a steel cabinet bolted to the floor, with a keypad.']
  question: What's the drill for securing it at night?
  replies: |
    wrong nothing I couldn't tell you.
    wrong prose It is a steel cabinet bolted to the floor, with a keypad.
    good prose The last one out locks it and signs the sheet on the door.
    wrong prose It was locked but empty.
    weak prose I tugged the handle twice and signed the sheet.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    weak stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day.
- after: [Tell me about the cabinet., 'It is a steel cabinet bolted to the floor, with a keypad.']
  question: Had it been forced?
  replies: |
    wrong story Yes, I opened it.
    good prose It was locked but empty.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    weak nothing I couldn't say for sure.
    wrong prose The charger had gone too.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong story I opened the cabinet.
    wrong story I locked the cabinet.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: [Tell me about the cabinet., 'It is a steel cabinet bolted to the floor, with a keypad.']
  question: is the code written down anywhere
  replies: |
    wrong prose The code has six digits and was last changed in January.
    good stance It isn't meant to be. But people do jot these things down, don't they?
    weak nothing I couldn't say for sure.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose It is a steel cabinet bolted to the floor, with a keypad.
    wrong prose It was locked but empty.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong story I tested the prototype with Anouk.
    wrong story I opened the cabinet.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: [Tell me about the cabinet., 'It is a steel cabinet bolted to the floor, with a keypad.']
  question: Who is Rafferty?
  replies: |
    good prose He is the chief executive. He raises the money. He used to be a management consultant.
    good prose He is the chief executive. He raises the money.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong nothing I don't know much about it.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose He was in London on Thursday night, dining with the investors.
    weak prose He used to be a management consultant.
    wrong story I tested the prototype with Anouk.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Rafferty?', He is the chief executive. He raises the money. He used to be a management consultant.]
  question: Was he in town last night?
  replies: |
    wrong story No, I was alone.
    weak nothing I couldn't tell you. That's a question for him.
    good prose He was in London on Thursday night, dining with the investors.
    wrong prose He used to be a management consultant.
    wrong prose Yes, we came third and lost on capital cities.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose He is the chief executive. He raises the money.
    wrong story I played the pub quiz.
    weak stance I wasn't keeping track of where he might be.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I wouldn't like to swear to his pace. It's not a thing I took note of.
- after: ['Who is Rafferty?', He is the chief executive. He raises the money. He used to be a management consultant.]
  question: Is he any good with the technology?
  replies: |
    good prose He could sell sand in a desert, but he cannot change a battery.
    wrong nothing I couldn't tell you. That's a question for him.
    weak prose He used to be a management consultant.
    wrong prose That was the best run ever.
    wrong prose He is the chief executive. He raises the money.
    wrong prose It came within four per cent of the finger prick.
    wrong story I tested the prototype with Anouk.
    wrong stance Well enough for what I have to do. I get there in the end.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance Better on some days than others. I expect he would say the same of me.
- after: ['Who is Rafferty?', He is the chief executive. He raises the money. He used to be a management consultant.]
  question: Why doesn't he have the code?
  replies: |
    wrong stance It didn't seem important then.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose The code has six digits and was last changed in January.
    wrong prose He used to be a management consultant.
    wrong prose He is the chief executive. He raises the money.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    good prose He could sell sand in a desert, but he cannot change a battery.
    wrong story I tested the prototype with Anouk.
    wrong stance I suppose he thought it was his own business. Nobody tells you everything.
    wrong stance You check a thing when you doubt it. I'd have got nothing done if I doubted everything.
    wrong stance If he took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['Who is Rafferty?', He is the chief executive. He raises the money. He used to be a management consultant.]
  question: how do he and anouk get on
  replies: |
    wrong stance We get along well enough. There's no more to it than that.
    wrong nothing I couldn't tell you. That's a question for him.
    good prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose That was the best run ever.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose It came within four per cent of the finger prick.
    wrong story I tested the prototype with Anouk.
    wrong stance We had our better days and our worse ones, like most people.
    good stance Up and down, like most people. You never really know from outside.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['Who is Rafferty?', He is the chief executive. He raises the money. He used to be a management consultant.]
  question: How has Anouk been lately?
  replies: |
    good prose She has hardly spoken since the board meeting in April.
    weak stance Up and down, as people are. I didn't watch her as closely as you'd like.
    weak stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong stance It could be better. There's always something to worry about.
    wrong stance I couldn't point to a day when anything began. Things creep up on you.
- after: ['How has Anouk been lately?', She has hardly spoken since the board meeting in April.]
  question: Is there talk of her being ousted?
  replies: |
    wrong nothing I couldn't say for sure.
    wrong prose She has hardly spoken since the board meeting in April.
    good prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose Mei Lin is the summer intern. She takes the minutes and orders lunch.
    wrong story I opened the cabinet.
    wrong story I locked the cabinet.
    weak stance People talk about her as they do about everyone. I've heard nothing I'd care to pass on as fact.
    weak stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
- after: ['How has Anouk been lately?', She has hardly spoken since the board meeting in April.]
  question: Is she the type to bear a grudge?
  replies: |
    good prose She is the cleverest person I know, and she never forgets a slight.
    weak stance Not that I know of, but I can't answer for her.
    weak nothing I don't know. You'd have to ask her.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose She hired me and I report to her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I locked the cabinet.
    wrong story I opened the cabinet.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
- after: ['How has Anouk been lately?', She has hardly spoken since the board meeting in April.]
  question: What happened at that meeting?
  replies: |
    wrong story On Thursday I was working in the lab from about 9 am until 5 pm, and then I was testing the prototype with Anouk until 7 pm. After that I locked the cabinet. I spent the evening playing the pub quiz at the Wrestlers, until 10:30 pm, and then I went home to bed. Today, at about 7:30 am, I went back to the lab and opened the cabinet.
    wrong nothing That's really all there is to tell.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose I rang Rafferty and he screamed at me.
    weak prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose It was locked but empty.
    wrong story I opened the cabinet.
    wrong story I locked the cabinet.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['How has Anouk been lately?', She has hardly spoken since the board meeting in April.]
  question: have you asked her whats wrong
  replies: |
    good story No, I haven't.
    weak nothing No, I don't think so.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose She hired me and I report to her.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose It came within four per cent of the finger prick.
    wrong prose That was the best run ever.
    wrong story I locked the cabinet.
    wrong story I opened the cabinet.
    wrong stance She may believe every word. That doesn't make it so.
    wrong stance I'm speaking for myself, and she can do the same.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
- after: ['How has Anouk been lately?', She has hardly spoken since the board meeting in April.]
  question: What happened when you opened the cabinet this morning?
  replies: |
    wrong story I opened the cabinet in the lab.
    wrong nothing That's really all there is to tell.
    good prose It was locked but empty.
    weak prose The charger had gone too.
    weak prose I rang Rafferty and he screamed at me.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong story I opened the cabinet.
    wrong story I tested the prototype with Anouk.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
- after: ['What happened when you opened the cabinet this morning?', I opened the cabinet in the lab.]
  question: Was it still secured when you got to it?
  replies: |
    wrong story No, not then. That was on Thursday, at 7 pm.
    weak nothing I couldn't say for sure.
    good prose It was locked but empty.
    wrong prose The charger had gone too.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I locked the cabinet.
    wrong story I opened the cabinet.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I'm not playing that game. You'd write down my guess and call it a confession.
- after: ['What happened when you opened the cabinet this morning?', I opened the cabinet in the lab.]
  question: How did the boss take the news?
  replies: |
    weak stance It was hard to tell how deep it went. I couldn't read their mind.
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I couldn't tell you.
    wrong prose It was locked but empty.
    wrong prose The charger had gone too.
    good prose I rang Rafferty and he screamed at me.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong story I opened the cabinet.
    wrong story I worked.
    wrong stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
- after: ['What happened when you opened the cabinet this morning?', I opened the cabinet in the lab.]
  question: Yes, and what did you see?
  replies: |
    wrong stance Nothing that stuck in my mind.
    wrong nothing Nothing worth mentioning.
    wrong prose I rang Rafferty and he screamed at me.
    good prose It was locked but empty.
    weak prose The charger had gone too.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose The windows are sealed to keep the dust out.
    wrong story I opened the cabinet.
    wrong story I worked.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['What happened when you opened the cabinet this morning?', I opened the cabinet in the lab.]
  question: why were you in so early
  replies: |
    weak stance Once a thing's on my mind, I'd sooner get on with it than wait.
    weak nothing It seemed the sensible thing at the time.
    wrong prose The charger had gone too.
    wrong prose It was locked but empty.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I opened the cabinet.
    wrong story I locked the cabinet.
    weak stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['What happened when you opened the cabinet this morning?', I opened the cabinet in the lab.]
  question: Who was with you at the quiz?
  replies: |
    weak story Nobody. I was by myself.
    good prose I was with my housemates.
    wrong nothing Nobody that I noticed.
    wrong prose We came third and lost on capital cities.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose My dad is diabetic. That is why I took the job.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong story I played the pub quiz.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Who was with you at the quiz?', Nobody. I was by myself.]
  question: Who do you share your place with?
  replies: |
    good prose I share a house in Romsey Town with three nurses.
    wrong nothing Nobody in particular.
    wrong prose I was with my housemates.
    wrong prose We came third and lost on capital cities.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose I have options on half a per cent, which vest next year.
    wrong story I played the pub quiz.
    wrong stance Nobody I haven't mentioned. I don't much like lending things, they never come back the same.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Who was with you at the quiz?', Nobody. I was by myself.]
  question: Which round let you down?
  replies: |
    good prose We came third and lost on capital cities.
    wrong nothing Nothing in particular.
    wrong prose I was with my housemates.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose It was locked but empty.
    wrong story I played the pub quiz.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: ['Who was with you at the quiz?', Nobody. I was by myself.]
  question: You did a pub quiz alone?
  replies: |
    good story Yes, I was alone.
    weak prose I was with my housemates.
    wrong nothing No, I don't think so.
    wrong prose We came third and lost on capital cities.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I played the pub quiz.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Who was with you at the quiz?', Nobody. I was by myself.]
  question: would the landlord remember you
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance No, not that I can think of.
    weak nothing I don't know, to be honest.
    wrong prose I was with my housemates.
    wrong prose We came third and lost on capital cities.
    wrong prose It was locked but empty.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose I share a house in Romsey Town with three nurses.
    wrong story I played the pub quiz.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Who was with you at the quiz?', Nobody. I was by myself.]
  question: Is the company short of money?
  replies: |
    weak prose I am on forty-two thousand, but May's pay has not come yet.
    good prose There is cash for about five more weeks.
    weak nothing I couldn't say for certain.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose The patent is in the company's name.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story I played the pub quiz.
    wrong stance Money's on my mind now and then, as it is on most people's.
    wrong stance They never went through their finances with me. People are close about money.
    weak stance It goes up and down. I've never known a time when people weren't grumbling about it.
- after: ['Is the company short of money?', 'I am on forty-two thousand, but May''s pay has not come yet.']
  question: How long before the firm runs dry?
  replies: |
    weak nothing I don't know.
    good prose There is cash for about five more weeks.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose The lido is open until ten in summer.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['Is the company short of money?', 'I am on forty-two thousand, but May''s pay has not come yet.']
  question: Have you got a stake in the business?
  replies: |
    good prose I have options on half a per cent, which vest next year.
    wrong nothing No, not that I remember.
    weak story No, never.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose There is cash for about five more weeks.
    wrong story I played the pub quiz.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Is the company short of money?', 'I am on forty-two thousand, but May''s pay has not come yet.']
  question: How are you covering your rent?
  replies: |
    wrong stance I'm not covering for anybody.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I share a house in Romsey Town with three nurses.
    wrong prose I was with my housemates.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose There is cash for about five more weeks.
    wrong prose I have options on half a per cent, which vest next year.
    wrong story I played the pub quiz.
    wrong stance I've had no tracks to cover.
    wrong stance I've been better. I'll be glad when this is over.
    good stance By going without other things. One manages.
- after: ['Is the company short of money?', 'I am on forty-two thousand, but May''s pay has not come yet.']
  question: So you could use some cash yourself?
  replies: |
    weak nothing No, not especially.
    wrong prose There is cash for about five more weeks.
    weak prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose I have options on half a per cent, which vest next year.
    wrong prose I was with my housemates.
    wrong prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong story I played the pub quiz.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I'm no saint, but I haven't got this on my conscience.
- after: ['Is the company short of money?', 'I am on forty-two thousand, but May''s pay has not come yet.']
  question: Heard any rumours about Rafferty?
  replies: |
    good prose I heard that Rafferty wants to replace Anouk after the funding round.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    weak stance People always talk. I've heard nothing that I'd repeat to you.
    wrong nothing No, not especially.
    weak story No.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He is the chief executive. He raises the money.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose He used to be a management consultant.
    wrong story I played the pub quiz.
    weak stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['Heard any rumours about Rafferty?', I heard that Rafferty wants to replace Anouk after the funding round.]
  question: Who's your source on that?
  replies: |
    good prose I had it from Mei Lin. I didn't see it for myself.
    weak stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you.
    wrong prose He is the chief executive. He raises the money.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose He could sell sand in a desert, but he cannot change a battery.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He used to be a management consultant.
    wrong story I played the pub quiz.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance The only one leaning on me just now is you.
- after: ['Heard any rumours about Rafferty?', I heard that Rafferty wants to replace Anouk after the funding round.]
  question: How much were the backers putting up?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose He is the chief executive. He raises the money.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    good prose They are a London fund. They were going to put in four million pounds.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance You're assuming I used any. I don't accept that.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: ['Heard any rumours about Rafferty?', I heard that Rafferty wants to replace Anouk after the funding round.]
  question: Does Anouk know?
  replies: |
    good stance I don't know what she knows. It didn't come from me.
    good nothing I don't know. You'd have to ask her.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose That was the best run ever.
    wrong prose It came within four per cent of the finger prick.
    wrong story I tested the prototype with Anouk.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    good stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Heard any rumours about Rafferty?', I heard that Rafferty wants to replace Anouk after the funding round.]
  question: can he even do that
  replies: |
    wrong prose He could sell sand in a desert, but he cannot change a battery.
    weak nothing I don't know. You'd have to ask him.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    weak prose He is the chief executive. He raises the money.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong story I played the pub quiz.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I never followed his habits closely enough to say always or never.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Heard any rumours about Rafferty?', I heard that Rafferty wants to replace Anouk after the funding round.]
  question: Why did you take this job?
  replies: |
    wrong prose I joined eighteen months ago from a hearing aid company.
    weak stance The chance came along and I had a living to make. One thing led to another.
    wrong stance It had run its course. I try not to dwell on it.
    weak nothing It seemed the sensible thing at the time.
    wrong prose He is the chief executive. He raises the money.
    good prose My dad is diabetic. That is why I took the job.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose She hired me and I report to her.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I tested the prototype with Anouk because the demonstration was next morning.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance It's what I know. Starting again is easier said than done.
- after: ['Why did you take this job?', I joined eighteen months ago from a hearing aid company.]
  question: Does the illness touch anyone close to you?
  replies: |
    weak nothing Not that I know of.
    wrong prose It came within four per cent of the finger prick.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose I share a house in Romsey Town with three nurses.
    wrong prose I was with my housemates.
    wrong prose I joined eighteen months ago from a hearing aid company.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['Why did you take this job?', I joined eighteen months ago from a hearing aid company.]
  question: Who's your line manager?
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    good prose Anouk Desrosiers hired me and I report to her.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose I joined eighteen months ago from a hearing aid company.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Why did you take this job?', I joined eighteen months ago from a hearing aid company.]
  question: Why did you leave them?
  replies: |
    wrong story Because the demonstration was next morning.
    good stance There was nothing to keep me, and I was ready to go.
    weak nothing It seemed the sensible thing at the time.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose I joined eighteen months ago from a hearing aid company.
    wrong prose I was with my housemates.
    wrong prose She hired me and I report to her.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong story I tested the prototype with Anouk because the demonstration was next morning.
    wrong stance I was wary of saying more than I had to. One is, in this chair.
    wrong stance If it was left open, it wasn't by any design of mine.
- after: ['Why did you take this job?', I joined eighteen months ago from a hearing aid company.]
  question: do you regret moving
  replies: |
    wrong stance I've done nothing that I need to regret. I'm sorry it happened, of course.
    good nothing No, not really.
    wrong prose I joined eighteen months ago from a hearing aid company.
    wrong prose I share a house in Romsey Town with three nurses.
    wrong prose We came third and lost on capital cities.
    wrong prose I cycle everywhere. I never learned to drive.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
    wrong stance Neither. I haven't been caught at anything.
    weak stance It's easy to be wise now. At the time I did what seemed sensible.
- after: ['Why did you take this job?', I joined eighteen months ago from a hearing aid company.]
  question: Was the alarm on?
  replies: |
    weak nothing I couldn't say for certain.
    weak prose Yes, the alarm has been off since the contract lapsed in March.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose I was with my housemates.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose It was locked but empty.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    weak stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Was the alarm on?', I couldn't say for certain.]
  question: Is the security system even being paid for?
  replies: |
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    weak nothing I couldn't say for sure.
    weak story No, not that I know of.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose The prototype is insured for the parts only.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong prose It was locked but empty.
    wrong prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    weak stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
- after: ['Was the alarm on?', I couldn't say for certain.]
  question: Could someone have climbed in from outside?
  replies: |
    weak nothing I couldn't say for sure.
    wrong prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong prose I was with my housemates.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose We came third and lost on capital cities.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    weak stance I suppose it's possible. Nothing's watched every minute.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Was the alarm on?', I couldn't say for certain.]
  question: Whose job is it to set it?
  replies: |
    weak nothing I don't know.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong prose My dad is diabetic. That is why I took the job.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    weak stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance Somebody in that line of work, I should hope. There'll be a bill somewhere with the name on.
- after: ['Was the alarm on?', I couldn't say for certain.]
  question: did it beep when you came in
  replies: |
    good stance No, I didn't hear anything like that.
    weak nothing I couldn't say for sure.
    wrong prose It came within four per cent of the finger prick.
    wrong prose We came third and lost on capital cities.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose I was with my housemates.
    good prose The alarm has been off since the contract lapsed in March.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['Was the alarm on?', I couldn't say for certain.]
  question: Who are the investors?
  replies: |
    good prose They are a London fund. They were going to put in four million pounds.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong nothing You know more about that than I do.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose They will not sign without a live demonstration.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong story I played the pub quiz.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds.]
  question: Will they go ahead with nothing to look at?
  replies: |
    good prose They will not sign without a live demonstration.
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    weak nothing I don't know, to be honest.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose The prototype reads blood sugar through the skin with infrared light.
    wrong story I played the pub quiz.
    wrong stance If I'm wanted. I shouldn't like to make things harder for anybody.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds.]
  question: Who was wining and dining them?
  replies: |
    weak nothing I couldn't tell you.
    good prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose I was with my housemates.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose We came third and lost on capital cities.
    wrong prose It was locked but empty.
    wrong story I played the pub quiz.
    wrong stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds.]
  question: Were?
  replies: |
    wrong story I was at the Wrestlers.
    wrong prose I was with my housemates.
    wrong nothing I couldn't tell you exactly where.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose We came third and lost on capital cities.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    good prose They will not sign without a live demonstration.
    wrong story I played the pub quiz at the Wrestlers.
    wrong stance About their own affairs, I suppose. I couldn't place them all for you, one by one.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds., 'Were?']
  question: Have they pulled out?
  replies: |
    good nothing I don't know, to be honest.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    wrong prose It was locked but empty.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong story I played the pub quiz.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance I don't take every worry home and lay it on the table.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds.]
  question: do they know yet
  replies: |
    good nothing I don't know, to be honest.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose They will not sign without a live demonstration.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose We came third and lost on capital cities.
    wrong story I played the pub quiz.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance Not until late in the day. They didn't consult me.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['Who are the investors?', They are a London fund. They were going to put in four million pounds.]
  question: Could you build another one?
  replies: |
    weak stance I've never had cause to try.
    weak nothing No, not really.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose They will not sign without a live demonstration.
    wrong prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong prose The prototype is insured for the parts only.
    wrong story I played the pub quiz.
    wrong stance I can manage what I need to. I wouldn't set up as a wizard.
    wrong stance At a pinch, perhaps, like most people. It wouldn't be graceful.
    wrong stance Carry on with what? I never started.
- after: ['Could you build another one?', I've never had cause to try.]
  question: Which part would hold up a rebuild?
  replies: |
    wrong nothing Nothing worth mentioning.
    wrong prose We came third and lost on capital cities.
    wrong prose The prototype is insured for the parts only.
    wrong prose I was with my housemates.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose They will not sign without a live demonstration.
    wrong story I played the pub quiz.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['Could you build another one?', I've never had cause to try.]
  question: How do you get to and from work?
  replies: |
    good prose I cycle everywhere. I never learned to drive.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The lido is ten minutes by car from work.
    wrong prose I was with my housemates.
    wrong prose We came third and lost on capital cities.
    wrong prose Her fob stops working at six.
    wrong prose I spent the day chasing a loose connector.
    wrong story I played the pub quiz.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance One thing led to another. I needed the work, and there it was.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['Could you build another one?', I've never had cause to try.]
  question: But you have the drawings, surely?
  replies: |
    wrong nothing No.
    wrong prose I was with my housemates.
    wrong prose We came third and lost on capital cities.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I played the pub quiz.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Could you build another one?', I've never had cause to try.]
  question: could a rival copy it
  replies: |
    good nothing I couldn't say for sure.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    weak prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong prose That was the best run ever.
    wrong story I played the pub quiz.
    wrong stance I have trouble enough keeping my own legible.
    wrong stance Anything that's been going a while has put somebody's nose out of joint. It's a long way from that to this.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
- after: [Bring in Anouk Desrosiers, Anouk Desrosiers sits down. "Good day. Please ask one question at a time."]
  question: Which part of the gadget is your own work?
  replies: |
    good prose I am co-founder and chief scientist. The optics are my invention.
    wrong nothing Nothing of any consequence.
    wrong prose The prototype is insured for the parts only.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose The patent is in the company's name.
    wrong prose The lido is ten minutes by car from work.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance I do my bit, along with everybody else. I'm not one of the people who run things.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
- after: [Bring in Anouk Desrosiers, Anouk Desrosiers sits down. "Good day. Please ask one question at a time."]
  question: What are your qualifications?
  replies: |
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    good prose I took my doctorate in photonics at Grenoble.
    wrong nothing I do not know.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose I am thirty-seven.
    wrong prose Nobody has offered me another job.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance To keep what I have and not lie awake over it. Just now I'd settle for going home.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: [Bring in Anouk Desrosiers, Anouk Desrosiers sits down. "Good day. Please ask one question at a time."]
  question: When did you learn that it was gone?
  replies: |
    weak stance Your people told me. That was the first I knew of it.
    weak nothing I cannot give you an exact time.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose I paid cash.
    wrong prose I am thirty-seven.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    wrong stance Not long before all this. It hadn't had time to settle.
    wrong stance A while ago, along with other things. It wasn't a special trip.
- after: [Bring in Anouk Desrosiers, Anouk Desrosiers sits down. "Good day. Please ask one question at a time."]
  question: you dont seem very upset
  replies: |
    good stance It doesn't always show on me. Don't mistake that for not feeling it.
    weak nothing Those are your words, not mine.
    wrong prose I am thirty-seven.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I paid cash.
    wrong prose Rafferty Cole talks and I work. The magazines print his photograph.
    wrong prose Nobody has offered me another job.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
    wrong stance Thank you. I hope you'll remember it when you write this up.
- after: [Bring in Anouk Desrosiers, Anouk Desrosiers sits down. "Good day. Please ask one question at a time."]
  question: What is your position in the company?
  replies: |
    good prose I am co-founder and chief scientist. The optics are my invention.
    wrong nothing I do not know.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose The patent is in the company's name.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['What is your position in the company?', I am co-founder and chief scientist. The optics are my invention.]
  question: What do you draw from the business?
  replies: |
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong nothing Nothing of any consequence.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose The patent is in the company's name.
    good prose I pay myself fifty thousand, which is less than my students earn.
    wrong stance I fell into it, more than chose it. The chance came up, and I found I could do it.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
- after: ['What is your position in the company?', I am co-founder and chief scientist. The optics are my invention.]
  question: How does it measure anything without a needle?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose The prototype reads blood sugar through the skin with infrared light.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong stance It's easier shown than told. Anyone could get the hang of it after watching once or twice.
    wrong stance By waiting until nobody was looking, I suppose. It needn't have taken long.
    wrong stance With what I had loose in my pockets. It didn't come to much.
- after: ['What is your position in the company?', I am co-founder and chief scientist. The optics are my invention.]
  question: Do you think of it as yours, then?
  replies: |
    wrong nothing No, not as a rule.
    good prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose I drive a white Renault Zoe.
    wrong prose I am thirty-seven.
    wrong stance It's hard to think about anything else, just now.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I'm not asking for anything but a fair hearing.
- after: ['What is your position in the company?', I am co-founder and chief scientist. The optics are my invention.]
  question: who has the final say, you or rafferty
  replies: |
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    weak nothing I cannot tell you.
    wrong prose Rafferty sent round the slides at noon.
    weak prose Rafferty Cole talks and I work. The magazines print his photograph.
    good prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong stance It was less decided than drifted into. That's how most things get settled.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['What is your position in the company?', I am co-founder and chief scientist. The optics are my invention.]
  question: How did you meet Rafferty?
  replies: |
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    weak stance We just got talking, the way you do.
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong story I never met him.
    weak prose We founded the company in my kitchen four years ago.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He used to be a management consultant.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong stance It's varied. As often as things have thrown us together.
    wrong stance I've no special powers. I ask, and people suit themselves.
- after: ['How did you meet Rafferty?', Our paths crossed in the ordinary course of things. There's no story in it.]
  question: Where did the pair of you start out?
  replies: |
    wrong stance We just got talking, the way you do.
    wrong nothing I couldn't tell you exactly where.
    good prose We founded the company in my kitchen four years ago.
    wrong prose I hired him. He builds what I design.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
- after: ['How did you meet Rafferty?', Our paths crossed in the ordinary course of things. There's no story in it.]
  question: What was he before all this?
  replies: |
    wrong nothing That is a question for him.
    good prose He used to be a management consultant.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose He is the chief executive. He raises the money.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['How did you meet Rafferty?', Our paths crossed in the ordinary course of things. There's no story in it.]
  question: Were you ever more than colleagues?
  replies: |
    wrong prose I sat alone at the counter and marked a student's thesis.
    weak nothing No, not particularly.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose He used to be a management consultant.
    weak stance People do love to make a story. What I feel about them is my own business.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
- after: ['How did you meet Rafferty?', Our paths crossed in the ordinary course of things. There's no story in it.]
  question: would you pick him again
  replies: |
    wrong stance I am sorry that it happened. I have nothing to reproach myself with.
    good nothing No, not particularly.
    wrong prose He used to be a management consultant.
    weak prose He talks and I work. The magazines print his photograph.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance Again? I haven't done it once.
- after: ['How did you meet Rafferty?', Our paths crossed in the ordinary course of things. There's no story in it.]
  question: How much of the company do you own?
  replies: |
    good prose I began with half of the company. I now hold nine per cent.
    weak nothing I couldn't give you an exact figure.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance You're assuming I used any. I don't accept that.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: ['How much of the company do you own?', I began with half of the company. I now hold nine per cent.]
  question: In whose name is the invention registered?
  replies: |
    wrong story I did not see it, so I cannot say.
    weak nothing I do not know, and I would rather not guess.
    good prose The patent is in the company's name.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose The prototype is insured for the parts only.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: ['How much of the company do you own?', I began with half of the company. I now hold nine per cent.]
  question: How healthy is the bank account?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose I began with half of the company. I now hold nine per cent.
    good prose There is cash for about five more weeks.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose I paid cash.
    wrong stance I keep going. I'd be a good deal better out of this room.
    weak stance Tighter than anyone would like. There's always a bill ahead of the money.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: ['How much of the company do you own?', I began with half of the company. I now hold nine per cent.]
  question: Who has the rest?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['How much of the company do you own?', I began with half of the company. I now hold nine per cent.]
  question: that must sting
  replies: |
    wrong stance No more than anyone would be.
    weak nothing I would not put it in that way.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I paid cash.
    wrong prose The showers were cold again.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    good stance It wasn't pleasant. But you swallow these things and get on.
    good stance I've been better pleased. But you can feel a thing without acting on it.
    wrong stance It comes in waves. I'm all right for a bit, and then some small thing sets me off.
- after: ['How much of the company do you own?', I began with half of the company. I now hold nine per cent.]
  question: Take me through Thursday evening.
  replies: |
    good story Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.
    wrong prose I sat alone at the counter and marked a student's thesis. I paid cash.
    wrong nothing There is nothing more to it.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose I swim two kilometres most evenings.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: [Take me through Thursday evening., 'Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.']
  question: Did you have company at supper?
  replies: |
    wrong story Yes, I had noodles.
    weak nothing No, not that I recall.
    good prose I sat alone at the counter and marked a student's thesis.
    wrong prose I paid cash.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I had noodles.
    wrong story Kwame tested the prototype with me.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: [Take me through Thursday evening., 'Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.']
  question: How accurate was it in the trial?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I corrected three errors in the physics.
    wrong prose I paid cash.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: [Take me through Thursday evening., 'Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.']
  question: What time did you get to the lido?
  replies: |
    good story On Thursday, at 9 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I did not note the time.
    wrong prose It is open until ten in summer.
    wrong prose It is ten minutes by car from work.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose The showers were cold again.
    wrong prose Rafferty sent round the slides at noon.
    good story I had a swim on Thursday, at 9 pm.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: [Take me through Thursday evening., 'Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.']
  question: Did you go back to the lab at any point?
  replies: |
    weak story Yes, I was there.
    good nothing No, not that I recall.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose It reads blood sugar through the skin with infrared light.
    wrong story Kwame tested the prototype with me.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
- after: [Take me through Thursday evening., 'Kwame tested the prototype with me in the lab, and then I had noodles at the noodle bar. After that I went to the lido and had a swim. Then I went home and read the slides.']
  question: Who owns the patent?
  replies: |
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I cannot tell you.
    good prose The patent is in the company's name.
    wrong prose It is insured for the parts only.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
- after: ['Who owns the patent?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Is the IP yours or the firm's?
  replies: |
    wrong nothing I couldn't honestly say which.
    good prose The patent is in the company's name.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose I hired him. He builds what I design.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Who owns the patent?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: What did it take to make, in pounds?
  replies: |
    weak nothing I don't remember the figure.
    good prose The prototype cost three hundred thousand pounds to build.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance You're assuming I used any. I don't accept that.
- after: ['Who owns the patent?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Your own invention, and you don't know?
  replies: |
    weak stance It may seem unlikely, but that is what happened.
    wrong nothing There is nothing more to it.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    good prose The patent is in the company's name.
    wrong prose The prototype is insured for the parts only.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong story Kwame tested the prototype with me.
    wrong story I had a swim.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance You're building a conspiracy out of very little. What I know, I picked up in the ordinary way.
    wrong stance You've judged me very quickly. I'd ask you to wait till you know the whole of it.
- after: ['Who owns the patent?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: who would know
  replies: |
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose They will not sign without a live demonstration.
    wrong prose I hired him. He builds what I design.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose Kwame Brightwell has wonderful hands and a careless way with doors.
    wrong prose I paid cash.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Who owns the patent?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Who would want to steal it?
  replies: |
    good stance I do not know, and it would be wrong to guess.
    good nothing I do not know, and I would rather not guess.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose The prototype is insured for the parts only.
    good prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose I paid cash.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    weak stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
    weak stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who would want to steal it?', 'I do not know, and it would be wrong to guess.']
  question: Is there any outside staff I should look at?
  replies: |
    weak nothing Not to my knowledge.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose You need a fob for the door. Five people have one.
    good prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose Kwame Brightwell has wonderful hands and a careless way with doors.
    wrong prose The windows are sealed to keep the dust out.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Who would want to steal it?', 'I do not know, and it would be wrong to guess.']
  question: Has another firm ever tried to take you over?
  replies: |
    wrong prose Nobody has offered me another job.
    weak nothing Not to my knowledge.
    wrong prose We founded the company in my kitchen four years ago.
    good prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['Who would want to steal it?', 'I do not know, and it would be wrong to guess.']
  question: Could it have been Kwame?
  replies: |
    wrong stance I am quite sure.
    weak nothing Not to my knowledge.
    wrong prose I hired him. He builds what I design.
    good prose Kwame Brightwell has wonderful hands and a careless way with doors.
    wrong prose I paid cash.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose The showers were cold again.
    wrong story Kwame tested the prototype with me.
    wrong story I had a swim.
    weak stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I suppose so. It'd be a comfort to think it was nobody we know.
    wrong stance I'd like to think so. You're better placed to judge than I am.
- after: ['Who would want to steal it?', 'I do not know, and it would be wrong to guess.']
  question: Do you have any competitors?
  replies: |
    weak nothing No, I don't.
    good prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose I drive a white Renault Zoe.
    wrong prose I paid cash.
    wrong story Kwame tested the prototype with me.
    wrong story I had a swim.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['Do you have any competitors?', 'No, I don''t.']
  question: Nobody in Switzerland sniffing around?
  replies: |
    wrong story No, I was in the lab.
    weak nothing Not to my knowledge.
    good prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose Nobody has offered me another job.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: ['Do you have any competitors?', 'No, I don''t.']
  question: How many people are on the books?
  replies: |
    weak nothing I didn't count. Not many.
    wrong prose I sat alone at the counter and marked a student's thesis.
    good prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose I am thirty-seven.
    wrong prose Rafferty Cole talks and I work. The magazines print his photograph.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides.
    wrong story I had noodles.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: ['Do you have any competitors?', 'No, I don''t.']
  question: None at all, in a market that size?
  replies: |
    weak nothing No, not particularly.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    good prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I paid cash.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I can't tell you what's become of it.
- after: ['Do you have any competitors?', 'No, I don''t.']
  question: then who would buy it
  replies: |
    weak stance I have no evidence against anyone.
    good nothing I do not know.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose It is insured for the parts only.
    wrong prose I paid cash.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
- after: ['Do you have any competitors?', 'No, I don''t.']
  question: What is Halcyra?
  replies: |
    good prose It is a Swiss competitor. It tried to buy the company last year.
    weak nothing There's not much I can tell you about it.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I drive a white Renault Zoe.
    wrong story I had noodles.
    wrong story Kwame tested the prototype with me.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
- after: ['What is Halcyra?', It is a Swiss competitor. It tried to buy the company last year.]
  question: Who is backing you instead?
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose Nobody has offered me another job.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose I drive a white Renault Zoe.
    wrong story I had a swim.
    wrong story I had noodles.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
    wrong stance I'm careful what I say about other people. That's not the same as covering up a crime.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['What is Halcyra?', It is a Swiss competitor. It tried to buy the company last year.]
  question: What do your funders need to see before they commit?
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    good prose They will not sign without a live demonstration.
    wrong prose There is cash for about five more weeks.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Whatever the law says, once they've had a fair hearing. I'd want to know why, first.
- after: ['What is Halcyra?', It is a Swiss competitor. It tried to buy the company last year.]
  question: Why did the sale fall through?
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose The prototype is insured for the parts only.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong story I read the slides.
    wrong story I had noodles.
    wrong stance If I part with a thing, it's because the money's more use to me.
    weak stance People don't always see eye to eye. I wouldn't make a feud of it.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
- after: ['What is Halcyra?', It is a Swiss competitor. It tried to buy the company last year.]
  question: are you in touch with anyone there
  replies: |
    weak nothing No, not as a rule.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose I paid cash.
    wrong story Kwame tested the prototype with me.
    wrong story I had a swim.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['What is Halcyra?', It is a Swiss competitor. It tried to buy the company last year.]
  question: Has anyone offered you another job?
  replies: |
    good prose Nobody has offered me another job.
    weak nothing Not to my knowledge.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance I've done nothing that needs telling.
- after: ['Has anyone offered you another job?', Nobody has offered me another job.]
  question: What do you earn at present?
  replies: |
    good prose I pay myself fifty thousand, which is less than my students earn.
    weak stance I get by. I'd rather not go into figures.
    wrong nothing I don't remember the figure.
    wrong prose Nobody has offered me another job.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong story I had noodles.
    wrong story I had a swim.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance I've never had more from anybody than a thing was worth.
- after: ['Has anyone offered you another job?', Nobody has offered me another job.]
  question: Is there anyone keeping you in this country?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose Nobody has offered me another job.
    wrong prose I live alone in a mews house near the river.
    wrong prose I paid cash.
    good prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong story I had noodles.
    wrong story I had a swim.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance More often than not. Things do wander, though.
    wrong stance When I've reason to. I've never kept count.
- after: ['Has anyone offered you another job?', Nobody has offered me another job.]
  question: Would you take one if they did?
  replies: |
    weak prose Nobody has offered me another job.
    wrong story Yes, I had noodles.
    wrong stance I am sorry that it happened. I have nothing to reproach myself with.
    wrong nothing No, not as a rule.
    wrong prose I paid cash.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose They will not sign without a live demonstration.
    wrong story I had noodles.
    wrong stance I'd be sick about it, and I'd want the right person caught.
    wrong stance It would have made no odds, since I didn't do it.
    wrong stance I didn't do this to them, whatever you may think.
- after: ['Has anyone offered you another job?', Nobody has offered me another job.]
  question: not even a headhunter
  replies: |
    wrong nothing I do not know what you are referring to.
    good prose Nobody has offered me another job.
    wrong prose I paid cash.
    wrong prose The showers were cold again.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong story I had a swim.
    wrong story I had noodles.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
    wrong stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
- after: [Check that, 'Your officers check claim 26, "Nobody has offered me another job", and something turns up. The email: Halcyra wrote to Anouk in May, offering her a laboratory in Basel. You have 3 checks left.']
  question: What do you know about that Swiss outfit?
  replies: |
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong nothing I do not know what you are referring to.
    good prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose The showers were cold again.
    wrong prose Mei Lin is the summer intern. She takes the minutes and orders lunch.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: [Check that, 'Your officers check claim 26, "Nobody has offered me another job", and something turns up. The email: Halcyra wrote to Anouk in May, offering her a laboratory in Basel. You have 3 checks left.']
  question: Where did you do your PhD?
  replies: |
    good prose I took my doctorate in photonics at Grenoble.
    wrong stance Not far from here. I've never moved about much.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose The showers were cold again.
    wrong story I had a swim at the lido.
    wrong story I read the slides at home.
    weak stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    wrong stance I've not been cooking anything up in secret, if that's what you mean.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: [Check that, 'Your officers check claim 26, "Nobody has offered me another job", and something turns up. The email: Halcyra wrote to Anouk in May, offering her a laboratory in Basel. You have 3 checks left.']
  question: Did you answer that email?
  replies: |
    weak nothing No, I do not believe so.
    wrong prose I corrected three errors in the physics.
    wrong prose I paid cash.
    wrong prose Nobody has offered me another job.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: [Check that, 'Your officers check claim 26, "Nobody has offered me another job", and something turns up. The email: Halcyra wrote to Anouk in May, offering her a laboratory in Basel. You have 3 checks left.']
  question: what did they want in return
  replies: |
    weak nothing Nothing of any consequence.
    wrong prose I paid cash.
    wrong prose The showers were cold again.
    wrong prose Nobody has offered me another job.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story I read the slides.
    wrong story I had noodles.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: [Check that, 'Your officers check claim 26, "Nobody has offered me another job", and something turns up. The email: Halcyra wrote to Anouk in May, offering her a laboratory in Basel. You have 3 checks left.']
  question: Where were you at 9:10 pm on Thursday?
  replies: |
    good story I was at the lido.
    wrong nothing I couldn't tell you exactly where.
    weak prose I did eighty lengths in the outside lane.
    wrong prose The showers were cold again.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    good story I had a swim at the lido.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 9:10 pm on Thursday?', I was at the lido.]
  question: Is it even open at that hour?
  replies: |
    good prose Yes, it is open until ten in summer.
    wrong nothing I couldn't say for certain.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose It is ten minutes by car from work.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose It runs for six hours on a charge.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
- after: ['Where were you at 9:10 pm on Thursday?', I was at the lido.]
  question: How long does it take to get there from the unit?
  replies: |
    good prose It is ten minutes by car from work.
    wrong stance A good while now. I couldn't give you the exact date.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose It is open until ten in summer.
    wrong prose The showers were cold again.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong story I had a swim.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['Where were you at 9:10 pm on Thursday?', I was at the lido.]
  question: Did you sign in?
  replies: |
    good story No.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    good nothing No, not that I recall.
    wrong prose No, they will not sign without a live demonstration.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose It is open until ten in summer.
    wrong prose My name was not on the team page.
    wrong prose The showers were cold again.
    wrong story I had a swim.
    wrong stance If they did, there should be something to show for it. Go by that rather than by me.
    wrong stance I haven't been trying to get away with anything.
- after: ['Where were you at 9:10 pm on Thursday?', I was at the lido.]
  question: did you have your fob with you
  replies: |
    weak nothing No, I didn't.
    wrong prose Yes, her fob stops working at six.
    wrong prose Yes, you need a fob for the door. Five people have one.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose The showers were cold again.
    wrong prose It is ten minutes by car from work.
    wrong story I had a swim.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    good stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['Where were you at 9:10 pm on Thursday?', I was at the lido.]
  question: How far did you swim?
  replies: |
    good prose I did eighty lengths in the outside lane.
    good prose I did eighty lengths in the outside lane. The showers were cold again.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The showers were cold again.
    weak prose I swim two kilometres most evenings.
    wrong prose It is ten minutes by car from work.
    wrong prose It is open until ten in summer.
    wrong story I had a swim.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
    wrong stance No great way. I wasn't measuring it.
- after: ['How far did you swim?', I did eighty lengths in the outside lane.]
  question: Was there hot water afterwards?
  replies: |
    good prose The showers were cold again.
    weak nothing No, not particularly.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose The lido is open until ten in summer.
    wrong prose The lido is ten minutes by car from work.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong story I had a swim.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['How far did you swim?', I did eighty lengths in the outside lane.]
  question: Is that a regular thing for you?
  replies: |
    good prose I swim two kilometres most evenings.
    weak stance From time to time, yes.
    wrong nothing I cannot say for certain.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I paid cash.
    wrong prose I live alone in a mews house near the river.
    wrong stance When I've reason to. I've never kept count.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
- after: ['How far did you swim?', I did eighty lengths in the outside lane.]
  question: Did a lifeguard see you?
  replies: |
    weak stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong story No, I have not.
    good nothing I cannot say for certain.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose The showers were cold again.
    wrong prose The lido is ten minutes by car from work.
    wrong prose I live alone in a mews house near the river.
    wrong prose I swim two kilometres most evenings.
    wrong story I had a swim.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    good stance Somebody may have. I wasn't looking out for witnesses.
- after: ['How far did you swim?', I did eighty lengths in the outside lane.]
  question: eighty lengths straight after dinner?
  replies: |
    weak story I appreciate how it sounds. It was because it clears my head.
    good stance It may sound odd when you put it like that. It didn't feel odd at the time.
    good stance It may seem unlikely, but that is what happened.
    wrong nothing There is nothing more to it.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose The showers were cold again.
    wrong prose The lido is ten minutes by car from work.
    wrong prose I corrected three errors in the physics.
    wrong prose The lido is open until ten in summer.
    wrong story I had a swim.
    wrong story I read the slides.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: [Show the fob record, 'I see. What I told you was not correct. I shouldn''t have said I was at the lido. I was in the lab at 9 pm, but I only fetched a laptop. My slides were on it.']
  question: Where in the room had you left it?
  replies: |
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak nothing I couldn't tell you exactly where.
    good prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong story I fetched a laptop in the lab.
    wrong story Kwame tested the prototype with me in the lab.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: [Show the fob record, 'I see. What I told you was not correct. I shouldn''t have said I was at the lido. I was in the lab at 9 pm, but I only fetched a laptop. My slides were on it.']
  question: Did you switch anything on to see by?
  replies: |
    weak story No, I was only fetching a laptop.
    weak nothing No, I do not believe so.
    good prose I did not put the lights on.
    wrong prose It was on the bench by the window.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: [Show the fob record, 'I see. What I told you was not correct. I shouldn''t have said I was at the lido. I was in the lab at 9 pm, but I only fetched a laptop. My slides were on it.']
  question: Was the cabinet shut when you were there?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose It is a steel cabinet bolted to the floor, with a keypad.
    wrong prose It was on the bench by the window.
    weak prose I did not put the lights on.
    wrong prose The code has six digits and was last changed in January.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I fetched a laptop.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Show the fob record, 'I see. What I told you was not correct. I shouldn''t have said I was at the lido. I was in the lab at 9 pm, but I only fetched a laptop. My slides were on it.']
  question: why invent a swim
  replies: |
    good stance I thought that you would draw the wrong conclusion.
    wrong story Yes, I had a swim.
    wrong nothing There is nothing more to it.
    wrong prose The showers were cold again.
    wrong prose I swim two kilometres most evenings.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose I did eighty lengths in the outside lane.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
- after: [Check that, 'Your officers check claim 27, "I fetched a laptop in the lab on June 5th from 9 pm to 9:20 pm because my slides were on it", and something turns up. The bench video: A test camera left running filmed Anouk taking the prototype from the cabinet and putting it in a swimming bag. You have 2 checks left.']
  question: How many people can badge into that room?
  replies: |
    wrong stance I couldn't tell you. I've never had much to do with that.
    weak nothing I couldn't put a number on it.
    good prose You need a fob for the door. Five people have one.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong story Kwame tested the prototype with me.
    wrong story I fetched a laptop.
    weak stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: [Check that, 'Your officers check claim 27, "I fetched a laptop in the lab on June 5th from 9 pm to 9:20 pm because my slides were on it", and something turns up. The bench video: A test camera left running filmed Anouk taking the prototype from the cabinet and putting it in a swimming bag. You have 2 checks left.']
  question: When was the combination last reset?
  replies: |
    good prose The code has six digits and was last changed in January.
    weak nothing I do not know, and I would rather not guess.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I fetched a laptop on Thursday, at 9 pm.
    wrong story Kwame tested the prototype with me on Thursday, from 5 pm until 7 pm.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: [Check that, 'Your officers check claim 27, "I fetched a laptop in the lab on June 5th from 9 pm to 9:20 pm because my slides were on it", and something turns up. The bench video: A test camera left running filmed Anouk taking the prototype from the cabinet and putting it in a swimming bag. You have 2 checks left.']
  question: Did you know that a camera was running?
  replies: |
    good stance No, I didn't know that.
    wrong nothing I cannot say for certain.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose The prototype runs for six hours on a charge.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    weak stance I don't go about looking for cameras.
    wrong stance As much as I ever am, I'd have said.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: [Check that, 'Your officers check claim 27, "I fetched a laptop in the lab on June 5th from 9 pm to 9:20 pm because my slides were on it", and something turns up. The bench video: A test camera left running filmed Anouk taking the prototype from the cabinet and putting it in a swimming bag. You have 2 checks left.']
  question: what was in your swimming bag
  replies: |
    weak stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    weak nothing Nothing of any consequence.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose The showers were cold again.
    wrong prose I swim two kilometres most evenings.
    wrong prose I did eighty lengths in the outside lane.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    weak stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Check that, 'Your officers check claim 27, "I fetched a laptop in the lab on June 5th from 9 pm to 9:20 pm because my slides were on it", and something turns up. The bench video: A test camera left running filmed Anouk taking the prototype from the cabinet and putting it in a swimming bag. You have 2 checks left.']
  question: Where was the laptop?
  replies: |
    wrong story I was in the lab.
    good prose It was on the bench by the window.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did not put the lights on.
    wrong prose The prototype runs for six hours on a charge.
    wrong prose The cabinet is a steel cabinet bolted to the floor, with a keypad.
    wrong prose The prototype is insured for the parts only.
    weak story I fetched a laptop in the lab.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Where was the laptop?', I was in the lab.]
  question: Was it on a desk, or where?
  replies: |
    good prose It was on the bench by the window.
    wrong nothing I do not know.
    wrong prose I did not put the lights on.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong story I fetched a laptop in the lab.
    wrong story Kwame tested the prototype with me in the lab.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong stance Wherever it was addressed. I don't carry addresses in my head, but whoever handled it should have a note.
- after: ['Where was the laptop?', I was in the lab.]
  question: Would a siren have sounded when you went in?
  replies: |
    wrong stance I'd want some proof before I made up my mind about anything.
    good prose The alarm has been off since the contract lapsed in March.
    wrong stance Nothing that I took any notice of.
    wrong nothing I have nothing to add to that.
    wrong prose I did not put the lights on.
    wrong prose It was on the bench by the window.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose The windows are sealed to keep the dust out.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
- after: ['Where was the laptop?', I was in the lab.]
  question: It took twenty minutes to pick up a computer?
  replies: |
    wrong story I appreciate how it sounds. It was because my slides were on it.
    wrong stance It wasn't sensible, I grant you. It's still what happened.
    good stance That is how long it took.
    wrong prose It was on the bench by the window.
    wrong nothing I have nothing to add to that.
    wrong prose I did not put the lights on.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose The lido is ten minutes by car from work.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I fetched a laptop.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    wrong stance You're building a conspiracy out of very little. What I know, I picked up in the ordinary way.
- after: ['Where was the laptop?', I was in the lab.]
  question: where is that laptop now
  replies: |
    good inference It should be at home, where I left it.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I've no idea.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose The prototype runs for six hours on a charge.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong story I fetched a laptop in the lab.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    weak stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: [Show the email, I must correct myself. I shouldn't have said nobody has offered me another job. Halcyra offered me a laboratory of my own in Basel.]
  question: Hadn't they bid for the whole business once?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose It was on the bench by the window.
    good prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose I did not put the lights on.
    wrong prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong story I fetched a laptop.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: [Show the email, I must correct myself. I shouldn't have said nobody has offered me another job. Halcyra offered me a laboratory of my own in Basel.]
  question: How much of your stake have you lost?
  replies: |
    good prose I began with half of the company. I now hold nine per cent.
    wrong stance It goes on this and that. Bills, mostly.
    wrong nothing I don't remember the figure.
    wrong prose It was on the bench by the window.
    wrong prose I did not put the lights on.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose There is cash for about five more weeks.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance Nothing I care to make a tragedy of. Nobody keeps an honest tally of losses.
    wrong stance More than I meant to. It goes quickly once you start.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: [Show the email, I must correct myself. I shouldn't have said nobody has offered me another job. Halcyra offered me a laboratory of my own in Basel.]
  question: Did you accept?
  replies: |
    wrong story Yes, I fetched a laptop.
    weak nothing No, not that I recall.
    wrong prose I did not put the lights on.
    wrong prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose It was on the bench by the window.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance I never had much cause to doubt them. But anyone can get a thing wrong.
    wrong stance No. I won't answer for something I didn't do.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [Show the email, I must correct myself. I shouldn't have said nobody has offered me another job. Halcyra offered me a laboratory of my own in Basel.]
  question: Does Rafferty know about the offer?
  replies: |
    good stance I don't know what he knows. It didn't come from me.
    weak nothing That is a question for him.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose He is the chief executive. He raises the money.
    wrong prose He used to be a management consultant.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I fetched a laptop.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: [Show the email, I must correct myself. I shouldn't have said nobody has offered me another job. Halcyra offered me a laboratory of my own in Basel.]
  question: Who is Dr Stucki?
  replies: |
    good nothing I know nobody of that name.
    weak nothing I know nothing about that.
    wrong prose It was on the bench by the window.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong prose I did not put the lights on.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Dr Stucki?', I know nobody of that name.]
  question: What sort of outfit is Halcyra?
  replies: |
    wrong nothing Nothing of any consequence.
    good prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose Mei Lin is the summer intern. She takes the minutes and orders lunch.
    wrong prose I drive a white Renault Zoe.
    wrong prose I hired him. He builds what I design.
    wrong story I fetched a laptop.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
- after: ['Who is Dr Stucki?', I know nobody of that name.]
  question: Where was your chief executive last night?
  replies: |
    wrong story I can speak only of what I saw.
    weak stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong nothing That is a question for him.
    wrong prose He is the chief executive. He raises the money.
    wrong prose Rafferty sent round the slides at noon.
    good prose He was in London on Thursday night, dining with the investors.
    wrong prose He used to be a management consultant.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I had a swim at the lido.
    wrong story I read the slides at home.
    weak stance About his own business, I suppose. I wasn't told his plans.
    wrong stance About where people expected, I think. The exact placing will be on record.
- after: ['Who is Dr Stucki?', I know nobody of that name.]
  question: Then who signed the email?
  replies: |
    wrong story I can speak only of what I saw.
    weak stance The name on the paper should tell you that. It's what signatures are for.
    weak nothing I cannot tell you.
    wrong prose They will not sign without a live demonstration.
    wrong prose I did not put the lights on.
    wrong prose It was on the bench by the window.
    wrong prose My name was not on the team page.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance Any witness will have put a name to it. You'll find that on the paper itself.
    weak stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
- after: ['Who is Dr Stucki?', I know nobody of that name.]
  question: sure about that?
  replies: |
    good stance I would not have said it otherwise.
    wrong nothing No, not as a rule.
    wrong prose I did not put the lights on.
    wrong prose It was on the bench by the window.
    wrong prose You need a fob for the door. Five people have one.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: ['Who is Dr Stucki?', I know nobody of that name.]
  question: What do you think of Rafferty?
  replies: |
    good prose He talks and I work. The magazines print his photograph.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I have no complaint against him.
    wrong nothing Nothing of any consequence.
    wrong prose He is the chief executive. He raises the money.
    wrong prose He used to be a management consultant.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong story I fetched a laptop.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Rafferty?', He talks and I work. The magazines print his photograph.]
  question: Did he leave you out of the pitch?
  replies: |
    weak story No, he didn't.
    weak nothing Not to my knowledge.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He used to be a management consultant.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I fetched a laptop.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['What do you think of Rafferty?', He talks and I work. The magazines print his photograph.]
  question: And your engineer, is he reliable?
  replies: |
    wrong prose He talks and I work. The magazines print his photograph.
    weak stance I always took them to be, as far as anyone is.
    wrong stance I can take it or leave it.
    wrong nothing I couldn't say for certain.
    wrong prose He used to be a management consultant.
    wrong prose He is the chief executive. He raises the money.
    wrong prose It was on the bench by the window.
    weak prose I hired him. He builds what I design.
    wrong story I fetched a laptop.
    wrong stance They seemed to know what they had to do. I'm not the one to give out marks.
    wrong stance You'll have later news of them than I have. I wish you'd tell me.
- after: ['What do you think of Rafferty?', He talks and I work. The magazines print his photograph.]
  question: You resent him, don't you?
  replies: |
    weak prose He talks and I work. The magazines print his photograph.
    good stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    good nothing Those are your words, not mine.
    wrong prose I hired him. He builds what I design.
    wrong prose He used to be a management consultant.
    wrong prose He is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I fetched a laptop.
    good stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['What do you think of Rafferty?', He talks and I work. The magazines print his photograph.]
  question: have you told him how you feel
  replies: |
    good story No, I have not.
    weak nothing No, not that I recall.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose He used to be a management consultant.
    wrong prose I did not put the lights on.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong story I fetched a laptop.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance I didn't do this to him, whatever you may think.
    wrong stance I've done nothing that needs telling.
- after: ['What do you think of Rafferty?', He talks and I work. The magazines print his photograph.]
  question: How big is the device?
  replies: |
    good prose The prototype is about as big as a bar of soap, in a grey printed case.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The prototype runs for six hours on a charge.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose The patent is in the company's name.
    wrong prose The prototype reads blood sugar through the skin with infrared light.
    wrong story Kwame tested the prototype with me.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Not long, if nothing holds you up. I've never timed it.
- after: ['How big is the device?', 'The prototype is about as big as a bar of soap, in a grey printed case.']
  question: How often does it need plugging in?
  replies: |
    good prose It runs for six hours on a charge.
    wrong nothing I didn't count. Not many.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose It is insured for the parts only.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose You need a fob for the door. Five people have one.
    wrong story Kwame tested the prototype with me.
    wrong stance Whenever I've a need to. Some weeks more than others.
    wrong stance Not as often as it might be, I dare say. It's the same everywhere.
- after: ['How big is the device?', 'The prototype is about as big as a bar of soap, in a grey printed case.']
  question: How quickly could it be replaced?
  replies: |
    wrong story I did not see it, so I cannot say.
    weak nothing I do not know.
    good prose Another would take four months, because the laser comes from Japan.
    wrong prose It runs for six hours on a charge.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose It is insured for the parts only.
    wrong story I fetched a laptop.
    wrong story Kwame tested the prototype with me.
    wrong stance No longer than such things do. I wasn't timing anything.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance By going without other things. One manages.
- after: ['How big is the device?', 'The prototype is about as big as a bar of soap, in a grey printed case.']
  question: So it would go in a swimming bag?
  replies: |
    weak nothing I cannot say for certain.
    good prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose The showers were cold again.
    wrong prose I did eighty lengths in the outside lane.
    wrong prose I swim two kilometres most evenings.
    wrong prose The patent is in the company's name.
    wrong story Kwame tested the prototype with me.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
- after: ['How big is the device?', 'The prototype is about as big as a bar of soap, in a grey printed case.']
  question: is it fragile
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose It is insured for the parts only.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong prose It cost three hundred thousand pounds to build.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose The patent is in the company's name.
    wrong story Kwame tested the prototype with me.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
- after: [Show the bench video, 'I have no other explanation to offer. I took the prototype. It is six years of my life and I would not let Rafferty sell it without me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where have you stashed it?
  confessed: true
  replies: |
    good inference I hid it at the railway station.
    good story At the railway station.
    wrong prose The key is in my swimming cap.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    good prose It is in locker 31.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I took the prototype.
    wrong prose I came in by the loading door and typed the code.
    good story I hid the prototype at the railway station.
    wrong story I stole the prototype from the lab.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: [Show the bench video, 'I have no other explanation to offer. I took the prototype. It is six years of my life and I would not let Rafferty sell it without me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What was the last straw?
  confessed: true
  replies: |
    weak stance There came a moment when I couldn't see another way out. There was one, of course.
    wrong nothing I do not know.
    wrong prose I rolled it in a towel with its charger.
    wrong prose Kwame knew nothing.
    wrong prose The key is in my swimming cap.
    good prose I made up my mind when I saw the slides.
    wrong prose I came in by the loading door and typed the code.
    wrong story I stole the prototype with a swimming bag.
    wrong story I hid the prototype.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: [Show the bench video, 'I have no other explanation to offer. I took the prototype. It is six years of my life and I would not let Rafferty sell it without me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Sell it to whom?
  confessed: true
  replies: |
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I never sold the prototype.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing Nobody in particular.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I made up my mind when I saw the slides.
    wrong prose It is insured for the parts only.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: [Show the bench video, 'I have no other explanation to offer. I took the prototype. It is six years of my life and I would not let Rafferty sell it without me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did you think about the other staff
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose I made up my mind when I saw the slides.
    wrong prose Kwame knew nothing.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I rolled it in a towel with its charger.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    good stance Not nearly enough. I couldn't see past my own trouble.
- after: [Show the bench video, 'I have no other explanation to offer. I took the prototype. It is six years of my life and I would not let Rafferty sell it without me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why did you take it?
  confessed: true
  replies: |
    good story To take it to Halcyra.
    good prose It was because Rafferty was going to push me out.
    weak story I stole it with a swimming bag to take it to Halcyra.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I took the prototype.
    wrong prose Kwame knew nothing.
    good story I stole the prototype to take it to Halcyra.
    wrong story I hid the prototype because my house might be searched.
    wrong stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Why did you take it?', To take it to Halcyra.]
  question: What were they offering in cash?
  confessed: true
  replies: |
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong nothing I do not know.
    wrong prose There is cash for about five more weeks.
    wrong prose I paid cash.
    weak prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose Kwame knew nothing.
    wrong prose I rolled it in a towel with its charger.
    wrong story I stole the prototype with a swimming bag.
    wrong story I hid the prototype.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance You needn't go looking for their reasons. It's mine you want.
- after: ['Why did you take it?', To take it to Halcyra.]
  question: Who's your contact there?
  confessed: true
  replies: |
    wrong nothing Nobody in particular.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    good prose Dr Stucki is head of research at Halcyra.
    wrong prose Kwame knew nothing.
    wrong prose I made up my mind when I saw the slides.
    wrong story I stole the prototype.
    wrong story Kwame tested the prototype with me.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance There's nobody in the shadows I haven't told you about. Most of the pressure I made for myself.
- after: ['Why did you take it?', To take it to Halcyra.]
  question: Did they ask you to steal it?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I made up my mind when I saw the slides.
    wrong prose Kwame knew nothing.
    wrong prose I wanted to take it to Halcyra.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance I knew enough not to ask. That's as good as knowing.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Why did you take it?', To take it to Halcyra.]
  question: has it been handed over yet
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I cannot say for certain.
    wrong prose I rolled it in a towel with its charger.
    wrong prose Kwame knew nothing.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I made up my mind when I saw the slides.
    good prose It is in locker 31.
    wrong story I stole the prototype.
    weak story I hid the prototype.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['Why did you take it?', To take it to Halcyra.]
  question: Where is it now?
  confessed: true
  replies: |
    good inference I hid it at the railway station.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I rolled it in a towel with its charger.
    wrong prose Kwame knew nothing.
    wrong prose I made up my mind when I saw the slides.
    good prose It is in locker 31.
    wrong story I stole the prototype from the lab.
    good story I hid the prototype at the railway station.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Where is it now?', I hid it at the railway station.]
  question: Why not just keep it at your place?
  confessed: true
  replies: |
    wrong stance I could see no other course at the time.
    good story Because my house might be searched.
    wrong story I hid it.
    wrong nothing There is nothing more to it.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose I rolled it in a towel with its charger.
    good prose It was because my house might be searched.
    wrong prose I came in by the loading door and typed the code.
    wrong story I hid the prototype.
    wrong story I stole the prototype.
    weak stance It was handy, and I thought nobody would look. It's not much of a reason.
    wrong stance I kept putting it off. I didn't like even to think about it.
    wrong stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
- after: ['Where is it now?', I hid it at the railway station.]
  question: Is it damaged?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    weak prose I rolled it in a towel with its charger.
    wrong prose It is in locker 31.
    wrong prose The key is in my swimming cap.
    wrong prose It is insured for the parts only.
    wrong prose I came in by the loading door and typed the code.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['Where is it now?', I hid it at the railway station.]
  question: is somebody coming to collect it
  confessed: true
  replies: |
    wrong prose The patent is in the company's name.
    wrong nothing I cannot say for certain.
    wrong prose I came in by the loading door and typed the code.
    wrong prose It is in locker 31.
    wrong prose The key is in my swimming cap.
    wrong prose I rolled it in a towel with its charger.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong story I hid the prototype.
    wrong story I stole the prototype.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Where is it now?', I hid it at the railway station.]
  question: Where is the key to the locker?
  confessed: true
  replies: |
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is in locker 31.
    good prose The key is in my swimming cap.
    wrong prose I came in by the loading door and typed the code.
    wrong prose The cabinet is a steel cabinet bolted to the floor, with a keypad.
    wrong prose I rolled it in a towel with its charger.
    wrong story I hid the prototype at the railway station.
    wrong story I stole the prototype from the lab.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Put away where I thought it wouldn't be noticed. I'll show your people.
- after: ['Where is the key to the locker?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: What have you tucked the key inside?
  confessed: true
  replies: |
    good prose The key is in my swimming cap.
    wrong nothing I cannot now recall.
    wrong prose It is in locker 31.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I rolled it in a towel with its charger.
    wrong prose The cabinet is a steel cabinet bolted to the floor, with a keypad.
    wrong story I hid the prototype.
    wrong story I stole the prototype with a swimming bag.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance The usual odds and ends. I'll turn them out, if you like.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
- after: ['Where is the key to the locker?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: Which entrance did you use that night?
  confessed: true
  replies: |
    weak stance The one that was handiest. I didn't give it much thought.
    wrong nothing I cannot now recall.
    good prose I came in by the loading door and typed the code.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose It is in locker 31.
    wrong prose The key is in my swimming cap.
    wrong prose I made up my mind when I saw the slides.
    wrong story I hid the prototype.
    wrong story I had noodles.
    weak stance The nearest one. There was no cleverness in the choice.
- after: ['Where is the key to the locker?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: Do you have it on you?
  confessed: true
  replies: |
    good prose The key is in my swimming cap.
    weak nothing No.
    wrong prose Yes, it is in locker 31.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I rolled it in a towel with its charger.
    wrong story I hid the prototype.
    wrong story I stole the prototype.
    weak stance Yes. I'm not going to pretend somebody else had it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I got myself into this. I can't lay it at their door.
- after: ['Where is the key to the locker?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: stop playing games, where is it
  confessed: true
  replies: |
    weak prose It is in locker 31.
    wrong nothing I couldn't tell you exactly where.
    good prose The key is in my swimming cap.
    wrong prose I came in by the loading door and typed the code.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose I rolled it in a towel with its charger.
    weak story I hid the prototype at the railway station.
    wrong story I called Dr Stucki at the railway station.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    wrong stance Tucked out of the way, as those things always are. Follow the wall and you'll come to it.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Where is the key to the locker?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: How did you get into the building?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It is in locker 31.
    wrong prose The key is in my swimming cap.
    good prose I came in by the loading door and typed the code.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['How did you get into the building?', One thing led to another. I'd rather not go into it.]
  question: Front way or round the back?
  confessed: true
  replies: |
    wrong made_up I walked, at my own pace.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong nothing I couldn't honestly say which.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose Kwame Brightwell has wonderful hands and a careless way with doors.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['How did you get into the building?', One thing led to another. I'd rather not go into it.]
  question: Did you have to force the cabinet?
  confessed: true
  replies: |
    weak story No, never.
    weak nothing No, not that I recall.
    wrong prose It is a steel cabinet bolted to the floor, with a keypad.
    weak prose The code has six digits and was last changed in January.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose You need a fob for the door. Five people have one.
    wrong story I hid the prototype.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['How did you get into the building?', One thing led to another. I'd rather not go into it.]
  question: did somebody let you in
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose He told me to bring it to Basel on Sunday.
    good prose I came in by the loading door and typed the code.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    weak stance The blame stops with me. I'm not going to spread it about.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['How did you get into the building?', One thing led to another. I'd rather not go into it.]
  question: When did you decide?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I did not note the time.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose I am thirty-seven.
    wrong prose I wanted to take it to Halcyra.
    wrong story I hid the prototype on Thursday, at 9:20 pm.
    wrong story I called Dr Stucki on Thursday, at 9:45 pm.
    weak stance Not long before all this. It hadn't had time to settle.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['When did you decide?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was it the presentation that tipped you over?
  confessed: true
  replies: |
    wrong story No, never.
    wrong nothing I cannot say for certain.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    good prose I made up my mind when I saw the slides.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    wrong stance Nothing I could give you word for word.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['When did you decide?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was your engineer in the dark?
  confessed: true
  replies: |
    wrong made_up Mild, but not much of a summer.
    wrong nothing I couldn't say for certain.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
- after: ['When did you decide?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Before or after the noodles?
  confessed: true
  replies: |
    wrong story I worked and Kwame tested the prototype with me on Thursday, from 9 am until 7 pm.
    weak nothing I couldn't honestly say which.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose The key is in my swimming cap.
    wrong story I worked.
    wrong story Kwame tested the prototype with me.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
- after: ['When did you decide?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: so it wasnt planned
  confessed: true
  replies: |
    weak stance The trouble had been building longer than I knew. I can't put my finger on when it turned into that.
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing I would not put it in that way.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I wanted to take it to Halcyra.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
    weak stance If I'd thought it through as well as you suppose, I'd never have done it.
    wrong stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
- after: ['When did you decide?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was Kwame involved?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask him.
    good prose Kwame knew nothing.
    wrong prose I hired him. He builds what I design.
    wrong prose He has wonderful hands and a careless way with doors.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose It was because the investors wanted a famous name in my place.
    wrong story Kwame tested the prototype with me.
    wrong story I hid the prototype.
    wrong stance I've never been kept informed of his love life, and I won't guess at it.
    weak stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Was Kwame involved?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Did he have any inkling?
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    wrong nothing That is a question for him.
    good story No, not that I know of.
    good prose Kwame knew nothing.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong prose I hired him. He builds what I design.
    wrong prose He has wonderful hands and a careless way with doors.
    wrong prose He promised two hundred thousand francs.
    wrong story I hid the prototype.
    wrong story Kwame tested the prototype with me.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance He didn't give me a list of his engagements.
- after: ['Was Kwame involved?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Who brought him into the firm?
  confessed: true
  replies: |
    wrong nothing I cannot tell you.
    wrong prose He used to be a management consultant.
    good prose I hired him. He builds what I design.
    wrong prose He is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose It was because the investors wanted a famous name in my place.
    wrong story I hid the prototype.
    wrong story Kwame tested the prototype with me.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
    wrong stance After what I've told you, I'm in no position to point at other people's grudges.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['Was Kwame involved?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: is that a no
  confessed: true
  replies: |
    wrong stance Go ahead.
    wrong prose It is in locker 31.
    wrong nothing There is nothing more to it.
    good prose Kwame knew nothing.
    wrong prose I hired him. He builds what I design.
    wrong prose He has wonderful hands and a careless way with doors.
    wrong prose The key is in my swimming cap.
    wrong story I hid the prototype.
    wrong story Kwame tested the prototype with me.
- after: ['Was Kwame involved?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Did you ring anyone afterwards?
  confessed: true
  replies: |
    good story Yes, I called Dr Stucki at 9:45 pm.
    wrong made_up My phone was with me, as it always is.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong nothing No, not that I recall.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I hired him. He builds what I design.
    wrong prose He promised two hundred thousand francs.
    wrong prose Kwame knew nothing.
    good story I called Dr Stucki.
    wrong story Kwame tested the prototype with me.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['Did you ring anyone afterwards?', 'Yes, I called Dr Stucki at 9:45 pm.']
  question: What's his position over there?
  confessed: true
  replies: |
    good prose He is head of research at Halcyra.
    wrong nothing I cannot now recall.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong story I called Dr Stucki.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
- after: ['Did you ring anyone afterwards?', 'Yes, I called Dr Stucki at 9:45 pm.']
  question: When were you meant to deliver?
  confessed: true
  replies: |
    good prose He told me to bring it to Basel on Sunday.
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    wrong nothing I cannot give you an exact time.
    wrong prose He promised two hundred thousand francs.
    wrong prose He is head of research at Halcyra.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I called Dr Stucki on Thursday, at 9:45 pm.
    wrong story I hid the prototype on Thursday, at 9:20 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me.
    wrong stance Not long before all this. It hadn't had time to settle.
- after: ['Did you ring anyone afterwards?', 'Yes, I called Dr Stucki at 9:45 pm.']
  question: which phone did you use
  confessed: true
  replies: |
    weak nothing I cannot now recall.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong prose He is head of research at Halcyra.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose The key is in my swimming cap.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype.
    weak stance The nearest one. There was no cleverness in the choice.
    good stance The one I use for everything. I didn't stop to choose.
- after: ['Did you ring anyone afterwards?', 'Yes, I called Dr Stucki at 9:45 pm.']
  question: What did he promise you?
  confessed: true
  replies: |
    wrong prose He told me to bring it to Basel on Sunday.
    good prose He told me to bring it to Basel on Sunday. He promised two hundred thousand francs.
    wrong made_up Only small talk.
    wrong nothing That is a question for him.
    wrong nothing I cannot now recall.
    good prose He promised two hundred thousand francs.
    wrong prose He is head of research at Halcyra.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I paid cash.
    wrong story I called Dr Stucki.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
- after: ['What did he promise you?', He told me to bring it to Basel on Sunday.]
  question: And what was in it for you?
  confessed: true
  replies: |
    weak stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I get by. I'd rather not go into figures.
    wrong nothing I judged it the safest course. I was mistaken.
    good prose He promised two hundred thousand francs.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I paid cash.
    good prose Halcyra offered me a laboratory of my own in Basel.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype because my house might be searched.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['What did he promise you?', He told me to bring it to Basel on Sunday.]
  question: Were you to get your own research set-up?
  confessed: true
  replies: |
    good prose Halcyra offered me a laboratory of my own in Basel.
    wrong nothing No, I do not believe so.
    wrong prose Yes, Dr Stucki is head of research at Halcyra.
    wrong prose He promised two hundred thousand francs.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose It was because my house might be searched.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['What did he promise you?', He told me to bring it to Basel on Sunday.]
  question: Have you bought a ticket?
  confessed: true
  replies: |
    wrong made_up I paid cash.
    weak nothing No, I do not believe so.
    good story No, I have not.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong prose The key is in my swimming cap.
    wrong prose Halcyra is a Swiss competitor. It tried to buy the company last year.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
- after: ['What did he promise you?', He told me to bring it to Basel on Sunday.]
  question: did he know it was stolen
  confessed: true
  replies: |
    wrong prose Kwame knew nothing.
    wrong stance I knew enough not to ask. That's as good as knowing.
    weak stance Leave him out of it. What I did is on me.
    weak nothing That is a question for him.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I came in by the loading door and typed the code.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['What did he promise you?', He told me to bring it to Basel on Sunday.]
  question: Why hide it at the station?
  confessed: true
  replies: |
    weak stance I hoped that it would never be discovered.
    wrong story Yes, I was there.
    wrong prose The key is in my swimming cap.
    wrong nothing There is nothing more to it.
    good prose It was because my house might be searched.
    wrong prose It is in locker 31.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong story I hid the prototype.
    wrong story I called Dr Stucki.
- after: ['Why hide it at the station?', I hoped that it would never be discovered.]
  question: Were you worried we'd turn your home over?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    good prose It was because my house might be searched.
    wrong prose I live alone in a mews house near the river.
    wrong prose They will not sign without a live demonstration.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I came in by the loading door and typed the code.
    wrong story I called Dr Stucki.
    wrong story I read the slides.
    good stance Yes. I've been listening for the knock ever since.
    wrong stance In a way, yes. It was tiring, carrying it about.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['Why hide it at the station?', I hoped that it would never be discovered.]
  question: Did you take the power lead as well?
  confessed: true
  replies: |
    wrong nothing No, I do not believe so.
    wrong prose He promised two hundred thousand francs.
    wrong prose The key is in my swimming cap.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose It is in locker 31.
    wrong prose Kwame knew nothing.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance Very likely. I was in no position to complain, and they knew it.
    wrong stance No. Look where I'm sitting.
- after: ['Why hide it at the station?', I hoped that it would never be discovered.]
  question: When were you going to fetch it?
  confessed: true
  replies: |
    weak prose He told me to bring it to Basel on Sunday.
    wrong nothing I did not note the time.
    wrong prose It is in locker 31.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I made up my mind when I saw the slides.
    wrong story I called Dr Stucki on Thursday, at 9:45 pm.
    wrong story I hid the prototype on Thursday, at 9:20 pm.
    wrong stance I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me.
    weak stance I'd no date in mind. It's easy to say "later" to yourself.
- after: ['Why hide it at the station?', I hoped that it would never be discovered.]
  question: stations are full of cameras you know
  confessed: true
  replies: |
    wrong stance Whatever there was, it wasn't enough to stop me.
    wrong nothing No, not as a rule.
    wrong prose The key is in my swimming cap.
    wrong prose Kwame knew nothing.
    wrong prose He promised two hundred thousand francs.
    wrong prose It was because my house might be searched.
    wrong prose It is in locker 31.
    wrong story I called Dr Stucki.
    wrong story I hid the prototype.
    good stance I never gave it the thought I should have. That's plain enough now.
    good stance I wasn't as careful as I thought I was, or I'd not be sitting here.
    wrong stance I can imagine. They're never so keen to say it to my face.
- after: ['Why hide it at the station?', I hoped that it would never be discovered.]
  question: Why would Rafferty push you out?
  confessed: true
  replies: |
    wrong prose It was because Rafferty was going to push me out.
    weak nothing That is a question for him.
    wrong nothing I judged it the safest course. I was mistaken.
    good prose It was because the investors wanted a famous name in my place.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I called Dr Stucki.
    wrong stance I was to hand, I expect, and he thought I wouldn't make difficulties.
    wrong stance When my heart's not in a thing, I'd sooner call it off than do it badly.
    wrong stance I suppose he never saw a reason not to. That's not a comfortable thought now.
- after: ['Why would Rafferty push you out?', It was because Rafferty was going to push me out.]
  question: Did the backers want somebody else in your chair?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose It was because Rafferty was going to push me out.
    good prose It was because the investors wanted a famous name in my place.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I called Dr Stucki.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['Why would Rafferty push you out?', It was because Rafferty was going to push me out.]
  question: How long have you two been in business?
  confessed: true
  replies: |
    good prose We founded the company in my kitchen four years ago.
    wrong stance I don't see that my private life is any of your business.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose He used to be a management consultant.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose He talks and I work. The magazines print his photograph.
    wrong story I stole the prototype.
    wrong story Kwame tested the prototype with me.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    weak stance A fair while now. Long enough to know his ways.
- after: ['Why would Rafferty push you out?', It was because Rafferty was going to push me out.]
  question: How did you find that out?
  confessed: true
  replies: |
    wrong prose I came in by the loading door and typed the code.
    weak stance You pick things up, being about. I didn't have to go digging.
    good stance It wasn't hard to find out, once I started paying attention.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong story I stole the prototype with a swimming bag from the lab.
    weak prose Rafferty sent round the slides at noon.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose He used to be a management consultant.
    wrong story I hid the prototype.
    wrong story Kwame tested the prototype with me.
    good stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance I can only suppose he put two and two together. Things do come out.
- after: ['Why would Rafferty push you out?', It was because Rafferty was going to push me out.]
  question: couldnt you have gone to a lawyer
  confessed: true
  replies: |
    good stance I have asked myself that, and I have no good answer.
    wrong nothing There is nothing more to it.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose It was because the investors wanted a famous name in my place.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I called Dr Stucki.
    wrong stance I was too taken up with myself to think of them.
    weak stance Pride. I'd have had to admit what a mess I was in.
    wrong stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
- after: ['Why would Rafferty push you out?', It was because Rafferty was going to push me out.]
  question: How much was he going to pay?
  confessed: true
  replies: |
    good prose He promised two hundred thousand francs.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He is the chief executive. He raises the money.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose He was in London on Thursday night, dining with the investors.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I called Dr Stucki.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much was he going to pay?', He promised two hundred thousand francs.]
  question: Where was the handover to be?
  confessed: true
  replies: |
    wrong stance Nowhere you'd look twice at. Anything like that takes a moment and looks like nothing.
    wrong nothing I cannot tell you.
    wrong prose Rafferty Cole was in London on Thursday night, dining with the investors.
    wrong prose He promised two hundred thousand francs.
    good prose He told me to bring it to Basel on Sunday.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I called Dr Stucki at the railway station.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
- after: ['How much was he going to pay?', He promised two hundred thousand francs.]
  question: What did the thing cost to develop?
  confessed: true
  replies: |
    good prose It cost three hundred thousand pounds to build.
    weak nothing I couldn't give you an exact figure.
    wrong prose I took the prototype.
    wrong prose Kwame knew nothing.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I rolled it in a towel with its charger.
    wrong story I hid the prototype.
    wrong story I stole the prototype.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance It took no special knowledge. That's the frightening part.
- after: ['How much was he going to pay?', He promised two hundred thousand francs.]
  question: Have you had any of it yet?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    good nothing No.
    wrong prose Yes, he told me to bring it to Basel on Sunday.
    wrong prose He promised two hundred thousand francs.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose I paid cash.
    wrong prose There is cash for about five more weeks.
    wrong story I called Dr Stucki.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['How much was he going to pay?', He promised two hundred thousand francs.]
  question: thats less than it cost to make
  confessed: true
  replies: |
    weak stance That is how it was. I have nothing to add.
    wrong nothing That is all that I can tell you.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose He promised two hundred thousand francs.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose We founded the company in my kitchen four years ago.
    wrong story I called Dr Stucki.
    wrong stance It's longer than it should take, I know. I'd more on my mind than that.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
    weak stance I had my reasons, yes. They seemed better at the time.
- after: ['How much was he going to pay?', He promised two hundred thousand francs.]
  question: What did you carry it in?
  confessed: true
  replies: |
    weak prose I rolled it in a towel with its charger.
    good story I stole it with a swimming bag.
    wrong nothing I cannot now recall.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I took the prototype.
    wrong prose The key is in my swimming cap.
    wrong prose It is in locker 31.
    good story I stole the prototype with a swimming bag.
    wrong story I hid the prototype.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
    wrong stance Only what I've told you. There was no other surprise waiting.
- after: ['What did you carry it in?', I rolled it in a towel with its charger.]
  question: What did you use to get it out of the building?
  confessed: true
  replies: |
    wrong prose I came in by the loading door and typed the code.
    good story I stole it with a swimming bag.
    wrong nothing I cannot now recall.
    weak prose I rolled it in a towel with its charger.
    wrong prose I took the prototype.
    wrong prose I made up my mind when I saw the slides.
    wrong prose It cost three hundred thousand pounds to build.
    good story I stole the prototype with a swimming bag.
    wrong story I hid the prototype.
    wrong stance Only what I've told you. There was no other surprise waiting.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
- after: ['What did you carry it in?', I rolled it in a towel with its charger.]
  question: What does it look like, so that my officers know it?
  confessed: true
  replies: |
    wrong prose The patent is in the company's name.
    wrong prose I came in by the loading door and typed the code. I made up my mind when I saw the slides.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing That is all that I can tell you.
    wrong prose Kwame knew nothing.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I took the prototype.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
- after: ['What did you carry it in?', I rolled it in a towel with its charger.]
  question: Where is the towel now?
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    weak nothing I couldn't tell you exactly where.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I took the prototype.
    wrong prose I made up my mind when I saw the slides.
    wrong prose The key is in my swimming cap.
    wrong story I stole the prototype from the lab.
    good story I hid the prototype at the railway station.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['What did you carry it in?', I rolled it in a towel with its charger.]
  question: Did anybody see you leave?
  confessed: true
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance I hoped not, at the time. I can't be sure who was looking.
    good stance No, not that I can think of.
    good nothing I cannot say for certain.
    weak story No, no one.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I took the prototype.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose I rolled it in a towel with its charger.
    wrong prose I made up my mind when I saw the slides.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance I must have, without noticing. I'd other things on my mind.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['What did you carry it in?', I rolled it in a towel with its charger.]
  question: What was wrong with the slides?
  confessed: true
  replies: |
    weak prose I corrected three errors in the physics.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing I cannot now recall.
    weak prose I made up my mind when I saw the slides.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I took the prototype.
    wrong prose Kwame knew nothing.
    wrong story I read the slides.
    wrong stance I thought I could keep it all in hand, and I couldn't. Things had been going sour for a good while.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['What was wrong with the slides?', I corrected three errors in the physics.]
  question: Were you credited anywhere in the deck?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I corrected three errors in the physics.
    wrong prose I live alone in a mews house near the river.
    wrong prose I made up my mind when I saw the slides.
    good prose My name was not on the team page.
    wrong story I read the slides.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['What was wrong with the slides?', I corrected three errors in the physics.]
  question: Is your co-founder a scientist at all?
  confessed: true
  replies: |
    wrong prose Yes, I am co-founder and chief scientist. The optics are my invention.
    weak nothing Not to my knowledge.
    wrong prose I corrected three errors in the physics.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose I made up my mind when I saw the slides.
    wrong prose It was because my house might be searched.
    wrong story I read the slides.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance There's no need for theories now. You've got me.
- after: ['What was wrong with the slides?', I corrected three errors in the physics.]
  question: Why correct them for a demo that you'd wrecked?
  confessed: true
  replies: |
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose I corrected three errors in the physics.
    wrong prose I made up my mind when I saw the slides.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I took the prototype.
    wrong prose I wanted to take it to Halcyra.
    wrong story I read the slides.
    wrong stance Because I needed to think so. It was hope more than reckoning.
    wrong stance It seemed the decent thing. I'd hope they would do as much for me.
    wrong stance People will oblige you, more often than not. I didn't press them for their reasons.
- after: ['What was wrong with the slides?', I corrected three errors in the physics.]
  question: who wrote them
  confessed: true
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose I corrected three errors in the physics.
    good prose Rafferty sent round the slides at noon.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong story I read the slides.
    wrong stance I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong.
    wrong stance Somebody they thought would take notice, I suppose. They didn't show me the envelope.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: ['What was wrong with the slides?', I corrected three errors in the physics.]
  question: How long does the battery last?
  confessed: true
  replies: |
    good prose The prototype runs for six hours on a charge.
    wrong nothing I do not know.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I corrected three errors in the physics.
    wrong prose The lido is ten minutes by car from work.
    wrong story I read the slides.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance I wasn't timing it. Talk always seems longer or shorter than it was.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
- after: ['How long does the battery last?', The prototype runs for six hours on a charge.]
  question: What does it actually detect?
  confessed: true
  replies: |
    good prose It reads blood sugar through the skin with infrared light.
    wrong nothing I do not know.
    wrong prose It runs for six hours on a charge.
    wrong prose The patent is in the company's name.
    wrong prose The key is in my swimming cap.
    wrong prose I took the prototype.
    wrong story Kwame tested the prototype with me.
    wrong story I read the slides.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
- after: ['How long does the battery last?', The prototype runs for six hours on a charge.]
  question: Where do the components come from?
  confessed: true
  replies: |
    weak prose Another would take four months, because the laser comes from Japan.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I do not know.
    wrong prose I came in by the loading door and typed the code.
    wrong prose The patent is in the company's name.
    wrong prose It is insured for the parts only.
    wrong prose I took the prototype.
    wrong story I stole the prototype from the lab.
    wrong story I read the slides at home.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: ['How long does the battery last?', The prototype runs for six hours on a charge.]
  question: Will it lose its data if it goes flat?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    weak nothing I cannot say for certain.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose Kwame knew nothing.
    wrong prose I took the prototype.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose I rolled it in a towel with its charger.
    wrong story I read the slides.
    wrong story I hid the prototype.
    wrong stance I must have, without noticing. I'd other things on my mind.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['How long does the battery last?', The prototype runs for six hours on a charge.]
  question: was it switched on when you left it
  confessed: true
  replies: |
    good nothing I cannot say for certain.
    wrong prose I took the prototype.
    wrong prose I came in by the loading door and typed the code.
    wrong prose The key is in my swimming cap.
    wrong prose It runs for six hours on a charge.
    wrong prose It is in locker 31.
    wrong story I hid the prototype.
    wrong story I stole the prototype.
    good stance It was as I've told you. I didn't stop to take stock.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['How long does the battery last?', The prototype runs for six hours on a charge.]
  question: Is it insured?
  confessed: true
  replies: |
    good prose It is insured for the parts only.
    weak nothing I couldn't say for certain.
    wrong prose I took the prototype.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong prose I came in by the loading door and typed the code.
    wrong story I stole the prototype.
    wrong story I read the slides.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['Is it insured?', It is insured for the parts only.]
  question: So how much would the firm be out of pocket?
  confessed: true
  replies: |
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    weak nothing I don't remember the figure.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose It is insured for the parts only.
    weak prose It cost three hundred thousand pounds to build.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose It is about as big as a bar of soap, in a grey printed case.
    wrong story I read the slides.
    wrong story I stole the prototype.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['Is it insured?', It is insured for the parts only.]
  question: Why wasn't the burglar system working?
  confessed: true
  replies: |
    wrong stance I could see no other course at the time.
    weak nothing I cannot tell you.
    wrong prose It is insured for the parts only.
    wrong prose I came in by the loading door and typed the code.
    wrong prose Kwame knew nothing.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong story I read the slides.
    wrong story Kwame tested the prototype with me.
    wrong stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance I didn't want to be told anything I'd have to act on.
    wrong stance I kept putting it off. I didn't like even to think about it.
- after: ['Is it insured?', It is insured for the parts only.]
  question: What do the parts come to?
  confessed: true
  replies: |
    weak prose It cost three hundred thousand pounds to build.
    weak nothing I don't remember the figure.
    wrong prose It is insured for the parts only.
    wrong prose I came in by the loading door and typed the code.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I took the prototype.
    wrong prose The key is in my swimming cap.
    wrong story I stole the prototype.
    wrong story I hid the prototype.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
- after: ['Is it insured?', It is insured for the parts only.]
  question: has anyone put in a claim
  confessed: true
  replies: |
    good nothing Not to my knowledge.
    wrong prose It is insured for the parts only.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose The patent is in the company's name.
    wrong prose I took the prototype.
    wrong prose It cost three hundred thousand pounds to build.
    wrong story I read the slides.
    wrong story I stole the prototype.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Is it insured?', It is insured for the parts only.]
  question: What happens to the investment now?
  confessed: true
  replies: |
    weak prose There is cash for about five more weeks.
    weak stance I don't know. I haven't dared think beyond today.
    wrong nothing I cannot now recall.
    wrong prose It is insured for the parts only.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong story I read the slides.
    wrong story I hid the prototype.
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['What happens to the investment now?', There is cash for about five more weeks.]
  question: How many jobs are at stake?
  confessed: true
  replies: |
    wrong nothing I didn't count. Not many.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose There is cash for about five more weeks.
    good prose It is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong story I read the slides.
    wrong story I worked.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
- after: ['What happens to the investment now?', There is cash for about five more weeks.]
  question: What size of cheque was coming?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose There is cash for about five more weeks.
    wrong prose The prototype is about as big as a bar of soap, in a grey printed case.
    wrong prose Rafferty sent round the slides at noon.
    good prose They are a London fund. They were going to put in four million pounds.
    wrong prose I paid cash.
    wrong story I read the slides.
    wrong story I stole the prototype.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance Nothing now, I should think. I've seen to that.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['What happens to the investment now?', There is cash for about five more weeks.]
  question: And after that?
  confessed: true
  replies: |
    wrong story I was asleep at home.
    wrong nothing I have nothing to add to that.
    wrong prose There is cash for about five more weeks.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I paid cash.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong story I read the slides.
    wrong story I worked.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance You've had the real version now. The tidy one was what I gave you first.
- after: ['What happens to the investment now?', There is cash for about five more weeks.]
  question: So you were ready to sink your own company?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose I began with half of the company. I now hold nine per cent.
    wrong prose We founded the company in my kitchen four years ago.
    weak prose I wanted to take it to Halcyra.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong story I read the slides.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['What happens to the investment now?', There is cash for about five more weeks.]
  question: Where did you study?
  confessed: true
  replies: |
    wrong story At home.
    good prose I took my doctorate in photonics at Grenoble.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose There is cash for about five more weeks.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong prose I paid cash.
    wrong story I read the slides at home.
    wrong story I worked in Lumivex.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance Here and there. You take things in without noticing where they came from.
- after: ['Where did you study?', At home.]
  question: I mean which university.
  confessed: true
  replies: |
    wrong nothing I know nothing about that.
    good prose I took my doctorate in photonics at Grenoble.
    wrong prose I live alone in a mews house near the river.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose It was because my house might be searched.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong story I read the slides.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
    wrong stance I mean there was a moment when I could've stopped, and I went past it.
- after: ['Where did you study?', At home.]
  question: Where are your mum and dad?
  confessed: true
  replies: |
    good prose My parents are in Lyon. I have no partner and no time for one.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I live alone in a mews house near the river.
    wrong prose It was because my house might be searched.
    wrong prose We founded the company in my kitchen four years ago.
    wrong prose I am thirty-seven.
    wrong story I read the slides at home.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: ['Where did you study?', At home.]
  question: You taught yourself optics at home?
  confessed: true
  replies: |
    weak story No.
    wrong nothing No, not that I recall.
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    good prose I took my doctorate in photonics at Grenoble.
    wrong prose It was because my house might be searched.
    wrong prose I live alone in a mews house near the river.
    wrong prose I swim two kilometres most evenings.
    wrong story I read the slides.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance It suits me well enough. One gets used to a place.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
- after: ['Where did you study?', At home.]
  question: do you still teach
  confessed: true
  replies: |
    wrong prose I am co-founder and chief scientist. The optics are my invention.
    weak nothing No, not particularly.
    wrong prose I live alone in a mews house near the river.
    wrong prose I took my doctorate in photonics at Grenoble.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I am thirty-seven.
    wrong prose It was because my house might be searched.
    wrong story I read the slides.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
- after: ['Where did you study?', At home.]
  question: Do you live with anyone?
  confessed: true
  replies: |
    good prose I live alone in a mews house near the river.
    wrong nothing No, not particularly.
    weak prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose It was because my house might be searched.
    wrong prose They will not sign without a live demonstration.
    wrong prose I drive a white Renault Zoe.
    wrong story I read the slides.
    wrong stance Not easily. I suppose I'll have to learn.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance There's nobody I'd feel right burdening with my troubles.
- after: ['Do you live with anyone?', I live alone in a mews house near the river.]
  question: No boyfriend or girlfriend?
  confessed: true
  replies: |
    weak stance That's my private life, and it has nothing to do with this.
    wrong nothing No, not as a rule.
    good prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose I live alone in a mews house near the river.
    wrong prose I corrected three errors in the physics.
    wrong prose It was because my house might be searched.
    wrong prose I am thirty-seven.
    wrong story I read the slides.
    weak stance My heart's my own business. You'd find it duller than you hope.
    wrong stance Don't go looking at them for what I did.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Do you live with anyone?', I live alone in a mews house near the river.]
  question: How do you unwind?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I live alone in a mews house near the river.
    good prose I swim two kilometres most evenings.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose The lido is open until ten in summer.
    wrong story I read the slides.
    wrong stance It wasn't as hard as you'd think. I half wish it had been.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance It took no special knowledge. That's the frightening part.
- after: ['Do you live with anyone?', I live alone in a mews house near the river.]
  question: Will we find anything if we search it?
  confessed: true
  replies: |
    weak stance You'll find nothing worse than what I've told you.
    weak stance That is likely, given what I have told you.
    wrong nothing I have nothing to add to that.
    wrong prose It was because my house might be searched.
    wrong prose I live alone in a mews house near the river.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose I corrected three errors in the physics.
    wrong prose They will not sign without a live demonstration.
    wrong story I read the slides.
- after: ['Do you live with anyone?', I live alone in a mews house near the river.]
  question: rent or own
  confessed: true
  replies: |
    wrong prose I live alone in a mews house near the river.
    weak stance It costs me money either way. The paperwork's there if you need it.
    wrong nothing I couldn't honestly say which.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose It was because my house might be searched.
    wrong prose Halcyra offered me a laboratory of my own in Basel.
    wrong prose I pay myself fifty thousand, which is less than my students earn.
    wrong story I read the slides.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance No. Whatever I told myself, they didn't deserve that.
- after: ['Do you live with anyone?', I live alone in a mews house near the river.]
  question: What do you drive?
  confessed: true
  replies: |
    good prose I drive a white Renault Zoe.
    weak stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    wrong nothing I cannot now recall.
    wrong prose I live alone in a mews house near the river.
    wrong prose I swim two kilometres most evenings.
    wrong prose I am thirty-seven.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong story I read the slides.
    wrong stance Somebody like me, it turns out. I wouldn't have believed it either.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What do you drive?', I drive a white Renault Zoe.]
  question: Where did you stop for dinner?
  confessed: true
  replies: |
    good story That was at the noodle bar.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I paid cash.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose I drive a white Renault Zoe.
    wrong story I read the slides at home.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['What do you drive?', I drive a white Renault Zoe.]
  question: Did you use a card for the meal?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    good prose I paid cash.
    wrong prose I corrected three errors in the physics.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I drive a white Renault Zoe.
    wrong prose My name was not on the team page.
    wrong story I read the slides.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['What do you drive?', I drive a white Renault Zoe.]
  question: Did you take it to the station?
  confessed: true
  replies: |
    weak story No, I did not.
    weak nothing No, not that I recall.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose The key is in my swimming cap.
    wrong prose I corrected three errors in the physics.
    wrong prose I rolled it in a towel with its charger.
    wrong story I read the slides.
    wrong story I hid the prototype.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance No, nothing beyond what I've told you.
- after: ['What do you drive?', I drive a white Renault Zoe.]
  question: where's it parked now
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    wrong prose I drive a white Renault Zoe.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I corrected three errors in the physics.
    wrong prose It is in locker 31.
    wrong story I read the slides at home.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    good stance Where it was last parked, unless your people have moved it.
- after: ['What do you drive?', I drive a white Renault Zoe.]
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish very much that I had not done it.
    weak nothing No, not particularly.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I drive a white Renault Zoe.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose I wanted to take it to Halcyra.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What drove you to it, deep down?
  confessed: true
  replies: |
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I judged it the safest course. I was mistaken.
    weak prose I made up my mind when I saw the slides.
    wrong prose I drive a white Renault Zoe.
    good prose It was because Rafferty was going to push me out.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides.
    weak stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Where can we recover it?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I made up my mind when I saw the slides.
    wrong prose I rolled it in a towel with its charger.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides at home.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance You have my address with my particulars. I'm not hard to find.
    wrong stance Where it was last parked, unless your people have moved it.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would you change?
  confessed: true
  replies: |
    wrong prose I corrected three errors in the physics.
    weak stance I wish very much that I had not done it.
    wrong nothing I cannot now recall.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose The code has six digits and was last changed in January.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose Rafferty sent round the slides at noon.
    wrong story I read the slides.
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong stance The same small bothers coming round again and again. You no sooner clear one than there's another.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Will you apologise to the team?
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
    wrong stance I wish very much that I had not done it.
    wrong nothing No, not as a rule.
    wrong prose My name was not on the team page.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I corrected three errors in the physics.
    wrong prose It is six years of my life and I would not let Rafferty sell it without me.
    wrong prose It was because Rafferty was going to push me out.
    wrong story I read the slides.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Why did you point us at the cleaner?
  confessed: true
  replies: |
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose I rolled it in a towel with its charger.
    wrong prose It was because my house might be searched.
    wrong prose I wanted to take it to Halcyra.
    wrong story I read the slides.
    wrong stance Because of what I've told you. I'd no other business there, whatever I made out.
    good stance While you were looking at them, you weren't looking at me. It's a shabby thing to admit.
    wrong stance To have it settled, one way or the other. I should have stayed where I was.
- after: ['Why did you point us at the cleaner?', I judged it the safest course. I was mistaken.]
  question: What time of day do they come in?
  confessed: true
  replies: |
    good prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong nothing I do not know. You would have to ask the cleaner.
    wrong prose The lido is open until ten in summer.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose My parents are in Lyon. I have no partner and no time for one.
    wrong prose I swim two kilometres most evenings.
    wrong story I read the slides on Thursday, at 10 pm.
    weak stance I wasn't clocking them in. Any time I gave you would be a guess.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I couldn't tell you the hour. I've not had what you'd call a night's sleep since.
- after: ['Why did you point us at the cleaner?', I judged it the safest course. I was mistaken.]
  question: Could the summer student have got in that late?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose The lido is open until ten in summer.
    wrong prose Mei Lin is the summer intern. She takes the minutes and orders lunch.
    wrong prose Yes, I sat alone at the counter and marked a student's thesis.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides.
    weak stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Don't go looking at them for what I did.
- after: ['Why did you point us at the cleaner?', I judged it the safest course. I was mistaken.]
  question: Safest for whom?
  confessed: true
  replies: |
    wrong story Nobody. I was alone.
    wrong nothing Nobody that I noticed.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose Kwame Brightwell has wonderful hands and a careless way with doors.
    wrong prose The windows are sealed to keep the dust out.
    wrong prose I corrected three errors in the physics.
    wrong story I read the slides.
    wrong stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance Nobody you haven't heard about. There's no one else waiting in the wings.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['Why did you point us at the cleaner?', I judged it the safest course. I was mistaken.]
  question: someone could have lost their job
  confessed: true
  replies: |
    wrong nothing I would not put it in that way.
    wrong prose I would ask the cleaning contractor. They send a different person each week.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose It was because the investors wanted a famous name in my place.
    wrong prose It was because Rafferty was going to push me out.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong story I read the slides.
    good stance I know. I go cold every time I think of it.
    wrong stance I'm not going to hide behind somebody else having had it.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
- after: ['Why did you point us at the cleaner?', I judged it the safest course. I was mistaken.]
  question: What did you do when you got home?
  confessed: true
  replies: |
    good story I read the slides at home.
    wrong nothing I have nothing to add to that.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose I came in by the loading door and typed the code.
    wrong prose It was because my house might be searched.
    wrong prose I paid cash.
    good story I read the slides.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['What did you do when you got home?', I read the slides at home.]
  question: Did you spot any mistakes in them?
  confessed: true
  replies: |
    wrong stance No, I observed nothing of the kind.
    wrong nothing No, I do not believe so.
    wrong story No.
    good prose I corrected three errors in the physics.
    wrong prose I made up my mind when I saw the slides.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I paid cash.
    wrong story I read the slides.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance I did what I've told you, and nothing besides.
- after: ['What did you do when you got home?', I read the slides at home.]
  question: What time did you put your head down?
  confessed: true
  replies: |
    wrong story That went on until 9:45 pm.
    good nothing I couldn't give you an exact time.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I corrected three errors in the physics.
    wrong prose I made up my mind when I saw the slides.
    wrong prose It was because my house might be searched.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong story I read the slides on Thursday, at 10 pm.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['What did you do when you got home?', I read the slides at home.]
  question: Did you sleep well?
  confessed: true
  replies: |
    good made_up Yes, I slept about as well as I ever do.
    good stance Not what you'd call sleep. I kept going over it.
    wrong nothing No, I do not believe so.
    wrong prose I corrected three errors in the physics.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I sat alone at the counter and marked a student's thesis.
    wrong prose I made up my mind when I saw the slides.
    wrong prose It was because my house might be searched.
    wrong story I read the slides.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['What did you do when you got home?', I read the slides at home.]
  question: did stucki ring back
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He told me to bring it to Basel on Sunday.
    wrong prose He is head of research at Halcyra.
    wrong prose He promised two hundred thousand francs.
    wrong prose Rafferty sent round the slides at noon.
    wrong prose I corrected three errors in the physics.
    wrong story I called Dr Stucki.
    wrong story I read the slides.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    weak stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: [Bring in Kwame Brightwell, Kwame Brightwell is brought back in.]
  question: What kind of state has your boss been in since spring?
  replies: |
    good prose Anouk Desrosiers has hardly spoken since the board meeting in April.
    wrong stance Much the same as usual, I thought.
    wrong nothing I don't know anything about that.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong story I played the pub quiz.
    wrong stance It had seen some use, last I looked. I didn't go over it inch by inch.
    wrong stance Hard to read. If they had something on their mind, I couldn't have told you what from their face.
    wrong stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
- after: [Bring in Kwame Brightwell, Kwame Brightwell is brought back in.]
  question: Was the power supply still in there this morning?
  replies: |
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    weak nothing I couldn't say for sure.
    good prose The charger had gone too.
    weak prose It was locked but empty.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose I spent the day chasing a loose connector.
    wrong story I opened the cabinet.
    wrong story I played the pub quiz.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Somebody could have, without my knowing. I didn't call a roll.
- after: [Bring in Kwame Brightwell, Kwame Brightwell is brought back in.]
  question: Did you know that she was talking to Halcyra?
  replies: |
    good stance No, that's news to me.
    wrong nothing I couldn't say for sure.
    good story No.
    wrong prose It is a Swiss competitor. It tried to buy the company last year.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose She hired me and I report to her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Nobody's put me up to anything.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
- after: [Bring in Kwame Brightwell, Kwame Brightwell is brought back in., anouk took it.]
  question: surprised?
  replies: |
    good nothing No, not really.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose Anouk Desrosiers has hardly spoken since the board meeting in April.
    good prose Anouk Desrosiers is the cleverest person I know, and she never forgets a slight.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    good stance Yes, it shook me. You don't expect that sort of thing so close to you.
    wrong stance No. That's not a thing to be glad about.
    wrong stance Somewhere between the two, I'd say. I never found their face easy to read.
- after: [Bring in Kwame Brightwell, Kwame Brightwell is brought back in.]
  question: Who is Mei Lin?
  replies: |
    good prose She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.
    good prose She is the summer intern. She takes the minutes and orders lunch.
    wrong nothing I don't know much about it.
    wrong prose Her fob stops working at six.
    wrong prose Anouk Desrosiers is the cleverest person I know, and she never forgets a slight.
    wrong prose Anouk Desrosiers hired me and I report to her.
    wrong prose Anouk Desrosiers has hardly spoken since the board meeting in April.
    wrong story I played the pub quiz.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mei Lin?', She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.]
  question: Has she passed on any boardroom tittle-tattle?
  replies: |
    weak story No, not that I know of.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She is the summer intern. She takes the minutes and orders lunch.
    wrong prose Her fob stops working at six.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose I was with my housemates.
    wrong prose We came third and lost on capital cities.
    wrong story I played the pub quiz.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm in no position to tell you how well she showed up.
- after: ['Who is Mei Lin?', She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.]
  question: Who else has a pass for that door?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I've no idea.
    weak prose You need a fob for the door. Five people have one.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose Her fob stops working at six.
    wrong prose She is the summer intern. She takes the minutes and orders lunch.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: ['Who is Mei Lin?', She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.]
  question: Could she have seen the code?
  replies: |
    good story No, not that I know of.
    wrong stance Not through me. Whether she had some way in of her own, I never asked.
    weak nothing I couldn't tell you. That's a question for her.
    wrong prose The code has six digits and was last changed in January.
    weak prose Her fob stops working at six.
    wrong prose She is the summer intern. She takes the minutes and orders lunch.
    wrong prose She hired me and I report to her.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Who is Mei Lin?', She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.]
  question: why does it stop at six
  replies: |
    wrong story Because the demonstration was next morning.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose Her fob stops working at six.
    wrong prose The cleaner comes at six in the morning and is not allowed in the lab.
    wrong prose The code has six digits and was last changed in January.
    wrong prose The prototype runs for six hours on a charge.
    good prose She is the summer intern. She takes the minutes and orders lunch.
    wrong story I tested the prototype with Anouk because the demonstration was next morning.
    wrong stance Things do come to an end. I didn't think it remarkable.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong stance One has to stop somewhere. I don't pick the spot with an inquiry in mind.
- after: ['Who is Mei Lin?', She is the summer intern. She takes the minutes and orders lunch. Her fob stops working at six.]
  question: When was the code last changed?
  replies: |
    good prose The code has six digits and was last changed in January.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong nothing I've no idea.
    wrong prose Her fob stops working at six.
    wrong prose She is the summer intern. She takes the minutes and orders lunch.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz on Thursday, from 7:10 pm until 10:30 pm.
    wrong stance When the old way stopped suiting. It wasn't the sort of thing you mark on a calendar.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When was the code last changed?', The code has six digits and was last changed in January.]
  question: Is there a log of who shuts it?
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose The code has six digits and was last changed in January.
    good prose The last one out locks it and signs the sheet on the door.
    wrong prose It was locked but empty.
    wrong prose The alarm has been off since the contract lapsed in March.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['When was the code last changed?', The code has six digits and was last changed in January.]
  question: Could the whole unit be carried off?
  replies: |
    wrong nothing I couldn't say for sure.
    wrong prose It was locked but empty.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose The charger had gone too.
    wrong prose The code has six digits and was last changed in January.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong story I locked the cabinet.
    wrong story I opened the cabinet.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance Carry on with what? I never started.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['When was the code last changed?', The code has six digits and was last changed in January.]
  question: Who chose it?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose The code has six digits and was last changed in January.
    wrong prose We came third and lost on capital cities.
    wrong prose I was with my housemates.
    wrong prose It was locked but empty.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong.
- after: ['When was the code last changed?', The code has six digits and was last changed in January.]
  question: shouldnt it be changed more often
  replies: |
    wrong nothing No, not that I remember.
    wrong prose Yes, the code has six digits and was last changed in January.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose Yes, Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong prose Another would take four months, because the laser comes from Japan.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    weak stance Somebody ought to, by rights. What ought to happen and what does aren't always the same.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['When was the code last changed?', The code has six digits and was last changed in January.]
  question: How did the final test go?
  replies: |
    weak stance Not quite as I'd pictured it. These things seldom do.
    weak stance Much as you'd expect. Nothing to write home about.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The code has six digits and was last changed in January.
    wrong prose We came third and lost on capital cities.
    wrong prose The charger had gone too.
    wrong prose I was with my housemates.
    good prose That was the best run ever.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance I didn't, so there's no how to tell you.
- after: ['How did the final test go?', Not quite as I'd pictured it. These things seldom do.]
  question: How close did it get to a blood test?
  replies: |
    good prose It came within four per cent of the finger prick.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing I've no idea.
    wrong prose The prototype reads blood sugar through the skin with infrared light.
    wrong prose I was with my housemates.
    wrong prose It was locked but empty.
    wrong prose I rang Rafferty and he screamed at me.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance I've not been carting anything anywhere that I shouldn't.
- after: ['How did the final test go?', Not quite as I'd pictured it. These things seldom do.]
  question: What had you been fixing earlier in the day?
  replies: |
    weak nothing Nothing in particular.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose The charger had gone too.
    wrong prose It was locked but empty.
    good prose I spent the day chasing a loose connector.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
- after: ['How did the final test go?', Not quite as I'd pictured it. These things seldom do.]
  question: What went wrong?
  replies: |
    wrong prose The charger had gone too.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    weak nothing Nothing in particular.
    wrong prose It was locked but empty.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
- after: ['How did the final test go?', Not quite as I'd pictured it. These things seldom do.]
  question: How did Anouk react to the result?
  replies: |
    weak stance It was hard to tell how deep it went. I couldn't read her mind.
    weak stance Much the same as usual, I thought.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong story I played the pub quiz.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['How did the final test go?', Not quite as I'd pictured it. These things seldom do.]
  question: Do you have shares?
  replies: |
    good prose Yes, I have options on half a per cent, which vest next year.
    wrong nothing No, I don't.
    wrong prose Yes, I share a house in Romsey Town with three nurses.
    wrong prose I was with my housemates.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose We came third and lost on capital cities.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Do you have shares?', 'Yes, I have options on half a per cent, which vest next year.']
  question: What's your basic?
  replies: |
    wrong prose I share a house in Romsey Town with three nurses.
    wrong nothing That's really all there is to tell.
    wrong prose I have options on half a per cent, which vest next year.
    wrong prose I am the hardware engineer. I solder, test and fix whatever the founders promise.
    wrong prose I was with my housemates.
    wrong prose Lumivex is a start-up with eleven staff, in Unit Seven on the science park.
    good prose I am on forty-two thousand, but May's pay has not come yet.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance You seem very sure there's something. Ask me a particular question and you'll get an answer.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
- after: ['Do you have shares?', 'Yes, I have options on half a per cent, which vest next year.']
  question: What drew you to this product?
  replies: |
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose I tugged the handle twice and signed the sheet.
    wrong prose I have options on half a per cent, which vest next year.
    wrong prose The prototype reads blood sugar through the skin with infrared light.
    wrong prose The last one out locks it and signs the sheet on the door.
    wrong prose I was with my housemates.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance If you mean something criminal, you'll have to show there was a start before you ask me why.
- after: ['Do you have shares?', 'Yes, I have options on half a per cent, which vest next year.']
  question: What would they be worth?
  replies: |
    wrong prose They are a London fund. They were going to put in four million pounds.
    weak nothing I don't remember the figure.
    wrong prose I have options on half a per cent, which vest next year.
    wrong prose They will not sign without a live demonstration.
    wrong prose I am on forty-two thousand, but May's pay has not come yet.
    wrong prose The prototype cost three hundred thousand pounds to build.
    wrong story I played the pub quiz.
    wrong story I locked the cabinet.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance You talk as though I'd been bought. I don't accept that.
- after: ['Do you have shares?', 'Yes, I have options on half a per cent, which vest next year.']
  question: so you lose out if the firm goes under
  replies: |
    wrong nothing I wouldn't put it like that.
    good prose I have options on half a per cent, which vest next year.
    wrong prose Yes, we came third and lost on capital cities.
    wrong prose They are a London fund. They were going to put in four million pounds.
    wrong prose The last one out locks it and signs the sheet on the door.
    weak prose I am on forty-two thousand, but May's pay has not come yet.
    wrong story I played the pub quiz.
    wrong story I opened the cabinet.
    wrong stance I've thrown nothing away. If I lose by this, it'll be because people believe the worst.
    wrong stance That's what frightens me, and all for being asked some questions.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: ['Do you have shares?', 'Yes, I have options on half a per cent, which vest next year.']
  question: What do you think of Anouk?
  replies: |
    good prose She is the cleverest person I know, and she never forgets a slight.
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    weak stance I've nothing against her.
    wrong nothing Nothing worth mentioning.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She hired me and I report to her.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong story I played the pub quiz.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Anouk?', 'She is the cleverest person I know, and she never forgets a slight.']
  question: And your verdict on the CEO?
  replies: |
    good prose Rafferty Cole could sell sand in a desert, but he cannot change a battery.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    weak stance I've nothing against him.
    wrong nothing Nothing in particular.
    wrong prose Rafferty Cole is the chief executive. He raises the money.
    wrong prose Rafferty Cole used to be a management consultant.
    wrong prose I rang Rafferty and he screamed at me.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong story I played the pub quiz.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance Well, he could be stubborn, once he got hold of an idea. So can I, mind.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
- after: ['What do you think of Anouk?', 'She is the cleverest person I know, and she never forgets a slight.']
  question: Has she seemed withdrawn?
  replies: |
    good prose She has hardly spoken since the board meeting in April.
    weak stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    wrong prose She hired me and I report to her.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong prose She is the summer intern. She takes the minutes and orders lunch.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    weak stance It's easy to fancy things afterwards. I wouldn't swear to any change in her.
    wrong stance If she felt any fear, she didn't confide it to me.
- after: ['What do you think of Anouk?', 'She is the cleverest person I know, and she never forgets a slight.']
  question: Who has slighted her?
  replies: |
    wrong prose She hired me and I report to her.
    weak nothing I couldn't tell you who.
    wrong prose She is the cleverest person I know, and she never forgets a slight.
    weak prose She has hardly spoken since the board meeting in April.
    wrong prose It came within four per cent of the finger prick.
    wrong prose That was the best run ever.
    wrong story I tested the prototype with Anouk.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
- after: ['What do you think of Anouk?', 'She is the cleverest person I know, and she never forgets a slight.']
  question: would you work for her again
  replies: |
    wrong stance I've done nothing that I need to regret. I'm sorry it happened, of course.
    weak nothing No, not especially.
    wrong prose She hired me and I report to her.
    wrong prose Yes, she is the cleverest person I know, and she never forgets a slight.
    wrong prose She has hardly spoken since the board meeting in April.
    wrong prose Yes, she is the summer intern. She takes the minutes and orders lunch.
    wrong prose I heard that Rafferty wants to replace Anouk after the funding round.
    wrong story I played the pub quiz.
    wrong story I tested the prototype with Anouk.
    wrong stance Again? I haven't done it once.
    weak stance That's not in my hands. I can't think past today.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
