- after: ['', 'A violin was stolen from the instrument store of the Aldous Music School on Friday, March 7th, between 8 and 8:30 pm, during the spring concert. It belongs to the head, Mrs Okafor. Priya Nair, a teacher, and Tom Beckett, the caretaker, both know the door code. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it,
      best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Priya Nair". If two stories differ, tell one suspect what the other said. Tom Beckett sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."',
    'That''s the one, Tom.']
  question: Where were you on Friday between 8 and 8:30?
  replies: |
    good story I was in the basement.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    good story I fixed the boiler in the basement.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Friday between 8 and 8:30?', I was in the basement.]
  question: What's down there?
  replies: |
    wrong prose The pilot light keeps going out.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose There were programmes all over the floor.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    weak story I fixed the boiler.
    wrong stance Nothing that you haven't been told about, so far as I know. I've not been round counting.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    good stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['Where were you on Friday between 8 and 8:30?', I was in the basement.]
  question: why werent you at the concert
  replies: |
    wrong stance I don't know. It didn't come into my head.
    wrong story I wasn't. Did somebody say I was?
    wrong nothing There isn't any more to it, honestly.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I put out ten rows of twelve.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose The pilot light keeps going out.
    good story I fixed the boiler.
    weak stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I was in no hurry, and the time got away from me.
- after: ['Where were you on Friday between 8 and 8:30?', I was in the basement.]
  question: How far is that from the instrument store?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The pilot light keeps going out.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I fixed the boiler.
    weak stance Near enough that I don't think of it as a journey.
- after: ['Where were you on Friday between 8 and 8:30?', I was in the basement.]
  question: Did you hear anyone moving about overhead?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, nothing that I noticed.
    good nothing No, I don't think so.
    wrong prose The pilot light keeps going out.
    wrong prose There were programmes all over the floor.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The boiler is thirty years old.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I fixed the boiler.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Where were you on Friday between 8 and 8:30?', I was in the basement.]
  question: Who was with you?
  replies: |
    good story Nobody. I was by myself.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak nothing Nobody in particular.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose Mrs Okafor is my boss.
    wrong prose The boiler is thirty years old.
    wrong story I fixed the boiler.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Who was with you?', Nobody. I was by myself.]
  question: Did anyone know you were down there?
  replies: |
    weak stance I can't answer for what other people know. I haven't talked about it.
    good nothing I'm not sure, sorry.
    wrong prose The pilot light keeps going out.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I'm sixty-one.
    wrong story I fixed the boiler.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Who was with you?', Nobody. I was by myself.]
  question: pass anybody on the stairs?
  replies: |
    good nothing No, I don't think so.
    wrong prose The pilot light keeps going out.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm sixty-one.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
- after: ['Who was with you?', Nobody. I was by myself.]
  question: When did you come back up?
  replies: |
    wrong story I got there at 7:45 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    good nothing I didn't look at the time.
    wrong prose The pilot light keeps going out.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose The boiler is thirty years old.
    wrong prose I put out ten rows of twelve.
    wrong story I fixed the boiler on Friday, at 7:45 pm.
    wrong stance I wasn't timing them. You notice people are about again, more than the moment they come.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
- after: ['Who was with you?', Nobody. I was by myself., 'Alone, and with the door code.']
  question: You see my difficulty, Tom?
  replies: |
    weak stance I can't explain it. I've told you what happened.
    wrong story Yes, I fixed the boiler.
    wrong nothing I can't think of any more. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm sixty-one.
    wrong story I fixed the boiler.
    good stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    weak stance It's the only face I've got. Anybody would look guilty in this chair.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
- after: ['Who was with you?', Nobody. I was by myself.]
  question: What were you doing there?
  replies: |
    good story I was fixing the boiler.
    wrong nothing I can't think of any more. Sorry.
    weak prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    good story I fixed the boiler.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What were you doing there?', I was fixing the boiler.]
  question: Who asked you to?
  replies: |
    wrong nothing I'm not sure. I wish I knew.
    weak prose The pilot light keeps going out.
    weak prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It's thirty years old.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I put out ten rows of twelve.
    wrong story I fixed the boiler.
    weak stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance At this moment? You, mostly. It's not a comfortable chair to be in.
- after: ['What were you doing there?', I was fixing the boiler.]
  question: did you get it going
  replies: |
    wrong story No. No, I didn't.
    wrong nothing No, not that I can remember.
    weak prose The pilot light keeps going out.
    wrong prose It's thirty years old.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    good story I fixed the boiler.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
    wrong stance Carry on with what? I never started.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['What were you doing there?', I was fixing the boiler.]
  question: How long did that take?
  replies: |
    good story An hour.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose The pilot light keeps going out.
    wrong prose It's thirty years old.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['What were you doing there?', I was fixing the boiler., 'Odd time to choose, with a hall full of guests.']
  question: Couldn't it wait?
  replies: |
    good nothing No, not really.
    weak prose The pilot light keeps going out.
    wrong prose It's thirty years old.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong story I fixed the boiler.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
- after: ['What were you doing there?', I was fixing the boiler.]
  question: What do you know about the violin?
  replies: |
    good prose It's Italian, made in 1790. It has a lion's head on the scroll.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    weak nothing I only know what I've been told.
    good prose It belongs to Mrs Okafor. It was her grandfather's.
    good prose They say it's worth eighty thousand pounds.
    wrong prose The pilot light keeps going out.
    wrong prose It's thirty years old.
    wrong story I fixed the boiler.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: What's it worth?
  replies: |
    good prose They say it's worth eighty thousand pounds.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak nothing I don't remember the figure.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's thirty years old.
    wrong prose I'm sixty-one.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: how do you know all that
  replies: |
    good stance It's no secret. People talk.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I fixed the boiler.
    good stance You pick things up, being about. I didn't have to go digging.
    good stance I keep my ears open. You pick up a good deal without trying.
    wrong stance You're crediting me with something I don't admit to.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: Who else knew it was kept in the store?
  replies: |
    weak stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I don't know. Sorry.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The pilot light keeps going out.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I fixed the boiler.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    weak stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.', A lion's head would be recognised anywhere.]
  question: Who could sell a thing like that?
  replies: |
    good nothing I don't know. Sorry.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    weak stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: What was wrong with the boiler?
  replies: |
    good prose The pilot light keeps going out.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing Nothing, really.
    weak prose It's thirty years old.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I fixed the boiler.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['What was wrong with the boiler?', The pilot light keeps going out.]
  question: How long has it been doing that?
  replies: |
    good nothing I couldn't say exactly how long.
    wrong prose The pilot light keeps going out.
    wrong prose It's thirty years old.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose There were programmes all over the floor.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I fixed the boiler.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: ['What was wrong with the boiler?', The pilot light keeps going out.]
  question: have you reported it
  replies: |
    good story No, I haven't, honestly.
    weak nothing No, not that I can remember.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It's thirty years old.
    wrong prose Mrs Okafor is my boss.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong story I fixed the boiler.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
- after: ['What was wrong with the boiler?', The pilot light keeps going out., Relighting a pilot takes two minutes.]
  question: What did you do with the rest of the half hour?
  replies: |
    weak story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story That's all, really.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose The boiler is thirty years old.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    weak story I fixed the boiler.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong stance Anything I use, I put back when I've finished with it.
- after: ['What was wrong with the boiler?', The pilot light keeps going out., You hesitated there.]
  question: Why?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story I fixed the boiler.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    weak stance You're looking for a design where there isn't one.
- after: ['What was wrong with the boiler?', The pilot light keeps going out.]
  question: Could you hear the concert from down there?
  replies: |
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    weak stance No, nothing that I noticed.
    weak nothing No, I don't think so.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The pilot light keeps going out.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I fixed the boiler.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.']
  question: And did anything loud carry?
  replies: |
    good stance No, I didn't hear anything like that.
    weak nothing I don't think so, but I don't really know.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose The pilot light keeps going out.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.']
  question: what were they playing
  replies: |
    good stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    good nothing I don't know. Sorry.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose There were programmes all over the floor.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.']
  question: Would you hear the store door shutting?
  replies: |
    wrong stance No, I didn't hear anything like that.
    good nothing No, not really.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I fixed the boiler.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.']
  question: You should think?
  replies: |
    wrong nothing No, not really.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The pilot light keeps going out.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong prose Mrs Okafor is my boss.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story I fixed the boiler.
    wrong stance I like to do well, and to be thought well of. Who doesn't?
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance I'm not asking for anything but a fair hearing.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.', 'You should think?']
  question: Weren't you there to find out?
  replies: |
    weak story Yes, I fixed the boiler.
    wrong nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    weak story I fixed the boiler.
    wrong stance Nobody likes the thought of being questioned. It's no more than that.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You're assuming I did it. I didn't.
- after: ['Could you hear the concert from down there?', 'Something loud would carry, I should think. Ordinary talk, not so well.']
  question: Did you see Priya that evening?
  replies: |
    good story No, honestly.
    weak stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose She teaches here. We say good morning.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: ['Did you see Priya that evening?', 'No, honestly.']
  question: Why "honestly"?
  replies: |
    wrong nothing I can't tell you, because it never happened.
    wrong nothing It just seemed the best thing at the time.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong prose I put out ten rows of twelve.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose There were programmes all over the floor.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    good stance It's just how it came out. I'm not weighing every word the way you are.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
- after: ['Did you see Priya that evening?', 'No, honestly.', 'Why "honestly"?']
  question: Did you think I'd doubt it?
  replies: |
    wrong stance I think so. I mean, I'm sure.
    good nothing No, not really.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose I'm sixty-one.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    weak stance I haven't been trying to get away with anything.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: ['Did you see Priya that evening?', 'No, honestly.']
  question: where was she meant to be
  replies: |
    wrong story I don't know. I didn't see, sorry.
    good nothing I don't know, sorry. Could you ask her?
    wrong prose She teaches here. We say good morning.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose Mrs Okafor is my boss.
    wrong story I swept up in the concert hall.
    wrong story I arranged the chairs in the concert hall.
    weak stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    weak stance About her own business, I suppose. I wasn't told her plans.
    wrong stance I couldn't say where she started out. I wasn't watching for her.
- after: ['Did you see Priya that evening?', 'No, honestly.']
  question: When did you last see her, then?
  replies: |
    weak story Not lately. It's been a while.
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    weak nothing I don't know what time. Sorry.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose Mrs Okafor is my boss.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I swept up on Friday, from 8:45 pm until 10:30 pm.
    wrong story I arranged the chairs on Friday, from 5 pm until 7:45 pm.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Did you see Priya that evening?', 'No, honestly.']
  question: Who did you see that evening?
  replies: |
    weak story Nobody. I was by myself.
    good stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    weak nothing Nobody that I noticed.
    wrong prose I put out ten rows of twelve.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose There were programmes all over the floor.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is my boss.
    wrong story I arranged the chairs.
    wrong story I swept up.
    weak stance Nobody you haven't heard about. I'd no secret appointment.
    weak stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['Did you see Priya that evening?', 'No, honestly.']
  question: How do you think the thief got it out?
  replies: |
    good stance I've gone round and round it, and I can't make sense of it.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose The pilot light keeps going out.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance You're assuming I carried anything off. I don't accept that.
    good stance By waiting until nobody was looking, I suppose. It needn't have taken long.
    wrong stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
- after: ['How do you think the thief got it out?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Is there a back way out?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose Yes, I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I swept up.
    wrong story I arranged the chairs.
    weak stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['How do you think the thief got it out?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: does the store have a window
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I arranged the chairs.
    wrong story I swept up.
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
- after: ['How do you think the thief got it out?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Did you notice anyone leaving with a case?
  replies: |
    good stance No, I didn't see that. Sorry.
    good nothing No, I don't think so.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['How do you think the thief got it out?', 'I''ve gone round and round it, and I can''t make sense of it.', In a music school nobody looks twice at an instrument.]
  question: Couldn't they simply have walked out?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance You're assuming I did it. I didn't.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['How do you think the thief got it out?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Have you given the door code to anyone?
  replies: |
    good stance No, I haven't.
    weak nothing No, I don't think so.
    good story No, never.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    good stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I've done nothing that needs telling.
- after: ['Have you given the door code to anyone?', 'No, I haven''t.']
  question: Has anyone asked you for it?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose I'm sixty-one.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I've done nothing that needs telling.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Have you given the door code to anyone?', 'No, I haven''t.']
  question: is it written down anywhere
  replies: |
    good stance It isn't meant to be. But people do jot these things down, don't they?
    good nothing I don't think so, but I don't really know.
    wrong prose I put out ten rows of twelve.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: ['Have you given the door code to anyone?', 'No, I haven''t.']
  question: Might Priya have given it to a pupil?
  replies: |
    weak stance I don't know. It never came up.
    good nothing I don't know, sorry. Could you ask her?
    good story No, not that I know of.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose There were programmes all over the floor.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    good stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Perhaps. I don't like asking favours.
    weak stance That's a hard thing to suggest. I wouldn't say it without a good reason.
- after: ['Have you given the door code to anyone?', 'No, I haven''t.']
  question: Then it's down to the two of you, isn't it?
  replies: |
    weak nothing I wouldn't say that, exactly.
    wrong prose Mrs Okafor is my boss.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I put out ten rows of twelve.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance I don't like seeing anyone under a cloud. I'm under one myself.
    good stance Then you haven't looked far enough. I'm just the one in front of you.
    wrong stance You're arguing with me about something I haven't done.
- after: ['Have you given the door code to anyone?', 'No, I haven''t.']
  question: When were you last in the instrument store?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I didn't look at the time.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I put out ten rows of twelve.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I arranged the chairs on Friday, from 5 pm until 7:45 pm.
    wrong story I fixed the boiler on Friday, at 7:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When were you last in the instrument store?', Not in the last few days. I couldn't give you a date.]
  question: What did you go in for?
  replies: |
    wrong story I never went in there.
    wrong stance If I went back, it was for nothing sinister. People do retrace their steps.
    wrong nothing It just seemed the best thing at the time.
    wrong prose The pilot light keeps going out.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I'm sixty-one.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance I wanted my own four walls. Where else would I go?
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
- after: ['When were you last in the instrument store?', Not in the last few days. I couldn't give you a date.]
  question: was the violin there then
  replies: |
    good nothing I'm not sure, sorry.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
- after: ['When were you last in the instrument store?', Not in the last few days. I couldn't give you a date.]
  question: Who's in and out of there most?
  replies: |
    wrong nothing But it didn't happen. I don't know what else to say.
    weak nothing Nobody in particular.
    wrong prose There were programmes all over the floor.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm sixty-one.
    wrong prose Mrs Okafor is my boss.
    wrong story I swept up.
    wrong story I fixed the boiler.
    weak stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
- after: ['When were you last in the instrument store?', Not in the last few days. I couldn't give you a date.]
  question: So your prints shouldn't be fresh on the keypad?
  replies: |
    good stance I can't think why. There shouldn't be anything.
    wrong nothing There isn't any more to it, honestly.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
- after: ['When were you last in the instrument store?', Not in the last few days. I couldn't give you a date.]
  question: Tell me about Mrs Okafor.
  replies: |
    good prose She's my boss. She founded the school twenty years ago.
    good prose She's my boss.
    wrong story I wasn't. Did somebody say I was?
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong nothing I don't really know. Only what the officers said.
    weak prose She founded the school twenty years ago.
    good prose She's the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance I'll say this for her: she stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Mrs Okafor., She's my boss. She founded the school twenty years ago.]
  question: Is she a good boss?
  replies: |
    wrong prose She's clever, but she's been short with people lately.
    good stance Better on some days than others. I expect she would say the same of me.
    good stance I've got nothing against her.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose Mrs Okafor is my boss.
    wrong prose She teaches here. We say good morning.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong story I swept up.
    wrong story I arranged the chairs.
    weak stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: [Tell me about Mrs Okafor., She's my boss. She founded the school twenty years ago.]
  question: how's she taken it
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She's my boss.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She founded the school twenty years ago.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She teaches here. We say good morning.
    wrong story I swept up.
    wrong story I arranged the chairs.
    good stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance I'd say she could get a thing wrong, the same as any of us. I'd check before I built on it.
- after: [Tell me about Mrs Okafor., She's my boss. She founded the school twenty years ago.]
  question: Does she still play it herself?
  replies: |
    good nothing I don't know, sorry. Could you ask her?
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She founded the school twenty years ago.
    wrong prose She's my boss.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance I can't put anyone with her beyond what I've told you.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in her.
    wrong stance I'm not handing out blame. That's your job.
- after: [Tell me about Mrs Okafor., She's my boss. She founded the school twenty years ago.]
  question: Has anyone on the staff fallen out with her?
  replies: |
    wrong stance Whatever I felt about her, I kept it to myself.
    good nothing I'm not sure, sorry.
    wrong prose She's my boss.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She founded the school twenty years ago.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She's clever, but she's been short with people lately.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    weak stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance I can't put anyone with her beyond what I've told you.
    weak stance Nobody gets through life without a cross word. I wasn't keeping her score.
- after: [Tell me about Mrs Okafor., She's my boss. She founded the school twenty years ago.]
  question: Who do you think took it?
  replies: |
    good stance I keep thinking about it, and I don't know.
    good nothing I couldn't tell you who.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose She founded the school twenty years ago.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She's my boss.
    wrong story I fixed the boiler.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who do you think took it?', 'I keep thinking about it, and I don''t know.']
  question: What is it you keep thinking about?
  replies: |
    weak nothing Nothing much. Nothing important.
    wrong prose The pilot light keeps going out.
    wrong prose I'm sixty-one.
    wrong prose The boiler is thirty years old.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story I swept up.
    wrong story I fixed the boiler.
    weak stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance That I'd like to know where these questions are heading.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: ['Who do you think took it?', 'I keep thinking about it, and I don''t know.']
  question: is there someone you dont want to name
  replies: |
    weak stance No, I don't think so.
    wrong nothing I can't think of any more. Sorry.
    wrong prose The boiler is thirty years old.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong prose Mrs Okafor is my boss.
    wrong prose I'm sixty-one.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong story I swept up.
- after: ['Who do you think took it?', 'I keep thinking about it, and I don''t know.']
  question: Have you heard of anyone here being short of money?
  replies: |
    good nothing No, I don't think so.
    weak prose Priya Nair is clever, but she's been short with people lately.
    wrong prose The boiler is thirty years old.
    wrong prose I'm sixty-one.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I fixed the boiler.
    wrong story I swept up.
    wrong stance Money's on my mind now and then, as it is on most people's.
    weak stance They never went through their finances with me. People are close about money.
    wrong stance I can imagine. They're never so keen to say it to my face.
- after: ['Who do you think took it?', 'I keep thinking about it, and I don''t know.', 'If it''s not you, the code points to Priya.']
  question: Could she have?
  replies: |
    weak prose She's clever, but she's been short with people lately.
    good nothing I don't really know. You'd have to ask her.
    wrong prose She teaches here. We say good morning.
    wrong prose I put out ten rows of twelve.
    wrong prose She's my boss.
    wrong prose There were programmes all over the floor.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance Not through me. Whether she had some way in of her own, I never asked.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance I've asked myself that. You can always find something, looking back.
- after: [Bring in Priya Nair, 'Priya Nair sits down. "Good to meet you. How can I help?"']
  question: How long have you taught at the school?
  replies: |
    good prose I teach strings. I've been here six years.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I rehearsed with Leo Marsh.
    wrong story I marked the theory papers.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: [Bring in Priya Nair, 'Priya Nair sits down. "Good to meet you. How can I help?"']
  question: what was your job at the concert
  replies: |
    wrong prose I teach strings. I've been here six years.
    wrong nothing I really don't know.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Bring in Priya Nair, 'Priya Nair sits down. "Good to meet you. How can I help?"']
  question: Who first noticed that the violin had gone?
  replies: |
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    good nothing I couldn't tell you who.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose We went over the Vivaldi.
    wrong prose She was pleased with Leo.
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
    wrong stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
- after: [Bring in Priya Nair, 'Priya Nair sits down. "Good to meet you. How can I help?"', Only you and Tom know that code.]
  question: Can you see him as a thief?
  replies: |
    good nothing No, not really.
    weak prose He's a dear, though he's never there when you want him.
    wrong prose He's our caretaker.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I don't owe anybody anything.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance As often as our lives threw us together. I never counted.
- after: [Bring in Priya Nair, 'Priya Nair sits down. "Good to meet you. How can I help?"', 'Ms Nair,']
  question: where were you on Friday between 8 and 8:30?
  replies: |
    good story I was in the staff room.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I got through about half.
    wrong prose She was pleased with Leo.
    good story I marked the theory papers in the staff room.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['where were you on Friday between 8 and 8:30?', I was in the staff room., 'With the concert going on?']
  question: Why?
  replies: |
    weak story Because they were due on Monday.
    wrong nothing It seemed a good idea at the time.
    wrong prose I got through about half.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose There were fourteen of them.
    wrong prose She was pleased with Leo.
    good story I marked the theory papers because they were due on Monday.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance You're looking for a design where there isn't one.
- after: ['where were you on Friday between 8 and 8:30?', I was in the staff room.]
  question: is that near the store
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance More often than not. Things do wander, though.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['where were you on Friday between 8 and 8:30?', I was in the staff room.]
  question: Did you hear anyone go by the door?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I recall.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['where were you on Friday between 8 and 8:30?', I was in the staff room.]
  question: Weren't any of your own pupils playing?
  replies: |
    wrong story No, not that I know of.
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He's a pupil, twelve years old. He had the solo on Friday.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose She was pleased with Leo.
    wrong story I marked the theory papers.
    weak story I rehearsed with Leo.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I don't think I'm so easily made a fool of.
- after: ['where were you on Friday between 8 and 8:30?', I was in the staff room.]
  question: Who were you with?
  replies: |
    good story Nobody. I was alone.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak nothing Nobody in particular.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong story I rehearsed with Leo Marsh.
    wrong story I marked the theory papers.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Who were you with?', Nobody. I was alone.]
  question: Did anyone see you go in?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance Somebody may have. I wasn't looking out for witnesses.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Who were you with?', Nobody. I was alone.]
  question: door open or shut
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't honestly say which.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
- after: ['Who were you with?', Nobody. I was alone.]
  question: Would you have been missed in the hall?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing I wish I had more to tell you.
    wrong prose She was pleased with Leo.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Stopped what? I never started.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Who were you with?', Nobody. I was alone., Tom was alone as well.]
  question: Why should I take your word over his?
  replies: |
    wrong stance You have to take people as you find them. I'd no wish to think badly of them.
    wrong nothing It seemed a good idea at the time.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose I got through about half.
    wrong prose Tom Beckett is our caretaker.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong story I marked the theory papers because they were due on Monday.
    good stance You needn't take it on trust. Look into it, that's your job.
    wrong stance It was easier than doubting them. You don't go about expecting to be lied to.
- after: ['Who were you with?', Nobody. I was alone.]
  question: What do you know about the violin?
  replies: |
    good prose It's Italian, made in 1790. It has a lion's head on the scroll.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong nothing I only know what your colleagues have told me.
    good prose It belongs to Mrs Okafor. It was her grandfather's.
    good prose They say it's worth eighty thousand pounds.
    wrong prose I teach strings. I've been here six years.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I marked the theory papers.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: Have you ever played it?
  replies: |
    good story No, never.
    weak nothing No, I don't believe so.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong story I marked the theory papers.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: whats something like that go for
  replies: |
    good prose They say it's worth eighty thousand pounds.
    weak nothing I couldn't give you an exact figure.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose We went over the Vivaldi.
    wrong prose She was pleased with Leo.
    wrong story I marked the theory papers.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I keep my ears open. You pick up a good deal without trying.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.', 'Tom said exactly that, word for word.']
  question: Have you two been talking?
  replies: |
    wrong story Yes, I talked to Mrs Okafor about the concert.
    weak nothing No, I don't believe so.
    wrong prose She was pleased with Leo.
    wrong prose Tom Beckett is our caretaker.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose We went over the Vivaldi.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
    good stance I haven't gone into it with anyone the way I am with you.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: Is it insured?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The boiler is thirty years old.
    wrong prose She was pleased with Leo.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['What do you know about the violin?', 'It''s Italian, made in 1790. It has a lion''s head on the scroll.']
  question: What were you doing in the staff room during the concert?
  replies: |
    wrong story I wasn't there. I was in the concert hall.
    wrong nothing There's really no more to it.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
- after: ['What were you doing in the staff room during the concert?', I wasn't there. I was in the concert hall.]
  question: From when until when?
  replies: |
    weak story That went on until 10 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose There were fourteen of them.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    weak story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    wrong story I marked the theory papers on Friday, at 8 pm.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance Until there was nothing more to stay for. I didn't make a night of it for its own sake.
- after: ['What were you doing in the staff room during the concert?', I wasn't there. I was in the concert hall.]
  question: who were you sitting next to
  replies: |
    weak story I was with Mrs Okafor.
    weak stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    good nothing Nobody in particular.
    wrong prose She was pleased with Leo.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: ['What were you doing in the staff room during the concert?', I wasn't there. I was in the concert hall.]
  question: Did you slip out at any point?
  replies: |
    good story No, I was in the concert hall.
    good nothing No, not that I recall.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose There were fourteen of them.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
- after: ['What were you doing in the staff room during the concert?', I wasn't there. I was in the concert hall., That's two places in two minutes.]
  question: Which one am I to believe?
  replies: |
    weak stance I don't see the contradiction, I'm afraid. It's as I told you.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose She was pleased with Leo.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
- after: ['What were you doing in the staff room during the concert?', I wasn't there. I was in the concert hall.]
  question: Tell me about the instrument store.
  replies: |
    good prose It has a keypad. The code hasn't changed in years.
    wrong nothing You know far more about that than I do.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose She was pleased with Leo.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
- after: [Tell me about the instrument store., It has a keypad. The code hasn't changed in years.]
  question: Why has nobody changed it?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose She was pleased with Leo.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance For comfort, when I do. I don't give my clothes much thought.
    wrong stance Things get changed all the time. It only looks sudden when someone goes back over it.
    good stance It's the sort of thing you mean to see to, and then another week's gone.
- after: [Tell me about the instrument store., It has a keypad. The code hasn't changed in years.]
  question: would old staff still know it
  replies: |
    weak stance I can't answer for what other people know. I haven't talked about it.
    weak nothing Not that I know of.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose She was pleased with Leo.
    wrong prose The boiler is thirty years old.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    weak stance It could be, and I hate the thought. You start looking sideways at everyone.
    wrong stance I dare say they could manage, if they had to. I've never set them a test.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: [Tell me about the instrument store., It has a keypad. The code hasn't changed in years.]
  question: When did you last key it in?
  replies: |
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose She was pleased with Leo.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: [Tell me about the instrument store., It has a keypad. The code hasn't changed in years.]
  question: What else is kept in there?
  replies: |
    good stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong nothing Nothing in particular.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong prose Tom Beckett is our caretaker.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I talked to Mrs Okafor about the concert.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the instrument store., It has a keypad. The code hasn't changed in years.]
  question: How did the concert go?
  replies: |
    good stance Not quite as I'd pictured it. These things seldom do.
    good stance Much as you'd expect. Nothing to write home about.
    wrong nothing In the ordinary way. There was nothing to it.
    weak prose She was pleased with Leo.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose We went over the Vivaldi.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance I didn't, so there's no how to tell you.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: What went wrong?
  replies: |
    wrong story I talked to Mrs Okafor about the concert. She was pleased with Leo.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose She was pleased with Leo.
    wrong prose We went over the Vivaldi.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: how had you pictured it
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She was pleased with Leo.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I got through about half.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Did you see anyone leave partway through?
  replies: |
    good stance No, I can't say I noticed.
    good nothing No, I don't believe so.
    wrong story No, I was in the concert hall.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I teach strings. I've been here six years.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Was Mrs Okafor in the hall throughout?
  replies: |
    weak story Yes, I was with her.
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose She was pleased with Leo.
    good prose She's the head of the school. She conducted the concert.
    wrong prose She founded the school twenty years ago.
    wrong prose She taught me, and then she hired me.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    wrong stance I wouldn't like to swear to her pace. It's not a thing I took note of.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Tell me about Tom Beckett.
  replies: |
    good prose He's our caretaker. He's a dear, though he's never there when you want him.
    good prose He's a dear, though he's never there when you want him.
    wrong story But I wasn't.
    wrong nothing You know far more about that than I do.
    good prose He's our caretaker.
    wrong prose She was pleased with Leo.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Tom Beckett., 'He''s our caretaker. He''s a dear, though he''s never there when you want him.']
  question: Where does he get to?
  replies: |
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose He's our caretaker.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose She was pleased with Leo.
    wrong prose We went over the Vivaldi.
    wrong story I talked to Mrs Okafor about the concert in the concert hall.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: [Tell me about Tom Beckett., 'He''s our caretaker. He''s a dear, though he''s never there when you want him.']
  question: was he around on friday
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose He's our caretaker.
    weak prose He's a dear, though he's never there when you want him.
    wrong prose He was very nervous.
    wrong prose She was pleased with Leo.
    wrong story I rehearsed with Leo Marsh.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm no great reader of faces. He may have had more on his mind than I saw.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
- after: [Tell me about Tom Beckett., 'He''s our caretaker. He''s a dear, though he''s never there when you want him.']
  question: Have you ever known him take anything?
  replies: |
    wrong prose Yes, he's our caretaker.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    good nothing No, not really.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose He's our caretaker.
    wrong prose I don't owe anybody anything.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
- after: [Tell me about Tom Beckett., 'He''s our caretaker. He''s a dear, though he''s never there when you want him.']
  question: Is that a polite way of pointing me at him?
  replies: |
    wrong prose He's a dear, though he's never there when you want him.
    good nothing No, not really.
    wrong prose He's our caretaker.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose He was very nervous.
    wrong story I talked to Mrs Okafor about the concert.
    weak stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
    good stance I'm answering questions, not making charges. What it adds up to is your job.
    weak stance Not in the least. If I sound flippant, put it down to nerves.
- after: [Tell me about Tom Beckett., 'He''s our caretaker. He''s a dear, though he''s never there when you want him.', 'Hang on, you just told me you were in the staff room.']
  question: Which was it?
  replies: |
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong story At about 8:45 pm I talked to Mrs Okafor about it in the concert hall. She was pleased with Leo.
    wrong nothing I wish I had more to tell you.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose We went over the Vivaldi.
    wrong prose He's our caretaker.
    wrong story I talked to Mrs Okafor about the concert.
    good stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['Which was it?', It's the pupils' spring concert. About a hundred parents came.]
  question: Did any of them wander off?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose We went over the Vivaldi.
    wrong prose Yes, there were fourteen of them.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong story I marked the theory papers.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    wrong stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['Which was it?', It's the pupils' spring concert. About a hundred parents came.]
  question: when was the interval
  replies: |
    weak nothing I wish I could tell you.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong story I marked the theory papers on Friday, at 8 pm.
    wrong story I rehearsed with Leo Marsh on Friday, from 5 pm until 8 pm.
    wrong stance I don't keep a diary of cross words. I'd not make too much of that, if I were you.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    wrong stance A little while beforehand. No further ahead than you'd expect for that sort of thing.
- after: ['Which was it?', It's the pupils' spring concert. About a hundred parents came.]
  question: Could a parent have found the way to the store?
  replies: |
    wrong story No, not as far as I know.
    good nothing I couldn't swear to it either way.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    weak prose It has a keypad. The code hasn't changed in years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Which was it?', It's the pupils' spring concert. About a hundred parents came.]
  question: A hundred people, and not one can say where you were at eight?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose There were fourteen of them.
    wrong prose She was pleased with Leo.
    wrong prose We went over the Vivaldi.
    wrong story I rehearsed with Leo Marsh in the staff room.
    weak story I marked the theory papers in the staff room.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['Which was it?', It's the pupils' spring concert. About a hundred parents came.]
  question: When did you leave the concert hall?
  replies: |
    good story I left at 10 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose She was pleased with Leo.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose We went over the Vivaldi.
    weak story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
- after: ['When did you leave the concert hall?', I left at 10 pm.]
  question: Were you there without a break until then?
  replies: |
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    weak nothing No, not really.
    wrong prose She was pleased with Leo.
    wrong prose I teach strings. I've been here six years.
    wrong prose I got through about half.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['When did you leave the concert hall?', I left at 10 pm.]
  question: did you leave with anyone
  replies: |
    wrong story No, I was in the concert hall.
    good nothing No, not that I recall.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['When did you leave the concert hall?', I left at 10 pm.]
  question: Were you carrying anything when you went?
  replies: |
    good made_up Just my purse and my keys.
    weak stance The usual odds and ends. Nothing I'd add to what I've told you.
    good nothing No, not that I recall.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I don't owe anybody anything.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['When did you leave the concert hall?', I left at 10 pm.]
  question: Had the theft been discovered by that time?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose There were fourteen of them.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: ['When did you leave the concert hall?', I left at 10 pm.]
  question: What were you doing at 8:15?
  replies: |
    good story At 8:15 pm I was marking the theory papers in the staff room.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I'm thirty-four.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    good story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing at 8:15?', 'At 8:15 pm I was marking the theory papers in the staff room.']
  question: Whose papers?
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose There were fourteen of them.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose Tom Beckett is our caretaker.
    wrong prose He was very nervous.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
- after: ['What were you doing at 8:15?', 'At 8:15 pm I was marking the theory papers in the staff room.']
  question: how many did you get through
  replies: |
    wrong prose There were fourteen of them.
    weak nothing I didn't count. Not many.
    good prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose I'm thirty-four.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance More than I meant to. It goes quickly once you start.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['What were you doing at 8:15?', 'At 8:15 pm I was marking the theory papers in the staff room.']
  question: Why did they have to be done that night?
  replies: |
    good story Because they were due on Monday.
    wrong nothing It seemed a good idea at the time.
    wrong prose There were fourteen of them.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    good story I marked the theory papers because they were due on Monday.
    wrong stance You speak as though I'd done something drastic. I don't accept that.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
    wrong stance I didn't think there was anything that needed me. You don't, until afterwards.
- after: ['What were you doing at 8:15?', 'At 8:15 pm I was marking the theory papers in the staff room.', So you left the hall and came back.]
  question: When did you go?
  replies: |
    good story On Friday, at 8 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    good nothing I wasn't looking at my watch.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    weak story I marked the theory papers on Friday, at 8 pm.
    wrong story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['What were you doing at 8:15?', 'At 8:15 pm I was marking the theory papers in the staff room.', 'Never there when you want him?']
  question: Did you go looking for Tom on Friday?
  replies: |
    good story No, I didn't.
    wrong prose He's our caretaker.
    wrong prose I got through about half.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose There were fourteen of them.
    wrong prose He's a dear, though he's never there when you want him.
    wrong story I rehearsed with Leo Marsh.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance In some things. I try to give people their due.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did you go looking for Tom on Friday?', 'No, I didn''t.']
  question: Then when have you wanted him and not found him?
  replies: |
    wrong prose He's a dear, though he's never there when you want him.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose He's our caretaker.
    wrong prose I got through about half.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong story I rehearsed with Leo Marsh on Friday, from 5 pm until 8 pm.
    wrong story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    wrong stance A fair while now. Long enough to know his ways.
    weak stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['Did you go looking for Tom on Friday?', 'No, I didn''t.']
  question: did you see him at all
  replies: |
    good story No, I'm afraid not.
    wrong stance No, I didn't see that.
    good nothing No, I don't believe so.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong prose She was pleased with Leo.
    wrong prose He's our caretaker.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I didn't do this to him, whatever you may think.
- after: ['Did you go looking for Tom on Friday?', 'No, I didn''t.']
  question: Where should he have been during a concert?
  replies: |
    weak stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    good nothing I really couldn't say. That's one for him.
    wrong prose She was pleased with Leo.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose We went over the Vivaldi.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose He was very nervous.
    wrong story I talked to Mrs Okafor about the concert in the concert hall.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['Did you go looking for Tom on Friday?', 'No, I didn''t.']
  question: Does he drink, do you know?
  replies: |
    good stance I never kept watch on his habits. I wouldn't like to give him a name for it.
    good nothing I really couldn't say. That's one for him.
    good nothing I couldn't swear to it either way.
    wrong prose He was very nervous.
    wrong prose He's our caretaker.
    wrong prose We went over the Vivaldi.
    wrong prose Yes, Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose She was pleased with Leo.
    wrong story I rehearsed with Leo Marsh.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Did you go looking for Tom on Friday?', 'No, I didn''t.']
  question: Did you hear or see anything odd while you were marking?
  replies: |
    good stance No, it all seemed perfectly ordinary.
    good nothing No, I don't believe so.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose We went over the Vivaldi.
    wrong story I marked the theory papers.
    good stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
- after: ['Did you hear or see anything odd while you were marking?', 'No, it all seemed perfectly ordinary.']
  question: Could you hear the music from there?
  replies: |
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    weak stance No, I didn't hear anything like that.
    good nothing No, not to speak of.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Did you hear or see anything odd while you were marking?', 'No, it all seemed perfectly ordinary.']
  question: nobody in the corridor?
  replies: |
    good story No, not that I know of.
    good nothing Not that I know of.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose There were fourteen of them.
    wrong story I marked the theory papers.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['Did you hear or see anything odd while you were marking?', 'No, it all seemed perfectly ordinary.']
  question: Would the keypad's beep carry to the staff room?
  replies: |
    wrong stance I've told you I was there, so it's possible. It wouldn't prove anything.
    wrong nothing I wish I had more to tell you.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
- after: ['Did you hear or see anything odd while you were marking?', 'No, it all seemed perfectly ordinary.', A violin was being stolen down the passage.]
  question: How did you miss it?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose She was pleased with Leo.
    weak story I marked the theory papers.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
    wrong stance I didn't, so there's no how to tell you.
- after: ['Is that right?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: Have you known the boiler give trouble?
  replies: |
    good nothing No, not really.
    good prose It's thirty years old.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
    good stance It has its wear and tear, like anything. I'm no expert.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
- after: ['Is that right?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: do you believe him
  replies: |
    weak stance I never had much cause to doubt them. But anyone can get a thing wrong.
    weak nothing No, not really.
    wrong prose Tom Beckett is our caretaker.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I marked the theory papers.
    weak stance About as far as I trust anyone. I like to see for myself.
    wrong stance No, I take you very seriously. I can't help how it sounds.
- after: ['Is that right?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: Did you hear any banging from below?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I recall.
    wrong prose I got through about half.
    wrong prose He was very nervous.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose We went over the Vivaldi.
    wrong story I marked the theory papers.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Is that right?', 'That may well be. It''s about something else, and I''ve said nothing against it.', 'If he''s telling the truth, that leaves you.']
  question: Doesn't that worry you?
  replies: |
    wrong prose He's a dear, though he's never there when you want him.
    wrong nothing Not that I know of.
    wrong prose I got through about half.
    wrong prose I don't owe anybody anything.
    wrong prose He's our caretaker.
    wrong prose I'm thirty-four.
    wrong prose There were fourteen of them.
    wrong story I marked the theory papers.
    weak stance I don't like seeing anyone under a cloud. I'm under one myself.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Is that right?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: Was the heating working that night?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I got through about half.
    wrong prose The boiler is thirty years old.
    wrong prose She was pleased with Leo.
    wrong prose There were fourteen of them.
    wrong prose Tom Beckett is our caretaker.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: ['Was the heating working that night?', I couldn't say for certain.]
  question: Did you need your coat on?
  replies: |
    good nothing No.
    wrong prose I got through about half.
    wrong prose She was pleased with Leo.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose Tom Beckett is our caretaker.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    weak stance I had on the sort of thing I always wear at this time of year.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: ['Was the heating working that night?', I couldn't say for certain.]
  question: any of the parents moan about the cold
  replies: |
    good nothing Not that I know of.
    wrong prose She was pleased with Leo.
    wrong prose The boiler is thirty years old.
    wrong prose Tom Beckett is our caretaker.
    wrong prose I don't owe anybody anything.
    wrong prose I'm thirty-four.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance Nothing I could give you word for word.
- after: ['Was the heating working that night?', I couldn't say for certain.]
  question: Had Tom mentioned the pilot light to you?
  replies: |
    good story No.
    weak nothing Not that I know of.
    wrong prose He's our caretaker.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose She was pleased with Leo.
    wrong prose He's a dear, though he's never there when you want him.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
- after: ['Was the heating working that night?', I couldn't say for certain., You'd know if you'd sat in a cold room for half an hour.]
  question: Were you really there?
  replies: |
    good stance It's as I said. I'm sorry if it isn't very exciting.
    wrong prose I got through about half.
    wrong nothing No, not really.
    good story Yes, I was there.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor taught me, and then she hired me.
    weak story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Was the heating working that night?', I couldn't say for certain.]
  question: Who do you think stole the violin?
  replies: |
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    good stance I haven't the faintest idea.
    good nothing I couldn't tell you who.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose We went over the Vivaldi.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Who do you think stole the violin?', It belongs to Mrs Okafor. It was her grandfather's.]
  question: Was he a professional player?
  replies: |
    good story No, not that I know of.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He's our caretaker.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose She was pleased with Leo.
    wrong prose There were fourteen of them.
    wrong prose She's the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance That would be between him and a doctor. I never went through the medicine cupboard.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Who do you think stole the violin?', It belongs to Mrs Okafor. It was her grandfather's.]
  question: i asked who took it not who owns it
  replies: |
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She was pleased with Leo.
    wrong prose She founded the school twenty years ago.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose She's the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance It was hard to tell how deep it went. I couldn't read their mind.
- after: ['Who do you think stole the violin?', It belongs to Mrs Okafor. It was her grandfather's.]
  question: Would she ever have sold it?
  replies: |
    good stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    good nothing You'd have to ask her, I'm afraid.
    wrong prose She was pleased with Leo.
    weak prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She taught me, and then she hired me.
    wrong prose She founded the school twenty years ago.
    wrong prose She's the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
- after: ['Who do you think stole the violin?', It belongs to Mrs Okafor. It was her grandfather's., So whoever took it knew how much it would hurt her.]
  question: Who'd want that?
  replies: |
    wrong story I know how it sounds. It was because they were due on Monday.
    wrong stance I know how it sounds. If I were making it up, I'd have come up with something better.
    good stance I can't think of anyone, or of any reason for it.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose She was pleased with Leo.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance More easily than you'd think. Odd things happen every day, only nobody holds an inquiry into them.
    wrong stance I don't go about in fear of them. I mind my step, as you do with anybody.
    wrong stance Two accounts can differ without anybody lying. Mine's the one I can answer for.
- after: ['Who do you think stole the violin?', It belongs to Mrs Okafor. It was her grandfather's.]
  question: Tell me about Mrs Okafor.
  replies: |
    good prose She taught me, and then she hired me. She founded the school twenty years ago.
    good prose She's the head of the school. She conducted the concert.
    wrong story At about 8:45 pm I talked to her about the concert in the concert hall. She was pleased with Leo.
    wrong nothing That's all there is to it, I'm afraid.
    weak prose She founded the school twenty years ago.
    wrong prose She was pleased with Leo.
    good prose She taught me, and then she hired me.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I'll say this for her: she stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Mrs Okafor., 'She taught me, and then she hired me. She founded the school twenty years ago.']
  question: How old were you when she taught you?
  replies: |
    wrong prose I'm thirty-four.
    wrong nothing Nothing in particular.
    wrong prose She taught me, and then she hired me.
    wrong prose She founded the school twenty years ago.
    wrong prose I teach strings. I've been here six years.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She was pleased with Leo.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: [Tell me about Mrs Okafor., 'She taught me, and then she hired me. She founded the school twenty years ago.']
  question: does she pay you well
  replies: |
    wrong nothing You'd have to ask her, I'm afraid.
    wrong nothing Not that I know of.
    wrong prose She taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She founded the school twenty years ago.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance She knew the value of money, I'd say. Most people do when it's their own.
    good stance I could always do with more. I never met anyone who couldn't.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
- after: [Tell me about Mrs Okafor., 'She taught me, and then she hired me. She founded the school twenty years ago.']
  question: Did she ever let you borrow it?
  replies: |
    weak nothing Not that I know of.
    wrong prose She taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose She founded the school twenty years ago.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I don't owe anybody anything.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: [Tell me about Mrs Okafor., 'She taught me, and then she hired me. She founded the school twenty years ago.', 'You owe her a good deal, then.']
  question: Do you ever resent that?
  replies: |
    good nothing No, not really.
    wrong prose She was pleased with Leo.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She taught me, and then she hired me.
    good prose I don't owe anybody anything.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    good stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance She may have felt that way. I wouldn't like to put words in her mouth.
    wrong stance Again? I haven't done it once.
- after: [Tell me about Mrs Okafor., 'She taught me, and then she hired me. She founded the school twenty years ago.']
  question: What have you heard about the theft?
  replies: |
    good inference I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good stance Only what your colleagues have told me.
    wrong nothing Nothing in particular.
    wrong prose She founded the school twenty years ago.
    wrong prose She taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose She's the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: Who told you?
  replies: |
    wrong story I talked to Mrs Okafor about the concert.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance Your people told me. That was the first I knew of it.
    weak nothing I couldn't tell you who.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose She was pleased with Leo.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: when did you hear
  replies: |
    good stance Not long before you people wanted to see me. It's all been rather a blur since.
    good stance Your people told me. That was the first I knew of it.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose She was pleased with Leo.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    wrong story I marked the theory papers on Friday, at 8 pm.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    good stance When word got round, afterwards. I remember the feeling better than the hour.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: What are the other teachers saying?
  replies: |
    good stance People always talk. I've heard nothing that I'd repeat to you.
    weak nothing I wish I could tell you.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I teach strings. I've been here six years.
    wrong prose She was pleased with Leo.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance It depends who you ask. Some always had more time for them than others.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: Your old teacher loses an heirloom, and you haven't asked a single question?
  replies: |
    weak stance I know how it sounds. If I were making it up, I'd have come up with something better.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance You haven't shown I did it once, and now it's a habit?
    wrong stance That's what people say until they're the one in the chair. Go on, ask.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: What was the violin kept in?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['What was the violin kept in?', Nothing in particular.]
  question: It didn't have a case?
  replies: |
    good story No, not that I know of.
    good nothing Not that I know of.
    wrong prose I got through about half.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were fourteen of them.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['What was the violin kept in?', Nothing in particular.]
  question: so just lying on a shelf?
  replies: |
    wrong story I know how it sounds. It was because they were due on Monday.
    weak stance It may sound odd when you put it like that. It didn't feel odd at the time.
    wrong prose I got through about half.
    wrong stance I know how it sounds. If I were making it up, I'd have come up with something better.
    wrong nothing There's really no more to it.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were fourteen of them.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Then you'll have to weigh us up. I can only answer for what I say.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance You're describing somebody else. I'd like to think I'd help anybody who needed it.
- after: ['What was the violin kept in?', Nothing in particular.]
  question: Could you see it from the doorway?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose I got through about half.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She was pleased with Leo.
    wrong prose There were fourteen of them.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['What was the violin kept in?', Nothing in particular.]
  question: Then the thief must have brought something to carry it in.
  replies: |
    wrong stance I'm not putting the blame on anyone. I'm only telling you what I know.
    weak nothing Those are your words, not mine.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I got through about half.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance You'd be surprised what gets past you when you're not looking out for it. Ask me about something in particular.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
- after: ['What was the violin kept in?', Nothing in particular.]
  question: When did you last see the violin?
  replies: |
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong nothing I wasn't looking at my watch.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose She was pleased with Leo.
    wrong prose I teach strings. I've been here six years.
    wrong story I talked to Mrs Okafor about the concert on Friday, from 8:45 pm until 10 pm.
    wrong story I marked the theory papers on Friday, at 8 pm.
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: ['When did you last see the violin?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: Was it this term, at least?
  replies: |
    wrong nothing Not that I know of.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong stance Yes, as I told it to you.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: ['When did you last see the violin?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: does anyone ever take it out
  replies: |
    wrong story Yes, someone stole it.
    good nothing Not that I know of.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose I'm thirty-four.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
- after: ['When did you last see the violin?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: Would you have noticed if it had gone earlier?
  replies: |
    weak stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose We went over the Vivaldi.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I'm thirty-four.
    wrong stance Stopped what? I never started.
    wrong stance Carry on with what? I never started.
    wrong stance I'm not playing that game. You'd write down my guess and call it a confession.
- after: ['When did you last see the violin?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: Can you really stop seeing a violin made in 1790?
  replies: |
    wrong nothing No, not really.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I teach strings. I've been here six years.
    wrong prose There were fourteen of them.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance You're assuming I did it. I didn't.
    wrong stance I've asked myself that. You can always find something, looking back.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
- after: ['When did you last see the violin?', That's hard to pin down. You stop seeing a thing when you've no reason to look for it.]
  question: Have you any money worries?
  replies: |
    good prose I don't owe anybody anything.
    good stance Money's on my mind now and then, as it is on most people's.
    good nothing No, not really.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I got through about half.
    wrong prose She was pleased with Leo.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    good stance I try to keep on top of it. Some months go better than others.
- after: ['Have you any money worries?', I don't owe anybody anything.]
  question: Not even a credit card?
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    good prose I don't owe anybody anything.
    wrong prose I got through about half.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose There were fourteen of them.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
- after: ['Have you any money worries?', I don't owe anybody anything.]
  question: do you rent or own
  replies: |
    weak stance It costs me money either way. The paperwork's there if you need it.
    weak stance My home life has nothing to do with this.
    wrong nothing I couldn't honestly say which.
    wrong prose I don't owe anybody anything.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I teach strings. I've been here six years.
    wrong prose I got through about half.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Have you any money worries?', I don't owe anybody anything.]
  question: Can you live on what the school pays?
  replies: |
    wrong nothing No, not to speak of.
    weak prose I don't owe anybody anything.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I got through about half.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I don't see why I should be driven out. People will find something else to talk about.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['Have you any money worries?', I don't owe anybody anything.]
  question: Then you won't object to my seeing your bank statements?
  replies: |
    good stance By all means, so long as it's done properly.
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I don't owe anybody anything.
    wrong prose I got through about half.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She was pleased with Leo.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance That's what people say until they're the one in the chair. Go on, ask.
    wrong stance You're arguing with me about something I haven't done.
- after: ['Have you any money worries?', I don't owe anybody anything.]
  question: Did you go into the instrument store on Friday?
  replies: |
    good story No, I'm afraid not.
    good nothing No.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose We went over the Vivaldi.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance When I've reason to. I've never kept count.
    weak stance I've not been haunting the place, if that's what you mean.
- after: ['Did you go into the instrument store on Friday?', 'No, I''m afraid not.']
  question: Who fetched the instruments for the concert?
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    good nothing I wish I could tell you.
    wrong prose She was pleased with Leo.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose We went over the Vivaldi.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Whoever had their wits about them first. It'll have been noted at the other end.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
- after: ['Did you go into the instrument store on Friday?', 'No, I''m afraid not.']
  question: Did you go into the instrument store on Friday?
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Friday is a blur.
    good story No, I didn't.
    good nothing No.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose I teach strings. I've been here six years.
    weak stance I've not been haunting the place, if that's what you mean.
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['Did you go into the instrument store on Friday?', 'No, I''m afraid not.']
  question: Did you see anyone else go in?
  replies: |
    wrong story Yes, I was with Leo Marsh and Mrs Okafor that afternoon and that evening.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance No, I didn't see that.
    good nothing No, I don't believe so.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did you go into the instrument store on Friday?', 'No, I''m afraid not.']
  question: So nothing will put you at that door at eight o'clock?
  replies: |
    good stance I'd be astonished, but do look.
    wrong nothing There's really no more to it.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose There were fourteen of them.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
- after: ['Check that she was in the staff room at 8:15', 'Your officers check claim 7, "I was in the staff room on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad prints: Priya''s fingerprint is the freshest on the store''s keypad, which was last used at 8:05 pm. You have 4 checks left.']
  question: Would you like to think again about the staff room?
  replies: |
    weak nothing No, not to speak of.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong story I marked the theory papers.
    wrong stance Again? I haven't done it once.
    wrong stance It's hard to think about anything else, just now.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['Check that she was in the staff room at 8:15', 'Your officers check claim 7, "I was in the staff room on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad prints: Priya''s fingerprint is the freshest on the store''s keypad, which was last used at 8:05 pm. You have 4 checks left.']
  question: where were you at 8:05 exactly
  replies: |
    good story At 8:05 pm I was in the staff room.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    good story I marked the theory papers in the staff room.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Check that she was in the staff room at 8:15', 'Your officers check claim 7, "I was in the staff room on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad prints: Priya''s fingerprint is the freshest on the store''s keypad, which was last used at 8:05 pm. You have 4 checks left.']
  question: Did you let someone else into the store?
  replies: |
    weak nothing No, I don't believe so.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    weak stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: ['Check that she was in the staff room at 8:15', 'Your officers check claim 7, "I was in the staff room on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad prints: Priya''s fingerprint is the freshest on the store''s keypad, which was last used at 8:05 pm. You have 4 checks left.']
  question: If Tom had gone in after you, his print would be on top.
  replies: |
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing There's really no more to it.
    wrong prose He's our caretaker.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose There were fourteen of them.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I know what I owe to people. I don't need it used as a stick to beat me with.
    wrong stance I'd want it dealt with fairly. I've no appetite for seeing anyone ruined.
    wrong stance That supposes there was something to find out. You haven't shown me that.
- after: ['Check that she was in the staff room at 8:15', 'Your officers check claim 7, "I was in the staff room on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The keypad prints: Priya''s fingerprint is the freshest on the store''s keypad, which was last used at 8:05 pm. You have 4 checks left.']
  question: Did you touch the keypad at all that day?
  replies: |
    good nothing No.
    wrong prose Yes, the instrument store has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose She was pleased with Leo.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['Did you touch the keypad at all that day?', No., 'Quite sure?']
  question: Not even in passing?
  replies: |
    wrong prose I got through about half.
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose There were fourteen of them.
    wrong prose She was pleased with Leo.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
- after: ['Did you touch the keypad at all that day?', No.]
  question: when did you last touch it then
  replies: |
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong nothing I wasn't looking at my watch.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I marked the theory papers on Friday, at 8 pm.
    wrong story I rehearsed with Leo Marsh on Friday, from 5 pm until 8 pm.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Did you touch the keypad at all that day?', No.]
  question: How many people use it in a day?
  replies: |
    good nothing I couldn't put a number on it.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose There were fourteen of them.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong story I rehearsed with Leo Marsh.
    wrong story I talked to Mrs Okafor about the concert.
    weak stance It varies a good deal. Some days it never stops, and others you're watching the door.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
- after: ['Did you touch the keypad at all that day?', No., 'Fingerprints don''t lie, Ms Nair.']
  question: Why are you?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose I teach strings. I've been here six years.
    wrong story I rehearsed with Leo Marsh.
    wrong story I marked the theory papers because they were due on Monday.
    wrong stance I've been over it a good many times since. That fixes a thing.
    wrong stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I don't call it protecting. I'm just careful what I say about other people.
- after: ['Your fingerprint is the freshest on the keypad, and it was used at 8:05.', 'I see. Then I owe you a correction. I told you I was in the staff room, and that wasn''t true. I was in the instrument store at about 8 pm, but I only looked for spare strings. A pupil had snapped one.']
  question: Who came to tell you about the string?
  replies: |
    weak stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I looked for spare strings.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['Your fingerprint is the freshest on the keypad, and it was used at 8:05.', 'I see. Then I owe you a correction. I told you I was in the staff room, and that wasn''t true. I was in the instrument store at about 8 pm, but I only looked for spare strings. A pupil had snapped one.']
  question: where are the spares kept
  replies: |
    good prose They were on the top shelf.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    weak story I looked for spare strings in the instrument store.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
- after: ['Your fingerprint is the freshest on the keypad, and it was used at 8:05.', 'I see. Then I owe you a correction. I told you I was in the staff room, and that wasn''t true. I was in the instrument store at about 8 pm, but I only looked for spare strings. A pupil had snapped one.']
  question: How long were you in there?
  replies: |
    good story Half an hour.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I'm thirty-four.
    wrong prose I got through about half.
    wrong story I looked for spare strings.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['Your fingerprint is the freshest on the keypad, and it was used at 8:05.', 'I see. Then I owe you a correction. I told you I was in the staff room, and that wasn''t true. I was in the instrument store at about 8 pm, but I only looked for spare strings. A pupil had snapped one.']
  question: If you were marking in the staff room, how did you know a string had gone?
  replies: |
    weak stance I picked it up somewhere. You hear things.
    wrong story I looked for them.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I looked for spare strings.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Your fingerprint is the freshest on the keypad, and it was used at 8:05.', 'I see. Then I owe you a correction. I told you I was in the staff room, and that wasn''t true. I was in the instrument store at about 8 pm, but I only looked for spare strings. A pupil had snapped one.']
  question: Was the violin there when you went in?
  replies: |
    weak nothing Not that I know of.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose They were on the top shelf.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong story I looked for spare strings.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['Was the violin there when you went in?', Not that I know of.]
  question: Do you mean it had already gone?
  replies: |
    wrong nothing No, not to speak of.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were fourteen of them.
    wrong prose Yes, we went over the Vivaldi.
    wrong story I looked for spare strings.
    wrong stance I'd have had to take it first, and I didn't.
    wrong stance None of this is my doing, and I certainly never wished for it.
    wrong stance I didn't set out to do any harm, if that's what you're asking.
- after: ['Was the violin there when you went in?', Not that I know of.]
  question: did you look at its shelf
  replies: |
    wrong story Yes, I looked for spare strings.
    good nothing No, I don't believe so.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    weak story I looked for spare strings.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: ['Was the violin there when you went in?', Not that I know of.]
  question: Was anything disturbed?
  replies: |
    good stance Nothing I could add for you. I wasn't going about with an eye for clues.
    good nothing I couldn't say for certain.
    wrong prose They were on the top shelf.
    wrong prose He was very nervous.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose We went over the Vivaldi.
    wrong story I looked for spare strings.
    weak stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    weak stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
- after: ['Was the violin there when you went in?', Not that I know of., If you'd seen it missing you'd have told Mrs Okafor.]
  question: Why didn't you?
  replies: |
    weak stance It simply didn't occur to me.
    wrong nothing There's really no more to it.
    wrong prose She was pleased with Leo.
    wrong prose I got through about half.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose He was very nervous.
    wrong prose They were on the top shelf.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance There was nothing to keep me, and I was ready to go.
    wrong stance I'm not always at everybody's beck and call. There's nothing in that.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
- after: ['Was the violin there when you went in?', Not that I know of.]
  question: Which pupil snapped a string?
  replies: |
    wrong story I never snapped a string.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    weak prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I looked for spare strings.
    wrong stance I did well at what I liked and stared out of the window for the rest.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance Nothing fancy. I take whatever's going, as a rule, and make it last.
- after: ['Which pupil snapped a string?', I never snapped a string., 'Not you, the pupil.']
  question: What's the child's name?
  replies: |
    weak stance I don't see that the name matters.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose He was very nervous.
    weak prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose We went over the Vivaldi.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I rehearsed with Leo.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Which pupil snapped a string?', I never snapped a string.]
  question: What instrument was it on?
  replies: |
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong made_up Nothing in particular.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I looked for spare strings.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
- after: ['Which pupil snapped a string?', I never snapped a string., A string going mid-concert is something people remember.]
  question: Will anyone?
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    good nothing I couldn't swear to it either way.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose She was pleased with Leo.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I looked for spare strings.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I expect word has got round by now. It generally does.
- after: ['Which pupil snapped a string?', I never snapped a string.]
  question: Did you find the strings?
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I recall.
    good prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I looked for spare strings.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['Did you find the strings?', 'No, I didn''t.']
  question: So what did the pupil play on?
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose She was pleased with Leo.
    wrong story I rehearsed with Leo.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
- after: ['Did you find the strings?', 'No, I didn''t.']
  question: did you come out with anything
  replies: |
    wrong story No, I was in the instrument store.
    weak nothing No, I don't believe so.
    wrong prose They were on the top shelf.
    wrong prose Yes, the concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose We went over the Vivaldi.
    wrong story I looked for spare strings.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['Did you find the strings?', 'No, I didn''t.']
  question: Where did you look?
  replies: |
    weak story In the instrument store.
    weak prose They were on the top shelf.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose I teach strings. I've been here six years.
    wrong prose There were fourteen of them.
    weak story I looked for spare strings in the instrument store.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: ['Did you find the strings?', 'No, I didn''t.']
  question: A music school with no spare strings?
  replies: |
    wrong story It does sound odd, I grant you. It was because a pupil had snapped one.
    good stance I haven't given you much reason to trust me, I know. But that's how it was.
    wrong story Because a pupil had snapped one.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I looked for spare strings.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance How would you like me to behave? If I'm calm I'm cold, and if I'm upset I'm acting.
    wrong stance I have thought about it, and I'm sorry for it. That doesn't give me anything more to tell you.
    wrong stance Plenty gets done on trust. It only looks careless once somebody comes asking.
- after: ['Did you find the strings?', 'No, I didn''t.']
  question: Did you lock the door behind you?
  replies: |
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, I don't believe so.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose He was very nervous.
    wrong prose I'm thirty-four.
    wrong story I looked for spare strings.
    good stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Did you lock the door behind you?', It's the sort of thing my hands do without me. I'm not usually careless that way.]
  question: Does it lock by itself?
  replies: |
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    good nothing I couldn't swear to it either way.
    wrong prose They were on the top shelf.
    wrong prose I'm thirty-four.
    wrong prose He was very nervous.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I looked for spare strings.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance I'd like to think so. You're better placed to judge than I am.
- after: ['Did you lock the door behind you?', It's the sort of thing my hands do without me. I'm not usually careless that way.]
  question: so you might have left it open
  replies: |
    weak nothing I wouldn't put it quite like that.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I'm thirty-four.
    wrong story I looked for spare strings.
    wrong stance I didn't set out to do any harm, if that's what you're asking.
    wrong stance I don't stand guard over things every minute. Nobody does.
    weak stance Anyone can slip on a detail. I don't believe I have on anything that matters.
- after: ['Did you lock the door behind you?', It's the sort of thing my hands do without me. I'm not usually careless that way.]
  question: Was it locked when you got there?
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    weak prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose They were on the top shelf.
    wrong prose I got through about half.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose I'm thirty-four.
    wrong story I looked for spare strings.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Did you lock the door behind you?', It's the sort of thing my hands do without me. I'm not usually careless that way., Nobody used the keypad after you.]
  question: Either you left it open or you took it. Which?
  replies: |
    wrong stance What I've told you since. Please forget the first attempt.
    wrong story Yes, I looked for spare strings.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I'm thirty-four.
    wrong prose I got through about half.
    wrong prose I teach strings. I've been here six years.
    wrong story I looked for spare strings.
- after: [Check the spare strings story, 'Your officers check claim 21, "I looked for spare strings in the instrument store on March 7th from 8 pm to 8:30 pm because a pupil had snapped one", and find nothing new against it. You have 3 checks left.']
  question: Did you tell anyone you couldn't find them?
  replies: |
    good stance No, I kept it to myself.
    good nothing No, not that I recall.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose There were fourteen of them.
    wrong story I looked for spare strings.
    wrong stance I've done nothing that needs telling.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: [Check the spare strings story, 'Your officers check claim 21, "I looked for spare strings in the instrument store on March 7th from 8 pm to 8:30 pm because a pupil had snapped one", and find nothing new against it. You have 3 checks left.']
  question: half an hour looking for strings??
  replies: |
    weak story I know how it sounds. It was because a pupil had snapped one.
    good stance It wasn't sensible, I grant you. It's still what happened.
    good stance The time just slipped by.
    wrong prose They were on the top shelf.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I teach strings. I've been here six years.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I looked for spare strings.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: [Check the spare strings story, 'Your officers check claim 21, "I looked for spare strings in the instrument store on March 7th from 8 pm to 8:30 pm because a pupil had snapped one", and find nothing new against it. You have 3 checks left.']
  question: Did you hear anybody outside while you searched?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, not that I recall.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose We went over the Vivaldi.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I looked for spare strings.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance A lookout for what? I wasn't doing anything that needed one.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [Check the spare strings story, 'Your officers check claim 21, "I looked for spare strings in the instrument store on March 7th from 8 pm to 8:30 pm because a pupil had snapped one", and find nothing new against it. You have 3 checks left.', You were in that room for the whole time in question.]
  question: When could anyone else have done it?
  replies: |
    good nothing I really don't know.
    wrong prose I got through about half.
    wrong prose They were on the top shelf.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers on Friday, at 8:30 pm.
    wrong story I rehearsed with Leo Marsh on Friday, from 5 pm until 8 pm.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
- after: [Check the spare strings story, 'Your officers check claim 21, "I looked for spare strings in the instrument store on March 7th from 8 pm to 8:30 pm because a pupil had snapped one", and find nothing new against it. You have 3 checks left.']
  question: Did you see anybody near the store?
  replies: |
    weak story No, I was on my own.
    good stance No, I can't say I noticed.
    good nothing No, not that I recall.
    wrong prose They were on the top shelf.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I looked for spare strings.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did you see anybody near the store?', 'No, I was on my own.']
  question: Could someone have seen you without your knowing?
  replies: |
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong nothing No, not that I recall.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I'm thirty-four.
    wrong prose I teach strings. I've been here six years.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I looked for spare strings.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    good stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did you see anybody near the store?', 'No, I was on my own.']
  question: what rooms are next to it
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose There were fourteen of them.
    wrong prose I got through about half.
    wrong prose They were on the top shelf.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I marked the theory papers.
    wrong story I looked for spare strings.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
    wrong stance Much like anybody's. They know a bit more of my business than I'd like, and I dare say I know a bit of theirs.
    wrong stance Get some sleep, and then try to pick up where I left off.
- after: ['Did you see anybody near the store?', 'No, I was on my own.']
  question: No sign of Tom?
  replies: |
    good story No, I was by myself.
    weak nothing No, not really.
    wrong prose He's our caretaker.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose They were on the top shelf.
    wrong prose I got through about half.
    wrong story I looked for spare strings.
    wrong stance If he did, there should be something to show for it. Go by that rather than by me.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['Did you see anybody near the store?', 'No, I was on my own.']
  question: That rather narrows it down, doesn't it?
  replies: |
    weak stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing I wish I had more to tell you.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I got through about half.
    wrong prose I'm thirty-four.
    wrong prose I teach strings. I've been here six years.
    wrong story I looked for spare strings because a pupil had snapped one.
    wrong stance I'm not making excuses. I'm telling you how things stood.
    wrong stance It didn't seem far at the time. I don't plan my life by the shortest line.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['Did you see anybody near the store?', 'No, I was on my own.']
  question: Why did you lie about it?
  replies: |
    good stance I thought the simpler version would save us both some trouble. It was foolish.
    wrong story Yes, I looked for spare strings.
    wrong nothing I wish I had more to tell you.
    wrong prose They were on the top shelf.
    wrong prose I got through about half.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose He was very nervous.
    wrong prose I'm thirty-four.
    wrong story I looked for spare strings.
- after: ['Why did you lie about it?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: What trouble did you think it would save?
  replies: |
    wrong stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose They were on the top shelf.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose The boiler is thirty years old.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I looked for spare strings.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
    wrong stance I wasn't expecting anything. I certainly wasn't expecting to end up in here.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
- after: ['Why did you lie about it?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: have you simplified anything else
  replies: |
    good stance No, nothing springs to mind.
    wrong story Yes, I looked for spare strings.
    wrong nothing I wish I had more to tell you.
    wrong prose They were on the top shelf.
    wrong prose I got through about half.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I'm thirty-four.
    wrong prose I teach strings. I've been here six years.
    wrong story I looked for spare strings.
- after: ['Why did you lie about it?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: Are you covering for somebody?
  replies: |
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    good stance No. Nobody has put me up to anything.
    wrong nothing No, not to speak of.
    wrong prose They were on the top shelf.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose Tom Beckett is our caretaker.
    wrong prose I teach strings. I've been here six years.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I looked for spare strings.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    weak stance What I say in here, I say on my own account.
- after: ['Why did you lie about it?', I thought the simpler version would save us both some trouble. It was foolish., Fetching strings is as simple as it gets.]
  question: What needed hiding?
  replies: |
    wrong story But I didn't.
    wrong nothing It seemed a good idea at the time.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose I got through about half.
    wrong story I looked for spare strings because a pupil had snapped one.
    weak stance Hiding is your word. I wouldn't call it that.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: ['Why did you lie about it?', I thought the simpler version would save us both some trouble. It was foolish.]
  question: Where did you go after the store?
  replies: |
    good story I went to the staff room and marked the theory papers.
    wrong nothing I couldn't tell you exactly where.
    wrong prose They were on the top shelf.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I teach strings. I've been here six years.
    wrong prose We went over the Vivaldi.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I looked for spare strings in the instrument store.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['Where did you go after the store?', I went to the staff room and marked the theory papers.]
  question: What time did you get there?
  replies: |
    good story I got there at 8:30 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose He was very nervous.
    weak story I marked the theory papers on Friday, at 8:30 pm.
    wrong story I rehearsed with Leo Marsh on Friday, from 5 pm until 8 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['Where did you go after the store?', I went to the staff room and marked the theory papers.]
  question: wasnt the kid still waiting for a string
  replies: |
    weak story No, not as far as I know.
    weak nothing I couldn't swear to it either way.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong prose There were fourteen of them.
    wrong prose I got through about half.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong story I looked for spare strings.
    wrong story I marked the theory papers.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance They didn't give me a list of their engagements.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Where did you go after the store?', I went to the staff room and marked the theory papers.]
  question: Did you go outside at all first?
  replies: |
    weak story No, I'm afraid not.
    good nothing No.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose I'm thirty-four.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I've not been haunting the place, if that's what you mean.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Where did you go after the store?', I went to the staff room and marked the theory papers.]
  question: Who did you pass on the way?
  replies: |
    good stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    good nothing Nobody in particular.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose He was very nervous.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    weak stance Nobody I've not mentioned. I go along with my head down, as a rule.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
- after: [Bring in Tom, Tom Beckett is brought back in., Priya says you're never there when you're wanted.]
  question: Where do you go?
  replies: |
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong stance You have my address in your file.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I fixed the boiler in the basement.
    wrong story I arranged the chairs in the concert hall.
    good stance The same few places, when I go anywhere. I'm not very adventurous.
    weak stance I've not been spiriting things away, if that's the idea.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
- after: [Bring in Tom, Tom Beckett is brought back in.]
  question: did you hear about a kid snapping a string
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I don't think so.
    wrong prose There were programmes all over the floor.
    wrong prose The boiler is thirty years old.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance I don't go about setting traps for people.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: [Bring in Tom, Tom Beckett is brought back in.]
  question: Are there spare strings in that store, Tom?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I put out ten rows of twelve.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose There were programmes all over the floor.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [Bring in Tom, Tom Beckett is brought back in., You've had time to think.]
  question: Is there anything you saw and haven't told me?
  replies: |
    good stance No, I don't think so.
    good nothing I can't think of any more. Sorry.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose The boiler is thirty years old.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I swept up.
    wrong story I arranged the chairs.
- after: [Bring in Tom, Tom Beckett is brought back in.]
  question: Tom, tell me about the instrument store.
  replies: |
    good prose It has a keypad. The code hasn't changed in years.
    wrong nothing I only know what I've been told.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
- after: ['Tom, tell me about the instrument store.', It has a keypad. The code hasn't changed in years.]
  question: Whose job is it to change it?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose The pilot light keeps going out.
    weak prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's thirty years old.
    wrong story I fixed the boiler.
    good stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance Somebody in that line of work, I should hope. There'll be a bill somewhere with the name on.
- after: ['Tom, tell me about the instrument store.', It has a keypad. The code hasn't changed in years.]
  question: does the door swing shut on its own
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose There were programmes all over the floor.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['Tom, tell me about the instrument store.', It has a keypad. The code hasn't changed in years.]
  question: From which rooms can you see that door?
  replies: |
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose There were programmes all over the floor.
    wrong story I arranged the chairs in the concert hall.
    wrong story I swept up in the concert hall.
    wrong stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance With the rest of my things, I should think. I don't keep track of what I wore which day.
- after: ['Tom, tell me about the instrument store.', It has a keypad. The code hasn't changed in years.]
  question: Have you ever found it left open?
  replies: |
    good story No, never.
    good nothing No, not that I can remember.
    wrong prose The pilot light keeps going out.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose I put out ten rows of twelve.
    wrong prose It's thirty years old.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['Tom, tell me about the instrument store.', It has a keypad. The code hasn't changed in years.]
  question: What have you heard about the theft?
  replies: |
    good inference I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.
    wrong prose There were programmes all over the floor.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good stance Only what the officers told me.
    wrong nothing Nothing much. Nothing important.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I swept up.
    wrong story I fixed the boiler.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: Who was it that told you?
  replies: |
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    weak nothing I really don't know.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong story I swept up.
    wrong story I fixed the boiler.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: Did you help to search for it?
  replies: |
    good story No, I didn't.
    weak nothing No, not that I can remember.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The pilot light keeps going out.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance It's easy to say afterwards who should have called whom. I did what seemed right with what I knew.
    wrong stance I shan't like it, but if you go about it properly I won't stand in your way.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: Has Mrs Okafor said whom she suspects?
  replies: |
    wrong stance I don't know what she knows. It didn't come from me.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She's my boss.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She founded the school twenty years ago.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance I should hope not. I can't help what goes on in her head.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['What have you heard about the theft?', I'm told that someone stole the violin from the instrument store on Friday evening. That's all I know.]
  question: How did the concert go?
  replies: |
    weak stance Not quite as I'd pictured it. These things seldom do.
    wrong stance Nothing much came of it.
    good nothing I really don't know.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance I didn't, so there's no how to tell you.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: How would you know, from the basement?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is my boss.
    wrong prose The boiler is thirty years old.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I fixed the boiler.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance Well enough for what I've told you. I don't claim every detail.
    weak stance You pick things up, being about. I didn't have to go digging.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: what went wrong with it
  replies: |
    wrong prose The pilot light keeps going out.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    weak nothing Nothing much. Nothing important.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong story I fixed the boiler.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Did you put out the refreshments?
  replies: |
    weak nothing No, not that I can remember.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    weak story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance Nothing that had no business there.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance Nobody's put me up to anything.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Did you see the audience leave?
  replies: |
    good stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose There were programmes all over the floor.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['How did the concert go?', Not quite as I'd pictured it. These things seldom do.]
  question: Tell me about Priya.
  replies: |
    good prose She teaches here. We say good morning. She's clever, but she's been short with people lately.
    good prose She's clever, but she's been short with people lately.
    wrong story But I wasn't.
    wrong nothing I don't really know. Only what the officers said.
    good prose She teaches here. We say good morning.
    wrong prose The pilot light keeps going out.
    wrong prose There were programmes all over the floor.
    wrong prose I put out ten rows of twelve.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance I'll say this for her: she stuck at things.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about Priya., 'She teaches here. We say good morning. She''s clever, but she''s been short with people lately.']
  question: Since when?
  replies: |
    wrong story That was from 5 pm on Friday until 7 am today.
    wrong nothing I don't know what time. Sorry.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose There were programmes all over the floor.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Okafor founded the school twenty years ago.
    wrong story I swept up on Friday, from 8:45 pm until 10:30 pm.
    wrong story I fixed the boiler on Friday, at 7:45 pm.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    weak stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: [Tell me about Priya., 'She teaches here. We say good morning. She''s clever, but she''s been short with people lately.']
  question: short with who
  replies: |
    wrong story Nobody. I was alone.
    good nothing Nobody in particular.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose Mrs Okafor is my boss.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance Who couldn't do with more? But people keep that to themselves, and being short doesn't make a criminal.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: [Tell me about Priya., 'She teaches here. We say good morning. She''s clever, but she''s been short with people lately.']
  question: Do you know what's been bothering her?
  replies: |
    wrong stance No, I didn't know that.
    good nothing No, not really.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose She's my boss.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The pilot light keeps going out.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance As much as I ever am, I'd have said.
- after: [Tell me about Priya., 'She teaches here. We say good morning. She''s clever, but she''s been short with people lately.']
  question: Has she had any words with Mrs Okafor?
  replies: |
    good story No, not that I know of.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She founded the school twenty years ago.
    wrong prose She's my boss.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She teaches here. We say good morning.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    weak stance Nobody gets through life without a cross word. I wasn't keeping her score.
    good stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance I can't put anyone with her beyond what I've told you.
- after: [Priya says she was in the instrument store at eight., 'Oh. Is that bad? I don''t see that it changes what I said.', It might be.]
  question: Does it surprise you?
  replies: |
    good nothing I'm not sure, sorry.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm sixty-one.
    wrong prose It's the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
    wrong stance I should hope not. I can't help what goes on in their head.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: [Priya says she was in the instrument store at eight., 'Oh. Is that bad? I don''t see that it changes what I said.']
  question: bad for who tom
  replies: |
    wrong story No one. I was on my own.
    wrong nothing Nobody that I noticed.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong prose There were programmes all over the floor.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance Word of a thing like that gets round by itself. It's the news I remember, more than the telling.
    wrong stance I don't go starting fights, if that's what you're asking.
- after: [Priya says she was in the instrument store at eight., 'Oh. Is that bad? I don''t see that it changes what I said.']
  question: Would she have any reason to be in there?
  replies: |
    good stance Not that I know of, but I can't answer for her.
    good nothing I don't know, sorry. Could you ask her?
    wrong prose She's my boss.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance You could find a reason for almost anybody, if you dug. I wouldn't build much on that.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: [Priya says she was in the instrument store at eight., 'Oh. Is that bad? I don''t see that it changes what I said.', You don't look surprised.]
  question: I think you already knew, didn't you?
  replies: |
    weak nothing I wouldn't say that, exactly.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong prose There were programmes all over the floor.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I know right from wrong, and I haven't done what you're suggesting.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: [Priya says she was in the instrument store at eight., 'Oh. Is that bad? I don''t see that it changes what I said.']
  question: Are you short of money, Tom?
  replies: |
    good stance Money's on my mind now and then, as it is on most people's.
    good stance I get by. That's all I'll say about money.
    weak nothing No, I don't think so.
    wrong prose Priya Nair is clever, but she's been short with people lately.
    wrong prose I'm sixty-one.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I put out ten rows of twelve.
    wrong prose The pilot light keeps going out.
    wrong story I arranged the chairs.
    wrong story I swept up.
    wrong stance They never went through their finances with me. People are close about money.
    good stance I try to keep on top of it. Some months go better than others.
- after: ['Are you short of money, Tom?', 'Money''s on my mind now and then, as it is on most people''s.']
  question: What do they pay you?
  replies: |
    wrong nothing I don't really know. You'd have to ask her.
    weak nothing I couldn't give you an exact figure.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    good stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['Are you short of money, Tom?', 'Money''s on my mind now and then, as it is on most people''s.']
  question: got any debts
  replies: |
    good stance I get by. That's all I'll say about money.
    weak nothing No, I don't think so.
    wrong prose There were programmes all over the floor.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I fixed the boiler.
    wrong story I swept up.
    good stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Are you short of money, Tom?', 'Money''s on my mind now and then, as it is on most people''s.']
  question: Has it been on your mind more than usual?
  replies: |
    wrong stance It wasn't much of a plan. I made up my mind on the day.
    wrong stance There was no plan and no impulse. I didn't do it.
    weak nothing I don't think so, but I don't really know.
    wrong prose There were programmes all over the floor.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose I put out ten rows of twelve.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance It's hard to think about anything else, just now.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
- after: ['Are you short of money, Tom?', 'Money''s on my mind now and then, as it is on most people''s.']
  question: Has Priya ever asked to borrow from you?
  replies: |
    good story No, she hasn't.
    wrong nothing I don't think so, but I don't really know.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She teaches here. We say good morning.
    wrong prose Mrs Okafor is my boss.
    wrong prose There were programmes all over the floor.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I swept up.
    wrong story I arranged the chairs.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
- after: [Check that Tom was fixing the boiler in the basement, 'Your officers check claim 1, "I repaired the boiler in the basement on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The wine glass: A glass with Tom''s prints and an empty bottle were left in the kitchen at about 8 pm. You have 2 checks left.']
  question: Do you like a glass of wine, Tom?
  replies: |
    good nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose I put out ten rows of twelve.
    wrong prose The boiler is thirty years old.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance I never kept watch on their habits. I wouldn't like to give them a name for it.
    wrong stance I like to do well, and to be thought well of. Who doesn't?
- after: [Check that Tom was fixing the boiler in the basement, 'Your officers check claim 1, "I repaired the boiler in the basement on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The wine glass: A glass with Tom''s prints and an empty bottle were left in the kitchen at about 8 pm. You have 2 checks left.']
  question: is the kitchen near the store
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose It has a keypad. The code hasn't changed in years.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
- after: [Check that Tom was fixing the boiler in the basement, 'Your officers check claim 1, "I repaired the boiler in the basement on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The wine glass: A glass with Tom''s prints and an empty bottle were left in the kitchen at about 8 pm. You have 2 checks left.']
  question: What was the wine there for?
  replies: |
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    weak nothing I don't know. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose The boiler is thirty years old.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I put out ten rows of twelve.
    wrong prose The violin is Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I fixed the boiler.
    wrong story I arranged the chairs.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
    wrong stance Things end up in odd places. I wouldn't build much on it.
- after: [Check that Tom was fixing the boiler in the basement, 'Your officers check claim 1, "I repaired the boiler in the basement on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The wine glass: A glass with Tom''s prints and an empty bottle were left in the kitchen at about 8 pm. You have 2 checks left.', People don't mend boilers from the kitchen.]
  question: Were you ever in that basement?
  replies: |
    good story Yes, I was there at about 7:45 pm on Friday.
    wrong nothing No, not really.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose The boiler is thirty years old.
    wrong prose Mrs Okafor is my boss.
    wrong prose I put out ten rows of twelve.
    good story I fixed the boiler.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: [Check that Tom was fixing the boiler in the basement, 'Your officers check claim 1, "I repaired the boiler in the basement on my own on March 7th from 8 pm to 8:30 pm", and something turns up. The wine glass: A glass with Tom''s prints and an empty bottle were left in the kitchen at about 8 pm. You have 2 checks left.']
  question: Did you go to the kitchen on Friday night?
  replies: |
    good story No, I didn't.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose Mrs Okafor is my boss.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance When I've reason to. I've never kept count.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: ['Did you go to the kitchen on Friday night?', 'No, I didn''t.']
  question: Not even for a glass of water?
  replies: |
    wrong nothing I don't know anything about that. Sorry.
    wrong prose The pilot light keeps going out.
    wrong prose There were programmes all over the floor.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose The boiler is thirty years old.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I fixed the boiler.
    wrong story I swept up.
    wrong stance Nothing fancy. I take whatever's going, as a rule, and make it last.
    wrong stance The same as they generally had, I should think. I don't go peering into other people's drinks.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Did you go to the kitchen on Friday night?', 'No, I didn''t.']
  question: who was in there then
  replies: |
    wrong story But I wasn't.
    wrong nothing Nobody in particular.
    wrong prose There were programmes all over the floor.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose The pilot light keeps going out.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I swept up.
    wrong story I fixed the boiler.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Did you go to the kitchen on Friday night?', 'No, I didn''t.']
  question: Had you had anything to drink that evening?
  replies: |
    wrong stance I knew perfectly well what I was doing, if that's the question.
    good nothing No, not that I can remember.
    wrong prose I put out ten rows of twelve.
    wrong prose There were programmes all over the floor.
    wrong prose The pilot light keeps going out.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong story I arranged the chairs.
    wrong story I fixed the boiler.
    weak stance I had my wits about me, if that's what you're asking.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
- after: ['Did you go to the kitchen on Friday night?', 'No, I didn''t.', 'I''m after a violin, not a bottle.']
  question: Wouldn't you rather tell me now?
  replies: |
    weak stance I haven't lied! If I left something out, I didn't mean to.
    wrong nothing I can't tell you, because it never happened.
    weak nothing That's all, really.
    wrong prose There were programmes all over the floor.
    wrong prose I'm sixty-one.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose Mrs Okafor is my boss.
    wrong story I swept up.
    wrong story I fixed the boiler.
- after: [We found a wine glass with your prints and an empty bottle in the kitchen., 'All right. All right, I''ll tell you. I was drinking the interval wine. Please don''t tell Mrs Okafor. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: The whole bottle?
  replies: |
    weak story Yes, I drank the wine.
    good prose Yes, I had most of a bottle of red.
    wrong nothing No, I don't think so.
    wrong prose I was drinking the interval wine.
    wrong prose Please don't tell Mrs Okafor.
    wrong prose It was because it was my wedding anniversary.
    wrong prose The instrument store is at the end of the back corridor, opposite the kitchen.
    wrong story I drank the wine.
    wrong stance I've given you my account. Tell me which part you doubt.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
- after: [We found a wine glass with your prints and an empty bottle in the kitchen., 'All right. All right, I''ll tell you. I was drinking the interval wine. Please don''t tell Mrs Okafor. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: have you done it before
  replies: |
    wrong story Yes, I arranged the chairs from 5 pm until 7:45 pm.
    good nothing No, not that I can remember.
    wrong prose I had most of a bottle of red.
    wrong prose I was drinking the interval wine.
    wrong prose Please don't tell Mrs Okafor.
    weak prose It was because it was my wedding anniversary.
    wrong prose Mrs Okafor is my boss.
    wrong story I drank the wine.
    wrong stance I haven't done it now, never mind before.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: [We found a wine glass with your prints and an empty bottle in the kitchen., 'All right. All right, I''ll tell you. I was drinking the interval wine. Please don''t tell Mrs Okafor. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Would she sack you for it?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose I had most of a bottle of red.
    wrong prose She's my boss.
    weak prose Please don't tell Mrs Okafor.
    wrong prose She teaches here. We say good morning.
    wrong prose It was because it was my wedding anniversary.
    wrong story I drank the wine.
    wrong story Priya stole the violin.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I wasn't provoked into anything, by her or anybody.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: [We found a wine glass with your prints and an empty bottle in the kitchen., 'All right. All right, I''ll tell you. I was drinking the interval wine. Please don''t tell Mrs Okafor. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What can you see from that kitchen?
  replies: |
    weak stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing Nothing much. Nothing important.
    good prose The instrument store is at the end of the back corridor, opposite the kitchen.
    wrong prose I had most of a bottle of red.
    wrong prose Please don't tell Mrs Okafor.
    wrong prose Mrs Okafor is my boss.
    wrong prose I was drinking the interval wine.
    wrong story I drank the wine.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [We found a wine glass with your prints and an empty bottle in the kitchen., 'All right. All right, I''ll tell you. I was drinking the interval wine. Please don''t tell Mrs Okafor. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you see anybody while you were there?
  replies: |
    good inference Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm.
    wrong story No, I was by myself.
    wrong stance No, I don't think so. I didn't notice.
    wrong nothing No, not that I can remember.
    wrong prose I had most of a bottle of red.
    wrong prose I was drinking the interval wine.
    wrong prose Please don't tell Mrs Okafor.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose Mrs Okafor is my boss.
    wrong story I drank the wine.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Did you see anybody while you were there?', 'Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm. New evidence. Tom''s statement: Through the kitchen door, Tom saw Priya put the violin into a cello case and leave.']
  question: Which way did she go with it?
  replies: |
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She teaches here. We say good morning.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I had most of a bottle of red.
    wrong prose She's clever, but she's been short with people lately.
    wrong story Priya stole the violin with a cello case.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    good stance Away from me, and soon out of sight. I didn't follow to see where she ended up.
    wrong stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
- after: ['Did you see anybody while you were there?', 'Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm. New evidence. Tom''s statement: Through the kitchen door, Tom saw Priya put the violin into a cello case and leave.']
  question: did she spot you
  replies: |
    good story No.
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    good nothing I'm not sure, sorry.
    wrong prose She teaches here. We say good morning.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She's my boss.
    wrong prose I had most of a bottle of red.
    wrong story Priya stole the violin.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
- after: ['Did you see anybody while you were there?', 'Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm. New evidence. Tom''s statement: Through the kitchen door, Tom saw Priya put the violin into a cello case and leave.']
  question: Had she brought the case with her?
  replies: |
    weak story Yes, she stole the violin with it.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She teaches here. We say good morning.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose I had most of a bottle of red.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story Priya stole the violin.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance No. Nobody deserves a thing like that.
- after: ['Did you see anybody while you were there?', 'Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm. New evidence. Tom''s statement: Through the kitchen door, Tom saw Priya put the violin into a cello case and leave.', You'd had a bottle of wine.]
  question: How sure are you that it was her?
  replies: |
    weak stance I wasn't watching the clock, but I'm sure enough.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She teaches here. We say good morning.
    wrong prose I had most of a bottle of red.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose She's clever, but she's been short with people lately.
    wrong story I drank the wine.
    wrong story Priya stole the violin with a cello case.
    weak stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    good stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['Did you see anybody while you were there?', 'Yes, I saw Priya steal the violin with a cello case from the instrument store, at about 8 pm. New evidence. Tom''s statement: Through the kitchen door, Tom saw Priya put the violin into a cello case and leave.']
  question: Why didn't you tell anyone?
  replies: |
    good stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    weak stance I didn't think. I should have, shouldn't I?
    wrong nothing That's all, really.
    wrong prose It was because it was my wedding anniversary.
    wrong prose I had most of a bottle of red.
    wrong prose She teaches here. We say good morning.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose Please don't tell Mrs Okafor.
    wrong story Priya stole the violin.
    wrong stance Perhaps they hoped it would blow over. People do.
    good stance I wasn't sure how they would take it, and there never seemed a good moment.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Trouble because of the wine?
  replies: |
    wrong prose I was drinking the interval wine.
    wrong nothing It just seemed the best thing at the time.
    wrong prose It was because it was my wedding anniversary.
    wrong prose I had most of a bottle of red.
    weak prose Please don't tell Mrs Okafor.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong story Priya stole the violin.
    wrong stance I dare say there was a simpler way. There generally is, once somebody points it out.
    wrong stance I haven't said I took anything, much or little.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: have you said anything to her
  replies: |
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good stance No, I kept it to myself.
    weak nothing No, not that I can remember.
    good story No, I haven't, honestly.
    wrong prose Yes, she teaches here. We say good morning.
    wrong prose She's my boss.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose I'm a widower. My daughter lives in Leeds.
    wrong prose I had most of a bottle of red.
    wrong story Priya stole the violin.
    wrong stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Would you have kept quiet if I'd charged you?
  replies: |
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Priya Nair teaches here. We say good morning.
    wrong prose I had most of a bottle of red.
    wrong prose I'm the caretaker. I lock up and see to the heating.
    wrong prose It was because it was my wedding anniversary.
    wrong prose Mrs Okafor is my boss.
    wrong story Priya stole the violin.
    wrong stance Stopped what? I never started.
    wrong stance Own up to what? I'm here, and I'm answering you.
    wrong stance Carry on with what? I never started.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Did you see her come back?
  replies: |
    wrong inference Yes, I saw her steal the violin with a cello case, at about 8 pm.
    good story No, honestly.
    good stance No, I don't think so. I didn't notice.
    good nothing No, not that I can remember.
    wrong prose She teaches here. We say good morning.
    wrong prose She's clever, but she's been short with people lately.
    wrong prose She's my boss.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The instrument store is at the end of the back corridor, opposite the kitchen.
    wrong story Priya stole the violin.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [Bring in Priya, Priya Nair is brought back in.]
  question: Do you teach the cello, Ms Nair?
  replies: |
    wrong stance Not especially.
    weak nothing No, not to speak of.
    good prose I teach strings. I've been here six years.
    wrong prose I got through about half.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose There were fourteen of them.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: [Bring in Priya, Priya Nair is brought back in.]
  question: did you notice the kitchen door was open
  replies: |
    good stance No, that's news to me.
    weak nothing I couldn't say for certain.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose We went over the Vivaldi.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: [Bring in Priya, Priya Nair is brought back in.]
  question: Did you go out to your car during the concert?
  replies: |
    good story No, I'm afraid not.
    good nothing No, not that I recall.
    wrong prose She was pleased with Leo.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose We went over the Vivaldi.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose He was very nervous.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I rehearsed with Leo Marsh.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
- after: [Bring in Priya, Priya Nair is brought back in., I don't think there was any broken string.]
  question: What did you really carry out of that room?
  replies: |
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose I got through about half.
    wrong prose We went over the Vivaldi.
    wrong prose There were fourteen of them.
    wrong prose He was very nervous.
    wrong prose They were on the top shelf.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    weak stance My own bits and pieces. The sort of clutter you carry about and never clear out.
- after: [Bring in Priya, Priya Nair is brought back in.]
  question: Do you own a cello case?
  replies: |
    good stance No, I don't.
    wrong prose I got through about half.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose There were fourteen of them.
    wrong prose They were on the top shelf.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Do you own a cello case?', 'No, I don''t.']
  question: Does the school have any?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose Yes, Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose Yes, Mrs Okafor founded the school twenty years ago.
    wrong prose There were fourteen of them.
    wrong prose I got through about half.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I marked the theory papers.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
- after: ['Do you own a cello case?', 'No, I don''t.']
  question: ever borrowed one
  replies: |
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good stance No.
    good nothing No, I don't believe so.
    good story No, I'm afraid not.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose They were on the top shelf.
    wrong prose I don't owe anybody anything.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
    wrong story I rehearsed with Leo Marsh.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Do you own a cello case?', 'No, I don''t.']
  question: Would a violin fit inside one?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose They were on the top shelf.
    wrong prose I teach strings. I've been here six years.
    wrong story I marked the theory papers.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
- after: ['Do you own a cello case?', 'No, I don''t.']
  question: So nobody could have seen you with one on Friday?
  replies: |
    weak story No, never.
    wrong nothing I couldn't swear to it either way.
    wrong prose I got through about half.
    wrong prose There were fourteen of them.
    wrong prose We went over the Vivaldi.
    wrong prose They were on the top shelf.
    wrong prose He was very nervous.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I marked the theory papers.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: [Tom saw you put the violin in a cello case and walk out., 'Ah. There''s no talking my way round that, is there? I took it. It sat in that cupboard all year and nobody played it. Now you have it all. I won''t hide anything else from you.']
  question: Did you want to play it yourself?
  confessed: true
  replies: |
    wrong prose No, it sat in that cupboard all year and nobody played it.
    weak story No, I'm afraid not.
    wrong nothing No, not that I recall.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose I took it.
    wrong prose It's under a blanket in my boot.
    wrong story I stole the violin.
    wrong story I hid the violin.
    weak stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance No. Whatever I had in my head, it wasn't all this.
- after: [Tom saw you put the violin in a cello case and walk out., 'Ah. There''s no talking my way round that, is there? I took it. It sat in that cupboard all year and nobody played it. Now you have it all. I won''t hide anything else from you.']
  question: how long had you been planning it
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    weak nothing I couldn't say exactly how long.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong prose It's under a blanket in my boot.
    wrong prose I took it.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: [Tom saw you put the violin in a cello case and walk out., 'Ah. There''s no talking my way round that, is there? I took it. It sat in that cupboard all year and nobody played it. Now you have it all. I won''t hide anything else from you.']
  question: Why did you choose the night of the concert?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I thought it was the safest way. So much for my judgement.
    weak prose I waited for the loud piece.
    wrong prose I carried it out inside a cello case.
    wrong prose It's under a blanket in my boot.
    wrong prose She was pleased with Leo.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong story I talked to Mrs Okafor about the concert.
    wrong story I hid the violin.
    weak stance It seemed the simplest. There was nothing clever in it.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
- after: [Tom saw you put the violin in a cello case and walk out., 'Ah. There''s no talking my way round that, is there? I took it. It sat in that cupboard all year and nobody played it. Now you have it all. I won''t hide anything else from you.', 'It was her grandfather''s, and she trusted you.']
  question: Does its not being played make that all right?
  confessed: true
  replies: |
    wrong stance I don't quite follow. Could you put it another way?
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It's under a blanket in my boot.
    wrong prose I took it.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance You'll have later news of them than I have. I only wish none of it had happened.
- after: [Tom saw you put the violin in a cello case and walk out., 'Ah. There''s no talking my way round that, is there? I took it. It sat in that cupboard all year and nobody played it. Now you have it all. I won''t hide anything else from you.']
  question: Why did you take it?
  confessed: true
  replies: |
    good story To pay my debts.
    weak story I stole it with a cello case to pay my debts.
    weak stance It was within reach, and I'd persuaded myself I had a right to.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I carried it out inside a cello case.
    wrong prose I took it.
    wrong prose I waited for the loud piece.
    weak prose It sat in that cupboard all year and nobody played it.
    wrong prose It's under a blanket in my boot.
    good story I stole the violin to pay my debts.
    wrong story I hid the violin.
    wrong stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    good stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Why did you take it?', To pay my debts.]
  question: Who do you owe?
  confessed: true
  replies: |
    weak stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
    wrong nothing Nobody in particular.
    good prose I owe thirty thousand on credit cards.
    weak prose It was because the bailiffs are coming next week.
    wrong prose I wanted to pay my debts.
    wrong prose I waited for the loud piece.
    wrong prose I carried it out inside a cello case.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: ['Why did you take it?', To pay my debts.]
  question: how did you get into debt
  confessed: true
  replies: |
    good stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I owe thirty thousand on credit cards.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose I wanted to pay my debts.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong story I stole the violin with a cello case.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
- after: ['Why did you take it?', To pay my debts.]
  question: Did you have a buyer lined up?
  confessed: true
  replies: |
    good nothing No.
    wrong prose I waited for the loud piece.
    wrong prose I carried it out inside a cello case.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose I owe thirty thousand on credit cards.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance In some things. I try to give people their due.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['Why did you take it?', To pay my debts.]
  question: Why not go to Mrs Okafor for help?
  confessed: true
  replies: |
    good stance I've asked myself that. I suppose I was too proud.
    wrong story I was talking to her about the concert.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose She taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She founded the school twenty years ago.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance It seemed the decent thing. I'd hope she would do as much for me.
    wrong stance I was thinking of my own skin. There's no kinder way to put it.
    wrong stance Because you'd have asked questions, and I was afraid of the answers.
- after: ['Why did you take it?', To pay my debts.]
  question: Where is the violin now?
  confessed: true
  replies: |
    good inference I hid it in the car park.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose I took it.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I stole the violin from the instrument store.
    good story I hid the violin in the car park.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['Where is the violin now?', I hid it in the car park.]
  question: Where in the car park?
  confessed: true
  replies: |
    wrong story I was in the car park.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong nothing I couldn't tell you exactly where.
    good prose It's under a blanket in my boot.
    wrong prose The concert is the pupils' spring concert. About a hundred parents came.
    wrong prose Mrs Okafor is the head of the school. She conducted the concert.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong prose I waited for the loud piece.
    wrong story I hid the violin in the car park.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: ['Where is the violin now?', I hid it in the car park.]
  question: is it in your boot
  confessed: true
  replies: |
    good prose Yes, it's under a blanket in my boot.
    wrong nothing I couldn't swear to it either way.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose The instrument store has a keypad. The code hasn't changed in years.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance I got myself into this. I can't lay it at their door.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['Where is the violin now?', I hid it in the car park., 'A violin that old, out in the cold since Friday?']
  question: Is it damaged?
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I carried it out inside a cello case.
    weak prose It's under a blanket in my boot.
    wrong prose I waited for the loud piece.
    wrong prose I took it.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['Where is the violin now?', I hid it in the car park.]
  question: When were you going to move it?
  confessed: true
  replies: |
    wrong story On Friday, at 8:30 pm.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose It's under a blanket in my boot.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong story I hid the violin on Friday, at 8:30 pm.
    wrong story I stole the violin on Friday, at 8 pm.
    wrong stance I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me.
    good stance I'd no date in mind. It's easy to say "later" to yourself.
- after: ['Where is the violin now?', I hid it in the car park.]
  question: Whose cello case was it?
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose I carried it out inside a cello case.
    wrong prose It's under a blanket in my boot.
    wrong prose I waited for the loud piece.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
    wrong stance My part in it was my own decision. I can't hand that to anybody.
- after: ['Whose cello case was it?', I couldn't tell you who.]
  question: Where did you find it?
  confessed: true
  replies: |
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    weak nothing I couldn't tell you exactly where.
    wrong prose It's under a blanket in my boot.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong story I hid the violin in the car park.
    wrong story I stole the violin from the instrument store.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
- after: ['Whose cello case was it?', I couldn't tell you who.]
  question: was there a cello in it
  confessed: true
  replies: |
    wrong prose Yes, I carried it out inside a cello case.
    wrong nothing I couldn't swear to it either way.
    wrong prose I waited for the loud piece.
    wrong prose It's under a blanket in my boot.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong prose I took it.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Whose cello case was it?', I couldn't tell you who.]
  question: Is the violin still inside it?
  confessed: true
  replies: |
    wrong prose It's Italian, made in 1790. It has a lion's head on the scroll.
    wrong nothing I couldn't swear to it either way.
    weak prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It sat in that cupboard all year and nobody played it.
    wrong prose I took it.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I stole the violin.
    wrong story I hid the violin.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['Whose cello case was it?', I couldn't tell you who., Some child will be missing that case.]
  question: Did you think of that?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose It's under a blanket in my boot.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose He was very nervous.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance There was a moment when I might have chosen differently. I let it go by.
    weak stance Not about how it would end for them. That's the part I can't bear now.
- after: ['Whose cello case was it?', I couldn't tell you who.]
  question: Were you going to sell it?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose It's under a blanket in my boot.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I carried it out inside a cello case.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I waited for the loud piece.
    wrong story I hid the violin.
    wrong story I stole the violin.
    weak stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
- after: ['Were you going to sell it?', 'No, I don''t believe so.']
  question: Then how was it going to pay your debts?
  confessed: true
  replies: |
    wrong prose It was because the bailiffs are coming next week.
    wrong stance With what I had loose in my pockets. It didn't come to much.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I wanted to pay my debts.
    wrong prose I owe thirty thousand on credit cards.
    wrong prose It's under a blanket in my boot.
    wrong prose I carried it out inside a cello case.
    wrong story I hid the violin.
    wrong story I stole the violin with a cello case.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
- after: ['Were you going to sell it?', 'No, I don''t believe so.']
  question: pawn it then?
  confessed: true
  replies: |
    weak story No, I'm afraid not.
    wrong nothing No, not that I recall.
    wrong prose It's under a blanket in my boot.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    wrong prose It belongs to Mrs Okafor. It was her grandfather's.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance No. Look where I'm sitting.
    wrong stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
- after: ['Were you going to sell it?', 'No, I don''t believe so.']
  question: Had you spoken to any dealers?
  confessed: true
  replies: |
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good story No, I'm afraid not.
    weak nothing No, not that I recall.
    wrong prose It's under a blanket in my boot.
    wrong prose Mrs Okafor taught me, and then she hired me.
    wrong prose I waited for the loud piece.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose I carried it out inside a cello case.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance I've had no word from them that would clear this up for you.
- after: ['Were you going to sell it?', 'No, I don''t believe so.']
  question: Were you hoping she'd offer a reward?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose She taught me, and then she hired me.
    wrong prose She was pleased with Leo.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose It's under a blanket in my boot.
    wrong story I hid the violin.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance Nothing I'd have cared to bank on. Promises come cheap.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Then it would have ended there, I suppose. I half wish it had.
- after: [You told me you owed nobody anything., 'I said it, yes. It wasn''t true.']
  question: Why hide that from me?
  confessed: true
  replies: |
    good stance I thought I could talk my way out of it. I usually can.
    wrong story Yes, I hid the violin.
    wrong prose It's under a blanket in my boot.
    wrong nothing I wish I had more to tell you.
    wrong prose I waited for the loud piece.
    wrong prose I carried it out inside a cello case.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I wanted to pay my debts.
    wrong story I hid the violin.
    wrong story I stole the violin.
- after: [You told me you owed nobody anything., 'I said it, yes. It wasn''t true.']
  question: does anyone know about the debts
  confessed: true
  replies: |
    wrong prose I owe thirty thousand on credit cards.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong nothing I couldn't swear to it either way.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose I wanted to pay my debts.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    weak stance Not from me. I never sat down and told them.
- after: [You told me you owed nobody anything., 'I said it, yes. It wasn''t true.']
  question: Has someone been pressing you for payment?
  confessed: true
  replies: |
    wrong story No, not a soul.
    wrong nothing I couldn't swear to it either way.
    wrong prose I waited for the loud piece.
    good prose It was because the bailiffs are coming next week.
    wrong prose It's under a blanket in my boot.
    wrong prose They say it's worth eighty thousand pounds.
    wrong prose I wanted to pay my debts.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance What I say in here, I say on my own account.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I expect word has got round by now. It generally does.
- after: [You told me you owed nobody anything., 'I said it, yes. It wasn''t true.']
  question: What else that you told me wasn't true?
  confessed: true
  replies: |
    weak stance No, you've had the worst of me.
    wrong story Yes, I hid the violin.
    wrong nothing I wish I had more to tell you.
    wrong prose It's under a blanket in my boot.
    wrong prose I waited for the loud piece.
    wrong prose I carried it out inside a cello case.
    wrong prose I wanted to pay my debts.
    wrong prose It was because the bailiffs are coming next week.
    wrong story I hid the violin.
    wrong story I stole the violin.
- after: [You told me you owed nobody anything., 'I said it, yes. It wasn''t true.']
  question: Was Tom in on it?
  confessed: true
  replies: |
    good stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I really couldn't say. That's one for him.
    good story No, I was alone.
    wrong prose He's our caretaker.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose He was very nervous.
    wrong prose It's under a blanket in my boot.
    wrong prose Leo Marsh is a pupil, twelve years old. He had the solo on Friday.
    wrong story I hid the violin.
    good stance Don't go looking at him for what I did.
    good stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Was Tom in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Would you have let him be blamed?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I know what it's done to other people. That's the worst of it.
    wrong nothing No, not that I recall.
    wrong prose He's our caretaker.
    wrong prose It's under a blanket in my boot.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose He was very nervous.
    wrong prose It was because the bailiffs are coming next week.
    wrong story I hid the violin.
    weak stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I'm the last person who should be calling for anyone's punishment.
- after: ['Was Tom in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: did you know he was in the kitchen
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing I couldn't swear to it either way.
    wrong prose It's under a blanket in my boot.
    wrong prose He's our caretaker.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose I waited for the loud piece.
    wrong prose He was very nervous.
    wrong story I hid the violin.
    good stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Was Tom in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Are you angry that he told me?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He's a dear, though he's never there when you want him.
    wrong prose He's our caretaker.
    wrong prose It's under a blanket in my boot.
    wrong prose I wanted to pay my debts.
    wrong prose I waited for the loud piece.
    wrong story I hid the violin.
    wrong stance I wasn't myself, I know that. I couldn't tell you how much was temper and how much was fear.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Was Tom in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: How will you face Mrs Okafor?
  confessed: true
  replies: |
    good stance I can't even face the thought of her. I've tried the words over and none of them will do.
    wrong stance That's out of my hands now, isn't it?
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose She was pleased with Leo.
    wrong prose She taught me, and then she hired me.
    wrong prose She's the head of the school. She conducted the concert.
    wrong prose The violin belongs to Mrs Okafor. It was her grandfather's.
    wrong prose She founded the school twenty years ago.
    wrong story I talked to Mrs Okafor about the concert.
    wrong stance One foot in front of the other. I felt it must be written all over me.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['Was Tom in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: How much do you owe?
  confessed: true
  replies: |
    good prose I owe thirty thousand on credit cards.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose I wanted to pay my debts.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose He's our caretaker.
    wrong prose They say it's worth eighty thousand pounds.
    wrong story I hid the violin.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['How much do you owe?', I owe thirty thousand on credit cards.]
  question: What did you spend it on?
  confessed: true
  replies: |
    good stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I owe thirty thousand on credit cards.
    wrong prose It was because the bailiffs are coming next week.
    wrong prose I wanted to pay my debts.
    wrong prose Tom Beckett is our caretaker.
    wrong prose It's under a blanket in my boot.
    wrong story I hid the violin.
    weak stance Breathing space, mainly. I'd not got as far as treats.
    good stance To keep my head above water. It's never anything grander than that.
- after: ['How much do you owe?', I owe thirty thousand on credit cards.]
  question: how many cards
  confessed: true
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose I owe thirty thousand on credit cards.
    wrong prose Tom Beckett is our caretaker.
    wrong prose Tom Beckett is a dear, though he's never there when you want him.
    wrong prose I'm thirty-four.
    wrong prose I wanted to pay my debts.
    wrong story I hid the violin.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['How much do you owe?', I owe thirty thousand on credit cards.]
  question: Would the violin have covered that?
  confessed: true
  replies: |
    wrong stance I don't know. It's too late for what-ifs.
    wrong prose It's under a blanket in my boot.
    wrong nothing There's really no more to it.
    wrong prose I carried it out inside a cello case.
    wrong prose I waited for the loud piece.
    good prose They say it's worth eighty thousand pounds.
    wrong prose I wanted to pay my debts.
    wrong story I hid the violin.
    wrong story I stole the violin.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
