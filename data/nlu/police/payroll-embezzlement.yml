version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - Our investigation clearly shows you're the one who did this.
- intent: affirm
  examples: |
    - Sure, of course
- intent: anything_else
  examples: |
    - Is there anything the auditors haven't found yet that I should hear from you?
    - What else do I need to know before I call the prosecutor?
- intent: ask_about
  examples: |
    - What's [an ACH batch]{"entity":"phrase","role":"object"}?
    - What can you tell me about [an employee named Raymond Tull]{"entity":"phrase","role":"object"}?
    - Explain [your review process]{"entity":"phrase","role":"object"} to me like I'm five.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - What's the nature of [your relationship with Mr. Hostetler]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Start me off with a little about you.
- intent: ask_account
  examples: |
    - Tell me how [that morning]{"entity":"phrase","role":"time"} unfolded.
- intent: ask_account
  metadata: {topic: procedure}
  examples: |
    - Pretend I know nothing and walk me through [a normal pay cycle]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  examples: |
    - What does [one of those]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"}?
    - How much was [he]{"entity":"phrase","role":"subject"} [betting]{"entity":"phrase","role":"verb"} a hand?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What's [your take-home]{"entity":"phrase","role":"object"}, monthly?
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - All told, how much did you [divert]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: car}
  examples: |
    - [Leased]{"entity":"phrase","role":"quality"} or [paid off]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: looks}
  examples: |
    - [Taller]{"entity":"phrase","role":"quality"} than me or [shorter]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - You [pay]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"means"} or [plastic]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - Did it go on [the slots]{"entity":"phrase","role":"object"} or on [your wife's treatment]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - How many [kids]{"entity":"phrase","role":"asked"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How often would you say you [visit]{"entity":"phrase","role":"verb"} [the riverboat casino]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - Okay and who [approves]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - Who's in charge [when]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"}'s out?
    - Who [interviewed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} for [the job]{"entity":"phrase","role":"object"}?
    - Who [releases]{"entity":"phrase","role":"verb"} [the funds]{"entity":"phrase","role":"object"}?
    - Who [called]{"entity":"phrase","role":"verb"} [the meeting]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Give me the name of one person who can [back]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up.
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who at [Brandt]{"entity":"phrase","role":"place"} would you [rule out]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Which of you [came up with]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - Who [picked up]{"entity":"phrase","role":"verb"} [the tab]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  examples: |
    - How long does [that]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: access}
  examples: |
    - How would [he]{"entity":"phrase","role":"subject"} have [gotten]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - That's what, how many miles from [the plant]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - What went through your mind when you heard?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How is [she]{"entity":"phrase","role":"subject"} doing [now]{"entity":"phrase","role":"time"}, is the chemo working?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How's [she]{"entity":"phrase","role":"subject"} as a boss?
- intent: ask_how
  metadata: {topic: regret}
  examples: |
    - Looking back, how do you [feel]{"entity":"phrase","role":"verb"} about what you did to [Priya]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How'd you [get]{"entity":"phrase","role":"verb"} to [Tunica]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - How have you been [sleeping]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - How was [the weather]{"entity":"phrase","role":"subject"} [up there]{"entity":"phrase","role":"place"}?
- intent: ask_more
  examples: |
    - Like what, for instance?
- intent: ask_more
  metadata: {topic: meaning}
  examples: |
    - Define now and then.
- intent: ask_until
  examples: |
    - So [he]{"entity":"phrase","role":"subject"} was on [the books]{"entity":"phrase","role":"place"} through what date?
    - How much longer were you going to [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up, till when?
    - And [it]{"entity":"phrase","role":"subject"} was on [your monitor]{"entity":"phrase","role":"place"} until when?
- intent: ask_what
  examples: |
    - Which [shift]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
    - Which [lake]{"entity":"phrase","role":"asked"}?
    - What [excuse]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - [Ages]{"entity":"phrase","role":"object"}?
    - About how old a guy was [he]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What are you [driving]{"entity":"phrase","role":"verb"} [these days]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [raised]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - What did [Priya]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - Tell me in your own words what you think [this]{"entity":"phrase","role":"subject"} is about.
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [your copy]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you like to do with [your downtime]{"entity":"phrase","role":"object"}, Glenn?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What's [your title]{"entity":"phrase","role":"object"} over at [Brandt Millwork]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - What's [he]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - Spell [your last name]{"entity":"phrase","role":"object"} for me, sir.
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What did you [make]{"entity":"phrase","role":"verb"} of [that]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [take]{"entity":"phrase","role":"verb"} [a vacation]{"entity":"phrase","role":"object"}?
    - When did [it]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
    - Approximately when?
- intent: ask_when
  metadata: {topic: job}
  examples: |
    - When did you [join]{"entity":"phrase","role":"verb"} [the company]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: knowledge}
  examples: |
    - When did you [figure out]{"entity":"phrase","role":"verb"} [Tull]{"entity":"phrase","role":"subject"} wasn't [real]{"entity":"phrase","role":"quality"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [find out]{"entity":"phrase","role":"verb"} about [the audit]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: origin}
  examples: |
    - When'd you [pick]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where were you [at approximately 2100 hours]{"entity":"phrase","role":"time"}?
    - Where were you [the weekend of May 9 through 11]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: access}
  examples: |
    - Where do you [keep]{"entity":"phrase","role":"verb"} [the bank token]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where would [his personnel file]{"entity":"phrase","role":"subject"} be [today]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: food}
  examples: |
    - Where'd you [stop]{"entity":"phrase","role":"verb"} to [eat]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - What's [your current address]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where'd you [get]{"entity":"phrase","role":"verb"} [the social security number]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - With who?
    - Who [went]{"entity":"phrase","role":"verb"} with you?
    - Who'd you [sit down]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: job}
  examples: |
    - And you [report]{"entity":"phrase","role":"verb"} to whom?
- intent: ask_why
  examples: |
    - How come?
    - You [shredded]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} why?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why do you think [somebody]{"entity":"phrase","role":"subject"} would [do]{"entity":"phrase","role":"verb"} [a thing like this]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why'd you [leave]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"source"}?
- intent: assert
  examples: |
    - You were at [Caesar Creek]{"entity":"phrase","role":"place"} [from noon Saturday to Monday morning]{"entity":"phrase","role":"time"}, [by yourself]{"entity":"phrase","role":"alone"}.
    - [The laptop]{"entity":"phrase","role":"subject"} [stayed]{"entity":"phrase","role":"verb"} in [your den]{"entity":"phrase","role":"place"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - That was [your cut]{"entity":"phrase","role":"object"} [for looking the other way]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - and [nobody]{"entity":"phrase","role":"subject"} but [you]{"entity":"phrase","role":"excluded"} [uses]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - When I subpoena [the credit union's records]{"entity":"phrase","role":"evidence"}, is your name going to come up?
    - Those ATMs all have [cameras]{"entity":"phrase","role":"evidence"}, so is there any chance I'll see your face?
    - So I'm not going to turn up [a hotel folio]{"entity":"phrase","role":"evidence"} with both your names on it?
- intent: charge
  examples: |
    - Stand up please, you're under arrest for aggravated theft.
    - File charges on [Lorraine Dufresne]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - Nobody's been charged with anything at this point.
    - can I arrest two people or only one
- intent: chat
  examples: |
    - You think the Bengals have a shot this year?
- intent: check_claim
  examples: |
    - Have my partner run down [that leak]{"entity":"phrase","role":"object"} with building maintenance
    - confirm claim [5]{"entity":"phrase","role":"number"}
    - Get the airline to confirm [her flight]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [The VPN log]{"entity":"phrase","role":"evidence"} puts [your login]{"entity":"phrase","role":"object"} on [your home wifi]{"entity":"phrase","role":"place"} [at 2114 on the 17th]{"entity":"phrase","role":"time"}.
    - I'm handing you what's been marked as Exhibit [6]{"entity":"phrase","role":"number"}.
    - According to [the foreman]{"entity":"phrase","role":"evidence"} no [Raymond Tull]{"entity":"phrase","role":"object"} ever set foot on [that floor]{"entity":"phrase","role":"place"}.
    - Take a look at [this bank statement]{"entity":"phrase","role":"evidence"}, third line down.
    - [It]{"entity":"phrase","role":"evidence"} shows [four thousand]{"entity":"phrase","role":"number"} going from [the Tull account]{"entity":"phrase","role":"source"} to [yours]{"entity":"phrase","role":"goal"}.
- intent: close
  examples: |
    - That's all I have for you at this time.
    - Going off the record at 1612 hours.
- intent: compare
  examples: |
    - [Ms. Raman]{"entity":"phrase","role":"subject"} says you [did]{"entity":"phrase","role":"verb"}.
- intent: count_checks
  examples: |
    - do I have any follow-ups left to send out
- intent: debrief
  examples: |
    - show me what I missed in that case
- intent: demand
  examples: |
    - Just say it out loud, Glenn.
    - Quit dancing around it.
- intent: doubt
  examples: |
    - [Three years]{"entity":"phrase","role":"length"} and not one day off.
    - On a clerk's salary, and you're an accountant, and you never wondered.
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - Oh please, my six year old lies better than that.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - A water leak that got exactly one folder.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Ten minutes]{"entity":"phrase","role":"length"} for two hundred paychecks.
- intent: explain
  examples: |
    - How does that happen, Glenn?
    - That's your handwriting, is it not?
    - Your response?
- intent: follow_up
  examples: |
    - how about [Priya]{"entity":"phrase","role":"object"}
    - and [before Brandt]{"entity":"phrase","role":"time"}?
    - what about [the cleaning crew]{"entity":"phrase","role":"object"}
- intent: greet
  examples: |
    - Ms. Raman, how are you holding up
    - Morning, Ms. Dufresne, how was the drive
- intent: hypothetical
  examples: |
    - How do you think you'd do on it?
    - Say a person wanted to put a ghost on the payroll, how would he go about it?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be willing to sit for a polygraph?
- intent: insult
  examples: |
    - For a controller you're pretty useless.
- intent: interview
  examples: |
    - Send in [Priya Raman]{"entity":"phrase","role":"object"}.
    - put [Hostetler]{"entity":"phrase","role":"object"} back in the box
    - I want [the controller]{"entity":"phrase","role":"object"} in here next
- intent: introduce
  examples: |
    - Detective Marisol Quintero, Financial Crimes, badge 2291.
    - Today is October 9 and the time is 0935 hours.
    - I'm the detective assigned, and that camera in the corner is running.
- intent: list_evidence
  examples: |
    - what's in the binder so far
- intent: list_games
  examples: |
    - what cases do I have open
- intent: list_notebook
  examples: |
    - read back my case notes
- intent: list_suspects
  examples: |
    - give me the names of all the subjects
- intent: minimise
  examples: |
    - Twenty-two years and they froze your pay, I'd have felt owed too.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - You cared about the guy and you let one thing slide, that's human.
- intent: offer_comfort
  examples: |
    - Need the restroom before we get going?
    - Let's take five and I'll find you a sandwich.
- intent: offer_lawyer
  examples: |
    - If you can't afford an attorney one will be appointed for you.
    - Are you asking for an attorney? Because that's your right.
- intent: promise
  examples: |
    - Work with me and I'll tell the DA to go with probation.
    - First one to talk gets the deal, and I'm offering it to you.
- intent: quote
  examples: |
    - You described [him]{"entity":"phrase","role":"object"} to me as [a big guy with a mustache]{"entity":"phrase","role":"object"}.
    - You stated you'd [never]{"entity":"phrase","role":"negation"} [heard]{"entity":"phrase","role":"verb"} [that name]{"entity":"phrase","role":"object"} [before the audit]{"entity":"phrase","role":"time"}.
- intent: read_briefing
  examples: |
    - Run the referral by me one more time
- intent: read_item
  examples: |
    - read me [the VPN log]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - Having these rights in mind, do you wish to speak with me?
    - You're not in custody, do you understand that?
- intent: remark
  examples: |
    - Let's jump ahead to [Sunday, August 17]{"entity":"phrase","role":"time"}.
    - [A sticky note]{"entity":"phrase","role":"object"}, okay.
    - Directing your attention to [March 3 of this year]{"entity":"phrase","role":"time"}.
- intent: remark
  metadata: {topic: hobby}
  examples: |
    - [Bass fishing]{"entity":"phrase","role":"object"}, no kidding.
- intent: resume_game
  examples: |
    - reopen [the payroll file]{"entity":"phrase","role":"object"} where I left off
    - continue [my previous session]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - Before I open this binder, is there any answer you'd like to revise?
- intent: stop
  examples: |
    - end of watch, exit the game
- intent: summary
  examples: |
    - Let me read this back to you.
    - That accurate?
- intent: thank
  metadata: {tone: warm}
  examples: |
    - I appreciate you being straight with me.
- intent: threaten
  examples: |
    - The feds are real interested in this and they won't be as polite as me.
    - One call to the state board and that CPA license is wallpaper.
- intent: verify
  examples: |
    - Did [the company]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
    - Did you have occasion to [go]{"entity":"phrase","role":"verb"} to [the office]{"entity":"phrase","role":"goal"} [that day]{"entity":"phrase","role":"time"}?
    - Do you [bank]{"entity":"phrase","role":"verb"} anywhere besides [Fifth Street Savings]{"entity":"phrase","role":"excluded"}?
    - Did [he]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you [a raise]{"entity":"phrase","role":"object"} to drop it?
    - Do you [check]{"entity":"phrase","role":"verb"} [the names]{"entity":"phrase","role":"object"} against [the timecards]{"entity":"phrase","role":"object"}?
    - Did [she]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the spreadsheet]{"entity":"phrase","role":"object"}?
    - Did you [interview]{"entity":"phrase","role":"verb"} [Glenn]{"entity":"phrase","role":"object"} about [it]{"entity":"phrase","role":"object"}?
    - Did you [threaten]{"entity":"phrase","role":"verb"} to write her up?
    - Have you two [traveled]{"entity":"phrase","role":"verb"} together?
    - Did you [pay]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"} back?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Are you able to [add]{"entity":"phrase","role":"verb"} [a new hire]{"entity":"phrase","role":"object"} without a second signature?
    - Would you know how to [change]{"entity":"phrase","role":"verb"} [a routing number]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - You [got]{"entity":"phrase","role":"verb"} [your own boat]{"entity":"phrase","role":"object"}?
    - Have you [ever]{"entity":"phrase","role":"pick"} [shared]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}?
    - Can [Glenn]{"entity":"phrase","role":"subject"} [log in]{"entity":"phrase","role":"verb"} as you?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - [Anybody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} in on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Was [Lorraine]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [bring]{"entity":"phrase","role":"verb"} [the work laptop]{"entity":"phrase","role":"object"} along?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're [positive]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Is there [a lot of foot traffic]{"entity":"phrase","role":"object"} through [that office]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Married]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - You [own]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Any [second mortgage]{"entity":"phrase","role":"object"}, [credit card debt]{"entity":"phrase","role":"object"}, that type of thing?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - Would [that charge]{"entity":"phrase","role":"subject"} [show up]{"entity":"phrase","role":"verb"} on [your statement]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [Make]{"entity":"phrase","role":"verb"} [any calls]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is [any of it]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - Does [the person who did it]{"entity":"phrase","role":"subject"} [deserve]{"entity":"phrase","role":"verb"} [a second chance]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [Ever]{"entity":"phrase","role":"pick"} been [sued]{"entity":"phrase","role":"verb"}, [arrested]{"entity":"phrase","role":"verb"}, anything like that?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Are you [sorry]{"entity":"phrase","role":"quality"} for [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [Ever]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} face to face?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Strictly [professional]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [that drawer]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you ever [catch]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} at [your desk]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you ever [come across]{"entity":"phrase","role":"verb"} [anything irregular]{"entity":"phrase","role":"object"} in [the ledgers]{"entity":"phrase","role":"place"}?
    - Any [changes in his lifestyle]{"entity":"phrase","role":"object"} that raised an eyebrow?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Could you [make out]{"entity":"phrase","role":"verb"} [the screen]{"entity":"phrase","role":"object"} from [the doorway]{"entity":"phrase","role":"place"}?
- intent: which_is_it
  examples: |
    - Either you were at the lake or you were in your den, pick one.
    - Was it a loan or a gift, because you've now said both?
- intent: why_lie
  examples: |
    - Why would you make up a man?
    - What made you think you could keep that from me?
- intent: why_not
  examples: |
    - Why wouldn't you [compare]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}, isn't that the whole point?
