- after: ['', 'Duchess, a champion whippet, was abducted from Larch Kennels on Thursday, June 12th, between 2 and 2:30 pm. That evening her owner, Howard Finch, received a ransom note. Priya Nair, a dog groomer who used to work at the kennels, is here to account for Thursday. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it,
      best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Priya Nair sits down. "Good day. Please ask one question at a time."', 'Good day, Ms Nair.']
  question: What do you do for a living these days?
  replies: |
    good prose I groom dogs. I opened my own salon in January.
    wrong nothing Nothing of any consequence.
    wrong prose The salon pays its way.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose Anita Nair is a pharmacist.
    wrong prose I have an elderly cat called Biscuit.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
- after: ['What do you do for a living these days?', I groom dogs. I opened my own salon in January.]
  question: Why did you leave Larch Kennels?
  replies: |
    good stance There was nothing to keep me, and I was ready to go.
    weak nothing It seemed the sensible course at the time.
    wrong prose It is two miles out of town.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    weak prose I groom dogs. I opened my own salon in January.
    wrong prose I charged sixty pounds.
    wrong stance I was wary of saying more than I had to. One is, in this chair.
    wrong stance If it was left open, it wasn't by any design of mine.
- after: ['Why did you leave Larch Kennels?', 'There was nothing to keep me, and I was ready to go.']
  question: How well do you know Duchess?
  replies: |
    weak stance As well as I've needed to. I wouldn't claim to know their mind.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She is four.
    wrong prose She is a fawn whippet with one white foot.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose Mrs Bell is my most regular customer.
    wrong prose I groom dogs. I opened my own salon in January.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['How well do you know Duchess?', As well as I've needed to. I wouldn't claim to know their mind.]
  question: Where were you on Thursday between 2 and 2:30?
  replies: |
    good story I was at the lido.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose Nine to five, but I close at lunchtime on Thursdays.
    wrong prose I charged sixty pounds.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose Howard once turned down fifteen thousand for her.
    good story I had a swim at the lido.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you on Thursday between 2 and 2:30?', I was at the lido., 'The lido, on a working day?']
  question: Who were you with?
  replies: |
    good story Nobody. I was alone.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong nothing Nobody that I noticed.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose Anita Nair is my older sister.
    wrong prose Mrs Bell is my most regular customer.
    wrong prose We planned our mother's sixtieth birthday.
    wrong story I had a swim.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Who were you with?', Nobody. I was alone.]
  question: Take me through the whole of Thursday.
  replies: |
    good story I was at the grooming salon from 9 am until 12:30 pm, grooming a poodle with Mrs Bell. Then I had leek soup with Anita at the Copper Kettle. After that I was swimming at the lido until 4 pm, and then I was back at the grooming salon until 6 pm, checking the accounts. After that I went home and watered the tomato plants. I spent the evening watching a film, until 10:30 pm.
    wrong made_up Ordinary bills that wanted putting in order.
    wrong prose His coat was badly matted. I charged sixty pounds.
    wrong nothing There is nothing more to it.
    wrong prose I did forty lengths and dried off on the grass.
    wrong made_up I didn't quite finish.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose Anita paid.
    wrong prose I charged sixty pounds.
    wrong story I had a swim.
    wrong story I had leek soup with Anita.
    wrong stance My stomach turned over. You don't expect it so close to home.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: [Take me through the whole of Thursday., 'I was at the grooming salon from 9 am until 12:30 pm, grooming a poodle with Mrs Bell. Then I had leek soup with Anita at the Copper Kettle. After that I was swimming at the lido until 4 pm, and then I was back at the grooming salon until 6 pm, checking the accounts. After that I went home and watered the tomato plants. I spent the evening watching
      a film, until 10:30 pm.']
  question: What do you think of Howard Finch?
  replies: |
    good prose He is kinder to dogs than to people.
    good stance I always took him as I found him. There was good and bad there, as with most of us.
    good stance I have no strong opinion of him.
    wrong nothing Nothing of note.
    weak prose I worked for him for five years. He let me go at Christmas.
    wrong prose He breeds whippets and owns Larch Kennels.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose His coat was badly matted.
    wrong story I had leek soup with Anita.
    wrong story I watched a film.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Howard Finch?', He is kinder to dogs than to people.]
  question: How is the salon doing?
  replies: |
    good prose The salon pays its way.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Nine to five, but I close at lunchtime on Thursdays.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose His coat was badly matted.
    wrong prose I charged sixty pounds.
    wrong story I groomed a poodle with Mrs Bell.
    wrong story I checked the accounts.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    good stance It could be better. There's always something to worry about.
    wrong stance You'll have later news of them than I have. It's been a bad time all round.
- after: ['How is the salon doing?', The salon pays its way., Kinder to dogs than people -]
  question: has he done something to you?
  replies: |
    good nothing Not to my knowledge.
    wrong prose I charged sixty pounds.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose Anita paid.
    wrong made_up I didn't quite finish.
    wrong made_up There was nothing large or unusual among them.
    wrong story I watched a film.
    wrong story I checked the accounts.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['has he done something to you?', Not to my knowledge.]
  question: What do you know about the ransom note?
  replies: |
    good stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good nothing I know only what I have been told.
    wrong made_up There was nothing large or unusual among them.
    wrong made_up Ordinary bills that wanted putting in order.
    wrong prose Anita paid.
    wrong prose I charged sixty pounds.
    wrong prose It was a long French one.
    wrong story I watched a film.
    wrong story I checked the accounts.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
- after: ['What do you know about the ransom note?', 'The bare bones, like everybody else. Ask me something particular and I''ll do what I can.']
  question: When were you last at the kennels?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I cannot give you an exact time.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose It is two miles out of town.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose I charged sixty pounds.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong story I groomed a poodle with Mrs Bell on Thursday, from 9 am until 12:30 pm.
    wrong story I had a swim on Thursday, from 2 pm until 4 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When were you last at the kennels?', Not in the last few days. I couldn't give you a date.]
  question: Do you still have a key?
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance No.
    wrong prose I charged sixty pounds.
    wrong prose Anita paid.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose Mrs Bell is my most regular customer.
    wrong story I checked the accounts.
    wrong story I had leek soup with Anita.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    weak stance You're asking the wrong person. I never had it.
- after: ['Do you still have a key?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Did you write that note?
  replies: |
    good story No.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    weak nothing No, I do not believe so.
    wrong made_up I didn't quite finish.
    wrong prose I did forty lengths and dried off on the grass.
    wrong made_up Ordinary bills that wanted putting in order.
    wrong made_up There was nothing large or unusual among them.
    wrong made_up I'd let them pile up.
    wrong story I checked the accounts.
    wrong story I had a swim.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: ['Did you write that note?', No.]
  question: Would anyone at the lido remember you?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing I cannot say for certain.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose Anita paid.
    wrong prose It was a long French one.
    wrong prose I charged sixty pounds.
    wrong prose I did forty lengths and dried off on the grass.
    wrong story I had leek soup with Anita.
    wrong story I watched a film.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Of course. If anything comes back to me, you'll hear it.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['Would anyone at the lido remember you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: How did you get there?
  replies: |
    good made_up I went on foot.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose I am twenty-nine.
    wrong prose Anita Nair is a pharmacist.
    wrong prose Larch Kennels is two miles out of town.
    wrong story I had a swim.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: [check her alibi, 'Your officers check claim 3, "I swam at the lido on my own on June 12th from 2 pm to 4 pm", and something turns up. The postman''s statement: The postman saw Priya at Larch Kennels at 2:10 pm. You have 4 checks left.']
  question: So you were nowhere near the kennels on Thursday?
  replies: |
    good story No, I was not.
    wrong nothing No, not as a rule.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose It is two miles out of town.
    wrong prose Yes, Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose I charged sixty pounds.
    wrong made_up There was nothing large or unusual among them.
    wrong story I groomed a poodle with Mrs Bell.
    wrong story I watered the tomato plants.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: [The postman saw you at Larch Kennels at ten past two., 'Your information is accurate. My statement was not. I know I said I was at the lido, but that wasn''t so. I was at Larch Kennels at 2 pm, but I only delivered some leaflets to drum up trade.']
  question: Who did you give the leaflets to?
  replies: |
    wrong story I delivered them.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    weak nothing Nobody in particular.
    good prose Nobody was in the office, so I left them on the step.
    wrong prose I have six plants on the balcony.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose It is two miles out of town.
    wrong story I delivered some leaflets.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
- after: ['Who did you give the leaflets to?', I delivered them.]
  question: Did you see Duchess while you were there?
  replies: |
    weak stance No, I did not see that.
    good nothing No, not that I recall.
    wrong prose She is four.
    wrong prose She is a fawn whippet with one white foot.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose Nobody was in the office, so I left them on the step.
    wrong prose Mrs Bell is my most regular customer.
    wrong story I delivered some leaflets.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Did you see Duchess while you were there?', 'No, I did not see that.']
  question: Why invent a swim if it was only leaflets?
  replies: |
    good stance I thought that you would draw the wrong conclusion.
    wrong story Yes, I delivered some leaflets.
    wrong nothing That is all that I can tell you.
    wrong prose Nobody was in the office, so I left them on the step.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose Duchess is a fawn whippet with one white foot.
    wrong prose It was a long French one.
    wrong prose I have six plants on the balcony.
    wrong story I delivered some leaflets.
- after: ['Why invent a swim if it was only leaflets?', I thought that you would draw the wrong conclusion.]
  question: Where did you go after the kennels?
  replies: |
    weak story I went to the lido and had a swim.
    wrong nothing I couldn't tell you exactly where.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose Larch Kennels is two miles out of town.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose Nobody was in the office, so I left them on the step.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong story I delivered some leaflets at Larch Kennels.
    wrong stance I've not been spiriting things away, if that's the idea.
    weak stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
- after: ['Where did you go after the kennels?', I went to the lido and had a swim.]
  question: Do you have a van or a car?
  replies: |
    good prose I drive a green Fiat.
    wrong nothing I couldn't honestly say which.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose I charged sixty pounds.
    wrong prose I have an elderly cat called Biscuit.
    wrong prose I am twenty-nine.
    wrong story I had a swim.
    weak stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['Do you have a van or a car?', I drive a green Fiat.]
  question: Does anyone else drive it?
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    good stance Not that I know of.
    wrong nothing I cannot say for certain.
    wrong prose I drive a green Fiat.
    wrong prose I did forty lengths and dried off on the grass.
    wrong prose Mrs Bell is my most regular customer.
    wrong prose I have an elderly cat called Biscuit.
    wrong prose I am twenty-nine.
    wrong story I had a swim.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: [Check the leaflet story, 'Your officers check claim 14, "I delivered some leaflets at Larch Kennels on my own on June 12th from 2 pm to 2:30 pm to drum up trade", and something turns up. The dashcam clip: A tractor''s dashcam shows Priya unlocking the side gate with a key and carrying Duchess off. You have 3 checks left.']
  question: Did you open the side gate or touch the dog at all?
  replies: |
    good story Neither.
    wrong nothing I couldn't honestly say which.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose I charged sixty pounds.
    wrong prose Larch Kennels is two miles out of town.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong story I had a swim.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
- after: [A tractor's dashcam filmed you unlocking the side gate and carrying Duchess off., 'That is conclusive. I will tell you what happened. I took Duchess. I never hurt her. I only wanted what he owed me. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did he owe you?
  confessed: true
  replies: |
    good prose It was because Howard never paid my last four months' wages.
    wrong nothing That is a question for him.
    weak nothing I don't remember the figure.
    wrong prose I only wanted what he owed me.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose I am eight thousand behind on the salon loan.
    wrong story I abducted Duchess.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
- after: ['What did he owe you?', It was because Howard never paid my last four months' wages.]
  question: Where is Duchess now?
  confessed: true
  replies: |
    weak inference I hid it in the old barn.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong prose I took Duchess.
    wrong prose She is four.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong story I abducted Duchess at Larch Kennels.
    good story I hid Duchess in the old barn.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
- after: ['Where is Duchess now?', I hid it in the old barn.]
  question: Where did you get the key?
  confessed: true
  replies: |
    weak stance It wasn't hard to come by. I wish it had been.
    weak stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong story I abducted Duchess with the spare key at Larch Kennels.
    good prose Every kennel hand was given one for the side gate.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong prose I took Duchess.
    wrong story I abducted Duchess at Larch Kennels.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get the key?', It wasn't hard to come by. I wish it had been.]
  question: Where did you get the ransom note?
  confessed: true
  replies: |
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    weak story I sent the ransom note at the library.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong prose I wanted to get a ransom.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['And the ransom note, that was you too?', It wasn't hard to come by. I wish it had been., 'No, I''m asking about the note.']
  question: Did you send Howard the ransom note?
  confessed: true
  replies: |
    wrong story No, I was alone.
    wrong nothing No, not that I recall.
    good prose I asked for eight thousand pounds by Sunday.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose Howard once turned down fifteen thousand for her.
    weak prose I wanted to get a ransom.
    wrong prose I worked for him for five years. He let me go at Christmas.
    good story I sent the ransom note.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did you send Howard the ransom note?', 'No, I was alone.']
  question: How much did you ask for?
  confessed: true
  replies: |
    good prose I asked for eight thousand pounds by Sunday.
    weak nothing I don't remember the figure.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose I charged sixty pounds.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose I wanted to get a ransom.
    wrong story I sent the ransom note.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['How much did you ask for?', I asked for eight thousand pounds by Sunday.]
  question: Whose barn is it?
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose I am eight thousand behind on the salon loan.
    wrong prose Larch Kennels is two miles out of town.
    wrong story I hid Duchess.
    wrong story I sent the ransom note.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    good stance It's just a place I had the use of. Don't blame anybody else for what went there.
- after: ['Whose barn is it?', I couldn't tell you who.]
  question: Does she have food and water?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    good prose I left her a blanket and plenty of water.
    wrong prose She is my most regular customer.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose I charged sixty pounds.
    wrong prose Anita paid.
    wrong story I sent the ransom note.
    wrong story I groomed a poodle with Mrs Bell.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
- after: ['Does she have food and water?', I do not know. You would have to ask her., 'She''s a dog, I can''t ask her.']
  question: Is she safe?
  confessed: true
  replies: |
    wrong stance Whatever there was, it wasn't enough to stop me.
    wrong nothing That is a question for her.
    wrong prose She is my most regular customer.
    wrong prose I charged sixty pounds.
    wrong prose His coat was badly matted.
    wrong prose She is my older sister.
    wrong prose Duchess is four.
    wrong story I groomed a poodle with Mrs Bell.
    weak stance You know what I did. I've done nothing to her beyond that.
    wrong stance Better on some days than others. I expect she would say the same of me.
    wrong stance Locks weren't what stood in my way. I couldn't swear how it was left.
- after: ['Is she safe?', 'Whatever there was, it wasn''t enough to stop me.', Eight thousand is a lot for four months' wages.]
  question: What was the money for?
  confessed: true
  replies: |
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I charged sixty pounds.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong prose Anita paid.
    wrong prose I wanted to get a ransom.
    weak prose It was because Howard never paid my last four months' wages.
    wrong story I abducted Duchess to get a ransom.
    wrong story I hid Duchess.
    good stance There was more going out than coming in, and I couldn't see the end of it.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
- after: ['What was the money for?', I thought I'd have need of it. I wish now I'd left it alone.]
  question: Did Anita know about this?
  confessed: true
  replies: |
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance I couldn't tell you what's between them. You'd have to ask her.
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing That is a question for her.
    wrong prose She is a pharmacist.
    wrong prose Anita paid.
    wrong prose She is my older sister.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose She came as soon as I whistled.
    wrong story I had leek soup with Anita.
    wrong story I hid Duchess.
    good stance Not from me. I never sat down and told her.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Did Anita know about this?', She may have. I couldn't swear to what she knew and what she didn't.]
  question: When did you decide to take her?
  confessed: true
  replies: |
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing I did not note the time.
    wrong prose She came as soon as I whistled.
    wrong prose I took Duchess.
    wrong prose I let myself in at the side gate.
    wrong prose I left her a blanket and plenty of water.
    wrong prose I never hurt her.
    wrong story I abducted Duchess on Thursday, at 2 pm.
    wrong story I hid Duchess on Thursday, from 2:30 pm until 4 pm.
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance A good while back, in the ordinary run of things. It was no great occasion.
- after: ['When did you decide to take her?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: Who is Anita, anyway?
  confessed: true
  replies: |
    good prose She is my older sister. She is a pharmacist.
    weak prose She is a pharmacist.
    wrong story At 12:30 pm I had leek soup with her at the Copper Kettle. We planned our mother's sixtieth birthday. Anita paid.
    wrong nothing That is all that I can tell you.
    wrong prose Anita paid.
    good prose She is my older sister.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose Howard Finch is kinder to dogs than to people.
    wrong story I had leek soup with Anita.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['Who is Anita, anyway?', She is my older sister. She is a pharmacist.]
  question: Was the lunch with her true?
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    wrong nothing I cannot say for certain.
    good story Yes, I had leek soup with her.
    weak prose We planned our mother's sixtieth birthday.
    wrong prose Anita paid.
    wrong prose She is a pharmacist.
    wrong prose She is my older sister.
    wrong prose She is my most regular customer.
    weak story I had leek soup with Anita.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance I can't put anyone with her beyond what I've told you.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
- after: ['Was the lunch with her true?', That is a question for her.]
  question: Tell me exactly what you did after you carried Duchess out of the gate.
  confessed: true
  replies: |
    good story I was hiding Duchess in the old barn.
    weak prose I left her a blanket and plenty of water.
    wrong nothing I have nothing to add to that.
    wrong prose I let myself in at the side gate.
    wrong prose I took Duchess.
    wrong prose I never hurt her.
    wrong prose She came as soon as I whistled.
    wrong story I abducted Duchess.
    weak story I hid Duchess.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Sick. It was no news to me, and I had to look as if it were.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: [Tell me exactly what you did after you carried Duchess out of the gate., I was hiding Duchess in the old barn.]
  question: When did you write the note?
  confessed: true
  replies: |
    good story I sent the ransom note at the library on Thursday, at 6 pm.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong nothing I did not note the time.
    wrong prose I groom dogs. I opened my own salon in January.
    wrong prose She came as soon as I whistled.
    wrong prose I wanted to get a ransom.
    wrong prose I never hurt her.
    good story I sent the ransom note on Thursday, at 6 pm.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance Earlier than I let on. I'd had time to think what to do.
- after: [A minute ago you said no when I asked if you sent it., 'Yes, that is what I said.']
  question: Why the library?
  confessed: true
  replies: |
    good stance It was where things happened to fall. I didn't go about comparing places.
    good nothing I judged it the safest course. I was mistaken.
    wrong prose I wanted to get a ransom.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong prose I only wanted what he owed me.
    wrong prose I am twenty-nine.
    wrong prose Anita paid.
    wrong story I sent the ransom note.
    good stance There was no great scheme in it. That's just where it ended up.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
- after: ['Why the library?', It was where things happened to fall. I didn't go about comparing places.]
  question: Did you ever go to the lido that day?
  confessed: true
  replies: |
    good story No, I did not.
    good nothing No, I didn't.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose I let myself in at the side gate.
    wrong made_up There was nothing large or unusual among them.
    wrong prose I never hurt her.
    wrong prose She came as soon as I whistled.
    wrong story I had leek soup with Anita.
    wrong story I watched a film.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Did you ever go to the lido that day?', 'No, I did not.']
  question: Did you try asking Howard for your wages first?
  confessed: true
  replies: |
    good story No.
    weak nothing No, I do not believe so.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose He breeds whippets and owns Larch Kennels.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong story I checked the accounts.
    wrong story I sent the ransom note.
    weak stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I did nothing that was any use to him. I have to live with that.
- after: ['Did you try asking Howard for your wages first?', No.]
  question: So is the unpaid pay
  confessed: true
  replies: |
    wrong prose I am eight thousand behind on the salon loan.
    wrong nothing I cannot say for certain.
    wrong prose Yes, Anita paid.
    wrong prose No, it was because Howard never paid my last four months' wages.
    wrong prose I charged sixty pounds.
    weak prose I only wanted what he owed me.
    wrong story I sent the ransom note.
    wrong story I checked the accounts.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance No. Look where I'm sitting.
- after: ['Did you try asking Howard for your wages first?', No., So is the unpaid pay]
  question: why you left the kennels?
  confessed: true
  replies: |
    wrong story To get a ransom.
    weak stance I didn't want to be there any longer. It was as simple as that.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose There are twenty runs and a paddock behind the house.
    wrong prose It is two miles out of town.
    wrong prose Howard Finch breeds whippets and owns Larch Kennels.
    wrong prose Every kennel hand was given one for the side gate.
    wrong prose I let myself in at the side gate.
    wrong story I abducted Duchess to get a ransom.
    wrong stance I was still hoping to walk out of here. I'm past that now.
    wrong stance I wasn't ready to go. I had a good deal on my mind.
- after: [You said the salon pays its way., 'I said it, yes. It wasn''t true.']
  question: What would you have done if he hadn't paid by Sunday?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That is a question for him.
    wrong nothing I have nothing to add to that.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose I only wanted what he owed me.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose Anita paid.
    wrong prose I asked for eight thousand pounds by Sunday.
    wrong story I abducted Duchess.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
- after: ['What would you have done if he hadn''t paid by Sunday?', 'I don''t know, and I''m glad I never had to find out.']
  question: Did anybody help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing I cannot say for certain.
    wrong prose She came as soon as I whistled.
    wrong prose I let myself in at the side gate.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose I only wanted what he owed me.
    wrong prose I never hurt her.
    wrong story I abducted Duchess.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['Did anybody help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: How did you get her to the barn, in the Fiat?
  confessed: true
  replies: |
    weak nothing It wasn't difficult. I'd rather not go over it again.
    weak prose I drive a green Fiat.
    wrong prose I left her a blanket and plenty of water.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong prose I never hurt her.
    wrong story I abducted Duchess with a spare key.
    wrong story I hid Duchess.
    weak stance With a bit of coaxing. She had no reason to be wary of me, and I used that.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['How did you get her to the barn, in the Fiat?', It wasn't difficult. I'd rather not go over it again.]
  question: Did she bark or struggle?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose I never hurt her.
    good prose She came as soon as I whistled.
    wrong prose I only wanted what he owed me.
    wrong prose I let myself in at the side gate.
    wrong prose I took Duchess.
    wrong story I abducted Duchess.
    wrong story I had leek soup with Anita.
    wrong stance It's all one confusion when I try to see it. I don't think she had much chance.
    wrong stance If she did, it didn't reach me. All I could hear was my own heart.
    wrong stance No. I've told you who did it.
- after: ['Did she bark or struggle?', I do not know. You would have to ask her.]
  question: Have you been back to see her since?
  confessed: true
  replies: |
    good story No, that was the only time.
    wrong stance In my head, over and over. That's quite enough.
    weak nothing No, I do not believe so.
    wrong prose I never hurt her.
    wrong prose She came as soon as I whistled.
    wrong prose I let myself in at the side gate.
    wrong prose I took Duchess.
    wrong prose We planned our mother's sixtieth birthday.
    wrong story I abducted Duchess.
    wrong story I had leek soup with Anita.
    weak stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance Not about this, no. It hasn't been possible to talk it over with her.
- after: ['Have you been back to see her since?', 'No, that was the only time.']
  question: Were there ever any leaflets?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing I cannot say for certain.
    wrong prose She came as soon as I whistled.
    wrong prose We planned our mother's sixtieth birthday.
    wrong prose Anita paid.
    wrong prose I wanted to get a ransom.
    wrong prose I left her a blanket and plenty of water.
    wrong story I had leek soup with Anita.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance Not so that I took notice. A dog's the sort of noise you stop hearing.
- after: ['Have I got that right?', 'Yes, that is accurate.']
  question: Where's the key now?
  confessed: true
  replies: |
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    weak stance I honestly don't know where that has got to.
    weak nothing I couldn't tell you exactly where.
    wrong prose Every kennel hand was given one for the side gate.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong prose I took Duchess.
    wrong prose I never hurt her.
    wrong story I abducted Duchess at Larch Kennels.
    wrong stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    weak stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['Where''s the key now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: Will you take my officers to the barn?
  confessed: true
  replies: |
    good stance I have no objection, provided that it is done properly.
    wrong nothing No, not as a rule.
    wrong prose I let myself in at the side gate.
    wrong prose I took Duchess.
    wrong prose I left her a blanket and plenty of water.
    wrong prose She came as soon as I whistled.
    wrong prose I never hurt her.
    wrong story I abducted Duchess.
    wrong story I hid Duchess.
    wrong stance I don't expect forgiveness, from them or anybody. I've no right to it.
    good stance I'll show you what I can, if you think it would help.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
- after: ['Will you take my officers to the barn?', 'I have no objection, provided that it is done properly.']
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish very much that I had not done it.
    wrong nothing No, not as a rule.
    wrong prose I never hurt her.
    wrong prose I only wanted what he owed me.
    wrong prose I took Duchess.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong story I abducted Duchess.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Why Thursday at two?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I judged it the safest course. I was mistaken.
    wrong story To get a ransom.
    good prose Nine to five, but I close at lunchtime on Thursdays.
    wrong prose I only wanted what he owed me.
    wrong prose I let myself in at the side gate.
    wrong prose She came as soon as I whistled.
    wrong prose I took Duchess.
    wrong story I abducted Duchess to get a ransom.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    weak stance That's when it all came to a head. On another day I might have thought better of it.
    weak stance It seemed the simplest. There was nothing clever in it.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again., 'Why Thursday at two?']
  question: Did you know the place would be empty?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    weak nothing I couldn't say for certain.
    wrong prose I left her a blanket and plenty of water.
    wrong prose I let myself in at the side gate.
    wrong prose I only wanted what he owed me.
    wrong prose She came as soon as I whistled.
    wrong prose I never hurt her.
    wrong story I abducted Duchess.
    wrong story I hid Duchess.
    weak stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Why Thursday at two? Did you know the place would be empty?', It was the best chance I was going to get. I didn't look any further. I hadn't given it the thought I should have.]
  question: What would you say to Howard if he were here?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    weak stance I wish very much that I had not done it.
    wrong nothing I cannot now recall.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose He is kinder to dogs than to people.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose Howard once turned down fifteen thousand for her.
    wrong prose He breeds whippets and owns Larch Kennels.
    wrong story I abducted Duchess with a spare key.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Write it down and have done. You've got the right person.
- after: ['What would you say to Howard if he were here?', 'That I''m sorry. I doubt it would be worth much, coming from me.']
  question: Is there anything else you haven't told me?
  confessed: true
  replies: |
    good stance No, I have nothing to add.
    good nothing That is all that I can tell you.
    wrong prose I only wanted what he owed me.
    wrong prose I never hurt her.
    wrong prose It was because Howard never paid my last four months' wages.
    wrong prose I worked for him for five years. He let me go at Christmas.
    wrong prose I let myself in at the side gate.
    wrong story I abducted Duchess.
