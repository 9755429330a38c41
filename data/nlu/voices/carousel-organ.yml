version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I mean, I kind of, sort of, think it was you
- intent: acknowledge
  examples: |
    - hang on, I had a whole, like, list somewhere
    - right, right, yeah, no, totally
    - one sec, these pages are all, like, in the wrong order
    - hm, okay, wow, okay
    - sorry, lost my, um, my train of thought there
    - I've got, like, another thing at three so I'm gonna talk fast
    - yeah, yeah, mm, sure, got it
    - bear with me, I can't, like, read my own writing
    - okay, cool, cool cool
    - where was I, um, hang on, it'll come back
    - oops, um, that's somebody else's file, ignore that
- intent: anything_else
  examples: |
    - is there, like, anything else, you know, at all
- intent: apologise
  examples: |
    - sorry, I ramble, everyone, like, tells me that
- intent: ask_about
  examples: |
    - who's, sorry, who is [Marnie Tolhurst]{"entity":"phrase","role":"object"}, again?
    - what's, sorry, what is [a keyframe]{"entity":"phrase","role":"object"}, in, like, normal words
    - tell me about, um, [this Gadsby guy]{"entity":"phrase","role":"object"}, like, whatever you've got
    - what do you mean by, like, ["the usual arrangement"]{"entity":"phrase","role":"object"}
    - and [Ines]{"entity":"phrase","role":"object"} is, um, who, exactly
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - can you, like, describe [the man by the dodgems]{"entity":"phrase","role":"object"}, sort of roughly
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - so tell me, like, a bit about, you know, yourself
- intent: ask_account
  examples: |
    - just, um, walk me through, like, [the whole of Saturday]{"entity":"phrase","role":"time"}, if that's okay
    - describe, like, [the argument]{"entity":"phrase","role":"object"} for me, you know, start to finish
- intent: ask_amount
  examples: |
    - what's [the organ]{"entity":"phrase","role":"subject"}, like, worth, would you say, give or take
    - how much was, uh, in [the float]{"entity":"phrase","role":"place"}, like, roughly
    - and [the music books]{"entity":"phrase","role":"subject"}, what would they, like, [fetch]{"entity":"phrase","role":"verb"}
    - what did [he]{"entity":"phrase","role":"subject"}, like, [offer]{"entity":"phrase","role":"verb"} you, money-wise
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much do you, uh, [owe]{"entity":"phrase","role":"verb"} [Mr Gadsby]{"entity":"phrase","role":"company"}, all in
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - what did [the taxi]{"entity":"phrase","role":"subject"}, you know, [cost]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  examples: |
    - was it, um, [the red van]{"entity":"phrase","role":"object"} or, like, [the flatbed]{"entity":"phrase","role":"object"}
    - did you, sort of, [walk]{"entity":"phrase","role":"verb"} or, I dunno, [cycle]{"entity":"phrase","role":"verb"}
    - so was that, like, [before closing]{"entity":"phrase","role":"time"} or, um, [after midnight]{"entity":"phrase","role":"time"}
    - was [the gate]{"entity":"phrase","role":"subject"}, sort of, [open]{"entity":"phrase","role":"quality"} or [shut]{"entity":"phrase","role":"quality"}
    - is [he]{"entity":"phrase","role":"subject"}, like, [a friend]{"entity":"phrase","role":"object"} or more, um, [a customer]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - did you [pay]{"entity":"phrase","role":"verb"}, you know, [cash]{"entity":"phrase","role":"means"} or, like, [card]{"entity":"phrase","role":"means"}
- intent: ask_count
  examples: |
    - how many, you know, how many [trips]{"entity":"phrase","role":"asked"} did you [make]{"entity":"phrase","role":"verb"}
    - how many [people]{"entity":"phrase","role":"asked"}, like, [work]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}, sort of in total
    - how many times did you, sort of, [pop out]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often do you, like, [oil]{"entity":"phrase","role":"verb"} [the bellows]{"entity":"phrase","role":"object"}, normally
- intent: ask_doer
  examples: |
    - who, and stop me if this is dumb, who [locked]{"entity":"phrase","role":"verb"} [the main gate]{"entity":"phrase","role":"object"}?
    - so who, like, actually [noticed]{"entity":"phrase","role":"verb"} [the gap]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}
    - who was, you know, [driving]{"entity":"phrase","role":"verb"}, at that point
    - who, uh, who [told]{"entity":"phrase","role":"verb"} you to, like, [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - who, like, [booked]{"entity":"phrase","role":"verb"} [the crane]{"entity":"phrase","role":"object"}, do you, um, know
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"}, um, [has]{"entity":"phrase","role":"verb"}, like, [a key to the shed]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - who could, you know, sort of [vouch]{"entity":"phrase","role":"verb"} for you
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who do you, like, reckon [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, gut feeling
- intent: ask_doing
  examples: |
    - okay and so, um, what happened, like, [next]{"entity":"phrase","role":"time"}
    - what were you, you know, doing, basically, [between nine and eleven]{"entity":"phrase","role":"time"}
    - and [after]{"entity":"phrase","role":"time"} you, um, [cashed up]{"entity":"phrase","role":"anchor_verb"}, you did what
    - so, like, [then]{"entity":"phrase","role":"time"} what
    - what did [Fenwick]{"entity":"phrase","role":"subject"}, like, do [while]{"entity":"phrase","role":"time"} you were, um, [sweeping]{"entity":"phrase","role":"anchor_verb"}
    - what went on at, like, [the after-party]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - how long, I mean ballpark, were you, you know, in [the ticket booth]{"entity":"phrase","role":"place"}
    - and [that]{"entity":"phrase","role":"subject"} [took]{"entity":"phrase","role":"verb"}, what, like, how long
    - for, like, how long was [the power]{"entity":"phrase","role":"subject"}, you know, [off]{"entity":"phrase","role":"quality"}
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - how long have you, sort of, [known]{"entity":"phrase","role":"verb"} [Fenwick]{"entity":"phrase","role":"object"}, roughly
- intent: ask_how
  examples: |
    - how, um, how does a person even [lift]{"entity":"phrase","role":"verb"} [a thing like that]{"entity":"phrase","role":"object"}
    - how did [the chain]{"entity":"phrase","role":"subject"}, like, [end up]{"entity":"phrase","role":"verb"} in [the water]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how was [Odalys]{"entity":"phrase","role":"subject"}, you know, [acting]{"entity":"phrase","role":"verb"}, like, generally
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is, um, [your caravan]{"entity":"phrase","role":"subject"} from, like, [the carousel]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - how did you, like, [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [saw]{"entity":"phrase","role":"anchor_verb"} [the empty platform]{"entity":"phrase","role":"anchor"}
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how did you, I mean, how'd you even [meet]{"entity":"phrase","role":"verb"} [a collector]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did you, um, [find out]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was, you know, [gone]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - so how did you, like, actually [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, then
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - what was [the weather]{"entity":"phrase","role":"subject"}, like, doing, was it, you know
- intent: ask_more
  examples: |
    - yeah, no, go on, keep, you know, keep going
    - like, such as, you know, what kind of thing
- intent: ask_until
  examples: |
    - and you, uh, you [stayed]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} till, like, when
    - when did [the fireworks]{"entity":"phrase","role":"subject"}, like, [finish]{"entity":"phrase","role":"verb"}, ish
    - how late does [the arcade]{"entity":"phrase","role":"subject"}, um, [stay open]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - what did you, sort of, you know, [put]{"entity":"phrase","role":"verb"} in [the trailer]{"entity":"phrase","role":"goal"}
    - remind me, um, what you [bought]{"entity":"phrase","role":"verb"} at [the kiosk]{"entity":"phrase","role":"place"}
    - which, uh, which [ride]{"entity":"phrase","role":"asked"} were you, like, [running]{"entity":"phrase","role":"verb"}
    - what did you, um, [write]{"entity":"phrase","role":"verb"} in [the maintenance notes]{"entity":"phrase","role":"place"}
    - what, um, what [colour]{"entity":"phrase","role":"asked"} was [the tarp]{"entity":"phrase","role":"subject"}, weird question
    - what was, you know, in [the crate]{"entity":"phrase","role":"place"}, if anything
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - and you're, um, how old, if that's not, like, rude
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what were you, like, [wearing]{"entity":"phrase","role":"verb"}, if you, you know, remember
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did you and [Fenwick]{"entity":"phrase","role":"subject"}, sort of, [talk]{"entity":"phrase","role":"verb"} about
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what do you, um, know about, like, [the theft]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did you, um, [have]{"entity":"phrase","role":"verb"} for, like, [dinner]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - what do you, like, do for fun, you know, off season
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - so what is it you, like, do, you know, for a living
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were you, like, [watching]{"entity":"phrase","role":"verb"} on [your tablet]{"entity":"phrase","role":"means"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - what do people, you know, [call]{"entity":"phrase","role":"verb"} you, like, your actual name
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do you, sort of, make of [Marnie]{"entity":"phrase","role":"object"}, as, like, a boss
- intent: ask_when
  examples: |
    - when did you, like, I dunno, roughly, [get to]{"entity":"phrase","role":"verb"} [the fairground]{"entity":"phrase","role":"goal"}
    - when was, uh, [your interview with the council]{"entity":"phrase","role":"subject"}, the job one
    - what time did [the last customer]{"entity":"phrase","role":"subject"}, you know, [turn up]{"entity":"phrase","role":"verb"}
    - since when, like, have you [worked]{"entity":"phrase","role":"verb"} for [the Tolhursts]{"entity":"phrase","role":"company"}
    - when did you [last]{"entity":"phrase","role":"pick"}, you know, [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} playing
    - and [the trailer]{"entity":"phrase","role":"subject"} [showed up]{"entity":"phrase","role":"verb"}, um, when, sorry
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - when did you, I guess, finally [go to bed]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - so, like, where, you know, did you [go]{"entity":"phrase","role":"verb"} [on Saturday night]{"entity":"phrase","role":"time"}
    - and where, um, where exactly were you, sort of, [at half past ten]{"entity":"phrase","role":"time"}?
    - where did [Odalys]{"entity":"phrase","role":"subject"}, like, [wander off]{"entity":"phrase","role":"verb"} to
    - you [parked]{"entity":"phrase","role":"verb"}, um, whereabouts, sorry
    - remind me, sorry, where you, like, [keep]{"entity":"phrase","role":"verb"} [the spare]{"entity":"phrase","role":"object"}
    - where does [that little door]{"entity":"phrase","role":"subject"}, like, [lead]{"entity":"phrase","role":"verb"}
    - where, um, where do [the horses]{"entity":"phrase","role":"subject"}, like, [go]{"entity":"phrase","role":"verb"} [in the off season]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - where did you, like, [stash]{"entity":"phrase","role":"verb"} [the organ]{"entity":"phrase","role":"object"}, just out of interest
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - so where were you, like, [when]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"}, you know, [got taken]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - so where's [the crank handle]{"entity":"phrase","role":"subject"}, like, [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - where do you, um, [live]{"entity":"phrase","role":"verb"}, like, [in the winter]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where did you, um, [get]{"entity":"phrase","role":"verb"} [those gloves]{"entity":"phrase","role":"object"} from, just curious
- intent: ask_who
  examples: |
    - who, um, who were you, like, [hanging out]{"entity":"phrase","role":"verb"} with [that evening]{"entity":"phrase","role":"time"}
    - who did you, I mean, who'd you [give]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} to
    - and with, um, with who, sorry
    - who were you, like, [waiting]{"entity":"phrase","role":"verb"} for by [the slipway]{"entity":"phrase","role":"place"}
    - who'd you, um, [bump into]{"entity":"phrase","role":"verb"} on [the promenade]{"entity":"phrase","role":"place"}
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - who did you, like, [call]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}, sorry
- intent: ask_why
  examples: |
    - so why, like, why would you even [go back]{"entity":"phrase","role":"verb"} to [the pier]{"entity":"phrase","role":"goal"}
    - what were you, I guess, hoping to gain by, um, [ringing]{"entity":"phrase","role":"verb"} [Odalys]{"entity":"phrase","role":"object"}
    - what was the, you know, the point of [moving]{"entity":"phrase","role":"verb"} [the tarpaulin]{"entity":"phrase","role":"object"}?
    - and what made you, like, suddenly [swap]{"entity":"phrase","role":"verb"} [shifts]{"entity":"phrase","role":"object"} with [Fenwick]{"entity":"phrase","role":"company"}
    - how come you, like, [took]{"entity":"phrase","role":"verb"} [the long way]{"entity":"phrase","role":"object"}, though
    - what was, um, what was [the ladder]{"entity":"phrase","role":"subject"} for, exactly
    - so what, like, possessed you to [climb]{"entity":"phrase","role":"verb"} [the fence]{"entity":"phrase","role":"object"}
    - why'd you, um, [check]{"entity":"phrase","role":"verb"} [the tide times]{"entity":"phrase","role":"object"}, of all things
    - what was, like, the big idea with [the false plates]{"entity":"phrase","role":"object"}
    - so you [left]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"} because, um, because why
    - what did you, sort of, think you'd get out of [following]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
    - what was so, like, urgent about [the laundry]{"entity":"phrase","role":"object"}
    - what was, like, the story with [the second padlock]{"entity":"phrase","role":"object"}, why [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did you, you know, [sell]{"entity":"phrase","role":"verb"} [the stolen pipes]{"entity":"phrase","role":"object"} to [a dealer]{"entity":"phrase","role":"company"}
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - why would [anyone]{"entity":"phrase","role":"subject"}, like, even [want]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - what was in it for you, like, [covering]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"company"}
- intent: assert
  examples: |
    - so you, like, [drove]{"entity":"phrase","role":"verb"} to [the yard]{"entity":"phrase","role":"goal"} and, you know, [parked]{"entity":"phrase","role":"verb"}, right
    - you were, like, basically at [the booth]{"entity":"phrase","role":"place"} [all night]{"entity":"phrase","role":"time"}, then
    - and you, um, [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}, yeah?
    - so [the van]{"entity":"phrase","role":"subject"} was, um, [already gone]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [woke up]{"entity":"phrase","role":"anchor_verb"}
    - you, like, [borrowed]{"entity":"phrase","role":"verb"} [the trolley]{"entity":"phrase","role":"object"} from [Ines]{"entity":"phrase","role":"company"}, though
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - so you, like, [unbolted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} and, you know, [wheeled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out, didn't you
- intent: assert
  metadata: {topic: access}
  examples: |
    - [the flatbed]{"entity":"phrase","role":"subject"} is, like, [your brother's]{"entity":"phrase","role":"object"}, right
- intent: assert
  metadata: {topic: family}
  examples: |
    - you're, um, [divorced]{"entity":"phrase","role":"quality"}, is what I've got down here
- intent: assert
  metadata: {topic: job}
  examples: |
    - so you're, like, [the mechanic]{"entity":"phrase","role":"object"}, basically
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Odalys]{"entity":"phrase","role":"subject"} is, like, [your cousin]{"entity":"phrase","role":"object"}, isn't she?
    - [Ines]{"entity":"phrase","role":"subject"} is, you know, [Gadsby's daughter]{"entity":"phrase","role":"object"}, or am I, like, making that up
- intent: assert
  metadata: {topic: romance}
  examples: |
    - and you [used to date]{"entity":"phrase","role":"verb"}, like, [her son]{"entity":"phrase","role":"object"}, right?
- intent: bait
  examples: |
    - is there, like, any reason [your prints]{"entity":"phrase","role":"evidence"} would be, you know, on [the casing]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - you're not, like, under arrest or anything, just so you know
- intent: chat
  examples: |
    - sorry I'm late by the way, the, uh, the ring road was just, like, a car park
    - my nan always said, you know, slow and steady, or whatever it is
    - is it me or is this chair, like, weirdly low
    - I skipped lunch, so if you hear, like, a noise, that's me
    - this pen's, like, from my dentist, I don't even know how I got it
    - you know what they say, it never rains but it, um, the rest of it
    - ugh, they're, like, drilling next door again
    - I should really, like, get a proper folder
- intent: check_claim
  examples: |
    - can we, um, get somebody to, like, check [the chip shop thing]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - so, um, the thing is, [the arcade camera]{"entity":"phrase","role":"evidence"} kind of has you at [the gate]{"entity":"phrase","role":"place"} [at 11.40]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - so, um, yeah, I guess that's, like, it for now
- intent: demand
  examples: |
    - just, like, tell me the truth, okay, seriously
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - I mean, [three hours]{"entity":"phrase","role":"length"}, like, [polishing]{"entity":"phrase","role":"verb"} [a horse]{"entity":"phrase","role":"object"}, come on
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - hey, it's, you know, it's okay, take your time
- intent: explain
  examples: |
    - so, like, what's, you know, what's that about
- intent: follow_up
  examples: |
    - and, um, what about, like, [Sunday]{"entity":"phrase","role":"time"}
    - no, sorry, I meant, uh, [the other gate]{"entity":"phrase","role":"object"}
- intent: greet
  examples: |
    - hey, hi, so, um, how are you, like, holding up and everything
- intent: hint
  examples: |
    - okay I'm, like, totally stuck, can I get a, you know, a hint
- intent: hypothetical
  examples: |
    - if you were, like, gonna [move]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, how would you, you know, do it
- intent: interview
  examples: |
    - okay can we, um, bring in, like, [Fenwick]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - so I'm, uh, Detective Pruell, and the tape's, you know, running, I think
- intent: list_evidence
  examples: |
    - wait, what, um, what evidence have I actually got
- intent: offer_comfort
  examples: |
    - do you want, like, a water or a, I think there's tea
- intent: quote
  examples: |
    - but you said, like, a minute ago, you were at [the chip shop]{"entity":"phrase","role":"place"}
- intent: remark
  examples: |
    - so, okay, um, [the carousel organ]{"entity":"phrase","role":"object"}, that's kind of where I wanna start
    - huh, [candyfloss]{"entity":"phrase","role":"object"}, my sister did that one summer, anyway
    - so, like, [the lights]{"entity":"phrase","role":"subject"} [went off]{"entity":"phrase","role":"verb"} [at eleven]{"entity":"phrase","role":"time"}, okay, okay
    - I keep, um, coming back to [that trailer]{"entity":"phrase","role":"object"}, I don't know why
    - anyway, so, [Sunday morning]{"entity":"phrase","role":"time"}, let's, like, go there
    - [a hundred years old]{"entity":"phrase","role":"quality"}, that's, like, wild
    - so that's, um, [two people]{"entity":"phrase","role":"object"} with [keys]{"entity":"phrase","role":"object"}, just thinking out loud
    - um, [the slipway]{"entity":"phrase","role":"object"}, okay, that's new
    - [Fenwick]{"entity":"phrase","role":"subject"}, like, [comes up]{"entity":"phrase","role":"verb"} a lot, I'm noticing
    - so there's, like, [forty minutes]{"entity":"phrase","role":"length"} I can't, um, fill in
    - let's, um, park [the money stuff]{"entity":"phrase","role":"object"} for, like, a second
    - [Wet sand]{"entity":"phrase","role":"object"} in [the cab]{"entity":"phrase","role":"place"}, huh, kind of funny
    - [a crane]{"entity":"phrase","role":"object"}, huh, that's, like, not exactly subtle
- intent: repeat
  examples: |
    - sorry, what, I, like, totally missed that
- intent: still_story
  examples: |
    - so is that, like, still, you know, what you're going with
- intent: summary
  examples: |
    - okay so let me just, like, make sure I've sort of got this
- intent: thank
  examples: |
    - thanks, that's, you know, that's actually really helpful
- intent: threaten
  examples: |
    - I mean, this could get, like, pretty bad for you, just saying
- intent: verify
  examples: |
    - did you, um, did you [have]{"entity":"phrase","role":"verb"}, like, [a torch]{"entity":"phrase","role":"object"} at all
    - was [the shutter]{"entity":"phrase","role":"subject"}, you know, [down]{"entity":"phrase","role":"quality"}, or
    - and were you, sort of, [on your own]{"entity":"phrase","role":"alone"} in [there]{"entity":"phrase","role":"place"}?
    - did you, uh, [read]{"entity":"phrase","role":"verb"} [the note on the door]{"entity":"phrase","role":"object"}, or not really
    - do you, like, [keep]{"entity":"phrase","role":"verb"} [records]{"entity":"phrase","role":"object"} of, you know, [the repairs]{"entity":"phrase","role":"object"}
    - did you [check]{"entity":"phrase","role":"verb"}, um, [the generator]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}
    - so did [Marnie]{"entity":"phrase","role":"subject"}, like, [pay]{"entity":"phrase","role":"verb"} you [that week]{"entity":"phrase","role":"time"}
    - was there, um, [a dog]{"entity":"phrase","role":"subject"} in [the yard]{"entity":"phrase","role":"place"}, by any chance
    - did you, like, [take]{"entity":"phrase","role":"verb"} [notes]{"entity":"phrase","role":"object"} at [the staff meeting]{"entity":"phrase","role":"place"}
    - did [the local paper]{"entity":"phrase","role":"subject"}, like, [interview]{"entity":"phrase","role":"verb"} you about [it]{"entity":"phrase","role":"object"}
    - you [go]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"goal"} [else]{"entity":"phrase","role":"excluded"}, like, apart from [the pub]{"entity":"phrase","role":"excluded"}?
    - and did you, you know, [bring]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back
    - did you, at any point, like, even briefly, [leave]{"entity":"phrase","role":"verb"} [the booth]{"entity":"phrase","role":"source"}
    - was [the engine]{"entity":"phrase","role":"subject"}, like, still [warm]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - did you, and I hate asking this, did you [steal]{"entity":"phrase","role":"verb"} [the organ]{"entity":"phrase","role":"object"}
    - so did you, like, [cut]{"entity":"phrase","role":"verb"} [the padlock]{"entity":"phrase","role":"object"} with, um, [the bolt croppers]{"entity":"phrase","role":"means"}?
    - did you, sort of, [fake]{"entity":"phrase","role":"verb"} [the break-in]{"entity":"phrase","role":"object"}, I mean, did you
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could you, sort of, [dismantle]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}, if you had to
- intent: verify
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - did [somebody]{"entity":"phrase","role":"subject"}, you know, [help]{"entity":"phrase","role":"verb"} you, like, [load]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: car}
  examples: |
    - do you, you know, [drive]{"entity":"phrase","role":"verb"}, like, at all
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"}, um, like, [a bag]{"entity":"phrase","role":"object"} with you
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - and you're, like, sure sure about [the time]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - was [the pier]{"entity":"phrase","role":"subject"}, you know, [busy]{"entity":"phrase","role":"quality"}, like, for a Saturday
- intent: verify
  metadata: {topic: drink}
  examples: |
    - had you, you know, [had]{"entity":"phrase","role":"verb"} [a couple of beers]{"entity":"phrase","role":"object"}, kind of thing
- intent: verify
  metadata: {topic: health}
  examples: |
    - is [your back]{"entity":"phrase","role":"subject"}, um, [okay]{"entity":"phrase","role":"quality"}, you mentioned it, so
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you, like, know [it]{"entity":"phrase","role":"subject"} was, you know, [insured]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - are you, and no judgement, are you, like, [in debt]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - was [your phone]{"entity":"phrase","role":"subject"}, um, [on]{"entity":"phrase","role":"quality"}, or, like
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - did you, um, [switch off]{"entity":"phrase","role":"verb"} [the floodlights]{"entity":"phrase","role":"object"} [so nobody would see]{"entity":"phrase","role":"reason"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - have you, um, [ever]{"entity":"phrase","role":"pick"} been, like, [arrested]{"entity":"phrase","role":"verb"} or anything
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - do you and [Marnie]{"entity":"phrase","role":"subject"}, um, you know, [get on]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you, like, [see]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"}, um, near [the helter-skelter]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did you [hear]{"entity":"phrase","role":"verb"}, I don't know, like, [an engine]{"entity":"phrase","role":"object"} or something
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - was [anything]{"entity":"phrase","role":"subject"}, sort of, you know, [off]{"entity":"phrase","role":"quality"} [that night]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - because first it was, like, [the pub]{"entity":"phrase","role":"place"} and now it's, um, [the beach]{"entity":"phrase","role":"place"}, so
- intent: why_lie
  examples: |
    - so why didn't you, um, like, mention [that]{"entity":"phrase","role":"object"} earlier
- intent: why_not
  examples: |
    - why didn't you just, I dunno, [phone]{"entity":"phrase","role":"verb"} [the owner]{"entity":"phrase","role":"object"}
