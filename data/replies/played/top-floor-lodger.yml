- after: ['', 'Tobias Wren, a lodger at 14 Canal Street, was pushed down the stairs from the landing on Friday, November 8th, between 10.30 and 10.45 pm. He is unconscious in hospital. His landlady Brenda Holt and the other lodger, Kacper Nowak, are waiting to see you. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once
      the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Brenda Holt". If two stories differ, tell one suspect what the other said. Kacper Nowak sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"',
    'Not unless you''ve done something, Kacper.']
  question: How long have you lodged at Canal Street?
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose Tobias Wren is about seventy.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong story I walked.
    wrong story I did some studying.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance You're taking it that I have. I don't accept that.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['How long have you lodged at Canal Street?', A good while now. I couldn't give you the exact date.]
  question: Do you like living there?
  replies: |
    good stance It suits me well enough. One gets used to a place.
    wrong nothing No, I don't think so.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The boiler has been playing up since October.
    wrong prose I'm twenty-four.
    wrong prose I am training to be a nurse.
    wrong story I did some studying.
    wrong story I walked.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    weak stance Well enough, at the time. All this has rather spoiled it.
- after: ['How long have you lodged at Canal Street?', A good while now. I couldn't give you the exact date.]
  question: how much rent do you pay
  replies: |
    weak prose I'm all paid up.
    weak nothing I couldn't give you an exact figure.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I'm twenty-four.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong story I did some studying.
    wrong story I walked.
    good stance About the going rate. Nobody ever got rich on it.
    wrong stance I've never had more from anybody than a thing was worth.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: ['How long have you lodged at Canal Street?', A good while now. I couldn't give you the exact date.]
  question: What is Mrs Holt like as a landlady?
  replies: |
    good prose She's my landlady. She counts the teabags.
    weak stance I wouldn't want to say anything bad about her.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I am training to be a nurse.
    wrong prose The carpet was relaid in the summer.
    wrong prose Tobias Wren is a retired proofreader.
    wrong story Brenda waited for an ambulance with me.
    weak stance Not easy to sum up. Good days and bad days, and a mind of her own.
    weak stance Well, she had her own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    good stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
- after: ['How long have you lodged at Canal Street?', A good while now. I couldn't give you the exact date.]
  question: What sort of man is Tobias Wren?
  replies: |
    weak prose He is a retired proofreader.
    good prose We argued about his radio once. Mostly we get on. He is a retired proofreader.
    weak stance I've got nothing against him.
    wrong nothing I only know what I've been told.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    weak prose We argued about his radio once. Mostly we get on.
    wrong prose He has the room at the top of the house.
    good stance Not easy to sum up. Good days and bad days, and a mind of his own.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: ['What sort of man is Tobias Wren?', He is a retired proofreader.]
  question: Do the two of you get on?
  replies: |
    wrong nothing I'm not sure, sorry.
    good prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
    weak stance I rub along with most people. You can't suit everybody.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['What sort of man is Tobias Wren?', He is a retired proofreader., A proofreader.]
  question: Is he the sort who finds fault with things?
  replies: |
    wrong stance I couldn't say. I wouldn't like to accuse him without knowing.
    weak nothing I couldn't say for certain.
    wrong prose He is a retired proofreader.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong stance I'm not handing out blame. That's your job.
    wrong stance I dare say he could manage, if he had to. I've never set him a test.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['What sort of man is Tobias Wren?', He is a retired proofreader.]
  question: does he get many visitors
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He is a retired proofreader.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    good stance He didn't give me a list of his engagements.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I wouldn't set a clock by him. People come when it suits them.
- after: ['What sort of man is Tobias Wren?', He is a retired proofreader.]
  question: Where were you on Friday between half ten and quarter to eleven?
  replies: |
    good story I was in my room.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    good story I did some studying in my room.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Friday between half ten and quarter to eleven?', I was in my room.]
  question: Which floor is your room on?
  replies: |
    wrong prose Tobias Wren has the room at the top of the house.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I had my headphones on.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    wrong story I did some studying.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['Where were you on Friday between half ten and quarter to eleven?', I was in my room.]
  question: door open or shut?
  replies: |
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't honestly say which.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    wrong prose The landing is narrow, with one weak bulb.
    wrong story I did some studying.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
- after: ['Where were you on Friday between half ten and quarter to eleven?', I was in my room.]
  question: How close is it to the landing?
  replies: |
    good stance Not far. I couldn't put a number on it.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose There are fourteen, and they're steep.
    wrong story I did some studying.
    good stance No great distance, to my mind. I've never measured it.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
- after: ['Where were you on Friday between half ten and quarter to eleven?', I was in my room.]
  question: What do you think happened to him?
  replies: |
    good stance I've gone round and round it, and I can't make sense of it.
    wrong prose We argued about his radio once. Mostly we get on.
    good stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance I've got nothing against him.
    wrong nothing Nothing, really.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose He is about seventy.
    wrong story I did some studying.
    good stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
- after: ['What do you think happened to him?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Could he simply have tripped?
  replies: |
    wrong story No, not that I know of.
    good nothing I couldn't say for certain.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose I had my headphones on.
    weak prose The landing is narrow, with one weak bulb.
    wrong prose He is about seventy.
    weak prose There are fourteen, and they're steep.
    wrong story I did some studying.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
- after: ['What do you think happened to him?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: Was anyone in the house besides the three of you?
  replies: |
    wrong story Yes, I was with Brenda at about 10:45 pm.
    weak nothing I'm not sure, sorry.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose The carpet was relaid in the summer.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong story Brenda waited for an ambulance with me.
    wrong story I walked.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I've done nothing for anybody to find out.
- after: ['What do you think happened to him?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: who would want to hurt him
  replies: |
    good stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    good stance I keep thinking about it, and I don't know.
    good nothing I couldn't tell you who.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is about seventy.
    wrong prose He has the room at the top of the house.
    wrong prose The landing is narrow, with one weak bulb.
    wrong stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['What do you think happened to him?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: What were you doing in your room?
  replies: |
    good story I was studying.
    wrong prose I had my headphones on.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose I am training to be a nurse.
    wrong prose The carpet was relaid in the summer.
    good story I did some studying.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['What were you doing in your room?', I was studying.]
  question: What are you studying?
  replies: |
    good prose I am training to be a nurse.
    wrong prose The exam is on Monday.
    wrong nothing Nothing much. Nothing important.
    wrong prose I had my headphones on.
    wrong prose I'm twenty-four.
    wrong prose I'm all paid up.
    wrong story I did some studying.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance A fair hearing, and then to go home.
- after: ['What were you doing in your room?', I was studying.]
  question: on a friday night?
  replies: |
    wrong story Yes, I did some studying at the college library, I walked to 14 Canal Street, I did some studying in my room and Brenda waited for an ambulance with me in 14 Canal Street.
    wrong nothing No, not really.
    wrong prose I had my headphones on.
    good prose The exam is on Monday.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The carpet was relaid in the summer.
    wrong prose I'm twenty-four.
    wrong story I walked.
    wrong story Brenda waited for an ambulance with me.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    wrong stance I keep fairly ordinary hours, when life lets me.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
- after: ['What were you doing in your room?', I was studying.]
  question: What made you stop?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose I'm all paid up.
    wrong prose I am training to be a nurse.
    wrong prose I'm twenty-four.
    wrong story I did some studying.
    wrong stance There was nothing to keep me, and I was ready to go.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
- after: ['What were you doing in your room?', I was studying.]
  question: Did you hear anything?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    weak stance No, I didn't hear anything like that.
    good nothing No, not that I can remember.
    good prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I am training to be a nurse.
    wrong story I did some studying.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
- after: ['What were you doing in your room?', I was studying., 'Did you hear anything?']
  question: A shout, a fall?
  replies: |
    weak nothing No, not really.
    good prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I'm twenty-four.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I did some studying.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance I'm not taking the blame at all, for myself or anyone.
- after: ['Did you hear anything?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Nothing more?
  replies: |
    good stance No, I can't think of anything. Sorry.
    wrong story Yes, I did some studying.
    good nothing I can't think of any more. Sorry.
    good prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose The boiler has been playing up since October.
    wrong story I did some studying.
- after: ['Did you hear anything?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: were you wearing headphones
  replies: |
    good prose I had my headphones on.
    wrong made_up Cords and a warm shirt.
    good nothing No, not that I can remember.
    wrong prose The exam is on Monday.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I'm all paid up.
    wrong prose I'm twenty-four.
    wrong story I did some studying.
    wrong stance I had on the sort of thing I always wear at this time of year.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Nothing about their clothes made me look twice. I notice faces more than outfits.
- after: ['Did you hear anything?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Then how did you find out he had fallen?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I had my headphones on. The exam is on Monday.
    wrong prose I had my headphones on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is about seventy.
    wrong prose He has the room at the top of the house.
    wrong story I did some studying.
    wrong stance I can only suppose he put two and two together. Things do come out.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: ['Did you hear anything?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Tell me about this argument over the radio.
  replies: |
    weak prose We argued about his radio once. Mostly we get on.
    wrong stance I don't go looking for quarrels.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose I'm twenty-four.
    wrong prose I'm all paid up.
    wrong story I did some studying.
    weak stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: [Tell me about this argument over the radio., We argued about his radio once. Mostly we get on.]
  question: When was that?
  replies: |
    wrong story On Friday, at 10:15 pm.
    wrong nothing I don't know what time. Sorry.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong story I did some studying on Friday, at 10:15 pm.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    weak stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: [Tell me about this argument over the radio., We argued about his radio once. Mostly we get on.]
  question: Did it come to blows?
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose Yes, we argued about his radio once. Mostly we get on.
    wrong prose I had my headphones on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose He has the room at the top of the house.
    wrong story I did some studying.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: [Tell me about this argument over the radio., We argued about his radio once. Mostly we get on.]
  question: was he playing it too loud
  replies: |
    wrong stance There's always some sound or other. I wasn't listening out.
    wrong nothing I couldn't say for certain.
    wrong prose I had my headphones on.
    weak prose We argued about his radio once. Mostly we get on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose The boiler has been playing up since October.
    wrong prose He has the room at the top of the house.
    wrong story I did some studying.
    wrong stance I wasn't counting his glasses, so I wouldn't swear to his condition.
    wrong stance I should hope not. I can't help what goes on in his head.
- after: [Tell me about this argument over the radio., We argued about his radio once. Mostly we get on.]
  question: Was the radio on that Friday?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose Yes, we argued about his radio once. Mostly we get on.
    good prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong story Brenda waited for an ambulance with me.
    wrong story I walked.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance I'm careless with the thing. On or off, I wouldn't read much into it.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: [Tell me about this argument over the radio., We argued about his radio once. Mostly we get on.]
  question: Who found him?
  replies: |
    weak stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I don't know. I wouldn't want to get anyone into trouble.
    weak nothing I couldn't tell you who.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['Who found him?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.', There were only two of you.]
  question: Was it you or Mrs Holt?
  replies: |
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    weak nothing I couldn't honestly say which.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose The carpet was relaid in the summer.
    wrong prose I am training to be a nurse.
    wrong story Brenda waited for an ambulance with me.
    wrong story I did some studying.
    wrong stance I should hope not. I can't help what goes on in her head.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['Who found him?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: where was he lying
  replies: |
    wrong story I don't know. I didn't see, sorry.
    weak stance Where your people will have it marked down. Go by that, because I don't care to picture it.
    wrong nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I had my headphones on.
    wrong prose He is about seventy.
    wrong story I did some studying in my room.
    weak stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
- after: ['Who found him?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: Did he say anything before he lost consciousness?
  replies: |
    good story No, not as far as I know.
    wrong nothing I couldn't say for certain.
    wrong prose I had my headphones on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is about seventy.
    wrong prose He has the room at the top of the house.
    wrong story I did some studying.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance If he felt any fear, he didn't confide it to me.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['Who found him?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody.']
  question: A man fell down a whole flight of stairs outside your door and you heard nothing?
  replies: |
    weak stance I can't help how it looks. I wish I could.
    weak stance Nothing that I took any notice of.
    wrong nothing That's all, really.
    wrong prose He has a broken hip and a cracked skull.
    good prose I had my headphones on.
    wrong prose The carpet was relaid in the summer.
    wrong prose He has the room at the top of the house.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong story I did some studying.
    weak stance You don't hear much when you aren't listening for it. I'd no notion I'd be examined on it.
    wrong stance I don't run about repeating everything. Keeping my own counsel isn't the same as covering up.
    wrong stance Being near a thing isn't seeing it, and it certainly isn't doing it.
- after: ['A man fell down a whole flight of stairs outside your door and you heard nothing?', I can't help how it looks. I wish I could.]
  question: Were you really in your room, Kacper?
  replies: |
    good stance It's as I said. I'm sorry if it isn't very exciting.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong nothing No, not really.
    good story Yes, I was there.
    wrong prose I had my headphones on.
    wrong prose Yes, Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    wrong prose I'm twenty-four.
    wrong story I did some studying.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I haven't been trying to get away with anything.
- after: ['A man fell down a whole flight of stairs outside your door and you heard nothing?', I can't help how it looks. I wish I could.]
  question: what are you so scared of
  replies: |
    weak stance There's nobody to protect, and nobody is leaning on me.
    good stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong nothing Nothing much. Nothing important.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose I'm twenty-four.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong story I did some studying.
    wrong stance There are things I've said to people that I'd take back. Everybody has a few of those.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['A man fell down a whole flight of stairs outside your door and you heard nothing?', I can't help how it looks. I wish I could., It looks as if you pushed him.]
  question: Did you?
  replies: |
    weak nothing No, not really.
    wrong prose I had my headphones on.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose The exam is on Monday.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I did some studying.
- after: ['A man fell down a whole flight of stairs outside your door and you heard nothing?', I can't help how it looks. I wish I could.]
  question: Where was Mrs Holt at that time?
  replies: |
    wrong story I was with Brenda in 14 Canal Street.
    good stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    good nothing I don't know, sorry. Could you ask her?
    wrong prose She's my landlady. She counts the teabags.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The carpet was relaid in the summer.
    wrong prose I am training to be a nurse.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong story Brenda waited for an ambulance with me in 14 Canal Street.
    good stance About her own business, I suppose. I wasn't told her plans.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
- after: ['Where was Mrs Holt at that time?', I was with Brenda in 14 Canal Street.]
  question: In which room?
  replies: |
    wrong prose Tobias Wren has the room at the top of the house.
    wrong nothing Nothing much. Nothing important.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose The carpet was relaid in the summer.
    wrong story I did some studying.
    wrong story Brenda waited for an ambulance with me.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['Where was Mrs Holt at that time?', I was with Brenda in 14 Canal Street.]
  question: What were the two of you doing?
  replies: |
    weak stance Talking, mostly, on and off. Nothing that would make a story.
    wrong nothing There isn't any more to it, honestly.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose I am training to be a nurse.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose I'm all paid up.
    good story Brenda waited for an ambulance with me.
    wrong story I walked.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['Where was Mrs Holt at that time?', I was with Brenda in 14 Canal Street.]
  question: how did she seem
  replies: |
    good stance Much as I'd have expected. But I wasn't studying her.
    weak stance Much the same as usual, I thought.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose I am training to be a nurse.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The carpet was relaid in the summer.
    wrong story Brenda waited for an ambulance with me.
    good stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance I can only suppose she put two and two together. Things do come out.
- after: ['Where was Mrs Holt at that time?', I was with Brenda in 14 Canal Street.]
  question: Did she get on with Tobias?
  replies: |
    good stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    weak stance What was between them was their own affair. I never pried.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong story No, not that I know of.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose Yes, we argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda waited for an ambulance with me.
    wrong stance Some days more than others. There were things I liked in her, and things that tried me.
    wrong stance It depends who you ask. Nobody suits everyone.
- after: ['Did she get on with Tobias?', 'Well enough on the surface, with the odd sharp word. I didn''t see all of it.']
  question: What were the sharp words about?
  replies: |
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    good nothing I really don't know.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose Tobias Wren is about seventy.
    wrong story Brenda waited for an ambulance with me.
    weak stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Did she get on with Tobias?', 'Well enough on the surface, with the odd sharp word. I didn''t see all of it.']
  question: Had they quarrelled that week?
  replies: |
    weak stance I dare say they had their differences. I didn't keep the score.
    wrong stance We haven't always seen eye to eye, but I wouldn't wish her harm.
    weak nothing I don't really know. You'd have to ask her.
    good story No, not as far as I know.
    wrong prose The exam is on Monday.
    wrong prose I had my headphones on.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose He has a broken hip and a cracked skull.
    wrong story Brenda waited for an ambulance with me.
    wrong story I did some studying.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping her score.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
- after: ['Did she get on with Tobias?', 'Well enough on the surface, with the odd sharp word. I didn''t see all of it.']
  question: did she want him out
  replies: |
    good story No, not as far as I know.
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong story Brenda waited for an ambulance with me.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Did she get on with Tobias?', 'Well enough on the surface, with the odd sharp word. I didn''t see all of it.']
  question: When did you last see Tobias that night?
  replies: |
    weak story I never saw him.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    weak nothing I didn't look at the time.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda waited for an ambulance with me on Friday, at 10:45 pm.
    wrong story I walked on Friday, at 9:30 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When did you last see Tobias that night?', I never saw him., 'Not at all?']
  question: Not even at supper?
  replies: |
    wrong story I did some studying in my room. I had my headphones on. The exam is on Monday.
    wrong nothing That's all, really.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose I'm all paid up.
    wrong story I did some studying.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
- after: ['When did you last see Tobias that night?', I never saw him.]
  question: You must have seen him at the bottom of the stairs, surely?
  replies: |
    wrong story No, never.
    wrong nothing That's not really how I'd put it.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong story I walked.
    weak story Brenda waited for an ambulance with me.
    wrong stance You'd be surprised what gets past you when you're not looking out for it. Ask me about something in particular.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['When did you last see Tobias that night?', I never saw him.]
  question: what time does he usually go up
  replies: |
    wrong story On Friday, at 10:30 pm.
    good nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose There are fourteen, and they're steep.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I couldn't put a time to his going. I'd no reason to be watching the clock for him.
- after: ['When did you last see Tobias that night?', I never saw him., Hang on.]
  question: You said you were in your room studying, now you were with Brenda.
  replies: |
    weak stance It's like I said. I haven't changed it.
    good story Yes, I was with her in 14 Canal Street at 10:45 pm.
    wrong nothing That's all, really.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    weak story Brenda waited for an ambulance with me.
- after: ['You said you were in your room studying, now you were with Brenda.', It's like I said. I haven't changed it.]
  question: What time did you come out of your room?
  replies: |
    good story I left at 10:45 pm.
    weak nothing I didn't look at the time.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose I'm twenty-four.
    wrong prose The carpet was relaid in the summer.
    wrong story I did some studying on Friday, at 10:15 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['You said you were in your room studying, now you were with Brenda.', It's like I said. I haven't changed it.]
  question: Did Brenda tell you what to say?
  replies: |
    good story No.
    wrong nothing I'm not sure, sorry.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I had my headphones on.
    wrong prose I am training to be a nurse.
    wrong prose I'm twenty-four.
    wrong prose The exam is on Monday.
    wrong story Brenda waited for an ambulance with me.
    wrong story I walked.
    good stance I'm speaking for myself, and she can do the same.
    good stance What I say in here, I say on my own account.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['You said you were in your room studying, now you were with Brenda.', It's like I said. I haven't changed it.]
  question: so was she in your room or not
  replies: |
    good story No, I was on my own.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose Yes, Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose The carpet was relaid in the summer.
    wrong story I walked.
    wrong story Brenda waited for an ambulance with me.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: ['You said you were in your room studying, now you were with Brenda.', It's like I said. I haven't changed it.]
  question: Were you alone in your room?
  replies: |
    good story Yes, I was on my own.
    wrong nothing No, not really.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    wrong prose I'm twenty-four.
    wrong story I did some studying.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Were you alone in your room?', 'Yes, I was on my own.']
  question: So you can't say where Mrs Holt was?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The carpet was relaid in the summer.
    wrong prose I had my headphones on.
    wrong prose I am training to be a nurse.
    wrong story Brenda waited for an ambulance with me in 14 Canal Street.
    wrong stance Wherever your people last had word of her. You'll have later news than I have.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: ['Were you alone in your room?', 'Yes, I was on my own.']
  question: did you go downstairs for anything, a drink maybe
  replies: |
    good nothing No.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    wrong prose I'm all paid up.
    wrong story I did some studying.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
    wrong stance I've asked myself that. You can always find something, looking back.
    wrong stance Nothing that had no business there.
- after: ['Were you alone in your room?', 'Yes, I was on my own.']
  question: Were you on your phone or computer to anyone?
  replies: |
    wrong made_up My phone was with me, as it always is.
    good stance No. I don't let it distract me when I've something else to attend to.
    wrong nothing I couldn't honestly say which.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose I'm all paid up.
    wrong prose I am training to be a nurse.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I did some studying.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I've done nothing for anybody to find out.
- after: [Check his alibi., 'Your officers check claim 6, "I was in my room on my own on November 8th from 10:15 pm to 10:45 pm", and something turns up. The glass: A glass in the pantry has Kacper''s prints, and dregs of sherry taken late on Friday. You have 4 checks left.']
  question: Do you drink sherry, Kacper?
  replies: |
    weak nothing No, I don't think so.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The boiler has been playing up since October.
    wrong prose I'm all paid up.
    wrong story I did some studying.
    good stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance I never kept watch on their habits. I wouldn't like to give them a name for it.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
- after: [Check his alibi., 'Your officers check claim 6, "I was in my room on my own on November 8th from 10:15 pm to 10:45 pm", and something turns up. The glass: A glass in the pantry has Kacper''s prints, and dregs of sherry taken late on Friday. You have 4 checks left.']
  question: Are lodgers allowed in the pantry?
  replies: |
    good stance Not that I know of.
    weak nothing I couldn't say for certain.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose The carpet was relaid in the summer.
    weak prose Brenda Holt is my landlady. She counts the teabags.
    wrong story I did some studying.
    weak stance I couldn't quote you chapter and verse. People go by custom more than by the book.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: [Bring in Brenda Holt, 'Brenda Holt sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: I want to know how your lodger ended up at the foot of your stairs.
  replies: |
    good nothing No idea.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The landing is narrow, with one weak bulb.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance I don't come by things in any underhand way.
    wrong stance I haven't taken anybody anywhere against their will.
- after: [Bring in Brenda Holt, 'Brenda Holt sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: How long have you been taking in lodgers?
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong prose Sixty-three, if it's any of your business.
    good prose I let rooms, and have done since my husband died.
    wrong prose The boiler has been playing up since October.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong prose It always is on a Friday.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance Long enough ago to know my way about. I don't feel a stranger, at any rate.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: [Bring in Brenda Holt, 'Brenda Holt sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: who was in the house friday night
  replies: |
    weak story I was with Kacper.
    wrong nothing Nobody that I noticed.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose It always is on a Friday.
    wrong prose They came at twenty past eleven.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose He was breathing but he never spoke.
    wrong story I watched a film.
    wrong story I ironed.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    good stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: [Bring in Brenda Holt, 'Brenda Holt sits down. "Let''s skip the part where we''re friends. What do you want?"', 'The truth, Mrs Holt.']
  question: Where were you at 10.35 on Friday night?
  replies: |
    good story I was in the parlour.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It always is on a Friday.
    wrong prose I had the sound up.
    wrong prose They came at twenty past eleven.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    good story I watched a film in the parlour.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 10.35 on Friday night?', I was in the parlour.]
  question: Can you hear the stairs from there?
  replies: |
    good stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance No, I didn't hear anything like that.
    weak nothing No, not really.
    good prose I had the sound up.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I watched a film.
    good stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Where were you at 10.35 on Friday night?', I was in the parlour.]
  question: how long had you been in there
  replies: |
    good story Half an hour.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I couldn't say exactly how long.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose The boiler has been playing up since October.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong story I watched a film.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance You're taking it that I have. I don't accept that.
- after: ['Where were you at 10.35 on Friday night?', I was in the parlour.]
  question: Did anyone come in while you were there?
  replies: |
    wrong story Yes, someone pushed Tobias at 10:30 pm.
    good nothing Not that I know of.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose They came at twenty past eleven.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose The carpet was relaid in the summer.
    wrong story I watched a film.
    wrong stance I haven't gone into it with anyone the way I am with you.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Where were you at 10.35 on Friday night?', I was in the parlour.]
  question: How did you get on with Mr Wren?
  replies: |
    good prose He has had my top room for three years. He's a complainer.
    good stance We had our better days and our worse ones, like most people.
    weak stance We get along well enough. There's no more to it than that.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He is a retired proofreader.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong story I watched a film.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How did you get on with Mr Wren?', He has had my top room for three years. He's a complainer.]
  question: Why haven't you given him notice, then?
  replies: |
    weak stance Didn't think of it.
    wrong story Who says I did? I didn't.
    wrong nothing There's nothing more to it.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong prose He is about seventy.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I watched a film.
    wrong stance I wasn't on the lookout. You miss a lot when your mind's on your own affairs.
    wrong stance People have their own affairs to think about. I don't go round making sure I'm noticed.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: ['How did you get on with Mr Wren?', He has had my top room for three years. He's a complainer.]
  question: Has he ever complained to anyone besides you?
  replies: |
    good nothing Couldn't say.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I had the sound up.
    wrong story I watched a film.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
- after: ['How did you get on with Mr Wren?', He has had my top room for three years. He's a complainer.]
  question: whats the top room like
  replies: |
    good made_up There's nothing remarkable about it.
    good stance Nothing out of the ordinary. I'm no good at descriptions.
    weak nothing Nothing worth telling.
    wrong prose He has the room at the top of the house.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I had the sound up.
    wrong prose The carpet was relaid in the summer.
    wrong story I watched a film.
    weak stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
    wrong stance Like most places. People know each other by sight, and news gets round faster than you'd want.
- after: ['How did you get on with Mr Wren?', He has had my top room for three years. He's a complainer.]
  question: What was his latest complaint?
  replies: |
    wrong nothing How should I know?
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong prose He is a retired proofreader.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong story I watched a film.
    weak stance Small things, mostly, that they thought should be done differently. They added up.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['How did you get on with Mr Wren?', He has had my top room for three years. He's a complainer.]
  question: Did you see or hear Kacper that evening?
  replies: |
    good story I was with Kacper in 14 Canal Street on Friday, at 10:45 pm.
    wrong nothing I couldn't honestly say which.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I had the sound up.
    wrong prose He has had my top room for three years. He's a complainer.
    good story I waited for an ambulance with Kacper.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did you see or hear Kacper that evening?', 'I was with Kacper in 14 Canal Street on Friday, at 10:45 pm.']
  question: And before a quarter to eleven?
  replies: |
    wrong story I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.
    wrong prose They came at twenty past eleven.
    wrong nothing I've told you what there is.
    wrong prose He was breathing but he never spoke.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose It always is on a Friday.
    wrong prose He's been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong story I cooked supper.
    wrong stance Much the same, with more grumbling. There's no second version I'm saving up.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['Did you see or hear Kacper that evening?', 'I was with Kacper in 14 Canal Street on Friday, at 10:45 pm.']
  question: Which direction did he come from?
  replies: |
    weak nothing Ask him, not me.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose It was an old western.
    wrong prose It was fish pie.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I only know what's been given out. The doctor's report will have it properly.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Did you see or hear Kacper that evening?', 'I was with Kacper in 14 Canal Street on Friday, at 10:45 pm.']
  question: did he smell of drink
  replies: |
    wrong nothing Ask him, not me.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I had the sound up.
    wrong prose It was fish pie.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I never kept watch on his habits. I wouldn't like to give him a name for it.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    good stance No smell that's stayed with me. I haven't much of a nose.
- after: ['Did you see or hear Kacper that evening?', 'I was with Kacper in 14 Canal Street on Friday, at 10:45 pm.']
  question: Tell me how you found Tobias.
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He is a retired proofreader.
    weak story I waited for an ambulance with Kacper.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
- after: [Tell me how you found Tobias., In the ordinary way. There was nothing to it., 'Nothing to it? The man was unconscious.']
  question: What did you do?
  replies: |
    good story I was waiting for an ambulance with Kacper in 14 Canal Street.
    wrong nothing There's nothing more to it.
    wrong prose He was breathing but he never spoke.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong prose I had the sound up.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    good story I waited for an ambulance with Kacper.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: [Tell me how you found Tobias., In the ordinary way. There was nothing to it.]
  question: Did you hear him fall?
  replies: |
    weak stance No, I didn't hear anything like that.
    weak nothing No, not that I remember.
    good story No, I did not.
    wrong prose He was breathing but he never spoke.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose They came at twenty past eleven.
    good prose I had the sound up.
    wrong prose He is about seventy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
- after: [Tell me how you found Tobias., In the ordinary way. There was nothing to it.]
  question: did you move him
  replies: |
    good story No, I did not.
    good nothing No.
    wrong prose He was breathing but he never spoke.
    wrong prose He has the room at the top of the house.
    wrong prose They came at twenty past eleven.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He's been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: [Tell me how you found Tobias., In the ordinary way. There was nothing to it.]
  question: What did he complain about?
  replies: |
    good stance Small things, mostly, that he thought should be done differently. They added up.
    wrong nothing I couldn't say for certain.
    wrong prose He was breathing but he never spoke.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He's been with me since spring. A quiet boy.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
- after: ['What did he complain about?', 'Small things, mostly, that he thought should be done differently. They added up.']
  question: Give me an example.
  replies: |
    wrong prose He was breathing but he never spoke. They came at twenty past eleven.
    wrong nothing That's all there is.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose He is a retired proofreader.
    wrong story I waited for an ambulance with Kacper.
- after: ['What did he complain about?', 'Small things, mostly, that he thought should be done differently. They added up.']
  question: Did he ever say the house was unsafe?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He was breathing but he never spoke.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose They came at twenty past eleven.
    wrong prose He has a broken hip and a cracked skull.
    wrong story I waited for an ambulance with Kacper.
    wrong story I ironed.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    good stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not in any depth. I only ever got what he chose to tell.
- after: ['What did he complain about?', 'Small things, mostly, that he thought should be done differently. They added up.']
  question: added up to what, you losing your temper?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong prose He was breathing but he never spoke.
    wrong story I waited for an ambulance with Kacper.
    good stance Angry's too strong. Things get under my skin now and then, like anyone's.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    weak stance I'm not confessing to anything. I'm answering your questions.
- after: ['What did he complain about?', 'Small things, mostly, that he thought should be done differently. They added up.']
  question: What were you and Kacper doing at 10.45?
  replies: |
    good story At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong nothing That's all there is.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose It was fish pie.
    good story I waited for an ambulance with Kacper.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: ['What were you and Kacper doing at 10.45?', 'At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.']
  question: How long did it take to come?
  replies: |
    weak story Forty-five minutes.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak nothing A fair while. I couldn't tell you exactly.
    good prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I had the sound up.
    wrong story I waited for an ambulance with Kacper.
    wrong story I ironed.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['What were you and Kacper doing at 10.45?', 'At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.']
  question: What did you say to each other while you waited?
  replies: |
    good made_up Nothing much, just this and that.
    good nothing Nothing worth telling.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I had the sound up.
    wrong story I waited for an ambulance with Kacper.
    wrong story I cooked supper.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance As little as I could. It isn't an easy thing to bring up.
- after: ['What were you and Kacper doing at 10.45?', 'At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.']
  question: did either of you go with him
  replies: |
    wrong story Yes, I waited for an ambulance with him.
    weak nothing No, I didn't.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['What were you and Kacper doing at 10.45?', 'At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.']
  question: Were you alone in the parlour?
  replies: |
    good story Yes, I was on my own.
    wrong nothing No.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong story I watched a film.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: ['What were you and Kacper doing at 10.45?', 'At 10:45 pm I was waiting for an ambulance with him in 14 Canal Street.', 'Were you alone in the parlour?']
  question: What were you doing?
  replies: |
    good story I was watching a film.
    wrong prose I had the sound up.
    wrong nothing That's all there is.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    good story I watched a film.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['Were you alone in the parlour? What were you doing?', 'Yes, I was on my own. I was watching a film.']
  question: Which channel was it on?
  replies: |
    wrong nothing Nothing worth telling.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose He was breathing but he never spoke.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I watched a film.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['Were you alone in the parlour? What were you doing?', 'Yes, I was on my own. I was watching a film.']
  question: how loud did you have it
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose I had the sound up.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Sixty-three, if it's any of your business.
    wrong prose The landing is narrow, with one weak bulb.
    wrong story I watched a film.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: ['Were you alone in the parlour? What were you doing?', 'Yes, I was on my own. I was watching a film.']
  question: Did you leave the room at any point during it?
  replies: |
    wrong story Yes, I went to the parlour.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    good nothing No, not that I remember.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I had the sound up.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose It was an old western.
    wrong prose The carpet was relaid in the summer.
    wrong story I watched a film.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
- after: ['Were you alone in the parlour? What were you doing?', 'Yes, I was on my own. I was watching a film.']
  question: Do you keep sherry in the pantry?
  replies: |
    good stance No.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose It always is on a Friday.
    wrong prose It was fish pie.
    wrong story I watched a film.
    weak stance More often than not. Things do wander, though.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['Do you keep sherry in the pantry?', No.]
  question: Then whose sherry did we find in there?
  replies: |
    good nothing Couldn't tell you.
    wrong prose It was an old western.
    wrong prose I had the sound up.
    wrong prose It was fish pie.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The boiler has been playing up since October.
    wrong story I watched a film.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Anybody's who has had cause to touch it, I should think. That needn't mean any harm.
- after: ['Do you keep sherry in the pantry?', No.]
  question: do you drink at all
  replies: |
    good stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    good nothing No, not really.
    wrong prose Yes, I had the sound up.
    wrong prose It was an old western.
    wrong prose Sixty-three, if it's any of your business.
    wrong prose Yes, the boiler has been playing up since October.
    wrong prose It always is on a Friday.
    wrong story I watched a film.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['Do you keep sherry in the pantry?', No.]
  question: Has anything been going missing from the pantry?
  replies: |
    weak nothing Couldn't say.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose The boiler has been playing up since October.
    wrong prose It always is on a Friday.
    wrong prose It was fish pie.
    wrong story I watched a film.
    wrong stance Nothing's ever caused a stir like this, to my knowledge.
    good stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
- after: ['Do you keep sherry in the pantry?', No., 'I can''t ask him, he''s unconscious.']
  question: What was the film?
  replies: |
    good prose It was an old western.
    wrong made_up A comedy.
    weak stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong nothing Nothing worth telling.
    wrong prose I had the sound up.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose It was fish pie.
    wrong story I watched a film.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What was the film?', It was an old western.]
  question: Who was in it?
  replies: |
    wrong story No one. I was on my own.
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong nothing Nobody in particular.
    wrong prose It was an old western.
    wrong prose I had the sound up.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose Tobias Wren is about seventy.
    wrong prose It was fish pie.
    wrong story I watched a film.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['What was the film?', It was an old western.]
  question: how did it end
  replies: |
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose They came at twenty past eleven.
    wrong prose It was fish pie.
    wrong prose He was breathing but he never spoke.
    wrong story I watched a film.
    wrong stance I don't come by things in any underhand way.
    wrong stance I've had no scheme to see the end of.
- after: ['What was the film?', It was an old western.]
  question: What was happening in it when you heard the fall?
  replies: |
    wrong story I watched a film in the parlour.
    wrong nothing That's all there is.
    weak prose I had the sound up.
    wrong prose It was an old western.
    wrong prose They came at twenty past eleven.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose The carpet was relaid in the summer.
    wrong story I watched a film.
    wrong stance My stomach turned over. You don't expect it so close to home.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What was the film?', It was an old western.]
  question: Did you go up to the landing at any point?
  replies: |
    good story No, I didn't.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I had the sound up.
    wrong prose It was an old western.
    wrong prose They came at twenty past eleven.
    wrong prose There are fourteen, and they're steep.
    wrong story I watched a film.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['Did you go up to the landing at any point?', 'No, I didn''t.']
  question: When were you last upstairs that day?
  replies: |
    wrong story That was from 6 pm until 7 am the next morning.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I didn't check the time.
    wrong prose I had the sound up.
    wrong prose They came at twenty past eleven.
    wrong prose It always is on a Friday.
    wrong prose The carpet was relaid in the summer.
    wrong made_up Just my everyday shirts.
    wrong story I cooked supper on Friday, from 6 pm until 8 pm.
    wrong story I watched a film on Friday, at 10:15 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Did you go up to the landing at any point?', 'No, I didn''t.']
  question: So nothing of yours should be up there?
  replies: |
    good nothing Not that I know of.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I had the sound up.
    wrong prose All my papers are in order.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose It's narrow, with one weak bulb.
    wrong story I watched a film.
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Did you go up to the landing at any point?', 'No, I didn''t.']
  question: where do you sleep
  replies: |
    weak story In 14 Canal Street.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had the sound up.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose All my papers are in order.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['Did you go up to the landing at any point?', 'No, I didn''t.']
  question: Did Tobias owe you rent?
  replies: |
    weak nothing Not that I know of.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He is a retired proofreader.
    wrong prose He is about seventy.
    wrong story I watched a film.
    good stance Nothing I was chasing him for.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance He never went through his finances with me. People are close about money.
- after: ['Did Tobias owe you rent?', Not that I know of.]
  question: You're the landlady.
  replies: |
    weak prose I let rooms, and have done since my husband died.
    wrong nothing That's your version.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had the sound up.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose Tobias Wren is about seventy.
    wrong story I watched a film.
    wrong stance You're reading a good deal into it. What I feel about them is my own affair.
    wrong stance Call me what you like. I won't be dared into saying something.
    wrong stance I'm answering questions, not making charges. What it adds up to is your job.
- after: ['Did Tobias owe you rent?', Not that I know of.]
  question: What does he pay you?
  replies: |
    good stance About the going rate. Nobody ever got rich on it.
    wrong nothing I couldn't say for certain.
    weak nothing I couldn't give you an exact figure.
    wrong prose He is a retired proofreader.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose I had the sound up.
    wrong story I watched a film.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance I've never had more from anybody than a thing was worth.
- after: ['Did Tobias owe you rent?', Not that I know of.]
  question: do you need the rent to keep the house going
  replies: |
    weak stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose I had the sound up.
    weak prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong story I watched a film.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I use cash when it's handiest. I've no rule about it.
    wrong stance Carry on with what? I never started.
- after: [Check her alibi, 'Your officers check claim 8, "I watched a film in the parlour on my own on November 8th from 10:15 pm to 10:45 pm", and something turns up. The button: A button from the cardigan Brenda put on at ten was found on the landing. You have 3 checks left.']
  question: Have you lost a button lately, Mrs Holt?
  replies: |
    wrong story No, never.
    good nothing No, not that I remember.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had the sound up.
    wrong prose Tobias Wren is about seventy.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong story I watched a film.
    good stance Not that I've had cause to report. I'd not always notice straight off, mind.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I've my share of worries. Who hasn't?
- after: [Check her alibi, 'Your officers check claim 8, "I watched a film in the parlour on my own on November 8th from 10:15 pm to 10:45 pm", and something turns up. The button: A button from the cardigan Brenda put on at ten was found on the landing. You have 3 checks left.']
  question: What time did you put your cardigan on?
  replies: |
    good nothing I didn't check the time.
    wrong prose They came at twenty past eleven.
    wrong prose I had the sound up.
    wrong prose Tobias Wren is about seventy.
    wrong prose Sixty-three, if it's any of your business.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I watched a film on Friday, at 10:15 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
- after: [Check her alibi, 'Your officers check claim 8, "I watched a film in the parlour on my own on November 8th from 10:15 pm to 10:45 pm", and something turns up. The button: A button from the cardigan Brenda put on at ten was found on the landing. You have 3 checks left.']
  question: What were you wearing on Friday night?
  replies: |
    good made_up Jeans and a thick jumper.
    weak nothing Nothing worth telling.
    wrong made_up Just my everyday shirts.
    wrong prose They came at twenty past eleven.
    wrong prose I had the sound up.
    wrong prose It always is on a Friday.
    wrong prose He was breathing but he never spoke.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I watched a film.
    wrong story I ironed.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
- after: ['What were you wearing on Friday night?', Jeans and a thick jumper.]
  question: No cardigan?
  replies: |
    weak nothing No, not really.
    wrong made_up The jumper is dark red.
    wrong made_up They're all in my wardrobe now.
    wrong made_up Just my everyday shirts.
    wrong made_up I had ankle boots on.
    wrong made_up I wear a woolly hat and gloves when I go out.
    wrong story I ironed.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I can't tell you what's become of it.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What were you wearing on Friday night?', Jeans and a thick jumper.]
  question: Did you change at any point in the evening?
  replies: |
    good nothing No, not that I remember.
    wrong made_up I had ankle boots on.
    wrong made_up The jumper is dark red.
    wrong made_up They're all in my wardrobe now.
    wrong made_up I wear a woolly hat and gloves when I go out.
    wrong prose It always is on a Friday.
    wrong story I cooked supper.
    wrong story I watched a film.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: ['What were you wearing on Friday night?', Jeans and a thick jumper.]
  question: where are those clothes now
  replies: |
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I couldn't tell you what became of it.
    wrong nothing No idea.
    good made_up They're hanging up now.
    good made_up They're all in my wardrobe now.
    wrong made_up Jeans and a thick jumper.
    wrong made_up I wear a woolly hat and gloves when I go out.
    wrong made_up The jumper is dark red.
    wrong made_up I had ankle boots on.
    wrong story I ironed in the kitchen.
    wrong story I watched a film in the parlour.
    weak stance With the rest of my things, I should think. I don't keep track of what I wore which day.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Then why was a button off your cardigan lying on the landing?', 'All right, all right. I shouldn''t have said I was in the parlour. I was on the landing at about 10:30 pm. But I only fetched some towels. The airing cupboard is up there.']
  question: How does fetching towels pull a button off?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I took two and came straight down.
    wrong prose The carpet was relaid in the summer.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose It always is on a Friday.
    wrong story I fetched some towels.
    wrong stance I didn't, so there's no how to tell you.
    wrong stance It's easier shown than told. Anyone could get the hang of it after watching once or twice.
    wrong stance I've had nothing to escape from.
- after: ['Then why was a button off your cardigan lying on the landing?', 'All right, all right. I shouldn''t have said I was in the parlour. I was on the landing at about 10:30 pm. But I only fetched some towels. The airing cupboard is up there.']
  question: Was his door open when you went by?
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't say for certain.
    wrong prose I took two and came straight down.
    wrong prose He has the room at the top of the house.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose They came at twenty past eleven.
    wrong story I fetched some towels.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Then why was a button off your cardigan lying on the landing?', 'All right, all right. I shouldn''t have said I was in the parlour. I was on the landing at about 10:30 pm. But I only fetched some towels. The airing cupboard is up there.']
  question: why lie about towels
  replies: |
    good stance Because you'd have jumped to conclusions, just as you're doing now.
    wrong story Yes, I fetched them.
    wrong nothing I've told you what there is.
    wrong prose I took two and came straight down.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose It always is on a Friday.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong prose The carpet was relaid in the summer.
    wrong story I fetched some towels.
- after: ['Then why was a button off your cardigan lying on the landing?', 'All right, all right. I shouldn''t have said I was in the parlour. I was on the landing at about 10:30 pm. But I only fetched some towels. The airing cupboard is up there.']
  question: How long were you up there?
  replies: |
    good story Fifteen minutes.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing I couldn't say exactly how long.
    good prose I took two and came straight down.
    wrong prose It's narrow, with one weak bulb.
    wrong prose They came at twenty past eleven.
    wrong prose The carpet was relaid in the summer.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I fetched some towels.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: ['Then why was a button off your cardigan lying on the landing?', 'All right, all right. I shouldn''t have said I was in the parlour. I was on the landing at about 10:30 pm. But I only fetched some towels. The airing cupboard is up there.', 'Towels, in the middle of a western.']
  question: Was Tobias on the landing too?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He is a retired proofreader.
    wrong story I fetched some towels.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'm in no position to tell you how well he showed up.
- after: ['Was Tobias on the landing too?', I couldn't say for certain., 'It''s a landing, not a football pitch.']
  question: Was he there or not?
  replies: |
    wrong prose He was breathing but he never spoke.
    weak nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    wrong story I fetched some towels.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Was Tobias on the landing too?', I couldn't say for certain.]
  question: was the light on
  replies: |
    good stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    weak nothing I couldn't say for certain.
    wrong prose I took two and came straight down.
    weak prose The landing is narrow, with one weak bulb.
    wrong prose I had the sound up.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong story I fetched some towels.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Was Tobias on the landing too?', I couldn't say for certain.]
  question: Did you speak to him?
  replies: |
    good story No, I did not.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good nothing No, not that I remember.
    wrong prose No, he was breathing but he never spoke.
    wrong prose Yes, he has had my top room for three years. He's a complainer.
    wrong prose I took two and came straight down.
    wrong prose He is a retired proofreader.
    wrong prose He's been with me since spring. A quiet boy.
    wrong story I fetched some towels.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Was Tobias on the landing too?', I couldn't say for certain., So you were right there when he fell.]
  question: What did you see?
  replies: |
    good stance Nothing worth mentioning. I wasn't paying much attention.
    weak nothing Nothing much.
    weak prose I took two and came straight down.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I had the sound up.
    wrong prose He was breathing but he never spoke.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong story I fetched some towels.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['What did you see?', Nothing worth mentioning. I wasn't paying much attention.]
  question: A man fell down the stairs beside you and it isn't worth mentioning?
  replies: |
    wrong story Believe it or not. It was because the airing cupboard is up there.
    weak stance It looks bad. That's not the same as proof.
    wrong nothing There's nothing more to it.
    weak prose I took two and came straight down.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose He was breathing but he never spoke.
    wrong prose The carpet was relaid in the summer.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong story I fetched some towels.
    wrong stance I've enough to do looking after myself in here.
    wrong stance You're trying to frighten me, and it's working. It doesn't change my answer.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['What did you see?', Nothing worth mentioning. I wasn't paying much attention.]
  question: Did you see Kacper up there?
  replies: |
    wrong story Yes, I was with him in 14 Canal Street at about 10:45 pm.
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong story I waited for an ambulance with Kacper.
    wrong stance In some things. I try to give people their due.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['What did you see?', Nothing worth mentioning. I wasn't paying much attention.]
  question: did you hear him shout
  replies: |
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    good stance No, nothing that I noticed.
    good nothing No, not that I remember.
    good story No, I did not.
    wrong prose He was breathing but he never spoke.
    wrong prose I had the sound up.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He has a broken hip and a cracked skull.
    wrong story I fetched some towels.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
- after: ['What did you see?', Nothing worth mentioning. I wasn't paying much attention.]
  question: Who were the towels for?
  replies: |
    wrong prose I took two and came straight down.
    wrong nothing There's nothing more to it.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose The carpet was relaid in the summer.
    wrong prose It was fish pie.
    wrong story I fetched some towels.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Who were the towels for?', I took two and came straight down.]
  question: Where did you put them?
  replies: |
    wrong story On the landing.
    wrong story I fetched them on the landing.
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak nothing I couldn't tell you exactly where.
    wrong prose I took two and came straight down.
    wrong prose They came at twenty past eleven.
    wrong prose All my papers are in order.
    wrong prose There are fourteen, and they're steep.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I fetched some towels on the landing.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
    wrong stance I've had nothing to get rid of. You're taking a good deal for granted.
- after: ['Who were the towels for?', I took two and came straight down.]
  question: Was there anybody at the bottom of the stairs when you came down?
  replies: |
    good story No, nobody.
    weak nothing Couldn't say.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose I took two and came straight down.
    wrong prose They came at twenty past eleven.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I fetched some towels.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Who were the towels for?', I took two and came straight down.]
  question: what did you need two towels for at half ten
  replies: |
    weak stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    weak nothing It made sense at the time. It still does.
    wrong prose I took two and came straight down.
    wrong prose There are fourteen, and they're steep.
    wrong prose They came at twenty past eleven.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I fetched some towels because the airing cupboard is up there.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance The same as anyone. There's always something that wants paying.
- after: [Bring in Kacper, Kacper Nowak is brought back in.]
  question: Can the stairs be seen from the pantry?
  replies: |
    wrong stance Well enough to be sure of what I've told you.
    good nothing I don't think so, but I don't really know.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose The exam is on Monday.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong story I did some studying.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: [Bring in Kacper, Kacper Nowak is brought back in.]
  question: is there something you didnt tell me earlier
  replies: |
    good stance No, I can't think of anything. Sorry.
    weak nothing That's all, really.
    wrong prose I had my headphones on.
    wrong prose The exam is on Monday.
    wrong prose The boiler has been playing up since October.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I'm all paid up.
    wrong story I did some studying.
- after: [Bring in Kacper, Kacper Nowak is brought back in., 'Kacper,']
  question: do you ever go in the pantry?
  replies: |
    good nothing No, I don't.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose The carpet was relaid in the summer.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong prose The exam is on Monday.
    wrong story I did some studying.
    good stance When I've reason to. I've never kept count.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: ['do you ever go in the pantry?', 'No, I don''t.', 'Never?']
  question: Where do you keep your food?
  replies: |
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I had my headphones on.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong prose I'm all paid up.
    wrong prose I am training to be a nurse.
    wrong story I did some studying in my room.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['do you ever go in the pantry?', 'No, I don''t.']
  question: Then there's no reason for your fingerprints to be in there?
  replies: |
    good stance I don't see how there could be anything like that.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I had my headphones on.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I am training to be a nurse.
    wrong prose The exam is on Monday.
    wrong prose I'm twenty-four.
    wrong story I did some studying.
- after: ['do you ever go in the pantry?', 'No, I don''t.']
  question: who drinks the sherry in that house
  replies: |
    good nothing I don't know. Sorry.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose I'm all paid up.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong prose The boiler has been playing up since October.
    wrong story I did some studying.
    wrong story I walked.
    weak stance I don't watch who does what with the pots and glasses. You don't think to, do you?
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: [We found a sherry glass in the pantry with your prints on it., 'All right. All right, I''ll tell you. I took her sherry. I was afraid she would throw me out if I said where I was. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Would she really throw you out over a glass of sherry?
  replies: |
    weak prose I was afraid she would throw me out if I said where I was.
    good nothing I'm not sure, sorry.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I took her sherry.
    wrong prose I could not afford the pub.
    wrong prose It's kept behind the flour, for Christmas.
    wrong story I stole Brenda's sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at her door.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: [We found a sherry glass in the pantry with your prints on it., 'All right. All right, I''ll tell you. I took her sherry. I was afraid she would throw me out if I said where I was. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How long were you in there?
  replies: |
    good story Half an hour.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I took her sherry.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong prose I could not afford the pub.
    wrong story I stole Brenda's sherry.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: [We found a sherry glass in the pantry with your prints on it., 'All right. All right, I''ll tell you. I took her sherry. I was afraid she would throw me out if I said where I was. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: how often do you nick it
  replies: |
    good story Once, at about 10:15 pm on Friday.
    good stance Now and then. I don't keep to a routine.
    wrong nothing I didn't count. Not many.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose It's kept behind the flour, for Christmas.
    wrong prose I took her sherry.
    wrong prose I could not afford the pub.
    wrong story I stole Brenda's sherry.
    weak stance Now and then, as it suits. I don't keep to a rule.
    weak stance Whenever I've a need to. Some weeks more than others.
- after: [We found a sherry glass in the pantry with your prints on it., 'All right. All right, I''ll tell you. I took her sherry. I was afraid she would throw me out if I said where I was. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Have you nowhere else to go?
  replies: |
    wrong story No, I was in the pantry.
    good nothing No, I don't think so.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I took her sherry.
    wrong prose It's kept behind the flour, for Christmas.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong story I stole Brenda's sherry.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: [We found a sherry glass in the pantry with your prints on it., 'All right. All right, I''ll tell you. I took her sherry. I was afraid she would throw me out if I said where I was. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you see or hear from the pantry?
  replies: |
    good inference I saw Brenda push Tobias on the landing, at about 10:30 pm.
    weak stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nothing much. Nothing important.
    wrong prose I topped up the bottle with cold tea.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I took her sherry.
    wrong prose It's kept behind the flour, for Christmas.
    wrong story I stole Brenda's sherry.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing I could give you as whole sentences. I don't stand about with my ear to things.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
- after: ['What did you see or hear from the pantry?', 'I saw Brenda push Tobias on the landing, at about 10:30 pm. New evidence. Kacper''s statement: From the pantry door Kacper saw Brenda push Tobias.']
  question: Are you sure it was a push and not an accident?
  replies: |
    good stance I think so. I mean, I'm sure.
    wrong nothing I'm not sure, sorry.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I topped up the bottle with cold tea.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose I could not afford the pub.
    wrong prose It's narrow, with one weak bulb. You can see it from the pantry door.
    weak story Brenda pushed Tobias.
    wrong story I stole Brenda's sherry.
    wrong stance I'd like to think so. You're better placed to judge than I am.
    wrong stance There was no design in anything I did. Don't make a plot out of it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['What did you see or hear from the pantry?', 'I saw Brenda push Tobias on the landing, at about 10:30 pm. New evidence. Kacper''s statement: From the pantry door Kacper saw Brenda push Tobias.']
  question: What did she do straight afterwards?
  replies: |
    weak story She waited for an ambulance with me in 14 Canal Street.
    wrong inference Brenda pushed Tobias on the landing at about 10:30 pm.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I could not afford the pub.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I took her sherry.
    weak story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance Only scraps. I never had the whole story from her, and I didn't press for it.
    wrong stance It's hard to say what she really felt. I was more taken up with my own side of it.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['What did you see or hear from the pantry?', 'I saw Brenda push Tobias on the landing, at about 10:30 pm. New evidence. Kacper''s statement: From the pantry door Kacper saw Brenda push Tobias.']
  question: how much sherry had you had
  replies: |
    good made_up I didn't have much.
    wrong nothing I don't remember the figure.
    wrong prose I took her sherry.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I could not afford the pub.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong story I stole Brenda's sherry.
    wrong story Brenda pushed Tobias.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
    good stance I wasn't counting, but I knew perfectly well what I was about.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
- after: ['What did you see or hear from the pantry?', 'I saw Brenda push Tobias on the landing, at about 10:30 pm. New evidence. Kacper''s statement: From the pantry door Kacper saw Brenda push Tobias.']
  question: Was he holding anything?
  replies: |
    good stance I can't add anything there. I wasn't studying his hands.
    good nothing I couldn't say for certain.
    wrong story Yes, Brenda pushed him.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda pushed Tobias.
- after: ['What did you see or hear from the pantry?', 'I saw Brenda push Tobias on the landing, at about 10:30 pm. New evidence. Kacper''s statement: From the pantry door Kacper saw Brenda push Tobias.', I don't care about the sherry.]
  question: Did you hear Brenda and Tobias arguing?
  replies: |
    good story No. No, I didn't.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
    good nothing No, not that I can remember.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He has the room at the top of the house.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is a retired proofreader.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Did you hear Brenda and Tobias arguing?', 'No. No, I didn''t.']
  question: So she pushed him without a word?
  replies: |
    weak story Yes, Brenda pushed Tobias.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose He has the room at the top of the house.
    wrong prose He is a retired proofreader.
    wrong prose I topped up the bottle with cold tea.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance I wouldn't put it so strongly. It isn't always easy to say no to people.
- after: ['Did you hear Brenda and Tobias arguing?', 'No. No, I didn''t.']
  question: How good a view did you have?
  replies: |
    good stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    weak stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I'm twenty-four.
    wrong prose Tobias Wren is about seventy.
    wrong prose Tobias Wren is a retired proofreader.
    wrong story I stole Brenda's sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['Did you hear Brenda and Tobias arguing?', 'No. No, I didn''t.']
  question: did he cry out
  replies: |
    wrong inference Yes, I saw Brenda push him on the landing, at about 10:30 pm.
    wrong stance I can't tell you that. It wasn't my doing.
    good nothing I couldn't say for certain.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose I topped up the bottle with cold tea.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong story I stole Brenda's sherry.
    wrong story Brenda pushed Tobias.
    wrong stance I've had my bad moments. I prefer to have them in private.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
- after: ['Did you hear Brenda and Tobias arguing?', 'No. No, I didn''t.']
  question: Did you see Brenda on the landing?
  replies: |
    good inference Yes, I saw her push Tobias, at about 10:30 pm.
    wrong story No, honestly.
    wrong stance No, I don't think so. I didn't notice.
    wrong nothing No, I don't think so.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong prose I took her sherry.
    wrong story I stole Brenda's sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Did you see Brenda on the landing?', 'Yes, I saw her push Tobias, at about 10:30 pm.']
  question: With one hand or both?
  replies: |
    wrong story Neither. I was alone.
    good nothing I couldn't honestly say which.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda pushed Tobias.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['Did you see Brenda on the landing?', 'Yes, I saw her push Tobias, at about 10:30 pm.']
  question: Was he facing her?
  replies: |
    wrong story Yes, Brenda pushed Tobias.
    good nothing I couldn't say for certain.
    wrong prose He has the room at the top of the house.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose She's my landlady. She counts the teabags.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    good stance I haven't a picture clear enough to draw for you. It wasn't his posture I had on my mind.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: ['Did you see Brenda on the landing?', 'Yes, I saw her push Tobias, at about 10:30 pm.']
  question: did you go and help him
  replies: |
    weak story No, honestly.
    wrong nothing No, not that I can remember.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    wrong story Brenda pushed Tobias.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    weak stance There was nothing I was in a position to do for him.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Did you see Brenda on the landing?', 'Yes, I saw her push Tobias, at about 10:30 pm.']
  question: What happened at quarter to eleven?
  replies: |
    good story At 10:45 pm Brenda was waiting for an ambulance with me in 14 Canal Street.
    wrong nothing There isn't any more to it, honestly.
    wrong prose He is about seventy.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    good story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance If there's another, I can't tell you where it's gone.
- after: ['What happened at quarter to eleven?', 'At 10:45 pm Brenda was waiting for an ambulance with me in 14 Canal Street.']
  question: What did she tell you had happened?
  replies: |
    wrong made_up Nothing much, just this and that.
    wrong nothing I don't really know. You'd have to ask her.
    weak nothing Nothing much. Nothing important.
    wrong prose I could not afford the pub.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I took her sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance I hold nothing over anybody. People's secrets are their own.
- after: ['What happened at quarter to eleven?', 'At 10:45 pm Brenda was waiting for an ambulance with me in 14 Canal Street.', That's a quarter of an hour after the push.]
  question: Why the delay?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose I could not afford the pub.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose The boiler has been playing up since October.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance Things end up in odd places. I wouldn't build much on it.
- after: ['What happened at quarter to eleven?', 'At 10:45 pm Brenda was waiting for an ambulance with me in 14 Canal Street.']
  question: was she crying or calm
  replies: |
    wrong stance Much the same as usual, I thought.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose I topped up the bottle with cold tea.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance I'm no great reader of faces. She may have had more on her mind than I saw.
    good stance Somewhere between the two, I'd say. I never found her face easy to read.
- after: ['What happened at quarter to eleven?', 'At 10:45 pm Brenda was waiting for an ambulance with me in 14 Canal Street.']
  question: Who called the ambulance?
  replies: |
    good story I didn't see it, so I can't really say.
    wrong stance Whoever had their wits about them first. It'll have been noted at the other end.
    good nothing I don't know. Sorry.
    wrong prose I could not afford the pub.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose I am training to be a nurse.
    wrong prose I topped up the bottle with cold tea.
    wrong prose Tobias Wren is a retired proofreader.
    wrong story Brenda waited for an ambulance with me.
    weak stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
- after: ['Who called the ambulance?', 'I didn''t see it, so I can''t really say.']
  question: Why didn't you ring for it yourself?
  replies: |
    weak stance I didn't know what I'd say to them. So I kept putting it off.
    good stance I don't know. It didn't come into my head.
    wrong story I never rang the ambulance.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I could not afford the pub.
    wrong prose I topped up the bottle with cold tea.
    wrong prose It's kept behind the flour, for Christmas.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong story Brenda waited for an ambulance with me.
    wrong stance Give myself up for what? I've not said I did anything.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
- after: ['Who called the ambulance?', 'I didn''t see it, so I can''t really say.']
  question: What did she tell the ambulance crew?
  replies: |
    wrong made_up Nothing much, just this and that.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I am training to be a nurse.
    wrong prose I could not afford the pub.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose Tobias Wren is a retired proofreader.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance It's hard to say what she really felt. I was more taken up with my own side of it.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Who called the ambulance?', 'I didn''t see it, so I can''t really say.']
  question: was he breathing
  replies: |
    wrong stance I'm not the one who can tell you that.
    weak nothing I couldn't say for certain.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has the room at the top of the house.
    wrong prose He is about seventy.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance There was nothing I was in a position to do for him.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
- after: ['Who called the ambulance?', 'I didn''t see it, so I can''t really say.']
  question: Why on earth didn't you tell me that before?
  replies: |
    good stance I was scared. I thought you'd blame me.
    wrong nothing I can't tell you, because it never happened.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I could not afford the pub.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I'm twenty-four.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong story Brenda waited for an ambulance with me.
- after: ['Why on earth didn''t you tell me that before?', I was scared. I thought you'd blame me.]
  question: Why would we blame you?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose I could not afford the pub.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I owe two months of rent.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I'm twenty-four.
    wrong story Brenda waited for an ambulance with me.
    wrong stance You go over a thing and wonder what you might have done differently. I meant no more than that.
    wrong stance If the blame's on me, it's off somebody else. That's reason enough for anyone.
    wrong stance Who gets suspected is your doing, not mine.
- after: ['Why on earth didn''t you tell me that before?', I was scared. I thought you'd blame me.]
  question: Has she threatened you?
  replies: |
    good story No, she hasn't.
    good stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong nothing I'm not sure, sorry.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I topped up the bottle with cold tea.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance Leave my family out of it, please. If I want them protected, I'll ask you.
- after: ['Why on earth didn''t you tell me that before?', I was scared. I thought you'd blame me.]
  question: you slept in that house knowing what she did?
  replies: |
    weak story Yes, I was fast asleep.
    wrong nothing I wouldn't say that, exactly.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose I could not afford the pub.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong prose I topped up the bottle with cold tea.
    good prose I was afraid she would throw me out if I said where I was.
    wrong story I stole Brenda's sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance Not until late in the day. They didn't consult me.
    wrong stance I don't go poking into things for the sake of it.
- after: ['Why on earth didn''t you tell me that before?', I was scared. I thought you'd blame me.]
  question: Why would she push him?
  replies: |
    good nothing I don't know, sorry. Could you ask her?
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose I could not afford the pub.
    wrong prose He has a broken hip and a cracked skull.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    weak stance I can't see into her head. If she did, I'd look at what she stood to gain or lose.
    wrong stance It seemed the decent thing. I'd hope she would do as much for me.
    wrong stance I suppose she thought it was her own business. Nobody tells you everything.
- after: ['Why would she push him?', 'I don''t know, sorry. Could you ask her?']
  question: Had he done anything to upset her lately?
  replies: |
    wrong story Yes, Brenda pushed him.
    good nothing I couldn't say for certain.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose I could not afford the pub.
    wrong prose He has the room at the top of the house.
    wrong prose I topped up the bottle with cold tea.
    wrong story Brenda pushed Tobias.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping his score.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
- after: ['Why would she push him?', 'I don''t know, sorry. Could you ask her?']
  question: Have you ever seen her violent before?
  replies: |
    good nothing No, I don't think so.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose I topped up the bottle with cold tea.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose I took her sherry.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance I haven't done it now, never mind before.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['Why would she push him?', 'I don''t know, sorry. Could you ask her?']
  question: is she worried about money
  replies: |
    good nothing I don't really know. You'd have to ask her.
    weak prose She's my landlady. She counts the teabags.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose I could not afford the pub.
    wrong prose I owe two months of rent.
    wrong prose I topped up the bottle with cold tea.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance Money's on my mind now and then, as it is on most people's.
    weak stance She knew the value of money, I'd say. Most people do when it's their own.
- after: ['Why would she push him?', 'I don''t know, sorry. Could you ask her?']
  question: Did she see you?
  replies: |
    wrong story Yes, I was with her in 14 Canal Street.
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    good nothing I don't think so, but I don't really know.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I could not afford the pub.
    wrong prose Brenda's sherry is kept behind the flour, for Christmas.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did she see you?', 'Yes, I was with her in 14 Canal Street.']
  question: I mean, does she know you saw the push?
  replies: |
    weak stance We've never talked about it. You'd have to ask her.
    good nothing I don't think so, but I don't really know.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose The landing is narrow, with one weak bulb. You can see it from the pantry door.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance I dare say she could manage, if she had to. I've never set her a test.
- after: ['Did she see you?', 'Yes, I was with her in 14 Canal Street.']
  question: Has she spoken to you about it since?
  replies: |
    good story No, she hasn't.
    wrong nothing I don't think so, but I don't really know.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose It's kept behind the flour, for Christmas.
    wrong prose I topped up the bottle with cold tea.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong story Brenda waited for an ambulance with me.
    wrong story Brenda pushed Tobias.
    weak stance Not about this, no. It hasn't been possible to talk it over with her.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Did she see you?', 'Yes, I was with her in 14 Canal Street.']
  question: do you feel safe going back there
  replies: |
    good nothing No, I don't think so.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose I could not afford the pub.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story Brenda waited for an ambulance with me.
    wrong story I stole Brenda's sherry.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance It suits me well enough. One gets used to a place.
    wrong stance It's hard to think about anything else, just now.
- after: ['Did she see you?', 'Yes, I was with her in 14 Canal Street.']
  question: Will you say that in court?
  replies: |
    wrong stance There's nothing else to change, I promise.
    wrong nothing I can't think of any more. Sorry.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose I was afraid she would throw me out if I said where I was.
    wrong prose She's my landlady. She counts the teabags.
    wrong prose I could not afford the pub.
    wrong prose I topped up the bottle with cold tea.
    wrong story Brenda waited for an ambulance with me.
    wrong story I walked.
- after: ['Will you say that in court?', 'There''s nothing else to change, I promise.']
  question: Will you sign a statement about what you saw?
  replies: |
    good stance Yes, if it says what I've told you.
    good stance Yes, so long as I can read it over before I sign.
    wrong nothing No, not really.
    wrong prose I am training to be a nurse.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose I'm twenty-four.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong story Brenda waited for an ambulance with me.
    wrong story I walked.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance Not as closely as I should. Who does?
- after: ['Will you say that in court?', 'There''s nothing else to change, I promise.']
  question: You're not saying this to get yourself off the hook?
  replies: |
    wrong prose I was afraid she would throw me out if I said where I was.
    weak nothing No, not really.
    wrong prose Brenda Holt is my landlady. She counts the teabags.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose I'm twenty-four.
    wrong prose I owe two months of rent.
    wrong prose I could not afford the pub.
    wrong story Brenda waited for an ambulance with me.
    wrong story I stole Brenda's sherry.
    weak stance I haven't been trying to get away with anything.
    wrong stance Neither. I had no designs on it at all.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Will you say that in court?', 'There''s nothing else to change, I promise.']
  question: have you been to see tobias
  replies: |
    wrong story No, I was with Brenda.
    wrong nothing No, not that I can remember.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose He has the room at the top of the house.
    wrong prose We argued about his radio once. Mostly we get on.
    wrong prose He is a retired proofreader.
    wrong story Brenda pushed Tobias.
    wrong story Brenda waited for an ambulance with me.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance If I'm wanted. I shouldn't like to make things harder for anybody.
- after: [Bring Brenda back in, Brenda Holt is brought back in.]
  question: What do you think Tobias will tell us when he wakes up?
  replies: |
    wrong stance I've gone round and round it, and I can't make sense of it.
    wrong nothing Nothing much.
    wrong prose He has the room at the top of the house.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    wrong stance That I wish none of this had happened. What else is there to say?
    good stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: [Bring Brenda back in, Brenda Holt is brought back in.]
  question: where do you think kacper was at half ten
  replies: |
    good story How would I know? I didn't see it. I was on my own.
    weak nothing I couldn't tell you exactly where.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose Tobias Wren is about seventy.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong story I waited for an ambulance with Kacper in 14 Canal Street.
    wrong story I fetched some towels on the landing.
    wrong stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: [Bring Brenda back in, Brenda Holt is brought back in., 'Mrs Holt,']
  question: did you lay a hand on Tobias Wren?
  replies: |
    good story No, I did not.
    weak nothing No, not that I remember.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He is about seventy.
    wrong prose He is a retired proofreader.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong story I fetched some towels.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I dress for the weather and the job in hand, not for your fingerprint people.
- after: ['did you lay a hand on Tobias Wren?', 'No, I did not.']
  question: Not even by accident, squeezing past?
  replies: |
    wrong story I don't care how it sounds. It was because the airing cupboard is up there.
    wrong stance It looks bad. That's not the same as proof.
    weak nothing I've told you what there is.
    wrong prose They came at twenty past eleven.
    wrong prose I took two and came straight down.
    wrong prose He was breathing but he never spoke.
    wrong prose I had the sound up.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong story I fetched some towels.
    wrong stance You can't see inside my head, and you're guessing at what's there. You've guessed wrong.
    good stance That's kindly put, but it's still asking me to say I did it.
    wrong stance Things look very orderly once you've lined them up on a desk. They don't happen that way.
- after: ['did you lay a hand on Tobias Wren?', 'No, I did not.']
  question: Then who did?
  replies: |
    wrong prose I took two and came straight down.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong nothing There's nothing to tell. It never happened.
    wrong nothing Nobody that I noticed.
    wrong prose I had the sound up.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose He was breathing but he never spoke.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong story I fetched some towels.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['did you lay a hand on Tobias Wren?', 'No, I did not.']
  question: what if i said someone saw you
  replies: |
    wrong stance I don't see how. Go and look.
    weak nothing There's nothing to tell. It never happened.
    wrong nothing I've told you what there is.
    wrong prose I had the sound up.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong prose I took two and came straight down.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Tobias Wren has the room at the top of the house.
    wrong story I fetched some towels.
- after: [Kacper says he saw you push him., 'Fine. There''s no point going on. He waved that letter in my face and I shoved him. This house is all I have. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did the letter have to do with the house?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    good prose It reports the house as a fire trap.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    good prose It was because the council would have closed the house.
    wrong prose He has the room at the top of the house.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I ironed.
    wrong stance No more than I've told you. I'll answer for my own part and not go spreading it about.
    wrong stance I did it. There's no smaller way of putting that.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
- after: [Kacper says he saw you push him., 'Fine. There''s no point going on. He waved that letter in my face and I shoved him. This house is all I have. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How hard did you shove him?
  confessed: true
  replies: |
    weak prose It took one shove.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    wrong prose This house is all I have.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    good stance Harder than I knew. I've been feeling it in my arm ever since.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance It didn't take much. People like to believe the best of you.
- after: [Kacper says he saw you push him., 'Fine. There''s no point going on. He waved that letter in my face and I shoved him. This house is all I have. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did you think youd lose the house
  confessed: true
  replies: |
    wrong nothing No, not really.
    good prose It was because the council would have closed the house.
    weak prose This house is all I have.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose The letter to the council reports the house as a fire trap.
    wrong prose He has the room at the top of the house.
    wrong story I pushed Tobias.
    wrong story I ironed.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance No. I've told you who did it.
    wrong stance Not about how it would end for them. That's the part I can't bear now.
- after: [Kacper says he saw you push him., 'Fine. There''s no point going on. He waved that letter in my face and I shoved him. This house is all I have. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How long have you owned it?
  confessed: true
  replies: |
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose Sixty-three, if it's any of your business.
    weak prose I let rooms, and have done since my husband died.
    wrong prose The boiler has been playing up since October.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
- after: [Kacper says he saw you push him., 'Fine. There''s no point going on. He waved that letter in my face and I shoved him. This house is all I have. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What letter?
  confessed: true
  replies: |
    good prose It reports the house as a fire trap.
    good story At about 10:15 pm I argued with Tobias about it. He said he would post it in the morning.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong nothing There's nothing more to it.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose This house is all I have.
    wrong prose He has the room at the top of the house.
    weak story I argued with Tobias about the letter to the council.
    wrong stance Anything I send is short and to the point. I've never been one for pouring my heart out in writing.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['What letter?', It reports the house as a fire trap.]
  question: Reports it to whom?
  confessed: true
  replies: |
    wrong stance Nobody beyond what I've told you. I wasn't keen to draw attention to anything.
    wrong stance How could I? I'd have had to say what I'd done.
    wrong nothing Nobody in particular.
    wrong prose It reports the house as a fire trap.
    weak prose It was because the council would have closed the house.
    wrong prose I wanted to stop him reporting me.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I pushed Tobias.
    weak story I argued with Tobias about the letter to the council.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: ['What letter?', It reports the house as a fire trap.]
  question: What did he say was wrong with it?
  confessed: true
  replies: |
    wrong prose He said he would post it in the morning.
    wrong nothing I couldn't say for certain.
    wrong prose It was because the council would have closed the house.
    good prose It reports the house as a fire trap.
    wrong prose It took one shove.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['What letter?', It reports the house as a fire trap.]
  question: had he sent it yet
  confessed: true
  replies: |
    wrong prose Yes, he said he would post it in the morning.
    weak story No, not that I know of.
    wrong nothing I couldn't say for certain.
    wrong prose It reports the house as a fire trap.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance Don't go looking at him for what I did.
    wrong stance I wasn't counting his glasses, so I wouldn't swear to his condition.
    wrong stance No. It would let me off, but it isn't so.
- after: ['What letter?', It reports the house as a fire trap.]
  question: Did you read it yourself?
  confessed: true
  replies: |
    good story No.
    good stance Not line by line. I'm a skimmer, I'm afraid.
    wrong nothing No, not that I remember.
    wrong prose He said he would post it in the morning.
    wrong prose It reports the house as a fire trap.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It was because the council would have closed the house.
    wrong prose He had his back to the stairs.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['What letter?', It reports the house as a fire trap.]
  question: Who was he writing to?
  confessed: true
  replies: |
    weak stance Somebody he thought would take notice, I suppose. He didn't show me the envelope.
    wrong nothing I couldn't say for certain.
    wrong prose He said he would post it in the morning.
    wrong prose He is a retired proofreader.
    wrong prose He had his back to the stairs.
    wrong prose He has the room at the top of the house.
    wrong prose It took one shove.
    wrong story I pushed Tobias.
    good story I argued with Tobias about the letter to the council.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
- after: ['Who was he writing to?', 'Somebody he thought would take notice, I suppose. He didn''t show me the envelope.']
  question: Was it the council?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    good prose Yes, it was because the council would have closed the house.
    wrong prose He said he would post it in the morning.
    good prose The letter to the council reports the house as a fire trap.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    weak story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance If they did, there should be something to show for it. Go by that rather than by me.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Who was he writing to?', 'Somebody he thought would take notice, I suppose. He didn''t show me the envelope.']
  question: When did you first hear that he was writing it?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    weak nothing Couldn't tell you when.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong prose He is a retired proofreader.
    good story I argued with Tobias about the letter to the council on Friday, at 10:15 pm.
    wrong story I pushed Tobias on Friday, at 10:30 pm.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    wrong stance I knew my own part straight away. The rest reached me as it reached everyone.
- after: ['Who was he writing to?', 'Somebody he thought would take notice, I suppose. He didn''t show me the envelope.']
  question: did he want something from you to drop it
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    wrong prose I wanted to stop him reporting me.
    weak prose He said he would post it in the morning.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance No. Whatever I had in my head, it wasn't all this.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['Who was he writing to?', 'Somebody he thought would take notice, I suppose. He didn''t show me the envelope.']
  question: Where's the letter now?
  confessed: true
  replies: |
    weak stance In among the other papers, if it's been kept. Your people are welcome to look.
    good stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He said he would post it in the morning.
    wrong prose It reports the house as a fire trap.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He is a retired proofreader.
    wrong prose He has the room at the top of the house.
    wrong story I argued with Tobias about the letter to the council on the landing.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    good stance Put away where I thought it wouldn't be noticed. I'll show your people.
- after: ['Where''s the letter now?', 'In among the other papers, if it''s been kept. Your people are welcome to look.']
  question: Did you take it off him after he fell?
  confessed: true
  replies: |
    good story No.
    weak nothing No, not that I remember.
    wrong prose He had his back to the stairs.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose Yes, it took one shove.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He said he would post it in the morning.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Where''s the letter now?', 'In among the other papers, if it''s been kept. Your people are welcome to look.']
  question: which papers, where
  confessed: true
  replies: |
    wrong story It didn't happen. How many more times?
    weak nothing I couldn't tell you exactly where.
    wrong prose He said he would post it in the morning.
    wrong prose It reports the house as a fire trap.
    wrong prose Tobias Wren is a retired proofreader.
    wrong prose It was because the council would have closed the house.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I argued with Tobias about the letter to the council on the landing.
    wrong story I pushed Tobias on the landing.
    wrong stance In among the other papers, if it's been kept. Your people are welcome to look.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: ['Where''s the letter now?', 'In among the other papers, if it''s been kept. Your people are welcome to look.']
  question: Why didn't you destroy it?
  confessed: true
  replies: |
    good stance I kept putting it off. I didn't like even to think about it.
    weak stance You think I haven't asked myself that?
    wrong story I never destroyed the letter to the council.
    wrong nothing That's all there is.
    wrong prose It reports the house as a fire trap.
    wrong prose It was because the council would have closed the house.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose I wanted to stop him reporting me.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance That takes money, and I think twice before I part with it.
    wrong stance Where would I have gone? And going would have been as good as telling you.
- after: ['Where''s the letter now?', 'In among the other papers, if it''s been kept. Your people are welcome to look.']
  question: Did you mean to kill him?
  confessed: true
  replies: |
    good stance I never let myself put it in those words. I know that's no comfort to anybody.
    good stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing No, not that I remember.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He said he would post it in the morning.
    wrong prose It was because the council would have closed the house.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    weak stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did you mean to kill him?', I never let myself put it in those words. I know that's no comfort to anybody.]
  question: But you knew the stairs were right behind him?
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing Couldn't say.
    good prose Yes, he had his back to the stairs.
    wrong prose There are fourteen, and they're steep.
    wrong prose The carpet was relaid in the summer.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
- after: ['Did you mean to kill him?', I never let myself put it in those words. I know that's no comfort to anybody.]
  question: What did you want to happen?
  confessed: true
  replies: |
    wrong story I was pushing Tobias on the landing.
    good prose I wanted to stop him reporting me.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance That it would blow over, somehow. I took care not to look too far ahead.
    wrong stance Whatever's coming. I shan't argue with it.
- after: ['Did you mean to kill him?', I never let myself put it in those words. I know that's no comfort to anybody.]
  question: are you hoping he doesnt wake up
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong nothing Couldn't say.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong prose This house is all I have.
    wrong prose He was breathing but he never spoke.
    wrong prose He said he would post it in the morning.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance In some things. I try to give people their due.
- after: ['Did you mean to kill him?', I never let myself put it in those words. I know that's no comfort to anybody.]
  question: Is the house a fire trap?
  confessed: true
  replies: |
    weak prose Yes, the letter to the council reports the house as a fire trap.
    wrong nothing Couldn't say.
    weak prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose He has the room at the top of the house.
    wrong prose It was because the council would have closed the house.
    wrong prose This house is all I have.
    wrong story I pushed Tobias.
    wrong story I ironed.
    good stance Very likely. I wasn't as careful as I thought.
    wrong stance I use cash when it's handiest. I've no rule about it.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: ['Is the house a fire trap?', 'Yes, the letter to the council reports the house as a fire trap.']
  question: Are there smoke alarms or a fire escape?
  confessed: true
  replies: |
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    wrong nothing Couldn't say.
    wrong prose It reports the house as a fire trap.
    good prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose They came at twenty past eleven.
    wrong prose He said he would post it in the morning.
    wrong prose He was breathing but he never spoke.
    wrong story I waited for an ambulance with Kacper.
    wrong story I pushed Tobias.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I wasn't standing about taking in the view.
- after: ['Is the house a fire trap?', 'Yes, the letter to the council reports the house as a fire trap.']
  question: What would it cost to put right?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose He said he would post it in the morning.
    wrong prose It reports the house as a fire trap.
    wrong prose 14 Canal Street is a tall terraced house, three floors and no fire escape.
    wrong prose It was because the council would have closed the house.
    wrong prose They came at twenty past eleven.
    wrong story I pushed Tobias.
    wrong story I ironed.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance I didn't measure it. Enough, as it turned out.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
- after: ['Is the house a fire trap?', 'Yes, the letter to the council reports the house as a fire trap.']
  question: so he was right and you knew it
  confessed: true
  replies: |
    wrong prose He waved that letter in my face and I shoved him.
    wrong nothing That's your version.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong prose He said he would post it in the morning.
    wrong prose It was because the council would have closed the house.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    good stance Yes, I knew. I just found ways of not saying it to myself.
    wrong stance Yes. I could hardly have been nearer.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Is the house a fire trap?', 'Yes, the letter to the council reports the house as a fire trap.']
  question: What would have happened if he'd posted it?
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    wrong stance I've thought about that. It makes no difference now.
    wrong nothing I couldn't say for certain.
    wrong prose He said he would post it in the morning.
    good prose It was because the council would have closed the house.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
- after: ['What would have happened if he''d posted it?', 'I don''t know, and I''m glad I never had to find out.']
  question: Would they have shut you down?
  confessed: true
  replies: |
    wrong prose This house is all I have.
    wrong nothing Couldn't say.
    good prose It was because the council would have closed the house.
    wrong prose He had his back to the stairs.
    wrong prose He said he would post it in the morning.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['What would have happened if he''d posted it?', 'I don''t know, and I''m glad I never had to find out.']
  question: Have you any income besides the lodgers?
  confessed: true
  replies: |
    good prose This house is all I have.
    wrong stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose He is a retired proofreader.
    weak prose I let rooms, and have done since my husband died.
    wrong prose I have never had a licence to let rooms.
    wrong prose Sixty-three, if it's any of your business.
    wrong prose He has the room at the top of the house.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance Nothing honest that's worth the mention.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['What would have happened if he''d posted it?', 'I don''t know, and I''m glad I never had to find out.']
  question: why not just fix the place
  confessed: true
  replies: |
    weak stance You think I haven't asked myself that?
    wrong nothing There's nothing more to it.
    wrong prose It was because the council would have closed the house.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose I have never had a licence to let rooms.
    wrong prose He has the room at the top of the house.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I pushed Tobias.
    wrong story I waited for an ambulance with Kacper.
    good stance It's the sort of thing you mean to see to, and then another week's gone.
    wrong stance I'd got one idea fixed in my head, and I never looked round for a better.
    good stance That takes money, and I think twice before I part with it.
- after: ['What would have happened if he''d posted it?', 'I don''t know, and I''m glad I never had to find out.']
  question: What did you do right after he fell?
  confessed: true
  replies: |
    weak story At about 10:45 pm I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.
    wrong nothing There's nothing more to it.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He was breathing but he never spoke.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    good stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['What did you do right after he fell?', 'At about 10:45 pm I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.', 'You went to bed?']
  question: Did you sleep?
  confessed: true
  replies: |
    weak story Yes, I was asleep.
    good made_up Yes, I slept well enough, once I dropped off.
    good stance Not what you'd call sleep. I kept going over it.
    wrong nothing No, not that I remember.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose He said he would post it in the morning.
    wrong story I ironed.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['What did you do right after he fell?', 'At about 10:45 pm I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.']
  question: What did you tell Kacper?
  confessed: true
  replies: |
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose It was because the council would have closed the house.
    wrong story I waited for an ambulance with Kacper.
    good stance As little as I could, and let him think it was all above board.
    good stance As little as I could. It isn't an easy thing to bring up.
- after: ['What did you do right after he fell?', 'At about 10:45 pm I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.']
  question: did you try first aid or anything
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It's a tall terraced house, three floors and no fire escape.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose He's been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong story I ironed.
    weak stance I did nothing that was any use to them. I have to live with that.
    wrong stance No. Look where I'm sitting.
    wrong stance No, nothing beyond what I've told you.
- after: ['What did you do right after he fell?', 'At about 10:45 pm I waited for an ambulance with Kacper in 14 Canal Street, and then I went to bed.']
  question: Did you ring for the ambulance yourself?
  confessed: true
  replies: |
    good story No.
    wrong nothing No, not that I remember.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose He had his back to the stairs.
    wrong prose He said he would post it in the morning.
    wrong story I waited for an ambulance with Kacper.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['Did you ring for the ambulance yourself?', No.]
  question: Who did, then?
  confessed: true
  replies: |
    wrong stance It was me. There's nobody else to go looking for.
    wrong nothing There's nothing to tell. It never happened.
    wrong nothing Nobody that I noticed.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose It was because the council would have closed the house.
    wrong prose He said he would post it in the morning.
    wrong prose It took one shove.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance The people who saw them day to day, mostly. It was never a great crowd.
- after: ['Did you ring for the ambulance yourself?', No.]
  question: Would you have left him there if Kacper hadn't been in?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He said he would post it in the morning.
    wrong prose It was because the council would have closed the house.
    wrong story I waited for an ambulance with Kacper.
    wrong story I pushed Tobias.
    good stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Did you ring for the ambulance yourself?', No.]
  question: Why did you go upstairs in the first place?
  confessed: true
  replies: |
    good stance To have it settled, one way or the other. I should have stayed where I was.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose They came at twenty past eleven.
    wrong prose There are fourteen, and they're steep.
    wrong prose He was breathing but he never spoke.
    wrong prose The carpet was relaid in the summer.
    wrong prose It was because the council would have closed the house.
    wrong story I waited for an ambulance with Kacper.
    weak stance Because of what I've told you. I'd no other business there, whatever I made out.
    wrong stance I didn't want to be there any longer. It was as simple as that.
- after: ['Why did you go upstairs in the first place?', 'To have it settled, one way or the other. I should have stayed where I was.']
  question: What did you mean by one way or the other?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It took one shove.
    wrong prose The landing is narrow, with one weak bulb.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I waited for an ambulance with Kacper.
    weak stance I won't hide behind the word accident. But I never wanted it to end like this.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
- after: ['Why did you go upstairs in the first place?', 'To have it settled, one way or the other. I should have stayed where I was.']
  question: Did you ask him not to send it?
  confessed: true
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I remember.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose It was because the council would have closed the house.
    good prose He said he would post it in the morning.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['Why did you go upstairs in the first place?', 'To have it settled, one way or the other. I should have stayed where I was.']
  question: were you already angry when you went up
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It was because the council would have closed the house.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong story I waited for an ambulance with Kacper.
    good stance I wasn't myself, I know that. I couldn't tell you how much was temper and how much was fear.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance Not to the things I should have been.
- after: ['Why did you go upstairs in the first place?', 'To have it settled, one way or the other. I should have stayed where I was.']
  question: So there were never any towels?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing No, not really.
    wrong prose He was breathing but he never spoke.
    wrong prose I have never had a licence to let rooms.
    wrong prose They came at twenty past eleven.
    wrong prose The carpet was relaid in the summer.
    wrong prose I let rooms, and have done since my husband died.
    wrong story I waited for an ambulance with Kacper.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: ['So there were never any towels?', I made that up. It was the first thing that came into my head.]
  question: And the western, was any of that true?
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It was fish pie.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong story I waited for an ambulance with Kacper.
    good stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance Unless I've taken it back, yes. I only lied where I thought I had to.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['So there were never any towels?', I made that up. It was the first thing that came into my head.]
  question: When did you notice the button was gone?
  confessed: true
  replies: |
    wrong stance There's no use my acting surprised about any of it now. I knew as soon as anyone.
    weak nothing Couldn't tell you when.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose I wanted to stop him reporting me.
    wrong prose It took one shove.
    wrong prose The carpet was relaid in the summer.
    wrong story I waited for an ambulance with Kacper on Friday, at 10:45 pm.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['So there were never any towels?', I made that up. It was the first thing that came into my head.]
  question: were you going to say he just fell
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose It took one shove.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance Not until late in the day. He didn't consult me.
    weak stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['So there were never any towels?', I made that up. It was the first thing that came into my head.]
  question: Did he grab at you?
  confessed: true
  replies: |
    good story No, he didn't.
    wrong nothing Couldn't say.
    wrong prose He was breathing but he never spoke.
    wrong prose Yes, they came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose Yes, it took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I waited for an ambulance with Kacper.
    wrong stance More than I deserved, as it turns out.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['So there were never any towels?', I made that up. It was the first thing that came into my head., 'Did he grab at you?']
  question: Is that how the button came off?
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It took one shove.
    wrong prose It was fish pie.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    good stance It may be. I wasn't paying much heed to myself at the time.
- after: ['Did he grab at you?', 'No, he didn''t.']
  question: So he never touched you?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose It was because the council would have closed the house.
    wrong prose I have never had a licence to let rooms.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    good stance No. I've enough of my own to answer for without accusing him.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
- after: ['Did he grab at you?', 'No, he didn''t.']
  question: How did it come off, then?
  confessed: true
  replies: |
    weak nothing How should I know?
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose It was because the council would have closed the house.
    wrong prose It took one shove.
    wrong prose I wanted to stop him reporting me.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['Did he grab at you?', 'No, he didn''t.']
  question: did you try to catch him
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He had his back to the stairs.
    wrong prose I wanted to stop him reporting me.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    good stance I did nothing that was any use to him. I have to live with that.
- after: ['Did he grab at you?', 'No, he didn''t.']
  question: Did you know Kacper was watching?
  confessed: true
  replies: |
    good stance I wasn't thinking about who else might be near. I should have been.
    weak stance I hadn't given it the thought I should have.
    wrong nothing Couldn't say.
    wrong story No, he wasn't.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose It was because the council would have closed the house.
    wrong prose I wanted to stop him reporting me.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did you know Kacper was watching?', I wasn't thinking about who else might be near. I should have been.]
  question: Where did you think he was?
  confessed: true
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He has the room at the top of the house.
    wrong prose It was because the council would have closed the house.
    wrong story I waited for an ambulance with Kacper in 14 Canal Street.
    weak stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: ['Did you know Kacper was watching?', I wasn't thinking about who else might be near. I should have been.]
  question: He was terrified you'd throw him out. Would you have?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose It was because the council would have closed the house.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose I wanted to stop him reporting me.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I'm the last person who should be calling for anyone's punishment.
    wrong stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
- after: ['Did you know Kacper was watching?', I wasn't thinking about who else might be near. I should have been.]
  question: would you have let him take the blame
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing No, not that I remember.
    wrong prose It was because the council would have closed the house.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose I wanted to stop him reporting me.
    wrong prose He's been with me since spring. A quiet boy.
    wrong story I waited for an ambulance with Kacper.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance Yes. I haven't the strength to pretend otherwise.
- after: ['Did you know Kacper was watching?', I wasn't thinking about who else might be near. I should have been.]
  question: What did he say to you just before you shoved him?
  confessed: true
  replies: |
    good prose He said he would post it in the morning.
    wrong made_up Only small talk.
    good stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong nothing How should I know? Ask him.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He was breathing but he never spoke.
    wrong prose I wanted to stop him reporting me.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance As little as I could, and let him think it was all above board.
- after: ['What did he say to you just before you shoved him?', He said he would post it in the morning.]
  question: And what did you say to that?
  confessed: true
  replies: |
    wrong stance I've told you how it was. That's all there is.
    wrong story Yes, I argued with Tobias about the letter to the council.
    wrong nothing I've told you what there is.
    wrong prose He said he would post it in the morning.
    weak prose He waved that letter in my face and I shoved him.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose It took one shove.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias to stop him reporting me.
    wrong stance Nothing that would make it look any better. I won't argue with it.
    wrong stance It didn't look small from where I stood. It does now.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
- after: ['What did he say to you just before you shoved him?', He said he would post it in the morning.]
  question: Was he gloating?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He said he would post it in the morning.
    good prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose It took one shove.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance I had enough to be going on with. I generally do.
- after: ['What did he say to you just before you shoved him?', He said he would post it in the morning., so you had all night to talk him round.]
  question: why push him
  confessed: true
  replies: |
    good story To stop him reporting me.
    good story I pushed him to stop him reporting me.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose It took one shove.
    weak prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    weak prose This house is all I have.
    good prose I wanted to stop him reporting me.
    good story I pushed Tobias to stop him reporting me.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance It didn't sit right with me. I preferred things as they were.
    wrong stance I couldn't bear to watch his face while I said it.
    wrong stance It seemed easier than not, at the time. I didn't look far enough ahead.
- after: [You told me you had no quarrel with him., 'If I said that, I was wrong. Happy? I argued with him about the letter to the council.']
  question: How long did the argument go on?
  confessed: true
  replies: |
    weak stance I wasn't timing it. Talk always seems longer or shorter than it was.
    wrong stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    weak nothing I couldn't say exactly how long.
    good story Fifteen minutes.
    wrong prose He said he would post it in the morning.
    wrong prose It was because the council would have closed the house.
    wrong prose It took one shove.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He waved that letter in my face and I shoved him.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance Longer than it should have. Any time at all was too long.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: [You told me you had no quarrel with him., 'If I said that, I was wrong. Happy? I argued with him about the letter to the council.']
  question: Was that the first time you'd rowed about it?
  confessed: true
  replies: |
    weak story Yes, I argued with Tobias about it.
    weak nothing No, not that I remember.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It was because the council would have closed the house.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose I have never had a licence to let rooms.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: [You told me you had no quarrel with him., 'If I said that, I was wrong. Happy? I argued with him about the letter to the council.']
  question: who raised their voice first
  confessed: true
  replies: |
    good stance It hardly matters now who began it. I know what I did.
    good nothing Couldn't tell you.
    wrong prose He said he would post it in the morning.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong prose He was breathing but he never spoke.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
    weak stance I'm not going to hide behind who was first. I'll answer for what I did.
- after: [You told me you had no quarrel with him., 'If I said that, I was wrong. Happy? I argued with him about the letter to the council.']
  question: Have you been to see him in hospital?
  confessed: true
  replies: |
    weak story No, never.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong nothing No, not that I remember.
    wrong prose He said he would post it in the morning.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He has a broken hip and a cracked skull.
    wrong prose He had his back to the stairs.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    weak stance I don't think I've the right to ask for that.
- after: ['Have you been to see him in hospital?', 'No, never.']
  question: Have you even rung to ask how he is?
  confessed: true
  replies: |
    good story No.
    weak nothing No, not that I remember.
    wrong prose Tobias Wren has had my top room for three years. He's a complainer.
    wrong prose Tobias Wren has a broken hip and a cracked skull.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose Tobias Wren is about seventy.
    wrong prose It took one shove.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance One thinks of it. But I'd only have had to take myself along.
- after: ['Have you been to see him in hospital?', 'No, never.']
  question: Has he any family who should be told?
  confessed: true
  replies: |
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    weak nothing I couldn't say for certain.
    good story No, not that I know of.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He has the room at the top of the house.
    wrong prose He said he would post it in the morning.
    wrong prose He is about seventy.
    wrong prose He has a broken hip and a cracked skull.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance I expect word has got round by now. It generally does.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Have you been to see him in hospital?', 'No, never.']
  question: cant face him?
  confessed: true
  replies: |
    wrong story Yes, I was with him on the landing.
    wrong prose He waved that letter in my face and I shoved him.
    weak nothing No, not really.
    wrong prose Yes, he waved that letter in my face and I shoved him.
    wrong prose It took one shove.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong prose He had his back to the stairs.
    wrong prose He has a broken hip and a cracked skull.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I haven't a picture clear enough to draw for you. It wasn't his posture I had on my mind.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: ['Have you been to see him in hospital?', 'No, never.', 'Kacper has been at your sherry, by the way.']
  question: Did you know?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    weak nothing No, not that I remember.
    wrong prose He was breathing but he never spoke.
    wrong prose They came at twenty past eleven.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong prose He said he would post it in the morning.
    wrong prose It was because the council would have closed the house.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    weak stance Yes, I knew. I just didn't let myself look at it.
    wrong stance Enough to answer for it. I won't hide behind that.
- after: ['Did you know?', I hadn't given it the thought I should have.]
  question: Does it bother you?
  confessed: true
  replies: |
    wrong stance I'm not proud of it. Leave it at that.
    wrong nothing Couldn't say.
    wrong prose It was because the council would have closed the house.
    wrong prose I have never had a licence to let rooms.
    wrong prose I wanted to stop him reporting me.
    wrong prose I let rooms, and have done since my husband died.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I waited for an ambulance with Kacper.
    weak stance It seemed to matter more than anything, then. It looks smaller from here.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
- after: ['Did you know?', I hadn't given it the thought I should have.]
  question: Is he a good lodger otherwise?
  confessed: true
  replies: |
    wrong stance I don't give him much thought.
    wrong nothing How should I know? Ask him.
    wrong prose He was breathing but he never spoke.
    good prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose It was because the council would have closed the house.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong story I waited for an ambulance with Kacper.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance Better on some days than others. I expect he would say the same of me.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['Did you know?', I hadn't given it the thought I should have.]
  question: Not much longer.
  confessed: true
  replies: |
    wrong story Fifteen minutes.
    wrong nothing A fair while. I couldn't tell you exactly.
    wrong prose They came at twenty past eleven.
    wrong prose He was breathing but he never spoke.
    wrong prose Kacper Nowak is been with me since spring. A quiet boy.
    wrong prose The boiler has been playing up since October.
    wrong prose The landing is narrow, with one weak bulb.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: [Not much longer. pushed him down the stairs., 'Fifteen minutes. No, I pushed Tobias.']
  question: Fifteen minutes of arguing, do you mean?
  confessed: true
  replies: |
    wrong story I don't care how it sounds. I wanted to stop him reporting me.
    weak stance I wasn't watching the clock.
    wrong nothing I've told you what there is.
    wrong prose It took one shove.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    wrong prose This house is all I have.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    wrong stance Put like that, it doesn't work, no. Don't lean on the times I gave you at first.
    wrong stance If it's against something I said before I owned up, the fault's likely mine.
    wrong stance I did know better. That's what makes it worse.
- after: [Not much longer. pushed him down the stairs., 'Fifteen minutes. No, I pushed Tobias.']
  question: and it was all because of the letter?
  confessed: true
  replies: |
    wrong nothing No, not really.
    weak prose He waved that letter in my face and I shoved him.
    wrong prose He said he would post it in the morning.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    weak prose It was because the council would have closed the house.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: [Not much longer. pushed him down the stairs., 'Fifteen minutes. No, I pushed Tobias.']
  question: Did Kacper have any part in it?
  confessed: true
  replies: |
    good stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing How should I know? Ask him.
    wrong story No, I was with Tobias.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It took one shove.
    wrong story I waited for an ambulance with Kacper.
    wrong story I pushed Tobias.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Did Kacper have any part in it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Did you ask him to keep quiet?
  confessed: true
  replies: |
    good story No, I didn't.
    weak nothing No, not that I remember.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He was breathing but he never spoke.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose It was because the council would have closed the house.
    wrong prose He had his back to the stairs.
    wrong story I pushed Tobias.
    wrong story I waited for an ambulance with Kacper.
    wrong stance What I say in here, I say on my own account.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Did Kacper have any part in it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Where will he live now?
  confessed: true
  replies: |
    wrong stance At the address you'll have in your papers. I never heard of him having another.
    good stance I don't know. I haven't dared think beyond today.
    good nothing How should I know? Ask him.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose He has the room at the top of the house.
    wrong prose They came at twenty past eleven.
    wrong prose He is about seventy.
    wrong story I waited for an ambulance with Kacper in 14 Canal Street.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['Did Kacper have any part in it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: did anyone else know about the letter
  confessed: true
  replies: |
    wrong stance I never told a soul who didn't have to know.
    good nothing Couldn't say.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He said he would post it in the morning.
    wrong prose It reports the house as a fire trap.
    wrong prose It took one shove.
    wrong prose He had his back to the stairs.
    wrong story I argued with Tobias about the letter to the council.
    wrong story I pushed Tobias.
    weak stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    weak stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['Did Kacper have any part in it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    wrong nothing No, not really.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose It took one shove.
    wrong story I pushed Tobias.
    wrong story I waited for an ambulance with Kacper.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What would you say to Tobias if he could hear you?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He waved that letter in my face and I shoved him.
    wrong prose He had his back to the stairs.
    wrong prose It took one shove.
    wrong prose This house is all I have.
    wrong prose He has had my top room for three years. He's a complainer.
    wrong story I pushed Tobias.
    wrong story I argued with Tobias about the letter to the council.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: would you have him back
  confessed: true
  replies: |
    wrong stance Of course I wish I hadn't. Look where it got me.
    weak nothing No, I wouldn't.
    wrong prose He was breathing but he never spoke.
    wrong prose He's been with me since spring. A quiet boy.
    wrong prose They came at twenty past eleven.
    wrong prose He had his back to the stairs.
    wrong prose It was because the council would have closed the house.
    wrong story I waited for an ambulance with Kacper.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
