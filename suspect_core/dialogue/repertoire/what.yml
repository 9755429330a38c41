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
  says: ["Ordinary enough. Some scrapes, some good summers, and it was over sooner than I'd have liked."]
- asked: ["What were you like at school?", "Tell me about your schooldays.",
    "What sort of pupil were you?", "What was school like for you?",
    "Describe your time at school."]
  says: ["I did well at what I liked and stared out of the window for the rest."]
- asked: ["What do you do in your spare time?", "What are your hobbies?",
    "What do you do for fun?", "Tell me about your interests.", "What do you do to relax?",
    "What do you get up to on your days off?"]
  says: ["A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide."]
- asked: ["Describe a typical day.", "What's your daily routine?",
    "What does a normal day look like for you?", "Tell me about your usual day.",
    "What do you do on an ordinary day?"]
  says: ["I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next."]
- asked: ["What do you usually do in the evenings?", "What's a normal evening for you?",
    "Describe your usual evening.", "What do you do most nights?", "What's your evening routine?"]
  says: ["As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit."]
- asked: ["What are your duties?", "Describe your duties for me.", "What does your job involve?",
    "What do you actually do all day at work?", "What are you responsible for?",
    "Tell me about your day-to-day work."]
  says: ["Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone."]
- asked: ["What's it like working there?", "What do you think of your job?",
    "What's the job like?", "Tell me what it's like to work there.",
    "What sort of place is it to work?"]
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
  says: ["It has its ups and downs, like anybody's. It's not something I generally talk about."]
- asked: ["What's your financial situation?", "Tell me about your finances.",
    "What state are your finances in?", "Describe your money situation.",
    "What's your bank balance like?"]
  before: ["It comes in and it goes out again. I could always use more, but who couldn't?"]
  confessed: ["Not what I'd like, and this is hardly going to improve matters."]
- asked: ["What do you spend your money on?", "What do your wages go on?",
    "What are your outgoings?", "What are your main expenses?", "Tell me about your spending."]
  says: ["Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up."]
- asked: ["What are your plans for the future?", "What do you want out of life?",
    "What are your ambitions?", "What do you hope for?",
    "Tell me about your dreams for the future."]
  before: ["To keep what I have and not lie awake over it. Just now I'd settle for going home."]
  confessed: ["I had plans. I can't see much further than that door now."]
- asked: ["What are you afraid of?", "What are you so worried about?",
    "What's making you nervous?", "What's frightening you?", "What's troubling you?",
    "What's the matter?"]
  before: ["This is. You sit here and wonder how every word's going to sound when it's read back."]
  confessed: ["What comes next. And people's faces, when they hear."]
- asked: ["What are you hiding?", "What aren't you telling me?", "What are you holding back?",
    "What have you left out?", "What's your secret?", "What are you keeping from me?"]
  before: ["You seem very sure there's something. Ask me a particular question and you'll get an answer."]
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
  says: ["Not easy to sum up. Good days and bad days, and a mind of {his} own."]
- asked: ["What was he like?", "What sort of man was he?", "What kind of woman was she?",
    "Tell me what he was like as a person.", "What was her character like?"]
  says: ["Well, {he} had {his} own way of doing things, and didn't readily change it. Good and bad mixed, like most of us."]
- asked: ["What do you think of him?", "What do you make of her?", "What's your opinion of him?",
    "What's your impression of her?", "Tell me honestly what you think of him.",
    "what do you make of her, off the record"]
  says: ["I take {him} as I find {him}. There's good and bad there, and I wouldn't claim to have seen all of either."]
- asked: ["What does he think of you?", "What did she make of you?",
    "What was his opinion of you?", "What would she say about you?",
    "What are her feelings towards you?"]
  says: ["Well, {he} never spelt it out. Some good and some bad, I should imagine."]
- asked: ["What do people think of him?", "What's her reputation?",
    "What do the others say about him?", "What did people make of her?",
    "What's the general opinion of him?"]
  says: ["It depends who you ask. Some have more time for {him} than others."]
- asked: ["What does he look like?", "Describe her appearance.", "Give me a description of him.",
    "What did she look like?", "Describe him physically."]
  says: ["I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know {him} again."]
- asked: ["What was she wearing?", "What did he have on?", "Describe her clothes.",
    "What was he dressed in?", "What sort of clothes was she in?"]
  says: ["Everyday things, as far as I ever noticed. Nothing that caught the eye."]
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
  says: ["Like most people in charge. You hear about it sooner when a thing's wrong than when it's right."]
- asked: ["What is she like to work with?", "What sort of worker is he?",
    "What's he like at his job?", "Tell me about her work.", "What kind of colleague is she?"]
  says: ["Well, {he} always had {his} own way of going about it. Not always mine, but things got done."]
- asked: ["What are his faults?", "What don't you like about her?", "What annoys you about him?",
    "What was her worst quality?", "What is it about him that gets on your nerves?"]
  says: ["Well, {he} could be stubborn, once {he} got hold of an idea. So can I, mind."]
- asked: ["What do you like about her?", "What are his good points?",
    "Tell me something good about him.", "What did you admire in her?", "What's his best quality?"]
  says: ["I'll say this for {him}: {he} stuck at things."]
- asked: ["What's his temper like?", "What is she like when she's angry?",
    "Tell me about his temper.", "What was he like when crossed?", "Describe her temperament."]
  says: ["Well, {he} didn't care to be crossed, but who does? You could generally tell."]
- asked: ["What are his habits?", "What's her routine?", "What does he do with his time?",
    "Tell me about her daily habits.", "What does she usually get up to?"]
  says: ["Fairly regular ways, from what I've seen. I never kept a timetable of {him}."]
- asked: ["What are his hobbies?", "What is she interested in?", "What does he do for fun?",
    "Tell me about her pastimes.", "What did he do in his spare time?"]
  says: ["Nothing {he} ever tried to get me keen on. I left {him} to it."]
- asked: ["What do you know about his private life?", "Tell me about her personal life.",
    "What do you know of his love life?", "What does she get up to in private?",
    "What secrets did he have?"]
  says: ["Only what {he} chose to let me see. Everybody keeps something back."]
- asked: ["What do you know about his finances?", "What's her money situation?",
    "Tell me about his money.", "What state were her finances in?", "What does he do for money?"]
  says: ["Well, {he} never sat me down and went through the figures. You can't always tell from the outside."]
- asked: ["What do you know about her past?", "Tell me about his background.",
    "What's his history?", "What did she do before?", "What do you know of his early life?"]
  says: ["Only scraps. I never had the whole story from {him}, and I didn't press for it."]
- asked: ["What did you talk about?", "What did you two discuss?",
    "What was the conversation about?", "What did you chat about?",
    "Tell me what you talked about."]
  says: ["This and that. I could give you the drift sooner than the words, and most of it was everyday stuff."]
- asked: ["What do you usually talk about with him?", "What do you and she normally discuss?",
    "What sort of things do you two talk about?", "What do you find to say to each other?",
    "What did you generally chat about with her?"]
  says: ["Whatever was in front of us, mostly. We never went in for great heart-to-hearts."]
- asked: ["What were his exact words?", "What exactly did she say?",
    "Tell me what he said, word for word.", "What words did she use?",
    "Give me his precise words."]
  says: ["I couldn't swear to the very words, and I'd rather not put any in {his} mouth. It's the sense that stays with you."]
- asked: ["What was the last thing he said to you?", "What were her last words to you?",
    "What did he say as you parted?", "What did she say when she left?",
    "Tell me the last thing she said."]
  says: ["Nothing that sounded like a last word. You don't know at the time that you'll be asked."]
- asked: ["What tone did he take?", "What did her voice sound like?",
    "Describe the way he said it.", "What was his tone of voice?",
    "What did she sound like when she said it?"]
  says: ["As though {he} meant it. I didn't hear any more in it than that."]
- asked: ["What do you two disagree about?", "What do you usually argue about?",
    "What sort of things did you fall out over?", "What causes friction between you?",
    "What did you and he not see eye to eye on?"]
  says: ["When we've differed, it's been over who's in the right. It generally is, whatever starts it."]
- asked: ["What's your problem with her?", "What have you got against him?",
    "What's your grudge against her?", "What did he ever do to you?",
    "What has she done to upset you?"]
  before: ["You're making more of it than I would. I don't lie awake thinking about {him}."]
  confessed: ["Nothing that excuses anything. I can see that now."]
- asked: ["What was your first impression of him?",
    "What did you think of her when you first met?", "Tell me about the first time you met him.",
    "What do you remember of meeting her?", "What struck you about him at first?"]
  says: ["It was no great occasion, and I didn't form much of a view. You get to know a person by degrees."]
- asked: ["Tell me about the history between you and him.", "What's the story with you two?",
    "Describe your dealings with her.", "What dealings have you had with him?",
    "What has gone on between you and her?"]
  says: ["It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others."]
- asked: ["What would he gain from it?", "What motive would she have?",
    "What reason could he have had?", "What was in it for her?",
    "What would make him do such a thing?"]
  before: ["I can't see inside {his} head. People do things for money or out of hurt, as a rule, but I'd be guessing."]
  confessed: ["You needn't go looking for {his} reasons. It's mine you want."]
- asked: ["What would he say if I asked him?", "What is she going to tell me?",
    "What will his version be?", "What do you think she has told us?",
    "What story will I get from him?"]
  before: ["What {he} saw from where {he} stood, I suppose. No two people tell a thing quite alike."]
  confessed: ["Nothing worse than I've told you myself."]
- asked: ["What would you say to her now?", "What would you tell him if he were here?",
    "What do you want to say to her?", "What message have you got for him?",
    "What would you say to his face?"]
  before: ["That I wish none of this had happened. What else is there to say?"]
  confessed: ["That I'm sorry. I doubt it would be worth much, coming from me."]
- asked: ["What will your family think?", "What will your family say?",
    "What is this going to do to your family?", "What will they say at home?",
    "What would your mother think of you?"]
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
  before: ["I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more."]
  confessed: ["I don't need a theory, do I? It was me."]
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
    "What do you suggest I do?", "What should I be looking at?",
    "What would you ask, in my shoes?"]
  before: ["Check what everybody tells you, and not settle on the first person you sat down with."]
  confessed: ["Write it down and have done. You've got the right person."]
- asked: ["What was your reaction when you heard?", "What did you think when you found out?",
    "What did you feel when you were told?", "Tell me how you took the news.",
    "What was your first thought on hearing about it?"]
  before: ["My stomach turned over. You don't expect it so close to home."]
  confessed: ["Sick. It was no news to me, and I had to look as if it were."]
- asked: ["What do you know about it?", "What can you tell me about the incident?",
    "What do you know of this business?", "Tell me what you know about the crime.",
    "What information have you got for me?"]
  before: ["The bare bones, like everybody else. Ask me something particular and I'll do what I can."]
  confessed: ["More than anyone, I'm afraid. Tell me which part you want."]
- asked: ["What do you have to say for yourself?", "What's your defence?", "What's your excuse?",
    "What have you got to say in your defence?", "What can you say to justify yourself?"]
  before: ["That being asked questions isn't the same as being guilty. I'd like that remembered."]
  confessed: ["Not much. I had my reasons, and they sound very small out loud."]
- asked: ["What proof have you got?", "What can you show me to back that up?",
    "What evidence do you have for that?", "What supports your story?",
    "What have I got besides your word?"]
  before: ["My word, and whatever you can check. People don't go about collecting proof of their own lives."]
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
  says: ["No more than I said. There's nothing tucked away behind it."]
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
  before: ["You'd like there to be a list. Put a particular thing to me and I'll answer it."]
  confessed: ["Whatever I said to keep myself out of it. I'd no reason to lie about the rest."]
- asked: ["What's so funny?", "What are you smiling at?", "What's that look for?",
    "What are you smirking about?", "What's amusing you?"]
  says: ["Nothing at all. My face does odd things when I'm being stared at."]
- asked: ["What were you thinking?", "What was going through your mind when you did it?",
    "What on earth possessed you?", "What came over you?", "What got into you?"]
  before: ["You're talking as though I'd done it. I haven't said any such thing."]
  confessed: ["Hardly anything past the next minute. If I'd thought properly, I wouldn't be sitting here."]
- asked: ["What were you hoping to achieve?", "What did you expect to gain?",
    "What was the point of it?", "What good did you think it would do?",
    "What did you hope to get out of it?"]
  before: ["Out of what? You've decided I did it, and now you want me to supply the reason."]
  confessed: ["I thought it would put an end to my trouble. All it did was hand me a bigger one."]
- asked: ["What was your plan?", "Tell me how you planned it.", "What preparations did you make?",
    "Describe your plan to me.", "What was the plan, exactly?"]
  before: ["There wasn't any plan. You're asking about something I haven't done."]
  confessed: ["Calling it a plan flatters it. I saw as far as doing it, and not much beyond."]
- asked: ["What was the last straw?", "What pushed you over the edge?",
    "What finally made you do it?", "What triggered it?", "What tipped the balance?"]
  before: ["Nothing pushed me to anything. You're running ahead of yourself."]
  confessed: ["There came a moment when I couldn't see another way out. There was one, of course."]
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
- asked: ["What if someone else had been blamed?",
    "What would you have done if we'd arrested him?", "What if she had been charged instead?",
    "What if an innocent person went to prison?",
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
- asked: ["What was your mistake?", "What went wrong?", "What gave you away, do you think?",
    "What did you overlook?", "Tell me where you slipped up."]
  before: ["You're supposing I had something to get wrong. My mistake was thinking this would be quick."]
  confessed: ["Doing it at all. Everything after that was only a matter of time."]
- asked: ["What did you do to cover your tracks?", "What precautions did you take?",
    "What steps did you take to hide it?", "Tell me how you covered it up.",
    "What did you do to avoid being caught?"]
  before: ["I'd no tracks to cover. You're taking a lot for granted."]
  confessed: ["Not enough, plainly. Mostly I kept my mouth shut and tried to look as usual."]
- asked: ["What did you do with the money?", "What did you spend it on?",
    "What happened to the cash?", "What has become of the money?",
    "Tell me what the money went on."]
  before: ["I've had no money that wasn't mine, and what's mine goes on living."]
  confessed: ["Any money I get is spoken for before it's in my hand. I've had no pleasure from it, if that's what you think."]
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
  before: ["How hard it is to account for yourself when somebody's writing it down."]
  confessed: ["That I'm not the person I took myself for. It's a dear way to find out."]
- asked: ["What was the worst part?", "What's been the hardest thing?",
    "What do you regret most about it?", "Which part troubles you most?",
    "What haunts you about it?"]
  before: ["The way people look at each other now. Nobody's quite easy with anybody."]
  confessed: ["Facing people afterwards, and having them treat me just the same."]
- asked: ["What's the place like?", "Describe the place.", "Tell me what it's like there.",
    "What sort of place is it?", "What does it look like there?"]
  says: ["Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me."]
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
    "Describe your route.", "Tell me the way you went."]
  says: ["The obvious way, the one I'd always take. I wasn't out for the scenery."]
- asked: ["What's the security like there?", "Tell me about the locks.", "What security is there?",
    "Describe the security arrangements.", "What stops anyone just walking in?"]
  says: ["Enough to keep honest people out. I don't suppose anybody gave it much thought before this."]
- asked: ["What's the usual procedure?", "What's the normal routine there?",
    "Tell me how it's normally done.", "What's supposed to happen?", "Describe the system to me.",
    "What are the rules about that?"]
  says: ["It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong."]
- asked: ["What's the area like?", "Tell me about the neighbourhood.",
    "What's it like living round there?", "Describe the district.", "What sort of town is it?"]
  says: ["Like most places. People know each other by sight, and news gets round faster than you'd want."]
- asked: ["What does it look like?", "Describe it.", "Describe it for me, please.",
    "What sort of thing is it?", "Give me a description of it."]
  says: ["Much like any other of its kind. You wouldn't look at it twice."]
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
  says: ["It wasn't behaving as it should. I couldn't give you the proper name for the trouble."]
- asked: ["What could you smell?", "What did it smell like?", "Describe the smell.",
    "What sort of smell was there?", "What smells did you notice?"]
  says: ["Nothing that's stayed with me. I haven't much of a nose."]
- asked: ["What were you carrying?", "What did you have with you?", "What was in your pockets?",
    "What did you have in your bag?", "Tell me what you had on you."]
  before: ["The usual odds and ends I always have about me. Nothing I'd mind you seeing."]
  confessed: ["My usual odds and ends, apart from anything I've told you about."]
- asked: ["What was it about?", "What was the programme about?", "What was the book about?",
    "Tell me the plot.", "What happened in the film?", "Describe the story."]
  says: ["I'd make a poor job of retelling it. I only had half my mind on it, and it passed the time."]
- asked: ["What was the food like?", "What did you think of the meal?", "What did it taste like?",
    "Tell me how dinner was.", "What sort of meal was it?"]
  says: ["Perfectly all right. It filled a gap, and I didn't give it much thought."]
- asked: ["What's business like?", "What has trade been like lately?",
    "Tell me how work's been going.", "What have your results been like?",
    "Describe how things are going at work."]
  says: ["Up and down. It could be better, but I've never met anybody who said otherwise."]
- asked: ["Tell me about your marriage.", "What's your marriage like?",
    "Describe your married life.", "What are things like between you and your wife?",
    "What sort of marriage is it?"]
  says: ["Marriage is never quite what it looks like from outside. There are good stretches, and others you just get through."]
- asked: ["Tell me about the argument.", "What was the row like?", "Describe the quarrel.",
    "What was said in the argument?", "Tell me everything you remember about that row."]
  says: ["I couldn't give it to you blow by blow. When tempers are up, it's the tone that stays with you and not the words."]
- asked: ["What has it got to do with you?", "What's your part in all this?",
    "What's your involvement?", "What was your role in it?", "What's your connection with this?"]
  before: ["I'm near enough to it to be asked questions. That isn't the same as having a hand in it."]
  confessed: ["I did it. There's no smaller way of putting that."]
