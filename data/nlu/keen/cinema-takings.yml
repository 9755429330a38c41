version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - Exactness is just what I want, Ms Okafor.
- intent: anything_else
  examples: |
    - Is there anything else you wish to tell me?
- intent: ask_about
  examples: |
    - Who is [Mrs Tate]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Please describe [Saturday night]{"entity":"phrase","role":"time"} from the start of your shift [until]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"anchor_verb"} [home]{"entity":"phrase","role":"anchor"}.
    - Tell me how you spent [Sunday]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much did you [hand over]{"entity":"phrase","role":"verb"} to [Mrs Tate]{"entity":"phrase","role":"company"}?
    - How much does [Larchwood]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} a month?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much does [Mr Feldman]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you?
- intent: ask_choice
  examples: |
    - Was [the money]{"entity":"phrase","role":"subject"} in [a safe]{"entity":"phrase","role":"place"} or in [the till]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who [counted]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [has]{"entity":"phrase","role":"verb"} [a key to the box office]{"entity":"phrase","role":"object"}?
    - Who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [the code for the keypad]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you doing [on Sunday afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} out of [the building]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How do you [feel]{"entity":"phrase","role":"verb"}, now that it is all out in the open?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [on Saturday night]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What are [the duties of a duty manager]{"entity":"phrase","role":"subject"} at [the Regal]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the popcorn tub]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - What is the matter with [your mother]{"entity":"phrase","role":"subject"}, if I may ask?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What [film]{"entity":"phrase","role":"asked"} was [showing]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - What time did you [lock up]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [decide]{"entity":"phrase","role":"verb"} to do [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where exactly were you [between half past ten and eleven]{"entity":"phrase","role":"time"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Then tell me in your own words why you [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why only [the twenties]{"entity":"phrase","role":"object"}?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - So you [waited]{"entity":"phrase","role":"verb"} for [Josh]{"entity":"phrase","role":"object"} to leave, [let yourself in]{"entity":"phrase","role":"verb"} by [the keypad]{"entity":"phrase","role":"means"}, and [carried]{"entity":"phrase","role":"verb"} [the notes]{"entity":"phrase","role":"object"} out under [the popcorn]{"entity":"phrase","role":"means"}.
    - You [smuggled]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"} out in [a popcorn tub]{"entity":"phrase","role":"means"} [to pay your mother's care home fees]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Denise Okafor]{"entity":"phrase","role":"object"}, I am charging you with the theft.
- intent: check_claim
  examples: |
    - I should like the claim that she was in [the auditorium]{"entity":"phrase","role":"place"} checked.
    - Check the story about [the glasses]{"entity":"phrase","role":"object"}.
    - Have her denial of [any earlier thefts]{"entity":"phrase","role":"object"} checked.
- intent: cite_evidence
  examples: |
    - [The keypad log]{"entity":"phrase","role":"evidence"} puts you in [the box office]{"entity":"phrase","role":"place"} for the very half hour in which the money vanished.
    - Mr Feldman had [a camera]{"entity":"phrase","role":"evidence"} hidden in [that room]{"entity":"phrase","role":"place"}.
    - [It]{"entity":"phrase","role":"evidence"} shows [a pair of hands]{"entity":"phrase","role":"subject"} [packing]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"} into [a popcorn tub]{"entity":"phrase","role":"goal"}.
    - [The keypad log]{"entity":"phrase","role":"evidence"} and [the hidden camera]{"entity":"phrase","role":"evidence"} prove it.
- intent: count_checks
  examples: |
    - How many checks have I left?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - It takes [half an hour]{"entity":"phrase","role":"length"} to [find]{"entity":"phrase","role":"verb"} [a pair of reading glasses]{"entity":"phrase","role":"object"} in [a room that size]{"entity":"phrase","role":"place"}?
- intent: explain
  examples: |
    - How do you account for that?
    - Why should [Mr Feldman]{"entity":"phrase","role":"subject"} have [hidden]{"entity":"phrase","role":"verb"} [a camera]{"entity":"phrase","role":"object"}, if nothing had gone missing before?
- intent: hypothetical
  metadata: {topic: blame}
  examples: |
    - Would you have let [young Josh]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the blame]{"entity":"phrase","role":"object"}?
- intent: quote
  examples: |
    - You said that [he]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} once [thanked]{"entity":"phrase","role":"verb"} you.
    - You told me that you [took]{"entity":"phrase","role":"verb"} only [twenties]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - I must ask again about [the earlier shortfalls]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {tone: accusing}
  examples: |
    - [Mr Feldman]{"entity":"phrase","role":"subject"} believes that [this]{"entity":"phrase","role":"object"} has been [going on]{"entity":"phrase","role":"verb"} [for months]{"entity":"phrase","role":"length"}.
- intent: summary
  examples: |
    - Have I got that right?
- intent: verify
  examples: |
    - So [once]{"entity":"phrase","role":"time"} [Josh]{"entity":"phrase","role":"anchor"} had [gone]{"entity":"phrase","role":"anchor_verb"} for his bus, you were [alone]{"entity":"phrase","role":"alone"} in [the building]{"entity":"phrase","role":"place"}?
    - Was [the safe]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} [while]{"entity":"phrase","role":"time"} you were in [there]{"entity":"phrase","role":"anchor"}?
    - Is [he]{"entity":"phrase","role":"subject"} [right]{"entity":"phrase","role":"quality"}?
    - Did you really [lose]{"entity":"phrase","role":"verb"} [your reading glasses]{"entity":"phrase","role":"object"}?
    - Had [the care home]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} to turn [your mother]{"entity":"phrase","role":"object"} out?
    - Did you [speak]{"entity":"phrase","role":"verb"} to [Mr Feldman]{"entity":"phrase","role":"company"} [after]{"entity":"phrase","role":"time"} [the theft]{"entity":"phrase","role":"anchor"} was [discovered]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [count]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Are [they]{"entity":"phrase","role":"subject"} yours?
    - Have you been [dipping]{"entity":"phrase","role":"verb"} into [the till]{"entity":"phrase","role":"source"} [since Christmas]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Josh]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} anything about [it]{"entity":"phrase","role":"object"}?
    - Does [your mother]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [where the money came from]{"entity":"phrase","role":"object"}?
    - Did [Mrs Tate]{"entity":"phrase","role":"subject"} not [wonder]{"entity":"phrase","role":"verb"} at being paid in [cash]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you leave with [the tub]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - Could [anyone else on the staff]{"entity":"phrase","role":"subject"} have been [stealing]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Have you [no]{"entity":"phrase","role":"negation"} [family]{"entity":"phrase","role":"object"} who could have helped with the fees?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you intend to [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
- intent: verify
  metadata: {topic: habit, tone: accusing}
  examples: |
    - Had you [ever]{"entity":"phrase","role":"pick"} [taken]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"} from [the Regal]{"entity":"phrase","role":"source"} [before that Saturday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} about [the camera]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any debts]{"entity":"phrase","role":"object"}, Ms Okafor?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it usual for [a manager]{"entity":"phrase","role":"subject"} to [clean]{"entity":"phrase","role":"verb"} [the seats]{"entity":"phrase","role":"object"} herself?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - So [the money]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} [to pay for your mother's care]{"entity":"phrase","role":"reason"}?
    - Is [any of the nine hundred pounds]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}?
    - Did you [give]{"entity":"phrase","role":"verb"} [all of the stolen money]{"entity":"phrase","role":"object"} to [the care home]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Do you [resent]{"entity":"phrase","role":"verb"} [Mr Feldman]{"entity":"phrase","role":"object"}?
- intent: why_lie
  examples: |
    - Why did you tell me you were [cleaning]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - Did you never think of [asking]{"entity":"phrase","role":"verb"} [Mr Feldman]{"entity":"phrase","role":"company"} for [a loan]{"entity":"phrase","role":"object"}?
