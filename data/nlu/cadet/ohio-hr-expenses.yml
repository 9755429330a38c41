version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Did you commit expense fraud, Greg?
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I believe you submitted claims you knew were false.
    - You've been stealing from the company.
- intent: anything_else
  examples: |
    - Is there something I should have asked and didn't?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me about [your day-to-day responsibilities]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Walk me through [the Tampa trip]{"entity":"phrase","role":"object"}, start to finish.
    - Describe how you [put together]{"entity":"phrase","role":"verb"} [a monthly report]{"entity":"phrase","role":"object"}.
    - Explain your role in [approving]{"entity":"phrase","role":"verb"} [your team's claims]{"entity":"phrase","role":"object"}.
    - I'd like to hear about [the week of March 11th]{"entity":"phrase","role":"time"} in as much detail as you can.
    - Why don't you start at the beginning and I'll just listen.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much of [your income]{"entity":"phrase","role":"object"} is commission?
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - How much have you [skimmed]{"entity":"phrase","role":"verb"} in all?
- intent: ask_choice
  examples: |
    - Was [the trip]{"entity":"phrase","role":"subject"} [business]{"entity":"phrase","role":"quality"} or [personal]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - Did you [start stealing]{"entity":"phrase","role":"verb"} [this year]{"entity":"phrase","role":"time"} or [last year]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [that]{"entity":"phrase","role":"subject"} [a typo]{"entity":"phrase","role":"object"} or [deliberate]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did you [pay]{"entity":"phrase","role":"verb"} with [the company card]{"entity":"phrase","role":"means"} or [your own]{"entity":"phrase","role":"means"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - How many [kids]{"entity":"phrase","role":"asked"} do you [have]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [helped]{"entity":"phrase","role":"verb"} you [cover]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Can you tell me who [signs off]{"entity":"phrase","role":"verb"} on [anything over five hundred]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - Who [called]{"entity":"phrase","role":"verb"} you a loser at [the sales meeting]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - How long have you been [padding]{"entity":"phrase","role":"verb"} [your reports]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [had]{"entity":"phrase","role":"verb"} [the Toledo territory]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} when [Rick]{"entity":"phrase","role":"subject"} said you were dead weight?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How is [your son]{"entity":"phrase","role":"subject"} [doing]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - Could you clarify how you [paid]{"entity":"phrase","role":"verb"} for [the rental car]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Say more about [that dinner]{"entity":"phrase","role":"object"}.
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - Which [other clients]{"entity":"phrase","role":"asked"} did you [invent]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: culprit}
  examples: |
    - What's your best guess as to how those charges got there?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What would [losing]{"entity":"phrase","role":"verb"} [this job]{"entity":"phrase","role":"object"} mean for [your family]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your take on [the travel policy]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you feel [the company]{"entity":"phrase","role":"subject"} should [do]{"entity":"phrase","role":"verb"} with [someone who pads claims]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - Do you remember offhand when you [submitted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} to [bill]{"entity":"phrase","role":"verb"} us for [your vacation]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - I was wondering where you usually [keep]{"entity":"phrase","role":"verb"} [your receipts]{"entity":"phrase","role":"object"}.
- intent: ask_where
  metadata: {topic: origin, tone: accusing}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the receipts you faked]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Would you mind sharing who you [had]{"entity":"phrase","role":"verb"} [dinner]{"entity":"phrase","role":"object"} with?
- intent: ask_why
  examples: |
    - I'm curious why you [booked]{"entity":"phrase","role":"verb"} [a second room]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - What made you think you could [get away]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [took]{"entity":"phrase","role":"verb"} [the policy training]{"entity":"phrase","role":"object"} [in January]{"entity":"phrase","role":"time"}, correct?
    - So [no client]{"entity":"phrase","role":"subject"} actually [showed up]{"entity":"phrase","role":"verb"}?
    - [That]{"entity":"phrase","role":"subject"}'s [your signature]{"entity":"phrase","role":"object"}, isn't it?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [doctored]{"entity":"phrase","role":"verb"} [the tip]{"entity":"phrase","role":"object"}, didn't you?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [Nobody else]{"entity":"phrase","role":"subject"} [has]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}, do they?
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - And you [resented]{"entity":"phrase","role":"verb"} [the commission cut]{"entity":"phrase","role":"object"}, I'm guessing?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [spouses]{"entity":"phrase","role":"subject"} [weren't]{"entity":"phrase","role":"negation"} [covered]{"entity":"phrase","role":"quality"}, right?
- intent: charge_talk
  examples: |
    - I can't guarantee you'll keep your job.
    - I'm not in a position to offer you anything in return.
    - That isn't a threat, and I don't want you to hear it as one.
    - Denise and Legal make the decision, I only gather the facts.
    - Paying it back doesn't make the review go away.
    - No decision has been made about your employment.
    - Under the policy, falsifying expenses can lead to discipline up to and including termination.
    - You'll get the findings in writing within ten business days.
    - I won't trade a reference for a statement.
    - I can't promise that nobody else will hear about this.
    - Your pay and benefits continue as normal while we look into it.
    - Whether it goes to the police is not my call.
    - If you disagree with the outcome, you can appeal.
- intent: cite_evidence
  examples: |
    - [The toll records]{"entity":"phrase","role":"evidence"} put [your car]{"entity":"phrase","role":"object"} in [Dayton]{"entity":"phrase","role":"place"} [that evening]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - That's everything I have, thanks for coming in.
    - We're ending the meeting at 11:20 a.m.
    - I'll reach out if any other questions come up.
    - Appreciate your time, Greg, we can stop there.
    - Here's my card in case you think of something later.
- intent: demand
  examples: |
    - I'm asking you to be honest with me.
    - Just tell me what really went on, good or bad.
    - Please don't tell me what you think I want to hear, tell me the truth.
    - I'd like a direct answer, Greg.
- intent: doubt
  examples: |
    - I'm having a hard time believing that.
    - Frankly, that doesn't add up.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two dinners]{"entity":"phrase","role":"object"} in [two states]{"entity":"phrase","role":"place"} [on the same night]{"entity":"phrase","role":"time"}?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You [spent]{"entity":"phrase","role":"verb"} [six hundred dollars]{"entity":"phrase","role":"object"} and [can't]{"entity":"phrase","role":"negation"} [recall]{"entity":"phrase","role":"verb"} [a single guest]{"entity":"phrase","role":"object"}?
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I'll be calling [the hotel]{"entity":"phrase","role":"company"} to verify that.
    - We're going to compare this against [the card statement]{"entity":"phrase","role":"evidence"}.
    - When I ask [Dr. Patel's office]{"entity":"phrase","role":"company"}, will they tell me the same thing?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I know it's scary to have your job in question.
    - I'm sorry to hear about your son's treatments.
    - After twenty years here, this has to be a hard meeting.
    - It's okay to be upset.
- intent: explain
  examples: |
    - Can you help me reconcile those two things?
    - What's your explanation?
    - I'd welcome any context you can give me on that.
    - So how does that happen?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Are you saying [the hotel]{"entity":"phrase","role":"subject"} is [lying]{"entity":"phrase","role":"verb"}?
- intent: hypothetical
  examples: |
    - If [one of your reps]{"entity":"phrase","role":"subject"} [turned in]{"entity":"phrase","role":"verb"} [this report]{"entity":"phrase","role":"object"}, what would you think?
    - Say [a client]{"entity":"phrase","role":"subject"} [canceled]{"entity":"phrase","role":"verb"} last minute, what would you do about [the reservation]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be okay with IT looking at [your laptop]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [Accounting]{"entity":"phrase","role":"subject"} hadn't [flagged]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, would you have said anything?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Wow, and they let you talk to customers?
    - I've met interns with more sense.
    - Math was never your strong suit, huh, champ?
    - You're a washed-up salesman in a cheap suit.
    - Just answer the question, genius.
    - That's adorable, you think you're important.
    - Do you need me to read it to you slowly?
    - Everybody on the third floor thinks you're a joke.
    - Looking at you, I can believe you ate four dinners.
    - Quit whining, you big baby.
    - Some role model for your kids.
    - You've been dead weight since the day we hired you.
    - Give this man an Oscar.
    - Did you get that degree out of a cereal box?
    - What a loser.
    - I'd call you a crook but crooks are competent.
    - Try to keep up, grandpa.
    - Hand over the card, you little leech.
    - Honestly, it's embarrassing to watch you try to think.
    - Oh, poor you, let me find my tiny violin.
    - A trained monkey could fill out this form.
    - You have the integrity of a wet napkin.
    - Guys like you peak in high school.
    - Spare me the sob story, freeloader.
    - God, you're slow.
- intent: introduce
  examples: |
    - Hi Greg, I'm Paula Nystrom with Employee Relations.
    - We're meeting today to go over some expense reports from the spring.
    - My role is to hear your side and get the facts straight.
    - Tom is here only to take notes.
    - With your okay, I'm going to record this.
    - If a question doesn't make sense, stop me and I'll rephrase.
    - This should take about forty-five minutes.
- intent: minimise
  examples: |
    - Every rep rounds up a little.
    - It's a couple of steak dinners, not Enron.
    - The policy's so confusing it practically invites this.
    - Four grand is pocket change to this company.
    - It's more like an advance than a theft.
    - Nobody got hurt here.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - With the hours you put in, you probably figured you'd earned it.
    - I'd likely have done the same in your spot.
- intent: offer_comfort
  examples: |
    - The door's not locked, step out any time you need a minute.
    - Can I grab you a water or a coffee?
    - If it'd be easier, we can take ten and come back.
    - Do you need to check on your son before we go on?
- intent: offer_lawyer
  examples: |
    - Would you like to have an attorney sit in?
- intent: promise
  examples: |
    - Write us a check today and this ends right here.
    - Level with me and you keep your job.
    - This doesn't have to go in your file.
    - I can go to bat for you with Denise if you own it.
    - Legal never needs to see any of this.
    - Just say you padded them and we'll call it a coaching conversation.
    - There's a nice package available to people who make this simple.
    - Work with me and I'll make sure you land on your feet.
    - Nobody gets fired for being honest with me, I guarantee it.
    - Tell me who else does it and your name drops out of the report.
    - I could see my way to a glowing reference.
    - We won't involve the police as long as you admit it now.
    - What's said in this room stays in this room, so go ahead.
    - Your bonus is safe if you cooperate.
    - I can make this go away.
    - That regional director spot could still be yours, depending on the next five minutes.
    - Help me help you, and it's a slap on the wrist.
    - Suppose I coded it as a clerical error, would you tell me then?
    - Come clean and your wife never hears about Tampa.
    - I take care of people who are straight with me.
    - You'd be back at your desk by two like nothing happened.
    - Give me March and I'll stop looking at the rest of the year.
    - Trust me, the company goes easy on the first one to talk.
    - Initial here and we can all forget this ever came up.
    - I'm offering you a way out.
    - We could keep your insurance running, provided I get a signed admission.
    - Do me this favor and I'll owe you one.
    - If it's paid back by Friday, nobody upstairs has to know.
- intent: quote
  examples: |
    - Earlier you said you [never]{"entity":"phrase","role":"negation"} [use]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"means"}.
- intent: read_rights
  examples: |
    - This interview is voluntary and you may decline any question.
    - What you tell me may be used in a disciplinary proceeding.
    - Do you understand what I just read to you?
    - You don't have to sign anything, and you have the right to consult an attorney first.
    - Are those rights clear?
- intent: summary
  examples: |
    - So to summarize, you [flew]{"entity":"phrase","role":"verb"} to [Tampa]{"entity":"phrase","role":"goal"} [on Monday]{"entity":"phrase","role":"time"} and [came back]{"entity":"phrase","role":"verb"} [Thursday]{"entity":"phrase","role":"time"}.
    - Did I capture that correctly?
    - What I'm hearing is that you [lost]{"entity":"phrase","role":"verb"} [the originals]{"entity":"phrase","role":"object"} and [retyped]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}.
    - Let me play that back to you.
    - To sum up, [Carla]{"entity":"phrase","role":"subject"} [enters]{"entity":"phrase","role":"verb"} [the claims]{"entity":"phrase","role":"object"} and you [approve]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}.
    - Correct me if I've missed anything there.
- intent: threaten
  examples: |
    - It'd be a shame if this came up when somebody calls for a reference.
    - Reviews are next month, and I have a very long memory.
    - Does your wife know who was in that second hotel room, because she could.
    - I'd think about that health plan before I answered, with your son's treatments and all.
    - Medical sales is a small world, and I know everybody in it.
    - People who stonewall me don't tend to be here at Christmas.
    - Your commission check could get stuck on my desk for a really long time.
    - We can always start digging into your brother-in-law's timecards instead.
    - Bring a lawyer into this and it gets ugly for you fast.
    - I'd hate to see twenty years of pension go up in smoke over a little stubbornness.
    - Nobody's leaving this conference room until you admit it.
    - How would you like security to walk you out past your whole team?
    - One email from me and you're unemployable.
    - It's your funeral.
    - If I don't get a name, I'll just tell everybody you gave me one.
    - There's an opening on nights in the Fargo warehouse for folks who can't remember things.
    - I can write this up so it looks a whole lot worse than it is.
    - Nice house you just bought, hope you can keep making the payments.
    - Your pastor and I golf together, just so you know.
    - Go over my head and you'll find out how hard I can make your life.
    - Either you start remembering or your assistant gets fired for it.
    - That old DUI could find its way to the VP.
    - I'd be real careful if I were you, Greg, careers are fragile.
    - Don't say I didn't warn you.
    - Every minute you stall, I take another week off your severance.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Sign the statement or clean out your desk.
    - Keep it up and watch what happens to your territory.
    - You really do not want to test me today.
    - Give me the receipts or I will bury you.
    - Wrong answer, and you're going to pay for it.
- intent: verify
  examples: |
    - Did [your manager]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to fire you if you missed quota?
    - Were you [offered]{"entity":"phrase","role":"verb"} [any kind of deal]{"entity":"phrase","role":"object"} by [the distributor]{"entity":"phrase","role":"subject"}?
    - Weren't you on [vacation]{"entity":"phrase","role":"place"} [that week]{"entity":"phrase","role":"time"}?
    - Didn't [Finance]{"entity":"phrase","role":"subject"} [warn]{"entity":"phrase","role":"verb"} you [last year]{"entity":"phrase","role":"time"}?
    - Haven't you already [claimed]{"entity":"phrase","role":"verb"} [that mileage]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the Tampa trip]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you it would never get audited?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Have you had trouble [making]{"entity":"phrase","role":"verb"} [the mortgage payments]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: opinion}
  examples: |
    - Do you think [Rick]{"entity":"phrase","role":"subject"} is [a fair manager]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Isn't [an itemized receipt]{"entity":"phrase","role":"subject"} [required]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [report]{"entity":"phrase","role":"verb"} [that threat]{"entity":"phrase","role":"object"} to [anybody]{"entity":"phrase","role":"company"}?
- intent: why_not
  examples: |
    - Why didn't you [ask]{"entity":"phrase","role":"verb"} [the restaurant]{"entity":"phrase","role":"company"} for [a duplicate]{"entity":"phrase","role":"object"}?
