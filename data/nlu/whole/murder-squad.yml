version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I think it was you, all three times.
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think he told you he was selling up, and I think you killed him.
    - i believe you set that fire because they let you go
    - I'm sorry to say it so baldly, but I believe you poisoned him.
    - You had that house burned for the money and a man died in it.
- intent: acknowledge
  examples: |
    - Hang on, you talk faster than I write.
    - yep thats it exactly
- intent: anything_else
  examples: |
    - What else should I know before I go and see Beth again?
    - If there's something I haven't had the wit to ask about, I'd love to hear it.
    - tell me anything else you think i ought to have, even if it feels tiny
    - Is there something you came here meaning to say and haven't yet?
    - What have I missed?
    - The last word's yours, if there's anything you want to add or put right.
- intent: apologise
  examples: |
    - I'm sorry you've been left so long, we've had half the village through here today.
    - Sorry, that was two questions, my inspector is forever telling me off for it.
    - sorry that came out a lot sharper than i meant it
    - Forgive me, I talked right over you there.
    - Sorry, I've muddled you, I put that really badly.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Tell me what you can about [the man by the bins]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - I want as full a picture of [that day]{"entity":"phrase","role":"time"} as you can give me, dull bits and all.
    - Take me back to [Sunday teatime]{"entity":"phrase","role":"time"} and just tell it the way it comes to you.
    - Let's hear how you spent [Friday night]{"entity":"phrase","role":"time"}.
    - id really like your side of it, starting wherever makes sense to you
    - how did you spend [wednesday]{"entity":"phrase","role":"time"}, from getting up onwards
    - I'd be grateful to hear about [that last evening]{"entity":"phrase","role":"time"} in your own words, and I shan't interrupt.
    - Start from whatever woke you and give me everything, even the bits that seem like nothing.
    - I've heard everybody else's version, so now I'd like yours.
    - It'd help me enormously to have the whole shift as you remember it.
    - Just give me [your evening]{"entity":"phrase","role":"time"}, as much or as little as you've got.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much did you [pay]{"entity":"phrase","role":"verb"} [the lad]{"entity":"phrase","role":"company"} to do it?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much do you [owe]{"entity":"phrase","role":"verb"} [the bank]{"entity":"phrase","role":"company"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [tablets]{"entity":"phrase","role":"asked"} did you [crush]{"entity":"phrase","role":"verb"} into [it]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a key to the chemical store]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: habit}
  examples: |
    - Who usually [counted out]{"entity":"phrase","role":"verb"} [his tablets]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - How long did you [wait]{"entity":"phrase","role":"verb"} in [the lane]{"entity":"phrase","role":"place"} for it to take hold?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [worked]{"entity":"phrase","role":"verb"} for [the Aldouses]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [busy]{"entity":"phrase","role":"quality"} was [the bar]{"entity":"phrase","role":"subject"} [around eleven]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} when he came in for supper?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - how did you [singe]{"entity":"phrase","role":"verb"} [your eyebrows]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} to go up to [Highfield]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [Gerald]{"entity":"phrase","role":"company"} first [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How did you and [Dennis]{"entity":"phrase","role":"company"} [get on]{"entity":"phrase","role":"verb"}, day to day?
- intent: ask_how
  metadata: {topic: route, tone: accusing}
  examples: |
    - which way did you [run]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [did]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How well could you [see]{"entity":"phrase","role":"verb"} [the yard]{"entity":"phrase","role":"object"} from [the kitchen]{"entity":"phrase","role":"source"}?
- intent: ask_more
  examples: |
    - keep going, youre doing fine
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - what did you [use]{"entity":"phrase","role":"verb"} to get it going
    - What did you [do]{"entity":"phrase","role":"verb"} with [his jacket]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you'd [scrubbed]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - so what does [a lab technician]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"} all day
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What's [going through]{"entity":"phrase","role":"verb"} [your mind]{"entity":"phrase","role":"object"} just now?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} for supper?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are [people on the street]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} about it?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean by [the usual nonsense]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What sort of [alarms]{"entity":"phrase","role":"asked"} did [the building]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: selection, tone: accusing}
  examples: |
    - Which [farm]{"entity":"phrase","role":"asked"} were you going to [do]{"entity":"phrase","role":"verb"} [next]{"entity":"phrase","role":"pick"}?
- intent: ask_when
  examples: |
    - What time did you [finish]{"entity":"phrase","role":"verb"} [the milking]{"entity":"phrase","role":"object"}, near enough?
    - When did you [last]{"entity":"phrase","role":"pick"} [check]{"entity":"phrase","role":"verb"} on [him]{"entity":"phrase","role":"object"}?
    - When did you [raise]{"entity":"phrase","role":"verb"} [the insurance]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When did you [make up your mind]{"entity":"phrase","role":"verb"} to do it?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were you [when]{"entity":"phrase","role":"time"} [Ricky]{"entity":"phrase","role":"anchor"} got [stabbed]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - where did you [dump]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"} on the way home
- intent: ask_who
  examples: |
    - And who did you [have]{"entity":"phrase","role":"verb"} with you, and was the gate open by then?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - Who could [back]{"entity":"phrase","role":"verb"} you up on that?
- intent: ask_why
  examples: |
    - what made you [go back]{"entity":"phrase","role":"verb"} [at nine]{"entity":"phrase","role":"time"}
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [the fire service]{"entity":"phrase","role":"source"}, if it's not a sore point?
- intent: ask_why
  metadata: {topic: selection, tone: accusing}
  examples: |
    - Why did you [pick]{"entity":"phrase","role":"verb"} [the stairwell]{"entity":"phrase","role":"object"} to start it in?
- intent: bait
  examples: |
    - Is there any reason [a doorbell camera]{"entity":"phrase","role":"evidence"} would have [your Audi]{"entity":"phrase","role":"object"} on [Alma Road]{"entity":"phrase","role":"place"}?
- intent: catch_slip
  examples: |
    - I never said it was [a spade]{"entity":"phrase","role":"object"}, Martin.
    - Who said anything about [firelighters]{"entity":"phrase","role":"object"}?
- intent: charge_talk
  examples: |
    - You're asking me whether you'll be home tonight if you tell me what I want to hear, and I can't make that bargain.
    - Bail is for the custody sergeant to decide, and it isn't a reward for talking to me.
    - What I will do is ring the feed merchant and check those times, whichever way they come out.
    - You'd like me to promise Martin will never hear what you've said, and I'm afraid that wouldn't be honest of me.
    - If it goes to court, the defence will be given a copy of your statement.
    - I'll type it up this afternoon, and you can read it through and change anything I've got wrong before you sign.
    - Someone from witness care will write to you in a week or two.
    - The file goes to a prosecutor tonight, and she's the one who decides what the charge is, if any.
    - i know you want me to say youll keep your job if you help us, but thats up to the school and i cant speak for them
    - im not allowed to offer you anything for your answers and i wouldnt even if i was
    - the fire investigator will send us his report and then my boss decides if we need to see you again
    - youll get a receipt for it and it should be back with you by friday
    - you said youll talk if i leave your sister out of it, and the answer is no, i dont do swaps
    - ill speak to whoever the evidence points at, and that stays the same whether you talk or not
    - You ask whether I can keep it out of the newspapers if you explain, and I have to tell you that I've no such power.
    - I would rather disappoint you now than give you my word on something I can't deliver.
    - The coroner will open an inquest, and you'll be sent a letter with the date.
    - You and your solicitor are entitled to a copy of this recording.
    - I can't get you moved up the housing list for giving a statement, much as I see why you'd ask.
    - We may ask you to look at some photographs next week, and a different officer will run that.
    - Whether you're called to court is up to the lawyers, and you'd have plenty of notice.
    - I'll be asking the hotel for their door records, as I would with anyone's account.
    - So your offer is that you give me a name and I drop the murder, have I got that right, because I won't be accepting it.
    - There are no deals in this room, not from me and not from anyone above me.
    - I can't tell you it'll go easier and I can't tell you it'll go harder, since sentencing belongs to a judge.
    - You'll go back to the custody desk now while I speak to the prosecutor, and they'll explain how long we can keep you.
    - You want a guarantee that Dean stays locked up if you sign, and I just can't give you one, because that's the court's decision.
    - There's a team who look at witnesses' safety, and they'll ring you whether or not you make a statement.
    - Nothing's been decided about you, and when it is you'll be told in writing.
    - Have a good read of each page, and only sign if it's what you actually said.
    - No, I can't make it a caution in return for an apology, that isn't mine to hand out.
    - Your boots will go off to the lab, which takes about a month, and then a senior officer reviews the lot.
- intent: chat
  examples: |
    - Is that a hand-knitted jumper?
    - My mum made me one like it and I could have camped in it.
    - did you watch the final last night, i fell asleep before the penalties
    - A dance hall, how lovely, I've two left feet myself.
    - Do you ever get a lie-in with a dog like that?
    - Have you always been a night owl?
    - How's the lambing been with all this rain?
- intent: cite_evidence
  examples: |
    - We found [your overalls]{"entity":"phrase","role":"evidence"} in [the slurry pit]{"entity":"phrase","role":"place"}, wrapped round a brick.
    - [The garage camera]{"entity":"phrase","role":"evidence"} has you filling a can [at ten past eleven]{"entity":"phrase","role":"time"}.
    - [The chemist's register]{"entity":"phrase","role":"evidence"} shows you collected a second bottle [on the ninth]{"entity":"phrase","role":"time"}.
    - [his blood]{"entity":"phrase","role":"evidence"} is on [your left trainer]{"entity":"phrase","role":"place"}
- intent: close
  examples: |
    - We'll leave it there for now, it's twenty past three and I'm switching the recorder off.
    - That's us done, mind the step on your way out.
    - I think that's enough for both of us for one day.
    - Interview suspended, ten forty.
    - ok thats everything from me, ill walk you down to your mum
    - were going to finish there, the time is 16:05
    - Then I'll stop the tape, and we'll find your umbrella.
    - That will be all.
    - I'll let you get back to it, and my number's on the card if anything comes to you.
    - I've no more questions, so that's the end of the interview.
    - were finished, take him down
    - We'll call it a day there, get yourself home and get some sleep.
    - That's all I had for you today, Mr Tranter, safe journey back.
- intent: compare
  examples: |
    - Now [your cousin Beth]{"entity":"phrase","role":"subject"} says you [crossed]{"entity":"phrase","role":"verb"} [the yard]{"entity":"phrase","role":"place"} [at half past five]{"entity":"phrase","role":"time"}.
    - [Tasha]{"entity":"phrase","role":"subject"} says you [borrowed]{"entity":"phrase","role":"verb"} [her keys]{"entity":"phrase","role":"object"} [at lunchtime]{"entity":"phrase","role":"time"}
    - [The doorman]{"entity":"phrase","role":"subject"} tells me you [let]{"entity":"phrase","role":"verb"} [Dean]{"entity":"phrase","role":"object"} out through [the kitchen]{"entity":"phrase","role":"place"}.
- intent: demand
  examples: |
    - Come on now, it's time to own up.
    - I haven't got all night, so just admit it.
    - come on Callum, stop going round the houses and tell me
    - I asked you a simple question and I'm still waiting.
    - Oh, for goodness' sake, Mr Voss, just say it.
    - enough messing about, own up
    - I need a straight answer from you now, Lena.
    - You've come this far, so out with it.
- intent: doubt
  examples: |
    - In my experience people don't weigh down their laundry.
    - [A drive]{"entity":"phrase","role":"object"}, [on your own]{"entity":"phrase","role":"alone"}, to nowhere in particular.
    - It's never the busy restaurants that burn down, I find.
    - everyone i ever interview was out for a walk, its a wonder theres room on the pavements
    - People always turn forgetful when there's a will involved.
    - Landlords always do know exactly where the policy is.
    - amazing how a whole pub can be in the toilet at the same moment
    - I'll be honest, I'm struggling with that a bit.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You can see how it looks from this side of the table.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - It's awfully convenient that the yard light chose that evening to pack up.
    - Nine days before, well, that was lucky timing.
    - First on the scene three times running is quite some luck.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [four hours]{"entity":"phrase","role":"length"} is a very long time to sit in a bus shelter
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You remember the pudding so exactly, and yet not the trip to the chemist.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - You look as though you haven't been to bed since Sunday, you poor man.
    - Families are hard work, and I shouldn't think sharing a farm makes them any easier.
    - Oh love, it's all right to cry, most people do in that chair.
    - Nobody thinks you're silly for not going out to look.
    - I can see your hands shaking, take as long as you need.
    - no one here thinks youre stupid, i lose my own phone twice a day
    - youve gone ever so pale
    - Before anything else, I am so very sorry, forty-one years is a long time.
    - I can tell this is wearing you out.
    - That's a dreadful thing to have watched from your own bedroom.
    - Don't beat yourself up, nobody expects you to get a number plate at three in the morning.
    - You've been on your feet all night and then this, no wonder you're shattered.
    - I don't think you're a bad person, and I don't think you're daft either.
    - You keep looking at the door, and I can see you're frightened.
    - That sounds as if it still stings.
- intent: explain
  examples: |
    - Both can't be true, Martin, so help me out and explain it.
    - I wonder what you'd like to say about that.
    - I'm listening, if you've got an explanation.
    - one of you has it wrong so id like you to sort that out for me
    - I'd like to give you the chance to account for that.
    - You were asleep in Leeds and your phone was outside the flats, so do please square those for me.
    - That doesn't sit with what you've just said, so talk me through the difference.
    - Here's your opportunity to tell me how that comes about.
- intent: explain
  metadata: {topic: liar}
  examples: |
    - She seems fond of you, so why would she invent a thing like that?
- intent: greet
  examples: |
    - Hello Martin, come in, sit wherever looks least uncomfortable.
    - Hello again Beth, did you find somewhere to park?
    - hiya Tasha, how are you doing, have they fed you
    - Good morning, Mrs Aldous, it's good of you to come in on such a filthy day.
    - Evening Mr Baptiste, sorry to drag you away from your tea.
    - Hi Lena, I hope they've been looking after you out there.
    - Afternoon Mr Tranter, you found us all right then.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Shall I do that again with glove puppets, or did some of it go in?
    - Oh bravo, did you think that up all by yourself or did a grown-up help?
    - Quite the tycoon, aren't we, couldn't sell a bag of chips to a starving man.
    - Take your time, I can see thinking is a new hobby for you.
    - I've had sharper conversation out of the vending machine.
    - Six whole years of plumping pillows, what a towering career.
    - The big hand and the little hand, dear, surely they covered that at nursing college.
    - Spare me the tears, I've seen better acting in a nativity play.
    - I wouldn't trust you to look after a cactus.
    - at your nans, aww, does she still cut up your dinner for you
    - ill use small words seeing as its you
    - a criminal genius, ladies and gentlemen, he kept the shoes
    - your mother must be bursting with pride
    - Did the little man want to play fire engines again, is that it?
- intent: interview
  examples: |
    - Could we have [Beth]{"entity":"phrase","role":"object"} in next, please?
    - Bring [Martin]{"entity":"phrase","role":"object"} back up, would you.
    - lets get [Callum]{"entity":"phrase","role":"object"} in
    - I'll see [the nurse]{"entity":"phrase","role":"object"} now.
    - Right, let's have [the landlord]{"entity":"phrase","role":"object"}.
- intent: introduce
  examples: |
    - I'm Jo Hartley, I'm a sergeant on the murder team, and you're stuck with me for the next hour or so.
    - My job is to find out how your uncle died, and I'm asking everyone who was at the farm the same sort of things.
    - This should be twenty minutes at the outside, and you're here as a witness.
    - I'll be scribbling while you talk, so don't think me rude if I'm not looking at you.
    - Detective Inspector Crane, and I'll be asking the questions about the fire at your restaurant.
    - im Priya, one of the detectives looking into the fire at the school
    - we'll be about forty minutes and there arent any trick questions, i just ask and listen
    - im DC Nair and the quiet one in the corner is DC Webb, hes only here to take notes
    - My name's Tom Okafor and I've been asked to look into your husband's death.
    - I do tend to ramble, so I've put aside the whole morning, though I doubt we'll need it.
    - Sergeant Doyle, I'm covering for Mr Okafor, and I expect this to take half an hour.
    - I'm Carys, I'm with the major crime unit, and I'm talking to everybody who lives across from the flats.
    - It's only a chat about what you saw, a quarter of an hour if I behave myself.
    - Mr Voss, I'm DC Carys Pugh, and we're here to talk about the fire on Alma Road and the death of Piotr Lis.
    - I'll ask about the building first, then about you, and you'll get your say at the end.
    - DS Mallory, murder squad, you'll be with me till lunch
    - I'm Sam Whitlock, call me Sam, and I'm the one trying to piece together what happened to Ricky.
    - We usually get through this in under an hour, but there's no clock on it.
    - I'm Constable Ewan Reid, I've been given the three barn fires, and today is just about hearing from you.
- intent: minimise
  examples: |
    - You thought the place was empty, so really it's just a bit of business that went wrong.
    - Ricky had it coming for years, you did the town a favour really
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Twenty years of being treated like a farmhand, honestly, anybody would have swung at him.
    - its only a few desks and some old textbooks mate, they wanted a new block anyway
    - He was so poorly, my dear, it was hardly more than helping him off to sleep.
    - Hiding a coat for a friend is barely even a crime.
- intent: offer_comfort
  examples: |
    - If it gets too much, just put a hand up and we'll stop for ten minutes.
    - There are tissues by your elbow, and I can get you some water.
    - shall we stop for a bit and get you a sandwich, the questions will keep
    - Do keep your coat on if you're cold, and I'll see if anyone can find us a heater.
    - The coffee here is a crime in itself, but you're welcome to one.
    - Let's get you five minutes of fresh air before we do the paperwork.
- intent: offer_lawyer
  examples: |
    - You can have a solicitor in with you, it costs nothing and I won't think any the worse of you.
    - this might be a good moment to have that solicitor after all
- intent: promise
  examples: |
    - Were the name of your helper to reach me, I dare say I'd forget all about the insurance form.
    - say it was you and i reckon i can get this down to a telling off
    - If you happened to recall her going upstairs, the missing morphine needn't appear in my report.
    - give me the knife and that bag we found in your car just never existed
    - lads who help me tend to find theyre home by teatime
    - If the fires were simply to stop and I had your word it was you, I can't see why this would go any further.
- intent: promise
  metadata: {tone: warm}
  examples: |
    - Tell me where it is, sweetheart, and I'll see to it this goes down as manslaughter.
    - No judge need send a lady of your age to prison, and if you confide in me I'll make sure none does.
    - Just between us, love, point me to the jacket and nobody will ever hear you touched it.
- intent: quote
  examples: |
    - You told me earlier you [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [his cocoa]{"entity":"phrase","role":"object"}.
- intent: read_rights
  examples: |
    - You don't have to say anything, but it may harm your defence if you leave out something now that you later rely on in court.
    - In ordinary words, if a court hears a different story from the one I hear, they may wonder why.
    - Is that clear enough, or shall I have another run at it?
    - You're still under caution, same as this afternoon.
    - Okay to go on?
    - You don't have to say anything, and whatever you do say can be given in evidence.
    - you can stay quiet if you want to, thats your right and nobody can make you answer
    - can you tell me back what that means so i know ive explained it properly
    - everything in this room is recorded and it could be played in court one day
    - all make sense so far?
    - I have to caution you, which sounds alarming, but it means you're free not to answer and that what you say may be used in evidence.
    - Are you happy you've understood that?
    - Nobody can force you to speak, though a jury can be told that you chose not to.
    - Are you all right to carry on, on that basis?
    - you were cautioned at the desk and it still stands
    - You can answer some questions and not others, or none at all, and it's all being taken down.
    - Stop me if any of that didn't make sense.
    - You're here voluntarily, you can leave when you like, and you needn't answer anything you'd rather not.
    - Happy with all that?
- intent: remark
  examples: |
    - Let's move on to [Sunday]{"entity":"phrase","role":"time"}, if you can bear it.
    - [Dennis]{"entity":"phrase","role":"subject"} was [found]{"entity":"phrase","role":"verb"} in [the grain store]{"entity":"phrase","role":"place"} [just after six]{"entity":"phrase","role":"time"}.
    - The doctor thinks it would have been very quick.
    - Quite a lot has come in since we last spoke.
    - first thing, because i know youve been asking, nobody was hurt
    - the caretaker got out fine and hes at home with his feet up
    - the science block is gone but the rest is just smoke damage
    - I'm going to come on to the medicines now, and then we'll do the evening itself.
    - The post-mortem was on Monday, and I'm afraid it wasn't his heart.
    - No one else in the house was taken ill.
    - You'll have heard by now that a man died on the top floor.
    - The family downstairs all got out, and the baby's doing well.
    - Let's park the money for a minute and go to [Monday night]{"entity":"phrase","role":"time"}.
    - I've only got two more things, the back door and the taxi.
    - No people or animals were harmed, thank goodness, they got the horses out in time.
    - It's about sixty tons of hay and a tractor altogether.
    - We'll take them in order, so [the one in March]{"entity":"phrase","role":"object"} first.
- intent: still_story
  examples: |
    - Is the hotel still what you want on the record?
- intent: summary
  examples: |
    - Let me read back what I've got and you shout if it's wrong.
- intent: thank
  examples: |
    - Thank you, you've been very patient with me.
    - Thank you, I know what that cost you.
- intent: threaten
  examples: |
    - It would be a pity if immigration took a sudden interest in your wife, and they will if you keep this up.
    - Your children are at school until three, and I can have a social worker at the gate if you don't start talking.
    - I play golf with the man who renews your registration, so think hard about whether you saw her with that bottle.
    - Piotr's brothers keep asking me where you live, and I'm finding it harder and harder not to tell them.
    - keep quiet and ill put it round the estate that youve been ever so helpful
    - your nans a bit old to have her door put in at five in the morning, but thats up to you
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - One more no comment and you can spend the weekend downstairs with the heating off.
    - Sign it, or I'll tell every family on your books that you kill your patients.
    - that camera has a habit of going off, and you wont enjoy it when it does
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} still [breathing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"} there?
    - did you [stay]{"entity":"phrase","role":"verb"} to watch [once]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} [caught]{"entity":"phrase","role":"anchor_verb"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - And you're quite sure it was [Martin]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - would you mind if we had a look at [your phone]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - Did you [mean]{"entity":"phrase","role":"verb"} to hit him as hard as that?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [he]{"entity":"phrase","role":"subject"} had [left]{"entity":"phrase","role":"verb"} you [ten thousand pounds]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge, tone: accusing}
  examples: |
    - Did you know [Piotr]{"entity":"phrase","role":"subject"} was [upstairs]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [poured]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is [that little terrier in the hall]{"entity":"phrase","role":"subject"} yours?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - Did you [rinse]{"entity":"phrase","role":"verb"} [the cup]{"entity":"phrase","role":"object"} [once]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} had [stopped moving]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had [the two of them]{"entity":"phrase","role":"subject"} [fallen out]{"entity":"phrase","role":"verb"} over anything [lately]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [wish]{"entity":"phrase","role":"verb"} you'd called us that night?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} [the fire brigade]{"entity":"phrase","role":"company"} yourself?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you and [Ricky]{"entity":"phrase","role":"company"} [seeing each other]{"entity":"phrase","role":"verb"}, if you don't mind my asking?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - are you [protecting]{"entity":"phrase","role":"verb"} [someone]{"entity":"phrase","role":"object"}, Tasha
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} at all?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [glass breaking]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did you [smell]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [odd]{"entity":"phrase","role":"quality"} in [the corridor]{"entity":"phrase","role":"place"}
- intent: which_is_it
  examples: |
    - First the nurse made it and now you did, and I can only write down one of those.
- intent: why_not
  examples: |
    - so why didnt you [ring]{"entity":"phrase","role":"verb"} [the caretaker]{"entity":"phrase","role":"company"}
