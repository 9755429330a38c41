version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - Let me put it simply.
- intent: ask_about
  examples: |
    - Who is [Helen]{"entity":"phrase","role":"object"},
- intent: ask_account
  examples: |
    - Perhaps you would take me through [Thursday evening]{"entity":"phrase","role":"time"}, [from the time]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [work]{"entity":"phrase","role":"anchor"}.
    - Tell me about [Friday morning]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much did you [pay]{"entity":"phrase","role":"verb"} [Kev Bristow]{"entity":"phrase","role":"company"}?
- intent: ask_amount
  metadata: {topic: drink}
  examples: |
    - How much had you [drunk]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Were you on [foot]{"entity":"phrase","role":"means"} or in [the car]{"entity":"phrase","role":"means"}?
- intent: ask_doer
  examples: |
    - Who was [driving]{"entity":"phrase","role":"verb"} [the Volvo]{"entity":"phrase","role":"object"} [on Thursday night]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [won]{"entity":"phrase","role":"verb"} [the snooker]{"entity":"phrase","role":"object"}, as a matter of interest?
- intent: ask_doing
  examples: |
    - What were you doing in [the lane]{"entity":"phrase","role":"place"} [at that hour]{"entity":"phrase","role":"time"}?
    - What did you do [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [home]{"entity":"phrase","role":"anchor"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_how
  examples: |
    - How did [the headlight]{"entity":"phrase","role":"subject"} come to be [broken]{"entity":"phrase","role":"quality"}?
    - How [fast]{"entity":"phrase","role":"quality"} were you [going]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - Which [public house]{"entity":"phrase","role":"asked"} [served]{"entity":"phrase","role":"verb"} you [the whisky]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What did you [hit]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [happened]{"entity":"phrase","role":"verb"} to [the broken headlight]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - At what time did you [arrive]{"entity":"phrase","role":"verb"} at [the Fox and Hounds]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [learn]{"entity":"phrase","role":"verb"} that [she]{"entity":"phrase","role":"subject"} had [survived]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where were you [between a quarter past ten and half past ten that night]{"entity":"phrase","role":"time"}?
    - Where was [your Volvo]{"entity":"phrase","role":"subject"} [while]{"entity":"phrase","role":"time"} you were [watching]{"entity":"phrase","role":"anchor_verb"} [television]{"entity":"phrase","role":"anchor"}?
    - and where was [she]{"entity":"phrase","role":"subject"} [that night]{"entity":"phrase","role":"time"}?
    - Where were you [at half past nine on Thursday evening]{"entity":"phrase","role":"time"}?
    - Where had you been [driving]{"entity":"phrase","role":"verb"} from?
    - Where were you [drinking]{"entity":"phrase","role":"verb"},
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Now that you are being truthful, where did you really [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the office]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - and with whom?
- intent: ask_why
  examples: |
    - Why did you [walk]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"} so late, when you had to be at the office by nine?
    - Why did you want [Kev]{"entity":"phrase","role":"subject"} to [keep quiet]{"entity":"phrase","role":"verb"} about [the headlight]{"entity":"phrase","role":"object"}?
    - Why on earth did you [refuse]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Why did you [wash]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} [at half past ten at night]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - You were [not]{"entity":"phrase","role":"negation"} [watching]{"entity":"phrase","role":"verb"} [snooker]{"entity":"phrase","role":"object"}, were you?
    - [The barmaid]{"entity":"phrase","role":"subject"} [offered]{"entity":"phrase","role":"verb"} you [a taxi]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - So you [drank]{"entity":"phrase","role":"verb"} [five doubles]{"entity":"phrase","role":"object"}, [ran]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} down, [washed]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"}, and [bribed]{"entity":"phrase","role":"verb"} [Kev]{"entity":"phrase","role":"company"} [in the morning]{"entity":"phrase","role":"time"}.
    - You [knocked]{"entity":"phrase","role":"verb"} [Priya Nair]{"entity":"phrase","role":"object"} down with [your Volvo]{"entity":"phrase","role":"means"},
    - and you [drove on]{"entity":"phrase","role":"verb"} [because you had been drinking whisky and were afraid of being caught]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Martin Hale]{"entity":"phrase","role":"object"}, I charge you.
- intent: check_claim
  examples: |
    - Check where he was [on Thursday at 10:20 pm]{"entity":"phrase","role":"time"}.
    - Check his claim that he [walked]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"} on [the common]{"entity":"phrase","role":"place"} [on Friday morning]{"entity":"phrase","role":"time"}.
    - Very well, check [the snooker]{"entity":"phrase","role":"object"}.
    - Check the claim that he was [looking for]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [Kev Bristow's job book]{"entity":"phrase","role":"evidence"} has you at [his garage]{"entity":"phrase","role":"place"} [at eight on Friday]{"entity":"phrase","role":"time"}, [replacing]{"entity":"phrase","role":"verb"} [a headlight]{"entity":"phrase","role":"object"}.
    - [A camera on a farm gate]{"entity":"phrase","role":"evidence"} caught your face on [Quarry Lane]{"entity":"phrase","role":"place"} [at 10:19 pm]{"entity":"phrase","role":"time"}.
    - [The farm camera]{"entity":"phrase","role":"evidence"}, [the paint report]{"entity":"phrase","role":"evidence"} and [your own confession]{"entity":"phrase","role":"evidence"} prove it.
- intent: cite_evidence
  metadata: {tone: accusing}
  examples: |
    - [The paint and glass on Miss Nair's bicycle]{"entity":"phrase","role":"evidence"} came from [your silver Volvo]{"entity":"phrase","role":"source"}.
- intent: demand
  examples: |
    - It is time to tell me the truth, Mr Hale.
- intent: doubt
  examples: |
    - [That dog]{"entity":"phrase","role":"object"} is being made to work very hard for you.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - An innocent man does not [pay]{"entity":"phrase","role":"verb"} [a mechanic]{"entity":"phrase","role":"company"} [to forget things]{"entity":"phrase","role":"reason"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - That is a curious way to [walk]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}.
- intent: greet
  examples: |
    - Good morning, Mr Hale.
- intent: hint
  examples: |
    - I should like a hint.
- intent: list_evidence
  examples: |
    - Read me the list of evidence, please.
- intent: quote
  examples: |
    - So your account is that you [sat]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"} [watching]{"entity":"phrase","role":"verb"} [snooker]{"entity":"phrase","role":"object"} [from eight o'clock onwards]{"entity":"phrase","role":"time"} and [never]{"entity":"phrase","role":"negation"} [went out]{"entity":"phrase","role":"verb"}.
- intent: remark
  examples: |
    - A young woman named [Priya Nair]{"entity":"phrase","role":"object"} was [knocked off]{"entity":"phrase","role":"verb"} [her bicycle]{"entity":"phrase","role":"source"} on [Quarry Lane]{"entity":"phrase","role":"place"}.
    - Months of dithering, and [the buyers]{"entity":"phrase","role":"subject"} finally [sign]{"entity":"phrase","role":"verb"}.
    - That was not the claim I meant.
    - Let us go back to [Friday]{"entity":"phrase","role":"time"}.
    - [Five doubles]{"entity":"phrase","role":"object"}!
- intent: summary
  examples: |
    - Is that correct?
    - Is that a fair summary?
- intent: verify
  examples: |
    - Was [Helen]{"entity":"phrase","role":"subject"} at [home]{"entity":"phrase","role":"place"} with you [that evening]{"entity":"phrase","role":"time"}?
    - Surely you and [Mr Dunn]{"entity":"phrase","role":"company"} [went out]{"entity":"phrase","role":"verb"} [to celebrate]{"entity":"phrase","role":"reason"}?
    - Did you [drive]{"entity":"phrase","role":"verb"} along [Quarry Lane]{"entity":"phrase","role":"place"} at any time [on Thursday night]{"entity":"phrase","role":"time"}?
    - Is there [any damage]{"entity":"phrase","role":"subject"} to [your car]{"entity":"phrase","role":"object"}?
    - Did you [take]{"entity":"phrase","role":"verb"} [the Volvo]{"entity":"phrase","role":"object"} to [a garage]{"entity":"phrase","role":"goal"} [on Friday morning]{"entity":"phrase","role":"time"}?
    - Did you [lend]{"entity":"phrase","role":"verb"} [your car]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"} [on Thursday]{"entity":"phrase","role":"time"}?
    - Was [your daughter]{"entity":"phrase","role":"subject"} at [home]{"entity":"phrase","role":"place"} [on Thursday]{"entity":"phrase","role":"time"}?
    - Was [the dog]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} really [lost]{"entity":"phrase","role":"quality"}?
    - Did you [recognise]{"entity":"phrase","role":"verb"} [Priya]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [struck]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}?
    - Did [she]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [lights]{"entity":"phrase","role":"object"} on [her bicycle]{"entity":"phrase","role":"place"}?
    - Was [Colin Dunn]{"entity":"phrase","role":"subject"} [drinking]{"entity":"phrase","role":"verb"} with you?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [anybody else]{"entity":"phrase","role":"subject"} [drive]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [what you did]{"entity":"phrase","role":"object"}?
    - Did [Kev]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [how the headlight had been broken]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Would you be prepared to [sign]{"entity":"phrase","role":"verb"} [a statement]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Do you [know]{"entity":"phrase","role":"verb"} why we have asked you to come in today?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you [had]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} to [drink]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any children]{"entity":"phrase","role":"object"}, Mr Hale?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [in trouble]{"entity":"phrase","role":"quality"} for [drinking and driving]{"entity":"phrase","role":"reason"} [before]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Is there anything you would like me to [say]{"entity":"phrase","role":"verb"} to [Miss Nair]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Do you [know]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [protecting]{"entity":"phrase","role":"verb"} [somebody]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [a cyclist]{"entity":"phrase","role":"object"}?
- intent: why_lie
  examples: |
    - Why did you lie to me about [the common]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - Why didn't you [stop]{"entity":"phrase","role":"verb"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Did it not occur to you to [ring]{"entity":"phrase","role":"verb"} for [an ambulance]{"entity":"phrase","role":"object"}?
