- after: ['', 'Major Aubrey Thrale, a patient at Highfell Sanatorium, died in the night. His cocoa was poisoned in the ward pantry on Wednesday, February 10th, between 9 and 9:15 pm. Three people were about: Sister Winifred Garside, his fellow patient Cecil Marchbanks, and Dr Ambrose Keel, the superintendent. You hold: 1. The cigarette ends: Cigarette ends and prints of Cecil''s slippers show that he
      smoked on the veranda at 9 pm. Ask anything, in your own words. You have 8 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Cecil
      Marchbanks". If two stories differ, tell one suspect what the other said. Winifred Garside sits down. "Good day. I shall be as exact as I can."']
  question: How long have you nursed at Highfell, Sister?
  replies: |
    good prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose The fee is six guineas a week.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The cure is rest, milk and cold air. The windows stay open all winter.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['How long have you nursed at Highfell, Sister?', 'I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.']
  question: Which hospital taught you your profession?
  replies: |
    good prose I trained at the Leeds Infirmary, and took my certificate in 1909.
    wrong stance It's a long story, and a dull one. I've had my ups and downs like anyone.
    wrong nothing Nothing of any consequence.
    weak prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong story I nursed a feverish patient.
    wrong story I worked.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
    weak stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
- after: ['How long have you nursed at Highfell, Sister?', 'I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.']
  question: what does a post like that bring in
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose An article is a paper on sunlight treatment for a medical journal.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    weak stance I've never sat down and totted it up. Go by the figures, if you have them.
    weak stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['How long have you nursed at Highfell, Sister?', 'I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.', Etaples must have been grim.]
  question: Did you see many men die?
  replies: |
    wrong nothing I do not know that name.
    wrong stance No, I did not see that.
    wrong nothing No, I do not believe so.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose There are thirty beds, and only eighteen are filled.
    weak prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance No. That's a dreadful thing to put to anyone.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['How long have you nursed at Highfell, Sister?', 'I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.']
  question: Are you on your own up there at night?
  replies: |
    weak story Yes, I was on my own.
    weak prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong nothing No, not particularly.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I am forty-one.
    wrong story I nursed a feverish patient.
    wrong story I made the cocoa.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance Own up to what? I'm here, and I'm answering you.
- after: ['How long have you nursed at Highfell, Sister?', 'I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.']
  question: Tell me about Major Thrale.
  replies: |
    good prose He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India.
    weak story At 9:20 pm I talked to him in the ward. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. On Thursday, at 5:30 am, I found him. He was quite cold and his pupils were like pinpoints. I sent the porter running for the doctor.
    wrong nothing That is all that I can tell you.
    wrong prose I sent the porter running for the doctor.
    wrong prose He was quite cold and his pupils were like pinpoints.
    weak prose He was my patient for fourteen months.
    wrong prose He said that his drink was bitter but he finished it.
    weak prose He was sixty-three.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    weak stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Major Thrale., He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India.]
  question: Was he on the mend, or sinking?
  replies: |
    wrong nothing I do not know. You would have to ask him.
    good prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose He was a retired cavalry officer who had served twenty years in India.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose I sent the porter running for the doctor.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: [Tell me about Major Thrale., He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India.]
  question: Who are his next of kin?
  replies: |
    good prose He never married. His only relation is a niece in London.
    wrong stance There's no need to trouble anyone yet, I hope. I was expecting to go home after this.
    weak nothing I cannot tell you.
    wrong prose He was my patient for fourteen months.
    wrong prose He was a retired cavalry officer who had served twenty years in India.
    wrong prose He was rude to the maids, but he never complained of pain.
    wrong prose He was sixty-three.
    wrong story I found Aubrey.
    wrong story I talked to Aubrey.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [Tell me about Major Thrale., He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India., Fourteen months is a long time.]
  question: Did you grow fond of him?
  replies: |
    wrong prose He was my patient for fourteen months.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    weak nothing No, I do not believe so.
    wrong prose He was quite cold and his pupils were like pinpoints.
    good prose He was rude to the maids, but he never complained of pain.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    wrong stance As often as our lives threw us together. I never counted.
- after: [Tell me about Major Thrale., He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India.]
  question: what regiment
  replies: |
    weak nothing I know nothing about that.
    weak prose He was a retired cavalry officer who had served twenty years in India.
    wrong prose I trained at the Leeds Infirmary, and took my certificate in 1909.
    wrong prose He was my patient for fourteen months.
    wrong prose The cocoa had his own blue cup with the regimental crest.
    wrong prose I sent the porter running for the doctor.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Tell me about Major Thrale., He was my patient for fourteen months. He was a retired cavalry officer who had served twenty years in India.]
  question: Take me through Wednesday evening.
  replies: |
    good story I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.
    weak prose I took the temperatures and changed the hot bottles. The milk came from the same jug as everyone else's.
    wrong nothing I have nothing to add to that.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong prose I sent the porter running for the doctor.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose He was my patient for fourteen months.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I nursed a feverish patient.
    wrong story I worked.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: [Take me through Wednesday evening., 'I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.']
  question: Which invalid was it that called you away?
  replies: |
    wrong nothing Nothing of note.
    weak prose A bell rang and I left the tray on the draining board.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I worked.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: [Take me through Wednesday evening., 'I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.']
  question: Did you put your head round his door in the small hours?
  replies: |
    weak story No, I don't think so.
    weak story No, I did not.
    weak nothing No, not that I recall.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong prose I sent the porter running for the doctor.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose He was rude to the maids, but he never complained of pain.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
    wrong stance I'd no cause to panic that I could see.
    wrong stance Nothing that had no business there.
- after: [Take me through Wednesday evening., 'I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.', 'Bitter?']
  question: And that didn't alarm you?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I worked.
    weak stance If I'd thought it was down to me to fetch help, I'd have fetched it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    wrong stance I know right from wrong, and I haven't done what you're suggesting.
- after: [Take me through Wednesday evening., 'I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.']
  question: what time did he drink it
  replies: |
    wrong nothing That is a question for him.
    weak prose He said that his drink was bitter but he finished it.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose He had his own blue cup with the regimental crest.
    good story I talked to Aubrey on Wednesday, at 9:20 pm.
    wrong story I made the cocoa on Wednesday, at 8:50 pm.
    wrong stance I wasn't timing him. You notice people are about again, more than the moment they come.
    weak stance I wasn't clocking him in. Any time I gave you would be a guess.
    weak stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: [Take me through Wednesday evening., 'I was working in the ward until 8:50 pm, and then I made the cocoa in the pantry. After that I went back to the ward, nursed a feverish patient and talked to Aubrey. He said that his drink was bitter but he finished it. He asked to be shaved early because he had a visitor coming. I spent the night working, until 5:30 am.']
  question: Who made the cocoa?
  replies: |
    good story I did.
    wrong prose The milk came from the same jug as everyone else's.
    wrong nothing I couldn't tell you who.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose It is made at ten to nine and left on a tray to cool.
    wrong prose He had his own blue cup with the regimental crest.
    weak story I made the cocoa.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I don't watch who does what with the pots and glasses. You don't think to, do you?
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Who made the cocoa?', I did.]
  question: Could the milk have been tampered with beforehand?
  replies: |
    weak story No, not as far as I know.
    wrong stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    weak nothing I cannot say for certain.
    good prose The milk came from the same jug as everyone else's.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I took the temperatures and changed the hot bottles.
    wrong prose The cocoa had his own blue cup with the regimental crest.
    wrong story I made the cocoa.
    weak stance I suppose it's possible. Nothing's watched every minute.
    weak stance I've no reason to think so. It'd make a handy excuse, but I won't claim it.
- after: ['Who made the cocoa?', I did.]
  question: Where did you put it down when you were done?
  replies: |
    weak story In the pantry.
    good prose A bell rang and I left the tray on the draining board.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose The milk came from the same jug as everyone else's.
    weak prose It is made at ten to nine and left on a tray to cool.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong story I made the cocoa in the pantry.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Who made the cocoa?', I did.]
  question: Do you make it every night?
  replies: |
    wrong story Yes, I made it at 8:50 pm.
    weak stance Now and then. It's nothing unusual.
    wrong nothing No, not as a rule.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose He took it with three sugars and a spoonful of rum.
    good prose It is made at ten to nine and left on a tray to cool.
    wrong story I made the cocoa.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Nobody's put me up to anything.
- after: ['Who made the cocoa?', I did.]
  question: did you taste it yourself
  replies: |
    weak nothing No, I do not believe so.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose It is made at ten to nine and left on a tray to cool.
    wrong prose I sent the porter running for the doctor.
    wrong story I made the cocoa.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Who made the cocoa?', I did.]
  question: How did he like it?
  replies: |
    wrong prose He was rude to the maids, but he never complained of pain.
    wrong stance I have no strong opinion of him.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He was quite cold and his pupils were like pinpoints.
    good prose He took it with three sugars and a spoonful of rum.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose I sent the porter running for the doctor.
    wrong story I made the cocoa.
    wrong story I talked to Aubrey.
    wrong stance Much as I'd have expected. But I wasn't studying him.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: ['How did he like it?', 'He was rude to the maids, but he never complained of pain.', I meant the drink.]
  question: What went into it?
  replies: |
    good prose He took it with three sugars and a spoonful of rum.
    wrong nothing Nothing of any consequence.
    weak prose The milk came from the same jug as everyone else's.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I sent the porter running for the doctor.
    wrong story I made the cocoa.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
    weak stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['How did he like it?', 'He was rude to the maids, but he never complained of pain.']
  question: How would anyone tell which mug was meant for him?
  replies: |
    weak prose The cocoa had his own blue cup with the regimental crest.
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose He was rude to the maids, but he never complained of pain.
    wrong prose He said that his drink was bitter but he finished it.
    wrong story I made the cocoa.
    wrong story I talked to Aubrey.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance You're crediting me with something I don't admit to.
- after: ['How did he like it?', 'He was rude to the maids, but he never complained of pain.']
  question: Rude in what way?
  replies: |
    wrong prose The milk came from the same jug as everyone else's.
    wrong nothing Nothing of any consequence.
    wrong prose He was rude to the maids, but he never complained of pain.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose I sent the porter running for the doctor.
    wrong story I made the cocoa.
    wrong story I talked to Aubrey.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    good stance I only mean they liked things their own way, and you could tell when they didn't get it.
- after: ['How did he like it?', 'He was rude to the maids, but he never complained of pain.']
  question: Did any of the maids bear him a grudge?
  replies: |
    good stance Not that I know of, but I can't answer for him.
    good nothing Not to my knowledge.
    weak prose He was rude to the maids, but he never complained of pain.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose I sent the porter running for the doctor.
    wrong story I made the cocoa.
    wrong story I talked to Aubrey.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
    weak stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
- after: ['How did he like it?', 'He was rude to the maids, but he never complained of pain.']
  question: Is the pantry kept locked?
  replies: |
    good prose No, it is never locked.
    wrong stance It ought to be, if there's anything worth locking up. A lock's only as good as the last one out.
    wrong stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    weak nothing I couldn't say for certain.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I made the cocoa.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
    weak stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
- after: ['Is the pantry kept locked?', 'No, it is never locked.']
  question: Describe that little room for me.
  replies: |
    good prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong made_up Nothing in particular stood out.
    wrong prose The milk came from the same jug as everyone else's. A bell rang and I left the tray on the draining board.
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I have nothing to add to that.
    wrong prose It is never locked.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose The villa is five minutes' walk down the drive.
    wrong story I made the cocoa.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
    weak stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
- after: ['Is the pantry kept locked?', 'No, it is never locked.']
  question: Could a stranger have got into the building after dark?
  replies: |
    weak stance I suppose so. It'd be a comfort to think it was nobody we know.
    weak nothing Not to my knowledge.
    wrong prose It is never locked.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    good prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I made the cocoa.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Is the pantry kept locked?', 'No, it is never locked.']
  question: So anybody at all could walk in?
  replies: |
    good prose It is never locked.
    good stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
    wrong nothing Not to my knowledge.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose The villa is five minutes' walk down the drive.
    weak prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I made the cocoa.
    good stance I suppose it's possible. Nothing's watched every minute.
    wrong stance I can, when there's a need. I don't do it for pleasure.
- after: ['Is the pantry kept locked?', 'No, it is never locked.']
  question: Did you hear anything while you were with the patient?
  replies: |
    weak stance No, nothing that I noticed.
    weak nothing No, not that I recall.
    good prose Yes, I heard a man's boots creak on the back stairs.
    wrong prose It is never locked.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose I sent the porter running for the doctor.
    wrong story I nursed a feverish patient.
    wrong story I made the cocoa.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance As much as I ever am, I'd have said.
- after: ['Did you hear anything while you were with the patient?', 'No, nothing that I noticed.', 'No footsteps?']
  question: Nobody going up or down?
  replies: |
    wrong stance I didn't follow them with my eyes. I'd only send you the wrong way by guessing.
    wrong nothing I couldn't honestly say which.
    wrong prose The pantry is never locked.
    wrong prose The villa is five minutes' walk down the drive.
    good prose I heard a man's boots creak on the back stairs.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong story I nursed a feverish patient.
    wrong story I made the cocoa.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
    wrong stance Own up to what? I'm here, and I'm answering you.
- after: ['Did you hear anything while you were with the patient?', 'No, nothing that I noticed.']
  question: What was the matter with her?
  replies: |
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    weak nothing I cannot tell you.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose He took it with three sugars and a spoonful of rum.
    weak story I nursed a feverish patient.
    wrong story I made the cocoa.
    wrong stance This is. You sit here and wonder how every word's going to sound when it's read back.
    wrong stance I can't see inside her head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['Did you hear anything while you were with the patient?', 'No, nothing that I noticed.']
  question: How long were you at her bedside?
  replies: |
    wrong story I was not. You have been misinformed.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong prose I sent the porter running for the doctor.
    wrong story I nursed a feverish patient.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
- after: ['Did you hear anything while you were with the patient?', 'No, nothing that I noticed.', 'Think carefully, Sister.']
  question: Nothing whatever?
  replies: |
    wrong story Yes, I nursed a feverish patient.
    wrong nothing No, not as a rule.
    weak prose A bell rang and I left the tray on the draining board.
    wrong prose The pantry is never locked.
    wrong prose The milk came from the same jug as everyone else's.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    good prose I heard a man's boots creak on the back stairs.
    wrong story I nursed a feverish patient.
    wrong story I made the cocoa.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
- after: ['Did you hear anything while you were with the patient?', 'No, nothing that I noticed.']
  question: Who was the visitor he expected?
  replies: |
    wrong nothing Nobody in particular.
    wrong prose He asked to be shaved early because he had a visitor coming.
    good prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose I sent the porter running for the doctor.
    wrong prose His money came from a tea plantation in Assam.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
    wrong stance Somebody he thought would take notice, I suppose. He didn't show me the envelope.
- after: ['Who was the visitor he expected?', Nobody in particular.]
  question: Wasn't a lawyer due to call?
  replies: |
    wrong story No, I was by myself.
    wrong nothing That is a question for him.
    good prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose I sent the porter running for the doctor.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong story I nursed a feverish patient.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['Who was the visitor he expected?', Nobody in particular.]
  question: Did he want anything special done in the morning?
  replies: |
    good prose Yes, he asked to be shaved early because he had a visitor coming.
    wrong nothing Not to my knowledge.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Cecil Marchbanks is a foolish boy who will not keep to his bed.
    wrong story I talked to Aubrey.
    wrong story I found Aubrey.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance Nothing more that I could give you in their own words.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['Who was the visitor he expected?', Nobody in particular.]
  question: A man doesn't get shaved for nobody in particular.
  replies: |
    wrong story It may seem unlikely, but it is so. It was because she was coughing blood.
    weak stance I didn't know I'd have to justify it. It's what happened.
    weak stance I cannot help how it appears.
    weak nothing That is all that I can tell you.
    weak prose He asked to be shaved early because he had a visitor coming.
    wrong prose Aubrey Thrale never married. His only relation is a niece in London.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose Aubrey Thrale was rude to the maids, but he never complained of pain.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    wrong stance People manage more than you'd think, by going without elsewhere. It's no crime.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance People do what they like with their own money. It needn't look sensible to you.
- after: ['Who was the visitor he expected?', Nobody in particular.]
  question: did he get many callers
  replies: |
    weak nothing Not to my knowledge.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose Aubrey Thrale was sixty-three.
    wrong prose I sent the porter running for the doctor.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance I can't add anything there. I wasn't studying their hands.
- after: ['Who was the visitor he expected?', Nobody in particular.]
  question: What state was he in when you found him?
  replies: |
    wrong prose I heard a man's boots creak on the back stairs.
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing Nothing of note.
    wrong prose Aubrey Thrale never married. His only relation is a niece in London.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong prose I sent the porter running for the doctor.
    wrong prose Aubrey Thrale was sixty-three.
    wrong prose Aubrey Thrale was a retired cavalry officer who had served twenty years in India.
    wrong story I found Aubrey.
    wrong story I talked to Aubrey.
    wrong stance It had seen some use, last I looked. I didn't go over it inch by inch.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance That I wish none of this had happened. What else is there to say?
- after: ['What state was he in when you found him?', I heard a man's boots creak on the back stairs.]
  question: Was there anything odd about the dead man's eyes?
  replies: |
    good prose He was quite cold and his pupils were like pinpoints.
    weak stance No, I noticed nothing out of the ordinary.
    weak nothing No, not particularly.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose Ambrose Keel is a clever physician and a wretched man of business.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['What state was he in when you found him?', I heard a man's boots creak on the back stairs.]
  question: Whom did you alert on discovering the body?
  replies: |
    wrong prose I heard a man's boots creak on the back stairs.
    wrong stance I kept it to myself. It didn't seem my place.
    wrong nothing Nobody that I noticed.
    good prose I sent the porter running for the doctor.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    wrong stance I made no formal business of it, beyond what I've said. You always suppose the right people will hear.
    wrong stance I only write to people I have everyday dealings with. You'd find it dull reading.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['What state was he in when you found him?', I heard a man's boots creak on the back stairs.]
  question: Going up or coming down?
  replies: |
    wrong story Neither. I was in the ward.
    good nothing I couldn't honestly say which.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I sent the porter running for the doctor.
    wrong prose I looked in at two and he was snoring heavily.
    wrong story I nursed a feverish patient.
    wrong story I worked.
    wrong stance I didn't follow them with my eyes. I'd only send you the wrong way by guessing.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Own up to what? I'm here, and I'm answering you.
- after: ['What state was he in when you found him?', I heard a man's boots creak on the back stairs.]
  question: How can you be sure it was a man?
  replies: |
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I wasn't watching the clock, but I'm sure enough.
    wrong nothing In the ordinary way. There was nothing to it.
    weak prose I heard a man's boots creak on the back stairs.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose I sent the porter running for the doctor.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose He said that his drink was bitter but he finished it.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    weak stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['What state was he in when you found him?', I heard a man's boots creak on the back stairs.]
  question: Where is the morphia kept?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak nothing I do not know.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong story I nursed a feverish patient in the ward.
    wrong story I worked in the ward.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['Where is the morphia kept?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: Is there a written record when some is given out?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose An article is a paper on sunlight treatment for a medical journal.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose A bell rang and I left the tray on the draining board.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong story I nursed a feverish patient.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Where is the morphia kept?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: What quantity would be fatal?
  replies: |
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    weak nothing I couldn't put a number on it.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose I looked in at two and he was snoring heavily.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    wrong stance About what it would take to make good the loss, I'd suppose. Insurers don't pay a penny more than they must.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance You talk as though I'd been bought. I don't accept that.
- after: ['Where is the morphia kept?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: You mean people leave it lying about?
  replies: |
    wrong nothing There is nothing more to it.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose Cecil Marchbanks is a foolish boy who will not keep to his bed.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    wrong stance That I was asked some questions and I answered them. They can make of that what they like.
    wrong stance Only that things went further than anybody wanted. Don't read a confession into a figure of speech.
    wrong stance A mixed lot, as anywhere. Some are easier than others, and I expect they'd say the same of me.
- after: ['Where is the morphia kept?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: has any gone missing
  replies: |
    wrong story No, I was in the ward.
    wrong stance Nothing's ever caused a stir like this, to my knowledge.
    good nothing No, I do not believe so.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I sent the porter running for the doctor.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I looked in at two and he was snoring heavily.
    wrong story I nursed a feverish patient.
    wrong story I found Aubrey.
    good stance Not that I've had cause to report. I'd not always notice straight off, mind.
    weak stance Nothing else that I've heard of. You'd need a proper count to be certain.
- after: ['Where is the morphia kept?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: Who has keys to the dispensary?
  replies: |
    weak stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I do not know.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I sent the porter running for the doctor.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong story I nursed a feverish patient.
    wrong story I worked.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has keys to the dispensary?', I couldn't tell you who does. You'd have to ask them.]
  question: How many people can unlock the drug room?
  replies: |
    weak stance I couldn't tell you. I've never had much to do with that.
    weak nothing I couldn't put a number on it.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose I sent the porter running for the doctor.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose He said that his drink was bitter but he finished it.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    good stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
- after: ['Who has keys to the dispensary?', I couldn't tell you who does. You'd have to ask them.]
  question: Who shuts the place up for the night?
  replies: |
    weak stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    weak nothing I cannot tell you.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose I looked in at two and he was snoring heavily.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose I sent the porter running for the doctor.
    wrong prose He asked to be shaved early because he had a visitor coming.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
- after: ['Who has keys to the dispensary?', I couldn't tell you who does. You'd have to ask them.]
  question: Seven years here and you don't know?
  replies: |
    wrong nothing No, not as a rule.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I am the night sister. I have nursed here for seven years, and before that in a field hospital at Etaples.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose I am paid seventy pounds a year, with my board and laundry.
    wrong prose I sent the porter running for the doctor.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance I understand. What I say can be written down and used.
- after: ['Who has keys to the dispensary?', I couldn't tell you who does. You'd have to ask them.]
  question: Have you ever borrowed one?
  replies: |
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good stance No.
    good nothing No, not that I recall.
    good story No, I have not.
    wrong prose I sent the porter running for the doctor.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose I have a widowed mother in Kendal. I send her a pound every week.
    wrong prose He was quite cold and his pupils were like pinpoints.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    weak stance I don't make a habit of taking what isn't mine.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Who has keys to the dispensary?', I couldn't tell you who does. You'd have to ask them.]
  question: What do you make of Dr Keel?
  replies: |
    good prose He is a clever physician and a wretched man of business.
    weak stance I have no complaint against him.
    wrong nothing Nothing of note.
    good prose He is a clever physician and a wretched man of business. I heard that the butcher has not been paid since October.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose I sent the porter running for the doctor.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong prose He said that his drink was bitter but he finished it.
    wrong story I nursed a feverish patient.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What do you make of Dr Keel?', He is a clever physician and a wretched man of business.]
  question: Is there talk of tradesmen going unpaid?
  replies: |
    weak nothing I couldn't say for certain.
    good prose I heard that the butcher has not been paid since October.
    wrong prose He is a clever physician and a wretched man of business.
    wrong prose I am paid seventy pounds a year, with my board and laundry.
    wrong prose He said that his drink was bitter but he finished it.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong story I nursed a feverish patient.
    weak stance There are good months and bad, like anywhere. The books will give you the truth of it.
    weak stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What do you make of Dr Keel?', He is a clever physician and a wretched man of business.]
  question: Is the place anywhere near full?
  replies: |
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    weak nothing I couldn't say for certain.
    wrong prose I sent the porter running for the doctor.
    wrong prose I heard a man's boots creak on the back stairs.
    good prose There are thirty beds, and only eighteen are filled.
    wrong prose I looked in at two and he was snoring heavily.
    wrong story I nursed a feverish patient.
    wrong story I talked to Aubrey.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['What do you make of Dr Keel?', He is a clever physician and a wretched man of business.]
  question: Wretched how?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He is a clever physician and a wretched man of business.
    good prose I heard that the butcher has not been paid since October.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose Cecil Marchbanks is a foolish boy who will not keep to his bed.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I nursed a feverish patient.
    wrong stance You'll have later news of them than I have. It's been a bad time all round.
    wrong stance Nothing I care to make a tragedy of. Nobody keeps an honest tally of losses.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['What do you make of Dr Keel?', He is a clever physician and a wretched man of business.]
  question: would you trust him with your own life
  replies: |
    weak stance About as far as I trust anyone. I like to see for myself.
    wrong nothing No, not as a rule.
    good prose He is a clever physician and a wretched man of business.
    wrong prose Cecil Marchbanks is a foolish boy who will not keep to his bed.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose He was my patient for fourteen months.
    wrong prose He said that his drink was bitter but he finished it.
    wrong story I nursed a feverish patient.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['What do you make of Dr Keel?', He is a clever physician and a wretched man of business.]
  question: Have you heard any rumours about him?
  replies: |
    good prose I heard that the butcher has not been paid since October.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    weak stance I keep out of gossip. Nothing has come my way.
    wrong nothing No, not that I recall.
    wrong story No, never.
    wrong prose He is a clever physician and a wretched man of business.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose Cecil Marchbanks is a foolish boy who will not keep to his bed.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I nursed a feverish patient.
    weak stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['Have you heard any rumours about him?', I heard that the butcher has not been paid since October.]
  question: Who passed that on to you?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose I trained at the Leeds Infirmary, and took my certificate in 1909.
    wrong prose I am paid seventy pounds a year, with my board and laundry.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I have a widowed mother in Kendal. I send her a pound every week.
    wrong story I nursed a feverish patient.
    wrong stance Nobody I've not mentioned. I go along with my head down, as a rule.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: ['Have you heard any rumours about him?', I heard that the butcher has not been paid since October.]
  question: What does a week here set a patient back?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose I heard a man's boots creak on the back stairs.
    wrong prose I heard that the butcher has not been paid since October.
    wrong prose I have a widowed mother in Kendal. I send her a pound every week.
    good prose The fee is six guineas a week.
    wrong prose Aubrey Thrale was my patient for fourteen months.
    wrong story I nursed a feverish patient.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    weak stance About the going rate. Nobody ever got rich on it.
- after: ['Have you heard any rumours about him?', I heard that the butcher has not been paid since October.]
  question: How large is the bill?
  replies: |
    wrong prose The fee is six guineas a week.
    good nothing I couldn't give you an exact figure.
    weak prose I heard that the butcher has not been paid since October.
    wrong prose I am paid seventy pounds a year, with my board and laundry.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose I have a widowed mother in Kendal. I send her a pound every week.
    wrong story I nursed a feverish patient.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['Have you heard any rumours about him?', I heard that the butcher has not been paid since October.]
  question: Have your own wages been paid?
  replies: |
    weak nothing I cannot say for certain.
    wrong story No, not as far as I know.
    wrong prose I heard that the butcher has not been paid since October.
    weak prose I am paid seventy pounds a year, with my board and laundry.
    wrong prose I have a widowed mother in Kendal. I send her a pound every week.
    wrong prose The fee is six guineas a week.
    wrong prose The cocoa had his own blue cup with the regimental crest.
    wrong story I nursed a feverish patient.
    wrong stance I could always do with more. I never met anyone who couldn't.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    wrong stance I can't tell you what's become of it.
- after: [Bring in Cecil Marchbanks, 'Cecil Marchbanks sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: What was your occupation before all this?
  replies: |
    good prose I taught Latin at a boys' school until I fell ill.
    weak stance It's a long story, and a dull one. I've had my ups and downs like anyone.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose My aunt in Harrogate pays for my stay. She sold her piano to do it.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    weak stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Bring in Cecil Marchbanks, 'Cecil Marchbanks sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: How bad is your chest, Mr Marchbanks?
  replies: |
    good prose I have a patch on my left lung. They say that I may go home by midsummer.
    weak stance Much as ever. It could be better, and it could be worse.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose Aubrey Thrale had the room next to mine. We played cribbage every afternoon.
    weak stance I keep going. I'd be a good deal better out of this room.
    weak stance I'll live. It's the least of my troubles today, but thank you for asking.
    wrong stance I generally carry enough for the day. I don't count it before I go out.
- after: [Bring in Cecil Marchbanks, 'Cecil Marchbanks sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."', You seem jumpy.]
  question: Why is that?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose I have a patch on my left lung. They say that I may go home by midsummer.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Winifred Garside is a dragon, but she sat up three nights with me in my fever.
    wrong prose Ambrose Keel has cold hands and never looks one in the eye.
    wrong stance You're looking for a design where there isn't one.
    wrong stance It had to be some figure, and I see nothing odd in that one.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: [Bring in Cecil Marchbanks, 'Cecil Marchbanks sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: how long have you been a patient
  replies: |
    wrong prose I have a patch on my left lung. They say that I may go home by midsummer.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose I am twenty-six.
    wrong prose Aubrey Thrale was sixty-three.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    weak stance A fair while now. Long enough to know their ways.
- after: [Bring in Cecil Marchbanks, 'Cecil Marchbanks sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."']
  question: What brought you to the sanatorium?
  replies: |
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    weak nothing It just seemed the best thing at the time.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose The cure is rest, milk and cold air. The windows stay open all winter.
    wrong prose The fee is six guineas a week.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong story I read for a while.
    weak stance It's where life put me, more than anything I planned. You stay a while and it becomes home.
    wrong stance I suppose they had their own reasons. I'd only be guessing at them.
- after: ['What brought you to the sanatorium?', If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.]
  question: What do the doctors say is wrong with you?
  replies: |
    wrong nothing I don't really know. You'd have to ask him.
    wrong nothing Nothing, really.
    good prose I have a patch on my left lung. They say that I may go home by midsummer.
    wrong prose I am twenty-six.
    wrong prose Ambrose Keel has cold hands and never looks one in the eye.
    wrong prose Winifred Garside is a dragon, but she sat up three nights with me in my fever.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: ['What brought you to the sanatorium?', If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.]
  question: Who foots the bill for you?
  replies: |
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    good prose My aunt in Harrogate pays for my stay. She sold her piano to do it.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose The fee is six guineas a week.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong story I read for a while.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
- after: ['What brought you to the sanatorium?', If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.]
  question: Did you come of your own accord?
  replies: |
    wrong nothing No.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose My aunt in Harrogate pays for my stay. She sold her piano to do it.
    weak prose I taught Latin at a boys' school until I fell ill.
    wrong prose The cocoa had his own blue cup with the regimental crest.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I read for a while.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: ['What brought you to the sanatorium?', If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.]
  question: are you allowed to go out at all
  replies: |
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong stance As a rule it's done by the book, though I can't vouch for every time.
    weak nothing No, I don't think so.
    wrong prose I have a patch on my left lung. They say that I may go home by midsummer.
    weak prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I am twenty-six.
    wrong story I read for a while.
    weak stance Now and then. I'm as happy with a quiet evening.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
    wrong stance Yes, go on. I'd rather get it over with.
- after: ['What brought you to the sanatorium?', If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.]
  question: How did you get on with the Major?
  replies: |
    good prose He had the room next to mine. We played cribbage every afternoon.
    weak stance We had our better days and our worse ones, like most people.
    weak stance We get along well enough. There's no more to it than that.
    wrong nothing In the ordinary way. There was nothing to it.
    weak prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Through the wall I heard the Major shout the word swindler.
    good prose Aubrey Thrale had the room next to mine. We played cribbage every afternoon.
    good prose Aubrey Thrale barked a good deal, but he lent me his fur rug when it snowed.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How did you get on with the Major?', He had the room next to mine. We played cribbage every afternoon.]
  question: Did you end up out of pocket from those games?
  replies: |
    wrong nothing No.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    good prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['How did you get on with the Major?', He had the room next to mine. We played cribbage every afternoon.]
  question: Did he ever do you a kindness?
  replies: |
    good prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong nothing I'm not sure, sorry.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong stance Nobody's put me up to anything.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
- after: ['How did you get on with the Major?', He had the room next to mine. We played cribbage every afternoon.]
  question: Who usually won?
  replies: |
    wrong stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
    wrong stance I couldn't tell you now. I wasn't following it that closely.
    wrong nothing I don't know. Sorry.
    wrong story I don't know. I didn't see, sorry.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    good prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose He never married. His only relation is a niece in London.
    wrong stance Whoever gets to it first, or gives in first. It's more habit than rota.
- after: ['How did you get on with the Major?', He had the room next to mine. We played cribbage every afternoon.]
  question: are the walls thin
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    good prose Through the wall I heard the Major shout the word swindler.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong stance Middling, to my eye. Not someone you'd pick out of a crowd for size.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
- after: ['How did you get on with the Major?', He had the room next to mine. We played cribbage every afternoon.]
  question: Did you owe him money?
  replies: |
    good prose I owed the Major eleven pounds, all lost at cribbage.
    weak stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance I get by. That's all I'll say about money.
    wrong nothing No, I don't think so.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong stance Nothing I was chasing him for.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: ['Did you owe him money?', 'I owed the Major eleven pounds, all lost at cribbage.']
  question: How does a sick schoolmaster afford this place?
  replies: |
    wrong nothing I don't know. Sorry.
    wrong prose The fee is six guineas a week.
    good prose My aunt in Harrogate pays for my stay. She sold her piano to do it.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I taught Latin at a boys' school until I fell ill.
    wrong story I read for a while.
    weak stance By going without other things. One manages.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Did you owe him money?', 'I owed the Major eleven pounds, all lost at cribbage.']
  question: Did you bear the old man any ill will?
  replies: |
    wrong stance Whatever I felt about him, I kept it to myself.
    weak nothing No, not that I can remember.
    good prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong stance I never made a study of his health. One hears things and half takes them in.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['Did you owe him money?', 'I owed the Major eleven pounds, all lost at cribbage.']
  question: Was he pressing you for it?
  replies: |
    good story No, he wasn't.
    weak nothing I don't think so, but I don't really know.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    weak prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Did you owe him money?', 'I owed the Major eleven pounds, all lost at cribbage.']
  question: So his death lets you off eleven pounds.
  replies: |
    weak nothing I wouldn't say that, exactly.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose No, the will leaves nine thousand pounds to the sanatorium.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong stance I pay what I can, when I can, like anybody.
    wrong stance You're building a conspiracy out of very little. What I know, I picked up in the ordinary way.
    wrong stance If that's a compliment, it's got a hook in it. I'll leave it where it is.
- after: ['Did you owe him money?', 'I owed the Major eleven pounds, all lost at cribbage.']
  question: Where were you at 9 pm on Wednesday?
  replies: |
    good story I was in the ward.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I owed the Major eleven pounds, all lost at cribbage.
    wrong prose Aubrey Thrale meant to leave for Switzerland at Easter and take his money with him.
    wrong prose Aubrey Thrale had the room next to mine. We played cribbage every afternoon.
    wrong made_up Nothing weighty, only ordinary reading.
    wrong made_up I skimmed a good deal.
    good story I read for a while in the ward.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you at 9 pm on Wednesday?', I was in the ward.]
  question: What book had you got?
  replies: |
    good prose I had a detective novel from the library trolley.
    weak stance Nothing gripping. I kept finding I'd been over the same page twice.
    weak nothing Nothing much. Nothing important.
    wrong made_up It held my attention well enough.
    wrong made_up I skimmed a good deal.
    weak made_up Nothing weighty, only ordinary reading.
    wrong made_up I couldn't quote you any of it.
    wrong story I read for a while.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['Where were you at 9 pm on Wednesday?', I was in the ward.]
  question: Any raised voices from next door that evening?
  replies: |
    weak stance No, nothing that I noticed.
    weak nothing No, not really.
    wrong story No, I wasn't, honestly.
    good prose Through the wall I heard the Major shout the word swindler.
    wrong prose I had a detective novel from the library trolley.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I read for a while.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where were you at 9 pm on Wednesday?', I was in the ward.]
  question: Can anyone vouch for that?
  replies: |
    good inference No, there was only me. I'm sorry.
    good stance No, not that I can think of.
    weak nothing I'm not sure, sorry.
    wrong prose I had a detective novel from the library trolley.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose My aunt in Harrogate pays for my stay. She sold her piano to do it.
    wrong story I read for a while.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Where were you at 9 pm on Wednesday?', I was in the ward.]
  question: were you in bed or up
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong made_up It held my attention well enough.
    wrong prose Aubrey Thrale barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I was engaged to a girl called Phyllis. She sent the ring back at Christmas.
    weak story I read for a while.
    wrong stance I don't go about looking for a fight, or kitted out for one.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance I keep fairly ordinary hours, when life lets me.
- after: [Show the cigarette ends, 'I can''t do this any more. I''m so sorry. I smoked cigarettes to steady my nerves. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What happens to people who get found out with tobacco?
  replies: |
    good prose A patient caught smoking is sent home.
    wrong nothing Nothing, really.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose I wanted to steady my nerves.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong story I smoked cigarettes.
    wrong stance I don't intend them to have to manage without me. Please don't use them to frighten me.
    wrong stance Whatever the law says, once they've had a fair hearing. I'd want to know why, first.
    wrong stance Doors, habit and people keeping their eyes open. It always seems enough until something happens.
- after: [Show the cigarette ends, 'I can''t do this any more. I''m so sorry. I smoked cigarettes to steady my nerves. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What can be seen from out there?
  replies: |
    good prose It looks over the lake. From the far end one can see in at the pantry window.
    weak stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong nothing Nothing, really.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong prose I have a patch on my left lung. They say that I may go home by midsummer.
    wrong story I smoked cigarettes.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: [Show the cigarette ends, 'I can''t do this any more. I''m so sorry. I smoked cigarettes to steady my nerves. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What had you to be nervous about?
  replies: |
    weak nothing Nothing, really.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose I wanted to steady my nerves.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose A patient caught smoking is sent home.
    wrong story I smoked cigarettes.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    weak stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
- after: [Show the cigarette ends, 'I can''t do this any more. I''m so sorry. I smoked cigarettes to steady my nerves. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did anyone go past you
  replies: |
    good story No, nobody at all.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak nothing I don't think so, but I don't really know.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose A patient caught smoking is sent home.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose I wanted to steady my nerves.
    wrong prose I have a patch on my left lung. They say that I may go home by midsummer.
    wrong story I smoked cigarettes.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: [Show the cigarette ends, 'I can''t do this any more. I''m so sorry. I smoked cigarettes to steady my nerves. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where do you get the cigarettes?
  replies: |
    weak stance I couldn't tell you where it came from.
    weak nothing I couldn't tell you exactly where.
    wrong prose I had two and dropped the ends in the snow.
    good prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose A patient caught smoking is sent home.
    wrong prose I wanted to steady my nerves.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong story I smoked cigarettes on the veranda.
    weak stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: ['Where do you get the cigarettes?', I couldn't tell you where it came from.]
  question: Who sneaks them in for you?
  replies: |
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I had two and dropped the ends in the snow.
    good prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose The pantry is never locked.
    wrong prose Aubrey Thrale barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose A patient caught smoking is sent home.
    wrong story I smoked cigarettes.
    wrong stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Where do you get the cigarettes?', I couldn't tell you where it came from.]
  question: What did you do with the stubs?
  replies: |
    weak stance I couldn't tell you what became of it.
    wrong nothing Nothing much. Nothing important.
    good prose I had two and dropped the ends in the snow.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose I wanted to steady my nerves.
    wrong prose I was engaged to a girl called Phyllis. She sent the ring back at Christmas.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong story I smoked cigarettes.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['Where do you get the cigarettes?', I couldn't tell you where it came from.]
  question: Are you protecting somebody?
  replies: |
    good stance No. Nobody has put me up to anything.
    weak nothing No, not really.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong prose A patient caught smoking is sent home.
    wrong prose Aubrey Thrale barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose The pantry is never locked.
    wrong story I smoked cigarettes.
    weak stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    weak stance What I say in here, I say on my own account.
- after: ['Where do you get the cigarettes?', I couldn't tell you where it came from.]
  question: do the other patients smoke too
  replies: |
    wrong prose Yes, a patient caught smoking is sent home.
    wrong stance No, I don't smoke.
    weak nothing I don't think so, but I don't really know.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose I wanted to steady my nerves.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    wrong story I smoked cigarettes.
    wrong stance Not so as you'd call it a habit.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance I wasn't provoked into anything, by them or anybody.
- after: ['Where do you get the cigarettes?', I couldn't tell you where it came from.]
  question: What were you doing at 8 pm?
  replies: |
    good story I was reading in the ward.
    wrong made_up I smoked cigarettes on the veranda on Wednesday, at 8:45 pm to steady my nerves.
    wrong nothing That's all, really.
    wrong prose I had two and dropped the ends in the snow.
    wrong prose The gardener's boy smuggles them in at a shilling a packet.
    weak prose I had a detective novel from the library trolley.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I smoked cigarettes.
    good story I read for a while.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing at 8 pm?', I was reading in the ward., 'Anything good?']
  question: A thriller?
  replies: |
    good prose I had a detective novel from the library trolley.
    weak made_up Nothing in particular.
    weak nothing No, not really.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I was engaged to a girl called Phyllis. She sent the ring back at Christmas.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I read for a while.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    wrong stance I'd no cause to panic that I could see.
- after: ['What were you doing at 8 pm?', I was reading in the ward.]
  question: Did you overhear a row in the neighbouring room?
  replies: |
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
    weak stance No, nothing that I noticed.
    weak nothing No, I don't think so.
    weak story No, I didn't.
    wrong prose I had a detective novel from the library trolley.
    good prose Through the wall I heard the Major shout the word swindler.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose Aubrey Thrale had the room next to mine. We played cribbage every afternoon.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I read for a while.
    weak stance Nothing I could give you word for word.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['What were you doing at 8 pm?', I was reading in the ward.]
  question: Who else was in there?
  replies: |
    good story Nobody else. I was alone.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    weak nothing Nobody in particular.
    wrong prose I had a detective novel from the library trolley.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose Aubrey Thrale had the room next to mine. We played cribbage every afternoon.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I read for a while.
    weak stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['What were you doing at 8 pm?', I was reading in the ward.]
  question: when did you put the book down
  replies: |
    weak nothing I don't know what time. Sorry.
    wrong prose I had a detective novel from the library trolley.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I wanted to steady my nerves.
    good story I read for a while on Wednesday, from 6 pm until 8:45 pm.
    wrong stance Anything they asked of me, they asked in passing. There was no appointment.
    wrong stance Anything I've set up was done openly, and the date will be on the papers.
    wrong stance Anything I properly owe, I'll pay when I can. I've taken nothing that needs putting back.
- after: ['What were you doing at 8 pm?', I was reading in the ward.]
  question: Did the Major have any plans?
  replies: |
    weak story No, not that I know of.
    weak stance Not in any depth. I only ever got what he chose to tell.
    weak nothing I don't really know. You'd have to ask him.
    good prose Yes, Aubrey Thrale meant to leave for Switzerland at Easter and take his money with him.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I had a detective novel from the library trolley.
    wrong prose Aubrey Thrale was a retired cavalry officer who had served twenty years in India.
    wrong story I read for a while.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance You'd have to ask whoever did it. I had no plan to go wrong.
- after: ['Did the Major have any plans?', 'No, not that I know of.']
  question: Was he thinking of going abroad?
  replies: |
    good prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong stance There was nothing to plan. I'd nothing to do with it.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose He never married. His only relation is a niece in London.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He was a retired cavalry officer who had served twenty years in India.
    wrong prose I had a detective novel from the library trolley.
    wrong story I read for a while.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: ['Did the Major have any plans?', 'No, not that I know of.']
  question: And you, when do you hope to be discharged?
  replies: |
    wrong story But I didn't.
    wrong nothing I didn't look at the time.
    wrong prose Aubrey Thrale was a retired cavalry officer who had served twenty years in India.
    wrong prose Aubrey Thrale meant to leave for Switzerland at Easter and take his money with him.
    wrong prose Through the wall I heard the Major shout the word swindler.
    wrong prose I am twenty-six.
    good prose I have a patch on my left lung. They say that I may go home by midsummer.
    wrong story I read for a while on Wednesday, from 6 pm until 8:45 pm.
    wrong stance When it seemed to have a bearing. I can't know what matters to you until you ask.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
- after: ['Did the Major have any plans?', 'No, not that I know of.']
  question: You played cards daily and he never confided in you?
  replies: |
    weak story No, he didn't.
    wrong nothing I'm not sure, sorry.
    wrong prose He had the room next to mine. We played cribbage every afternoon.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    good prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I read for a while.
    good stance Not in any depth. I only ever got what he chose to tell.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance I've said nothing to him that I'd call a threat.
- after: ['Did the Major have any plans?', 'No, not that I know of.']
  question: did he seem afraid of anyone
  replies: |
    good stance If he felt any fear, he didn't confide it to me.
    weak stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I don't know, sorry. Could you ask him?
    wrong prose He barked a good deal, but he lent me his fur rug when it snowed.
    wrong prose He meant to leave for Switzerland at Easter and take his money with him.
    wrong prose He was sixty-three.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I read for a while.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    weak stance I'm no great reader of faces. He may have had more on his mind than I saw.
- after: [Bring in Dr Keel, 'Ambrose Keel sits down. "Good to meet you. How can I help?"']
  question: Where did you learn your medicine?
  replies: |
    wrong stance Here and there. You take things in without noticing where they came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    good prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    weak stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    wrong stance In among other things, where you'd hardly think to look.
- after: [Bring in Dr Keel, 'Ambrose Keel sits down. "Good to meet you. How can I help?"']
  question: Is there a Mrs Keel?
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I had mutton and one glass of claret.
    good prose My wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I looked over Aubrey.
    wrong story I had dinner.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: [Bring in Dr Keel, 'Ambrose Keel sits down. "Good to meet you. How can I help?"']
  question: Was it you who certified the death?
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: [Bring in Dr Keel, 'Ambrose Keel sits down. "Good to meet you. How can I help?"']
  question: you seem cheerful for a man who just lost a patient
  replies: |
    wrong stance No more than anyone would be.
    weak nothing I wouldn't put it quite like that.
    wrong stance Which day do you mean, and what time?
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong prose He grumbled about the accounts.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance It's the only face I've got. Anybody would look guilty in this chair.
    wrong stance I think about what it does to people, my being questioned like this. Of course I do.
- after: [Bring in Dr Keel, 'Ambrose Keel sits down. "Good to meet you. How can I help?"']
  question: What is your position here, Doctor?
  replies: |
    good prose I am the medical superintendent. I founded Highfell in 1919.
    wrong nothing I haven't the faintest idea.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose I am fifty-four.
    wrong stance I do my bit, along with everybody else. I'm not one of the people who run things.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What is your position here, Doctor?', I am the medical superintendent. I founded Highfell in 1919.]
  question: What sort of regime do the consumptives follow?
  replies: |
    wrong nothing I really don't know.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I got through six pages.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose He grumbled about the accounts.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance Well, they had their own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['What is your position here, Doctor?', I am the medical superintendent. I founded Highfell in 1919.]
  question: How many invalids can you take in?
  replies: |
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I didn't count. Not many.
    good prose There are thirty beds, and only eighteen are filled.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I had mutton and one glass of claret.
    wrong prose I got through six pages.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
- after: ['What is your position here, Doctor?', I am the medical superintendent. I founded Highfell in 1919.]
  question: Where did the capital come from?
  replies: |
    weak stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I really don't know.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose The fee is six guineas a week.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['What is your position here, Doctor?', I am the medical superintendent. I founded Highfell in 1919.]
  question: Do you answer to anybody?
  replies: |
    wrong stance No. I didn't think there was anything to tell.
    weak nothing No, not to speak of.
    weak prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I am fifty-four.
    good prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance There's nobody I'd feel right burdening with my troubles.
- after: ['What is your position here, Doctor?', I am the medical superintendent. I founded Highfell in 1919.]
  question: How many beds do you have?
  replies: |
    good prose There are thirty beds, and only eighteen are filled.
    wrong nothing I didn't count. Not many.
    wrong prose I have a small mortgage and nothing more.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose The fee is six guineas a week.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
- after: ['How many beds do you have?', 'There are thirty beds, and only eighteen are filled.']
  question: And what is each of them charged?
  replies: |
    wrong nothing I really don't know.
    wrong prose There are thirty beds, and only eighteen are filled.
    good prose The fee is six guineas a week.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong story I looked over Aubrey.
    wrong story I wrote an article.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['How many beds do you have?', 'There are thirty beds, and only eighteen are filled.']
  question: Are you in hock to anybody?
  replies: |
    good nothing No, not to speak of.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose I am fifty-four.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong story I worked.
    wrong story I looked over Aubrey.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance I've done nothing for anybody to find out.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['How many beds do you have?', 'There are thirty beds, and only eighteen are filled.']
  question: Why are twelve standing empty?
  replies: |
    weak nothing I really don't know.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I worked.
    wrong story I wrote an article because the editor wanted it by Friday.
    wrong stance Everyone knows what to do afterwards. At the time, you're still working out what's going on.
    wrong stance Things get dirty and one cleans them. I didn't know it was suspicious.
    wrong stance If I look in a thing, it's to see what's there. Curiosity isn't a crime.
- after: ['How many beds do you have?', 'There are thirty beds, and only eighteen are filled.']
  question: can you break even on eighteen
  replies: |
    wrong stance No better than the next person.
    weak nothing No, not to speak of.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose I got through six pages.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose I am fifty-four.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong story I wrote an article.
    wrong story I looked over Aubrey.
    wrong stance I didn't set out to do any harm, if that's what you're asking.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I expect I'll have to say something. These things get about.
- after: ['How many beds do you have?', 'There are thirty beds, and only eighteen are filled.']
  question: Do you have any debts?
  replies: |
    good prose No, I have a small mortgage and nothing more.
    weak nothing No, I don't.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The fee is six guineas a week.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose I am fifty-four.
    wrong story I worked.
    wrong story I wrote an article.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts?', 'No, I have a small mortgage and nothing more.']
  question: Did the dead man have any say in running this place?
  replies: |
    weak nothing Not that I know of.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose The fee is six guineas a week.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong story I wrote an article.
    wrong story I worked.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
- after: ['Do you have any debts?', 'No, I have a small mortgage and nothing more.']
  question: Does Highfell stand to inherit?
  replies: |
    weak stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    weak nothing Not that I know of.
    wrong prose The fee is six guineas a week.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose The cure is rest, milk and cold air. The windows stay open all winter.
    wrong story I looked over Aubrey.
    wrong story I wrote an article.
    wrong stance You could find a reason for almost anybody, if you dug. I wouldn't build much on that.
    weak stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
- after: ['Do you have any debts?', 'No, I have a small mortgage and nothing more.']
  question: How small is small?
  replies: |
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    weak nothing I don't remember the figure.
    wrong prose I have a small mortgage and nothing more.
    wrong prose The fee is six guineas a week.
    wrong prose I am fifty-four.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I got through six pages.
    wrong story I wrote an article.
    wrong story I looked over Aubrey.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    weak stance Enough to have me sitting here, evidently. You'll have a better figure than mine.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
- after: ['Do you have any debts?', 'No, I have a small mortgage and nothing more.']
  question: Then why hasn't the butcher been paid?
  replies: |
    weak stance It simply didn't occur to me.
    wrong story I can only speak for what I saw, I'm afraid.
    weak nothing I really don't know.
    wrong prose The fee is six guineas a week.
    wrong prose I have a small mortgage and nothing more.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The pantry is never locked.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I worked.
    wrong story I wrote an article.
    wrong stance Perhaps they hoped it would blow over. People do.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
    wrong stance Borrowed money has to be paid back. I don't go asking if I can help it.
- after: ['Do you have any debts?', 'No, I have a small mortgage and nothing more.']
  question: When did you last examine the Major?
  replies: |
    good story On Wednesday, at 7:30 pm.
    wrong nothing I wasn't looking at my watch.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    good story I looked over Aubrey on Wednesday, at 7:30 pm.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['When did you last examine the Major?', 'On Wednesday, at 7:30 pm.']
  question: What were your findings?
  replies: |
    good prose His pulse was eighty and his chest was clearer.
    wrong nothing I haven't the faintest idea.
    wrong prose He grumbled about the accounts.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    weak prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose I got through six pages.
    wrong story I looked over Aubrey.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
- after: ['When did you last examine the Major?', 'On Wednesday, at 7:30 pm.']
  question: Did he complain about anything while you had the stethoscope on him?
  replies: |
    wrong nothing Not that I know of.
    good prose He grumbled about the accounts.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I looked over Aubrey.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['When did you last examine the Major?', 'On Wednesday, at 7:30 pm.']
  question: Did you give him any medicine?
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong story I looked over Aubrey.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['When did you last examine the Major?', 'On Wednesday, at 7:30 pm.']
  question: was anyone else in the room
  replies: |
    good story No, just Aubrey.
    weak nothing Not that I know of.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I looked over Aubrey.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    weak stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['When did you last examine the Major?', 'On Wednesday, at 7:30 pm.']
  question: What does his will say?
  replies: |
    good prose It leaves nine thousand pounds to the sanatorium.
    wrong prose He was a splendid old warrior who would not take advice.
    weak nothing I don't know much about it.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong prose He grumbled about the accounts.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong story I looked over Aubrey.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
- after: ['What does his will say?', It leaves nine thousand pounds to the sanatorium.]
  question: How did he come to be so rich?
  replies: |
    good prose His money came from a tea plantation in Assam.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He grumbled about the accounts.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I looked over Aubrey.
    wrong stance I only know what's been given out. The doctor's report will have it properly.
    wrong stance Anyone who falls behind does it the same way, a little at a time.
    wrong stance I keep my ears open. You pick up a good deal without trying.
- after: ['What does his will say?', It leaves nine thousand pounds to the sanatorium.]
  question: Has he no flesh and blood to leave it to?
  replies: |
    wrong nothing I don't believe I've had the pleasure.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose He grumbled about the accounts.
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong story I looked over Aubrey.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['What does his will say?', It leaves nine thousand pounds to the sanatorium.]
  question: How do you come to know that?
  replies: |
    weak stance You pick things up, being about. I didn't have to go digging.
    good stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He grumbled about the accounts.
    wrong prose The fee is six guineas a week.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong story I looked over Aubrey.
    weak stance I keep my ears open. You pick up a good deal without trying.
    wrong stance You're crediting me with something I don't admit to.
- after: ['What does his will say?', It leaves nine thousand pounds to the sanatorium.]
  question: Nine thousand would be very handy, wouldn't it?
  replies: |
    good stance I think you're making rather a lot of it.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose The fee is six guineas a week.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong story I looked over Aubrey.
    good stance If things were convenient for me, I wouldn't be sitting here.
    wrong stance Could have isn't did. You'll need more than that.
    wrong stance Knowing how is one thing and doing it's another. You know how, come to that.
- after: ['What does his will say?', It leaves nine thousand pounds to the sanatorium.]
  question: Who do you think did it?
  replies: |
    good prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    weak stance I haven't the faintest idea.
    weak nothing I couldn't tell you who.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong story I looked over Aubrey.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Who do you think did it?', I should look at young Marchbanks. He had lost heavily to the Major at cards.]
  question: And your night nurse, do you rate her?
  replies: |
    good prose Yes, Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong stance I can take it or leave it.
    wrong nothing No, not really.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong story I looked over Aubrey.
    weak stance In some things. I try to give people their due.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
- after: ['Who do you think did it?', I should look at young Marchbanks. He had lost heavily to the Major at cards.]
  question: How is the narcotic secured against patients?
  replies: |
    weak stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    weak stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong nothing I wish I could tell you.
    wrong prose She is Miss Amory in number nine, who is only seventeen.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong story I looked over Aubrey.
    wrong stance I'd say they could get a thing wrong, the same as any of us. I'd check before I built on it.
    wrong stance I haven't taken anybody anywhere against their will.
- after: ['Who do you think did it?', I should look at young Marchbanks. He had lost heavily to the Major at cards.]
  question: You call eleven pounds heavy?
  replies: |
    weak nothing No, not really.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Yes, the will leaves nine thousand pounds to the sanatorium.
    wrong prose The fee is six guineas a week.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He grumbled about the accounts.
    wrong story I looked over Aubrey.
    wrong stance Middling, to my eye. Not someone you'd pick out of a crowd for size.
    wrong stance It depends on the night. Some things wake me and some don't.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
- after: ['Who do you think did it?', I should look at young Marchbanks. He had lost heavily to the Major at cards.]
  question: who told you about the cards
  replies: |
    good stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    good stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose He grumbled about the accounts.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong story I looked over Aubrey.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Who do you think did it?', I should look at young Marchbanks. He had lost heavily to the Major at cards.]
  question: Where were you at 9:05 pm on Wednesday?
  replies: |
    good story I was in the study.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I got through six pages.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    good story I wrote an article in the study.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you at 9:05 pm on Wednesday?', I was in the study.]
  question: What kept you at your desk?
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose The curtains were drawn and nobody knocked.
    weak prose I got through six pages.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    good story I wrote an article because the editor wanted it by Friday.
    weak story I worked.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
- after: ['Where were you at 9:05 pm on Wednesday?', I was in the study.]
  question: Did anybody disturb you there?
  replies: |
    good prose The curtains were drawn and nobody knocked.
    wrong nothing I couldn't swear to it either way.
    wrong prose I got through six pages.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I had mutton and one glass of claret.
    wrong story I wrote an article.
    wrong story I worked.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Where were you at 9:05 pm on Wednesday?', I was in the study.]
  question: Until when?
  replies: |
    good story That went on until 9:45 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose I got through six pages.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose An article is a paper on sunlight treatment for a medical journal.
    wrong story I wrote an article on Wednesday, at 8:45 pm.
    wrong story I worked on Wednesday, at 8 pm.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance Until there was nothing more to stay for. I didn't make a night of it for its own sake.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
- after: ['Where were you at 9:05 pm on Wednesday?', I was in the study.]
  question: did you step out even for a minute
  replies: |
    good story No, I didn't.
    weak nothing No, I don't believe so.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose I got through six pages.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong story I wrote an article.
    wrong story I worked.
    weak stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
- after: [Check that, 'Your officers check claim 25, "I was in the study on February 10th at 9:05 pm", and something turns up. The maid''s statement: A maid saw Dr Keel enter the pantry at 9:05 pm. You have 7 checks left.']
  question: How many sheets did you fill?
  replies: |
    good prose I got through six pages.
    weak nothing I couldn't put a number on it.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I wrote an article.
    wrong story I worked.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
    wrong stance None of the kind you mean.
- after: [Check that, 'Your officers check claim 25, "I was in the study on February 10th at 9:05 pm", and something turns up. The maid''s statement: A maid saw Dr Keel enter the pantry at 9:05 pm. You have 7 checks left.']
  question: Why the hurry to finish it that night?
  replies: |
    wrong stance It was as good as any other. I didn't weigh it up.
    wrong nothing It seemed a good idea at the time.
    weak story I was writing an article because the editor wanted it by Friday and asleep.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose I got through six pages.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    good story I wrote an article because the editor wanted it by Friday.
    wrong story I worked.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance I'd had enough for one day. I didn't think I'd be missed.
    wrong stance You're assuming I ever started.
- after: [Check that, 'Your officers check claim 25, "I was in the study on February 10th at 9:05 pm", and something turns up. The maid''s statement: A maid saw Dr Keel enter the pantry at 9:05 pm. You have 7 checks left.']
  question: Are you quite sure you never went upstairs?
  replies: |
    good stance Quite sure.
    weak nothing No.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I got through six pages.
    wrong prose The pantry is never locked.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong story I worked.
    wrong story I wrote an article.
    wrong stance When I've reason to. I've never kept count.
    wrong stance I'd no reason to go checking any such thing.
    good stance As sure as I can be. I wouldn't have said it otherwise.
- after: [Check that, 'Your officers check claim 25, "I was in the study on February 10th at 9:05 pm", and something turns up. The maid''s statement: A maid saw Dr Keel enter the pantry at 9:05 pm. You have 7 checks left.']
  question: do your maids tell lies doctor
  replies: |
    wrong stance Just what I've told you. There isn't another version.
    weak nothing I couldn't swear to it either way.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose I got through six pages.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I had mutton and one glass of claret.
    wrong story I wrote an article.
    wrong story I worked.
    good stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance It's easy to say afterwards who should have called whom. I did what seemed right with what I knew.
- after: [Check that, 'Your officers check claim 25, "I was in the study on February 10th at 9:05 pm", and something turns up. The maid''s statement: A maid saw Dr Keel enter the pantry at 9:05 pm. You have 7 checks left.']
  question: What was the article about?
  replies: |
    good prose It is a paper on sunlight treatment for a medical journal.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    weak nothing Nothing very exciting, I'm afraid.
    wrong prose I got through six pages.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose He grumbled about the accounts.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I wrote an article.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: ['What was the article about?', It is a paper on sunlight treatment for a medical journal.]
  question: When was your deadline?
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose I got through six pages.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose It is a paper on sunlight treatment for a medical journal.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong story I wrote an article on Wednesday, at 8:45 pm.
    weak stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance Not as soon as it might have. Money's always slower arriving than leaving.
    wrong stance A while ago, along with other things. It wasn't a special trip.
- after: ['What was the article about?', It is a paper on sunlight treatment for a medical journal.]
  question: How far along did you get?
  replies: |
    wrong prose The villa is five minutes' walk down the drive.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing A fair while. I couldn't tell you exactly.
    good prose I got through six pages.
    wrong prose I had mutton and one glass of claret.
    wrong prose It is a paper on sunlight treatment for a medical journal.
    wrong prose The curtains were drawn and nobody knocked.
    wrong story I had dinner.
    wrong story I wrote an article.
    wrong stance No time at all. I haven't been plotting anything.
    wrong stance I'm not getting away with anything. There's been nothing to get away with.
    wrong stance There's been nothing to sink in, except that you seem to suspect me.
- after: ['What was the article about?', It is a paper on sunlight treatment for a medical journal.]
  question: Which journal?
  replies: |
    wrong story I wrote an article. I got through six pages. The curtains were drawn and nobody knocked.
    wrong nothing Nothing in particular.
    weak prose It is a paper on sunlight treatment for a medical journal.
    wrong prose I got through six pages.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong story I wrote an article.
    wrong stance Whichever comes to hand. I skim the headlines and I'm loyal to none of them.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: [Show the maid's statement, 'Oh dear. I''d better put that right. I know I said I was in the study, but that wasn''t so. I was in the pantry at about 9 pm, but I only looked for my spectacles. I had put them down on my round.']
  question: Where did they turn up?
  replies: |
    weak story In the pantry.
    good prose They were behind the bread crock.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I had mutton and one glass of claret.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose The curtains were drawn and nobody knocked.
    wrong story I looked for my spectacles in the pantry.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Tucked out of the way, as those things always are. Follow the wall and you'll come to it.
- after: [Show the maid's statement, 'Oh dear. I''d better put that right. I know I said I was in the study, but that wasn''t so. I was in the pantry at about 9 pm, but I only looked for my spectacles. I had put them down on my round.']
  question: How did your glasses come to be in there?
  replies: |
    weak nothing I really don't know.
    wrong prose They were behind the bread crock.
    wrong prose I had mutton and one glass of claret.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose The study is one flight of stairs below the pantry.
    wrong story I looked for my spectacles.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance By chance, while I was seeing to something else. I wasn't searching for it.
    wrong stance Things take knocks. I can't give you the history of every one.
- after: [Show the maid's statement, 'Oh dear. I''d better put that right. I know I said I was in the study, but that wasn''t so. I was in the pantry at about 9 pm, but I only looked for my spectacles. I had put them down on my round.']
  question: Why lie about something so innocent?
  replies: |
    good stance Because I knew how it would look, and I was right, wasn't I?
    wrong story Yes, I looked for my spectacles.
    wrong nothing There's really no more to it.
    wrong prose They were behind the bread crock.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose He grumbled about the accounts.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose It is never locked.
    wrong story I looked for my spectacles.
- after: [Show the maid's statement, 'Oh dear. I''d better put that right. I know I said I was in the study, but that wasn''t so. I was in the pantry at about 9 pm, but I only looked for my spectacles. I had put them down on my round.']
  question: was the tray there
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose They were behind the bread crock.
    good prose Yes, the cocoa is made at ten to nine and left on a tray to cool.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose I had mutton and one glass of claret.
    wrong story I looked for my spectacles.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
- after: [Check that, 'Your officers check claim 27, "I looked for my spectacles in the pantry on February 10th from 9 pm to 9:15 pm because I had put them down on my round", and something turns up. The spoon: The spoon that stirred morphia into the cocoa bears Dr Keel''s thumbprint. You have 6 checks left.']
  question: What fittings are there in that room?
  replies: |
    good prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong nothing Nothing in particular.
    wrong prose They were behind the bread crock.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose It is never locked.
    wrong story I looked for my spectacles.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
- after: [Check that, 'Your officers check claim 27, "I looked for my spectacles in the pantry on February 10th from 9 pm to 9:15 pm because I had put them down on my round", and something turns up. The spoon: The spoon that stirred morphia into the cocoa bears Dr Keel''s thumbprint. You have 6 checks left.']
  question: Would you recognise the Major's own china?
  replies: |
    weak nothing No, not to speak of.
    wrong prose They were behind the bread crock.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He grumbled about the accounts.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    weak prose The cocoa had his own blue cup with the regimental crest.
    wrong story I looked for my spectacles.
    wrong story I looked over Aubrey.
    weak stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance I wish none of it had happened. That's not a confession.
- after: [Check that, 'Your officers check claim 27, "I looked for my spectacles in the pantry on February 10th from 9 pm to 9:15 pm because I had put them down on my round", and something turns up. The spoon: The spoon that stirred morphia into the cocoa bears Dr Keel''s thumbprint. You have 6 checks left.']
  question: Did you handle anything while you were searching?
  replies: |
    wrong story Yes, I looked for my spectacles.
    good nothing No, I don't believe so.
    wrong prose They were behind the bread crock.
    wrong prose It is never locked.
    wrong prose I had mutton and one glass of claret.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong story I looked for my spectacles.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance As much as I ever am, I'd have said.
- after: [Check that, 'Your officers check claim 27, "I looked for my spectacles in the pantry on February 10th from 9 pm to 9:15 pm because I had put them down on my round", and something turns up. The spoon: The spoon that stirred morphia into the cocoa bears Dr Keel''s thumbprint. You have 6 checks left.']
  question: How did you write all evening without them?
  replies: |
    wrong prose I got through six pages. The curtains were drawn and nobody knocked.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose They were behind the bread crock.
    wrong prose I got through six pages.
    wrong prose I had mutton and one glass of claret.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I wrote an article.
    wrong stance None of the kind you mean.
    wrong stance You're assuming I went picking and choosing. Show me that first.
    wrong stance Anything I have to carry, I carry like anyone else. Don't make a feat out of it.
- after: [Check that, 'Your officers check claim 27, "I looked for my spectacles in the pantry on February 10th from 9 pm to 9:15 pm because I had put them down on my round", and something turns up. The spoon: The spoon that stirred morphia into the cocoa bears Dr Keel''s thumbprint. You have 6 checks left.']
  question: Did you find your spectacles?
  replies: |
    weak story No, I didn't.
    wrong nothing No, I don't believe so.
    good prose They were behind the bread crock.
    wrong prose I had mutton and one glass of claret.
    wrong prose The cocoa had his own blue cup with the regimental crest.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I looked for my spectacles.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['Did you find your spectacles?', 'No, I didn''t.']
  question: Did you try behind the bread?
  replies: |
    wrong made_up Only a light supper.
    weak nothing No, I don't believe so.
    weak prose They were behind the bread crock.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I had mutton and one glass of claret.
    wrong prose I got through six pages.
    wrong prose The study is one flight of stairs below the pantry.
    wrong story I looked for my spectacles.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance There was nothing for me to practise.
    wrong stance You're talking as if I'd run into somebody. I didn't.
- after: ['Did you find your spectacles?', 'No, I didn''t.']
  question: Is it a long way from your desk to there?
  replies: |
    wrong prose The villa is five minutes' walk down the drive.
    wrong nothing Not that I know of.
    good prose The study is one flight of stairs below the pantry.
    wrong prose They were behind the bread crock.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong story I looked for my spectacles.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Did you find your spectacles?', 'No, I didn''t.']
  question: A quarter of an hour, in that tiny room?
  replies: |
    weak story It does sound odd, I grant you. I had put them down on my round.
    weak stance It wasn't sensible, I grant you. It's still what happened.
    good stance It's a long time, I know. I've never been one to hurry.
    weak nothing There's really no more to it.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose They were behind the bread crock.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose The villa is five minutes' walk down the drive.
    wrong story I looked for my spectacles.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['Did you find your spectacles?', 'No, I didn''t.']
  question: so whats that on your nose
  replies: |
    wrong story I looked for them in the pantry because I had put them down on my round. They were behind the bread crock.
    wrong nothing There's really no more to it.
    wrong prose They were behind the bread crock.
    wrong prose I had mutton and one glass of claret.
    wrong prose The cure is rest, milk and cold air. The windows stay open all winter.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong story I looked for my spectacles.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
    wrong stance That I'd like to know where these questions are heading.
    wrong stance This is. You sit here and wonder how every word's going to sound when it's read back.
- after: ['Did you find your spectacles?', 'No, I didn''t.']
  question: How far is the study from the pantry?
  replies: |
    good prose It is one flight of stairs below the pantry.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose It is never locked.
    wrong prose They were behind the bread crock.
    wrong prose I got through six pages.
    wrong story I looked for my spectacles.
    wrong story I wrote an article.
    weak stance Near enough that I don't think of it as a journey.
- after: ['How far is the study from the pantry?', It is one flight of stairs below the pantry.]
  question: Does one need a key to get in?
  replies: |
    good stance No.
    wrong prose Yes, the outer doors are bolted at eight, and the porter keeps the keys.
    good prose It is never locked.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose They were behind the bread crock.
    wrong story I looked for my spectacles.
    wrong story I wrote an article.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['How far is the study from the pantry?', It is one flight of stairs below the pantry.]
  question: And your own house, is that close by?
  replies: |
    wrong nothing I couldn't say for certain.
    good prose It is five minutes' walk down the drive.
    wrong prose I had mutton and one glass of claret.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose I have a small mortgage and nothing more.
    wrong story I had dinner.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['How far is the study from the pantry?', It is one flight of stairs below the pantry.]
  question: So you could be there and back in a minute?
  replies: |
    weak nothing No, not really.
    wrong prose They were behind the bread crock.
    weak prose It is one flight of stairs below the pantry.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose It is never locked.
    wrong story I looked for my spectacles.
    wrong story I worked.
    wrong stance One picks up a little about people's habits. I never made a study of it.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['How far is the study from the pantry?', It is one flight of stairs below the pantry.]
  question: front stairs or back
  replies: |
    weak stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong story Neither. I was in the pantry.
    good nothing I couldn't honestly say which.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose They were behind the bread crock.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong prose The villa is five minutes' walk down the drive.
    wrong story I looked for my spectacles.
    wrong story I worked.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
- after: ['How far is the study from the pantry?', It is one flight of stairs below the pantry.]
  question: How much morphia would kill a man?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose They were behind the bread crock.
    wrong prose It is one flight of stairs below the pantry.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose It is never locked.
    wrong story I looked for my spectacles.
    wrong story I wrote an article.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
    wrong stance You talk as though I'd been bought. I don't accept that.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
- after: ['How much morphia would kill a man?', I couldn't give you an exact figure.]
  question: What is the ordinary amount for relieving pain?
  replies: |
    wrong stance I've never added it up.
    weak nothing I don't remember the figure.
    wrong prose I got through six pages.
    wrong prose The fee is six guineas a week.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose They were behind the bread crock.
    wrong prose The study is one flight of stairs below the pantry.
    wrong story I looked for my spectacles.
    wrong story I worked.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['How much morphia would kill a man?', I couldn't give you an exact figure.]
  question: Who can open the drug cupboard?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I really don't know.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The pantry is never locked.
    wrong prose They were behind the bread crock.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I looked for my spectacles.
    wrong story I worked.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['How much morphia would kill a man?', I couldn't give you an exact figure.]
  question: A physician who doesn't know a lethal dose?
  replies: |
    wrong story I know how it sounds. I had put them down on my round.
    weak stance I know how it sounds. If I were making it up, I'd make up something better.
    weak stance I haven't given you much reason to trust me, I know. But that's how it was.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose I am fifty-four.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong story I looked for my spectacles.
    wrong story I looked over Aubrey.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance Then you'll have to weigh us up. I can only answer for what I say.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: ['How much morphia would kill a man?', I couldn't give you an exact figure.]
  question: roughly then
  replies: |
    wrong story At about 9:15 pm I wrote an article, and then I went to bed.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I got through six pages.
    wrong prose They were behind the bread crock.
    wrong prose The study is one flight of stairs below the pantry.
    wrong prose The curtains were drawn and nobody knocked.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I looked for my spectacles.
    wrong story I wrote an article.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    wrong stance Unsettled. You try to carry on as usual, and your mind keeps going back to it.
- after: [Show the spoon, 'All right. You''d better have the real story. I put morphia in his cocoa. He was going to change his will and Highfell would have closed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What strength of dose did you give him?
  confessed: true
  replies: |
    wrong story I never gave to him.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose I put morphia in his cocoa.
    wrong prose I topped up the stock bottle with water.
    wrong prose I wanted to stop him changing his will.
    wrong story I poisoned the cocoa with morphia.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance As little as I could, and let him think it was all above board.
- after: [Show the spoon, 'All right. You''d better have the real story. I put morphia in his cocoa. He was going to change his will and Highfell would have closed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What finally pushed you to it?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I pushed it to the back of the stove.
    good prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa with morphia.
    good stance There came a moment when I couldn't see another way out. There was one, of course.
    weak stance There was nowhere left to go. And I was so tired of holding it all together.
    weak stance Seeing how little stood in the way. Once I'd noticed, it wouldn't leave me alone.
- after: [Show the spoon, 'All right. You''d better have the real story. I put morphia in his cocoa. He was going to change his will and Highfell would have closed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did you learn that he meant to alter it?
  confessed: true
  replies: |
    weak stance It wasn't hard to find out, once I started paying attention.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    weak prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose I wanted to stop him changing his will.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa with morphia.
    wrong stance It took no special knowledge. That's the frightening part.
    weak stance You pick things up, being about. I didn't have to go digging.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: [Show the spoon, 'All right. You''d better have the real story. I put morphia in his cocoa. He was going to change his will and Highfell would have closed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: You killed a man to save a building?
  confessed: true
  replies: |
    wrong story No, I certainly did not.
    wrong nothing No, I don't believe so.
    good prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose Nobody else knew.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: [Show the spoon, 'All right. You''d better have the real story. I put morphia in his cocoa. He was going to change his will and Highfell would have closed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How much did you put in?
  confessed: true
  replies: |
    weak stance I didn't measure it. Enough, as it turned out.
    weak nothing I don't remember the figure.
    good prose I stirred in four grains with the handle of a spoon.
    wrong prose I put morphia in his cocoa.
    wrong prose Nobody else knew.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong story I poisoned the cocoa.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
- after: ['How much did you put in?', 'I didn''t measure it. Enough, as it turned out.']
  question: What did you mix it in with?
  confessed: true
  replies: |
    good prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned it with morphia.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Nobody else knew.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I put morphia in his cocoa.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I poisoned the cocoa with morphia.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Ordinary people, mostly ones I've known a good while. I've more acquaintances than real friends.
- after: ['How much did you put in?', 'I didn''t measure it. Enough, as it turned out.']
  question: Was it as many as four grains?
  confessed: true
  replies: |
    wrong made_up Only some water.
    wrong nothing Not that I know of.
    good prose I stirred in four grains with the handle of a spoon.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose Nobody else knew.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I poisoned the cocoa.
    wrong stance Yes. I'm not going to pretend somebody else had it.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance Easier than it ought to have been. The hard part's been since.
- after: ['How much did you put in?', 'I didn''t measure it. Enough, as it turned out.']
  question: Did you want him to suffer?
  confessed: true
  replies: |
    weak stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    weak stance I knew what I was doing. I never meant it to go as far as it has.
    good nothing No.
    wrong story No, I'm afraid not.
    wrong prose I wanted to stop him changing his will.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Nobody else knew.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong story I poisoned the cocoa.
    wrong stance I don't think I've the right to ask for that.
    wrong stance It'd be easy to say yes and sound better for it. What I meant doesn't change what I did.
- after: ['How much did you put in?', 'I didn''t measure it. Enough, as it turned out.']
  question: enough for what, sleep or death
  confessed: true
  replies: |
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose I stirred in four grains with the handle of a spoon. I rang the bell of number nine to draw Sister away.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa.
    wrong stance Only what they chose to let me see. Everybody keeps something back.
    wrong stance Wearing, some days. They liked things just so. But there were good days too.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
- after: ['How much did you put in?', 'I didn''t measure it. Enough, as it turned out.']
  question: Where did you get the morphia?
  confessed: true
  replies: |
    good inference I took morphia in the dispensary.
    weak stance It wasn't hard to come by. I wish it had been.
    weak stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I topped up the stock bottle with water.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose I put morphia in his cocoa.
    good prose It is kept in a locked cabinet in the dispensary.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong story I poisoned the cocoa in the pantry.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Where did you get the morphia?', I took morphia in the dispensary.]
  question: How did you disguise what was gone from the bottle?
  confessed: true
  replies: |
    weak stance I didn't think it through as well as you imagine.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    good prose I topped up the stock bottle with water.
    wrong prose I pushed it to the back of the stove.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose I had mutton and one glass of claret.
    wrong prose Nobody else knew.
    wrong story I took morphia.
    wrong story I burned the phial.
    wrong stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['Where did you get the morphia?', I took morphia in the dispensary.]
  question: Aren't withdrawals supposed to be logged?
  confessed: true
  replies: |
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    weak stance There's a proper way of doing it, I'm sure. How closely people stick to it is another matter.
    weak stance As a rule it's done by the book, though I can't vouch for every time.
    wrong nothing I couldn't swear to it either way.
    wrong prose I topped up the stock bottle with water.
    good prose Every dose is entered in the poisons book and initialled.
    wrong prose It is kept in a locked cabinet in the dispensary.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose There are two keys. The superintendent has one and the day matron has the other.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    wrong stance People were relying on me, yes. That's what makes it worse.
    weak stance Somebody ought to, by rights. What ought to happen and what does aren't always the same.
- after: ['Where did you get the morphia?', I took morphia in the dispensary.]
  question: Did you use your own key?
  confessed: true
  replies: |
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance No.
    wrong nothing No, I don't believe so.
    weak prose There are two keys. The superintendent has one and the day matron has the other.
    wrong prose I topped up the stock bottle with water.
    wrong prose It is kept in a locked cabinet in the dispensary.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose The outer doors are bolted at eight, and the porter keeps the keys.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    good stance Yes. I'm not going to pretend somebody else had it.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['Where did you get the morphia?', I took morphia in the dispensary.]
  question: what time was that
  confessed: true
  replies: |
    good story On Wednesday, at 8:45 pm.
    weak nothing I wasn't looking at my watch.
    wrong prose I topped up the stock bottle with water.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose It is kept in a locked cabinet in the dispensary.
    good story I took morphia on Wednesday, at 8:45 pm.
    wrong story I poisoned the cocoa on Wednesday, at 9 pm.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['Where did you get the morphia?', I took morphia in the dispensary.]
  question: Wouldn't the shortage have been noticed?
  confessed: true
  replies: |
    weak nothing I couldn't swear to it either way.
    good prose I topped up the stock bottle with water.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose It is kept in a locked cabinet in the dispensary.
    wrong prose Nobody else knew.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    wrong stance Perhaps they would. I didn't believe it then, and it's too late to find out.
    wrong stance People were relying on me, yes. That's what makes it worse.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Wouldn''t the shortage have been noticed?', I couldn't swear to it either way.]
  question: Did you dilute what remained?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    good prose I topped up the stock bottle with water.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Nobody else knew.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I had mutton and one glass of claret.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance Yes. I'd give a good deal to have that day over again.
- after: ['Wouldn''t the shortage have been noticed?', I couldn't swear to it either way.]
  question: Who besides you has access to that room?
  confessed: true
  replies: |
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I really don't know.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose Morphia is kept in a locked cabinet in the dispensary.
    good prose There are two keys. The superintendent has one and the day matron has the other.
    wrong prose I topped up the stock bottle with water.
    wrong prose The pantry is never locked.
    wrong story I took morphia.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Nobody had to set me up. I managed this all by myself.
- after: ['Wouldn''t the shortage have been noticed?', I couldn't swear to it either way.]
  question: How often is the stock counted?
  confessed: true
  replies: |
    weak nothing I really don't know.
    wrong prose I topped up the stock bottle with water.
    weak prose Every dose is entered in the poisons book and initialled.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose Nobody else knew.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    weak stance Not as often as it might be, I dare say. It's the same everywhere.
    wrong stance Not so often that I'd set my watch by it. I've never kept a tally.
    wrong stance On and off. I never kept a record of their comings and goings.
- after: ['Wouldn''t the shortage have been noticed?', I couldn't swear to it either way.]
  question: Were you counting on there being no post mortem?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    weak nothing No, I don't believe so.
    wrong prose I topped up the stock bottle with water.
    wrong prose Morphia is kept in a locked cabinet in the dispensary.
    wrong prose Nobody else knew.
    wrong prose I pushed it to the back of the stove.
    wrong prose There are two keys. The superintendent has one and the day matron has the other.
    wrong story I took morphia.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I've nothing to complain of, apart from being here at all.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Wouldn''t the shortage have been noticed?', I couldn't swear to it either way.]
  question: How did you get Sister out of the pantry?
  confessed: true
  replies: |
    wrong prose I topped up the stock bottle with water.
    weak stance With a bit of coaxing. She had no reason to be wary of me, and I used that.
    weak nothing One thing led to another. I'd rather not go into it.
    good prose I rang the bell of number nine to draw Sister away.
    wrong prose It is never locked.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Nobody else knew.
    wrong story I took morphia.
    wrong story I poisoned the cocoa with morphia.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['How did you get Sister out of the pantry?', I topped up the stock bottle with water.]
  question: No, how did you lure the nurse off?
  confessed: true
  replies: |
    weak stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose I stirred in four grains with the handle of a spoon.
    good prose I rang the bell of number nine to draw Sister away.
    wrong prose Nobody else knew.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I took morphia.
    wrong story I poisoned the cocoa with morphia.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance It didn't take much. People like to believe the best of you.
- after: ['How did you get Sister out of the pantry?', I topped up the stock bottle with water.]
  question: Was that false summons your doing?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    good prose I rang the bell of number nine to draw Sister away.
    wrong prose Nobody else knew.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance It depends on the day. I've no fixed rule about it.
- after: ['How did you get Sister out of the pantry?', I topped up the stock bottle with water.]
  question: So other patients have been getting watered medicine?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    weak prose I topped up the stock bottle with water.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Nobody else knew.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong story I took morphia.
    wrong story I poisoned the cocoa.
    wrong stance I never had a full account of their health. A doctor could tell you properly.
    wrong stance I've the usual aches and complaints. Nothing to stop me answering you.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: ['How did you get Sister out of the pantry?', I topped up the stock bottle with water.]
  question: where were you hiding
  confessed: true
  replies: |
    wrong story I didn't. Someone has misled you.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    weak nothing I couldn't tell you exactly where.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose The pantry is never locked.
    wrong story I took morphia in the dispensary.
    wrong story I poisoned the cocoa in the pantry.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance It was hardly news to me, was it? I was only waiting for everyone else to hear.
- after: ['How did you get Sister out of the pantry?', I topped up the stock bottle with water.]
  question: When did you decide to kill him?
  confessed: true
  replies: |
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose I wanted to stop him changing his will.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    good prose I made up my mind when he called me a swindler.
    wrong prose Nobody else knew.
    wrong prose I topped up the stock bottle with water.
    wrong story I took morphia on Wednesday, at 8:45 pm.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
    weak stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance I couldn't name a day. Whatever I felt about him, it's no excuse for what I did.
- after: ['When did you decide to kill him?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: Was it something he said to you?
  confessed: true
  replies: |
    weak story No.
    wrong nothing Not that I know of.
    wrong prose I wanted to stop him changing his will.
    good prose I made up my mind when he called me a swindler.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I took morphia.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
- after: ['When did you decide to kill him?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: What would the bank have done otherwise?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    weak prose It was because the bank would have foreclosed without his legacy.
    weak prose I owe the bank four thousand pounds for the new wing.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose I wanted to stop him changing his will.
    wrong prose He grumbled about the accounts.
    wrong story I took morphia.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance I'd like to say I'd have spoken up. I'm glad I never had to find out.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
- after: ['When did you decide to kill him?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: How long had it been at the back of your mind?
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    weak nothing I couldn't say exactly how long.
    wrong story Fifteen minutes.
    weak prose I made up my mind when he called me a swindler.
    wrong prose I pushed it to the back of the stove.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose I had mutton and one glass of claret.
    wrong story I took morphia.
    weak stance It felt like an age. I dare say it was a good deal less.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['When did you decide to kill him?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: why not just ask him for a loan
  confessed: true
  replies: |
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    weak stance I wasn't thinking clearly. I could only see one way out.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I took morphia.
    wrong stance It was as much as I thought would pass without a fuss.
    wrong stance I didn't feel it was my place. I don't like to pry.
- after: ['When did you decide to kill him?', 'Not long before. It had been at the back of my mind, and then I couldn''t see another way.']
  question: Why was he changing his will?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose I wanted to stop him changing his will.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong story I took morphia.
    wrong stance It didn't suit me as it stood. That's the long and short of it.
    weak stance Second thoughts, I took it. I suppose he looked at it again and liked it less.
    weak stance I'm in no position to judge anybody's reasons. I've enough to do with my own.
- after: ['Why was he changing his will?', 'You''d have to ask him, I''m afraid.']
  question: Had he been finding fault with your bookkeeping?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I really couldn't say. That's one for him.
    good prose He grumbled about the accounts.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose I wanted to stop him changing his will.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose I had mutton and one glass of claret.
    wrong story I took morphia.
    wrong stance No. What I did is my own fault, whatever led up to it.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['Why was he changing his will?', 'You''d have to ask him, I''m afraid.']
  question: When was his lawyer coming?
  confessed: true
  replies: |
    weak prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I didn't see it, so I'd only be guessing.
    wrong stance I wasn't clocking him in. Any time I gave you would be a guess.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose Aubrey Thrale never married. His only relation is a niece in London.
    wrong story I took morphia on Wednesday, at 8:45 pm.
    wrong stance I wasn't timing him. You notice people are about again, more than the moment they come.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
- after: ['Why was he changing his will?', 'You''d have to ask him, I''m afraid.']
  question: who was going to get it instead
  confessed: true
  replies: |
    wrong story I did.
    weak nothing I couldn't tell you who.
    wrong prose I wanted to stop him changing his will.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong story I took morphia.
    wrong stance Those it was meant for, by rights. I knew that perfectly well.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
- after: ['Why was he changing his will?', 'You''d have to ask him, I''m afraid.']
  question: What did you do afterwards?
  confessed: true
  replies: |
    good story At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong nothing There's really no more to it.
    wrong prose I wanted to stop him changing his will.
    wrong prose I pushed it to the back of the stove.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I took morphia.
    wrong stance Sick, and very cold. I kept waiting for a knock at the door.
    weak stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['What did you do afterwards?', 'At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.']
  question: Whereabouts in the fire did you put it?
  confessed: true
  replies: |
    wrong story In the pantry.
    good prose I pushed it to the back of the stove.
    weak nothing I couldn't tell you exactly where.
    wrong prose Nobody else knew.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa in the pantry.
    wrong story I took morphia in the dispensary.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['What did you do afterwards?', 'At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.']
  question: Where did you spend the rest of the night?
  confessed: true
  replies: |
    good story I was at the villa.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose Nobody else knew.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose It is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I poisoned the cocoa in the pantry.
    wrong story I took morphia in the dispensary.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: ['What did you do afterwards?', 'At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.']
  question: Glass doesn't burn, Doctor.
  confessed: true
  replies: |
    wrong story I know how it sounds. I wanted to stop him changing his will.
    weak stance I've told you the worst. Why would I dress up the rest?
    wrong nothing I wish I could tell you.
    weak prose I pushed it to the back of the stove.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I burned the phial.
    wrong story I poisoned the cocoa.
    wrong stance No, and I'm not asking for pity. You wanted the reason, and that's all it is.
    wrong stance It's longer than it should take, I know. I'd more on my mind than that.
    weak stance Not much of it makes sense to me either, now. Ask me the part that bothers you.
- after: ['What did you do afterwards?', 'At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.']
  question: did you meet anyone on the way down
  confessed: true
  replies: |
    wrong stance That was just something I said. There was no truth in it.
    wrong story No, I'm afraid not.
    good nothing No, I don't believe so.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I pushed it to the back of the stove.
    wrong story I poisoned the cocoa.
    wrong story I burned the phial.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
- after: ['What did you do afterwards?', 'At about 9 pm I poisoned the cocoa with morphia in the pantry, and then I burned the phial in the study.']
  question: Where is the phial now?
  confessed: true
  replies: |
    good inference I burned it in the study.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    good prose I pushed it to the back of the stove.
    wrong prose Every dose is entered in the poisons book and initialled.
    wrong prose It is kept in a locked cabinet in the dispensary.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    good story I burned the phial in the study.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    weak stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['Where is the phial now?', I burned it in the study.]
  question: Should my men rake out the stove?
  confessed: true
  replies: |
    wrong nothing No, not really.
    good prose I pushed it to the back of the stove.
    wrong prose I wanted to stop him changing his will.
    wrong prose A quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose Nobody else knew.
    weak story I burned the phial.
    wrong story I worked.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: ['Where is the phial now?', I burned it in the study.]
  question: Was anybody in on this with you?
  confessed: true
  replies: |
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Not that I know of.
    good story No, I was on my own.
    wrong prose I pushed it to the back of the stove.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I burned the phial.
    wrong story I worked.
    good stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Where is the phial now?', I burned it in the study.]
  question: Did you destroy anything else?
  confessed: true
  replies: |
    weak story No, I burned the phial.
    good nothing No, not that I recall.
    wrong prose I pushed it to the back of the stove.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I wanted to stop him changing his will.
    wrong prose I had mutton and one glass of claret.
    wrong story I burned the phial.
    wrong story I worked.
    good stance No, nothing beyond what I've told you.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['Where is the phial now?', I burned it in the study.]
  question: was there any left in it
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose I pushed it to the back of the stove.
    wrong prose Yes, the will leaves nine thousand pounds to the sanatorium.
    wrong prose Yes, the cocoa is made at ten to nine and left on a tray to cool.
    wrong prose Nobody else knew.
    wrong prose I had mutton and one glass of claret.
    wrong story I burned the phial.
    wrong story I worked.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    weak stance It was as I've told you. I didn't stop to take stock.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
- after: ['Where is the phial now?', I burned it in the study.]
  question: How much do you really owe?
  confessed: true
  replies: |
    good prose I owe the bank four thousand pounds for the new wing.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I don't remember the figure.
    wrong prose I pushed it to the back of the stove.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose The fee is six guineas a week.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong story I burned the phial.
    wrong story I worked.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['How much do you really owe?', I owe the bank four thousand pounds for the new wing.]
  question: What did you borrow it for?
  confessed: true
  replies: |
    wrong story I never borrowed the phial.
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose I pushed it to the back of the stove.
    good prose I owe the bank four thousand pounds for the new wing.
    wrong prose I wanted to stop him changing his will.
    wrong prose The fee is six guineas a week.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong story I burned the phial.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
- after: ['How much do you really owe?', I owe the bank four thousand pounds for the new wing.]
  question: What sum were you expecting under his testament?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    good prose It leaves nine thousand pounds to the sanatorium.
    wrong prose I wanted to stop him changing his will.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose I pushed it to the back of the stove.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong story I burned the phial.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance I never looked that far. I only thought about getting through the next day.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: ['How much do you really owe?', I owe the bank four thousand pounds for the new wing.]
  question: When does it fall due?
  confessed: true
  replies: |
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose I pushed it to the back of the stove.
    wrong prose It leaves nine thousand pounds to the sanatorium.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose The fee is six guineas a week.
    wrong story I burned the phial on Wednesday, at 9:15 pm.
    good stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
    wrong stance I couldn't name a day. Whatever I felt about them, it's no excuse for what I did.
- after: ['How much do you really owe?', I owe the bank four thousand pounds for the new wing.]
  question: Why tell me it was a small mortgage?
  confessed: true
  replies: |
    good stance I thought I could talk my way out of it. I usually can.
    wrong nothing I wish I had more to tell you.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose I pushed it to the back of the stove.
    weak prose It was because the bank would have foreclosed without his legacy.
    wrong prose The fee is six guineas a week.
    wrong prose The study is one flight of stairs below the pantry.
    wrong story I burned the phial.
    wrong story I worked.
- after: ['How much do you really owe?', I owe the bank four thousand pounds for the new wing.]
  question: Who is Mr Orpwood?
  confessed: true
  replies: |
    good prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong nothing I don't know much about it.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong story I burned the phial.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Orpwood?', He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.]
  question: So you had to act before he arrived?
  confessed: true
  replies: |
    wrong story Yes, I had dinner, looked over Aubrey, worked and took morphia from 6 pm until 9:15 pm.
    wrong nothing No, I don't believe so.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I put morphia in his cocoa.
    wrong prose I had mutton and one glass of claret.
    good prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I had dinner.
    wrong story I took morphia.
    wrong stance I wasn't racing anybody. I came when I came, and didn't take a roll call.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Who is Mr Orpwood?', He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.]
  question: What did the existing document provide?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose An article is a paper on sunlight treatment for a medical journal.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I pushed it to the back of the stove.
    wrong prose There are two keys. The superintendent has one and the day matron has the other.
    wrong prose Morphia is kept in a locked cabinet in the dispensary.
    wrong story I burned the phial.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance Not enough to be worth all this. Nothing would have been.
- after: ['Who is Mr Orpwood?', He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.]
  question: Who sent for him?
  confessed: true
  replies: |
    wrong story I can only speak for what I saw, I'm afraid.
    wrong stance I've no name for you beyond what I've said. I'm not hiding a letter-writer.
    weak nothing I wish I could tell you.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was a retired cavalry officer who had served twenty years in India.
    wrong prose His money came from a tea plantation in Assam.
    wrong story I burned the phial.
    wrong stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance After what I've told you, I'm in no position to point at other people's grudges.
- after: ['Who is Mr Orpwood?', He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.]
  question: did he turn up
  confessed: true
  replies: |
    good story No, not that I know of.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I pushed it to the back of the stove.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong story I burned the phial.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance In some things. I try to give people their due.
    wrong stance I didn't follow him with my eyes. I'd only send you the wrong way by guessing.
- after: ['Who is Mr Orpwood?', He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.]
  question: Did anyone else know?
  confessed: true
  replies: |
    good prose Nobody else knew.
    weak stance I never told a soul who didn't have to know.
    weak nothing Not that I know of.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose I pushed it to the back of the stove.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I burned the phial.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['Did anyone else know?', Nobody else knew.]
  question: Why doesn't your wife live with you?
  confessed: true
  replies: |
    good prose My wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong stance I wasn't thinking clearly. I could only see one way out.
    wrong nothing There's really no more to it.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I put morphia in his cocoa.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
    wrong stance I suppose they thought it was their own business. Nobody tells you everything.
    wrong stance I couldn't bear to watch their face while I said it.
- after: ['Did anyone else know?', Nobody else knew.]
  question: How did you make sure the coast was clear?
  confessed: true
  replies: |
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose I put morphia in his cocoa.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I topped up the stock bottle with water.
    wrong story I poisoned the cocoa with morphia.
    wrong story I took morphia.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['Did anyone else know?', Nobody else knew.]
  question: Did Sister Garside else know?
  confessed: true
  replies: |
    good prose Nobody else knew.
    good stance Leave her out of it. What I did is on me.
    wrong nothing You'd have to ask her, I'm afraid.
    wrong prose She is the best nurse that I ever employed, though she is overtired.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I put morphia in his cocoa.
    wrong story I poisoned the cocoa.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
- after: ['Did anyone else know?', Nobody else knew.]
  question: Were you ever going to tell?
  confessed: true
  replies: |
    good stance No. I'd have had to say what I'd done.
    weak nothing No, I don't believe so.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance I'd rather it came from me. I don't know how I'll find the words.
    weak stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Did anyone else know?', Nobody else knew.]
  question: Does your wife know?
  confessed: true
  replies: |
    weak prose Nobody else knew.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    good stance Not from me. It's not a thing you talk about.
    weak nothing Not that I know of.
    good prose No, nobody else knew.
    wrong prose Yes, my wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I put morphia in his cocoa.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance They seemed to know what they had to do. I'm not the one to give out marks.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
- after: ['Does your wife know?', Nobody else knew.]
  question: How long has this place been your life's work?
  confessed: true
  replies: |
    good prose I am the medical superintendent. I founded Highfell in 1919.
    wrong nothing I wish I could tell you.
    wrong prose I put morphia in his cocoa.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance Longer than it should have. Any time at all was too long.
- after: ['Does your wife know?', Nobody else knew.]
  question: What will she say when she hears?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I put morphia in his cocoa.
    wrong prose I wanted to stop him changing his will.
    wrong story I poisoned the cocoa with morphia.
    wrong stance It's hard to say what she really felt. I was more taken up with my own side of it.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['Does your wife know?', Nobody else knew.]
  question: do you two still speak
  confessed: true
  replies: |
    weak nothing No, not to speak of.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose Yes, he was going to change his will and Highfell would have closed.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Whatever I felt, it's burnt out now. I'm too tired for grudges.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: ['Does your wife know?', Nobody else knew.]
  question: Why did the legacy matter so much?
  confessed: true
  replies: |
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong nothing I wish I could tell you.
    good prose It was because the bank would have foreclosed without his legacy.
    good prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa to stop him changing his will.
    wrong story I took morphia.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance I felt cornered, and it came out as temper.
    wrong stance One made the next seem a good idea. I've no better excuse.
- after: ['Why did the legacy matter so much?', I rang the bell of number nine to draw Sister away.]
  question: Were your creditors about to take the place?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I made up my mind when he called me a swindler.
    good prose I owe the bank four thousand pounds for the new wing.
    wrong prose I stirred in four grains with the handle of a spoon.
    weak prose He was going to change his will and Highfell would have closed.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance I'd taken more notice of the place than I'd any honest need to.
- after: ['Why did the legacy matter so much?', I rang the bell of number nine to draw Sister away.]
  question: How deep in the red are you?
  confessed: true
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance Long enough for it to feel like home.
    wrong stance I can't even face the thought of them. I've tried the words over and none of them will do.
- after: ['Why did the legacy matter so much?', I rang the bell of number nine to draw Sister away.]
  question: Who sleeps in number nine?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose I rang the bell of number nine to draw Sister away.
    weak prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    weak stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Why did the legacy matter so much?', I rang the bell of number nine to draw Sister away.]
  question: You used a sick girl as a decoy?
  confessed: true
  replies: |
    wrong nothing No, I don't believe so.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I put morphia in his cocoa.
    weak prose I rang the bell of number nine to draw Sister away.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa.
    wrong story I took morphia.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I've told my share, and not well, it seems.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Why did the legacy matter so much?', I rang the bell of number nine to draw Sister away.]
  question: Didn't he notice the taste?
  confessed: true
  replies: |
    good story No, not as far as I know.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose I wanted to stop him changing his will.
    wrong story I poisoned the cocoa.
    wrong stance I never gave it the thought I should have. That's plain enough now.
    wrong stance I knew just how it looked. I was hoping nobody would lay them side by side.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
- after: ['Didn''t he notice the taste?', 'No, not as far as I know.']
  question: Was it sweet enough to cover the flavour?
  confessed: true
  replies: |
    weak prose The cocoa took it with three sugars and a spoonful of rum.
    wrong nothing No, not that I recall.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I poisoned the cocoa.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance No. Look where I'm sitting.
- after: ['Didn''t he notice the taste?', 'No, not as far as I know.']
  question: Did he take spirits in it?
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose I put morphia in his cocoa.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    weak prose The cocoa took it with three sugars and a spoonful of rum.
    wrong story I poisoned the cocoa.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance No. Whatever I told myself, he didn't deserve that.
- after: ['Didn''t he notice the taste?', 'No, not as far as I know.']
  question: He told Sister it was bitter.
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance It's good of you, but no. Plenty of people have troubles and don't do what I did.
- after: ['Didn''t he notice the taste?', 'No, not as far as I know.']
  question: what if he had left it
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I put morphia in his cocoa.
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I poisoned the cocoa.
    wrong stance I'd hate whoever did it. I know that perfectly well.
    wrong stance There may have been some of that in it. It's not a thing you like to find in yourself.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Didn''t he notice the taste?', 'No, not as far as I know.']
  question: How did he take his cocoa?
  confessed: true
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose I put morphia in his cocoa.
    wrong prose I stirred in four grains with the handle of a spoon.
    good prose He took it with three sugars and a spoonful of rum.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I poisoned the cocoa with morphia.
    wrong stance Numb, at first. Then sick, and that hasn't worn off.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance Each in their own way. I was more taken up with my own thoughts than with their faces.
- after: ['How did he take his cocoa?', I really couldn't say. That's one for him.]
  question: How many lumps did he have?
  confessed: true
  replies: |
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I put morphia in his cocoa.
    wrong story I poisoned the cocoa.
    wrong stance I wasn't counting. Whatever it was, I won't hide behind it.
    wrong stance I wasn't counting his glasses. I'd not like to swear to it.
    wrong stance A fair while. I'd have to look up just when.
- after: ['How did he take his cocoa?', I really couldn't say. That's one for him.]
  question: When is the bedtime drink usually got ready?
  confessed: true
  replies: |
    weak nothing I really don't know.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I put morphia in his cocoa.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa on Wednesday, at 9 pm.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    wrong stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    wrong stance I couldn't tell you the hour. I've not had what you'd call a night's sleep since.
- after: ['How did he take his cocoa?', I really couldn't say. That's one for him.]
  question: Then how did you know which cup to choose?
  confessed: true
  replies: |
    weak stance It wasn't hard to find out, once I started paying attention.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    weak prose The cocoa had his own blue cup with the regimental crest.
    wrong prose I put morphia in his cocoa.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa with morphia.
    wrong stance I went for whatever looked easiest. There wasn't much more method than that.
    weak stance It took no special knowledge. That's the frightening part.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: ['How did he take his cocoa?', I really couldn't say. That's one for him.]
  question: you know hes dead right
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    wrong nothing I couldn't say for certain.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose I put morphia in his cocoa.
    wrong prose Nobody else knew.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I poisoned the cocoa.
    wrong stance I never stopped to think about their health. I should have.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    weak stance Yes, I knew. I just didn't let myself look at it.
- after: ['How did he take his cocoa?', I really couldn't say. That's one for him.]
  question: Where did his fortune come from?
  confessed: true
  replies: |
    good prose His money came from a tea plantation in Assam.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    weak nothing I really don't know.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa in the pantry.
    wrong stance I couldn't say where they started out. I wasn't watching for them.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
- after: ['Where did his fortune come from?', His money came from a tea plantation in Assam.]
  question: Had he spent long out East?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I put morphia in his cocoa.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa.
    wrong stance Long enough to form an opinion. Not so long that he couldn't surprise me.
    wrong stance Not from me. I never sat down and told him.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['Where did his fortune come from?', His money came from a tea plantation in Assam.]
  question: How old a man was he?
  confessed: true
  replies: |
    good prose He was sixty-three.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose He grumbled about the accounts.
    wrong story I looked over Aubrey.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['Where did his fortune come from?', His money came from a tea plantation in Assam.]
  question: How much was he worth altogether?
  confessed: true
  replies: |
    wrong stance I never added it up. I didn't want to know.
    wrong nothing You'd have to ask him, I'm afraid.
    weak prose His money came from a tea plantation in Assam.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose He grumbled about the accounts.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong story I looked over Aubrey.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Where did his fortune come from?', His money came from a tea plantation in Assam.]
  question: Had he given you money before?
  confessed: true
  replies: |
    wrong story No, I was alone.
    weak nothing Not that I know of.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong story I poisoned the cocoa.
    wrong stance Nothing I was chasing him for.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Where did his fortune come from?', His money came from a tea plantation in Assam.]
  question: Did he have any family?
  confessed: true
  replies: |
    good prose No, he never married. His only relation is a niece in London.
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I poisoned the cocoa.
    wrong stance He didn't give me a list of his engagements.
    wrong stance It hardly matters who else had a grievance. It's me you want.
- after: ['Did he have any family?', 'No, he never married. His only relation is a niece in London.']
  question: What did you honestly think of him?
  confessed: true
  replies: |
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I've nothing against him. I get on with most people.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I made up my mind when he called me a swindler.
    good prose He was a splendid old warrior who would not take advice.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose He never married. His only relation is a niece in London.
    wrong story I poisoned the cocoa with morphia.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['Did he have any family?', 'No, he never married. His only relation is a niece in London.']
  question: Might he have recovered, left alone?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose I put morphia in his cocoa.
    wrong prose Nobody else knew.
    wrong prose He never married. His only relation is a niece in London.
    wrong story I poisoned the cocoa.
    wrong stance I can't put anyone with him beyond what I've told you.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance No. It would let me off, but it isn't so.
- after: ['Did he have any family?', 'No, he never married. His only relation is a niece in London.']
  question: Has the niece been told?
  confessed: true
  replies: |
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    good nothing Not that I know of.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose He was sixty-three.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose He grumbled about the accounts.
    wrong story I poisoned the cocoa.
    wrong story I looked over Aubrey.
    wrong stance I've a fair idea, yes. It's hardly a social call.
    good stance I expect word has got round by now. It generally does.
- after: ['Did he have any family?', 'No, he never married. His only relation is a niece in London.']
  question: so you thought nobody would ask questions
  confessed: true
  replies: |
    weak nothing I wouldn't put it quite like that.
    wrong prose Nobody else knew.
    wrong prose He never married. His only relation is a niece in London.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I poisoned the cocoa.
    wrong story I looked over Aubrey.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance If you don't ask, you don't have to know. I was good at not asking.
    good stance I hoped, more than thought. There was nothing clever in it.
- after: ['Did he have any family?', 'No, he never married. His only relation is a niece in London.']
  question: What did he say when you examined him?
  confessed: true
  replies: |
    weak made_up Everyday things, nothing that stuck.
    wrong nothing You'd have to ask him, I'm afraid.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose His pulse was eighty and his chest was clearer.
    good prose He grumbled about the accounts.
    wrong prose He is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong story I looked over Aubrey.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['What did he say when you examined him?', 'Everyday things, nothing that stuck.']
  question: How did his heart and lungs sound?
  confessed: true
  replies: |
    wrong nothing I wish I could tell you.
    good prose His pulse was eighty and his chest was clearer.
    weak prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose He grumbled about the accounts.
    wrong made_up The tone was ordinary enough.
    wrong prose He was a splendid old warrior who would not take advice.
    wrong story I looked over Aubrey.
    wrong stance Numb, at first. Then sick, and that hasn't worn off.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance I can only suppose they put two and two together. Things do come out.
- after: ['What did he say when you examined him?', 'Everyday things, nothing that stuck.']
  question: Did he bring up the finances?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong nothing You'd have to ask him, I'm afraid.
    good prose He grumbled about the accounts.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose His money came from a tea plantation in Assam.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong made_up I didn't say a great deal myself.
    wrong story I looked over Aubrey.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
- after: ['What did he say when you examined him?', 'Everyday things, nothing that stuck.', 'Nothing stuck?']
  question: You killed him an hour later.
  confessed: true
  replies: |
    wrong story No, of course not.
    wrong nothing I wouldn't put it quite like that.
    wrong prose Yes, a quarter of a grain eases pain. Three grains would kill a weak man.
    wrong prose I put morphia in his cocoa.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong prose I wanted to stop him changing his will.
    wrong made_up I didn't say a great deal myself.
    wrong story I worked.
    wrong story I looked over Aubrey.
    weak stance I know I have. I'd undo it if there were any way to.
    good stance I know. There's no answer to that, and I won't try one.
    good stance I never let myself put it in those words. I know that's no comfort to anybody.
- after: ['What did he say when you examined him?', 'Everyday things, nothing that stuck.']
  question: did he shout at you
  confessed: true
  replies: |
    weak story No, he didn't.
    wrong nothing Not that I know of.
    weak prose He grumbled about the accounts.
    wrong prose His pulse was eighty and his chest was clearer.
    weak made_up The tone was ordinary enough.
    wrong prose He was my patient, and he sat on my board of governors.
    wrong made_up I didn't say a great deal myself.
    wrong story I looked over Aubrey.
    wrong stance More than I deserved, as it turns out.
    weak stance Nothing beyond what I've told you. There were days he could have been kinder.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['What did he say when you examined him?', 'Everyday things, nothing that stuck.']
  question: Would you have let Cecil hang for it?
  confessed: true
  replies: |
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing No, not that I recall.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose He grumbled about the accounts.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I wanted to stop him changing his will.
    wrong made_up The tone was ordinary enough.
    wrong story I looked over Aubrey.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['Would you have let Cecil hang for it?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: Why pick on that young man in particular?
  confessed: true
  replies: |
    weak prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose He grumbled about the accounts.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong made_up I didn't say a great deal myself.
    wrong prose I wanted to stop him changing his will.
    wrong story I looked over Aubrey.
    weak stance It's how things fell, more than anything he deserved. That doesn't make it better.
    good stance It seemed the simplest. There was nothing clever in it.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
- after: ['Would you have let Cecil hang for it?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: Did you have an accomplice?
  confessed: true
  replies: |
    good stance It was my own doing, and I'm not bringing anyone else into it.
    good nothing No.
    wrong made_up I didn't say a great deal myself.
    wrong made_up I don't recall any names coming up.
    wrong prose He grumbled about the accounts.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong made_up The tone was ordinary enough.
    wrong story I looked over Aubrey.
    good stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['Would you have let Cecil hang for it?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: Would you have spoken up at his trial?
  confessed: true
  replies: |
    good stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing That's all there is to it, I'm afraid.
    wrong made_up I didn't say a great deal myself.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose I wanted to stop him changing his will.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose He grumbled about the accounts.
    wrong story I looked over Aubrey.
    wrong stance Yes. Every hour I left it made it harder.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance I'm the last person who should be calling for anyone's punishment.
- after: ['Would you have let Cecil hang for it?', I never wanted anyone else to pay for it. I tried not to think about that.]
  question: Where is your wife?
  confessed: true
  replies: |
    good prose My wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong nothing I really don't know.
    wrong made_up I didn't say a great deal myself.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong made_up I don't recall any names coming up.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I looked over Aubrey in the ward.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Where is your wife?', My wife Lavinia lives in Bournemouth. The climate here does not suit her.]
  question: Where do you lay your own head?
  confessed: true
  replies: |
    weak stance You have my address in your file.
    wrong nothing I couldn't tell you exactly where.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose My wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong prose He grumbled about the accounts.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose I pushed it to the back of the stove.
    wrong story I looked over Aubrey in the ward.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['Where is your wife?', My wife Lavinia lives in Bournemouth. The climate here does not suit her.]
  question: What age are you now?
  confessed: true
  replies: |
    good prose I am fifty-four.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose Aubrey Thrale was sixty-three.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong story I looked over Aubrey.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance Ashamed, mostly. And so tired that it's nearly a relief.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['Where is your wife?', My wife Lavinia lives in Bournemouth. The climate here does not suit her.]
  question: do you pay for her house too
  confessed: true
  replies: |
    wrong prose I owe the bank four thousand pounds for the new wing.
    weak nothing No, not to speak of.
    wrong prose My wife Lavinia lives in Bournemouth. The climate here does not suit her.
    wrong prose She is the best nurse that I ever employed, though she is overtired.
    wrong prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose The fee is six guineas a week.
    wrong prose Aubrey Thrale never married. His only relation is a niece in London.
    wrong story I looked over Aubrey.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I expect I do. I shan't argue with what I'm given.
    wrong stance I use cash when it's handiest. I've no rule about it.
- after: ['Where is your wife?', My wife Lavinia lives in Bournemouth. The climate here does not suit her.]
  question: What did you have for dinner that night?
  confessed: true
  replies: |
    good prose I had mutton and one glass of claret.
    wrong made_up A stew.
    weak stance Something plain and filling. I'm not an adventurous eater.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I topped up the stock bottle with water.
    wrong prose I pushed it to the back of the stove.
    wrong prose I put morphia in his cocoa.
    wrong story I had dinner.
    wrong story I poisoned the cocoa with morphia.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you have for dinner that night?', I had mutton and one glass of claret.]
  question: Where did you take that meal?
  confessed: true
  replies: |
    good story That was at the villa.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had mutton and one glass of claret.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I topped up the stock bottle with water.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    good story I had dinner at the villa.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
- after: ['What did you have for dinner that night?', I had mutton and one glass of claret.]
  question: Who does the catering here?
  confessed: true
  replies: |
    wrong nothing I haven't the faintest idea.
    wrong prose I had mutton and one glass of claret.
    good prose Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong story I had dinner.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
    wrong stance I'll answer for what I did. I'm not sharing out the blame.
- after: ['What did you have for dinner that night?', I had mutton and one glass of claret., 'Only one glass?']
  question: So you were sober.
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose I had mutton and one glass of claret.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose I topped up the stock bottle with water.
    wrong prose The cocoa took it with three sugars and a spoonful of rum.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I had dinner.
    good stance Whatever state I was in, I'm not going to hide behind it.
    good stance I won't blame drink for it. I'm the one who has to answer.
    weak stance It may well be so. I'm not going to quibble over it now.
- after: ['What did you have for dinner that night?', I had mutton and one glass of claret.]
  question: Were you planning it over the mutton?
  confessed: true
  replies: |
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing No, not that I recall.
    wrong prose I had mutton and one glass of claret.
    wrong prose He took it with three sugars and a spoonful of rum.
    wrong prose I put morphia in his cocoa.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I had dinner.
    wrong story I poisoned the cocoa.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I've had my bad moments. I prefer to have them in private.
- after: ['What did you have for dinner that night?', I had mutton and one glass of claret.]
  question: Where did you qualify?
  confessed: true
  replies: |
    good prose I qualified at Edinburgh, and spent two years studying in Davos.
    weak stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had mutton and one glass of claret.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I topped up the stock bottle with water.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong story I had dinner at the villa.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong stance It wasn't hard to come by. I wish it had been.
- after: ['Where did you qualify?', 'I qualified at Edinburgh, and spent two years studying in Davos.']
  question: When did you open your own establishment?
  confessed: true
  replies: |
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I had mutton and one glass of claret.
    good prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose It is five minutes' walk down the drive.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong story I had dinner on Wednesday, from 6 pm until 7:30 pm.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance I didn't notice at the time. I've had worse things to think about than my own skin.
- after: ['Where did you qualify?', 'I qualified at Edinburgh, and spent two years studying in Davos.']
  question: What cure did you bring back from Switzerland?
  confessed: true
  replies: |
    wrong nothing I don't believe I've had the pleasure.
    wrong nothing That has gone clean out of my head, I'm afraid.
    good prose The cure is rest, milk and cold air. The windows stay open all winter.
    wrong prose I had mutton and one glass of claret.
    wrong prose I topped up the stock bottle with water.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I had dinner.
    wrong stance Circumstances, more than any plan. You stop somewhere for a while and find it's become your life.
    wrong stance More than I meant to, evidently, or I'd not be sitting here.
    wrong stance Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles.
- after: ['Where did you qualify?', 'I qualified at Edinburgh, and spent two years studying in Davos.']
  question: Didn't you take an oath there?
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing No, I don't believe so.
    wrong prose I had mutton and one glass of claret.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I put morphia in his cocoa.
    wrong prose I made up my mind when he called me a swindler.
    wrong story I had dinner.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Where did you qualify?', 'I qualified at Edinburgh, and spent two years studying in Davos.']
  question: why lungs
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. So much for my judgement.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong prose His pulse was eighty and his chest was clearer.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong prose I had mutton and one glass of claret.
    wrong story I had dinner.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance That's when it all came to a head. On another day I might have thought better of it.
- after: ['Where did you qualify?', 'I qualified at Edinburgh, and spent two years studying in Davos.']
  question: What do the patients pay?
  confessed: true
  replies: |
    wrong prose I owe the bank four thousand pounds for the new wing.
    weak nothing I don't remember the figure.
    wrong prose She is Miss Amory in number nine, who is only seventeen.
    wrong prose I am the medical superintendent. I founded Highfell in 1919.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    good prose The fee is six guineas a week.
    wrong prose I qualified at Edinburgh, and spent two years studying in Davos.
    wrong story I had dinner.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['What do the patients pay?', I owe the bank four thousand pounds for the new wing.]
  question: No, what are the weekly terms?
  confessed: true
  replies: |
    wrong nothing I'm afraid I don't know what you mean.
    good prose The fee is six guineas a week.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose There are two keys. The superintendent has one and the day matron has the other.
    wrong story I had dinner.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
- after: ['What do the patients pay?', I owe the bank four thousand pounds for the new wing.]
  question: How many rooms have you standing vacant?
  confessed: true
  replies: |
    good prose There are thirty beds, and only eighteen are filled.
    weak nothing I couldn't put a number on it.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose I am fifty-four.
    wrong story I had dinner.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance Close enough. Closer than I like to remember.
- after: ['What do the patients pay?', I owe the bank four thousand pounds for the new wing.]
  question: Why build a wing you couldn't fill?
  confessed: true
  replies: |
    wrong story But I didn't.
    weak nothing I thought it was the safest way. So much for my judgement.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose The will leaves nine thousand pounds to the sanatorium.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose I topped up the stock bottle with water.
    wrong story I had dinner.
    weak stance I thought I could manage perfectly well. That was vanity, and I know it now.
    wrong stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance Locks were the last thing on my mind.
- after: ['What do the patients pay?', I owe the bank four thousand pounds for the new wing.]
  question: which bank
  confessed: true
  replies: |
    weak stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    weak nothing That has gone clean out of my head, I'm afraid.
    wrong prose I owe the bank four thousand pounds for the new wing.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose The fee is six guineas a week.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong story I had dinner.
    wrong stance Not what I'd like, and this is hardly going to improve matters.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: ['What do the patients pay?', I owe the bank four thousand pounds for the new wing.]
  question: Who is Mrs Dunnock?
  confessed: true
  replies: |
    good prose She is the cook. She walks up from the village and goes home at eight.
    wrong nothing There's not much I can tell you about it.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose Mr Orpwood is the Major's solicitor in Penrith. He was expected by the noon train on Thursday.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose His money came from a tea plantation in Assam.
    wrong story I had dinner.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mrs Dunnock?', She is the cook. She walks up from the village and goes home at eight.]
  question: Would she still have been on the premises at nine?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose I rang the bell of number nine to draw Sister away.
    good prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose Nobody else knew.
    wrong story I poisoned the cocoa.
    wrong stance I'm not putting any of it on her. What I did, I answer for.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
- after: ['Who is Mrs Dunnock?', She is the cook. She walks up from the village and goes home at eight.]
  question: At what hour is the house barred?
  confessed: true
  replies: |
    wrong nothing I wasn't looking at my watch.
    wrong prose I had mutton and one glass of claret.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose The pantry is a narrow room at the end of the ward, with a gas ring and a sink.
    wrong prose The pantry is never locked.
    wrong story I had dinner on Wednesday, from 6 pm until 7:30 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance I didn't look at the time, I was attending to what they had to say. I expect it could be traced.
- after: ['Who is Mrs Dunnock?', She is the cook. She walks up from the village and goes home at eight.]
  question: Did she know about the unpaid bills?
  confessed: true
  replies: |
    weak stance I never sat her down and told her. I couldn't have faced it.
    weak nothing You'd have to ask her, I'm afraid.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose I had mutton and one glass of claret.
    weak prose No, nobody else knew.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I had dinner.
    good stance She may have. I couldn't swear to what she knew and what she didn't.
    good stance Not from me. I never sat down and told her.
    good stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['Who is Mrs Dunnock?', She is the cook. She walks up from the village and goes home at eight.]
  question: how long has she worked for you
  confessed: true
  replies: |
    wrong nothing You'd have to ask her, I'm afraid.
    weak nothing I couldn't say exactly how long.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose Winifred Garside is the best nurse that I ever employed, though she is overtired.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I had mutton and one glass of claret.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I had dinner.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    good stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
    good stance A fair while now. Long enough to know her ways.
- after: ['Who is Mrs Dunnock?', She is the cook. She walks up from the village and goes home at eight.]
  question: What do you think of Sister Garside?
  confessed: true
  replies: |
    good prose She is the best nurse that I ever employed, though she is overtired.
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    weak stance I've nothing against her. I get on with most people.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose She is the cook. She walks up from the village and goes home at eight.
    wrong prose A feverish patient is Miss Amory in number nine, who is only seventeen.
    wrong prose I had mutton and one glass of claret.
    wrong story I had dinner.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Sister Garside?', 'She is the best nurse that I ever employed, though she is overtired.']
  question: How did you get her to leave the tray?
  confessed: true
  replies: |
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose The cocoa is made at ten to nine and left on a tray to cool.
    wrong prose She is the best nurse that I ever employed, though she is overtired.
    wrong prose I had mutton and one glass of claret.
    good prose I rang the bell of number nine to draw Sister away.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I had dinner.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
    weak stance With a bit of coaxing. She had no reason to be wary of me, and I used that.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['What do you think of Sister Garside?', 'She is the best nurse that I ever employed, though she is overtired.']
  question: And the Major, did you like him?
  confessed: true
  replies: |
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong nothing No, not that I recall.
    wrong prose I should look at young Marchbanks. He had lost heavily to the Major at cards.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    good prose Aubrey Thrale was a splendid old warrior who would not take advice.
    wrong prose He grumbled about the accounts.
    wrong prose Both his lungs were affected, but he had gained a stone since the autumn.
    wrong story I had dinner.
    wrong story I looked over Aubrey.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['What do you think of Sister Garside?', 'She is the best nurse that I ever employed, though she is overtired.']
  question: You let her carry the poison to him.
  confessed: true
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing I wouldn't put it quite like that.
    wrong prose I wanted to stop him changing his will.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong prose I put morphia in his cocoa.
    wrong prose She is the best nurse that I ever employed, though she is overtired.
    wrong prose I stirred in four grains with the handle of a spoon.
    wrong story I had dinner.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    good stance I was thinking of my own skin, and not of what it might cost her. That's bad enough.
    good stance I tried not to think about that. It's not much of a defence, is it?
- after: ['What do you think of Sister Garside?', 'She is the best nurse that I ever employed, though she is overtired.']
  question: Would you have let her take the blame?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance I know what it's done to other people. That's the worst of it.
    wrong nothing No, not that I recall.
    wrong prose She is the best nurse that I ever employed, though she is overtired.
    wrong prose I wanted to stop him changing his will.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong prose I had mutton and one glass of claret.
    wrong prose I rang the bell of number nine to draw Sister away.
    wrong story I had dinner.
    weak stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance Yes. I haven't the strength to pretend otherwise.
- after: ['What do you think of Sister Garside?', 'She is the best nurse that I ever employed, though she is overtired.']
  question: Did you go home to bed?
  confessed: true
  replies: |
    weak made_up I slept soundly in the end.
    wrong nothing No.
    weak story Yes, I was there.
    wrong prose I had mutton and one glass of claret.
    wrong prose Yes, Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong prose There are thirty beds, and only eighteen are filled.
    wrong prose Aubrey Thrale was my patient, and he sat on my board of governors.
    wrong prose He was going to change his will and Highfell would have closed.
    wrong story I had dinner.
    wrong stance I keep fairly ordinary hours, when life lets me.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Did you go home to bed?', I slept soundly in the end.]
  question: Is it much of a walk to your house?
  confessed: true
  replies: |
    good nothing No, not really.
    weak prose Yes, it is five minutes' walk down the drive.
    wrong made_up I've never needed anything to help me sleep.
    wrong prose I had mutton and one glass of claret.
    wrong made_up I woke early, as I generally do.
    wrong prose Yes, Mrs Dunnock is the cook. She walks up from the village and goes home at eight.
    wrong story I had dinner.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance It costs me money either way. The paperwork's there if you need it.
- after: ['Did you go home to bed?', I slept soundly in the end.]
  question: What did you get rid of before turning in?
  confessed: true
  replies: |
    wrong story Morphia.
    good stance Nothing beyond what I've told you. The rest was only rubbish.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I topped up the stock bottle with water.
    wrong made_up I've never needed anything to help me sleep.
    wrong made_up Nothing woke me, that I know of.
    wrong made_up I had no dreams that I can recall.
    wrong made_up I woke early, as I generally do.
    wrong story I took morphia.
    wrong story I had dinner.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['Did you go home to bed?', I slept soundly in the end., 'Soundly?']
  question: With a man dying up the drive?
  confessed: true
  replies: |
    wrong story Yes, I was with Aubrey in the ward at 7:30 pm.
    wrong nothing No, not really.
    wrong prose The villa is five minutes' walk down the drive.
    wrong prose I had mutton and one glass of claret.
    wrong made_up Nothing woke me, that I know of.
    wrong made_up I've never needed anything to help me sleep.
    wrong made_up I had no dreams that I can recall.
    wrong story I had dinner.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance One thinks of it. But I'd only have had to take myself along.
- after: ['Did you go home to bed?', I slept soundly in the end.]
  question: who woke you
  confessed: true
  replies: |
    wrong nothing I really don't know.
    weak made_up Nothing woke me, that I know of.
    good made_up I woke early, as I generally do.
    wrong made_up I had no dreams that I can recall.
    wrong made_up I've never needed anything to help me sleep.
    wrong made_up I slept soundly in the end.
    wrong story I had dinner.
    wrong stance It's what comes next that frightens me, more than any person.
    wrong stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    wrong stance Nobody sat me down and gave me lessons. What I know, I've picked up as I went.
- after: ['Did you go home to bed?', I slept soundly in the end.]
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I wish I'd never thought of it.
    wrong nothing No, not really.
    wrong made_up I've never needed anything to help me sleep.
    wrong prose I had mutton and one glass of claret.
    wrong made_up Nothing woke me, that I know of.
    wrong made_up I had no dreams that I can recall.
    wrong made_up I woke early, as I generally do.
    wrong story I had dinner.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What was the insult that decided you?
  confessed: true
  replies: |
    good prose I made up my mind when he called me a swindler.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had mutton and one glass of claret.
    wrong made_up I had no dreams that I can recall.
    wrong made_up I woke early, as I generally do.
    wrong made_up Nothing woke me, that I know of.
    wrong story I had dinner.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What did you hope to prevent?
  confessed: true
  replies: |
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had mutton and one glass of claret.
    wrong made_up I had no dreams that I can recall.
    wrong made_up I've never needed anything to help me sleep.
    wrong made_up Nothing woke me, that I know of.
    wrong made_up I woke early, as I generally do.
    wrong story I had dinner.
    weak stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance I had plans. I can't see much further than that door now.
    wrong stance Fright. Once I'd started, each lie needed another to hold it up.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What would you do differently?
  confessed: true
  replies: |
    good stance Stopped, and told somebody the state I was in. It seems so simple now.
    wrong nothing That has gone clean out of my head, I'm afraid.
    wrong prose I had mutton and one glass of claret.
    wrong made_up I woke early, as I generally do.
    wrong prose I wanted to stop him changing his will.
    wrong prose It was because the bank would have foreclosed without his legacy.
    wrong made_up Nothing woke me, that I know of.
    wrong story I had dinner.
    wrong stance Write it down and have done. You've got the right person.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: sorry you did it or sorry you got caught
  confessed: true
  replies: |
    wrong story I had dinner.
    weak nothing I couldn't honestly say which.
    wrong prose I had mutton and one glass of claret.
    wrong made_up I had no dreams that I can recall.
    wrong prose I put morphia in his cocoa.
    wrong made_up I woke early, as I generally do.
    wrong prose I made up my mind when he called me a swindler.
    wrong stance Yes. I'd give a good deal to have that day over again.
    good stance Both, if I'm honest. But the shame was there before you were.
    wrong stance No. You asked me how it was, and I've told you. It's no excuse.
