- after: ['', 'Albert Rudge, the signalman at Coldharbour Junction, was killed in his signal box on Thursday, February 11th, 1937, between 9 and 9:30 pm. The fireman of the night goods found him. You are interviewing the stationmaster, Walter Pym. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given
      an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Walter Pym sits down. "Good day. Please ask one question at a time."', 'Very well, Mr Pym.']
  question: Where were you on Thursday between nine and half past?
  replies: |
    good story I was at the station house.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was four minutes late.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was market day, so we were busy.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    good story I listened to the wireless at the station house.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Thursday between nine and half past?', I was at the station house.]
  question: How far is that from the signal box?
  replies: |
    good prose It is three hundred yards down the line.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I cannot tell you.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['Where were you on Thursday between nine and half past?', I was at the station house.]
  question: who else lives there
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It was a concert from the Queen's Hall.
    weak story I had supper with Ada.
    wrong story I read for a while.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Where were you on Thursday between nine and half past?', I was at the station house.]
  question: Did you hear anything from the line?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Where were you on Thursday between nine and half past?', I was at the station house.]
  question: Should a stationmaster not be on duty with the night goods due?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance I suppose so. It'd be a comfort to think it was nobody we know.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Where were you on Thursday between nine and half past?', I was at the station house.]
  question: What were you doing?
  replies: |
    good story I was listening to the wireless.
    wrong prose It was a concert from the Queen's Hall.
    wrong nothing That is all that I can tell you.
    wrong prose They played Elgar.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose We had cold mutton and pickles.
    good story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing?', I was listening to the wireless.]
  question: Which programme?
  replies: |
    weak made_up A programme of light music.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    wrong nothing Nothing of any consequence.
    good prose It was a concert from the Queen's Hall.
    good prose They played Elgar.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['What were you doing?', I was listening to the wireless.]
  question: how loud did you have it
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: ['What were you doing?', I was listening to the wireless.]
  question: Did you hear the nine o'clock news?
  replies: |
    wrong stance No, nothing that I noticed.
    good nothing No, not that I recall.
    weak prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose It was market day, so we were busy.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance Nothing I could give you word for word.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['What were you doing?', I was listening to the wireless.]
  question: Would you have heard a cry over it?
  replies: |
    good stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance No, nothing that I noticed.
    wrong nothing No, not that I recall.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I've had my bad moments. I prefer to have them in private.
- after: ['What were you doing?', I was listening to the wireless.]
  question: Tell me about Albert Rudge.
  replies: |
    good prose He served under me for eight years. He was a chapel man, and very sure of himself.
    weak prose He served under me for eight years.
    wrong story I was not. You have been misinformed.
    wrong nothing You are better informed about that than I am.
    good prose He was a chapel man, and very sure of himself.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Well, he didn't care to be crossed, but who does? You could generally tell.
- after: [Tell me about Albert Rudge., 'He served under me for eight years. He was a chapel man, and very sure of himself.']
  question: Sure of himself in what way?
  replies: |
    wrong stance I just remember it. It wasn't long ago.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong story I listened to the wireless.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: [Tell me about Albert Rudge., 'He served under me for eight years. He was a chapel man, and very sure of himself.']
  question: did he have a family
  replies: |
    good prose Yes, he leaves a widow and two boys.
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    wrong stance I can't put anyone with him beyond what I've told you.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: [Tell me about Albert Rudge., 'He served under me for eight years. He was a chapel man, and very sure of himself.']
  question: Was he good at his work?
  replies: |
    wrong prose He was a chapel man, and very sure of himself.
    good stance I have no complaint against him.
    wrong nothing I couldn't say for certain.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose I served with the Royal Engineers in France.
    wrong prose He leaves a widow and two boys.
    wrong story I listened to the wireless.
    weak stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance I never had a full account of his health. A doctor could tell you properly.
    wrong stance I wasn't keeping track of where he might be.
- after: [Tell me about Albert Rudge., 'He served under me for eight years. He was a chapel man, and very sure of himself.', That doesn't sound like praise.]
  question: Did he ever preach at you?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I listened to the wireless.
    wrong stance I've said nothing to him that I'd call a threat.
    good stance Not in so many words. But you can be made to feel a thing without its being said.
    good stance We had words now and then, as people do. I didn't keep a tally.
- after: [Tell me about Albert Rudge., 'He served under me for eight years. He was a chapel man, and very sure of himself.']
  question: What do you think happened to him?
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong prose He was a chapel man, and very sure of himself.
    weak stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance I have no complaint against him.
    wrong nothing Nothing of any consequence.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    weak prose He had words with a poacher at Christmas.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    good stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
- after: ['What do you think happened to him?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.', 'Guess, by all means.']
  question: Who would go up there at night?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    good stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: ['What do you think happened to him?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: could it have been a tramp
  replies: |
    wrong stance I've never had cause to try.
    wrong nothing No, not particularly.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    weak stance I'd like to think so. You're better placed to judge than I am.
    good stance I suppose so. It'd be a comfort to think it was nobody we know.
- after: ['What do you think happened to him?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Was anything taken from the box?
  replies: |
    good story No, not that I know of.
    good nothing I cannot say for certain.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It is three hundred yards down the line.
    wrong prose It was market day, so we were busy.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong stance Else? I haven't said I took anything.
    good stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
- after: ['What do you think happened to him?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.', He'd hardly let a stranger up the steps.]
  question: Whom would he let in?
  replies: |
    wrong prose He leaves a widow and two boys.
    weak nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He had words with a poacher at Christmas.
    wrong story I listened to the wireless.
    wrong stance I don't need much showing in, anywhere I've reason to be. I've nobody to name for that.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
- after: ['What do you think happened to him?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: What was on the wireless?
  replies: |
    good prose They played Elgar.
    weak stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
    wrong nothing Nothing of note.
    good prose It was a concert from the Queen's Hall.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose The signal box is three hundred yards down the line.
    wrong story I listened to the wireless.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['What was on the wireless?', They played Elgar.]
  question: Which piece?
  replies: |
    wrong story I listened to the wireless. It was a concert from the Queen's Hall. They played Elgar.
    wrong nothing Nothing of any consequence.
    weak prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose We had cold mutton and pickles.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
- after: ['What was on the wireless?', They played Elgar.]
  question: did you hear it to the end
  replies: |
    good story Yes, I listened to it.
    wrong stance No, I didn't hear anything like that.
    weak nothing No, I do not believe so.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance None of this is my doing, and I certainly never wished for it.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: ['What was on the wireless?', They played Elgar.]
  question: Who was conducting?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['What was on the wireless?', They played Elgar.]
  question: Anyone could get that from the Radio Times.
  replies: |
    wrong prose It was a concert from the Queen's Hall.
    wrong nothing Not to my knowledge.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance I suppose it's possible. Nothing's watched every minute.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
- after: ['What was on the wireless?', They played Elgar., Anyone could get that from the Radio Times.]
  question: What do you remember of it?
  replies: |
    wrong nothing Nothing of any consequence.
    weak prose They played Elgar.
    weak prose It was a concert from the Queen's Hall.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose We had cold mutton and pickles.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong story I listened to the wireless.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: ['What was on the wireless?', They played Elgar.]
  question: Was anybody with you?
  replies: |
    good story No, I was on my own.
    wrong nothing No, not particularly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['Was anybody with you?', 'No, I was on my own.']
  question: Where was your wife?
  replies: |
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
    weak nothing I do not know, and I would rather not guess.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton and pickles.
    wrong prose I served with the Royal Engineers in France.
    wrong prose They played Elgar.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless at the station house.
    wrong story I had supper with Ada at the station house.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance About their own business, I suppose. I wasn't told their plans.
- after: ['Was anybody with you?', 'No, I was on my own.']
  question: did anyone call round
  replies: |
    good story No, no one.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak nothing Not to my knowledge.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: ['Was anybody with you?', 'No, I was on my own.']
  question: Were any of your staff still on the station?
  replies: |
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    good nothing Not to my knowledge.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    weak stance Somebody could have, without my knowing. I didn't call a roll.
    wrong stance I've done nothing for anybody to find out.
- after: ['Was anybody with you?', 'No, I was on my own.']
  question: Then only Elgar can vouch for you?
  replies: |
    weak inference No, I was by myself.
    wrong stance No, not that I can think of.
    wrong nothing Not to my knowledge.
    wrong prose They played Elgar.
    wrong prose I hold the only key.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose We had cold mutton and pickles.
    wrong story I read for a while.
    wrong story I listened to the wireless.
    wrong stance You'll have later news of them than I have. I only wish none of it had happened.
    wrong stance About as far as I trust anyone. I like to see for myself.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['Was anybody with you?', 'No, I was on my own.']
  question: When did you last see Rudge alive?
  replies: |
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    good nothing I cannot give you an exact time.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    weak stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When did you last see Rudge alive?', I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.]
  question: Was it on Thursday, at least?
  replies: |
    wrong story Yes, I counted the takings, met the London train with Billy Noakes, had supper with Ada and read for a while that day.
    wrong prose It was market day, so we were busy.
    wrong nothing No, not particularly.
    wrong prose It was four minutes late.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three passengers got down.
    wrong made_up It was whatever came to hand.
    wrong story I met the London train with Billy Noakes.
    wrong story I listened to the wireless.
    wrong stance Yes, as I told it to you.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm careless with the thing. On or off, I wouldn't read much into it.
- after: ['When did you last see Rudge alive?', I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.]
  question: did you see him come on shift
  replies: |
    good story No.
    weak stance No, I observed nothing of the kind.
    good nothing No, not that I recall.
    wrong prose He leaves a widow and two boys.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['When did you last see Rudge alive?', I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.]
  question: How did he seem, the last few days?
  replies: |
    weak stance Much as I'd have expected. But I wasn't studying him.
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I couldn't say for certain.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong prose He leaves a widow and two boys.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    good stance Up and down, as people are. I didn't watch him as closely as you'd like.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
- after: ['When did you last see Rudge alive?', I'd not like to swear to the very last time. I didn't know I'd be asked to remember it., He died only last night.]
  question: How can you have forgotten already?
  replies: |
    good stance I didn't know at the time which bits would matter. Nobody does.
    weak stance I'm telling it as I remember it. I wasn't taking notes.
    wrong stance I have no further explanation.
    wrong nothing That is all that I can tell you.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose I served with the Royal Engineers in France.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I have never owed a penny.
    wrong story I listened to the wireless.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance You'd be surprised what gets past you when you're not looking out for it. Ask me about something in particular.
- after: ['When did you last see Rudge alive?', I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.]
  question: How was he killed?
  replies: |
    wrong stance I've gone round and round it, and I can't make sense of it.
    good stance I only know what's been given out. The doctor's report will have it properly.
    weak nothing I couldn't say for certain.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose He was a chapel man, and very sure of himself.
    wrong stance I wasn't counting his glasses. I'd not like to swear to it.
    wrong stance Much the age he looked, I'd say. I never asked him outright.
- after: ['How was he killed?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Has nobody told you how?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I have never owed a penny.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose I am fifty-nine. I retire next spring.
    wrong prose I hold the only key.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless.
    wrong stance I've done nothing that needs telling.
    wrong stance What I say in here, I say on my own account.
    wrong stance I've done nothing for anybody to find out.
- after: ['How was he killed?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: did you see the body
  replies: |
    good stance No, I did not see that.
    weak nothing No, not that I recall.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose Three passengers got down.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['How was he killed?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: What is there in that box that could serve as a weapon?
  replies: |
    weak nothing Nothing of note.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    good prose The signal box has twenty levers and a coal stove.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance If I carry a parcel, it's my own things in it. Nothing that would interest you.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
- after: ['How was he killed?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: What is it that you can't make sense of?
  replies: |
    wrong nothing Nothing of note.
    wrong prose I have never owed a penny.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose I hold the only key.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong story I listened to the wireless.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance I'll help as far as I can, but it isn't mine to put right.
- after: ['How was he killed?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Did you and Rudge get on?
  replies: |
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance That's my private life, and it has nothing to do with this.
    wrong nothing No, not that I recall.
    wrong story No.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['Did you and Rudge get on?', 'Some days more than others. There were things I liked in him, and things that tried me.']
  question: What did you like in him?
  replies: |
    wrong prose He was a chapel man, and very sure of himself.
    wrong stance I have no complaint against him.
    wrong nothing I have nothing to add to that.
    wrong story I was not.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose Billy Noakes is seventeen.
    wrong story I listened to the wireless.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Did you and Rudge get on?', 'Some days more than others. There were things I liked in him, and things that tried me.']
  question: was thursday a good day or a bad one
  replies: |
    weak nothing I couldn't honestly say which.
    weak prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong made_up It was whatever came to hand.
    wrong prose We had cold mutton and pickles.
    wrong prose Three passengers got down.
    wrong story I met the London train with Billy Noakes.
    wrong story I had supper with Ada.
    wrong stance I had enough to be going on with. I generally do.
    weak stance Well enough, at the time. All this has rather spoiled it.
    good stance It was all right. It's been rather put out of my head since.
- after: ['Did you and Rudge get on?', 'Some days more than others. There were things I liked in him, and things that tried me.']
  question: Did you ever have to discipline him?
  replies: |
    good nothing No, I do not believe so.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I listened to the wireless.
    wrong stance I've said nothing to him that I'd call a threat.
    good stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Did you and Rudge get on?', 'Some days more than others. There were things I liked in him, and things that tried me.']
  question: Did he ever go over your head?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose It was four minutes late.
    wrong stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Did you and Rudge get on?', 'Some days more than others. There were things I liked in him, and things that tried me.']
  question: Did he have any enemies?
  replies: |
    good stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    good stance Not that I know of, but I can't answer for him.
    wrong nothing I couldn't say for certain.
    good story No, not that I know of.
    good prose Yes, he had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose We had cold mutton and pickles.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong story I listened to the wireless.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance He didn't give me a list of his engagements.
- after: ['Did he have any enemies?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: Whose back did he put up?
  replies: |
    weak nothing I couldn't say for certain.
    good prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on his company.
    wrong stance The people who saw him day to day, mostly. It was never a great crowd.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Did he have any enemies?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: what word would you use
  replies: |
    wrong nothing Nothing of any consequence.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose I served with the Royal Engineers in France.
    wrong prose The company will give me two pounds a week.
    wrong prose Ada is my sister. She keeps house for me.
    wrong story I listened to the wireless.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong stance Talking, and that's all I mean by it. Plain speaking, at the very most.
    wrong stance When I write anything, it's with whatever's to hand.
- after: ['Did he have any enemies?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: Did you ever hear anyone threaten him?
  replies: |
    good story No.
    wrong stance I've said nothing to him that I'd call a threat.
    good nothing No, not that I recall.
    weak prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He served under me for eight years.
    wrong story I listened to the wireless.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Did he have any enemies?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: Was yours one of those backs?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He served under me for eight years.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I didn't do it for anybody, myself included.
- after: ['Did he have any enemies?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: What can you tell me about the signal box?
  replies: |
    good prose It has twenty levers and a coal stove.
    wrong nothing I know only what I have been told.
    good prose It is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: ['What can you tell me about the signal box?', It has twenty levers and a coal stove., 'Again?']
  question: Has it done so before?
  replies: |
    wrong story Yes, I counted the takings, met the London train with Billy Noakes, had supper with Ada and read for a while.
    weak nothing I cannot say for certain.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I have never owed a penny.
    wrong prose We take about thirty pounds in a week.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong story I listened to the wireless.
    wrong stance I haven't done it now, never mind before.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['What can you tell me about the signal box?', It has twenty levers and a coal stove.]
  question: who looks after the stove
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose We take about thirty pounds in a week.
    wrong story I listened to the wireless.
    weak stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
    wrong stance Somebody kind, I hope. It's been on my mind.
- after: ['What can you tell me about the signal box?', It has twenty levers and a coal stove.]
  question: Is there a poker with that stove?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose I hold the only key.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I listened to the wireless.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What can you tell me about the signal box?', It has twenty levers and a coal stove.]
  question: Does he keep the door locked while he's working?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I hold the only key.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose He leaves a widow and two boys.
    wrong prose It has twenty levers and a coal stove.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I listened to the wireless.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['What can you tell me about the signal box?', It has twenty levers and a coal stove.]
  question: What have you heard about the murder?
  replies: |
    good inference I'm told that someone killed Albert at the signal box last night. That's all I know.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good stance Only what I have been told by the police.
    wrong nothing Nothing of any consequence.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose Three passengers got down.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What have you heard about the murder?', I'm told that someone killed Albert at the signal box last night. That's all I know.]
  question: Told by whom?
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    wrong stance I don't recall any grand introduction. Paths cross, and that's about all there is to it.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
- after: ['What have you heard about the murder?', I'm told that someone killed Albert at the signal box last night. That's all I know.]
  question: what time did they tell you
  replies: |
    weak nothing I couldn't say for certain.
    good nothing I cannot give you an exact time.
    wrong prose It was four minutes late.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose He leaves a widow and two boys.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance I didn't look at the time, I was attending to what he had to say. I expect it could be traced.
- after: ['What have you heard about the murder?', I'm told that someone killed Albert at the signal box last night. That's all I know.]
  question: What are the porters saying?
  replies: |
    good stance People always talk. I've heard nothing that I'd repeat to you.
    wrong nothing That is a question for him.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He had words with a poacher at Christmas.
    wrong story I met the London train with Billy.
    good stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
- after: ['What have you heard about the murder?', I'm told that someone killed Albert at the signal box last night. That's all I know.]
  question: A man is killed on your station, and you didn't go and look?
  replies: |
    weak stance It may seem unlikely, but that is what happened.
    wrong nothing There is nothing more to it.
    wrong prose He leaves a widow and two boys.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It is three hundred yards down the line.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I counted the takings.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
    wrong stance You're arguing with me about something I haven't done.
- after: ['What have you heard about the murder?', I'm told that someone killed Albert at the signal box last night. That's all I know., 'Started rattling again?']
  question: When did you hear that?
  replies: |
    wrong story On Thursday, from 8:45 pm until 10 pm.
    wrong stance I heard when your officers came for me.
    good nothing I cannot give you an exact time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong stance Not long before you people wanted to see me. It's all been rather a blur since.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
    weak stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['When did you hear that?', 'On Thursday, from 8:45 pm until 10 pm.']
  question: You could hear it from the station house?
  replies: |
    wrong prose It was a concert from the Queen's Hall.
    wrong story Yes, I listened to it at the station house.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance No, I didn't hear anything like that.
    weak nothing No, not particularly.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['When did you hear that?', 'On Thursday, from 8:45 pm until 10 pm.']
  question: over the elgar??
  replies: |
    wrong story No.
    wrong nothing No, not particularly.
    wrong prose They played Elgar.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I'll feel better when all this is cleared up.
    wrong stance I've had my bad moments. I prefer to have them in private.
- after: ['When did you hear that?', 'On Thursday, from 8:45 pm until 10 pm.']
  question: Where were you standing when you heard it?
  replies: |
    good story I was at the station house.
    wrong prose It was a concert from the Queen's Hall.
    weak nothing I couldn't tell you exactly where.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    good story I listened to the wireless at the station house.
    wrong story I read for a while at the station house.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['When did you hear that?', 'On Thursday, from 8:45 pm until 10 pm.', That's the very time he died.]
  question: So you were in the box, weren't you?
  replies: |
    good story No.
    weak nothing Those are your words, not mine.
    wrong prose It is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
    weak stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['When did you hear that?', 'On Thursday, from 8:45 pm until 10 pm.']
  question: When were you last in the signal box?
  replies: |
    good story Not lately. It's been a while.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I cannot give you an exact time.
    wrong prose It is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It has twenty levers and a coal stove.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When were you last in the signal box?', Not lately. It's been a while.]
  question: What took you up there last time?
  replies: |
    wrong story I wasn't there.
    weak stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong nothing It seemed the sensible course at the time.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose I am fifty-nine. I retire next spring.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
- after: ['When were you last in the signal box?', Not lately. It's been a while.]
  question: arent you meant to inspect it
  replies: |
    wrong prose I count them nightly and send them up on Fridays.
    weak stance As a rule it's done by the book, though I can't vouch for every time.
    good nothing No, not as a rule.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was market day, so we were busy.
    wrong prose I hold the only key.
    wrong prose I have never owed a penny.
    wrong story I listened to the wireless.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance I've no reason to worry about what's recorded.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['When were you last in the signal box?', Not lately. It's been a while.]
  question: Who does visit him there?
  replies: |
    wrong stance I have no evidence against anyone.
    good nothing I couldn't tell you who.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance The people who saw him day to day, mostly. It was never a great crowd.
- after: ['When were you last in the signal box?', Not lately. It's been a while.]
  question: Would he note it down if you called?
  replies: |
    weak nothing Not to my knowledge.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose It is three hundred yards down the line.
    wrong prose They played Elgar.
    wrong prose He leaves a widow and two boys.
    wrong story I listened to the wireless.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance Perhaps. I don't like asking favours.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
- after: ['When were you last in the signal box?', Not lately. It's been a while.]
  question: What was it about him that tried you?
  replies: |
    weak nothing Nothing of any consequence.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    good prose He was a chapel man, and very sure of himself.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
    good stance Well, he could be stubborn, once he got hold of an idea. So can I, mind.
- after: ['What was it about him that tried you?', Nothing of any consequence., It was of enough consequence to mention.]
  question: What was it?
  replies: |
    wrong prose It is a Bush set. I bought it for the Jubilee.
    weak nothing Nothing of note.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
- after: ['What was it about him that tried you?', Nothing of any consequence.]
  question: did he stick his nose in things
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He had words with a poacher at Christmas.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose We had cold mutton and pickles.
    wrong prose Billy Noakes is seventeen.
    wrong prose He leaves a widow and two boys.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['What was it about him that tried you?', Nothing of any consequence.]
  question: Had it got worse recently?
  replies: |
    good stance No, nothing to speak of.
    good nothing No, I do not believe so.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I have never owed a penny.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong stance It doesn't bear thinking about. But it's not me you should be asking.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in them.
    wrong stance They may believe every word. That doesn't make it so.
- after: ['What was it about him that tried you?', Nothing of any consequence.]
  question: Would the other men say it was nothing?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['What was it about him that tried you?', Nothing of any consequence.]
  question: Did you go to the signal box on Thursday at all?
  replies: |
    good story No, I did not.
    good nothing No.
    wrong prose It is three hundred yards down the line.
    wrong prose It was four minutes late.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Did you go to the signal box on Thursday at all?', 'No, I did not.']
  question: Did you speak to him on the telephone?
  replies: |
    good story No.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good nothing No, not that I recall.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong prose He had words with a poacher at Christmas.
    wrong prose We had cold mutton and pickles.
    wrong prose Three passengers got down.
    wrong story I met the London train with Billy Noakes.
    wrong story I listened to the wireless.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did you go to the signal box on Thursday at all?', 'No, I did not.']
  question: did you send anyone up
  replies: |
    good story No.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    good nothing No, not that I recall.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    wrong made_up It was whatever came to hand.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong story I met the London train with Billy Noakes.
    wrong story I read for a while.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nobody's put me up to anything.
- after: ['Did you go to the signal box on Thursday at all?', 'No, I did not.']
  question: Did you see anybody else walking that way?
  replies: |
    wrong story Yes, I was with Billy Noakes and Ada that evening.
    weak stance No, I did not see that.
    good nothing No, not that I recall.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Did you go to the signal box on Thursday at all?', 'No, I did not.']
  question: Then there will be no trace of you in it?
  replies: |
    wrong nothing I cannot describe something that did not happen.
    wrong nothing No, not particularly.
    wrong made_up I wasn't reading closely.
    wrong made_up It was whatever came to hand.
    wrong made_up Very little of it has stuck.
    wrong made_up Just something light.
    wrong prose Three passengers got down.
    wrong story I met the London train with Billy Noakes.
    wrong story I read for a while.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Did you go to the signal box on Thursday at all?', 'No, I did not.']
  question: If you haven't been in the box lately, how do you know the air vent is rattling?
  replies: |
    good stance It's no secret. People talk.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose Three passengers got down.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['If you haven''t been in the box lately, how do you know the air vent is rattling?', It's no secret. People talk.]
  question: Which people?
  replies: |
    wrong story I was with Billy Noakes and Ada.
    wrong prose Three passengers got down.
    wrong made_up Just something light.
    wrong nothing Nothing of note.
    wrong made_up I wasn't reading closely.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong story I read for a while.
    wrong story I met the London train with Billy Noakes.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['If you haven''t been in the box lately, how do you know the air vent is rattling?', It's no secret. People talk.]
  question: they gossip about an air vent?
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing I cannot say for certain.
    wrong story No, not that I know of.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three passengers got down.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong story I read for a while.
    wrong story I listened to the wireless.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['If you haven''t been in the box lately, how do you know the air vent is rattling?', It's no secret. People talk.]
  question: What else do they say about that box?
  replies: |
    weak stance I keep out of gossip. Nothing has come my way.
    good nothing Nothing of note.
    wrong prose It is three hundred yards down the line.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong story I read for a while.
    wrong story I listened to the wireless.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance It depends who you ask. Some always had more time for them than others.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['If you haven''t been in the box lately, how do you know the air vent is rattling?', It's no secret. People talk., You told me you heard it yourself on Thursday.]
  question: Which is it?
  replies: |
    weak stance I have altered nothing.
    wrong nothing That is all that I can tell you.
    wrong made_up It was whatever came to hand.
    wrong made_up Very little of it has stuck.
    wrong made_up I wasn't reading closely.
    wrong prose It was a concert from the Queen's Hall.
    wrong made_up Just something light.
    wrong story I read for a while.
    wrong story I listened to the wireless.
- after: ['If you haven''t been in the box lately, how do you know the air vent is rattling?', It's no secret. People talk.]
  question: Who told you about the vent?
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I heard when your officers came for me.
    weak nothing I do not know.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong story I read for a while.
    wrong story I listened to the wireless.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['Who told you about the vent?', It's the sort of thing one picks up. I wouldn't like to pin it on any one person.]
  question: Was it Rudge himself?
  replies: |
    wrong story No, I was not.
    wrong nothing No, not particularly.
    wrong prose Yes, Albert Rudge was a chapel man, and very sure of himself.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose It was four minutes late.
    wrong story I met the London train with Billy Noakes.
    wrong story I had supper with Ada.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I should hope not. I can't help what goes on in their head.
    wrong stance No. Nobody deserves a thing like that.
- after: ['Who told you about the vent?', It's the sort of thing one picks up. I wouldn't like to pin it on any one person.]
  question: where did you pick it up
  replies: |
    wrong prose It was a concert from the Queen's Hall.
    good stance Here and there. You take things in without noticing where they came from.
    weak nothing I couldn't tell you exactly where.
    wrong made_up It was whatever came to hand.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose It was market day, so we were busy.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless at the station house.
    wrong story I met the London train with Billy Noakes on the platform.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Who told you about the vent?', It's the sort of thing one picks up. I wouldn't like to pin it on any one person.]
  question: Had it been reported for repair?
  replies: |
    good story No, not that I know of.
    good nothing I cannot say for certain.
    wrong made_up It was whatever came to hand.
    wrong made_up Very little of it has stuck.
    wrong made_up Just something light.
    wrong prose It was market day, so we were busy.
    wrong prose Three passengers got down.
    wrong story I read for a while.
    wrong story I listened to the wireless.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
- after: ['Who told you about the vent?', It's the sort of thing one picks up. I wouldn't like to pin it on any one person., You have only a handful of staff.]
  question: Shall I ask each of them?
  replies: |
    wrong prose I count them nightly and send them up on Fridays.
    wrong nothing There is nothing more to it.
    wrong prose Three passengers got down.
    wrong prose We had cold mutton and pickles.
    wrong made_up Just something light.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose It was four minutes late.
    wrong story I met the London train with Billy Noakes.
    wrong story I counted the takings.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
- after: ['Who told you about the vent?', It's the sort of thing one picks up. I wouldn't like to pin it on any one person.]
  question: Can you see the signal box from the station house?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, not particularly.
    wrong prose It goes with the post. It stands behind the down platform.
    weak prose It is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It has twenty levers and a coal stove.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['Can you see the signal box from the station house?', 'That depends just where you stand. Go and try it, and you''ll see as much as I could.']
  question: Did you look out on Thursday night?
  replies: |
    good nothing No, I do not believe so.
    wrong prose It was a concert from the Queen's Hall.
    wrong made_up Just something light.
    wrong made_up I wasn't reading closely.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong made_up It was whatever came to hand.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance In some things. I try to give people their due.
    wrong stance You're putting me in a scene of your own making.
- after: ['Can you see the signal box from the station house?', 'That depends just where you stand. Go and try it, and you''ll see as much as I could.']
  question: was his lamp lit
  replies: |
    good nothing I couldn't say for certain.
    wrong made_up Just something light.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong made_up It was whatever came to hand.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    weak stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: ['Can you see the signal box from the station house?', 'That depends just where you stand. Go and try it, and you''ll see as much as I could.']
  question: Were your curtains drawn?
  replies: |
    weak stance I wasn't paying any heed to the windows, I'm afraid.
    good nothing I couldn't say for certain.
    wrong prose We had cold mutton and pickles.
    wrong prose It was a concert from the Queen's Hall.
    wrong made_up It was whatever came to hand.
    wrong prose It was market day, so we were busy.
    wrong made_up I wasn't reading closely.
    wrong story I met the London train with Billy Noakes.
    wrong story I counted the takings.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance As much as one ordinarily does. I didn't know I'd be examined on it.
- after: ['Can you see the signal box from the station house?', 'That depends just where you stand. Go and try it, and you''ll see as much as I could.']
  question: Could a man walk from one to the other without being seen?
  replies: |
    wrong nothing No, not particularly.
    wrong prose Three passengers got down.
    wrong made_up Just something light.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong made_up I wasn't reading closely.
    wrong story I met the London train with Billy Noakes.
    wrong story I counted the takings.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Can you see the signal box from the station house?', 'That depends just where you stand. Go and try it, and you''ll see as much as I could.']
  question: Did anything unusual happen while you were listening to the wireless?
  replies: |
    good stance No, all was as usual.
    wrong nothing I couldn't say for certain.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It is three hundred yards down the line.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    good stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['Did anything unusual happen while you were listening to the wireless?', 'No, all was as usual.']
  question: Did you hear the goods come in?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose We had cold mutton and pickles.
    wrong prose They played Elgar.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['Did anything unusual happen while you were listening to the wireless?', 'No, all was as usual.']
  question: no whistle, no shouting?
  replies: |
    wrong prose Billy Noakes is willing, but he whistles.
    weak nothing No, not particularly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton and pickles.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance You're talking as though I'd done it, and I haven't.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['Did anything unusual happen while you were listening to the wireless?', 'No, all was as usual.']
  question: When were you first disturbed?
  replies: |
    weak nothing I did not note the time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong story I had supper with Ada on Thursday, at 7 pm.
    weak stance Not long before you people wanted to see me. It's all been rather a blur since.
    wrong stance A good while back, in the ordinary run of things. It was no great occasion.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['Did anything unusual happen while you were listening to the wireless?', 'No, all was as usual.', With the signalman dead a train must have stood waiting.]
  question: And you noticed nothing?
  replies: |
    weak nothing No, I do not believe so.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    weak stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Did anything unusual happen while you were listening to the wireless?', 'No, all was as usual.']
  question: I never mentioned the air vent.
  replies: |
    good stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance Not so very long. It took a while to sink in.
    wrong stance I've had no tracks to cover.
    wrong stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
- after: [I never mentioned the air vent., I picked it up somewhere. You hear things.]
  question: What other things have you heard?
  replies: |
    wrong story The wireless. It was a concert from the Queen's Hall. They played Elgar.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good nothing Nothing of note.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose I have never owed a penny.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance You'd like there to be a list. Put a particular thing to me and I'll answer it.
    wrong stance As little as I could. It isn't an easy thing to bring up.
- after: [I never mentioned the air vent., I picked it up somewhere. You hear things.]
  question: somewhere like the signal box?
  replies: |
    good story No, I was at the station house.
    wrong nothing No, not as a rule.
    wrong prose It is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It has twenty levers and a coal stove.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I don't go poking into things for the sake of it.
- after: [I never mentioned the air vent., I picked it up somewhere. You hear things.]
  question: Did you hear that Rudge was troubled about anything?
  replies: |
    weak nothing I couldn't say for certain.
    weak prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I listened to the wireless.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: [I never mentioned the air vent., I picked it up somewhere. You hear things., You're precise about everything but this.]
  question: Why?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose We had cold mutton and pickles.
    wrong prose They played Elgar.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    weak stance You're looking for a design where there isn't one.
- after: [I never mentioned the air vent., I picked it up somewhere. You hear things.]
  question: What did you do before the wireless, at half past eight?
  replies: |
    wrong story I listened to the wireless at the station house, and then I went to bed.
    wrong nothing There is nothing more to it.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose The signal box is three hundred yards down the line.
    wrong story I listened to the wireless.
    good story I read for a while.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What did you do before the wireless, at half past eight?', 'I listened to the wireless at the station house, and then I went to bed.']
  question: What time did you go to bed?
  replies: |
    good story At 10 pm.
    wrong made_up I slept soundly in the end.
    weak stance Much the same time as ever, I think. I don't go to bed by the clock.
    weak nothing I did not note the time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose It was four minutes late.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong story I had supper with Ada on Thursday, at 7 pm.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
- after: ['What did you do before the wireless, at half past eight?', 'I listened to the wireless at the station house, and then I went to bed.']
  question: i said before, not after
  replies: |
    wrong prose It was a concert from the Queen's Hall.
    wrong nothing There is nothing more to it.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I listened to the wireless.
    good story I read for a while.
- after: ['What did you do before the wireless, at half past eight?', 'I listened to the wireless at the station house, and then I went to bed.']
  question: Did nobody wake you when he was found?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance There was nothing I was in a position to do for them.
- after: ['What did you do before the wireless, at half past eight?', 'I listened to the wireless at the station house, and then I went to bed.']
  question: Was your wife already asleep?
  replies: |
    wrong made_up I slept soundly in the end.
    weak nothing I couldn't say for certain.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    good prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong prose It is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance People do love to make a story. What I feel about them is my own business.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance I'm not the one who can tell you that.
- after: ['What did you do before the wireless, at half past eight?', 'I listened to the wireless at the station house, and then I went to bed.']
  question: Was the night goods on time?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Was the night goods on time?', I couldn't say for certain.]
  question: When is it due?
  replies: |
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    weak nothing I do not know.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was market day, so we were busy.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless on Thursday, from 8:45 pm until 10 pm.
    wrong story I read for a while on Thursday, at 8 pm.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
- after: ['Was the night goods on time?', I couldn't say for certain.]
  question: a stationmaster who doesnt know?
  replies: |
    wrong stance It may seem unlikely, but that is what happened.
    wrong nothing There is nothing more to it.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance Then you'll have to weigh us up. I can only answer for what I say.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: ['Was the night goods on time?', I couldn't say for certain.]
  question: Who would have a record of it?
  replies: |
    weak nothing I do not know.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose We had cold mutton and pickles.
    wrong prose They played Elgar.
    wrong prose It was market day, so we were busy.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Was the night goods on time?', I couldn't say for certain.]
  question: Do you know the fireman who found him?
  replies: |
    good story No.
    good nothing No, I do not believe so.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I listened to the wireless.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Was the night goods on time?', I couldn't say for certain.]
  question: Tell me about the station house.
  replies: |
    good prose It goes with the post. It stands behind the down platform.
    wrong prose Ada is my sister. She keeps house for me.
    wrong nothing There is nothing more to it.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose They played Elgar.
    wrong prose The wireless is a Bush set. I bought it for the Jubilee.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Like most places. People know each other by sight, and news gets round faster than you'd want.
- after: [Tell me about the station house., It goes with the post. It stands behind the down platform.]
  question: So if you lost the post, you'd lose the house?
  replies: |
    wrong stance I don't know. I've never been in that position.
    wrong nothing There is nothing more to it.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    weak stance That's what frightens me, and all for being asked some questions.
    weak stance I hope not, when nothing's been proved.
- after: [Tell me about the station house., It goes with the post. It stands behind the down platform.]
  question: how long have you lived there
  replies: |
    weak stance A fair while now. Long enough that I've stopped noticing the place.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose We had cold mutton and pickles.
    wrong prose They played Elgar.
    good prose I have been stationmaster here for nineteen years.
    wrong prose I am fifty-nine. I retire next spring.
    wrong story I had supper with Ada.
    wrong story I read for a while.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: [Tell me about the station house., It goes with the post. It stands behind the down platform.]
  question: Is there a back door onto the line?
  replies: |
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong nothing I cannot say for certain.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
- after: [Tell me about the station house., It goes with the post. It stands behind the down platform.]
  question: From there you'd hear anybody on the platform.
  replies: |
    wrong stance No, I didn't hear anything like that.
    good nothing No, not as a rule.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong story I listened to the wireless.
    wrong story I read for a while.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I've done nothing for anybody to find out.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: [Tell me about the station house., It goes with the post. It stands behind the down platform., From there you'd hear anybody on the platform.]
  question: Did you?
  replies: |
    wrong nothing No, not as a rule.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
- after: [Check his alibi, 'Your officers check claim 5, "I listened to the wireless at the station house on February 11th from 8:45 pm to 10 pm", and something turns up. The train register: Rudge''s last entry in the train register reads "9.02, Mr Pym in box". You have 4 checks left.']
  question: Is there another Mr Pym on this railway?
  replies: |
    wrong nothing That is a question for him.
    wrong prose Three passengers got down.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was four minutes late.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose She takes a sleeping draught and goes up at eight.
    wrong story I met the London train with Billy Noakes.
    wrong story I had supper with Ada.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
- after: [Check his alibi, 'Your officers check claim 5, "I listened to the wireless at the station house on February 11th from 8:45 pm to 10 pm", and something turns up. The train register: Rudge''s last entry in the train register reads "9.02, Mr Pym in box". You have 4 checks left.']
  question: what does a signalman write in his register
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose He served under me for eight years.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose He had words with a poacher at Christmas.
    wrong stance When I write anything, it's with whatever's to hand.
    wrong stance A few words, no more than it needed. If you have it there, it'll be more exact than I am.
    wrong stance Anything I send is short and to the point. I've never been one for pouring my heart out in writing.
- after: [Check his alibi, 'Your officers check claim 5, "I listened to the wireless at the station house on February 11th from 8:45 pm to 10 pm", and something turns up. The train register: Rudge''s last entry in the train register reads "9.02, Mr Pym in box". You have 4 checks left.']
  question: Did you ever know Rudge to make a false entry?
  replies: |
    wrong story Yes, someone killed him.
    weak nothing I cannot say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose It was four minutes late.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance Nobody's put me up to anything.
- after: [Check his alibi, 'Your officers check claim 5, "I listened to the wireless at the station house on February 11th from 8:45 pm to 10 pm", and something turns up. The train register: Rudge''s last entry in the train register reads "9.02, Mr Pym in box". You have 4 checks left.', The last thing he wrote was your name.]
  question: What happened at three minutes past?
  replies: |
    wrong nothing There is nothing more to it.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong story I listened to the wireless.
    wrong story I had supper with Ada.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance If there's another, I can't tell you where it's gone.
- after: [Check his alibi, 'Your officers check claim 5, "I listened to the wireless at the station house on February 11th from 8:45 pm to 10 pm", and something turns up. The train register: Rudge''s last entry in the train register reads "9.02, Mr Pym in box". You have 4 checks left.']
  question: Who found the body?
  replies: |
    weak stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    weak nothing I cannot tell you.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong prose Three passengers got down.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong story I had supper with Ada.
    wrong story I listened to the wireless.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
- after: ['Who found the body?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.', It was the fireman.]
  question: Haven't you spoken to him?
  replies: |
    good story No, I have not.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    weak nothing No, I do not believe so.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose Yes, he had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose Yes, I have never owed a penny.
    wrong story I listened to the wireless.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Who found the body?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: why, what state was he in
  replies: |
    wrong stance Ordinary enough. I'm no good at describing people.
    weak nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong stance It had seen some use, last I looked. I didn't go over it inch by inch.
    wrong stance Hard to read. If he had something on his mind, I couldn't have told you what from his face.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['Who found the body?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: How do you know it was so dreadful a sight?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose They played Elgar.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Who found the body?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: Who sent for the police?
  replies: |
    wrong story I can speak only of what I saw.
    wrong stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
    good nothing I cannot tell you.
    wrong prose Three passengers got down.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose It was four minutes late.
    wrong prose They played Elgar.
    wrong prose We had cold mutton and pickles.
    wrong story I listened to the wireless.
    wrong story I met the London train with Billy Noakes.
    good stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['Who found the body?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: Why would anyone want Rudge dead?
  replies: |
    good stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
    good nothing I couldn't say for certain.
    wrong nothing It seemed the sensible course at the time.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    good prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong stance I took it he had a use for it. People don't want things for nothing.
    wrong stance If the blame's on me, it's off somebody else. That's reason enough for anyone.
- after: ['Why would anyone want Rudge dead?', 'Money, fear or spite, I suppose. It''s usually one of those, isn''t it?']
  question: Which would you pick?
  replies: |
    wrong nothing Nothing of note.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose The company will give me two pounds a week.
    weak prose He had words with a poacher at Christmas.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong story I listened to the wireless.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance I didn't pick it for anything. It was a day like another until all this.
- after: ['Why would anyone want Rudge dead?', 'Money, fear or spite, I suppose. It''s usually one of those, isn''t it?']
  question: fear of what
  replies: |
    wrong nothing Nothing of note.
    wrong prose He had words with a poacher at Christmas.
    wrong prose I have never owed a penny.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose They played Elgar.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I listened to the wireless.
    wrong stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong stance Nothing fancy. I take whatever's going, as a rule, and make it last.
    wrong stance That I'm all right once you know me, I hope. People don't say these things to your face.
- after: ['Why would anyone want Rudge dead?', 'Money, fear or spite, I suppose. It''s usually one of those, isn''t it?']
  question: Did he have any money?
  replies: |
    good stance He never went through his finances with me. People are close about money.
    weak nothing I couldn't say for certain.
    good story No, not that I know of.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose I have never owed a penny.
    wrong prose He leaves a widow and two boys.
    wrong story I listened to the wireless.
    wrong story I counted the takings.
    good stance I never totted up what he had. You can't always tell from the outside.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
- after: ['Why would anyone want Rudge dead?', 'Money, fear or spite, I suppose. It''s usually one of those, isn''t it?', A chapel man who notices things could frighten somebody.]
  question: Did he know anyone's secrets?
  replies: |
    wrong stance I don't know what he knows. It didn't come from me.
    wrong story Yes, someone killed him.
    good nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose It was four minutes late.
    wrong stance I've done nothing of the kind for anybody to know about.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I wasn't keeping track of where he might be.
- after: ['Why would anyone want Rudge dead?', 'Money, fear or spite, I suppose. It''s usually one of those, isn''t it?']
  question: Was Rudge careful about keeping his register?
  replies: |
    weak prose He was a chapel man, and very sure of himself.
    weak nothing I couldn't say for certain.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    wrong stance Most people keep something to themselves. I don't go prying.
    weak stance Anyone can have a careless moment. I wouldn't single him out.
    wrong stance He knew the value of money, I'd say. Most people do when it's their own.
- after: ['Was Rudge careful about keeping his register?', 'He was a chapel man, and very sure of himself.']
  question: So he wouldn't write down a thing that wasn't so?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I listened to the wireless.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['Was Rudge careful about keeping his register?', 'He was a chapel man, and very sure of himself.']
  question: do you ever read it
  replies: |
    good nothing No, not as a rule.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose They played Elgar.
    wrong story I listened to the wireless.
    weak stance Not line by line. I'm a skimmer, I'm afraid.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Again? I haven't done it once.
- after: ['Was Rudge careful about keeping his register?', 'He was a chapel man, and very sure of himself.']
  question: Was his clock reliable?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong story I listened to the wireless.
    wrong stance I always took them to be, as far as anyone is.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['Was Rudge careful about keeping his register?', 'He was a chapel man, and very sure of himself.', You keep coming back to the chapel.]
  question: Did his principles get in your way?
  replies: |
    weak nothing Not to my knowledge.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose I served with the Royal Engineers in France.
    wrong story I listened to the wireless.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['The train register says 9.02, Mr Pym in box.', 'I see. What I told you was not correct. I know I said I was at the station house, but that wasn''t so. I was at the signal box at 9 pm, but I only delivered a timetable. The night goods had been retimed.']
  question: Retimed to when?
  replies: |
    weak nothing I cannot give you an exact time.
    wrong prose I left it on his desk and came away.
    wrong prose It was four minutes late.
    wrong prose It is three hundred yards down the line.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I delivered a timetable on Thursday, at 9 pm.
    wrong story I walked on Thursday, at 8:45 pm.
    wrong stance I wasn't timing them. You notice people are about again, more than the moment they come.
    wrong stance The usual hours for that sort of place. It's no secret, anyone there will tell you.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['The train register says 9.02, Mr Pym in box.', 'I see. What I told you was not correct. I know I said I was at the station house, but that wasn''t so. I was at the signal box at 9 pm, but I only delivered a timetable. The night goods had been retimed.']
  question: couldnt you have just phoned him
  replies: |
    good stance I saw no need at the time.
    wrong story I never phoned him.
    wrong nothing There is nothing more to it.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose It was four minutes late.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong story I delivered a timetable.
    wrong stance When I get in touch with someone, it's because a thing's on my mind and won't wait. It's no deeper than that.
    wrong stance Talking's easy to recommend. I didn't think it would change much.
    wrong stance I'm not always at everybody's beck and call. There's nothing in that.
- after: ['The train register says 9.02, Mr Pym in box.', 'I see. What I told you was not correct. I know I said I was at the station house, but that wasn''t so. I was at the signal box at 9 pm, but I only delivered a timetable. The night goods had been retimed.']
  question: What was he doing when you came in?
  replies: |
    wrong story Someone killed him.
    wrong nothing There is nothing more to it.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong prose I have been stationmaster here for nineteen years.
    weak stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['The train register says 9.02, Mr Pym in box.', 'I see. What I told you was not correct. I know I said I was at the station house, but that wasn''t so. I was at the signal box at 9 pm, but I only delivered a timetable. The night goods had been retimed.']
  question: Where is that timetable now?
  replies: |
    weak inference I delivered it at the signal box.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    weak stance I couldn't tell you what became of it.
    wrong nothing I couldn't tell you exactly where.
    good prose I left it on his desk and came away.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I delivered a timetable at the signal box.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: ['The train register says 9.02, Mr Pym in box.', 'I see. What I told you was not correct. I know I said I was at the station house, but that wasn''t so. I was at the signal box at 9 pm, but I only delivered a timetable. The night goods had been retimed.']
  question: Why didn't you tell me that before?
  replies: |
    good stance I thought that you would draw the wrong conclusion.
    wrong story Yes, I delivered a timetable.
    wrong nothing There is nothing more to it.
    wrong prose I left it on his desk and came away.
    wrong prose It is three hundred yards down the line.
    wrong prose It was four minutes late.
    wrong prose It has twenty levers and a coal stove.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I delivered a timetable.
    wrong story I walked.
- after: ['Why didn''t you tell me that before?', I thought that you would draw the wrong conclusion.]
  question: What is the right conclusion?
  replies: |
    weak prose I left it on his desk and came away.
    wrong nothing That is all that I can tell you.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose I have never owed a penny.
    wrong prose Three passengers got down.
    weak story I delivered a timetable.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['Why didn''t you tell me that before?', I thought that you would draw the wrong conclusion.]
  question: did you see him write your name down
  replies: |
    good story No.
    good stance No, I did not see that.
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose Three passengers got down.
    wrong prose He leaves a widow and two boys.
    wrong story I delivered a timetable.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance Not as closely as I should. Who does?
- after: ['Why didn''t you tell me that before?', I thought that you would draw the wrong conclusion.]
  question: Did you pass anyone as you came away?
  replies: |
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I delivered a timetable.
    wrong story I walked.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Why didn''t you tell me that before?', I thought that you would draw the wrong conclusion., 'You were the last to see him alive, and you hid it.']
  question: What would you conclude?
  replies: |
    weak stance I'd want some proof before I made up my mind about anything.
    wrong nothing That is all that I can tell you.
    wrong prose I left it on his desk and came away.
    wrong prose The company will give me two pounds a week.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose I have never owed a penny.
    wrong prose Three passengers got down.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance You're asking me about something I didn't do.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['Why didn''t you tell me that before?', I thought that you would draw the wrong conclusion.]
  question: What did you and Rudge talk about?
  replies: |
    wrong story I never talked to him.
    good stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    good nothing Nothing of note.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    weak prose I left it on his desk and came away.
    wrong story I delivered a timetable.
    weak stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you and Rudge talk about?', I never talked to him.]
  question: Not even good evening?
  replies: |
    wrong story Yes, I met the London train with Billy Noakes on the platform, had supper with Ada at the station house, read for a while and walked to the signal box.
    wrong prose We had cold mutton and pickles.
    wrong nothing No, not as a rule.
    wrong prose It was four minutes late.
    wrong prose I left it on his desk and came away.
    wrong prose Three passengers got down.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I had supper with Ada.
    wrong story I delivered a timetable.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance On and off. I've had better nights and worse.
- after: ['What did you and Rudge talk about?', I never talked to him.]
  question: did he say anything to you
  replies: |
    wrong stance Nothing more that I could give you in his own words.
    wrong nothing I couldn't say for certain.
    wrong nothing I cannot say for certain.
    good story No.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose He leaves a widow and two boys.
    wrong story I delivered a timetable.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['What did you and Rudge talk about?', I never talked to him.]
  question: Were you two not on speaking terms?
  replies: |
    wrong stance No more than anyone does. I don't bear grudges.
    wrong nothing No, not as a rule.
    wrong nothing I cannot describe something that did not happen.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose I left it on his desk and came away.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose I have never owed a penny.
    wrong story I delivered a timetable.
    good stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['What did you and Rudge talk about?', I never talked to him.]
  question: Then what did you do up there?
  replies: |
    wrong story I was never there. I was on my way to the station house, and then at the station house.
    wrong nothing That is all that I can tell you.
    good prose I left it on his desk and came away.
    wrong prose I served with the Royal Engineers in France.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose I have never owed a penny.
    good story I delivered a timetable.
    wrong story I walked.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['What did you and Rudge talk about?', I never talked to him.]
  question: Was he alive when you left?
  replies: |
    good stance There was nothing wrong with him that I could see, the last I saw of him.
    wrong nothing I couldn't say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose He leaves a widow and two boys.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He was a chapel man, and very sure of himself.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Was he alive when you left?', 'There was nothing wrong with him that I could see, the last I saw of him.']
  question: Was he sitting or standing?
  replies: |
    weak stance I haven't a picture clear enough to draw for you. It wasn't his posture I had on my mind.
    good nothing I couldn't say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He leaves a widow and two boys.
    wrong stance Long enough to form an opinion. Not so long that he couldn't surprise me.
    wrong stance He may believe every word. That doesn't make it so.
- after: ['Was he alive when you left?', 'There was nothing wrong with him that I could see, the last I saw of him.']
  question: was he expecting anyone
  replies: |
    good stance He didn't give me a list of his engagements.
    good nothing I couldn't say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I delivered a timetable.
    wrong stance I've never been kept informed of his love life, and I won't guess at it.
    wrong stance If he felt any fear, he didn't confide it to me.
- after: ['Was he alive when you left?', 'There was nothing wrong with him that I could see, the last I saw of him.']
  question: Did you hear anything behind you as you walked away?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, I do not believe so.
    wrong prose I left it on his desk and came away.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose It was four minutes late.
    wrong prose He leaves a widow and two boys.
    wrong story I delivered a timetable.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: ['Was he alive when you left?', 'There was nothing wrong with him that I could see, the last I saw of him.', That leaves the killer almost no time.]
  question: Whom did you meet on the steps?
  replies: |
    wrong prose Three passengers got down.
    weak nothing Nobody in particular.
    wrong prose I left it on his desk and came away.
    wrong prose It was four minutes late.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong story I delivered a timetable.
    weak stance Nobody I've not mentioned. I go along with my head down, as a rule.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance I don't recall any grand introduction. Paths cross, and that's about all there is to it.
- after: ['Was he alive when you left?', 'There was nothing wrong with him that I could see, the last I saw of him.']
  question: What time did you leave the box?
  replies: |
    good story I left at 9:30 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose I left it on his desk and came away.
    wrong prose It is three hundred yards down the line.
    wrong prose It was four minutes late.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It has twenty levers and a coal stove.
    wrong story I delivered a timetable on Thursday, at 9 pm.
    wrong story I walked on Thursday, at 8:45 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['What time did you leave the box?', 'I left at 9:30 pm.']
  question: How do you know the time so exactly?
  replies: |
    good stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    weak stance I just remember it. It wasn't long ago.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose It was four minutes late.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance I keep my ears open. You pick up a good deal without trying.
- after: ['What time did you leave the box?', 'I left at 9:30 pm.']
  question: had the goods come through by then
  replies: |
    wrong story Yes, I delivered a timetable.
    wrong prose I left it on his desk and came away.
    good nothing I cannot say for certain.
    wrong prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong prose We had cold mutton and pickles.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance I wouldn't know. It wasn't my doing.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['What time did you leave the box?', 'I left at 9:30 pm.']
  question: Did you go straight home?
  replies: |
    good story Yes, I walked to the station house.
    wrong made_up I wasn't in any hurry.
    weak nothing No.
    wrong made_up I'd had enough by then.
    wrong made_up I went wherever my feet took me.
    wrong made_up There was nothing I had to be back for.
    wrong made_up I like to keep moving.
    wrong story I walked.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance When I've reason to. I've never kept count.
- after: ['What time did you leave the box?', 'I left at 9:30 pm.']
  question: If he was alive until then, why did he write nothing after 9.02?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong stance Some things are easier put in writing. You get to the end without being interrupted.
    weak stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance I suppose he had made up his mind. There's no shifting people once they have.
- after: ['What time did you leave the box?', 'I left at 9:30 pm.']
  question: Had the night goods really been retimed?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance On and off. I've had better nights and worse.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: ['Had the night goods really been retimed?', I cannot say for certain.]
  question: But that was your whole reason for going, wasn't it?
  replies: |
    wrong story Because the night goods had been retimed.
    wrong nothing It seemed the sensible course at the time.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose I served with the Royal Engineers in France.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    weak story I delivered a timetable because the night goods had been retimed.
    wrong story I walked to get out for a while.
    wrong stance It didn't strike me that they needed looking after. It's easy to be wise now.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong stance Take a thing higher up and you become the problem. I didn't fancy that.
- after: ['Had the night goods really been retimed?', I cannot say for certain.]
  question: who sent you the new times
  replies: |
    wrong story I can speak only of what I saw.
    wrong stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
    weak nothing I cannot tell you.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose It was four minutes late.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
- after: ['Had the night goods really been retimed?', I cannot say for certain.]
  question: Did you read the thing before you carried it up?
  replies: |
    weak nothing No, I do not believe so.
    wrong prose I left it on his desk and came away.
    wrong prose I have never owed a penny.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose It was market day, so we were busy.
    wrong story I delivered a timetable.
    wrong story I walked.
    weak stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['Had the night goods really been retimed?', I cannot say for certain.]
  question: If I wire head office, what will they say?
  replies: |
    wrong stance I know of no reason why.
    wrong nothing That is all that I can tell you.
    wrong prose I left it on his desk and came away.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose The company will give me two pounds a week.
    wrong prose I hold the only key.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I delivered a timetable.
    wrong story I walked.
- after: ['You were there from nine till half past, he died between nine and half past, and you say he was fine?', 'Something like that. What about it?', It means you were there when he died.]
  question: Who struck him?
  replies: |
    good story I did not see it, so I cannot say.
    weak nothing I do not know, and I would rather not guess.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose I left it on his desk and came away.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I delivered a timetable.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance Everyone has words with someone now and then. I didn't keep a tally of his quarrels.
- after: ['You were there from nine till half past, he died between nine and half past, and you say he was fine?', 'Something like that. What about it?']
  question: both cant be true can they
  replies: |
    good stance If they don't meet, then something's been got wrong somewhere. That's a muddle, and a muddle isn't a crime.
    wrong stance I was inaccurate before. I am not being inaccurate now.
    wrong nothing I have nothing to add to that.
    wrong prose I left it on his desk and came away.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance Two accounts can differ without anybody lying. Mine's the one I can answer for.
    wrong stance It hasn't been easy. You get on with it, because what else is there?
- after: ['You were there from nine till half past, he died between nine and half past, and you say he was fine?', 'Something like that. What about it?']
  question: Did you turn your back at any time?
  replies: |
    wrong made_up I slept soundly in the end.
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose I served with the Royal Engineers in France.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['You were there from nine till half past, he died between nine and half past, and you say he was fine?', 'Something like that. What about it?']
  question: Was there a third person in that box?
  replies: |
    weak story No, I was on my own.
    wrong nothing No, not as a rule.
    wrong prose I left it on his desk and came away.
    wrong prose It has twenty levers and a coal stove.
    wrong prose It is three hundred yards down the line.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong story I delivered a timetable.
    wrong story I walked.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['You were there from nine till half past, he died between nine and half past, and you say he was fine?', 'Something like that. What about it?']
  question: Half an hour to hand over a timetable without a word?
  replies: |
    weak story I appreciate how it sounds. It was because the night goods had been retimed.
    good stance It wasn't sensible, I grant you. It's still what happened.
    good stance It is a long time, I agree. I was in no hurry.
    wrong nothing I have nothing to add to that.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose It was four minutes late.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I delivered a timetable.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    weak stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['Half an hour to hand over a timetable without a word?', I appreciate how it sounds. It was because the night goods had been retimed.]
  question: By how many minutes?
  replies: |
    wrong story Half an hour.
    wrong nothing A fair while. I couldn't tell you exactly.
    wrong prose I left it on his desk and came away.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['Half an hour to hand over a timetable without a word?', I appreciate how it sounds. It was because the night goods had been retimed.]
  question: Why take it yourself when you have a porter?
  replies: |
    good stance No special reason. It suited me, that's all.
    wrong story Because the night goods had been retimed.
    good nothing It seemed the sensible course at the time.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose We take about thirty pounds in a week.
    wrong made_up The night goods had been retimed.
    wrong story I delivered a timetable because the night goods had been retimed.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
- after: ['Half an hour to hand over a timetable without a word?', I appreciate how it sounds. It was because the night goods had been retimed., I think you went to have something out with him.]
  question: What was it?
  replies: |
    weak nothing Nothing of note.
    wrong prose I left it on his desk and came away.
    weak made_up The night goods had been retimed.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose They played Elgar.
    weak story I delivered a timetable.
    wrong story I walked.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
- after: [Check the timetable story, 'Your officers check claim 10, "I delivered a timetable at the signal box on February 11th from 9 pm to 9:30 pm because the night goods had been retimed", and something turns up. The thumbprint: The poker was found in the water butt. It bears Pym''s thumbprint in Rudge''s blood. You have 3 checks left.']
  question: Where is the water butt?
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose I left it on his desk and came away.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong story I delivered a timetable at the signal box.
    wrong story I walked to the signal box.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In among other things, where you'd hardly think to look.
- after: [Check the timetable story, 'Your officers check claim 10, "I delivered a timetable at the signal box on February 11th from 9 pm to 9:30 pm because the night goods had been retimed", and something turns up. The thumbprint: The poker was found in the water butt. It bears Pym''s thumbprint in Rudge''s blood. You have 3 checks left.']
  question: did you poke the stove for him
  replies: |
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose We had cold mutton and pickles.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong made_up The night goods had been retimed.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: [Check the timetable story, 'Your officers check claim 10, "I delivered a timetable at the signal box on February 11th from 9 pm to 9:30 pm because the night goods had been retimed", and something turns up. The thumbprint: The poker was found in the water butt. It bears Pym''s thumbprint in Rudge''s blood. You have 3 checks left.']
  question: Have you washed the uniform you wore on Thursday?
  replies: |
    good story No, I have not.
    weak stance I wash and change like anybody else. I wouldn't read much into that.
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose It was market day, so we were busy.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong made_up The night goods had been retimed.
    wrong story I delivered a timetable.
    wrong story I met the London train with Billy Noakes.
    weak stance I've not been scrubbing away evidence, if that's what you mean.
    wrong stance I had on the sort of thing I always wear at this time of year.
- after: [Check the timetable story, 'Your officers check claim 10, "I delivered a timetable at the signal box on February 11th from 9 pm to 9:30 pm because the night goods had been retimed", and something turns up. The thumbprint: The poker was found in the water butt. It bears Pym''s thumbprint in Rudge''s blood. You have 3 checks left.']
  question: Did you touch the poker while you were there?
  replies: |
    good nothing No.
    wrong prose I left it on his desk and came away.
    wrong made_up The night goods had been retimed.
    wrong prose It was market day, so we were busy.
    wrong prose I hold the only key.
    wrong prose We had cold mutton and pickles.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Did you touch the poker while you were there?', No.]
  question: Did you see it there?
  replies: |
    wrong prose I left it on his desk and came away.
    good stance No, I did not see that.
    good nothing No, not that I recall.
    wrong prose It is three hundred yards down the line.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose I hold the only key.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Did you touch the poker while you were there?', No.]
  question: have you ever touched it
  replies: |
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good nothing No, I haven't.
    wrong prose I left it on his desk and came away.
    wrong prose I have never owed a penny.
    wrong prose Albert Rudge served under me for eight years.
    wrong made_up The night goods had been retimed.
    wrong prose I served with the Royal Engineers in France.
    wrong story I walked.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Did you touch the poker while you were there?', No.]
  question: Where did he usually keep it?
  replies: |
    wrong stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
    good nothing I couldn't say for certain.
    wrong prose I left it on his desk and came away.
    wrong prose He served under me for eight years.
    wrong prose He leaves a widow and two boys.
    wrong prose He had words with a poacher at Christmas.
    wrong prose Ada is my sister. She keeps house for me.
    wrong story I delivered a timetable at the signal box.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['Did you touch the poker while you were there?', No.]
  question: Then your fingerprints can't possibly be on it, can they?
  replies: |
    good stance I should be very surprised. You are welcome to check.
    wrong nothing I have nothing to add to that.
    wrong prose I left it on his desk and came away.
    wrong prose I hold the only key.
    wrong prose The signal box is three hundred yards down the line.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose I have never owed a penny.
    wrong story I delivered a timetable.
    wrong story I walked.
- after: ['Did you touch the poker while you were there?', No.]
  question: Did you touch the body, or get any blood on you?
  replies: |
    good nothing No, not that I recall.
    wrong prose I left it on his desk and came away.
    wrong prose We had cold mutton and pickles.
    wrong prose I served with the Royal Engineers in France.
    wrong prose I have never owed a penny.
    wrong prose Three passengers got down.
    wrong story I walked.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: ['Did you touch the body, or get any blood on you?', 'No, not that I recall.']
  question: Surely you'd recall a thing like that?
  replies: |
    wrong stance It's come back to me, now that I've had to think about it.
    wrong nothing No, not particularly.
    wrong prose I left it on his desk and came away.
    wrong prose I served with the Royal Engineers in France.
    wrong prose We had cold mutton and pickles.
    wrong made_up The night goods had been retimed.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong story I delivered a timetable.
    wrong story I walked.
    weak stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance It's easy to be wise now. At the time I did what seemed sensible.
- after: ['Did you touch the body, or get any blood on you?', 'No, not that I recall.']
  question: was he bleeding when you left
  replies: |
    good nothing Not to my knowledge.
    wrong prose I left it on his desk and came away.
    wrong prose He leaves a widow and two boys.
    wrong prose He served under me for eight years.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose He had words with a poacher at Christmas.
    wrong story I delivered a timetable.
    good stance There was nothing wrong with him that I could see, the last I saw of him.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Did you touch the body, or get any blood on you?', 'No, not that I recall.']
  question: Have you cut your hand lately?
  replies: |
    good story No, I have not.
    good nothing No, I do not believe so.
    wrong prose I left it on his desk and came away.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong prose I served with the Royal Engineers in France.
    wrong prose It was four minutes late.
    wrong story I walked.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    weak stance Everyone picks up knocks and scrapes. I wouldn't build a case on one.
    wrong stance I can manage what I need to. I wouldn't set up as a wizard.
- after: ['Did you touch the body, or get any blood on you?', 'No, not that I recall.']
  question: You haven't asked me what the poker has to do with it.
  replies: |
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I left it on his desk and came away.
    wrong prose We had cold mutton and pickles.
    wrong prose I hold the only key.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose I have never owed a penny.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['Did you touch the body, or get any blood on you?', 'No, not that I recall.', You haven't asked me what the poker has to do with it.]
  question: Why not?
  replies: |
    weak stance I saw no need at the time.
    wrong story Because the night goods had been retimed.
    wrong nothing That is all that I can tell you.
    wrong prose I left it on his desk and came away.
    wrong prose I hold the only key.
    wrong prose The signal box has twenty levers and a coal stove.
    wrong prose I served with the Royal Engineers in France.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I delivered a timetable.
    wrong story I walked.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance I didn't think there was anything that needed me. You don't, until afterwards.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: [We found the poker in the water butt with your thumbprint in his blood., 'Very well. There is no purpose in denying it. I struck him. He would have written to the company, and I should have lost everything. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: When did he tell you he was going to write?
  confessed: true
  replies: |
    weak stance I'm better at what people say than when they said it. I couldn't give you the day.
    weak nothing I did not note the time.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He served under me for eight years.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I put the poker in the water butt.
    wrong story I killed Albert on Thursday, at 9 pm.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    weak stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
- after: [We found the poker in the water butt with your thumbprint in his blood., 'Very well. There is no purpose in denying it. I struck him. He would have written to the company, and I should have lost everything. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: what do you mean by everything
  confessed: true
  replies: |
    wrong prose He turned to answer the bell, and I hit him once. I put the poker in the water butt.
    wrong nothing There is nothing more to it.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He served under me for eight years.
    wrong prose I struck him.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance The same small things as any other day. So routine that I do them without thinking.
    weak stance No more than I said. There's nothing tucked away behind it.
    wrong stance I was making it sound gentler than it felt. People do.
- after: [We found the poker in the water butt with your thumbprint in his blood., 'Very well. There is no purpose in denying it. I struck him. He would have written to the company, and I should have lost everything. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you beg him not to?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong story I killed Albert.
    wrong stance If he did, it didn't reach me. All I could hear was my own heart.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: [We found the poker in the water butt with your thumbprint in his blood., 'Very well. There is no purpose in denying it. I struck him. He would have written to the company, and I should have lost everything. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', So he knew something that would get you dismissed.]
  question: What had you done?
  confessed: true
  replies: |
    wrong story I killed Albert with a poker at the signal box.
    wrong prose I put the poker in the water butt.
    wrong nothing There is nothing more to it.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose He served under me for eight years.
    wrong story I killed Albert.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Stopped, and told somebody the state I was in. It seems so simple now.
- after: [We found the poker in the water butt with your thumbprint in his blood., 'Very well. There is no purpose in denying it. I struck him. He would have written to the company, and I should have lost everything. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Written to the company about what?
  confessed: true
  replies: |
    wrong prose He would have written to the company, and I should have lost everything.
    wrong nothing I cannot now recall.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose The company will give me two pounds a week.
    wrong prose Every stove on the line has one. They are company issue.
    wrong story I killed Albert with a poker.
    wrong story I walked.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
- after: ['Written to the company about what?', 'He would have written to the company, and I should have lost everything.']
  question: Yes, but what would the letter have said?
  confessed: true
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose I struck him.
    wrong story I killed Albert with a poker.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
- after: ['Written to the company about what?', 'He would have written to the company, and I should have lost everything.']
  question: was he blackmailing you
  confessed: true
  replies: |
    good story No, he wasn't.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong nothing Not to my knowledge.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He served under me for eight years.
    wrong story I killed Albert.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
- after: ['Written to the company about what?', 'He would have written to the company, and I should have lost everything.']
  question: Had he told anyone else?
  confessed: true
  replies: |
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance No. I'd have had to say what I'd done.
    good nothing I couldn't say for certain.
    good story No, not as far as I know.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['Written to the company about what?', 'He would have written to the company, and I should have lost everything.']
  question: Was it money, drink or a woman?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance I never kept watch on their habits. I wouldn't like to give them a name for it.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Written to the company about what?', 'He would have written to the company, and I should have lost everything.']
  question: What did you hit him with?
  confessed: true
  replies: |
    wrong prose He turned to answer the bell, and I hit him once.
    good story I killed him with a poker.
    wrong nothing I cannot now recall.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He served under me for eight years.
    good story I killed Albert with a poker.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you hit him with?', 'He turned to answer the bell, and I hit him once.']
  question: What was the bell for?
  confessed: true
  replies: |
    wrong story To keep him quiet.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong story I killed Albert to keep him quiet.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: ['What did you hit him with?', 'He turned to answer the bell, and I hit him once.']
  question: so from behind
  confessed: true
  replies: |
    wrong story Yes, I killed Albert.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong nothing No, not as a rule.
    wrong prose I put the poker in the water butt.
    good prose He turned to answer the bell, and I hit him once.
    wrong prose I struck him.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I killed Albert.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance Nothing I was chasing them for.
- after: ['What did you hit him with?', 'He turned to answer the bell, and I hit him once.']
  question: Did anyone answer it after he fell?
  confessed: true
  replies: |
    good nothing Not to my knowledge.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I walked.
    wrong story I killed Albert.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
- after: ['What did you hit him with?', 'He turned to answer the bell, and I hit him once.', There was a train coming and no signalman.]
  question: Did you think of that?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong story I met the London train with Billy Noakes.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance There was a moment when I might have chosen differently. I let it go by.
    weak stance Not about how it would end for them. That's the part I can't bear now.
- after: ['What did you hit him with?', 'He turned to answer the bell, and I hit him once.']
  question: How many times did you strike him?
  confessed: true
  replies: |
    good prose He turned to answer the bell, and I hit him once.
    wrong stance I wasn't counting. Once would have been too many.
    wrong nothing I didn't count. Not many.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He served under me for eight years.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert.
    wrong stance Much as I'd have expected. But I wasn't studying him.
- after: ['How many times did you strike him?', 'He turned to answer the bell, and I hit him once.']
  question: Did he die at once?
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    good stance I tell myself there wasn't much suffering. I don't know that it's true.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['How many times did you strike him?', 'He turned to answer the bell, and I hit him once.']
  question: did he make a sound
  confessed: true
  replies: |
    wrong prose He had words with a poacher at Christmas.
    good stance If he did, it didn't reach me. All I could hear was my own heart.
    good nothing I couldn't say for certain.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
- after: ['How many times did you strike him?', 'He turned to answer the bell, and I hit him once.']
  question: Was the poker already in your hand when it rang?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I put the poker in the water butt.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I killed Albert.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['How many times did you strike him?', 'He turned to answer the bell, and I hit him once.', He trusted you enough to turn his back.]
  question: Does that stay with you?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He served under me for eight years.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I killed Albert.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance That's hardly up to me now. I can't picture facing people, I know that.
- after: ['How many times did you strike him?', 'He turned to answer the bell, and I hit him once.']
  question: Did you go there meaning to kill him?
  confessed: true
  replies: |
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    good nothing No, I didn't.
    wrong story Yes, I was there.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    weak prose I wanted to keep him quiet.
    wrong story I killed Albert.
    wrong story I walked.
    good stance I never let myself put it in those words. I know that's no comfort to anybody.
    good stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Did you go there meaning to kill him?', I knew what I was doing. I never meant it to go as far as it has.]
  question: How far did you mean it to go?
  confessed: true
  replies: |
    weak stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose It is three hundred yards down the line.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert with a poker.
    wrong stance No great way. I wasn't measuring it.
    wrong stance As close as I needed to. There's no use my shaving it now.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
- after: ['Did you go there meaning to kill him?', I knew what I was doing. I never meant it to go as far as it has.]
  question: did you only want to scare him
  confessed: true
  replies: |
    good stance It'd be easy to say yes and sound better for it. What I meant doesn't change what I did.
    weak stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing No, I do not believe so.
    weak story No, I did not.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    good prose I wanted to keep him quiet.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance I don't think I've the right to ask for that.
- after: ['Did you go there meaning to kill him?', I knew what I was doing. I never meant it to go as far as it has.]
  question: When did you make up your mind?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I did not note the time.
    weak story On Thursday, at 9 pm.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    weak prose He turned to answer the bell, and I hit him once.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert on Thursday, at 9 pm.
    wrong story I walked on Thursday, at 8:45 pm.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance Whatever I did afterwards, I did in a sort of fog. I couldn't put an hour to it.
- after: ['Did you go there meaning to kill him?', I knew what I was doing. I never meant it to go as far as it has., You hit a man on the head with an iron bar.]
  question: What did you expect?
  confessed: true
  replies: |
    wrong prose He would have written to the company, and I should have lost everything.
    wrong nothing I cannot now recall.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I served with the Royal Engineers in France.
    wrong story I killed Albert with a poker.
    wrong story I walked.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
    weak stance That it would blow over, somehow. I took care not to look too far ahead.
    good stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Did you go there meaning to kill him?', I knew what I was doing. I never meant it to go as far as it has.]
  question: What did you do with the poker afterwards?
  confessed: true
  replies: |
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I cannot now recall.
    good prose I put the poker in the water butt.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert with a poker.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the poker afterwards?', Put it out of my sight as soon as I could. I'll show your people where., We have it already.]
  question: Why the water butt?
  confessed: true
  replies: |
    wrong story To keep him quiet.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    good nothing I judged it the safest course. I was mistaken.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Every stove on the line has one. They are company issue.
    wrong story I killed Albert to keep him quiet.
    weak stance There was no great scheme in it. That's just where it ended up.
    weak stance I wanted every trace of it gone. As much for my own sake as to fool you.
- after: ['What did you do with the poker afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: did you think the water would clean it
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I put the poker in the water butt.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose It was because there was blood on the cuff.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance No. I've told you who did it.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['What did you do with the poker afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Did you take anything else from the box?
  confessed: true
  replies: |
    good story No, I did not.
    good stance No, nothing beyond what I've told you.
    good nothing No, I do not believe so.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose It is three hundred yards down the line.
    wrong prose It has twenty levers and a coal stove.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['What did you do with the poker afterwards?', Put it out of my sight as soon as I could. I'll show your people where., You hid the poker but left the register.]
  question: Why?
  confessed: true
  replies: |
    wrong story To keep him quiet.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert to keep him quiet.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance It seemed the simplest. There was nothing clever in it.
- after: ['What did you do with the poker afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Where did you go then?
  confessed: true
  replies: |
    good story I went to the station house.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose I have been stationmaster here for nineteen years.
    wrong story I killed Albert at the signal box.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['Where did you go then?', I went to the station house.]
  question: Was anyone up when you came in?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It was market day, so we were busy.
    wrong prose Three passengers got down.
    wrong prose We had cold mutton and pickles.
    wrong story I walked.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['Where did you go then?', I went to the station house.]
  question: did you wash
  confessed: true
  replies: |
    good story Yes, I washed my overcoat.
    wrong nothing No, I do not believe so.
    wrong prose It was because there was blood on the cuff.
    wrong prose We had cold mutton and pickles.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I served with the Royal Engineers in France.
    wrong prose It was four minutes late.
    good story I washed my overcoat.
    wrong story I walked.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    weak stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['Where did you go then?', I went to the station house.]
  question: Did you really put the wireless on then?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    good story No, I did not.
    wrong nothing No, I do not believe so.
    wrong prose Yes, it is a Bush set. I bought it for the Jubilee.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong story I walked.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I had a choice. It didn't feel like one, but I had.
- after: ['Where did you go then?', I went to the station house.]
  question: What did you do when they came to tell you he was dead?
  confessed: true
  replies: |
    wrong story At 9:45 pm I washed my overcoat, and then I went to bed.
    wrong nothing There is nothing more to it.
    wrong prose I wanted to keep him quiet.
    wrong prose I struck him.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose It was four minutes late.
    wrong story I walked.
    weak stance As little as I could, and let them think it was all above board.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance Nothing that excuses anything. I can see that now.
- after: ['Where did you go then?', I went to the station house.]
  question: Did anyone see you?
  confessed: true
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance I hoped not, at the time. I can't be sure who was looking.
    good stance No, not that I can think of.
    good nothing Not to my knowledge.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It was four minutes late.
    wrong prose I struck him.
    wrong prose Three passengers got down.
    wrong story I walked.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Did anyone see you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Who might have noticed?
  confessed: true
  replies: |
    good nothing I cannot tell you.
    wrong prose We had cold mutton and pickles.
    wrong prose Three passengers got down.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong prose It was four minutes late.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I walked.
    wrong story I read for a while.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance You can ask who you like. Nobody knows my part better than I do.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Did anyone see you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: which way did you walk back
  confessed: true
  replies: |
    wrong made_up I went on foot.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose We had cold mutton and pickles.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose Three passengers got down.
    wrong prose I struck him.
    wrong story I walked.
    wrong stance No great way. I wasn't measuring it.
    weak stance The same way I generally do. I know it well enough to do it half asleep.
    weak stance The most direct way, as a rule. I'm not one for scenery.
- after: ['Did anyone see you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Was the porter still about?
  confessed: true
  replies: |
    weak story No, I was on my own.
    weak nothing That is a question for him.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I walked.
    wrong story I met the London train with Billy.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I never put it to a vote. I dare say there were opinions.
- after: ['Did anyone see you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Did you see the goods pull up?
  confessed: true
  replies: |
    wrong stance That was just something I said. There was no truth in it.
    good stance No, I observed nothing of the kind.
    good nothing No, I do not believe so.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong prose Three passengers got down.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose I served with the Royal Engineers in France.
    wrong story I walked.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Did anyone see you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: What had Rudge found out about you?
  confessed: true
  replies: |
    wrong stance Leave him out of it. What I did is on me.
    weak stance More than I was comfortable with, I always feared. A bad conscience thinks everybody knows.
    wrong nothing I cannot now recall.
    wrong prose I struck him.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose I put the poker in the water butt.
    wrong prose He had words with a poacher at Christmas.
    wrong story I killed Albert with a poker.
    wrong story I walked.
    wrong stance That I'm not the person I took myself for. It's a dear way to find out.
    wrong stance Sick. It was no news to me, and I had to look as if it were.
- after: ['What had Rudge found out about you?', Leave him out of it. What I did is on me., 'I can hardly leave him out, he''s the one who is dead.']
  question: What did he know?
  confessed: true
  replies: |
    weak stance More than I was comfortable with, I always feared. A bad conscience thinks everybody knows.
    wrong stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing I couldn't say for certain.
    good prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert with a poker.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance I got the tone more than the words, and I'd only be making those up.
- after: ['What had Rudge found out about you?', Leave him out of it. What I did is on me.]
  question: what did you do
  confessed: true
  replies: |
    wrong story I was walking to the station house.
    wrong nothing That is all that I can tell you.
    weak prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He served under me for eight years.
    wrong prose I wanted to keep him quiet.
    weak prose It was because he knew that I had been robbing the till.
    wrong story I walked.
    weak story I killed Albert.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: ['What had Rudge found out about you?', Leave him out of it. What I did is on me.]
  question: Are you shielding someone else?
  confessed: true
  replies: |
    weak stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing No, not particularly.
    wrong prose I struck him.
    wrong prose He served under me for eight years.
    wrong prose I put the poker in the water butt.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I walked.
    wrong story I killed Albert.
    weak stance The blame stops with me. I'm not going to spread it about.
    good stance No. I wish I were that noble. I did it.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['What had Rudge found out about you?', Leave him out of it. What I did is on me.]
  question: Had you been taking money from the company?
  confessed: true
  replies: |
    wrong nothing No, I do not believe so.
    wrong prose The company will give me two pounds a week.
    wrong prose We take about thirty pounds in a week.
    wrong prose It was market day, so we were busy.
    wrong prose He would have written to the company, and I should have lost everything.
    weak prose I owe a bookmaker sixty pounds.
    wrong story I walked.
    wrong story I counted the takings.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    weak stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['Had you been taking money from the company?', 'No, I do not believe so.']
  question: You don't believe so?
  confessed: true
  replies: |
    weak stance I have admitted the worst. I have no reason to misstate the rest.
    wrong nothing I have nothing to add to that.
    wrong prose It was market day, so we were busy.
    wrong prose We take about thirty pounds in a week.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong story I walked.
    wrong story I counted the takings.
    wrong stance I can't blame you, after the way I started. But I've nothing left to lie for.
    wrong stance I shan't ask you to put anything down to chance. Not now.
    weak stance I knew more than I let myself think about. That's as honest as I can be.
- after: ['Had you been taking money from the company?', 'No, I do not believe so.']
  question: did rudge think you had
  confessed: true
  replies: |
    wrong stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing Not to my knowledge.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He served under me for eight years.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He had words with a poacher at Christmas.
    wrong story I killed Albert.
    wrong story I walked.
    weak stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['Had you been taking money from the company?', 'No, I do not believe so.']
  question: Who handles the cash at the station?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose It was market day, so we were busy.
    wrong prose The station house goes with the post. It stands behind the down platform.
    weak prose I hold the only key.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose We take about thirty pounds in a week.
    weak story I counted the takings.
    wrong story I met the London train with Billy Noakes.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Had you been taking money from the company?', 'No, I do not believe so.']
  question: So an audit of the booking office would find nothing?
  confessed: true
  replies: |
    wrong stance That is likely, given what I have told you.
    wrong nothing I have nothing to add to that.
    wrong prose I hold the only key.
    wrong prose It was market day, so we were busy.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose We take about thirty pounds in a week.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I walked.
    wrong story I counted the takings.
- after: ['Had you been taking money from the company?', 'No, I do not believe so.']
  question: Why did you kill him?
  confessed: true
  replies: |
    good story To keep him quiet.
    weak story I killed him with a poker to keep him quiet.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    good prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    good prose I wanted to keep him quiet.
    good story I killed Albert to keep him quiet.
    wrong stance I never set out in life to hurt anybody. Whatever harm he came to through me, there's no reason good enough.
    wrong stance I'd held it in too long, and it all came out at once.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
- after: ['Why did you kill him?', To keep him quiet.]
  question: Did you try offering him money first?
  confessed: true
  replies: |
    good story No, I did not.
    wrong stance I'm sparing with promises. People will go and hold you to them.
    weak nothing No, not that I recall.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He served under me for eight years.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert.
    wrong story I counted the takings.
    wrong stance I did nothing that was any use to him. I have to live with that.
    wrong stance Near enough to know what it came to. I didn't care to linger over it.
- after: ['Why did you kill him?', To keep him quiet.]
  question: how long had he known
  confessed: true
  replies: |
    good stance I can't tell you what he knew, or when. People can sit on a thing a long while without showing it.
    wrong stance I never sat him down and told him. I couldn't have faced it.
    good nothing I couldn't say for certain.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong prose He served under me for eight years.
    wrong prose I put the poker in the water butt.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance A fair while now. Long enough to know his ways.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['Why did you kill him?', To keep him quiet.]
  question: Does anyone else know what he knew?
  confessed: true
  replies: |
    wrong stance I never told a soul who didn't have to know.
    good nothing Not to my knowledge.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['Why did you kill him?', To keep him quiet.]
  question: Would he have stayed quiet if you had resigned?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong nothing That is all that I can tell you.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I wanted to keep him quiet.
    wrong prose I struck him.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong story I killed Albert.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Why did you kill him?', To keep him quiet.]
  question: Was there ever a timetable?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong made_up It was fairly quiet.
    wrong nothing Not to my knowledge.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I killed Albert.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance Not so that I took notice. A dog's the sort of noise you stop hearing.
- after: ['Was there ever a timetable?', I made that up. It was the first thing that came into my head.]
  question: Then why did you really go up there?
  confessed: true
  replies: |
    good story There's no mystery about it. I wanted to keep him quiet.
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing I judged it the safest course. I was mistaken.
    good story To keep him quiet.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert to keep him quiet.
    wrong story I walked.
    good stance To have it settled, one way or the other. I should have stayed where I was.
    weak stance Because of what I've told you. I'd no other business there, whatever I made out.
    wrong stance I just took the way that came to me. I wasn't thinking about the route.
- after: ['Was there ever a timetable?', I made that up. It was the first thing that came into my head.]
  question: did he ask you to come
  confessed: true
  replies: |
    good story No, he didn't.
    wrong nothing Not to my knowledge.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Was there ever a timetable?', I made that up. It was the first thing that came into my head., So you did talk to him.]
  question: What was said?
  confessed: true
  replies: |
    wrong made_up I didn't say a great deal myself.
    weak nothing I cannot now recall.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    weak prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong story I killed Albert with a poker.
    weak stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['Was there ever a timetable?', I made that up. It was the first thing that came into my head.]
  question: And the Elgar, how did you know about that?
  confessed: true
  replies: |
    weak stance It wasn't hard to find out, once I started paying attention.
    wrong nothing I know nobody of that name.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose I served with the Royal Engineers in France.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert with a poker.
    weak stance You pick things up, being about. I didn't have to go digging.
    wrong stance I've had more reason than most to pay attention.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['Was there ever a timetable?', I made that up. It was the first thing that came into my head.]
  question: Keep him quiet about what, Mr Pym?
  confessed: true
  replies: |
    wrong prose I put the poker in the water butt.
    wrong nothing There is nothing more to it.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose I wanted to keep him quiet.
    good prose It was because he knew that I had been robbing the till.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong story I killed Albert.
    wrong stance Cowardice. I kept telling myself I'd do it tomorrow.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: ['Keep him quiet about what, Mr Pym?', I put the poker in the water butt., That isn't what I asked.]
  question: Why do you keep avoiding it?
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose I wanted to keep him quiet.
    wrong story I killed Albert to keep him quiet.
    wrong stance Once you've begun, going on feels easier than stopping. That's the trap of it.
    good stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
    wrong stance It was handy, and I thought nobody would look. It's not much of a reason.
- after: ['Keep him quiet about what, Mr Pym?', I put the poker in the water butt.]
  question: did anyone hear the splash
  confessed: true
  replies: |
    good stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance No, I didn't hear anything like that.
    good nothing Not to my knowledge.
    wrong prose I put the poker in the water butt.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong story I killed Albert.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Keep him quiet about what, Mr Pym?', I put the poker in the water butt.]
  question: Was that on your way down from the box?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose It is three hundred yards down the line.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose Three passengers got down.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Keep him quiet about what, Mr Pym?', I put the poker in the water butt., You'll hang whether you tell me or not.]
  question: What is there left to protect?
  confessed: true
  replies: |
    wrong stance Doors, habit and people keeping their eyes open. It always seems enough until something happens.
    wrong nothing I cannot now recall.
    wrong prose I struck him.
    wrong prose I put the poker in the water butt.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose Albert Rudge leaves a widow and two boys.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I killed Albert with a poker.
    wrong stance Enough to keep honest people out. I don't suppose anybody gave it much thought before this.
    weak stance You've had the worst. If I've skipped something, ask and I'll fill it in.
- after: ['Keep him quiet about what, Mr Pym?', I put the poker in the water butt.]
  question: Are the station's accounts in order?
  confessed: true
  replies: |
    weak nothing Not to my knowledge.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose I put the poker in the water butt.
    wrong prose I hold the only key.
    wrong prose I struck him.
    wrong story I killed Albert.
    wrong story I counted the takings.
    good stance I wouldn't vouch for anything I've had a hand in. Have them gone through.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['Are the station''s accounts in order?', Not to my knowledge.]
  question: So they are not in order?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose Three passengers got down.
    wrong prose I struck him.
    wrong story I counted the takings.
    wrong story I killed Albert.
    good stance I wouldn't vouch for anything I've had a hand in. Have them gone through.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
- after: ['Are the station''s accounts in order?', Not to my knowledge.]
  question: how much is missing
  confessed: true
  replies: |
    good stance Whatever your count says, I expect it's right. Too much, at any rate.
    weak nothing I don't remember the figure.
    wrong prose It was market day, so we were busy.
    wrong prose We take about thirty pounds in a week.
    wrong prose Every stove on the line has one. They are company issue.
    wrong prose I struck him.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I counted the takings.
    wrong story I killed Albert.
    good stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
- after: ['Are the station''s accounts in order?', Not to my knowledge.]
  question: Who keeps them, if not you?
  confessed: true
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I wanted to keep him quiet.
    wrong prose I hold the only key.
    wrong prose Every stove on the line has one. They are company issue.
    wrong story I killed Albert.
    weak story I counted the takings.
    wrong stance I've just put my own neck on the line. I've no cover left to lend anyone.
    weak stance It was me. There's nobody else to go looking for.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
- after: ['Are the station''s accounts in order?', Not to my knowledge.]
  question: Had Rudge ever seen the books?
  confessed: true
  replies: |
    good story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose I put the poker in the water butt.
    wrong prose He had words with a poacher at Christmas.
    wrong story I killed Albert.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Not in any depth. I only ever got what he chose to tell.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['Are the station''s accounts in order?', Not to my knowledge.]
  question: Did you two quarrel that night?
  confessed: true
  replies: |
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    weak stance I was angrier than I knew. I can see that now.
    wrong nothing No, not that I recall.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose We had cold mutton and pickles.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong prose It was four minutes late.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['Did you two quarrel that night?', 'We had words now and then, as people do. I didn''t keep a tally.']
  question: What were the words about that night?
  confessed: true
  replies: |
    wrong nothing I have nothing to add to that.
    wrong story I read for a while at the station house, and then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station house. After that I washed my overcoat.
    wrong prose Albert Rudge had words with a poacher at Christmas.
    wrong made_up It was whatever came to hand.
    wrong made_up Just something light.
    wrong prose I struck him.
    wrong prose It was four minutes late.
    wrong story I walked.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['Did you two quarrel that night?', 'We had words now and then, as people do. I didn''t keep a tally.']
  question: who raised his voice first
  confessed: true
  replies: |
    good stance It hardly matters now who began it. I know what I did.
    weak nothing I do not know.
    wrong prose I struck him.
    wrong prose He had words with a poacher at Christmas.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong made_up It was whatever came to hand.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance Nobody beyond what I've told you. I wasn't keen to draw attention to anything.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
- after: ['Did you two quarrel that night?', 'We had words now and then, as people do. I didn''t keep a tally.']
  question: What was the last thing he said?
  confessed: true
  replies: |
    good stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    weak nothing I couldn't say for certain.
    wrong prose I struck him.
    wrong prose He had words with a poacher at Christmas.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong story I killed Albert with a poker.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['Did you two quarrel that night?', 'We had words now and then, as people do. I didn''t keep a tally.']
  question: Did anyone ever overhear the two of you?
  confessed: true
  replies: |
    good nothing I cannot say for certain.
    wrong made_up It was whatever came to hand.
    wrong made_up I wasn't reading closely.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose It was market day, so we were busy.
    wrong story I washed my overcoat.
    wrong story I walked.
    wrong stance Nothing I could give you word for word.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    good stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Did you two quarrel that night?', 'We had words now and then, as people do. I didn''t keep a tally.']
  question: Is there anything else you've been hiding?
  confessed: true
  replies: |
    good stance No, I have nothing to add.
    weak nothing I have nothing to add to that.
    wrong made_up Very little of it has stuck.
    wrong made_up It was whatever came to hand.
    wrong made_up I wasn't reading closely.
    wrong prose It was because he knew that I had been robbing the till.
    wrong made_up Just something light.
    wrong story I walked.
- after: ['Is there anything else you''ve been hiding?', 'No, I have nothing to add.']
  question: Have you any debts, Mr Pym?
  confessed: true
  replies: |
    good prose I owe a bookmaker sixty pounds.
    wrong nothing No, not as a rule.
    good prose Yes, I owe a bookmaker sixty pounds.
    wrong prose We had cold mutton and pickles.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose The company will give me two pounds a week.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance Nothing honest that's worth the mention.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
    wrong stance I've the usual aches and complaints. Nothing to stop me answering you.
- after: ['Is there anything else you''ve been hiding?', 'No, I have nothing to add.']
  question: Would you have let another man hang for it?
  confessed: true
  replies: |
    wrong prose He would have written to the company, and I should have lost everything.
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing No, not that I recall.
    wrong prose I struck him.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose I put the poker in the water butt.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert.
    wrong story I washed my overcoat.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Is there anything else you''ve been hiding?', 'No, I have nothing to add.']
  question: Have you thought about his family?
  confessed: true
  replies: |
    weak stance Not about how it would end for them. That's the part I can't bear now.
    wrong nothing No, not that I recall.
    weak prose He leaves a widow and two boys.
    wrong prose I struck him.
    wrong prose He was a chapel man, and very sure of himself.
    wrong prose He served under me for eight years.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    good stance It's hard to think about anything else, just now.
- after: ['Is there anything else you''ve been hiding?', 'No, I have nothing to add.']
  question: Did you ever steal anything from the railway?
  confessed: true
  replies: |
    weak story No, certainly not.
    wrong nothing No, not that I recall.
    wrong prose Three passengers got down.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was four minutes late.
    wrong made_up It was whatever came to hand.
    wrong prose I struck him.
    wrong story I walked.
    weak stance No, nothing beyond what I've told you.
    weak stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
- after: ['Did you ever steal anything from the railway?', 'No, certainly not.']
  question: Then what could the company have dismissed you for?
  confessed: true
  replies: |
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I can speak only of what I saw.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose The company will give me two pounds a week.
    wrong prose Every stove on the line has one. They are company issue.
    weak prose It was because he knew that I had been robbing the till.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I met the London train with Billy Noakes.
    wrong stance They'd tell it one way and I'd tell it another. We'd stopped suiting each other, put it like that.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Did you ever steal anything from the railway?', 'No, certainly not.']
  question: was it a safety thing, an accident you hushed up
  confessed: true
  replies: |
    wrong stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing I cannot say for certain.
    weak prose It was because he knew that I had been robbing the till.
    wrong prose I wanted to keep him quiet.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose I struck him.
    wrong story I met the London train with Billy Noakes.
    wrong stance I won't hide behind the word accident. But I never wanted it to end like this.
    wrong stance Call it what you like, it comes back to me. I've told you how it was.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Did you ever steal anything from the railway?', 'No, certainly not.']
  question: Did he accuse you falsely?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I struck him.
    wrong prose He was a chapel man, and very sure of himself.
    weak prose It was because he knew that I had been robbing the till.
    wrong prose He served under me for eight years.
    wrong prose He had words with a poacher at Christmas.
    wrong story I killed Albert.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
- after: ['Did you ever steal anything from the railway?', 'No, certainly not.', You seem more offended at being called a thief than a murderer.]
  question: Why is that?
  confessed: true
  replies: |
    wrong nothing As I have said, it did not happen.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose I wanted to keep him quiet.
    wrong prose It was four minutes late.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose Three passengers got down.
    wrong story I met the London train with Billy Noakes.
    wrong stance It seemed the simplest. There was nothing clever in it.
    wrong stance It was as much as I thought would pass without a fuss.
    wrong stance It was what I could manage. I didn't sit down and compare methods.
- after: ['Did you ever steal anything from the railway?', 'No, certainly not.']
  question: What would you have lost?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    weak prose He would have written to the company, and I should have lost everything.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I wanted to keep him quiet.
    wrong story I met the London train with Billy Noakes.
    weak stance More than I ever pictured. I haven't been able to look at it squarely.
    weak stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
- after: ['What would you have lost?', I cannot now recall., 'Your post?']
  question: Your pension?
  confessed: true
  replies: |
    good prose Yes, the company will give me two pounds a week.
    wrong nothing No, not as a rule.
    weak prose I am fifty-nine. I retire next spring.
    wrong prose I served with the Royal Engineers in France.
    wrong prose I owe a bookmaker sixty pounds.
    wrong prose Albert Rudge served under me for eight years.
    wrong story I met the London train with Billy Noakes.
    wrong stance I could always do with more. I never met anyone who couldn't.
    wrong stance People find the money for what they want, and go without elsewhere.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['What would you have lost?', I cannot now recall.]
  question: you killed a man for it and you cant recall?
  confessed: true
  replies: |
    weak stance Some of it I'll never forget. The rest is a blur.
    wrong stance That is how it was. I have nothing to add.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong nothing I have nothing to add to that.
    wrong prose I struck him.
    wrong prose I wanted to keep him quiet.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose It was four minutes late.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I met the London train with Billy Noakes.
    wrong stance I know. I go cold every time I think of it.
    wrong stance I didn't want to be found out. That was behind most of what I did.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
- after: ['What would you have lost?', I cannot now recall.]
  question: How many years have you given the railway?
  confessed: true
  replies: |
    good prose I have been stationmaster here for nineteen years.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose I served with the Royal Engineers in France.
    wrong story I met the London train with Billy Noakes.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['What would you have lost?', I cannot now recall.]
  question: Where would you have lived, without the station house?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose It was four minutes late.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose Three passengers got down.
    wrong story I met the London train with Billy Noakes on the platform.
    good stance Some rented room, I suppose, if I could find one. I didn't like to think about it.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
    wrong stance Where it was last parked, unless your people have moved it.
- after: ['What would you have lost?', I cannot now recall.]
  question: Tell me everything you did on Thursday, from the morning on.
  confessed: true
  replies: |
    good story I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station house. Shall I go on?
    wrong made_up Just something light.
    wrong prose It was market day, so we were busy. It was four minutes late.
    wrong nothing I have nothing to add to that.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    wrong prose We had cold mutton and pickles.
    wrong made_up It was whatever came to hand.
    wrong story I washed my overcoat.
    wrong story I had supper with Ada.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: ['Tell me everything you did on Thursday, from the morning on.', 'I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station
      house. Shall I go on?']
  question: Who is Billy Noakes?
  confessed: true
  replies: |
    good prose He is the porter. He also trims the lamps. He is seventeen.
    good prose He is the porter. He also trims the lamps.
    wrong prose It was four minutes late. Three passengers got down.
    wrong nothing I have nothing to add to that.
    wrong prose It was four minutes late.
    wrong prose He is seventeen.
    wrong prose Three passengers got down.
    wrong prose He is willing, but he whistles.
    wrong story I met the London train with Billy.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Tell me everything you did on Thursday, from the morning on.', 'I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station
      house. Shall I go on?']
  question: did ada see you go out
  confessed: true
  replies: |
    wrong story Yes, I was with her at the station house.
    weak nothing I cannot say for certain.
    wrong prose Ada is my sister. She keeps house for me.
    good prose She takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong story I had supper with Ada.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
    wrong stance I hardly think I'd be welcome, do you?
- after: ['Tell me everything you did on Thursday, from the morning on.', 'I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station
      house. Shall I go on?']
  question: How much were the takings?
  confessed: true
  replies: |
    good prose We take about thirty pounds in a week.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    good nothing I couldn't give you an exact figure.
    weak prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong story I counted the takings.
    wrong stance Whatever your count says, I expect it's right. Too much, at any rate.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['Tell me everything you did on Thursday, from the morning on.', 'I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station
      house. Shall I go on?', You ate supper and read a book first.]
  question: Did you know then what you were going to do?
  confessed: true
  replies: |
    weak stance Enough to answer for it. I won't hide behind that.
    wrong nothing No, not that I recall.
    wrong prose We had cold mutton and pickles.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose It goes with the post. It stands behind the down platform.
    wrong prose It was four minutes late.
    wrong prose I struck him.
    wrong story I had supper with Ada.
    wrong stance Not until late in the day. They didn't consult me.
    good stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Tell me everything you did on Thursday, from the morning on.', 'I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy Noakes on the platform. After that I went to the station house, had supper with Ada and read for a while. Then I walked to the signal box. After that I killed Albert with a poker, and then I walked to the station
      house. Shall I go on?']
  question: Had he already written the letter?
  confessed: true
  replies: |
    good story No, not that I know of.
    wrong nothing I do not know. You would have to ask him.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose We had cold mutton and pickles.
    wrong story I read for a while.
    wrong story I walked.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance Don't go looking at him for what I did.
- after: ['Had he already written the letter?', 'No, not that I know of.']
  question: Did you search the box for it?
  confessed: true
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose It is three hundred yards down the line.
    wrong prose It has twenty levers and a coal stove.
    wrong prose I struck him.
    wrong made_up Very little of it has stuck.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I walked.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: ['Had he already written the letter?', 'No, not that I know of.']
  question: when was he going to send it
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose He is seventeen.
    wrong prose He is willing, but he whistles.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong story I met the London train with Billy on Thursday, at 6 pm.
    wrong story I walked on Thursday, at 8:45 pm.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance I'd no date in mind. It's easy to say "later" to yourself.
- after: ['Had he already written the letter?', 'No, not that I know of.']
  question: Who at the company would it have gone to?
  confessed: true
  replies: |
    wrong stance I did it, as I have told you.
    good nothing I couldn't tell you who.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose It was market day, so we were busy.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong story I met the London train with Billy.
    wrong story I killed Albert.
    wrong stance Those it was meant for, by rights. I knew that perfectly well.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
- after: ['Had he already written the letter?', 'No, not that I know of.']
  question: So he warned you first, and it cost him his life?
  confessed: true
  replies: |
    wrong story No, he didn't.
    wrong nothing I cannot say for certain.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    weak prose He would have written to the company, and I should have lost everything.
    wrong story I killed Albert.
    wrong story I walked.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Had he already written the letter?', 'No, not that I know of.']
  question: Yes, go on.
  confessed: true
  replies: |
    wrong prose It was market day, so we were busy. It was four minutes late.
    wrong made_up Just something light.
    weak nothing That is all that I can tell you.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong made_up I wasn't reading closely.
    wrong made_up It was whatever came to hand.
    wrong story I read for a while.
    wrong story I walked.
- after: ['Yes, go on.', 'It was market day, so we were busy. It was four minutes late.']
  question: What was four minutes late?
  confessed: true
  replies: |
    weak story I was in the booking office from 2 pm until 6 pm, counting the takings, and then I met the London train with Billy on the platform.
    wrong prose It was four minutes late.
    wrong nothing That is all that I can tell you.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    weak prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I counted the takings.
    weak story I met the London train with Billy.
    wrong stance Nerves, as much as anything. I couldn't keep still.
    wrong stance It began like any other. That's what I can't get over.
    wrong stance Scores never stick with me. I enjoy it while it's on and lose the numbers straight after.
- after: ['Yes, go on.', 'It was market day, so we were busy. It was four minutes late.']
  question: who got off it
  confessed: true
  replies: |
    good prose Three passengers got down.
    wrong story I can speak only of what I saw.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose It was four minutes late.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong prose It was market day, so we were busy.
    wrong prose Billy Noakes is the porter. He also trims the lamps.
    wrong story I counted the takings.
    wrong story I met the London train with Billy.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    wrong stance If it's part of what I've owned up to, put it down to me. I'm blaming nobody else.
- after: ['Yes, go on.', 'It was market day, so we were busy. It was four minutes late.']
  question: Did Billy notice anything amiss with you?
  confessed: true
  replies: |
    good nothing I do not know. You would have to ask him.
    good nothing I couldn't say for certain.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    wrong prose He is seventeen.
    wrong prose He is willing, but he whistles.
    wrong prose He is the porter. He also trims the lamps.
    wrong story I met the London train with Billy.
    wrong story I counted the takings.
    wrong stance Apart from anything I did myself, I noticed nothing wrong with it.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Nothing I'd have cared to bank on. Promises come cheap.
- after: ['Yes, go on.', 'It was market day, so we were busy. It was four minutes late.', Market day means a full till.]
  question: Who counted it besides you?
  confessed: true
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose It was market day, so we were busy.
    wrong prose Three passengers got down.
    wrong prose It was four minutes late.
    weak prose I count them nightly and send them up on Fridays.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    weak story I counted the takings.
    wrong story I met the London train with Billy.
    wrong stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    weak stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance Nobody had to set me up. I managed this all by myself.
- after: ['Yes, go on.', 'It was market day, so we were busy. It was four minutes late.']
  question: Were the takings short when you counted them?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose It was market day, so we were busy.
    wrong prose I count them nightly and send them up on Fridays.
    wrong prose We take about thirty pounds in a week.
    wrong prose It was four minutes late.
    wrong prose Three passengers got down.
    wrong story I counted the takings.
    wrong story I killed Albert.
    wrong stance Near enough to know what it came to. I didn't care to linger over it.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Were the takings short when you counted them?', I cannot say for certain., You spent four hours on them.]
  question: How can you not say?
  confessed: true
  replies: |
    wrong prose He would have written to the company, and I should have lost everything.
    wrong stance It wasn't hard to find out, once I started paying attention.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was market day, so we were busy.
    wrong prose I struck him.
    wrong prose Billy Noakes is willing, but he whistles.
    wrong prose We take about thirty pounds in a week.
    wrong story I killed Albert with a poker.
    wrong story I counted the takings.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['Were the takings short when you counted them?', I cannot say for certain.]
  question: where are they now
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I do not know.
    wrong prose It was market day, so we were busy.
    weak prose I count them nightly and send them up on Fridays.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose We take about thirty pounds in a week.
    wrong prose The London train is the last to stop here. It leaves at a quarter to seven.
    wrong story I killed Albert at the signal box.
    wrong story I counted the takings in the booking office.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['Were the takings short when you counted them?', I cannot say for certain.]
  question: Have they ever been short before?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Three passengers got down.
    wrong prose It was market day, so we were busy.
    wrong prose We had cold mutton and pickles.
    wrong prose We take about thirty pounds in a week.
    wrong prose I count them nightly and send them up on Fridays.
    wrong story I counted the takings.
    wrong story I met the London train with Billy.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance You're better placed to know that than I am. I never looked into their past.
- after: ['Were the takings short when you counted them?', I cannot say for certain.]
  question: Would Billy know?
  confessed: true
  replies: |
    wrong stance I never sat him down and told him. I couldn't have faced it.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    good nothing That is a question for him.
    wrong prose He is willing, but he whistles.
    wrong prose Three passengers got down.
    wrong prose He is seventeen.
    wrong prose It was four minutes late.
    wrong prose He is the porter. He also trims the lamps.
    wrong story I met the London train with Billy.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Were the takings short when you counted them?', I cannot say for certain.]
  question: Does Ada know what you did?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    good nothing Not to my knowledge.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose She takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong story I had supper with Ada.
    wrong story I killed Albert.
    good stance Not from me. I never sat down and told her.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
- after: ['Does Ada know what you did?', I never sat her down and told her. I couldn't have faced it.]
  question: Do you think she suspects?
  confessed: true
  replies: |
    weak stance Leave her out of it. What I did is on me.
    good nothing Not to my knowledge.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose She takes a sleeping draught and goes up at eight.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance No. I've told you who did it.
    wrong stance In some things. I try to give people their due.
    wrong stance I never had much cause to doubt her. But anyone can get a thing wrong.
- after: ['Does Ada know what you did?', I never sat her down and told her. I couldn't have faced it.]
  question: how long have you been married
  confessed: true
  replies: |
    wrong stance I'd rather leave my family out of this.
    wrong stance A good while now. I couldn't give you the exact date.
    good prose Ada is my sister. She keeps house for me.
    wrong prose Albert Rudge served under me for eight years.
    wrong prose We had cold mutton and pickles.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while now. Long enough to know their ways.
    wrong stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
- after: ['Does Ada know what you did?', I never sat her down and told her. I couldn't have faced it.]
  question: Where did you tell her you were going?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose She takes a sleeping draught and goes up at eight.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose The station house goes with the post. It stands behind the down platform.
    wrong prose We had cold mutton and pickles.
    wrong prose It was because he knew that I had been robbing the till.
    wrong story I had supper with Ada at the station house.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
- after: ['Does Ada know what you did?', I never sat her down and told her. I couldn't have faced it.]
  question: What will become of her now?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    wrong nothing I cannot now recall.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose We had cold mutton and pickles.
    wrong prose She takes a sleeping draught and goes up at eight.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose The company will give me two pounds a week.
    wrong story I had supper with Ada.
    weak stance There's nothing I can do about her from here. I need this behind me before I can think straight.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance That I'm sorry. I doubt it would be worth much, coming from me.
- after: ['Does Ada know what you did?', I never sat her down and told her. I couldn't have faced it.]
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I regret it deeply. I knew that it was wrong.
    wrong nothing No, not as a rule.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose We had cold mutton and pickles.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do instead?
  confessed: true
  replies: |
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing That is all that I can tell you.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose The company will give me two pounds a week.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose I struck him.
    wrong prose We had cold mutton and pickles.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance No. Not knowing what I know now.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: for his sake or yours
  confessed: true
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose We had cold mutton and pickles.
    wrong prose Ada is my sister. She keeps house for me.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Did you sleep at all last night?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    good made_up Yes, I slept soundly in the end.
    good stance Not what you'd call sleep. I kept going over it.
    wrong nothing No, not that I recall.
    wrong prose Yes, Ada Pym takes a sleeping draught and goes up at eight.
    wrong prose We had cold mutton and pickles.
    wrong prose It was market day, so we were busy.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose It was four minutes late.
    wrong story I had supper with Ada.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Is there anything you'd want said to his people?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose He is willing, but he whistles.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I wanted to keep him quiet.
    wrong prose It was because he knew that I had been robbing the till.
    wrong prose I struck him.
    wrong story I killed Albert.
    wrong story I met the London train with Billy.
    good stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
    wrong stance Yes. Every hour I left it made it harder.
    wrong stance Perhaps they would. I didn't believe it then, and it's too late to find out.
- after: [Check his claim that he never stole from the railway, 'Your officers check claim 14, "I didn''t steal anything from the railway", and find nothing new against it. You have 2 checks left.']
  question: If it wasn't theft, was it something to do with Ada?
  confessed: true
  replies: |
    wrong story No, I was with Albert.
    weak nothing No, not particularly.
    wrong prose Ada is my sister. She keeps house for me.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose She takes a sleeping draught and goes up at eight.
    weak prose It was because he knew that I had been robbing the till.
    wrong prose We had cold mutton and pickles.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance I knew enough not to ask. That's as good as knowing.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: [Check his claim that he never stole from the railway, 'Your officers check claim 14, "I didn''t steal anything from the railway", and find nothing new against it. You have 2 checks left.']
  question: were you drinking on duty
  confessed: true
  replies: |
    good made_up Only some water.
    weak stance I won't blame drink for it. I'm the one who has to answer.
    good nothing No, not that I recall.
    wrong prose I served with the Royal Engineers in France.
    wrong prose We had cold mutton and pickles.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose It was market day, so we were busy.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    weak stance I'm not going to blame a bottle. It was me.
    wrong stance People were relying on me, yes. That's what makes it worse.
- after: [Check his claim that he never stole from the railway, 'Your officers check claim 14, "I didn''t steal anything from the railway", and find nothing new against it. You have 2 checks left.']
  question: Did Rudge tell Billy what he knew?
  confessed: true
  replies: |
    good story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose It was four minutes late.
    wrong story I killed Albert.
    wrong story I met the London train with Billy.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: [Check his claim that he never stole from the railway, 'Your officers check claim 14, "I didn''t steal anything from the railway", and find nothing new against it. You have 2 checks left.', Perhaps you call it borrowing.]
  question: Did you borrow from the till?
  confessed: true
  replies: |
    weak story No, I did not.
    wrong nothing No, not that I recall.
    weak prose It was because he knew that I had been robbing the till.
    wrong prose He would have written to the company, and I should have lost everything.
    weak prose I owe a bookmaker sixty pounds.
    wrong prose The company will give me two pounds a week.
    wrong prose Three passengers got down.
    wrong story I killed Albert.
    wrong story I had supper with Ada.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Whatever I stood to gain, look what I've ended up with.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: [Check his claim that he never stole from the railway, 'Your officers check claim 14, "I didn''t steal anything from the railway", and find nothing new against it. You have 2 checks left.', 'Last chance:']
  question: what was Rudge going to report you for?
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I struck him.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose He served under me for eight years.
    wrong story I killed Albert to keep him quiet.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I suppose he had his own reasons. I'd only be guessing at them.
- after: ['what was Rudge going to report you for?', I judged it the safest course. I was mistaken.]
  question: Safest for whom?
  confessed: true
  replies: |
    wrong story I was with Albert.
    wrong nothing Nobody in particular.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I put the poker in the water butt.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong story I killed Albert.
    wrong stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance Nobody you haven't heard about. There's no one else waiting in the wings.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['what was Rudge going to report you for?', I judged it the safest course. I was mistaken.]
  question: when did you realise you were mistaken
  confessed: true
  replies: |
    wrong stance I didn't need telling, did I?
    wrong nothing I did not note the time.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose Albert Rudge was a chapel man, and very sure of himself.
    wrong prose I put the poker in the water butt.
    wrong story I killed Albert on Thursday, at 9 pm.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    weak stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    wrong stance There's no use my acting surprised about any of it now. I knew as soon as anyone.
- after: ['what was Rudge going to report you for?', I judged it the safest course. I was mistaken.]
  question: What other courses did you consider?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose I served with the Royal Engineers in France.
    wrong prose I have been stationmaster here for nineteen years.
    wrong prose I put the poker in the water butt.
    wrong story I killed Albert with a poker.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['what was Rudge going to report you for?', I judged it the safest course. I was mistaken., At worst the letter meant the sack.]
  question: How was murder safer than that?
  confessed: true
  replies: |
    wrong story I killed Albert with a poker.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I struck him.
    wrong prose He would have written to the company, and I should have lost everything.
    wrong prose He turned to answer the bell, and I hit him once.
    wrong prose I put the poker in the water butt.
    wrong prose I wanted to keep him quiet.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance I couldn't afford it, not properly. I'd stopped doing the sums.
