version: "3.1"
nlu:
- intent: anything_else
  examples: |
    - anything else I should know before I write this up?
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - tell me about [your mum]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - take me through [saturday night]{"entity":"phrase","role":"time"}, say [from 9]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - how much did you [hand]{"entity":"phrase","role":"verb"} [Mrs Tate]{"entity":"phrase","role":"company"}?
    - what does [Larchwood]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"} a month?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - and what does [Feldman]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you?
    - how far [behind]{"entity":"phrase","role":"quality"} were you on [the fees]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - how much altogether?
- intent: ask_doer
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} was [on shift]{"entity":"phrase","role":"quality"}?
    - who [cashed up]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who can [get]{"entity":"phrase","role":"verb"} into [the box office]{"entity":"phrase","role":"goal"}?
    - who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [your code]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - what did you do [on sunday]{"entity":"phrase","role":"time"}?
    - what were you up to [saturday afternoon]{"entity":"phrase","role":"time"}, [before]{"entity":"phrase","role":"time"} [Josh]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out of [the building]{"entity":"phrase","role":"source"}, just stroll out with [the popcorn]{"entity":"phrase","role":"means"}?
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - how did you [sleep]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - what does [a duty manager]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what did you [do]{"entity":"phrase","role":"verb"} with [the tub]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - what's [wrong]{"entity":"phrase","role":"quality"} with [her]{"entity":"phrase","role":"subject"}, if you don't mind me asking
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what's [Feldman]{"entity":"phrase","role":"subject"} like to work for, apart from not saying thanks?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did you [decide]{"entity":"phrase","role":"verb"} to take [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - where exactly were you [at 10:45 on saturday night]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where's [the nine hundred]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: procedure}
  examples: |
    - where's [the cash]{"entity":"phrase","role":"subject"} normally [kept]{"entity":"phrase","role":"verb"} [overnight]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [a popcorn tub]{"entity":"phrase","role":"object"} of all things
- intent: assert
  examples: |
    - so [from half ten to eleven]{"entity":"phrase","role":"time"} you're [scraping]{"entity":"phrase","role":"verb"} [gum]{"entity":"phrase","role":"object"} off [seats]{"entity":"phrase","role":"source"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - come on, you [took]{"entity":"phrase","role":"verb"} [nine hundred]{"entity":"phrase","role":"object"} [on saturday]{"entity":"phrase","role":"time"} and [paid]{"entity":"phrase","role":"verb"} [the care home]{"entity":"phrase","role":"company"} [on sunday]{"entity":"phrase","role":"time"}.
    - You [packed]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"} into [a popcorn tub]{"entity":"phrase","role":"goal"} [to pay your mother's care home fees]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: really}
  examples: |
    - so there [never]{"entity":"phrase","role":"negation"} were [any glasses]{"entity":"phrase","role":"subject"}, were there
- intent: charge
  examples: |
    - [Denise]{"entity":"phrase","role":"object"}, I'm charging you.
- intent: check_claim
  examples: |
    - [the seats one]{"entity":"phrase","role":"object"}, [3]{"entity":"phrase","role":"number"}
    - run a check on [the glasses thing]{"entity":"phrase","role":"object"}
    - check that [she]{"entity":"phrase","role":"subject"} was [looking]{"entity":"phrase","role":"verb"} for [her glasses]{"entity":"phrase","role":"object"} in [the box office]{"entity":"phrase","role":"place"} [at 10:30]{"entity":"phrase","role":"time"}
- intent: cite_evidence
  examples: |
    - and [the keypad log]{"entity":"phrase","role":"evidence"} has you in [the box office]{"entity":"phrase","role":"place"} [10:30 to 11]{"entity":"phrase","role":"time"}.
    - Feldman had [a hidden camera]{"entity":"phrase","role":"evidence"} [in there]{"entity":"phrase","role":"place"}. hands, takings, popcorn tub.
    - [The keypad log]{"entity":"phrase","role":"evidence"} and [the hidden camera]{"entity":"phrase","role":"evidence"} prove it.
- intent: compare
  examples: |
    - [Feldman]{"entity":"phrase","role":"subject"} reckons it's been [going on]{"entity":"phrase","role":"verb"} [for months]{"entity":"phrase","role":"length"}.
- intent: deny
  examples: |
    - not that one.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [overdue fees]{"entity":"phrase","role":"object"} [the morning after]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [thirty minutes]{"entity":"phrase","role":"length"} [hunting]{"entity":"phrase","role":"verb"} for [glasses]{"entity":"phrase","role":"object"} in [a room the size of a wardrobe]{"entity":"phrase","role":"place"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - look, I'm not made of stone.
    - I'm sorry about your mum
- intent: explain
  examples: |
    - care to be exact about that?
- intent: explain
  metadata: {tone: accusing}
  examples: |
    - whose [hands]{"entity":"phrase","role":"object"}, Denise?
- intent: quote
  examples: |
    - only you [know]{"entity":"phrase","role":"verb"} [your code]{"entity":"phrase","role":"object"},
    - you said earlier you were [cleaning]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - exact would make a nice change.
    - [nine hundred quid]{"entity":"phrase","role":"subject"} [walks out]{"entity":"phrase","role":"verb"} on your watch.
    - most people just leave a bad review.
- intent: verify
  examples: |
    - [alone]{"entity":"phrase","role":"alone"}?
    - [find]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
    - was [the money]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [went in]{"entity":"phrase","role":"anchor_verb"}?
    - did [anyone else]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
    - is [he]{"entity":"phrase","role":"subject"} [right]{"entity":"phrase","role":"quality"}?
    - did you [go]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"} [after]{"entity":"phrase","role":"time"} [locking up]{"entity":"phrase","role":"anchor_verb"}?
    - were [they]{"entity":"phrase","role":"subject"} [threatening]{"entity":"phrase","role":"verb"} to throw [her]{"entity":"phrase","role":"object"} out?
    - were you planning to [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back, everyone always is
    - did [any seat]{"entity":"phrase","role":"object"} get [cleaned]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - have you [got]{"entity":"phrase","role":"verb"} [a key to the box office]{"entity":"phrase","role":"object"} or not
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - was [Josh]{"entity":"phrase","role":"subject"} in on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [your mother]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} where [the money]{"entity":"phrase","role":"object"} comes from?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - would you have [let]{"entity":"phrase","role":"verb"} [Josh]{"entity":"phrase","role":"object"} take the blame?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [any brothers or sisters]{"entity":"phrase","role":"subject"} who could've [chipped in]{"entity":"phrase","role":"verb"}?
    - [anyone]{"entity":"phrase","role":"subject"} [waiting up]{"entity":"phrase","role":"verb"} for you?
- intent: verify
  metadata: {topic: habit, tone: accusing}
  examples: |
    - was [saturday]{"entity":"phrase","role":"time"} the [first]{"entity":"phrase","role":"pick"} time you've [had your hand in]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"}?
    - have you [stolen]{"entity":"phrase","role":"verb"} from [the Regal]{"entity":"phrase","role":"source"} [before]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: job}
  examples: |
    - [your mother]{"entity":"phrase","role":"subject"} [works]{"entity":"phrase","role":"verb"} at [the cinema]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - you [didn't]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} about [the camera]{"entity":"phrase","role":"object"} then?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [any debts]{"entity":"phrase","role":"object"} of your own?
    - [cards]{"entity":"phrase","role":"object"}, [bingo]{"entity":"phrase","role":"object"}, [horses]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - [paid]{"entity":"phrase","role":"verb"} in [cash]{"entity":"phrase","role":"means"} by any chance?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - did you [fiddle]{"entity":"phrase","role":"verb"} [the books]{"entity":"phrase","role":"object"} [to cover it]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - [same money]{"entity":"phrase","role":"object"}, yes?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - do you [regret]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - ever think of just [asking]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [a raise]{"entity":"phrase","role":"object"}?
