version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - Did you have any part in the poisoning yourself?
- intent: acknowledge
  examples: |
    - Good heavens, man.
- intent: ask_account
  examples: |
    - Tell me what you did [on Friday evening]{"entity":"phrase","role":"time"}, and take your time.
    - How did you spend [Friday evening]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  examples: |
    - What did [Ned]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}?
    - Mrs Gosling, what is [the prize]{"entity":"phrase","role":"subject"} at [the county show]{"entity":"phrase","role":"place"} worth?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} had [the Duchess]{"entity":"phrase","role":"subject"} [beaten]{"entity":"phrase","role":"verb"} [your Bluebell]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - Who [found]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"},
- intent: ask_doing
  examples: |
    - What did you do [after]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the sty]{"entity":"phrase","role":"anchor"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - Albert, how long have you been [selling]{"entity":"phrase","role":"verb"} [bacon]{"entity":"phrase","role":"object"} to [Ned Stokes]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [looked after]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [the barn]{"entity":"phrase","role":"subject"} from [the sty]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How do you [know]{"entity":"phrase","role":"verb"} that [the powder]{"entity":"phrase","role":"subject"} was [arsenic]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [the sty]{"entity":"phrase","role":"goal"} without being noticed?
- intent: ask_what
  examples: |
    - What [colour]{"entity":"phrase","role":"asked"} was [the powder]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What was [she]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the tin]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What exactly did [the Duchess]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} for her supper?
- intent: ask_when
  examples: |
    - When did you [buy]{"entity":"phrase","role":"verb"} [the poison]{"entity":"phrase","role":"object"}?
    - and when?
- intent: ask_where
  examples: |
    - Where were you [between nine and half past]{"entity":"phrase","role":"time"}?
    - Where were you [at a quarter past nine]{"entity":"phrase","role":"time"}, precisely?
    - Where did you [go]{"entity":"phrase","role":"verb"} [once]{"entity":"phrase","role":"time"} [Ned]{"entity":"phrase","role":"anchor"} had [left]{"entity":"phrase","role":"anchor_verb"}?
    - Where did you [prepare]{"entity":"phrase","role":"verb"} [the warm mash]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the arsenic]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: origin}
  examples: |
    - Whose [bacon]{"entity":"phrase","role":"asked"} was [it]{"entity":"phrase","role":"subject"}, Albert?
- intent: ask_why
  examples: |
    - Why did you [turn]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} down?
    - Why did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [poison]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: money}
  examples: |
    - Why did you [need]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} so badly?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why would [Mrs Gosling]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"} [dead]{"entity":"phrase","role":"quality"}?
- intent: assert
  examples: |
    - I take it you mean [Mrs Gosling]{"entity":"phrase","role":"subject"} tried to [hire]{"entity":"phrase","role":"verb"} you, and not [the pig]{"entity":"phrase","role":"excluded"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - So you [bought]{"entity":"phrase","role":"verb"} [arsenic]{"entity":"phrase","role":"object"} on the pretext of rats, [stirred]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} into [a mash]{"entity":"phrase","role":"goal"}, and [fed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [her]{"entity":"phrase","role":"company"} [so that Bluebell would win]{"entity":"phrase","role":"reason"}.
    - You [stirred]{"entity":"phrase","role":"verb"} [arsenic]{"entity":"phrase","role":"object"} into [her mash]{"entity":"phrase","role":"goal"} [in order to win the county cup and pay off the bank]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Winifred Gosling]{"entity":"phrase","role":"object"}, I charge you with poisoning the Duchess.
- intent: check_claim
  examples: |
    - Please verify that he was at [home]{"entity":"phrase","role":"place"} [at nine o'clock]{"entity":"phrase","role":"time"}.
- intent: cite_evidence
  examples: |
    - [Albert's statement]{"entity":"phrase","role":"evidence"} and [your confession]{"entity":"phrase","role":"evidence"} prove it.
- intent: compare
  metadata: {tone: accusing}
  examples: |
    - [Ned Stokes]{"entity":"phrase","role":"subject"} tells us that you [sold]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [a side of bacon]{"entity":"phrase","role":"object"} in [the barn]{"entity":"phrase","role":"place"} [at nine o'clock]{"entity":"phrase","role":"time"}.
    - [Albert Thrupp]{"entity":"phrase","role":"subject"} was in the barn, and he watched you [stir]{"entity":"phrase","role":"verb"} [a white powder]{"entity":"phrase","role":"object"} into [the Duchess's trough]{"entity":"phrase","role":"goal"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Nobody is in trouble yet, Mr Thrupp.
- intent: explain
  examples: |
    - What do you say to that?
- intent: greet
  examples: |
    - Good afternoon, Mrs Gosling.
- intent: interview
  examples: |
    - Bring in [Winifred Gosling]{"entity":"phrase","role":"object"}.
    - I should like another word with [Albert Thrupp]{"entity":"phrase","role":"object"}.
    - Bring [Mrs Gosling]{"entity":"phrase","role":"object"} back, please.
- intent: list_evidence
  examples: |
    - What evidence have we collected so far?
- intent: quote
  examples: |
    - You told me not two minutes ago that you [bought]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [Mr Lacey]{"entity":"phrase","role":"company"}.
- intent: remark
  examples: |
    - I am not asking [what you told the chemist]{"entity":"phrase","role":"excluded"}.
- intent: summary
  examples: |
    - Is that the whole of it?
- intent: thank
  examples: |
    - Thank you, Albert, you have been a great help.
- intent: verify
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you?
    - I understand that you have [a sow]{"entity":"phrase","role":"object"} [entered]{"entity":"phrase","role":"verb"} in [the show]{"entity":"phrase","role":"place"} yourself?
    - Did you [set foot]{"entity":"phrase","role":"verb"} on [Long Acre]{"entity":"phrase","role":"place"} at all [that day]{"entity":"phrase","role":"time"}?
    - Was [it]{"entity":"phrase","role":"subject"} all [for a silver cup]{"entity":"phrase","role":"reason"}?
    - Did you have to [sign]{"entity":"phrase","role":"verb"} [the poisons register]{"entity":"phrase","role":"object"}?
    - Is it true that you tried to [poach]{"entity":"phrase","role":"verb"} [Albert]{"entity":"phrase","role":"object"} [last Michaelmas]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [any arsenic]{"entity":"phrase","role":"object"} on [your farm]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [help]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [Colonel Pym]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"} you, do you think?
    - Did [Albert]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [what you were planning]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone]{"entity":"phrase","role":"subject"} [confirm]{"entity":"phrase","role":"verb"} that you were sitting by the wireless?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know that [Albert]{"entity":"phrase","role":"subject"} was in [the barn]{"entity":"phrase","role":"place"}?
    - Did you know that [the poor creature]{"entity":"phrase","role":"subject"} would [suffer]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Is [Brook Farm]{"entity":"phrase","role":"subject"} [in financial difficulty]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: opinion}
  examples: |
    - Were you [fond]{"entity":"phrase","role":"quality"} of [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had [Mrs Gosling]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [threatened]{"entity":"phrase","role":"verb"} [the Duchess]{"entity":"phrase","role":"object"}?
    - Have you [any grudge]{"entity":"phrase","role":"object"} against [the Colonel]{"entity":"phrase","role":"company"} himself?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Are you [sorry]{"entity":"phrase","role":"quality"} for what you did?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Does [the Colonel]{"entity":"phrase","role":"subject"} [treat]{"entity":"phrase","role":"verb"} you [well]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} near [the sty]{"entity":"phrase","role":"place"} [while]{"entity":"phrase","role":"time"} you were in [the barn]{"entity":"phrase","role":"anchor"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [Ned Stokes]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Was it [light]{"entity":"phrase","role":"quality"} enough [at nine o'clock]{"entity":"phrase","role":"time"} to be certain that it was [Mrs Gosling]{"entity":"phrase","role":"object"}?
- intent: which_is_it
  examples: |
    - Which is it?
- intent: why_not
  examples: |
    - Why did you not [run over]{"entity":"phrase","role":"verb"} and [knock]{"entity":"phrase","role":"verb"} [the trough]{"entity":"phrase","role":"object"} away?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why did you not [tell]{"entity":"phrase","role":"verb"} [the Colonel]{"entity":"phrase","role":"company"} [at once]{"entity":"phrase","role":"time"}?
