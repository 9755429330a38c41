- after: ['', 'Nell Abbot was the favourite at today''s Thornby bake-off, until the judge spat out her cake. Her batter was sabotaged in the marquee during the lunch break, between 12.30 and 1 pm on Saturday, June 14th. Her rivals Hugh Tarrant and Yasmin Kaur, and the steward Pat Mundy, were all on the green. Ask anything, in your own words. You have 6 checks: say "check that" after a claim that you
      doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Hugh Tarrant". If two stories differ, tell one suspect what the other said. Yasmin Kaur sits down. "Hello. Sorry, is this the right
      chair? I''ll help however I can."', yep thats the one.]
  question: so whats your part in the bake off yasmin?
  replies: |
    wrong nothing Nothing, really.
    wrong prose The first batch sank.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    weak stance I do my bit, along with everybody else. I'm not one of the people who run things.
    weak stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
- after: ['so whats your part in the bake off yasmin?', 'Nothing, really.']
  question: didnt you bake anything?
  replies: |
    good story Yes, I baked some cupcakes.
    wrong nothing No, I don't think so.
    weak prose The first batch sank.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Yes, Nell Abbot is the cook at the primary school.
    good story I baked some cupcakes.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['so whats your part in the bake off yasmin?', 'Nothing, really.']
  question: Is this your first year in the competition?
  replies: |
    wrong nothing No, not really.
    good prose I'm a dental receptionist. This is my first contest.
    wrong prose Nell Abbot has won three years running.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose The first batch sank.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['so whats your part in the bake off yasmin?', 'Nothing, really.']
  question: What do you do when you're not baking?
  replies: |
    weak nothing Nothing much. Nothing important.
    wrong prose The first batch sank.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot is the cook at the primary school.
    good prose I'm a dental receptionist. This is my first contest.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance Nothing. I don't go about taking precautions against the police.
- after: ['so whats your part in the bake off yasmin?', 'Nothing, really.']
  question: where were you between 12.30 and 1 today?
  replies: |
    good story I was on the village green.
    wrong nothing I couldn't tell you exactly where.
    good prose I went round the duck pond to calm down.
    wrong prose I only met him today.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    good story I took a walk on the village green.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['where were you between 12.30 and 1 today?', I was on the village green.]
  question: whereabouts on the green
  replies: |
    wrong story I was on the village green.
    weak nothing I couldn't tell you exactly where.
    good prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I only met him today.
    wrong story I took a walk on the village green.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance Where your people will have it marked down. Go by that, because I don't care to picture it.
- after: ['where were you between 12.30 and 1 today?', I was on the village green.]
  question: Could you see the marquee from there?
  replies: |
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, I don't think so.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I took a walk.
    wrong story I decorated some cupcakes.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['where were you between 12.30 and 1 today?', I was on the village green.]
  question: For the whole half hour?
  replies: |
    good story Yes, I took a walk.
    wrong nothing No, I don't think so.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose Nell Abbot is the cook at the primary school.
    weak story I took a walk.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    weak stance I've given you my account. Tell me which part you doubt.
- after: ['where were you between 12.30 and 1 today?', I was on the village green.]
  question: anyone with you?
  replies: |
    good story No, I was alone.
    weak nothing No, I don't think so.
    wrong prose I went round the duck pond to calm down.
    wrong prose I only met him today.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I took a walk.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['anyone with you?', 'No, I was alone.']
  question: Why didn't you have lunch with the others?
  replies: |
    weak stance I don't know. It didn't come into my head.
    wrong nothing I can't think of any more. Sorry.
    good prose I went round the duck pond to calm down.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose The first batch sank.
    wrong prose I only met him today.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I took a walk.
    good stance I'm happy enough in my own company. I didn't know I'd be wanting a witness.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance It didn't strike me that they needed looking after. It's easy to be wise now.
- after: ['anyone with you?', 'No, I was alone.']
  question: bump into anyone at all?
  replies: |
    good nothing No, not that I can remember.
    wrong prose I went round the duck pond to calm down.
    wrong prose I only met him today.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose The first batch sank.
    wrong story I took a walk.
    wrong stance No. I may have told it badly, but I didn't dream it.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I suppose it's possible. Nothing's watched every minute.
- after: ['anyone with you?', 'No, I was alone.']
  question: Where were Hugh and Pat at the time?
  replies: |
    good story I don't know. I didn't see, sorry.
    weak stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    weak nothing I don't know, sorry. Could you ask him?
    wrong prose I only met him today.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I took a walk on the village green.
    wrong stance About his own business, I suppose. I wasn't told his plans.
    wrong stance I couldn't give you his history. It's not something I ever went into.
- after: ['anyone with you?', 'No, I was alone.']
  question: what do you reckon happened to nells cake
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong nothing Nothing much. Nothing important.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot has won three years running.
    wrong story I took a walk.
    weak stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    good stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    weak stance Something small that nobody noticed, I'd guess. It usually is.
- after: [what do you reckon happened to nells cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: go on, have a guess
  replies: |
    good stance I don't know what else to say. I'm sorry.
    wrong story Yes, I took a walk.
    weak nothing I can't think of any more. Sorry.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell Abbot has won three years running.
    wrong story I took a walk.
    wrong stance More easily than you'd think. Odd things happen every day, only nobody holds an inquiry into them.
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance It didn't seem far at the time. I don't plan my life by the shortest line.
- after: [what do you reckon happened to nells cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Were you there when the judge tasted it?
  replies: |
    good story Yes, I was.
    wrong nothing No, not really.
    wrong prose I went round the duck pond to calm down.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I took a walk.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [what do you reckon happened to nells cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Who stands to win now that Nell is out?
  replies: |
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose She has won three years running.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I took a walk.
    weak stance I can't see that anyone comes out of it well. But I don't know everybody's private affairs.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    weak stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
- after: [what do you reckon happened to nells cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.', 'nothing?']
  question: i thought you were a contestant
  replies: |
    wrong story Yes, I took a walk.
    wrong nothing That's not really how I'd put it.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    good prose I'm a dental receptionist. This is my first contest.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell Abbot has won three years running.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I took a walk.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I don't go about looking for cameras.
    weak stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
- after: [i thought you were a contestant, 'Yes, I took a walk.', Never mind the walk.]
  question: What cake did you enter?
  replies: |
    wrong story But I didn't.
    wrong nothing Nothing much. Nothing important.
    wrong prose I went round the duck pond to calm down.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose The first batch sank.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong story I took a walk.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance A few words, no more than it needed. If you have it there, it'll be more exact than I am.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: [i thought you were a contestant, 'Yes, I took a walk.']
  question: where did you walk to
  replies: |
    weak story On the village green.
    good prose I went round the duck pond to calm down.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I only met him today.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose The first batch sank.
    weak story I took a walk on the village green.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance I'm not running anywhere. I'm sitting here answering you, aren't I?
- after: [i thought you were a contestant, 'Yes, I took a walk.']
  question: How badly did you want to win?
  replies: |
    weak stance Much as you'd expect. Nothing to write home about.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell Abbot has won three years running.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    wrong story I took a walk.
    wrong stance Nothing I care to make a tragedy of. Nobody keeps an honest tally of losses.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: [i thought you were a contestant, 'Yes, I took a walk.']
  question: what were you doing on the green all by yourself
  replies: |
    good story Like I said, I was walking.
    wrong nothing That's all, really.
    good prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    good story I took a walk.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
- after: [what were you doing on the green all by yourself, 'Like I said, I was walking.']
  question: just round and round for half an hour?
  replies: |
    good story Yes, half an hour.
    wrong nothing No, not really.
    good prose I went round the duck pond to calm down.
    wrong prose The first batch sank.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong story I took a walk.
    wrong stance You're putting me in a scene of your own making.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
- after: [what were you doing on the green all by yourself, 'Like I said, I was walking.']
  question: Did you leave the green at any point?
  replies: |
    wrong story Yes, I went to the marquee.
    good nothing No, not that I can remember.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose I only met him today.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong story I decorated some cupcakes.
    wrong story I baked some cupcakes.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: [what were you doing on the green all by yourself, 'Like I said, I was walking.']
  question: What time did you get back to your bench?
  replies: |
    wrong story I didn't. Did somebody say I did?
    good stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    good nothing I didn't look at the time.
    wrong prose I went round the duck pond to calm down.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    wrong prose I only met him today.
    wrong story I took a walk this afternoon, at 12:30 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: [what were you doing on the green all by yourself, 'Like I said, I was walking.']
  question: did you go in the marquee at all during lunch?
  replies: |
    good story No, honestly.
    good nothing No.
    weak prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I went round the duck pond to calm down.
    wrong prose The first batch sank.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose I only met him today.
    wrong story I took a walk.
    wrong story I baked some cupcakes.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['did you go in the marquee at all during lunch?', 'No, honestly.']
  question: Who was the last to leave it before lunch?
  replies: |
    weak stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
    good nothing I couldn't tell you who.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose I went round the duck pond to calm down.
    wrong story I baked some cupcakes.
    weak stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
- after: ['did you go in the marquee at all during lunch?', 'No, honestly.']
  question: is your table near nells
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong story I took a walk.
    wrong stance I wasn't following her about. I dare say she could have, without my noticing.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I'm answering questions, not making charges. What it adds up to is your job.
- after: ['did you go in the marquee at all during lunch?', 'No, honestly.']
  question: Were the bakers allowed in during the break?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose The first batch sank.
    good prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I baked some cupcakes.
    wrong story I decorated some cupcakes.
    weak stance I couldn't quote you chapter and verse. People go by custom more than by the book.
    wrong stance If they felt any fear, they didn't confide it to me.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
- after: ['did you go in the marquee at all during lunch?', 'No, honestly.']
  question: see anyone hanging round it?
  replies: |
    good story No. No, I didn't.
    good stance No, I didn't see that. Sorry.
    good nothing No, I don't think so.
    wrong prose I went round the duck pond to calm down.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong story I took a walk.
    weak stance People come and go. There's nobody I'd point at on that account alone.
    wrong stance You're putting me in a scene of your own making.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['see anyone hanging round it?', 'No. No, I didn''t.']
  question: Wasn't the steward meant to be watching it?
  replies: |
    wrong stance I never meant any harm to anyone.
    good nothing I'm not sure, sorry.
    weak story No, not as far as I know.
    wrong prose I went round the duck pond to calm down.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I took a walk.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance No. That's a dreadful thing to put to anyone.
- after: ['see anyone hanging round it?', 'No. No, I didn''t.']
  question: why so jumpy yasmin
  replies: |
    wrong nothing I can't tell you, because it never happened.
    wrong nothing It just seemed the best thing at the time.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose I only met him today.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I took a walk.
    good stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I've been over it a good many times since. That fixes a thing.
    wrong stance I'd had enough for one day. I didn't think I'd be missed.
- after: ['see anyone hanging round it?', 'No. No, I didn''t.']
  question: Did anything look different when you went back in?
  replies: |
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    good stance No, it all seemed normal.
    weak nothing I couldn't say for certain.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I took a walk.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance You're putting me in a scene of your own making.
- after: [ok check that walk on the green, 'Your officers check claim 1, "I walked on the village green on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The dashcam clip: A dashcam shows Yasmin fetching a box of shop-bought roses in the car park at 12.40. You have 5 checks left.']
  question: did you go to the car park at all
  replies: |
    good story No, honestly.
    good nothing No.
    wrong prose I went round the duck pond to calm down.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I took a walk.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [ok check that walk on the green, 'Your officers check claim 1, "I walked on the village green on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The dashcam clip: A dashcam shows Yasmin fetching a box of shop-bought roses in the car park at 12.40. You have 5 checks left.']
  question: Did you make all your decorations yourself?
  replies: |
    wrong made_up A sandwich.
    wrong nothing No, I don't think so.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I took a walk.
    wrong stance Nobody's put me up to anything.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: [ok check that walk on the green, 'Your officers check claim 1, "I walked on the village green on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The dashcam clip: A dashcam shows Yasmin fetching a box of shop-bought roses in the car park at 12.40. You have 5 checks left.']
  question: What was in the box, Yasmin?
  replies: |
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    weak nothing Nothing much. Nothing important.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose The first batch sank.
    wrong story I took a walk.
    weak stance If I carry a parcel, it's my own things in it. Nothing that would interest you.
    wrong stance Paper of one sort or another. I didn't go through it sheet by sheet.
- after: [ok check that walk on the green, 'Your officers check claim 1, "I walked on the village green on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The dashcam clip: A dashcam shows Yasmin fetching a box of shop-bought roses in the car park at 12.40. You have 5 checks left.']
  question: what do you think of nell
  replies: |
    good prose She lent me a tin this morning. She's lovely.
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    weak stance I wouldn't want to say anything bad about her.
    wrong nothing Nothing much. Nothing important.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong story I took a walk.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: [what do you think of nell, She lent me a tin this morning. She's lovely.]
  question: what did you need a tin for
  replies: |
    weak stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong nothing It just seemed the best thing at the time.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went round the duck pond to calm down.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose She's the cook at the primary school.
    wrong story I took a walk.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance The same as anyone. There's always something that wants paying.
- after: [what do you think of nell, She lent me a tin this morning. She's lovely.]
  question: Did you go over to her bench to get it?
  replies: |
    weak story No, honestly.
    weak nothing No.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose I went round the duck pond to calm down.
    wrong prose Yes, the marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong story I took a walk.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [what do you think of nell, She lent me a tin this morning. She's lovely.]
  question: Does everyone think she's lovely?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose I went round the duck pond to calm down.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I took a walk.
    wrong stance I never had much cause to doubt them. But anyone can get a thing wrong.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
- after: [what do you think of nell, She lent me a tin this morning. She's lovely.]
  question: how did she take it when the judge spat it out
  replies: |
    wrong stance Much the same as usual, I thought.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose I went round the duck pond to calm down.
    wrong story I took a walk.
    weak stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance You're assuming I carried anything off. I don't accept that.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: [bring in hugh, 'Hugh Tarrant sits down. "Good to meet you. How can I help?"']
  question: What did you bake today, Mr Tarrant?
  replies: |
    good story A chocolate torte.
    wrong made_up Some toast.
    wrong nothing Nothing in particular.
    weak prose Seven layers, one for each sin.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    good story I baked a chocolate torte.
    wrong stance Anything I get rid of is rubbish. I didn't know I'd be asked to account for it.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
- after: [bring in hugh, 'Hugh Tarrant sits down. "Good to meet you. How can I help?"']
  question: how well do you know nell abbot
  replies: |
    good prose A dear old rival. She has beaten me three years running.
    weak stance As well as I've needed to. I wouldn't claim to know her mind.
    good stance I've known her a while. We aren't especially close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I own the tea room in the High Street.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: [bring in hugh, 'Hugh Tarrant sits down. "Good to meet you. How can I help?"']
  question: Tell me what you did from the moment they called lunch.
  replies: |
    good story I had a sandwich at the churchyard.
    wrong prose I had the bench to myself.
    wrong nothing I wish I had more to tell you.
    wrong prose Egg and cress.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell Abbot is the cook at the primary school.
    weak story I had a sandwich.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance You'd have to ask whoever did it.
    wrong stance As little as I could. It isn't an easy thing to bring up.
- after: [bring in hugh, 'Hugh Tarrant sits down. "Good to meet you. How can I help?"']
  question: hugh, where were you over the lunch break
  replies: |
    good story I was at the churchyard.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose I own the tea room in the High Street.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    good story I had a sandwich at the churchyard.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance Handover's your word. I don't do my business on street corners.
- after: ['hugh, where were you over the lunch break', I was at the churchyard.]
  question: How far is that from the marquee?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I wish I could tell you.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Seven layers, one for each sin.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I had a sandwich.
    wrong story I decorated a chocolate torte.
    weak stance Near enough that I don't think of it as a journey.
- after: ['hugh, where were you over the lunch break', I was at the churchyard.]
  question: visiting a grave or something?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    weak story I had a sandwich.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance Nothing that had no business there.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
- after: ['hugh, where were you over the lunch break', I was at the churchyard.]
  question: What time did you come back?
  replies: |
    wrong story I got there at 12:30 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    good nothing I wasn't looking at my watch.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I own the tea room in the High Street.
    wrong story I had a sandwich this afternoon, at 12:30 pm.
    good stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['hugh, where were you over the lunch break', I was at the churchyard., 'churchyard?']
  question: what for
  replies: |
    weak nothing It seemed a good idea at the time.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I own the tea room in the High Street.
    good story I had a sandwich.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
- after: [what for, It seemed a good idea at the time.]
  question: Did you eat your lunch there?
  replies: |
    wrong prose I had the bench to myself.
    weak made_up A ham sandwich.
    wrong nothing No, not that I recall.
    wrong story No, I'm afraid not.
    weak prose Egg and cress.
    wrong prose Yes, the marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    good story I had a sandwich.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance As much as I ever am, I'd have said.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: [what for, It seemed a good idea at the time.]
  question: do you go there a lot
  replies: |
    wrong story Yes, I was there.
    good stance From time to time, yes.
    weak nothing No.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose I own the tea room in the High Street.
    wrong prose Business has never been better.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I had a sandwich.
    good stance When I've reason to. I've never kept count.
    weak stance Now and then. I'm as happy with a quiet evening.
- after: [what for, It seemed a good idea at the time., That's no reason.]
  question: Were you avoiding somebody?
  replies: |
    weak nothing No, not that I recall.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance I've done nothing for anybody to find out.
- after: [what for, It seemed a good idea at the time.]
  question: who with
  replies: |
    good story Nobody. I was by myself.
    wrong nothing Nobody that I noticed.
    weak prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose I own the tea room in the High Street.
    wrong story I had a sandwich.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
- after: [who with, Nobody. I was by myself.]
  question: Did the vicar or anyone see you?
  replies: |
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong nothing I couldn't honestly say which.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I had a sandwich.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [who with, Nobody. I was by myself.]
  question: so no one can back that up
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Yes, the marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Business has never been better.
    wrong prose Seven layers, one for each sin.
    wrong story I had a sandwich.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    weak stance No. I may have told it badly, but I didn't dream it.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: [who with, Nobody. I was by myself.]
  question: Did you pass the steward on your way out?
  replies: |
    good nothing No, I don't believe so.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose I own the tea room in the High Street.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: [who with, Nobody. I was by myself.]
  question: whats your beef with nell, if any
  replies: |
    good stance We haven't always seen eye to eye, but I wouldn't wish her harm.
    wrong nothing Nothing very exciting, I'm afraid.
    weak prose A dear old rival. She has beaten me three years running. She has won three years running.
    good prose A dear old rival. She has beaten me three years running.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I had the bench to myself.
    wrong story I had a sandwich.
    good stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    weak stance You're making more of it than I would. I don't lie awake thinking about her.
    wrong stance I do my bit, along with everybody else. I'm not one of the people who run things.
- after: ['whats your beef with nell, if any', 'We haven''t always seen eye to eye, but I wouldn''t wish her harm.']
  question: What have you disagreed about?
  replies: |
    wrong stance I don't go looking for quarrels.
    weak nothing Nothing in particular.
    weak prose A dear old rival. She has beaten me three years running.
    wrong prose I had the bench to myself.
    wrong prose Business has never been better.
    wrong prose Egg and cress.
    wrong prose She has won three years running.
    wrong story I had a sandwich.
    weak stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    weak stance You'd like there to be a list. Put a particular thing to me and I'll answer it.
- after: ['whats your beef with nell, if any', 'We haven''t always seen eye to eye, but I wouldn''t wish her harm.']
  question: but youd like to beat her right
  replies: |
    wrong stance I'm happy to stand by it.
    wrong nothing That's all there is to it, I'm afraid.
    weak prose A dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose She's the cook at the primary school.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong story I had a sandwich.
- after: ['whats your beef with nell, if any', 'We haven''t always seen eye to eye, but I wouldn''t wish her harm.']
  question: Have you had words with her today?
  replies: |
    wrong stance Whatever I felt about her, I kept it to myself.
    weak nothing No, not that I recall.
    good story No, I can't say I have.
    wrong prose Yes, a dear old rival. She has beaten me three years running.
    wrong prose Yes, I had the bench to myself.
    wrong prose She's the cook at the primary school.
    wrong prose Egg and cress.
    wrong prose Yes, she has won three years running.
    wrong story I had a sandwich.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping her score.
    wrong stance A little, I dare say. Most days take it out of me.
- after: ['whats your beef with nell, if any', 'We haven''t always seen eye to eye, but I wouldn''t wish her harm.']
  question: how do you think someone messed up her cake
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Egg and cress.
    wrong prose She's the cook at the primary school.
    wrong prose I had the bench to myself.
    wrong stance I wasn't in it at all, alone or in company.
    wrong stance You're building a conspiracy out of very little. What I know, I picked up in the ordinary way.
    wrong stance People will say anything once there's trouble about. I hope you want more than talk.
- after: [how do you think someone messed up her cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.', You're a baker.]
  question: What would make a judge spit out a cake?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I had a sandwich.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance Nothing I could give you word for word.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
- after: [how do you think someone messed up her cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: did you taste it
  replies: |
    weak nothing No, I don't believe so.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I had a sandwich.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Nobody's put me up to anything.
- after: [how do you think someone messed up her cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Was your own cake all right?
  replies: |
    wrong nothing Not that I know of.
    wrong prose Yes, Canon Frayne has judged the cakes for twenty years.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose I own the tea room in the High Street.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: [how do you think someone messed up her cake, 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: what did you actually do in the churchyard
  replies: |
    weak stance Just what I've told you. There isn't another version.
    wrong nothing That's all there is to it, I'm afraid.
    good story I was having a sandwich.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    good story I had a sandwich.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version.]
  question: you havent told me anything.
  replies: |
    wrong stance It's no secret. People talk.
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Business has never been better.
    wrong prose Pat and I are on the fete committee.
    wrong prose A dear old rival. She has beaten me three years running.
    weak story I had a sandwich.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version., 'you havent told me anything. sat on a bench?']
  question: walked about?
  replies: |
    wrong nothing No, I don't believe so.
    good prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    weak story I had a sandwich.
    wrong stance Then they'd have seen nothing I need be ashamed of.
    wrong stance You're assuming I did it. I didn't.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version.]
  question: Which way did you go to get there?
  replies: |
    weak made_up I walked, at my own pace.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose I own the tea room in the High Street.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot has won three years running.
    wrong story I had a sandwich.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
    wrong stance You're calling me a fire-raiser, and I won't have it.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version.]
  question: Why mention another version?
  replies: |
    wrong stance I haven't lied to you. I may have skipped the dull parts.
    wrong story Yes, I had a sandwich.
    weak nothing There's really no more to it.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version., 'Why mention another version?']
  question: Should there be one?
  replies: |
    wrong prose Seven layers, one for each sin.
    weak nothing Not that I know of.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
- after: [what did you actually do in the churchyard, Just what I've told you. There isn't another version.]
  question: did you see yasmin or pat at lunch?
  replies: |
    good story Neither. I was alone.
    good stance No, I can't say I noticed.
    wrong nothing I couldn't honestly say which.
    wrong prose Pat and I are on the fete committee.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I had a sandwich.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
    wrong stance Some days more than others. There were things I liked in her, and things that tried me.
- after: ['did you see yasmin or pat at lunch?', Neither. I was alone.]
  question: Where should Pat have been?
  replies: |
    weak stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose Pat and I are on the fete committee.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich at the churchyard.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['did you see yasmin or pat at lunch?', Neither. I was alone.]
  question: what do you think of yasmin
  replies: |
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    good stance I've nothing against her. I get on with most people.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Business has never been better.
    wrong prose I own the tea room in the High Street.
    wrong story I had a sandwich.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['did you see yasmin or pat at lunch?', Neither. I was alone.]
  question: Would either of them want Nell to lose?
  replies: |
    weak stance Not that I know of, but I can't answer for her.
    wrong nothing No, I wouldn't.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose She's the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I had the bench to myself.
    wrong story I had a sandwich.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance I expect I'll have to say something. These things get about.
- after: ['did you see yasmin or pat at lunch?', Neither. I was alone.]
  question: what do you know about the sabotage
  replies: |
    good inference Only what your people told me: someone sabotaged Nell's batter in the marquee this afternoon.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good stance Only what your colleagues have told me.
    weak nothing You know far more about that than I do.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose Pat and I are on the fete committee.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I had a sandwich.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: [what do you know about the sabotage, 'Only what your people told me: someone sabotaged Nell''s batter in the marquee this afternoon.']
  question: Did you see where she left it?
  replies: |
    wrong story No, I was by myself.
    weak nothing I couldn't swear to it either way.
    good prose Yes, it was for a lemon sponge. She left it under a cloth.
    wrong prose I had the bench to myself.
    wrong prose She's the cook at the primary school.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I had a sandwich.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
- after: [what do you know about the sabotage, 'Only what your people told me: someone sabotaged Nell''s batter in the marquee this afternoon.']
  question: who gets the prize now
  replies: |
    weak stance I haven't the faintest idea.
    weak nothing I wish I could tell you.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose Nell Abbot has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I had the bench to myself.
    wrong story I had a sandwich.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    good stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
- after: [what do you know about the sabotage, 'Only what your people told me: someone sabotaged Nell''s batter in the marquee this afternoon.']
  question: What does the winner get?
  replies: |
    good prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong nothing I wish I could tell you.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    weak prose The contract is worth about fifteen thousand.
    wrong prose Nell Abbot has won three years running.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I had a sandwich.
    wrong story I decorated a chocolate torte.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
- after: [check the churchyard story, 'Your officers check claim 5, "I was at the churchyard on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The footprint: Hugh''s brogue left a print in flour spilled in the marquee after the bakers went to lunch. You have 4 checks left.']
  question: are those brogues youre wearing
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose Egg and cress.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Seven layers, one for each sin.
    wrong prose I had the bench to myself.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich.
    wrong story I decorated a chocolate torte.
    weak stance I had on the sort of thing I always wear at this time of year.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: [check the churchyard story, 'Your officers check claim 5, "I was at the churchyard on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The footprint: Hugh''s brogue left a print in flour spilled in the marquee after the bakers went to lunch. You have 4 checks left.']
  question: Did you notice any flour on the marquee floor?
  replies: |
    good stance No, I can't say I noticed.
    good nothing No, not that I recall.
    weak story No, I'm afraid not.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose Seven layers, one for each sin.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong story I had a sandwich.
    wrong story I baked a chocolate torte.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
- after: [check the churchyard story, 'Your officers check claim 5, "I was at the churchyard on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The footprint: Hugh''s brogue left a print in flour spilled in the marquee after the bakers went to lunch. You have 4 checks left.']
  question: How did you get flour on your shoes in a churchyard?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose Egg and cress.
    wrong prose I had the bench to myself.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Seven layers, one for each sin.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I had a sandwich.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    weak stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: [check the churchyard story, 'Your officers check claim 5, "I was at the churchyard on my own on June 14th from 12:30 pm to 1 pm", and something turns up. The footprint: Hugh''s brogue left a print in flour spilled in the marquee after the bakers went to lunch. You have 4 checks left.']
  question: so you never set foot in the marquee over lunch?
  replies: |
    wrong story Yes, I was there that morning and that afternoon.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    good nothing No.
    wrong prose Seven layers, one for each sin.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose I own the tea room in the High Street.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance No. I may have told it badly, but I didn't dream it.
- after: ['so you never set foot in the marquee over lunch?', 'Yes, I was there that morning and that afternoon.', I'm asking about half past twelve to one.]
  question: Were you inside then?
  replies: |
    good story No, I was at the churchyard.
    wrong nothing No, not really.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I own the tea room in the High Street.
    wrong prose Seven layers, one for each sin.
    wrong story I had a sandwich.
    wrong story I baked a chocolate torte.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance Not half as much as I've been since you started asking questions.
    wrong stance I don't go poking into things for the sake of it.
- after: ['so you never set foot in the marquee over lunch?', 'Yes, I was there that morning and that afternoon.']
  question: what time did you leave for lunch
  replies: |
    wrong story That went on until 1 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose I had the bench to myself.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Egg and cress.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I own the tea room in the High Street.
    good story I had a sandwich this afternoon, at 12:30 pm.
    weak story I baked a chocolate torte today, from 10 am until 12:30 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance When I got hungry, more or less. I don't time my meals.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['so you never set foot in the marquee over lunch?', 'Yes, I was there that morning and that afternoon.']
  question: Were you the first one back?
  replies: |
    wrong story Yes, I decorated a chocolate torte.
    wrong nothing No, not really.
    wrong prose Seven layers, one for each sin.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I had the bench to myself.
    wrong prose Egg and cress.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    good stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance No. A person can look about without planning anything.
- after: [then explain your footprint in the flour, 'All right, you have me there. I know I said I was at the churchyard, but that wasn''t so. I was in the marquee at about 12:30 pm. But I only checked the oven. It had been running hot.']
  question: How hot was it running?
  replies: |
    good prose I turned it down ten degrees.
    wrong made_up Rather close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Nell Abbot has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I checked the oven.
    wrong stance About what you'd expect at that hour. Enough to get about by.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
- after: [then explain your footprint in the flour, 'All right, you have me there. I know I said I was at the churchyard, but that wasn''t so. I was in the marquee at about 12:30 pm. But I only checked the oven. It had been running hot.']
  question: did you tell the steward about the oven
  replies: |
    good stance No. I didn't think there was anything to tell.
    weak nothing No, not that I recall.
    good story No, I didn't.
    wrong prose I turned it down ten degrees.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I checked the oven.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: [then explain your footprint in the flour, 'All right, you have me there. I know I said I was at the churchyard, but that wasn''t so. I was in the marquee at about 12:30 pm. But I only checked the oven. It had been running hot.']
  question: How close is your oven to Nell's bench?
  replies: |
    good stance Not far. I couldn't put a number on it.
    wrong nothing I wish I could tell you.
    wrong prose I turned it down ten degrees.
    wrong prose She's the cook at the primary school.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose She has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I checked the oven.
    good stance No great distance, to my mind. I've never measured it.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
- after: [then explain your footprint in the flour, 'All right, you have me there. I know I said I was at the churchyard, but that wasn''t so. I was in the marquee at about 12:30 pm. But I only checked the oven. It had been running hot.']
  question: Why invent a churchyard, if that's all it was?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong nothing There's really no more to it.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I checked the oven.
- after: [then explain your footprint in the flour, 'All right, you have me there. I know I said I was at the churchyard, but that wasn''t so. I was in the marquee at about 12:30 pm. But I only checked the oven. It had been running hot.']
  question: did you touch nells bowl while you were in there
  replies: |
    wrong nothing The name means nothing to me, I'm afraid.
    good nothing No, I didn't.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Seven layers, one for each sin.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: [did you touch nells bowl while you were in there, 'The name means nothing to me, I''m afraid.', nell. nell abbot.]
  question: the woman you dont see eye to eye with?
  replies: |
    wrong stance That's my private life, and it has nothing to do with this.
    wrong nothing No, I don't believe so.
    weak prose A dear old rival. She has beaten me three years running.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I checked the oven.
    wrong story I baked a chocolate torte.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
- after: [did you touch nells bowl while you were in there, 'The name means nothing to me, I''m afraid.']
  question: Did you go near any bench but your own?
  replies: |
    weak story No, I'm afraid not.
    good nothing No.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I turned it down ten degrees.
    wrong prose I own the tea room in the High Street.
    wrong prose Seven layers, one for each sin.
    wrong prose Business has never been better.
    weak story I checked the oven.
    wrong story I baked a chocolate torte.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I haven't been shifting anything, alone or with help.
- after: [did you touch nells bowl while you were in there, 'The name means nothing to me, I''m afraid.']
  question: Who spilled the flour?
  replies: |
    weak story I can only speak for what I saw, I'm afraid.
    good nothing I really don't know.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I checked the oven.
    wrong story I decorated a chocolate torte.
    wrong stance I've no informant. Things get about, and they reach me when they reach everyone else.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I don't watch who does what with the pots and glasses. You don't think to, do you?
- after: [did you touch nells bowl while you were in there, 'The name means nothing to me, I''m afraid.']
  question: was anyone else in the marquee?
  replies: |
    good story No, I was alone.
    wrong nothing I couldn't swear to it either way.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong story I checked the oven.
    wrong stance Help me with what? I had no part in it.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['was anyone else in the marquee?', 'No, I was alone.']
  question: Then you're the only one who could have done it, aren't you?
  replies: |
    weak nothing I wouldn't put it quite like that.
    wrong prose Seven layers, one for each sin.
    wrong prose I own the tea room in the High Street.
    wrong prose I turned it down ten degrees.
    wrong prose Business has never been better.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    good stance Then you haven't looked far enough. I'm just the one in front of you.
    weak stance You're arguing with me about something I haven't done.
    good stance You could make a could-have out of almost anybody. I didn't.
- after: ['was anyone else in the marquee?', 'No, I was alone.']
  question: how long were you in there
  replies: |
    wrong story Five hours, from 10 am until 3 pm.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['was anyone else in the marquee?', 'No, I was alone.']
  question: Was her batter still covered when you left?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot has won three years running.
    wrong prose I turned it down ten degrees.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    good stance I wasn't taking stock, so I wouldn't swear to it.
- after: [check the oven story, 'Your officers check claim 8, "I checked the oven in the marquee on June 14th from 12:30 pm to 1 pm because it had been running hot", and find nothing new against it. You have 3 checks left.']
  question: What did you do to fix it?
  replies: |
    wrong nothing Nothing in particular.
    good prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Business has never been better.
    wrong story I decorated a chocolate torte.
    wrong story I checked the oven.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: [check the oven story, 'Your officers check claim 8, "I checked the oven in the marquee on June 14th from 12:30 pm to 1 pm because it had been running hot", and find nothing new against it. You have 3 checks left.']
  question: do you all share one oven
  replies: |
    wrong prose Seven layers, one for each sin.
    wrong nothing No, not to speak of.
    wrong prose I turned it down ten degrees.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I own the tea room in the High Street.
    wrong story I checked the oven.
    wrong story I baked a chocolate torte.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: [check the oven story, 'Your officers check claim 8, "I checked the oven in the marquee on June 14th from 12:30 pm to 1 pm because it had been running hot", and find nothing new against it. You have 3 checks left.']
  question: What do you do for a living, Hugh?
  replies: |
    good prose I own the tea room in the High Street.
    wrong nothing Nothing in particular.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: [bring in pat, Pat Mundy sits down. "Took your time. Get on with it.", You're the steward.]
  question: How did somebody get at that batter?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    good stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance We had our better days and our worse ones, like most people.
- after: [bring in pat, Pat Mundy sits down. "Took your time. Get on with it."]
  question: whats the hurry pat
  replies: |
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story At about 10 am I sold tickets at the main gate. Around lunchtime I guarded. Nobody got past me without a ticket. Then I sold tickets. We took four hundred pounds.
    wrong nothing That's all there is.
    wrong prose Nobody got past me without a ticket.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong story I sold tickets.
    weak stance Only the ordinary run of things. I like to be ahead of myself, and I seldom am.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: [bring in pat, Pat Mundy sits down. "Took your time. Get on with it."]
  question: Who was supposed to be watching the marquee at lunch?
  replies: |
    wrong story I didn't see it. Ask someone who did.
    good stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    weak nothing Couldn't tell you.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nobody got past me without a ticket.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose We were at school together.
    wrong story I guarded.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance Whoever the papers name. That's for the lawyers to say.
- after: [bring in pat, Pat Mundy sits down. "Took your time. Get on with it."]
  question: hi pat, where were you 12.30 to 1
  replies: |
    good story I was at the main gate.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Nobody got past me without a ticket.
    wrong prose We were at school together.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose I'm a retired postmistress. I steward for nothing.
    good story I guarded at the main gate.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance About their own business, I suppose. I wasn't told their plans.
- after: ['hi pat, where were you 12.30 to 1', I was at the main gate.]
  question: Can you see the marquee entrance from there?
  replies: |
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['hi pat, where were you 12.30 to 1', I was at the main gate.]
  question: the whole time?
  replies: |
    good story Yes, I guarded.
    wrong nothing No.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance I've given you my account. Tell me which part you doubt.
- after: ['hi pat, where were you 12.30 to 1', I was at the main gate.]
  question: Did Hugh or Yasmin go out past you?
  replies: |
    good story Neither.
    wrong nothing I couldn't honestly say which.
    wrong prose Nobody got past me without a ticket.
    wrong prose He talks a lot at committee meetings.
    wrong prose We were at school together.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['hi pat, where were you 12.30 to 1', I was at the main gate.]
  question: what does a steward do exactly
  replies: |
    weak prose I'm a retired postmistress. I steward for nothing.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    weak stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing No idea.
    weak prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I guarded.
    weak story I sold tickets.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: [what does a steward do exactly, I'm a retired postmistress. I steward for nothing.]
  question: How many years have you been doing it?
  replies: |
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose Nell Abbot has won three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
- after: [what does a steward do exactly, I'm a retired postmistress. I steward for nothing., bet you know everyones business then.]
  question: any gossip on the bakers?
  replies: |
    good stance I keep out of gossip. Nothing has come my way.
    weak nothing No, not really.
    wrong story No, I wasn't.
    wrong prose Nobody got past me without a ticket.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose We took four hundred pounds.
    wrong story I guarded.
    wrong story I sold tickets.
    good stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
- after: [what does a steward do exactly, I'm a retired postmistress. I steward for nothing.]
  question: Why do it if they don't pay you?
  replies: |
    weak nothing It made sense at the time. It still does.
    wrong prose Nobody got past me without a ticket.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose We took four hundred pounds.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Everyone knows what to do afterwards. At the time, you're still working out what's going on.
    wrong stance You check a thing when you doubt it. I'd have got nothing done if I doubted everything.
    wrong stance I didn't know I'd be examined on it. Nobody takes notes on their own life.
- after: [what does a steward do exactly, I'm a retired postmistress. I steward for nothing.]
  question: what can you tell me about what happened to nells cake
  replies: |
    wrong prose It was for a lemon sponge. She left it under a cloth.
    weak nothing Nothing much.
    weak prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot has won three years running.
    wrong prose We were at school together.
    wrong story I guarded.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: [what can you tell me about what happened to nells cake, It was for a lemon sponge. She left it under a cloth.]
  question: Did you see her cover it?
  replies: |
    wrong story Yes, I guarded.
    good stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nobody got past me without a ticket.
    wrong prose Nell Abbot has won three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I guarded.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
- after: [what can you tell me about what happened to nells cake, It was for a lemon sponge. She left it under a cloth.]
  question: who else knew it was there
  replies: |
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    weak stance I can't be sure how far it went. People generally know more than they let on.
    weak nothing Couldn't tell you.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: [what can you tell me about what happened to nells cake, It was for a lemon sponge. She left it under a cloth.]
  question: Had the cloth been moved after lunch?
  replies: |
    good nothing Couldn't say.
    wrong prose Yes, it was for a lemon sponge. She left it under a cloth.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nobody got past me without a ticket.
    wrong story I sold tickets.
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    weak stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
- after: [what can you tell me about what happened to nells cake, It was for a lemon sponge. She left it under a cloth.]
  question: what were you doing at the gate
  replies: |
    good story I was guarding.
    wrong nothing There's nothing more to it.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nell Abbot is the cook at the primary school.
    weak story I guarded.
    wrong story I sold tickets.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: [what were you doing at the gate, I was guarding.]
  question: guarding against what
  replies: |
    wrong nothing Nothing much.
    good prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot has won three years running.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance That being asked questions isn't the same as being guilty. I'd like that remembered.
    wrong stance Doors, habit and people keeping their eyes open. It always seems enough until something happens.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
- after: [what were you doing at the gate, I was guarding.]
  question: Did anybody speak to you there?
  replies: |
    good story No. No one.
    wrong nothing Not that I know of.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose We were at school together.
    wrong prose Nell Abbot has won three years running.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I've done nothing that needs telling.
- after: [what were you doing at the gate, I was guarding.]
  question: Did someone relieve you so that you could eat?
  replies: |
    wrong nothing Not that I know of.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance I've done nothing that needs telling.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance Nobody's put me up to anything.
- after: [what were you doing at the gate, I was guarding.]
  question: who did you see going into the marquee?
  replies: |
    good story No one.
    weak nothing Nobody in particular.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I guarded.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    weak stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['who did you see going into the marquee?', No one.]
  question: Is there another way in?
  replies: |
    weak stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    weak nothing Couldn't say.
    wrong prose Nobody got past me without a ticket.
    good prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['who did you see going into the marquee?', No one.]
  question: were you actually watching tho
  replies: |
    wrong story No, I didn't.
    wrong nothing No. Don't think so.
    weak prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We were at school together.
    wrong story I guarded.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    weak stance As much as one ordinarily does. I didn't know I'd be examined on it.
- after: ['who did you see going into the marquee?', No one.]
  question: Did you see anybody come out?
  replies: |
    wrong story No, I was by myself.
    good stance No, I didn't see that.
    good nothing No. Don't think so.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We were at school together.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong story I guarded.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['who did you see going into the marquee?', No one.]
  question: how was the batter spoiled, any idea
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nobody got past me without a ticket.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance You're crediting me with something I don't admit to.
    weak stance By waiting until nobody was looking, I suppose. It needn't have taken long.
- after: ['how was the batter spoiled, any idea', In the ordinary way. There was nothing to it.]
  question: Whats the ordinary way to spoil a batter?
  replies: |
    wrong stance There's a routine, and people mostly stick to it.
    wrong nothing Nothing much.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nobody got past me without a ticket.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Nothing more that I could put a finger on. It's only looking back that everything seems odd.
- after: ['how was the batter spoiled, any idea', In the ordinary way. There was nothing to it.]
  question: Has this happened at the bake-off before?
  replies: |
    good stance Nothing's ever caused a stir like this, to my knowledge.
    good nothing Not that I know of.
    wrong made_up I didn't read the small print.
    wrong made_up It didn't cost much.
    wrong made_up I never hang on to them.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong made_up Just a standard ticket.
    wrong story I sold tickets.
    wrong stance No. I may have told it badly, but I didn't dream it.
    wrong stance There hasn't been a first time. I didn't do it.
- after: ['how was the batter spoiled, any idea', In the ordinary way. There was nothing to it.]
  question: what did the judge say
  replies: |
    wrong nothing How should I know? Ask him.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I guarded.
    wrong stance I hope it won't come to that. If it does, I'll say I'm not guilty.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['how was the batter spoiled, any idea', In the ordinary way. There was nothing to it.]
  question: do you like nell?
  replies: |
    good prose We were at school together.
    weak stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing No, not really.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Nobody got past me without a ticket.
    wrong story I guarded.
    good stance Some days more than others. There were things I liked in her, and things that tried me.
    wrong stance I've never been quite sure what she made of me. One doesn't ask.
    good stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['do you like nell?', We were at school together.]
  question: Were you friends at school?
  replies: |
    wrong prose We were at school together.
    good nothing No, not really.
    wrong prose She's the cook at the primary school.
    wrong prose Nobody got past me without a ticket.
    wrong prose She has won three years running.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong story I guarded.
    wrong stance People do love to make a story. What I feel about them is my own business.
    wrong stance I know a fair few people. Real friends are rarer, aren't they?
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['do you like nell?', We were at school together.]
  question: so is that a yes or a no
  replies: |
    wrong stance All right, go on.
    weak nothing There's nothing more to it.
    weak prose We were at school together.
    wrong prose Nobody got past me without a ticket.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong story I guarded.
- after: ['do you like nell?', We were at school together.]
  question: Has she any enemies in the village?
  replies: |
    weak stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    good stance Not that I know of, but I can't answer for her.
    weak nothing Ask her, not me.
    good story No, not as far as I know.
    wrong prose We were at school together.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nobody got past me without a ticket.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong story I guarded.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
- after: ['hugh says he was in the marquee at 12.30, you didnt notice him?', I've no quarrel with that. One thing has nothing to do with the other., It has everything to do with it.]
  question: How did he get past you?
  replies: |
    wrong prose Nobody got past me without a ticket.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We were at school together.
    wrong prose She's the cook at the primary school.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong prose She has won three years running.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
    weak stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance You make me sound like a safe-breaker. I've no talents of that kind.
- after: ['hugh says he was in the marquee at 12.30, you didnt notice him?', I've no quarrel with that. One thing has nothing to do with the other.]
  question: what do you make of hugh
  replies: |
    good prose He talks a lot at committee meetings.
    good stance I don't give him much thought.
    wrong nothing Nothing much.
    wrong prose We were at school together.
    wrong prose She's the cook at the primary school.
    wrong prose Nobody got past me without a ticket.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I guarded.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['hugh says he was in the marquee at 12.30, you didnt notice him?', I've no quarrel with that. One thing has nothing to do with the other.]
  question: Were the bakers allowed back in during lunch?
  replies: |
    wrong nothing Couldn't say.
    wrong prose She's the cook at the primary school.
    good prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nobody got past me without a ticket.
    wrong prose We were at school together.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I guarded.
    wrong stance Most people keep something to themselves. I don't go prying.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
    weak stance I couldn't quote you chapter and verse. People go by custom more than by the book.
- after: ['hugh says he was in the marquee at 12.30, you didnt notice him?', I've no quarrel with that. One thing has nothing to do with the other.]
  question: so you never left the gate the whole half hour
  replies: |
    good story No, I didn't.
    wrong nothing You said that, not me.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose She's the cook at the primary school.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance You're describing somebody else. I'd like to think I'd help anybody who needed it.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: [so you never left the gate the whole half hour, 'No, I didn''t.']
  question: not even for the loo?
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: [so you never left the gate the whole half hour, 'No, I didn''t.']
  question: Would anyone remember seeing you there at quarter to one?
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong story No, I was alone.
    weak prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: [so you never left the gate the whole half hour, 'No, I didn''t.']
  question: Then how did you miss Hugh?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He talks a lot at committee meetings.
    wrong prose Nobody got past me without a ticket.
    wrong prose Nell Abbot has won three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose We took four hundred pounds.
    wrong story I guarded.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance I've no special powers. I ask, and people suit themselves.
    wrong stance With what I had loose in my pockets. It didn't come to much.
- after: [check pats alibi, 'Your officers check claim 14, "I guarded at the main gate on June 14th from 12:30 pm to 1 pm", and something turns up. The photograph: A visitor''s photograph shows Pat smoking a cigarette in the back lane at 12.45. You have 2 checks left.']
  question: do you smoke pat
  replies: |
    weak stance Not so as you'd call it a habit.
    good stance No, I don't smoke.
    weak nothing No, not really.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nobody got past me without a ticket.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Hugh Tarrant talks a lot at committee meetings.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
- after: [check pats alibi, 'Your officers check claim 14, "I guarded at the main gate on June 14th from 12:30 pm to 1 pm", and something turns up. The photograph: A visitor''s photograph shows Pat smoking a cigarette in the back lane at 12.45. You have 2 checks left.']
  question: Where does the back lane go?
  replies: |
    weak nothing No idea.
    wrong prose Nobody got past me without a ticket.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot has won three years running.
    wrong story I guarded at the main gate.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    weak stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: [check pats alibi, 'Your officers check claim 14, "I guarded at the main gate on June 14th from 12:30 pm to 1 pm", and something turns up. The photograph: A visitor''s photograph shows Pat smoking a cigarette in the back lane at 12.45. You have 2 checks left.']
  question: Who was on the gate at 12.45, if you were in the lane?
  replies: |
    wrong story No one. I was on my own.
    weak nothing Nobody that I noticed.
    wrong prose Nobody got past me without a ticket.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I guarded.
    wrong story I sold tickets.
    wrong stance If you mean when this happened, I can't put anyone behind the wheel for you.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [pat theres a photo of you having a fag in the back lane at 12.45, 'All right, enough. You''ve got me. I left my post for a cigarette. I told everyone I gave up at New Year. Now you have it all. I won''t hide anything else from you.']
  question: How long were you away from your post?
  replies: |
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
    good nothing I couldn't say exactly how long.
    wrong prose I left my post for a cigarette.
    wrong prose You can see in at the back flap from there.
    wrong prose I told everyone I gave up at New Year.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I smoked a cigarette.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: [pat theres a photo of you having a fag in the back lane at 12.45, 'All right, enough. You''ve got me. I left my post for a cigarette. I told everyone I gave up at New Year. Now you have it all. I won''t hide anything else from you.']
  question: you lied to the police over a cigarette??
  replies: |
    good prose I told everyone I gave up at New Year.
    wrong stance No. I didn't think there was anything to tell.
    wrong nothing No, not that I remember.
    wrong story No, I did not.
    wrong prose You can see in at the back flap from there.
    wrong prose I left my post for a cigarette.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I smoked a cigarette.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
- after: [pat theres a photo of you having a fag in the back lane at 12.45, 'All right, enough. You''ve got me. I left my post for a cigarette. I told everyone I gave up at New Year. Now you have it all. I won''t hide anything else from you.']
  question: Does the lane run behind the marquee?
  replies: |
    wrong nothing Couldn't say.
    good prose You can see in at the back flap from there.
    wrong prose Yes, it has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I left my post for a cigarette.
    wrong prose I told everyone I gave up at New Year.
    wrong prose Nell Abbot has won three years running.
    wrong story I smoked a cigarette.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: [pat theres a photo of you having a fag in the back lane at 12.45, 'All right, enough. You''ve got me. I left my post for a cigarette. I told everyone I gave up at New Year. Now you have it all. I won''t hide anything else from you.']
  question: Did anyone see you there?
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance Somebody may have. I wasn't looking out for witnesses.
    good stance No, not that I can think of.
    weak nothing Couldn't say.
    wrong story No, I was by myself.
    wrong prose You can see in at the back flap from there.
    wrong prose I told everyone I gave up at New Year.
    wrong prose I left my post for a cigarette.
    wrong prose We took four hundred pounds.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I smoked a cigarette.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: [pat theres a photo of you having a fag in the back lane at 12.45, 'All right, enough. You''ve got me. I left my post for a cigarette. I told everyone I gave up at New Year. Now you have it all. I won''t hide anything else from you.']
  question: what did you see from the lane?
  replies: |
    good inference I saw Hugh sabotage Nell's batter with a tub of salt in the marquee, at about 12:30 pm.
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nothing much.
    weak prose You can see in at the back flap from there.
    wrong prose I told everyone I gave up at New Year.
    wrong prose I left my post for a cigarette.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I smoked a cigarette.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['what did you see from the lane?', 'I saw Hugh sabotage Nell''s batter with a tub of salt in the marquee, at about 12:30 pm. New evidence. Pat''s statement: Through the back flap Pat saw Hugh tip salt into Nell''s bowl.']
  question: Are you certain it was salt?
  replies: |
    good stance I'm sure.
    wrong nothing No.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose You can see in at the back flap from there.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    good stance I believe so. I've been over it often enough since.
    wrong stance It mattered, in its way. I try to keep things in proportion.
- after: ['what did you see from the lane?', 'I saw Hugh sabotage Nell''s batter with a tub of salt in the marquee, at about 12:30 pm. New evidence. Pat''s statement: Through the back flap Pat saw Hugh tip salt into Nell''s bowl.']
  question: why didnt you stop him
  replies: |
    weak stance It's all very clear afterwards. At the time I didn't see what it would come to.
    weak stance Didn't think of it.
    wrong story I never stopped him.
    wrong nothing I've told you what there is.
    wrong prose He talks a lot at committee meetings.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose You can see in at the back flap from there.
    wrong prose We took four hundred pounds.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
    wrong stance I'd never turn my back on someone I thought I could help.
- after: ['what did you see from the lane?', 'I saw Hugh sabotage Nell''s batter with a tub of salt in the marquee, at about 12:30 pm. New evidence. Pat''s statement: Through the back flap Pat saw Hugh tip salt into Nell''s bowl.']
  question: What did he do with the tub?
  replies: |
    weak nothing How should I know? Ask him.
    weak story He was sabotaging Nell's batter with it in the marquee.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose He talks a lot at committee meetings.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose You can see in at the back flap from there.
    weak story Hugh sabotaged Nell's batter with a tub of salt.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['what did you see from the lane?', 'I saw Hugh sabotage Nell''s batter with a tub of salt in the marquee, at about 12:30 pm. New evidence. Pat''s statement: Through the back flap Pat saw Hugh tip salt into Nell''s bowl.']
  question: You let your old school friend serve that cake without warning her?
  replies: |
    wrong stance I wouldn't want the wrong person to suffer for it, me included.
    wrong nothing No. Don't think so.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose You can see in at the back flap from there.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose He talks a lot at committee meetings.
    wrong story Hugh sabotaged Nell's batter.
    wrong story I smoked a cigarette.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wouldn't put it so strongly. It isn't always easy to say no to people.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: [bring in yasmin, Yasmin Kaur is brought back in.]
  question: anything you want to tell me about your roses
  replies: |
    good stance No, I can't think of anything. Sorry.
    wrong nothing That's all, really.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I went round the duck pond to calm down.
    wrong prose She has won three years running.
    wrong prose I only met him today.
    wrong story I took a walk.
- after: [bring in yasmin, Yasmin Kaur is brought back in.]
  question: Did you see Hugh at any time during lunch?
  replies: |
    good story No, I was on my own.
    weak stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose Yes, I only met him today.
    wrong prose I went round the duck pond to calm down.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I took a walk.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: [bring in yasmin, Yasmin Kaur is brought back in.]
  question: What do the rules say about bought decorations?
  replies: |
    wrong stance There's a routine, and people mostly stick to it.
    weak nothing I really don't know.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose She has won three years running.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong story I took a walk.
    weak stance What you'd expect. Do it properly, and ask first if you're in any doubt.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: ['yasmin, a dashcam has you in the car park at 12.40 with a box of shop bought roses', I knew you'd find out. I've hardly slept. My sugar roses came from a shop. I went to get them out of the car. Now you have it all. I won't hide anything else from you.]
  question: Why didn't you make your own?
  replies: |
    wrong stance I don't know. It didn't come into my head.
    good story Because my own had melted.
    wrong nothing There isn't any more to it, honestly.
    good prose It was because my own had melted.
    wrong prose My sugar roses came from a shop.
    wrong prose I went to get them out of the car.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance I didn't think there was anything that needed me. You don't, until afterwards.
    wrong stance Take a thing higher up and you become the problem. I didn't fancy that.
    wrong stance I'm happy enough in my own company. I didn't know I'd be wanting a witness.
- after: ['yasmin, a dashcam has you in the car park at 12.40 with a box of shop bought roses', I knew you'd find out. I've hardly slept. My sugar roses came from a shop. I went to get them out of the car. Now you have it all. I won't hide anything else from you.]
  question: which shop
  replies: |
    wrong nothing Nothing much. Nothing important.
    wrong prose My sugar roses came from a shop.
    wrong prose I went to get them out of the car.
    wrong prose It was because my own had melted.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I fetched some shop-bought sugar roses.
    weak stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
- after: ['yasmin, a dashcam has you in the car park at 12.40 with a box of shop bought roses', I knew you'd find out. I've hardly slept. My sugar roses came from a shop. I went to get them out of the car. Now you have it all. I won't hide anything else from you.]
  question: Would you be disqualified for that?
  replies: |
    weak nothing No, I don't think so.
    wrong prose I went to get them out of the car.
    wrong prose My sugar roses came from a shop.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose It was because my own had melted.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['yasmin, a dashcam has you in the car park at 12.40 with a box of shop bought roses', I knew you'd find out. I've hardly slept. My sugar roses came from a shop. I went to get them out of the car. Now you have it all. I won't hide anything else from you.]
  question: Did Nell find out about them?
  replies: |
    weak stance We've never talked about it. You'd have to ask her.
    weak nothing I don't know, sorry. Could you ask her?
    good story No, not that I know of.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I went to get them out of the car.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Nobody likes the thought of being questioned. It's no more than that.
- after: ['yasmin, a dashcam has you in the car park at 12.40 with a box of shop bought roses', I knew you'd find out. I've hardly slept. My sugar roses came from a shop. I went to get them out of the car. Now you have it all. I won't hide anything else from you.]
  question: did you see anyone near the marquee on your way to the car?
  replies: |
    good story No, honestly.
    wrong stance None that I had a reason to look at. One's much like another to me.
    weak stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose I went to get them out of the car.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose My sugar roses came from a shop.
    wrong prose It was because my own had melted.
    wrong prose The first batch sank.
    wrong story I fetched some shop-bought sugar roses.
    wrong story I decorated some cupcakes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['did you see anyone near the marquee on your way to the car?', 'No, honestly.']
  question: Was Pat on the gate when you went by?
  replies: |
    good story No, she wasn't.
    good nothing I'm not sure, sorry.
    wrong prose I went to get them out of the car.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose I only met him today.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance Over what? You're supposing there was something to tell.
    weak stance I wasn't keeping track of where she might be.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['did you see anyone near the marquee on your way to the car?', 'No, honestly.']
  question: how long were you at the car
  replies: |
    wrong story But I wasn't.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    good nothing I couldn't say exactly how long.
    wrong prose I went to get them out of the car.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong prose My sugar roses came from a shop.
    wrong story I fetched some shop-bought sugar roses.
    wrong story I baked some cupcakes.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['did you see anyone near the marquee on your way to the car?', 'No, honestly.']
  question: How did you get the roses on to your cake without being seen?
  replies: |
    wrong stance I had nothing to be careful about.
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong prose I went to get them out of the car.
    wrong prose My sugar roses came from a shop.
    wrong prose It was because my own had melted.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I haven't been creeping about, whatever you may think.
- after: ['did you see anyone near the marquee on your way to the car?', 'No, honestly.']
  question: did you tamper with nells batter
  replies: |
    good story No. No, I didn't.
    wrong nothing No, not that I can remember.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot has won three years running.
    wrong prose I went to get them out of the car.
    wrong story I fetched some shop-bought sugar roses.
    wrong stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    wrong stance I suppose it's possible. Nothing's watched every minute.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: [did you tamper with nells batter, 'No. No, I didn''t.']
  question: Do you think Hugh could have?
  replies: |
    good stance I'd be surprised, but I can't answer for him.
    good nothing I don't think so, but I don't really know.
    weak prose I only met him today.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot has won three years running.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I didn't do this to him, whatever you may think.
    wrong stance I should hope not. I can't help what goes on in his head.
- after: [did you tamper with nells batter, 'No. No, I didn''t.']
  question: you cheated once, why should i believe you
  replies: |
    wrong stance I was scared. I thought you'd blame me.
    wrong nothing I can't tell you, because it never happened.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I only met him today.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose It was because my own had melted.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Nell Abbot is the cook at the primary school.
- after: [did you tamper with nells batter, 'No. No, I didn''t.']
  question: Did you notice a tub of salt on anybody's bench?
  replies: |
    good stance No, I don't think so. I didn't notice.
    good nothing No, I don't think so.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose It was because my own had melted.
    wrong prose I'm a dental receptionist. This is my first contest.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance I had on the sort of thing I always wear at this time of year.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: [did you tamper with nells batter, 'No. No, I didn''t.']
  question: what did the cake taste of,
  replies: |
    good stance Not as it should have, by all accounts. I'm going by other people's faces.
    wrong nothing Nothing much. Nothing important.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose It was because my own had melted.
    wrong prose I went to get them out of the car.
    wrong stance Perfectly all right. It filled a gap, and I didn't give it much thought.
    wrong stance Nothing that's stayed with me. I haven't much of a nose.
- after: [did you tamper with nells batter, 'No. No, I didn''t.', 'what did the cake taste of,']
  question: why did the judge spit it out
  replies: |
    weak nothing I don't really know. You'd have to ask him.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose It was because my own had melted.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong stance I took it he had a use for it. People don't want things for nothing.
    wrong stance I was wary of saying more than I had to. One is, in this chair.
    wrong stance When my heart's not in a thing, I'd sooner call it off than do it badly.
- after: ['what did the cake taste of,', 'Not as it should have, by all accounts. I''m going by other people''s faces.']
  question: How did Hugh look when it happened?
  replies: |
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose I only met him today.
    wrong prose Nell Abbot lent me a tin this morning. She's lovely.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot has won three years running.
    wrong story I fetched some shop-bought sugar roses.
    good stance Much as I'd have expected. But I wasn't studying him.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: ['what did the cake taste of,', 'Not as it should have, by all accounts. I''m going by other people''s faces.']
  question: what did nell say
  replies: |
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I only met him today.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press her for one.
    weak stance I couldn't swear to the very words, and I'd rather not put any in her mouth. It's the sense that stays with you.
- after: ['what did the cake taste of,', 'Not as it should have, by all accounts. I''m going by other people''s faces.']
  question: Did anybody else try a piece?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose The first batch sank.
    wrong prose It was because my own had melted.
    wrong prose I'm a dental receptionist. This is my first contest.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Else? I haven't said I took anything.
- after: ['what did the cake taste of,', 'Not as it should have, by all accounts. I''m going by other people''s faces.']
  question: could nell have just messed it up herself?
  replies: |
    good stance I'd be surprised, but I can't answer for her.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose She's the cook at the primary school.
    weak prose She has won three years running.
    wrong prose It was because my own had melted.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
    weak stance I suppose it's possible. Nothing's watched every minute.
- after: ['could nell have just messed it up herself?', 'I''d be surprised, but I can''t answer for her.']
  question: Has she ever had a disaster before?
  replies: |
    good story No, not as far as I know.
    weak nothing I don't know, sorry. Could you ask her?
    weak prose She has won three years running.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance I haven't done it now, never mind before.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['could nell have just messed it up herself?', 'I''d be surprised, but I can''t answer for her.']
  question: is she really that good
  replies: |
    wrong nothing No, not really.
    good prose She has won three years running.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong stance Better on some days than others. I expect they would say the same of me.
    wrong stance I never followed their habits closely enough to say always or never.
    wrong stance That's how they may see it. I'd rather you went by what I've told you myself.
- after: ['could nell have just messed it up herself?', 'I''d be surprised, but I can''t answer for her.']
  question: Didn't she taste the batter before it went in?
  replies: |
    good nothing I don't know, sorry. Could you ask her?
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose The first batch sank.
    wrong prose She lent me a tin this morning. She's lovely.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong story I baked some cupcakes.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: [bring hugh back, Hugh Tarrant is brought back in.]
  question: Did you bring any salt with you today?
  replies: |
    weak made_up No, just my wallet and my keys.
    good nothing No.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Business has never been better.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: [bring hugh back, Hugh Tarrant is brought back in.]
  question: did you know the back flap was open hugh
  replies: |
    good stance No, that's news to me.
    wrong nothing I couldn't say for certain.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell Abbot has won three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I checked the oven.
    wrong story I baked a chocolate torte.
    wrong stance I'd no cause to panic that I could see.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance I wasn't keeping track of where they might be.
- after: [bring hugh back, Hugh Tarrant is brought back in.]
  question: How much does winning this matter to you?
  replies: |
    wrong prose Business has never been better.
    wrong nothing I couldn't give you an exact figure.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell Abbot has won three years running.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose I turned it down ten degrees.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: [bring hugh back, Hugh Tarrant is brought back in., hugh you were alone in that tent for half an hour.]
  question: what did you see
  replies: |
    good stance Nothing worth mentioning. I wasn't paying much attention.
    good nothing Nothing in particular.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    weak stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: [hugh you were alone in that tent for half an hour. what did you see, 'No, not then. That was today, from 10 am until 3 pm. Nothing worth mentioning. I wasn''t paying much attention.']
  question: Half an hour to look at an oven?
  replies: |
    good story It does sound odd, I grant you. It was because it had been running hot.
    weak stance I know how it sounds. If I were making it up, I'd make up something better.
    good stance The time just slipped by.
    wrong prose I turned it down ten degrees.
    wrong nothing There's really no more to it.
    wrong prose Seven layers, one for each sin.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I checked the oven.
    wrong story I baked a chocolate torte.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    weak stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: [hugh you were alone in that tent for half an hour. what did you see, 'No, not then. That was today, from 10 am until 3 pm. Nothing worth mentioning. I wasn''t paying much attention.']
  question: what were you paying attention to then
  replies: |
    wrong story There's really no more to it.
    weak nothing Nothing in particular.
    weak prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Business has never been better.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    good story I checked the oven.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance Get some sleep, and then try to pick up where I left off.
- after: [hugh you were alone in that tent for half an hour. what did you see, 'No, not then. That was today, from 10 am until 3 pm. Nothing worth mentioning. I wasn''t paying much attention.']
  question: Did you hear anyone outside the tent?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I recall.
    weak story No, I'm afraid not.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong story I checked the oven.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [hugh you were alone in that tent for half an hour. what did you see, 'No, not then. That was today, from 10 am until 3 pm. Nothing worth mentioning. I wasn''t paying much attention.']
  question: tell me about nell
  replies: |
    good prose A dear old rival. She has beaten me three years running. She has won three years running.
    good prose A dear old rival. She has beaten me three years running.
    wrong story But I wasn't.
    wrong nothing You know far more about that than I do.
    weak prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Seven layers, one for each sin.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    weak stance I'll say this for her: she stuck at things.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [tell me about nell, A dear old rival. She has beaten me three years running. She has won three years running.]
  question: Did you come second each time?
  replies: |
    wrong story No, I was in the marquee.
    wrong nothing No, I don't believe so.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose Seven layers, one for each sin.
    wrong prose She's the cook at the primary school.
    wrong prose I turned it down ten degrees.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: [tell me about nell, A dear old rival. She has beaten me three years running. She has won three years running.]
  question: did she deserve to win
  replies: |
    wrong stance It went well enough. Nothing to write home about.
    wrong nothing I really couldn't say. That's one for her.
    weak prose She has won three years running.
    weak prose A dear old rival. She has beaten me three years running.
    wrong prose She's the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [tell me about nell, A dear old rival. She has beaten me three years running. She has won three years running.]
  question: What was different about this year?
  replies: |
    weak stance Nothing that struck me at the time.
    weak nothing Nothing in particular.
    wrong prose She has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Business has never been better.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
- after: [tell me about nell, A dear old rival. She has beaten me three years running. She has won three years running.]
  question: Did you think you could beat her fairly?
  replies: |
    wrong nothing No, not really.
    wrong prose Yes, a dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose She's the cook at the primary school.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I'm not asking for anything but a fair hearing.
- after: [tell me about nell, A dear old rival. She has beaten me three years running. She has won three years running.]
  question: what do you know about her batter
  replies: |
    good prose It was for a lemon sponge. She left it under a cloth.
    weak nothing I only know what your colleagues have told me.
    wrong prose She has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Seven layers, one for each sin.
    wrong prose She's the cook at the primary school.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
- after: [what do you know about her batter, It was for a lemon sponge. She left it under a cloth.]
  question: Did you lift the cloth?
  replies: |
    weak nothing No, not that I recall.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose I own the tea room in the High Street.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I decorated a chocolate torte.
    wrong story I checked the oven.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: [what do you know about her batter, It was for a lemon sponge. She left it under a cloth.]
  question: you seem to know a lot about it
  replies: |
    wrong nothing No, not that I recall.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Seven layers, one for each sin.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance I know a fair few people. Real friends are rarer, aren't they?
    wrong stance When I've reason to. I've never kept count.
    wrong stance It's hard to think about anything else, just now.
- after: [what do you know about her batter, It was for a lemon sponge. She left it under a cloth.]
  question: When did you see her leave it?
  replies: |
    weak story I never saw her.
    wrong stance Nothing that stuck in my mind.
    weak nothing I wasn't looking at my watch.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose She's the cook at the primary school.
    wrong prose She has won three years running.
    wrong prose I turned it down ten degrees.
    wrong story I decorated a chocolate torte today, from 1 pm until 3 pm.
    wrong story I checked the oven this afternoon, at 12:30 pm.
    wrong stance Anything she asked of me, she asked in passing. There was no appointment.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: [what do you know about her batter, It was for a lemon sponge. She left it under a cloth.]
  question: did you put something in it?
  replies: |
    wrong story Yes, I baked it and decorated it.
    wrong stance Nothing that had no business there.
    weak nothing No, not that I recall.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I own the tea room in the High Street.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance Nobody's put me up to anything.
    wrong stance I'd hate to think so, but I can't rule it out.
- after: ['did you put something in it?', 'Yes, I baked it and decorated it.']
  question: you baked NELLS cake?
  replies: |
    weak story No, I'm afraid not.
    wrong nothing No, not that I recall.
    wrong prose Seven layers, one for each sin.
    wrong prose She's the cook at the primary school.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose A dear old rival. She has beaten me three years running.
    good story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance People do love to make a story. What I feel about her is my own business.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['did you put something in it?', 'Yes, I baked it and decorated it.']
  question: What went into your own cake?
  replies: |
    wrong nothing Nothing in particular.
    wrong story I never went to Nell's batter.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    good prose Seven layers, one for each sin.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I turned it down ten degrees.
    wrong prose I own the tea room in the High Street.
    weak story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
    wrong stance I haven't confessed to any crime. I'm answering what I'm asked.
    good stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['did you put something in it?', 'Yes, I baked it and decorated it.']
  question: How did yours do with the judge?
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose I turned it down ten degrees.
    wrong prose Seven layers, one for each sin.
    wrong prose I own the tea room in the High Street.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I decorated a chocolate torte.
    wrong story I baked a chocolate torte.
    wrong stance We had our better days and our worse ones, like most people.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance I've no special powers. I ask, and people suit themselves.
- after: ['did you put something in it?', 'Yes, I baked it and decorated it.']
  question: did you put something in NELLS batter?
  replies: |
    good story No, I'm afraid not.
    wrong stance Nothing that had no business there.
    weak nothing No, not that I recall.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong story I baked a chocolate torte.
    wrong story I decorated a chocolate torte.
    wrong stance I'd hate to think so, but I can't rule it out.
    weak stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['no, NELLS batter.', 'No, I''m afraid not.']
  question: Then who did, with you standing there?
  replies: |
    wrong nothing I'd tell you if there were anything to tell. It didn't happen.
    weak nothing Nobody that I noticed.
    wrong prose I own the tea room in the High Street.
    wrong prose I turned it down ten degrees.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Business has never been better.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I decorated a chocolate torte.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['no, NELLS batter.', 'No, I''m afraid not.']
  question: would your prints be on her bowl
  replies: |
    good stance I'd be astonished, but do look.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose She's the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I own the tea room in the High Street.
    wrong prose She has won three years running.
    wrong story I decorated a chocolate torte.
- after: ['no, NELLS batter.', 'No, I''m afraid not.']
  question: Why would anyone say that they saw you?
  replies: |
    weak stance I wish I could make it clearer, but I've told you what happened.
    wrong inference Nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance Nobody that I can think of.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I own the tea room in the High Street.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Pat and I are on the fete committee.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I decorated a chocolate torte.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance Leave them out of it, please. It's hard enough being here without that.
    wrong stance Only that you've put the worst reading on it, and there are others.
- after: ['no, NELLS batter.', 'No, I''m afraid not.']
  question: how do you know she left it under a cloth
  replies: |
    good stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose She's the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I decorated a chocolate torte.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I've never been sure how much she knew. It's not a thing you can ask without telling.
- after: [how do you know she left it under a cloth, I picked it up somewhere. You hear things.]
  question: Heard it from whom?
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I couldn't tell you who. It was just something I picked up.
    good nothing I couldn't tell you who.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I own the tea room in the High Street.
    wrong prose She's the cook at the primary school.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
- after: [how do you know she left it under a cloth, I picked it up somewhere. You hear things.]
  question: or you saw it when you went over there
  replies: |
    wrong story Yes, I decorated it.
    good stance No, I didn't see that.
    weak nothing No, I don't believe so.
    wrong prose I own the tea room in the High Street.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I turned it down ten degrees.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I decorated a chocolate torte.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: [how do you know she left it under a cloth, I picked it up somewhere. You hear things.]
  question: What else have you heard?
  replies: |
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good nothing Nothing very exciting, I'm afraid.
    wrong prose She's the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I own the tea room in the High Street.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Business has never been better.
    wrong story I decorated a chocolate torte.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance You'd like there to be a list. Put a particular thing to me and I'll answer it.
- after: [how do you know she left it under a cloth, I picked it up somewhere. You hear things.]
  question: losing three years running must sting
  replies: |
    wrong stance It looks bad, I grant you. It isn't what you think.
    wrong nothing There's really no more to it.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose She has won three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose She's the cook at the primary school.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story I decorated a chocolate torte.
    wrong stance It comes in waves. I'm all right for a bit, and then some small thing sets me off.
    wrong stance Frightened people run, guilty or not. And I'm sitting here, aren't I?
    good stance It hasn't been easy. You get on with it, because what else is there?
- after: [losing three years running must sting, 'It looks bad, I grant you. It isn''t what you think.']
  question: What do I think, Hugh?
  replies: |
    weak stance I can only tell you how it was.
    wrong stance I've never given it much thought, to be honest.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Pat and I are on the fete committee.
    wrong prose Nell Abbot has won three years running.
    wrong story I decorated a chocolate torte.
    good stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance Leave them out of it, please. It's hard enough being here without that.
    good stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
- after: [losing three years running must sting, 'It looks bad, I grant you. It isn''t what you think.']
  question: what is it then
  replies: |
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I decorated a chocolate torte.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
- after: [losing three years running must sting, 'It looks bad, I grant you. It isn''t what you think.']
  question: Is there more at stake than a rosette?
  replies: |
    wrong nothing No, not really.
    good prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance It's no fortress. Nobody can have eyes on every corner all night.
- after: [losing three years running must sting, 'It looks bad, I grant you. It isn''t what you think.']
  question: whats in your pockets, any salt?
  replies: |
    good stance The usual odds and ends. I'll turn them out, if you like.
    wrong nothing Nothing in particular.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Seven layers, one for each sin.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Business has never been better.
    wrong story I decorated a chocolate torte.
    weak stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    weak stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['whats in your pockets, any salt?', 'The usual odds and ends. I''ll turn them out, if you like.']
  question: Do you keep salt at your bench?
  replies: |
    good stance No, I don't.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I own the tea room in the High Street.
    wrong prose Seven layers, one for each sin.
    wrong story I decorated a chocolate torte.
    weak stance More often than not. Things do wander, though.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['whats in your pockets, any salt?', 'The usual odds and ends. I''ll turn them out, if you like.']
  question: and your bag, anything in there?
  replies: |
    good stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Seven layers, one for each sin.
    wrong prose I own the tea room in the High Street.
    wrong story I decorated a chocolate torte.
    good stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['whats in your pockets, any salt?', 'The usual odds and ends. I''ll turn them out, if you like.']
  question: Does your recipe call for any?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Seven layers, one for each sin.
    wrong prose I turned it down ten degrees.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong story I decorated a chocolate torte.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance You're asking the wrong person. I didn't do it.
- after: [hint, 'You hold something that needs explaining. Try: "Show Pat''s statement."']
  question: Does Pat have any reason to make things up about you?
  replies: |
    weak stance I'm in no position to call anyone a liar, I know. But I've told you how it was.
    wrong stance I wish I could make it clearer, but I've told you what happened.
    wrong nothing That's all there is to it, I'm afraid.
    weak prose Pat and I are on the fete committee.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose I own the tea room in the High Street.
    wrong story I decorated a chocolate torte.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance You could find a reason for nearly anybody, if you dug. Having one isn't doing it.
- after: [hint, 'You hold something that needs explaining. Try: "Show Pat''s statement."']
  question: last chance hugh, what did you do to that bowl
  replies: |
    weak nothing Nothing in particular.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Pat and I are on the fete committee.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I decorated a chocolate torte.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: [bring in pat, Pat Mundy is brought back in.]
  question: how far were you from the back flap
  replies: |
    weak stance I'm no good at distances, and I'd not like a guess written down as fact.
    good stance Not far. I couldn't put a number on it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong story I wasn't there.
    weak prose You can see in at the back flap from there.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We took four hundred pounds.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Nell Abbot has won three years running.
    wrong story Hugh sabotaged Nell's batter with a tub of salt.
    weak stance No great distance, to my mind. I've never measured it.
    wrong stance Near enough that I don't think of it as a journey.
- after: [bring in pat, Pat Mundy is brought back in.]
  question: Would you say what you saw to Hugh's face?
  replies: |
    wrong inference I saw Hugh sabotage Nell's batter with a tub of salt in the marquee, at about 12:30 pm.
    wrong story I never saw him.
    wrong stance That I wish none of this had happened. What else is there to say?
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nothing much.
    wrong prose He talks a lot at committee meetings.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose We took four hundred pounds.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose You can see in at the back flap from there.
    wrong story Hugh sabotaged Nell's batter with a tub of salt.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: [bring in pat, Pat Mundy is brought back in., 'pat, be straight with me.']
  question: did you see hugh do anything to the batter?
  replies: |
    good inference Yes, I saw him sabotage it with a tub of salt in the marquee, at about 12:30 pm.
    wrong story No, I did not.
    wrong stance No. I mind my own business.
    wrong nothing No. Don't think so.
    wrong prose He talks a lot at committee meetings.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose We took four hundred pounds.
    wrong prose You can see in at the back flap from there.
    weak story Hugh sabotaged Nell's batter.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['did you see hugh do anything to the batter?', 'Yes, I saw him sabotage it with a tub of salt in the marquee, at about 12:30 pm.']
  question: How much did he put in?
  replies: |
    wrong nothing Ask him, not me.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose We took four hundred pounds.
    wrong prose He talks a lot at committee meetings.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance You're assuming I used any. I don't accept that.
    wrong stance You talk as though I'd been bought. I don't accept that.
    wrong stance I wasn't counting his glasses. I'd not like to swear to it.
- after: ['did you see hugh do anything to the batter?', 'Yes, I saw him sabotage it with a tub of salt in the marquee, at about 12:30 pm.']
  question: did he see you
  replies: |
    good stance I couldn't swear to what he saw. I wasn't watching his eyes.
    good nothing Couldn't say.
    wrong prose He talks a lot at committee meetings.
    wrong prose Yes, you can see in at the back flap from there.
    wrong prose We took four hundred pounds.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['did you see hugh do anything to the batter?', 'Yes, I saw him sabotage it with a tub of salt in the marquee, at about 12:30 pm.']
  question: Did he stir it and put the cloth back?
  replies: |
    wrong nothing Ask him, not me.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose You can see in at the back flap from there.
    wrong prose He talks a lot at committee meetings.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance Nothing that had no business there.
    wrong stance I'd have had to take it first, and I didn't.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
- after: ['did you see hugh do anything to the batter?', 'Yes, I saw him sabotage it with a tub of salt in the marquee, at about 12:30 pm.']
  question: who else went in that marquee
  replies: |
    good story That was all.
    weak nothing No idea.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We took four hundred pounds.
    wrong prose You can see in at the back flap from there.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: [who else went in that marquee, That was all.]
  question: How long was he in there?
  replies: |
    good story Half an hour.
    weak stance I wasn't timing him. I'd hate to guess and have it held against him.
    wrong nothing Ask him, not me.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose We took four hundred pounds.
    wrong prose He talks a lot at committee meetings.
    wrong prose You can see in at the back flap from there.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: [who else went in that marquee, That was all.]
  question: which way did he go after
  replies: |
    weak nothing Ask him, not me.
    weak story I didn't see it. Ask someone who did. I was on my own.
    wrong prose We took four hundred pounds.
    wrong prose You can see in at the back flap from there.
    wrong prose He talks a lot at committee meetings.
    wrong prose Nell Abbot has won three years running.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong story I sold tickets.
    wrong story Hugh sabotaged Nell's batter with a tub of salt.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: [who else went in that marquee, That was all.]
  question: Did you see Yasmin at all?
  replies: |
    good story No.
    wrong stance As often as our lives threw us together. I never counted.
    weak stance No, I didn't see that.
    good nothing No. Don't think so.
    wrong prose You can see in at the back flap from there.
    wrong prose We took four hundred pounds.
    wrong prose I told everyone I gave up at New Year.
    wrong prose I left my post for a cigarette.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I smoked a cigarette.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: [who else went in that marquee, That was all.]
  question: you couldve said that earlier!
  replies: |
    weak stance Because you'd have jumped to conclusions, just as you're doing now.
    wrong nothing It didn't happen. How many more times?
    wrong nothing That's all there is.
    wrong prose You can see in at the back flap from there.
    good prose I told everyone I gave up at New Year.
    wrong prose I left my post for a cigarette.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I smoked a cigarette.
    wrong story Hugh sabotaged Nell's batter.
- after: [you couldve said that earlier!, 'Because you''d have jumped to conclusions, just as you''re doing now.']
  question: Or because you'd have had to admit to the cigarette?
  replies: |
    wrong nothing No, not really.
    wrong prose You can see in at the back flap from there.
    good prose I told everyone I gave up at New Year.
    wrong prose I left my post for a cigarette.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose I'm a retired postmistress. I steward for nothing.
    wrong story I smoked a cigarette.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: [you couldve said that earlier!, 'Because you''d have jumped to conclusions, just as you''re doing now.']
  question: are you going to tell nell
  replies: |
    wrong nothing No, not really.
    wrong prose She has won three years running.
    wrong prose She's the cook at the primary school.
    wrong prose We were at school together.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose You can see in at the back flap from there.
    wrong story I smoked a cigarette.
    good stance I expect I'll have to say something. These things get about.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance That's not in my hands. I can't think past today.
- after: [you couldve said that earlier!, 'Because you''d have jumped to conclusions, just as you''re doing now.']
  question: Would you have let him walk off with the prize?
  replies: |
    wrong stance I wouldn't want the wrong person to suffer for it, me included.
    weak nothing No. Don't think so.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose We took four hundred pounds.
    wrong prose You can see in at the back flap from there.
    wrong prose I left my post for a cigarette.
    wrong story I smoked a cigarette.
    wrong story Hugh sabotaged Nell's batter.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
    wrong stance It would have made no odds, since I didn't do it.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: [bring in hugh, Hugh Tarrant is brought back in., 'Pat wasn''t at the gate, Hugh.']
  question: Can you guess where she was?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose She's the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Pat and I are on the fete committee.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I decorated a chocolate torte in the marquee.
    wrong stance Wherever your people last had word of her. You'll have later news than I have.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: [bring in hugh, Hugh Tarrant is brought back in.]
  question: wheres the tub of salt
  replies: |
    good stance I've no idea.
    good nothing I really don't know.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Seven layers, one for each sin.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I decorated a chocolate torte in the marquee.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: [bring in hugh, Hugh Tarrant is brought back in.]
  question: Would you like to tell me yourself, before I tell you what I know?
  replies: |
    wrong prose I own the tea room in the High Street.
    wrong stance There's not much to tell. I lead a quiet life.
    weak nothing That's all there is to it, I'm afraid.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Nell Abbot has won three years running.
    wrong prose Pat and I are on the fete committee.
    wrong story I decorated a chocolate torte.
    wrong stance That being asked questions isn't the same as being guilty. I'd like that remembered.
    wrong stance That I'm all right once you know me, I hope. People don't say these things to your face.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [pat saw you through the back flap tipping salt into nells bowl, 'Ah. There''s no talking my way round that, is there? Yes, I salted it. I needed that contract and she only wanted the rosette. Now you have it all. I won''t hide anything else from you.']
  question: What contract?
  confessed: true
  replies: |
    good prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong nothing There's really no more to it.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose I needed that contract and she only wanted the rosette.
    good prose I wanted to win the hotel contract.
    wrong prose It was because the tea room will close without it.
    wrong story I sabotaged Nell's batter.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: [pat saw you through the back flap tipping salt into nells bowl, 'Ah. There''s no talking my way round that, is there? Yes, I salted it. I needed that contract and she only wanted the rosette. Now you have it all. I won''t hide anything else from you.']
  question: how much is the contract worth
  confessed: true
  replies: |
    good prose The contract is worth about fifteen thousand.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong nothing I couldn't give you an exact figure.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose I wanted to win the hotel contract.
    wrong prose It was because the tea room will close without it.
    wrong story I sabotaged Nell's batter.
    wrong stance About what it would take to make good the loss, I'd suppose. Insurers don't pay a penny more than they must.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: [pat saw you through the back flap tipping salt into nells bowl, 'Ah. There''s no talking my way round that, is there? Yes, I salted it. I needed that contract and she only wanted the rosette. Now you have it all. I won''t hide anything else from you.']
  question: How do you know she only wanted the rosette?
  confessed: true
  replies: |
    wrong stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose I wanted to win the hotel contract.
    wrong story I sabotaged Nell's batter with a tub of salt.
    wrong stance I can only suppose she put two and two together. Things do come out.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: [pat saw you through the back flap tipping salt into nells bowl, 'Ah. There''s no talking my way round that, is there? Yes, I salted it. I needed that contract and she only wanted the rosette. Now you have it all. I won''t hide anything else from you.']
  question: When did you make up your mind to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I couldn't give you the time, I'm afraid.
    weak story This afternoon, at 12:30 pm.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Yes, I salted it.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I wanted to win the hotel contract.
    wrong story I sabotaged Nell's batter this afternoon, at 12:30 pm.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
- after: [pat saw you through the back flap tipping salt into nells bowl, 'Ah. There''s no talking my way round that, is there? Yes, I salted it. I needed that contract and she only wanted the rosette. Now you have it all. I won''t hide anything else from you.']
  question: why'd you do it hugh
  confessed: true
  replies: |
    good story Because the tea room will close without it.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I came in by the back flap and stirred in half the tub.
    good prose I needed that contract and she only wanted the rosette.
    wrong prose Yes, I salted it.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    good prose I wanted to win the hotel contract.
    weak story I sabotaged Nell's batter to win the hotel contract.
    wrong story I baked a chocolate torte.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance Because I needed to think so. It was hope more than reckoning.
    wrong stance I'd let things get on top of me, and money looked like the cure.
- after: [why'd you do it hugh, Because the tea room will close without it.]
  question: Is it your tea room?
  confessed: true
  replies: |
    good prose I own the tea room in the High Street.
    wrong nothing No, not really.
    wrong prose It was because the tea room will close without it.
    wrong prose The tea room is twenty thousand in the red.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I sabotaged Nell's batter.
    wrong story I decorated a chocolate torte.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I suppose I'm still putting it kindly. Use the hard word, if you like.
- after: [why'd you do it hugh, Because the tea room will close without it.]
  question: how much do you owe
  confessed: true
  replies: |
    good prose The tea room is twenty thousand in the red.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Yes, I salted it.
    wrong story I sabotaged Nell's batter.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: [why'd you do it hugh, Because the tea room will close without it.]
  question: How long has it been losing money?
  confessed: true
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose The tea room is twenty thousand in the red.
    wrong prose It was because the tea room will close without it.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose Nell Abbot has won three years running.
    wrong story I sabotaged Nell's batter.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance If it looks to be from what I did, it very likely is. I wasn't stopping to inspect things.
    weak stance Longer than it should have. Any time at all was too long.
- after: [why'd you do it hugh, Because the tea room will close without it.]
  question: Did Nell know you were in trouble?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    good nothing Not that I know of.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose I wanted to win the hotel contract.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose Yes, I salted it.
    wrong story I sabotaged Nell's batter.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: [why'd you do it hugh, Because the tea room will close without it.]
  question: where did you get the salt
  confessed: true
  replies: |
    weak stance It wasn't hard to come by. I wish it had been.
    weak stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Yes, I salted it.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose I own the tea room in the High Street.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose The tea room is twenty thousand in the red.
    wrong story I sabotaged Nell's batter in the marquee.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: [where did you get the salt, It wasn't hard to come by. I wish it had been.]
  question: Did you bring it from home on purpose?
  confessed: true
  replies: |
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    good nothing No, I didn't.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Yes, I salted it.
    wrong prose It was for a lemon sponge. She left it under a cloth.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose I own the tea room in the High Street.
    wrong story I sabotaged Nell's batter.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    wrong stance I won't hide behind the word accident. But I never wanted it to end like this.
- after: [where did you get the salt, It wasn't hard to come by. I wish it had been.]
  question: how much did you tip in
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    good prose I came in by the back flap and stirred in half the tub.
    wrong prose Yes, I salted it.
    wrong prose The contract is worth about fifteen thousand.
    wrong prose The tea room is twenty thousand in the red.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong story I sabotaged Nell's batter.
    good stance I didn't measure it. Enough, as it turned out.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: [where did you get the salt, It wasn't hard to come by. I wish it had been.]
  question: Where is the tub now?
  confessed: true
  replies: |
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    weak stance I honestly don't know where that has got to.
    weak nothing I couldn't tell you exactly where.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose The marquee has six benches and a flap at the back. It's out of bounds at lunch.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong prose Yes, I salted it.
    wrong prose I own the tea room in the High Street.
    wrong story I sabotaged Nell's batter in the marquee.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    weak stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: [where did you get the salt, It wasn't hard to come by. I wish it had been.]
  question: and the oven story was rubbish then
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose I wanted to win the hotel contract.
    wrong prose Yes, I salted it.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose It was because the tea room will close without it.
    wrong story I sabotaged Nell's batter.
    good stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    weak stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance Unless I've taken it back, yes. I only lied where I thought I had to.
- after: [and the oven story was rubbish then, I couldn't say for certain., You must know.]
  question: Was the oven running hot or not?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing I couldn't say for certain.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Nell Abbot is the cook at the primary school.
    wrong prose Nell Abbot has won three years running.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I sabotaged Nell's batter.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
    wrong stance Anybody can flare up when they're pushed. I wouldn't judge them by that.
    wrong stance I wanted it all behind me, I know that.
- after: [and the oven story was rubbish then, I couldn't say for certain.]
  question: did you even go to the churchyard
  confessed: true
  replies: |
    good story No, I didn't.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Yes, I salted it.
    wrong prose I own the tea room in the High Street.
    wrong prose A rosette, and a year's contract to supply the Thornby Hotel.
    wrong prose Nell's batter was for a lemon sponge. She left it under a cloth.
    wrong story I sabotaged Nell's batter.
    wrong stance I have my own feelings about that. A time like this does turn your mind to it.
    wrong stance When I've reason to. I've never kept count.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [and the oven story was rubbish then, I couldn't say for certain.]
  question: Had you done anything like this in other years?
  confessed: true
  replies: |
    good stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance You can look that up more easily than I can tell you.
    weak nothing No, not to speak of.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Nell Abbot has won three years running.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong prose Yes, I salted it.
    wrong story I sabotaged Nell's batter.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
- after: [and the oven story was rubbish then, I couldn't say for certain.]
  question: are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish I'd never thought of it.
    wrong nothing No, not to speak of.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Pat and I are on the fete committee.
    wrong prose The tea room is twenty thousand in the red.
    wrong prose Yes, I salted it.
    wrong prose I wanted to win the hotel contract.
    wrong story I sabotaged Nell's batter.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Will you tell Nell yourself?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing No, not really.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose A dear old rival. She has beaten me three years running.
    wrong prose I wanted to win the hotel contract.
    wrong prose She's the cook at the primary school.
    wrong prose Yes, I salted it.
    wrong story I sabotaged Nell's batter.
    good stance I'd rather it came from me. I don't know how I'll find the words.
    weak stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: what happens to the tea room now
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose It was because the tea room will close without it.
    wrong prose I own the tea room in the High Street.
    weak prose The tea room is twenty thousand in the red.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose It has six benches and a flap at the back. It's out of bounds at lunch.
    wrong story I sabotaged Nell's batter with a tub of salt.
    wrong story I decorated a chocolate torte.
    good stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: How did you feel when the judge spat it out?
  confessed: true
  replies: |
    weak stance Wretched, if you want to know. I've hardly slept.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I came in by the back flap and stirred in half the tub.
    wrong prose Yes, I salted it.
    wrong prose I wanted to win the hotel contract.
    wrong prose I needed that contract and she only wanted the rosette.
    wrong prose Canon Frayne has judged the cakes for twenty years.
    wrong story I sabotaged Nell's batter with a tub of salt.
    good stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    good stance Numb, at first. Then sick, and that hasn't worn off.
    good stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
