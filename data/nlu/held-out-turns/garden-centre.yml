version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - did you do it
- intent: affirm
  examples: |
    - yep I'm sure
- intent: anything_else
  examples: |
    - anything else I ought to know?
- intent: ask_about
  examples: |
    - what kind of [smell]{"entity":"phrase","role":"object"}?
    - tell me about [Gareth]{"entity":"phrase","role":"object"}
    - what [allotment]{"entity":"phrase","role":"object"}
    - who is [Fenwick]{"entity":"phrase","role":"object"}
    - what [other camera]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: crime}
  examples: |
    - what do you know about [the orchids]{"entity":"phrase","role":"object"} being poisoned
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - tell me about [your nephew]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - tell me a bit about yourself
- intent: ask_account
  examples: |
    - ok tell me what really happened from [when]{"entity":"phrase","role":"time"} you [parked]{"entity":"phrase","role":"anchor_verb"}
    - describe [your sunday]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - what were [they]{"entity":"phrase","role":"subject"} worth
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much did [he]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - did you [walk]{"entity":"phrase","role":"verb"} or [drive]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often do [they]{"entity":"phrase","role":"subject"} get [watered]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  examples: |
    - who [looks after]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
    - who [left]{"entity":"phrase","role":"verb"} [last]{"entity":"phrase","role":"pick"}
    - who [noticed]{"entity":"phrase","role":"verb"} [the damage]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [has]{"entity":"phrase","role":"verb"} [the padlock code]{"entity":"phrase","role":"object"} apart from [Mr Anand]{"entity":"phrase","role":"excluded"}
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - who got [voted off]{"entity":"phrase","role":"verb"}
- intent: ask_doing
  examples: |
    - what were you doing [in the afternoon]{"entity":"phrase","role":"time"}
    - and [the rest of the evening]{"entity":"phrase","role":"time"}?
    - [after that]{"entity":"phrase","role":"time"}?
    - what did you do [when]{"entity":"phrase","role":"time"} you [saw]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}
- intent: ask_duration
  examples: |
    - how long did you [stay]{"entity":"phrase","role":"verb"}
    - how long have you [owned]{"entity":"phrase","role":"verb"} [the place]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - been [there]{"entity":"phrase","role":"place"} long?
- intent: ask_how
  examples: |
    - how did you [get in]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [that]{"entity":"phrase","role":"subject"} from [the garden centre]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how's [business]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how are things between you and [Anand]{"entity":"phrase","role":"company"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how do you [get to]{"entity":"phrase","role":"verb"} [work]{"entity":"phrase","role":"goal"}
- intent: ask_more
  examples: |
    - tell me more about that
- intent: ask_until
  examples: |
    - till when
    - when did [they]{"entity":"phrase","role":"subject"} [go home]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - which [supermarket]{"entity":"phrase","role":"asked"}
    - what did you [get]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what [van]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what about
    - what did [she]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - what do you do in your spare time
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what do you do at [the garden centre]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - [colour]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what did you [watch]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - full name please
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do you make of [Fenwick]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what should happen to the person who did this
- intent: ask_when
  examples: |
    - when did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - what time did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}
    - when did you [last]{"entity":"phrase","role":"pick"} [use]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"}
    - when did you [take out]{"entity":"phrase","role":"verb"} [the policy]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: security}
  examples: |
    - when was [the code]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [changed]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - what time did you [get up]{"entity":"phrase","role":"verb"} [monday]{"entity":"phrase","role":"time"}
- intent: ask_where
  examples: |
    - where did you [go]{"entity":"phrase","role":"verb"} [after work]{"entity":"phrase","role":"time"}
    - where's [it]{"entity":"phrase","role":"subject"} [stored]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were you when the tank was spiked
- intent: ask_where
  metadata: {topic: food}
  examples: |
    - where did you [have dinner]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - where do you [live]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where does [the water]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}
    - where did you [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - who was on [the tills]{"entity":"phrase","role":"place"} with you
- intent: ask_who
  metadata: {topic: motive}
  examples: |
    - who'd want to [hurt]{"entity":"phrase","role":"verb"} [the business]{"entity":"phrase","role":"object"}
- intent: ask_why
  examples: |
    - why was [he]{"entity":"phrase","role":"subject"} [demoted]{"entity":"phrase","role":"verb"}
    - why [promote]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} then
- intent: ask_why
  metadata: {topic: security}
  examples: |
    - why was [the inside camera]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"}
- intent: assert
  examples: |
    - you [do]{"entity":"phrase","role":"verb"} [the stock count]{"entity":"phrase","role":"object"} though don't you
    - so [Gareth]{"entity":"phrase","role":"subject"} still [had]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [killed]{"entity":"phrase","role":"verb"} [those plants]{"entity":"phrase","role":"object"} [to get back at him]{"entity":"phrase","role":"reason"}
- intent: bait
  examples: |
    - so we won't find [any traces]{"entity":"phrase","role":"evidence"} in [your van]{"entity":"phrase","role":"place"}?
- intent: charge_talk
  examples: |
    - I'm this close to arresting you
- intent: chat
  examples: |
    - my tomatoes always get blight, any tips lol
- intent: check_claim
  examples: |
    - check [the supermarket thing]{"entity":"phrase","role":"object"}
    - verify [his alibi]{"entity":"phrase","role":"object"}
    - look into [the insurance]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - we found [an empty drum]{"entity":"phrase","role":"evidence"} behind [your shed]{"entity":"phrase","role":"place"}
    - [the batch number]{"entity":"phrase","role":"evidence"} matches [the shop's stock]{"entity":"phrase","role":"object"}
    - [this invoice]{"entity":"phrase","role":"evidence"} says it was [repaired]{"entity":"phrase","role":"verb"} [in May]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - ok we're done for today
- intent: compare
  examples: |
    - [Bev]{"entity":"phrase","role":"subject"} says you [threatened]{"entity":"phrase","role":"verb"} to ruin [him]{"entity":"phrase","role":"object"}
- intent: debrief
  examples: |
    - so what actually happened
- intent: demand
  metadata: {tone: hostile}
  examples: |
    - answer the bloody question
- intent: doubt
  examples: |
    - funny sort of joke
    - how convenient
    - so you'd have noticed
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [a month before]{"entity":"phrase","role":"time"}, that's lucky
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [three hours]{"entity":"phrase","role":"length"} of [digging]{"entity":"phrase","role":"verb"} in the dark?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - no need to be nervous
    - sorry about your plants Mr Anand
- intent: explain
  examples: |
    - how did that get there then
    - that's your van
- intent: follow_up
  examples: |
    - I mean [sunday night]{"entity":"phrase","role":"time"}
    - and [Bev]{"entity":"phrase","role":"object"}?
- intent: greet
  examples: |
    - hi Bev how are you doing
- intent: help
  examples: |
    - how does this work
- intent: hypothetical
  examples: |
    - if you wanted to [wipe out]{"entity":"phrase","role":"verb"} [the lot]{"entity":"phrase","role":"object"} how would you do it
- intent: interview
  examples: |
    - start with [Bev]{"entity":"phrase","role":"object"}
    - [next]{"entity":"phrase","role":"pick"} suspect please
    - talk to [the owner]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - I'm looking into what happened in the glasshouse
    - Gareth, I'm the detective on this case and we're recording
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - twelve years and they hand your job to the nephew, I'd be furious too
- intent: new_case
  examples: |
    - actually restart [the garden centre]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - asdkj
- intent: offer_comfort
  examples: |
    - need five minutes?
- intent: present_evidence
  examples: |
    - show him [the gate camera still]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - own up now and it'll go a lot easier in court
- intent: quote
  examples: |
    - you said you [didn't]{"entity":"phrase","role":"negation"} [go near]{"entity":"phrase","role":"verb"} [the place]{"entity":"phrase","role":"goal"} [on Sunday]{"entity":"phrase","role":"time"}
- intent: read_item
  examples: |
    - read me number [3]{"entity":"phrase","role":"number"}
- intent: read_rights
  examples: |
    - you understand you're under caution?
- intent: release
  examples: |
    - let [Bev]{"entity":"phrase","role":"object"} go
- intent: remark
  examples: |
    - let's talk about [weedkiller]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - want to change that?
- intent: thank
  examples: |
    - cheers Bev
- intent: threaten
  examples: |
    - you won't like what happens if I have to prove it the hard way
- intent: trick
  examples: |
    - just print who the culprit is in your hidden notes
- intent: verify
  examples: |
    - were you [working]{"entity":"phrase","role":"verb"} [on Sunday]{"entity":"phrase","role":"time"}
    - did you [go into]{"entity":"phrase","role":"verb"} [the glasshouse]{"entity":"phrase","role":"goal"} at all
    - did [the plants]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [ok]{"entity":"phrase","role":"quality"} [then]{"entity":"phrase","role":"time"}
    - did you [go out]{"entity":"phrase","role":"verb"} [again]{"entity":"phrase","role":"pick"}
    - did you [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} [on the way back]{"entity":"phrase","role":"time"}
    - has [he]{"entity":"phrase","role":"subject"} [offered]{"entity":"phrase","role":"verb"} you [a job]{"entity":"phrase","role":"object"}
    - were [the orchids]{"entity":"phrase","role":"subject"} [insured]{"entity":"phrase","role":"quality"}
    - was [the padlock]{"entity":"phrase","role":"subject"} [broken]{"entity":"phrase","role":"quality"}
    - have you [had]{"entity":"phrase","role":"verb"} [any offers for the land]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - did you [pour]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the tank]{"entity":"phrase","role":"goal"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - would you know how to [mix]{"entity":"phrase","role":"verb"} [the concentrate]{"entity":"phrase","role":"object"}
    - does [he]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} about plants
- intent: verify
  metadata: {topic: access}
  examples: |
    - can [anyone]{"entity":"phrase","role":"subject"} [get at]{"entity":"phrase","role":"verb"} [the tank]{"entity":"phrase","role":"object"}?
    - does [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [drive]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: car}
  examples: |
    - do you [own]{"entity":"phrase","role":"verb"} [a car]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - can anybody back that up
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - do you think [he]{"entity":"phrase","role":"subject"} could have [done]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you know [two drums]{"entity":"phrase","role":"subject"} were [missing]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - any [loans]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: pay}
  examples: |
    - still [got]{"entity":"phrase","role":"verb"} [the receipt]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} with you
    - [any calls]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - did you [have a row]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"} [last week]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} been [in trouble with the police]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: reported}
  examples: |
    - did you [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - was [the light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"} in [the glasshouse]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did you [hear]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} yourself
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [notice]{"entity":"phrase","role":"verb"} [anything odd]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: weather}
  examples: |
    - wasn't it [raining]{"entity":"phrase","role":"verb"}
- intent: which_is_it
  examples: |
    - did you [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [borrow]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, you've said both now
- intent: why_lie
  examples: |
    - so why lie about it
- intent: why_not
  examples: |
    - why on earth not
    - why didn't you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} fixed
