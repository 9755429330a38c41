version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - ok go mind your barrels.
    - well that's annoying.
- intent: ask_about
  examples: |
    - what do you know about [that safe]{"entity":"phrase","role":"object"} that you haven't told me?
    - what [spare key]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - take me through [the rest of your evening]{"entity":"phrase","role":"time"}, [after]{"entity":"phrase","role":"time"} [the office]{"entity":"phrase","role":"anchor"}
- intent: ask_choice
  examples: |
    - was [the safe]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} or [shut]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [went in]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doer
  examples: |
    - who [found out]{"entity":"phrase","role":"verb"} [they]{"entity":"phrase","role":"subject"} were [missing]{"entity":"phrase","role":"quality"}?
    - who [else]{"entity":"phrase","role":"excluded"} [works]{"entity":"phrase","role":"verb"} in [that office]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [knows]{"entity":"phrase","role":"verb"} [the code to the safe]{"entity":"phrase","role":"object"}?
    - and who [has]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who do you think [took]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - doing what, exactly?
    - what were you doing [before 7]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  metadata: {topic: habit}
  examples: |
    - how long's [that]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long have you been [caretaker]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - how are [your results]{"entity":"phrase","role":"subject"} [lately]{"entity":"phrase","role":"time"},
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - how'd you [get hold of]{"entity":"phrase","role":"verb"} [the spare key]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - what was [wrong]{"entity":"phrase","role":"quality"} with [the boiler]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what did [she]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} with [them]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do you make of [her]{"entity":"phrase","role":"object"}, off the record?
- intent: ask_when
  examples: |
    - when did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"} yourself?
- intent: ask_where
  examples: |
    - where were you [tuesday between 7 and half past]{"entity":"phrase","role":"time"}?
    - where were you [at 7:15]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: access}
  examples: |
    - where's [the safe key]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"}?
    - where does [that]{"entity":"phrase","role":"subject"} [live]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where are [they]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - [revision class]{"entity":"phrase","role":"object"} with who?
    - who do you [tutor]{"entity":"phrase","role":"verb"}, anyone sitting [this exam]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - who were you going to [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: sight}
  examples: |
    - now you've stopped hiding, who did you [see]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - what [kept]{"entity":"phrase","role":"verb"} you in [the lab]{"entity":"phrase","role":"place"} [that late]{"entity":"phrase","role":"time"}?
    - what for?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [opened]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} with [the spare key]{"entity":"phrase","role":"means"} and [took]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"} [to pay off your loans]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - I assume you've [got]{"entity":"phrase","role":"verb"} [keys to everything]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - and you'd have [let]{"entity":"phrase","role":"verb"} [Owen]{"entity":"phrase","role":"object"} carry the can, wouldn't you
- intent: charge
  examples: |
    - [Fiona Marsh]{"entity":"phrase","role":"object"}, I charge you.
- intent: chat
  examples: |
    - it's the only chair, Owen.
- intent: check_claim
  examples: |
    - check where [he]{"entity":"phrase","role":"subject"} was [at 7:15 on tuesday]{"entity":"phrase","role":"time"}
    - check [his alibi]{"entity":"phrase","role":"object"}
    - let's have [that lab story]{"entity":"phrase","role":"object"} checked
    - check [the timetable story]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - you kept [a brewing log]{"entity":"phrase","role":"evidence"}, Owen. in your own handwriting.
    - [your card]{"entity":"phrase","role":"evidence"} opened [the exams office]{"entity":"phrase","role":"place"} [at 7:04]{"entity":"phrase","role":"time"}.
    - [Owen's statement]{"entity":"phrase","role":"evidence"} and [the door record]{"entity":"phrase","role":"evidence"} prove it.
- intent: cite_evidence
  metadata: {tone: accusing}
  examples: |
    - bad news, [Owen]{"entity":"phrase","role":"evidence"} watched you [open]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} with [the spare key]{"entity":"phrase","role":"means"} and [take]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - not sure I buy [the boiler]{"entity":"phrase","role":"object"}.
    - [borrowed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}, did you.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [boiler room]{"entity":"phrase","role":"place"} [in May]{"entity":"phrase","role":"time"}.
    - [nobody else]{"entity":"phrase","role":"subject"} was [signed in]{"entity":"phrase","role":"verb"}
    - [half an hour]{"entity":"phrase","role":"length"} to [find]{"entity":"phrase","role":"verb"} [a timetable]{"entity":"phrase","role":"object"}?
- intent: explain
  examples: |
    - did it wander off on its own?
- intent: follow_up
  examples: |
    - no, I meant [the boiler room]{"entity":"phrase","role":"place"}.
- intent: greet
  examples: |
    - me again.
- intent: hint
  examples: |
    - ok I'm stuck, hint
- intent: interview
  examples: |
    - bring in [Fiona]{"entity":"phrase","role":"object"}
    - fine, get [Owen]{"entity":"phrase","role":"object"} back in here
    - right, bring [Fiona]{"entity":"phrase","role":"object"} back
- intent: present_evidence
  examples: |
    - show [the brewing log]{"entity":"phrase","role":"evidence"}
- intent: quote
  examples: |
    - you promised [not]{"entity":"phrase","role":"negation"} to [hide]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"},
- intent: remark
  examples: |
    - [beer]{"entity":"phrase","role":"object"}. in [a school]{"entity":"phrase","role":"place"}.
    - Ms Marsh. [your exam]{"entity":"phrase","role":"object"}, your department, and you're one of two people in [the building]{"entity":"phrase","role":"place"}.
    - [a key]{"entity":"phrase","role":"object"}.
    - Owen. I asked you three times if you [saw]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}.
- intent: still_story
  examples: |
    - want to try that again?
    - still just [the timetable]{"entity":"phrase","role":"object"}?
- intent: verify
  examples: |
    - and you [never]{"entity":"phrase","role":"negation"} [popped out]{"entity":"phrase","role":"verb"}, not even for the loo?
    - did you [touch]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} you were [in there]{"entity":"phrase","role":"anchor"}?
    - huh. were [the papers]{"entity":"phrase","role":"subject"} still [there]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
    - [head]{"entity":"phrase","role":"subject"} [breathing down your neck]{"entity":"phrase","role":"verb"}?
    - did you [go]{"entity":"phrase","role":"verb"} into [the exams office]{"entity":"phrase","role":"goal"} at all [on tuesday]{"entity":"phrase","role":"time"}?
    - did [she]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you?
    - was [someone]{"entity":"phrase","role":"subject"} [paying]{"entity":"phrase","role":"verb"} you for [this]{"entity":"phrase","role":"object"}?
    - did you [make]{"entity":"phrase","role":"verb"} [copies]{"entity":"phrase","role":"object"}?
    - has [any pupil]{"entity":"phrase","role":"subject"} actually [seen]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - straight question then, did you [take]{"entity":"phrase","role":"verb"} [the exam papers]{"entity":"phrase","role":"object"}?
    - so: did you [take]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [exams office]{"entity":"phrase","role":"place"} included?
    - can you [open]{"entity":"phrase","role":"verb"} [that safe]{"entity":"phrase","role":"object"}?
    - do you [have]{"entity":"phrase","role":"verb"} [a key to it]{"entity":"phrase","role":"object"} or not
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you [down there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: job}
  examples: |
    - do you [do]{"entity":"phrase","role":"verb"} [any private tutoring]{"entity":"phrase","role":"object"} on the side?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you know [Owen]{"entity":"phrase","role":"subject"}'s [running]{"entity":"phrase","role":"verb"} [a brewery]{"entity":"phrase","role":"object"} in [the darkroom]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [any money trouble]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - any reason [Fiona]{"entity":"phrase","role":"subject"} would [want]{"entity":"phrase","role":"verb"} [those papers]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [see]{"entity":"phrase","role":"verb"} [Fiona]{"entity":"phrase","role":"object"} at all [that evening]{"entity":"phrase","role":"time"}?
    - so from [the darkroom]{"entity":"phrase","role":"source"}, did you [see]{"entity":"phrase","role":"verb"} or [hear]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} near [the exams office]{"entity":"phrase","role":"place"}?
    - did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} hanging about, [a pupil]{"entity":"phrase","role":"object"} maybe?
- intent: which_is_it
  examples: |
    - [thirty grand]{"entity":"phrase","role":"object"}. ten minutes ago it was only [the mortgage]{"entity":"phrase","role":"object"}.
- intent: why_lie
  examples: |
    - why lie about [the lab]{"entity":"phrase","role":"object"} if it was only a timetable?
    - why didn't you say?
- intent: why_not
  examples: |
    - so why didn't you [put]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back?
