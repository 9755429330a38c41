version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I put it to you that you set that fire yourself.
    - It is my belief, Doctor, that you are responsible for his death.
    - I suggest that you were bribed, and that you knew perfectly well you were.
    - You are the man we have been looking for, are you not?
- intent: acknowledge
  examples: |
    - Very well, I shall note that you have declined.
    - I see, and I shall just get that down, if you will bear with me.
    - Yes, I heard what you said.
    - That is near enough, yes.
    - Your objection is noted.
    - You are of course at liberty to complain, and I have made a note of it.
- intent: anything_else
  examples: |
    - Before I switch off the machine, what else ought I to know?
    - If there is something I have neglected to ask, now would be an excellent moment to mention it.
    - Is there anything further you would wish me to take into account?
    - Tell me anything else you think I should be aware of, however small.
    - What have I not been told that I ought to have been?
    - I should be glad of anything more you feel able to tell me.
    - The last word is yours, if you want it.
- intent: apologise
  examples: |
    - Forgive me, that was two questions, and I gave you no chance to answer the first.
    - I withdraw that remark, which was unworthy of me.
    - I must apologise for the lateness of the hour, which was not of my choosing.
    - I beg your pardon, I interrupted you.
    - I am sorry, I put that clumsily and in two parts.
- intent: ask_account
  examples: |
    - I have heard a good deal from other people, and I should now very much like your side of it.
    - Perhaps you would begin with [the afternoon]{"entity":"phrase","role":"time"} and give me as full a picture as you can.
    - It would assist me greatly to hear, in your own words and at your own pace, what happened on [the evening of the concert]{"entity":"phrase","role":"time"}.
    - How did you spend [the Saturday]{"entity":"phrase","role":"time"}, Mr Tunnicliffe, from rising to retiring?
    - What I am hoping for is the fullest description you can manage of [yesterday evening]{"entity":"phrase","role":"time"}.
    - I should welcome your own version of [that shift]{"entity":"phrase","role":"time"}, beginning wherever seems sensible.
    - This is your opportunity, Mr Crale, to tell me about [that night]{"entity":"phrase","role":"time"} as you remember it.
    - I would value a complete narrative of [the committee meeting]{"entity":"phrase","role":"object"} from where you sat.
    - So far I have only his version, and in fairness I ought to have yours.
    - Take me through [it]{"entity":"phrase","role":"object"} as though I knew nothing whatever.
    - I should like to understand [her last weekend]{"entity":"phrase","role":"time"} from your point of view, in as much detail as you can bear.
    - First, I'd be grateful for an outline of how you passed [Wednesday]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much did [the pawnbroker]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [strike]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [once]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} was down?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [glasses]{"entity":"phrase","role":"asked"} would you say you [had]{"entity":"phrase","role":"verb"} at [the golf club]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who [spoke]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [helped]{"entity":"phrase","role":"verb"} you to load [them]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who, in the ordinary course of events, [countersigns]{"entity":"phrase","role":"verb"} [the cheques]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - And what did you do [immediately after that]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - For how long did you [practise]{"entity":"phrase","role":"verb"} [her signature]{"entity":"phrase","role":"object"} beforehand?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - For how long have you been [employed]{"entity":"phrase","role":"verb"} at [the hotel]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you [keep]{"entity":"phrase","role":"verb"} [the dogs]{"entity":"phrase","role":"object"} quiet [while]{"entity":"phrase","role":"time"} you were [cutting]{"entity":"phrase","role":"anchor_verb"} [the chain]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} to you [when]{"entity":"phrase","role":"time"} you [parted]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you come to [meet]{"entity":"phrase","role":"verb"} [Mr Bostock]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And by what means did you [travel]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Do go on, and please don't leave anything out on the ground that it seems trivial.
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What exactly do [your duties as treasurer]{"entity":"phrase","role":"subject"} [entail]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate, tone: accusing}
  examples: |
    - And what did you [do]{"entity":"phrase","role":"verb"} with [the can]{"entity":"phrase","role":"object"} [once]{"entity":"phrase","role":"time"} you had [emptied]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - What did you [do]{"entity":"phrase","role":"verb"} with [the genuine one]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you had [made]{"entity":"phrase","role":"anchor_verb"} [the switch]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean, exactly, by [a token of esteem]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on, once you had it safely in your own account?
- intent: ask_when
  examples: |
    - At what time, as nearly as you can put it, did you [leave]{"entity":"phrase","role":"verb"} [the premises]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [resolve]{"entity":"phrase","role":"verb"} to do [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did you [find]{"entity":"phrase","role":"verb"} [the document]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where precisely were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - Where did you [conceal]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
    - Where did you [dispose]{"entity":"phrase","role":"verb"} of [the broken headlamp]{"entity":"phrase","role":"object"}?
    - Where were you [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [handed]{"entity":"phrase","role":"anchor_verb"} you the first envelope?
    - Where did you [throw]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} as you made your escape?
- intent: ask_who
  examples: |
    - And with whom did you [dine]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - To whom did you [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [once]{"entity":"phrase","role":"time"} you had [got]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"} down?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [drive on]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you had [hit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: catch_slip
  examples: |
    - I do not believe I have said anything about [the sherry]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - You ask whether I will have a word with the magistrate if you cooperate, and the answer is that I will not.
    - I have no power to offer you anything in return for your answers, and it would be quite improper of me to pretend otherwise.
    - The papers will now go to the Crown Prosecution Service, with whom the decision rests.
    - You will be notified in writing, one way or the other, in due course.
    - As to whether you will go to prison, that is a matter for a court and I should be wrong to speculate.
    - I shall be writing to the bank for the statements, and I shall go through them line by line.
    - You will be given the opportunity to read the record, correct anything that is wrong, and sign each page.
    - You say that you will give me a name if I let you go home tonight, but I am afraid I cannot enter into any such bargain.
    - Bail is a question for the custody sergeant, and nothing you say to me will purchase it.
    - I am neither threatening you nor promising you anything, I am merely describing the procedure.
    - In that case I shall speak to the landlord and have the tyre impressions compared.
    - If they bear you out, my report will say so, and if they do not, it will say that too.
    - You will remain here while I consult the prosecutor, and an inspector will review your detention at midnight.
    - A copy of the recording will be supplied to you or to your representative.
    - You are here voluntarily, you are not under arrest, and you may leave whenever you choose.
    - You would like my assurance that you will keep your job, and I am sorry to say that it is not mine to give.
    - What your employer does is a matter entirely for your employer.
    - My next step will be to view the corridor footage and to speak to the night porter.
    - You will be handed a leaflet explaining what becomes of the recording.
    - You have asked me to make this go away in exchange for the cost of the shelter, and I must decline in the plainest terms.
    - There will be no deal, no quiet word and no understanding between gentlemen.
    - Whether you keep your licence is for the magistrates to determine, should it come to that.
    - The vehicle will be examined this week and you will be told when you may collect it.
    - If it is decided to proceed, you will receive a notice through the post.
    - You want me to guarantee that your name will be kept out of the papers, and I can guarantee no such thing.
    - I do not decide who is prosecuted, I merely gather the material and pass it on.
    - We shall be obtaining the minutes and speaking to each of the other members.
    - A transcript will be sent to your solicitor, and you may raise any inaccuracies through her.
    - You ask whether it will go easier for you if you say yes, and I am not permitted to hold out any such hope.
    - Please do not admit anything merely because you think it will get you out of here sooner.
    - You will be taken back downstairs while my inspector considers the evidence.
    - You have asked me to promise that your brother need never hear of this, and I will not make a promise I might be unable to keep.
    - No decision has been taken, and none will be until the witnesses have been traced.
    - Your statement will be typed, and you should sign it only if you are satisfied that it is accurate.
    - I shall naturally be checking it with her, as I would with anyone's account.
    - As for dropping the case if you put the lead back, I could not agree to that even if I wished to.
    - You will be given a date on which to return, and the conditions will be explained at the desk.
- intent: chat
  examples: |
    - Did you manage to find somewhere to park, by the by?
    - They have had the High Street up since Easter and I have yet to see a man working on it.
    - Is it still coming down in sheets out there?
    - I was rash enough to leave my umbrella on the number nine bus.
    - Have you been following the cricket at all?
    - Did you have far to come this morning?
    - I must say that radiator has only two settings, arctic and tropical.
- intent: cite_evidence
  examples: |
    - I have here [a garage receipt]{"entity":"phrase","role":"evidence"} showing that you [purchased]{"entity":"phrase","role":"verb"} [paraffin]{"entity":"phrase","role":"object"} [at ten past nine]{"entity":"phrase","role":"time"}.
    - [A camera on the bypass]{"entity":"phrase","role":"evidence"} recorded [your vehicle]{"entity":"phrase","role":"object"} [at twenty past six]{"entity":"phrase","role":"time"}.
    - Yet [the door log]{"entity":"phrase","role":"evidence"} shows [your card]{"entity":"phrase","role":"object"} being used [at nine fifty]{"entity":"phrase","role":"time"}.
    - [Your bank statement]{"entity":"phrase","role":"evidence"} discloses [three cash deposits]{"entity":"phrase","role":"object"} [in March]{"entity":"phrase","role":"time"}.
    - [The examiner's report]{"entity":"phrase","role":"evidence"} states that [the paper]{"entity":"phrase","role":"subject"} was [manufactured]{"entity":"phrase","role":"verb"} [after her death]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - I am concluding this interview at eleven forty-two.
    - That will be all for this afternoon, and Constable Birch will show you out.
    - The interview is terminated at sixteen minutes past three.
    - Then we shall leave it there for tonight.
    - I need not trouble you any further today.
    - Unless you have any questions for me, that brings us to the end.
    - I make it twelve thirty-five, and I am stopping the recording.
    - We shall stop there, the time being five past nine.
    - I think we have gone as far as we usefully can today.
    - Good day to you, Mr Noakes, this interview is at an end.
- intent: compare
  examples: |
    - [The secretary]{"entity":"phrase","role":"subject"} informs me that you [took]{"entity":"phrase","role":"verb"} [the cash box]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} with you.
    - According to [your cousin]{"entity":"phrase","role":"subject"}, you were [holding]{"entity":"phrase","role":"verb"} [a bottle]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - Come along, Mr Haverill, it really is time you owned up.
    - I have now asked you three times, and I should like an answer, please.
    - Just admit it, Miss Adeyemi.
    - Let us have the truth now, please, without further ado.
    - I am running rather short of patience, so kindly answer the question that was put.
    - Why not simply admit it and have done?
    - Do stop fencing with me and make a clean breast of it.
- intent: doubt
  examples: |
    - In my experience, warehouses seldom burn down when trade is good.
    - Receipts do have a habit of going astray just as the auditor is due.
    - There is always a man in a public house, and he never seems to have a surname.
    - Professional men are no more truthful than the rest of us, I find.
    - So it simply turned up in your apron, which is very handy.
    - It is surprising how many cars are discovered to have been stolen the morning after a collision.
    - Everybody I have ever stopped has had precisely two pints.
    - Builders are not, as a class, given to putting up conservatories for nothing.
    - It is always the other fellow who started it.
    - And both witnesses have since emigrated, how very fortunate.
    - Where there is a legacy, I generally find, there is a sudden outbreak of devotion.
    - With the greatest respect, I find that exceedingly difficult to believe.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You will appreciate how that might strike a ratepayer.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - It is remarkably convenient that the policy should have been renewed that very week.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Five hours]{"entity":"phrase","role":"length"} is an uncommonly long time to spend looking for a spaniel.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So your cousin has invented the whole thing, for no reason that either of us can think of.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Your memory is excellent up to half past nine and then deserts you altogether.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - You have gone rather pale, if you don't mind my saying so.
    - Nobody in this room thinks you are stupid, Mrs Ottley.
    - I quite appreciate how distressing it is to be asked such things after so many years' service.
    - I understand that you and he were in practice together for many years, and I am sorry for your loss.
    - You look as though you have scarcely slept.
    - There is no need to be embarrassed about muddling the times, and no one is calling you a fool.
    - I can see that your hands are shaking.
    - I can tell that this has been preying on your mind.
    - I realise that it is not pleasant to go over it all again.
    - I do not think you are a monster, and I have not said so.
    - It must have been exhausting, nursing her on your own for so long.
    - You are upset, I can see, and there is no hurry at all.
- intent: explain
  examples: |
    - I wonder what you would like to say about that.
    - Those two accounts cannot both be correct, so I should be obliged if you would explain.
    - I should be interested to hear your observations.
    - One of those things must be mistaken, and I invite you to help me with it.
    - The floor is yours, Councillor.
    - I am at a loss to reconcile that with your declaration, and perhaps you can do it for me.
    - What do you say to that, Mr Yelland?
    - She cannot have signed it and been dead, so I must ask you to account for that.
- intent: greet
  examples: |
    - Good morning, Mr Haverill, do please take a seat.
    - Good afternoon, Mrs Ottley, I trust you have not been kept waiting unduly.
    - Good evening, Dr Sallow, and I hope they have been looking after you.
    - Come in, Miss Adeyemi, and sit wherever you are comfortable.
    - Good morning, Councillor, it is good of you to come in.
    - Hello again, Mr Yelland, I hope you were given some breakfast.
    - Good afternoon, Mrs Thackeray, please don't get up.
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you have any objection to our examining [your passbook]{"entity":"phrase","role":"object"} in the meantime?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Do let me know if I am using words that are too long for you.
    - I had not appreciated that I was in the presence of so towering a criminal intellect.
    - I have had more intelligent conversations with the sheep.
    - Did you think of that all by yourself, or did a grown-up help you?
    - You are a pompous little quack, and I would not trust you to worm a cat.
    - I don't suppose one is required to do much thinking in your line of work, dear.
    - Oh, bravo, sir, a performance worthy of the infants' nativity play.
    - You are, if I may say so, a drunken and rather ridiculous old man.
    - I can quite see why they never trusted you with anything larger than the allotments.
    - How very proud your mother must be to have reared such a specimen.
    - I shall say it again very slowly, since you are evidently not one of life's quicker pupils.
    - You are a grasping, vulgar woman, and your aunt was well rid of you.
    - What a dazzling career you have made for yourself, forty years old and still living off drainpipes.
- intent: introduce
  examples: |
    - I am Detective Sergeant Pemberton, attached to the Criminal Investigation Department at this station.
    - I do not anticipate detaining you beyond three quarters of an hour, though these things have a way of running on.
    - My name is Inspector Rahman, and the officer taking notes is Constable Birch.
    - My task today is simply to ask questions and to make an accurate record of your replies.
    - For the benefit of the recording, I am Detective Constable Ashworth of the Rural Crime Team.
    - We shall be here for about an hour, and I will tell you if it looks like being longer.
    - I am Chief Inspector Llewellyn, and I have the conduct of this inquiry.
    - I propose to take things in order, and I shall be writing as we go, so do not be put off if I look down.
    - Sergeant Fairclough is my name, and I deal chiefly with thefts from employers.
    - This should occupy no more than twenty minutes of your morning.
    - I am Police Constable Drummond of the Roads Policing Unit, and I am the officer in the case.
    - The object of the exercise is to establish what occurred, and I come to it with an open mind.
    - Detective Inspector Kaur, Economic Crime Unit, and my colleague is here solely to operate the equipment.
    - I have four topics to cover and I expect to be finished by luncheon.
    - You may recall that I am Sergeant Moncrieff, and that we spoke briefly last night.
    - This second interview will be a good deal shorter than the first.
    - I am Detective Constable Iqbal, and I have been asked to look into your late aunt's affairs.
    - I shall ask, you will answer if you wish, and we should be done within the half hour.
    - My name is Inspector Garrity, and I am responsible for inquiries into the thefts of church lead.
    - I may ask you the same thing more than once, which is merely my way of getting it right.
- intent: minimise
  examples: |
    - A man who leaves such a thing lying on a washstand has really only himself to blame.
    - Everybody in local government takes a little something, and I cannot see that it does much harm.
    - The diocese is insured to the hilt, so nobody is really a penny the worse.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - It is hardly the crime of the century, and I dare say the society scarcely felt it.
    - After twenty years unpaid, one might almost regard it as back wages.
    - It was only a bit of a scuffle, and any man with blood in his veins would have done likewise.
- intent: offer_comfort
  examples: |
    - We can suspend matters for ten minutes and have some water brought in.
    - There are tissues at your elbow, and we can stop for as long as you need.
    - Might I have a cup of tea sent up before we begin in earnest?
    - Would you care to stretch your legs for a few minutes?
    - If that hand is troubling you, I can have the nurse look at it before we go on.
    - Shall we take five minutes so that you can collect yourself?
- intent: offer_lawyer
  examples: |
    - You are entitled to free and independent legal advice, and I will gladly wait while it is arranged.
    - If you would now prefer to have a solicitor present, you have only to say.
- intent: promise
  examples: |
    - Were the money to find its way back by Friday, I should see no occasion to mention your name to anyone.
    - You have my word as an officer that it would go no further than this room.
    - Give me a full admission tonight and I shall make certain that it is treated as manslaughter.
    - If it were to appear in lost property this evening, I expect my notebook would go missing too.
    - Say that you were at the wheel and I shall contrive to forget all about the golf club.
    - A gentleman who assisted me over Mr Bostock might find that his own file never left my drawer.
    - I know the judge socially, and I could ensure that he took a lenient view of a confession.
    - Put your name to it and you shall be home for your tea, I will see to that personally.
    - Should that will be quietly withdrawn, I cannot imagine that I would need to trouble anyone about how it came to exist.
    - Oblige me on this one and the other matters will be allowed to lapse.
- intent: quote
  examples: |
    - You told me a moment ago that you [never]{"entity":"phrase","role":"negation"} [entered]{"entity":"phrase","role":"verb"} [the dispensary]{"entity":"phrase","role":"goal"}.
- intent: read_rights
  examples: |
    - Before we go any further I am obliged to remind you that you do not have to say anything.
    - It may, however, harm your defence if you fail to mention now something on which you later rely in court.
    - Is that all perfectly clear to you?
    - You are under caution, which means that whatever you tell me may be repeated before a court.
    - Nobody can compel you to answer, and that remains so throughout.
    - Are you content for me to go on?
    - The caution you were given at the roadside continues to apply.
    - Would you tell me in your own words what you understand it to mean?
    - You need say nothing at all, but anything you do say will be recorded and may be given in evidence.
    - May I take it that you follow all that?
    - I must nonetheless caution you, as I would anyone sitting in that chair.
    - You are not obliged to answer, though a court may draw its own conclusions from silence.
    - Are we all right to proceed on that footing?
    - I shall caution you first, and do stop me if any part of it is obscure.
    - Should you say one thing today and another at trial, the court may be invited to wonder why.
    - Does that make sense, sir?
    - You have the right to remain silent, and I shall not take it amiss if you exercise it.
    - Kindly confirm, aloud if you would, that you have understood the caution.
    - I remind you that you are still under caution, with the same consequences as before.
    - Happy to continue?
    - The caution sounds alarming, but it means only that you may stay silent and that what you say can be used.
    - Is there any part of that you would like me to go over again?
    - You have been cautioned, Mr Noakes, and I should like to be sure you are fit and willing to carry on.
- intent: remark
  examples: |
    - By way of background, [the seed warehouse]{"entity":"phrase","role":"subject"} [caught fire]{"entity":"phrase","role":"verb"} [shortly after eleven on Monday]{"entity":"phrase","role":"time"}.
    - Nobody was hurt, I am glad to be able to tell you.
    - Now, the matter which brings us here is a shortfall in [the choral society's accounts]{"entity":"phrase","role":"object"}.
    - The sum in question is a little under four thousand pounds.
    - [Two quad bikes]{"entity":"phrase","role":"subject"} were [removed]{"entity":"phrase","role":"verb"} from [Coldharbour Farm]{"entity":"phrase","role":"source"} [in the early hours of Sunday]{"entity":"phrase","role":"time"}.
    - The farmer slept through the whole affair and came to no harm.
    - Let us leave Saturday where it is and move on to [Tuesday]{"entity":"phrase","role":"time"}.
    - [Your partner]{"entity":"phrase","role":"subject"} was [found]{"entity":"phrase","role":"verb"} in [the dispensary]{"entity":"phrase","role":"place"} [at seven this morning]{"entity":"phrase","role":"time"}.
    - The family have been informed, and an officer is with them.
    - A guest has reported the loss of [a gold wristwatch]{"entity":"phrase","role":"object"} from [room fourteen]{"entity":"phrase","role":"source"}.
    - There was no damage to the door and nothing else was disturbed.
    - I am putting the same questions to every member of staff who was on duty.
    - [A silver estate car]{"entity":"phrase","role":"subject"} [struck]{"entity":"phrase","role":"verb"} [the bus shelter]{"entity":"phrase","role":"object"} in [Priory Road]{"entity":"phrase","role":"place"} [on Thursday night]{"entity":"phrase","role":"time"}.
    - Mercifully the shelter was empty and there were no injuries.
    - The driver did not remain at the scene.
    - I should like to turn first to [the resurfacing contract]{"entity":"phrase","role":"object"}.
    - Three firms tendered, and the dearest of them was successful.
    - I have been on to the hospital, and the doorman is sitting up and expected to recover fully.
    - I want to come back to [the few minutes outside the club]{"entity":"phrase","role":"object"}, and then we shall deal with the taxi.
    - [A second will]{"entity":"phrase","role":"subject"} [came to light]{"entity":"phrase","role":"verb"} [a week after the funeral]{"entity":"phrase","role":"time"}.
    - Nothing has yet been paid out, and the estate is with the solicitors.
    - The vestry was flooded in consequence, though happily no one was inside.
    - I shall come to the scrapyard presently.
- intent: still_story
  examples: |
    - Is that the account by which you wish to stand?
- intent: summary
  examples: |
    - Allow me to go back over what you have said, and correct me where I stray.
- intent: thank
  examples: |
    - Thank you, that is admirably clear.
    - I am obliged to you for attending.
- intent: threaten
  examples: |
    - The stairs down to our cells are very steep, and people who waste my time do seem to lose their footing.
    - One telephone call from me to the newspapers and you will never see another patient, so I should start talking.
    - I could always take a close interest in your mother's immigration papers, should you continue to be unhelpful.
    - Unless I get it, you will find yourself stopped by my colleagues every time you leave your drive.
    - Your son has a promising career, I gather, and it would be a pity if your silence were to blight it.
    - I should hate to have to tell social services that your children need collecting, but that depends on your next answer.
    - I have eleven unsolved burglaries on my desk, and they can all become yours if you remain obstinate.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - If you persist in this, I shall see to it that your wife spends tonight in the cell next to yours.
    - It would be most unfortunate if word got about the village that you had been naming names.
    - There will be no food and no telephone call until I hear something I like.
    - In a moment I shall turn this tape off, and you will discover how the doorman felt.
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [alter]{"entity":"phrase","role":"verb"} [the ledger]{"entity":"phrase","role":"object"} [the same night]{"entity":"phrase","role":"time"}, so that it would not be missed?
    - Was [the guest]{"entity":"phrase","role":"subject"} still at [breakfast]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [slipped]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"} into your pocket?
    - Had you already [fixed]{"entity":"phrase","role":"verb"} [your price]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} [the tenders]{"entity":"phrase","role":"anchor"} were [opened]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [bring]{"entity":"phrase","role":"verb"} [your own ladder]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [went up]{"entity":"phrase","role":"anchor_verb"} to strip it?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Were you [issued]{"entity":"phrase","role":"verb"} with [a pass key]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Do you [own]{"entity":"phrase","role":"verb"}, or have the use of, [a trailer]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [anyone]{"entity":"phrase","role":"subject"} who could [vouch]{"entity":"phrase","role":"verb"} for that?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - Did you [rinse]{"entity":"phrase","role":"verb"} [the glass]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} had [collapsed]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had there been [any disagreement]{"entity":"phrase","role":"object"} between you of late?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"company"} [at the time]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - You first told me that the keys were in [your coat]{"entity":"phrase","role":"place"}, and now they are on [the hall table]{"entity":"phrase","role":"place"}, so which is it to be?
- intent: why_not
  examples: |
    - Why did you not [return]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [the housekeeper]{"entity":"phrase","role":"company"} at the end of the shift?
