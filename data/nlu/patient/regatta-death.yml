version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - Did you kill him?
- intent: acknowledge
  examples: |
    - I'll be straight with you.
    - We'll pause there.
    - I'm investigating a murder, not a race.
- intent: ask_about
  examples: |
    - Tell me about [Gerald]{"entity":"phrase","role":"object"}.
    - What do you know about [the club's accounts]{"entity":"phrase","role":"object"}?
    - Tell me about [the lifeboat fund]{"entity":"phrase","role":"object"}.
    - Tell me about [the money]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me everything you can remember about [that argument]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - Describe your relationship with [Tom Arkell]{"entity":"phrase","role":"company"}.
- intent: ask_account
  examples: |
    - I'd like you to think back to [Saturday evening]{"entity":"phrase","role":"time"} and tell me everything you did, [from]{"entity":"phrase","role":"time"} [arriving]{"entity":"phrase","role":"anchor_verb"} at [the club]{"entity":"phrase","role":"anchor"}.
    - Mr Shaw, take me through [Saturday night]{"entity":"phrase","role":"time"} [from the end of dinner onwards]{"entity":"phrase","role":"time"}, at your own pace.
    - Mr Arkell, tell me in your own words what you did [after]{"entity":"phrase","role":"time"} [dinner]{"entity":"phrase","role":"anchor"} [on Saturday]{"entity":"phrase","role":"time"}.
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you up to?
    - What did you do [immediately afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How sure are you that it was [Rupert]{"entity":"phrase","role":"object"}, given that it was [dark]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the others]{"entity":"phrase","role":"subject"} [react]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [mentioned]{"entity":"phrase","role":"anchor_verb"} [the auditor]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [announced]{"entity":"phrase","role":"anchor_verb"} [the audit]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How would you describe [your marriage]{"entity":"phrase","role":"object"}?
    - How were [things]{"entity":"phrase","role":"subject"} between [the two of you]{"entity":"phrase","role":"company"}?
- intent: ask_what
  examples: |
    - What did [those statements]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"}?
    - Describe what you [did]{"entity":"phrase","role":"verb"} with [the ropes]{"entity":"phrase","role":"object"}.
    - [Pay]{"entity":"phrase","role":"verb"} what back?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [Gerald]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [happened]{"entity":"phrase","role":"verb"} to [the winch handle]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What sort of [man]{"entity":"phrase","role":"asked"} was [he]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the argument]{"entity":"phrase","role":"subject"} about, in detail?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - From [where you were working]{"entity":"phrase","role":"source"}, what did you [see]{"entity":"phrase","role":"verb"} on [the pontoon]{"entity":"phrase","role":"place"}?
    - What did you [see]{"entity":"phrase","role":"verb"} [Rupert]{"entity":"phrase","role":"object"} do?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [Gerald]{"entity":"phrase","role":"object"} [alive]{"entity":"phrase","role":"quality"}?
- intent: ask_where
  examples: |
    - Where were you [between ten and twenty past]{"entity":"phrase","role":"time"}, Mr Shaw?
    - Where were you [during]{"entity":"phrase","role":"time"} [the fireworks]{"entity":"phrase","role":"anchor"}?
    - Where were you [at ten past ten on Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where did [the forty thousand]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
    - Where is [the winch handle]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was on [the pontoon]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  metadata: {topic: sight}
  examples: |
    - [While]{"entity":"phrase","role":"time"} you were in [the office]{"entity":"phrase","role":"anchor"}, who did you [see]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"place"}?
- intent: ask_why
  examples: |
    - What made you [leave]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the fireworks]{"entity":"phrase","role":"anchor"}?
- intent: assert
  examples: |
    - Yet you were [writing]{"entity":"phrase","role":"verb"} to [a divorce lawyer]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you with [the police]{"entity":"phrase","role":"means"}, and [a quarter of an hour later]{"entity":"phrase","role":"time"} you were on [the pontoon]{"entity":"phrase","role":"place"} where he died.
    - You [struck]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with [a winch handle]{"entity":"phrase","role":"means"} [to hide your theft from the lifeboat fund]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Rupert Shaw]{"entity":"phrase","role":"object"}, I charge you with the murder of Gerald Voss.
- intent: check_claim
  examples: |
    - We'll check that.
    - Check her claim that she was at [the villa]{"entity":"phrase","role":"place"} [at ten past ten]{"entity":"phrase","role":"time"}.
    - Check that he was at [the bar]{"entity":"phrase","role":"place"} [at ten past ten]{"entity":"phrase","role":"time"}.
    - Have the story about [the mooring ropes]{"entity":"phrase","role":"object"} checked.
    - Check his claim that he has no idea where [the money]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"}.
- intent: cite_evidence
  examples: |
    - [Your phone]{"entity":"phrase","role":"evidence"} shows you [photographing]{"entity":"phrase","role":"verb"} [bank statements]{"entity":"phrase","role":"object"} in [the commodore's office]{"entity":"phrase","role":"place"} [at ten]{"entity":"phrase","role":"time"}.
    - [The gate log]{"entity":"phrase","role":"evidence"} shows [your fob]{"entity":"phrase","role":"subject"} [opening]{"entity":"phrase","role":"verb"} [the pontoon gate]{"entity":"phrase","role":"object"} [at two minutes past ten]{"entity":"phrase","role":"time"}.
    - Tom, [the boatyard camera]{"entity":"phrase","role":"evidence"} shows you [taking]{"entity":"phrase","role":"verb"} [lead ballast]{"entity":"phrase","role":"object"} out of [the boat]{"entity":"phrase","role":"source"}.
    - [Tom's statement]{"entity":"phrase","role":"evidence"} and [the gate log]{"entity":"phrase","role":"evidence"} prove it.
- intent: close
  examples: |
    - That's all for now, thank you.
- intent: compare
  examples: |
    - [Imogen]{"entity":"phrase","role":"subject"} heard you and [Gerald]{"entity":"phrase","role":"company"} [arguing]{"entity":"phrase","role":"verb"} about [the lifeboat fund]{"entity":"phrase","role":"object"} in [the bar]{"entity":"phrase","role":"place"} [just before ten]{"entity":"phrase","role":"time"}.
- intent: compare
  metadata: {tone: accusing}
  examples: |
    - Mr Shaw, [Tom Arkell]{"entity":"phrase","role":"subject"} saw you [strike]{"entity":"phrase","role":"verb"} [Gerald]{"entity":"phrase","role":"object"} down with [a winch handle]{"entity":"phrase","role":"means"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Mrs Voss, I'm very sorry for your loss.
- intent: explain
  examples: |
    - How do you account for that?
    - Can you explain that?
    - Explain that for me.
- intent: explain
  metadata: {topic: really}
  examples: |
    - This is your opportunity to tell me what really happened.
- intent: follow_up
  examples: |
    - No, I meant [the villa]{"entity":"phrase","role":"place"}.
    - [Saturday night]{"entity":"phrase","role":"time"}, not [today]{"entity":"phrase","role":"excluded"}.
- intent: interview
  examples: |
    - Bring in [Rupert Shaw]{"entity":"phrase","role":"object"}.
    - Bring in [Tom Arkell]{"entity":"phrase","role":"object"}.
    - Bring [Rupert Shaw]{"entity":"phrase","role":"object"} back in.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - If you need a break at any point, just say.
- intent: quote
  examples: |
    - So your account is that [from ten until twenty past]{"entity":"phrase","role":"time"} you were [lying down]{"entity":"phrase","role":"verb"} at [the villa]{"entity":"phrase","role":"place"}, [alone]{"entity":"phrase","role":"alone"}.
    - Mrs Voss, you said you were [lying down]{"entity":"phrase","role":"verb"} at [the villa]{"entity":"phrase","role":"place"}.
    - Earlier you said you were [very happy]{"entity":"phrase","role":"quality"}.
    - You say you [last]{"entity":"phrase","role":"pick"} [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [at dinner]{"entity":"phrase","role":"time"}.
    - You've told me you were in [the bar]{"entity":"phrase","role":"place"} [throughout]{"entity":"phrase","role":"time"}.
    - You said [the fund]{"entity":"phrase","role":"subject"} is [empty]{"entity":"phrase","role":"quality"}.
- intent: remark
  examples: |
    - Let's go back to [the dinner]{"entity":"phrase","role":"object"}.
- intent: summary
  examples: |
    - Is that correct?
- intent: verify
  examples: |
    - Is there [money]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"} from [the fund]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [anyone]{"entity":"phrase","role":"subject"} besides [you]{"entity":"phrase","role":"excluded"} [ever]{"entity":"phrase","role":"pick"} [use]{"entity":"phrase","role":"verb"} [your gate fob]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [anyone]{"entity":"phrase","role":"subject"} who can [confirm]{"entity":"phrase","role":"verb"} you were at [the villa]{"entity":"phrase","role":"place"} [between ten and twenty past]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [go down]{"entity":"phrase","role":"verb"} to [the pontoon]{"entity":"phrase","role":"goal"} [meaning to hurt him]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [either of them]{"entity":"phrase","role":"object"} [after that]{"entity":"phrase","role":"time"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [Rupert Shaw]{"entity":"phrase","role":"object"} at any point [after]{"entity":"phrase","role":"time"} [dinner]{"entity":"phrase","role":"anchor"}?
- intent: which_is_it
  examples: |
    - Which is it?
