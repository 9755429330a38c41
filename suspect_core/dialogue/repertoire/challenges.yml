- asked: ["An innocent man doesn't run.", "Innocent people don't run away.",
    "Only the guilty run.", "You wouldn't have fled if you'd done nothing.",
    "Running off looks like guilt to me."]
  before: ["Frightened people run, guilty or not. And I'm sitting here, aren't I?"]
  confessed: ["No. I wanted to be anywhere but there, and that's the truth of it."]
- asked: ["Innocent people don't lie.", "An innocent man would have told the truth.",
    "You wouldn't lie if you had nothing to hide.", "Only a guilty person makes up stories.",
    "Honest people don't need to change their story."]
  before: ["People get things wrong for all sorts of reasons, fright mostly. It doesn't make them criminals."]
  confessed: ["No, they don't. I lied because I'd done it."]
- asked: ["You must hate her.", "You obviously can't stand him.",
    "You really loathe her, don't you.", "Sounds like you despised him.",
    "You've always hated him."]
  before: ["Hate's a big word. Whatever I've felt about {him}, I wouldn't call it that."]
  confessed: ["It wasn't as simple as hate. It might be easier to explain if it were."]
- asked: ["She could have died.", "Someone could have been killed.",
    "You could have killed somebody.", "People might have died.",
    "It's a miracle nobody was killed."]
  before: ["It doesn't bear thinking about. But you're saying it to the wrong person."]
  confessed: ["I know. I go cold every time I think of it."]
- asked: ["That's a lot of money for a man on your wages.",
    "That's a big sum for someone like you.", "You couldn't afford that on your pay.",
    "You seem to live beyond your means.", "Your salary doesn't stretch to that."]
  before: ["People manage more than you'd think, by going without elsewhere. It's no crime."]
  confessed: ["It's more than I could easily find, yes. I won't pretend the sums add up."]
- asked: ["You needed the money.", "You were desperate for cash.",
    "You're broke, and that's a motive.", "The money would have come in handy.",
    "A bit of extra cash would have solved your problems."]
  before: ["Who couldn't use more money? It's a long way from that to committing a crime."]
  confessed: ["Money's always a worry. I won't offer it as an excuse."]
- asked: ["I don't believe you.", "I don't believe a word of it.", "I'm not buying it.",
    "That doesn't ring true.", "I'm not convinced.", "I find that hard to believe."]
  before: ["I can't make you. Go and check it, and then tell me so."]
  confessed: ["I can't blame you, after the way I started. But I've nothing left to lie for."]
- asked: ["How convenient.", "That's very convenient.", "Well, isn't that handy.",
    "That suits you nicely.", "Lucky for you, that."]
  before: ["If things were convenient for me, I wouldn't be sitting here."]
  confessed: ["There's nothing convenient about any of it now."]
- asked: ["A likely story.", "Pull the other one.", "Yeah, right.", "Sure you did.",
    "And I'm the Queen of Sheba.", "Oh, of course you were."]
  before: ["Mock if you like. It won't come out any different the second time."]
  confessed: ["I've earned that, I suppose. It's still how it was."]
- asked: ["That's quite a coincidence.", "I don't believe in coincidences.",
    "Funny how that happened on the very same night.", "What are the odds of that.",
    "Too many coincidences for my liking."]
  before: ["Things do fall together sometimes. You only notice because you're looking."]
  confessed: ["I shan't ask you to put anything down to chance. Not now."]
- asked: ["That doesn't make sense.", "Your story doesn't add up.", "That doesn't hang together.",
    "Something doesn't fit here.", "Your account is full of holes."]
  before: ["Real life isn't tidy. Tell me which part bothers you and I'll go over it."]
  confessed: ["Not much of it makes sense to me either, now. Ask me the part that bothers you."]
- asked: ["You keep changing your story.", "That's not what you said before.",
    "Your story is different every time.", "You're contradicting yourself.",
    "First it's one thing, then another."]
  before: ["If it's come out differently, go by what I told you last. I put it badly the first time."]
  confessed: ["I know. Go by what I've said since I owned up."]
- asked: ["That sounds rehearsed.", "You've got an answer for everything.",
    "You've practised that.", "You had that answer ready.", "That's all a bit too neat."]
  before: ["I've been over it in my head, naturally. Wouldn't you, if you knew you'd be asked?"]
  confessed: ["I've said it to myself often enough. It doesn't get any better."]
- asked: ["You have a very selective memory.", "Funny what you can't remember.",
    "Your memory fails whenever it suits you.", "You can't have forgotten that.",
    "Nobody forgets a thing like that."]
  before: ["I didn't know at the time which bits would matter. Nobody does."]
  confessed: ["Some of it's sharp and some is a blur. I'm not choosing which."]
- asked: ["You're being evasive.", "You're dodging the question.", "That's not an answer.",
    "You haven't answered me.", "Stop beating about the bush.", "That's not what I asked."]
  says: ["Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again."]
- asked: ["You're hiding something.", "There's something you're not telling me.",
    "You know more than you're saying.", "You're holding back.",
    "There's more to this than you let on."]
  before: ["Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after."]
  confessed: ["You've had the worst of it. If there's a gap, ask and I'll fill it."]
- asked: ["You're protecting someone.", "You're covering for somebody.",
    "I think you're shielding him.", "You're taking the fall for someone else.",
    "You're lying to save her."]
  before: ["I've enough to do looking after myself in here."]
  confessed: ["I'm not that noble. What I've owned to, I did."]
- asked: ["You look nervous.", "You're sweating.", "Your hands are shaking.",
    "You seem very jumpy.", "You've gone pale.", "You can't look me in the eye."]
  before: ["I'm being questioned about a crime. I'd worry about anybody who took that calmly."]
  confessed: ["I dare say. I've never had to say such things aloud before."]
- asked: ["You seem very calm.", "You don't seem upset.", "You're taking this very well.",
    "You don't look like you care.", "Not a tear, I notice."]
  before: ["It doesn't always show on me. Don't mistake that for not feeling it."]
  confessed: ["I'm worn out, that's all. The feeling will come back when I'm alone."]
- asked: ["You're getting angry.", "Touched a nerve, have I.", "You're very defensive.",
    "Temper, temper.", "That got under your skin."]
  before: ["You'd be prickly too, with every word you said being turned over."]
  confessed: ["It's myself I'm angry with. You just happen to be in the room."]
- asked: ["You look guilty.", "Guilt is written all over your face.", "I can see it in your eyes.",
    "You're acting like a guilty man.", "You have the look of someone with a bad conscience."]
  before: ["It's the only face I've got. Anybody would look guilty in this chair."]
  confessed: ["I expect I do. I've given up trying not to."]
- asked: ["You had a motive.", "You had every reason to do it.", "You stood to gain the most.",
    "Nobody wanted it more than you.", "This all works out in your favour."]
  before: ["You could find a reason for nearly anybody, if you dug. Having one isn't doing it."]
  confessed: ["I had my reasons, yes. They seemed better at the time."]
- asked: ["You had the opportunity.", "You could easily have done it.",
    "You had plenty of time to do it.", "Nothing stopped you slipping away.",
    "It would have been easy for you."]
  before: ["Could have isn't did. You'll need more than that."]
  confessed: ["I had the chance, and I took it. I wish something had got in the way."]
- asked: ["Nobody else could have done it.", "It has to be you.",
    "You're the only one it could be.", "Everything points to you.", "There's no other suspect."]
  before: ["Then you haven't looked far enough. I'm just the one in front of you."]
  confessed: ["You needn't prove it to me. I've told you it was."]
- asked: ["You have no alibi.", "Nobody can vouch for you.", "So I only have your word for it.",
    "There's no one to back you up.", "Your alibi is worthless."]
  before: ["I don't arrange my life so as to have witnesses. Check what you can, and see."]
  confessed: ["It hardly matters now. I'm not asking anybody to vouch for me."]
- asked: ["It's your word against his.", "She tells it differently.", "One of you is lying.",
    "That's not what he says.", "Her story doesn't match yours."]
  before: ["Then you'll have to weigh us up. I can only answer for what I say."]
  confessed: ["I've no reason left to bend it. If we differ, it's in the details."]
- asked: ["He has no reason to lie.", "She wouldn't make that up.", "I believe him over you.",
    "She seemed perfectly honest to me.", "He was very sure about it."]
  before: ["I don't say {he} lied. People can be quite sure and still be wrong."]
  confessed: ["I'm in no position to call anybody a liar."]
- asked: ["You must have seen something.", "You can't have missed it.",
    "Surely you noticed something.", "You must have heard it.", "Anyone there would have noticed."]
  before: ["You'd be surprised what gets past you when you're not looking out for it. Ask me about something in particular."]
  confessed: ["I'd eyes for nothing but what I was doing."]
- asked: ["You must have known.", "You knew perfectly well.", "Don't tell me you didn't know.",
    "You can't have been unaware of it.", "Surely you suspected."]
  before: ["It all looks obvious afterwards. It didn't come with a label on at the time."]
  confessed: ["I knew more than I let myself think about. That's as honest as I can be."]
- asked: ["You seem to know a lot about it.", "I never mentioned that.",
    "Only the culprit would know that.", "You're remarkably well informed.",
    "Funny that you know that detail."]
  before: ["People talk, and I can put two and two together. There's no more to it."]
  confessed: ["Well, I would know, wouldn't I?"]
- asked: ["That's an odd thing to do.", "That's strange behaviour.",
    "Normal people don't do that.", "Strange time to be doing that.",
    "That seems a peculiar way to carry on."]
  before: ["Most things look odd when they're written down and stared at. It didn't feel odd at the time."]
  confessed: ["I wasn't behaving like myself. I can see how it looks."]
- asked: ["You were jealous.", "You envied him.", "You couldn't bear to see her do well.",
    "It was pure envy.", "You wanted what he had."]
  before: ["Everybody looks over the fence now and then. It's never ruled my life."]
  confessed: ["There may have been some of that in it. It's not a thing you like to find in yourself."]
- asked: ["You wanted revenge.", "You wanted to get your own back.",
    "You were out to teach him a lesson.", "This was payback.", "You wanted to make her suffer."]
  before: ["I grumble and get on with things. I don't go about settling scores."]
  confessed: ["I didn't call it that to myself. I can't swear there was none of it there."]
- asked: ["You must have been furious.", "That must have made you angry.", "I bet that stung.",
    "You must have resented that.", "Anyone would be livid about that."]
  before: ["I've been better pleased. But you can feel a thing without acting on it."]
  confessed: ["It got to me more than I let on. I should have said so and left it there."]
- asked: ["You lost your temper.", "You just snapped.", "You saw red.", "You lost control.",
    "Things got out of hand."]
  before: ["That's a picture you've painted for yourself. It isn't one of me."]
  confessed: ["I wasn't master of myself, that's true. It doesn't make it anyone's doing but mine."]
- asked: ["You planned this.", "This was premeditated.", "You'd been plotting it for weeks.",
    "You had it all worked out.", "This was cold and calculated."]
  before: ["I planned nothing. You're building on something that isn't there."]
  confessed: ["If I'd thought it through as well as you suppose, I'd never have done it."]
- asked: ["I'm sure you didn't mean it.", "Maybe it was an accident.",
    "You never meant it to go so far.", "It was just a mistake, I expect.",
    "Perhaps you didn't intend any harm."]
  before: ["That's kindly put, but it's still asking me to say I did it."]
  confessed: ["I never wanted all this to come of it. But I can't hide behind that."]
- asked: ["Anyone would have done the same.", "I'd have done it myself in your place.",
    "Nobody would blame you.", "I can understand why you'd do it.", "He had it coming."]
  before: ["You're holding a door open for me, and I'm not going through it."]
  confessed: ["It's good of you, but no. Plenty of people have troubles and don't do what I did."]
- asked: ["You'll feel better if you tell me.", "Get it off your chest.",
    "Confession is good for the soul.", "It must be eating you up.",
    "You can't carry this forever."]
  before: ["I'd feel better for going home. I can't hand you a confession just to be obliging."]
  confessed: ["It's been a weight, I'll grant you. I'm not sure it's lighter for being out."]
- asked: ["It will go easier if you cooperate.", "Help me and I can help you.",
    "The judge will be kinder if you own up.", "I can put in a good word for you.",
    "Talk now and we can make a deal."]
  before: ["I'm answering your questions, aren't I? I won't own to something for the sake of a bargain."]
  confessed: ["I'd be grateful for any good word. I'll tell you what you want either way."]
- asked: ["This is your last chance.", "I won't ask again.", "It's now or never.",
    "I'm giving you one more chance to tell the truth.", "Think carefully before you answer."]
  before: ["I understand. I've thought, and I've nothing to change."]
  confessed: ["You don't need to press. Ask, and you'll have it."]
- asked: ["We'll find out anyway.", "The truth always comes out.",
    "I'll get to the bottom of this.", "It's only a matter of time.", "We'll check every word."]
  before: ["I hope you do get to the bottom of it. Then perhaps I'll be left in peace."]
  confessed: ["You've found out already. Anything else you turn up will only say the same."]
- asked: ["I know you did it.", "We both know it was you.", "We know everything.",
    "The game's up.", "I've got you."]
  before: ["If you knew that, you wouldn't need to keep asking me."]
  confessed: ["Yes. I'm not fighting you any more."]
- asked: ["You're going to prison.", "You'll go down for this.", "You're looking at years inside.",
    "You'll be locked up for a long time.", "You're in serious trouble."]
  before: ["You're trying to frighten me, and it's working. It doesn't change my answer."]
  confessed: ["I know. I've thought of little else."]
- asked: ["No jury will believe that.", "That won't stand up in court.",
    "Try telling that to a judge.", "A jury will laugh at you.",
    "The prosecution will tear that apart."]
  before: ["Perhaps not everyone's as hard to convince as you. I'd say the same to them."]
  confessed: ["They can make of it what they like. I'm past dressing it up."]
- asked: ["This looks bad for you.", "It's not looking good.", "You see how this looks.",
    "You must admit it's suspicious.", "You're not helping yourself."]
  before: ["I can see how it looks from your side of the table. Looking bad isn't proof."]
  confessed: ["It looks like what it is."]
- asked: ["I can wait all night.", "We've got all day.",
    "You're not leaving until I get the truth.", "I'm in no hurry.",
    "We'll sit here as long as it takes."]
  before: ["Then we'll both be very tired, and I'll be saying the same thing."]
  confessed: ["There's no need. I've nowhere to be now, and nothing to hold out for."]
- asked: ["You're wasting my time.", "I'm losing patience.", "Stop playing games.",
    "I've had enough of this.", "We're going round in circles."]
  says: ["I'm not enjoying it either. Tell me what you most want to know and we'll get on."]
- asked: ["You think I'm stupid.", "Don't take me for a fool.", "I wasn't born yesterday.",
    "Don't insult my intelligence.", "You must think I'm an idiot."]
  before: ["I don't think anything of the kind. I'd be a lot more comfortable if I did."]
  confessed: ["No. I hoped you might be, and you weren't."]
- asked: ["You think you're clever.", "You thought you'd get away with it.",
    "You thought nobody would notice.", "You reckoned you'd fooled everyone.",
    "Not so smart after all."]
  before: ["I've nothing to get away with. And I've never felt less clever than I do now."]
  confessed: ["I hoped, more than thought. There was nothing clever in it."]
- asked: ["Think of your family.", "Your family will suffer for this.",
    "Think what this will do to those who love you.", "Your mother would be ashamed.",
    "You've let your family down."]
  before: ["Leave them out of it, please. It's hard enough being here without that."]
  confessed: ["Do you think I haven't? That's the part that hurts."]
- asked: ["Think of the victim.", "Imagine how she feels.", "Think what he went through.",
    "Spare a thought for her family.", "They deserve the truth."]
  before: ["I have thought about it, and I'm sorry for it. That doesn't give me anything more to tell you."]
  confessed: ["I do think of it. I expect I always shall."]
- asked: ["You should be ashamed.", "Shame on you.", "That's disgusting.",
    "What a despicable thing to do.", "I don't know how you live with yourself."]
  before: ["You've judged me very quickly. I'd ask you to wait till you know the whole of it."]
  confessed: ["You can't say anything I haven't said to myself."]
- asked: ["He trusted you.", "She relied on you.", "You betrayed him.", "You abused her trust.",
    "After all he did for you."]
  before: ["I know what I owe to people. I don't need it used as a stick to beat me with."]
  confessed: ["I know. There's no answer to that, and I won't try one."]
- asked: ["She didn't deserve that.", "He'd done nothing to you.", "Nobody deserves that.",
    "She never did you any harm.", "He was an innocent man."]
  before: ["I never said {he} deserved anything. I wouldn't wish it on anybody."]
  confessed: ["Whatever I told myself, {he} didn't deserve it. I know that."]
- asked: ["You've ruined her life.", "Look at the harm you've done.",
    "People have suffered because of you.", "You've destroyed him.",
    "You've caused a lot of misery."]
  before: ["Harm's been done, I don't deny that. You're wrong to lay it at my door."]
  confessed: ["I know I have. I'd undo it if there were any way to."]
- asked: ["You're not sorry.", "You're only sorry you got caught.", "You show no remorse.",
    "Crocodile tears.", "You only care about yourself."]
  before: ["I'm sorry it happened. I can't be sorry in the way you want without saying I did it."]
  confessed: ["I'm sorry for both, if I'm honest. But I felt sick about it before you ever sent for me."]
- asked: ["That's no excuse.", "That doesn't justify it.",
    "Lots of people have problems and don't break the law.", "That doesn't make it right.",
    "Don't expect me to feel sorry for you."]
  before: ["I'm not making excuses. I'm telling you how things stood."]
  confessed: ["No, and I'm not asking for pity. You wanted the reason, and that's all it is."]
- asked: ["You had a choice.", "Nobody forced you.", "You could have walked away.",
    "You didn't have to do it.", "You could have stopped at any time."]
  before: ["You're arguing with me about something I haven't done."]
  confessed: ["That's true. It didn't feel so at the time, but it's true."]
- asked: ["You could have asked for help.", "You could have just talked to him.",
    "There were other ways.", "You only had to ask.", "You might have tried talking it over."]
  before: ["It's easy to say what people should do, from that side of the table."]
  confessed: ["I could have. Pride, I suppose, and then it seemed too late."]
- asked: ["You should have called the police.", "You should have come to us.",
    "You ought to have reported it.", "You should have told me this at the start.",
    "You kept very quiet about it."]
  before: ["Perhaps I should have spoken sooner. Nobody's eager to walk into a room like this."]
  confessed: ["I should have. Every hour I left it made it harder."]
- asked: ["You just left her there.", "You did nothing to help.", "You walked away and left him.",
    "You didn't even call for help.", "You never went back to check."]
  before: ["You're describing somebody else. I'd like to think I'd help anybody who needed it."]
  confessed: ["I thought of myself first. That's what I find hardest to forgive."]
- asked: ["You'd have let someone else take the blame.",
    "You were happy for him to carry the can.", "An innocent person could have been charged.",
    "You let suspicion fall on her.", "You tried to pin it on him."]
  before: ["I don't want anybody blamed who shouldn't be. That includes me."]
  confessed: ["I tried not to think about that. It's not much of a defence, is it?"]
- asked: ["You're a coward.", "That was cowardly.", "You haven't the guts to admit it.",
    "You took the coward's way out.", "You're too scared to face it."]
  before: ["Call me what you like. I won't be dared into saying something."]
  confessed: ["Yes, I think that's the word for it."]
- asked: ["You've done this before.", "This wasn't the first time.",
    "I bet you make a habit of it.", "People like you don't stop at once.",
    "You're an old hand at this."]
  before: ["You haven't shown I did it once, and now it's a habit?"]
  confessed: ["Judge me on what I've told you. It's bad enough without guessing at more."]
- asked: ["You didn't do this alone.", "You must have had help.", "Somebody put you up to it.",
    "You two were in it together.", "There's someone else behind this."]
  before: ["I wasn't in it at all, alone or in company."]
  confessed: ["I'll answer for what I did. Nobody made me."]
- asked: ["You'd been drinking.", "You were drunk.", "I expect you'd had a few.",
    "The drink got the better of you.", "You were in no fit state."]
  before: ["I knew perfectly well what I was about, if that's what you're asking."]
  confessed: ["Whatever state I was in, I'm not going to hide behind it."]
- asked: ["You're very fond of her.", "You're in love with him.", "You two seem very close.",
    "There's something between you two.", "You're sweet on her."]
  says: ["You're reading a good deal into it. What I feel about {him} is my own affair."]
- asked: ["You were afraid of him.", "She frightened you.", "He had a hold over you.",
    "You were scared of what she'd do.", "He had you worried."]
  before: ["I don't go about in fear of {him}. I mind my step, as you do with anybody."]
  confessed: ["I was more afraid of what was coming than of any one person."]
- asked: ["You threw it all away.", "All that for so little.", "I hope it was worth it.",
    "You've ruined your own life.", "You'll lose everything over this."]
  before: ["I've thrown nothing away. If I lose by this, it'll be because people believe the worst."]
  confessed: ["It wasn't worth it. Nothing would have been."]
- asked: ["You don't seem the type.", "You're not a bad person.",
    "You strike me as a decent sort.", "This isn't like you.", "I don't think you're a criminal."]
  before: ["Thank you. I hope you'll remember it when you write this up."]
  confessed: ["I used to think so too. It's kind of you to say it."]
- asked: ["I believe you.", "That sounds reasonable.", "Fair enough.", "That makes sense.",
    "I'll take your word for it."]
  says: ["Thank you. It's a relief to hear that from your side of the table."]
- asked: ["That must have been hard.", "I'm sorry to hear that.", "That can't have been easy.",
    "You've had a rough time.", "That's a lot to cope with."]
  says: ["It hasn't been easy. You get on with it, because what else is there?"]
- asked: ["I'm only trying to help you.", "I'm on your side.", "You can trust me.",
    "I just want to understand.", "I'm not your enemy."]
  before: ["I'd like to believe that. You'll forgive me if I notice you're still taking notes."]
  confessed: ["Perhaps you mean it. It makes it a little easier, anyway."]
- asked: ["If you're innocent you have nothing to fear.",
    "If you've done nothing wrong you needn't worry.",
    "You won't mind questions if you've nothing to hide.",
    "An innocent person would want to help.", "The truth can't hurt you."]
  before: ["That's what people say until they're the one in the chair. Go on, ask."]
  confessed: ["It's a bit late for that comfort, in my case."]
- asked: ["That's what they all say.", "Everyone says they're innocent.",
    "I've heard that one before.", "Well, you would say that.",
    "Prisons are full of people who didn't do it."]
  before: ["I expect so, and some of them are telling the truth. What else could I say?"]
  confessed: ["I don't suppose I'm very original. It's true all the same."]
- asked: ["The evidence doesn't lie.", "The facts speak for themselves.",
    "You can't argue with the evidence.", "The proof is right here.",
    "We have more than enough on you."]
  before: ["Facts can be read more than one way. Show me what you mean and I'll answer it."]
  confessed: ["I'm not arguing with it. I've told you I did it."]
- asked: ["You did the right thing telling me.", "Thank you for being honest.",
    "That took courage.", "I appreciate your frankness.", "I'm glad you've come clean."]
  before: ["I'm trying to be of use. I only hope it isn't held against me."]
  confessed: ["It's late in the day for credit. But thank you."]
- asked: ["You were quick to point the finger.", "You're very keen to blame him.",
    "You're just trying to shift the blame.", "It's always somebody else's fault.",
    "You'd say anything to get her into trouble."]
  before: ["You ask, and I tell you what I think. What you make of it is your business."]
  confessed: ["I'm not shifting anything now. What I did is mine."]
- asked: ["How do you explain that?", "Explain that one.", "Talk your way out of that.",
    "How do you account for it?", "I should like to hear your explanation.",
    "Help me understand that.", "go on then, im listening"]
  before: ["I can see how it looks. But a thing can look bad and still not mean what you want it to."]
  confessed: ["There's no clever explanation. It's what it looks like, and I've stopped trying to make it anything else."]
- asked: ["How do you square that?", "How can both of those be true?",
    "How do you reconcile the two?", "What about that discrepancy?",
    "Those two things don't fit together.", "make that make sense"]
  before: ["If they don't meet, then something's been got wrong somewhere. That's a muddle, and a muddle isn't a crime."]
  confessed: ["I can't square it. Where they differ, go by what I've told you since I owned up."]
- asked: ["What am I to make of that?", "What should I read into that?",
    "What am I meant to think?", "Where does that leave us?", "You see what I'm getting at?",
    "so whats that about"]
  before: ["I see what you'd like to make of it. I'd say it's a good deal less than you think."]
  confessed: ["Think the worst, and you won't be far out. I've given you cause."]
- asked: ["Anything to say to that?", "Perhaps you'd care to comment.",
    "Do you want to respond to that?", "What have you got to say about it?",
    "Would you like to tell me about that?", "any comment"]
  before: ["Only that you've put the worst reading on it, and there are others."]
  confessed: ["Nothing that would make it look any better. I won't argue with it."]
- asked: ["How is that possible?", "Tell me how that works.", "How does that happen?",
    "I'd love to hear how that came about.", "I'd be fascinated to know how you managed that.",
    "go on then, how"]
  before: ["More easily than you'd think. Odd things happen every day, only nobody holds an inquiry into them."]
  confessed: ["One small step after another. None of them looked like much at the time."]
- asked: ["It didn't get there by itself.", "It didn't walk there.", "Somebody put it there.",
    "Things don't just move on their own.", "It walked there on its little legs, perhaps?"]
  before: ["No, of course not. But knowing where a thing ended up doesn't tell you how."]
  confessed: ["No, it didn't. I'm not going to ask you to believe in magic."]
- asked: ["Oh, come off it.", "Give over.", "Oh, come now.", "Oh, please.", "yeah right",
    "sure, lol"]
  before: ["Scoff if you like. It doesn't change my answer."]
  confessed: ["I've earned that, I suppose. But I'm not spinning you anything now."]
- asked: ["That's a long time for such a small job.", "Forty minutes to fetch one thing?",
    "It doesn't take an hour to do that.", "Two hours, for that?",
    "Half an hour seems an awfully long time.", "40 mins for that??"]
  before: ["I wasn't hurrying. Time runs away with you when nobody's holding a watch on you."]
  confessed: ["It's longer than it should take, I know. I'd more on my mind than that."]
- asked: ["An hour for a ten-minute journey?", "It's a short walk, and it took you that long?",
    "Two hours to go half a mile?", "That's a very slow drive.",
    "Nobody takes that long to get home."]
  before: ["A journey always looks quicker on paper. I didn't know I'd have to account for my pace."]
  confessed: ["No, the distance doesn't account for it. I won't pretend it does."]
- asked: ["That leaves a gap in your evening.", "There's half an hour you haven't accounted for.",
    "That leaves twenty minutes you haven't filled.",
    "You're very vague about that stretch of time.", "There's a hole in your timeline."]
  before: ["Try accounting for every minute of one of your own days. There'd be holes in that too."]
  confessed: ["I left gaps where it suited me. Ask me about the time you want, and I'll fill it."]
- asked: ["That's remarkably quick.", "Nobody could do it in that time.",
    "All that in ten minutes?", "You can't have got there so fast.", "That's impressive going."]
  before: ["My times are rough ones. Give or take a little at each end and there's no miracle in it."]
  confessed: ["Put like that, it doesn't work, no. Don't lean on the times I gave you at first."]
- asked: ["That's a long way to go for so little.", "All those miles for that?",
    "Isn't that rather far to go?", "That's well out of your way.", "That's a long way round.",
    "Nobody drives across town for that."]
  before: ["It didn't seem far at the time. I don't plan my life by the shortest line."]
  confessed: ["It's a long way for so little, yes. I can hear how it sounds."]
- asked: ["At that time of night?", "At three in the morning?", "That's an odd hour for it.",
    "Who does that at midnight?", "Nobody does that in the middle of the night.",
    "at 1am. riiight"]
  before: ["Things don't always get done at a respectable hour. I didn't know there was a rule."]
  confessed: ["It's no hour for it, I know. I wasn't keeping ordinary hours in my head."]
- asked: ["In that weather?", "In the pouring rain?", "Who goes out in a gale?",
    "In the freezing cold, without a coat?", "Nobody does that in a storm."]
  before: ["Weather's never stopped me much. If you waited for a fine day you'd do nothing."]
  confessed: ["I hardly noticed the weather. That tells you the state I was in."]
- asked: ["In the pitch dark?", "You couldn't have seen that from there.",
    "That's some view, from that distance.", "You saw all that in the dark, did you?",
    "You can see through walls, then."]
  before: ["You make out more than you'd think. I've given you my impression, and I call it no more than that."]
  confessed: ["I may have made it sound clearer than it was."]
- asked: ["You slept through all that?", "All that noise and you heard nothing?",
    "You were yards away and didn't hear a thing.", "Nobody could sleep through that.",
    "And none of that woke you?"]
  before: ["You don't hear much when you aren't listening for it. I'd no notion I'd be examined on it."]
  confessed: ["I've made myself out deafer than I am. It seemed safer."]
- asked: ["That's a very precise memory.", "That's a weirdly exact guess.",
    "You had that figure ready very quickly.", "You remember the time with remarkable precision.",
    "You rattled that off very pat."]
  before: ["I've had nothing to do but go over it. Would you trust me more if I were vague?"]
  confessed: ["I've been over it often enough in my head. It's worn a groove."]
- asked: ["Surely you'd remember that.", "It was only last night, and you've forgotten?",
    "That has slipped your mind rather completely.",
    "Your memory's gone very foggy all of a sudden.", "Funny what you forget.",
    "dont recall again. amnesia?"]
  before: ["It was just another moment when it happened. It's you that's made it important since."]
  confessed: ["Forgetting was handier than answering. Put it to me again, plainly."]
- asked: ["Oh, now you remember.", "That's come back to you very suddenly.",
    "Earlier you couldn't recall, and now it's crystal clear.", "Your memory's improving.",
    "Funny how that's only just occurred to you."]
  before: ["That's what questions do, they jog things loose. I thought that was the idea."]
  confessed: ["It was never far away. I just didn't want to say it."]
- asked: ["That's a great deal for one person.", "That's an awful lot of it.",
    "Nobody needs that much.", "All that, just for yourself?", "Nobody buys that many as a hobby."]
  before: ["It sounds a lot said out loud. I'd sooner have too much of a thing than run short."]
  confessed: ["It's more than anyone would need in the ordinary way, yes."]
- asked: ["The numbers don't add up.", "Your sums are wrong.",
    "That still leaves a lot unaccounted for.", "The figures say otherwise.",
    "the math aint mathing"]
  before: ["I'm giving you figures out of my head. Set them down on paper and I dare say they'd come closer."]
  confessed: ["No, they don't. Trust your arithmetic before mine."]
- asked: ["That's very generous, all of a sudden.", "Nobody gives that much away for nothing.",
    "That's a handsome thank-you for so little.", "That's a lot to be paid for doing nothing.",
    "People don't hand out money like that."]
  before: ["People do what they like with their own money. It needn't look sensible to you."]
  confessed: ["No. There's not much in this world that comes without a string on it."]
- asked: ["All that money and no paperwork?", "Cash, and no receipt.",
    "You kept no record whatever.", "It was all by word of mouth, was it?",
    "Nothing in writing, naturally."]
  before: ["Plenty gets done on trust. It only looks careless once somebody comes asking."]
  confessed: ["Paper would only have made it easier for you. I wasn't sorry to do without."]
- asked: ["A mysterious stranger, of course.", "Some bloke in a pub, with no name.",
    "Ah yes, the man nobody else saw.", "This person never existed.",
    "There was no such man, was there?"]
  before: ["I can't produce people out of my pocket. Your not having found someone doesn't mean I dreamt them."]
  confessed: ["If I dressed things up earlier, leave that aside. What I've owned to is what counts."]
- asked: ["So somebody borrowed it without you noticing.", "Ah, so now you've been framed.",
    "Planted, was it?", "Someone else used yours, of course they did.", "so now youve been hacked"]
  before: ["I don't stand guard over my things day and night. Do you?"]
  confessed: ["I'm not going to hide behind that now. I'll answer for my own part."]
- asked: ["And you never asked why?", "You never once looked inside?", "You weren't even curious?",
    "It didn't strike you as unusual?", "You just took it on trust and asked no questions."]
  before: ["I mind my own business. Until today I'd always heard that called a virtue."]
  confessed: ["If you don't ask, you don't have to know. I was good at not asking."]
- asked: ["With your experience, you'd have known better.",
    "Twenty years in the job and you didn't notice?", "A professional doesn't make that mistake.",
    "You of all people should have spotted it.", "All those years, and you didn't know that?"]
  before: ["Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day."]
  confessed: ["I did know better. That's what makes it worse."]
- asked: ["So you'd know exactly how it's done.", "You have just the skills for it.",
    "That wouldn't give you much bother.", "Someone with your training could do it easily.",
    "u def know how"]
  before: ["Knowing how is one thing and doing it's another. You know how, come to that."]
  confessed: ["I knew enough. I wish I'd put it to better use."]
- asked: ["You knew and you said nothing.", "You saw it and told nobody.",
    "You kept that to yourself.", "You looked the other way.",
    "You went home and never breathed a word."]
  before: ["I don't run about repeating everything. Keeping my own counsel isn't the same as covering up."]
  confessed: ["I kept quiet, yes. Every hour I left it made it harder to speak."]
- asked: ["You did it on purpose.", "That was no accident.", "You meant it.",
    "That was deliberate.", "You knew exactly what you were doing.", "u did that intentionally"]
  before: ["You can't see inside my head, and you're guessing at what's there. You've guessed wrong."]
  confessed: ["I'll answer for what I did. Just don't suppose I saw everything that would come of it."]
- asked: ["You did that to cover your tracks.", "You did it so nobody would notice.",
    "You were trying to throw us off.", "You made sure it couldn't be traced to you.",
    "You staged it to look innocent."]
  before: ["Once you've settled on someone, everything they do looks like cunning. I'm not that deep."]
  confessed: ["I didn't want to be found out. That was behind most of what I did."]
- asked: ["You cleaned up afterwards.", "Your first thought was the washing-up.",
    "You wiped it down to get rid of the traces.", "You washed away the evidence.",
    "Odd moment to start tidying."]
  before: ["If cleaning's a sign of guilt, you'll have to arrest every decent household in the land."]
  confessed: ["I wanted everything to look as though nothing had happened. I half believed it would make it so."]
- asked: ["You meant him to carry the can.", "You set her up.", "You threw him under the bus.",
    "You wanted us to think it was her.", "You made sure it would land on him."]
  before: ["I've no wish to see {him} blamed for anything {he} didn't do. Nor myself, either."]
  confessed: ["I was thinking of my own skin, and not of what it might cost {him}. That's bad enough."]
- asked: ["You carried on as if nothing had happened.", "You went home and ate your supper.",
    "You don't seem to have lost any sleep.", "So upset that you went straight back to work.",
    "You never gave it another thought."]
  before: ["People do go on with ordinary things. It's no guide to what they feel."]
  confessed: ["On the outside. I went through the motions because I didn't dare stop."]
- asked: ["You'd already made up your mind by then.", "So the decision was made beforehand.",
    "You'd settled on it days earlier.", "So this was hardly a sudden impulse.",
    "u decided right then"]
  before: ["You're reading it backwards. Start from the end and anything looks like a plan."]
  confessed: ["There's thinking of a thing and there's meaning it. I crossed from one to the other without much noticing."]
- asked: ["Somebody must have told you.", "You were tipped off.", "You had inside information.",
    "Someone put you up to it.", "You couldn't have known that on your own."]
  before: ["You're building a conspiracy out of very little. What I know, I picked up in the ordinary way."]
  confessed: ["Whatever I heard from anybody, it was me that acted on it."]
- asked: ["You were paid to look the other way.", "That was your cut.", "You took a bribe.",
    "Someone bought your silence.", "They made it worth your while."]
  before: ["That's an ugly thing to say of anyone. I hope you can back it up."]
  confessed: ["Think what you like of my reasons. Nothing I got from any of this was worth having."]
- asked: ["You never liked him.", "You've had it in for her for years.",
    "You've been nursing a grudge.", "You never forgave him.",
    "You two were at each other's throats.", "u had a score to settle"]
  before: ["You can have your differences with a person and wish them no harm. Most of us do it daily."]
  confessed: ["I let things fester that I should have let go. I see that now."]
- asked: ["So there were raised voices.", "You two had words.", "There was a scene between you.",
    "That sounds like a quarrel to me.", "u lost it at him"]
  before: ["Call it what you like. People can speak sharply without anything coming of it."]
  confessed: ["I've said things to {him} I'd take back if I could."]
- asked: ["He'd found you out.", "She was on to you.", "He was going to expose you.",
    "She knew your secret.", "He was about to report you."]
  before: ["That supposes there was something to find out. You haven't shown me that."]
  confessed: ["I was afraid of being found out by everyone. I saw it in every face."]
- asked: ["You do rather well out of this.", "With him gone, you owe nothing.",
    "You're the one who benefits.", "This has worked out nicely for you.",
    "So you'd get your money either way."]
  before: ["Do I look as though I'm doing well out of it? I'm sitting here being accused."]
  confessed: ["Look at me. Whatever I stood to gain, I've lost far more."]
- asked: ["Someone's got you scared.", "You're more frightened of them than of me.",
    "You're terrified of what they'll do.", "Somebody has threatened you.",
    "someones leaning on u"]
  before: ["The only person leaning on me at this moment is you."]
  confessed: ["I've been frightened so long I hardly know what of. Mostly of this."]
- asked: ["You must have been terrified.", "I bet your heart was pounding.",
    "You must have been out of your mind with panic.", "I expect you were badly shaken.",
    "that mustve freaked u out"]
  before: ["It's shaken me, all of it, I don't mind saying. It would shake anyone."]
  confessed: ["I was sick with it. I could hear my own pulse."]
- asked: ["That must have been humiliating.", "You must have been mortified.",
    "It must have hurt, being passed over.", "You must have felt taken for granted.",
    "You must have felt badly let down.", "u mustve been gutted"]
  before: ["It wasn't pleasant. But you swallow these things and get on."]
  confessed: ["It went deeper than I let anyone see. I kept picking at it."]
- asked: ["You must be worried sick.", "You must be worried about him.",
    "This must be preying on your mind.", "I expect you're anxious about what happens next.",
    "u must be stressed af"]
  says: ["I am. I can't keep my mind on anything else for two minutes together."]
- asked: ["You must miss her dreadfully.", "You must be heartbroken.",
    "It must be a terrible loss for you.", "You must be grieving.",
    "That must have come as a dreadful shock."]
  says: ["It comes in waves. I'm all right for a bit, and then some small thing sets me off."]
- asked: ["You must be exhausted.", "You must be fed up with all these questions.",
    "You must be cross with me for keeping on.", "You look worn out.",
    "You must be sick of being treated like a suspect."]
  before: ["I've had better days. But ask what you have to, and let's get to the end of it."]
  confessed: ["I'm tired to the bone. Go on, though, I'd sooner finish."]
- asked: ["You must be relieved it's over.", "That must be a weight off.",
    "It must have been a terrible burden.", "I expect you're glad to have it out.",
    "bet it feels better now"]
  before: ["I'll be relieved when I'm on the other side of that door."]
  confessed: ["In a way. I hadn't known how heavy it was until I put it down."]
- asked: ["You must be rather proud of it.", "It was neatly done, I'll give you that.",
    "That took some skill.", "Ingenious, really.", "You nearly pulled it off."]
  before: ["If that's a compliment, it's got a hook in it. I'll leave it where it is."]
  confessed: ["Don't. There's nothing in it to admire, and I'm sitting here, aren't I?"]
- asked: ["We'll be checking every word of this.", "That's easily checked, and it will be.",
    "We verify these things, you know.", "I'll be getting the records either way.",
    "I'll be asking them myself, so think carefully."]
  before: ["Check away. I'd sooner you did than sat there doubting me."]
  confessed: ["Do. You'll find it's much as I've told you now."]
- asked: ["People have been talking.", "It was an open secret.",
    "There's been plenty of gossip about you.", "Everyone seems to think it was you.",
    "He suspects you, I think."]
  before: ["People will say anything once there's trouble about. I hope you want more than talk."]
  confessed: ["I dare say. They'll have plenty more to say now."]
- asked: ["So anyone could have walked in.", "So there's no security worth the name.",
    "Just one lock and no alarm.", "So it was left completely unguarded.",
    "no cams, no safe, nothing"]
  before: ["It sounds slack when you say it like that. Nobody thinks about it until something happens."]
  confessed: ["It ran on trust, more than anything. That's what shames me."]
- asked: ["So it was someone on the inside.",
    "Then it must have been somebody who knew the place.", "So it was no stranger.",
    "This was an inside job.", "So whoever did it knew the routine."]
  before: ["It may have been. But that's a long way from putting a name to it, and further still from mine."]
  confessed: ["You needn't work it out any more. I've told you who it was."]
- asked: ["So you were the last one there.", "You were the last to see him.",
    "You were the last one out, then.", "Nobody saw her after you did.",
    "That makes you the last person near it."]
  before: ["The last you know of, perhaps. That's not quite the same thing."]
  confessed: ["It may well be so. I'm not going to quibble over it now."]
- asked: ["One of you has it wrong.", "So one of you is kidding me.",
    "Who's wrong, you or the record?", "You can't both be right.",
    "His account and yours can't both stand."]
  before: ["Two accounts can differ without anybody lying. Mine's the one I can answer for."]
  confessed: ["If it's against something I said before I owned up, the fault's likely mine."]
- asked: ["You said \"we\" just now.", "That's a curious choice of words.",
    "That was a slip of the tongue.", "That's one way of putting it.",
    "Interesting that you put it like that."]
  before: ["It's only a way of speaking. Pick over anyone's words and you'll find something."]
  confessed: ["I'm too tired to choose my words. Take the sense of it."]
- asked: ["Spare me the tears.", "I don't find this performance very convincing.",
    "You're putting on an act.", "You can drop the wounded look.",
    "Don't play the victim with me."]
  before: ["How would you like me to behave? If I'm calm I'm cold, and if I'm upset I'm acting."]
  confessed: ["I'm not asking for pity. I know who deserves it, and it isn't me."]
- asked: ["All this over something so small.", "All that for a few hundred.",
    "You did all this for that?", "It hardly seems worth it.", "all this over nothing"]
  before: ["It does seem out of all proportion. That's one reason you should look elsewhere."]
  confessed: ["It didn't look small from where I stood. It does now."]
- asked: ["You knew it was wrong.", "You did it knowing full well it was wrong.",
    "You knew it was against the law.", "You can't say you didn't know better.",
    "You knew the rules and broke them."]
  before: ["I know right from wrong, thank you. You've yet to show I was on the wrong side of it."]
  confessed: ["Yes, I knew. I just found ways of not saying it to myself."]
- asked: ["Hard to see how that's self-defence.", "That's not how accidents happen.",
    "An accident, three times over?", "An oversight, month after month.",
    "That's a lot of bad luck for one person."]
  before: ["Things look very orderly once you've lined them up on a desk. They don't happen that way."]
  confessed: ["I know how it sounds. I'm not asking you to call it anything better than it was."]
- asked: ["You said one thing, and now you say another. Which is it?",
    "First you were in one place, now it's another.",
    "You told me you were at home, but you weren't.", "A minute ago you said you were alone."]
  before: ["Go by what I told you last. I was flustered, and I gave you the wrong thing first."]
  confessed: ["The first was a lie, to keep myself out of it. What I've told you since is how it was."]
- asked: ["So you were right there when it happened.", "You were only yards away at the time.",
    "That puts you on the spot when it happened.", "You were close by the whole time."]
  before: ["Being near a thing isn't seeing it, and it certainly isn't doing it."]
  confessed: ["Yes. I could hardly have been nearer."]
- asked: ["That must have weighed a ton.", "That's a heavy load for one person.",
    "It can't have been easy to move.", "That would take some lifting."]
  before: ["I dare say. That's a reason to look at somebody stronger."]
  confessed: ["It wasn't easy. Fright lends you a strength you didn't know you had."]
- asked: ["You sold it for a fraction of its worth.", "You got very little for it.",
    "He paid you a pittance.", "You were robbed on that deal."]
  before: ["You're telling me about a bargain I haven't said I made."]
  confessed: ["I know. You can't shop around with a thing like that."]
- asked: ["You'll lose your job over this.", "This will finish your career.",
    "Nobody will employ you after this.", "You'll be sacked for this."]
  before: ["That's what frightens me, and all for being asked some questions."]
  confessed: ["I know. I threw that away myself."]
