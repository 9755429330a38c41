version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - It shouldn't take long, Mr Pryce.
    - I have to put something to you.
- intent: anything_else
  examples: |
    - Is there anything else you think I should know before we finish?
- intent: ask_about
  examples: |
    - What can you tell me about [Fiona Marsh]{"entity":"phrase","role":"object"}?
    - Who is [Victor Lomax]{"entity":"phrase","role":"object"}?
    - Who is [he]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: access}
  examples: |
    - What do you know about [a spare key to the safe]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Describe [your duties]{"entity":"phrase","role":"object"} at [the school]{"entity":"phrase","role":"place"} for me.
- intent: ask_about
  metadata: {topic: money}
  examples: |
    - Tell me about [these loans]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Now talk me through [Tuesday evening]{"entity":"phrase","role":"time"}, [from about five o'clock]{"entity":"phrase","role":"time"} [until]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}.
    - I'd like you to describe [Tuesday evening]{"entity":"phrase","role":"time"} to me, [from the end of lessons]{"entity":"phrase","role":"time"} [until]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"anchor_verb"} [home]{"entity":"phrase","role":"anchor"}.
- intent: ask_amount
  examples: |
    - How much did [he]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you?
    - I'll ask again: how much did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much do you [owe]{"entity":"phrase","role":"verb"},
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Whose idea was [it]{"entity":"phrase","role":"subject"}, [yours]{"entity":"phrase","role":"object"} or [his]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Explain to me who [has]{"entity":"phrase","role":"verb"} access to [the exams office]{"entity":"phrase","role":"object"} and [the safe]{"entity":"phrase","role":"object"}.
    - Who [holds]{"entity":"phrase","role":"verb"} [a key to the safe]{"entity":"phrase","role":"object"}, then?
- intent: ask_how
  examples: |
    - How have [your chemistry results]{"entity":"phrase","role":"subject"} been [lately]{"entity":"phrase","role":"time"}?
    - How would [taking exam papers]{"entity":"phrase","role":"subject"} [pay off]{"entity":"phrase","role":"verb"} [a loan]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - How did you [get hold of]{"entity":"phrase","role":"verb"} [the spare key]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Tell me more about [your swim]{"entity":"phrase","role":"object"}.
- intent: ask_what
  examples: |
    - What was in [it]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: access}
  examples: |
    - Which [keys]{"entity":"phrase","role":"asked"} do you [carry]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the papers]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [took]{"entity":"phrase","role":"anchor_verb"} [them]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the money]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What could you [see]{"entity":"phrase","role":"verb"} or [hear]{"entity":"phrase","role":"verb"} [between seven and half past]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [Mrs Marsh]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_when
  metadata: {topic: introduction}
  examples: |
    - When did [Lomax]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [approach]{"entity":"phrase","role":"verb"} you?
- intent: ask_where
  examples: |
    - Where exactly were you [between seven and half past]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: access}
  examples: |
    - Where is [the safe key]{"entity":"phrase","role":"subject"} normally [kept]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where are [they]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - Whose [homework]{"entity":"phrase","role":"asked"} were you [marking]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: money}
  examples: |
    - and to whom?
- intent: ask_why
  examples: |
    - What did you [want]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} for?
- intent: assert
  examples: |
    - You were in [the boiler room]{"entity":"phrase","role":"place"} [for the whole of seven to seven thirty]{"entity":"phrase","role":"time"}, [on your own]{"entity":"phrase","role":"alone"}. Yes?
    - So you [stayed]{"entity":"phrase","role":"verb"} in [the lab]{"entity":"phrase","role":"place"} and [at no point]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} into [the exams office]{"entity":"phrase","role":"goal"}.
    - You [weren't]{"entity":"phrase","role":"negation"} [swimming]{"entity":"phrase","role":"verb"}, Fiona.
    - You [opened]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} with [the spare key]{"entity":"phrase","role":"means"}, [took]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"}, and [sold]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to [Lomax]{"entity":"phrase","role":"company"} at [the Crown]{"entity":"phrase","role":"place"} [to pay your debts]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [sold]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the papers]{"entity":"phrase","role":"object"}, didn't you?
    - You [opened]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} with [the spare key]{"entity":"phrase","role":"means"}, [in order to sell them and pay off your loans]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - [Fiona Marsh]{"entity":"phrase","role":"object"}, I charge you with stealing the exam papers.
- intent: check_claim
  examples: |
    - I'm going to have that checked.
    - Check that he was in [the boiler room]{"entity":"phrase","role":"place"} [at quarter past seven]{"entity":"phrase","role":"time"}.
    - Check her claim that she [ate]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"} [at half past seven]{"entity":"phrase","role":"time"}.
    - Check [the swimming]{"entity":"phrase","role":"object"}.
    - Check [the revision notes story]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - Owen, we've found [a brewing log in your handwriting]{"entity":"phrase","role":"evidence"} that puts you in [the darkroom]{"entity":"phrase","role":"place"} [from half six to eight]{"entity":"phrase","role":"time"}.
    - [A waiter at the Crown]{"entity":"phrase","role":"evidence"} saw you [hand]{"entity":"phrase","role":"verb"} [Victor Lomax]{"entity":"phrase","role":"company"} [an envelope]{"entity":"phrase","role":"object"} [at quarter to nine]{"entity":"phrase","role":"time"}.
    - We found [that envelope]{"entity":"phrase","role":"evidence"} in [Lomax's car]{"entity":"phrase","role":"place"} with [the exam papers]{"entity":"phrase","role":"object"} still inside.
    - [Owen's statement]{"entity":"phrase","role":"evidence"} and [the envelope]{"entity":"phrase","role":"evidence"} prove it.
- intent: compare
  metadata: {tone: accusing}
  examples: |
    - [Owen]{"entity":"phrase","role":"subject"} saw you [open]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} with [the spare key]{"entity":"phrase","role":"means"} and [take]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - Now is the time to tell me the whole of it.
- intent: deny
  examples: |
    - That's not what I wanted checked.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [Revision notes]{"entity":"phrase","role":"object"}, [an hour after]{"entity":"phrase","role":"time"} you [stole]{"entity":"phrase","role":"anchor_verb"} [the exam papers]{"entity":"phrase","role":"anchor"}?
- intent: explain
  examples: |
    - What do you say?
    - Help me understand.
- intent: interview
  examples: |
    - I'd like to speak to [Fiona Marsh]{"entity":"phrase","role":"object"} now.
- intent: introduce
  examples: |
    - I'm going to ask some questions and take notes, and if you don't know something, please say so rather than guess.
- intent: quote
  examples: |
    - You've just mentioned [Jasper]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - Picture yourself in [that boiler room]{"entity":"phrase","role":"place"}.
- intent: still_story
  examples: |
    - Would you like to reconsider your account?
- intent: summary
  examples: |
    - Let me make sure I have this.
    - Have I understood you correctly?
    - Let me summarise.
    - Is that right?
- intent: thank
  examples: |
    - Thank you, Owen.
    - Thank you for waiting.
- intent: verify
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"source"} at any point, even [for a minute]{"entity":"phrase","role":"length"}?
    - Was [somebody]{"entity":"phrase","role":"subject"} [paying]{"entity":"phrase","role":"verb"} you for [the papers]{"entity":"phrase","role":"object"}?
    - Did you [make]{"entity":"phrase","role":"verb"} [any copies]{"entity":"phrase","role":"object"}?
    - Did you [meet]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} at [the leisure centre]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [those papers]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [know]{"entity":"phrase","role":"verb"} [the combination of the safe]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [Owen]{"entity":"phrase","role":"subject"} [involved]{"entity":"phrase","role":"quality"} in any way?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - From [the darkroom]{"entity":"phrase","role":"source"}, did you [notice]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} going towards [the exams office]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} or [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [unusual]{"entity":"phrase","role":"quality"} at all [that night]{"entity":"phrase","role":"time"}?
- intent: why_lie
  examples: |
    - Why did you tell me you'd [gone swimming]{"entity":"phrase","role":"verb"}?
