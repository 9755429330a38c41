- after: ['', 'A marine chronometer was stolen from Gull House on Tuesday, October 15th, between 8:30 and 9 pm, while its owner, Captain Alec Rennie, was at choir practice. His window cleaner, Dennis Pollard, has been asked to account for Tuesday evening and Wednesday morning. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it,
      best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Dennis Pollard sits down. "Good to meet you. How can I help?"', 'Thanks for coming in, Dennis.']
  question: How long have you done the Captain's windows?
  replies: |
    good prose I clean windows. I have had the seafront round for twelve years.
    weak prose I do his windows every other Monday. He always makes me tea.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong prose He must be nearly eighty.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['How long have you done the Captain''s windows?', I clean windows. I have had the seafront round for twelve years.]
  question: How do you get on with him?
  replies: |
    good prose I do his windows every other Monday. He always makes me tea.
    good stance We get along well enough. There's no more to it than that.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong prose He must be nearly eighty.
    wrong prose We were at school together.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    weak stance We had our better days and our worse ones, like most people.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How do you get on with him?', I do his windows every other Monday. He always makes me tea.]
  question: Take me through Tuesday evening.
  replies: |
    good story I had a steak pie at the Anchor and talked to Maureen Tate. She told me the choir had moved its practice to Tuesdays. Then I went home, watched the football match and phoned Kelly.
    wrong prose It came with chips and peas. I paid cash.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong prose I paid cash.
    wrong prose I am forty-six.
    wrong story I had a steak pie.
    wrong story I talked to Maureen Tate.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
- after: [Take me through Tuesday evening., 'I had a steak pie at the Anchor and talked to Maureen Tate. She told me the choir had moved its practice to Tuesdays. Then I went home, watched the football match and phoned Kelly.']
  question: Take me through Tuesday evening.
  replies: |
    wrong story I was asleep at home until 9 am, and then I washed my van. It took three buckets. I spent the morning cleaning the skylights at the primary school, until 1 pm.
    wrong prose It took three buckets.
    weak nothing There's really no more to it.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose I paid cash.
    wrong prose It came with chips and peas.
    wrong prose She is the landlady of the Anchor.
    wrong story I cleaned the skylights.
    wrong story I washed my van.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['And Wednesday morning?', 'I was asleep at home until 9 am, and then I washed my van. It took three buckets. I spent the morning cleaning the skylights at the primary school, until 1 pm.']
  question: Where were you between 8:30 and 9 on Tuesday?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Our keeper had a dreadful night.
    wrong prose It finished two all.
    wrong prose It took three buckets.
    wrong prose It is fourteen years old.
    wrong prose Gull House is ten minutes' walk from mine.
    good story I watched the football match at home.
    wrong story I washed my van at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you between 8:30 and 9 on Tuesday?', I was at home.]
  question: Who was playing, and
  replies: |
    good stance I'm hopeless with names. I let that sort of thing wash over me.
    weak nothing I haven't the faintest idea.
    wrong prose It finished two all.
    wrong prose Our keeper had a dreadful night.
    wrong prose She was worried about her anatomy exam.
    wrong prose We were at school together.
    wrong prose It came with chips and peas.
    wrong story I watched the football match.
    wrong story I phoned Kelly.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
- after: ['Where were you between 8:30 and 9 on Tuesday?', I was at home., 'Who was playing, and']
  question: what was the score?
  replies: |
    good stance Scores never stick with me. I enjoy it while it's on and lose the numbers straight after.
    weak nothing I haven't the faintest idea.
    good prose It finished two all.
    wrong prose Our keeper had a dreadful night.
    wrong prose She was worried about her anatomy exam.
    wrong prose It came with chips and peas.
    wrong prose I paid cash.
    wrong story I watched the football match.
    wrong story I washed my van.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Who was playing, and what was the score?', I'm hopeless with names. I let that sort of thing wash over me. Scores never stick with me. I enjoy it while it's on and lose the numbers straight after.]
  question: Who's Kelly?
  replies: |
    good prose She is my daughter. She is training to be a nurse.
    good prose She is my daughter.
    wrong story At about 9:30 pm I phoned her. She was worried about her anatomy exam.
    wrong nothing There's really no more to it.
    wrong prose She was worried about her anatomy exam.
    weak prose She is training to be a nurse.
    wrong prose We were at school together.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong story I phoned Kelly.
    wrong stance I've no name for her beyond any I've given you. We were never on those terms.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who''s Kelly?', She is my daughter. She is training to be a nurse.]
  question: What do you know about the chronometer?
  replies: |
    good prose It is a brass ship's clock in a mahogany box.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good nothing You know far more about that than I do.
    wrong prose She is training to be a nurse.
    wrong prose She was worried about her anatomy exam.
    wrong prose Our keeper had a dreadful night.
    wrong prose I am divorced, with one daughter at college.
    wrong story I watched the football match.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: ['What do you know about the chronometer?', It is a brass ship's clock in a mahogany box.]
  question: Where did he keep it?
  replies: |
    good stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose It is a brass ship's clock in a mahogany box.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong prose It finished two all.
    wrong story I watched the football match at home.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['Where did he keep it?', 'Among his own things, somewhere close to hand. It wasn''t my place to go poking about.']
  question: What time did you ring Kelly, and
  replies: |
    good story On Tuesday, at 9:30 pm.
    good story I phoned her on Tuesday, at 9:30 pm.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    weak nothing I wasn't looking at my watch.
    wrong prose She was worried about her anatomy exam.
    wrong prose She is my daughter.
    wrong prose We were at school together.
    wrong prose She is training to be a nurse.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    good story I phoned Kelly on Tuesday, at 9:30 pm.
    weak stance I didn't look at the time, I was attending to what she had to say. I expect it could be traced.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['Where did he keep it?', 'Among his own things, somewhere close to hand. It wasn''t my place to go poking about.', 'What time did you ring Kelly, and']
  question: what about?
  replies: |
    good prose She was worried about her anatomy exam.
    wrong nothing There's really no more to it.
    wrong prose Our keeper had a dreadful night.
    wrong prose Darts in winter and sea fishing in summer.
    wrong prose Kelly Pollard is my daughter.
    wrong prose It finished two all.
    wrong story I phoned Kelly.
    wrong story I washed my van.
- after: ['What time did you ring Kelly, and what about?', 'On Tuesday, at 9:30 pm. She was worried about her anatomy exam.']
  question: Did you know the Captain sings in the choir?
  replies: |
    good stance No, I didn't know that.
    wrong nothing Not that I know of.
    good story No.
    weak prose She told me the choir had moved its practice to Tuesdays.
    wrong prose He must be nearly eighty.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong prose She was worried about her anatomy exam.
    wrong story I phoned Kelly.
    wrong stance I wasn't keeping track of where he might be.
    weak stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did you know the Captain sings in the choir?', 'No, I didn''t know that.']
  question: Were you anywhere near Gull House that night?
  replies: |
    good story No, I was at home.
    weak nothing No, not really.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose It is ten minutes' walk from mine.
    wrong prose Our keeper had a dreadful night.
    wrong prose It finished two all.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    weak story I watched the football match.
    wrong story I phoned Kelly.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance A little, I dare say. Most days take it out of me.
- after: ['Were you anywhere near Gull House that night?', 'No, I was at home.', 'Twelve years of tea with him and you didn''t know?']
  question: Why was Maureen telling you about choir practice then?
  replies: |
    good stance It's no secret. People talk.
    weak nothing I really couldn't say. That's one for her.
    wrong stance I don't quite follow. Could you put it another way?
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose We were at school together.
    wrong prose She is the landlady of the Anchor.
    wrong prose I paid cash.
    wrong prose It came with chips and peas.
    wrong story I talked to Maureen.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I wasn't pleased, and I'd have liked to be asked. But it was her decision.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['Why was Maureen telling you about choir practice then?', It's no secret. People talk.]
  question: Can anyone confirm you were home?
  replies: |
    good inference No, you'll have to take my word for it.
    good stance No, not that I can think of.
    wrong nothing I couldn't swear to it either way.
    wrong prose It finished two all.
    wrong prose Our keeper had a dreadful night.
    wrong prose It took three buckets.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose She was worried about her anatomy exam.
    wrong story I watched the football match.
    wrong story I washed my van.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: [check his alibi, 'Your officers check claim 5, "I watched the football match at home on October 15th from 8 pm to 9:30 pm", and something turns up. The doorbell footage: A neighbour''s doorbell camera shows Dennis in the garden of Gull House at 8:35 pm on Tuesday. You have 4 checks left.']
  question: When were you last at Gull House?
  replies: |
    weak story Not lately. It's been a while.
    good stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose It finished two all.
    wrong prose Our keeper had a dreadful night.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong story I watched the football match on Tuesday, from 8 pm until 9:30 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When were you last at Gull House?', Not lately. It's been a while.]
  question: Do you have a key, or know where he keeps a spare?
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance No, I don't.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose Our keeper had a dreadful night.
    wrong prose Captain Alec Rennie was harbourmaster for thirty years. He is a widower now.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong story I phoned Kelly.
    wrong story I watched the football match.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['Do you have a key, or know where he keeps a spare?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Does anyone else use your van or your ladder?
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    good stance No, only me, as far as I know.
    wrong nothing I couldn't honestly say which.
    wrong prose It took three buckets.
    wrong prose It is fourteen years old.
    wrong prose It is blue, with my name on the side.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong story I washed my van.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['A doorbell camera has you in the Captain''s garden at 8:35 on Tuesday.', 'I see. Then I owe you a correction. I shouldn''t have said I was at home. I was at Gull House at about 8:30 pm, but I only looked for a ladder. I had left it there on Monday.']
  question: Why lie about fetching a ladder?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong story Yes, I looked for it.
    wrong nothing There's really no more to it.
    wrong prose It was lying behind the water butt.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong prose I paid cash.
    wrong story I looked for a ladder.
- after: ['Why lie about fetching a ladder?', 'Because I knew how it would look, and I was right, wasn''t I?']
  question: Did you find it?
  replies: |
    good story No, I'm afraid not.
    wrong nothing No, not that I recall.
    good prose It was lying behind the water butt.
    wrong prose It is blue, with my name on the side.
    wrong prose I paid cash.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong story I looked for a ladder.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
- after: ['Did you find it?', 'No, I''m afraid not.']
  question: Did you go inside the house?
  replies: |
    weak story Yes, I was there.
    good nothing No, I didn't.
    wrong prose It was lying behind the water butt.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose I paid cash.
    wrong prose I am divorced, with one daughter at college.
    wrong story I looked for a ladder.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['Did you go inside the house?', 'Yes, I was there.']
  question: What time did you leave?
  replies: |
    good story I left at 9 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It was lying behind the water butt.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose Our keeper had a dreadful night.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong story I looked for a ladder on Tuesday, at 8:30 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance Much the same time as ever, I think. I don't go to bed by the clock.
- after: ['What time did you leave?', I left at 9 pm., 'You went inside?']
  question: How did you get in?
  replies: |
    good stance Anywhere I go, I go in by the door, like anybody else.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It was lying behind the water butt.
    wrong prose It is ten minutes' walk from mine.
    wrong prose I paid cash.
    wrong prose I am divorced, with one daughter at college.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong story I looked for a ladder.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get in?', 'Anywhere I go, I go in by the door, like anybody else.', Half an hour looking for a ladder.]
  question: Did you see anyone else there?
  replies: |
    good story No, I didn't.
    good stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, I didn't see that.
    good nothing No, not that I recall.
    wrong prose It was lying behind the water butt.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose I don't owe anyone a penny.
    wrong prose Our keeper had a dreadful night.
    wrong story I looked for a ladder.
    weak stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Else? I haven't said I took anything.
- after: [check the ladder story, 'Your officers check claim 16, "I didn''t find the ladder", and find nothing new against it. You have 3 checks left.']
  question: No, I meant check that he only looked for a ladder at Gull House.
  replies: |
    weak story I know how it sounds. I had left it there on Monday.
    wrong stance It looks bad, I grant you. It isn't what you think.
    wrong story Because I had left it there on Monday.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose It was lying behind the water butt.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose It is ten minutes' walk from mine.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong prose Captain Alec Rennie was harbourmaster for thirty years. He is a widower now.
    wrong story I looked for a ladder.
    wrong stance I can't produce people out of my pocket. Your not having found someone doesn't mean I dreamt them.
    weak stance Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
- after: [check claim 15, 'Your officers check claim 15, "I looked for a ladder at Gull House on October 15th from 8:30 pm to 9 pm because I had left it there on Monday", and something turns up. The towel: The stolen chronometer has turned up, wrapped in Dennis''s towel. His prints are on the mantelpiece where it stood. You have 2 checks left.']
  question: Did you touch any of the windows or doors while you were there?
  replies: |
    good nothing No.
    wrong prose It was lying behind the water butt.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong made_up I had left it there on Monday.
    wrong story I looked for a ladder.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    weak stance I took things as I found them. I didn't go round making an inspection first.
- after: ['Did you touch any of the windows or doors while you were there?', No.]
  question: Are you short of money, Dennis?
  replies: |
    good prose I don't owe anyone a penny.
    good stance Money's on my mind now and then, as it is on most people's.
    good nothing No, not really.
    wrong prose I paid cash.
    wrong prose It was lying behind the water butt.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong story I looked for a ladder.
    wrong stance They never went through their finances with me. People are close about money.
    good stance I try to keep on top of it. Some months go better than others.
- after: ['Are you short of money, Dennis?', I don't owe anyone a penny.]
  question: Who's paying for Kelly's nursing course?
  replies: |
    weak stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong nothing I wish I could tell you.
    wrong prose She is training to be a nurse.
    wrong prose She is my daughter.
    wrong prose She was worried about her anatomy exam.
    wrong prose I don't owe anyone a penny.
    wrong prose I paid cash.
    wrong story I phoned Kelly.
    wrong story I looked for a ladder.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance Somebody kind, I hope. It's been on my mind.
- after: ['Who''s paying for Kelly''s nursing course?', It got settled one way or another. I don't remember any fuss about whose pocket it came from.]
  question: Have you ever lent anyone your towel, or lost one?
  replies: |
    weak stance I don't make a habit of lending my things. They never come back as they went.
    good stance No, I haven't.
    good nothing No, I don't believe so.
    good story No, I can't say I have.
    wrong prose I don't owe anyone a penny.
    wrong prose It took three buckets.
    wrong prose It was lying behind the water butt.
    wrong prose I paid cash.
    wrong prose I am divorced, with one daughter at college.
    wrong story I looked for a ladder.
    wrong story I phoned Kelly.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Have you ever lent anyone your towel, or lost one?', I don't make a habit of lending my things. They never come back as they went.]
  question: Have you ever touched the Captain's mantelpiece?
  replies: |
    good story No, never.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good nothing No, I haven't.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong prose He must be nearly eighty.
    wrong prose It was lying behind the water butt.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong story I looked for a ladder.
    wrong stance I can't spend what I haven't had.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Have you ever touched the Captain''s mantelpiece?', 'No, never.']
  question: Ever handled the chronometer?
  replies: |
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good nothing No, not that I recall.
    wrong prose It is a brass ship's clock in a mahogany box.
    wrong prose It was lying behind the water butt.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong prose I paid cash.
    wrong prose I am divorced, with one daughter at college.
    wrong story I looked for a ladder.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance Not as closely as it'll be looked at now, I imagine.
- after: ['We found the chronometer wrapped in your towel, and your prints are on the mantelpiece.', 'All right. You''d better have the real story. I took the chronometer. I had until Friday to pay up and I couldn''t see another way. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Pay up to who?
  confessed: true
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I paid cash.
    wrong prose I lost heavily on the horses this summer.
    good prose I wanted to pay my bookmaker.
    wrong prose He gave me four thousand in twenties.
    wrong story I stole the chronometer.
    wrong story I sold the chronometer to Victor Lamb.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
- after: ['Pay up to who?', Nobody that I noticed.]
  question: How much do you owe?
  confessed: true
  replies: |
    good prose I owe a bookmaker six thousand pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak nothing I don't remember the figure.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose He gave me four thousand in twenties.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose I paid cash.
    wrong story I stole the chronometer.
    wrong story I sold the chronometer to Victor Lamb.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['How much do you owe?', I owe a bookmaker six thousand pounds.]
  question: How did you get into the house?
  confessed: true
  replies: |
    wrong stance The same way I generally do. I know it well enough to do it half asleep.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It is ten minutes' walk from mine.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I took the chronometer.
    wrong story I stole the chronometer.
    good story I forced the pantry window with a crowbar.
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get into the house?', The same way I generally do. I know it well enough to do it half asleep.]
  question: What did you do with it afterwards?
  confessed: true
  replies: |
    good inference I sold it to Victor Lamb at Lamb's Antiques.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I honestly don't know where that has got to.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose He gave me four thousand in twenties.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I paid cash.
    wrong prose I took the chronometer.
    weak story I hid the chronometer.
    wrong story I stole the chronometer.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['What did you do with it afterwards?', I sold it to Victor Lamb at Lamb's Antiques.]
  question: When was that?
  confessed: true
  replies: |
    good story On Wednesday, at 9 am.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose He gave me four thousand in twenties.
    wrong prose He deals in antiques and bric-a-brac.
    wrong prose I paid cash.
    wrong prose I lost heavily on the horses this summer.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    good story I sold the chronometer to Victor on Wednesday, at 9 am.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: ['When was that?', 'On Wednesday, at 9 am.']
  question: How much did Lamb give you?
  confessed: true
  replies: |
    good prose He gave me four thousand in twenties.
    weak stance Less than you'd think. Nothing like enough for what it's cost me.
    weak nothing I don't remember the figure.
    wrong prose He deals in antiques and bric-a-brac.
    wrong prose I paid cash.
    wrong prose It came with chips and peas.
    wrong prose The chronometer is worth about nine thousand.
    wrong story I sold the chronometer to Victor.
    wrong stance What was asked, no more. It was enough that I felt it.
    weak stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['How much did Lamb give you?', He gave me four thousand in twenties.]
  question: Did he know it was stolen?
  confessed: true
  replies: |
    weak stance I knew enough not to ask. That's as good as knowing.
    weak stance Leave him out of it. What I did is on me.
    good nothing You'd have to ask him, I'm afraid.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose He gave me four thousand in twenties.
    wrong prose I took the chronometer.
    wrong prose I wanted to pay my bookmaker.
    wrong story I sold the chronometer to Victor.
    wrong story I stole the chronometer.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did he know it was stolen?', I knew enough not to ask. That's as good as knowing.]
  question: So you weren't asleep till nine on Wednesday, were you?
  confessed: true
  replies: |
    weak story Yes, I was asleep.
    wrong made_up Nothing woke me, that I know of.
    wrong nothing Those are your words, not mine.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose He gave me four thousand in twenties.
    wrong prose The chronometer is worth about nine thousand.
    wrong prose The chronometer is a brass ship's clock in a mahogany box.
    wrong story I hid the chronometer.
    wrong story I stole the chronometer.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    good stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
    wrong stance People were relying on me, yes. That's what makes it worse.
- after: ['So you weren''t asleep till nine on Wednesday, were you?', 'Yes, I was asleep.']
  question: You can't have been asleep at home and selling a clock at Lamb's at the same time.
  confessed: true
  replies: |
    wrong stance I've told you the worst. Why would I dress up the rest?
    wrong nothing There's really no more to it.
    wrong prose He deals in antiques and bric-a-brac.
    wrong prose He gave me four thousand in twenties.
    wrong prose I paid cash.
    wrong prose I lost heavily on the horses this summer.
    wrong prose It came with chips and peas.
    wrong story I sold the chronometer to Victor.
    wrong story I hid the chronometer.
    good stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
    wrong stance That's true. It didn't feel so at the time, but it's true.
    good stance Put like that, it doesn't work, no. Don't lean on the times I gave you at first.
- after: [You can't have been asleep at home and selling a clock at Lamb's at the same time., 'I''ve told you the worst. Why would I dress up the rest?']
  question: And washing the van, was that made up?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing Not that I know of.
    wrong prose It is fourteen years old.
    wrong prose It is blue, with my name on the side.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
- after: ['And washing the van, was that made up?', I made that up. It was the first thing that came into my head.]
  question: Where's the four thousand now?
  confessed: true
  replies: |
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing I wish I could tell you.
    wrong prose He gave me four thousand in twenties.
    wrong prose The chronometer is worth about nine thousand.
    wrong prose I lost heavily on the horses this summer.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    good stance Put away where I thought it wouldn't be noticed. I'll show your people.
    weak stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['Where''s the four thousand now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: What's the bookmaker's name?
  confessed: true
  replies: |
    good stance I don't see that the name matters.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I lost heavily on the horses this summer.
    wrong prose My van is blue, with my name on the side.
    wrong prose I owe a bookmaker six thousand pounds.
    wrong prose Victor Lamb deals in antiques and bric-a-brac.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What''s the bookmaker''s name?', I don't see that the name matters., It matters if he threatened you.]
  question: What was going to happen on Friday?
  confessed: true
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Tuesday is a blur.
    wrong nothing I wish I had more to tell you.
    weak prose I had until Friday to pay up and I couldn't see another way.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose My van is blue, with my name on the side.
    wrong prose I paid cash.
    wrong prose It came with chips and peas.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: ['What was going to happen on Friday?', 'I couldn''t tell you, that far back. Anything before Tuesday is a blur.']
  question: What were you betting on?
  confessed: true
  replies: |
    wrong story But I didn't.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose I lost heavily on the horses this summer.
    wrong prose I paid cash.
    wrong prose My van is blue, with my name on the side.
    wrong prose I wanted to pay my bookmaker.
    wrong prose It came with chips and peas.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    wrong stance The mess I was in. It went round and round and never came out anywhere.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What were you betting on?', But I didn't.]
  question: When did you decide to steal it?
  confessed: true
  replies: |
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    weak stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose I took the chronometer.
    wrong prose I paid cash.
    good stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance Almost at once, and then again every morning. I don't think it's finished sinking in.
- after: ['What were you betting on?', But I didn't., 'When did you decide to steal it?']
  question: Was it when Maureen mentioned the choir?
  confessed: true
  replies: |
    weak story Yes, I talked to Maureen.
    good nothing No, I don't believe so.
    weak prose She told me the choir had moved its practice to Tuesdays.
    wrong prose We were at school together.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong prose It came with chips and peas.
    wrong prose Kelly Pollard is training to be a nurse.
    wrong story I talked to Maureen.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['When did you decide to steal it? Was it when Maureen mentioned the choir?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way. Yes, I talked to Maureen.']
  question: Was Maureen in on it?
  confessed: true
  replies: |
    good stance I'm not putting any of it on her. What I did, I answer for.
    good stance Leave her out of it. What I did is on me.
    wrong nothing I really couldn't say. That's one for her.
    wrong story Yes, I was with her.
    wrong prose We were at school together.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose She is the landlady of the Anchor.
    wrong prose She was worried about her anatomy exam.
    wrong prose Kelly Pollard is training to be a nurse.
    wrong story I talked to Maureen.
    good stance Don't go looking at her for what I did.
    good stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Was Maureen in on it?', 'I''m not putting any of it on her. What I did, I answer for.']
  question: Wait, are you saying Maureen helped you steal it?
  confessed: true
  replies: |
    wrong nothing I couldn't swear to it either way.
    wrong prose We were at school together.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose She is the landlady of the Anchor.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I paid cash.
    wrong story I talked to Maureen.
    good stance I'm not putting any of it on her. What I did, I answer for.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Wait, are you saying Maureen helped you steal it?', I couldn't swear to it either way.]
  question: Was there ever any ladder?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Not that I know of.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong prose Maureen Tate is the landlady of the Anchor.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose Captain Alec Rennie was harbourmaster for thirty years. He is a widower now.
    wrong story I talked to Maureen.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance Not as closely as it'll be looked at now, I imagine.
- after: [Earlier you said you didn't know the Captain was in the choir., 'Something like that. What about it?']
  question: Did you take anything else from the house?
  confessed: true
  replies: |
    weak story No, I'm afraid not.
    good stance No, nothing beyond what I've told you.
    weak nothing No, I don't believe so.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose It is ten minutes' walk from mine.
    wrong prose It is the big white place on the cliff, with twenty-two windows.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose It came with chips and peas.
    wrong story I forced the pantry window.
    wrong story I talked to Maureen.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did you take anything else from the house?', 'No, I''m afraid not.']
  question: Did you use a key, or climb through a window?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose Gull House is the big white place on the cliff, with twenty-two windows.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose The pantry window is a little sash window at the back. The frame is rotten.
    wrong prose I clean windows. I have had the seafront round for twelve years.
    wrong prose Gull House is ten minutes' walk from mine.
    good story I forced the pantry window.
    wrong story I stole the chronometer.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['Did you use a key, or climb through a window?', I couldn't honestly say which.]
  question: How did you carry it away?
  confessed: true
  replies: |
    good stance I simply took it with me and tried to look ordinary. That was the hard part.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    good prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose Gull House is ten minutes' walk from mine.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I took the chronometer.
    wrong prose I paid cash.
    wrong story I forced the pantry window with a crowbar.
    wrong story I stole the chronometer.
    weak stance Awkwardly. You find you can manage a lot when your nerves are up.
    wrong stance Much the way I'd come. I kept expecting a shout behind me.
- after: ['How did you carry it away?', I simply took it with me and tried to look ordinary. That was the hard part.]
  question: Does Kelly know about any of this?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose She was worried about her anatomy exam.
    wrong prose She is training to be a nurse.
    wrong prose She is my daughter.
    wrong prose We were at school together.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong story I phoned Kelly.
    good stance Not from me. I never sat down and told her.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
- after: ['Does Kelly know about any of this?', I never sat her down and told her. I couldn't have faced it., The man made you tea every fortnight.]
  question: What would you say to him now?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    weak stance I wish I'd never thought of it.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose We were at school together.
    wrong prose I paid cash.
    wrong prose She told me the choir had moved its practice to Tuesdays.
    wrong prose He was harbourmaster for thirty years. He is a widower now.
    wrong story I talked to Maureen.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['What would you say to him now?', 'That I''m sorry. I doubt it would be worth much, coming from me.']
  question: Have you stolen from any other customers?
  confessed: true
  replies: |
    good stance Nothing I haven't told you of. I never thought of myself as a thief.
    weak nothing No, not that I recall.
    wrong prose I wanted to pay my bookmaker.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I do his windows every other Monday. He always makes me tea.
    wrong prose I lost heavily on the horses this summer.
    wrong prose I paid cash.
    wrong story I talked to Maureen.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Have you stolen from any other customers?', Nothing I haven't told you of. I never thought of myself as a thief.]
  question: Why did you leave it wrapped in your own towel?
  confessed: true
  replies: |
    wrong story I was stealing it to pay my bookmaker and hiding it.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong prose I wanted to pay my bookmaker.
    wrong prose The pantry window is a little sash window at the back. The frame is rotten.
    wrong prose I had until Friday to pay up and I couldn't see another way.
    wrong prose I took the chronometer.
    wrong story I hid the chronometer.
    wrong story I stole the chronometer to pay my bookmaker.
    wrong stance Locks were the last thing on my mind.
    wrong stance It's the sort of thing you mean to see to, and then another week's gone.
    wrong stance I didn't want to be there any longer. It was as simple as that.
- after: ['Correct?', 'Yes, you have it perfectly.']
  question: Anything else you want on the record?
  confessed: true
  replies: |
    good stance No, you've had the worst of me.
    wrong story Yes, I sold the chronometer to Victor and cleaned the skylights.
    good nothing That's all there is to it, I'm afraid.
    wrong prose It is worth about nine thousand.
    wrong prose He gave me four thousand in twenties.
    wrong prose Victor Lamb deals in antiques and bric-a-brac.
    wrong prose It is a brass ship's clock in a mahogany box.
    wrong prose I lifted it off the study mantelpiece and wrapped it in a towel.
    wrong story I sold the chronometer to Victor.
    wrong story I cleaned the skylights.
