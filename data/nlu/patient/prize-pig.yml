version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Did you have anything at all to do with poisoning the Duchess?
- intent: acknowledge
  examples: |
    - Leave nothing out, however small.
    - I want to be precise about this.
    - That's important.
- intent: acknowledge
  metadata: {tone: warm}
  examples: |
    - You're not in trouble at this stage, I just want to understand what happened.
- intent: anything_else
  examples: |
    - Is there anything you want to add before I close the interview?
- intent: ask_about
  examples: |
    - Tell me about [your own sow]{"entity":"phrase","role":"object"} and [her chances at the show]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me a bit about [your work for the Colonel]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - Tell me about the history between you and [Colonel Pym]{"entity":"phrase","role":"company"}.
- intent: ask_account
  examples: |
    - In your own words, take me through [Friday evening]{"entity":"phrase","role":"time"}, [from teatime]{"entity":"phrase","role":"time"} [until]{"entity":"phrase","role":"time"} you [went to bed]{"entity":"phrase","role":"anchor_verb"}.
    - Please give me a full account of [your Friday evening]{"entity":"phrase","role":"time"}.
    - Then take me through it from the beginning.
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - and who can [get at]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who do you think would [want]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} out of [the show]{"entity":"phrase","role":"source"}?
- intent: ask_duration
  examples: |
    - How long were you in [the barn]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How do you [feel]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - Tell me how you came to [find out]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"} was [dead]{"entity":"phrase","role":"quality"}.
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [the sty]{"entity":"phrase","role":"goal"} without being noticed?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How does [the Colonel]{"entity":"phrase","role":"subject"} [treat]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How far away were you,
- intent: ask_what
  metadata: {topic: access}
  examples: |
    - What [poisons]{"entity":"phrase","role":"asked"} are [kept]{"entity":"phrase","role":"verb"} on [the farm]{"entity":"phrase","role":"place"},
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - and what [reason]{"entity":"phrase","role":"asked"} did you [give]{"entity":"phrase","role":"verb"} [Mr Lacey]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the rest of the poison]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What exactly did you [give]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - Describe exactly what you [saw]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} do.
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - and what was [the light]{"entity":"phrase","role":"subject"} like?
- intent: ask_when
  examples: |
    - When did you [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"},
    - What time did you [get back]{"entity":"phrase","role":"verb"} to [Brook Farm]{"entity":"phrase","role":"goal"}?
- intent: ask_where
  examples: |
    - Where were you [between nine and half past on Friday night]{"entity":"phrase","role":"time"}?
    - Where were you [at a quarter past nine]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the arsenic]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was at [home]{"entity":"phrase","role":"place"} with you [while]{"entity":"phrase","role":"time"} [the wireless]{"entity":"phrase","role":"anchor"} was on?
    - Whose [bacon]{"entity":"phrase","role":"asked"} was [it]{"entity":"phrase","role":"subject"}?
- intent: ask_why
  examples: |
    - Why did you [want]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"} [dead]{"entity":"phrase","role":"quality"}?
- intent: ask_why
  metadata: {topic: money}
  examples: |
    - Why did you [need]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - you [left]{"entity":"phrase","role":"verb"} [the sty]{"entity":"phrase","role":"source"} [at seven]{"entity":"phrase","role":"time"}, [ate]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"}, and [didn't]{"entity":"phrase","role":"negation"} [go out]{"entity":"phrase","role":"verb"} again [all night]{"entity":"phrase","role":"time"}.
    - So you were [washing]{"entity":"phrase","role":"verb"} [Bluebell]{"entity":"phrase","role":"object"} at [Brook Farm]{"entity":"phrase","role":"place"} and [never]{"entity":"phrase","role":"negation"} [set foot]{"entity":"phrase","role":"verb"} on [Long Acre]{"entity":"phrase","role":"goal"} [that night]{"entity":"phrase","role":"time"}.
    - You [bought]{"entity":"phrase","role":"verb"} [arsenic]{"entity":"phrase","role":"object"} [at three]{"entity":"phrase","role":"time"}, [mixed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} into [warm mash]{"entity":"phrase","role":"goal"}, and [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [her trough]{"entity":"phrase","role":"goal"} [at nine]{"entity":"phrase","role":"time"} so that [Bluebell would take the cup]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [put]{"entity":"phrase","role":"verb"} [arsenic]{"entity":"phrase","role":"object"} in [her trough]{"entity":"phrase","role":"goal"} [to win the cup]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Winifred Gosling]{"entity":"phrase","role":"object"}, I charge you with poisoning the Duchess.
- intent: check_claim
  examples: |
    - I'll have that verified.
- intent: cite_evidence
  examples: |
    - [Albert's statement]{"entity":"phrase","role":"evidence"} and [your own confession]{"entity":"phrase","role":"evidence"} prove it.
- intent: compare
  examples: |
    - [Ned Stokes]{"entity":"phrase","role":"subject"} says you [sold]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [a side of bacon]{"entity":"phrase","role":"object"} in [the barn]{"entity":"phrase","role":"place"} [at about nine]{"entity":"phrase","role":"time"}.
- intent: compare
  metadata: {tone: accusing}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} watched you [stir]{"entity":"phrase","role":"verb"} [white powder]{"entity":"phrase","role":"object"} into [the Duchess's trough]{"entity":"phrase","role":"goal"}.
- intent: doubt
  examples: |
    - That wasn't true, was it?
- intent: explain
  examples: |
    - Help me understand that.
    - What's your explanation?
- intent: greet
  examples: |
    - Good morning, Mr Thrupp.
- intent: interview
  examples: |
    - Please bring in [Mrs Gosling]{"entity":"phrase","role":"object"}.
- intent: quote
  examples: |
    - You mentioned [her supper]{"entity":"phrase","role":"object"}.
    - Albert, you told me you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the house]{"entity":"phrase","role":"source"}.
    - A moment ago you said you [kept]{"entity":"phrase","role":"verb"} [no]{"entity":"phrase","role":"negation"} [arsenic]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - [Albert Thrupp]{"entity":"phrase","role":"subject"} was in [the barn]{"entity":"phrase","role":"place"}.
- intent: repeat
  examples: |
    - I'd like to hear it once more.
- intent: still_story
  examples: |
    - Is there anything you want to correct?
- intent: summary
  examples: |
    - So to summarise:
    - Have I got that right?
    - Is that a fair summary?
    - Let me sum up.
- intent: thank
  examples: |
    - Thank you, Albert.
    - Mrs Gosling, thank you for coming.
- intent: thank
  metadata: {tone: warm}
  examples: |
    - Thank you for being straight with me.
- intent: verify
  examples: |
    - Has [Mrs Gosling]{"entity":"phrase","role":"subject"} [been]{"entity":"phrase","role":"verb"} over to [Long Acre]{"entity":"phrase","role":"goal"} [lately]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [arsenic]{"entity":"phrase","role":"object"} at [your farm]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [help]{"entity":"phrase","role":"verb"} you or [know]{"entity":"phrase","role":"verb"} what you were planning?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Had you [ever]{"entity":"phrase","role":"pick"} [tried]{"entity":"phrase","role":"verb"} [anything like this]{"entity":"phrase","role":"object"} before?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [Albert]{"entity":"phrase","role":"subject"} was in [the barn]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: name}
  examples: |
    - Is it all right if I [call]{"entity":"phrase","role":"verb"} you [Albert]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - From [the barn]{"entity":"phrase","role":"source"}, did you [see]{"entity":"phrase","role":"verb"} or [hear]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} near [the sty]{"entity":"phrase","role":"place"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why didn't you [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} [at the time]{"entity":"phrase","role":"time"}?
