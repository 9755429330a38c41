- after: ['', 'Nine hundred pounds of the takings were stolen from the box office of the Regal cinema on Saturday, March 9th, between 10:30 and 11 pm. The owner, Mr Feldman, thinks that it has been going on for months. Denise Okafor was duty manager. Ask her about Saturday and Sunday. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Denise Okafor sits down. "Good day. I shall be as exact as I can."', 'Exactness is just what I want, Ms Okafor.']
  question: What are the duties of a duty manager at the Regal?
  replies: |
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    weak stance The usual things that go with it. One day is much like the next.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose It was built in 1936 and seats four hundred.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    good stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What are the duties of a duty manager at the Regal?', I am the duty manager. I started on the sweet counter fourteen years ago., Fourteen years is a long time.]
  question: Do you enjoy the work?
  replies: |
    good stance It has its good days and its bad ones, like anything you do for long enough.
    wrong nothing No, not as a rule.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I pay every bill on time.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I am forty-four.
    wrong story I sold the tickets.
    wrong story I locked the doors.
    weak stance Well enough, at the time. All this has rather spoiled it.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['What are the duties of a duty manager at the Regal?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: When were you made manager?
  replies: |
    weak prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong nothing I did not note the time.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I locked the doors on Saturday, at 11 pm.
    wrong story I cleaned the seats on Saturday, at 10:15 pm.
    wrong stance Not long before you people wanted to see me. It's all been rather a blur since.
    good stance A good while back, in the ordinary run of things. It was no great occasion.
    wrong stance When the old way stopped suiting. It wasn't the sort of thing you mark on a calendar.
- after: ['What are the duties of a duty manager at the Regal?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: is cashing up part of your job
  replies: |
    wrong prose I pay every bill on time.
    good stance That sort of thing comes into it now and then.
    wrong nothing I cannot say for certain.
    weak prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I sold the tickets.
    wrong story I talked to Josh Reed.
    weak stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I like to think so. I've always tried to do things properly.
- after: ['What are the duties of a duty manager at the Regal?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: Has Mr Feldman been good to you in that time?
  replies: |
    wrong nothing That is a question for him.
    wrong nothing I couldn't say for certain.
    good prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I pay every bill on time.
    wrong prose A good Saturday brings in about three thousand pounds.
    weak stance Well enough, at the time. All this has rather spoiled it.
    weak stance Better on some days than others. I expect he would say the same of me.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['What are the duties of a duty manager at the Regal?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: Please describe Saturday night from the start of your shift until you went home.
  replies: |
    wrong story I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.
    wrong prose They were yellow, three pounds a bunch. We did the crossword.
    wrong nothing There is nothing more to it.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    weak story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    weak stance It began like any other. I didn't know I'd be asked to account for it.
- after: [Please describe Saturday night from the start of your shift until you went home., 'I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.', You've skipped the whole of your shift.]
  question: What did you do before 11:30?
  replies: |
    wrong story I was asleep at home until 10 am. On Sunday, at 10 am, I bought tulips at the market, and then I was at Larchwood care home until 1 pm, visiting my mother.
    wrong nothing I have nothing to add to that.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I bought tulips.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: [Please describe Saturday night from the start of your shift until you went home., 'I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.']
  question: who were the tulips for
  replies: |
    wrong nothing I have nothing to add to that.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose We did the crossword.
    wrong prose The queue went round the corner.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose They are nine pounds each.
    wrong story I bought tulips.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: [Please describe Saturday night from the start of your shift until you went home., 'I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.']
  question: How long has your mother been at Larchwood?
  replies: |
    wrong stance I wasn't timing her. I'd hate to guess and have it held against her.
    wrong nothing That is a question for her.
    wrong prose It costs eight hundred pounds a week.
    wrong prose She is eighty-three.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    weak prose She had a stroke two years ago.
    wrong story I visited my mother.
    weak stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance You're taking it that I have. I don't accept that.
- after: [Please describe Saturday night from the start of your shift until you went home., 'I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.']
  question: Do you visit her every Sunday?
  replies: |
    good prose She is my mother. I see her every Sunday.
    weak story Yes, I visited her that morning.
    wrong nothing No, I don't.
    wrong prose We did the crossword.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose I pay every bill on time.
    wrong story I visited my mother.
    wrong stance If I'm wanted. I shouldn't like to make things harder for anybody.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance In some things. I try to give people their due.
- after: [Please describe Saturday night from the start of your shift until you went home., 'I was asleep at home from 11:30 pm until 10 am. On Sunday, at 10 am, I bought tulips at the market. They were yellow, three pounds a bunch. Then I was at Larchwood care home until 1 pm, visiting my mother. We did the crossword.']
  question: Where exactly were you between half past ten and eleven?
  replies: |
    good story I was at the auditorium.
    wrong nothing I couldn't tell you exactly where.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I am forty-four.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    good story I cleaned the seats at the auditorium.
    wrong story I bought tulips at the market.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['Where exactly were you between half past ten and eleven?', I was at the auditorium.]
  question: What were you doing in there?
  replies: |
    good story I was cleaning the seats.
    wrong nothing That is all that I can tell you.
    weak prose Somebody had spilt a whole cola down row F.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose The queue went round the corner.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose We were showing Captain Marvel.
    good story I cleaned the seats.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['Where exactly were you between half past ten and eleven?', I was at the auditorium.]
  question: had the film finished by then
  replies: |
    weak nothing I cannot say for certain.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose We were showing Captain Marvel.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose The queue went round the corner.
    wrong story I cleaned the seats.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['Where exactly were you between half past ten and eleven?', I was at the auditorium.]
  question: Can you see or hear the box office from the auditorium?
  replies: |
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, not as a rule.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose No, Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['Where exactly were you between half past ten and eleven?', I was at the auditorium.]
  question: Who has a key to the box office?
  replies: |
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I do not know, and I would rather not guess.
    good prose The box office has a keypad. Each of us has a code.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has a key to the box office?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: Do you have one yourself?
  replies: |
    weak stance No, I don't.
    good prose It has a keypad. Each of us has a code.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I pay every bill on time.
    wrong prose My mother had a stroke two years ago.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I didn't do it for anybody, myself included.
- after: ['Who has a key to the box office?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: Have you ever lent yours to anybody?
  replies: |
    weak stance I don't make a habit of lending my things. They never come back as they went.
    good stance No, I haven't.
    weak nothing No, I do not believe so.
    good story No, never.
    wrong prose I pay every bill on time.
    wrong prose The queue went round the corner.
    wrong prose My mother had a stroke two years ago.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    wrong stance I've done nothing that needs telling.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Who has a key to the box office?', 'Those who need one, as far as I know. I couldn''t swear a key''s never been lent or copied.']
  question: So once Josh had gone for his bus, you were alone in the building?
  replies: |
    wrong story No, I was at the auditorium until 11 pm, then in the foyer until 11:30 pm, and then at home.
    wrong nothing No, not particularly.
    weak prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose It has a keypad. Each of us has a code.
    wrong story I talked to Josh Reed.
    wrong story I locked the doors.
    weak stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['So once Josh had gone for his bus, you were alone in the building?', 'No, I was at the auditorium until 11 pm, then in the foyer until 11:30 pm, and then at home.']
  question: What kept you in the foyer for half an hour?
  replies: |
    good story I was locking the doors.
    wrong nothing I have nothing to add to that.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I rent a flat over the launderette in Mill Street.
    good story I locked the doors.
    wrong story I talked to Josh Reed.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
- after: ['So once Josh had gone for his bus, you were alone in the building?', 'No, I was at the auditorium until 11 pm, then in the foyer until 11:30 pm, and then at home.']
  question: If you weren't alone, who else was there?
  replies: |
    good story Nobody else. I was by myself.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    good nothing Nobody that I noticed.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    weak stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['So once Josh had gone for his bus, you were alone in the building?', 'No, I was at the auditorium until 11 pm, then in the foyer until 11:30 pm, and then at home.']
  question: was the box office door shut when you went past
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We were showing Captain Marvel.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance I wasn't paying any heed to the windows, I'm afraid.
- after: ['So once Josh had gone for his bus, you were alone in the building?', 'No, I was at the auditorium until 11 pm, then in the foyer until 11:30 pm, and then at home.']
  question: Is it usual for a manager to clean the seats herself?
  replies: |
    wrong stance As a rule it's done by the book, though I can't vouch for every time.
    wrong nothing That is a question for him.
    good prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance More often than not. Things do wander, though.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['Is it usual for a manager to clean the seats herself?', 'As a rule it''s done by the book, though I can''t vouch for every time.']
  question: And what does the book say?
  replies: |
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong nothing I do not know what you are referring to.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose He wanted Easter off.
    wrong prose I am forty-four.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Day-to-day detail, mostly, I should think. Dull reading unless you know what you're looking for.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
- after: ['Is it usual for a manager to clean the seats herself?', 'As a rule it''s done by the book, though I can''t vouch for every time.', 'And what does the book say?']
  question: Whose job is it?
  replies: |
    weak nothing Nobody in particular.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I pay every bill on time.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    good stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance Whoever did it, and nobody else. I don't hold with spreading blame about.
- after: ['Is it usual for a manager to clean the seats herself?', 'As a rule it''s done by the book, though I can''t vouch for every time.']
  question: dont you have cleaners
  replies: |
    good nothing No.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
- after: ['Is it usual for a manager to clean the seats herself?', 'As a rule it''s done by the book, though I can''t vouch for every time.']
  question: Take me through your usual routine at closing time.
  replies: |
    wrong prose I pay every bill on time.
    wrong stance Now and then. I don't keep to a routine.
    wrong nothing I do not know what you are referring to.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They stay in the safe until Monday.
    weak story I locked the doors.
    wrong story I cleaned the seats.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
    wrong stance Much the same from one day to the next, from what I saw. I never followed them round with a watch.
- after: ['Is it usual for a manager to clean the seats herself?', 'As a rule it''s done by the book, though I can''t vouch for every time.']
  question: Who counted the takings that night?
  replies: |
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance I do not know, and it would be wrong to guess.
    weak nothing I couldn't tell you who.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose He left for his bus at a quarter past ten.
    weak stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: ['Who counted the takings that night?', That'll be written down with the figures. I'd sooner you took it from there than from me., I'm asking you.]
  question: Was it you who counted them?
  replies: |
    wrong stance I do not know, and it would be wrong to guess.
    wrong nothing I couldn't tell you who.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They are nine pounds each.
    wrong prose I am forty-four.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Who counted the takings that night?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: Where are those figures kept?
  replies: |
    good stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak nothing I do not know.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We were showing Captain Marvel.
    weak prose They stay in the safe until Monday.
    wrong prose They are nine pounds each.
    wrong prose The queue went round the corner.
    wrong story I sold the tickets in the box office.
    wrong story I locked the doors in the foyer.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance Somewhere handy, as keys generally are. Handier than is wise, I dare say.
- after: ['Who counted the takings that night?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: is 900 a lot for a saturday
  replies: |
    good prose A good Saturday brings in about three thousand pounds.
    wrong stance Now and then. It's nothing unusual.
    weak nothing No, not particularly.
    wrong story Yes, I talked to Josh Reed.
    wrong prose They are nine pounds each.
    wrong prose They stay in the safe until Monday.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I talked to Josh Reed.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance It mattered, in its way. I try to keep things in proportion.
- after: [I should like the claim that she was in the auditorium checked., 'Your officers check claim 5, "I was at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: Did you go into the box office at any time after half past ten?
  replies: |
    wrong story Yes, I was there from 2 pm until 8:30 pm.
    good nothing No.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I sold the tickets.
    wrong stance I don't go poking into things for the sake of it.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: [I should like the claim that she was in the auditorium checked., 'Your officers check claim 5, "I was at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: does everyone have their own code for the keypad
  replies: |
    good prose The box office has a keypad. Each of us has a code.
    wrong stance Not that I know of.
    wrong nothing I cannot say for certain.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose The queue went round the corner.
    wrong prose They stay in the safe until Monday.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I locked the doors.
    wrong story I talked to Josh Reed.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: [I should like the claim that she was in the auditorium checked., 'Your officers check claim 5, "I was at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.', You promised to be exact.]
  question: Would you like to reconsider the auditorium?
  replies: |
    good stance I have nothing to amend.
    weak nothing I have nothing to add to that.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose We were showing Captain Marvel.
    wrong story I cleaned the seats.
- after: [The keypad log puts you in the box office for the very half hour in which the money vanished., 'I must correct myself. I told you I was at the auditorium, and that wasn''t true. I was in the box office at 10:30 pm. But I only looked for reading glasses. I could not read the rota without them.']
  question: Did you find them?
  replies: |
    weak story No.
    wrong nothing No, I do not believe so.
    good prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They are nine pounds each.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I looked for reading glasses.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
- after: [The keypad log puts you in the box office for the very half hour in which the money vanished., 'I must correct myself. I told you I was at the auditorium, and that wasn''t true. I was in the box office at 10:30 pm. But I only looked for reading glasses. I could not read the rota without them.']
  question: Why did you need to read the rota at that hour?
  replies: |
    weak nothing It seemed the sensible course at the time.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose We were showing Captain Marvel.
    wrong prose They stay in the safe until Monday.
    wrong story I looked for reading glasses because I could not read the rota without them.
    wrong story I sold the tickets.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    good stance Once a thing's on my mind, I'd sooner get on with it than wait.
- after: [The keypad log puts you in the box office for the very half hour in which the money vanished., 'I must correct myself. I told you I was at the auditorium, and that wasn''t true. I was in the box office at 10:30 pm. But I only looked for reading glasses. I could not read the rota without them.']
  question: was the money still there when you went in
  replies: |
    good nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose They were behind the ticket printer.
    weak prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We were showing Captain Marvel.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [The keypad log puts you in the box office for the very half hour in which the money vanished., 'I must correct myself. I told you I was at the auditorium, and that wasn''t true. I was in the box office at 10:30 pm. But I only looked for reading glasses. I could not read the rota without them.']
  question: Where had you left the glasses?
  replies: |
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong nothing I couldn't tell you exactly where.
    good prose They were behind the ticket printer.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We were showing Captain Marvel.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I looked for reading glasses in the box office.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: [The keypad log puts you in the box office for the very half hour in which the money vanished., 'I must correct myself. I told you I was at the auditorium, and that wasn''t true. I was in the box office at 10:30 pm. But I only looked for reading glasses. I could not read the rota without them.']
  question: Why did you tell me you were cleaning seats?
  replies: |
    good stance I knew how it would appear. It was an error of judgement.
    wrong story Yes, I cleaned them.
    wrong story I cleaned them.
    wrong nothing There is nothing more to it.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I cleaned the seats.
- after: ['Why did you tell me you were cleaning seats?', I knew how it would appear. It was an error of judgement.]
  question: How would it appear?
  replies: |
    wrong story It's simple enough. It was because we were an usher short.
    wrong stance I have no further explanation.
    wrong nothing I have nothing to add to that.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They were behind the ticket printer.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I cleaned the seats because we were an usher short.
    wrong stance More easily than you'd think. Odd things happen every day, only nobody holds an inquiry into them.
    weak stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
- after: ['Why did you tell me you were cleaning seats?', I knew how it would appear. It was an error of judgement.]
  question: any other errors of judgement i should know about
  replies: |
    weak nothing No, not particularly.
    wrong prose They were behind the ticket printer.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose My mother had a stroke two years ago.
    wrong story I looked for reading glasses.
    wrong story I cleaned the seats.
    wrong stance I haven't done it now, never mind before.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance Nothing that need stop us. If I want a doctor, I'll say.
- after: ['Why did you tell me you were cleaning seats?', I knew how it would appear. It was an error of judgement.]
  question: You were alone with the money when it vanished, and you lied about it.
  replies: |
    wrong story Yes, I was on my own.
    weak nothing I would not put it in that way.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I pay every bill on time.
    wrong story I looked for reading glasses.
    wrong story I cleaned the seats.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    good stance Being near a thing isn't seeing it, and it certainly isn't doing it.
    wrong stance I'm not playing that game. You'd write down my guess and call it a confession.
- after: ['Why did you tell me you were cleaning seats?', I knew how it would appear. It was an error of judgement.]
  question: It takes half an hour to find a pair of reading glasses in a room that size?
  replies: |
    weak story It may seem unlikely, but it is so. I could not read the rota without them.
    good stance I know how it sounds. If I were making it up, I'd make up something better.
    wrong prose They were behind the ticket printer.
    good stance It is a long time, I agree. I was in no hurry.
    wrong story I looked for them.
    wrong nothing I have nothing to add to that.
    wrong prose The queue went round the corner.
    wrong prose They are nine pounds each.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We were showing Captain Marvel.
    wrong story I looked for reading glasses.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
- after: ['It takes half an hour to find a pair of reading glasses in a room that size?', 'It may seem unlikely, but it is so. I could not read the rota without them.']
  question: Where did they turn up in the end?
  replies: |
    weak story In the box office.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    good prose They were behind the ticket printer.
    wrong made_up I could not read the rota without them.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose They stay in the safe until Monday.
    wrong story I looked for reading glasses in the box office.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance About where people expected, I think. The exact placing will be on record.
    wrong stance Where the paperwork says, so far as I know. The bank could follow it for you.
- after: ['It takes half an hour to find a pair of reading glasses in a room that size?', 'It may seem unlikely, but it is so. I could not read the rota without them.']
  question: Did anyone else come in while you were looking?
  replies: |
    good story No, no one.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong nothing I cannot say for certain.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong made_up I could not read the rota without them.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['It takes half an hour to find a pair of reading glasses in a room that size?', 'It may seem unlikely, but it is so. I could not read the rota without them.']
  question: have you got them with you now
  replies: |
    wrong nothing No, not as a rule.
    wrong prose They were behind the ticket printer.
    wrong made_up I could not read the rota without them.
    wrong prose They are nine pounds each.
    wrong prose The queue went round the corner.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I looked for reading glasses.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance For sitting here answering questions? No, I don't.
- after: [Check the story about the glasses., 'Your officers check claim 8, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: Did you have a popcorn tub with you that night?
  replies: |
    good made_up No, only what was in my pockets.
    good nothing No.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose He wanted Easter off.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: [Check the story about the glasses., 'Your officers check claim 8, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: Did you touch the takings while you were in there?
  replies: |
    good story No, I did not.
    good nothing No.
    wrong prose They stay in the safe until Monday.
    wrong prose They were behind the ticket printer.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong made_up I could not read the rota without them.
    wrong story I looked for reading glasses.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: [Check the story about the glasses., 'Your officers check claim 8, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: whose hands would those be denise
  replies: |
    weak stance I have no further explanation.
    wrong nothing That is all that I can tell you.
    wrong prose They were behind the ticket printer.
    wrong prose We were showing Captain Marvel.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I looked for reading glasses because I could not read the rota without them.
    wrong story I sold the tickets.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
    weak stance You're holding a door open for me, and I'm not going through it.
    wrong stance I've been better pleased. But you can feel a thing without acting on it.
- after: [Check the story about the glasses., 'Your officers check claim 8, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: Was the safe open while you were in there?
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak nothing I couldn't say for certain.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose We were showing Captain Marvel.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    weak stance I took things as I found them. I didn't go round making an inspection first.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Was the safe open while you were in there?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing., Never mind the noise.]
  question: Can you open that safe?
  replies: |
    weak stance No.
    weak nothing No, not as a rule.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose The queue went round the corner.
    wrong made_up I could not read the rota without them.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    wrong stance I've trouble enough with the right key, some days.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Was the safe open while you were in there?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: Who else knows the combination?
  replies: |
    good stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I cannot tell you.
    wrong prose They were behind the ticket printer.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong made_up I could not read the rota without them.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['Was the safe open while you were in there?', I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.]
  question: half an hour in there and you didnt notice the safe?
  replies: |
    wrong stance That is how long it took.
    weak nothing I have nothing to add to that.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The box office has a keypad. Each of us has a code.
    weak story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: [It shows a pair of hands packing the takings into a popcorn tub., Very well. There is no purpose in denying it. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: So was it spite, or did you need the money?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    weak prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    wrong stance I've never felt I had enough to stop thinking about it.
    good stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
- after: [It shows a pair of hands packing the takings into a popcorn tub., Very well. There is no purpose in denying it. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: What did you want him to thank you for?
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    good prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I wanted to make the till balance.
    wrong story I stole the takings to pay for my mother's care.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance It seemed the quickest way to have things settled.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: [It shows a pair of hands packing the takings into a popcorn tub., Very well. There is no purpose in denying it. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: wheres the money now
  confessed: true
  replies: |
    wrong inference That I'm not going to tell you.
    good stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings from the box office.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
- after: [It shows a pair of hands packing the takings into a popcorn tub., Very well. There is no purpose in denying it. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: How much did you take, exactly?
  confessed: true
  replies: |
    good stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    good stance I never added it up. I didn't want to know.
    good nothing I couldn't give you an exact figure.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    wrong stance I didn't measure it. Enough, as it turned out.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: [It shows a pair of hands packing the takings into a popcorn tub., Very well. There is no purpose in denying it. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: Do you have any debts, Ms Okafor?
  confessed: true
  replies: |
    good prose Yes, I am four months behind with the care home.
    wrong nothing No, I don't.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts, Ms Okafor?', 'Yes, I am four months behind with the care home.']
  question: How much does that come to?
  confessed: true
  replies: |
    wrong prose A good Saturday brings in about three thousand pounds.
    weak nothing I don't remember the figure.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    weak prose Larchwood care home costs eight hundred pounds a week.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I stole the takings.
    good stance More than I ever let myself add up. I won't quarrel with your total.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance I've had more reason than most to pay attention.
- after: ['Do you have any debts, Ms Okafor?', 'Yes, I am four months behind with the care home.']
  question: Have they been pressing you for it?
  confessed: true
  replies: |
    wrong story No, never.
    wrong nothing I cannot say for certain.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose We were showing Captain Marvel.
    wrong prose I put a hundred through as refunds.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    weak stance I got myself into this. I can't lay it at their door.
    weak stance It's hard to think about anything else, just now.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['Do you have any debts, Ms Okafor?', 'Yes, I am four months behind with the care home.']
  question: how did you get so far behind
  confessed: true
  replies: |
    wrong prose I took only twenties and covered them with popcorn.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong story With a popcorn tub.
    wrong prose I am four months behind with the care home.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose We did the crossword.
    wrong story I stole the takings with a popcorn tub.
    wrong story I sold the tickets.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance No great way. I wasn't measuring it.
    wrong stance As close as I needed to. There's no use my shaving it now.
- after: ['Do you have any debts, Ms Okafor?', 'Yes, I am four months behind with the care home.']
  question: Who is it that's in the care home?
  confessed: true
  replies: |
    wrong prose It costs eight hundred pounds a week.
    wrong story On Sunday, at 10 am, I paid the overdue fees to Mrs Tate, and then I was visiting my mother until 1 pm. We did the crossword.
    wrong nothing There is nothing more to it.
    wrong prose I am four months behind with the care home.
    wrong prose It was because the home had given her a month's notice.
    wrong prose We did the crossword.
    weak prose I wanted to pay for my mother's care.
    weak story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance It has its ups and downs, like anybody's. It's not something I generally talk about.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
- after: ['Do you have any debts, Ms Okafor?', 'Yes, I am four months behind with the care home.']
  question: Tell me how you spent Sunday.
  confessed: true
  replies: |
    good story I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.
    wrong nothing There is nothing more to it.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    weak story I visited my mother.
    weak story I paid the overdue fees to Mrs Tate.
    wrong stance Calling it a plan flatters it. I saw as far as doing it, and not much beyond.
    wrong stance Not enough, plainly. Mostly I kept my mouth shut and tried to look as usual.
    wrong stance Sick, and very cold. I kept waiting for a knock at the door.
- after: [Tell me how you spent Sunday., 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.']
  question: Did you pay her with the notes from the Regal?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose She does the accounts at Larchwood.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose It was built in 1936 and seats four hundred.
    weak story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance Whichever came to hand. I never give it a thought.
- after: [Tell me how you spent Sunday., 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.']
  question: What did Mrs Tate say when you paid?
  confessed: true
  replies: |
    good made_up Everyday things, nothing that stuck.
    wrong nothing I do not know. You would have to ask her.
    weak nothing I cannot now recall.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: [Tell me how you spent Sunday., 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.']
  question: what happened to the tulips
  confessed: true
  replies: |
    wrong stance I honestly don't know where that has got to.
    wrong nothing I cannot now recall.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I wanted to make the till balance.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
- after: [Tell me how you spent Sunday., 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.']
  question: Did that clear the arrears?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing Not to my knowledge.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to make the till balance.
    wrong prose It was because the home had given her a month's notice.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance I hoped so. Hoped, more than believed.
- after: [Tell me how you spent Sunday., 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm. We did the crossword.']
  question: So the money went to pay for your mother's care?
  confessed: true
  replies: |
    wrong stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong nothing Not to my knowledge.
    good story Yes, I stole them to pay for my mother's care.
    weak prose I wanted to pay for my mother's care.
    weak prose It was because the home had given her a month's notice.
    wrong prose We did the crossword.
    wrong prose It costs eight hundred pounds a week.
    wrong prose I am four months behind with the care home.
    wrong story I stole the takings.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance As far as I'm able, yes. It won't be quick.
- after: ['So the money went to pay for your mother''s care?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.', 'Roughly, then.']
  question: Did most of it go to Larchwood?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing Not to my knowledge.
    wrong prose It costs eight hundred pounds a week.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong prose We did the crossword.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I visited my mother.
    good story I paid the overdue fees to Mrs Tate.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I can't think of any of it with pleasure now.
    weak stance Money all goes in the one pocket. I never sorted out which paid for what.
- after: ['So the money went to pay for your mother''s care?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: did you spend any on yourself
  confessed: true
  replies: |
    wrong story Yes, I paid the overdue fees to Mrs Tate and visited my mother.
    weak nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Nobody else knew.
    weak prose I wanted to pay for my mother's care.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: ['So the money went to pay for your mother''s care?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: How were you going to pay next month?
  confessed: true
  replies: |
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance Whatever I hoped to get out of it, it wasn't worth this.
- after: ['So the money went to pay for your mother''s care?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: How much did you hand over to Mrs Tate?
  confessed: true
  replies: |
    weak stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    wrong prose She does the accounts at Larchwood.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They are nine pounds each.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to pay for my mother's care.
    weak story I paid the overdue fees to Mrs Tate.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['How much did you hand over to Mrs Tate?', 'What was asked, no more. It was enough that I felt it.']
  question: And how much was asked?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They are nine pounds each.
    wrong prose I put a hundred through as refunds.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I talked to Josh Reed.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Whatever your count says, I expect it's right. Too much, at any rate.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['How much did you hand over to Mrs Tate?', 'What was asked, no more. It was enough that I felt it.']
  question: Did she give you a receipt?
  confessed: true
  replies: |
    weak story No.
    wrong stance Nothing that would buy me, if that's where you're heading.
    weak nothing I cannot say for certain.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I put a hundred through as refunds.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She does the accounts at Larchwood.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance If she did, it went over my head. I need things said plainly.
- after: ['How much did you hand over to Mrs Tate?', 'What was asked, no more. It was enough that I felt it.']
  question: was it cash
  confessed: true
  replies: |
    wrong stance Whichever came to hand. I never give it a thought.
    wrong nothing No, not as a rule.
    wrong story Yes, I stole them with a popcorn tub.
    weak prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong story I stole the takings.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['How much did you hand over to Mrs Tate?', 'What was asked, no more. It was enough that I felt it.', Mr Feldman believes that this has been going on for months.]
  question: Is he right?
  confessed: true
  replies: |
    weak stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong nothing That is a question for him.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He wanted Easter off.
    wrong prose I wanted to make the till balance.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['Is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now., That's not an answer.]
  question: Was Saturday the first time or not?
  confessed: true
  replies: |
    wrong story Yes, I sold the tickets, talked to Josh Reed, canceled the tickets and stole the takings that day.
    wrong nothing No, not particularly.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose The queue went round the corner.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    good stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['Is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: Has he ever spoken to you about money going missing?
  confessed: true
  replies: |
    good story No, he hasn't.
    wrong nothing I cannot say for certain.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['Is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: why would he think that then
  confessed: true
  replies: |
    wrong stance No. I'm the one who lied.
    wrong stance I have given you the explanation. There is no other.
    good nothing I do not know. You would have to ask him.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I dare say. They'll have plenty more to say now.
    wrong stance I don't suppose I'm very original. It's true all the same.
    wrong stance I do think of it. I expect I always shall.
- after: ['Is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: What became of the popcorn tub?
  confessed: true
  replies: |
    weak stance There's no more to its story than I've told you. I've nothing tucked away.
    good stance I honestly don't know where that has got to.
    weak nothing I cannot now recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong story I stole the takings with a popcorn tub.
    good stance I saw to it that it wouldn't turn up and contradict me.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
- after: ['What became of the popcorn tub?', There's no more to its story than I've told you. I've nothing tucked away.]
  question: Did you throw it away or take it home?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took it.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['What became of the popcorn tub?', There's no more to its story than I've told you. I've nothing tucked away.]
  question: why a popcorn tub of all things
  confessed: true
  replies: |
    good stance It seemed the easiest way. There was nothing cleverer to it than that.
    weak nothing I judged it the safest course. I was mistaken.
    wrong story To pay for my mother's care.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose He wanted Easter off.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings to pay for my mother's care.
    good stance It seemed the simplest. There was nothing clever in it.
    weak stance It was what I could manage. I didn't sit down and compare methods.
    wrong stance It was on my mind, and I wanted to know where I stood.
- after: ['What became of the popcorn tub?', There's no more to its story than I've told you. I've nothing tucked away.]
  question: Did you put popcorn on top to hide the notes?
  confessed: true
  replies: |
    wrong stance I didn't think it through as well as you imagine.
    wrong nothing No, I do not believe so.
    good prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose The queue went round the corner.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance Near enough to know what it came to. I didn't care to linger over it.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance Whichever came to hand. I never give it a thought.
- after: ['What became of the popcorn tub?', There's no more to its story than I've told you. I've nothing tucked away.]
  question: Then tell me in your own words why you took it.
  confessed: true
  replies: |
    good story To pay for my mother's care.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    good prose I wanted to pay for my mother's care.
    weak prose Fourteen years and he has never once said thank you.
    good story I stole the takings to pay for my mother's care.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance It was easier than doubting them. You don't go about expecting to be lied to.
    wrong stance Because I've nothing left to gain. I've already told you the thing that sinks me.
- after: [Then tell me in your own words why you took it., To pay for my mother's care.]
  question: Does the council not pay anything towards it?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Only so far as my own duties take me. I don't go looking for more responsibility.
    weak stance No. Look where I'm sitting.
- after: [Then tell me in your own words why you took it., To pay for my mother's care.]
  question: Couldn't you have moved her somewhere cheaper?
  confessed: true
  replies: |
    wrong story Yes, I paid the overdue fees to her.
    weak nothing No.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She does the accounts at Larchwood.
    wrong prose She is eighty-three.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    weak stance I had a choice. It didn't feel like one, but I had.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: [Then tell me in your own words why you took it., To pay for my mother's care.]
  question: are you close to your mum
  confessed: true
  replies: |
    good prose She is my mother. I see her every Sunday.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing No, not as a rule.
    wrong prose She is eighty-three.
    wrong prose We did the crossword.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    good stance We're like most families, I suppose. Closer at some times than others.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance You can never really tell from outside what goes on between two people.
- after: [Then tell me in your own words why you took it., To pay for my mother's care.]
  question: Had you ever taken money from the Regal before that Saturday?
  confessed: true
  replies: |
    good story No, that was the only time.
    wrong nothing No, not that I recall.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose It was built in 1936 and seats four hundred.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    weak stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
- after: ['Had you ever taken money from the Regal before that Saturday?', 'No, that was the only time.']
  question: What made that Saturday different?
  confessed: true
  replies: |
    wrong story I was canceling the tickets to make the till balance and stealing the takings to pay for my mother's care.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He wanted Easter off.
    wrong story I canceled the tickets to make the till balance.
    wrong story I sold the tickets.
    wrong stance People will oblige you, more often than not. I didn't press them for their reasons.
    wrong stance One made the next seem a good idea. I've no better excuse.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Had you ever taken money from the Regal before that Saturday?', 'No, that was the only time.']
  question: Then who has been taking the rest?
  confessed: true
  replies: |
    wrong story No one. I was on my own.
    wrong nothing Nobody in particular.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose They stay in the safe until Monday.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
    wrong stance It was me. There's nobody else to go looking for.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
- after: ['Had you ever taken money from the Regal before that Saturday?', 'No, that was the only time.']
  question: would you have done it again if we hadnt caught you
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I have nothing to add to that.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong story I locked the doors.
    good stance I'd like to think not. But I never thought I'd go this far, either.
    good stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
- after: ['Had you ever taken money from the Regal before that Saturday?', 'No, that was the only time.']
  question: How did you get the money out of the building?
  confessed: true
  replies: |
    good story With a popcorn tub.
    weak prose I took only twenties and covered them with popcorn. Nobody else knew.
    good story I stole them with a popcorn tub.
    weak stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose It was built in 1936 and seats four hundred.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I put a hundred through as refunds.
    good story I stole the takings with a popcorn tub.
    wrong story I locked the doors.
    wrong stance I couldn't afford it, not properly. I'd stopped doing the sums.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
- after: ['How did you get the money out of the building?', With a popcorn tub.]
  question: Where did you get the tub?
  confessed: true
  replies: |
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    weak story In the box office.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the takings from the box office.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['How did you get the money out of the building?', With a popcorn tub.]
  question: you just walked out the front door with it?
  confessed: true
  replies: |
    wrong story Yes, I locked them.
    wrong nothing No, I do not believe so.
    weak prose I took only twenties and covered them with popcorn.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose It was because the home had given her a month's notice.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong story I locked the doors.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I didn't do what I should have. I've no better account of it than that.
- after: ['How did you get the money out of the building?', With a popcorn tub.]
  question: Was that planned, or was it simply the nearest thing to hand?
  confessed: true
  replies: |
    good stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing I couldn't honestly say which.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose The queue went round the corner.
    wrong prose I took it.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the takings.
    weak stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['How did you get the money out of the building?', With a popcorn tub.]
  question: Did Josh know anything about it?
  confessed: true
  replies: |
    good stance Not from me. I never sat down and told him.
    weak stance Leave him out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He wanted Easter off.
    good prose No, nobody else knew.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I talked to Josh.
    wrong story I stole the takings.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['Did Josh know anything about it?', Not from me. I never sat down and told him.]
  question: What does Josh do at the Regal?
  confessed: true
  replies: |
    good prose He is an usher at weekends, and a student otherwise.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I talked to Josh.
    wrong story I stole the takings with a popcorn tub.
    wrong stance Oh, he had his own line of things to see to. I could tell you more about the person than the work.
    wrong stance Nothing he ever tried to get me keen on. I left him to it.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: ['Did Josh know anything about it?', Not from me. I never sat down and told him.]
  question: What time did he leave?
  confessed: true
  replies: |
    wrong story I left at 10:15 pm.
    good prose He left for his bus at a quarter past ten.
    wrong stance I couldn't put a time to his going. I'd no reason to be watching the clock for him.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Nobody else knew.
    wrong story I talked to Josh on Saturday, from 8:30 pm until 10:15 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I wasn't timing him. You notice people are about again, more than the moment they come.
- after: ['Did Josh know anything about it?', Not from me. I never sat down and told him.]
  question: could he have guessed
  confessed: true
  replies: |
    weak prose Nobody else knew.
    weak stance Leave him out of it. What I did is on me.
    weak nothing I do not know. You would have to ask him.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    wrong stance Don't go looking at him for what I did.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance No. It would let me off, but it isn't so.
- after: ['Did Josh know anything about it?', Not from me. I never sat down and told him.]
  question: Why only the twenties?
  confessed: true
  replies: |
    wrong stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I judged it the safest course. I was mistaken.
    wrong story To pay for my mother's care.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am forty-four.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I stole the takings to pay for my mother's care.
    wrong story I talked to Josh.
    good stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
- after: ['Why only the twenties?', It was the best chance I was going to get. I didn't look any further.]
  question: Why was it the best chance?
  confessed: true
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose He wanted Easter off.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings to pay for my mother's care.
    wrong story I talked to Josh.
    wrong stance I never put the two in the scales together. If I had, I wouldn't be sitting here.
    wrong stance There was no great scheme in it. That's just where it ended up.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Why only the twenties?', It was the best chance I was going to get. I didn't look any further.]
  question: how much did you leave behind
  confessed: true
  replies: |
    wrong prose I put a hundred through as refunds.
    weak nothing I don't remember the figure.
    weak prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Not every word, by any means. I'd not want to fill the gaps with guesses.
- after: ['Why only the twenties?', It was the best chance I was going to get. I didn't look any further.]
  question: Did you think it wouldn't be missed?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose Nobody else knew.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose He wanted Easter off.
    good prose I cancelled the tickets so that the till would balance.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    good stance I hoped so. Hoped, more than believed.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance It never entered my head until afterwards. Then I thought of nothing else.
- after: ['Why only the twenties?', It was the best chance I was going to get. I didn't look any further.]
  question: Is any of the nine hundred pounds left?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing I couldn't say for certain.
    wrong prose They are nine pounds each.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    good stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance It was as I've told you. I didn't stop to take stock.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['Is any of the nine hundred pounds left?', I'd hardly thought that far. I only wanted to be out of trouble.]
  question: What trouble were you in?
  confessed: true
  replies: |
    wrong prose I took only twenties and covered them with popcorn.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong nothing I cannot now recall.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings with a popcorn tub.
    wrong story I talked to Josh.
    wrong stance Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day.
    wrong stance Not a good one. I wasn't thinking as straight as I believed I was.
- after: ['Is any of the nine hundred pounds left?', I'd hardly thought that far. I only wanted to be out of trouble.]
  question: If we search your home, will we find any of it?
  confessed: true
  replies: |
    good stance You'll find nothing worse than what I've told you.
    wrong stance I've told you I was there, so it's possible. It wouldn't prove anything.
    wrong nothing I have nothing to add to that.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I am four months behind with the care home.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Larchwood care home costs eight hundred pounds a week.
- after: ['Is any of the nine hundred pounds left?', I'd hardly thought that far. I only wanted to be out of trouble.]
  question: and did it get you out of trouble
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    weak stance No. Look at me. Is this what pleased looks like?
    good stance Whatever I stood to gain, look what I've ended up with.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Is any of the nine hundred pounds left?', I'd hardly thought that far. I only wanted to be out of trouble.]
  question: Does your mother know where the money came from?
  confessed: true
  replies: |
    weak stance I didn't offer explanations. People don't look very hard at money when it turns up.
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose She is my mother. I see her every Sunday.
    good prose No, nobody else knew.
    wrong prose It was because the home had given her a month's notice.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['Does your mother know where the money came from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: What would she say if she knew?
  confessed: true
  replies: |
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    weak nothing That is a question for her.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose Nobody else knew.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['Does your mother know where the money came from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Does she know that you were behind with the fees?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I cannot say for certain.
    wrong prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    weak prose No, nobody else knew.
    wrong prose I put a hundred through as refunds.
    wrong prose She is eighty-three.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    good stance Not from me. I never sat down and told her.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
- after: ['Does your mother know where the money came from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: whos going to tell her
  confessed: true
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose The queue went round the corner.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong story I visited my mother.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    wrong stance The people who saw them day to day, mostly. It was never a great crowd.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['Does your mother know where the money came from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Did you never think of asking Mr Feldman for a loan?
  confessed: true
  replies: |
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    weak stance I have asked myself that, and I have no good answer.
    wrong nothing There is nothing more to it.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    wrong stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: ['Did you never think of asking Mr Feldman for a loan?', 'I''d have had to explain why, and I couldn''t see how I''d ever repay it.']
  question: Does he not know about your mother?
  confessed: true
  replies: |
    wrong stance I couldn't tell you what's between them. You'd have to ask him.
    wrong nothing That is a question for him.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She had a stroke two years ago.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    good stance Not from me. I never sat down and told him.
- after: ['Did you never think of asking Mr Feldman for a loan?', 'I''d have had to explain why, and I couldn''t see how I''d ever repay it.']
  question: Did you try the bank?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose They stay in the safe until Monday.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong story I stole the takings.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I did nothing that was any use to them. I have to live with that.
- after: ['Did you never think of asking Mr Feldman for a loan?', 'I''d have had to explain why, and I couldn''t see how I''d ever repay it.']
  question: ever asked him for a raise
  confessed: true
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    weak prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I stole the takings.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance No. Whatever I told myself, he didn't deserve that.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
- after: ['Did you never think of asking Mr Feldman for a loan?', 'I''d have had to explain why, and I couldn''t see how I''d ever repay it.']
  question: What is the matter with your mother, if I may ask?
  confessed: true
  replies: |
    good prose She had a stroke two years ago.
    wrong nothing I do not know. You would have to ask her.
    wrong prose She is my mother. I see her every Sunday. She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Don't. The shame of it's the part I can't bear to think about.
- after: ['What is the matter with your mother, if I may ask?', She had a stroke two years ago., I'm sorry.]
  question: How badly did it affect her?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose She is my mother. I see her every Sunday.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance I've never been sure how much she knew. It's not a thing you can ask without telling.
    wrong stance No more than most people, I'd have said. I never kept score.
- after: ['What is the matter with your mother, if I may ask?', She had a stroke two years ago.]
  question: Did you look after her yourself at first?
  confessed: true
  replies: |
    good story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong prose I took it.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['What is the matter with your mother, if I may ask?', She had a stroke two years ago.]
  question: have you been paying for it all since then
  confessed: true
  replies: |
    wrong story Yes, I paid them to Mrs Tate at 10 am on Sunday.
    wrong nothing No, not that I recall.
    weak prose Yes, I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose She had a stroke two years ago.
    wrong prose I took it.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['What is the matter with your mother, if I may ask?', She had a stroke two years ago.]
  question: How old is she?
  confessed: true
  replies: |
    good prose She is eighty-three.
    wrong nothing I do not know. You would have to ask her.
    weak prose She is my mother. I see her every Sunday. She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose I am forty-four.
    wrong story I visited my mother.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Well, she always had her own way of going about it. Not always mine, but things got done.
    wrong stance Well, she didn't care to be crossed, but who does? You could generally tell.
- after: ['What is the matter with your mother, if I may ask?', She had a stroke two years ago.]
  question: Did you know about the camera?
  confessed: true
  replies: |
    weak stance I never gave it the thought I should have. That's plain enough now.
    weak stance I hadn't given it the thought I should have.
    weak nothing No, not that I recall.
    wrong prose No, nobody else knew.
    wrong prose She had a stroke two years ago.
    wrong prose I took it.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong story I visited my mother.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: ['Did you know about the camera?', I never gave it the thought I should have. That's plain enough now.]
  question: Where do you suppose it was hidden?
  confessed: true
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose Nobody else knew.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I stole the takings from the box office.
    wrong story I visited my mother at Larchwood care home.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['Did you know about the camera?', I never gave it the thought I should have. That's plain enough now.]
  question: What about the keypad?
  confessed: true
  replies: |
    weak prose It has a keypad. Each of us has a code.
    wrong nothing That is all that I can tell you.
    weak prose The box office has a keypad. Each of us has a code.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I visited my mother.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance More than anyone, I'm afraid. Tell me which part you want.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Did you know about the camera?', I never gave it the thought I should have. That's plain enough now.]
  question: how do you feel about him spying on you
  confessed: true
  replies: |
    wrong stance Ashamed. I have slept very little.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Nobody else knew.
    wrong story I talked to Josh.
    weak stance As if the floor had gone. I couldn't believe he would do it to me.
    good stance It stung. You put a face on it and carry on, but it stings.
- after: ['Did you know about the camera?', I never gave it the thought I should have. That's plain enough now.]
  question: When did you first decide to do it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I cannot give you an exact time.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose My mother had a stroke two years ago.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong story I visited my mother on Sunday, from 10:30 am until 1 pm.
    wrong stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Had you thought of it before you came to work that day?
  confessed: true
  replies: |
    good stance I'd thought about it, and told myself I never would. Then I did.
    good nothing No, I do not believe so.
    wrong prose The queue went round the corner.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
    weak stance I believe so. I've been over it often enough since.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Did something happen that week to push you?
  confessed: true
  replies: |
    wrong story Yes, I sold the tickets, talked to Josh, canceled the tickets and stole the takings on Saturday.
    wrong nothing Not to my knowledge.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose He wanted Easter off.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: did you nearly back out
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose I put a hundred through as refunds.
    wrong prose I took it.
    wrong prose My mother had a stroke two years ago.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to make the till balance.
    wrong story I stole the takings.
    wrong story I visited my mother.
    weak stance I'd no wish to stand and watch. I only wanted it over.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['When did you first decide to do it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.', You said that he never once thanked you.]
  question: Do you resent Mr Feldman?
  confessed: true
  replies: |
    weak prose He is my employer. We are perfectly civil.
    weak stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    good stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    weak nothing No, not particularly.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Do you resent Mr Feldman?', He is my employer. We are perfectly civil., Civil is a cold word.]
  question: Do you like him?
  confessed: true
  replies: |
    weak nothing No, not as a rule.
    weak prose He is my employer. We are perfectly civil.
    good prose Fourteen years and he has never once said thank you.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Do you resent Mr Feldman?', He is my employer. We are perfectly civil.]
  question: What's he like to work for?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    good prose He is my employer. We are perfectly civil.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose He wanted Easter off.
    weak prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong story I talked to Josh.
    wrong stance Things weren't going as he wanted, I suppose. I'd not like to speak for his feelings.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Do you resent Mr Feldman?', He is my employer. We are perfectly civil.]
  question: does he trust you
  confessed: true
  replies: |
    wrong prose Nobody else knew.
    wrong stance Leave him out of it. What I did is on me.
    wrong nothing Not to my knowledge.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I stole the takings.
    wrong stance About as far as I trust anyone. I like to see for myself.
    good stance More than I deserved, as it turns out.
    wrong stance I used to think so. I'm being honest now, at least.
- after: ['Do you resent Mr Feldman?', He is my employer. We are perfectly civil.]
  question: How much does Larchwood charge a month?
  confessed: true
  replies: |
    good prose It costs eight hundred pounds a week.
    wrong nothing I don't remember the figure.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong prose We did the crossword.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I am four months behind with the care home.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['How much does Larchwood charge a month?', It costs eight hundred pounds a week.]
  question: How on earth have you managed that on a cinema wage?
  confessed: true
  replies: |
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong story I stole the takings with a popcorn tub.
    good stance I couldn't afford it, not properly. I'd stopped doing the sums.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
- after: ['How much does Larchwood charge a month?', It costs eight hundred pounds a week., Then nine hundred pounds buys barely a week.]
  question: What was the point?
  confessed: true
  replies: |
    weak story To pay for my mother's care.
    good prose It was because the home had given her a month's notice.
    wrong stance To keep myself clear of it, mostly. It made sense for as long as I didn't think about it.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose It costs eight hundred pounds a week.
    weak prose I wanted to pay for my mother's care.
    wrong story I stole the takings to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance It didn't suit me as it stood. That's the long and short of it.
    wrong stance I didn't want them about just then. It was simpler that way.
- after: ['How much does Larchwood charge a month?', It costs eight hundred pounds a week.]
  question: has your mum got any savings or a house
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    good story No, not as far as I know.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong prose It was because the home had given her a month's notice.
    wrong prose She had a stroke two years ago.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Don't go looking at her for what I did.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['How much does Larchwood charge a month?', It costs eight hundred pounds a week.]
  question: Did Mrs Tate not wonder at being paid in cash?
  confessed: true
  replies: |
    good stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance I never sat her down and told her. I couldn't have faced it.
    weak nothing That is a question for her.
    wrong prose She does the accounts at Larchwood.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
- after: ['Did Mrs Tate not wonder at being paid in cash?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Had you ever paid her in cash before?
  confessed: true
  replies: |
    wrong story No, I paid the overdue fees to Mrs Tate.
    good nothing No, not that I recall.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose She does the accounts at Larchwood.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: ['Did Mrs Tate not wonder at being paid in cash?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Was anyone else there when you handed it over?
  confessed: true
  replies: |
    wrong story No, not then. That was on Sunday, from 10 am until 1 pm.
    good nothing Not to my knowledge.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose We did the crossword.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Nobody else knew.
    wrong story I sold the tickets.
    wrong story I visited my mother.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Did Mrs Tate not wonder at being paid in cash?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: do you think she guessed
  confessed: true
  replies: |
    weak prose Nobody else knew.
    weak stance Leave her out of it. What I did is on me.
    good nothing Not to my knowledge.
    wrong prose She does the accounts at Larchwood.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance No. I've told you who did it.
    wrong stance In some things. I try to give people their due.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['Did Mrs Tate not wonder at being paid in cash?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Where did you keep the money overnight?
  confessed: true
  replies: |
    wrong story In the box office.
    wrong prose They stay in the safe until Monday.
    good stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings from the box office.
    wrong stance Put away out of sight, as you'd expect. It always seemed safe enough.
    good stance Close by me, out of sight. I kept going to check it was still there.
- after: ['Where did you keep the money overnight?', In the box office., But you carried it out in the tub.]
  question: Where did it go after that?
  confessed: true
  replies: |
    weak story At Larchwood care home.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose They stay in the safe until Monday.
    good story I paid the overdue fees to Mrs Tate at Larchwood care home.
    wrong story I stole the takings from the box office.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: ['Where did you keep the money overnight?', In the box office.]
  question: so did you go back for it on sunday?
  confessed: true
  replies: |
    wrong story Yes, I went to Larchwood care home.
    wrong nothing No, I do not believe so.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose We were showing Captain Marvel.
    wrong story I visited my mother.
    wrong story I canceled the tickets.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['Where did you keep the money overnight?', In the box office.]
  question: Did you take it home with you or not?
  confessed: true
  replies: |
    weak story No, I did not.
    wrong nothing No, I do not believe so.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am four months behind with the care home.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
- after: ['Have I got that right?', That's about it., 'About it?']
  question: What have I missed?
  confessed: true
  replies: |
    wrong stance Go ahead.
    wrong story Yes, I stole the takings.
    weak nothing I have nothing to add to that.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I stole the takings.
    wrong story I talked to Josh.
- after: ['Have I got that right?', That's about it.]
  question: How did you get the safe open?
  confessed: true
  replies: |
    weak stance It wasn't as hard as you'd think. I half wish it had been.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose They stay in the safe until Monday.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    weak prose It has a keypad. Each of us has a code.
    wrong prose I took it.
    wrong story I stole the takings with a popcorn tub.
    wrong story I talked to Josh.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
- after: ['Have I got that right?', That's about it.]
  question: how long did the whole thing take
  confessed: true
  replies: |
    good story Half an hour.
    weak stance Less time than you'd think. I've spent far longer going over it since.
    wrong nothing A fair while. I couldn't tell you exactly.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    weak stance It felt longer than it probably was. These things always do while they're going on.
- after: ['Have I got that right?', That's about it., I must ask again about the earlier shortfalls.]
  question: Have you been dipping into the till since Christmas?
  confessed: true
  replies: |
    good story No, never.
    wrong nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    wrong stance It's hard to think about anything else, just now.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Have you been dipping into the till since Christmas?', 'No, never.']
  question: Had you noticed the takings coming up short yourself?
  confessed: true
  replies: |
    wrong story No, they hadn't.
    weak nothing Not to my knowledge.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose They stay in the safe until Monday.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['Have you been dipping into the till since Christmas?', 'No, never.']
  question: Would your bank statements bear that out?
  confessed: true
  replies: |
    weak stance That is likely, given what I have told you.
    wrong nothing I cannot describe something that did not happen.
    wrong nothing I have nothing to add to that.
    wrong prose They stay in the safe until Monday.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I am four months behind with the care home.
    wrong prose He wanted Easter off.
    wrong story I talked to Josh.
- after: ['Have you been dipping into the till since Christmas?', 'No, never.']
  question: so feldmans imagining it?
  confessed: true
  replies: |
    wrong stance No. I'm the one who lied.
    weak nothing That is a question for him.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I wanted to pay for my mother's care.
    wrong stance Anyone can slip on a detail. I don't believe I have on anything that matters.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
- after: ['Have you been dipping into the till since Christmas?', 'No, never.']
  question: Could anyone else on the staff have been stealing?
  confessed: true
  replies: |
    wrong story Yes, I stole the takings.
    wrong stance I did it, as I have told you.
    good nothing Not to my knowledge.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong story I talked to Josh.
    weak stance There's no use looking for anyone else. It was me.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['Could anyone else on the staff have been stealing?', 'Yes, I stole the takings.', I know you did. I'm asking about the others.]
  question: Do you suspect any of them?
  confessed: true
  replies: |
    weak stance No. I've told you who did it.
    good nothing No, not particularly.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose They stay in the safe until Monday.
    wrong story I stole the takings.
    wrong stance There's no need for theories now. You've got me.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['Could anyone else on the staff have been stealing?', 'Yes, I stole the takings.']
  question: how many people work there
  confessed: true
  replies: |
    good stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong nothing I didn't count. Not many.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I put a hundred through as refunds.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: ['Could anyone else on the staff have been stealing?', 'Yes, I stole the takings.']
  question: Who else handles the cash?
  confessed: true
  replies: |
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I do not know.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose They stay in the safe until Monday.
    wrong story I stole the takings.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
- after: ['Could anyone else on the staff have been stealing?', 'Yes, I stole the takings.']
  question: Do you intend to pay it back?
  confessed: true
  replies: |
    good stance As far as I'm able, yes. It won't be quick.
    wrong stance I don't know. I haven't dared think beyond today.
    wrong story Yes, I paid them to Mrs Tate.
    wrong nothing No, not particularly.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong prose I put a hundred through as refunds.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    good stance Not all at once. Little by little, perhaps, if I'm given the chance.
- after: ['Do you intend to pay it back?', 'As far as I''m able, yes. It won''t be quick.']
  question: How much could you manage each month?
  confessed: true
  replies: |
    wrong prose I am four months behind with the care home.
    wrong nothing I don't remember the figure.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    weak prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['Do you intend to pay it back?', 'As far as I''m able, yes. It won''t be quick.']
  question: with what?
  confessed: true
  replies: |
    wrong story On Sunday, at 10 am, I paid them to Mrs Tate at Larchwood care home.
    wrong nothing There is nothing more to it.
    wrong prose I took it.
    wrong prose I am four months behind with the care home.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: ['Do you intend to pay it back?', 'As far as I''m able, yes. It won''t be quick.']
  question: Have you anything you could sell?
  confessed: true
  replies: |
    wrong story Yes, I sold the tickets.
    good nothing No, not particularly.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong story I sold the tickets.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Do you intend to pay it back?', 'As far as I''m able, yes. It won''t be quick.']
  question: Is there anything else you wish to tell me?
  confessed: true
  replies: |
    good stance No. Only that I regret it.
    weak nothing There is nothing more to it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I stole the takings.
    wrong story I paid the overdue fees to Mrs Tate.
- after: ['Is there anything else you wish to tell me?', No. Only that I regret it.]
  question: What do you regret most?
  confessed: true
  replies: |
    weak stance Facing people afterwards, and having them treat me just the same.
    weak stance I wish very much that I had not done it.
    wrong nothing I cannot now recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I stole the takings with a popcorn tub.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance You've just heard it. Nothing else comes close.
    wrong stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
- after: ['Is there anything else you wish to tell me?', No. Only that I regret it.]
  question: What will become of your mother now?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    wrong nothing I cannot now recall.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    weak stance They'll have to manage, and it's my doing. That's the part I can't look at.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
- after: ['Is there anything else you wish to tell me?', No. Only that I regret it.]
  question: How much does Mr Feldman pay you?
  confessed: true
  replies: |
    weak stance About the going rate. Nobody ever got rich on it.
    wrong nothing I do not know. You would have to ask him.
    wrong nothing I don't remember the figure.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: ['How much does Mr Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: What's the going rate, in pounds?
  confessed: true
  replies: |
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong nothing I don't remember the figure.
    wrong prose They are nine pounds each.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong prose The queue went round the corner.
    wrong story I stole the takings.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I didn't measure it. Enough, as it turned out.
- after: ['How much does Mr Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: When did you last have a rise?
  confessed: true
  replies: |
    wrong story On Saturday, at 10:30 pm.
    wrong nothing I cannot give you an exact time.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
- after: ['How much does Mr Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: did you feel like he owed you it
  confessed: true
  replies: |
    wrong nothing No, I do not believe so.
    good prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took it.
    wrong prose I am four months behind with the care home.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['How much does Mr Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: Who else knows the code for the keypad?
  confessed: true
  replies: |
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    good prose The box office has a keypad. Each of us has a code.
    wrong prose Nobody else knew.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong stance Nobody that I haven't told you about. It was my own doing.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
- after: ['Who else knows the code for the keypad?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Does Josh have it?
  confessed: true
  replies: |
    weak nothing That is a question for him.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I talked to Josh.
    wrong story I stole the takings.
    weak stance Don't go looking at him for what I did.
    wrong stance I got myself into this. I can't lay it at his door.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['Who else knows the code for the keypad?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: When was it last changed?
  confessed: true
  replies: |
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    weak nothing I do not know, and I would rather not guess.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong stance Recently enough that I can't call it the past.
- after: ['Who else knows the code for the keypad?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: did you use your own code on saturday
  confessed: true
  replies: |
    wrong nothing No, I do not believe so.
    weak prose The box office has a keypad. Each of us has a code.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Nobody else knew.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Who else knows the code for the keypad?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: What film was showing that night?
  confessed: true
  replies: |
    good prose We were showing Captain Marvel.
    wrong made_up Nothing in particular.
    wrong nothing I cannot now recall.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose He wanted Easter off.
    wrong story I locked the doors.
    wrong story I stole the takings with a popcorn tub.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
- after: ['What film was showing that night?', We were showing Captain Marvel.]
  question: Was it a full house?
  confessed: true
  replies: |
    wrong made_up It was peaceful enough.
    wrong nothing I cannot say for certain.
    wrong story Yes, I was at home from 11:30 pm until 10 am the next morning.
    good prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong prose Yes, it was because the home had given her a month's notice.
    wrong prose We were showing Captain Marvel.
    wrong prose Yes, I rent a flat over the launderette in Mill Street.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
- after: ['What film was showing that night?', We were showing Captain Marvel.]
  question: what time did it finish
  confessed: true
  replies: |
    wrong story That went on until 8:30 pm.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    weak nothing I did not note the time.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose I took it.
    wrong story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    wrong story I canceled the tickets on Saturday, at 10:15 pm.
    weak stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance When the work's done, which is generally later than it's supposed to be.
- after: ['What film was showing that night?', We were showing Captain Marvel.]
  question: Had all the audience gone before you went into the box office?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance If I'm called, I'll answer what I'm asked. I'd want advice before I promised more.
- after: ['What film was showing that night?', We were showing Captain Marvel.]
  question: What time did you lock up?
  confessed: true
  replies: |
    good story On Saturday, at 11 pm.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
    wrong nothing I did not note the time.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took only twenties and covered them with popcorn.
    good story I locked the doors on Saturday, at 11 pm.
    wrong story I canceled the tickets on Saturday, at 10:15 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['What time did you lock up?', 'On Saturday, at 11 pm.']
  question: Were you the last to leave?
  confessed: true
  replies: |
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong story No, I was in the foyer.
    wrong nothing No, not that I recall.
    good prose Yes, he left for his bus at a quarter past ten.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose He wanted Easter off.
    wrong prose I am four months behind with the care home.
    wrong prose My mother is my mother. I see her every Sunday.
    good story I locked the doors.
    wrong story I talked to Josh.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance One thinks of it. But I'd only have had to take myself along.
- after: ['What time did you lock up?', 'On Saturday, at 11 pm.', You said you were in the foyer until half past.]
  question: Was that after you locked up?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    wrong nothing No, not as a rule.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance I expect I do. I shan't argue with what I'm given.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['What time did you lock up?', 'On Saturday, at 11 pm.']
  question: did you set an alarm
  confessed: true
  replies: |
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
    wrong stance No. I'd have had to say what I'd done.
    weak nothing No, not that I recall.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I wanted to make the till balance.
    wrong prose They stay in the safe until Monday.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I did what I've told you, and nothing besides.
- after: ['What time did you lock up?', 'On Saturday, at 11 pm.']
  question: Did you really lose your reading glasses?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    good story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose They stay in the safe until Monday.
    wrong prose I wanted to make the till balance.
    wrong story I locked the doors.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Inside, yes, once it sank in. I tried not to let it show.
    wrong stance I wasn't myself, I know that. I couldn't tell you how much was temper and how much was fear.
- after: ['Did you really lose your reading glasses?', That was just something I said. There was no truth in it.]
  question: And cleaning the seats, was that invented too?
  confessed: true
  replies: |
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    wrong stance That is how it was. I have nothing to add.
    wrong nothing That is all that I can tell you.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Nobody else knew.
    wrong prose I wanted to make the till balance.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong story I locked the doors.
    wrong stance I may have made it sound clearer than it was.
    wrong stance I've said it to myself often enough. It doesn't get any better.
    wrong stance Don't. There's nothing in it to admire, and I'm sitting here, aren't I?
- after: ['Did you really lose your reading glasses?', That was just something I said. There was no truth in it.]
  question: do you even wear glasses
  confessed: true
  replies: |
    wrong nothing No, not particularly.
    wrong prose I am forty-four.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong story I locked the doors.
    wrong stance I took what care I thought of at the time. It plainly wasn't enough.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    weak stance It depends on the day. I've no fixed rule about it.
- after: ['Did you really lose your reading glasses?', That was just something I said. There was no truth in it.]
  question: Did you have that excuse ready beforehand?
  confessed: true
  replies: |
    good nothing No, I didn't.
    wrong prose I wanted to make the till balance.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He wanted Easter off.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I locked the doors.
    wrong stance I'd taken more notice of the place than I'd any honest need to.
    wrong stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Did you really lose your reading glasses?', That was just something I said. There was no truth in it.]
  question: Who is Mrs Tate?
  confessed: true
  replies: |
    good prose She does the accounts at Larchwood.
    wrong story On Sunday, at 10 am, I paid the overdue fees to her at Larchwood care home.
    wrong nothing That is all that I can tell you.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose My mother had a stroke two years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mrs Tate?', She does the accounts at Larchwood.]
  question: Is she usually there on a Sunday?
  confessed: true
  replies: |
    wrong prose She is my mother. I see her every Sunday.
    wrong nothing That is a question for her.
    wrong story No, I was at Larchwood care home.
    wrong prose She does the accounts at Larchwood.
    wrong prose We did the crossword.
    wrong prose She is eighty-three.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    good stance I never followed her habits closely enough to say always or never.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: ['Who is Mrs Tate?', She does the accounts at Larchwood.]
  question: Has she been sympathetic about the arrears?
  confessed: true
  replies: |
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing That is a question for her.
    wrong prose She does the accounts at Larchwood.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    weak prose It was because the home had given her a month's notice.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I locked the doors.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['Who is Mrs Tate?', She does the accounts at Larchwood.]
  question: does she know the money was stolen
  confessed: true
  replies: |
    weak prose Nobody else knew.
    wrong stance Leave her out of it. What I did is on me.
    wrong nothing That is a question for her.
    good prose No, nobody else knew.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance I knew enough not to ask. That's as good as knowing.
    wrong stance I never totted up what she had. You can't always tell from the outside.
- after: ['Who is Mrs Tate?', She does the accounts at Larchwood.]
  question: Had the care home threatened to turn your mother out?
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing I cannot say for certain.
    weak prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I locked the doors.
    wrong stance If so, she never brought it to me.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance Some days more than others. There were things I liked in her, and things that tried me.
- after: ['Had the care home threatened to turn your mother out?', 'No, not that I know of.']
  question: Then why the urgency?
  confessed: true
  replies: |
    weak stance That's when it all came to a head. On another day I might have thought better of it.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I wanted to pay for my mother's care.
    weak prose It was because the home had given her a month's notice.
    wrong prose We did the crossword.
    wrong prose My mother is eighty-three.
    wrong prose They stay in the safe until Monday.
    wrong story I locked the doors.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance I felt that if I slowed down I'd have to think, and I didn't want to.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
- after: ['Had the care home threatened to turn your mother out?', 'No, not that I know of.']
  question: What did you think would happen if you didn't pay?
  confessed: true
  replies: |
    wrong stance I could see no other course at the time.
    wrong nothing There is nothing more to it.
    wrong prose I wanted to pay for my mother's care.
    weak prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose My mother had a stroke two years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
    wrong stance Because I needed to think so. It was hope more than reckoning.
- after: ['Had the care home threatened to turn your mother out?', 'No, not that I know of.']
  question: had they sent you any letters
  confessed: true
  replies: |
    wrong story No, she hadn't.
    weak nothing Not to my knowledge.
    wrong prose We did the crossword.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong story I locked the doors.
    wrong story I visited my mother.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance If so, she never brought it to me.
- after: ['Had the care home threatened to turn your mother out?', 'No, not that I know of.']
  question: Have you no family who could have helped with the fees?
  confessed: true
  replies: |
    good stance There's nobody I'd feel right burdening with my troubles.
    weak stance I'd rather leave my family out of this.
    weak nothing No, not particularly.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother had a stroke two years ago.
    wrong prose I am four months behind with the care home.
    wrong prose My mother is eighty-three.
    wrong prose It was because the home had given her a month's notice.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I locked the doors.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
- after: ['Have you no family who could have helped with the fees?', There's nobody I'd feel right burdening with my troubles., So there is somebody.]
  question: A brother or a sister?
  confessed: true
  replies: |
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong nothing I couldn't honestly say which.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose My mother had a stroke two years ago.
    wrong prose My mother is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong story I locked the doors.
    wrong story I visited my mother.
    wrong stance Don't go looking at them for what I did.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Have you no family who could have helped with the fees?', There's nobody I'd feel right burdening with my troubles.]
  question: do you live on your own
  confessed: true
  replies: |
    weak prose I rent a flat over the launderette in Mill Street.
    wrong nothing No, not as a rule.
    wrong prose I am four months behind with the care home.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother had a stroke two years ago.
    wrong story I locked the doors.
    wrong story I visited my mother.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    weak stance I have my solitary moments. I don't mind my own company.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Have you no family who could have helped with the fees?', There's nobody I'd feel right burdening with my troubles.]
  question: Does anybody know how hard things have been?
  confessed: true
  replies: |
    weak nothing Not to my knowledge.
    wrong prose My mother had a stroke two years ago.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose My mother is eighty-three.
    wrong story I locked the doors.
    wrong story I visited my mother.
    wrong stance I could always do with more. Show me someone who couldn't.
    wrong stance I expect word has got round by now. It generally does.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['Have you no family who could have helped with the fees?', There's nobody I'd feel right burdening with my troubles.]
  question: What were you doing on Sunday afternoon?
  confessed: true
  replies: |
    good story I was at Larchwood care home until 1 pm, visiting my mother.
    wrong nothing That is all that I can tell you.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother had a stroke two years ago.
    wrong prose I cancelled the tickets so that the till would balance.
    weak story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
- after: ['What were you doing on Sunday afternoon?', 'I was at Larchwood care home until 1 pm, visiting my mother.']
  question: What were you doing on Sunday afternoon?
  confessed: true
  replies: |
    wrong story At 2 pm I sold the tickets in the box office, and then I talked to Josh in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. After that I went back to the box office, canceled the tickets and stole the takings with a popcorn tub. Then I went back to the foyer and locked the doors. After that I went home to bed.
    weak nothing That is all that I can tell you.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose I cancelled the tickets so that the till would balance.
    weak prose We did the crossword.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong story I canceled the tickets.
    wrong story I locked the doors.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What were you doing on Sunday afternoon?', 'I was at Larchwood care home until 1 pm, visiting my mother.']
  question: How was she that day?
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    weak prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    good stance Much as I'd have expected. But I wasn't studying her.
    wrong stance I wasn't timing her. It didn't strike me as especially long.
    wrong stance Much the age she looked, I'd say. I never asked her outright.
- after: ['What were you doing on Sunday afternoon?', 'I was at Larchwood care home until 1 pm, visiting my mother.']
  question: you sat there doing the crossword like nothing happened?
  confessed: true
  replies: |
    wrong stance No, it was no coincidence. You know that by now.
    wrong nothing No, not that I recall.
    wrong story Yes, I was there.
    weak prose We did the crossword.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I put a hundred through as refunds.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I didn't do what I should have. I've no better account of it than that.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
- after: ['What were you doing on Sunday afternoon?', 'I was at Larchwood care home until 1 pm, visiting my mother.']
  question: Did you speak to Mr Feldman after the theft was discovered?
  confessed: true
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I locked the doors.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['Did you speak to Mr Feldman after the theft was discovered?', 'No, I did not.']
  question: Were you avoiding him?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose I put a hundred through as refunds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I locked the doors.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance People do love to make a story. What I feel about him is my own business.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did you speak to Mr Feldman after the theft was discovered?', 'No, I did not.']
  question: When did he find out that it was gone?
  confessed: true
  replies: |
    wrong prose Nobody else knew.
    wrong stance I never sat him down and told him. I couldn't have faced it.
    good nothing I do not know. You would have to ask him.
    wrong prose The queue went round the corner.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He wanted Easter off.
    wrong story I locked the doors on Saturday, at 11 pm.
    good stance I can't tell you what he knew, or when. People can sit on a thing a long while without showing it.
    wrong stance There's no use my acting surprised about any of it now. I knew as soon as anyone.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['Did you speak to Mr Feldman after the theft was discovered?', 'No, I did not.']
  question: what were you going to tell him on monday
  confessed: true
  replies: |
    wrong story I couldn't tell you now. Nothing that stuck in my mind.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing I cannot now recall.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose The queue went round the corner.
    wrong prose My mother is my mother. I see her every Sunday.
    good stance As little as I could, and let him think it was all above board.
    wrong stance The truth, if they'll stay to hear it. They'll have had it from somebody else by then.
- after: ['Did you speak to Mr Feldman after the theft was discovered?', 'No, I did not.']
  question: Would you have let young Josh take the blame?
  confessed: true
  replies: |
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing Not to my knowledge.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong story I locked the doors.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance Yes. I haven't the strength to pretend otherwise.
- after: ['Would you have let young Josh take the blame?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: how old is josh
  confessed: true
  replies: |
    weak nothing I do not know. You would have to ask him.
    wrong prose I trained him. He is willing but slapdash. He is an usher at weekends, and a student otherwise.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    weak prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I talked to Josh.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
- after: ['Would you have let young Josh take the blame?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: Would you have spoken up if he had been sacked?
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong story Yes, I talked to Josh.
    wrong nothing That is all that I can tell you.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I talked to Josh.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Would you have let young Josh take the blame?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: How did you get home on Saturday night?
  confessed: true
  replies: |
    good made_up I went on foot.
    weak stance The same way I generally do. I know it well enough to do it half asleep.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was because the home had given her a month's notice.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose I put a hundred through as refunds.
    wrong prose I am four months behind with the care home.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['How did you get home on Saturday night?', I went on foot.]
  question: How far is it?
  confessed: true
  replies: |
    good made_up It's no great distance.
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong made_up I took the most direct way.
    wrong made_up I went on foot.
    wrong made_up I couldn't give you the names of the streets.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I locked the doors.
    wrong stance Longer than I ever meant it to. It crept up on me.
- after: ['How did you get home on Saturday night?', I went on foot.]
  question: walking home at night with 900 quid in a popcorn tub?
  confessed: true
  replies: |
    good stance No, it doesn't make much sense. Not a lot that I did does.
    weak stance That is how it was. I have nothing to add.
    wrong nothing I have nothing to add to that.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I rent a flat over the launderette in Mill Street.
    good made_up It's no great distance.
    wrong made_up I took the most direct way.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong stance It's no hour for it, I know. I wasn't keeping ordinary hours in my head.
    wrong stance Put like that, it doesn't work, no. Don't lean on the times I gave you at first.
    wrong stance No, the distance doesn't account for it. I won't pretend it does.
- after: ['How did you get home on Saturday night?', I went on foot.]
  question: Did you stop anywhere on the way?
  confessed: true
  replies: |
    wrong story Yes, I sold the tickets, talked to Josh, canceled the tickets and stole the takings.
    weak stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    good nothing No, I do not believe so.
    good made_up I took the most direct way.
    wrong made_up It's no great distance.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong made_up I went on foot.
    wrong story I locked the doors.
    wrong story I canceled the tickets.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['How did you get home on Saturday night?', I went on foot.]
  question: Did anyone see you leave with the tub?
  confessed: true
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    good nothing Not to my knowledge.
    weak story No, I was on my own.
    wrong prose I took it.
    wrong made_up I took the most direct way.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong made_up It's no great distance.
    wrong story I locked the doors.
    wrong story I stole the takings.
    wrong stance I must have, without noticing. I'd other things on my mind.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Did anyone see you leave with the tub?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Which door did you leave by?
  confessed: true
  replies: |
    weak story In the foyer.
    weak nothing I cannot now recall.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong story I stole the takings with a popcorn tub.
    wrong story I sold the tickets.
    good stance The one that was handiest. I didn't give it much thought.
    wrong stance More than I meant to, evidently, or I'd not be sitting here.
- after: ['Did anyone see you leave with the tub?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Who might have noticed you?
  confessed: true
  replies: |
    weak nothing I cannot tell you.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose The queue went round the corner.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    good stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance You can ask who you like. Nobody knows my part better than I do.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['Did anyone see you leave with the tub?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: what would you have said if someone stopped you
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I have nothing to add to that.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance I'd hate whoever did it. I know that perfectly well.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['Did anyone see you leave with the tub?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Was the money in a safe or in the till?
  confessed: true
  replies: |
    good prose They stay in the safe until Monday.
    wrong nothing I couldn't honestly say which.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    wrong stance Locks weren't what stood in my way. I couldn't swear how it was left.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Was the money in a safe or in the till?', They stay in the safe until Monday.]
  question: So you knew nobody would look until Monday?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing Not to my knowledge.
    wrong prose Nobody else knew.
    weak prose They stay in the safe until Monday.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong story I visited my mother.
    wrong story I locked the doors.
    wrong stance I didn't want to be found out. That was behind most things I did.
    good stance I hoped so. Hoped, more than believed.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Was the money in a safe or in the till?', They stay in the safe until Monday.]
  question: Who takes them to the bank?
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose They stay in the safe until Monday.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: ['Was the money in a safe or in the till?', They stay in the safe until Monday.]
  question: does the safe have a key or a code
  confessed: true
  replies: |
    wrong prose The box office has a keypad. Each of us has a code.
    wrong stance Not that I know of.
    wrong nothing Not to my knowledge.
    wrong prose They stay in the safe until Monday.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: [Have her denial of any earlier thefts checked., 'Your officers check claim 9, "I stole the takings with a popcorn tub from the box office on March 9th from 10:30 pm to 11 pm to pay for my mother''s care", and find nothing new against it. You have 2 checks left.']
  question: Did you mean to put it back before Monday?
  confessed: true
  replies: |
    good stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    weak nothing No, not that I recall.
    wrong prose They stay in the safe until Monday.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Nobody else knew.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    good stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: [Have her denial of any earlier thefts checked., 'Your officers check claim 9, "I stole the takings with a popcorn tub from the box office on March 9th from 10:30 pm to 11 pm to pay for my mother''s care", and find nothing new against it. You have 2 checks left.']
  question: Have you ever been in trouble with the police before?
  confessed: true
  replies: |
    weak stance Nothing that's prepared me for this. It isn't a thing you get used to.
    weak stance You can look that up more easily than I can tell you.
    wrong nothing No, not as a rule.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose They stay in the safe until Monday.
    wrong story I stole the takings.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
- after: [Have her denial of any earlier thefts checked., 'Your officers check claim 9, "I stole the takings with a popcorn tub from the box office on March 9th from 10:30 pm to 11 pm to pay for my mother''s care", and find nothing new against it. You have 2 checks left.']
  question: did you sleep that night
  confessed: true
  replies: |
    weak story Yes, I was asleep.
    weak made_up Yes, I slept soundly in the end.
    good stance Not what you'd call sleep. I kept going over it.
    wrong nothing No, not that I recall.
    wrong prose Yes, I took only twenties and covered them with popcorn.
    wrong prose Yes, I took it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['How many checks have I left?', You have 2 checks left.]
  question: Is there anyone who should be told that you're here?
  confessed: true
  replies: |
    wrong story Yes, I talked to Josh.
    weak nothing Not to my knowledge.
    wrong prose I am forty-four.
    wrong prose They stay in the safe until Monday.
    weak prose Nobody else knew.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I took it.
    wrong story I talked to Josh.
    wrong story I stole the takings.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
- after: ['How many checks have I left?', You have 2 checks left.]
  question: How much do you still owe Larchwood?
  confessed: true
  replies: |
    weak prose I am four months behind with the care home.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak nothing I don't remember the figure.
    wrong prose It costs eight hundred pounds a week.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: ['How many checks have I left?', You have 2 checks left.]
  question: do you rent or own your place
  confessed: true
  replies: |
    good prose I rent a flat over the launderette in Mill Street.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong nothing I couldn't honestly say which.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose It was because the home had given her a month's notice.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['How many checks have I left?', You have 2 checks left., You told me that you took only twenties.]
  question: Did you count them before you left?
  confessed: true
  replies: |
    good nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    good stance Near enough to know what it came to. I didn't care to linger over it.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['Did you count them before you left?', 'No, not that I recall.']
  question: When did you find out how much you had?
  confessed: true
  replies: |
    weak nothing I cannot give you an exact time.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Nobody else knew.
    wrong story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    wrong story I canceled the tickets on Saturday, at 10:15 pm.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    wrong stance I knew my own part straight away. The rest reached me as it reached everyone.
    wrong stance Earlier than I let on. I'd had time to think what to do.
- after: ['Did you count them before you left?', 'No, not that I recall.']
  question: So it could have been more than nine hundred?
  confessed: true
  replies: |
    wrong prose No, I put a hundred through as refunds.
    good nothing I cannot say for certain.
    wrong prose No, Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I canceled the tickets.
    wrong story I locked the doors.
    wrong stance No. It would be handy for me, but there was no stranger.
    wrong stance There's no use looking for anyone else. It was me.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['Did you count them before you left?', 'No, not that I recall.']
  question: were you in a panic
  confessed: true
  replies: |
    good stance Inside, yes, once it sank in. I tried not to let it show.
    good nothing No, not particularly.
    wrong prose The queue went round the corner.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I put a hundred through as refunds.
    wrong prose He wanted Easter off.
    wrong prose I took it.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    weak stance I wasn't myself, I know that. I couldn't tell you how much was temper and how much was fear.
    weak stance I wanted it all behind me, I know that.
- after: ['Did you count them before you left?', 'No, not that I recall.']
  question: Did you give all of the stolen money to the care home?
  confessed: true
  replies: |
    weak stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong nothing No, I do not believe so.
    wrong story No, I paid the overdue fees to Mrs Tate.
    weak prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose It costs eight hundred pounds a week.
    wrong prose I am four months behind with the care home.
    wrong prose I put a hundred through as refunds.
    wrong story I sold the tickets.
    weak story I paid the overdue fees to Mrs Tate.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    weak stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I use cash when it's handiest. I've no rule about it.
- after: ['Did you give all of the stolen money to the care home?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: Did any of it go on other bills?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    weak nothing I cannot say for certain.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Did you give all of the stolen money to the care home?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: did the tulips come out of it
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
- after: ['Did you give all of the stolen money to the care home?', 'It''s done me no good, I can tell you that. I couldn''t account for it penny by penny.']
  question: Why should Mr Feldman have hidden a camera, if nothing had gone missing before?
  confessed: true
  replies: |
    wrong stance I have given you the explanation. There is no other.
    wrong story I can speak only of what I saw.
    good nothing I do not know. You would have to ask him.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Nobody else knew.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong story I canceled the tickets to make the till balance.
    wrong story I talked to Josh.
    wrong stance No, they don't. I lied because I'd done it.
    wrong stance Look at me. Whatever I stood to gain, I've lost far more.
    wrong stance On the outside. I went through the motions because I didn't dare stop.
- after: ['Why should Mr Feldman have hidden a camera, if nothing had gone missing before?', I have given you the explanation. There is no other.]
  question: When do you think he put it in?
  confessed: true
  replies: |
    weak nothing I cannot give you an exact time.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He wanted Easter off.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He is my employer. We are perfectly civil.
    wrong story I talked to Josh on Saturday, from 8:30 pm until 10:15 pm.
    wrong story I canceled the tickets on Saturday, at 10:15 pm.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
    wrong stance I'd no date in mind. It's easy to say "later" to yourself.
- after: ['Why should Mr Feldman have hidden a camera, if nothing had gone missing before?', I have given you the explanation. There is no other.]
  question: Do you think it was you he suspected?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose The queue went round the corner.
    wrong story I talked to Josh.
    wrong story I canceled the tickets.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance No. I've told you who did it.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Why should Mr Feldman have hidden a camera, if nothing had gone missing before?', I have given you the explanation. There is no other.]
  question: youve admitted saturday, why not just admit the rest
  confessed: true
  replies: |
    wrong stance I hoped that it would never be discovered.
    wrong story Yes, I sold the tickets, talked to Josh and canceled the tickets.
    weak nothing That is all that I can tell you.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose I put a hundred through as refunds.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose The queue went round the corner.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
- after: ['Why should Mr Feldman have hidden a camera, if nothing had gone missing before?', I have given you the explanation. There is no other.]
  question: How do you feel, now that it is all out in the open?
  confessed: true
  replies: |
    good stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    good stance Ashamed. I have slept very little.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose He wanted Easter off.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I talked to Josh.
    wrong story I canceled the tickets.
    wrong stance Nothing now, I should think. I've seen to that.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['How do you feel, now that it is all out in the open?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Lighter in what way?
  confessed: true
  replies: |
    wrong nothing I do not know what you are referring to.
    wrong prose The queue went round the corner.
    wrong prose They are nine pounds each.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance I only mean they liked things their own way, and you could tell when they didn't get it.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['How do you feel, now that it is all out in the open?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Are you ready to make a written statement?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am forty-four.
    wrong prose He wanted Easter off.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    good stance Yes. Write it out and I'll put my name to it.
    good stance Yes, go on. I'd rather get it over with.
    wrong stance Not all at once. Little by little, perhaps, if I'm given the chance.
- after: ['How do you feel, now that it is all out in the open?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: would you have owned up on your own eventually
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing There is nothing more to it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I put a hundred through as refunds.
    wrong story I sold the tickets.
    wrong story I locked the doors.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
- after: ['', 'Nine hundred pounds of the takings were stolen from the box office of the Regal cinema on Saturday, March 9th, between 10:30 and 11 pm. The owner, Mr Feldman, thinks that it has been going on for months. Denise Okafor was duty manager. Ask her about Saturday and Sunday. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Denise Okafor sits down. "Good day. I shall be as exact as I can."', exact would make a nice change.]
  question: what does a duty manager actually do?
  replies: |
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    good stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing I do not know.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I pay every bill on time.
    wrong stance Nothing they ever tried to get me keen on. I left them to it.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: ['what does a duty manager actually do?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: How long did it take you to get from sweets to manager?
  replies: |
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose They were yellow, three pounds a bunch.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['what does a duty manager actually do?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: 14 years, do you still like it
  replies: |
    good nothing No, not particularly.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I am forty-four.
    wrong prose My mother had a stroke two years ago.
    wrong prose I pay every bill on time.
    good stance Well enough, at the time. All this has rather spoiled it.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance Long enough to form an opinion. Not so long that they couldn't surprise me.
- after: ['what does a duty manager actually do?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: Has Mr Feldman been the owner all that time?
  replies: |
    wrong story No, not that I know of.
    wrong nothing That is a question for him.
    weak prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I pay every bill on time.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose We were showing Captain Marvel.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance People have their ups and downs. I saw nothing in him that I'd have called a turning point.
- after: ['what does a duty manager actually do?', I am the duty manager. I started on the sweet counter fourteen years ago., After so long you'd know if the takings were light.]
  question: Had you noticed anything?
  replies: |
    good stance No, all was as usual.
    weak nothing No, not that I recall.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    good stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['what does a duty manager actually do?', I am the duty manager. I started on the sweet counter fourteen years ago.]
  question: take me through saturday night, say from 9
  replies: |
    good story I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed.
    wrong prose He wanted Easter off. He left for his bus at a quarter past ten.
    wrong nothing I have nothing to add to that.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I pay every bill on time.
    wrong story I talked to Josh Reed.
    wrong story I locked the doors.
    wrong stance How ordinary it all seemed at the time. It's only since that I've gone back over it.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
- after: ['take me through saturday night, say from 9', I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed.]
  question: Did you give him Easter off?
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I talked to Josh.
    wrong story I cleaned the seats.
    wrong stance I pay what I can, when I can, like anybody.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['take me through saturday night, say from 9', I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed.]
  question: did you actually see josh get on the bus
  replies: |
    wrong story Yes, I was with him.
    good stance No, I did not see that.
    weak nothing No, not that I recall.
    weak prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose We were showing Captain Marvel.
    wrong story I talked to Josh.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['take me through saturday night, say from 9', I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed.]
  question: Was anyone still inside when you locked the doors?
  replies: |
    good story No, I was alone.
    weak nothing I cannot say for certain.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    weak stance Somebody could have, without my knowing. I didn't call a roll.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['take me through saturday night, say from 9', I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed., 'If Josh went at quarter past, that leaves only you in the building.']
  question: Doesn't it?
  replies: |
    wrong stance Go ahead.
    wrong nothing I have nothing to add to that.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I talked to Josh.
    wrong story I locked the doors.
- after: ['take me through saturday night, say from 9', I talked to Josh Reed in the foyer. He wanted Easter off. He left for his bus at a quarter past ten. Then I cleaned the seats at the auditorium. After that I went back to the foyer and locked the doors. Then I went home to bed.]
  question: who else was on shift?
  replies: |
    weak stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong nothing Nobody that I noticed.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose He wanted Easter off.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    weak stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['who else was on shift?', 'The usual people, so far as I know. Do check it, though; I''d hate to muddle one day with another.']
  question: you're the manager, dont you do the rota
  replies: |
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong nothing Those are your words, not mine.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    wrong stance You're arguing with me about something I haven't done.
    wrong stance The only person leaning on me at this moment is you.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['who else was on shift?', 'The usual people, so far as I know. Do check it, though; I''d hate to muddle one day with another.']
  question: Which of them was the last to leave?
  replies: |
    weak stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
    weak nothing I couldn't tell you who.
    weak prose He left for his bus at a quarter past ten.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They stay in the safe until Monday.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong stance It wasn't as tidy as that. Whoever spoke loudest at the moment, I'd say.
- after: ['who else was on shift?', 'The usual people, so far as I know. Do check it, though; I''d hate to muddle one day with another.']
  question: Has any of them seemed flush with money lately?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose They stay in the safe until Monday.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I pay every bill on time.
    wrong story I talked to Josh.
    wrong story I cleaned the seats.
    wrong stance I can't tell you what's become of it.
    wrong stance I try to keep on top of it. Some months go better than others.
    wrong stance I can't spend what I haven't had.
- after: ['who else was on shift?', 'The usual people, so far as I know. Do check it, though; I''d hate to muddle one day with another.', nine hundred quid walks out on your watch.]
  question: who can get into the box office?
  replies: |
    wrong stance I have no evidence against anyone.
    wrong nothing I couldn't tell you who.
    good prose It has a keypad. Each of us has a code.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose They stay in the safe until Monday.
    wrong story I sold the tickets.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    weak stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['who can get into the box office?', I have no evidence against anyone.]
  question: No evidence, but do you have a suspicion?
  replies: |
    good stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong nothing No, not as a rule.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose My mother had a stroke two years ago.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance I understand. What I say can be written down and used.
    wrong stance A lookout for what? I wasn't doing anything that needed one.
- after: ['who can get into the box office?', I have no evidence against anyone.]
  question: Did you see anybody hanging about near it that night?
  replies: |
    wrong story Yes, I was with Josh in the foyer from 8:30 pm until 10:15 pm.
    weak stance No, I did not see that.
    good nothing No, not that I recall.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose He wanted Easter off.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['who can get into the box office?', I have no evidence against anyone., 'Nobody broke in, so it must be one of the staff.']
  question: Which of them don't you trust?
  replies: |
    wrong stance A few people I've known a good while. I've never needed a crowd.
    good nothing I do not know, and I would rather not guess.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose They stay in the safe until Monday.
    weak prose I trained him. He is willing but slapdash.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance Myself, to begin with. After that I'd like to say everybody, which is no help to you.
    wrong stance Everyone has words with someone now and then. I didn't keep a tally of their quarrels.
- after: ['who can get into the box office?', I have no evidence against anyone.]
  question: your mother works at the cinema?
  replies: |
    wrong nothing That is a question for her.
    wrong prose She is my mother. I see her every Sunday.
    weak prose She is eighty-three.
    wrong prose We did the crossword.
    weak prose She had a stroke two years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I visited my mother.
    wrong story I cleaned the seats.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance I wasn't keeping track of where she might be.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
- after: ['your mother works at the cinema?', That is a question for her.]
  question: Where would I find her?
  replies: |
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong nothing I couldn't tell you exactly where.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose My mother is eighty-three.
    wrong prose We did the crossword.
    wrong prose My mother had a stroke two years ago.
    wrong story I talked to Josh in the foyer.
    good story I visited my mother at Larchwood care home.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
- after: ['your mother works at the cinema?', That is a question for her.]
  question: why cant you answer it
  replies: |
    wrong stance I saw no need at the time.
    wrong nothing I have nothing to add to that.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose My mother is eighty-three.
    wrong prose My mother had a stroke two years ago.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    weak stance Because every word I say gets turned over. It makes a person careful.
    wrong stance I'm not always at everybody's beck and call. There's nothing in that.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: ['your mother works at the cinema?', That is a question for her.]
  question: Does she live with you?
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong nothing I cannot say for certain.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose We did the crossword.
    wrong prose She had a stroke two years ago.
    weak prose I rent a flat over the launderette in Mill Street.
    wrong story I visited my mother.
    wrong story I talked to Josh.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['your mother works at the cinema?', That is a question for her.]
  question: You went stiff when I mentioned her.
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose We did the crossword.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose My mother is eighty-three.
    weak prose My mother had a stroke two years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance You're supposing I had something that needed keeping quiet. I don't grant that.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance I haven't taken anybody anywhere against their will.
- after: ['your mother works at the cinema?', That is a question for her., You went stiff when I mentioned her.]
  question: Is something the matter there?
  replies: |
    weak stance No, I have nothing to add.
    weak nothing I have nothing to add to that.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose My mother is eighty-three.
    good prose My mother had a stroke two years ago.
    wrong story I cleaned the seats.
    wrong story I talked to Josh.
- after: ['your mother works at the cinema?', That is a question for her., so from half ten to eleven you're scraping gum off seats.]
  question: alone?
  replies: |
    wrong story No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.
    wrong nothing No, not as a rule.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am forty-four.
    wrong prose I pay every bill on time.
    wrong prose My mother is eighty-three.
    wrong story I cleaned the seats.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['alone?', 'No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.']
  question: What was from 2 until 8:30?
  replies: |
    good story I was in the box office all afternoon. I sold the tickets.
    wrong nothing I have nothing to add to that.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They stay in the safe until Monday.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose My mother is my mother. I see her every Sunday.
    weak story I sold the tickets.
    wrong story I locked the doors.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance More than can easily be put right, from what I hear. It's a wretched waste.
- after: ['alone?', 'No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.']
  question: so who was with you between 8:30 and 10:15
  replies: |
    good story I was with Josh.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong nothing Nobody that I noticed.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am forty-four.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose They were yellow, three pounds a bunch.
    weak story I talked to Josh.
    wrong story I locked the doors.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['alone?', 'No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.']
  question: Do you mean you were alone from the moment Josh left?
  replies: |
    wrong nothing No, not particularly.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance No. I didn't set out to hurt anybody.
    wrong stance No. That's a dreadful thing to put to anyone.
- after: ['alone?', 'No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.', In an empty cinema you'd hear a door go.]
  question: Did you hear one?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong prose My mother had a stroke two years ago.
    wrong story I locked the doors.
    wrong story I cleaned the seats.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I could give you word for word.
- after: ['alone?', 'No, not then. That was from 2 pm until 8:30 pm, and again from 10:15 pm until 10:30 am the next morning.']
  question: who cashed up that night?
  replies: |
    weak story I did not see it, so I cannot say.
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    weak nothing I cannot tell you.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They stay in the safe until Monday.
    wrong prose I pay every bill on time.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I locked the doors.
    wrong story I sold the tickets.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
    wrong stance Who couldn't do with more? But people keep that to themselves, and being short doesn't make a criminal.
- after: ['who cashed up that night?', 'I did not see it, so I cannot say.']
  question: Whose job is it normally?
  replies: |
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong stance From time to time.
    wrong nothing I cannot tell you.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I cleaned the seats.
    wrong story I talked to Josh.
    good stance Whoever gets to it first, or gives in first. It's more habit than rota.
    good stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['who cashed up that night?', 'I did not see it, so I cannot say.']
  question: so when did you last see the money
  replies: |
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    weak nothing I did not note the time.
    wrong prose We were showing Captain Marvel.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose The queue went round the corner.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    weak story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    wrong story I talked to Josh on Saturday, from 8:30 pm until 10:15 pm.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: ['who cashed up that night?', 'I did not see it, so I cannot say.']
  question: Who first noticed it was short?
  replies: |
    weak nothing I cannot tell you.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose We did the crossword.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    weak stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['who cashed up that night?', 'I did not see it, so I cannot say.']
  question: You were in charge and you don't know who counted the takings.
  replies: |
    wrong story No, I did not.
    wrong nothing Those are your words, not mine.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We were showing Captain Marvel.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    wrong stance You're arguing with me about something I haven't done.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['who cashed up that night?', 'I did not see it, so I cannot say.']
  question: have you got a key to the box office or not
  replies: |
    good prose The box office has a keypad. Each of us has a code.
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance No.
    wrong nothing No, not that I recall.
    wrong story No, never.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I sold the tickets.
    wrong story I locked the doors.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
- after: [have you got a key to the box office or not, The box office has a keypad. Each of us has a code.]
  question: Who is "each of us"?
  replies: |
    wrong nothing That is all that I can tell you.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose They are nine pounds each.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose I pay every bill on time.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: [have you got a key to the box office or not, The box office has a keypad. Each of us has a code.]
  question: does it record who goes in
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance No, not that I can think of.
    good nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose We were showing Captain Marvel.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [have you got a key to the box office or not, The box office has a keypad. Each of us has a code.]
  question: When did you last use yours?
  replies: |
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
    weak nothing I cannot give you an exact time.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I cleaned the seats on Saturday, at 10:15 pm.
    good story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance Not so long ago that it was worrying me. It gets seen to when it needs it.
- after: [have you got a key to the box office or not, The box office has a keypad. Each of us has a code., 'If the codes are all different, the thief has left a signature.']
  question: Whose will I find?
  replies: |
    good nothing I do not know, and I would rather not guess.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    weak stance Anybody's who has had cause to touch it, I should think. That needn't mean any harm.
    wrong stance I'd like you to believe me, naturally. Two people can remember the same thing very differently.
- after: [have you got a key to the box office or not, The box office has a keypad. Each of us has a code.]
  question: who else knows your code?
  replies: |
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    good stance Only me, as far as I know.
    wrong nothing I couldn't tell you who.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose He wanted Easter off.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['who else knows your code?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Have you ever written it down?
  replies: |
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    good nothing No, not that I recall.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose I pay every bill on time.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['who else knows your code?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: could josh have watched you type it
  replies: |
    wrong story No.
    good nothing I cannot say for certain.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We were showing Captain Marvel.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    weak stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
- after: ['who else knows your code?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Who needs it, apart from you?
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose I pay every bill on time.
    wrong prose He wanted Easter off.
    wrong prose I am forty-four.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We were showing Captain Marvel.
    wrong story I cleaned the seats.
    wrong story I talked to Josh.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
- after: ['who else knows your code?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: Do you know anybody else's?
  replies: |
    weak nothing No, not particularly.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I pay every bill on time.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['who else knows your code?', 'It''s only meant to be those who need it. Whether it''s gone any further, I couldn''t swear.']
  question: where exactly were you at 10:45 on saturday night?
  replies: |
    good story I was at the auditorium.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    good story I cleaned the seats at the auditorium.
    wrong story I sold the tickets in the box office.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
- after: ['where exactly were you at 10:45 on saturday night?', I was at the auditorium.]
  question: Can you see the box office from there?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, not as a rule.
    wrong prose It has a keypad. Each of us has a code.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I cleaned the seats.
    wrong story I sold the tickets.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['where exactly were you at 10:45 on saturday night?', I was at the auditorium.]
  question: dont you have cleaners for that
  replies: |
    wrong nothing No, I don't.
    weak prose Somebody had spilt a whole cola down row F.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I cleaned the seats.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['where exactly were you at 10:45 on saturday night?', I was at the auditorium.]
  question: Did you hear anyone moving about in the foyer?
  replies: |
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, I didn't hear anything like that.
    good nothing No, not that I recall.
    good story No.
    wrong prose He wanted Easter off.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['where exactly were you at 10:45 on saturday night?', I was at the auditorium.]
  question: How many rows had you done by then?
  replies: |
    good nothing I didn't count. Not many.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose The queue went round the corner.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose We did the crossword.
    wrong story I cleaned the seats.
    wrong stance You're assuming there was a first time.
    wrong stance Others? You haven't shown there's been one.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
- after: ['yeah, check that', 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: Did you leave the auditorium at any point?
  replies: |
    weak story Yes, I went to the box office, to the foyer and home.
    good nothing No, not that I recall.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong story I locked the doors.
    wrong story I sold the tickets.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance I don't stand guard over things every minute. Nobody does.
- after: ['yeah, check that', 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: what were you doing in there for half an hour
  replies: |
    good story Like I said, I was cleaning the seats.
    wrong nothing That is all that I can tell you.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose We did the crossword.
    good story I cleaned the seats.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['yeah, check that', 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: Could anybody else have keyed in your number?
  replies: |
    wrong prose The box office has a keypad. Each of us has a code.
    good stance No, only me, as far as I know.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I cleaned the seats.
    good stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['yeah, check that', 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: That's exactly the half hour when the money went.
  replies: |
    good stance Coincidences happen. I wish this one hadn't.
    wrong prose They stay in the safe until Monday.
    good stance You are drawing more from it than the facts allow.
    wrong nothing That is all that I can tell you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I pay every bill on time.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['yeah, check that', 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The keypad log: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday. You have 4 checks left.']
  question: the seats one, 3
  replies: |
    good stance That is correct.
    good story Yes, I cleaned them.
    wrong nothing That is all that I can tell you.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose They are nine pounds each.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    weak story I cleaned the seats.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
    wrong stance If it's come out differently, go by what I told you last. I put it badly the first time.
- after: ['the seats one, 3', That is correct.]
  question: Which air vent?
  replies: |
    wrong nothing Nothing of any consequence.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose We were showing Captain Marvel.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong story I cleaned the seats.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['the seats one, 3', That is correct.]
  question: whats a vent got to do with anything
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose He wanted Easter off.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose The queue went round the corner.
    wrong story I cleaned the seats.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance I'll help as far as I can, but it isn't mine to put right.
- after: ['the seats one, 3', That is correct.]
  question: Was it rattling on Saturday night?
  replies: |
    good nothing Not to my knowledge.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose He wanted Easter off.
    wrong prose We were showing Captain Marvel.
    wrong story I cleaned the seats.
    wrong story I locked the doors.
    good stance There's always some sound or other. I wasn't listening out.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance The weather's made no mark on my memory. I had my mind on other things.
- after: ['the seats one, 3', That is correct.]
  question: Is it loud enough to cover someone coming in?
  replies: |
    wrong stance No. Nobody has put me up to anything.
    weak nothing No, not as a rule.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose The queue went round the corner.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong story I cleaned the seats.
    wrong stance There's always some sound or other. I wasn't listening out.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: [check claim 3, 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: Did you know Mr Feldman had put a camera in?
  replies: |
    good stance No, that's news to me.
    wrong nothing Not to my knowledge.
    good story No.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong story I cleaned the seats.
    weak stance I don't go about looking for cameras.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: [check claim 3, 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: who takes the popcorn tubs home
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He wanted Easter off.
    wrong story I cleaned the seats.
    weak stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: [check claim 3, 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.']
  question: Were you wearing any rings on Saturday?
  replies: |
    wrong made_up Trousers and a roll-neck top.
    good nothing No, I do not believe so.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose He wanted Easter off.
    wrong story I sold the tickets.
    wrong story I cleaned the seats.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I had on the sort of thing I always wear at this time of year.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: [check claim 3, 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.', Whoever did that knew a tub wouldn't be looked at twice.]
  question: Who would think of it but
  replies: |
    good stance I do not know, and it would be wrong to guess.
    weak nothing I couldn't tell you who.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I cleaned the seats.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
- after: [check claim 3, 'Your officers check claim 3, "I cleaned the seats at the auditorium on my own on March 9th from 10:15 pm to 11 pm", and something turns up. The hidden camera: Mr Feldman''s hidden camera shows a pair of hands packing the takings into a popcorn tub. You have 3 checks left.', Whoever did that knew a tub wouldn't be looked at twice. Who would think of it but]
  question: someone from the sweet counter?
  replies: |
    wrong story No.
    wrong nothing No, not as a rule.
    weak prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose They are nine pounds each.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong story I cleaned the seats.
    wrong stance People do love to make a story. What I feel about them is my own business.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['only you know your code, and the keypad log has you in the box office 10:30 to 11.', 'I see. What I told you was not correct. I know I said I was at the auditorium, but that wasn''t so. I was in the box office at 10:30 pm, but I only looked for reading glasses. I could not read the rota without them.']
  question: When had you left them in there?
  replies: |
    wrong story I left at 11 pm.
    weak nothing I did not note the time.
    wrong prose They were behind the ticket printer.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I looked for reading glasses on Saturday, at 10:30 pm.
    weak story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
- after: ['only you know your code, and the keypad log has you in the box office 10:30 to 11.', 'I see. What I told you was not correct. I know I said I was at the auditorium, but that wasn''t so. I was in the box office at 10:30 pm, but I only looked for reading glasses. I could not read the rota without them.']
  question: why did you need the rota at that time of night
  replies: |
    wrong story Because I could not read the rota without them.
    weak nothing It seemed the sensible course at the time.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    weak prose He wanted Easter off.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I looked for reading glasses because I could not read the rota without them.
    wrong story I locked the doors.
    wrong stance The same as anyone. There's always something that wants paying.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['only you know your code, and the keypad log has you in the box office 10:30 to 11.', 'I see. What I told you was not correct. I know I said I was at the auditorium, but that wasn''t so. I was in the box office at 10:30 pm, but I only looked for reading glasses. I could not read the rota without them.']
  question: Was the safe open or shut while you looked?
  replies: |
    good stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    good nothing I couldn't honestly say which.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose It has a keypad. Each of us has a code.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['only you know your code, and the keypad log has you in the box office 10:30 to 11.', 'I see. What I told you was not correct. I know I said I was at the auditorium, but that wasn''t so. I was in the box office at 10:30 pm, but I only looked for reading glasses. I could not read the rota without them.', Nobody lies to the police about reading glasses.]
  question: What were you afraid of?
  replies: |
    wrong nothing Nothing of any consequence.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose We did the crossword.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong stance My stomach turned over. You don't expect it so close to home.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
- after: ['only you know your code, and the keypad log has you in the box office 10:30 to 11.', 'I see. What I told you was not correct. I know I said I was at the auditorium, but that wasn''t so. I was in the box office at 10:30 pm, but I only looked for reading glasses. I could not read the rota without them.', thirty minutes hunting for glasses in a room the size of a wardrobe.]
  question: find them?
  replies: |
    good prose They were behind the ticket printer.
    wrong nothing No, not that I recall.
    wrong prose We did the crossword.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose They are nine pounds each.
    wrong story I looked for reading glasses.
    wrong stance You'll find what you find. I'd only ask you not to jump to conclusions.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance Not in the least. If I sound flippant, put it down to nerves.
- after: ['find them?', They were behind the ticket printer.]
  question: How did they get behind there?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They are nine pounds each.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance Up and down, like most people. You never really know from outside.
- after: ['find them?', They were behind the ticket printer.]
  question: how long did it take to spot them
  replies: |
    good nothing I couldn't say exactly how long.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They are nine pounds each.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['find them?', They were behind the ticket printer.]
  question: And once you had them, why did you stay until eleven?
  replies: |
    wrong story Because I could not read the rota without them.
    weak nothing It seemed the sensible course at the time.
    wrong prose They were behind the ticket printer.
    wrong prose They are nine pounds each.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They stay in the safe until Monday.
    wrong story I looked for reading glasses because I could not read the rota without them.
    wrong story I sold the tickets.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
    wrong stance There was nothing to keep me, and I was ready to go.
- after: ['find them?', They were behind the ticket printer.]
  question: Did you notice anything out of place while you were searching?
  replies: |
    good stance No, all was as usual.
    good nothing No, not that I recall.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose We did the crossword.
    wrong prose They are nine pounds each.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance I've done nothing for anybody to find out.
    wrong stance As much as I ever am, I'd have said.
- after: ['find them?', They were behind the ticket printer.]
  question: was the money there when you went in?
  replies: |
    weak nothing Not to my knowledge.
    wrong prose The queue went round the corner.
    wrong prose They were behind the ticket printer.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We were showing Captain Marvel.
    weak prose They stay in the safe until Monday.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    weak stance I took things as I found them. I didn't go round making an inspection first.
- after: ['was the money there when you went in?', Not to my knowledge.]
  question: Do you mean it was already gone?
  replies: |
    wrong nothing No, not particularly.
    wrong prose Yes, the queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They stay in the safe until Monday.
    wrong prose They were behind the ticket printer.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    wrong stance I'd have had to take it first, and I didn't.
    wrong stance None of this is my doing, and I certainly never wished for it.
    wrong stance I didn't set out to do any harm, if that's what you're asking.
- after: ['was the money there when you went in?', Not to my knowledge.]
  question: did you look
  replies: |
    wrong story Yes, I looked for reading glasses.
    good nothing No, I do not believe so.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They stay in the safe until Monday.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance You're putting me in a scene of your own making.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['was the money there when you went in?', Not to my knowledge.]
  question: Where should it have been at that hour?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They were behind the ticket printer.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
- after: ['was the money there when you went in?', Not to my knowledge., 'If it was missing you''d have raised the alarm, surely.']
  question: Why didn't you?
  replies: |
    weak stance It did not occur to me.
    wrong story Because I could not read the rota without them.
    wrong nothing That is all that I can tell you.
    wrong prose We did the crossword.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose He wanted Easter off.
    wrong story I looked for reading glasses.
    wrong stance There was nothing to keep me, and I was ready to go.
    wrong stance I'm not always at everybody's beck and call. There's nothing in that.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
- after: [run a check on the glasses thing, 'Your officers check claim 10, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and find nothing new against it. You have 2 checks left.']
  question: Did anyone see you with the glasses afterwards?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    weak nothing I cannot say for certain.
    good story No, I was alone.
    wrong prose They were behind the ticket printer.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose They were yellow, three pounds a bunch.
    wrong story I looked for reading glasses.
    wrong story I locked the doors.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: [run a check on the glasses thing, 'Your officers check claim 10, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and find nothing new against it. You have 2 checks left.']
  question: so what did the rota say
  replies: |
    wrong nothing That is all that I can tell you.
    wrong prose They stay in the safe until Monday.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: [run a check on the glasses thing, 'Your officers check claim 10, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and find nothing new against it. You have 2 checks left.', Suppose I believe you.]
  question: How did a thief get in and out while you stood there?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    weak stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: [run a check on the glasses thing, 'Your officers check claim 10, "I looked for reading glasses in the box office on March 9th from 10:30 pm to 11 pm because I could not read the rota without them", and find nothing new against it. You have 2 checks left.']
  question: Did you shut the door behind you when you left?
  replies: |
    wrong story No, not then. That was at 11 pm.
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, I do not believe so.
    wrong prose They were behind the ticket printer.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong story I locked the doors.
    wrong story I looked for reading glasses.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['check that she was looking for her glasses in the box office at 10:30', 'Claim 10 has been checked, and nothing was found against it.']
  question: Have you got those glasses with you now?
  replies: |
    wrong nothing No, not particularly.
    wrong prose They were behind the ticket printer.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose We were showing Captain Marvel.
    wrong prose They are nine pounds each.
    wrong prose I am forty-four.
    wrong story I looked for reading glasses.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance As much as I ever am, I'd have said.
- after: ['check that she was looking for her glasses in the box office at 10:30', 'Claim 10 has been checked, and nothing was found against it.']
  question: was there a popcorn tub in there
  replies: |
    wrong story No, I was in the box office.
    wrong nothing No, not particularly.
    wrong prose The queue went round the corner.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose They were behind the ticket printer.
    wrong prose He wanted Easter off.
    wrong prose We were showing Captain Marvel.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
- after: ['check that she was looking for her glasses in the box office at 10:30', 'Claim 10 has been checked, and nothing was found against it.']
  question: Could you hear anyone outside while you were looking?
  replies: |
    good stance No, nothing that I noticed.
    weak nothing No, not particularly.
    wrong prose They were behind the ticket printer.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I looked for reading glasses.
    wrong story I sold the tickets.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['check that she was looking for her glasses in the box office at 10:30', 'Claim 10 has been checked, and nothing was found against it.']
  question: Has Mr Feldman ever spoken to you about missing money?
  replies: |
    good story No, he hasn't.
    wrong nothing I cannot say for certain.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They stay in the safe until Monday.
    wrong prose I pay every bill on time.
    wrong story I looked for reading glasses.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['check that she was looking for her glasses in the box office at 10:30', 'Claim 10 has been checked, and nothing was found against it.']
  question: did anyone else come in while you were there?
  replies: |
    good story No, no one.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong prose They were behind the ticket printer.
    wrong prose They stay in the safe until Monday.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['did anyone else come in while you were there?', 'No, no one.']
  question: Would you have noticed if they had?
  replies: |
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing That is all that I can tell you.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose The queue went round the corner.
    wrong prose They stay in the safe until Monday.
    wrong prose They were yellow, three pounds a bunch.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong stance Stopped what? I never started.
    wrong stance It would have made no odds, since I didn't do it.
    wrong stance Perhaps. I don't like asking favours.
- after: ['did anyone else come in while you were there?', 'No, no one.']
  question: then who took it
  replies: |
    good stance I do not know, and it would be wrong to guess.
    weak nothing I couldn't tell you who.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We did the crossword.
    wrong prose My mother had a stroke two years ago.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
- after: ['did anyone else come in while you were there?', 'No, no one.']
  question: You were alone in that room when the money went.
  replies: |
    weak story Yes, I was by myself.
    weak nothing I would not put it in that way.
    wrong prose The queue went round the corner.
    wrong prose They were behind the ticket printer.
    wrong prose We were showing Captain Marvel.
    wrong prose I pay every bill on time.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
- after: ['did anyone else come in while you were there?', 'No, no one.']
  question: Did anybody knock, or pass the window?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose The queue went round the corner.
    wrong prose They were behind the ticket printer.
    wrong prose We were showing Captain Marvel.
    wrong prose Somebody had spilt a whole cola down row F.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I sold the tickets.
    wrong story I looked for reading glasses.
    weak stance Not so that I noticed. I don't go about looking over my shoulder.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['hands, takings, popcorn tub.', I have no other explanation to offer. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: Was this about the money or about getting back at him?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    weak prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    good stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    weak stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
- after: ['hands, takings, popcorn tub.', I have no other explanation to offer. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: what should he have thanked you for
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    weak prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I put a hundred through as refunds.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I talked to Josh.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
- after: ['hands, takings, popcorn tub.', I have no other explanation to offer. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: When did it start?
  confessed: true
  replies: |
    wrong story On Saturday, at 10:30 pm.
    good stance There wasn't a day you could ring on the calendar. These things creep up.
    weak nothing I cannot give you an exact time.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose We were showing Captain Marvel.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong story I canceled the tickets on Saturday, at 10:15 pm.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['hands, takings, popcorn tub.', I have no other explanation to offer. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you.]
  question: Did you ever tell him how you felt?
  confessed: true
  replies: |
    wrong story Yes, I talked to him.
    wrong stance No. I'd have had to say what I'd done.
    weak nothing No, not that I recall.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    weak prose Fourteen years and he has never once said thank you.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I talked to Josh.
    good stance I'm not much of a one for threats. I let things build up instead.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['hands, takings, popcorn tub.', I have no other explanation to offer. I took it. Fourteen years and he has never once said thank you. Now you have it all. I won't hide anything else from you., most people just leave a bad review.]
  question: what did you need it for?
  confessed: true
  replies: |
    good story To pay for my mother's care.
    good prose It was because the home had given her a month's notice.
    weak story I stole them with a popcorn tub to pay for my mother's care.
    weak stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    good story I stole the takings to pay for my mother's care.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    weak stance There was more going out than coming in, and I couldn't see the end of it.
- after: ['what did you need it for?', To pay for my mother's care.]
  question: What sort of care does she need?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    good prose She had a stroke two years ago.
    wrong prose We did the crossword.
    wrong prose It was because the home had given her a month's notice.
    wrong story I visited my mother.
    wrong stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
    wrong stance Wearing, some days. She liked things just so. But there were good days too.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
- after: ['what did you need it for?', To pay for my mother's care.]
  question: how much is it costing you
  confessed: true
  replies: |
    good prose Larchwood care home costs eight hundred pounds a week.
    wrong nothing I don't remember the figure.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am four months behind with the care home.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance More than I meant to. It goes quickly once you start.
- after: ['what did you need it for?', To pay for my mother's care.]
  question: Is she at home with you, or in a home?
  confessed: true
  replies: |
    wrong prose She is my mother. I see her every Sunday.
    wrong nothing I do not know. You would have to ask her.
    wrong nothing I couldn't honestly say which.
    weak prose It was because the home had given her a month's notice.
    weak prose I am four months behind with the care home.
    wrong prose She is eighty-three.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance I got myself into this. I can't lay it at her door.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
- after: ['what did you need it for?', To pay for my mother's care.]
  question: Wouldn't the council have helped?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took it.
    wrong story I stole the takings.
    good stance Perhaps they would. I didn't believe it then, and it's too late to find out.
    wrong stance I hadn't a second plan. I'd probably have gone home, and been better off.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['what did you need it for?', To pay for my mother's care.]
  question: where's the nine hundred now?
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I do not know.
    wrong prose I put a hundred through as refunds.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose They are nine pounds each.
    wrong prose They stay in the safe until Monday.
    wrong story I stole the takings from the box office.
    weak stance Put away where I thought it wouldn't be noticed. I'll show your people.
    wrong stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['where''s the nine hundred now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: And where did you leave it?
  confessed: true
  replies: |
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I took it.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I stole the takings from the box office.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
- after: ['where''s the nine hundred now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: who would have moved it
  confessed: true
  replies: |
    good stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    weak nothing I do not know.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the takings.
    wrong stance Those it was meant for, by rights. I knew that perfectly well.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
- after: ['where''s the nine hundred now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: Is all of it still there?
  confessed: true
  replies: |
    weak stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    weak nothing I cannot say for certain.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance It was as I've told you. I didn't stop to take stock.
    good stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
- after: ['where''s the nine hundred now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: If it was for your mother's care, why is it sitting somewhere?
  confessed: true
  replies: |
    wrong prose It was because the home had given her a month's notice.
    wrong nothing I do not know.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I stole the takings to pay for my mother's care.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    weak stance There was no great scheme in it. That's just where it ended up.
- after: ['where''s the nine hundred now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.', Feldman reckons it's been going on for months.]
  question: is he right?
  confessed: true
  replies: |
    weak stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I stole the takings.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now., Then tell me plainly.]
  question: How many months?
  confessed: true
  replies: |
    wrong prose I am four months behind with the care home.
    good nothing A fair while. I couldn't tell you exactly.
    wrong story Half an hour.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose He is my employer. We are perfectly civil.
    wrong story I stole the takings.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance A fair while now. Long enough to know their ways.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
- after: ['is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: how often did you do it
  confessed: true
  replies: |
    good nothing I couldn't put a number on it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I am forty-four.
    wrong story I stole the takings.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    good stance Whenever I've a need to. Some weeks more than others.
- after: ['is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: What do you think made him suspicious?
  confessed: true
  replies: |
    wrong stance I have no strong opinion of him.
    wrong nothing I cannot now recall.
    wrong story At 8:30 pm I talked to him in the foyer. He wanted Easter off. He left for his bus at a quarter past ten.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Nobody else knew.
    wrong story I talked to Josh.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I caused it. There's no use looking for anything else.
- after: ['is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: Has he got any of it wrong?
  confessed: true
  replies: |
    wrong stance No. I'm the one who lied.
    wrong nothing That is a question for him.
    weak story No, not as far as I know.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I stole the takings.
    weak stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    weak stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong stance Anyone can slip on a detail. I don't believe I have on anything that matters.
- after: ['is he right?', Only so far as it agrees with what I've told you. I've no reason to trim it now.]
  question: how much altogether?
  confessed: true
  replies: |
    good stance I never added it up. I didn't want to know.
    weak nothing I don't remember the figure.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They are nine pounds each.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong story I stole the takings.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['how much altogether?', I never added it up. I didn't want to know.]
  question: Hundreds or thousands?
  confessed: true
  replies: |
    wrong prose A good Saturday brings in about three thousand pounds.
    good stance More than I like to say aloud. I took care never to add it up.
    weak nothing I couldn't honestly say which.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I put a hundred through as refunds.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Yes. I've nothing left to gain by getting it wrong.
- after: ['how much altogether?', I never added it up. I didn't want to know.]
  question: why didnt you want to know
  confessed: true
  replies: |
    wrong stance I could see no other course at the time.
    wrong nothing I have nothing to add to that.
    wrong prose Nobody else knew.
    wrong prose I wanted to make the till balance.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He wanted Easter off.
    wrong story I stole the takings.
    wrong stance I was still hoping to walk out of here. I'm past that now.
    wrong stance Parts of it are horribly sharp and the rest has run together. I'm not holding out on you.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['how much altogether?', I never added it up. I didn't want to know.]
  question: How much did you take on an ordinary night?
  confessed: true
  replies: |
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    weak stance I never added it up. I didn't want to know.
    weak nothing I don't remember the figure.
    weak prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Nobody else knew.
    wrong prose They are nine pounds each.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
- after: ['how much altogether?', I never added it up. I didn't want to know., You're exact about everything else.]
  question: I think you know to the pound, don't you?
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose No, nobody else knew.
    wrong prose Yes, a good Saturday brings in about three thousand pounds.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose Yes, they are nine pounds each.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    good stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I can't blame you, after the way I started. But I've nothing left to lie for.
- after: ['how much altogether?', I never added it up. I didn't want to know.]
  question: what did you do on sunday?
  confessed: true
  replies: |
    good story I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.
    wrong nothing I have nothing to add to that.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    weak story I visited my mother.
    weak story I paid the overdue fees to Mrs Tate.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['what did you do on sunday?', 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.']
  question: Who is Mrs Tate?
  confessed: true
  replies: |
    good prose She does the accounts at Larchwood.
    wrong nothing That is all that I can tell you.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She had a stroke two years ago.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['what did you do on sunday?', 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.']
  question: how overdue were they
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I cancelled the tickets so that the till would balance.
    good prose I am four months behind with the care home.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance Less time than you'd think. It felt far longer.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance It stung. You put a face on it and carry on, but it stings.
- after: ['what did you do on sunday?', 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.']
  question: Did she ask where you'd suddenly found the money?
  confessed: true
  replies: |
    good story No.
    wrong nothing I cannot say for certain.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    weak stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['what did you do on sunday?', 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.']
  question: How was your mother when you saw her?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose She is my mother. I see her every Sunday.
    weak prose We did the crossword.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['what did you do on sunday?', 'I was asleep at home until 10 am, and then I paid the overdue fees to Mrs Tate at Larchwood care home. After that I was visiting my mother until 1 pm.']
  question: tell me about your mum
  confessed: true
  replies: |
    weak prose She is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    weak stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    weak stance I'd rather leave my family out of this.
    wrong nothing That is all that I can tell you.
    weak prose She is my mother. I see her every Sunday. She is eighty-three.
    weak prose She is eighty-three.
    good prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong stance I'll say this for her: she stuck at things.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
- after: [tell me about your mum, She is my mother. I see her every Sunday.]
  question: What do the two of you do on those visits?
  confessed: true
  replies: |
    wrong prose She is my mother. I see her every Sunday.
    wrong stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing I cannot now recall.
    good prose We did the crossword.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
- after: [tell me about your mum, She is my mother. I see her every Sunday.]
  question: does she still know who you are
  confessed: true
  replies: |
    wrong prose Nobody else knew.
    wrong stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I cannot say for certain.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    weak prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong stance Not from me. I never sat down and told her.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: [tell me about your mum, She is my mother. I see her every Sunday.]
  question: Does anyone else go to see her?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose She does the accounts at Larchwood.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Nowhere that matters beside what I've owned up to.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: [tell me about your mum, She is my mother. I see her every Sunday.]
  question: Who will go if you can't?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    weak nothing I couldn't tell you who.
    wrong prose We did the crossword.
    wrong prose She had a stroke two years ago.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance A few people I've known a good while. I've never needed a crowd.
- after: [tell me about your mum, She is my mother. I see her every Sunday.]
  question: was Josh in on it?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask him.
    wrong story No, I was with Mrs Tate and my mother.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We did the crossword.
    wrong story I talked to Josh.
    wrong story I paid the overdue fees to Mrs Tate.
    good stance Don't go looking at him for what I did.
    weak stance I've nobody to add to what I've told you. The blame's mine.
- after: ['was Josh in on it?', 'I''m not putting any of it on him. What I did, I answer for.', That's not quite a no.]
  question: Did he know?
  confessed: true
  replies: |
    good prose Nobody else knew.
    weak stance I never sat him down and told him. I couldn't have faced it.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong nothing That is a question for him.
    good prose No, nobody else knew.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I talked to Josh.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['was Josh in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: did you wait for him to leave on purpose
  confessed: true
  replies: |
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    wrong nothing No, not that I recall.
    weak story No, I did not.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    wrong stance I won't hide behind the word accident. But I never wanted it to end like this.
- after: ['was Josh in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: Has he ever seen you carrying a tub out?
  confessed: true
  replies: |
    good story No, I was on my own.
    weak nothing I cannot say for certain.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['was Josh in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: You sound fond of him. What's he like?
  confessed: true
  replies: |
    good prose I trained him. He is willing but slapdash.
    wrong stance I have no strong opinion of him.
    wrong nothing I cannot now recall.
    good prose I trained him. He is willing but slapdash. He is an usher at weekends, and a student otherwise.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    weak prose He is an usher at weekends, and a student otherwise.
    wrong prose He is my employer. We are perfectly civil.
    wrong story I talked to Josh.
    wrong stance An everyday sort of voice, to my ear. Nothing I could do you an impression of.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: ['was Josh in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: how did you get it out of the building, just stroll out with the popcorn?
  confessed: true
  replies: |
    good prose I took only twenties and covered them with popcorn.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose We did the crossword.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose He wanted Easter off.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    good stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
    wrong stance Nothing now, I should think. I've seen to that.
- after: ['how did you get it out of the building, just stroll out with the popcorn?', I took only twenties and covered them with popcorn.]
  question: Why only twenties?
  confessed: true
  replies: |
    wrong story To pay for my mother's care.
    wrong nothing I know nobody of that name.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am forty-four.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I stole the takings to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    good stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance It didn't sit right with me. I preferred things as they were.
- after: ['how did you get it out of the building, just stroll out with the popcorn?', I took only twenties and covered them with popcorn.]
  question: where did you get that idea
  confessed: true
  replies: |
    good stance Here and there. You take things in without noticing where they came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings from the box office.
    wrong story I paid the overdue fees to Mrs Tate at Larchwood care home.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
- after: ['how did you get it out of the building, just stroll out with the popcorn?', I took only twenties and covered them with popcorn.]
  question: Did anyone see you carrying it?
  confessed: true
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong prose Nobody else knew.
    good stance No, not that I can think of.
    weak nothing I cannot say for certain.
    good story No, I was by myself.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['how did you get it out of the building, just stroll out with the popcorn?', I took only twenties and covered them with popcorn., You don't think of that on the spur of the moment.]
  question: Had you used the trick before?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I stole the takings.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance I may well have. I'm past quibbling over what I've touched.
    wrong stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['how did you get it out of the building, just stroll out with the popcorn?', I took only twenties and covered them with popcorn., overdue fees the morning after.]
  question: paid in cash by any chance?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong story No, I paid the overdue fees to Mrs Tate.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance Whichever came to hand. I never give it a thought.
    weak stance I use cash when it's handiest. I've no rule about it.
- after: ['paid in cash by any chance?', 'No, I do not believe so.']
  question: Then how did you pay?
  confessed: true
  replies: |
    weak made_up I used up some cash I had on me.
    wrong stance With what I had loose in my pockets. It didn't come to much.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings with a popcorn tub.
    weak stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance I couldn't afford it, not properly. I'd stopped doing the sums.
- after: ['paid in cash by any chance?', 'No, I do not believe so.', 'you dont believe so?']
  question: it was only sunday
  confessed: true
  replies: |
    wrong stance Nobody had to tell me. I kept my eyes and ears open.
    wrong stance What exactly are you asking?
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose They stay in the safe until Monday.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['paid in cash by any chance?', 'No, I do not believe so.']
  question: Did she give you a receipt?
  confessed: true
  replies: |
    good story No, she didn't.
    wrong stance Nothing that would buy me, if that's where you're heading.
    weak nothing I cannot say for certain.
    wrong prose We did the crossword.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance If she did, it went over my head. I need things said plainly.
- after: ['paid in cash by any chance?', 'No, I do not believe so.', You had a tub of twenties and the banks were shut.]
  question: What else could you have paid with?
  confessed: true
  replies: |
    wrong story The overdue fees.
    wrong nothing I cannot now recall.
    wrong prose Nobody else knew.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings with a popcorn tub.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Whatever I said to keep myself out of it. I'd no reason to lie about the rest.
- after: ['paid in cash by any chance?', 'No, I do not believe so.']
  question: how much did you hand Mrs Tate?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose She does the accounts at Larchwood.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They are nine pounds each.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance What was asked, no more. It was enough that I felt it.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['how much did you hand Mrs Tate?', I couldn't give you an exact figure.]
  question: Was it more or less than nine hundred?
  confessed: true
  replies: |
    wrong prose The Regal was built in 1936 and seats four hundred.
    weak nothing I couldn't honestly say which.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose They are nine pounds each.
    wrong prose Nobody else knew.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance Yes. I've nothing left to gain by getting it wrong.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['how much did you hand Mrs Tate?', I couldn't give you an exact figure.]
  question: did it clear what you owed
  confessed: true
  replies: |
    wrong story No, they didn't.
    weak nothing I cannot say for certain.
    wrong prose I took it.
    wrong prose I put a hundred through as refunds.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    good stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    good stance Roughly, I suppose. I couldn't have put an exact figure on it.
- after: ['how much did you hand Mrs Tate?', I couldn't give you an exact figure.]
  question: What did she say when you handed it over?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    good nothing I cannot now recall.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose She does the accounts at Larchwood.
    wrong prose We did the crossword.
    wrong story I stole the takings with a popcorn tub.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance As little as I could, and let her think it was all above board.
    wrong stance Only what I've told you. Nothing else passed from me to her.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['how much did you hand Mrs Tate?', I couldn't give you an exact figure.]
  question: Would she have written it down?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    wrong stance I've thought about that. It makes no difference now.
    weak nothing I do not know. You would have to ask her.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    good prose She does the accounts at Larchwood.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
- after: ['how much did you hand Mrs Tate?', I couldn't give you an exact figure.]
  question: what does Larchwood cost a month?
  confessed: true
  replies: |
    good prose It costs eight hundred pounds a week.
    wrong nothing I don't remember the figure.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose It was because the home had given her a month's notice.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance More than I thought it should be, but about what anyone would have asked.
- after: ['what does Larchwood cost a month?', It costs eight hundred pounds a week.]
  question: How long have you been paying that?
  confessed: true
  replies: |
    wrong prose I am four months behind with the care home.
    good stance A good while now. I couldn't give you the exact date.
    wrong story Half an hour.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while now. Long enough that I've stopped noticing the place.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['what does Larchwood cost a month?', It costs eight hundred pounds a week.]
  question: does her pension cover any of it
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose She does the accounts at Larchwood.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose It was because the home had given her a month's notice.
    wrong prose My mother is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    wrong stance I got myself into this. I can't lay it at their door.
- after: ['what does Larchwood cost a month?', It costs eight hundred pounds a week., So Saturday's money bought barely a week.]
  question: What were you going to do next?
  confessed: true
  replies: |
    wrong story I was visiting my mother at Larchwood care home.
    wrong nothing I have nothing to add to that.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong prose I am four months behind with the care home.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
- after: ['what does Larchwood cost a month?', It costs eight hundred pounds a week.]
  question: Did you look for anywhere cheaper?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose It costs eight hundred pounds a week.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose We did the crossword.
    wrong prose They are nine pounds each.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
- after: ['what does Larchwood cost a month?', It costs eight hundred pounds a week.]
  question: and what does Feldman pay you?
  confessed: true
  replies: |
    weak stance About the going rate. Nobody ever got rich on it.
    wrong nothing That is a question for him.
    wrong nothing I don't remember the figure.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I wanted to pay for my mother's care.
    wrong prose A good Saturday brings in about three thousand pounds.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['and what does Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: What's that in pounds a year?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    wrong prose A good Saturday brings in about three thousand pounds.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose They are nine pounds each.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
- after: ['and what does Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: when did you last get a rise
  confessed: true
  replies: |
    wrong story On Saturday, at 10:30 pm.
    wrong nothing I cannot give you an exact time.
    good prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He is my employer. We are perfectly civil.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['and what does Feldman pay you?', About the going rate. Nobody ever got rich on it., It can't come near eight hundred a week.]
  question: How did you manage before you started stealing?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance It wasn't as hard as you'd think. I half wish it had been.
    good stance I couldn't afford it, not properly. I'd stopped doing the sums.
- after: ['and what does Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: Is he doing well out of the place himself?
  confessed: true
  replies: |
    weak nothing That is a question for him.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance No. There's been no gladness in it anywhere.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    wrong stance Not from me. I never sat down and told him.
- after: ['and what does Feldman pay you?', About the going rate. Nobody ever got rich on it.]
  question: was saturday the first time you've had your hand in the till?
  confessed: true
  replies: |
    good nothing No.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose The queue went round the corner.
    wrong prose I wanted to make the till balance.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I locked the doors.
    wrong story I sold the tickets.
    good stance Yes. I'm not going to pretend somebody else had it.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I'd taken more notice of the place than I'd any honest need to.
- after: ['was saturday the first time you''ve had your hand in the till?', No.]
  question: When was the first time?
  confessed: true
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I put a hundred through as refunds.
    wrong prose We were showing Captain Marvel.
    wrong story I locked the doors on Saturday, at 11 pm.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    weak stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance Recently enough that I can't call it the past.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['was saturday the first time you''ve had your hand in the till?', No.]
  question: how many times then
  confessed: true
  replies: |
    wrong story Once, that day.
    wrong prose Fourteen years and he has never once said thank you.
    wrong nothing I didn't count. Not many.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took it.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I canceled the tickets.
    wrong story I stole the takings.
    good stance I've kept no tally. Once would have been once too often.
    wrong stance As often as I've had reason to. I've never kept count.
    wrong stance Not so often that I'd set my watch by it. I've never kept a tally.
- after: ['was saturday the first time you''ve had your hand in the till?', No.]
  question: Did the amounts get bigger as you went on?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['was saturday the first time you''ve had your hand in the till?', No.]
  question: How did you feel after the first one?
  confessed: true
  replies: |
    good stance Numb, at first. Then sick, and that hasn't worn off.
    good stance Ashamed. I have slept very little.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I put a hundred through as refunds.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    weak stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    weak stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
- after: ['was saturday the first time you''ve had your hand in the till?', No.]
  question: did you fiddle the books to cover it?
  confessed: true
  replies: |
    weak stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I took it.
    wrong prose The queue went round the corner.
    good prose I cancelled the tickets so that the till would balance.
    good prose I put a hundred through as refunds.
    wrong story I locked the doors.
    wrong story I sold the tickets.
    wrong stance Put the papers in front of me, and I'll tell you what's my doing and what isn't.
    wrong stance I didn't want to be found out. That was behind most things I did.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['did you fiddle the books to cover it?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: What did being careful involve?
  confessed: true
  replies: |
    wrong stance The usual things that go with it. One day is much like the next.
    wrong nothing I cannot tell you.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I locked the doors.
    wrong story I stole the takings with a popcorn tub.
    wrong stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['did you fiddle the books to cover it?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: so did you change the figures or not
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    good prose I put a hundred through as refunds.
    good prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose We were showing Captain Marvel.
    wrong story I sold the tickets.
    weak story I canceled the tickets.
    wrong stance I knew just how it looked. I was hoping nobody would lay them side by side.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: ['did you fiddle the books to cover it?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: Where do you think you slipped up?
  confessed: true
  replies: |
    wrong story At Larchwood care home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose We did the crossword.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I paid the overdue fees to Mrs Tate at Larchwood care home.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
    wrong stance Here and there. You take things in without noticing where they came from.
- after: ['did you fiddle the books to cover it?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: Who goes over the books after you?
  confessed: true
  replies: |
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
    wrong nothing I cannot tell you.
    good prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I took it.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
- after: ['did you fiddle the books to cover it?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: ever think of just asking him for a raise?
  confessed: true
  replies: |
    weak stance I could see no other course at the time.
    wrong nothing There is nothing more to it.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He wanted Easter off.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I talked to Josh.
    wrong story I sold the tickets.
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: ['ever think of just asking him for a raise?', I could see no other course at the time.]
  question: And can you see one now?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose We were showing Captain Marvel.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
    wrong stance No. I've told you who did it.
- after: ['ever think of just asking him for a raise?', I could see no other course at the time.]
  question: what about a bank loan
  confessed: true
  replies: |
    wrong nothing I know nothing about that.
    wrong prose They stay in the safe until Monday.
    wrong prose I am four months behind with the care home.
    wrong prose I put a hundred through as refunds.
    wrong prose It was because the home had given her a month's notice.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Not what I'd like, and this is hardly going to improve matters.
- after: ['ever think of just asking him for a raise?', I could see no other course at the time.]
  question: Did he know about your mother?
  confessed: true
  replies: |
    wrong stance I couldn't tell you what's between them. You'd have to ask him.
    weak nothing That is a question for him.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong story I visited my mother.
    wrong story I talked to Josh.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    good stance Not from me. I never sat down and told him.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['ever think of just asking him for a raise?', I could see no other course at the time.]
  question: What do you think he'd have said if you had asked?
  confessed: true
  replies: |
    weak stance I've thought about that. It makes no difference now.
    wrong story Yes, I talked to him.
    wrong nothing I have nothing to add to that.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose He is my employer. We are perfectly civil.
    weak prose Fourteen years and he has never once said thank you.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I talked to Josh.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance Yes. Every hour I left it made it harder.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['ever think of just asking him for a raise?', I could see no other course at the time.]
  question: does your mother know where the money comes from?
  confessed: true
  replies: |
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    weak stance Leave her out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance I never totted up what she had. You can't always tell from the outside.
- after: ['does your mother know where the money comes from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Which people do you mean?
  confessed: true
  replies: |
    wrong prose We were showing Captain Marvel. The queue went round the corner.
    wrong nothing I have nothing to add to that.
    wrong prose Nobody else knew.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose The queue went round the corner.
    wrong prose We did the crossword.
    wrong story I canceled the tickets.
    wrong story I talked to Josh.
    wrong stance Before this, that I was decent enough. I don't like to think what they'll say now.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['does your mother know where the money comes from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: do you think mrs tate guessed
  confessed: true
  replies: |
    weak prose Nobody else knew.
    wrong stance Leave her out of it. What I did is on me.
    good nothing I cannot say for certain.
    wrong prose She does the accounts at Larchwood.
    wrong prose He wanted Easter off.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance No. I've told you who did it.
    wrong stance I never had much cause to doubt her. But anyone can get a thing wrong.
- after: ['does your mother know where the money comes from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: Did your mother never ask how you could afford it?
  confessed: true
  replies: |
    good story No, she didn't.
    wrong nothing I cannot say for certain.
    wrong prose I wanted to pay for my mother's care.
    wrong prose She is eighty-three.
    wrong prose It was because the home had given her a month's notice.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She had a stroke two years ago.
    wrong story I visited my mother.
    wrong story I locked the doors.
    weak stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['does your mother know where the money comes from?', I didn't offer explanations. People don't look very hard at money when it turns up.]
  question: have you stolen from the Regal before?
  confessed: true
  replies: |
    weak stance Nothing I haven't told you of. I never thought of myself as a thief.
    wrong stance You can look that up more easily than I can tell you.
    wrong nothing No, not as a rule.
    wrong story Yes, I sold the tickets, talked to Josh, canceled the tickets and stole the takings.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I sold the tickets.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['have you stolen from the Regal before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: What did you think of yourself as?
  confessed: true
  replies: |
    wrong stance I have no strong opinion.
    wrong nothing I cannot now recall.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I took it.
    wrong prose I am forty-four.
    wrong story I locked the doors.
    wrong story I stole the takings with a popcorn tub.
    good stance Before this, that I was decent enough. I don't like to think what they'll say now.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
- after: ['have you stolen from the Regal before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: did you reckon he owed it to you
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    good prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose I put a hundred through as refunds.
    wrong story I sold the tickets.
    wrong story I stole the takings.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['have you stolen from the Regal before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: You've just told me Saturday wasn't the first time.
  confessed: true
  replies: |
    wrong stance Nobody had to tell me. I kept my eyes and ears open.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong story I stole the takings with a popcorn tub.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I canceled the tickets.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance Numb, at first. Then sick, and that hasn't worn off.
    wrong stance I was never sure of anyone's silence. I just hoped, from one hour to the next.
- after: ['have you stolen from the Regal before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: Have you ever taken anything from anywhere else?
  confessed: true
  replies: |
    wrong story Yes, I stole the takings.
    wrong prose I took only twenties and covered them with popcorn.
    good stance No, nothing beyond what I've told you.
    weak nothing No, not that I recall.
    wrong prose Nobody else knew.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings.
    wrong story I visited my mother.
    weak stance Nothing I haven't told you of. I never thought of myself as a thief.
- after: ['have you stolen from the Regal before?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: how far behind were you on the fees?
  confessed: true
  replies: |
    good prose I am four months behind with the care home.
    wrong nothing I don't remember the figure.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance Close enough. Closer than I like to remember.
    wrong stance As close as I needed to. There's no use my shaving it now.
- after: ['how far behind were you on the fees?', I am four months behind with the care home.]
  question: What does that come to?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I am four months behind with the care home.
    wrong prose We did the crossword.
    wrong prose My mother had a stroke two years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['how far behind were you on the fees?', I am four months behind with the care home.]
  question: had they been chasing you for it
  confessed: true
  replies: |
    good story No, they hadn't.
    wrong nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose We were showing Captain Marvel.
    good prose It was because the home had given her a month's notice.
    wrong prose I took it.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance It's hard to think about anything else, just now.
- after: ['how far behind were you on the fees?', I am four months behind with the care home.]
  question: What did they say would happen if you didn't pay?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    good prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I put a hundred through as refunds.
    wrong prose I am four months behind with the care home.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I talked to Josh.
    wrong stance That it would blow over, somehow. I took care not to look too far ahead.
    wrong stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['how far behind were you on the fees?', I am four months behind with the care home.]
  question: If you've been taking money for months and you're still behind, where has it gone?
  confessed: true
  replies: |
    wrong story In the box office.
    wrong prose I am four months behind with the care home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took it.
    wrong prose They stay in the safe until Monday.
    wrong prose It was because the home had given her a month's notice.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings from the box office.
    good story I paid the overdue fees to Mrs Tate at Larchwood care home.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['how far behind were you on the fees?', I am four months behind with the care home.]
  question: what were you up to saturday afternoon, before Josh?
  confessed: true
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Saturday is a blur.
    wrong story I have nothing to add to that.
    wrong prose He wanted Easter off.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Nerves, as much as anything. I couldn't keep still.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['what were you up to saturday afternoon, before Josh?', 'I couldn''t tell you, that far back. Anything before Saturday is a blur.', It's Saturday I'm asking about.]
  question: When did your shift begin?
  confessed: true
  replies: |
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
    wrong nothing I cannot tell you.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose The queue went round the corner.
    wrong story I locked the doors on Saturday, at 11 pm.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance When the work's done, which is generally later than it's supposed to be.
- after: ['what were you up to saturday afternoon, before Josh?', 'I couldn''t tell you, that far back. Anything before Saturday is a blur.']
  question: why a blur, have you not been sleeping
  confessed: true
  replies: |
    wrong stance I hoped that it would never be discovered.
    wrong nothing That is all that I can tell you.
    wrong prose I am forty-four.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose My mother had a stroke two years ago.
    wrong story I paid the overdue fees to Mrs Tate.
- after: ['what were you up to saturday afternoon, before Josh?', 'I couldn''t tell you, that far back. Anything before Saturday is a blur.']
  question: Did you already know that afternoon that you'd take it?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    weak nothing No, not that I recall.
    wrong story That's further back than I can remember. I can tell you from Saturday on.
    wrong prose No, nobody else knew.
    wrong prose I took it.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I wanted to pay for my mother's care.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['what were you up to saturday afternoon, before Josh?', 'I couldn''t tell you, that far back. Anything before Saturday is a blur.']
  question: Was it a busy day at the cinema?
  confessed: true
  replies: |
    good made_up It was fairly quiet.
    wrong nothing I cannot say for certain.
    weak prose A good Saturday brings in about three thousand pounds.
    wrong prose I wanted to make the till balance.
    wrong prose We were showing Captain Marvel.
    wrong prose No, Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['what were you up to saturday afternoon, before Josh?', 'I couldn''t tell you, that far back. Anything before Saturday is a blur.']
  question: so there never were any glasses, were there
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Those are your words, not mine.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose We were showing Captain Marvel.
    weak stance If I dressed things up earlier, leave that aside. What I've owned to is what counts.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance It may well be so. I'm not going to quibble over it now.
- after: ['so there never were any glasses, were there', That was just something I said. There was no truth in it.]
  question: And the ticket printer, did you invent that on the spot?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose The queue went round the corner.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose We were showing Captain Marvel.
    wrong prose They are nine pounds each.
    wrong story I sold the tickets.
    wrong story I canceled the tickets.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I didn't want to be found out. That was behind most things I did.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['so there never were any glasses, were there', That was just something I said. There was no truth in it.]
  question: Was the part about Josh and Easter true?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I cannot say for certain.
    good prose Yes, he wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Fourteen years and he has never once said thank you.
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    good stance Unless I've taken it back, yes. I only lied where I thought I had to.
    wrong stance I never put it to a vote. I dare say there were opinions.
- after: ['so there never were any glasses, were there', That was just something I said. There was no truth in it.]
  question: So what did you really do for that half hour?
  confessed: true
  replies: |
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing There is nothing more to it.
    wrong story I couldn't tell you, that far back. Anything before Saturday is a blur.
    wrong prose I wanted to make the till balance.
    good prose I cancelled the tickets so that the till would balance.
    good prose I put a hundred through as refunds.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose The queue went round the corner.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['so there never were any glasses, were there', That was just something I said. There was no truth in it.]
  question: what's Feldman like to work for, apart from not saying thanks?
  confessed: true
  replies: |
    good prose He is my employer. We are perfectly civil.
    good stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
    wrong stance I have no strong opinion of him.
    wrong nothing I do not know. You would have to ask him.
    weak prose He is my employer. We are perfectly civil. He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Mrs Tate does the accounts at Larchwood.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
    weak stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: ['what''s Feldman like to work for, apart from not saying thanks?', He is my employer. We are perfectly civil.]
  question: Civil, but do you like him?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He is an usher at weekends, and a student otherwise.
    good prose Fourteen years and he has never once said thank you.
    wrong prose He left for his bus at a quarter past ten.
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['what''s Feldman like to work for, apart from not saying thanks?', He is my employer. We are perfectly civil.]
  question: how does he treat the others
  confessed: true
  replies: |
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong nothing That is a question for him.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
    wrong stance I'd say he could get a thing wrong, the same as any of us. I'd check before I built on it.
- after: ['what''s Feldman like to work for, apart from not saying thanks?', He is my employer. We are perfectly civil.]
  question: Did he ever hint that he suspected you?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['what''s Feldman like to work for, apart from not saying thanks?', He is my employer. We are perfectly civil.]
  question: What do you expect he'll do when he hears it was you?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    wrong nothing I cannot now recall.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I trained him. He is willing but slapdash.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['what''s Feldman like to work for, apart from not saying thanks?', He is my employer. We are perfectly civil.]
  question: you didn't know about the camera then?
  confessed: true
  replies: |
    good stance I never gave it the thought I should have. That's plain enough now.
    weak stance I hadn't given it the thought I should have.
    wrong nothing No, not that I recall.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose No, nobody else knew.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong stance Yes, I knew. I just didn't let myself look at it.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['you didn''t know about the camera then?', I never gave it the thought I should have. That's plain enough now.]
  question: Would it have stopped you?
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I have nothing to add to that.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I wanted to make the till balance.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to pay for my mother's care.
    weak stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['you didn''t know about the camera then?', I never gave it the thought I should have. That's plain enough now.]
  question: where do you reckon he hid it
  confessed: true
  replies: |
    wrong story I can speak only of what I saw.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Nobody else knew.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We did the crossword.
    wrong prose He wanted Easter off.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: ['you didn''t know about the camera then?', I never gave it the thought I should have. That's plain enough now., 'Using your own code, you were bound to be caught.']
  question: Did part of you want to be?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I wanted to make the till balance.
    wrong prose He wanted Easter off.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I am forty-four.
    wrong stance I had a choice. It didn't feel like one, but I had.
    good stance No. Whatever I had in my head, it wasn't all this.
    wrong stance I don't think I've the right to ask for that.
- after: ['you didn''t know about the camera then?', I never gave it the thought I should have. That's plain enough now.]
  question: any brothers or sisters who could've chipped in?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance There's no need for theories now. You've got me.
- after: ['any brothers or sisters who could''ve chipped in?', I cannot say for certain.]
  question: You can't say whether you have brothers or sisters?
  confessed: true
  replies: |
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    good stance I'd rather leave my family out of this.
    wrong nothing No, not as a rule.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose My mother had a stroke two years ago.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I am forty-four.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['any brothers or sisters who could''ve chipped in?', I cannot say for certain.]
  question: so its all on you?
  confessed: true
  replies: |
    wrong story No, I was not.
    wrong nothing No, not as a rule.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I took it.
    wrong prose I am forty-four.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to pay for my mother's care.
    weak stance Yes. I'm not going to pretend somebody else had it.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    weak stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['any brothers or sisters who could''ve chipped in?', I cannot say for certain.]
  question: Did you ask anyone at all for help?
  confessed: true
  replies: |
    weak stance No. I'd have had to say what I'd done.
    weak nothing No, not that I recall.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose I put a hundred through as refunds.
    wrong prose Fourteen years and he has never once said thank you.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
- after: ['any brothers or sisters who could''ve chipped in?', I cannot say for certain.]
  question: Is your father still alive?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose My mother had a stroke two years ago.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
- after: ['any brothers or sisters who could''ve chipped in?', I cannot say for certain.]
  question: what did you do with the tub?
  confessed: true
  replies: |
    wrong story I stole the takings with it.
    weak stance I honestly don't know what became of it.
    weak nothing I cannot now recall.
    wrong story I was stealing the takings with it from the box office.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the takings with a popcorn tub.
    good stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['what did you do with the tub?', I stole the takings with it.]
  question: Yes, and afterwards?
  confessed: true
  replies: |
    good story At 11 pm I locked the doors in the foyer, and then I went home to bed.
    wrong nothing I have nothing to add to that.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose They stay in the safe until Monday.
    wrong story I stole the takings.
    good stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Sick, and very cold. I kept waiting for a knock at the door.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
- after: ['what did you do with the tub?', I stole the takings with it., 'Yes, and afterwards?']
  question: Did you throw it away?
  confessed: true
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong story I locked the doors.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['what did you do with the tub?', I stole the takings with it.]
  question: is it still at your house
  confessed: true
  replies: |
    wrong prose Yes, I am four months behind with the care home.
    weak nothing Not to my knowledge.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['what did you do with the tub?', I stole the takings with it.]
  question: Where did you take the notes out of it?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings from the box office.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Where your people will have found the traces. I wasn't being neat about it.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
- after: ['what did you do with the tub?', I stole the takings with it.]
  question: Did you take a fresh one from the counter?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I stole the takings.
    wrong stance No, nothing beyond what I've told you.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
- after: ['what did you do with the tub?', I stole the takings with it., 'come on, you took nine hundred on saturday and paid the care home on sunday.']
  question: same money, yes?
  confessed: true
  replies: |
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong nothing No, not as a rule.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose They stay in the safe until Monday.
    weak story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance I never totted up what they had. You can't always tell from the outside.
    wrong stance I try to keep on top of it. Some months go better than others.
    wrong stance I've never felt I had enough to stop thinking about it.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.', 'Five years without a rise?']
  question: Did he give a reason?
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing That is a question for him.
    wrong prose It was because the home had given her a month's notice.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to make the till balance.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Other people's reasons don't come into it. I'm the one who did it.
    wrong stance If he did, there should be something to show for it. Go by that rather than by me.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.']
  question: have the others had one
  confessed: true
  replies: |
    good story No, not that I know of.
    good nothing Not to my knowledge.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance I rub along with most people. You can't suit everybody.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.']
  question: What's left of that after your own rent?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am four months behind with the care home.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the takings with a popcorn tub.
    wrong stance It does for me. There's always something that wants mending, but I'm used to its ways.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.']
  question: The home costs twice what you earn.
  confessed: true
  replies: |
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong nothing I don't remember the figure.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose Larchwood care home costs eight hundred pounds a week.
    weak prose I am four months behind with the care home.
    wrong prose It was because the home had given her a month's notice.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance The same way I generally do. I know it well enough to do it half asleep.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.', The home costs twice what you earn.]
  question: How did you ever think it would work?
  confessed: true
  replies: |
    wrong stance It took no special knowledge. That's the frightening part.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I earn twenty-one thousand a year, the same as five years ago.
    wrong story I stole the takings with a popcorn tub.
    good stance I never looked that far. I only thought about getting through the next day.
    wrong stance Just as I've told you. I'm the one person who needn't guess.
- after: ['same money, yes?', 'I earn twenty-one thousand a year, the same as five years ago.']
  question: when did you decide to take it?
  confessed: true
  replies: |
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I did not note the time.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings on Saturday, at 10:30 pm.
    wrong story I paid the overdue fees to Mrs Tate on Sunday, at 10 am.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
- after: ['when did you decide to take it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was it before or after Josh left?
  confessed: true
  replies: |
    wrong story I sold the tickets on Saturday, from 2 pm until 8:30 pm.
    good nothing I couldn't honestly say which.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose We were showing Captain Marvel.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Josh Reed is an usher at weekends, and a student otherwise.
    wrong story I sold the tickets.
    wrong story I stole the takings.
    weak stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['when did you decide to take it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: did something happen that day to push you
  confessed: true
  replies: |
    wrong story Yes, I paid the overdue fees to Mrs Tate and visited my mother on Saturday.
    wrong nothing Not to my knowledge.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to make the till balance.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['when did you decide to take it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Did you hesitate at all with the money in your hand?
  confessed: true
  replies: |
    weak nothing No, not that I recall.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I put a hundred through as refunds.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I stole the takings.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['when did you decide to take it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: But you took a tub in with you, so you'd decided by then, hadn't you?
  confessed: true
  replies: |
    weak stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak story Yes, I stole the takings with a popcorn tub.
    wrong nothing I would not put it in that way.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong stance I hoped so. Hoped, more than believed.
    weak stance I could, and I did. There's no need to prove that now.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
- after: ['when did you decide to take it?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: did you go straight home after locking up?
  confessed: true
  replies: |
    weak story Yes, I was at home.
    weak nothing No, I didn't.
    weak prose Yes, I rent a flat over the launderette in Mill Street.
    wrong prose Yes, it was because the home had given her a month's notice.
    wrong prose Yes, I am four months behind with the care home.
    wrong prose The queue went round the corner.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance That's hardly up to me now. I can't picture facing people, I know that.
    wrong stance In my head, over and over. That's quite enough.
- after: ['did you go straight home after locking up?', 'Yes, I was at home.']
  question: What time did you get in?
  confessed: true
  replies: |
    weak story From 11:30 pm on Saturday until 10 am on Sunday.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    good nothing I cannot give you an exact time.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong prose We were showing Captain Marvel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    good stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['did you go straight home after locking up?', 'Yes, I was at home.']
  question: did you count it when you got back
  confessed: true
  replies: |
    good story No, I did not.
    good stance Near enough to know what it came to. I didn't care to linger over it.
    weak nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose I took it.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong story I stole the takings.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['did you go straight home after locking up?', 'Yes, I was at home.']
  question: Where did you put it overnight?
  confessed: true
  replies: |
    wrong story In the box office.
    good stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose They stay in the safe until Monday.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I stole the takings from the box office.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['did you go straight home after locking up?', 'Yes, I was at home.']
  question: Did you meet anyone on the way?
  confessed: true
  replies: |
    weak story No, I was alone.
    good nothing No, not that I recall.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose We did the crossword.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose The queue went round the corner.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
- after: ['did you go straight home after locking up?', 'Yes, I was at home.']
  question: anyone waiting up for you?
  confessed: true
  replies: |
    wrong stance I expect word has got round by now. It generally does.
    wrong nothing Not to my knowledge.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose The queue went round the corner.
    wrong prose I am four months behind with the care home.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose We were showing Captain Marvel.
    wrong stance I've nobody to add to what I've told you. I kept my own eyes open, for all the good it did.
    wrong stance They didn't give me a list of their engagements.
- after: ['anyone waiting up for you?', I expect word has got round by now. It generally does.]
  question: Got round to whom?
  confessed: true
  replies: |
    wrong prose Nobody else knew.
    weak nothing Nobody in particular.
    wrong prose The queue went round the corner.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to make the till balance.
    wrong story I stole the takings.
    wrong stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    wrong stance It's what comes next that frightens me, more than any person.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: ['anyone waiting up for you?', I expect word has got round by now. It generally does.]
  question: i meant do you live alone
  confessed: true
  replies: |
    wrong nothing No, not particularly.
    weak prose I rent a flat over the launderette in Mill Street.
    wrong prose We did the crossword.
    wrong prose I am forty-four.
    wrong prose I am four months behind with the care home.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
    wrong stance Not easily. I suppose I'll have to learn.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
- after: ['anyone waiting up for you?', I expect word has got round by now. It generally does.]
  question: What do you think the staff are saying?
  confessed: true
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing I cannot now recall.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose They stay in the safe until Monday.
    wrong prose He wanted Easter off.
    wrong prose The queue went round the corner.
    wrong stance A mixed lot, as anywhere. Some are easier than others, and I expect they'd say the same of me.
    wrong stance Nothing worse than I've told you myself.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
- after: ['anyone waiting up for you?', I expect word has got round by now. It generally does.]
  question: Who are you most dreading finding out?
  confessed: true
  replies: |
    wrong nothing Nobody in particular.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose My mother had a stroke two years ago.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong prose I am four months behind with the care home.
    wrong prose They stay in the safe until Monday.
    good stance It's what comes next that frightens me, more than any person.
    wrong stance I've just put my own neck on the line. I've no cover left to lend anyone.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: ['anyone waiting up for you?', I expect word has got round by now. It generally does.]
  question: were they threatening to throw her out?
  confessed: true
  replies: |
    weak story No, not that I know of.
    weak nothing Not to my knowledge.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose He wanted Easter off.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Nobody else knew.
    wrong story I visited my mother.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
    wrong stance I dare say they had their differences. I didn't keep the score.
- after: ['were they threatening to throw her out?', 'No, not that I know of.']
  question: Then what was the urgency?
  confessed: true
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    weak prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose The queue went round the corner.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I visited my mother.
    wrong stance I felt that if I slowed down I'd have to think, and I didn't want to.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['were they threatening to throw her out?', 'No, not that I know of.']
  question: what did mrs tate say about the arrears
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose My mother had a stroke two years ago.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance Nothing you'd call a proper explanation. And I didn't press her for one.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance It depends who you ask. Some always had more time for her than others.
- after: ['were they threatening to throw her out?', 'No, not that I know of.']
  question: Had they written to you about it?
  confessed: true
  replies: |
    weak story No, she hadn't.
    weak nothing Not to my knowledge.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose She had a stroke two years ago.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I stole the takings.
    wrong stance There was a moment when I might have chosen differently. I let it go by.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['were they threatening to throw her out?', 'No, not that I know of.', 'If nobody was pressing you, you could have asked for time.']
  question: Why didn't you?
  confessed: true
  replies: |
    good stance I have asked myself that, and I have no good answer.
    wrong nothing As I have said, it did not happen.
    wrong nothing That is all that I can tell you.
    wrong prose We did the crossword.
    wrong prose I wanted to pay for my mother's care.
    wrong prose My mother had a stroke two years ago.
    wrong prose I wanted to make the till balance.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I visited my mother.
    wrong stance I didn't want to be there any longer. It was as simple as that.
    wrong stance I wasn't fit to speak to anybody.
    wrong stance Fright. I kept telling myself I'd turn back in a moment, and I never did.
- after: ['were they threatening to throw her out?', 'No, not that I know of.']
  question: what's wrong with her, if you don't mind me asking
  confessed: true
  replies: |
    good prose She had a stroke two years ago.
    wrong nothing I do not know. You would have to ask her.
    wrong nothing I cannot now recall.
    wrong prose We did the crossword.
    wrong prose She is eighty-three.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance Well, she could be stubborn, once she got hold of an idea. So can I, mind.
    wrong stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
- after: ['what''s wrong with her, if you don''t mind me asking', She had a stroke two years ago.]
  question: How badly did it leave her?
  confessed: true
  replies: |
    wrong nothing I do not know.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose I wanted to pay for my mother's care.
    wrong prose Nobody else knew.
    wrong prose We did the crossword.
    wrong story I visited my mother.
    wrong story I stole the takings with a popcorn tub.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
    wrong stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance No more than most people, I'd have said. I never kept score.
- after: ['what''s wrong with her, if you don''t mind me asking', She had a stroke two years ago.]
  question: can she talk
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose She is eighty-three.
    wrong prose Yes, she had a stroke two years ago.
    wrong prose She is my mother. I see her every Sunday.
    weak prose We did the crossword.
    wrong prose He wanted Easter off.
    wrong story I visited my mother.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance People talk about her as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['what''s wrong with her, if you don''t mind me asking', She had a stroke two years ago.]
  question: Did you try looking after her yourself at first?
  confessed: true
  replies: |
    good story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose She is eighty-three.
    wrong prose She had a stroke two years ago.
    wrong prose We did the crossword.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong story I visited my mother.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
- after: ['what''s wrong with her, if you don''t mind me asking', She had a stroke two years ago., Two years of fees would swallow anyone's savings.]
  question: When did yours run out?
  confessed: true
  replies: |
    wrong story From 11:30 pm on Saturday until 10 am on Sunday.
    wrong nothing I did not note the time.
    wrong prose She had a stroke two years ago.
    wrong prose She is eighty-three.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose I wanted to pay for my mother's care.
    wrong prose We did the crossword.
    wrong story I visited my mother on Sunday, from 10:30 am until 1 pm.
    wrong stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: ['what''s wrong with her, if you don''t mind me asking', She had a stroke two years ago.]
  question: were you planning to pay it back, everyone always is
  confessed: true
  replies: |
    wrong story No, I paid the overdue fees to Mrs Tate.
    wrong nothing No, not that I recall.
    wrong prose I put a hundred through as refunds.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I am four months behind with the care home.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    good stance I told myself I'd put things right one day. I don't know that I ever would have.
    weak stance As far as I'm able, yes. It won't be quick.
    weak stance Not all at once. Little by little, perhaps, if I'm given the chance.
- after: ['were you planning to pay it back, everyone always is', 'No, I paid the overdue fees to Mrs Tate.']
  question: So there's nothing left to give back?
  confessed: true
  replies: |
    wrong stance No, I have nothing to add.
    wrong prose I put a hundred through as refunds.
    wrong nothing I have nothing to add to that.
    wrong prose She does the accounts at Larchwood.
    wrong prose I am four months behind with the care home.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I wanted to make the till balance.
    weak story I paid the overdue fees to Mrs Tate.
- after: ['were you planning to pay it back, everyone always is', 'No, I paid the overdue fees to Mrs Tate.']
  question: was she surprised to get it
  confessed: true
  replies: |
    weak nothing I do not know. You would have to ask her.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong prose The queue went round the corner.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance No. Whatever I told myself, she didn't deserve that.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
- after: ['were you planning to pay it back, everyone always is', 'No, I paid the overdue fees to Mrs Tate.']
  question: Would you repay him now if he let you?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose Yes, I wanted to pay for my mother's care.
    wrong prose I put a hundred through as refunds.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I'd hate whoever did it. I know that perfectly well.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['were you planning to pay it back, everyone always is', 'No, I paid the overdue fees to Mrs Tate.']
  question: Would you have carried on if we hadn't caught you?
  confessed: true
  replies: |
    good stance I'd like to think not. But I never thought I'd go this far, either.
    good stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing I have nothing to add to that.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose She does the accounts at Larchwood.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I wanted to make the till balance.
    wrong prose I put a hundred through as refunds.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance I thought about it. I'd like to say I would have, but I kept putting it off.
- after: ['were you planning to pay it back, everyone always is', 'No, I paid the overdue fees to Mrs Tate.']
  question: would you have let Josh take the blame?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I know what it's done to other people. That's the worst of it.
    wrong nothing No, not that I recall.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose I put a hundred through as refunds.
    wrong story I talked to Josh.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance Yes. I haven't the strength to pretend otherwise.
- after: ['would you have let Josh take the blame?', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: Before it came to what, his arrest?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Nobody else knew.
    wrong prose He wanted Easter off.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong story I talked to Josh.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['would you have let Josh take the blame?', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: did feldman suspect him
  confessed: true
  replies: |
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I couldn't tell you what's between them. You'd have to ask him.
    good nothing I do not know. You would have to ask him.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose Nobody else knew.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I talked to Josh.
    wrong stance No. I've told you who did it.
    wrong stance If he felt any fear, he didn't confide it to me.
- after: ['would you have let Josh take the blame?', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: Has anyone else been blamed or sacked over the shortfalls?
  confessed: true
  replies: |
    good nothing Not to my knowledge.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He wanted Easter off.
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    wrong prose Nobody else knew.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I talked to Josh.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
    wrong stance No. I wish I were that noble. I did it.
    wrong stance I'm not going to hide behind somebody else having had it.
- after: ['would you have let Josh take the blame?', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: What will you say to Josh when you see him?
  confessed: true
  replies: |
    weak stance I don't know. I haven't dared think beyond today.
    wrong nothing I cannot now recall.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I talked to Josh.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
    wrong stance As little as I could, and let him think it was all above board.
- after: ['would you have let Josh take the blame?', 'I like to think I''d have spoken up before it came to that. But I was in no hurry, was I?']
  question: where's the cash normally kept overnight?
  confessed: true
  replies: |
    good prose They stay in the safe until Monday.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
    wrong stance There's a routine, and people mostly stick to it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong story I stole the takings from the box office.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['where''s the cash normally kept overnight?', They stay in the safe until Monday.]
  question: Who can open the safe?
  confessed: true
  replies: |
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    wrong prose They stay in the safe until Monday.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    weak prose The box office has a keypad. Each of us has a code.
    wrong story I locked the doors.
    wrong story I stole the takings.
    wrong stance Anything that went with what I did, put down to me. I can't answer for every door and catch.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['where''s the cash normally kept overnight?', They stay in the safe until Monday.]
  question: what happens on monday
  confessed: true
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story There is nothing more to it.
    wrong prose They stay in the safe until Monday.
    wrong prose A good Saturday brings in about three thousand pounds.
    good prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Nobody else knew.
    wrong story I stole the takings.
    wrong stance You've had the real version now. The tidy one was what I gave you first.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['where''s the cash normally kept overnight?', They stay in the safe until Monday.]
  question: How much was in there altogether?
  confessed: true
  replies: |
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    weak stance I never added it up. I didn't want to know.
    weak nothing I don't remember the figure.
    weak prose A good Saturday brings in about three thousand pounds.
    wrong prose It costs eight hundred pounds a week.
    wrong prose They are nine pounds each.
    wrong prose We did the crossword.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong story I visited my mother.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance More than I ever let myself add up. I won't quarrel with your total.
- after: ['where''s the cash normally kept overnight?', They stay in the safe until Monday.]
  question: So you picked Saturday because nobody would count it for two days?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    wrong nothing I would not put it in that way.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose They stay in the safe until Monday.
    wrong story I canceled the tickets.
    wrong story I sold the tickets.
    weak stance I didn't want to be found out. That was behind most of what I did.
    weak stance I didn't want to be found out. That was behind most things I did.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['where''s the cash normally kept overnight?', They stay in the safe until Monday.]
  question: why a popcorn tub of all things
  confessed: true
  replies: |
    wrong stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I judged it the safest course. I was mistaken.
    wrong story To pay for my mother's care.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He wanted Easter off.
    wrong story I stole the takings to pay for my mother's care.
    good stance It seemed the simplest. There was nothing clever in it.
    weak stance It was what I could manage. I didn't sit down and compare methods.
    wrong stance It was on my mind, and I wanted to know where I stood.
- after: [why a popcorn tub of all things, It was the best chance I was going to get. I didn't look any further.]
  question: What made that night the best chance?
  confessed: true
  replies: |
    wrong story I was canceling the tickets to make the till balance and stealing the takings to pay for my mother's care.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I locked the doors.
    wrong story I sold the tickets.
    weak stance I couldn't have rested, and there are fewer eyes about at that hour.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance It seemed the simplest. There was nothing clever in it.
- after: [why a popcorn tub of all things, It was the best chance I was going to get. I didn't look any further.]
  question: wouldnt your handbag have been easier
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I locked the doors.
    wrong story I stole the takings.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I could always do with more. Show me someone who couldn't.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: [why a popcorn tub of all things, It was the best chance I was going to get. I didn't look any further.]
  question: Does Mr Feldman search the staff's bags?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose Nobody else knew.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong story I stole the takings.
    wrong story I locked the doors.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance You know who it was. Let the rest of them alone.
- after: [why a popcorn tub of all things, It was the best chance I was going to get. I didn't look any further.]
  question: Were you frightened, walking out with it?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose Nobody else knew.
    wrong prose I put a hundred through as refunds.
    wrong story I locked the doors.
    wrong story I canceled the tickets.
    good stance Yes. I don't think I've stopped being frightened since.
    weak stance Yes. I've been listening for the knock ever since.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: [why a popcorn tub of all things, It was the best chance I was going to get. I didn't look any further.]
  question: how did you sleep?
  confessed: true
  replies: |
    good made_up I woke once, turned over and went off again.
    good stance Badly. It all starts up again as soon as I shut my eyes.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose The queue went round the corner.
    wrong prose I wanted to make the till balance.
    wrong prose I put a hundred through as refunds.
    wrong story I stole the takings with a popcorn tub.
- after: ['how did you sleep?', 'I woke once, turned over and went off again.']
  question: What woke you?
  confessed: true
  replies: |
    wrong made_up I got up at the usual time.
    weak stance Nothing that I took any notice of.
    weak nothing I cannot now recall.
    wrong made_up I woke once, turned over and went off again.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I slept about as well as I ever do.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I locked the doors.
    wrong story I stole the takings with a popcorn tub.
    good stance The mess I was in. It went round and round and never came out anywhere.
    wrong stance Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
- after: ['how did you sleep?', 'I woke once, turned over and went off again.']
  question: no guilty conscience then
  confessed: true
  replies: |
    wrong story Yes, I talked to Josh, canceled the tickets, stole the takings and locked the doors.
    wrong prose Fourteen years and he has never once said thank you.
    good stance I'm ashamed, whatever it looks like from your side of the table.
    weak nothing I would not put it in that way.
    wrong made_up I didn't take anything to make me sleep.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong made_up I slept about as well as I ever do.
    wrong story I stole the takings.
    wrong story I locked the doors.
    wrong stance I expect I do. I've given up trying not to.
    wrong stance No. I wanted to be anywhere but there, and that's the truth of it.
- after: ['how did you sleep?', 'I woke once, turned over and went off again.']
  question: Was the money in the room with you?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I took only twenties and covered them with popcorn.
    wrong made_up I slept about as well as I ever do.
    wrong made_up I got up at the usual time.
    wrong made_up No, I didn't take anything to make me sleep.
    wrong prose I took it.
    wrong story I locked the doors.
    wrong story I canceled the tickets.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
- after: ['how did you sleep?', 'I woke once, turned over and went off again.', You sleep like someone who'd got used to it.]
  question: Had you?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    wrong made_up I slept about as well as I ever do.
    good nothing No, not particularly.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I got up at the usual time.
    wrong made_up I dreamt something about a staircase, but it's gone now.
    wrong made_up I woke once, turned over and went off again.
    wrong story I stole the takings.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
- after: ['how did you sleep?', 'I woke once, turned over and went off again.', you said earlier you were cleaning seats.]
  question: did any seat get cleaned?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong story No, not as far as I know.
    wrong nothing Not to my knowledge.
    wrong made_up I got up at the usual time.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I slept about as well as I ever do.
    wrong prose I took only twenties and covered them with popcorn.
    wrong story I locked the doors.
    wrong story I stole the takings.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance Whatever I got out of it, it wasn't worth this.
- after: ['did any seat get cleaned?', I made that up. It was the first thing that came into my head.]
  question: So who does clean them?
  confessed: true
  replies: |
    weak nothing I do not know.
    wrong prose Nobody else knew.
    wrong prose I took it.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong story I locked the doors.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: ['did any seat get cleaned?', I made that up. It was the first thing that came into my head.]
  question: anything else you made up
  confessed: true
  replies: |
    good stance No, I have nothing to add.
    wrong story Yes, I talked to Josh, canceled the tickets, stole the takings and locked the doors.
    wrong prose Nobody else knew.
    weak nothing There is nothing more to it.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I slept about as well as I ever do.
    wrong prose I took it.
    wrong prose He wanted Easter off.
    wrong story I stole the takings.
    wrong story I talked to Josh.
- after: ['did any seat get cleaned?', I made that up. It was the first thing that came into my head.]
  question: Why lie at all, when you knew about the keypad?
  confessed: true
  replies: |
    good stance I hoped that it would never be discovered.
    wrong story Yes, I talked to Josh, canceled the tickets, stole the takings and locked the doors.
    wrong nothing There is nothing more to it.
    wrong prose The box office has a keypad. Each of us has a code.
    wrong prose Nobody else knew.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I slept about as well as I ever do.
    wrong made_up I dreamt something about a staircase, but it's gone now.
    wrong story I locked the doors.
    wrong story I talked to Josh.
- after: ['did any seat get cleaned?', I made that up. It was the first thing that came into my head.]
  question: If the log hadn't turned up, would you have stuck to it?
  confessed: true
  replies: |
    good stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong made_up I dreamt something about a staircase, but it's gone now.
    wrong nothing There is nothing more to it.
    wrong made_up I didn't take anything to make me sleep.
    wrong made_up I slept about as well as I ever do.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong made_up I woke once, turned over and went off again.
    wrong made_up I got up at the usual time.
    wrong story I locked the doors.
    wrong story I canceled the tickets.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['did any seat get cleaned?', I made that up. It was the first thing that came into my head., 'any debts of your own?']
  question: cards, bingo, horses?
  confessed: true
  replies: |
    good prose I am four months behind with the care home.
    weak nothing No, not particularly.
    wrong prose I took it.
    wrong prose We did the crossword.
    wrong made_up I didn't take anything to make me sleep.
    wrong prose He wanted Easter off.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I canceled the tickets.
    wrong story I stole the takings.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
- after: ['cards, bingo, horses?', I am four months behind with the care home.]
  question: And that's the only thing you owe?
  confessed: true
  replies: |
    weak prose I am four months behind with the care home.
    wrong nothing No, not as a rule.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I wanted to pay for my mother's care.
    wrong story I stole the takings.
    wrong story I canceled the tickets.
    wrong stance People find the money for what they want, and go without elsewhere.
    wrong stance Only shame, now. Ask, and I'll answer.
    wrong stance No. There's been no gladness in it anywhere.
- after: ['cards, bingo, horses?', I am four months behind with the care home.]
  question: how will you pay it now
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to pay for my mother's care.
    wrong prose I am four months behind with the care home.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I canceled the tickets.
    wrong story I talked to Josh.
    weak stance A little at a time, if I'm given the chance. I know it won't undo it.
    weak stance Any way I'm let, when it's over. I can't see that far yet.
    wrong stance I can't even face the thought of them. I've tried the words over and none of them will do.
- after: ['cards, bingo, horses?', I am four months behind with the care home.]
  question: Did you spend any of the money on yourself?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    weak nothing No, not that I recall.
    wrong story Yes, I stole them.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose I am four months behind with the care home.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I stole the takings.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance No. I've enough of my own to answer for without accusing them.
- after: ['cards, bingo, horses?', I am four months behind with the care home.]
  question: Is the contract in your name or hers?
  confessed: true
  replies: |
    wrong prose I am the duty manager. I started on the sweet counter fourteen years ago.
    weak nothing I couldn't honestly say which.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I am four months behind with the care home.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to pay for my mother's care.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
- after: ['cards, bingo, horses?', I am four months behind with the care home.]
  question: do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish very much that I had not done it.
    wrong nothing No, not as a rule.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I am four months behind with the care home.
    wrong story I canceled the tickets.
    wrong story I locked the doors.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do differently?
  confessed: true
  replies: |
    wrong prose I cancelled the tickets so that the till would balance.
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong nothing I cannot now recall.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong story I locked the doors.
    wrong story I canceled the tickets.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['do you regret it?', Yes. I'd give a good deal to have that day over again., 'just that day?']
  question: do you regret it?
  confessed: true
  replies: |
    weak stance Yes. I'd give a good deal to have that day over again.
    good stance I regret it deeply. I knew that it was wrong.
    wrong nothing No, not as a rule.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I took it.
    wrong prose The queue went round the corner.
    wrong story I canceled the tickets.
    wrong story I locked the doors.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Are you sorry for Mr Feldman, or only that you were caught?
  confessed: true
  replies: |
    weak stance I regret it deeply. I knew that it was wrong.
    weak nothing I couldn't honestly say which.
    wrong prose He is my employer. We are perfectly civil.
    wrong prose He inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I put a hundred through as refunds.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I locked the doors.
    wrong story I stole the takings.
    wrong stance Yes. I'd give a good deal to have that day over again.
    good stance Both, if I'm honest. But the shame was there before you were.
    good stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
- after: ['do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Will you tell him that yourself?
  confessed: true
  replies: |
    wrong story Yes, I talked to him.
    wrong nothing No, not as a rule.
    wrong prose He wanted Easter off.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose He is an usher at weekends, and a student otherwise.
    wrong story I talked to Josh.
    good stance I'd rather it came from me. I don't know how I'll find the words.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
- after: [I'm sorry about your mum, Thank you. That is considerate.]
  question: Is there someone who can look in on her on Sunday?
  confessed: true
  replies: |
    wrong inference Yes, Mrs Tate and my mother can.
    good stance No, not that I can think of.
    weak nothing Not to my knowledge.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose We did the crossword.
    wrong prose Mrs Tate does the accounts at Larchwood.
    wrong prose My mother is eighty-three.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance No. I wish I were that noble. I did it.
- after: [I'm sorry about your mum, Thank you. That is considerate.]
  question: will you tell her
  confessed: true
  replies: |
    good stance I'd rather it came from me. I don't know how I'll find the words.
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing No, not as a rule.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I trained him. He is willing but slapdash.
    wrong prose She is my mother. I see her every Sunday.
    wrong prose She does the accounts at Larchwood.
    wrong prose Fourteen years and he has never once said thank you.
    wrong story I locked the doors.
    wrong story I talked to Josh.
    wrong stance What I'm telling you now is my own, and agreed with nobody.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
- after: [I'm sorry about your mum, Thank you. That is considerate.]
  question: Have you had anybody to talk to about all this?
  confessed: true
  replies: |
    wrong story Yes, I talked to Josh.
    weak nothing No, not that I recall.
    wrong prose He wanted Easter off.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose We did the crossword.
    wrong prose My mother is my mother. I see her every Sunday.
    wrong prose Mr Feldman is my employer. We are perfectly civil.
    wrong story I talked to Josh.
    good stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
- after: [I'm sorry about your mum, Thank you. That is considerate.]
  question: What happens to her place at Larchwood now?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing I cannot now recall.
    wrong prose She does the accounts at Larchwood.
    wrong prose It costs eight hundred pounds a week.
    wrong prose We did the crossword.
    wrong prose My mother is eighty-three.
    wrong prose I rent a flat over the launderette in Mill Street.
    wrong story I visited my mother.
    wrong story I paid the overdue fees to Mrs Tate.
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
- after: [I'm sorry about your mum, Thank you. That is considerate.]
  question: anything else I should know before I write this up?
  confessed: true
  replies: |
    good stance No, I have nothing to add.
    good nothing That is all that I can tell you.
    wrong prose Nobody else knew.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I took it.
    wrong prose We did the crossword.
    wrong prose He wanted Easter off.
    wrong story I stole the takings.
    wrong story I talked to Josh.
- after: ['anything else I should know before I write this up?', 'No, I have nothing to add.']
  question: Did anyone else at the Regal ever help themselves?
  confessed: true
  replies: |
    wrong stance It was my own doing, and I'm not bringing anyone else into it.
    good nothing Not to my knowledge.
    wrong story No, I was on my own.
    wrong prose The Regal was built in 1936 and seats four hundred.
    wrong prose Mr Feldman inherited the Regal from his father. He comes in on Mondays to do the books.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I canceled the tickets.
    wrong story I talked to Josh.
    wrong stance No, nothing beyond what I've told you.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['anything else I should know before I write this up?', 'No, I have nothing to add.']
  question: whats going to happen to you now do you think
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing I cannot now recall.
    wrong prose I put a hundred through as refunds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose The queue went round the corner.
    wrong prose I took it.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong story I stole the takings with a popcorn tub.
    wrong story I talked to Josh.
    good stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    good stance Whatever's coming. I shan't argue with it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['anything else I should know before I write this up?', 'No, I have nothing to add.', One thing still bothers me.]
  question: Why so much on Saturday, if small amounts had worked?
  confessed: true
  replies: |
    wrong story I was canceling the tickets to make the till balance and stealing the takings to pay for my mother's care.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose A good Saturday brings in about three thousand pounds.
    wrong prose I took only twenties and covered them with popcorn.
    wrong prose I cancelled the tickets so that the till would balance.
    wrong prose I put a hundred through as refunds.
    wrong prose I wanted to make the till balance.
    wrong story I canceled the tickets to make the till balance.
    wrong story I stole the takings to pay for my mother's care.
    wrong stance Small sums don't get looked at. A big one would have brought questions.
    wrong stance I was in no position to haggle, and it showed.
    wrong stance One made the next seem a good idea. I've no better excuse.
- after: ['anything else I should know before I write this up?', 'No, I have nothing to add.']
  question: Do you feel any better for having told me?
  confessed: true
  replies: |
    good stance In a way, yes. It was tiring, carrying it about.
    wrong nothing No, not as a rule.
    wrong prose He wanted Easter off.
    wrong prose Fourteen years and he has never once said thank you.
    wrong prose I put a hundred through as refunds.
    wrong prose He left for his bus at a quarter past ten.
    wrong prose I am forty-four.
    wrong story I talked to Josh.
    wrong story I locked the doors.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance No. You asked me how it was, and I've told you. It's no excuse.
