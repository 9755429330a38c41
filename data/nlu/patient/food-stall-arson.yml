version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - Let's take it in smaller steps.
    - We'll take a short break soon.
- intent: apologise
  examples: |
    - Sorry to have kept you, Mr Pruitt.
- intent: ask_about
  examples: |
    - Tell me about [him]{"entity":"phrase","role":"object"}.
    - Tell me about [the freezer]{"entity":"phrase","role":"object"}.
    - Tell me about [the gloves]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me about [these complaints]{"entity":"phrase","role":"object"} you [made]{"entity":"phrase","role":"verb"} against [Ms Tran]{"entity":"phrase","role":"company"}.
- intent: ask_account
  examples: |
    - Start [on Friday evening]{"entity":"phrase","role":"time"} and take me right [through to this morning]{"entity":"phrase","role":"time"}, in as much detail as you can.
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [she]{"entity":"phrase","role":"subject"} was [getting]{"entity":"phrase","role":"verb"} [your pitch]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you do [on Friday evening]{"entity":"phrase","role":"time"}?
    - What did you do [once]{"entity":"phrase","role":"time"} you were [inside]{"entity":"phrase","role":"anchor"}?
- intent: ask_how
  examples: |
    - Tell me exactly how you [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, step by step.
    - What did you use to [light]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How close did you [get]{"entity":"phrase","role":"verb"} to [the noodle stall]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - How has [business]{"entity":"phrase","role":"subject"} been [since]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"},
- intent: ask_more
  examples: |
    - Go on.
- intent: ask_what
  examples: |
    - What was [wrong]{"entity":"phrase","role":"quality"} with [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What was [said]{"entity":"phrase","role":"verb"} between you and [Bev Carter]{"entity":"phrase","role":"company"} about [the corner pitch]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the can]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - What time did you [close up]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}?
    - When did you [buy]{"entity":"phrase","role":"verb"} [the petrol]{"entity":"phrase","role":"object"}?
    - What time did you finally [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [decide]{"entity":"phrase","role":"verb"} to do [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - And where were you [between one and half past one this morning]{"entity":"phrase","role":"time"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [straight after]{"entity":"phrase","role":"time"} [lighting]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Whereabouts on [the towpath]{"entity":"phrase","role":"place"} would [my officers]{"entity":"phrase","role":"subject"} [find]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the petrol]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - and who was with you?
- intent: ask_why
  examples: |
    - Why did you [get rid of]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - you [bought]{"entity":"phrase","role":"verb"} [petrol]{"entity":"phrase","role":"object"} at [the Shell garage]{"entity":"phrase","role":"place"}, [poured]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} under [her shutter]{"entity":"phrase","role":"goal"} [at about one]{"entity":"phrase","role":"time"}, [lit]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [a rag]{"entity":"phrase","role":"means"} and [dumped]{"entity":"phrase","role":"verb"} [your gloves]{"entity":"phrase","role":"object"} on [the towpath]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [poured]{"entity":"phrase","role":"verb"} [petrol]{"entity":"phrase","role":"object"} under [the shutter]{"entity":"phrase","role":"goal"} and [lit]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} because [she was getting your pitch]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Gary Pruitt]{"entity":"phrase","role":"object"}, I charge you with arson.
- intent: check_claim
  examples: |
    - Verify that he was at [home]{"entity":"phrase","role":"place"} [at 1:15 this morning]{"entity":"phrase","role":"time"}.
    - Check his story about [the freezer]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [A woman on a narrowboat]{"entity":"phrase","role":"evidence"} saw you inside [the market]{"entity":"phrase","role":"place"} [just after one]{"entity":"phrase","role":"time"}.
    - and [the cap of the can]{"entity":"phrase","role":"evidence"} was found by [the shutter]{"entity":"phrase","role":"place"} with [your thumbprint]{"entity":"phrase","role":"evidence"} on it.
    - [The fire report]{"entity":"phrase","role":"evidence"} and [the boater's statement]{"entity":"phrase","role":"evidence"} prove it.
- intent: doubt
  examples: |
    - Gary, I've listened to your account and there's a difficulty.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Take your time.
- intent: explain
  examples: |
    - What do you say to that?
    - How did it get there?
- intent: follow_up
  examples: |
    - [At one this morning]{"entity":"phrase","role":"time"}, Gary.
- intent: introduce
  examples: |
    - I'd like to hear your side.
- intent: offer_comfort
  examples: |
    - Would you like a cup of tea?
- intent: quote
  examples: |
    - So you're telling me you were indoors at [home]{"entity":"phrase","role":"place"} [from one o'clock onwards]{"entity":"phrase","role":"time"} and [never]{"entity":"phrase","role":"negation"} [went back]{"entity":"phrase","role":"verb"} to [the market]{"entity":"phrase","role":"goal"}?
    - You mentioned [your son]{"entity":"phrase","role":"object"}.
    - You told me earlier you [walked]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with [Bev Carter]{"entity":"phrase","role":"company"}.
- intent: remark
  examples: |
    - [The stall]{"entity":"phrase","role":"subject"} was [lit]{"entity":"phrase","role":"verb"} with [petrol]{"entity":"phrase","role":"means"},
- intent: still_story
  examples: |
    - Was that true?
- intent: summary
  examples: |
    - So, to recap:
    - Is that accurate?
- intent: verify
  examples: |
    - Before I go further, did you [touch]{"entity":"phrase","role":"verb"} [a petrol can]{"entity":"phrase","role":"object"} at any time [last night]{"entity":"phrase","role":"time"}?
    - Did you [check]{"entity":"phrase","role":"verb"} whether [anybody]{"entity":"phrase","role":"object"} was inside [the stall]{"entity":"phrase","role":"place"} [first]{"entity":"phrase","role":"pick"}?
    - Was there [ever]{"entity":"phrase","role":"pick"} [anything]{"entity":"phrase","role":"subject"} [wrong]{"entity":"phrase","role":"quality"} with [the freezer]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [any petrol]{"entity":"phrase","role":"object"} or [other fuel]{"entity":"phrase","role":"object"} on [the van]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [your son]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} anything about [this]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Do you [understand]{"entity":"phrase","role":"verb"} why you've been asked to come in?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Has [Linh]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [done]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} to you personally?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Is there anything you'd like to [say]{"entity":"phrase","role":"verb"} to [Ms Tran]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} [else]{"entity":"phrase","role":"excluded"} in [the market]{"entity":"phrase","role":"place"} [at that hour]{"entity":"phrase","role":"time"}?
- intent: why_lie
  examples: |
    - Why did you lie to me about being at [home]{"entity":"phrase","role":"place"}?
