- asked: ["Why did you need the money?", "What did you need the money for?",
    "Why were you so desperate for cash?", "What made you need money so badly?",
    "why'd you need it so much"]
  before: ["There's always something that wants paying."]
  confessed: ["There was more going out than coming in, and I couldn't see the end of it.",
    "I'd let things get on top of me, and money looked like the cure."]
- asked: ["Why didn't you stop?", "Why did you drive on?", "Why didn't you pull over?",
    "What made you keep driving?", "why not stop the car"]
  before: ["You're taking it that I had something to stop for. I don't accept that."]
  confessed: ["Fright. I kept telling myself I'd turn back in a moment, and I never did."]
- asked: ["Why didn't you call the police?", "Why not go to the police?",
    "Why didn't you report it?", "What stopped you ringing us?",
    "Why did you not come to us at once?", "why didnt u tell the cops"]
  before: ["I didn't want to be mixed up in anything. It's not noble, but there it is."]
  caught: ["I was frightened. I'd have had to explain myself, and I knew how it would look."]
  confessed: ["Because you'd have asked questions, and I was afraid of the answers."]
- asked: ["Why didn't you call an ambulance?", "Why didn't you get help?",
    "Why not ring for a doctor?", "Did it not occur to you to ring for an ambulance?",
    "What stopped you fetching help?"]
  before: ["I didn't think there was anything I could do."]
  caught: ["I panicked. I knew how it would look, and I just wanted to get away."]
  confessed: ["Because help would have come with questions. I thought of myself first, and I'm ashamed of it."]
- asked: ["Why didn't you tell anyone?", "Why did you keep it to yourself?",
    "Why not say something at the time?", "Why did you stay quiet about it?",
    "How come you never told a soul?", "why keep it secret"]
  before: ["I thought speaking up would only make trouble. And the longer you leave it, the harder it gets."]
  caught: ["I was frightened. I'd have had to explain myself, and I knew how it would look."]
  confessed: ["I was scared. I hoped it would all go away."]
- asked: ["Why didn't you tell me this before?", "Why are you only telling me now?",
    "Why didn't you mention that earlier?", "Why did you leave that out?",
    "How come this is the first I've heard of it?", "why didn't you say"]
  before: ["You didn't ask, and I didn't think it mattered."]
  caught: ["I knew how it would look, and I was frightened."]
  confessed: ["I was still hoping to walk out of here. I'm past that now."]
- asked: ["Why didn't you tell him?", "Why did you not tell her at once?", "Why keep it from him?",
    "Why did you hide it from her?", "What stopped you telling him?", "why not let her know"]
  before: ["I wasn't sure how {he} would take it, and there never seemed a good moment."]
  confessed: ["I couldn't bear to watch {his} face while I said it."]
- asked: ["Why didn't you just talk to him?", "Why not have it out with her?",
    "Why didn't you sort it out face to face?", "Why not just talk to her like a normal person?",
    "Why couldn't you reason with him?"]
  before: ["I didn't think it would do any good."]
  confessed: ["I'd made up my mind that talk would get me nowhere. I ought to have tried harder."]
- asked: ["Why didn't you ask for help?", "Why not turn to a friend?",
    "Why didn't you go to someone with your troubles?", "Why try to cope on your own?",
    "why not ask your family for help"]
  before: ["I like to manage my own affairs. I always have."]
  confessed: ["Pride. I'd have had to admit what a mess I was in."]
- asked: ["Why didn't you borrow the money?", "Why not get a loan?",
    "Why didn't you go to the bank?", "Why not just ask for the money?",
    "Why didn't you ask him to lend it to you?", "Why didn't you just ask him for a loan?",
    "Why didn't you ask her for money?"]
  before: ["Borrowed money has to be paid back. I don't go asking if I can help it."]
  confessed: ["I'd have had to explain why, and I couldn't see how I'd ever repay it."]
- asked: ["Why didn't you put it back?", "Why not give it back?", "Why didn't you return them?",
    "What stopped you handing it back?",
    "Why did you hang on to it when you could have returned it?"]
  before: ["You talk as if I'd made off with something. I don't accept that."]
  confessed: ["I thought about it. But undoing it looked as risky as doing it."]
- asked: ["Why did you keep it?", "Why didn't you get rid of it?", "Why not throw it away?",
    "Why hang on to it?"]
  before: ["I had no reason to get rid of it."]
  confessed: ["I kept putting it off. I didn't like even to think about it."]
- asked: ["Why did you get rid of it?", "Why throw it away?", "Why did you dump them?",
    "What made you destroy it?", "Why did you burn it?"]
  before: ["If I get rid of a thing, it's because I've no use for it. There's no more in it than that."]
  confessed: ["I was afraid of what it would tell you. And I couldn't stand the sight of it."]
- asked: ["Why did you hide it?", "Why stash it away?", "What did you hide it for?",
    "Why did you put it out of sight?", "why conceal it"]
  before: ["I wouldn't call it hiding."]
  confessed: ["So that nobody would come across it and start asking. I hadn't thought much further."]
- asked: ["Why did you run?", "Why did you run away?", "What made you bolt?", "Why did you flee?",
    "why leg it"]
  before: ["I wasn't running from anything."]
  confessed: ["Fear. All I wanted was to be somewhere else."]
- asked: ["Why did you leave?", "What made you leave?", "Why didn't you stay?",
    "Why did you go when you did?", "how come you left"]
  before: ["There was nothing to keep me, and I was ready to go."]
  confessed: ["I didn't want to be there any longer. It was as simple as that."]
- asked: ["Why did you leave early?", "What made you leave before the end?", "Why go so soon?",
    "Why did you slip off before the others?", "Why didn't you stay till it finished?"]
  before: ["I'd had enough for one day. I didn't think I'd be missed."]
  confessed: ["My mind was on other things, and I couldn't keep up the face."]
- asked: ["Why did you stay so late?", "Why were you still there?", "What kept you so late?",
    "Why didn't you go home?", "Why hang around?"]
  before: ["I was in no hurry, and the time got away from me."]
  confessed: ["I wasn't ready to go. I had a good deal on my mind."]
- asked: ["Why did you go back?", "What made you return?", "Why go there again?",
    "What did you go back for?", "why'd you turn round and go back"]
  before: ["It wasn't to do any harm."]
  confessed: ["I couldn't leave it alone. I'd have done better to stay away."]
- asked: ["Why did you go home?", "Why head straight home?", "What made you go back to the house?",
    "Why home?", "What did you go home for?"]
  says: ["I wanted my own four walls. Where else would I go?"]
- asked: ["Why were you out so late?", "Why go out at that hour?",
    "What made you go out in the middle of the night?", "Why so late at night?",
    "Why weren't you in bed?"]
  before: ["No special reason. I didn't think about the time."]
  confessed: ["I couldn't have rested, and there are fewer eyes about at that hour."]
- asked: ["Why so early?", "Why were you up at that hour of the morning?",
    "Why did you get there so early?", "What made you start so early?", "why first thing"]
  says: ["Once a thing's on my mind, I'd sooner get on with it than wait."]
- asked: ["Why were you late?", "What held you up?", "Why did it take you so long?",
    "Why didn't you get there on time?", "What delayed you?"]
  before: ["Things took longer than I expected, that's all."]
  confessed: ["I was in no state to hurry. My mind was elsewhere."]
- asked: ["Why were you in such a hurry?", "What was the rush?", "Why the haste?",
    "Why couldn't you wait?", "Why did you need it done so quickly?"]
  before: ["I don't like things hanging over me. I wouldn't call it a rush."]
  confessed: ["I felt that if I slowed down I'd have to think, and I didn't want to."]
- asked: ["Why did you wait?", "Why didn't you do it straight away?", "Why leave it so long?",
    "What were you waiting for?", "Why did you put it off?"]
  says: ["I kept hoping it would sort itself out."]
- asked: ["Why did you go that way?", "Why take that road?", "Why that route?",
    "Why didn't you go the usual way?", "What made you go round that way?"]
  before: ["It's as good a way as any. I didn't stand and weigh it up."]
  confessed: ["I just took the way that came to me. I wasn't thinking about the route."]
- asked: ["Why did you walk?", "Why go on foot?", "Why didn't you drive?", "Why not take the car?",
    "how come you walked"]
  says: ["I don't mind a walk. It gives me time to think."]
- asked: ["Why didn't you get a taxi?", "Why not take a cab?", "Why did you refuse the taxi?",
    "Why didn't you get a lift?", "Why did you insist on driving yourself?"]
  before: ["I like to come and go under my own steam."]
  confessed: ["I thought I could manage perfectly well. That was vanity, and I know it now."]
- asked: ["Why were you alone?", "Why did you go by yourself?",
    "Why didn't you take anyone with you?", "How come you were on your own?", "why no company"]
  before: ["No special reason. I don't mind being on my own."]
  confessed: ["I wasn't fit company, and I didn't want any."]
- asked: ["Why were you drinking?", "Why did you drink so much?", "What made you have another?",
    "Why were you drinking on your own?", "why get drunk"]
  before: ["I don't think a drink needs a reason, and I wouldn't make too much of it."]
  confessed: ["One made the next seem a good idea. I've no better excuse."]
- asked: ["Why did you say no?", "Why did you turn her down?", "Why refuse him?",
    "What made you reject the offer?", "Why didn't you accept?"]
  says: ["It didn't sit right with me. I preferred things as they were."]
- asked: ["Why did you agree?", "Why did you go along with it?", "Why didn't you say no?",
    "What made you say yes?", "Why did you do as he asked?"]
  before: ["I saw no harm in being obliging. It's easier than refusing."]
  confessed: ["It was easier than refusing, and I didn't let myself look at where it led."]
- asked: ["Why did you help him?", "Why do her a favour?", "Why put yourself out for him?",
    "What made you want to help her?", "Why would you do that for him?"]
  says: ["It seemed the decent thing. I'd hope {he} would do as much for me."]
- asked: ["Why didn't you help him?", "Why did you leave her lying there?",
    "Why didn't you check on him?", "Why did you just abandon her?",
    "Why didn't you try to save him?"]
  before: ["I'd never turn my back on someone I thought I could help."]
  confessed: ["I was thinking of my own skin. There's no kinder way to put it."]
- asked: ["Why didn't you stop him?", "Why didn't you step in?",
    "Why did you just stand and watch?", "Why did you not run over and do something?",
    "Why didn't you challenge her?", "why not shout"]
  says: ["I didn't realise what it would lead to."]
- asked: ["Why didn't you go and look?", "Why didn't you check?", "Why not investigate?",
    "Why didn't you make sure?", "Why did you not go and see what it was?"]
  before: ["I didn't think there was anything that needed me. You don't, until afterwards."]
  confessed: ["I was afraid of what I'd find. Not looking was easier."]
- asked: ["Why didn't you ask him what it was about?", "Why didn't you question it?",
    "How come you never asked about it?", "Why did you not ask for an explanation?"]
  says: ["I didn't feel it was my place. I don't like to pry."]
- asked: ["Why didn't you warn him?", "Why not tip her off?", "Why did you give him no warning?",
    "Why didn't you tell her she was in danger?", "why not put him on his guard"]
  before: ["To warn someone you have to be sure what's coming. I wasn't."]
  confessed: ["I was thinking of myself, not of {him}. That's the truth of it."]
- asked: ["Why did you lie?", "Why didn't you tell me the truth from the start?",
    "Why feed me that story?", "What did you make all that up for?",
    "Why did you try to mislead me?"]
  before: ["If I've put anything wrongly, it's because this room makes me nervous."]
  caught: ["I was afraid of how it would look. I'm sorry."]
  confessed: ["I was frightened. Once I'd started, I didn't know how to stop."]
- asked: ["Why did you lie to him?", "Why deceive her?", "Why didn't you give him the truth?",
    "Why did you spin her a story?", "What made you mislead him?"]
  before: ["I wouldn't call it lying. Nobody tells everybody everything."]
  caught: ["I was afraid of what would happen if the truth came out."]
  confessed: ["The truth would have led to more questions, and I couldn't face them from {him}."]
- asked: ["Why are you confessing now?", "Why tell the truth now?", "What made you own up?",
    "Why did you finally admit it?", "why come clean"]
  before: ["I'm not confessing to anything. I'm answering your questions."]
  confessed: ["Because you'd have got there anyway, and I'm too tired to keep it up."]
- asked: ["Why didn't you turn yourself in?", "Why not own up straight away?",
    "Why didn't you come forward and confess?", "Why wait for us to catch you?",
    "why not give yourself up"]
  before: ["Give myself up for what? I've not said I did anything."]
  confessed: ["Cowardice. Every hour that nobody came, I thought perhaps nobody would."]
- asked: ["Why didn't you leave town?", "Why not make a run for it?",
    "Why did you stick around afterwards?", "Why didn't you disappear?", "why not skip the country"]
  before: ["Why should I go anywhere? My life's here."]
  confessed: ["Where would I have gone? And going would have been as good as telling you."]
- asked: ["Why did you take the risk?", "Why risk everything?",
    "Why throw away your whole life for that?", "Why chance it?",
    "Why gamble so much for so little?"]
  before: ["I haven't gambled anything. I've too much to lose."]
  confessed: ["I didn't think about the risk properly. I should have."]
- asked: ["Why did you think you'd get away with it?", "What made you think nobody would notice?",
    "Why did you suppose we wouldn't find out?", "Why were you so sure you wouldn't be caught?",
    "why did you think it would work"]
  before: ["I've not been trying to get away with anything."]
  confessed: ["Because I needed to think so. It was hope more than reckoning."]
- asked: ["Why did you carry on?", "Why did you keep doing it?", "Why do it again?",
    "Why didn't you quit while you were ahead?", "Why not stop after the first time?"]
  before: ["You're assuming I ever started."]
  confessed: ["Once I'd started, I didn't know how to stop."]
- asked: ["Why didn't you just walk away?", "Why not let it go?",
    "Why couldn't you leave it alone?", "Why didn't you find some other way?",
    "Why did it have to come to that?"]
  before: ["You speak as though I'd done something drastic. I don't accept that."]
  confessed: ["I could have, and I see that now. At the time I couldn't see past the next minute."]
- asked: ["Why that one?", "Why did you pick that?", "Why that of all things?",
    "What made you choose it?", "Why use that and not something else?"]
  before: ["No special reason."]
  confessed: ["It was the simplest. I didn't think much beyond that."]
- asked: ["Why that night?", "Why then?", "Why did you pick that day?", "Why not some other time?",
    "What made you do it just then?", "Why do it then?", "Why do it during the evening?",
    "Why do it that night?"]
  before: ["I didn't pick any night. I didn't do it."]
  confessed: ["It was the best chance I was going to get."]
- asked: ["Why did you pick on her?", "Why him and not somebody else?", "Why her of all people?",
    "What made you single him out?"]
  before: ["I haven't singled anybody out."]
  confessed: ["It's how things fell, more than anything {he} deserved. That doesn't make it better."]
- asked: ["Why there?", "Why did you choose that spot?", "Why that place of all places?",
    "Why not somewhere else?", "What made you pick that place?"]
  before: ["No special reason."]
  confessed: ["It was handy, and I thought nobody would notice."]
- asked: ["Why did you take only that?", "Why not take the lot?", "Why did you leave the rest?",
    "Why only some of it?", "Why didn't you take more?"]
  before: ["I haven't said I took anything, much or little."]
  confessed: ["I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed."]
- asked: ["Why did you wash it?", "Why clean it?", "What made you scrub it?",
    "Why did you wash the car?", "Why did you clean up afterwards?"]
  before: ["It was dirty, and I didn't want to leave it."]
  confessed: ["I wanted every trace of it gone. As much for my own sake as to fool you."]
- asked: ["Why did you change your clothes?", "Why get changed?",
    "What made you put on something else?", "Why did you take your coat off?", "why swap clothes"]
  before: ["For comfort, when I do. I don't give my clothes much thought."]
  confessed: ["I didn't feel right in what I had on. I didn't feel right at all."]
- asked: ["Why did you wear gloves?", "Why the gloves?", "What did you need gloves for?",
    "Why were you wearing gloves?", "why cover your hands"]
  before: ["When I wear gloves, it's for the sake of my hands. Like anybody."]
  confessed: ["I was trying to be careful, I suppose."]
- asked: ["Why did you have it with you?", "Why were you carrying it?", "Why bring it along?",
    "What did you take it with you for?", "why was it on you"]
  before: ["I just happened to have it with me."]
  confessed: ["I thought I might need it. I didn't let myself think much past that."]
- asked: ["Why did you buy it?", "What did you buy that for?", "Why did you want one?",
    "What made you get it?", "why purchase it"]
  before: ["I had a use for it, that's all."]
  confessed: ["I needed it for what I did. I wish I'd kept my money."]
- asked: ["Why did you sell it?", "Why part with it?", "What made you put it up for sale?",
    "Why did you pawn it?", "why flog it"]
  before: ["I needed the money more than I needed it."]
  confessed: ["The money was more use to me than the thing was."]
- asked: ["Why did you pay him?", "Why give her money?", "What did you pay him for?",
    "Why hand over the cash?", "What made you pay up?"]
  before: ["It was due, that's all."]
  confessed: ["It seemed the quickest way to have things settled."]
- asked: ["Why did you pay in cash?", "Why cash?", "Why not pay by card?",
    "Why didn't you write a cheque?", "What made you use cash?"]
  before: ["No special reason. Cash is easy."]
  confessed: ["It's quick, and it doesn't leave much behind it."]
- asked: ["Why did you ring him?", "Why call her?", "What did you phone him for?",
    "Why did you message her?", "What made you get in touch with him?"]
  says: ["I just wanted a word."]
- asked: ["Why didn't you ring him?", "Why not call her?",
    "Why haven't you been in touch with him?", "Why didn't you contact her?",
    "Why haven't you been to see her?"]
  says: ["I didn't know what I'd say to {him}. So I kept putting it off."]
- asked: ["Why didn't you answer?", "Why didn't you pick up the phone?",
    "Why did you ignore the calls?", "Why was your phone off?", "Why didn't you come to the door?"]
  before: ["I'm not always at everybody's beck and call. There's nothing in that."]
  confessed: ["I wasn't fit to speak to anybody."]
- asked: ["Why didn't you lock it?", "Why did you leave it open?", "Why leave the door unlocked?",
    "Why didn't you lock up?", "how come you didn't secure it"]
  before: ["If it was left open, it wasn't by any design of mine."]
  confessed: ["Locks were the last thing on my mind."]
- asked: ["Why did you lock it?", "Why lock the door?", "Why did you shut yourself in?",
    "What made you bolt it?", "Why keep it locked?"]
  says: ["Habit, mostly. I'm easier with a door shut than open."]
- asked: ["Why did you argue?", "Why did you two fall out?", "Why were you rowing with him?",
    "What set you off quarrelling?", "Why did you have words with her?"]
  before: ["People don't always see eye to eye. I wouldn't make a feud of it."]
  confessed: ["We wanted different things, and neither of us would give an inch."]
- asked: ["Why were you angry?", "What made you so cross?", "Why did you lose your temper?",
    "Why did it upset you so much?", "why so mad"]
  before: ["Angry's too strong. Things get under my skin now and then, like anyone's."]
  confessed: ["I felt cornered, and it came out as temper."]
- asked: ["Why do you hate him?", "Why don't you like her?", "What have you got against him?",
    "Why do you resent her so much?", "why the grudge"]
  before: ["That's putting it more strongly than I would. I don't spend my days brooding on {him}."]
  confessed: ["It was never as simple as hating {him}. A good deal of it was my own trouble."]
- asked: ["Why did you trust him?", "Why did you believe her?", "Why take his word for it?",
    "What made you rely on her?", "Why didn't you suspect him?"]
  says: ["I had no reason not to, at the time."]
- asked: ["Why are you protecting him?", "Why cover for her?", "Why would you lie for him?",
    "Why are you shielding her?", "why stick your neck out for him"]
  before: ["I don't call it protecting. I'm just careful what I say about other people."]
  confessed: ["I'm past protecting anyone. I only don't want my faults laid at {his} door."]
- asked: ["Why did you let him take the blame?", "Why let her be suspected?",
    "Why did you point the finger at him?", "Why didn't you speak up for her?",
    "Why let an innocent person suffer?"]
  before: ["Who gets suspected is your doing, not mine."]
  confessed: ["While you were looking at {him}, you weren't looking at me. It's a shabby thing to admit."]
- asked: ["Why were you afraid?", "What were you so scared of?", "Why did you panic?",
    "What frightened you?", "why so frightened"]
  before: ["Of being thought the worst of. It doesn't take much, once people start."]
  confessed: ["Of losing everything, and of everyone knowing. Of this, really."]
- asked: ["Why are you so nervous?", "Why are you shaking?", "Why are you sweating?",
    "What are you so jumpy about?", "Why won't you look at me?"]
  before: ["Because I'm being questioned by the police. It's frightening."]
  confessed: ["I've just said the worst thing I've ever had to say. It takes it out of you."]
- asked: ["Why are you so calm?", "Why aren't you more upset?", "Why don't you seem to care?",
    "How come you're not bothered?", "why no tears", "You seem very calm. Why is that?"]
  says: ["I don't put it all on show. That doesn't mean it isn't there."]
- asked: ["Why are you so defensive?", "Why won't you answer?", "Why are you being difficult?",
    "Why do you keep dodging?", "why so evasive"]
  before: ["Because every word I say gets turned over. It makes a person careful."]
  confessed: ["I don't mean to be. Some of it's hard to get out, that's all."]
- asked: ["Why should I believe you?", "Why should I trust a word you say?",
    "Why would I take your word for it?", "Give me one reason to believe you.",
    "why believe you now"]
  before: ["I can't make you. Check what I've told you."]
  confessed: ["Because I've admitted it. I've no reason to lie now."]
- asked: ["Why can't you remember?", "Why don't you know?", "Why are you so vague about it?",
    "How come you've forgotten?", "Why can't you be more exact?"]
  before: ["I didn't know it would matter. I wasn't paying attention."]
  confessed: ["Parts of it are horribly sharp and the rest has run together. I'm not holding out on you."]
- asked: ["Why do you remember that so well?", "Why are you so sure?", "What makes you so certain?",
    "Why did that stick in your mind?", "how come you recall that"]
  says: ["I've been over it a good many times since. That fixes a thing."]
- asked: ["Why do you say that?", "What makes you think so?", "Why do you think that?",
    "What gives you that idea?", "why d'you reckon that"]
  says: ["It's how it struck me, that's all. I don't offer it as proof."]
- asked: ["Why didn't you notice?", "Why didn't you see anything?", "How come you didn't hear it?",
    "Why did you miss it?", "Why didn't you realise something was wrong?"]
  says: ["I wasn't on the lookout. You miss a lot when your mind's on your own affairs."]
- asked: ["Why do you stay in that job?", "Why don't you quit?", "Why didn't you find other work?",
    "Why keep working there?", "why not resign"]
  says: ["It's what I know. Starting again is easier said than done."]
- asked: ["Why did you take the job?", "Why did you go into that line of work?",
    "What made you choose that career?", "Why do you do this for a living?", "why work there"]
  says: ["The chance came along and I had a living to make. One thing led to another."]
- asked: ["Why do you put up with him?", "Why didn't you leave her?", "Why stay with him?",
    "Why did you let her treat you like that?", "Why didn't you stand up to him?"]
  says: ["I got used to it, I suppose."]
- asked: ["Why would he do it?", "Why would she want to do such a thing?",
    "What reason would he have?", "Why do you think she did it?", "What would drive him to that?"]
  before: ["I don't know. You'd have to look at what {he} stood to gain or lose."]
  confessed: ["I'm in no position to judge anybody's reasons. I've enough to do with my own."]
- asked: ["Why would he lie?", "Why would she make that up?",
    "Why would he say that if it isn't true?", "What reason has she to invent it?",
    "why would he tell me that then"]
  before: ["I don't know. {He} could just be mistaken."]
  confessed: ["I don't suppose {he} would. I'm the last person to call anyone a liar."]
- asked: ["Why would he accuse you?", "Why would she point the finger at you?",
    "Why does he think it was you?", "Why would she want to get you into trouble?",
    "why is he blaming you"]
  before: ["People want someone to blame, and I suppose I'm handy."]
  confessed: ["Because {he} had reason to. I can hardly complain of it."]
- asked: ["Why was he there?", "What brought her there?", "Why did he come?",
    "Why would she be there at that time?", "What did he go there for?"]
  says: ["I don't know. I'd only be guessing."]
- asked: ["Why did he leave?", "Why did she go so early?", "What made him walk out?",
    "Why didn't she stay?", "Why did he rush off?"]
  says: ["I took it {he} wanted to be somewhere else. That's only my guess."]
- asked: ["Why was he angry?", "Why was she upset?", "What was he so worked up about?",
    "Why did she lose her temper?", "What had put him in that mood?"]
  says: ["Things weren't going as {he} wanted, I suppose."]
- asked: ["Why didn't he tell anyone?", "Why didn't she go to the police?",
    "Why would he keep quiet?", "Why hasn't she said anything?", "Why didn't he report it?"]
  says: ["Perhaps {he} hoped it would blow over. People do."]
- asked: ["Why didn't he tell you?", "Why would she keep it from you?",
    "Why did he hide it from you?", "Why didn't she confide in you?",
    "How come he never mentioned it to you?"]
  says: ["I don't know. Maybe {he} thought it wasn't my business."]
- asked: ["Why did he tell you?", "Why would she confide in you?", "Why did he come to you?",
    "Why did she ask you of all people?", "What made him turn to you?"]
  says: ["I was there to be talked to, I suppose. It often comes down to that."]
- asked: ["Why did he trust you?", "Why did she give you the key?",
    "Why would he let you handle it?", "Why did she leave you in charge?",
    "What made him rely on you?"]
  before: ["And why not? I'd like to think I'm to be relied on."]
  confessed: ["I suppose {he} never saw a reason not to. That's not a comfortable thought now."]
- asked: ["Why did he refuse?", "Why wouldn't she agree?", "Why did he say no?",
    "Why did she turn you down?", "Why wouldn't he listen?"]
  says: ["I don't know. {He} had made up {his} mind, I suppose."]
- asked: ["Why did he help you?", "Why would she do that for you?", "Why did he agree to it?",
    "Why did she go along with you?", "What made him do you that favour?"]
  says: ["People will oblige you, more often than not. I didn't press {him} for {his} reasons."]
- asked: ["Why doesn't he like you?", "Why does she have it in for you?",
    "Why did he turn against you?", "Why would she hold a grudge against you?",
    "why does he hate you"]
  says: ["If {he} took against me, I'm not the best judge of why. You can't suit everybody."]
- asked: ["Why would anyone do this?", "Why would somebody want to hurt him?",
    "Why would anyone want her dead?", "What reason could anybody have?",
    "why would someone do such a thing", "Why would anyone do this to him?",
    "Why would anybody do that to her?"]
  before: ["I don't know. I can't understand it."]
  confessed: ["I can only tell you why I did. I thought I had no choice."]
- asked: ["Why did nobody see you?", "Why can't anyone back you up?",
    "Why does no one remember you being there?", "How come there are no witnesses?",
    "Why didn't anybody notice you?"]
  before: ["I don't know. I suppose nobody was looking."]
  confessed: ["People don't look much. That was luck more than skill."]
- asked: ["Why was it there?", "Why would it be left in a place like that?",
    "Why wasn't it in its usual place?", "Why was it lying about?", "how come it was there"]
  before: ["I can't tell you why it was there."]
  confessed: ["There was no great scheme in it. That's just where it ended up."]
- asked: ["Why does it matter to you?", "Why do you care?", "Why was it so important to you?",
    "What's it to you?", "Why did it mean so much?"]
  says: ["It touches my life, that's why. It may look small from your side of the table."]
- asked: ["Why did you do it?", "Whatever possessed you?", "What made you do such a thing?",
    "What drove you to it?", "What was your motive?", "why'd u do it tho"]
  before: ["I didn't do it."]
  confessed: ["I'd talked myself into thinking there was no other way. There was, of course."]
- asked: ["What was the point of that?", "What was that supposed to achieve?",
    "What purpose did that serve?", "What was the thinking behind it?",
    "What was to be gained by it?", "what was the big idea"]
  before: ["It seemed sensible at the time, that's all."]
  confessed: ["To keep myself clear of it, mostly. It made sense for as long as I didn't think about it."]
- asked: ["What did you stand to gain?", "What were you hoping to gain by it?",
    "What was in it for you?", "What was your angle?", "What were you after?",
    "What did you think you'd get out of it?"]
  before: ["Nothing. I didn't do it."]
  confessed: ["I thought I'd be better off, and easier in my mind. I'm neither."]
- asked: ["What did you need it for?", "Why did you want it?", "What use was it to you?",
    "For what purpose did you get it?", "what did u want that for"]
  before: ["I had a use for it, that's all."]
  confessed: ["I've told you why I did it. It was all part of that."]
- asked: ["Why did you go there?", "What took you there?", "What was the purpose of your visit?",
    "What brought you there?", "Why make the trip at all?", "What drew you to that place?"]
  before: ["I had a small thing to see to, that's all. I wasn't looking for trouble."]
  confessed: ["Because of what I've told you. I'd no other business there, whatever I made out."]
- asked: ["Why did you go to see him?", "Why did you call on her?", "What did you want with him?",
    "What made you seek her out?", "Why did you want to meet him?"]
  says: ["I wanted a word with {him}, that's all."]
  confessed: ["We had something to settle, and I didn't want it overheard."]
- asked: ["Why did you go outside?", "What made you step out?", "Why did you leave the room?",
    "Why did you slip away?", "What did you pop out for?", "why'd u go out"]
  before: ["People do step out for a minute. I've never thought it needed a reason."]
  confessed: ["I couldn't have sat still just then, not with what was in my head."]
- asked: ["Why did you move it?", "What made you shift it?", "What was the point of moving it?",
    "Why not leave it where it was?", "Why did you put it somewhere else?"]
  before: ["It was in the way."]
  confessed: ["It seemed better elsewhere. I wasn't thinking more than one step ahead."]
- asked: ["Why did you take it?", "What made you take it?", "Why did you help yourself to it?",
    "What possessed you to pocket it?", "why did u nick it"]
  before: ["I haven't stolen anything."]
  caught: ["I shouldn't have. I thought I had good reason at the time."]
  confessed: ["It was within reach, and I'd persuaded myself I had a right to."]
- asked: ["Why did you open it?", "What made you look inside?",
    "Why did you go poking about in it?", "What prompted you to look in there?",
    "why'd u have a peek"]
  before: ["If I look in a thing, it's to see what's there. Curiosity isn't a crime."]
  confessed: ["I had to see for myself. I'd have done better to leave it shut."]
- asked: ["Why didn't you open it?", "What kept you from taking a peek?", "Why not look inside?",
    "How come you never checked what was in it?", "why didnt u read it"]
  says: ["I don't go looking into things without a reason, and I didn't think I had one."]
- asked: ["Why did you change it?", "What made you alter it?", "Why the sudden change?",
    "Why did you switch it?", "What was the point of changing it?"]
  before: ["Things get changed all the time. It only looks sudden when someone goes back over it."]
  confessed: ["It didn't suit me as it stood. That's the long and short of it."]
- asked: ["Why did you swap shifts?", "What made you change the rota?",
    "Why did you switch to nights?", "Why did you change your hours?", "why'd u ask for that shift"]
  before: ["Hours get shuffled about to suit people. There's nothing rare in that."]
  confessed: ["It suited me better that way, and nobody thinks twice about a change of hours."]
- asked: ["Why did you cancel it?", "What made you call it off?", "Why did you postpone it?",
    "Why did you pull out?", "What was the thinking behind cancelling?", "why'd u drop it"]
  says: ["I just didn't want to go ahead with it."]
- asked: ["Why did you change your mind?", "What made you think again?", "Why the change of heart?",
    "What put you off?", "Why did you have second thoughts?"]
  says: ["I'd had time to think about it."]
- asked: ["Why did you leave your last job?", "Why did you quit?", "What made you resign?",
    "How come you packed it in?", "What induced you to give it up?", "why'd u drop out"]
  says: ["It was time to move on."]
- asked: ["Why were you sacked?", "Why did they let you go?", "Why did you get kicked out?",
    "What were you dismissed for?", "whyd they drop u"]
  says: ["It didn't work out. I'd rather not go into it."]
- asked: ["Why didn't you sack him?", "Why not get rid of her?", "Why did you keep him on?",
    "Why on earth didn't you dismiss her?", "why not just fire him"]
  says: ["That's easier said than done. It means a scene, and I kept hoping things would right themselves."]
- asked: ["Why didn't you tell the manager?", "Why not report it through the proper channels?",
    "Why not go over her head?", "Why didn't you make a complaint?",
    "Why didn't you take it to your boss?", "why not tell a supervisor"]
  before: ["Take a thing higher up and you become the problem. I didn't fancy that."]
  confessed: ["I didn't believe it would do any good, and I didn't want anyone looking my way."]
- asked: ["Why didn't you raise the alarm?", "Why not shout for help?", "Why didn't you call out?",
    "Why didn't you wake anyone?", "why not grab security", "Why not pull the alarm?"]
  before: ["I didn't realise there was any need, at the time."]
  caught: ["I panicked. I knew how it would look, and I just wanted to get away."]
  confessed: ["It would have brought everyone running, and I couldn't face them."]
- asked: ["Why didn't you do something?", "Why did you just stand there?",
    "Why did you do nothing about it?", "Wouldn't the obvious thing have been to act?",
    "why didnt u lift a finger"]
  before: ["I didn't know what to do."]
  confessed: ["I hadn't the nerve. I've thought of a dozen things I could have done since."]
- asked: ["Why not do it the ordinary way?", "Why go to all that trouble?",
    "Why not simply use your own?", "Why make it so complicated?",
    "Why didn't you do the obvious thing?", "why not just use the normal one"]
  before: ["I dare say there was a simpler way. There generally is, once somebody points it out."]
  confessed: ["I'd got one idea fixed in my head, and I never looked round for a better."]
- asked: ["Why didn't you just buy one?", "Why not pay for it like anyone else?",
    "Why not simply get a new one?", "Why didn't you replace it?", "why not just buy it"]
  says: ["That takes money, and I think twice before I part with it."]
- asked: ["Why didn't you get it fixed?", "Why not have it repaired?", "Why didn't you mend it?",
    "Why did you leave it broken?", "why not get it seen to"]
  says: ["It's the sort of thing you mean to see to, and then another week's gone."]
- asked: ["Why didn't you check it?", "Why not make sure first?", "Why didn't you have it tested?",
    "Why did you take it on trust?", "How come you never double-checked?"]
  before: ["You check a thing when you doubt it. I'd have got nothing done if I doubted everything."]
  confessed: ["I didn't want to be told anything I'd have to act on."]
- asked: ["Why didn't you write it down?", "Why did you keep no record?",
    "Why didn't you get a receipt?", "Why didn't you log it?",
    "How come you put nothing in writing?"]
  before: ["It didn't seem worth the paper. I didn't know I'd be asked to prove it."]
  confessed: ["What's written down can be read. I was happier without that."]
- asked: ["Why did you write to him?", "What made you send that letter?",
    "Why did you send her a note?", "What were you hoping would come of writing?",
    "Why put it in writing?", "why'd u text him"]
  says: ["It seemed easier to put it in writing."]
- asked: ["Why did you sign it?", "What made you put your name to it?", "Why did you approve it?",
    "Why sign without asking questions?", "why'd u sign off on it"]
  before: ["When I sign a thing, it's because it looks in order. I don't expect to be cross-examined on it."]
  confessed: ["Signing was easier than explaining why I wouldn't."]
- asked: ["Why did you give it to him?", "What made you hand it over?",
    "Why did you lend it to her?", "Why let him have it?", "why'd u give her that"]
  says: ["It seemed easier than not, at the time. I didn't look far enough ahead."]
- asked: ["Why did you let him in?", "Why did you open the door to her?",
    "What made you ask him inside?", "Why didn't you turn her away?", "why not leave him outside"]
  says: ["I didn't like to say no."]
- asked: ["Why did you send him away?", "Why did you send her home?",
    "What was the point of getting him out of the way?", "Why did you tell her to go?",
    "why'd u let him off early"]
  before: ["If I tell someone they can go, it's because they aren't needed. People don't usually complain."]
  confessed: ["I didn't want {him} about just then. It was simpler that way."]
- asked: ["Why did you follow him?", "What made you go after her?", "Why were you watching him?",
    "Why did you keep an eye on her?", "why were u tailing him"]
  before: ["You make it sound as if I'd been hunting {him}. I wouldn't call it anything of the kind."]
  confessed: ["I couldn't leave it alone. I had to know what {he} would do."]
- asked: ["Why didn't you go with him?", "Why didn't you walk her home?",
    "Why not offer him a lift?", "Why did you let her go alone?", "why didnt u see him out"]
  before: ["It didn't strike me that {he} needed looking after. It's easy to be wise now."]
  confessed: ["I was too taken up with myself to think of {him}."]
- asked: ["Why did you confront him?", "Why did you shout at her?",
    "What good did you think would come of having it out with him?", "What made you fly at her?",
    "why were u screaming at him"]
  before: ["If I've something to say, I say it. Words are only words."]
  confessed: ["I'd held it in too long, and it all came out at once."]
- asked: ["Why did you hit him?", "Why did you attack her?", "What made you lash out at him?",
    "Why did you hurt her?", "why'd you whack him"]
  before: ["I didn't attack anyone."]
  confessed: ["I've no good reason. There's no excuse for what I did."]
- asked: ["Why did you tell him?", "What made you confide in her?", "Why did you let him know?",
    "Why mention it to her at all?", "why'd u go and tell him"]
  says: ["I thought {he} might as well hear it from me."]
- asked: ["Why did you inform on him?", "Why did you report her?",
    "What did you gain by grassing on him?", "Why did you give us her name?",
    "Why did you steer us towards him?"]
  before: ["I take no pleasure in speaking against anybody. But people ask, and you have to say something."]
  confessed: ["While people were looking at {him}, they weren't looking at me. It's not pretty."]
- asked: ["Why did you turn it off?", "Why did you unplug it?", "What made you switch it off?",
    "Why did you shut it down?", "why'd u put the lights out"]
  before: ["If I turn a thing off, it's because it isn't wanted on. I don't give it much thought."]
  confessed: ["It suited me to have it off. I didn't think anyone would remark on it."]
- asked: ["Why were the curtains drawn?", "Why were the blinds down?", "Why was the door shut?",
    "Why was the window closed?", "Why was the place all shut up?"]
  says: ["For a bit of privacy, I should think. Nobody likes being looked in on."]
- asked: ["Why did you have your phone switched off?", "Why did you leave your phone behind?",
    "Why couldn't anyone reach you?", "Why were you out of contact?", "why'd u switch ur phone off"]
  before: ["I just didn't want to be disturbed."]
  confessed: ["I didn't want to talk to anyone. I'd enough going on in my own head."]
- asked: ["Why did you take the car?", "Why did you drive?", "Why the van that day?",
    "Why didn't you go on foot?", "why drive when u usually walk"]
  says: ["It's quicker, that's all."]
- asked: ["Why did you stop there?", "What made you pull over?", "Why did you park there?",
    "Why did you break the journey?", "why'd u stop on the way"]
  before: ["No special reason."]
  confessed: ["I wanted a moment to gather myself, and it was as good a spot as any."]
- asked: ["Why weren't you there?", "How come you missed it?", "Why didn't you turn up?",
    "Why did you stay away?", "What kept you from going?", "why'd u skip it"]
  before: ["I can't be everywhere. I didn't suppose I'd be so badly missed."]
  confessed: ["My mind was on other things. I'd have been poor company."]
- asked: ["Why were you awake?", "Why hadn't you gone to sleep?", "What kept you up?",
    "Why were you up at such an hour?", "why couldnt u sleep"]
  says: ["I don't drop off easily when there's anything on my mind, and there's usually something."]
- asked: ["Why were you such a long time about it?", "What kept you?", "Why were you gone so long?",
    "What took all that time?", "why so slow"]
  before: ["I wasn't hurrying. I didn't notice the time."]
  confessed: ["I was in no state to be quick. Everything seemed to take twice as long."]
- asked: ["Why now, after all these years?", "Why then, after waiting so long?",
    "Why act after putting up with it all that time?", "What changed after so long?",
    "why now and not years ago"]
  before: ["I haven't done anything, now or before."]
  confessed: ["It had been building up. I couldn't stand it any longer."]
- asked: ["Why did you start?", "Why begin at all?", "What got you into it?",
    "How did you come to start doing it?", "What put the idea in your head?"]
  before: ["If you mean something criminal, you'll have to show there was a start before you ask me why."]
  confessed: ["It began as a thought I didn't mean to act on. I let it stay too long."]
- asked: ["Why did you stop doing it?", "What made you leave off?", "Why didn't you keep it up?",
    "Why did it come to an end?", "why'd u stop going"]
  says: ["I'd lost the taste for it. Most things wear thin in the end."]
- asked: ["Why do it that way?", "Why that method?", "Why use that, of all things?",
    "Why that and not something else?", "What made you choose that means?"]
  before: ["I didn't do it, so I can't tell you."]
  confessed: ["It was the only way I could think of."]
- asked: ["Why that amount?", "Why always the same sum?", "Why that figure exactly?",
    "Why not ask for more?", "why that much and no more"]
  before: ["It had to be some figure, and I see nothing odd in that one."]
  confessed: ["It was as much as I thought would pass without a fuss."]
- asked: ["Why go to him rather than someone else?", "Why that dealer over any other?",
    "Why use that firm?", "Why sell to him, of all the buyers?", "Why deal with her in particular?"]
  says: ["It was convenient, and it saved hunting about. I'm not a great one for comparing."]
- asked: ["Why did you hide it there?", "Of all the places to put it, why there?",
    "Why keep it there?", "What made you think it would be safe there?", "why stash it in there"]
  before: ["I wouldn't call it hiding. I didn't think much about where."]
  confessed: ["It was handy, and I thought nobody would look. It's not much of a reason."]
- asked: ["Why the sudden interest?", "Why were you asking about it?", "Why did you look it up?",
    "What made you so curious about it?", "why'd u check that of all things"]
  before: ["I was just curious."]
  confessed: ["It was on my mind, and I wanted to know where I stood."]
- asked: ["Why did it strike you as odd?", "What made you suspicious?",
    "Why did it catch your eye?", "What made you notice it?",
    "Why did you think something was wrong?"]
  says: ["You get used to how things usually are. Anything different sticks out before you can say why."]
- asked: ["Why did you believe him?", "Why did you take her word for it?",
    "Why didn't you doubt him?", "What made you think she was telling the truth?",
    "why'd u fall for it"]
  says: ["I had no reason to doubt {him}, at the time."]
- asked: ["Why did you move here?", "What brought you to this town?", "Why did you settle here?",
    "Why did you leave your old place?", "Why do you live there?"]
  says: ["No special reason. It's just how things worked out."]
- asked: ["Why didn't you leave him?", "Why didn't you just move out?", "Why not get a divorce?",
    "Why did you stay with her?", "why not break up with him"]
  says: ["It isn't that easy to leave."]
- asked: ["Why did you split up?", "Why did it end between you?", "Why did you two drift apart?",
    "Why did you stop seeing her?", "what went wrong with u two"]
  says: ["It wasn't any one thing. It just stopped working."]
- asked: ["Why do you talk about him in the past tense?", "Why did you say \"was\"?",
    "Why did you put it like that?", "Why use that word?", "Why did you phrase it that way?"]
  says: ["It's just how it came out. I'm not weighing every word the way you are."]
- asked: ["Why would he frame you?", "What would she gain by setting you up?",
    "Why would anyone plant it on you?", "Why would someone want you blamed?",
    "why would he stitch u up"]
  before: ["If the blame's on me, it's off somebody else. That's reason enough for anyone."]
  confessed: ["Nobody needed to set me up. I managed that by myself."]
- asked: ["Why did he pick you?", "Why did she choose you, out of everyone?",
    "Why did he single you out?", "Why would she ask you in particular?", "why u of all people"]
  says: ["I was to hand, I expect, and {he} thought I wouldn't make difficulties."]
- asked: ["Why did he give it to you?", "Why would she pay you that?",
    "Why was he so generous to you?", "Why did she lend it to you?", "why would he leave it to u"]
  says: ["I suppose {he} thought it was worth it. I didn't press {him} for reasons."]
- asked: ["Why did he want it?", "What did she need it for?", "Why would anyone even want it?",
    "What use would it be to him?", "why did he ask for that"]
  says: ["I don't know. I suppose {he} had a use for it."]
- asked: ["Why did he ring you?", "Why was she calling at that hour?", "Why did he call round?",
    "What did she get in touch for?", "why'd he message u"]
  says: ["I suppose {he} wanted to talk. I can't tell you more than that."]
- asked: ["Why did he change his mind?", "Why did she cancel?", "Why did he call it off?",
    "What made her back out?", "why did he change the plan"]
  says: ["Second thoughts, I took it. I suppose {he} looked at it again and liked it less."]
- asked: ["Why did you put that date on it?", "Why did you date it then?",
    "Why did you backdate it?", "Why that date?"]
  before: ["I didn't pick any date to suit myself."]
  confessed: ["I wanted a date that nobody would think to question."]
- asked: ["Why did you go upstairs?", "Why did you go up there in the first place?",
    "Why did you go in there at all?", "Why did you go downstairs?"]
  before: ["I had a small thing to see to, that's all."]
  confessed: ["To have it settled, one way or the other. I should have stayed where I was."]
- asked: ["Why did you say nothing about what you saw?", "You saw that and said nothing, why?",
    "Why did you keep quiet about seeing it?", "Why didn't you report what you saw?"]
  before: ["I wasn't sure what I'd seen, and I didn't want trouble for anyone, myself included."]
  caught: ["I was frightened. I'd have had to explain what I was doing there myself."]
  confessed: ["Because speaking up would have meant explaining myself."]
- asked: ["Why did you need a false alibi?", "Why did you make up an alibi?",
    "Why did you ask her to lie for you?", "Why did you ask him to say he was with you?",
    "Why did you get her to cover for you?"]
  before: ["I didn't need one."]
  caught: ["Because I didn't want to say where I really was."]
  confessed: ["Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't."]
- asked: ["Why his signature?", "Why did you use his name?", "Why did you sign her name?",
    "Why put it in his name?"]
  before: ["I don't go putting other people's names to things."]
  confessed: ["Because nobody would question {his} name. It was a rotten thing to do to {him}."]
- asked: ["Why keep the amounts small?", "Why keep them under the limit?",
    "Why were they all just under the limit?", "Why only a little at a time?"]
  before: ["I don't know what you're suggesting. I didn't do it."]
  confessed: ["Small sums don't get looked at. A big one would have brought questions."]
- asked: ["Why did the payments stop?", "Why did it suddenly stop?", "Why did the letters stop?",
    "Why did it all stop then?"]
  before: ["Things do come to an end. I didn't think it remarkable."]
  confessed: ["I lost my nerve. I thought somebody was beginning to notice."]
- asked: ["Why did you keep it instead of getting rid of it?", "Why didn't you throw it away?",
    "Why hang on to the evidence?"]
  before: ["I'd no reason to get rid of anything."]
  confessed: ["I was afraid of being seen getting rid of it. So I kept putting it off."]
- asked: ["Why did you want an alarm fitted?", "Why did you want better locks?",
    "Why did you ask for more security?", "Why did you want it insured?"]
  says: ["It seemed plain good sense. You don't wait for something to happen first."]
- asked: ["Why did you say that earlier?", "Why did you say it wouldn't have happened?",
    "Why do you blame yourself?", "Why did you say it was your fault?"]
  before: ["You go over a thing and wonder what you might have done differently. I meant no more than that."]
  confessed: ["Because it was on my conscience, and some of it got out."]
- asked: ["Why did you sell it so cheaply?", "Why take so little for it?",
    "Why didn't you hold out for more?", "Why accept such a low price?"]
  before: ["A thing's worth what you can get for it on the day."]
  confessed: ["I was in no position to haggle, and it showed."]
- asked: ["Why did you leave it so late?", "Why did you wait until then?", "Why not do it sooner?",
    "why leave it till the last minute"]
  before: ["No special reason. That's just when I got round to it."]
  confessed: ["I kept putting it off."]
- asked: ["Why would you need to hide it if you'd done nothing wrong?",
    "Why lie if you're innocent?", "Why keep it secret if it was harmless?",
    "why cover it up if there was nothing in it"]
  before: ["I was afraid of how things would look."]
  confessed: ["Because I had done something wrong. You know that now."]
- asked: ["Why didn't you leave it there?", "Why didn't you leave it alone?",
    "Why didn't you just let it be?", "why not leave things as they were"]
  confessed: ["I should have. I wasn't thinking."]
- asked: ["Then why would anybody say they had seen you there?",
    "Why would anyone say that they saw you?", "Why would a witness place you there?",
    "why does someone say you were there"]
  before: ["I don't know. You'd have to ask them."]
  confessed: ["Because they probably did see me."]
- asked: ["Why was it the best chance?", "Why was that the right moment?",
    "Why did you choose that moment?", "why then of all times"]
  confessed: ["I thought I was least likely to be noticed."]
- asked: ["You've admitted that much, why not admit the rest?", "Why not tell me the rest?",
    "Why stop halfway?", "why not come clean about all of it"]
  before: ["Because I didn't do what you're accusing me of."]
  confessed: ["There isn't any more. I've told you what I did."]
- asked: ["Why did you want a divorce?", "Why did you want to leave him?",
    "Why did you want out of the marriage?", "why were you unhappy with her"]
  says: ["That's very private. I've told you as much as I can about it."]
- asked: ["Why has it upset you so much, if you don't even like her?",
    "Why are you so upset about it?", "Why do you care so much?", "why is this getting to you"]
  before: ["It's a horrible thing to happen. Anyone would be upset."]
  confessed: ["Because it's my fault."]
- asked: ["Why not look at it then?", "Why didn't you look at the time?",
    "Why didn't you deal with it there and then?", "why not check straight away"]
  before: ["I didn't think of it at the time."]
- asked: ["You don't seem very worried. Why not?", "Why aren't you more worried?",
    "An innocent person would be furious. Why aren't you?", "why aren't you upset"]
  before: ["I'm more upset than I look."]
  confessed: ["I am upset. I'm just worn out."]
- asked: ["Why couldn't you look at it?", "Why couldn't you face it?",
    "Why couldn't you bear to see it?", "why can't you look at the photo"]
  before: ["It's upsetting, that's all."]
  confessed: ["Because it reminds me of what I did."]
- asked: ["Why don't they trust you with that one?", "Why weren't you given a key?",
    "Why aren't you allowed in there?", "why don't you have access"]
  says: ["I don't decide who gets what. You'd have to ask."]
- asked: ["If there's nothing to hide, why not give me the figure?",
    "Why won't you tell me the amount?", "Why won't you say how much?",
    "why not just give me a number"]
  before: ["I don't like discussing money, and I don't want to get it wrong."]
  confessed: ["I don't want to give you a wrong figure. I'll go by yours."]
- asked: ["Why would that need a plan?", "Why did you use that word?",
    "Why mention another version?", "why put it like that"]
  says: ["It's just how it came out. I didn't mean anything by it."]
- asked: ["Why would he put it there instead of giving it to his solicitor?",
    "Why would she keep it there?", "Why would he leave it in such a place?",
    "why would she put it there of all places"]
  before: ["I can't say why. I'd only be guessing."]
- asked: ["Why not give up?", "Why keep at it?", "Why didn't you just drop it?",
    "why bother going on with it"]
  says: ["I don't like leaving things unfinished."]
- asked: ["Why would they leave it to you?", "Why would he choose them, anyway?",
    "Why would she favour you?", "why would he pick them over you"]
  before: ["I can't speak for anyone else's reasons."]
- asked: ["Why haven't you given him notice, then?", "Why did you keep her on?",
    "Why haven't you thrown him out?", "why not ask her to go"]
  says: ["It's not that simple. I didn't want the trouble."]
- asked: ["Why won't you give me the name?", "Why won't you say who it was?",
    "Why not tell me who?", "why are you keeping the name back"]
  before: ["I don't want to get anyone into trouble."]
  confessed: ["I've given you every name I can."]
- asked: ["Why do it if they don't pay you?", "Why do it for nothing?", "Why do you volunteer?",
    "why give up your time for free"]
  says: ["I like to be useful, I suppose."]
- asked: ["Why shouldn't I think it was you?", "Why shouldn't I charge you?",
    "Why shouldn't I arrest you now?", "why should i rule you out"]
  before: ["Because I didn't do it. I know how it looks."]
  confessed: ["There's no reason. It was me."]
- asked: ["You've lied once already. Why would I believe you now?",
    "Why should I trust you after that lie?", "Why is this version any truer?",
    "why believe you this time"]
  before: ["I can't make you. Check what I've told you."]
  confessed: ["Because I've admitted it. I've nothing left to lie for."]
- asked: ["Why was it never repaired?", "Why did nobody fix it?", "Why was it left like that?",
    "why hadn't it been replaced"]
  says: ["I suppose nobody got round to it."]
- asked: ["Why so cagey?", "Why are you being so guarded?", "Why so vague?",
    "why won't you give a straight answer"]
  says: ["I don't mean to be. I'm worried about getting something wrong."]
- asked: ["Why do you keep saying so?", "Why do you keep repeating that?",
    "Why keep telling me the same thing?", "why do you go on about it"]
  says: ["Because you keep asking, and I don't know what else to say."]
- asked: ["Why do you think it happened now?", "Why would it happen on that day?",
    "Why would someone pick that night?", "why now do you think"]
  before: ["I don't know. I've been wondering that myself."]
- asked: ["Why expect to be suspected?", "Why did you think we'd suspect you?",
    "Why would it look bad for you?", "why assume you'd get the blame"]
  before: ["Because I know how things can look."]
  confessed: ["Because I'd done it."]
- asked: ["Why didn't you have a better story ready?", "Why didn't you prepare an alibi?",
    "Why didn't you cover your tracks better?", "why such a poor lie"]
  confessed: ["I didn't think it through. I hoped I wouldn't be asked."]
- asked: ["You hesitated there. Why?", "Why did you pause?", "Why the hesitation?",
    "why did you have to think about that"]
  says: ["I'm nervous, and I want to get it right."]
- asked: ["Why are you lying?", "Why do you keep lying to me?", "Why won't you tell me the truth?",
    "why lie to me now"]
  before: ["I'm telling you what I remember."]
  confessed: ["I'm not, any more. I've told you I did it."]
- asked: ["You're precise about everything but this. Why?",
    "Why is this the one thing you can't remember?", "Why does your memory fail just there?",
    "why so hazy on that bit"]
  before: ["I don't know. Some things stuck and some didn't."]
- asked: ["Why did you leave that behind?", "Why didn't you take it with you?",
    "Why leave it for us to find?", "why didn't you go back for it"]
  confessed: ["I didn't think of it. I wasn't thinking clearly."]
- asked: ["Why did you agree to lie for him?", "Why did you cover for her?",
    "Why did you go along with his story?", "Why did you back him up?"]
  before: ["I haven't lied for anybody."]
  caught: ["I didn't feel I could say no, and I had my own reasons for wanting it believed. It was stupid."]
  confessed: ["It suited me as well. I didn't want anyone asking where I'd been."]
- asked: ["Why didn't you tell us straight away?", "Why didn't you tell us?",
    "Why didn't you tell the police what you saw?", "Why didn't you dare to tell us?",
    "Why didn't you just tell me?"]
  before: ["I didn't want to get mixed up in it."]
  caught: ["I was frightened. I'd have had to explain what I was doing myself."]
  confessed: ["I was frightened, and I hoped you'd never find out."]
- asked: ["What was the money for?", "What was the payment for?", "What was it for?",
    "What were you paid for?"]
  before: ["Nothing to do with this."]
  confessed: ["You can guess. It was all part of what I did."]
- asked: ["Why didn't you destroy it?", "Why didn't you tear the page out?",
    "Why didn't you wipe it?", "Why didn't you burn them?", "Why didn't you wear gloves?"]
  before: ["I had nothing to cover up."]
  confessed: ["I didn't think of it. I just wanted to get away."]
- asked: ["Why use your own code?", "Why did you use your own key?", "Why use your own car?",
    "Why did you give your own name?"]
  before: ["Why wouldn't I? I had nothing to hide."]
  confessed: ["It was all I had, and I didn't think anyone would check."]
- asked: ["Why did you come back?", "Why come back?", "Why come back at all?"]
  before: ["I had no reason to stay away."]
  confessed: ["I had nowhere else to go, and staying away would have looked worse."]
- asked: ["Why did you throw it there?", "Why throw it in the water?", "Why dump it there?"]
  before: ["I wasn't trying to get rid of anything."]
  confessed: ["I thought nobody would ever find it there."]
- asked: ["Why did she do it?", "Why did he do it?", "Why do you think he did it?"]
  before: ["I don't know. You'd have to look at what {he} stood to gain or lose."]
- asked: ["Why didn't you just sue him?", "Why not take her to court?",
    "Why didn't you go to a lawyer?", "Why not make a complaint?"]
  before: ["I didn't think it would get me anywhere."]
  confessed: ["I didn't think I'd win, and I couldn't afford to try."]
