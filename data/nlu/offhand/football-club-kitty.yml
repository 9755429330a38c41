version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - k noted
- intent: ask_about
  examples: |
    - what [second account]{"entity":"phrase","role":"object"}
    - Tell me about [this trip to Holland]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Talk me through [presentation night]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much are [the subs]{"entity":"phrase","role":"subject"} a week?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much could u [give back]{"entity":"phrase","role":"verb"} today, whats left
- intent: ask_amount
  metadata: {topic: really}
  examples: |
    - And how much was it really?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What's [the damage]{"entity":"phrase","role":"subject"} over the three seasons, Dougie?
    - subs + raffle + grant, how much is that
- intent: ask_choice
  examples: |
    - [debt]{"entity":"phrase","role":"reason"} or [just the buzz]{"entity":"phrase","role":"reason"}
    - [cashpoint]{"entity":"phrase","role":"means"} or [counter]{"entity":"phrase","role":"means"}
    - [for u]{"entity":"phrase","role":"reason"} or [for ur son]{"entity":"phrase","role":"reason"}
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Did you [plot]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or just [drift]{"entity":"phrase","role":"verb"} into it?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Do you just [keep]{"entity":"phrase","role":"verb"} [the books]{"entity":"phrase","role":"object"} or [run]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"object"} as well?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was it [bad arithmetic]{"entity":"phrase","role":"quality"} or did you [know]{"entity":"phrase","role":"verb"} what you were doing?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - When you say [a few bob]{"entity":"phrase","role":"object"}, do you mean tens or thousands?
- intent: ask_count
  examples: |
    - how many [kids]{"entity":"phrase","role":"asked"} [paid]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: procedure}
  examples: |
    - How many [signatures]{"entity":"phrase","role":"asked"} is [a cheque]{"entity":"phrase","role":"subject"} supposed to [have]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [withdrawals]{"entity":"phrase","role":"asked"} all together
- intent: ask_doer
  examples: |
    - Who [counted]{"entity":"phrase","role":"verb"} [the raffle]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
    - who [brought]{"entity":"phrase","role":"verb"} [the bucket]{"entity":"phrase","role":"object"} in
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} can [get]{"entity":"phrase","role":"verb"} at [the account]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} then
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - whose [idea]{"entity":"phrase","role":"object"} was [the second account]{"entity":"phrase","role":"subject"}
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [warned]{"entity":"phrase","role":"verb"} you there'd be [an audit]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [brought]{"entity":"phrase","role":"verb"} [you and Lenny]{"entity":"phrase","role":"object"} together?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - who [came out on top]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who [minds]{"entity":"phrase","role":"verb"} [your whippet]{"entity":"phrase","role":"object"} on match days?
- intent: ask_doing
  examples: |
    - what was [the chairman]{"entity":"phrase","role":"subject"} doing in [the office]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - How long did [Bev]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [the book]{"entity":"phrase","role":"object"}?
    - How long was [the tin]{"entity":"phrase","role":"subject"} in [your car]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How far back do you and [Stu]{"entity":"phrase","role":"company"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - how'd u [get]{"entity":"phrase","role":"verb"} in [the clubhouse]{"entity":"phrase","role":"goal"} [monday]{"entity":"phrase","role":"time"}
    - How did you [draw]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out?
    - how'd u [get]{"entity":"phrase","role":"verb"} [bevs card]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - How [old]{"entity":"phrase","role":"quality"} are you now, Dougie, if it's not rude?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how was [bev]{"entity":"phrase","role":"subject"} at [the agm]{"entity":"phrase","role":"place"}
    - how'd [the parents]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the news]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How does it [feel]{"entity":"phrase","role":"verb"} to have it out in the open?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How are you going to [face]{"entity":"phrase","role":"verb"} [them all]{"entity":"phrase","role":"object"} now?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How's [the old ticker]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how'd u [know]{"entity":"phrase","role":"verb"} [the grant]{"entity":"phrase","role":"subject"} had [landed]{"entity":"phrase","role":"verb"}
    - How did you [get to hear]{"entity":"phrase","role":"verb"} [Stu]{"entity":"phrase","role":"subject"} had been [asking questions]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how did u and [the kit supplier]{"entity":"phrase","role":"company"} [meet]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how'd u [learn]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [missing]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the vote]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how did u [pay]{"entity":"phrase","role":"verb"} [the ref]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [stop]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} showing in the books?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How are [expenses]{"entity":"phrase","role":"subject"} meant to be [claimed]{"entity":"phrase","role":"verb"}, by the book?
- intent: ask_until
  examples: |
    - How late did you [stop]{"entity":"phrase","role":"verb"} at [the club]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What was in [the brown envelope]{"entity":"phrase","role":"place"}?
    - what did u [order]{"entity":"phrase","role":"verb"} from [him]{"entity":"phrase","role":"company"}
    - What did [Bev]{"entity":"phrase","role":"subject"} [write]{"entity":"phrase","role":"verb"} in [the book]{"entity":"phrase","role":"place"}?
    - what [else]{"entity":"phrase","role":"excluded"} was in [the glovebox]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - You're the numbers man, what would you [look]{"entity":"phrase","role":"verb"} at first in my place?
- intent: ask_what
  metadata: {topic: awareness}
  examples: |
    - what does [stu]{"entity":"phrase","role":"subject"} [think]{"entity":"phrase","role":"verb"} happened to it, does he know
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [the chairman]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} u
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [the treasurer]{"entity":"phrase","role":"subject"} of a Sunday side have to [do]{"entity":"phrase","role":"verb"}, Dougie?
    - what [else]{"entity":"phrase","role":"excluded"} do they [have]{"entity":"phrase","role":"verb"} u doing at [the club]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - what [happens]{"entity":"phrase","role":"verb"} to [the house]{"entity":"phrase","role":"object"} now
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's being [muttered]{"entity":"phrase","role":"verb"} on [the touchline]{"entity":"phrase","role":"place"}?
    - any tea on [the chairman]{"entity":"phrase","role":"object"}, what do ppl say
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - [Resting in your account]{"entity":"phrase","role":"object"}, Dougie, what's that mean in plain English?
    - what counts as "[sundries]{"entity":"phrase","role":"object"}"
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What was [your line]{"entity":"phrase","role":"subject"} before you retired, Dougie?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [sort of dog]{"entity":"phrase","role":"asked"} is it you [bring]{"entity":"phrase","role":"verb"} to matches?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - what normally [happens]{"entity":"phrase","role":"verb"} to [the raffle money]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What have you [got]{"entity":"phrase","role":"verb"} to show for [it]{"entity":"phrase","role":"object"}, Dougie?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - whats [the drama]{"entity":"phrase","role":"subject"} w u and [bev]{"entity":"phrase","role":"company"}
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What really [became]{"entity":"phrase","role":"verb"} of [that tin]{"entity":"phrase","role":"object"}, eh?
    - Between you and me, Dougie, what's the real story?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - what [lock]{"entity":"phrase","role":"asked"} is on [the cash tin]{"entity":"phrase","role":"place"}
- intent: ask_when
  examples: |
    - when did [bev]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} off
    - When were you [last]{"entity":"phrase","role":"pick"} in [the committee room]{"entity":"phrase","role":"place"}?
    - When does [the season]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
    - when did [stu]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"source"}
    - [last]{"entity":"phrase","role":"pick"} time u [had]{"entity":"phrase","role":"verb"} [the chequebook]{"entity":"phrase","role":"object"} out?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did u [decide]{"entity":"phrase","role":"verb"} u werent paying it back
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - when did u [tell]{"entity":"phrase","role":"verb"} [the chairman]{"entity":"phrase","role":"company"} it was gone
- intent: ask_where
  examples: |
    - Where did you [toddle off]{"entity":"phrase","role":"verb"} to [after the whistle]{"entity":"phrase","role":"time"}?
    - where did u [hide]{"entity":"phrase","role":"verb"} [the chequebook]{"entity":"phrase","role":"object"}
    - Where did [Stu]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the bucket]{"entity":"phrase","role":"object"}?
    - where was [the agm]{"entity":"phrase","role":"subject"}
    - Where did [the auditor]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"}?
    - where'd u [keep]{"entity":"phrase","role":"verb"} [the statements]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [the ledger]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [dig up]{"entity":"phrase","role":"verb"} [this tipster]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the deposit for the caravan]{"entity":"phrase","role":"subject"} [spring]{"entity":"phrase","role":"verb"} from?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - That's never a local accent, where were you [raised]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where did [the kiddies' money]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - where were u actually [cup final day]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: smoking}
  examples: |
    - where do u [go]{"entity":"phrase","role":"verb"} for [a smoke]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - who was [cheque 114]{"entity":"phrase","role":"subject"} for
    - who'd [she]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} to
    - Who was [the whip-round]{"entity":"phrase","role":"subject"} for?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - who do i [lean]{"entity":"phrase","role":"verb"} on, give me a steer
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - Who's [the lady friend]{"entity":"phrase","role":"subject"} you took to Harrogate?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Whose [skin]{"entity":"phrase","role":"object"} are you [saving]{"entity":"phrase","role":"verb"}, Dougie?
- intent: ask_why
  examples: |
    - why did [the auditor]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}
    - why tho dougie
    - what did u [need]{"entity":"phrase","role":"verb"} [her signature]{"entity":"phrase","role":"object"} for
    - why did [the coach firm]{"entity":"phrase","role":"subject"} [cancel]{"entity":"phrase","role":"verb"}
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - why [point the finger]{"entity":"phrase","role":"verb"} at [stu]{"entity":"phrase","role":"company"} when it was u
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why'd u [leave]{"entity":"phrase","role":"verb"} [ur old club]{"entity":"phrase","role":"source"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the under-nines' tour fund]{"entity":"phrase","role":"object"}, of all the pots?
    - why always [200]{"entity":"phrase","role":"object"} and not more
    - Why [go]{"entity":"phrase","role":"verb"} to [the Otley branch]{"entity":"phrase","role":"goal"} instead of [your own]{"entity":"phrase","role":"excluded"}?
    - why [blame]{"entity":"phrase","role":"verb"} [the flood]{"entity":"phrase","role":"object"} of all excuses
- intent: assert
  examples: |
    - You [went]{"entity":"phrase","role":"verb"} to [the bank]{"entity":"phrase","role":"goal"} [on the Monday]{"entity":"phrase","role":"time"}, then.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [robbed]{"entity":"phrase","role":"verb"} [a kids team]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [the parents]{"entity":"phrase","role":"subject"} are still [in the dark]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - u [let]{"entity":"phrase","role":"verb"} [bev]{"entity":"phrase","role":"object"} resign over it
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - so [stu]{"entity":"phrase","role":"subject"} was [acting]{"entity":"phrase","role":"verb"} [totally normal]{"entity":"phrase","role":"quality"}
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - I dare say you're [mortified]{"entity":"phrase","role":"quality"}.
    - It must have been [a terrible weight]{"entity":"phrase","role":"quality"}, Dougie.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [added]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up wrong [on purpose]{"entity":"phrase","role":"quality"}, Dougie.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [had]{"entity":"phrase","role":"verb"} [the statements]{"entity":"phrase","role":"object"} sent to your house so nobody would see.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You've [had it in]{"entity":"phrase","role":"verb"} for [Stu]{"entity":"phrase","role":"company"} [ever since he dropped your lad]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: security}
  examples: |
    - [no cams]{"entity":"phrase","role":"object"}, [no safe]{"entity":"phrase","role":"object"}, nothing
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - someones [got]{"entity":"phrase","role":"verb"} u [scared]{"entity":"phrase","role":"quality"} dougie
- intent: assert
  metadata: {topic: total}
  examples: |
    - So we're looking at [eleven thousand]{"entity":"phrase","role":"object"} in all.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [The bank]{"entity":"phrase","role":"evidence"}'s sending everything over, Dougie, will it tally?
    - im calling [the kit guy]{"entity":"phrase","role":"evidence"} after this fyi
    - You know I'll have to check, don't you?
- intent: catch_slip
  examples: |
    - i never said it was [the tour fund]{"entity":"phrase","role":"object"}
    - Who's said anything about [forged signatures]{"entity":"phrase","role":"object"}, Dougie?
    - how do u know [the exact figure]{"entity":"phrase","role":"object"}, auditor only told me
    - I don't recall telling you [the tin]{"entity":"phrase","role":"object"} was found in the beck.
    - nobody mentioned [page 12]{"entity":"phrase","role":"object"} mate
- intent: charge
  examples: |
    - I'm charging [Dougie]{"entity":"phrase","role":"object"} with the theft, [because he'd gambling debts up to his ears]{"entity":"phrase","role":"reason"}, and [the bank statements]{"entity":"phrase","role":"evidence"} show it.
    - charge [him]{"entity":"phrase","role":"object"} w nicking it via [blank cheques]{"entity":"phrase","role":"means"}
- intent: check_claim
  examples: |
    - Check [the kit order]{"entity":"phrase","role":"object"} with [the supplier]{"entity":"phrase","role":"company"}.
    - can u check that
    - look into [the flood story]{"entity":"phrase","role":"object"}
    - Let's get [the car break-in]{"entity":"phrase","role":"object"} checked.
- intent: cite_evidence
  examples: |
    - [atm camera]{"entity":"phrase","role":"evidence"} has ur face on it
    - [One of the dads]{"entity":"phrase","role":"evidence"} spotted you in [Ladbrokes]{"entity":"phrase","role":"place"} with the tin.
- intent: compare
  examples: |
    - [Bev]{"entity":"phrase","role":"subject"} says she [handed]{"entity":"phrase","role":"verb"} you [six hundred]{"entity":"phrase","role":"object"}.
    - [stu]{"entity":"phrase","role":"subject"} told me [the kits]{"entity":"phrase","role":"object"} [never]{"entity":"phrase","role":"negation"} [came]{"entity":"phrase","role":"verb"}
    - You say you banked it, and [the chairman]{"entity":"phrase","role":"subject"} says you [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}.
    - not according to [maureen]{"entity":"phrase","role":"subject"}
    - how does [4]{"entity":"phrase","role":"number"} fit with [7]{"entity":"phrase","role":"number"}
    - [Your own son]{"entity":"phrase","role":"subject"} puts you at [the races]{"entity":"phrase","role":"place"} [that Saturday]{"entity":"phrase","role":"time"}.
    - [lenny]{"entity":"phrase","role":"subject"} says [2 grand]{"entity":"phrase","role":"object"}, u say [200]{"entity":"phrase","role":"object"}
    - I've heard different from [the secretary]{"entity":"phrase","role":"subject"}, Dougie.
- intent: doubt
  examples: |
    - cap
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - new conservatory, empty kitty, u see the problem
    - It doesn't half look bad.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [the ledger]{"entity":"phrase","role":"subject"} [gets wet]{"entity":"phrase","role":"verb"} [right before the audit]{"entity":"phrase","role":"time"} lol ok
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Nine hundred pounds]{"entity":"phrase","role":"object"} on half-time oranges?
    - no one [keeps]{"entity":"phrase","role":"verb"} [4k]{"entity":"phrase","role":"object"} in [a glovebox]{"entity":"phrase","role":"place"}
    - [60 corner flags]{"entity":"phrase","role":"object"}??
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - so [the whole committee]{"entity":"phrase","role":"subject"} is [stitching]{"entity":"phrase","role":"verb"} u up
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You can give me the 1987 line-up but not [last month's takings]{"entity":"phrase","role":"object"}.
    - funny what u forget
- intent: explain
  examples: |
    - So how does that add up, Dougie?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - How do you think that's going to look to the parents?
    - u know how that sounds right
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - The very same sum, on [the very same day]{"entity":"phrase","role":"time"}, how about that?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - [Three weeks]{"entity":"phrase","role":"length"} to walk to the bank, Dougie?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What reason has [the chairman]{"entity":"phrase","role":"subject"} got to [make]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - [Creative]{"entity":"phrase","role":"quality"}, Dougie, in what way do you mean?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - how do u not [remember]{"entity":"phrase","role":"verb"} [signing]{"entity":"phrase","role":"verb"} it
- intent: follow_up
  examples: |
    - No, Dougie, I meant [last season]{"entity":"phrase","role":"time"}.
    - nah [the savings account]{"entity":"phrase","role":"object"}
    - No, the other one, [the Christmas draw]{"entity":"phrase","role":"object"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were sat here, Dougie, what would you do with you?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you mind if we [took]{"entity":"phrase","role":"verb"} [the computer]{"entity":"phrase","role":"object"} for a day or two?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - if [the horse]{"entity":"phrase","role":"subject"} had [won]{"entity":"phrase","role":"verb"} would anyone have known
    - What would you have done if [Bev]{"entity":"phrase","role":"subject"} had [asked]{"entity":"phrase","role":"verb"} to see the book?
    - no audit, would u still be [doing]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - Had [Maureen]{"entity":"phrase","role":"subject"} [found out]{"entity":"phrase","role":"verb"}, would you have packed it in?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - It starts with a tenner, doesn't it, could happen to anybody.
- intent: quote
  examples: |
    - u said [every penny]{"entity":"phrase","role":"object"} was accounted for
- intent: remark
  examples: |
    - [match]{"entity":"phrase","role":"subject"} is [over]{"entity":"phrase","role":"quality"}, [everyones]{"entity":"phrase","role":"subject"} in [the bar]{"entity":"phrase","role":"place"}
    - Now then, [presentation night]{"entity":"phrase","role":"time"}, [raffle]{"entity":"phrase","role":"subject"} in full swing.
    - so [tin]{"entity":"phrase","role":"subject"}s on [the passenger seat]{"entity":"phrase","role":"place"}
- intent: verify
  examples: |
    - u [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way to [the bank]{"entity":"phrase","role":"goal"}
    - Have you [had a word]{"entity":"phrase","role":"verb"} with [Bev]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Did [the groundsman]{"entity":"phrase","role":"subject"} [notice]{"entity":"phrase","role":"verb"} you?
    - wasnt [the tin]{"entity":"phrase","role":"subject"} in [the cupboard]{"entity":"phrase","role":"place"}
    - Didn't [the coach firm]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} [a bill]{"entity":"phrase","role":"object"}?
    - did [anything]{"entity":"phrase","role":"subject"} [get paid in]{"entity":"phrase","role":"verb"} [that month]{"entity":"phrase","role":"time"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} for [their money]{"entity":"phrase","role":"object"} back?
    - has [anything]{"entity":"phrase","role":"subject"} [turned up]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
    - Did you [count]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [on your own]{"entity":"phrase","role":"alone"}?
    - [tin]{"entity":"phrase","role":"subject"} [empty]{"entity":"phrase","role":"quality"} by then?
    - did [bev]{"entity":"phrase","role":"subject"} [sign]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - Did you [keep]{"entity":"phrase","role":"verb"} [the stubs]{"entity":"phrase","role":"object"}?
    - Didn't you [go]{"entity":"phrase","role":"verb"} back for [your coat]{"entity":"phrase","role":"object"}?
    - did [the chairman]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [the tin]{"entity":"phrase","role":"object"}
    - Did you [nip in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} between the ground and home?
    - Did [anything]{"entity":"phrase","role":"subject"} [get ruined]{"entity":"phrase","role":"verb"} in [the flood]{"entity":"phrase","role":"place"}?
    - wasnt [the bank]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"} [that monday]{"entity":"phrase","role":"time"}
    - Has [Lenny]{"entity":"phrase","role":"subject"} [been]{"entity":"phrase","role":"verb"} to [the house]{"entity":"phrase","role":"goal"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}
    - Did [the lads]{"entity":"phrase","role":"subject"} [play]{"entity":"phrase","role":"verb"} [that Sunday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - can u [do]{"entity":"phrase","role":"verb"} [bevs signature]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [anybody on the committee]{"entity":"phrase","role":"subject"} [helping]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [ur wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} abt [the betting]{"entity":"phrase","role":"object"}
    - Had [any of the committee]{"entity":"phrase","role":"subject"} [smelt a rat]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Did it not [trouble]{"entity":"phrase","role":"verb"} you, [the bar lad]{"entity":"phrase","role":"subject"} being called a thief?
    - would u have [let]{"entity":"phrase","role":"verb"} [bev]{"entity":"phrase","role":"object"} get charged
- intent: verify
  metadata: {topic: car}
  examples: |
    - that [ur volvo]{"entity":"phrase","role":"subject"} outside
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - [100%]{"entity":"phrase","role":"quality"} u locked it?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - all just a fluke?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - will u [let]{"entity":"phrase","role":"verb"} us [see]{"entity":"phrase","role":"verb"} [ur betting account]{"entity":"phrase","role":"object"}
    - [handwriting sample]{"entity":"phrase","role":"object"}, yes or no
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was there [a good turnout]{"entity":"phrase","role":"subject"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [the job]{"entity":"phrase","role":"object"} on with this in mind?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [the chairman]{"entity":"phrase","role":"subject"} [come across]{"entity":"phrase","role":"verb"} as [shifty]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - u [on the beers]{"entity":"phrase","role":"quality"} [after the match]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: duties}
  examples: |
    - is [collecting subs]{"entity":"phrase","role":"subject"} on u
- intent: verify
  metadata: {topic: family}
  examples: |
    - [grandkids]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will [Maureen]{"entity":"phrase","role":"subject"} [stand by]{"entity":"phrase","role":"verb"} you, do you think?
    - Are you going to [sell]{"entity":"phrase","role":"verb"} [the caravan]{"entity":"phrase","role":"object"} to put it right?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you usually [take]{"entity":"phrase","role":"verb"} [the tin]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - [the mums]{"entity":"phrase","role":"subject"} been [gossiping]{"entity":"phrase","role":"verb"}?
    - Are [tongues]{"entity":"phrase","role":"subject"} [wagging]{"entity":"phrase","role":"verb"} at the Legion?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - u [bet]{"entity":"phrase","role":"verb"} much?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Was it [Bev]{"entity":"phrase","role":"subject"} you [heard]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u ever [intend]{"entity":"phrase","role":"verb"} to [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back
    - u [used]{"entity":"phrase","role":"verb"} [the wrong card]{"entity":"phrase","role":"object"} [by accident]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Was it at [the dogs]{"entity":"phrase","role":"place"} you [first]{"entity":"phrase","role":"pick"} [met]{"entity":"phrase","role":"verb"} [Lenny]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware [the account]{"entity":"phrase","role":"subject"} was [overdrawn]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - [bev]{"entity":"phrase","role":"subject"}s [a liar]{"entity":"phrase","role":"quality"} then?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you [behind]{"entity":"phrase","role":"quality"} with anything, Dougie?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did u [win]{"entity":"phrase","role":"verb"} [sunday]{"entity":"phrase","role":"time"}
    - And did [the horse]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - did u ever [play]{"entity":"phrase","role":"verb"} [pro]{"entity":"phrase","role":"quality"} when u were young
- intent: verify
  metadata: {topic: pets}
  examples: |
    - u still [keep]{"entity":"phrase","role":"verb"} [pigeons]{"entity":"phrase","role":"object"}?
    - [pets]{"entity":"phrase","role":"object"}? kids said u have a tortoise
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - u [fake]{"entity":"phrase","role":"verb"} [receipts]{"entity":"phrase","role":"object"} to cover it
    - did u [bin]{"entity":"phrase","role":"verb"} [the stubs]{"entity":"phrase","role":"object"} so we couldnt trace it
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - do [the accounts]{"entity":"phrase","role":"subject"} [get checked]{"entity":"phrase","role":"verb"} every year
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - [all]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} on [the horses]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you [crossed swords]{"entity":"phrase","role":"verb"} with [the chairman]{"entity":"phrase","role":"company"}?
    - u [furious]{"entity":"phrase","role":"quality"} w [bev]{"entity":"phrase","role":"company"} [for calling the auditor]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - been [done]{"entity":"phrase","role":"verb"} for anything before?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you wish you'd never started?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [bring]{"entity":"phrase","role":"verb"} [the shortfall]{"entity":"phrase","role":"object"} up with [the committee]{"entity":"phrase","role":"company"}?
    - u [file]{"entity":"phrase","role":"verb"} [a police report]{"entity":"phrase","role":"object"} for [the car break in]{"entity":"phrase","role":"reason"}
- intent: verify
  metadata: {topic: romance}
  examples: |
    - u [got]{"entity":"phrase","role":"verb"} [a side piece]{"entity":"phrase","role":"object"} dougie
    - Are [Stu and Bev]{"entity":"phrase","role":"subject"} [having a fling]{"entity":"phrase","role":"verb"}?
    - Was there ever [anything]{"entity":"phrase","role":"subject"} between you and [Bev]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Does [the clubhouse]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a burglar alarm]{"entity":"phrase","role":"object"}?
    - can [the office]{"entity":"phrase","role":"subject"} be [locked]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - is this u [covering]{"entity":"phrase","role":"verb"} for [ur son]{"entity":"phrase","role":"company"}
    - u [afraid]{"entity":"phrase","role":"quality"} of [lenny]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Still on [the cigars]{"entity":"phrase","role":"object"}, Dougie?
    - r u [a smoker]{"entity":"phrase","role":"object"} or is that just the clubhouse i can smell
    - [maureen]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} u quit smoking?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [tipping down]{"entity":"phrase","role":"verb"} [that Sunday]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - It was stolen from the car, then it was lost in the flood, which am I to write down?
- intent: why_lie
  examples: |
    - Why did you tell them the tour was booked?
- intent: why_not
  examples: |
    - why didnt u [bank]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - tin got nicked and u didnt [go]{"entity":"phrase","role":"verb"} to [the cops]{"entity":"phrase","role":"company"}??
