version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - right, van's clean.
    - there we go.
- intent: anything_else
  examples: |
    - anything else you've been lying about while we're at it?
- intent: ask_about
  examples: |
    - what's [this corner pitch]{"entity":"phrase","role":"object"} then,
    - and [those four complaints]{"entity":"phrase","role":"object"}, what were they about?
    - who's [Bev]{"entity":"phrase","role":"object"} exactly, the market manager?
- intent: ask_account
  examples: |
    - so talk me through [friday evening]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - how much [petrol]{"entity":"phrase","role":"asked"} are we talking?
- intent: ask_choice
  examples: |
    - was [any of it]{"entity":"phrase","role":"subject"} [true]{"entity":"phrase","role":"quality"} or were you just trying to [get rid of]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: accomplice}
  examples: |
    - was [Shaun]{"entity":"phrase","role":"subject"} in on [this]{"entity":"phrase","role":"object"} or is it [all your own work]{"entity":"phrase","role":"alone"}?
- intent: ask_choice
  metadata: {topic: regret}
  examples: |
    - are you [sorry]{"entity":"phrase","role":"quality"} at all or just sorry about [the thumbprint]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}, [drive]{"entity":"phrase","role":"means"} or [walk]{"entity":"phrase","role":"means"}?
- intent: ask_doer
  examples: |
    - and who's [got]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [told]{"entity":"phrase","role":"verb"} you she was getting [your pitch]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - [then]{"entity":"phrase","role":"time"} what?
    - what did you do [once]{"entity":"phrase","role":"time"} you [got in]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  metadata: {topic: car}
  examples: |
    - how long have you [had]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - how did you [get in]{"entity":"phrase","role":"verb"},
    - and what did you [light]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - how [old]{"entity":"phrase","role":"quality"}'s [Shaun]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how's [business]{"entity":"phrase","role":"subject"} been [since]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [turned up]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how did you [pay]{"entity":"phrase","role":"verb"}, [card]{"entity":"phrase","role":"means"} like an idiot?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what were you [wearing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what exactly did [Bev]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - what's your problem with [Linh]{"entity":"phrase","role":"company"}?
- intent: ask_when
  examples: |
    - what time did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
    - ok when did you [buy]{"entity":"phrase","role":"verb"} [the petrol]{"entity":"phrase","role":"object"}?
    - so what time did you really [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did you [decide]{"entity":"phrase","role":"verb"} to do [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - when did you [go to bed]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - and where were you [between 1 and half past]{"entity":"phrase","role":"time"}, tucked up in bed I suppose?
    - where were you [at 1:15]{"entity":"phrase","role":"time"}?
    - where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - where did [he]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you two [finished cleaning]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where's [the can]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}, [bottom of the canal]{"entity":"phrase","role":"place"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where'd [the petrol]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - [Bev]{"entity":"phrase","role":"subject"} [tells]{"entity":"phrase","role":"verb"} you the pitch is going, you [buy]{"entity":"phrase","role":"verb"} [petrol]{"entity":"phrase","role":"object"}, [walk back]{"entity":"phrase","role":"verb"} and [torch]{"entity":"phrase","role":"verb"} [the stall]{"entity":"phrase","role":"object"}.
    - You [poured]{"entity":"phrase","role":"verb"} [petrol]{"entity":"phrase","role":"object"} under [the shutter]{"entity":"phrase","role":"place"} and [lit]{"entity":"phrase","role":"verb"} [a rag]{"entity":"phrase","role":"object"}, [because she was getting your corner pitch]{"entity":"phrase","role":"reason"}.
- intent: charge
  examples: |
    - I'm charging you, Gary.
- intent: chat
  examples: |
    - Traffic was murder.
- intent: check_claim
  examples: |
    - check that one
- intent: cite_evidence
  examples: |
    - funny, [a woman on a narrowboat]{"entity":"phrase","role":"evidence"} saw you inside [the market]{"entity":"phrase","role":"place"} [just after 1]{"entity":"phrase","role":"time"}.
    - then why's [your thumbprint on a petrol cap]{"entity":"phrase","role":"evidence"} lying by [her shutter]{"entity":"phrase","role":"place"}?
    - [The fire report]{"entity":"phrase","role":"evidence"} and [the boater's statement]{"entity":"phrase","role":"evidence"} prove it.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a midnight freezer inspection]{"entity":"phrase","role":"object"}, sure.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - you [don't]{"entity":"phrase","role":"negation"} [remember]{"entity":"phrase","role":"verb"}.
    - it was [this morning]{"entity":"phrase","role":"time"}, Gary.
- intent: explain
  examples: |
    - got a twin?
- intent: list_evidence
  examples: |
    - what have I actually got on you, list the evidence
- intent: offer_comfort
  examples: |
    - want a tea before I do the paperwork?
- intent: quote
  examples: |
    - [home]{"entity":"phrase","role":"place"} [at quarter past twelve]{"entity":"phrase","role":"time"}.
    - hang on, you told me you [got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [at 12:15]{"entity":"phrase","role":"time"}.
- intent: remark
  examples: |
    - [four complaints]{"entity":"phrase","role":"object"} about one noodle stall, that's practically a hobby.
    - [boxing]{"entity":"phrase","role":"object"}, lovely.
    - [her stall]{"entity":"phrase","role":"subject"}'s right opposite.
    - I bet [it]{"entity":"phrase","role":"subject"} [stinks]{"entity":"phrase","role":"verb"} of [petrol]{"entity":"phrase","role":"object"}
- intent: summary
  examples: |
    - so to sum up:
    - that about it?
- intent: verify
  examples: |
    - and did you [stay]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - did you [go back]{"entity":"phrase","role":"verb"} to [the market]{"entity":"phrase","role":"goal"} at any point [in the night]{"entity":"phrase","role":"time"}?
    - so you were at [home]{"entity":"phrase","role":"place"} [at 1:15]{"entity":"phrase","role":"time"}, yes or no
    - did you even [check]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"subject"} was [inside]{"entity":"phrase","role":"place"} [first]{"entity":"phrase","role":"pick"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - do you [own]{"entity":"phrase","role":"verb"} [a petrol can]{"entity":"phrase","role":"object"}, Gary?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [your son]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what you did?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} at [home]{"entity":"phrase","role":"place"} who can [vouch]{"entity":"phrase","role":"verb"} for that?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - You [know]{"entity":"phrase","role":"verb"} why you're [here]{"entity":"phrase","role":"place"}, Gary?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - had you been [drinking]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - you [in debt]{"entity":"phrase","role":"quality"}, Gary?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - did you [ever]{"entity":"phrase","role":"pick"} [threaten]{"entity":"phrase","role":"verb"} [Linh]{"entity":"phrase","role":"object"} to her face?
- intent: verify
  metadata: {topic: really}
  examples: |
    - so [the freezer]{"entity":"phrase","role":"subject"} was [rubbish]{"entity":"phrase","role":"quality"}, right?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} [done]{"entity":"phrase","role":"verb"} [anything like this]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - isn't [the place]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [at night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [see]{"entity":"phrase","role":"verb"} [anyone else]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"place"}?
    - you [didn't]{"entity":"phrase","role":"negation"} [notice]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [on fire]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - now you're at [the Shell]{"entity":"phrase","role":"place"} [at 12:15]{"entity":"phrase","role":"time"}. which is it?
- intent: why_not
  examples: |
    - why not just [talk]{"entity":"phrase","role":"verb"} to [the woman]{"entity":"phrase","role":"company"} like a normal person?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - didn't fancy [ringing]{"entity":"phrase","role":"verb"} [the fire brigade]{"entity":"phrase","role":"company"}?
