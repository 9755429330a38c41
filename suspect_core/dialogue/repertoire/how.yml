- asked: ["How fast were you going?", "What speed were you doing?", "How quickly were you driving?",
    "What sort of speed was that?", "how fast"]
  before: ["I don't drive fast as a rule, and I don't sit watching the dial."]
  confessed: ["Faster than I should have been. I wasn't looking at the dial."]
- asked: ["How fast was he going?", "What speed was she doing?", "How quickly was he moving?",
    "What sort of pace was she going at?", "how fast was he driving"]
  says: ["I'm a poor judge of speed. Nothing that struck me as out of the way."]
- asked: ["How much did you take?", "How much did you steal?", "How much had you taken in all?",
    "What did you get away with, in money?", "how much did you pocket"]
  before: ["I haven't said I took anything."]
  confessed: ["Only what I've told you. If you have a total, I won't argue with it."]
- asked: ["How much did you pay him?", "How much did you hand over?",
    "What did you give her for it?", "How much money did you give him?", "what did you pay her"]
  says: ["I can't give you the exact figure. It was a lot, for me."]
- asked: ["How much did he pay you?", "How much did she give you?", "What did he offer you for it?",
    "How much did she hand over?", "what did he pay for it", "What did he pay you?",
    "What did she offer you?"]
  before: ["Nothing I haven't told you about."]
  confessed: ["I've got nothing out of it that was worth having."]
- asked: ["How much did you get for it?", "How much did you sell it for?",
    "What did you make on it?", "How much did you make out of this?", "what was your cut"]
  before: ["I haven't made anything out of this."]
  confessed: ["Nothing that was worth all this."]
- asked: ["How much do you earn?", "What are you paid?", "How much do you make a week?",
    "What's your salary?", "How much do you take home?", "how well are you paid"]
  says: ["I couldn't give you the exact figure. Less than I'd like."]
- asked: ["How much does he pay you?", "What does she pay you a week?", "How well does he pay?",
    "What wages does she give you?", "How much does your boss pay?"]
  says: ["I couldn't give you the exact figure offhand."]
- asked: ["How much do you owe?", "How deep in debt are you?", "What do your debts come to?",
    "How far behind are you?", "how much are you in for", "How much did you owe him?",
    "How much do you owe her?", "How much was the debt?", "How big is the debt?"]
  before: ["I couldn't give you a figure offhand."]
  confessed: ["More than I could ever have paid. I'd stopped adding it up."]
- asked: ["How much money have you got?", "How much do you have in the bank?",
    "What have you got saved?", "How much have you put by?", "what are your savings"]
  says: ["Not as much as I'd like. I couldn't give you a figure offhand."]
- asked: ["How much cash did you have on you?", "How much were you carrying?",
    "How much was in your wallet?", "What money did you have in your pocket?",
    "how much did you have with you"]
  before: ["I generally carry enough for the day. I don't count it before I go out."]
- asked: ["How much is it worth?", "What's its value?", "How much would it fetch?",
    "How valuable is it?", "what would it sell for"]
  says: ["I couldn't give you a figure. You'd need to get it valued."]
- asked: ["How much did it cost?", "What was the price?", "How expensive was it?",
    "what did it come to"]
  says: ["I can't remember exactly what it cost."]
- asked: ["How much is left?", "How much of the money remains?", "What's left of it?",
    "How much hasn't been spent?", "how much is still there"]
  before: ["I couldn't tell you exactly."]
  confessed: ["I haven't had the stomach to count. Whatever there is, you're welcome to it."]
- asked: ["How much did you spend?", "How much have you got through?", "What did you lay out?",
    "How much of it have you spent?", "how much did you blow"]
  says: ["More than I meant to. It goes quickly once you start."]
- asked: ["How much did you lose?", "How much have you gambled away?", "What were your losses?",
    "How much were you down?", "how badly did you lose"]
  before: ["I couldn't give you a figure. I didn't keep count."]
  confessed: ["More than I could afford. I stopped keeping count on purpose."]
- asked: ["How much was there?", "How much money was in it?", "How much was in the safe?",
    "How much is usually kept there?", "what sort of sum was in there"]
  says: ["A fair amount. I couldn't give you the exact figure."]
- asked: ["How much do you stand to gain?", "How much will you inherit?",
    "What do you get out of it?", "How much is coming to you?", "how much better off are you now"]
  before: ["I haven't sat down and worked it out. It would hardly be decent."]
  confessed: ["Nothing now, I should think. I've seen to that."]
- asked: ["How much had you drunk?", "How many drinks did you have?",
    "How much did you have to drink?", "How many did you really have?", "how many did you put away"]
  before: ["I wasn't counting, but I knew perfectly well what I was about."]
  confessed: ["I wasn't counting. Whatever it was, I won't hide behind it."]
- asked: ["How much do you drink?", "How often do you drink?", "How heavy a drinker are you?",
    "How much do you get through in a week?", "how often do you get drunk"]
  says: ["Not so much that I'd call it a problem. I don't keep a tally."]
- asked: ["How much had he drunk?", "How many drinks did she have?", "How drunk was he?",
    "How much did she put away?", "how many had he had"]
  says: ["I wasn't counting {his} glasses. I'd not like to swear to it."]
- asked: ["How much did you use?", "How much of it did you put in?",
    "How much petrol are we talking?", "How big a dose did you give?", "what quantity did you use"]
  before: ["You're assuming I used any. I don't accept that."]
  confessed: ["I didn't measure it. Enough, as it turned out."]
- asked: ["How much did you see?", "How much could you make out?", "How good a look did you get?",
    "How well could you see?", "how clear a view did you have"]
  says: ["Well enough for what I've told you. I wouldn't swear to the fine detail."]
- asked: ["How much did you hear?", "How well could you hear?", "How much of it did you catch?",
    "How clearly did you hear them?", "how much did you overhear"]
  says: ["Not every word, by any means. I'd not want to fill the gaps with guesses."]
- asked: ["How much does he know?", "How much did she know about it?",
    "How much had he worked out?", "How much has she guessed?", "how far was he in the picture"]
  says: ["I'm not sure how much {he} knew. You'd have to ask."]
- asked: ["How much did you tell him?", "How much have you said to her?",
    "How much did you let on?", "How far did you confide in her?",
    "how much did you share with him"]
  says: ["No more than I had to. I'm not one for pouring things out."]
- asked: ["How many times did you hit him?", "How many blows did you strike?",
    "How often did you strike her?", "How many times did you stab him?",
    "how many times did you swing it"]
  before: ["I didn't do this."]
  confessed: ["I don't know. I wasn't counting."]
- asked: ["How hard did you hit him?", "How much force did you use?", "How hard did you push her?",
    "How violently did you strike?", "how hard"]
  before: ["You're taking it that I hurt somebody. I don't accept that."]
  confessed: ["Harder than I knew. I've been feeling it in my arm ever since."]
- asked: ["How many times have you done this?", "How often have you done it before?",
    "How many other times did you steal?", "How many times did you get away with it?",
    "how many more times were there"]
  before: ["Never. I didn't do it."]
  confessed: ["Only what I've told you. I didn't keep count."]
- asked: ["How many times have you been there?", "How often do you go there?",
    "How often did you visit the place?", "How regularly are you there?",
    "how often are you round there"]
  says: ["As often as I've had reason to. I've never kept count."]
- asked: ["How often do you see him?", "How often did you meet her?", "How much do you see of him?",
    "How regularly did you two get together?", "how many times have you met her"]
  says: ["It varied. I couldn't give you a number."]
- asked: ["How often do you speak to him?", "How often do you ring her?",
    "How much do you two talk?", "How often are you in touch?", "how regularly do you write to her"]
  says: ["When there's something to say. There's no pattern to it."]
- asked: ["How often did you argue?", "How often do you two row?",
    "How many times have you fallen out?", "How much did you quarrel with her?",
    "how often did you fight"]
  says: ["No more than most people, I'd have said. I never kept score."]
- asked: ["How often does that happen?", "How common is that?",
    "How many times has it happened before?", "How usual is it?", "how often is it like that"]
  says: ["I couldn't say exactly. I've never counted."]
- asked: ["How often do you do that?", "How regularly do you do it?",
    "How many times a week do you do that?", "How much of a habit is it with you?", "how often"]
  says: ["Now and then, as it suits. I don't keep to a rule."]
- asked: ["How often does he come?", "How often is she there?", "How many times did he visit?",
    "How regularly does she call round?", "how often did he turn up"]
  says: ["On and off. I never kept a record of {his} comings and goings."]
- asked: ["How often do you use it?", "How much do you use the car?", "How often do you drive it?",
    "How regularly do you take it out?", "how often do you need it"]
  says: ["Whenever I've a need to. Some weeks more than others."]
- asked: ["How often is it checked?", "How often is the money counted?",
    "How regularly are the books looked at?", "How often does it get inspected?",
    "how often is it gone through"]
  says: ["Not as often as it might be, I dare say. It's the same everywhere."]
- asked: ["How many people were there?", "How many others were about?", "How busy was it?",
    "How crowded was the place?", "how many were present"]
  says: ["I didn't count. About as busy as usual."]
- asked: ["How many people know?", "How many others knew about it?", "How widely was it known?",
    "How many were in on the secret?", "how many people had heard"]
  says: ["It's hard to be sure. Things get about further than you think."]
- asked: ["How many people have a key?", "How many keys are there?", "How many others can get in?",
    "How many have access?", "how many copies of the key exist"]
  says: ["Not many, so far as I know. But I couldn't answer for every copy."]
- asked: ["How many people work there?", "How many staff are there?", "How big is the workforce?",
    "How many are employed there?", "how many on the payroll"]
  says: ["Enough to keep it going, and none to spare. I'd have to sit and count."]
- asked: ["How many were there?", "How many of them were there in all?",
    "What number are we talking about?", "How many altogether?", "how many exactly"]
  says: ["I never made a proper count, and I'd not like to give you a wrong one."]
- asked: ["How many times did you try?", "How many attempts did you make?",
    "How often did you ask him?", "How many times did you ring?", "how many goes did you have"]
  says: ["I wasn't keeping count. No more than seemed called for."]
- asked: ["How far is it?", "How far away is that?", "What's the distance between them?",
    "How far is it from there?", "how far apart are they"]
  says: ["No great distance, to my mind. I've never measured it."]
- asked: ["How far do you live from there?", "How near is your house?", "How close by do you live?",
    "How far are you from home there?", "how far is your place"]
  says: ["Not far. I've never measured it."]
- asked: ["How far away were you?", "How close were you standing?", "How near were you to him?",
    "What distance were you from her?", "how far off were you"]
  before: ["I'm no good at distances, and I'd not like a guess written down as fact."]
  confessed: ["Close enough. Closer than I like to remember."]
- asked: ["How close did you get?", "How near did you go to it?",
    "How close did you come to the place?", "How far in did you go?",
    "how near did you get to the door"]
  before: ["No nearer than I've told you. I wasn't pacing it out."]
  confessed: ["As close as I needed to. There's no use my shaving it now."]
- asked: ["How far did you go?", "How far did you walk?", "How far did you drive?",
    "What distance did you cover?", "how many miles did you do"]
  says: ["No great way. I wasn't measuring it."]
- asked: ["How long does it take to get there?", "How long is the journey?",
    "How long a walk is it?", "How long is the drive?", "how long to get from one to the other"]
  says: ["Not long, if nothing holds you up. I've never timed it."]
- asked: ["How long did it take?", "How long did the whole thing last?", "How quickly was it over?",
    "How much time did that take?", "how long from start to finish"]
  before: ["I couldn't say exactly. I wasn't timing it."]
  confessed: ["Less time than you'd think. It felt far longer."]
- asked: ["How long did you wait?", "How long were you kept waiting?",
    "How long did you hang about?", "How long did you stand there?", "how long were you waiting"]
  says: ["I'm not sure. I wasn't watching the time."]
- asked: ["How long did you talk?", "How long were you two speaking?", "How long did you chat for?",
    "How long were you on the phone?", "how long did you spend talking to her"]
  says: ["I couldn't say exactly. I wasn't timing it."]
- asked: ["How long did he stay?", "How long was she there?", "How long was he gone?",
    "How much time did she spend there?", "how long was he in there"]
  says: ["I'm not sure how long. I wasn't timing it."]
- asked: ["How long have you known him?", "How far back do you two go?",
    "How many years have you known her?", "How long have you been acquainted?",
    "since when have you known him"]
  says: ["A good while now."]
- asked: ["How long have you worked there?", "How long have you had the job?",
    "How many years have you been doing this work?", "How long have you been with them?",
    "how long have you looked after it", "How long have you been caretaker?",
    "How long have you been the manager?", "How long have you been doing that?"]
  says: ["A good few years now."]
- asked: ["How long have you lived there?", "How long have you been at that address?",
    "How many years have you lived round here?", "How long have you been in the area?",
    "since when have you lived there"]
  says: ["Long enough for it to feel like home."]
- asked: ["How long have you had it?", "How long have you owned the car?",
    "How many years have you had that?", "How long ago did you get it?",
    "since when have you had it"]
  says: ["A good while now."]
- asked: ["How long have you been married?", "How many years were you married?",
    "How long had you two been together?", "How long have you been a couple?",
    "how long ago did you marry"]
  says: ["I'd have to work it out. I can't think straight in here."]
- asked: ["How long has this been going on?", "How long has it been like that?",
    "How far back does it go?", "How long ago did it start?", "how long's that been happening"]
  before: ["I couldn't point to a day when anything began. Things creep up on you."]
  confessed: ["Longer than I ever meant it to. It crept up on me."]
- asked: ["How long had you been planning it?", "How long had you been thinking about it?",
    "How far ahead did you plan?", "How long did you have it in mind?",
    "how much planning did you do"]
  before: ["I haven't been planning anything."]
  confessed: ["Less than you'd suppose. I never really believed it until it was happening."]
- asked: ["How long have you known about it?", "How long had you suspected?",
    "How long ago did you find out?", "How long have you been aware of that?",
    "how long did you sit on it"]
  says: ["Not so very long. It took a while to sink in."]
- asked: ["How well do you know him?", "How close are you to her?", "How well did you know her?",
    "How friendly were you with him?", "how well acquainted are you"]
  says: ["Well enough, I suppose."]
- asked: ["How well do you know the place?", "How familiar are you with the building?",
    "How well do you know that road?", "How well do you know your way around there?",
    "how well do you know the area"]
  says: ["Well enough not to get lost. I couldn't draw you every corner."]
- asked: ["How did you get on with him?", "How do you get along with her?",
    "How were things between you?", "How would you describe your relationship?",
    "how well did you two get on", "How did you two get on?", "How well did you two get on?"]
  says: ["We had our ups and downs, like anyone."]
  confessed: ["Not as simply as I'd have liked you to think. Some of that was my fault."]
- asked: ["How did they get on?", "How were things between those two?",
    "How well do they get along?", "How did he get on with her?", "how were they with each other"]
  says: ["They had their ups and downs, from what I saw. I kept out of it."]
- asked: ["How does he treat you?", "How did she behave towards you?", "How is he to work for?",
    "How well were you treated by her?", "how was he with you"]
  says: ["Some days better than others. I've learned not to take it to heart."]
- asked: ["How did you meet him?", "How do you know her?",
    "How did you two come to know each other?", "How were you introduced?",
    "how did you first come across him", "How do you know him?", "How did you know her?",
    "How did you get to know him?", "How do you come to know her?"]
  says: ["Our paths crossed, and we got talking. There's no more to it than that."]
- asked: ["How did he seem?", "How was she acting?", "How did he strike you?", "How was her mood?",
    "how did he look to you"]
  says: ["Much the same as usual, I thought."]
- asked: ["How did he react?", "How did she take it?", "How did he respond to that?",
    "How did she take the news?", "how did that go down with him", "How did he take it?",
    "How did he take the news?"]
  says: ["Not well, I think. It's hard to know what {he} really felt."]
- asked: ["How did the others react?", "How did everyone take it?", "How did people respond?",
    "How did the rest of them take the news?", "how did it go down with the others",
    "How are they taking it?", "How are the others taking it?"]
  says: ["Badly, as you'd expect. It's been a shock to everyone."]
- asked: ["How did he find out?", "How did she know?", "How did he get wind of it?",
    "How could she have learned about it?", "how did he work it out"]
  says: ["{He} put two and two together, I suppose. I didn't tell {him}."]
- asked: ["How did he get in?", "How would she have got inside?", "How could he get past the door?",
    "How did she get hold of a key?", "how would someone get in"]
  before: ["I'd only be guessing. Few places are as hard to get into as people think."]
  confessed: ["I can't speak for anybody else's comings and goings. Only my own."]
- asked: ["How did you know?", "How did you find that out?", "How do you come to know that?",
    "how'd you hear about that"]
  says: ["You pick things up, being about. I didn't have to go digging."]
- asked: ["How did you know where it was?", "How did you know where to look?",
    "How did you find it?", "How did you know where it was kept?",
    "how did you know it would be there"]
  before: ["I haven't gone hunting for anything I shouldn't."]
  confessed: ["It wasn't hard to work out. You notice things without meaning to."]
- asked: ["How did you know what to do?", "How did you learn to do that?",
    "How did you know it would work?", "How did you work out the method?",
    "how did you get the idea"]
  before: ["I didn't do it."]
  confessed: ["It didn't take any special knowledge."]
- asked: ["How did you get in?", "How did you get inside?", "How did you get past the door?",
    "How did you gain entry?", "how'd you get into the place", "How did you get in there?",
    "How did you get into the house?", "How did you get into the building?",
    "How did you get into it?", "How did you get into the office?", "How did you get in the room?"]
  before: ["I didn't break in anywhere, if that's what you mean."]
  caught: ["I just walked in. I didn't break in, if that's what you mean."]
  confessed: ["That was the easy part. I just picked my moment."]
- asked: ["How did you avoid being seen?", "How did you get in without being noticed?",
    "How did you slip past everyone?", "How did you keep out of sight?",
    "how did you manage it unseen"]
  before: ["I haven't been creeping about, whatever you may think."]
  confessed: ["I just behaved as if nothing was the matter. People don't look twice."]
- asked: ["How did you get it out?", "How did you get the money out of the building?",
    "How did you carry it away?", "How did you smuggle it past them?", "how did you move it"]
  before: ["You're assuming I carried anything off. I don't accept that."]
  confessed: ["I took it myself, and tried to look as if nothing was the matter."]
- asked: ["How did you get away?", "How did you leave afterwards?", "How did you make your escape?",
    "How did you get out again?", "how did you slip off"]
  before: ["I've had nothing to escape from."]
  confessed: ["Much the way I'd come. I kept expecting a shout behind me."]
- asked: ["How did you get hold of it?", "How did you come by the key?", "How did you obtain it?",
    "How did you lay your hands on that?", "how did you end up with it"]
  before: ["I don't come by things in any underhand way."]
  confessed: ["It was there to hand. I didn't have to go far for it."]
- asked: ["How did you cover it up?", "How did you hide what you'd done?",
    "How did you keep it quiet?", "How did you stop anyone finding out?",
    "how did you cover your tracks"]
  before: ["I've had no tracks to cover."]
  confessed: ["Badly, as you see. Mostly I carried on as usual and hoped."]
- asked: ["How did you explain it?", "How did you account for it to them?",
    "How did you explain the damage?", "How were you going to explain it away?",
    "how did you explain the money"]
  before: ["I didn't feel I owed anybody an explanation."]
  confessed: ["I said as little as I could, and hoped nobody would press me."]
- asked: ["How did you think it would end?", "How did you expect to get away with it?",
    "How did you see this working out?", "How were you going to keep it up?",
    "how did you think that would help"]
  before: ["I've had no scheme to see the end of."]
  confessed: ["I never looked that far. I only thought about getting through the next day."]
- asked: ["How could you do it?", "How could you do that to her?",
    "How could you bring yourself to?", "How do you live with yourself?", "how could you"]
  before: ["I didn't do it."]
  confessed: ["I don't know. I tried not to think about it."]
- asked: ["How could you carry on as normal?", "How did you face them afterwards?",
    "How could you look her in the eye?", "How did you get through the next day?",
    "how did you keep a straight face"]
  before: ["I've no reason not to look people in the eye."]
  confessed: ["One foot in front of the other. I felt it must be written all over me."]
- asked: ["How will you pay it back?", "How were you going to repay it?",
    "How do you mean to put it right?", "How are you going to make amends?",
    "how will you make it up to them"]
  before: ["Whatever I properly owe anyone, I'll see to as best I can."]
  confessed: ["A little at a time, if I'm given the chance. I know it won't undo it."]
- asked: ["How could you afford it?", "How did you pay for that?", "How did you find the money?",
    "How do you manage on your wages?", "how'd you raise the cash"]
  before: ["By going without other things. One manages."]
  confessed: ["I couldn't afford it, not properly. I'd stopped doing the sums."]
- asked: ["How did it get damaged?", "How did it come to be broken?", "How did the dent get there?",
    "How was it smashed?", "how did that get torn"]
  before: ["Things take knocks. I can't give you the history of every one."]
  confessed: ["It'll have happened in the thick of it, I expect. I wasn't taking care of anything."]
- asked: ["How did you hurt yourself?", "How did you get that cut?",
    "How did you come by that bruise?", "How did you injure your hand?",
    "how'd you get those scratches"]
  before: ["Through my own clumsiness, I expect. It's nothing to fuss over."]
  confessed: ["I hardly felt it at the time. I'd other things on my mind."]
- asked: ["How did it get there?", "How did your fingerprints get on it?",
    "How does it come to be in that place?", "how did that turn up there"]
  before: ["I can't tell you how it got there."]
  confessed: ["Because of me, I expect. I wasn't careful."]
- asked: ["How did you feel afterwards?", "How did it feel?", "How did you feel at the time?",
    "How did that make you feel?", "how did you take it", "How did you feel when you did it?",
    "How did you feel when you hit him?"]
  before: ["Unsettled, I suppose. It takes me a while to know what I feel."]
  confessed: ["Numb, at first. Then sick, and that hasn't worn off."]
- asked: ["How do you feel now?", "How are you holding up?", "How are you coping?",
    "How do you feel now it's all out?", "how are you bearing up"]
  before: ["I've been better. I'll be glad when this is over."]
  confessed: ["Tired, and ashamed. And a little lighter, which I hadn't expected."]
- asked: ["How did you sleep?", "How well did you sleep that night?", "How have you been sleeping?",
    "How much sleep did you get?", "how were your nights after that"]
  before: ["On and off. I've had better nights and worse."]
  confessed: ["Badly. It all starts up again as soon as I shut my eyes."]
- asked: ["How sure are you?", "How certain are you of that?", "How confident are you it was him?",
    "How positive can you be?", "how well do you remember it"]
  says: ["Fairly sure. I wouldn't have said it otherwise."]
- asked: ["How is business?", "How has trade been lately?", "How are things at work?",
    "How have your results been?", "how's the job going", "How was the business going?",
    "How is the business doing?", "How's the firm doing?", "How was trade?"]
  says: ["It could be better. There's always something to worry about."]
- asked: ["How are things at home?", "How is your home life?", "How's the family?",
    "How would you describe your marriage?", "how are things domestically"]
  says: ["There are ups and downs, as in any house. All this hasn't helped."]
- asked: ["How big was it?", "How heavy is it?", "How large are we talking?", "What size was it?",
    "how much did it weigh"]
  says: ["I couldn't tell you exactly. I never measured it."]
- asked: ["How dark was it?", "How good was the light?", "How well lit is it there?",
    "How was the visibility?", "how much light was there"]
  says: ["Light enough to get about by."]
- asked: ["How old is he?", "How old was she?", "What age would he be?",
    "How old would you say she is?", "how old did he look"]
  says: ["I couldn't tell you exactly. I never asked."]
- asked: ["How did you travel back?", "How did you make your way home afterwards?",
    "By what means did you return?", "howd u get back to urs", "How did you get back home?"]
  says: ["The same way I usually do."]
- asked: ["How did you get there?", "How did you travel?",
    "By what means did you make the journey?", "How did you come?", "how'd u get over there",
    "How did you get there and back?", "How did you get there that night?"]
  says: ["The same way I always get about."]
- asked: ["Which way do you normally go?", "What's your usual route?",
    "Which road do you generally take?", "How do you come in of a morning?",
    "which way do u usually walk home"]
  says: ["The most direct way, as a rule. I'm not one for scenery."]
- asked: ["How did you hear about it?", "How was it broken to you?", "How did the news reach you?",
    "How did you first get wind of it?", "howd u find out abt it"]
  before: ["It was hard to miss, and then your people told me the rest."]
  confessed: ["I didn't need telling. I was the one who did it."]
- asked: ["How do you know what time it was?", "What makes you so sure of the time?",
    "How can you be so definite about the hour?", "How do you know it was exactly then?",
    "how sure r u on the time"]
  says: ["I keep a fair track of the time, out of habit. Allow me a few minutes either way."]
- asked: ["How come you're so well informed?", "And you know that how?",
    "How would you know a thing like that?", "How do you come to know so much?",
    "how do u even know that"]
  before: ["I just hear things, like anyone else."]
  confessed: ["Because I did it. I've been listening to everything that's said."]
- asked: ["How could you see from there?", "How much could you really make out?",
    "How well can you see from that spot?", "How could you see in that light?",
    "how could u even see him"]
  says: ["Well enough for what I've told you. I don't claim every detail."]
- asked: ["How could you tell it was him?", "How did you recognise her?",
    "How can you be sure who it was?", "What made you think it was him?",
    "how dyou know it was her", "Then how did you know it was her?"]
  says: ["It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that."]
- asked: ["How could you forget a thing like that?",
    "How does a person forget something like that?", "How can you have forgotten so soon?",
    "How could it slip your mind?", "how do u not remember"]
  before: ["I didn't know it would matter. It just went out of my head."]
  confessed: ["I've been trying very hard not to think about any of it. Some of it's gone with the effort."]
- asked: ["How is it secured?", "How is the place protected at night?", "How secure is it?",
    "How is it kept safe?", "How well guarded is it?", "how's it locked up"]
  says: ["In the ordinary way, I think. I'm no expert."]
- asked: ["How many cameras are there?", "How many cameras cover it?", "How closely is it watched?",
    "How much of the place is under watch?", "how many cams in there"]
  says: ["I've never gone round taking stock. No place is watched in every corner, I do know that."]
- asked: ["How is it normally done?", "How is it meant to be done, by the book?",
    "How does it ordinarily work?", "How is that handled in the normal run of things?",
    "hows it meant to go, step by step"]
  says: ["The same way each time, more or less. It's just routine."]
- asked: ["How is the cash handled?", "How does cashing up work?",
    "How is the money counted and put away?", "How should the takings be dealt with?",
    "How are payments normally made?"]
  says: ["It's meant to be counted, noted and put somewhere safe. What's there should match what's written."]
- asked: ["How is it recorded?", "How does it get logged?", "How are things signed out?",
    "How is it booked in, officially?", "How are the records kept?"]
  says: ["In principle you put down what, when and who. It's only as good as the person doing it."]
- asked: ["How do you close up at night?", "How's closing meant to go?", "How do you lock up?",
    "What do you do last thing before leaving?", "how do u shut the place up"]
  says: ["You have a look round and lock up. Nothing special."]
- asked: ["How does it work?", "How do you operate it?", "How does one turn it on and off?",
    "How does the thing function, in layman's terms?", "how do u use it"]
  says: ["It's hard to explain. It would be easier to show you."]
- asked: ["How much does it come to altogether?", "What's the grand total?",
    "How much in all, start to finish?", "What does that add up to?",
    "add it up, whats the full amount"]
  before: ["I've never sat down and totted it up. Go by the figures, if you have them."]
  confessed: ["More than I ever let myself add up. I won't quarrel with your total."]
- asked: ["How much do you charge?", "What's your going rate?",
    "What do you ask for a job like that?", "What are your prices?", "what do u charge for one"]
  says: ["The going rate. I couldn't give you one figure, it depends on the job."]
- asked: ["How much did they charge?", "What did he charge you for it?", "How much was the bill?",
    "What was their fee?", "what does one of those run"]
  says: ["More than I thought it should be, but about what anyone would have asked."]
- asked: ["How much is it insured for?", "What does the policy pay out?",
    "How much cover is there?", "What would the insurance come to?", "how much is the payout"]
  says: ["I couldn't give you the figure. It'll be on the policy."]
- asked: ["How much should there have been?", "How many ought there to be?",
    "How much is normally kept there?", "What's usually in it?",
    "how much was meant to be in there"]
  says: ["It goes up and down. Enough that you'd notice if a good part of it went."]
- asked: ["How much went missing?", "How much was taken?", "How many are unaccounted for?",
    "How big is the shortfall?", "how much is gone"]
  before: ["Enough to have me sitting here, evidently. You'll have a better figure than mine."]
  confessed: ["Whatever your count says, I expect it's right. Too much, at any rate."]
- asked: ["How much did he lend you?", "How much did you borrow?", "What did she advance you?",
    "How big was the loan?", "how much did he sub u"]
  says: ["I couldn't give you a figure offhand."]
- asked: ["How much did he offer?", "What did they promise you?", "What was your cut to be?",
    "How much were you going to get?", "what was ur share"]
  before: ["You talk as though I'd been bought. I don't accept that."]
  confessed: ["Whatever I hoped to get out of it, it wasn't worth this."]
- asked: ["How much do you bet?", "How high were the stakes?", "How much do you gamble?",
    "What do you usually put on?", "friendly stakes meaning how much"]
  says: ["I couldn't give you a figure. I don't keep count."]
- asked: ["How did you pay?", "How did you settle up?", "How was it paid for?",
    "What did you pay with?", "howd u pay for it"]
  says: ["Out of what I had, the way I pay for anything. Nobody complained."]
- asked: ["How did he pay you?", "How did the money reach you?", "In what form were you paid?",
    "How did the money change hands?", "how'd u get paid"]
  says: ["In the ordinary way. There was nothing special about it."]
- asked: ["How are things financially?", "How are you off for money?", "How broke are you?",
    "How do you make ends meet?", "how u affording rent"]
  says: ["I have to be careful. I could do with more."]
- asked: ["How will your family manage?", "How will they cope without you?",
    "How will they get by without your wages?", "How are your people going to live?",
    "hows ur family gonna cope"]
  before: ["You talk as if I weren't going home. I fully expect to."]
  confessed: ["As best they can. That's the part I can't bear to look at."]
- asked: ["How will you earn a living now?", "How will you manage after this?",
    "How are you going to live?", "How will you find work again?", "how u gonna get by now"]
  before: ["The same as before, I hope, if this business hasn't blackened my name."]
  confessed: ["Any way I'm let, when it's over. I can't see that far yet."]
- asked: ["How will you face him?", "How can you look her in the eye?",
    "How will you face them now?", "How are you going to tell her?", "how u gonna show ur face"]
  before: ["I've nothing to hang my head over, with {him} or anybody."]
  confessed: ["I can't even face the thought of {him}. I've tried the words over and none of them will do."]
- asked: ["How can you live with yourself?", "How does that sit with you?",
    "How do you square it with your conscience?", "How do you justify it?", "how is that fair"]
  before: ["I haven't done what you think I have."]
  confessed: ["I don't know. I've been trying not to think about it."]
- asked: ["How could you let him take the blame?", "How could you watch her be accused?",
    "How could you sit there while he was suspected?", "How is it fair that she takes the heat?",
    "how could u let them pin it on him"]
  before: ["I don't decide who gets suspected. That's your side of the table."]
  confessed: ["By telling myself it would never stick. That was cowardice, and I knew it."]
- asked: ["How did you feel when you heard?", "What went through your mind when you were told?",
    "How did you take the news?", "How did it hit you?", "howd u feel when u found out"]
  says: ["It didn't go in at first. Then it did, all at once, and my stomach turned over."]
- asked: ["How did you feel about being passed over?", "How did you take the rejection?",
    "How did it feel to be treated like that?", "How did you feel when he turned you down?",
    "n howd that make u feel, being dropped"]
  says: ["It stung. You put a face on it and carry on, but it stings."]
- asked: ["How did you feel when you saw it?", "What was it like watching that?",
    "How did it feel to stand there and see it?", "How did the sight affect you?",
    "how did u feel when it happened"]
  says: ["Unreal, mostly, as if it were happening a long way off. The feeling came afterwards."]
- asked: ["How is your hand?", "How's that healing?", "How are your injuries today?",
    "How's the arm now?", "hows ur back btw"]
  says: ["I'll live. It's the least of my troubles today, but thank you for asking."]
- asked: ["How is your health?", "How have you been keeping?",
    "How are you in yourself these days?", "How well are you, generally?", "hows ur health been"]
  says: ["I keep going. I'd be a good deal better out of this room."]
- asked: ["How is she doing now?", "How is he bearing up?", "How's her health these days?",
    "How is he coping?", "hows she getting on", "How is it now?", "How is he now?",
    "How is the dog now?", "How is the horse doing?"]
  says: ["I haven't heard. You'd have later news than I have."]
- asked: ["How has he been acting since?", "How was she behaving lately?",
    "How has he been these last few weeks?", "How was she acting, generally?",
    "hows he been lately"]
  says: ["Up and down, as people are. I didn't watch {him} as closely as you'd like."]
- asked: ["How good is his memory?", "How reliable is she?", "How sharp is he?",
    "How far can her word be trusted?", "how with it is he"]
  says: ["I'd say {he} could get a thing wrong, the same as any of us. I'd check before I built on it."]
- asked: ["How do you rate him?", "How good is she at her job?", "How is he as a worker?",
    "How capable is she?", "how good is he really"]
  says: ["I've known better and I've known a good deal worse. I'd say {he} knew what was wanted."]
- asked: ["How did you leave things with her?", "How did you part?",
    "How did it end between you that day?", "On what terms did you leave him?", "so how'd that end"]
  says: ["With things still unsaid, as usual. You always think there'll be time for the rest."]
- asked: ["How did you get in touch with him?", "How did you contact her?",
    "How did you two communicate?", "How did you get word to him?", "how'd u reach her"]
  says: ["I just got in touch, the ordinary way. It didn't take much arranging."]
- asked: ["How did you find a buyer?", "How did you find someone to do it?",
    "How did you come across a man like that?", "How did you make that contact?",
    "how do u even know a guy like that"]
  before: ["I haven't been looking for any buyer."]
  confessed: ["I asked around. It wasn't hard."]
- asked: ["How did it go?", "How did the meeting go?", "How did you get on at the interview?",
    "How did the visit turn out?", "how'd the evening go"]
  says: ["Not quite how I'd expected."]
- asked: ["How did you choose which to take?", "How did you pick them?",
    "How did you decide which ones?", "How did you select your targets?", "how'd u choose"]
  before: ["I didn't choose anything. I didn't do it."]
  confessed: ["I went for whatever looked easiest. There wasn't much more method than that."]
- asked: ["How did you get it open?", "How did you get past the lock?", "How did you undo it?",
    "How did you manage to open it?", "howd u crack it", "How did you get into the safe?",
    "How did you get into the cabinet?", "How did you open the drawer?", "How did you open it?",
    "How did you open the safe?"]
  before: ["I didn't force anything open."]
  confessed: ["I knew how it opened. I only had to wait until nobody was about."]
- asked: ["How did you carry it?", "How did you shift it on your own?",
    "How does one lift a thing like that?", "How did you move all that?", "how'd u lug it",
    "How did you carry it all?", "How did you move it?", "How did you carry it out?"]
  before: ["I don't know what you think I carried."]
  confessed: ["As best I could. It wasn't easy, but I managed."]
- asked: ["How did you start the fire?", "How did you light it?", "How did you get it going?",
    "How did you set it alight?", "howd u torch it"]
  before: ["I didn't start any fire."]
  confessed: ["I put a flame to it, and it caught at once."]
- asked: ["How did you persuade him?", "How did you talk her into it?",
    "How did you get him to agree?", "How did you coax her?", "how'd u wangle that"]
  before: ["I've no special powers. I ask, and people suit themselves."]
  confessed: ["It didn't take much. People like to believe the best of you."]
- asked: ["How did you keep him quiet?", "How did you stop her giving you away?",
    "How did you make sure he wouldn't talk?", "How did you shut her up?",
    "how'd u stop him telling"]
  before: ["You're supposing I had something that needed keeping quiet. I don't grant that."]
  confessed: ["I was never sure of anyone's silence. I just hoped, from one hour to the next."]
- asked: ["How did you get the knack?", "How were you trained?", "How did you pick up the skill?",
    "How did you get so good at it?", "how'd u learn"]
  says: ["By watching, and by getting it wrong a few times. It's how I've learned most things."]
- asked: ["How did you end up in that job?", "How did you come to work there?",
    "How did someone like you land there?", "How did you get the position?", "how'd u get the gig"]
  says: ["One thing led to another. I needed the work, and there it was."]
- asked: ["How packed was it by then?", "How packed was the place?", "How full was it?",
    "How crowded did it get?", "how rammed was it"]
  says: ["I didn't count. About as busy as usual."]
- asked: ["How many do you get on an average day?", "How many do you normally do?",
    "How many go out in a week?", "How many customers do you usually have?",
    "how many on a normal night"]
  says: ["It varies a good deal. Some days it never stops, and others you're watching the door."]
- asked: ["How many does it hold?", "How many fit in there?", "How much will it take?",
    "How much room is there inside?", "how much can u get in it"]
  says: ["A fair bit, if it's packed sensibly. I've never had cause to measure it."]
- asked: ["How many do you own?", "How many have you got?", "How many of those do you possess?",
    "How many do you keep?", "how many u got at home"]
  says: ["No more than I've a use for. I'm not a hoarder."]
- asked: ["How many times did you go out?", "How many trips did you make?",
    "How often did you leave the room?", "How many times did you pop out?",
    "how many times were u in and out"]
  says: ["No more than I needed to. I wasn't keeping score of my own comings and goings."]
- asked: ["How many others have you done it to?", "How many other people have you robbed?",
    "How many more victims are there?", "How many others have you cheated?",
    "how many more we gonna find"]
  before: ["None. I haven't done it to anyone."]
  confessed: ["There's nobody besides what I've told you."]
- asked: ["How do you think it started?", "How do you reckon the fire started?",
    "How do you suppose it began?", "How do you think it came about?"]
  before: ["I don't know. You know more about that than I do."]
  confessed: ["I don't have to guess. It started with me."]
- asked: ["How do you think it was done?", "How do you think someone did it?",
    "How would somebody have managed it?", "How was it done, any idea?",
    "How do you reckon they did it?", "How would someone shift it?",
    "How do you think the thief got it out?", "How would someone get it out?",
    "How do you suppose the thief got it open?", "How would you get it out of the building?",
    "How would you get it out?"]
  before: ["I don't know. They'd have needed to know the place, I'd think."]
  confessed: ["Just as I've told you. I'm the one person who needn't guess."]
- asked: ["How exactly did you do it?", "How did you go about it?", "How did you manage it?",
    "How did you pull it off?"]
  before: ["I didn't do it."]
  confessed: ["I waited for my chance, and did it as quickly as I could."]
- asked: ["How did you come to find it?", "How did you come across it?", "How did it turn up?"]
  before: ["By chance. I wasn't looking for it."]
  confessed: ["There wasn't much chance about it. I knew where to look."]
- asked: ["How did he die?", "How did she meet her death?", "How did he come to die?",
    "How was she killed?"]
  before: ["I don't know. Nobody's told me the details."]
- asked: ["How did you end up in debt?", "How did you run up the debt?",
    "How did you come to owe so much?", "How did you get into such a mess?"]
  before: ["If I've ever got behind, it's been a bit at a time."]
  confessed: ["A bit at a time. I kept thinking I'd get it back, and it only grew."]
- asked: ["How did you get it there?", "How did you transport it?",
    "How did you get them to the buyer?", "How did you shift it all?", "How did you move it there?",
    "How did you move them to the yard?"]
  before: ["I've not been carting anything anywhere that I shouldn't."]
  confessed: ["I took it there myself, covered up so that nobody would see."]
- asked: ["How did you get him in the car?", "How did you get her to come with you?",
    "How did you lure him away?", "How did you get him out of there?"]
  before: ["I haven't taken anybody anywhere against their will."]
  confessed: ["With a bit of coaxing. {He} had no reason to be wary of me, and I used that."]
- asked: ["How many letters did you send?", "How many did you write?",
    "How many did you send altogether?", "How many did you forge?"]
  before: ["None of the kind you mean."]
  confessed: ["Every one you've got, I expect. Lay them out and I'll own to each."]
- asked: ["How did you feel about him selling up?", "How did you feel about his decision?",
    "How did you take the news of her plans?", "How did you feel about what he was doing?"]
  before: ["I wasn't pleased, and I'd have liked to be asked. But it was {his} decision."]
  confessed: ["As if the floor had gone. I couldn't believe {he} would do it to me."]
- asked: ["How are the finances?", "How are the firm's finances?", "How do the accounts stand?",
    "How healthy are the books?"]
  before: ["Tighter than anyone would like. There's always a bill ahead of the money."]
  confessed: ["Worse than I let people think."]
- asked: ["How did you pay without it?", "How did you pay, then?",
    "How did you manage to pay with no money?", "How did you settle up without your wallet?"]
  says: ["With what I had loose in my pockets. It didn't come to much."]
- asked: ["How did you get the idea?", "How did you come up with it?", "How did you think of that?",
    "How did it occur to you?"]
  before: ["I've had no such idea. It's you that's come up with it."]
  confessed: ["I noticed how easy it would be, and then I couldn't stop noticing."]
- asked: ["How can you be in two places at the same time?",
    "How could you be there and at home at once?",
    "How did you leave and get home at the same time?", "how were you in both places"]
  before: ["I can't have been, obviously. One of the times must be wrong."]
  confessed: ["I wasn't. Go by what I've told you since I owned up."]
- asked: ["And how does it look, would you say?", "How would it appear?",
    "How do you think that looks?", "how does that sound to you"]
  before: ["Bad, I know. But I didn't do it."]
  confessed: ["As bad as it is."]
- asked: ["How did he get out?", "How did she leave?", "How did he get away?",
    "how did she get out of there"]
  before: ["I don't know how. I didn't see."]
- asked: ["How were you going to explain it to her?", "How would you have explained it at home?",
    "How did you plan to account for it?", "how were you going to tell him"]
  confessed: ["I hadn't got that far. I was hoping I'd never have to."]
- asked: ["How much of that was for keeping his mouth shut?", "How was the money split?",
    "How much of it was his share?", "how did you divide it up"]
  confessed: ["I couldn't break it down for you from memory."]
- asked: ["How could that be safer?", "How was that supposed to help?",
    "How did you think that would solve anything?", "how would that make it better"]
  confessed: ["It didn't help. I wasn't thinking straight."]
- asked: ["How do you know that's what it was?", "How can you be sure what it was?",
    "How could you tell what it was?", "how do you know it was that"]
  before: ["I can't be certain. It's what I took it for."]
- asked: ["How much did you give her?", "How big a dose was it?", "How much did you put in?",
    "how much did you slip him"]
  confessed: ["I couldn't tell you exactly how much."]
- asked: ["How much does it fetch ordinarily?", "How much does it usually sell for?",
    "How much would it go for?", "how much do they normally fetch"]
  says: ["It varies. I couldn't give you a figure."]
- asked: ["How did you get that far behind?", "How did you get so far behind?",
    "How did it get that high?", "How did the debt get that high?", "how did it mount up like that"]
  before: ["If I've got behind with anything, it's been a bit at a time."]
  confessed: ["A bit at a time. I didn't keep on top of it."]
- asked: ["How were you going to pay next month?", "How would you have met the next bill?",
    "How were you going to keep up the payments?", "how would you manage after that"]
  says: ["I don't know. I hadn't looked that far ahead."]
- asked: ["How badly did it affect her?", "How hard did it hit him?", "How did she cope with it?",
    "how much did it upset him"]
  says: ["It's hard for me to say. I don't think it was easy."]
- asked: ["How much could you manage each month?", "How much could you afford to repay?",
    "How much can you spare?", "how much a week could you pay"]
  says: ["I'd have to sit down and work it out."]
- asked: ["How would he have taken it?", "How would she have reacted?",
    "How do you think he'd have felt about it?", "how would she take that"]
  says: ["I don't know. Not well, probably."]
- asked: ["How much did you take out?", "How much did you remove?", "How much did you bring away?",
    "how much did you carry off"]
  says: ["I couldn't give you an exact amount."]
- asked: ["How could you have paid it back in that time?",
    "How did you expect to repay it so soon?", "Then how was it going to pay your debts?",
    "how was that ever going to cover it"]
  confessed: ["I hadn't thought it through."]
- asked: ["How did you think you were fit to drive?", "How could you think that was safe?",
    "How did you convince yourself it was all right?", "how did you justify it to yourself"]
  confessed: ["I told myself it would be all right. I was wrong."]
- asked: ["How long has it been doing that?", "How long has it been playing up?",
    "How long has it been faulty?", "how long has it been broken"]
  says: ["I'm not sure how long."]
- asked: ["How did you manage to drop it?", "How did you come to lose it?",
    "How did you leave that behind?", "how could you drop it and not notice"]
  before: ["I don't know. If I dropped anything, I didn't notice."]
  confessed: ["I didn't notice at the time. I wasn't thinking clearly."]
- asked: ["How big was it when you walked away?", "How bad was it when you left?",
    "How far had it spread by then?", "how bad did it look as you went"]
  confessed: ["I couldn't tell you. I just wanted to get away."]
- asked: ["How many is that?", "How many does that make?", "How many are we talking about?",
    "how many roughly"]
  says: ["I couldn't give you an exact number."]
- asked: ["How did last year's class do?", "How did it go last year?",
    "How were the results last time?", "how did they do the year before"]
  says: ["I couldn't give you the details from memory."]
- asked: ["How did you get it on them?", "How did it get on your clothes?",
    "How did that stain get there?", "how did it end up on your sleeve"]
  before: ["I don't know. I didn't notice it happen."]
  confessed: ["It must have happened while I was doing it. I didn't notice."]
- asked: ["How many goes did it take?", "How many attempts did you need?",
    "How many tries before it worked?", "how many times did you practise"]
  confessed: ["I didn't count."]
- asked: ["How many did you use to have?", "How many were there before?",
    "How many did you start with?", "how many did you have originally"]
  says: ["I couldn't give you the exact number."]
- asked: ["How did it end?", "How did the programme finish?", "How did the film turn out?",
    "how did the story end"]
  says: ["I couldn't tell you. I don't remember the end."]
- asked: ["How does that pull a button off?", "How did it come off, then?", "How did it get torn?",
    "how did it come loose"]
  before: ["I don't know. It may have caught on something."]
  confessed: ["It must have happened then. I didn't notice."]
- asked: ["And how do you think of yourself now?", "How do you see yourself after this?",
    "How do you feel about yourself?", "how would you judge yourself"]
  confessed: ["I'm ashamed of myself."]
- asked: ["How have you kept it from them?", "How did you keep it secret?",
    "How did you stop her finding out?", "how did you hide it from your family"]
  before: ["I don't talk much about my own affairs."]
  confessed: ["I said nothing and tried to act normally."]
- asked: ["How much does winning matter to you?", "How badly did you want it?",
    "How important was it to you?", "how much did it mean to you"]
  before: ["It mattered to me. Not enough to do this."]
  confessed: ["Too much. I can see that now."]
- asked: ["How often do you see them?", "How often do you visit your family?",
    "How often do you get to see the children?", "how often do you go and see them"]
  says: ["It varies. I couldn't give you a number."]
- asked: ["How do you fit it all in?", "How do you find the time?", "How do you cope with it all?",
    "how do you manage everything"]
  says: ["It isn't always easy. I manage."]
- asked: ["How reliable is that?", "How accurate is it?", "How far can that be trusted?",
    "how exact is that"]
  says: ["Fairly, I think. I couldn't swear to it."]
- asked: ["How did they know you were hard up?", "How did he know about your troubles?",
    "How did she know you needed it?", "how did they know to come to you",
    "How did she come to know you were hard up?"]
  says: ["I don't know. Word gets around, I suppose."]
- asked: ["How do you square this with your faith?", "How does that sit with your conscience?",
    "How does that fit with your principles?", "how do you reconcile it with what you believe"]
  before: ["I haven't done what you think I have."]
  confessed: ["I can't. I've tried."]
- asked: ["How can she confirm it if she wasn't there?",
    "How could he vouch for you if he was asleep?", "How would she know where you were?",
    "how can he back you up if he didn't see you"]
  says: ["{He} can only tell you what {he} saw. I know that."]
- asked: ["How did you miss it?", "How could you not see it?", "How did you fail to notice?",
    "how come you didn't spot it"]
  before: ["I wasn't looking out for it."]
- asked: ["How loud did you have it?", "How high was the volume?", "How loud was the television?",
    "how loud was the music"]
  says: ["I didn't notice. About the same as usual, I think."]
- asked: ["How do you know it was so dreadful a sight?", "How do you know what it looked like?",
    "How can you describe it if you weren't there?", "how would you know that if you never saw it"]
  before: ["I'm only going by what I've heard and imagined."]
  confessed: ["Because of what I did. I've told you."]
- asked: ["How much was it?", "How much were they?", "How much are we talking about?",
    "How much did it come to?"]
  says: ["I couldn't give you the exact figure, but it was a lot to me."]
- asked: ["How much does he owe you?", "How much did she owe you?", "How much are you owed?",
    "How much were the unpaid wages?", "What did he owe you?"]
  says: ["I'd have to add it up. More than I can afford to go without."]
- asked: ["How did you get past him?", "How did you get past the guard?",
    "How did you get by her without being seen?", "How did you get round the watchman?"]
  before: ["I didn't sneak past anybody."]
  confessed: ["I picked a moment when nobody was watching."]
- asked: ["How did you find out about it?", "How did you find out what he'd done?",
    "How did you discover that?", "How did you learn of it?"]
  before: ["I was told about it. Word gets round."]
  confessed: ["I heard about it, and then I couldn't think of anything else."]
- asked: ["How did you know about it?", "How did you know it would be there?",
    "How did you know it had been delivered?", "How did you know he would be there?",
    "How did you know when to go?"]
  before: ["It was no secret. You hear these things."]
  confessed: ["I'd kept my eyes and ears open. It wasn't hard to find out."]
- asked: ["How did you get his number?", "How did you get hold of her address?",
    "How did you know how to reach him?"]
  says: ["I asked around. It wasn't hard."]
- asked: ["How do you know the code?", "How did you know the combination?",
    "How did you get the password?", "How do you come to know the code?"]
  before: ["I don't know any code that I wasn't given."]
  confessed: ["I'd picked it up, being about the place. Nobody was very careful with it."]
- asked: ["How do you feel about him?", "How do you feel about her now?",
    "How did you feel about him?", "How do you feel towards her?"]
  before: ["I have mixed feelings, to be honest. But I never wished {him} harm."]
  confessed: ["Mixed feelings. Mostly I'm sorry, now."]
- asked: ["How do you feel about it?", "How do you feel about his death?",
    "How do you feel about what happened?", "How do you feel about losing it?",
    "How do you feel about the fire?"]
  before: ["It's shaken me badly. I haven't really taken it in yet."]
  confessed: ["Sick. I wish I could undo it."]
- asked: ["How was he when you left him?", "How was she when you last saw her?",
    "How did he seem when you left?"]
  before: ["{He} seemed all right to me."]
  confessed: ["I didn't stay to look. I just wanted to get away."]
- asked: ["How did you send it?", "How was the note delivered?", "How did you deliver it?",
    "How did you get the letter to him?"]
  before: ["I don't know what you think I sent."]
  confessed: ["In a way I hoped couldn't be traced back to me."]
- asked: ["How did you get into debt?", "How did you get into this mess?",
    "How did a man like you get into debt?", "How did you get into money trouble?"]
  before: ["If I've ever got behind, it's been a bit at a time."]
  confessed: ["A bit at a time. I kept thinking I'd catch up, and it only grew."]
- asked: ["How did you fix it?", "How did you mend it?", "How did you repair it?",
    "How did you get it working?"]
  says: ["I fiddled with it until it worked. It wasn't complicated."]
- asked: ["How are they doing?", "How are your students doing?", "How are the others getting on?",
    "How is the team doing this year?"]
  says: ["Well enough, on the whole. Some better than others."]
- asked: ["How did it end up there?", "How does it end up there?", "How did that get there?",
    "How did it come to be there?"]
  before: ["I can't explain how it got there."]
  confessed: ["That must have been me. I wasn't careful."]
- asked: ["How did you find him?", "How did you track her down?", "How did you come across him?"]
  says: ["I asked around. It wasn't hard."]
- asked: ["How did you find it out?", "How did you come to find that out?",
    "How did you find out he had done it?"]
  before: ["I heard about it. Word gets round."]
  confessed: ["I came across it by chance, and then I couldn't forget it."]
- asked: ["How do you get on with the other staff?", "How do you get on with your colleagues?",
    "How do you get along with the others?", "How do you get on with people at work?"]
  says: ["Well enough. Some are easier than others."]
