version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I believe you gave her that overdose.
    - There's no doubt in my mind that you caused her death.
- intent: anything_else
  examples: |
    - Is there anything else you think I should know?
    - Anything you'd like to correct or clarify before we wrap?
    - What haven't I asked that I should have?
- intent: apologise
  examples: |
    - Sorry, dumb question.
    - Ugh, I'm such an airhead, I've got the wrong chart.
- intent: ask_about
  examples: |
    - Tell me about [Mrs. Abbott]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: procedure}
  examples: |
    - Explain [the narcotics count]{"entity":"phrase","role":"object"} to me.
- intent: ask_account
  examples: |
    - Tell me everything about [Tuesday's night shift]{"entity":"phrase","role":"object"}, and don't edit anything out.
    - Walk me through [your med round]{"entity":"phrase","role":"object"}, room by room.
    - Describe what happened [when]{"entity":"phrase","role":"time"} you [opened]{"entity":"phrase","role":"anchor_verb"} [her door]{"entity":"phrase","role":"anchor"}.
    - Could you explain, start to finish, what went on [after midnight]{"entity":"phrase","role":"time"}?
    - Now try telling me [that last hour]{"entity":"phrase","role":"time"} backwards, from when the paramedics came.
- intent: ask_amount
  examples: |
    - I'm wondering how much was [left]{"entity":"phrase","role":"verb"} in [the vial]{"entity":"phrase","role":"place"}.
- intent: ask_choice
  examples: |
    - Was it [a tablet]{"entity":"phrase","role":"object"} or [an injection]{"entity":"phrase","role":"object"}?
    - Did you [chart]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [right away]{"entity":"phrase","role":"time"} or [at the end of the shift]{"entity":"phrase","role":"time"}?
    - Was [she]{"entity":"phrase","role":"subject"} in [bed]{"entity":"phrase","role":"place"} or in [her chair]{"entity":"phrase","role":"place"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} or [scratch]{"entity":"phrase","role":"verb"} you?
- intent: ask_count
  metadata: {topic: total, tone: accusing}
  examples: |
    - How many [other residents]{"entity":"phrase","role":"asked"} have you [drugged]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [said]{"entity":"phrase","role":"verb"} you'd be fired if you reported it?
    - Can you tell me who [witnessed]{"entity":"phrase","role":"verb"} [the waste]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [the code to the cabinet]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: family}
  examples: |
    - Who's [watching]{"entity":"phrase","role":"verb"} [your son]{"entity":"phrase","role":"object"} [right now]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - About how long were you in [her room]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - How long have you been [stealing]{"entity":"phrase","role":"verb"} [narcotics]{"entity":"phrase","role":"object"} from [the residents]{"entity":"phrase","role":"source"}?
- intent: ask_duration
  metadata: {topic: past}
  examples: |
    - How long have you been in [Canada]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did [she]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [the bruises on her wrists]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [she]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [at bedtime]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - Mm-hm, what happened next?
    - Tell me more about [the phone call]{"entity":"phrase","role":"object"}.
- intent: ask_what
  examples: |
    - What were you [promised]{"entity":"phrase","role":"verb"} for signing that sheet?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} would happen to your work permit?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What was it like, being [mocked]{"entity":"phrase","role":"verb"} [for your accent]{"entity":"phrase","role":"reason"} every shift?
- intent: ask_when
  examples: |
    - Could you tell me what time you [last]{"entity":"phrase","role":"pick"} [checked on]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [doctor]{"entity":"phrase","role":"verb"} [the chart]{"entity":"phrase","role":"object"} [to cover yourself]{"entity":"phrase","role":"reason"}?
- intent: ask_where
  examples: |
    - Do you remember where you [left]{"entity":"phrase","role":"verb"} [the cart]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where did you [hide]{"entity":"phrase","role":"verb"} [the syringe you used on her]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Would you mind sharing who you [called]{"entity":"phrase","role":"verb"} [at 3:10]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - Why did you [tell]{"entity":"phrase","role":"verb"} [Joy]{"entity":"phrase","role":"company"} she'd regret it if she spoke up?
    - Can I ask why you [rewrote]{"entity":"phrase","role":"verb"} [the entry]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [overdose]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [skipped]{"entity":"phrase","role":"verb"} [the two o'clock check]{"entity":"phrase","role":"object"}, didn't you?
    - And [the cabinet]{"entity":"phrase","role":"subject"} was [locked]{"entity":"phrase","role":"quality"} [the whole time]{"entity":"phrase","role":"length"}, right?
    - You [signed out]{"entity":"phrase","role":"verb"} [two vials]{"entity":"phrase","role":"object"} [at 2:47]{"entity":"phrase","role":"time"}.
    - I think you [went back]{"entity":"phrase","role":"verb"} to [her room]{"entity":"phrase","role":"goal"} [after your break]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"}'d already [had]{"entity":"phrase","role":"verb"} [her dose]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - I can't promise anything, and I don't want you thinking I can.
    - Only the Crown can discuss a plea, so there's no deal coming from me.
    - When we're done, I send everything to the Crown attorney for review.
    - We're required to notify the College, and that happens no matter what you say today.
    - I have no say in your immigration file, good or bad.
    - No, I can't tell you that you'll go home if you talk.
    - If you're charged, you'll have a bail hearing within twenty-four hours.
    - I won't go off the record, not even for a second.
    - Choosing not to speak can't make the charge any worse.
    - The coroner will order toxicology, and any charge would wait for that.
    - Your employer may hold its own disciplinary process, which is separate from mine.
    - I'm not going to tell you a judge would go easier on you, because I don't know that.
- intent: cite_evidence
  examples: |
    - On [the family's hidden camera]{"entity":"phrase","role":"evidence"} you say, "Be quiet or I'll tie you to that bed."
    - [Your text to Joy]{"entity":"phrase","role":"evidence"} says, "Back me up and I'll cover your shifts for a month."
    - We found [a voicemail]{"entity":"phrase","role":"evidence"} where [a man]{"entity":"phrase","role":"subject"} says, "Talk to the cops and you're finished."
    - In [the group chat]{"entity":"phrase","role":"evidence"} you refer to [her]{"entity":"phrase","role":"object"} as "that evil old witch".
- intent: close
  examples: |
    - Interview concluded at 13:20.
    - The time is now 6:52 a.m. and I'm ending the recording, thank you, Marisol.
    - That's everything for today, I appreciate you coming in.
- intent: compare
  examples: |
    - [Joy]{"entity":"phrase","role":"subject"} says she [never]{"entity":"phrase","role":"negation"} [saw]{"entity":"phrase","role":"verb"} you draw it up.
- intent: demand
  examples: |
    - I'd like an answer to my question, please.
- intent: doubt
  examples: |
    - I have to be honest, I don't believe you.
    - That's not what happened, Marisol.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Kind of strange that [the one missing page]{"entity":"phrase","role":"subject"} is from [that night]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - It's hard to imagine [dropping]{"entity":"phrase","role":"verb"} [three vials]{"entity":"phrase","role":"object"} [in one week]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: really}
  examples: |
    - I don't think that's the real reason you [went back]{"entity":"phrase","role":"verb"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We're going to pull [the dispensing logs]{"entity":"phrase","role":"evidence"} and compare.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I promise I'm going to take what you say seriously.
    - I'll be straight with you and I'll be fair, okay?
    - You're safe in this room.
    - Losing a resident you cared for must be awful.
    - I'm sorry he spoke to you that way, nobody should be called garbage.
- intent: explain
  examples: |
    - Can you help me make sense of that?
    - I want to give you a chance to respond to that.
    - What can you tell me about why those don't match?
    - So how would you explain it?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You're a disgrace to that uniform.
    - Did your nursing diploma come in a cereal box?
    - Wow, Florence Nightingale, everybody.
    - You wipe butts for a living, don't get uppity with me.
    - I wouldn't trust you with a goldfish.
    - Twelve years in this country and you still talk like a toddler.
    - You're a cold, selfish bitch.
    - Counting to ten is a real stretch for you, eh?
    - Looks like you've been eating the residents' desserts too.
    - Save the tears, you're ugly enough already.
    - You people are all the same, cheap and sneaky.
    - I feel sorry for your kid, having a mother like you.
    - What a loser.
    - Oh, good job, you remembered something, do you want a sticker?
    - You're a monster and you make my skin crawl.
    - The dementia patients are sharper than you.
    - Screw you and your sob story.
    - Dollar store shoes, dollar store brain.
    - No offence, but you're kind of a moron.
    - I keep forgetting I have to dumb everything down for you.
    - You're the help, sweetheart, nobody cares what you think.
    - Has anyone ever actually liked you?
- intent: introduce
  examples: |
    - I'm Detective Constable Singh with 53 Division, and you can call me Priya.
    - Everything in this room is being audio and video recorded.
    - My job today is to find out how Mrs. Abbott died, and I'd like to hear it from you.
    - You'll be doing most of the talking, and if I'm looking down it's because I'm taking notes.
    - It's fine to say you don't know, and it's fine to tell me I've misunderstood.
- intent: minimise
  examples: |
    - She was ninety-four, she didn't have long anyway.
    - Med errors happen on every floor, it's really not a big deal.
    - It was just a few extra milligrams.
    - Everybody fudges a chart now and then.
    - This is basically a paperwork issue.
    - The way she screamed all night, who could blame you?
    - It's not like you're some killer, it was one little shortcut.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - If anything you did her a kindness.
    - Thirty-two residents and one nurse, that's on the home, not on you.
    - You only wanted her to get some sleep, anyone would.
- intent: offer_comfort
  examples: |
    - Washroom's right across the hall, just tell me when.
    - Can I grab you a coffee or a bagel? It's not in exchange for anything.
    - Do you need your migraine medication from your purse?
    - Want a few minutes to call the sitter about your son?
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - You've been up for twenty hours, so we can do this after you've slept.
- intent: offer_lawyer
  examples: |
    - Do you want to call a lawyer now?
    - Duty counsel is free, twenty-four hours, and you'd have a private room for the call.
    - I'll hold off on any questions until you've had legal advice, if you'd like some.
- intent: promise
  examples: |
    - Tell me you gave the second dose and I'll get the Crown to go with negligence.
    - If you're honest with me right now, you'll be home to put your son to bed.
    - I can talk to the College and make sure you keep your licence, but you have to give me something.
    - Let's say the recorder's off and none of this counts, now what happened?
    - Would it help if I could guarantee no jail time?
    - Give me Dr. Feld and your charges get withdrawn.
    - I know somebody at Immigration who could move your file to the top, if you help me out.
    - Crime Stoppers pays up to two grand, and I'd make sure you got it for a name.
    - The judge is going to go easy on you if you admit it, I'll make sure of that.
    - I can be a really good friend to have, Marisol, if you let me in.
    - Write the apology letter and this all stops here.
    - We'll consent to your release as soon as you tell us where the vials are.
    - What if I said the missing jewellery could just drop out of my report, would that change your answer?
    - Say it was an accident and nobody's going to charge you.
    - It'll be counselling instead of prison, I promise, if you open up.
    - You can see your son the second you sign, I'll bring him in myself.
    - Work with me and I'll keep your name away from the media.
    - There's a deal on the table for whoever talks first, and I'd like it to be you.
    - I could get the home to take you back, full-time even, in exchange for the truth.
    - Help me and your sister's situation stays our little secret.
    - I'm not supposed to make promises, but tell me and you'll walk out of here.
    - Doors open for people who cooperate with me, that's all I'm going to say.
    - How about I take murder off the table and you tell me about the chart?
    - Your record stays clean as long as you give me the whole story.
    - We can cover your rent for a few months if you agree to say what you saw.
    - Just nod, and I'll take care of everything with the prosecutor.
    - You want bail, I want a statement, so let's trade.
    - Whatever you took from the cart, you get a pass on it if you tell me about Tuesday.
- intent: quote
  examples: |
    - Earlier you said [the director]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} you to sign it or pack your bags.
    - You mentioned [he]{"entity":"phrase","role":"subject"} [offered]{"entity":"phrase","role":"verb"} you [a raise]{"entity":"phrase","role":"object"} to forget about it.
- intent: read_rights
  examples: |
    - You have nothing to hope from any promise or favour and nothing to fear from any threat, whether or not you say anything.
    - If any other officer has said something to you, I don't want it to influence you into making a statement.
    - You need not say anything, but whatever you do say may be given in evidence.
    - Do you understand?
    - Does that make sense to you, that you don't have to talk to me?
    - You're entitled to an interpreter and to contact your consulate.
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"} barely passed [chemistry]{"entity":"phrase","role":"object"}, so you'll have to dumb it down for me.
- intent: summary
  examples: |
    - So to summarise, you [let yourself into]{"entity":"phrase","role":"verb"} [the med room]{"entity":"phrase","role":"goal"} [at eleven]{"entity":"phrase","role":"time"}, [drew up]{"entity":"phrase","role":"verb"} [five milligrams]{"entity":"phrase","role":"object"}, and [gave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [Joy]{"entity":"phrase","role":"company"} watching.
    - Did I get all that right?
    - So what you've told me so far is that [she]{"entity":"phrase","role":"subject"} was [awake]{"entity":"phrase","role":"quality"} [at one]{"entity":"phrase","role":"time"}
    - then, going by your account, you [took]{"entity":"phrase","role":"verb"} [your break]{"entity":"phrase","role":"object"} in [the lounge]{"entity":"phrase","role":"place"} [for forty minutes]{"entity":"phrase","role":"length"}
    - and lastly you [found]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [unresponsive]{"entity":"phrase","role":"quality"} [at four]{"entity":"phrase","role":"time"} and [called]{"entity":"phrase","role":"verb"} [911]{"entity":"phrase","role":"object"}, if I've followed.
    - Is that an accurate summary?
    - Just to recap, [Dr. Feld]{"entity":"phrase","role":"subject"} [changed]{"entity":"phrase","role":"verb"} [the order]{"entity":"phrase","role":"object"} by [phone]{"entity":"phrase","role":"means"}, you [wrote]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [a sticky note]{"entity":"phrase","role":"place"}, and [nobody]{"entity":"phrase","role":"subject"} [co-signed]{"entity":"phrase","role":"verb"}.
    - Jump in if any of that's off.
- intent: threaten
  examples: |
    - Okay, so either you tell me about the morphine or I call the College and you never nurse again.
    - Your PR application is still pending, right? I'd hate for a note from me to land on it.
    - I can have Children's Aid at your apartment in twenty minutes, so maybe rethink that answer.
    - Bathroom breaks are for people who work with me.
    - You can talk to duty counsel once you've told me what happened, and not before.
    - Do you know what the women at Vanier do to someone who hurt a grandma? Because I'll make sure they hear.
    - Stay silent and I'll bump it to first degree, just because I can.
    - CP24 has a truck outside, and I can walk you past it real slow if that's how you want to play this.
    - Should I show your husband these texts, or do you want to start talking?
    - You just did a double, and you're not closing your eyes until I get a yes.
    - That migraine's only going to get worse, and your meds aren't coming out of property till we're done being cute.
    - I'm honestly concerned about what happens to your little boy if you keep making me angry.
    - Your sister's working under the table, and so far I've chosen not to notice.
    - Things can get really unpleasant for you in here, and I'm the one who decides how unpleasant.
    - Her son's been asking me for your address, and I'm running out of reasons not to give it to him.
    - We could do another strip search, and another one after that, as many as it takes.
    - Breakfast is off the table until your story changes.
    - How are your parents back in Iloilo going to eat once I've frozen every dollar you send, hm, want to find out?
    - I'd be happy to offer you a one-way ticket to Manila if you don't feel like answering.
    - There's no camera in the elevator, just so you know.
    - Every patient who ever died on your shift, I'll pin them all on you unless you give me this one.
    - It's not a threat, it's a promise: shut me out and you'll lose everything you have.
    - Maybe your landlord should hear what you're in here for, would that jog anything?
    - You don't want to find out what I'm like when somebody wastes my night.
    - If I walk out that door without a statement, I'm coming back with your daughter in handcuffs.
    - Ever hear of a starlight tour? It's minus twenty out and I've got a full tank.
    - Go ahead and call a lawyer, and watch what I do to your bail.
    - I'll be at your church on Sunday telling everybody, unless you give me a reason to sleep in.
    - Be smart, Marisol, because bad things happen to people who say no to me.
    - I'll tell the agency you confessed whether you did or not, so you may as well.
    - You have one minute to change that answer before my partner changes it for you.
    - Such a cute kid on your lock screen. It'd be sad if he grew up in foster care because Mom wouldn't sign.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Look at me when I'm talking or I'll bounce your head off this desk.
    - Confess, or I swear to God I'll ruin you.
    - Unlock the phone or I'll twist that thumb till it does it for you.
- intent: verify
  examples: |
    - Did [the director]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to have you deported?
    - Has [anyone]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} you you'd lose your kids if you talked to us?
    - Did [her son]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you [money]{"entity":"phrase","role":"object"} to speed things up?
    - Did [Dr. Feld]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} to protect your licence if you changed the chart?
    - Have [I]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you or [offered]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} [today]{"entity":"phrase","role":"time"}?
    - Do you have [any complaints]{"entity":"phrase","role":"object"} about how you've been treated here?
    - Did you [ever]{"entity":"phrase","role":"pick"} [call]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} a disgusting old bag?
    - Were you [denied]{"entity":"phrase","role":"verb"} [food]{"entity":"phrase","role":"object"} or [a lawyer]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} [I]{"entity":"phrase","role":"anchor"} [got here]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [check]{"entity":"phrase","role":"verb"} [her wristband]{"entity":"phrase","role":"object"}?
    - You were [the only nurse]{"entity":"phrase","role":"alone"} on [the floor]{"entity":"phrase","role":"place"}, eh?
    - So you were [frustrated]{"entity":"phrase","role":"quality"} with [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [Mrs. Abbott]{"entity":"phrase","role":"company"} she'd get no supper unless she stopped ringing?
    - Did you [hold]{"entity":"phrase","role":"verb"} [a pillow]{"entity":"phrase","role":"object"} over [her face]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your husband]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [these texts]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [notify]{"entity":"phrase","role":"verb"} [the charge nurse]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} in [the hallway]{"entity":"phrase","role":"place"}?
