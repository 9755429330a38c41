- after: ['', 'Somebody set fire to Linh Tran''s noodle stall at the Canal Market early today, Saturday, June 7th, between 1 and 1:30 am. Nobody was hurt. Gary Pruitt has the burger van opposite, and has complained about her four times. Ask him about Friday evening and the night. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Gary Pruitt sits down. "Took your time. Get on with it."', Traffic was murder.]
  question: You know why you're here, Gary?
  replies: |
    good inference Yes, I've been told that someone set fire to the noodle stall at the Canal Market this morning.
    good stance I've a fair idea, yes. It's hardly a social call.
    good stance Only what your people have told me.
    wrong nothing No. Don't think so.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Linh Tran sells noodles and those little pancakes.
    wrong prose Shaun did the griddle and I did the floor.
    wrong stance I expect word has got round by now. It generally does.
    weak stance I know it's serious. That's why I want you to get it right.
- after: ['You know why you''re here, Gary?', 'Yes, I''ve been told that someone set fire to the noodle stall at the Canal Market this morning.']
  question: who told you?
  replies: |
    wrong story I talked about the corner pitch to Bev Carter.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I heard when your officers came for me.
    weak nothing I couldn't tell you who.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose It's a ten-minute walk from my house.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong story I cooked burgers.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['You know why you''re here, Gary?', 'Yes, I''ve been told that someone set fire to the noodle stall at the Canal Market this morning.']
  question: And how did you feel when you heard?
  replies: |
    good stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
    wrong stance Same as always.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I had the sound down.
    wrong prose It was a warm night and the market was packed.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose It's a ten-minute walk from my house.
    wrong prose She says it cost her twelve thousand.
    wrong story I watched the boxing.
    wrong story I cooked burgers.
    good stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    good stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: ['You know why you''re here, Gary?', 'Yes, I''ve been told that someone set fire to the noodle stall at the Canal Market this morning.']
  question: Was your van damaged at all?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong story I cleaned my van with my son.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: ['You know why you''re here, Gary?', 'Yes, I''ve been told that someone set fire to the noodle stall at the Canal Market this morning.']
  question: any idea who'd want to do that
  replies: |
    good stance How should I know?
    good nothing I couldn't tell you who.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    weak stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['You know why you''re here, Gary?', 'Yes, I''ve been told that someone set fire to the noodle stall at the Canal Market this morning.', 'four complaints about one noodle stall, that''s practically a hobby.']
  question: what's your problem with Linh?
  replies: |
    weak prose We're neighbours on the market. We aren't friends.
    wrong stance Whatever I felt about her, I kept it to myself.
    wrong nothing Nothing much.
    good prose We're neighbours on the market. We aren't friends. She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    good prose She turned up at Easter and got herself in all the papers.
    wrong prose She says it cost her twelve thousand.
    good prose Her queue blocks my hatch. I've every right to complain.
    weak stance You're making more of it than I would. I don't lie awake thinking about her.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['what''s your problem with Linh?', We're neighbours on the market. We aren't friends.]
  question: why not, what's she done to you?
  replies: |
    weak nothing Nothing much.
    wrong prose We're neighbours on the market. We aren't friends.
    good prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose I've known her since she was a traffic warden.
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong stance You're making more of it than I would. I don't lie awake thinking about her.
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
    wrong stance Well, she could be stubborn, once she got hold of an idea. So can I, mind.
- after: ['what''s your problem with Linh?', We're neighbours on the market. We aren't friends.]
  question: How long has she had the stall opposite?
  replies: |
    weak nothing How should I know? Ask her.
    wrong prose She says it cost her twelve thousand.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose She sells noodles and those little pancakes.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance A fair while now. Long enough to know her ways.
    weak stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
- after: ['what''s your problem with Linh?', We're neighbours on the market. We aren't friends.]
  question: Has she been taking your customers?
  replies: |
    good story No, not as far as I know.
    wrong nothing How should I know? Ask her.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    weak prose Her queue blocks my hatch. I've every right to complain.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
- after: ['what''s your problem with Linh?', We're neighbours on the market. We aren't friends.]
  question: so talk me through friday evening
  replies: |
    good story I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.
    wrong prose It was a warm night and the market was packed. She said that the pitches were being looked at again in July.
    wrong nothing I've told you what there is.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong prose It was a warm night and the market was packed.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    weak story I cooked burgers.
    wrong story I cleaned my van with my son.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
- after: [so talk me through friday evening, 'I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.']
  question: who's Bev Carter?
  replies: |
    good prose I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.
    good prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong nothing There's nothing more to it.
    weak prose I've known her since she was a traffic warden.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I've no name for her beyond any I've given you. We were never on those terms.
    wrong stance Only scraps. I never had the whole story from her, and I didn't press for it.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
- after: [so talk me through friday evening, 'I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.']
  question: What did she have to say about the corner pitch?
  replies: |
    good prose She said that the pitches were being looked at again in July.
    wrong nothing Ask her, not me.
    wrong prose It's the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: [so talk me through friday evening, 'I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.']
  question: Does your son work with you every night?
  replies: |
    wrong nothing Couldn't say.
    good prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [so talk me through friday evening, 'I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.']
  question: was Linh still there when you packed up
  replies: |
    wrong story No, I was with Bev and my son.
    weak nothing Couldn't say.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: [so talk me through friday evening, 'I was at the Canal Market until 11 pm, cooking burgers. It was a warm night and the market was packed. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son.']
  question: and where were you between 1 and half past, tucked up in bed I suppose?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose I had the sound down.
    good story I watched the boxing at home.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance Some rented room, I suppose, if I could find one. I didn't like to think about it.
- after: ['and where were you between 1 and half past, tucked up in bed I suppose?', I was at home.]
  question: Is there anybody who can confirm that?
  replies: |
    good inference No. I didn't know I'd need a witness.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['and where were you between 1 and half past, tucked up in bed I suppose?', I was at home.]
  question: awake or asleep?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose My son lives with his mother.
    wrong prose My son is nineteen.
    good story I watched the boxing.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    wrong stance On and off. I've had better nights and worse.
- after: ['and where were you between 1 and half past, tucked up in bed I suppose?', I was at home.]
  question: How far do you live from the market?
  replies: |
    good prose It's a ten-minute walk from my house.
    weak stance Near enough that I don't think of it as a journey.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose My son lives with his mother.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    weak stance No great distance, to my mind. I've never measured it.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
- after: ['and where were you between 1 and half past, tucked up in bed I suppose?', I was at home., 'you don''t remember. it was this morning, Gary.']
  question: where were you at 1:15?
  replies: |
    good story At 1:15 am I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    good story I watched the boxing at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['where were you at 1:15?', 'At 1:15 am I was at home.']
  question: You're very sure of the time.
  replies: |
    weak stance As near as I can make it. I wouldn't quarrel over a few minutes.
    good stance I'm sure.
    wrong nothing No, not really.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I'm fifty-seven.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I watched the boxing.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance No. That's not a thing to be glad about.
- after: ['where were you at 1:15?', 'At 1:15 am I was at home.', You're very sure of the time.]
  question: Were you looking at a clock?
  replies: |
    weak stance Not to the minute. I'd no idea it was going to be gone over like this.
    weak nothing No. Don't think so.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong story I watched the boxing.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['where were you at 1:15?', 'At 1:15 am I was at home.']
  question: doing what at that hour
  replies: |
    good story I was watching the boxing.
    wrong nothing There's nothing more to it.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    good story I watched the boxing.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['where were you at 1:15?', 'At 1:15 am I was at home.']
  question: So nobody could have seen you down by the canal?
  replies: |
    wrong inference Yes. Ask my son.
    wrong story Yes, I was with my son at about 11:20 pm on Friday.
    good stance No, not that I can think of.
    wrong nothing Couldn't say.
    wrong prose It's a ten-minute walk from my house.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had the sound down.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['where were you at 1:15?', 'At 1:15 am I was at home.']
  question: what's this corner pitch then, and who's got it now?
  replies: |
    good prose It's the first one you see from the bridge.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong nothing I don't know much about it.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose I had the sound down.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong story I talked about the corner pitch to Bev.
    wrong story I watched the boxing.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['what''s this corner pitch then, and who''s got it now?', It's the first one you see from the bridge., So it's the best spot on the market.]
  question: Is it yours?
  replies: |
    wrong nothing Not that I know of.
    wrong prose It's the first one you see from the bridge.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose My son lives with his mother.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I take an interest. I wouldn't call it a passion.
    wrong stance I didn't do it for anybody, myself included.
- after: ['what''s this corner pitch then, and who''s got it now?', It's the first one you see from the bridge.]
  question: how much difference does that make to your takings
  replies: |
    wrong prose The rent is ninety pounds a week.
    weak nothing I couldn't give you an exact figure.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose It's the first one you see from the bridge.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I watched the boxing.
    wrong story I talked about the corner pitch to Bev.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
    weak stance I haven't been getting rich, if that's what you're asking.
- after: ['what''s this corner pitch then, and who''s got it now?', It's the first one you see from the bridge.]
  question: Was Linh after it?
  replies: |
    wrong story No, I was on my own.
    good nothing Ask her, not me.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong story I watched the boxing.
    wrong stance No more than anyone can be, so far as I could tell. I wasn't taking her temperature.
    good stance I'm not the one who can tell you that.
    wrong stance Up and down, I'd imagine, like the rest of us. I couldn't see inside her head.
- after: ['what''s this corner pitch then, and who''s got it now?', It's the first one you see from the bridge.]
  question: Who decides who gets it?
  replies: |
    wrong nothing How should I know?
    wrong prose It's the first one you see from the bridge.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose My son lives with his mother.
    wrong story I watched the boxing.
    wrong story I talked about the corner pitch to Bev.
    wrong stance It was less decided than drifted into. That's how most things get settled.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong stance The name on the paper should tell you that. It's what signatures are for.
- after: ['what''s this corner pitch then, and who''s got it now?', It's the first one you see from the bridge., 'right, van''s clean.']
  question: then what?
  replies: |
    weak story I was asleep at home.
    wrong nothing I've told you what there is.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose It's the first one you see from the bridge.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    weak story I watched the boxing.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Unsettled. You try to carry on as usual, and your mind keeps going back to it.
- after: ['then what?', I was asleep at home., you've skipped a bit.]
  question: what time did you leave the market?
  replies: |
    good story I left at 12:15 am.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I cleaned my van with my son on Friday, at 11:20 pm.
    wrong story I cooked burgers on Friday, from 5 pm until 11 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['then what?', I was asleep at home.]
  question: Did you lock the van up and leave it there?
  replies: |
    wrong story No, I didn't.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong nothing No. Don't think so.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I had the sound down.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I cleaned my van with my son.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance More often than not. Things do wander, though.
- after: ['then what?', I was asleep at home.]
  question: did the sirens wake you
  replies: |
    wrong nothing Not that I know of.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['then what?', I was asleep at home.]
  question: what time did you get home?
  replies: |
    good story I got home at 12:15 am.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing Couldn't tell you when.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing today, from 12:15 am until 2 am.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['what time did you get home?', 'I got home at 12:15 am.']
  question: Did you stop anywhere on the way?
  replies: |
    wrong story Yes, I was asleep.
    weak stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    good nothing No, not that I remember.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['what time did you get home?', 'I got home at 12:15 am.']
  question: did your lad come home with you
  replies: |
    good story No.
    wrong nothing Couldn't say.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose I had the sound down.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Yes, he lives with his mother.
    wrong prose He's nineteen.
    wrong story I cleaned my van with my son.
    wrong story I watched the boxing.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['what time did you get home?', 'I got home at 12:15 am.']
  question: Was the stall all right when you left?
  replies: |
    weak stance There was nothing wrong with them that I could see, the last I saw of them.
    wrong nothing I couldn't say for certain.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong stance I never put it to a vote. I dare say there were opinions.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['what time did you get home?', 'I got home at 12:15 am.', home at quarter past twelve.]
  question: and did you stay there?
  replies: |
    good story Yes, I was at home.
    wrong nothing No, not that I remember.
    wrong prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My son lives with his mother.
    weak story I watched the boxing.
    wrong stance You're putting me in a scene of your own making.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['and did you stay there?', 'Yes, I was at home.', 'all night?']
  question: didn't pop out for anything?
  replies: |
    wrong story Yes, I went to the Canal Market.
    good nothing No, not that I remember.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    weak story I watched the boxing.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['and did you stay there?', 'Yes, I was at home.']
  question: Did you ring or text anybody?
  replies: |
    good story No, I did not.
    weak stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    good nothing No, not that I remember.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I gave up ten years ago.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I watched the boxing.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: ['and did you stay there?', 'Yes, I was at home.']
  question: When did you next leave the house?
  replies: |
    good story I left at 9 am.
    weak nothing I didn't check the time.
    wrong prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was an old fight.
    wrong prose My son lives with his mother.
    wrong story I watched the boxing today, from 12:15 am until 2 am.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance I couldn't put a time to their going. I'd no reason to be watching the clock for them.
- after: ['and did you stay there?', 'Yes, I was at home.']
  question: anyone at home who can vouch for that?
  replies: |
    good inference No. I was on my own.
    good stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose My son lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['anyone at home who can vouch for that?', No. I was on my own.]
  question: Doesn't your son live with you?
  replies: |
    wrong prose Yes, he lives with his mother.
    wrong nothing Couldn't say.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had the sound down.
    wrong story I cleaned my van with my son.
    wrong story I watched the boxing.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['anyone at home who can vouch for that?', No. I was on my own.]
  question: you married, Gary?
  replies: |
    weak stance I'd rather leave my family out of this.
    wrong nothing No, not really.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong story I watched the boxing.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance I don't take every worry home and lay it on the table.
- after: ['anyone at home who can vouch for that?', No. I was on my own.]
  question: Would the neighbours have heard you come in?
  replies: |
    wrong stance I don't see how. Go and look.
    wrong nothing There's nothing more to it.
    weak prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I watched the boxing.
- after: ['anyone at home who can vouch for that?', No. I was on my own.]
  question: what did you do once you got in?
  replies: |
    good story I was watching the boxing.
    wrong nothing There's nothing more to it.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I gave up ten years ago.
    good story I watched the boxing.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['what did you do once you got in?', I was watching the boxing.]
  question: who was fighting
  replies: |
    weak nothing No idea.
    weak prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I watched the boxing.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    weak stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
- after: ['what did you do once you got in?', I was watching the boxing., You told me you were asleep.]
  question: Were you asleep or watching boxing?
  replies: |
    wrong prose I had the sound down.
    wrong nothing I couldn't honestly say which.
    wrong prose It was an old fight.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I gave up ten years ago.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    good story I watched the boxing.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: ['what did you do once you got in?', I was watching the boxing.]
  question: What time did it finish?
  replies: |
    good story That went on until 2 am.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    weak nothing I didn't check the time.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose She said that the pitches were being looked at again in July.
    good story I watched the boxing today, from 12:15 am until 2 am.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance When the work's done, which is generally later than it's supposed to be.
- after: ['what did you do once you got in?', I was watching the boxing.]
  question: did you go back to the market at any point in the night?
  replies: |
    wrong story Yes, I was there from 5 pm until 12:15 am the next morning.
    good nothing No, not that I remember.
    wrong prose Yes, it was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's a ten-minute walk from my house.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['did you go back to the market at any point in the night?', 'Yes, I was there from 5 pm until 12:15 am the next morning.', I mean after that.]
  question: Did you go back once you'd gone home?
  replies: |
    wrong story Yes, I cooked burgers.
    good nothing No, not that I remember.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose I gave up ten years ago.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    weak stance I've not been haunting the place, if that's what you mean.
    wrong stance Long enough to form an opinion. Not so long that they couldn't surprise me.
    wrong stance I haven't been trying to get away with anything.
- after: ['did you go back to the market at any point in the night?', 'Yes, I was there from 5 pm until 12:15 am the next morning.']
  question: how did you leave at 12:15 and get home at 12:15
  replies: |
    wrong stance The same way I generally do. I know it well enough to do it half asleep.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had the sound down.
    weak prose It's a ten-minute walk from my house.
    wrong prose It was an old fight.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['did you go back to the market at any point in the night?', 'Yes, I was there from 5 pm until 12:15 am the next morning.']
  question: Who was still there when you left?
  replies: |
    weak story I was with Bev and my son.
    weak stance Nobody who struck me as out of place. I didn't go round counting heads.
    weak nothing Nobody in particular.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Any witness will have put a name to it. You'll find that on the paper itself.
- after: ['did you go back to the market at any point in the night?', 'Yes, I was there from 5 pm until 12:15 am the next morning.', 'boxing, lovely.']
  question: who won?
  replies: |
    good stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    good stance I couldn't tell you now. I wasn't following it that closely.
    weak nothing No idea.
    wrong story I didn't see it. Ask someone who did.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I watched the boxing.
- after: ['who won?', 'Do you know, the result''s gone clean out of my head. This business has pushed everything else out.', It was only a few hours ago.]
  question: Can you name either boxer?
  replies: |
    wrong stance I'd rather not bring names into it.
    good nothing No, not really.
    weak prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose Trade has never been better.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing.
    wrong stance Word gets about, and one thing leads to another. It took no detective work.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    wrong stance About as far as I trust anyone. I like to see for myself.
- after: ['who won?', 'Do you know, the result''s gone clean out of my head. This business has pushed everything else out.']
  question: knockout or points?
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose They're six pounds, or seven with cheese.
    wrong prose Trade has never been better.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong story I watched the boxing.
    wrong stance I'll show you what I can, if you think it would help.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['who won?', 'Do you know, the result''s gone clean out of my head. This business has pushed everything else out.']
  question: Why has it upset you so much, if you don't even like her?
  replies: |
    wrong stance Fine, until you lot turned up.
    wrong nothing It made sense at the time. It still does.
    wrong prose I had the sound down.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose It was an old fight.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I watched the boxing because I can never sleep after a shift.
    weak stance Angry's too strong. Things get under my skin now and then, like anyone's.
    wrong stance That's putting it more strongly than I would. I don't spend my days brooding on them.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['who won?', 'Do you know, the result''s gone clean out of my head. This business has pushed everything else out.']
  question: when did you go to bed?
  replies: |
    good story At 2 am.
    wrong made_up I woke early, as I generally do.
    weak stance Much the same time as ever, I think. I don't go to bed by the clock.
    wrong nothing Couldn't tell you when.
    wrong prose I had the sound down.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was an old fight.
    wrong prose I gave up ten years ago.
    wrong prose Trade has never been better.
    wrong story I watched the boxing today, from 12:15 am until 2 am.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['when did you go to bed?', At 2 am.]
  question: is that late for you?
  replies: |
    wrong nothing Couldn't say.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose My son is nineteen.
    wrong prose I'm fifty-seven.
    wrong story I watched the boxing.
    weak stance No more than usual. I don't dawdle.
    weak stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
- after: ['when did you go to bed?', At 2 am.]
  question: So you were wide awake when the fire started?
  replies: |
    wrong nothing No, not really.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong prose The Canal Market is a ten-minute walk from my house.
    weak story I watched the boxing.
    wrong stance I've never thought myself past replacing. I didn't need them to tell me that.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: ['when did you go to bed?', At 2 am.]
  question: What time did you get up?
  replies: |
    weak story That went on until 9 am.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak nothing I didn't check the time.
    wrong prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was an old fight.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing today, from 12:15 am until 2 am.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['when did you go to bed?', At 2 am.]
  question: so you were at home at 1:15, yes or no
  replies: |
    good story Yes, I was.
    wrong nothing No, not really.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose Yes, the Canal Market is a ten-minute walk from my house.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose I'm fifty-seven.
    wrong story I watched the boxing.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance No. I don't let it distract me when I've something else to attend to.
- after: ['so you were at home at 1:15, yes or no', 'Yes, I was.']
  question: and if someone says they saw you at the market?
  replies: |
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing That's all there is.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose It was a warm night and the market was packed.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance What I say in here, I say on my own account.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['so you were at home at 1:15, yes or no', 'Yes, I was.']
  question: Would your phone put you at home too?
  replies: |
    wrong stance I suppose it's possible, given what I've told you. It wouldn't mean anything.
    wrong nothing That's all there is.
    wrong prose I had the sound down.
    wrong prose My son lives with his mother.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong story I watched the boxing.
- after: ['so you were at home at 1:15, yes or no', 'Yes, I was.']
  question: Are you willing to sign a statement saying so?
  replies: |
    good stance Yes, so long as I can read it over before I sign.
    wrong stance Get the paperwork, and you can do what you like.
    wrong nothing No, not really.
    wrong prose I had the sound down.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Trade has never been better.
    wrong story I watched the boxing.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
- after: [check that, 'Your officers check claim 5, "I was at home on June 7th from 1 am to 1:30 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.']
  question: do you know anyone on the narrowboats
  replies: |
    good stance No, I don't.
    good nothing No, not really.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I had the sound down.
    wrong prose I've known her since she was a traffic warden.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose It was an old fight.
    wrong story I watched the boxing.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
- after: [check that, 'Your officers check claim 5, "I was at home on June 7th from 1 am to 1:30 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.', 'Last chance, Gary.']
  question: Were you in the market at one o'clock?
  replies: |
    good story No, I was at home.
    wrong nothing No, not really.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Yes, it was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose Yes, I've sold burgers on that market for twenty-two years.
    wrong story I watched the boxing.
    wrong story I cooked burgers.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I'd no cause to panic that I could see.
- after: ['funny, a woman on a narrowboat saw you inside the market just after 1.', 'Fine. So I left something out. I know I said I was at home, but that wasn''t so. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: How long has it been cutting out?
  replies: |
    wrong nothing No idea.
    wrong prose I had two hundred burgers in there.
    wrong prose I gave up ten years ago.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I checked the freezer.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    weak stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['funny, a woman on a narrowboat saw you inside the market just after 1.', 'Fine. So I left something out. I know I said I was at home, but that wasn''t so. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: and was it working when you got there?
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I had two hundred burgers in there.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Yes, the noodle stall was all bamboo and paper lanterns.
    wrong story I checked the freezer.
    wrong story I cleaned my van with my son.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['funny, a woman on a narrowboat saw you inside the market just after 1.', 'Fine. So I left something out. I know I said I was at home, but that wasn''t so. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.', You'd only left three quarters of an hour before.]
  question: Why not look at it then?
  replies: |
    weak stance Why should I have? It didn't seem important.
    wrong story Because it had been cutting out.
    wrong story I checked it.
    wrong nothing I've told you what there is.
    wrong prose I had two hundred burgers in there.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose Trade has never been better.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I checked the freezer.
    wrong stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance I get curious about things. If that's suspicious, so is half the country.
- after: ['funny, a woman on a narrowboat saw you inside the market just after 1.', 'Fine. So I left something out. I know I said I was at home, but that wasn''t so. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: Why hide something as harmless as that?
  replies: |
    good stance Because you'd have jumped to conclusions, just as you're doing now.
    wrong story Yes, I checked the freezer.
    wrong nothing I've told you what there is.
    wrong prose I had two hundred burgers in there.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's a ten-minute walk from my house.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I checked the freezer.
    wrong story I cleaned my van with my son.
- after: [check that one, 'Your officers check claim 10, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: Did you go anywhere near her shutter?
  replies: |
    good story No, I did not.
    good nothing No, I didn't.
    wrong prose I had two hundred burgers in there.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I checked the freezer.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
- after: [check that one, 'Your officers check claim 10, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: do you keep petrol in the van, for a generator maybe
  replies: |
    wrong prose Yes, it's called Gary's Grill. It runs on bottled gas and mains electric.
    good stance No, I don't.
    wrong prose I bought it in 2009.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had two hundred burgers in there.
    wrong prose It's a ten-minute walk from my house.
    wrong story I cleaned my van with my son.
    wrong story I checked the freezer.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I use cash when it's handiest. I've no rule about it.
- after: [check that one, 'Your officers check claim 10, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: When did you last handle a petrol can?
  replies: |
    good nothing Couldn't tell you when.
    wrong prose I had two hundred burgers in there.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose It's a ten-minute walk from my house.
    wrong story I cleaned my van with my son on Friday, at 11:20 pm.
    wrong story I checked the freezer this morning, at 1 am.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: [check that one, 'Your officers check claim 10, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: how did you get in, isn't the place locked at night?
  replies: |
    good prose There's a gate with a padlock. All the traders have keys.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I checked the freezer.
    wrong story I cooked burgers.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
    wrong stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['how did you get in, isn''t the place locked at night?', There's a gate with a padlock. All the traders have keys.]
  question: Including you?
  replies: |
    wrong prose She said that the pitches were being looked at again in July. Shaun did the griddle and I did the floor.
    wrong nothing That's all there is.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had two hundred burgers in there.
    wrong prose She said that the pitches were being looked at again in July.
    weak prose There's a gate with a padlock. All the traders have keys.
    wrong story I cleaned my van with my son.
    wrong story I watched the boxing.
- after: ['how did you get in, isn''t the place locked at night?', There's a gate with a padlock. All the traders have keys.]
  question: was it locked when you got there
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose I had two hundred burgers in there.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong story I checked the freezer.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['how did you get in, isn''t the place locked at night?', There's a gate with a padlock. All the traders have keys.]
  question: How many traders is that?
  replies: |
    weak nothing How should I know?
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose I had two hundred burgers in there.
    wrong prose Trade has never been better.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I watched the boxing.
    good stance I never made a proper count, and I'd not like to give you a wrong one.
    weak stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
- after: ['how did you get in, isn''t the place locked at night?', There's a gate with a padlock. All the traders have keys.]
  question: Did you lock it again behind you?
  replies: |
    weak story No, I did not.
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, not that I remember.
    wrong prose I had two hundred burgers in there.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong story I checked the freezer.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance Again? I haven't done it once.
- after: ['how did you get in, isn''t the place locked at night?', There's a gate with a padlock. All the traders have keys.]
  question: did you see anyone else there?
  replies: |
    wrong story Yes, I was with Bev and my son from 11 pm until 12:15 am the next morning.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Else? I haven't said I took anything.
- after: ['did you see anyone else there?', 'Yes, I was with Bev and my son from 11 pm until 12:15 am the next morning.', I mean at one o'clock.]
  question: Was anybody about then?
  replies: |
    good made_up I wasn't watching who came and went.
    weak nothing Couldn't say.
    wrong story No, not then. That was from 11 pm until 12:15 am the next morning.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had two hundred burgers in there.
    wrong prose I've known her since she was a traffic warden.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cooked burgers.
    wrong stance I've done nothing for anybody to find out.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Help me with what? I had no part in it.
- after: ['did you see anyone else there?', 'Yes, I was with Bev and my son from 11 pm until 12:15 am the next morning.']
  question: Did Bev leave before you did?
  replies: |
    wrong story No, I was alone.
    weak nothing Couldn't say.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cooked burgers.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['did you see anyone else there?', 'Yes, I was with Bev and my son from 11 pm until 12:15 am the next morning.']
  question: what were you three talking about for over an hour
  replies: |
    good story The corner pitch. She said that the pitches were being looked at again in July.
    weak prose She said that the pitches were being looked at again in July.
    weak made_up Only small talk.
    wrong nothing Nothing much.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    weak story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    weak stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    weak stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['did you see anyone else there?', 'Yes, I was with Bev and my son from 11 pm until 12:15 am the next morning.', her stall's right opposite.]
  question: you didn't notice it was on fire?
  replies: |
    good stance No, I didn't see that.
    wrong nothing I couldn't say for certain.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I don't go about looking for cameras.
    wrong stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance I know right from wrong, and I haven't done what you're suggesting.
- after: ['you didn''t notice it was on fire?', 'No, I didn''t see that.']
  question: Did you smell smoke, or petrol?
  replies: |
    wrong stance No, same as ever.
    wrong nothing I couldn't honestly say which.
    wrong prose I gave up ten years ago.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I had two hundred burgers in there.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    good stance No smell that's stayed with me. I haven't much of a nose.
    weak stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Not so as you'd call it a habit.
- after: ['you didn''t notice it was on fire?', 'No, I didn''t see that.']
  question: how far is your van from her stall
  replies: |
    weak stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing Couldn't tell you.
    wrong prose She says it cost her twelve thousand.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I bought it in 2009.
    wrong prose It was all bamboo and paper lanterns.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Near enough that I don't think of it as a journey.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
- after: ['you didn''t notice it was on fire?', 'No, I didn''t see that.']
  question: So it wasn't burning when you came, and it was when you'd gone.
  replies: |
    wrong story No, it wasn't.
    weak nothing You said that, not me.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I gave up ten years ago.
    wrong prose She says it cost her twelve thousand.
    wrong prose It was a warm night and the market was packed.
    wrong story I talked about the corner pitch to Bev.
    good stance Being near a thing isn't seeing it, and it certainly isn't doing it.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: ['you didn''t notice it was on fire?', 'No, I didn''t see that.']
  question: do you own a petrol can, Gary?
  replies: |
    good stance No, I don't.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I bought it in 2009.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['do you own a petrol can, Gary?', 'No, I don''t.']
  question: Have you bought any petrol in the last day or two?
  replies: |
    good story No, I don't think so.
    wrong story No, never.
    good nothing No, not that I remember.
    wrong prose I bought it in 2009.
    wrong prose I gave up ten years ago.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose I had two hundred burgers in there.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong stance I can't spend what I haven't had.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
- after: ['do you own a petrol can, Gary?', 'No, I don''t.']
  question: ever borrowed one?
  replies: |
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak stance No, I didn't.
    good nothing No, not that I remember.
    weak story No, I did not.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I gave up ten years ago.
    wrong prose I bought it in 2009.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    weak stance I don't make a habit of taking what isn't mine.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['do you own a petrol can, Gary?', 'No, I don''t.']
  question: So there's no way your prints could be on one?
  replies: |
    weak stance Can't think why.
    wrong nothing There's nothing more to it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose I had two hundred burgers in there.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
- after: ['then why''s your thumbprint on a petrol cap lying by her shutter?', 'Damn it. All right. I lit it. Twenty-two years, and they were giving her my pitch. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Who was giving it to her?
  confessed: true
  replies: |
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing No idea.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It was because she takes three times what I do.
    weak prose It was because the council was going to give it to Linh.
    wrong prose She says it cost her twelve thousand.
    wrong prose I gave up ten years ago.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
- after: ['then why''s your thumbprint on a petrol cap lying by her shutter?', 'Damn it. All right. I lit it. Twenty-two years, and they were giving her my pitch. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: twenty-two years on the same pitch?
  confessed: true
  replies: |
    wrong story Believe it or not. It was because the council was going to give it to Linh.
    wrong stance It's my time. I'll spend it how I like.
    weak prose I've sold burgers on that market for twenty-two years.
    wrong nothing That's all there is.
    weak prose Twenty-two years, and they were giving her my pitch.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong story I talked about the corner pitch to Bev.
    wrong story I set fire to the noodle stall.
    wrong stance I may have made it sound clearer than it was.
    wrong stance I did know better. That's what makes it worse.
    wrong stance It's longer than it should take, I know. I'd more on my mind than that.
- after: ['then why''s your thumbprint on a petrol cap lying by her shutter?', 'Damn it. All right. I lit it. Twenty-two years, and they were giving her my pitch. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you think burning her out would achieve?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I lit it.
    good prose I wanted to keep my pitch.
    weak story I set fire to the noodle stall to keep my pitch.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I'm in no position to judge anybody's reasons. I've enough to do with my own.
    weak stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I'd held it in too long, and it all came out at once.
- after: ['then why''s your thumbprint on a petrol cap lying by her shutter?', 'Damn it. All right. I lit it. Twenty-two years, and they were giving her my pitch. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did Linh even ask for it?
  confessed: true
  replies: |
    good story No, not as far as I know.
    wrong stance No. Whatever I told myself, she didn't deserve that.
    weak nothing Ask her, not me.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was because she takes three times what I do.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose Shaun knows nothing about it.
    wrong story I set fire to the noodle stall.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['then why''s your thumbprint on a petrol cap lying by her shutter?', 'Damn it. All right. I lit it. Twenty-two years, and they were giving her my pitch. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', there we go.]
  question: who told you she was getting your pitch?
  confessed: true
  replies: |
    wrong story I did.
    wrong stance It wasn't hard to find out, once I started paying attention.
    weak nothing I couldn't tell you who.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It's the first one you see from the bridge.
    wrong prose I wanted to keep my pitch.
    weak story I talked about the corner pitch to Bev.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I hardly needed telling that something had happened, did I?
- after: ['who told you she was getting your pitch?', I did., 'you told yourself?']
  question: so nobody actually said it
  confessed: true
  replies: |
    wrong story Yes, I talked about it to Bev.
    wrong stance You've had the truth now. I've nothing left to dress up.
    weak prose She said that the pitches were being looked at again in July.
    weak nothing Not that I know of.
    wrong prose It's the first one you see from the bridge.
    wrong prose I wanted to keep my pitch.
    wrong prose I gave up ten years ago.
    wrong prose Shaun knows nothing about it.
    wrong story I talked about the corner pitch to Bev.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance I didn't want to be found out. That was behind most things I did.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
- after: ['who told you she was getting your pitch?', I did.]
  question: Was it Bev who put the idea in your head?
  confessed: true
  replies: |
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing Ask her, not me.
    wrong story No, not as far as I know.
    weak prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    weak story I talked about the corner pitch to Bev.
    weak stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['who told you she was getting your pitch?', I did.]
  question: Had anything been decided, or were you guessing?
  confessed: true
  replies: |
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing I couldn't honestly say which.
    weak prose She said that the pitches were being looked at again in July.
    weak prose It was because the council was going to give it to Linh.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I've known her since she was a traffic warden.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance I was in no state to notice what was where.
- after: ['who told you she was getting your pitch?', I did.]
  question: where'd the petrol come from?
  confessed: true
  replies: |
    good inference I bought it at the Shell garage.
    wrong story At the Shell garage until 1 am, and then at the Canal Market.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    good story I bought a can of petrol at the Shell garage.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong stance I couldn't say where they started out. I wasn't watching for them.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['where''d the petrol come from?', I bought it at the Shell garage.]
  question: Which Shell garage?
  confessed: true
  replies: |
    wrong story I was at the Shell garage.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I said it was for a mower.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I bought it in 2009.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose The rent is ninety pounds a week.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall with a can of petrol.
    weak stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    good stance One within easy reach. I could show you quicker than I could describe it.
- after: ['where''d the petrol come from?', I bought it at the Shell garage.]
  question: did you buy the can there too
  confessed: true
  replies: |
    good story Yes, I bought it.
    wrong nothing No, not that I remember.
    wrong prose I said it was for a mower.
    wrong prose I bought it in 2009.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    weak story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['where''d the petrol come from?', I bought it at the Shell garage.]
  question: Did the cashier know you?
  confessed: true
  replies: |
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I never told a soul who didn't have to know.
    good nothing Not that I know of.
    wrong prose I said it was for a mower.
    wrong prose Shaun knows nothing about it.
    wrong prose I've known her since she was a traffic warden.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
- after: ['where''d the petrol come from?', I bought it at the Shell garage.]
  question: How much did you spend?
  confessed: true
  replies: |
    wrong stance More than I meant to. It goes quickly once you start.
    good nothing I don't remember the figure.
    wrong prose I said it was for a mower.
    wrong prose The rent is ninety pounds a week.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose I bought it in 2009.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance I didn't measure it. Enough, as it turned out.
- after: ['where''d the petrol come from?', I bought it at the Shell garage.]
  question: and what did you light it with?
  confessed: true
  replies: |
    good prose I poured it under the shutter and lit a rag.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose It was all bamboo and paper lanterns.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
- after: ['and what did you light it with?', I poured it under the shutter and lit a rag.]
  question: Where did the rag come from?
  confessed: true
  replies: |
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong story I bought a can of petrol at the Shell garage.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['and what did you light it with?', I poured it under the shutter and lit a rag.]
  question: matches or a lighter?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose It was because they stank of petrol.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance No. Look where I'm sitting.
- after: ['and what did you light it with?', I poured it under the shutter and lit a rag.]
  question: Did you stay to watch it burn?
  confessed: true
  replies: |
    good story No, I did not.
    good stance I'd no wish to stand and watch. I only wanted it over.
    wrong nothing No, not that I remember.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
- after: ['and what did you light it with?', I poured it under the shutter and lit a rag., There must be gas bottles in that stall.]
  question: Did you think about them?
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It was because they stank of petrol.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    weak stance I didn't let myself dwell on that. I've thought of little else since.
    good stance Not nearly enough. I couldn't see past my own trouble.
    wrong stance Not about how it would end for them. That's the part I can't bear now.
- after: ['and what did you light it with?', I poured it under the shutter and lit a rag.]
  question: where's the can now, bottom of the canal?
  confessed: true
  replies: |
    weak stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Shaun knows nothing about it.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong story I bought a can of petrol at the Shell garage.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance In among the other papers, if it's been kept. Your people are welcome to look.
    weak stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['where''s the can now, bottom of the canal?', I honestly don't know where that has got to.]
  question: Did you have it with you when you left?
  confessed: true
  replies: |
    wrong made_up No, just my wallet and my keys.
    weak nothing No, I didn't.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I gave up ten years ago.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    weak stance It was as I've told you. I didn't stop to take stock.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    weak stance Yes. I'm not going to pretend somebody else had it.
- after: ['where''s the can now, bottom of the canal?', I honestly don't know where that has got to.]
  question: how did you manage to drop the cap
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong story I bought a can of petrol.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance It wasn't as hard as you'd think. I half wish it had been.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['where''s the can now, bottom of the canal?', I honestly don't know where that has got to.]
  question: Are we going to find it in your van?
  confessed: true
  replies: |
    weak stance You'll find nothing worse than what I've told you.
    wrong stance I've told you I was there, so it's possible. It wouldn't prove anything.
    wrong nothing There's nothing more to it.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was because she takes three times what I do.
    wrong story I cleaned my van with my son.
- after: ['where''s the can now, bottom of the canal?', I honestly don't know where that has got to.]
  question: was Shaun in on this or is it all your own work?
  confessed: true
  replies: |
    good stance Leave him out of it. What I did is on me.
    wrong nothing How should I know? Ask him.
    good prose Shaun knows nothing about it.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose My son is nineteen.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    good stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['was Shaun in on this or is it all your own work?', Leave him out of it. What I did is on me.]
  question: Was he there when you spoke to Bev?
  confessed: true
  replies: |
    good story No, he wasn't.
    weak nothing Not that I know of.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Shaun knows nothing about it.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['was Shaun in on this or is it all your own work?', Leave him out of it. What I did is on me.]
  question: are you covering for him?
  confessed: true
  replies: |
    good stance I'm past shielding anybody. What I've owned to, I did.
    weak stance I'm hardly in a position to protect anyone now, am I?
    weak nothing No, not really.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose He lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    good prose Shaun knows nothing about it.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I felt I couldn't refuse. I could have, of course.
- after: ['was Shaun in on this or is it all your own work?', Leave him out of it. What I did is on me.]
  question: Who's going to run the van if you go to prison?
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I bought it in 2009.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong story I cleaned my van with my son.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
- after: ['was Shaun in on this or is it all your own work?', Leave him out of it. What I did is on me.]
  question: did you even check nobody was inside first?
  confessed: true
  replies: |
    weak story No, never.
    wrong nothing Not that I know of.
    wrong prose Shaun knows nothing about it.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose It was a warm night and the market was packed.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    good stance Not as carefully as I should have. I took a great deal on trust.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
- after: ['did you even check nobody was inside first?', 'No, never.']
  question: So she could have been asleep in there for all you knew?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I've known her since she was a traffic warden.
    wrong prose It was a warm night and the market was packed.
    wrong prose I lit it.
    wrong story I set fire to the noodle stall.
    wrong story I cooked burgers.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['did you even check nobody was inside first?', 'No, never.']
  question: what about the people on the boats
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose Shaun knows nothing about it.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
- after: ['did you even check nobody was inside first?', 'No, never.']
  question: What would you have done if it had spread?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I cooked burgers.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['did you even check nobody was inside first?', 'No, never.']
  question: so the freezer was rubbish, right?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing I couldn't say for certain.
    wrong prose Shaun knows nothing about it.
    wrong prose It was because they stank of petrol.
    wrong prose I said it was for a mower.
    wrong prose It was a warm night and the market was packed.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I set fire to the noodle stall.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance It seemed to matter more than anything, then. It looks smaller from here.
    wrong stance I never put it to a vote. I dare say there were opinions.
- after: ['so the freezer was rubbish, right?', I made that up. It was the first thing that came into my head.]
  question: so the boxing was rubbish, right?
  confessed: true
  replies: |
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing I couldn't say for certain.
    wrong prose Shaun knows nothing about it.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose I gave up ten years ago.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I wanted to keep my pitch.
    wrong story I set fire to the noodle stall.
    good stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance It seemed to matter more than anything, then. It looks smaller from here.
    wrong stance I never put it to a vote. I dare say there were opinions.
- after: ['so the freezer was rubbish, right?', I made that up. It was the first thing that came into my head.]
  question: Is there anything wrong with the freezer at all?
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose Shaun knows nothing about it.
    wrong prose It was a warm night and the market was packed.
    wrong prose It was because they stank of petrol.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    weak stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['so the freezer was rubbish, right?', I made that up. It was the first thing that came into my head.]
  question: Did you really think I'd believe it?
  confessed: true
  replies: |
    good nothing No, not really.
    wrong prose Shaun knows nothing about it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I set fire to the noodle stall.
    good stance I hoped so. Hoped, more than believed.
    wrong stance No. I've told you who did it.
    wrong stance I had a choice. It didn't feel like one, but I had.
- after: ['so the freezer was rubbish, right?', I made that up. It was the first thing that came into my head.]
  question: when did you decide to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I didn't check the time.
    wrong prose I gave up ten years ago.
    wrong prose I bought it in 2009.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I set fire to the noodle stall this morning, at 1 am.
    weak stance Earlier than I let on. I'd had time to think what to do.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['when did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was it before or after you spoke to Bev?
  confessed: true
  replies: |
    wrong story I talked about the corner pitch to Bev on Friday, at 11 pm.
    weak nothing I couldn't honestly say which.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I gave up ten years ago.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I talked about the corner pitch to Bev.
    weak stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance Not about this, no. It hasn't been possible to talk it over with her.
    wrong stance I believe so. I've been over it often enough since.
- after: ['when did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: had you thought about it before last night
  confessed: true
  replies: |
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing No, not that I remember.
    wrong prose It was a warm night and the market was packed.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose I gave up ten years ago.
    wrong prose I wanted to keep my pitch.
    wrong prose It was because she takes three times what I do.
    wrong story I cooked burgers.
    weak stance I suppose the makings were there before I knew it. These things don't come from nowhere.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance There's nothing else to add to the sheet. What I've told you is bad enough.
- after: ['when did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.', You had time to cool off on the way to the garage.]
  question: Why didn't you?
  confessed: true
  replies: |
    good stance Easy to say now. I couldn't see another way.
    wrong story To keep my pitch.
    wrong nothing There's nothing more to it.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I gave up ten years ago.
    wrong prose It was because the council was going to give it to Linh.
    weak prose I wanted to keep my pitch.
    weak prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong stance I didn't want to be there any longer. It was as simple as that.
    wrong stance I wasn't fit to speak to anybody.
    good stance Fright. I kept telling myself I'd turn back in a moment, and I never did.
- after: ['when did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: ok when did you buy the petrol?
  confessed: true
  replies: |
    good story This morning, at 12:15 am.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong nothing Couldn't tell you when.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose I bought it in 2009.
    wrong prose I gave up ten years ago.
    wrong prose Twenty-two years, and they were giving her my pitch.
    good story I bought a can of petrol this morning, at 12:15 am.
    wrong story I set fire to the noodle stall this morning, at 1 am.
    wrong stance When I got hungry, more or less. I don't time my meals.
- after: ['ok when did you buy the petrol?', 'This morning, at 12:15 am.']
  question: So you went straight there from the market?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong prose Yes, it was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Yes, I've sold burgers on that market for twenty-two years.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong story I bought a can of petrol.
    wrong story I cooked burgers.
    wrong stance When I've reason to. I've never kept count.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance I can't think of any of it with pleasure now.
- after: ['ok when did you buy the petrol?', 'This morning, at 12:15 am.']
  question: what did you do between then and 1
  confessed: true
  replies: |
    wrong story At 1 am I was setting fire to the noodle stall with a can of petrol at the Canal Market.
    wrong nothing There's nothing more to it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose I gave up ten years ago.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    weak story I bought a can of petrol.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
- after: ['ok when did you buy the petrol?', 'This morning, at 12:15 am.']
  question: Was your son with you at the garage?
  confessed: true
  replies: |
    good story No, I was alone.
    wrong nothing Not that I know of.
    wrong prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose I said it was for a mower.
    wrong story I cleaned my van with my son.
    wrong story I bought a can of petrol.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['ok when did you buy the petrol?', 'This morning, at 12:15 am.']
  question: how did you pay, card like an idiot?
  confessed: true
  replies: |
    good made_up By card, I think, though it may have been cash.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I said it was for a mower.
    wrong prose My trade has halved since Easter.
    wrong prose Shaun knows nothing about it.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall with a can of petrol.
    weak stance With what I had loose in my pockets. It didn't come to much.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['how did you pay, card like an idiot?', 'By card, I think, though it may have been cash.']
  question: Have you still got the receipt?
  confessed: true
  replies: |
    good made_up No, I never take the receipt.
    good stance Not to hand. I'm not good at hanging on to bits of paper.
    wrong nothing No, not that I remember.
    wrong made_up By card, I think, though it may have been cash.
    wrong prose I said it was for a mower.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong made_up I couldn't tell you which card it would have been.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    weak stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['how did you pay, card like an idiot?', 'By card, I think, though it may have been cash.']
  question: you know they've got cameras on the forecourt, right?
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose I said it was for a mower.
    wrong made_up I never take the receipt.
    wrong prose Shaun knows nothing about it.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up By card, I think, though it may have been cash.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    good stance I never gave it the thought I should have. That's plain enough now.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['how did you pay, card like an idiot?', 'By card, I think, though it may have been cash.']
  question: Did you buy anything else there?
  confessed: true
  replies: |
    good story No, I bought a can of petrol.
    good nothing No, not that I remember.
    wrong prose I said it was for a mower.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong made_up I never take the receipt.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up By card, I think, though it may have been cash.
    wrong story I bought a can of petrol.
    good stance No, nothing beyond what I've told you.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['how did you pay, card like an idiot?', 'By card, I think, though it may have been cash.']
  question: what exactly did Bev say to you?
  confessed: true
  replies: |
    good story I talked about the corner pitch to her. She said that the pitches were being looked at again in July.
    good prose She said that the pitches were being looked at again in July.
    wrong made_up Only small talk.
    wrong nothing Ask her, not me.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up I never take the receipt.
    wrong story I talked about the corner pitch to Bev.
    weak stance I couldn't swear to the very words, and I'd rather not put any in her mouth. It's the sense that stays with you.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['what exactly did Bev say to you?', I talked about the corner pitch to her. She said that the pitches were being looked at again in July., 'Looked at, that''s all?']
  question: Did she actually mention Linh?
  confessed: true
  replies: |
    weak story No, I talked about the corner pitch to Bev.
    wrong nothing Ask her, not me.
    wrong prose She turned up at Easter and got herself in all the papers.
    weak prose It was because the council was going to give it to Linh.
    wrong prose It was because she takes three times what I do.
    wrong prose She sells noodles and those little pancakes.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I talked about the corner pitch to Bev.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not in any depth. I only ever got what she chose to tell.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
- after: ['what exactly did Bev say to you?', I talked about the corner pitch to her. She said that the pitches were being looked at again in July.]
  question: Why were they being looked at again?
  confessed: true
  replies: |
    good nothing Ask her, not me.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It's the first one you see from the bridge.
    wrong prose I wanted to keep my pitch.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I couldn't leave it alone. I had to know what she would do.
    wrong stance I wasn't ready to go. I had a good deal on my mind.
    weak stance I suppose she had her own reasons. I'd only be guessing at them.
- after: ['what exactly did Bev say to you?', I talked about the corner pitch to her. She said that the pitches were being looked at again in July.]
  question: Couldn't you have appealed?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It's the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
    good stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['what exactly did Bev say to you?', I talked about the corner pitch to her. She said that the pitches were being looked at again in July.]
  question: does your son know what you did?
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing Couldn't say.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    good prose Shaun knows nothing about it.
    wrong story I cleaned my van with my son.
    good stance Not from me. I never sat down and told him.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['does your son know what you did?', I never sat him down and told him. I couldn't have faced it.]
  question: What do you think he'll say?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    wrong prose Shaun knows nothing about it.
    wrong story I cleaned my van with my son.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
- after: ['does your son know what you did?', I never sat him down and told him. I couldn't have faced it.]
  question: have you seen him today
  confessed: true
  replies: |
    weak story Yes, I was with him at the Canal Market at about 11:20 pm on Friday.
    weak nothing No, not that I remember.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose He lives with his mother.
    wrong prose I've known her since she was a traffic warden.
    wrong story I cleaned my van with my son.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['does your son know what you did?', I never sat him down and told him. I couldn't have faced it.]
  question: Are the two of you close?
  confessed: true
  replies: |
    weak prose He's my lad. He does the onions on Fridays.
    wrong nothing I couldn't say for certain.
    wrong prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
    good stance We're like most families, I suppose. Closer at some times than others.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['does your son know what you did?', I never sat him down and told him. I couldn't have faced it.]
  question: and those four complaints, what were they about?
  confessed: true
  replies: |
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong nothing I don't know anything about that.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was because she takes three times what I do.
    wrong prose He's nineteen.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    weak stance Small things, mostly, that they thought should be done differently. They added up.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['and those four complaints, what were they about?', Her queue blocks my hatch. I've every right to complain.]
  question: Who did you complain to?
  confessed: true
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My son lives with his mother.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    wrong stance Nobody beyond what I've told you. I wasn't keen to draw attention to anything.
    wrong stance It's not a thing you go round telling people. It was hard enough saying it to you.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['and those four complaints, what were they about?', Her queue blocks my hatch. I've every right to complain.]
  question: did the council do anything about it
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose It was because she takes three times what I do.
    wrong prose Yes, it was because the council was going to give it to Linh.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Yes, Bev Carter runs the market for the council and hands out the pitches.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cleaned my van with my son.
    wrong stance Apart from anything I did myself, I noticed nothing wrong with it.
    wrong stance No. Look where I'm sitting.
    wrong stance Not from me. I never sat down and told them.
- after: ['and those four complaints, what were they about?', Her queue blocks my hatch. I've every right to complain.]
  question: So she has a queue and you haven't.
  confessed: true
  replies: |
    good prose Yes, her queue blocks my hatch. I've every right to complain.
    wrong nothing That's your version.
    wrong prose I've known her since she was a traffic warden.
    weak prose It was because she takes three times what I do.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance That's true. It didn't feel so at the time, but it's true.
    wrong stance I'd eyes for nothing but what I was doing.
- after: ['and those four complaints, what were they about?', Her queue blocks my hatch. I've every right to complain.]
  question: Did you ever ask her to move it?
  confessed: true
  replies: |
    wrong story Yes, I talked about the corner pitch to her.
    good nothing No, not that I remember.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose I've known her since she was a traffic warden.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was because she takes three times what I do.
    wrong story I talked about the corner pitch to Bev.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
- after: ['and those four complaints, what were they about?', Her queue blocks my hatch. I've every right to complain.]
  question: was any of it true or were you just trying to get rid of her?
  confessed: true
  replies: |
    weak stance That was just something I said. There was no truth in it.
    wrong nothing I couldn't say for certain.
    wrong prose I've known her since she was a traffic warden.
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong prose It was because she takes three times what I do.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
    good stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance It'd be easy to say yes and sound better for it. What I meant doesn't change what I did.
- after: ['was any of it true or were you just trying to get rid of her?', That was just something I said. There was no truth in it.]
  question: So you made four false complaints?
  confessed: true
  replies: |
    weak story No, I didn't.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong nothing No, not that I remember.
    weak prose Yes, her queue blocks my hatch. I've every right to complain.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was because she takes three times what I do.
    wrong prose I gave up ten years ago.
    wrong prose I've known her since she was a traffic warden.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I'm not one for running to people in charge. Anything official would be written down somewhere.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['was any of it true or were you just trying to get rid of her?', That was just something I said. There was no truth in it.]
  question: did she know it was you complaining
  confessed: true
  replies: |
    wrong stance Leave her out of it. What I did is on me.
    good nothing Not that I know of.
    wrong prose Yes, her queue blocks my hatch. I've every right to complain.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was because she takes three times what I do.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Yes, I knew. I just didn't let myself look at it.
    wrong stance I never stopped to think about her health. I should have.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
- after: ['was any of it true or were you just trying to get rid of her?', That was just something I said. There was no truth in it.]
  question: What else did you try, to get her off the market?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It was a warm night and the market was packed.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I cleaned my van with my son.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong stance Only what I've told you. Nothing else passed from me to her.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
- after: ['was any of it true or were you just trying to get rid of her?', That was just something I said. There was no truth in it.]
  question: how's business been since she turned up?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask her.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    good prose My trade has halved since Easter.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Up and down, as people are. I didn't watch her as closely as you'd like.
    wrong stance Longer than I ever meant it to. It crept up on me.
    wrong stance Less than you'd suppose. I never really believed it until it was happening.
- after: ['how''s business been since she turned up?', 'How should I know? Ask her.', 'YOUR business, Gary.']
  question: are your takings down?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I've known her since she was a traffic warden.
    wrong story I dumped a pair of gloves.
    wrong story I cleaned my van with my son.
    wrong stance Faster than was wise, I dare say. I wasn't looking at the dial.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance I don't expect forgiveness, from them or anybody. I've no right to it.
- after: ['how''s business been since she turned up?', 'How should I know? Ask her.']
  question: What do you take on a good Friday night?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong prose It was a warm night and the market was packed.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I've known her since she was a traffic warden.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong story I dumped a pair of gloves.
    wrong story I cleaned my van with my son.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['how''s business been since she turned up?', 'How should I know? Ask her.']
  question: Have your regulars gone over to her?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    weak nothing Couldn't say.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Twenty-two years, and they were giving her my pitch.
    weak prose It was because she takes three times what I do.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong story I dumped a pair of gloves.
    wrong story I set fire to the noodle stall.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['how''s business been since she turned up?', 'How should I know? Ask her.']
  question: you in debt, Gary?
  confessed: true
  replies: |
    good stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    weak stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose I said it was for a mower.
    wrong story I cleaned my van with my son.
    wrong story I dumped a pair of gloves.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Nothing I was chasing them for.
- after: ['you in debt, Gary?', 'There''s always something waiting to be paid, isn''t there? I don''t care to parade the figures.']
  question: who do you owe
  confessed: true
  replies: |
    good stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
    weak stance I get by. I'd rather not go into figures.
    weak nothing Nobody in particular.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My trade has halved since Easter.
    wrong prose I said it was for a mower.
    wrong story I cleaned my van with my son.
    wrong story I dumped a pair of gloves.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
- after: ['you in debt, Gary?', 'There''s always something waiting to be paid, isn''t there? I don''t care to parade the figures.']
  question: Are you behind with the rent on the pitch?
  confessed: true
  replies: |
    wrong stance I'm slow at putting things behind me. I'm working at it.
    good nothing No, not really.
    wrong prose The rent is ninety pounds a week.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong story I talked about the corner pitch to Bev.
    wrong story I set fire to the noodle stall.
    wrong stance Nothing I was chasing them for.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: ['you in debt, Gary?', 'There''s always something waiting to be paid, isn''t there? I don''t care to parade the figures.']
  question: Could you have kept going without the corner?
  confessed: true
  replies: |
    wrong stance I've never had cause to try.
    wrong nothing No, I haven't.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I wanted to keep my pitch.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I talked about the corner pitch to Bev.
    wrong story I set fire to the noodle stall.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    good stance I'd find things a good deal harder without it, certainly.
- after: ['you in debt, Gary?', 'There''s always something waiting to be paid, isn''t there? I don''t care to parade the figures.', 'hang on, you told me you got home at 12:15.']
  question: now you're at the Shell at 12:15. which is it?
  confessed: true
  replies: |
    weak stance The second one. I've said so.
    good story Yes, I was there at 12:15 am.
    wrong nothing That's all there is.
    wrong prose I said it was for a mower.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose My trade has halved since Easter.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I bought a can of petrol.
- after: ['now you''re at the Shell at 12:15. which is it?', The second one. I've said so.]
  question: So did you go home at all before the fire?
  confessed: true
  replies: |
    good story No, I did not.
    good nothing No, I didn't.
    wrong prose I lit it.
    wrong prose I wanted to keep my pitch.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
- after: ['now you''re at the Shell at 12:15. which is it?', The second one. I've said so.]
  question: how far is the Shell from the market
  confessed: true
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing No idea.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose I said it was for a mower.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I bought a can of petrol.
    wrong story I cooked burgers.
    wrong stance Near enough that I don't think of it as a journey.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
- after: ['now you''re at the Shell at 12:15. which is it?', The second one. I've said so.]
  question: Then give me the night again, in the right order.
  confessed: true
  replies: |
    good story I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son. After that I went to the Shell garage and bought a can of petrol. Then I went back to the Canal Market and set fire to the noodle stall with it. After that I went to the towpath and dumped a pair of gloves. Then I went home to bed.
    wrong prose Shaun did the griddle and I did the floor. I said it was for a mower.
    wrong nothing That's all there is.
    wrong prose I said it was for a mower.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose It was a warm night and the market was packed.
    wrong prose It was because she takes three times what I do.
    wrong story I set fire to the noodle stall.
    wrong story I dumped a pair of gloves.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
- after: ['now you''re at the Shell at 12:15. which is it?', The second one. I've said so.]
  question: where did you go after you lit it?
  confessed: true
  replies: |
    wrong story I went to the Canal Market and set fire to the noodle stall.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong story I bought a can of petrol at the Shell garage.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['where did you go after you lit it?', I went to the Canal Market and set fire to the noodle stall.]
  question: yes, and AFTER that?
  confessed: true
  replies: |
    good story At about 1:30 am I dumped a pair of gloves on the towpath, and then I went home to bed.
    wrong nothing There's nothing more to it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose It was all bamboo and paper lanterns.
    wrong story I set fire to the noodle stall.
    wrong story I cooked burgers.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['where did you go after you lit it?', I went to the Canal Market and set fire to the noodle stall.]
  question: Which way did you leave, by the bridge or the towpath?
  confessed: true
  replies: |
    wrong made_up I walked.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong story I dumped a pair of gloves.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['where did you go after you lit it?', I went to the Canal Market and set fire to the noodle stall.]
  question: How long were you in there altogether?
  confessed: true
  replies: |
    weak stance It felt like an age. I dare say it was a good deal less.
    wrong stance I never added it up. I didn't want to know.
    weak nothing I couldn't say exactly how long.
    good story Half an hour.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: ['where did you go after you lit it?', I went to the Canal Market and set fire to the noodle stall.]
  question: didn't fancy ringing the fire brigade?
  confessed: true
  replies: |
    good stance How could I? I'd have had to say what I'd done.
    wrong stance Easy to say now. I couldn't see another way.
    wrong nothing There's nothing more to it.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I wanted to keep my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    weak stance Because you'd have asked questions, and I was afraid of the answers.
    wrong stance I didn't want to be told anything I'd have to act on.
    wrong stance Locks were the last thing on my mind.
- after: ['didn''t fancy ringing the fire brigade?', 'How could I? I''d have had to say what I''d done.']
  question: you could've rung without giving a name, couldn't you
  confessed: true
  replies: |
    wrong nothing You said that, not me.
    wrong prose Yes, twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I may have made it sound clearer than it was.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
    wrong stance Yes, I knew. I just found ways of not saying it to myself.
- after: ['didn''t fancy ringing the fire brigade?', 'How could I? I''d have had to say what I''d done.']
  question: Do you know who did call them?
  confessed: true
  replies: |
    weak story How would I know? I didn't see it.
    good nothing Couldn't tell you.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I cooked burgers.
    wrong stance Give me a little while before you send for anyone. I need to think how to say it.
    wrong stance You needn't look past this chair. I've told you it was me.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
- after: ['didn''t fancy ringing the fire brigade?', 'How could I? I''d have had to say what I''d done.']
  question: How big was the fire when you walked away?
  confessed: true
  replies: |
    wrong prose She says it cost her twelve thousand.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose I wanted to keep my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    wrong stance Much the way I'd come. I kept expecting a shout behind me.
- after: ['didn''t fancy ringing the fire brigade?', 'How could I? I''d have had to say what I''d done.']
  question: how did you get there, drive or walk?
  confessed: true
  replies: |
    good made_up I walked.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong nothing I couldn't honestly say which.
    wrong story Neither.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    wrong stance I can, when there's a need. I don't do it for pleasure.
- after: ['how did you get there, drive or walk?', I walked.]
  question: through town with a can of petrol?
  confessed: true
  replies: |
    wrong nothing No, not really.
    weak prose I said it was for a mower.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It was because they stank of petrol.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['how did you get there, drive or walk?', I walked., 'through town with a can of petrol?']
  question: nobody noticed?
  confessed: true
  replies: |
    wrong made_up I didn't notice anything as I went.
    good nothing Not that I know of.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['how did you get there, drive or walk?', I walked.]
  question: How long did that take you?
  confessed: true
  replies: |
    good story Half an hour.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
    good nothing I couldn't say exactly how long.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong made_up I didn't notice anything as I went.
    wrong made_up I walked.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance I wasn't timing it. Talk always seems longer or shorter than it was.
    weak stance It felt like an age. I dare say it was a good deal less.
- after: ['how did you get there, drive or walk?', I walked.]
  question: Did you leave the van so that it wouldn't be recognised?
  confessed: true
  replies: |
    weak stance I didn't think it through as well as you imagine.
    weak nothing No, not that I remember.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong made_up I didn't notice anything as I went.
    wrong made_up I kept to the main way, as it was late.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong story I cleaned my van with my son.
    weak stance I didn't want to be found out. That was behind most things I did.
    wrong stance It never entered my head until afterwards. Then I thought of nothing else.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['how did you get there, drive or walk?', I walked.]
  question: what were you wearing?
  confessed: true
  replies: |
    good made_up Light trousers and a short-sleeved shirt.
    weak nothing Can't remember. I had other things on my mind.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong made_up I didn't notice anything as I went.
    wrong made_up I kept to the main way, as it was late.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong story I cleaned my van with my son.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Nothing I haven't told you about. It's not the sort of thing that washes off, anyway.
- after: ['what were you wearing?', Light trousers and a short-sleeved shirt.]
  question: Where are those clothes now?
  confessed: true
  replies: |
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing Couldn't tell you.
    wrong made_up The trousers are beige and the shirt is pale blue.
    wrong made_up Light trousers and a short-sleeved shirt.
    wrong made_up I had canvas shoes on.
    weak made_up They've been through the wash since.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong story I bought a can of petrol at the Shell garage.
    good stance With the rest of my things, I should think. I don't keep track of what I wore which day.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['what were you wearing?', Light trousers and a short-sleeved shirt.]
  question: have you washed them
  confessed: true
  replies: |
    wrong story Yes, I cleaned my van with my son.
    good made_up Yes, they've been through the wash since.
    wrong nothing No, not that I remember.
    wrong made_up The trousers are beige and the shirt is pale blue.
    wrong made_up I had canvas shoes on.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong made_up Light trousers and a short-sleeved shirt.
    wrong story I cleaned my van with my son.
    wrong story I set fire to the noodle stall.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['what were you wearing?', Light trousers and a short-sleeved shirt.]
  question: Did you burn yourself at all?
  confessed: true
  replies: |
    wrong prose I poured it under the shutter and lit a rag.
    good story No, I did not.
    weak nothing No, not that I remember.
    wrong prose Yes, I lit it.
    wrong prose Yes, I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['what were you wearing?', Light trousers and a short-sleeved shirt.]
  question: had you been drinking?
  confessed: true
  replies: |
    good stance I'm not going to blame a bottle. It was me.
    good nothing No, not that I remember.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong made_up Yes, I had canvas shoes on.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
    good stance I won't blame drink for it. I'm the one who has to answer.
- after: ['had you been drinking?', I'm not going to blame a bottle. It was me., That's not a no.]
  question: How many had you had?
  confessed: true
  replies: |
    good made_up I only had the one.
    wrong stance No more than I've a use for. I'm not a hoarder.
    good nothing I didn't count. Not many.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong made_up I had canvas shoes on.
    wrong made_up They've been through the wash since.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance I wasn't counting their glasses. I'd not like to swear to it.
    wrong stance A fair while. I'd have to look up just when.
- after: ['had you been drinking?', I'm not going to blame a bottle. It was me.]
  question: so you knew exactly what you were doing
  confessed: true
  replies: |
    good stance I'll answer for what I did. Just don't suppose I saw everything that would come of it.
    wrong nothing That's your version.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance I knew enough. I wish I'd put it to better use.
    good stance Enough to answer for it. I won't hide behind that.
- after: ['had you been drinking?', I'm not going to blame a bottle. It was me.]
  question: Have you always had a temper?
  confessed: true
  replies: |
    good stance I can be pushed, like anybody. It generally takes some doing.
    wrong stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    good nothing No, not really.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong made_up I didn't need a coat.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Anybody can flare up when they're pushed. I wouldn't judge them by that.
    good stance Yes, more than I let anyone see. It's no excuse.
- after: ['had you been drinking?', I'm not going to blame a bottle. It was me.]
  question: ever done anything like this before?
  confessed: true
  replies: |
    good stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance You can look that up more easily than I can tell you.
    weak nothing No, not that I remember.
    wrong story Yes, I cooked burgers, talked about the corner pitch to Bev, cleaned my van with my son and bought a can of petrol.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong made_up I had canvas shoes on.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
- after: ['ever done anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: no record at all?
  confessed: true
  replies: |
    weak stance You can look that up more easily than I can tell you.
    weak nothing No, not really.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance Not so as you'd call it a habit.
- after: ['ever done anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: Have you ever damaged anything else of hers?
  confessed: true
  replies: |
    good story No.
    weak nothing No, not that I remember.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong made_up I had canvas shoes on.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    good stance No, nothing beyond what I've told you.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['ever done anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: Have you fallen out with any of the other traders?
  confessed: true
  replies: |
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance I was angrier than I knew. I can see that now.
    good nothing No, not that I remember.
    wrong prose My trade has halved since Easter.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong made_up They've been through the wash since.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance It hardly matters who else had a grievance. It's me you want.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping their score.
- after: ['ever done anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: are you sorry at all or just sorry about the thumbprint
  confessed: true
  replies: |
    weak stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    wrong nothing I couldn't honestly say which.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    good stance Both, if I'm honest. But the shame was there before you were.
- after: [are you sorry at all or just sorry about the thumbprint, Yes. I'd give a good deal to have that day over again.]
  question: What would you say to Linh if she were here?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance I'm not proud of it. Leave it at that.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong prose It was because she takes three times what I do.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance Write it down and have done. You've got the right person.
- after: [are you sorry at all or just sorry about the thumbprint, Yes. I'd give a good deal to have that day over again.]
  question: are you going to pay for the stall
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing No, not really.
    wrong prose She says it cost her twelve thousand.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I expect I do. I shan't argue with what I'm given.
    good stance As far as I'm able, yes. It won't be quick.
- after: [are you sorry at all or just sorry about the thumbprint, Yes. I'd give a good deal to have that day over again.]
  question: Do you know whether she was insured?
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong made_up I didn't need a coat.
    wrong story I talked about the corner pitch to Bev.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Not from me. I never sat down and told her.
- after: [are you sorry at all or just sorry about the thumbprint, Yes. I'd give a good deal to have that day over again.]
  question: so what time did you really get home
  confessed: true
  replies: |
    good story I got home at 2 am.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I didn't check the time.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong made_up I had canvas shoes on.
    wrong made_up I wasn't wearing a hat or gloves.
    wrong made_up I didn't need a coat.
    wrong prose It was because she takes three times what I do.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: [so what time did you really get home, I got home at 2 am., The fire was lit by half past one.]
  question: Where were you until two?
  confessed: true
  replies: |
    good story I was on the towpath.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I'm fifty-seven.
    wrong prose I gave up ten years ago.
    good story I dumped a pair of gloves on the towpath.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: [so what time did you really get home, I got home at 2 am.]
  question: was anyone up when you got in
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose My trade has halved since Easter.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance What I say in here, I say on my own account.
- after: [so what time did you really get home, I got home at 2 am.]
  question: What did you do when you got indoors?
  confessed: true
  replies: |
    weak story I was asleep at home all night.
    wrong nothing I've told you what there is.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: [so what time did you really get home, I got home at 2 am.]
  question: how long have you had the van?
  confessed: true
  replies: |
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong nothing I couldn't say exactly how long.
    good prose I bought it in 2009.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I cleaned my van with my son.
    wrong stance I didn't notice at the time. I've had worse things to think about than my own skin.
- after: ['how long have you had the van?', A fair while. Long enough that I've stopped thinking of it as new.]
  question: is it paid off?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong story No, not as far as I know.
    good prose Yes, I bought it in 2009.
    wrong prose The rent is ninety pounds a week.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She says it cost her twelve thousand.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong story I cleaned my van with my son.
    wrong stance No. Look where I'm sitting.
    weak stance It costs me money either way. The paperwork's there if you need it.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
- after: ['how long have you had the van?', A fair while. Long enough that I've stopped thinking of it as new.]
  question: What did you do before the burgers?
  confessed: true
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story I've told you what there is.
    wrong prose It was a warm night and the market was packed.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose They're six pounds, or seven with cheese.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I cleaned my van with my son.
    weak stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['how long have you had the van?', A fair while. Long enough that I've stopped thinking of it as new.]
  question: Were you hoping to hand it on to your son?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, not that I remember.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong story I cleaned my van with my son.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['how long have you had the van?', A fair while. Long enough that I've stopped thinking of it as new.]
  question: how old's Shaun?
  confessed: true
  replies: |
    good prose He's nineteen.
    wrong stance Much the age he looked, I'd say. I never asked him outright.
    wrong nothing Ask him, not me.
    wrong prose Shaun did the griddle and I did the floor.
    good prose My son is nineteen.
    wrong prose Shaun knows nothing about it.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong prose I bought it in 2009.
    wrong story I cleaned my van with my son.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
    wrong stance I'll live. It's the least of my troubles today, but thank you for asking.
- after: ['how old''s Shaun?', He's nineteen.]
  question: Does he live with you?
  confessed: true
  replies: |
    wrong prose Yes, he lives with his mother.
    wrong nothing Ask him, not me.
    wrong nothing Couldn't say.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['how old''s Shaun?', He's nineteen.]
  question: how does he get on with Linh
  confessed: true
  replies: |
    wrong stance I've known him a while. We aren't especially close.
    weak nothing Ask him, not me.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose She sells noodles and those little pancakes.
    wrong story I cleaned my van with my son.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    weak stance Up and down, like most people. You never really know from outside.
    wrong stance I can't speak for anybody else's comings and goings. Only my own.
- after: ['how old''s Shaun?', He's nineteen.]
  question: Do you pay him a wage?
  confessed: true
  replies: |
    wrong stance I get by. That's all I'll say about money.
    weak nothing No, not really.
    wrong prose He's nineteen.
    weak prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The rent is ninety pounds a week.
    wrong story I cleaned my van with my son.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['how old''s Shaun?', He's nineteen.]
  question: is his mum around
  confessed: true
  replies: |
    good prose Yes, he lives with his mother.
    wrong nothing Couldn't say.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['how old''s Shaun?', He's nineteen.]
  question: where did he go after you two finished cleaning?
  confessed: true
  replies: |
    wrong story I didn't see it. Ask someone who did. That was on Friday, at 11:20 pm.
    weak nothing I couldn't tell you exactly where.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    weak prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance About where people expected, I think. The exact placing will be on record.
    good stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['where did he go after you two finished cleaning?', 'I didn''t see it. Ask someone who did. That was on Friday, at 11:20 pm.']
  question: Did he leave before you or after?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He lives with his mother.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['where did he go after you two finished cleaning?', 'I didn''t see it. Ask someone who did. That was on Friday, at 11:20 pm.']
  question: has he got a key to the gate
  confessed: true
  replies: |
    good stance Not through me. Whether he had some way in of his own, I never asked.
    wrong nothing Ask him, not me.
    good story No, not that I know of.
    wrong prose Yes, there's a gate with a padlock. All the traders have keys.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    wrong prose Shaun knows nothing about it.
    wrong story I cleaned my van with my son.
    weak stance Don't go looking at him for what I did.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['where did he go after you two finished cleaning?', 'I didn''t see it. Ask someone who did. That was on Friday, at 11:20 pm.']
  question: Did he notice that you were upset?
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose It was because they stank of petrol.
    wrong prose He lives with his mother.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I cleaned my van with my son.
    weak stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['where did he go after you two finished cleaning?', 'I didn''t see it. Ask someone who did. That was on Friday, at 11:20 pm.']
  question: who's Bev exactly, the market manager?
  confessed: true
  replies: |
    good prose I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.
    good prose She runs the market for the council and hands out the pitches.
    wrong story At about 11 pm I talked about the corner pitch to her. She said that the pitches were being looked at again in July.
    wrong nothing There's nothing more to it.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose It was a warm night and the market was packed.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Oh, she had her own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, she always had her own way of going about it. Not always mine, but things got done.
    wrong stance I've no name for her beyond any I've given you. We were never on those terms.
- after: ['who''s Bev exactly, the market manager?', I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.]
  question: Do you get on with her?
  confessed: true
  replies: |
    wrong prose I've known her since she was a traffic warden.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing No, not really.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose She sells noodles and those little pancakes.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    good stance Some days more than others. There were things I liked in her, and things that tried me.
    weak stance I rub along with most people. You can't suit everybody.
- after: ['who''s Bev exactly, the market manager?', I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.]
  question: did you think she'd stitched you up
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Shaun did the griddle and I did the floor.
    good prose Twenty-two years, and they were giving her my pitch.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['who''s Bev exactly, the market manager?', I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.]
  question: Has she ever moved anyone else off their pitch?
  confessed: true
  replies: |
    wrong story Yes, I went to the Canal Market.
    weak nothing Ask her, not me.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I've known her since she was a traffic warden.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I talked about the corner pitch to Bev.
    good stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance There's no use looking for anyone else. It was me.
- after: ['who''s Bev exactly, the market manager?', I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.]
  question: Why would she favour Linh over you?
  confessed: true
  replies: |
    weak nothing Ask her, not me.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose It was because the council was going to give it to Linh.
    good prose She turned up at Easter and got herself in all the papers.
    good prose It was because she takes three times what I do.
    wrong prose She sells noodles and those little pancakes.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance It seemed the decent thing. I'd hope she would do as much for me.
    wrong stance People will oblige you, more often than not. I didn't press her for her reasons.
    wrong stance I suppose she thought it was her own business. Nobody tells you everything.
- after: ['who''s Bev exactly, the market manager?', I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.]
  question: did you ever threaten Linh to her face?
  confessed: true
  replies: |
    good stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I was angrier than I knew. I can see that now.
    weak nothing No, not that I remember.
    good story No, I didn't.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong story I cleaned my van with my son.
    wrong stance I let people believe what suited me. It comes to the same as lying.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
- after: ['did you ever threaten Linh to her face?', I'm not much of a one for threats. I let things build up instead.]
  question: How long had this been building up?
  confessed: true
  replies: |
    wrong story I didn't. I was only cleaning my van with my son.
    wrong nothing Couldn't tell you.
    wrong prose I gave up ten years ago.
    wrong prose I bought it in 2009.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Twenty-two years, and they were giving her my pitch.
    good prose She turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son.
    weak stance Longer than it should have. Any time at all was too long.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance Not long enough to think it through. If I had, I wouldn't be sitting here.
- after: ['did you ever threaten Linh to her face?', I'm not much of a one for threats. I let things build up instead.]
  question: when did you last actually speak to her
  confessed: true
  replies: |
    wrong story On Friday, at 11 pm.
    weak stance I can't fix our last words to a day. One conversation runs into another, looking back.
    good nothing Couldn't tell you when.
    wrong prose I've known her since she was a traffic warden.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She sells noodles and those little pancakes.
    wrong story I talked about the corner pitch to Bev on Friday, at 11 pm.
    good stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
- after: ['did you ever threaten Linh to her face?', I'm not much of a one for threats. I let things build up instead.]
  question: What was the last straw?
  confessed: true
  replies: |
    weak stance There came a moment when I couldn't see another way out. There was one, of course.
    wrong nothing Couldn't tell you.
    good prose It was because the council was going to give it to Linh.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because they stank of petrol.
    wrong prose I gave up ten years ago.
    wrong story I cleaned my van with my son.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['did you ever threaten Linh to her face?', I'm not much of a one for threats. I let things build up instead.]
  question: how much petrol are we talking?
  confessed: true
  replies: |
    good stance I didn't measure it. Enough, as it turned out.
    wrong nothing I don't remember the figure.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I cleaned my van with my son.
    wrong stance When there's something to say. There's no pattern to it.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
- after: ['how much petrol are we talking?', 'I didn''t measure it. Enough, as it turned out.']
  question: a full can?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose I said it was for a mower.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    weak story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['how much petrol are we talking?', 'I didn''t measure it. Enough, as it turned out.']
  question: Did you use all of it?
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose Linh Tran sells noodles and those little pancakes.
    wrong prose It was because they stank of petrol.
    wrong story I cleaned my van with my son.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['how much petrol are we talking?', 'I didn''t measure it. Enough, as it turned out.']
  question: Did you mean to destroy the stall or only to frighten her?
  confessed: true
  replies: |
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    weak nothing I couldn't honestly say which.
    wrong story Neither. I dumped a pair of gloves.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She says it cost her twelve thousand.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance It'd be easy to say yes and sound better for it. What I meant doesn't change what I did.
    good stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
- after: ['how much petrol are we talking?', 'I didn''t measure it. Enough, as it turned out.']
  question: why not just talk to the woman like a normal person?
  confessed: true
  replies: |
    good stance I'd made up my mind that talk would get me nowhere. I ought to have tried harder.
    weak stance You think I haven't asked myself that?
    wrong nothing That's all there is.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
    weak stance I'd got one idea fixed in my head, and I never looked round for a better.
- after: ['why not just talk to the woman like a normal person?', I'd made up my mind that talk would get me nowhere. I ought to have tried harder.]
  question: What made you think she wouldn't listen?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was because she takes three times what I do.
    wrong story I talked about the corner pitch to Bev.
    weak stance I suppose she had made up her mind. There's no shifting people once they have.
    wrong stance It was easier than doubting her. You don't go about expecting to be lied to.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
- after: ['why not just talk to the woman like a normal person?', I'd made up my mind that talk would get me nowhere. I ought to have tried harder.]
  question: has she ever been nasty to you
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I talked about the corner pitch to Bev.
    weak stance Nothing beyond what I've told you. There were days she could have been kinder.
    weak stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
- after: ['why not just talk to the woman like a normal person?', I'd made up my mind that talk would get me nowhere. I ought to have tried harder.]
  question: Is it because of where she's from?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. Shows what I know.
    weak prose It was because the council was going to give it to Linh.
    weak prose It was because she takes three times what I do.
    wrong prose It was because they stank of petrol.
    wrong prose I've known her since she was a traffic warden.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance It seemed better elsewhere. I wasn't thinking more than one step ahead.
- after: ['that about it?', 'Yes, that''s it.']
  question: And were you going to open up today as if nothing had happened?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I lit it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose Yes, the Canal Market is open from five until eleven on Fridays.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance One thinks of it. But I'd only have had to take myself along.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['that about it?', 'Yes, that''s it.']
  question: did you honestly think you'd keep the pitch after that
  confessed: true
  replies: |
    wrong nothing No, I wouldn't.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    weak prose Yes, I wanted to keep my pitch.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose The rent is ninety pounds a week.
    wrong story I talked about the corner pitch to Bev.
    wrong story I bought a can of petrol.
    good stance I hoped so. Hoped, more than believed.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['that about it?', 'Yes, that''s it.']
  question: Will you sign a statement to that effect?
  confessed: true
  replies: |
    good stance Yes, if it says what I've told you.
    good stance Yes. Write it out and I'll put my name to it.
    wrong nothing No, not really.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance Not as closely as I should. Who does?
- after: ['that about it?', 'Yes, that''s it.']
  question: anything else you've been lying about while we're at it?
  confessed: true
  replies: |
    good stance No. I've said enough.
    wrong story Yes, I bought a can of petrol.
    good nothing I've told you what there is.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I said it was for a mower.
    wrong prose I gave up ten years ago.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
- after: ['anything else you''ve been lying about while we''re at it?', No. I've said enough.]
  question: anyone you want us to ring
  confessed: true
  replies: |
    wrong story Yes, I bought a can of petrol.
    wrong stance What are you asking me?
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I said it was for a mower.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose I wanted to keep my pitch.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
- after: ['anything else you''ve been lying about while we''re at it?', No. I've said enough.]
  question: Do you understand how serious arson is?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    good stance I've a fair idea what's coming. I've thought of little else.
    wrong stance I knew enough. It took less cleverness than you'd suppose.
    wrong stance I know too much of anything will do you harm. That's hardly secret knowledge.
- after: ['what have I actually got on you, list the evidence', 'You hold: 1. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. (shown) 2. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. (shown)']
  question: Did you notice the woman on the boat?
  confessed: true
  replies: |
    weak stance No, I didn't see that.
    weak nothing No, not that I remember.
    good story No, I didn't.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I bought a can of petrol.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['what have I actually got on you, list the evidence', 'You hold: 1. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. (shown) 2. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. (shown)']
  question: didn't think of wearing gloves?
  confessed: true
  replies: |
    wrong stance You think I haven't asked myself that?
    wrong nothing That's all there is.
    wrong prose It was because they stank of petrol.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I wanted to keep my pitch.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    weak story I dumped a pair of gloves.
    wrong stance Why does anyone? I didn't want anything on my hands, or my hands on anything.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
    wrong stance It was easier than refusing, and I didn't let myself look at where it led.
- after: ['what have I actually got on you, list the evidence', 'You hold: 1. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. (shown) 2. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. (shown)']
  question: Would you have owned up without that thumbprint?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing That's all there is.
    wrong prose I lit it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['want a tea before I do the paperwork?', 'Go on, then.']
  question: While it's coming, how are you feeling now it's out?
  confessed: true
  replies: |
    good stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    good stance Sick. How do you think?
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I lit it.
    wrong prose My trade has halved since Easter.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I gave up ten years ago.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong stance Nothing now, I should think. I've seen to that.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['want a tea before I do the paperwork?', 'Go on, then.']
  question: What do you think will happen to your pitch now?
  confessed: true
  replies: |
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
    good stance That's out of my hands now, isn't it?
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong prose I wanted to keep my pitch.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I talked about the corner pitch to Bev.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    weak stance Whatever's coming. I shan't argue with it.
- after: ['', 'Somebody set fire to Linh Tran''s noodle stall at the Canal Market early today, Saturday, June 7th, between 1 and 1:30 am. Nobody was hurt. Gary Pruitt has the burger van opposite, and has complained about her four times. Ask him about Friday evening and the night. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Gary Pruitt sits down. "Took your time. Get on with it."', 'Sorry to have kept you, Mr Pruitt.']
  question: Do you understand why you've been asked to come in?
  replies: |
    good stance I've a fair idea, yes. It's hardly a social call.
    good stance Yes, I've been told what it's about. I don't know any more than that.
    weak nothing No, not really.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose It was a warm night and the market was packed.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose We're neighbours on the market. We aren't friends.
    weak stance I can see how it might look from your chair. Looks aren't everything.
    wrong stance I expect word has got round by now. It generally does.
- after: ['Do you understand why you''ve been asked to come in?', 'I''ve a fair idea, yes. It''s hardly a social call.']
  question: What's your idea, then?
  replies: |
    wrong stance There was nothing to plan. I'd nothing to do with it.
    wrong nothing Nothing much.
    wrong prose Trade has never been better.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose I gave up ten years ago.
    wrong prose My son lives with his mother.
    wrong prose My son is nineteen.
    weak stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance I do my bit, along with everybody else. I'm not one of the people who run things.
- after: ['Do you understand why you''ve been asked to come in?', 'I''ve a fair idea, yes. It''s hardly a social call.']
  question: who told you about the fire
  replies: |
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I heard when your officers came for me.
    wrong nothing How should I know?
    wrong prose I gave up ten years ago.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I had the sound down.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
- after: ['Do you understand why you''ve been asked to come in?', 'I''ve a fair idea, yes. It''s hardly a social call.']
  question: Have you seen the stall this morning?
  replies: |
    weak nothing No. Don't think so.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['Do you understand why you''ve been asked to come in?', 'I''ve a fair idea, yes. It''s hardly a social call.']
  question: Four complaints, and then it burns down.
  replies: |
    weak nothing I don't know what you're on about.
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong prose I gave up ten years ago.
    wrong prose I had the sound down.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    weak stance You'd have to ask whoever did it.
- after: ['Do you understand why you''ve been asked to come in?', 'I''ve a fair idea, yes. It''s hardly a social call.', I'd like to hear your side.]
  question: Start on Friday evening and take me right through to this morning, in as much detail as you can.
  replies: |
    good story I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.
    wrong prose It was a warm night and the market was packed. She said that the pitches were being looked at again in July.
    wrong nothing That's all there is.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['Start on Friday evening and take me right through to this morning, in as much detail as you can.', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.']
  question: Who is Bev Carter?
  replies: |
    good prose I've known her since she was a traffic warden. She runs the market for the council and hands out the pitches.
    good prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong nothing I've told you what there is.
    weak prose I've known her since she was a traffic warden.
    wrong prose It was an old fight.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Start on Friday evening and take me right through to this morning, in as much detail as you can.', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.']
  question: whats so special about the corner pitch
  replies: |
    good prose It's the first one you see from the bridge.
    wrong stance It was as good as any other. I didn't weigh it up.
    wrong nothing It made sense at the time. It still does.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It's a ten-minute walk from my house.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I didn't know I'd be examined on it. Nobody takes notes on their own life.
    wrong stance I'm being questioned by the police. Wouldn't you be on edge?
    wrong stance I get curious about things. If that's suspicious, so is half the country.
- after: ['Start on Friday evening and take me right through to this morning, in as much detail as you can.', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.']
  question: Who was fighting?
  replies: |
    weak nothing How should I know?
    weak prose It was an old fight.
    wrong prose I had the sound down.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong story I cooked burgers.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
- after: ['Start on Friday evening and take me right through to this morning, in as much detail as you can.', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.']
  question: Was Linh still at her stall when you left?
  replies: |
    weak story No.
    weak nothing Not that I know of.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She says it cost her twelve thousand.
    wrong prose She sells noodles and those little pancakes.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
- after: ['Start on Friday evening and take me right through to this morning, in as much detail as you can.', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev Carter and cleaned my van with my son. After that I went home and watched the boxing.', Let's take it in smaller steps.]
  question: What did you do on Friday evening?
  replies: |
    good story I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.
    wrong nothing I've told you what there is.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose She said that the pitches were being looked at again in July.
    weak story I cleaned my van with my son.
    weak story I cooked burgers.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
- after: ['What did you do on Friday evening?', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.']
  question: Did your son hear what Bev had to say?
  replies: |
    weak stance It's possible, I suppose. You never know how far a sound carries.
    good nothing Ask him, not me.
    good story No, not that I know of.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He lives with his mother.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Nothing I could give you word for word.
    wrong stance Nothing more that I could give you in his own words.
- after: ['What did you do on Friday evening?', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.']
  question: was it a busy night
  replies: |
    wrong story Yes, I cooked burgers, talked about the corner pitch to Bev, cleaned my van with my son and watched the boxing.
    good prose It was a warm night and the market was packed.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong nothing Not that I know of.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I watched the boxing.
    wrong story I cleaned my van with my son.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
    weak stance I had enough to be going on with. I generally do.
- after: ['What did you do on Friday evening?', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.']
  question: Did you go to her, or did she come to you?
  replies: |
    wrong story I talked about the corner pitch to Bev.
    good stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    good nothing I couldn't honestly say which.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was a warm night and the market was packed.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['What did you do on Friday evening?', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.', From your hatch you look straight at the noodle stall.]
  question: Did you see anyone hanging round it?
  replies: |
    weak story No, I did not.
    weak stance No. I mind my own business.
    good nothing No. Don't think so.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cooked burgers.
    good stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance I don't go about looking over my shoulder. I've had no cause to.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['What did you do on Friday evening?', 'I was at the Canal Market until 11 pm, cooking burgers. Then I talked about the corner pitch to Bev and cleaned my van with my son.']
  question: What time did you close up the van?
  replies: |
    good stance When the work was done, much as on any other day. I didn't note the minute.
    weak nothing Couldn't tell you when.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    weak prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    good story I cleaned my van with my son on Friday, at 11:20 pm.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What time did you close up the van?', 'When the work was done, much as on any other day. I didn''t note the minute.']
  question: When is that on any other day?
  replies: |
    wrong nothing I didn't check the time.
    wrong prose Shaun did the griddle and I did the floor.
    weak prose The Canal Market is open from five until eleven on Fridays.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I bought it in 2009.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    weak story I cleaned my van with my son on Friday, at 11:20 pm.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['What time did you close up the van?', 'When the work was done, much as on any other day. I didn''t note the minute.']
  question: were you last out
  replies: |
    wrong story Yes, I cooked burgers, talked about the corner pitch to Bev and cleaned my van with my son.
    wrong prose I gave up ten years ago.
    weak nothing No, not really.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had the sound down.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    good stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance Nobody likes the thought of being questioned. It's no more than that.
- after: ['What time did you close up the van?', 'When the work was done, much as on any other day. I didn''t note the minute.']
  question: Who locks the market once you've all gone?
  replies: |
    good prose There's a gate with a padlock. All the traders have keys.
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I couldn't tell you who.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance The only one leaning on me just now is you.
- after: ['What time did you close up the van?', 'When the work was done, much as on any other day. I didn''t note the minute.']
  question: Did everything look normal across the way when you shut?
  replies: |
    weak stance No, same as ever.
    weak nothing I couldn't say for certain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had the sound down.
    wrong prose I gave up ten years ago.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    wrong stance I go whichever way suits at the time. I don't give it much thought.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: ['What time did you close up the van?', 'When the work was done, much as on any other day. I didn''t note the minute.']
  question: And where were you between one and half past one this morning?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had the sound down.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    good story I watched the boxing at home.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['And where were you between one and half past one this morning?', I was at home.]
  question: Awake or asleep?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose It was a warm night and the market was packed.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose My son lives with his mother.
    good story I watched the boxing.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    weak stance On and off. I've had better nights and worse.
- after: ['And where were you between one and half past one this morning?', I was at home.]
  question: was your son in too
  replies: |
    wrong stance There was nothing to be in on, for him or for me.
    wrong nothing How should I know? Ask him.
    wrong prose Shaun did the griddle and I did the floor.
    good prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose I had the sound down.
    wrong story I watched the boxing.
    wrong story I cleaned my van with my son.
    wrong stance Nothing I was chasing him for.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance As much as I ever am, I'd have said.
- after: ['And where were you between one and half past one this morning?', I was at home.]
  question: Did you hear the fire engines?
  replies: |
    wrong prose I had the sound down.
    good stance No, I didn't hear anything like that.
    good nothing No, not that I remember.
    wrong prose It was an old fight.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong stance Nothing I could give you word for word.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['And where were you between one and half past one this morning?', I was at home.]
  question: How long would it take you to get back to the market from there?
  replies: |
    good prose It's a ten-minute walk from my house.
    wrong stance A good while now. I couldn't give you the exact date.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I'm not getting away with anything. There's been nothing to get away with.
    wrong stance Anything I properly owe, I'll pay when I can. I've taken nothing that needs putting back.
- after: ['And where were you between one and half past one this morning?', I was at home.]
  question: Tell me about these complaints you made against Ms Tran.
  replies: |
    wrong stance Whatever I felt about her, I kept it to myself.
    wrong prose We're neighbours on the market. We aren't friends. She turned up at Easter and got herself in all the papers.
    wrong nothing You'd know more about that than me.
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong prose She turned up at Easter and got herself in all the papers.
    weak prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong prose I had the sound down.
    wrong story I watched the boxing.
    wrong stance I'll say this for her: she stuck at things.
    weak stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about these complaints you made against Ms Tran., 'Whatever I felt about her, I kept it to myself.']
  question: Four written complaints is hardly keeping it to yourself, is it?
  replies: |
    good prose Yes, her queue blocks my hatch. I've every right to complain.
    wrong nothing You said that, not me.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose I gave up ten years ago.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong story I watched the boxing.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance Neither. I had no designs on it at all.
    wrong stance You're asking the wrong person. I didn't do it.
- after: [Tell me about these complaints you made against Ms Tran., 'Whatever I felt about her, I kept it to myself.']
  question: so what did you feel about her
  replies: |
    wrong stance Same as always.
    weak nothing Nothing much.
    weak prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose I've known her since she was a traffic warden.
    good prose We're neighbours on the market. We aren't friends.
    good prose Her queue blocks my hatch. I've every right to complain.
    wrong story I talked about the corner pitch to Bev.
    wrong stance You'd have to ask whoever did it.
    wrong stance I'll say this for her: she stuck at things.
    wrong stance I hold nothing over anybody. People's secrets are their own.
- after: [Tell me about these complaints you made against Ms Tran., 'Whatever I felt about her, I kept it to myself.']
  question: Did anything come of them?
  replies: |
    good nothing Not that I know of.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose I had the sound down.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose It was an old fight.
    wrong story I watched the boxing.
    weak stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: [Tell me about these complaints you made against Ms Tran., 'Whatever I felt about her, I kept it to myself.']
  question: Do the other traders get on with her?
  replies: |
    weak nothing Not that I know of.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I watched the boxing.
    good stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    good stance It depends who you ask. Nobody suits everyone.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
- after: [Tell me about these complaints you made against Ms Tran., 'Whatever I felt about her, I kept it to myself.']
  question: What was said between you and Bev Carter about the corner pitch?
  replies: |
    good prose She said that the pitches were being looked at again in July.
    weak nothing Nothing much.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong prose It's the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    wrong stance Nothing you'd call a proper explanation. And I didn't press her for one.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July.]
  question: Did that mean you might lose yours?
  replies: |
    weak story No.
    wrong nothing No, not that I remember.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose I gave up ten years ago.
    wrong prose It's the first one you see from the bridge.
    wrong prose I had the sound down.
    wrong story I talked about the corner pitch to Bev.
    weak stance I'd no cause to panic that I could see.
    wrong stance There was no design in anything I did. Don't make a plot out of it.
    wrong stance No. I didn't set out to hurt anybody.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July.]
  question: who was going to get the corner
  replies: |
    good nothing I couldn't tell you who.
    wrong prose The corner pitch is the first one you see from the bridge.
    weak prose She said that the pitches were being looked at again in July.
    wrong prose The rent is ninety pounds a week.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July.]
  question: What did you say to that?
  replies: |
    wrong stance I've told you what happened. Explaining it is your job.
    wrong story Yes, I talked about the corner pitch to Bev.
    weak nothing I've told you what there is.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    wrong prose I gave up ten years ago.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance It does seem out of all proportion. That's one reason you should look elsewhere.
    wrong stance If it's come out differently, go by what I told you last. I put it badly the first time.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July.]
  question: You hear that at eleven, and by one your rival's stall is alight.
  replies: |
    weak stance If you don't believe me, check.
    weak nothing I've told you what there is.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    wrong prose I had the sound down.
    wrong story I talked about the corner pitch to Bev.
    wrong stance If it's come out differently, go by what I told you last. I put it badly the first time.
    weak stance I don't arrange my life so as to have witnesses. Check what you can, and see.
    wrong stance It didn't seem far at the time. I don't plan my life by the shortest line.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July.]
  question: How did you get home, and
  replies: |
    good made_up I went on foot.
    weak stance The same way I generally do. I know it well enough to do it half asleep.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    weak prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I watched the boxing.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['What was said between you and Bev Carter about the corner pitch?', She said that the pitches were being looked at again in July., 'How did you get home, and']
  question: who was with you?
  replies: |
    wrong story I was with Bev.
    good stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak nothing Nobody in particular.
    wrong made_up It was quiet all along the way.
    wrong made_up I took the usual way, which I know even in the dark.
    wrong prose I had the sound down.
    wrong made_up It's no great distance.
    wrong prose I gave up ten years ago.
    wrong story I talked about the corner pitch to Bev.
    wrong story I watched the boxing.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['How did you get home, and who was with you?', I went on foot. I was with Bev.]
  question: What did the two of you talk about on the way?
  replies: |
    good story The corner pitch. She said that the pitches were being looked at again in July.
    wrong story I talked about the corner pitch to Bev.
    good made_up Only small talk.
    weak nothing Nothing worth telling.
    wrong prose I've known her since she was a traffic warden.
    weak prose She said that the pitches were being looked at again in July.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose The corner pitch is the first one you see from the bridge.
    good stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    good stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: ['How did you get home, and who was with you?', I went on foot. I was with Bev.]
  question: does bev live near you
  replies: |
    good nothing Not that I know of.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose My son lives with his mother.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I talked about the corner pitch to Bev.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I wasn't following her about. I dare say she could have, without my noticing.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['How did you get home, and who was with you?', I went on foot. I was with Bev.]
  question: Where did your son go, then?
  replies: |
    wrong story At the Canal Market.
    good stance I didn't follow him, so I couldn't say where he ended up.
    good nothing How should I know? Ask him.
    good prose He lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son at the Canal Market.
    good stance About his own business, I suppose. I wasn't told his plans.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['How did you get home, and who was with you?', I went on foot. I was with Bev.]
  question: Will she tell me the same if I ring her?
  replies: |
    wrong stance Can't think why.
    wrong nothing I've told you what there is.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I talked about the corner pitch to Bev.
- after: ['never went back to the market?', 'Not quite. I was there from 5 pm until 12:15 am the next morning. Otherwise, yes.']
  question: Where did you go at 12:15?
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story I've told you what there is.
    weak stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My son lives with his mother.
    wrong story I cooked burgers at the Canal Market.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['never went back to the market?', 'Not quite. I was there from 5 pm until 12:15 am the next morning. Otherwise, yes.']
  question: anyone still around when you left
  replies: |
    wrong made_up It was pretty crowded.
    good nothing Not that I know of.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose My son lives with his mother.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    weak stance Somebody could have, without my knowing. I didn't call a roll.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
- after: ['never went back to the market?', 'Not quite. I was there from 5 pm until 12:15 am the next morning. Otherwise, yes.']
  question: Did you stop anywhere on the way home?
  replies: |
    wrong story Yes, I was at home this morning.
    good stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    good nothing No. Don't think so.
    wrong prose Yes, it's a ten-minute walk from my house.
    wrong prose I had the sound down.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose It was an old fight.
    wrong story I watched the boxing.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['never went back to the market?', 'Not quite. I was there from 5 pm until 12:15 am the next morning. Otherwise, yes.']
  question: That leaves three quarters of an hour before the fire.
  replies: |
    good stance So?
    wrong story Yes, I cooked burgers, talked about the corner pitch to Bev and cleaned my van with my son.
    wrong prose It's open from five until eleven on Fridays.
    weak nothing I've told you what there is.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's a ten-minute walk from my house.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    weak stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: [Check that., 'Which claim? Say "check" and its number: 1. I cooked burgers at the Canal Market on June 6th from 5 pm to 11 pm. 2. I talked about the corner pitch to Bev Carter at the Canal Market on June 6th from 11 pm to 11:20 pm. 3. I cleaned my van with my son at the Canal Market from 11:20 pm on June 6th to 12:15 am on June 7th.']
  question: Does it always take nearly an hour to clean the van?
  replies: |
    weak story Yes, fifty-five minutes.
    good stance From time to time, yes.
    wrong nothing No.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    wrong story I cleaned my van with my son.
    weak stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: [Check that., 'Which claim? Say "check" and its number: 1. I cooked burgers at the Canal Market on June 6th from 5 pm to 11 pm. 2. I talked about the corner pitch to Bev Carter at the Canal Market on June 6th from 11 pm to 11:20 pm. 3. I cleaned my van with my son at the Canal Market from 11:20 pm on June 6th to 12:15 am on June 7th.']
  question: did you and your son leave together
  replies: |
    wrong story Yes, I cleaned my van with him.
    weak nothing No. Don't think so.
    wrong prose Shaun did the griddle and I did the floor.
    weak prose He lives with his mother.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: [Check that., 'Which claim? Say "check" and its number: 1. I cooked burgers at the Canal Market on June 6th from 5 pm to 11 pm. 2. I talked about the corner pitch to Bev Carter at the Canal Market on June 6th from 11 pm to 11:20 pm. 3. I cleaned my van with my son at the Canal Market from 11:20 pm on June 6th to 12:15 am on June 7th.']
  question: Was Bev still about when you'd finished?
  replies: |
    wrong story Yes, I was with her at 11 pm.
    good nothing Not that I know of.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose It was a warm night and the market was packed.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I've never thought myself past replacing. I didn't need her to tell me that.
    wrong stance There was nothing wrong with her that I could see, the last I saw of her.
    wrong stance One picks up a little about people's habits. I never made a study of it.
- after: [Check that., 'Which claim? Say "check" and its number: 1. I cooked burgers at the Canal Market on June 6th from 5 pm to 11 pm. 2. I talked about the corner pitch to Bev Carter at the Canal Market on June 6th from 11 pm to 11:20 pm. 3. I cleaned my van with my son at the Canal Market from 11:20 pm on June 6th to 12:15 am on June 7th.']
  question: Can a trader get into the market after it's closed?
  replies: |
    good prose Yes, there's a gate with a padlock. All the traders have keys.
    wrong stance Not that I know of.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I cooked burgers.
    wrong story I cleaned my van with my son.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    weak stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Verify that he was at home at 1:15 this morning.', 'Your officers check claim 4, "I watched the boxing at home on June 7th from 12:15 am to 2 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.']
  question: Do you know the people who live on the boats?
  replies: |
    good nothing No.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose My son lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance I know a fair few people. Real friends are rarer, aren't they?
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Verify that he was at home at 1:15 this morning.', 'Your officers check claim 4, "I watched the boxing at home on June 7th from 12:15 am to 2 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.']
  question: did you pop back for something
  replies: |
    wrong story No, I was at the Canal Market.
    weak nothing No. Don't think so.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I gave up ten years ago.
    wrong prose I had the sound down.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance Nothing that had no business there.
- after: ['Verify that he was at home at 1:15 this morning.', 'Your officers check claim 4, "I watched the boxing at home on June 7th from 12:15 am to 2 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.']
  question: Would the woman on the narrowboat have any reason to lie about you?
  replies: |
    weak stance I don't see how. Go and look.
    wrong nothing I've told you what there is.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I talked about the corner pitch to Bev.
    wrong story I cooked burgers.
- after: ['Verify that he was at home at 1:15 this morning.', 'Your officers check claim 4, "I watched the boxing at home on June 7th from 12:15 am to 2 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.', 'If you were watching the boxing, you can tell me how it ended.']
  question: How did it?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    weak prose I had the sound down.
    weak prose It was an old fight.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose Trade has never been better.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    weak stance Not quite as I'd pictured it. These things seldom do.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Verify that he was at home at 1:15 this morning.', 'Your officers check claim 4, "I watched the boxing at home on June 7th from 12:15 am to 2 am", and something turns up. The boater''s statement: A woman on a narrowboat saw Gary inside the market just after 1 am. You have 4 checks left.', You mentioned your son.]
  question: Tell me about him.
  replies: |
    good prose He's my lad. He does the onions on Fridays. He's nineteen.
    good prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong nothing I've told you what there is.
    weak prose He's nineteen.
    weak prose He lives with his mother.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Well, he didn't care to be crossed, but who does? You could generally tell.
- after: [Tell me about him., He's my lad. He does the onions on Fridays. He's nineteen.]
  question: What's his name?
  replies: |
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong nothing Nothing much.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    weak prose Shaun did the griddle and I did the floor.
    wrong prose He lives with his mother.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong story I cleaned my van with my son.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
- after: [Tell me about him., He's my lad. He does the onions on Fridays. He's nineteen.]
  question: does he live with you
  replies: |
    weak prose Yes, he lives with his mother.
    wrong nothing How should I know? Ask him.
    wrong nothing Not that I know of.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I'm no saint, but I haven't got this on my conscience.
- after: [Tell me about him., He's my lad. He does the onions on Fridays. He's nineteen.]
  question: What does he think of Linh?
  replies: |
    good stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance I've no quarrel with him.
    good nothing How should I know? Ask him.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong story I cleaned my van with my son.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance It depends who you ask. Some always had more time for him than others.
- after: [Tell me about him., He's my lad. He does the onions on Fridays. He's nineteen., A lad of nineteen might fight his dad's battles for him.]
  question: Where was he at one?
  replies: |
    wrong story I didn't see it. Ask someone who did. I was by myself.
    good stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    good nothing How should I know? Ask him.
    wrong prose He's nineteen.
    wrong prose The corner pitch is the first one you see from the bridge.
    weak prose He lives with his mother.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing at home.
    wrong story I cleaned my van with my son at the Canal Market.
    good stance About his own business, I suppose. I wasn't told his plans.
    wrong stance About where people expected, I think. The exact placing will be on record.
- after: [Tell me about him., He's my lad. He does the onions on Fridays. He's nineteen.]
  question: Do you keep any petrol or other fuel on the van?
  replies: |
    weak prose Yes, it's called Gary's Grill. It runs on bottled gas and mains electric.
    good stance No, I don't.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong stance Neither. I had no designs on it at all.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance You're asking the wrong person. I never had it.
- after: ['Do you keep any petrol or other fuel on the van?', 'Yes, it''s called Gary''s Grill. It runs on bottled gas and mains electric.']
  question: So you've no use for petrol at all?
  replies: |
    good nothing No, not really.
    wrong prose Yes, it's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose I gave up ten years ago.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['Do you keep any petrol or other fuel on the van?', 'Yes, it''s called Gary''s Grill. It runs on bottled gas and mains electric.']
  question: no generator?
  replies: |
    weak nothing No, not really.
    good prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I gave up ten years ago.
    wrong story I cleaned my van with my son.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I can't tell you what's become of it.
    wrong stance You're talking as though I'd done it, and I haven't.
- after: ['Do you keep any petrol or other fuel on the van?', 'Yes, it''s called Gary''s Grill. It runs on bottled gas and mains electric.']
  question: Where do you store the gas bottles?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose My son lives with his mother.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['Do you keep any petrol or other fuel on the van?', 'Yes, it''s called Gary''s Grill. It runs on bottled gas and mains electric.']
  question: Does the electric stay on overnight?
  replies: |
    good nothing Couldn't say.
    wrong prose Yes, it's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance I don't see why I should be driven out. People will find something else to talk about.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance I wouldn't set a clock by them. People come when it suits them.
- after: [A woman on a narrowboat saw you inside the market just after one., 'All right, all right. I shouldn''t have said I was at home. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: How long had it been cutting out?
  replies: |
    wrong story I didn't. I was only checking the freezer.
    weak nothing Couldn't tell you.
    wrong prose I had two hundred burgers in there.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I checked the freezer.
    wrong story I cleaned my van with my son.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    good stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
    wrong stance You're taking it that I have. I don't accept that.
- after: [A woman on a narrowboat saw you inside the market just after one., 'All right, all right. I shouldn''t have said I was at home. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: how did you get in at that time
  replies: |
    weak stance Anywhere I go, I go in by the door, like anybody else.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It's a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I checked the freezer.
    wrong story I cooked burgers.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance You're assuming I carried anything off. I don't accept that.
- after: [A woman on a narrowboat saw you inside the market just after one., 'All right, all right. I shouldn''t have said I was at home. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.']
  question: Was her stall already burning when you arrived?
  replies: |
    good story No.
    weak nothing Couldn't say.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I checked the freezer.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: [A woman on a narrowboat saw you inside the market just after one., 'All right, all right. I shouldn''t have said I was at home. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.', You'd been in that van until quarter past twelve.]
  question: Why not look at it then?
  replies: |
    weak stance Why should I have? It didn't seem important.
    wrong nothing There's nothing more to it.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had two hundred burgers in there.
    wrong prose It's the first one you see from the bridge.
    wrong prose I bought it in 2009.
    wrong prose It's a ten-minute walk from my house.
    wrong story I cleaned my van with my son.
    wrong stance I'm being questioned by the police. Wouldn't you be on edge?
    weak stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance I get curious about things. If that's suspicious, so is half the country.
- after: [A woman on a narrowboat saw you inside the market just after one., 'All right, all right. I shouldn''t have said I was at home. I was at the Canal Market at about 1 am. But I only checked the freezer. It had been cutting out.', Go on.]
  question: What did you do once you were inside?
  replies: |
    wrong story At about 1:30 am I watched the boxing at home, and then I went to bed.
    wrong nothing There's nothing more to it.
    wrong prose I had two hundred burgers in there.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I cleaned my van with my son.
    good story I checked the freezer.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you do once you were inside?', 'At about 1:30 am I watched the boxing at home, and then I went to bed.', You've skipped half an hour.]
  question: What happened at the market?
  replies: |
    weak story I cleaned my van with my son and checked the freezer.
    weak nothing I've told you what there is.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose It's a ten-minute walk from my house.
    wrong prose I had two hundred burgers in there.
    good story I checked the freezer.
    wrong story I cleaned my van with my son.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
- after: ['What did you do once you were inside?', 'At about 1:30 am I watched the boxing at home, and then I went to bed.']
  question: did you see flames on your way out
  replies: |
    good stance No, I didn't see that.
    good nothing No. Don't think so.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I gave up ten years ago.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I watched the boxing.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['What did you do once you were inside?', 'At about 1:30 am I watched the boxing at home, and then I went to bed.']
  question: Did anyone hear you come in?
  replies: |
    good inference No. I didn't know I'd need a witness.
    weak stance No, not that I can think of.
    good nothing Not that I know of.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had two hundred burgers in there.
    wrong story I watched the boxing.
    weak stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['What did you do once you were inside?', 'At about 1:30 am I watched the boxing at home, and then I went to bed.']
  question: You were yards from a fire and you went home to the telly?
  replies: |
    weak nothing That's your version.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I watched the boxing.
    wrong stance I've never thought myself past replacing. I didn't need them to tell me that.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance Over what? You're supposing there was something to tell.
- after: ['What did you do once you were inside?', 'At about 1:30 am I watched the boxing at home, and then I went to bed.']
  question: How close did you get to the noodle stall?
  replies: |
    good story I never got to the noodle stall.
    weak stance No nearer than I've told you. I wasn't pacing it out.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose She says it cost her twelve thousand.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I watched the boxing.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall.]
  question: How many yards is it from your van?
  replies: |
    good stance Not far. I couldn't put a number on it.
    wrong nothing How should I know?
    wrong prose I bought it in 2009.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose She says it cost her twelve thousand.
    wrong prose It was all bamboo and paper lanterns.
    wrong story I cleaned my van with my son.
    wrong story I watched the boxing.
    good stance No great distance, to my mind. I've never measured it.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Others? You haven't shown there's been one.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall.]
  question: did you smell smoke
  replies: |
    good stance No smell that's stayed with me. I haven't much of a nose.
    good stance No. Nothing.
    good nothing No. Don't think so.
    wrong prose I gave up ten years ago.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose I had two hundred burgers in there.
    wrong prose I had the sound down.
    wrong story I watched the boxing.
    weak stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Not so as you'd call it a habit.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall.]
  question: Could you see it from where you stood?
  replies: |
    wrong prose Yes, the corner pitch is the first one you see from the bridge.
    wrong story Yes, I watched it.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose I had the sound down.
    wrong prose She says it cost her twelve thousand.
    wrong prose It was an old fight.
    wrong story I watched the boxing.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall.]
  question: So nothing of yours will turn up anywhere near it?
  replies: |
    good stance I don't see how. Go and look.
    wrong nothing There's nothing more to it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I watched the boxing.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall., 'At one this morning, Gary.']
  question: Tell me about the freezer.
  replies: |
    weak prose I had two hundred burgers in there.
    good story I checked it at the Canal Market because it had been cutting out. I had two hundred burgers in there.
    wrong nothing There's nothing more to it.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose It was a warm night and the market was packed.
    wrong prose They're six pounds, or seven with cheese.
    weak story I checked the freezer.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['How close did you get to the noodle stall?', I never got to the noodle stall., 'At one this morning, Gary. Tell me about the freezer.']
  question: What was wrong with it?
  replies: |
    good stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    weak nothing Nothing much.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose It was a warm night and the market was packed.
    wrong prose I had two hundred burgers in there.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose Trade has never been better.
    wrong story I checked the freezer.
    wrong story I cooked burgers.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance Not as it should have, by all accounts. I'm going by other people's faces.
- after: ['Tell me about the freezer. What was wrong with it?', I had two hundred burgers in there. It wasn't behaving as it should. I couldn't give you the proper name for the trouble.]
  question: Had they thawed?
  replies: |
    weak nothing Not that I know of.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong prose They're six pounds, or seven with cheese.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I checked the freezer.
    wrong story I cooked burgers.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
- after: ['Tell me about the freezer. What was wrong with it?', I had two hundred burgers in there. It wasn't behaving as it should. I couldn't give you the proper name for the trouble.]
  question: whats 200 burgers worth
  replies: |
    good prose They're six pounds, or seven with cheese.
    weak nothing I don't remember the figure.
    wrong prose I had two hundred burgers in there.
    wrong prose It was a warm night and the market was packed.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I cooked burgers.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['Tell me about the freezer. What was wrong with it?', I had two hundred burgers in there. It wasn't behaving as it should. I couldn't give you the proper name for the trouble.]
  question: Did you call anyone out to mend it?
  replies: |
    good story No, I didn't.
    weak nothing No. Don't think so.
    wrong prose I had two hundred burgers in there.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose It was a warm night and the market was packed.
    wrong prose I gave up ten years ago.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I checked the freezer.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nobody's put me up to anything.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Tell me about the freezer. What was wrong with it?', I had two hundred burgers in there. It wasn't behaving as it should. I couldn't give you the proper name for the trouble.]
  question: Does your son know it's been playing up?
  replies: |
    good stance We've never talked about it. You'd have to ask him.
    good nothing Ask him, not me.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose He lives with his mother.
    wrong prose I had two hundred burgers in there.
    wrong story I cleaned my van with my son.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Tell me about the freezer. What was wrong with it?', I had two hundred burgers in there. It wasn't behaving as it should. I couldn't give you the proper name for the trouble.]
  question: Why did you lie to me about being at home?
  replies: |
    good stance Because I knew what you'd make of it.
    wrong story Yes, I was at home at 12:15 am and that night.
    wrong nothing There's nothing more to it.
    wrong prose I had the sound down.
    wrong prose It was a warm night and the market was packed.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I had two hundred burgers in there.
    wrong story I watched the boxing.
- after: ['Why did you lie to me about being at home?', Because I knew what you'd make of it.]
  question: And what should I make of it?
  replies: |
    weak stance I've told you what happened. Explaining it is your job.
    weak nothing There's nothing more to it.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I gave up ten years ago.
    wrong prose I'm fifty-seven.
    good story I checked the freezer because it had been cutting out.
    wrong story I watched the boxing because I can never sleep after a shift.
    good stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    weak stance Only that you've put the worst reading on it, and there are others.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: ['Why did you lie to me about being at home?', Because I knew what you'd make of it.]
  question: what else have you lied about
  replies: |
    weak stance No. That's your lot.
    good nothing There's nothing more to it.
    wrong prose I gave up ten years ago.
    wrong prose I had the sound down.
    wrong prose I've known her since she was a traffic warden.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I checked the freezer.
    wrong story I watched the boxing.
- after: ['Why did you lie to me about being at home?', Because I knew what you'd make of it.]
  question: Did you know the woman on the boat had spotted you?
  replies: |
    good stance No, that's news to me.
    weak nothing No. Don't think so.
    wrong prose I've known her since she was a traffic warden.
    wrong prose I had the sound down.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose I had two hundred burgers in there.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I checked the freezer.
    wrong story I watched the boxing.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance I haven't been trying to get away with anything.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Why did you lie to me about being at home?', Because I knew what you'd make of it., An innocent man would have wanted to tell me what he saw.]
  question: What did you see?
  replies: |
    good stance Nothing worth mentioning. I wasn't paying much attention.
    good nothing Nothing much.
    wrong prose I had the sound down.
    wrong prose It was an old fight.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong story I watched the boxing.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    weak stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: [Check his story about the freezer., 'Your officers check claim 8, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: Do you own a petrol can?
  replies: |
    good stance No.
    weak prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I bought it in 2009.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong story I checked the freezer.
    wrong story I watched the boxing.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: [Check his story about the freezer., 'Your officers check claim 8, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: when did you last buy petrol
  replies: |
    weak story Who says I did? I didn't.
    weak stance A while ago, along with other things. It wasn't a special trip.
    wrong nothing I didn't check the time.
    wrong prose I bought it in 2009.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I gave up ten years ago.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I checked the freezer this morning, at 1 am.
    wrong story I watched the boxing this morning, at 12:15 am.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: [Check his story about the freezer., 'Your officers check claim 8, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: Have you ever had your hands on her shutter?
  replies: |
    good nothing No. Don't think so.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I checked the freezer.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I had enough to be going on with. I generally do.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: [Check his story about the freezer., 'Your officers check claim 8, "I checked the freezer at the Canal Market on June 7th from 1 am to 1:30 am because it had been cutting out", and something turns up. The fire report: The stall was lit with petrol. The can''s cap lay by the shutter, with Gary''s thumbprint in the soot. You have 3 checks left.']
  question: Did you see anyone else in the market at that hour?
  replies: |
    wrong story Yes, I was with my son at about 11:20 pm on Friday.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance No. I mind my own business.
    good nothing No. Don't think so.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose It was a warm night and the market was packed.
    wrong prose It's a ten-minute walk from my house.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose I had two hundred burgers in there.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did you see anyone else in the market at that hour?', 'Yes, I was with my son at about 11:20 pm on Friday.', I mean at one o'clock.]
  question: Was he with you then?
  replies: |
    good story No, I was on my own.
    wrong nothing Not that I know of.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    weak prose He lives with his mother.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I've known her since she was a traffic warden.
    wrong story I checked the freezer.
    wrong story I cleaned my van with my son.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance Better on some days than others. I expect he would say the same of me.
- after: ['Did you see anyone else in the market at that hour?', 'Yes, I was with my son at about 11:20 pm on Friday.']
  question: where did he go after
  replies: |
    wrong story I didn't see it. Ask someone who did. That was on Friday, at 11:20 pm.
    good stance I didn't follow him, so I couldn't say where he ended up.
    good nothing How should I know? Ask him.
    wrong prose Shaun did the griddle and I did the floor.
    good prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I cleaned my van with my son at the Canal Market.
    good stance About his own business, I suppose. I wasn't told his plans.
- after: ['Did you see anyone else in the market at that hour?', 'Yes, I was with my son at about 11:20 pm on Friday.']
  question: Is there a night watchman?
  replies: |
    weak stance It's no fortress. Nobody can have eyes on every corner all night.
    good nothing Not that I know of.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Yes, it was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's nineteen.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong story I cleaned my van with my son.
    wrong story I talked about the corner pitch to Bev.
    weak stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance I wasn't keeping track of where they might be.
- after: ['Did you see anyone else in the market at that hour?', 'Yes, I was with my son at about 11:20 pm on Friday.']
  question: If you saw nobody else, that leaves only you, doesn't it?
  replies: |
    weak nothing That's your version.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He lives with his mother.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose He's nineteen.
    wrong story I cleaned my van with my son.
    wrong story I checked the freezer.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
    weak stance You're arguing with me about something I haven't done.
    good stance You could make a could-have out of almost anybody. I didn't.
- after: ['Did you see anyone else in the market at that hour?', 'Yes, I was with my son at about 11:20 pm on Friday.']
  question: Before I go further, did you touch a petrol can at any time last night?
  replies: |
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good nothing No, I didn't.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose I had two hundred burgers in there.
    wrong story I cleaned my van with my son.
    wrong story I checked the freezer.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['Before I go further, did you touch a petrol can at any time last night?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: What's the ordinary way, for a van that runs on gas?
  replies: |
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    weak nothing Couldn't tell you.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I cleaned my van with my son.
    wrong story I cooked burgers.
    wrong stance The junk that collects in any vehicle. Rags, odds and ends, things that never get taken indoors.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
- after: ['Before I go further, did you touch a petrol can at any time last night?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: whose can
  replies: |
    good nothing I couldn't tell you who.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was a warm night and the market was packed.
    wrong prose My son lives with his mother.
    wrong prose I had the sound down.
    wrong story I watched the boxing.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
    wrong stance Anybody's who has had cause to touch it, I should think. That needn't mean any harm.
- after: ['Before I go further, did you touch a petrol can at any time last night?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: Where was it when you may have touched it?
  replies: |
    good nothing I couldn't tell you exactly where.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I had two hundred burgers in there.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It was a warm night and the market was packed.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong story I checked the freezer at the Canal Market.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance In among other things, where you'd hardly think to look.
    good stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Before I go further, did you touch a petrol can at any time last night?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.', 'It was last night, Gary.']
  question: How can you not remember?
  replies: |
    wrong stance It's come back to me, now that I've had to think about it.
    wrong stance I've told you what happened. Explaining it is your job.
    wrong prose It was an old fight.
    wrong nothing That's all there is.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose I gave up ten years ago.
    wrong prose I had the sound down.
    wrong story I watched the boxing because I can never sleep after a shift.
    good stance I didn't know at the time which bits would matter. Nobody does.
    weak stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: ['The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.', 'All right, enough. You''ve got me. I lit it. Twenty-two years, and they were giving her my pitch. Now you have it all. I won''t hide anything else from you.']
  question: Who was giving it to her?
  confessed: true
  replies: |
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing No idea.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It was because she takes three times what I do.
    good prose It was because the council was going to give it to Linh.
    wrong prose She says it cost her twelve thousand.
    wrong prose I gave up ten years ago.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
- after: ['The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.', 'All right, enough. You''ve got me. I lit it. Twenty-two years, and they were giving her my pitch. Now you have it all. I won''t hide anything else from you.']
  question: had she asked for it
  confessed: true
  replies: |
    wrong story Yes, I talked about the corner pitch to her.
    weak stance No. Whatever I told myself, she didn't deserve that.
    good nothing How should I know? Ask her.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She says it cost her twelve thousand.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong story I talked about the corner pitch to Bev.
    wrong story I set fire to the noodle stall.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I got myself into this. I can't lay it at her door.
- after: ['The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.', 'All right, enough. You''ve got me. I lit it. Twenty-two years, and they were giving her my pitch. Now you have it all. I won''t hide anything else from you.']
  question: What would losing that pitch have meant for you?
  confessed: true
  replies: |
    wrong prose It was because the council was going to give it to Linh.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose She said that the pitches were being looked at again in July.
    weak prose I wanted to keep my pitch.
    wrong prose The rent is ninety pounds a week.
    wrong story I talked about the corner pitch to Bev.
    wrong story I set fire to the noodle stall with a can of petrol.
    good stance I'd have been finished, or so I thought. It can't have been worse than this.
    weak stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
- after: ['The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.', 'All right, enough. You''ve got me. I lit it. Twenty-two years, and they were giving her my pitch. Now you have it all. I won''t hide anything else from you.', 'It was the market''s decision, not hers.']
  question: Why take it out on Linh?
  confessed: true
  replies: |
    wrong stance I know what it's done to other people. That's the worst of it.
    wrong nothing I thought it was the safest way. Shows what I know.
    good prose It was because the council was going to give it to Linh.
    good prose It was because she takes three times what I do.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    weak story I set fire to the noodle stall to keep my pitch.
    wrong stance I couldn't bear to watch her face while I said it.
    wrong stance It seemed easier than not, at the time. I didn't look far enough ahead.
    wrong stance You have to take people as you find them. I'd no wish to think badly of her.
- after: ['The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.', 'All right, enough. You''ve got me. I lit it. Twenty-two years, and they were giving her my pitch. Now you have it all. I won''t hide anything else from you.', Take your time.]
  question: Tell me exactly how you did it, step by step.
  confessed: true
  replies: |
    weak story I set fire to the noodle stall with a can of petrol.
    good prose I poured it under the shutter and lit a rag. Shaun knows nothing about it.
    weak stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    good prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose Shaun knows nothing about it.
    wrong story I cleaned my van with my son.
    wrong stance One thing after another, in the same order each time, and you look it over at the end. It's more habit than science.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['Tell me exactly how you did it, step by step.', I set fire to the noodle stall with a can of petrol.]
  question: How much did you use?
  confessed: true
  replies: |
    good stance I didn't measure it. Enough, as it turned out.
    wrong nothing I don't remember the figure.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose She says it cost her twelve thousand.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose I said it was for a mower.
    wrong prose I lit it.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['Tell me exactly how you did it, step by step.', I set fire to the noodle stall with a can of petrol.]
  question: did you stay and watch
  confessed: true
  replies: |
    good stance I'd no wish to stand and watch. I only wanted it over.
    good story No, I did not.
    weak nothing No, not that I remember.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I lit it.
    wrong prose It was all bamboo and paper lanterns.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['Tell me exactly how you did it, step by step.', I set fire to the noodle stall with a can of petrol.]
  question: How did you carry it in without being seen?
  confessed: true
  replies: |
    wrong stance Awkwardly. You find you can manage a lot when your nerves are up.
    weak stance I didn't think it through as well as you imagine.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong story I set fire to it with a can of petrol.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall with a can of petrol.
    good stance I simply took it with me and tried to look ordinary. That was the hard part.
    good stance I just behaved as if nothing was the matter. People don't look twice.
- after: ['Tell me exactly how you did it, step by step.', I set fire to the noodle stall with a can of petrol., There were people asleep on those boats.]
  question: What if it had spread?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing Couldn't tell you.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    good stance Don't. I've been through every way it might have been worse, and I've no answer to any of them.
    wrong stance I hadn't a second plan. I'd probably have gone home, and been better off.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['Tell me exactly how you did it, step by step.', I set fire to the noodle stall with a can of petrol.]
  question: Where did the petrol come from?
  confessed: true
  replies: |
    good inference I bought it at the Shell garage.
    wrong story At the Canal Market.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    good story I bought a can of petrol at the Shell garage.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['Where did the petrol come from?', I bought it at the Shell garage.]
  question: Did you pay cash or card?
  confessed: true
  replies: |
    good made_up By card, I think, though it may have been cash.
    weak stance Whichever came to hand. I never give it a thought.
    good nothing I couldn't honestly say which.
    wrong prose I said it was for a mower.
    wrong prose I bought it in 2009.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose My trade has halved since Easter.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    weak stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Where did the petrol come from?', I bought it at the Shell garage.]
  question: who served you
  confessed: true
  replies: |
    good stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    weak nothing How should I know?
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I've told you my own part. I wasn't watching who did the rest.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
- after: ['Where did the petrol come from?', I bought it at the Shell garage.]
  question: Did you buy the can there too?
  confessed: true
  replies: |
    good story Yes, I bought it.
    wrong nothing No, not that I remember.
    wrong prose I said it was for a mower.
    wrong prose I bought it in 2009.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose I've sold burgers on that market for twenty-two years.
    weak story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Where did the petrol come from?', I bought it at the Shell garage.]
  question: Was your son with you when you went?
  confessed: true
  replies: |
    good story No, I was by myself.
    wrong nothing Not that I know of.
    wrong prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose I said it was for a mower.
    wrong story I cleaned my van with my son.
    wrong story I bought a can of petrol.
    weak stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
- after: ['Where did the petrol come from?', I bought it at the Shell garage.]
  question: What did you do with the can afterwards?
  confessed: true
  replies: |
    good stance Put it out of my sight as soon as I could. I'll show your people where.
    weak stance I honestly don't know where that has got to.
    weak nothing Can't remember. I had other things on my mind.
    wrong story I set fire to the noodle stall with it at the Canal Market.
    wrong prose I said it was for a mower.
    weak prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong story I bought a can of petrol.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['What did you do with the can afterwards?', Put it out of my sight as soon as I could. I'll show your people where., Just tell me.]
  question: Is it in the canal?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose It's a ten-minute walk from my house.
    wrong prose It's open from five until eleven on Fridays.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What did you do with the can afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: why couldnt you look at it
  confessed: true
  replies: |
    wrong stance Easy to say now. I couldn't see another way.
    wrong nothing I've told you what there is.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I didn't want to be told anything I'd have to act on.
    wrong stance It was on my mind, and I wanted to know where I stood.
    wrong stance I've just said the worst thing I've ever had to say. It takes it out of you.
- after: ['What did you do with the can afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Did you realise you'd left the cap behind?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    weak nothing No, not that I remember.
    wrong prose I said it was for a mower.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was because they stank of petrol.
    wrong prose Shaun knows nothing about it.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['What did you do with the can afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Was there any petrol still in it?
  confessed: true
  replies: |
    weak stance It was as I've told you. I didn't stop to take stock.
    weak nothing Not that I know of.
    wrong prose I said it was for a mower.
    wrong prose Yes, it was because they stank of petrol.
    wrong prose Yes, my van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['What did you do with the can afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Who told you she was getting your pitch?
  confessed: true
  replies: |
    wrong story I did.
    weak stance It wasn't hard to find out, once I started paying attention.
    wrong nothing I couldn't tell you who.
    good prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It's the first one you see from the bridge.
    wrong prose It was because the council was going to give it to Linh.
    weak prose Twenty-two years, and they were giving her my pitch.
    weak story I talked about the corner pitch to Bev.
    weak stance Nobody you haven't heard about from me. What was done with it is down to me.
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I hardly needed telling that something had happened, did I?
- after: ['Who told you she was getting your pitch?', I did., 'You told yourself?']
  question: So nobody actually said so?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    weak prose She said that the pitches were being looked at again in July.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Shaun knows nothing about it.
    wrong story I talked about the corner pitch to Bev.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['Who told you she was getting your pitch?', I did.]
  question: was it bev
  confessed: true
  replies: |
    wrong story Yes, I was with her.
    good prose She said that the pitches were being looked at again in July.
    weak nothing No.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong story I talked about the corner pitch to Bev.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    weak stance Don't go looking at her for what I did.
- after: ['Who told you she was getting your pitch?', I did.]
  question: What were Bev's exact words?
  confessed: true
  replies: |
    wrong story I talked about the corner pitch to Bev.
    wrong made_up Only small talk.
    weak nothing Couldn't tell you.
    good prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose Shaun did the griddle and I did the floor.
    good stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    weak stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['Who told you she was getting your pitch?', I did., She only said the pitches were being looked at.]
  question: Did you burn that stall on a guess?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, not that I remember.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose Shaun knows nothing about it.
    weak prose Yes, I poured it under the shutter and lit a rag.
    weak prose Yes, I lit it.
    wrong prose She says it cost her twelve thousand.
    weak story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    weak stance It may be. I wasn't paying much heed to myself at the time.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['Who told you she was getting your pitch?', I did.]
  question: When did you buy the petrol?
  confessed: true
  replies: |
    good story This morning, at 12:15 am.
    good story I bought it this morning, at 12:15 am.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong nothing I didn't check the time.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose I bought it in 2009.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I gave up ten years ago.
    good story I bought a can of petrol this morning, at 12:15 am.
    wrong story I set fire to the noodle stall this morning, at 1 am.
    wrong stance When I got hungry, more or less. I don't time my meals.
- after: ['When did you buy the petrol?', 'This morning, at 12:15 am.']
  question: Straight after you'd cleaned the van?
  confessed: true
  replies: |
    wrong nothing No.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I said it was for a mower.
    wrong story I cleaned my van with my son.
    wrong story I set fire to the noodle stall.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance People were relying on me, yes. That's what makes it worse.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['When did you buy the petrol?', 'This morning, at 12:15 am.']
  question: what did you do between then and one
  confessed: true
  replies: |
    wrong story At 1 am I was setting fire to the noodle stall with a can of petrol at the Canal Market.
    weak nothing I've told you what there is.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong prose I gave up ten years ago.
    wrong story I set fire to the noodle stall.
    weak story I bought a can of petrol.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['When did you buy the petrol?', 'This morning, at 12:15 am.']
  question: Where did you tell your son you were going?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose He lives with his mother.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose It was because she takes three times what I do.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['When did you buy the petrol?', 'This morning, at 12:15 am.', That's forty-five minutes with a can in your hand.]
  question: Did you never think of turning back?
  confessed: true
  replies: |
    weak stance You think I haven't asked myself that?
    wrong nothing I've told you what there is.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I gave up ten years ago.
    wrong prose I lit it.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    weak stance I couldn't leave it alone. I'd have done better to stay away.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance Because I needed to think so. It was hope more than reckoning.
- after: ['When did you buy the petrol?', 'This morning, at 12:15 am.']
  question: What did you use to light it?
  confessed: true
  replies: |
    good prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall with it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I lit it.
    wrong prose I said it was for a mower.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong story I bought a can of petrol.
    weak story I set fire to the noodle stall with a can of petrol.
    wrong stance The nearest one. There was no cleverness in the choice.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    weak stance What was to hand, nothing got in specially. I never thought it could be traced.
- after: ['What did you use to light it?', I poured it under the shutter and lit a rag.]
  question: matches or a lighter
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance No. Look where I'm sitting.
- after: ['What did you use to light it?', I poured it under the shutter and lit a rag.]
  question: How fast did it go up?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I said it was for a mower.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong story I bought a can of petrol.
    wrong stance Faster than I should have been. I wasn't looking at the dial.
    weak stance Not quite as I'd pictured it. These things seldom do.
    wrong stance There wasn't much chance about it. I knew where to look.
- after: ['What did you use to light it?', I poured it under the shutter and lit a rag.]
  question: Did you burn yourself?
  confessed: true
  replies: |
    wrong prose I poured it under the shutter and lit a rag.
    weak story No. And you can write that down.
    weak nothing No, not that I remember.
    wrong prose Yes, I lit it.
    wrong prose Yes, I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose It was because they stank of petrol.
    wrong story I set fire to the noodle stall.
    wrong story I bought a can of petrol.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
- after: ['What did you use to light it?', I poured it under the shutter and lit a rag.]
  question: Did you check whether anybody was inside the stall first?
  confessed: true
  replies: |
    good story No, I did not.
    good stance Not as carefully as I should have. I took a great deal on trust.
    weak nothing No, not that I remember.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Shaun knows nothing about it.
    wrong prose It was all bamboo and paper lanterns.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I set fire to the noodle stall.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: ['Did you check whether anybody was inside the stall first?', 'No, I did not.']
  question: What if she'd been asleep in there?
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing How should I know? Ask her.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun knows nothing about it.
    wrong prose I've known her since she was a traffic warden.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Then it would have ended there, I suppose. I half wish it had.
    wrong stance I was more afraid of what was coming than of any one person.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did you check whether anybody was inside the stall first?', 'No, I did not.']
  question: did you know she'd gone home
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong story No, she didn't.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose Shaun knows nothing about it.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong story I set fire to the noodle stall.
    wrong story I talked about the corner pitch to Bev.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    good stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
- after: ['Did you check whether anybody was inside the stall first?', 'No, I did not.']
  question: Did you think about her gas bottles?
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose Shaun knows nothing about it.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    good stance Not nearly enough. I couldn't see past my own trouble.
- after: ['Did you check whether anybody was inside the stall first?', 'No, I did not.']
  question: When did you find out that nobody was hurt?
  confessed: true
  replies: |
    good stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance I didn't need telling, did I?
    weak nothing Couldn't tell you when.
    wrong prose Shaun knows nothing about it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I set fire to the noodle stall this morning, at 1 am.
    good stance I knew my own part straight away. The rest reached me as it reached everyone.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['Did you check whether anybody was inside the stall first?', 'No, I did not.']
  question: Did your son know anything about this?
  confessed: true
  replies: |
    good stance Not from me. I never sat down and told him.
    good stance Leave him out of it. What I did is on me.
    wrong nothing How should I know? Ask him.
    wrong prose He's nineteen.
    good prose Shaun knows nothing about it.
    wrong prose He lives with his mother.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I cleaned my van with my son.
    wrong story I set fire to the noodle stall.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Did your son know anything about this?', Not from me. I never sat down and told him.]
  question: Do you think he's guessed?
  confessed: true
  replies: |
    wrong stance I never sat him down and told him. I couldn't have faced it.
    good nothing Not that I know of.
    weak prose Shaun knows nothing about it.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: ['Did your son know anything about this?', Not from me. I never sat down and told him.]
  question: was he up when you got in
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose Shaun knows nothing about it.
    good prose He lives with his mother.
    wrong story I set fire to the noodle stall.
    wrong story I cleaned my van with my son.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Don't go looking at him for what I did.
- after: ['Did your son know anything about this?', Not from me. I never sat down and told him.]
  question: What are you going to say to him?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He's my lad. He does the onions on Fridays.
    wrong prose He's nineteen.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because she takes three times what I do.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I cleaned my van with my son.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    good stance That I did it. I haven't the strength to go through denying it again.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: ['Did your son know anything about this?', Not from me. I never sat down and told him.]
  question: Who'll run the van if you're sent down?
  confessed: true
  replies: |
    good nothing I couldn't tell you who.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I bought it in 2009.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose I've known her since she was a traffic warden.
    wrong story I cleaned my van with my son.
    weak stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance You needn't go hunting for enemies now. You've heard what I did.
- after: ['Did your son know anything about this?', Not from me. I never sat down and told him.]
  question: Where did you go straight after lighting it?
  confessed: true
  replies: |
    good story I went to the towpath and dumped a pair of gloves.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose Shaun knows nothing about it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I set fire to the noodle stall at the Canal Market.
    wrong story I cleaned my van with my son at the Canal Market.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
- after: ['Where did you go straight after lighting it?', I went to the towpath and dumped a pair of gloves.]
  question: Whose gloves were they?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose It was because they stank of petrol.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was a warm night and the market was packed.
    wrong story I dumped a pair of gloves.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    weak stance If they turn out to be mine, I shan't argue. I'm past that.
    wrong stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
- after: ['Where did you go straight after lighting it?', I went to the towpath and dumped a pair of gloves.]
  question: anyone see you on the towpath
  confessed: true
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    weak story No, I was alone.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I dumped a pair of gloves.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Where did you go straight after lighting it?', I went to the towpath and dumped a pair of gloves.]
  question: Could you see the fire from there?
  confessed: true
  replies: |
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No.
    wrong prose I wanted to keep my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I lit it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I said it was for a mower.
    wrong story I dumped a pair of gloves.
    good stance I wasn't standing about taking in the view.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where did you go straight after lighting it?', I went to the towpath and dumped a pair of gloves.]
  question: When did you first decide to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    weak nothing Couldn't tell you when.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I gave up ten years ago.
    wrong prose I bought it in 2009.
    wrong prose It was because they stank of petrol.
    wrong prose I wanted to keep my pitch.
    wrong story I dumped a pair of gloves this morning, at 1:30 am.
    wrong stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Had you thought of it before Friday?
  confessed: true
  replies: |
    good stance I'd thought about it, and told myself I never would. Then I did.
    good nothing No. Don't think so.
    wrong prose My son is my lad. He does the onions on Fridays.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose It was a warm night and the market was packed.
    wrong prose I wanted to keep my pitch.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I dumped a pair of gloves.
    good stance I suppose the makings were there before I knew it. These things don't come from nowhere.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: had you been drinking
  confessed: true
  replies: |
    good stance I'm not going to blame a bottle. It was me.
    weak nothing No. Don't think so.
    weak prose I gave up ten years ago.
    wrong prose It was because they stank of petrol.
    wrong prose I wanted to keep my pitch.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong story I dumped a pair of gloves.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
    good stance I won't blame drink for it. I'm the one who has to answer.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Would you have done it if you hadn't talked to Bev?
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    good stance I've thought about that. It makes no difference now.
    wrong nothing I've told you what there is.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I gave up ten years ago.
    wrong story I talked about the corner pitch to Bev.
    wrong story I dumped a pair of gloves.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance I'd like to think not. But I never thought I'd go this far, either.
    good stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Has Linh ever done anything to you personally?
  confessed: true
  replies: |
    weak stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    weak nothing Not that I know of.
    wrong prose Yes, it was because the council was going to give it to Linh.
    weak prose She turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong story I dumped a pair of gloves.
    good stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Has Linh ever done anything to you personally?', 'There was bad feeling, I won''t pretend otherwise. It''s no excuse.']
  question: How did the bad feeling start?
  confessed: true
  replies: |
    wrong nothing No idea.
    wrong prose I gave up ten years ago.
    good prose It was because the council was going to give it to Linh.
    good prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose It was because they stank of petrol.
    wrong story I dumped a pair of gloves.
    wrong stance I don't have to guess. It started with me.
    wrong stance Longer than I ever meant it to. It crept up on me.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
- after: ['Has Linh ever done anything to you personally?', 'There was bad feeling, I won''t pretend otherwise. It''s no excuse.']
  question: on her side too or just yours
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I dumped a pair of gloves.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Has Linh ever done anything to you personally?', 'There was bad feeling, I won''t pretend otherwise. It''s no excuse.']
  question: Did you ever have it out with her face to face?
  confessed: true
  replies: |
    wrong stance I was angrier than I knew. I can see that now.
    good nothing No.
    wrong prose I've known her since she was a traffic warden.
    wrong prose I gave up ten years ago.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose It was because they stank of petrol.
    wrong story I dumped a pair of gloves.
    wrong stance I let people believe what suited me. It comes to the same as lying.
    good stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
- after: ['Has Linh ever done anything to you personally?', 'There was bad feeling, I won''t pretend otherwise. It''s no excuse.']
  question: Was there any truth in those four complaints?
  confessed: true
  replies: |
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing No.
    good prose Yes, her queue blocks my hatch. I've every right to complain.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose It was because she takes three times what I do.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I dumped a pair of gloves.
    weak stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.']
  question: Then why bring her into it?
  confessed: true
  replies: |
    good nothing I thought it was the safest way. Shows what I know.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose It was because she takes three times what I do.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I talked about the corner pitch to Bev.
    wrong story I dumped a pair of gloves because they stank of petrol.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    good stance It seemed easier than not, at the time. I didn't look far enough ahead.
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.']
  question: so when did you last see bev
  confessed: true
  replies: |
    good story On Friday, at 11 pm, at the Canal Market.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing Couldn't tell you when.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose I bought it in 2009.
    wrong prose I gave up ten years ago.
    good story I talked about the corner pitch to Bev on Friday, at 11 pm.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.']
  question: Were you hoping she'd cover for you?
  confessed: true
  replies: |
    weak stance I shouldn't count on it. It's a great deal to expect of anyone.
    weak nothing Couldn't say.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I dumped a pair of gloves.
    wrong story I talked about the corner pitch to Bev.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.']
  question: Do you think she suspects you?
  confessed: true
  replies: |
    wrong stance I never sat her down and told her. I couldn't have faced it.
    good nothing Couldn't say.
    wrong prose I've known her since she was a traffic warden.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose She runs the market for the council and hands out the pitches.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I dumped a pair of gloves.
    wrong story I talked about the corner pitch to Bev.
    wrong stance No. I've told you who did it.
    wrong stance No. You asked me how it was, and I've told you. It's no excuse.
    wrong stance I like to do well, and to be thought well of. Who doesn't?
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.']
  question: Tell me about the gloves.
  confessed: true
  replies: |
    weak story I dumped it on the towpath because they stank of petrol.
    wrong nothing There's nothing more to it.
    weak prose It was because they stank of petrol.
    wrong prose Bev Carter runs the market for the council and hands out the pitches.
    wrong prose It was a warm night and the market was packed.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun did the griddle and I did the floor.
    weak story I dumped a pair of gloves.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Enough to keep honest people out. I don't suppose anybody gave it much thought before this.
- after: [You told me earlier you walked home with Bev Carter., 'If I said that, I was wrong. Happy? I didn''t walk home with Bev.', Tell me about the gloves.]
  question: Why did you get rid of them?
  confessed: true
  replies: |
    good story Because they stank of petrol.
    weak stance I was afraid of what it would tell you. And I couldn't stand the sight of it.
    weak nothing I thought it was the safest way. Shows what I know.
    good prose It was because they stank of petrol.
    wrong prose I gave up ten years ago.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose I wanted to keep my pitch.
    good story I dumped a pair of gloves because they stank of petrol.
    wrong stance I kept putting it off. I didn't like even to think about it.
    wrong stance I was afraid of being seen getting rid of it. So I kept putting it off.
- after: ['Tell me about the gloves. Why did you get rid of them?', I dumped it on the towpath because they stank of petrol. Because they stank of petrol., A little more.]
  question: Did your clothes smell as well?
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose It was because they stank of petrol.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I said it was for a mower.
    wrong prose I gave up ten years ago.
    wrong prose It was a warm night and the market was packed.
    wrong story I dumped a pair of gloves.
    weak stance No smell that's stayed with me. I haven't much of a nose.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: ['Tell me about the gloves. Why did you get rid of them?', I dumped it on the towpath because they stank of petrol. Because they stank of petrol.]
  question: how did you get it on them
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was because they stank of petrol.
    wrong prose I said it was for a mower.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose I wanted to keep my pitch.
    wrong story I dumped a pair of gloves.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['Tell me about the gloves. Why did you get rid of them?', I dumped it on the towpath because they stank of petrol. Because they stank of petrol.]
  question: Did anyone at home notice the smell?
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose It was because they stank of petrol.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I said it was for a mower.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose I gave up ten years ago.
    wrong story I dumped a pair of gloves.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
    weak stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['Tell me about the gloves. Why did you get rid of them?', I dumped it on the towpath because they stank of petrol. Because they stank of petrol., Getting rid of evidence takes a cool head.]
  question: You weren't in a panic, were you?
  confessed: true
  replies: |
    good stance Inside, yes, once it sank in. I tried not to let it show.
    wrong nothing That's your version.
    wrong prose It was because they stank of petrol.
    wrong prose I said it was for a mower.
    wrong prose It was a warm night and the market was packed.
    wrong prose I gave up ten years ago.
    wrong prose I wanted to keep my pitch.
    wrong story I dumped a pair of gloves.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['Tell me about the gloves. Why did you get rid of them?', I dumped it on the towpath because they stank of petrol. Because they stank of petrol.]
  question: Whereabouts on the towpath would my officers find them?
  confessed: true
  replies: |
    weak inference I dumped it on the towpath.
    wrong stance I honestly don't know what became of it.
    wrong nothing How should I know?
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose My son lives with his mother.
    wrong prose I've known her since she was a traffic warden.
    wrong prose It was because they stank of petrol.
    wrong prose I said it was for a mower.
    weak story I dumped a pair of gloves on the towpath.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Whereabouts on the towpath would my officers find them?', I dumped it on the towpath.]
  question: In a bin, or in the bushes?
  confessed: true
  replies: |
    wrong story Neither. I was on the towpath.
    good nothing I couldn't honestly say which.
    wrong prose I said it was for a mower.
    wrong prose It was because they stank of petrol.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I dumped a pair of gloves.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['Whereabouts on the towpath would my officers find them?', I dumped it on the towpath.]
  question: near the narrowboat?
  confessed: true
  replies: |
    wrong story No, I was on the towpath.
    good nothing No, not really.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose My son lives with his mother.
    wrong story I dumped a pair of gloves.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Whereabouts on the towpath would my officers find them?', I dumped it on the towpath.]
  question: Is the can in the same place?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose I said it was for a mower.
    wrong prose My van is called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose Shaun knows nothing about it.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I bought a can of petrol.
    wrong story I dumped a pair of gloves.
    wrong stance More often than not. Things do wander, though.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Whereabouts on the towpath would my officers find them?', I dumped it on the towpath.]
  question: Which way did you walk from there?
  confessed: true
  replies: |
    wrong made_up Nothing on the way caught my eye.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    weak prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I wanted to keep my pitch.
    wrong story I dumped a pair of gloves.
    wrong stance No great way. I wasn't measuring it.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['Is that accurate?', 'Yes, that''s it.']
  question: Did you think of ringing the fire brigade?
  confessed: true
  replies: |
    weak stance I didn't do what a decent person would have. That's the part I go back to.
    good stance No. I'd have had to say what I'd done.
    weak nothing No. Don't think so.
    wrong prose I wanted to keep my pitch.
    wrong prose Shaun knows nothing about it.
    wrong prose I poured it under the shutter and lit a rag.
    wrong prose I lit it.
    wrong prose Twenty-two years, and they were giving her my pitch.
    wrong story I dumped a pair of gloves.
    good stance It crossed my mind. But help meant questions, and I was thinking of myself.
    weak stance Not nearly enough. I couldn't see past my own trouble.
- after: ['Is that accurate?', 'Yes, that''s it.']
  question: how did it feel when it caught
  confessed: true
  replies: |
    good stance Sick. How do you think?
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose I wanted to keep my pitch.
    wrong prose It was because they stank of petrol.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I poured it under the shutter and lit a rag.
    wrong story I dumped a pair of gloves.
    good stance Numb, at first. Then sick, and that hasn't worn off.
    good stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['Is that accurate?', 'Yes, that''s it.']
  question: Did you really believe that would save your pitch?
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose It's the first one you see from the bridge.
    wrong prose The rent is ninety pounds a week.
    weak prose I wanted to keep my pitch.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I talked about the corner pitch to Bev.
    wrong story I dumped a pair of gloves.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    good stance I hoped so. Hoped, more than believed.
    wrong stance I never had much cause to doubt them. But anyone can get a thing wrong.
- after: ['Is that accurate?', 'Yes, that''s it.']
  question: Were you going to open up tonight as if nothing had happened?
  confessed: true
  replies: |
    wrong nothing No. Don't think so.
    wrong prose Yes, the Canal Market is open from five until eleven on Fridays.
    wrong prose It was a warm night and the market was packed.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong prose Shaun knows nothing about it.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong story I dumped a pair of gloves.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance One thinks of it. But I'd only have had to take myself along.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['Is that accurate?', 'Yes, that''s it.']
  question: Is there anything you'd like to say to Ms Tran?
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    weak stance I'm not proud of it. Leave it at that.
    weak nothing No, not really.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose I've known her since she was a traffic warden.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I dumped a pair of gloves.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['Is there anything you''d like to say to Ms Tran?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: How would you put it right?
  confessed: true
  replies: |
    wrong story With a can of petrol.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose She sells noodles and those little pancakes.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I dumped a pair of gloves.
    good stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance I didn't measure it. Enough, as it turned out.
- after: ['Is there anything you''d like to say to Ms Tran?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: do you know if she was insured
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose I've known her since she was a traffic warden.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose She sells noodles and those little pancakes.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong story I dumped a pair of gloves.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Is there anything you''d like to say to Ms Tran?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: Has she got a family depending on that stall?
  confessed: true
  replies: |
    wrong prose We're neighbours on the market. We aren't friends.
    good nothing Ask her, not me.
    good story No, not that I know of.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose Shaun knows nothing about it.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong story I dumped a pair of gloves.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
- after: ['Is there anything you''d like to say to Ms Tran?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: Would you be sorry if we hadn't found the cap?
  confessed: true
  replies: |
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing I've told you what there is.
    wrong prose It was because the council was going to give it to Linh.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose It was because she takes three times what I do.
    wrong story I dumped a pair of gloves.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Would you like a cup of tea?', 'Go on, then.']
  question: While it's coming, how did you start out in burgers?
  confessed: true
  replies: |
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose It was a warm night and the market was packed.
    weak prose I've sold burgers on that market for twenty-two years.
    wrong prose They're six pounds, or seven with cheese.
    wrong prose She sells noodles and those little pancakes.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong story I dumped a pair of gloves.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
- after: ['Would you like a cup of tea?', 'Go on, then.']
  question: have you slept at all
  confessed: true
  replies: |
    weak story Yes, I was asleep.
    weak made_up Yes, I slept about as well as I ever do.
    wrong nothing No, not that I remember.
    wrong prose Yes, she turned up at Easter and got herself in all the papers.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She sells noodles and those little pancakes.
    wrong prose Her queue blocks my hatch. I've every right to complain.
    wrong prose Yes, it was because the council was going to give it to Linh.
    good stance Hardly. Every time I shut my eyes it starts again.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    weak stance Not easily. I suppose I'll have to learn.
- after: ['Would you like a cup of tea?', 'Go on, then.']
  question: Is there anyone at home who should know you're here?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose I'm fifty-seven.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I've known her since she was a traffic warden.
    weak prose My son lives with his mother.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I dumped a pair of gloves.
    wrong stance It suits me well enough. One gets used to a place.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    weak stance I expect word has got round by now. It generally does.
- after: ['Would you like a cup of tea?', 'Go on, then.']
  question: Have any of the other traders been in touch this morning?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose My trade has halved since Easter.
    wrong prose There's a gate with a padlock. All the traders have keys.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    weak stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance You're better placed to know that than I am. I never looked into their past.
- after: ['Would you like a cup of tea?', 'Go on, then.']
  question: How has business been since she arrived?
  confessed: true
  replies: |
    good prose My trade has halved since Easter.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong story I set fire to the noodle stall with a can of petrol.
    wrong prose She turned up at Easter and got herself in all the papers.
    wrong prose She sells noodles and those little pancakes.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong prose I've known her since she was a traffic warden.
    wrong story I bought a can of petrol.
    wrong story I cleaned my van with my son.
    weak stance It could be better. There's always something to worry about.
    wrong stance Up and down, as people are. I didn't watch them as closely as you'd like.
    wrong stance Longer than I ever meant it to. It crept up on me.
- after: ['How has business been since she arrived?', My trade has halved since Easter.]
  question: What were you taking a week before that?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It was a warm night and the market was packed.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    weak prose My trade has halved since Easter.
    wrong prose The rent is ninety pounds a week.
    wrong prose It was because the council was going to give it to Linh.
    wrong story I cooked burgers.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Nothing fancy. I take whatever's going, as a rule, and make it last.
- after: ['How has business been since she arrived?', My trade has halved since Easter.]
  question: are you in debt
  confessed: true
  replies: |
    good stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    good stance I get by. That's all I'll say about money.
    good nothing No, not really.
    weak prose My trade has halved since Easter.
    wrong prose I said it was for a mower.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose We're neighbours on the market. We aren't friends.
    wrong story I cleaned my van with my son.
    wrong story I dumped a pair of gloves.
    wrong stance Nothing I was chasing them for.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
- after: ['How has business been since she arrived?', My trade has halved since Easter.]
  question: Was it Easter when she opened?
  confessed: true
  replies: |
    wrong story Yes, I talked about the corner pitch to Bev.
    wrong nothing No, not really.
    good prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose My trade has halved since Easter.
    wrong prose Linh Tran sells noodles and those little pancakes.
    wrong prose The Canal Market is open from five until eleven on Fridays.
    wrong prose She said that the pitches were being looked at again in July.
    wrong story I talked about the corner pitch to Bev.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['How has business been since she arrived?', My trade has halved since Easter., Maybe people just prefer her food.]
  question: Did you ever try it?
  confessed: true
  replies: |
    wrong stance There's nothing else to add to the sheet. What I've told you is bad enough.
    good nothing No. Don't think so.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My trade has halved since Easter.
    wrong prose I said it was for a mower.
    wrong prose Shaun knows nothing about it.
    wrong prose I gave up ten years ago.
    wrong story I dumped a pair of gloves.
    wrong story I bought a can of petrol.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['How has business been since she arrived?', My trade has halved since Easter.]
  question: Was there ever anything wrong with the freezer?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong nothing I couldn't say for certain.
    wrong prose I said it was for a mower.
    wrong prose It was a warm night and the market was packed.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose My trade has halved since Easter.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong story I bought a can of petrol.
    wrong story I set fire to the noodle stall.
    wrong stance I'm the wrong one to ask. I've no palate at all.
    weak stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Was there ever anything wrong with the freezer?', I made that up. It was the first thing that came into my head.]
  question: Was there ever anything wrong with the two hundred burgers?
  confessed: true
  replies: |
    wrong stance It has its wear and tear, like anything. I'm no expert.
    weak nothing I couldn't say for certain.
    wrong prose It was a warm night and the market was packed.
    wrong prose I've sold burgers on that market for twenty-two years.
    wrong prose They're six pounds, or seven with cheese.
    wrong prose The noodle stall says it cost her twelve thousand.
    wrong prose It was because they stank of petrol.
    wrong story I cooked burgers.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance I'm the wrong one to ask. I've no palate at all.
- after: ['Was there ever anything wrong with the freezer?', I made that up. It was the first thing that came into my head.]
  question: did you watch any of the boxing
  confessed: true
  replies: |
    good story No.
    weak nothing No. Don't think so.
    wrong prose She said that the pitches were being looked at again in July.
    wrong prose Shaun knows nothing about it.
    wrong prose I said it was for a mower.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I gave up ten years ago.
    wrong story I dumped a pair of gloves.
    wrong story I talked about the corner pitch to Bev.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: ['Was there ever anything wrong with the freezer?', I made that up. It was the first thing that came into my head.]
  question: Did you go near your own van at all?
  confessed: true
  replies: |
    weak story Yes, I cleaned it with my son.
    good nothing No, I didn't.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I bought it in 2009.
    wrong prose It's called Gary's Grill. It runs on bottled gas and mains electric.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was because they stank of petrol.
    wrong story I cleaned my van with my son.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['Was there ever anything wrong with the freezer?', I made that up. It was the first thing that came into my head.]
  question: Would you have let someone else be blamed for it?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    weak nothing No. Don't think so.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose I said it was for a mower.
    wrong prose Shaun knows nothing about it.
    wrong prose I wanted to keep my pitch.
    wrong prose It was because they stank of petrol.
    wrong story I cleaned my van with my son.
    wrong story I set fire to the noodle stall.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance There's no use looking for anyone else. It was me.
- after: ['Was there ever anything wrong with the freezer?', I made that up. It was the first thing that came into my head.]
  question: What time did you finally get home?
  confessed: true
  replies: |
    good story I got home at 2 am today.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I didn't check the time.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose I gave up ten years ago.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What time did you finally get home?', I got home at 2 am today.]
  question: Where were you between half past one and two?
  confessed: true
  replies: |
    good story I was on the towpath.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose I'm fifty-seven.
    wrong prose I gave up ten years ago.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose Shaun did the griddle and I did the floor.
    good story I dumped a pair of gloves on the towpath.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['What time did you finally get home?', I got home at 2 am today.]
  question: what did you do when you got in
  confessed: true
  replies: |
    weak story As I told you, I was asleep.
    wrong nothing That's all there is.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose I gave up ten years ago.
    wrong prose It was a warm night and the market was packed.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['What time did you finally get home?', I got home at 2 am today.]
  question: Could you hear the sirens by then?
  confessed: true
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose It was a warm night and the market was packed.
    wrong prose Linh Tran turned up at Easter and got herself in all the papers.
    wrong prose It was because she takes three times what I do.
    wrong prose The noodle stall was all bamboo and paper lanterns.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I've had no word from them that would clear this up for you.
- after: ['What time did you finally get home?', I got home at 2 am today.]
  question: Earlier you had yourself home at half past one. Which is right?
  confessed: true
  replies: |
    good stance The second one. I've said so.
    wrong nothing That's all there is.
    wrong prose The Canal Market is a ten-minute walk from my house.
    wrong prose Shaun did the griddle and I did the floor.
    wrong prose The corner pitch is the first one you see from the bridge.
    wrong prose I'm fifty-seven.
    wrong prose I gave up ten years ago.
    wrong story I dumped a pair of gloves.
