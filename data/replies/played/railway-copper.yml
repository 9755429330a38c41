- after: ['', 'Three drums of copper cable were stolen from the store at Marsh Junction depot on Wednesday, February 9th, between 11 and 11.45 pm. The lock was not forced. Dean Garrity, a shunter, clocked off at ten that night. Ask him about Wednesday night and Thursday morning. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Dean Garrity sits down. "Good to meet you. How can I help?"', 'Thanks for coming in, Dean.']
  question: How long have you worked at the depot?
  replies: |
    good prose I'm a shunter. Sixteen years on the railway.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose It's ten minutes from my flat.
    wrong prose One guard, and one camera on the gate.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose We made up two stone trains.
    wrong story I shunted the wagons.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance You're taking it that I have. I don't accept that.
- after: ['How long have you worked at the depot?', I'm a shunter. Sixteen years on the railway.]
  question: What does a shunter actually do?
  replies: |
    weak stance Whatever needs doing, day to day. It's mostly routine.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose I'm a shunter. Sixteen years on the railway.
    weak prose We made up two stone trains.
    wrong prose One guard, and one camera on the gate.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    weak story I shunted the wagons.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    weak stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
- after: ['How long have you worked at the depot?', I'm a shunter. Sixteen years on the railway.]
  question: whats the pay like
  replies: |
    wrong prose Just the phone bill.
    good stance Much as ever. It could be better, and it could be worse.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose We made up two stone trains.
    wrong prose One guard, and one camera on the gate.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I shunted the wagons.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance I've never had more from anybody than a thing was worth.
    wrong stance About what it would take to make good the loss, I'd suppose. Insurers don't pay a penny more than they must.
- after: ['How long have you worked at the depot?', I'm a shunter. Sixteen years on the railway.]
  question: Does the job ever take you into the cable store?
  replies: |
    weak prose It opens with a staff pass. About twenty of us have one.
    good stance That sort of thing comes into it now and then.
    wrong nothing I couldn't swear to it either way.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose The copper cable is signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    wrong prose Priya Nair is the depot supervisor.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['How long have you worked at the depot?', I'm a shunter. Sixteen years on the railway.]
  question: Walk me through Wednesday night, from when you clocked off.
  replies: |
    good story I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.
    wrong prose We made up two stone trains. I had one pint.
    wrong nothing There's really no more to it.
    wrong prose We made up two stone trains.
    wrong prose I had one pint.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose I nodded off before the last frame.
    wrong prose Mick went on about his knee.
    weak story I had a drink with Mick Doyle.
    wrong story I watched the snooker.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
- after: ['Walk me through Wednesday night, from when you clocked off.', 'I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.']
  question: Who's Mick Doyle?
  replies: |
    good prose We started the same week. He's my best mate. He drives freight.
    weak prose He drives freight.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    good prose We started the same week. He's my best mate.
    wrong prose It was only the highlights.
    wrong story I had a drink with Mick.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Walk me through Wednesday night, from when you clocked off.', 'I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.']
  question: whats wrong with his knee
  replies: |
    wrong nothing Nothing in particular.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose I nodded off before the last frame.
    wrong story I had a drink with Mick.
    good stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance Not as it should have, by all accounts. I'm going by other people's faces.
- after: ['Walk me through Wednesday night, from when you clocked off.', 'I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.']
  question: How far is the Signalman from the depot?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose It's ten minutes from my flat.
    wrong prose One guard, and one camera on the gate.
    wrong prose We made up two stone trains.
    wrong prose I had one pint.
    wrong prose He drives freight.
    wrong story I shunted the wagons.
    wrong story I had a drink with Mick.
    weak stance Near enough that I don't think of it as a journey.
- after: ['Walk me through Wednesday night, from when you clocked off.', 'I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.']
  question: Did you and Mick leave together?
  replies: |
    wrong story Yes, I had a drink with him.
    weak nothing No, not that I recall.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose I nodded off before the last frame.
    wrong story I had a drink with Mick.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Walk me through Wednesday night, from when you clocked off.', 'I was at Marsh Junction depot until 10 pm, shunting the wagons, and then I had a drink with Mick Doyle at the Signalman. I had one pint. Mick went on about his knee. After that I went home and watched the snooker. It was only the highlights. I nodded off before the last frame.']
  question: Who has keys to the store?
  replies: |
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I haven't the faintest idea.
    good prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose We made up two stone trains.
    wrong prose One guard, and one camera on the gate.
    wrong prose We started the same week. He's my best mate.
    wrong story I had a drink with Mick.
    wrong story I shunted the wagons.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has keys to the store?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: Who needs one, apart from the storeman?
  replies: |
    weak nothing I really don't know.
    good prose It opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose One guard, and one camera on the gate.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose Forty-one.
    wrong story I shunted the wagons.
    wrong story I had a drink with Mick.
    wrong stance Nobody mysterious. You're building a whole person out of very little.
    wrong stance Nobody out of the ordinary rings me. It's people wanting something, mostly.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
- after: ['Who has keys to the store?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.', The lock wasn't forced.]
  question: Doesn't that point to one of the staff?
  replies: |
    wrong nothing No, not to speak of.
    weak prose Yes, it opens with a staff pass. About twenty of us have one.
    wrong prose Yes, I had one pint.
    wrong prose Yes, one guard, and one camera on the gate.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose We made up two stone trains.
    wrong story I shunted the wagons.
    wrong story I watched the snooker.
    good stance It could be, and I hate the thought. You start looking sideways at everyone.
    weak stance It may look so now. Most things do, once you stare at them.
    wrong stance I don't like seeing anyone under a cloud. I'm under one myself.
- after: ['Who has keys to the store?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: anyone lost theirs lately?
  replies: |
    good nothing Not that I know of.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose We made up two stone trains.
    wrong prose Just the phone bill.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I shunted the wagons.
    wrong story I had a drink with Mick.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in them.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
- after: ['Who has keys to the store?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: What time did you leave the Signalman?
  replies: |
    good story I left at 11 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose I had one pint.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Mick went on about his knee.
    wrong prose One guard, and one camera on the gate.
    wrong story I had a drink with Mick on Wednesday, at 10 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['What time did you leave the Signalman?', I left at 11 pm.]
  question: Did Mick stay on?
  replies: |
    wrong story Yes, I was with him.
    wrong prose Mick went on about his knee.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I had a drink with Mick.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
- after: ['What time did you leave the Signalman?', I left at 11 pm.]
  question: an hour for one pint?
  replies: |
    weak stance I didn't know I'd have to justify it. It's what happened.
    good stance The time just slipped by.
    wrong nothing I wish I had more to tell you.
    wrong prose I had one pint.
    weak prose Mick went on about his knee.
    wrong prose Forty-one.
    wrong prose Mick Doyle drives freight.
    wrong prose We started the same week. He's my best mate.
    wrong story I had a drink with Mick.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['What time did you leave the Signalman?', I left at 11 pm.]
  question: Did you walk home or drive?
  replies: |
    good made_up I went on foot.
    weak stance I went the way I generally do. It wasn't an expedition.
    wrong nothing I couldn't honestly say which.
    wrong story Neither.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had one pint.
    wrong prose A white Transit with one blue door.
    wrong prose Mick Doyle drives freight.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I wasn't provoked into anything, by them or anybody.
- after: ['What time did you leave the Signalman?', I left at 11 pm.]
  question: Do you have a key to the store yourself?
  replies: |
    good prose Yes, the cable store opens with a staff pass. About twenty of us have one.
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance No, I don't.
    wrong prose I had one pint.
    wrong prose A white Transit with one blue door.
    wrong prose Forty-one.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I had a drink with Mick.
    wrong stance I take an interest. I wouldn't call it a passion.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Do you have a key to the store yourself?', 'Yes, the cable store opens with a staff pass. About twenty of us have one.']
  question: When did you last use yours?
  replies: |
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose We started the same week. He's my best mate.
    wrong prose Just the phone bill.
    wrong story I had a drink with Mick on Wednesday, at 10 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: ['Do you have a key to the store yourself?', 'Yes, the cable store opens with a staff pass. About twenty of us have one.']
  question: Does the door record whose pass it was?
  replies: |
    wrong inference Yes, Mick can.
    wrong stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose One guard, and one camera on the gate.
    wrong prose A white Transit with one blue door.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong story I had a drink with Mick.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance You're better placed to know that than I am. I never looked into their past.
- after: ['Do you have a key to the store yourself?', 'Yes, the cable store opens with a staff pass. About twenty of us have one.']
  question: have you got it on you now
  replies: |
    wrong nothing No, not really.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose Just the phone bill.
    wrong prose A white Transit with one blue door.
    wrong story I had a drink with Mick.
    weak stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance For sitting here answering questions? No, I don't.
- after: ['Do you have a key to the store yourself?', 'Yes, the cable store opens with a staff pass. About twenty of us have one.']
  question: Would any of the other nineteen steal cable?
  replies: |
    good nothing Not that I know of.
    wrong prose They say it's worth nine thousand.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose A drum is about eighty kilos.
    wrong prose I had one pint.
    wrong story I had a drink with Mick.
    weak stance I'm not playing that game. You'd write down my guess and call it a confession.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    weak stance You're asking the wrong person. I didn't do it.
- after: ['Do you have a key to the store yourself?', 'Yes, the cable store opens with a staff pass. About twenty of us have one.']
  question: So where were you at quarter past eleven?
  replies: |
    good story At 11:15 pm I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was only the highlights.
    wrong prose One guard, and one camera on the gate.
    wrong prose I nodded off before the last frame.
    good story I watched the snooker at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['So where were you at quarter past eleven?', 'At 11:15 pm I was at home.', That's quick.]
  question: How far away do you live?
  replies: |
    weak stance Near enough that I don't think of it as a journey.
    good prose Marsh Junction depot is ten minutes from my flat.
    weak stance You have my address in your file.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Forty-one.
    wrong prose It was only the highlights.
    wrong prose A white Transit with one blue door.
    wrong story I watched the snooker.
    wrong stance I'm no good at distances, and I'd not like a guess written down as fact.
    weak stance No great distance, to my mind. I've never measured it.
- after: ['So where were you at quarter past eleven?', 'At 11:15 pm I was at home.']
  question: anyone else in?
  replies: |
    wrong made_up I didn't notice any strangers about outside.
    wrong nothing Not that I know of.
    good story No, not a soul.
    wrong prose It was only the highlights.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I nodded off before the last frame.
    wrong prose We started the same week. He's my best mate.
    wrong story I watched the snooker.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['So where were you at quarter past eleven?', 'At 11:15 pm I was at home.']
  question: Did you go past the depot on your way?
  replies: |
    wrong story Yes, I was there that afternoon.
    good nothing No, I didn't.
    wrong prose It's ten minutes from my flat.
    wrong prose One guard, and one camera on the gate.
    wrong prose We made up two stone trains.
    wrong prose Yes, Priya Nair is the depot supervisor.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong story I shunted the wagons.
    wrong stance When I've reason to. I've never kept count.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['So where were you at quarter past eleven?', 'At 11:15 pm I was at home.']
  question: And what did you do on Thursday morning?
  replies: |
    good story I was asleep at home until 8 am, and then I had breakfast at Rita's cafe. After that I went home and stayed there.
    wrong nothing There's really no more to it.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was only the highlights.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose We started the same week. He's my best mate.
    weak story I had breakfast.
    wrong story I watched the snooker.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.']
  question: What did you have at Rita's?
  replies: |
    weak made_up Eggs and toast.
    wrong nothing Nothing in particular.
    wrong story I had breakfast.
    good prose Two eggs, beans and a fried slice.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Priya Nair is been fair with me.
    wrong prose I had one pint.
    wrong prose Priya Nair is the depot supervisor.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.']
  question: Would Rita remember you?
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance No, not that I can think of.
    weak nothing I couldn't swear to it either way.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose Priya Nair is been fair with me.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had one pint.
    wrong prose Priya Nair is the depot supervisor.
    wrong story I had breakfast.
    weak stance I'd hope anyone who was there would. I can only tell you how I remember it.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Good enough for the main things. The small ones blur a little.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.']
  question: no work on thursday?
  replies: |
    weak nothing No, not really.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose It was only the highlights.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose We started the same week. He's my best mate.
    wrong prose I nodded off before the last frame.
    wrong story I had breakfast.
    wrong story I watched the snooker.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.']
  question: When did you first hear about the theft?
  replies: |
    weak stance Not long before you people wanted to see me. It's all been rather a blur since.
    weak stance I heard when your officers came for me.
    wrong nothing I wasn't looking at my watch.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose Just the phone bill.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose One guard, and one camera on the gate.
    wrong story I had breakfast on Thursday, at 8 am.
    wrong story I watched the snooker from 11 pm on Wednesday until 12:30 am on Thursday.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
    good stance When word got round, afterwards. I remember the feeling better than the hour.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.']
  question: Did you have your pass on you all night?
  replies: |
    good stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong nothing No.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was only the highlights.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose I nodded off before the last frame.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    weak stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['And what did you do on Thursday morning?', 'I was asleep at home until 8 am, and then I had breakfast at Rita''s cafe. After that I went home and stayed there.', 'Did you have your pass on you all night?']
  question: Ever lend it to anyone?
  replies: |
    good stance No.
    good nothing No, I don't believe so.
    weak story No, I'm afraid not.
    wrong prose I had one pint.
    wrong prose Just the phone bill.
    wrong prose It was only the highlights.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['Did you have your pass on you all night? Ever lend it to anyone?', So far as I know. I didn't keep patting my pocket to make sure. No.]
  question: Which pocket do you keep it in?
  replies: |
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing Nothing in particular.
    wrong prose It was only the highlights.
    wrong prose I had one pint.
    wrong prose I nodded off before the last frame.
    wrong prose Mick went on about his knee.
    wrong prose Two eggs, beans and a fried slice.
    wrong story I watched the snooker.
    wrong story I had a drink with Mick.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
- after: ['Did you have your pass on you all night? Ever lend it to anyone?', So far as I know. I didn't keep patting my pocket to make sure. No.]
  question: Was it still there in the morning?
  replies: |
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    weak nothing I couldn't swear to it either way.
    wrong prose It was only the highlights.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong story I watched the snooker.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance There's always some sound or other. I wasn't listening out.
- after: ['Did you have your pass on you all night? Ever lend it to anyone?', So far as I know. I didn't keep patting my pocket to make sure. No.]
  question: could someone have nicked it in the pub
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose We started the same week. He's my best mate.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    good stance I'd hate to think so, but I can't rule it out.
    good stance I suppose it's possible. Nothing's watched every minute.
- after: ['Did you have your pass on you all night? Ever lend it to anyone?', So far as I know. I didn't keep patting my pocket to make sure. No.]
  question: Can anybody confirm you were home after eleven?
  replies: |
    good inference No, you'll have to take my word for it.
    weak stance No, not that I can think of.
    wrong nothing I couldn't swear to it either way.
    good story No, not a soul.
    wrong prose It was only the highlights.
    wrong prose I had one pint.
    wrong prose I nodded off before the last frame.
    wrong prose Mick went on about his knee.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    wrong stance I don't see why I should be driven out. People will find something else to talk about.
    wrong stance I've done nothing for anybody to find out.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
- after: ['Can anybody confirm you were home after eleven?', 'No, you''ll have to take my word for it.']
  question: Do you live by yourself?
  replies: |
    weak prose Divorced, with a daughter of twelve.
    weak stance My home life has nothing to do with this.
    wrong nothing No, not really.
    wrong prose Forty-one.
    wrong prose Just the phone bill.
    wrong prose It was only the highlights.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I watched the snooker.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Can anybody confirm you were home after eleven?', 'No, you''ll have to take my word for it.']
  question: who was playing in the snooker
  replies: |
    wrong made_up Nothing that I was paying attention to.
    weak nothing I couldn't tell you who.
    weak prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose We started the same week. He's my best mate.
    wrong prose Mick went on about his knee.
    wrong prose Mick Doyle drives freight.
    wrong story I watched the snooker.
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Can anybody confirm you were home after eleven?', 'No, you''ll have to take my word for it.']
  question: Did you make any calls or send any texts?
  replies: |
    weak story No, I'm afraid not.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    good nothing No, I don't believe so.
    wrong prose Just the phone bill.
    wrong prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I watched the snooker.
    weak stance Nothing that stands out. A call's not much of an event.
    wrong stance I'm sparing with promises. People will go and hold you to them.
- after: ['Check where he was on Wednesday at 11:15 pm', 'Your officers check claim 4, "I watched the snooker at home from 11 pm on February 9th to 12:30 am on February 10th", and something turns up. The door log: Dean''s pass opened the cable store at 11.04 pm on Wednesday. You have 4 checks left.']
  question: Did you go back to the depot after the pub?
  replies: |
    weak story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose It's ten minutes from my flat.
    wrong prose One guard, and one camera on the gate.
    wrong prose It was only the highlights.
    wrong prose Yes, Priya Nair is the depot supervisor.
    wrong prose I nodded off before the last frame.
    wrong story I watched the snooker.
    wrong story I shunted the wagons.
    weak stance I've not been haunting the place, if that's what you mean.
    wrong stance You're putting me in a scene of your own making.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Check where he was on Wednesday at 11:15 pm', 'Your officers check claim 4, "I watched the snooker at home from 11 pm on February 9th to 12:30 am on February 10th", and something turns up. The door log: Dean''s pass opened the cable store at 11.04 pm on Wednesday. You have 4 checks left.']
  question: Is there any reason your pass would be used after your shift?
  replies: |
    weak stance I'd be astonished, but do look.
    wrong nothing There's really no more to it.
    wrong prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose One guard, and one camera on the gate.
    wrong story I watched the snooker.
- after: ['Check where he was on Wednesday at 11:15 pm', 'Your officers check claim 4, "I watched the snooker at home from 11 pm on February 9th to 12:30 am on February 10th", and something turns up. The door log: Dean''s pass opened the cable store at 11.04 pm on Wednesday. You have 4 checks left.']
  question: where was your pass at 11.04
  replies: |
    weak nothing I wish I could tell you.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose One guard, and one camera on the gate.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong story I watched the snooker at home.
    weak stance With the rest of my things, unless your people have been through them.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['Check where he was on Wednesday at 11:15 pm', 'Your officers check claim 4, "I watched the snooker at home from 11 pm on February 9th to 12:30 am on February 10th", and something turns up. The door log: Dean''s pass opened the cable store at 11.04 pm on Wednesday. You have 4 checks left.']
  question: Was Mick at your house, then?
  replies: |
    good story No, I was on my own.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose He drives freight.
    wrong prose It was only the highlights.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Was Mick at your house, then?', 'No, I was on my own.']
  question: When did you next speak to Mick?
  replies: |
    wrong story I never spoke to him.
    weak stance I can't fix our last words to a day. One conversation runs into another, looking back.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose He drives freight.
    wrong prose It was only the highlights.
    wrong story I had a drink with Mick on Wednesday, at 10 pm.
    wrong story I watched the snooker from 11 pm on Wednesday until 12:30 am on Thursday.
    weak stance I'm better at what people say than when they said it. I couldn't give you the day.
    weak stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
- after: ['Was Mick at your house, then?', 'No, I was on my own.']
  question: so nobody saw you from 11 till breakfast
  replies: |
    wrong story No, not then. That was on Wednesday, at 10 pm.
    wrong nothing I wouldn't put it quite like that.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I had a drink with Mick.
    wrong story I watched the snooker.
    wrong stance I don't run about repeating everything. Keeping my own counsel isn't the same as covering up.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['Was Mick at your house, then?', 'No, I was on my own.']
  question: Where did Mick go after the pub?
  replies: |
    weak story I didn't see it, so I'd only be guessing. I was by myself.
    good stance I didn't follow him, so I couldn't say where he ended up.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose It was only the highlights.
    wrong story I had a drink with Mick at the Signalman.
    wrong story I watched the snooker at home.
    weak stance About his own business, I suppose. I wasn't told his plans.
    wrong stance If money's gone astray, I can't lead you to it. I only wish I could.
- after: ['Was Mick at your house, then?', 'No, I was on my own.']
  question: Could anyone else have used your pass on Wednesday?
  replies: |
    good stance I don't stand guard over it day and night. But I can't give you a name.
    good stance No, only me, as far as I know.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was only the highlights.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose I nodded off before the last frame.
    wrong story I watched the snooker.
    wrong story I had a drink with Mick.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Could anyone else have used your pass on Wednesday?', I don't stand guard over it day and night. But I can't give you a name.]
  question: You can't, or you won't?
  replies: |
    wrong nothing No, not really.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was only the highlights.
    wrong prose We started the same week. He's my best mate.
    wrong prose Mick Doyle drives freight.
    wrong story I shunted the wagons.
    wrong story I had a drink with Mick.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    weak stance I don't want anyone blamed for something they didn't do, myself included.
    wrong stance You're talking as if I'd run into somebody. I didn't.
- after: ['Could anyone else have used your pass on Wednesday?', I don't stand guard over it day and night. But I can't give you a name.]
  question: Have you reported it missing?
  replies: |
    weak nothing No, not that I recall.
    wrong prose It was only the highlights.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose I nodded off before the last frame.
    wrong story I watched the snooker.
    wrong story I shunted the wagons.
    weak stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Could anyone else have used your pass on Wednesday?', I don't stand guard over it day and night. But I can't give you a name.]
  question: so someone took it and put it back without you noticing?
  replies: |
    good stance I know how it sounds. If I were making it up, I'd have come up with something better.
    weak nothing I wish I had more to tell you.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was only the highlights.
    wrong prose I nodded off before the last frame.
    wrong prose We made up two stone trains.
    wrong story I shunted the wagons.
    wrong story I watched the snooker.
    good stance I don't stand guard over my things day and night. Do you?
    wrong stance No, of course not. But knowing where a thing ended up doesn't tell you how.
    wrong stance I wasn't in it at all, alone or in company.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.']
  question: Did you find it?
  replies: |
    weak story No, I'm afraid not.
    wrong nothing No, not that I recall.
    good prose It was behind the pallets.
    wrong prose Just the phone bill.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose They say it's worth nine thousand.
    wrong prose I had one pint.
    wrong story I looked for a wallet.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.']
  question: What were you doing in the store during your shift?
  replies: |
    wrong story I looked for a wallet.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was behind the pallets.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose Just the phone bill.
    wrong prose Two eggs, beans and a fried slice.
    wrong prose I had one pint.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance My own bits and pieces. The sort of clutter you carry about and never clear out.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.']
  question: when did you notice it was gone
  replies: |
    weak stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It was behind the pallets.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose Mick went on about his knee.
    wrong prose Just the phone bill.
    wrong prose They say it's worth nine thousand.
    wrong story I looked for a wallet on Wednesday, at 11 pm.
    weak stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.']
  question: Why didn't you ask the guard to look for it?
  replies: |
    good stance With hindsight, perhaps I should have.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was behind the pallets.
    wrong prose One guard, and one camera on the gate.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose A white Transit with one blue door.
    wrong story I looked for a wallet.
    wrong stance I didn't feel it was my place. I don't like to pry.
    wrong stance Borrowed money has to be paid back. I don't go asking if I can help it.
    weak stance I like to manage my own affairs. I always have.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.']
  question: You'd lost your wallet?
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing No, not that I recall.
    weak prose It was behind the pallets.
    wrong prose Just the phone bill.
    wrong prose I had one pint.
    wrong prose They say it's worth nine thousand.
    wrong prose Mick went on about his knee.
    weak story I looked for a wallet.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I'd no cause to panic that I could see.
- after: ['Your pass opened the cable store at 11.04, Dean.', 'All right, you have me there. I shouldn''t have said I was at home. I was at the cable store at about 11 pm. But I only looked for a wallet. I had dropped it on my shift.', 'You''d lost your wallet?']
  question: Then how did you pay for your pint?
  replies: |
    weak made_up By card, I think, though it may have been cash.
    good stance With what I had loose in my pockets. It didn't come to much.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong story I didn't. Someone has misled you.
    wrong prose It was behind the pallets.
    wrong prose I had one pint.
    wrong prose Just the phone bill.
    wrong prose They say it's worth nine thousand.
    wrong prose Mick went on about his knee.
    wrong story I looked for a wallet.
    wrong stance By going without other things. One manages.
    weak stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['You''d lost your wallet? Then how did you pay for your pint?', 'No, I''m afraid not. By card, I think, though it may have been cash.']
  question: And where was the card, if not in the wallet?
  replies: |
    wrong prose It was behind the pallets.
    weak nothing I couldn't tell you exactly where.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up By card, I think, though it may have been cash.
    wrong made_up I never take the receipt.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong story I looked for a wallet at the cable store.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Nowhere, until this is cleared up. A change of air was as much as I ever had in mind.
    wrong stance Where the paperwork says, so far as I know. The bank could follow it for you.
- after: ['You''d lost your wallet? Then how did you pay for your pint?', 'No, I''m afraid not. By card, I think, though it may have been cash.']
  question: did mick get the round in?
  replies: |
    wrong story No, not that I know of.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose It was behind the pallets.
    wrong story I had a drink with Mick.
    wrong story I looked for a wallet.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance You're putting me in a scene of your own making.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
- after: ['You''d lost your wallet? Then how did you pay for your pint?', 'No, I''m afraid not. By card, I think, though it may have been cash.']
  question: What was in the wallet?
  replies: |
    good stance The everyday things. A little money, and some scraps I ought to have thrown away.
    weak nothing Nothing in particular.
    wrong prose It was behind the pallets.
    wrong made_up By card, I think, though it may have been cash.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up I never take the receipt.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong story I looked for a wallet.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    weak stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['You''d lost your wallet? Then how did you pay for your pint?', 'No, I''m afraid not. By card, I think, though it may have been cash.']
  question: Were the drums still there when you went in?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose It was behind the pallets.
    wrong prose A drum is about eighty kilos.
    wrong made_up I never take the receipt.
    wrong made_up By card, I think, though it may have been cash.
    wrong made_up I couldn't tell you which card it would have been.
    wrong story I looked for a wallet.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing to decide. I had no such thing in mind.
    weak stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Were the drums still there when you went in?', I couldn't swear to it either way.]
  question: How big is one of those drums?
  replies: |
    good prose A drum is about eighty kilos.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I had one pint.
    wrong prose They say it's worth nine thousand.
    wrong made_up I never take the receipt.
    wrong made_up I couldn't tell you which card it would have been.
    wrong story I had a drink with Mick.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
- after: ['Were the drums still there when you went in?', I couldn't swear to it either way.]
  question: did you put the light on
  replies: |
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    weak nothing No, not that I recall.
    wrong prose It was behind the pallets.
    wrong made_up I never take the receipt.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong made_up I couldn't tell you which card it would have been.
    wrong prose I had one pint.
    wrong story I looked for a wallet.
    wrong stance Nothing that had no business there.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Were the drums still there when you went in?', I couldn't swear to it either way.]
  question: Was anybody else in there?
  replies: |
    good story No, I was alone.
    wrong stance Help me with what? I had no part in it.
    weak nothing Not that I know of.
    wrong prose It was behind the pallets.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong prose I had one pint.
    wrong made_up I never take the receipt.
    wrong story I looked for a wallet.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['Were the drums still there when you went in?', I couldn't swear to it either way.]
  question: How long were you in the store?
  replies: |
    good story Forty-five minutes.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong made_up I never take the receipt.
    wrong prose It was behind the pallets.
    wrong made_up It was cheap enough that I didn't notice the price.
    wrong made_up I couldn't tell you which card it would have been.
    wrong made_up By card, I think, though it may have been cash.
    wrong story I looked for a wallet.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['How long were you in the store?', Forty-five minutes., That's exactly when the cable went.]
  question: Who else came in?
  replies: |
    wrong story That was all.
    weak nothing I really don't know.
    wrong prose It was behind the pallets.
    wrong prose I nodded off before the last frame.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose Forty-one.
    wrong story I looked for a wallet.
    weak stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['How long were you in the store?', Forty-five minutes., '45 mins for a wallet?']
  question: how big is this place
  replies: |
    wrong made_up It's neat and well kept.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was behind the pallets.
    wrong prose Forty-one.
    wrong prose A white Transit with one blue door.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I looked for a wallet.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How long were you in the store?', Forty-five minutes.]
  question: Did you lock it when you left?
  replies: |
    wrong story No, I was only looking for the wallet.
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, not that I recall.
    wrong prose It was behind the pallets.
    wrong prose Forty-one.
    wrong prose One guard, and one camera on the gate.
    wrong prose I had one pint.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I looked for a wallet.
    weak stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: [check that, 'Your officers check claim 13, "I looked for a wallet at the cable store on February 9th from 11 pm to 11:45 pm because I had dropped it on my shift", and something turns up. The gate footage: The gate camera shows Dean taking three drums of cable away on a sack trolley. You have 3 checks left.']
  question: Have you ever used the sack trolley?
  replies: |
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak nothing No, not that I recall.
    wrong prose It was behind the pallets.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Just the phone bill.
    wrong prose Mick Doyle drives freight.
    wrong prose We made up two stone trains.
    wrong story I looked for a wallet.
    wrong stance I use whatever's to hand. I dare say plenty of people have the same.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
- after: [check that, 'Your officers check claim 13, "I looked for a wallet at the cable store on February 9th from 11 pm to 11:45 pm because I had dropped it on my shift", and something turns up. The gate footage: The gate camera shows Dean taking three drums of cable away on a sack trolley. You have 3 checks left.']
  question: which gate did you leave by
  replies: |
    wrong story But I didn't. I was at the cable store.
    wrong nothing Nothing in particular.
    wrong prose It was behind the pallets.
    weak prose One guard, and one camera on the gate.
    wrong prose A white Transit with one blue door.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong story I looked for a wallet.
    good stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
- after: [check that, 'Your officers check claim 13, "I looked for a wallet at the cable store on February 9th from 11 pm to 11:45 pm because I had dropped it on my shift", and something turns up. The gate footage: The gate camera shows Dean taking three drums of cable away on a sack trolley. You have 3 checks left.']
  question: Were you carrying anything when you came out?
  replies: |
    good made_up Just my wallet and my keys.
    weak stance The usual odds and ends. Nothing I'd add to what I've told you.
    weak nothing No, not that I recall.
    wrong prose It was behind the pallets.
    wrong prose I had one pint.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose A drum is about eighty kilos.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong story I looked for a wallet.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [check that, 'Your officers check claim 13, "I looked for a wallet at the cable store on February 9th from 11 pm to 11:45 pm because I had dropped it on my shift", and something turns up. The gate footage: The gate camera shows Dean taking three drums of cable away on a sack trolley. You have 3 checks left.']
  question: Forty-five minutes and you never noticed three great drums of copper?
  replies: |
    weak story I know how it sounds. I had dropped it on my shift.
    weak stance It wasn't sensible, I grant you. It's still what happened.
    wrong stance The time just slipped by.
    wrong nothing I wish I had more to tell you.
    wrong prose A drum is about eighty kilos.
    wrong prose They say it's worth nine thousand.
    wrong prose The copper cable is signalling cable, for the new loop line.
    wrong prose It was behind the pallets.
    wrong prose We made up two stone trains.
    wrong story I looked for a wallet.
    wrong stance My times are rough ones. Give or take a little at each end and there's no miracle in it.
    weak stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
- after: ['Forty-five minutes and you never noticed three great drums of copper?', I know how it sounds. I had dropped it on my shift.]
  question: Where exactly did it turn up?
  replies: |
    wrong story Someone stole it from the cable store.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong made_up I had dropped it on my shift.
    good prose It was behind the pallets.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    weak stance In among other things, where you'd hardly think to look.
    wrong stance Tucked out of the way, as those things always are. Follow the wall and you'll come to it.
- after: ['Forty-five minutes and you never noticed three great drums of copper?', I know how it sounds. I had dropped it on my shift.]
  question: Did you tell Mick you'd lost it?
  replies: |
    good stance No, I kept it to myself.
    good nothing No, I don't believe so.
    good story No, I didn't.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong made_up I had dropped it on my shift.
    wrong story I had a drink with Mick.
    wrong story I looked for a wallet.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I've done nothing that needs telling.
- after: ['Forty-five minutes and you never noticed three great drums of copper?', I know how it sounds. I had dropped it on my shift.]
  question: why couldnt it wait till your next shift
  replies: |
    wrong nothing I wish I could tell you.
    wrong made_up I had dropped it on my shift.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We made up two stone trains.
    wrong prose It was behind the pallets.
    wrong story I shunted the wagons.
    wrong story I had a drink with Mick.
    good stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
- after: ['Forty-five minutes and you never noticed three great drums of copper?', I know how it sounds. I had dropped it on my shift.]
  question: Did you take anything out of the store?
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose It was behind the pallets.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong made_up I had dropped it on my shift.
    wrong prose I had one pint.
    wrong prose Two eggs, beans and a fried slice.
    wrong story I looked for a wallet.
    weak stance Else? I haven't said I took anything.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Did you take anything out of the store?', 'No, I didn''t.']
  question: Did you move anything while you were searching?
  replies: |
    wrong story No, I was at the cable store.
    good nothing No, I don't believe so.
    wrong prose It was behind the pallets.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose I nodded off before the last frame.
    wrong story I looked for a wallet.
    weak stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance As much as I ever am, I'd have said.
- after: ['Did you take anything out of the store?', 'No, I didn''t.']
  question: So the gate camera will have you leaving empty-handed?
  replies: |
    wrong stance I can't imagine why.
    wrong prose One guard, and one camera on the gate.
    wrong nothing There's really no more to it.
    wrong prose It was behind the pallets.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I nodded off before the last frame.
    wrong prose A white Transit with one blue door.
    wrong story I looked for a wallet.
- after: ['Did you take anything out of the store?', 'No, I didn''t.']
  question: know anyone who buys copper?
  replies: |
    good stance No.
    weak nothing No, not really.
    wrong prose They say it's worth nine thousand.
    wrong prose A drum is about eighty kilos.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose It was behind the pallets.
    wrong prose Mick Doyle drives freight.
    wrong story I looked for a wallet.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
    wrong stance I've done nothing for anybody to find out.
- after: ['Did you take anything out of the store?', 'No, I didn''t.']
  question: Have you got money troubles, Dean?
  replies: |
    good prose Just the phone bill.
    weak nothing No, I don't believe so.
    wrong prose It was behind the pallets.
    wrong prose I had one pint.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I looked for a wallet.
    wrong stance They never went through their finances with me. People are close about money.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I can't spend what I haven't had.
- after: ['Have you got money troubles, Dean?', Just the phone bill.]
  question: How much is that?
  replies: |
    wrong prose They say it's worth nine thousand.
    good nothing I don't remember the figure.
    wrong prose A drum is about eighty kilos.
    wrong prose Just the phone bill.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose It was behind the pallets.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['Have you got money troubles, Dean?', Just the phone bill.]
  question: do you gamble at all
  replies: |
    good stance I've nothing against a flutter. I know well enough who wins in the end.
    good nothing No, not really.
    wrong prose It was behind the pallets.
    wrong prose Just the phone bill.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Forty-one.
    wrong prose I had one pint.
    wrong story I looked for a wallet.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['Have you got money troubles, Dean?', Just the phone bill.]
  question: Would your bank statements tell the same story?
  replies: |
    weak stance I'd be astonished, but do look.
    wrong nothing There's really no more to it.
    wrong prose It was behind the pallets.
    wrong prose Just the phone bill.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I had one pint.
    wrong prose They say it's worth nine thousand.
    wrong story I looked for a wallet.
- after: [The gate camera shows you wheeling three drums out on a sack trolley., 'All right. You''d better have the real story. I had the cable, yes. The people I owe don''t send reminders. Now you have it all. I won''t hide anything else from you.']
  question: What do they send instead?
  confessed: true
  replies: |
    wrong prose The people I owe don't send reminders.
    wrong nothing I wish I could tell you.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I sold the copper cable to Vic Sallow.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Stopped, and told somebody the state I was in. It seems so simple now.
- after: [The gate camera shows you wheeling three drums out on a sack trolley., 'All right. You''d better have the real story. I had the cable, yes. The people I owe don''t send reminders. Now you have it all. I won''t hide anything else from you.']
  question: When did they want paying by?
  confessed: true
  replies: |
    wrong story I didn't see it, so I'd only be guessing.
    wrong nothing I wish I could tell you.
    wrong prose I wanted to pay my bookmaker.
    weak prose It was because he gave me until Friday.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I stole the copper cable on Wednesday, at 11 pm.
    wrong story I sold the copper cable to Vic Sallow on Thursday, at 8 am.
    wrong stance Not as soon as it might have. Money's always slower arriving than leaving.
    wrong stance At the usual intervals, and never a day too soon.
    wrong stance I'd no date in mind. It's easy to say "later" to yourself.
- after: [The gate camera shows you wheeling three drums out on a sack trolley., 'All right. You''d better have the real story. I had the cable, yes. The people I owe don''t send reminders. Now you have it all. I won''t hide anything else from you.']
  question: what did you do with it
  confessed: true
  replies: |
    good inference I sold it to Vic Sallow in the scrapyard.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I stole it with a sack trolley.
    wrong stance I honestly don't know what became of it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose He gave me two thousand in cash.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable with a sack trolley.
    good story I sold the copper cable to Vic Sallow.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance The one I use for everything. I didn't stop to choose.
- after: [The gate camera shows you wheeling three drums out on a sack trolley., 'All right. You''d better have the real story. I had the cable, yes. The people I owe don''t send reminders. Now you have it all. I won''t hide anything else from you.']
  question: Was stealing the cable their idea or yours?
  confessed: true
  replies: |
    wrong prose I had the cable, yes.
    weak stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing I couldn't honestly say which.
    wrong story I stole the copper cable.
    weak prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose He gave me two thousand in cash.
    wrong story I hid the copper cable.
    weak stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: [The gate camera shows you wheeling three drums out on a sack trolley., 'All right. You''d better have the real story. I had the cable, yes. The people I owe don''t send reminders. Now you have it all. I won''t hide anything else from you.']
  question: Who do you owe, and how much?
  confessed: true
  replies: |
    good prose I owe a bookmaker six thousand pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic Sallow.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['Who do you owe, and how much?', I owe a bookmaker six thousand pounds.]
  question: How long have you owed it?
  confessed: true
  replies: |
    weak stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose The people I owe don't send reminders.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic Sallow.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['Who do you owe, and how much?', I owe a bookmaker six thousand pounds.]
  question: what were you betting on
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose It was because he gave me until Friday.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I sold the copper cable to Vic Sallow.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['Who do you owe, and how much?', I owe a bookmaker six thousand pounds.]
  question: What did he say would happen if you didn't pay?
  confessed: true
  replies: |
    wrong made_up Only small talk.
    wrong nothing I really couldn't say. That's one for him.
    wrong nothing That has gone clean out of my head, I'm afraid.
    weak prose It was because he gave me until Friday.
    wrong prose I had one pint.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose He gave me two thousand in cash.
    wrong story I had a drink with Mick.
    weak stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance That it would blow over, somehow. I took care not to look too far ahead.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['Who do you owe, and how much?', I owe a bookmaker six thousand pounds.]
  question: Is he a licensed bookie?
  confessed: true
  replies: |
    weak nothing I really couldn't say. That's one for him.
    wrong prose It was because he gave me until Friday.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose He drives freight.
    wrong prose He gave me two thousand in cash.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong stance Don't go looking at him for what I did.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Who do you owe, and how much?', I owe a bookmaker six thousand pounds.]
  question: Where's the cable now?
  confessed: true
  replies: |
    good inference I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    wrong story I stole the copper cable from the cable store.
    good story I sold the copper cable to Vic Sallow in the scrapyard.
    wrong stance Put away where I thought it wouldn't be noticed. I'll show your people.
    wrong stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['Where''s the cable now?', I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.]
  question: Who is Vic Sallow?
  confessed: true
  replies: |
    good prose I know him to nod to. He runs the scrapyard on Ferry Lane.
    good prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong nothing There's really no more to it.
    weak prose I know him to nod to.
    wrong prose I wanted to pay my bookmaker.
    wrong prose Mick Doyle drives freight.
    wrong story I sold the copper cable to Vic.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Where''s the cable now?', I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.]
  question: wheres this scrapyard
  confessed: true
  replies: |
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    good prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose Mick Doyle drives freight.
    wrong story I sold the copper cable to Vic in the scrapyard.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    weak stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
- after: ['Where''s the cable now?', I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.]
  question: Did he ask where it came from?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    weak stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose He drives freight.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    wrong stance I knew enough not to ask. That's as good as knowing.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Where''s the cable now?', I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.]
  question: Has he bought from you before?
  confessed: true
  replies: |
    good story No.
    wrong nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong prose I know him to nod to.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose It was because he gave me until Friday.
    wrong prose I wanted to pay my bookmaker.
    wrong story I sold the copper cable to Vic.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['Where''s the cable now?', I sold it to Vic Sallow in the scrapyard. You'd have to ask him where it is now.]
  question: How did you get it away from the depot?
  confessed: true
  replies: |
    weak story With a sack trolley.
    good prose I waited for the guard's tea break and wheeled the drums to the van. I did it alone.
    weak story I stole it with a sack trolley.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It's ten minutes from my flat.
    good prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose One guard, and one camera on the gate.
    wrong prose He gave me two thousand in cash.
    weak story I stole the copper cable with a sack trolley.
    wrong story I hid the copper cable.
    wrong stance Much the way I'd come. I kept expecting a shout behind me.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['How did you get it away from the depot?', With a sack trolley.]
  question: Where did you get the trolley?
  confessed: true
  replies: |
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    good story At the cable store.
    good prose It lives by the store door. One wheel squeaks.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose We made up two stone trains.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong story I stole the copper cable from the cable store.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['How did you get it away from the depot?', With a sack trolley.]
  question: how many trips did it take
  confessed: true
  replies: |
    good nothing I didn't count. Not many.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose It lives by the store door. One wheel squeaks.
    wrong prose We made up two stone trains.
    wrong prose It's ten minutes from my flat.
    wrong story I stole the copper cable.
    weak stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance Less time than you'd think. It felt far longer.
    wrong stance Numb, at first. Then sick, and that hasn't worn off.
- after: ['How did you get it away from the depot?', With a sack trolley., You didn't push it all the way to the scrapyard.]
  question: Did you have a vehicle?
  confessed: true
  replies: |
    good prose A white Transit with one blue door.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong nothing No.
    wrong story No, I had a drink with Mick.
    good prose Yes, I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose It lives by the store door. One wheel squeaks.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong story I stole the copper cable.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['How did you get it away from the depot?', With a sack trolley.]
  question: Was Mick in on it?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I really couldn't say. That's one for him.
    good story No, I was alone.
    wrong prose Mick went on about his knee.
    wrong prose He drives freight.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I had a drink with Mick.
    wrong story I stole the copper cable.
    weak stance Don't go looking at him for what I did.
    weak stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Was Mick in on it?', 'I''m not putting any of it on him. What I did, I answer for.', That's not quite a no.]
  question: Did he know?
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose I know him to nod to.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong story I had a drink with Mick.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['Was Mick in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Was the pint just to give you an alibi?
  confessed: true
  replies: |
    wrong story Yes, I had a drink with Mick.
    wrong nothing Not that I know of.
    wrong prose Yes, I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose It was because he gave me until Friday.
    wrong prose I did it alone.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['Was Mick in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: does mick know about the debt
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose Mick went on about his knee.
    wrong prose He drives freight.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    good stance Not from me. I never sat down and told him.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Was Mick in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: How much did Sallow pay you?
  confessed: true
  replies: |
    good prose He gave me two thousand in cash.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong nothing I don't remember the figure.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose I wanted to pay my bookmaker.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much did Sallow pay you?', He gave me two thousand in cash.]
  question: Where is that cash now?
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He gave me two thousand in cash.
    wrong prose They say it's worth nine thousand.
    wrong prose It was because he gave me until Friday.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong story I sold the copper cable to Vic in the scrapyard.
    wrong story I stole the copper cable from the cable store.
    good stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['How much did Sallow pay you?', He gave me two thousand in cash., That leaves you four thousand short.]
  question: What was the plan for the rest?
  confessed: true
  replies: |
    good stance Calling it a plan flatters it. I saw as far as doing it, and not much beyond.
    weak nothing I really don't know.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose We made up two stone trains.
    wrong prose I did it alone.
    wrong prose I know him to nod to.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['How much did Sallow pay you?', He gave me two thousand in cash.]
  question: did you haggle
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I know him to nod to.
    wrong prose I had one pint.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance I've had my bad moments. I prefer to have them in private.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['How much did Sallow pay you?', He gave me two thousand in cash.]
  question: Did he put it through his books?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    good nothing I really couldn't say. That's one for him.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I know him to nod to.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance Not nearly enough. I couldn't see past my own trouble.
    wrong stance No. Whatever I told myself, he didn't deserve that.
    wrong stance I did what I've told you, and nothing besides.
- after: ['How much did Sallow pay you?', He gave me two thousand in cash.]
  question: When did you take it to him?
  confessed: true
  replies: |
    good story I sold the copper cable to Vic on Thursday, at 8 am.
    wrong nothing I wasn't looking at my watch.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I know him to nod to.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong story I stole the copper cable on Wednesday, at 11 pm.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
- after: ['When did you take it to him?', 'I sold the copper cable to Vic on Thursday, at 8 am.']
  question: Was anyone else at the yard?
  confessed: true
  replies: |
    good story No, just Vic.
    weak nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I sold the copper cable to Vic.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance There's no use looking for anyone else. It was me.
- after: ['When did you take it to him?', 'I sold the copper cable to Vic on Thursday, at 8 am.']
  question: was he expecting you
  confessed: true
  replies: |
    wrong stance He didn't give me a list of his engagements.
    weak nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong prose I know him to nod to.
    wrong prose It was because he gave me until Friday.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I sold the copper cable to Vic.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
- after: ['When did you take it to him?', 'I sold the copper cable to Vic on Thursday, at 8 am.']
  question: Where did you go once he had paid you?
  confessed: true
  replies: |
    good story I went home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was because he gave me until Friday.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I wanted to pay my bookmaker.
    wrong story I sold the copper cable to Vic in the scrapyard.
    wrong story I stole the copper cable from the cable store.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['When did you take it to him?', 'I sold the copper cable to Vic on Thursday, at 8 am.']
  question: Where did you keep the drums overnight?
  confessed: true
  replies: |
    good story At the lock-up.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A drum is about eighty kilos.
    wrong prose I did it alone.
    wrong prose The copper cable is signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    good story I hid the copper cable at the lock-up.
    wrong story I stole the copper cable from the cable store.
    wrong stance Close by me, out of sight. I kept going to check it was still there.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Where did you keep the drums overnight?', At the lock-up.]
  question: Where is this lock-up?
  confessed: true
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose One guard, and one camera on the gate.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A white Transit with one blue door.
    wrong story I hid the copper cable at the lock-up.
    weak stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Where did you keep the drums overnight?', At the lock-up.]
  question: Is there anything else in it that we should know about?
  confessed: true
  replies: |
    wrong stance No. Only that I'm sorry, for what that's worth.
    weak nothing There's really no more to it.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    wrong prose I did it alone.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong story I hid the copper cable.
    wrong story I stole the copper cable.
- after: ['Where did you keep the drums overnight?', At the lock-up.]
  question: who else has a key to it
  confessed: true
  replies: |
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I wish I could tell you.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose One guard, and one camera on the gate.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: ['Where did you keep the drums overnight?', At the lock-up.]
  question: So the breakfast at Rita's was a lie as well?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing Not that I know of.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose It was because he gave me until Friday.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I hid the copper cable.
    weak stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    good stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance Easier than it ought to have been. The hard part's been since.
- after: ['So the breakfast at Rita''s was a lie as well?', I made that up. It was the first thing that came into my head.]
  question: So the snooker was a lie as well?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Not that I know of.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose We started the same week. He's my best mate.
    wrong prose We made up two stone trains.
    wrong story I hid the copper cable.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    good stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance It depends who you ask. Nobody suits everyone.
- after: ['So the breakfast at Rita''s was a lie as well?', I made that up. It was the first thing that came into my head.]
  question: why ritas, are you a regular
  confessed: true
  replies: |
    weak stance From time to time.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose Priya Nair is been fair with me.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose I know him to nod to.
    wrong story I hid the copper cable.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I've just said the worst thing I've ever had to say. It takes it out of you.
    wrong stance Parts of it are horribly sharp and the rest has run together. I'm not holding out on you.
- after: ['So the breakfast at Rita''s was a lie as well?', I made that up. It was the first thing that came into my head.]
  question: Did you ask anyone to back up your story?
  confessed: true
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    weak nothing No, not that I recall.
    wrong prose It was because he gave me until Friday.
    weak prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong story I hid the copper cable.
    wrong stance I went over and over what I'd say. Much good it did me.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['So the breakfast at Rita''s was a lie as well?', I made that up. It was the first thing that came into my head.]
  question: Whose lock-up is it?
  confessed: true
  replies: |
    weak nothing I wish I could tell you.
    wrong prose One guard, and one camera on the gate.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose A white Transit with one blue door.
    wrong story I hid the copper cable.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    good stance It's just a place I had the use of. Don't blame anybody else for what went there.
    wrong stance I can't swear whose hands it's in by now. I wish it had never been in mine.
- after: ['Whose lock-up is it?', I wish I could tell you.]
  question: You put three drums in it and you don't know whose it is?
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A drum is about eighty kilos.
    wrong prose The copper cable is signalling cable, for the new loop line.
    wrong prose I did it alone.
    wrong prose They say it's worth nine thousand.
    wrong story I hid the copper cable.
    wrong story I stole the copper cable.
    weak stance Yes. I'm not fighting you any more.
    weak stance That's true. It didn't feel so at the time, but it's true.
    wrong stance I didn't want to be found out. That was behind most of what I did.
- after: ['Whose lock-up is it?', I wish I could tell you.]
  question: how did you get in then
  confessed: true
  replies: |
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was because he gave me until Friday.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose I had one pint.
    wrong prose I did it alone.
    wrong story I hid the copper cable.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: ['Whose lock-up is it?', I wish I could tell you.]
  question: Do you pay rent on it?
  confessed: true
  replies: |
    weak nothing No, not to speak of.
    wrong prose It was because he gave me until Friday.
    wrong prose I wanted to pay my bookmaker.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Forty-one.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong story I hid the copper cable.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance No. Look where I'm sitting.
    wrong stance As far as I'm able, yes. It won't be quick.
- after: ['Whose lock-up is it?', I wish I could tell you.]
  question: Did Vic know the cable was stolen?
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    wrong stance I knew enough not to ask. That's as good as knowing.
    good nothing I really couldn't say. That's one for him.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose I know him to nod to.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I wanted to pay my bookmaker.
    wrong story I sold the copper cable to Vic.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did Vic know the cable was stolen?', Leave him out of it. What I did is on me.]
  question: Are you frightened of Vic?
  confessed: true
  replies: |
    wrong stance I'm hardly in a position to protect anyone now, am I?
    good nothing No, not to speak of.
    wrong prose I know him to nod to.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose Mick Doyle drives freight.
    wrong story I sold the copper cable to Vic.
    weak stance Yes. I don't think I've stopped being frightened since.
    weak stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance Yes, very. I'm trying not to look that far ahead.
- after: ['Did Vic know the cable was stolen?', Leave him out of it. What I did is on me.]
  question: What did you tell him it was?
  confessed: true
  replies: |
    wrong made_up Everyday things, nothing that stuck.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose I know him to nod to.
    wrong prose We started the same week. He's my best mate.
    wrong prose It was because he gave me until Friday.
    wrong prose Mick went on about his knee.
    wrong story I sold the copper cable to Vic.
    good stance As little as I could, and let him think it was all above board.
    weak stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['Did Vic know the cable was stolen?', Leave him out of it. What I did is on me., 'railway cable, cash, 8 in the morning.']
  question: he knew, didnt he
  confessed: true
  replies: |
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose I know him to nod to.
    wrong prose He gave me two thousand in cash.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose Mick went on about his knee.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    good stance Very likely. I was in no position to complain, and he knew it.
- after: ['Did Vic know the cable was stolen?', Leave him out of it. What I did is on me.]
  question: What have you done with the two thousand?
  confessed: true
  replies: |
    good stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose They say it's worth nine thousand.
    wrong prose We made up two stone trains.
    wrong prose It was because he gave me until Friday.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What have you done with the two thousand?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: Did you gamble it?
  confessed: true
  replies: |
    weak story No, I'm afraid not.
    weak nothing No, not that I recall.
    wrong prose He gave me two thousand in cash.
    wrong prose I had one pint.
    wrong prose It was because he gave me until Friday.
    weak prose I wanted to pay my bookmaker.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I can't think of any of it with pleasure now.
- after: ['What have you done with the two thousand?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: is there any left
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    good stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
- after: ['What have you done with the two thousand?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: How much of it reached the bookmaker?
  confessed: true
  replies: |
    wrong prose I owe a bookmaker six thousand pounds.
    weak nothing I don't remember the figure.
    wrong prose It was because he gave me until Friday.
    wrong prose I wanted to pay my bookmaker.
    wrong prose He gave me two thousand in cash.
    wrong prose They say it's worth nine thousand.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['What have you done with the two thousand?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: What's the bookmaker's name?
  confessed: true
  replies: |
    good stance I'd rather not bring names into it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I wanted to pay my bookmaker.
    wrong prose It was because he gave me until Friday.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose Priya Nair is the depot supervisor.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What''s the bookmaker''s name?', I'd rather not bring names into it.]
  question: Why not?
  confessed: true
  replies: |
    wrong stance I wasn't thinking clearly. I could only see one way out.
    wrong nothing There's really no more to it.
    wrong prose I know him to nod to.
    wrong prose It was because he gave me until Friday.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I had one pint.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance I was afraid of what I'd find. Not looking was easier.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: ['What''s the bookmaker''s name?', I'd rather not bring names into it., 'Why not?']
  question: What would he do to you?
  confessed: true
  replies: |
    wrong prose I know him to nod to.
    wrong stance Not that I know of, but I can't answer for him.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose Mick went on about his knee.
    wrong story I sold the copper cable to Vic.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance Write it down and have done. You've got the right person.
- after: ['What''s the bookmaker''s name?', I'd rather not bring names into it.]
  question: Where do you meet him?
  confessed: true
  replies: |
    wrong story I was with Vic in the scrapyard.
    weak nothing I couldn't tell you exactly where.
    wrong prose I know him to nod to.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose We started the same week. He's my best mate.
    wrong prose He gave me two thousand in cash.
    wrong prose He drives freight.
    wrong story I sold the copper cable to Vic in the scrapyard.
    weak stance Nowhere memorable. You come across people in the ordinary run of things.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['What''s the bookmaker''s name?', I'd rather not bring names into it.]
  question: is he local
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose He drives freight.
    wrong prose He gave me two thousand in cash.
    wrong prose Priya Nair is the depot supervisor.
    wrong story I sold the copper cable to Vic.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
    weak stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance You know who it was. Let the rest of them alone.
- after: ['What''s the bookmaker''s name?', I'd rather not bring names into it.]
  question: Have they threatened you?
  confessed: true
  replies: |
    weak story No, never.
    good stance I felt the pressure, whatever words were used. It's no excuse for what I did.
    wrong nothing Not that I know of.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose One guard, and one camera on the gate.
    wrong prose I know him to nod to.
    wrong prose I did it alone.
    good prose The people I owe don't send reminders.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance Leave my family out of it, please. If I want them protected, I'll ask you.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
- after: ['Have they threatened you?', 'No, never.']
  question: Then why were you desperate enough to steal?
  confessed: true
  replies: |
    good story To pay my bookmaker.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    weak prose The people I owe don't send reminders.
    wrong prose I had the cable, yes.
    good prose It was because he gave me until Friday.
    good story I stole the copper cable to pay my bookmaker.
    weak story I sold the copper cable to Vic to pay my bookmaker.
    weak stance There was more going out than coming in, and I couldn't see the end of it.
    wrong stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    wrong stance I suppose they thought it was worth it. I didn't press them for reasons.
- after: ['Have they threatened you?', 'No, never.']
  question: Has anybody been round to your house?
  confessed: true
  replies: |
    wrong story No, I was on my own.
    weak stance No, only me, as far as I know.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had one pint.
    wrong prose A white Transit with one blue door.
    wrong story I hid the copper cable.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    weak stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance There's no mysterious stranger in this. I wish there were.
- after: ['Have they threatened you?', 'No, never.']
  question: what about your family, have they been near them
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I know him to nod to.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose One guard, and one camera on the gate.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I'd hate whoever did it. I know that perfectly well.
    weak stance Leave my family out of it, please. If I want them protected, I'll ask you.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['Have they threatened you?', 'No, never.']
  question: How did you run up six grand?
  confessed: true
  replies: |
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose It was because he gave me until Friday.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['How did you run up six grand?', It wasn't difficult. I'd rather not go over it again.]
  question: Are you still betting?
  confessed: true
  replies: |
    weak nothing No, not to speak of.
    wrong prose I had one pint.
    wrong prose He gave me two thousand in cash.
    wrong prose I know him to nod to.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose We started the same week. He's my best mate.
    wrong story I hid the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
- after: ['How did you run up six grand?', It wasn't difficult. I'd rather not go over it again.]
  question: Have you ever tried to get help for it?
  confessed: true
  replies: |
    wrong story Yes, I stole the copper cable.
    weak nothing No, I don't believe so.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had the cable, yes.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
- after: ['How did you run up six grand?', It wasn't difficult. I'd rather not go over it again.]
  question: when did it start
  confessed: true
  replies: |
    wrong story On Wednesday, at 11:45 pm.
    good stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose We started the same week. He's my best mate.
    wrong prose It was because he gave me until Friday.
    wrong prose We made up two stone trains.
    wrong prose I did it alone.
    wrong prose I had one pint.
    wrong story I hid the copper cable on Wednesday, at 11:45 pm.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['How did you run up six grand?', It wasn't difficult. I'd rather not go over it again.]
  question: Was there ever a lost wallet?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Not that I know of.
    wrong prose I did it alone.
    wrong prose I had one pint.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose It was because he gave me until Friday.
    wrong story I hid the copper cable.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance It's all one confusion when I try to see it. I don't think they had much chance.
- after: ['Was there ever a lost wallet?', That was just something I said. There was no truth in it.]
  question: So you went to the store for the cable and nothing else?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing I wouldn't put it quite like that.
    wrong prose It opens with a staff pass. About twenty of us have one.
    wrong prose I did it alone.
    weak prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I wanted to pay my bookmaker.
    wrong story I hid the copper cable.
    weak story I stole the copper cable.
    wrong stance No, nothing beyond what I've told you.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['Was there ever a lost wallet?', That was just something I said. There was no truth in it.]
  question: Did you have that story ready in advance?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose It was because he gave me until Friday.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I hid the copper cable.
    good stance I went over and over what I'd say. Much good it did me.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Was there ever a lost wallet?', That was just something I said. There was no truth in it.]
  question: what else wasnt true
  confessed: true
  replies: |
    wrong stance No, you've had the worst of me.
    wrong story Yes, I hid the copper cable.
    wrong nothing I wish I had more to tell you.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose It was because he gave me until Friday.
    wrong prose We made up two stone trains.
    wrong prose I wanted to pay my bookmaker.
    wrong story I hid the copper cable.
- after: ['Was there ever a lost wallet?', That was just something I said. There was no truth in it.]
  question: When did you decide to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I wasn't looking at my watch.
    wrong prose Forty-one.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose It was because he gave me until Friday.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose I did it alone.
    wrong story I hid the copper cable on Wednesday, at 11:45 pm.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Did you already know when you sat down with Mick?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    weak nothing No, not that I recall.
    wrong story No, I'm afraid not.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose I know him to nod to.
    wrong story I had a drink with Mick.
    wrong story I hid the copper cable.
    wrong stance The blame stops with me. I'm not going to spread it about.
    weak stance Enough to answer for it. I won't hide behind that.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Why Wednesday in particular?
  confessed: true
  replies: |
    weak stance It seemed the easiest way. There was nothing cleverer to it than that.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong story I was shunting the wagons and stealing the copper cable to pay my bookmaker.
    good prose It was because he gave me until Friday.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I had one pint.
    wrong prose We made up two stone trains.
    wrong prose I did it alone.
    wrong story I shunted the wagons.
    wrong story I stole the copper cable to pay my bookmaker.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    good stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance I was to hand, I expect, and they thought I wouldn't make difficulties.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: how did you know the cable was in there
  confessed: true
  replies: |
    good stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I had the cable, yes.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose The people I owe don't send reminders.
    wrong story I hid the copper cable.
    wrong story I stole the copper cable with a sack trolley.
    good stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['When did you decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.', You just said they don't send reminders.]
  question: Are you scared of them?
  confessed: true
  replies: |
    wrong stance I'm hardly in a position to protect anyone now, am I?
    weak stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong nothing No, not really.
    wrong prose Forty-one.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose One guard, and one camera on the gate.
    wrong prose The people I owe don't send reminders.
    wrong story I hid the copper cable.
    good stance Yes, very. I'm trying not to look that far ahead.
    good stance Yes. I don't think I've stopped being frightened since.
- after: ['Are you scared of them?', 'I''m hardly in a position to protect anyone now, am I?']
  question: What will they do when they hear you've been arrested?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    weak prose The people I owe don't send reminders.
    wrong prose One guard, and one camera on the gate.
    wrong prose I did it alone.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong story I hid the copper cable.
    wrong stance I'd like to say I'd have spoken up. I'm glad I never had to find out.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: ['Are you scared of them?', 'I''m hardly in a position to protect anyone now, am I?']
  question: What time did you really get home that night?
  confessed: true
  replies: |
    good story I got home at 12:30 am on Thursday.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Forty-one.
    wrong prose It was because he gave me until Friday.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What time did you really get home that night?', 'I got home at 12:30 am on Thursday.']
  question: What were you doing between quarter to twelve and then?
  confessed: true
  replies: |
    wrong story At 11:45 am I was just resting.
    wrong nothing There's really no more to it.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was because he gave me until Friday.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
- after: ['What time did you really get home that night?', 'I got home at 12:30 am on Thursday.']
  question: Did you come straight from the lock-up?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose One guard, and one camera on the gate.
    wrong prose I had one pint.
    wrong prose It was because he gave me until Friday.
    wrong story I hid the copper cable.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['What time did you really get home that night?', 'I got home at 12:30 am on Thursday.']
  question: get any sleep?
  confessed: true
  replies: |
    weak made_up I slept well enough, once I dropped off.
    wrong nothing No, not that I recall.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose It was because he gave me until Friday.
    wrong prose Forty-one.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I know him to nod to.
    good stance Hardly. Every time I shut my eyes it starts again.
    good stance Not what you'd call sleep. I kept going over it.
- after: ['What time did you really get home that night?', 'I got home at 12:30 am on Thursday.']
  question: Did anyone see you with the trolley?
  confessed: true
  replies: |
    wrong inference No, you'll have to take my word for it.
    weak stance No, not that I can think of.
    good nothing Not that I know of.
    weak story No, I was alone.
    wrong prose It lives by the store door. One wheel squeaks.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose A white Transit with one blue door.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong story I stole the copper cable.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Whatever I got out of it, it wasn't worth this.
- after: ['Did anyone see you with the trolley?', 'No, you''ll have to take my word for it.']
  question: Isn't there a guard on at night?
  confessed: true
  replies: |
    weak stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    wrong nothing Not that I know of.
    good prose Yes, I waited for the guard's tea break and wheeled the drums to the van.
    good prose Yes, one guard, and one camera on the gate.
    wrong prose I did it alone.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong story I hid the copper cable.
    wrong story I had a drink with Mick.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did anyone see you with the trolley?', 'No, you''ll have to take my word for it.']
  question: did you forget about the gate camera
  confessed: true
  replies: |
    wrong stance Some of it I'll never forget. The rest is a blur.
    wrong nothing No, not that I recall.
    wrong prose One guard, and one camera on the gate.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose I had the cable, yes.
    wrong story I stole the copper cable.
    good stance I never gave it the thought I should have. That's plain enough now.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: ['Did anyone see you with the trolley?', 'No, you''ll have to take my word for it.']
  question: What would you have said if you'd been stopped?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    wrong stance I've thought about that. It makes no difference now.
    wrong nothing There's really no more to it.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose It was because he gave me until Friday.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I stole the copper cable.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    weak stance Then it would have ended there, I suppose. I half wish it had.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Did anyone see you with the trolley?', 'No, you''ll have to take my word for it.']
  question: How did you get the drums to the scrapyard?
  confessed: true
  replies: |
    weak prose I waited for the guard's tea break and wheeled the drums to the van.
    weak stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose A drum is about eighty kilos.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['How did you get the drums to the scrapyard?', I waited for the guard's tea break and wheeled the drums to the van.]
  question: How did you know when he takes his break?
  confessed: true
  replies: |
    good stance Nobody had to tell me. I kept my eyes and ears open.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I did it alone.
    wrong prose I know him to nod to.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I sold the copper cable to Vic.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    good stance You pick things up, being about. I didn't have to go digging.
- after: ['How did you get the drums to the scrapyard?', I waited for the guard's tea break and wheeled the drums to the van.]
  question: Where was the van parked?
  confessed: true
  replies: |
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
    weak nothing I couldn't tell you exactly where.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A white Transit with one blue door.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I did it alone.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong story I stole the copper cable from the cable store.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['How did you get the drums to the scrapyard?', I waited for the guard's tea break and wheeled the drums to the van.]
  question: how long does he get for tea
  confessed: true
  replies: |
    weak nothing I really couldn't say. That's one for him.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose Mick went on about his knee.
    wrong prose It was because he gave me until Friday.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance Longer than it should have. Any time at all was too long.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['How did you get the drums to the scrapyard?', I waited for the guard's tea break and wheeled the drums to the van.]
  question: How did you lift them into it?
  confessed: true
  replies: |
    weak story With a sack trolley.
    weak prose I did it alone.
    wrong story I stole it with a sack trolley.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I had the cable, yes.
    wrong prose A drum is about eighty kilos.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I hid the copper cable.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance I said as little as I could, and hoped nobody would press me.
- after: ['How did you get the drums to the scrapyard?', I waited for the guard's tea break and wheeled the drums to the van.]
  question: Whose van?
  confessed: true
  replies: |
    wrong stance We both know that it was me.
    wrong nothing I couldn't tell you who.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    weak prose A white Transit with one blue door.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance It was what I could lay hands on. Nobody lent it knowing what it was for.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It's just a place I had the use of. Don't blame anybody else for what went there.
- after: ['Whose van?', We both know that it was me., I know it was you.]
  question: Is the van yours, or borrowed?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    weak prose A white Transit with one blue door.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose It was because he gave me until Friday.
    wrong story I stole the copper cable.
    weak stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Whose van?', We both know that it was me.]
  question: wheres the van now
  confessed: true
  replies: |
    good inference It should be at home, where I left it.
    good stance Where it was last parked, unless your people have moved it.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose A white Transit with one blue door.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong story I stole the copper cable from the cable store.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Whose van?', We both know that it was me.]
  question: Had you driven it to work that day?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose We made up two stone trains.
    wrong prose The people I owe don't send reminders.
    wrong story I shunted the wagons.
    wrong story I hid the copper cable.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance I can't think of any of it with pleasure now.
- after: ['Whose van?', We both know that it was me.]
  question: Did the guard know anything about it?
  confessed: true
  replies: |
    weak stance Not from me. I never sat down and told them.
    weak stance Not from me. It's not a thing you talk about.
    good nothing Not that I know of.
    wrong prose Yes, I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Yes, one guard, and one camera on the gate.
    wrong prose I had the cable, yes.
    weak prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable.
    wrong story I hid the copper cable.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['Did the guard know anything about it?', Not from me. I never sat down and told them.]
  question: What's the guard's name?
  confessed: true
  replies: |
    weak stance I don't see that the name matters.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose One guard, and one camera on the gate.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose Priya Nair is the depot supervisor.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I sold the copper cable to Vic.
    weak stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Did the guard know anything about it?', Not from me. I never sat down and told them., He could be sacked for this.]
  question: Had you thought of that?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose It was because he gave me until Friday.
    wrong story I stole the copper cable.
    wrong story I hid the copper cable.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance It depends who you ask. Nobody suits everyone.
- after: ['Did the guard know anything about it?', Not from me. I never sat down and told them.]
  question: is there only one guard
  confessed: true
  replies: |
    good prose Yes, one guard, and one camera on the gate.
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    wrong nothing No, not to speak of.
    wrong prose Yes, I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong story I stole the copper cable.
    wrong story I hid the copper cable.
    wrong stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
- after: ['Did the guard know anything about it?', Not from me. I never sat down and told them.]
  question: Have you stolen from the depot before?
  confessed: true
  replies: |
    good stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance You can look that up more easily than I can tell you.
    weak nothing No, not to speak of.
    wrong story Yes, I stole the copper cable.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
- after: ['Have you stolen from the depot before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: And how do you think of yourself now?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Forty-one.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I hid the copper cable.
    weak stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['Have you stolen from the depot before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: Have you any previous convictions?
  confessed: true
  replies: |
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    weak stance You can look that up more easily than I can tell you.
    weak nothing No, not to speak of.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose They say it's worth nine thousand.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance I got myself into this. I can't lay it at their door.
- after: ['Have you stolen from the depot before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: would you have gone back for more
  confessed: true
  replies: |
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing There's really no more to it.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose It was because he gave me until Friday.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I had the chance, and I took it. I wish something had got in the way.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Have you stolen from the depot before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: Does your family know about the debt?
  confessed: true
  replies: |
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    weak stance I never told a soul who didn't have to know.
    good nothing Not that I know of.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance Not from me. I never sat down and told them.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['Does your family know about the debt?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: Who is at home?
  confessed: true
  replies: |
    wrong nothing Nobody in particular.
    weak prose Divorced, with a daughter of twelve.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: ['Does your family know about the debt?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: How have you kept it from them?
  confessed: true
  replies: |
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I hid the copper cable.
    wrong stance I never looked that far. I only thought about getting through the next day.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance A fair while. I'd have to look up just when.
- after: ['Does your family know about the debt?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: could none of them have lent you it
  confessed: true
  replies: |
    wrong prose The people I owe don't send reminders.
    wrong stance No, only me, as far as I know.
    wrong nothing Not that I know of.
    wrong story No, I can't say I have.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose He gave me two thousand in cash.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance You find you can manage more than you'd think.
- after: ['Does your family know about the debt?', 'Not from me. I never wanted it known at home, and I dread their hearing.']
  question: Are you married?
  confessed: true
  replies: |
    good prose Divorced, with a daughter of twelve.
    wrong nothing No, not really.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose Priya Nair is been fair with me.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable.
    wrong story I hid the copper cable.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Are you married?', 'Divorced, with a daughter of twelve.']
  question: Does she live with you or her mother?
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for her.
    wrong nothing I couldn't honestly say which.
    wrong prose She's been fair with me.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose She's the depot supervisor.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose Forty-one.
    wrong story I stole the copper cable.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance I got myself into this. I can't lay it at her door.
- after: ['Are you married?', 'Divorced, with a daughter of twelve.']
  question: Was it the gambling that ended the marriage?
  confessed: true
  replies: |
    wrong stance You can see for yourself how it turned out.
    wrong nothing Not that I know of.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['Are you married?', 'Divorced, with a daughter of twelve.']
  question: how often do you see her
  confessed: true
  replies: |
    wrong stance It's varied. As often as things have thrown us together.
    weak stance From time to time.
    wrong nothing I didn't count. Not many.
    wrong prose She's been fair with me.
    wrong prose She's the depot supervisor.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose Forty-one.
    wrong prose I did it alone.
    wrong story I stole the copper cable.
    weak stance Now and then, as it suits. I don't keep to a rule.
    wrong stance As often as I've had reason to. I've never kept count.
- after: ['Are you married?', 'Divorced, with a daughter of twelve.']
  question: Are you keeping up the maintenance?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Divorced, with a daughter of twelve.
    wrong story I stole the copper cable.
    wrong story I hid the copper cable.
    wrong stance I'm past shielding anybody. What I've owned to, I did.
    wrong stance Not to the things I should have been.
    wrong stance I suppose I'm still putting it kindly. Use the hard word, if you like.
- after: ['Are you married?', 'Divorced, with a daughter of twelve.']
  question: Was the pint with Mick real, at least?
  confessed: true
  replies: |
    weak stance You've had the truth now. I've nothing left to dress up.
    wrong nothing I couldn't say for certain.
    weak prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose Mick Doyle drives freight.
    wrong prose Divorced, with a daughter of twelve.
    weak story I had a drink with Mick.
    good stance Unless I've taken it back, yes. I only lied where I thought I had to.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance Yes. I don't think I've stopped being frightened since.
- after: ['Was the pint with Mick real, at least?', You've had the truth now. I've nothing left to dress up.]
  question: So Mick will confirm it if I ask him?
  confessed: true
  replies: |
    weak stance You'll find nothing worse than what I've told you.
    weak nothing I really couldn't say. That's one for him.
    wrong prose Mick went on about his knee.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose He drives freight.
    wrong prose I had the cable, yes.
    wrong story I had a drink with Mick.
    wrong story I stole the copper cable.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    weak stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: ['Was the pint with Mick real, at least?', You've had the truth now. I've nothing left to dress up.]
  question: was it really only one pint
  confessed: true
  replies: |
    wrong story Yes, I had a drink with Mick.
    wrong nothing No, not to speak of.
    good prose Yes, I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
- after: ['Was the pint with Mick real, at least?', You've had the truth now. I've nothing left to dress up.]
  question: How long have you and Mick been friends?
  confessed: true
  replies: |
    good prose We started the same week. He's my best mate.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance What was between them was their own affair. I never pried.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose He drives freight.
    wrong prose Priya Nair is been fair with me.
    wrong story I had a drink with Mick.
    good stance A fair while now. Long enough to know his ways.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['Was the pint with Mick real, at least?', You've had the truth now. I've nothing left to dress up.]
  question: Why did you say Mick could vouch for you?
  confessed: true
  replies: |
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose Mick went on about his knee.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose He drives freight.
    wrong prose Priya Nair is been fair with me.
    wrong story I had a drink with Mick.
    good stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
    wrong stance It seemed the decent thing. I'd hope he would do as much for me.
    wrong stance It didn't sit right with me. I preferred things as they were.
- after: ['Why did you say Mick could vouch for you?', I thought it was the safest way. So much for my judgement.]
  question: Did you expect him to lie for you?
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose I had one pint.
    wrong prose We started the same week. He's my best mate.
    wrong prose Mick went on about his knee.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
- after: ['Why did you say Mick could vouch for you?', I thought it was the safest way. So much for my judgement.]
  question: What will he think of you now?
  confessed: true
  replies: |
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose I did it alone.
    wrong prose Mick went on about his knee.
    wrong prose I know him to nod to.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I had a drink with Mick.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['Why did you say Mick could vouch for you?', I thought it was the safest way. So much for my judgement.]
  question: have you spoken to him since
  confessed: true
  replies: |
    good story No, I can't say I have.
    good stance Not about this, no. It hasn't been possible to talk it over with him.
    weak nothing No, I don't believe so.
    wrong prose We started the same week. He's my best mate.
    wrong prose Yes, I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose I know him to nod to.
    wrong prose He drives freight.
    wrong story I had a drink with Mick.
    wrong story I stole the copper cable.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Why did you say Mick could vouch for you?', I thought it was the safest way. So much for my judgement.]
  question: Didn't you realise the door would log your pass?
  confessed: true
  replies: |
    good stance It never entered my head until afterwards. Then I thought of nothing else.
    good stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose I had one pint.
    wrong prose The people I owe don't send reminders.
    wrong prose A white Transit with one blue door.
    wrong prose One guard, and one camera on the gate.
    wrong prose I did it alone.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['Didn''t you realise the door would log your pass?', It never entered my head until afterwards. Then I thought of nothing else.]
  question: When did it dawn on you?
  confessed: true
  replies: |
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose Forty-one.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong story I stole the copper cable on Wednesday, at 11 pm.
    wrong story I had a drink with Mick on Wednesday, at 10 pm.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['Didn''t you realise the door would log your pass?', It never entered my head until afterwards. Then I thought of nothing else.]
  question: why not borrow someone elses pass
  confessed: true
  replies: |
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong story I never borrowed anyone elses pass.
    wrong nothing There's really no more to it.
    wrong prose The people I owe don't send reminders.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I did it alone.
    wrong prose It was because he gave me until Friday.
    wrong prose I had one pint.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance It's how things fell, more than anything they deserved. That doesn't make it better.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    weak stance It was what I could manage. I didn't sit down and compare methods.
- after: ['Didn''t you realise the door would log your pass?', It never entered my head until afterwards. Then I thought of nothing else.]
  question: So you've been waiting for us to knock ever since?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I had one pint.
    wrong prose I had the cable, yes.
    wrong prose We started the same week. He's my best mate.
    wrong prose I did it alone.
    wrong prose Mick went on about his knee.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Hardly. Every time I shut my eyes it starts again.
- after: ['Didn''t you realise the door would log your pass?', It never entered my head until afterwards. Then I thought of nothing else.]
  question: What's your daughter called?
  confessed: true
  replies: |
    weak stance I don't see that the name matters.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose Priya Nair is been fair with me.
    wrong prose Priya Nair is the depot supervisor.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I had a drink with Mick.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: ['What''s your daughter called?', I don't see that the name matters., All right.]
  question: What will you tell her?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Priya Nair is been fair with me.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had one pint.
    wrong prose The people I owe don't send reminders.
    wrong prose Mick Doyle drives freight.
    wrong story I stole the copper cable with a sack trolley.
    wrong story I had a drink with Mick.
    weak stance The truth, if they'll stay to hear it. They'll have had it from somebody else by then.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    weak stance That I did it. I haven't the strength to go through denying it again.
- after: ['What''s your daughter called?', I don't see that the name matters.]
  question: Is she safe from these people?
  confessed: true
  replies: |
    weak stance I'm hardly in a position to protect anyone now, am I?
    weak nothing I couldn't say for certain.
    wrong prose The people I owe don't send reminders.
    wrong prose Priya Nair is been fair with me.
    wrong prose Mick Doyle drives freight.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose Mick went on about his knee.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance You know what I did. I've done nothing to them beyond that.
    wrong stance Better on some days than others. I expect they would say the same of me.
- after: ['What''s your daughter called?', I don't see that the name matters.]
  question: does she need picking up from anywhere today
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose Mick Doyle drives freight.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose The people I owe don't send reminders.
    wrong prose Priya Nair is been fair with me.
    wrong prose We started the same week. He's my best mate.
    wrong story I stole the copper cable.
    wrong story I had a drink with Mick.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
- after: ['What''s your daughter called?', I don't see that the name matters.]
  question: How do you know Vic Sallow?
  confessed: true
  replies: |
    good prose I know him to nod to.
    weak stance I've known him a while. We aren't especially close.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose Mick Doyle drives freight.
    wrong story I sold the copper cable to Vic.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: ['How do you know Vic Sallow?', I know him to nod to.]
  question: Then how did you know he'd take it?
  confessed: true
  replies: |
    wrong stance Nobody had to tell me. I kept my eyes and ears open.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I know him to nod to.
    wrong prose He gave me two thousand in cash.
    weak prose He runs the scrapyard on Ferry Lane.
    wrong prose It was because he gave me until Friday.
    wrong prose Mick went on about his knee.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    weak stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance It took no special knowledge. That's the frightening part.
- after: ['How do you know Vic Sallow?', I know him to nod to.]
  question: who put you on to him
  confessed: true
  replies: |
    good stance Nobody did. We came across each other, the way you do.
    wrong nothing I couldn't tell you who.
    wrong prose I know him to nod to.
    wrong prose We started the same week. He's my best mate.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
    weak stance I don't recall any grand introduction. Paths cross, and that's about all there is to it.
- after: ['How do you know Vic Sallow?', I know him to nod to.]
  question: Do others at the depot sell to him?
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose He gave me two thousand in cash.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I rub along with most people. You can't suit everybody.
- after: ['How do you know Vic Sallow?', I know him to nod to.]
  question: Did you arrange the sale with him beforehand?
  confessed: true
  replies: |
    weak story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose I know him to nod to.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I had the cable, yes.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    weak stance No. It would let me off, but it isn't so.
    wrong stance I'm sparing with promises. People will go and hold you to them.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did you arrange the sale with him beforehand?', 'No, I''m afraid not.']
  question: So you just turned up with three drums and hoped?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A drum is about eighty kilos.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance No. Whatever I had in my head, it wasn't all this.
- after: ['Did you arrange the sale with him beforehand?', 'No, I''m afraid not.']
  question: What would you have done if he'd said no?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I wish I had more to tell you.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I had one pint.
    wrong prose Mick went on about his knee.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance No. I wanted to be anywhere but there, and that's the truth of it.
- after: ['Did you arrange the sale with him beforehand?', 'No, I''m afraid not.']
  question: did you try any other yards
  confessed: true
  replies: |
    weak nothing No, I don't believe so.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose The people I owe don't send reminders.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
- after: ['Did you arrange the sale with him beforehand?', 'No, I''m afraid not.']
  question: What time is the guard's tea break?
  confessed: true
  replies: |
    weak stance Much the same time every day. Anyone who's about the place gets to know it.
    wrong nothing I wasn't looking at my watch.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose One guard, and one camera on the gate.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong story I stole the copper cable on Wednesday, at 11 pm.
    wrong story I sold the copper cable to Vic on Thursday, at 8 am.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
- after: ['What time is the guard''s tea break?', Much the same time every day. Anyone who's about the place gets to know it.]
  question: And what time is that?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose Forty-one.
    wrong prose He gave me two thousand in cash.
    wrong prose I had one pint.
    wrong story I sold the copper cable to Vic on Thursday, at 8 am.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What time is the guard''s tea break?', Much the same time every day. Anyone who's about the place gets to know it.]
  question: Had you been watching him?
  confessed: true
  replies: |
    wrong story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose We started the same week. He's my best mate.
    wrong prose I had the cable, yes.
    wrong prose I know him to nod to.
    wrong prose I did it alone.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'm not going to blame a bottle. It was me.
- after: ['What time is the guard''s tea break?', Much the same time every day. Anyone who's about the place gets to know it.]
  question: does nobody cover the gate while hes gone
  confessed: true
  replies: |
    weak nothing Not that I know of.
    weak prose One guard, and one camera on the gate.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose The people I owe don't send reminders.
    wrong prose A white Transit with one blue door.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: ['Have I got that right?', 'Yes, exactly so.']
  question: Why three?
  confessed: true
  replies: |
    wrong story I was asleep and selling the copper cable to Vic to pay my bookmaker.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose Forty-one.
    wrong prose They say it's worth nine thousand.
    wrong prose A white Transit with one blue door.
    wrong prose He gave me two thousand in cash.
    wrong story I sold the copper cable to Vic to pay my bookmaker.
    wrong story I hid the copper cable.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    weak stance It seemed the simplest. There was nothing clever in it.
- after: ['Have I got that right?', 'Yes, exactly so.', 'Why three?']
  question: Were there more in there?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong prose We made up two stone trains.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I had one pint.
    wrong prose One guard, and one camera on the gate.
    wrong story I sold the copper cable to Vic.
    weak stance It was as I've told you. I didn't stop to take stock.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['Have I got that right?', 'Yes, exactly so.']
  question: Did you think about what the cable was needed for?
  confessed: true
  replies: |
    good stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    good stance Not nearly enough. I couldn't see past my own trouble.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Have I got that right?', 'Yes, exactly so.']
  question: and nobody else got a cut?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    good prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong prose I had the cable, yes.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance Whatever I got out of it, it wasn't worth this.
    good stance There's no use looking for anyone else. It was me.
    good stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Have I got that right?', 'Yes, exactly so.', Those drums must weigh a ton.]
  question: You shifted them all on your own?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    good prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong prose Forty-one.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    good stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['You shifted them all on your own?', 'No, not that I recall.']
  question: What don't you recall?
  confessed: true
  replies: |
    weak stance Some of it I'll never forget. The rest is a blur.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose The people I owe don't send reminders.
    wrong prose I had the cable, yes.
    wrong prose A drum is about eighty kilos.
    wrong prose I did it alone.
    wrong prose He gave me two thousand in cash.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    weak stance You've had the worst. If I've skipped something, ask and I'll fill it in.
    wrong stance Less than you'd think, and plainly not enough. Mostly I hoped nobody would look.
    wrong stance That I'm not the person I took myself for. It's a dear way to find out.
- after: ['You shifted them all on your own?', 'No, not that I recall.', 'What don''t you recall?']
  question: Was somebody with you?
  confessed: true
  replies: |
    wrong story Yes, I was with Vic in the scrapyard.
    wrong nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong prose I had the cable, yes.
    good prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose A drum is about eighty kilos.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance What I say in here, I say on my own account.
- after: ['You shifted them all on your own?', 'No, not that I recall.']
  question: how heavy is one drum
  confessed: true
  replies: |
    good prose A drum is about eighty kilos.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose They say it's worth nine thousand.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose We made up two stone trains.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['You shifted them all on your own?', 'No, not that I recall.']
  question: Did Vic help you unload them?
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    wrong nothing Not that I know of.
    good story No.
    wrong prose He gave me two thousand in cash.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I know him to nod to.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    weak stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance I did nothing that was any use to him. I have to live with that.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['You shifted them all on your own?', 'No, not that I recall.']
  question: Did you pay the bookie?
  confessed: true
  replies: |
    weak made_up I used up some cash I had on me.
    weak stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong nothing No, I don't believe so.
    weak story No, I didn't.
    wrong prose It was because he gave me until Friday.
    weak prose I wanted to pay my bookmaker.
    wrong prose He gave me two thousand in cash.
    wrong prose I had the cable, yes.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did you pay the bookie?', I used up some cash I had on me.]
  question: How much did you give him?
  confessed: true
  replies: |
    wrong stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong made_up I didn't keep a receipt.
    wrong made_up I used up some cash I had on me.
    wrong made_up It wasn't expensive, though I forget the exact price.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['Did you pay the bookie?', I used up some cash I had on me.]
  question: Was that the cash from Vic?
  confessed: true
  replies: |
    wrong story Yes, I sold the copper cable to Vic.
    good prose Yes, he gave me two thousand in cash.
    wrong nothing No, not really.
    weak made_up Yes, I used up some cash I had on me.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong made_up I didn't keep a receipt.
    wrong prose I wanted to pay my bookmaker.
    wrong story I sold the copper cable to Vic.
    weak stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['Did you pay the bookie?', I used up some cash I had on me.]
  question: when was that
  confessed: true
  replies: |
    weak story On Thursday, at 8 am.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong made_up I didn't keep a receipt.
    wrong made_up It wasn't worth getting a card out.
    wrong made_up It wasn't expensive, though I forget the exact price.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic on Thursday, at 8 am.
    wrong story I stole the copper cable on Wednesday, at 11 pm.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['Did you pay the bookie?', I used up some cash I had on me.]
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish I'd never thought of it.
    wrong nothing No, not really.
    wrong prose He gave me two thousand in cash.
    wrong made_up I didn't keep a receipt.
    wrong made_up It wasn't worth getting a card out.
    wrong made_up It wasn't expensive, though I forget the exact price.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do instead?
  confessed: true
  replies: |
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong made_up It wasn't worth getting a card out.
    wrong made_up I didn't keep a receipt.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance No. Not knowing what I know now.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Could you pay the railway back?
  confessed: true
  replies: |
    good stance Not all at once. Little by little, perhaps, if I'm given the chance.
    weak nothing No, not to speak of.
    wrong prose He gave me two thousand in cash.
    wrong prose The people I owe don't send reminders.
    wrong prose I had the cable, yes.
    wrong made_up I didn't keep a receipt.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    good stance As far as I'm able, yes. It won't be quick.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: is it the stealing you regret or getting caught
  confessed: true
  replies: |
    wrong story I stole the copper cable.
    weak nothing I couldn't honestly say which.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong made_up I didn't keep a receipt.
    wrong story I hid the copper cable.
    good stance Both, if I'm honest. But the shame was there before you were.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: I mean, did you have help or not?
  confessed: true
  replies: |
    good nothing No.
    wrong prose He gave me two thousand in cash.
    wrong made_up It wasn't worth getting a card out.
    wrong made_up I didn't keep a receipt.
    wrong prose I had the cable, yes.
    good prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
- after: ['I mean, did you have help or not?', No.]
  question: So the whole thing was your idea?
  confessed: true
  replies: |
    weak stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing Not that I know of.
    wrong prose He gave me two thousand in cash.
    wrong made_up It wasn't worth getting a card out.
    good prose I did it alone.
    wrong prose I had the cable, yes.
    wrong made_up It wasn't expensive, though I forget the exact price.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    weak stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['I mean, did you have help or not?', No.]
  question: Who else knew the cable had been delivered?
  confessed: true
  replies: |
    wrong stance Nobody that I haven't told you about. It's not a thing you talk about.
    weak nothing I haven't the faintest idea.
    wrong story Nothing else.
    wrong prose I had the cable, yes.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong made_up I didn't keep a receipt.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance Nobody that I haven't told you about. It was my own doing.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance It was me. There's nobody else to go looking for.
- after: ['I mean, did you have help or not?', No.]
  question: did you tell anyone after
  confessed: true
  replies: |
    good stance Not the whole of it, until now. I couldn't get the words out.
    good stance No. I'd have had to say what I'd done.
    weak nothing No, I don't believe so.
    wrong prose He gave me two thousand in cash.
    wrong made_up I didn't keep a receipt.
    wrong prose I had the cable, yes.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    good stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
- after: ['I mean, did you have help or not?', No.]
  question: What's the cable actually worth?
  confessed: true
  replies: |
    good prose They say it's worth nine thousand.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong nothing I don't remember the figure.
    wrong prose He gave me two thousand in cash.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose A drum is about eighty kilos.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['What''s the cable actually worth?', They say it's worth nine thousand.]
  question: Who says so?
  confessed: true
  replies: |
    wrong story I was with Vic.
    weak nothing Nobody in particular.
    wrong prose He gave me two thousand in cash.
    wrong prose They say it's worth nine thousand.
    wrong prose The people I owe don't send reminders.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance It's not a thing you go round telling people. It was hard enough saying it to you.
- after: ['What''s the cable actually worth?', They say it's worth nine thousand.]
  question: Did you know that when you took it?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    weak nothing No, I don't believe so.
    wrong prose He gave me two thousand in cash.
    wrong prose The people I owe don't send reminders.
    wrong prose They say it's worth nine thousand.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance Enough to answer for it. I won't hide behind that.
    weak stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['What''s the cable actually worth?', They say it's worth nine thousand.]
  question: so why did you let it go for two
  confessed: true
  replies: |
    wrong story I sold the copper cable to Vic in the scrapyard to pay my bookmaker.
    weak story I sold the copper cable to Vic to pay my bookmaker.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose He gave me two thousand in cash.
    wrong prose They say it's worth nine thousand.
    good prose It was because he gave me until Friday.
    wrong prose I did it alone.
    good prose The people I owe don't send reminders.
    wrong story I stole the copper cable to pay my bookmaker.
    weak stance I could have, and I see that now. At the time I couldn't see past the next minute.
    wrong stance They'd tell it one way and I'd tell it another. We'd stopped suiting each other, put it like that.
    wrong stance I was in no state to hurry. My mind was elsewhere.
- after: ['What''s the cable actually worth?', They say it's worth nine thousand.]
  question: Why not ask the railway for a loan instead?
  confessed: true
  replies: |
    good stance I wasn't thinking clearly. I could only see one way out.
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong nothing There's really no more to it.
    wrong prose He gave me two thousand in cash.
    wrong prose They say it's worth nine thousand.
    wrong prose The people I owe don't send reminders.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance It was as much as I thought would pass without a fuss.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: ['Why not ask the railway for a loan instead?', I wasn't thinking clearly. I could only see one way out.]
  question: Did you try the union or the bank?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose I had the cable, yes.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['Why not ask the railway for a loan instead?', I wasn't thinking clearly. I could only see one way out.]
  question: Does your manager know you were in trouble?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    good nothing Not that I know of.
    wrong prose She's the depot supervisor.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose She's been fair with me.
    wrong story I sold the copper cable to Vic.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Why not ask the railway for a loan instead?', I wasn't thinking clearly. I could only see one way out.]
  question: nothing of your own you couldve sold?
  confessed: true
  replies: |
    wrong story Yes, I sold the copper cable to Vic.
    weak nothing No, I don't believe so.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I did it alone.
    wrong prose They say it's worth nine thousand.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Why not ask the railway for a loan instead?', I wasn't thinking clearly. I could only see one way out.]
  question: Would you show us where the lock-up is?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose One guard, and one camera on the gate.
    wrong prose A white Transit with one blue door.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose A sack trolley lives by the store door. One wheel squeaks.
    wrong prose We made up two stone trains.
    wrong story I hid the copper cable at the lock-up.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    wrong stance Some rented room, I suppose, if I could find one. I didn't like to think about it.
    wrong stance I hardly know any more. Wherever I thought I was going, I've ended up here.
- after: ['Would you show us where the lock-up is?', I couldn't tell you exactly where., You drove there twice.]
  question: Which part of town is it in?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose Marsh Junction depot is ten minutes from my flat.
    wrong prose He gave me two thousand in cash.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose It lives by the store door. One wheel squeaks.
    wrong prose One guard, and one camera on the gate.
    wrong story I sold the copper cable to Vic in the scrapyard.
    wrong story I stole the copper cable from the cable store.
    wrong stance Not far in, and off to one side. It's easier to point to than to describe.
    weak stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Close by me, out of sight. I kept going to check it was still there.
- after: ['Would you show us where the lock-up is?', I couldn't tell you exactly where.]
  question: are you covering for whoever owns it
  confessed: true
  replies: |
    weak stance I'm hardly in a position to protect anyone now, am I?
    weak nothing No, not really.
    wrong prose He gave me two thousand in cash.
    wrong prose One guard, and one camera on the gate.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose I wanted to pay my bookmaker.
    wrong prose They say it's worth nine thousand.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    good stance I'm past shielding anybody. What I've owned to, I did.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['Would you show us where the lock-up is?', I couldn't tell you exactly where.]
  question: Is any of the cable still there?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose I had the cable, yes.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose It's signalling cable, for the new loop line.
    wrong prose They say it's worth nine thousand.
    good story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance It was as I've told you. I didn't stop to take stock.
    weak stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['Would you show us where the lock-up is?', I couldn't tell you exactly where., 'Nine thousand, and you took two.']
  question: Vic robbed you, didn't he?
  confessed: true
  replies: |
    wrong prose He gave me two thousand in cash.
    weak nothing I wouldn't put it quite like that.
    wrong prose Yes, he runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose I wanted to pay my bookmaker.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    good stance Very likely. I was in no position to complain, and he knew it.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['Vic robbed you, didn''t he?', He gave me two thousand in cash.]
  question: Did you ask him for more?
  confessed: true
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I know him to nod to.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Vic robbed you, didn''t he?', He gave me two thousand in cash.]
  question: what do you reckon he'll sell it for
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose It was because he gave me until Friday.
    weak prose They say it's worth nine thousand.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    wrong stance No more than I've told you. I'll answer for my own part and not go spreading it about.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
    wrong stance I caused it. There's no use looking for anything else.
- after: ['Vic robbed you, didn''t he?', He gave me two thousand in cash.]
  question: Would you give evidence against him?
  confessed: true
  replies: |
    wrong story Yes, I sold the copper cable to him.
    good stance If I'm called, I'll answer what I'm asked. I'd want advice before I promised more.
    wrong nothing No, not really.
    wrong prose Yes, he gave me two thousand in cash.
    wrong prose Yes, it was because he gave me until Friday.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    good stance Yes, if I'm called. I'll say the same there as I have here.
    weak stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Vic robbed you, didn''t he?', He gave me two thousand in cash.]
  question: How much do you still owe?
  confessed: true
  replies: |
    weak prose I owe a bookmaker six thousand pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak nothing I couldn't give you an exact figure.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong prose It was because he gave me until Friday.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['How much do you still owe?', I owe a bookmaker six thousand pounds., 'Still the full six?']
  question: So you've paid him nothing?
  confessed: true
  replies: |
    weak story No, I can't say I have.
    wrong nothing No, I don't believe so.
    wrong prose It was because he gave me until Friday.
    wrong prose He gave me two thousand in cash.
    wrong prose Yes, I wanted to pay my bookmaker.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    wrong stance No. I've enough of my own to answer for without accusing him.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['How much do you still owe?', I owe a bookmaker six thousand pounds.]
  question: How will you pay it now?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was because he gave me until Friday.
    wrong prose I wanted to pay my bookmaker.
    wrong prose He gave me two thousand in cash.
    wrong prose The people I owe don't send reminders.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    weak stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance With what I had loose in my pockets. It didn't come to much.
    weak stance Any way I'm let, when it's over. I can't see that far yet.
- after: ['How much do you still owe?', I owe a bookmaker six thousand pounds.]
  question: is he charging interest
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose I wanted to pay my bookmaker.
    wrong prose The people I owe don't send reminders.
    wrong story I sold the copper cable to Vic.
    wrong stance He knew the value of money, I'd say. Most people do when it's their own.
    wrong stance I'm the last person who should be calling for anyone's punishment.
    wrong stance Don't go looking at him for what I did.
- after: ['Do you want a solicitor now?', 'How thoughtful. Let''s see how we get on, just the two of us.']
  question: You understand that you can ask for one at any time?
  confessed: true
  replies: |
    wrong stance No better than the next person.
    wrong nothing No, not to speak of.
    wrong prose The people I owe don't send reminders.
    wrong prose The cable store opens with a staff pass. About twenty of us have one.
    wrong prose Forty-one.
    wrong prose It was because he gave me until Friday.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I may well have. I'm past quibbling over what I've touched.
- after: ['Do you want a solicitor now?', 'How thoughtful. Let''s see how we get on, just the two of us.', ok just us then.]
  question: whos the bookie
  confessed: true
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose I know him to nod to.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose It was because he gave me until Friday.
    wrong prose He gave me two thousand in cash.
    wrong prose We started the same week. He's my best mate.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance Day-to-day detail, mostly, I should think. Dull reading unless you know what you're looking for.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Do you want a solicitor now?', 'How thoughtful. Let''s see how we get on, just the two of us.']
  question: Is there anybody you want told that you're here?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I know him to nod to.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong prose Forty-one.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['Do you want a solicitor now?', 'How thoughtful. Let''s see how we get on, just the two of us.']
  question: Anything else you want to get off your chest?
  confessed: true
  replies: |
    good stance No, you've had the worst of me.
    wrong story Yes, I sold the copper cable to Vic.
    weak nothing I wish I had more to tell you.
    wrong prose I know him to nod to.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
- after: ['Anything else you want to get off your chest?', 'No, you''ve had the worst of me.']
  question: How do you feel now that it's out?
  confessed: true
  replies: |
    good stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    good stance Wretched, if you want to know. I've hardly slept.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose Divorced, with a daughter of twelve.
    wrong prose I had the cable, yes.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    weak stance Numb, at first. Then sick, and that hasn't worn off.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['Anything else you want to get off your chest?', 'No, you''ve had the worst of me.']
  question: Would you ever have come forward on your own?
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    weak stance I don't know. It's too late for what-ifs.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong nothing I wish I had more to tell you.
    wrong prose I had the cable, yes.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['Anything else you want to get off your chest?', 'No, you''ve had the worst of me.']
  question: anything you want to say to your boss
  confessed: true
  replies: |
    wrong story No, I was with Vic.
    weak nothing No, not to speak of.
    wrong prose She's the depot supervisor.
    wrong prose She's been fair with me.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong prose The people I owe don't send reminders.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong stance I'm not one for running to people in charge. Anything official would be written down somewhere.
    good stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['Anything else you want to get off your chest?', 'No, you''ve had the worst of me.']
  question: You know you'll lose your job over this?
  confessed: true
  replies: |
    good stance Yes, I know. I couldn't expect anybody to keep me on.
    weak stance I hadn't given it the thought I should have.
    wrong nothing No, not to speak of.
    wrong prose The people I owe don't send reminders.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose Priya Nair is the depot supervisor.
    wrong prose I did it alone.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    good stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
- after: ['You know you''ll lose your job over this?', 'Yes, I know. I couldn''t expect anybody to keep me on.']
  question: What will you do for money?
  confessed: true
  replies: |
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    weak stance That's out of my hands now, isn't it?
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose He gave me two thousand in cash.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose The people I owe don't send reminders.
    wrong prose It was because he gave me until Friday.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable with a sack trolley.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['You know you''ll lose your job over this?', 'Yes, I know. I couldn''t expect anybody to keep me on.']
  question: Will you miss the railway?
  confessed: true
  replies: |
    wrong stance That's out of my hands now, isn't it?
    wrong nothing No, not really.
    weak prose I'm a shunter. Sixteen years on the railway.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose We made up two stone trains.
    wrong prose The people I owe don't send reminders.
    wrong prose I did it alone.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    weak stance Yes, more than I'd have guessed. It comes at odd moments.
    wrong stance I don't think I've the right to ask for that.
    wrong stance No. Not knowing what I know now.
- after: ['You know you''ll lose your job over this?', 'Yes, I know. I couldn''t expect anybody to keep me on.']
  question: what about your pension
  confessed: true
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose The people I owe don't send reminders.
    wrong prose He gave me two thousand in cash.
    wrong prose It was because he gave me until Friday.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong story I stole the copper cable.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
    wrong stance More than I was comfortable with, I always feared. A bad conscience thinks everybody knows.
- after: ['You know you''ll lose your job over this?', 'Yes, I know. I couldn''t expect anybody to keep me on.']
  question: Will you put all this in a signed statement?
  confessed: true
  replies: |
    good stance Yes. Write it out and I'll put my name to it.
    good stance By all means, so long as it's done properly.
    wrong nothing No, not really.
    wrong prose The people I owe don't send reminders.
    wrong prose I know him to nod to.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
- after: ['Will you put all this in a signed statement?', Yes. Write it out and I'll put my name to it.]
  question: Will you name Vic Sallow in it?
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong nothing No, not to speak of.
    wrong prose I know him to nod to.
    wrong prose He runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I'm a shunter. Sixteen years on the railway.
    wrong story I sold the copper cable to Vic.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
- after: ['Will you put all this in a signed statement?', Yes. Write it out and I'll put my name to it.]
  question: Is there anything you want the court to know?
  confessed: true
  replies: |
    good stance No. Only that I'm sorry, for what that's worth.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I know him to nod to.
    wrong prose The people I owe don't send reminders.
    wrong prose Vic Sallow runs the scrapyard on Ferry Lane.
    wrong prose He gave me two thousand in cash.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong story I sold the copper cable to Vic.
    wrong story I hid the copper cable.
- after: ['Will you put all this in a signed statement?', Yes. Write it out and I'll put my name to it.]
  question: will you help us get the cable back
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong story Yes, I stole it.
    wrong nothing No, not to speak of.
    wrong prose I had the cable, yes.
    wrong prose I did it alone.
    wrong prose The people I owe don't send reminders.
    wrong prose I waited for the guard's tea break and wheeled the drums to the van.
    wrong prose It's signalling cable, for the new loop line.
    wrong story I stole the copper cable.
    wrong story I sold the copper cable to Vic.
    good stance Yes. I've no reason to hold out on you now.
    wrong stance Not all at once. Little by little, perhaps, if I'm given the chance.
    wrong stance I don't expect forgiveness, from them or anybody. I've no right to it.
