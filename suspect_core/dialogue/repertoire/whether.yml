- asked: ["Do you know why you're here?", "Do you understand why you've been asked to come in?",
    "Have you been told what this is about?", "Do you know why we want to talk to you?",
    "Can you guess why I sent for you?", "do you know what this is about"]
  says: ["I've a fair idea, yes."]
- asked: ["Are you sorry for what you did?", "Do you regret it?", "Do you feel any remorse?",
    "Are you sorry at all?", "Do you wish you hadn't done it?",
    "Do you feel bad about what you did?"]
  before: ["I'm sorry it happened, but I didn't do it."]
  confessed: ["Yes. I'd give a good deal to have that day over again."]
- asked: ["Do you feel no remorse?", "Have you no shame?", "Aren't you ashamed of yourself?",
    "Don't you feel any guilt?", "Have you no conscience?"]
  before: ["You're talking as though I'd done it, and I haven't."]
  confessed: ["I'm ashamed, whatever it looks like from your side of the table."]
- asked: ["Are you proud of yourself?", "Did you enjoy doing it?", "Did you get a kick out of it?",
    "Are you pleased with what you did?", "Did you take pleasure in it?"]
  before: ["You've got the wrong person, and I see nothing to enjoy in any of it."]
  confessed: ["No. I'm ashamed of it."]
- asked: ["Would you do it again?", "Would you do the same thing over?",
    "Given the chance, would you repeat it?", "Will you ever do it again?",
    "Would you make the same choice today?"]
  before: ["Again? I haven't done it once."]
  confessed: ["No. Not knowing what I know now."]
- asked: ["Do you intend to pay it back?", "Will you repay the money?",
    "Are you going to make good the loss?", "Do you mean to return the money?",
    "Will you pay for the damage?"]
  before: ["I don't see that it falls to me to make it good."]
  confessed: ["As far as I'm able, yes. It won't be quick."]
- asked: ["Were you going to pay it back?", "Did you mean to put it back?",
    "Were you planning to return it?", "Did you ever intend to give it back?",
    "Were you only borrowing it?"]
  before: ["I'd have had to take it first, and I didn't."]
  confessed: ["I told myself I'd put things right one day. I don't know that I ever would have."]
- asked: ["Can you pay it back?", "Can you afford to repay it?",
    "Have you the means to make it good?", "Could you raise the money to return it?",
    "Are you able to cover the loss?"]
  before: ["I don't see why I should be asked to."]
  confessed: ["Not all at once. Little by little, perhaps, if I'm given the chance."]
- asked: ["Were you ever going to come forward?",
    "Would you have confessed if we hadn't caught you?", "Did you think of turning yourself in?",
    "Were you going to own up?", "Did you consider giving yourself up?",
    "Would you ever have told us?", "Would you ever have come forward?",
    "Would you ever have owned up?", "Would you have owned up if we hadn't found it?",
    "Would you have confessed in the end?"]
  before: ["I've nothing to come forward about. I didn't do it."]
  confessed: ["I thought about it. I'd like to say I would have, but I kept putting it off."]
- asked: ["Would you have let him take the blame?",
    "You'd have let her carry the can, wouldn't you?",
    "Were you going to let someone else go down for it?",
    "Would you have watched an innocent person go to prison?",
    "Were you happy for him to be blamed?"]
  before: ["I don't want anyone blamed for something they didn't do, myself included."]
  confessed: ["I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?"]
- asked: ["Did you think you'd get away with it?", "Did you really believe nobody would find out?",
    "Did you expect to go unnoticed?", "Did you imagine we wouldn't catch you?",
    "Did you think you were in the clear?"]
  before: ["I haven't been trying to get away with anything."]
  confessed: ["I hoped so. Hoped, more than believed."]
- asked: ["Were you afraid of being caught?", "Did you worry we'd find out?",
    "Were you expecting us to come for you?", "Have you been dreading this?",
    "Were you scared of being found out?", "Weren't you worried about being traced?",
    "Weren't you worried about using your own?"]
  before: ["Nobody likes the thought of being questioned. It's no more than that."]
  confessed: ["I tried not to think about it. I've been listening for the knock ever since."]
- asked: ["Did you know it was wrong?", "Did you realise it was a crime?",
    "Did you understand that you were breaking the law?", "You knew it was illegal, didn't you?",
    "Were you aware how wrong it was?"]
  before: ["I know right from wrong, and I haven't done what you're suggesting."]
  confessed: ["Yes, I knew. I just didn't let myself think about it."]
- asked: ["Did you think about the consequences?", "Did you stop to think what would happen?",
    "Did you consider the harm it would do?", "Did you think it through?",
    "Did you weigh up the risks?"]
  before: ["You're asking me about something I didn't do."]
  confessed: ["Not nearly enough. I couldn't see past my own trouble."]
- asked: ["Did you think about her at all?", "Did you spare a thought for him?",
    "Did you consider what it would do to her?", "Did you think how he would feel?",
    "Did you know she would suffer?", "Did you think about what she would go through?",
    "Did you think what it would do to him?"]
  before: ["I didn't do this to {him}, whatever you may think."]
  confessed: ["Not enough. I didn't let myself, and I've thought of little else since."]
- asked: ["Did you think of your family?", "Did you consider what this would do to your family?",
    "Did you give a thought to the people who love you?", "Have you thought about your loved ones?",
    "Did you think about the shame you'd bring on them?"]
  before: ["I think about what it does to people, my being questioned like this. Of course I do."]
  confessed: ["Not about how it would end for them. That's the part I can't bear now."]
- asked: ["Did you hesitate?", "Did you have second thoughts?", "Did you nearly change your mind?",
    "Did you think of stopping?", "Did you have any doubts about it?"]
  before: ["I had nothing of that kind to hesitate over."]
  confessed: ["For a moment, yes. Then I went ahead."]
- asked: ["Did you panic?", "Did you lose your head?", "Were you in a panic?",
    "Did you lose your nerve?", "Did you get into a flap?"]
  before: ["No. I had no reason to."]
  confessed: ["Inside, yes, once it sank in. I tried not to let it show."]
- asked: ["Were you frightened?", "Were you scared at the time?", "Did you feel afraid?",
    "Were you nervous that night?", "Were you anxious then?"]
  before: ["No, not at the time. I am now, a bit."]
  confessed: ["Yes. I don't think I've stopped being frightened since."]
- asked: ["Were you angry?", "Did you lose your temper?", "Were you in a rage?", "Did you see red?",
    "Were you furious at the time?"]
  before: ["Not enough to do anything like this."]
  confessed: ["I wasn't myself, I know that. I couldn't tell you how much was temper and how much was fear."]
- asked: ["Were you thinking clearly?", "Did you know what you were doing?",
    "Were you in your right mind?", "Were you in control of yourself?",
    "Did you have your wits about you?"]
  before: ["As much as I ever am, I'd have said."]
  confessed: ["Enough to answer for it. I won't hide behind that."]
- asked: ["Did you mean for it to go this far?", "Did you want it to end like this?",
    "Did you intend things to turn out this way?", "Did you expect it to be so serious?",
    "Did you foresee all this?"]
  before: ["None of this is my doing, and I certainly never wished for it."]
  confessed: ["No. Whatever I had in my head, it wasn't all this."]
- asked: ["Did you have a choice?", "Could you have walked away?",
    "Couldn't you have found another way?", "Did you really have to do it?",
    "Could you not have just stopped?"]
  before: ["You're assuming I did it. I didn't."]
  confessed: ["I had a choice. It didn't feel like one, but I had."]
- asked: ["Did you never think of asking for help?", "Couldn't you have asked for a loan?",
    "Did it not occur to you to ask someone?", "Could you not have borrowed the money?",
    "Didn't you think of going to a friend?"]
  before: ["I've always preferred to manage by myself."]
  confessed: ["Asking properly meant admitting how bad things were. I couldn't face that."]
- asked: ["Couldn't you have just talked to him?", "Did you not think of reasoning with her?",
    "Could you not have settled it with words?", "Didn't you think of having it out with him?",
    "Couldn't you have sorted it out with her?"]
  before: ["You make it sound as though I did something worse instead. I didn't."]
  confessed: ["I didn't believe talking would change anything. I ought to have tried harder."]
- asked: ["Did it not occur to you to call an ambulance?", "Didn't you think to get help?",
    "Did you not think of fetching a doctor?", "Didn't you think of ringing the fire brigade?",
    "Couldn't you have raised the alarm?", "Did you even consider calling for help?"]
  before: ["If I'd thought it was down to me to fetch help, I'd have fetched it."]
  confessed: ["It crossed my mind. But help meant questions, and I was thinking of myself."]
- asked: ["Didn't you think of going to the police?", "Did it not occur to you to report it?",
    "Did you consider telling us?", "Shouldn't you have come to us?",
    "Couldn't you have told the police sooner?"]
  before: ["One doesn't rush to get mixed up with the police. I'm talking to you now."]
  confessed: ["I thought of it. I knew where it would end, and I hadn't the courage."]
- asked: ["Did you check whether anyone was inside?", "Did you make sure nobody was there?",
    "Did you even look to see if it was empty?", "Did you check nobody would get hurt?",
    "Did you look round first?"]
  before: ["I'd no reason to go checking any such thing."]
  confessed: ["Not as carefully as I should have. I took a great deal on trust."]
- asked: ["Did you check on her?", "Did you see if he was breathing?", "Did you feel for a pulse?",
    "Did you try to help him?", "Did you give her first aid?", "Did you try to revive him?",
    "You didn't look in on her once?"]
  before: ["There was nothing I could do for {him}."]
  confessed: ["No. I just wanted to get away."]
- asked: ["Did you know he was hurt?", "Did you realise how badly she was injured?",
    "Could you tell it was serious?", "Did you know how bad it was?",
    "Did you realise what you'd done?"]
  before: ["I didn't take in how bad it all was until afterwards."]
  confessed: ["I was afraid it was bad. I didn't want to know how bad."]
- asked: ["Have you done anything like this before?", "Had you ever tried it before?",
    "Have you done this on other occasions?", "Do you make a habit of this?",
    "Have you got any other crimes to tell me about?", "Have you done this before?"]
  before: ["I haven't done it now, never mind before."]
  confessed: ["No, nothing beyond what I've told you."]
- asked: ["Would you have carried on?", "Were you going to keep doing it?",
    "Would you have gone on if we hadn't caught you?", "Were you planning another?",
    "Did you mean to do more?"]
  before: ["Carry on with what? I never started."]
  confessed: ["I'd like to think not. But I never thought I'd go this far, either."]
- asked: ["Do you feel better for telling me?", "Are you relieved?", "Are you glad it's out?",
    "Do you feel lighter now?", "Are you glad it's over?"]
  before: ["I'll feel better when all this is cleared up."]
  confessed: ["In a way, yes. It was tiring, carrying it about."]
- asked: ["Will you sign a statement?", "Would you be prepared to sign that?",
    "Will you put that in writing?", "Are you willing to make a formal statement?",
    "Can you write it all down for me?"]
  before: ["Yes, so long as I can read it over before I sign."]
  confessed: ["Yes. Write it out and I'll put my name to it."]
- asked: ["Would you swear to that in court?", "Will you testify?",
    "Are you prepared to say that on oath?", "Will you give evidence?",
    "Would you repeat that to a jury?", "Will you say that in court?"]
  says: ["Yes, if I'm called. I'll say the same there as I have here."]
- asked: ["Will you plead guilty?", "Are you going to admit it in court?",
    "Do you accept responsibility?", "Will you take the blame for it?",
    "Do you accept that it was your fault?"]
  before: ["No. I won't answer for something I didn't do."]
  confessed: ["Yes. I haven't the strength to pretend otherwise."]
- asked: ["Do you know what happens now?", "Do you realise you could go to prison?",
    "Do you understand how serious this is?", "Do you know what you're facing?",
    "Do you know the penalty for this?", "Do you realise how much trouble you're in?",
    "Do you understand that this is a serious offence?", "Do you realise that it is a crime?"]
  before: ["I know it's serious. That's why I want you to get it right."]
  confessed: ["I've a fair idea what's coming. I've thought of little else."]
- asked: ["Are you afraid of prison?", "Are you scared of what will happen to you?",
    "Are you worried about the trial?", "Do you fear going to jail?",
    "Are you frightened of being charged?"]
  before: ["Who wouldn't be? I'm trusting it won't come to that."]
  confessed: ["Yes, very. I'm trying not to look that far ahead."]
- asked: ["Do you think you deserve to be punished?", "Do you deserve prison?",
    "Should you be locked up?", "Do you think you ought to pay for this?",
    "Do you accept you've got it coming?"]
  before: ["For sitting here answering questions? No, I don't."]
  confessed: ["I expect I do. I shan't argue with what I'm given."]
- asked: ["Will you apologise to her?", "Is there anything you'd like to say to him?",
    "Do you have a message for her?", "Would you like to tell him you're sorry?",
    "Have you anything to say to the family?", "Do you want me to pass anything on to her?"]
  before: ["Only that I'm sorry any of this happened."]
  confessed: ["Yes, if I get the chance. I know it isn't enough."]
- asked: ["Can you live with yourself?", "Can you forgive yourself?",
    "Can you look at yourself in the mirror?", "Will you ever get over this?",
    "Can you sleep at night after what you did?"]
  before: ["I'm no saint, but I haven't got this on my conscience."]
  confessed: ["Not easily. I suppose I'll have to learn."]
- asked: ["Do you expect sympathy?", "Do you want me to feel sorry for you?",
    "Do you think that excuses it?", "Are you making excuses?", "Do you think you were justified?"]
  before: ["I'm not asking for anything but a fair hearing."]
  confessed: ["No. You asked me how it was, and I've told you. It's no excuse."]
- asked: ["Do you blame her?", "Do you think it was his fault?",
    "Are you saying she brought it on herself?", "Do you hold him responsible?",
    "Are you putting the blame on her?"]
  before: ["I'm not handing out blame. That's your job."]
  confessed: ["No. What I did is my own fault, whatever led up to it."]
- asked: ["Did you think of running away?", "Were you planning to leave the country?",
    "Were you going to make a run for it?", "Did you consider disappearing?",
    "Were you about to skip town?"]
  before: ["Run? I'm sitting here, aren't I?"]
  confessed: ["I thought about it, yes. I didn't know where I'd go."]
- asked: ["Did you rehearse your story?", "Did you practise what to tell me?",
    "Have you prepared these answers?", "Did you learn that by heart?",
    "Did you work out your story beforehand?"]
  before: ["I've gone over things in my head. Anyone would, before a talk like this."]
  confessed: ["I went over and over what I'd say. Much good it did me."]
- asked: ["Have you been sleeping?", "Have you been able to sleep since?",
    "Are you sleeping all right?", "Have you been eating and sleeping properly?",
    "Are you getting any rest?"]
  before: ["Not as well as I'd like. A thing like this goes round in your head."]
  confessed: ["Hardly. Every time I shut my eyes it starts again."]
- asked: ["Did you sleep well?", "Did you sleep that night?", "Sleep well, did you?",
    "Did you get a good night's rest?", "Did you manage to drop off?"]
  before: ["On and off. I've had better nights and worse."]
  confessed: ["Not what you'd call sleep. I kept going over it."]
- asked: ["Do you think about it much?", "Does it prey on your mind?",
    "Have you been brooding on it?", "Do you keep going over it?", "Are you haunted by it?"]
  says: ["It's hard to think about anything else, just now."]
- asked: ["Did you cry?", "Have you wept over it?", "Did you break down?",
    "Have you shed any tears?", "Did you get tearful afterwards?"]
  says: ["I've had my bad moments. I prefer to have them in private."]
- asked: ["Were you shocked?", "Were you surprised when you heard?", "Were you upset by the news?",
    "Were you shaken by it?", "Did you find it a shock?"]
  before: ["Yes, it shook me. You don't expect that sort of thing so close to you."]
  confessed: ["I could hardly be surprised. It still shook me, hearing it said aloud."]
- asked: ["Do you care what happened?", "Are you upset about it?", "Do you even care?",
    "Are you sad about what's happened?", "Are you bothered by any of this?"]
  says: ["Of course I care. I'm just not good at showing it across a table."]
- asked: ["Are you glad it happened?", "Are you pleased he's out of the way?",
    "Are you happy about her misfortune?", "Were you glad to hear it?",
    "Are you secretly delighted?"]
  before: ["No. That's not a thing to be glad about."]
  confessed: ["No. There's been no gladness in it anywhere."]
- asked: ["Do you miss him?", "Will you miss her?", "Are you grieving?", "Do you feel the loss?",
    "Are you in mourning for him?"]
  says: ["Yes, more than I'd have guessed. It comes at odd moments."]
- asked: ["Did you like him?", "Were you fond of her?", "Did you get on with him?",
    "Were you on good terms with her?", "Did you care for him?", "Did you two get along?"]
  says: ["Some days more than others. There were things I liked in {him}, and things that tried me."]
- asked: ["Did you hate him?", "Do you resent her?", "Did you bear him a grudge?",
    "Did you have it in for her?", "Were you bitter towards him?", "Did you dislike her?"]
  before: ["No. That's too strong."]
  confessed: ["I don't think it was hate. I don't feel that now, anyway."]
- asked: ["Were you jealous of her?", "Did you envy him?", "Did you want what she had?",
    "Were you envious of his success?", "Did you begrudge her anything?"]
  says: ["I wouldn't call it jealousy. I try not to compare."]
- asked: ["Were you afraid of him?", "Are you scared of her?", "Did you feel threatened by him?",
    "Were you intimidated by her?", "Did you fear what he might do?"]
  says: ["I wouldn't say afraid. A bit wary, maybe."]
- asked: ["Do you trust him?", "Did you trust her?", "Can you rely on him?",
    "Did you have faith in her?", "Would you take his word?"]
  says: ["Up to a point, yes."]
- asked: ["Did you ever argue with him?", "Have you two ever quarrelled?",
    "Did you have rows with her?", "Have you ever fallen out with him?",
    "Did you ever have cross words?", "Have you two had a row?"]
  says: ["We had words now and then, as people do. I didn't keep a tally."]
- asked: ["Did you ever threaten him?", "Have you made threats against her?",
    "Did you ever say you'd get him?", "Did you warn her off?",
    "Did you ever threaten her to her face?"]
  before: ["I've said nothing to {him} that I'd call a threat."]
  confessed: ["I'm not much of a one for threats. I let things build up instead."]
- asked: ["Did you wish him harm?", "Did you ever want to hurt her?",
    "Have you ever thought of getting back at him?", "Did you want revenge?",
    "Did you ever wish her dead?"]
  before: ["No. I never wanted anything like this to happen."]
  confessed: ["I wanted my own troubles to stop. I didn't think enough about anybody else's."]
- asked: ["Did you respect him?", "Did you admire her?", "Did you look up to him?",
    "Do you think highly of her?", "Did you rate him?"]
  says: ["In some things. I try to give people their due."]
- asked: ["Have you forgiven him?", "Can you forgive her?", "Have you let it go?",
    "Did you get over it?", "Have you put it behind you?"]
  says: ["I'm slow at putting things behind me. I'm working at it."]
- asked: ["Do you feel sorry for her?", "Do you pity him?", "Have you any sympathy for her?",
    "Do you feel for him?", "Are you worried about her?"]
  says: ["I do, as it happens. This is a wretched business for anyone caught up in it."]
- asked: ["Did you confide in him?", "Did you tell her your troubles?",
    "Did you share secrets with him?", "Could you talk to her about things?",
    "Did you discuss private matters with him?"]
  says: ["I'm not a great one for confiding. I keep most things to myself."]
- asked: ["Did you see much of him?", "Did you meet her often?",
    "Did you spend a lot of time together?", "Did you see him regularly?",
    "Were you in her company much?"]
  says: ["It varied. I never counted."]
- asked: ["Did you see him socially?", "Did you ever go out for a drink with her?",
    "Did you mix with him outside work?", "Did you move in the same circles?",
    "Did you socialise with her?"]
  says: ["I'm not a great mixer. What I saw of {him} came about in the ordinary run of things."]
- asked: ["Have you spoken to him since?", "Have you been in touch with her since it happened?",
    "Did you talk to him after it was discovered?", "Have you contacted her about this?",
    "Have you discussed it with him?"]
  says: ["No, not about this."]
- asked: ["Have you been to see her?", "Have you visited him in hospital?", "Did you send flowers?",
    "Have you paid your respects?", "Have you called on the family?"]
  says: ["Not yet. I wasn't sure it would be wanted, and I haven't been able to face it."]
- asked: ["Will you go to the funeral?", "Are you going to visit her?", "Will you go and see him?",
    "Do you plan to call on the family?", "Will you be paying your respects?"]
  before: ["If I'm wanted. I shouldn't like to make things harder for anybody."]
  confessed: ["I hardly think I'd be welcome, do you?"]
- asked: ["Did you agree your story with him?", "Have you two compared notes?",
    "Did you tell her what to say?", "Have you coached him?", "Did you cook this up together?"]
  before: ["No. I'm speaking for myself."]
  confessed: ["What I'm telling you now is my own, and agreed with nobody."]
- asked: ["Would you lie for him?", "Would you cover for her?",
    "Would you do anything to protect him?", "Would you take the blame for her?",
    "Would you shield a friend?"]
  says: ["I don't think so. I hope I'd never have to."]
- asked: ["Do you believe him?", "Do you think she's telling the truth?",
    "Do you accept his account?", "Do you think he's being straight with us?",
    "Would you say she's right?"]
  says: ["I never had much cause to doubt {him}. But anyone can get a thing wrong."]
- asked: ["Are you calling him a liar?", "Are you saying she made it up?",
    "Do you think he's lying?", "Are you suggesting the witness is wrong?",
    "Do you claim she's mistaken?"]
  before: ["I'm not saying that. {He} could just be mistaken."]
  confessed: ["No. I'm in no position to call anyone a liar."]
- asked: ["Do you suspect anyone?", "Do you have a theory?", "Have you any idea who's behind it?",
    "Can you think of anyone who'd do this?", "Do you have your suspicions?",
    "Can you think of anyone who had a reason to hurt him?"]
  before: ["I'd only be guessing, and I don't want to accuse anyone."]
  confessed: ["There's no need for theories now. You've got me."]
- asked: ["Do you think she did it?", "Do you suspect him?", "Would you put it past her?",
    "Do you reckon he's guilty?", "Can you see her doing it?"]
  before: ["I wouldn't accuse {him} on a guess. That's for you to find out."]
  confessed: ["No. I've told you who did it."]
- asked: ["Did you know he was there?", "Did you know she was nearby?",
    "Were you aware that he was watching?", "Did you realise she was about?",
    "Had you any idea he was so close?"]
  before: ["No, I wasn't keeping track of {him}."]
  confessed: ["No, I wasn't thinking about who else might be about."]
- asked: ["Did you know about the camera?", "Did you realise you were being filmed?",
    "Were you aware it was recorded?", "Didn't you notice the camera?",
    "Did you know there was CCTV?", "Didn't you think of the camera?",
    "Did you forget about the camera?"]
  before: ["I've never thought about it. I don't go looking for cameras."]
  confessed: ["No, I never thought about it. I should have."]
- asked: ["Did you know about that?", "Were you aware of that?", "Had you heard about this?",
    "Did you already know that?", "Had you any inkling of it?"]
  says: ["Not really, no. I'd only heard bits and pieces."]
- asked: ["Did you know her routine?", "Did you know his habits?",
    "Did you know when she'd be there?", "Were you familiar with his movements?",
    "Did you know where she would be?"]
  before: ["One picks up a little about people's habits. I never made a study of it."]
  confessed: ["As much as I'd picked up without trying. It doesn't take much."]
- asked: ["Did you know what it was worth?", "Did you know how valuable it was?",
    "Did you know how much was there?", "Had you any idea of the value?",
    "Were you aware how much money was involved?"]
  says: ["Roughly, I suppose. I couldn't have put an exact figure on it."]
- asked: ["Did you know it was dangerous?", "Did you realise someone could be killed?",
    "Were you aware of the risk?", "Did you know what it could do?",
    "Didn't you see that people could get hurt?", "Do you realise he could have died?",
    "Do you know she could have been killed?"]
  before: ["I know, and it's horrible. But it wasn't me."]
  confessed: ["I know that now. I go cold when I think of it."]
- asked: ["Do you know the place well?", "Do you know your way around there?",
    "Are you familiar with the area?", "Do you know the layout?", "Do you know that road well?"]
  says: ["Well enough to find my way. I couldn't draw you a plan."]
- asked: ["Do you go there often?", "Are you a regular there?", "Do you usually go there?",
    "Do you spend much time there?", "Are you there a lot?"]
  says: ["Now and then. I've never kept count."]
- asked: ["Do you usually do that?", "Do you always do it that way?", "Do you do that often?",
    "Are you in the habit of doing that?", "Do you normally do that in the evening?"]
  says: ["It depends on the day. I've no fixed rule about it."]
- asked: ["Do you always go that way?", "Do you usually take that route?",
    "Do you use that road much?", "Do you normally come home the same way?",
    "Do you often pass by there?"]
  says: ["I go whichever way suits at the time. I don't give it much thought."]
- asked: ["Do you often work late?", "Do you usually stay behind?", "Do you work long hours?",
    "Do you ever work nights?", "Do you do much overtime?"]
  says: ["When there's something that needs finishing. I don't watch the clock."]
- asked: ["Do you go out much?", "Do you go out in the evenings?",
    "Do you have much of a social life?", "Do you get out a lot?", "Are you often out at night?"]
  says: ["Now and then. I'm as happy with a quiet evening."]
- asked: ["Do you go to bed early?", "Are you a night owl?", "Do you stay up late?",
    "Are you an early riser?", "Do you keep regular hours?"]
  says: ["I keep fairly ordinary hours, when life lets me."]
- asked: ["Are you a heavy sleeper?", "Would you have woken up?", "Do you sleep soundly?",
    "Do you wake easily?", "Would you hear a noise in the night?"]
  says: ["It depends on the night. Some things wake me and some don't."]
- asked: ["Do you lock up as a rule?", "Do you always lock the door?",
    "Are you careful with your keys?", "Do you keep it locked?", "Are you careful about security?"]
  says: ["I try to be careful. It's the sort of thing one does without thinking."]
- asked: ["Do you keep a diary?", "Did you write it down?", "Did you make a note of it?",
    "Do you keep a record of your movements?", "Did you take notes at the time?"]
  says: ["No, I didn't think I'd need to."]
- asked: ["Did you keep the receipt?", "Have you got a receipt?", "Do you still have the ticket?",
    "Can you show me the bill?", "Have you any paperwork for that?"]
  says: ["Not on me. I'm no good at keeping bits of paper."]
- asked: ["Did you look at the clock?", "Did you check the time?", "Were you watching the time?",
    "Did you look at your watch?", "Did you notice the time?"]
  says: ["Not that I remember. I didn't know it would matter."]
- asked: ["Are you sure about the time?", "Can you be certain of the hour?",
    "Are you positive it was then?", "Can you be exact about when?", "Would you swear to the time?"]
  says: ["As near as I can make it. I wouldn't quarrel over a few minutes."]
- asked: ["Could you be mistaken?", "Might you have got it wrong?",
    "Could you have mixed up the days?", "Are you perhaps misremembering?",
    "Could you have imagined it?"]
  says: ["Anyone can slip on a detail. I don't believe I have on anything that matters."]
- asked: ["Do you have a good memory?", "Do you remember it clearly?",
    "Can you recall that evening well?", "Are you good with details?",
    "Do you remember everything?"]
  says: ["Good enough for the main things. The small ones blur a little."]
- asked: ["Can you see well?", "Do you have good eyesight?", "Are you able to see in the dark?",
    "Can you see at that distance?", "Are your eyes all right?"]
  says: ["I see well enough for everyday purposes. Nobody's at their best in a poor light."]
- asked: ["Can you hear well?", "Do you have good hearing?", "Would you have heard it?",
    "Could you hear from where you were?", "Would you have heard a shout?"]
  says: ["I hear well enough when I'm listening. It would depend how loud it was."]
- asked: ["Did you get a good look?", "Could you see clearly?", "Did you have a clear view?",
    "Did you see his face?", "Could you make out much?"]
  says: ["Well enough to be sure of what I've told you."]
- asked: ["Would you recognise him again?", "Could you pick her out?",
    "Would you know him if you saw him?", "Could you identify her?",
    "Would you know the voice again?"]
  says: ["I'd be willing to try. I'd want to be very sure before I pointed."]
- asked: ["Did you hear what they said?", "Could you make out the words?",
    "Did you catch any of the conversation?", "Were you listening?",
    "Did you overhear what it was about?"]
  says: ["Nothing I could give you word for word."]
- asked: ["Did you smell anything?", "Did you notice a smell?", "Could you smell smoke?",
    "Did you catch a whiff of anything?", "Did you notice any odd odour?"]
  says: ["No smell that's stayed with me. I haven't much of a nose."]
- asked: ["Were you paying attention?", "Were you keeping an eye out?", "Were you concentrating?",
    "Were you looking where you were going?", "Were you watching carefully?"]
  before: ["Not especially. I didn't know it would matter."]
  confessed: ["Not to the things I should have been."]
- asked: ["Didn't you think it odd?", "Weren't you curious?", "Did you not wonder about it?",
    "Weren't you suspicious?", "Did you find that strange?", "Didn't you ask why?"]
  says: ["Not at the time, no. I didn't really think about it."]
- asked: ["Were you in a hurry?", "Were you rushing?", "Were you running late?",
    "Were you pressed for time?", "Did you hurry?"]
  before: ["No, no more than usual."]
  confessed: ["I wanted it all behind me, I know that."]
- asked: ["Were you tired?", "Had you had a long day?", "Were you feeling exhausted?",
    "Were you exhausted?", "Were you very tired that night?"]
  says: ["A little, I dare say. Most days take it out of me."]
- asked: ["Were you speeding?", "Were you driving too fast?", "Were you over the speed limit?",
    "Did you have your foot down?", "Were you going fast?"]
  before: ["I don't think so. I wasn't watching the dial."]
  confessed: ["Faster than was wise, I dare say. I wasn't looking at the dial."]
- asked: ["Did you brake?", "Did you try to swerve?", "Did you try to avoid her?",
    "Did you slow down?", "Couldn't you have stopped in time?"]
  before: ["You're talking as if I'd run into somebody. I didn't."]
  confessed: ["Whatever I did, it was too late. It was over before I'd taken it in."]
- asked: ["Are you a good driver?", "Are you a careful driver?", "Do you drive safely?",
    "Would you call yourself safe behind the wheel?", "Are you careful on the road?"]
  before: ["I've never thought of myself as a danger to anybody."]
  confessed: ["I'd have told you I was a careful sort, once."]
- asked: ["Were you on your phone?", "Were you texting?", "Were you distracted by your mobile?",
    "Were you looking at your phone at the time?", "Were you fiddling with the radio?"]
  before: ["No. I don't let it distract me when I've something else to attend to."]
  confessed: ["I won't blame it on that. My mind wasn't where it should have been, and that's my fault."]
- asked: ["Do you drink much?", "Are you a heavy drinker?", "Do you have a drink problem?",
    "Do you often get drunk?", "Do you drink every night?"]
  says: ["I wouldn't say I drink a lot."]
- asked: ["Were you drunk?", "Had you had too much to drink?", "Were you tipsy?",
    "Were you the worse for drink?", "Were you under the influence?"]
  before: ["No. I had my wits about me."]
  confessed: ["I won't blame drink for it. I'm the one who has to answer."]
- asked: ["Did you enjoy it?", "Did you have a good time?", "Did you have a nice evening?",
    "Did you like it there?", "Were you enjoying yourself?"]
  before: ["Well enough, at the time. All this has rather spoiled it."]
  confessed: ["I can't think of any of it with pleasure now."]
- asked: ["Did you change your clothes?", "Did you wash afterwards?",
    "Have you washed what you were wearing?", "Did you have a bath that night?",
    "Did you clean yourself up?"]
  says: ["I wash and change like anybody else. I wouldn't read much into that."]
- asked: ["Were you wearing a coat?", "Did you have a jacket on?",
    "Were you dressed for the weather?", "Were you wearing your usual clothes?",
    "Were you dressed as you are now?"]
  says: ["I had on the sort of thing I always wear at this time of year."]
- asked: ["Were you carrying anything?", "Did you have a bag with you?",
    "Did you have anything in your pockets?", "Did you bring anything along?",
    "Had you anything on you?"]
  says: ["Just the usual things I carry."]
- asked: ["Do you like your job?", "Are you happy at work?", "Do you enjoy what you do?",
    "Are you content in your position?", "Do you find your work rewarding?",
    "Do you like working here?", "Do you enjoy working there?"]
  says: ["It has its good days and its bad ones, like anything you do for long enough."]
- asked: ["Are you good at your job?", "Are you well thought of at work?",
    "Do you take pride in your work?", "Are you a hard worker?", "Are you conscientious?"]
  says: ["I like to think so. I've always tried to do things properly."]
- asked: ["Are you well paid?", "Do you earn enough?", "Do you make a good living?",
    "Are you happy with your wages?", "Do you get a decent salary?", "Are you paid well?",
    "Do they pay you well?"]
  says: ["I could do with more, to be honest."]
- asked: ["Did you feel undervalued?", "Do you feel appreciated?", "Were you taken for granted?",
    "Did you feel overlooked?", "Do you get the credit you deserve?"]
  says: ["Sometimes I did feel taken for granted, yes."]
- asked: ["Have you thought of leaving your job?", "Were you going to resign?",
    "Were you looking for other work?", "Do you want to give it up?",
    "Are you thinking of retiring?"]
  says: ["It crosses my mind on a bad day. Thinking's a long way from doing."]
- asked: ["Were you afraid of losing your job?", "Are you worried about your position?",
    "Could you be sacked over this?", "Will you lose your livelihood?",
    "Do you fear for your career?"]
  before: ["It's a worry. Being questioned does nobody's standing any good."]
  confessed: ["Yes. I should think that's all finished now, wouldn't you?"]
- asked: ["Do you need it for your work?", "You need your licence for the job, don't you?",
    "Do you depend on it?", "Would you be lost without it?", "Do you rely on it for a living?"]
  says: ["It would be harder without it, yes."]
- asked: ["Have you ever been in trouble at work?", "Have you been disciplined?",
    "Have you had complaints made about you?", "Were you ever given a warning?",
    "Have you ever been reprimanded?"]
  says: ["Nothing beyond what I've told you."]
- asked: ["Do you get on with your colleagues?", "Are you popular?",
    "Do you get along with the neighbours?", "Are you well liked?",
    "Do you get on with the others?"]
  says: ["I rub along with most people. You can't suit everybody."]
- asked: ["Have you been under strain?", "Are you under a lot of pressure?",
    "Have you been stressed lately?", "Have you had a lot on your mind?",
    "Were you worried about something?"]
  before: ["I've had my worries, like anyone. Nothing out of the ordinary."]
  confessed: ["Yes, more than I let anyone see. It's no excuse."]
- asked: ["Do you worry about money?", "Are you short of money?", "Are you hard up?",
    "Do you struggle to make ends meet?", "Did you need money?"]
  before: ["I could do with more, like most people. I manage."]
  confessed: ["Yes, I've been worried about money."]
- asked: ["Do you have any savings?", "Have you anything put by?",
    "Have you got money in the bank?", "Do you have a nest egg?",
    "Have you anything to fall back on?"]
  says: ["Not as much as I'd like. It goes out faster than one means it to."]
- asked: ["Do you live beyond your means?", "Do you have expensive tastes?",
    "Are you a big spender?", "Are you extravagant?", "Do you like the good life?"]
  says: ["I try not to."]
- asked: ["Are you good with money?", "Do you keep track of your spending?",
    "Are you careful with cash?", "Do you pay your bills on time?",
    "Do you manage your own finances?"]
  says: ["I try to keep on top of it. Some months go better than others."]
- asked: ["Do you usually pay in cash?", "Do you carry much cash?",
    "Do you keep money in the house?", "Do you deal in cash a lot?",
    "Do you have cash lying about?"]
  says: ["I use cash when it's handiest. I've no rule about it."]
- asked: ["Do you stand to gain?", "Do you benefit from this?", "Will you be better off now?",
    "Did you profit from it?", "Do you get anything out of it?"]
  before: ["I haven't worked it out. It's only brought me trouble."]
  confessed: ["Not now. I've lost far more."]
- asked: ["Did you count it?", "Did you count the money first?", "Did you add it up?",
    "Did you check how much there was?", "Did you tot up the notes?"]
  before: ["I've done no counting that has any bearing on this."]
  confessed: ["Near enough to know what it came to. I didn't care to linger over it."]
- asked: ["Have you spent it all?", "Do you still have the money?", "Have you got any of it left?",
    "Did you keep any for yourself?", "Did you hold some of it back?"]
  before: ["You're asking the wrong person. I never had it."]
  confessed: ["I've had no good of it. Whatever there is, you can have."]
- asked: ["Are you close to your family?", "Do you get on with your family?",
    "Do you see much of your relatives?", "Are you a family person?",
    "Do you keep in touch with your people?"]
  says: ["We're like most families, I suppose. Closer at some times than others."]
- asked: ["Are you happy at home?", "Are you happily married?", "Do you have a good home life?",
    "Would you call it a happy marriage?", "Are you content in your private life?"]
  says: ["There are ups and downs. I don't suppose my home life's very different from other people's."]
- asked: ["Have you no family who could help?", "Have you nobody to turn to?",
    "Do you have anyone to support you?", "Could you not have gone to a relative?",
    "Have you got someone to lean on?"]
  says: ["There's nobody I'd feel right burdening with my troubles."]
- asked: ["Do you have many friends?", "Have you any close friends?", "Are you a sociable person?",
    "Do you know a lot of people?", "Do you make friends easily?"]
  says: ["A few. Not a lot of close ones."]
- asked: ["Are you lonely?", "Do you keep to yourself?", "Are you a loner?",
    "Do you spend a lot of time alone?", "Do you like your own company?"]
  says: ["I have my solitary moments. I don't mind my own company."]
- asked: ["Do you have any enemies?", "Have you got anyone against you?",
    "Do you know anyone who wishes you harm?", "Do you have anybody out to get you?",
    "Have you made enemies here?"]
  before: ["No, nobody I'd call an enemy."]
  confessed: ["Nobody I'd call an enemy. This was my own doing."]
- asked: ["Will you tell your family?", "Are you going to tell her?",
    "Will you break it to him yourself?", "Do you want to tell them first?",
    "Will you let your people know?"]
  before: ["I expect I'll have to say something. These things get about."]
  confessed: ["I'd rather it came from me. I don't know how I'll find the words."]
- asked: ["Do you like living here?", "Are you happy in the neighbourhood?",
    "Do you feel at home here?", "Are you settled here?", "Do you like the town?",
    "Do you like it there?", "Do you like it here?", "Are you happy here?", "Are you happy there?"]
  says: ["It suits me well enough. One gets used to a place."]
- asked: ["Do you have a temper?", "Are you quick to anger?", "Do you lose your temper easily?",
    "Are you hot-headed?", "Do you fly off the handle?"]
  says: ["Sometimes, if I'm pushed. No worse than most people."]
- asked: ["Are you a violent person?", "Do you get into fights?", "Are you handy with your fists?",
    "Are you the sort to hurt people?", "Do you go about hitting people?",
    "Have you ever been violent before?"]
  before: ["No. That's not how I go about things."]
  confessed: ["I never thought of myself that way. I'm less sure what I am now."]
- asked: ["Are you an honest person?", "Can I trust you?", "Do you always tell the truth?",
    "Would you call yourself truthful?", "Are you a person of your word?"]
  before: ["As honest as most, I hope. I don't claim to be a saint."]
  confessed: ["I used to think so. I'm being honest now, at least."]
- asked: ["Have you ever told a lie?", "Are you a good liar?", "Do you lie often?",
    "Do you find it easy to lie?", "Are you used to lying?"]
  before: ["Yes, now and then, like anyone."]
  confessed: ["Yes. I lied to you, and I'm sorry."]
- asked: ["Do you hold grudges?", "Are you the jealous type?", "Are you vindictive?",
    "Do you brood over slights?", "Are you a bad loser?"]
  says: ["I try not to. Some things are hard to forget."]
- asked: ["Are you ambitious?", "Are you competitive?", "Do you like to win?",
    "Do you care about your reputation?", "Do you mind what people think of you?"]
  says: ["I like to do well, and to be thought well of. Who doesn't?"]
- asked: ["Are you religious?", "Do you believe in God?", "Do you go to church?", "Do you pray?",
    "Are you a believer?"]
  says: ["I have my own feelings about that. A time like this does turn your mind to it."]
- asked: ["Are you in good health?", "Do you have any medical conditions?", "Have you been ill?",
    "Are you fit and well?", "Have you been seeing a doctor?"]
  says: ["I've the usual aches and complaints. Nothing to stop me answering you."]
- asked: ["Are you strong enough to do it?", "Could you lift that?",
    "Are you physically capable of it?", "Could you have carried it?", "Could you climb up there?"]
  before: ["I don't know. I didn't do it."]
  confessed: ["I managed it, yes."]
- asked: ["Would you know how to do it?", "Do you know how it works?",
    "Do you know about such things?", "Have you the skill for that?", "Do you know how to use one?"]
  before: ["I don't know. I didn't do it, anyway."]
  confessed: ["I knew enough. It took less cleverness than you'd suppose."]
- asked: ["Could you have done it?", "Did you have the opportunity?",
    "You had time to do it, didn't you?", "Could you have slipped away?",
    "Could you have got in without being seen?"]
  before: ["I didn't do it, whether I could have or not."]
  confessed: ["Yes. I did do it."]
- asked: ["Have you ever been questioned by the police before?",
    "Have you been in a police station before?", "Have you been through this before?",
    "Are you used to being interviewed?", "Have you had dealings with us before?"]
  says: ["Nothing that's prepared me for this. It isn't a thing you get used to."]
- asked: ["Have you read the papers?", "Have you been following the news?",
    "Did you see the reports about it?", "Have you heard the gossip?",
    "Have you heard any rumours?"]
  says: ["I've caught some of what's being said. I wouldn't put much weight on it."]
- asked: ["Have you talked to anyone about this?", "Have you discussed the case with anybody?",
    "Did you tell anyone you were coming here?", "Have you mentioned it to anyone?",
    "Have you been talking about it?"]
  before: ["I haven't gone into it with anyone the way I am with you."]
  confessed: ["Not the whole of it, start to finish. You're the first to hear that."]
- asked: ["Are you nervous?", "Am I making you uncomfortable?", "Are you worried?",
    "Are you feeling anxious?", "Are you on edge?"]
  before: ["A little. I think anyone would be."]
  confessed: ["I'm past nerves. I'm just tired."]
- asked: ["Are you all right to carry on?", "Can you go on?", "Are you fit to continue?",
    "Are you up to a few more questions?", "Are you ready to continue?"]
  says: ["Yes, go on. I'd rather get it over with."]
- asked: ["Will you help us?", "Are you going to cooperate?",
    "Are you willing to answer my questions?", "Will you be straight with me?",
    "Do you want this solved?", "Would you help us get it back?", "Will you help us recover it?"]
  before: ["I'll help as far as I can. I want it over as much as you do."]
  confessed: ["Yes. I've no reason to hold out on you now."]
- asked: ["Will you give us your fingerprints?", "Would you provide a sample?",
    "Will you take a test?", "Would you stand in an identity parade?",
    "Will you give a specimen of your handwriting?"]
  before: ["If it's done properly and by the book, I suppose so."]
  confessed: ["Yes, take what you need. It'll only tell you what I have."]
- asked: ["Will you let us search your house?", "Would you let us look at your things?",
    "Do you consent to a search?", "Will you hand over your phone?",
    "Will you let us see your accounts?"]
  before: ["I shan't like it, but if you go about it properly I won't stand in your way."]
  confessed: ["Look wherever you like. It hardly matters now."]
- asked: ["Will you show us where?", "Can you take us there?", "Would you point out the spot?",
    "Can you walk us through it on the spot?", "Could you show me on a map?",
    "Would you show us where it is?", "Will you take my officers to it?",
    "Could you show our people the place?"]
  says: ["I'll show you what I can, if you think it would help."]
  confessed: ["Yes, I'll show you."]
- asked: ["Are you planning to go away?", "Will you stay in town?",
    "Are you going anywhere in the next few days?", "Will you be available if we need you?",
    "Will you come back if I ask?"]
  before: ["You'll be able to find me if you want me."]
  confessed: ["I don't suppose I'm going anywhere now, except where you take me."]
- asked: ["Will you tell me if you remember anything?",
    "Will you get in touch if anything comes to mind?",
    "Would you let us know if you hear something?", "Can you call me if you think of more?",
    "Will you keep me informed?"]
  says: ["Of course. If anything comes back to me, you'll hear it."]
- asked: ["Do you think I'm stupid?", "Do you take me for a fool?",
    "Do you expect me to believe that?", "Do you think I was born yesterday?",
    "Are you playing games with me?"]
  before: ["No, I take you very seriously. I can't help how it sounds."]
  confessed: ["No. I've stopped hoping you'd swallow anything but the truth."]
- asked: ["Do you find this funny?", "Are you enjoying this?", "Do you think this is a joke?",
    "Are you laughing at me?", "Are you amused?"]
  says: ["Not in the least. If I sound flippant, put it down to nerves."]
- asked: ["Do you see how this looks?", "Can you see why I suspect you?",
    "Do you understand why I'm asking?", "Would you believe it in my place?",
    "Do you realise how bad that sounds?"]
  before: ["Yes, I can see it looks bad. But I didn't do it."]
  confessed: ["Yes, I do. It's as bad as it looks."]
- asked: ["Do you understand your rights?", "Have you been cautioned?",
    "Do you know you needn't answer?", "Do you understand the caution?",
    "Do you know this may be used in evidence?"]
  says: ["I understand. What I say can be written down and used."]
- asked: ["Have you been treated well?", "Are you being looked after?",
    "Have you any complaint about your treatment?", "Are you comfortable?",
    "Have you been treated fairly?"]
  says: ["I've nothing to complain of, apart from being here at all."]
- asked: ["Did he see you?", "Did she notice you?", "Did he know you were there?",
    "Did she spot you?", "Could he have seen you?", "Did she recognise you?"]
  says: ["I don't know whether {he} saw me."]
- asked: ["Did anyone see you?", "Did anybody notice you leave?", "Could someone have spotted you?",
    "Would anyone remember seeing you?", "Was anyone watching you?"]
  before: ["Somebody may have. I didn't notice anyone."]
  confessed: ["I don't think so, but I can't be sure."]
- asked: ["Did he hear you?", "Could she have heard you?", "Did anyone hear it?",
    "Would anybody have heard the noise?", "Could the neighbours have heard?"]
  says: ["It's possible, I suppose. You never know how far a sound carries."]
- asked: ["Could anyone else have done it?", "Could it have been somebody else?",
    "Might another person be responsible?", "Did anyone else have the opportunity?",
    "Could someone else have been at it?"]
  before: ["It must have been, because it wasn't me."]
  confessed: ["There's no use looking for anyone else. It was me."]
- asked: ["Could a stranger have done it?", "Could it have been an outsider?",
    "Might an intruder have got in?", "Could it have been a burglar?",
    "Could some passer-by be responsible?"]
  before: ["I suppose so. It'd be a comfort to think it was nobody we know."]
  confessed: ["No. It would be handy for me, but there was no stranger."]
- asked: ["Could he have done it?", "Is she capable of it?", "Would he do a thing like that?",
    "Is she the type?", "Has he got it in him?", "Would he do something like this?"]
  before: ["I don't know. I don't want to accuse anyone on a guess."]
  confessed: ["No. It was me."]
- asked: ["Was he involved?", "Was she in on it?", "Did he have any part in it?",
    "Was she involved in any way?", "Did he help you do it?", "Was she your accomplice?"]
  before: ["I can't tie {him} to it on guesswork, and there was nothing of mine to be in on."]
  confessed: ["No. Leave {him} out of it. What I did is down to me."]
- asked: ["Did anyone help you?", "Was anybody else in on it?", "Was anyone else involved?",
    "Did someone lend a hand?", "Was there an accomplice?", "Did anybody help you?",
    "Did you have any help?"]
  before: ["Help me with what? I had no part in it."]
  confessed: ["No. I did it on my own."]
- asked: ["Did someone put you up to it?", "Did anyone force you?", "Was it somebody else's idea?",
    "Did he make you do it?", "Did she talk you into it?"]
  before: ["No. Nobody's put me up to anything."]
  confessed: ["No. It was my own decision."]
- asked: ["Does she know what you did?", "Did he know anything about it?",
    "Did she know what you were planning?", "Has he found out about it?"]
  before: ["I've done nothing of the kind for anybody to know about."]
  confessed: ["No, not from me. I never told anyone who didn't have to know."]
- asked: ["Does anyone else know what you did?", "Did anybody know what you were planning?",
    "Has anyone found out what you did?", "Did anyone guess?", "Was anybody on to you?"]
  before: ["I've done nothing for anybody to find out."]
  confessed: ["No, not from me."]
- asked: ["Did he suspect you?", "Does she suspect anything?", "Did he have his suspicions?",
    "Was she getting suspicious?", "Does he think it was you?"]
  before: ["I should hope not. I can't help what goes on in {his} head."]
  confessed: ["I wondered. When you've something to hide, every look seems to mean something."]
- asked: ["Does she know where the money came from?", "Did he ask where you got it?",
    "Did she not wonder about the cash?", "Did he question the payment?",
    "Did anyone ask about the money?"]
  before: ["I've never been called on to explain my money until now."]
  confessed: ["No. I never explained, and nobody asked."]
- asked: ["Did he know about that?", "Was she aware of it?", "Had he been told?",
    "Did she know that?", "Would he have known about it?"]
  says: ["I don't know. Not from me, at any rate."]
- asked: ["Was it common knowledge?", "Did everyone know about it?", "Did many people know?",
    "Was it generally known?", "Could anyone have known that?"]
  says: ["Things get about more than you'd think. I couldn't say how far that had."]
- asked: ["Does she have enemies?", "Did he have any enemies?",
    "Did anyone have a grudge against her?", "Would anybody want to hurt him?",
    "Did anyone dislike her?", "Had he fallen out with anyone?"]
  before: ["None that I know of."]
  confessed: ["It hardly matters who else had a grievance. It's me you want."]
- asked: ["Had anyone threatened him?", "Had she received threats?", "Was he being threatened?",
    "Did she get any nasty letters?", "Was anybody harassing him?"]
  says: ["Not that I ever heard."]
- asked: ["Was he afraid of anyone?", "Did she seem frightened?", "Was he scared of something?",
    "Did she fear for her safety?", "Did he think he was in danger?"]
  says: ["Not that {he} told me."]
- asked: ["Was he well liked?", "Is she popular?", "Did people like him?",
    "Does she get on with people?", "Was he well thought of?"]
  says: ["By some people, yes. Not by everyone."]
- asked: ["Is he honest?", "Can she be trusted?", "Is he reliable?", "Is she trustworthy?",
    "Is he a truthful person?"]
  says: ["I always took {him} to be, as far as anyone is."]
- asked: ["Is he lying?", "Did she make it up?", "Is he mistaken?", "Has she got it wrong?",
    "Is the witness lying?"]
  before: ["I don't know. {He} could just be mistaken."]
  confessed: ["I'm hardly the one to call anybody a liar. Set it beside what I've told you."]
- asked: ["Is he right?", "Is she telling the truth?", "Has he got that right?",
    "Is she correct about that?", "Is he right to think so?"]
  before: ["Not if it's different from what I've told you."]
  confessed: ["I'm not going to argue with {him}. I've told you what I did."]
- asked: ["Would he lie for you?", "Is she covering for you?", "Would she protect you?",
    "Is he shielding you?", "Would he say whatever you asked?"]
  says: ["I shouldn't count on it. It's a great deal to expect of anyone."]
- asked: ["Would she lie about you?", "Has he any reason to lie?", "Does she have it in for you?",
    "Is he trying to frame you?", "Would she want to get you into trouble?"]
  before: ["I don't know of any reason why {he} would."]
  confessed: ["I got myself into this. I can't lay it at {his} door."]
- asked: ["Will he back you up?", "Can she confirm that?", "Would he say the same?",
    "Will she tell me the same story?", "Would he remember it?"]
  says: ["I should hope so."]
- asked: ["Is he hiding something?", "Does she have secrets?", "Was he keeping something back?",
    "Is she secretive?", "Did he have a secret life?"]
  says: ["I don't know. {He} could be."]
- asked: ["Did he have a motive?", "Did she have a reason to do it?", "Does he stand to gain?",
    "Would she benefit?", "Does anyone profit from this?"]
  before: ["I don't know. I'd only be guessing."]
  confessed: ["Other people's reasons don't come into it. I'm the one who did it."]
- asked: ["Does he have a temper?", "Is she quick to anger?", "Is he hot-headed?",
    "Did she ever lose her temper?", "Is he moody?"]
  says: ["Sometimes, maybe. I couldn't really say."]
- asked: ["Is he violent?", "Has she ever hurt anyone?", "Is he dangerous?",
    "Did she get into fights?", "Has he ever been aggressive?"]
  says: ["Not that I ever saw."]
- asked: ["Does he drink?", "Was she a heavy drinker?", "Does he have a drink problem?",
    "Did she like a drink?", "Does he take drugs?"]
  says: ["I couldn't tell you. I've never kept track of {his} drinking."]
- asked: ["Was he drunk?", "Had she been drinking?", "Was he sober?", "Did she seem tipsy?",
    "Had he had too much?"]
  says: ["I couldn't say. I wasn't counting {his} drinks."]
- asked: ["Did he have money troubles?", "Was she in debt?", "Is he short of money?",
    "Did she owe anyone?", "Does he gamble?", "Does he have money problems?",
    "Does she have money troubles?"]
  says: ["I don't know. {He} never talked to me about money."]
- asked: ["Is he rich?", "Was she well off?", "Does he have money?", "Could she afford it?",
    "Could he stand the loss?"]
  says: ["I don't know how much {he} had."]
- asked: ["Was he generous?", "Is she mean with money?", "Was he tight-fisted?",
    "Did she pay well?", "Is he careful with his money?"]
  says: ["I couldn't really say. It depended."]
- asked: ["Would he have lent you the money?", "Would she have helped you?",
    "Would he have said yes if you'd asked?", "Wouldn't she have understood?",
    "Might he have given you time?"]
  before: ["Perhaps. I don't like asking favours."]
  confessed: ["Perhaps {he} would. I didn't believe it then, and it's too late to find out."]
- asked: ["Was she seeing anyone?", "Was he having an affair?", "Did she have a lover?",
    "Was there another woman?", "Is he involved with somebody?"]
  says: ["Not that I know of."]
- asked: ["Were they happy together?", "Was it a happy marriage?", "Did they get on?",
    "Are they close?", "Were they on good terms?"]
  says: ["I don't really know. You can't tell from outside."]
- asked: ["Did they argue?", "Had they fallen out?", "Was there bad blood between them?",
    "Did they ever quarrel?", "Was there any tension between them?"]
  says: ["They may have. I couldn't tell you how often."]
- asked: ["Did he like you?", "Was she fond of you?", "Does he think well of you?",
    "Did she care about you?", "Does he respect you?"]
  says: ["I've never been quite sure what {he} made of me. One doesn't ask."]
- asked: ["Did he trust you?", "Did she rely on you?", "Did he have faith in you?",
    "Does she depend on you?", "Did he take you at your word?"]
  before: ["I think so, yes."]
  confessed: ["More than I deserved, as it turns out."]
- asked: ["Did he treat you well?", "Is she good to you?", "Was he fair to you?",
    "Is she a good employer?", "Was he kind to you?"]
  says: ["Better on some days than others. I expect {he} would say the same of me."]
- asked: ["Did he ever mistreat you?", "Has she ever done anything to you?", "Did he bully you?",
    "Did she ever humiliate you?", "Has he wronged you personally?"]
  says: ["Nothing beyond what I've told you. There were days {he} could have been kinder."]
- asked: ["Did he blame you?", "Was she angry with you?", "Did he hold it against you?",
    "Did she resent you?", "Was he annoyed with you?"]
  says: ["{He} may have felt that way. I wouldn't like to put words in {his} mouth."]
- asked: ["Did he confide in you?", "Did she tell you her troubles?", "Did he ever mention it?",
    "Did she talk about her private life?", "Did he tell you his plans?"]
  says: ["Not in any depth. I only ever got what {he} chose to tell."]
- asked: ["Did he say anything?", "Did she say anything else?", "Did he say any more?",
    "Did she add anything?", "Did he tell you anything more?"]
  says: ["No, nothing more that I remember."]
- asked: ["Did he seem worried?", "Was she upset?", "Did he seem nervous?",
    "Was something troubling her?", "Was he on edge?", "Did he seem upset?",
    "Did she look worried?"]
  says: ["It was hard to tell. {He} may have been."]
- asked: ["Was he acting strangely?", "Did she seem herself?", "Had he changed lately?",
    "Was she behaving oddly?", "Did he seem different?"]
  says: ["I didn't notice any change in {him}."]
- asked: ["Was she happy?", "Was he depressed?", "Was she in good spirits?", "Had he been low?",
    "Was she content with her life?"]
  says: ["Up and down, I'd imagine, like the rest of us. I couldn't see inside {his} head."]
- asked: ["Was he in good health?", "Was she ill?", "Did he have a weak heart?",
    "Was she taking any medicine?", "Did he have any medical problems?"]
  says: ["I never had a full account of {his} health. A doctor could tell you properly."]
- asked: ["Could he have done it himself?", "Could she have staged it?",
    "Might it have been suicide?", "Could it be self-inflicted?", "Did he arrange it himself?"]
  before: ["That's a hard thing to suggest. I wouldn't say it without a good reason."]
  confessed: ["No. It would let me off, but it isn't so."]
- asked: ["Is he good at his job?", "Was she a hard worker?", "Is he competent?",
    "Did she do her work well?", "Does he know his business?"]
  says: ["As far as I could tell, yes."]
- asked: ["Is he careless?", "Was she forgetful?", "Is he a careful person?",
    "Could she have made a mistake?", "Might he have mislaid it?"]
  says: ["No more than anyone else, that I noticed."]
- asked: ["Does he usually do that?", "Was that her habit?", "Did he always go that way?",
    "Does she often go there?", "Did he keep to a routine?", "Is that like her?"]
  says: ["I never followed {his} habits closely enough to say always or never."]
- asked: ["Has he been in trouble before?", "Does she have a record?",
    "Has he done this sort of thing before?", "Does she have a past?", "Is he known to the police?"]
  says: ["You're better placed to know that than I am. I never looked into {his} past."]
- asked: ["Was he alone?", "Was anyone with her?", "Did he have company?", "Was she by herself?",
    "Did he come with somebody?"]
  says: ["I didn't notice anyone else with {him}."]
- asked: ["Was he expecting someone?", "Was she waiting for anybody?",
    "Did he have an appointment?", "Was she meeting someone?", "Did he have any visitors?"]
  says: ["I don't know. {He} didn't say."]
- asked: ["Was he carrying anything?", "Did she have a bag?", "Did he have anything in his hands?",
    "Was she holding something?", "Did he take anything with him?"]
  says: ["No, not that I noticed."]
- asked: ["Was he in a hurry?", "Was she running?", "Did he rush off?",
    "Did she seem pressed for time?", "Was he moving quickly?"]
  says: ["I didn't notice."]
- asked: ["Did he leave at any point?", "Did she go out?", "Could he have slipped away?",
    "Did she come back later?", "Was he there the whole time?"]
  says: ["I couldn't account for {his} every minute. I wasn't keeping watch on {him}."]
- asked: ["Did he fight back?", "Did she struggle?", "Did he try to defend himself?",
    "Was there a struggle?", "Did she try to get away?"]
  before: ["I don't know of any struggle. I certainly wasn't in one."]
  confessed: ["It's all one confusion when I try to see it. I don't think {he} had much chance."]
- asked: ["Did she scream?", "Did he cry out?", "Did she call for help?", "Did he make a sound?",
    "Did she beg you to stop?"]
  before: ["I can't tell you that. It wasn't my doing."]
  confessed: ["If {he} did, it didn't reach me. All I could hear was my own heart."]
- asked: ["Did he suffer?", "Was it quick?", "Was she in pain?", "Did it take long for him to die?",
    "Did she feel anything?"]
  before: ["I hope there wasn't much suffering. I don't like to think about it."]
  confessed: ["I tell myself there wasn't much suffering. I don't know that it's true."]
- asked: ["Was she still alive?", "Was he breathing?", "Was she conscious?", "Was he moving?",
    "Was she already dead?"]
  before: ["I don't know. I couldn't tell you."]
  confessed: ["I don't know. I didn't stay to find out."]
- asked: ["Did he provoke you?", "Did she start it?", "Did he push you too far?",
    "Did she drive you to it?", "Did he goad you?"]
  before: ["I wasn't provoked into anything, by {him} or anybody."]
  confessed: ["I could tell it that way, but it wouldn't excuse me. What I did was my own doing."]
- asked: ["Did he deserve it?", "Did she have it coming?", "Was it her own fault?",
    "Did he bring it on himself?", "Was she asking for it?"]
  before: ["No. Nobody deserves a thing like that."]
  confessed: ["No. Whatever I told myself, {he} didn't deserve that."]
- asked: ["Will she forgive you?", "Will he stand by you?", "Will your family understand?",
    "Could she ever trust you again?", "Will they take you back?"]
  before: ["I hope people will wait for the facts before they judge me."]
  confessed: ["I don't expect forgiveness, from {him} or anybody. I've no right to it."]
- asked: ["Will she be all right?", "Is he going to recover?", "Will she pull through?",
    "Can he manage without you?", "Will she cope?"]
  says: ["You'll have later news of {him} than I have. I only wish none of it had happened."]
- asked: ["Does she know you're here?", "Does anyone know you've come in?",
    "Is someone waiting for you?", "Will anybody be worried about you?",
    "Has your family been told?"]
  says: ["I expect word has got round by now. It generally does."]
- asked: ["Did she have lights on?", "Was he easy to see?", "Was she wearing anything bright?",
    "Did the bicycle have a lamp?", "Was he visible on the road?"]
  before: ["I'm in no position to tell you how well {he} showed up."]
  confessed: ["I can't swear to it, and I won't use it as an excuse. I should have seen {him}."]
- asked: ["Does he have a key?", "Could she get in?", "Did he have access?",
    "Does she know the code?", "Could he have opened it?"]
  says: ["I don't know. Not from me, anyway."]
- asked: ["Does anyone else have a key?", "Is there a spare key?", "Could anybody else get in?",
    "Did others have access?", "Does anyone else know the code?", "Could the key have been copied?"]
  says: ["I don't know for sure. Somebody might."]
- asked: ["Does anyone else use it?", "Does anybody else drive it?",
    "Could someone have borrowed it?", "Could anyone have taken it without your knowing?",
    "Has anybody else handled it?"]
  before: ["No, not that I know of."]
  confessed: ["No, nobody."]
- asked: ["Could anyone have tampered with it?", "Could someone have interfered with it?",
    "Was it left unattended?", "Could anybody have got at it?", "Might someone have switched it?"]
  before: ["I suppose it's possible. Nothing's watched every minute."]
  confessed: ["Don't go looking for other hands. Mine did the harm."]
- asked: ["Could someone have planted it?", "Did somebody put it there to frame you?",
    "Is someone setting you up?", "Could the evidence be faked?", "Has somebody stitched you up?"]
  before: ["I'd hate to think so, but I can't rule it out."]
  confessed: ["No. Nobody needed to make me look guilty."]
- asked: ["Was anyone else about?", "Were there other people around?", "Was it busy?",
    "Was there much traffic?", "Were there many people there?", "Was it crowded?"]
  says: ["I didn't notice anybody else."]
- asked: ["Did anyone follow you?", "Was somebody behind you?", "Did anyone pass you?",
    "Did anybody stop you?", "Did anyone challenge you?"]
  says: ["No, not that I noticed."]
- asked: ["Has anyone been hanging around?", "Have there been any strangers about?",
    "Has anybody been asking questions?", "Was anyone acting suspiciously?",
    "Has someone been snooping?"]
  before: ["People come and go. There's nobody I'd point at on that account alone."]
  confessed: ["There's no mysterious stranger in this. I wish there were."]
- asked: ["Has anyone told you to keep quiet?", "Is somebody leaning on you?",
    "Has anyone told you what to say?", "Has someone got at you?", "Is anybody pressuring you?"]
  says: ["What I say in here, I say on my own account."]
- asked: ["Did anyone complain?", "Did anybody object?", "Did anyone raise concerns?",
    "Did nobody say anything?", "Did anyone remark on it?"]
  says: ["Nobody I haven't mentioned, that I remember."]
- asked: ["Did anyone check?", "Does anybody look at the books?", "Was anyone supervising?",
    "Did nobody keep an eye on it?", "Is it ever inspected?"]
  says: ["I don't know whether anyone checked."]
- asked: ["Is any of it left?", "Is there any money left?", "Is it all gone?",
    "Has it all been spent?", "Can any of it be recovered?"]
  before: ["I can't tell you what's become of it."]
  confessed: ["Not much. Whatever there is, you can have."]
- asked: ["Was it worth it?", "Did it do you any good?", "Did it solve anything?",
    "Has it made you happy?", "Did it pay off?"]
  before: ["You're asking the wrong person. I didn't do it."]
  confessed: ["No. Look where I'm sitting."]
- asked: ["Was it planned?", "Was it premeditated?", "Was it a spur-of-the-moment thing?",
    "Had it been on your mind for long?", "Was it a sudden impulse?"]
  before: ["There was no plan and no impulse. I didn't do it."]
  confessed: ["Not really. It had been at the back of my mind, and then I saw my chance."]
- asked: ["Was it easy?", "Was it difficult to do?", "Did it take much nerve?",
    "Was it hard to go through with?", "Was it as simple as that?"]
  before: ["I wouldn't know. It wasn't my doing."]
  confessed: ["Easier than it ought to have been. The hard part's been since."]
- asked: ["Could it have been an accident?", "Might it have been mischance?",
    "Could it have happened by itself?", "Is there an innocent explanation?",
    "Could it all be a mistake?"]
  before: ["I'd like to think so. You're better placed to judge than I am."]
  confessed: ["Call it what you like, it comes back to me. I've told you how it was."]
- asked: ["Was this the first time?", "Was it a one-off?", "Was that the only occasion?",
    "Was it just the once?", "Is this your first offence?"]
  before: ["There hasn't been a first time. I didn't do it."]
  confessed: ["Yes, apart from what I've told you. There's nothing else."]
- asked: ["Has this happened before?", "Has there been trouble like this before?",
    "Have there been other incidents?", "Has anything gone missing before?",
    "Has it been going on for long?"]
  before: ["Nothing's ever caused a stir like this, to my knowledge."]
  confessed: ["You've had all of it that I can answer for."]
- asked: ["Is that usual?", "Is that normal?", "Does that happen often?",
    "Is that the ordinary way of things?", "Is it always done like that?",
    "Is that common practice?"]
  says: ["It's nothing unusual."]
- asked: ["Isn't that odd?", "Isn't that rather a coincidence?", "Doesn't that seem strange?",
    "Isn't that convenient?", "Is that not suspicious?"]
  before: ["I suppose it looks odd now. It didn't at the time."]
  confessed: ["Yes, it is. I'm not going to argue."]
- asked: ["Is that allowed?", "Is that against the rules?", "Was that permitted?",
    "Is there a rule about that?", "Is that proper?"]
  says: ["I'm not sure what the rules say."]
- asked: ["Is that part of your job?", "Is that your responsibility?", "Does that fall to you?",
    "Is it one of your duties?", "Was it your place to do that?"]
  says: ["It comes into it, now and then."]
- asked: ["Was the door open?", "Was it locked?", "Was the door shut?",
    "Had it been left unlocked?", "Was the safe open?", "Was the gate closed?"]
  before: ["I can't remember whether it was open or not."]
  confessed: ["It didn't stop me, whichever it was."]
- asked: ["Was the window open?", "Were the curtains drawn?", "Were the windows shut?",
    "Were the blinds down?", "Was a window left ajar?"]
  says: ["I wasn't paying any heed to the windows, I'm afraid."]
- asked: ["Were the lights on?", "Was there a light showing?", "Was the place lit?",
    "Was the lamp burning?", "Were the lights off?"]
  says: ["I can't remember which lights were on."]
- asked: ["Was it dark?", "Was it light enough to see?", "Was there enough light?",
    "Was the visibility good?", "Was there a moon?"]
  says: ["I could see what was in front of me. I wouldn't claim much more than that."]
- asked: ["Was it raining?", "Was it cold?", "Was the weather bad?", "Was the ground wet?",
    "Was it foggy?", "Was it a fine night?"]
  says: ["I can't remember. I wasn't paying attention to the weather."]
- asked: ["Was it noisy?", "Was it quiet there?", "Was there much noise?", "Was it loud?",
    "Was there music playing?"]
  says: ["I didn't really notice."]
- asked: ["Is there another way in?", "Is there a back door?", "Is there another way out?",
    "Is there a short cut?", "Could someone get in unseen?"]
  says: ["There might be. You'd have to look."]
- asked: ["Are there cameras there?", "Is there an alarm?", "Is the place guarded?",
    "Is there any security?", "Is it watched at night?"]
  says: ["I'm not sure. You'd have to check."]
- asked: ["Was anything out of place?", "Had anything been moved?", "Was anything disturbed?",
    "Did anything look different?", "Was there any sign of a break-in?"]
  before: ["No, not that I noticed."]
  confessed: ["I was in no state to notice what was where."]
- asked: ["Was it still there?", "Was it there when you left?", "Were they still there afterwards?",
    "Was it in its usual place?", "Was it where it should be?"]
  before: ["As far as I know, yes. I wasn't really looking."]
  confessed: ["It's as I've told you. I didn't go back to look."]
- asked: ["Is it valuable?", "Was it worth much?", "Is it expensive?", "Did it cost a lot?",
    "Would it fetch a good price?"]
  says: ["I couldn't tell you what it's worth."]
- asked: ["Was it insured?", "Is there an insurance policy?", "Will the insurance pay?",
    "Is the loss covered?", "Was there any cover on it?"]
  says: ["I believe so, but you'd have to check the paperwork."]
- asked: ["Is business good?", "Is the firm doing well?", "Is the business in trouble?",
    "Has trade been slow?", "Is the place making money?"]
  says: ["It's up and down."]
- asked: ["Is there any record of it?", "Was it written down?", "Is there anything in writing?",
    "Would it show in the books?", "Is there a receipt?"]
  says: ["There may be. I haven't got anything with me."]
- asked: ["Was it working properly?", "Was there anything wrong with it?",
    "Is it in good condition?", "Has it been giving trouble?", "Is the car in good order?"]
  says: ["Nothing that I know of."]
- asked: ["Was it any good?", "Was the food nice?", "Was the film good?", "Was it a good match?",
    "Was it worth watching?", "Is it any good?"]
  says: ["It was all right. It's been rather put out of my head since."]
- asked: ["Was it important to you?", "Did it matter that much?", "Does it mean a lot to you?",
    "Was it so precious?", "Did it bother you?"]
  before: ["It mattered, in its way. I try to keep things in proportion."]
  confessed: ["It seemed to matter more than anything, then. It looks smaller from here."]
- asked: ["Was any of it true?", "Was that all a lie?", "Was the whole story made up?",
    "Was that just an excuse?", "Was that invented too?"]
  before: ["I've given you my account. Tell me which part you doubt."]
  confessed: ["Some of it was. I kept as near the truth as I dared, and lied about the part that mattered."]
- asked: ["Will we find your fingerprints?", "Will your prints be on it?",
    "Will we find anything at your house?", "Will the tests point to you?",
    "Is there anything for us to find?"]
  before: ["I don't know. If you do, it doesn't mean I did this."]
  confessed: ["Very likely. I wasn't as careful as I thought."]
- asked: ["Did you stop anywhere on the way?", "Did you pull in anywhere?",
    "Did you break your journey?", "u stop off anywhere?",
    "Did you call in anywhere on the way home?", "Did you make any detours?"]
  says: ["No, nowhere else that I remember."]
- asked: ["Did you go anywhere else?", "Did you go somewhere else first?",
    "Did you go on anywhere afterwards?", "u go anywhere apart from there?",
    "Were you anywhere else that night?"]
  before: ["Nowhere else that I can think of."]
  confessed: ["Nowhere that matters beside what I've owned up to."]
- asked: ["Did you step away at all?", "Did you leave the room at any point?",
    "Did you slip out, even briefly?", "u pop out at all?", "Did you take a break at any time?"]
  before: ["I may have moved about a bit. I didn't sneak off."]
  confessed: ["Only as I've told you."]
- asked: ["Did you nod off?", "Did you fall asleep at any point?", "Could you have dozed off?",
    "u drop off at all?", "Might you have shut your eyes for a minute?"]
  says: ["I don't think so, no."]
- asked: ["Did you see anyone there?", "Did you notice anybody nearby?", "u spot anyone?",
    "Did you catch sight of anyone?", "Did you glimpse anybody on the way?", "Did you pass anyone?"]
  says: ["No, nobody that I noticed."]
- asked: ["Did anyone else come in?", "Did anybody else call round?", "Anyone else pop in?",
    "Did anyone come to the door?", "Did anybody else turn up?", "Did anyone go past?"]
  says: ["Nobody else that I noticed."]
- asked: ["Did anyone leave the room?", "Did anybody get up from the table?",
    "Did anyone slip out?", "Did anybody change seats?", "Did someone go off early?"]
  says: ["They may have. I wasn't keeping track."]
- asked: ["Did anyone stay behind?", "Was anybody still in the building?",
    "Did anyone stick around afterwards?", "Was anyone left inside?", "Did somebody hang back?"]
  says: ["Somebody may have. I don't know."]
- asked: ["Was it heaving in there?", "Was the place crowded?", "Were there many people about?",
    "Was it packed in there?", "Was there a lot of coming and going?", "Was the room full?"]
  says: ["About what you'd expect for the place and the hour. It didn't strike me as unusual."]
- asked: ["Were you busy that day?", "Were you rushed off your feet?", "Did you have a lot on?",
    "Was it a hectic day for you?", "Did you have your hands full?"]
  says: ["I had enough to be going on with. I generally do."]
- asked: ["Did you notice anything odd?", "Did anything strike you as unusual?",
    "anything weird that day?", "Did anything seem off?",
    "Was there anything peculiar that evening?", "Did anything out of the ordinary happen?"]
  before: ["Nothing I could put my finger on."]
  confessed: ["Nothing to compare with what I did myself."]
- asked: ["Had anything odd happened in the days before?", "anything funny the week before?",
    "Were there any warning signs?", "Was there anything suspicious that week?",
    "Had anything unusual been going on lately?"]
  before: ["Nothing that seemed like a warning at the time. It's easy to see signs afterwards."]
  confessed: ["Nothing that'll explain it for you better than I can."]
- asked: ["Did it look tampered with?", "Did anything about it look off?",
    "Was there anything amiss with it?", "did it look messed with?",
    "Did it seem any different from usual?"]
  before: ["Not that I noticed, but I didn't look closely."]
  confessed: ["Apart from anything I did myself, I noticed nothing wrong with it."]
- asked: ["Was anything else missing?", "Did anything else go missing?",
    "Had anything else been taken?", "anything else gone?", "Has anything more disappeared?"]
  before: ["Not that I've heard."]
  confessed: ["Nothing else on my account. I've enough to answer for."]
- asked: ["Was anything damaged?", "Had anything been broken?", "Was anything knocked over?",
    "Did anything get ruined?", "Was there any other damage?"]
  says: ["Not that I noticed."]
- asked: ["Was anything left behind?", "Was anything lying about?", "Had anything been dropped?",
    "Did anything get left there?", "Was there anything on the floor?"]
  says: ["Not that I noticed."]
- asked: ["Had anything been spilt?", "Did anything leak?", "Was there a stain?",
    "Was anything spilled on it?", "Were there any wet patches?"]
  says: ["Not that I noticed."]
- asked: ["Was anything blocking your view?", "Was your view obstructed?",
    "Was there something in the way?", "Did anything get in your line of sight?",
    "Was anything stopping you seeing?"]
  says: ["Nothing I had to crane round. It's more a matter of where I happened to be looking."]
- asked: ["Can you see it from there?", "Is it visible from your window?",
    "Could you see the door from where you were?", "Does your window overlook it?",
    "Do you have a view of it from there?"]
  says: ["Not very well. It depends where you stand."]
- asked: ["Can you hear it from there?", "Does sound carry through the wall?",
    "Could you hear through the door?", "Would you have heard it from your room?",
    "Can you hear much from in there?"]
  says: ["Only if it was loud, I should think."]
- asked: ["Did you hear anything?", "Did you hear a bang?", "hear a thud or anything?",
    "Did you hear any noise from outside?", "Did you hear anyone moving about?",
    "Did you hear glass breaking?", "Did you see or hear anything?"]
  says: ["No, nothing that I noticed."]
- asked: ["Did you hear a scream?", "Did you hear anyone call out?", "Did you hear shouting?",
    "u hear any raised voices?", "Did you hear a cry for help?"]
  says: ["No, not that I noticed."]
- asked: ["Did the dog bark?", "Did the dogs make a noise?", "Was there any barking?",
    "Did the dogs kick up a racket?", "Did the dog react at all?"]
  says: ["Not that I noticed."]
- asked: ["Did you see a car?", "Did you notice any vehicles?", "u spot a van outside?",
    "Did you see anyone drive past?", "Did you notice a car parked nearby?"]
  says: ["No, none that I noticed."]
- asked: ["Did you see a light on?", "Did you notice any lights?", "u see a torch or anything?",
    "Could you see a light in the window?", "Did you spot a light inside?"]
  says: ["No, none that I noticed."]
- asked: ["Did you see it with your own eyes?", "Did you actually see it happen?",
    "Did you witness that yourself?", "Do you know that first-hand?",
    "Were you watching when it happened?"]
  says: ["If I told you I saw it, then yes. Otherwise, no."]
- asked: ["Are you sure about that?", "You're quite certain?", "u sure?",
    "Are you absolutely positive?", "Are you a hundred per cent on that?",
    "Would you stake your reputation on it?"]
  before: ["As sure as I can be. I wouldn't have said it otherwise."]
  confessed: ["Yes. I've nothing left to gain by getting it wrong."]
- asked: ["Are you sure it was that day?", "Are you positive it wasn't the day before?",
    "Are you certain of the date?", "u sure it was that night?",
    "Are you confident you have the right day?"]
  says: ["I believe so. I've been over it often enough since."]
- asked: ["Could your mind have been playing tricks?", "Any chance you dreamed it?",
    "Might your ears have been playing tricks?", "Could you have miscounted?",
    "Might you have misheard?"]
  says: ["I'm not the fanciful sort. Anyone can slip, but I don't think I have."]
- asked: ["Do you honestly not remember?", "Is it really all a blank?",
    "Has it really escaped you?", "Have you genuinely forgotten?", "You really can't recall?"]
  says: ["I'm telling you everything I can remember."]
- asked: ["Has there been talk in the village?", "Has there been talk?",
    "Is there any gossip going round?", "Are tongues wagging?",
    "Are people saying anything about it?", "Has anything reached your ears?"]
  says: ["There's always talk, and it grows with every telling. I wouldn't hang anything on it."]
- asked: ["Are there rumours about him?", "Do people talk about her?", "Does he have a reputation?",
    "Is there a story going round about him?", "any gossip about her?"]
  says: ["People talk about {him} as they do about everyone. I've heard nothing I'd care to pass on as fact."]
- asked: ["Have you heard what people say about you?", "Do you know there are rumours about you?",
    "Are you aware of your reputation?", "Have you heard the talk about yourself?",
    "Do you know what they're saying behind your back?"]
  says: ["I can imagine. They're never so keen to say it to my face."]
- asked: ["Are you covering for him?", "Are you lying to protect her?",
    "Are you keeping quiet for his sake?", "r u protecting her?",
    "Are you sticking your neck out for him?", "Are you keeping her out of it?"]
  before: ["No. I'm not covering for anybody."]
  confessed: ["No. What I've owned up to, I did."]
- asked: ["Are you taking the blame for someone else?", "Are you confessing to spare her?",
    "Are you taking this on yourself for his sake?", "u taking the fall for somebody?",
    "Are you carrying the can for someone?"]
  before: ["I'm not taking the blame at all, for myself or anyone."]
  confessed: ["No. I wish I were that noble. I did it."]
- asked: ["Has he threatened you?", "Did she threaten you with anything?",
    "Has he put the frighteners on you?", "Did he ever lean on you?", "Is she pressuring you?",
    "Did he make threats?"]
  before: ["Not in so many words. But you can be made to feel a thing without its being said."]
  confessed: ["I felt the pressure, whatever words were used. It's no excuse for what I did."]
- asked: ["Has he threatened your family?", "Have they threatened the people you love?",
    "Is your family in danger from him?", "Did she say she'd hurt your family?",
    "Are they using your family against you?"]
  says: ["Leave my family out of it, please. If I want them protected, I'll ask you."]
- asked: ["Did he threaten to sack you?", "Did she threaten your job?",
    "Was he going to get rid of you?", "Did he say you'd be dismissed?",
    "Was she about to fire you?"]
  says: ["I don't remember it being put like that."]
- asked: ["Was he going to turn you in?", "Did she threaten to report you?",
    "Was he about to expose you?", "Did he say he'd go to the police?",
    "Was she going to tell on you?"]
  before: ["Over what? You're supposing there was something to tell."]
  confessed: ["I was afraid of that from anyone who looked at me twice."]
- asked: ["Did he promise you anything?", "Did she offer you something in return?",
    "Were you promised a reward?", "Did he make you any promises?",
    "Did she dangle anything in front of you?"]
  says: ["Nothing definite, that I remember."]
- asked: ["Did you promise him anything?", "Did you give her your word?",
    "Did you offer him something?", "Did you make any promises?",
    "Did you swear to keep it secret?"]
  says: ["Nothing definite, that I remember."]
- asked: ["Has he ever given you anything?", "Did she give you presents?",
    "Did you get any gifts from him?", "Did he do you any favours?", "Did she ever tip you?"]
  says: ["Nothing I haven't told you about."]
- asked: ["Did he drop any hints?", "Did she hint at anything?", "Did he let anything slip?",
    "Did she give you any clue?", "Did he hint at what was coming?"]
  says: ["If {he} did, it went over my head. I need things said plainly."]
- asked: ["Did he insult you?", "Did she humiliate you in front of people?", "Was he rude to you?",
    "Did she show you up?", "Did he call you names?"]
  says: ["Nothing that I can remember just now."]
- asked: ["Did he show it to you?", "Did she show you the letter?",
    "Did he let you see the papers?", "Did she let you read it?", "Did he show you any proof?"]
  says: ["I don't remember being shown it properly."]
- asked: ["Did he mention it?", "Did she bring it up with you?", "Did he ever talk about it?",
    "Did she say anything about that?", "Did he raise the subject?"]
  says: ["Not in any way that stuck. I'd have listened harder if I'd known it would matter."]
- asked: ["Did he tell you that?", "Did you get that from her?", "Was it he who told you?",
    "Is that how you found out?", "Did she let that slip to you?"]
  says: ["I can't remember whether it came from {him}."]
- asked: ["Are you in debt?", "Do you owe anyone money?", "Are you behind with anything?",
    "Have you any loans outstanding?", "Are you in arrears?", "u in the red?"]
  says: ["I have bills to pay, like anyone."]
- asked: ["Have things been tight lately?", "Are you struggling to make ends meet?",
    "Bit skint, are we?", "Have you been hard up?", "Are you feeling the pinch?"]
  says: ["I could do with more, yes."]
- asked: ["Do you have any other income?", "Have you money coming in from elsewhere?",
    "Do you earn anything on the side?", "Have you come into an inheritance?",
    "any other source of money?"]
  before: ["I've no private fortune, if that's what you're hoping for."]
  confessed: ["Nothing honest that's worth the mention."]
- asked: ["Do you have another bank account?", "Do you bank anywhere else?",
    "Have you an account we don't know about?", "Have you money put away abroad?",
    "Is there a second account in your name?"]
  says: ["Nothing I've kept from you. My affairs aren't as grand as you imagine."]
- asked: ["Can you afford that?", "Could you manage that on your wages?",
    "Does your pay stretch to it?", "Is that within your means?",
    "Have you the money for that sort of thing?"]
  says: ["I manage, one way or another."]
- asked: ["Do you gamble?", "Are you fond of a bet?", "Do you play the horses?",
    "u like a flutter?", "Do you play cards for money?"]
  says: ["I don't see what that has to do with this."]
- asked: ["Did you pay by cash or card?", "Was it cash or cheque?", "u pay cash or tap?",
    "Did you pay in notes or put it on the account?", "Did you use cash or plastic?"]
  says: ["I can't remember how I paid."]
- asked: ["Did he pay by cash or card?", "Do they pay cash or card?",
    "Did she settle by cheque or in cash?", "Do customers mostly pay cash or tap?",
    "Was he paying in notes or on account?"]
  says: ["I can't remember how it was paid."]
- asked: ["Did any money change hands?", "Did you receive anything for it?",
    "Were you paid for that?", "Did you get a cut?", "Did you see a penny of it?"]
  before: ["There's been no shady bargain, if that's what you're getting at."]
  confessed: ["Whatever I got out of it, it wasn't worth this."]
- asked: ["Is that what paid for the car?", "Did the money go on your debts?",
    "Did you buy it with the money?", "Did it all go to the bookmaker?",
    "Is that where the money went?"]
  before: ["What I spend my money on has nothing to do with this."]
  confessed: ["I couldn't say exactly what paid for what."]
- asked: ["Have you spent any of it?", "Have you touched the money yet?", "u spend any?",
    "Have you dipped into it?", "Have you started on the money?"]
  before: ["I can't spend what I haven't had."]
  confessed: ["Only as I've told you. I'll go through it all in my statement."]
- asked: ["Was it hundreds or thousands?", "Was it a lot or a little altogether?",
    "Are we talking a large sum or a small one?", "Was it big money or small change?",
    "Was it a fortune or a few pounds?"]
  before: ["Enough to make a fuss about, evidently. You'd need the figures in front of you."]
  confessed: ["More than I like to say aloud. I took care never to add it up."]
- asked: ["Did you owe him money?", "Were you in debt to her?", "Had you borrowed from him?",
    "Did she ever lend you money?", "u owe him anything?"]
  says: ["Anything between us in the way of money, I'd expect to settle in the ordinary way."]
- asked: ["Was it ever repaid?", "Did he pay up?", "Did she give it back?",
    "Was he up to date with his payments?", "Did the money ever arrive?"]
  says: ["I'm not sure it was all settled. You'd have to check the figures."]
- asked: ["Is the business in debt?", "Is the firm going bust?",
    "Is the place in financial trouble?", "Are the suppliers going unpaid?",
    "Is the money running out?"]
  says: ["There are good months and bad, like anywhere. The books will give you the truth of it."]
- asked: ["Have you made a claim?", "Have you been on to the insurers?",
    "Did you put in for the insurance?", "Have you filed the claim yet?",
    "Will you be claiming for it?", "Have you put in a claim yet?"]
  says: ["I can't think about insurance just now."]
- asked: ["Are you seeing anyone?", "Do you have a girlfriend?", "Have you got a boyfriend?",
    "Is there someone special in your life?", "Are you courting?",
    "Is there a woman in this somewhere?"]
  says: ["That's private. I'd rather not go into it."]
- asked: ["Have you family nearby?", "Are your parents still living?", "Do you have any relatives?",
    "Have you brothers or sisters?", "any family round here?"]
  says: ["I'd rather keep my family out of this."]
- asked: ["Were you two more than friends?", "Are you having an affair with her?",
    "Was it ever romantic between you?", "Were you sleeping with him?", "u two a thing?",
    "Were you sweet on her?", "Were you ever more than colleagues?"]
  says: ["That's private. I've told you how things stood."]
- asked: ["Are those two having an affair?", "Are they sweethearts?",
    "Is there something going on between them?", "Are they sleeping together?",
    "Are the two of them an item?"]
  says: ["I don't know. You'd have to ask them."]
- asked: ["Would you call yourselves friends?", "Were you two close?", "Are you and he pals?",
    "Do you get on with her?", "Are you on good terms with him?", "Are you on speaking terms?"]
  says: ["I don't know if I'd put a name to it. It varied."]
- asked: ["Any hard feelings between you?", "Is there bad blood between you and him?",
    "Do you have a grudge against her?", "any beef with him?", "Are you still cross with her?",
    "Do you two have history?"]
  before: ["Nothing I'd call serious."]
  confessed: ["Not any more. I'm just sorry."]
- asked: ["Had he fallen out with anybody?", "Was there bad blood between her and anyone?",
    "Had he quarrelled with someone lately?", "Was she feuding with anybody?",
    "Did he have words with anyone?"]
  says: ["{He} may have. I can't think of anyone else."]
- asked: ["Do they know each other?", "Does she know him?", "Had those two met before?",
    "Is he acquainted with her?", "Do they go back a long way?"]
  says: ["They may do. You'd have to ask them."]
- asked: ["Did you meet him through work?", "Did you meet through a friend?",
    "Were you introduced to her by someone?", "Did you meet at the club?",
    "Was it there you first met?"]
  says: ["It came about in the ordinary way. Paths cross, and there's no great story to it."]
- asked: ["Have you known him long?", "Is he a friend of long standing?",
    "Do you two go back years?", "Have you known her a good while?", "Is she an old acquaintance?"]
  says: ["A while, yes. I'd have to work out how long."]
- asked: ["Did he approach you or you him?", "Did she come to you or did you go to her?",
    "Was the first move yours or his?", "Did you ask or did he offer?",
    "Did she start it or did you?"]
  says: ["I can't remember which of us it was."]
- asked: ["Does he visit often?", "Is she in the habit of calling?",
    "Does he come there regularly?", "Is she a regular?", "Does he always come on the same day?",
    "Did she often come round?"]
  says: ["I couldn't say how often."]
- asked: ["Has he any family?", "Does she have relatives?", "Is he married?",
    "Does she have children?", "Has he anyone at home?"]
  says: ["I couldn't tell you much about {his} family."]
- asked: ["Do you own or rent?", "Is the flat yours or rented?", "Are you a tenant or the owner?",
    "Is it your own house or a landlord's?", "Is it leased or paid off?"]
  says: ["It's all in the paperwork. You're welcome to check."]
- asked: ["Do you live nearby?", "Are you local?", "Do you live close to there?",
    "u live round here?", "Is your home far from there?"]
  says: ["It's a manageable distance. I've never thought of it as a journey."]
- asked: ["Did you grow up round here?", "Were you born here?", "Are you from these parts?",
    "Have you always lived here?", "Were you brought up locally?"]
  says: ["I've been about long enough to know my way. Where I started out hardly comes into it."]
- asked: ["Do you have any hobbies?", "Have you any pastimes?", "Do you do anything for fun?",
    "Have you interests outside work?", "u into anything in your spare time?"]
  says: ["Nothing exciting. A bit of fresh air, and a sit down when I can get one."]
- asked: ["Do you do it for pleasure?", "Are you keen on it yourself?", "Is that a hobby of yours?",
    "u into that too?", "Have you always been fond of it?"]
  says: ["I take an interest. I wouldn't call it a passion."]
- asked: ["Do you smoke?", "Are you a smoker?", "u smoke at all?"]
  says: ["Not so as you'd call it a habit."]
- asked: ["Do you drive?", "Can you drive at all?", "Are you able to handle a car?",
    "u know how to drive?"]
  says: ["I can, when there's a need. I don't do it for pleasure."]
- asked: ["Do you own a car?", "Have you got a vehicle?", "Is the car yours?",
    "Is the van in your name?", "Is it registered to you?"]
  says: ["Whatever's in my name will be on the register. I've made no secret of how I get about."]
- asked: ["Did you walk or drive?", "Did you go on foot or take the bus?", "Did you cycle or walk?",
    "Did you get a lift or make your own way?", "Did you come by car or by train?"]
  says: ["I went the way I generally do. It wasn't an expedition."]
- asked: ["Did you use the front door or the back?", "Did you go in the front or round the back?",
    "front door or back?", "Did you leave by the main door or the side?",
    "Did you take the front stairs or the back?"]
  says: ["I can't remember which door. Whichever was nearest, I think."]
- asked: ["Did you go by the road or the path?", "Did you turn left or right?",
    "Did you take the lane or cut across?", "Did you go the long way or the short way?",
    "Did you go through town or round it?"]
  says: ["I went my usual way, I think."]
- asked: ["Did he turn left or right?", "Did they go north or south?",
    "Did she head towards town or away?", "Did he go up or down?",
    "Did she leave by the front or the back?"]
  says: ["I didn't see which way {he} turned."]
- asked: ["Is it far from there?", "Is it within walking distance?", "Are the two places close?",
    "Is it just round the corner?"]
  says: ["Not very far, I think. I've never measured it."]
- asked: ["Have you ever been inside?", "Have you ever set foot in there?",
    "Have you been in that room before?", "u ever been there?",
    "Have you at any time visited the place?"]
  before: ["I may have been, at some point. It doesn't mean anything."]
  confessed: ["Only as I've told you."]
- asked: ["Have you been back since?", "Did you go back there afterwards?",
    "Did you return to the scene?", "u pop back at all?", "Have you been near the place since?",
    "Have you been back there since?"]
  before: ["No, I've had no reason to."]
  confessed: ["No, I haven't dared."]
- asked: ["Was it planned or spur of the moment?", "Did you plan it or just snap?",
    "Was it a whim or had you thought it through?", "Did you plot it or drift into it?",
    "planned or impulse?"]
  before: ["Neither. I didn't do it."]
  confessed: ["It didn't feel like either. One step led to the next, and I could have stopped at any of them."]
- asked: ["Had you already decided by then?", "Had you made up your mind beforehand?",
    "Was that the plan from the start?", "Were you meaning to do it when you went in?",
    "Was it all settled before that day?"]
  before: ["There was nothing to decide. I had no such thing in mind."]
  confessed: ["There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done."]
- asked: ["Had this been brewing for a while?", "Had you been thinking about it for long?",
    "Had it been building up?", "Was it a long time coming?", "Had you been brooding on it?"]
  before: ["Nothing was brewing. You're writing a story and putting me in it."]
  confessed: ["I suppose the makings were there before I knew it. These things don't come from nowhere."]
- asked: ["Was it deliberate or an accident?", "Did you do it on purpose or by mistake?",
    "Was that an oversight or intentional?", "Was it by accident or by design?",
    "Did you mean to or did it slip?"]
  before: ["There was no design in anything I did. Don't make a plot out of it."]
  confessed: ["I won't hide behind the word accident. But I never wanted it to end like this."]
- asked: ["Did you do that on purpose?", "Did you leave it open deliberately?",
    "Was that intentional?", "Did you do it knowingly?", "Did you mean to break it?"]
  before: ["I didn't set out to do any harm, if that's what you're asking."]
  confessed: ["I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are."]
- asked: ["Did you mean to hurt him?", "Were you trying to harm her?",
    "Did you want him to suffer?", "Did you set out to hurt anyone?",
    "Did you intend to injure her?"]
  before: ["No. I didn't set out to hurt anybody."]
  confessed: ["I wasn't thinking. I never meant it to go as far as it did."]
- asked: ["Did you mean to kill him?", "Did you want her dead?", "Was it meant to be fatal?",
    "Did you intend him to die?", "Were you trying to kill her?"]
  before: ["No. That's a dreadful thing to put to anyone."]
  confessed: ["No. I never meant it to end like that."]
- asked: ["Did you only want to scare him?", "Were you just trying to frighten her?",
    "Was it only meant as a warning?", "Did you just want to teach him a lesson?",
    "Was it only supposed to give her a fright?"]
  before: ["I wasn't out to frighten anybody. Don't put words in my mouth."]
  confessed: ["I'm not sure any more what I wanted. I'm still to blame for it."]
- asked: ["Was it for the money or for revenge?", "Was it greed or spite?",
    "Did you do it for the cash or to get back at them?", "Was it need or resentment?",
    "Was it the money or was it personal?"]
  before: ["Neither. I didn't do it."]
  confessed: ["It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it."]
- asked: ["Was it temper or fear?", "Was it greed or panic?", "Was it jealousy or dislike?",
    "Was it anger or desperation?", "Was it love or hate?"]
  before: ["Neither. I didn't do it."]
  confessed: ["A bit of both, maybe. I wasn't thinking straight."]
- asked: ["Was it for her sake or yours?", "Did you do it for him or for yourself?",
    "Was it for you or your family?", "Was that for their benefit or your own?",
    "for u or for someone else?"]
  before: ["I didn't do it for anybody, myself included."]
  confessed: ["Partly for myself, if I'm honest."]
- asked: ["Was it your idea or his?", "Was the plan hers or yours?",
    "Did you think of it or did he?", "Was the order his or yours?", "ur idea or hers?"]
  before: ["I've had no hand in any scheme, whoever thought of it."]
  confessed: ["Whoever thought of it first, I could have said no. I'll answer for that."]
- asked: ["Did you mean to keep it or sell it?", "Was it to sell or to keep?",
    "Were you going to hang on to it or get rid of it?",
    "Did you want it for yourself or for a buyer?", "Were you keeping it or passing it on?"]
  before: ["Neither. I had no designs on it at all."]
  confessed: ["I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself."]
- asked: ["Did you do that to cover your tracks?", "Was that to throw us off?",
    "Did you do it so nobody would see?", "Was that to get rid of the traces?",
    "Did you do that so we couldn't trace it?", "Was that to avoid suspicion?"]
  before: ["I had no tracks to cover. Anything looks sly if you start from guilty."]
  confessed: ["I didn't want to be found out. That was behind most things I did."]
- asked: ["Did you wear gloves?", "Did you have gloves on?",
    "Did you keep your gloves on so as not to leave prints?", "Were your hands covered?",
    "u use gloves?"]
  before: ["Not that I remember."]
  confessed: ["I wasn't as careful as I should have been."]
- asked: ["Did you wipe it down afterwards?", "Did you clean up after yourself?",
    "Did you wash it after?", "Did you rinse it out?", "Did you wipe off the prints?"]
  before: ["I've not been scrubbing away evidence, if that's what you mean."]
  confessed: ["I tried to. It obviously wasn't enough."]
- asked: ["Did you destroy the evidence?", "Did you burn the papers?",
    "Did you delete the records?", "Did you get rid of anything?", "u bin it afterwards?"]
  before: ["I've had no reason to destroy anything."]
  confessed: ["I wanted it all to disappear. It doesn't, whatever you do."]
- asked: ["Did you check for cameras first?", "Did you make sure nobody was watching?",
    "Did you look round before you did it?", "Did you wait until the coast was clear?",
    "Did you scout the place beforehand?"]
  before: ["I don't go about looking over my shoulder. I've had no cause to."]
  confessed: ["I wasn't as careful as I thought I was, or I'd not be sitting here."]
- asked: ["Did you alter the books?", "Did you fake the receipts?", "Did you forge his signature?",
    "Did you doctor the records?", "Did you falsify the paperwork?"]
  before: ["I'm not a forger. If you think something's been altered, put it in front of me."]
  confessed: ["I did what I had to, to keep it from showing. I'll go through the papers with you."]
- asked: ["Did you set out to deceive them?", "Did you mean to mislead her?",
    "Were you stringing him along?", "Were you playing them for fools?", "Did you lie to her face?"]
  before: ["I don't go about setting traps for people."]
  confessed: ["I let people believe what suited me. It comes to the same as lying."]
- asked: ["Did you have a lookout?", "Was somebody keeping watch?", "Did he stand guard for you?",
    "Was she your lookout?", "Did anyone wait outside for you?"]
  before: ["A lookout for what? I wasn't doing anything that needed one."]
  confessed: ["No. I kept my own eyes open, for all the good it did."]
- asked: ["Were you armed?", "Did you have a weapon?", "Were you tooled up?",
    "Did you take a gun with you?"]
  before: ["No. I don't go about armed."]
  confessed: ["I never thought of myself as someone who goes armed. I still don't."]
- asked: ["Did you have a holdall on you?", "u have a backpack?",
    "Did you take a bag out with you?", "Did you bring a case?",
    "Did you have anything to carry it in?"]
  says: ["I don't carry more than I need. It's mostly just what anyone has about them."]
- asked: ["Did you look back?", "Did you turn round to see?", "Did you stay to watch?",
    "Did you wait to see what happened?", "u hang about after?"]
  before: ["I don't know what you mean. I didn't do it."]
  confessed: ["I'd no wish to stand and watch. I only wanted it over."]
- asked: ["Would you have stopped if we hadn't caught you?",
    "If nobody had noticed, would you still be doing it?",
    "Would you have stopped once you had enough?",
    "If the audit had missed it, would you ever have stopped?", "Were you ever going to stop?"]
  before: ["Stopped what? I never started."]
  confessed: ["I'd have promised myself it was over. I don't know what my promises are worth now."]
- asked: ["If he had apologised, would you still have done it?",
    "If they'd treated you better, would you have done it?",
    "Had she relented, would you have let it go?",
    "If you'd been given the money, would it have happened?",
    "Would it have been different if he'd listened?"]
  before: ["It would have made no odds, since I didn't do it."]
  confessed: ["Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine."]
- asked: ["What if someone had walked in?", "And if he had come back early?",
    "Suppose she'd caught you at it?", "What if you'd been interrupted?",
    "Supposing somebody had seen you, what then?"]
  before: ["Then they'd have seen nothing I need be ashamed of."]
  confessed: ["Then it would have ended there, I suppose. I half wish it had."]
- asked: ["What if someone had died?", "What if a child had been hurt?",
    "Suppose somebody had been inside?", "And if someone else had been killed?",
    "What if it had turned out worse?"]
  before: ["It doesn't bear thinking about. But it's not me you should be asking."]
  confessed: ["Don't. I've been through every way it might have been worse, and I've no answer to any of them."]
- asked: ["What if it hadn't worked?", "Suppose the door had been locked, what then?",
    "And if it had gone wrong?", "Did you have a plan if it failed?",
    "Supposing it hadn't been there, what then?"]
  before: ["You'd have to ask whoever did it. I had no plan to go wrong."]
  confessed: ["I hadn't a second plan. I'd probably have gone home, and been better off."]
- asked: ["Say you wanted to do it, how would you go about it?",
    "If you were going to steal it, how would you?",
    "Supposing you had to hide it, where would you go?", "Hypothetically, how would someone do it?",
    "If it had been you, how would you have managed it?"]
  before: ["I don't know, and I don't want to guess. I didn't do it."]
  confessed: ["You know how. I've told you I did it."]
- asked: ["Would you believe this story in my place?", "If you were on the jury, would you buy it?",
    "Suppose someone told you this, would you believe them?",
    "Put yourself in my shoes, would you accept that?", "Would you swallow that if you were me?"]
  before: ["I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar."]
  confessed: ["In your chair I'd have doubted me from the start."]
- asked: ["How would you feel if someone did it to you?", "Would you like it done to you?",
    "What if it had been your family?", "Suppose it were your own child?",
    "Would you forgive it if you were in her place?"]
  before: ["I'd be sick about it, and I'd want the right person caught."]
  confessed: ["I'd hate whoever did it. I know that perfectly well."]
- asked: ["Do you wish you could take it back?", "Would you undo it if you could?",
    "Any second thoughts now?", "Do you wish you'd never got involved?",
    "Would you turn the clock back?"]
  before: ["I wish none of it had happened. That's not a confession."]
  confessed: ["Yes, all of it. I keep going back to the last moment I could have stopped."]
- asked: ["Do you wish you'd said something?", "Should you have spoken up sooner?",
    "Do you regret keeping quiet?", "wish ud told someone?",
    "Ought you to have come to us earlier?"]
  before: ["It's easy to be wise now. At the time I did what seemed sensible."]
  confessed: ["Yes. Every hour I left it made it harder."]
- asked: ["Are you ashamed or just sorry you were caught?", "Is it remorse or self-pity?",
    "Are you sorry for her or for yourself?", "Do you regret doing it or getting found out?",
    "Is that guilt or just fear?"]
  before: ["Neither. I haven't been caught at anything."]
  confessed: ["Both, if I'm honest. But the shame was there before you were."]
- asked: ["Are you content for him to suffer for it?",
    "Doesn't it bother you that she's being blamed?",
    "Are you fine with him losing his job over this?", "Is it fair that she's under suspicion?",
    "Can you sit by while he's accused?"]
  before: ["I don't like seeing anyone under a cloud. I'm under one myself."]
  confessed: ["It sits very badly with me. Nobody else should pay for what I did."]
- asked: ["Can you go on living here after this?", "Will you stay on when this is over?",
    "Will you try to start again somewhere?", "Will you be able to go home after this?",
    "Will you move away now?"]
  before: ["I don't see why I should be driven out. People will find something else to talk about."]
  confessed: ["That's hardly up to me now. I can't picture facing people, I know that."]
- asked: ["Will you keep your job?", "Will you go back to work after this?",
    "Will you look for another job?", "Do you think they'll have you back?",
    "Will you still have a career?"]
  before: ["I hope to carry on as before. Being asked questions isn't a crime."]
  confessed: ["I shouldn't think anyone will be keen to have me. I wouldn't be."]
- asked: ["Will you see her again?", "Will you try to contact him after this?",
    "Are you going to write to her?", "Do you want to see him?", "Will you keep in touch with her?"]
  before: ["That's not in my hands. I can't think past today."]
  confessed: ["I don't think I've the right to ask for that."]
- asked: ["Would you say that to his face?", "Would you repeat that in front of her?",
    "If he denies it, will you stand by it?", "Will you say the same with her in the room?",
    "Are you prepared to confront him?", "Would you say that to their face?"]
  says: ["I'd stand by it in front of anybody. I don't say one thing here and another elsewhere."]
- asked: ["Would you testify if we protected you?", "Will you give evidence against him?",
    "Would you go into the witness box?", "If we kept you safe, would you talk?",
    "Would you testify against her?", "Would you testify against him?",
    "Will you testify against her?"]
  says: ["Yes, if I'm called. I'll say in court what I've said here."]
- asked: ["Do you want to press charges?", "Would you have him prosecuted?",
    "Do you want to see her punished?", "If it were up to you, would he go to prison?",
    "Should she be charged?"]
  before: ["I'd want it dealt with fairly. I've no appetite for seeing anyone ruined."]
  confessed: ["I'm the last person who should be calling for anyone's punishment."]
- asked: ["Are you pointing the finger at her?", "So you're blaming him?", "Are you accusing her?",
    "Is your money on him?", "Are you saying he's responsible?"]
  before: ["I'm answering questions, not making charges. What it adds up to is your job."]
  confessed: ["No. I've enough of my own to answer for without accusing {him}."]
- asked: ["Would he gain anything by it?", "Does she benefit from this?",
    "Would he be better off for it?", "Does she stand to inherit?",
    "Is there anything in it for him?"]
  says: ["I don't know what {he} would gain."]
- asked: ["Would anyone want to harm the business?",
    "Does anybody have a grudge against the place?", "Would someone wish to see it ruined?",
    "Has the firm any enemies?", "Could a rival be behind it?"]
  before: ["I can't think of anyone who'd go that far."]
  confessed: ["You needn't go hunting for enemies. You've got me."]
- asked: ["Could it be one of the staff?", "Was it an inside job?",
    "Could one of your colleagues be behind it?", "Do you think it was someone local?",
    "Might it be somebody who knows the place?"]
  before: ["It could be, and I hate the thought. You start looking sideways at everyone."]
  confessed: ["You know who it was. Let the rest of them alone."]
- asked: ["Did you call the police?", "Did you ring us?", "Did you report it to the police?",
    "u phone the cops?", "Did you send for a constable?"]
  says: ["You'll have a record of who called and when."]
  confessed: ["No. I was the last person who wanted you there."]
- asked: ["Did you call an ambulance?", "Did you ring the fire brigade?",
    "Did you send for a doctor?", "Did you shout for help?"]
  before: ["It's easy to say afterwards who should have called whom. I did what seemed right with what I knew."]
  confessed: ["No, I didn't. I should have, and I know it."]
- asked: ["Did you tell your boss?", "Did you flag it to anyone?", "Did you let head office know?",
    "Did you raise it with anybody in charge?", "Did you make a complaint?"]
  says: ["I'm not one for running to people in charge. Anything official would be written down somewhere."]
- asked: ["Did you look into it?", "Did you check her story?",
    "Did you ask any questions about it?", "Did you follow it up?",
    "Did you make enquiries yourself?"]
  says: ["Not the way you would. I tend to take things as I find them."]
- asked: ["Did you go after him?", "Did you chase them?", "Did you follow her?",
    "Did you try to stop him?", "Did you try to catch up with her?"]
  says: ["No, not that I remember."]
- asked: ["Did you ring anyone?", "Did you make any calls?", "Did you text anybody that night?",
    "Did you telephone someone afterwards?", "Did you send any messages?", "Did you use the phone?"]
  says: ["Nothing that has any bearing on this. You can check."]
- asked: ["Did you ring him?", "Did you message her?", "Have you tried calling him?",
    "Did you get in touch with her that day?", "u text him?"]
  says: ["I can't remember, offhand. You can check."]
- asked: ["Did he contact you?", "Did she ring you later?", "Have you heard from him?",
    "Did she send you a message?", "Did he try to get hold of you?"]
  says: ["No, I haven't heard from {him} about this."]
- asked: ["Did the telephone ring?", "Were there any calls?", "Did anyone ring you?",
    "Did anybody phone that evening?", "Did any message come?"]
  says: ["No, not that I noticed."]
- asked: ["Did you have your phone on you?", "Was your phone with you?",
    "Were you carrying your mobile?", "u take ur phone?", "Did you have your mobile to hand?"]
  says: ["I expect so. I usually have it on me."]
- asked: ["Was your phone switched off?", "Was your phone dead?", "Had your battery run out?",
    "Did you turn your mobile off?", "Was it on silent?"]
  says: ["I can't remember whether it was on or off."]
- asked: ["Have you still got the message?", "Did you keep a copy?",
    "Do you still have the letter?", "Did you save it?", "Have you kept the note?"]
  says: ["I'm not a great keeper of things. If it's still about, you're welcome to it."]
- asked: ["Was it in person or by phone?", "Did you write or telephone?",
    "Was it by email or face to face?", "Was it spoken or in writing?",
    "Did it come by post or by hand?"]
  says: ["I can't remember which it was."]
- asked: ["Did you speak to him?", "Did the two of you talk?", "Did you say anything to her?",
    "Did you exchange words?", "Did you have a chat with him?"]
  says: ["Not to speak of, no."]
- asked: ["Did you read it?", "Have you read the contract?", "Did you look at the note?",
    "Did you check the label?", "Did you go through the papers?"]
  says: ["Not closely, if I did."]
- asked: ["Do you read things before you sign them?", "Do you check what you put your name to?",
    "Do you bother with the small print?", "Do you always look before signing?",
    "Do you go through paperwork carefully?"]
  says: ["Not as closely as I should. Who does?"]
- asked: ["Is that your signature?", "Did you sign it?", "Is this your handwriting?",
    "Did you put your name to it?", "Is that your name on the form?"]
  says: ["Let me have a proper look at the original. If it's my hand, I'll say so."]
- asked: ["Did he sign it?", "Did she countersign it?", "Did he approve it?",
    "Was it authorised by her?", "Did he give his permission?"]
  says: ["I'm not sure. You'd have to look at it."]
- asked: ["Can you copy his signature?", "Could you imitate her handwriting?",
    "Are you any good at forging?", "Could you fake a signature if pressed?",
    "can u do her writing?"]
  before: ["I'm not a forger, if that's what you're asking."]
  confessed: ["Anyone can make a stab at it. It's nothing I'd call a talent."]
- asked: ["Does it have to be signed for?", "Are the keys supposed to be signed out?",
    "Must visitors be signed in?", "Is it meant to be logged?", "Do you have to fill in a form?",
    "Is a second signature required?"]
  says: ["There's a proper way of doing it, I'm sure. How closely people stick to it is another matter."]
- asked: ["Is someone supposed to check it?", "Is anybody meant to do the rounds?",
    "Is it supposed to be counted every night?", "Are two people meant to be present?",
    "Should it be inspected regularly?"]
  says: ["Somebody should, I think. I don't know if they always do."]
- asked: ["Do you always check it?", "Do you inspect it every day?",
    "Do you follow the rules to the letter?", "Do you go through the procedure each time?",
    "Do you do your checks properly?"]
  says: ["As a rule, I do what's expected. I won't claim I've never cut a corner."]
- asked: ["Do you handle the money?", "Do you deal with the accounts?",
    "Are the wages your department?", "Do you have anything to do with payments?",
    "Does your role cover the cash?"]
  says: ["Only so far as my own duties take me. I don't go looking for more responsibility."]
- asked: ["Did you train for it or learn on the job?", "Are you qualified or self-taught?",
    "Did you serve an apprenticeship or pick it up?", "Were you taught or did you teach yourself?",
    "Did you study it or just fall into it?"]
  says: ["Most of what's any use, I learned by doing it. That's the way with everything."]
- asked: ["Did you use to do something else?", "Have you had other jobs?",
    "Were you in another line of work before?", "Did you work somewhere else years ago?",
    "Have you had a different career?"]
  says: ["I've turned my hand to this and that, as most people have. None of it would make a book."]
- asked: ["Were you dismissed from your last job?", "Did they give you the boot?",
    "Have you ever been sacked?", "Were you thrown out?", "Were you asked to leave?"]
  says: ["You can ask for my references. I'd rather not go into it."]
- asked: ["Do you normally work that day?", "Are those your usual hours?",
    "Is that your regular shift?", "Are you usually there at that time?",
    "Do you generally work that late in the week?"]
  says: ["My days run much alike, give or take. I don't live by the minute."]
- asked: ["Do you take work home?", "Would you ordinarily take files home?",
    "Do you keep any of it at home?", "Do you ever bring papers back with you?",
    "Do you work from home at all?"]
  says: ["The worry comes home with me, mostly. I try to leave the rest where it belongs."]
- asked: ["Is that your regular place?", "Is that your usual spot?", "Is that your local?",
    "Do you always sit there?", "Is it a favourite haunt of yours?"]
  says: ["It suits me as well as anywhere. I haven't had my name put on it."]
- asked: ["Do you always leave it there?", "Is that where you normally keep it?",
    "Does it always go in the same place?", "Is that its usual place?",
    "Is it generally kept there?"]
  says: ["More often than not. Things do wander, though."]
- asked: ["Was it in the drawer or on the shelf?", "Was it in your pocket or in your bag?",
    "Was it on the table or put away?", "Was it upstairs or downstairs?",
    "Was it inside or outside?"]
  says: ["Wherever it usually lives, I should think. I'd not go by me for the exact spot."]
- asked: ["Have you ever lent it to anyone?", "Has anyone borrowed your key?",
    "Did you ever give it to somebody?", "ever lent yours out?", "Have you let anyone else use it?"]
  says: ["No, never."]
- asked: ["Have you ever shared your password?", "Does anyone else know your code?",
    "Could someone log in as you?", "Have you told anybody the combination?",
    "Did you give anyone your PIN?", "Does anyone else know your code for it?",
    "Does anybody know your password?", "Does anyone else know the code to the door?",
    "Does anyone else use your login?"]
  says: ["No, not from me. I've never told anyone."]
- asked: ["Is it written down anywhere?", "Do you keep a note of the code?",
    "Is the password on a bit of paper?", "Is the combination noted somewhere?",
    "Could someone have found it written down?"]
  says: ["Not by me."]
- asked: ["Was it ever out of your sight?", "Has it been out of your possession?",
    "Did you leave it unattended?", "Did you put it down at any point?",
    "Could it have left your hands?"]
  says: ["It may have been. I wasn't watching it every minute."]
- asked: ["Have you lost it?", "Has it been stolen?", "Did you mislay your key?",
    "Has yours gone missing at any time?", "Have you been hacked?"]
  says: ["No, not that I know of."]
- asked: ["Have you ever borrowed it?", "Have you ever used it?", "Did you ever handle it?",
    "Have you touched it at any time?", "Might you have picked it up?"]
  before: ["I may have, at some point. Not that I particularly remember."]
  confessed: ["Yes, I expect so."]
- asked: ["Is it kept locked?", "Is the gate locked at night as a rule?", "Is it usually bolted?",
    "Is it kept under lock and key?", "Is it normally padlocked?"]
  says: ["It should be, I think. I couldn't swear it always is."]
- asked: ["Can it be locked?", "Is there a bolt on the door?", "Does the door lock itself?",
    "Are there bars on the window?", "Is there a lock on it?", "Can it be opened from inside?"]
  says: ["I'm not sure. You'd have to look."]
- asked: ["Did you lock it?", "Are you sure you locked up?", "Did you shut it behind you?",
    "Did you leave it secure?", "Did you remember to lock the door?"]
  says: ["I think so, yes. I usually do."]
- asked: ["Is it alarmed?", "Is there an alarm on the door?",
    "Does it set off an alarm when opened?", "Is there a sensor on it?",
    "Is the building fitted with alarms?"]
  says: ["I'm not sure. You'd have to check."]
- asked: ["Is there a guard at night?", "Does anyone watch the building?", "Is there a watchman?",
    "Is the place guarded after dark?", "Does anybody patrol it?"]
  says: ["I couldn't tell you for sure what the arrangements are."]
- asked: ["Do the cameras actually record?", "Does anyone watch the CCTV?", "Is the footage kept?",
    "Do those cameras even work?", "Would it be on tape?"]
  says: ["I don't know. You'd have to check."]
- asked: ["Can anyone just walk in?", "Can customers get through there?",
    "Could a member of the public get in?", "Is it open to anybody?",
    "Could someone wander in off the street?"]
  says: ["They might be able to. I'm not sure."]
- asked: ["Can you pick a lock?", "Could you open it without the key?", "Could you crack a safe?",
    "Do you know how to force a lock?", "Can you start one without the key?"]
  before: ["I'm not a burglar, if that's what you're asking."]
  confessed: ["I'm no professional, whatever else I am."]
- asked: ["Could you climb it?", "Could you get over that fence?",
    "Can you reach it without a ladder?", "Could you get up on the roof?",
    "Are you fit enough to climb in?"]
  says: ["At a pinch, perhaps, like most people. It wouldn't be graceful."]
- asked: ["Could one person manage it alone?", "Could a woman have lifted it?",
    "Could anyone do it without help?", "Could any fool do it?",
    "Could somebody shift it single-handed?"]
  says: ["I should think so, if they were set on it. People manage a lot when they have to."]
- asked: ["Are you good with your hands?", "Are you handy with tools?", "Could you take one apart?",
    "Do you know about wiring?", "Do you tinker with machines?", "Can you do repairs?"]
  says: ["I can manage what I need to. I wouldn't set up as a wizard."]
- asked: ["Are you good with computers?", "Are you any good with spreadsheets?",
    "Have you a head for figures?", "Do you know your way round the system?",
    "Can you follow a set of accounts?"]
  says: ["Well enough for what I have to do. I get there in the end."]
- asked: ["Could you tell a real one from a fake?", "Would you know a copy if you saw it?",
    "Can you spot the genuine article?", "Could you tell them apart by looking?",
    "Would you know the difference?"]
  says: ["Side by side, in a good light, I might. A really good likeness can fool anyone."]
- asked: ["Do you know about poisons?", "Could you work out a dose?",
    "Do you know anything about medicines?", "Would you know how much is dangerous?",
    "Do you know which plants are poisonous?"]
  says: ["I'm no expert."]
- asked: ["Is he handy with that sort of thing?", "Would she know how to do it?",
    "Does he have the skill?", "Could she work it herself?",
    "Does he know his way around machinery?"]
  says: ["I dare say {he} could manage, if {he} had to. I've never set {him} a test."]
- asked: ["Have you ever been arrested?", "Do you have a criminal record?",
    "Any previous convictions?", "u ever been in trouble with the law?",
    "Have you ever been inside a prison?", "Have you been nicked before?",
    "Have you ever been in trouble with the police before?",
    "Have you ever been in trouble with the law before?"]
  says: ["Nothing worth mentioning. You can check."]
- asked: ["Were the charges dropped?", "Did they close the case?", "Was the complaint upheld?",
    "Did anything come of it in the end?", "Was it ever taken further?"]
  says: ["However it was left, it'll be on somebody's file. I've no wish to rake it over."]
- asked: ["Did it go through in the end?", "Did it work out?", "Did the deal come off?",
    "Did it pass in the end?", "Was it all sorted out eventually?"]
  says: ["I'm not sure how it was left in the end."]
- asked: ["Had you been drinking?", "Did you have any alcohol that day?",
    "Had you had a drop that evening?", "u have a few beers?",
    "Did you have a little something to steady the nerves?"]
  before: ["Not so as it made any difference. I had a clear head."]
  confessed: ["I'm not going to blame drink. It was my fault."]
- asked: ["Did somebody spike your drink?", "Could you have been drugged?",
    "Had anyone put something in your glass?", "Did someone slip you something?", "Were you doped?"]
  says: ["I've no reason to think so. It'd make a handy excuse, but I won't claim it."]
- asked: ["Do you take drugs?", "Are you on anything?", "Had you taken something that night?",
    "u on gear?", "Are you using?"]
  says: ["My head's clear, if that's what's worrying you. It's tiredness you're looking at."]
- asked: ["Do you take any medication?", "Are you on tablets?", "Do you take sleeping pills?",
    "Are you under the doctor?", "Is there any medical condition I should know about?"]
  says: ["Nothing that need stop us. If I want a doctor, I'll say."]
- asked: ["Does it still hurt?", "Is that hand giving you trouble?", "Is your back all right?",
    "Is that painful?", "Are you in pain?", "Have you had that seen to?"]
  says: ["I'll live. It's kind of you to ask, but let's get on."]
- asked: ["Is that how you hurt your hand?", "Is that how you tore your coat?",
    "Did you get that cut there?", "Is that where the bruise came from?",
    "Is that how you got burned?"]
  before: ["It's nothing to do with this."]
  confessed: ["It may be. I wasn't paying much heed to myself at the time."]
- asked: ["Was he seeing a doctor?", "Was she on any medication?", "Did he take tablets for it?",
    "Had she consulted anyone?", "Was he being treated for something?"]
  says: ["That would be between {him} and a doctor. I never went through the medicine cupboard."]
- asked: ["Did you know he was ill?", "Did you know she was allergic?",
    "Were you aware of his condition?", "Did you know about her heart?",
    "Did you realise he was frail?"]
  before: ["I never made a study of {his} health. One hears things and half takes them in."]
  confessed: ["I never stopped to think about {his} health. I should have."]
- asked: ["Did she seem confused?", "Was he in his right mind?", "Was her mind wandering?",
    "Did he understand what he was doing?", "Was she all there?"]
  says: ["I couldn't really tell. I'm no doctor."]
- asked: ["Did he seem calm or rattled?", "Did she look shocked or relieved?",
    "Was he friendly or hostile?", "Was she composed or agitated?",
    "Did he seem nervous or his usual self?", "Was she frightened or just embarrassed?"]
  says: ["Somewhere between the two, I'd say. I never found {his} face easy to read."]
- asked: ["Was he angry?", "Did she seem cross?", "Was he in a bad mood?",
    "Was she short-tempered that day?", "Did he look annoyed?"]
  says: ["I couldn't really tell. {He} may have been."]
- asked: ["Has he changed lately?", "Has she been quieter than usual?",
    "Any changes in his lifestyle?", "Has he been different this week?",
    "Has she been spending more than usual?"]
  says: ["People have their ups and downs. I saw nothing in {him} that I'd have called a turning point."]
- asked: ["Was he sitting or standing?", "Was she lying down or sitting up?",
    "Was he facing you or turned away?", "Was he face up or face down?",
    "Was she on her feet or in a chair?"]
  says: ["I haven't a picture clear enough to draw for you. It wasn't {his} posture I had on my mind."]
- asked: ["Was it a man or a woman?", "Was the caller male or female?",
    "Was it a man's voice or a woman's?", "Were they young or old?", "Was it an adult or a child?"]
  says: ["I couldn't tell. I'd only be guessing."]
- asked: ["Was he tall or short?", "Was he taller than me or shorter?", "Was she big or slight?",
    "Was he thin or heavy?", "Was she large or small?"]
  says: ["I couldn't say for sure. I'm bad at heights."]
- asked: ["Was he wearing a hat?", "Did she have a coat on?", "Was he wearing gloves?",
    "Did he have an umbrella?", "Was she in uniform?"]
  says: ["I didn't notice."]
- asked: ["Did you notice any blood?", "Did you see blood on his sleeve?",
    "Did you see any marks on her?", "Did you spot any injuries?",
    "Did you notice any stains on him?"]
  says: ["No, not that I noticed."]
- asked: ["Did you see any smoke?", "Did you notice flames?", "u see a glow or anything?",
    "Did you notice anything burning?", "Could you see smoke from there?"]
  before: ["No, nothing like that."]
  confessed: ["I didn't stay to watch."]
- asked: ["Did it taste odd?", "Did it smell off?", "Was there anything wrong with the food?",
    "Did the drink taste bitter?", "Did it seem tainted?"]
  says: ["I'm the wrong one to ask. I've no palate at all."]
- asked: ["Did anyone else fall ill?", "Was anybody else hurt?", "Did anyone else suffer?",
    "Were there any other victims?", "Was anyone else affected?"]
  before: ["Nobody else that I've heard of, and I hope it stays that way."]
  confessed: ["Nobody else that I know of. It's bad enough as it is."]
- asked: ["Did anyone touch it?", "Had anybody moved it?", "Had someone been at it?",
    "Did anyone go near it?", "Did anybody else handle it?"]
  says: ["Not that I saw."]
- asked: ["Was it already broken?", "Was it like that when you got there?",
    "Had it been forced already?", "Was it damaged beforehand?",
    "Was it already open when you came?"]
  before: ["I took things as I found them. I didn't go round making an inspection first."]
  confessed: ["I'm not going to plead that things were that way already. I'll answer for my part."]
- asked: ["Did he come with you?", "Did she walk back with you?", "Did he give you a lift?",
    "Did she go along too?", "Did he follow you?"]
  says: ["No, not that I remember."]
- asked: ["Did he go upstairs?", "Did she go inside?", "Did he come behind the counter?",
    "Did she go into that room?", "Did he go near it?"]
  says: ["I wasn't following {him} about. I dare say {he} could have, without my noticing."]
- asked: ["Did he ever come to your house?", "Has she been to your flat?",
    "Did he visit you at home?", "Has he ever called on you?", "Did she come round to yours?"]
  says: ["{He} may have, at some point."]
- asked: ["Do you know where she lives?", "Have you been to his house?", "Do you know his address?",
    "Could you find her place?", "Have you ever called on him at home?"]
  says: ["I could find it if I had to. So could anybody who cared to ask."]
- asked: ["Were you alone with her at any point?", "Were you two ever on your own?",
    "Was it just you and him?", "Did you have a moment alone with him?", "u two alone?"]
  says: ["I may have been, briefly. I didn't plan it."]
- asked: ["Were you the last to leave?", "Were you the last one out?",
    "Did you leave after everybody else?", "Did you stay on after the others?", "u last out?"]
  says: ["I'm not sure. Somebody else may still have been there."]
- asked: ["Were you the first to arrive?", "Did you get there before the others?",
    "u get in first?", "Were you there early?", "Were you first on the scene?"]
  says: ["I'm not sure. I didn't notice who was there before me."]
- asked: ["Was that before or after?", "Did it happen before he left or after?",
    "Was it earlier or later than that?", "Did that come first or second?",
    "Was it before dinner or after?"]
  says: ["It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time."]
- asked: ["Did you win?", "Did your team win?", "Did you come out ahead?", "u win or lose?",
    "Did you have any luck?"]
  says: ["I can't think about that just now. It hardly matters."]
- asked: ["Did your family approve?", "Did she approve of it?", "Was he happy about that?",
    "Did he mind?", "Was she all right with it?"]
  says: ["I never really asked them."]
- asked: ["Did you ask permission?", "Did you clear it with anyone?", "Did you get approval first?",
    "Did you ask before you did it?", "Did you have leave to do that?"]
  before: ["I don't ask leave for every little thing. Nobody would get anything done."]
  confessed: ["For what I did? Nobody would have given it, and I knew that."]
- asked: ["Does your wife know about it?", "Has your husband guessed?",
    "Does your family know about the debts?", "Does your partner know?",
    "Have they found out at home?", "Does your wife know?",
    "Does your family know what you've done?", "Does your family know about any of this?",
    "Does your wife know about any of this?"]
  before: ["I don't take every worry home and lay it on the table."]
  confessed: ["Not from me. I never wanted it known at home, and I dread their hearing."]
- asked: ["Did you send anyone there?", "Did you get someone else to do it?",
    "Did you pay somebody to do it?", "Did you put him up to it?", "Did you hire anyone?"]
  before: ["No. I don't have people to do my dirty work, and I've none to be done."]
  confessed: ["The blame stops with me. I'm not going to spread it about."]
- asked: ["Is that a polite way of putting it?", "Is that your word for it?",
    "Do you mean something worse by that?", "Is that a euphemism?", "Are you dressing it up?"]
  before: ["I meant it just as I said it. You're welcome to your own word, but don't put it down as mine."]
  confessed: ["I suppose I'm still putting it kindly. Use the hard word, if you like."]
- asked: ["Is it loyalty that's stopping you?", "Are you too frightened to talk?",
    "Has someone scared you into silence?", "Is something holding you back?",
    "Are you afraid of what will happen if you tell me?"]
  before: ["I'm careful, that's all. Anything I say in here could land on somebody."]
  confessed: ["Only shame, now. Ask, and I'll answer."]
- asked: ["Did you just stand there?", "You just sat there?", "And you did nothing?",
    "Did you simply go along with it?", "You just let it happen?"]
  before: ["It's easy to be quick and clever afterwards. It doesn't feel like that at the time."]
  confessed: ["I didn't do what I should have. I've no better account of it than that."]
- asked: ["Could you have stopped it?", "Could you have saved him?",
    "Was there anything you could have done?", "Might you have prevented it?",
    "Could you have helped her?"]
  before: ["I've asked myself that. You can always find something, looking back."]
  confessed: ["Yes. I could have spared everyone all of this, and I didn't."]
- asked: ["Did you know what he would do?", "Did you see it coming?",
    "Had you any idea what she was planning?", "Did you guess what he was up to?",
    "Did you realise what she meant to do?"]
  before: ["I can't see into people's heads. I never thought things would come to this."]
  confessed: ["I didn't see where it would all end. I wasn't looking very hard."]
- asked: ["Did you know what was inside?", "Did you look in the bag?",
    "Did you ever see the contents?", "Did you open the box?", "Did you peek inside?"]
  before: ["No, I didn't look."]
  confessed: ["Not for certain, no. I didn't look."]
- asked: ["Did you know it was stolen?", "Did you know whose money it was?",
    "Did you know where it came from?", "Did you realise it wasn't his to give?",
    "Did you know it was dirty money?"]
  before: ["No. I don't knowingly touch what I shouldn't."]
  confessed: ["I knew enough not to ask. That's as good as knowing."]
- asked: ["Did you find him through an advert?", "Did you find the buyer online?",
    "Did you hear of it through the papers?", "Did someone recommend her?",
    "Did you get his name from a friend?"]
  says: ["I can't remember exactly how it came about."]
- asked: ["Did you practise first?", "Did you practise the signature?", "Did you have a trial run?",
    "Did you try it out beforehand?"]
  before: ["There was nothing for me to practise."]
  confessed: ["In my head, over and over. I wanted to be sure I could go through with it."]
- asked: ["Have you told anyone what you did?", "Have you confessed to anybody else?",
    "Did you tell anybody what you'd done?", "Have you admitted it to anyone?"]
  before: ["I've done nothing that needs telling."]
  confessed: ["No, nobody. You're the first."]
- asked: ["Is there any other family?", "Is there anyone else who might inherit?",
    "Are there other relatives?", "Are there any other heirs?"]
  says: ["Nobody that I haven't mentioned."]
- asked: ["Did she get on with him?", "Did the two of them get along?", "Was he friendly with her?",
    "Do he and she get on?", "Does he get on with her?"]
  says: ["Well enough, from what I saw."]
- asked: ["Did he owe you money?", "Did she owe you anything?", "Was he behind with the rent?",
    "Was he in your debt?", "Does he owe you anything?"]
  says: ["Nothing that I was chasing {him} for."]
- asked: ["Did you hear them arguing?", "Did you hear a quarrel?", "Did you overhear a row?",
    "Did you hear him arguing with her?"]
  says: ["Nothing beyond what I've told you. I try not to listen when other people have words."]
- asked: ["Did you have it on you all night?", "Did you have your pass on you the whole time?",
    "Did you keep your keys with you?", "Was it with you all evening?",
    "Did you have it with you all day?", "Had it with you the whole time?"]
  before: ["Yes, as far as I know."]
  confessed: ["Yes. I'm not going to pretend somebody else had it."]
- asked: ["Didn't you realise it would be recorded?", "Didn't you know the door would log it?",
    "Didn't you realise it could be traced?", "Did it not occur to you that we would check?"]
  before: ["I've no reason to worry about what's recorded."]
  confessed: ["It never entered my head until afterwards. Then I thought of nothing else."]
- asked: ["Did you move it all on your own?", "Did you shift them by yourself?",
    "Did you carry it alone?", "You managed all that on your own?"]
  before: ["I haven't been shifting anything, alone or with help."]
  confessed: ["Yes, on my own. You find the strength when you're frightened."]
- asked: ["Did you pay off the debt?", "Did you pay him off?", "Have you settled what you owed?",
    "Did it clear your debts?", "Have you paid him yet?", "Have you paid the bookmaker?",
    "Have you cleared the debt?"]
  before: ["I pay what I can, when I can, like anybody."]
  confessed: ["I'm not clear of it, no."]
- asked: ["You know you'll lose your job over this?", "Do you realise this will cost you your job?",
    "Do you know you'll be sacked for this?", "You realise your career is over?"]
  before: ["I hope not, when nothing's been proved."]
  confessed: ["Yes, I know. I couldn't expect anybody to keep me on."]
- asked: ["He cheated you, didn't he?", "Did the buyer rob you?", "Were you short-changed?",
    "Did he take advantage of you?"]
  before: ["I don't think I'm so easily made a fool of."]
  confessed: ["Very likely. I was in no position to complain, and {he} knew it."]
- asked: ["Was that part true, at least?", "Was that bit real?",
    "Did that really happen, at least?", "Was the rest of your story true?"]
  before: ["Yes, as I told it to you."]
  confessed: ["Unless I've taken it back, yes. I only lied where I thought I had to."]
- asked: ["So that story was rubbish?", "So your alibi was a lie?", "So you made that story up?",
    "So it never happened at all?", "So that was a lie?", "So it was a lie?",
    "So that was rubbish?", "So the whole thing was made up?"]
  before: ["No, it wasn't a lie."]
  caught: ["I've told you which part wasn't true. I stand by the rest."]
  confessed: ["Yes, I made it up to cover myself. I'm sorry."]
- asked: ["Were you casing the place?", "Were you sizing the place up?",
    "Did you scout it out beforehand?", "Were you watching the place first?"]
  before: ["No. A person can look about without planning anything."]
  confessed: ["I'd taken more notice of the place than I'd any honest need to."]
- asked: ["Did you take anything else?", "Did you steal anything else?",
    "Did you help yourself to anything more?", "Did you take anything else from there?"]
  before: ["I've nothing to add to what I've told you about that."]
  confessed: ["No, nothing beyond what I've told you."]
- asked: ["Have you ever stolen anything before?", "Have you stolen before?",
    "Had you ever taken anything before this?", "Have you been a thief before?",
    "Have you stolen from them before?"]
  before: ["I don't make a habit of taking what isn't mine."]
  confessed: ["No, nothing I haven't told you about."]
- asked: ["Weren't you supposed to be on watch?", "Weren't you meant to be keeping an eye on it?",
    "Wasn't it your job to look after it?", "Shouldn't you have been on duty?",
    "Weren't you meant to guard it?"]
  before: ["I can't be everywhere at once. I've asked myself since whether I could have done more."]
  confessed: ["People were relying on me, yes. That's what makes it worse."]
- asked: ["Were there ever any problems with the wiring?",
    "Had there been trouble with the electrics?", "Had it ever gone wrong before?",
    "Were there any faults with it?"]
  says: ["The odd niggle, as with anything that's had some use. Nothing that had me worried."]
- asked: ["Are the books in order?", "Are the accounts straight?", "Do the figures balance?",
    "Will the audit find anything?", "Are the accounts in order?",
    "Are the club's accounts in order?"]
  before: ["So far as I know. You're welcome to have them gone through."]
  confessed: ["I wouldn't vouch for anything I've had a hand in. Have them gone through."]
- asked: ["Was he alive when you left him?", "Was she all right when you left?",
    "Was he still breathing when you went?", "Was she well when you last saw her?"]
  before: ["There was nothing wrong with {him} that I could see."]
  confessed: ["I didn't stay to make sure. I couldn't bring myself to look."]
- asked: ["Did you know he was going to do that?", "Did you know what she was planning?",
    "Did you know he was going to marry?", "Did you know he meant to sell?"]
  says: ["Not until late in the day. {He} didn't consult me."]
- asked: ["Was there anything between him and her?", "Was there something going on between them?",
    "Was he sweet on her?", "Was she in love with him?"]
  says: ["If there was, it wasn't carried on in front of me. People will always wonder."]
- asked: ["Didn't the amounts strike you as odd?", "Didn't you notice the pattern?",
    "Didn't it strike you as odd that they were all the same?", "Did you never query the figures?"]
  before: ["No, not at the time. It's only seeing them together that it looks odd."]
  confessed: ["I knew just how it looked. I was hoping nobody would lay them side by side."]
- asked: ["Did he blackmail you into it?", "So he forced you to cover for him?",
    "Did she make you lie for her?", "Were you pressured into giving him an alibi?"]
  before: ["I wouldn't put it so strongly. It isn't always easy to say no to people."]
  confessed: ["I felt I couldn't refuse. I could have, of course."]
- asked: ["Did you know he had one?", "Did you know she owned that?", "Did you know he had a boat?",
    "Were you aware he had bought it?"]
  says: ["{He} never made a point of telling me. I didn't keep a list of what {he} had."]
- asked: ["Did you ever mention it to her?", "Did you raise it with him?",
    "Did you bring it up with her?", "Did you ever ask him about it?"]
  says: ["No more than I've told you. It never seemed the right moment to go into it with {him}."]
- asked: ["Did you leave it anywhere?", "Did you lose it or leave it somewhere?",
    "Could you have dropped it?", "Might you have mislaid it?"]
  before: ["I may have put it down somewhere. It's easily done, and you don't notice at the time."]
  confessed: ["I must have, without noticing. I'd other things on my mind."]
- asked: ["Do you ever use that kind?", "Do you use envelopes like these?",
    "Do you buy that brand?", "Do you use this sort of paper?"]
  before: ["I use whatever's to hand. I dare say plenty of people have the same."]
  confessed: ["Yes, I've used that sort. I thought it was too common to matter."]
- asked: ["Did you put something in it?", "Did you add anything to it?",
    "Did you slip anything into it?", "Did you meddle with it?"]
  before: ["Nothing that had no business there."]
  confessed: ["I did what I've told you, and nothing besides."]
- asked: ["Is he unharmed?", "Is he ok?", "Has she come to any harm?", "Is he safe and well?",
    "Is she all right?", "Is she being fed?", "Is he safe?"]
  before: ["I don't know. I wish you'd tell me."]
  confessed: ["As far as I know. I haven't heard otherwise."]
- asked: ["Would you know her if you passed her on the road?", "Would you know him in the street?",
    "Could you pick her out if you saw her?", "would you know his face"]
  says: ["I might. I couldn't swear to it."]
- asked: ["Are you suggesting that someone took it without your knowing?",
    "Are you saying somebody borrowed it?", "Are you telling me someone else had it?",
    "so you're claiming someone took it behind your back"]
  says: ["I'm not suggesting anything. I'm only telling you what I know."]
- asked: ["Is there any damage to it?", "Is it damaged at all?", "Are there any dents in it?",
    "any marks on it"]
  before: ["I haven't looked it over closely. You're welcome to check."]
  confessed: ["Not that I know of. Have it looked at, by all means."]
- asked: ["You don't know whether your own car is damaged?",
    "You don't know the state of your own things?", "Wouldn't you notice damage to your own car?",
    "you really can't say if it's dented"]
  before: ["I don't go over it every day."]
- asked: ["Are they both working?", "Do they all work?", "Are they in working order?",
    "do both of them still work"]
  says: ["I think so, but I haven't checked."]
- asked: ["Was it where you left it?", "Was it in the same place?", "Was it just as you'd left it?",
    "was it still in the same spot"]
  before: ["As far as I could tell. I didn't look closely."]
- asked: ["So it just broke by itself?", "Did it break on its own?",
    "So it happened all by itself?", "it just fell off did it"]
  before: ["I didn't say that. I can't tell you how it happened."]
  confessed: ["No, of course it didn't."]
- asked: ["Surely you'd know if she was in the house?", "Wouldn't you know if he was in?",
    "Wouldn't you have heard her about the place?", "you'd know if he was home wouldn't you"]
  says: ["Probably, but I can only tell you what I noticed."]
- asked: ["You can't remember which it was?", "You don't know which?", "Can't you say which one?",
    "you really can't tell me which"]
  says: ["I know how it sounds, but I can't be sure."]
- asked: ["Roughly, then. Forty?", "Was it about fifty?", "Would you say thirty or so?",
    "more than twenty"]
  says: ["It might have been. I couldn't put a figure on it."]
- asked: ["Would you have stopped if you had known it was her?",
    "Would it have been different if you'd known who it was?",
    "Would you have done it if you'd known it was him?",
    "would knowing who it was have changed anything"]
  confessed: ["I'd like to say it would have changed things. It shouldn't have mattered who it was."]
- asked: ["And then you just carried on as if nothing had happened?",
    "You sat there as if nothing had happened?", "Did you just act normal afterwards?",
    "so you went on like normal"]
  confessed: ["I tried to. I didn't know what else to do."]
- asked: ["So you went to bed not knowing?", "You just went to bed after that?",
    "You went home and slept?", "and you never tried to find out"]
  confessed: ["I tried to shut it out. I'm not proud of that."]
- asked: ["Did you know that he had written it down?", "Did you know she kept notes?",
    "Were you aware he'd put it in writing?", "did you know he made a record of it"]
  says: ["I couldn't tell you what {he} wrote down."]
- asked: ["Do you dispute any of that?", "Is there anything in his statement that you dispute?",
    "Do you disagree with any of it?", "do you accept all that"]
  before: ["If it says I did this, then I dispute it."]
  confessed: ["I don't dispute that I did it. The rest is as I've told you."]
- asked: ["You mean you'd have had to explain what you were doing there?",
    "So you'd have had some explaining to do?", "You'd have had to answer awkward questions?",
    "so you didn't want to explain yourself"]
  before: ["I was worried about how things would look, that's all."]
  confessed: ["Yes. I couldn't face the questions."]
- asked: ["Is she hard up?", "Is he short of cash?", "Is she struggling for money?", "is he skint"]
  says: ["I couldn't tell you. I don't know the details of {his} money."]
- asked: ["Did he suspect anything?", "Could he have guessed?", "Did she have any inkling?",
    "did he seem to catch on"]
  confessed: ["I don't know for sure. I was afraid {he} might."]
- asked: ["Couldn't she have won fair and square?", "Couldn't you have won honestly?",
    "Couldn't you have left it to chance?", "couldn't you just play fair"]
  confessed: ["Perhaps. I didn't dare risk it."]
- asked: ["Wouldn't something less have been enough?", "Did you have to go that far?",
    "Wasn't there something less drastic?", "did it need to be so extreme"]
  confessed: ["I didn't have to go that far, no. I wasn't thinking straight."]
- asked: ["Did you think the judging was fair?", "Was it a fair result?",
    "Did you think the decision was fair?", "were the judges fair"]
  says: ["I had my own opinion, but it wasn't up to me."]
- asked: ["Did you know that he was doing that on the quiet?", "Did you know he'd been doing that?",
    "Did you know what she was up to?", "were you aware he was doing it behind your back"]
  says: ["I didn't know everything {he} did."]
- asked: ["Does he suspect you, do you think?", "Do you think she's guessed?",
    "Do you think he knows it was you?", "you reckon she has worked it out"]
  before: ["I hope nobody thinks it was me."]
  confessed: ["Maybe. Everyone will know soon anyway."]
- asked: ["Are you surprised?", "Does that surprise you?", "Is that a surprise to you?",
    "does that come as a shock"]
  says: ["I don't know what to think. It's a lot to take in."]
- asked: ["Was it close enough to shout?", "Would a shout have carried?", "Was it within earshot?",
    "could you have called out from there"]
  says: ["Possibly. I couldn't say for sure."]
- asked: ["Do you blame yourself at all?", "Do you feel at all responsible?",
    "Do you feel you could have done more?", "do you think it's partly down to you"]
  before: ["I keep wondering if I could have done something. But I didn't do this."]
  confessed: ["Yes, completely."]
- asked: ["Was that more important?", "Did that matter more to you?",
    "Was that worth more than a person?", "so that came first did it"]
  confessed: ["No, it shouldn't have mattered more. I can see that now."]
- asked: ["Would that have been enough?", "That would hardly clear it, would it?",
    "Did that clear what was owed?", "So that wouldn't even have cleared it?",
    "would that have covered it"]
  says: ["I'm not sure. I'd have to sit down with the figures."]
- asked: ["Were you counting on his being at home?", "Were you counting on nobody being about?",
    "Did you assume she'd be out of the way?", "were you banking on him not turning up"]
  confessed: ["I was hoping nobody would get in the way, yes."]
- asked: ["So this was revenge as well?", "Was it partly to get back at him?",
    "Was there spite in it too?", "was some of it payback"]
  before: ["No. I didn't do it."]
  confessed: ["Maybe a little. I've told you the main reason."]
- asked: ["Were there ever any?", "So it was never there at all?", "Did they ever exist?",
    "was there ever really one"]
  confessed: ["No. I made that up."]
- asked: ["Is there anything you want me to tell him?", "Shall I pass anything on to him?",
    "anything you'd like me to say to them"]
  before: ["No, not just now, thank you."]
  confessed: ["Just say I'm sorry, please."]
- asked: ["So once he had gone, you were alone?", "Were you on your own after she left?",
    "So after that there was nobody with you?", "was it just you after he went"]
  says: ["As far as I remember, yes."]
- asked: ["Anything else I should know about?", "Is there anything more I ought to hear?",
    "Is there something else that's going to come out?", "any more surprises for me"]
  before: ["Nothing I can think of."]
  confessed: ["No. You've heard the worst of it."]
- asked: ["Have you got them with you now?", "Do you have it on you now?",
    "can you hand it over right now", "Have you got it on you at the moment?"]
  says: ["No, not with me."]
- asked: ["All that time in there and you didn't notice it?", "And you never noticed?",
    "You were right there and didn't see it?", "you didn't spot it the whole time"]
  before: ["I wasn't looking for it. My mind was on other things."]
- asked: ["Did you spend any on yourself?", "Did you treat yourself with it?",
    "Did you keep some for yourself?", "did any of it go on you"]
  confessed: ["Only as I've told you. I got no pleasure from any of it."]
- asked: ["Couldn't you have moved her somewhere cheaper?", "Couldn't you have cut back?",
    "Couldn't you have found something cheaper?", "couldn't you just spend less"]
  says: ["Maybe I could have. It didn't seem that simple."]
- asked: ["You just walked out with it?", "You simply carried it off?",
    "So you just picked it up and left?", "it was as easy as that"]
  confessed: ["More or less. It wasn't as hard as it should have been."]
- asked: ["Did you nearly back out?", "Did you never think of turning back?",
    "Did you almost change your mind?", "were you tempted to call it off"]
  before: ["There was nothing to back out of. I didn't do it."]
  confessed: ["It crossed my mind. I wish I had."]
- asked: ["Had you noticed it coming up short yourself?", "Did you notice the figures were off?",
    "Had you spotted any shortfall?", "did you see that it didn't add up"]
  before: ["I can't say I'd noticed anything."]
- asked: ["Would your bank statements bear that out?",
    "Would your bank statements tell the same story?", "Will your bank records back that up?",
    "will your account show the same"]
  before: ["You can check them. I can't remember every entry."]
  confessed: ["They should match what I've told you now."]
- asked: ["So he's imagining it?", "So she dreamt it?", "So he's seeing things?",
    "she imagined the whole thing did she"]
  before: ["I can't speak for {him}. I can only tell you what I did."]
  confessed: ["No, I'm not saying that."]
- asked: ["And was that invented too?", "So that was made up?", "Did you make that up as well?",
    "was that another lie"]
  before: ["I've told you how I remember it."]
  confessed: ["Yes, I made it up. I'm sorry."]
- asked: ["A brother or a sister?", "Is it a son or a daughter?",
    "Is that on your mother's side or your father's?", "older or younger than you"]
  says: ["I'd rather leave my family out of this."]
- asked: ["Were you avoiding him?", "Were you keeping out of her way?",
    "Have you been dodging him?", "were you steering clear of her"]
  before: ["Not on purpose, no."]
  confessed: ["Maybe I was. I found it hard to face anyone."]
- asked: ["Is there anyone who should be told that you're here?",
    "Is there anyone you want us to ring?", "Is there anyone you'd like us to ring?",
    "Is there anybody you want told that you're here?", "want us to call someone for you"]
  says: ["Not just yet, thank you."]
- asked: ["Did you think he was hiding money from you?",
    "Did you suspect she was keeping things from you?", "Did you think he was holding out on you?",
    "did you think she had money put away"]
  says: ["I didn't know for certain."]
- asked: ["You don't think so?", "You don't believe so?", "You only think so?",
    "Not really, or not at all?", "you think or you know"]
  says: ["I'm as sure as I can be. It's just how I put it."]
- asked: ["Have you forgotten already?", "Don't you remember what you told me?",
    "Have you forgotten what you just said?", "forgot your own story"]
  says: ["No. It's as I told you."]
- asked: ["Was he going to replace you?", "Was she planning to get rid of you?",
    "Was he looking for someone to take your place?", "were they about to let you go"]
  says: ["I can't tell you what {he} had in mind."]
- asked: ["If I go there, will I find it as you say?", "If I look, will it be there?",
    "Will I find it where you said?", "if we check will it be like you say"]
  says: ["It should be. Go and look."]
- asked: ["Did you even go and see if he was alive?", "Did you even try to help her?",
    "Did you so much as look at him?", "did you even feel for a pulse"]
  confessed: ["I didn't do what I should have. I know that."]
- asked: ["If I ring them, will they give me the same figure?",
    "Will she tell me the same if I ring her?", "If I phone him, will he say the same?",
    "will they confirm that if i call"]
  says: ["I hope so. You'd have to ask."]
- asked: ["You'd call it borrowing, I suppose?", "Did you tell yourself it was a loan?",
    "Did you think of it as borrowing?", "so you were only borrowing it"]
  before: ["I wouldn't call it anything. I didn't do it."]
  confessed: ["I made excuses to myself. I know what it really was."]
- asked: ["Did nobody notice?", "Did no one ever spot it?", "Didn't anybody ask questions?",
    "and nobody caught on"]
  confessed: ["If they did, they didn't stop me."]
- asked: ["Surely it would have gone ahead without him?", "Wouldn't it have come out anyway?",
    "Wouldn't it have happened regardless?", "it wouldn't have changed anything would it"]
  confessed: ["Probably. I wasn't thinking clearly."]
- asked: ["So you had been waiting for a chance?", "Were you waiting for the right moment?",
    "Had you been looking for an opening?", "were you biding your time"]
  before: ["No. I didn't do it."]
  confessed: ["I saw a chance and I took it."]
- asked: ["You just left him lying there?", "You walked off and left her?",
    "Did you just leave him like that?", "you left her on the ground"]
  confessed: ["I only thought about myself. I've no excuse."]
- asked: ["Were they involved in any way?", "Did either of them have a part in it?",
    "Were any of the others in on it?", "did they have anything to do with it"]
  before: ["I don't know who was involved."]
  confessed: ["No. What I did is down to me."]
- asked: ["Is there some reason it might not be there?", "Might it have gone missing?",
    "Is there any reason I wouldn't find it?", "could it be somewhere else now"]
  before: ["None that I can think of."]
- asked: ["Couldn't you have walked?", "Couldn't you have gone on foot?",
    "Couldn't you have got a lift?", "you could have taken a cab couldn't you"]
  says: ["I suppose I could have, yes."]
- asked: ["It's your fault, isn't it?", "You're to blame, aren't you?",
    "Do you accept that it's your fault?", "this is all down to you right"]
  before: ["No. I didn't do it."]
  confessed: ["Yes, it's my fault."]
- asked: ["Not even sorry?", "Can't you even say sorry?", "No apology at all?",
    "not one word of regret"]
  before: ["I'm sorry it happened, of course I am."]
  confessed: ["Of course I'm sorry. It just doesn't seem enough."]
- asked: ["Would you write to them?", "Will you write a letter of apology?",
    "Would you put an apology in writing?", "will you write to her and say sorry"]
  confessed: ["Yes, if it would be welcome."]
- asked: ["Would you have noticed if they had?", "Would you have noticed if it had gone earlier?",
    "Would you have seen if someone came in?", "would you have known if it was moved"]
  says: ["Not necessarily. I wasn't watching for it."]
- asked: ["Did the sirens wake you?", "Did the noise wake you up?", "Did nobody wake you?",
    "didn't all that commotion wake you"]
  before: ["No, not that I remember."]
- asked: ["Was it all right when you left?", "Did everything look normal when you left?",
    "Was everything in order when you went?", "was it all fine when you last saw it",
    "Was it ok when you left?", "Was it damaged when you were there?"]
  before: ["I didn't notice anything wrong."]
- asked: ["Would the neighbours have heard you come in?",
    "Would a neighbour have noticed if you'd gone out?", "Would next door have heard you?",
    "could the neighbours have seen you get back"]
  says: ["They might have. You'd have to ask them."]
- asked: ["Is that late for you?", "Is that early for you?", "Is that later than you usually are?",
    "isn't that a bit late for you"]
  says: ["Not especially. It varies."]
- asked: ["And if someone says they saw you there?",
    "What if I told you that somebody was watching?", "What if I said someone saw you?",
    "suppose i have a witness"]
  before: ["Then I'd like to hear exactly what they say they saw."]
  confessed: ["Then they probably did see me. I'm not denying it."]
- asked: ["Would your phone put you there too?", "Will your phone records show that?",
    "Would your phone's location agree?", "will your mobile back you up"]
  before: ["I don't know what it records. You can check."]
  confessed: ["It should fit what I've told you now."]
- asked: ["Including you?", "Does that include you?", "You as well?", "and that goes for you too"]
  says: ["I've told you where I stand. I wasn't hinting at anything."]
- asked: ["So there's no way your prints could be on it?", "Would we find your prints on it?",
    "Will we find your prints on it?", "could your dna be on it"]
  before: ["I don't know. If you find anything, it doesn't mean I did this."]
  confessed: ["You might well."]
- asked: ["So she could have been in there for all you knew?", "So anyone might have been inside?",
    "So he could have been hurt for all you knew?", "you had no idea who was in there did you"]
  confessed: ["I couldn't be sure, no. I hate thinking about it."]
- asked: ["You could have rung without giving a name, couldn't you?",
    "Couldn't you have called anonymously?", "Couldn't you have left a tip-off?",
    "you could have phoned it in without saying who you were"]
  says: ["I suppose I could have. I didn't think of it."]
- asked: ["Were you hoping to hand it on to him?", "Did you mean to pass it on to her one day?",
    "Was he meant to take over from you?", "were you going to leave it to him"]
  says: ["I hadn't decided anything for certain."]
- asked: ["Has she ever been nasty to you?", "Has he ever been unkind to you?",
    "Was she ever spiteful to you?", "was he ever mean to you"]
  says: ["Nothing beyond what I've told you."]
- asked: ["Is it because of where she's from?", "Is it because he's foreign?",
    "Are you prejudiced against her?", "is this about his background"]
  says: ["No. That's got nothing to do with it."]
- asked: ["Were you going to carry on today as if nothing had happened?",
    "Were you going to carry on as if nothing had happened?",
    "Were you just going to go back to normal?", "were you going to keep quiet forever"]
  confessed: ["I suppose I was going to try. I hadn't thought that far."]
- asked: ["Does it really take that long?", "Should it take so long?",
    "Does it normally take all that time?", "it doesn't take that long does it"]
  says: ["It can do. I wasn't timing it."]
- asked: ["Did she put them in a bag?", "Did she lock it again afterwards?",
    "Did he put it in his pocket?", "did he shut it behind him"]
  says: ["I couldn't say. I didn't see that."]
- asked: ["Did she say good night that day?", "Did he say goodbye?",
    "Did she say anything as she went?", "did he say bye when he left"]
  says: ["I can't remember whether {he} did."]
- asked: ["You don't know who holds the key?", "You don't know who's responsible for it?",
    "You've no idea who has access?", "you really don't know who looks after it"]
  says: ["Not for certain. I don't want to give you a wrong name."]
- asked: ["Did you know what was on it?", "Did you know what it said?",
    "Had you seen what was written on it?", "did you know the contents beforehand"]
  before: ["No more than I've told you."]
- asked: ["Has anyone ever asked you what was coming up?",
    "Has anyone ever tried to get information out of you?", "Has anybody pumped you for details?",
    "did anyone ask you for inside information"]
  before: ["Not that I can think of."]
- asked: ["Are you up to date with the payments?", "Are you up to date with the rent?",
    "Have you missed any payments?", "are you behind on the mortgage"]
  says: ["I'd have to check the paperwork to be sure."]
- asked: ["So you don't deny going in?", "So you admit that you did it?", "So you're admitting it?",
    "is that a confession then"]
  before: ["I'm not admitting anything beyond what I've actually said."]
  confessed: ["I'm not denying what I did."]
- asked: ["Would any of them lend you a key?", "Could you have borrowed a key?",
    "Would someone let you in if you asked?", "could you get hold of a key if you wanted"]
  says: ["I don't know. You'd have to ask them."]
- asked: ["You're not pinning it on her to save your own skin?",
    "You're not saying this to get yourself off the hook?", "Are you just shifting the blame?",
    "are you blaming him to save yourself"]
  before: ["No. I'm just answering your questions."]
  confessed: ["No. I've admitted what I did."]
- asked: ["Not even for that?", "Not even for the loo?", "Not even for a glass of water?",
    "Quite sure? Not even in passing?", "not even for a minute"]
  before: ["Not that I remember, no."]
- asked: ["Never, in all those years?", "Not once in all that time?", "Not a single time?",
    "what never ever"]
  says: ["Not that I can remember, no."]
- asked: ["Is it all right if I use your first name?", "May I call you by your first name?",
    "Do you mind first names?", "ok if i use your first name"]
  says: ["Yes, that's fine."]
- asked: ["Are you shielding somebody else?", "Nobody to add, or nobody you're willing to name?",
    "Is there someone you don't want to name?", "are you holding a name back"]
  before: ["I've no other name to give you."]
  confessed: ["No. I've told you who did it. It was me."]
- asked: ["Did that mean you might lose yours?", "Was your own job at risk?",
    "Could that have cost you your place?", "was your position in danger"]
  says: ["It might have been. I didn't know for sure."]
- asked: ["Did you pop back for something?", "Did you nip back later?",
    "Did you go back for anything you'd forgotten?", "did you return for any reason"]
  before: ["No, not that I remember."]
- asked: ["Would she have any reason to lie about you?",
    "Do they have any reason to make things up about you?", "Has he any reason to invent that?"]
  before: ["I don't know of one. But people make mistakes."]
  confessed: ["No, I don't think so."]
- asked: ["You were that close to it and you just went home?", "You were so near and did nothing?",
    "You walked right past and carried on?", "you were right next to it and just left"]
  before: ["I know how it sounds. I didn't know how things would turn out."]
- asked: ["Did you realise you'd left it behind?", "Did you know you'd dropped it?",
    "Did you notice you'd lost it?", "didn't you miss it afterwards"]
  confessed: ["Not at the time. I wasn't thinking clearly."]
- asked: ["So nobody actually said so?", "Did anyone actually tell you that?",
    "Was that ever said outright?", "so that's just your assumption"]
  says: ["I can't remember it being put in those exact words."]
- asked: ["Did you do all that on a guess?", "You did it on a hunch?",
    "You did all this without being sure?", "so you never checked it was true first"]
  confessed: ["I felt sure at the time. I should have stopped to think."]
- asked: ["Was that on her side too, or just yours?", "Did he feel the same way?",
    "Was the feeling mutual?", "did she feel like that too"]
  says: ["I can only speak for myself."]
- asked: ["Were you hoping she'd cover for you?", "Did you expect him to lie for you?",
    "Were you counting on her to keep quiet?", "did you think he'd back your story"]
  before: ["I don't need anyone to cover for me."]
  confessed: ["I was just hoping nobody would ask."]
- asked: ["Would you be sorry if we hadn't caught you?",
    "Would you feel bad if you'd got away with it?", "Would it bother you if nobody knew?",
    "would you even care if we hadn't found out"]
  confessed: ["I think so. I felt sick about it before you came for me."]
- asked: ["Have any of them been in touch this morning?", "Has he been in touch since?",
    "Have you heard from any of them since?", "has anyone got in touch about it"]
  says: ["Nothing I haven't told you about."]
- asked: ["Is there any paperwork that would show it?", "Have you got anything in writing?",
    "Is there a document to back that up?", "anything on paper to prove it"]
  says: ["There may be. I haven't got anything with me."]
- asked: ["Has anyone asked you to get a key cut?", "Has anyone asked you for it?",
    "Did anybody ask to borrow it?", "has someone asked you for a copy"]
  before: ["Not that I can remember."]
- asked: ["Were there any strange cars outside?", "Was there an unfamiliar van about?",
    "Any vehicles you didn't recognise?", "were there odd cars parked nearby"]
  says: ["No, none that I noticed."]
- asked: ["Is your boss on your back about it?", "Are they putting pressure on you at work?",
    "Are you being pushed for results?", "is management leaning on you"]
  says: ["There's always some pressure."]
- asked: ["Could I see the work you got through?", "Can I have a look at it?",
    "Would you mind if I checked it?", "can we see it for ourselves"]
  says: ["You can look. I won't stop you."]
- asked: ["Did you make any copies?", "Did you photograph it?", "Have you got a copy somewhere?",
    "did you photocopy anything"]
  before: ["None that I haven't told you about."]
  confessed: ["Only what I've told you. There's nothing else."]
- asked: ["So if we find it, there'll be nothing else in it?",
    "So we won't find anything else there?", "We'll find nothing more when we search?",
    "nothing else will turn up will it"]
  says: ["Nothing I can think of."]
- asked: ["Will they remember it if I ask?", "Would they remember you?",
    "Would the staff recall seeing you?", "would anyone there know your face"]
  says: ["They might. You'd have to ask them."]
- asked: ["Did you expect to be left anything?", "Were you hoping to inherit?",
    "Did you think you'd be in the will?", "were you expecting a legacy"]
  says: ["I couldn't count on anything."]
- asked: ["Do you think you deserved it?", "Did you feel you were owed it?",
    "Did you think you had a right to it?", "did you feel entitled to it"]
  before: ["What I felt doesn't mean I did anything wrong."]
  confessed: ["I told myself so. It doesn't excuse what I did."]
- asked: ["Did nobody else in the family help?", "Did it all fall to you?",
    "Did you get any support from the others?", "were you left to cope alone"]
  says: ["It often felt as if I was on my own."]
- asked: ["So you meant to live in it?", "Were you going to sell it?",
    "Did you have a buyer lined up?", "were you going to keep it for yourself"]
  confessed: ["I hadn't worked out what came next."]
- asked: ["Can you live on that?", "That doesn't leave you much, does it?",
    "Is that enough to get by on?", "can you manage on so little"]
  says: ["I have to be careful."]
- asked: ["Didn't that give you pause?", "Didn't that make you think twice?",
    "Didn't that put you off?", "and that didn't stop you"]
  confessed: ["It should have. I didn't let it."]
- asked: ["Did you think it would work?", "Did you think the water would clean it?",
    "Did you really believe that would fool anyone?", "did you expect it to come off"]
  confessed: ["I hoped it would. I wasn't thinking clearly."]
- asked: ["Had you forgotten that it keeps a record?", "Did you forget it would be logged?",
    "Had you forgotten it could be traced?", "did you not know it leaves a trail"]
  confessed: ["I didn't think about it properly."]
- asked: ["Is everything else you've told me true?", "Is that the only lie?",
    "Can I rely on the rest?", "is the rest of it the truth"]
  before: ["I've nothing else to correct."]
  confessed: ["Everything since I owned up is true, yes."]
- asked: ["Could he have afforded it?", "Did she have the money for that?",
    "Could he have spared it?", "was that within her means"]
  says: ["I don't know. I never saw all {his} figures."]
- asked: ["Will you give up any claim to it?", "Will you hand it all back?",
    "Will you give up your share?", "are you going to return it"]
  confessed: ["Yes, whatever I can. I've no right to gain from this."]
- asked: ["Did it come to blows?", "Did it get physical?", "Did it turn into a fight?",
    "did things turn violent"]
  before: ["I didn't attack anyone, if that's what you're asking."]
- asked: ["So you can't say where she was?", "So you can't vouch for him?",
    "So you don't know what she was doing?", "you can't account for him then"]
  says: ["Not for the whole time, no."]
- asked: ["Was he there or not?", "Was she there, yes or no?", "Well, was he in or wasn't he?",
    "so was she there or wasn't she"]
  says: ["I can only tell you what I saw myself."]
- asked: ["So she did it without a word?", "Did he do it in silence?", "Was nothing said at all?",
    "she didn't say a thing"]
  says: ["If anything else was said, I didn't catch it."]
- asked: ["Did he want something from you to drop it?", "Did she ask for anything to keep quiet?",
    "Did he name a price?", "did she want something in return"]
  says: ["Nothing beyond what I've told you."]
- asked: ["Are you hoping he doesn't wake up?", "Would it suit you if she died?",
    "Are you hoping he won't recover?", "do you want her not to pull through"]
  says: ["No. God, no. Of course not."]
- asked: ["Were you going to say it was an accident?", "Did you mean it to look like an accident?",
    "Were you going to pass it off as bad luck?", "did you hope we'd think it was an accident"]
  confessed: ["I just hoped nobody would think it was me."]
- asked: ["You can't face him?", "Can you look her in the eye?", "Could you face them now?",
    "are you scared to see him"]
  before: ["I've no reason not to face anyone."]
  confessed: ["I don't think I could face anyone yet."]
- asked: ["Does it bother you?", "Doesn't that worry you?", "Aren't you concerned about that?",
    "doesn't that trouble you"]
  before: ["Of course it does. But I didn't do this."]
  confessed: ["Yes. All of it bothers me."]
- asked: ["And it was all because of that?", "So that's what it came down to?",
    "Was that the whole reason?", "all this just for that", "Is that the only reason?",
    "Was there no other reason?"]
  confessed: ["It's as I've told you. I know it's not a good enough reason."]
- asked: ["Would you have him back?", "Would you take her back?", "Would you make it up with him?",
    "would you give her another chance"]
  says: ["I don't know. I can't think about that now."]
- asked: ["You can't, or you won't?", "Can't say or won't say?",
    "Don't know or don't want to tell me?", "is that can't or won't"]
  says: ["I'm telling you as much as I can."]
- asked: ["They could be sacked for this. Had you thought of that?",
    "She could have died. Did you think of that?", "Did you think of that?",
    "Did you think of that beforehand?", "had that occurred to you"]
  before: ["I hadn't thought about it like that."]
  confessed: ["Not as much as I should have. I was thinking of myself."]
- asked: ["Could none of them have lent you it?", "Couldn't a friend have helped you out?",
    "Couldn't you have gone to the bank?", "couldn't you get a loan"]
  says: ["I don't know. I didn't think that would work."]
- asked: ["So you've been waiting for us to knock ever since?", "Have you been expecting us?",
    "Did you know we'd come for you?", "were you waiting to be arrested"]
  before: ["I thought you might have questions, that's all."]
  confessed: ["Yes. I've been dreading it."]
- asked: ["You understand that you can ask for a solicitor at any time?",
    "Do you know you can have a lawyer?", "Are you aware you're entitled to legal advice?",
    "you know you can stop and get a solicitor"]
  says: ["Yes, I understand. I'll say if I want one."]
- asked: ["Will you miss the job?", "Would you miss the work?", "Would you be sorry to leave?",
    "will you miss the place"]
  says: ["I expect I would. It's been a big part of my life."]
- asked: ["Will you name them in your statement?", "Will you put all that in your statement?",
    "Will you give us the names in writing?", "will that go in your statement"]
  says: ["I'll put down what I've told you."]
- asked: ["But you'd like to beat them, right?", "You wanted to win, didn't you?",
    "Were you keen to come out on top?", "you'd love to come first wouldn't you"]
  says: ["I like to do well, of course."]
- asked: ["Would you be disqualified for that?", "Would a second one mean the sack?",
    "Would she sack you for it?", "could that get you thrown out"]
  says: ["It might. That wouldn't be up to me."]
- asked: ["Would you like to tell me yourself, before I tell you what I know?",
    "Wouldn't you rather tell me now?", "Do you want to get in first?",
    "want to tell me before i show you"]
  before: ["I've told you what I can. You'd better say what you've got."]
  confessed: ["I've told you what I did. Ask me anything else you need."]
- asked: ["Do you read their private letters?", "Do you go through his things?", "Do you snoop?",
    "have you been reading her post"]
  before: ["I don't make a habit of prying."]
- asked: ["Are you taking back your confession?", "Are you withdrawing what you admitted?",
    "Are you going back on it now?", "are you retracting that"]
  before: ["I haven't confessed to this."]
  confessed: ["No. I did it, and I'm not going back on that."]
- asked: ["Have you ever written to anyone else like that?", "Have you done this to anyone else?",
    "Were there other victims?", "was there anybody else you did it to"]
  confessed: ["No, nobody beyond what I've told you."]
- asked: ["Will you keep their secret now?", "Will you leave her alone now?",
    "Will you stay away from him?", "will you leave them in peace"]
  confessed: ["Yes. I've done enough harm."]
- asked: ["Won't you help them?", "Don't you want to help her?", "Won't you do it for his sake?",
    "don't you want them to have answers"]
  says: ["I would if I could. I don't know what more I can do."]
- asked: ["Isn't that rather modest?", "Aren't you selling yourself short?",
    "Aren't you playing it down?", "you're being modest aren't you"]
  says: ["Maybe. It's just how I see it."]
- asked: ["Would someone kill over that?", "Is that enough to make someone do this?",
    "Would anyone go that far over it?", "is that really a motive"]
  before: ["I don't know. I wouldn't have thought so."]
- asked: ["Would they have had anything to write about you?", "Did he have anything on you?",
    "Is there anything she could have said against you?", "did they have dirt on you"]
  before: ["Nothing I can think of."]
- asked: ["Is it big enough for that?", "Would it fit in there?", "Is there room for one inside?",
    "could it hold something that size"]
  says: ["It might. I couldn't say for sure."]
- asked: ["You did it over that and you can't say?", "You did all this and can't tell me why?",
    "You can't even say it out loud?", "you can't bring yourself to say it"]
  confessed: ["I'm ashamed, that's all. Ask me again and I'll try."]
- asked: ["You draw the line at that?", "So that's where you have scruples?",
    "So that would have been going too far?", "oh so you do have limits"]
  confessed: ["I know. I'm in no position to talk."]
- asked: ["Is it still there?", "Is it still in there?", "Will it be there now?",
    "is it still where you put it"]
  says: ["It should be, unless somebody's moved it."]
- asked: ["Could it have been their voice?", "Could it have been her you heard?",
    "Might it have been him speaking?", "did it sound like him"]
  says: ["It could have been. I wouldn't swear to it."]
- asked: ["Are you the only one who noticed?", "Did the others notice it too?",
    "Was it only you who saw it?", "did anybody else remark on it"]
  says: ["I don't know. I can't speak for anyone else."]
- asked: ["Does it pay?", "Is there money in it?", "Is it a good living?",
    "do you make much from it"]
  says: ["Not as well as I'd like."]
- asked: ["Couldn't they have lost that on the way?", "Couldn't it just have been mislaid?",
    "Could it simply have got lost?", "might it have gone astray by mistake"]
  before: ["I don't know. I suppose it's possible."]
- asked: ["Will they recover?", "Are they going to get better?", "Is there any hope for them?",
    "will they get over it"]
  says: ["I don't know. I wish I did."]
- asked: ["Can it be put right?", "Can it be repaired?", "Is it fixable?",
    "can the damage be undone"]
  says: ["I don't know. You'd need to ask an expert."]
- asked: ["Had it ever been tampered with before?", "Has anyone interfered with it in the past?",
    "Had it been messed with before?", "any tampering before this"]
  before: ["Not that I know of."]
- asked: ["Can they even do that?", "Is that even legal?", "Are they entitled to do that?",
    "can he really do that"]
  says: ["I'm not sure. I don't know how those things work."]
- asked: ["Are you in touch with anyone there?", "Do you know anyone who works there?",
    "Have you any contacts there?", "do you still talk to anyone from there"]
  says: ["Nobody I haven't mentioned."]
- asked: ["Would you take one if they did?", "Would you accept if they offered?",
    "Would you go if you were asked?", "would you take a better offer"]
  says: ["It would depend on the offer."]
- asked: ["So you were ready to sink your own company?", "You were prepared to ruin them?",
    "You'd wreck everything for that?", "you were willing to hurt your own people"]
  confessed: ["I suppose I was. I didn't let myself think of it that way."]
- asked: ["Shouldn't it be changed more often?", "Shouldn't that be checked more carefully?",
    "Isn't that rather lax?", "shouldn't security be tighter"]
  says: ["Probably, yes."]
- asked: ["Ever thought of packing it in?", "Ever felt like giving it all up?",
    "Have you been tempted to chuck it in?", "ever want to just walk away from it"]
  says: ["Now and then, on a bad day."]
- asked: ["Had anything been moved out beforehand?", "Had things been cleared out first?",
    "Was anything taken away in the days before?", "was stuff removed before it happened"]
  before: ["Not that I noticed."]
- asked: ["So you knew that it would be there?", "You knew where to find it?",
    "Did you know it would be left out?", "so you knew exactly where to look"]
  confessed: ["I had a good idea, yes."]
- asked: ["So it was all for nothing?", "So you gained nothing by it?", "So it did you no good?",
    "all that and nothing to show for it"]
  confessed: ["Yes. It's done me no good at all."]
- asked: ["Will they carry on?", "Will it keep going after this?", "Will the place survive?",
    "can they manage after this"]
  says: ["I hope so. I don't know."]
- asked: ["Does anyone smoke in there?", "Do people light up in there?",
    "Does anybody use candles there?", "any smokers about the place"]
  says: ["I couldn't say for sure. I don't watch what everyone does."]
- asked: ["Has anyone offered to buy the place?", "Has there been an offer for it?",
    "Is anybody after the property?", "has someone tried to buy it"]
  says: ["Nothing I can tell you about, beyond what I've said."]
- asked: ["Have you got somewhere to be?", "Am I keeping you?", "Are you in a rush to leave?",
    "got somewhere better to be"]
  before: ["I'd just like to go home. Go on, ask your questions."]
  confessed: ["No. Take as long as you need."]
- asked: ["Has she said anything about it?", "Has she said whom she suspects?",
    "Has he told you what he thinks happened?", "has he said who he blames"]
  says: ["No, not to me."]
- asked: ["Couldn't you have moved it first?", "Couldn't you have warned someone first?",
    "Couldn't you have got them out beforehand?", "couldn't you at least have waited"]
  confessed: ["Maybe I could have. I wasn't thinking straight."]
- asked: ["Was there really no other way?", "Was that the only way out?",
    "Was there nothing else you could have done?", "surely there was another option"]
  confessed: ["There must have been. I couldn't see it at the time."]
- asked: ["Did anyone put the idea in your head?", "Did you get the idea from someone?",
    "Did somebody suggest it to you?", "did you read about it somewhere"]
  confessed: ["I can't blame anyone else for it. I chose to do it."]
- asked: ["Couldn't they simply have walked out?", "Couldn't he just have left by himself?",
    "Might she have wandered off?", "couldn't someone just walk out with it"]
  before: ["I suppose that's possible. I don't know."]
- asked: ["Would you have been missed?", "Would anyone have noticed you'd gone?",
    "Could you have slipped away unnoticed?", "would they notice if you left"]
  says: ["I don't know. You'd have to ask the others."]
- asked: ["Would old staff still know it?", "Could a former employee still get in?",
    "Would someone who'd left remember it?", "might ex staff still have the code"]
  says: ["They might, I suppose. I don't know."]
- asked: ["Did she ever let you borrow it?", "Did he ever lend it to you?",
    "Did she let you use it?", "did he allow you to take it"]
  says: ["No, not that I remember."]
- asked: ["Would you like to think again about that?", "Do you want to reconsider that answer?",
    "Would you care to change that?", "want to have another go at that answer"]
  says: ["No. It's as I told you."]
- asked: ["Did you let someone else in?", "Did you open the door to anyone?",
    "Did you let a friend in?", "did you sneak somebody in"]
  says: ["Nobody I haven't told you about."]
- asked: ["Do you mean it had already gone?", "Are you saying it was missing by then?",
    "So it wasn't there when you looked?", "you mean it was gone before that"]
  before: ["I can't be sure one way or the other."]
- asked: ["Did you come out with anything?", "Did you leave with anything in your hands?",
    "Did you bring anything away with you?", "did you walk out carrying something"]
  says: ["Nothing I haven't told you about."]
- asked: ["So you might have left it open?", "Could you have forgotten to lock it?",
    "Is it possible you left it unlocked?", "maybe you didn't shut it properly"]
  before: ["I don't think so, but I can't be certain."]
- asked: ["Either you left it open or you took it. Which?",
    "Were you careless or are you the thief?", "Is it negligence or theft?",
    "so are you careless or guilty"]
  before: ["I didn't do this. If I was careless, I didn't mean to be."]
- asked: ["That rather narrows it down, doesn't it?", "That only leaves you, doesn't it?",
    "That doesn't leave many people, does it?", "so it points to you doesn't it"]
  before: ["I can see how it looks. It still wasn't me."]
  confessed: ["Yes. It was me."]
- asked: ["You already knew, didn't you?", "This isn't news to you, is it?",
    "You knew before I told you, didn't you?", "you knew all along right"]
  before: ["I only know what I've told you."]
- asked: ["Would you have kept quiet if I'd charged you?",
    "Would you have gone to prison rather than say?", "Would you have stayed silent in court?",
    "would you have taken the rap to keep it secret"]
  says: ["I don't know. I suppose I'd have had to speak up."]
- asked: ["So nobody could have seen you with one?", "So no one will say they saw you?",
    "So there can't be any witness?", "nobody could have spotted you then"]
  before: ["I can't answer for what people think they saw."]
- asked: ["Does that make it all right?", "Does that excuse it?", "Do you think that justifies it?",
    "and that makes it ok"]
  before: ["I'm not saying it does."]
  confessed: ["No. Nothing makes it all right."]
- asked: ["Were you hoping she'd offer a reward?", "Were you after a reward?",
    "Were you going to ask for a ransom?", "did you want paying to give it back"]
  confessed: ["I wasn't after anything but what I've told you."]
- asked: ["Are you angry that he told me?", "Do you resent her for talking?",
    "Do you blame him for speaking to us?", "are you cross she gave you away"]
  before: ["No. People have to answer your questions."]
  confessed: ["No. It's my own fault I'm here."]
- asked: ["Then nobody can vouch for you?", "So there's no one to back you up?",
    "So I've only your word for it?", "so no witnesses then"]
  before: ["Nobody I haven't mentioned. I didn't know I'd need anyone."]
- asked: ["Has nobody told you how?", "Haven't you been told the details?",
    "Has no one explained what happened?", "didn't anyone fill you in"]
  before: ["Not properly, no. I've only heard bits."]
- asked: ["Were you one of the people he annoyed?", "Did she get on your nerves too?",
    "Did he rub you up the wrong way?", "did he wind you up as well"]
  says: ["Now and then, I suppose."]
- asked: ["Shall I ask each of them?", "Shall I go and check with her?",
    "Do you mind if I ask the others?", "should i ask them myself"]
  says: ["Yes, ask whoever you like."]
- asked: ["Could a man walk from one to the other without being seen?",
    "Could someone get there unseen?", "Could anybody slip past unnoticed?",
    "is it possible to get across without being spotted"]
  says: ["Possibly. I couldn't say for sure."]
- asked: ["No noise, no shouting?", "No sound of a struggle?", "Not a sound?",
    "no raised voices or anything"]
  before: ["Nothing I haven't told you about."]
- asked: ["Did you hear that he was troubled about anything?",
    "Had you heard she was in difficulties?", "Did you hear he had something on his mind?",
    "had word reached you that she was worried"]
  says: ["Nothing beyond what I've told you."]
- asked: ["Is there anyone else of your name there?", "Does anybody share your initials?",
    "Is there someone else with the same name?", "could it mean another person with your name"]
  says: ["Not that I know of."]
- asked: ["Did you ever know him to make a false entry?", "Did you ever catch her in a lie?",
    "Have you known him to get things wrong?", "did you ever know her to make things up"]
  says: ["I can't think of a time, offhand."]
- asked: ["Did his principles get in your way?", "Was he an obstacle to you?",
    "Did she stand in your way?", "was he making things difficult for you"]
  before: ["I wouldn't put it like that."]
- asked: ["Was there a third person there?", "Was it just the two of you?",
    "Was there somebody else with you both?", "was a third party present"]
  says: ["There was nobody I haven't mentioned, as far as I know."]
- asked: ["Surely you'd recall a thing like that?", "Wouldn't that stick in your mind?",
    "You'd hardly forget that, would you?", "you'd remember something like that wouldn't you"]
  says: ["I'd have thought so. I've told you what I remember."]
- asked: ["Does that stay with you?", "Does it haunt you?", "Do you still see it?",
    "does it keep coming back to you"]
  says: ["Yes. I can't get any of this out of my head."]
- asked: ["Would he have stayed quiet if you had resigned?",
    "Would she have let it go if you'd owned up?", "Would he have given you a second chance?",
    "might she have let you off"]
  confessed: ["I don't know. Maybe. It's too late now."]
- asked: ["Could you see her too?", "Did you look at him afterwards?",
    "Did you see the state she was in?", "did you look at what you'd done"]
  confessed: ["I didn't want to look. I tried not to."]
- asked: ["Did you watch her take it?", "Did you wait for it to take effect?",
    "Did you wait to see it work?", "did you hang about to see what happened"]
  confessed: ["I just wanted it over. I don't like to think about that part."]
- asked: ["Do you feel well enough to go on?", "Are you well enough for more questions?",
    "Do you feel able to keep going?", "feeling well enough for this"]
  says: ["Yes, thank you. I'd rather get it over with."]
- asked: ["Do you sell it or just drink it?", "Is it for sale or for yourself?",
    "Is that a business or a hobby?", "do you make money from it or is it just for you"]
  says: ["It's as I've told you. There's no more to it than that."]
- asked: ["Were you there when they were locked away?", "Did you see it being put away?",
    "Did you watch him lock it up?", "were you present when it was locked in"]
  before: ["I can't tell you any more about that than I have."]
- asked: ["Did you burn yourself?", "Did you cut yourself?", "Did you get hurt at all?",
    "were you injured yourself"]
  says: ["I'm all right. I don't need a doctor."]
- asked: ["So have you written to any of them?", "Have you contacted them yet?",
    "Have you let them know?", "have you got round to telling them"]
  says: ["Not beyond anything I've told you."]
- asked: ["Did you take it off the body?", "Did you go through his pockets?",
    "Did you search her afterwards?", "did you take anything from him after"]
  before: ["I didn't do this."]
  confessed: ["I did what I've told you, and nothing besides."]
- asked: ["Have you checked on it since?", "Have you looked at it since then?",
    "Did you go and check afterwards?", "have you been to look at it"]
  before: ["No, not that I remember."]
- asked: ["Were you awake the whole time?", "Did you stay awake?", "Were you awake all night?",
    "Did you stay alert all through?"]
  says: ["As far as I know, yes, when I was meant to be."]
- asked: ["Were you wearing it?", "Were you wearing your ring?", "Were you wearing earrings?",
    "Did you have it on that night?", "Were you wearing them?"]
  says: ["I may well have been. I don't give much thought to what I put on."]
- asked: ["Did he know it was stolen?", "Did she know where it came from?",
    "Did the buyer know it was stolen?", "Did he realise it was nicked?"]
  before: ["I don't know what {he} knew."]
  confessed: ["I didn't say, and {he} didn't ask. I expect {he} guessed."]
- asked: ["Are you sorry he's dead?", "Are you sorry she died?", "Are you sorry that he was hurt?",
    "Do you regret his death?"]
  before: ["Yes, of course I am. Nobody deserves that."]
  confessed: ["Yes. I'd give anything to undo it."]
- asked: ["Was he already dead?", "Was he already dead when you found him?",
    "Was she dead when you got there?", "Was he dead by then?"]
  before: ["I don't know when it happened. I didn't do it."]
  caught: ["Yes, I think so. There was nothing I could do."]
  confessed: ["No. That was my doing."]
- asked: ["Did you suspect him?", "Did you ever suspect her of it?",
    "Had you had your suspicions about him?", "Did you ever suspect her of fiddling the books?"]
  says: ["I never had anything I could have proved, and I didn't want to think it."]
- asked: ["Did you tell anyone what you were going to do?",
    "Did you tell anybody what you were planning?", "Did you let anyone in on the plan?"]
  before: ["I wasn't planning anything."]
  confessed: ["No, I kept it to myself."]
- asked: ["Have you ever told anyone your code?", "Have you told anybody your password?",
    "Did you ever give anyone the combination?"]
  says: ["No, I've never told anyone."]
- asked: ["Couldn't you have just sold up?", "Couldn't you have sold something?",
    "Couldn't you have just given it up?"]
  confessed: ["Perhaps I could. I couldn't face it at the time."]
- asked: ["Is the baby all right now?", "Is your wife keeping well?", "Is your son okay now?",
    "Is your mother any better?"]
  says: ["Much the same as when I left, I hope. It's kind of you to ask."]
- asked: ["Did the alarm go off?", "Did the alarm sound?", "Didn't you set off the alarm?"]
  says: ["I didn't hear any alarm."]
- asked: ["Did you follow him or arrange to meet?",
    "Did you follow her there, or had you arranged it?", "Had you arranged to meet him?"]
  before: ["I didn't follow anybody, and nothing was arranged."]
  confessed: ["Nothing was arranged. I knew where to find {him}."]
- asked: ["Was it matches or a lighter?", "Matches or a lighter?", "Did you use matches?"]
  before: ["I didn't light anything."]
  confessed: ["Just whatever was to hand."]
- asked: ["You understand you may hang for this?", "Do you realise you could get life for this?",
    "You know you'll go to prison for this?"]
  before: ["I know it's serious. That's why I want you to get it right."]
  confessed: ["Yes, I know. I've thought of little else."]
- asked: ["Was it a single blow?", "Did you hit him just once?", "Did you strike more than once?"]
  before: ["I didn't hit anybody."]
  confessed: ["It was over very quickly. I wasn't counting."]
- asked: ["Did you check he was breathing?", "Did you check whether she was alive?",
    "Did you make sure he was all right?"]
  confessed: ["No. I just wanted to get away."]
- asked: ["Is he frightening you?", "Are you frightened of him?", "Are you scared of them?"]
  before: ["No. I'm only nervous about being here."]
  confessed: ["I was, yes. Now I'm more frightened of what comes next."]
- asked: ["Is there anything you want to ask me?", "Do you have any questions for me?",
    "Anything you'd like to know from me?"]
  before: ["Only how much longer this is going to take."]
  confessed: ["Only what happens to me now."]
- asked: ["Did you think he was dead?", "Did you believe you had killed her?",
    "Did you think he was still alive?"]
  before: ["I didn't know what to think."]
  confessed: ["I didn't know, and I didn't stay to find out."]
