version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - Right, I've noted that.
- intent: ask_about
  examples: |
    - What's [this entry marked DW]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Outline [your responsibilities]{"entity":"phrase","role":"object"} for me, Donna.
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - Tell me a little about [your children]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - Help me with [a paper visit]{"entity":"phrase","role":"object"}, what's meant by that?
- intent: ask_about
  metadata: {topic: pets}
  examples: |
    - Tell me about [your horse]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Talk me through [your round]{"entity":"phrase","role":"object"} [on the fifth of June]{"entity":"phrase","role":"time"}.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Let's have the true version of [Tuesday]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much did you [put down]{"entity":"phrase","role":"verb"} for [parking]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What do you [bring home]{"entity":"phrase","role":"verb"} in an average month?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What's the total you [overclaimed]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Did you do it [out of need]{"entity":"phrase","role":"reason"} or [out of resentment]{"entity":"phrase","role":"reason"}?
    - Did you [fill it in]{"entity":"phrase","role":"verb"} at [the house]{"entity":"phrase","role":"place"} or in [the car]{"entity":"phrase","role":"place"}?
    - Did you [visit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [before lunch]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [that]{"entity":"phrase","role":"subject"} [your idea]{"entity":"phrase","role":"object"} or [Marcin's]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [his daughter]{"entity":"phrase","role":"subject"} [friendly]{"entity":"phrase","role":"quality"} or [cold]{"entity":"phrase","role":"quality"} with you?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [carelessness]{"entity":"phrase","role":"object"} or was [it]{"entity":"phrase","role":"subject"} [deliberate]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: procedure}
  examples: |
    - Are [claims]{"entity":"phrase","role":"subject"} [approved]{"entity":"phrase","role":"verb"} [weekly]{"entity":"phrase","role":"time"} or [monthly]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Did [it]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on [bills]{"entity":"phrase","role":"object"} or on [treats]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: romance}
  examples: |
    - Is [Marcin]{"entity":"phrase","role":"subject"} [a colleague]{"entity":"phrase","role":"object"} or [a boyfriend]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [calls]{"entity":"phrase","role":"asked"} did you [have]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}?
    - How many [receipts]{"entity":"phrase","role":"asked"} did you [attach]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - How many [cats]{"entity":"phrase","role":"asked"} do you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - Overall, how many [visits]{"entity":"phrase","role":"asked"} did you [make up]{"entity":"phrase","role":"verb"}?
    - How many [clients]{"entity":"phrase","role":"asked"} does that make overall?
- intent: ask_doer
  examples: |
    - Who [did]{"entity":"phrase","role":"verb"} [the teatime call]{"entity":"phrase","role":"object"} [on the fifth]{"entity":"phrase","role":"time"}?
    - Who [rang]{"entity":"phrase","role":"verb"} [the office]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Which of the carers [knew]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: hearsay}
  examples: |
    - Who's been [spreading]{"entity":"phrase","role":"verb"} [that rumour]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [tipped you off]{"entity":"phrase","role":"verb"} about [the spot check]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [recommended]{"entity":"phrase","role":"verb"} you to [the family]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - Who actually [made]{"entity":"phrase","role":"verb"} [that visit]{"entity":"phrase","role":"object"}, truthfully?
- intent: ask_duration
  examples: |
    - How long did [she]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"}?
    - How long were you [parked]{"entity":"phrase","role":"quality"} [there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: blame}
  examples: |
    - How long were you going to [leave]{"entity":"phrase","role":"verb"} [Blessing]{"entity":"phrase","role":"object"} under suspicion?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long have you been [a couple]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  examples: |
    - How did you [let yourself in]{"entity":"phrase","role":"verb"}?
    - How did you [alter]{"entity":"phrase","role":"verb"} [the times]{"entity":"phrase","role":"object"}?
    - How did you [get hold]{"entity":"phrase","role":"verb"} of [her signature]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: advice}
  examples: |
    - How do you think I should [get to the bottom]{"entity":"phrase","role":"verb"} of [this]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How did you feel about [Blessing]{"entity":"phrase","role":"subject"} [getting the blame]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Mr Aldous]{"entity":"phrase","role":"subject"} in himself [that morning]{"entity":"phrase","role":"time"}?
    - How did [Blessing]{"entity":"phrase","role":"subject"} [react]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [showed]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How many miles is [it]{"entity":"phrase","role":"subject"} from [the branch]{"entity":"phrase","role":"source"} to [his bungalow]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the letter]{"entity":"phrase","role":"anchor"} [came]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will you [earn a living]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How is [Mr Aldous's memory]{"entity":"phrase","role":"subject"} these days?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [find out]{"entity":"phrase","role":"verb"} [Mrs Penn]{"entity":"phrase","role":"subject"} had [gone]{"entity":"phrase","role":"verb"} into [hospital]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How were you [put in touch]{"entity":"phrase","role":"verb"} with [the Aldous family]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the inspection]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
    - How did [that conversation]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did you [pay]{"entity":"phrase","role":"verb"} for [the fuel]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [make sure]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} wouldn't [show up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [a mileage claim]{"entity":"phrase","role":"subject"} meant to be [submitted]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: quarrel}
  examples: |
    - How [heated]{"entity":"phrase","role":"quality"} did [the argument]{"entity":"phrase","role":"subject"} get?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which way do you [drive]{"entity":"phrase","role":"verb"} to [Fenny Cross]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Take your time, and go on.
- intent: ask_until
  examples: |
    - Up to what time were you with [him]{"entity":"phrase","role":"company"}?
- intent: ask_what
  examples: |
    - What was in [the carrier bag]{"entity":"phrase","role":"place"}?
    - What did [his daughter]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"}?
    - What did you [leave]{"entity":"phrase","role":"verb"} on [the counter]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - Which [records]{"entity":"phrase","role":"asked"} would you suggest I [look at]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: awareness}
  examples: |
    - What does [your partner]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about it?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What [vehicle]{"entity":"phrase","role":"asked"} do you [use]{"entity":"phrase","role":"verb"} for work?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What's your understanding of why you're here?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a care coordinator]{"entity":"phrase","role":"subject"} actually have to [do]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the visit book]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [happens]{"entity":"phrase","role":"verb"} to [the children]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}?
    - What are [your plans]{"entity":"phrase","role":"subject"} from here?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What have you [picked up]{"entity":"phrase","role":"verb"} on the grapevine about [Marcin]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What does [rounding up]{"entity":"phrase","role":"object"} mean, the way you use it?
    - You said [everyone does it]{"entity":"phrase","role":"object"}, and I'd like to know what you meant.
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - Could you give me [your full name]{"entity":"phrase","role":"object"} for the recording?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What was the upshot of [the disciplinary]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What [work]{"entity":"phrase","role":"asked"} did you [do]{"entity":"phrase","role":"verb"} [before care]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What does [the policy]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about [receipts]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [buy]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"means"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think should [happen]{"entity":"phrase","role":"verb"} to [whoever did this]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was really [going on]{"entity":"phrase","role":"verb"} with [those timesheets]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What sort of [alarm]{"entity":"phrase","role":"asked"} does [the branch]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - Which [cigarettes]{"entity":"phrase","role":"asked"} do you [buy]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - What time did [Blessing]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the bungalow]{"entity":"phrase","role":"source"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [set foot]{"entity":"phrase","role":"verb"} in [Mrs Penn's flat]{"entity":"phrase","role":"place"}?
    - When did [the nurse]{"entity":"phrase","role":"subject"} [turn up]{"entity":"phrase","role":"verb"}?
    - When did you [hand in]{"entity":"phrase","role":"verb"} [the June claim]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [think]{"entity":"phrase","role":"verb"} of [padding the claims]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: habit}
  examples: |
    - What time do you usually [start]{"entity":"phrase","role":"verb"} [your round]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: introduction}
  examples: |
    - When did you two [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you [let the office know]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [take up]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did you [drive]{"entity":"phrase","role":"verb"} to [after that]{"entity":"phrase","role":"time"}?
    - Where were you [keeping]{"entity":"phrase","role":"verb"} [the spare forms]{"entity":"phrase","role":"object"}?
    - Where did [Marcin]{"entity":"phrase","role":"subject"} [park]{"entity":"phrase","role":"verb"}?
    - Where did [Mr Aldous]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [his wallet]{"entity":"phrase","role":"object"}?
    - Where did you [fill up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [that information]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Which agencies were you with [before this one]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where did [all that money]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}, Donna?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - So where did you actually [go]{"entity":"phrase","role":"verb"} [that afternoon]{"entity":"phrase","role":"time"}, if we're being truthful?
- intent: ask_where
  metadata: {topic: security}
  examples: |
    - Where are [the cameras]{"entity":"phrase","role":"subject"} in [the office]{"entity":"phrase","role":"place"}?
- intent: ask_who
  examples: |
    - Who was [the shopping]{"entity":"phrase","role":"subject"} for?
    - Who did you [give]{"entity":"phrase","role":"verb"} [the claim]{"entity":"phrase","role":"object"} to?
    - Who did [Blessing]{"entity":"phrase","role":"subject"} [swap]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Who should I be [talking]{"entity":"phrase","role":"verb"} to instead?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [lives]{"entity":"phrase","role":"verb"} at [your address]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who have you [told]{"entity":"phrase","role":"verb"} about [this]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you [scared]{"entity":"phrase","role":"quality"} of, Donna?
- intent: ask_why
  examples: |
    - Why did you [swap]{"entity":"phrase","role":"verb"} [shifts]{"entity":"phrase","role":"object"}?
    - Why did [Marcin]{"entity":"phrase","role":"subject"} [borrow]{"entity":"phrase","role":"verb"} [your car]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - How come you [left]{"entity":"phrase","role":"verb"} [nursing]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why did you and [Blessing]{"entity":"phrase","role":"company"} [fall out]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [Mrs Penn's account]{"entity":"phrase","role":"object"}, out of sixty clients?
    - What made you [choose]{"entity":"phrase","role":"verb"} [the weekend calls]{"entity":"phrase","role":"object"}?
    - Why [mileage]{"entity":"phrase","role":"object"} and not [overtime]{"entity":"phrase","role":"excluded"}?
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - Why are you [protecting]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [signed]{"entity":"phrase","role":"verb"} [the sheet]{"entity":"phrase","role":"object"} and [handed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [Mrs Kaur]{"entity":"phrase","role":"company"}.
    - You [dropped]{"entity":"phrase","role":"verb"} [Blessing]{"entity":"phrase","role":"object"} at [the surgery]{"entity":"phrase","role":"place"} and [carried on]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - [She]{"entity":"phrase","role":"subject"} [lost]{"entity":"phrase","role":"verb"} [her job]{"entity":"phrase","role":"object"} over this and you said nothing.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You'd [worked it all out]{"entity":"phrase","role":"verb"} beforehand.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [checking the mileage claims]{"entity":"phrase","role":"subject"} is down to you.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have felt [taken for granted]{"entity":"phrase","role":"quality"}.
    - I imagine [that]{"entity":"phrase","role":"subject"} [upset]{"entity":"phrase","role":"verb"} you.
    - You were [exhausted]{"entity":"phrase","role":"quality"} and fed up, I'd guess.
- intent: assert
  metadata: {topic: hearsay}
  examples: |
    - [People]{"entity":"phrase","role":"subject"} have been [talking]{"entity":"phrase","role":"verb"}, haven't they?
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} knowing full well it was wrong.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [kept]{"entity":"phrase","role":"verb"} [each claim]{"entity":"phrase","role":"object"} small [to stay under the radar]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You and [Mrs Kaur]{"entity":"phrase","role":"company"} have been [at loggerheads]{"entity":"phrase","role":"quality"} [for months]{"entity":"phrase","role":"length"}.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - So you [never]{"entity":"phrase","role":"negation"} [mentioned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anybody]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - So you're [a non-smoker]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: total}
  examples: |
    - So that's [about eleven thousand]{"entity":"phrase","role":"object"} all in.
- intent: bait
  examples: |
    - Would [the key safe log]{"entity":"phrase","role":"evidence"} show you [there]{"entity":"phrase","role":"place"} [at nine]{"entity":"phrase","role":"time"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - Before I check, is there anything in [those records]{"entity":"phrase","role":"evidence"} you want to tell me about?
- intent: catch_slip
  examples: |
    - I didn't say which [client]{"entity":"phrase","role":"object"} it was.
    - You've just mentioned [fuel receipts]{"entity":"phrase","role":"object"}, and I haven't.
    - How would you know it was [the June sheet]{"entity":"phrase","role":"object"}, when I've not shown you it?
    - At no point did I tell you [his daughter]{"entity":"phrase","role":"subject"} had [complained]{"entity":"phrase","role":"verb"}.
    - We've kept [that figure]{"entity":"phrase","role":"object"} to ourselves.
- intent: charge
  examples: |
    - I'm charging [Donna Whitlow]{"entity":"phrase","role":"object"} with false accounting, relying on [the tracker data]{"entity":"phrase","role":"evidence"} and [the timesheets]{"entity":"phrase","role":"evidence"}.
    - [Marcin]{"entity":"phrase","role":"object"} is to be charged, he did it because [he owed money on the car]{"entity":"phrase","role":"reason"}.
- intent: check_claim
  examples: |
    - Please check [the garage booking]{"entity":"phrase","role":"object"}.
    - Run that past [the district nurse]{"entity":"phrase","role":"company"}.
    - That needs checking, do it now.
    - See whether [the surgery]{"entity":"phrase","role":"company"} can confirm [that appointment]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [The tracker]{"entity":"phrase","role":"evidence"} puts your car at [the retail park]{"entity":"phrase","role":"place"} [at 2.15]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Blessing]{"entity":"phrase","role":"subject"} says she [did]{"entity":"phrase","role":"verb"} [that call]{"entity":"phrase","role":"object"} [on her own]{"entity":"phrase","role":"alone"}.
    - [Mr Aldous's daughter]{"entity":"phrase","role":"subject"} told us you [never]{"entity":"phrase","role":"negation"} [came]{"entity":"phrase","role":"verb"} [on Sundays]{"entity":"phrase","role":"time"}.
    - I've had a different version from [Marcin]{"entity":"phrase","role":"subject"}.
    - Your account is [forty minutes]{"entity":"phrase","role":"length"}, [hers]{"entity":"phrase","role":"subject"} is [ten]{"entity":"phrase","role":"length"}.
    - [Mrs Kaur]{"entity":"phrase","role":"subject"} is clear that she [warned]{"entity":"phrase","role":"verb"} you [in January]{"entity":"phrase","role":"time"}.
    - How does that fit with what [Blessing]{"entity":"phrase","role":"subject"} said about [the rota]{"entity":"phrase","role":"object"}?
    - Set [1]{"entity":"phrase","role":"number"} against [5]{"entity":"phrase","role":"number"}.
    - When I asked [Marcin]{"entity":"phrase","role":"subject"}, he said you [filled in]{"entity":"phrase","role":"verb"} [the forms]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - That doesn't sit with the rest of what you've said.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - From where I'm sitting, [it]{"entity":"phrase","role":"subject"} [looks]{"entity":"phrase","role":"verb"} like [fiddling]{"entity":"phrase","role":"object"}.
    - [It]{"entity":"phrase","role":"subject"} doesn't [read]{"entity":"phrase","role":"verb"} well, does it?
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [The app]{"entity":"phrase","role":"subject"} [fails]{"entity":"phrase","role":"verb"} only on the days you claim most.
    - And it just so happens [the receipts]{"entity":"phrase","role":"subject"} were in [the car that was scrapped]{"entity":"phrase","role":"place"}.
    - Strange that [it]{"entity":"phrase","role":"subject"} all [began]{"entity":"phrase","role":"verb"} [the month your rent went up]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Ninety miles]{"entity":"phrase","role":"object"}, for two addresses in the same street?
    - Nobody could [do]{"entity":"phrase","role":"verb"} [nineteen visits]{"entity":"phrase","role":"object"} [in one morning]{"entity":"phrase","role":"time"}.
    - [Three tanks of petrol]{"entity":"phrase","role":"object"} [in two days]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - You're saying [Mrs Kaur]{"entity":"phrase","role":"subject"} isn't [telling the truth]{"entity":"phrase","role":"verb"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You can't [remember]{"entity":"phrase","role":"verb"} [a single one of those visits]{"entity":"phrase","role":"object"}?
    - That's a very exact memory for [eight months ago]{"entity":"phrase","role":"time"}.
    - You'd [remember]{"entity":"phrase","role":"verb"} [driving]{"entity":"phrase","role":"object"} to [Carlisle]{"entity":"phrase","role":"goal"}, I'd have thought.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I'll be [asking]{"entity":"phrase","role":"verb"} [each of those clients]{"entity":"phrase","role":"company"}, you realise.
    - If [that]{"entity":"phrase","role":"subject"} isn't [right]{"entity":"phrase","role":"quality"}, we'll [find out]{"entity":"phrase","role":"verb"}.
    - [All of this]{"entity":"phrase","role":"subject"} is going to be [cross-checked]{"entity":"phrase","role":"verb"}.
- intent: explain
  examples: |
    - What can you tell me about that discrepancy?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - How do you think [that]{"entity":"phrase","role":"subject"} [comes across]{"entity":"phrase","role":"verb"}?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Is it a coincidence that [every error]{"entity":"phrase","role":"subject"} is in your favour?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Does [a bath call]{"entity":"phrase","role":"subject"} [at midnight]{"entity":"phrase","role":"time"} sound likely to you?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - So has [his daughter]{"entity":"phrase","role":"subject"} [made it up]{"entity":"phrase","role":"verb"}?
    - What would [Blessing]{"entity":"phrase","role":"subject"} [gain]{"entity":"phrase","role":"verb"} by lying about you?
    - Which of them is [lying]{"entity":"phrase","role":"verb"}, then?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Why has [that]{"entity":"phrase","role":"subject"} only [come back]{"entity":"phrase","role":"verb"} to you now?
- intent: follow_up
  examples: |
    - What I'm asking about is [the evening call]{"entity":"phrase","role":"object"}.
    - No, [her]{"entity":"phrase","role":"subject"}, not you.
    - And [the week after]{"entity":"phrase","role":"time"}?
    - I meant [your own car]{"entity":"phrase","role":"object"}, not the pool car.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you [do]{"entity":"phrase","role":"verb"} next, if you were me?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What would [anyone reading these]{"entity":"phrase","role":"subject"} [think]{"entity":"phrase","role":"verb"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be happy for us to [read]{"entity":"phrase","role":"verb"} [your car's mileage]{"entity":"phrase","role":"object"}?
    - Can I [have a look]{"entity":"phrase","role":"verb"} at [your work phone]{"entity":"phrase","role":"object"}?
    - Will you sign to let us [see]{"entity":"phrase","role":"verb"} [your bank records]{"entity":"phrase","role":"object"}?
    - Do you mind us [checking]{"entity":"phrase","role":"verb"} [the boot]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [his daughter]{"entity":"phrase","role":"subject"} hadn't [complained]{"entity":"phrase","role":"verb"}, when would you have [stopped]{"entity":"phrase","role":"verb"}?
    - What if [he]{"entity":"phrase","role":"subject"} had [fallen]{"entity":"phrase","role":"verb"} on one of the days you missed?
    - Would you have [owned up]{"entity":"phrase","role":"verb"} if [Mrs Kaur]{"entity":"phrase","role":"subject"} had [asked]{"entity":"phrase","role":"verb"} you directly?
    - Suppose [he]{"entity":"phrase","role":"subject"}'d [needed]{"entity":"phrase","role":"verb"} [his insulin]{"entity":"phrase","role":"object"} that night, what then?
- intent: offer_comfort
  examples: |
    - Would you like a short break and some water?
- intent: quote
  examples: |
    - What you said was that you [always]{"entity":"phrase","role":"pick"} [stay]{"entity":"phrase","role":"verb"} [the full half hour]{"entity":"phrase","role":"length"}.
- intent: remark
  examples: |
    - I've got [your claim for June]{"entity":"phrase","role":"object"} in front of me.
    - Let's stay with [the Tuesday]{"entity":"phrase","role":"time"} for now.
    - So you've [pulled up]{"entity":"phrase","role":"verb"} outside [the bungalow]{"entity":"phrase","role":"place"}.
    - [This]{"entity":"phrase","role":"subject"} is [the week of the snow]{"entity":"phrase","role":"time"}.
- intent: summary
  examples: |
    - Let me check I've understood you properly.
- intent: verify
  examples: |
    - Did you [call in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} [between the two visits]{"entity":"phrase","role":"time"}?
    - Have you been [in contact]{"entity":"phrase","role":"verb"} with [Blessing]{"entity":"phrase","role":"company"} [since Monday]{"entity":"phrase","role":"time"}?
    - Did [the neighbour]{"entity":"phrase","role":"subject"} [notice]{"entity":"phrase","role":"verb"} you arrive?
    - Wasn't [Mrs Penn]{"entity":"phrase","role":"subject"} in [hospital]{"entity":"phrase","role":"place"} [by then]{"entity":"phrase","role":"time"}?
    - Weren't you [on leave]{"entity":"phrase","role":"quality"} [that week]{"entity":"phrase","role":"time"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [change]{"entity":"phrase","role":"verb"} [in April]{"entity":"phrase","role":"time"}?
    - Had [anyone]{"entity":"phrase","role":"subject"} [written]{"entity":"phrase","role":"verb"} in [the book]{"entity":"phrase","role":"place"} before you?
    - Were [the curtains]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
    - Did you [feed]{"entity":"phrase","role":"verb"} [Mrs Penn's cat]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}?
    - Did you [tell]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} you'd be late?
    - Were you [by yourself]{"entity":"phrase","role":"alone"} on [that visit]{"entity":"phrase","role":"place"}?
    - Did [he]{"entity":"phrase","role":"subject"} [answer]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"}?
    - Was [the key]{"entity":"phrase","role":"subject"} in [the key safe]{"entity":"phrase","role":"place"}?
    - Isn't [that road]{"entity":"phrase","role":"subject"} [one-way]{"entity":"phrase","role":"quality"}?
    - Have you [visited]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the house]{"entity":"phrase","role":"goal"} [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [crossed out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [anyone else]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [your PIN for the app]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [anybody in payroll]{"entity":"phrase","role":"subject"} [involved]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Was [Mrs Kaur]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"} of [the extra miles]{"entity":"phrase","role":"object"}?
    - Did [his daughter]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [suspect]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Did you [put]{"entity":"phrase","role":"verb"} [her name]{"entity":"phrase","role":"object"} on them [so she'd be the one accused]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're confident it was [the Wednesday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [anyone]{"entity":"phrase","role":"subject"} who could [bear that out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [sit down]{"entity":"phrase","role":"verb"} and [plan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [behaving]{"entity":"phrase","role":"verb"} [differently]{"entity":"phrase","role":"quality"} [that week]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Are you [expected]{"entity":"phrase","role":"verb"} to [cover]{"entity":"phrase","role":"verb"} [visits]{"entity":"phrase","role":"object"} as well as run the rota?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [try]{"entity":"phrase","role":"verb"} to [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Is there [any talk]{"entity":"phrase","role":"subject"} among [the carers]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [Blessing]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you knowingly [claim]{"entity":"phrase","role":"verb"} for [journeys you hadn't made]{"entity":"phrase","role":"object"}?
    - Did you [set out]{"entity":"phrase","role":"verb"} to [deceive]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [Marcin]{"entity":"phrase","role":"company"} through [the agency]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the phones]{"entity":"phrase","role":"subject"} [record]{"entity":"phrase","role":"verb"} [your position]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Does [popped in]{"entity":"phrase","role":"object"} mean you went inside?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Was [the complaint]{"entity":"phrase","role":"subject"} [upheld]{"entity":"phrase","role":"verb"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [grow up]{"entity":"phrase","role":"verb"} [round here]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Have you [got]{"entity":"phrase","role":"verb"} [pets]{"entity":"phrase","role":"object"} that need seeing to?
    - Are you [an animal lover]{"entity":"phrase","role":"object"}, any of your own?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [switch off]{"entity":"phrase","role":"verb"} [the location]{"entity":"phrase","role":"object"} [so you couldn't be tracked]{"entity":"phrase","role":"reason"}?
    - Did you [disguise]{"entity":"phrase","role":"verb"} [your handwriting]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Do [carers]{"entity":"phrase","role":"subject"} have to [log in]{"entity":"phrase","role":"verb"} at [each address]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Have you [put]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"} by?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} [rowed]{"entity":"phrase","role":"verb"} with [Mrs Kaur]{"entity":"phrase","role":"company"} about pay?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [flag]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [head office]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you [seeing]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} at the moment?
    - Has [it]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} been [romantic]{"entity":"phrase","role":"quality"} between you?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the petty cash]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} under lock and key?
    - Does [the bungalow]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a doorbell camera]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [pick]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [because he wouldn't remember]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [taking the fall]{"entity":"phrase","role":"verb"} for [someone else]{"entity":"phrase","role":"company"}?
    - Are you [worried]{"entity":"phrase","role":"quality"} about what [Marcin]{"entity":"phrase","role":"subject"} will [do]{"entity":"phrase","role":"verb"} if you tell me?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} or vape at all?
- intent: which_is_it
  examples: |
    - You've told me you [drove]{"entity":"phrase","role":"verb"} and you've told me you [got a lift]{"entity":"phrase","role":"verb"}, so which is right?
- intent: why_not
  examples: |
    - Why didn't you [correct]{"entity":"phrase","role":"verb"} [the form]{"entity":"phrase","role":"object"}?
