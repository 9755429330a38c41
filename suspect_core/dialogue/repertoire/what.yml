- asked: ["What sort of person are you?", "Describe yourself.", "Tell me about your character.",
    "What kind of man are you?", "What are you like as a person?",
    "How would you describe yourself?"]
  says: ["Fairly ordinary. I work, I worry, and I've my faults like anyone else."]
- asked: ["What would your friends say about you?", "What do people think of you?",
    "What's your reputation?", "What do the neighbours make of you?",
    "What would others tell me about you?"]
  before: ["That I'm all right once you know me, I hope. People don't say these things to your face."]
  confessed: ["Before this, that I was decent enough. I don't like to think what they'll say now."]
- asked: ["Tell me about your childhood.", "What was your upbringing like?",
    "What were you like as a child?", "Describe your early years.", "What was it like growing up?"]
  says: ["It was fairly ordinary. There's not much to tell."]
- asked: ["What were you like at school?", "Tell me about your schooldays.",
    "What was school like for you?", "Describe your time at school.",
    "What kind of schoolboy were you?"]
  says: ["I did well at what I liked and stared out of the window for the rest."]
- asked: ["What do you do in your spare time?", "What are your hobbies?", "What do you do for fun?",
    "Tell me about your interests.", "What do you do to relax?",
    "What do you get up to on your days off?"]
  says: ["A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide."]
- asked: ["Describe a typical day.", "What's your daily routine?",
    "What does a normal day look like for you?", "Tell me about your usual day.",
    "What do you do on an ordinary day?"]
  says: ["I get up, get on with what needs doing, and go to bed. Nothing exciting."]
- asked: ["What do you usually do in the evenings?", "What's a normal evening for you?",
    "Describe your usual evening.", "What do you do most nights?", "What's your evening routine?"]
  says: ["As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit."]
- asked: ["What are your duties?", "Describe your duties for me.", "What does your job involve?",
    "What do you actually do all day at work?", "What are you responsible for?",
    "Tell me about your day-to-day work."]
  says: ["Whatever needs doing, day to day. It's mostly routine."]
- asked: ["What's it like working there?", "What do you think of your job?", "What's the job like?",
    "Tell me what it's like to work there.", "What sort of place is it to work?"]
  says: ["It has its good days and its bad ones. You get used to a place, and then it's hard to picture another."]
- asked: ["What do you like about your job?", "What's the best part of your work?",
    "What do you enjoy most about the work?", "What keeps you in that job?",
    "What do you get out of your work?"]
  says: ["Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly."]
- asked: ["What's the worst part of your job?", "What do you dislike about your work?",
    "What annoys you at work?", "What's the hardest thing about the job?",
    "What would you change about your job?"]
  says: ["The same small bothers coming round again and again. You no sooner clear one than there's another."]
- asked: ["What made you go into that line of work?", "What drew you to the job?",
    "What got you started in the business?", "Tell me how you came to do this work.",
    "What made you choose that career?"]
  says: ["I fell into it, more than chose it. The chance came up, and I found I could do it."]
- asked: ["What are your working hours?", "What hours do you keep?",
    "What hours do you normally work?", "Tell me about your hours.",
    "What's your working week like?"]
  says: ["Long enough. It depends how much there is on, and there's generally something."]
- asked: ["What are your colleagues like?", "Tell me about the people you work with.",
    "What do you think of the other staff?", "Describe your workmates.",
    "What do you make of the others at work?"]
  says: ["A mixed lot, as anywhere. Some are easier than others, and I expect they'd say the same of me."]
- asked: ["What are your neighbours like?", "Tell me about your neighbours.",
    "What do you make of the people next door?", "Describe the people who live near you.",
    "What sort of neighbours have you got?"]
  says: ["Much like anybody's. They know a bit more of my business than I'd like, and I dare say I know a bit of theirs."]
- asked: ["Tell me about your friends.", "What sort of company do you keep?",
    "What are your friends like?", "What's your social life like?",
    "What kind of people do you mix with?"]
  says: ["Ordinary people, mostly ones I've known a good while. I've more acquaintances than real friends."]
- asked: ["What's your home like?", "Describe your house.", "Tell me about the place you live in.",
    "What sort of place have you got?", "What kind of home do you have?"]
  says: ["It does for me. There's always something that wants mending, but I'm used to its ways."]
- asked: ["What's your home life like?", "Tell me about things at home.",
    "What are things like at home?", "Describe your domestic life.",
    "What's the situation at home?"]
  says: ["It has its ups and downs. I don't usually talk about it."]
- asked: ["What's your financial situation?", "Tell me about your finances.",
    "What state are your finances in?", "Describe your money situation.",
    "What's your bank balance like?"]
  before: ["It could be better. I could always use more."]
  confessed: ["Not what I'd like, and this is hardly going to improve matters."]
- asked: ["What do you spend your money on?", "What do your wages go on?",
    "What are your outgoings?", "What are your main expenses?", "Tell me about your spending."]
  says: ["Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up."]
- asked: ["What are your plans for the future?", "What do you want out of life?",
    "What are your ambitions?", "What do you hope for?",
    "Tell me about your dreams for the future."]
  before: ["To keep what I have and not lie awake over it. Just now I'd settle for going home."]
  confessed: ["I had plans. I can't see much further than that door now."]
- asked: ["What are you afraid of?", "What are you so worried about?", "What's making you nervous?",
    "What's frightening you?", "What's troubling you?", "What's the matter?"]
  before: ["This is. You sit here and wonder how every word's going to sound when it's read back."]
  confessed: ["What comes next. And people's faces, when they hear."]
- asked: ["What are you hiding?", "What aren't you telling me?", "What are you holding back?",
    "What have you left out?", "What's your secret?", "What are you keeping from me?"]
  before: ["Nothing that would help you. What is it you want to know?"]
  confessed: ["You've had the worst. If I've skipped something, ask and I'll fill it in."]
- asked: ["What are you thinking?", "What's on your mind?",
    "What's going through your head right now?", "Tell me what you're thinking.",
    "What are you thinking about just now?"]
  before: ["That I'd like to know where these questions are heading."]
  confessed: ["That I'd give a great deal to have that day over again."]
- asked: ["What's your worst fault?", "What are your weaknesses?", "What are your vices?",
    "Tell me about your bad habits.", "What's your biggest flaw?"]
  says: ["I let things go round in my head when I ought to come out with them. And I don't like being told I'm wrong."]
- asked: ["What makes you angry?", "What's your temper like?", "What makes you lose your temper?",
    "Tell me about your temper.", "What sets you off?"]
  says: ["Being treated unfairly gets me going, same as most people. I tend to stew over it."]
- asked: ["What's your memory like?", "Tell me how good your memory is.",
    "What sort of memory have you got?", "What are you like at remembering things?",
    "Describe your memory for details."]
  says: ["Good enough for what matters to me. The small things run together after a while."]
- asked: ["What's the worst thing you've ever done?", "What are you most ashamed of?",
    "What's your biggest regret?", "Tell me the thing you regret most.",
    "What's on your conscience?"]
  before: ["There are things I've said to people that I'd take back. Everybody has a few of those."]
  confessed: ["You've just heard it. Nothing else comes close."]
- asked: ["What matters most to you?", "What do you care about?",
    "What's the most important thing in your life?", "What do you value most?",
    "What would you hate to lose?"]
  says: ["The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this."]
- asked: ["What mood were you in?", "What was your state of mind that day?",
    "Describe how you were feeling that evening.", "What sort of mood were you in that night?",
    "What frame of mind were you in?"]
  before: ["A bit tired, with the usual things on my mind. Nothing you'd have remarked on."]
  confessed: ["Not a good one. I wasn't thinking as straight as I believed I was."]
- asked: ["What sort of day had you had?", "What was that day like?",
    "What kind of day was it for you?", "Tell me what sort of day it had been.",
    "What had your day been like until then?"]
  before: ["It began like any other. I didn't know I'd be asked to account for it."]
  confessed: ["It began like any other. That's what I can't get over."]
- asked: ["What is he like?", "What sort of man is he?", "What kind of person is she?",
    "Describe his character.", "What's her personality like?",
    "Tell me what she's like as a person."]
  says: ["All right, most of the time. {He} can be stubborn."]
- asked: ["What was he like?", "What sort of man was he?", "What kind of woman was she?",
    "Tell me what he was like as a person.", "What was her character like?"]
  says: ["{He} had {his} own way of doing things. Good and bad, like most of us."]
- asked: ["What do you think of him?", "What do you make of her?", "What's your opinion of him?",
    "What's your impression of her?", "Tell me honestly what you think of him.",
    "what do you make of her, off the record"]
  says: ["Good points and bad, like anyone. I've nothing much against {him}."]
- asked: ["What does he think of you?", "What did she make of you?", "What was his opinion of you?",
    "What would she say about you?", "What are her feelings towards you?"]
  says: ["I don't really know what {he} thought of me."]
- asked: ["What do people think of him?", "What's her reputation?",
    "What do the others say about him?", "What did people make of her?",
    "What's the general opinion of him?"]
  says: ["It depends who you ask. Some had more time for {him} than others."]
- asked: ["What does he look like?", "Describe her appearance.", "Give me a description of him.",
    "What did she look like?", "Describe him physically."]
  says: ["Ordinary enough. I'm no good at describing people."]
- asked: ["What was she wearing?", "What did he have on?", "Describe her clothes.",
    "What was he dressed in?", "What sort of clothes was she in?"]
  says: ["Ordinary clothes. I didn't take much notice."]
- asked: ["What mood was he in?", "What was her manner like?", "Describe how he seemed.",
    "What sort of state was she in?", "What was his behaviour like that day?"]
  says: ["Hard to read. If {he} had something on {his} mind, I couldn't have told you what from {his} face."]
- asked: ["What was his reaction?", "What did she do when she heard?", "Describe how he took it.",
    "What was her response to that?", "Tell me how she reacted."]
  says: ["It's hard to say what {he} really felt. I was more taken up with my own side of it."]
- asked: ["What was the others' reaction?", "What did everyone else make of it?",
    "Describe how the others reacted.", "What did the rest of them say to that?",
    "What was the reaction in the room?"]
  says: ["Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces."]
- asked: ["What is he like to work for?", "What sort of boss is she?",
    "What kind of employer is he?", "Tell me what it's like working for her.",
    "What was he like as a boss?"]
  says: ["It depended on the day. {He} could be demanding."]
- asked: ["What is she like to work with?", "What sort of worker is he?",
    "What's he like at his job?", "Tell me about her work.", "What kind of colleague is she?"]
  says: ["Well, {he} always had {his} own way of going about it. Not always mine, but things got done."]
- asked: ["What are his faults?", "What don't you like about her?", "What annoys you about him?",
    "What was her worst quality?", "What is it about him that gets on your nerves?"]
  says: ["Well, {he} could be stubborn, once {he} got hold of an idea. So can I, mind."]
- asked: ["What do you like about her?", "What are his good points?",
    "Tell me something good about him.", "What did you admire in her?", "What's his best quality?",
    "What did you like about her?"]
  says: ["I'll say this for {him}: {he} stuck at things."]
- asked: ["What's his temper like?", "What is she like when she's angry?",
    "Tell me about his temper.", "What was he like when crossed?", "Describe her temperament."]
  says: ["Well, {he} didn't care to be crossed, but who does? You could generally tell."]
- asked: ["What are his habits?", "What's her routine?", "What does he do with his time?",
    "Tell me about her daily habits.", "What does she usually get up to?"]
  says: ["Fairly regular ways, from what I saw. The same things at much the same times."]
- asked: ["What are his hobbies?", "What is she interested in?", "What does he do for fun?",
    "Tell me about her pastimes.", "What did he do in his spare time?"]
  says: ["Nothing {he} ever tried to get me keen on. I left {him} to it."]
- asked: ["What do you know about his private life?", "Tell me about her personal life.",
    "What do you know of his love life?", "What does she get up to in private?",
    "What secrets did he have?"]
  says: ["Not much. Only what {he} let me see."]
- asked: ["What do you know about his finances?", "What's her money situation?",
    "Tell me about his money.", "What state were her finances in?", "What does he do for money?"]
  says: ["Not a lot. {He} never went through it all with me."]
- asked: ["What do you know about her past?", "Tell me about his background.",
    "What's his history?", "What did she do before?", "What do you know of his early life?"]
  says: ["Only scraps. I never had the whole story from {him}, and I didn't press for it."]
- asked: ["What did you talk about?", "What did you two discuss?",
    "What was the conversation about?", "What did you chat about?",
    "Tell me what you talked about."]
  says: ["This and that. I can't remember the exact words."]
- asked: ["What do you usually talk about with him?", "What do you and she normally discuss?",
    "What sort of things do you two talk about?", "What do you find to say to each other?",
    "What did you generally chat about with her?"]
  says: ["Whatever was in front of us, mostly. We never went in for great heart-to-hearts."]
- asked: ["What were his exact words?", "What exactly did she say?",
    "Tell me what he said, word for word.", "What words did she use?", "Give me his precise words."]
  says: ["I can't remember the exact words. I don't want to get them wrong."]
- asked: ["What was the last thing he said to you?", "What were her last words to you?",
    "What did he say as you parted?", "What did she say when she left?",
    "Tell me the last thing she said."]
  says: ["I can't remember exactly. I didn't know it would matter."]
- asked: ["What tone did he take?", "What did her voice sound like?",
    "Describe the way he said it.", "What was his tone of voice?",
    "What did she sound like when she said it?"]
  says: ["As though {he} meant it. I didn't hear any more in it than that."]
- asked: ["What do you two disagree about?", "What do you usually argue about?",
    "What sort of things did you fall out over?", "What causes friction between you?",
    "What did you and he not see eye to eye on?"]
  says: ["Different things. I can't think of an example offhand."]
- asked: ["What's your problem with her?", "What have you got against him?",
    "What's your grudge against her?", "What did he ever do to you?",
    "What has she done to upset you?"]
  before: ["You're making more of it than I would. I don't lie awake thinking about {him}."]
  confessed: ["Nothing that excuses anything. I can see that now."]
- asked: ["What was your first impression of him?", "What did you think of her when you first met?",
    "Tell me about the first time you met him.", "What do you remember of meeting her?",
    "What struck you about him at first?"]
  says: ["It was no great occasion, and I didn't form much of a view. You get to know a person by degrees."]
- asked: ["Tell me about the history between you and him.", "What's the story with you two?",
    "Describe your dealings with her.", "What dealings have you had with him?",
    "What has gone on between you and her?"]
  says: ["There's not much more to tell. What do you want to know?"]
- asked: ["What would he gain from it?", "What motive would she have?",
    "What reason could he have had?", "What was in it for her?",
    "What would make him do such a thing?"]
  before: ["I can't see inside {his} head. People do things for money or out of hurt, as a rule, but I'd be guessing."]
  confessed: ["You needn't go looking for {his} reasons. It's mine you want."]
- asked: ["What would he say if I asked him?", "What is she going to tell me?",
    "What will his version be?", "What do you think she has told us?",
    "What story will I get from him?"]
  before: ["Much what I'm telling you, I'd hope, though no two people ever saw a thing quite alike."]
  confessed: ["Nothing worse than I've told you myself."]
- asked: ["What would you say to her now?", "What would you tell him if he were here?",
    "What do you want to say to her?", "What message have you got for him?",
    "What would you say to his face?", "What would you say to him?"]
  before: ["That I wish none of this had happened. What else is there to say?"]
  confessed: ["That I'm sorry. I doubt it would be worth much, coming from me."]
- asked: ["What will your family think?", "What will your family say?",
    "What is this going to do to your family?", "What will they say at home?",
    "What would your mother think of you?", "What will your son think?",
    "What will your daughter say?", "What will your wife think?"]
  before: ["Nobody likes to think of one of their own being questioned. I'd hope to be given the benefit of the doubt."]
  confessed: ["Don't. The shame of it's the part I can't bear to think about."]
- asked: ["What have you told your family?", "What did you tell them at home?",
    "What have you said to other people about this?", "What have you told your friends?",
    "What did you say to your wife about it?"]
  says: ["As little as I could. It isn't an easy thing to bring up."]
- asked: ["What have you heard?", "What are people saying?", "What's the gossip?",
    "What rumours are going round?", "Tell me what the talk is.", "What's the word on the street?"]
  before: ["All sorts, and no two the same. I wouldn't repeat any of it as fact."]
  confessed: ["I've tried not to listen. It's hard to hear people guessing when you know."]
- asked: ["What do you think happened?", "What's your theory?", "What's your explanation for it?",
    "Tell me what you reckon went on.", "What's your best guess?", "What do you make of all this?"]
  before: ["I don't know. I keep going over it, but I'd only be guessing."]
  confessed: ["I know what happened. I did it."]
- asked: ["What sort of person would do this?", "What kind of man does a thing like that?",
    "What type of person am I looking for?", "Describe the sort who would do it.",
    "What would drive someone to do that?"]
  before: ["Somebody desperate, or somebody who didn't stop to think. I doubt you could tell by looking."]
  confessed: ["Somebody like me, it turns out. I wouldn't have believed it either."]
- asked: ["What should happen to whoever did it?", "What punishment does the culprit deserve?",
    "What would you do with the person responsible?", "What sentence would be fair?",
    "What do you think ought to be done to them?"]
  before: ["Whatever the law says, once they've had a fair hearing. I'd want to know why, first."]
  confessed: ["You're asking me to pass sentence on myself. Whatever's usual, and I'll have to bear it."]
- asked: ["What would you do in my place?", "What would you do if you were me?",
    "What do you suggest I do?", "What should I be looking at?", "What would you ask, in my shoes?"]
  before: ["Check what everybody tells you, and not settle on the first person you sat down with."]
  confessed: ["Write it down and have done. You've got the right person."]
- asked: ["What was your reaction when you heard?", "What did you think when you found out?",
    "What did you feel when you were told?", "Tell me how you took the news.",
    "What was your first thought on hearing about it?"]
  before: ["My stomach turned over. You don't expect it so close to home."]
  confessed: ["Sick. It was no news to me, and I had to look as if it were."]
- asked: ["What do you know about it?", "What can you tell me about the incident?",
    "What do you know of this business?", "Tell me what you know about the crime.",
    "What information have you got for me?", "What can you tell me about the theft?",
    "What can you tell me about it?", "What do you know about the murder?"]
  before: ["Only what I've been told, and that isn't much.",
    "Not much. Only what your people have told me."]
  confessed: ["You know what I know. I did it, and I've told you so."]
- asked: ["What do you have to say for yourself?", "What's your defence?", "What's your excuse?",
    "What have you got to say in your defence?", "What can you say to justify yourself?"]
  before: ["Only that I didn't do it."]
  confessed: ["That I'm sorry. I've no excuse."]
- asked: ["What proof have you got?", "What can you show me to back that up?",
    "What evidence do you have for that?", "What supports your story?",
    "What have I got besides your word?"]
  before: ["Only my word, and whatever you can check."]
  confessed: ["I've owned up to the worst. What would I gain by making up the rest?"]
- asked: ["What do you want from me?", "What are you after?", "What do you expect me to do?",
    "What are you hoping I'll say?", "What is it you want?"]
  before: ["A fair hearing, and then to go home."]
  confessed: ["Only that you put it down as I said it, and don't make it worse than it was."]
- asked: ["What do you think will happen to you?", "What do you expect happens next?",
    "What will you do now?", "What's next for you?", "What will you do when this is over?"]
  before: ["I'm hoping to go home and try to get back to normal. That's rather up to you."]
  confessed: ["A court, I suppose, and then whatever I'm given. It's out of my hands now."]
- asked: ["What will you tell the judge?", "What are you going to say in court?",
    "What will you say to a jury?", "What will your plea be?",
    "What's your story going to be at the trial?"]
  before: ["I hope it won't come to that. If it does, I'll say I'm not guilty."]
  confessed: ["That I did it. I haven't the strength to go through denying it again."]
- asked: ["What do you mean by that?", "What's that supposed to mean?", "What are you getting at?",
    "What are you trying to say?", "What are you implying?"]
  says: ["Just what I said. I didn't mean anything more by it."]
- asked: ["What else?", "What else can you tell me?", "Tell me more.", "What more is there?",
    "What can you add to that?", "Tell me everything you remember about it."]
  says: ["That's the main part of it. Tell me which bit interests you and I'll try to do better."]
- asked: ["What do you remember most clearly?", "What sticks in your mind?",
    "What stands out from that night?", "What's your clearest memory of it?",
    "What detail stays with you?"]
  before: ["How ordinary it all seemed at the time. It's only since that I've gone back over it."]
  confessed: ["The moment just after, when I knew it couldn't be undone."]
- asked: ["Which is it?", "Which story is true?", "Which version should I believe?",
    "Which one is the lie?", "Which of those am I to write down?"]
  before: ["Go by what I told you last. If I put it badly before, I'm sorry for the muddle."]
  confessed: ["Go by what I've said since I owned up. Before that I was trying to save my skin."]
- asked: ["What else have you lied about?", "Which parts were lies?",
    "What other lies have you told me?", "What else wasn't true?",
    "Tell me which bits you made up."]
  before: ["I've nothing else to correct. What is it you don't believe?"]
  confessed: ["Whatever I said to keep myself out of it. I'd no reason to lie about the rest."]
- asked: ["What's so funny?", "What are you smiling at?", "What's that look for?",
    "What are you smirking about?", "What's amusing you?"]
  says: ["Nothing. Sorry, it's nerves."]
- asked: ["What were you thinking?", "What was going through your mind when you did it?",
    "What on earth possessed you?", "What came over you?", "What got into you?"]
  before: ["You're talking as though I'd done it. I haven't said any such thing."]
  confessed: ["Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here."]
- asked: ["What were you hoping to achieve?", "What did you expect to gain?",
    "What was the point of it?", "What good did you think it would do?",
    "What did you hope to get out of it?"]
  before: ["Nothing. I didn't do it."]
  confessed: ["I thought it would solve my problem. It's only made things worse."]
- asked: ["What was your plan?", "Tell me how you planned it.", "What preparations did you make?",
    "Describe your plan to me.", "What was the plan, exactly?"]
  before: ["There wasn't any plan. You're asking about something I haven't done."]
  confessed: ["I hadn't thought much beyond doing it."]
- asked: ["What was the last straw?", "What pushed you over the edge?",
    "What finally made you do it?", "What triggered it?", "What tipped the balance?"]
  before: ["There wasn't one. I didn't do it."]
  confessed: ["I couldn't see any other way out, and I'd run out of time."]
- asked: ["What did it feel like?", "What did you feel as you did it?",
    "Describe how it felt to do it.", "Tell me what it was like, doing it.",
    "What were your feelings in that moment?"]
  before: ["You'd have to ask whoever did it."]
  confessed: ["Unreal, as if I were watching somebody else. My heart was going like anything."]
- asked: ["What did you feel afterwards?", "What was it like after you'd done it?",
    "Describe how you felt when it was over.", "What went through your mind afterwards?",
    "Tell me how you felt after."]
  before: ["After what? I've not done the thing you're thinking of."]
  confessed: ["Sick, and very cold. I kept waiting for a knock at the door."]
- asked: ["What do you feel about it now?", "What are your feelings now?",
    "Tell me how you feel about it today.", "What do you think of it, looking back?",
    "What's your view of it now?"]
  before: ["Shaken, and sorry it ever happened. I'll be glad when it's cleared up."]
  confessed: ["Ashamed, mostly. And so tired that it's nearly a relief."]
- asked: ["What has it been like since?", "What have the last few days been like?",
    "Tell me how you've been since it happened.", "What has life been like since then?",
    "Describe the time since it happened."]
  before: ["Unsettled. You try to carry on as usual, and your mind keeps going back to it."]
  confessed: ["Wretched. I've been acting like myself and listening for footsteps."]
- asked: ["What would you do differently?", "What would you change if you could go back?",
    "What do you wish you had done?", "What should you have done instead?",
    "What would you do if you had the time again?"]
  before: ["I'd have taken more notice of everything, if I'd known I'd be asked."]
  confessed: ["Stopped, and told somebody the state I was in. It seems so simple now."]
- asked: ["What did you think would happen?", "What did you expect would come of it?",
    "What did you imagine the outcome would be?", "What did you suppose would follow?",
    "What did you think the consequences would be?"]
  before: ["I wasn't expecting anything. I certainly wasn't expecting to end up in here."]
  confessed: ["That it would blow over, somehow. I took care not to look too far ahead."]
- asked: ["What if you hadn't been caught?", "What would you have done if we'd never found out?",
    "What were you going to do if you got away with it?", "What if nobody had noticed?",
    "What was your plan if it had worked?"]
  before: ["I haven't been caught at anything. I've been asked in to answer questions."]
  confessed: ["Carried on, and tried not to think about it. I doubt I'd have managed that last part."]
- asked: ["What if someone else had been blamed?", "What would you have done if we'd arrested him?",
    "What if she had been charged instead?", "What if an innocent person went to prison?",
    "What would you have done if another took the blame?"]
  before: ["I'd hate to see the wrong person blamed. That's just what's worrying me at present."]
  confessed: ["I'd like to say I'd have spoken up. I'm glad I never had to find out."]
- asked: ["What made you confess?", "What changed your mind?",
    "What made you tell the truth at last?", "What made you own up?",
    "What finally got you talking?"]
  before: ["I haven't confessed to any crime. I'm answering what I'm asked."]
  confessed: ["There was nowhere left to go. And I was so tired of holding it all together."]
- asked: ["What made you lie?", "What was the point of lying?",
    "What did you hope to gain by lying to me?", "What stopped you telling me the truth?",
    "What were you thinking, telling me that story?"]
  before: ["If I've put anything wrongly, it's nerves. This isn't an easy chair to sit in."]
  confessed: ["Fright. Once I'd started, each lie needed another to hold it up."]
- asked: ["What stopped you coming forward?", "What kept you from going to the police?",
    "What held you back from reporting it?", "What prevented you from speaking up?",
    "What kept you quiet?"]
  before: ["I didn't want to get mixed up in it. Look how it goes for people who do."]
  confessed: ["Cowardice. I kept telling myself I'd do it tomorrow."]
- asked: ["What was your mistake?", "What gave you away, do you think?", "What did you overlook?",
    "Tell me where you slipped up."]
  before: ["I didn't do it, so I can't answer that."]
  confessed: ["Doing it at all."]
- asked: ["What did you do to cover your tracks?", "What precautions did you take?",
    "What steps did you take to hide it?", "Tell me how you covered it up.",
    "What did you do to avoid being caught?"]
  before: ["Nothing. I had nothing to cover up."]
  confessed: ["Not enough, plainly. Mostly I kept my mouth shut and tried to look as usual."]
- asked: ["What did you do with the money?", "What did you spend it on?",
    "What happened to the cash?", "What has become of the money?",
    "Tell me what the money went on.", "What did you do with the cash?",
    "What have you done with the money?", "What have you spent the money on?",
    "Where did the money go, what did you do with it?"]
  before: ["I've had no money that wasn't mine, and what's mine goes on living."]
  confessed: ["It was to get me out of the mess I was in. Whatever's left, you can have."]
- asked: ["What did you need the money for?", "What was the money for?",
    "What did you want the cash for?", "What were you going to do with the money?",
    "What did you mean to spend it on?"]
  says: ["To keep my head above water. It's never anything grander than that."]
- asked: ["What are you going to do to put it right?", "What will you do to make amends?",
    "What can you do to make up for it?", "What do you propose to do about the harm you've done?",
    "What do you owe them now?"]
  before: ["I'll help as far as I can, but it isn't mine to put right."]
  confessed: ["Whatever I'm allowed to. Some of it can't be put right, and I know that."]
- asked: ["What do you deserve?", "What do you think should happen to you?",
    "What punishment should you get?", "What would be a fair sentence for you?",
    "What ought we to do with you?"]
  before: ["To be heard out and sent home, I'd have thought."]
  confessed: ["Whatever's coming. I shan't argue with it."]
- asked: ["What have you learned from this?", "What has this taught you?",
    "What lesson do you take from it?", "What have you found out about yourself?",
    "What do you know now that you didn't before?"]
  before: ["That it's frightening to be suspected."]
  confessed: ["That I'm capable of worse than I thought."]
- asked: ["What was the worst part?", "What's been the hardest thing?",
    "What do you regret most about it?", "Which part troubles you most?",
    "What haunts you about it?"]
  before: ["The way people look at each other now. Nobody's quite easy with anybody."]
  confessed: ["Facing people afterwards, and having them treat me just the same."]
- asked: ["What's the place like?", "Describe the place.", "Tell me what it's like there.",
    "What sort of place is it?", "What does it look like there?"]
  says: ["Fairly ordinary. You'd do better to go and see it."]
- asked: ["Describe the layout.", "What's the layout of the building?",
    "Tell me how the place is laid out.", "What's the inside like?", "Describe the room for me."]
  says: ["There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute."]
- asked: ["What was the atmosphere like?", "What was the mood there?",
    "Describe the atmosphere that evening.", "What did it feel like in there?",
    "What was the general feeling that night?"]
  says: ["Much as it generally is, to my eye. It's easy to read things into it afterwards."]
- asked: ["What was the light like?", "What was the visibility like?", "Describe the lighting.",
    "What was the lighting like there?", "Tell me how well you could see."]
  says: ["Good enough for what was near me. I wouldn't swear to small things at a distance."]
- asked: ["What was the road like?", "What were the road conditions?",
    "Describe the state of the road.", "What sort of road is it?", "What was it like underfoot?"]
  says: ["No better or worse than it usually is. You have to watch where you're going."]
- asked: ["What was the traffic like?", "What other traffic was there?",
    "Describe the traffic that night.", "What was on the roads?",
    "Tell me how busy the roads were."]
  says: ["About what you'd expect for the hour. Nothing that held me up."]
- asked: ["Which way did you go?", "What route did you take?", "Which road did you take?",
    "Describe your route.", "Tell me the way you went.", "Which way did you walk?",
    "Which way did you walk back?", "Which way did you go from there?"]
  says: ["The most direct way. I couldn't give you the names of the streets."]
- asked: ["What's the security like there?", "Tell me about the locks.", "What security is there?",
    "Describe the security arrangements.", "What stops anyone just walking in?"]
  says: ["Nothing special, as far as I know. I'm no expert."]
- asked: ["What's the usual procedure?", "What's the normal routine there?",
    "Tell me how it's normally done.", "What's supposed to happen?", "Describe the system to me.",
    "What are the rules about that?"]
  says: ["There's a routine, and it's the same every time. There's nothing complicated about it."]
- asked: ["What's the area like?", "Tell me about the neighbourhood.",
    "What's it like living round there?", "Describe the district.", "What sort of town is it?"]
  says: ["Like most places. People know each other by sight, and news gets round faster than you'd want."]
- asked: ["What does it look like?", "Describe it.", "Describe it for me, please.",
    "What sort of thing is it?", "Give me a description of it."]
  says: ["Fairly ordinary. There's nothing special about it."]
- asked: ["What size was it?", "What size is it, roughly?", "Tell me how big it was.",
    "What are its dimensions?", "What sort of size are we talking about?"]
  says: ["About the usual size for such a thing. I never put a ruler to it."]
- asked: ["What make is it?", "What brand was it?", "Which make, exactly?", "What model is it?",
    "What type was it?"]
  says: ["One of the common ones. I don't pay much heed to the name on things."]
- asked: ["What condition is it in?", "What state was it in?", "Describe its condition.",
    "What shape is it in?", "Tell me what sort of repair it's in."]
  says: ["It had seen some use, last I looked. I didn't go over it inch by inch."]
- asked: ["What is it worth?", "What's its value?", "What would it fetch?", "What did it cost?",
    "What price would you put on it?"]
  says: ["Enough that you'd be sorry to lose it. I'd not trust myself with a figure."]
- asked: ["What was wrong with it?", "What was the matter with it?", "What was the fault?",
    "Describe the problem with it.", "What needed fixing?"]
  says: ["It just wasn't working properly. I'm no expert."]
- asked: ["What could you smell?", "What did it smell like?", "Describe the smell.",
    "What sort of smell was there?", "What smells did you notice?"]
  says: ["Nothing that's stayed with me. I haven't much of a nose."]
- asked: ["What were you carrying?", "What did you have with you?", "What was in your pockets?",
    "What did you have in your bag?", "Tell me what you had on you."]
  before: ["Just the usual things I carry. Nothing special."]
  confessed: ["Only what I needed, and the usual things I carry."]
- asked: ["What was it about?", "What was the programme about?", "What was the book about?",
    "Tell me the plot.", "What happened in the film?", "Describe the story."]
  says: ["I couldn't tell you much. I was only half paying attention."]
- asked: ["What was the food like?", "What did you think of the meal?", "Tell me how dinner was.",
    "What sort of meal was it?"]
  says: ["Perfectly all right. It filled a gap, and I didn't give it much thought."]
- asked: ["What's business like?", "What has trade been like lately?",
    "Tell me how work's been going.", "What have your results been like?",
    "Describe how things are going at work."]
  says: ["Up and down. It could be better, but I've never met anybody who said otherwise."]
- asked: ["Tell me about your marriage.", "What's your marriage like?",
    "Describe your married life.", "What are things like between you and your wife?",
    "What sort of marriage is it?"]
  says: ["It's had good times and bad. I find it hard to talk about in here."]
- asked: ["Tell me about the argument.", "What was the row like?", "Describe the quarrel.",
    "What was said in the argument?", "Tell me everything you remember about that row."]
  says: ["It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well."]
- asked: ["What has it got to do with you?", "What's your part in all this?",
    "What's your involvement?", "What was your role in it?", "What's your connection with this?"]
  before: ["Nothing. I didn't do it."]
  confessed: ["Everything. I did it."]
- asked: ["Tell me a little about yourself.", "Give me a bit of background on yourself.",
    "Give me the short version of your life story.", "Fill me in on yourself.",
    "Start me off with a little about you.", "tell me a bit about you"]
  says: ["There's not much to tell. I'm fairly ordinary. What do you want to know?"]
- asked: ["What was in it?", "What did it contain?", "What was inside?", "What were the contents?",
    "What else was in it?", "what was in the box"]
  before: ["Nothing special, as far as I know. I didn't go through it."]
  confessed: ["Only what I've told you."]
- asked: ["What was in your bag?", "What did you have in the bag?", "What was in your suitcase?",
    "What did you have in your rucksack?", "What was in the holdall you had?"]
  before: ["My own bits and pieces. The sort of clutter you carry about and never clear out."]
  confessed: ["Just my own things, and what I've told you about."]
- asked: ["What was in the envelope?", "What did the envelope contain?",
    "What was inside the packet?", "What was in the folder?", "What did the file have in it?"]
  says: ["Paper of one sort or another. I didn't go through it sheet by sheet."]
- asked: ["What did you have on you?", "What had you got in your pockets?",
    "What did you have in your coat?", "What do you keep in your pockets?",
    "What was in your wallet?"]
  says: ["The everyday things. A little money, and some scraps I ought to have thrown away."]
- asked: ["What was under it?", "What was under the tarpaulin?", "What was under the blanket?",
    "What was beneath the cover?", "What was underneath?"]
  before: ["Nothing important, as far as I know."]
  confessed: ["Just clutter."]
- asked: ["What was inside the car?", "What did you have in the boot?",
    "What was in the back of the van?", "What else was in the glovebox?",
    "What were you hauling in the trunk?"]
  before: ["Just the usual odds and ends, as far as I know."]
  confessed: ["The usual junk, and what I've told you about."]
- asked: ["What do you keep in there?", "What's kept in it?", "What's stored there?",
    "What's normally in the drawer?", "What's in the cupboard?", "What goes in the locker?"]
  says: ["Odds and ends, mostly. Nothing valuable that I know of."]
- asked: ["What did you find in it?", "What did you find there?",
    "What did you come across inside?", "What turned up when you looked?",
    "What did you find when you opened it?"]
  before: ["Nothing I haven't told you about."]
  confessed: ["Only what I've told you. There was no other surprise waiting."]
- asked: ["What was he carrying?", "What was he holding?", "What did she have in her hands?",
    "What did he have with him?", "What did she carry out?", "What did he load into his car?"]
  says: ["Nothing that I noticed."]
- asked: ["What did he take?", "What did she take from there?", "What did he grab?",
    "What did she remove?", "What did he walk off with?"]
  before: ["I never checked what {he} had, and I won't call anyone a thief on a guess."]
  confessed: ["Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles."]
- asked: ["What did you leave there?", "What did you leave behind?", "What did you drop?",
    "What did you put down there?", "What did you leave on the table?"]
  before: ["Nothing that I know of. If you've found something, show me."]
  confessed: ["More than I meant to, evidently, or I'd not be sitting here."]
- asked: ["What did you buy?", "What did you get at the shop?", "Remind me what you bought.",
    "What shopping did you do?", "What did you pick up at the counter?"]
  says: ["Nothing grand. When I shop it's everyday bits, the sort that are gone in a week."]
- asked: ["What did you order?", "What did you have to eat?", "What did you eat?",
    "Remind me what you ordered.", "What did you have for dinner?"]
  says: ["Something plain and filling. I'm not an adventurous eater."]
- asked: ["What were you drinking?", "What did you have to drink?", "A glass of what?",
    "What was in your glass?", "What was in your cup?", "what were you drinkin"]
  says: ["Nothing fancy. I take whatever's going, as a rule, and make it last."]
- asked: ["What was he drinking?", "What did she have to drink?", "What was in his glass?",
    "What did he order?", "What was in her cup?"]
  says: ["The same as {he} generally had, I should think. I don't go peering into other people's drinks."]
- asked: ["What goes in it?", "What are the ingredients?", "What's the recipe?",
    "What goes into the mixture?"]
  says: ["The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right."]
- asked: ["What were you watching?", "What was on the telly?", "Which programme was on?",
    "What was showing?", "What did you have on the screen?"]
  says: ["I can't remember what it was called. I wasn't paying much attention."]
- asked: ["What was on the radio?", "What were you listening to?", "What was on the wireless?",
    "Which station did you have on?", "What was the radio playing?"]
  says: ["I can't remember. I wasn't really listening."]
- asked: ["What song was playing?", "What music was on?", "Which tune was it?",
    "What did they play?", "What did they open with?", "What did the concert consist of?"]
  says: ["I don't know what it was called. I'm no good with titles."]
- asked: ["What film was it?", "Which film did you watch?", "What was the film about?",
    "What was playing at the cinema?", "What picture did you see?"]
  says: ["I can't remember the title. I wasn't following it closely."]
- asked: ["What were you reading?", "Which book was it?", "What book did you have?",
    "What were you reading all that time?", "Which volume did you look at?"]
  says: ["I can't remember the title. I wasn't taking much in."]
- asked: ["Which newspaper were you reading?", "What paper do you take?", "Which paper was it?",
    "What magazine was it?", "What paper do you read?"]
  says: ["Whichever comes to hand. I skim the headlines and I'm loyal to none of them."]
- asked: ["What game were you playing?", "Which game was it?", "What do you two play?",
    "What kind of cards do you play?", "What do you usually play?"]
  says: ["Whatever's suggested, as a rule. It's more about passing the time than the game, with me."]
- asked: ["What was the score?", "What was the score at half time?", "What was the final score?",
    "What did the match finish?", "What was the result of the game?"]
  says: ["I can't remember the score, sorry."]
- asked: ["What colour was it?", "What colour is it?", "Which colour was that?",
    "What shade was it?", "What sort of colour?"]
  says: ["I couldn't tell you the colour for sure."]
- asked: ["What colour was his coat?", "What colour was her jacket?",
    "What colour were his clothes?", "What sort of coat did he have on?", "What was her coat like?"]
  says: ["I didn't notice the colour."]
- asked: ["What were his shoes like?", "What did he have on his feet?",
    "What sort of shoes did she wear?", "Describe his boots.", "What footwear did he have?"]
  says: ["Everyday ones, with some wear in them. Nothing that drew the eye downwards."]
- asked: ["What height was he?", "Give me a height and a weight on him.", "What build was she?",
    "Tall or short, what was he?", "What sort of size was the man?",
    "Hair, height, give me something on him."]
  says: ["I couldn't say exactly. I'm bad at judging heights."]
- asked: ["Describe the man you saw.", "Describe this man as fully as you can.",
    "Can you describe the stranger?", "Describe the woman for me.",
    "Give me a description of that person."]
  says: ["Middling height, plain clothes, an everyday sort of face. I know that fits half the country."]
- asked: ["What was his voice like?", "What accent did she have?", "What did he sound like?",
    "Describe her voice.", "What sort of accent was it?"]
  says: ["An everyday sort of voice, to my ear. Nothing I could do you an impression of."]
- asked: ["Describe his walk.", "What was her walk like?", "What mannerisms did he have?",
    "What was distinctive about him?", "What would I recognise her by?"]
  says: ["I didn't notice anything special about it."]
- asked: ["What do you drive?", "What car is yours?", "What vehicle do you currently drive?",
    "What car do you run?", "What are you driving these days?"]
  says: ["Just an ordinary car, when I drive at all. Nothing fancy."]
- asked: ["What was he driving?", "What were they driving?", "What sort of van was it?",
    "What car did she have?", "What kind of vehicle did he come in?"]
  says: ["Something ordinary, the sort you pass all day long. I'm no good at telling one make from another."]
- asked: ["What sort of noise was it?", "What did it sound like?", "Describe the sound.",
    "What kind of noise, if you had to say?", "What was the noise like?"]
  says: ["It's hard to describe. It wasn't very clear."]
- asked: ["What did you hear through the door?", "What did you overhear?",
    "What could you make out through the wall?", "What did your ears pick up?",
    "What did you hear from the passage?"]
  says: ["Nothing I could give you as whole sentences. I don't stand about with my ear to things."]
- asked: ["What did he shout?", "What was she muttering?", "What did he mutter?",
    "What were they whispering?", "What was she yelling?"]
  says: ["I got the tone more than the words, and I'd only be making those up."]
- asked: ["What can you see from there?", "What's the view from there?",
    "What could you see from where you were?", "What's visible from the window?",
    "What could you see in the mirror?"]
  says: ["What's straight in front, and not much to either side. It's less of a view than you'd think."]
- asked: ["What struck you as odd?", "What was out of the ordinary?", "What seemed strange to you?",
    "What did you notice that was unusual?", "What was amiss?"]
  before: ["Nothing more that I could put a finger on. It's only looking back that everything seems odd."]
  confessed: ["My own behaviour, mostly. Everything else went on just as usual, and that felt strange enough."]
- asked: ["What did you see when you walked in?", "What was the first thing you saw?",
    "What did you catch sight of?", "What met your eyes?", "What did you notice first?"]
  says: ["Nothing out of the ordinary, that I noticed."]
- asked: ["What's the latest on the grapevine?", "What are they saying in the village?",
    "What's being said in the staff room?", "Bring me up to date on the gossip.",
    "What's everyone saying?"]
  says: ["There's a lot of talk, but I don't think anyone really knows."]
- asked: ["What are people saying about him?", "What stories go round about her?",
    "What rumours are there about him?", "What have you picked up on the grapevine about her?",
    "What's the gossip on him?"]
  says: ["Just gossip. I don't know if any of it's true."]
- asked: ["What's his job?", "What does she do for a living?", "What does he actually do?",
    "What's her role there?", "What is he responsible for?"]
  says: ["I couldn't tell you exactly what {he} did."]
- asked: ["What does he do with himself all day?", "Describe his routine on a working day.",
    "What's her daily routine?", "What does a normal day look like for him?",
    "What hours did she keep?"]
  says: ["Much the same from one day to the next, from what I saw. I never followed {him} round with a watch."]
- asked: ["What did you do before this job?", "What was your line before?",
    "What was your first job?", "What work did you do before that?",
    "Take me back to your earlier jobs."]
  says: ["This and that. Nothing special."]
- asked: ["What else do they have you doing?", "What other jobs fall to you?",
    "Apart from that, what do you do there?", "What do you do besides that?",
    "What other tasks come with it?"]
  says: ["Odd jobs, mostly. Whatever needs doing."]
- asked: ["What does that involve?", "What does it actually entail?", "What does that consist of?",
    "What does that amount to in practice?", "What's involved in that, exactly?"]
  says: ["Less than it sounds. Mostly it's paying attention and doing the same few things in the right order."]
- asked: ["What training have you had?", "What qualifications do you have?", "What did you study?",
    "What were you trained in?", "What education did you get?"]
  says: ["Enough to get me started. The useful part I picked up afterwards, by getting things wrong."]
- asked: ["What do you live on?", "What have you been living on?", "What's your income?",
    "What do you do for money?", "What keeps you afloat?"]
  says: ["What comes in, stretched as far as it'll go. Some months it stretches better than others."]
- asked: ["What made them pick you?", "What made him choose you?", "What got you the job?",
    "What did they see in you?", "What made her come to you?"]
  says: ["I was to hand and I seemed willing. I doubt it was any more flattering than that."]
- asked: ["What brought you here?", "What brought you back?", "What made you move here?",
    "What made you settle in these parts?", "What keeps you in this town?"]
  says: ["Nothing special. It's just how things worked out."]
- asked: ["What sort of lock is it?", "What kind of lock is on the door?",
    "What fastenings are there on the windows?", "What lock is on it?", "Describe the locks."]
  says: ["An ordinary one, I think. I don't know much about locks."]
- asked: ["What sort of alarm is there?", "What kind of alarm has it got?", "Describe the alarm.",
    "What alarm system do they use?", "What sets the alarm off?"]
  says: ["I don't know the details. You'd have to ask whoever looks after it."]
- asked: ["What kind of safe is it?", "What sort of safe have they got?", "Describe the safe.",
    "What type of strongbox is it?", "What's the safe like?"]
  says: ["I don't know the make. It just looks like a safe to me."]
- asked: ["What camera coverage is there?", "What do the cameras cover?",
    "What can the cameras see?", "What's covered by the CCTV?", "What do the cameras point at?"]
  says: ["Any camera there'd be on the ways in and out, I'd think. I've never made a study of the angles."]
- asked: ["What stops a stranger walking in?", "What protects it?", "What keeps people out?",
    "What's to stop someone taking it?", "What stands between it and a thief?"]
  says: ["Doors, habit and people keeping their eyes open. It always seems enough until something happens."]
- asked: ["What's the routine for locking up?", "What's the drill at closing time?",
    "What happens at the end of the day there?", "What's the procedure for closing up?",
    "What's done last thing at night?"]
  says: ["A look round, everything put away, and the doors seen to last. That's how it's meant to go."]
- asked: ["What checks are required?", "What checks are you meant to make?",
    "What has to be checked beforehand?", "What are the safety checks?",
    "What's supposed to be inspected?"]
  says: ["You look it over, make sure all's as it should be, and speak up if it isn't. It's common sense, mostly."]
- asked: ["What's supposed to happen before money goes out?", "What's the procedure for payments?",
    "What's the drill for refunds?", "What normally happens to the money?",
    "What's the routine with the takings?"]
  says: ["It's meant to be counted, written down and checked, so that every penny can be followed afterwards."]
- asked: ["What's the protocol if something goes missing?",
    "What's the procedure when something goes wrong?", "What are you meant to do in an emergency?",
    "What's the fire drill meant to be?", "What are you trained to do if there's trouble?"]
  says: ["Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day."]
- asked: ["What's the rule on that?", "What do the rules say?", "What's the policy there?",
    "What's allowed and what isn't?", "What's the official line on it?"]
  says: ["What you'd expect. Do it properly, and ask first if you're in any doubt."]
- asked: ["What paperwork is needed?", "What paperwork do you normally need?",
    "What forms have to be filled in?", "What documents go with it?",
    "What records have to be kept?"]
  says: ["I couldn't list it from memory. The usual forms, I think."]
- asked: ["What did you write?", "What did you write on it?", "What did you put in the notes?",
    "What entries did you make?", "What did you put down in the log?"]
  says: ["A few words, no more than it needed. If you have it there, it'll be more exact than I am."]
- asked: ["What did the note say?", "What was on the note?", "What was in the letter?",
    "What was written on it?", "What did the message say?", "What was inscribed on it?"]
  says: ["I can't give you the exact wording. You'd do better to read it."]
- asked: ["What did you text him?", "What did you write to her?", "What message did you send him?",
    "What did you put in your letter to her?", "What was in your message to him?"]
  says: ["Anything I send is short and to the point. I've never been one for pouring my heart out in writing."]
- asked: ["What's in the records?", "What was in his notebook?", "What do the books show?",
    "What was on the memory stick?", "What's in those papers?"]
  says: ["Day-to-day detail, mostly, I should think. Dull reading unless you know what you're looking for."]
- asked: ["What did you tell him?", "What did you say to her?", "And what did you answer?",
    "What did you say back?", "What was your reply?", "What did you say to him?",
    "What did you say to him, then?"]
  says: ["Not much. I can't remember my exact words."]
- asked: ["What did he say back?", "What was her answer?", "What did he reply?",
    "What did she say to that?", "What was his response?", "What did he say to that?",
    "What did he say?"]
  says: ["Not much. I can't remember the exact words."]
- asked: ["What reason did she give?", "What excuse did he give?",
    "What explanation did she offer?", "What was his excuse?", "What did he say it was for?",
    "What did she tell you had happened?", "What did he say had happened?"]
  says: ["Nothing you'd call a proper explanation."]
- asked: ["What did he ask you?", "What did she want from you?", "What did he want?",
    "What was she after?", "What did he want to know?"]
  says: ["Just a word with me. There was no more to it than that."]
- asked: ["What did he mean by that?", "What was she getting at?", "What do you think he meant?",
    "What was she hinting at?", "What did you take him to mean?"]
  says: ["I don't know. I took it at face value."]
- asked: ["What did he say to set you off?", "What did she say to upset you?",
    "What did he do to provoke you?", "What did she say that made you so angry?",
    "What did he do to annoy you?"]
  before: ["Nothing. I didn't lose control."]
  confessed: ["I can't remember the exact words. It's no excuse, anyway."]
- asked: ["What was the joke?", "A joke about what?", "What were you laughing about?",
    "What was the toast about?", "What were they laughing at?"]
  says: ["I can't remember. It was nothing much."]
- asked: ["What were you thinking about?", "Thinking about what?", "Clear your head of what?",
    "What was on your mind?", "What was worrying you?"]
  before: ["The things that go round anyone's head. What I'd left undone, and what was coming next."]
  confessed: ["The mess I was in. It went round and round and never came out anywhere."]
- asked: ["What does that mean in plain English?", "What's that in layman's terms?",
    "What's that a polite word for?", "What's that code for?", "Explain that in normal words.",
    "What am I to understand by that expression?"]
  says: ["Sorry, I put it badly. Which part do you want me to go over?"]
- asked: ["What does more or less mean?", "More or less, meaning what exactly?",
    "Sort of, meaning what?", "In a manner of speaking, meaning what?",
    "What am I to understand by not as such?"]
  says: ["It means near enough. I hedge when I'm nervous, because you'll hold me to every word."]
- asked: ["The usual being what?", "What's the usual?", "What do you mean by the usual?",
    "What counts as normal?", "What do you call ordinary?"]
  says: ["The same small things as any other day. So routine that I do them without thinking."]
- asked: ["What bits and pieces?", "What odds and ends?", "What counts as sundries?",
    "This and that, meaning what?", "What sort of things?"]
  says: ["Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together."]
- asked: ["What counts as a minute or two?", "Define a quick look for me.",
    "What do you call a short while?", "What do you mean by not long?",
    "What's a little while, to you?"]
  says: ["Not long. I wasn't timing it."]
- asked: ["Ups and downs, meaning what?", "What do you mean by ups and downs?",
    "What sort of ups and downs?", "What do you mean by a rough patch?",
    "As happy as most, what does that mean?"]
  says: ["Sometimes things were fine and sometimes they weren't. That's all I meant."]
- asked: ["Difficult in what sense?", "In what way was he difficult?",
    "One of his moods, meaning what?", "What made her hard to deal with?", "Awkward in what way?"]
  says: ["I only mean {he} liked things {his} own way, and you could tell when {he} didn't get it."]
- asked: ["Not right in what way?", "Odd in what sense?", "What do you mean by strange?",
    "Different in what way?", "Funny in what way?"]
  says: ["Just a shade off the ordinary. It was more a feeling than anything I could point at."]
- asked: ["Had a word means what exactly?", "What do you mean by had words?",
    "What sort of words did you have?", "What does a chat mean, exactly?",
    "What do you call a disagreement?"]
  before: ["Talking, and that's all I mean by it. Plain speaking, at the very most."]
  confessed: ["I was making it sound gentler than it felt. People do."]
- asked: ["What does it got out of hand cover?", "What do you mean, it got out of hand?",
    "What do you mean by it went wrong?", "Went too far, meaning what?",
    "What do you mean, one thing led to another?"]
  before: ["Only that things went further than anybody wanted. Don't read a confession into a figure of speech."]
  confessed: ["I mean there was a moment when I could've stopped, and I went past it."]
- asked: ["And unofficially?", "What's the unofficial version?", "What's the real story?",
    "What goes on off the record?", "What really happens in practice?"]
  before: ["The same. There's no other version."]
  confessed: ["You've had the real version now. The tidy one was what I gave you first."]
- asked: ["What changed?", "What's different now?", "It used to be better, so what changed?",
    "What went wrong between you?", "What soured it?"]
  says: ["No one thing. It happened gradually."]
- asked: ["What came of it?", "What was the result?", "What was the outcome?",
    "What came of the complaint?", "What did they decide in the end?",
    "What did the inquiry conclude?"]
  says: ["Not much, as far as I know."]
- asked: ["What became of it?", "What happened to the other one?", "What became of the rest?",
    "What happened to it afterwards?", "What's become of that?"]
  before: ["It's wherever it was last put, I should think. I've not been keeping watch on it."]
  confessed: ["I put it away afterwards. I can show your people where."]
- asked: ["What happens to the house now?", "What happens to the business now?",
    "What becomes of the place?", "What will happen to it all now?",
    "What's going to become of the firm?"]
  says: ["That's all still to be settled. It'll limp along somehow until somebody decides."]
- asked: ["What becomes of your family now?", "What happens to your kids if you go down?",
    "What will happen to your children?", "What will your family do without you?",
    "What happens to them if you go to prison?"]
  before: ["I don't intend them to have to manage without me. Please don't use them to frighten me."]
  confessed: ["They'll have to manage, and it's my doing. That's the part I can't look at."]
- asked: ["What now for you?", "What's next for you, then?", "What's the plan after this?",
    "What will you do when you get out?", "What comes next for you?"]
  before: ["Get some sleep, and then try to pick up where I left off."]
  confessed: ["Take what's coming. After that, start again somewhere quiet, if I'm let."]
- asked: ["What are you going to do about her now?", "What will you do about him?",
    "What happens between you two now?", "What's to become of you and her?",
    "What do you mean to do about him?"]
  says: ["There's nothing I can do about {him} from here. I need this behind me before I can think straight."]
- asked: ["What will you tell your clients?", "What are you going to tell your boss?",
    "What will you say at work?", "What will you tell your friends?",
    "What are you going to tell people?"]
  before: ["That I was asked some questions and I answered them. They can make of that what they like."]
  confessed: ["The truth, if they'll stay to hear it. They'll have had it from somebody else by then."]
- asked: ["What does your wife say about it?", "What does your husband make of it?",
    "What does your partner think?", "What does she say about all this?", "What's his view of it?"]
  says: ["We've not had it out properly. It's not an easy thing to bring up."]
- asked: ["Tell me about your sister.", "Tell me about your brother.", "Tell me about your mother.",
    "Tell me about your father.", "Tell me about your son.", "Tell me about your daughter."]
  says: ["I'd rather keep my family out of this, if you don't mind."]
- asked: ["Where does she come into it?", "What's he got to do with it?",
    "What's her part in this?", "What's his connection to all this?", "What role did he play?"]
  before: ["I don't know that {he} had anything to do with it."]
  confessed: ["No more than I've told you. I'll answer for my own part and not go spreading it about."]
- asked: ["What's your honest view of him?", "What's your read on her?",
    "Give me your honest take on him.", "Give me the lowdown on her.",
    "What do you make of him, between ourselves?"]
  says: ["Honestly? Good points and bad, like anyone."]
- asked: ["What do you make of his work?", "What's your view of him as a worker?",
    "What's your opinion of her abilities?", "What's his work like?",
    "What do you think of her professionally?"]
  says: ["I'd say {he} knew {his} business well enough. We might not have gone about things the same way."]
- asked: ["What did he know?", "What does she know about it?", "What had he found out?",
    "What was she aware of?", "What did he suspect?"]
  before: ["I don't know what {he} knew."]
  confessed: ["I'm not sure how much {he} knew. It worried me."]
- asked: ["What did you give him?", "And you gave her what?", "What did you hand over?",
    "What did you pass to him?", "What did she get from you?"]
  before: ["Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things."]
  confessed: ["Only what I've told you. Nothing else passed from me to {him}."]
- asked: ["What did he give you?", "What did she hand you?", "What was handed to you?",
    "What did you get from him?", "What did she pass to you?"]
  before: ["Nothing that's changed my life. I've not been showered with presents by anyone."]
  confessed: ["No more than I've told you, and I wish I'd never had anything from anybody."]
- asked: ["What were you charged with that time?", "What did they charge you with?",
    "What's on your record?", "What were you in trouble for before?", "What were you arrested for?"]
  says: ["If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history."]
- asked: ["What's wrong with you?", "What's wrong with your stomach?",
    "What's the matter with your health?", "What do you suffer from?", "What's your complaint?"]
  says: ["Aches and upsets, the sort that come on with worry. Sitting here isn't helping."]
- asked: ["What tablets are those?", "What medication are you on?", "What are the pills for?",
    "What medicine do you take?", "What are you taking?"]
  says: ["Nothing exciting. If I take anything it's for ordinary aches and bad nights."]
- asked: ["What's the plaster for?", "What happened to your hand?", "What's that mark on you?",
    "What's the bandage for?", "What caused that bruise?"]
  before: ["It's nothing much. I'm all right."]
  confessed: ["It's nothing much, and it'll mend. It's the least of my worries now."]
- asked: ["Which door did you use?", "Which gate did you use?", "Which entrance did you take?",
    "Which staircase did you use?", "Which way did you get in?"]
  before: ["The usual one, I think."]
  confessed: ["The one that was handiest. I didn't give it much thought."]
- asked: ["Which way did he run?", "Which way was she heading?", "Which way did he turn?",
    "What direction did she go in?", "Which way did they go?"]
  says: ["Away from me, and soon out of sight. I didn't follow to see where {he} ended up."]
- asked: ["What road do you take home?", "Which roads did you take?",
    "What route did you take home?", "Which path did you take back?",
    "Which way do you usually walk?"]
  says: ["The most direct one, usually. I'm bad with road names."]
- asked: ["Which bus did you take?", "Which train did you catch?", "What number bus was it?",
    "Which service did you get?", "Which tram did you take?"]
  says: ["I can't remember the number, sorry."]
- asked: ["Which one did you use?", "Which computer did you use?", "Which machine did you use?",
    "Which printer was it?", "Which one did you pick?"]
  before: ["If I need one, I use whichever's nearest and free. I don't have a favourite."]
  confessed: ["The nearest one. There was no cleverness in the choice."]
- asked: ["Which table were you at?", "Which seat was yours?", "Which seat did you take?",
    "What part of the room were you sitting in?", "Which chair were you in?"]
  says: ["I go for one off to the side, given the choice. I've never liked being in the middle of a room."]
- asked: ["Which drawer was it in?", "Which shelf was it on?", "Which peg was it hanging on?",
    "Which drawer did you put it in?", "Which cupboard was it?"]
  says: ["One within easy reach. I could show you quicker than I could describe it."]
- asked: ["Which hand did you use?", "Which hand was it in?", "What hand did you hold it in?",
    "Left hand or right, which was it?", "Which hand did you do it with?"]
  before: ["For what? I didn't do this."]
  confessed: ["The one I use for everything. I didn't stop to choose."]
- asked: ["Which pub was it?", "Which bar was this?", "What's the pub called?",
    "Which cafe was it?", "Which shop was it?"]
  says: ["I can't think of the name just now."]
- asked: ["Which account did you pay it into?", "What bank do you use?",
    "Which account did it go to?", "What account was it?", "Which bank was it?"]
  says: ["I'd need the papers in front of me to give you the particulars. The bank will have it all written down."]
- asked: ["What sort of place is that?", "What manner of establishment is it?",
    "What kind of firm is it?", "What is it, some sort of club?", "What kind of outfit is that?"]
  says: ["Fairly ordinary. There's nothing special about it."]
- asked: ["Tell me about the building.", "What does the building look like?",
    "Describe the outside of the house.", "What sort of building is it?",
    "What's it like from the street?"]
  says: ["Solid, plain, and showing its age in places. You could walk past it every day and never look up."]
- asked: ["What is it for?", "What's it used for?", "What does it do?", "What's the purpose of it?",
    "What would anyone want one for?"]
  says: ["Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble."]
- asked: ["What sort of dog is it?", "What breed is it?", "What kind of dog was it?",
    "What's the dog like?", "Describe the dog."]
  says: ["I couldn't tell you the breed. I don't know much about dogs."]
- asked: ["What did you use to avoid leaving prints?", "What steps did you take not to get caught?",
    "What did you do to leave no trace?", "What did you do so you wouldn't be traced?",
    "What did you do to avoid being seen?"]
  before: ["Nothing. I didn't do it."]
  confessed: ["I didn't think it through properly. I hoped nobody would look."]
- asked: ["What were you going to buy with it?", "What was the money going to go on?",
    "What had you earmarked it for?", "What were you going to do with your cut?",
    "What did you plan to spend it on?"]
  before: ["I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living."]
  confessed: ["Breathing space, mainly. I'd not got as far as treats."]
- asked: ["What made you pick that night?", "What made you choose that day?",
    "What was special about that date?", "What recommended that evening to you?",
    "What made that the moment?"]
  before: ["I didn't pick it for anything. It was a day like another until all this."]
  confessed: ["It was when the chance came. On another day I might have had more sense."]
- asked: ["What did you feel, envy?", "What was it, jealousy?", "What was it you felt, resentment?",
    "What was behind it, spite?", "What was it, wounded pride?"]
  before: ["Nothing as grand as that. I have my sour moments like anyone, and they pass."]
  confessed: ["There may have been some of that in it. It's not a thing you like to find in yourself."]
- asked: ["What did you burn?", "What did you throw away?", "What did you get rid of?",
    "What did you shred?", "What did you put in the bin?"]
  before: ["Anything I get rid of is rubbish. I didn't know I'd be asked to account for it."]
  confessed: ["Nothing beyond what I've told you. The rest was only rubbish."]
- asked: ["What did you put in the wash?", "What were you washing?", "What were you cleaning?",
    "What did you wipe down?", "What did you sweep up?"]
  before: ["Nothing unusual. I wash things when they're dirty."]
  confessed: ["Nothing I haven't told you about."]
- asked: ["What was missing?", "What's gone?", "What exactly was taken?",
    "State what was found to be missing.", "What else has disappeared?"]
  before: ["Only what your people have told me about. I haven't checked."]
  confessed: ["Only what you know about. If anything else has gone, that wasn't me."]
- asked: ["What did the police take?", "What did the inspector bag up?",
    "What did the officers find?", "What did they take away in the search?",
    "What did the search turn up?"]
  says: ["They don't share that with me. You're the one who can send for the list."]
- asked: ["What were you up early for?", "Early start for what?", "What was the hurry?",
    "What were you rushing for?", "What was so urgent?"]
  before: ["Only the ordinary run of things. I like to be ahead of myself, and I seldom am."]
  confessed: ["Nerves, as much as anything. I couldn't keep still."]
- asked: ["What's the story with you and him?", "What's the drama between you and her?",
    "What's going on between you two?", "What's the deal with you and him?"]
  says: ["There's not much of a story. What do you want to know?"]
- asked: ["What was he doing?", "What was she up to?", "What was he busy with?",
    "What was she doing there?", "What did he check, exactly?"]
  says: ["I don't know. I wasn't watching {him}."]
- asked: ["What do you think happened to him?", "What do you reckon became of her?",
    "What do you suppose has happened to it?", "What's your guess about what happened to him?"]
  before: ["I don't know. I'd only be guessing."]
  confessed: ["I don't have to wonder. It was my doing, as I've told you."]
- asked: ["What do you think caused it?", "What do you reckon started it?",
    "What could have caused it?", "What do you put it down to?"]
  before: ["I don't know. I'd like to think it was an accident."]
  confessed: ["I caused it. There's no use looking for anything else."]
- asked: ["What was he like to look after?", "What was she like to live with?",
    "What was he like to care for?", "What was it like looking after her?"]
  says: ["Wearing, some days. {He} liked things just so. But there were good days too."]
- asked: ["What did he complain about?", "What were her complaints?", "What did he grumble about?",
    "What was he unhappy about?"]
  says: ["Small things, mostly, that {he} thought should be done differently. They added up."]
- asked: ["What did you tell him when you gave it to him?",
    "What did you say when you handed it over?", "What story did you give him?",
    "What explanation did you give her?"]
  before: ["Only what it was. It didn't need a speech."]
  confessed: ["As little as I could, and let {him} think it was all above board."]
- asked: ["What did he say just before?", "What did he say to you just before you did it?",
    "What did she say right before it happened?"]
  before: ["Nothing I could put just before it. You're placing me where I haven't said I was."]
  confessed: ["Nothing that deserved what came next. I'd stopped listening by then."]
- asked: ["What did you do right after?", "What did you do straight afterwards?",
    "What did you do once it was done?", "What was the first thing you did after it happened?"]
  confessed: ["Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual."]
- asked: ["What did you do with it afterwards?", "What did you do with the tools afterwards?",
    "What did you do with it when you'd finished?", "What have you done with it since?",
    "What did you do with what was left?", "What did you do with the rest?"]
  before: ["I don't know what you mean. I didn't do it."]
  confessed: ["I put it out of sight as soon as I could. I'll show your people where."]
- asked: ["What happened to the real one?", "What happened to the original?",
    "What did you do with the genuine one?", "What became of the old one?"]
  before: ["If there's another, I can't tell you where it's gone."]
  confessed: ["I saw to it that it wouldn't turn up and contradict me."]
- asked: ["What would have happened if he had?", "What would have happened if he'd told?",
    "What would it have meant for you if she had gone through with it?", "What if he had sent it?"]
  before: ["I don't know. It would have been unpleasant, I suppose."]
  confessed: ["I'd have been finished, or so I thought. It can't have been worse than this."]
- asked: ["What would you have done once it was gone?",
    "What would you have done if the place was sold?", "What would you have done without the job?",
    "What would have become of you?"]
  says: ["Started again somewhere, I suppose, with very little. I didn't care to picture it."]
- asked: ["What went wrong?", "What came between you?", "What soured things?"]
  says: ["We came to want different things, and each thought the other was being unreasonable."]
  confessed: ["I thought I could keep it all in hand, and I couldn't. Things had been going sour for a good while."]
- asked: ["What did you have on her?", "What was his secret?",
    "What secret did you know about her?", "What were you holding over him?"]
  before: ["I hold nothing over anybody. People's secrets are their own."]
  confessed: ["Something {he} badly wanted kept quiet. I've done enough harm without spreading it further."]
- asked: ["What did you write them on?", "What did you type it on?", "What pen did you use?",
    "What did you sign them with?"]
  before: ["When I write anything, it's with whatever's to hand."]
  confessed: ["What was to hand, nothing got in specially. I never thought it could be traced."]
- asked: ["What car was it?", "What kind of car was it?", "What vehicle did they use?"]
  says: ["An everyday sort, neither new nor smart. I'm no good at telling one make from another."]
- asked: ["What did it taste of?", "What did it taste like?", "What was wrong with the taste?",
    "What was the flavour like?"]
  says: ["Not as it should have, by all accounts. I'm going by other people's faces."]
- asked: ["What's in your pockets?", "What have you got in your pockets?",
    "What would I find if I searched you?", "What are you carrying right now?"]
  says: ["The usual odds and ends. I'll turn them out, if you like."]
- asked: ["What was lost?", "Tell me about the damage.", "What was destroyed?",
    "What damage was done?"]
  before: ["I haven't had a full account of the damage yet. It's bad, I know that."]
  confessed: ["More than I ever pictured."]
- asked: ["What's your part in it all?", "What is your role there?",
    "What's your connection with the place?", "What is your part in the event?"]
  says: ["I do my bit, along with everybody else. I'm not one of the people who run things."]
- asked: ["What was in the parcel?", "What was in the package you took?",
    "What was in the box you were carrying?", "What was wrapped up in it?"]
  before: ["If I carry a parcel, it's my own things in it. Nothing that would interest you."]
  confessed: ["Nothing but what I've told you."]
- asked: ["What's his name?", "What is the buyer's name?", "What was the man called?",
    "What name did he give?"]
  says: ["I can't give you {his} name."]
- asked: ["What were the two of you doing?", "What were you both up to?",
    "What did you do together?", "What were you and he doing all that time?"]
  says: ["Talking, mostly, on and off. Nothing that would make a story."]
- asked: ["What gave you the idea?", "What put it into your head?", "What made you think of it?",
    "What suggested it to you?"]
  before: ["Nothing did. I've had no such idea."]
  confessed: ["Seeing how little stood in the way. Once I'd noticed, it wouldn't leave me alone."]
- asked: ["What channel was it on?", "Which channel was it on?", "What station was it?",
    "which side were you watching"]
  says: ["I couldn't tell you which. I didn't notice."]
- asked: ["What were you doing, then, if you weren't following it?",
    "What were you doing if you weren't watching?", "What had your attention, then?",
    "so what were you doing instead of listening"]
  before: ["Nothing much. My mind was wandering."]
- asked: ["What's the limit there?", "What is the speed limit on that road?",
    "What speed are you allowed there?", "whats the limit on that stretch"]
  says: ["I couldn't tell you offhand."]
- asked: ["What would that do to your job?", "What would it mean for your career?",
    "What would happen to your position?", "what would that cost you at work"]
  says: ["It wouldn't do it any good. I've tried not to think about it."]
- asked: ["What did she do that tried you?", "What did he do that annoyed you?",
    "What about her got on your nerves?", "what irritated you about him"]
  says: ["Different things. I can't think of an example just now."]
- asked: ["Which band was it?", "Which piece?", "What was it called?", "What was the title?",
    "what was the name of it"]
  says: ["I can't remember the name, sorry."]
- asked: ["What would he do if he found out?", "What would he have done if he'd caught you?",
    "What would she have done if she'd known?", "what would he do if he knew"]
  says: ["I don't know. I don't like to think about it."]
- asked: ["What was she carrying it in?", "What did he have it in?", "What was it wrapped in?",
    "what kind of bag did she have"]
  says: ["I couldn't make that out."]
- asked: ["Which people?", "What people do you mean?", "Which people say that?",
    "what people exactly"]
  says: ["Just people in general. I couldn't give you names."]
- asked: ["What do you use for rats, then?", "What do you use on the weeds?",
    "What do you put down for pests?", "what do you use instead"]
  says: ["Whatever does the job. I couldn't give you the name."]
- asked: ["What did she make you feel, then?", "What was it about him that bothered you?",
    "What feeling did she give you?", "what made you uneasy about him"]
  says: ["It's hard to put into words. Nothing I could point to."]
- asked: ["What did you think she was putting in it?", "What did you think he was up to?",
    "What did you suppose she was doing?", "what did you make of it at the time"]
  says: ["I didn't know what to think at the time."]
- asked: ["And what does the book say?", "What do the rules actually say?",
    "What does the handbook say about it?", "what's the official line"]
  says: ["I couldn't quote it. You'd have to look it up."]
- asked: ["What happened to those?", "What became of the others?", "What about the rest of them?",
    "what happened to the other ones"]
  says: ["I can't tell you any more about them than I have."]
- asked: ["What would she say if she knew?", "What would they say if they knew?",
    "What would they have said about this?", "What do you suppose he would say?",
    "what do you think he'll say"]
  before: ["I don't know. I hope nobody would think it of me."]
  confessed: ["I dread to think. Nothing good, and I'd deserve it."]
- asked: ["What have I missed?", "Which part have I got wrong?", "What have I left out?",
    "what did i get wrong"]
  before: ["You're wrong if you think I did it."]
  confessed: ["Nothing that matters. I did it, the way I've told you."]
- asked: ["Pay it back with what?", "What would you pay it with?", "What will you use to repay it?",
    "repay it out of what"]
  says: ["I don't know yet. I'd have to work it out."]
- asked: ["What would you have said if someone had stopped you?",
    "What was your excuse going to be?", "What would you have told anyone who saw you?",
    "what if somebody had asked what you were doing"]
  confessed: ["I don't know. I'd have made something up."]
- asked: ["Lighter in what way?", "What do you mean by lighter?", "What sort of relief?",
    "relieved in what way"]
  confessed: ["I don't have to pretend any more."]
- asked: ["What else did you make up?", "What else did you invent?",
    "Which other parts were made up?", "what other stories did you tell me"]
  before: ["I've nothing else to correct."]
  confessed: ["Only what I said to cover myself. What I've told you since is true."]
- asked: ["What was your plan if it went ahead?", "What was your fallback?",
    "What were you going to do if it failed?", "what was plan b"]
  confessed: ["I didn't have one. I hadn't thought that far."]
- asked: ["What has it been like, keeping that to yourself?",
    "What was it like living with the secret?", "What was it like carrying that around?",
    "what's it been like hiding it"]
  confessed: ["Awful. I haven't had a moment's peace."]
- asked: ["What were you waiting for?", "What was holding you back?",
    "What were you putting it off for?", "what took you so long to speak"]
  before: ["Nothing in particular. I wasn't sure what to do."]
  confessed: ["I was trying to find the courage, I suppose."]
- asked: ["What were you afraid of?", "What were you so worried about?",
    "What did you think I would do?", "what scared you so much"]
  before: ["How it would look. I thought you'd think the worst."]
  confessed: ["Being found out, and everyone knowing."]
- asked: ["What about the people nearby?", "What about the people who could have been hurt?",
    "What about everyone else it affected?", "And the others?",
    "what about the rest of them who suffered"]
  confessed: ["I didn't think about them, and I should have. I'm sorry."]
- asked: ["What do you take on a good night?", "What were you taking a week before that?",
    "What are the weekly takings?", "what's the turnover"]
  says: ["I couldn't give you a figure without looking it up."]
- asked: ["What made you think she wouldn't listen?", "What made you so sure he'd say no?",
    "What made you assume that?", "what gave you that impression"]
  says: ["It was just the feeling I had. I may have been wrong."]
- asked: ["Which keys do you carry?", "What keys have you got?", "What's on your key ring?",
    "which keys are yours"]
  says: ["Just the ones I need."]
- asked: ["What word would you use?", "What would you call it?", "What would you call it, then?",
    "what's your word for it"]
  before: ["I don't know. Not that, anyway."]
  confessed: ["Call it what it is. I won't argue."]
- asked: ["What stopped you?", "What held you back?", "What made you stop short?",
    "what prevented you"]
  before: ["I'm not sure. It didn't seem the right thing at the time."]
  confessed: ["I was frightened, mostly."]
- asked: ["What do you think people will say?", "What will the neighbours think?",
    "What will everyone make of this?", "what will they say about you now"]
  before: ["I expect they'll talk. I'm trying not to think about it."]
  confessed: ["The worst, I expect. I can't blame them."]
- asked: ["What's your idea, then?", "What do you think I'm getting at?",
    "What do you suppose I'm thinking?", "What did you think I'd make of it?"]
  before: ["That you think I had something to do with it."]
- asked: ["What did you say to that?", "What was your answer?", "What did you reply?",
    "and what did you say back to her"]
  says: ["Not a lot. I can't remember my exact words."]
- asked: ["Sorry for what?", "What are you apologising for?", "What are you sorry about?",
    "sorry about what exactly"]
  before: ["Only that I can't be more help."]
  confessed: ["For what I did, and for lying about it."]
- asked: ["What would something like that fetch?", "What would it sell for?",
    "What could you get for one of those?", "what's the going price"]
  says: ["I couldn't give you a figure. It would depend on the buyer."]
- asked: ["What caused the cooler ones?", "What caused the bad patches?",
    "What were the downs about?", "what set off the rough spells"]
  says: ["Different things. It wasn't always the same."]
- asked: ["What are the names?", "Give me names.", "What were they called?", "name them"]
  says: ["I can't give you any more names from memory."]
- asked: ["What did you give up to do that?", "What did it cost you personally?",
    "What did you have to sacrifice?", "what have you gone without"]
  says: ["Time, mostly. I never added it up."]
- asked: ["Which day do you mean?", "What day are you talking about?", "Which night do you mean?",
    "which time are you referring to"]
  says: ["The one you've been asking me about."]
- asked: ["Tell me about one of the good days.", "Tell me a happy memory of him.",
    "Describe a good time you had together.", "what's your best memory of her"]
  says: ["I can't pick one out just now. They were ordinary days, mostly."]
- asked: ["Give me an example.", "Such as?", "Give me one instance.", "like what for example"]
  says: ["I can't think of one offhand."]
- asked: ["Which direction did he come from?", "Which way did she come from?",
    "What direction was he coming from?", "which side did she come from"]
  says: ["I didn't notice which way {he} came."]
- asked: ["Which way did he go afterwards?", "What direction did she head off in?",
    "Which way did he head when he left?", "which way did she go after that"]
  says: ["I didn't see which way {he} went."]
- asked: ["What would it cost to put right?", "What would the repairs come to?",
    "What would it take to fix?", "what's the bill going to be"]
  says: ["I don't know exactly. You'd need to get a quote."]
- asked: ["What did you mean by one way or the other?", "What did you mean by having it settled?",
    "What did you mean by sorting it out?", "what do you mean deal with it"]
  says: ["Only that I wanted it over with."]
- asked: ["Which pocket do you keep it in?", "Which pocket was it in?",
    "What pocket did you put it in?", "which pocket"]
  says: ["I couldn't say which. I don't always use the same one."]
- asked: ["What would you do instead?", "What would have been the right thing to do?",
    "What would you do another time?", "what ought you to have done"]
  confessed: ["Talk to somebody, before it came to this."]
- asked: ["What will you do for money?", "What will you live on now?",
    "what happens to your income"]
  says: ["I don't know. I haven't thought that far ahead."]
- asked: ["What's the hurry?", "What's the rush?", "What are you so impatient for?",
    "what's so urgent"]
  says: ["Nothing. I'd just like to get this over with."]
- asked: ["Cold in what way?", "Distant in what sense?", "What do you mean, cold?",
    "unfriendly in what way"]
  says: ["Just not very warm. It's hard to give an example."]
- asked: ["Which one?", "Which one was it?", "Which of them was it?", "which one exactly"]
  says: ["I couldn't tell you which."]
- asked: ["Barred for what?", "What was he thrown out for?", "What was she sacked for?",
    "what did he get in trouble for"]
  says: ["I don't know the details."]
- asked: ["And the rest of the week?", "What about the other days?",
    "What about the days before that?", "what about earlier in the week"]
  says: ["I couldn't tell you day by day. Nothing stands out."]
- asked: ["What happened at that meeting?", "What was said at the meeting?",
    "What was discussed there?", "what went on at the meeting"]
  says: ["I couldn't tell you exactly what was said."]
- asked: ["Try what?", "Do what, exactly?", "What are you agreeing to?", "yes to what"]
  says: ["Sorry, I misunderstood you. Ask me again."]
- asked: ["What things?", "What things do you mean?", "What kind of stuff?", "which things exactly"]
  says: ["Just ordinary things. I couldn't list them."]
- asked: ["Which part doesn't make sense?", "What is it that you can't make sense of?",
    "What don't you understand?", "what's puzzling you"]
  before: ["Any of it. I can't understand how it's come to this."]
  confessed: ["How I let it come to this."]
- asked: ["Which way were you facing?", "What direction were you looking in?",
    "Which way were you turned?", "what were you facing"]
  says: ["I can't remember which way I was facing."]
- asked: ["What did you say it was for?", "What reason did you give?",
    "What excuse did you give them?", "what did you tell them you wanted it for"]
  says: ["I can't remember exactly what I said."]
- asked: ["What was the rest of the money for?", "What about the extra?",
    "what was the remainder for", "What was the remainder for?"]
  confessed: ["I hadn't thought that far."]
- asked: ["What was it like, sitting there waiting?", "What was the waiting like?",
    "What went through your head while you waited?", "what was it like waiting for us to come"]
  confessed: ["Awful. Every little sound made me jump."]
- asked: ["What is it you keep thinking about?", "What keeps going round in your head?",
    "What is it you keep going over?", "what can't you get out of your mind"]
  before: ["All of this. I can't make sense of it."]
  confessed: ["What I did. I can't stop going over it."]
- asked: ["Which one am I to believe?", "Which version is true?",
    "Which story should I write down?", "which of those is the truth"]
  before: ["What I told you last. I put it badly the first time."]
  confessed: ["What I've told you since I owned up."]
- asked: ["What trouble did you think it would save?", "What good did you think lying would do?",
    "What did you hope to avoid?", "what did you think keeping quiet would achieve"]
  before: ["I've only ever been worried about how things would look."]
  confessed: ["I thought it would keep you away from me."]
- asked: ["What needed hiding?", "What was there to cover up?", "What didn't you want me to find?",
    "what was so secret"]
  before: ["I was just afraid of how things would look."]
  confessed: ["What I'd done. You know it all now."]
- asked: ["Which would you pick?", "Which do you think is likelier?",
    "Which would you put your money on?", "what's your best guess of the two"]
  says: ["I couldn't choose. It would only be a guess."]
- asked: ["What is the right conclusion?", "What should I conclude?",
    "What ought I to think, then?", "so what am i supposed to believe"]
  before: ["That I didn't do it."]
  confessed: ["That I did it. I've told you so."]
- asked: ["What would you conclude?", "What would you think in my position?",
    "What would you make of it if you were me?", "what does it look like to you"]
  before: ["I'd probably be suspicious too. But I didn't do it."]
  confessed: ["The same as you did."]
- asked: ["What other courses did you consider?", "What alternatives did you think of?",
    "What else could you have done?", "what other options did you have"]
  confessed: ["I couldn't see any at the time. I didn't look hard enough."]
- asked: ["Which way did you go out?", "Which exit did you take?", "What way did you leave by?",
    "which way did you come out"]
  before: ["The usual way, as far as I remember."]
- asked: ["What do you need from us right now?", "What can I get you?",
    "What would make this easier for you?", "what would help you right now"]
  says: ["Nothing, thank you. I'd just like to get through this."]
- asked: ["What happened to your clothes?", "What did you do with your clothes?",
    "What did you do with the clothes you were wearing?",
    "What have you done with what you had on?"]
  before: ["Nothing. They're at home with the rest of my things."]
  confessed: ["I took them off afterwards. Your people can have whatever they find."]
- asked: ["What do you bet on?", "What do you gamble on?", "What were you betting on?",
    "What sort of bets do you place?"]
  says: ["Whatever looks like a good price. I'm usually wrong."]
- asked: ["What did you carry it in?", "What did you put it in?", "What did you take it away in?"]
  before: ["I didn't carry anything off."]
  confessed: ["I just kept it covered up, so nobody would see."]
- asked: ["What did you feel about him?", "What do you feel about her?",
    "What were your feelings towards him?", "What do you feel towards her now?"]
  before: ["Mixed feelings, to be honest. But I never wished {him} harm."]
  confessed: ["Mixed feelings. Mostly I'm sorry, now."]
- asked: ["What did he have on you?", "What had he found out about you?",
    "What did she know about you?", "What was he holding over you?"]
  before: ["Nothing. There was nothing to know."]
  confessed: ["Enough to ruin me, or so I thought."]
- asked: ["What will you tell the others?", "What will you tell her?", "What will you say to him?",
    "What are you going to say to her?", "What are you going to tell them?"]
  before: ["That I was asked some questions, and I answered them."]
  confessed: ["The truth, and that I'm sorry. I don't expect it to be enough."]
- asked: ["What would the sale have meant for you?", "What would that have meant for you?",
    "What did you stand to lose?", "What would you have lost?"]
  says: ["A lot. I'd have had to start again, and I didn't like to think about it."]
- asked: ["What did you say to each other?", "What did the two of you say to each other?",
    "What was said between you?", "What passed between you?"]
  before: ["Not a lot. I can't give you the exact words."]
  confessed: ["Not much, and none of it friendly. I can't give you the exact words."]
- asked: ["What did he say when he asked you?", "What did she say when you told her?",
    "What did he say to you?", "What did she tell you?"]
  says: ["I can't give you {his} exact words. It was short and to the point."]
- asked: ["What did you tell them had happened?", "What did you tell them?",
    "What story did you give them?", "How did you explain it to them?"]
  before: ["Only what they needed to know."]
  confessed: ["As little as I could, and not the truth."]
- asked: ["What was the argument about?", "What was the quarrel about?",
    "What were the complaints about?", "What was the row over?"]
  says: ["Nothing that seems worth it now. One thing led to another, and it got heated."]
- asked: ["What's the title?", "What novel?", "What was the book called?", "Which novel was it?"]
  says: ["I can't remember the title, offhand."]
- asked: ["What did you do with your coat?", "What did you do with your jacket?",
    "What did you do with your shoes?", "What happened to your coat?"]
  before: ["Nothing. It's all at home with the rest of my things."]
  confessed: ["I took it off afterwards. Your people can have whatever they find."]
