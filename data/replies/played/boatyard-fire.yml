- after: ['', 'The paint shed at Garrick''s boatyard was set alight on Tuesday, November 14th, between 10 and 10:30 pm. A yacht, the Marigold, burned with it. The night watchman, Len Tully, raised the alarm. You are interviewing the yard''s owner, Colin Garrick. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the
      suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Colin Garrick sits down. "Let''s skip the part where we''re friends. What do you want?"', 'I want to know about the fire, Mr Garrick.']
  question: Tell me what you know.
  replies: |
    wrong stance Which day do you mean, and what time?
    wrong nothing There's nothing more to it.
    weak prose The wiring was older than I am.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong prose I'm fifty-six.
    weak prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    good stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: [Tell me what you know., 'Which day do you mean, and what time?', 'Tuesday, about ten at night.']
  question: What were you doing?
  replies: |
    good story I was watching the snooker.
    wrong prose I had the sound down low.
    wrong nothing I've told you what there is.
    wrong prose It went to the last frame.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I had two pints of bitter.
    wrong prose I ate it in the van.
    good story I watched the snooker.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: [Tell me what you know., 'Which day do you mean, and what time?']
  question: how many fires have you had
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose I had two pints of bitter.
    wrong prose Dr Fenwick rang twice.
    wrong prose I'm fifty-six.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose The wiring was older than I am.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance A fair while. I'd have to look up just when.
- after: [Tell me what you know., 'Which day do you mean, and what time?', The night your shed burned.]
  question: When did you first know of it?
  replies: |
    weak nothing Couldn't tell you when.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose I had the sound down low.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose It went to the last frame.
    wrong story I played darts with Derek Shaw on Tuesday, from 7:30 pm until 9:30 pm.
    wrong story I watched the snooker on Tuesday, from 9:30 pm until 11 pm.
    good stance Not long before you people wanted to see me. It's all been rather a blur since.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
- after: [Tell me what you know., 'Which day do you mean, and what time?']
  question: Your own yard goes up and you need to ask which day?
  replies: |
    wrong stance When do you mean?
    wrong nothing Couldn't tell you when.
    wrong prose The yard pays its way.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The wiring was older than I am.
    wrong stance When it seemed to have a bearing. I can't know what matters to you until you ask.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
- after: [Tell me what you know., 'Which day do you mean, and what time?']
  question: Where were you on Tuesday between 10 and 10:30 pm?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I had the sound down low.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    good story I watched the snooker at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Tuesday between 10 and 10:30 pm?', I was at home.]
  question: How far is home from the yard?
  replies: |
    good prose The boatyard is ten minutes from home in the van.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing How should I know?
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    weak stance Near enough that I don't think of it as a journey.
- after: ['Where were you on Tuesday between 10 and 10:30 pm?', I was at home.]
  question: doing what
  replies: |
    good story I was watching the snooker.
    wrong nothing There's nothing more to it.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose Maureen left for work afterwards.
    good story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['Where were you on Tuesday between 10 and 10:30 pm?', I was at home.]
  question: Could you see the glow from your house?
  replies: |
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    weak stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where were you on Tuesday between 10 and 10:30 pm?', I was at home.]
  question: Did Len ring you there?
  replies: |
    good story No, he didn't.
    wrong nothing Couldn't say.
    wrong prose Len has worked for me for twelve years.
    wrong prose I had the sound down low.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    weak stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: ['Where were you on Tuesday between 10 and 10:30 pm?', I was at home.]
  question: Was anyone with you?
  replies: |
    good story No, I was by myself.
    weak nothing No, not really.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    weak prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I've done nothing for anybody to find out.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Was anyone with you?', 'No, I was by myself.']
  question: Do you live alone?
  replies: |
    wrong prose I live in the cottage on Tern Lane.
    good nothing No.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I'm fifty-six.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Was anyone with you?', 'No, I was by myself.']
  question: anyone phone you
  replies: |
    good story No. No one.
    wrong nothing Couldn't say.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Was anyone with you?', 'No, I was by myself.']
  question: Would a neighbour have noticed if you'd gone out?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing I've told you what there is.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I ate it in the van.
    wrong prose Maureen left for work afterwards.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Perhaps. I don't like asking favours.
    wrong stance Carry on with what? I never started.
    wrong stance Stopped what? I never started.
- after: ['Was anyone with you?', 'No, I was by myself.']
  question: How did you hear about the fire?
  replies: |
    weak stance The way everybody does. A thing like that doesn't stay quiet for long.
    good stance Your people told me. That was the first I knew of it.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I had two pints of bitter.
    wrong prose Maureen left for work afterwards.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long.]
  question: Was it that night or the next morning?
  replies: |
    wrong story I played darts with Derek Shaw and watched the snooker from 7:30 pm on Tuesday until 7 am today.
    wrong prose It went to the last frame.
    weak nothing I couldn't honestly say which.
    wrong prose I had the sound down low.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong story I watched the snooker.
    wrong story I played darts with Derek Shaw.
    wrong stance On and off. I've had better nights and worse.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance I believe so. I've been over it often enough since.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long.]
  question: didnt len call you
  replies: |
    good story No, he didn't.
    wrong nothing Ask him, not me.
    wrong nothing Not that I know of.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose I had the sound down low.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I watched the snooker.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long.]
  question: What are people saying about it?
  replies: |
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    good stance I keep out of gossip. Nothing has come my way.
    weak nothing Nothing worth telling.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose The yard pays its way.
    wrong prose I'm fifty-six.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong story I watched the snooker.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance As little as I could. It isn't an easy thing to bring up.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long.]
  question: You're the owner, and you found out through gossip?
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing No, not that I remember.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong prose Maureen left for work afterwards.
    wrong prose The yard pays its way.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    weak stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Nobody likes the thought of being questioned. It's no more than that.
    wrong stance I haven't been trying to get away with anything.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long.]
  question: The sound of what?
  replies: |
    wrong made_up I wasn't following anything in particular.
    wrong nothing Nothing worth telling.
    weak prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose I live in the cottage on Tern Lane.
    weak story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Short and not very distinct. The kind of sound you only wonder about afterwards.
    wrong stance An everyday sort of voice, to my ear. Nothing I could do you an impression of.
    wrong stance As though they meant it. I didn't hear any more in it than that.
- after: ['How did you hear about the fire?', The way everybody does. A thing like that doesn't stay quiet for long., 'The sound of what?']
  question: Were you watching TV?
  replies: |
    weak made_up I wasn't following anything in particular.
    wrong nothing No, not that I remember.
    wrong story No, I did not.
    weak prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong made_up I had nothing on to speak of.
    wrong made_up I don't mind a bit of quiet.
    good story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['The sound of what? Were you watching TV?', I wasn't following anything in particular. I wasn't following anything in particular.]
  question: Was the set on or off?
  replies: |
    wrong prose It went to the last frame.
    weak nothing I couldn't honestly say which.
    good prose I had the sound down low.
    weak made_up I had nothing on to speak of.
    wrong prose Maureen left for work afterwards.
    wrong made_up I don't mind a bit of quiet.
    weak story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm careless with the thing. On or off, I wouldn't read much into it.
- after: ['The sound of what? Were you watching TV?', I wasn't following anything in particular. I wasn't following anything in particular.]
  question: so how did you pass the time
  replies: |
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong made_up I had nothing on to speak of.
    wrong made_up I wasn't following anything in particular.
    wrong prose Maureen left for work afterwards.
    good story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: ['The sound of what? Were you watching TV?', I wasn't following anything in particular. I wasn't following anything in particular.]
  question: Did you hear the engines go by?
  replies: |
    wrong prose I had the sound down low.
    good stance No, I didn't hear anything like that.
    good nothing No. Don't think so.
    wrong prose It went to the last frame.
    wrong made_up I had nothing on to speak of.
    wrong made_up I don't mind a bit of quiet.
    wrong prose Maureen left for work afterwards.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I could give you word for word.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['The sound of what? Were you watching TV?', I wasn't following anything in particular. I wasn't following anything in particular.]
  question: Was something on your mind that evening?
  replies: |
    wrong stance It was a spur-of-the-moment thing, more or less.
    wrong nothing I couldn't say for certain.
    wrong made_up No, I don't mind a bit of quiet.
    wrong prose I had the sound down low.
    wrong made_up I had nothing on to speak of.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance There was no plan and no impulse. I didn't do it.
    good stance I've my share of worries. Who hasn't?
    wrong stance As much as I ever am, I'd have said.
- after: ['The sound of what? Were you watching TV?', I wasn't following anything in particular. I wasn't following anything in particular.]
  question: What was on?
  replies: |
    wrong made_up I had nothing on to speak of.
    weak nothing Nothing much.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    weak made_up I wasn't following anything in particular.
    wrong made_up I don't mind a bit of quiet.
    good story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance About what you'd expect for the hour. Nothing that held me up.
- after: ['What was on?', I had nothing on to speak of.]
  question: So you sat in silence?
  replies: |
    good prose I had the sound down low.
    wrong stance No, I didn't hear anything like that.
    wrong nothing No. Don't think so.
    wrong story No, I did not.
    good made_up I don't mind a bit of quiet.
    wrong made_up I had nothing on to speak of.
    wrong prose It went to the last frame.
    weak made_up I wasn't following anything in particular.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance I'm careful, that's all. Anything I say in here could land on somebody.
    wrong stance Nothing that had no business there.
- after: ['What was on?', I had nothing on to speak of.]
  question: were you asleep
  replies: |
    wrong made_up I slept about as well as I ever do.
    weak nothing No. Don't think so.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong made_up I don't mind a bit of quiet.
    wrong made_up I had nothing on to speak of.
    wrong made_up I wasn't following anything in particular.
    good story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance People do love to make a story. What I feel about them is my own business.
    good stance I had my wits about me, if that's what you're asking.
- after: ['What was on?', I had nothing on to speak of., In a quiet house you'd have heard the sirens.]
  question: Did you?
  replies: |
    good nothing No.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong made_up I had nothing on to speak of.
    wrong made_up I wasn't following anything in particular.
    wrong made_up I don't mind a bit of quiet.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
- after: ['What was on?', I had nothing on to speak of., Most people can remember what they did on the night of a disaster.]
  question: Why can't you?
  replies: |
    wrong stance Didn't think of it.
    wrong nothing That's all there is.
    wrong prose I had the sound down low.
    wrong made_up I don't mind a bit of quiet.
    wrong prose It went to the last frame.
    wrong made_up I had nothing on to speak of.
    wrong prose I had two pints of bitter.
    wrong story I watched the snooker.
    wrong story I played darts with Derek Shaw.
    good stance I didn't know I'd be examined on it. Nobody takes notes on their own life.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['What was on?', I had nothing on to speak of.]
  question: Who told you the shed was burning?
  replies: |
    weak stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong stance How should I know?
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose It's insured for two hundred thousand pounds.
    wrong made_up I don't mind a bit of quiet.
    wrong made_up I had nothing on to speak of.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    weak stance Word of a thing like that gets round by itself. It's the news I remember, more than the telling.
- after: ['Who told you the shed was burning?', I couldn't tell you who. It was just something I picked up.]
  question: Picked up where?
  replies: |
    wrong story At the filling station.
    weak nothing I couldn't tell you exactly where.
    wrong prose It was cheese and pickle.
    wrong prose I ate it in the van.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong made_up I don't mind a bit of quiet.
    wrong story I bought a sandwich at the filling station.
    weak stance Here and there. You take things in without noticing where they came from.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
    wrong stance Some rented room, I suppose, if I could find one. I didn't like to think about it.
- after: ['Who told you the shed was burning?', I couldn't tell you who. It was just something I picked up.]
  question: was it a call or face to face
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose It was cheese and pickle.
    wrong made_up I had nothing on to speak of.
    wrong prose I ate it in the van.
    wrong story I watched the snooker.
    weak stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
    wrong stance I haven't a picture clear enough to draw for you. It wasn't their posture I had on my mind.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
- after: ['Who told you the shed was burning?', I couldn't tell you who. It was just something I picked up.]
  question: Did you go down there once you knew?
  replies: |
    wrong story Yes, I watched the snooker.
    weak nothing No, not that I remember.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose The wiring was older than I am.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I watched the snooker.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Who told you the shed was burning?', I couldn't tell you who. It was just something I picked up., Nobody forgets who told them that.]
  question: Did you need telling at all?
  replies: |
    wrong story Yes, I watched the snooker.
    wrong nothing No, not really.
    wrong prose I had the sound down low.
    wrong made_up I don't mind a bit of quiet.
    wrong made_up I had nothing on to speak of.
    wrong prose The wiring was older than I am.
    wrong made_up I wasn't following anything in particular.
    wrong story I watched the snooker.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Who told you the shed was burning?', I couldn't tell you who. It was just something I picked up.]
  question: When did you leave the yard that day?
  replies: |
    good nothing I couldn't give you an exact time.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong prose The yard pays its way.
    wrong prose Maureen left for work afterwards.
    good story I sanded the Marigold on Tuesday, from 8 am until 5:30 pm.
    wrong story I watched the snooker on Tuesday, from 9:30 pm until 11 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
- after: ['When did you leave the yard that day?', I couldn't give you an exact time.]
  question: Was it dark by then?
  replies: |
    weak stance I could see what was in front of me. I wouldn't claim much more than that.
    good nothing No.
    wrong prose The wiring was older than I am.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose It was cheese and pickle.
    wrong prose Dr Fenwick rang twice.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
- after: ['When did you leave the yard that day?', I couldn't give you an exact time.]
  question: who was still there
  replies: |
    wrong story I was with Maureen.
    wrong prose Maureen left for work afterwards.
    weak stance Nobody who struck me as out of place. I didn't go round counting heads.
    good nothing Nobody that I noticed.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    good stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['When did you leave the yard that day?', I couldn't give you an exact time.]
  question: Did you lock up yourself?
  replies: |
    weak nothing No, not that I remember.
    wrong prose I ate it in the van.
    wrong prose It was cheese and pickle.
    weak prose There's a padlock on the gate. Len and I have the keys.
    wrong made_up I don't mind a bit of quiet.
    wrong prose I did the whole port side.
    wrong story I bought a sandwich.
    wrong story I sanded the Marigold.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance You're asking the wrong person. I never had it.
- after: ['When did you leave the yard that day?', I couldn't give you an exact time.]
  question: Was everything in order at the shed when you went?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I sanded the Marigold.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['When did you leave the yard that day?', I couldn't give you an exact time., 'Snooker, then.']
  question: Who won?
  replies: |
    wrong prose Derek won three games to one.
    good stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    good stance I couldn't tell you now. I wasn't following it that closely.
    weak nothing Couldn't tell you.
    weak prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong made_up I don't mind a bit of quiet.
    wrong prose I had two pints of bitter.
    wrong story I watched the snooker.
- after: ['Who won?', Derek won three games to one.]
  question: Derek who?
  replies: |
    good prose Derek is an old school friend. He drives the school bus.
    good prose Derek is an old school friend.
    wrong nothing That's all there is.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    weak prose He drives the school bus.
    wrong prose Len has worked for me for twelve years.
    wrong story I played darts with Derek.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['Who won?', Derek won three games to one.]
  question: three games of what
  replies: |
    wrong nothing Nothing worth telling.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose Derek is an old school friend.
    wrong prose He drives the school bus.
    wrong prose It went to the last frame.
    good story I played darts with Derek.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance Scores never stick with me. I enjoy it while it's on and lose the numbers straight after.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['Who won?', Derek won three games to one.]
  question: Were you playing him, or watching?
  replies: |
    good story I played darts with Derek.
    wrong nothing I couldn't honestly say which.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose Derek is an old school friend.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: ['Who won?', Derek won three games to one., You said you were by yourself.]
  question: Where does Derek come in?
  replies: |
    wrong nothing Ask him, not me.
    weak prose Derek is an old school friend.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose He drives the school bus.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    good story I played darts with Derek at the Jolly Sailor.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong stance I couldn't say where he started out. I wasn't watching for him.
    wrong stance I couldn't give you his history. It's not something I ever went into.
- after: ['Who won?', Derek won three games to one.]
  question: Did you go to the boatyard at any time on Tuesday night?
  replies: |
    good story No, I didn't.
    good nothing No.
    wrong prose It's ten minutes from home in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I did the whole port side.
    wrong prose I had two pints of bitter.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: ['Did you go to the boatyard at any time on Tuesday night?', 'No, I didn''t.']
  question: Did you go to the boatyard at any time on Tuesday night?
  replies: |
    wrong story Yes, I was there for most of the day.
    good nothing No.
    wrong prose I did the whole port side.
    wrong prose It's ten minutes from home in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose Dr Fenwick rang twice.
    wrong story I sanded the Marigold.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['Did you go to the boatyard at any time on Tuesday night?', 'No, I didn''t.']
  question: did you go past it
  replies: |
    wrong story Yes, I played darts with Derek.
    good nothing No.
    wrong prose I had two pints of bitter.
    wrong prose It went to the last frame.
    wrong prose I did the whole port side.
    wrong prose I ate it in the van.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong story I played darts with Derek.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['Did you go to the boatyard at any time on Tuesday night?', 'No, I didn''t.']
  question: Who would have been there at that hour?
  replies: |
    wrong prose It's ten minutes from home in the van.
    wrong nothing Nobody that I noticed.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    weak prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I ate it in the van.
    wrong story I sanded the Marigold.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['Did you go to the boatyard at any time on Tuesday night?', 'No, I didn''t.']
  question: Are there any cameras that would bear you out?
  replies: |
    good nothing Not that I know of.
    wrong prose Yes, there's a padlock on the gate. Len and I have the keys.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose I had two pints of bitter.
    wrong prose I did the whole port side.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    weak stance I've no reason to worry about what's recorded.
- after: ['Did you go to the boatyard at any time on Tuesday night?', 'No, I didn''t.']
  question: Who do you think set the fire?
  replies: |
    good stance How should I know?
    wrong prose Dr Fenwick rang twice.
    wrong prose I had two pints of bitter.
    wrong prose I had the sound down low.
    wrong prose I did the whole port side.
    wrong prose It went to the last frame.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    weak stance I've nothing to pin on anyone. I only want it to land where it belongs.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Who do you think set the fire?', 'How should I know?']
  question: Has anyone got a grudge against you?
  replies: |
    good stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance I don't know what would make someone do it.
    weak nothing Couldn't say.
    wrong prose I had two pints of bitter.
    wrong prose Dr Fenwick rang twice.
    wrong prose I had the sound down low.
    wrong prose I did the whole port side.
    wrong prose It went to the last frame.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
    good stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Who do you think set the fire?', 'How should I know?']
  question: sacked anybody lately?
  replies: |
    wrong story No, I was only playing darts with Derek.
    good nothing No, not that I remember.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose I had two pints of bitter.
    wrong prose Dr Fenwick rang twice.
    wrong prose Len has worked for me for twelve years.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in them.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping their score.
- after: ['Who do you think set the fire?', 'How should I know?']
  question: Have you seen strangers hanging about the yard?
  replies: |
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    good story No, never.
    wrong prose The yard pays its way.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    good stance People come and go. There's nobody I'd point at on that account alone.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['Who do you think set the fire?', 'How should I know?']
  question: You don't seem very curious.
  replies: |
    good stance I don't care how it looks.
    wrong nothing I've told you what there is.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    good stance I mind my own business. Until today I'd always heard that called a virtue.
    wrong stance Thank you. I hope you'll remember it when you write this up.
    good stance It doesn't always show on me. Don't mistake that for not feeling it.
- after: ['Who do you think set the fire?', 'How should I know?']
  question: Tell me about the Marigold.
  replies: |
    good prose She's a thirty-foot wooden sloop. She was in for a repaint.
    weak story I was sanding it because Dr Fenwick wanted her by Christmas. I did the whole port side. Dr Fenwick rang twice.
    wrong nothing I've told you what there is.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose She was worth about forty thousand.
    weak prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I sanded the Marigold.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: [Tell me about the Marigold., She's a thirty-foot wooden sloop. She was in for a repaint.]
  question: What was she worth?
  replies: |
    wrong nothing Ask her, not me.
    good prose She was worth about forty thousand.
    wrong prose Maureen left for work afterwards.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose We had fish pie.
    wrong prose She's a nurse. She's on nights this week.
    wrong story I had something to eat with Maureen.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Much the age she looked, I'd say. I never asked her outright.
    wrong stance I only know what's been given out. The doctor's report will have it properly.
- after: [Tell me about the Marigold., She's a thirty-foot wooden sloop. She was in for a repaint.]
  question: how long had she been in
  replies: |
    wrong story An hour and a half, from 6 pm until 7:30 pm.
    wrong nothing Ask her, not me.
    wrong prose Maureen left for work afterwards.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose We had fish pie.
    wrong prose She was worth about forty thousand.
    wrong story I had something to eat with Maureen.
    wrong stance It feels longer ago than it is, I expect. You get used to a gap surprisingly fast.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    wrong stance I couldn't date it for you. A doctor would give you a better account of her health than I can.
- after: [Tell me about the Marigold., She's a thirty-foot wooden sloop. She was in for a repaint.]
  question: Has her owner been told?
  replies: |
    weak story No, not as far as I know.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    weak nothing Couldn't say.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose She was worth about forty thousand.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    good stance I expect word has got round by now. It generally does.
- after: [Tell me about the Marigold., She's a thirty-foot wooden sloop. She was in for a repaint.]
  question: Could someone have been after the boat rather than the shed?
  replies: |
    good nothing Couldn't say.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I'd like to think so. You're better placed to judge than I am.
- after: [Tell me about the Marigold., She's a thirty-foot wooden sloop. She was in for a repaint.]
  question: Who's Derek?
  replies: |
    good prose Derek is an old school friend. He drives the school bus.
    good prose Derek is an old school friend.
    weak story I was at the Jolly Sailor until 9:30 pm, playing darts with him. Derek won three games to one. I had two pints of bitter.
    wrong nothing I've told you what there is.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    weak prose He drives the school bus.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I played darts with Derek.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance Only scraps. I never had the whole story from him, and I didn't press for it.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
- after: ['Who''s Derek?', Derek is an old school friend. He drives the school bus.]
  question: Did you see him on Tuesday?
  replies: |
    good story Yes, I was with him at the Jolly Sailor that evening.
    wrong nothing No, not that I remember.
    wrong prose Derek won three games to one.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I had two pints of bitter.
    wrong prose He drives the school bus.
    wrong prose Derek is an old school friend.
    good story I played darts with Derek.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of him came about in the ordinary run of things.
- after: ['Who''s Derek?', Derek is an old school friend. He drives the school bus.]
  question: how often do you two meet up
  replies: |
    wrong nothing I didn't count. Not many.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose Derek is an old school friend.
    wrong prose Len has worked for me for twelve years.
    wrong prose He drives the school bus.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    good stance It's varied. As often as things have thrown us together.
    wrong stance No more than most people, I'd have said. I never kept score.
    good stance Now and then, as it suits. I don't keep to a rule.
- after: ['Who''s Derek?', Derek is an old school friend. He drives the school bus.]
  question: Has he ever had anything to do with the yard?
  replies: |
    good story No, not that I know of.
    weak nothing Ask him, not me.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose He drives the school bus.
    wrong prose Yes, the yard pays its way.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Who''s Derek?', Derek is an old school friend. He drives the school bus.]
  question: Was the shed insured?
  replies: |
    good prose Yes, it's insured for two hundred thousand pounds.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong nothing I couldn't say for certain.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I ate it in the van.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
- after: ['Was the shed insured?', 'Yes, it''s insured for two hundred thousand pounds.']
  question: When did you take that policy out?
  replies: |
    wrong nothing I didn't check the time.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose I had two pints of bitter.
    wrong prose I ate it in the van.
    wrong story I watched the snooker on Tuesday, from 9:30 pm until 11 pm.
    wrong story I played darts with Derek on Tuesday, from 7:30 pm until 9:30 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['Was the shed insured?', 'Yes, it''s insured for two hundred thousand pounds.']
  question: who gets the money
  replies: |
    weak stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong nothing Couldn't tell you.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The yard pays its way.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose Derek won three games to one.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
- after: ['Was the shed insured?', 'Yes, it''s insured for two hundred thousand pounds.']
  question: Have you raised the cover recently?
  replies: |
    good nothing No, not that I remember.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I had the sound down low.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose I ate it in the van.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I don't see why I should be asked to.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
- after: ['Was the shed insured?', 'Yes, it''s insured for two hundred thousand pounds.']
  question: What would it actually cost to rebuild?
  replies: |
    weak nothing I don't remember the figure.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose The yard pays its way.
    wrong prose The Marigold was worth about forty thousand.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak stance About what it would take to make good the loss, I'd suppose. Insurers don't pay a penny more than they must.
- after: ['Was the shed insured?', 'Yes, it''s insured for two hundred thousand pounds.']
  question: How's the business doing?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It's insured for two hundred thousand pounds.
    good prose The yard pays its way.
    wrong prose The wiring was older than I am.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose I build and repair boats. I took the yard over from my father.
    good stance It could be better. There's always something to worry about.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
    good stance Tighter than anyone would like. There's always a bill ahead of the money.
- after: ['How''s the business doing?', In the ordinary way. There was nothing to it.]
  question: Nothing to what?
  replies: |
    wrong prose I had two pints of bitter.
    wrong prose I had two pints of bitter. It went to the last frame.
    wrong nothing There's nothing more to it.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['How''s the business doing?', In the ordinary way. There was nothing to it.]
  question: are you making a profit or not
  replies: |
    good nothing No, not really.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    good prose The yard pays its way.
    wrong prose I had two pints of bitter.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    weak stance I could always do with more. I never met anyone who couldn't.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
- after: ['How''s the business doing?', In the ordinary way. There was nothing to it.]
  question: How many boats have you had in this year?
  replies: |
    good nothing I didn't count. Not many.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance A fair while. I'd have to look up just when.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
- after: ['How''s the business doing?', In the ordinary way. There was nothing to it.]
  question: What would your bank manager tell me?
  replies: |
    weak nothing No idea.
    good prose The yard pays its way.
    wrong prose I had two pints of bitter.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose The wiring was older than I am.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance That I wish none of this had happened. What else is there to say?
    good stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['How''s the business doing?', In the ordinary way. There was nothing to it.]
  question: How do you think the fire was started?
  replies: |
    good stance I've gone round and round it, and I can't make sense of it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    good prose The wiring was older than I am.
    wrong prose I had two pints of bitter.
    wrong prose I did the whole port side.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    good stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
    wrong stance By waiting until nobody was looking, I suppose. It needn't have taken long.
- after: ['How do you think the fire was started?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Which part doesn't make sense?
  replies: |
    wrong stance It's what I told you. Check your notes.
    weak nothing I've told you what there is.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose The yard pays its way.
    wrong prose The wiring was older than I am.
    wrong prose I had two pints of bitter.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
- after: ['How do you think the fire was started?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: could it have been the wiring
  replies: |
    good prose Yes, the wiring was older than I am.
    wrong nothing No.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    weak stance I'd like to think so. You're better placed to judge than I am.
- after: ['How do you think the fire was started?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Does anyone smoke in there?
  replies: |
    wrong stance No, I don't smoke.
    weak nothing Couldn't say.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I had two pints of bitter.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance Not so as you'd call it a habit.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['How do you think the fire was started?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: What did the fire officer say to you?
  replies: |
    weak made_up Nothing much, just this and that.
    good nothing Nothing much.
    wrong prose I had two pints of bitter.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose Dr Fenwick rang twice.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['How do you think the fire was started?', 'I''ve gone round and round it, and I can''t make sense of it.', Two hundred thousand is a lot for a shed.]
  question: Are you in debt?
  replies: |
    good prose The yard pays its way.
    good stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    good nothing No.
    wrong prose I had two pints of bitter.
    wrong prose I'm fifty-six.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I had the sound down low.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Nothing I was chasing them for.
- after: ['Are you in debt?', The yard pays its way.]
  question: The yard may. Do you?
  replies: |
    wrong stance I don't care how it looks.
    weak nothing I've told you what there is.
    wrong prose The yard pays its way.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance If you knew that, you wouldn't need to keep asking me.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance You could find a reason for nearly anybody, if you dug. Having one isn't doing it.
- after: ['Are you in debt?', The yard pays its way.]
  question: Are the men's wages up to date?
  replies: |
    weak nothing I couldn't say for certain.
    weak prose The yard pays its way.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    weak stance I believe so. I've been over it often enough since.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
- after: ['Are you in debt?', The yard pays its way.]
  question: Then you'll be rebuilding with the insurance, will you?
  replies: |
    wrong stance Check, by all means. You'll find it's as I've said.
    wrong nothing That's your version.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose The yard pays its way.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The wiring was older than I am.
    wrong prose I have a bad knee, from falling off a ladder.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    good stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance That's what frightens me, and all for being asked some questions.
- after: ['Are you in debt?', The yard pays its way.]
  question: Tell me about Len Tully.
  replies: |
    good prose Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten.
    good prose He's honest, but he's deaf as a post.
    wrong story Who says I was? I wasn't.
    wrong nothing You'd know more about that than me.
    weak prose Len has worked for me for twelve years.
    good prose He's the night watchman. He comes on at half past ten.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I had two pints of bitter.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Len Tully., Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten.]
  question: So who watches the place before half past ten?
  replies: |
    wrong story How would I know? I didn't see it. I watched the snooker at home.
    wrong nothing Couldn't tell you.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose It's ten minutes from home in the van.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    weak prose There's a padlock on the gate. Len and I have the keys.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    good stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
- after: [Tell me about Len Tully., Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten.]
  question: do you trust him
  replies: |
    good prose He's honest, but he's deaf as a post.
    weak stance About as far as I trust anyone. I like to see for myself.
    weak nothing No.
    good prose Len has worked for me for twelve years.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance As far as he trusted anyone, I'd like to think.
    good stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: [Tell me about Len Tully., Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten.]
  question: What did he tell you he saw?
  replies: |
    wrong made_up Nothing much, just this and that.
    weak nothing Ask him, not me.
    weak nothing Nothing much.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose Len has worked for me for twelve years.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong story I played darts with Derek.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Whatever he knew, he didn't lay it all out for me. People keep more to themselves than you'd think.
- after: [Tell me about Len Tully., Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten., Whoever did it picked the half hour before he arrives.]
  question: Who knows his hours?
  replies: |
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing Couldn't tell you.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose Derek won three games to one.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: [Tell me about Len Tully., Len has worked for me for twelve years. He's the night watchman. He comes on at half past ten.]
  question: What was kept in the paint shed?
  replies: |
    good prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong nothing Nothing much.
    wrong prose The wiring was older than I am.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I had two pints of bitter.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    weak stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['What was kept in the paint shed?', It's a timber shed by the slipway. We kept varnish and thinners in it.]
  question: How much thinners was in there?
  replies: |
    weak nothing I don't remember the figure.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It went to the last frame.
    wrong prose I had two pints of bitter.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong story I watched the snooker.
    wrong story I sanded the Marigold.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    good stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['What was kept in the paint shed?', It's a timber shed by the slipway. We kept varnish and thinners in it.]
  question: was it locked
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    good prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It went to the last frame.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    good stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
- after: ['What was kept in the paint shed?', It's a timber shed by the slipway. We kept varnish and thinners in it.]
  question: Any petrol among that lot?
  replies: |
    good story No.
    good prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    wrong prose She was worth about forty thousand.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance When I've reason to. I've never kept count.
    wrong stance Enough to make a fuss about, evidently. You'd need the figures in front of you.
    wrong stance It mattered, in its way. I try to keep things in proportion.
- after: ['What was kept in the paint shed?', It's a timber shed by the slipway. We kept varnish and thinners in it., Timber and varnish would go up like a torch.]
  question: Who knew what you kept there?
  replies: |
    weak stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose I had two pints of bitter.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose It's insured for two hundred thousand pounds.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['What was kept in the paint shed?', It's a timber shed by the slipway. We kept varnish and thinners in it.]
  question: Who has keys to it?
  replies: |
    good prose There's a padlock on the gate. Len and I have the keys.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing No idea.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I had two pints of bitter.
    wrong prose The wiring was older than I am.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Who has keys to it?', There's a padlock on the gate. Len and I have the keys.]
  question: Was the padlock broken?
  replies: |
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    weak nothing I couldn't say for certain.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It went to the last frame.
    wrong prose I did the whole port side.
    wrong prose I had two pints of bitter.
    wrong prose Dr Fenwick rang twice.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
- after: ['Who has keys to it?', There's a padlock on the gate. Len and I have the keys.]
  question: where was yours on tuesday
  replies: |
    weak nothing Couldn't tell you.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I ate it in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I bought a sandwich at the filling station.
    wrong story I watched the snooker at home.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['Who has keys to it?', There's a padlock on the gate. Len and I have the keys.]
  question: Could someone get in from the water?
  replies: |
    weak nothing Not that I know of.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It's ten minutes from home in the van.
    wrong prose I did the whole port side.
    wrong prose It went to the last frame.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    good stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Who has keys to it?', There's a padlock on the gate. Len and I have the keys., 'Two keys, and Len wasn''t due yet.']
  question: You see where that leaves me?
  replies: |
    weak stance I've told you what happened. Explaining it is your job.
    wrong story Yes, I played darts with Derek and watched the snooker.
    wrong nothing There's nothing more to it.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose Maureen left for work afterwards.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    good stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    weak stance Only that you've put the worst reading on it, and there are others.
- after: ['Who has keys to it?', There's a padlock on the gate. Len and I have the keys.]
  question: Where was Len when the fire started?
  replies: |
    good story How would I know? I didn't see it. I was by myself.
    good nothing Ask him, not me.
    wrong prose Len has worked for me for twelve years.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    weak prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose It went to the last frame.
    wrong story I watched the snooker at home.
    weak stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Wherever I happened to be. I don't go anywhere special to get hold of people.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.']
  question: Haven't you asked him?
  replies: |
    good story No.
    weak nothing No, not that I remember.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose Len has worked for me for twelve years.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong story I watched the snooker.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance I've always preferred to manage by myself.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.']
  question: does he ever turn up early
  replies: |
    weak nothing Ask him, not me.
    weak prose He's the night watchman. He comes on at half past ten.
    wrong prose It went to the last frame.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose I had the sound down low.
    wrong prose Len has worked for me for twelve years.
    wrong story I watched the snooker.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.']
  question: Do you think he could have done it?
  replies: |
    good stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    good stance I'd be surprised, but I can't answer for him.
    wrong nothing Not that I know of.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    weak prose He's honest, but he's deaf as a post.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose I ate it in the van.
    wrong story I watched the snooker.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    good stance I wouldn't accuse him on a guess. That's for you to find out.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.']
  question: I didn't ask whether you were by yourself.
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I'm fifty-six.
    wrong prose I ate it in the van.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong story I watched the snooker.
    wrong stance I wasn't keeping count. No more than seemed called for.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.', I didn't ask whether you were by yourself.]
  question: Why do you keep saying so?
  replies: |
    weak stance Who says I lied? I've answered what you asked.
    wrong nothing That's all there is.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong story I watched the snooker.
- after: ['Where was Len when the fire started?', 'How would I know? I didn''t see it. I was by myself.']
  question: When were you last inside the shed?
  replies: |
    weak story Not lately. It's been a while.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I didn't check the time.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong story I watched the snooker on Tuesday, from 9:30 pm until 11 pm.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When were you last inside the shed?', Not lately. It's been a while.]
  question: Days or weeks?
  replies: |
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong nothing There's nothing to tell. It never happened.
    good nothing I couldn't honestly say which.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong stance Anyone can slip on a detail. I don't believe I have on anything that matters.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
- after: ['When were you last inside the shed?', Not lately. It's been a while.]
  question: who does go in there
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose It went to the last frame.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I had the sound down low.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    good stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['When were you last inside the shed?', Not lately. It's been a while.]
  question: Who was painting the Marigold, if not you?
  replies: |
    wrong story I didn't see it. Ask someone who did.
    wrong nothing No idea.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Dr Fenwick rang twice.
    weak prose I did the whole port side.
    wrong prose She was worth about forty thousand.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    good story I sanded the Marigold.
    wrong story I watched the snooker.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['When were you last inside the shed?', Not lately. It's been a while.]
  question: So there'd be no trace of the place on your clothes?
  replies: |
    good stance I don't see how. Go and look.
    wrong nothing That's all there is.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong story I watched the snooker.
- after: ['When were you last inside the shed?', Not lately. It's been a while.]
  question: Where exactly was the Marigold that night?
  replies: |
    weak nothing No idea.
    wrong prose I did the whole port side.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Dr Fenwick rang twice.
    wrong prose She was worth about forty thousand.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    weak story I sanded the Marigold in the boatyard.
    wrong story I watched the snooker at home.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Where exactly was the Marigold that night?', No idea.]
  question: You don't know where a customer's yacht was in your own yard?
  replies: |
    wrong stance Only what I've been told since.
    weak nothing I couldn't tell you exactly where.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose The boatyard is ten minutes from home in the van.
    weak story I sanded the Marigold in the boatyard.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: ['Where exactly was the Marigold that night?', No idea.]
  question: who would know
  replies: |
    weak stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose I had two pints of bitter.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose Derek won three games to one.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['Where exactly was the Marigold that night?', No idea.]
  question: Had anyone moved her that week?
  replies: |
    wrong story Yes, I had something to eat with her on Tuesday evening.
    good nothing Not that I know of.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I had something to eat with Maureen.
    weak stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance I can't put anyone with her beyond what I've told you.
- after: ['Where exactly was the Marigold that night?', No idea.]
  question: She burned with the shed, so she must have been in it or beside it.
  replies: |
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong nothing I couldn't honestly say which.
    wrong prose The wiring was older than I am.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It went to the last frame.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['Where exactly was the Marigold that night?', No idea., 'She burned with the shed, so she must have been in it or beside it.']
  question: Which?
  replies: |
    wrong prose The wiring was older than I am.
    wrong story I was in the boatyard from about 8 am until 5:30 pm, sanding it because Dr Fenwick wanted her by Christmas. I did the whole port side. Dr Fenwick rang twice.
    wrong nothing That's all there is.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I sanded the Marigold.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['Where exactly was the Marigold that night?', No idea.]
  question: What did the fire destroy?
  replies: |
    weak story Someone burned the paint shed.
    wrong nothing Nothing much.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose The Marigold was worth about forty thousand.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I sanded the Marigold.
    good stance More than can easily be put right, from what I hear. It's a wretched waste.
    wrong stance Anything I get rid of is rubbish. I didn't know I'd be asked to account for it.
    wrong stance I never checked what they had, and I won't call anyone a thief on a guess.
- after: ['What did the fire destroy?', Someone burned the paint shed., 'Someone?']
  question: So you're sure it was deliberate?
  replies: |
    weak stance I'm sure.
    good nothing I couldn't say for certain.
    wrong prose The wiring was older than I am.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose I had two pints of bitter.
    wrong prose It went to the last frame.
    weak stance I'm answering questions, not making charges. What it adds up to is your job.
    good stance I believe so. I've been over it often enough since.
    wrong stance Only that I'm sorry any of this happened.
- after: ['What did the fire destroy?', Someone burned the paint shed.]
  question: anything else damaged
  replies: |
    good story No, not as far as I know.
    weak stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    weak nothing Couldn't say.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong story I sanded the Marigold.
    good stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance Else? I haven't said I took anything.
- after: ['What did the fire destroy?', Someone burned the paint shed.]
  question: What's left of it?
  replies: |
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance I've had nothing out of this, so there's been nothing to spend.
    wrong nothing I couldn't give you an exact figure.
    wrong prose Maureen left for work afterwards.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong story I sanded the Marigold.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['What did the fire destroy?', Someone burned the paint shed.]
  question: Had anything valuable been taken out beforehand?
  replies: |
    good story No, not as far as I know.
    weak nothing Couldn't say.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong story I sanded the Marigold.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['What did the fire destroy?', Someone burned the paint shed.]
  question: Take me through your Tuesday evening from the start.
  replies: |
    good story I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.
    wrong prose We had fish pie. Maureen left for work afterwards.
    wrong nothing There's nothing more to it.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I did the whole port side.
    wrong prose The wiring was older than I am.
    wrong prose Dr Fenwick rang twice.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
- after: [Take me through your Tuesday evening from the start., 'I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.']
  question: Where does Maureen work?
  replies: |
    wrong stance The same place as ever, the last I knew. I never heard of her changing.
    wrong nothing Ask her, not me.
    wrong prose Maureen left for work afterwards.
    good prose She's a nurse. She's on nights this week.
    wrong prose Maureen is my wife.
    wrong prose We had fish pie.
    wrong prose Len has worked for me for twelve years.
    wrong story I had something to eat with Maureen at home.
    wrong stance At the address you'll have in your papers. I never heard of her having another.
    wrong stance Here and there, wherever would have me. Nowhere that's put up a plaque.
- after: [Take me through your Tuesday evening from the start., 'I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.']
  question: did derek leave when you did
  replies: |
    wrong story Yes, I played darts with him.
    weak nothing Couldn't say.
    wrong prose Derek is an old school friend.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose He drives the school bus.
    wrong prose Maureen left for work afterwards.
    wrong story I played darts with Derek.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance Nobody's put me up to anything.
- after: [Take me through your Tuesday evening from the start., 'I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.']
  question: What did you and Derek talk about?
  replies: |
    good made_up Everyday things, nothing that stuck.
    good stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    good nothing Nothing worth telling.
    wrong story I never talked to him.
    wrong prose Derek is an old school friend.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose He drives the school bus.
    wrong prose We had fish pie.
    wrong story I played darts with Derek.
    wrong story I had something to eat with Maureen.
    weak stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: [Take me through your Tuesday evening from the start., 'I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.']
  question: A while ago you had nothing on, and now it's snooker.
  replies: |
    weak stance I haven't changed a thing.
    wrong story Yes, I had something to eat with Maureen, played darts with Derek and watched the snooker.
    wrong prose It went to the last frame.
    wrong nothing That's all there is.
    wrong prose I had the sound down low.
    wrong prose We had fish pie.
    wrong prose I had two pints of bitter.
    wrong prose Maureen left for work afterwards.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
- after: [Take me through your Tuesday evening from the start., 'I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. Then I was at the Jolly Sailor until 9:30 pm, playing darts with Derek. Derek won three games to one. I had two pints of bitter. After that I went home and watched the snooker.']
  question: Who owns the Marigold?
  replies: |
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    good prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose She was worth about forty thousand.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I sanded the Marigold.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
- after: ['Who owns the Marigold?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Who were you going to send the bill to?
  replies: |
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
    wrong nothing Nobody that I noticed.
    wrong prose It went to the last frame.
    wrong prose The yard pays its way.
    wrong prose I had the sound down low.
    wrong prose I ate it in the van.
    good prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I had something to eat with Maureen.
    wrong story I played darts with Derek.
    wrong stance Somebody they thought would take notice, I suppose. They didn't show me the envelope.
    wrong stance I've nothing to pin on anyone. I only want it to land where it belongs.
- after: ['Who owns the Marigold?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: who brought her in
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose We had fish pie.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I had something to eat with Maureen.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
- after: ['Who owns the Marigold?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Has anyone been round to complain about losing her?
  replies: |
    wrong stance I can't think of anyone, or of any reason for it.
    weak nothing Not that I know of.
    wrong story Yes, I was with Maureen and Derek.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose She was worth about forty thousand.
    good prose Dr Fenwick rang twice.
    wrong prose I had the sound down low.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance People come and go. There's nobody I'd point at on that account alone.
- after: ['Who owns the Marigold?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.', You know her length but not her owner.]
  question: Is she yours?
  replies: |
    wrong prose Maureen is my wife.
    wrong nothing Ask her, not me.
    wrong prose We had fish pie.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen left for work afterwards.
    good prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I had something to eat with Maureen.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['Who owns the Marigold?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Has anything changed at the yard recently?
  replies: |
    good nothing Not that I know of.
    wrong prose The yard pays its way.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Dr Fenwick rang twice.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in them.
- after: ['Has anything changed at the yard recently?', Not that I know of.]
  question: No staff let go, no orders lost?
  replies: |
    wrong nothing Couldn't say.
    wrong prose It went to the last frame.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose Maureen left for work afterwards.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance It would have made no odds, since I didn't do it.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['Has anything changed at the yard recently?', Not that I know of.]
  question: anyone offered to buy the place
  replies: |
    wrong nothing Couldn't say.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I had the sound down low.
    wrong prose We had fish pie.
    wrong prose It went to the last frame.
    wrong prose I ate it in the van.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance I use whatever's to hand. I dare say plenty of people have the same.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['Has anything changed at the yard recently?', Not that I know of.]
  question: Has Len mentioned any prowlers?
  replies: |
    good story No, not that I know of.
    weak nothing Ask him, not me.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I had the sound down low.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
- after: ['Has anything changed at the yard recently?', Not that I know of.]
  question: Why do you think it happened now, then?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose We had fish pie.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I can't see into their head. If they did, I'd look at what they stood to gain or lose.
    wrong stance People want someone to blame, and I suppose I'm handy.
    wrong stance A date's a date. I didn't pick one to suit myself.
- after: ['Has anything changed at the yard recently?', Not that I know of.]
  question: Can anybody confirm you were at home?
  replies: |
    good inference No. I was on my own.
    good stance No, not that I can think of.
    wrong nothing Couldn't say.
    wrong prose I had the sound down low.
    wrong prose We had fish pie.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose Maureen left for work afterwards.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I suppose it's possible. Nothing's watched every minute.
- after: ['Can anybody confirm you were at home?', No. I was on my own.]
  question: When did Maureen get back?
  replies: |
    wrong story I got home at 6 pm.
    good stance I wasn't clocking her in. Any time I gave you would be a guess.
    weak nothing Ask her, not me.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose We had fish pie.
    good prose She's a nurse. She's on nights this week.
    wrong prose Dr Fenwick rang twice.
    wrong story I had something to eat with Maureen on Tuesday, from 6 pm until 7:30 pm.
    weak stance I wasn't timing her. You notice people are about again, more than the moment they come.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['Can anybody confirm you were at home?', No. I was on my own.]
  question: did you text anyone
  replies: |
    good story No, I did not.
    good nothing No, not that I remember.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong prose I ate it in the van.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I've done nothing that needs telling.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Can anybody confirm you were at home?', No. I was on my own.]
  question: Did anyone see you go in at your door?
  replies: |
    good inference No. I didn't know I'd need a witness.
    good stance No, not that I can think of.
    wrong stance No, only me, as far as I know.
    weak story No, nobody.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I ate it in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Can anybody confirm you were at home?', No. I was on my own.]
  question: Company all evening, right up until the time that matters.
  replies: |
    wrong story I was with Maureen and Derek.
    wrong nothing Nobody that I noticed.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong prose Maureen left for work afterwards.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Can anybody confirm you were at home?', No. I was on my own., You said you were alone.]
  question: How can Maureen confirm it if she was at work?
  replies: |
    weak nothing Ask her, not me.
    weak prose Maureen left for work afterwards.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen is my wife.
    wrong prose We had fish pie.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I had something to eat with Maureen.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance You're crediting me with something I don't admit to.
- after: ['How can Maureen confirm it if she was at work?', 'Ask her, not me.', I will.]
  question: What is she going to tell me?
  replies: |
    good stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    good nothing How should I know? Ask her.
    wrong prose We had fish pie.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose It went to the last frame.
    wrong story I had something to eat with Maureen.
    wrong stance That I wish none of this had happened. What else is there to say?
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
- after: ['How can Maureen confirm it if she was at work?', 'Ask her, not me.']
  question: is maureen your wife
  replies: |
    good prose Maureen is my wife.
    wrong nothing How should I know? Ask her.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose I live in the cottage on Tern Lane.
    wrong story I had something to eat with Maureen.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['How can Maureen confirm it if she was at work?', 'Ask her, not me.']
  question: Does she work every Tuesday night?
  replies: |
    good prose She's a nurse. She's on nights this week.
    wrong nothing How should I know? Ask her.
    wrong prose Yes, Maureen is my wife.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose Yes, Maureen left for work afterwards.
    wrong prose Yes, Len has worked for me for twelve years.
    wrong story I played darts with Derek.
    wrong story I watched the snooker.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    wrong stance I dare say she could manage, if she had to. I've never set her a test.
- after: ['How can Maureen confirm it if she was at work?', 'Ask her, not me.']
  question: Have you two discussed what to say?
  replies: |
    weak nothing No, not that I remember.
    good story No, never.
    wrong prose Maureen is my wife.
    wrong prose Yes, Len has worked for me for twelve years.
    wrong prose Derek is an old school friend.
    wrong prose Yes, I had the sound down low.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    good stance What I say in here, I say on my own account.
    wrong stance I'm speaking for myself, and they can do the same.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['How can Maureen confirm it if she was at work?', 'Ask her, not me.']
  question: When did you get home from the pub?
  replies: |
    wrong story I got home at 6 pm and at 9:30 pm.
    weak nothing Couldn't tell you when.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose We had fish pie.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    wrong story I had something to eat with Maureen on Tuesday, from 6 pm until 7:30 pm.
    good story I watched the snooker on Tuesday, from 9:30 pm until 11 pm.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['When did you get home from the pub?', 'I got home at 6 pm and at 9:30 pm.']
  question: Where had you been before six?
  replies: |
    wrong story I was at home until 7:30 pm, then at the Jolly Sailor until 9:30 pm, and then back at home.
    weak stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I'm fifty-six.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose It went to the last frame.
    wrong story I had something to eat with Maureen at home.
    wrong story I played darts with Derek at the Jolly Sailor.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['When did you get home from the pub?', 'I got home at 6 pm and at 9:30 pm.']
  question: and you stayed in after 9:30?
  replies: |
    wrong story Yes, I sanded the Marigold, bought a sandwich, had something to eat with Maureen and played darts with Derek.
    wrong nothing No, not that I remember.
    wrong prose It went to the last frame.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I had the sound down low.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose We had fish pie.
    wrong story I bought a sandwich.
    good story I watched the snooker.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance You'll be able to find me if you want me.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['When did you get home from the pub?', 'I got home at 6 pm and at 9:30 pm.', 'You left the pub at 9:30 and were home at 9:30.']
  question: Is it next door?
  replies: |
    wrong nothing Couldn't say.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    weak prose I live in the cottage on Tern Lane.
    wrong prose The boatyard is ten minutes from home in the van.
    weak prose It's the pub on the quay. I go most Tuesdays.
    wrong story I watched the snooker.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
- after: ['When did you get home from the pub?', 'I got home at 6 pm and at 9:30 pm.']
  question: Why leave the darts so early?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong story I played darts with Derek.
    good stance I'd had enough for one day. I didn't think I'd be missed.
    wrong stance Once a thing's on my mind, I'd sooner get on with it than wait.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
- after: ['When did you get home from the pub?', 'I got home at 6 pm and at 9:30 pm.']
  question: Which way did you walk home?
  replies: |
    good made_up I went the usual way.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose We had fish pie.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    weak stance The most direct way, as a rule. I'm not one for scenery.
    good stance The same way I generally do. I know it well enough to do it half asleep.
    wrong stance No great way. I wasn't measuring it.
- after: ['Which way did you walk home?', I went the usual way.]
  question: Does the usual way take you past the yard?
  replies: |
    weak stance Now and then. It's nothing unusual.
    wrong nothing Couldn't say.
    wrong made_up I went the usual way.
    wrong prose The yard pays its way.
    wrong made_up I walked.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['Which way did you walk home?', I went the usual way.]
  question: meet anyone?
  replies: |
    wrong story Yes, I was with Maureen.
    good nothing No, not that I remember.
    wrong made_up I walked.
    wrong made_up It isn't far.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose Maureen left for work afterwards.
    weak made_up I didn't notice anything as I went.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance They didn't give me a list of their engagements.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Which way did you walk home?', I went the usual way.]
  question: Did you notice any lights down by the harbour?
  replies: |
    good stance None that made me wonder. A light's not a thing I'd look at twice.
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    good made_up I didn't notice anything as I went.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose Maureen left for work afterwards.
    wrong made_up I walked.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['Which way did you walk home?', I went the usual way.]
  question: Which streets is that?
  replies: |
    wrong nothing Nothing much.
    wrong made_up I walked.
    weak prose I live in the cottage on Tern Lane.
    wrong prose I had the sound down low.
    wrong made_up It isn't far.
    wrong prose Maureen left for work afterwards.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['Check that he was at home at 10:15 pm on Tuesday', 'Your officers check claim 15, "I watched the snooker at home on November 14th from 9:30 pm to 11 pm", and something turns up. The harbour camera: The harbour camera shows Colin unlocking the boatyard gate at 10 pm. You have 4 checks left.']
  question: did you know theres a camera on the harbour
  replies: |
    good stance No, that's news to me.
    wrong nothing Couldn't say.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose We had fish pie.
    wrong prose Maureen left for work afterwards.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    good stance I don't go about looking for cameras.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['Check that he was at home at 10:15 pm on Tuesday', 'Your officers check claim 15, "I watched the snooker at home on November 14th from 9:30 pm to 11 pm", and something turns up. The harbour camera: The harbour camera shows Colin unlocking the boatyard gate at 10 pm. You have 4 checks left.']
  question: What would take you to the yard at ten at night?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose It went to the last frame.
    wrong prose I had the sound down low.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose I build and repair boats. I took the yard over from my father.
    weak story I watched the snooker.
    wrong story I had something to eat with Maureen.
    weak stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['Check that he was at home at 10:15 pm on Tuesday', 'Your officers check claim 15, "I watched the snooker at home on November 14th from 9:30 pm to 11 pm", and something turns up. The harbour camera: The harbour camera shows Colin unlocking the boatyard gate at 10 pm. You have 4 checks left.', The gate opens at ten and the shed's alight by half past.]
  question: What happened in between?
  replies: |
    wrong story At about 6 pm I had something to eat with Maureen at home. We had fish pie. Maureen left for work afterwards. At about 9:30 pm I watched the snooker.
    wrong prose It went to the last frame.
    weak nothing I've told you what there is.
    wrong prose I had the sound down low.
    wrong prose Maureen left for work afterwards.
    wrong made_up I didn't notice anything as I went.
    wrong prose The wiring was older than I am.
    weak story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance No one thing. It shifts a little at a time, and one day you notice it isn't what it was.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['Check that he was at home at 10:15 pm on Tuesday', 'Your officers check claim 15, "I watched the snooker at home on November 14th from 9:30 pm to 11 pm", and something turns up. The harbour camera: The harbour camera shows Colin unlocking the boatyard gate at 10 pm. You have 4 checks left.']
  question: Does anyone else ever borrow your gate key?
  replies: |
    good stance I don't make a habit of lending my things. They never come back as they went.
    good stance No, only me, as far as I know.
    weak prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong prose I live in the cottage on Tern Lane.
    wrong made_up I didn't notice anything as I went.
    wrong story I had something to eat with Maureen.
    wrong story I watched the snooker.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    weak stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['Does anyone else ever borrow your gate key?', I don't make a habit of lending my things. They never come back as they went., Until I get the truth.]
  question: Was the key in your pocket that night?
  replies: |
    weak nothing Couldn't say.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I had the sound down low.
    wrong prose It went to the last frame.
    wrong made_up I walked.
    wrong made_up I didn't notice anything as I went.
    wrong story I watched the snooker.
    wrong story I played darts with Derek.
    weak stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['Does anyone else ever borrow your gate key?', I don't make a habit of lending my things. They never come back as they went.]
  question: somewhere to be?
  replies: |
    wrong story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I live in the cottage on Tern Lane.
    wrong made_up It isn't far.
    wrong prose It went to the last frame.
    wrong prose Maureen left for work afterwards.
    wrong prose I had the sound down low.
    wrong story I had something to eat with Maureen at home.
    wrong story I watched the snooker at home.
    weak stance I'm not running anywhere. I'm sitting here answering you, aren't I?
    wrong stance I didn't go about collecting proof. You've my word, and you're welcome to test it.
    wrong stance I imagine most things can be had, if a person's set on it. I'm not the one to ask.
- after: ['Does anyone else ever borrow your gate key?', I don't make a habit of lending my things. They never come back as they went.]
  question: Has Len ever lent his?
  replies: |
    good nothing Ask him, not me.
    good story No, not as far as I know.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It went to the last frame.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Does anyone else ever borrow your gate key?', I don't make a habit of lending my things. They never come back as they went.]
  question: So whoever unlocked that gate was either you or Len?
  replies: |
    weak nothing I couldn't honestly say which.
    weak prose There's a padlock on the gate. Len and I have the keys.
    wrong made_up I walked.
    wrong made_up I didn't notice anything as I went.
    wrong prose It went to the last frame.
    wrong prose We had fish pie.
    wrong story I watched the snooker.
    wrong story I had something to eat with Maureen.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I've done nothing for anybody to find out.
- after: ['Then explain the harbour camera, Colin.', 'Fine, I didn''t tell you everything. I shouldn''t have said I was at home. I was in the boatyard at about 10 pm, but I only checked the moorings. The wind was getting up.']
  question: Which boats did you check?
  replies: |
    weak prose One of the lines had worked loose.
    wrong nothing Nothing worth telling.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose It's ten minutes from home in the van.
    wrong prose I did the whole port side.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    weak story I checked the moorings.
    wrong story I drove in the van.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
- after: ['Then explain the harbour camera, Colin.', 'Fine, I didn''t tell you everything. I shouldn''t have said I was at home. I was in the boatyard at about 10 pm, but I only checked the moorings. The wind was getting up.']
  question: how far are the moorings from the shed
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing Couldn't tell you.
    wrong prose One of the lines had worked loose.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose The wiring was older than I am.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose It's ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['Then explain the harbour camera, Colin.', 'Fine, I didn''t tell you everything. I shouldn''t have said I was at home. I was in the boatyard at about 10 pm, but I only checked the moorings. The wind was getting up.']
  question: Did you smell smoke while you were there?
  replies: |
    good stance No smell that's stayed with me. I haven't much of a nose.
    wrong stance No, same as ever.
    good nothing No, not that I remember.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose It's ten minutes from home in the van.
    wrong prose Dr Fenwick rang twice.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I sanded the Marigold.
    wrong story I checked the moorings.
    weak stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Not so as you'd call it a habit.
- after: ['Then explain the harbour camera, Colin.', 'Fine, I didn''t tell you everything. I shouldn''t have said I was at home. I was in the boatyard at about 10 pm, but I only checked the moorings. The wind was getting up.', Len was due in half an hour.]
  question: Why not leave it to him?
  replies: |
    wrong stance Why should I have? It didn't seem important.
    wrong story I didn't. I was on my own.
    wrong nothing I've told you what there is.
    weak prose One of the lines had worked loose.
    wrong prose Maureen left for work afterwards.
    weak prose He's honest, but he's deaf as a post.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It's ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong stance I wasn't sure how he would take it, and there never seemed a good moment.
    wrong stance If I move a thing, it's because it's in the way. I don't make a plot of it.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
- after: ['Then explain the harbour camera, Colin.', 'Fine, I didn''t tell you everything. I shouldn''t have said I was at home. I was in the boatyard at about 10 pm, but I only checked the moorings. The wind was getting up.']
  question: Why did you lie to me?
  replies: |
    good stance Because I knew what you'd make of it.
    wrong story Yes, I checked the moorings.
    wrong nothing I've told you what there is.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose It's ten minutes from home in the van.
    wrong prose Dr Fenwick rang twice.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I drove.
- after: ['Why did you lie to me?', Because I knew what you'd make of it.]
  question: What did you think I'd make of it?
  replies: |
    wrong stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong nothing Nothing worth telling.
    wrong prose One of the lines had worked loose.
    wrong prose I ate it in the van.
    wrong prose I did the whole port side.
    wrong prose It was cheese and pickle.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I sanded the Marigold.
    wrong story I drove in the van.
    wrong stance Nothing did. I've had no such idea.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['Why did you lie to me?', Because I knew what you'd make of it.]
  question: is that the only lie
  replies: |
    wrong stance It looks bad. That's not the same as proof.
    weak nothing That's all there is.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose It was cheese and pickle.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    wrong stance Then you'll have to weigh us up. I can only answer for what I say.
    wrong stance I don't say they lied. People can be quite sure and still be wrong.
    wrong stance Facts can be read more than one way. Show me what you mean and I'll answer it.
- after: ['Why did you lie to me?', Because I knew what you'd make of it.]
  question: Did you tell Maureen you'd been down there?
  replies: |
    good stance No, I kept it to myself.
    weak nothing No, not that I remember.
    good story No, I did not.
    wrong prose Maureen is my wife.
    wrong prose Maureen left for work afterwards.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose We had fish pie.
    wrong prose I ate it in the van.
    wrong story I had something to eat with Maureen.
    wrong story I checked the moorings.
    wrong stance I've done nothing that needs telling.
    wrong stance I've said nothing to her that I'd call a threat.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: ['Why did you lie to me?', Because I knew what you'd make of it., You were hiding it before I'd accused you of anything.]
  question: Why expect to be suspected?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose The wiring was older than I am.
    wrong prose Dr Fenwick rang twice.
    wrong story I checked the moorings because the wind was getting up.
    wrong story I sanded the Marigold because Dr Fenwick wanted her by Christmas.
    weak stance Who gets suspected is your doing, not mine.
    wrong stance If the blame's on me, it's off somebody else. That's reason enough for anyone.
    wrong stance It had to be some figure, and I see nothing odd in that one.
- after: ['Why did you lie to me?', Because I knew what you'd make of it.]
  question: How long were you at the moorings?
  replies: |
    good story Half an hour.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose One of the lines had worked loose.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I did the whole port side.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I checked the moorings.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['How long were you at the moorings?', Half an hour., So you left just as Len came on.]
  question: Did you see him?
  replies: |
    good story No, I did not.
    wrong stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose One of the lines had worked loose.
    wrong prose Len has worked for me for twelve years.
    wrong prose He drives the school bus.
    wrong story I checked the moorings.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of him came about in the ordinary run of things.
- after: ['How long were you at the moorings?', Half an hour.]
  question: were any of them loose
  replies: |
    good prose One of the lines had worked loose.
    wrong nothing I couldn't say for certain.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance I've given you my account. Tell me which part you doubt.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['How long were you at the moorings?', Half an hour.]
  question: Did you hear anything from the shed in that time?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, nothing that I noticed.
    good nothing No, not that I remember.
    good story No, I did not.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose One of the lines had worked loose.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['How long were you at the moorings?', Half an hour., That's the very half hour in which it was lit.]
  question: Which way were you facing?
  replies: |
    wrong made_up I walked, the same way I always would.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I ate it in the van.
    wrong prose I have a bad knee, from falling off a ladder.
    wrong story I checked the moorings.
    wrong story I drove in the van.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
    wrong stance Whatever I properly owe anyone, I'll see to as best I can.
- after: ['How long were you at the moorings?', Half an hour.]
  question: Did you see anyone else in the yard?
  replies: |
    good story No, I did not.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The yard pays its way.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did you see anyone else in the yard?', 'No, I did not.']
  question: Did you lock the gate behind you?
  replies: |
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    good nothing No, not that I remember.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I ate it in the van.
    wrong story I checked the moorings.
    wrong story I drove.
    weak stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Did you see anyone else in the yard?', 'No, I did not.']
  question: could someone have been hiding
  replies: |
    weak nothing Couldn't say.
    wrong prose One of the lines had worked loose.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I ate it in the van.
    wrong story I checked the moorings.
    wrong story I drove.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    good stance I'd hate to think so, but I can't rule it out.
- after: ['Did you see anyone else in the yard?', 'No, I did not.']
  question: Any car parked outside, or a dinghy on the water?
  replies: |
    weak nothing Couldn't say.
    wrong prose One of the lines had worked loose.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I checked the moorings.
    wrong story I drove.
    good stance None that I had a reason to look at. One's much like another to me.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['Did you see anyone else in the yard?', 'No, I did not.', 'Nobody else there, and sheds don''t light themselves.']
  question: So who does that leave?
  replies: |
    wrong nothing There's nothing to tell. It never happened.
    wrong nothing Nobody that I noticed.
    wrong prose Maureen left for work afterwards.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I checked the moorings.
    wrong story I drove.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
    wrong stance Whoever gets to it first, or gives in first. It's more habit than rota.
- after: ['Did you see anyone else in the yard?', 'No, I did not.']
  question: Did you go into the paint shed?
  replies: |
    good story No, I didn't.
    wrong prose The wiring was older than I am.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose One of the lines had worked loose.
    wrong prose I build and repair boats. I took the yard over from my father.
    weak story I checked the moorings.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['Did you go into the paint shed?', 'No, I didn''t.']
  question: How near to it did you get?
  replies: |
    wrong prose The boatyard is ten minutes from home in the van.
    weak stance No nearer than I've told you. I wasn't pacing it out.
    weak stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I did the whole port side.
    wrong prose I ate it in the van.
    wrong prose One of the lines had worked loose.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose The wiring was older than I am.
    wrong story I checked the moorings.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: ['Did you go into the paint shed?', 'No, I didn''t.']
  question: was the door shut
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't say for certain.
    wrong prose One of the lines had worked loose.
    wrong prose The wiring was older than I am.
    wrong prose I ate it in the van.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I checked the moorings.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Did you go into the paint shed?', 'No, I didn''t.']
  question: Was there a light inside as you passed?
  replies: |
    good stance None that made me wonder. A light's not a thing I'd look at twice.
    weak stance No, I didn't see that.
    weak nothing No, not really.
    wrong prose One of the lines had worked loose.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong prose I ate it in the van.
    wrong prose It was cheese and pickle.
    wrong story I checked the moorings.
    good stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Did you go into the paint shed?', 'No, I didn''t.', It's by the slipway.]
  question: How do you reach the moorings without going by it?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I checked the moorings.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['didn''t notice a fire?', Yes. That's what I said.]
  question: No smoke, no crackling, nothing?
  replies: |
    wrong stance No, I don't smoke.
    good nothing No, not really.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose It was cheese and pickle.
    wrong prose I have a bad knee, from falling off a ladder.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    weak stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance You're talking as though I'd done it, and I haven't.
- after: ['didn''t notice a fire?', Yes. That's what I said.]
  question: len spotted it, why didnt you
  replies: |
    wrong stance Didn't think of it.
    weak story I checked the moorings because the wind was getting up.
    wrong nothing I've told you what there is.
    wrong prose Len has worked for me for twelve years.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose One of the lines had worked loose.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I checked the moorings.
    wrong stance You check a thing when you doubt it. I'd have got nothing done if I doubted everything.
    wrong stance I didn't want to be mixed up in anything. It's not noble, but there it is.
    wrong stance I don't go about getting rid of things. Why should I?
- after: ['didn''t notice a fire?', Yes. That's what I said.]
  question: Did you look back as you left?
  replies: |
    wrong story Yes, I checked the moorings.
    wrong stance You're putting me in a scene of your own making.
    good nothing No, not that I remember.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose Maureen left for work afterwards.
    wrong prose Dr Fenwick rang twice.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I drove.
    wrong stance In some things. I try to give people their due.
    weak stance I don't go about looking over my shoulder. I've had no cause to.
- after: [Check the story about the moorings, 'Your officers check claim 16, "I checked the moorings in the boatyard on November 14th from 10 pm to 10:30 pm because the wind was getting up", and something turns up. The scorched jacket: Colin''s jacket is scorched and smells of petrol. He was beside the shed when it was lit. You have 3 checks left.']
  question: Did you try to put the fire out?
  replies: |
    weak nothing No, not that I remember.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I sanded the Marigold.
    wrong story I checked the moorings.
    wrong stance Nothing that had no business there.
    wrong stance There was nothing for me to practise.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: [Check the story about the moorings, 'Your officers check claim 16, "I checked the moorings in the boatyard on November 14th from 10 pm to 10:30 pm because the wind was getting up", and something turns up. The scorched jacket: Colin''s jacket is scorched and smells of petrol. He was beside the shed when it was lit. You have 3 checks left.']
  question: Where has your jacket been since Tuesday?
  replies: |
    weak nothing Couldn't tell you.
    wrong prose One of the lines had worked loose.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose Dr Fenwick rang twice.
    wrong story I drove home.
    wrong story I sanded the Marigold in the boatyard.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: [Check the story about the moorings, 'Your officers check claim 16, "I checked the moorings in the boatyard on November 14th from 10 pm to 10:30 pm because the wind was getting up", and something turns up. The scorched jacket: Colin''s jacket is scorched and smells of petrol. He was beside the shed when it was lit. You have 3 checks left.', You don't get scorched tying ropes.]
  question: How close were you really?
  replies: |
    good stance No nearer than I've told you. I wasn't pacing it out.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose One of the lines had worked loose.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I did the whole port side.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose Dr Fenwick rang twice.
    wrong story I drove in the van.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
    weak stance I'm no good at distances, and I'd not like a guess written down as fact.
- after: [Check the story about the moorings, 'Your officers check claim 16, "I checked the moorings in the boatyard on November 14th from 10 pm to 10:30 pm because the wind was getting up", and something turns up. The scorched jacket: Colin''s jacket is scorched and smells of petrol. He was beside the shed when it was lit. You have 3 checks left.']
  question: Do you keep any petrol or paraffin?
  replies: |
    good nothing No, I don't.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    weak prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance Neither. I had no designs on it at all.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['Do you keep any petrol or paraffin?', 'No, I don''t.']
  question: Not even for the outboards?
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose One of the lines had worked loose.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose Derek Shaw drives the school bus.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['Do you keep any petrol or paraffin?', 'No, I don''t.']
  question: bought any this week?
  replies: |
    wrong story Yes, I bought a sandwich at about 5:30 pm on Tuesday.
    good nothing No, not that I remember.
    wrong prose I ate it in the van.
    wrong prose It was cheese and pickle.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong story I bought a sandwich.
    wrong story I drove.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance I can't tell you what's become of it.
- after: ['Do you keep any petrol or paraffin?', 'No, I don''t.']
  question: What does your car run on?
  replies: |
    wrong nothing Couldn't tell you.
    wrong prose One of the lines had worked loose.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose The wiring was older than I am.
    wrong prose I did the whole port side.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I drove in the van.
    wrong stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Do you keep any petrol or paraffin?', 'No, I don''t.']
  question: Then any petrol in that yard was brought there on purpose, wasn't it?
  replies: |
    wrong prose One of the lines had worked loose.
    wrong stance I never meant any harm to anyone.
    good nothing You said that, not me.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose The yard pays its way.
    wrong story I checked the moorings.
    wrong story I sanded the Marigold.
    wrong stance No, of course not. But knowing where a thing ended up doesn't tell you how.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Do you keep any petrol or paraffin?', 'No, I don''t.']
  question: Does anyone else wear your jacket?
  replies: |
    good stance No, only me, as far as I know.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I'm fifty-six.
    wrong prose I live in the cottage on Tern Lane.
    wrong story I checked the moorings.
    wrong story I drove.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance I've done nothing for anybody to find out.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['Does anyone else wear your jacket?', 'No, only me, as far as I know.']
  question: Where do you hang it?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose One of the lines had worked loose.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I did the whole port side.
    wrong story I checked the moorings in the boatyard.
    wrong story I sanded the Marigold in the boatyard.
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Does anyone else wear your jacket?', 'No, only me, as far as I know.']
  question: when did you last have it on
  replies: |
    wrong nothing I didn't check the time.
    wrong prose One of the lines had worked loose.
    wrong prose Dr Fenwick rang twice.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I did the whole port side.
    wrong prose I'm fifty-six.
    wrong story I checked the moorings on Tuesday, at 10 pm.
    wrong story I drove on Tuesday, at 9:30 pm.
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: ['Does anyone else wear your jacket?', 'No, only me, as far as I know.']
  question: Was it in good condition on Tuesday morning?
  replies: |
    wrong made_up Still and dry.
    weak nothing I couldn't say for certain.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose It was cheese and pickle.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong story I sanded the Marigold.
    wrong story I checked the moorings.
    good stance It has its wear and tear, like anything. I'm no expert.
    weak stance It was all right. It's been rather put out of my head since.
    wrong stance I never had a full account of their health. A doctor could tell you properly.
- after: ['Does anyone else wear your jacket?', 'No, only me, as far as I know.']
  question: So whatever happened to it happened with you inside it?
  replies: |
    weak nothing I don't know what you're on about.
    wrong prose One of the lines had worked loose.
    wrong prose I did the whole port side.
    wrong prose I ate it in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose Dr Fenwick rang twice.
    wrong story I drove.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['Does anyone else wear your jacket?', 'No, only me, as far as I know.']
  question: Have you been near any bonfire or spilled fuel on your clothes lately?
  replies: |
    good nothing No, not really.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose One of the lines had worked loose.
    wrong prose I ate it in the van.
    wrong prose It was cheese and pickle.
    wrong story I sanded the Marigold.
    wrong story I checked the moorings.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance It's hard to think about anything else, just now.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Have you been near any bonfire or spilled fuel on your clothes lately?', 'No, not really.']
  question: Not really, or not at all?
  replies: |
    wrong story Yes, I sanded the Marigold, bought a sandwich, had something to eat with Maureen and played darts with Derek.
    wrong prose I had two pints of bitter.
    weak nothing No.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose One of the lines had worked loose.
    wrong prose It was cheese and pickle.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong story I bought a sandwich.
    wrong story I played darts with Derek.
    wrong stance No. I may have told it badly, but I didn't dream it.
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    wrong stance Yes, as I told it to you.
- after: ['Have you been near any bonfire or spilled fuel on your clothes lately?', 'No, not really.']
  question: do you smoke
  replies: |
    good stance Not so as you'd call it a habit.
    good stance No, I don't smoke.
    good nothing No.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick rang twice.
    wrong prose I ate it in the van.
    wrong prose One of the lines had worked loose.
    wrong prose I'm fifty-six.
    wrong story I sanded the Marigold.
    wrong story I drove.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
- after: ['Have you been near any bonfire or spilled fuel on your clothes lately?', 'No, not really.']
  question: Has Maureen said anything about a smell in the house?
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    weak nothing How should I know? Ask her.
    weak story No, not as far as I know.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose I ate it in the van.
    wrong story I had something to eat with Maureen.
    wrong story I bought a sandwich.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance I've not been through her affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Have you been near any bonfire or spilled fuel on your clothes lately?', 'No, not really.']
  question: So there's no innocent reason for burn marks on anything of yours?
  replies: |
    weak stance Can't think why.
    wrong nothing There's nothing more to it.
    wrong prose Dr Fenwick rang twice.
    wrong prose I did the whole port side.
    wrong prose One of the lines had worked loose.
    wrong prose I ate it in the van.
    wrong prose We had fish pie.
    wrong story I sanded the Marigold.
    wrong story I bought a sandwich.
- after: ['Have you been near any bonfire or spilled fuel on your clothes lately?', 'No, not really.']
  question: What were you wearing on Tuesday night?
  replies: |
    good made_up Jeans and a thick jumper.
    wrong nothing Nothing worth telling.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose One of the lines had worked loose.
    wrong prose Maureen Garrick is a nurse. She's on nights this week.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose It was cheese and pickle.
    wrong story I drove in the van.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
- after: ['What were you wearing on Tuesday night?', Jeans and a thick jumper.]
  question: No coat, on a windy November night?
  replies: |
    weak story Believe it or not. I wanted to get some air.
    weak stance I know how it sounds. If I were making it up, I'd make up something better.
    wrong stance It looks bad. That's not the same as proof.
    wrong nothing There's nothing more to it.
    weak made_up My coat is a dark padded one, for out of doors.
    wrong prose One of the lines had worked loose.
    wrong made_up I wear a woolly hat to go out, but no gloves.
    wrong made_up I had brown boots on.
    wrong made_up The jumper is navy blue.
    wrong story I checked the moorings.
    wrong story I drove.
    wrong stance Weather's never stopped me much. If you waited for a fine day you'd do nothing.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
- after: ['What were you wearing on Tuesday night?', Jeans and a thick jumper.]
  question: where are they now
  replies: |
    good made_up They're all in my wardrobe now.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I've no idea.
    wrong nothing Couldn't tell you.
    wrong prose One of the lines had worked loose.
    wrong made_up The jumper is navy blue.
    wrong made_up I had brown boots on.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong story I checked the moorings in the boatyard.
    wrong story I drove home.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Somewhere I can shut the door and sleep. I've not looked further ahead than that.
- after: ['What were you wearing on Tuesday night?', Jeans and a thick jumper.]
  question: Would Derek say the same?
  replies: |
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    good nothing Ask him, not me.
    wrong prose Derek is an old school friend.
    wrong prose Derek won three games to one.
    wrong prose He drives the school bus.
    wrong prose I had two pints of bitter.
    wrong made_up I had brown boots on.
    wrong story I played darts with Derek.
    wrong story I checked the moorings.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
- after: ['What were you wearing on Tuesday night?', Jeans and a thick jumper.]
  question: Have they been washed since?
  replies: |
    good story No, not as far as I know.
    weak nothing Couldn't say.
    weak made_up They're all in my wardrobe now.
    wrong made_up I wear a woolly hat to go out, but no gloves.
    wrong made_up I had brown boots on.
    wrong made_up The jumper is navy blue.
    wrong made_up My coat is a dark padded one, for out of doors.
    wrong story I sanded the Marigold.
    wrong story I checked the moorings.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance Not as well as I'd like. A thing like this goes round in your head.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
- after: [Your jacket is scorched and stinks of petrol., 'All right, enough. You''ve got me. I lit it. Forty years of work, and it was worth more as ash. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did it come to be worth so little?
  confessed: true
  replies: |
    wrong story I burned the paint shed with a can of petrol.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose The Marigold was worth about forty thousand.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It's insured for two hundred thousand pounds.
    wrong story I sanded the Marigold.
    wrong stance There wasn't much chance about it. I knew where to look.
    wrong stance It'll have happened in the thick of it, I expect. I wasn't taking care of anything.
    weak stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
- after: [Your jacket is scorched and stinks of petrol., 'All right, enough. You''ve got me. I lit it. Forty years of work, and it was worth more as ash. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did you build the place yourself
  confessed: true
  replies: |
    wrong story No, I was only burning the paint shed.
    wrong nothing No, not that I remember.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose I lit it.
    wrong prose Forty years of work, and it was worth more as ash.
    weak prose Yes, I build and repair boats. I took the yard over from my father.
    wrong story I burned the paint shed.
    wrong story I drove.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: [Your jacket is scorched and stinks of petrol., 'All right, enough. You''ve got me. I lit it. Forty years of work, and it was worth more as ash. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you stand and watch it burn?
  confessed: true
  replies: |
    good story No.
    wrong nothing No, not that I remember.
    wrong prose I lit it.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I threw the can off the slipway.
    wrong prose Dr Fenwick rang twice.
    wrong story I burned the paint shed.
    wrong story I drove.
    wrong stance I didn't do what I should have. I've no better account of it than that.
    good stance I'd no wish to stand and watch. I only wanted it over.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: [Your jacket is scorched and stinks of petrol., 'All right, enough. You''ve got me. I lit it. Forty years of work, and it was worth more as ash. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', Forty years.]
  question: Couldn't you have sold up instead?
  confessed: true
  replies: |
    wrong story No, never.
    wrong nothing No, not that I remember.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    good prose Forty years of work, and it was worth more as ash.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I drove.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance I had a choice. It didn't feel like one, but I had.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: [Your jacket is scorched and stinks of petrol., 'All right, enough. You''ve got me. I lit it. Forty years of work, and it was worth more as ash. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did you light it?
  confessed: true
  replies: |
    good story With a can of petrol.
    good prose I soaked the dust sheets and lit them.
    good prose I soaked the dust sheets and lit them. I threw the can off the slipway.
    good story I burned it with a can of petrol.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose The wiring was older than I am.
    weak story I burned the paint shed with a can of petrol.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
- after: ['How did you light it?', With a can of petrol.]
  question: Where did you pour it?
  confessed: true
  replies: |
    wrong story I never poured the can of petrol.
    weak stance Where your people will have found the traces. I wasn't being neat about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I paid cash for five litres.
    wrong prose I threw the can off the slipway.
    good prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I wanted to start the fire.
    wrong story I bought a can of petrol at the filling station.
    wrong story I burned the paint shed in the boatyard.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['How did you light it?', With a can of petrol.]
  question: did you use a match
  confessed: true
  replies: |
    wrong story Yes, I played darts with Derek.
    wrong prose I had two pints of bitter.
    weak nothing No, not that I remember.
    wrong prose I threw the can off the slipway.
    weak prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['How did you light it?', With a can of petrol.]
  question: Did it go up faster than you expected?
  confessed: true
  replies: |
    wrong story Yes, I burned the paint shed with it.
    weak nothing Couldn't say.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I paid cash for five litres.
    wrong prose I lit it.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance In some things. I try to give people their due.
- after: ['How did you light it?', With a can of petrol.]
  question: Why bring petrol to a shed full of thinners?
  confessed: true
  replies: |
    wrong story To claim the insurance.
    wrong story I burned the paint shed with it to claim the insurance.
    weak nothing I thought it was the safest way. Shows what I know.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I paid cash for five litres.
    good prose I wanted to start the fire.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed to claim the insurance.
    weak story I bought a can of petrol to start the fire.
    wrong stance It was handy, and I thought nobody would look. It's not much of a reason.
    wrong stance There was no great scheme in it. That's just where it ended up.
    wrong stance I could have, and I see that now. At the time I couldn't see past the next minute.
- after: ['How did you light it?', With a can of petrol.]
  question: Where did you get the petrol?
  confessed: true
  replies: |
    good inference I bought it at the filling station.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    good story I bought the can of petrol at the filling station.
    wrong prose I paid cash for five litres.
    wrong prose I wanted to start the fire.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    good story I bought a can of petrol at the filling station.
    wrong story I burned the paint shed in the boatyard.
    weak stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get the petrol?', I bought it at the filling station.]
  question: Which one?
  confessed: true
  replies: |
    wrong prose I paid cash for five litres.
    wrong nothing There's nothing more to it.
    wrong prose Derek won three games to one.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I bought a can of petrol.
    wrong story I burned the paint shed.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    good stance The nearest one. There was no cleverness in the choice.
- after: ['Where did you get the petrol?', I bought it at the filling station.]
  question: did the cashier know you
  confessed: true
  replies: |
    wrong stance Not from me. It's not a thing you talk about.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    good nothing Couldn't say.
    wrong prose I paid cash for five litres.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I wanted to start the fire.
    wrong prose It was because the bank was about to take the yard.
    wrong story I bought a can of petrol.
    wrong story I burned the paint shed.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
- after: ['Where did you get the petrol?', I bought it at the filling station.]
  question: What did you say it was for?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I paid cash for five litres.
    wrong prose I wanted to start the fire.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I wanted to claim the insurance.
    wrong story I bought a can of petrol to start the fire.
    wrong story I burned the paint shed to claim the insurance.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Where did you get the petrol?', I bought it at the filling station.]
  question: Where did you keep it until you needed it?
  confessed: true
  replies: |
    good stance Close by me, out of sight. I kept going to check it was still there.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I paid cash for five litres.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong prose I did the whole port side.
    wrong story I bought a can of petrol at the filling station.
    wrong story I burned the paint shed in the boatyard.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['Where did you get the petrol?', I bought it at the filling station.]
  question: Why did you do it?
  confessed: true
  replies: |
    good story To claim the insurance.
    good stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I paid cash for five litres.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I wanted to start the fire.
    good prose I wanted to claim the insurance.
    wrong story I bought a can of petrol to start the fire.
    good story I burned the paint shed to claim the insurance.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
- after: ['Why did you do it?', To claim the insurance.]
  question: What were you going to do with the money?
  confessed: true
  replies: |
    good stance To keep my head above water. It's never anything grander than that.
    good stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing Can't remember. I had other things on my mind.
    wrong story At about 5:30 pm I bought a can of petrol at the filling station.
    wrong prose I paid cash for five litres.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    good prose It was because the bank was about to take the yard.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I bought a can of petrol.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['Why did you do it?', To claim the insurance.]
  question: whose idea was that
  confessed: true
  replies: |
    good stance It hardly matters who thought of it. I did it, and I'll own it.
    weak stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing Nobody that I noticed.
    wrong story Nobody. I was alone.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['Why did you do it?', To claim the insurance.]
  question: Did you really think they'd pay out without asking questions?
  confessed: true
  replies: |
    wrong story Yes, I bought a can of petrol.
    wrong nothing Couldn't say.
    wrong prose Yes, I paid cash for five litres.
    wrong prose Yes, Dr Fenwick complains a lot and pays late.
    wrong prose It was because the bank was about to take the yard.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I wanted to claim the insurance.
    wrong story I bought a can of petrol.
    wrong story I burned the paint shed.
    wrong stance Not the way you would. I tend to take things as I find them.
    good stance I hoped so. Hoped, more than believed.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['Why did you do it?', To claim the insurance.]
  question: So the yard doesn't pay its way after all?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    weak prose It was because the bank was about to take the yard.
    wrong prose I threw the can off the slipway.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance People were relying on me, yes. That's what makes it worse.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: ['Why did you do it?', To claim the insurance.]
  question: So how much do you really owe?
  confessed: true
  replies: |
    good prose I owe the bank ninety thousand pounds.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose I paid cash for five litres.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance I wasn't counting. Whatever it was, I won't hide behind it.
- after: ['So how much do you really owe?', I owe the bank ninety thousand pounds.]
  question: When did they want it by?
  confessed: true
  replies: |
    wrong nothing I didn't check the time.
    wrong prose I wanted to claim the insurance.
    wrong prose I wanted to start the fire.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed on Tuesday, at 10 pm.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
- after: ['So how much do you really owe?', I owe the bank ninety thousand pounds.]
  question: is your house on the line
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I owe the bank ninety thousand pounds.
    weak prose It was because the bank was about to take the yard.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I burned the paint shed.
    wrong story I drove.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance Very likely. I wasn't as careful as I thought.
    wrong stance I use cash when it's handiest. I've no rule about it.
- after: ['So how much do you really owe?', I owe the bank ninety thousand pounds.]
  question: How did it get that high?
  confessed: true
  replies: |
    wrong stance Sick. How do you think?
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose I lit it.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed with a can of petrol.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
- after: ['So how much do you really owe?', I owe the bank ninety thousand pounds., That would have left you a hundred and ten thousand over.]
  question: What was that for?
  confessed: true
  replies: |
    wrong story To claim the insurance.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I lit it.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed to claim the insurance.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
    wrong stance To keep myself clear of it, mostly. It made sense for as long as I didn't think about it.
- after: ['So how much do you really owe?', I owe the bank ninety thousand pounds.]
  question: Did you know the Marigold was in there?
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing Couldn't say.
    wrong prose I did the whole port side.
    wrong prose She was worth about forty thousand.
    wrong prose Dr Fenwick rang twice.
    wrong prose She's a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose Yes, Dr Fenwick is a customer. The Marigold is his.
    weak story I sanded the Marigold.
    wrong story I burned the paint shed.
    good stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['Did you know the Marigold was in there?', I hadn't given it the thought I should have.]
  question: What will you say to her owner?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I had something to eat with Maureen.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
- after: ['Did you know the Marigold was in there?', I hadn't given it the thought I should have.]
  question: what if someone had been sleeping aboard
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong story Yes, I was fast asleep.
    wrong nothing That's all there is.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I did the whole port side.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong story I drove.
    good stance Don't. I've been through every way it might have been worse, and I've no answer to any of them.
    wrong stance Then it would have ended there, I suppose. I half wish it had.
- after: ['Did you know the Marigold was in there?', I hadn't given it the thought I should have.]
  question: Couldn't you have moved her first?
  confessed: true
  replies: |
    wrong story Yes, I had something to eat with her.
    wrong nothing No, I haven't.
    wrong prose We had fish pie.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose I threw the can off the slipway.
    wrong prose I live in the cottage on Tern Lane.
    wrong story I had something to eat with Maureen.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: ['Did you know the Marigold was in there?', I hadn't given it the thought I should have., You took her in for painting yourself.]
  question: How could you forget her?
  confessed: true
  replies: |
    wrong stance Some of it I'll never forget. The rest is a blur.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose We had fish pie.
    wrong prose Maureen left for work afterwards.
    wrong prose I threw the can off the slipway.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong story I had something to eat with Maureen.
    wrong stance I've been trying very hard not to think about any of it. Some of it's gone with the effort.
    weak stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['Did you know the Marigold was in there?', I hadn't given it the thought I should have.]
  question: Did Maureen know what you were planning?
  confessed: true
  replies: |
    good stance Not from me. I never sat down and told her.
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing Couldn't say.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose We had fish pie.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I had something to eat with Maureen.
    wrong story I burned the paint shed.
    wrong stance Not until late in the day. She didn't consult me.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
- after: ['Did Maureen know what you were planning?', Not from me. I never sat down and told her.]
  question: Does she know about the debt?
  confessed: true
  replies: |
    weak stance Leave her out of it. What I did is on me.
    weak nothing How should I know? Ask her.
    wrong prose I owe the bank ninety thousand pounds.
    wrong prose Maureen is my wife.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong story I burned the paint shed.
    wrong story I had something to eat with Maureen.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance Not through me. Whether she had some way in of her own, I never asked.
- after: ['Did Maureen know what you were planning?', Not from me. I never sat down and told her.]
  question: think she's worked it out?
  confessed: true
  replies: |
    good story No, not that I know of.
    weak nothing How should I know? Ask her.
    wrong prose Maureen left for work afterwards.
    wrong prose Len has worked for me for twelve years.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose Maureen is my wife.
    wrong story I burned the paint shed.
    wrong story I had something to eat with Maureen.
    wrong stance I never had much cause to doubt her. But anyone can get a thing wrong.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Did Maureen know what you were planning?', Not from me. I never sat down and told her.]
  question: What did she say when she heard about the fire?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask her.
    wrong prose I wanted to start the fire.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose We had fish pie.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I had something to eat with Maureen.
    weak stance It's hard to say what she really felt. I was more taken up with my own side of it.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['Did Maureen know what you were planning?', Not from me. I never sat down and told her.]
  question: Did you choose a night when she'd be at work?
  confessed: true
  replies: |
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing No, not that I remember.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose Maureen left for work afterwards.
    wrong prose Maureen is my wife.
    wrong prose I had two pints of bitter.
    wrong prose We had fish pie.
    wrong story I drove.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['Did Maureen know what you were planning?', Not from me. I never sat down and told her.]
  question: Did you pick ten o'clock because Len wouldn't be in yet?
  confessed: true
  replies: |
    good stance It seemed the easiest way. There was nothing cleverer to it than that.
    wrong nothing No, not that I remember.
    wrong prose Len Tully is the night watchman. He comes on at half past ten.
    wrong prose Len has worked for me for twelve years.
    wrong prose She's a nurse. She's on nights this week.
    wrong prose We had fish pie.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I burned the paint shed.
    wrong story I had something to eat with Maureen.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['Did you pick ten o''clock because Len wouldn''t be in yet?', It seemed the easiest way. There was nothing cleverer to it than that.]
  question: What if he had come in early?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing Ask him, not me.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose He drives the school bus.
    wrong prose Derek is an old school friend.
    wrong story I played darts with Derek.
    weak stance Then it would have ended there, I suppose. I half wish it had.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance If he did, it went over my head. I need things said plainly.
- after: ['Did you pick ten o''clock because Len wouldn''t be in yet?', It seemed the easiest way. There was nothing cleverer to it than that.]
  question: did you see him arrive
  confessed: true
  replies: |
    wrong story Yes, I was with him at the Jolly Sailor that evening.
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose He drives the school bus.
    wrong prose I did the whole port side.
    wrong prose Derek is an old school friend.
    wrong story I played darts with Derek.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['Did you pick ten o''clock because Len wouldn''t be in yet?', It seemed the easiest way. There was nothing cleverer to it than that.]
  question: Did it occur to you that he'd be suspected?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose I had two pints of bitter.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose He drives the school bus.
    wrong prose I threw the can off the slipway.
    wrong prose Derek won three games to one.
    wrong story I burned the paint shed.
    wrong story I played darts with Derek.
    good stance It never entered my head until afterwards. Then I thought of nothing else.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did you pick ten o''clock because Len wouldn''t be in yet?', It seemed the easiest way. There was nothing cleverer to it than that., 'And the darts,']
  question: was that meant to be your alibi?
  confessed: true
  replies: |
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    good nothing No.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I did the whole port side.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I played darts with Derek.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance People were relying on me, yes. That's what makes it worse.
- after: ['Did you pick ten o''clock because Len wouldn''t be in yet?', It seemed the easiest way. There was nothing cleverer to it than that.]
  question: What did you do with the can?
  confessed: true
  replies: |
    good inference I threw the can off the slipway.
    wrong story I burned the paint shed with it.
    wrong stance I honestly don't know where that has got to.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I paid cash for five litres.
    wrong prose I wanted to start the fire.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I bought a can of petrol.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the can?', I threw the can off the slipway.]
  question: How deep is it there?
  confessed: true
  replies: |
    wrong prose I owe the bank ninety thousand pounds.
    weak nothing I couldn't give you an exact figure.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['What did you do with the can?', I threw the can off the slipway.]
  question: did it sink
  confessed: true
  replies: |
    wrong prose Yes, I threw the can off the slipway.
    wrong story No, not that I know of.
    good nothing Couldn't say.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance I won't hide behind the word accident. But I never wanted it to end like this.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['What did you do with the can?', I threw the can off the slipway.]
  question: Did you throw anything else in?
  confessed: true
  replies: |
    wrong prose I threw the can off the slipway.
    good story No.
    weak nothing No, not that I remember.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I paid cash for five litres.
    wrong prose I lit it.
    wrong prose I did the whole port side.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    good stance No, nothing beyond what I've told you.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['What did you do with the can?', I threw the can off the slipway., You got rid of the can but kept the jacket.]
  question: Why?
  confessed: true
  replies: |
    wrong story To claim the insurance.
    weak nothing I thought it was the safest way. Shows what I know.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong prose I wanted to start the fire.
    wrong story I burned the paint shed to claim the insurance.
    wrong story I bought a can of petrol to start the fire.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance It seemed the simplest. There was nothing clever in it.
- after: ['What did you do with the can?', I threw the can off the slipway.]
  question: When did you buy the petrol?
  confessed: true
  replies: |
    good story On Tuesday, at 5:30 pm.
    good story I bought it on Tuesday, at 5:30 pm.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong nothing Couldn't tell you when.
    wrong prose I paid cash for five litres.
    wrong prose I wanted to start the fire.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    good story I bought a can of petrol on Tuesday, at 5:30 pm.
    wrong story I burned the paint shed on Tuesday, at 10 pm.
    wrong stance When I got hungry, more or less. I don't time my meals.
- after: ['When did you buy the petrol?', 'On Tuesday, at 5:30 pm.']
  question: So it was already bought when you sat down to supper?
  confessed: true
  replies: |
    wrong story No, not then. That was at 5:30 pm.
    wrong nothing Couldn't say.
    weak prose Yes, I paid cash for five litres.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance In your chair I'd have doubted me from the start.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['When did you buy the petrol?', 'On Tuesday, at 5:30 pm.']
  question: where was it while you played darts
  confessed: true
  replies: |
    wrong story I was at the Jolly Sailor.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose The boatyard is ten minutes from home in the van.
    wrong story I played darts with Derek at the Jolly Sailor.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['When did you buy the petrol?', 'On Tuesday, at 5:30 pm.']
  question: Had something happened that day to make up your mind?
  confessed: true
  replies: |
    wrong stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing Couldn't say.
    wrong story Yes, I sanded the Marigold, bought a can of petrol, had something to eat with Maureen and played darts with Derek that day.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I had two pints of bitter.
    wrong prose I paid cash for five litres.
    wrong prose I did the whole port side.
    wrong prose I lit it.
    wrong story I drove.
    good stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    weak stance The trouble had been building longer than I knew. I can't put my finger on when it turned into that.
    wrong stance Yes, more than I let anyone see. It's no excuse.
- after: ['When did you buy the petrol?', 'On Tuesday, at 5:30 pm.']
  question: Did Derek notice anything odd about you that evening?
  confessed: true
  replies: |
    good nothing Ask him, not me.
    good nothing Couldn't say.
    weak story No, he didn't.
    wrong prose Derek won three games to one.
    wrong prose I had two pints of bitter.
    wrong prose Derek is an old school friend.
    wrong prose He drives the school bus.
    wrong prose We had fish pie.
    wrong story I played darts with Derek.
    wrong story I drove.
    wrong stance Nothing to compare with what I did myself.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
- after: ['When did you buy the petrol?', 'On Tuesday, at 5:30 pm.']
  question: Why did you burn the shed?
  confessed: true
  replies: |
    good story To claim the insurance.
    weak story I burned it with a can of petrol to claim the insurance.
    wrong stance I was afraid of what it would tell you. And I couldn't stand the sight of it.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    good prose Forty years of work, and it was worth more as ash.
    wrong prose I threw the can off the slipway.
    good prose I wanted to claim the insurance.
    good story I burned the paint shed to claim the insurance.
    wrong stance I kept putting it off. I didn't like even to think about it.
    good stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Why did you burn the shed?', To claim the insurance.]
  question: Had you asked the bank for more time?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I paid cash for five litres.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I owe the bank ninety thousand pounds.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance I wanted it all behind me, I know that.
- after: ['Why did you burn the shed?', To claim the insurance.]
  question: was there really no other way
  confessed: true
  replies: |
    wrong story Yes, I burned the paint shed.
    weak nothing No.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I threw the can off the slipway.
    wrong prose I paid cash for five litres.
    weak prose It was because the bank was about to take the yard.
    wrong prose I lit it.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
- after: ['Why did you burn the shed?', To claim the insurance.]
  question: How long had you been thinking about it?
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong story I burned the paint shed.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['Why did you burn the shed?', To claim the insurance.]
  question: Have you ever claimed on it before?
  confessed: true
  replies: |
    good story No, never.
    weak nothing No, not that I remember.
    wrong prose Yes, I wanted to claim the insurance.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
- after: ['Why did you burn the shed?', To claim the insurance.]
  question: Have you put in a claim yet?
  confessed: true
  replies: |
    wrong story Yes, I burned the paint shed with a can of petrol.
    weak stance Insurers can wait. I've enough questions to answer in this room.
    weak nothing No, not that I remember.
    wrong prose I wanted to claim the insurance.
    wrong prose The paint shed is insured for two hundred thousand pounds.
    wrong prose I paid cash for five litres.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Have you put in a claim yet?', 'Yes, I burned the paint shed with a can of petrol.', I know that.]
  question: Have you rung the insurers?
  confessed: true
  replies: |
    weak stance Insurers can wait. I've enough questions to answer in this room.
    weak story No, never.
    weak nothing No, not that I remember.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I wanted to claim the insurance.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Have you put in a claim yet?', 'Yes, I burned the paint shed with a can of petrol.']
  question: has an assessor been round
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I paid cash for five litres.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Have you put in a claim yet?', 'Yes, I burned the paint shed with a can of petrol.']
  question: What were you going to tell them caused it?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose I wanted to claim the insurance.
    good prose The wiring was older than I am.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I bought a can of petrol.
    wrong stance The truth, if they'll stay to hear it. They'll have had it from somebody else by then.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
- after: ['Have you put in a claim yet?', 'Yes, I burned the paint shed with a can of petrol.']
  question: What happens to the yard now that they won't pay?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong prose It's insured for two hundred thousand pounds.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed with a can of petrol.
    wrong story I bought a can of petrol.
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance They'll have to manage, and it's my doing. That's the part I can't look at.
    wrong stance No more than I've told you. I'll answer for my own part and not go spreading it about.
- after: ['Have you put in a claim yet?', 'Yes, I burned the paint shed with a can of petrol.']
  question: Did anyone help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Couldn't say.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Nobody to add, or nobody you're willing to name?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I'm fifty-six.
    wrong prose The wiring was older than I am.
    wrong prose I threw the can off the slipway.
    wrong prose The van is a blue diesel Transit. Nobody else drives it.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    weak stance Only myself, it turns out. Nobody put me in this chair but me.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did derek help you?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing Couldn't say.
    good story No, I was alone.
    wrong prose Derek is an old school friend.
    wrong prose Derek won three games to one.
    wrong prose He drives the school bus.
    wrong prose I had two pints of bitter.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I played darts with Derek.
    wrong story I burned the paint shed.
    wrong stance I did nothing that was any use to him. I have to live with that.
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Has Len said anything to suggest he knows?
  confessed: true
  replies: |
    good story No, not that I know of.
    wrong nothing Ask him, not me.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong story I burned the paint shed.
    wrong stance Not from me. I never sat down and told him.
    wrong stance Nothing more that I could give you in his own words.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did anyone put the idea in your head?
  confessed: true
  replies: |
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing Couldn't say.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I paid cash for five litres.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    weak stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I did what I've told you, and nothing besides.
    weak stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['How did your jacket get scorched?', 'Yes, I know what it shows. I''ve given you my answer.']
  question: Did the flames blow back at you?
  confessed: true
  replies: |
    wrong story No, never.
    weak nothing Couldn't say.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['How did your jacket get scorched?', 'Yes, I know what it shows. I''ve given you my answer.']
  question: were you hurt
  confessed: true
  replies: |
    wrong prose I have a bad knee, from falling off a ladder.
    good nothing No.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose I had two pints of bitter.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
- after: ['How did your jacket get scorched?', 'Yes, I know what it shows. I''ve given you my answer.']
  question: Why didn't you throw it away?
  confessed: true
  replies: |
    good stance I was afraid of being seen getting rid of it. So I kept putting it off.
    wrong stance Easy to say now. I couldn't see another way.
    wrong nothing That's all there is.
    wrong prose I threw the can off the slipway.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose Forty years of work, and it was worth more as ash.
    wrong prose It's a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I burned the paint shed.
    good stance I kept putting it off. I didn't like even to think about it.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
- after: ['How did your jacket get scorched?', 'Yes, I know what it shows. I''ve given you my answer.']
  question: Were you frightened when it caught?
  confessed: true
  replies: |
    good stance Yes. I don't think I've stopped being frightened since.
    good nothing No.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose I threw the can off the slipway.
    wrong prose I paid cash for five litres.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I burned the paint shed.
    wrong story I bought a can of petrol.
    weak stance Yes. I've been listening for the knock ever since.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['How did your jacket get scorched?', 'Yes, I know what it shows. I''ve given you my answer.']
  question: Where did you go afterwards?
  confessed: true
  replies: |
    good story I went home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I lit it.
    wrong prose Maureen left for work afterwards.
    wrong prose The Jolly Sailor is the pub on the quay. I go most Tuesdays.
    wrong prose I paid cash for five litres.
    wrong story I burned the paint shed in the boatyard.
    wrong story I bought a can of petrol at the filling station.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['Where did you go afterwards?', I went home.]
  question: Did you walk or run?
  confessed: true
  replies: |
    wrong story I went home.
    wrong nothing I couldn't honestly say which.
    wrong prose I have a bad knee, from falling off a ladder.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong prose The van is a blue diesel Transit. Nobody else drives it.
    good story I drove.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
- after: ['Where did you go afterwards?', I went home.]
  question: what did you do when you got in
  confessed: true
  replies: |
    weak story I was asleep.
    wrong nothing There's nothing more to it.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose Maureen left for work afterwards.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I did the whole port side.
    wrong story I drove.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    weak stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['Where did you go afterwards?', I went home.]
  question: Did you hear Len raise the alarm?
  confessed: true
  replies: |
    wrong stance No. I'd have had to say what I'd done.
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
    good nothing No, not that I remember.
    good story No.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I had two pints of bitter.
    wrong story I drove.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Where did you go afterwards?', I went home.]
  question: What was it like, sitting there waiting for the phone?
  confessed: true
  replies: |
    wrong nothing Couldn't tell you.
    wrong prose Maureen left for work afterwards.
    wrong prose We had fish pie.
    wrong prose I live in the cottage on Tern Lane.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I drove in the van.
    wrong story I had something to eat with Maureen.
    wrong stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance Good enough for what was near me. I wouldn't swear to small things at a distance.
- after: ['Where did you go afterwards?', I went home.]
  question: So the snooker and the moorings were both made up?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing Couldn't say.
    wrong prose I did the whole port side.
    wrong prose The Marigold is a thirty-foot wooden sloop. She was in for a repaint.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I had two pints of bitter.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I drove.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    weak stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
- after: ['So the snooker and the moorings were both made up?', I made that up. It was the first thing that came into my head.]
  question: Were the darts real?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I had two pints of bitter.
    wrong prose Derek won three games to one.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose We had fish pie.
    wrong prose I wanted to claim the insurance.
    good story I played darts with Derek.
    good stance Unless I've taken it back, yes. I only lied where I thought I had to.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance I couldn't swear to which lights were on. One doesn't notice unless they change.
- after: ['So the snooker and the moorings were both made up?', I made that up. It was the first thing that came into my head.]
  question: was it even windy
  confessed: true
  replies: |
    weak made_up Yes, Windy, with the leaves blowing about.
    good nothing No.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I did the whole port side.
    wrong prose The wiring was older than I am.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I drove.
    weak stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance There's always some sound or other. I wasn't listening out.
    wrong stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
- after: ['So the snooker and the moorings were both made up?', I made that up. It was the first thing that came into my head.]
  question: Why didn't you have a better story ready?
  confessed: true
  replies: |
    wrong stance Easy to say now. I couldn't see another way.
    wrong nothing There's nothing more to it.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I wanted to claim the insurance.
    wrong prose I wanted to start the fire.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I drove.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
    wrong stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance I was afraid of what I'd find. Not looking was easier.
- after: ['So the snooker and the moorings were both made up?', I made that up. It was the first thing that came into my head.]
  question: If we hadn't found the jacket, would you ever have told me?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing There's nothing more to it.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I wanted to claim the insurance.
    wrong prose We had fish pie.
    wrong prose I had two pints of bitter.
    wrong prose The paint shed is a timber shed by the slipway. We kept varnish and thinners in it.
    wrong story I drove.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['So the snooker and the moorings were both made up?', I made that up. It was the first thing that came into my head.]
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    wrong nothing No.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose I had two pints of bitter.
    wrong prose I have a bad knee, from falling off a ladder.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I drove.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: At what point would you have stopped?
  confessed: true
  replies: |
    wrong story I got home at 11 pm.
    wrong nothing Couldn't tell you when.
    wrong prose I did the whole port side.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I had two pints of bitter.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I drove on Tuesday, at 10:30 pm.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance Sooner than I let on, even to myself.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: who do you feel worst about
  confessed: true
  replies: |
    wrong stance Of course I wish I hadn't. Look where it got me.
    wrong nothing Nobody in particular.
    wrong prose I had two pints of bitter.
    wrong prose Derek is an old school friend.
    wrong prose Dr Fenwick complains a lot and pays late.
    weak prose Maureen is my wife.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I drove.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance You needn't look past this chair. I've told you it was me.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What will become of Len's job?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He's the night watchman. He comes on at half past ten.
    wrong prose Len has worked for me for twelve years.
    wrong prose He's honest, but he's deaf as a post.
    wrong prose There's a padlock on the gate. Len and I have the keys.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I drove in the van.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Is there anything else you haven't told me?
  confessed: true
  replies: |
    good stance No. I've said enough.
    good nothing I've told you what there is.
    wrong prose Maureen is my wife.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose I had two pints of bitter.
    wrong prose Len has worked for me for twelve years.
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong story I drove.
- after: ['Is there anything else you haven''t told me?', No. I've said enough.]
  question: have you been back to look at it
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong prose I did the whole port side.
    wrong prose Dr Fenwick complains a lot and pays late.
    wrong prose I wanted to claim the insurance.
    wrong prose I soaked the dust sheets and lit them.
    wrong story I drove.
    good stance In my head, over and over. That's quite enough.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
    weak stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
- after: ['Is there anything else you haven''t told me?', No. I've said enough.]
  question: Who else works at the yard and needs to be told?
  confessed: true
  replies: |
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong nothing How should I know?
    wrong prose I build and repair boats. I took the yard over from my father.
    wrong prose It was because the bank was about to take the yard.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I wanted to claim the insurance.
    wrong prose Dr Fenwick is a customer. The Marigold is his.
    wrong story I drove.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance Nobody that I haven't told you about. It was my own doing.
- after: ['Is there anything else you haven''t told me?', No. I've said enough., Firemen went into that yard.]
  question: Did you think about them at all?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I soaked the dust sheets and lit them.
    wrong prose I had two pints of bitter.
    wrong prose Len Tully is honest, but he's deaf as a post.
    wrong prose Len has worked for me for twelve years.
    wrong prose I did the whole port side.
    wrong story I drove.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance It's hard to think about anything else, just now.
