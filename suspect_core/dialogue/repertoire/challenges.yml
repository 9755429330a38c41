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
- asked: ["You're lying.", "That's a lie.", "You're lying through your teeth.",
    "Stop lying to me.", "You're a liar.", "That's a pack of lies."]
  before: ["That's easily said. Show me where, if you can."]
  confessed: ["I was, before. I've stopped now."]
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
  before: ["You ask the same thing six ways and it comes out in different words. I'm doing my best."]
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
