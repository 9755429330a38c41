- after: ['', 'Gerrit Vossberg, night manager of the Hotel Belvane, was killed in the basement laundry on Tuesday, March 11th, between 10:30 and 10:45 pm. His body was found in a linen cart. Three staff were on duty: Dorota Wilk, head housekeeper; Lucan Farrelly, bar manager; and Tendai Moyo, night porter. You hold: 1. The key card log: Lucan''s card opened the laundry door at 10:31 pm. 2. The name
      badge: Tendai''s badge lay on a bed of suitcases in the luggage store, where a guest heard him snoring at 10:20 pm. Ask anything, in your own words. You have 4 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can
      say how, why and on what evidence. To question another suspect, say "bring in Lucan Farrelly". If two stories differ, tell one suspect what the other said. Dorota Wilk sits down. "Good day. I shall be as exact as I can."']
  question: What do you do at the hotel, Mrs Wilk?
  replies: |
    wrong nothing Nothing of any consequence.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose It has eighty-two rooms on five floors.
    wrong prose We had a wedding party of forty to get in.
    wrong prose A bath overflowed in room 312.
    wrong story I washed the sheets.
    weak story I wrote the rota.
    weak stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['What do you do at the hotel, Mrs Wilk?', Nothing of any consequence., I mean your position.]
  question: How many people answer to you?
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose I am fifty-six.
    wrong prose I rang the agency twice and got no answer.
    wrong prose We had a wedding party of forty to get in.
    wrong prose I get thirty-one thousand a year, and no overtime.
    good prose I am head housekeeper. I have fourteen room attendants under me.
    wrong story I worked.
    wrong story I waited for a while.
    wrong stance It's hard to be sure. Things get about further than you think.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance Others? You haven't shown there's been one.
- after: ['What do you do at the hotel, Mrs Wilk?', Nothing of any consequence.]
  question: how long have u been on the payroll here
  replies: |
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose I get thirty-one thousand a year, and no overtime.
    wrong prose We had a wedding party of forty to get in.
    wrong prose I rang the agency twice and got no answer.
    good prose I started here as a chambermaid nineteen years ago, when I came over from Lublin.
    wrong story I worked.
    wrong story I waited for a while.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: ['What do you do at the hotel, Mrs Wilk?', Nothing of any consequence., 'Nothing of consequence?']
  question: Isn't that rather modest?
  replies: |
    wrong nothing No, not as a rule.
    wrong prose We had a wedding party of forty to get in.
    wrong prose Gerrit Vossberg was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose Gerrit Vossberg was my superior at night. We were polite, and no more.
    wrong prose A bath overflowed in room 312.
    wrong prose Gerrit Vossberg was cold but fair. He counted everything twice.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    weak stance It may look so now. Most things do, once you stare at them.
    wrong stance I don't like seeing anyone under a cloud. I'm under one myself.
- after: ['What do you do at the hotel, Mrs Wilk?', Nothing of any consequence.]
  question: Do you enjoy the work?
  replies: |
    good stance It has its good days and its bad ones, like anything you do for long enough.
    weak nothing No, not as a rule.
    wrong prose We had a wedding party of forty to get in.
    wrong prose A bath overflowed in room 312.
    wrong prose I get thirty-one thousand a year, and no overtime.
    wrong prose I started here as a chambermaid nineteen years ago, when I came over from Lublin.
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    wrong story I worked.
    wrong story I wrote the rota.
    good stance Well enough, at the time. All this has rather spoiled it.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['What do you do at the hotel, Mrs Wilk?', Nothing of any consequence.]
  question: Take me through Tuesday evening.
  replies: |
    good story I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.
    weak prose We had a wedding party of forty to get in. A bath overflowed in room 312.
    wrong nothing There is nothing more to it.
    wrong prose We had a wedding party of forty to get in.
    wrong prose A bath overflowed in room 312.
    wrong prose A constable took my name and brought me tea.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose He asked what time the owner was coming.
    wrong story I wrote the rota.
    wrong story I waited for a while.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
- after: [Take me through Tuesday evening., 'I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.']
  question: What was giving you trouble with the shift schedule?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose I set the dryers for two hours.
    wrong prose We had a wedding party of forty to get in.
    wrong prose A bath overflowed in room 312.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I worked.
    wrong story I washed the sheets.
    wrong stance If I move a thing, it's because it's in the way. I don't make a plot of it.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance If you mean something criminal, you'll have to show there was a start before you ask me why.
- after: [Take me through Tuesday evening., 'I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.']
  question: Was there anything in that trolley when you did your load?
  replies: |
    weak nothing Not to my knowledge.
    good prose The cart was empty then and the iron was by the door.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose A bath overflowed in room 312.
    wrong prose I set the dryers for two hours.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I worked.
    wrong story I waited for a while.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I've asked myself that. You can always find something, looking back.
- after: [Take me through Tuesday evening., 'I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.']
  question: Who did he mean by somebody?
  replies: |
    wrong prose He was my superior at night. We were polite, and no more. He was night manager for two years. He came from Rotterdam.
    wrong prose I saw a shoe sticking out from under the sheets. I felt his neck and rang 999 from the wall phone.
    good nothing I couldn't say for certain.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose He asked what time the owner was coming.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He said that somebody would be leaving us.
    wrong story I talked to Gerrit.
    wrong story I found Gerrit.
    good stance I took it at face value. If he meant something deeper, he didn't spell it out.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: [Take me through Tuesday evening., 'I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.']
  question: why did you go back down
  replies: |
    wrong story I was working and writing the rota because three girls were off sick.
    weak stance If I went back, it was for nothing sinister. People do retrace their steps.
    weak nothing It seemed the sensible course at the time.
    wrong prose The cart was empty then and the iron was by the door.
    weak prose I set the dryers for two hours.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose A bath overflowed in room 312.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I waited for a while.
    wrong story I wrote the rota because three girls were off sick.
    wrong stance I wanted my own four walls. Where else would I go?
    wrong stance If I turn a thing off, it's because it isn't wanted on. I don't give it much thought.
- after: [Take me through Tuesday evening., 'I was working at the Hotel Belvane until 9 pm, and then I washed the sheets at the laundry. After that I went to the housekeeping office and talked to Gerrit. He asked what time the owner was coming. He said that somebody would be leaving us. Then I wrote the rota. After that I went back to the laundry and found Gerrit. Then I waited for a while in the lobby.']
  question: Who found the body?
  replies: |
    weak prose I saw a shoe sticking out from under the sheets.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong nothing I cannot tell you.
    wrong prose The cart was empty then and the iron was by the door.
    weak prose I felt his neck and rang 999 from the wall phone.
    wrong prose I set the dryers for two hours.
    wrong prose A bath overflowed in room 312.
    good story I found Gerrit.
    wrong story I waited for a while.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
- after: ['Who found the body?', I saw a shoe sticking out from under the sheets.]
  question: Did you check for a pulse?
  replies: |
    wrong stance There was nothing I was in a position to do for them.
    wrong nothing No, not that I recall.
    good prose I felt his neck and rang 999 from the wall phone.
    wrong prose I set the dryers for two hours.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose Gerrit Vossberg was my superior at night. We were polite, and no more.
    wrong story I washed the sheets.
    wrong story I found Gerrit.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
- after: ['Who found the body?', I saw a shoe sticking out from under the sheets.]
  question: Which telephone did you use to get help?
  replies: |
    good prose I felt his neck and rang 999 from the wall phone.
    wrong nothing Nothing of note.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose Gerrit Vossberg was my superior at night. We were polite, and no more.
    wrong prose I set the dryers for two hours.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance I take whichever comes first and is going my way. I've never learned a timetable in my life.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
- after: ['Who found the body?', I saw a shoe sticking out from under the sheets.]
  question: Did you know whose shoe it was?
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose Gerrit Vossberg was my superior at night. We were polite, and no more.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    weak story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who found the body?', I saw a shoe sticking out from under the sheets., that must have been awful.]
  question: did you move anything
  replies: |
    wrong story Yes, I went to the Hotel Belvane, to the housekeeping office and to the lobby.
    good nothing No, not that I recall.
    weak prose I felt his neck and rang 999 from the wall phone.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose I set the dryers for two hours.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    weak stance I haven't been shifting anything, alone or with help.
    weak stance Nothing that had no business there.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['Who found the body?', I saw a shoe sticking out from under the sheets.]
  question: What did you and Gerrit talk about?
  replies: |
    weak stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    weak nothing Nothing of note.
    good prose He said that somebody would be leaving us.
    wrong prose I felt his neck and rang 999 from the wall phone.
    good prose He asked what time the owner was coming.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I talked to Gerrit.
    wrong story I found Gerrit.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you and Gerrit talk about?', 'This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.']
  question: Did he hint that anyone was for the sack?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose He was cold but fair. He counted everything twice.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    weak stance If he did, it went over my head. I need things said plainly.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['What did you and Gerrit talk about?', 'This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.']
  question: Was he in good spirits or bad?
  replies: |
    wrong prose He was cold but fair. He counted everything twice.
    weak stance Nothing struck me as different, but I wasn't looking for it.
    weak nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    weak stance Up and down, I'd imagine, like the rest of us. I couldn't see inside his head.
    wrong stance I never had a full account of his health. A doctor could tell you properly.
    wrong stance No more than anyone can be, so far as I could tell. I wasn't taking his temperature.
- after: ['What did you and Gerrit talk about?', 'This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.']
  question: Give me the drift, then.
  replies: |
    wrong story At 11:30 pm I found Gerrit at the laundry. I saw a shoe sticking out from under the sheets. I felt his neck and rang 999 from the wall phone.
    wrong prose I felt his neck and rang 999 from the wall phone.
    weak nothing There is nothing more to it.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was cold but fair. He counted everything twice.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
- after: ['What did you and Gerrit talk about?', 'This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.', 'most of it?']
  question: what was the rest
  replies: |
    wrong prose I felt his neck and rang 999 from the wall phone.
    weak nothing There is nothing more to it.
    wrong prose He was cold but fair. He counted everything twice.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose I had the radio on.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
- after: ['What did you and Gerrit talk about?', 'This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.']
  question: Who can get into the laundry?
  replies: |
    good prose The door takes a staff key card. Only heads of department and the night staff have one that works there.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    wrong prose With the dryers running you could not hear a brass band down there.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The cart was empty then and the iron was by the door.
    wrong story I washed the sheets.
    wrong story I found Gerrit.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    weak stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who can get into the laundry?', The door takes a staff key card. Only heads of department and the night staff have one that works there.]
  question: whats the equipment down there
  replies: |
    wrong prose With the dryers running you could not hear a brass band down there.
    wrong nothing Nothing of note.
    wrong prose The door takes a staff key card. Only heads of department and the night staff have one that works there.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    weak stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
- after: ['Who can get into the laundry?', The door takes a staff key card. Only heads of department and the night staff have one that works there.]
  question: Could a guest have got hold of one?
  replies: |
    weak story No, not that I know of.
    weak nothing Not to my knowledge.
    weak prose The door takes a staff key card. Only heads of department and the night staff have one that works there.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose We had a wedding party of forty to get in.
    wrong prose The linen cart is a canvas cart on wheels. It holds the sheets of a whole floor.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    weak stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I've had no word from them that would clear this up for you.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Who can get into the laundry?', The door takes a staff key card. Only heads of department and the night staff have one that works there.]
  question: Does the door record who opens it?
  replies: |
    wrong inference Yes, Gerrit can.
    weak prose Yes, the door takes a staff key card. Only heads of department and the night staff have one that works there.
    wrong stance No, not that I can think of.
    weak nothing Not to my knowledge.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong story I found Gerrit.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['Who can get into the laundry?', The door takes a staff key card. Only heads of department and the night staff have one that works there.]
  question: What sort of man was he?
  replies: |
    good prose He was cold but fair. He counted everything twice.
    weak stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    weak stance I have no strong opinion of him.
    wrong nothing I couldn't say for certain.
    wrong story I was with Gerrit.
    wrong prose I felt his neck and rang 999 from the wall phone.
    weak prose He was my superior at night. We were polite, and no more.
    weak prose He was night manager for two years. He came from Rotterdam.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He was about sixty.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    weak stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick him out of a crowd by either.
- after: ['What sort of man was he?', He was cold but fair. He counted everything twice.]
  question: Did he follow a set routine on his shift?
  replies: |
    wrong story No, not that I know of.
    weak nothing I couldn't say for certain.
    good prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was cold but fair. He counted everything twice.
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose He asked what time the owner was coming.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong story I worked.
    wrong story I talked to Gerrit.
    weak stance I never followed his habits closely enough to say always or never.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['What sort of man was he?', He was cold but fair. He counted everything twice.]
  question: Where was he from originally?
  replies: |
    wrong story I was with Gerrit at the laundry.
    good prose He was night manager for two years. He came from Rotterdam.
    weak nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He was cold but fair. He counted everything twice.
    wrong story I found Gerrit at the laundry.
    wrong story I talked to Gerrit in the housekeeping office.
    weak stance I couldn't give you his history. It's not something I ever went into.
    wrong stance I couldn't say where he started out. I wasn't watching for him.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
- after: ['What sort of man was he?', He was cold but fair. He counted everything twice.]
  question: Did that make him enemies?
  replies: |
    good stance Not that I know of, but I can't answer for him.
    good nothing No, I do not believe so.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    weak prose He was cold but fair. He counted everything twice.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    good stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    wrong stance Nobody's put me up to anything.
    wrong stance Not in so many words. But you can be made to feel a thing without its being said.
- after: ['What sort of man was he?', He was cold but fair. He counted everything twice.]
  question: cold how
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He was cold but fair. He counted everything twice.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose I felt his neck and rang 999 from the wall phone.
    weak prose He was my superior at night. We were polite, and no more.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance You're taking it that I hurt somebody. I don't accept that.
    wrong stance I don't drive fast as a rule, and I don't sit watching the dial.
- after: ['What sort of man was he?', He was cold but fair. He counted everything twice.]
  question: What do you make of Lucan?
  replies: |
    good prose He is all smile. I would not lend him a pencil.
    wrong stance I have no complaint against him.
    wrong nothing Nothing of note.
    good prose We have been colleagues for four years. He sends me his dirty bar towels. He is all smile. I would not lend him a pencil.
    weak prose I heard that Lucan loses a lot of money on the horses.
    weak prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What do you make of Lucan?', He is all smile. I would not lend him a pencil.]
  question: How many years have the two of you worked side by side?
  replies: |
    weak nothing A fair while. I couldn't tell you exactly.
    good prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose We had a wedding party of forty to get in.
    wrong prose I get thirty-one thousand a year, and no overtime.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose He is all smile. I would not lend him a pencil.
    wrong story I found Gerrit.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['What do you make of Lucan?', He is all smile. I would not lend him a pencil.]
  question: Do people say things about him behind his back?
  replies: |
    good prose I heard that Lucan loses a lot of money on the horses.
    weak stance I keep out of gossip. Nothing has come my way.
    wrong nothing I cannot say for certain.
    wrong prose He is all smile. I would not lend him a pencil.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    good stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I can imagine. They're never so keen to say it to my face.
    weak stance It depends who you ask. Nobody suits everyone.
- after: ['What do you make of Lucan?', He is all smile. I would not lend him a pencil.]
  question: Has he ever asked you for a loan?
  replies: |
    good story No, he hasn't.
    wrong nothing I cannot say for certain.
    weak prose He is all smile. I would not lend him a pencil.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose He asked what time the owner was coming.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong stance I've always preferred to manage by myself.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['What do you make of Lucan?', He is all smile. I would not lend him a pencil.]
  question: so you think hes dishonest
  replies: |
    wrong stance Just what I've told you. There isn't another version.
    good prose He is all smile. I would not lend him a pencil.
    weak nothing I couldn't say for certain.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose I felt his neck and rang 999 from the wall phone.
    weak prose I heard that Lucan loses a lot of money on the horses.
    wrong story I found Gerrit.
    good stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance I should hope not. I can't help what goes on in their head.
    wrong stance That's how they may see it. I'd rather you went by what I've told you myself.
- after: ['What do you make of Lucan?', He is all smile. I would not lend him a pencil.]
  question: Have you heard any gossip about him?
  replies: |
    good prose I heard that Lucan loses a lot of money on the horses.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    weak stance I keep out of gossip. Nothing has come my way.
    wrong nothing No, I do not believe so.
    weak story No, I have not.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose He is all smile. I would not lend him a pencil.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    wrong stance I've had no word from him that would clear this up for you.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Have you heard any gossip about him?', I heard that Lucan loses a lot of money on the horses.]
  question: Where did you pick that up?
  replies: |
    good stance Here and there. You take things in without noticing where they came from.
    weak stance I couldn't tell you where it came from.
    weak nothing I couldn't tell you exactly where.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong story I washed the sheets at the laundry.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Have you heard any gossip about him?', I heard that Lucan loses a lot of money on the horses.]
  question: And the young porter, how do you rate him?
  replies: |
    good stance I've known better and I've known a good deal worse. I'd say they knew what was wanted.
    weak stance I have no strong opinion.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose He is all smile. I would not lend him a pencil.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose Gerrit Vossberg was cold but fair. He counted everything twice.
    wrong story I found Gerrit.
    wrong stance It's varied. As often as things have thrown us together.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
- after: ['Have you heard any gossip about him?', I heard that Lucan loses a lot of money on the horses.]
  question: How much is a lot?
  replies: |
    wrong prose I get thirty-one thousand a year, and no overtime.
    good nothing I couldn't give you an exact figure.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose He is all smile. I would not lend him a pencil.
    wrong story I found Gerrit.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['Have you heard any gossip about him?', I heard that Lucan loses a lot of money on the horses.]
  question: Did Gerrit know about the betting?
  replies: |
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance We've never talked about it. You'd have to ask him.
    good nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He said that somebody would be leaving us.
    wrong prose He asked what time the owner was coming.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['Have you heard any gossip about him?', I heard that Lucan loses a lot of money on the horses.]
  question: Did you hear anything from the basement?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    good prose With the dryers running you could not hear a brass band down there.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    wrong stance Nothing I could give you word for word.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Did you hear anything from the basement?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Did you have anything playing while you did your paperwork?
  replies: |
    good prose I had the radio on.
    weak nothing No, I do not believe so.
    wrong prose A constable took my name and brought me tea.
    wrong prose I rang the agency twice and got no answer.
    wrong prose We had a wedding party of forty to get in.
    wrong prose I set the dryers for two hours.
    wrong story I wrote the rota.
    wrong story I worked.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I've done nothing that needs telling.
- after: ['Did you hear anything from the basement?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Which floor is your own room on?
  replies: |
    wrong nothing I cannot tell you.
    wrong prose The Hotel Belvane has eighty-two rooms on five floors.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    good prose The housekeeping office is on the second floor beside the service lift.
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    wrong prose A bath overflowed in room 312.
    wrong story I found Gerrit.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance I haven't confessed to any crime. I'm answering what I'm asked.
    weak stance One within easy reach. I could show you quicker than I could describe it.
- after: ['Did you hear anything from the basement?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: is your hearing ok
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose With the dryers running you could not hear a brass band down there.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I had the radio on.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong story I found Gerrit.
    good stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance You'll have later news of them than I have. I wish you'd tell me.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Did you hear anything from the basement?', Nothing more that made me prick up my ears. Small noises go straight past me.]
  question: Are there cameras in the hotel?
  replies: |
    good prose Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.
    weak stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    wrong nothing Not to my knowledge.
    wrong prose It has eighty-two rooms on five floors.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose A bath overflowed in room 312.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong story I waited for a while.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Are there cameras in the hotel?', 'Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.']
  question: How big a place is it, in terms of beds?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    good prose It has eighty-two rooms on five floors.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['Are there cameras in the hotel?', 'Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.']
  question: What keeps that door from swinging shut?
  replies: |
    wrong prose The door takes a staff key card. Only heads of department and the night staff have one that works there.
    wrong nothing Nothing of note.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose The bar shuts at midnight on weekdays.
    weak prose The cart was empty then and the iron was by the door.
    wrong story I found Gerrit.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
    wrong stance Nothing I could give you as whole sentences. I don't stand about with my ear to things.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['Are there cameras in the hotel?', 'Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.']
  question: Why was it never repaired?
  replies: |
    weak stance It's the sort of thing you mean to see to, and then another week's gone.
    wrong stance It did not occur to me.
    wrong story I did not see it, so I cannot say.
    wrong nothing That is all that I can tell you.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose A bath overflowed in room 312.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose The cart was empty then and the iron was by the door.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong story I worked.
    wrong stance Things end up in odd places. I wouldn't build much on it.
    wrong stance If I move a thing, it's because it's in the way. I don't make a plot of it.
- after: ['Are there cameras in the hotel?', 'Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.']
  question: who knew it was broken
  replies: |
    weak stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose A bath overflowed in room 312.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong story I found Gerrit.
    wrong story I worked.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    wrong stance Any witness will have put a name to it. You'll find that on the paper itself.
- after: ['Are there cameras in the hotel?', 'Yes, there are cameras at the front door and in the car park. The basement one broke at Christmas.']
  question: Who is the owner?
  replies: |
    good prose Mrs Achterberg owns the hotel and comes in on Wednesdays. She wants to sell to a chain by the summer.
    good prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose He asked what time the owner was coming.
    wrong nothing I don't know much about it.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose Mrs Achterberg wants to sell to a chain by the summer.
    wrong story I found Gerrit.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance I've no name for her beyond any I've given you. We were never on those terms.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
- after: ['Who is the owner?', Mrs Achterberg owns the hotel and comes in on Wednesdays. She wants to sell to a chain by the summer.]
  question: Did the dead man ask about her visit?
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I do not know. You would have to ask him.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong prose She wants to sell to a chain by the summer.
    wrong made_up Mrs Achterberg owns the hotel and comes in on Wednesdays.
    good prose He asked what time the owner was coming.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I've never been called on to explain my money until now.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['Who is the owner?', Mrs Achterberg owns the hotel and comes in on Wednesdays. She wants to sell to a chain by the summer.]
  question: What do they pay a woman in your position?
  replies: |
    good prose I get thirty-one thousand a year, and no overtime.
    wrong nothing I do not know. You would have to ask her.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong prose She wants to sell to a chain by the summer.
    wrong made_up Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    wrong story I found Gerrit.
    weak stance About the going rate. Nobody ever got rich on it.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['Who is the owner?', Mrs Achterberg owns the hotel and comes in on Wednesdays. She wants to sell to a chain by the summer.]
  question: Would people lose their jobs in a sale?
  replies: |
    wrong stance I don't know what would make someone do it.
    good nothing I cannot say for certain.
    wrong prose She wants to sell to a chain by the summer.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong prose I heard that Lucan loses a lot of money on the horses.
    wrong made_up Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    wrong story I found Gerrit.
    wrong stance It's a worry. Being questioned does nobody's standing any good.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['Who is the owner?', Mrs Achterberg owns the hotel and comes in on Wednesdays. She wants to sell to a chain by the summer.]
  question: which chain
  replies: |
    wrong story I found Gerrit. I saw a shoe sticking out from under the sheets. I felt his neck and rang 999 from the wall phone.
    wrong nothing Nothing of note.
    wrong prose She wants to sell to a chain by the summer.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I found Gerrit.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
- after: [Bring in Tendai Moyo, 'Tendai Moyo sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"', You look very young.]
  question: What year were you born?
  replies: |
    good prose I am twenty-three.
    wrong stance Longer ago than I care to say aloud. You'll have it with my particulars.
    wrong nothing I didn't look at the time.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    wrong prose Gerrit Vossberg was about sixty.
    wrong prose I study accountancy by day. My exams are in June.
    wrong prose I send two hundred pounds a month to my mother in Bulawayo.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: [Bring in Tendai Moyo, 'Tendai Moyo sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"']
  question: where are your digs
  replies: |
    wrong nothing I really don't know.
    good prose I have a bedsit behind the bus station.
    wrong prose Dorota Wilk got me this job.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: [Bring in Tendai Moyo, 'Tendai Moyo sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"']
  question: Should you be in trouble?
  replies: |
    wrong stance You can look that up more easily than I can tell you.
    good nothing No, I don't think so.
    weak prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose Dorota Wilk got me this job.
    wrong prose I have a bedsit behind the bus station.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: [Bring in Tendai Moyo, 'Tendai Moyo sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"', Take a breath.]
  question: Do you know why you're here?
  replies: |
    good inference Yes, I've been told that someone killed Gerrit at the laundry last night.
    good stance I've a fair idea, yes. It's hardly a social call.
    good stance Yes, I've been told what it's about. I don't know any more than that.
    wrong nothing No, I don't think so.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose I am twenty-three.
    wrong prose A student called Fenella helps out in the evenings.
    wrong stance I expect word has got round by now. It generally does.
    weak stance I know it's serious. That's why I want you to get it right.
- after: [Bring in Tendai Moyo, 'Tendai Moyo sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"']
  question: Tell me about your job.
  replies: |
    good prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose She got me this job.
    wrong nothing That's all, really.
    weak prose Dorota Wilk got me this job.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose I have a bedsit behind the bus station.
    wrong prose I send two hundred pounds a month to my mother in Bulawayo.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about your job., 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: Did the guests slip you much on Tuesday?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose There were six pairs from the wedding party.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    good prose I made twelve pounds in tips.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong story I polished the guests' shoes.
    wrong story I carried the luggage.
    wrong stance If they did, it went over my head. I need things said plainly.
    wrong stance There was no design in anything I did. Don't make a plot out of it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: [Tell me about your job., 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: Who put in a word for you when you applied?
  replies: |
    wrong nothing I don't know. Sorry.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose I have a bedsit behind the bus station.
    good prose Dorota Wilk got me this job.
    wrong prose There were six pairs from the wedding party.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong story I polished the guests' shoes.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: [Tell me about your job., 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: Does walking the floors take you to the basement?
  replies: |
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    good stance That sort of thing comes into it now and then.
    weak nothing I don't think so, but I don't really know.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose The linen cart is a canvas cart on wheels. It holds the sheets of a whole floor.
    wrong stance I'll show you what I can, if you think it would help.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: [Tell me about your job., 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: do you work alone at night
  replies: |
    weak story Yes, I was on my own.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    wrong nothing No, I don't think so.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose I have a bedsit behind the bus station.
    weak prose A student called Fenella helps out in the evenings.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong story I worked.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: [Tell me about your job., 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: Where were you at 10:30 on Tuesday night?
  replies: |
    good story I was in the lobby.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose I have a bedsit behind the bus station.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    good story I polished the guests' shoes in the lobby.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: ['Where were you at 10:30 on Tuesday night?', I was in the lobby.]
  question: What was keeping you busy out front?
  replies: |
    wrong nothing There isn't any more to it, honestly.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose I made twelve pounds in tips.
    weak prose There were six pairs from the wedding party.
    wrong prose A coach came in from Glasgow.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    good story I polished the guests' shoes.
    weak story I carried the luggage.
    wrong stance I didn't want to get mixed up in it. Look how it goes for people who do.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance You seem very sure there's something. Ask me a particular question and you'll get an answer.
- after: ['Where were you at 10:30 on Tuesday night?', I was in the lobby.]
  question: Ever been disciplined by management?
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose A coach came in from Glasgow.
    wrong prose I made twelve pounds in tips.
    wrong prose Gerrit Vossberg was my boss.
    wrong prose There were six pairs from the wedding party.
    wrong story I polished the guests' shoes.
    wrong story I worked.
    weak stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
- after: ['Where were you at 10:30 on Tuesday night?', I was in the lobby.]
  question: Can anybody vouch for that?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing I'm not sure, sorry.
    wrong prose There were six pairs from the wedding party.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose I have a bedsit behind the bus station.
    wrong story I polished the guests' shoes.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['Where were you at 10:30 on Tuesday night?', I was in the lobby.]
  question: the whole time??
  replies: |
    good story Yes, I polished the guests' shoes.
    wrong nothing No, I don't think so.
    wrong prose There were six pairs from the wedding party.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose A coach came in from Glasgow.
    wrong prose I made twelve pounds in tips.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    weak story I polished the guests' shoes.
    wrong story I worked.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance I've given you my account. Tell me which part you doubt.
- after: [Show the name badge, 'I knew you''d find out. I''ve hardly slept. I had a sleep. I had been up for twenty hours. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you use for a bed?
  replies: |
    good prose I lay on the suitcases.
    wrong nothing Nothing, really.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I have a bedsit behind the bus station.
    wrong made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong prose I had been up for twenty hours.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance When I write anything, it's with whatever's to hand.
    wrong stance Anything I use, I put back when I've finished with it.
- after: [Show the name badge, 'I knew you''d find out. I''ve hardly slept. I had a sleep. I had been up for twenty hours. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How close is that cubbyhole to where he died?
  replies: |
    weak stance Not far. I couldn't put a number on it.
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose I had been up for twenty hours.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
- after: [Show the name badge, 'I knew you''d find out. I''ve hardly slept. I had a sleep. I had been up for twenty hours. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How long were you out for?
  replies: |
    good story Thirty-five minutes.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    weak nothing I couldn't say exactly how long.
    wrong prose I lay on the suitcases.
    wrong made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong prose I had been up for twenty hours.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: [Show the name badge, 'I knew you''d find out. I''ve hardly slept. I had a sleep. I had been up for twenty hours. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Have you done this on shift before?
  replies: |
    wrong story Yes, I did some studying and carried the luggage.
    weak nothing No, I don't think so.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong prose I have a bedsit behind the bus station.
    wrong made_up I'm making slow progress.
    wrong story I carried the luggage.
    wrong story I did some studying.
    wrong stance I haven't done it now, never mind before.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: [Show the name badge, 'I knew you''d find out. I''ve hardly slept. I had a sleep. I had been up for twenty hours. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you hear anything while you were in there?
  replies: |
    weak stance No, I didn't hear anything like that.
    weak nothing No, I don't think so.
    wrong prose I lay on the suitcases.
    good prose Two men arguing woke me and one of them sounded Irish.
    wrong made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong prose I had been up for twenty hours.
    wrong prose I have a bedsit behind the bus station.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance As much as I ever am, I'd have said.
- after: ['Did you hear anything while you were in there?', 'No, I didn''t hear anything like that.']
  question: So what disturbed your nap?
  replies: |
    good prose Two men arguing woke me and one of them sounded Irish.
    wrong nothing It just seemed the best thing at the time.
    wrong prose I lay on the suitcases.
    wrong prose I had been up for twenty hours.
    wrong made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong stance Of being thought the worst of. It doesn't take much, once people start.
    wrong stance Angry's too strong. Things get under my skin now and then, like anyone's.
    wrong stance I was in no hurry, and the time got away from me.
- after: ['Did you hear anything while you were in there?', 'No, I didn''t hear anything like that.']
  question: Could you make out an accent?
  replies: |
    weak stance No, nothing that I noticed.
    weak nothing No, I don't think so.
    good prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose I have a bedsit behind the bus station.
    wrong prose Lucan Farrelly gives me free coffee.
    wrong prose A coach came in from Glasgow.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance Nothing I could give you word for word.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Did you hear anything while you were in there?', 'No, I didn''t hear anything like that.']
  question: Right across the passage, and you heard nothing?
  replies: |
    good stance No, nothing that I noticed.
    weak nothing No, not that I can remember.
    good prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Gerrit Vossberg was strict. But he lent me his old textbooks.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance Word gets about, and one thing leads to another. It took no detective work.
- after: ['Did you hear anything while you were in there?', 'No, I didn''t hear anything like that.']
  question: was the door shut
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't say for certain.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Did you hear anything while you were in there?', 'No, I didn''t hear anything like that.']
  question: Why were you so tired?
  replies: |
    good story Because I had been up for twenty hours.
    weak made_up I slept at the luggage store on Tuesday, at 10:15 pm because I had been up for twenty hours.
    wrong nothing It just seemed the best thing at the time.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    good prose I had been up for twenty hours.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    weak stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    wrong stance I'm being questioned by the police. Wouldn't you be on edge?
- after: ['Why were you so tired?', Because I had been up for twenty hours.]
  question: What do you get up to in the daytime?
  replies: |
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    weak stance Nothing that would interest you. I like a quiet life.
    weak nothing Nothing much. Nothing important.
    wrong prose I lay on the suitcases.
    wrong prose I had been up for twenty hours.
    wrong prose I have a bedsit behind the bus station.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose The bar shuts at midnight on weekdays.
    weak story I did some studying.
    weak stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
- after: ['Why were you so tired?', Because I had been up for twenty hours.]
  question: Is anyone back home depending on your wages?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I have a bedsit behind the bus station.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose I had been up for twenty hours.
    wrong stance I could always do with more. I never met anyone who couldn't.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
- after: ['Why were you so tired?', Because I had been up for twenty hours.]
  question: Twenty hours doing what?
  replies: |
    wrong story Like I said, I was sleeping.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I had been up for twenty hours.
    wrong prose I lay on the suitcases.
    wrong prose I am twenty-three.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
    wrong stance Much the same from one day to the next, from what I saw. I never followed them round with a watch.
- after: ['Why were you so tired?', Because I had been up for twenty hours.]
  question: why not just call in sick
  replies: |
    good stance I didn't think. I should have, shouldn't I?
    wrong story Because I had been up for twenty hours.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I lay on the suitcases.
    wrong prose Three of the attendants are off with flu.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I had been up for twenty hours.
    weak stance I didn't know what I'd say to them. So I kept putting it off.
    weak stance It's plain now what was wanted. It wasn't nearly so plain at the time.
    wrong stance That takes money, and I think twice before I part with it.
- after: ['Why were you so tired?', Because I had been up for twenty hours.]
  question: How did you get on with Gerrit?
  replies: |
    weak prose He was my boss.
    good stance We had our better days and our worse ones, like most people.
    good stance I've known him a while. We aren't especially close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He was about sixty.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How did you get on with Gerrit?', He was my boss.]
  question: Did he ever do you a kindness?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose He was my boss.
    good prose He was strict. But he lent me his old textbooks.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong stance Nobody's put me up to anything.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
- after: ['How did you get on with Gerrit?', He was my boss.]
  question: Had he told you off for anything recently?
  replies: |
    weak story No.
    weak nothing I'm not sure, sorry.
    wrong prose He was my boss.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose He was strict. But he lent me his old textbooks.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['How did you get on with Gerrit?', He was my boss., That isn't what I asked.]
  question: Did you like him?
  replies: |
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong nothing No, not that I can remember.
    wrong prose He was my boss.
    good prose He was strict. But he lent me his old textbooks.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose Yes, Dorota Wilk is like a second mother to me.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['How did you get on with Gerrit?', He was my boss.]
  question: were you scared of him
  replies: |
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance No. I'm not covering for anybody.
    good nothing No, not really.
    wrong prose He was my boss.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He lived in, in a room on the top floor.
    good prose He was strict. But he lent me his old textbooks.
    wrong stance Nobody likes the thought of being questioned. It's no more than that.
    weak stance Not half as much as I've been since you started asking questions.
- after: [Bring in Lucan Farrelly, 'Lucan Farrelly sits down. "Good to meet you. How can I help?"']
  question: What are you responsible for at the Belvane?
  replies: |
    good prose I run the bar. I do the ordering, the rota and most of the talking.
    weak stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance The usual things that go with it. One day is much like the next.
    wrong nothing Nothing in particular.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose It has eighty-two rooms on five floors.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The wedding party drank us out of prosecco.
    weak story I served drinks.
    wrong story I cleaned up.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Whatever the law says, once they've had a fair hearing. I'd want to know why, first.
- after: [Bring in Lucan Farrelly, 'Lucan Farrelly sits down. "Good to meet you. How can I help?"']
  question: wheres home for you
  replies: |
    good prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I sent Fenella home in a taxi.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    weak stance You have my address with my particulars. I'm not hard to find.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: [Bring in Lucan Farrelly, 'Lucan Farrelly sits down. "Good to meet you. How can I help?"']
  question: You seem cheerful for a man who has lost a colleague.
  replies: |
    wrong stance No, not especially.
    weak nothing Those are your words, not mine.
    wrong stance Which day do you mean, and what time?
    wrong prose Dorota Wilk is a colleague who disapproves of me.
    wrong prose The best man fell off a stool.
    wrong prose I give him a coffee when I close up.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose The wedding party drank us out of prosecco.
    weak stance It's the only face I've got. Anybody would look guilty in this chair.
    wrong stance People manage more than you'd think, by going without elsewhere. It's no crime.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: [Bring in Lucan Farrelly, 'Lucan Farrelly sits down. "Good to meet you. How can I help?"']
  question: When did you last see Mr Vossberg alive?
  replies: |
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    weak nothing I wasn't looking at my watch.
    wrong prose He was about sixty.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: [Bring in Lucan Farrelly, 'Lucan Farrelly sits down. "Good to meet you. How can I help?"']
  question: How long have you been in the bar trade?
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose It shuts at midnight on weekdays.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong story I served drinks.
    wrong story I counted the bottles.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Money comes and goes, as it does for most people. I couldn't put a date on a lean patch.
- after: ['How long have you been in the bar trade?', A good while now. I couldn't give you the exact date.]
  question: What were you doing before this hotel took you on?
  replies: |
    wrong story I couldn't tell you now. Nothing that stuck in my mind.
    wrong story There's really no more to it.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    good prose I did eleven years on cruise ships before I came here.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I sent Fenella home in a taxi.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['How long have you been in the bar trade?', A good while now. I couldn't give you the exact date.]
  question: What dealings did you have with the dead man?
  replies: |
    wrong story I served drinks, counted the bottles and cleaned up.
    weak stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    wrong stance Forgive me, who do you mean?
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose The best man fell off a stool.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The wedding party drank us out of prosecco.
    good prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['How long have you been in the bar trade?', A good while now. I couldn't give you the exact date., 'Roughly, then. Five years?']
  question: Ten?
  replies: |
    wrong story From 2 pm until 10:30 pm.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I served drinks on Tuesday, from 2 pm until 10:30 pm.
    wrong story I cleaned up from 11 pm on Tuesday until 1 am today.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
    wrong stance The usual hours for that sort of place. It's no secret, anyone there will tell you.
    weak stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
- after: ['How long have you been in the bar trade?', A good while now. I couldn't give you the exact date.]
  question: ever been sacked
  replies: |
    weak stance There are two sides to every parting. Ask for my references, if you want the other one.
    weak stance You can look that up more easily than I can tell you.
    weak nothing No, I don't believe so.
    wrong story No, I didn't.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong story I cleaned up.
    wrong story I served drinks.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
- after: ['How long have you been in the bar trade?', A good while now. I couldn't give you the exact date.]
  question: What was Tuesday night like in the bar?
  replies: |
    weak story I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.
    wrong nothing There's really no more to it.
    wrong prose It shuts at midnight on weekdays.
    weak prose The best man fell off a stool.
    good prose The wedding party drank us out of prosecco.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose A student called Fenella helps out in the evenings.
    weak story I served drinks.
    wrong story I cleaned up.
    weak stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance Well, they had their own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    weak stance It began like any other. I didn't know I'd be asked to account for it.
- after: ['What was Tuesday night like in the bar?', 'I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.']
  question: Were the customers rowdy at all?
  replies: |
    weak prose The wedding party drank us out of prosecco.
    wrong nothing I couldn't say for certain.
    good prose The best man fell off a stool.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose It shuts at midnight on weekdays.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance I get cross like anyone else, but I wouldn't make much of that.
    wrong stance I didn't do this to them, whatever you may think.
- after: ['What was Tuesday night like in the bar?', 'I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.']
  question: What were the night's takings?
  replies: |
    wrong prose The wedding party drank us out of prosecco.
    weak nothing I haven't the faintest idea.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose The best man fell off a stool.
    wrong prose I sent Fenella home in a taxi.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What was Tuesday night like in the bar?', 'I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.']
  question: Why stop serving at half ten?
  replies: |
    weak nothing It seemed a good idea at the time.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I wrote it all on the back of a menu.
    good story I counted the bottles because the order was due in the morning.
    wrong story I served drinks.
    wrong stance One has to stop somewhere. I don't pick the spot with an inquiry in mind.
    wrong stance Things do come to an end. I didn't think it remarkable.
    wrong stance You're assuming I ever started.
- after: ['What was Tuesday night like in the bar?', 'I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.']
  question: two and a half hours of cleaning, really?
  replies: |
    weak stance I didn't know I'd have to justify it. It's what happened.
    weak stance It's a long time, I know. I've never been one to hurry.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose It shuts at midnight on weekdays.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong story I cleaned up.
    wrong story I served drinks.
    weak stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    weak stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['What was Tuesday night like in the bar?', 'I was serving drinks until 10:30 pm, and then I was cleaning until 1 am.']
  question: Do you have any debts?
  replies: |
    good prose No, I have a credit card and nothing worse.
    good nothing No, I don't.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts?', 'No, I have a credit card and nothing worse.']
  question: How do you spend your days off?
  replies: |
    good stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    weak stance Nothing that would interest you. I like a quiet life.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose The best man fell off a stool.
    wrong prose I sent Fenella home in a taxi.
    good prose I like a day at the races now and then.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
- after: ['Do you have any debts?', 'No, I have a credit card and nothing worse.']
  question: Is there a Mrs Farrelly?
  replies: |
    good prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose I sent Fenella home in a taxi.
    wrong prose Mrs Achterberg wants to sell to a chain by the summer.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I wasn't keeping track of where he might be.
    weak stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['Do you have any debts?', 'No, I have a credit card and nothing worse.']
  question: How much is on the card?
  replies: |
    good nothing I don't remember the figure.
    wrong prose I have a credit card and nothing worse.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I cleaned up.
    wrong story I served drinks.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
- after: ['Do you have any debts?', 'No, I have a credit card and nothing worse.']
  question: So if I ring your bank, there will be no surprises?
  replies: |
    good stance Check, by all means. You'll find it's as I've said.
    good stance I'd be astonished, but do look.
    wrong nothing There's really no more to it.
    wrong prose I sent Fenella home in a taxi.
    weak prose I have a credit card and nothing worse.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The best man fell off a stool.
    wrong story I cleaned up.
    wrong story I served drinks.
- after: ['Do you have any debts?', 'No, I have a credit card and nothing worse.']
  question: Who do you think killed him?
  replies: |
    good prose I would look at Tendai. Gerrit gave him a written warning last week.
    weak stance I haven't the faintest idea.
    weak nothing I couldn't tell you who.
    wrong prose The best man fell off a stool.
    wrong prose I sent Fenella home in a taxi.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I cleaned up.
    wrong story I served drinks.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who do you think killed him?', I would look at Tendai. Gerrit gave him a written warning last week.]
  question: Are you and the porter friendly?
  replies: |
    good nothing No, not to speak of.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    good prose I give him a coffee when I close up.
    wrong prose I sent Fenella home in a taxi.
    wrong prose He was a calculator in a waistcoat.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance Somewhere between the two, I'd say. I never found their face easy to read.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
- after: ['Who do you think killed him?', I would look at Tendai. Gerrit gave him a written warning last week.]
  question: And how do you find the housekeeper?
  replies: |
    weak stance I've never given it much thought, to be honest.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He lived in, in a room on the top floor.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose I sent Fenella home in a taxi.
    wrong story I cleaned up.
    wrong story I served drinks.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance You credit me with shadier connections than I'd own to.
    wrong stance It's varied. As often as things have thrown us together.
- after: ['Who do you think killed him?', I would look at Tendai. Gerrit gave him a written warning last week.]
  question: Would a man kill over a warning?
  replies: |
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong nothing Not that I know of.
    wrong prose He was a calculator in a waistcoat.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose The best man fell off a stool.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I wasn't out to frighten anybody. Don't put words in my mouth.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Who do you think killed him?', I would look at Tendai. Gerrit gave him a written warning last week.]
  question: how do you know about that
  replies: |
    wrong prose I give him a coffee when I close up.
    good stance It's no secret. People talk.
    wrong nothing There's nothing special to tell. It just worked out that way.
    weak prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose The best man fell off a stool.
    wrong story I served drinks.
    good stance You pick things up, being about. I didn't have to go digging.
    good stance I keep my ears open. You pick up a good deal without trying.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Who do you think killed him?', I would look at Tendai. Gerrit gave him a written warning last week.]
  question: Where were you at 10:35 pm on Tuesday?
  replies: |
    good story I was in the cellar.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He lived in, in a room on the top floor.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose He was about sixty.
    good story I counted the bottles in the cellar.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you at 10:35 pm on Tuesday?', I was in the cellar.]
  question: What were you running low on?
  replies: |
    good prose We were short of tonic and down to two cases of gin.
    weak nothing Nothing in particular.
    wrong prose I wrote it all on the back of a menu.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose Dorota Wilk runs those corridors like a battleship.
    wrong story I counted the bottles.
    wrong stance Only the ordinary run of things. I like to be ahead of myself, and I seldom am.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I hold nothing over anybody. People's secrets are their own.
- after: ['Where were you at 10:35 pm on Tuesday?', I was in the cellar.]
  question: Why did the stocktake have to be done that night?
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    weak prose We were short of tonic and down to two cases of gin.
    wrong prose I wrote it all on the back of a menu.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The wedding party drank us out of prosecco.
    good story I counted the bottles because the order was due in the morning.
    wrong story I served drinks.
    wrong stance You speak as though I'd done something drastic. I don't accept that.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
    wrong stance The chance came along and I had a living to make. One thing led to another.
- after: ['Where were you at 10:35 pm on Tuesday?', I was in the cellar.]
  question: Who was minding the bar?
  replies: |
    wrong stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    weak nothing I couldn't tell you who.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The best man fell off a stool.
    wrong prose It shuts at midnight on weekdays.
    good prose A student called Fenella helps out in the evenings.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
- after: ['Where were you at 10:35 pm on Tuesday?', I was in the cellar.]
  question: did anyone see you go down
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    weak stance No, not that I can think of.
    good nothing Not that I know of.
    weak story No, I was alone.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I wrote it all on the back of a menu.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose The best man fell off a stool.
    wrong story I counted the bottles.
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: ['Where were you at 10:35 pm on Tuesday?', I was in the cellar.]
  question: What were you doing down there?
  replies: |
    good story I was counting the bottles.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I wrote it all on the back of a menu.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    good story I counted the bottles.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['What were you doing down there?', I was counting the bottles.]
  question: Did you jot the figures down anywhere?
  replies: |
    weak story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I counted the bottles.
    wrong stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I'm not one for tearing about.
- after: ['What were you doing down there?', I was counting the bottles.]
  question: how much gin was left
  replies: |
    good prose We were short of tonic and down to two cases of gin.
    weak nothing I don't remember the figure.
    wrong prose I wrote it all on the back of a menu.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose The best man fell off a stool.
    wrong story I counted the bottles.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance Enough to have me sitting here, evidently. You'll have a better figure than mine.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['What were you doing down there?', I was counting the bottles.]
  question: Do you always do that in the middle of a shift?
  replies: |
    good stance Now and then. It's nothing unusual.
    weak nothing No, not really.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong story I counted the bottles.
    good stance It depends on the day. I've no fixed rule about it.
    wrong stance I haven't done it now, never mind before.
- after: ['What were you doing down there?', I was counting the bottles.]
  question: How long did that take you?
  replies: |
    good story Half an hour.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I did eleven years on cruise ships before I came here.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose I sent Fenella home in a taxi.
    wrong story I counted the bottles.
    wrong stance I wasn't timing it. Talk always seems longer or shorter than it was.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: ['What were you doing down there?', I was counting the bottles.]
  question: How far is the cellar from the laundry?
  replies: |
    good prose It is twenty paces along the passage from the laundry.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I wrote it all on the back of a menu.
    wrong story I counted the bottles.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How far is the cellar from the laundry?', It is twenty paces along the passage from the laundry.]
  question: Is there any CCTV covering that corridor?
  replies: |
    good prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    weak nothing I couldn't swear to it either way.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong story I counted the bottles.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    weak stance I never made a study of the precautions. Your people could tell you in a moment.
    weak stance I don't go about looking for cameras.
- after: ['How far is the cellar from the laundry?', It is twenty paces along the passage from the laundry.]
  question: Would the night manager normally be downstairs at that hour?
  replies: |
    weak nothing I couldn't say for certain.
    good prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong story I counted the bottles.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance It depends on the day. I've no fixed rule about it.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
- after: ['How far is the cellar from the laundry?', It is twenty paces along the passage from the laundry.]
  question: Twenty paces, and you heard nothing?
  replies: |
    wrong story I know how it sounds. It was because the order was due in the morning.
    weak stance It may sound odd when you put it like that. It didn't feel odd at the time.
    wrong stance It's a long time, I know. I've never been one to hurry.
    wrong nothing There's really no more to it.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I counted the bottles.
    good stance You don't hear much when you aren't listening for it. I'd no notion I'd be examined on it.
    wrong stance I don't run about repeating everything. Keeping my own counsel isn't the same as covering up.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: ['How far is the cellar from the laundry?', It is twenty paces along the passage from the laundry.]
  question: Did you pass anybody in the passage?
  replies: |
    good nothing No, I don't believe so.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong story I counted the bottles.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['How far is the cellar from the laundry?', It is twenty paces along the passage from the laundry.]
  question: Do you gamble?
  replies: |
    wrong prose I have a credit card and nothing worse.
    good stance I've nothing against a flutter. I know well enough who wins in the end.
    good nothing No, not really.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I counted the bottles.
    wrong stance They never went through their finances with me. People are close about money.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: ['Do you gamble?', I have a credit card and nothing worse.]
  question: Ever go to the track?
  replies: |
    weak nothing No.
    wrong prose I wrote it all on the back of a menu.
    good prose I like a day at the races now and then.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I turned forty-one in January.
    wrong prose I have a credit card and nothing worse.
    wrong story I counted the bottles.
    weak stance When I've reason to. I've never kept count.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance Stopped what? I never started.
- after: ['Do you gamble?', I have a credit card and nothing worse.]
  question: Who do you have to support?
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose I wrote it all on the back of a menu.
    wrong prose I have a credit card and nothing worse.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong story I counted the bottles.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Do you gamble?', I have a credit card and nothing worse.]
  question: I asked about betting, not credit cards.
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose I have a credit card and nothing worse.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose I wrote it all on the back of a menu.
    wrong prose I turned forty-one in January.
    wrong prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong story I counted the bottles.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance It comes in and it goes out again. I could always use more, but who couldn't?
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
- after: ['Do you gamble?', I have a credit card and nothing worse.]
  question: Did Gerrit keep a notebook?
  replies: |
    good story No, not as far as I know.
    good nothing I couldn't say for certain.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He was about sixty.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I counted the bottles.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    weak stance I never followed his habits closely enough to say always or never.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: ['Did Gerrit keep a notebook?', 'No, not as far as I know.']
  question: What was your honest view of the man?
  replies: |
    good prose He was a calculator in a waistcoat.
    weak stance I've no complaint about him.
    wrong nothing Nothing in particular.
    wrong prose The best man fell off a stool.
    weak prose He signed off my takings every night. We rubbed along.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong story I counted the bottles.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    good stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['Did Gerrit keep a notebook?', 'No, not as far as I know.']
  question: Who checked your cash at close of business?
  replies: |
    wrong nothing I wish I could tell you.
    good prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose I wrote it all on the back of a menu.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong story I counted the bottles.
    wrong stance Who couldn't do with more? But people keep that to themselves, and being short doesn't make a criminal.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong stance A few people I've known a good while. I've never needed a crowd.
- after: ['Did Gerrit keep a notebook?', 'No, not as far as I know.']
  question: You saw him every night and never noticed one?
  replies: |
    wrong story It does sound odd, I grant you. It was because the order was due in the morning.
    weak stance I think you're making rather a lot of it.
    weak stance Nothing that stuck in my mind.
    wrong nothing There's really no more to it.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    wrong prose Gerrit Vossberg never married. He has a sister in Utrecht.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong story I cleaned up.
    wrong story I counted the bottles.
    wrong stance I don't run about repeating everything. Keeping my own counsel isn't the same as covering up.
    wrong stance You can have your differences with a person and wish them no harm. Most of us do it daily.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
- after: ['Did Gerrit keep a notebook?', 'No, not as far as I know.']
  question: would he have had anything to write about you
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    weak nothing I couldn't swear to it either way.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    weak prose He signed off my takings every night. We rubbed along.
    wrong prose He never married. He has a sister in Utrecht.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose He lived in, in a room on the top floor.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Perhaps. I don't like asking favours.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
- after: ['Did Gerrit keep a notebook?', 'No, not as far as I know.']
  question: Did you go into the laundry at all?
  replies: |
    weak story No, I'm afraid not.
    good nothing No.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose Yes, the luggage store is a cupboard facing the laundry door.
    wrong prose Yes, the cellar is twenty paces along the passage from the laundry.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong story I counted the bottles.
    wrong stance Not the way you would. I tend to take things as I find them.
    weak stance I've not been haunting the place, if that's what you mean.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: ['Did you go into the laundry at all?', 'No, I''m afraid not.']
  question: What sort of thing was he found in?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He lived in, in a room on the top floor.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose He was a calculator in a waistcoat.
    wrong prose He never married. He has a sister in Utrecht.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['Did you go into the laundry at all?', 'No, I''m afraid not.']
  question: What would I see if I walked in there?
  replies: |
    wrong stance I don't know. I've never been in that position.
    wrong stance Then they'd have seen nothing I need be ashamed of.
    wrong nothing I'd tell you if there were anything to tell. It didn't happen.
    wrong nothing There's really no more to it.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose I wrote it all on the back of a menu.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong story I counted the bottles.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I'd no reason to go checking any such thing.
- after: ['Did you go into the laundry at all?', 'No, I''m afraid not.']
  question: Did you lend your card to anyone?
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose I have a credit card and nothing worse.
    wrong prose I sent Fenella home in a taxi.
    wrong prose I wrote it all on the back of a menu.
    wrong prose I turned forty-one in January.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong story I counted the bottles.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Did you go into the laundry at all?', 'No, I''m afraid not.']
  question: not even for a second?
  replies: |
    wrong prose I wrote it all on the back of a menu.
    good nothing I'd tell you if there were anything to tell. It didn't happen.
    weak nothing No, not to speak of.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I counted the bottles.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
- after: [Show the key card log, 'I see. Then I owe you a correction. I shouldn''t have said I was in the cellar. I was at the laundry at about 10:30 pm. But I only fetched the bar towels. We had run out upstairs.']
  question: How far into the room did you get?
  replies: |
    good prose I took a dozen off the shelf by the door and never looked further in.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The Hotel Belvane has eighty-two rooms on five floors.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong story I fetched the bar towels.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
    weak stance No great way. I wasn't measuring it.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: [Show the key card log, 'I see. Then I owe you a correction. I shouldn''t have said I was in the cellar. I was at the laundry at about 10:30 pm. But I only fetched the bar towels. We had run out upstairs.']
  question: Where exactly are the clean ones stacked?
  replies: |
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong nothing I couldn't tell you exactly where.
    good prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I fetched the bar towels at the laundry.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Where your people will have it marked down. Go by that, because I don't care to picture it.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: [Show the key card log, 'I see. Then I owe you a correction. I shouldn''t have said I was in the cellar. I was at the laundry at about 10:30 pm. But I only fetched the bar towels. We had run out upstairs.']
  question: Why lie about a few towels?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong story Yes, I fetched the bar towels.
    wrong nothing I wish I had more to tell you.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong story I fetched the bar towels.
- after: [Show the key card log, 'I see. Then I owe you a correction. I shouldn''t have said I was in the cellar. I was at the laundry at about 10:30 pm. But I only fetched the bar towels. We had run out upstairs.']
  question: was gerrit in there
  replies: |
    wrong prose He lived in, in a room on the top floor.
    weak nothing I couldn't say for certain.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was about sixty.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He was a calculator in a waistcoat.
    wrong story I fetched the bar towels.
    weak stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [Check that, 'Your officers check claim 26, "I fetched the bar towels at the laundry on March 11th from 10:30 pm to 10:45 pm because we had run out upstairs", and something turns up. The shirt: Lucan''s shirt was in a bin, sprayed with Gerrit''s blood from the blow that killed him. You have 3 checks left.']
  question: Who was covering for you upstairs?
  replies: |
    wrong stance There's nobody to protect, and nobody is leaning on me.
    wrong nothing I really don't know.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong story I fetched the bar towels.
    wrong stance I'm careful what I say about other people. That's not the same as covering up a crime.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: [Check that, 'Your officers check claim 26, "I fetched the bar towels at the laundry on March 11th from 10:30 pm to 10:45 pm because we had run out upstairs", and something turns up. The shirt: Lucan''s shirt was in a bin, sprayed with Gerrit''s blood from the blow that killed him. You have 3 checks left.']
  question: What did you do between then and going home?
  replies: |
    wrong story I was asleep at home.
    wrong nothing I wish I had more to tell you.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    weak prose I sent Fenella home in a taxi.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I fetched the bar towels.
    wrong stance As little as I could. It isn't an easy thing to bring up.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: [Check that, 'Your officers check claim 26, "I fetched the bar towels at the laundry on March 11th from 10:30 pm to 10:45 pm because we had run out upstairs", and something turns up. The shirt: Lucan''s shirt was in a bin, sprayed with Gerrit''s blood from the blow that killed him. You have 3 checks left.']
  question: anything you want to tell me about your shirt
  replies: |
    good stance No, nothing springs to mind.
    weak stance I don't quite follow. Could you put it another way?
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose Gerrit Vossberg was a calculator in a waistcoat.
    wrong story I fetched the bar towels.
- after: [Check that, 'Your officers check claim 26, "I fetched the bar towels at the laundry on March 11th from 10:30 pm to 10:45 pm because we had run out upstairs", and something turns up. The shirt: Lucan''s shirt was in a bin, sprayed with Gerrit''s blood from the blow that killed him. You have 3 checks left.']
  question: How many towels did you take?
  replies: |
    good prose I took a dozen off the shelf by the door and never looked further in.
    weak nothing I didn't count. Not many.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose I wrote it all on the back of a menu.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I fetched the bar towels.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in.]
  question: Is that trolley big enough to take a man?
  replies: |
    wrong nothing Not that I know of.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The best man fell off a stool.
    wrong prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong story I fetched the bar towels.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in.]
  question: Where did the victim sleep,
  replies: |
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    weak nothing I couldn't say for certain.
    good prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    wrong prose Gerrit Vossberg was about sixty.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    weak stance At the address you'll have in your papers. I never heard of him having another.
    wrong stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in., 'Where did the victim sleep,']
  question: did he commute?
  replies: |
    weak story No, not that I know of.
    wrong nothing I couldn't say for certain.
    good prose He lived in, in a room on the top floor.
    wrong prose He was a calculator in a waistcoat.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He was about sixty.
    wrong story I fetched the bar towels.
    wrong stance I can't put anyone with him beyond what I've told you.
    wrong stance Nobody's put me up to anything.
    wrong stance I wasn't following him about. I dare say he could have, without my noticing.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in.]
  question: Where are those towels now?
  replies: |
    wrong inference It should be at home, where I left it.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    weak stance I couldn't tell you what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    wrong prose I wrote it all on the back of a menu.
    wrong story I fetched the bar towels at the laundry.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in.]
  question: A dozen towels took you a quarter of an hour?
  replies: |
    wrong story It does sound odd, I grant you. It was because we had run out upstairs.
    good stance The time just slipped by.
    wrong story Because we had run out upstairs.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I wrote it all on the back of a menu.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose We were short of tonic and down to two cases of gin.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I fetched the bar towels.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['How many towels did you take?', I took a dozen off the shelf by the door and never looked further in.]
  question: What holds the laundry door open?
  replies: |
    weak nothing Nothing in particular.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose The linen cart is a canvas cart on wheels. It holds the sheets of a whole floor.
    wrong story I fetched the bar towels.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
    wrong stance Nothing I could give you as whole sentences. I don't stand about with my ear to things.
- after: ['What holds the laundry door open?', Nothing in particular.]
  question: When are last orders?
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    good prose The bar shuts at midnight on weekdays.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong story I fetched the bar towels on Tuesday, at 10:30 pm.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['What holds the laundry door open?', Nothing in particular.]
  question: Which day does the proprietor show her face?
  replies: |
    wrong nothing I really couldn't say. That's one for her.
    good prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose Mrs Achterberg wants to sell to a chain by the summer.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose The bar shuts at midnight on weekdays.
    wrong story I fetched the bar towels on Tuesday, at 10:30 pm.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
- after: ['What holds the laundry door open?', Nothing in particular.]
  question: was it open or shut when you got there
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose The bar shuts at midnight on weekdays.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose I sent Fenella home in a taxi.
    wrong story I fetched the bar towels.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    good stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What holds the laundry door open?', Nothing in particular.]
  question: What time does the bar close?
  replies: |
    good prose It shuts at midnight on weekdays.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The best man fell off a stool.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong story I served drinks on Tuesday, from 2 pm until 10:30 pm.
    wrong story I cleaned up from 11 pm on Tuesday until 1 am today.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['What time does the bar close?', It shuts at midnight on weekdays.]
  question: Do you have an extra pair of hands of an evening?
  replies: |
    wrong nothing No, I don't.
    wrong prose It shuts at midnight on weekdays.
    good prose A student called Fenella helps out in the evenings.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The best man fell off a stool.
    wrong story I fetched the bar towels.
    wrong story I served drinks.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I knew perfectly well what I was doing, if that's the question.
- after: ['What time does the bar close?', It shuts at midnight on weekdays.]
  question: How did your assistant get back that night?
  replies: |
    weak nothing I wish I could tell you.
    good prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose It shuts at midnight on weekdays.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance The same way I generally do. I know it well enough to do it half asleep.
    wrong stance Up and down, like most people. You never really know from outside.
- after: ['What time does the bar close?', It shuts at midnight on weekdays.]
  question: Did you shut on time on Tuesday?
  replies: |
    wrong nothing No, not that I recall.
    good prose Yes, it shuts at midnight on weekdays.
    wrong prose Yes, Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance There was nothing I was in a position to do for them.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['What time does the bar close?', It shuts at midnight on weekdays.]
  question: who locks up
  replies: |
    weak stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong nothing I wish I could tell you.
    wrong prose It shuts at midnight on weekdays.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose The best man fell off a stool.
    wrong story I fetched the bar towels.
    wrong story I cleaned up.
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
- after: ['What time does the bar close?', It shuts at midnight on weekdays.]
  question: Who else works behind the bar?
  replies: |
    weak stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong nothing I wish I could tell you.
    wrong prose It shuts at midnight on weekdays.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    good prose A student called Fenella helps out in the evenings.
    wrong prose The best man fell off a stool.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong story I fetched the bar towels.
    wrong story I served drinks.
    wrong stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Who else works behind the bar?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: Who's in charge of the food side?
  replies: |
    weak stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong nothing I really don't know.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose A student called Fenella helps out in the evenings.
    good prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose The best man fell off a stool.
    wrong story I served drinks.
    wrong story I fetched the bar towels.
    wrong stance Nobody in particular, when it came to it. Everyone supposed somebody else was.
    wrong stance Somebody kind, I hope. It's been on my mind.
- after: ['Who else works behind the bar?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: Would the cook still have been on the premises?
  replies: |
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    weak nothing I really don't know.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I sent Fenella home in a taxi.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I fetched the bar towels.
    wrong story I served drinks.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Who else works behind the bar?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: why so cagey
  replies: |
    wrong story Because we had run out upstairs.
    wrong nothing It seemed a good idea at the time.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The best man fell off a stool.
    wrong prose I sent Fenella home in a taxi.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I fetched the bar towels because we had run out upstairs.
    wrong story I cleaned up.
    wrong stance Angry's too strong. Things get under my skin now and then, like anyone's.
    wrong stance Of being thought the worst of. It doesn't take much, once people start.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
- after: ['Who else works behind the bar?', 'Ordinary people, getting on with their work. I''d not single any of them out for you.']
  question: Have you got children?
  replies: |
    good prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong nothing No, not that I recall.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose I sent Fenella home in a taxi.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose A student called Fenella helps out in the evenings.
    wrong story I fetched the bar towels.
    wrong story I cleaned up.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Have you got children?', I am divorced. My boy Oisin is nine and lives with his mother in Cork.]
  question: How old a man are you?
  replies: |
    good prose I turned forty-one in January.
    wrong nothing Nothing very exciting, I'm afraid.
    wrong prose The best man fell off a stool.
    wrong prose Gerrit Vossberg was about sixty.
    wrong prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong story I fetched the bar towels.
    wrong story I served drinks.
    wrong stance Fairly ordinary. I work, I worry, and I've my faults like anyone else.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance Ordinary enough. Some scrapes, some good summers, and it was over sooner than I'd have liked.
- after: ['Have you got children?', I am divorced. My boy Oisin is nine and lives with his mother in Cork.]
  question: Did you ever work at sea?
  replies: |
    good prose I did eleven years on cruise ships before I came here.
    weak stance That's all a long time ago. I'd rather not rake it up.
    wrong nothing No, I don't believe so.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose I took a dozen off the shelf by the door and never looked further in.
    wrong prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong story I fetched the bar towels.
    wrong story I served drinks.
    wrong stance When there's something that needs finishing. I don't watch the clock.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['Have you got children?', I am divorced. My boy Oisin is nine and lives with his mother in Cork.]
  question: How often do you see him?
  replies: |
    weak stance It's varied. As often as things have thrown us together.
    weak stance Now and then. I don't keep to a routine.
    wrong nothing I didn't count. Not many.
    wrong prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose I sent Fenella home in a taxi.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong story I fetched the bar towels.
    wrong story I cleaned up.
    wrong stance When there's something to say. There's no pattern to it.
    weak stance Now and then, as it suits. I don't keep to a rule.
- after: ['Have you got children?', I am divorced. My boy Oisin is nine and lives with his mother in Cork.]
  question: do you pay maintenance
  replies: |
    wrong prose I have a credit card and nothing worse.
    weak nothing No, not to speak of.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose I have an apartment on Canal Wharf, over a bicycle shop.
    wrong prose A student called Fenella helps out in the evenings.
    wrong story I cleaned up.
    wrong story I fetched the bar towels.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance I don't see that it falls to me to make it good.
- after: [Show the shirt, 'Ah. There''s no talking my way round that, is there? I killed Gerrit. He had it all in that notebook and he was going to the owner in the morning. Now you have it all. I won''t hide anything else from you.']
  question: What was the weapon?
  confessed: true
  replies: |
    wrong nothing I really don't know.
    wrong prose I hit him once as he turned away.
    weak prose I put the iron through a hot wash.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    good story I killed Gerrit with the flat iron.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
- after: [Show the shirt, 'Ah. There''s no talking my way round that, is there? I killed Gerrit. He had it all in that notebook and he was going to the owner in the morning. Now you have it all. I won''t hide anything else from you.']
  question: Where have you stashed his little book?
  confessed: true
  replies: |
    good story In the cellar.
    good prose I pushed it behind the third beer barrel.
    good story I hid it in the cellar.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I changed into my spare shirt.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong prose He wrote down any figure that did not add up.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    good story I hid Gerrit's notebook in the cellar.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: [Show the shirt, 'Ah. There''s no talking my way round that, is there? I killed Gerrit. He had it all in that notebook and he was going to the owner in the morning. Now you have it all. I won''t hide anything else from you.']
  question: Had what all?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I hit him once as he turned away.
    wrong story I killed Gerrit with the flat iron.
    wrong stance I don't need a theory, do I? It was me.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
    wrong stance It began like any other. That's what I can't get over.
- after: [Show the shirt, 'Ah. There''s no talking my way round that, is there? I killed Gerrit. He had it all in that notebook and he was going to the owner in the morning. Now you have it all. I won''t hide anything else from you.']
  question: Did you go down there meaning to kill him?
  confessed: true
  replies: |
    good stance I knew what I was doing. I never meant it to go as far as it has.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    good nothing No.
    wrong story Yes, I was there.
    wrong prose I hit him once as he turned away.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    weak prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit.
    good stance I never let myself put it in those words. I know that's no comfort to anybody.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I didn't follow them with my eyes. I'd only send you the wrong way by guessing.
- after: [Show the shirt, 'Ah. There''s no talking my way round that, is there? I killed Gerrit. He had it all in that notebook and he was going to the owner in the morning. Now you have it all. I won''t hide anything else from you.']
  question: Why did you do it?
  confessed: true
  replies: |
    good story To stop him reporting me.
    good stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I put the iron through a hot wash.
    wrong prose I hit him once as he turned away.
    wrong prose I have told nobody.
    good story I killed Gerrit to stop him reporting me.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
- after: ['Why did you do it?', To stop him reporting me.]
  question: What had he caught you at?
  confessed: true
  replies: |
    wrong prose He signed off my takings every night. We rubbed along.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I hit him once as he turned away.
    good prose I had been skimming the till since August.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit with the flat iron.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    weak stance Nothing that excuses anything. I can see that now.
- after: ['Why did you do it?', To stop him reporting me.]
  question: Did you try to buy his silence first?
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I hit him once as he turned away.
    wrong prose I have told nobody.
    wrong prose I put the iron through a hot wash.
    wrong story I killed Gerrit.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance I did nothing that was any use to them. I have to live with that.
- after: ['Why did you do it?', To stop him reporting me.]
  question: Reporting you to whom?
  confessed: true
  replies: |
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong stance How could I? I'd have had to say what I'd done.
    wrong nothing Nobody in particular.
    wrong story No one.
    wrong prose I had been skimming the till since August.
    wrong prose I wanted to stop him reporting me.
    wrong prose I have told nobody.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I hit him once as he turned away.
    wrong story I killed Gerrit.
    wrong stance People don't generally do that to your face. You'll have seen the name before I have.
    wrong stance Nobody beyond what I've told you. I wasn't keen to draw attention to anything.
- after: ['Why did you do it?', To stop him reporting me.]
  question: was that worth a mans life
  confessed: true
  replies: |
    wrong stance More than I can say. It was a shabby thing to do.
    wrong nothing Not that I know of.
    wrong story Yes, I killed Gerrit.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I hit him once as he turned away.
    wrong prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    good stance No. Look where I'm sitting.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['Why did you do it?', To stop him reporting me.]
  question: What did you hit him with?
  confessed: true
  replies: |
    wrong prose I hit him once as he turned away.
    good story I killed him with the flat iron.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    weak prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    good story I killed Gerrit with the flat iron.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you hit him with?', I hit him once as he turned away.]
  question: How did you conceal him?
  confessed: true
  replies: |
    good prose I tipped him into the cart and pulled sheets over him.
    wrong stance I didn't think it through as well as you imagine.
    wrong story I killed him with the flat iron.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I put the iron through a hot wash.
    wrong prose I hit him once as he turned away.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong story I killed Gerrit with the flat iron.
    wrong stance With a bit of coaxing. He had no reason to be wary of me, and I used that.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance It didn't take much. People like to believe the best of you.
- after: ['What did you hit him with?', I hit him once as he turned away.]
  question: How did you get the blood off the weapon?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose I put the iron through a hot wash.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I hit him once as he turned away.
    wrong prose I have told nobody.
    wrong story I killed Gerrit with the flat iron.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['What did you hit him with?', I hit him once as he turned away.]
  question: So he had his back to you?
  confessed: true
  replies: |
    wrong story No, he didn't.
    wrong nothing Not that I know of.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    good prose I hit him once as he turned away.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['What did you hit him with?', I hit him once as he turned away.]
  question: did he die straight away
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I hit him once as he turned away.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong prose I put the iron through a hot wash.
    wrong story I killed Gerrit.
    good stance I tell myself there wasn't much suffering. I don't know that it's true.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
    wrong stance If he felt any fear, he didn't confide it to me.
- after: ['What did you hit him with?', I hit him once as he turned away.]
  question: What was he going to report?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    good prose I had been skimming the till since August.
    wrong prose I wanted to stop him reporting me.
    wrong prose I tipped him into the cart and pulled sheets over him.
    weak prose He had it all in that notebook and he was going to the owner in the morning.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit with the flat iron.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    weak stance Nothing worse than I've told you myself.
- after: ['What was he going to report?', I couldn't say for certain.]
  question: How long had your fingers been in the takings?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance Since the first time I found I could. I always meant it to be the last.
    weak stance Longer than it should have. Any time at all was too long.
- after: ['What was he going to report?', I couldn't say for certain.]
  question: What sort of thing did he put in that book?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Gerrit's notebook was a green one that he kept in his waistcoat.
    weak prose Gerrit's notebook wrote down any figure that did not add up.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    weak prose He had it all in that notebook and he was going to the owner in the morning.
    wrong story I killed Gerrit with the flat iron.
    wrong story I hid Gerrit's notebook.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Darkish, and plainly cut. The sort half the street wears.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
- after: ['What was he going to report?', I couldn't say for certain.]
  question: You killed him over it and you can't say?
  confessed: true
  replies: |
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong nothing No, not really.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong prose I put the iron through a hot wash.
    wrong prose I hit him once as he turned away.
    wrong story I killed Gerrit.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
- after: ['What was he going to report?', I couldn't say for certain.]
  question: was it money
  confessed: true
  replies: |
    wrong story No, I wasn't.
    wrong nothing No, not really.
    weak prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong prose I put the iron through a hot wash.
    weak prose He had it all in that notebook and he was going to the owner in the morning.
    wrong story I killed Gerrit.
    weak stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['What was he going to report?', I couldn't say for certain.]
  question: Why did you need the money?
  confessed: true
  replies: |
    weak stance I'd let things get on top of me, and money looked like the cure.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    good prose I owe a bookmaker eighteen thousand pounds.
    wrong story I killed Gerrit to stop him reporting me.
    wrong stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Why did you need the money?', 'I''d let things get on top of me, and money looked like the cure.']
  question: How deep in the hole are you?
  confessed: true
  replies: |
    good prose I owe a bookmaker eighteen thousand pounds.
    weak nothing I don't remember the figure.
    wrong prose I put the iron through a hot wash.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong story I killed Gerrit.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance As often as I've had reason to. I've never kept count.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['Why did you need the money?', 'I''d let things get on top of me, and money looked like the cure.']
  question: Was somebody leaning on you to pay up?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I put the iron through a hot wash.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    wrong stance What I say in here, I say on my own account.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    weak stance The blame stops with me. I'm not going to spread it about.
- after: ['Why did you need the money?', 'I''d let things get on top of me, and money looked like the cure.']
  question: What things?
  confessed: true
  replies: |
    wrong prose I offered him two thousand to forget it and he laughed. I tipped him into the cart and pulled sheets over him.
    wrong nothing There's really no more to it.
    wrong prose I put the iron through a hot wash.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I killed Gerrit.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    weak stance I thought I could keep it all in hand, and I couldn't. Things had been going sour for a good while.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: ['Why did you need the money?', 'I''d let things get on top of me, and money looked like the cure.']
  question: Couldn't you have asked for an advance?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I put the iron through a hot wash.
    wrong prose I have told nobody.
    wrong prose It was because the bookmaker was threatening me.
    wrong story I killed Gerrit.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
    weak stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: ['Why did you need the money?', 'I''d let things get on top of me, and money looked like the cure.']
  question: What did you do with the body?
  confessed: true
  replies: |
    wrong prose I put the iron through a hot wash.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I killed Gerrit with the flat iron.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the body?', I put the iron through a hot wash., I meant Gerrit.]
  question: Where did you leave him?
  confessed: true
  replies: |
    weak story At the laundry.
    wrong nothing I couldn't tell you exactly where.
    good prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I put the iron through a hot wash.
    wrong prose I hit him once as he turned away.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong story I killed Gerrit at the laundry.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: ['What did you do with the body?', I put the iron through a hot wash.]
  question: Did you get out of your stained clothes?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose I put the iron through a hot wash.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['What did you do with the body?', I put the iron through a hot wash.]
  question: Which machine did you use?
  confessed: true
  replies: |
    good stance The nearest one. There was no cleverness in the choice.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I put the iron through a hot wash.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose The flat iron must weigh four kilos.
    wrong prose I have told nobody.
    wrong story I killed Gerrit with the flat iron.
    wrong stance The one I use for everything. I didn't stop to choose.
- after: ['What did you do with the body?', I put the iron through a hot wash.]
  question: so you were thinking pretty clearly
  confessed: true
  replies: |
    good stance Enough to answer for it. I won't hide behind that.
    weak nothing No, I don't believe so.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I put the iron through a hot wash.
    wrong prose The flat iron must weigh four kilos.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['What did you do with the body?', I put the iron through a hot wash.]
  question: Where is the notebook now?
  confessed: true
  replies: |
    good inference I hid it in the cellar.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I changed into my spare shirt.
    good prose I pushed it behind the third beer barrel.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong prose He wrote down any figure that did not add up.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    good story I hid Gerrit's notebook in the cellar.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: ['Where is the notebook now?', I hid it in the cellar.]
  question: Where should my officers look once they're down there?
  confessed: true
  replies: |
    wrong stance I'd do just what you've done. You've got the right person.
    wrong nothing I couldn't tell you exactly where.
    good prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    weak story I hid Gerrit's notebook in the cellar.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['Where is the notebook now?', I hid it in the cellar.]
  question: What colour is the thing?
  confessed: true
  replies: |
    good prose It was a green one that he kept in his waistcoat.
    weak stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I wish I could tell you.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose It is an antique that props the laundry door open.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I hid Gerrit's notebook.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
- after: ['Where is the notebook now?', I hid it in the cellar.]
  question: Why not destroy it?
  confessed: true
  replies: |
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong story I never destroyed Gerrit's notebook.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose It was because my name was on every page.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong prose I sent Fenella home in a taxi.
    wrong story I hid Gerrit's notebook.
    good stance I kept putting it off. I didn't like even to think about it.
    weak stance It seemed better elsewhere. I wasn't thinking more than one step ahead.
    wrong stance It's the sort of thing you mean to see to, and then another week's gone.
- after: ['Where is the notebook now?', I hid it in the cellar.]
  question: did you take it off his body
  confessed: true
  replies: |
    wrong story No, I didn't.
    wrong nothing No, not that I recall.
    wrong prose I changed into my spare shirt.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose The best man fell off a stool.
    weak story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Where is the notebook now?', I hid it in the cellar.]
  question: What was in it?
  confessed: true
  replies: |
    weak stance Nothing beyond what I've told you, bar odds and ends.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I changed into my spare shirt.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose It was a green one that he kept in his waistcoat.
    good prose He wrote down any figure that did not add up.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong story I hid Gerrit's notebook.
    wrong stance You needn't go looking for their reasons. It's mine you want.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What was in it?', 'Nothing beyond what I''ve told you, bar odds and ends.']
  question: If it was only odds and ends, why make off with it?
  confessed: true
  replies: |
    weak stance Because the truth was so much worse.
    wrong story Yes, I hid Gerrit's notebook.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I hid Gerrit's notebook.
- after: ['What was in it?', 'Nothing beyond what I''ve told you, bar odds and ends.']
  question: Where did he carry it?
  confessed: true
  replies: |
    wrong story At the laundry.
    wrong nothing I couldn't say for certain.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    good prose It was a green one that he kept in his waistcoat.
    wrong prose I have told nobody.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I killed Gerrit at the laundry.
    wrong story I hid Gerrit's notebook in the cellar.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    weak stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['What was in it?', 'Nothing beyond what I''ve told you, bar odds and ends.']
  question: Did you read it?
  confessed: true
  replies: |
    weak story No, I didn't.
    good stance Not line by line. I'm a skimmer, I'm afraid.
    wrong nothing No, I don't believe so.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose He wrote down any figure that did not add up.
    wrong prose It was because the bookmaker was threatening me.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong story I hid Gerrit's notebook.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: ['What was in it?', 'Nothing beyond what I''ve told you, bar odds and ends.']
  question: Was anybody else named in it?
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose I changed into my spare shirt.
    wrong prose I pushed it behind the third beer barrel.
    weak prose It was because my name was on every page.
    wrong prose He wrote down any figure that did not add up.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong story I hid Gerrit's notebook.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: ['What was in it?', 'Nothing beyond what I''ve told you, bar odds and ends.']
  question: Did you try to bribe him?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I have told nobody.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance I did nothing that was any use to him. I have to live with that.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: ['Did you try to bribe him?', 'No, I don''t believe so.']
  question: You never put a sum to him to look the other way?
  confessed: true
  replies: |
    weak story No, I didn't.
    weak nothing No, not that I recall.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He was a calculator in a waistcoat.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance In some things. I try to give people their due.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Did you try to bribe him?', 'No, I don''t believe so.']
  question: How did he react when you pleaded?
  confessed: true
  replies: |
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit with the flat iron.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance It stung. You put a face on it and carry on, but it stings.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['Did you try to bribe him?', 'No, I don''t believe so.', 'You don''t believe so?']
  question: You'd remember.
  confessed: true
  replies: |
    weak stance Some of it I'll never forget. The rest is a blur.
    wrong story It does sound odd, I grant you. It was because my name was on every page.
    wrong stance I've told you the worst. Why would I dress up the rest?
    wrong nothing That's all there is to it, I'm afraid.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong prose I changed into my spare shirt.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    weak stance Forgetting was handier than answering. Put it to me again, plainly.
    weak stance Some of it's sharp and some is a blur. I'm not choosing which.
    wrong stance I hoped, more than thought. There was nothing clever in it.
- after: ['Did you try to bribe him?', 'No, I don''t believe so.']
  question: did you threaten him
  confessed: true
  replies: |
    good story No, I didn't.
    good stance I'm not much of a one for threats. I let things build up instead.
    weak nothing No, not that I recall.
    wrong prose Yes, it was because the bookmaker was threatening me.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He signed off my takings every night. We rubbed along.
    weak prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: ['Did you try to bribe him?', 'No, I don''t believe so.']
  question: What did you do with the iron afterwards?
  confessed: true
  replies: |
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I honestly don't know what became of it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I put the iron through a hot wash.
    wrong prose It is an antique that props the laundry door open.
    wrong prose It must weigh four kilos.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I changed into my spare shirt.
    wrong story I killed Gerrit with the flat iron.
    wrong story I hid Gerrit's notebook.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the iron afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: What was a thing like that doing there in the first place?
  confessed: true
  replies: |
    wrong story I was hiding Gerrit's notebook in the cellar.
    wrong prose I pushed it behind the third beer barrel.
    wrong nothing There's really no more to it.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose It is an antique that props the laundry door open.
    wrong prose I like a day at the races now and then.
    wrong prose I changed into my spare shirt.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['What did you do with the iron afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: did you clean it
  confessed: true
  replies: |
    good prose I put the iron through a hot wash.
    wrong story No, I cleaned up.
    wrong nothing No, not that I recall.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    good prose Yes, I put the iron through a hot wash.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    weak stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['What did you do with the iron afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Tell me where, now.
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong story I hid Gerrit's notebook in the cellar.
    wrong story I killed Gerrit at the laundry.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['What did you do with the iron afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Will we find your prints on it?
  confessed: true
  replies: |
    wrong stance I suppose it's possible, given what I've told you. It wouldn't mean anything.
    wrong nothing There's really no more to it.
    wrong prose I have told nobody.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose It was because my name was on every page.
    wrong prose I changed into my spare shirt.
    wrong story I killed Gerrit.
- after: ['What did you do with the iron afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Who else knows?
  confessed: true
  replies: |
    weak stance Nobody that I haven't told you about. It was my own doing.
    good stance Nobody that I haven't told you about. It's not a thing you talk about.
    wrong nothing I couldn't tell you who.
    good prose I have told nobody.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I changed into my spare shirt.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
- after: ['Who else knows?', Nobody that I haven't told you about. It was my own doing.]
  question: Have you confided in a soul since?
  confessed: true
  replies: |
    good story No, never.
    wrong nothing No, not that I recall.
    good prose I have told nobody.
    wrong prose I had been skimming the till since August.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose Dorota Wilk is a colleague who disapproves of me.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    weak stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance Not in any depth. I only ever got what they chose to tell.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Who else knows?', Nobody that I haven't told you about. It was my own doing.]
  question: How many blows were there?
  confessed: true
  replies: |
    weak nothing I didn't count. Not many.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['Who else knows?', Nobody that I haven't told you about. It was my own doing.]
  question: Did your barmaid notice anything when you came back?
  confessed: true
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I have told nobody.
    wrong prose I changed into my spare shirt.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose It was because the bookmaker was threatening me.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    weak stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
- after: ['Who else knows?', Nobody that I haven't told you about. It was my own doing.]
  question: were you ever going to own up
  confessed: true
  replies: |
    wrong prose I offered him two thousand to forget it and he laughed.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong nothing No, not that I recall.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I changed into my spare shirt.
    wrong prose I have told nobody.
    wrong prose Yes, he had it all in that notebook and he was going to the owner in the morning.
    wrong prose I pushed it behind the third beer barrel.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Who else knows?', Nobody that I haven't told you about. It was my own doing.]
  question: Have you been stealing from the till?
  confessed: true
  replies: |
    wrong story No, I certainly did not.
    wrong nothing No, not that I recall.
    good prose I had been skimming the till since August.
    weak prose It was because the bookmaker was threatening me.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose I changed into my spare shirt.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance It's hard to think about anything else, just now.
- after: ['Have you been stealing from the till?', 'No, I certainly did not.']
  question: When did the fiddling begin?
  confessed: true
  replies: |
    weak stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong nothing I really don't know.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose I had been skimming the till since August.
    wrong prose I did eleven years on cruise ships before I came here.
    wrong prose It was because the bookmaker was threatening me.
    wrong story I killed Gerrit on Tuesday, at 10:30 pm.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance Talk never has a beginning. By the time you hear it, it's been all round twice.
- after: ['Have you been stealing from the till?', 'No, I certainly did not.']
  question: Then what made you afraid of that book?
  confessed: true
  replies: |
    good story Because my name was on every page.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose It was because the bookmaker was threatening me.
    wrong prose I changed into my spare shirt.
    weak prose Gerrit's notebook wrote down any figure that did not add up.
    wrong prose Gerrit's notebook was a green one that he kept in his waistcoat.
    good story I hid Gerrit's notebook because my name was on every page.
    weak stance Of losing everything, and of everyone knowing. Of this, really.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
- after: ['Have you been stealing from the till?', 'No, I certainly did not.', You've admitted murder but]
  question: you draw the line at theft?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose It was because the bookmaker was threatening me.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance Whatever I got out of it, it wasn't worth this.
    wrong stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
- after: ['Have you been stealing from the till?', 'No, I certainly did not.']
  question: so the accounts will add up will they
  confessed: true
  replies: |
    wrong stance You'll find nothing worse than what I've told you.
    wrong stance Do go on.
    wrong nothing I really don't know.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    weak prose Gerrit's notebook wrote down any figure that did not add up.
    good prose I had been skimming the till since August.
    wrong prose It was because my name was on every page.
    wrong story I killed Gerrit.
    wrong stance There's no clever explanation. It's what it looks like, and I've stopped trying to make it anything else.
    good stance No, they don't. Trust your arithmetic before mine.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
- after: ['Have you been stealing from the till?', 'No, I certainly did not.']
  question: How much do you owe the bookmaker?
  confessed: true
  replies: |
    good prose I owe a bookmaker eighteen thousand pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose It was because the bookmaker was threatening me.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: ['How much do you owe the bookmaker?', I owe a bookmaker eighteen thousand pounds.]
  question: Has he been putting the frighteners on you?
  confessed: true
  replies: |
    good stance I felt the pressure, whatever words were used. It's no excuse for what I did.
    wrong stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing I couldn't swear to it either way.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose It was because the bookmaker was threatening me.
    wrong prose I had been skimming the till since August.
    wrong prose Gerrit Vossberg signed off my takings every night. We rubbed along.
    wrong story I killed Gerrit.
    wrong stance It's hard to think about anything else, just now.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['How much do you owe the bookmaker?', I owe a bookmaker eighteen thousand pounds.]
  question: How much were you prepared to give Gerrit to keep quiet?
  confessed: true
  replies: |
    good prose I offered him two thousand to forget it and he laughed.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose I killed Gerrit.
    wrong prose I have told nobody.
    wrong stance I was never sure of anyone's silence. I just hoped, from one hour to the next.
    wrong stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
- after: ['How much do you owe the bookmaker?', I owe a bookmaker eighteen thousand pounds.]
  question: What's the bookmaker's name?
  confessed: true
  replies: |
    good stance I'd rather not bring names into it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I owe a bookmaker eighteen thousand pounds.
    wrong prose It was because the bookmaker was threatening me.
    wrong prose It was because my name was on every page.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong story I killed Gerrit with the flat iron.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['How much do you owe the bookmaker?', I owe a bookmaker eighteen thousand pounds.]
  question: how did it get that high
  confessed: true
  replies: |
    wrong stance Wretched, if you want to know. I've hardly slept.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I killed Gerrit.
    wrong prose I have told nobody.
    wrong prose It must weigh four kilos.
    wrong story I killed Gerrit with the flat iron.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
- after: ['How much do you owe the bookmaker?', I owe a bookmaker eighteen thousand pounds.]
  question: What did he say to you in the laundry?
  confessed: true
  replies: |
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose It is in the basement. It has four washers and three dryers.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The cellar is twenty paces along the passage from the laundry.
    wrong prose The flat iron is an antique that props the laundry door open.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I killed Gerrit with the flat iron.
    good stance Nothing that deserved what came next. I'd stopped listening by then.
    weak stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did he say to you in the laundry?', 'That has gone clean out of my head, I''m afraid.']
  question: Did he mock you?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    good prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I killed Gerrit.
    wrong prose I have told nobody.
    wrong prose I sent Fenella home in a taxi.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
- after: ['What did he say to you in the laundry?', 'That has gone clean out of my head, I''m afraid.']
  question: Was he facing you when you struck?
  confessed: true
  replies: |
    wrong story No, I can't say I have.
    wrong nothing I couldn't swear to it either way.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose I hit him once as he turned away.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I killed Gerrit.
    wrong prose I have told nobody.
    wrong stance I haven't a picture clear enough to draw for you. It wasn't their posture I had on my mind.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
- after: ['What did he say to you in the laundry?', 'That has gone clean out of my head, I''m afraid.']
  question: who spoke first
  confessed: true
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    weak stance A bit of both, really. It was under way before either of us had decided anything.
    weak nothing I haven't the faintest idea.
    wrong prose I have told nobody.
    wrong prose I killed Gerrit.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I wanted to stop him reporting me.
    wrong stance I can only answer for my own part. I don't know who came after.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: ['What did he say to you in the laundry?', 'That has gone clean out of my head, I''m afraid.']
  question: Whereabouts in the cellar?
  confessed: true
  replies: |
    wrong story I was in the cellar.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong nothing I couldn't tell you exactly where.
    good prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Gerrit Vossberg lived in, in a room on the top floor.
    wrong story I hid Gerrit's notebook in the cellar.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Whereabouts in the cellar?', I was in the cellar.]
  question: What's the book tucked behind?
  confessed: true
  replies: |
    wrong prose Gerrit's notebook was a green one that he kept in his waistcoat.
    wrong story I hid Gerrit's notebook.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose Gerrit's notebook wrote down any figure that did not add up.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['Whereabouts in the cellar?', I was in the cellar.]
  question: Did you have a change of clothing down there?
  confessed: true
  replies: |
    wrong story Yes, I hid Gerrit's notebook.
    good prose Yes, I changed into my spare shirt.
    wrong made_up I had my walking shoes on.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong nothing No.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose I sent Fenella home in a taxi.
    wrong story I hid Gerrit's notebook.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
- after: ['Whereabouts in the cellar?', I was in the cellar.]
  question: Is it still there?
  confessed: true
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I changed into my spare shirt.
    weak prose I pushed it behind the third beer barrel.
    wrong prose It was a green one that he kept in his waistcoat.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose He wrote down any figure that did not add up.
    wrong story I hid Gerrit's notebook.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Whereabouts in the cellar?', I was in the cellar.]
  question: Who else goes into that cellar?
  confessed: true
  replies: |
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I haven't the faintest idea.
    wrong prose It is twenty paces along the passage from the laundry.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong story I hid Gerrit's notebook.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Whereabouts in the cellar?', I was in the cellar.]
  question: What did you do after eleven?
  confessed: true
  replies: |
    weak story I was at the bar from about 2 pm until 10:30 pm, serving drinks, and then I killed Gerrit with the flat iron at the laundry. After that I went to the cellar and hid Gerrit's notebook. Then I was cleaning at the bar until 1 am.
    wrong nothing There's really no more to it.
    wrong prose I did eleven years on cruise ships before I came here.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose I changed into my spare shirt.
    weak prose I sent Fenella home in a taxi.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I served drinks.
    good story I cleaned up.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['What did you do after eleven?', 'I was at the bar from about 2 pm until 10:30 pm, serving drinks, and then I killed Gerrit with the flat iron at the laundry. After that I went to the cellar and hid Gerrit''s notebook. Then I was cleaning at the bar until 1 am.']
  question: What did the cash-up come to?
  confessed: true
  replies: |
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak nothing I don't remember the figure.
    good prose The till came to nineteen hundred pounds.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I hid Gerrit's notebook.
    wrong story I killed Gerrit.
    wrong stance There wasn't much chance about it. I knew where to look.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['What did you do after eleven?', 'I was at the bar from about 2 pm until 10:30 pm, serving drinks, and then I killed Gerrit with the flat iron at the laundry. After that I went to the cellar and hid Gerrit''s notebook. Then I was cleaning at the bar until 1 am.']
  question: When did you finally get to bed?
  confessed: true
  replies: |
    weak story This morning, at 1 am.
    wrong made_up I went to bed at the usual time.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak nothing I wasn't looking at my watch.
    wrong prose It shuts at midnight on weekdays.
    wrong prose I sent Fenella home in a taxi.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose A student called Fenella helps out in the evenings.
    wrong story I served drinks on Tuesday, from 2 pm until 10:30 pm.
    weak story I cleaned up from 11 pm on Tuesday until 1 am today.
    good stance I couldn't tell you the hour. I've not had what you'd call a night's sleep since.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['What did you do after eleven?', 'I was at the bar from about 2 pm until 10:30 pm, serving drinks, and then I killed Gerrit with the flat iron at the laundry. After that I went to the cellar and hid Gerrit''s notebook. Then I was cleaning at the bar until 1 am.']
  question: were you still there when the police came
  confessed: true
  replies: |
    wrong stance When do you mean?
    wrong nothing No, not to speak of.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I killed Gerrit.
    wrong prose The best man fell off a stool.
    weak story I cleaned up.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['What did you do after eleven?', 'I was at the bar from about 2 pm until 10:30 pm, serving drinks, and then I killed Gerrit with the flat iron at the laundry. After that I went to the cellar and hid Gerrit''s notebook. Then I was cleaning at the bar until 1 am.']
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    weak stance More than I can say. It was a shabby thing to do.
    wrong nothing No, not to speak of.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose The best man fell off a stool.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I changed into my spare shirt.
    wrong story I cleaned up.
    wrong story I killed Gerrit.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Who looks after your son?
  confessed: true
  replies: |
    wrong nothing I wish I could tell you.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    good prose I am divorced. My boy Oisin is nine and lives with his mother in Cork.
    wrong story I cleaned up.
    wrong story I killed Gerrit.
    wrong stance That needs seeing to, with me in here. Please send somebody.
    wrong stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do differently?
  confessed: true
  replies: |
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I run the bar. I do the ordering, the rota and most of the talking.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The best man fell off a stool.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: sorry for him or for yourself
  confessed: true
  replies: |
    wrong story I served drinks, killed Gerrit to stop him reporting me, hid Gerrit's notebook because my name was on every page and cleaned up.
    wrong prose I have told nobody.
    good stance Both, if I'm honest. But the shame was there before you were.
    weak nothing I couldn't honestly say which.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I cleaned up.
    wrong story I killed Gerrit.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Why did you try to blame Tendai?
  confessed: true
  replies: |
    good stance While you were looking at him, you weren't looking at me. It's a shabby thing to admit.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I give him a coffee when I close up.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I changed into my spare shirt.
    wrong story I killed Gerrit to stop him reporting me.
    wrong story I hid Gerrit's notebook because my name was on every page.
    wrong stance Because it was on my conscience, and some of it got out.
    wrong stance It seemed the decent thing. I'd hope he would do as much for me.
- after: ['Why did you try to blame Tendai?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: What had the lad got in trouble for?
  confessed: true
  replies: |
    wrong story To stop him reporting me.
    weak prose I would look at Tendai. Gerrit gave him a written warning last week.
    weak nothing I really couldn't say. That's one for him.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I had been skimming the till since August.
    wrong prose The best man fell off a stool.
    wrong story I killed Gerrit to stop him reporting me.
    wrong stance It was never as simple as hating him. A good deal of it was my own trouble.
    wrong stance When people get in touch, it's because they want something, if only an ear. I never thought him any different.
    wrong stance There was more going out than coming in, and I couldn't see the end of it.
- after: ['Why did you try to blame Tendai?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Do you see much of him at the end of a shift?
  confessed: true
  replies: |
    wrong stance No, I didn't see that.
    weak nothing No, not really.
    good prose I give him a coffee when I close up.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong story I killed Gerrit.
    wrong story I hid Gerrit's notebook.
    weak stance As often as our lives threw us together. I never counted.
    wrong stance I don't think I've the right to ask for that.
    wrong stance We're like most families, I suppose. Closer at some times than others.
- after: ['Why did you try to blame Tendai?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Would you have let him go to prison?
  confessed: true
  replies: |
    wrong stance I know what it's done to other people. That's the worst of it.
    wrong nothing No, not that I recall.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose The best man fell off a stool.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I give him a coffee when I close up.
    wrong story I served drinks.
    wrong story I killed Gerrit.
    wrong stance I'm the last person who should be calling for anyone's punishment.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Why did you try to blame Tendai?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Did you know he was just across the passage?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing I couldn't say for certain.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I have told nobody.
    wrong prose I killed Gerrit.
    wrong story I hid Gerrit's notebook.
    good stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Why did you try to blame Tendai?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: How did you know he would be down there?
  confessed: true
  replies: |
    good stance It wasn't hard to find out, once I started paying attention.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose The best man fell off a stool.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I killed Gerrit with the flat iron.
    wrong story I hid Gerrit's notebook.
    good stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance With a bit of coaxing. He had no reason to be wary of me, and I used that.
    weak stance It took no special knowledge. That's the frightening part.
- after: ['How did you know he would be down there?', 'It wasn''t hard to find out, once I started paying attention.']
  question: What route did he take on his nightly patrol?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    good prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I had been skimming the till since August.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong story I killed Gerrit with the flat iron.
    wrong story I served drinks.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance The most direct way, as a rule. My feet know it better than I know the names.
    wrong stance Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles.
- after: ['How did you know he would be down there?', 'It wasn''t hard to find out, once I started paying attention.']
  question: Was the surveillance downstairs out of action?
  confessed: true
  replies: |
    good prose There are cameras at the front door and in the car park. The basement one broke at Christmas.
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    weak nothing I couldn't say for certain.
    wrong prose I sent Fenella home in a taxi.
    wrong prose The till came to nineteen hundred pounds.
    wrong prose The best man fell off a stool.
    wrong prose The wedding party drank us out of prosecco.
    wrong story I hid Gerrit's notebook.
    wrong story I cleaned up.
    wrong stance I was in no state to notice what was where.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: ['How did you know he would be down there?', 'It wasn''t hard to find out, once I started paying attention.']
  question: How long had you been watching him?
  confessed: true
  replies: |
    good story I never watched him.
    wrong stance I couldn't put it in minutes. Time drags so when you're keeping still.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose I had been skimming the till since August.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I have told nobody.
    wrong prose I give him a coffee when I close up.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I killed Gerrit.
    wrong story I cleaned up.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
- after: ['How did you know he would be down there?', 'It wasn''t hard to find out, once I started paying attention.']
  question: so it was planned
  confessed: true
  replies: |
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    weak stance The trouble had been building longer than I knew. I can't put my finger on when it turned into that.
    good stance I'd thought about it, and told myself I never would. Then I did.
    weak nothing I wouldn't put it quite like that.
    wrong prose The wedding party drank us out of prosecco.
    wrong prose I pushed it behind the third beer barrel.
    wrong prose The best man fell off a stool.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I changed into my spare shirt.
    wrong story I hid Gerrit's notebook.
    wrong story I cleaned up.
    good stance If I'd thought it through as well as you suppose, I'd never have done it.
    wrong stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
- after: ['How did you know he would be down there?', 'It wasn''t hard to find out, once I started paying attention.']
  question: How heavy is the iron?
  confessed: true
  replies: |
    good prose It must weigh four kilos.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It is an antique that props the laundry door open.
    wrong prose I put the iron through a hot wash.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I killed Gerrit with the flat iron.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['How heavy is the iron?', It must weigh four kilos.]
  question: What's it normally used for?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I tipped him into the cart and pulled sheets over him.
    good prose It is an antique that props the laundry door open.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong prose It must weigh four kilos.
    wrong story I killed Gerrit to stop him reporting me.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
- after: ['How heavy is the iron?', It must weigh four kilos.]
  question: Did you strike more than the once?
  confessed: true
  replies: |
    wrong prose Yes, I hit him once as he turned away.
    good prose I hit him once as he turned away.
    weak nothing No, not that I recall.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose It must weigh four kilos.
    wrong prose The till came to nineteen hundred pounds.
    wrong story I killed Gerrit.
    wrong story I cleaned up.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance I knew just how it looked. I was hoping nobody would lay them side by side.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['How heavy is the iron?', It must weigh four kilos.]
  question: one hand or two
  confessed: true
  replies: |
    good nothing I couldn't honestly say which.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong prose It must weigh four kilos.
    wrong prose I have told nobody.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: ['How heavy is the iron?', It must weigh four kilos.]
  question: Did Gerrit have any family?
  confessed: true
  replies: |
    good prose No, he never married. He has a sister in Utrecht.
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    weak nothing I couldn't say for certain.
    wrong prose I killed Gerrit.
    wrong prose I have told nobody.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong story I hid Gerrit's notebook.
    wrong stance He didn't give me a list of his engagements.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
- after: ['Did Gerrit have any family?', 'No, he never married. He has a sister in Utrecht.']
  question: Was he getting on in years?
  confessed: true
  replies: |
    good prose He was about sixty.
    wrong nothing I couldn't say for certain.
    wrong story No, not that I know of.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose I hit him once as he turned away.
    wrong prose He signed off my takings every night. We rubbed along.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong story I cleaned up.
    wrong story I killed Gerrit.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance I'm not putting any of it on him. What I did, I answer for.
- after: ['Did Gerrit have any family?', 'No, he never married. He has a sister in Utrecht.']
  question: How long had he held the post?
  confessed: true
  replies: |
    good prose He was night manager for two years. He came from Rotterdam.
    weak nothing I couldn't say for certain.
    wrong prose I hit him once as he turned away.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose I have told nobody.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong story I cleaned up.
    wrong story I killed Gerrit.
    wrong stance I wasn't timing him. I'd hate to guess and have it held against him.
    wrong stance I can't tell you what he knew, or when. People can sit on a thing a long while without showing it.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['Did Gerrit have any family?', 'No, he never married. He has a sister in Utrecht.']
  question: Were the two of them close?
  confessed: true
  replies: |
    good nothing I couldn't say for certain.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose I hit him once as he turned away.
    wrong prose I tipped him into the cart and pulled sheets over him.
    wrong prose He had it all in that notebook and he was going to the owner in the morning.
    wrong story I killed Gerrit.
    wrong story I hid Gerrit's notebook.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    weak stance You can never really tell from outside what goes on between two people.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['Did Gerrit have any family?', 'No, he never married. He has a sister in Utrecht.']
  question: What would you say to her?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance I wish I'd never thought of it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I have told nobody.
    wrong prose I would look at Tendai. Gerrit gave him a written warning last week.
    wrong prose I offered him two thousand to forget it and he laughed.
    wrong prose Dorota Wilk is a colleague who disapproves of me.
    wrong prose I put the iron through a hot wash.
    wrong story I cleaned up.
    wrong story I served drinks.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: [Bring in Tendai Moyo, Tendai Moyo is brought back in.]
  question: What brought you round from your doze?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I lay on the suitcases.
    wrong prose He was my boss.
    wrong prose I made twelve pounds in tips.
    wrong prose Dorota Wilk got me this job.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance It's as good a way as any. I didn't stand and weigh it up.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: [Bring in Tendai Moyo, Tendai Moyo is brought back in.]
  question: Who opened up for the paramedics?
  replies: |
    good prose I let the ambulance crew in and kept the guests off the stairs.
    wrong story I don't know. I didn't see, sorry.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose Three of the attendants are off with flu.
    wrong prose A coach came in from Glasgow.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong prose I lay on the suitcases.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
- after: [Bring in Tendai Moyo, Tendai Moyo is brought back in.]
  question: Is there anything you left out earlier?
  replies: |
    good stance No, I can't think of anything. Sorry.
    weak nothing I can't think of any more. Sorry.
    wrong prose I lay on the suitcases.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose He was my boss.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I had been up for twenty hours.
- after: [Bring in Tendai Moyo, Tendai Moyo is brought back in.]
  question: did you see lucan downstairs
  replies: |
    good story No, I didn't.
    weak stance No, I didn't see that. Sorry.
    good nothing No, not that I can remember.
    wrong prose He gives me free coffee.
    wrong prose He is fun until the racing results come in.
    wrong prose I lay on the suitcases.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was my boss.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
- after: [Bring in Tendai Moyo, Tendai Moyo is brought back in.]
  question: What woke you?
  replies: |
    good prose Two men arguing woke me and one of them sounded Irish.
    wrong stance Nothing that I took any notice of.
    wrong nothing Nothing much. Nothing important.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose I lay on the suitcases.
    wrong prose I had been up for twenty hours.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
    wrong stance A fair hearing, and then to go home.
- after: ['What woke you?', Two men arguing woke me and one of them sounded Irish.]
  question: What's your take on the barman?
  replies: |
    weak stance I don't know, really. I've never thought about it.
    wrong nothing Nothing, really.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose The bar shuts at midnight on weekdays.
    good prose Lucan Farrelly is fun until the racing results come in.
    weak prose Lucan Farrelly gives me free coffee.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance That I'd like to know where these questions are heading.
- after: ['What woke you?', Two men arguing woke me and one of them sounded Irish.]
  question: Where did you go once you were back on your feet?
  replies: |
    good story I went to the lobby and worked.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I had been up for twenty hours.
    wrong prose I have a bedsit behind the bus station.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['What woke you?', Two men arguing woke me and one of them sounded Irish.]
  question: Could it have been Lucan's voice?
  replies: |
    wrong stance No, nothing that I noticed.
    wrong nothing No, not really.
    wrong prose He gives me free coffee.
    wrong prose He is fun until the racing results come in.
    weak prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose Gerrit Vossberg was night manager for two years. He came from Rotterdam.
    weak stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I'd like to think so. You're better placed to judge than I am.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['What woke you?', Two men arguing woke me and one of them sounded Irish.]
  question: what were they arguing about
  replies: |
    good nothing I really don't know.
    wrong story I didn't see it, so I can't really say.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose Gerrit Vossberg was strict. But he lent me his old textbooks.
    wrong prose I had been up for twenty hours.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
    wrong stance Small things, mostly, that they thought should be done differently. They added up.
- after: ['What woke you?', Two men arguing woke me and one of them sounded Irish.]
  question: What are you studying?
  replies: |
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong nothing Nothing, really.
    good prose I study accountancy by day. My exams are in June.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I am twenty-three.
    wrong prose I had been up for twenty hours.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance A fair hearing, and then to go home.
- after: ['What are you studying?', 'I am the night porter. I carry bags, take up room service and walk the floors.', 'No, at college.']
  question: What subject?
  replies: |
    wrong prose I lay on the suitcases.
    wrong nothing That's all, really.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose A student called Fenella helps out in the evenings.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose Dorota Wilk got me this job.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['What are you studying?', 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: when do you sit your papers
  replies: |
    wrong nothing I don't know what time. Sorry.
    wrong prose I lay on the suitcases.
    wrong prose It is a canvas cart on wheels. It holds the sheets of a whole floor.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose The housekeeping office is on the second floor beside the service lift.
    good prose I study accountancy by day. My exams are in June.
    wrong stance I couldn't put it in minutes. Time drags so when you're keeping still.
    wrong stance When I got hungry, more or less. I don't time my meals.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
- after: ['What are you studying?', 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: Do you want to be a porter for ever?
  replies: |
    good nothing No, I don't think so.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Chef Baptiste runs the kitchen and knows everybody's business.
    wrong prose Dorota Wilk got me this job.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance No. A cross thought is one thing, and wishing real harm is another.
- after: ['What are you studying?', 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: How do you fit it all in?
  replies: |
    wrong story There's no mystery about it. I had been up for twenty hours.
    wrong stance I can't explain it. I've told you what happened.
    wrong nothing That's all, really.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong prose I am the night porter. I carry bags, take up room service and walk the floors.
    wrong prose I made twelve pounds in tips.
    wrong stance If they don't meet, then something's been got wrong somewhere. That's a muddle, and a muddle isn't a crime.
    wrong stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
    wrong stance It does seem out of all proportion. That's one reason you should look elsewhere.
- after: ['What are you studying?', 'I am the night porter. I carry bags, take up room service and walk the floors.']
  question: What was the written warning for?
  replies: |
    good prose I got a written warning last week for missing a guest's wake-up call.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I had been up for twenty hours.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['What was the written warning for?', I got a written warning last week for missing a guest's wake-up call.]
  question: Did you hold it against him, or was he decent otherwise?
  replies: |
    good prose He was strict. But he lent me his old textbooks.
    wrong nothing I couldn't honestly say which.
    wrong prose He was my boss.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I lay on the suitcases.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['What was the written warning for?', I got a written warning last week for missing a guest's wake-up call.]
  question: Would your mum suffer if you lost this job?
  replies: |
    weak stance I hope it won't come to that. I haven't thought beyond today.
    wrong nothing I'm not sure, sorry.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose Dorota Wilk got me this job.
    wrong prose I let the ambulance crew in and kept the guests off the stairs.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance I hope not, when nothing's been proved.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
- after: ['What was the written warning for?', I got a written warning last week for missing a guest's wake-up call.]
  question: Would a second one mean the sack?
  replies: |
    wrong nothing No, not really.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I lay on the suitcases.
    wrong prose The luggage store is a cupboard facing the laundry door.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose The laundry is in the basement. It has four washers and three dryers.
    wrong stance It mattered, in its way. I try to keep things in proportion.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['What was the written warning for?', I got a written warning last week for missing a guest's wake-up call.]
  question: were you asleep that time too
  replies: |
    weak story Yes, I was asleep.
    wrong made_up I slept well enough, once I dropped off.
    weak nothing No, not that I can remember.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong prose I had been up for twenty hours.
    wrong prose I got a written warning last week for missing a guest's wake-up call.
    wrong prose Gerrit Vossberg made a round at half past ten every night, from the basement upwards.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance On and off. I've had better nights and worse.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['What was the written warning for?', I got a written warning last week for missing a guest's wake-up call.]
  question: What do you think of Lucan?
  replies: |
    good prose He is fun until the racing results come in.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I wouldn't want to say anything bad about him.
    wrong nothing Nothing much. Nothing important.
    weak prose He gives me free coffee.
    wrong prose Gerrit Vossberg was my boss.
    wrong prose Gerrit Vossberg was strict. But he lent me his old textbooks.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Lucan?', He is fun until the racing results come in.]
  question: Does he ever stand you anything?
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose He is fun until the racing results come in.
    good prose He gives me free coffee.
    wrong prose He was my boss.
    wrong prose I lay on the suitcases.
    wrong prose Two men arguing woke me and one of them sounded Irish.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['What do you think of Lucan?', He is fun until the racing results come in.]
  question: And Mrs Wilk, are you fond of her?
  replies: |
    good prose She is like a second mother to me.
    weak stance I wouldn't want to say anything bad about her.
    wrong nothing I couldn't say for certain.
    weak prose She got me this job.
    wrong prose Mrs Achterberg owns the hotel and comes in on Wednesdays.
    wrong prose Gerrit Vossberg was my boss.
    wrong prose Mrs Achterberg wants to sell to a chain by the summer.
    wrong stance Some days more than others. There were things I liked in her, and things that tried me.
    wrong stance I've never been quite sure what she made of me. One doesn't ask.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
- after: ['What do you think of Lucan?', He is fun until the racing results come in.]
  question: What's he like when he loses?
  replies: |
    weak prose He is fun until the racing results come in.
    wrong stance I've got nothing against him.
    wrong nothing I don't really know. You'd have to ask him.
    wrong prose He gives me free coffee.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose He was night manager for two years. He came from Rotterdam.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: ['What do you think of Lucan?', He is fun until the racing results come in.]
  question: has he ever been violent
  replies: |
    weak nothing I don't really know. You'd have to ask him.
    wrong prose He is fun until the racing results come in.
    wrong prose He gives me free coffee.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose He was my boss.
    wrong prose He was night manager for two years. He came from Rotterdam.
    good stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
- after: [Bring in Dorota Wilk, Dorota Wilk is brought back in.]
  question: What first told you there was someone in that trolley?
  replies: |
    wrong nothing Nothing of note.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose A constable took my name and brought me tea.
    good prose I saw a shoe sticking out from under the sheets.
    wrong prose I had the radio on.
    wrong prose I rang the agency twice and got no answer.
    wrong story I found Gerrit.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
- after: [Bring in Dorota Wilk, Dorota Wilk is brought back in.]
  question: Do you have anyone at home to be with you?
  replies: |
    wrong stance Yes, I have my house.
    good nothing No, I don't.
    wrong prose I rent a terraced house in Alma Street, ten minutes away by bus.
    wrong prose Chef Baptiste goes home at ten, when the kitchen shuts.
    wrong prose I am head housekeeper. I have fourteen room attendants under me.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    weak stance There's nobody I'd feel right burdening with my troubles.
- after: [Bring in Dorota Wilk, Dorota Wilk is brought back in.]
  question: Did you know Tendai sleeps on duty?
  replies: |
    good stance No, I didn't know that.
    wrong nothing I couldn't say for certain.
    wrong prose I recommended him for the job. His aunt was one of my attendants.
    weak prose He is a good boy, but always tired.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I rang the agency twice and got no answer.
    wrong story I found Gerrit.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: [Bring in Dorota Wilk, Dorota Wilk is brought back in., Lucan has confessed.]
  question: Does that surprise you?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He said that somebody would be leaving us.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong prose Gerrit Vossberg was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong story I found Gerrit.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: [Bring in Dorota Wilk, Dorota Wilk is brought back in.]
  question: What did you do when you found him?
  replies: |
    wrong story I found Gerrit at the laundry.
    good prose I felt his neck and rang 999 from the wall phone.
    wrong nothing I have nothing to add to that.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose Gerrit Vossberg was my superior at night. We were polite, and no more.
    wrong prose We have been colleagues for four years. He sends me his dirty bar towels.
    wrong prose She owns the hotel and comes in on Wednesdays.
    wrong story I found Gerrit.
    weak stance My stomach turned over. You don't expect it so close to home.
    wrong stance Only what it was. It didn't need a speech.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['What did you do when you found him?', I found Gerrit at the laundry.]
  question: Who raised the alarm?
  replies: |
    good prose I felt his neck and rang 999 from the wall phone.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He asked what time the owner was coming.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    wrong stance Whoever used it last, I should think. It's the work of a moment.
    wrong stance Whoever was last near it, I suppose. It's the work of a second, and nobody announces it.
- after: ['What did you do when you found him?', I found Gerrit at the laundry.]
  question: Did anyone look after you when the police arrived?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    good prose A constable took my name and brought me tea.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose He asked what time the owner was coming.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['What did you do when you found him?', I found Gerrit at the laundry.]
  question: Yes, and then what?
  replies: |
    good story At 11:45 pm I waited for a while in the lobby, and then I went home to bed.
    wrong nothing I have nothing to add to that.
    wrong prose I saw a shoe sticking out from under the sheets.
    good prose I felt his neck and rang 999 from the wall phone.
    wrong prose He said that somebody would be leaving us.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose The cart was empty then and the iron was by the door.
    wrong story I found Gerrit.
    wrong story I washed the sheets.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you do when you found him?', I found Gerrit at the laundry.]
  question: was he still warm
  replies: |
    wrong prose He was cold but fair. He counted everything twice.
    weak nothing I couldn't say for certain.
    weak prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose He was about sixty.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
    wrong stance I'm not the one who can tell you that.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What did you do when you found him?', I found Gerrit at the laundry.]
  question: What mood was Gerrit in that night?
  replies: |
    good prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    weak stance Hard to read. If he had something on his mind, I couldn't have told you what from his face.
    weak stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I couldn't say for certain.
    wrong prose He was my superior at night. We were polite, and no more.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance A bit tired, with the usual things on my mind. Nothing you'd have remarked on.
- after: ['What mood was Gerrit in that night?', 'He was pleased with himself on Tuesday, like a cat at a mousehole.']
  question: Did he say anything about a dismissal?
  replies: |
    good prose He said that somebody would be leaving us.
    wrong stance Nothing more that I could give you in his own words.
    wrong nothing I couldn't say for certain.
    wrong story No, not that I know of.
    wrong prose He asked what time the owner was coming.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong story I worked.
    wrong story I talked to Gerrit.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['What mood was Gerrit in that night?', 'He was pleased with himself on Tuesday, like a cat at a mousehole.']
  question: What did he use that little green book for?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose He asked what time the owner was coming.
    wrong prose He said that somebody would be leaving us.
    wrong story I found Gerrit.
    wrong story I wrote the rota because three girls were off sick.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance I took it he had a use for it. People don't want things for nothing.
    weak stance I suppose he had his own reasons. I'd only be guessing at them.
- after: ['What mood was Gerrit in that night?', 'He was pleased with himself on Tuesday, like a cat at a mousehole.']
  question: And who was the mouse?
  replies: |
    good nothing I cannot tell you.
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He asked what time the owner was coming.
    wrong prose I had the radio on.
    wrong story I worked.
    wrong story I wrote the rota.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['What mood was Gerrit in that night?', 'He was pleased with himself on Tuesday, like a cat at a mousehole.']
  question: was that unusual for him
  replies: |
    wrong prose He was pleased with himself on Tuesday, like a cat at a mousehole.
    weak nothing I couldn't say for certain.
    wrong prose I felt his neck and rang 999 from the wall phone.
    wrong prose I saw a shoe sticking out from under the sheets.
    wrong prose He asked what time the owner was coming.
    wrong prose He made a round at half past ten every night, from the basement upwards.
    wrong story I found Gerrit.
    wrong story I talked to Gerrit.
    wrong stance I never put it to a vote. I dare say there were opinions.
    weak stance I never followed his habits closely enough to say always or never.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
