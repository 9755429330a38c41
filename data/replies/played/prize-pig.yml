- after: ['', 'The Duchess, Colonel Pym''s prize sow, was poisoned in the sty at Long Acre on Friday, July 18th, 1952, between 9 and 9:30 pm, on the eve of the county show. Albert Thrupp is the Colonel''s pigman. Mrs Winifred Gosling farms next door and has a sow entered herself. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Winifred Gosling". If two stories differ, tell one suspect what the other said. Albert Thrupp sits down. "Oh, hello. They wouldn''t say how long this would take.
      Am I in trouble?"', 'Nobody is in trouble yet, Mr Thrupp.']
  question: How long have you looked after the Duchess?
  replies: |
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance A good while now. I couldn't give you the exact date.
    wrong story Five hours, from 2 pm until 7 pm.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I groomed the Duchess.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    weak stance A fair while now. Long enough to know their ways.
- after: ['How long have you looked after the Duchess?', Long enough to know the work backwards. It doesn't feel so long until somebody asks.]
  question: What does the work involve, day to day?
  replies: |
    wrong prose I have been pigman at Long Acre since I was demobbed.
    good stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing I don't know. Sorry.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story I groomed the Duchess.
    good stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    weak stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Much the same from one day to the next, from what I saw. I never followed them round with a watch.
- after: ['How long have you looked after the Duchess?', Long enough to know the work backwards. It doesn't feel so long until somebody asks.]
  question: How did you come to work for the Colonel?
  replies: |
    wrong story I didn't. Did somebody say I did?
    weak nothing There's nothing special to tell. It just worked out that way.
    good prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    good prose I have been pigman at Long Acre since I was demobbed.
    wrong story I groomed the Duchess.
    weak stance One thing led to another. I needed the work, and there it was.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How long have you looked after the Duchess?', Long enough to know the work backwards. It doesn't feel so long until somebody asks.]
  question: did you raise her from a piglet
  replies: |
    wrong nothing No, I don't think so.
    weak prose I have been pigman at Long Acre since I was demobbed.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['How long have you looked after the Duchess?', Long enough to know the work backwards. It doesn't feel so long until somebody asks.]
  question: Were you fond of her?
  replies: |
    good stance Some days more than others. There were things I liked in her, and things that tried me.
    weak stance I wouldn't want to say anything bad about her.
    wrong nothing No, I don't think so.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance I've never been quite sure what she made of me. One doesn't ask.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
- after: ['Were you fond of her?', 'Some days more than others. There were things I liked in her, and things that tried me.']
  question: What did she do that tried you?
  replies: |
    wrong nothing There isn't any more to it, honestly.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    weak stance You're making more of it than I would. I don't lie awake thinking about her.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['Were you fond of her?', 'Some days more than others. There were things I liked in her, and things that tried me.']
  question: What did you like about her?
  replies: |
    wrong stance I've got nothing against her.
    wrong nothing Nothing much. Nothing important.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    weak prose The Duchess was a Large White and took the cup three years running.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    weak stance I'll say this for her: she stuck at things.
    wrong stance Well, she could be stubborn, once she got hold of an idea. So can I, mind.
    wrong stance I hold nothing over anybody. People's secrets are their own.
- after: ['Were you fond of her?', 'Some days more than others. There were things I liked in her, and things that tried me.']
  question: was she going to win tomorrow do you think
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    good prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Were you fond of her?', 'Some days more than others. There were things I liked in her, and things that tried me.']
  question: Did she ever try you enough that you wished her dead?
  replies: |
    wrong prose Yes, she tried to hire me away last Michaelmas. I said no.
    wrong nothing I'm not sure, sorry.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose I am thirty-eight.
    wrong prose The Colonel refused ninety guineas for her.
    good stance No. A cross thought is one thing, and wishing real harm is another.
    weak stance No. That's a dreadful thing to put to anyone.
    wrong stance I've said nothing to her that I'd call a threat.
- after: ['Were you fond of her?', 'Some days more than others. There were things I liked in her, and things that tried me.']
  question: Tell me what you did on Friday evening, and take your time.
  replies: |
    good story I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.
    wrong made_up Something plain and simple.
    wrong prose She was in fine fettle and ate all her supper. It was a dance band on the Light Programme.
    wrong nothing There isn't any more to it, honestly.
    wrong made_up I didn't have a great deal.
    wrong made_up It was all right.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong made_up I'm not a fussy eater.
    weak story I had something to eat.
    weak story I groomed the Duchess.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance You'd have to ask whoever did it.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Tell me what you did on Friday evening, and take your time.', 'I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: Was she quite well when you left her at seven?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    good prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose I am thirty-eight.
    wrong story I had something to eat.
    good stance There was nothing wrong with her that I could see, the last I saw of her.
    wrong stance Better on some days than others. I expect she would say the same of me.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Tell me what you did on Friday evening, and take your time.', 'I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: which band was it
  replies: |
    weak prose It was a dance band on the Light Programme.
    weak made_up Some dance music.
    wrong nothing Nothing, really.
    wrong prose She was in fine fettle and ate all her supper.
    wrong made_up It was all right.
    wrong prose She was a Large White and took the cup three years running.
    wrong made_up I didn't have a great deal.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
- after: ['Tell me what you did on Friday evening, and take your time.', 'I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: Did you lock the sty behind you?
  replies: |
    wrong story No, honestly.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong nothing No, I don't think so.
    wrong prose Yes, there is only a latch on the gate.
    wrong prose She was in fine fettle and ate all her supper.
    wrong made_up I didn't have a great deal.
    wrong made_up It was all right.
    wrong made_up I'm not a fussy eater.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    weak stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Tell me what you did on Friday evening, and take your time.', 'I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: What did you have to eat?
  replies: |
    good made_up Only a light supper.
    good stance Something plain and filling. I'm not an adventurous eater.
    wrong nothing Nothing, really.
    good made_up Something plain and simple.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    good stance Nothing fancy. I take whatever's going, as a rule, and make it last.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['Tell me what you did on Friday evening, and take your time.', 'I was at the sty until 7 pm, grooming the Duchess. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: Where were you between nine and half past?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I am thirty-eight.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose It was a dance band on the Light Programme.
    good story I listened to the wireless at home.
    wrong story I groomed the Duchess at the sty.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you between nine and half past?', I was at home.]
  question: How far is your home from the sty?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I really don't know.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose There is only a latch on the gate.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    good stance Near enough that I don't think of it as a journey.
- after: ['Where were you between nine and half past?', I was at home.]
  question: anyone with you?
  replies: |
    good story No, I was on my own.
    wrong nothing No, I don't think so.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I am thirty-eight.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I was his batman in Italy.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Where were you between nine and half past?', I was at home.]
  question: The night before the show, and you didn't look in on her once?
  replies: |
    weak stance I can't help how it looks. I wish I could.
    wrong story I couldn't tell you, that far back. Anything before Friday is a blur.
    wrong nothing There isn't any more to it, honestly.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    weak prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: ['Where were you between nine and half past?', I was at home., 'I take it you mean Mrs Gosling tried to hire you, and not the pig.']
  question: Why did you turn her down?
  replies: |
    good stance It didn't sit right with me. I preferred things as they were.
    weak nothing It just seemed the best thing at the time.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I am thirty-eight.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I listened to the wireless.
    wrong stance I suppose she had made up her mind. There's no shifting people once they have.
    wrong stance If she took against me, I'm not the best judge of why. You can't suit everybody.
- after: ['Why did you turn her down?', It didn't sit right with me. I preferred things as they were.]
  question: What did she offer you?
  replies: |
    good nothing I don't remember the figure.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I am thirty-eight.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I listened to the wireless.
    wrong stance I've never had more from anybody than a thing was worth.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['Why did you turn her down?', It didn't sit right with me. I preferred things as they were.]
  question: How did she take it when you refused?
  replies: |
    weak stance Nothing struck me as different, but I wasn't looking for it.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was a Large White and took the cup three years running.
    wrong story I listened to the wireless.
    good stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance It stung. You put a face on it and carry on, but it stings.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: ['Why did you turn her down?', It didn't sit right with me. I preferred things as they were.]
  question: does the colonel know she asked
  replies: |
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    good stance I don't know what he knows. It didn't come from me.
    weak nothing I don't know, sorry. Could you ask him?
    wrong prose I was his batman in Italy.
    wrong prose Yes, the Colonel refused ninety guineas for her.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story I listened to the wireless.
    wrong stance I've done nothing of the kind for anybody to know about.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Why did you turn her down?', It didn't sit right with me. I preferred things as they were.]
  question: Can anyone confirm that you were sitting by the wireless?
  replies: |
    good inference No, there was only me. I'm sorry.
    good stance No, not that I can think of.
    wrong nothing I'm not sure, sorry.
    wrong prose It was a dance band on the Light Programme.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I listened to the wireless.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I'm not taking the blame at all, for myself or anyone.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: ['Can anyone confirm that you were sitting by the wireless?', 'No, there was only me. I''m sorry.']
  question: Do you live alone, then?
  replies: |
    weak stance My home life has nothing to do with this.
    wrong nothing No, not really.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Can anyone confirm that you were sitting by the wireless?', 'No, there was only me. I''m sorry.']
  question: What time did you switch it off?
  replies: |
    wrong story I never switched the wireless.
    good nothing I couldn't give you an exact time.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I am thirty-eight.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I get five pounds eight shillings a week and the cottage.
    weak story I listened to the wireless on Friday, from 8:30 pm until 9:45 pm.
    good stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak stance Much the same time as ever, I think. I don't go to bed by the clock.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
- after: ['Can anyone confirm that you were sitting by the wireless?', 'No, there was only me. I''m sorry.']
  question: you seem nervous albert, whats the matter
  replies: |
    wrong nothing I can't think of any more. Sorry.
    wrong prose I was his batman in Italy.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I am thirty-eight.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    good stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['Can anyone confirm that you were sitting by the wireless?', 'No, there was only me. I''m sorry.']
  question: What exactly did the Duchess have for her supper?
  replies: |
    good prose She had barley meal and skimmed milk, twice a day.
    wrong nothing Nothing much. Nothing important.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I groomed the Duchess.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
- after: ['What exactly did the Duchess have for her supper?', 'She had barley meal and skimmed milk, twice a day.']
  question: Who mixed it on Friday?
  replies: |
    weak story I didn't see it, so I can't really say.
    weak nothing I really don't know.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong made_up I didn't have a great deal.
    wrong made_up It was all right.
    wrong made_up Something plain and simple.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
- after: ['What exactly did the Duchess have for her supper?', 'She had barley meal and skimmed milk, twice a day.']
  question: Where is the barley meal kept?
  replies: |
    good stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak nothing I couldn't tell you exactly where.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I groomed the Duchess at the sty.
    wrong story I listened to the wireless at home.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['What exactly did the Duchess have for her supper?', 'She had barley meal and skimmed milk, twice a day.']
  question: could someone have put something in the milk
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I listened to the wireless.
    wrong story I groomed the Duchess.
    wrong stance Nothing that had no business there.
    weak stance I've no reason to think so. It'd make a handy excuse, but I won't claim it.
    good stance I'd hate to think so, but I can't rule it out.
- after: ['What exactly did the Duchess have for her supper?', 'She had barley meal and skimmed milk, twice a day.']
  question: What time was her last feed?
  replies: |
    wrong nothing I really don't know.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong story I listened to the wireless on Friday, from 8:30 pm until 9:45 pm.
    weak stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance You'd know that better than I would. Isn't it what your doctors are for?
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: [Please verify that he was at home at nine o'clock., 'Your officers check claim 3, "I listened to the wireless at home on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: Who is Ned Stokes?
  replies: |
    weak nothing I don't know who that is. Should I?
    wrong nothing I don't know anything about that. Sorry.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I listened to the wireless.
    wrong story I groomed the Duchess.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: [Please verify that he was at home at nine o'clock., 'Your officers check claim 3, "I listened to the wireless at home on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: were you in the barn at all on friday night
  replies: |
    good story No, I was at home.
    wrong nothing No, not really.
    wrong made_up It was all right.
    wrong made_up I didn't have a great deal.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance Not half as much as I've been since you started asking questions.
- after: [Please verify that he was at home at nine o'clock., 'Your officers check claim 3, "I listened to the wireless at home on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: Have you ever sold anything on the side, Mr Thrupp?
  replies: |
    good story No, I haven't, honestly.
    weak nothing No, not that I can remember.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I was his batman in Italy.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I listened to the wireless.
    wrong story I groomed the Duchess.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: [Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock., 'I can''t do this any more. I''m so sorry. I sold bacon off the ration. Please don''t tell the Colonel. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What would the Colonel do if he found out?
  replies: |
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong stance I don't know. I've never been in that position.
    weak nothing I don't really know. You'd have to ask him.
    weak prose Please don't tell the Colonel.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong story I sold a side of bacon to Ned.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Perhaps. I don't like asking favours.
- after: [Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock., 'I can''t do this any more. I''m so sorry. I sold bacon off the ration. Please don''t tell the Colonel. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: how much did you get for it
  replies: |
    good prose It fetches four pounds off the ration.
    weak stance I haven't been getting rich, if that's what you're asking.
    weak nothing I couldn't give you an exact figure.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I sold a side of bacon to Ned.
    wrong stance Not every word, by any means. I'd not want to fill the gaps with guesses.
    wrong stance You're assuming I carried anything off. I don't accept that.
- after: [Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock., 'I can''t do this any more. I''m so sorry. I sold bacon off the ration. Please don''t tell the Colonel. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', The barn's close by the sty.]
  question: What did you see from there?
  replies: |
    good inference I saw Winifred poison the Duchess with arsenic at the sty, at about 9 pm.
    weak stance Nothing worth mentioning. I wasn't paying much attention.
    weak nothing Nothing, really.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose It fetches four pounds off the ration.
    wrong story I sold a side of bacon to Ned.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: [Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock., 'I can''t do this any more. I''m so sorry. I sold bacon off the ration. Please don''t tell the Colonel. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Was that the first time, or is it a regular arrangement?
  replies: |
    good stance Now and then. It's nothing unusual.
    wrong nothing I couldn't honestly say which.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I wanted to pay for my wedding.
    wrong prose He is landlord of the Plough.
    wrong story I sold a side of bacon to Ned.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance Neither. You've skipped the part where I did it.
- after: [Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock., 'I can''t do this any more. I''m so sorry. I sold bacon off the ration. Please don''t tell the Colonel. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Whose bacon was it, Albert?
  replies: |
    wrong nothing Nobody that I noticed.
    weak prose It had been hanging in the loft since March.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose It fetches four pounds off the ration.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: ['Whose bacon was it, Albert?', Nobody that I noticed., I mean the bacon.]
  question: Did it come from the Colonel's pigs?
  replies: |
    weak nothing I'm not sure, sorry.
    weak prose Please don't tell the Colonel.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I was his batman in Italy.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    weak stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Whose bacon was it, Albert?', Nobody that I noticed.]
  question: who else do you sell to
  replies: |
    good nothing Nobody in particular.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I wanted to pay for my wedding.
    wrong prose Ned Stokes is landlord of the Plough.
    weak story I sold a side of bacon to Ned.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: ['Whose bacon was it, Albert?', Nobody that I noticed.]
  question: What does Ned do with it?
  replies: |
    weak prose He is landlord of the Plough.
    weak nothing I don't know, sorry. Could you ask him?
    wrong prose It had been hanging in the loft since March.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['Whose bacon was it, Albert?', Nobody that I noticed.]
  question: Did you see anyone near the sty while you were in the barn?
  replies: |
    good inference Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm.
    weak story No. No, I didn't.
    wrong stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    wrong prose It had been hanging in the loft since March.
    wrong prose There is only a latch on the gate.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I sold a side of bacon to Ned.
    wrong story I groomed the Duchess.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Did you see anyone near the sty while you were in the barn?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: Tell me exactly what she did.
  replies: |
    weak story Like I said, she was poisoning the Duchess with arsenic.
    good inference Winifred poisoned the Duchess with arsenic at about 9 pm.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I wanted to pay for my wedding.
    wrong story Winifred poisoned the Duchess.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in her mouth. It's the sense that stays with you.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
- after: ['Did you see anyone near the sty while you were in the barn?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: Did Ned see her too?
  replies: |
    good story No, not that I know of.
    weak nothing I don't really know. You'd have to ask him.
    wrong prose It had been hanging in the loft since March.
    wrong prose He is landlord of the Plough.
    wrong prose I wanted to pay for my wedding.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    good stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Did you see anyone near the sty while you were in the barn?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: which way did she come from
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I wanted to pay for my wedding.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Did you see anyone near the sty while you were in the barn?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: What was she carrying the powder in?
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story Winifred poisoned the Duchess with arsenic.
    weak stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance I can't see inside her head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['Did you see anyone near the sty while you were in the barn?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.', 'Good heavens, man.']
  question: Why did you not tell the Colonel at once?
  replies: |
    good stance I wasn't sure how he would take it, and there never seemed a good moment.
    good stance I didn't want to get mixed up in it.
    weak stance I don't know. It didn't come into my head.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Please don't tell the Colonel.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong story Winifred poisoned the Duchess.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
    wrong stance I was there to be talked to, I suppose. It often comes down to that.
- after: ['Why did you not tell the Colonel at once?', 'I wasn''t sure how he would take it, and there never seemed a good moment.']
  question: You mean you'd have had to explain what you were doing in the barn?
  replies: |
    wrong nothing No, not really.
    wrong prose It had been hanging in the loft since March.
    weak prose Please don't tell the Colonel.
    weak prose I sold bacon off the ration.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    weak story I sold a side of bacon to Ned.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance As much as I ever am, I'd have said.
    wrong stance I've done nothing that needs telling.
- after: ['Why did you not tell the Colonel at once?', 'I wasn''t sure how he would take it, and there never seemed a good moment.']
  question: has he got a temper
  replies: |
    good stance Anybody can flare up when they're pushed. I wouldn't judge him by that.
    wrong stance Whatever I felt about him, I kept it to myself.
    wrong nothing I don't really know. You'd have to ask him.
    weak story No, not as far as I know.
    wrong prose I was his batman in Italy.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess.
    wrong stance I can be pushed, like anybody. It generally takes some doing.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Why did you not tell the Colonel at once?', 'I wasn''t sure how he would take it, and there never seemed a good moment.']
  question: Have you told anyone else what you saw?
  replies: |
    good stance No, I kept it to myself.
    weak nothing No, I don't think so.
    wrong prose I was his batman in Italy.
    wrong prose Please don't tell the Colonel.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong story Winifred poisoned the Duchess.
    wrong stance I've done nothing that needs telling.
    wrong stance What I say in here, I say on my own account.
    wrong stance I've done nothing for anybody to find out.
- after: ['Why did you not tell the Colonel at once?', 'I wasn''t sure how he would take it, and there never seemed a good moment.']
  question: How do you know that the powder was arsenic?
  replies: |
    weak stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I wanted to pay for my wedding.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong prose It had been hanging in the loft since March.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance I haven't gone hunting for anything I shouldn't.
    weak stance You pick things up, being about. I didn't have to go digging.
- after: ['How do you know that the powder was arsenic?', It's no secret. People talk.]
  question: Which people?
  replies: |
    wrong story I was with Ned.
    wrong nothing Nothing much. Nothing important.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I was his batman in Italy.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I am thirty-eight.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story Winifred poisoned the Duchess with arsenic.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['How do you know that the powder was arsenic?', It's no secret. People talk.]
  question: Is there any arsenic kept at Long Acre?
  replies: |
    good stance Not that I know of.
    good nothing I don't think so, but I don't really know.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    wrong stance More often than not. Things do wander, though.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['How do you know that the powder was arsenic?', It's no secret. People talk.]
  question: what else are they saying about her
  replies: |
    good stance People always talk. I've heard nothing that I'd repeat to you.
    weak nothing I don't know. Sorry.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess with arsenic.
    good stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
    good stance It depends who you ask. Some always had more time for her than others.
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
- after: ['How do you know that the powder was arsenic?', It's no secret. People talk.]
  question: Did she see you?
  replies: |
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    good nothing I don't think so, but I don't really know.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I am thirty-eight.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story Winifred poisoned the Duchess.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: Where exactly were you standing?
  replies: |
    good story I was in the barn.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    weak nothing I couldn't tell you exactly where.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong prose It had been hanging in the loft since March.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess at the sty.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: ['Did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: Has she said anything to you since?
  replies: |
    wrong prose Yes, she tried to hire me away last Michaelmas. I said no.
    good story No, she hasn't.
    wrong nothing I'm not sure, sorry.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose It had been hanging in the loft since March.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story Winifred poisoned the Duchess.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Nothing beyond what I've told you. There were days she could have been kinder.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: how long was she there
  replies: |
    weak story Half an hour.
    good stance I wasn't timing her. I'd hate to guess and have it held against her.
    wrong nothing I don't really know. You'd have to ask her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
- after: ['Did she see you?', I couldn't swear to what she saw. I wasn't watching her eyes.]
  question: Why would Mrs Gosling want the Duchess dead?
  replies: |
    weak nothing I don't really know. You'd have to ask her.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    weak prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    weak stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
    wrong stance I took it she had a use for it. People don't want things for nothing.
    weak stance I can't see into her head. If she did, I'd look at what she stood to gain or lose.
- after: ['Why would Mrs Gosling want the Duchess dead?', I don't really know. You'd have to ask her., 'She has a sow in the show, hasn''t she?']
  question: Is it any good?
  replies: |
    wrong nothing No, I don't think so.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance You're asking the wrong person. I didn't do it.
    wrong stance I can't tell you what's become of it.
- after: ['Why would Mrs Gosling want the Duchess dead?', I don't really know. You'd have to ask her.]
  question: How do she and the Colonel get on?
  replies: |
    wrong stance I've known her a while. We aren't especially close.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I was his batman in Italy.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose Please don't tell the Colonel.
    wrong story Winifred poisoned the Duchess with arsenic.
    good stance Up and down, like most people. You never really know from outside.
    wrong stance We had our better days and our worse ones, like most people.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['Why would Mrs Gosling want the Duchess dead?', I don't really know. You'd have to ask her.]
  question: is she hard up
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess.
    wrong stance Money's on my mind now and then, as it is on most people's.
    wrong stance I could always do with more. Show me someone who couldn't.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
- after: [Bring in Winifred Gosling., 'Winifred Gosling sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: I want to know where you were at nine on Friday night.
  replies: |
    good story I was at Brook Farm.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose It was my week on the rota.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I did sweet peas.
    wrong prose I owe nobody a farthing.
    good story I washed my Bluebell at Brook Farm.
    weak stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: [Bring in Winifred Gosling., 'Winifred Gosling sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: What have you heard about the Duchess?
  replies: |
    weak prose She was a Large White and took the cup three years running.
    good nothing Nothing much.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It was my week on the rota.
    wrong prose I did sweet peas.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
    good stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: [Bring in Winifred Gosling., 'Winifred Gosling sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: how do you get on with colonel pym
  replies: |
    good prose We have not spoken since he moved the boundary fence.
    weak stance I've known him a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose The Colonel refused ninety guineas for her.
    weak stance We had our better days and our worse ones, like most people.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: [Bring in Winifred Gosling., 'Winifred Gosling sits down. "Let''s skip the part where we''re friends. What do you want?"', 'Good afternoon, Mrs Gosling.']
  question: I understand that you have a sow entered in the show yourself?
  replies: |
    wrong story No.
    wrong nothing No, I haven't.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose There is only a latch on the gate.
    wrong prose I owe nobody a farthing.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
- after: ['I understand that you have a sow entered in the show yourself?', No., 'No?']
  question: Then why is your name on the list of entries?
  replies: |
    weak stance Put it on the table, then. I don't believe you.
    wrong nothing It didn't happen. How many more times?
    wrong nothing I've told you what there is.
    wrong prose I owe nobody a farthing.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose The Colonel refused ninety guineas for her.
    weak prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance Plenty gets done on trust. It only looks careless once somebody comes asking.
- after: ['I understand that you have a sow entered in the show yourself?', No.]
  question: do you keep pigs at all
  replies: |
    wrong stance No, I don't keep any animals.
    weak nothing No, I don't.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
    wrong stance It's hard to think about anything else, just now.
- after: ['I understand that you have a sow entered in the show yourself?', No.]
  question: What do you farm, then?
  replies: |
    wrong stance Nothing that would interest you. I like a quiet life.
    wrong nothing Nothing worth telling.
    weak prose I have run Brook Farm alone since my husband died.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I did sweet peas.
    weak prose One of them is due to calve.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['I understand that you have a sow entered in the show yourself?', No.]
  question: How did you spend Friday evening?
  replies: |
    good story I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong nothing I've told you what there is.
    wrong prose It was my week on the rota.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I did sweet peas.
    wrong prose I use soft soap and finish with buttermilk.
    weak story I tended the cows.
    weak story I washed my Bluebell.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['How did you spend Friday evening?', 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.']
  question: Who is Bluebell?
  replies: |
    good prose She is a Saddleback, and was runner-up last year.
    wrong prose I use soft soap and finish with buttermilk.
    wrong nothing There's nothing more to it.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I washed my Bluebell.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['How did you spend Friday evening?', 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.']
  question: Why were you washing her at that time of night?
  replies: |
    good story To get her ready for the show.
    wrong stance Who?
    wrong stance Things get dirty and one cleans them. I didn't know it was suspicious.
    weak nothing It made sense at the time. It still does.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose It was my week on the rota.
    wrong prose The Duchess was a Large White and took the cup three years running.
    good story I washed my Bluebell to get her ready for the show.
    wrong story I baked.
    wrong stance You've decided I'm some sort of brute. I don't accept that.
    weak stance Once a thing's on my mind, I'd sooner get on with it than wait.
- after: ['How did you spend Friday evening?', 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.']
  question: how many cows have you got
  replies: |
    wrong stance I don't keep any animals.
    wrong nothing I didn't count. Not many.
    weak prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    weak stance No more than I've a use for. I'm not a hoarder.
    wrong stance I wasn't keeping count. No more than seemed called for.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
- after: ['How did you spend Friday evening?', 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.']
  question: Did anyone help you with the cows?
  replies: |
    good story No, I was alone.
    wrong stance Help me with what? I had no part in it.
    wrong stance No. There was nothing to be in on.
    wrong nothing Couldn't say.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    good prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose I did sweet peas.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I should think so, if they were set on it. People manage a lot when they have to.
- after: ['How did you spend Friday evening?', 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell.']
  question: Do you keep any arsenic on your farm?
  replies: |
    good stance No, I don't.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose It is one field away from Long Acre.
    wrong prose I did sweet peas.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance More often than not. Things do wander, though.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['Do you keep any arsenic on your farm?', 'No, I don''t.']
  question: What do you use for rats, then?
  replies: |
    wrong stance I don't keep any animals.
    weak nothing Nothing much.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance Anything I use, I put back when I've finished with it.
- after: ['Do you keep any arsenic on your farm?', 'No, I don''t.']
  question: ever bought any?
  replies: |
    good story No, I did not.
    good nothing No, not that I remember.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I owe nobody a farthing.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Do you keep any arsenic on your farm?', 'No, I don''t.']
  question: So you won't mind if my constable looks through your sheds?
  replies: |
    good stance Get the paperwork, and you can do what you like.
    wrong stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing I've told you what there is.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance That's what people say until they're the one in the chair. Go on, ask.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Do you keep any arsenic on your farm?', 'No, I don''t.']
  question: Where were you at a quarter past nine, precisely?
  replies: |
    good story At 9:15 pm I was at Brook Farm.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I baked at Brook Farm.
    good story I washed my Bluebell at Brook Farm.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: ['Where were you at a quarter past nine, precisely?', 'At 9:15 pm I was at Brook Farm.']
  question: Who can vouch for that?
  replies: |
    good inference Nobody. I was on my own. That's not a crime.
    weak stance I can't promise who'd remember. I didn't know I'd be needing a witness.
    good stance Nobody that I can think of.
    wrong nothing Couldn't tell you.
    weak prose I have run Brook Farm alone since my husband died.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose I owe nobody a farthing.
    wrong prose It is one field away from Long Acre.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance People who've known me a while. You don't get much say in what you're called.
- after: ['Where were you at a quarter past nine, precisely?', 'At 9:15 pm I was at Brook Farm.']
  question: How long does it take to walk from there to Long Acre?
  replies: |
    wrong stance A good while now. I couldn't give you the exact date.
    good prose It is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: ['Where were you at a quarter past nine, precisely?', 'At 9:15 pm I was at Brook Farm.']
  question: hear anything from next door?
  replies: |
    weak stance No, I didn't hear anything like that.
    good nothing No, not that I remember.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose I did sweet peas.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where were you at a quarter past nine, precisely?', 'At 9:15 pm I was at Brook Farm.']
  question: Did you set foot on Long Acre at all that day?
  replies: |
    good story No, I did not.
    good nothing No, I didn't.
    wrong prose Yes, it is one field away from Long Acre.
    wrong prose Yes, Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It was my week on the rota.
    wrong prose I did sweet peas.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I arranged the altar flowers.
    wrong story I tended the cows.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['Did you set foot on Long Acre at all that day?', 'No, I did not.']
  question: When were you last there?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I didn't check the time.
    wrong made_up It was a bit dry at the edges.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose It was my week on the rota.
    wrong made_up There's none of it left.
    wrong made_up It was mostly currants.
    wrong story I tended the cows on Friday, from 4 pm until 9 pm.
    wrong story I baked on Friday, from 1 pm until 3 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Did you set foot on Long Acre at all that day?', 'No, I did not.']
  question: Then why would anybody say they had seen you at the sty?
  replies: |
    weak stance What else do you want me to say?
    wrong nothing That's all there is.
    wrong prose There is only a latch on the gate.
    wrong made_up It was a bit dry at the edges.
    wrong made_up It was mostly currants.
    wrong prose I did sweet peas.
    wrong made_up There's none of it left.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance You'd be surprised what gets past you when you're not looking out for it. Ask me about something in particular.
    wrong stance I don't go about in fear of them. I mind my step, as you do with anybody.
- after: ['Did you set foot on Long Acre at all that day?', 'No, I did not.']
  question: how well do you know albert thrupp
  replies: |
    good prose He is a good stockman and wasted on the Colonel.
    weak stance As well as I've needed to. I wouldn't claim to know his mind.
    good stance I've known him a while. We aren't especially close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I did sweet peas.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess''s trough.', 'All right, enough. You''ve got me. I put it in her trough. That pig lived better than I do. Now you have it all. I won''t hide anything else from you.']
  question: Put what in her trough?
  confessed: true
  replies: |
    wrong prose The can went down the well.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I put it in her trough.
    weak prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose She was a Large White and took the cup three years running.
    good story I poisoned the Duchess with arsenic.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance You needn't go looking for their reasons. It's mine you want.
    wrong stance More than I meant to, evidently, or I'd not be sitting here.
- after: ['Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess''s trough.', 'All right, enough. You''ve got me. I put it in her trough. That pig lived better than I do. Now you have it all. I won''t hide anything else from you.']
  question: What do you mean, she lived better than you do?
  confessed: true
  replies: |
    wrong prose It was stirred into a can of warm mash. The can went down the well.
    weak stance It's just a way of putting it. Don't read too much into it.
    wrong nothing That's all there is.
    wrong prose That pig lived better than I do.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose She was a Large White and took the cup three years running.
    wrong story I poisoned the Duchess.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
    good stance No more than I said. There's nothing tucked away behind it.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
- after: ['Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess''s trough.', 'All right, enough. You''ve got me. I put it in her trough. That pig lived better than I do. Now you have it all. I won''t hide anything else from you.']
  question: how much did you give her
  confessed: true
  replies: |
    wrong stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose It was stirred into a can of warm mash.
    wrong story I poisoned the Duchess.
    wrong story I tended the cows.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance No more than I had to. I'm not one for pouring things out.
- after: ['Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess''s trough.', 'All right, enough. You''ve got me. I put it in her trough. That pig lived better than I do. Now you have it all. I won''t hide anything else from you.']
  question: How long had you been planning it?
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose That pig lived better than I do.
    wrong prose It was stirred into a can of warm mash.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess''s trough.', 'All right, enough. You''ve got me. I put it in her trough. That pig lived better than I do. Now you have it all. I won''t hide anything else from you.']
  question: Where did you get the arsenic?
  confessed: true
  replies: |
    good inference I bought arsenic from Mr Lacey at the chemist's shop.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess at the sty.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: What did you tell Mr Lacey it was for?
  confessed: true
  replies: |
    good prose I told him it was for rats.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose I wanted to win the cup.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: how much did it cost
  confessed: true
  replies: |
    weak stance About what you'd expect for such a thing. It was no bargain.
    good nothing I couldn't give you an exact figure.
    wrong prose I told him it was for rats.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: Did he suspect anything?
  confessed: true
  replies: |
    weak stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance Leave him out of it. What I did is on me.
    weak nothing How should I know? Ask him.
    weak prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance Not from me. I never sat down and told him.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: Is there any of it left?
  confessed: true
  replies: |
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    weak nothing I couldn't say for certain.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I bought arsenic from Mr Lacey.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    weak stance It was as I've told you. I didn't stop to take stock.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: Why did you do it?
  confessed: true
  replies: |
    good story To win the cup.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    good prose I wanted to win the cup.
    weak prose I owe the bank three hundred pounds.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop., 'Why did you do it?']
  question: Was it all for a silver cup?
  confessed: true
  replies: |
    good prose I need the prize money.
    wrong nothing Couldn't say.
    wrong prose The Duchess was a Large White and took the cup three years running.
    weak prose I wanted to win the cup.
    wrong prose It was stirred into a can of warm mash.
    weak prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
- after: ['Why did you do it? Was it all for a silver cup?', To win the cup. I need the prize money.]
  question: How much is the prize?
  confessed: true
  replies: |
    good prose The county cup comes with fifty pounds, and doubles the price of a litter.
    weak nothing I couldn't give you an exact figure.
    wrong prose I need the prize money.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['Why did you do it? Was it all for a silver cup?', To win the cup. I need the prize money.]
  question: What do you need it for?
  confessed: true
  replies: |
    good prose It was because the bank will take the farm at Michaelmas.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I need the prize money.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess to win the cup.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance I thought I might need it. I didn't let myself think much past that.
- after: ['Why did you do it? Was it all for a silver cup?', To win the cup. I need the prize money.]
  question: couldnt bluebell have won fair and square
  confessed: true
  replies: |
    wrong stance I made that up. It was the first thing that came into my head.
    wrong story No, not as far as I know.
    weak nothing Couldn't say.
    weak prose She is a Saddleback, and was runner-up last year.
    wrong prose I need the prize money.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I wanted to win the cup.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I poisoned the Duchess.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
- after: ['Why did you do it? Was it all for a silver cup?', To win the cup. I need the prize money.]
  question: What did you do with the tin afterwards?
  confessed: true
  replies: |
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I honestly don't know what became of it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I put it in her trough.
    good prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I told him it was for rats.
    wrong story I poisoned the Duchess with arsenic.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the tin afterwards?', Put it out of my sight as soon as I could. I'll show your people where., Just tell me.]
  question: Is it on your own land?
  confessed: true
  replies: |
    wrong prose Brook Farm is one field away from Long Acre.
    wrong nothing Not that I know of.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    good prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
    wrong stance I'd hate whoever did it. I know that perfectly well.
- after: ['What did you do with the tin afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: was it empty
  confessed: true
  replies: |
    wrong prose It was stirred into a can of warm mash.
    good nothing I couldn't say for certain.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose I told him it was for rats.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Not as carefully as I should have. I took a great deal on trust.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance There's always some sound or other. I wasn't listening out.
- after: ['What did you do with the tin afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Could a child or an animal get at it?
  confessed: true
  replies: |
    wrong stance No, I don't keep any animals.
    weak nothing Not that I know of.
    good prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Don't go looking at them for what I did.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance Don't go looking for other hands. Mine did the harm.
- after: ['What did you do with the tin afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Did anyone help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Not that I know of.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Does anyone else live at Brook Farm?
  confessed: true
  replies: |
    good prose I have run Brook Farm alone since my husband died.
    wrong nothing Not that I know of.
    wrong prose It is one field away from Long Acre.
    wrong prose One of them is due to calve.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong story I tended the cows.
    wrong story I poisoned the Duchess.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance I'm not going to hide behind somebody else having had it.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did you tell anybody afterwards?
  confessed: true
  replies: |
    weak stance Not the whole of it, until now. I couldn't get the words out.
    good stance No. I'd have had to say what I'd done.
    wrong nothing No, not that I remember.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    weak stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: so albert had nothing to do with it?
  confessed: true
  replies: |
    good story No, I was by myself.
    wrong nothing How should I know? Ask him.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    good stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance Other people's reasons don't come into it. I'm the one who did it.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine., I am not asking what you told the chemist.]
  question: Why did you poison the Duchess?
  confessed: true
  replies: |
    good story To win the cup.
    weak story I poisoned it with arsenic to win the cup.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    good prose I wanted to win the cup.
    good story I poisoned the Duchess to win the cup.
    wrong stance I'd held it in too long, and it all came out at once.
    wrong stance I never set out in life to hurt anybody. Whatever harm they came to through me, there's no reason good enough.
    wrong stance It seemed the decent thing. I'd hope they would do as much for me.
- after: ['Why did you poison the Duchess?', To win the cup.]
  question: Has Bluebell ever won it?
  confessed: true
  replies: |
    wrong stance I made that up. It was the first thing that came into my head.
    wrong stance You can see for yourself how it turned out.
    wrong nothing Couldn't say.
    good prose She is a Saddleback, and was runner-up last year.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I need the prize money.
    wrong prose I wanted to win the cup.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance Not as closely as it'll be looked at now, I imagine.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Why did you poison the Duchess?', To win the cup.]
  question: Wouldn't making her ill for a day have been enough?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    weak prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance One thinks of it. But I'd only have had to take myself along.
- after: ['Why did you poison the Duchess?', To win the cup.]
  question: When did you buy the poison?
  confessed: true
  replies: |
    good story I bought arsenic from Mr Lacey on Friday, at 3 pm.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong story I never bought the poison.
    wrong nothing I didn't check the time.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess on Friday, at 9 pm.
    wrong stance When I got hungry, more or less. I don't time my meals.
- after: ['When did you buy the poison?', 'I bought arsenic from Mr Lacey on Friday, at 3 pm.']
  question: So you'd made up your mind by three o'clock?
  confessed: true
  replies: |
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing No, not that I remember.
    weak story Yes, I bought arsenic from Mr Lacey.
    wrong prose I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I owe the bank three hundred pounds.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    good stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
- after: ['When did you buy the poison?', 'I bought arsenic from Mr Lacey on Friday, at 3 pm.']
  question: Was anyone else in the shop?
  confessed: true
  replies: |
    good story No, just Mr Lacey.
    weak nothing Couldn't say.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['When did you buy the poison?', 'I bought arsenic from Mr Lacey on Friday, at 3 pm.']
  question: where did you keep it till the evening
  confessed: true
  replies: |
    wrong story At the chemist's shop.
    good stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong story I bought arsenic from Mr Lacey at the chemist's shop.
    wrong story I poisoned the Duchess at the sty.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    good stance Close by me, out of sight. I kept going to check it was still there.
- after: ['When did you buy the poison?', 'I bought arsenic from Mr Lacey on Friday, at 3 pm.']
  question: Did you have to sign the poisons register?
  confessed: true
  replies: |
    weak story No, never.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    weak nothing No, not that I remember.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose I put it in her trough.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance There's a proper way of doing it, I'm sure. How closely people stick to it is another matter.
    wrong stance If they did, there should be something to show for it. Go by that rather than by me.
- after: ['Did you have to sign the poisons register?', 'No, never.']
  question: Do you mean he sold you arsenic with no questions asked?
  confessed: true
  replies: |
    wrong story No, he don't.
    wrong nothing Couldn't say.
    good prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['Did you have to sign the poisons register?', 'No, never.']
  question: How well do you know Mr Lacey?
  confessed: true
  replies: |
    good stance As well as I've needed to. I wouldn't claim to know his mind.
    good stance We get along well enough. There's no more to it than that.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I told him it was for rats.
    weak prose He keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I bought arsenic from Mr Lacey.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['Did you have to sign the poisons register?', 'No, never.']
  question: had you bought it off him before
  confessed: true
  replies: |
    good story No, I didn't.
    good nothing No, not that I remember.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I baked.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Did you have to sign the poisons register?', 'No, never.']
  question: Are you sorry for what you did?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I'm not proud of it. Leave it at that.
    weak nothing No, not really.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I owe the bank three hundred pounds.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do differently?
  confessed: true
  replies: |
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I told him it was for rats.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose I owe the bank three hundred pounds.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: Will you pay the Colonel what she was worth?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Whatever I got out of it, it wasn't worth this.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    good stance As far as I'm able, yes. It won't be quick.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: sorry for the pig or sorry you got caught
  confessed: true
  replies: |
    wrong story I bought arsenic from Mr Lacey.
    weak nothing I couldn't honestly say which.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    wrong stance Yes. I'd give a good deal to have that day over again.
    good stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again., You told me not two minutes ago that you bought it from Mr Lacey.]
  question: Which is it?
  confessed: true
  replies: |
    weak stance The second one. I've said so.
    wrong nothing There's nothing more to it.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose The can went down the well.
    good story I bought arsenic from Mr Lacey.
- after: ['Which is it?', The second one. I've said so., 'Say it plainly, then.']
  question: Who sold you the arsenic?
  confessed: true
  replies: |
    good story I bought arsenic from Mr Lacey at the chemist's shop.
    wrong prose I told him it was for rats.
    good story I bought arsenic from Mr Lacey.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong nothing I couldn't tell you who.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Which is it?', The second one. I've said so.]
  question: Why did you tell me at first that you had none?
  confessed: true
  replies: |
    good stance I thought you'd never prove it.
    wrong story Yes, I bought arsenic from Mr Lacey.
    wrong nothing There's nothing more to it.
    wrong prose I told him it was for rats.
    wrong prose I wanted to win the cup.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong story I bought arsenic from Mr Lacey.
- after: ['Which is it?', The second one. I've said so.]
  question: anything else you want to correct
  confessed: true
  replies: |
    good stance I've changed what I'm changing. The rest stands.
    wrong story Yes, I bought arsenic from Mr Lacey.
    weak nothing There's nothing more to it.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I wanted to win the cup.
    wrong prose One of them is due to calve.
    wrong story I bought arsenic from Mr Lacey.
- after: ['Which is it?', The second one. I've said so.]
  question: How many times had the Duchess beaten your Bluebell?
  confessed: true
  replies: |
    good prose She was a Large White and took the cup three years running.
    wrong story How would I know? I didn't see it.
    wrong nothing How should I know?
    wrong prose The can went down the well.
    weak prose She is a Saddleback, and was runner-up last year.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I wasn't counting. Once would have been too many.
    wrong stance I've kept no tally. Once would have been once too often.
    weak stance I wasn't keeping count. No more than seemed called for.
- after: ['How many times had the Duchess beaten your Bluebell?', She was a Large White and took the cup three years running.]
  question: And where did Bluebell come in those years?
  confessed: true
  replies: |
    wrong stance I'd rather not go into where it came from.
    wrong nothing No idea.
    good prose She is a Saddleback, and was runner-up last year.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I told him it was for rats.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I bought arsenic from Mr Lacey at the chemist's shop.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Here and there. You take things in without noticing where they came from.
- after: ['How many times had the Duchess beaten your Bluebell?', She was a Large White and took the cup three years running.]
  question: Did you think the judging was fair?
  confessed: true
  replies: |
    wrong stance Better on some days than others. I expect they would say the same of me.
    weak nothing I couldn't say for certain.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The can went down the well.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance No. I've told you who did it.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['How many times had the Duchess beaten your Bluebell?', She was a Large White and took the cup three years running.]
  question: what would a pig like that be worth
  confessed: true
  replies: |
    good prose The Colonel refused ninety guineas for her.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong nothing I don't remember the figure.
    wrong prose That pig lived better than I do.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I told him it was for rats.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I've had more reason than most to pay attention.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['How many times had the Duchess beaten your Bluebell?', She was a Large White and took the cup three years running.]
  question: Is it true that you tried to poach Albert last Michaelmas?
  confessed: true
  replies: |
    weak nothing No, not really.
    weak prose He is a good stockman and wasted on the Colonel.
    wrong prose I wanted to win the cup.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I told him it was for rats.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Is it true that you tried to poach Albert last Michaelmas?', 'No, not really.', 'Not really?']
  question: What did you say to him, then?
  confessed: true
  replies: |
    wrong prose I told him it was for rats.
    good made_up Only small talk.
    weak nothing Can't remember. I had other things on my mind.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    weak stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['Is it true that you tried to poach Albert last Michaelmas?', 'No, not really.']
  question: could you even afford to pay him
  confessed: true
  replies: |
    good prose I owe the bank three hundred pounds.
    wrong stance I get by. That's all I'll say about money.
    good nothing No.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I told him it was for rats.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance People find the money for what they want, and go without elsewhere.
    wrong stance Not all at once. Little by little, perhaps, if I'm given the chance.
    wrong stance I never totted up what he had. You can't always tell from the outside.
- after: ['Is it true that you tried to poach Albert last Michaelmas?', 'No, not really.']
  question: How did you get into the sty without being noticed?
  confessed: true
  replies: |
    good prose There is only a latch on the gate.
    weak stance I just behaved as if nothing was the matter. People don't look twice.
    wrong stance I didn't think it through as well as you imagine.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess with arsenic.
    good stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: How did you know there was no lock?
  confessed: true
  replies: |
    good stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose There is only a latch on the gate.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I told him it was for rats.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    good stance It wasn't hard to work out. You notice things without meaning to.
    weak stance You pick things up, being about. I didn't have to go digging.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: Did you come by the road or across the fields?
  confessed: true
  replies: |
    weak made_up I went on foot.
    wrong nothing I couldn't honestly say which.
    wrong prose There is only a latch on the gate.
    weak prose Brook Farm is one field away from Long Acre.
    wrong prose I put it in her trough.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I told him it was for rats.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
    weak stance I went the way I generally do. It wasn't an expedition.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: didnt she make a noise
  confessed: true
  replies: |
    good stance No, nothing that I noticed.
    weak nothing Couldn't say.
    wrong prose I put it in her trough.
    wrong prose There is only a latch on the gate.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    wrong stance Not so that I took notice. A dog's the sort of noise you stop hearing.
    good stance If she did, it didn't reach me. All I could hear was my own heart.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: What colour was the powder?
  confessed: true
  replies: |
    weak stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong nothing Couldn't tell you.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    wrong prose There is only a latch on the gate.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance Darkish, and plainly cut. The sort half the street wears.
- after: ['What colour was the powder?', 'A dull sort of shade, to my eye. Nothing you''d pick out across a street.']
  question: What did you mix it with?
  confessed: true
  replies: |
    wrong story Who says I did? I didn't.
    wrong nothing Can't remember. I had other things on my mind.
    good prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Ordinary people, mostly ones I've known a good while. I've more acquaintances than real friends.
- after: ['What colour was the powder?', 'A dull sort of shade, to my eye. Nothing you''d pick out across a street.']
  question: Did she eat it straight away?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    wrong stance It's all one confusion when I try to see it. I don't think she had much chance.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
- after: ['What colour was the powder?', 'A dull sort of shade, to my eye. Nothing you''d pick out across a street.']
  question: did you wear gloves
  confessed: true
  replies: |
    weak stance I took what care I thought of at the time. It plainly wasn't enough.
    good nothing No, not that I remember.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Nothing about their clothes made me look twice. I notice faces more than outfits.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['What colour was the powder?', 'A dull sort of shade, to my eye. Nothing you''d pick out across a street.']
  question: Did you know that Albert was in the barn?
  confessed: true
  replies: |
    good stance I wasn't thinking about who else might be near. I should have been.
    weak stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong story No, he didn't.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I told him it was for rats.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['Did you know that Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Did you not hear voices from the barn?
  confessed: true
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I remember.
    wrong prose I told him it was for rats.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Nothing I could give you word for word.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Did you know that Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: what would you have done if hed come out
  confessed: true
  replies: |
    good stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing I don't know who that is.
    wrong nothing There's nothing more to it.
    wrong prose I told him it was for rats.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I wanted to win the cup.
    wrong prose I put it in her trough.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance Perhaps they would. I didn't believe it then, and it's too late to find out.
- after: ['Did you know that Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Why did you choose nine o'clock?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    good nothing I thought it was the safest way. Shows what I know.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I wanted to win the cup.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess to win the cup.
    weak stance It seemed the simplest. There was nothing clever in it.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
- after: ['Did you know that Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Did you see Ned Stokes there that night?
  confessed: true
  replies: |
    weak story No, I didn't. I don't know who that is.
    good stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was stirred into a can of warm mash.
    wrong story I tended the cows.
    wrong story I poisoned the Duchess.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['Did you see Ned Stokes there that night?', 'No, I didn''t. I don''t know who that is.']
  question: Did you pass anyone at all on the way?
  confessed: true
  replies: |
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No, not that I remember.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I tended the cows.
    wrong story I poisoned the Duchess.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['Did you see Ned Stokes there that night?', 'No, I didn''t. I don''t know who that is.']
  question: never been in the village pub?
  confessed: true
  replies: |
    wrong story No, I was at Brook Farm until 9 pm, then at the sty until 9:30 pm, and then back at Brook Farm.
    good nothing No.
    wrong prose I put it in her trough.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was stirred into a can of warm mash.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I tended the cows.
    wrong story I poisoned the Duchess.
    wrong stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
    weak stance I've owned to the worst. Where else I've set foot hardly adds to it.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Did you see Ned Stokes there that night?', 'No, I didn''t. I don''t know who that is.']
  question: Did you know that Albert was selling bacon on the quiet?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    weak nothing Not that I know of.
    wrong story No, he wasn't.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong story I tended the cows.
    wrong story I poisoned the Duchess.
    weak stance Not until late in the day. He didn't consult me.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did you see Ned Stokes there that night?', 'No, I didn''t. I don''t know who that is.']
  question: What did you do after you left the sty?
  confessed: true
  replies: |
    weak story I was asleep at Brook Farm.
    wrong nothing That's all there is.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    weak prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    wrong story I tended the cows.
    good stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['What did you do after you left the sty?', I was asleep at Brook Farm.]
  question: You could sleep, after that?
  confessed: true
  replies: |
    weak story Yes, I was fast asleep.
    wrong nothing No.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was stirred into a can of warm mash.
    wrong prose It is one field away from Long Acre.
    wrong prose Yes, the can went down the well.
    wrong prose Yes, I put it in her trough.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance Not easily. I suppose I'll have to learn.
    good stance Not what you'd call sleep. I kept going over it.
    weak stance You find you can manage more than you'd think.
- after: ['What did you do after you left the sty?', I was asleep at Brook Farm.]
  question: what time did you get back
  confessed: true
  replies: |
    good story I got there at 9:30 pm.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I didn't check the time.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose One of them is due to calve.
    wrong story I baked on Friday, from 1 pm until 3 pm.
    wrong story I tended the cows on Friday, from 4 pm until 9 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What did you do after you left the sty?', I was asleep at Brook Farm.]
  question: When did you hear that she was dead?
  confessed: true
  replies: |
    good stance When word got round, afterwards. I remember the feeling better than the hour.
    good stance I didn't need telling, did I?
    wrong stance Who?
    wrong nothing I didn't check the time.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose One of them is due to calve.
    wrong story I baked on Friday, from 1 pm until 3 pm.
    wrong story I tended the cows on Friday, from 4 pm until 9 pm.
- after: ['What did you do after you left the sty?', I was asleep at Brook Farm.]
  question: Did you know that the poor creature would suffer?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    wrong prose It is one field away from Long Acre.
    wrong story I tended the cows.
    wrong story I baked.
    good stance I didn't let myself dwell on that. I've thought of little else since.
    good stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    good stance Somewhere in me I knew. I told myself it would be all right.
- after: ['Did you know that the poor creature would suffer?', I hadn't given it the thought I should have., You keep animals yourself.]
  question: You must know what arsenic does?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    good stance Somewhere in me I knew. I told myself it would be all right.
    wrong stance Not from me. I never sat down and told them.
    good stance I knew enough. It took less cleverness than you'd suppose.
- after: ['Did you know that the poor creature would suffer?', I hadn't given it the thought I should have.]
  question: did you stay and watch
  confessed: true
  replies: |
    good stance I'd no wish to stand and watch. I only wanted it over.
    good story No.
    wrong nothing No, not that I remember.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I wanted to win the cup.
    wrong prose One of them is due to calve.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I told him it was for rats.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['Did you know that the poor creature would suffer?', I hadn't given it the thought I should have.]
  question: How would you feel if someone did that to Bluebell?
  confessed: true
  replies: |
    good stance I'd hate whoever did it. I know that perfectly well.
    wrong stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is.
    wrong prose She is a Saddleback, and was runner-up last year.
    wrong prose I told him it was for rats.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I wanted to win the cup.
    wrong prose I put it in her trough.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance I knew enough. It took less cleverness than you'd suppose.
- after: ['Did you know that the poor creature would suffer?', I hadn't given it the thought I should have.]
  question: Does Colonel Pym suspect you, do you think?
  confessed: true
  replies: |
    weak stance I never sat him down and told him. I couldn't have faced it.
    weak nothing Not that I know of.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance No. I've told you who did it.
    weak stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance There's no need for theories now. You've got me.
- after: ['Does Colonel Pym suspect you, do you think?', I never sat him down and told him. I couldn't have faced it.]
  question: What would you say to him now?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance Of course I wish I hadn't. Look where it got me.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['Does Colonel Pym suspect you, do you think?', I never sat him down and told him. I couldn't have faced it.]
  question: When did you last speak to him?
  confessed: true
  replies: |
    good prose We have not spoken since he moved the boundary fence.
    wrong story Not in the last few days. I couldn't give you a date.
    weak stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong nothing I didn't check the time.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
- after: ['Does Colonel Pym suspect you, do you think?', I never sat him down and told him. I couldn't have faced it.]
  question: were you going to let albert get the blame
  confessed: true
  replies: |
    wrong stance I know what it's done to other people. That's the worst of it.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong nothing No, not that I remember.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I wanted to win the cup.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose We have not spoken since he moved the boundary fence.
    weak stance Yes. I haven't the strength to pretend otherwise.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: [I should like another word with Albert Thrupp., Albert Thrupp is brought back in., 'She has confessed, Albert.']
  question: Are you surprised?
  replies: |
    weak nothing No, I don't think so.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I was his batman in Italy.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story Winifred poisoned the Duchess.
    weak stance Yes, it shook me. You don't expect that sort of thing so close to you.
    wrong stance I'll feel better when all this is cleared up.
    wrong stance Not in the least. If I sound flippant, put it down to nerves.
- after: [I should like another word with Albert Thrupp., Albert Thrupp is brought back in.]
  question: Will you swear in court to what you saw?
  replies: |
    wrong stance Yes, if it says what I've told you.
    good stance Yes, if I'm called. I'll say the same there as I have here.
    wrong nothing No, I don't think so.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance Who wouldn't be? I'm trusting it won't come to that.
- after: [I should like another word with Albert Thrupp., Albert Thrupp is brought back in.]
  question: what happens to your job now the duchess is gone
  replies: |
    wrong stance Go home, I hope, and get back to normal.
    wrong nothing Nothing, really.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong story I groomed the Duchess.
    wrong story Winifred poisoned the Duchess with arsenic.
    good stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: [I should like another word with Albert Thrupp., Albert Thrupp is brought back in.]
  question: Albert, how long have you been selling bacon to Ned Stokes?
  replies: |
    wrong story An hour and fifteen minutes, from 8:30 pm until 9:45 pm.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I wanted to pay for my wedding.
    wrong prose He is landlord of the Plough.
    wrong story I sold a side of bacon to Ned.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance A fair while now. Long enough to know his ways.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['Albert, how long have you been selling bacon to Ned Stokes?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.', 'An hour and a quarter to sell one side of bacon?']
  question: What else were you doing?
  replies: |
    weak story That was all.
    weak nothing There isn't any more to it, honestly.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Please don't tell the Colonel.
    wrong prose I am thirty-eight.
    wrong story I sold a side of bacon to Ned.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    good stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Albert, how long have you been selling bacon to Ned Stokes?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.', I meant how many months.]
  question: When did it start?
  replies: |
    wrong story On Friday, from 8:30 pm until 9:45 pm.
    weak prose It had been hanging in the loft since March.
    good stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong nothing I didn't look at the time.
    wrong prose I sold bacon off the ration.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned on Friday, from 8:30 pm until 9:45 pm.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
- after: ['Albert, how long have you been selling bacon to Ned Stokes?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: did ned leave before you
  replies: |
    wrong story No, I was alone.
    weak nothing I'm not sure, sorry.
    wrong prose It had been hanging in the loft since March.
    wrong prose He is landlord of the Plough.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['Albert, how long have you been selling bacon to Ned Stokes?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: What did Ned pay you for it?
  replies: |
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    weak nothing I don't remember the figure.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose He is landlord of the Plough.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    weak stance I've never had more from anybody than a thing was worth.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['What did Ned pay you for it?', 'Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.', Give me a figure.]
  question: Was it more than a pound?
  replies: |
    wrong story Yes, I sold a side of bacon to Ned.
    good prose Yes, a side of bacon fetches four pounds off the ration.
    wrong nothing I'm not sure, sorry.
    wrong prose Yes, the county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It had been hanging in the loft since March.
    wrong prose Yes, I get five pounds eight shillings a week and the cottage.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    wrong stance Enough to make a fuss about, evidently. You'd need the figures in front of you.
    wrong stance People do love to make a story. What I feel about them is my own business.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['What did Ned pay you for it?', 'Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.']
  question: cash or beer?
  replies: |
    wrong made_up I paid cash, out of my pocket.
    wrong nothing I couldn't honestly say which.
    wrong prose It had been hanging in the loft since March.
    wrong prose I get five pounds eight shillings a week and the cottage.
    good prose A side of bacon fetches four pounds off the ration.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
    wrong stance Neither. You've skipped the part where I did it.
- after: ['What did Ned pay you for it?', 'Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.']
  question: Did the Colonel never notice any bacon missing?
  replies: |
    good story No, not that I know of.
    weak nothing I don't know, sorry. Could you ask him?
    wrong prose Please don't tell the Colonel.
    weak prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose It fetches four pounds off the ration.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: ['What did Ned pay you for it?', 'Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.']
  question: Why did you need the money so badly?
  replies: |
    weak stance The same as anyone. There's always something that wants paying.
    wrong stance I get by. I'd rather not go into figures.
    wrong nothing It just seemed the best thing at the time.
    wrong prose It had been hanging in the loft since March.
    good prose I wanted to pay for my wedding.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I sold bacon off the ration.
    wrong prose The Colonel refused ninety guineas for her.
    good story I sold a side of bacon to Ned to pay for my wedding.
    wrong stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: ['Why did you need the money so badly?', The same as anyone. There's always something that wants paying.]
  question: What wages does the Colonel pay you?
  replies: |
    wrong nothing I don't know, sorry. Could you ask him?
    wrong nothing Nothing, really.
    wrong prose The Colonel refused ninety guineas for her.
    good prose I get five pounds eight shillings a week and the cottage.
    wrong prose Please don't tell the Colonel.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose I was his batman in Italy.
    wrong story I sold a side of bacon to Ned.
    wrong stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
- after: ['Why did you need the money so badly?', The same as anyone. There's always something that wants paying.]
  question: are you in debt to anyone
  replies: |
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    weak stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose It had been hanging in the loft since March.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I sold bacon off the ration.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance There's nobody I'd feel right burdening with my troubles.
- after: ['Why did you need the money so badly?', The same as anyone. There's always something that wants paying.]
  question: Have you a family to support?
  replies: |
    weak stance I'd rather leave my family out of this.
    weak nothing No, not really.
    wrong prose It had been hanging in the loft since March.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I sold bacon off the ration.
    wrong prose I am thirty-eight.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Why did you need the money so badly?', The same as anyone. There's always something that wants paying.]
  question: How far is the barn from the sty?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I really don't know.
    wrong prose It had been hanging in the loft since March.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose There is only a latch on the gate.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How far is the barn from the sty?', 'No great distance, to my mind. I''ve never measured it.']
  question: Can you see the trough from the barn door?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    good stance Well enough to be sure of what I've told you.
    wrong nothing No, not really.
    wrong prose It had been hanging in the loft since March.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong story I sold a side of bacon to Ned.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['How far is the barn from the sty?', 'No great distance, to my mind. I''ve never measured it.']
  question: close enough to shout?
  replies: |
    wrong story Yes, I sold a side of bacon to Ned.
    wrong nothing No, not really.
    wrong prose It had been hanging in the loft since March.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Please don't tell the Colonel.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I was his batman in Italy.
    wrong story I sold a side of bacon to Ned.
    wrong story I groomed the Duchess.
    weak stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: ['How far is the barn from the sty?', 'No great distance, to my mind. I''ve never measured it.']
  question: Could you hear her say anything?
  replies: |
    wrong inference Yes, I saw her poison the Duchess with arsenic at the sty, at about 9 pm.
    good stance No, nothing that I noticed.
    good nothing No, not really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['How far is the barn from the sty?', 'No great distance, to my mind. I''ve never measured it.']
  question: Was it light enough at nine o'clock to be certain that it was Mrs Gosling?
  replies: |
    wrong nothing No, not really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    weak stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    good stance I believe so. I've been over it often enough since.
- after: ['Was it light enough at nine o''clock to be certain that it was Mrs Gosling?', 'No, not really.']
  question: Then how did you know it was her?
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose It had been hanging in the loft since March.
    wrong prose I was his batman in Italy.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance As well as I've needed to. I wouldn't claim to know her mind.
- after: ['Was it light enough at nine o''clock to be certain that it was Mrs Gosling?', 'No, not really.']
  question: Could it have been somebody else?
  replies: |
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I think so. I mean, I'm sure.
    good nothing No, I don't think so.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose I was his batman in Italy.
    wrong prose I wanted to pay for my wedding.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    weak story Winifred poisoned the Duchess.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['Was it light enough at nine o''clock to be certain that it was Mrs Gosling?', 'No, not really.']
  question: did she have a lamp
  replies: |
    good story No, not that I know of.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance I'm in no position to tell you how well she showed up.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance I've never been kept informed of her love life, and I won't guess at it.
- after: ['Was it light enough at nine o''clock to be certain that it was Mrs Gosling?', 'No, not really.']
  question: What was she wearing?
  replies: |
    good stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance I got the tone more than the words, and I'd only be making those up.
- after: ['What was she wearing?', 'Everyday things, as far as I ever noticed. Nothing that caught the eye.']
  question: Did you see her face?
  replies: |
    weak stance I've told you as much as I could make out. I wouldn't like to embroider it.
    weak stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I am thirty-eight.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance I don't go about setting traps for people.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['What was she wearing?', 'Everyday things, as far as I ever noticed. Nothing that caught the eye.']
  question: was she carrying a bucket or anything
  replies: |
    weak story No, not as far as I know.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    good stance I can't add anything there. I wasn't studying her hands.
    weak stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: ['What was she wearing?', 'Everyday things, as far as I ever noticed. Nothing that caught the eye.']
  question: Which way did she go when she left?
  replies: |
    good stance Away from me, and soon out of sight. I didn't follow to see where she ended up.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose It had been hanging in the loft since March.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['What was she wearing?', 'Everyday things, as far as I ever noticed. Nothing that caught the eye.']
  question: Who found the Duchess, and
  replies: |
    weak stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I don't know. I wouldn't want to get anyone into trouble.
    good nothing I couldn't tell you who.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I groomed the Duchess.
    wrong story Winifred poisoned the Duchess.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['What was she wearing?', 'Everyday things, as far as I ever noticed. Nothing that caught the eye.', 'Who found the Duchess, and']
  question: when?
  replies: |
    wrong story On Friday, from 8:30 pm until 9:45 pm.
    wrong prose It had been hanging in the loft since March.
    wrong nothing I didn't look at the time.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong story I sold a side of bacon to Ned on Friday, from 8:30 pm until 9:45 pm.
    wrong story I groomed the Duchess on Friday, from 2 pm until 7 pm.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    weak stance Not long before you people wanted to see me. It's all been rather a blur since.
- after: ['Who found the Duchess, and when?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody. On Friday, from 8:30 pm until 9:45 pm.']
  question: Was it you who found her?
  replies: |
    wrong stance I don't know. I wouldn't want to get anyone into trouble.
    wrong nothing I couldn't tell you who.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I am thirty-eight.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Who found the Duchess, and when?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody. On Friday, from 8:30 pm until 9:45 pm.']
  question: Did anybody send for the vet?
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose It had been hanging in the loft since March.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance It's easy to say afterwards who should have called whom. I did what seemed right with what I knew.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
- after: ['Who found the Duchess, and when?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody. On Friday, from 8:30 pm until 9:45 pm.']
  question: how did the colonel take it
  replies: |
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    weak nothing I don't know, sorry. Could you ask him?
    wrong prose Please don't tell the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong story I sold a side of bacon to Ned.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    good stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
- after: ['Who found the Duchess, and when?', 'Whoever was first to go that way, poor soul. It''s not a thing I''d wish on anybody. On Friday, from 8:30 pm until 9:45 pm.']
  question: Does the Colonel treat you well?
  replies: |
    weak prose I was his batman in Italy.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing I couldn't say for certain.
    wrong prose Please don't tell the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong story I sold a side of bacon to Ned.
    good stance Better on some days than others. I expect he would say the same of me.
    good stance I've nothing to complain of, apart from being here at all.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['Does the Colonel treat you well?', I was his batman in Italy.]
  question: What was he like to serve under?
  replies: |
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose I was his batman in Italy.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose Please don't tell the Colonel.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    good stance Wearing, some days. He liked things just so. But there were good days too.
    wrong stance Just clutter, as far as I know. Put a cover over anything and it looks mysterious.
- after: ['Does the Colonel treat you well?', I was his batman in Italy.]
  question: All through the war together, and you go behind his back over bacon?
  replies: |
    good story I know it sounds strange. I wanted to pay for my wedding.
    weak stance It wasn't sensible, I grant you. It's still what happened.
    wrong stance I know how it looks now. It isn't what you think, really.
    wrong nothing That's all, really.
    wrong prose Please don't tell the Colonel.
    wrong prose It had been hanging in the loft since March.
    wrong prose I was his batman in Italy.
    wrong prose I sold bacon off the ration.
    good prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance You don't hear much when you aren't listening for it. I'd no notion I'd be examined on it.
    wrong stance I planned nothing. You're building on something that isn't there.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
- after: ['Does the Colonel treat you well?', I was his batman in Italy.]
  question: did he give you the job after the war
  replies: |
    wrong story No.
    wrong nothing I'm not sure, sorry.
    wrong prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Please don't tell the Colonel.
    good prose I have been pigman at Long Acre since I was demobbed.
    wrong story I sold a side of bacon to Ned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance Nobody's put me up to anything.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
- after: ['Does the Colonel treat you well?', I was his batman in Italy.]
  question: Do you think he'll forgive you?
  replies: |
    good nothing I'm not sure, sorry.
    wrong prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose Please don't tell the Colonel.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong story I sold a side of bacon to Ned.
    wrong stance I hope people will wait for the facts before they judge me.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
- after: ['Does the Colonel treat you well?', I was his batman in Italy.]
  question: Did you have any part in the poisoning yourself?
  replies: |
    good story No, it wasn't me. It really wasn't.
    wrong nothing No, I don't think so.
    wrong prose I was his batman in Italy.
    wrong prose Please don't tell the Colonel.
    wrong prose It had been hanging in the loft since March.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose I sold bacon off the ration.
    wrong story I sold a side of bacon to Ned.
- after: ['Did you have any part in the poisoning yourself?', 'No, it wasn''t me. It really wasn''t.']
  question: Did Mrs Gosling pay you to look the other way?
  replies: |
    good story No.
    wrong nothing I don't think so, but I don't really know.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I wanted to pay for my wedding.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance In some things. I try to give people their due.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
- after: ['Did you have any part in the poisoning yourself?', 'No, it wasn''t me. It really wasn''t.']
  question: Did you leave the gate on the latch for her?
  replies: |
    good story No, honestly.
    wrong nothing No, I don't think so.
    good prose There is only a latch on the gate.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I sold a side of bacon to Ned.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Did you have any part in the poisoning yourself?', 'No, it wasn''t me. It really wasn''t.']
  question: do you blame yourself at all
  replies: |
    weak stance I wish I'd told you properly the first time.
    wrong nothing No, I don't think so.
    wrong prose I am thirty-eight.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Please don't tell the Colonel.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose It had been hanging in the loft since March.
    wrong story I sold a side of bacon to Ned.
    wrong stance I'm not handing out blame. That's your job.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: ['Did you have any part in the poisoning yourself?', 'No, it wasn''t me. It really wasn''t.']
  question: Had Mrs Gosling ever threatened the Duchess?
  replies: |
    good stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong stance Whatever I felt about her, I kept it to myself.
    wrong nothing I don't know, sorry. Could you ask her?
    good story No, not that I know of.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose It had been hanging in the loft since March.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I've said nothing to her that I'd call a threat.
    weak stance If so, she never brought it to me.
- after: ['Had Mrs Gosling ever threatened the Duchess?', Not in so many words. But you can be made to feel a thing without its being said.]
  question: What did she make you feel, then?
  replies: |
    wrong story She was poisoning the Duchess with arsenic.
    wrong nothing Nothing, really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I wanted to pay for my wedding.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance You'd have to ask whoever did it.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
- after: ['Had Mrs Gosling ever threatened the Duchess?', Not in so many words. But you can be made to feel a thing without its being said.]
  question: Did she often come round to look at the pig?
  replies: |
    wrong nothing I don't know, sorry. Could you ask her?
    wrong story Yes, she poisoned the Duchess.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong prose It had been hanging in the loft since March.
    wrong story Winifred poisoned the Duchess.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance You're putting me in a scene of your own making.
    wrong stance I'd no reason to go checking any such thing.
- after: ['Had Mrs Gosling ever threatened the Duchess?', Not in so many words. But you can be made to feel a thing without its being said.]
  question: are you scared of her
  replies: |
    good stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance No. Nobody has put me up to anything.
    good nothing No, I don't think so.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose It had been hanging in the loft since March.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance Who wouldn't be? I'm trusting it won't come to that.
- after: ['Had Mrs Gosling ever threatened the Duchess?', Not in so many words. But you can be made to feel a thing without its being said.]
  question: Why did you not run over and knock the trough away?
  replies: |
    good stance I don't know. It didn't come into my head.
    wrong nothing I can't think of any more. Sorry.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    good stance It's all very clear afterwards. At the time I didn't see what it would come to.
    wrong stance I wouldn't say I ran from anything. I'd nothing to run from.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
- after: ['Why did you not run over and knock the trough away?', I don't know. It didn't come into my head.]
  question: What did you think she was putting in it?
  replies: |
    weak stance I've gone round and round it, and I can't make sense of it.
    wrong nothing Nothing much. Nothing important.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    weak story Winifred poisoned the Duchess with arsenic.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Nothing you'd call a proper explanation. And I didn't press her for one.
- after: ['Why did you not run over and knock the trough away?', I don't know. It didn't come into my head., You might have saved her.]
  question: Was the bacon more important?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose It had been hanging in the loft since March.
    wrong prose Please don't tell the Colonel.
    wrong prose It fetches four pounds off the ration.
    wrong prose I sold bacon off the ration.
    weak prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    weak stance It mattered, in its way. I try to keep things in proportion.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance That depends who's counting. I'm no valuer.
- after: ['Why did you not run over and knock the trough away?', I don't know. It didn't come into my head.]
  question: did ned tell you to stay put
  replies: |
    good story No, he didn't.
    wrong nothing I don't think so, but I don't really know.
    wrong prose It had been hanging in the loft since March.
    wrong prose No, please don't tell the Colonel.
    wrong prose He is landlord of the Plough.
    wrong prose I sold bacon off the ration.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Nobody's put me up to anything.
- after: ['Why did you not run over and knock the trough away?', I don't know. It didn't come into my head.]
  question: Where did you go once Ned had left?
  replies: |
    good story I went home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong story I sold a side of bacon to Ned in the barn.
    wrong story I groomed the Duchess at the sty.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance I'm not running anywhere. I'm sitting here answering you, aren't I?
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['Where did you go once Ned had left?', I went home.]
  question: Without even looking in at the sty?
  replies: |
    good story No. No, I didn't.
    wrong nothing No, I don't think so.
    wrong prose There is only a latch on the gate.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong story I groomed the Duchess.
    wrong story Winifred poisoned the Duchess.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    weak stance I'd no reason to go checking any such thing.
    wrong stance No. I don't let it distract me when I've something else to attend to.
- after: ['Where did you go once Ned had left?', I went home.]
  question: what time was that
  replies: |
    weak story From 9:45 pm on Friday until 6 am today.
    good nothing I didn't look at the time.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose It had been hanging in the loft since March.
    wrong prose I am thirty-eight.
    wrong story I had something to eat on Friday, from 7 pm until 8:30 pm.
    weak stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    good stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['Where did you go once Ned had left?', I went home.]
  question: What did you do when you got in?
  replies: |
    weak story I was asleep.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose It had been hanging in the loft since March.
    weak story I had something to eat.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['Bring Mrs Gosling back, please.', Winifred Gosling is brought back in.]
  question: How long have you farmed next door to the Colonel?
  confessed: true
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    weak stance A fair while now. Long enough to know his ways.
    good stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['Bring Mrs Gosling back, please.', Winifred Gosling is brought back in.]
  question: whos going to look after bluebell now
  confessed: true
  replies: |
    weak stance I don't know. I haven't dared think beyond today.
    weak nothing How should I know?
    wrong prose She is a Saddleback, and was runner-up last year.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose The can went down the well.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose He owns Long Acre and sits on the bench.
    good stance That needs seeing to, with me in here. Please send somebody.
    good stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
    wrong stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
- after: ['Bring Mrs Gosling back, please.', Winifred Gosling is brought back in.]
  question: Mrs Gosling, what is the prize at the county show worth?
  confessed: true
  replies: |
    good prose The county cup comes with fifty pounds, and doubles the price of a litter.
    weak nothing I couldn't give you an exact figure.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I need the prize money.
    wrong prose I wanted to win the cup.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance No great distance, to my mind. I've never measured it.
- after: ['Mrs Gosling, what is the prize at the county show worth?', 'The county cup comes with fifty pounds, and doubles the price of a litter.']
  question: What would you have done with the fifty pounds?
  confessed: true
  replies: |
    weak stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It comes with fifty pounds, and doubles the price of a litter.
    weak prose I owe the bank three hundred pounds.
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I told him it was for rats.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I did it. There's no smaller way of putting that.
- after: ['Mrs Gosling, what is the prize at the county show worth?', 'The county cup comes with fifty pounds, and doubles the price of a litter.']
  question: How much does a litter fetch ordinarily?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose It comes with fifty pounds, and doubles the price of a litter.
    wrong prose That pig lived better than I do.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I told him it was for rats.
    wrong prose I wanted to win the cup.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance More than I ever let myself add up. I won't quarrel with your total.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Mrs Gosling, what is the prize at the county show worth?', 'The county cup comes with fifty pounds, and doubles the price of a litter.']
  question: Would that have been enough to keep the farm going?
  confessed: true
  replies: |
    wrong nothing No, I haven't.
    wrong prose It is one field away from Long Acre.
    wrong prose Yes, it was because the bank will take the farm at Michaelmas.
    wrong prose Yes, I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance It's hard to think about anything else, just now.
- after: ['Mrs Gosling, what is the prize at the county show worth?', 'The county cup comes with fifty pounds, and doubles the price of a litter.']
  question: is there anything for second place
  confessed: true
  replies: |
    good nothing No.
    wrong prose It comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I need the prize money.
    wrong prose I owe the bank three hundred pounds.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance I was in no state to notice what was where.
    wrong stance Very likely. I wasn't as careful as I thought.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Mrs Gosling, what is the prize at the county show worth?', 'The county cup comes with fifty pounds, and doubles the price of a litter.']
  question: Is Brook Farm in financial difficulty?
  confessed: true
  replies: |
    good prose I owe the bank three hundred pounds.
    wrong nothing I couldn't say for certain.
    wrong prose It is one field away from Long Acre.
    wrong prose I have run Brook Farm alone since my husband died.
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong prose One of them is due to calve.
    wrong prose It comes with fifty pounds, and doubles the price of a litter.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance There are good months and bad, like anywhere. The books will give you the truth of it.
    wrong stance Easier than it ought to have been. The hard part's been since.
    wrong stance It goes up and down. I've never known a time when people weren't grumbling about it.
- after: ['Is Brook Farm in financial difficulty?', I owe the bank three hundred pounds.]
  question: When does the bank want it back?
  confessed: true
  replies: |
    wrong nothing Couldn't tell you when.
    wrong prose I owe the bank three hundred pounds.
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I need the prize money.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance I'd no date in mind. It's easy to say "later" to yourself.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['Is Brook Farm in financial difficulty?', I owe the bank three hundred pounds.]
  question: Fifty pounds would hardly clear three hundred, would it?
  confessed: true
  replies: |
    wrong stance I've owned up. What would I lie for now?
    wrong nothing That's all there is.
    wrong prose I owe the bank three hundred pounds.
    weak prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose One of them is due to calve.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance It didn't look small from where I stood. It does now.
    wrong stance I was thinking of my own skin, and not of what it might cost them. That's bad enough.
    wrong stance Nothing that would make it look any better. I won't argue with it.
- after: ['Is Brook Farm in financial difficulty?', I owe the bank three hundred pounds.]
  question: how did you get that far behind
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I put it in her trough.
    wrong prose I owe the bank three hundred pounds.
    wrong prose That pig lived better than I do.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance No great way. I wasn't measuring it.
    wrong stance As close as I needed to. There's no use my shaving it now.
- after: ['Is Brook Farm in financial difficulty?', I owe the bank three hundred pounds.]
  question: Would you lose the farm?
  confessed: true
  replies: |
    wrong nothing No.
    wrong prose I have run Brook Farm alone since my husband died.
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong prose It is one field away from Long Acre.
    wrong prose One of them is due to calve.
    wrong prose I owe the bank three hundred pounds.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    good stance Yes. I should think that's all finished now, wouldn't you?
- after: ['Is Brook Farm in financial difficulty?', I owe the bank three hundred pounds.]
  question: Where did you prepare the warm mash?
  confessed: true
  replies: |
    weak stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose I put it in her trough.
    wrong story I baked at Brook Farm.
    wrong story I tended the cows at Brook Farm.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: ['Where did you prepare the warm mash?', Wherever I could get a few minutes to myself. It didn't take any special place.]
  question: What went into it besides the arsenic?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I told him it was for rats.
    wrong prose The can went down the well.
    good prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    weak stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: ['Where did you prepare the warm mash?', Wherever I could get a few minutes to myself. It didn't take any special place.]
  question: How did you carry it over to Long Acre?
  confessed: true
  replies: |
    wrong stance Awkwardly. You find you can manage a lot when your nerves are up.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I put it in her trough.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess with arsenic.
    good stance I simply took it with me and tried to look ordinary. That was the hard part.
    good stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['Where did you prepare the warm mash?', Wherever I could get a few minutes to myself. It didn't take any special place.]
  question: where's the bucket now
  confessed: true
  replies: |
    wrong stance I honestly don't know where that has got to.
    wrong nothing Couldn't tell you.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I baked at Brook Farm.
    wrong story I tended the cows at Brook Farm.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance With the rest of my things, unless your people have been through them.
    weak stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['Where did you prepare the warm mash?', Wherever I could get a few minutes to myself. It didn't take any special place.]
  question: Did Albert know what you were planning?
  confessed: true
  replies: |
    good stance Not from me. I never sat down and told him.
    weak stance Leave him out of it. What I did is on me.
    good nothing Not that I know of.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I wanted to win the cup.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Did Albert know what you were planning?', Not from me. I never sat down and told him.]
  question: Did anybody know?
  confessed: true
  replies: |
    weak stance I never told a soul who didn't have to know.
    good nothing Not that I know of.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I told him it was for rats.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['Did Albert know what you were planning?', Not from me. I never sat down and told him.]
  question: Were you counting on his being at home that night?
  confessed: true
  replies: |
    weak story No.
    wrong nothing No, not that I remember.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong story I poisoned the Duchess.
    wrong story I tended the cows.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance A little, I dare say. Most days take it out of me.
- after: ['Did Albert know what you were planning?', Not from me. I never sat down and told him.]
  question: did you ever ask him what she liked to eat
  confessed: true
  replies: |
    good story No.
    good nothing No, not that I remember.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I told him it was for rats.
    wrong prose I wanted to win the cup.
    wrong prose That pig lived better than I do.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance Nothing beyond what I've told you. There were days he could have been kinder.
- after: ['Did Albert know what you were planning?', Not from me. I never sat down and told him.]
  question: Have you any grudge against the Colonel himself?
  confessed: true
  replies: |
    good prose We have not spoken since he moved the boundary fence.
    weak stance Whatever I felt, it's burnt out now. I'm too tired for grudges.
    good stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    wrong nothing No.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance It hardly matters who else had a grievance. It's me you want.
- after: ['Have you any grudge against the Colonel himself?', We have not spoken since he moved the boundary fence.]
  question: When did he move it?
  confessed: true
  replies: |
    wrong story How would I know? I didn't see it.
    wrong nothing How should I know? Ask him.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong stance It feels longer ago than it is, I expect. You get used to a gap surprisingly fast.
    wrong stance A fair while now. Long enough that I've stopped noticing the place.
    good stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: ['Have you any grudge against the Colonel himself?', We have not spoken since he moved the boundary fence.]
  question: How much land did you lose by it?
  confessed: true
  replies: |
    good nothing I couldn't give you an exact figure.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance More than I could afford. I stopped keeping count on purpose.
    wrong stance Not every word, by any means. I'd not want to fill the gaps with guesses.
    weak stance Not enough to be worth all this. Nothing would have been.
- after: ['Have you any grudge against the Colonel himself?', We have not spoken since he moved the boundary fence.]
  question: so this was revenge for the fence as well
  confessed: true
  replies: |
    wrong story No, I wasn't.
    wrong nothing That's your version.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    weak stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance You needn't work it out any more. I've told you who it was.
    wrong stance It wasn't worth it. Nothing would have been.
- after: ['Have you any grudge against the Colonel himself?', We have not spoken since he moved the boundary fence.]
  question: Did you ever go to a solicitor about it?
  confessed: true
  replies: |
    wrong stance No. I'd have had to say what I'd done.
    good nothing No.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['Is that the whole of it?', 'Yes, that''s it.']
  question: Did you really suppose that nobody would suspect you?
  confessed: true
  replies: |
    wrong stance I never told a soul who didn't have to know.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong nothing Couldn't say.
    wrong prose I told him it was for rats.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I bought arsenic from Mr Lacey.
    good stance I hoped so. Hoped, more than believed.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: ['Is that the whole of it?', 'Yes, that''s it.']
  question: Will you put your name to that in writing?
  confessed: true
  replies: |
    good stance Yes. Write it out and I'll put my name to it.
    wrong nothing No.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance Not as closely as I should. Who does?
- after: ['Is that the whole of it?', 'Yes, that''s it.']
  question: were there ever any rats
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose Yes, I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose The can went down the well.
    wrong prose One of them is due to calve.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
- after: ['What evidence have we collected so far?', 'You hold: 1. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. 2. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough. (shown)']
  question: Is there anything in Albert's statement that you dispute?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose I told him it was for rats.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['What evidence have we collected so far?', 'You hold: 1. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. 2. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough. (shown)']
  question: If he hadn't seen you, would you ever have owned up?
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    weak stance I've thought about that. It makes no difference now.
    wrong nothing That's all there is.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
- after: ['What evidence have we collected so far?', 'You hold: 1. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. 2. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough. (shown)']
  question: anything you want me to tell the colonel
  confessed: true
  replies: |
    wrong stance I've changed what I'm changing. The rest stands.
    wrong story Yes, I bought arsenic from Mr Lacey.
    wrong stance What are you asking me?
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I bought arsenic from Mr Lacey.
- after: ['', 'The Duchess, Colonel Pym''s prize sow, was poisoned in the sty at Long Acre on Friday, July 18th, 1952, between 9 and 9:30 pm, on the eve of the county show. Albert Thrupp is the Colonel''s pigman. Mrs Winifred Gosling farms next door and has a sow entered herself. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming
      it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Winifred Gosling". If two stories differ, tell one suspect what the other said. Albert Thrupp sits down. "Oh, hello. They wouldn''t say how long this would take.
      Am I in trouble?"', 'Good morning, Mr Thrupp. You''re not in trouble at this stage, I just want to understand what happened.']
  question: Is it all right if I call you Albert?
  replies: |
    weak stance Yes, Albert Thrupp.
    wrong nothing I don't really know. You'd have to ask him.
    wrong nothing No, not really.
    wrong prose I was his batman in Italy.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong story I groomed the Duchess.
    wrong story I had something to eat.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance Of course. If anything comes back to me, you'll hear it.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
- after: ['Is it all right if I call you Albert?', 'Yes, Albert Thrupp.']
  question: How long have you looked after the Duchess, Albert?
  replies: |
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance A good while now. I couldn't give you the exact date.
    wrong story Five hours, from 2 pm until 7 pm.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I was his batman in Italy.
    wrong story I groomed the Duchess.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    weak stance A fair while now. Long enough to know their ways.
- after: ['Is it all right if I call you Albert?', 'Yes, Albert Thrupp.']
  question: why did you think you might be in trouble
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I was his batman in Italy.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong stance I've not been trying to get away with anything.
    good stance People want someone to blame, and I suppose I'm handy.
    wrong stance I can't see into their head. If they did, I'd look at what they stood to gain or lose.
- after: ['Is it all right if I call you Albert?', 'Yes, Albert Thrupp.']
  question: What have you been told about how she died?
  replies: |
    good stance Only what the officers told me.
    weak nothing Nothing, really.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I was his batman in Italy.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
- after: ['Is it all right if I call you Albert?', 'Yes, Albert Thrupp.', You're shaking.]
  question: Is something worrying you?
  replies: |
    wrong nothing I don't think so, but I don't really know.
    wrong prose I am thirty-eight.
    wrong prose I was his batman in Italy.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    weak stance I've my share of worries. Who hasn't?
    good stance A little. I should think most people are, in this chair.
    weak stance I'm careful, that's all. Anything I say in here could land on somebody.
- after: ['Is it all right if I call you Albert?', 'Yes, Albert Thrupp.']
  question: Tell me a bit about your work for the Colonel.
  replies: |
    weak prose I was his batman in Italy.
    weak stance Whatever needs doing, day to day. It's mostly routine.
    weak prose I was his batman in Italy. He owns Long Acre and sits on the bench.
    weak nothing There's not much I can tell you about it.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    good prose I have been pigman at Long Acre since I was demobbed.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
    wrong stance A mixed lot, as anywhere. Some are easier than others, and I expect they'd say the same of me.
- after: [Tell me a bit about your work for the Colonel., I was his batman in Italy.]
  question: And he took you on after the war?
  replies: |
    wrong story No, he didn't.
    wrong nothing I'm not sure, sorry.
    wrong prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I listened to the wireless.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance As far as he trusted anyone, I'd like to think.
- after: [Tell me a bit about your work for the Colonel., I was his batman in Italy.]
  question: whats a batman
  replies: |
    wrong nothing There isn't any more to it, honestly.
    wrong prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
- after: [Tell me a bit about your work for the Colonel., I was his batman in Italy.]
  question: What was he like as an officer?
  replies: |
    weak stance I've got nothing against him.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose I was his batman in Italy.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    good stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
    weak stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: [Tell me a bit about your work for the Colonel., I was his batman in Italy., 'You''ve been through a lot together, then.']
  question: Would you say he trusts you?
  replies: |
    good stance As far as he trusted anyone, I'd like to think.
    weak nothing I'm not sure, sorry.
    wrong prose I was his batman in Italy.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose I am thirty-eight.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: [Tell me a bit about your work for the Colonel., I was his batman in Italy.]
  question: In your own words, take me through Friday evening, from teatime until you went to bed.
  replies: |
    good story I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.
    wrong prose She was in fine fettle and ate all her supper. It was a dance band on the Light Programme.
    wrong nothing There isn't any more to it, honestly.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose I was his batman in Italy.
    wrong prose It was a dance band on the Light Programme.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I listened to the wireless.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['In your own words, take me through Friday evening, from teatime until you went to bed.', 'I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: Five hours of grooming?
  replies: |
    weak stance I didn't know I'd have to justify it. It's what happened.
    good stance Is it that long? I lost track.
    wrong nothing There isn't any more to it, honestly.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I groomed the Duchess.
    wrong story I had something to eat.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    wrong stance My times are rough ones. Give or take a little at each end and there's no miracle in it.
- after: ['In your own words, take me through Friday evening, from teatime until you went to bed.', 'I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: which band was it
  replies: |
    weak prose It was a dance band on the Light Programme.
    weak made_up A programme of light music.
    wrong nothing Nothing much. Nothing important.
    wrong prose She was a Large White and took the cup three years running.
    wrong made_up I had no complaints.
    wrong prose She was in fine fettle and ate all her supper.
    wrong made_up It filled a gap.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
- after: ['In your own words, take me through Friday evening, from teatime until you went to bed.', 'I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.']
  question: Did you see anyone about as you left the sty?
  replies: |
    good story No, I was by myself.
    weak stance No, I didn't see that. Sorry.
    good nothing No, I don't think so.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose There is only a latch on the gate.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I haven't been trying to get away with anything.
- after: ['In your own words, take me through Friday evening, from teatime until you went to bed.', 'I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.', 'If she was well at seven, her supper can''t have been the trouble.']
  question: Who would feed her after you?
  replies: |
    good stance I keep thinking about it, and I don't know.
    weak nothing I don't know. Sorry.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    wrong stance I will, as soon as you let me go. I'm not making other arrangements yet.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
- after: ['In your own words, take me through Friday evening, from teatime until you went to bed.', 'I was at the sty from about 2 pm until 7 pm, grooming the Duchess. She was in fine fettle and ate all her supper. Then I went home, had something to eat and listened to the wireless. It was a dance band on the Light Programme.', You mentioned her supper.]
  question: What exactly did you give her?
  replies: |
    weak nothing Nothing much. Nothing important.
    wrong story I never gave to her.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    good prose She had barley meal and skimmed milk, twice a day.
    wrong story I groomed the Duchess.
    wrong story I had something to eat.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Only what it was. It didn't need a speech.
- after: ['What exactly did you give her?', Nothing much. Nothing important., It's important to me.]
  question: Was it her usual feed?
  replies: |
    weak prose She was in fine fettle and ate all her supper.
    wrong stance From time to time, yes.
    wrong nothing No, I don't think so.
    weak made_up Just ordinary food.
    wrong made_up It filled a gap.
    wrong made_up I had no complaints.
    wrong made_up I didn't give the choice much thought.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    weak stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What exactly did you give her?', Nothing much. Nothing important.]
  question: who mixed it
  replies: |
    weak story I didn't see it, so I can't really say.
    weak nothing I don't know. Sorry.
    wrong made_up It filled a gap.
    wrong made_up Just ordinary food.
    wrong made_up I didn't give the choice much thought.
    wrong made_up I had no complaints.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Whoever used it last, I should think. It's the work of a moment.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
- after: ['What exactly did you give her?', Nothing much. Nothing important.]
  question: Was there anything left in the trough when you went?
  replies: |
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    weak nothing I'm not sure, sorry.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    good prose She was in fine fettle and ate all her supper.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I groomed the Duchess.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['What exactly did you give her?', Nothing much. Nothing important.]
  question: A pigman who can't say what his pig ate?
  replies: |
    wrong stance That's how it was, honestly. I don't know how to make you believe me.
    wrong nothing That's all, really.
    wrong made_up Just ordinary food.
    wrong made_up I didn't give the choice much thought.
    wrong made_up I had no complaints.
    wrong made_up It filled a gap.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I had something to eat.
    wrong story I groomed the Duchess.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance Then you'll have to weigh us up. I can only answer for what I say.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: ['What exactly did you give her?', Nothing much. Nothing important.]
  question: Who else was at home with you while the wireless was on?
  replies: |
    good story No one else. I was alone.
    wrong nothing Nobody that I noticed.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Who else was at home with you while the wireless was on?', No one else. I was alone.]
  question: Do you live by yourself?
  replies: |
    weak stance My home life has nothing to do with this.
    wrong nothing No, not really.
    weak prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Who else was at home with you while the wireless was on?', No one else. I was alone.]
  question: how far is your place from the sty
  replies: |
    weak stance Near enough that I don't think of it as a journey.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I really don't know.
    wrong prose There is only a latch on the gate.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I listened to the wireless.
    wrong story I groomed the Duchess.
    good stance No great distance, to my mind. I've never measured it.
- after: ['Who else was at home with you while the wireless was on?', No one else. I was alone.]
  question: Would you have heard her squeal from there?
  replies: |
    wrong stance No, I didn't hear anything like that.
    wrong nothing No, not that I can remember.
    wrong story No, I haven't, honestly.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong story I listened to the wireless.
    good stance I hear well enough when I'm listening. It would depend how loud it was.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    good stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Who else was at home with you while the wireless was on?', No one else. I was alone.]
  question: The night before the show, and you never went to look in on her?
  replies: |
    good stance That's how it was, honestly. I don't know how to make you believe me.
    wrong story That's further back than I can remember. I can tell you from Friday on.
    wrong story That's all, really.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance That supposes there was something to find out. You haven't shown me that.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
- after: ['Have I got that right?', 'Yes, that''s it. That''s how it was.']
  question: What time did you turn in?
  replies: |
    good story At 9:45 pm.
    good stance Much the same time as ever, I think. I don't go to bed by the clock.
    weak nothing I don't know what time. Sorry.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I had something to eat on Friday, from 7 pm until 8:30 pm.
    wrong story I listened to the wireless on Friday, from 8:30 pm until 9:45 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['Have I got that right?', 'Yes, that''s it. That''s how it was.']
  question: so nobody could have seen you out that night?
  replies: |
    weak inference No, there was only me. I'm sorry.
    good stance No, not that I can think of.
    wrong nothing I'm not sure, sorry.
    weak story No, I was by myself.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['Have I got that right?', 'Yes, that''s it. That''s how it was.']
  question: Did you hear anyone in the yard after dark?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I can remember.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Have I got that right?', 'Yes, that''s it. That''s how it was.', Then the sty was unguarded from seven.]
  question: Who would have known that?
  replies: |
    weak stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I was his batman in Italy.
    wrong story I listened to the wireless.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    good stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
- after: ['Have I got that right?', 'Yes, that''s it. That''s how it was.']
  question: Tell me how you came to find out she was dead.
  replies: |
    wrong nothing I don't really know. You'd have to ask her.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was a dance band on the Light Programme.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    weak stance By chance, while I was seeing to something else. I wasn't searching for it.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: [Tell me how you came to find out she was dead., I don't really know. You'd have to ask her., 'Ask her?']
  question: Who do you mean?
  replies: |
    wrong made_up Just ordinary food.
    wrong nothing I can't tell you, because it never happened.
    wrong nothing There isn't any more to it, honestly.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong made_up I didn't give the choice much thought.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong made_up I had no complaints.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: [Tell me how you came to find out she was dead., I don't really know. You'd have to ask her.]
  question: Who found her, you or the Colonel?
  replies: |
    wrong nothing I don't know. Sorry.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    weak prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I was his batman in Italy.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance A bit of both, really. It was under way before either of us had decided anything.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: [Tell me how you came to find out she was dead., I don't really know. You'd have to ask her.]
  question: When did you first see her after Friday evening?
  replies: |
    wrong story I never saw her.
    wrong nothing I didn't look at the time.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I groomed the Duchess on Friday, from 2 pm until 7 pm.
    wrong story I had something to eat on Friday, from 7 pm until 8:30 pm.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: [Tell me how you came to find out she was dead., I don't really know. You'd have to ask her., I want to be precise about this.]
  question: Where were you between nine and half past on Friday night?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I am thirty-eight.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    good story I listened to the wireless at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Where were you between nine and half past on Friday night?', I was at home.]
  question: What were they playing at nine?
  replies: |
    weak made_up A programme of light music.
    good stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong nothing Nothing, really.
    good prose It was a dance band on the Light Programme.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong story I listened to the wireless.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
- after: ['Where were you between nine and half past on Friday night?', I was at home.]
  question: anyone knock on the door
  replies: |
    wrong nothing I'm not sure, sorry.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose There is only a latch on the gate.
    wrong prose I am thirty-eight.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['Where were you between nine and half past on Friday night?', I was at home.]
  question: Can you see the sty from your window?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose There is only a latch on the gate.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I listened to the wireless.
    wrong story I groomed the Duchess.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where were you between nine and half past on Friday night?', I was at home.]
  question: Do you know where the Colonel was at that time?
  replies: |
    wrong stance Only what I've been told since.
    wrong nothing I couldn't tell you exactly where.
    good prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story I listened to the wireless at home.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: How do you know Ned Stokes?
  replies: |
    good nothing I don't know who that is. Should I?
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
    wrong stance As well as I've needed to. I wouldn't claim to know their mind.
    good stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: been in the barn lately?
  replies: |
    weak story No, I wasn't, honestly.
    good nothing No, not really.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose It was a dance band on the Light Programme.
    wrong made_up Just ordinary food.
    wrong made_up It filled a gap.
    wrong story I had something to eat.
    wrong story I listened to the wireless.
    wrong stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
    wrong stance I've my share of worries. Who hasn't?
    wrong stance I could always do with more. Show me someone who couldn't.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: Is there any reason Ned would make up a story about you?
  replies: |
    wrong stance It's as I said. I'm sorry if it isn't very exciting.
    weak stance I don't see how there could be anything like that.
    good nothing I don't know who that is. Should I?
    wrong nothing There isn't any more to it, honestly.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose It was a dance band on the Light Programme.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I listened to the wireless.
    wrong story I had something to eat.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.', You can't be by your wireless and in the barn at once.]
  question: Which was it?
  replies: |
    wrong nothing I don't know anything about that. Sorry.
    wrong prose It was a dance band on the Light Programme.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    good story I listened to the wireless.
    weak stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Whatever's suggested, as a rule. It's more about passing the time than the game, with me.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.']
  question: What poisons are kept on the farm, and
  replies: |
    good stance I couldn't tell you. I've never had much to do with that.
    wrong nothing Nothing, really.
    wrong prose It is one field away from Long Acre.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I listened to the wireless.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance I didn't want to get mixed up in it. Look how it goes for people who do.
- after: [I'll have that verified., 'Your officers check claim 4, "I listened to the wireless at home on my own on July 18th from 8:30 pm to 9:45 pm", and something turns up. The landlord''s pocket book: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm. You have 4 checks left.', 'What poisons are kept on the farm, and']
  question: who can get at them?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I couldn't tell you who.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I had something to eat.
    good stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    good stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['What poisons are kept on the farm, and who can get at them?', I couldn't tell you. I've never had much to do with that. I couldn't tell you who does. You'd have to ask them.]
  question: Ask whom?
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story I listened to the wireless.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['What poisons are kept on the farm, and who can get at them?', I couldn't tell you. I've never had much to do with that. I couldn't tell you who does. You'd have to ask them.]
  question: what do you do about rats then
  replies: |
    weak nothing Nothing, really.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I listened to the wireless.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
- after: ['What poisons are kept on the farm, and who can get at them?', I couldn't tell you. I've never had much to do with that. I couldn't tell you who does. You'd have to ask them.]
  question: Have you ever seen a tin of weedkiller about the place?
  replies: |
    good nothing No, not that I can remember.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I listened to the wireless.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['What poisons are kept on the farm, and who can get at them?', I couldn't tell you. I've never had much to do with that. I couldn't tell you who does. You'd have to ask them., 'You work there every day, so you must know what''s in the sheds.']
  question: Are they locked?
  replies: |
    weak stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    good nothing I couldn't say for certain.
    wrong prose There is only a latch on the gate.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose It was a dance band on the Light Programme.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I listened to the wireless.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
    weak stance I've never made a study of the fittings. A minute at the place itself would settle it.
    good stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
- after: ['What poisons are kept on the farm, and who can get at them?', I couldn't tell you. I've never had much to do with that. I couldn't tell you who does. You'd have to ask them.]
  question: How does the Colonel treat you?
  replies: |
    good stance Some days better than others. I've learned not to take it to heart.
    good stance We get along well enough. There's no more to it than that.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose I was his batman in Italy.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I listened to the wireless.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance My conscience is my own affair, and I'll thank you not to convict me yet.
- after: ['How does the Colonel treat you?', Some days better than others. I've learned not to take it to heart.]
  question: What happens on the bad days?
  replies: |
    wrong nothing Nothing, really.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong story I listened to the wireless.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    good stance Much the same, with more grumbling. There's no second version I'm saving up.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
- after: ['How does the Colonel treat you?', Some days better than others. I've learned not to take it to heart.]
  question: does he pay you properly
  replies: |
    wrong nothing I don't know, sorry. Could you ask him?
    wrong nothing I don't think so, but I don't really know.
    good prose I get five pounds eight shillings a week and the cottage.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I listened to the wireless.
    wrong stance I pay what I can, when I can, like anybody.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['How does the Colonel treat you?', Some days better than others. I've learned not to take it to heart.]
  question: What did he say to you when she died?
  replies: |
    wrong story I listened to the wireless.
    wrong nothing I don't know, sorry. Could you ask him?
    weak nothing Nothing, really.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose I am thirty-eight.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    good stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['How does the Colonel treat you?', Some days better than others. I've learned not to take it to heart., A man can only swallow so much.]
  question: Did you ever want to get your own back?
  replies: |
    good nothing No, I don't think so.
    wrong made_up I didn't give the choice much thought.
    weak made_up I had no complaints.
    wrong made_up Just ordinary food.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose He owns Long Acre and sits on the bench.
    wrong story I had something to eat.
    wrong stance I'd have had to take it first, and I didn't.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: [Ned Stokes says you sold him a side of bacon in the barn at about nine., I can't do this any more. I'm so sorry. I sold bacon off the ration. Please don't tell the Colonel. Now you have it all. I won't hide anything else from you.]
  question: How much did Ned pay you for it?
  replies: |
    wrong stance I've never had more from anybody than a thing was worth.
    weak nothing I don't remember the figure.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose He is landlord of the Plough.
    wrong story I sold a side of bacon to Ned.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: [Ned Stokes says you sold him a side of bacon in the barn at about nine., I can't do this any more. I'm so sorry. I sold bacon off the ration. Please don't tell the Colonel. Now you have it all. I won't hide anything else from you.]
  question: how long has this been going on
  replies: |
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose It fetches four pounds off the ration.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    wrong stance Talk never has a beginning. By the time you hear it, it's been all round twice.
- after: [Ned Stokes says you sold him a side of bacon in the barn at about nine., I can't do this any more. I'm so sorry. I sold bacon off the ration. Please don't tell the Colonel. Now you have it all. I won't hide anything else from you.]
  question: What would the Colonel do if he found out?
  replies: |
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    weak nothing I don't know, sorry. Could you ask him?
    good prose Please don't tell the Colonel.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong story I sold a side of bacon to Ned.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Perhaps. I don't like asking favours.
- after: [Ned Stokes says you sold him a side of bacon in the barn at about nine., I can't do this any more. I'm so sorry. I sold bacon off the ration. Please don't tell the Colonel. Now you have it all. I won't hide anything else from you., So you were in the yard just when she was poisoned.]
  question: Did you notice anything?
  replies: |
    good inference Yes, I saw Winifred poison the Duchess with arsenic at the sty, at about 9 pm.
    weak stance No, I don't think so. I didn't notice.
    weak nothing No, not that I can remember.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I wanted to pay for my wedding.
    wrong prose It fetches four pounds off the ration.
    wrong story I sold a side of bacon to Ned.
    wrong stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: [Ned Stokes says you sold him a side of bacon in the barn at about nine., I can't do this any more. I'm so sorry. I sold bacon off the ration. Please don't tell the Colonel. Now you have it all. I won't hide anything else from you.]
  question: Whose bacon was it?
  replies: |
    wrong nothing Nobody that I noticed.
    weak prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I wanted to pay for my wedding.
    wrong prose It fetches four pounds off the ration.
    wrong story I sold a side of bacon to Ned.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: ['Whose bacon was it?', Nobody that I noticed.]
  question: I mean, did it come from one of the Colonel's pigs?
  replies: |
    wrong stance It went well enough. Nothing to write home about.
    weak nothing I don't think so, but I don't really know.
    wrong prose Please don't tell the Colonel.
    wrong prose I was his batman in Italy.
    weak prose It had been hanging in the loft since March.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I sold a side of bacon to Ned.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['Whose bacon was it?', Nobody that I noticed.]
  question: where did you get it from
  replies: |
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    weak stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    good prose It had been hanging in the loft since March.
    wrong prose It fetches four pounds off the ration.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I was his batman in Italy.
    wrong story I sold a side of bacon to Ned in the barn.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Whose bacon was it?', Nobody that I noticed.]
  question: Who cured it?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I sold a side of bacon to Ned.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance Somebody in that line of work, I should hope. There'll be a bill somewhere with the name on.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
- after: ['Whose bacon was it?', Nobody that I noticed., Bacon doesn't come from nowhere.]
  question: Did you steal it?
  replies: |
    good story No, I didn't, I swear.
    wrong nothing No, I don't think so.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose It fetches four pounds off the ration.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story I sold a side of bacon to Ned.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['Whose bacon was it?', Nobody that I noticed.]
  question: How long were you in the barn?
  replies: |
    good story An hour and fifteen minutes, from 8:30 pm until 9:45 pm.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing I couldn't say exactly how long.
    wrong prose It had been hanging in the loft since March.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose I sold bacon off the ration.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Please don't tell the Colonel.
    wrong story I sold a side of bacon to Ned.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['How long were you in the barn?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: Was Ned with you all that time?
  replies: |
    good story Yes, I was with him.
    wrong nothing I'm not sure, sorry.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose He is landlord of the Plough.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance Better on some days than others. I expect he would say the same of me.
- after: ['How long were you in the barn?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: why so long for one side of bacon
  replies: |
    wrong story To pay for my wedding.
    wrong nothing It just seemed the best thing at the time.
    wrong prose It had been hanging in the loft since March.
    wrong prose It fetches four pounds off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose I wanted to pay for my wedding.
    wrong story I sold a side of bacon to Ned to pay for my wedding.
    good stance Things take longer than you allow for. I didn't know I'd be accounting for the minutes.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
    good stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
- after: ['How long were you in the barn?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: Is the sty in view from the barn door?
  replies: |
    wrong story No, it's in Long Acre.
    good stance Well enough to be sure of what I've told you.
    weak nothing I'm not sure, sorry.
    wrong prose It had been hanging in the loft since March.
    wrong prose There is only a latch on the gate.
    wrong prose Please don't tell the Colonel.
    wrong prose I sold bacon off the ration.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
- after: ['How long were you in the barn?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.', That covers the whole half hour I care about.]
  question: Who came into the yard?
  replies: |
    weak nothing I'm not sure. I wish I knew.
    wrong prose It had been hanging in the loft since March.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Please don't tell the Colonel.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I sold a side of bacon to Ned.
    weak stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
- after: ['How long were you in the barn?', 'An hour and fifteen minutes, from 8:30 pm until 9:45 pm.']
  question: From the barn, did you see or hear anyone near the sty?
  replies: |
    good inference Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm.
    wrong stance No, I didn't see that. Sorry.
    weak nothing No, not that I can remember.
    weak story No, honestly.
    wrong prose It had been hanging in the loft since March.
    wrong prose I sold bacon off the ration.
    wrong prose Please don't tell the Colonel.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose There is only a latch on the gate.
    wrong story I sold a side of bacon to Ned.
    wrong story I groomed the Duchess.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['From the barn, did you see or hear anyone near the sty?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: How do you know it was arsenic?
  replies: |
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose I wanted to pay for my wedding.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: ['From the barn, did you see or hear anyone near the sty?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: did she see you
  replies: |
    good nothing I don't think so, but I don't really know.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    weak stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I can't see into people's heads. I never thought things would come to this.
- after: ['From the barn, did you see or hear anyone near the sty?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: Which way did she go afterwards?
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    good story I don't know. I didn't see, sorry. I was with Ned.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance I've had nothing to escape from.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: ['From the barn, did you see or hear anyone near the sty?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.']
  question: You watched her do it and didn't run to empty the trough?
  replies: |
    wrong story No, honestly.
    wrong nothing No, I don't think so.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['From the barn, did you see or hear anyone near the sty?', 'Yes, I saw Winifred poison the Duchess with arsenic, at about 9 pm. New evidence. Albert''s statement: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess''s trough.', Thank you for being straight with me.]
  question: Why did you need the money?
  replies: |
    weak stance The same as anyone. There's always something that wants paying.
    wrong stance I get by. I'd rather not go into figures.
    wrong nothing It just seemed the best thing at the time.
    good prose I wanted to pay for my wedding.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    good story I sold a side of bacon to Ned to pay for my wedding.
    wrong story Winifred poisoned the Duchess.
    wrong stance Borrowed money has to be paid back. I don't go asking if I can help it.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: ['Why did you need the money?', The same as anyone. There's always something that wants paying.]
  question: What wanted paying this time?
  replies: |
    wrong story There isn't any more to it, honestly.
    wrong nothing Nothing, really.
    good prose I wanted to pay for my wedding.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose It had been hanging in the loft since March.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
- after: ['Why did you need the money?', The same as anyone. There's always something that wants paying.]
  question: do you owe anybody
  replies: |
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    weak stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose I get five pounds eight shillings a week and the cottage.
    wrong prose I wanted to pay for my wedding.
    wrong prose There is only a latch on the gate.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    wrong stance They never went through their finances with me. People are close about money.
    wrong stance Nothing I was chasing them for.
- after: ['Why did you need the money?', The same as anyone. There's always something that wants paying.]
  question: Have you sold to anyone besides Ned?
  replies: |
    wrong prose I sold bacon off the ration.
    weak story No, I sold a side of bacon to Ned.
    weak nothing No, not that I can remember.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose Please don't tell the Colonel.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong story I sold a side of bacon to Ned.
    wrong story Winifred poisoned the Duchess.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Why did you need the money?', The same as anyone. There's always something that wants paying.]
  question: Did Mrs Gosling know about the bacon?
  replies: |
    good stance I don't know what she knows. It didn't come from me.
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong prose Please don't tell the Colonel.
    wrong story Winifred poisoned the Duchess.
    wrong stance I've done nothing of the kind for anybody to know about.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Why did you need the money?', The same as anyone. There's always something that wants paying.]
  question: Did you have anything at all to do with poisoning the Duchess?
  replies: |
    good story No, it wasn't me. It really wasn't.
    wrong nothing No, not really.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose It had been hanging in the loft since March.
    weak story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
- after: ['Did you have anything at all to do with poisoning the Duchess?', 'No, it wasn''t me. It really wasn''t.']
  question: Were you fond of her?
  replies: |
    weak stance Some days more than others. There were things I liked in her, and things that tried me.
    wrong stance I've got nothing against her.
    wrong nothing No, not really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I wanted to pay for my wedding.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess.
    wrong stance I've never been quite sure what she made of me. One doesn't ask.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
- after: ['Did you have anything at all to do with poisoning the Duchess?', 'No, it wasn''t me. It really wasn''t.']
  question: could you have saved her
  replies: |
    wrong story No, never.
    good stance I've asked myself that. You can always find something, looking back.
    weak nothing No, I don't think so.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I wanted to pay for my wedding.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess.
    wrong stance Perhaps. I don't like asking favours.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Did you have anything at all to do with poisoning the Duchess?', 'No, it wasn''t me. It really wasn''t.']
  question: Has Mrs Gosling offered you anything to keep quiet?
  replies: |
    good story No.
    wrong nothing I don't think so, but I don't really know.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story Winifred poisoned the Duchess.
    wrong stance What I say in here, I say on my own account.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['Did you have anything at all to do with poisoning the Duchess?', 'No, it wasn''t me. It really wasn''t.', It suits you rather well to name the neighbour.]
  question: Why should I believe you?
  replies: |
    wrong stance I was scared. I thought you'd blame me.
    wrong nothing I can't tell you, because it never happened.
    wrong nothing I can't think of any more. Sorry.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose I was his batman in Italy.
    wrong prose It had been hanging in the loft since March.
    wrong prose I wanted to pay for my wedding.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
- after: ['Did you have anything at all to do with poisoning the Duchess?', 'No, it wasn''t me. It really wasn''t.']
  question: Who do you think would want her out of the show?
  replies: |
    weak stance I don't know. I wouldn't want to get anyone into trouble.
    wrong nothing I don't know. Sorry.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I wanted to pay for my wedding.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    weak story Winifred poisoned the Duchess.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance There's no need to trouble anyone yet, I hope. I was expecting to go home after this.
    wrong stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
- after: ['Who do you think would want her out of the show?', I don't know. I wouldn't want to get anyone into trouble., You've already named Mrs Gosling.]
  question: Are you taking that back?
  replies: |
    weak nothing No, not really.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Yes, a side of bacon fetches four pounds off the ration.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Yes, I get five pounds eight shillings a week and the cottage.
    good story Winifred poisoned the Duchess.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance I hope people will wait for the facts before they judge me.
    wrong stance I wish none of it had happened. That's not a confession.
- after: ['Who do you think would want her out of the show?', I don't know. I wouldn't want to get anyone into trouble.]
  question: are you scared of her
  replies: |
    weak stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    wrong stance No. I'm not covering for anybody.
    good nothing No, not really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose I am thirty-eight.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong story Winifred poisoned the Duchess.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance Who wouldn't be? I'm trusting it won't come to that.
- after: ['Who do you think would want her out of the show?', I don't know. I wouldn't want to get anyone into trouble.]
  question: Who stood to win with the Duchess gone?
  replies: |
    wrong stance I keep thinking about it, and I don't know.
    weak nothing I couldn't tell you who.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance The people who saw them day to day, mostly. It was never a great crowd.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
- after: ['Who do you think would want her out of the show?', I don't know. I wouldn't want to get anyone into trouble.]
  question: Have you ever heard anyone threaten the pig?
  replies: |
    good story No, nobody at all.
    weak nothing I don't think so, but I don't really know.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I wanted to pay for my wedding.
    wrong prose It had been hanging in the loft since March.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I've said nothing to them that I'd call a threat.
    wrong stance Everyone's told one at some time. I've no great gift for it.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['Who do you think would want her out of the show?', I don't know. I wouldn't want to get anyone into trouble.]
  question: Has Mrs Gosling been over to Long Acre lately?
  replies: |
    good story Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose I have been pigman at Long Acre since I was demobbed.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Ned Stokes is landlord of the Plough.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    wrong stance People have their ups and downs. I saw nothing in her that I'd have called a turning point.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance You're better placed to know that than I am. I never looked into her past.
- after: ['Has Mrs Gosling been over to Long Acre lately?', 'Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.']
  question: Had you seen her there before that night?
  replies: |
    wrong story No, I was alone.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    good nothing No, not that I can remember.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I groomed the Duchess.
    wrong story I had something to eat.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['Has Mrs Gosling been over to Long Acre lately?', 'Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.']
  question: was she carrying anything
  replies: |
    weak story Yes, she poisoned the Duchess with arsenic.
    weak stance I can't add anything there. I wasn't studying her hands.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I'm in no position to tell you how well she showed up.
- after: ['Has Mrs Gosling been over to Long Acre lately?', 'Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.']
  question: How did she get in, by the lane or over the fields?
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong story Winifred poisoned the Duchess with arsenic.
    weak stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance I haven't taken anybody anywhere against their will.
- after: ['Has Mrs Gosling been over to Long Acre lately?', 'Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.']
  question: Did Ned see her as well?
  replies: |
    good story No, not that I know of.
    good nothing I don't know, sorry. Could you ask him?
    wrong prose It had been hanging in the loft since March.
    wrong prose He is landlord of the Plough.
    wrong prose I wanted to pay for my wedding.
    wrong prose Please don't tell the Colonel.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story Winifred poisoned the Duchess.
    wrong story I sold a side of bacon to Ned.
    weak stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['Has Mrs Gosling been over to Long Acre lately?', 'Yes, she poisoned the Duchess at the sty at about 9 pm on Friday.', That's important.]
  question: Describe exactly what you saw her do.
  replies: |
    good inference I saw Winifred poison the Duchess with arsenic, at about 9 pm.
    wrong story I never saw her.
    wrong stance Nothing that stuck in my mind.
    wrong nothing Nothing, really.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She was in fine fettle and ate all her supper.
    weak story Winifred poisoned the Duchess with arsenic.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in her mouth. It's the sense that stays with you.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance I'll say this for her: she stuck at things.
- after: [Describe exactly what you saw her do., 'I saw Winifred poison the Duchess with arsenic, at about 9 pm.']
  question: What did she stir it with?
  replies: |
    weak nothing I don't know, sorry. Could you ask her?
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong story I groomed the Duchess.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance It's hard to say what she really felt. I was more taken up with my own side of it.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
- after: [Describe exactly what you saw her do., 'I saw Winifred poison the Duchess with arsenic, at about 9 pm.']
  question: what was she wearing
  replies: |
    good stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess with arsenic.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick her out of a crowd by either.
- after: [Describe exactly what you saw her do., 'I saw Winifred poison the Duchess with arsenic, at about 9 pm.']
  question: Did she say anything while she did it?
  replies: |
    weak story No, not as far as I know.
    wrong stance Nothing more that I could give you in her own words.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose Yes, she tried to hire me away last Michaelmas. I said no.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story Winifred poisoned the Duchess.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: [Describe exactly what you saw her do., 'I saw Winifred poison the Duchess with arsenic, at about 9 pm.']
  question: Did the Duchess eat it straight away?
  replies: |
    wrong prose Yes, she had barley meal and skimmed milk, twice a day.
    wrong story No, not as far as I know.
    weak nothing I don't think so, but I don't really know.
    wrong prose Yes, she was in fine fettle and ate all her supper.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance You're asking as though I'd done it. I can't tell you that.
- after: [Describe exactly what you saw her do., 'I saw Winifred poison the Duchess with arsenic, at about 9 pm.']
  question: How far away were you, and what was the light like?
  replies: |
    good stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose She had barley meal and skimmed milk, twice a day.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong story I groomed the Duchess.
    wrong story Winifred poisoned the Duchess with arsenic.
    weak stance I'm no good at distances, and I'd not like a guess written down as fact.
    weak stance No great distance, to my mind. I've never measured it.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How far away were you, and what was the light like?', I couldn't put a number on it. Near enough to be sure of what I've told you.]
  question: Did you see her face, or only her shape?
  replies: |
    wrong stance No, I don't think so. I didn't notice.
    weak nothing I couldn't honestly say which.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose I am thirty-eight.
    wrong story Winifred poisoned the Duchess.
    weak stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I don't go about setting traps for people.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['How far away were you, and what was the light like?', I couldn't put a number on it. Near enough to be sure of what I've told you.]
  question: was it still light out
  replies: |
    wrong made_up Mild, but not much of a summer.
    wrong nothing No, not really.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It had been hanging in the loft since March.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose A side of bacon fetches four pounds off the ration.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    good stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['How far away were you, and what was the light like?', I couldn't put a number on it. Near enough to be sure of what I've told you.]
  question: Would you swear to it in court?
  replies: |
    wrong stance Yes, if it says what I've told you.
    good stance Yes, if I'm called. I'll say the same there as I have here.
    wrong nothing No, not really.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose I was his batman in Italy.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance No. I won't answer for something I didn't do.
- after: ['How far away were you, and what was the light like?', I couldn't put a number on it. Near enough to be sure of what I've told you., 'If you were that near, she might have heard you and Ned.']
  question: Did she look round?
  replies: |
    weak story No, not that I know of.
    wrong nothing I don't know, sorry. Could you ask her?
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose Bluebell is a Saddleback, and was runner-up last year.
    wrong story Winifred poisoned the Duchess.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['How far away were you, and what was the light like?', I couldn't put a number on it. Near enough to be sure of what I've told you.]
  question: Why didn't you tell anyone at the time?
  replies: |
    good stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    wrong stance It didn't seem important at the time. Perhaps I should have.
    weak stance I didn't think. I should have, shouldn't I?
    wrong nothing There isn't any more to it, honestly.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose I wanted to pay for my wedding.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong story I groomed the Duchess.
    wrong story Winifred poisoned the Duchess.
    wrong stance Perhaps they hoped it would blow over. People do.
    wrong stance I wasn't sure how they would take it, and there never seemed a good moment.
- after: ['Why didn''t you tell anyone at the time?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Trouble for you or for her?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose She was in fine fettle and ate all her supper.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Neither. I haven't been caught at anything.
- after: ['Why didn''t you tell anyone at the time?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: would you ever have said anything
  replies: |
    wrong stance Own up to what? I'm here, and I'm answering you.
    weak stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing That's all, really.
    wrong prose Winifred Gosling tried to hire me away last Michaelmas. I said no.
    wrong prose The Duchess had barley meal and skimmed milk, twice a day.
    wrong prose I was his batman in Italy.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong story Winifred poisoned the Duchess.
    wrong story I groomed the Duchess.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Why didn''t you tell anyone at the time?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Have you spoken to her since?
  replies: |
    good story No, I haven't, honestly.
    wrong stance Not about this, no. It hasn't been possible to talk it over with her.
    weak nothing No, I don't think so.
    wrong prose She tried to hire me away last Michaelmas. I said no.
    wrong prose Yes, I have been pigman at Long Acre since I was demobbed.
    wrong prose I am thirty-eight.
    wrong prose Yes, it had been hanging in the loft since March.
    wrong prose Yes, the Duchess had barley meal and skimmed milk, twice a day.
    wrong story Winifred poisoned the Duchess.
    weak stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: [Please bring in Mrs Gosling., Winifred Gosling sits down. "Took your time. Get on with it."]
  question: Somewhere you need to be, Mrs Gosling?
  replies: |
    wrong stance Which day do you mean, and what time?
    wrong nothing I couldn't tell you exactly where.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose It was my week on the rota.
    wrong stance At the address your people have for me. I'm not going anywhere.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    weak stance I'm not running anywhere. I'm sitting here answering you, aren't I?
- after: [Please bring in Mrs Gosling., Winifred Gosling sits down. "Took your time. Get on with it."]
  question: what have you heard about the duchess
  replies: |
    weak prose She was a Large White and took the cup three years running.
    weak nothing Nothing worth telling.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It was my week on the rota.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I did sweet peas.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: [Please bring in Mrs Gosling., Winifred Gosling sits down. "Took your time. Get on with it."]
  question: How well do you know Albert Thrupp?
  replies: |
    good prose He is a good stockman and wasted on the Colonel.
    weak stance As well as I've needed to. I wouldn't claim to know his mind.
    good stance I've known him a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: [Please bring in Mrs Gosling., Winifred Gosling sits down. "Took your time. Get on with it."]
  question: Your chief rival dies the night before the show.
  replies: |
    good stance Coincidences happen. I wish this one hadn't.
    wrong nothing That's your version.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: [Please bring in Mrs Gosling., Winifred Gosling sits down. "Took your time. Get on with it.", 'Mrs Gosling, thank you for coming.']
  question: Tell me about your own sow and her chances at the show.
  replies: |
    wrong prose She was a Large White and took the cup three years running.
    wrong nothing I only know what your lot told me.
    good prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I owe nobody a farthing.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
- after: [Tell me about your own sow and her chances at the show., She was a Large White and took the cup three years running.]
  question: Do you mean the Duchess, or your own sow?
  replies: |
    wrong nothing I couldn't honestly say which.
    weak prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I did sweet peas.
    good prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: [Tell me about your own sow and her chances at the show., She was a Large White and took the cup three years running.]
  question: and where did yours come
  replies: |
    wrong stance I couldn't tell you where it came from.
    wrong nothing How should I know?
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I did sweet peas.
    wrong prose I owe nobody a farthing.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: [Tell me about your own sow and her chances at the show., She was a Large White and took the cup three years running., Three years of losing to the Colonel.]
  question: How did that feel?
  replies: |
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance Fine, until you lot turned up.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance I wasn't pleased, and I'd have liked to be asked. But it was their decision.
    good stance It stung. You put a face on it and carry on, but it stings.
- after: [Tell me about your own sow and her chances at the show., She was a Large White and took the cup three years running.]
  question: Was she going to take it a fourth time?
  replies: |
    good nothing Couldn't say.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I did sweet peas.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
    wrong stance Run? I'm sitting here, aren't I?
- after: [Tell me about your own sow and her chances at the show., She was a Large White and took the cup three years running.]
  question: Please give me a full account of your Friday evening.
  replies: |
    good story I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve. I use soft soap and finish with buttermilk.
    wrong nothing That's all there is.
    wrong prose She was a Large White and took the cup three years running.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose It was my week on the rota.
    wrong prose I owe nobody a farthing.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
    wrong stance Middling height, plain clothes, an everyday sort of face. I know that fits half the country.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
- after: [Please give me a full account of your Friday evening., 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.']
  question: What does the buttermilk do?
  replies: |
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong nothing Nothing worth telling.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose I did sweet peas.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Nothing they ever tried to get me keen on. I left them to it.
- after: [Please give me a full account of your Friday evening., 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.']
  question: who's bluebell
  replies: |
    good prose She is a Saddleback, and was runner-up last year.
    wrong nothing I've told you what there is.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I washed my Bluebell.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: [Please give me a full account of your Friday evening., 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.', 'Until nine?']
  question: And where did you do the washing?
  replies: |
    good story That was at Brook Farm.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong made_up It was a bit dry at the edges.
    wrong prose It was my week on the rota.
    good story I washed my Bluebell at Brook Farm.
    wrong story I baked at Brook Farm.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance I've not been cooking anything up in secret, if that's what you mean.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: [Please give me a full account of your Friday evening., 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.', You were outdoors and next door.]
  question: Did you hear anything from Long Acre?
  replies: |
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    good stance No, nothing that I noticed.
    good nothing No. Don't think so.
    good story No.
    wrong prose It is one field away from Long Acre.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I did sweet peas.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: [Please give me a full account of your Friday evening., 'I was at Brook Farm until 9 pm, tending the cows, and then I washed my Bluebell. I use soft soap and finish with buttermilk.']
  question: Where were you at a quarter past nine?
  replies: |
    good story At 9:15 pm I was at Brook Farm.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I did sweet peas.
    wrong story I baked at Brook Farm.
    good story I washed my Bluebell at Brook Farm.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at a quarter past nine?', 'At 9:15 pm I was at Brook Farm.']
  question: how long does it take to walk to the colonels from there
  replies: |
    wrong stance A good while now. I couldn't give you the exact date.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose We have not spoken since he moved the boundary fence.
    good prose It is one field away from Long Acre.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['Where were you at a quarter past nine?', 'At 9:15 pm I was at Brook Farm.']
  question: Did you see anybody crossing the fields?
  replies: |
    weak story No, I was on my own.
    good stance No. I mind my own business.
    good nothing No. Don't think so.
    wrong prose It is one field away from Long Acre.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I did sweet peas.
    wrong prose It was my week on the rota.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['Where were you at a quarter past nine?', 'At 9:15 pm I was at Brook Farm.']
  question: Isn't that rather late to be washing a pig?
  replies: |
    good nothing No.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    wrong stance It may look so now. Most things do, once you stare at them.
    wrong stance I don't like seeing anyone under a cloud. I'm under one myself.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Is that a fair summary?', Yes. That's what I said.]
  question: When were you last on his land?
  replies: |
    wrong story That was from 1 pm on Friday until 5:30 am today.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong nothing I didn't check the time.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It is one field away from Long Acre.
    weak prose We have not spoken since he moved the boundary fence.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I tended the cows on Friday, from 4 pm until 9 pm.
    wrong story I washed my Bluebell on Friday, at 9 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['Is that a fair summary?', Yes. That's what I said.]
  question: so if someone says they saw you theyre lying?
  replies: |
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong story Yes, I tended the cows and washed my Bluebell.
    weak nothing I've told you what there is.
    wrong prose One of them is due to calve.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It is one field away from Long Acre.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose There is only a latch on the gate.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    good stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar.
    wrong stance I'd be sick about it, and I'd want the right person caught.
- after: ['Is that a fair summary?', Yes. That's what I said.]
  question: Do you know where he keeps her?
  replies: |
    wrong stance No, that's news to me.
    wrong stance Who?
    weak nothing Couldn't say.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose It is one field away from Long Acre.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose One of them is due to calve.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    good stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['Is that a fair summary?', Yes. That's what I said.]
  question: If it wasn't you, who do you suppose it was?
  replies: |
    wrong story Nobody. I was by myself.
    good stance No idea. That's your job.
    wrong nothing Nobody that I noticed.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I owe nobody a farthing.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose One of them is due to calve.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Is that a fair summary?', Yes. That's what I said.]
  question: Do you keep arsenic at your farm?
  replies: |
    good stance No.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose It is one field away from Long Acre.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I owe nobody a farthing.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance More often than not. Things do wander, though.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Do you keep arsenic at your farm?', No.]
  question: Have you ever bought any?
  replies: |
    good story No, never.
    good nothing No, not that I remember.
    wrong prose One of them is due to calve.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I owe nobody a farthing.
    wrong prose I use soft soap and finish with buttermilk.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Do you keep arsenic at your farm?', No.]
  question: not even for rats
  replies: |
    wrong nothing I don't know what you're on about.
    wrong prose One of them is due to calve.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I owe nobody a farthing.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I use soft soap and finish with buttermilk.
    wrong story I tended the cows.
    wrong story I washed my Bluebell.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance Nothing. I don't go about taking precautions against the police.
- after: ['Do you keep arsenic at your farm?', No.]
  question: If I ask the chemist for his poisons book, will your name be in it?
  replies: |
    good stance I don't see how. Go and look.
    wrong nothing That's all there is.
    wrong prose One of them is due to calve.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong story I washed my Bluebell.
    wrong story I baked.
- after: ['Do you keep arsenic at your farm?', No., You didn't ask why I said arsenic.]
  question: Did you already know?
  replies: |
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    good stance No, that's news to me.
    wrong nothing No, not that I remember.
    wrong prose One of them is due to calve.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I use soft soap and finish with buttermilk.
    wrong prose There is only a latch on the gate.
    wrong story I washed my Bluebell.
    wrong story I tended the cows.
    wrong stance As much as I ever am, I'd have said.
    wrong stance Anyone can see the danger in such a thing. That doesn't make it my doing.
- after: [He watched you stir white powder into the Duchess's trough., 'Damn it. All right. I put it in her trough. That pig lived better than I do. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What do you mean, better than you do?
  confessed: true
  replies: |
    weak nothing I've told you what there is.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    weak prose The Colonel refused ninety guineas for her.
    wrong story I poisoned the Duchess.
    weak stance No more than I said. There's nothing tucked away behind it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance Long enough to notice and not long enough to get bored. I wasn't timing it.
- after: [He watched you stir white powder into the Duchess's trough., 'Damn it. All right. I put it in her trough. That pig lived better than I do. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: how much did you put in
  confessed: true
  replies: |
    wrong prose The Colonel refused ninety guineas for her.
    good stance I didn't measure it. Enough, as it turned out.
    weak nothing I couldn't give you an exact figure.
    wrong prose I put it in her trough.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I poisoned the Duchess.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance I wasn't counting. Whatever it was, I won't hide behind it.
- after: [He watched you stir white powder into the Duchess's trough., 'Damn it. All right. I put it in her trough. That pig lived better than I do. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you stay to watch her eat it?
  confessed: true
  replies: |
    good story No, I did not.
    wrong nothing No, not that I remember.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong prose The can went down the well.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I poisoned the Duchess.
    good stance I'd no wish to stand and watch. I only wanted it over.
    wrong stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: [He watched you stir white powder into the Duchess's trough., 'Damn it. All right. I put it in her trough. That pig lived better than I do. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Was it the pig you hated, or the Colonel?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    good prose That pig lived better than I do.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong story I poisoned the Duchess.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: [He watched you stir white powder into the Duchess's trough., 'Damn it. All right. I put it in her trough. That pig lived better than I do. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', Then take me through it from the beginning.]
  question: How did you do it?
  confessed: true
  replies: |
    weak story I poisoned the Duchess with arsenic.
    good prose It was stirred into a can of warm mash. The can went down the well.
    weak stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    weak prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance Just as I've told you. I'm the one person who needn't guess.
- after: ['How did you do it?', I poisoned the Duchess with arsenic.]
  question: How did you get her to eat it?
  confessed: true
  replies: |
    wrong prose I told him it was for rats.
    wrong stance Who are you talking about?
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    weak prose I put it in her trough.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance With a bit of coaxing. She had no reason to be wary of me, and I used that.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
- after: ['How did you do it?', I poisoned the Duchess with arsenic.]
  question: what did you carry it in
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    good prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    weak prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
    wrong stance Only what I've told you. There was no other surprise waiting.
    wrong stance The one I use for everything. I didn't stop to choose.
- after: ['How did you do it?', I poisoned the Duchess with arsenic.]
  question: How did you know what dose to use?
  confessed: true
  replies: |
    wrong stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess with arsenic.
    wrong story I bought arsenic from Mr Lacey.
    good stance I didn't measure it. Enough, as it turned out.
    weak stance It took no special knowledge. That's the frightening part.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: ['How did you do it?', I poisoned the Duchess with arsenic., You keep pigs yourself.]
  question: Didn't you think what that death would be like?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance Not nearly enough. I couldn't see past my own trouble.
- after: ['How did you do it?', I poisoned the Duchess with arsenic.]
  question: Where did you get the arsenic?
  confessed: true
  replies: |
    good inference I bought arsenic from Mr Lacey at the chemist's shop.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess at the sty.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: Did he make you sign for it?
  confessed: true
  replies: |
    good story No, he didn't.
    weak stance If he did, there should be something to show for it. Go by that rather than by me.
    wrong nothing Not that I know of.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: what did it cost
  confessed: true
  replies: |
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak nothing I couldn't give you an exact figure.
    wrong prose I told him it was for rats.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    good stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance More than I thought it should be, but about what anyone would have asked.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: Does Mr Lacey know you?
  confessed: true
  replies: |
    wrong stance Leave him out of it. What I did is on me.
    wrong nothing Not that I know of.
    wrong prose I told him it was for rats.
    weak prose He keeps the chemist's shop in the High Street.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose I owe the bank three hundred pounds.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Not from me. I never sat down and told him.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop., So this was planned.]
  question: How long had you been thinking about it?
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I told him it was for rats.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['Where did you get the arsenic?', I bought arsenic from Mr Lacey at the chemist's shop.]
  question: What were you hoping to achieve?
  confessed: true
  replies: |
    good stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance I've told you why I did it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I am sixty-one, if it is any business of yours.
    good prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I had plans. I can't see much further than that door now.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
- after: ['What were you hoping to achieve?', I thought it would put an end to my trouble. All it did was hand me a bigger one.]
  question: What trouble?
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day.
- after: ['What were you hoping to achieve?', I thought it would put an end to my trouble. All it did was hand me a bigger one.]
  question: is the farm in debt
  confessed: true
  replies: |
    good prose I owe the bank three hundred pounds.
    wrong nothing I couldn't say for certain.
    wrong prose It is one field away from Long Acre.
    wrong prose I have run Brook Farm alone since my husband died.
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong prose One of them is due to calve.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance They never went through their finances with me. People are close about money.
    weak stance There are good months and bad, like anywhere. The books will give you the truth of it.
- after: ['What were you hoping to achieve?', I thought it would put an end to my trouble. All it did was hand me a bigger one.]
  question: How would a dead pig have put an end to it?
  confessed: true
  replies: |
    wrong stance I don't know. It's too late for what-ifs.
    wrong story Yes, I bought arsenic from Mr Lacey.
    wrong nothing I've told you what there is.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    good prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance One thinks of it. But I'd only have had to take myself along.
    weak stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['What were you hoping to achieve?', I thought it would put an end to my trouble. All it did was hand me a bigger one.]
  question: When did you realise you'd made things worse?
  confessed: true
  replies: |
    wrong nothing Couldn't tell you when.
    wrong prose I told him it was for rats.
    wrong prose I wanted to win the cup.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey on Friday, at 3 pm.
    good stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['What were you hoping to achieve?', I thought it would put an end to my trouble. All it did was hand me a bigger one.]
  question: Did anyone help you or know what you were planning?
  confessed: true
  replies: |
    weak stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    weak nothing Not that I know of.
    wrong prose I told him it was for rats.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Not from me. I never sat down and told them.
    wrong stance Enough to answer for it. I won't hide behind that.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.']
  question: Do you think anyone did guess?
  confessed: true
  replies: |
    wrong stance Not from me. It's not a thing you talk about.
    good nothing Not that I know of.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose I wanted to win the cup.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was stirred into a can of warm mash.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance There's no need for theories now. You've got me.
    wrong stance No. I've told you who did it.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.']
  question: who else lives at brook farm
  confessed: true
  replies: |
    wrong nothing Couldn't tell you.
    good prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I told him it was for rats.
    wrong prose One of them is due to calve.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I tended the cows.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.']
  question: Has Albert said anything to you since Friday?
  confessed: true
  replies: |
    good story No, he hasn't.
    wrong nothing Not that I know of.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I told him it was for rats.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
    wrong stance What I say in here, I say on my own account.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.']
  question: Did anybody notice that you'd gone out?
  confessed: true
  replies: |
    good nothing Not that I know of.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I wanted to win the cup.
    wrong prose The can went down the well.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.']
  question: When did you buy it, and
  confessed: true
  replies: |
    good story On Friday, at 3 pm.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong nothing I didn't check the time.
    wrong prose I told him it was for rats.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I need the prize money.
    good story I bought arsenic from Mr Lacey on Friday, at 3 pm.
    wrong story I poisoned the Duchess on Friday, at 9 pm.
- after: ['Did anyone help you or know what you were planning?', 'I didn''t go about telling people. If anyone guessed, you''d know better than I would by now.', 'When did you buy it, and']
  question: what reason did you give Mr Lacey?
  confessed: true
  replies: |
    good prose I told him it was for rats.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose I wanted to win the cup.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['When did you buy it, and what reason did you give Mr Lacey?', 'On Friday, at 3 pm. I told him it was for rats.']
  question: Did he believe you?
  confessed: true
  replies: |
    good nothing Couldn't say.
    wrong prose I told him it was for rats.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
    good stance More than I deserved, as it turns out.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['When did you buy it, and what reason did you give Mr Lacey?', 'On Friday, at 3 pm. I told him it was for rats.']
  question: do you actually have rats
  confessed: true
  replies: |
    wrong stance No, I don't keep any animals.
    good nothing No, I don't.
    wrong prose Yes, I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong prose It was stirred into a can of warm mash.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose The can went down the well.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
- after: ['When did you buy it, and what reason did you give Mr Lacey?', 'On Friday, at 3 pm. I told him it was for rats.']
  question: Was anyone else in the shop?
  confessed: true
  replies: |
    good story No, just Mr Lacey.
    wrong nothing Couldn't say.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose I told him it was for rats.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['When did you buy it, and what reason did you give Mr Lacey?', 'On Friday, at 3 pm. I told him it was for rats.', That gave you six hours to think better of it.]
  question: Did you ever waver?
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose I told him it was for rats.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance No. Not knowing what I know now.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['When did you buy it, and what reason did you give Mr Lacey?', 'On Friday, at 3 pm. I told him it was for rats.', I'd like to hear it once more.]
  question: Why did you want the Duchess dead?
  confessed: true
  replies: |
    good story To win the cup.
    weak story I poisoned it with arsenic to win the cup.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    good prose I wanted to win the cup.
    wrong prose That pig lived better than I do.
    good story I poisoned the Duchess to win the cup.
    wrong stance It takes less than you'd think. I used to wonder the same about other people.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
- after: ['Why did you want the Duchess dead?', To win the cup.]
  question: Is there prize money with it?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing Couldn't say.
    good prose Yes, I need the prize money.
    wrong prose Yes, it was because the bank will take the farm at Michaelmas.
    good prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong story I poisoned the Duchess.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I try to keep on top of it. Some months go better than others.
- after: ['Why did you want the Duchess dead?', To win the cup.]
  question: all this for a cup??
  confessed: true
  replies: |
    wrong stance Believe it or don't. It makes no odds now.
    wrong story To win the cup.
    wrong nothing There's nothing more to it.
    good prose I need the prize money.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose I wanted to win the cup.
    good prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose It was stirred into a can of warm mash.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    good stance It didn't look small from where I stood. It does now.
    wrong stance It's more than anyone would need in the ordinary way, yes.
    wrong stance It's a long way for so little, yes. I can hear how it sounds.
- after: ['Why did you want the Duchess dead?', To win the cup.]
  question: Couldn't Bluebell have beaten her fairly?
  confessed: true
  replies: |
    wrong stance That was just something I said. There was no truth in it.
    wrong story No, not as far as I know.
    wrong stance Who?
    wrong nothing Couldn't say.
    weak prose She is a Saddleback, and was runner-up last year.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    weak prose The Duchess was a Large White and took the cup three years running.
    wrong prose It was stirred into a can of warm mash.
    wrong story I poisoned the Duchess.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance Perhaps she would. I didn't believe it then, and it's too late to find out.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['Why did you want the Duchess dead?', To win the cup.]
  question: What would winning have meant for the farm?
  confessed: true
  replies: |
    weak prose It was because the bank will take the farm at Michaelmas.
    wrong stance I've told you why I did it.
    wrong nothing Couldn't tell you.
    good prose I need the prize money.
    wrong prose I wanted to win the cup.
    wrong prose It is one field away from Long Acre.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I poisoned the Duchess with arsenic.
    wrong story I tended the cows.
    wrong stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
- after: ['Why did you want the Duchess dead?', To win the cup.]
  question: How did you get into the sty without being noticed?
  confessed: true
  replies: |
    good prose There is only a latch on the gate.
    wrong stance I just behaved as if nothing was the matter. People don't look twice.
    wrong stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose I need the prize money.
    wrong story I poisoned the Duchess with arsenic.
    good stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: How did you know that?
  confessed: true
  replies: |
    good stance You pick things up, being about. I didn't have to go digging.
    weak stance It wasn't hard to find out, once I started paying attention.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose That pig lived better than I do.
    wrong prose I put it in her trough.
    wrong prose She was a Large White and took the cup three years running.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance I've had more reason than most to pay attention.
    weak stance It took no special knowledge. That's the frightening part.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: did she make a noise when you went in
  confessed: true
  replies: |
    weak stance No, I didn't hear anything like that.
    weak nothing Not that I know of.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose There is only a latch on the gate.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance Not so that I took notice. A dog's the sort of noise you stop hearing.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: Did you shut it again behind you?
  confessed: true
  replies: |
    weak story No, I didn't.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, not that I remember.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose Yes, there is only a latch on the gate.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance No. Not knowing what I know now.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: Were there any lights on up at the house?
  confessed: true
  replies: |
    weak stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    weak stance No, I didn't see that.
    weak nothing Not that I know of.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose There is only a latch on the gate.
    wrong prose The can went down the well.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I poisoned the Duchess.
    wrong story I baked.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['How did you get into the sty without being noticed?', There is only a latch on the gate.]
  question: What did you do with the rest of the poison?
  confessed: true
  replies: |
    weak stance I honestly don't know what became of it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong story I was asleep at Brook Farm from about 9:30 pm on.
    wrong prose It was stirred into a can of warm mash.
    weak prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess with arsenic.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the rest of the poison?', I honestly don't know what became of it.]
  question: Where did you last have it?
  confessed: true
  replies: |
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose She is a Saddleback, and was runner-up last year.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    weak story I poisoned the Duchess at the sty.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['What did you do with the rest of the poison?', I honestly don't know what became of it.]
  question: how much was left
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    weak nothing I don't remember the figure.
    wrong prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong prose I put it in her trough.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I poisoned the Duchess.
    weak stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Whatever your count says, I expect it's right. Too much, at any rate.
- after: ['What did you do with the rest of the poison?', I honestly don't know what became of it., A child could pick that up.]
  question: Did you take it home or drop it on the way?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    weak prose The can went down the well.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong story I tended the cows.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['What did you do with the rest of the poison?', I honestly don't know what became of it.]
  question: What was it in, a tin or a packet?
  confessed: true
  replies: |
    wrong made_up Only some water.
    weak nothing Can't remember. I had other things on my mind.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance Paper of one sort or another. I didn't go through it sheet by sheet.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance You needn't go looking for their reasons. It's mine you want.
- after: ['Is there anything you want to correct?', 'Yes, that''s it.']
  question: Why warm mash?
  confessed: true
  replies: |
    wrong story To win the cup.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose It was stirred into a can of warm mash.
    wrong made_up A simple fruit loaf.
    wrong made_up It was mostly currants.
    wrong prose One of them is due to calve.
    wrong made_up It was a bit dry at the edges.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance There was no great scheme in it. That's just where it ended up.
- after: ['Is there anything you want to correct?', 'Yes, that''s it.']
  question: why nine o'clock
  confessed: true
  replies: |
    wrong story To win the cup.
    good nothing I thought it was the safest way. Shows what I know.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong story I poisoned the Duchess to win the cup.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance Of losing everything, and of everyone knowing. Of this, really.
- after: ['Is there anything you want to correct?', 'Yes, that''s it.']
  question: Did you still mean to show Bluebell the next day?
  confessed: true
  replies: |
    wrong stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing No, not that I remember.
    wrong prose She is a Saddleback, and was runner-up last year.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was stirred into a can of warm mash.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
- after: ['Is there anything you want to correct?', 'Yes, that''s it.']
  question: Would you have let Albert take the blame?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing No, not that I remember.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I wanted to win the cup.
    wrong prose The can went down the well.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance Yes. I haven't the strength to pretend otherwise.
- after: ['Is there anything you want to correct?', 'Yes, that''s it.']
  question: Did you know Albert was in the barn?
  confessed: true
  replies: |
    good stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I hadn't given it the thought I should have.
    wrong nothing Not that I know of.
    wrong story No, he didn't.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['Did you know Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Did you hear voices at all?
  confessed: true
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, not that I remember.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was stirred into a can of warm mash.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose I owe the bank three hundred pounds.
    wrong stance Nothing I could give you word for word.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Did you know Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: do you know what he was doing in there
  confessed: true
  replies: |
    good nothing Couldn't say.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He keeps the chemist's shop in the High Street.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Did you know Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Would you have gone through with it if you'd spotted him?
  confessed: true
  replies: |
    good stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing There's nothing more to it.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was stirred into a can of warm mash.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Did you know Albert was in the barn?', I wasn't thinking about who else might be near. I should have been.]
  question: Do you hold it against him that he told me?
  confessed: true
  replies: |
    good nothing No, not really.
    weak prose He is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I wanted to win the cup.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['Did you know Albert was in the barn?', I wasn't thinking about who else might be near. I should have been., A moment ago you said you kept no arsenic.]
  question: That wasn't true, was it?
  confessed: true
  replies: |
    weak stance I've owned up. What would I lie for now?
    wrong story It didn't happen. How many more times?
    wrong nothing There's nothing more to it.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose I wanted to win the cup.
    wrong story I poisoned the Duchess.
    weak story I bought arsenic from Mr Lacey.
    wrong stance No, and I'm not asking for pity. You wanted the reason, and that's all it is.
    wrong stance Judge me on what I've told you. It's bad enough without guessing at more.
    wrong stance I did know better. That's what makes it worse.
- after: ['That wasn''t true, was it?', 'I''ve owned up. What would I lie for now?']
  question: Then why lie about it in the first place?
  confessed: true
  replies: |
    good stance I thought you'd never prove it.
    wrong story It didn't happen. How many more times?
    wrong nothing I've told you what there is.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
- after: ['That wasn''t true, was it?', 'I''ve owned up. What would I lie for now?']
  question: was the bit about washing bluebell true
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Not that I know of.
    wrong prose She is a Saddleback, and was runner-up last year.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    good stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    wrong stance Unless I've taken it back, yes. I only lied where I thought I had to.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
- after: ['That wasn''t true, was it?', 'I''ve owned up. What would I lie for now?']
  question: Is any of it still at your farm?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    good nothing Not that I know of.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Yes, it is one field away from Long Acre.
    wrong prose Yes, it was because the bank will take the farm at Michaelmas.
    wrong prose One of them is due to calve.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['That wasn''t true, was it?', 'I''ve owned up. What would I lie for now?', You might lie to shield somebody else.]
  question: Are you?
  confessed: true
  replies: |
    weak stance I've told you how it was. That's all there is.
    wrong nothing I've told you what there is.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I wanted to win the cup.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong story I poisoned the Duchess to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance The first was a lie, to keep myself out of it. What I've told you since is how it was.
    wrong stance There's no clever explanation. It's what it looks like, and I've stopped trying to make it anything else.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
- after: ['That wasn''t true, was it?', 'I''ve owned up. What would I lie for now?']
  question: How do you feel about it now?
  confessed: true
  replies: |
    good stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    good stance Sick. How do you think?
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I wanted to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess with arsenic.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I don't have to guess. It started with me.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Lighter in what way?
  confessed: true
  replies: |
    wrong nothing I don't know what you're on about.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong prose The county cup comes with fifty pounds, and doubles the price of a litter.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance I only mean they liked things their own way, and you could tell when they didn't get it.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: ashamed of doing it or of getting caught
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I wanted to win the cup.
    wrong prose I told him it was for rats.
    wrong prose That pig lived better than I do.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    good stance Both, if I'm honest. But the shame was there before you were.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Have you slept since Friday?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    wrong made_up Yes, I went to bed at the usual time.
    good stance Hardly. Every time I shut my eyes it starts again.
    wrong nothing No, not that I remember.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I owe the bank three hundred pounds.
    wrong prose Yes, the can went down the well.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    good stance Not what you'd call sleep. I kept going over it.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: What would you say to the Colonel if he were here?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose The Colonel refused ninety guineas for her.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Write it down and have done. You've got the right person.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Had you ever tried anything like this before?
  confessed: true
  replies: |
    good stance There's nothing else to add to the sheet. What I've told you is bad enough.
    weak nothing No, not that I remember.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong prose That pig lived better than I do.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
- after: ['Had you ever tried anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: Did you ever think of it in other years?
  confessed: true
  replies: |
    good stance I'd thought about it, and told myself I never would. Then I did.
    good nothing No, not that I remember.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose The Duchess was a Large White and took the cup three years running.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong story I bought arsenic from Mr Lacey.
    wrong story I poisoned the Duchess.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['Had you ever tried anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: so why this year
  confessed: true
  replies: |
    wrong stance It seemed the easiest way. There was nothing cleverer to it than that.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong story There's nothing more to it.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose It was stirred into a can of warm mash.
    weak prose The Duchess was a Large White and took the cup three years running.
    good prose I need the prize money.
    weak prose I wanted to win the cup.
    wrong story I poisoned the Duchess to win the cup.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance I felt cornered, and it came out as temper.
    wrong stance I was in no state to be quick. Everything seemed to take twice as long.
    wrong stance Of losing everything, and of everyone knowing. Of this, really.
- after: ['Had you ever tried anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: Will you pay him for the sow?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing No, not really.
    wrong prose He is a good stockman and wasted on the Colonel.
    wrong prose It was stirred into a can of warm mash.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose I owe the bank three hundred pounds.
    wrong story I poisoned the Duchess.
    wrong stance I expect I do. I shan't argue with what I'm given.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    good stance As far as I'm able, yes. It won't be quick.
- after: ['Had you ever tried anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: Who will see to your animals if you go to prison?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    good nothing No idea.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose That pig lived better than I do.
    wrong prose I told him it was for rats.
    wrong prose I put it in her trough.
    wrong story I poisoned the Duchess.
    wrong story I bought arsenic from Mr Lacey.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
- after: ['Had you ever tried anything like this before?', There's nothing else to add to the sheet. What I've told you is bad enough.]
  question: What time did you get back to Brook Farm?
  confessed: true
  replies: |
    weak story I got there at 1 pm, at 4 pm and at 9:30 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    good nothing I didn't check the time.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It is one field away from Long Acre.
    wrong prose One of them is due to calve.
    wrong made_up It was mostly currants.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong story I tended the cows on Friday, from 4 pm until 9 pm.
    wrong story I baked on Friday, from 1 pm until 3 pm.
    good stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['What time did you get back to Brook Farm?', 'I got there at 1 pm, at 4 pm and at 9:30 pm.']
  question: Where had you been before one o'clock?
  confessed: true
  replies: |
    good story I was at Brook Farm.
    weak stance Nowhere out of my usual round. I'm a creature of habit, on the whole.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong prose One of them is due to calve.
    wrong prose I am sixty-one, if it is any business of yours.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong story I baked at Brook Farm.
    wrong story I tended the cows at Brook Farm.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['What time did you get back to Brook Farm?', 'I got there at 1 pm, at 4 pm and at 9:30 pm.']
  question: what did you do when you got in at 9:30
  confessed: true
  replies: |
    weak story I was asleep.
    wrong nothing That's all there is.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I wanted to win the cup.
    wrong prose Colonel Pym was at a regimental dinner in London on Friday.
    wrong prose I need the prize money.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['What time did you get back to Brook Farm?', 'I got there at 1 pm, at 4 pm and at 9:30 pm.']
  question: Where did you keep the arsenic between four and nine?
  confessed: true
  replies: |
    good stance Close by me, out of sight. I kept going to check it was still there.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I told him it was for rats.
    wrong prose It was stirred into a can of warm mash.
    wrong prose The can went down the well.
    wrong prose I put it in her trough.
    wrong prose Mr Lacey keeps the chemist's shop in the High Street.
    wrong story I bought arsenic from Mr Lacey at the chemist's shop.
    wrong story I tended the cows at Brook Farm.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['What time did you get back to Brook Farm?', 'I got there at 1 pm, at 4 pm and at 9:30 pm.']
  question: Did anyone see you come back the last time?
  confessed: true
  replies: |
    good inference No. I was on my own.
    weak stance I hoped not, at the time. I can't be sure who was looking.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    wrong story Yes, I was with Mr Lacey at the chemist's shop at about 3 pm on Friday.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose One of them is due to calve.
    wrong prose My Bluebell is a Saddleback, and was runner-up last year.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Brook Farm is one field away from Long Acre.
    wrong story I baked.
    wrong story I tended the cows.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['What time did you get back to Brook Farm?', 'I got there at 1 pm, at 4 pm and at 9:30 pm.']
  question: Tell me about the history between you and Colonel Pym.
  confessed: true
  replies: |
    good prose We have not spoken since he moved the boundary fence.
    weak prose We have not spoken since he moved the boundary fence. He owns Long Acre and sits on the bench.
    wrong stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    wrong stance We get along well enough. There's no more to it than that.
    wrong nothing I only know what your lot told me.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose The Colonel refused ninety guineas for her.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: [Tell me about the history between you and Colonel Pym., We have not spoken since he moved the boundary fence.]
  question: how much land did you lose
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose He owns Long Acre and sits on the bench.
    wrong made_up There's none of it left.
    wrong made_up It was a bit dry at the edges.
    wrong made_up It was mostly currants.
    wrong story I baked.
    wrong story I tended the cows.
    weak stance More than I could afford. I stopped keeping count on purpose.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
- after: [Tell me about the history between you and Colonel Pym., We have not spoken since he moved the boundary fence.]
  question: So this was as much about the fence as the cup, wasn't it?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    weak nothing You said that, not me.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong made_up It was a bit dry at the edges.
    wrong prose He owns Long Acre and sits on the bench.
    wrong prose One of them is due to calve.
    weak prose I wanted to win the cup.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance Easier than it ought to have been. The hard part's been since.
    wrong stance Paper would only have made it easier for you. I wasn't sorry to do without.
    wrong stance You've had the worst of it. If there's a gap, ask and I'll fill it.
- after: [Tell me about the history between you and Colonel Pym., We have not spoken since he moved the boundary fence.]
  question: Is there anything you want to add before I close the interview?
  confessed: true
  replies: |
    good stance No. I've said enough.
    good nothing That's all there is.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong made_up It was a bit dry at the edges.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose He owns Long Acre and sits on the bench.
    wrong made_up There's none of it left.
    wrong story I baked.
    wrong story I tended the cows.
- after: ['Is there anything you want to add before I close the interview?', No. I've said enough., Just one more.]
  question: How did you hear that she was dead?
  confessed: true
  replies: |
    good stance I didn't need telling, did I?
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose It was stirred into a can of warm mash.
    wrong prose I put it in her trough.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong story I baked.
    wrong story I tended the cows.
    good stance If you mean what I did, I didn't need telling. Anything else, I picked up as people do.
    wrong stance I can only suppose she put two and two together. Things do come out.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
- after: ['Is there anything you want to add before I close the interview?', No. I've said enough.]
  question: would you do it again
  confessed: true
  replies: |
    good stance No. Not knowing what I know now.
    weak stance Of course I wish I hadn't. Look where it got me.
    wrong nothing No, not really.
    wrong prose One of them is due to calve.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose I owe the bank three hundred pounds.
    wrong prose I have run Brook Farm alone since my husband died.
    wrong prose I wanted to win the cup.
    wrong story I tended the cows.
    wrong stance I'd hate whoever did it. I know that perfectly well.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: ['Is there anything you want to add before I close the interview?', No. I've said enough.]
  question: What do you think the village will say?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose It was because the bank will take the farm at Michaelmas.
    wrong prose Colonel Pym owns Long Acre and sits on the bench.
    wrong prose The Colonel refused ninety guineas for her.
    wrong made_up There's none of it left.
    wrong story I tended the cows.
    wrong story I baked.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Is there anything you want to add before I close the interview?', No. I've said enough.]
  question: Do you suppose the Colonel suspected you?
  confessed: true
  replies: |
    wrong stance Leave him out of it. What I did is on me.
    weak nothing Not that I know of.
    wrong prose We have not spoken since he moved the boundary fence.
    wrong prose Albert Thrupp is a good stockman and wasted on the Colonel.
    wrong prose He was at a regimental dinner in London on Friday.
    wrong prose The Colonel refused ninety guineas for her.
    wrong prose He owns Long Acre and sits on the bench.
    wrong story I tended the cows.
    wrong story I baked.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance No. I've told you who did it.
    wrong stance There's no need for theories now. You've got me.
