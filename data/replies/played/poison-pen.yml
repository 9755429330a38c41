- after: ['', 'Since August, Lady Cynthia Marlowe has had three letters signed "A Well-Wisher", each demanding fifty pounds. The blackmailer posted the latest at the pillar box in Abbey Road, Malvern, on Wednesday, October 14th, 1936, between 9 and 9.30 pm. You have sent for her husband''s secretary, Mr Lionel Ashby. Ask anything, in your own words. You have 5 checks: say "check that" after a claim
      that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Lionel Ashby sits down. "Good day. I shall be as exact as I can."', afternoon mr ashby.]
  question: how long have you worked for the marlowes?
  replies: |
    good prose I have been private secretary to Sir Hector for six years.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Nothing that has any bearing on this.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose He left at six to dress.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose It was on rearmament.
    wrong prose He is my employer, and an exacting one.
    wrong prose There is a butler, a cook and two maids.
    wrong story I drafted a speech to Sir Hector.
    wrong stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance A fair while now. Long enough to know her ways.
- after: ['how long have you worked for the marlowes?', I have been private secretary to Sir Hector for six years.]
  question: What do your duties consist of?
  replies: |
    good stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    weak stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing I cannot tell you.
    weak prose I have been private secretary to Sir Hector for six years.
    wrong prose He is my employer, and an exacting one.
    wrong prose He is the Member of Parliament for the division.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose He left at six to dress.
    weak story I drafted a speech to Sir Hector.
    weak stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['how long have you worked for the marlowes?', I have been private secretary to Sir Hector for six years.]
  question: whats sir hector like to work for
  replies: |
    wrong prose He is the Member of Parliament for the division.
    wrong nothing That is a question for him.
    wrong prose I have been private secretary to Sir Hector for six years.
    good prose He is my employer, and an exacting one.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Things weren't going as he wanted, I suppose. I'd not like to speak for his feelings.
    wrong stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance I took it he had a use for it. People don't want things for nothing.
- after: ['how long have you worked for the marlowes?', I have been private secretary to Sir Hector for six years.]
  question: Do you handle Lady Cynthia's post as well as his?
  replies: |
    wrong prose I have been private secretary to Sir Hector for six years.
    good stance That sort of thing comes into it now and then.
    weak nothing No, not particularly.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose I have lodged with her since 1930.
    wrong prose He is my employer, and an exacting one.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
    wrong stance Nobody's put me up to anything.
- after: ['how long have you worked for the marlowes?', I have been private secretary to Sir Hector for six years.]
  question: does he pay you well
  replies: |
    wrong nothing That is a question for him.
    wrong nothing I couldn't say for certain.
    wrong prose He is my employer, and an exacting one.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is the Member of Parliament for the division.
    good prose Three pounds ten a week, and my luncheon.
    weak prose I live within my means.
    wrong story I drafted a speech to Sir Hector.
    weak stance I could always do with more. I never met anyone who couldn't.
    wrong stance He knew the value of money, I'd say. Most people do when it's their own.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['how long have you worked for the marlowes?', I have been private secretary to Sir Hector for six years.]
  question: what do you know about these letters
  replies: |
    good prose I am told it is typewritten and asks for fifty pounds.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    weak nothing You are better informed about that than I am.
    wrong prose He is my employer, and an exacting one.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I was a signals officer at Arras.
    wrong prose He is the Member of Parliament for the division.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
- after: [what do you know about these letters, I am told it is typewritten and asks for fifty pounds.]
  question: Have you seen one of them yourself?
  replies: |
    weak stance No, I did not see that.
    good nothing No, not that I recall.
    weak prose I am told it is typewritten and asks for fifty pounds.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose I live within my means.
    wrong prose It was a concert from the Queen's Hall.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance I didn't do it for anybody, myself included.
- after: [what do you know about these letters, I am told it is typewritten and asks for fifty pounds.]
  question: How was the money to be handed over?
  replies: |
    weak story I did not see it, so I cannot say.
    good nothing I do not know.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The quarter's rents had just come in.
    wrong prose I live within my means.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose It was on rearmament.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance It's meant to be counted, noted and put somewhere safe. What's there should match what's written.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: [what do you know about these letters, I am told it is typewritten and asks for fifty pounds.]
  question: why would anyone blackmail her
  replies: |
    good nothing That is a question for her.
    good nothing I do not know.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose She is my employer's wife. She calls me Ashton.
    weak prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose I have lodged with her since 1930.
    wrong prose I live within my means.
    weak stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
    wrong stance If the blame's on me, it's off somebody else. That's reason enough for anyone.
    wrong stance I took it she had a use for it. People don't want things for nothing.
- after: [what do you know about these letters, I am told it is typewritten and asks for fifty pounds.]
  question: Did Lady Cynthia confide in you about them?
  replies: |
    good story No.
    good stance Not in any depth. I only ever got what she chose to tell.
    wrong nothing I cannot say for certain.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose We had cold mutton.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: [what do you know about these letters, I am told it is typewritten and asks for fifty pounds.]
  question: where were you wednesday night, 9 to half past?
  replies: |
    good story I was at my rooms.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose We had cold mutton.
    wrong story I dined with Mrs Tibbs at my rooms.
    good story I listened to the wireless at my rooms.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: ['where were you wednesday night, 9 to half past?', I was at my rooms.]
  question: Where are your rooms?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose Marlowe Hall is two miles from my rooms.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    good prose Abbey Road is five minutes' walk from my door.
    wrong prose We had cold mutton.
    wrong story I listened to the wireless at my rooms.
    wrong story I dined with Mrs Tibbs at my rooms.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    good stance You have my address with my particulars. I'm not hard to find.
- after: ['where were you wednesday night, 9 to half past?', I was at my rooms.]
  question: How far is that from Abbey Road?
  replies: |
    good prose It is five minutes' walk from my door.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong story I listened to the wireless.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['where were you wednesday night, 9 to half past?', I was at my rooms.]
  question: what time did you get in
  replies: |
    weak story That was from 7:30 pm on Wednesday until 7 am on Thursday.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I cannot give you an exact time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose We had cold mutton.
    wrong prose Elgar, chiefly.
    wrong prose Abbey Road is five minutes' walk from my door.
    weak story I dined with Mrs Tibbs on Wednesday, from 7:30 pm until 9 pm.
    wrong story I listened to the wireless on Wednesday, at 9 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
- after: ['where were you wednesday night, 9 to half past?', I was at my rooms.]
  question: doing what?
  replies: |
    weak story At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.
    wrong prose Elgar, chiefly.
    wrong nothing I have nothing to add to that.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton.
    wrong prose I live within my means.
    wrong prose Marlowe Hall is two miles from my rooms.
    good story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['doing what?', 'At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.']
  question: What was on the wireless?
  replies: |
    good prose Elgar, chiefly.
    weak stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
    wrong nothing Nothing of note.
    good prose It was a concert from the Queen's Hall.
    wrong prose It is a Pye set, bought on instalments.
    wrong prose I was a signals officer at Arras.
    wrong prose We had cold mutton.
    wrong story I listened to the wireless.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['doing what?', 'At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.']
  question: Did Mrs Tibbs listen with you?
  replies: |
    good story No, she didn't.
    weak nothing Not to my knowledge.
    wrong prose Yes, she is a widow, and hears everything.
    wrong prose We had cold mutton.
    wrong prose I have lodged with her since 1930.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I could give you word for word.
    wrong stance Some days more than others. There were things I liked in her, and things that tried me.
- after: ['doing what?', 'At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.']
  question: what time did dinner finish
  replies: |
    good story That went on until 9 pm.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    weak nothing I couldn't give you an exact time.
    wrong prose We had cold mutton.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose She is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose Elgar, chiefly.
    good story I dined with Mrs Tibbs on Wednesday, from 7:30 pm until 9 pm.
    wrong story I listened to the wireless on Wednesday, at 9 pm.
    wrong stance When I got hungry, more or less. I don't time my meals.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
- after: ['doing what?', 'At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.']
  question: Do you dine with her every evening?
  replies: |
    wrong story Yes, I dined with her.
    weak nothing No, not as a rule.
    wrong prose Yes, we had cold mutton.
    wrong prose She is a widow, and hears everything.
    good prose Yes, I have lodged with her since 1930.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose There is a butler, a cook and two maids.
    wrong story I dined with Mrs Tibbs.
    weak stance It depends on the day. I've no fixed rule about it.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
- after: ['doing what?', 'At 7:30 pm I dined with Mrs Tibbs. We had cold mutton. Then I listened to the wireless.']
  question: can anyone back that up
  replies: |
    good inference No. I was alone, so you have only my word.
    weak stance No, not that I can think of.
    weak nothing Not to my knowledge.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose It is a Pye set, bought on instalments.
    wrong prose We had cold mutton.
    wrong prose She is a widow, and hears everything.
    wrong story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I don't see why I should be asked to.
- after: [can anyone back that up, 'No. I was alone, so you have only my word.']
  question: Where was Mrs Tibbs by then?
  replies: |
    wrong story I was with Mrs Tibbs at my rooms.
    weak stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    good nothing I do not know. You would have to ask her.
    wrong prose She is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose We had cold mutton.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong story I dined with Mrs Tibbs at my rooms.
    weak stance About her own business, I suppose. I wasn't told her plans.
    wrong stance Wherever your people last had word of her. You'll have later news than I have.
- after: [can anyone back that up, 'No. I was alone, so you have only my word.']
  question: could you have slipped out without her knowing
  replies: |
    weak story No, I was at my rooms.
    weak nothing No, I do not believe so.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose I have lodged with her since 1930.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose I was a signals officer at Arras.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    weak stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
- after: [can anyone back that up, 'No. I was alone, so you have only my word.']
  question: And is your word good, Mr Ashby?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose Elgar, chiefly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I live within my means.
    wrong story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
    good stance As honest as most, I hope. I don't claim to be a saint.
    wrong stance Better on some days than others. I expect they would say the same of me.
- after: [can anyone back that up, 'No. I was alone, so you have only my word.']
  question: who told you it was typewritten?
  replies: |
    good stance I couldn't tell you who. It was just something I picked up.
    weak nothing I do not know.
    wrong prose Elgar, chiefly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I was a signals officer at Arras.
    wrong prose It is a Pye set, bought on instalments.
    wrong story I listened to the wireless.
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['who told you it was typewritten?', I couldn't tell you who. It was just something I picked up.]
  question: Was it at the house or in the town that you heard it?
  replies: |
    wrong story I listened to the wireless at my rooms.
    wrong prose It was a concert from the Queen's Hall.
    weak stance It's no secret. People talk.
    good nothing I couldn't honestly say which.
    wrong prose Elgar, chiefly.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['who told you it was typewritten?', I couldn't tell you who. It was just something I picked up.]
  question: Do the servants know about the letters?
  replies: |
    good stance If so, it didn't come from me.
    good nothing I cannot say for certain.
    wrong prose There is a butler, a cook and two maids.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I was a signals officer at Arras.
    wrong prose Elgar, chiefly.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong story I listened to the wireless.
    wrong stance I've done nothing of the kind for anybody to know about.
    good stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['who told you it was typewritten?', I couldn't tell you who. It was just something I picked up., you said youd be exact.]
  question: when did you hear it
  replies: |
    weak stance Not long before you people wanted to see me. It's all been rather a blur since.
    wrong stance I heard when your officers came for me.
    weak nothing I did not note the time.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I was a signals officer at Arras.
    wrong prose It was on rearmament.
    wrong story I listened to the wireless on Wednesday, at 9 pm.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    good stance When word got round, afterwards. I remember the feeling better than the hour.
- after: ['who told you it was typewritten?', I couldn't tell you who. It was just something I picked up.]
  question: do you own a typewriter
  replies: |
    good stance No, I don't.
    wrong prose Elgar, chiefly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose The wireless is a Pye set, bought on instalments.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong story I listened to the wireless.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I haven't been shifting anything, alone or with help.
- after: [do you own a typewriter, 'No, I don''t.']
  question: But you use one in your work, surely?
  replies: |
    wrong prose I have been private secretary to Sir Hector for six years.
    good stance When it's needed. It's not the main part of it.
    wrong nothing No, not that I recall.
    wrong prose Elgar, chiefly.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I live within my means.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong story I listened to the wireless.
    weak stance I'd find things a good deal harder without it, certainly.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: [do you own a typewriter, 'No, I don''t.']
  question: who else can get at sir hectors typewriter
  replies: |
    good stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I cannot tell you.
    wrong prose He is my employer, and an exacting one.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose He left at six to dress.
    wrong prose He is the Member of Parliament for the division.
    wrong story I drafted a speech to Sir Hector.
    wrong story I listened to the wireless.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: [do you own a typewriter, 'No, I don''t.']
  question: whos mrs tibbs?
  replies: |
    good prose I have lodged with her since 1930. She is a widow, and hears everything.
    weak prose She is a widow, and hears everything.
    wrong story I dined with her at my rooms. We had cold mutton.
    wrong nothing There is nothing more to it.
    good prose I have lodged with her since 1930.
    wrong prose We had cold mutton.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong story I dined with Mrs Tibbs.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.']
  question: Then she'd have heard the front door on Wednesday night?
  replies: |
    good nothing I do not know. You would have to ask her.
    wrong story No, not as far as I know.
    good prose She is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose We had cold mutton.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    weak stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.']
  question: how much rent does she charge
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose I have lodged with her since 1930.
    wrong prose The quarter's rents had just come in.
    wrong prose She is a widow, and hears everything.
    wrong prose We had cold mutton.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong story I dined with Mrs Tibbs.
    weak stance The going rate, near enough. Ask more and people go elsewhere.
    weak stance More than I thought it should be, but about what anyone would have asked.
    good stance About the going rate. Nobody ever got rich on it.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.']
  question: Are you up to date with it?
  replies: |
    wrong nothing No, not as a rule.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose I have lodged with her since 1930.
    wrong prose It is a Pye set, bought on instalments.
    wrong prose She is a widow, and hears everything.
    wrong story I listened to the wireless.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.']
  question: Is she a strict landlady?
  replies: |
    wrong nothing I do not know. You would have to ask her.
    wrong prose I have lodged with her since 1930.
    weak prose Mrs Tibbs is a widow, and hears everything.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose There is a butler, a cook and two maids.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.']
  question: i never said it was typewritten.
  replies: |
    good stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She is a widow, and hears everything.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I have lodged with her since 1930.
    wrong prose Elgar, chiefly.
    wrong prose It was a concert from the Queen's Hall.
    wrong story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance One thing after another, in the same order each time, and you look it over at the end. It's more habit than science.
- after: ['whos mrs tibbs?', 'I have lodged with her since 1930. She is a widow, and hears everything.', i never said it was typewritten.]
  question: how did you know that?
  replies: |
    good stance You pick things up, being about. I didn't have to go digging.
    good stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I have lodged with her since 1930.
    wrong prose She is a widow, and hears everything.
    wrong prose We had cold mutton.
    wrong prose The quarter's rents had just come in.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong story I dined with Mrs Tibbs.
    weak stance I keep my ears open. You pick up a good deal without trying.
    wrong stance You're crediting me with something I don't admit to.
- after: ['i never said it was typewritten. how did you know that?', 'I picked it up somewhere. You hear things. You pick things up, being about. I didn''t have to go digging.']
  question: What else have you picked up about Lady Cynthia?
  replies: |
    good prose She is Sir Hector's second wife, and was once on the stage.
    good nothing Nothing of any consequence.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is a widow, and hears everything.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong story I listened to the wireless.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    wrong stance You're making more of it than I would. I don't lie awake thinking about her.
    weak stance You'd like there to be a list. Put a particular thing to me and I'll answer it.
- after: ['i never said it was typewritten. how did you know that?', 'I picked it up somewhere. You hear things. You pick things up, being about. I didn''t have to go digging.']
  question: do you read her private letters
  replies: |
    weak nothing No, not particularly.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose She is a widow, and hears everything.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose I have lodged with her since 1930.
    wrong story I listened to the wireless.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Not in any depth. I only ever got what they chose to tell.
- after: ['i never said it was typewritten. how did you know that?', 'I picked it up somewhere. You hear things. You pick things up, being about. I didn''t have to go digging.']
  question: How do you and her ladyship get on?
  replies: |
    good prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    good stance We get along well enough. There's no more to it than that.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I have lodged with her since 1930.
    wrong prose She is a widow, and hears everything.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose Elgar, chiefly.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance Up and down, like most people. You never really know from outside.
    weak stance We had our better days and our worse ones, like most people.
    wrong stance I haven't taken anybody anywhere against their will.
- after: [check his alibi, 'Your officers check claim 4, "I listened to the wireless at my rooms on October 14th from 9 pm to 9:30 pm", and something turns up. The constable''s notebook: PC Dunn bade Mr Ashby good night in Abbey Road at ten past nine on Wednesday. You have 4 checks left.']
  question: do you know pc dunn
  replies: |
    good nothing No, I do not know that name.
    weak nothing No, not particularly.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose The wireless is a Pye set, bought on instalments.
    wrong prose She is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong story I listened to the wireless.
    wrong story I dined with Mrs Tibbs.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: [check his alibi, 'Your officers check claim 4, "I listened to the wireless at my rooms on October 14th from 9 pm to 9:30 pm", and something turns up. The constable''s notebook: PC Dunn bade Mr Ashby good night in Abbey Road at ten past nine on Wednesday. You have 4 checks left.']
  question: When were you last in Abbey Road?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I cannot give you an exact time.
    wrong prose It is five minutes' walk from my door.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose She is a widow, and hears everything.
    wrong story I listened to the wireless on Wednesday, at 9 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: [check his alibi, 'Your officers check claim 4, "I listened to the wireless at my rooms on October 14th from 9 pm to 9:30 pm", and something turns up. The constable''s notebook: PC Dunn bade Mr Ashby good night in Abbey Road at ten past nine on Wednesday. You have 4 checks left.']
  question: Did anybody wish you good night on Wednesday?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose We had cold mutton.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose She is a widow, and hears everything.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I've done nothing for anybody to find out.
- after: [check his alibi, 'Your officers check claim 4, "I listened to the wireless at my rooms on October 14th from 9 pm to 9:30 pm", and something turns up. The constable''s notebook: PC Dunn bade Mr Ashby good night in Abbey Road at ten past nine on Wednesday. You have 4 checks left.']
  question: so you never left the house all evening?
  replies: |
    wrong story Yes, I went to the library, and then to my rooms.
    weak nothing No, not that I recall.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose The quarter's rents had just come in.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose He left at six to dress.
    wrong story I filed the estate accounts.
    wrong story I rode.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance More often than not. Things do wander, though.
- after: ['so you never left the house all evening?', 'Yes, I went to the library, and then to my rooms.']
  question: Which library, Sir Hector's or the public one?
  replies: |
    wrong story Neither. I was alone.
    wrong nothing I couldn't honestly say which.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is my employer, and an exacting one.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong story I drafted a speech to Sir Hector.
    wrong story I rode.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
    wrong stance It could be, and I hate the thought. You start looking sideways at everyone.
- after: ['so you never left the house all evening?', 'Yes, I went to the library, and then to my rooms.']
  question: what were you doing in the library
  replies: |
    good story I was filing the estate accounts.
    wrong nothing That is all that I can tell you.
    wrong prose The quarter's rents had just come in.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose I was a signals officer at Arras.
    weak story I drafted a speech to Sir Hector.
    good story I filed the estate accounts.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['so you never left the house all evening?', 'Yes, I went to the library, and then to my rooms.']
  question: Did you go out again after dinner?
  replies: |
    good story No, I was at my rooms.
    weak nothing No, not that I recall.
    wrong prose It was a concert from the Queen's Hall.
    wrong prose Elgar, chiefly.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong story I dined with Mrs Tibbs.
    wrong story I listened to the wireless.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
- after: ['funny, pc dunn says he said goodnight to you in abbey road at ten past nine', I must correct myself. I shouldn't have said I was at my rooms. I was on Abbey Road at 9 pm. But I only smoked a pipe. My landlady forbids it indoors.]
  question: Why walk all the way to Abbey Road for a pipe?
  replies: |
    weak story Because my landlady forbids it indoors.
    wrong nothing It seemed the sensible course at the time.
    good prose It is five minutes' walk from my door.
    wrong prose I stood under the lamp for a while.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose I live within my means.
    wrong prose There is a butler, a cook and two maids.
    wrong story I smoked a pipe because my landlady forbids it indoors.
    weak stance It's as good a way as any. I didn't stand and weigh it up.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
- after: ['funny, pc dunn says he said goodnight to you in abbey road at ten past nine', I must correct myself. I shouldn't have said I was at my rooms. I was on Abbey Road at 9 pm. But I only smoked a pipe. My landlady forbids it indoors.]
  question: Do you go there every night?
  replies: |
    wrong story Yes, I was there at 9 pm.
    weak stance When I've reason to. I've never kept count.
    good stance Now and then. It's nothing unusual.
    good nothing No.
    wrong prose I stood under the lamp for a while.
    wrong prose It is five minutes' walk from my door.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose Three pounds ten a week, and my luncheon.
    wrong prose I am thirty-nine.
    wrong story I smoked a pipe.
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
- after: ['funny, pc dunn says he said goodnight to you in abbey road at ten past nine', I must correct myself. I shouldn't have said I was at my rooms. I was on Abbey Road at 9 pm. But I only smoked a pipe. My landlady forbids it indoors.]
  question: why lie about a smoke
  replies: |
    good stance I thought that you would draw the wrong conclusion.
    wrong story Yes, I smoked a pipe.
    wrong nothing That is all that I can tell you.
    wrong prose I stood under the lamp for a while.
    wrong prose It is five minutes' walk from my door.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose I was a signals officer at Arras.
    wrong prose The quarter's rents had just come in.
    wrong story I smoked a pipe.
- after: ['funny, pc dunn says he said goodnight to you in abbey road at ten past nine', I must correct myself. I shouldn't have said I was at my rooms. I was on Abbey Road at 9 pm. But I only smoked a pipe. My landlady forbids it indoors.]
  question: What did you and the constable say to each other?
  replies: |
    good nothing Nothing of any consequence.
    wrong prose I stood under the lamp for a while.
    wrong prose It is five minutes' walk from my door.
    wrong prose I was a signals officer at Arras.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong story I smoked a pipe.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance Only what it was. It didn't need a speech.
- after: ['funny, pc dunn says he said goodnight to you in abbey road at ten past nine', I must correct myself. I shouldn't have said I was at my rooms. I was on Abbey Road at 9 pm. But I only smoked a pipe. My landlady forbids it indoors.]
  question: did you go near the pillar box?
  replies: |
    weak story Yes, I was there.
    weak prose I stood under the lamp for a while.
    good nothing No, I didn't.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong prose I was a signals officer at Arras.
    wrong prose He left at six to dress.
    wrong story I smoked a pipe.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I don't go poking into things for the sake of it.
- after: ['did you go near the pillar box?', 'Yes, I was there.']
  question: For how long?
  replies: |
    good story Half an hour.
    weak nothing A fair while. I couldn't tell you exactly.
    weak prose I stood under the lamp for a while.
    wrong prose It is five minutes' walk from my door.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I was a signals officer at Arras.
    wrong prose It was on rearmament.
    wrong story I smoked a pipe.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['did you go near the pillar box?', 'Yes, I was there.']
  question: Did you see anyone put a letter in it?
  replies: |
    wrong story No, I was by myself.
    good stance No, I observed nothing of the kind.
    good nothing No, not that I recall.
    wrong prose I stood under the lamp for a while.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I was a signals officer at Arras.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong story I smoked a pipe.
    wrong stance Nothing that had no business there.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Nobody's put me up to anything.
- after: ['did you go near the pillar box?', 'Yes, I was there.', right by the box right when it was posted.]
  question: bit of a coincidence?
  replies: |
    weak story It's simple enough. It was because my landlady forbids it indoors.
    good stance Coincidences happen. I wish this one hadn't.
    weak stance I have no further explanation.
    weak nothing There is nothing more to it.
    wrong prose I stood under the lamp for a while.
    wrong prose I was a signals officer at Arras.
    wrong prose It is five minutes' walk from my door.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong story I smoked a pipe because my landlady forbids it indoors.
    good stance Things do fall together sometimes. You only notice because you're looking.
    wrong stance I've been over it in my head, naturally. Wouldn't you, if you knew you'd be asked?
    wrong stance It sounds a lot said out loud. I'd sooner have too much of a thing than run short.
- after: ['did you go near the pillar box?', 'Yes, I was there.']
  question: post anything?
  replies: |
    good story No, I was only smoking a pipe.
    weak nothing No, not that I recall.
    wrong prose I stood under the lamp for a while.
    wrong prose I was a signals officer at Arras.
    wrong prose It is five minutes' walk from my door.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I am thirty-nine.
    wrong story I smoked a pipe.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
- after: ['post anything?', 'No, I was only smoking a pipe.']
  question: Had you anything in your hand besides the pipe?
  replies: |
    weak made_up No, just my wallet and my keys.
    wrong nothing No, not as a rule.
    wrong prose I stood under the lamp for a while.
    wrong prose I was a signals officer at Arras.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose I live within my means.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong story I smoked a pipe.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I've asked myself that. You can always find something, looking back.
- after: ['post anything?', 'No, I was only smoking a pipe.']
  question: what tobacco do you smoke
  replies: |
    wrong stance I don't smoke.
    weak nothing Nothing of note.
    wrong prose I stood under the lamp for a while.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose I am thirty-nine.
    wrong prose I was a signals officer at Arras.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong story I smoked a pipe.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['post anything?', 'No, I was only smoking a pipe.']
  question: Who usually takes Sir Hector's letters to the post?
  replies: |
    wrong stance Now and then. I don't keep to a routine.
    weak nothing I do not know.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is my employer, and an exacting one.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong story I drafted a speech to Sir Hector.
    wrong story I smoked a pipe.
    wrong stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
    wrong stance Somebody they thought would take notice, I suppose. They didn't show me the envelope.
    good stance Whoever gets to it first, or gives in first. It's more habit than rota.
- after: ['post anything?', 'No, I was only smoking a pipe.']
  question: see anybody else while you were smoking
  replies: |
    wrong story No, not then. That was from 9 am until 6 pm, and again from 7:30 pm until 9 pm.
    weak stance No, I observed nothing of the kind.
    good nothing No, not that I recall.
    wrong prose I stood under the lamp for a while.
    wrong prose I was a signals officer at Arras.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose I live within my means.
    wrong story I smoked a pipe.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: [see anybody else while you were smoking, 'No, not then. That was from 9 am until 6 pm, and again from 7:30 pm until 9 pm.']
  question: Not even the constable?
  replies: |
    wrong nothing I know nothing about that.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose Sir Hector Marlowe is the Member of Parliament for the division.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong story I drafted a speech to Sir Hector.
    wrong story I dined with Mrs Tibbs.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
- after: [see anybody else while you were smoking, 'No, not then. That was from 9 am until 6 pm, and again from 7:30 pm until 9 pm.']
  question: did the postman come while you were there
  replies: |
    good nothing I cannot say for certain.
    wrong prose He left at six to dress.
    wrong prose I stood under the lamp for a while.
    wrong prose It was on rearmament.
    wrong prose I was a signals officer at Arras.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong story I dined with Mrs Tibbs.
    wrong story I drafted a speech to Sir Hector.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I wasn't keeping track of where they might be.
- after: [see anybody else while you were smoking, 'No, not then. That was from 9 am until 6 pm, and again from 7:30 pm until 9 pm.']
  question: Whom were you with from nine until six?
  replies: |
    good story I was with Sir Hector.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong nothing Nobody in particular.
    wrong prose He left at six to dress.
    wrong prose I am thirty-nine.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose It was on rearmament.
    good prose Sir Hector Marlowe is my employer, and an exacting one.
    weak story I drafted a speech to Sir Hector.
    wrong story I dined with Mrs Tibbs.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: [check the pipe story, 'Your officers check claim 9, "I smoked a pipe on Abbey Road on October 14th from 9 pm to 9:30 pm because my landlady forbids it indoors", and something turns up. The postman''s statement: The postman saw Ashby post a mauve envelope. The only one in the box was the Well-Wisher''s. You have 3 checks left.']
  question: Are you quite sure that you put nothing in that box?
  replies: |
    good stance I would not have said it otherwise.
    wrong nothing No, not particularly.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose I stood under the lamp for a while.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong story I drafted a speech to Sir Hector.
    wrong story I dined with Mrs Tibbs.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak stance I believe so. I've been over it often enough since.
- after: [check the pipe story, 'Your officers check claim 9, "I smoked a pipe on Abbey Road on October 14th from 9 pm to 9:30 pm because my landlady forbids it indoors", and something turns up. The postman''s statement: The postman saw Ashby post a mauve envelope. The only one in the box was the Well-Wisher''s. You have 3 checks left.']
  question: who do you write to mr ashby
  replies: |
    good nothing Nobody in particular.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I was a signals officer at Arras.
    wrong prose I live within my means.
    wrong story I dined with Mrs Tibbs.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Somebody he thought would take notice, I suppose. He didn't show me the envelope.
    good stance I only write to people I have everyday dealings with. You'd find it dull reading.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
- after: [check the pipe story, 'Your officers check claim 9, "I smoked a pipe on Abbey Road on October 14th from 9 pm to 9:30 pm because my landlady forbids it indoors", and something turns up. The postman''s statement: The postman saw Ashby post a mauve envelope. The only one in the box was the Well-Wisher''s. You have 3 checks left.']
  question: do you ever use mauve envelopes?
  replies: |
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak nothing No, not particularly.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose We had cold mutton.
    wrong prose I stood under the lamp for a while.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong story I drafted a speech to Sir Hector.
    wrong story I dined with Mrs Tibbs.
    good stance I use whatever's to hand. I dare say plenty of people have the same.
    wrong stance It depends on the day. I've no fixed rule about it.
- after: ['do you ever use mauve envelopes?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: Where would you get them from?
  replies: |
    wrong stance I couldn't tell you where it came from.
    weak nothing I couldn't tell you exactly where.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong prose We had cold mutton.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong story I dined with Mrs Tibbs at my rooms.
    wrong story I drafted a speech to Sir Hector in the library.
    good stance Nowhere out of the way. What I buy, I buy where anyone would.
    weak stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
- after: ['do you ever use mauve envelopes?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: Does Lady Cynthia use mauve notepaper?
  replies: |
    good nothing I do not know. You would have to ask her.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong prose We had cold mutton.
    wrong story I dined with Mrs Tibbs.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance Nobody's put me up to anything.
- after: ['do you ever use mauve envelopes?', 'I may have, in the ordinary way. I''d have had no reason to make a note of it.']
  question: did you have one on you wednesday
  replies: |
    good nothing No, I didn't.
    wrong prose It was on rearmament.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I stood under the lamp for a while.
    wrong prose He left at six to dress.
    wrong prose We had cold mutton.
    wrong story I smoked a pipe.
    wrong story I dined with Mrs Tibbs.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I had on the sort of thing I always wear at this time of year.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: ['the postman watched you post a mauve envelope, and the only mauve one in that box was the blackmail letter', 'I have no other explanation to offer. I am the Well-Wisher. She spends more on hats than I earn in a year. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: And what do you earn in a year?
  confessed: true
  replies: |
    good prose Three pounds ten a week, and my luncheon.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    weak nothing I couldn't give you an exact figure.
    wrong prose She spends more on hats than I earn in a year.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I caught the last collection.
    wrong story I posted the blackmail letter.
    wrong story I typed the blackmail letter.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
- after: ['the postman watched you post a mauve envelope, and the only mauve one in that box was the blackmail letter', 'I have no other explanation to offer. I am the Well-Wisher. She spends more on hats than I earn in a year. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: So was it envy, or need?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose She spends more on hats than I earn in a year.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    wrong prose I am the Well-Wisher.
    wrong prose I lost everything on tin shares.
    wrong story I posted the blackmail letter.
    wrong story I typed the blackmail letter.
    good stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance It seemed to matter more than anything, then. It looks smaller from here.
    good stance It was all knotted up together. Call it weakness and you won't be far out.
- after: ['the postman watched you post a mauve envelope, and the only mauve one in that box was the blackmail letter', 'I have no other explanation to offer. I am the Well-Wisher. She spends more on hats than I earn in a year. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: why call yourself a well-wisher
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I am the Well-Wisher.
    wrong prose She spends more on hats than I earn in a year.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong story I posted the blackmail letter to pay a moneylender.
    wrong story I typed the blackmail letter to pay a moneylender.
    wrong stance Because it was on my conscience, and some of it got out.
    wrong stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
    wrong stance It seemed the decent thing. I'd hope they would do as much for me.
- after: ['the postman watched you post a mauve envelope, and the only mauve one in that box was the blackmail letter', 'I have no other explanation to offer. I am the Well-Wisher. She spends more on hats than I earn in a year. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did you discover her secret?
  confessed: true
  replies: |
    good stance It wasn't hard to find out, once I started paying attention.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose We had cold mutton.
    wrong prose I caught the last collection.
    wrong prose She spends more on hats than I earn in a year.
    wrong prose She is a widow, and hears everything.
    wrong prose The money was to be left in the church porch.
    wrong story I posted the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    weak stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['the postman watched you post a mauve envelope, and the only mauve one in that box was the blackmail letter', 'I have no other explanation to offer. I am the Well-Wisher. She spends more on hats than I earn in a year. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: ok so why did you do it
  confessed: true
  replies: |
    good story To pay a moneylender.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    weak prose She spends more on hats than I earn in a year.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I am the Well-Wisher.
    good story I posted the blackmail letter to pay a moneylender.
    good story I typed the blackmail letter to pay a moneylender.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
    wrong stance I'm in no position to judge anybody's reasons. I've enough to do with my own.
- after: [ok so why did you do it, To pay a moneylender.]
  question: Who is this moneylender?
  confessed: true
  replies: |
    wrong prose I owe a moneylender four hundred pounds.
    wrong nothing There is nothing more to it.
    wrong prose I lost everything on tin shares.
    wrong prose I wanted to pay a moneylender.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong story I posted the blackmail letter.
    wrong story I typed the blackmail letter.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
- after: [ok so why did you do it, To pay a moneylender.]
  question: what did you borrow it for
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose I owe a moneylender four hundred pounds.
    good prose I lost everything on tin shares.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I posted the blackmail letter to pay a moneylender.
    wrong story I typed the blackmail letter to pay a moneylender.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
- after: [ok so why did you do it, To pay a moneylender.]
  question: Has he been threatening you?
  confessed: true
  replies: |
    good story No, he hasn't.
    good stance I felt the pressure, whatever words were used. It's no excuse for what I did.
    wrong nothing I cannot say for certain.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose I wanted to pay a moneylender.
    wrong prose He is my employer, and an exacting one.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I posted the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Leave my family out of it, please. If I want them protected, I'll ask you.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
- after: [ok so why did you do it, To pay a moneylender.]
  question: Why not ask Sir Hector for an advance?
  confessed: true
  replies: |
    weak stance I have asked myself that, and I have no good answer.
    wrong nothing There is nothing more to it.
    wrong prose I have been private secretary to Sir Hector for six years.
    weak prose He is my employer, and an exacting one.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong story I drafted a speech to Sir Hector.
    wrong story I posted the blackmail letter.
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong stance It was as much as I thought would pass without a fuss.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: [ok so why did you do it, To pay a moneylender.]
  question: what did you have on her?
  confessed: true
  replies: |
    wrong prose We had cold mutton.
    good stance Something she badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong nothing I cannot now recall.
    wrong prose I lost everything on tin shares.
    wrong prose I have lodged with her since 1930.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I wanted to pay a moneylender.
    wrong story I dined with Mrs Tibbs.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['what did you have on her?', We had cold mutton., not dinner lol.]
  question: what did the letters threaten to tell
  confessed: true
  replies: |
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I can speak only of what I saw.
    wrong nothing I do not know.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I am the Well-Wisher.
    wrong story I posted the blackmail letter.
    wrong story I typed the blackmail letter with the Remington typewriter.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance As little as I could. It isn't an easy thing to bring up.
- after: ['what did you have on her?', We had cold mutton.]
  question: Has Lady Cynthia a lover?
  confessed: true
  replies: |
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    weak stance I've never been kept informed of her love life, and I won't guess at it.
    wrong stance I don't see that my private life is any of your business.
    weak nothing I do not know. You would have to ask her.
    weak story No, not that I know of.
    wrong prose She is my employer's wife. She calls me Ashton.
    good prose Her first husband is alive in Mombasa.
    wrong prose We had cold mutton.
    wrong prose I have lodged with her since 1930.
    wrong story I dined with Mrs Tibbs.
    wrong stance Don't go looking at her for what I did.
    wrong stance I can't add anything there. I wasn't studying her hands.
- after: ['what did you have on her?', We had cold mutton.]
  question: What would you have done if she had refused to pay?
  confessed: true
  replies: |
    good stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing I have nothing to add to that.
    wrong prose We had cold mutton.
    wrong prose I wanted to pay a moneylender.
    wrong prose I have lodged with her since 1930.
    wrong prose The money was to be left in the church porch.
    wrong prose I lost everything on tin shares.
    wrong story I dined with Mrs Tibbs.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
    wrong stance Perhaps she would. I didn't believe it then, and it's too late to find out.
- after: ['what did you have on her?', We had cold mutton.]
  question: what did you type them on
  confessed: true
  replies: |
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I never typed her.
    weak stance What was to hand, nothing got in specially. I never thought it could be traced.
    wrong nothing I cannot now recall.
    wrong prose We had cold mutton.
    good prose The Remington typewriter stands in the library. The letter e drops below the line.
    wrong prose I was a signals officer at Arras.
    wrong prose I have lodged with her since 1930.
    wrong story I dined with Mrs Tibbs.
    wrong stance A few words, no more than it needed. If you have it there, it'll be more exact than I am.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: [what did you type them on, I wore gloves and put the carbon in my pocket.]
  question: Why keep a carbon of a blackmail letter?
  confessed: true
  replies: |
    wrong stance I hoped that it would never be discovered.
    wrong story Yes, I typed the blackmail letter.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong nothing I have nothing to add to that.
    wrong prose I caught the last collection.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The money was to be left in the church porch.
    wrong prose I wanted to pay a moneylender.
    wrong story I typed the blackmail letter.
    wrong story I posted the blackmail letter.
- after: [what did you type them on, I wore gloves and put the carbon in my pocket.]
  question: Was it the machine at Sir Hector's?
  confessed: true
  replies: |
    wrong story No, I was not.
    wrong nothing Not to my knowledge.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose It was on rearmament.
    wrong prose He is my employer, and an exacting one.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose He left at six to dress.
    wrong story I drafted a speech to Sir Hector.
    wrong story I typed the blackmail letter.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [what did you type them on, I wore gloves and put the carbon in my pocket.]
  question: where are the gloves now
  confessed: true
  replies: |
    good stance With the rest of my things, I should think. I don't keep track of what I wore which day.
    wrong stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    wrong prose I was a signals officer at Arras.
    wrong prose The Remington typewriter stands in the library. The letter e drops below the line.
    wrong story I typed the blackmail letter in the library.
    wrong story I posted the blackmail letter on Abbey Road.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: [what did you type them on, I wore gloves and put the carbon in my pocket.]
  question: When did you type it, during working hours?
  confessed: true
  replies: |
    good story On Wednesday, at 6 pm.
    weak nothing I cannot give you an exact time.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose It stands in the library. The letter e drops below the line.
    wrong prose I was a signals officer at Arras.
    wrong prose I caught the last collection.
    wrong prose Three pounds ten a week, and my luncheon.
    good story I typed the blackmail letter on Wednesday, at 6 pm.
    wrong story I posted the blackmail letter on Wednesday, at 9 pm.
    wrong stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Recently enough that I can't call it the past.
- after: [what did you type them on, I wore gloves and put the carbon in my pocket.]
  question: did she pay up?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I lost everything on tin shares.
    wrong prose I wanted to pay a moneylender.
    wrong prose I have lodged with her since 1930.
    weak prose The money was to be left in the church porch.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    wrong stance She knew the value of money, I'd say. Most people do when it's their own.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
- after: ['did she pay up?', 'No, not as far as I know.']
  question: Then why did you go on writing?
  confessed: true
  replies: |
    good story To pay a moneylender.
    wrong nothing I judged it the safest course. I was mistaken.
    good prose I wanted to pay a moneylender.
    wrong prose I was a signals officer at Arras.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose It was on rearmament.
    weak story I typed the blackmail letter to pay a moneylender.
    wrong story I dined with Mrs Tibbs.
    wrong stance Some things are easier put in writing. You get to the end without being interrupted.
    wrong stance I didn't want to be there any longer. It was as simple as that.
    wrong stance Because of what I've told you. I'd no other business there, whatever I made out.
- after: ['did she pay up?', 'No, not as far as I know.']
  question: Where was she supposed to leave the money?
  confessed: true
  replies: |
    wrong story I can speak only of what I saw. I was by myself.
    wrong nothing That is a question for her.
    good prose The money was to be left in the church porch.
    wrong prose I have lodged with her since 1930.
    wrong prose I wanted to pay a moneylender.
    wrong prose I lost everything on tin shares.
    wrong prose She is a widow, and hears everything.
    wrong story I typed the blackmail letter in the library.
    wrong story I dined with Mrs Tibbs at my rooms.
    wrong stance Out of her own pocket, I always assumed. It's not a thing you ask people to their face.
    wrong stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['did she pay up?', 'No, not as far as I know.']
  question: so you havent had a penny?
  confessed: true
  replies: |
    wrong prose Yes, I owe a moneylender four hundred pounds.
    wrong prose She spends more on hats than I earn in a year.
    weak nothing No, not that I recall.
    wrong prose I lost everything on tin shares.
    wrong prose I have lodged with her since 1930.
    wrong prose Yes, three pounds ten a week, and my luncheon.
    wrong prose Yes, Mrs Tibbs is a widow, and hears everything.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    weak stance Whatever I got out of it, it wasn't worth this.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance Yes, more than I let anyone see. It's no excuse.
- after: ['did she pay up?', 'No, not as far as I know.']
  question: no i mean what secret were you blackmailing her about
  confessed: true
  replies: |
    wrong story I never blackmailed her.
    wrong nothing I cannot now recall.
    wrong prose I caught the last collection.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I wanted to pay a moneylender.
    wrong prose The money was to be left in the church porch.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong story I typed the blackmail letter with the Remington typewriter.
    wrong story I dined with Mrs Tibbs.
    good stance Something she badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
    wrong stance I'll say this for her: she stuck at things.
- after: [no i mean what secret were you blackmailing her about, I never blackmailed her., You demanded fifty pounds for your silence.]
  question: What would you call it?
  confessed: true
  replies: |
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong stance I'd rather not bring names into it.
    wrong nothing I cannot now recall.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I have lodged with her since 1930.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I typed the blackmail letter with the Remington typewriter.
    wrong story I dined with Mrs Tibbs.
    wrong stance The same small things as any other day. So routine that I do them without thinking.
    weak stance I was making it sound gentler than it felt. People do.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
- after: [no i mean what secret were you blackmailing her about, I never blackmailed her.]
  question: did you write the letters or not
  confessed: true
  replies: |
    good story Yes, I typed it.
    wrong nothing No, I do not believe so.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I caught the last collection.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The money was to be left in the church porch.
    wrong prose I wanted to pay a moneylender.
    good story I typed the blackmail letter.
    weak story I posted the blackmail letter.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: [no i mean what secret were you blackmailing her about, I never blackmailed her.]
  question: Are you taking back your confession?
  confessed: true
  replies: |
    weak nothing No, not particularly.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose I wanted to pay a moneylender.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I have lodged with her since 1930.
    weak story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    wrong stance Yes, all of it. I keep going back to the last moment I could have stopped.
    wrong stance I don't expect forgiveness, from them or anybody. I've no right to it.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
- after: [no i mean what secret were you blackmailing her about, I never blackmailed her.]
  question: how much do you owe the moneylender
  confessed: true
  replies: |
    good prose I owe a moneylender four hundred pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I wanted to pay a moneylender.
    wrong prose I lost everything on tin shares.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The money was to be left in the church porch.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: [how much do you owe the moneylender, I owe a moneylender four hundred pounds.]
  question: When does it fall due?
  confessed: true
  replies: |
    wrong nothing I did not note the time.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose I am the Well-Wisher.
    wrong story I typed the blackmail letter on Wednesday, at 6 pm.
    wrong story I posted the blackmail letter on Wednesday, at 9 pm.
    weak stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
    wrong stance I couldn't name a day. Whatever I felt about them, it's no excuse for what I did.
- after: [how much do you owe the moneylender, I owe a moneylender four hundred pounds., 'At fifty pounds a time, that''s eight letters.']
  question: Were you going to send five more?
  confessed: true
  replies: |
    wrong stance No, I have nothing to add.
    wrong story Yes, I typed the blackmail letter.
    wrong nothing I have nothing to add to that.
    wrong prose I wanted to pay a moneylender.
    wrong prose I caught the last collection.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I am the Well-Wisher.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
- after: [how much do you owe the moneylender, I owe a moneylender four hundred pounds.]
  question: whats the interest on that
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I lost everything on tin shares.
    wrong prose I wanted to pay a moneylender.
    wrong prose I have lodged with her since 1930.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong story I dined with Mrs Tibbs.
    wrong stance To keep myself clear of it, mostly. It made sense for as long as I didn't think about it.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I was frightened, and each lie needed another to hold it up.
- after: [how much do you owe the moneylender, I owe a moneylender four hundred pounds.]
  question: was it horses or cards
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    good prose I lost everything on tin shares.
    wrong prose I caught the last collection.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: [how much do you owe the moneylender, I owe a moneylender four hundred pounds.]
  question: did anyone help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Not to my knowledge.
    wrong prose I lost everything on tin shares.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I wanted to pay a moneylender.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose The money was to be left in the church porch.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did Mrs Tibbs suspect anything?
  confessed: true
  replies: |
    good stance I wondered. When you've something to hide, every look seems to mean something.
    weak stance Leave her out of it. What I did is on me.
    weak nothing I do not know. You would have to ask her.
    wrong prose I have lodged with her since 1930.
    wrong prose She is a widow, and hears everything.
    wrong prose We had cold mutton.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose I lost everything on tin shares.
    wrong story I dined with Mrs Tibbs.
    wrong story I typed the blackmail letter.
    wrong stance Nothing more that I could give you in her own words.
    wrong stance Not from me. I never sat down and told her.
- after: ['did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did the moneylender know how you meant to pay him?
  confessed: true
  replies: |
    weak stance I never told a soul who didn't have to know.
    weak nothing I cannot say for certain.
    wrong prose I wanted to pay a moneylender.
    wrong prose I lost everything on tin shares.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose The money was to be left in the church porch.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    weak stance Not from me. I never sat down and told them.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Not until late in the day. They didn't consult me.
- after: ['did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: so none of the servants fed you info?
  confessed: true
  replies: |
    weak stance No. I'd have had to say what I'd done.
    wrong nothing I cannot say for certain.
    wrong prose There is a butler, a cook and two maids.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I was a signals officer at Arras.
    wrong story I typed the blackmail letter.
    wrong story I dined with Mrs Tibbs.
    weak stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Nothing more that I could give you in their own words.
    wrong stance I felt I couldn't refuse. I could have, of course.
- after: ['did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: does sir hector know
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    weak nothing That is a question for him.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is my employer, and an exacting one.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose Yes, Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong story I drafted a speech to Sir Hector.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    weak stance Not from me. I never sat down and told him.
- after: [does sir hector know, I never sat him down and told him. I couldn't have faced it.]
  question: What do you think he will do?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing I cannot now recall.
    wrong prose He left at six to dress.
    wrong prose It was on rearmament.
    wrong prose He is my employer, and an exacting one.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is the Member of Parliament for the division.
    wrong story I drafted a speech to Sir Hector.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: [does sir hector know, I never sat him down and told him. I couldn't have faced it.]
  question: Would you really have told him about his wife?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I have nothing to add to that.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose He is my employer, and an exacting one.
    wrong prose He left at six to dress.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I could have. Pride, I suppose, and then it seemed too late.
- after: [does sir hector know, I never sat him down and told him. I couldn't have faced it.]
  question: how did you look him in the eye every day
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose He left at six to dress.
    wrong prose He is my employer, and an exacting one.
    wrong prose It was on rearmament.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose He is the Member of Parliament for the division.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Much as I'd have expected. But I wasn't studying him.
    weak stance One foot in front of the other. I felt it must be written all over me.
    wrong stance I can't even face the thought of him. I've tried the words over and none of them will do.
- after: [you literally just told me youre the well-wisher, 'If that''s what I said, I stand by it.', Then say it plainly.]
  question: Did you post that letter on Wednesday?
  confessed: true
  replies: |
    good story Yes, I posted it at 9 pm.
    wrong nothing No, not that I recall.
    weak prose I caught the last collection.
    wrong prose I am the Well-Wisher.
    wrong prose The money was to be left in the church porch.
    wrong prose She spends more on hats than I earn in a year.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    good story I posted the blackmail letter.
    wrong story I typed the blackmail letter.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: [you literally just told me youre the well-wisher, 'If that''s what I said, I stand by it.']
  question: Did Lady Cynthia ever guess it was you?
  confessed: true
  replies: |
    wrong stance Leave her out of it. What I did is on me.
    good nothing Not to my knowledge.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose Her first husband is alive in Mombasa.
    wrong prose I was a signals officer at Arras.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong story I typed the blackmail letter.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
- after: [you literally just told me youre the well-wisher, 'If that''s what I said, I stand by it.']
  question: will you sign a confession
  confessed: true
  replies: |
    good stance Yes, if it says what I've told you.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong nothing No, not as a rule.
    wrong prose It was on rearmament.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I am the Well-Wisher.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    good stance Yes. Write it out and I'll put my name to it.
    wrong stance Not as closely as I should. Who does?
- after: [you literally just told me youre the well-wisher, 'If that''s what I said, I stand by it.']
  question: how many letters did you send
  confessed: true
  replies: |
    good stance Every one you've got, I expect. Lay them out and I'll own to each.
    wrong nothing I couldn't put a number on it.
    wrong prose I caught the last collection.
    wrong prose I am the Well-Wisher.
    wrong prose The money was to be left in the church porch.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I wanted to pay a moneylender.
    wrong story I posted the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: [how many letters did you send, 'Every one you''ve got, I expect. Lay them out and I''ll own to each.']
  question: When did you send the first?
  confessed: true
  replies: |
    wrong story I did not.
    weak nothing I cannot give you an exact time.
    wrong prose I caught the last collection.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose It was on rearmament.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong story I typed the blackmail letter on Wednesday, at 6 pm.
    wrong story I drafted a speech to Sir Hector on Wednesday, from 9 am until 6 pm.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance I didn't do what I should have, when I should have. I know that.
- after: [how many letters did you send, 'Every one you''ve got, I expect. Lay them out and I''ll own to each.']
  question: Did they all go from the same pillar box?
  confessed: true
  replies: |
    wrong stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong nothing Not to my knowledge.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    wrong prose I lost everything on tin shares.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose I am the Well-Wisher.
    wrong story I typed the blackmail letter.
    wrong story I posted the blackmail letter.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
- after: [how many letters did you send, 'Every one you''ve got, I expect. Lay them out and I''ll own to each.']
  question: ever written to anyone else like that
  confessed: true
  replies: |
    wrong story Yes, I drafted a speech to him.
    weak nothing No, I do not believe so.
    wrong prose It was on rearmament.
    wrong prose He left at six to dress.
    wrong prose He is my employer, and an exacting one.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I am the Well-Wisher.
    wrong story I drafted a speech to Sir Hector.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance There's no use looking for anyone else. It was me.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: [how many letters did you send, 'Every one you''ve got, I expect. Lay them out and I''ll own to each.']
  question: where are the carbons now
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I lost everything on tin shares.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose I caught the last collection.
    wrong story I typed the blackmail letter in the library.
    wrong story I drafted a speech to Sir Hector in the library.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Where it was last parked, unless your people have moved it.
- after: [where are the carbons now, 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: Is that at your lodgings or at the house?
  confessed: true
  replies: |
    wrong prose Marlowe Hall is two miles from my rooms.
    wrong nothing I couldn't honestly say which.
    wrong prose Abbey Road is five minutes' walk from my door.
    wrong prose The money was to be left in the church porch.
    wrong prose I caught the last collection.
    wrong prose There is a butler, a cook and two maids.
    wrong story I dined with Mrs Tibbs.
    wrong story I rode.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance Very likely. I wasn't as careful as I thought.
- after: [where are the carbons now, 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: why didnt you burn them
  confessed: true
  replies: |
    wrong stance I could see no other course at the time.
    wrong story I did not. You have been misinformed.
    wrong nothing I have nothing to add to that.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose I caught the last collection.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I lost everything on tin shares.
    wrong prose He left at six to dress.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance I was afraid of what it would tell you. And I couldn't stand the sight of it.
    weak stance I thought about it. But undoing it looked as risky as doing it.
    good stance I kept putting it off. I didn't like even to think about it.
- after: [where are the carbons now, 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: Have you anything of Lady Cynthia's hidden with them?
  confessed: true
  replies: |
    weak nothing No, not particularly.
    wrong prose Lady Cynthia Marlowe is Sir Hector's second wife, and was once on the stage.
    wrong prose Her first husband is alive in Mombasa.
    wrong prose Lady Cynthia Marlowe is my employer's wife. She calls me Ashton.
    wrong prose I caught the last collection.
    wrong prose The money was to be left in the church porch.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Whatever I stood to gain, look what I've ended up with.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance There's no need for theories now. You've got me.
- after: [where are the carbons now, 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: how did you end up in debt
  confessed: true
  replies: |
    good stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong story I typed the blackmail letter with the Remington typewriter.
    wrong prose I owe a moneylender four hundred pounds.
    good prose I lost everything on tin shares.
    wrong prose The money was to be left in the church porch.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I caught the last collection.
    wrong story I drafted a speech to Sir Hector.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance One thing led to another. I needed the work, and there it was.
- after: [how did you end up in debt, 'A little at a time. I''d borrow to cover one thing, and then need more to cover that.']
  question: What was the first loan for?
  confessed: true
  replies: |
    wrong nothing I do not know.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose I wanted to pay a moneylender.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong prose The money was to be left in the church porch.
    wrong story I typed the blackmail letter with the Remington typewriter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    good stance To keep my head above water. It's never anything grander than that.
    wrong stance You needn't go looking for their reasons. It's mine you want.
- after: [how did you end up in debt, 'A little at a time. I''d borrow to cover one thing, and then need more to cover that.']
  question: How long has it been going on?
  confessed: true
  replies: |
    good stance Longer than it should have. Any time at all was too long.
    weak nothing I couldn't say exactly how long.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose Sir Hector Marlowe is my employer, and an exacting one.
    wrong prose He left at six to dress.
    wrong prose I have lodged with her since 1930.
    wrong prose I lost everything on tin shares.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: [how did you end up in debt, 'A little at a time. I''d borrow to cover one thing, and then need more to cover that.']
  question: no family who could bail you out?
  confessed: true
  replies: |
    weak nothing No, not particularly.
    wrong prose I owe a moneylender four hundred pounds.
    wrong prose The money was to be left in the church porch.
    wrong prose I have been private secretary to Sir Hector for six years.
    wrong prose I wanted to pay a moneylender.
    wrong prose I lost everything on tin shares.
    wrong story I typed the blackmail letter.
    wrong story I drafted a speech to Sir Hector.
    good stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance I must have, without noticing. I'd other things on my mind.
- after: [how did you end up in debt, 'A little at a time. I''d borrow to cover one thing, and then need more to cover that.']
  question: anything you want to say to lady cynthia?
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with her. Sorry's a small word for it.
    good stance I wish very much that I had not done it.
    weak nothing No, not particularly.
    wrong story No, I was on my own.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose Her first husband is alive in Mombasa.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose I wanted to pay a moneylender.
    wrong story I typed the blackmail letter.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I don't think I've the right to ask for that.
- after: ['anything you want to say to lady cynthia?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: Had she ever been unkind to you?
  confessed: true
  replies: |
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong stance I don't see that my private life is any of your business.
    wrong nothing I couldn't say for certain.
    good prose She is my employer's wife. She calls me Ashton.
    wrong prose I have lodged with her since 1930.
    wrong prose Her first husband is alive in Mombasa.
    wrong prose She is a widow, and hears everything.
    wrong story I typed the blackmail letter.
    good stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
- after: ['anything you want to say to lady cynthia?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: Will you keep her secret now?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing No, I didn't.
    wrong prose She is my employer's wife. She calls me Ashton.
    wrong prose She is Sir Hector's second wife, and was once on the stage.
    wrong prose I have lodged with her since 1930.
    wrong prose Mrs Tibbs is a widow, and hears everything.
    wrong prose Her first husband is alive in Mombasa.
    wrong story I typed the blackmail letter.
    wrong stance I'm sparing with promises. People will go and hold you to them.
    wrong stance I don't think I've the right to ask for that.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['anything you want to say to lady cynthia?', I'd give a lot to be able to put it right with her. Sorry's a small word for it.]
  question: did you see what the letters were doing to her
  confessed: true
  replies: |
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong nothing Not to my knowledge.
    wrong prose I caught the last collection.
    wrong prose I wore gloves and put the carbon in my pocket.
    wrong prose The money was to be left in the church porch.
    wrong prose I am the Well-Wisher.
    wrong prose I am told it is typewritten and asks for fifty pounds.
    wrong story I typed the blackmail letter.
    wrong story I posted the blackmail letter.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance No. I've told you who did it.
