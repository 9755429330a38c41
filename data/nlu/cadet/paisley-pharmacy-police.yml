version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Are you responsible for the missing diazepam?
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think you took those tablets.
    - I'm putting it to you that you stole them and sold them on.
    - It was you, Callum.
- intent: anything_else
  examples: |
    - Before we finish, is there anything you want to add or change?
- intent: ask_about
  examples: |
    - Tell me about [the controlled drugs cabinet]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Tell me everything about [Saturday the ninth]{"entity":"phrase","role":"time"}, from opening up.
    - Please describe what you [saw]{"entity":"phrase","role":"verb"} in [the dispensary]{"entity":"phrase","role":"place"}.
    - Explain your part in [checking in]{"entity":"phrase","role":"verb"} [deliveries]{"entity":"phrase","role":"object"}.
    - In your own words and at your own pace, what happened?
    - Put yourself back at [the counter]{"entity":"phrase","role":"place"} [that afternoon]{"entity":"phrase","role":"time"} and talk me through it.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much do you [owe]{"entity":"phrase","role":"verb"} on [the Corsa]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - Was [the cabinet]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} or [open]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - Did you [sell]{"entity":"phrase","role":"verb"} [the stolen tablets]{"entity":"phrase","role":"object"} or [swallow]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} yourself?
- intent: ask_choice
  metadata: {topic: decision, tone: accusing}
  examples: |
    - Was [the theft]{"entity":"phrase","role":"subject"} [your idea]{"entity":"phrase","role":"object"} or [Deek's]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did you [walk]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} or take [the bus]{"entity":"phrase","role":"means"}?
- intent: ask_count
  metadata: {topic: total, tone: accusing}
  examples: |
    - How many [boxes]{"entity":"phrase","role":"asked"} have you [pocketed]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - I wonder if you could say who [else]{"entity":"phrase","role":"excluded"} [holds]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}.
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who do you think [took]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: family}
  examples: |
    - Who's [looking after]{"entity":"phrase","role":"verb"} [your daughter]{"entity":"phrase","role":"object"} [tonight]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} out of [the shop]{"entity":"phrase","role":"source"} without being seen?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How often do you [need]{"entity":"phrase","role":"verb"} [the inhaler]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How would you [rate]{"entity":"phrase","role":"verb"} [Mr Rashid]{"entity":"phrase","role":"object"} as a boss?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Would you mind telling me how [returns]{"entity":"phrase","role":"subject"} are normally [destroyed]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - And what else comes back to you?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you for keeping quiet?
- intent: ask_what
  metadata: {topic: family}
  examples: |
    - What does [your sister]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} for a living?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What did you take ["or else"]{"entity":"phrase","role":"object"} to mean?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you make of [the locum]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [the drug money]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What should [happen]{"entity":"phrase","role":"verb"} to [somebody who'd do this]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - Could you tell me roughly when you [last]{"entity":"phrase","role":"pick"} [counted]{"entity":"phrase","role":"verb"} [the diazepam]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} start [helping yourself]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Do you happen to recall where you [left]{"entity":"phrase","role":"verb"} [the register]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where did you [hide]{"entity":"phrase","role":"verb"} [the tablets]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - May I ask who you [met]{"entity":"phrase","role":"verb"} at [the back door]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - Who did you [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to?
- intent: ask_why
  examples: |
    - Can I ask why you [stayed]{"entity":"phrase","role":"verb"} [after closing]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [steal]{"entity":"phrase","role":"verb"} from [your own work]{"entity":"phrase","role":"source"}?
- intent: assert
  examples: |
    - You were [on your own]{"entity":"phrase","role":"alone"} in [the dispensary]{"entity":"phrase","role":"place"}, weren't you?
    - And you [never]{"entity":"phrase","role":"negation"} [went back]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}, is that so?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [slipped]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} into [your rucksack]{"entity":"phrase","role":"goal"}, isn't that right?
- intent: assert
  metadata: {topic: access}
  examples: |
    - I take it you [know]{"entity":"phrase","role":"verb"} [the alarm code]{"entity":"phrase","role":"object"}?
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - So you were [angry]{"entity":"phrase","role":"quality"}?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You must have [known]{"entity":"phrase","role":"verb"} [the count]{"entity":"phrase","role":"subject"} was [out]{"entity":"phrase","role":"quality"}, surely?
- intent: assert
  metadata: {topic: money}
  examples: |
    - You [needed]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}, didn't you?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Deek]{"entity":"phrase","role":"subject"} is [an old school pal]{"entity":"phrase","role":"object"}, isn't he?
- intent: charge_talk
  examples: |
    - I can't promise you anything, Callum.
    - No, I don't do deals.
    - Whether you're prosecuted is for the fiscal to decide, not me.
    - Bail is the custody sergeant's decision and nothing you say to me buys it.
    - I can't tell you it'll go easier if you admit it.
    - Supplying a controlled drug is a serious offence and can carry a prison sentence.
    - After this I'll write a report and my inspector will review it.
    - I'm not able to keep this between the two of us.
    - Handing the tablets back wouldn't end the inquiry.
    - Your job is a matter for your employer and I've no say in it.
    - Nobody is going to lay a finger on you here, whatever you answer.
- intent: cite_evidence
  examples: |
    - [The door log]{"entity":"phrase","role":"evidence"} has [your fob]{"entity":"phrase","role":"object"} at [the back entrance]{"entity":"phrase","role":"place"} [at 19:12]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - Interview concluded at 14:52.
    - Thanks for your time, Callum, that's us finished.
    - I'll be in touch if I need anything else.
    - It's five past three and I'm switching off the recorder.
- intent: compare
  examples: |
    - [Morag]{"entity":"phrase","role":"subject"} says you [kept]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [all day]{"entity":"phrase","role":"length"}.
- intent: demand
  examples: |
    - All I'm asking for is the truth.
    - If you know where they went, please tell me.
    - Think carefully and give me an honest answer.
    - This is your chance to give your side, so be straight with me.
    - I need you to answer what I asked.
- intent: doubt
  examples: |
    - I don't believe that, Callum.
    - That doesn't square with the rest of what you've told me.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You can see how that looks from this side of the table.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Strange that [the count]{"entity":"phrase","role":"subject"} is [only]{"entity":"phrase","role":"pick"} [short]{"entity":"phrase","role":"quality"} [on your Saturdays]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Forty minutes]{"entity":"phrase","role":"length"} to [put out]{"entity":"phrase","role":"verb"} [one bin]{"entity":"phrase","role":"object"}?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You [remember]{"entity":"phrase","role":"verb"} [the delivery]{"entity":"phrase","role":"object"} to the minute but [not]{"entity":"phrase","role":"negation"} who had the key?
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We'll be checking that with [the wholesaler]{"entity":"phrase","role":"company"}.
    - I'm going to speak to [Kirsty]{"entity":"phrase","role":"company"} to see if she remembers it the same way.
    - If that's right, [the door log]{"entity":"phrase","role":"evidence"} will show it.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I can see you're worried about your mother finding out.
    - It's a shame you've had all that to carry by yourself.
    - Take your time.
    - I just want to understand.
    - Nobody here thinks you're stupid.
- intent: explain
  examples: |
    - Help me understand that.
    - How do you account for [the difference]{"entity":"phrase","role":"object"}?
    - I'd like to give you the chance to explain it.
    - Is there an innocent reason that I'm missing?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [Morag]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: explain
  metadata: {topic: really}
  examples: |
    - What were you really doing in [the back shop]{"entity":"phrase","role":"place"}?
- intent: hypothetical
  examples: |
    - If [a box]{"entity":"phrase","role":"subject"} [fell]{"entity":"phrase","role":"verb"} behind [the shelf]{"entity":"phrase","role":"place"}, would anybody notice?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were in my seat, who would you talk to next?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you mind if we had a look in [your car]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What would you have done if [Mr Rashid]{"entity":"phrase","role":"subject"} had [walked in]{"entity":"phrase","role":"verb"}?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You're not exactly the brains of Renfrewshire, are you?
    - Four years at college to count pills, and you can't even do that.
    - Answer me, you wee weasel.
    - Oh bravo, did you think of that all by yourself?
    - Your mother must be so proud.
    - I've scraped better than you off my shoe.
    - Will I get the crayons out and draw it for you?
    - Sit up straight, numpty.
    - You're a glorified shelf stacker in a white coat.
    - Aw, is the big man going to greet?
    - My dog tells better lies.
    - Junkies like you are all the same.
    - No wonder she left you.
    - Is there anybody actually in there?
    - Pathetic.
    - Spit it out, Einstein.
    - You were born a waster and you'll die one.
    - I'll use small words, seeing as it's you.
    - Some criminal mastermind you turned out to be.
    - Grow a spine, you snivelling article.
    - When did you last see a bar of soap?
    - What a waste of a good chair.
    - That's about the level I'd expect from your family.
    - Are you thick, or is it an act?
    - Stop mumbling, you useless lump.
- intent: introduce
  examples: |
    - Morning Mr Geddes, I'm DC Muir from Mill Street.
    - I'd like to ask you about some tablets missing from the pharmacy.
    - I'm here to find out what happened.
    - That camera is recording and it stays on the whole time.
    - If you don't know an answer, say so rather than guess.
    - You're here as a witness.
    - I'll be taking notes, so don't be put off if I look down.
- intent: minimise
  examples: |
    - It's a few strips of tablets, hardly the crime of the century.
    - Half of them would have gone out of date anyway.
    - A chain that size won't even notice.
    - If they leave the cabinet key on a hook, they've only themselves to blame.
    - Everybody takes something home from their work.
    - I'd not even call it stealing, really.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - On your wages, who wouldn't be tempted?
    - You were just helping out a pal in pain.
- intent: offer_comfort
  examples: |
    - If you need your inhaler, just say and we'll stop.
    - Are you warm enough, or will I get the heating put on?
    - You can have a break whenever you want one.
    - Would you like to phone your mum and let her know you're okay?
- intent: offer_lawyer
  examples: |
    - If you want a solicitor we'll wait for one, and it won't be held against you.
- intent: promise
  examples: |
    - It'll go a lot easier on you if you tell me now.
    - I can help you, Callum, but only if you give me something.
    - Your mum need never hear a word of it.
    - Give me the buyer and you'll be home for your tea.
    - The fiscal listens to me, and I could tell her you were a good lad.
    - Hand back what's left and that's the end of it.
    - Own up and I'm sure Mr Rashid could be talked into keeping you on.
    - There's a way this turns into a warning, if you're sensible.
    - Whatever you say next stays between the two of us.
    - You scratch my back and I'll scratch yours.
    - I could forget about the second box.
    - One wee yes and you can go out for that smoke.
    - Folk who cooperate with me tend not to see the inside of a court.
    - Sign it and bail won't be a problem.
    - I'll see you right.
    - Nothing's going to happen to you if you just admit it.
    - Supply can become possession very easily, it depends how friendly you are.
    - Talk to me and we leave Kirsty out of it altogether.
    - Paperwork goes missing all the time, for people I like.
    - It'd be worth your while.
    - You'll not do a day inside, you have my word.
    - The sooner you say it was you, the sooner I open that door.
    - How would you like to walk out of here with no record?
    - I don't see why the pharmacy council has to be told, if we sort it tonight.
    - Help me out and those parking fines might just vanish.
    - I'll get you to the top of the rehab list in return for a name.
    - We could come to an arrangement.
    - Tell me off the record and I won't write it down.
- intent: read_rights
  examples: |
    - You're not obliged to say anything, but anything you do say will be noted and may be used in evidence.
    - Do you understand?
    - You have the right to stay silent and the right to a solicitor.
    - Can you tell me in your own words what that caution means?
    - I'll remind you that you're still under caution.
    - If you choose not to answer, that's your right.
- intent: summary
  examples: |
    - So to summarise, you [opened up]{"entity":"phrase","role":"verb"} [at half eight]{"entity":"phrase","role":"time"},
    - Have I got that right?
    - So what you've told me so far is that [Morag]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [until lunch]{"entity":"phrase","role":"time"}.
    - Just to recap, you [signed]{"entity":"phrase","role":"verb"} for [two totes]{"entity":"phrase","role":"object"} and [left]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} in [the back shop]{"entity":"phrase","role":"place"}.
    - Stop me if I get any of this wrong.
    - Is that a fair account of what you said?
- intent: threaten
  examples: |
    - Shame if your mother had to read about this in the Express.
    - It's a long weekend in those cells, Callum, and I decide when the heating goes on.
    - I'd hate for social work to take an interest in the wee one.
    - The stairs down to custody are awful steep.
    - People trip.
    - Word could easily get round Ferguslie that you've been helping us.
    - We can do this the nice way or the other way.
    - Your girlfriend's a student nurse, it'd only take one call to her college.
    - That camera has a habit of going off.
    - I can have six uniforms through your gran's door at five in the morning if you'd prefer.
    - Think very hard about whether you want me as an enemy.
    - Ask for a solicitor and I'll make sure you're here till Tuesday.
    - I've three unsolved break-ins on my desk that could all have your name on them.
    - You'll get your inhaler when I get my answer.
    - A soft lad like you won't last a week in Barlinnie, and that's where I'll put you if this carries on.
    - Don't make me bring your sister into this.
    - The last boy who messed me about still can't get a job.
    - On your own head be it.
    - Would your landlord keep you on, do you think, after I'd had a word?
    - Stay quiet and I'll tell the sheriff you laughed about it.
    - You've a lot to lose, and I know where all of it lives.
    - I'll be stopping that wee Corsa every time it leaves the kerb.
    - This is me being pleasant, and you don't want to meet the other fella.
    - Things could get very uncomfortable for you in here.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Keep giving me that face and see where it gets you.
    - Tell me who bought the tablets or you'll wish you had.
    - You're going nowhere till I hear what I want to hear.
    - Say no comment one more time, I dare you.
    - I could put you through that wall and the sergeant would swear you fell.
    - Start talking, or else.
- intent: verify
  examples: |
    - Has [anybody]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you?
    - Didn't you [sign]{"entity":"phrase","role":"verb"} [the register]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your mother]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you're here?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Did [Deek]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} you'd regret it if you talked?
- intent: verify
  metadata: {topic: job}
  examples: |
    - Were you [worried]{"entity":"phrase","role":"quality"} about [losing]{"entity":"phrase","role":"verb"} [your job]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you [behind]{"entity":"phrase","role":"quality"} with [your landlord]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Aren't [two people]{"entity":"phrase","role":"subject"} meant to [witness]{"entity":"phrase","role":"verb"} [the count]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did [the pharmacist]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [call]{"entity":"phrase","role":"verb"} you useless in front of [customers]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you not think to [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [frightened]{"entity":"phrase","role":"quality"} of what might happen to [Kirsty]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you not [notice]{"entity":"phrase","role":"verb"} [the seal]{"entity":"phrase","role":"subject"} was [broken]{"entity":"phrase","role":"quality"}?
- intent: why_not
  examples: |
    - Why didn't you [phone]{"entity":"phrase","role":"verb"} [the area manager]{"entity":"phrase","role":"company"}?
