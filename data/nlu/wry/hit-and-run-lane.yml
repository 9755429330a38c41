version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - who's [the landlord]{"entity":"phrase","role":"object"} at [the Fox]{"entity":"phrase","role":"place"}?
- intent: ask_amount
  metadata: {topic: drink}
  examples: |
    - how much did you have to [drink]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - on [foot]{"entity":"phrase","role":"means"} or in [the car]{"entity":"phrase","role":"means"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - and how many did you really [have]{"entity":"phrase","role":"verb"}?
    - how many [whiskies]{"entity":"phrase","role":"asked"}?
- intent: ask_doer
  examples: |
    - who [served]{"entity":"phrase","role":"verb"} you?
- intent: ask_doing
  examples: |
    - what did you get up to [thursday night]{"entity":"phrase","role":"time"}?
    - what about [friday morning]{"entity":"phrase","role":"time"}, anything exciting?
    - what did you do [between]{"entity":"phrase","role":"time"} [work]{"entity":"phrase","role":"anchor"} and [the snooker]{"entity":"phrase","role":"anchor"}?
    - ok what were you doing [at 7 on thursday]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - how long were you in [the pub]{"entity":"phrase","role":"place"} for
- intent: ask_how
  examples: |
    - how [fast]{"entity":"phrase","role":"quality"} were you [going]{"entity":"phrase","role":"verb"}?
    - how did you [explain]{"entity":"phrase","role":"verb"} [the smashed headlight]{"entity":"phrase","role":"object"} at [work]{"entity":"phrase","role":"place"}?
    - what did you [wash]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how'd you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, down [Quarry Lane]{"entity":"phrase","role":"means"} presumably?
- intent: ask_what
  examples: |
    - what did you [do]{"entity":"phrase","role":"verb"} about [the damage to the car]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - what's [he]{"entity":"phrase","role":"object"} called?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - what was [the weather]{"entity":"phrase","role":"subject"} like,
- intent: ask_when
  examples: |
    - what time did you [leave]{"entity":"phrase","role":"verb"} [work]{"entity":"phrase","role":"source"}?
    - when did you [leave]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"source"}?
    - what time did you [leave]{"entity":"phrase","role":"verb"} [the pub]{"entity":"phrase","role":"source"}?
- intent: ask_where
  examples: |
    - and [at 10:20]{"entity":"phrase","role":"time"} you were where?
    - where were you [drinking]{"entity":"phrase","role":"verb"} then?
    - where did you [go]{"entity":"phrase","role":"verb"} [straight after]{"entity":"phrase","role":"time"} you [hit]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}?
    - where was [your wife]{"entity":"phrase","role":"subject"} [while]{"entity":"phrase","role":"time"} [all this]{"entity":"phrase","role":"anchor"} was [going on]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - and where's [the car]{"entity":"phrase","role":"subject"} [right now]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - who were you [drinking]{"entity":"phrase","role":"verb"} with?
- intent: ask_why
  examples: |
    - why were you [drinking]{"entity":"phrase","role":"verb"} [on your own]{"entity":"phrase","role":"alone"} [on a thursday]{"entity":"phrase","role":"time"} anyway
- intent: assert
  examples: |
    - so you WERE at [the pub]{"entity":"phrase","role":"place"}.
    - you [need]{"entity":"phrase","role":"verb"} [your licence]{"entity":"phrase","role":"object"} [for the job]{"entity":"phrase","role":"reason"}, don't you
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - so [five doubles]{"entity":"phrase","role":"object"}, you [drive]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, [hit]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}, [wash]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} and [go to bed]{"entity":"phrase","role":"verb"}.
    - You [knocked]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} down with [your Volvo]{"entity":"phrase","role":"means"} and [drove off]{"entity":"phrase","role":"verb"} [because you were drunk]{"entity":"phrase","role":"reason"}.
- intent: catch_slip
  examples: |
    - who said anything about [the Fox and Hounds]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - [Martin Hale]{"entity":"phrase","role":"object"}, you're under arrest.
- intent: check_claim
  examples: |
    - get someone to check [he]{"entity":"phrase","role":"subject"} was really [home]{"entity":"phrase","role":"place"} [at 10:20 on thursday]{"entity":"phrase","role":"time"}
    - check [the dog story]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - so how's [a farm camera]{"entity":"phrase","role":"evidence"} got your face on [Quarry Lane]{"entity":"phrase","role":"place"} [at 10:19]{"entity":"phrase","role":"time"} if you're on the sofa?
    - [paint and glass from your Volvo]{"entity":"phrase","role":"evidence"} are all over [her bike]{"entity":"phrase","role":"place"}, Martin.
    - [The paint report]{"entity":"phrase","role":"evidence"} and [the farm camera]{"entity":"phrase","role":"evidence"} prove it.
- intent: count_checks
  examples: |
    - how many checks have I got left
- intent: doubt
  examples: |
    - ah, blame [the dog]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a woman]{"entity":"phrase","role":"subject"}'s lying in [the road]{"entity":"phrase","role":"place"} with a broken hip and you [saw]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"}?
    - [drunk]{"entity":"phrase","role":"quality"} on [water]{"entity":"phrase","role":"object"}, impressive.
- intent: explain
  examples: |
    - was [Colin]{"entity":"phrase","role":"subject"} [driving]{"entity":"phrase","role":"verb"}?
- intent: follow_up
  examples: |
    - and [at 9]{"entity":"phrase","role":"time"}?
- intent: offer_lawyer
  examples: |
    - do you want a solicitor? I would
- intent: quote
  examples: |
    - you [saw]{"entity":"phrase","role":"verb"} [the wheel]{"entity":"phrase","role":"object"} spinning and [kept going]{"entity":"phrase","role":"verb"}.
- intent: remark
  examples: |
    - you can skip the sales voice for a start.
    - [snooker]{"entity":"phrase","role":"object"}, thrilling.
    - let's try [the pub]{"entity":"phrase","role":"object"} again.
    - [washing]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} [at that hour]{"entity":"phrase","role":"time"},
    - [she]{"entity":"phrase","role":"subject"}'s [got]{"entity":"phrase","role":"verb"} [a broken hip]{"entity":"phrase","role":"object"} by the way, since you haven't asked
- intent: summary
  examples: |
    - have I missed anything?
- intent: verify
  examples: |
    - [anyone]{"entity":"phrase","role":"company"} [watching]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with you?
    - were you in [the pub]{"entity":"phrase","role":"place"}?
    - [any dents]{"entity":"phrase","role":"object"} on [the Volvo]{"entity":"phrase","role":"place"} I should know about?
    - were you at [the Fox and Hounds]{"entity":"phrase","role":"place"}?
    - did [she]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [lights]{"entity":"phrase","role":"object"} on?
    - did you [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [a garage]{"entity":"phrase","role":"goal"} [on friday]{"entity":"phrase","role":"time"}?
    - was [the dog]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} actually [missing]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - does [anyone else]{"entity":"phrase","role":"subject"} [drive]{"entity":"phrase","role":"verb"} [your car]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - still [driving]{"entity":"phrase","role":"verb"} [the silver Volvo]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - are you even [married]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you [know]{"entity":"phrase","role":"verb"} it was [Priya]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [hit]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - were you on [your phone]{"entity":"phrase","role":"object"} as well?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - [getting rid of]{"entity":"phrase","role":"verb"} [the evidence]{"entity":"phrase","role":"object"} were we?
- intent: verify
  metadata: {topic: record}
  examples: |
    - got [any previous]{"entity":"phrase","role":"object"} for drink driving?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - anything you'd like to [say]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - do you [know]{"entity":"phrase","role":"verb"} [Priya Nair]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - have you [told]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}, [your wife]{"entity":"phrase","role":"company"} maybe?
    - were you [ever]{"entity":"phrase","role":"pick"} going to [come forward]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - was there [anybody else]{"entity":"phrase","role":"subject"} on [the lane]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - [sleep]{"entity":"phrase","role":"verb"} well, did you?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - going to tell me it was [foggy]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - you weren't [there]{"entity":"phrase","role":"place"} and you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"}. neat trick.
- intent: why_lie
  examples: |
    - why'd you feed me [all that snooker nonsense]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - why not [get]{"entity":"phrase","role":"verb"} [a taxi]{"entity":"phrase","role":"object"} like everyone else?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - didn't occur to you to [call]{"entity":"phrase","role":"verb"} [an ambulance]{"entity":"phrase","role":"object"}?
