- after: ['', 'On Thursday, November 16th, between 10:15 and 10:30 pm, a driver knocked down Priya Nair as she cycled along Quarry Lane, and did not stop. She is in hospital with a broken hip. Martin Hale, an estate agent, lives at the far end of the lane and drives a silver Volvo. Ask him about Thursday evening and Friday morning. Ask anything, in your own words. You have 5 checks: say "check that"
      after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Martin Hale sits down. "Good to meet you. How can I help?"', 'Good morning, Mr Hale.']
  question: Do you know why we have asked you to come in today?
  replies: |
    good inference Yes, I've been told that someone knocked down Priya on Quarry Lane on Thursday night.
    good stance Yes, I've been told what it's about. I don't know any more than that.
    wrong nothing No, not to speak of.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We went twice round the pond and met nobody.
    wrong prose My licence is clean.
    wrong prose I live in the last house before the quarry.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    good stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
- after: ['Do you know why we have asked you to come in today?', 'Yes, I''ve been told that someone knocked down Priya on Quarry Lane on Thursday night.']
  question: Who told you that?
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong prose We went twice round the pond and met nobody.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I live in the last house before the quarry.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['Do you know why we have asked you to come in today?', 'Yes, I''ve been told that someone knocked down Priya on Quarry Lane on Thursday night.', You call her Priya.]
  question: Are you on first-name terms?
  replies: |
    good nothing No, not to speak of.
    good prose I showed her round a flat once, years ago.
    weak prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I live in the last house before the quarry.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
- after: ['Do you know why we have asked you to come in today?', 'Yes, I''ve been told that someone knocked down Priya on Quarry Lane on Thursday night.']
  question: have you heard how shes doing
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I showed her round a flat once, years ago.
    good prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose My wife teaches piano.
    wrong stance I've had no word from them that would clear this up for you.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Do you know why we have asked you to come in today?', 'Yes, I''ve been told that someone knocked down Priya on Quarry Lane on Thursday night.']
  question: And what was your reaction when you heard?
  replies: |
    good stance My stomach turned over. You don't expect it so close to home.
    wrong stance Perfectly cheerful, until all this.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['Do you know why we have asked you to come in today?', 'Yes, I''ve been told that someone knocked down Priya on Quarry Lane on Thursday night.']
  question: Perhaps you would take me through Thursday evening, from the time you left work.
  replies: |
    good story I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.
    wrong prose The buyers signed at five, after months of dithering. Helen had left it in the freezer.
    wrong nothing There's really no more to it.
    wrong prose Helen had left it in the freezer.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose It went to the last frame.
    wrong prose It is narrow and there are no street lamps.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I had a fish pie.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
    wrong stance I'd have taken more notice of everything, if I'd known I'd be asked.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['Perhaps you would take me through Thursday evening, from the time you left work.', 'I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.']
  question: Who is Colin Dunn?
  replies: |
    good prose He is my business partner. We were at school together. He does the lettings and I do the sales.
    good prose He is my business partner. We were at school together.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The buyers signed at five, after months of dithering.
    weak prose He does the lettings and I do the sales.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Perhaps you would take me through Thursday evening, from the time you left work.', 'I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.']
  question: What's so important about the Manor Farm contract?
  replies: |
    good prose The farm went for two million. It is our best sale this year.
    wrong nothing It seemed a good idea at the time.
    weak prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I live in the last house before the quarry.
    wrong prose He does the lettings and I do the sales.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance I didn't know I'd be examined on it. Nobody takes notes on their own life.
    wrong stance I get curious about things. If that's suspicious, so is half the country.
- after: ['Perhaps you would take me through Thursday evening, from the time you left work.', 'I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.']
  question: who was playing in the snooker
  replies: |
    weak nothing I couldn't tell you who.
    weak prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife teaches piano.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I watched the snooker.
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Perhaps you would take me through Thursday evening, from the time you left work.', 'I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.']
  question: Did you go straight home from the office, or did you stop anywhere on the way?
  replies: |
    wrong made_up I walked, at my own pace.
    wrong nothing I couldn't honestly say which.
    wrong story Neither.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I had a fish pie.
    wrong story I worked on the Manor Farm contract with Colin.
    weak stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    weak stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    weak stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
- after: ['Perhaps you would take me through Thursday evening, from the time you left work.', 'I was in the office until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.']
  question: Where were you between a quarter past ten and half past ten that night?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    weak prose I had my feet up the whole time.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I live in the last house before the quarry.
    good story I watched the snooker at home.
    wrong story I worked in the office.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Where were you between a quarter past ten and half past ten that night?', I was at home.]
  question: Can anyone confirm that?
  replies: |
    good inference No, you'll have to take my word for it.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose My licence is clean.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['Where were you between a quarter past ten and half past ten that night?', I was at home.]
  question: doing what
  replies: |
    good story Like I said, I was watching the snooker.
    wrong nothing There's really no more to it.
    wrong prose I live in the last house before the quarry.
    weak prose I had my feet up the whole time.
    wrong prose My wife teaches piano.
    wrong prose It went to the last frame.
    wrong prose Colin Dunn does the lettings and I do the sales.
    good story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['Where were you between a quarter past ten and half past ten that night?', I was at home., You live on that very lane.]
  question: Did you hear anything from the house?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, I didn't hear anything like that.
    good nothing No, not that I recall.
    good story No, I'm afraid not.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where were you between a quarter past ten and half past ten that night?', I was at home., A young woman named Priya Nair was knocked off her bicycle on Quarry Lane.]
  question: Do you know her?
  replies: |
    good prose Yes, I showed her round a flat once, years ago.
    good prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing No, not to speak of.
    good prose I showed her round a flat once, years ago.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose My wife teaches piano.
    wrong story I watched the snooker.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I never made a study of her health. One hears things and half takes them in.
- after: ['Do you know her?', 'Yes, I showed her round a flat once, years ago.']
  question: Did she take the flat?
  replies: |
    good story No, not that I know of.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    good nothing I couldn't say for certain.
    wrong prose I showed her round a flat once, years ago.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance I can't add anything there. I wasn't studying her hands.
- after: ['Do you know her?', 'Yes, I showed her round a flat once, years ago.']
  question: Have you seen her since then?
  replies: |
    wrong story No, I was on my own.
    weak stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    good nothing No, I don't believe so.
    weak prose I showed her round a flat once, years ago.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    weak prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose Yes, we went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
- after: ['Do you know her?', 'Yes, I showed her round a flat once, years ago.']
  question: years ago and you still remember her name?
  replies: |
    good stance Some things stick and some don't. I didn't know I'd be asked about it.
    weak stance I know how it sounds. If I were making it up, I'd have come up with something better.
    wrong nothing I wish I had more to tell you.
    wrong prose I showed her round a flat once, years ago.
    weak prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose Helen had left it in the freezer.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong stance That's what questions do, they jog things loose. I thought that was the idea.
    wrong stance You can have your differences with a person and wish them no harm. Most of us do it daily.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
- after: ['Do you know her?', 'Yes, I showed her round a flat once, years ago.']
  question: Would you know her if you passed her on the road?
  replies: |
    wrong nothing No, not to speak of.
    weak prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We went twice round the pond and met nobody.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong story I watched the snooker.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    weak stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Do you know her?', 'Yes, I showed her round a flat once, years ago.']
  question: Was Helen at home with you that evening?
  replies: |
    good story No, I was on my own.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong nothing Not that I know of.
    wrong prose Helen had left it in the freezer.
    good prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I live in the last house before the quarry.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I had my feet up the whole time.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Was Helen at home with you that evening?', 'No, I was on my own.']
  question: So where was she?
  replies: |
    good prose She has been at her sister's in Bath since Wednesday.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong nothing I really couldn't say. That's one for her.
    wrong prose She teaches piano.
    wrong prose Helen had left it in the freezer.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong stance About her own business, I suppose. I wasn't told her plans.
- after: ['Was Helen at home with you that evening?', 'No, I was on my own.']
  question: Did anybody ring or call at the house during the evening?
  replies: |
    good nothing Not that I know of.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had my feet up the whole time.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I watched the snooker.
    weak stance Nothing that stands out. A call's not much of an event.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
- after: ['Was Helen at home with you that evening?', 'No, I was on my own.']
  question: is that normal,
  replies: |
    good stance It never struck me as anything to remark on. Things aren't done the same way every day.
    good stance Now and then. It's nothing unusual.
    weak nothing No, not really.
    wrong prose Helen had left it in the freezer.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose We have been married for twenty-four years.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance I couldn't quote you chapter and verse. People go by custom more than by the book.
    wrong stance More often than not. Things do wander, though.
- after: ['Was Helen at home with you that evening?', 'No, I was on my own.']
  question: Who won the snooker, as a matter of interest?
  replies: |
    good stance I couldn't tell you now. I wasn't following it that closely.
    weak nothing I haven't the faintest idea.
    wrong story I didn't see it, so I'd only be guessing.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    weak stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Who won the snooker, as a matter of interest?', I couldn't tell you now. I wasn't following it that closely.]
  question: You remember it went to the last frame, but not who won it?
  replies: |
    good stance Some things stick and some don't. I didn't know I'd be asked about it.
    good story It does sound odd, I grant you. I was worn out.
    good stance It does look odd, I grant you, but that's how it was.
    wrong nothing There's really no more to it.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
    wrong stance Being near a thing isn't seeing it, and it certainly isn't doing it.
- after: ['Who won the snooker, as a matter of interest?', I couldn't tell you now. I wasn't following it that closely.]
  question: what channel was it on
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
- after: ['Who won the snooker, as a matter of interest?', I couldn't tell you now. I wasn't following it that closely.]
  question: What were you doing, then, if you weren't following it?
  replies: |
    wrong story At about 6:30 pm I had a fish pie at home, and then I was watching the snooker until 10:45 pm.
    weak nothing There's really no more to it.
    wrong prose Helen had left it in the freezer.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I turned fifty-two in August.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
    wrong stance Nothing. I don't go about taking precautions against the police.
- after: ['Who won the snooker, as a matter of interest?', I couldn't tell you now. I wasn't following it that closely.]
  question: Had you had anything to drink?
  replies: |
    good stance I knew perfectly well what I was doing, if that's the question.
    good nothing No, I don't believe so.
    wrong prose Yes, Helen had left it in the freezer.
    wrong prose Yes, I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I turned fifty-two in August.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    good stance I had my wits about me, if that's what you're asking.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Had you had anything to drink?', 'I knew perfectly well what I was doing, if that''s the question.', That wasn't the question.]
  question: Did you drink any alcohol, yes or no?
  replies: |
    good made_up I only had the one.
    weak stance I knew perfectly well what I was doing, if that's the question.
    good nothing No, I don't believe so.
    wrong prose Helen had left it in the freezer.
    wrong prose I had my feet up the whole time.
    wrong prose I turned fifty-two in August.
    wrong prose It went to the last frame.
    wrong prose My licence is clean.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    weak stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['Had you had anything to drink?', 'I knew perfectly well what I was doing, if that''s the question.', so thats a yes.]
  question: how many
  replies: |
    good nothing I couldn't put a number on it.
    wrong prose It went to the last frame.
    wrong prose I paid thirty thousand for it.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I had my feet up the whole time.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: ['Had you had anything to drink?', 'I knew perfectly well what I was doing, if that''s the question.']
  question: And what exactly were you doing, that you knew so well?
  replies: |
    good story At about 6:30 pm I had a fish pie at home, and then I was watching the snooker until 10:45 pm.
    weak prose I had my feet up the whole time.
    wrong nothing There's really no more to it.
    wrong prose My wife teaches piano.
    wrong prose Helen had left it in the freezer.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose It went to the last frame.
    wrong story I had a fish pie.
    good story I watched the snooker.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
    wrong stance Nothing. I don't go about taking precautions against the police.
- after: ['Had you had anything to drink?', 'I knew perfectly well what I was doing, if that''s the question.', 'Months of dithering, and the buyers finally sign.']
  question: Surely you and Mr Dunn went out to celebrate?
  replies: |
    good story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose Helen had left it in the freezer.
    weak story I watched the snooker.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance If I'm wanted. I shouldn't like to make things harder for anybody.
- after: ['Surely you and Mr Dunn went out to celebrate?', 'No, I''m afraid not.']
  question: Did Mr Dunn leave the office before you or after?
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He does the lettings and I do the sales.
    wrong prose He is my business partner. We were at school together.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I live in the last house before the quarry.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I worked.
    weak stance I couldn't account for his every minute. I wasn't keeping watch on him.
    weak stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Surely you and Mr Dunn went out to celebrate?', 'No, I''m afraid not.']
  question: not even a quick one on the way home?
  replies: |
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak story I had a fish pie. Helen had left it in the freezer. Then I was watching the snooker until 10:45 pm. It went to the last frame. I had my feet up the whole time.
    wrong nothing I wish I had more to tell you.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance It has its ups and downs, like anybody's. It's not something I generally talk about.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
- after: ['Surely you and Mr Dunn went out to celebrate?', 'No, I''m afraid not.']
  question: How much commission do you stand to make on that sale?
  replies: |
    good nothing I couldn't give you an exact figure.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    weak prose The farm went for two million. It is our best sale this year.
    wrong prose I paid thirty thousand for it.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I watched the snooker.
    weak stance I haven't been getting rich, if that's what you're asking.
    weak stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['Surely you and Mr Dunn went out to celebrate?', 'No, I''m afraid not.']
  question: Where was your Volvo while you were watching television?
  replies: |
    weak nothing I wish I had more to tell you.
    weak nothing I couldn't tell you exactly where.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose Helen had left it in the freezer.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker at home.
    wrong story I had a fish pie at home.
    wrong stance Wherever I happened to be. I don't go anywhere special to get hold of people.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
- after: ['Where was your Volvo while you were watching television?', I wish I had more to tell you., 'It''s your own car, Mr Hale.']
  question: Was it on the drive or wasn't it?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance I wasn't provoked into anything, by them or anybody.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Where was your Volvo while you were watching television?', I wish I had more to tell you.]
  question: where do you normally park it
  replies: |
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong stance Now and then. I don't keep to a routine.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I live in the last house before the quarry.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I paid thirty thousand for it.
    wrong story I watched the snooker at home.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak stance The same few places, when I go anywhere. I'm not very adventurous.
- after: ['Where was your Volvo while you were watching television?', I wish I had more to tell you.]
  question: When did you last drive it?
  replies: |
    wrong story Not in the last few days. I couldn't give you a date.
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong nothing I wasn't looking at my watch.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose I turned fifty-two in August.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Where was your Volvo while you were watching television?', I wish I had more to tell you.]
  question: Does anybody else drive it?
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    good stance Not that I know of.
    wrong nothing I couldn't swear to it either way.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My licence is clean.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    weak stance Not under my nose. But I wasn't standing guard over it.
- after: ['Does anybody else drive it?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Where do you keep the keys?
  replies: |
    good prose I have one key, and the spare is in the kitchen drawer.
    weak stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife teaches piano.
    wrong prose I paid thirty thousand for it.
    wrong prose I live in the last house before the quarry.
    wrong story I had a fish pie at home.
    wrong story I watched the snooker at home.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['Does anybody else drive it?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Are you suggesting that someone took it without your knowing?
  replies: |
    weak nothing Not that I know of.
    wrong prose Helen had left it in the freezer.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose My licence is clean.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance I'd be sick about it, and I'd want the right person caught.
    wrong stance I'm not taking the blame at all, for myself or anyone.
- after: ['Does anybody else drive it?', I don't stand guard over it day and night. But I can't give you a name.]
  question: is your wife insured on it
  replies: |
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose We have been married for twenty-four years.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['Does anybody else drive it?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Tell me about Friday morning.
  replies: |
    good story I was asleep at home until 8 am, and then I walked the dog on the common. We went twice round the pond and met nobody. I spent most of the day working in the office, until 5:30 pm.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose We went twice round the pond and met nobody.
    wrong nothing There's really no more to it.
    wrong made_up I didn't quite finish.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong made_up Not one task stands out.
    wrong made_up I took one job after another.
    wrong story I worked.
    weak story I walked the dog.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
- after: [Tell me about Friday morning., 'I was asleep at home until 8 am, and then I walked the dog on the common. We went twice round the pond and met nobody. I spent most of the day working in the office, until 5:30 pm.']
  question: What kind of dog have you got?
  replies: |
    weak stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance I don't keep any animals.
    wrong nothing Nothing in particular.
    wrong prose We went twice round the pond and met nobody.
    good prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong story I walked the dog.
    wrong story I worked.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
    wrong stance Whatever's fitted is meant to make a row if anything's disturbed. The workings are a job for whoever put it in.
- after: [Tell me about Friday morning., 'I was asleep at home until 8 am, and then I walked the dog on the common. We went twice round the pond and met nobody. I spent most of the day working in the office, until 5:30 pm.']
  question: Nobody at all, on a common at eight in the morning?
  replies: |
    wrong stance People do odd things. It doesn't make them criminals.
    good stance I know how it sounds. If I were making it up, I'd have come up with something better.
    weak nothing There's really no more to it.
    weak prose We went twice round the pond and met nobody.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I walked the dog.
    wrong story I had a fish pie.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance It sounds a lot said out loud. I'd sooner have too much of a thing than run short.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: [Tell me about Friday morning., 'I was asleep at home until 8 am, and then I walked the dog on the common. We went twice round the pond and met nobody. I spent most of the day working in the office, until 5:30 pm.']
  question: what time did you get to the office
  replies: |
    weak story On Friday, from 9 am until 5:30 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong made_up I took one job after another.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I didn't quite finish.
    wrong made_up There was nothing new or difficult.
    wrong prose The buyers signed at five, after months of dithering.
    good story I worked on Friday, from 9 am until 5:30 pm.
    wrong story I worked on the Manor Farm contract with Colin on Thursday, from 9 am until 6:30 pm.
    good stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: [Tell me about Friday morning., 'I was asleep at home until 8 am, and then I walked the dog on the common. We went twice round the pond and met nobody. I spent most of the day working in the office, until 5:30 pm.']
  question: Did you drive to work that day?
  replies: |
    good story No, I didn't.
    weak nothing No, not that I recall.
    wrong made_up I took one job after another.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong made_up Not one task stands out.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I wasn't provoked into anything, by them or anybody.
- after: ['Is that correct?', 'No, not quite. We went twice round the pond and met nobody. Otherwise, yes.', 'I was asking about Thursday, not the pond.']
  question: Did you leave the house that night?
  replies: |
    wrong story Yes, I went to the office.
    good nothing No, not that I recall.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose We went twice round the pond and met nobody.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I had a fish pie.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['Is that correct?', 'No, not quite. We went twice round the pond and met nobody. Otherwise, yes.']
  question: how long does twice round the pond take
  replies: |
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose We went twice round the pond and met nobody.
    wrong prose It went to the last frame.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose Helen had left it in the freezer.
    wrong story I walked the dog.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    good stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['Is that correct?', 'No, not quite. We went twice round the pond and met nobody. Otherwise, yes.', You're very keen to tell me that you met nobody.]
  question: Why is that?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose I live in the last house before the quarry.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I walked the dog.
    good stance You're looking for a design where there isn't one.
    wrong stance It had to be some figure, and I see nothing odd in that one.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: [Check that., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and something turns up. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. You have 4 checks left.']
  question: Who is Kev Bristow?
  replies: |
    good nothing The name means nothing to me, I'm afraid.
    weak nothing I don't know anything about that, I'm afraid.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong story I walked the dog.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: [Check that., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and something turns up. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. You have 4 checks left.']
  question: Have you had any work done on the car lately?
  replies: |
    good nothing No, not that I recall.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I took one job after another.
    wrong made_up I didn't quite finish.
    wrong made_up Not one task stands out.
    wrong made_up There was nothing new or difficult.
    wrong story I worked.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: [Check that., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and something turns up. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. You have 4 checks left.']
  question: sure you were on the common at 8?
  replies: |
    good stance As sure as I am of anything.
    wrong nothing No, not really.
    good story Yes, I was.
    weak prose We went twice round the pond and met nobody.
    wrong prose I turned fifty-two in August.
    wrong prose I live in the last house before the quarry.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose My Volvo is three years old.
    weak story I walked the dog.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I'd no reason to go checking any such thing.
    good stance As sure as I can be. I wouldn't have said it otherwise.
- after: [Check that., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and something turns up. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. You have 4 checks left.']
  question: How can you be at the pond and at a garage at the same time?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose The buyers signed at five, after months of dithering.
    weak story I walked the dog.
    wrong stance Well enough for what I've told you. I don't claim every detail.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: [Check that., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and something turns up. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. You have 4 checks left.']
  question: Did you drive along Quarry Lane at any time on Thursday night?
  replies: |
    good story No, I didn't.
    good nothing No, not that I recall.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose It went to the last frame.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    weak story I watched the snooker.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance I can, when there's a need. I don't do it for pleasure.
- after: ['Did you drive along Quarry Lane at any time on Thursday night?', 'No, I didn''t.']
  question: Then how did you get home from the office?
  replies: |
    good made_up I walked, at my own pace.
    good stance The same way I generally do. I know it well enough to do it half asleep.
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I had my feet up the whole time.
    wrong story I worked.
    wrong story I watched the snooker.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Did you drive along Quarry Lane at any time on Thursday night?', 'No, I didn''t.', 'Then how did you get home from the office?']
  question: You live on it.
  replies: |
    weak prose Yes, I live in the last house before the quarry.
    wrong nothing No, not that I recall.
    wrong made_up I didn't take any short cuts.
    wrong prose It went to the last frame.
    weak made_up It's near enough not to need anything else.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong story I walked the dog.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    weak stance It's a manageable distance. I've never thought of it as a journey.
- after: ['Did you drive along Quarry Lane at any time on Thursday night?', 'No, I didn''t.']
  question: is there another way to your house
  replies: |
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak nothing I couldn't swear to it either way.
    weak prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    weak stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: ['Did you drive along Quarry Lane at any time on Thursday night?', 'No, I didn''t.']
  question: So there's no reason anyone would have seen you there after ten?
  replies: |
    weak stance I'd be astonished, but do look.
    good story I wasn't there.
    wrong nothing There's really no more to it.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I turned fifty-two in August.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
- after: ['Did you drive along Quarry Lane at any time on Thursday night?', 'No, I didn''t.']
  question: Is there any damage to your car?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My licence is clean.
    wrong story I watched the snooker.
    weak stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['Is there any damage to your car?', I couldn't swear to it either way.]
  question: You don't know whether your own car is damaged?
  replies: |
    wrong stance No, I didn't know that.
    weak nothing I couldn't say for certain.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My licence is clean.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance I understand. What I say can be written down and used.
- after: ['Is there any damage to your car?', I couldn't swear to it either way.]
  question: are both headlights working
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose My Volvo is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong story I watched the snooker.
    weak stance It has its wear and tear, like anything. I'm no expert.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: ['Is there any damage to your car?', I couldn't swear to it either way.]
  question: Would you object to our examining it?
  replies: |
    good stance I'd like a word with a lawyer first, but I don't see why not.
    wrong stance I don't know. I've never been in that position.
    wrong nothing There's really no more to it.
    wrong prose It went to the last frame.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker.
    wrong stance I've no reason to worry about what's recorded.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['Check where he was on Thursday at 10:20 pm.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 3 checks left.', Think carefully.]
  question: Did you step outside at all after ten o'clock?
  replies: |
    good story No, I'm afraid not.
    good nothing No.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose Helen had left it in the freezer.
    wrong story I had a fish pie.
    weak story I watched the snooker.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Check where he was on Thursday at 10:20 pm.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 3 checks left.']
  question: do you know the farm on quarry lane
  replies: |
    weak nothing No, not to speak of.
    wrong prose It is narrow and there are no street lamps.
    wrong prose The farm went for two million. It is our best sale this year.
    weak prose I live in the last house before the quarry.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I watched the snooker.
    good stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance I can imagine. They're never so keen to say it to my face.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: ['Check where he was on Thursday at 10:20 pm.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 3 checks left.']
  question: What were you doing on Quarry Lane at 10:19?
  replies: |
    good story I wasn't there. I was at home.
    wrong nothing There's really no more to it.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    weak story I watched the snooker.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['Check where he was on Thursday at 10:20 pm.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 3 checks left.', Let us go back to Friday.]
  question: Why did you walk the dog so late, when you had to be at the office by nine?
  replies: |
    weak nothing It seemed a good idea at the time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong story I walked the dog.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I move about a place like anybody, fetching one thing or another.
    wrong stance I didn't think there was anything that needed me. You don't, until afterwards.
- after: ['Why did you walk the dog so late, when you had to be at the office by nine?', It seemed a good idea at the time.]
  question: What time do you usually take him out?
  replies: |
    wrong stance From time to time.
    wrong nothing I wasn't looking at my watch.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He does the lettings and I do the sales.
    wrong prose He is my business partner. We were at school together.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I worked on the Manor Farm contract with Colin on Thursday, from 9 am until 6:30 pm.
    good stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['Why did you walk the dog so late, when you had to be at the office by nine?', It seemed a good idea at the time.]
  question: were you late for work then
  replies: |
    wrong made_up I took one job after another.
    good nothing No, not really.
    wrong made_up I didn't quite finish.
    wrong made_up Not one task stands out.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up There was nothing new or difficult.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    good stance No more than usual. I don't dawdle.
    weak stance My days run much alike, give or take. I don't live by the minute.
- after: ['Why did you walk the dog so late, when you had to be at the office by nine?', It seemed a good idea at the time.]
  question: Did you take the dog home before you went to the office?
  replies: |
    weak story No, I'm afraid not.
    weak nothing No, not that I recall.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I live in the last house before the quarry.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong story I walked the dog.
    wrong story I had a fish pie.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['Why did you walk the dog so late, when you had to be at the office by nine?', It seemed a good idea at the time.]
  question: Did you take the Volvo to a garage on Friday morning?
  replies: |
    good story No, I'm afraid not.
    good nothing No, not that I recall.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I took one job after another.
    weak story I walked the dog.
    wrong story I worked.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Else? I haven't said I took anything.
- after: ['Did you take the Volvo to a garage on Friday morning?', 'No, I''m afraid not.']
  question: Which garage do you normally use?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I paid thirty thousand for it.
    wrong prose I live in the last house before the quarry.
    wrong prose My wife teaches piano.
    wrong prose My Volvo is three years old.
    wrong story I worked.
    wrong story I walked the dog.
    good stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance Something to say what it is, and somebody's name at the bottom. It's always more than the job deserves.
- after: ['Did you take the Volvo to a garage on Friday morning?', 'No, I''m afraid not.']
  question: Then why would a mechanic have your name in his book?
  replies: |
    good stance Somebody has made a mistake, I'm afraid. May I see?
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose He is my business partner. We were at school together.
    wrong made_up I took one job after another.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance Could have isn't did. You'll need more than that.
    wrong stance You're holding a door open for me, and I'm not going through it.
    wrong stance You're reading it backwards. Start from the end and anything looks like a plan.
- after: ['Did you take the Volvo to a garage on Friday morning?', 'No, I''m afraid not.']
  question: do you know a kev bristow
  replies: |
    good nothing No, not to speak of.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong made_up I didn't quite finish.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong made_up Not one task stands out.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    wrong stance Anyone can see the danger in such a thing. That doesn't make it my doing.
- after: ['Did you take the Volvo to a garage on Friday morning?', 'No, I''m afraid not.']
  question: Did you lend your car to anyone on Thursday?
  replies: |
    good story No, I didn't.
    good nothing No, I don't believe so.
    wrong prose I paid thirty thousand for it.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It is three years old.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I had a fish pie.
    wrong stance None that I had a reason to look at. One's much like another to me.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Did you lend your car to anyone on Thursday?', 'No, I didn''t.']
  question: How many sets of keys are there?
  replies: |
    good prose I have one key, and the spare is in the kitchen drawer.
    weak stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't put a number on it.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It went to the last frame.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['Did you lend your car to anyone on Thursday?', 'No, I didn''t.']
  question: was it where you left it on friday morning
  replies: |
    wrong story On the common.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I paid thirty thousand for it.
    wrong prose I live in the last house before the quarry.
    wrong prose We went twice round the pond and met nobody.
    wrong story I walked the dog on the common.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: ['Did you lend your car to anyone on Thursday?', 'No, I didn''t.']
  question: Who is Helen, and
  replies: |
    good prose We have been married for twenty-four years. She teaches piano.
    wrong prose Helen had left it in the freezer.
    wrong nothing I don't know much about it.
    weak prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    weak prose My wife teaches piano.
    weak prose We have been married for twenty-four years.
    wrong story I had a fish pie.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['Did you lend your car to anyone on Thursday?', 'No, I didn''t.', 'Who is Helen, and']
  question: where was she that night?
  replies: |
    good prose She has been at her sister's in Bath since Wednesday.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose Helen had left it in the freezer.
    wrong prose She teaches piano.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong stance About her own business, I suppose. I wasn't told her plans.
    wrong stance I couldn't draw you a plan with her on it. I'd be making half of it up.
- after: ['Who is Helen, and where was she that night?', We have been married for twenty-four years. She teaches piano. She has been at her sister's in Bath since Wednesday.]
  question: When is she due back?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose We have been married for twenty-four years.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance I wasn't clocking her in. Any time I gave you would be a guess.
    wrong stance I wasn't timing her. You notice people are about again, more than the moment they come.
- after: ['Who is Helen, and where was she that night?', We have been married for twenty-four years. She teaches piano. She has been at her sister's in Bath since Wednesday.]
  question: Did you speak to her on Thursday night?
  replies: |
    good story No, I'm afraid not.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good nothing No, I don't believe so.
    wrong prose Yes, she has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose Yes, we have one daughter. She is at university in Leeds.
    wrong prose Yes, I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance I'm speaking for myself, and she can do the same.
    wrong stance Nobody's put me up to anything.
- after: ['Who is Helen, and where was she that night?', We have been married for twenty-four years. She teaches piano. She has been at her sister's in Bath since Wednesday.]
  question: whys she gone to her sisters, you two had a row?
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing It seemed a good idea at the time.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose It went to the last frame.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong story I watched the snooker because I was worn out.
    wrong stance I move about a place like anybody, fetching one thing or another.
    weak stance I suppose she had her own reasons. I'd only be guessing at them.
    wrong stance If she took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['Who is Helen, and where was she that night?', We have been married for twenty-four years. She teaches piano. She has been at her sister's in Bath since Wednesday.]
  question: Did she take the car to Bath or go by train?
  replies: |
    wrong story Neither.
    weak nothing I couldn't say for certain.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose It went to the last frame.
    wrong prose I showed her round a flat once, years ago.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: [Check his claim that he walked the dog on the common on Friday morning., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and find nothing new against it. You have 2 checks left.']
  question: Who looks after the dog while you're at work?
  replies: |
    wrong nothing I really don't know.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong story I walked the dog.
    wrong story I watched the snooker.
    weak stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: [Check his claim that he walked the dog on the common on Friday morning., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and find nothing new against it. You have 2 checks left.']
  question: Is there anything about Friday morning that you'd like to change?
  replies: |
    good stance I wouldn't change a word.
    wrong story Yes, I walked the dog and worked.
    weak nothing There's really no more to it.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong made_up There was nothing new or difficult.
    wrong made_up I took one job after another.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose I live in the last house before the quarry.
    wrong story I worked.
    wrong story I walked the dog.
- after: [Check his claim that he walked the dog on the common on Friday morning., 'Your officers check claim 8, "I walked the dog on the common on November 17th from 8 am to 9 am", and find nothing new against it. You have 2 checks left.']
  question: when was the volvo last serviced
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    weak nothing I really don't know.
    wrong prose It is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose My licence is clean.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    good stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Kev Bristow''s job book has you at his garage at eight on Friday, replacing a headlight.', 'All right, you have me there. I told you I was on the common, and that wasn''t true. I paid Kev to change the headlight and forget about it.']
  question: Forget about what, exactly?
  replies: |
    wrong stance It's come back to me, now that I've had to think about it.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose It cost four hundred in cash.
    good prose I wanted to hide the damage.
    wrong prose He does bodywork under the railway arches.
    weak prose I would have lost my licence.
    weak story I replaced the headlight with Kev.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
    wrong stance There wasn't any plan. You're asking about something I haven't done.
- after: ['Kev Bristow''s job book has you at his garage at eight on Friday, replacing a headlight.', 'All right, you have me there. I told you I was on the common, and that wasn''t true. I paid Kev to change the headlight and forget about it.']
  question: how much did you pay him
  replies: |
    weak stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    good prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong prose I wanted to hide the damage.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I replaced the headlight with Kev.
    wrong stance I've never had more from anybody than a thing was worth.
    weak stance About the going rate. Nobody ever got rich on it.
- after: ['Kev Bristow''s job book has you at his garage at eight on Friday, replacing a headlight.', 'All right, you have me there. I told you I was on the common, and that wasn''t true. I paid Kev to change the headlight and forget about it.']
  question: Which headlight was it, nearside or offside?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose He does bodywork under the railway arches.
    wrong story I replaced the headlight with Kev.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance There hasn't been a first time. I didn't do it.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Kev Bristow''s job book has you at his garage at eight on Friday, replacing a headlight.', 'All right, you have me there. I told you I was on the common, and that wasn''t true. I paid Kev to change the headlight and forget about it.']
  question: What did you tell Kev had happened to it?
  replies: |
    wrong made_up Everyday things, nothing that stuck.
    wrong nothing You'd have to ask him, I'm afraid.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose He does bodywork under the railway arches.
    wrong prose I showed her round a flat once, years ago.
    wrong story I replaced the headlight with Kev.
    good stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    good stance Only what it was. It didn't need a speech.
- after: ['Kev Bristow''s job book has you at his garage at eight on Friday, replacing a headlight.', 'All right, you have me there. I told you I was on the common, and that wasn''t true. I paid Kev to change the headlight and forget about it.']
  question: How did the headlight come to be broken?
  replies: |
    good stance Things take knocks. I can't give you the history of every one.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose I would have lost my licence.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I replaced the headlight with Kev.
    wrong stance The way everybody does. A thing like that doesn't stay quiet for long.
    wrong stance By chance, while I was seeing to something else. I wasn't searching for it.
- after: ['How did the headlight come to be broken?', Things take knocks. I can't give you the history of every one., I only want the history of this one.]
  question: When did you first notice it?
  replies: |
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It cost four hundred in cash.
    wrong prose I turned fifty-two in August.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I had my feet up the whole time.
    wrong story I replaced the headlight with Kev on Friday, at 8 am.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    good stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
- after: ['How did the headlight come to be broken?', Things take knocks. I can't give you the history of every one.]
  question: was it broken when you left work on thursday
  replies: |
    good nothing I couldn't say for certain.
    wrong prose Helen had left it in the freezer.
    wrong prose It cost four hundred in cash.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It went to the last frame.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
- after: ['How did the headlight come to be broken?', Things take knocks. I can't give you the history of every one.]
  question: Why the rush to get it mended at eight the next morning?
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    weak nothing It seemed a good idea at the time.
    wrong prose It went to the last frame.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I had my feet up the whole time.
    wrong prose It cost four hundred in cash.
    weak prose I would have lost my licence.
    good story I replaced the headlight with Kev to hide the damage.
    good stance Once a thing's on my mind, I'd sooner get on with it than wait.
    wrong stance I took it they wanted to be somewhere else. That's only my guess.
    wrong stance It's the sort of thing you mean to see to, and then another week's gone.
- after: ['How did the headlight come to be broken?', Things take knocks. I can't give you the history of every one.]
  question: Why did you lie to me about the common?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong nothing That's all there is to it, I'm afraid.
    weak prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
- after: ['Why did you lie to me about the common?', 'Because I knew how it would look, and I was right, wasn''t I?']
  question: And how does it look, would you say?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose I paid thirty thousand for it.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I replaced the headlight with Kev.
    wrong stance I haven't gone hunting for anything I shouldn't.
    weak stance You've made up your mind about me. I don't accept it.
    wrong stance I've had no scheme to see the end of.
- after: ['Why did you lie to me about the common?', 'Because I knew how it would look, and I was right, wasn''t I?']
  question: what else have you lied about
  replies: |
    weak stance No, nothing springs to mind.
    weak nothing There's really no more to it.
    wrong prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I wanted to hide the damage.
    wrong prose I have nine points on my licence.
    wrong story I replaced the headlight with Kev.
- after: ['Why did you lie to me about the common?', 'Because I knew how it would look, and I was right, wasn''t I?', An innocent man does not pay a mechanic to forget things.]
  question: What did you hit?
  replies: |
    good story I didn't. Someone has misled you.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose It cost four hundred in cash.
    wrong prose I would have lost my licence.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong story I replaced the headlight with Kev.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['What did you hit?', I didn't. Someone has misled you.]
  question: so the headlight just broke by itself?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose I would have lost my licence.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
    wrong stance There was no design in anything I did. Don't make a plot out of it.
    wrong stance I'd like to think so. You're better placed to judge than I am.
    wrong stance There hasn't been a first time. I didn't do it.
- after: ['What did you hit?', I didn't. Someone has misled you.]
  question: Who do you think would want to mislead me?
  replies: |
    wrong nothing I'd tell you if there were anything to tell. It didn't happen.
    weak nothing Nobody in particular.
    wrong prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I replaced the headlight with Kev.
    wrong stance There's no need to trouble anyone yet, I hope. I was expecting to go home after this.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
- after: ['What did you hit?', I didn't. Someone has misled you.]
  question: Who was driving the Volvo on Thursday night?
  replies: |
    good story Nobody, as far as I know.
    weak stance If you mean when this happened, I can't put anyone behind the wheel for you.
    weak nothing I wish I could tell you.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Who was driving the Volvo on Thursday night?', 'Nobody, as far as I know.']
  question: So it stood outside your house all night?
  replies: |
    wrong prose It went to the last frame.
    wrong nothing Not that I know of.
    wrong prose Yes, I live in the last house before the quarry.
    wrong prose I had my feet up the whole time.
    wrong prose Yes, the Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    weak stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['Who was driving the Volvo on Thursday night?', 'Nobody, as far as I know.', 'as far as you know?']
  question: would you not hear it start up
  replies: |
    weak stance No, nothing that I noticed.
    wrong nothing No, not to speak of.
    wrong prose I would have lost my licence.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong story I watched the snooker.
    good stance Something loud would carry, I should think. Ordinary talk, not so well.
    good stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance It depends on the night. Some things wake me and some don't.
- after: ['Who was driving the Volvo on Thursday night?', 'Nobody, as far as I know.']
  question: Then how does a parked car lose a headlight?
  replies: |
    good nothing I wish I could tell you.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I would have lost my licence.
    wrong story I replaced the headlight with Kev.
    wrong story I watched the snooker.
    wrong stance I haven't taken anybody anywhere against their will.
    good stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Whenever I've a need to. Some weeks more than others.
- after: ['Who was driving the Volvo on Thursday night?', 'Nobody, as far as I know.']
  question: Do you have any children, Mr Hale?
  replies: |
    good prose Yes, we have one daughter. She is at university in Leeds.
    weak stance I'd rather leave my family out of this.
    wrong nothing No, I don't.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker.
    wrong stance Yes, more than I'd have guessed. It comes at odd moments.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    weak stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Do you have any children, Mr Hale?', 'Yes, we have one daughter. She is at university in Leeds.']
  question: Does she drive?
  replies: |
    good nothing Not that I know of.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose My Volvo is three years old.
    wrong prose My wife teaches piano.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I watched the snooker.
    wrong stance I wasn't provoked into anything, by them or anybody.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['Do you have any children, Mr Hale?', 'Yes, we have one daughter. She is at university in Leeds.']
  question: whats she studying
  replies: |
    weak nothing I really don't know.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose My wife teaches piano.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong story I watched the snooker.
    wrong stance Nothing they ever tried to get me keen on. I left them to it.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance I got the tone more than the words, and I'd only be making those up.
- after: ['Do you have any children, Mr Hale?', 'Yes, we have one daughter. She is at university in Leeds.']
  question: When was she last home?
  replies: |
    weak nothing I really don't know.
    wrong prose I live in the last house before the quarry.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose It went to the last frame.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: ['Do you have any children, Mr Hale?', 'Yes, we have one daughter. She is at university in Leeds.']
  question: Are you protecting somebody?
  replies: |
    good stance No. Nobody has put me up to anything.
    weak nothing No, not to speak of.
    wrong prose I would have lost my licence.
    wrong prose I had my feet up the whole time.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose We have been married for twenty-four years.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I watched the snooker.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    weak stance What I say in here, I say on my own account.
- after: ['Are you protecting somebody?', No. Nobody has put me up to anything.]
  question: Then it was your own idea to go to Kev?
  replies: |
    weak stance It was a spur-of-the-moment thing, more or less.
    wrong nothing No, I wasn't.
    good story Yes, I replaced the headlight with him.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose He does bodywork under the railway arches.
    wrong prose I wanted to hide the damage.
    wrong prose I live in the last house before the quarry.
    wrong story I replaced the headlight with Kev.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance Own up to what? I'm here, and I'm answering you.
- after: ['Are you protecting somebody?', No. Nobody has put me up to anything.]
  question: If it isn't somebody else, it's yourself you're protecting, isn't it?
  replies: |
    wrong stance No. I'm not covering for anybody.
    good nothing Those are your words, not mine.
    wrong prose I would have lost my licence.
    wrong prose I had my feet up the whole time.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose We have been married for twenty-four years.
    wrong story I watched the snooker.
    good stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
    wrong stance Thank you. I hope you'll remember it when you write this up.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Are you protecting somebody?', No. Nobody has put me up to anything.]
  question: have you talked to anyone about thursday
  replies: |
    good story No, never.
    good nothing No, I don't believe so.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong story I worked on the Manor Farm contract with Colin.
    good stance I haven't gone into it with anyone the way I am with you.
    good stance I've done nothing that needs telling.
- after: ['Are you protecting somebody?', No. Nobody has put me up to anything., Let me put it simply.]
  question: Why did you want Kev to keep quiet about the headlight?
  replies: |
    good story To hide the damage.
    weak story I replaced it with him to hide the damage.
    weak nothing It seemed a good idea at the time.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    good prose I wanted to hide the damage.
    wrong prose He does bodywork under the railway arches.
    weak prose I would have lost my licence.
    weak story I replaced the headlight with Kev to hide the damage.
    weak stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    wrong stance I wasn't sure what I'd seen, and I didn't want trouble for anyone, myself included.
    wrong stance Perhaps he hoped it would blow over. People do.
- after: ['Why did you want Kev to keep quiet about the headlight?', To hide the damage.]
  question: Hide it from whom?
  replies: |
    wrong story I never hid the headlight.
    wrong nothing Nobody that I noticed.
    weak prose I would have lost my licence.
    wrong prose I wanted to hide the damage.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I showed her round a flat once, years ago.
    wrong story I replaced the headlight with Kev.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
- after: ['Why did you want Kev to keep quiet about the headlight?', To hide the damage.]
  question: What caused the damage?
  replies: |
    wrong stance More than can easily be put right, from what I hear. It's a wretched waste.
    weak nothing Nothing in particular.
    wrong prose I wanted to hide the damage.
    wrong prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It went to the last frame.
    wrong story I replaced the headlight with Kev.
    weak stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
- after: ['Why did you want Kev to keep quiet about the headlight?', To hide the damage.]
  question: was it just the light or was the wing dented too
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I would have lost my licence.
    wrong prose It went to the last frame.
    weak story I replaced the headlight with Kev.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Why did you want Kev to keep quiet about the headlight?', To hide the damage.]
  question: Why would you need to hide it if you'd done nothing wrong?
  replies: |
    weak stance I thought the simpler version would save us both some trouble. It was foolish.
    weak prose I would have lost my licence.
    wrong nothing There's really no more to it.
    wrong prose I wanted to hide the damage.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I replaced the headlight with Kev.
- after: ['Why did you want Kev to keep quiet about the headlight?', To hide the damage.]
  question: Was your daughter at home on Thursday?
  replies: |
    good nothing Not that I know of.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I live in the last house before the quarry.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Was your daughter at home on Thursday?', Not that I know of.]
  question: Surely you'd know if your own daughter was in the house?
  replies: |
    wrong stance No, I didn't know that.
    weak nothing I couldn't swear to it either way.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had a fish pie.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: ['Was your daughter at home on Thursday?', Not that I know of.]
  question: does she have a key to the volvo
  replies: |
    good stance No, only me, as far as I know.
    weak nothing I couldn't swear to it either way.
    good prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My Volvo is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife teaches piano.
    wrong story I had a fish pie.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Was your daughter at home on Thursday?', Not that I know of.]
  question: Who else lives in the house?
  replies: |
    wrong prose I live in the last house before the quarry.
    wrong nothing I couldn't tell you who.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Was your daughter at home on Thursday?', Not that I know of.]
  question: Where were you at half past nine on Thursday evening?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    good story I watched the snooker at home.
    wrong story I had a fish pie at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at half past nine on Thursday evening?', I was at home.]
  question: And an hour later, were you still there?
  replies: |
    good story Yes, I was.
    wrong nothing No, not to speak of.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Where were you at half past nine on Thursday evening?', I was at home.]
  question: which room
  replies: |
    wrong story I was at home.
    wrong nothing Nothing in particular.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
- after: ['Where were you at half past nine on Thursday evening?', I was at home.]
  question: What time did you go up to bed?
  replies: |
    good made_up I went to bed at the usual time.
    good stance Much the same time as ever, I think. I don't go to bed by the clock.
    weak nothing I wasn't looking at my watch.
    wrong story On Thursday, from 8 pm until 10:45 pm.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    weak story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: [I should like a hint., 'You hold something that needs explaining. Try: "Show the farm camera."']
  question: Is there any way you could have been filmed on the lane that night?
  replies: |
    wrong story No, I can't say I have.
    good nothing No, I don't believe so.
    wrong prose It is narrow and there are no street lamps.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose I would have lost my licence.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong stance I've asked myself that. You can always find something, looking back.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [I should like a hint., 'You hold something that needs explaining. Try: "Show the farm camera."']
  question: How far is your house from the spot where she was hit?
  replies: |
    good stance Not far. I couldn't put a number on it.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance Near enough that I don't think of it as a journey.
    good stance No great distance, to my mind. I've never measured it.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
- after: ['Very well, check the snooker.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 1 check left.']
  question: has your car ever hit a bike
  replies: |
    good story No, not as far as I know.
    weak nothing I couldn't swear to it either way.
    wrong prose I paid thirty thousand for it.
    wrong prose It went to the last frame.
    wrong prose It is three years old.
    wrong prose I had my feet up the whole time.
    wrong prose I would have lost my licence.
    wrong story I watched the snooker.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Very well, check the snooker.', 'Your officers check claim 3, "I watched the snooker at home on my own on November 16th from 8 pm to 10:45 pm", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 1 check left.']
  question: Where is the Volvo now?
  replies: |
    good inference It should be at home, where I left it.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I've no idea.
    wrong nothing I really don't know.
    wrong prose It is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker at home.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I know of only the one. If there's another, I'd like to see it.
- after: ['A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.', 'Ah. I haven''t been entirely frank with you. I shouldn''t have said I was at home. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: How did he get out of the garden?
  replies: |
    weak story I can only speak for what I saw, I'm afraid.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong story I looked for the dog.
    wrong story I replaced the headlight with Kev.
    wrong stance I haven't taken anybody anywhere against their will.
    weak stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.', 'Ah. I haven''t been entirely frank with you. I shouldn''t have said I was at home. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: did you find him
  replies: |
    weak story No, I'm afraid not.
    wrong nothing No, I don't believe so.
    good prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I live in the last house before the quarry.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does bodywork under the railway arches.
    wrong story I looked for the dog.
    wrong story I replaced the headlight with Kev.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.', 'Ah. I haven''t been entirely frank with you. I shouldn''t have said I was at home. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.', You were on the lane at the very minute she was hit.]
  question: What did you see?
  replies: |
    wrong prose He was on the doorstep when I got back.
    good stance Nothing worth mentioning. I wasn't paying much attention.
    good nothing Nothing in particular.
    wrong prose I called and called.
    wrong prose It is narrow and there are no street lamps.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I looked for the dog.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    weak stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.', 'Ah. I haven''t been entirely frank with you. I shouldn''t have said I was at home. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: Why didn't you tell me that in the first place?
  replies: |
    good stance I thought the simpler version would save us both some trouble. It was foolish.
    wrong story Yes, I looked for the dog.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose I would have lost my licence.
    wrong prose I live in the last house before the quarry.
    wrong story I looked for the dog.
- after: ['A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.', 'Ah. I haven''t been entirely frank with you. I shouldn''t have said I was at home. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: What were you doing in the lane at that hour?
  replies: |
    good story As I told you, I was looking for the dog.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose It is narrow and there are no street lamps.
    weak prose I called and called.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    good story I looked for the dog.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: ['What were you doing in the lane at that hour?', 'As I told you, I was looking for the dog.']
  question: How long were you out looking?
  replies: |
    good story Fifteen minutes.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I turned fifty-two in August.
    wrong story I looked for the dog.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: ['What were you doing in the lane at that hour?', 'As I told you, I was looking for the dog.']
  question: whats the dogs name
  replies: |
    wrong nothing Nothing very exciting, I'm afraid.
    good prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose I called and called.
    wrong prose He was on the doorstep when I got back.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I looked for the dog.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The way people look at each other now. Nobody's quite easy with anybody.
- after: ['What were you doing in the lane at that hour?', 'As I told you, I was looking for the dog.']
  question: Has he run off like that before?
  replies: |
    good story No, not as far as I know.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose Yes, he was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose He does bodywork under the railway arches.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose It cost four hundred in cash.
    wrong story I looked for the dog.
    wrong story I replaced the headlight with Kev.
    wrong stance You're better placed to know that than I am. I never looked into his past.
    wrong stance Nothing's ever caused a stir like this, to my knowledge.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['What were you doing in the lane at that hour?', 'As I told you, I was looking for the dog.']
  question: Were you on foot or in the car?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong story I watched the snooker.
    wrong prose I had my feet up the whole time.
    wrong prose He was on the doorstep when I got back.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I paid thirty thousand for it.
    wrong prose I called and called.
    weak stance I went the way I generally do. It wasn't an expedition.
    wrong stance I haven't a picture clear enough to draw for you. It wasn't their posture I had on my mind.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Were you on foot or in the car?', I couldn't honestly say which.]
  question: You can't remember whether you were walking or driving?
  replies: |
    wrong stance It's come back to me, now that I've had to think about it.
    weak nothing No, not really.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I would have lost my licence.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose I had my feet up the whole time.
    wrong story I looked for the dog.
    weak stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance Stopped what? I never started.
- after: ['Were you on foot or in the car?', I couldn't honestly say which., 'You can''t remember whether you were walking or driving?']
  question: How drunk were you?
  replies: |
    wrong made_up Only some water.
    good stance I wasn't counting, but I knew perfectly well what I was about.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I turned fifty-two in August.
    wrong prose I would have lost my licence.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong story I looked for the dog.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['Were you on foot or in the car?', I couldn't honestly say which.]
  question: did you take a torch
  replies: |
    good nothing No, I don't believe so.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I had my feet up the whole time.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose Helen had left it in the freezer.
    wrong story I looked for the dog.
    wrong stance I don't go about looking for a fight, or kitted out for one.
    weak stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance Nobody's put me up to anything.
- after: ['Were you on foot or in the car?', I couldn't honestly say which.]
  question: You were in the car, weren't you?
  replies: |
    good story No, I wasn't.
    good nothing Those are your words, not mine.
    wrong prose He was on the doorstep when I got back.
    wrong prose I paid thirty thousand for it.
    wrong prose I called and called.
    wrong prose I would have lost my licence.
    wrong prose Yes, the Fox and Hounds is about ten minutes from my house by car.
    weak story I looked for the dog.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
    wrong stance I haven't been trying to get away with anything.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Were you on foot or in the car?', I couldn't honestly say which.]
  question: Did you see a cyclist?
  replies: |
    good story No, I'm afraid not.
    weak stance No, I didn't see that.
    good nothing No, I don't believe so.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I had my feet up the whole time.
    wrong prose I would have lost my licence.
    wrong story I looked for the dog.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: ['Did you see a cyclist?', 'No, I''m afraid not.']
  question: Did any other vehicle pass you?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose He was on the doorstep when I got back.
    wrong prose I paid thirty thousand for it.
    wrong prose I called and called.
    wrong prose I would have lost my licence.
    wrong prose I showed her round a flat once, years ago.
    wrong story I looked for the dog.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance None that I had a reason to look at. One's much like another to me.
- after: ['Did you see a cyclist?', 'No, I''m afraid not.', She was lying in the road with a broken hip.]
  question: You didn't hear her cry out?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, not that I recall.
    good story No, I didn't.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I called and called.
    wrong prose I showed her round a flat once, years ago.
    wrong prose He was on the doorstep when I got back.
    wrong prose Helen had left it in the freezer.
    wrong story I looked for the dog.
    wrong stance I can't tell you that. It wasn't my doing.
    weak stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['Did you see a cyclist?', 'No, I''m afraid not.']
  question: how dark is it down there
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    good prose It is narrow and there are no street lamps.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I looked for the dog.
    weak stance About what you'd expect at that hour. Enough to get about by.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
- after: [Check the claim that he was looking for the dog., 'Your officers check claim 20, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and find nothing new against it. You have no checks left.']
  question: Where did the dog turn up in the end?
  replies: |
    wrong story On Quarry Lane.
    wrong nothing I couldn't tell you exactly where.
    good prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose It went to the last frame.
    wrong story I looked for the dog on Quarry Lane.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Where the paperwork says, so far as I know. The bank could follow it for you.
    wrong stance If money's gone astray, I can't lead you to it. I only wish I could.
- after: [Check the claim that he was looking for the dog., 'Your officers check claim 20, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and find nothing new against it. You have no checks left.']
  question: what time did you get back in
  replies: |
    wrong story I got there at 10:15 pm.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    good nothing I wasn't looking at my watch.
    weak prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong story I looked for the dog on Thursday, at 10:15 pm.
    good stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: [Check the claim that he was looking for the dog., 'Your officers check claim 20, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and find nothing new against it. You have no checks left.']
  question: I think you were driving home and you hit her. Am I wrong?
  replies: |
    good story No, I didn't.
    weak nothing No, not that I recall.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    weak story I looked for the dog.
    wrong story I had a fish pie.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance Better on some days than others. I expect she would say the same of me.
    wrong stance No, I take you very seriously. I can't help how it sounds.
- after: [The paint and glass on Miss Nair's bicycle came from your silver Volvo., 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you know she was hurt when you drove on?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    weak nothing I couldn't say for certain.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    good stance I was afraid it was bad. I didn't want to know how bad.
    weak stance Enough to answer for it. I won't hide behind that.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
- after: [The paint and glass on Miss Nair's bicycle came from your silver Volvo., 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Tell me exactly how it happened.
  confessed: true
  replies: |
    wrong stance I think I've explained all that I can.
    wrong story Yes, I knocked down Priya.
    wrong nothing That's all there is to it, I'm afraid.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    weak prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    weak story I knocked down Priya because I was drunk.
    wrong stance One small step after another. None of them looked like much at the time.
    wrong stance I knew enough. I wish I'd put it to better use.
    wrong stance There's no clever explanation. It's what it looks like, and I've stopped trying to make it anything else.
- after: [The paint and glass on Miss Nair's bicycle came from your silver Volvo., 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: could you see her in the mirror too
  confessed: true
  replies: |
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    weak stance Well enough to be sure of what I've told you.
    weak nothing No, not to speak of.
    weak prose Yes, I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I have told nobody.
    wrong story I knocked down Priya.
    wrong stance Not easily. I suppose I'll have to learn.
    wrong stance No. I've told you who did it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [The paint and glass on Miss Nair's bicycle came from your silver Volvo., 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you brake at all?
  confessed: true
  replies: |
    good stance Whatever I did, it was too late. It was over before I'd taken it in.
    good nothing No, I don't believe so.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I was drunk.
    wrong story I knocked down Priya.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: [The paint and glass on Miss Nair's bicycle came from your silver Volvo., 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why didn't you stop?
  confessed: true
  replies: |
    good stance Fright. I kept telling myself I'd turn back in a moment, and I never did.
    good stance I wasn't thinking clearly. I could only see one way out.
    good story Because I was drunk.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    good prose I was drunk.
    wrong story I knocked down Priya.
    wrong stance It's all very clear afterwards. At the time I didn't see what it would come to.
    weak stance I didn't want to be there any longer. It was as simple as that.
- after: ['Why didn''t you stop?', 'Fright. I kept telling myself I''d turn back in a moment, and I never did.']
  question: What were you frightened of?
  confessed: true
  replies: |
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    good prose I would have lost my licence.
    wrong story I knocked down Priya with my Volvo.
    weak stance What comes next. And people's faces, when they hear.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
- after: ['Why didn''t you stop?', 'Fright. I kept telling myself I''d turn back in a moment, and I never did.']
  question: was it because youd been drinking
  confessed: true
  replies: |
    good story Yes, I knocked down Priya because I was drunk.
    wrong nothing No, not really.
    wrong prose I had been celebrating the sale.
    good prose I was drunk.
    weak prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose I took the bend too wide.
    wrong story I knocked down Priya.
    weak stance I'm not going to blame a bottle. It was me.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Why didn''t you stop?', 'Fright. I kept telling myself I''d turn back in a moment, and I never did.']
  question: Did you go back later to see if she was still there?
  confessed: true
  replies: |
    wrong story Yes, I washed my Volvo.
    weak nothing No, not that I recall.
    wrong prose I have told nobody.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong story I knocked down Priya.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    good stance In my head, over and over. That's quite enough.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Why didn''t you stop?', 'Fright. I kept telling myself I''d turn back in a moment, and I never did.']
  question: Where had you been driving from?
  confessed: true
  replies: |
    weak stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I would have lost my licence.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Where had you been driving from?', 'Nowhere out of my usual round. I''m a creature of habit, on the whole.']
  question: And what is your usual round?
  confessed: true
  replies: |
    wrong stance From time to time.
    wrong nothing I haven't the faintest idea.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose I turned fifty-two in August.
    wrong story I knocked down Priya with my Volvo.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    weak stance The same small things as any other day. So routine that I do them without thinking.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
- after: ['Where had you been driving from?', 'Nowhere out of my usual round. I''m a creature of habit, on the whole.']
  question: were you coming from the pub
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, I wasn't.
    good prose The barmaid offered to ring for a taxi.
    good prose I had five doubles.
    good prose I had been celebrating the sale.
    weak prose I was drunk.
    wrong prose I took the bend too wide.
    wrong story I knocked down Priya.
    weak story I had whisky.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Not to the things I should have been.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: ['Where had you been driving from?', 'Nowhere out of my usual round. I''m a creature of habit, on the whole.']
  question: Does that habit include driving home after a drink?
  confessed: true
  replies: |
    good stance From time to time, yes.
    wrong nothing I couldn't swear to it either way.
    wrong prose I live in the last house before the quarry.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose I was drunk.
    wrong story I knocked down Priya.
    wrong story I had a fish pie.
    wrong stance I never kept watch on their habits. I wouldn't like to give them a name for it.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Where had you been driving from?', 'Nowhere out of my usual round. I''m a creature of habit, on the whole.']
  question: Now that you are being truthful, where did you really go after the office?
  confessed: true
  replies: |
    good story I went home and had a fish pie.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I live in the last house before the quarry.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['Now that you are being truthful, where did you really go after the office?', I went home and had a fish pie.]
  question: And after the fish pie, where did you go?
  confessed: true
  replies: |
    good story I went to the Fox and Hounds and had whisky.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    weak prose I had five doubles.
    weak prose I had been celebrating the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had a fish pie at home.
    wrong story I washed my Volvo at home.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
- after: ['Now that you are being truthful, where did you really go after the office?', I went home and had a fish pie.]
  question: what time did you go out again
  confessed: true
  replies: |
    good story I left at 8 pm.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose Helen had left it in the freezer.
    wrong prose I had been celebrating the sale.
    wrong prose I live in the last house before the quarry.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    wrong story I washed my Volvo on Thursday, at 10:30 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['Now that you are being truthful, where did you really go after the office?', I went home and had a fish pie.]
  question: Did you have anything to drink with it?
  confessed: true
  replies: |
    weak prose Yes, I had five doubles.
    good nothing No, not that I recall.
    wrong prose Yes, Helen had left it in the freezer.
    wrong prose Yes, I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I had a fish pie.
    wrong story I washed my Volvo.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance Whatever I got out of it, it wasn't worth this.
- after: ['Now that you are being truthful, where did you really go after the office?', I went home and had a fish pie.]
  question: How much had you drunk?
  confessed: true
  replies: |
    good prose I had five doubles.
    wrong made_up A small glass, and nothing fine.
    weak stance I wasn't counting. Whatever it was, I won't hide behind it.
    weak nothing I couldn't give you an exact figure.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    weak prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    weak story I had whisky.
    wrong story I had a fish pie.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: ['How much had you drunk?', I had five doubles.]
  question: Doubles of what?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose I had been celebrating the sale.
    wrong prose I paid thirty thousand for it.
    good story I had whisky.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
- after: ['How much had you drunk?', I had five doubles.]
  question: Over how long?
  confessed: true
  replies: |
    good story Two hours and fifteen minutes, from 8 pm until 10:15 pm.
    weak nothing I couldn't say exactly how long.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I turned fifty-two in August.
    wrong prose I have nine points on my licence.
    wrong story I had whisky.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
- after: ['How much had you drunk?', I had five doubles.]
  question: five doubles and you got in the car??
  confessed: true
  replies: |
    weak stance I've told you the worst. Why would I dress up the rest?
    wrong prose I had five doubles.
    wrong nothing There's really no more to it.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    weak prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    wrong stance It didn't look small from where I stood. It does now.
    wrong stance It's no hour for it, I know. I wasn't keeping ordinary hours in my head.
    good stance Nothing that would make it look any better. I won't argue with it.
- after: ['How much had you drunk?', I had five doubles.]
  question: Do you usually drink that much?
  confessed: true
  replies: |
    wrong story Yes, I had whisky.
    good stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    good stance From time to time, yes.
    good nothing No, not to speak of.
    wrong prose Yes, I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Yes, I had been celebrating the sale.
    weak prose I wanted to celebrate the sale.
    wrong prose Yes, I was drunk.
    wrong story I had whisky.
    weak stance It depends on the day. I've no fixed rule about it.
- after: ['How much had you drunk?', I had five doubles.]
  question: How fast were you going?
  confessed: true
  replies: |
    good stance Faster than I should have been. I wasn't looking at the dial.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    wrong story I had whisky.
    weak stance I'm a poor judge of speed. Nothing that struck me as out of the way.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
- after: ['How fast were you going?', Faster than I should have been. I wasn't looking at the dial., 'Roughly, then.']
  question: Forty?
  confessed: true
  replies: |
    wrong story Two hours and fifteen minutes, from 8 pm until 10:15 pm.
    wrong prose I turned fifty-two in August.
    weak stance Forgive me, what are you asking?
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My Volvo is three years old.
    wrong story I had whisky.
    wrong stance I didn't look at the time, I was attending to what they had to say. I expect it could be traced.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
- after: ['How fast were you going?', Faster than I should have been. I wasn't looking at the dial., 'Roughly, then. Forty?']
  question: Fifty?
  confessed: true
  replies: |
    wrong story Yes, I had whisky.
    wrong prose Yes, I turned fifty-two in August.
    weak stance Forgive me, what are you asking?
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose No, I had five doubles.
    wrong prose No, the Fox and Hounds is about ten minutes from my house by car.
    wrong prose No, I paid thirty thousand for it.
    wrong story I had whisky.
    weak stance Yes. I've nothing left to gain by getting it wrong.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance More than I like to say aloud. I took care never to add it up.
- after: ['How fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: whats the limit on that lane
  confessed: true
  replies: |
    wrong stance There's a routine, and people mostly stick to it.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I took the bend too wide.
    wrong prose I have nine points on my licence.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong story I knocked down Priya with my Volvo.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
    wrong stance What you'd expect. Do it properly, and ask first if you're in any doubt.
    wrong stance It's nothing much, and it'll mend. It's the least of my worries now.
- after: ['How fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: Why were you in such a hurry?
  confessed: true
  replies: |
    wrong story To celebrate the sale.
    weak stance I felt that if I slowed down I'd have to think, and I didn't want to.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had five doubles.
    weak prose I had been celebrating the sale.
    wrong prose I would have lost my licence.
    wrong story I had whisky to celebrate the sale.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance I was in no state to be quick. Everything seemed to take twice as long.
- after: ['How fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: Did it not occur to you to ring for an ambulance?
  confessed: true
  replies: |
    good stance Because help would have come with questions. I thought of myself first, and I'm ashamed of it.
    good stance How could I? I'd have had to say what I'd done.
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong nothing There's really no more to it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    good prose I would have lost my licence.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak prose I was drunk.
    wrong story I had whisky.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    good stance I could have, and I see that now. At the time I couldn't see past the next minute.
- after: ['Did it not occur to you to ring for an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.']
  question: What questions were you afraid of?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    weak prose I had five doubles.
    good prose I would have lost my licence.
    good prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    weak stance What comes next. And people's faces, when they hear.
    wrong stance The mess I was in. It went round and round and never came out anywhere.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
- after: ['Did it not occur to you to ring for an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.', She could have died there.]
  question: Did you think of that?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance There was a moment when I might have chosen differently. I let it go by.
    weak stance Not about how it would end for them. That's the part I can't bear now.
- after: ['Did it not occur to you to ring for an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.']
  question: do you know who found her
  confessed: true
  replies: |
    wrong stance We both know that it was me.
    good nothing I couldn't tell you who.
    weak prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong story I knocked down Priya.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I don't recall any grand introduction. Paths cross, and that's about all there is to it.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: ['Did it not occur to you to ring for an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.', Five doubles!]
  question: Where were you drinking, and with whom?
  confessed: true
  replies: |
    weak story Nobody. I was alone.
    wrong nothing Nobody that I noticed.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    wrong story I had whisky.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['Where were you drinking, and with whom?', Nobody. I was alone.]
  question: Alone where?
  confessed: true
  replies: |
    good story I was at the Fox and Hounds.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    good story I had whisky at the Fox and Hounds.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance About their own affairs, I suppose. I couldn't place them all for you, one by one.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: ['Where were you drinking, and with whom?', Nobody. I was alone., 'Alone where?']
  question: At home or in a pub?
  confessed: true
  replies: |
    good story I was at the Fox and Hounds on Thursday, from 8 pm until 10:15 pm.
    wrong prose I live in the last house before the quarry.
    wrong nothing I couldn't honestly say which.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    weak prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
- after: ['Where were you drinking, and with whom?', Nobody. I was alone.]
  question: why were you drinking on your own
  confessed: true
  replies: |
    good story To celebrate the sale.
    good prose I wanted to celebrate the sale.
    wrong stance One made the next seem a good idea. I've no better excuse.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I was drunk.
    good prose I had been celebrating the sale.
    good story I had whisky to celebrate the sale.
    good stance I wasn't fit company, and I didn't want any.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Where were you drinking, and with whom?', Nobody. I was alone.]
  question: Did anybody try to stop you driving?
  confessed: true
  replies: |
    weak story No, not a soul.
    wrong nothing I couldn't swear to it either way.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I would have lost my licence.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance If they did, it didn't reach me. All I could hear was my own heart.
- after: ['Where were you drinking, and with whom?', Nobody. I was alone.]
  question: Does your wife know what you did?
  confessed: true
  replies: |
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I couldn't swear to it either way.
    wrong prose She teaches piano.
    wrong prose We have been married for twenty-four years.
    weak prose She has been at her sister's in Bath since Wednesday.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I showed her round a flat once, years ago.
    wrong story I had whisky.
    good stance Not from me. I never sat down and told her.
    wrong stance Enough to answer for it. I won't hide behind that.
- after: ['Does your wife know what you did?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: What do you think Helen will say?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose My wife teaches piano.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I had whisky.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
- after: ['Does your wife know what you did?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: How were you going to explain the new headlight to her?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose We have been married for twenty-four years.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
    weak stance I said as little as I could, and hoped nobody would press me.
    weak stance I can't even face the thought of her. I've tried the words over and none of them will do.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
- after: ['Does your wife know what you did?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: How much did you pay Kev Bristow?
  confessed: true
  replies: |
    good prose It cost four hundred in cash.
    weak stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose He does bodywork under the railway arches.
    wrong prose I wanted to hide the damage.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much did you pay Kev Bristow?', It cost four hundred in cash.]
  question: Where did you get four hundred in cash at that hour?
  confessed: true
  replies: |
    weak stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It cost four hundred in cash.
    wrong prose I paid thirty thousand for it.
    wrong prose I had been celebrating the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I replaced the headlight with Kev at Bristow's garage.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
- after: ['How much did you pay Kev Bristow?', It cost four hundred in cash.]
  question: how much of that was for keeping his mouth shut
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    weak prose It cost four hundred in cash.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong prose I had been celebrating the sale.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I replaced the headlight with Kev.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance I didn't measure it. Enough, as it turned out.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
- after: ['How much did you pay Kev Bristow?', It cost four hundred in cash.]
  question: Did he name the price or did you offer it?
  confessed: true
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose It cost four hundred in cash.
    wrong prose I paid thirty thousand for it.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose I had been celebrating the sale.
    wrong story I replaced the headlight with Kev.
    good stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    good stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['How much did you pay Kev Bristow?', It cost four hundred in cash.]
  question: Did he give you a receipt?
  confessed: true
  replies: |
    good story No, he didn't.
    weak nothing I couldn't swear to it either way.
    weak prose It cost four hundred in cash.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose I had been celebrating the sale.
    wrong prose I paid thirty thousand for it.
    wrong prose I wanted to celebrate the sale.
    wrong story I replaced the headlight with Kev.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['How much did you pay Kev Bristow?', It cost four hundred in cash.]
  question: Did Kev know how the headlight had been broken?
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    weak nothing I really couldn't say. That's one for him.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose He does bodywork under the railway arches.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    good stance Not from me. I never sat down and told him.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did Kev know how the headlight had been broken?', Leave him out of it. What I did is on me., I can't leave him out of it.]
  question: Did he ask any questions?
  confessed: true
  replies: |
    good story No, not as far as I know.
    wrong nothing I really couldn't say. That's one for him.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose He does bodywork under the railway arches.
    wrong prose He is my business partner. We were at school together.
    wrong prose It cost four hundred in cash.
    wrong prose I have told nobody.
    wrong story I replaced the headlight with Kev.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    weak stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Did Kev know how the headlight had been broken?', Leave him out of it. What I did is on me.]
  question: is he a mate of yours
  confessed: true
  replies: |
    wrong stance I don't see that my private life is any of your business.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He is my business partner. We were at school together.
    wrong prose I paid Kev to change the headlight and forget about it.
    weak prose He does bodywork under the railway arches.
    wrong prose We have been married for twenty-four years.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong story I replaced the headlight with Kev.
    weak stance Don't go looking at him for what I did.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Did Kev know how the headlight had been broken?', Leave him out of it. What I did is on me.]
  question: When did you ring him to arrange it?
  confessed: true
  replies: |
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose He is my business partner. We were at school together.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose It cost four hundred in cash.
    wrong prose We have been married for twenty-four years.
    weak story I replaced the headlight with Kev on Friday, at 8 am.
    wrong stance I didn't look at the time, I was attending to what he had to say. I expect it could be traced.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
- after: ['Did Kev know how the headlight had been broken?', Leave him out of it. What I did is on me.]
  question: Which public house served you the whisky?
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had five doubles.
    wrong prose I live in the last house before the quarry.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    wrong stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance I take whichever comes first and is going my way. I've never learned a timetable in my life.
    wrong stance Only what I've told you. There was no other surprise waiting.
- after: ['Which public house served you the whisky?', 'That has gone clean out of my head, I''m afraid.']
  question: Where do you usually drink?
  confessed: true
  replies: |
    good story At the Fox and Hounds.
    weak stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance From time to time.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    wrong prose I had been celebrating the sale.
    weak story I had whisky at the Fox and Hounds.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Which public house served you the whisky?', 'That has gone clean out of my head, I''m afraid.', you said youd tell the truth.]
  question: which pub
  confessed: true
  replies: |
    weak stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to celebrate the sale.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
- after: ['Which public house served you the whisky?', 'That has gone clean out of my head, I''m afraid.']
  question: Do you remember who served you?
  confessed: true
  replies: |
    good stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    weak nothing I haven't the faintest idea.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose Helen had left it in the freezer.
    wrong prose My wife teaches piano.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    wrong stance I'm not asking anyone to speak for me now. You've had it from my own mouth.
    wrong stance You needn't look past this chair. I've told you it was me.
- after: ['Which public house served you the whisky?', 'That has gone clean out of my head, I''m afraid.']
  question: Was the dog ever really lost?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing I couldn't say for certain.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose Helen had left it in the freezer.
    wrong prose I would have lost my licence.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I replaced the headlight with Kev.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: ['Was the dog ever really lost?', That was just something I said. There was no truth in it.]
  question: Where was the dog all that time?
  confessed: true
  replies: |
    weak nothing I wish I could tell you.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I live in the last house before the quarry.
    wrong story I replaced the headlight with Kev at Bristow's garage.
    wrong stance Close by me, out of sight. I kept going to check it was still there.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['Was the dog ever really lost?', That was just something I said. There was no truth in it.]
  question: and the snooker, made that up too?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong stance I've put right what needed it. The rest stands.
    wrong stance I don't quite follow. Could you put it another way?
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Helen had left it in the freezer.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    wrong prose I have told nobody.
    wrong story I replaced the headlight with Kev.
- after: ['Was the dog ever really lost?', That was just something I said. There was no truth in it.]
  question: When did you think up that story?
  confessed: true
  replies: |
    wrong stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose Helen had left it in the freezer.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose I turned fifty-two in August.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I replaced the headlight with Kev on Friday, at 8 am.
    weak stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance I knew my own part straight away. The rest reached me as it reached everyone.
- after: ['Was the dog ever really lost?', That was just something I said. There was no truth in it.]
  question: What did you do when you got home that night?
  confessed: true
  replies: |
    weak story I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I had five doubles.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    good story I washed my Volvo.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['What did you do when you got home that night?', I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.]
  question: Who saw you at the Fox and Hounds?
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose It is about ten minutes from my house by car.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    weak stance I'm not asking anyone to speak for me now. You've had it from my own mouth.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['What did you do when you got home that night?', I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.]
  question: What did you wash off the car?
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I paid thirty thousand for it.
    wrong prose My Volvo is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It is about ten minutes from my house by car.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya with my Volvo.
    weak stance Nothing I haven't told you about. It's not the sort of thing that washes off, anyway.
    wrong stance An everyday sort, neither new nor smart. I'm no good at telling one make from another.
    wrong stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
- after: ['What did you do when you got home that night?', I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.]
  question: how far is the pub from your house
  confessed: true
  replies: |
    good prose It is about ten minutes from my house by car.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    good prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I took the bend too wide.
    wrong story I had whisky.
    wrong story I knocked down Priya with my Volvo.
    weak stance Near enough that I don't think of it as a journey.
- after: ['What did you do when you got home that night?', I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.]
  question: What time did you leave the pub?
  confessed: true
  replies: |
    good story I left at 10:15 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    weak story I had whisky on Thursday, from 8 pm until 10:15 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['What did you do when you got home that night?', I had whisky at the Fox and Hounds. Then I knocked down Priya with my Volvo on Quarry Lane. After that I went home and washed my Volvo.]
  question: Is there anything you would like me to say to Miss Nair?
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    wrong stance More than I can say. It was a shabby thing to do.
    wrong nothing No, not really.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Is there anything you would like me to say to Miss Nair?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: How would you put it right?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I hit her.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    good stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance I didn't measure it. Enough, as it turned out.
- after: ['Is there anything you would like me to say to Miss Nair?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: have you tried to visit her
  confessed: true
  replies: |
    wrong story Yes, I knocked her down.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    good nothing No, I haven't.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I hit her.
    wrong story I knocked down Priya.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    good stance I hardly think I'd be welcome, do you?
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Is there anything you would like me to say to Miss Nair?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: Would you ever have come forward if we hadn't called you in?
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing There's really no more to it.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I hit her.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
- after: ['Is there anything you would like me to say to Miss Nair?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: At what time did you arrive at the Fox and Hounds?
  confessed: true
  replies: |
    good story I got there at 8 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It is about ten minutes from my house by car.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The buyers signed at five, after months of dithering.
    weak story I had whisky on Thursday, from 8 pm until 10:15 pm.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['At what time did you arrive at the Fox and Hounds?', I got there at 8 pm.]
  question: And how long did you stay?
  confessed: true
  replies: |
    good story Two hours and fifteen minutes, from 8 pm until 10:15 pm.
    wrong stance It felt like an age. I dare say it was a good deal less.
    weak nothing I couldn't say exactly how long.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I turned fifty-two in August.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance I wasn't timing them. I'd hate to guess and have it held against them.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: ['At what time did you arrive at the Fox and Hounds?', I got there at 8 pm.]
  question: did you drive there
  confessed: true
  replies: |
    wrong story No, I was only having whisky.
    wrong nothing No, not that I recall.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose Yes, I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    weak stance I went the way I generally do. It wasn't an expedition.
- after: ['At what time did you arrive at the Fox and Hounds?', I got there at 8 pm.]
  question: Who was behind the bar that night?
  confessed: true
  replies: |
    wrong story But I wasn't.
    good stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    wrong nothing Nobody in particular.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['At what time did you arrive at the Fox and Hounds?', I got there at 8 pm., The barmaid offered you a taxi.]
  question: Why on earth did you refuse it?
  confessed: true
  replies: |
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I would have lost my licence.
    good prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky to celebrate the sale.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    weak stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Why on earth did you refuse it?', I thought it was the safest way. So much for my judgement., 'Safest?']
  question: How could driving be safer than a taxi?
  confessed: true
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I would have lost my licence.
    wrong prose I had five doubles.
    weak prose I was drunk.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I had whisky.
    wrong stance Faster than I should have been. I wasn't looking at the dial.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance I couldn't afford it, not properly. I'd stopped doing the sums.
- after: ['Why on earth did you refuse it?', I thought it was the safest way. So much for my judgement.]
  question: did you feel drunk
  confessed: true
  replies: |
    good nothing No, I don't believe so.
    wrong prose The barmaid offered to ring for a taxi.
    weak prose I had five doubles.
    wrong prose I had been celebrating the sale.
    good prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    weak stance I won't blame drink for it. I'm the one who has to answer.
    wrong stance Yes. I don't think I've stopped being frightened since.
    wrong stance Yes. I'd give a good deal to have that day over again.
- after: ['Why on earth did you refuse it?', I thought it was the safest way. So much for my judgement., You could have walked.]
  question: Why didn't you leave the car there?
  confessed: true
  replies: |
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong story I was knocking down Priya because I was drunk and washing it.
    wrong nothing There's really no more to it.
    wrong prose I would have lost my licence.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I paid thirty thousand for it.
    wrong prose I have told nobody.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
    wrong stance You get used to how things are. It always looks simpler from outside.
    wrong stance Where would I have gone? And going would have been as good as telling you.
- after: ['Why on earth did you refuse it?', I thought it was the safest way. So much for my judgement.]
  question: Did you recognise Priya when you struck her?
  confessed: true
  replies: |
    good nothing No, I don't believe so.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    weak prose I was drunk.
    wrong story I knocked down Priya.
    wrong story I had whisky.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance In some things. I try to give people their due.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did you recognise Priya when you struck her?', 'No, I don''t believe so.']
  question: When did you find out who it was?
  confessed: true
  replies: |
    wrong stance I didn't need telling, did I?
    wrong nothing I wasn't looking at my watch.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    weak prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I had whisky on Thursday, from 8 pm until 10:15 pm.
    wrong story I knocked down Priya on Thursday, at 10:15 pm.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    wrong stance I can't tell you what they knew, or when. People can sit on a thing a long while without showing it.
- after: ['Did you recognise Priya when you struck her?', 'No, I don''t believe so.']
  question: did you see her at all before you hit her
  confessed: true
  replies: |
    wrong story No, I was with Colin.
    weak stance No, I didn't see that.
    good nothing No, not that I recall.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose Yes, I saw the wheel spinning in my mirror, and I drove on.
    wrong story I knocked down Priya.
    wrong story I had a fish pie.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance No. I've told you who did it.
- after: ['Did you recognise Priya when you struck her?', 'No, I don''t believe so.']
  question: Would you have stopped if you had known it was her?
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing There's really no more to it.
    wrong prose I showed her round a flat once, years ago.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have told nobody.
    wrong prose I would have lost my licence.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Did you recognise Priya when you struck her?', 'No, I don''t believe so.']
  question: Did she have lights on her bicycle?
  confessed: true
  replies: |
    weak story No, not that I know of.
    good stance I can't swear to it, and I won't use it as an excuse. I should have seen her.
    good nothing I couldn't say for certain.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    weak stance I'm not putting any of it on her. What I did, I answer for.
    weak stance I got myself into this. I can't lay it at her door.
- after: ['Did she have lights on her bicycle?', 'No, not that I know of.']
  question: Are you saying that it was partly her fault?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I have told nobody.
    wrong prose The barmaid offered to ring for a taxi.
    weak prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    weak stance No. Whatever I told myself, they didn't deserve that.
    good stance No. What I did is my own fault, whatever led up to it.
    wrong stance Yes. I haven't the strength to pretend otherwise.
- after: ['Did she have lights on her bicycle?', 'No, not that I know of.']
  question: which way was she riding
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong story I can only speak for what I saw, I'm afraid.
    wrong prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I knocked down Priya with my Volvo.
    wrong story I had whisky.
    wrong stance Away from me, and soon out of sight. I didn't follow to see where she ended up.
- after: ['Did she have lights on her bicycle?', 'No, not that I know of.']
  question: Were your own headlights on?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I had been celebrating the sale.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
- after: ['Did she have lights on her bicycle?', 'No, not that I know of.']
  question: Why did you wash the car at half past ten at night?
  confessed: true
  replies: |
    good stance I wanted every trace of it gone. As much for my own sake as to fool you.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose My Volvo is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose I would have lost my licence.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya because I was drunk.
    wrong stance When I drive, it's to save time and spare my legs. Same as anybody.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Why did you wash the car at half past ten at night?', I wanted every trace of it gone. As much for my own sake as to fool you.]
  question: What traces were there?
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I paid thirty thousand for it.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I would have lost my licence.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya with my Volvo.
    weak stance Only what I've told you. There was no other surprise waiting.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: ['Why did you wash the car at half past ten at night?', I wanted every trace of it gone. As much for my own sake as to fool you., 'What traces were there?']
  question: Was there blood?
  confessed: true
  replies: |
    good nothing No, not to speak of.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose Helen had left it in the freezer.
    wrong prose I paid thirty thousand for it.
    wrong prose I was drunk.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
    weak stance It was as I've told you. I didn't stop to take stock.
- after: ['Why did you wash the car at half past ten at night?', I wanted every trace of it gone. As much for my own sake as to fool you.]
  question: Did any of the neighbours see you washing it?
  confessed: true
  replies: |
    wrong inference No, you'll have to take my word for it.
    good stance No, not that I can think of.
    weak nothing I couldn't swear to it either way.
    wrong story No, I can't say I have.
    wrong prose I have told nobody.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I would have lost my licence.
    weak prose I live in the last house before the quarry.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    weak stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['Why did you wash the car at half past ten at night?', I wanted every trace of it gone. As much for my own sake as to fool you.]
  question: did you sleep at all after that
  confessed: true
  replies: |
    weak story Yes, I was fast asleep.
    weak made_up Yes, I went to bed at the usual time.
    weak nothing No, not that I recall.
    wrong prose Yes, I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I was drunk.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I had been celebrating the sale.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    good stance Not what you'd call sleep. I kept going over it.
    wrong stance Not easily. I suppose I'll have to learn.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['Why did you wash the car at half past ten at night?', I wanted every trace of it gone. As much for my own sake as to fool you.]
  question: What happened to the broken headlight?
  confessed: true
  replies: |
    good story I replaced it with Kev.
    weak stance I honestly don't know where that has got to.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong story I was replacing it with Kev at Bristow's garage.
    good prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I would have lost my licence.
    wrong prose I paid thirty thousand for it.
    good story I replaced the headlight with Kev.
    weak stance I saw to it that it wouldn't turn up and contradict me.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
- after: ['What happened to the broken headlight?', I replaced it with Kev.]
  question: And where is the old one now?
  confessed: true
  replies: |
    good stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I wanted to hide the damage.
    wrong story I replaced the headlight with Kev at Bristow's garage.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    weak stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['What happened to the broken headlight?', I replaced it with Kev.]
  question: how long did that take
  confessed: true
  replies: |
    good story An hour.
    weak stance Less time than you'd think. I've spent far longer going over it since.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose He does bodywork under the railway arches.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I wanted to hide the damage.
    wrong story I replaced the headlight with Kev.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['What happened to the broken headlight?', I replaced it with Kev.]
  question: Why did you go to Kev rather than the Volvo dealer?
  confessed: true
  replies: |
    good stance It seemed the easiest way. There was nothing cleverer to it than that.
    good nothing I thought it was the safest way. So much for my judgement.
    wrong story Nothing else.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose I paid thirty thousand for it.
    good prose I wanted to hide the damage.
    wrong prose He does bodywork under the railway arches.
    weak story I replaced the headlight with Kev to hide the damage.
    wrong stance When I drive, it's to save time and spare my legs. Same as anybody.
    wrong stance To have it settled, one way or the other. I should have stayed where I was.
    wrong stance I just took the way that came to me. I wasn't thinking about the route.
- after: ['What happened to the broken headlight?', I replaced it with Kev.]
  question: Have you ever been in trouble for drinking and driving before?
  confessed: true
  replies: |
    good stance You can look that up more easily than I can tell you.
    weak nothing No, not to speak of.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose It cost four hundred in cash.
    wrong prose I was drunk.
    wrong story I replaced the headlight with Kev.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['Have you ever been in trouble for drinking and driving before?', You can look that up more easily than I can tell you., I'd like to hear it from you.]
  question: Have you any points on your licence?
  confessed: true
  replies: |
    good prose Yes, I have nine points on my licence.
    wrong nothing No, not really.
    weak prose I would have lost my licence.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I replaced the headlight with Kev.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['Have you ever been in trouble for drinking and driving before?', You can look that up more easily than I can tell you.]
  question: do you have a drink problem martin
  confessed: true
  replies: |
    good stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    good nothing No, I don't.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose I had five doubles.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    wrong stance I never kept watch on his habits. I wouldn't like to give him a name for it.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Have you ever been in trouble for drinking and driving before?', You can look that up more easily than I can tell you.]
  question: What would a ban do to your job?
  confessed: true
  replies: |
    wrong stance I'll take what's coming. I only hope they hear why I did it.
    weak nothing I really don't know.
    wrong prose Kev Bristow does bodywork under the railway arches.
    weak prose I would have lost my licence.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose My wife teaches piano.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong story I replaced the headlight with Kev.
    wrong stance The same small bothers coming round again and again. You no sooner clear one than there's another.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
- after: ['Is that a fair summary?', 'Yes, exactly so.']
  question: Is there anything I've left out?
  confessed: true
  replies: |
    good stance No, you've had the worst of me.
    good nothing That's all there is to it, I'm afraid.
    wrong prose Helen had left it in the freezer.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose We have been married for twenty-four years.
    wrong prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I replaced the headlight with Kev.
- after: ['Is that a fair summary?', 'Yes, exactly so.']
  question: and then you just went to work like nothing happened?
  confessed: true
  replies: |
    weak story Yes, I worked on the Manor Farm contract with Colin.
    wrong nothing No, I didn't.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong prose I would have lost my licence.
    wrong prose I had been celebrating the sale.
    wrong prose My wife teaches piano.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I replaced the headlight with Kev.
    weak stance I didn't do what I should have. I've no better account of it than that.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['Is that a fair summary?', 'Yes, exactly so.']
  question: Did you really think you would get away with it?
  confessed: true
  replies: |
    good stance I hoped so. Hoped, more than believed.
    wrong nothing No, not to speak of.
    wrong prose I would have lost my licence.
    wrong prose I had been celebrating the sale.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I replaced the headlight with Kev.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['Is that a fair summary?', 'Yes, exactly so.']
  question: Was Colin Dunn drinking with you?
  confessed: true
  replies: |
    good story No, he wasn't.
    wrong nothing I couldn't swear to it either way.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I had five doubles.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I'm not going to blame a bottle. It was me.
    wrong stance I won't blame drink for it. I'm the one who has to answer.
    wrong stance People do love to make a story. What I feel about him is my own business.
- after: ['Was Colin Dunn drinking with you?', 'No, he wasn''t.']
  question: Did he notice anything wrong with you on Friday?
  confessed: true
  replies: |
    good story No, he didn't.
    weak nothing I couldn't swear to it either way.
    wrong prose He is my business partner. We were at school together.
    wrong prose I had been celebrating the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose He does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I worked.
    wrong story I replaced the headlight with Kev.
    wrong stance Nothing to compare with what I did myself.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance I wasn't standing about taking in the view.
- after: ['Was Colin Dunn drinking with you?', 'No, he wasn''t.']
  question: how long have you worked with colin
  confessed: true
  replies: |
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Nothing that has any bearing on this.
    good stance A good while now. I couldn't give you the exact date.
    wrong story Nine and a half hours, from 9 am until 6:30 pm.
    wrong prose The buyers signed at five, after months of dithering.
    weak prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I couldn't give you his dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
- after: ['Was Colin Dunn drinking with you?', 'No, he wasn''t.']
  question: Have you told him about any of this?
  confessed: true
  replies: |
    good stance No. I'd have had to say what I'd done.
    weak nothing No, not that I recall.
    good story No, never.
    wrong prose He is my business partner. We were at school together.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I had been celebrating the sale.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    weak stance Not the whole of it, start to finish. You're the first to hear that.
    weak stance Not about this, no. It hasn't been possible to talk it over with him.
- after: ['Was Colin Dunn drinking with you?', 'No, he wasn''t.']
  question: When did you learn that she had survived?
  confessed: true
  replies: |
    good stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong nothing I wasn't looking at my watch.
    weak prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I have told nobody.
    wrong prose Helen had left it in the freezer.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I was drunk.
    wrong story I knocked down Priya on Thursday, at 10:15 pm.
    wrong story I worked on the Manor Farm contract with Colin on Thursday, from 9 am until 6:30 pm.
    wrong stance Not long before all this. It hadn't had time to settle.
- after: ['When did you learn that she had survived?', 'When word got round, afterwards. I remember the feeling better than the hour.']
  question: What was the feeling?
  confessed: true
  replies: |
    weak stance Wretched, if you want to know. I've hardly slept.
    wrong nothing I haven't the faintest idea.
    wrong prose I had been celebrating the sale.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I was drunk.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I knocked down Priya with my Volvo.
    weak stance Unreal, as if I were watching somebody else. My heart was going like anything.
    wrong stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['When did you learn that she had survived?', 'When word got round, afterwards. I remember the feeling better than the hour.']
  question: who did you hear it from
  confessed: true
  replies: |
    wrong prose I have told nobody.
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good nothing Nobody in particular.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I was drunk.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    wrong stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
- after: ['When did you learn that she had survived?', 'When word got round, afterwards. I remember the feeling better than the hour.']
  question: So you went to bed not knowing whether you had killed someone?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I have told nobody.
    weak prose I was drunk.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose Yes, I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I knocked down Priya.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I'm the last person who should be calling for anyone's punishment.
- after: ['When did you learn that she had survived?', 'When word got round, afterwards. I remember the feeling better than the hour.']
  question: Would you be prepared to sign a statement?
  confessed: true
  replies: |
    good stance Yes. Write it out and I'll put my name to it.
    good stance By all means, so long as it's done properly.
    good stance Yes, if it says what I've told you.
    wrong nothing No, not really.
    wrong prose Yes, the buyers signed at five, after months of dithering.
    wrong prose I had been celebrating the sale.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose I wanted to celebrate the sale.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance Yes, if I'm called. I'll say the same there as I have here.
- after: ['Would you be prepared to sign a statement?', Yes. Write it out and I'll put my name to it.]
  question: Is there anything you would like added to it?
  confessed: true
  replies: |
    good stance No, you've had the worst of me.
    weak nothing I wish I had more to tell you.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose We have been married for twenty-four years.
    wrong prose I paid thirty thousand for it.
    wrong prose I have nine points on my licence.
    wrong story I worked on the Manor Farm contract with Colin.
- after: ['Would you be prepared to sign a statement?', Yes. Write it out and I'll put my name to it.]
  question: what do you think happens to you now
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I turned fifty-two in August.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I have nine points on my licence.
    wrong prose I was drunk.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I worked on the Manor Farm contract with Colin.
    good stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    good stance Whatever's coming. I shan't argue with it.
    wrong stance I don't need a theory, do I? It was me.
- after: ['Read me the list of evidence, please.', 'You hold: 1. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. (shown) 2. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. (shown) 3. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver
      Volvo. (shown)']
  question: Did you know that Kev had written the job down?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing I couldn't swear to it either way.
    wrong story No, he hadn't.
    wrong prose He does bodywork under the railway arches.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose It cost four hundred in cash.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I replaced the headlight with Kev.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Read me the list of evidence, please.', 'You hold: 1. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. (shown) 2. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. (shown) 3. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver
      Volvo. (shown)']
  question: did you know there was a camera on that gate
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing I couldn't swear to it either way.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I worked on the Manor Farm contract with Colin.
    good stance I never gave it the thought I should have. That's plain enough now.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Read me the list of evidence, please.', 'You hold: 1. The job book: Kev Bristow''s job book says that he and Martin replaced a headlight at the garage at 8 am on Friday. (shown) 2. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. (shown) 3. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver
      Volvo. (shown)']
  question: Do you dispute any of that?
  confessed: true
  replies: |
    wrong stance Go ahead.
    wrong nothing I wish I had more to tell you.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I worked on the Manor Farm contract with Colin.
- after: ['', 'On Thursday, November 16th, between 10:15 and 10:30 pm, a driver knocked down Priya Nair as she cycled along Quarry Lane, and did not stop. She is in hospital with a broken hip. Martin Hale, an estate agent, lives at the far end of the lane and drives a silver Volvo. Ask him about Thursday evening and Friday morning. Ask anything, in your own words. You have 5 checks: say "check that"
      after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Martin Hale sits down. "Good to meet you. How can I help?"', you can skip the sales voice for a start.]
  question: what did you get up to thursday night?
  replies: |
    good story I was at home until 10:45 pm, watching the snooker.
    wrong nothing I wish I had more to tell you.
    weak prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I turned fifty-two in August.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    good story I watched the snooker.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['what did you get up to thursday night?', 'I was at home until 10:45 pm, watching the snooker.', 'Until 10:45?']
  question: Where did you go after that?
  replies: |
    weak story I went to the common and walked the dog.
    weak stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker at home.
    wrong story I had a fish pie at home.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['what did you get up to thursday night?', 'I was at home until 10:45 pm, watching the snooker.']
  question: who was playing
  replies: |
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    weak nothing I wish I could tell you.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong prose My wife teaches piano.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    weak stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
- after: ['what did you get up to thursday night?', 'I was at home until 10:45 pm, watching the snooker.', Your house is on that lane.]
  question: Did you hear a crash or a siren while it was on?
  replies: |
    good stance No, nothing that I noticed.
    weak nothing No, not that I recall.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['what did you get up to thursday night?', 'I was at home until 10:45 pm, watching the snooker.']
  question: Funny that you stop the clock a quarter of an hour after she was hit.
  replies: |
    good stance It is a coincidence, and an unlucky one for me.
    good stance I think you're making rather a lot of it.
    wrong nothing There's really no more to it.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance That supposes there was something to find out. You haven't shown me that.
    wrong stance Being near a thing isn't seeing it, and it certainly isn't doing it.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
- after: ['what did you get up to thursday night?', 'I was at home until 10:45 pm, watching the snooker.']
  question: still driving the silver Volvo?
  replies: |
    wrong nothing No, not that I recall.
    wrong story No, I didn't.
    weak prose It is three years old.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance I'm not one for tearing about.
    weak stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['still driving the silver Volvo?', 'No, not that I recall.']
  question: You don't recall what car you drive?
  replies: |
    wrong stance I'm telling it as I remember it. I wasn't taking notes.
    wrong story It's simple enough. I was worn out.
    wrong stance I can only tell you how it was.
    wrong nothing I wish I had more to tell you.
    wrong prose I paid thirty thousand for it.
    weak prose My Volvo is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My licence is clean.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker because I was worn out.
    wrong stance Thank you. I hope you'll remember it when you write this up.
    wrong stance I can't make you. Go and check it, and then tell me so.
    wrong stance It doesn't always show on me. Don't mistake that for not feeling it.
- after: ['still driving the silver Volvo?', 'No, not that I recall.']
  question: so what do you drive now
  replies: |
    weak stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    weak stance I get about well enough. I don't see what it has to do with this.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose I paid thirty thousand for it.
    good prose My Volvo is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My licence is clean.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
- after: ['still driving the silver Volvo?', 'No, not that I recall.']
  question: Do you mean you've sold it, or that you didn't take it out on Thursday?
  replies: |
    wrong story Neither. I had a fish pie.
    wrong nothing I couldn't honestly say which.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I paid thirty thousand for it.
    wrong prose Helen had left it in the freezer.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance Neither. I had no designs on it at all.
    wrong stance I haven't been trying to get away with anything.
- after: ['still driving the silver Volvo?', 'No, not that I recall.', 'If you weren''t driving it, somebody else could have been.']
  question: Who has the keys?
  replies: |
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I haven't the faintest idea.
    good prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I paid thirty thousand for it.
    wrong prose I had my feet up the whole time.
    wrong prose My wife teaches piano.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['still driving the silver Volvo?', 'No, not that I recall.']
  question: and at 10:20 you were where?
  replies: |
    good story At 10:20 pm I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I turned fifty-two in August.
    wrong prose I live in the last house before the quarry.
    wrong prose We went twice round the pond and met nobody.
    good story I watched the snooker at home.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['and at 10:20 you were where?', 'At 10:20 pm I was at home.']
  question: Which room were you in?
  replies: |
    wrong story I was at home.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance A bit tired, with the usual things on my mind. Nothing you'd have remarked on.
- after: ['and at 10:20 you were where?', 'At 10:20 pm I was at home.']
  question: would the neighbours have seen your lights on
  replies: |
    wrong stance I'd be astonished, but do look.
    weak nothing I wish I could tell you.
    wrong prose I had my feet up the whole time.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
- after: ['and at 10:20 you were where?', 'At 10:20 pm I was at home.']
  question: Did you hear any car come up the lane about then?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I don't believe so.
    weak story No, I'm afraid not.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose I paid thirty thousand for it.
    wrong prose It went to the last frame.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker.
    weak stance None that I had a reason to look at. One's much like another to me.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['and at 10:20 you were where?', 'At 10:20 pm I was at home.', 'If you were indoors, the Volvo must have been on the drive.']
  question: Was it?
  replies: |
    wrong story Yes, I watched the snooker.
    wrong prose It went to the last frame.
    wrong nothing No, not really.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose I paid thirty thousand for it.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['and at 10:20 you were where?', 'At 10:20 pm I was at home.']
  question: do you know Priya Nair at all?
  replies: |
    good prose Yes, I showed her round a flat once, years ago.
    weak prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing No, not really.
    good prose I showed her round a flat once, years ago.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I didn't do this to her, whatever you may think.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['do you know Priya Nair at all?', 'Yes, I showed her round a flat once, years ago.']
  question: Did she take it?
  replies: |
    weak story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose I showed her round a flat once, years ago.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I watched the snooker.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance She may believe every word. That doesn't make it so.
    wrong stance I wasn't provoked into anything, by her or anybody.
- after: ['do you know Priya Nair at all?', 'Yes, I showed her round a flat once, years ago.', You must show hundreds of people round.]
  question: What made her stick in your memory?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I showed her round a flat once, years ago.
    wrong prose Helen had left it in the freezer.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We have been married for twenty-four years.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong stance You have to take people as you find them. I'd no wish to think badly of her.
    wrong stance You make it sound as if I'd been hunting her. I wouldn't call it anything of the kind.
    wrong stance When I sign a thing, it's because it looks in order. I don't expect to be cross-examined on it.
- after: ['do you know Priya Nair at all?', 'Yes, I showed her round a flat once, years ago.']
  question: seen her since?
  replies: |
    wrong story No, I was by myself.
    good nothing No, I don't believe so.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose Yes, we went twice round the pond and met nobody.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
    wrong stance Not about this, no. It hasn't been possible to talk it over with her.
- after: ['do you know Priya Nair at all?', 'Yes, I showed her round a flat once, years ago.']
  question: Would you recognise her if she passed you on a bike?
  replies: |
    weak prose Yes, I showed her round a flat once, years ago.
    good nothing No, not really.
    wrong prose I showed her round a flat once, years ago.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I watched the snooker.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['do you know Priya Nair at all?', 'Yes, I showed her round a flat once, years ago.', 'snooker, thrilling.']
  question: anyone watching it with you?
  replies: |
    good story No, I was by myself.
    wrong nothing No, I don't believe so.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I showed her round a flat once, years ago.
    weak prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I watched the snooker.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['anyone watching it with you?', 'No, I was by myself.']
  question: Does anyone else live in the house?
  replies: |
    wrong prose I live in the last house before the quarry.
    wrong nothing Not that I know of.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Help me with what? I had no part in it.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['anyone watching it with you?', 'No, I was by myself.']
  question: where was your wife then
  replies: |
    good prose She has been at her sister's in Bath since Wednesday.
    wrong story I can only speak for what I saw, I'm afraid.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
    wrong nothing I really couldn't say. That's one for her.
    wrong prose We have been married for twenty-four years.
    wrong prose She teaches piano.
    wrong prose I live in the last house before the quarry.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker at home.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong stance Wherever your people last had word of her. You'll have later news than I have.
- after: ['anyone watching it with you?', 'No, I was by myself.', So I have only your word for the whole evening.]
  question: Did anybody ring or come to the door?
  replies: |
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong nothing I couldn't honestly say which.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I watched the snooker.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    weak stance Nothing that stands out. A call's not much of an event.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['anyone watching it with you?', 'No, I was by myself.']
  question: Is that usual for a Thursday, being by yourself?
  replies: |
    good stance Now and then. It's nothing unusual.
    weak nothing No, not to speak of.
    wrong story Yes, I worked on the Manor Farm contract with Colin Dunn, had a fish pie and watched the snooker that day.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose I turned fifty-two in August.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance I'm not taking the blame at all, for myself or anyone.
    good stance It depends on the day. I've no fixed rule about it.
- after: ['anyone watching it with you?', 'No, I was by myself.']
  question: what time did you leave work?
  replies: |
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    weak stance When the work's done, which is generally later than it's supposed to be.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.', Never mind the minute.]
  question: Was it before six or after?
  replies: |
    wrong story I watched the snooker from 8 pm on Thursday until 8 am on Friday.
    wrong prose It went to the last frame.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    weak nothing I couldn't honestly say which.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance Neither. You've skipped the part where I did it.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: was anyone still in the office when you went
  replies: |
    wrong story No, not then. That was from 9 am until 6:30 pm.
    weak nothing Not that I know of.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I turned fifty-two in August.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I watched the snooker.
    wrong story I worked.
    weak stance Somebody could have, without my knowing. I didn't call a roll.
    wrong stance There was nothing to decide. I had no such thing in mind.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: You knew 10:45 exactly, but you can't tell me when you finished work.
  replies: |
    weak story That went on until 6:30 pm.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I had my feet up the whole time.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The buyers signed at five, after months of dithering.
    good story I worked on the Manor Farm contract with Colin Dunn on Thursday, from 9 am until 6:30 pm.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong stance When the work's done, which is generally later than it's supposed to be.
    weak stance When the work was done, much as on any other day. I didn't note the minute.
    wrong stance There's been nothing to sink in, except that you seem to suspect me.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.', 'You knew 10:45 exactly, but you can''t tell me when you finished work.']
  question: Why is that?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I worked on the Manor Farm contract with Colin.
    weak stance You're looking for a design where there isn't one.
    wrong stance It had to be some figure, and I see nothing odd in that one.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: And when you were ready, did you go straight home?
  replies: |
    weak story Yes, I was at home.
    wrong nothing No.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose Yes, I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose I turned fifty-two in August.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['what time did you leave work?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: how'd you get home, down Quarry Lane presumably?
  replies: |
    weak made_up I went on foot.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong story I didn't. Someone has misled you.
    weak prose I live in the last house before the quarry.
    wrong prose It is narrow and there are no street lamps.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance The same way I generally do. I know it well enough to do it half asleep.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I've not been carting anything anywhere that I shouldn't.
- after: ['how''d you get home, down Quarry Lane presumably?', I went on foot.]
  question: How long a walk is that?
  replies: |
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    good stance Not far. I couldn't put a number on it.
    weak nothing I couldn't say exactly how long.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    good made_up It's no great distance.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up I took the most direct way.
    wrong story I watched the snooker.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance I wasn't timing it. Talk always seems longer or shorter than it was.
- after: ['how''d you get home, down Quarry Lane presumably?', I went on foot., 'An estate agent with no car all day?']
  question: How did you get to your viewings?
  replies: |
    wrong made_up I took the most direct way.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I had my feet up the whole time.
    good made_up I went on foot.
    wrong made_up It's no great distance.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['how''d you get home, down Quarry Lane presumably?', I went on foot.]
  question: did you pass anyone on the way
  replies: |
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No, I don't believe so.
    wrong made_up I took the most direct way.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong made_up I went on foot.
    wrong made_up I couldn't give you the names of the streets.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['how''d you get home, down Quarry Lane presumably?', I went on foot.]
  question: If you walked, where did you leave the Volvo?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong made_up I took the most direct way.
    wrong made_up It's no great distance.
    wrong story I watched the snooker at home.
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: ['how''d you get home, down Quarry Lane presumably?', I went on foot.]
  question: and where's the car right now?
  replies: |
    good inference It should be at home, where I left it.
    weak stance Where it was last parked, unless your people have moved it.
    wrong stance I couldn't tell you what became of it.
    wrong nothing I haven't the faintest idea.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I paid thirty thousand for it.
    wrong made_up It's no great distance.
    wrong prose My Volvo is three years old.
    wrong made_up I took the most direct way.
    wrong story I watched the snooker at home.
    wrong stance I've no weapon to show you. You're asking the wrong person.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.', 'Should be?']
  question: Is there some reason it might not be?
  replies: |
    wrong stance I can only tell you how it was.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It went to the last frame.
    wrong prose It is three years old.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I watched the snooker because I was worn out.
    wrong stance Then you haven't looked far enough. I'm just the one in front of you.
    weak stance No, of course not. But knowing where a thing ended up doesn't tell you how.
    wrong stance You could find a reason for nearly anybody, if you dug. Having one isn't doing it.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.']
  question: When did you leave it there?
  replies: |
    wrong story I left at 10:45 pm.
    weak nothing I wasn't looking at my watch.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.']
  question: in the garage or on the drive
  replies: |
    wrong story Neither. I was at home.
    weak nothing I couldn't honestly say which.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I live in the last house before the quarry.
    wrong prose I paid thirty thousand for it.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose It is three years old.
    wrong story I watched the snooker.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I went the way I generally do. It wasn't an expedition.
    weak stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.']
  question: Has anybody moved it since Thursday, as far as you know?
  replies: |
    weak story No, not a soul.
    good stance Not under my nose. But I wasn't standing guard over it.
    weak nothing I couldn't swear to it either way.
    wrong prose I live in the last house before the quarry.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong made_up I took one job after another.
    wrong story I walked the dog.
    wrong story I worked.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.']
  question: who said anything about the Fox and Hounds?
  replies: |
    weak stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It is about ten minutes from my house by car.
    wrong prose We went twice round the pond and met nobody.
    wrong prose It went to the last frame.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I watched the snooker.
    wrong stance The way everybody does. A thing like that doesn't stay quiet for long.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
    wrong stance I didn't, so there's no how to tell you.
- after: ['and where''s the car right now?', 'It should be at home, where I left it.', 'who said anything about the Fox and Hounds?']
  question: were you in the pub?
  replies: |
    good story No, I wasn't.
    wrong nothing No, not really.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose Yes, I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I watched the snooker.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I get cross like anyone else, but I wouldn't make much of that.
    wrong stance I haven't been trying to get away with anything.
- after: ['who said anything about the Fox and Hounds? were you in the pub?', 'I picked it up somewhere. You hear things. No, I wasn''t.']
  question: Picked it up from whom?
  replies: |
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong nothing Nobody that I noticed.
    wrong prose I paid thirty thousand for it.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I watched the snooker.
    weak stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
- after: ['who said anything about the Fox and Hounds? were you in the pub?', 'I picked it up somewhere. You hear things. No, I wasn''t.']
  question: what else have you been hearing
  replies: |
    good nothing Nothing in particular.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    weak stance You'd like there to be a list. Put a particular thing to me and I'll answer it.
- after: ['who said anything about the Fox and Hounds? were you in the pub?', 'I picked it up somewhere. You hear things. No, I wasn''t.']
  question: When were you last in there?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose I had my feet up the whole time.
    wrong prose I turned fifty-two in August.
    wrong prose It is about ten minutes from my house by car.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['who said anything about the Fox and Hounds? were you in the pub?', 'I picked it up somewhere. You hear things. No, I wasn''t.', People don't usually bring up a pub they haven't been to.]
  question: Would the staff know your face?
  replies: |
    good nothing I couldn't swear to it either way.
    wrong prose I had my feet up the whole time.
    wrong prose My wife teaches piano.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I watched the snooker.
    weak stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I dare say they could manage, if they had to. I've never set them a test.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: ['who said anything about the Fox and Hounds? were you in the pub?', 'I picked it up somewhere. You hear things. No, I wasn''t.']
  question: how much did you have to drink?
  replies: |
    good made_up Only some water.
    weak stance I wasn't counting, but I knew perfectly well what I was about.
    wrong nothing I don't remember the figure.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I turned fifty-two in August.
    wrong prose Helen had left it in the freezer.
    wrong story I watched the snooker.
    weak stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance You're taking it that I helped myself. I don't accept that.
- after: ['how much did you have to drink?', Only some water.]
  question: Just water, the whole evening?
  replies: |
    wrong stance People do odd things. It doesn't make them criminals.
    good made_up Yes, only some water.
    wrong nothing No, not to speak of.
    weak made_up I was perfectly sober.
    wrong prose I had my feet up the whole time.
    wrong made_up I didn't have much.
    wrong prose Helen had left it in the freezer.
    wrong story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['how much did you have to drink?', Only some water.]
  question: are you teetotal or something
  replies: |
    wrong stance Forgive me, what are you asking?
    wrong made_up I was perfectly sober.
    wrong made_up Only some water.
    wrong made_up I didn't have much.
    good made_up I didn't fancy anything else.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance Nothing that had no business there.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['how much did you have to drink?', Only some water.]
  question: Where did you drink this water, at home or out?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong made_up Only some water.
    wrong made_up I was perfectly sober.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong made_up I didn't have much.
    wrong prose I had my feet up the whole time.
    good story I watched the snooker at home.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance I've not poured anything anywhere it shouldn't go.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: ['how much did you have to drink?', Only some water.]
  question: What do you normally have when you go out?
  replies: |
    wrong story I had a fish pie.
    wrong stance Now and then. I don't keep to a routine.
    weak nothing Nothing in particular.
    wrong made_up I didn't have much.
    wrong made_up Only some water.
    wrong made_up I didn't fancy anything else.
    wrong made_up I was perfectly sober.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: ['how much did you have to drink?', Only some water.]
  question: when did you leave there?
  replies: |
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I wasn't looking at my watch.
    wrong prose Helen had left it in the freezer.
    wrong made_up I didn't have much.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't fancy anything else.
    wrong prose I live in the last house before the quarry.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.', So you did leave somewhere.]
  question: Where?
  replies: |
    weak story I was at home.
    wrong prose It went to the last frame.
    wrong nothing I couldn't tell you exactly where.
    wrong made_up I didn't fancy anything else.
    wrong made_up I didn't have much.
    wrong made_up I was perfectly sober.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker at home.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: That's word for word what you said about work.
  replies: |
    wrong nothing Nothing in particular.
    wrong prose The buyers signed at five, after months of dithering.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't fancy anything else.
    wrong made_up I didn't have much.
    wrong prose My wife teaches piano.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    wrong story I had a fish pie.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.', That's word for word what you said about work.]
  question: Have you rehearsed it?
  replies: |
    wrong stance No, I didn't hear anything like that.
    weak nothing No, I don't believe so.
    weak story No, never.
    wrong prose I had my feet up the whole time.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't have much.
    wrong prose It went to the last frame.
    wrong made_up I didn't fancy anything else.
    wrong story I watched the snooker.
    good stance I've gone over things in my head. Anyone would, before a talk like this.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance It's hard to think about anything else, just now.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: did anyone see you go
  replies: |
    wrong inference No, you'll have to take my word for it.
    weak stance No, not that I can think of.
    weak nothing I couldn't swear to it either way.
    wrong story No, not then. That was from 9 am until 6:30 pm.
    wrong prose It went to the last frame.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't fancy anything else.
    wrong made_up I didn't have much.
    wrong story I watched the snooker.
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: You can't leave a place you were never in, so I think you were at that pub. Am I right?
  replies: |
    good stance I don't see the contradiction, I'm afraid. It's as I told you.
    wrong nothing I wish I had more to tell you.
    wrong made_up I was perfectly sober.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong made_up I didn't have much.
    wrong made_up I didn't fancy anything else.
    wrong story I watched the snooker.
- after: ['when did you leave there?', 'When I was ready to, and I didn''t check the clock. I''d not swear to the minute.']
  question: what about friday morning, anything exciting?
  replies: |
    good story I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.
    wrong nothing I wish I had more to tell you.
    wrong made_up I didn't fancy anything else.
    wrong made_up I was perfectly sober.
    wrong made_up I didn't have much.
    wrong prose It is about ten minutes from my house by car.
    wrong made_up The ordinary run of things that had piled up.
    wrong story I worked.
    weak story I walked the dog.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
- after: ['what about friday morning, anything exciting?', 'I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.']
  question: Did you see anyone on the common?
  replies: |
    weak story No, I was on my own.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, I didn't see that.
    good nothing No, I don't believe so.
    good prose We went twice round the pond and met nobody.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I had my feet up the whole time.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I've done nothing for anybody to find out.
- after: ['what about friday morning, anything exciting?', 'I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.']
  question: what sort of dog
  replies: |
    good prose Biscuit is a spaniel. He is eleven and quite deaf.
    weak stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing Nothing in particular.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong prose I live in the last house before the quarry.
    wrong story I walked the dog.
    wrong story I worked.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
- after: ['what about friday morning, anything exciting?', 'I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.']
  question: Were they talking about the accident at the office?
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    weak nothing Not that I know of.
    weak story No, not that I know of.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose Helen had left it in the freezer.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose It went to the last frame.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance I haven't gone into it with anyone the way I am with you.
    good stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: ['what about friday morning, anything exciting?', 'I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.', You'd have had to go down the lane in the morning.]
  question: Did you notice any police tape or broken glass?
  replies: |
    good nothing No, I don't believe so.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up I took one job after another.
    wrong made_up I didn't quite finish.
    wrong made_up There was nothing new or difficult.
    wrong story I worked.
    wrong story I walked the dog.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['what about friday morning, anything exciting?', 'I was asleep at home until 8 am, and then I walked the dog on the common. I spent most of the day working in the office, until 5:30 pm.', you weren't there and you never left. neat trick.]
  question: what did you do between work and the snooker?
  replies: |
    weak story I was at home the whole time, watching the snooker.
    wrong nothing I wish I had more to tell you.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose My wife teaches piano.
    wrong prose We went twice round the pond and met nobody.
    wrong story I watched the snooker.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance I'd say they knew their business well enough. We might not have gone about things the same way.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['you weren''t there and you never left. what did you do between work and the snooker?', 'Yes, I went to the common, and then to the office. I was at home the whole time, watching the snooker.', That's Friday.]
  question: I'm asking about Thursday, so what did you do after work?
  replies: |
    good story I was in the office from about 9 am until 6:30 pm, working on the Manor Farm contract with Colin Dunn. Then I went home and had a fish pie. After that I was watching the snooker until 10:45 pm.
    wrong nothing There's really no more to it.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose Helen had left it in the freezer.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I live in the last house before the quarry.
    weak story I had a fish pie.
    wrong story I watched the snooker.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
- after: ['you weren''t there and you never left. what did you do between work and the snooker?', 'Yes, I went to the common, and then to the office. I was at home the whole time, watching the snooker.']
  question: the whole time meaning from when?
  replies: |
    wrong story That went on until 10:45 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    good story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    wrong story I had a fish pie on Thursday, from 6:30 pm until 8 pm.
    wrong stance You'd know that better than I would. Isn't it what your doctors are for?
    wrong stance The usual hours for that sort of place. It's no secret, anyone there will tell you.
    wrong stance Anything they asked of me, they asked in passing. There was no appointment.
- after: ['you weren''t there and you never left. what did you do between work and the snooker?', 'Yes, I went to the common, and then to the office. I was at home the whole time, watching the snooker.']
  question: Who was in the office when you got there?
  replies: |
    wrong story No one. I was at home.
    weak nothing Nobody that I noticed.
    wrong prose I had my feet up the whole time.
    wrong prose It went to the last frame.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I live in the last house before the quarry.
    wrong story I worked.
    wrong story I watched the snooker.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
- after: ['you weren''t there and you never left. what did you do between work and the snooker?', 'Yes, I went to the common, and then to the office. I was at home the whole time, watching the snooker.', 'You can''t be on the common, at the office and at home the whole time.']
  question: Which day are we talking about?
  replies: |
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose We went twice round the pond and met nobody.
    wrong prose It went to the last frame.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    weak story I walked the dog on Friday, at 8 am.
    weak story I worked on Friday, from 9 am until 5:30 pm.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    wrong stance Talk never has a beginning. By the time you hear it, it's been all round twice.
    wrong stance No time at all. I haven't been plotting anything.
- after: ['you weren''t there and you never left. what did you do between work and the snooker?', 'Yes, I went to the common, and then to the office. I was at home the whole time, watching the snooker.']
  question: any dents on the Volvo I should know about?
  replies: |
    good nothing No, not really.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['any dents on the Volvo I should know about?', 'No, not really.', 'Not really?']
  question: Is there a dent or isn't there?
  replies: |
    good nothing No, not to speak of.
    wrong prose It went to the last frame.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose My Volvo is three years old.
    wrong prose I had my feet up the whole time.
    wrong story I watched the snooker.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['any dents on the Volvo I should know about?', 'No, not really.']
  question: When did you last have a proper look at the front of it?
  replies: |
    wrong story On Thursday, from 6:30 pm until 8 pm.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose It went to the last frame.
    wrong prose I live in the last house before the quarry.
    wrong prose I paid thirty thousand for it.
    wrong prose I had my feet up the whole time.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker on Thursday, from 8 pm until 10:45 pm.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['any dents on the Volvo I should know about?', 'No, not really.']
  question: had any work done on it lately
  replies: |
    wrong story Yes, I worked on the Manor Farm contract with Colin Dunn and worked for most of Thursday and for most of Friday.
    wrong prose The buyers signed at five, after months of dithering.
    good nothing Not that I know of.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I didn't quite finish.
    wrong made_up There was nothing new or difficult.
    wrong made_up Not one task stands out.
    wrong made_up I took one job after another.
    wrong story I worked.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['any dents on the Volvo I should know about?', 'No, not really.']
  question: Then you won't mind my officers going over it, will you?
  replies: |
    good stance I'd like a word with a lawyer first, but I don't see why not.
    wrong stance I don't know. I've never been in that position.
    wrong nothing I wish I had more to tell you.
    wrong prose It went to the last frame.
    wrong prose My licence is clean.
    wrong prose I paid thirty thousand for it.
    wrong prose I had my feet up the whole time.
    wrong prose My Volvo is three years old.
    wrong story I watched the snooker.
    wrong stance It's hard to think about anything else, just now.
    wrong stance You're reading it backwards. Start from the end and anything looks like a plan.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
- after: ['get someone to check he was really home at 10:20 on thursday', 'Your officers check claim 1, "I watched the snooker at home on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 4 checks left.']
  question: Is there anything you want to change about the snooker?
  replies: |
    good stance I'm happy to stand by it.
    wrong nothing I wish I had more to tell you.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose I live in the last house before the quarry.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I watched the snooker.
- after: ['get someone to check he was really home at 10:20 on thursday', 'Your officers check claim 1, "I watched the snooker at home on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 4 checks left.']
  question: Do you know the farm with the camera on its gate?
  replies: |
    weak nothing No, not to speak of.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose I live in the last house before the quarry.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin Dunn.
    weak stance I don't go about looking for cameras.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    weak stance Well enough to find my way. I couldn't draw you a plan.
- after: ['get someone to check he was really home at 10:20 on thursday', 'Your officers check claim 1, "I watched the snooker at home on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 4 checks left.']
  question: what were you doing on the lane at 10:19
  replies: |
    good story I wasn't there. I was at home.
    wrong nothing I wish I had more to tell you.
    wrong prose It is narrow and there are no street lamps.
    wrong prose It went to the last frame.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose My licence is clean.
    wrong story I watched the snooker.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['get someone to check he was really home at 10:20 on thursday', 'Your officers check claim 1, "I watched the snooker at home on November 16th from 8 pm to 10:45 pm", and something turns up. The farm camera: A camera on a farm gate caught Martin''s face on Quarry Lane at 10:19 pm on Thursday. You have 4 checks left.', That puts you on the spot within minutes of her being hit.]
  question: What did you see?
  replies: |
    wrong prose It went to the last frame.
    weak stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nothing in particular.
    wrong prose I had my feet up the whole time.
    wrong prose I live in the last house before the quarry.
    wrong prose Helen had left it in the freezer.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I watched the snooker.
    wrong story I had a fish pie.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['so how''s a farm camera got your face on Quarry Lane at 10:19 if you''re on the sofa?', 'All right, you have me there. I told you I was at home, and that wasn''t true. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: How did he get out?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He was on the doorstep when I got back.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I called and called.
    wrong prose He is my business partner. We were at school together.
    wrong story I worked on the Manor Farm contract with Colin.
    weak stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance You're assuming I carried anything off. I don't accept that.
- after: ['so how''s a farm camera got your face on Quarry Lane at 10:19 if you''re on the sofa?', 'All right, you have me there. I told you I was at home, and that wasn''t true. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: did you find him
  replies: |
    wrong story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong prose He is my business partner. We were at school together.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I looked for the dog.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['so how''s a farm camera got your face on Quarry Lane at 10:19 if you''re on the sofa?', 'All right, you have me there. I told you I was at home, and that wasn''t true. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: While you were looking, did any car come past you?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I paid thirty thousand for it.
    wrong prose Yes, the Fox and Hounds is about ten minutes from my house by car.
    wrong prose My Volvo is three years old.
    wrong story I looked for the dog.
    good stance None that I had a reason to look at. One's much like another to me.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['so how''s a farm camera got your face on Quarry Lane at 10:19 if you''re on the sofa?', 'All right, you have me there. I told you I was at home, and that wasn''t true. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.']
  question: Looking for a dog is no crime, so why would you hide it from me?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I looked for the dog.
    wrong story I walked the dog.
- after: ['so how''s a farm camera got your face on Quarry Lane at 10:19 if you''re on the sofa?', 'All right, you have me there. I told you I was at home, and that wasn''t true. I was on Quarry Lane at about 10:15 pm, but I only looked for the dog. He had slipped out of the garden.', 'ah, blame the dog.']
  question: on foot or in the car?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose He was on the doorstep when I got back.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had my feet up the whole time.
    wrong prose I called and called.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I looked for the dog.
    wrong stance I haven't a picture clear enough to draw for you. It wasn't their posture I had on my mind.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['on foot or in the car?', I couldn't honestly say which.]
  question: How can you not know whether you were walking or driving?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong prose My Volvo is three years old.
    wrong prose I paid thirty thousand for it.
    wrong story I looked for the dog.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['on foot or in the car?', I couldn't honestly say which.]
  question: were you too drunk to remember
  replies: |
    good stance I had my wits about me, if that's what you're asking.
    wrong nothing No, not to speak of.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose I had my feet up the whole time.
    wrong prose Helen had left it in the freezer.
    wrong prose We went twice round the pond and met nobody.
    wrong story I looked for the dog.
    weak stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance Good enough for the main things. The small ones blur a little.
- after: ['on foot or in the car?', I couldn't honestly say which.]
  question: Did you take a torch, or were you using headlights?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose He was on the doorstep when I got back.
    wrong prose I paid thirty thousand for it.
    wrong prose I called and called.
    wrong prose My Volvo is three years old.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I looked for the dog.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I don't go about looking for a fight, or kitted out for one.
- after: ['on foot or in the car?', I couldn't honestly say which., An innocent man would just say on foot.]
  question: I think you were at the wheel, weren't you?
  replies: |
    weak story No, I'm afraid not.
    weak nothing I wouldn't put it quite like that.
    wrong prose He was on the doorstep when I got back.
    wrong prose I paid thirty thousand for it.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I had my feet up the whole time.
    wrong story I looked for the dog.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
    wrong stance I haven't been trying to get away with anything.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['on foot or in the car?', I couldn't honestly say which.]
  question: what's he called?
  replies: |
    wrong story Colin.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong nothing Nothing in particular.
    wrong prose He is my business partner. We were at school together. He does the lettings and I do the sales.
    wrong prose I called and called.
    wrong prose He does the lettings and I do the sales.
    wrong prose He is my business partner. We were at school together.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: ['what''s he called?', Colin.]
  question: Has Colin run off before?
  replies: |
    good story No, not that I know of.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He was on the doorstep when I got back.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong story I looked for the dog.
    wrong stance I wouldn't like to swear to his pace. It's not a thing I took note of.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance You're better placed to know that than I am. I never looked into his past.
- after: ['what''s he called?', Colin.]
  question: where did colin turn up in the end
  replies: |
    wrong story In the office.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin in the office.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Where the paperwork says, so far as I know. The bank could follow it for you.
    wrong stance If money's gone astray, I can't lead you to it. I only wish I could.
- after: ['what''s he called?', Colin.]
  question: Would anyone have heard you shouting for him?
  replies: |
    wrong story No, nobody.
    weak nothing Not that I know of.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose He does the lettings and I do the sales.
    wrong prose He is my business partner. We were at school together.
    wrong prose We went twice round the pond and met nobody.
    wrong story I looked for the dog.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance I've had no word from him that would clear this up for you.
    good stance It's possible, I suppose. You never know how far a sound carries.
- after: ['what''s he called?', Colin.]
  question: How long have you had him?
  replies: |
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak nothing I couldn't say exactly how long.
    wrong prose He is my business partner. We were at school together.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He does the lettings and I do the sales.
    wrong prose We have been married for twenty-four years.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I worked on the Manor Farm contract with Colin.
    weak stance A fair while now. Long enough to know his ways.
    wrong stance I couldn't say. One picks up knocks without noticing, and I don't make a fuss of them.
- after: ['what''s he called?', Colin.]
  question: a woman's lying in the road with a broken hip and you saw nothing?
  replies: |
    wrong story It does sound odd, I grant you. It was because he had slipped out of the garden.
    good stance I know how it sounds. If I were making it up, I'd make up something better.
    good stance I haven't given you much reason to trust me, I know. But that's how it was.
    wrong story Because he had slipped out of the garden.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Helen had left it in the freezer.
    wrong story I looked for the dog.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
    wrong stance Who couldn't use more money? It's a long way from that to committing a crime.
- after: ['a woman''s lying in the road with a broken hip and you saw nothing?', 'It does sound odd, I grant you. It was because he had slipped out of the garden.']
  question: When did you notice he was gone?
  replies: |
    weak nothing I wasn't looking at my watch.
    wrong made_up He had slipped out of the garden.
    wrong prose He was on the doorstep when I got back.
    wrong prose We went twice round the pond and met nobody.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose It went to the last frame.
    wrong story I worked on the Manor Farm contract with Colin on Thursday, from 9 am until 6:30 pm.
    weak stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['a woman''s lying in the road with a broken hip and you saw nothing?', 'It does sound odd, I grant you. It was because he had slipped out of the garden.', I'm not asking why you were out.]
  question: Did you see her or her bicycle?
  replies: |
    good story Neither.
    weak stance No, I didn't see that.
    wrong nothing I couldn't honestly say which.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up He had slipped out of the garden.
    wrong story I looked for the dog.
    wrong stance In some things. I try to give people their due.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
- after: ['a woman''s lying in the road with a broken hip and you saw nothing?', 'It does sound odd, I grant you. It was because he had slipped out of the garden.']
  question: who left the gate open
  replies: |
    good stance I couldn't put a name to that. It only takes a moment, and anyone might.
    good nothing I really don't know.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong made_up He had slipped out of the garden.
    wrong prose We went twice round the pond and met nobody.
    wrong prose Helen had left it in the freezer.
    wrong story I looked for the dog.
    wrong story I walked the dog.
    weak stance Whoever used it last, I should think. It's the work of a moment.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: ['a woman''s lying in the road with a broken hip and you saw nothing?', 'It does sound odd, I grant you. It was because he had slipped out of the garden.', 'It''s a quiet lane at night, and a crash carries.']
  question: What did you hear?
  replies: |
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good stance Nothing that I took any notice of.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up He had slipped out of the garden.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong story I looked for the dog.
    wrong story I walked the dog.
    wrong stance Nothing I could give you as whole sentences. I don't stand about with my ear to things.
    wrong stance You'd have to ask whoever did it.
- after: [check the dog story, 'Your officers check claim 9, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 3 checks left.']
  question: Was the Volvo on the lane with you?
  replies: |
    weak nothing Not that I know of.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose He was on the doorstep when I got back.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I looked for the dog.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: [check the dog story, 'Your officers check claim 9, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 3 checks left.']
  question: Can you think of any innocent way your paint got on her bicycle?
  replies: |
    wrong stance I'd be astonished, but do look.
    wrong nothing There's really no more to it.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong story I looked for the dog.
- after: [check the dog story, 'Your officers check claim 9, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 3 checks left.']
  question: which headlight did you break
  replies: |
    good story But I didn't.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong prose We went twice round the pond and met nobody.
    wrong prose I paid thirty thousand for it.
    wrong story I looked for the dog.
    wrong story I walked the dog.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
- after: [check the dog story, 'Your officers check claim 9, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 3 checks left.', Your face on the camera and your car on her bike.]
  question: Who else could it have been?
  replies: |
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong nothing Nobody that I noticed.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose We went twice round the pond and met nobody.
    wrong made_up He had slipped out of the garden.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong story I looked for the dog.
    wrong story I walked the dog.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: [check the dog story, 'Your officers check claim 9, "I looked for the dog on Quarry Lane on November 16th from 10:15 pm to 10:30 pm because he had slipped out of the garden", and something turns up. The paint report: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo. You have 3 checks left.']
  question: does anyone else drive your car?
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    good stance No, only me, as far as I know.
    wrong prose I paid thirty thousand for it.
    wrong prose It is three years old.
    wrong prose He was on the doorstep when I got back.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose My licence is clean.
    wrong story I looked for the dog.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['does anyone else drive your car?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Are you suggesting that somebody took it?
  replies: |
    wrong story No, I can't say I have.
    weak stance I wish I knew. I'd hate to point a finger at the wrong person.
    wrong nothing Not that I know of.
    wrong prose I paid thirty thousand for it.
    wrong prose He was on the doorstep when I got back.
    wrong prose I called and called.
    wrong prose It is three years old.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I looked for the dog.
    good stance I'd hate to think so, but I can't rule it out.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['does anyone else drive your car?', I don't stand guard over it day and night. But I can't give you a name.]
  question: how many sets of keys are there
  replies: |
    good prose I have one key, and the spare is in the kitchen drawer.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't put a number on it.
    wrong prose I paid thirty thousand for it.
    wrong prose He was on the doorstep when I got back.
    wrong prose It is three years old.
    wrong prose My wife teaches piano.
    wrong story I looked for the dog.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['does anyone else drive your car?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Is your wife insured on it?
  replies: |
    wrong nothing I really couldn't say. That's one for her.
    wrong prose We have been married for twenty-four years.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I paid thirty thousand for it.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I looked for the dog.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What else could you see in the mirror?
  confessed: true
  replies: |
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    weak stance Nothing that stuck in my mind.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya with my Volvo.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: was she moving
  confessed: true
  replies: |
    wrong story Yes, I knocked her down.
    good stance I didn't make sure, one way or the other. I couldn't bring myself to.
    good nothing I couldn't say for certain.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    wrong stance I wouldn't like to swear to her pace. It's not a thing I took note of.
    wrong stance Up and down, I'd imagine, like the rest of us. I couldn't see inside her head.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where did you drive on to?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose It is narrow and there are no street lamps.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: If you had time to watch the wheel, you had time to brake.
  confessed: true
  replies: |
    wrong stance I don't know. It's too late for what-ifs.
    wrong story Yes, I knocked down Priya.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    weak prose I would have lost my licence.
    wrong story I knocked down Priya.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance I had the chance, and I took it. I wish something had got in the way.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', 'If you had time to watch the wheel, you had time to brake.']
  question: Did you slow down at all?
  confessed: true
  replies: |
    weak stance Whatever I did, it was too late. It was over before I'd taken it in.
    weak nothing No, I don't believe so.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I was drunk.
    wrong story I knocked down Priya.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
- after: ['paint and glass from your Volvo are all over her bike, Martin.', 'Well. That''s that, I suppose. I hit her. I saw the wheel spinning in my mirror, and I drove on. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', you saw the wheel spinning and kept going.]
  question: why?
  confessed: true
  replies: |
    good story Because I was drunk.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    good prose I would have lost my licence.
    wrong story I knocked down Priya because I was drunk.
    wrong story I washed my Volvo.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance It seemed the simplest. There was nothing clever in it.
- after: ['why?', Because I was drunk.]
  question: How drunk?
  confessed: true
  replies: |
    wrong story I knocked down Priya with my Volvo.
    good prose I had five doubles.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong story I washed my Volvo.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    weak stance I wasn't counting. Whatever it was, I won't hide behind it.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: ['why?', Because I was drunk.]
  question: where had you been drinking
  confessed: true
  replies: |
    good story At the Fox and Hounds.
    wrong prose I had been celebrating the sale.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    good story I had whisky at the Fox and Hounds.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I couldn't say where they started out. I wasn't watching for them.
- after: ['why?', Because I was drunk.]
  question: Did you know you were over the limit when you got in the car?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing No, not to speak of.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I would have lost my licence.
    wrong prose I took the bend too wide.
    wrong prose I had been celebrating the sale.
    wrong prose I paid thirty thousand for it.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    good stance Enough to answer for it. I won't hide behind that.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['why?', Because I was drunk., let's try the pub again.]
  question: were you at the Fox and Hounds?
  confessed: true
  replies: |
    good story Yes, I was there.
    wrong nothing No, not to speak of.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    weak story I had whisky.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['were you at the Fox and Hounds?', 'Yes, I was there.']
  question: What time did you get there?
  confessed: true
  replies: |
    good story I got there at 8 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I wasn't looking at my watch.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong prose I live in the last house before the quarry.
    good story I had whisky on Thursday, from 8 pm until 10:15 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['were you at the Fox and Hounds?', 'Yes, I was there.']
  question: who saw you in there
  confessed: true
  replies: |
    weak inference Nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance Nobody that I can think of.
    wrong nothing I couldn't tell you who.
    wrong prose I had five doubles.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose It is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance I'm not asking anyone to speak for me now. You've had it from my own mouth.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['were you at the Fox and Hounds?', 'Yes, I was there.']
  question: Did anyone try to stop you driving?
  confessed: true
  replies: |
    weak story No, not a soul.
    wrong nothing Not that I know of.
    wrong prose I had five doubles.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I would have lost my licence.
    wrong prose It is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance If they did, it didn't reach me. All I could hear was my own heart.
- after: ['were you at the Fox and Hounds?', 'Yes, I was there.']
  question: Why did you deny it when I first asked?
  confessed: true
  replies: |
    good stance Because the truth was so much worse.
    wrong story Yes, I had whisky.
    wrong nothing I wish I had more to tell you.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    good prose I would have lost my licence.
    wrong prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
- after: ['were you at the Fox and Hounds?', 'Yes, I was there.']
  question: and how many did you really have?
  confessed: true
  replies: |
    good prose I had five doubles.
    wrong made_up Only a drop of the everyday kind.
    weak stance I wasn't counting. Whatever it was, I won't hide behind it.
    wrong nothing I couldn't put a number on it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have nine points on my licence.
    wrong prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    wrong story I had whisky.
    wrong stance No more than I've a use for. I'm not a hoarder.
- after: ['and how many did you really have?', I had five doubles.]
  question: did you buy them all yourself
  confessed: true
  replies: |
    good story Yes, I was by myself.
    wrong nothing No, I don't believe so.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I had whisky.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
- after: ['and how many did you really have?', I had five doubles., That's ten measures.]
  question: How did you think you were fit to drive?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I turned fifty-two in August.
    wrong prose I would have lost my licence.
    wrong story I had whisky.
    wrong stance Just as I've told you. I'm the one person who needn't guess.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['and how many did you really have?', I had five doubles.]
  question: Is five a normal night for you?
  confessed: true
  replies: |
    weak stance Now and then. It's nothing unusual.
    weak nothing No, not to speak of.
    wrong story Yes, I worked on the Manor Farm contract with Colin.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The buyers signed at five, after months of dithering.
    weak prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    wrong story I had whisky.
    wrong story I worked on the Manor Farm contract with Colin.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance I keep fairly ordinary hours, when life lets me.
    weak stance It depends on the day. I've no fixed rule about it.
- after: ['and how many did you really have?', I had five doubles.]
  question: who were you drinking with?
  confessed: true
  replies: |
    good story Nobody. I was by myself.
    wrong prose The barmaid offered to ring for a taxi.
    wrong nothing Nobody that I noticed.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    wrong story I had whisky.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['who were you drinking with?', Nobody. I was by myself.]
  question: Did you talk to anyone at the bar?
  confessed: true
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['who were you drinking with?', Nobody. I was by myself.]
  question: was the place busy
  confessed: true
  replies: |
    good made_up Yes, it was fairly busy.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
    weak nothing I couldn't say for certain.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose It is about ten minutes from my house by car.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I had whisky.
    good stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I had enough to be going on with. I generally do.
- after: ['who were you drinking with?', Nobody. I was by myself., Five doubles alone sounds like a man with something on his mind.]
  question: What was it?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I was drunk.
    good prose I had been celebrating the sale.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Only clutter, apart from anything I've told you about.
- after: ['who were you drinking with?', Nobody. I was by myself.]
  question: Did anybody know you'd gone there?
  confessed: true
  replies: |
    wrong stance I never told a soul who didn't have to know.
    weak nothing I couldn't swear to it either way.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I live in the last house before the quarry.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['who were you drinking with?', Nobody. I was by myself.]
  question: how fast were you going?
  confessed: true
  replies: |
    good stance Faster than I should have been. I wasn't looking at the dial.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    wrong story I had whisky.
    weak stance I'm a poor judge of speed. Nothing that struck me as out of the way.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
- after: ['how fast were you going?', Faster than I should have been. I wasn't looking at the dial., 'Roughly, then. Forty?']
  question: Sixty?
  confessed: true
  replies: |
    wrong prose I turned fifty-two in August.
    good nothing I couldn't put a number on it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I paid thirty thousand for it.
    wrong story I had whisky.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: ['how fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: what were you looking at
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I paid thirty thousand for it.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance No more than I said. There's nothing tucked away behind it.
    weak stance What's straight in front, and not much to either side. It's less of a view than you'd think.
- after: ['how fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: What was the hurry?
  confessed: true
  replies: |
    wrong stance Nerves, as much as anything. I couldn't keep still.
    good nothing I really don't know.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I would have lost my licence.
    wrong story I had whisky.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['how fast were you going?', Faster than I should have been. I wasn't looking at the dial., 'You live on that lane, so you know how narrow it is.']
  question: Do you always take it like that?
  confessed: true
  replies: |
    wrong story Yes, I had whisky.
    weak stance Now and then. It's nothing unusual.
    weak nothing No, not to speak of.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I turned fifty-two in August.
    weak prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    weak stance It depends on the day. I've no fixed rule about it.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
    wrong stance It never struck me as anything to remark on. Things aren't done the same way every day.
- after: ['how fast were you going?', Faster than I should have been. I wasn't looking at the dial.]
  question: did she have lights on?
  confessed: true
  replies: |
    weak story No, not that I know of.
    good stance I can't swear to it, and I won't use it as an excuse. I should have seen her.
    good nothing I couldn't say for certain.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
- after: ['did she have lights on?', 'No, not that I know of.']
  question: So when did you first see her?
  confessed: true
  replies: |
    wrong story On Thursday, at 10:15 pm, on Quarry Lane.
    wrong prose I showed her round a flat once, years ago.
    wrong nothing I wasn't looking at my watch.
    wrong prose I have told nobody.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I took the bend too wide.
    wrong story I knocked down Priya on Thursday, at 10:15 pm.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    weak stance I can't give you the minute. I've been trying not to picture it at all.
- after: ['did she have lights on?', 'No, not that I know of.']
  question: were yours on?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
- after: ['did she have lights on?', 'No, not that I know of.']
  question: Was she wearing anything bright?
  confessed: true
  replies: |
    good stance I can't swear to it, and I won't use it as an excuse. I should have seen her.
    good nothing I couldn't say for certain.
    weak story No, not as far as I know.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have told nobody.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance I can't add anything there. I wasn't studying her hands.
    wrong stance I tell myself there wasn't much suffering. I don't know that it's true.
- after: ['did she have lights on?', 'No, not that I know of.']
  question: Are you trying to tell me it was partly her fault?
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    good stance No. What I did is my own fault, whatever led up to it.
    wrong stance Yes. I haven't the strength to pretend otherwise.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
- after: ['did she have lights on?', 'No, not that I know of.']
  question: didn't occur to you to call an ambulance?
  confessed: true
  replies: |
    good stance Because help would have come with questions. I thought of myself first, and I'm ashamed of it.
    good stance How could I? I'd have had to say what I'd done.
    wrong stance I've asked myself that. I suppose I was too proud.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have told nobody.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    good prose I would have lost my licence.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    weak stance It would have brought everyone running, and I couldn't face them.
    weak stance Because you'd have asked questions, and I was afraid of the answers.
- after: ['didn''t occur to you to call an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.']
  question: Do you know who found her in the end?
  confessed: true
  replies: |
    good story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I have told nobody.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Helen had left it in the freezer.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Not from me. I never sat down and told her.
- after: ['didn''t occur to you to call an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.']
  question: did you hear the ambulance come
  confessed: true
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I don't believe so.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I was drunk.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I could give you word for word.
- after: ['didn''t occur to you to call an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.', You could have rung without giving your name.]
  question: Didn't that cross your mind?
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I would have lost my licence.
    wrong prose I took the bend too wide.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    good stance It crossed my mind. But help meant questions, and I was thinking of myself.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['didn''t occur to you to call an ambulance?', 'Because help would have come with questions. I thought of myself first, and I''m ashamed of it.']
  question: what did you do about the damage to the car?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I would have lost my licence.
    weak prose I wanted to hide the damage.
    good prose I paid Kev to change the headlight and forget about it.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I knocked down Priya with my Volvo.
    wrong story I had whisky.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
- after: ['what did you do about the damage to the car?', 'That has gone clean out of my head, I''m afraid.', You promised me the truth.]
  question: Has the car been repaired?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing Not that I know of.
    wrong prose My Volvo is three years old.
    wrong prose I paid thirty thousand for it.
    weak prose It cost four hundred in cash.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong prose I have told nobody.
    wrong story I washed my Volvo.
    wrong story I had whisky.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['what did you do about the damage to the car?', 'That has gone clean out of my head, I''m afraid.']
  question: how bad was the damage
  confessed: true
  replies: |
    wrong stance It'll have happened in the thick of it, I expect. I wasn't taking care of anything.
    wrong nothing I haven't the faintest idea.
    wrong prose I wanted to hide the damage.
    wrong prose I took the bend too wide.
    wrong prose I would have lost my licence.
    wrong prose I have told nobody.
    weak prose It cost four hundred in cash.
    wrong story I knocked down Priya with my Volvo.
    wrong story I had whisky.
    wrong stance I said as little as I could, and hoped nobody would press me.
    wrong stance About what you'd expect at that hour. Enough to get about by.
- after: ['what did you do about the damage to the car?', 'That has gone clean out of my head, I''m afraid.']
  question: When did you first get out and look at it?
  confessed: true
  replies: |
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I turned fifty-two in August.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong story I had whisky on Thursday, from 8 pm until 10:15 pm.
    wrong story I knocked down Priya on Thursday, at 10:15 pm.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: ['what did you do about the damage to the car?', 'That has gone clean out of my head, I''m afraid.', You remember a wheel spinning but not your own bumper.]
  question: Are you covering for whoever fixed it?
  confessed: true
  replies: |
    weak stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing No, not to speak of.
    wrong prose I took the bend too wide.
    wrong prose I paid thirty thousand for it.
    wrong prose I have told nobody.
    good prose I paid Kev to change the headlight and forget about it.
    wrong prose My Volvo is three years old.
    wrong story I washed my Volvo.
    wrong story I had whisky.
    good stance I'm past shielding anybody. What I've owned to, I did.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['what did you do about the damage to the car?', 'That has gone clean out of my head, I''m afraid.', 'drunk on water, impressive.']
  question: where were you drinking then?
  confessed: true
  replies: |
    good story At the Fox and Hounds.
    wrong prose I had been celebrating the sale.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose I was drunk.
    good story I had whisky at the Fox and Hounds.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
- after: ['where were you drinking then?', At the Fox and Hounds.]
  question: Is that your local?
  confessed: true
  replies: |
    weak stance It suits me as well as anywhere. I haven't had my name put on it.
    wrong stance Now and then. It's nothing unusual.
    wrong nothing Not that I know of.
    wrong prose The barmaid offered to ring for a taxi.
    weak prose It is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong story I had whisky.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['where were you drinking then?', At the Fox and Hounds.]
  question: did you drive there too
  confessed: true
  replies: |
    wrong story No, I was only having whisky.
    wrong nothing No, I don't believe so.
    wrong prose It is about ten minutes from my house by car.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Yes, I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    weak stance I went the way I generally do. It wasn't an expedition.
- after: ['where were you drinking then?', At the Fox and Hounds.]
  question: Who was behind the bar that night?
  confessed: true
  replies: |
    wrong story I wasn't. Someone has misled you.
    good stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    wrong nothing Nobody in particular.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong prose I have told nobody.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    weak stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['where were you drinking then?', At the Fox and Hounds.]
  question: Did anyone there watch you walk out to the car?
  confessed: true
  replies: |
    wrong story No, never.
    weak nothing Not that I know of.
    wrong prose It is about ten minutes from my house by car.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I paid thirty thousand for it.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    wrong stance None that I had a reason to look at. One's much like another to me.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['where were you drinking then?', At the Fox and Hounds.]
  question: ok what were you doing at 7 on thursday?
  confessed: true
  replies: |
    good story At 7 pm I was having a fish pie at home.
    wrong nothing I wish I had more to tell you.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Helen had left it in the freezer.
    good story I had a fish pie.
    wrong story I had whisky.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['ok what were you doing at 7 on thursday?', At 7 pm I was having a fish pie at home.]
  question: Who cooked it?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you who.
    good prose Helen had left it in the freezer.
    wrong prose My wife teaches piano.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong story I had a fish pie.
    wrong stance I've told you my own part. I wasn't watching who did the rest.
    wrong stance It hardly matters now who began it. I know what I did.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
- after: ['ok what were you doing at 7 on thursday?', At 7 pm I was having a fish pie at home.]
  question: did you have a drink with it
  confessed: true
  replies: |
    wrong prose I had five doubles.
    weak made_up Only a drop of the everyday kind.
    good nothing No.
    wrong story Yes, I had whisky.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose Yes, I was drunk.
    wrong story I had whisky.
    wrong story I had a fish pie.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['ok what were you doing at 7 on thursday?', At 7 pm I was having a fish pie at home.]
  question: Did anyone eat with you?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose Helen had left it in the freezer.
    wrong prose I had been celebrating the sale.
    wrong prose I live in the last house before the quarry.
    wrong prose I wanted to celebrate the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had a fish pie.
    wrong story I washed my Volvo.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: ['ok what were you doing at 7 on thursday?', At 7 pm I was having a fish pie at home., So you were safe at home and fed.]
  question: What made you go out again?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose Helen had left it in the freezer.
    weak prose I had been celebrating the sale.
    wrong prose I turned fifty-two in August.
    good prose I wanted to celebrate the sale.
    wrong prose I live in the last house before the quarry.
    wrong story I had a fish pie.
    wrong story I washed my Volvo.
    wrong stance I couldn't have sat still just then, not with what was in my head.
    wrong stance I couldn't leave it alone. I had to know what they would do.
    wrong stance I wanted my own four walls. Where else would I go?
- after: ['ok what were you doing at 7 on thursday?', At 7 pm I was having a fish pie at home.]
  question: ok what were you doing at 7 on thursday?
  confessed: true
  replies: |
    wrong story At 9 pm I had whisky at the Fox and Hounds.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I had been celebrating the sale.
    wrong prose Helen had left it in the freezer.
    wrong prose I had five doubles.
    wrong prose I live in the last house before the quarry.
    wrong prose The barmaid offered to ring for a taxi.
    wrong story I had whisky.
    good story I had a fish pie.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['and at 9?', At 9 pm I had whisky at the Fox and Hounds.]
  question: How many had you had by then?
  confessed: true
  replies: |
    weak prose I had five doubles.
    wrong stance No more than I've a use for. I'm not a hoarder.
    weak nothing I didn't count. Not many.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance A fair while. I'd have to look up just when.
- after: ['and at 9?', At 9 pm I had whisky at the Fox and Hounds.]
  question: who else was in at that time
  confessed: true
  replies: |
    wrong story Nobody else. I was on my own.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
    weak nothing Nobody in particular.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    good stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    good stance Nobody who struck me as out of place. I didn't go round counting heads.
- after: ['and at 9?', At 9 pm I had whisky at the Fox and Hounds.]
  question: Were you already planning to drive home?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, I don't believe so.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I had five doubles.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance One thinks of it. But I'd only have had to take myself along.
- after: ['and at 9?', At 9 pm I had whisky at the Fox and Hounds., And that's when you told me you were watching snooker.]
  question: Did you see any of it?
  confessed: true
  replies: |
    weak stance No, I can't say I noticed.
    weak nothing No, I don't believe so.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I had five doubles.
    wrong prose I wanted to celebrate the sale.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I had whisky.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
- after: ['and at 9?', At 9 pm I had whisky at the Fox and Hounds.]
  question: where did you go straight after you hit her?
  confessed: true
  replies: |
    wrong story I went to Quarry Lane and knocked down Priya.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I hit her.
    wrong prose I was drunk.
    wrong story I had whisky at the Fox and Hounds.
    wrong stance Where the damage is. It was too quick for me to see it as you'd want it told.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['where did you go straight after you hit her?', I went to Quarry Lane and knocked down Priya., I know that part.]
  question: What came next?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    good prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya with my Volvo.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance I thought I could keep it all in hand, and I couldn't. Things had been going sour for a good while.
- after: ['where did you go straight after you hit her?', I went to Quarry Lane and knocked down Priya.]
  question: which side of the car hit her
  confessed: true
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    weak nothing I really don't know.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya with my Volvo.
    wrong story I washed my Volvo.
    wrong stance The usual junk, besides whatever I've told you. Rags and odds and ends.
    wrong stance An everyday sort, neither new nor smart. I'm no good at telling one make from another.
    wrong stance You needn't go looking for her reasons. It's mine you want.
- after: ['where did you go straight after you hit her?', I went to Quarry Lane and knocked down Priya.]
  question: Was she riding towards you or away from you?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    weak stance I haven't a picture clear enough to draw for you. It wasn't her posture I had on my mind.
    wrong stance I was afraid of that from anyone who looked at me twice.
- after: ['where did you go straight after you hit her?', I went to Quarry Lane and knocked down Priya.]
  question: Did you hear her cry out?
  confessed: true
  replies: |
    wrong stance Nothing I could give you word for word.
    good stance No, nothing that I noticed.
    good nothing No, I don't believe so.
    weak story No, I'm afraid not.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['where did you go straight after you hit her?', I went to Quarry Lane and knocked down Priya., so you WERE at the pub.]
  question: how many whiskies?
  confessed: true
  replies: |
    good prose I had five doubles.
    wrong made_up Only a drop of the everyday kind.
    wrong nothing I didn't count. Not many.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong story I had whisky.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: ['how many whiskies?', I had five doubles.]
  question: anything else on top of those
  confessed: true
  replies: |
    wrong stance No. Only that I'm sorry, for what that's worth.
    wrong nothing I wish I could tell you.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I have nine points on my licence.
    wrong prose I wanted to hide the damage.
    wrong prose I showed her round a flat once, years ago.
    wrong story I had whisky.
- after: ['how many whiskies?', I had five doubles.]
  question: Did the barman say anything when you ordered the fifth?
  confessed: true
  replies: |
    wrong stance Nothing more that I could give you in their own words.
    wrong nothing Not that I know of.
    wrong prose I had five doubles.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I had whisky.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Nothing I could give you word for word.
- after: ['how many whiskies?', I had five doubles.]
  question: Could you even walk straight after that?
  confessed: true
  replies: |
    wrong stance No better than the next person.
    wrong nothing No, not to speak of.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I took the bend too wide.
    weak prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['how many whiskies?', I had five doubles.]
  question: washing the car at that hour, getting rid of the evidence were we?
  confessed: true
  replies: |
    good stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong nothing No, I don't believe so.
    wrong story No, I'm afraid not.
    wrong prose I paid thirty thousand for it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose My Volvo is three years old.
    wrong prose I would have lost my licence.
    wrong prose I had five doubles.
    wrong story I washed my Volvo.
    wrong story I had whisky.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    good stance I didn't want to be found out. That was behind most things I did.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: Careful how?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I took the bend too wide.
    weak prose I have told nobody.
    wrong prose I was drunk.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong story I had whisky.
    wrong story I knocked down Priya with my Volvo.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance You pick things up, being about. I didn't have to go digging.
    weak stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.', 'Careful how?']
  question: What exactly did you do?
  confessed: true
  replies: |
    wrong story I had whisky at the Fox and Hounds.
    wrong nothing There's really no more to it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: what did you miss
  confessed: true
  replies: |
    wrong prose I had five doubles.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong prose I paid thirty thousand for it.
    wrong story I had whisky.
    wrong story I knocked down Priya with my Volvo.
    wrong stance Doing it at all. Everything after that was only a matter of time.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: Did any of the neighbours see you at it?
  confessed: true
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    weak stance No, not that I can think of.
    weak nothing I couldn't swear to it either way.
    wrong story No, I can't say I have.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong story I washed my Volvo.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: If you were sober enough to be careful, you were sober enough to dial 999, weren't you?
  confessed: true
  replies: |
    wrong story Yes, I had whisky.
    wrong nothing I wouldn't put it quite like that.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong prose I took the bend too wide.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
    wrong stance You find you can manage more than you'd think.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['washing the car at that hour, getting rid of the evidence were we?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: did you take it to a garage on friday?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing No, I don't believe so.
    wrong prose It cost four hundred in cash.
    good prose I paid Kev to change the headlight and forget about it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose I had been celebrating the sale.
    wrong story I worked.
    good story I replaced the headlight with Kev Bristow.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
- after: ['did you take it to a garage on friday?', 'No, I''m afraid not.']
  question: Then who mended it?
  confessed: true
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing I haven't the faintest idea.
    good prose I paid Kev to change the headlight and forget about it.
    wrong prose It cost four hundred in cash.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I didn't quite finish.
    wrong made_up I took one job after another.
    wrong story I worked.
    weak story I replaced the headlight with Kev Bristow.
    wrong stance It was me. There's nobody else to go looking for.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I've no name for you beyond what I've said. I'm not hiding a letter-writer.
- after: ['did you take it to a garage on friday?', 'No, I''m afraid not.']
  question: so is the glass still broken
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose It cost four hundred in cash.
    good prose I paid Kev to change the headlight and forget about it.
    wrong made_up I took one job after another.
    wrong made_up Not one task stands out.
    wrong made_up The ordinary run of things that had piled up.
    good story I replaced the headlight with Kev Bristow.
    wrong story I worked.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['did you take it to a garage on friday?', 'No, I''m afraid not.']
  question: Where did you keep it on Friday so that nobody would see?
  confessed: true
  replies: |
    wrong stance I didn't think it through as well as you imagine.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It cost four hundred in cash.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I would have lost my licence.
    wrong prose I live in the last house before the quarry.
    wrong story I worked in the office.
    weak story I replaced the headlight with Kev Bristow at Bristow's garage.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Close by me, out of sight. I kept going to check it was still there.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['did you take it to a garage on friday?', 'No, I''m afraid not.']
  question: Did you get someone to come to the house instead?
  confessed: true
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose I live in the last house before the quarry.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose Helen had left it in the freezer.
    wrong made_up I took one job after another.
    wrong prose I had been celebrating the sale.
    wrong story I worked.
    wrong story I had a fish pie.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['did you take it to a garage on friday?', 'No, I''m afraid not.']
  question: have you told anyone, your wife maybe?
  confessed: true
  replies: |
    good stance No. I'd have had to say what I'd done.
    weak nothing No, I don't believe so.
    good story No, never.
    wrong prose We have been married for twenty-four years.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I showed her round a flat once, years ago.
    good prose I have told nobody.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance What I say in here, I say on my own account.
    good stance Not the whole of it, until now. I couldn't get the words out.
    good stance Not the whole of it, start to finish. You're the first to hear that.
- after: ['have you told anyone, your wife maybe?', No. I'd have had to say what I'd done.]
  question: Has anyone guessed?
  confessed: true
  replies: |
    wrong stance Not from me. It's not a thing you talk about.
    good nothing Not that I know of.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I have told nobody.
    wrong prose She teaches piano.
    wrong prose I had been celebrating the sale.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['have you told anyone, your wife maybe?', No. I'd have had to say what I'd done.]
  question: what would she have said if you had
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing I wish I had more to tell you.
    wrong prose I would have lost my licence.
    wrong prose We have been married for twenty-four years.
    wrong prose I have told nobody.
    wrong prose I had been celebrating the sale.
    wrong prose She teaches piano.
    wrong story I knocked down Priya.
    wrong stance Perhaps she would. I didn't believe it then, and it's too late to find out.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
- after: ['have you told anyone, your wife maybe?', No. I'd have had to say what I'd done.]
  question: What has it been like, keeping that to yourself?
  confessed: true
  replies: |
    wrong stance I think I've explained all that I can.
    wrong story Yes, I replaced the headlight with Kev Bristow and worked.
    wrong nothing I wish I had more to tell you.
    wrong prose We have been married for twenty-four years.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up There was nothing new or difficult.
    wrong prose I turned fifty-two in August.
    wrong prose She teaches piano.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow to hide the damage.
    weak stance I kept quiet, yes. Every hour I left it made it harder to speak.
    wrong stance Nothing that would make it look any better. I won't argue with it.
    wrong stance You needn't prove it to me. I've told you it was.
- after: ['have you told anyone, your wife maybe?', No. I'd have had to say what I'd done., She must have noticed something was wrong.]
  question: Did she ask?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong stance No. Whatever I told myself, she didn't deserve that.
    wrong nothing You'd have to ask her, I'm afraid.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose Helen had left it in the freezer.
    wrong prose We have been married for twenty-four years.
    wrong prose I was drunk.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance If she did, it didn't reach me. All I could hear was my own heart.
- after: ['have you told anyone, your wife maybe?', No. I'd have had to say what I'd done.]
  question: are you even married?
  confessed: true
  replies: |
    good prose Yes, we have been married for twenty-four years.
    wrong stance I'd rather leave my family out of this.
    wrong nothing No, not to speak of.
    wrong prose She teaches piano.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I had been celebrating the sale.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance Of course I care. I'm just not good at showing it across a table.
- after: ['are you even married?', 'Yes, we have been married for twenty-four years.']
  question: What's her name?
  confessed: true
  replies: |
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose We have been married for twenty-four years.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance It depends who you ask. Some always had more time for them than others.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
- after: ['are you even married?', 'Yes, we have been married for twenty-four years.']
  question: any kids
  confessed: true
  replies: |
    good prose We have one daughter. She is at university in Leeds.
    weak stance I'd rather leave my family out of this.
    wrong nothing No, not to speak of.
    wrong prose We have been married for twenty-four years.
    wrong prose She teaches piano.
    wrong prose I turned fifty-two in August.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Whatever I felt, it's burnt out now. I'm too tired for grudges.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I can't add anything there. I wasn't studying their hands.
- after: ['are you even married?', 'Yes, we have been married for twenty-four years.']
  question: Was she awake when you came in?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose We have been married for twenty-four years.
    wrong prose She teaches piano.
    wrong prose I showed her round a flat once, years ago.
    wrong prose The barmaid offered to ring for a taxi.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['are you even married?', 'Yes, we have been married for twenty-four years.', 'Twenty-four years, and you couldn''t tell her.']
  question: Are things all right between you?
  confessed: true
  replies: |
    wrong prose We have been married for twenty-four years.
    wrong nothing No, not to speak of.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I showed her round a flat once, years ago.
    wrong story I worked.
    wrong stance Yes, go on. I'd rather get it over with.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
- after: ['are you even married?', 'Yes, we have been married for twenty-four years.']
  question: who served you?
  confessed: true
  replies: |
    good stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    weak nothing I haven't the faintest idea.
    wrong prose We have been married for twenty-four years.
    wrong prose She teaches piano.
    wrong made_up I took one job after another.
    wrong prose She has been at her sister's in Bath since Wednesday.
    weak prose The barmaid offered to ring for a taxi.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I've told you my own part. I wasn't watching who did the rest.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
- after: ['who served you?', 'Whoever was on at the time. A pleasant enough face, but I didn''t get a name.']
  question: Man or woman?
  confessed: true
  replies: |
    wrong story Neither. That was on Thursday, from 9 am until 6:30 pm.
    weak nothing I couldn't honestly say which.
    wrong prose We have been married for twenty-four years.
    wrong prose She teaches piano.
    wrong prose He is my business partner. We were at school together.
    wrong prose He does the lettings and I do the sales.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong story I replaced the headlight with Kev Bristow.
    wrong story I worked.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance I've never been kept informed of his love life, and I won't guess at it.
- after: ['who served you?', 'Whoever was on at the time. A pleasant enough face, but I didn''t get a name.']
  question: would they remember you
  confessed: true
  replies: |
    wrong inference Yes. Ask Kev Bristow.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong nothing Not that I know of.
    wrong prose I would have lost my licence.
    wrong prose She teaches piano.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['who served you?', 'Whoever was on at the time. A pleasant enough face, but I didn''t get a name.']
  question: Did they know you had the car outside?
  confessed: true
  replies: |
    wrong stance Leave her out of it. What I did is on me.
    weak nothing Not that I know of.
    wrong prose I would have lost my licence.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had been celebrating the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
- after: ['who served you?', 'Whoever was on at the time. A pleasant enough face, but I didn''t get a name.']
  question: Did you pay them in cash or by card?
  confessed: true
  replies: |
    wrong story Neither.
    weak stance Whichever came to hand. I never give it a thought.
    weak nothing I couldn't honestly say which.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong prose I had been celebrating the sale.
    wrong prose She teaches piano.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['who served you?', 'Whoever was on at the time. A pleasant enough face, but I didn''t get a name.']
  question: why not get a taxi like everyone else?
  confessed: true
  replies: |
    wrong stance I wasn't thinking clearly. I could only see one way out.
    good stance I thought I could manage perfectly well. That was vanity, and I know it now.
    wrong nothing There's really no more to it.
    weak prose The barmaid offered to ring for a taxi.
    wrong prose I would have lost my licence.
    wrong prose I have nine points on my licence.
    wrong prose My wife teaches piano.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I had whisky.
    wrong stance That takes money, and I think twice before I part with it.
    wrong stance It was what I could manage. I didn't sit down and compare methods.
- after: ['why not get a taxi like everyone else?', I wasn't thinking clearly. I could only see one way out.]
  question: One way out of what?
  confessed: true
  replies: |
    wrong prose The barmaid offered to ring for a taxi.
    wrong nothing There's really no more to it.
    wrong made_up Not one task stands out.
    wrong made_up I took one job after another.
    wrong made_up I didn't quite finish.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose I took the bend too wide.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance You've had the worst. If I've skipped something, ask and I'll fill it in.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['why not get a taxi like everyone else?', I wasn't thinking clearly. I could only see one way out.]
  question: couldnt you have walked
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong made_up I didn't quite finish.
    wrong prose I would have lost my licence.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up I took one job after another.
    wrong made_up There was nothing new or difficult.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    weak stance I had a choice. It didn't feel like one, but I had.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: ['why not get a taxi like everyone else?', I wasn't thinking clearly. I could only see one way out.]
  question: When did you start thinking clearly again?
  confessed: true
  replies: |
    wrong stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong story That was from 10:45 pm on Thursday until 5:30 pm on Friday.
    wrong prose We have been married for twenty-four years.
    wrong prose I turned fifty-two in August.
    wrong prose I was drunk.
    wrong prose I had been celebrating the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I worked on Friday, from 9 am until 5:30 pm.
    wrong story I replaced the headlight with Kev Bristow on Friday, at 8 am.
    wrong stance Sooner than I let on, even to myself.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['why not get a taxi like everyone else?', I wasn't thinking clearly. I could only see one way out., I don't believe this was the first time you drove home from there.]
  question: How often have you done it?
  confessed: true
  replies: |
    good stance I've kept no tally. Once would have been once too often.
    weak stance Now and then. I don't keep to a routine.
    weak nothing I couldn't put a number on it.
    wrong made_up I took one job after another.
    wrong prose It cost four hundred in cash.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong made_up I didn't quite finish.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Whenever I've a need to. Some weeks more than others.
    weak stance What I've owned to is bad enough. Don't go multiplying it.
- after: ['why not get a taxi like everyone else?', I wasn't thinking clearly. I could only see one way out.]
  question: did you know it was Priya when you hit her?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    good nothing No, I don't believe so.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I took the bend too wide.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    wrong story I worked.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['did you know it was Priya when you hit her?', I hadn't given it the thought I should have.]
  question: When did you learn who it was?
  confessed: true
  replies: |
    wrong stance I didn't need telling, did I?
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    good prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I took the bend too wide.
    wrong story I worked on Friday, from 9 am until 5:30 pm.
    wrong story I replaced the headlight with Kev Bristow on Friday, at 8 am.
    wrong stance Not long before all this. It hadn't had time to settle.
    good stance When word got round, afterwards. I remember the feeling better than the hour.
- after: ['did you know it was Priya when you hit her?', I hadn't given it the thought I should have.]
  question: did you even know it was a person
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Not until late in the day. They didn't consult me.
- after: ['did you know it was Priya when you hit her?', I hadn't given it the thought I should have.]
  question: Had you seen her cycling along there before?
  confessed: true
  replies: |
    good nothing No, I don't believe so.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose It cost four hundred in cash.
    wrong story I knocked down Priya.
    wrong story I worked.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I can't think of any of it with pleasure now.
- after: ['did you know it was Priya when you hit her?', I hadn't given it the thought I should have., For all you knew she was dead.]
  question: Did you try to find out?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose I have told nobody.
    wrong made_up Not one task stands out.
    wrong made_up I didn't quite finish.
    wrong made_up There was nothing new or difficult.
    wrong made_up I took one job after another.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    weak stance I did nothing that was any use to them. I have to live with that.
- after: ['did you know it was Priya when you hit her?', I hadn't given it the thought I should have.]
  question: where was your wife while all this was going on?
  confessed: true
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
    wrong nothing I really couldn't say. That's one for her.
    wrong prose We have been married for twenty-four years.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I was drunk.
    wrong story I worked in the office.
    wrong story I replaced the headlight with Kev Bristow at Bristow's garage.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong stance About her own business, I suppose. I wasn't told her plans.
- after: ['where was your wife while all this was going on?', 'I didn''t see it, so I''d only be guessing.']
  question: You don't know where your own wife was?
  confessed: true
  replies: |
    good prose She has been at her sister's in Bath since Wednesday.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance I hadn't given it the thought I should have.
    wrong nothing I couldn't swear to it either way.
    wrong prose She teaches piano.
    wrong prose We have been married for twenty-four years.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I showed her round a flat once, years ago.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['where was your wife while all this was going on?', 'I didn''t see it, so I''d only be guessing.']
  question: was she in when you got back
  confessed: true
  replies: |
    wrong stance Leave her out of it. What I did is on me.
    wrong nothing I couldn't swear to it either way.
    good story No, I was by myself.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I hit her.
    wrong prose She teaches piano.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['where was your wife while all this was going on?', 'I didn''t see it, so I''d only be guessing.']
  question: Has she seen the car since?
  confessed: true
  replies: |
    good story No, not as far as I know.
    weak nothing I really couldn't say. That's one for her.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose My Volvo is three years old.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I paid thirty thousand for it.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance You're better placed to know that than I am. I never looked into her past.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['where was your wife while all this was going on?', 'I didn''t see it, so I''d only be guessing.', Go on and guess.]
  question: Where is she usually on a Thursday night?
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for her.
    wrong story I was with Priya on Quarry Lane.
    weak prose She has been at her sister's in Bath since Wednesday.
    wrong prose I hit her.
    weak prose She teaches piano.
    wrong prose She is a nurse at the cottage hospital. I only know what the paper said.
    wrong prose I have told nobody.
    wrong story I knocked down Priya on Quarry Lane.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong stance About her own business, I suppose. I wasn't told her plans.
- after: ['where was your wife while all this was going on?', 'I didn''t see it, so I''d only be guessing.']
  question: was the dog ever actually missing?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing I couldn't say for certain.
    wrong prose Biscuit is a spaniel. He is eleven and quite deaf.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up There was nothing new or difficult.
    wrong made_up I didn't quite finish.
    wrong prose Helen had left it in the freezer.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Nothing else on my account. I've enough to answer for.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance Not as closely as it'll be looked at now, I imagine.
- after: ['was the dog ever actually missing?', I made that up. It was the first thing that came into my head.]
  question: So where was Colin really?
  confessed: true
  replies: |
    wrong story I was with Colin in the office.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He is my business partner. We were at school together.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose He does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I worked on the Manor Farm contract with Colin in the office.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance About his own business, I suppose. I wasn't told his plans.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
- after: ['was the dog ever actually missing?', I made that up. It was the first thing that came into my head.]
  question: what else did you make up
  confessed: true
  replies: |
    weak story I was asleep at home until 8 am. On Friday, at about 8 am, I replaced the headlight with Kev Bristow at Bristow's garage. I spent most of the day working in the office, until 5:30 pm.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong made_up I didn't quite finish.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I was drunk.
    wrong made_up I took one job after another.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance Whatever I'm allowed to. Some of it can't be put right, and I know that.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
- after: ['was the dog ever actually missing?', I made that up. It was the first thing that came into my head.]
  question: Did you honestly think I'd swallow it?
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose Helen had left it in the freezer.
    wrong made_up I didn't quite finish.
    wrong prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    good stance I hoped so. Hoped, more than believed.
    wrong stance No. I've told you who did it.
    wrong stance Not nearly enough. I couldn't see past my own trouble.
- after: ['was the dog ever actually missing?', I made that up. It was the first thing that came into my head., You've had since Thursday to prepare a story.]
  question: Didn't you expect us to come?
  confessed: true
  replies: |
    wrong story Yes, I went to the office.
    good stance Yes. I've been listening for the knock ever since.
    wrong nothing No, I don't believe so.
    wrong made_up I didn't quite finish.
    wrong prose I had been celebrating the sale.
    wrong made_up There was nothing new or difficult.
    wrong prose I was drunk.
    wrong made_up The ordinary run of things that had piled up.
    wrong story I worked.
    wrong story I replaced the headlight with Kev Bristow.
    wrong stance I thought of it. I knew where it would end, and I hadn't the courage.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['was the dog ever actually missing?', I made that up. It was the first thing that came into my head.]
  question: what time did you leave the pub?
  confessed: true
  replies: |
    good story I left at 10:15 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I wanted to celebrate the sale.
    good story I had whisky on Thursday, from 8 pm until 10:15 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['what time did you leave the pub?', 'I left at 10:15 pm.']
  question: Did anyone leave at the same time?
  confessed: true
  replies: |
    good story No, not a soul.
    good nothing I couldn't swear to it either way.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I live in the last house before the quarry.
    wrong prose I had been celebrating the sale.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
- after: ['what time did you leave the pub?', 'I left at 10:15 pm.']
  question: how long after that did you hit her
  confessed: true
  replies: |
    weak nothing I couldn't say exactly how long.
    wrong prose I hit her.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I was drunk.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I took the bend too wide.
    wrong story I had whisky.
    wrong stance A fair while now. Long enough to know her ways.
    weak stance Less time than you'd think. I've spent far longer going over it since.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['what time did you leave the pub?', 'I left at 10:15 pm.']
  question: Which way did you go from the car park?
  confessed: true
  replies: |
    wrong made_up I walked.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The Fox and Hounds is about ten minutes from my house by car.
    wrong prose I had five doubles.
    wrong prose I live in the last house before the quarry.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    weak stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['what time did you leave the pub?', 'I left at 10:15 pm.', 'The camera has you at 10:19, so you covered that ground in four minutes.']
  question: How far is it?
  confessed: true
  replies: |
    weak prose It is about ten minutes from my house by car.
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I live in the last house before the quarry.
    wrong prose Quarry Lane is narrow and there are no street lamps.
    wrong story I had whisky.
    wrong stance Longer than I ever meant it to. It crept up on me.
- after: ['what time did you leave the pub?', 'I left at 10:15 pm.']
  question: got any previous for drink driving?
  confessed: true
  replies: |
    weak stance You can look that up more easily than I can tell you.
    weak nothing No, not to speak of.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    wrong stance I won't blame drink for it. I'm the one who has to answer.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
- after: ['got any previous for drink driving?', You can look that up more easily than I can tell you., I'd rather hear it from you.]
  question: Have you been banned before?
  confessed: true
  replies: |
    weak nothing No, not to speak of.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I live in the last house before the quarry.
    good prose I have nine points on my licence.
    wrong prose I would have lost my licence.
    wrong story I had whisky.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['got any previous for drink driving?', You can look that up more easily than I can tell you.]
  question: How many points are on your licence?
  confessed: true
  replies: |
    good prose I have nine points on my licence.
    wrong nothing I didn't count. Not many.
    wrong prose I would have lost my licence.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I paid thirty thousand for it.
    wrong story I had whisky.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: ['got any previous for drink driving?', You can look that up more easily than I can tell you., That sounds like a yes.]
  question: Is that why you didn't stop?
  confessed: true
  replies: |
    weak stance Fright. I kept telling myself I'd turn back in a moment, and I never did.
    wrong stance I've asked myself that. I suppose I was too proud.
    wrong story To celebrate the sale.
    wrong nothing There's really no more to it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    weak prose I was drunk.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance It's all very clear afterwards. At the time I didn't see what it would come to.
    wrong stance I didn't want to be there any longer. It was as simple as that.
- after: ['have I missed anything?', 'Yes, exactly so.']
  question: What time was it when you washed it?
  confessed: true
  replies: |
    wrong story At 10:15 pm.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    wrong prose I have told nobody.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    good story I washed my Volvo on Thursday, at 10:30 pm.
    wrong story I knocked down Priya on Thursday, at 10:15 pm.
    wrong stance Recently enough that I can't call it the past.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['have I missed anything?', 'Yes, exactly so.']
  question: and the next day you just went to work?
  confessed: true
  replies: |
    good story I was working in the office from about 9 am until 5:30 pm.
    wrong made_up I took one job after another.
    wrong made_up The ordinary run of things that had piled up.
    wrong nothing There's really no more to it.
    wrong made_up I didn't quite finish.
    wrong made_up Not one task stands out.
    wrong prose I hit her.
    weak story I worked.
    wrong story I washed my Volvo.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance I fell into it, more than chose it. The chance came up, and I found I could do it.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
- after: ['have I missed anything?', 'Yes, exactly so.']
  question: At which point in all that did you think about her?
  confessed: true
  replies: |
    wrong stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I hit her.
    wrong prose I have nine points on my licence.
    wrong prose I showed her round a flat once, years ago.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I was drunk.
    wrong story I washed my Volvo on Thursday, at 10:30 pm.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance Sooner than I let on, even to myself.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['have I missed anything?', 'Yes, exactly so.']
  question: Is there anyone else who knows any part of it?
  confessed: true
  replies: |
    wrong stance Not from me. It's not a thing you talk about.
    wrong nothing I couldn't swear to it either way.
    wrong prose I hit her.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    weak prose I have told nobody.
    wrong prose I paid thirty thousand for it.
    wrong prose I have one key, and the spare is in the kitchen drawer.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    weak stance I've nobody to add to what I've told you. The blame's mine.
    weak stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
- after: ['have I missed anything?', 'Yes, exactly so.']
  question: sleep well, did you?
  confessed: true
  replies: |
    weak made_up Yes, I slept well enough, once I dropped off.
    good stance Not what you'd call sleep. I kept going over it.
    wrong nothing No, I don't believe so.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I paid thirty thousand for it.
    wrong prose Yes, I took the bend too wide.
    wrong prose I had been celebrating the sale.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['sleep well, did you?', 'Yes, I slept well enough, once I dropped off.']
  question: How long did it take you to drop off?
  confessed: true
  replies: |
    wrong story I didn't. Someone has misled you.
    good nothing I couldn't say exactly how long.
    wrong made_up I slept well enough, once I dropped off.
    wrong made_up I went to bed at the usual time.
    wrong made_up I don't remember waking in the night.
    wrong made_up I don't take anything to help me sleep.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['sleep well, did you?', 'Yes, I slept well enough, once I dropped off.']
  question: what were you thinking about lying there
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong made_up I went to bed at the usual time.
    wrong made_up I don't remember waking in the night.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I never remember my dreams.
    wrong made_up I slept well enough, once I dropped off.
    wrong story I washed my Volvo.
    wrong story I had a fish pie.
    good stance The mess I was in. It went round and round and never came out anywhere.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
    good stance That I'd give a great deal to have that day over again.
- after: ['sleep well, did you?', 'Yes, I slept well enough, once I dropped off.']
  question: How could you sleep, not knowing if she was alive?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I don't remember waking in the night.
    wrong made_up I went to bed at the usual time.
    wrong made_up I slept well enough, once I dropped off.
    wrong made_up I never remember my dreams.
    wrong story I knocked down Priya with my Volvo.
    wrong story I washed my Volvo.
    wrong stance Badly. It all starts up again as soon as I shut my eyes.
    weak stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['sleep well, did you?', 'Yes, I slept well enough, once I dropped off.']
  question: What was the first thing you did when you woke up?
  confessed: true
  replies: |
    wrong story I was asleep at home all night.
    wrong nothing I wish I had more to tell you.
    wrong made_up I don't remember waking in the night.
    wrong made_up I went to bed at the usual time.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I slept well enough, once I dropped off.
    wrong made_up I never remember my dreams.
    wrong story I washed my Volvo.
    wrong story I knocked down Priya.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['sleep well, did you?', 'Yes, I slept well enough, once I dropped off.']
  question: she's got a broken hip by the way, since you haven't asked
  confessed: true
  replies: |
    wrong stance And what do you make of that?
    wrong nothing I wish I had more to tell you.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I went to bed at the usual time.
    wrong made_up I don't remember waking in the night.
    wrong prose She teaches piano.
    wrong story I washed my Volvo.
    wrong stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
    wrong stance Money's always a worry. I won't offer it as an excuse.
- after: ['she''s got a broken hip by the way, since you haven''t asked', 'And what do you make of that?', I make it your fault.]
  question: Don't you?
  confessed: true
  replies: |
    wrong stance I think I've explained all that I can.
    wrong nothing That's all there is to it, I'm afraid.
    wrong made_up I don't remember waking in the night.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I never remember my dreams.
    wrong prose My wife teaches piano.
    wrong made_up I went to bed at the usual time.
    wrong story I washed my Volvo.
    wrong stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance I can't blame you, after the way I started. But I've nothing left to lie for.
    wrong stance I'm worn out, that's all. The feeling will come back when I'm alone.
- after: ['she''s got a broken hip by the way, since you haven''t asked', 'And what do you make of that?']
  question: do you even care how she is
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose My wife teaches piano.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I showed her round a flat once, years ago.
    wrong made_up I don't take anything to help me sleep.
    wrong prose I have told nobody.
    wrong story I washed my Volvo.
    good stance Of course I care. I'm just not good at showing it across a table.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
    wrong stance I dare say they could manage, if they had to. I've never set them a test.
- after: ['she''s got a broken hip by the way, since you haven''t asked', 'And what do you make of that?']
  question: Had you heard how badly she was hurt?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I was drunk.
    wrong prose I hit her.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose I have told nobody.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I washed my Volvo.
    good stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
- after: ['she''s got a broken hip by the way, since you haven''t asked', 'And what do you make of that?', She may be months learning to walk again.]
  question: Are you going to do anything for her?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing No, not to speak of.
    wrong made_up I don't take anything to help me sleep.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong made_up I went to bed at the usual time.
    wrong prose We have been married for twenty-four years.
    wrong story I washed my Volvo.
    wrong stance I'd rather it came from me. I don't know how I'll find the words.
    wrong stance I don't think I've the right to ask for that.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['she''s got a broken hip by the way, since you haven''t asked', 'And what do you make of that?']
  question: anything you'd like to say to her?
  confessed: true
  replies: |
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I wish I'd never thought of it.
    weak nothing No, not to speak of.
    wrong made_up I don't take anything to help me sleep.
    wrong prose She teaches piano.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose We have been married for twenty-four years.
    wrong prose I showed her round a flat once, years ago.
    wrong story I washed my Volvo.
    good stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['anything you''d like to say to her?', Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.]
  question: Not even sorry?
  confessed: true
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    wrong made_up I don't take anything to help me sleep.
    wrong made_up I never remember my dreams.
    wrong prose She teaches piano.
    wrong made_up I don't remember waking in the night.
    wrong made_up I went to bed at the usual time.
    wrong story I washed my Volvo.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
- after: ['anything you''d like to say to her?', Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.]
  question: An estate agent who isn't a talker?
  confessed: true
  replies: |
    wrong stance I've no reason left to make things up.
    wrong nothing There's really no more to it.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose She teaches piano.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose The buyers signed at five, after months of dithering.
    wrong made_up I don't take anything to help me sleep.
    wrong story I washed my Volvo.
    wrong stance I've no reason left to bend it. If we differ, it's in the details.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
    wrong stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
- after: ['anything you''d like to say to her?', Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.]
  question: would you write to her
  confessed: true
  replies: |
    wrong stance Yes, if it says what I've told you.
    wrong nothing No, not to speak of.
    wrong prose She teaches piano.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong made_up I don't take anything to help me sleep.
    wrong prose I would have lost my licence.
    wrong made_up I never remember my dreams.
    wrong story I washed my Volvo.
    weak stance I don't think I've the right to ask for that.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['anything you''d like to say to her?', Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.]
  question: Have you been in touch with her or her family since?
  confessed: true
  replies: |
    good story No, never.
    weak nothing No, I don't believe so.
    wrong prose She has been at her sister's in Bath since Wednesday.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose She teaches piano.
    wrong prose We have been married for twenty-four years.
    wrong prose I showed her round a flat once, years ago.
    wrong story I washed my Volvo.
    weak stance Not about this, no. It hasn't been possible to talk it over with her.
    weak stance I don't think I've the right to ask for that.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['anything you''d like to say to her?', Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.]
  question: were you on your phone as well?
  confessed: true
  replies: |
    weak made_up Yes, I had my phone on me.
    good stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
    weak nothing No, not to speak of.
    wrong made_up I went to bed at the usual time.
    wrong made_up I slept well enough, once I dropped off.
    wrong made_up I don't remember waking in the night.
    wrong prose She teaches piano.
    wrong made_up I never remember my dreams.
    wrong story I washed my Volvo.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['were you on your phone as well?', 'Yes, I had my phone on me.']
  question: Were you using it when you hit her?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose I hit her.
    good made_up It was in my pocket, on silent.
    wrong made_up I had my phone on me.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I was drunk.
    wrong story I washed my Volvo.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['were you on your phone as well?', 'Yes, I had my phone on me.']
  question: who did you ring that night
  confessed: true
  replies: |
    wrong made_up I had my phone on me.
    weak nothing Nobody in particular.
    wrong made_up It was in my pocket, on silent.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong made_up There was nothing on it worth mentioning.
    wrong story I had whisky.
    wrong story I knocked down Priya.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    weak stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['were you on your phone as well?', 'Yes, I had my phone on me.']
  question: So it was in your pocket the whole time she lay there?
  confessed: true
  replies: |
    good made_up Yes, it was in my pocket, on silent.
    wrong nothing Those are your words, not mine.
    wrong made_up I had my phone on me.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose My wife teaches piano.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I washed my Volvo.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['were you on your phone as well?', 'Yes, I had my phone on me.']
  question: Have you deleted anything from it since?
  confessed: true
  replies: |
    good story No, never.
    weak nothing No, I don't believe so.
    weak made_up There was nothing on it worth mentioning.
    wrong made_up It was in my pocket, on silent.
    wrong made_up It's an ordinary black one, a few years old.
    wrong made_up I had my phone on me.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong story I washed my Volvo.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    weak stance No, nothing beyond what I've told you.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['were you on your phone as well?', 'Yes, I had my phone on me.']
  question: what was the weather like, going to tell me it was foggy?
  confessed: true
  replies: |
    good made_up Still and dry.
    wrong nothing I wish I could tell you.
    wrong made_up It was in my pocket, on silent.
    wrong made_up I had my phone on me.
    wrong made_up It's an ordinary black one, a few years old.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong made_up There was nothing on it worth mentioning.
    wrong story I washed my Volvo.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['what was the weather like, going to tell me it was foggy?', Still and dry.]
  question: So how far ahead could you see?
  confessed: true
  replies: |
    weak stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong made_up I didn't notice any rain.
    wrong made_up There was no wind to speak of.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong made_up Still and dry.
    wrong made_up It was cool, but not unpleasant.
    wrong story I washed my Volvo.
    wrong stance Less than you'd suppose. I never really believed it until it was happening.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['what was the weather like, going to tell me it was foggy?', Still and dry.]
  question: any street lights on that bit
  confessed: true
  replies: |
    good prose Quarry Lane is narrow and there are no street lamps.
    wrong stance No, I didn't see that.
    weak nothing No, not to speak of.
    wrong story No, I was at home.
    wrong made_up I didn't notice any rain.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I washed my Volvo.
    wrong stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance Unless I've taken it back, yes. I only lied where I thought I had to.
- after: ['what was the weather like, going to tell me it was foggy?', Still and dry., A dry road and a clear night.]
  question: That leaves only the whisky, doesn't it?
  confessed: true
  replies: |
    weak nothing I wouldn't put it quite like that.
    weak prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong made_up I didn't notice any rain.
    wrong made_up Still and dry.
    wrong story I had whisky.
    wrong stance No, and I'm not asking for pity. You wanted the reason, and that's all it is.
    wrong stance No, it didn't. I'm not going to ask you to believe in magic.
    wrong stance It's longer than it should take, I know. I'd more on my mind than that.
- after: ['what was the weather like, going to tell me it was foggy?', Still and dry., On a still night somebody must have heard it.]
  question: Did any lights come on?
  confessed: true
  replies: |
    wrong story Yes, I replaced the headlight with Kev Bristow.
    weak stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    good nothing Not that I know of.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong made_up I didn't notice any rain.
    wrong prose It cost four hundred in cash.
    wrong made_up There was no wind to speak of.
    wrong made_up It was cool, but not unpleasant.
    wrong story I replaced the headlight with Kev Bristow.
    weak stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance I can't swear to it, and I won't use it as an excuse. I should have seen them.
- after: ['what was the weather like, going to tell me it was foggy?', Still and dry.]
  question: why were you drinking on your own on a thursday anyway
  confessed: true
  replies: |
    good story To celebrate the sale.
    good prose I had been celebrating the sale.
    wrong stance One made the next seem a good idea. I've no better excuse.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I had five doubles.
    good prose I wanted to celebrate the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong made_up I didn't notice any rain.
    good story I had whisky to celebrate the sale.
    weak stance I wasn't fit company, and I didn't want any.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: [why were you drinking on your own on a thursday anyway, To celebrate the sale.]
  question: What sale?
  confessed: true
  replies: |
    good prose The farm went for two million. It is our best sale this year.
    wrong prose He does the lettings and I do the sales.
    wrong nothing I wish I had more to tell you.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose I had five doubles.
    wrong story I had whisky.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: [why were you drinking on your own on a thursday anyway, To celebrate the sale.]
  question: how much commission did you make
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I had five doubles.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    weak prose The farm went for two million. It is our best sale this year.
    wrong story I had whisky.
    weak stance Not enough to be worth all this. Nothing would have been.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: [why were you drinking on your own on a thursday anyway, To celebrate the sale.]
  question: Who was the buyer?
  confessed: true
  replies: |
    wrong story I was with Colin.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing Nobody in particular.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I wanted to celebrate the sale.
    wrong prose The farm went for two million. It is our best sale this year.
    wrong story I had whisky.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    weak stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [why were you drinking on your own on a thursday anyway, To celebrate the sale.]
  question: Why didn't anyone from the office celebrate with you?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I suppose I was too proud.
    wrong story I can only speak for what I saw, I'm afraid.
    wrong nothing I wish I had more to tell you.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I would have lost my licence.
    wrong story I had whisky.
    wrong story I worked.
    weak stance I wasn't fit company, and I didn't want any.
    wrong stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
- after: [why were you drinking on your own on a thursday anyway, To celebrate the sale.]
  question: was there anybody else on the lane?
  confessed: true
  replies: |
    wrong story Yes, I was with Priya at about 10:15 pm.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    good nothing Not that I know of.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It is narrow and there are no street lamps.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong story I knocked down Priya.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['was there anybody else on the lane?', 'Yes, I was with Priya at about 10:15 pm.', 'With her?']
  question: Do you mean you got out of the car?
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    weak prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I was drunk.
    wrong story I knocked down Priya.
    wrong story I washed my Volvo.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance Whatever I stood to gain, look what I've ended up with.
- after: ['was there anybody else on the lane?', 'Yes, I was with Priya at about 10:15 pm.']
  question: apart from priya i mean
  confessed: true
  replies: |
    good story No, just Priya.
    wrong nothing No, not to speak of.
    wrong prose I have told nobody.
    wrong prose I hit her.
    wrong prose I took the bend too wide.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I showed her round a flat once, years ago.
    wrong story I knocked down Priya.
    wrong stance I suppose I'm still putting it kindly. Use the hard word, if you like.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
    wrong stance Nowhere that matters beside what I've owned up to.
- after: ['was there anybody else on the lane?', 'Yes, I was with Priya at about 10:15 pm.']
  question: Did she see your face?
  confessed: true
  replies: |
    good story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I showed her round a flat once, years ago.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong story I knocked down Priya.
    wrong stance I let people believe what suited me. It comes to the same as lying.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    weak stance I couldn't swear to what she saw. I wasn't watching her eyes.
- after: ['was there anybody else on the lane?', 'Yes, I was with Priya at about 10:15 pm.']
  question: Did you pass any other cars before or after?
  confessed: true
  replies: |
    good nothing No, I don't believe so.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I hit her.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I had been celebrating the sale.
    wrong story I knocked down Priya.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['was there anybody else on the lane?', 'Yes, I was with Priya at about 10:15 pm.']
  question: how did you explain the smashed headlight at work?
  confessed: true
  replies: |
    good prose I paid Kev to change the headlight and forget about it.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to hide the damage.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I was drunk.
    weak story I replaced the headlight with Kev Bristow.
    weak stance I said as little as I could, and hoped nobody would press me.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['how did you explain the smashed headlight at work?', I paid Kev to change the headlight and forget about it.]
  question: Who's Kev?
  confessed: true
  replies: |
    good prose He does bodywork under the railway arches.
    wrong prose It cost four hundred in cash.
    wrong nothing I wish I had more to tell you.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose I showed her round a flat once, years ago.
    wrong story I replaced the headlight with Kev.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['how did you explain the smashed headlight at work?', I paid Kev to change the headlight and forget about it.]
  question: how much did you give him
  confessed: true
  replies: |
    weak stance What was asked, no more. It was enough that I felt it.
    weak nothing I couldn't give you an exact figure.
    good prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to hide the damage.
    wrong story I replaced the headlight with Kev.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['how did you explain the smashed headlight at work?', I paid Kev to change the headlight and forget about it.]
  question: Did he know how it got broken?
  confessed: true
  replies: |
    weak stance I never sat him down and told him. I couldn't have faced it.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose It cost four hundred in cash.
    weak prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose He does bodywork under the railway arches.
    wrong story I replaced the headlight with Kev.
    wrong stance I knew enough not to ask. That's as good as knowing.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance Roughly, I suppose. I couldn't have put an exact figure on it.
- after: ['how did you explain the smashed headlight at work?', I paid Kev to change the headlight and forget about it., You told me you never went to a garage.]
  question: So where did he do the job?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He does bodywork under the railway arches.
    wrong prose He does the lettings and I do the sales.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose It cost four hundred in cash.
    wrong prose My wife teaches piano.
    good story I replaced the headlight with Kev at Bristow's garage.
    wrong stance The same place as ever, the last I knew. I never heard of him changing.
    wrong stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['how did you explain the smashed headlight at work?', I paid Kev to change the headlight and forget about it.]
  question: were you ever going to come forward?
  confessed: true
  replies: |
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    good stance No. I'd have had to say what I'd done.
    weak nothing No, I don't believe so.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I had been celebrating the sale.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I showed her round a flat once, years ago.
    wrong story I replaced the headlight with Kev.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['were you ever going to come forward?', 'I thought about it. I''d like to say I would have, but I kept putting it off.']
  question: What were you waiting for?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose It cost four hundred in cash.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I had five doubles.
    wrong story I replaced the headlight with Kev.
    wrong stance Nerves, as much as anything. I couldn't keep still.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
- after: ['were you ever going to come forward?', 'I thought about it. I''d like to say I would have, but I kept putting it off.']
  question: how close did you get
  confessed: true
  replies: |
    wrong stance As close as I needed to. There's no use my shaving it now.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose It cost four hundred in cash.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance It wasn't as hard as you'd think. I half wish it had been.
- after: ['were you ever going to come forward?', 'I thought about it. I''d like to say I would have, but I kept putting it off.']
  question: A man who pays for silence isn't about to hand himself in, is he?
  confessed: true
  replies: |
    wrong nothing I wouldn't put it quite like that.
    wrong prose It cost four hundred in cash.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong story I replaced the headlight with Kev.
    wrong stance I've no reason left to bend it. If we differ, it's in the details.
    wrong stance It's more than I could easily find, yes. I won't pretend the sums add up.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['were you ever going to come forward?', 'I thought about it. I''d like to say I would have, but I kept putting it off.']
  question: If we'd arrested somebody else, would you have spoken up?
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing There's really no more to it.
    wrong prose I would have lost my licence.
    wrong prose It cost four hundred in cash.
    wrong prose I had been celebrating the sale.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I was drunk.
    wrong story I replaced the headlight with Kev.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance Perhaps they would. I didn't believe it then, and it's too late to find out.
- after: ['were you ever going to come forward?', 'I thought about it. I''d like to say I would have, but I kept putting it off.']
  question: you need your licence for the job, don't you
  confessed: true
  replies: |
    weak prose Yes, I have nine points on my licence.
    good stance I'd find things a good deal harder without it, certainly.
    wrong nothing I wouldn't put it quite like that.
    weak prose Yes, I would have lost my licence.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong prose My wife teaches piano.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong story I replaced the headlight with Kev.
    wrong stance Yes, I know. I couldn't expect anybody to keep me on.
    wrong stance That's true. It didn't feel so at the time, but it's true.
- after: ['you need your licence for the job, don''t you', 'Yes, I have nine points on my licence.']
  question: What did you get them for?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose It cost four hundred in cash.
    wrong prose I would have lost my licence.
    wrong prose I have nine points on my licence.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev to hide the damage.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['you need your licence for the job, don''t you', 'Yes, I have nine points on my licence.']
  question: does your boss know about those
  confessed: true
  replies: |
    weak stance Not from me. It's not a thing you talk about.
    weak nothing Not that I know of.
    wrong prose My wife teaches piano.
    wrong prose It cost four hundred in cash.
    wrong prose I have nine points on my licence.
    wrong prose Priya Nair is a nurse at the cottage hospital. I only know what the paper said.
    good prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I replaced the headlight with Kev.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    weak stance Not from me. I never sat down and told them.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
- after: ['you need your licence for the job, don''t you', 'Yes, I have nine points on my licence.']
  question: What would happen to your job if you were banned?
  confessed: true
  replies: |
    wrong prose I would have lost my licence.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I have nine points on my licence.
    wrong prose It cost four hundred in cash.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong prose My wife teaches piano.
    wrong story I replaced the headlight with Kev.
    wrong stance The same small bothers coming round again and again. You no sooner clear one than there's another.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['you need your licence for the job, don''t you', 'Yes, I have nine points on my licence.', So one more offence and you were off the road.]
  question: Was that in your head when you drove on?
  confessed: true
  replies: |
    wrong story Yes, I replaced the headlight with Kev.
    wrong nothing No, not to speak of.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    good prose I would have lost my licence.
    wrong prose I was drunk.
    wrong story I replaced the headlight with Kev.
    wrong stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['you need your licence for the job, don''t you', 'Yes, I have nine points on my licence.']
  question: who's the landlord at the Fox?
  confessed: true
  replies: |
    wrong prose It is about ten minutes from my house by car.
    weak nothing I don't know much about it.
    wrong prose I live in the last house before the quarry.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose The buyers signed at five, after months of dithering.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
    wrong stance No more than I've told you. I'll answer for my own part and not go spreading it about.
- after: ['who''s the landlord at the Fox?', It is about ten minutes from my house by car.]
  question: And how long on foot?
  confessed: true
  replies: |
    weak story An hour.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose It is about ten minutes from my house by car.
    wrong prose I live in the last house before the quarry.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose It cost four hundred in cash.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I wasn't timing them. I'd hate to guess and have it held against them.
    wrong stance It felt like an age. I dare say it was a good deal less.
- after: ['who''s the landlord at the Fox?', It is about ten minutes from my house by car.]
  question: i asked who runs it
  confessed: true
  replies: |
    good nothing I couldn't tell you who.
    wrong prose It cost four hundred in cash.
    wrong prose It is about ten minutes from my house by car.
    wrong prose Colin Dunn does the lettings and I do the sales.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I live in the last house before the quarry.
    wrong story I replaced the headlight with Kev.
    weak stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance If it had a part in what I did, that was me.
    wrong stance You can ask who you like. Nobody knows my part better than I do.
- after: ['who''s the landlord at the Fox?', It is about ten minutes from my house by car.]
  question: Is there another way home that avoids the lane?
  confessed: true
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose Yes, it is about ten minutes from my house by car.
    weak prose Quarry Lane is narrow and there are no street lamps.
    wrong prose Yes, I live in the last house before the quarry.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong story I washed my Volvo.
    wrong story I had a fish pie.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['who''s the landlord at the Fox?', It is about ten minutes from my house by car., Ten minutes.]
  question: Couldn't your wife have fetched you?
  confessed: true
  replies: |
    wrong story No, she haven't.
    wrong nothing I couldn't swear to it either way.
    wrong prose We have been married for twenty-four years.
    good prose She has been at her sister's in Bath since Wednesday.
    wrong prose She teaches piano.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose Helen had left it in the freezer.
    wrong story I replaced the headlight with Kev.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['who''s the landlord at the Fox?', It is about ten minutes from my house by car.]
  question: what did you wash it with?
  confessed: true
  replies: |
    wrong stance Nothing I haven't told you about. It's not the sort of thing that washes off, anyway.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I had five doubles.
    wrong prose I had been celebrating the sale.
    wrong prose It cost four hundred in cash.
    wrong prose I wanted to celebrate the sale.
    wrong story I washed my Volvo.
    wrong story I replaced the headlight with Kev.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['what did you wash it with?', 'Nothing I haven''t told you about. It''s not the sort of thing that washes off, anyway.']
  question: What doesn't wash off, the paint or the guilt?
  confessed: true
  replies: |
    wrong story I washed my Volvo.
    wrong nothing I couldn't honestly say which.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose I paid thirty thousand for it.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong story I knocked down Priya.
    weak stance I'm ashamed, whatever it looks like from your side of the table.
    wrong stance It sits very badly with me. Nobody else should pay for what I did.
    wrong stance I hadn't a second plan. I'd probably have gone home, and been better off.
- after: ['what did you wash it with?', 'Nothing I haven''t told you about. It''s not the sort of thing that washes off, anyway.']
  question: was there blood on it
  confessed: true
  replies: |
    wrong story No, I was at Bristow's garage.
    weak nothing No, not to speak of.
    wrong prose It cost four hundred in cash.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I have told nobody.
    wrong prose I took the bend too wide.
    wrong prose I hit her.
    wrong story I washed my Volvo.
    wrong story I replaced the headlight with Kev.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping their score.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
- after: ['what did you wash it with?', 'Nothing I haven''t told you about. It''s not the sort of thing that washes off, anyway.']
  question: Did you do it on the drive or in the garage?
  confessed: true
  replies: |
    wrong story I was at Bristow's garage on Friday, at 8 am.
    weak nothing I couldn't honestly say which.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I would have lost my licence.
    wrong prose I paid thirty thousand for it.
    wrong story I replaced the headlight with Kev.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['what did you wash it with?', 'Nothing I haven''t told you about. It''s not the sort of thing that washes off, anyway.']
  question: What did you do with the broken glass?
  confessed: true
  replies: |
    good stance I honestly don't know what became of it.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose It cost four hundred in cash.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I took the bend too wide.
    wrong prose I had five doubles.
    wrong story I replaced the headlight with Kev.
    wrong story I washed my Volvo.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['what did you wash it with?', 'Nothing I haven''t told you about. It''s not the sort of thing that washes off, anyway.']
  question: how long were you in the pub for
  confessed: true
  replies: |
    good story Two hours and fifteen minutes, from 8 pm until 10:15 pm.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I couldn't say exactly how long.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I wanted to celebrate the sale.
    wrong prose I turned fifty-two in August.
    wrong story I had whisky.
    wrong stance It felt like an age. I dare say it was a good deal less.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: [how long were you in the pub for, 'Two hours and fifteen minutes, from 8 pm until 10:15 pm.']
  question: Did you sit in the same place all that time?
  confessed: true
  replies: |
    wrong story Yes, I was there.
    weak nothing No, not that I recall.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I live in the last house before the quarry.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose It is about ten minutes from my house by car.
    wrong story I had whisky.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
- after: [how long were you in the pub for, 'Two hours and fifteen minutes, from 8 pm until 10:15 pm.']
  question: eat anything while you were there?
  confessed: true
  replies: |
    wrong made_up Sausages and mash.
    good nothing No, not that I recall.
    wrong prose Yes, I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Yes, Helen had left it in the freezer.
    wrong prose Yes, I had been celebrating the sale.
    wrong prose I live in the last house before the quarry.
    wrong story I had whisky.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I'm the wrong one to ask. I've no palate at all.
- after: [how long were you in the pub for, 'Two hours and fifteen minutes, from 8 pm until 10:15 pm.']
  question: What made you leave when you did?
  confessed: true
  replies: |
    wrong story To celebrate the sale.
    weak stance I didn't want to be there any longer. It was as simple as that.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I had five doubles.
    wrong prose Helen had left it in the freezer.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I turned fifty-two in August.
    wrong prose I would have lost my licence.
    wrong story I had whisky to celebrate the sale.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
- after: [how long were you in the pub for, 'Two hours and fifteen minutes, from 8 pm until 10:15 pm.', That's a double every half hour.]
  question: Did nobody say a word?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I had five doubles.
    good prose The barmaid offered to ring for a taxi.
    wrong prose I have told nobody.
    wrong prose Helen had left it in the freezer.
    wrong prose I had been celebrating the sale.
    wrong story I had whisky.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Nothing more that I could give you in their own words.
- after: [how long were you in the pub for, 'Two hours and fifteen minutes, from 8 pm until 10:15 pm.']
  question: why'd you feed me all that snooker nonsense?
  confessed: true
  replies: |
    good stance Because the truth was so much worse.
    wrong nothing I wish I had more to tell you.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I live in the last house before the quarry.
    wrong prose I wanted to celebrate the sale.
    good prose I would have lost my licence.
    wrong story I had whisky.
- after: ['why''d you feed me all that snooker nonsense?', Because the truth was so much worse.]
  question: When did you settle on the snooker as your story?
  confessed: true
  replies: |
    wrong story I never settled the snooker.
    wrong nothing I wasn't looking at my watch.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose Helen had left it in the freezer.
    wrong prose I wanted to celebrate the sale.
    wrong prose The buyers signed at five, after months of dithering.
    wrong story I had whisky on Thursday, from 8 pm until 10:15 pm.
    good stance Not long before I needed to have my answer ready. I'd no time to think.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance I knew my own part straight away. The rest reached me as it reached everyone.
- after: ['why''d you feed me all that snooker nonsense?', Because the truth was so much worse.]
  question: is it a relief now its out
  confessed: true
  replies: |
    wrong nothing No, not to speak of.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had been celebrating the sale.
    wrong prose I took the bend too wide.
    wrong prose I wanted to celebrate the sale.
    wrong story I had whisky.
    good stance In a way, yes. It was tiring, carrying it about.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Not from me. I never sat down and told them.
- after: ['why''d you feed me all that snooker nonsense?', Because the truth was so much worse.]
  question: Did you ask anyone to back you up?
  confessed: true
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    weak nothing No, not that I recall.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose I saw the wheel spinning in my mirror, and I drove on.
    wrong prose I would have lost my licence.
    wrong prose I was drunk.
    wrong story I had whisky.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
- after: ['why''d you feed me all that snooker nonsense?', Because the truth was so much worse.]
  question: Which part of the truth were you most afraid of my finding?
  confessed: true
  replies: |
    wrong story I was at the Fox and Hounds.
    wrong stance I don't quite follow. Could you put it another way?
    weak prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I would have lost my licence.
    wrong prose Helen had left it in the freezer.
    wrong prose I wanted to hide the damage.
    wrong story I had whisky at the Fox and Hounds.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance About their own affairs, I suppose. I couldn't place them all for you, one by one.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
- after: [how many checks have I got left, You have 3 checks left., 'Going back to Kev,']
  question: what did he do with the old headlight?
  confessed: true
  replies: |
    good nothing I really couldn't say. That's one for him.
    wrong story I was replacing it with him at Bristow's garage.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose I wanted to hide the damage.
    wrong prose My Volvo is three years old.
    wrong prose He does bodywork under the railway arches.
    wrong story I replaced the headlight with Kev.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: [how many checks have I got left, You have 3 checks left.]
  question: has kev been in touch since
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He does bodywork under the railway arches.
    wrong prose It cost four hundred in cash.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose My wife has been at her sister's in Bath since Wednesday.
    wrong prose I wanted to hide the damage.
    wrong story I replaced the headlight with Kev.
    wrong story I had whisky.
    weak stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance You're better placed to know that than I am. I never looked into his past.
    wrong stance In my head, over and over. That's quite enough.
- after: [how many checks have I got left, You have 3 checks left.]
  question: Is there anything you've told me since you owned up that isn't true?
  confessed: true
  replies: |
    good stance No, you've had the worst of me.
    wrong nothing There's really no more to it.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I turned fifty-two in August.
    wrong prose I live in the last house before the quarry.
    wrong prose We have been married for twenty-four years.
    wrong story I had whisky.
- after: [how many checks have I got left, You have 3 checks left.]
  question: Who do you think will take this hardest?
  confessed: true
  replies: |
    wrong stance We both know that it was me.
    weak nothing I really don't know.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose I have told nobody.
    wrong prose Kev Bristow does bodywork under the railway arches.
    wrong story I had whisky.
    wrong stance You needn't look past this chair. I've told you it was me.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
- after: ['do you want a solicitor?', 'How thoughtful. Let''s see how we get on, just the two of us.']
  question: Have you already spoken to one?
  confessed: true
  replies: |
    good story No, I can't say I have.
    weak nothing No, I don't believe so.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong prose We have one daughter. She is at university in Leeds.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong story I had whisky.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance Yes. Every hour I left it made it harder.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['do you want a solicitor?', 'How thoughtful. Let''s see how we get on, just the two of us.', 'Just the two of us, then.']
  question: Did Kev ask you for more money?
  confessed: true
  replies: |
    good story No, he didn't.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong nothing I couldn't swear to it either way.
    wrong prose It cost four hundred in cash.
    wrong prose He does bodywork under the railway arches.
    wrong prose I paid Kev to change the headlight and forget about it.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I had five doubles.
    wrong story I had whisky.
    wrong story I replaced the headlight with Kev.
    wrong stance Nothing I was chasing him for.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['do you want a solicitor?', 'How thoughtful. Let''s see how we get on, just the two of us.']
  question: what do you think youll get for this
  confessed: true
  replies: |
    weak stance I'll take what's coming. I only hope they hear why I did it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had five doubles.
    wrong prose The barmaid offered to ring for a taxi.
    wrong prose I paid thirty thousand for it.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose We have been married for twenty-four years.
    wrong story I had whisky.
    weak stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    good stance Whatever's coming. I shan't argue with it.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['do you want a solicitor?', 'How thoughtful. Let''s see how we get on, just the two of us.', You seem very calm for a man who has just admitted a hit and run.]
  question: Why is that?
  confessed: true
  replies: |
    wrong prose The barmaid offered to ring for a taxi.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I had five doubles.
    wrong prose I am a partner at Hale and Dunn, the estate agents.
    wrong prose Colin Dunn is my business partner. We were at school together.
    wrong prose We have been married for twenty-four years.
    wrong story I had whisky to celebrate the sale.
    wrong stance It seemed the simplest. There was nothing clever in it.
    wrong stance It was as much as I thought would pass without a fuss.
    wrong stance It was what I could manage. I didn't sit down and compare methods.
