- asked: ["An innocent man doesn't run.", "Innocent people don't run away.", "Only the guilty run.",
    "You wouldn't have fled if you'd done nothing.", "Running off looks like guilt to me."]
  before: ["I'm not running from anything. I'm here, answering you."]
  confessed: ["No. I wanted to be anywhere but there, and that's the truth of it."]
- asked: ["Innocent people don't lie.", "An innocent man would have told the truth.",
    "You wouldn't lie if you had nothing to hide.", "Only a guilty person makes up stories.",
    "Honest people don't need to change their story."]
  before: ["People get things wrong when they're scared. It doesn't mean I did it."]
  confessed: ["No, they don't. I lied because I'd done it."]
- asked: ["You must hate her.", "You obviously can't stand him.",
    "You really loathe her, don't you.", "Sounds like you despised him.",
    "You've always hated him."]
  before: ["No, I don't hate {him}. That's too strong."]
  confessed: ["I don't think it was hate. I know how it must look."]
- asked: ["She could have died.", "Someone could have been killed.",
    "You could have killed somebody.", "People might have died.",
    "It's a miracle nobody was killed."]
  before: ["I know. It's horrible to think about. But it wasn't me."]
  confessed: ["I know. I go cold every time I think of it."]
- asked: ["That's a lot of money for a man on your wages.",
    "That's a big sum for someone like you.", "You couldn't afford that on your pay.",
    "You seem to live beyond your means.", "Your salary doesn't stretch to that."]
  before: ["I know it sounds a lot. It doesn't mean I've done anything."]
  confessed: ["Yes, it's a lot for me."]
- asked: ["You needed the money.", "You were desperate for cash.",
    "You're broke, and that's a motive.", "The money would have come in handy.",
    "A bit of extra cash would have solved your problems."]
  before: ["I could use more money, yes. That doesn't mean I did this."]
  confessed: ["Money's always a worry. I won't offer it as an excuse."]
- asked: ["I don't believe you.", "I don't believe a word of it.", "I'm not buying it.",
    "That doesn't ring true.", "I'm not convinced.", "I find that hard to believe."]
  before: ["I can't make you. Go and check it, and then tell me so."]
  confessed: ["I can't blame you, after the way I started. But I've nothing left to lie for."]
- asked: ["How convenient.", "That's very convenient.", "Well, isn't that handy.",
    "That suits you nicely.", "Lucky for you, that."]
  before: ["I know how it sounds. I can't help that."]
  confessed: ["I know how it sounds, but I'm not making it up."]
- asked: ["A likely story.", "Pull the other one.", "Yeah, right.", "Sure you did.",
    "And I'm the Queen of Sheba.", "Oh, of course you were."]
  before: ["I know you don't believe me. I don't know what else to tell you."]
  confessed: ["I've earned that, I suppose. It's still how it was."]
- asked: ["That's quite a coincidence.", "I don't believe in coincidences.",
    "Funny how that happened on the very same night.", "What are the odds of that.",
    "Too many coincidences for my liking."]
  before: ["I know it looks odd. I can't help that."]
  confessed: ["No, I'm not asking you to believe it was chance."]
- asked: ["That doesn't make sense.", "Your story doesn't add up.", "That doesn't hang together.",
    "Something doesn't fit here.", "Your account is full of holes."]
  before: ["Which part? Tell me and I'll go over it again."]
  confessed: ["Not much of it makes sense to me either, now. Ask me the part that bothers you."]
- asked: ["You keep changing your story.", "That's not what you said before.",
    "Your story is different every time.", "You're contradicting yourself.",
    "First it's one thing, then another."]
  before: ["If it's come out differently, go by what I told you last. I put it badly the first time."]
  confessed: ["I know. Go by what I've said since I owned up."]
- asked: ["That sounds rehearsed.", "You've got an answer for everything.",
    "You've practised that.", "You had that answer ready.", "That's all a bit too neat."]
  before: ["I've been going over it in my head. I knew you'd ask."]
  confessed: ["I've said it to myself often enough. It doesn't get any better."]
- asked: ["You have a very selective memory.", "Funny what you can't remember.",
    "Your memory fails whenever it suits you.", "You can't have forgotten that.",
    "Nobody forgets a thing like that."]
  before: ["I'm telling you what I remember. I didn't know it would matter."]
  confessed: ["Some of it's sharp and some is a blur. I'm not choosing which."]
- asked: ["You're being evasive.", "You're dodging the question.", "That's not an answer.",
    "You haven't answered me.", "Stop beating about the bush.", "That's not what I asked."]
  says: ["Then I've taken you wrongly. Put it to me once more, plainly, and I'll try again."]
- asked: ["You're hiding something.", "There's something you're not telling me.",
    "You know more than you're saying.", "You're holding back.",
    "There's more to this than you let on."]
  before: ["I'm answering what you ask me. What do you think I'm hiding?"]
  confessed: ["You've had the worst of it. If there's a gap, ask and I'll fill it."]
- asked: ["You're protecting someone.", "You're covering for somebody.",
    "I think you're shielding him.", "You're taking the fall for someone else.",
    "You're lying to save her."]
  before: ["I've told you what I can. I'm not trying to mislead you."]
  confessed: ["No. I did it myself."]
- asked: ["You look nervous.", "You're sweating.", "Your hands are shaking.",
    "You seem very jumpy.", "You've gone pale.", "You can't look me in the eye."]
  before: ["I am nervous. I'm being questioned by the police."]
  confessed: ["I dare say. I've never had to say such things aloud before."]
- asked: ["You seem very calm.", "You don't seem upset.", "You're taking this very well.",
    "You don't look like you care.", "Not a tear, I notice."]
  before: ["I'm not calm. It just doesn't show."]
  confessed: ["I'm worn out, that's all. The feeling will come back when I'm alone."]
- asked: ["You're getting angry.", "Touched a nerve, have I.", "You're very defensive.",
    "Temper, temper.", "That got under your skin."]
  before: ["I'm sorry. It's hard, being questioned like this."]
  confessed: ["It's myself I'm angry with. You just happen to be in the room."]
- asked: ["You look guilty.", "Guilt is written all over your face.", "I can see it in your eyes.",
    "You're acting like a guilty man.", "You have the look of someone with a bad conscience."]
  before: ["I'm nervous, that's all. I didn't do it."]
  confessed: ["I expect I do. I've given up trying not to."]
- asked: ["You had a motive.", "You had every reason to do it.", "You stood to gain the most.",
    "Nobody wanted it more than you.", "This all works out in your favour."]
  before: ["You may think so, but I didn't do it."]
  confessed: ["I had my reasons, yes. They seemed better at the time."]
- asked: ["You had the opportunity.", "You could easily have done it.",
    "You had plenty of time to do it.", "Nothing stopped you slipping away.",
    "It would have been easy for you."]
  before: ["Even if I had the chance, I didn't do it."]
  confessed: ["I had the chance, and I took it. I wish something had got in the way."]
- asked: ["Nobody else could have done it.", "It has to be you.",
    "You're the only one it could be.", "Everything points to you.", "There's no other suspect."]
  before: ["Somebody else must have, because it wasn't me."]
  confessed: ["I know. It was me."]
- asked: ["You have no alibi.", "Nobody can vouch for you.", "So I only have your word for it.",
    "There's no one to back you up.", "Your alibi is worthless."]
  before: ["I didn't know I'd need one. Check what I've told you."]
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
  before: ["I've told you what I can. I wasn't looking out for anything."]
  confessed: ["I'd eyes for nothing but what I was doing."]
- asked: ["You must have known.", "You knew perfectly well.", "Don't tell me you didn't know.",
    "You can't have been unaware of it.", "Surely you suspected."]
  before: ["I can see why you'd think so. I can only tell you what I knew."]
  confessed: ["I knew more than I let myself think about. That's as honest as I can be."]
- asked: ["You seem to know a lot about it.", "I never mentioned that.",
    "Only the culprit would know that.", "You're remarkably well informed.",
    "Funny that you know that detail."]
  before: ["Only what I've picked up, like anyone else."]
  confessed: ["Yes. That's because I did it."]
- asked: ["That's an odd thing to do.", "That's strange behaviour.", "Normal people don't do that.",
    "Strange time to be doing that.", "That seems a peculiar way to carry on."]
  before: ["Maybe it looks odd now. It didn't seem odd at the time."]
  confessed: ["I wasn't behaving like myself. I can see how it looks."]
- asked: ["You were jealous.", "You envied him.", "You couldn't bear to see her do well.",
    "It was pure envy.", "You wanted what he had."]
  before: ["I wouldn't call it jealousy, no."]
  confessed: ["There may have been some of that in it. It's not a thing you like to find in yourself."]
- asked: ["You wanted revenge.", "You wanted to get your own back.",
    "You were out to teach him a lesson.", "This was payback.", "You wanted to make her suffer."]
  before: ["No. I wasn't trying to get back at anyone."]
  confessed: ["I didn't call it that to myself. I can't swear there was none of it there."]
- asked: ["You must have been furious.", "That must have made you angry.", "I bet that stung.",
    "You must have resented that.", "Anyone would be livid about that."]
  before: ["However I felt, I didn't do this."]
  confessed: ["It got to me more than I let on. I should have said so and left it there."]
- asked: ["You lost your temper.", "You just snapped.", "You saw red.", "You lost control.",
    "Things got out of hand."]
  before: ["No. That's not what happened."]
  confessed: ["I wasn't thinking straight, I know that. It's still my fault."]
- asked: ["You planned this.", "This was premeditated.", "You'd been plotting it for weeks.",
    "You had it all worked out.", "This was cold and calculated."]
  before: ["No. I didn't plan anything, and I didn't do it."]
  confessed: ["If I'd thought it through as well as you suppose, I'd never have done it."]
- asked: ["I'm sure you didn't mean it.", "Maybe it was an accident.",
    "You never meant it to go so far.", "It was just a mistake, I expect.",
    "Perhaps you didn't intend any harm."]
  before: ["I didn't do it at all."]
  confessed: ["I never wanted all this. But it's still my fault."]
- asked: ["Anyone would have done the same.", "I'd have done it myself in your place.",
    "Nobody would blame you.", "I can understand why you'd do it.", "He had it coming."]
  before: ["Maybe they would, but I didn't do it."]
  confessed: ["It's good of you, but no. Plenty of people have troubles and don't do what I did."]
- asked: ["You'll feel better if you tell me.", "Get it off your chest.",
    "Confession is good for the soul.", "It must be eating you up.",
    "You can't carry this forever."]
  before: ["I can't confess to something I didn't do."]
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
- asked: ["I know you did it.", "We both know it was you.", "We know everything.", "The game's up.",
    "I've got you."]
  before: ["You're wrong. I didn't do it."]
  confessed: ["Yes. I'm not fighting you any more."]
- asked: ["You're going to prison.", "You'll go down for this.", "You're looking at years inside.",
    "You'll be locked up for a long time.", "You're in serious trouble."]
  before: ["You're trying to frighten me, and it's working. It doesn't change my answer."]
  confessed: ["I know. I've thought of little else."]
- asked: ["No jury will believe that.", "That won't stand up in court.",
    "Try telling that to a judge.", "A jury will laugh at you.",
    "The prosecution will tear that apart."]
  before: ["I can't help that. I'd tell them the same."]
  confessed: ["They can make of it what they like. I'm past dressing it up."]
- asked: ["This looks bad for you.", "It's not looking good.", "You see how this looks.",
    "You must admit it's suspicious.", "You're not helping yourself."]
  before: ["I know it does. But I didn't do it."]
  confessed: ["I know. It is bad."]
- asked: ["I can wait all night.", "We've got all day.",
    "You're not leaving until I get the truth.", "I'm in no hurry.",
    "We'll sit here as long as it takes."]
  before: ["You can, but I'll be telling you the same thing."]
  confessed: ["There's no need. I've nowhere to be now, and nothing to hold out for."]
- asked: ["You're wasting my time.", "I'm losing patience.", "Stop playing games.",
    "I've had enough of this.", "We're going round in circles."]
  says: ["I'm not enjoying it either. Tell me what you most want to know and we'll get on."]
- asked: ["You think I'm stupid.", "Don't take me for a fool.", "I wasn't born yesterday.",
    "Don't insult my intelligence.", "You must think I'm an idiot."]
  before: ["No, I don't think that at all."]
  confessed: ["No, I don't. I'm sorry I lied to you."]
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
  before: ["I haven't done what you think I have."]
  confessed: ["I am ashamed."]
- asked: ["He trusted you.", "She relied on you.", "You betrayed him.", "You abused her trust.",
    "After all he did for you."]
  before: ["I know what you're getting at, and I didn't do it."]
  confessed: ["I know. I feel terrible about it."]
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
  before: ["Maybe I could have. I don't find it easy to ask."]
  confessed: ["I could have. Pride, I suppose, and then it seemed too late."]
- asked: ["You should have called the police.", "You should have come to us.",
    "You ought to have reported it.", "You should have told me this at the start.",
    "You kept very quiet about it."]
  before: ["Perhaps I should have spoken sooner. Nobody's eager to walk into a room like this."]
  confessed: ["I should have. Every hour I left it made it harder."]
- asked: ["You just left her there.", "You did nothing to help.", "You walked away and left him.",
    "You didn't even call for help.", "You never went back to check."]
  before: ["No. That wasn't me."]
  confessed: ["I thought of myself first. That's what I find hardest to forgive."]
- asked: ["You'd have let someone else take the blame.", "You were happy for him to carry the can.",
    "An innocent person could have been charged.", "You let suspicion fall on her.",
    "You tried to pin it on him."]
  before: ["I don't want anybody blamed who shouldn't be. That includes me."]
  confessed: ["I tried not to think about that. It's not much of a defence, is it?"]
- asked: ["You're a coward.", "That was cowardly.", "You haven't the guts to admit it.",
    "You took the coward's way out.", "You're too scared to face it."]
  before: ["Think what you like. I didn't do it."]
  confessed: ["Yes, I think that's the word for it."]
- asked: ["You've done this before.", "This wasn't the first time.",
    "I bet you make a habit of it.", "People like you don't stop at once.",
    "You're an old hand at this."]
  before: ["No. I haven't done it at all."]
  confessed: ["I've told you everything I did."]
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
  before: ["I wouldn't say I was afraid of {him}."]
  confessed: ["I was more afraid of what was coming than of any one person."]
- asked: ["You threw it all away.", "All that for so little.", "I hope it was worth it.",
    "You've ruined your own life.", "You'll lose everything over this."]
  before: ["I've thrown nothing away. If I lose by this, it'll be because people believe the worst."]
  confessed: ["It wasn't worth it. Nothing would have been."]
- asked: ["You don't seem the type.", "You're not a bad person.", "You strike me as a decent sort.",
    "This isn't like you.", "I don't think you're a criminal."]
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
  before: ["I'd like to believe that. Go on."]
  confessed: ["Perhaps you mean it. It makes it a little easier, anyway."]
- asked: ["If you're innocent you have nothing to fear.",
    "If you've done nothing wrong you needn't worry.",
    "You won't mind questions if you've nothing to hide.", "An innocent person would want to help.",
    "The truth can't hurt you."]
  before: ["I'm still scared you'll get it wrong. Go on, ask."]
  confessed: ["I'm not innocent. I've told you that."]
- asked: ["That's what they all say.", "Everyone says they're innocent.",
    "I've heard that one before.", "Well, you would say that.",
    "Prisons are full of people who didn't do it."]
  before: ["Maybe they do. I don't know what else to say."]
  confessed: ["I don't suppose I'm very original. It's true all the same."]
- asked: ["The evidence doesn't lie.", "The facts speak for themselves.",
    "You can't argue with the evidence.", "The proof is right here.",
    "We have more than enough on you."]
  before: ["Then show me what you've got, and I'll answer it."]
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
  before: ["I know it looks bad. I can't explain it, but I didn't do this."]
  confessed: ["It's what it looks like. I did it."]
- asked: ["How do you square that?", "How can both of those be true?",
    "How do you reconcile the two?", "What about that discrepancy?",
    "Those two things don't fit together.", "make that make sense"]
  before: ["I don't know. There must be a mistake somewhere."]
  confessed: ["I can't square it. Where they differ, go by what I've told you since I owned up."]
- asked: ["What am I to make of that?", "What should I read into that?",
    "What am I meant to think?", "Where does that leave us?", "You see what I'm getting at?",
    "so whats that about"]
  before: ["I know how it looks, but it doesn't mean I did it."]
  confessed: ["Think the worst, and you won't be far out. I've given you cause."]
- asked: ["Anything to say to that?", "Perhaps you'd care to comment.",
    "Do you want to respond to that?", "What have you got to say about it?",
    "Would you like to tell me about that?", "any comment"]
  before: ["Only that I didn't do it."]
  confessed: ["Nothing that would make it look any better. I won't argue with it."]
- asked: ["How is that possible?", "Tell me how that works.", "How does that happen?",
    "I'd love to hear how that came about.", "I'd be fascinated to know how you managed that.",
    "go on then, how"]
  before: ["I don't know. I can't explain it."]
  confessed: ["I know it's hard to believe. Tell me which part, and I'll go through it."]
- asked: ["It didn't get there by itself.", "It didn't walk there.", "Somebody put it there.",
    "Things don't just move on their own.", "It walked there on its little legs, perhaps?"]
  before: ["No, obviously not. I can't tell you how it got there."]
  confessed: ["No, it didn't. I'm not going to pretend it did."]
- asked: ["Oh, come off it.", "Give over.", "Oh, come now.", "Oh, please.", "yeah right",
    "sure, lol"]
  before: ["Scoff if you like. It doesn't change my answer."]
  confessed: ["I've earned that, I suppose. But I'm not spinning you anything now."]
- asked: ["That's a long time for such a small job.", "Forty minutes to fetch one thing?",
    "It doesn't take an hour to do that.", "Two hours, for that?",
    "Half an hour seems an awfully long time.", "40 mins for that??"]
  before: ["I suppose it is. I wasn't hurrying."]
  confessed: ["It's longer than it should take, I know. I'd more on my mind than that."]
- asked: ["An hour for a ten-minute journey?", "It's a short walk, and it took you that long?",
    "Two hours to go half a mile?", "That's a very slow drive.",
    "Nobody takes that long to get home."]
  before: ["I know it sounds long. I wasn't watching the time."]
  confessed: ["No, the distance doesn't account for it. I won't pretend it does."]
- asked: ["That leaves a gap in your evening.", "There's half an hour you haven't accounted for.",
    "That leaves twenty minutes you haven't filled.",
    "You're very vague about that stretch of time.", "There's a hole in your timeline."]
  before: ["I can't account for every minute. I wasn't watching the clock."]
  confessed: ["I left gaps where it suited me. Ask me about the time you want, and I'll fill it."]
- asked: ["That's remarkably quick.", "Nobody could do it in that time.",
    "All that in ten minutes?", "You can't have got there so fast.", "That's impressive going."]
  before: ["My times are only rough. I could be a bit out."]
  confessed: ["Put like that, it doesn't work, no. Don't lean on the times I gave you at first."]
- asked: ["That's a long way to go for so little.", "All those miles for that?",
    "Isn't that rather far to go?", "That's well out of your way.", "That's a long way round.",
    "Nobody drives across town for that."]
  before: ["It didn't seem that far at the time."]
  confessed: ["It's a long way for so little, yes. I can hear how it sounds."]
- asked: ["At that time of night?", "At three in the morning?", "That's an odd hour for it.",
    "Who does that at midnight?", "Nobody does that in the middle of the night.", "at 1am. riiight"]
  before: ["I know it's an odd time. I didn't think about it."]
  confessed: ["I know. I wasn't thinking about the time."]
- asked: ["In that weather?", "In the pouring rain?", "Who goes out in a gale?",
    "In the freezing cold, without a coat?", "Nobody does that in a storm."]
  before: ["I wasn't really thinking about the weather."]
  confessed: ["I hardly noticed the weather. That tells you the state I was in."]
- asked: ["In the pitch dark?", "You couldn't have seen that from there.",
    "That's some view, from that distance.", "You saw all that in the dark, did you?",
    "You can see through walls, then."]
  before: ["You make out more than you'd think. I've given you my impression, and I call it no more than that."]
  confessed: ["I may have made it sound clearer than it was."]
- asked: ["You slept through all that?", "All that noise and you heard nothing?",
    "You were yards away and didn't hear a thing.", "Nobody could sleep through that.",
    "And none of that woke you?"]
  before: ["I can only tell you what I heard."]
  confessed: ["Go by what I've told you since I owned up."]
- asked: ["That's a very precise memory.", "That's a weirdly exact guess.",
    "You had that figure ready very quickly.", "You remember the time with remarkable precision.",
    "You rattled that off very pat."]
  before: ["I've been going over it a lot, that's all."]
  confessed: ["I've been over it again and again."]
- asked: ["Surely you'd remember that.", "It was only last night, and you've forgotten?",
    "That has slipped your mind rather completely.",
    "Your memory's gone very foggy all of a sudden.", "Funny what you forget.",
    "dont recall again. amnesia?"]
  before: ["You'd think so, I know. It didn't seem important then."]
  confessed: ["Forgetting was handier than answering. Put it to me again, plainly."]
- asked: ["Oh, now you remember.", "That's come back to you very suddenly.",
    "Earlier you couldn't recall, and now it's crystal clear.", "Your memory's improving.",
    "Funny how that's only just occurred to you."]
  before: ["It came back to me when you asked, that's all."]
  confessed: ["It was never far away. I just didn't want to say it."]
- asked: ["That's a great deal for one person.", "That's an awful lot of it.",
    "Nobody needs that much.", "All that, just for yourself?", "Nobody buys that many as a hobby."]
  before: ["I suppose it sounds a lot. I didn't think about it."]
  confessed: ["It's more than anyone would need in the ordinary way, yes."]
- asked: ["The numbers don't add up.", "Your sums are wrong.",
    "That still leaves a lot unaccounted for.", "The figures say otherwise.",
    "the math aint mathing"]
  before: ["I'm giving you figures out of my head. Set them down on paper and I dare say they'd come closer."]
  confessed: ["No, they don't. Trust your arithmetic before mine."]
- asked: ["That's very generous, all of a sudden.", "Nobody gives that much away for nothing.",
    "That's a handsome thank-you for so little.", "That's a lot to be paid for doing nothing.",
    "People don't hand out money like that."]
  before: ["I suppose it does look generous. I didn't think much about it."]
  confessed: ["I know how it looks. I'm not going to argue."]
- asked: ["All that money and no paperwork?", "Cash, and no receipt.",
    "You kept no record whatever.", "It was all by word of mouth, was it?",
    "Nothing in writing, naturally."]
  before: ["I know it looks careless. I didn't think I'd have to prove anything."]
  confessed: ["Paper would only have made it easier for you. I wasn't sorry to do without."]
- asked: ["A mysterious stranger, of course.", "Some bloke in a pub, with no name.",
    "Ah yes, the man nobody else saw.", "This person never existed.",
    "There was no such man, was there?"]
  before: ["I know how it sounds. I can only tell you what I remember."]
  confessed: ["If I dressed things up earlier, leave that aside. What I've owned to is what counts."]
- asked: ["So somebody borrowed it without you noticing.", "Ah, so now you've been framed.",
    "Planted, was it?", "Someone else used yours, of course they did.", "so now youve been hacked"]
  before: ["I don't know. I'm only saying I don't watch it all the time."]
  confessed: ["I'm not going to hide behind that now. I'll answer for my own part."]
- asked: ["And you never asked why?", "You never once looked inside?", "You weren't even curious?",
    "It didn't strike you as unusual?", "You just took it on trust and asked no questions."]
  before: ["I didn't think it was my business."]
  confessed: ["I didn't want to know."]
- asked: ["With your experience, you'd have known better.",
    "Twenty years in the job and you didn't notice?", "A professional doesn't make that mistake.",
    "You of all people should have spotted it.", "All those years, and you didn't know that?"]
  before: ["Maybe I should have. Anyone can miss something."]
  confessed: ["I did know better. That's what makes it worse."]
- asked: ["So you'd know exactly how it's done.", "You have just the skills for it.",
    "That wouldn't give you much bother.", "Someone with your training could do it easily.",
    "u def know how"]
  before: ["Even if I knew how, I didn't do it."]
  confessed: ["I knew enough. I wish I'd put it to better use."]
- asked: ["You knew and you said nothing.", "You saw it and told nobody.",
    "You kept that to yourself.", "You looked the other way.",
    "You went home and never breathed a word."]
  before: ["I didn't think it was my place to say anything."]
  confessed: ["I kept quiet, yes. Every hour I left it made it harder to speak."]
- asked: ["You did it on purpose.", "That was no accident.", "You meant it.",
    "That was deliberate.", "You knew exactly what you were doing.", "u did that intentionally"]
  before: ["No. I didn't set out to do any harm."]
  confessed: ["I'll answer for what I did. Just don't suppose I saw everything that would come of it."]
- asked: ["You did that to cover your tracks.", "You did it so nobody would notice.",
    "You were trying to throw us off.", "You made sure it couldn't be traced to you.",
    "You staged it to look innocent."]
  before: ["No. I had nothing to cover up."]
  confessed: ["I didn't want to be found out. That was behind most of what I did."]
- asked: ["You cleaned up afterwards.", "Your first thought was the washing-up.",
    "You wiped it down to get rid of the traces.", "You washed away the evidence.",
    "Odd moment to start tidying."]
  before: ["I wasn't getting rid of evidence, if that's what you mean."]
  confessed: ["I wanted everything to look as though nothing had happened. I half believed it would make it so."]
- asked: ["You meant him to carry the can.", "You set her up.", "You threw him under the bus.",
    "You wanted us to think it was her.", "You made sure it would land on him."]
  before: ["I've no wish to see {him} blamed for anything {he} didn't do. Nor myself, either."]
  confessed: ["I was thinking of my own skin, and not of what it might cost {him}. That's bad enough."]
- asked: ["You carried on as if nothing had happened.", "You went home and ate your supper.",
    "You don't seem to have lost any sleep.", "So upset that you went straight back to work.",
    "You never gave it another thought."]
  before: ["What else was I supposed to do? It doesn't mean I don't care."]
  confessed: ["On the outside. I went through the motions because I didn't dare stop."]
- asked: ["You'd already made up your mind by then.", "So the decision was made beforehand.",
    "You'd settled on it days earlier.", "So this was hardly a sudden impulse.",
    "u decided right then"]
  before: ["No. There was nothing to decide."]
  confessed: ["Maybe I had. I'm not sure myself when I decided."]
- asked: ["Somebody must have told you.", "You were tipped off.", "You had inside information.",
    "Someone put you up to it.", "You couldn't have known that on your own."]
  before: ["I just picked it up somewhere. I can't remember where."]
  confessed: ["Whatever I heard from anybody, it was me that acted on it."]
- asked: ["You were paid to look the other way.", "That was your cut.", "You took a bribe.",
    "Someone bought your silence.", "They made it worth your while."]
  before: ["That's an ugly thing to say of anyone. I hope you can back it up."]
  confessed: ["Think what you like of my reasons. Nothing I got from any of this was worth having."]
- asked: ["You never liked him.", "You've had it in for her for years.",
    "You've been nursing a grudge.", "You never forgave him.",
    "You two were at each other's throats.", "u had a score to settle"]
  before: ["Whatever I thought of {him}, I didn't do this."]
  confessed: ["I let things fester that I should have let go. I see that now."]
- asked: ["So there were raised voices.", "You two had words.", "There was a scene between you.",
    "That sounds like a quarrel to me.", "u lost it at him"]
  before: ["Even if there were, it doesn't mean I did anything."]
  confessed: ["I've said things to {him} I'd take back if I could."]
- asked: ["He'd found you out.", "She was on to you.", "He was going to expose you.",
    "She knew your secret.", "He was about to report you."]
  before: ["Found out what? I didn't do this."]
  confessed: ["I was afraid of being found out by everyone. I saw it in every face."]
- asked: ["You do rather well out of this.", "With him gone, you owe nothing.",
    "You're the one who benefits.", "This has worked out nicely for you.",
    "So you'd get your money either way."]
  before: ["I don't feel as if I'm doing well out of it."]
  confessed: ["Look at me. Whatever I stood to gain, I've lost far more."]
- asked: ["Someone's got you scared.", "You're more frightened of them than of me.",
    "You're terrified of what they'll do.", "Somebody has threatened you.", "someones leaning on u"]
  before: ["I'm scared of being here, that's all."]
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
  before: ["No. I've nothing to be proud of. I didn't do it."]
  confessed: ["No. I'm ashamed of it."]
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
  before: ["Maybe they could. I don't know."]
  confessed: ["Maybe, but it wasn't anyone else. It was me."]
- asked: ["So it was someone on the inside.", "Then it must have been somebody who knew the place.",
    "So it was no stranger.", "This was an inside job.", "So whoever did it knew the routine."]
  before: ["It might have been. It wasn't me."]
  confessed: ["It was me. I've told you."]
- asked: ["So you were the last one there.", "You were the last to see him.",
    "You were the last one out, then.", "Nobody saw her after you did.",
    "That makes you the last person near it."]
  before: ["I don't know that. Somebody could have come after me."]
  confessed: ["It may well be so. I'm not going to quibble over it now."]
- asked: ["One of you has it wrong.", "So one of you is kidding me.",
    "Who's wrong, you or the record?", "You can't both be right.",
    "His account and yours can't both stand."]
  before: ["Then there's a mistake somewhere. I can only tell you what I remember."]
  confessed: ["If it's against something I said before I owned up, the fault's likely mine."]
- asked: ["You said \"we\" just now.", "That's a curious choice of words.",
    "That was a slip of the tongue.", "That's one way of putting it.",
    "Interesting that you put it like that."]
  before: ["It's just how it came out. I didn't mean anything by it."]
  confessed: ["I'm too tired to choose my words. Take the sense of it."]
- asked: ["Spare me the tears.", "I don't find this performance very convincing.",
    "You're putting on an act.", "You can drop the wounded look.", "Don't play the victim with me."]
  before: ["I'm sorry. I can't help how I feel."]
  confessed: ["I'm not asking for pity. I know who deserves it, and it isn't me."]
- asked: ["All this over something so small.", "All that for a few hundred.",
    "You did all this for that?", "It hardly seems worth it.", "all this over nothing"]
  before: ["It wasn't me. I don't understand it either."]
  confessed: ["It didn't look small from where I stood. It does now."]
- asked: ["You knew it was wrong.", "You did it knowing full well it was wrong.",
    "You knew it was against the law.", "You can't say you didn't know better.",
    "You knew the rules and broke them."]
  before: ["I haven't done what you think I've done."]
  confessed: ["Yes, I knew. I just found ways of not saying it to myself."]
- asked: ["Hard to see how that's self-defence.", "That's not how accidents happen.",
    "An accident, three times over?", "An oversight, month after month.",
    "That's a lot of bad luck for one person."]
  before: ["I know how it sounds. I can only tell you what I remember."]
  confessed: ["I know how it sounds. I'm not asking you to call it anything better than it was."]
- asked: ["You said one thing, and now you say another. Which is it?",
    "First you were in one place, now it's another.",
    "You told me you were at home, but you weren't.", "A minute ago you said you were alone."]
  before: ["What I told you last is right. I shouldn't have said the first."]
  confessed: ["The first was a lie, to keep myself out of it. What I've told you since is how it was."]
- asked: ["So you were right there when it happened.", "You were only yards away at the time.",
    "That puts you on the spot when it happened.", "You were close by the whole time."]
  before: ["That's not what I said. And I didn't do it."]
  confessed: ["I did it. I'm not denying that."]
- asked: ["That must have weighed a ton.", "That's a heavy load for one person.",
    "It can't have been easy to move.", "That would take some lifting."]
  before: ["I wouldn't know. I didn't do it."]
  confessed: ["It wasn't easy. I managed somehow."]
- asked: ["You sold it for a fraction of its worth.", "You got very little for it.",
    "He paid you a pittance.", "You were robbed on that deal."]
  before: ["I never said I sold anything."]
  confessed: ["I know. I wasn't in a position to argue."]
- asked: ["You'll lose your job over this.", "This will finish your career.",
    "Nobody will employ you after this.", "You'll be sacked for this."]
  before: ["That's what frightens me, and all for being asked some questions."]
  confessed: ["I know. I threw that away myself."]
- asked: ["Not much longer.", "Just a few more questions.", "We're nearly finished.",
    "almost done now"]
  says: ["All right. Let's get it over with."]
- asked: ["It sounds as if you know exactly where.", "You seem to know just where it is.",
    "You describe it rather well.", "that's a lot of detail for someone who wasn't there"]
  before: ["I'm only telling you what anyone could."]
  confessed: ["Yes. I know because I did it."]
- asked: ["You hear that, and a few hours later this happens.",
    "You argue, and the same night this happens.", "The timing is very suspicious.",
    "straight after that it happens"]
  before: ["I know how the timing looks. It still wasn't me."]
  confessed: ["I know. I'm not saying it was chance."]
- asked: ["That sounds as though you have someone in mind.", "You're thinking of somebody.",
    "You obviously suspect someone.", "sounds like you know who it was"]
  before: ["I didn't mean it to sound that way. I'd only be guessing."]
  confessed: ["It was me. There's nobody else to suspect."]
- asked: ["A moment ago you said one thing, and now you say another.",
    "A while ago you said one thing, and now it's another.",
    "That's not what you said a minute ago.", "you told me something different just now"]
  before: ["I put it badly. Go by what I'm telling you now."]
  confessed: ["I wasn't telling the truth before. I am now."]
- asked: ["A very happy marriage, you said, and yet you wanted a divorce?",
    "You told me you got on well.", "You said everything was fine between you.",
    "so much for being good friends"]
  says: ["I told you how it seemed to me. It wasn't perfect."]
- asked: ["You seem cheerful, considering.", "You don't look very upset.",
    "You're taking this lightly.", "you seem to be enjoying this"]
  says: ["I'm not. It's just how I get when I'm nervous."]
- asked: ["But you took that with you.", "But you came prepared.", "You brought it along, though.",
    "yet you had it ready"]
  before: ["That doesn't mean what you think it does."]
  confessed: ["I know how that looks. I'm not going to argue."]
- asked: ["Company all evening, right up until the time that matters.",
    "Your alibi stops just when it counts.", "Nobody can vouch for you at the crucial moment.",
    "funny how you were alone just then"]
  before: ["I can't help that. I didn't know I'd need a witness."]
  confessed: ["I know. You know why now."]
- asked: ["I asked who took it, not who owns it.", "You've misunderstood the question.",
    "You've answered a different question.", "that wasn't my question"]
  says: ["Sorry, I misunderstood. Please ask me again."]
- asked: ["Then the thief must have brought something to carry it in.",
    "Whoever did it must have come prepared.", "So the culprit must have known the place.",
    "whoever it was must have had help"]
  before: ["Maybe so. I hadn't thought about that."]
- asked: ["Anyone could get that from the newspaper.", "You could have looked that up.",
    "That proves nothing, anyone could know it.", "you could have heard that afterwards"]
  before: ["I suppose so. I can only tell you what I remember."]
- asked: ["I think you went to have something out with him.",
    "I think you went there to confront her.", "You went looking for a row.",
    "you wanted to have it out with him"]
  before: ["I wasn't looking for trouble."]
  confessed: ["I've told you why I did it. There's no more to it."]
- asked: ["You're telling me what I want to hear.", "You're just agreeing with me now.",
    "You'd say anything to get out of here.", "you're only saying that to please me"]
  before: ["I'm not. I'm telling you what I remember."]
  confessed: ["I'm not. I'm saying it because it's true."]
- asked: ["You didn't even try.", "You made no effort at all.", "You never lifted a finger.",
    "you could at least have tried"]
  before: ["Maybe I could have done more. I don't know."]
  confessed: ["I know. I should have done more."]
- asked: ["She's badly hurt.", "He's in hospital because of this.", "She lay there for hours.",
    "He may never recover."]
  before: ["I know, and it's terrible. But it wasn't me."]
  confessed: ["I know. I can't stop thinking about it."]
