version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - you [robbed]{"entity":"phrase","role":"verb"} [that van]{"entity":"phrase","role":"object"}
    - I think you're the inside man.
    - it was you wasnt it
- intent: ask_about
  examples: |
    - Who is [Lenny Voss]{"entity":"phrase","role":"object"}?
    - what [lockup]{"entity":"phrase","role":"object"}?
    - Tell me about [the van]{"entity":"phrase","role":"object"}.
    - what do you mean by [a dry run]{"entity":"phrase","role":"object"}
    - What do you know about [Saltley Viaduct]{"entity":"phrase","role":"object"}?
    - [gaz]{"entity":"phrase","role":"object"} who
- intent: ask_account
  examples: |
    - Tell me about [Tuesday]{"entity":"phrase","role":"time"}.
    - walk me through [the rest of the shift]{"entity":"phrase","role":"time"}
    - Take me through [the morning run]{"entity":"phrase","role":"object"} from start to finish.
    - tell me about [your week]{"entity":"phrase","role":"time"}
    - Please give an account of your movements [from 3 am to 9 am on 5/8]{"entity":"phrase","role":"time"}.
    - [wednesday]{"entity":"phrase","role":"time"}, the whole thing, go
    - Describe [the rest of the evening]{"entity":"phrase","role":"time"} for me.
    - can you explain me [your day of Friday]{"entity":"phrase","role":"time"}
    - run me through [the handover]{"entity":"phrase","role":"object"} would you
    - In your own words, everything [after]{"entity":"phrase","role":"time"} you [clocked in]{"entity":"phrase","role":"anchor_verb"}.
    - lets hear about [the day before]{"entity":"phrase","role":"time"}
    - Perhaps you'd talk me through [last weekend]{"entity":"phrase","role":"time"}, Mr Prentice.
- intent: ask_choice
  examples: |
    - Were you in [the front]{"entity":"phrase","role":"place"} or [the back]{"entity":"phrase","role":"place"}?
    - [monday]{"entity":"phrase","role":"time"} or [tuesday]{"entity":"phrase","role":"time"}
    - Did you [walk]{"entity":"phrase","role":"verb"} or [drive]{"entity":"phrase","role":"verb"}?
    - was it [Pawel]{"entity":"phrase","role":"subject"} or [Dermot]{"entity":"phrase","role":"subject"} who [rang]{"entity":"phrase","role":"verb"}
    - [Alone]{"entity":"phrase","role":"alone"}, or with [Marcia]{"entity":"phrase","role":"company"}?
- intent: ask_count
  examples: |
    - How many [bags]{"entity":"phrase","role":"asked"} did you [carry]{"entity":"phrase","role":"verb"} to [the vault]{"entity":"phrase","role":"goal"}?
    - how many times did you [stop]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}
    - how many?
    - How often did you [visit]{"entity":"phrase","role":"verb"} [the lockup]{"entity":"phrase","role":"object"} [in July]{"entity":"phrase","role":"time"}?
    - how many [drops]{"entity":"phrase","role":"asked"} [before noon]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How often do you [work]{"entity":"phrase","role":"verb"} [the early run]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - Who [locked]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
    - who was [driving]{"entity":"phrase","role":"verb"}
    - By whom was [the route]{"entity":"phrase","role":"object"} [changed]{"entity":"phrase","role":"verb"}?
    - who [let]{"entity":"phrase","role":"verb"} you into [the counting room]{"entity":"phrase","role":"goal"}
    - Who [else]{"entity":"phrase","role":"excluded"} [signed]{"entity":"phrase","role":"verb"} [the sheet]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} [lunch]{"entity":"phrase","role":"anchor"}?
- intent: ask_doing
  examples: |
    - What were you doing [at quarter to five]{"entity":"phrase","role":"time"}?
    - what did you do at [the lockup]{"entity":"phrase","role":"place"}
    - What happened [after]{"entity":"phrase","role":"time"} [the van]{"entity":"phrase","role":"anchor"} [stopped]{"entity":"phrase","role":"anchor_verb"}?
    - what were you up to [last night]{"entity":"phrase","role":"time"}
    - activity [0400-0430]{"entity":"phrase","role":"time"}?
    - What did you do [while]{"entity":"phrase","role":"time"} [Dermot]{"entity":"phrase","role":"anchor"} was in [the bank]{"entity":"phrase","role":"anchor"}?
    - what [next]{"entity":"phrase","role":"time"}
    - What you did [on 5th August in the morning]{"entity":"phrase","role":"time"}?
    - and what was [Marcia]{"entity":"phrase","role":"subject"} doing [all that time]{"entity":"phrase","role":"time"}
    - Could you tell me how you spent [the following hour]{"entity":"phrase","role":"time"}?
    - so you get there and [then]{"entity":"phrase","role":"time"} what
    - What did you and [Lenny]{"entity":"phrase","role":"company"} do [on Saturday afternoon]{"entity":"phrase","role":"time"}?
    - what [else]{"entity":"phrase","role":"excluded"} did you do in [town]{"entity":"phrase","role":"place"}
    - What went on in [the loading bay]{"entity":"phrase","role":"place"} [before six]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - how long?
    - How long were you [parked]{"entity":"phrase","role":"verb"} in [the lay-by]{"entity":"phrase","role":"place"}?
    - how long did [the loading]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
    - For how many minutes was [the van]{"entity":"phrase","role":"subject"} [unattended]{"entity":"phrase","role":"quality"}?
    - how much time you [wait]{"entity":"phrase","role":"verb"} for [Dermot]{"entity":"phrase","role":"object"}?
    - and you were [inside]{"entity":"phrase","role":"place"} for how long
    - About how long did you [talk]{"entity":"phrase","role":"verb"} to [the cashier]{"entity":"phrase","role":"company"} [on Friday]{"entity":"phrase","role":"time"}?
    - length of [the stop]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - how?
    - How did you [open]{"entity":"phrase","role":"verb"} [the side door]{"entity":"phrase","role":"object"}?
    - how did [the mirror]{"entity":"phrase","role":"subject"} [get broken]{"entity":"phrase","role":"verb"}
    - How were [the cassettes]{"entity":"phrase","role":"subject"} [moved]{"entity":"phrase","role":"verb"} to [the van]{"entity":"phrase","role":"goal"}?
    - how was [the shift]{"entity":"phrase","role":"subject"}
    - In what way you [contact]{"entity":"phrase","role":"verb"} [Gaz]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} from [the depot]{"entity":"phrase","role":"source"} to [your sister's]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Go on.
    - keep going im listening
    - A little more detail, if you would.
    - more on [that stop]{"entity":"phrase","role":"object"} please
    - please continue to tell
- intent: ask_until
  examples: |
    - until when?
    - What time did you [leave]{"entity":"phrase","role":"verb"} [the cafe]{"entity":"phrase","role":"source"}?
    - when did [the round]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} [on thursday]{"entity":"phrase","role":"time"}
    - You were at [Gaz's flat]{"entity":"phrase","role":"place"} till what time?
    - when did ye [knock off]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}
    - Up to what hour was [Marcia]{"entity":"phrase","role":"subject"} with you?
- intent: ask_what
  examples: |
    - What did you [buy]{"entity":"phrase","role":"verb"} at [the hardware shop]{"entity":"phrase","role":"place"}?
    - what did you [take]{"entity":"phrase","role":"verb"} out of [the glovebox]{"entity":"phrase","role":"source"}
    - Which [branch]{"entity":"phrase","role":"asked"} did you [go]{"entity":"phrase","role":"verb"} to [first]{"entity":"phrase","role":"pick"}?
    - what did [Lenny]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you
    - [sold]{"entity":"phrase","role":"verb"} what?
    - What was in [the holdall]{"entity":"phrase","role":"place"}?
    - what [else]{"entity":"phrase","role":"excluded"} did you [pick up]{"entity":"phrase","role":"verb"} [on monday]{"entity":"phrase","role":"time"}
    - which [gate]{"entity":"phrase","role":"asked"}
    - What thing you [put]{"entity":"phrase","role":"verb"} in [the boot]{"entity":"phrase","role":"goal"} [at 6.40]{"entity":"phrase","role":"time"}?
    - I wonder if you could tell me what you [delivered]{"entity":"phrase","role":"verb"} to [Mrs Okafor]{"entity":"phrase","role":"company"}.
    - what [size]{"entity":"phrase","role":"asked"} were [the boxes]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what did you [have on]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}
- intent: ask_when
  examples: |
    - when?
    - What time did you [get to]{"entity":"phrase","role":"verb"} [the yard]{"entity":"phrase","role":"goal"}?
    - when did [the van]{"entity":"phrase","role":"subject"} [pull in]{"entity":"phrase","role":"verb"}
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [Pawel]{"entity":"phrase","role":"object"}?
    - which day was [that]{"entity":"phrase","role":"subject"}
    - At what hour were [the seals]{"entity":"phrase","role":"subject"} [checked]{"entity":"phrase","role":"verb"}?
    - time of arrival, [Market Street branch]{"entity":"phrase","role":"place"}?
    - when you [buy]{"entity":"phrase","role":"verb"} [this crowbar]{"entity":"phrase","role":"object"}?
    - Can you remember roughly when you [rang]{"entity":"phrase","role":"verb"} [the control room]{"entity":"phrase","role":"object"}?
    - what time did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [on wednesday]{"entity":"phrase","role":"time"}
    - And when did [your shift]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}?
    - when were you at [the lockup]{"entity":"phrase","role":"place"}
    - On what date did you [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [Mr Voss]{"entity":"phrase","role":"object"}?
    - what time-ish did [she]{"entity":"phrase","role":"subject"} [turn up]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - where?
    - Where were you [at 0415 on the 5th]{"entity":"phrase","role":"time"}?
    - where did you [park]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}
    - Where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the depot]{"entity":"phrase","role":"anchor"}?
    - whereabouts [tues 3-5pm]{"entity":"phrase","role":"time"}
    - Would you mind telling me where you were [when]{"entity":"phrase","role":"time"} [the alarm]{"entity":"phrase","role":"anchor"} [sounded]{"entity":"phrase","role":"anchor_verb"}?
    - where was [Dermot]{"entity":"phrase","role":"subject"} [at that point]{"entity":"phrase","role":"time"}
    - In which place you [stay]{"entity":"phrase","role":"verb"} [on Sunday night]{"entity":"phrase","role":"time"}?
    - where [else]{"entity":"phrase","role":"excluded"} did you [stop]{"entity":"phrase","role":"verb"}
    - so where did you and [Lenny]{"entity":"phrase","role":"company"} [meet up]{"entity":"phrase","role":"verb"}
    - Where were you at nine, no, [at half past nine]{"entity":"phrase","role":"time"}?
    - where to [next]{"entity":"phrase","role":"time"}
    - Where were [the bags]{"entity":"phrase","role":"subject"} [loaded]{"entity":"phrase","role":"verb"}?
    - where was you [a week ago on Monday]{"entity":"phrase","role":"time"} then mate
    - Please state your location [between 03:30 and 05:00]{"entity":"phrase","role":"time"}.
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [at the time of]{"entity":"phrase","role":"time"} [the hold-up]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - who with?
    - Who were you with [at ten past four]{"entity":"phrase","role":"time"}?
    - who did you [meet]{"entity":"phrase","role":"verb"} at [the services]{"entity":"phrase","role":"place"}
    - To whom did you [give]{"entity":"phrase","role":"verb"} [the route sheet]{"entity":"phrase","role":"object"}?
    - who [else]{"entity":"phrase","role":"excluded"} was with you
    - who'd you [sell]{"entity":"phrase","role":"verb"} [the bike]{"entity":"phrase","role":"object"} to
    - With who you [go]{"entity":"phrase","role":"verb"} to [the snooker hall]{"entity":"phrase","role":"goal"}?
    - Do you happen to remember who you [spoke]{"entity":"phrase","role":"verb"} to [before]{"entity":"phrase","role":"time"} [the van]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"}?
    - company [sat night]{"entity":"phrase","role":"time"}?
    - Who were you [waiting]{"entity":"phrase","role":"verb"} for?
    - who did [Marcia]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} with
    - Apart from [Pawel]{"entity":"phrase","role":"excluded"}, who did you [see]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - who did you [borrow]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"} off
    - and who was it you [visited]{"entity":"phrase","role":"verb"} [the day after]{"entity":"phrase","role":"time"}
    - Who did you [ride]{"entity":"phrase","role":"verb"} with on the 4th, I mean [on the 5th]{"entity":"phrase","role":"time"}?
    - from who?
- intent: ask_why
  examples: |
    - why?
    - Why did you [stop]{"entity":"phrase","role":"verb"} under [the viaduct]{"entity":"phrase","role":"place"}?
    - what did you [go back]{"entity":"phrase","role":"verb"} to [the depot]{"entity":"phrase","role":"goal"} for
    - For what reason was [the radio]{"entity":"phrase","role":"subject"} [switched off]{"entity":"phrase","role":"verb"}?
    - why [so early]{"entity":"phrase","role":"time"}
    - how come you [swapped]{"entity":"phrase","role":"verb"} with [Pawel]{"entity":"phrase","role":"company"}
    - Why you [sell]{"entity":"phrase","role":"verb"} [your motorbike]{"entity":"phrase","role":"object"} [last week]{"entity":"phrase","role":"time"}?
    - reason for [the detour]{"entity":"phrase","role":"object"}?
    - Why were you [there]{"entity":"phrase","role":"place"} [by yourself]{"entity":"phrase","role":"alone"} [at 4:15 am]{"entity":"phrase","role":"time"}?
    - why did [Dermot]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"}
    - What took you to [Saltley]{"entity":"phrase","role":"goal"} [on a Sunday]{"entity":"phrase","role":"time"}?
    - why [that cafe]{"entity":"phrase","role":"place"}
    - May I ask why you [withdrew]{"entity":"phrase","role":"verb"} [three hundred]{"entity":"phrase","role":"number"} [the next morning]{"entity":"phrase","role":"time"}?
    - what did you [need]{"entity":"phrase","role":"verb"} [bolt cutters]{"entity":"phrase","role":"object"} for then
- intent: assert
  examples: |
    - You were at [the depot]{"entity":"phrase","role":"place"} [at four]{"entity":"phrase","role":"time"}, weren't you?
    - so you [left]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"source"} [at 3:30]{"entity":"phrase","role":"time"}, [picked up]{"entity":"phrase","role":"verb"} [Dermot]{"entity":"phrase","role":"object"} and [drove]{"entity":"phrase","role":"verb"} to [the yard]{"entity":"phrase","role":"goal"}
    - You [didn't]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} to [the cafe]{"entity":"phrase","role":"goal"} at all.
    - you [gave]{"entity":"phrase","role":"verb"} [Lenny]{"entity":"phrase","role":"company"} [the timetable]{"entity":"phrase","role":"object"}
    - So [nobody]{"entity":"phrase","role":"negation"} [else]{"entity":"phrase","role":"excluded"} was in [the cab]{"entity":"phrase","role":"place"}.
    - You [loaded]{"entity":"phrase","role":"verb"} [the bags]{"entity":"phrase","role":"object"}, [signed]{"entity":"phrase","role":"verb"} [the sheet]{"entity":"phrase","role":"object"}, and [pulled out]{"entity":"phrase","role":"verb"} [at ten past four]{"entity":"phrase","role":"time"}.
    - you [never]{"entity":"phrase","role":"negation"} [rang]{"entity":"phrase","role":"verb"} [control]{"entity":"phrase","role":"object"} did you
    - I put it to you that you [met]{"entity":"phrase","role":"verb"} [Voss]{"entity":"phrase","role":"object"} [on the 3rd]{"entity":"phrase","role":"time"}.
    - and you were [on your own]{"entity":"phrase","role":"alone"} for [forty minutes]{"entity":"phrase","role":"length"}
    - [Then]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} and [slept]{"entity":"phrase","role":"verb"} [till noon]{"entity":"phrase","role":"time"}, right?
    - You [sold]{"entity":"phrase","role":"verb"} [the bike]{"entity":"phrase","role":"object"} [to clear a loan]{"entity":"phrase","role":"reason"}.
    - you was [not]{"entity":"phrase","role":"negation"} in [house]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}
    - So [Marcia]{"entity":"phrase","role":"subject"} [arrived]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"} and you [came]{"entity":"phrase","role":"verb"} [twenty minutes later]{"entity":"phrase","role":"time"}.
    - ye [went back]{"entity":"phrase","role":"verb"} [the next morning]{"entity":"phrase","role":"time"} so ye did
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [left]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} [unlocked]{"entity":"phrase","role":"quality"} [so they could get in]{"entity":"phrase","role":"reason"}.
- intent: doubt
  examples: |
    - yeah right
    - I find that hard to credit.
    - this is not true i think
    - You expect me to believe you were [alone]{"entity":"phrase","role":"alone"} [all night]{"entity":"phrase","role":"time"}?
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [the radio]{"entity":"phrase","role":"subject"} just happened to [fail]{"entity":"phrase","role":"verb"} [then]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Forty minutes]{"entity":"phrase","role":"length"} to [change]{"entity":"phrase","role":"verb"} [a tyre]{"entity":"phrase","role":"object"}?
    - [nobody]{"entity":"phrase","role":"negation"} [goes]{"entity":"phrase","role":"verb"} [shopping]{"entity":"phrase","role":"object"} [at four in the morning]{"entity":"phrase","role":"time"}
- intent: follow_up
  examples: |
    - and [on Wednesday]{"entity":"phrase","role":"time"}?
    - what about [Pawel]{"entity":"phrase","role":"object"}
    - no I meant [the 5th]{"entity":"phrase","role":"time"}
    - And [at half past ten]{"entity":"phrase","role":"time"}?
    - [the second van]{"entity":"phrase","role":"object"}
    - how about [the night before]{"entity":"phrase","role":"time"}
    - sorry, [4 pm]{"entity":"phrase","role":"time"}, not am
    - and at [the Market Street branch]{"entity":"phrase","role":"place"}?
    - Same question for [August 6th]{"entity":"phrase","role":"time"}.
    - [the one by the viaduct]{"entity":"phrase","role":"object"}
    - and [after]{"entity":"phrase","role":"time"} [the second drop]{"entity":"phrase","role":"anchor"}?
    - [marcia]{"entity":"phrase","role":"object"} too?
    - not Lenny, [his brother]{"entity":"phrase","role":"object"}
    - what about [between 2 and 3]{"entity":"phrase","role":"time"}
    - and with [Dermot]{"entity":"phrase","role":"company"}?
    - I mean [last Friday]{"entity":"phrase","role":"time"}
- intent: quote
  examples: |
    - You said you were in [bed]{"entity":"phrase","role":"place"} [until five]{"entity":"phrase","role":"time"}.
    - you told me you [never]{"entity":"phrase","role":"negation"} [stopped]{"entity":"phrase","role":"verb"}
    - Didn't you say [Dermot]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"}?
    - according to you [the van]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [at 0420]{"entity":"phrase","role":"time"}
    - Earlier you mentioned [a man in a hi-vis jacket]{"entity":"phrase","role":"object"}.
    - Your words: "I [didn't]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} [Voss]{"entity":"phrase","role":"object"}."
    - you say before that you [go]{"entity":"phrase","role":"verb"} to [pharmacy]{"entity":"phrase","role":"goal"} [alone]{"entity":"phrase","role":"alone"}
    - A moment ago you told me you [waited]{"entity":"phrase","role":"verb"} [ten minutes]{"entity":"phrase","role":"length"} at [the lights]{"entity":"phrase","role":"place"}.
    - i thought you said you were with [your sister]{"entity":"phrase","role":"company"}
    - You claimed you [bought]{"entity":"phrase","role":"verb"} [the gloves]{"entity":"phrase","role":"object"} [for the garden]{"entity":"phrase","role":"reason"}.
- intent: remark
  examples: |
    - Let's turn to [the morning of the 5th]{"entity":"phrase","role":"time"}.
    - [The van]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [the depot]{"entity":"phrase","role":"source"} [at 4:20]{"entity":"phrase","role":"time"}.
    - right, [the lockup]{"entity":"phrase","role":"object"}
    - I want to come back to [Dermot]{"entity":"phrase","role":"object"} in a moment.
    - hm, [a lay-by]{"entity":"phrase","role":"place"}, funny spot
    - [Eleven bags]{"entity":"phrase","role":"subject"} were [taken]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}.
    - just trying to get the times straight in my head
    - Now, [the route sheet]{"entity":"phrase","role":"object"}, Mr Prentice.
- intent: still_story
  examples: |
    - Is that still your account of [Tuesday]{"entity":"phrase","role":"time"}?
    - want to change any of that
- intent: summary
  examples: |
    - Let me go over what I've got.
    - that about right?
- intent: verify
  examples: |
    - Were you at [the Colby Road depot]{"entity":"phrase","role":"place"} [at 4:15 am]{"entity":"phrase","role":"time"}?
    - did you [go]{"entity":"phrase","role":"verb"} to [the lockup]{"entity":"phrase","role":"goal"} [on tuesday]{"entity":"phrase","role":"time"}
    - Did you [drive]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} [on August 5th]{"entity":"phrase","role":"time"}, Mr Prentice?
    - was [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} in [the cab]{"entity":"phrase","role":"place"}
    - Did you [speak]{"entity":"phrase","role":"verb"} to [anyone]{"entity":"phrase","role":"company"} but [Marcia]{"entity":"phrase","role":"excluded"} [that morning]{"entity":"phrase","role":"time"}?
    - Was [the rear door]{"entity":"phrase","role":"subject"} [bolted]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [set off]{"entity":"phrase","role":"anchor_verb"}?
    - did [Dermot]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} you [the manifest]{"entity":"phrase","role":"object"}
    - [0415]{"entity":"phrase","role":"time"}, [loading bay]{"entity":"phrase","role":"place"}, yes or no
    - you was in [betting shop]{"entity":"phrase","role":"place"} [yesterday afternoon]{"entity":"phrase","role":"time"}?
    - Do you happen to recall whether you [stopped]{"entity":"phrase","role":"verb"} at [the petrol station]{"entity":"phrase","role":"place"} [on the way back]{"entity":"phrase","role":"time"}?
    - did ye [ring]{"entity":"phrase","role":"verb"} [yer brother]{"entity":"phrase","role":"object"} [last night]{"entity":"phrase","role":"time"}
    - Were [the cash bags]{"entity":"phrase","role":"subject"} [counted]{"entity":"phrase","role":"verb"} by [Mrs Okafor]{"entity":"phrase","role":"subject"}?
    - Have you [ever]{"entity":"phrase","role":"pick"} [been]{"entity":"phrase","role":"verb"} to [Saltley Viaduct]{"entity":"phrase","role":"goal"}?
    - were you [on your own]{"entity":"phrase","role":"alone"} [between half past ten and midnight]{"entity":"phrase","role":"time"}
    - Did you [sell]{"entity":"phrase","role":"verb"} [your motorbike]{"entity":"phrase","role":"object"} to [Gaz]{"entity":"phrase","role":"company"} [a week ago on Monday]{"entity":"phrase","role":"time"}?
    - um did you like [leave]{"entity":"phrase","role":"verb"} [the yard]{"entity":"phrase","role":"source"} at all [during]{"entity":"phrase","role":"time"} [your break]{"entity":"phrase","role":"anchor"}
    - Did [the guard]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"} of [the van]{"entity":"phrase","role":"source"}?
    - [buy]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"place"}?
    - Were you with [Lenny Voss]{"entity":"phrase","role":"company"} on Friday, sorry, [on Saturday]{"entity":"phrase","role":"time"}?
    - did you [go]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"goal"} apart from [the cafe]{"entity":"phrase","role":"excluded"}
    - And [the shutter]{"entity":"phrase","role":"subject"}, was it [open]{"entity":"phrase","role":"quality"} [at ten past four]{"entity":"phrase","role":"time"}?
    - Did [anybody]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} you from [the bank]{"entity":"phrase","role":"source"} to [the ring road]{"entity":"phrase","role":"goal"}?
    - Is it correct that you [swapped]{"entity":"phrase","role":"verb"} [shifts]{"entity":"phrase","role":"object"} with [Pawel]{"entity":"phrase","role":"company"} [on 5/8]{"entity":"phrase","role":"time"}?
    - did you [went]{"entity":"phrase","role":"verb"} to [garage]{"entity":"phrase","role":"goal"} with [your cousin]{"entity":"phrase","role":"company"} [in the night]{"entity":"phrase","role":"time"}
    - were you still [there]{"entity":"phrase","role":"place"} [an hour later]{"entity":"phrase","role":"time"}
    - Did you [open]{"entity":"phrase","role":"verb"} [the hatch]{"entity":"phrase","role":"object"} with [a screwdriver]{"entity":"phrase","role":"means"}?
    - Had [Marcia]{"entity":"phrase","role":"subject"} already [gone]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [clocked in]{"entity":"phrase","role":"anchor_verb"}?
    - didn't you [call in]{"entity":"phrase","role":"verb"} at [the post office]{"entity":"phrase","role":"place"} [first]{"entity":"phrase","role":"pick"}?
    - Were you [paid]{"entity":"phrase","role":"verb"} [on the 5th]{"entity":"phrase","role":"time"}?
    - [same place]{"entity":"phrase","role":"place"} [the next morning]{"entity":"phrase","role":"time"}?
    - did you [stay]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"place"} [all weekend]{"entity":"phrase","role":"time"}
    - Might I ask if you [returned]{"entity":"phrase","role":"verb"} to [the depot]{"entity":"phrase","role":"goal"} [later that evening]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"} [your mobile]{"entity":"phrase","role":"object"} on you [at six]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [notice]{"entity":"phrase","role":"verb"} [a grey Transit]{"entity":"phrase","role":"object"} behind [the bakery]{"entity":"phrase","role":"place"}?
- intent: why_lie
  examples: |
    - Why did you lie about [the lay-by]{"entity":"phrase","role":"object"}?
    - how come you never mentioned [Lenny]{"entity":"phrase","role":"object"} before
- intent: why_not
  examples: |
    - Why didn't you [press]{"entity":"phrase","role":"verb"} [the panic button]{"entity":"phrase","role":"object"}?
    - why not just [keep driving]{"entity":"phrase","role":"verb"}
