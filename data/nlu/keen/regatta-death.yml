version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - As you wish, Mr Arkell.
- intent: ask_about
  examples: |
    - Tell me about [the lifeboat fund]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Give me an account of your movements [on Saturday evening]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - How much had you [taken]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose idea was [the ballast]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you do [immediately after]{"entity":"phrase","role":"time"} you [struck]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}?
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - How long had you and [Gerald]{"entity":"phrase","role":"company"} been [married]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: awareness}
  examples: |
    - How did [Gerald]{"entity":"phrase","role":"subject"} [find out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How did you [get on]{"entity":"phrase","role":"verb"} with [the commodore]{"entity":"phrase","role":"company"}?
- intent: ask_what
  examples: |
    - What did [the bank statements]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"}?
    - To [pay]{"entity":"phrase","role":"verb"} what back?
    - What would [the audit]{"entity":"phrase","role":"subject"} have [revealed]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - Mr Shaw, what does [the treasurer of a sailing club]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did [Rupert]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} with [the winch handle]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: money}
  examples: |
    - What was it that you [owed]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you make of [Tom Arkell]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [your husband]{"entity":"phrase","role":"object"} [alive]{"entity":"phrase","role":"quality"}?
    - When was [the audit]{"entity":"phrase","role":"subject"} due to [take place]{"entity":"phrase","role":"verb"}?
    - What time did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_where
  examples: |
    - Where had you [gone]{"entity":"phrase","role":"verb"}?
    - Where were you [at ten past ten on Saturday night]{"entity":"phrase","role":"time"}?
    - Where were you [during]{"entity":"phrase","role":"time"} [the fireworks]{"entity":"phrase","role":"anchor"}?
    - Where were you?
    - And where did you [go]{"entity":"phrase","role":"verb"} [at a quarter to ten]{"entity":"phrase","role":"time"}, [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the clubhouse]{"entity":"phrase","role":"anchor"}?
    - Where were you [at 10:10 pm on Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the winch handle]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the winch handle]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why would the commodore's wife [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [just before]{"entity":"phrase","role":"time"} [the fireworks]{"entity":"phrase","role":"anchor"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [kill]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: money}
  examples: |
    - Why did you [need]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You were [missed]{"entity":"phrase","role":"verb"} on [the terrace]{"entity":"phrase","role":"place"} [during]{"entity":"phrase","role":"time"} [the fireworks]{"entity":"phrase","role":"anchor"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You were [cheating]{"entity":"phrase","role":"verb"}, weren't you?
    - So you [lost]{"entity":"phrase","role":"verb"} [sixty thousand]{"entity":"phrase","role":"object"} on shares and [made]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} good out of [the lifeboat money]{"entity":"phrase","role":"source"}.
    - You [struck]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with [a winch handle]{"entity":"phrase","role":"means"} [to stop the audit from exposing your theft from the lifeboat fund]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Rupert Shaw]{"entity":"phrase","role":"object"}, I charge you with the murder of Gerald Voss.
- intent: check_claim
  examples: |
    - Have that checked, please.
    - Check that she was at [the villa]{"entity":"phrase","role":"place"} [at ten past ten]{"entity":"phrase","role":"time"}.
    - Check his story about [the sail loft]{"entity":"phrase","role":"place"}.
    - Check whether [the lifeboat fund]{"entity":"phrase","role":"subject"} is [intact]{"entity":"phrase","role":"quality"}.
- intent: cite_evidence
  examples: |
    - [Your own phone]{"entity":"phrase","role":"evidence"} shows that you were [photographing]{"entity":"phrase","role":"verb"} [bank statements]{"entity":"phrase","role":"object"} in [your husband's office]{"entity":"phrase","role":"place"}.
    - [The boatyard camera]{"entity":"phrase","role":"evidence"} shows you [taking]{"entity":"phrase","role":"verb"} [lead ballast]{"entity":"phrase","role":"object"} out of [the boat]{"entity":"phrase","role":"source"}.
    - [Tom's statement]{"entity":"phrase","role":"evidence"} and [your confession]{"entity":"phrase","role":"evidence"} prove it.
- intent: close
  examples: |
    - That will do for the present.
- intent: compare
  examples: |
    - [Imogen]{"entity":"phrase","role":"subject"} heard you and [your oldest friend]{"entity":"phrase","role":"company"} [quarrelling]{"entity":"phrase","role":"verb"} over [that fund]{"entity":"phrase","role":"object"} in [the bar]{"entity":"phrase","role":"place"}, [minutes before]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [died]{"entity":"phrase","role":"anchor_verb"}.
- intent: compare
  metadata: {tone: accusing}
  examples: |
    - [Tom Arkell]{"entity":"phrase","role":"subject"} saw you, by the light of a rocket, [strike]{"entity":"phrase","role":"verb"} [Gerald]{"entity":"phrase","role":"object"} down with [a winch handle]{"entity":"phrase","role":"means"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - It is an odd time to [mend]{"entity":"phrase","role":"verb"} [a sail]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Come now, you must know where you were.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I am very sorry for your loss, Mrs Voss.
- intent: follow_up
  examples: |
    - No, I meant [her alibi]{"entity":"phrase","role":"object"}.
- intent: interview
  examples: |
    - Please bring in [Tom Arkell]{"entity":"phrase","role":"object"}.
    - Let us have [Rupert Shaw]{"entity":"phrase","role":"object"} in.
- intent: quote
  examples: |
    - You [asked]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [a month]{"entity":"phrase","role":"object"} [to pay it back]{"entity":"phrase","role":"reason"}.
- intent: remark
  examples: |
    - [Saturday, between ten and twenty past]{"entity":"phrase","role":"time"}, [when]{"entity":"phrase","role":"time"} [the man]{"entity":"phrase","role":"anchor"} was [killed]{"entity":"phrase","role":"anchor_verb"}.
    - [He]{"entity":"phrase","role":"subject"} was [your oldest friend]{"entity":"phrase","role":"object"}.
- intent: still_story
  examples: |
    - Would you care to try again?
- intent: summary
  examples: |
    - Isn't that so?
- intent: verify
  examples: |
    - Was [anybody]{"entity":"phrase","role":"company"} with you?
    - Did you [go down]{"entity":"phrase","role":"verb"} to [the pontoon]{"entity":"phrase","role":"goal"} at any point [that night]{"entity":"phrase","role":"time"}?
    - Is [all forty thousand]{"entity":"phrase","role":"subject"} still in [the bank]{"entity":"phrase","role":"place"}?
    - Did you really [polish]{"entity":"phrase","role":"verb"} [the Saltby Cup]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [steal]{"entity":"phrase","role":"verb"} from [the lifeboat fund]{"entity":"phrase","role":"source"}, Mr Shaw?
    - Did you [push]{"entity":"phrase","role":"verb"} [the body]{"entity":"phrase","role":"object"} into [the water]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Were [Imogen]{"entity":"phrase","role":"subject"} or [Tom]{"entity":"phrase","role":"subject"} [involved]{"entity":"phrase","role":"quality"} in any way?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Gerald]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [that you meant to leave him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone]{"entity":"phrase","role":"subject"} [vouch]{"entity":"phrase","role":"verb"} for you?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - Did you [go down]{"entity":"phrase","role":"verb"} to [the pontoon]{"entity":"phrase","role":"goal"} [meaning to kill him]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Did [your husband]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [any enemies]{"entity":"phrase","role":"object"} at [the club]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did [Gerald]{"entity":"phrase","role":"subject"} [blame]{"entity":"phrase","role":"verb"} you [for losing the race]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [feel]{"entity":"phrase","role":"verb"} [no]{"entity":"phrase","role":"negation"} [remorse]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Would you call [it]{"entity":"phrase","role":"subject"} [a happy marriage]{"entity":"phrase","role":"object"}?
    - Were you [on good terms]{"entity":"phrase","role":"quality"} with [Gerald Voss]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: selection, tone: accusing}
  examples: |
    - Did you [choose]{"entity":"phrase","role":"verb"} [the fireworks]{"entity":"phrase","role":"object"} [so that nobody would hear]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} from [the office window]{"entity":"phrase","role":"source"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [Rupert Shaw]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} go down to [the pontoon]{"entity":"phrase","role":"goal"} [while]{"entity":"phrase","role":"time"} you were in [the boatyard]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [anything]{"entity":"phrase","role":"subject"} [amiss]{"entity":"phrase","role":"quality"} with [the club's accounts]{"entity":"phrase","role":"object"}?
- intent: which_is_it
  examples: |
    - [A very happy marriage]{"entity":"phrase","role":"object"}, you said, and yet you [wanted]{"entity":"phrase","role":"verb"} [a divorce]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - You saw a murder and [said]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"negation"}, [for the sake of a few pounds of lead]{"entity":"phrase","role":"reason"}?
