- after: ['', 'The sealed chemistry exam papers were stolen from the exams office at St Aldric''s School on Tuesday, May 17th, between 7 and 7:30 pm. The safe was not forced. Only two people were still signed in: Fiona Marsh, the head of chemistry, and Owen Pryce, the caretaker. Ask anything, in your own words. You have 7 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Fiona Marsh". If two stories differ, tell one suspect what the other said. Owen Pryce sits down. "Hello. Sorry, is this the right chair? I''ll help however I
      can."', 'it''s the only chair, Owen.']
  question: how long have you been caretaker?
  replies: |
    good prose I've been caretaker here for eight years.
    wrong stance A fair while now. Long enough to know their ways.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['how long have you been caretaker?', I've been caretaker here for eight years.]
  question: do you like it here?
  replies: |
    wrong nothing No, not really.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak stance Well enough, at the time. All this has rather spoiled it.
    good stance It suits me well enough. One gets used to a place.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['how long have you been caretaker?', I've been caretaker here for eight years.]
  question: What did you do before that?
  replies: |
    wrong story I was fixing the boiler in the boiler room.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I've been caretaker here for eight years.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    weak stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['how long have you been caretaker?', I've been caretaker here for eight years.]
  question: Has anything been stolen in those eight years?
  replies: |
    wrong story Yes, someone stole the exam papers.
    good stance Not that I've had cause to report. I'd not always notice straight off, mind.
    weak nothing I don't think so, but I don't really know.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
- after: ['how long have you been caretaker?', I've been caretaker here for eight years.]
  question: where were you tuesday between 7 and half past?
  replies: |
    good story I was in the boiler room.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    good story I fixed the boiler in the boiler room.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['where were you tuesday between 7 and half past?', I was in the boiler room.]
  question: How far is that from the exams office?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose They have to be four feet apart.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['where were you tuesday between 7 and half past?', I was in the boiler room.]
  question: on your own?
  replies: |
    good story Yes, I was alone.
    wrong prose The pilot light keeps going out.
    wrong nothing No, I don't think so.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose They have to be four feet apart.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I fixed the boiler.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['where were you tuesday between 7 and half past?', I was in the boiler room.]
  question: What time did you come up?
  replies: |
    weak story On Tuesday, from 6:30 pm until 8 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak nothing I didn't look at the time.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have a key to every door, but not to the safe.
    good story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['where were you tuesday between 7 and half past?', I was in the boiler room., I assume you've got keys to everything.]
  question: exams office included?
  replies: |
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong stance No.
    wrong nothing No, I don't think so.
    wrong story No, I was in the boiler room.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose They have to be four feet apart.
    good prose I have a key to every door, but not to the safe.
    wrong story I fixed the boiler.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance They didn't give me a list of their engagements.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.']
  question: How do you know there were twenty-four?
  replies: |
    wrong stance I wasn't watching the clock, but I'm sure enough.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I'm sixty.
    wrong prose They have to be four feet apart.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    good stance You pick things up, being about. I didn't have to go digging.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.']
  question: I asked about keys.
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    good prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance I don't come by things in any underhand way.
    wrong stance The way everybody does. A thing like that doesn't stay quiet for long.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.', I asked about keys.]
  question: can you get into that office or not
  replies: |
    wrong stance No.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose They have to be four feet apart.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.']
  question: Have you seen the packet yourself?
  replies: |
    wrong made_up No, only what was in my pockets.
    good nothing No, not that I can remember.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I take an interest. I wouldn't call it a passion.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.']
  question: When was it delivered?
  replies: |
    wrong story I didn't. Did somebody say I did? I was only fixing the boiler.
    good nothing I'm not sure. I wish I knew.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    weak stance A little while beforehand. No further ahead than you'd expect for that sort of thing.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: ['exams office included?', 'There were twenty-four in a sealed packet, for Thursday''s exam.']
  question: who knows the code to the safe?
  replies: |
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I'm not sure. I wish I knew.
    good prose The safe is an old green one that opens with a key.
    weak prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: ['who knows the code to the safe?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: are you one of the ones who need it?
  replies: |
    wrong stance I get by. That's all I'll say about money.
    good nothing No.
    good prose No, I have a key to every door, but not to the safe.
    weak prose It is an old green one that opens with a key.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['who knows the code to the safe?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Would Ms Marsh be one of them?
  replies: |
    wrong prose She always says good night. Most of them don't.
    good nothing I don't really know. You'd have to ask her.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance I've not been through her affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
- after: ['who knows the code to the safe?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Have you ever seen it opened?
  replies: |
    good nothing No, I don't think so.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['who knows the code to the safe?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: boiler room in May. doing what, exactly?
  replies: |
    good story On Tuesday, at about 6:30 pm, I fixed the boiler.
    wrong nothing I can't think of any more. Sorry.
    weak prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock is given me one written warning already.
    good story I fixed the boiler.
    wrong stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Nothing that you haven't been told about, so far as I know. I've not been round counting.
- after: ['boiler room in May. doing what, exactly?', 'On Tuesday, at about 6:30 pm, I fixed the boiler.']
  question: Who reported it broken?
  replies: |
    wrong story I didn't see it, so I can't really say.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
    weak nothing I'm not sure. I wish I knew.
    weak prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose It is an old green one that opens with a key.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance People don't generally do that to your face. You'll have seen the name before I have.
    wrong stance Somebody in that line of work, I should hope. There'll be a bill somewhere with the name on.
- after: ['boiler room in May. doing what, exactly?', 'On Tuesday, at about 6:30 pm, I fixed the boiler.']
  question: how long did that take
  replies: |
    good story An hour and a half, from 6:30 pm until 8 pm.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak nothing I couldn't say exactly how long.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose They have to be four feet apart.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I fixed the boiler.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['boiler room in May. doing what, exactly?', 'On Tuesday, at about 6:30 pm, I fixed the boiler.']
  question: Why the "er", Mr Pryce?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    good stance It's just how it came out. I'm not weighing every word the way you are.
    wrong stance When I drive, it's to save time and spare my legs. Same as anybody.
    wrong stance Perhaps they hoped it would blow over. People do.
- after: ['boiler room in May. doing what, exactly?', 'On Tuesday, at about 6:30 pm, I fixed the boiler.']
  question: Did you write the repair down anywhere?
  replies: |
    weak stance I don't write down my every move. I never thought I'd be asked for it.
    good nothing No, not that I can remember.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong story I fixed the boiler.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
    wrong stance Yes, so long as I can read it over before I sign.
- after: ['boiler room in May. doing what, exactly?', 'On Tuesday, at about 6:30 pm, I fixed the boiler.']
  question: anyone see you down there?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    good nothing I don't think so, but I don't really know.
    good story No, I was alone.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong story I fixed the boiler.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['anyone see you down there?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Who else was in the building?
  replies: |
    good stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    good nothing Nobody that I noticed.
    weak story No one else. I was on my own.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose They have to be four feet apart.
    wrong story I fixed the boiler.
    wrong stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['anyone see you down there?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: can you hear anything from down there
  replies: |
    good stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance No, I didn't hear anything like that.
    good nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I'm sixty.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    weak stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['anyone see you down there?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: What time did you sign out?
  replies: |
    wrong story I didn't. Did somebody say I did?
    weak nothing I didn't look at the time.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    weak story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    good stance When the work was done, much as on any other day. I didn't note the minute.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['anyone see you down there?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: did you see Fiona at all that evening?
  replies: |
    good story No, honestly.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose She always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['did you see Fiona at all that evening?', 'No, honestly.']
  question: Did you know that she was still signed in?
  replies: |
    good stance No, I didn't know that.
    wrong nothing I don't think so, but I don't really know.
    good story No.
    wrong prose She always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
    weak stance I wasn't keeping track of where she might be.
- after: ['did you see Fiona at all that evening?', 'No, honestly.']
  question: does she often stay late
  replies: |
    wrong prose She always says good night. Most of them don't.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance I keep fairly ordinary hours, when life lets me.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    good stance I never followed her habits closely enough to say always or never.
- after: ['did you see Fiona at all that evening?', 'No, honestly.']
  question: Wasn't it your job to lock up after her?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    weak stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['check where he was at 7:15 on tuesday', 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and something turns up. The brewing log: A log in Owen''s writing says that he was brewing beer in the darkroom from 6:30 to 8 pm on Tuesday. You have 6 checks left.']
  question: What's the darkroom used for these days?
  replies: |
    weak nothing I really don't know.
    wrong prose The pilot light keeps going out.
    wrong prose They have to be four feet apart.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
- after: ['check where he was at 7:15 on tuesday', 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and something turns up. The brewing log: A log in Owen''s writing says that he was brewing beer in the darkroom from 6:30 to 8 pm on Tuesday. You have 6 checks left.']
  question: bit of a home brewer, are you Owen?
  replies: |
    good nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose Yes, Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['check where he was at 7:15 on tuesday', 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and something turns up. The brewing log: A log in Owen''s writing says that he was brewing beer in the darkroom from 6:30 to 8 pm on Tuesday. You have 6 checks left.']
  question: Are you quite sure you were in the boiler room the whole time?
  replies: |
    good stance I think so. I mean, I'm sure.
    wrong nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance I haven't been trying to get away with anything.
- after: ['check where he was at 7:15 on tuesday', 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and something turns up. The brewing log: A log in Owen''s writing says that he was brewing beer in the darkroom from 6:30 to 8 pm on Tuesday. You have 6 checks left.']
  question: what was wrong with the boiler?
  replies: |
    good prose The pilot light keeps going out.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing Nothing much. Nothing important.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['what was wrong with the boiler?', The pilot light keeps going out.]
  question: Does it take an hour and a half to relight a pilot?
  replies: |
    wrong stance People do odd things. It doesn't make them criminals.
    weak nothing No, not really.
    weak prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance I hope there wasn't much suffering. I don't like to think about it.
    wrong stance You could find a reason for almost anybody, if you dug. I wouldn't build much on that.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['what was wrong with the boiler?', The pilot light keeps going out.]
  question: why not call an engineer
  replies: |
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
    good stance I didn't think. I should have, shouldn't I?
    wrong story But I didn't.
    wrong nothing I can't think of any more. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose They have to be four feet apart.
    wrong prose I have a key to every door, but not to the safe.
    weak story I fixed the boiler.
    wrong stance When I get in touch with someone, it's because a thing's on my mind and won't wait. It's no deeper than that.
    wrong stance It's plain now what was wanted. It wasn't nearly so plain at the time.
- after: ['what was wrong with the boiler?', The pilot light keeps going out.]
  question: How long has it been doing that?
  replies: |
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose The pilot light keeps going out.
    wrong prose It is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: [check his alibi, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 5 checks left.']
  question: Who has a key to the darkroom?
  replies: |
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I'm not sure. I wish I knew.
    good prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: [check his alibi, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 5 checks left.', you're sweating.]
  question: anything you want to tell me?
  replies: |
    good stance No, I don't think so.
    wrong story Yes, I fixed the boiler.
    weak nothing I can't think of any more. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong story I fixed the boiler.
- after: [check his alibi, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 5 checks left.']
  question: Did you go anywhere else in the school that evening?
  replies: |
    good story Yes, I went to the hall.
    weak stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    good nothing No.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance Else? I haven't said I took anything.
- after: [notebook, 'Your notebook: 1. Owen Pryce: I''ve been caretaker here for eight years. 2. Owen Pryce: I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm. (checked) 3. Owen Pryce: About the exam papers: There were twenty-four in a sealed packet, for Thursday''s exam. 4. Owen Pryce: I didn''t see Fiona Marsh on May 17th from 6 pm to midnight. You have 5 checks left.']
  question: Who would gain from seeing those papers early?
  replies: |
    weak stance I don't know. I wouldn't want to get anyone into trouble.
    weak nothing I couldn't tell you who.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak prose Jasper Lomax got a D in the mocks.
    weak stance I can't see that anyone comes out of it well. But I don't know everybody's private affairs.
    wrong stance I can't promise who'd remember. I didn't know I'd be needing a witness.
    wrong stance I'm not going to guess at their love life. That sort of talk does harm, true or not.
- after: [notebook, 'Your notebook: 1. Owen Pryce: I''ve been caretaker here for eight years. 2. Owen Pryce: I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm. (checked) 3. Owen Pryce: About the exam papers: There were twenty-four in a sealed packet, for Thursday''s exam. 4. Owen Pryce: I didn''t see Fiona Marsh on May 17th from 6 pm to midnight. You have 5 checks left.']
  question: Six until midnight and you never saw her once?
  replies: |
    weak stance I can't help how it looks. I wish I could.
    good story I never saw her.
    wrong nothing I can't think of any more. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong prose The pilot light keeps going out.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance I mind my own business. Until today I'd always heard that called a virtue.
- after: [notebook, 'Your notebook: 1. Owen Pryce: I''ve been caretaker here for eight years. 2. Owen Pryce: I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm. (checked) 3. Owen Pryce: About the exam papers: There were twenty-four in a sealed packet, for Thursday''s exam. 4. Owen Pryce: I didn''t see Fiona Marsh on May 17th from 6 pm to midnight. You have 5 checks left.']
  question: what time did you lock up
  replies: |
    good stance When the work was done, much as on any other day. I didn't note the minute.
    weak nothing I didn't look at the time.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: [check claim 2, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 4 checks left.']
  question: is that your handwriting in the log?
  replies: |
    good stance Let me have a proper look at the original. If it's my hand, I'll say so.
    weak nothing I'm not sure, sorry.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance It depends on the day. I've no fixed rule about it.
- after: [check claim 2, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 4 checks left.']
  question: What's your usual round of an evening?
  replies: |
    wrong stance From time to time.
    wrong nothing Nothing much. Nothing important.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
    weak stance The same small things as any other day. So routine that I do them without thinking.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: [check claim 2, 'Your officers check claim 2, "I repaired the boiler in the boiler room on May 17th from 6:30 pm to 8 pm", and find nothing new against it. You have 4 checks left.']
  question: Were any doors or windows open that shouldn't have been?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I've no reason to worry about what's recorded.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['you kept a brewing log, Owen. in your own handwriting.', 'I can''t do this any more. I''m so sorry. I brew beer in the old darkroom. It''s just the right temperature. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Does the head know?
  replies: |
    good stance I can't answer for what other people know. I haven't talked about it.
    good nothing I don't think so, but I don't really know.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong story I brewed beer.
    wrong stance I'm not one for running to people in charge. Anything official would be written down somewhere.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I don't take every worry home and lay it on the table.
- after: ['you kept a brewing log, Owen. in your own handwriting.', 'I can''t do this any more. I''m so sorry. I brew beer in the old darkroom. It''s just the right temperature. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: do you sell it or just drink it
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose It's forty pints of bitter.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's just the right temperature.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I'm sixty.
    wrong story I brewed beer.
    wrong stance Neither. I had no designs on it at all.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance I'm not playing that game. You'd write down my guess and call it a confession.
- after: ['you kept a brewing log, Owen. in your own handwriting.', 'I can''t do this any more. I''m so sorry. I brew beer in the old darkroom. It''s just the right temperature. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where is the darkroom in relation to the exams office?
  replies: |
    wrong story It's in St Aldric's School.
    good prose It is on the first floor, across from the old darkroom.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I brew beer in the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong story I brewed beer in the old darkroom.
    wrong story Fiona stole the exam papers from the exams office.
    wrong stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: ['you kept a brewing log, Owen. in your own handwriting.', 'I can''t do this any more. I''m so sorry. I brew beer in the old darkroom. It''s just the right temperature. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Could the pupils get at it?
  replies: |
    wrong stance No better than the next person.
    weak nothing I don't think so, but I don't really know.
    wrong prose It's forty pints of bitter.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's just the right temperature.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong story I brewed beer.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    weak stance I suppose it's possible. Nothing's watched every minute.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['you kept a brewing log, Owen. in your own handwriting.', 'I can''t do this any more. I''m so sorry. I brew beer in the old darkroom. It''s just the right temperature. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', beer. in a school.]
  question: how long's that been going on?
  replies: |
    wrong story An hour and a half, from 6:30 pm until 8 pm.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    weak nothing I couldn't say exactly how long.
    wrong prose It's forty pints of bitter.
    wrong prose I've been caretaker here for eight years.
    wrong prose I brew beer in the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong story I brewed beer.
    wrong story Fiona stole the exam papers.
    wrong stance Talk never has a beginning. By the time you hear it, it's been all round twice.
- after: ['how long''s that been going on?', 'An hour and a half, from 6:30 pm until 8 pm.']
  question: no I mean how many months have you been brewing
  replies: |
    wrong story An hour and a half, from 6:30 pm until 8 pm.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I've been caretaker here for eight years.
    wrong story I brewed beer.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['how long''s that been going on?', 'An hour and a half, from 6:30 pm until 8 pm.']
  question: Did you leave the room at all in that time?
  replies: |
    wrong story Yes, I went to the old darkroom.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    good nothing No, not that I can remember.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose I brew beer in the old darkroom.
    wrong prose I've been caretaker here for eight years.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I brewed beer.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['how long''s that been going on?', 'An hour and a half, from 6:30 pm until 8 pm.']
  question: had you been sampling it
  replies: |
    good nothing No, not that I can remember.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I'm sixty.
    wrong story I brewed beer.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
    wrong stance It's hard to think about anything else, just now.
- after: ['how long''s that been going on?', 'An hour and a half, from 6:30 pm until 8 pm.']
  question: so from the darkroom, did you see or hear anybody near the exams office?
  replies: |
    good inference Yes, I saw Fiona steal the exam papers with the spare key, at about 7 pm.
    wrong stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    weak story No, I didn't.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose I brew beer in the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It's forty pints of bitter.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I brewed beer.
    wrong story Fiona stole the exam papers.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['so from the darkroom, did you see or hear anybody near the exams office?', 'Yes, I saw Fiona steal the exam papers with the spare key, at about 7 pm. New evidence. Owen''s statement: From the darkroom, Owen saw Fiona open the safe with the spare key and take the papers.']
  question: How could you see that from the darkroom?
  replies: |
    weak stance Well enough for what I've told you. I don't claim every detail.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose The exams office is on the first floor, across from the old darkroom.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It's just the right temperature.
    wrong story I brewed beer.
    wrong story Fiona stole the exam papers with the spare key.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['so from the darkroom, did you see or hear anybody near the exams office?', 'Yes, I saw Fiona steal the exam papers with the spare key, at about 7 pm. New evidence. Owen''s statement: From the darkroom, Owen saw Fiona open the safe with the spare key and take the papers.']
  question: you're sure it was her?
  replies: |
    good stance I'm as sure as I can be.
    wrong nothing No, not really.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It was because my wife won't have it in the house.
    wrong story Fiona stole the exam papers.
    good stance I believe so. I've been over it often enough since.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I expect word has got round by now. It generally does.
- after: ['so from the darkroom, did you see or hear anybody near the exams office?', 'Yes, I saw Fiona steal the exam papers with the spare key, at about 7 pm. New evidence. Owen''s statement: From the darkroom, Owen saw Fiona open the safe with the spare key and take the papers.']
  question: Where did she get the spare key?
  replies: |
    wrong stance Wherever anyone would, I suppose. I never asked her, it would've seemed nosy.
    weak nothing I don't know, sorry. Could you ask her?
    wrong story She stole the exam papers with it from the exams office.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose She always says good night. Most of them don't.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong story Fiona stole the exam papers from the exams office.
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    wrong stance If there's another, I haven't got it to show you.
- after: ['so from the darkroom, did you see or hear anybody near the exams office?', 'Yes, I saw Fiona steal the exam papers with the spare key, at about 7 pm. New evidence. Owen''s statement: From the darkroom, Owen saw Fiona open the safe with the spare key and take the papers.']
  question: How long was she in there?
  replies: |
    wrong story I don't know. I didn't see, sorry. I was on my own.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It's forty pints of bitter.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story Fiona stole the exam papers.
    wrong story I brewed beer.
    good stance I wasn't timing her. I'd hate to guess and have it held against her.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: [show the brewing log, 'I''ve told you how that came about, and I''ve nothing to add.', fair enough.]
  question: how much have you got brewing in there
  replies: |
    good prose It's forty pints of bitter.
    wrong made_up A pint of bitter.
    weak nothing I couldn't give you an exact figure.
    wrong prose It's just the right temperature.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong story I brewed beer.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: [show the brewing log, 'I''ve told you how that came about, and I''ve nothing to add.']
  question: Does Fiona know about the beer?
  replies: |
    good stance I don't know what she knows. It didn't come from me.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She always says good night. Most of them don't.
    wrong prose It's forty pints of bitter.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It's just the right temperature.
    wrong prose I brew beer in the old darkroom.
    wrong story Fiona stole the exam papers.
    wrong story I brewed beer.
    wrong stance I've done nothing of the kind for anybody to know about.
    good stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: [show the brewing log, 'I''ve told you how that came about, and I''ve nothing to add.']
  question: Are you afraid of losing your job?
  replies: |
    wrong stance No. I'm not covering for anybody.
    wrong nothing No, I don't think so.
    wrong prose I've been caretaker here for eight years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong story Fiona stole the exam papers.
    wrong story I brewed beer.
    good stance It's a worry. Being questioned does nobody's standing any good.
    wrong stance It crosses my mind on a bad day. Thinking's a long way from doing.
    wrong stance I hope not, when nothing's been proved.
- after: [show the brewing log, 'I''ve told you how that came about, and I''ve nothing to add.']
  question: now you've stopped hiding, who did you see that evening?
  replies: |
    good inference I saw Fiona steal the exam papers with the spare key from the exams office, at about 7 pm.
    wrong story Nobody. I was by myself.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nobody in particular.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose She always says good night. Most of them don't.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['now you''ve stopped hiding, who did you see that evening?', 'I saw Fiona steal the exam papers with the spare key from the exams office, at about 7 pm.']
  question: Was anybody with her?
  replies: |
    good story No, nobody at all.
    weak stance I can't put anyone with her beyond what I've told you.
    weak nothing I don't think so, but I don't really know.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong story Fiona stole the exam papers.
    wrong stance I've never been kept informed of her love life, and I won't guess at it.
    wrong stance I've done nothing for anybody to find out.
- after: ['now you''ve stopped hiding, who did you see that evening?', 'I saw Fiona steal the exam papers with the spare key from the exams office, at about 7 pm.']
  question: did she put them in a bag or what
  replies: |
    weak nothing I don't really know. You'd have to ask her.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose She always says good night. Most of them don't.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was because my wife won't have it in the house.
    wrong story Fiona stole the exam papers with the spare key.
    wrong stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    wrong stance I never checked what she had, and I won't call anyone a thief on a guess.
    weak stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['now you''ve stopped hiding, who did you see that evening?', 'I saw Fiona steal the exam papers with the spare key from the exams office, at about 7 pm.']
  question: Why didn't you stop her?
  replies: |
    weak stance It's all very clear afterwards. At the time I didn't see what it would come to.
    good stance I don't know. It didn't come into my head.
    wrong story I never stopped her.
    wrong nothing I can't think of any more. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong story Fiona stole the exam papers.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
    wrong stance You get used to how things are. It always looks simpler from outside.
- after: ['now you''ve stopped hiding, who did you see that evening?', 'I saw Fiona steal the exam papers with the spare key from the exams office, at about 7 pm.']
  question: any reason Fiona would want those papers?
  replies: |
    good stance Not that I know of, but I can't answer for her.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She always says good night. Most of them don't.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story Fiona stole the exam papers.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance I've not been through her affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['any reason Fiona would want those papers?', 'Not that I know of, but I can''t answer for her.']
  question: Has she seemed worried lately?
  replies: |
    good stance Much the same as usual, I thought.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She always says good night. Most of them don't.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story Fiona stole the exam papers.
    good stance I'm no great reader of faces. She may have had more on her mind than I saw.
    wrong stance If she felt any fear, she didn't confide it to me.
    good stance It's easy to fancy things afterwards. I wouldn't swear to any change in her.
- after: ['any reason Fiona would want those papers?', 'Not that I know of, but I can''t answer for her.']
  question: heard any staffroom gossip about her?
  replies: |
    good stance People always talk. I've heard nothing that I'd repeat to you.
    weak nothing I don't think so, but I don't really know.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story Fiona stole the exam papers.
    wrong stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['any reason Fiona would want those papers?', 'Not that I know of, but I can''t answer for her.']
  question: Have you ever seen her at that safe before?
  replies: |
    wrong inference Yes, I saw her steal the exam papers with the spare key from the exams office, at about 7 pm.
    good story No, never.
    good nothing No, not that I can remember.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story Fiona stole the exam papers.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I haven't done it now, never mind before.
- after: ['any reason Fiona would want those papers?', 'Not that I know of, but I can''t answer for her.']
  question: what do you make of her, off the record?
  replies: |
    good prose She always says good night. Most of them don't.
    good stance I always took her as I found her. There was good and bad there, as with most of us.
    good stance I wouldn't want to say anything bad about her.
    wrong nothing Nothing, really.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story Fiona stole the exam papers with the spare key.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    weak stance I'd say she knew her business well enough. We might not have gone about things the same way.
- after: ['what do you make of her, off the record?', She always says good night. Most of them don't.]
  question: Is that why you kept quiet for her?
  replies: |
    weak nothing It just seemed the best thing at the time.
    wrong prose She always says good night. Most of them don't.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong story Fiona stole the exam papers.
    good stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    weak stance I wasn't sure what I'd seen, and I didn't want trouble for anyone, myself included.
    wrong stance Perhaps she hoped it would blow over. People do.
- after: ['what do you make of her, off the record?', She always says good night. Most of them don't.]
  question: did she say good night on tuesday
  replies: |
    weak story No, not that I know of.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose Yes, she always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I brew beer in the old darkroom.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong story Fiona stole the exam papers.
    wrong stance I'm speaking for myself, and she can do the same.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['what do you make of her, off the record?', She always says good night. Most of them don't.]
  question: How do the rest of the staff treat you?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    weak prose She always says good night. Most of them don't.
    wrong prose I've been caretaker here for eight years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong story Fiona stole the exam papers with the spare key.
    good stance Some days better than others. I've learned not to take it to heart.
    wrong stance It's easier shown than told. Anyone could get the hang of it after watching once or twice.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: [bring in Fiona, 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: Tell me about Tuesday, from the end of lessons onwards.
  replies: |
    good story I was in the chemistry lab from about 3 pm until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.
    wrong made_up Something plain and simple.
    wrong prose It was a last revision class. Nine of them came.
    wrong nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong made_up It was all right.
    wrong prose Nine of them came.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
    wrong stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
- after: [bring in Fiona, 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: why were you still in school at 7 on tuesday?
  replies: |
    weak stance I was in no hurry, and the time got away from me.
    wrong stance Things change. It wasn't how I'd have chosen it, and I'd rather not rake it up.
    wrong nothing It seemed a good idea at the time.
    good story I was marking homework.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was Year Ten on electrolysis.
    good story I marked homework.
    wrong story I taught chemistry.
    wrong stance I move about a place like anybody, fetching one thing or another.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
- after: [bring in Fiona, 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: What do you know about the missing papers?
  replies: |
    weak prose There were twenty-four in a sealed packet, for Thursday's exam.
    good stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good nothing I only know what your colleagues have told me.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: [bring in Fiona, 'Fiona Marsh sits down. "Good to meet you. How can I help?"', 'Ms Marsh. your exam, your department, and you''re one of two people in the building.']
  question: where were you at 7:15?
  replies: |
    good story At 7:15 pm I was in the chemistry lab.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did forty lengths.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    good story I marked homework in the chemistry lab.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['where were you at 7:15?', 'At 7:15 pm I was in the chemistry lab.']
  question: Was anyone in there with you?
  replies: |
    good story No, I was on my own.
    wrong nothing I couldn't swear to it either way.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I've done nothing for anybody to find out.
- after: ['where were you at 7:15?', 'At 7:15 pm I was in the chemistry lab.']
  question: how far's the lab from the exams office
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I wish I could tell you.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Near enough that I don't think of it as a journey.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
- after: ['where were you at 7:15?', 'At 7:15 pm I was in the chemistry lab.']
  question: where were you at 7:15?
  replies: |
    good story I was in the chemistry lab.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    good story I marked homework in the chemistry lab.
    wrong story I taught chemistry in the chemistry lab.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['where were you at 7:15?', 'At 7:15 pm I was in the chemistry lab.']
  question: can you open that safe?
  replies: |
    good stance No.
    weak nothing No, not really.
    wrong prose Yes, it is an old green one that opens with a key.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance I've trouble enough with the right key, some days.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['can you open that safe?', No.]
  question: Who can, then?
  replies: |
    weak stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing Nobody that I noticed.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose I have only the mortgage.
    wrong prose It was Year Ten on electrolysis.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I marked homework.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I can't promise who'd remember. I didn't know I'd be needing a witness.
- after: ['can you open that safe?', No.]
  question: isn't there a spare key?
  replies: |
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    good stance Not that I know of.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I have only the mortgage.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I marked homework.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['can you open that safe?', No.]
  question: Have you ever been there when it was opened?
  replies: |
    wrong story Yes, I was.
    good nothing No, not to speak of.
    wrong prose I did thirty books.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['can you open that safe?', No., a key.]
  question: and who has one?
  replies: |
    weak stance I couldn't tell you who does. You'd have to ask them.
    good nothing I haven't the faintest idea.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I have only the mortgage.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong story I marked homework.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance Nobody mysterious. You're building a whole person out of very little.
- after: ['and who has one?', I couldn't tell you who does. You'd have to ask them.]
  question: You're head of chemistry and you don't know who holds the key?
  replies: |
    wrong nothing I wouldn't put it quite like that.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I marked homework.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
- after: ['and who has one?', I couldn't tell you who does. You'd have to ask them.]
  question: ask who?
  replies: |
    wrong nothing Nobody in particular.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I did thirty books.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I marked homework.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['and who has one?', I couldn't tell you who does. You'd have to ask them.]
  question: Would the caretaker have one?
  replies: |
    good nothing Not that I know of.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have only the mortgage.
    wrong story I marked homework.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
- after: ['and who has one?', I couldn't tell you who does. You'd have to ask them.]
  question: what kept you in the lab that late?
  replies: |
    good prose I did thirty books.
    wrong nothing It seemed a good idea at the time.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    good story I marked homework.
    wrong story I taught chemistry.
    wrong stance I was in no hurry, and the time got away from me.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
- after: ['what kept you in the lab that late?', I did thirty books.]
  question: Which class were they for?
  replies: |
    wrong prose It was a last revision class.
    wrong nothing Nothing in particular.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    good prose It was Year Ten on electrolysis.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance I did well at what I liked and stared out of the window for the rest.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
- after: ['what kept you in the lab that late?', I did thirty books.]
  question: thirty books, how long does that take you
  replies: |
    weak nothing I couldn't say exactly how long.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose I did forty lengths.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['what kept you in the lab that late?', I did thirty books.]
  question: Why not mark them at home?
  replies: |
    good stance It simply didn't occur to me.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was Year Ten on electrolysis.
    wrong made_up I didn't have a great deal.
    wrong made_up I'm not a fussy eater.
    wrong story I had something to eat.
    wrong stance I wanted my own four walls. Where else would I go?
    wrong stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    wrong stance I was in no hurry, and the time got away from me.
- after: ['what kept you in the lab that late?', I did thirty books.]
  question: Could I see them?
  replies: |
    good stance Go ahead.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong story I marked homework.
    wrong story I taught chemistry.
- after: ['what kept you in the lab that late?', I did thirty books.]
  question: and you never popped out, not even for the loo?
  replies: |
    good story No, I was in the chemistry lab.
    good nothing No, not that I recall.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose It was a last revision class.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['and you never popped out, not even for the loo?', 'No, I was in the chemistry lab.']
  question: What time did you finally leave it?
  replies: |
    good story I left at 7:30 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong story I marked homework on Tuesday, at 6:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['and you never popped out, not even for the loo?', 'No, I was in the chemistry lab.']
  question: hear anyone in the corridor?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, I don't believe so.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did thirty books.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['and you never popped out, not even for the loo?', 'No, I was in the chemistry lab.']
  question: So nobody could have seen you near the exams office?
  replies: |
    good stance I'd be astonished, but do look.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
- after: [let's have that lab story checked, 'Your officers check claim 8, "I was in the chemistry lab on May 17th at 7:15 pm", and find nothing new against it. You have 3 checks left.']
  question: Did you see Mr Pryce at all that evening?
  replies: |
    good story No, I didn't.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance No, I didn't see that.
    good nothing No, I don't believe so.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I had something to eat.
    wrong story I had a swim.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [let's have that lab story checked, 'Your officers check claim 8, "I was in the chemistry lab on May 17th at 7:15 pm", and find nothing new against it. You have 3 checks left.']
  question: how long have you taught here
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong story Three hours and forty-five minutes, from 3 pm until 6:45 pm.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong story I taught chemistry.
    wrong story I marked homework.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: [let's have that lab story checked, 'Your officers check claim 8, "I was in the chemistry lab on May 17th at 7:15 pm", and find nothing new against it. You have 3 checks left.']
  question: Did you know what was on the paper?
  replies: |
    wrong stance No, that's news to me.
    weak nothing No, I don't believe so.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong story I marked homework.
    wrong stance As much as I ever am, I'd have said.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance I wasn't keeping track of where they might be.
- after: [let's have that lab story checked, 'Your officers check claim 8, "I was in the chemistry lab on May 17th at 7:15 pm", and find nothing new against it. You have 3 checks left.']
  question: revision class with who?
  replies: |
    wrong story Nobody. I was alone.
    wrong nothing Nobody in particular.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    weak prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['revision class with who?', Nobody. I was alone.]
  question: So no one can back you up?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I have only the mortgage.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I don't see why I should be asked to.
    wrong stance I wish none of it had happened. That's not a confession.
- after: ['revision class with who?', Nobody. I was alone.]
  question: when did the last pupil go home
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Nine of them came.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I have only the mortgage.
    weak story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    wrong story I had something to eat on Tuesday, at 7:30 pm.
    weak stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['revision class with who?', Nobody. I was alone.]
  question: Do you often stay on by yourself?
  replies: |
    good stance From time to time, yes.
    weak nothing No, not really.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    weak prose Owen Pryce is a dear. He lets me stay late.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I have my solitary moments. I don't mind my own company.
    weak stance It depends on the day. I've no fixed rule about it.
    good stance When I've reason to. I've never kept count.
- after: ['revision class with who?', Nobody. I was alone.]
  question: your card opened the exams office at 7:04.
  replies: |
    good stance Then I'd love to see it, because it can't be right.
    good story I was never there. I was in the chemistry lab.
    wrong nothing There's really no more to it.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong story I marked homework.
    wrong stance People will say anything once there's trouble about. I hope you want more than talk.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
- after: ['your card opened the exams office at 7:04.', 'Then I''d love to see it, because it can''t be right.']
  question: Did you have your card with you all evening?
  replies: |
    wrong nothing No, I didn't.
    wrong made_up I didn't have a great deal.
    wrong made_up It was all right.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I had something to eat.
    wrong story I had a swim.
    good stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['your card opened the exams office at 7:04.', 'Then I''d love to see it, because it can''t be right.']
  question: Are you saying that you never went into that office?
  replies: |
    weak story No, I'm afraid not.
    wrong nothing No, I'm not.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I taught chemistry.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance Not until late in the day. They didn't consult me.
- after: ['your card opened the exams office at 7:04.', 'Then I''d love to see it, because it can''t be right.']
  question: could anyone have borrowed it
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    weak stance Not that I know of.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It is an old green one that opens with a key.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose I have only the mortgage.
    wrong story I taught chemistry.
    wrong stance I've always preferred to manage by myself.
    good stance I suppose it's possible. Nothing's watched every minute.
- after: ['your card opened the exams office at 7:04.', 'Then I''d love to see it, because it can''t be right.', 'half an hour to find a timetable?']
  question: did you touch the safe while you were in there?
  replies: |
    weak story No, I'm afraid not.
    good nothing No, I didn't.
    wrong prose It is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I did forty lengths.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['did you touch the safe while you were in there?', 'No, I''m afraid not.']
  question: So you were in the office, then?
  replies: |
    good story No, I wasn't.
    wrong nothing No, not really.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance Not half as much as I've been since you started asking questions.
- after: ['did you touch the safe while you were in there?', 'No, I''m afraid not.']
  question: would we find your prints on it?
  replies: |
    wrong stance I suppose it's possible, given what I've told you. It wouldn't mean anything.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
- after: ['did you touch the safe while you were in there?', 'No, I''m afraid not.']
  question: Do you know what the safe looks like?
  replies: |
    wrong nothing I couldn't swear to it either way.
    good prose It is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong stance I can see how it might look from your chair. Looks aren't everything.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: ['did you touch the safe while you were in there?', 'No, I''m afraid not.']
  question: do you have a key to it or not
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance No, I don't.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong prose I am thirty-nine.
    wrong prose It was a last revision class.
    wrong prose I have only the mortgage.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I taught chemistry.
    wrong stance You're assuming I did it. I didn't.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: [do you have a key to it or not, I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: And did you have a reason to be in the exams office?
  replies: |
    good story No, I didn't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong story I taught chemistry.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance You could find a reason for almost anybody, if you dug. I wouldn't build much on that.
    wrong stance You're assuming I did it. I didn't.
- after: [do you have a key to it or not, I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: that's a yes or no question, Fiona
  replies: |
    wrong stance I can only tell you how it was.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I am thirty-nine.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I taught chemistry.
    weak stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
    wrong stance I'm not making excuses. I'm telling you how things stood.
    wrong stance Then you haven't looked far enough. I'm just the one in front of you.
- after: [do you have a key to it or not, I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Which keys do you carry?
  replies: |
    wrong stance I couldn't tell you. I've never had much to do with that.
    weak nothing Nothing in particular.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I have only the mortgage.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: [check the timetable story, 'Which claim? Say "check" and its number: 8. Fiona Marsh: I was in the chemistry lab on May 17th at 7:15 pm. (checked) 9. Fiona Marsh: I marked something in the chemistry lab on May 17th at 7:15 pm. 10. Fiona Marsh: I taught something on my own on May 17th from 3 pm to 6:45 pm. 11. Fiona Marsh: I didn''t touch the safe on May 17th from 3 pm to 6:45 pm.']
  question: Which class were you teaching until quarter to seven?
  replies: |
    weak story Chemistry.
    wrong nothing Nothing in particular.
    good prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I did thirty books.
    wrong story I taught chemistry.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
    wrong stance I did well at what I liked and stared out of the window for the rest.
- after: [check the timetable story, 'Which claim? Say "check" and its number: 8. Fiona Marsh: I was in the chemistry lab on May 17th at 7:15 pm. (checked) 9. Fiona Marsh: I marked something in the chemistry lab on May 17th at 7:15 pm. 10. Fiona Marsh: I taught something on my own on May 17th from 3 pm to 6:45 pm. 11. Fiona Marsh: I didn''t touch the safe on May 17th from 3 pm to 6:45 pm.']
  question: What did you do between the teaching and the marking?
  replies: |
    weak story I marked homework in the chemistry lab.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    weak story I marked homework.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: [check the timetable story, 'Which claim? Say "check" and its number: 8. Fiona Marsh: I was in the chemistry lab on May 17th at 7:15 pm. (checked) 9. Fiona Marsh: I marked something in the chemistry lab on May 17th at 7:15 pm. 10. Fiona Marsh: I taught something on my own on May 17th from 3 pm to 6:45 pm. 11. Fiona Marsh: I didn''t touch the safe on May 17th from 3 pm to 6:45 pm.', 'ok you
      didn''t touch the safe before 6:45.']
  question: do you have a key to it or not
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance No, I don't.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did forty lengths.
    wrong prose I did thirty books.
    wrong story I marked homework.
    wrong story I had a swim.
    wrong stance You're assuming I did it. I didn't.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: [check the timetable story, 'Which claim? Say "check" and its number: 8. Fiona Marsh: I was in the chemistry lab on May 17th at 7:15 pm. (checked) 9. Fiona Marsh: I marked something in the chemistry lab on May 17th at 7:15 pm. 10. Fiona Marsh: I taught something on my own on May 17th from 3 pm to 6:45 pm. 11. Fiona Marsh: I didn''t touch the safe on May 17th from 3 pm to 6:45 pm.']
  question: huh. were the papers still there when you left?
  replies: |
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    weak nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I taught chemistry.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['huh. were the papers still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: When you left where, Ms Marsh?
  replies: |
    weak story In the chemistry lab.
    wrong nothing I couldn't tell you exactly where.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have only the mortgage.
    wrong prose Nine of them came.
    wrong story I taught chemistry in the chemistry lab.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance Wherever I happened to be. I don't go anywhere special to get hold of people.
- after: ['huh. were the papers still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: did you know they were kept in there
  replies: |
    weak stance No, that's news to me.
    wrong nothing Not that I know of.
    wrong story No, not then. That was at 7 pm.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I did forty lengths.
    wrong story I taught chemistry.
    weak stance I wasn't keeping track of where they might be.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance As much as I ever am, I'd have said.
- after: ['huh. were the papers still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: Did anything look out of place?
  replies: |
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    good stance No, it all seemed perfectly ordinary.
    wrong nothing I couldn't say for certain.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I taught chemistry.
    weak stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['huh. were the papers still there when you left?', 'I wasn''t taking stock, so I wouldn''t swear to it.']
  question: where's the safe key kept?
  replies: |
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    good stance I couldn't tell you. I've never had much to do with that.
    weak nothing I wish I could tell you.
    wrong prose It is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry in the chemistry lab.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['where''s the safe key kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: Handy where?
  replies: |
    wrong story I was in the chemistry lab.
    good nothing I couldn't tell you exactly where.
    wrong prose It is an old green one that opens with a key.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry in the chemistry lab.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance The same place as ever, the last I knew. I never heard of them changing.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['where''s the safe key kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.', 'Handy where?']
  question: In a drawer?
  replies: |
    wrong story No, I was in the chemistry lab.
    wrong nothing No, not really.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I taught chemistry.
    wrong story I marked homework.
    weak stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['where''s the safe key kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: sounds like you know exactly where
  replies: |
    wrong story I was in the chemistry lab.
    weak nothing I couldn't tell you exactly where.
    wrong prose It is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I taught chemistry in the chemistry lab.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance In among other things, where you'd hardly think to look.
- after: ['where''s the safe key kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: Have you ever complained about that?
  replies: |
    good nothing No, I don't believe so.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I have only the mortgage.
    wrong prose It is an old green one that opens with a key.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['where''s the safe key kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: why lie about the lab if it was only a timetable?
  replies: |
    good stance Lied is a strong word. I've answered what you asked.
    wrong story Yes, the whole time.
    wrong nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry.
    wrong story I marked homework.
- after: ['why lie about the lab if it was only a timetable?', Lied is a strong word. I've answered what you asked., Then I'll ask again.]
  question: Did you leave the lab at seven?
  replies: |
    good story No, I was in the chemistry lab.
    good nothing No, not that I recall.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['why lie about the lab if it was only a timetable?', Lied is a strong word. I've answered what you asked.]
  question: what haven't I asked that I should?
  replies: |
    good stance No, nothing springs to mind.
    wrong story Yes, I taught chemistry.
    weak nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I did thirty books.
    wrong story I taught chemistry.
    wrong story I marked homework.
- after: ['why lie about the lab if it was only a timetable?', Lied is a strong word. I've answered what you asked.]
  question: What word would you use?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I did thirty books.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong stance Talking, and that's all I mean by it. Plain speaking, at the very most.
    wrong stance When I write anything, it's with whatever's to hand.
- after: ['why lie about the lab if it was only a timetable?', Lied is a strong word. I've answered what you asked.]
  question: take me through the rest of your evening, after the office
  replies: |
    good story I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.
    wrong made_up Something plain and simple.
    wrong prose It was a last revision class. Nine of them came.
    wrong nothing I wish I had more to tell you.
    wrong made_up It was all right.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I had a swim.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance A mixed lot, as anywhere. Some are easier than others, and I expect they'd say the same of me.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
- after: ['take me through the rest of your evening, after the office', 'I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.']
  question: What time did you get to the leisure centre?
  replies: |
    good story I got there at 8:30 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I did forty lengths.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    good story I had a swim on Tuesday, at 8:30 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['take me through the rest of your evening, after the office', 'I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.']
  question: anyone see you at the pool
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong story No, nobody.
    wrong prose I did forty lengths.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong story I had a swim.
    wrong story I had something to eat.
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['take me through the rest of your evening, after the office', 'I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.']
  question: Did you take anything home with you?
  replies: |
    wrong story Yes, I had something to eat at home.
    good made_up Nothing but my keys, my purse and a handkerchief.
    good nothing No, not that I recall.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I have only the mortgage.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong story I had something to eat.
    wrong stance Else? I haven't said I took anything.
    weak stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I don't go about looking for a fight, or kitted out for one.
- after: ['take me through the rest of your evening, after the office', 'I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.']
  question: Do you swim every Tuesday?
  replies: |
    wrong story Yes, I had a swim at about 8:30 pm.
    good stance From time to time, yes.
    weak nothing No, not really.
    wrong prose I did forty lengths.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had a swim.
    wrong story I taught chemistry.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    good stance It depends on the day. I've no fixed rule about it.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
- after: ['take me through the rest of your evening, after the office', 'I was in the chemistry lab until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I had a swim at the leisure centre. After that I went home to bed.']
  question: straight question then, did you take the exam papers?
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I recall.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['straight question then, did you take the exam papers?', 'No, I didn''t.']
  question: mind if we look in your bag and your car?
  replies: |
    good stance I'd like a word with a lawyer first, but I don't see why not.
    wrong stance I don't know. I've never been in that position.
    wrong nothing I wish I had more to tell you.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I am thirty-nine.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I have only the mortgage.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['straight question then, did you take the exam papers?', 'No, I didn''t.']
  question: Why would anyone say that you did?
  replies: |
    good stance I'm not calling anyone a liar. People get things wrong.
    wrong stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing I wish I had more to tell you.
    wrong prose I am thirty-nine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have only the mortgage.
    wrong prose I did forty lengths.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance You're holding a door open for me, and I'm not going through it.
- after: [check that, 'Your officers check claim 15, "I didn''t take the exam papers", and find nothing new against it. You have 2 checks left.']
  question: What happens to the exam now?
  replies: |
    wrong stance Carry on as best I can. I haven't thought much beyond today.
    wrong nothing Nothing in particular.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose It was Year Ten on electrolysis.
    good stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: [check that, 'Your officers check claim 15, "I didn''t take the exam papers", and find nothing new against it. You have 2 checks left.']
  question: what would those papers be worth to someone
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I have only the mortgage.
    wrong prose I did thirty books.
    good stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance You credit me with shadier connections than I'd own to.
- after: [check that, 'Your officers check claim 15, "I didn''t take the exam papers", and find nothing new against it. You have 2 checks left.']
  question: Has any parent ever asked you what was coming up?
  replies: |
    weak nothing Not that I know of.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: [check that, 'Your officers check claim 15, "I didn''t take the exam papers", and find nothing new against it. You have 2 checks left.', well that's annoying.]
  question: who do you think took them?
  replies: |
    good stance I haven't the faintest idea.
    good nothing I couldn't tell you who.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['who do you think took them?', I haven't the faintest idea., There were only two of you in the building.]
  question: Do you trust Owen?
  replies: |
    weak stance About as far as I trust anyone. I like to see for myself.
    wrong nothing No, not to speak of.
    good prose He is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Nine of them came.
    wrong stance As far as he trusted anyone, I'd like to think.
    wrong stance As honest as most, I hope. I don't claim to be a saint.
- after: ['who do you think took them?', I haven't the faintest idea.]
  question: could someone have got in without signing in
  replies: |
    wrong stance When do you mean?
    weak nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    good stance I suppose so. It'd be a comfort to think it was nobody we know.
    good stance I suppose it's possible. Nothing's watched every minute.
- after: ['who do you think took them?', I haven't the faintest idea., 'You don''t seem very worried, for the head of department.']
  question: Why not?
  replies: |
    wrong stance With hindsight, perhaps I should have.
    wrong stance When do you mean?
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose I have only the mortgage.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance I didn't think there was anything that needed me. You don't, until afterwards.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: ['who do you think took them?', I haven't the faintest idea.]
  question: did you see anyone hanging about, a pupil maybe?
  replies: |
    good story No, I'm afraid not.
    weak stance No, I didn't see that.
    good nothing No, not that I recall.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['did you see anyone hanging about, a pupil maybe?', 'No, I''m afraid not.']
  question: Are any of your pupils desperate enough to try it?
  replies: |
    good nothing Not that I know of.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am thirty-nine.
    weak stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I've had no word from them that would clear this up for you.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: ['did you see anyone hanging about, a pupil maybe?', 'No, I''m afraid not.']
  question: any cars in the car park when you left?
  replies: |
    wrong stance I get about well enough. I don't see what it has to do with this.
    weak nothing No, not really.
    wrong story No, I wasn't.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong prose I have only the mortgage.
    wrong story I marked homework.
    good stance None that I had a reason to look at. One's much like another to me.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    good stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['did you see anyone hanging about, a pupil maybe?', 'No, I''m afraid not.']
  question: Which way did you go out?
  replies: |
    wrong made_up I walked, at my own pace.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong nothing It never happened, I'm afraid.
    wrong prose I am thirty-nine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I did forty lengths.
    wrong prose Jasper Lomax is in my upper sixth set.
    weak stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
- after: ['did you see anyone hanging about, a pupil maybe?', 'No, I''m afraid not.']
  question: who found out they were missing?
  replies: |
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    weak nothing I wish I could tell you.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['who found out they were missing?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: When did you hear about it yourself?
  replies: |
    good stance Not long before you people wanted to see me. It's all been rather a blur since.
    good stance Your people told me. That was the first I knew of it.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    good stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['who found out they were missing?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: who told you
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance Your people told me. That was the first I knew of it.
    wrong nothing I wish I could tell you.
    wrong prose I am thirty-nine.
    wrong prose I did forty lengths.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['who found out they were missing?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: What are people saying?
  replies: |
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong nothing I wish I could tell you.
    wrong prose I am thirty-nine.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose I have only the mortgage.
    good stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['who found out they were missing?', 'Whoever came looking first, as I understand it. After that it was all round the place.']
  question: do you do any private tutoring on the side?
  replies: |
    good prose Yes, I am head of chemistry, and I tutor a little on the side.
    wrong nothing No, not to speak of.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance I take an interest. I wouldn't call it a passion.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance You're assuming I did it. I didn't.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.']
  question: How much do you charge?
  replies: |
    good stance The going rate, near enough. Ask more and people go elsewhere.
    weak nothing I couldn't give you an exact figure.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.']
  question: how many pupils is a little
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I taught chemistry.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance Others? You haven't shown there's been one.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.']
  question: Does the school know about it?
  replies: |
    weak stance I can't answer for what other people know. I haven't talked about it.
    weak nothing Not that I know of.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance They may have. I couldn't swear to what they knew and what they didn't.
    weak stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.']
  question: Do the parents expect guaranteed grades?
  replies: |
    weak nothing Not that I know of.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I taught chemistry.
    wrong stance No, I take you very seriously. I can't help how it sounds.
    wrong stance I'm not asking for anything but a fair hearing.
    wrong stance None of this is my doing, and I certainly never wished for it.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.']
  question: how are your results lately,
  replies: |
    good stance It could be better. There's always something to worry about.
    wrong nothing I really don't know.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had something to eat.
    wrong story I marked homework.
    wrong stance Up and down, as people are. I didn't watch them as closely as you'd like.
    wrong stance As often as I've had reason to. I've never kept count.
- after: ['do you do any private tutoring on the side?', 'Yes, I am head of chemistry, and I tutor a little on the side.', 'how are your results lately,']
  question: head breathing down your neck?
  replies: |
    weak nothing Not that I know of.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did forty lengths.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I had a swim.
    wrong story I had something to eat.
    wrong stance I'd no cause to panic that I could see.
    wrong stance I'm not the one who can tell you that.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
- after: ['how are your results lately,', It could be better. There's always something to worry about.]
  question: What are you worrying about at the moment?
  replies: |
    wrong made_up Something plain and simple.
    good stance This is. You sit here and wonder how every word's going to sound when it's read back.
    weak nothing Nothing in particular.
    wrong prose It was a last revision class.
    wrong made_up I'm not a fussy eater.
    wrong made_up I didn't have a great deal.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I had something to eat.
    weak stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: ['how are your results lately,', It could be better. There's always something to worry about.]
  question: is your job on the line?
  replies: |
    wrong prose I am head of chemistry, and I tutor a little on the side.
    good nothing Not that I know of.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I like to think so. I've always tried to do things properly.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
- after: ['how are your results lately,', It could be better. There's always something to worry about.]
  question: How did last year's class do?
  replies: |
    wrong story I was teaching chemistry in the chemistry lab.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
    wrong stance Anything I use, I put back when I've finished with it.
- after: ['how are your results lately,', It could be better. There's always something to worry about.]
  question: any money trouble?
  replies: |
    good prose I have only the mortgage.
    good nothing No, not really.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had something to eat.
    wrong story I marked homework.
    wrong stance I can't tell you what's become of it.
    wrong stance I've never been called on to explain my money until now.
    wrong stance I've no private fortune, if that's what you're hoping for.
- after: ['any money trouble?', I have only the mortgage.]
  question: How much is left on it?
  replies: |
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance It goes on this and that. Bills, mostly.
    good nothing I don't remember the figure.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I have only the mortgage.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework.
    wrong story I had something to eat.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['any money trouble?', I have only the mortgage.]
  question: no loans, no credit cards?
  replies: |
    good prose I have only the mortgage.
    good nothing No, not to speak of.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose I am thirty-nine.
    wrong story I had something to eat.
    wrong story I had a swim.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance I've always preferred to manage by myself.
    wrong stance Whichever came to hand. I never give it a thought.
- after: ['any money trouble?', I have only the mortgage.]
  question: Are you up to date with the payments?
  replies: |
    wrong prose I have only the mortgage.
    wrong nothing No, not to speak of.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose I did thirty books.
    wrong story I had something to eat.
    wrong story I marked homework.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance Only so far as my own duties take me. I don't go looking for more responsibility.
    weak stance I believe so. I've been over it often enough since.
- after: ['any money trouble?', I have only the mortgage.]
  question: did you know Owen's running a brewery in the darkroom?
  replies: |
    good stance No, that's news to me.
    wrong nothing I couldn't swear to it either way.
    wrong story No, he didn't.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Nine of them came.
    wrong prose I have only the mortgage.
    wrong prose It was a last revision class.
    wrong story I had something to eat.
    wrong story I taught chemistry.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['did you know Owen''s running a brewery in the darkroom?', 'No, that''s news to me.']
  question: Did you know that he can see the exams office from there?
  replies: |
    good stance No, I didn't know that.
    wrong nothing Not that I know of.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['did you know Owen''s running a brewery in the darkroom?', 'No, that''s news to me.']
  question: never smelt anything?
  replies: |
    good nothing No, I don't believe so.
    wrong made_up Something plain and simple.
    wrong made_up It was all right.
    wrong made_up I'm not a fussy eater.
    wrong made_up I didn't have a great deal.
    wrong prose Nine of them came.
    wrong story I had something to eat.
    wrong story I taught chemistry.
    good stance No smell that's stayed with me. I haven't much of a nose.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['did you know Owen''s running a brewery in the darkroom?', 'No, that''s news to me.']
  question: What do you think of him?
  replies: |
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    good stance I've nothing against him. I get on with most people.
    wrong nothing Nothing in particular.
    good prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I taught chemistry.
    wrong story I had something to eat.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['did you know Owen''s running a brewery in the darkroom?', 'No, that''s news to me.']
  question: what were you doing before 7?
  replies: |
    weak story I couldn't tell you now. Nothing that stuck in my mind.
    wrong story There's really no more to it.
    wrong prose I am thirty-nine.
    wrong prose He is a dear. He lets me stay late.
    good prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did forty lengths.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['what were you doing before 7?', I couldn't tell you now. Nothing that stuck in my mind., You told me you were teaching until quarter to.]
  question: Weren't you?
  replies: |
    wrong story No, you have the wrong person.
    wrong nothing No, not really.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I am thirty-nine.
    good prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did forty lengths.
- after: ['what were you doing before 7?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: you remember thirty books but not that?
  replies: |
    good stance I'm telling it as I remember it. I wasn't taking notes.
    weak stance I can only tell you how it was.
    wrong nothing I wish I had more to tell you.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    good stance I didn't know at the time which bits would matter. Nobody does.
    wrong stance If it's come out differently, go by what I told you last. I put it badly the first time.
    wrong stance It does seem out of all proportion. That's one reason you should look elsewhere.
- after: ['what were you doing before 7?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: What time did you arrive at school that day?
  replies: |
    weak story I got there at 3 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I wasn't looking at my watch.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework on Tuesday, at 6:45 pm.
    wrong story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    good stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['what were you doing before 7?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: who do you tutor, anyone sitting this exam?
  replies: |
    weak nothing Nobody in particular.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
- after: ['who do you tutor, anyone sitting this exam?', Nobody in particular., They must have names.]
  question: Who are they?
  replies: |
    wrong nothing I wish I had more to tell you.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax got a D in the mocks.
    weak prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance I got the tone more than the words, and I'd only be making those up.
    wrong stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
- after: ['who do you tutor, anyone sitting this exam?', Nobody in particular.]
  question: are they St Aldric's kids
  replies: |
    weak nothing Not that I know of.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Nine of them came.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['who do you tutor, anyone sitting this exam?', Nobody in particular.]
  question: Did you give any lessons on Wednesday?
  replies: |
    good story No, I didn't.
    good nothing No, not that I recall.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['who do you tutor, anyone sitting this exam?', Nobody in particular.]
  question: when did you last see the papers yourself?
  replies: |
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong nothing I wasn't looking at my watch.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
- after: ['when did you last see the papers yourself?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: So you have seen them at some point?
  replies: |
    good nothing No, I don't believe so.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I did forty lengths.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['when did you last see the papers yourself?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: were you there when they were locked away
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story No, not then. That was from 3 pm until 7:30 pm.
    weak nothing No, not to speak of.
    wrong prose Nine of them came.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['when did you last see the papers yourself?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: Who is allowed to open the packet?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I really don't know.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I am thirty-nine.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    weak prose Mrs Anand is the exams officer. She goes home at five.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    weak stance Only those with business there, in theory. I'd not promise you it's always kept to.
- after: ['when did you last see the papers yourself?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: was the safe open or shut when you went in?
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't honestly say which.
    wrong prose It is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I taught chemistry.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['was the safe open or shut when you went in?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: So you don't deny going in?
  replies: |
    wrong nothing No, not really.
    wrong prose It is an old green one that opens with a key.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
    wrong stance I've always preferred to manage by myself.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['was the safe open or shut when you went in?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: what else did you see without noticing
  replies: |
    weak stance Nothing worth mentioning. I wasn't paying much attention.
    weak nothing Nothing in particular.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose It is an old green one that opens with a key.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I did forty lengths.
    wrong story I taught chemistry.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance Nothing. I don't go about taking precautions against the police.
- after: ['was the safe open or shut when you went in?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: Was the office door locked?
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    wrong prose It is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I taught chemistry.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['was the safe open or shut when you went in?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: who else works in that office?
  replies: |
    weak stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    wrong nothing I couldn't tell you who.
    wrong prose Dr Whitlock has been headmaster for three years.
    good prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It is an old green one that opens with a key.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['who else works in that office?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: Who's in charge of exams?
  replies: |
    good prose Mrs Anand is the exams officer. She goes home at five.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    wrong nothing I couldn't tell you who.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    wrong stance Somebody kind, I hope. It's been on my mind.
- after: ['who else works in that office?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: what time do they go home
  replies: |
    wrong story I had something to eat on Tuesday, at 7:30 pm. I was asleep from 9:15 pm on Tuesday until 7 am today.
    wrong nothing I wasn't looking at my watch.
    good prose Mrs Anand is the exams officer. She goes home at five.
    wrong made_up I'm not a fussy eater.
    wrong made_up It was all right.
    wrong made_up I didn't have a great deal.
    wrong made_up Something plain and simple.
    wrong story I had something to eat on Tuesday, at 7:30 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['who else works in that office?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: Would any of them lend you a key?
  replies: |
    weak stance Not that I know of.
    wrong nothing I couldn't swear to it either way.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose It was a last revision class.
    wrong story I taught chemistry.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['ok I''m stuck, hint', 'You hold something that needs explaining. Try: "Show Owen''s statement."']
  question: What if I told you that somebody was watching that office?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong story I didn't see it, so I'd only be guessing.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong story I taught chemistry.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance I'd be sick about it, and I'd want the right person caught.
    wrong stance I've done nothing that needs telling.
- after: ['ok I''m stuck, hint', 'You hold something that needs explaining. Try: "Show Owen''s statement."']
  question: has Owen got any reason to lie about you
  replies: |
    good stance You'd have to ask him why he says that. I know what I've told you.
    wrong stance I can only tell you how it was.
    good stance I don't say he lied. People can be quite sure and still be wrong.
    wrong nothing That's all there is to it, I'm afraid.
    weak prose He is a dear. He lets me stay late.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I taught chemistry.
    wrong stance That supposes there was something to find out. You haven't shown me that.
    wrong stance Only that you've put the worst reading on it, and there are others.
- after: ['ok I''m stuck, hint', 'You hold something that needs explaining. Try: "Show Owen''s statement."']
  question: Have you ever had the spare key in your hand?
  replies: |
    good stance No, I haven't.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: ['fine, get Owen back in here', Owen Pryce is brought back in.]
  question: what was Fiona wearing that night
  replies: |
    good stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose She always says good night. Most of them don't.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I brew beer in the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story Fiona stole the exam papers with the spare key.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance The same as she generally had, I should think. I don't go peering into other people's drinks.
- after: ['fine, get Owen back in here', Owen Pryce is brought back in.]
  question: Tell me again, slowly, what she did at the safe.
  replies: |
    wrong stance Is that important?
    wrong stance Sorry, what do you mean?
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    weak story Fiona stole the exam papers.
    wrong stance I don't go about in fear of her. I mind my step, as you do with anybody.
    wrong stance If that's a compliment, it's got a hook in it. I'll leave it where it is.
    wrong stance I'm trying to be of use. I only hope it isn't held against me.
- after: ['fine, get Owen back in here', Owen Pryce is brought back in., me again.]
  question: 'you promised not to hide anything, so: did you take the papers?'
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I can remember.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story Fiona stole the exam papers.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I dress for the weather and the job in hand, not for your fingerprint people.
- after: ['you promised not to hide anything, so: did you take the papers?', 'No, I didn''t.']
  question: Has anybody ever offered you money for them?
  replies: |
    good story No, nobody at all.
    wrong nothing I don't think so, but I don't really know.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I've been caretaker here for eight years.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong story I brewed beer.
    wrong story Fiona stole the exam papers.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['you promised not to hide anything, so: did you take the papers?', 'No, I didn''t.']
  question: you're not pinning it on her to save your own skin?
  replies: |
    wrong stance No. Nobody has put me up to anything.
    weak nothing No, not really.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It's forty pints of bitter.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I brewed beer.
    weak story Fiona stole the exam papers.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    weak stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['you promised not to hide anything, so: did you take the papers?', 'No, I didn''t.']
  question: Would you swear in court that it was Fiona?
  replies: |
    good stance Yes, if I'm called. I'll say the same there as I have here.
    wrong nothing No, not really.
    wrong prose She always says good night. Most of them don't.
    wrong prose It's forty pints of bitter.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I brew beer in the old darkroom.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story Fiona stole the exam papers.
    wrong story I brewed beer.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
- after: ['you promised not to hide anything, so: did you take the papers?', 'No, I didn''t.']
  question: did you go into the exams office at all on tuesday?
  replies: |
    good story No, honestly.
    good nothing No.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['did you go into the exams office at all on tuesday?', 'No, honestly.']
  question: Not even to empty the bins?
  replies: |
    weak story But I didn't.
    wrong nothing Sorry, I don't know what that is.
    wrong prose It's forty pints of bitter.
    wrong prose I brew beer in the old darkroom.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It was because my wife won't have it in the house.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance Anything I get rid of is rubbish. I didn't know I'd be asked to account for it.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['did you go into the exams office at all on tuesday?', 'No, honestly.']
  question: who cleans it then
  replies: |
    weak nothing I'm not sure. I wish I knew.
    wrong prose I brew beer in the old darkroom.
    wrong prose I've been caretaker here for eight years.
    wrong prose It's forty pints of bitter.
    wrong prose It was because my wife won't have it in the house.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['did you go into the exams office at all on tuesday?', 'No, honestly.']
  question: Didn't you go and look after she'd left?
  replies: |
    good nothing No, not that I can remember.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I've been caretaker here for eight years.
    wrong prose I have a key to every door, but not to the safe.
    wrong story Fiona stole the exam papers.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I've always preferred to manage by myself.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['did you go into the exams office at all on tuesday?', 'No, honestly.']
  question: what do you know about that safe that you haven't told me?
  replies: |
    weak prose It is an old green one that opens with a key.
    weak prose I have a key to every door, but not to the safe.
    wrong nothing I only know what I've been told.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    weak stance You seem very sure there's something. Ask me a particular question and you'll get an answer.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
- after: ['what do you know about that safe that you haven''t told me?', It is an old green one that opens with a key.]
  question: How many keys are there?
  replies: |
    weak stance Not many, so far as I know. But I couldn't answer for every copy.
    good stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't put a number on it.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose It's forty pints of bitter.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I brew beer in the old darkroom.
    wrong story I set out the desks.
    wrong story I brewed beer.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['what do you know about that safe that you haven''t told me?', It is an old green one that opens with a key.]
  question: who's got the main one
  replies: |
    wrong story Fiona did.
    weak stance I don't know. I wouldn't want to get anyone into trouble.
    good nothing I couldn't tell you who.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong story Fiona stole the exam papers.
    wrong stance The only one leaning on me just now is you.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
- after: ['what do you know about that safe that you haven''t told me?', It is an old green one that opens with a key.]
  question: What else is kept in it?
  replies: |
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    good stance I couldn't tell you. I've never had much to do with that.
    wrong nothing Nothing much. Nothing important.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong story I brewed beer.
    wrong story I set out the desks.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
- after: ['what do you know about that safe that you haven''t told me?', It is an old green one that opens with a key.]
  question: Did she lock it again afterwards?
  replies: |
    wrong story No, not that I know of.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's forty pints of bitter.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance Again? I haven't done it once.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['what do you know about that safe that you haven''t told me?', It is an old green one that opens with a key., Owen.]
  question: I asked you three times if you saw her. why didn't you say?
  replies: |
    good stance I panicked, and then I didn't know how to take it back.
    wrong story I never saw her.
    wrong nothing I can't think of any more. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It's forty pints of bitter.
    wrong prose It was because my wife won't have it in the house.
    wrong story I set out the desks.
    wrong story I brewed beer.
- after: ['I asked you three times if you saw her. why didn''t you say?', 'I panicked, and then I didn''t know how to take it back.']
  question: Was it because of the beer?
  replies: |
    wrong story No, I wasn't.
    weak nothing No, not really.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It's just the right temperature.
    wrong prose It's forty pints of bitter.
    weak prose I brew beer in the old darkroom.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['I asked you three times if you saw her. why didn''t you say?', 'I panicked, and then I didn''t know how to take it back.']
  question: did she ask you to keep quiet
  replies: |
    good story No, she didn't.
    wrong nothing I'm not sure, sorry.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose She always says good night. Most of them don't.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I brew beer in the old darkroom.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance What I say in here, I say on my own account.
    wrong stance It's easy to be wise now. At the time I did what seemed sensible.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['I asked you three times if you saw her. why didn''t you say?', 'I panicked, and then I didn''t know how to take it back.']
  question: Is there anything else you'd like to take back?
  replies: |
    good stance No, I can't think of anything. Sorry.
    weak nothing That's all, really.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I've been caretaker here for eight years.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It's forty pints of bitter.
    wrong story I brewed beer.
    wrong story I set out the desks.
- after: ['I asked you three times if you saw her. why didn''t you say?', 'I panicked, and then I didn''t know how to take it back.']
  question: what spare key?
  replies: |
    wrong prose I have a key to every door, but not to the safe.
    wrong nothing That's all, really.
    weak prose The safe is an old green one that opens with a key.
    wrong prose I brew beer in the old darkroom.
    wrong prose It's just the right temperature.
    wrong prose It's forty pints of bitter.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['I asked you three times if you saw her. why didn''t you say?', 'I panicked, and then I didn''t know how to take it back.', 'what spare key?']
  question: where does that live?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    good stance I couldn't tell you. I've never had much to do with that.
    weak nothing I couldn't tell you exactly where.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I brew beer in the old darkroom.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong story Fiona stole the exam papers from the exams office.
    wrong stance You have my address with my particulars. I'm not hard to find.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
- after: ['what spare key? where does that live?', 'I have a key to every door, but not to the safe. In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: And where is its usual place?
  replies: |
    wrong prose It is on the first floor, across from the old darkroom.
    wrong stance Now and then. I don't keep to a routine.
    weak nothing I couldn't tell you exactly where.
    wrong prose I brew beer in the old darkroom.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It is an old green one that opens with a key.
    wrong story Fiona stole the exam papers from the exams office.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance The same place as ever, the last I knew. I never heard of them changing.
- after: ['what spare key? where does that live?', 'I have a key to every door, but not to the safe. In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: Who knows that it's kept there?
  replies: |
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    weak nothing I couldn't tell you who.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I brew beer in the old darkroom.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It's just the right temperature.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['what spare key? where does that live?', 'I have a key to every door, but not to the safe. In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: was it back on wednesday morning
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was because my wife won't have it in the house.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I brew beer in the old darkroom.
    wrong story Fiona stole the exam papers.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance You're asking the wrong person. I never had it.
- after: ['what spare key? where does that live?', 'I have a key to every door, but not to the safe. In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: did she see you?
  replies: |
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    good nothing I don't think so, but I don't really know.
    wrong prose She always says good night. Most of them don't.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story Fiona stole the exam papers.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: Was the darkroom door open?
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    wrong prose I brew beer in the old darkroom.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It's forty pints of bitter.
    wrong prose It's just the right temperature.
    wrong story I brewed beer.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: did she look nervous
  replies: |
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It's forty pints of bitter.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I brewed beer.
    weak stance I'm no great reader of faces. She may have had more on her mind than I saw.
    wrong stance Somewhere between the two, I'd say. I never found her face easy to read.
    wrong stance No more than anyone can be, so far as I could tell. I wasn't taking her temperature.
- after: ['did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: Has she been any different with you since?
  replies: |
    wrong prose She always says good night. Most of them don't.
    good stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing I couldn't say for certain.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It's forty pints of bitter.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I brewed beer.
    wrong story Fiona stole the exam papers.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance Not about this, no. It hasn't been possible to talk it over with her.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: what did she do with them after?
  replies: |
    good nothing I don't know, sorry. Could you ask her?
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It's forty pints of bitter.
    wrong prose I brew beer in the old darkroom.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I set out the desks.
    wrong story I brewed beer.
    wrong stance Only scraps. I never had the whole story from her, and I didn't press for it.
    wrong stance I hold nothing over anybody. People's secrets are their own.
    wrong stance Anything I use, I put back when I've finished with it.
- after: ['what did she do with them after?', 'I don''t know, sorry. Could you ask her?']
  question: Which way did she go?
  replies: |
    good stance Away from me, and soon out of sight. I didn't follow to see where she ended up.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose She always says good night. Most of them don't.
    wrong prose It was because my wife won't have it in the house.
    wrong prose The exams office is on the first floor, across from the old darkroom.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story Fiona stole the exam papers with the spare key.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: ['what did she do with them after?', 'I don''t know, sorry. Could you ask her?']
  question: did you hear the photocopier
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, not that I can remember.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I brew beer in the old darkroom.
    wrong prose It was because my wife won't have it in the house.
    wrong prose It's just the right temperature.
    wrong prose It's forty pints of bitter.
    wrong story I brewed beer.
    wrong story I set out the desks.
    wrong stance Nothing I could give you word for word.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Word gets about, and one thing leads to another. It took no detective work.
- after: ['what did she do with them after?', 'I don''t know, sorry. Could you ask her?']
  question: What time did she leave the building?
  replies: |
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose It is on the first floor, across from the old darkroom.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose She always says good night. Most of them don't.
    wrong prose It was because my wife won't have it in the house.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story Fiona stole the exam papers on Tuesday, at 7 pm.
    good stance I couldn't put a time to her going. I'd no reason to be watching the clock for her.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    good stance I wasn't clocking her in. Any time I gave you would be a guess.
- after: ['right, bring Fiona back', Fiona Marsh is brought back in., Owen has been very helpful.]
  question: Is there anything you'd like to change?
  replies: |
    good stance I wouldn't change a word.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong prose Nine of them came.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry.
- after: ['right, bring Fiona back', Fiona Marsh is brought back in.]
  question: where were you at 7 on the dot, Fiona
  replies: |
    good story At 7 pm I was in the chemistry lab.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did forty lengths.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose I am thirty-nine.
    good story I marked homework in the chemistry lab.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['bad news, Owen watched you open the safe with the spare key and take the papers.', All right. You'd better have the real story. I took the papers. I meant to have them back before anyone looked.]
  question: How were you going to reseal the packet?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose I wanted to pay off my loans.
    wrong story I stole the exam papers with the spare key.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    good stance I never looked that far. I only thought about getting through the next day.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
- after: ['bad news, Owen watched you open the safe with the spare key and take the papers.', All right. You'd better have the real story. I took the papers. I meant to have them back before anyone looked.]
  question: when were you going to put them back
  confessed: true
  replies: |
    good prose I meant to have them back before anyone looked.
    wrong nothing I wasn't looking at my watch.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers on Tuesday, at 7 pm.
    good stance I'd no date in mind. It's easy to say "later" to yourself.
    wrong stance I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me.
- after: ['bad news, Owen watched you open the safe with the spare key and take the papers.', All right. You'd better have the real story. I took the papers. I meant to have them back before anyone looked.]
  question: Did you open them?
  confessed: true
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I recall.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong story I stole the exam papers.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['bad news, Owen watched you open the safe with the spare key and take the papers.', All right. You'd better have the real story. I took the papers. I meant to have them back before anyone looked.]
  question: Who were they for?
  confessed: true
  replies: |
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The packet went out under a pile of exercise books.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    weak prose I wanted to pay off my loans.
    wrong story I stole the exam papers.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
- after: ['bad news, Owen watched you open the safe with the spare key and take the papers.', All right. You'd better have the real story. I took the papers. I meant to have them back before anyone looked., 'borrowed them, did you.']
  question: what for?
  confessed: true
  replies: |
    good story To pay off my loans.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    good prose I wanted to pay off my loans.
    good story I stole the exam papers to pay off my loans.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance They'd tell it one way and I'd tell it another. We'd stopped suiting each other, put it like that.
- after: ['what for?', To pay off my loans.]
  question: What loans?
  confessed: true
  replies: |
    good prose My ex-husband left me with thirty thousand in loans.
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I wanted to pay off my loans.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong story I stole the exam papers.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['what for?', To pay off my loans.]
  question: how much do you owe
  confessed: true
  replies: |
    good prose My ex-husband left me with thirty thousand in loans.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose I wanted to pay off my loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong story I stole the exam papers.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['what for?', To pay off my loans.]
  question: How does an exam paper pay off a loan?
  confessed: true
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose I wanted to pay off my loans.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers with the spare key.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance With what I had loose in my pockets. It didn't come to much.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
- after: ['what for?', To pay off my loans.]
  question: Who lent you the money?
  confessed: true
  replies: |
    good stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
    wrong story I didn't see it, so I'd only be guessing.
    wrong nothing I wish I could tell you.
    weak prose My ex-husband left me with thirty thousand in loans.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I wanted to pay off my loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I took the papers.
    wrong story I stole the exam papers.
    wrong stance Nobody I haven't mentioned. I don't much like lending things, they never come back the same.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
- after: ['what for?', To pay off my loans.]
  question: where are they now?
  confessed: true
  replies: |
    weak inference I've admitted what I did. I'm not saying any more than that.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I stole the exam papers from the exams office.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['where are they now?', I've admitted what I did. I'm not saying any more than that.]
  question: Who are you protecting?
  confessed: true
  replies: |
    good stance I've just put my own neck on the line. I've no cover left to lend anyone.
    good stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing Nobody that I noticed.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I stole the exam papers.
    wrong stance It's what comes next that frightens me, more than any person.
- after: ['where are they now?', I've admitted what I did. I'm not saying any more than that.]
  question: are they at your house?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers.
    wrong story I had something to eat.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance Very likely. I wasn't as careful as I thought.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: ['where are they now?', I've admitted what I did. I'm not saying any more than that., It will go better for you if we get them back.]
  question: Have you destroyed them?
  confessed: true
  replies: |
    good story No, never.
    weak nothing No, I don't believe so.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong story I stole the exam papers.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['where are they now?', I've admitted what I did. I'm not saying any more than that.]
  question: how'd you get hold of the spare key?
  confessed: true
  replies: |
    good stance It wasn't hard to come by. I wish it had been.
    weak stance I'd rather not go into where it came from.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose I wanted to pay off my loans.
    wrong story I stole the exam papers with the spare key.
    wrong stance I can't speak for anybody else's comings and goings. Only my own.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['how''d you get hold of the spare key?', It wasn't hard to come by. I wish it had been.]
  question: Where was it kept?
  confessed: true
  replies: |
    good story In the exams office.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose It is an old green one that opens with a key.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers from the exams office.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['how''d you get hold of the spare key?', It wasn't hard to come by. I wish it had been.]
  question: did you put it back after
  confessed: true
  replies: |
    wrong story No, not then. That was at 7 pm.
    weak nothing No, not that I recall.
    wrong prose I meant to have them back before anyone looked.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose It was a last revision class.
    wrong story I stole the exam papers.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['how''d you get hold of the spare key?', It wasn't hard to come by. I wish it had been.]
  question: Had you ever used it before?
  confessed: true
  replies: |
    wrong stance I may well have. I'm past quibbling over what I've touched.
    good nothing No, not that I recall.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong story I stole the exam papers.
    weak stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
- after: ['how''d you get hold of the spare key?', It wasn't hard to come by. I wish it had been.]
  question: was someone paying you for this?
  confessed: true
  replies: |
    good story No, not a soul.
    wrong nothing I couldn't swear to it either way.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I wanted to pay off my loans.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong story I stole the exam papers.
    wrong stance Whatever I got out of it, it wasn't worth this.
    weak stance The blame stops with me. I'm not going to spread it about.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['was someone paying you for this?', 'No, not a soul.']
  question: Then how was it going to clear your debts?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I wanted to pay off my loans.
    wrong prose I took the papers.
    wrong story I stole the exam papers with the spare key.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    weak stance I never looked that far. I only thought about getting through the next day.
- after: ['was someone paying you for this?', 'No, not a soul.', 'not yet, you mean.']
  question: did you have a buyer lined up?
  confessed: true
  replies: |
    good nothing No.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose I meant to have them back before anyone looked.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I took the papers.
    wrong story I stole the exam papers.
    weak stance The blame stops with me. I'm not going to spread it about.
    wrong stance In some things. I try to give people their due.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['was someone paying you for this?', 'No, not a soul.']
  question: Whose idea was it?
  confessed: true
  replies: |
    good stance It hardly matters who thought of it. I did it, and I'll own it.
    weak stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing Nobody that I noticed.
    wrong story Nobody. I was by myself.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong story I stole the exam papers.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
- after: ['was someone paying you for this?', 'No, not a soul.']
  question: did you make copies?
  confessed: true
  replies: |
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    weak nothing No, I don't believe so.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose I did thirty books.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong story I stole the exam papers.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
- after: ['did you make copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.', So there is a copy.]
  question: Where?
  confessed: true
  replies: |
    wrong story I was in the exams office.
    wrong prose The packet went out under a pile of exercise books.
    weak nothing I couldn't tell you exactly where.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose I am thirty-nine.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong story I stole the exam papers from the exams office.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['did you make copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: did you take photos on your phone
  confessed: true
  replies: |
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    good nothing No, not that I recall.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I wanted to pay off my loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers.
    wrong stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['did you make copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: Will you let us search your home?
  confessed: true
  replies: |
    good stance Look wherever you like. It hardly matters now.
    good stance By all means, so long as it's done properly.
    wrong nothing No, not to speak of.
    wrong prose I meant to have them back before anyone looked.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I stole the exam papers.
    wrong stance I'd rather it came from me. I don't know how I'll find the words.
- after: ['did you make copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: so why didn't you put them back?
  confessed: true
  replies: |
    good stance I thought about it. But undoing it looked as risky as doing it.
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong story To pay off my loans.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I meant to have them back before anyone looked.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I wanted to pay off my loans.
    wrong story I stole the exam papers.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong stance What's written down can be read. I was happier without that.
- after: ['so why didn''t you put them back?', I thought about it. But undoing it looked as risky as doing it.]
  question: What stopped you?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I suppose I was too proud.
    wrong story To pay off my loans.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose I meant to have them back before anyone looked.
    wrong story I stole the exam papers.
    wrong stance I couldn't bear to watch their face while I said it.
    wrong stance Because you'd have asked questions, and I was afraid of the answers.
    weak stance I thought about it. But undoing it looked as risky as doing it.
- after: ['so why didn''t you put them back?', I thought about it. But undoing it looked as risky as doing it., 'What stopped you?']
  question: Was somebody in the office?
  confessed: true
  replies: |
    good story No, I was on my own.
    good nothing Not that I know of.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I stole the exam papers.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['so why didn''t you put them back?', I thought about it. But undoing it looked as risky as doing it.]
  question: so what was the plan for thursday morning
  confessed: true
  replies: |
    good stance Calling it a plan flatters it. I saw as far as doing it, and not much beyond.
    wrong stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing I wish I could tell you.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose I took the papers.
    wrong story I stole the exam papers with the spare key.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['so why didn''t you put them back?', I thought about it. But undoing it looked as risky as doing it.]
  question: Did you think of owning up to the head?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong story I stole the exam papers.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    good stance There was a moment when I might have chosen differently. I let it go by.
- after: ['so why didn''t you put them back?', I thought about it. But undoing it looked as risky as doing it.]
  question: has any pupil actually seen them?
  confessed: true
  replies: |
    good story No, not as far as I know.
    good nothing Not that I know of.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose Nine of them came.
    wrong prose I wanted to pay off my loans.
    wrong story I stole the exam papers.
    wrong stance Not from me. I never sat down and told them.
    wrong stance Don't go looking at them for what I did.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['has any pupil actually seen them?', 'No, not as far as I know.']
  question: Have you passed on any of the questions in a lesson?
  confessed: true
  replies: |
    good story No, I can't say I have.
    good nothing No, not that I recall.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I stole the exam papers.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance Yes, go on. I'd rather get it over with.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['has any pupil actually seen them?', 'No, not as far as I know.']
  question: what about the parents
  confessed: true
  replies: |
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose Nine of them came.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I stole the exam papers.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['has any pupil actually seen them?', 'No, not as far as I know.']
  question: Did you think what this would do to the children who had revised honestly?
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I meant to have them back before anyone looked.
    wrong prose I took the papers.
    wrong prose It was a last revision class.
    wrong prose I wanted to pay off my loans.
    wrong story I stole the exam papers.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    weak stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance No. I've told you who did it.
- after: ['has any pupil actually seen them?', 'No, not as far as I know.']
  question: and you'd have let Owen carry the can, wouldn't you
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I know what it's done to other people. That's the worst of it.
    weak nothing I wouldn't put it quite like that.
    wrong prose Yes, he is a dear. He lets me stay late.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I took the papers.
    wrong prose I meant to have them back before anyone looked.
    wrong story I stole the exam papers.
    wrong stance It's been a weight, I'll grant you. I'm not sure it's lighter for being out.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['and you''d have let Owen carry the can, wouldn''t you', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: What would you say to him now?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance I wish I'd never thought of it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He is a dear. He lets me stay late.
    wrong prose I am thirty-nine.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong story I stole the exam papers with the spare key.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['and you''d have let Owen carry the can, wouldn''t you', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: Did you choose that evening because he'd be the other suspect?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    weak nothing No, I don't believe so.
    wrong prose He is a dear. He lets me stay late.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I did forty lengths.
    wrong prose I took the papers.
    wrong story I had something to eat.
    wrong story I stole the exam papers.
    wrong stance I've never thought myself past replacing. I didn't need them to tell me that.
    wrong stance Not until late in the day. They didn't consult me.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['and you''d have let Owen carry the can, wouldn''t you', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: do you feel bad at all
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish I'd never thought of it.
    wrong nothing No, not really.
    wrong prose He is a dear. He lets me stay late.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I am thirty-nine.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose I meant to have them back before anyone looked.
    wrong story I stole the exam papers.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance In a way, yes. It was tiring, carrying it about.
- after: ['and you''d have let Owen carry the can, wouldn''t you', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?', thirty grand. ten minutes ago it was only the mortgage.]
  question: who were you going to sell them to?
  confessed: true
  replies: |
    weak stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing Nobody that I noticed.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose He is a dear. He lets me stay late.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I meant to have them back before anyone looked.
    wrong story I stole the exam papers.
    weak stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
- after: ['who were you going to sell them to?', Nobody beyond what I've told you. I wanted as few people near it as could be.]
  question: How much were you hoping to get?
  confessed: true
  replies: |
    good stance Whatever I hoped to get out of it, it wasn't worth this.
    wrong nothing I don't remember the figure.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The packet went out under a pile of exercise books.
    wrong prose I did thirty books.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I stole the exam papers.
    weak stance Not enough to be worth all this. Nothing would have been.
    wrong stance More than I could afford. I stopped keeping count on purpose.
- after: ['who were you going to sell them to?', Nobody beyond what I've told you. I wanted as few people near it as could be.]
  question: how does a teacher end up owing that much
  confessed: true
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose The packet went out under a pile of exercise books.
    good prose My ex-husband left me with thirty thousand in loans.
    wrong prose I wanted to pay off my loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I stole the exam papers with the spare key.
    good stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['who were you going to sell them to?', Nobody beyond what I've told you. I wanted as few people near it as could be.]
  question: Does anyone at home know about the loans?
  confessed: true
  replies: |
    good stance Not from me. It's not a thing you talk about.
    weak nothing Not that I know of.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose I wanted to pay off my loans.
    wrong prose I meant to have them back before anyone looked.
    wrong prose The packet went out under a pile of exercise books.
    wrong story I stole the exam papers.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
- after: ['who were you going to sell them to?', Nobody beyond what I've told you. I wanted as few people near it as could be.]
  question: You realise that you'll never teach again?
  confessed: true
  replies: |
    wrong story Yes, I taught chemistry.
    wrong nothing No, not really.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I taught chemistry.
    wrong stance No. Not knowing what I know now.
    good stance Yes, I know. I couldn't expect anybody to keep me on.
    good stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['I''m going to ask some questions and take notes, and if you don''t know something, please say so rather than guess.', All right. I'll do my best., Good.]
  question: How did you hear that the papers had gone?
  replies: |
    good stance I heard when your officers came for me.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock is given me one written warning already.
    good stance The way everybody does. A thing like that doesn't stay quiet for long.
    wrong stance Not every word, by any means. I'd not want to fill the gaps with guesses.
    wrong stance I didn't, so there's no how to tell you.
- after: ['I''m going to ask some questions and take notes, and if you don''t know something, please say so rather than guess.', All right. I'll do my best.]
  question: why were you still in school at seven
  replies: |
    weak stance I was in no hurry, and the time got away from me.
    wrong stance It had run its course. I try not to dwell on it.
    wrong nothing It just seemed the best thing at the time.
    good story I was fixing the boiler.
    wrong prose I've been caretaker here for eight years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    weak story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance I move about a place like anybody, fetching one thing or another.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
- after: ['I''m going to ask some questions and take notes, and if you don''t know something, please say so rather than guess.', All right. I'll do my best.]
  question: Was anybody in the building who hadn't signed in?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I've been caretaker here for eight years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    good stance Somebody could have, without my knowing. I didn't call a roll.
    wrong stance I've done nothing for anybody to find out.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
- after: ['I''m going to ask some questions and take notes, and if you don''t know something, please say so rather than guess.', All right. I'll do my best.]
  question: Describe your duties at the school for me.
  replies: |
    weak prose I've been caretaker here for eight years.
    good stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    good stance Whatever needs doing, day to day. It's mostly routine.
    wrong prose He needs an A in chemistry for medical school.
    wrong nothing I don't really know. Only what the officers said.
    wrong story I wasn't there.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance I did well at what I liked and stared out of the window for the rest.
- after: [Describe your duties at the school for me., I've been caretaker here for eight years.]
  question: do they treat you ok
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose I've been caretaker here for eight years.
    weak prose Dr Whitlock is given me one written warning already.
    wrong prose I'm sixty.
    weak prose Fiona Marsh always says good night. Most of them don't.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    weak stance Better on some days than others. I expect they would say the same of me.
    wrong stance It would have made no odds, since I didn't do it.
    good stance It has its good days and its bad ones, like anything you do for long enough.
- after: [Describe your duties at the school for me., I've been caretaker here for eight years.]
  question: Has anything else gone missing in those eight years?
  replies: |
    good stance Nothing else that I've heard of. You'd need a proper count to be certain.
    weak nothing I'm not sure, sorry.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    good stance Nothing's ever caused a stir like this, to my knowledge.
- after: [Describe your duties at the school for me., I've been caretaker here for eight years., You must know everyone's habits by now.]
  question: Who usually stays late?
  replies: |
    wrong stance From time to time.
    weak nothing I couldn't tell you who.
    wrong prose I've been caretaker here for eight years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    weak prose Fiona Marsh always says good night. Most of them don't.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance Whoever gets to it first, or gives in first. It's more habit than rota.
- after: [Describe your duties at the school for me., I've been caretaker here for eight years.]
  question: Now talk me through Tuesday evening, from about five o'clock until you left.
  replies: |
    weak story I was at the lodge from about 8 pm until 10:30 pm.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    weak story I fixed the boiler.
    weak story I set out the desks.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['Now talk me through Tuesday evening, from about five o''clock until you left.', 'I was at the lodge from about 8 pm until 10:30 pm.']
  question: Now talk me through Tuesday evening, from about five o'clock until you left.
  replies: |
    wrong story I was at the lodge until 10:30 pm.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I'm sixty.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I've been caretaker here for eight years.
    wrong prose I have a key to every door, but not to the safe.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance That I'd like to know where these questions are heading.
- after: ['Now talk me through Tuesday evening, from about five o''clock until you left.', 'I was at the lodge from about 8 pm until 10:30 pm.']
  question: whats the lodge, do you live there
  replies: |
    wrong nothing Nothing much. Nothing important.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['Now talk me through Tuesday evening, from about five o''clock until you left.', 'I was at the lodge from about 8 pm until 10:30 pm.']
  question: Can you see who comes and goes from there?
  replies: |
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: ['Now talk me through Tuesday evening, from about five o''clock until you left.', 'I was at the lodge from about 8 pm until 10:30 pm.', You've started just after the half hour I'm interested in.]
  question: Why is that?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I'm sixty.
    good stance You're looking for a design where there isn't one.
    wrong stance It had to be some figure, and I see nothing odd in that one.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: ['Now talk me through Tuesday evening, from about five o''clock until you left.', 'I was at the lodge from about 8 pm until 10:30 pm.', Picture yourself in that boiler room.]
  question: What could you see or hear between seven and half past?
  replies: |
    good stance Nothing worth mentioning. I wasn't paying much attention.
    good nothing Nothing much. Nothing important.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong story I fixed the boiler.
    weak stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: ['What could you see or hear between seven and half past?', Nothing worth mentioning. I wasn't paying much attention., Let me judge what's worth mentioning.]
  question: What was it?
  replies: |
    good nothing Nothing, really.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
- after: ['What could you see or hear between seven and half past?', Nothing worth mentioning. I wasn't paying much attention.]
  question: no footsteps, doors, anything?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I don't think so.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    good stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['What could you see or hear between seven and half past?', Nothing worth mentioning. I wasn't paying much attention.]
  question: What had your attention, then?
  replies: |
    wrong nothing I don't know. Sorry.
    good prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    weak story I fixed the boiler.
    weak stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance I hold nothing over anybody. People's secrets are their own.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What could you see or hear between seven and half past?', Nothing worth mentioning. I wasn't paying much attention.]
  question: How far is it from the exams office?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    weak nothing I don't know. Sorry.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose They have to be four feet apart.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    weak stance Near enough that I don't think of it as a journey.
- after: ['What could you see or hear between seven and half past?', Nothing worth mentioning. I wasn't paying much attention.]
  question: Did you leave it at any point, even for a minute?
  replies: |
    good story No, I didn't.
    weak nothing No, I don't think so.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: ['Did you leave it at any point, even for a minute?', 'No, I didn''t.']
  question: What kept you down there so long?
  replies: |
    wrong stance Things change. It wasn't how I'd have chosen it, and I'd rather not rake it up.
    wrong nothing It just seemed the best thing at the time.
    good prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock is given me one written warning already.
    weak story I fixed the boiler.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    weak stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    weak stance I was in no hurry, and the time got away from me.
- after: ['Did you leave it at any point, even for a minute?', 'No, I didn''t.']
  question: not even for the loo
  replies: |
    wrong nothing I don't know anything about that. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance You'd have to ask whoever did it.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['Did you leave it at any point, even for a minute?', 'No, I didn''t.']
  question: Did anyone come looking for you?
  replies: |
    good story No, nobody.
    wrong nothing I'm not sure, sorry.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I fixed the boiler.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I haven't gone into it with anyone the way I am with you.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['Did you leave it at any point, even for a minute?', 'No, I didn''t.']
  question: So anybody could have walked the corridors without your knowing?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose They have to be four feet apart.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance You're assuming I did it. I didn't.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    good stance I suppose it's possible. Nothing's watched every minute.
- after: ['Did you leave it at any point, even for a minute?', 'No, I didn''t.']
  question: Explain to me who has access to the exams office and the safe.
  replies: |
    good stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I really don't know.
    wrong prose It is an old green one that opens with a key.
    weak prose Mrs Anand is the exams officer. She goes home at five.
    good prose I have a key to every door, but not to the safe.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: [Explain to me who has access to the exams office and the safe., 'Anyone with proper business there, I''d have said. Who might manage it without is another matter.']
  question: Who might manage it without?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose The pilot light keeps going out.
    weak prose I have a key to every door, but not to the safe.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance I will, as soon as you let me go. I'm not making other arrangements yet.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: [Explain to me who has access to the exams office and the safe., 'Anyone with proper business there, I''d have said. Who might manage it without is another matter.']
  question: does mrs marsh count as proper business
  replies: |
    good nothing I don't really know. You'd have to ask her.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance It goes up and down. I've never known a time when people weren't grumbling about it.
    weak stance I couldn't quote you chapter and verse. People go by custom more than by the book.
- after: [Explain to me who has access to the exams office and the safe., 'Anyone with proper business there, I''d have said. Who might manage it without is another matter.']
  question: Do you go in there to clean?
  replies: |
    good nothing No, I don't.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    good stance When I've reason to. I've never kept count.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: [Explain to me who has access to the exams office and the safe., 'Anyone with proper business there, I''d have said. Who might manage it without is another matter.']
  question: That sounds as though you have someone in mind.
  replies: |
    wrong stance I can't explain it. I've told you what happened.
    wrong story Yes, I fixed the boiler.
    weak nothing There isn't any more to it, honestly.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong story I fixed the boiler.
    wrong stance Call it what you like. People can speak sharply without anything coming of it.
    wrong stance It's the only face I've got. Anybody would look guilty in this chair.
    wrong stance It's shaken me, all of it, I don't mind saying. It would shake anyone.
- after: [Explain to me who has access to the exams office and the safe., 'Anyone with proper business there, I''d have said. Who might manage it without is another matter.']
  question: When did you last see Mrs Marsh that evening?
  replies: |
    good story I never saw her.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    weak nothing I don't know what time. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks on Tuesday, from 3 pm until 6:30 pm.
    wrong story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When did you last see Mrs Marsh that evening?', I never saw her.]
  question: Did you know she was still in?
  replies: |
    good stance No, I didn't know that.
    weak nothing I'm not sure, sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    good stance I wasn't keeping track of where she might be.
    wrong stance I never made a study of her health. One hears things and half takes them in.
    wrong stance Not until late in the day. She didn't consult me.
- after: ['When did you last see Mrs Marsh that evening?', I never saw her.]
  question: was her car there
  replies: |
    good nothing I'm not sure, sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose They have to be four feet apart.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There's always some sound or other. I wasn't listening out.
- after: ['When did you last see Mrs Marsh that evening?', I never saw her.]
  question: Were the lights on in the chemistry lab?
  replies: |
    good stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    good nothing I couldn't say for certain.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose They have to be four feet apart.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['When did you last see Mrs Marsh that evening?', I never saw her.]
  question: Two people in the whole school, and you never crossed paths?
  replies: |
    weak stance It may sound odd when you put it like that. It didn't feel odd at the time.
    good stance That's how it was, honestly. I don't know how to make you believe me.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose They have to be four feet apart.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong story I set out the desks.
    good story I fixed the boiler.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    wrong stance Being near a thing isn't seeing it, and it certainly isn't doing it.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
- after: ['You were in the boiler room for the whole of seven to seven thirty, on your own.', 'Yes, that''s right.']
  question: What was wrong with the boiler?
  replies: |
    good prose The pilot light keeps going out.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing Nothing much. Nothing important.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['You were in the boiler room for the whole of seven to seven thirty, on your own.', 'Yes, that''s right.']
  question: who needs a boiler in may
  replies: |
    weak stance It may sound odd when you put it like that. It didn't feel odd at the time.
    wrong nothing I couldn't tell you who.
    weak prose The pilot light keeps going out.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
- after: ['You were in the boiler room for the whole of seven to seven thirty, on your own.', 'Yes, that''s right.']
  question: Is there a job sheet that would show it?
  replies: |
    wrong stance I don't see how there could be anything like that.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I fixed the boiler.
- after: ['You were in the boiler room for the whole of seven to seven thirty, on your own.', 'Yes, that''s right.']
  question: When you came up, was the office door shut?
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't say for certain.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose They have to be four feet apart.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak stance I took things as I found them. I didn't go round making an inspection first.
- after: [I'm going to have that checked., 'Your officers check claim 4, "I didn''t see Fiona Marsh on May 17th from 6 pm to midnight", and find nothing new against it. You have 6 checks left.']
  question: Does she often work that late?
  replies: |
    good nothing I don't know, sorry. Could you ask her?
    weak prose She always says good night. Most of them don't.
    wrong prose Yes, Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Yes, Dr Whitlock has been headmaster for three years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
- after: [I'm going to have that checked., 'Your officers check claim 4, "I didn''t see Fiona Marsh on May 17th from 6 pm to midnight", and find nothing new against it. You have 6 checks left.']
  question: who let her out then
  replies: |
    good nothing I don't know. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance I don't need much showing in, anywhere I've reason to be. I've nobody to name for that.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance Everyone has words with someone now and then. I didn't keep a tally of her quarrels.
- after: [I'm going to have that checked., 'Your officers check claim 4, "I didn''t see Fiona Marsh on May 17th from 6 pm to midnight", and find nothing new against it. You have 6 checks left.']
  question: What time did you lock the building?
  replies: |
    good stance When the work was done, much as on any other day. I didn't note the minute.
    good nothing I didn't look at the time.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    weak story I fixed the boiler on Tuesday, from 6:30 pm until 8 pm.
    good stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: [I'm going to have that checked., 'Your officers check claim 4, "I didn''t see Fiona Marsh on May 17th from 6 pm to midnight", and find nothing new against it. You have 6 checks left.']
  question: Did you pass the exams office on your rounds?
  replies: |
    weak story No, honestly.
    good nothing No, not that I can remember.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [I'm going to have that checked., 'Your officers check claim 4, "I didn''t see Fiona Marsh on May 17th from 6 pm to midnight", and find nothing new against it. You have 6 checks left.']
  question: Which keys do you carry?
  replies: |
    good prose I have a key to every door, but not to the safe.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing Nothing much. Nothing important.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: ['Which keys do you carry?', 'I have a key to every door, but not to the safe.']
  question: So you could get into the office itself?
  replies: |
    good prose I have a key to every door, but not to the safe.
    wrong nothing No.
    wrong prose It is an old green one that opens with a key.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose They have to be four feet apart.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Which keys do you carry?', 'I have a key to every door, but not to the safe.']
  question: were they on you all tuesday
  replies: |
    wrong story Yes, I set out the desks and fixed the boiler that day.
    wrong nothing I don't think so, but I don't really know.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    good stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar.
- after: ['Which keys do you carry?', 'I have a key to every door, but not to the safe.']
  question: Have you ever lent them to a teacher?
  replies: |
    good stance No, I haven't.
    weak nothing No, not that I can remember.
    good story No, I haven't, honestly.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I've said nothing to them that I'd call a threat.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['Which keys do you carry?', 'I have a key to every door, but not to the safe.', 'It wasn''t forced, so somebody had a key.']
  question: Is there a spare?
  replies: |
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    good nothing I don't think so, but I don't really know.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong story I fixed the boiler.
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['Which keys do you carry?', 'I have a key to every door, but not to the safe.']
  question: Do you know the combination of the safe?
  replies: |
    weak prose I have a key to every door, but not to the safe.
    weak stance No.
    weak nothing No, not really.
    good prose The safe is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Anyone can see the danger in such a thing. That doesn't make it my doing.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: ['Do you know the combination of the safe?', 'I have a key to every door, but not to the safe.']
  question: Have you ever watched anyone open it?
  replies: |
    good story No, I haven't, honestly.
    weak stance No, I don't think so. I didn't notice.
    good nothing No, I don't think so.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Do you know the combination of the safe?', 'I have a key to every door, but not to the safe.']
  question: so its a key not a code
  replies: |
    good prose It is an old green one that opens with a key.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I fixed the boiler.
    wrong stance It's only a way of putting it, and it means much what it sounds like. I wasn't trying to blind you with it.
    wrong stance It means near enough. I hedge when I'm nervous, because you'll hold me to every word.
    wrong stance You'd have to ask whoever did it.
- after: ['Do you know the combination of the safe?', 'I have a key to every door, but not to the safe.']
  question: Why don't they trust you with that one?
  replies: |
    wrong stance I didn't think. I should have, shouldn't I?
    wrong nothing I can't think of any more. Sorry.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    weak prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong stance I didn't know I'd be examined on it. Nobody takes notes on their own life.
    wrong stance If it was left open, it wasn't by any design of mine.
    wrong stance That's putting it more strongly than I would. I don't spend my days brooding on them.
- after: ['Do you know the combination of the safe?', 'I have a key to every door, but not to the safe.']
  question: Did you know what was in it this week?
  replies: |
    weak stance I don't go poking into things for the sake of it.
    wrong stance No, that's news to me.
    weak nothing No, I don't think so.
    wrong prose It is an old green one that opens with a key.
    wrong prose No, I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    good prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance As much as I ever am, I'd have said.
    weak stance Roughly, I suppose. I couldn't have put an exact figure on it.
- after: [Check that he was in the boiler room at quarter past seven., 'Claim 4 has been checked, and nothing was found against it.']
  question: Were you anywhere else in the school that evening, Owen?
  replies: |
    good story Yes, I was in the hall and in the boiler room from 3 pm until 8 pm.
    wrong nothing No, I don't think so.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    weak stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance Help me with what? I had no part in it.
    wrong stance Else? I haven't said I took anything.
- after: [Check that he was in the boiler room at quarter past seven., 'Claim 4 has been checked, and nothing was found against it.']
  question: Have you heard the staff say who they suspect?
  replies: |
    good stance People always talk. I've heard nothing that I'd repeat to you.
    weak nothing I don't think so, but I don't really know.
    wrong prose It is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    weak stance Nothing I could give you word for word.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance I can imagine. They're never so keen to say it to my face.
- after: [Check that he was in the boiler room at quarter past seven., 'Claim 4 has been checked, and nothing was found against it.']
  question: Who would pay for a chemistry paper, do you think?
  replies: |
    good nothing I really don't know.
    good prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    weak prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance I've nothing to pin on anyone. I only want it to land where it belongs.
- after: [Check that he was in the boiler room at quarter past seven., 'Claim 4 has been checked, and nothing was found against it.']
  question: Who holds a key to the safe, then?
  replies: |
    good stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    weak stance I couldn't tell you who does. You'd have to ask them.
    good nothing I couldn't tell you who.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I fixed the boiler.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    good stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
- after: ['Who holds a key to the safe, then?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.', Give me names.]
  question: Who needs one?
  replies: |
    wrong story Nobody. I was alone.
    wrong nothing Nobody that I noticed.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance Nobody mysterious. You're building a whole person out of very little.
- after: ['Who holds a key to the safe, then?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: why do you say copied
  replies: |
    wrong stance I haven't, honestly. Did I get something wrong?
    wrong nothing I can't think of any more. Sorry.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
- after: ['Who holds a key to the safe, then?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: Has anyone asked you to get a key cut?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I fixed the boiler.
    weak stance There's been no shady bargain, if that's what you're getting at.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Who holds a key to the safe, then?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: Would the head of chemistry be one of them?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong story I fixed the boiler.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
    wrong stance You'd have to ask them. I don't go looking through keyholes.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Who holds a key to the safe, then?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: What can you tell me about Fiona Marsh?
  replies: |
    good prose She always says good night. Most of them don't.
    wrong nothing I only know what I've been told.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It is an old green one that opens with a key.
    wrong story I fixed the boiler.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: ['What can you tell me about Fiona Marsh?', She always says good night. Most of them don't.]
  question: Did she say it on Tuesday?
  replies: |
    weak story No, not as far as I know.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose Yes, she always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose They have to be four feet apart.
    wrong story I set out the desks.
    wrong story I fixed the boiler.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['What can you tell me about Fiona Marsh?', She always says good night. Most of them don't.]
  question: who doesnt
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose She always says good night. Most of them don't.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong story I fixed the boiler.
    wrong stance Everyone has words with someone now and then. I didn't keep a tally of their quarrels.
    wrong stance Myself, to begin with. After that I'd like to say everybody, which is no help to you.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
- after: ['What can you tell me about Fiona Marsh?', She always says good night. Most of them don't.]
  question: Has she seemed herself lately?
  replies: |
    good stance It's easy to fancy things afterwards. I wouldn't swear to any change in her.
    good stance Much the same as usual, I thought.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She always says good night. Most of them don't.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I fixed the boiler.
    wrong stance I can't put anyone with her beyond what I've told you.
    good stance People have their ups and downs. I saw nothing in her that I'd have called a turning point.
- after: ['What can you tell me about Fiona Marsh?', She always says good night. Most of them don't., You like her.]
  question: Enough to keep quiet for her?
  replies: |
    good stance No. I'm not covering for anybody.
    wrong prose She always says good night. Most of them don't.
    weak nothing No, I don't think so.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    weak stance What I say in here, I say on my own account.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance That's not in my hands. I can't think past today.
- after: ['What can you tell me about Fiona Marsh?', She always says good night. Most of them don't., 'Owen, we''ve found a brewing log in your handwriting that puts you in the darkroom from half six to eight.']
  question: Would you like to reconsider your account?
  replies: |
    good stance I don't want to change anything.
    wrong nothing I can't think of any more. Sorry.
    wrong prose She always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I'm sixty.
    weak story I fixed the boiler.
- after: ['Would you like to reconsider your account?', I don't want to change anything.]
  question: So the handwriting isn't yours?
  replies: |
    good stance Let me have a proper look at the original. If it's my hand, I'll say so.
    weak nothing I couldn't say for certain.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I've been caretaker here for eight years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['Would you like to reconsider your account?', I don't want to change anything.]
  question: what are you brewing owen
  replies: |
    weak nothing Nothing much. Nothing important.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    wrong stance Nothing fancy. I take whatever's going, as a rule, and make it last.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance A fair hearing, and then to go home.
- after: ['Would you like to reconsider your account?', I don't want to change anything.]
  question: Who else uses the darkroom?
  replies: |
    weak stance Nobody should be using it without asking. I can't say I stand guard over it.
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I'm not sure. I wish I knew.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong story I fixed the boiler.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    weak stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Would you like to reconsider your account?', I don't want to change anything., I don't care about a bit of beer.]
  question: Are you afraid for your job?
  replies: |
    wrong stance No. I'm not covering for anybody.
    weak nothing No, not really.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    good prose Dr Whitlock is given me one written warning already.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    good stance It's a worry. Being questioned does nobody's standing any good.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance I like to think so. I've always tried to do things properly.
- after: ['Would you like to reconsider your account?', I don't want to change anything.]
  question: From the darkroom, did you notice anybody going towards the exams office?
  replies: |
    good stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    weak story No, honestly.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['From the darkroom, did you notice anybody going towards the exams office?', 'No, I didn''t see that. Sorry.']
  question: Sorry for what?
  replies: |
    wrong prose The pilot light keeps going out.
    weak nothing Nothing much. Nothing important.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I've been caretaker here for eight years.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I fixed the boiler.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance To keep what I have and not lie awake over it. Just now I'd settle for going home.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['From the darkroom, did you notice anybody going towards the exams office?', 'No, I didn''t see that. Sorry.']
  question: so you were in the darkroom
  replies: |
    good story No, I wasn't.
    weak nothing That's not really how I'd put it.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose They have to be four feet apart.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
- after: ['From the darkroom, did you notice anybody going towards the exams office?', 'No, I didn''t see that. Sorry.']
  question: Did you hear anyone, even if you didn't see them?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I don't think so.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I've been caretaker here for eight years.
    wrong story I fixed the boiler.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I'd no reason to go checking any such thing.
- after: ['From the darkroom, did you notice anybody going towards the exams office?', 'No, I didn''t see that. Sorry.']
  question: Has somebody asked you to say nothing?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty.
    wrong prose I've been caretaker here for eight years.
    wrong story I fixed the boiler.
    good stance What I say in here, I say on my own account.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I can imagine. They're never so keen to say it to my face.
- after: ['From the darkroom, did you notice anybody going towards the exams office?', 'No, I didn''t see that. Sorry.']
  question: Did you take those papers?
  replies: |
    good story No, honestly.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong nothing No, I don't think so.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong stance I've had no reason to destroy anything.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['Did you take those papers?', 'No, honestly.']
  question: Do you know who did?
  replies: |
    wrong nothing I can't tell you, because it never happened.
    wrong nothing Nobody in particular.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock has been headmaster for three years.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Did you take those papers?', 'No, honestly.']
  question: has anyone ever offered you money for them
  replies: |
    good story No, nobody.
    wrong nothing I'm not sure, sorry.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I'm sixty.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose The safe is an old green one that opens with a key.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    weak stance Nothing that would buy me, if that's where you're heading.
- after: ['Did you take those papers?', 'No, honestly.']
  question: Then why are you so frightened?
  replies: |
    wrong nothing I can't tell you, because it never happened.
    wrong nothing It just seemed the best thing at the time.
    good prose Dr Whitlock is given me one written warning already.
    wrong prose I've been caretaker here for eight years.
    wrong prose I'm sixty.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    good stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I don't put it all on show. That doesn't mean it isn't there.
    wrong stance I've been over it a good many times since. That fixes a thing.
- after: ['Did you take those papers?', 'No, honestly.', 'If it wasn''t you, that leaves Mrs Marsh.']
  question: Could she have done it?
  replies: |
    good stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    good stance I'd be surprised, but I can't answer for her.
    good nothing I don't know, sorry. Could you ask her?
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose She is the exams officer. She goes home at five.
    wrong prose She always says good night. Most of them don't.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    good stance That's a hard thing to suggest. I wouldn't say it without a good reason.
- after: ['Did you take those papers?', 'No, honestly.']
  question: Did you see or hear anything unusual at all that night?
  replies: |
    good stance No, I don't think so. Nothing I noticed.
    good nothing No, not that I can remember.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I'm sixty.
    wrong prose I've been caretaker here for eight years.
    wrong prose Jasper Lomax got a D in the mocks.
    good stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['Did you see or hear anything unusual at all that night?', 'No, I don''t think so. Nothing I noticed.']
  question: You don't think so, or you're sure?
  replies: |
    good stance I'm as sure as I can be.
    wrong nothing No, not really.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose Fiona Marsh always says good night. Most of them don't.
    wrong prose I'm sixty.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['Did you see or hear anything unusual at all that night?', 'No, I don''t think so. Nothing I noticed.']
  question: any strange cars outside
  replies: |
    weak nothing No, not really.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose The pilot light keeps going out.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose I've been caretaker here for eight years.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    weak stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
- after: ['Did you see or hear anything unusual at all that night?', 'No, I don''t think so. Nothing I noticed.']
  question: Were all the windows shut when you locked up?
  replies: |
    good stance I wasn't paying any heed to the windows, I'm afraid.
    weak nothing I don't think so, but I don't really know.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose The pilot light keeps going out.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Dr Whitlock is given me one written warning already.
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Did you see or hear anything unusual at all that night?', 'No, I don''t think so. Nothing I noticed.', 'What about the days before?']
  question: Anyone showing an interest in that office?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Dr Whitlock is given me one written warning already.
    good stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance You'll find what you find. I'd only ask you not to jump to conclusions.
- after: ['Did you see or hear anything unusual at all that night?', 'No, I don''t think so. Nothing I noticed.']
  question: Where is the safe key normally kept?
  replies: |
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    good stance I couldn't tell you. I've never had much to do with that.
    good nothing I'm not sure. I wish I knew.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose The pilot light keeps going out.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock is given me one written warning already.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['Where is the safe key normally kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: who knows its there
  replies: |
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    good nothing I couldn't tell you who.
    wrong prose It is an old green one that opens with a key.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    weak stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: ['Where is the safe key normally kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.']
  question: Have you ever warned them about it?
  replies: |
    good stance No, I kept it to myself.
    good nothing No, not that I can remember.
    good story No, I haven't, honestly.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose It is an old green one that opens with a key.
    wrong prose I've been caretaker here for eight years.
    wrong prose Dr Whitlock has been headmaster for three years.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['Where is the safe key normally kept?', 'Somewhere handy, as keys generally are. Handier than is wise, I dare say.', To call it unwise you must know where it is.]
  question: How do you know?
  replies: |
    wrong stance I just remember it. It wasn't long ago.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose It is an old green one that opens with a key.
    wrong prose The pilot light keeps going out.
    wrong prose Dr Whitlock is given me one written warning already.
    wrong prose I have a key to every door, but not to the safe.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I fixed the boiler.
    wrong story I set out the desks.
    good stance You pick things up, being about. I didn't have to go digging.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance You're crediting me with something I don't admit to.
- after: [I'd like to speak to Fiona Marsh now., 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: When did you learn that your papers were missing?
  replies: |
    good stance Your people told me. That was the first I knew of it.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    good stance Not long before you people wanted to see me. It's all been rather a blur since.
- after: [I'd like to speak to Fiona Marsh now., 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: what kept you so late on tuesday
  replies: |
    weak stance I was in no hurry, and the time got away from me.
    wrong nothing It seemed a good idea at the time.
    wrong made_up It filled a gap.
    wrong made_up I didn't give the choice much thought.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    weak prose I did thirty books.
    wrong made_up Just ordinary food.
    wrong story I had something to eat.
    good story I marked homework.
    wrong stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
- after: [I'd like to speak to Fiona Marsh now., 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: What do you make of Owen Pryce?
  replies: |
    good stance I've no complaint about him.
    wrong nothing Nothing very exciting, I'm afraid.
    good prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: [I'd like to speak to Fiona Marsh now., 'Fiona Marsh sits down. "Good to meet you. How can I help?"']
  question: Who would gain most from seeing that exam early?
  replies: |
    good stance I wish I knew. I'd hate to point a finger at the wrong person.
    weak nothing I couldn't tell you who.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax got a D in the mocks.
    good stance I can't see that anyone comes out of it well. But I don't know everybody's private affairs.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: [I'd like to speak to Fiona Marsh now., 'Fiona Marsh sits down. "Good to meet you. How can I help?"', Thank you for waiting.]
  question: I'd like you to describe Tuesday evening to me, from the end of lessons until you went home.
  replies: |
    weak story At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.
    wrong prose I did forty lengths.
    wrong nothing I wish I had more to tell you.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I did thirty books.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    weak story I marked homework.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance Long enough to notice and not long enough to get bored. I wasn't timing it.
- after: ['I''d like you to describe Tuesday evening to me, from the end of lessons until you went home.', 'At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.']
  question: I'd like you to describe Tuesday evening to me, from the end of lessons until you went home.
  replies: |
    weak story I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.
    wrong made_up Just ordinary food.
    wrong nothing I wish I had more to tell you.
    wrong prose I did forty lengths.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong made_up I had no complaints.
    wrong made_up I didn't give the choice much thought.
    wrong story I had something to eat.
    wrong story I had a swim.
    wrong stance Long enough to notice and not long enough to get bored. I wasn't timing it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['I''d like you to describe Tuesday evening to me, from the end of lessons until you went home.', 'At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.']
  question: forty lengths straight after dinner?
  replies: |
    good stance It may sound odd when you put it like that. It didn't feel odd at the time.
    good stance I think you're making rather a lot of it.
    wrong nothing I wish I had more to tell you.
    wrong prose I did forty lengths.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I had a swim.
    wrong story I had something to eat.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance My times are rough ones. Give or take a little at each end and there's no miracle in it.
    wrong stance I don't stand guard over my things day and night. Do you?
- after: ['I''d like you to describe Tuesday evening to me, from the end of lessons until you went home.', 'At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.']
  question: Would the desk there have a record of you?
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance No, not that I can think of.
    good nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I did forty lengths.
    wrong prose I am thirty-nine.
    wrong prose I did thirty books.
    wrong story I had a swim.
    wrong story I had something to eat.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['I''d like you to describe Tuesday evening to me, from the end of lessons until you went home.', 'At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.', 'You''re home at 7:30 but the theft runs until 7:30.']
  question: When did you actually sign out?
  replies: |
    wrong story I didn't. Someone has misled you.
    good nothing I couldn't give you the time, I'm afraid.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did forty lengths.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework on Tuesday, at 6:45 pm.
    wrong story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    good stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['I''d like you to describe Tuesday evening to me, from the end of lessons until you went home.', 'At about 7:30 pm I had something to eat at home, and then I had a swim at the leisure centre. I did forty lengths. After that I went home to bed.']
  question: Where exactly were you between seven and half past?
  replies: |
    good story I was in the chemistry lab.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did forty lengths.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I had something to eat at home.
    good story I marked homework in the chemistry lab.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Where exactly were you between seven and half past?', I was in the chemistry lab.]
  question: Doing what?
  replies: |
    good story I was marking homework.
    weak prose I did thirty books.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    good story I marked homework.
    wrong story I taught chemistry.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Where exactly were you between seven and half past?', I was in the chemistry lab.]
  question: how far is that from the exams office
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I wish I could tell you.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong story I marked homework.
    weak stance Near enough that I don't think of it as a journey.
- after: ['Where exactly were you between seven and half past?', I was in the chemistry lab.]
  question: Did you hear anyone in the corridor?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I recall.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['Where exactly were you between seven and half past?', I was in the chemistry lab.]
  question: Did Owen look in on you?
  replies: |
    good story No, he didn't.
    wrong nothing I couldn't swear to it either way.
    wrong prose He is a dear. He lets me stay late.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong stance In some things. I try to give people their due.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance You're putting me in a scene of your own making.
- after: ['Where exactly were you between seven and half past?', I was in the chemistry lab.]
  question: How have your chemistry results been lately?
  replies: |
    good stance It could be better. There's always something to worry about.
    wrong nothing I wish I could tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance Up and down, as people are. I didn't watch them as closely as you'd like.
    wrong stance I couldn't point to a day when anything began. Things creep up on you.
- after: ['How have your chemistry results been lately?', It could be better. There's always something to worry about.]
  question: What's worrying you in particular?
  replies: |
    wrong made_up Just ordinary food.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose It was a last revision class.
    wrong made_up I had no complaints.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong made_up I didn't give the choice much thought.
    wrong story I marked homework.
    wrong story I had something to eat.
    weak stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    good stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['How have your chemistry results been lately?', It could be better. There's always something to worry about.]
  question: is the head on your back about it
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong made_up It filled a gap.
    wrong made_up I had no complaints.
    wrong story I had a swim.
    wrong story I marked homework.
    wrong stance I can imagine. They're never so keen to say it to my face.
    wrong stance Of course I care. I'm just not good at showing it across a table.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['How have your chemistry results been lately?', It could be better. There's always something to worry about.]
  question: Are any of your pupils likely to miss their grades?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Yes, more than I'd have guessed. It comes at odd moments.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance Of course I care. I'm just not good at showing it across a table.
- after: ['How have your chemistry results been lately?', It could be better. There's always something to worry about.]
  question: A look at the paper would do wonders for those results, wouldn't it?
  replies: |
    good stance I think you're making rather a lot of it.
    wrong nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose It was Year Ten on electrolysis.
    wrong made_up It filled a gap.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    good stance You're arguing with me about something I haven't done.
    wrong stance People do what they like with their own money. It needn't look sensible to you.
- after: ['How have your chemistry results been lately?', It could be better. There's always something to worry about.]
  question: Whose homework were you marking?
  replies: |
    wrong nothing Nobody that I noticed.
    weak prose I did thirty books.
    good prose It was Year Ten on electrolysis.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Whose homework were you marking?', Nobody that I noticed.]
  question: You didn't notice whose books they were?
  replies: |
    weak stance I know how it sounds. If I were making it up, I'd have come up with something better.
    wrong nothing There's really no more to it.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong made_up I didn't give the choice much thought.
    wrong made_up I had no complaints.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
    wrong stance You're arguing with me about something I haven't done.
    good stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
- after: ['Whose homework were you marking?', Nobody that I noticed.]
  question: which year group
  replies: |
    wrong nothing Nothing in particular.
    good prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong made_up It filled a gap.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I had something to eat.
    wrong story I marked homework.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: ['Whose homework were you marking?', Nobody that I noticed.]
  question: Were you marking at all?
  replies: |
    good story Yes, I marked homework.
    good prose I did thirty books.
    wrong nothing No, not that I recall.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose It was a last revision class.
    weak story I marked homework.
    wrong story I taught chemistry.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
    wrong stance I didn't do this to them, whatever you may think.
- after: ['Whose homework were you marking?', Nobody that I noticed.]
  question: Could I see the work you got through?
  replies: |
    wrong stance Forgive me, what are you asking?
    weak prose I did thirty books.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong made_up It filled a gap.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance I know too much of anything will do you harm. That's hardly secret knowledge.
- after: ['Whose homework were you marking?', Nobody that I noticed.]
  question: What do you know about a spare key to the safe?
  replies: |
    wrong prose It is an old green one that opens with a key.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good stance I couldn't tell you. I've never had much to do with that.
    good nothing I don't know much about it.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I did thirty books.
    wrong story I taught chemistry.
    wrong story I had a swim.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: ['What do you know about a spare key to the safe?', It is an old green one that opens with a key., I asked about the spare.]
  question: Where is it kept?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    good stance I couldn't tell you. I've never had much to do with that.
    good nothing I wish I could tell you.
    wrong prose It is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong story I had a swim at the leisure centre.
    wrong story I had something to eat at home.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['What do you know about a spare key to the safe?', It is an old green one that opens with a key.]
  question: have you ever opened it
  replies: |
    good nothing No, I don't believe so.
    wrong prose It is an old green one that opens with a key.
    wrong made_up Just ordinary food.
    wrong made_up It filled a gap.
    wrong made_up I had no complaints.
    wrong prose It was a last revision class.
    wrong story I had something to eat.
    wrong story I had a swim.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance Again? I haven't done it once.
- after: ['What do you know about a spare key to the safe?', It is an old green one that opens with a key.]
  question: When did you last see inside it?
  replies: |
    wrong nothing I wasn't looking at my watch.
    wrong prose It is an old green one that opens with a key.
    wrong made_up It filled a gap.
    wrong prose It was a last revision class.
    wrong made_up Just ordinary food.
    wrong made_up I had no complaints.
    wrong story I had something to eat on Tuesday, at 7:30 pm.
    wrong story I had a swim on Tuesday, at 8:30 pm.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
- after: ['What do you know about a spare key to the safe?', It is an old green one that opens with a key.]
  question: You describe it rather well.
  replies: |
    wrong prose It was a last revision class. Nine of them came.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    weak nothing There's really no more to it.
    wrong made_up I didn't give the choice much thought.
    wrong prose It is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had something to eat.
    wrong story I marked homework.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance You'd have to ask whoever did it.
    wrong stance Good enough for what was near me. I wouldn't swear to small things at a distance.
- after: ['What do you know about a spare key to the safe?', It is an old green one that opens with a key., You describe it rather well.]
  question: How often are you in that room?
  replies: |
    good nothing I couldn't put a number on it.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am thirty-nine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I taught chemistry.
    weak stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    good stance Now and then, as it suits. I don't keep to a rule.
    good stance As often as I've had reason to. I've never kept count.
- after: ['Have I understood you correctly?', 'Yes, you have it perfectly.']
  question: When were you last in there?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    good stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I marked homework on Tuesday, at 6:45 pm.
    wrong story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['Have I understood you correctly?', 'Yes, you have it perfectly.']
  question: did you walk past it on your way out
  replies: |
    good nothing No, I don't believe so.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Have I understood you correctly?', 'Yes, you have it perfectly.']
  question: So there's no reason for your prints to be on the safe?
  replies: |
    good stance I can't imagine why.
    wrong nothing There's really no more to it.
    wrong prose It is an old green one that opens with a key.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
- after: ['What do you say?', 'That may well be. It''s about something else, and I''ve said nothing against it.', 'That may well be?']
  question: Are you admitting it?
  replies: |
    weak nothing No, not really.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    weak stance I've done nothing that needs telling.
    wrong stance Of course I care. I'm just not good at showing it across a table.
    good stance No. I won't answer for something I didn't do.
- after: ['What do you say?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: how is it about something else
  replies: |
    weak stance I can only tell you how it was.
    wrong nothing There's really no more to it.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance People talk, and I can put two and two together. There's no more to it.
    good stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
- after: ['What do you say?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: Why would Owen say such a thing?
  replies: |
    good stance I'm not calling him a liar, but he has got it wrong.
    wrong stance I can only tell you how it was.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose He is a dear. He lets me stay late.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
- after: ['What do you say?', 'That may well be. It''s about something else, and I''ve said nothing against it.', An innocent woman would be furious.]
  question: Why aren't you?
  replies: |
    wrong stance I haven't lied to you. I may have skipped the dull parts.
    wrong nothing There's really no more to it.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
- after: ['What do you say?', 'That may well be. It''s about something else, and I''ve said nothing against it.', Thank you.]
  question: What did you want them for?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['What did you want them for?', It seemed a good idea at the time.]
  question: What seemed a good idea?
  replies: |
    wrong stance It wasn't much of a plan. I made up my mind on the day.
    wrong nothing Nothing in particular.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I taught chemistry.
    wrong story I marked homework.
    good stance Nothing did. I've had no such idea.
    weak stance Out of what? You've decided I did it, and now you want me to supply the reason.
    wrong stance Nothing more that I could put a finger on. It's only looking back that everything seems odd.
- after: ['What did you want them for?', It seemed a good idea at the time.]
  question: so you did take them
  replies: |
    weak nothing I wouldn't put it quite like that.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance I think about what it does to people, my being questioned like this. Of course I do.
    good stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['What did you want them for?', It seemed a good idea at the time.]
  question: Were they for one of your pupils?
  replies: |
    weak nothing No, not really.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance I don't go about setting traps for people.
- after: ['What did you want them for?', It seemed a good idea at the time.]
  question: And how does it seem now?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance You'll have later news of them than I have. It's been a bad time all round.
    wrong stance I've been better. I'll be glad when this is over.
    wrong stance Much as I'd have expected. But I wasn't studying them.
- after: ['What did you want them for?', It seemed a good idea at the time.]
  question: How did you get hold of the spare key?
  replies: |
    good story But I didn't.
    weak stance I don't come by things in any underhand way.
    wrong stance I couldn't tell you where it came from.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance I've not been carting anything anywhere that I shouldn't.
- after: ['How did you get hold of the spare key?', But I didn't.]
  question: Didn't what, have the key or take the papers?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose The safe is an old green one that opens with a key.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['How did you get hold of the spare key?', But I didn't.]
  question: so it was already open?
  replies: |
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    weak nothing I couldn't say for certain.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Yes, the safe is an old green one that opens with a key.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['How did you get hold of the spare key?', But I didn't.]
  question: Who does have it, then?
  replies: |
    weak stance I couldn't tell you who does. You'd have to ask them.
    good nothing I wish I could tell you.
    wrong prose I have only the mortgage.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['How did you get hold of the spare key?', But I didn't.]
  question: A moment ago it was a good idea, and now you never did it.
  replies: |
    weak stance I don't see the contradiction, I'm afraid. It's as I told you.
    wrong nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong story I marked homework.
- after: ['How did you get hold of the spare key?', But I didn't.]
  question: What did you do with the papers after you took them?
  replies: |
    wrong stance I've no idea.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong nothing I wish I had more to tell you.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What did you do with the papers after you took them?', I've no idea.]
  question: Did you have them in your hands at any time?
  replies: |
    good story No, I didn't.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong story I taught chemistry.
    wrong story I marked homework.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['What did you do with the papers after you took them?', I've no idea.]
  question: what was in your bag when you left
  replies: |
    wrong made_up Only what was in my pockets.
    good stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    weak nothing Nothing in particular.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    good stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
- after: ['What did you do with the papers after you took them?', I've no idea.]
  question: Has any pupil seemed unusually confident this week?
  replies: |
    good stance Nothing struck me as different, but I wasn't looking for it.
    good nothing I couldn't say for certain.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I'm no great reader of faces. They may have had more on their mind than I saw.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
- after: ['What did you do with the papers after you took them?', I've no idea.]
  question: If you were the thief, where would you take them?
  replies: |
    wrong stance I wouldn't tell you your job. I'd look at who had something to gain.
    weak nothing I couldn't tell you exactly where.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have only the mortgage.
    wrong prose It was a last revision class.
    wrong story I taught chemistry in the chemistry lab.
    wrong story I marked homework in the chemistry lab.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    weak stance I've not been spiriting things away, if that's the idea.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['What did you do with the papers after you took them?', I've no idea.]
  question: Where are they now?
  replies: |
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    weak stance I couldn't tell you what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Somewhere I can shut the door and sleep. I've not looked further ahead than that.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.']
  question: Who would have moved it?
  replies: |
    weak stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    good stance I haven't the faintest idea.
    good nothing I couldn't tell you who.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I have only the mortgage.
    wrong prose It was a last revision class.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.']
  question: can we look in your car
  replies: |
    good stance I'd like a word with a lawyer first, but I don't see why not.
    wrong nothing No, not to speak of.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance None that I had a reason to look at. One's much like another to me.
    weak stance I'll show you what I can, if you think it would help.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.']
  question: Where was it last put?
  replies: |
    wrong story Someone stole them from the exams office.
    weak nothing I couldn't tell you exactly where.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.', Not on you.]
  question: Does that mean someone else has it?
  replies: |
    weak story Yes, someone stole them.
    weak stance Not that I know of.
    weak nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have only the mortgage.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    good stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    good stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.']
  question: Tell me about these loans.
  replies: |
    good prose I have only the mortgage.
    good nothing I'm afraid I don't know what you mean.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Enough to keep honest people out. I don't suppose anybody gave it much thought before this.
- after: ['Where are they now?', 'Wherever it was last put, I suppose, unless somebody''s moved it. I haven''t got it on me.', Tell me about these loans.]
  question: How much do you owe, and to whom?
  replies: |
    weak stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    weak nothing I don't remember the figure.
    good prose I have only the mortgage.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am thirty-nine.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Anyone who falls behind does it the same way, a little at a time.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['Tell me about these loans. How much do you owe, and to whom?', I have only the mortgage. Most people owe something somewhere. I don't care to put a figure on my affairs.]
  question: Are you behind with it?
  replies: |
    wrong prose I have only the mortgage.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    good nothing No, not really.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong prose Nine of them came.
    wrong story I taught chemistry.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Tell me about these loans. How much do you owe, and to whom?', I have only the mortgage. Most people owe something somewhere. I don't care to put a figure on my affairs.]
  question: no cards or loans at all?
  replies: |
    good prose I have only the mortgage.
    weak nothing No, not really.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong story I taught chemistry.
    wrong story I marked homework.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
- after: ['Tell me about these loans. How much do you owe, and to whom?', I have only the mortgage. Most people owe something somewhere. I don't care to put a figure on my affairs.]
  question: Do you pay it on your own?
  replies: |
    wrong prose I have only the mortgage.
    weak nothing No, not really.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    weak stance I try to keep on top of it. Some months go better than others.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Tell me about these loans. How much do you owe, and to whom?', I have only the mortgage. Most people owe something somewhere. I don't care to put a figure on my affairs.]
  question: If there's nothing to hide, why not give me the figure?
  replies: |
    wrong stance It simply didn't occur to me.
    wrong nothing I wish I had more to tell you.
    wrong prose I did thirty books.
    wrong prose I have only the mortgage.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance You talk as if I'd made off with something. I don't accept that.
    wrong stance I wouldn't call it lying. Nobody tells everybody everything.
- after: ['Tell me about these loans. How much do you owe, and to whom?', I have only the mortgage. Most people owe something somewhere. I don't care to put a figure on my affairs.]
  question: Was somebody paying you for the papers?
  replies: |
    good story No, never.
    wrong nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have only the mortgage.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    good stance There's been no shady bargain, if that's what you're getting at.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Was somebody paying you for the papers?', 'No, never.']
  question: Has a parent ever asked you for a favour?
  replies: |
    weak nothing Not that I know of.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong story I marked homework.
    good stance Nothing that would buy me, if that's where you're heading.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Was somebody paying you for the papers?', 'No, never.']
  question: do you do private tutoring
  replies: |
    good prose Yes, I am head of chemistry, and I tutor a little on the side.
    wrong nothing No, not really.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance It depends on the day. I've no fixed rule about it.
    wrong stance I take an interest. I wouldn't call it a passion.
    wrong stance Nobody's put me up to anything.
- after: ['Was somebody paying you for the papers?', 'No, never.']
  question: What would a paper like that fetch?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance I keep my ears open. You pick up a good deal without trying.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['Was somebody paying you for the papers?', 'No, never.']
  question: So I won't find any large sums going into your account?
  replies: |
    good stance I'd be astonished, but do look.
    wrong nothing It never happened, I'm afraid.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was Year Ten on electrolysis.
    wrong prose It was a last revision class.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I marked homework.
    wrong story I taught chemistry.
- after: ['Was somebody paying you for the papers?', 'No, never.']
  question: Did you make any copies?
  replies: |
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    weak nothing No, I don't believe so.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance Nobody's put me up to anything.
    wrong stance They may believe every word. That doesn't make it so.
- after: ['Did you make any copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: If what's still about?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing There's really no more to it.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance Of course I care. I'm just not good at showing it across a table.
    wrong stance Then they'd have seen nothing I need be ashamed of.
    good stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
- after: ['Did you make any copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: did you use the photocopier tuesday
  replies: |
    good nothing No, not that I recall.
    wrong made_up I had no complaints.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong made_up I didn't give the choice much thought.
    wrong story I marked homework.
    wrong story I had something to eat.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
- after: ['Did you make any copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: Have you thrown anything away since then?
  replies: |
    good story No, I can't say I have.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    good nothing No, not that I recall.
    wrong made_up I had no complaints.
    wrong made_up Just ordinary food.
    wrong made_up I didn't give the choice much thought.
    wrong made_up It filled a gap.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I had something to eat.
    wrong story I had a swim.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['Did you make any copies?', 'I''m not a great keeper of things. If it''s still about, you''re welcome to it.']
  question: Does that mean we may search your house?
  replies: |
    good stance By all means, so long as it's done properly.
    good stance I shan't like it, but if you go about it properly I won't stand in your way.
    wrong nothing No, not that I recall.
    weak story No, I'm afraid not.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose I have only the mortgage.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I marked homework.
    wrong story I taught chemistry.
    weak stance You'll find what you find. I'd only ask you not to jump to conclusions.
    wrong stance It mattered, in its way. I try to keep things in proportion.
- after: [Check her claim that she ate at home at half past seven., 'Your officers check claim 8, "I ate at home on May 17th from 7:30 pm to 8:30 pm", and find nothing new against it. You have 5 checks left.']
  question: Did anyone eat with you?
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong story I taught chemistry.
    wrong story I marked homework.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I've done nothing that needs telling.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: [Check her claim that she ate at home at half past seven., 'Your officers check claim 8, "I ate at home on May 17th from 7:30 pm to 8:30 pm", and find nothing new against it. You have 5 checks left.']
  question: what time did you go out again
  replies: |
    wrong story I left at 7:30 pm.
    good nothing I wasn't looking at my watch.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong story I marked homework on Tuesday, at 6:45 pm.
    wrong story I taught chemistry on Tuesday, from 3 pm until 6:45 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    good stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: [Check her claim that she ate at home at half past seven., 'Your officers check claim 8, "I ate at home on May 17th from 7:30 pm to 8:30 pm", and find nothing new against it. You have 5 checks left.']
  question: Did you ring anybody while you were home?
  replies: |
    good story No, I'm afraid not.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    good nothing No, not that I recall.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am thirty-nine.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did thirty books.
    wrong story I had something to eat.
    good stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: [Check her claim that she ate at home at half past seven., 'Your officers check claim 8, "I ate at home on May 17th from 7:30 pm to 8:30 pm", and find nothing new against it. You have 5 checks left.']
  question: Do you swim every Tuesday?
  replies: |
    wrong story Yes, I had a swim at about 8:30 pm.
    weak stance From time to time, yes.
    good nothing No, not really.
    wrong prose I did forty lengths.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I am thirty-nine.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I had a swim.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    good stance It depends on the day. I've no fixed rule about it.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
- after: [Check her claim that she ate at home at half past seven., 'Your officers check claim 8, "I ate at home on May 17th from 7:30 pm to 8:30 pm", and find nothing new against it. You have 5 checks left.', Tell me more about your swim.]
  question: Did you meet anyone at the leisure centre?
  replies: |
    good story No, I was on my own.
    good nothing No, not that I recall.
    wrong prose I did thirty books.
    wrong prose I did forty lengths.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Nine of them came.
    wrong story I marked homework.
    wrong story I taught chemistry.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['Did you meet anyone at the leisure centre?', 'No, I was on my own.']
  question: Was the pool empty?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I did forty lengths.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I had a swim.
    wrong stance I'd no reason to go checking any such thing.
    good stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    good stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['Did you meet anyone at the leisure centre?', 'No, I was on my own.']
  question: who was on reception
  replies: |
    wrong story But I wasn't.
    wrong nothing Nobody in particular.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I had a swim.
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    good stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Did you meet anyone at the leisure centre?', 'No, I was on my own.']
  question: Did you go anywhere else before bed?
  replies: |
    weak story Yes, I went home.
    weak stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    good nothing No, I don't believe so.
    wrong prose I did forty lengths.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am thirty-nine.
    wrong story I had a swim.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
- after: ['Did you meet anyone at the leisure centre?', 'No, I was on my own.', 'Alone in the lab, alone in the pool.']
  question: Can nobody vouch for any of your evening?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose I did thirty books.
    wrong prose I am thirty-nine.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    weak prose Nine of them came.
    wrong prose It was a last revision class.
    wrong story I had a swim.
    wrong story I marked homework.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance I have trouble enough keeping my own legible.
- after: [Check the swimming., 'Your officers check claim 9, "I swam at the leisure centre on May 17th from 8:30 pm to 9:15 pm", and something turns up. The waiter''s statement: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm. You have 4 checks left.']
  question: Do you ever go to the Crown?
  replies: |
    good nothing No.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I did forty lengths.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am thirty-nine.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I had a swim.
    good stance When I've reason to. I've never kept count.
    wrong stance I have my own feelings about that. A time like this does turn your mind to it.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
- after: [Check the swimming., 'Your officers check claim 9, "I swam at the leisure centre on May 17th from 8:30 pm to 9:15 pm", and something turns up. The waiter''s statement: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm. You have 4 checks left.']
  question: how do you know victor lomax
  replies: |
    wrong prose He is in my upper sixth set.
    weak stance We get along well enough. There's no more to it than that.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose He got a D in the mocks.
    wrong prose He needs an A in chemistry for medical school.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I had a swim.
    good stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: [Check the swimming., 'Your officers check claim 9, "I swam at the leisure centre on May 17th from 8:30 pm to 9:15 pm", and something turns up. The waiter''s statement: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm. You have 4 checks left.']
  question: Would a waiter there know you by sight?
  replies: |
    good nothing Not that I know of.
    wrong prose I did forty lengths.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I had a swim.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't keeping track of where they might be.
- after: [Check the swimming., 'Your officers check claim 9, "I swam at the leisure centre on May 17th from 8:30 pm to 9:15 pm", and something turns up. The waiter''s statement: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm. You have 4 checks left.', You can't do forty lengths in a hotel bar.]
  question: Where were you really?
  replies: |
    good story I was at the leisure centre.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did forty lengths.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am thirty-nine.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    good story I had a swim at the leisure centre.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: [Check the swimming., 'Your officers check claim 9, "I swam at the leisure centre on May 17th from 8:30 pm to 9:15 pm", and something turns up. The waiter''s statement: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm. You have 4 checks left.']
  question: How would taking exam papers pay off a loan?
  replies: |
    good nothing I really don't know.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I did thirty books.
    good prose I have only the mortgage.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had a swim.
    wrong stance Whatever I properly owe anyone, I'll see to as best I can.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance With what I had loose in my pockets. It didn't come to much.
- after: ['How would taking exam papers pay off a loan?', I really don't know.]
  question: Have you come into any money this week?
  replies: |
    wrong stance It goes on this and that. Bills, mostly.
    good nothing No.
    wrong prose Nine of them came.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong story I had something to eat.
    wrong story I had a swim.
    weak stance I've no private fortune, if that's what you're hoping for.
    weak stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I can't spend what I haven't had.
- after: ['How would taking exam papers pay off a loan?', I really don't know.]
  question: did you meet anyone for a drink that night
  replies: |
    good story No, I'm afraid not.
    good nothing No, not that I recall.
    wrong made_up Just ordinary food.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong made_up It filled a gap.
    wrong made_up I didn't give the choice much thought.
    wrong made_up I had no complaints.
    wrong story I had something to eat.
    weak story I had a swim.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
- after: ['How would taking exam papers pay off a loan?', I really don't know.]
  question: Does Mr Lomax have a child at the school?
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose He got a D in the mocks.
    wrong prose He needs an A in chemistry for medical school.
    wrong prose He is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I had a swim.
    wrong story I taught chemistry.
    weak stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['How would taking exam papers pay off a loan?', I really don't know., Papers vanish at seven and an envelope changes hands before nine.]
  question: What would you think?
  replies: |
    good stance I can see how it looks. That doesn't make it so.
    weak stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing There's really no more to it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I had a swim.
    good stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance Leave them out of it, please. It's hard enough being here without that.
    good stance Only that you've put the worst reading on it, and there are others.
- after: ['How would taking exam papers pay off a loan?', I really don't know.]
  question: Was Owen involved in any way?
  replies: |
    good stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    weak stance There was nothing to be in on, for him or for me.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Nine of them came.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose It was a last revision class.
    wrong story I had a swim.
    wrong stance I've never been kept informed of his love life, and I won't guess at it.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['Was Owen involved in any way?', 'I can''t tie him to it on guesswork, and there was nothing of mine to be in on.']
  question: What's your guess, though?
  replies: |
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I was in the chemistry lab from about 3 pm until 6:45 pm, teaching chemistry. It was a last revision class. Nine of them came.
    weak nothing I wish I had more to tell you.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I taught chemistry.
    good stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance That being asked questions isn't the same as being guilty. I'd like that remembered.
- after: ['Was Owen involved in any way?', 'I can''t tie him to it on guesswork, and there was nothing of mine to be in on.']
  question: does owen know lomax
  replies: |
    good stance I couldn't tell you what's between them. You'd have to ask him.
    good stance Their paths may well have crossed. They'd tell you how well better than I could.
    good nothing I really couldn't say. That's one for him.
    wrong prose He got a D in the mocks.
    wrong prose He is a dear. He lets me stay late.
    wrong prose He is in my upper sixth set.
    wrong prose He needs an A in chemistry for medical school.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I had a swim.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Was Owen involved in any way?', 'I can''t tie him to it on guesswork, and there was nothing of mine to be in on.']
  question: Did you see him at all that evening?
  replies: |
    good story No, I didn't.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance No, I didn't see that.
    good nothing No, not that I recall.
    wrong prose He is a dear. He lets me stay late.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Nine of them came.
    wrong story I had something to eat.
    wrong story I had a swim.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Was Owen involved in any way?', 'I can''t tie him to it on guesswork, and there was nothing of mine to be in on.']
  question: Are you content to let suspicion rest on him?
  replies: |
    good stance I'm not putting the blame on anyone. I'm only telling you what I know.
    weak nothing No, not really.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I had a swim.
    good stance I don't like seeing anyone under a cloud. I'm under one myself.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance Not as well as I'd like. A thing like this goes round in your head.
- after: ['Was Owen involved in any way?', 'I can''t tie him to it on guesswork, and there was nothing of mine to be in on.']
  question: Who is Victor Lomax?
  replies: |
    weak nothing I wish I had more to tell you.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I had a swim.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Victor Lomax?', I wish I had more to tell you.]
  question: Have you met him or not?
  replies: |
    good story No, I can't say I have.
    good nothing No, not that I recall.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I had a swim.
    wrong stance I've had no word from them that would clear this up for you.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['Who is Victor Lomax?', I wish I had more to tell you.]
  question: is he a parent
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I am thirty-nine.
    wrong story I had a swim.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Who is Victor Lomax?', I wish I had more to tell you.]
  question: When did you last speak to him?
  replies: |
    weak story I didn't. Someone has misled you.
    good stance I can't fix our last words to a day. One conversation runs into another, looking back.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong story I had a swim on Tuesday, at 8:30 pm.
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
- after: ['Who is Victor Lomax?', I wish I had more to tell you.]
  question: Is his number in your phone?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I am thirty-nine.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I had a swim.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: ['Who is Victor Lomax?', I wish I had more to tell you., 'You weren''t swimming, Fiona. A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine.']
  question: What was in it?
  replies: |
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    weak nothing Nothing in particular.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax needs an A in chemistry for medical school.
    good story I sold revision notes to Victor.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.']
  question: Who were the notes for?
  replies: |
    wrong nothing There's really no more to it.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    weak prose Jasper Lomax got a D in the mocks.
    wrong prose Nine of them came.
    weak story I sold revision notes to Victor.
    wrong stance A few words, no more than it needed. If you have it there, it'll be more exact than I am.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.']
  question: you sold them and dont know what they were?
  replies: |
    wrong story Yes, I sold them to Victor.
    wrong nothing No, I don't believe so.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    weak story I sold revision notes to Victor.
    wrong stance As much as I ever am, I'd have said.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.']
  question: Why meet at a hotel rather than at school?
  replies: |
    good stance It was as good as any other. I didn't weigh it up.
    weak nothing It seemed a good idea at the time.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose Nine of them came.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I sold revision notes to Victor.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance I move about a place like anybody, fetching one thing or another.
    good stance It was convenient, and it saved hunting about. I'm not a great one for comparing.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.', Teachers give notes away.]
  question: Why would he pay, and
  replies: |
    wrong nothing I don't believe I've had the pleasure.
    weak nothing I haven't the faintest idea.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I did thirty books.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I sold revision notes to Victor.
    wrong stance If I pay someone, it's because it's due. I wouldn't make more of it.
    weak stance I suppose they thought it was worth it. I didn't press them for reasons.
    wrong stance I can't see into their head. If they did, I'd look at what they stood to gain or lose.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.', 'Teachers give notes away. Why would he pay, and']
  question: why would you hide it?
  replies: |
    good stance I thought the simpler version would save us both some trouble. It was foolish.
    wrong nothing There's really no more to it.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose It was a last revision class.
    wrong prose I am thirty-nine.
    wrong story I sold revision notes to Victor.
- after: ['A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine. What was in it?', 'All right, you have me there. I told you I was at the leisure centre, and that wasn''t true. I was at the Crown Hotel at about 8:30 pm, but I only sold revision notes to Victor Lomax. Odds and ends, so far as I know. I never took an inventory.']
  question: How much did he pay you?
  replies: |
    weak stance I've never had more from anybody than a thing was worth.
    weak nothing I don't remember the figure.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I sold revision notes to Victor.
    wrong stance What was asked, no more. It was enough that I felt it.
    good stance About the going rate. Nobody ever got rich on it.
- after: ['How much did he pay you?', I've never had more from anybody than a thing was worth.]
  question: And what was this worth?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I sold revision notes to Victor.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak stance About what you'd expect for such a thing. It was no bargain.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
- after: ['How much did he pay you?', I've never had more from anybody than a thing was worth.]
  question: cash?
  replies: |
    wrong made_up Yes, I paid cash.
    wrong nothing No, not to speak of.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I have only the mortgage.
    wrong prose I am thirty-nine.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I sold revision notes to Victor.
    wrong stance Whichever came to hand. I never give it a thought.
    weak stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['How much did he pay you?', I've never had more from anybody than a thing was worth.]
  question: Did he open the envelope in front of you?
  replies: |
    good story No.
    weak nothing Not that I know of.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose He is a dear. He lets me stay late.
    wrong story I sold revision notes to Victor.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance Nothing I'd have cared to bank on. Promises come cheap.
- after: ['How much did he pay you?', I've never had more from anybody than a thing was worth.]
  question: Have you sold him anything before?
  replies: |
    good story No, that was the only time.
    good nothing No, not that I recall.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose He is a dear. He lets me stay late.
    wrong prose I have only the mortgage.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong story I sold revision notes to Victor.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I haven't done it now, never mind before.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['How much did he pay you?', I've never had more from anybody than a thing was worth.]
  question: Whose idea was it, yours or his?
  replies: |
    wrong stance It wasn't much of a plan. I made up my mind on the day.
    good nothing I couldn't honestly say which.
    wrong story I sold revision notes to Victor.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose I am thirty-nine.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I didn't do it for anybody, myself included.
    good stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Whose idea was it, yours or his?', It wasn't much of a plan. I made up my mind on the day.]
  question: What happened that day to decide you?
  replies: |
    wrong story I was in the chemistry lab from about 3 pm until 6:45 pm, teaching chemistry, and then I marked homework. After that I went home and had something to eat. Then I sold revision notes to Victor at the Crown Hotel. After that I went home to bed.
    weak nothing There's really no more to it.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose I am thirty-nine.
    wrong prose It was Year Ten on electrolysis.
    wrong story I had something to eat.
    wrong story I marked homework.
    weak stance I didn't pick it for anything. It was a day like another until all this.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
- after: ['Whose idea was it, yours or his?', It wasn't much of a plan. I made up my mind on the day.]
  question: who rang who
  replies: |
    weak stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    weak nothing I haven't the faintest idea.
    wrong story I can only speak for what I saw, I'm afraid.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong story I sold revision notes to Victor.
    wrong stance Whoever had their wits about them first. It'll have been noted at the other end.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
- after: ['Whose idea was it, yours or his?', It wasn't much of a plan. I made up my mind on the day.]
  question: Why would revision notes need a plan?
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I sold revision notes to Victor.
    wrong stance Second thoughts, I took it. I suppose they looked at it again and liked it less.
    wrong stance The same as anyone. There's always something that wants paying.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: ['Whose idea was it, yours or his?', It wasn't much of a plan. I made up my mind on the day.]
  question: Did he put any pressure on you?
  replies: |
    good story No, he didn't.
    wrong nothing I couldn't swear to it either way.
    wrong prose It was a last revision class.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Nine of them came.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I sold revision notes to Victor.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    good stance Nobody's put me up to anything.
- after: ['Whose idea was it, yours or his?', It wasn't much of a plan. I made up my mind on the day., 'Revision notes, an hour after you stole the exam papers?']
  question: You sold him the papers, didn't you?
  replies: |
    good story No, I sold revision notes to Victor.
    weak nothing Those are your words, not mine.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose He is a dear. He lets me stay late.
    weak story I sold revision notes to Victor.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['You sold him the papers, didn''t you?', 'No, I sold revision notes to Victor.', You call him Victor.]
  question: How well do you know him?
  replies: |
    good stance I know him a little. There's not much I can tell you.
    good stance As well as I've needed to. I wouldn't claim to know his mind.
    good stance I've known him a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He is a dear. He lets me stay late.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I sold revision notes to Victor.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['You sold him the papers, didn''t you?', 'No, I sold revision notes to Victor.']
  question: what topics were they on
  replies: |
    weak nothing Nothing in particular.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I sold revision notes to Victor.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance I got the tone more than the words, and I'd only be making those up.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
- after: ['You sold him the papers, didn''t you?', 'No, I sold revision notes to Victor.']
  question: Have you kept a copy of them?
  replies: |
    good stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    good nothing No.
    wrong prose I did thirty books.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose Nine of them came.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong story I sold revision notes to Victor.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['You sold him the papers, didn''t you?', 'No, I sold revision notes to Victor.']
  question: So if we find that envelope, there'll be nothing in it but notes?
  replies: |
    wrong stance I can't imagine why.
    weak nothing There's really no more to it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    weak story I sold revision notes to Victor.
- after: [Check the revision notes story., 'Your officers check claim 18, "I sold revision notes to Victor Lomax at the Crown Hotel on May 17th from 8:30 pm to 9:15 pm", and something turns up. The envelope: The envelope from the Crown was found in Lomax''s car, with the exam papers inside. You have 3 checks left.']
  question: Did you seal that envelope yourself?
  replies: |
    weak nothing No, I don't believe so.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose It was a last revision class.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I sold revision notes to Victor.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: [Check the revision notes story., 'Your officers check claim 18, "I sold revision notes to Victor Lomax at the Crown Hotel on May 17th from 8:30 pm to 9:15 pm", and something turns up. The envelope: The envelope from the Crown was found in Lomax''s car, with the exam papers inside. You have 3 checks left.']
  question: want to rethink the revision notes?
  replies: |
    good stance With the correction I've made, I stand by it.
    wrong story Yes, I sold revision notes to Victor.
    weak nothing There's really no more to it.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    good story I sold revision notes to Victor.
- after: [Check the revision notes story., 'Your officers check claim 18, "I sold revision notes to Victor Lomax at the Crown Hotel on May 17th from 8:30 pm to 9:15 pm", and something turns up. The envelope: The envelope from the Crown was found in Lomax''s car, with the exam papers inside. You have 3 checks left.']
  question: Could anyone have changed what was in it?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose It was a last revision class.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I did thirty books.
    wrong prose Nine of them came.
    wrong prose It was Year Ten on electrolysis.
    wrong story I sold revision notes to Victor.
    wrong stance I've asked myself that. You can always find something, looking back.
    good stance I suppose it's possible. Nothing's watched every minute.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: [Check the revision notes story., 'Your officers check claim 18, "I sold revision notes to Victor Lomax at the Crown Hotel on May 17th from 8:30 pm to 9:15 pm", and something turns up. The envelope: The envelope from the Crown was found in Lomax''s car, with the exam papers inside. You have 3 checks left.']
  question: What do you think Lomax will tell us, now that he has his own skin to save?
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong nothing Nothing in particular.
    wrong prose He got a D in the mocks.
    wrong prose He is in my upper sixth set.
    wrong prose He needs an A in chemistry for medical school.
    wrong prose Owen Pryce is a dear. He lets me stay late.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I sold revision notes to Victor.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
    good stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
- after: [We found that envelope in Lomax's car with the exam papers still inside., 'Ah. There''s no talking my way round that, is there? Lomax gave me five thousand pounds for them.']
  question: Who named the price?
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: [We found that envelope in Lomax's car with the exam papers still inside., 'Ah. There''s no talking my way round that, is there? Lomax gave me five thousand pounds for them.']
  question: what did he want them for
  replies: |
    wrong story To pay off my loans.
    weak nothing I really couldn't say. That's one for him.
    wrong prose He paid in fifties.
    wrong prose I wanted to pay off my loans.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    weak prose He is Jasper's father. He owns three car showrooms.
    wrong story I sold the exam papers to Victor to pay off my loans.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    weak stance I took it he had a use for it. People don't want things for nothing.
- after: [We found that envelope in Lomax's car with the exam papers still inside., 'Ah. There''s no talking my way round that, is there? Lomax gave me five thousand pounds for them.']
  question: Did he hand it over there at the table?
  replies: |
    wrong story No, not that I know of.
    wrong nothing I really couldn't say. That's one for him.
    weak prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I sold the exam papers to Victor.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: [We found that envelope in Lomax's car with the exam papers still inside., 'Ah. There''s no talking my way round that, is there? Lomax gave me five thousand pounds for them.', Your whole career for five thousand pounds.]
  question: Why did you need it so badly?
  replies: |
    wrong nothing It seemed a good idea at the time.
    good story To pay off my loans.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    good prose I wanted to pay off my loans.
    good prose It was because the bailiffs were coming in June.
    weak story I sold the exam papers to Victor to pay off my loans.
    wrong stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
- after: [We found that envelope in Lomax's car with the exam papers still inside., 'Ah. There''s no talking my way round that, is there? Lomax gave me five thousand pounds for them.']
  question: 'I''ll ask again: how much did he give you?'
  replies: |
    good prose Lomax gave me five thousand pounds for them.
    wrong stance I've never had more from anybody than a thing was worth.
    wrong nothing I don't remember the figure.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong story I sold the exam papers to Victor.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['I''ll ask again: how much did he give you?', Lomax gave me five thousand pounds for them.]
  question: Was it all in notes?
  replies: |
    wrong story Yes, I sold the exam papers to Victor.
    wrong prose I did thirty books.
    wrong nothing I couldn't swear to it either way.
    good prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['I''ll ask again: how much did he give you?', Lomax gave me five thousand pounds for them.]
  question: was there more to come after the exam
  replies: |
    wrong story Yes, I was asleep.
    good nothing No, not really.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Jasper knew nothing about it.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: ['I''ll ask again: how much did he give you?', Lomax gave me five thousand pounds for them.]
  question: Where is that money now?
  replies: |
    wrong stance If money's gone astray, I can't lead you to it. I only wish I could.
    wrong stance I couldn't tell you what became of it.
    wrong nothing I haven't the faintest idea.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose My ex-husband left me with thirty thousand in loans.
    weak prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor at the Crown Hotel.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['I''ll ask again: how much did he give you?', Lomax gave me five thousand pounds for them.]
  question: What did he say when you gave them to him?
  replies: |
    good made_up Nothing much, just this and that.
    wrong nothing You'd have to ask him, I'm afraid.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    weak stance Only what it was. It didn't need a speech.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
- after: ['I''ll ask again: how much did he give you?', Lomax gave me five thousand pounds for them.]
  question: What did you do with the money?
  replies: |
    good stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    weak stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose My ex-husband left me with thirty thousand in loans.
    weak prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    weak stance To keep my head above water. It's never anything grander than that.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
- after: ['What did you do with the money?', 'It went on whatever was most pressing, and it went fast. I''ve had no pleasure from it.']
  question: What was most pressing?
  replies: |
    wrong nothing I don't know anything about that, I'm afraid.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose It was a last revision class.
    wrong story I sold the exam papers to Victor.
    wrong stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
    wrong stance There are things I've said to people that I'd take back. Everybody has a few of those.
    wrong stance The way people look at each other now. Nobody's quite easy with anybody.
- after: ['What did you do with the money?', 'It went on whatever was most pressing, and it went fast. I''ve had no pleasure from it.']
  question: is any of it left
  replies: |
    good stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong stance I can't tell you what's become of it.
    weak nothing I couldn't say for certain.
    wrong prose Jasper knew nothing about it.
    wrong prose He paid in fifties.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong story I sold the exam papers to Victor.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What did you do with the money?', 'It went on whatever was most pressing, and it went fast. I''ve had no pleasure from it.']
  question: Who did you pay?
  replies: |
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong nothing Nobody in particular.
    wrong prose He paid in fifties.
    weak prose I wanted to pay off my loans.
    weak prose It was because the bailiffs were coming in June.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong story I sold the exam papers to Victor.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['What did you do with the money?', 'It went on whatever was most pressing, and it went fast. I''ve had no pleasure from it.', You told me you had only the mortgage.]
  question: What else do you owe?
  replies: |
    good prose My ex-husband left me with thirty thousand in loans.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    weak nothing I couldn't give you an exact figure.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose It was because the bailiffs were coming in June.
    wrong story I sold the exam papers to Victor.
    wrong stance Anyone who falls behind does it the same way, a little at a time.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Is that right?', No. I didn't open the safe with the spare key. I didn't take the papers. I didn't sell the exam papers to Victor at the Crown Hotel.]
  question: Then what was the five thousand for?
  replies: |
    weak nothing I wish I could tell you.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He paid in fifties.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose My ex-husband left me with thirty thousand in loans.
    wrong prose Jasper knew nothing about it.
    weak story I sold the exam papers to Victor to pay off my loans.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
    wrong stance You're looking for a grand scheme. Most things get done because they seem sensible at the time.
- after: ['Is that right?', No. I didn't open the safe with the spare key. I didn't take the papers. I didn't sell the exam papers to Victor at the Crown Hotel.]
  question: If you didn't take them, who gave them to you?
  replies: |
    wrong story I sold them to Victor.
    weak nothing I couldn't tell you who.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose He paid in fifties.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['Is that right?', No. I didn't open the safe with the spare key. I didn't take the papers. I didn't sell the exam papers to Victor at the Crown Hotel., They went from a locked safe into your envelope.]
  question: How, if not by your hand?
  replies: |
    weak stance I can only tell you how it was.
    wrong nothing It never happened, I'm afraid.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Jasper knew nothing about it.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose He paid in fifties.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Mrs Anand is the exams officer. She goes home at five.
    wrong story I sold the exam papers to Victor to pay off my loans.
    weak stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
    wrong stance If it's come out differently, go by what I told you last. I put it badly the first time.
    wrong stance You've judged me very quickly. I'd ask you to wait till you know the whole of it.
- after: ['Is that right?', No. I didn't open the safe with the spare key. I didn't take the papers. I didn't sell the exam papers to Victor at the Crown Hotel., You've just mentioned Jasper.]
  question: Who is he?
  replies: |
    good prose He is in my upper sixth set. He needs an A in chemistry for medical school.
    wrong story At about 8:30 pm I sold the exam papers to him at the Crown Hotel to pay off my loans. He paid in fifties. Jasper knew nothing about it.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Jasper knew nothing about it.
    wrong prose He paid in fifties.
    wrong prose He got a D in the mocks.
    wrong prose He is Jasper's father. He owns three car showrooms.
    good prose He is in my upper sixth set.
    wrong story I sold the exam papers to Victor.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['You''ve just mentioned Jasper. Who is he?', 'If I said that, I shouldn''t have. I wasn''t Jasper. He is in my upper sixth set. He needs an A in chemistry for medical school.']
  question: What grade is he heading for?
  replies: |
    weak prose He needs an A in chemistry for medical school.
    wrong story To pay off my loans.
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He got a D in the mocks.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong story I sold the exam papers to Victor to pay off my loans.
    wrong stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: ['You''ve just mentioned Jasper. Who is he?', 'If I said that, I shouldn''t have. I wasn''t Jasper. He is in my upper sixth set. He needs an A in chemistry for medical school.']
  question: did jasper know about this
  replies: |
    good prose Jasper knew nothing about it.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I couldn't tell you what's between them. You'd have to ask him.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose He is in my upper sixth set.
    wrong prose Yes, he is Jasper's father. He owns three car showrooms.
    wrong prose He got a D in the mocks.
    wrong prose He needs an A in chemistry for medical school.
    wrong story I sold the exam papers to Victor.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['You''ve just mentioned Jasper. Who is he?', 'If I said that, I shouldn''t have. I wasn''t Jasper. He is in my upper sixth set. He needs an A in chemistry for medical school.']
  question: Is medicine his own ambition, or his family's?
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose He needs an A in chemistry for medical school.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I sold the exam papers to Victor.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: ['You''ve just mentioned Jasper. Who is he?', 'If I said that, I shouldn''t have. I wasn''t Jasper. He is in my upper sixth set. He needs an A in chemistry for medical school.']
  question: Has he seen the papers?
  replies: |
    wrong story Yes, I was with him at the Crown Hotel at about 8:30 pm on Tuesday.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    weak nothing You'd have to ask him, I'm afraid.
    good prose Jasper knew nothing about it.
    wrong prose He paid in fifties.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
- after: ['You''ve just mentioned Jasper. Who is he?', 'If I said that, I shouldn''t have. I wasn''t Jasper. He is in my upper sixth set. He needs an A in chemistry for medical school.']
  question: When did Lomax first approach you?
  replies: |
    wrong prose He is Jasper's father. He owns three car showrooms.
    weak stance I'm better at what people say than when they said it. I couldn't give you the day.
    good stance A while back. I couldn't give you a date.
    wrong story On Tuesday, at 8:30 pm, at the Crown Hotel.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He is in my upper sixth set.
    wrong story I sold the exam papers to Victor on Tuesday, at 8:30 pm.
    weak stance A good while back, in the ordinary run of things. It was no great occasion.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['When did Lomax first approach you?', He is Jasper's father. He owns three car showrooms.]
  question: Did he ever threaten you?
  replies: |
    good story No, he didn't.
    wrong nothing I couldn't swear to it either way.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose Jasper knew nothing about it.
    wrong prose He is in my upper sixth set.
    wrong prose He paid in fifties.
    wrong prose Dr Whitlock has been headmaster for three years.
    wrong story I sold the exam papers to Victor.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
    good stance Not in so many words. But you can be made to feel a thing without its being said.
- after: ['When did Lomax first approach you?', He is Jasper's father. He owns three car showrooms.]
  question: how did he know you needed money
  replies: |
    good stance We've never talked about it. You'd have to ask him.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose Jasper knew nothing about it.
    wrong prose He paid in fifties.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose I wanted to pay off my loans.
    wrong story I sold the exam papers to Victor.
    wrong stance By going without other things. One manages.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: ['When did Lomax first approach you?', He is Jasper's father. He owns three car showrooms.]
  question: Did you first meet him at a parents' evening?
  replies: |
    wrong story Yes, I was with him at the Crown Hotel at 8:30 pm.
    weak stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    good nothing No, not that I recall.
    wrong prose Jasper knew nothing about it.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He is in my upper sixth set.
    wrong story I sold the exam papers to Victor.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['When did Lomax first approach you?', He is Jasper's father. He owns three car showrooms., A man that rich could hire any tutor he liked.]
  question: Why did he come to you?
  replies: |
    weak stance I was there to be talked to, I suppose. It often comes down to that.
    wrong nothing It seemed a good idea at the time.
    weak prose He is in my upper sixth set.
    wrong prose Nine of them came.
    weak prose He got a D in the mocks.
    wrong prose It was because the bailiffs were coming in June.
    wrong prose Jasper knew nothing about it.
    wrong story I sold the exam papers to Victor to pay off my loans.
    weak stance I suppose they had their own reasons. I'd only be guessing at them.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
- after: ['When did Lomax first approach you?', He is Jasper's father. He owns three car showrooms.]
  question: Why did you tell me you'd gone swimming?
  replies: |
    good stance I thought the simpler version would save us both some trouble. It was foolish.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Jasper knew nothing about it.
    wrong prose He is in my upper sixth set.
    wrong prose He got a D in the mocks.
    wrong prose He paid in fifties.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong story I sold the exam papers to Victor.
- after: ['Why did you tell me you''d gone swimming?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: What's the less simple version?
  replies: |
    weak stance I wish I could make it clearer, but I've told you what happened.
    weak nothing There's really no more to it.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose Jasper knew nothing about it.
    good story I sold the exam papers to Victor to pay off my loans.
    wrong stance It hasn't been easy. You get on with it, because what else is there?
    wrong stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
    wrong stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
- after: ['Why did you tell me you''d gone swimming?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: Did you and Lomax agree on a story?
  replies: |
    good stance I'm speaking for myself, and he can do the same.
    wrong stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    weak nothing No, I don't believe so.
    weak story No, I'm afraid not.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose He paid in fifties.
    wrong prose He got a D in the mocks.
    wrong story I sold the exam papers to Victor.
    weak stance I've had no hand in any scheme, whoever thought of it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Why did you tell me you''d gone swimming?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: Were you protecting him, or the boy?
  replies: |
    good stance I'm not covering for anybody.
    weak nothing I couldn't honestly say which.
    wrong prose The safe is an old green one that opens with a key.
    wrong prose He is Jasper's father. He owns three car showrooms.
    weak prose Jasper knew nothing about it.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He got a D in the mocks.
    wrong story I sold the exam papers to Victor.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Why did you tell me you''d gone swimming?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: Is there anything else you think I should know before we finish?
  replies: |
    good stance No, I think you've had everything.
    good nothing There's really no more to it.
    weak prose Jasper knew nothing about it.
    wrong prose Jasper Lomax is in my upper sixth set.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong prose It was a last revision class.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong story I sold the exam papers to Victor.
- after: ['Is there anything else you think I should know before we finish?', 'No, I think you''ve had everything.', Not quite.]
  question: How did you get the safe open?
  replies: |
    weak stance You make me sound like a safe-breaker. I've no talents of that kind.
    wrong nothing There's nothing special to tell. It just worked out that way.
    weak prose It is an old green one that opens with a key.
    wrong prose There were twenty-four in a sealed packet, for Thursday's exam.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper knew nothing about it.
    wrong prose It was because the bailiffs were coming in June.
    weak stance You're assuming I carried anything off. I don't accept that.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['Is there anything else you think I should know before we finish?', 'No, I think you''ve had everything.']
  question: does anyone else at school know
  replies: |
    good stance If so, it didn't come from me.
    good nothing Not that I know of.
    wrong prose Nine of them came.
    wrong prose It was a last revision class.
    wrong prose I did thirty books.
    wrong prose It was Year Ten on electrolysis.
    wrong prose Jasper knew nothing about it.
    wrong story I taught chemistry.
    wrong story I marked homework.
    weak stance I've done nothing for anybody to find out.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['Is there anything else you think I should know before we finish?', 'No, I think you''ve had everything.']
  question: What would you say to the pupils who worked honestly?
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose Jasper Lomax got a D in the mocks.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose I am head of chemistry, and I tutor a little on the side.
    wrong story I sold the exam papers to Victor.
    good stance That I wish none of this had happened. What else is there to say?
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    weak stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Is there anything else you think I should know before we finish?', 'No, I think you''ve had everything.']
  question: Have you heard from Lomax since Tuesday?
  replies: |
    good story No, I can't say I have.
    weak stance I've had no word from him that would clear this up for you.
    weak nothing No, I don't believe so.
    wrong prose Lomax gave me five thousand pounds for them.
    wrong prose He paid in fifties.
    wrong prose Jasper knew nothing about it.
    wrong prose He is Jasper's father. He owns three car showrooms.
    wrong prose He is in my upper sixth set.
    wrong story I sold the exam papers to Victor.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
