version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - whos [rasmus]{"entity":"phrase","role":"object"}
    - [the syndicate]{"entity":"phrase","role":"object"}?? tell me
    - what [snag]{"entity":"phrase","role":"object"}
    - whats [a turnbuckle]{"entity":"phrase","role":"object"}
    - [mag drop]{"entity":"phrase","role":"object"} means what
    - [bex]{"entity":"phrase","role":"object"} who
    - what [near miss]{"entity":"phrase","role":"object"}?
    - wdym [tinkering]{"entity":"phrase","role":"object"}
    - what [syndicate]{"entity":"phrase","role":"object"}
    - [avgas]{"entity":"phrase","role":"object"} is what exactly
    - who's [dravid]{"entity":"phrase","role":"object"} again
    - what [paperwork]{"entity":"phrase","role":"object"}?
    - wdym
    - [unofficial]{"entity":"phrase","role":"object"} how do you mean
    - what [deal]{"entity":"phrase","role":"object"}, kit
    - [the annual]{"entity":"phrase","role":"object"}? whats that
    - what [message]{"entity":"phrase","role":"object"}
    - as in what?
    - what do u mean [borrowed time]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - run through [friday]{"entity":"phrase","role":"time"}
    - [the preflight]{"entity":"phrase","role":"object"}, every step
    - full story of [the crash]{"entity":"phrase","role":"object"}
- intent: ask_amount
  examples: |
    - cost?
    - [plane]{"entity":"phrase","role":"subject"} worth what
    - [he]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} how much
- intent: ask_choice
  examples: |
    - [pilot]{"entity":"phrase","role":"object"} or [passenger]{"entity":"phrase","role":"object"}
    - [hangar one]{"entity":"phrase","role":"place"} or [two]{"entity":"phrase","role":"place"}?
    - [am]{"entity":"phrase","role":"time"} or [pm]{"entity":"phrase","role":"time"}
    - [snapped]{"entity":"phrase","role":"quality"} or [sawn]{"entity":"phrase","role":"quality"}?
    - [pliers]{"entity":"phrase","role":"means"} or [spanner]{"entity":"phrase","role":"means"}
    - [rasmus]{"entity":"phrase","role":"subject"} or [kit]{"entity":"phrase","role":"subject"}, who [flew]{"entity":"phrase","role":"verb"}
    - [left wing]{"entity":"phrase","role":"object"} or [right]{"entity":"phrase","role":"object"}?
    - [repaired]{"entity":"phrase","role":"verb"} or [replaced]{"entity":"phrase","role":"verb"}
    - [solo]{"entity":"phrase","role":"alone"} or with [ondine]{"entity":"phrase","role":"company"}
    - [days]{"entity":"phrase","role":"length"} or [weeks]{"entity":"phrase","role":"length"}?
    - from [Denby]{"entity":"phrase","role":"source"} or [Skelton]{"entity":"phrase","role":"source"}?
- intent: ask_choice
  metadata: {topic: car}
  examples: |
    - [van]{"entity":"phrase","role":"object"} or [hatchback]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [coffee]{"entity":"phrase","role":"object"} or [something stronger]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: feeling}
  examples: |
    - [relieved]{"entity":"phrase","role":"quality"} or [upset]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - [drove]{"entity":"phrase","role":"verb"} or [cycled]{"entity":"phrase","role":"verb"}
- intent: ask_count
  examples: |
    - how many [bolts]{"entity":"phrase","role":"asked"}
    - times?
    - total [flights]{"entity":"phrase","role":"asked"} [that day]{"entity":"phrase","role":"time"}?
    - how regularly
- intent: ask_doer
  examples: |
    - who [flew]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [last]{"entity":"phrase","role":"pick"}
    - [serviced]{"entity":"phrase","role":"verb"} by?
    - who [signed off]{"entity":"phrase","role":"verb"}
    - who [towed]{"entity":"phrase","role":"verb"} [the glider]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - who [helped]{"entity":"phrase","role":"verb"} u
- intent: ask_doing
  examples: |
    - doing wat
    - [after]{"entity":"phrase","role":"time"} [landing]{"entity":"phrase","role":"anchor_verb"}, what
    - what'd u do [sat am]{"entity":"phrase","role":"time"}
    - doing what on [the apron]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - how long roughly, kit
    - [airborne]{"entity":"phrase","role":"quality"} how long
    - duration of [inspection]{"entity":"phrase","role":"object"}?
    - [took]{"entity":"phrase","role":"verb"} how long
- intent: ask_how
  examples: |
    - how tho
    - [fixed]{"entity":"phrase","role":"verb"} how
    - [drained]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} how?
    - how did [that]{"entity":"phrase","role":"subject"} [come about]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - [kit]{"entity":"phrase","role":"subject"} any good, how'd you rate
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - [paid]{"entity":"phrase","role":"verb"} how
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how close were u
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - visibility?
- intent: ask_more
  examples: |
    - go on then kit
    - like?
- intent: ask_until
  examples: |
    - until
    - [knocked off]{"entity":"phrase","role":"verb"} at?
    - finish time?
    - [left]{"entity":"phrase","role":"verb"} [hangar]{"entity":"phrase","role":"source"} what time
- intent: ask_what
  examples: |
    - cargo?
    - [tightened]{"entity":"phrase","role":"verb"} what
    - make and model?
    - with what [tool]{"entity":"phrase","role":"asked"}
    - which [runway]{"entity":"phrase","role":"asked"}
    - [nervous]{"entity":"phrase","role":"quality"} about what
    - which [student]{"entity":"phrase","role":"asked"}?
    - [testing]{"entity":"phrase","role":"verb"} what
    - what kinda [fault]{"entity":"phrase","role":"asked"}
    - [blamed]{"entity":"phrase","role":"verb"} for what?
    - [topped up]{"entity":"phrase","role":"verb"} with what
    - which [bolt]{"entity":"phrase","role":"asked"} exactly
    - [ondine]{"entity":"phrase","role":"subject"} [refused]{"entity":"phrase","role":"verb"} what
    - [a share]{"entity":"phrase","role":"object"} of what?
    - what [part]{"entity":"phrase","role":"asked"}
    - [sick]{"entity":"phrase","role":"quality"} of what
    - [failed]{"entity":"phrase","role":"verb"} which [test]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - dob
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - [ur reg number]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - [rasmus]{"entity":"phrase","role":"subject"} [said]{"entity":"phrase","role":"verb"} what
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - day job?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - colour of [the truck]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: record}
  examples: |
    - [convicted]{"entity":"phrase","role":"quality"} of what
- intent: ask_when
  examples: |
    - [took off]{"entity":"phrase","role":"verb"} at?
    - start time
    - [refuelled]{"entity":"phrase","role":"verb"} when?
    - what hour
    - [grounded]{"entity":"phrase","role":"quality"} since?
- intent: ask_when
  metadata: {topic: phone}
  examples: |
    - [texted]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} when
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - [woke]{"entity":"phrase","role":"verb"} at?
- intent: ask_where
  examples: |
    - where tho
    - loc [fri 0600]{"entity":"phrase","role":"time"}
    - [flew]{"entity":"phrase","role":"verb"} where
    - [landed]{"entity":"phrase","role":"verb"} where?
    - [heading]{"entity":"phrase","role":"verb"} where [after]{"entity":"phrase","role":"time"}
    - where from, originally
    - [wrench]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} where
- intent: ask_where
  metadata: {topic: ability}
  examples: |
    - [learned]{"entity":"phrase","role":"verb"} [welding]{"entity":"phrase","role":"object"} where
- intent: ask_where
  metadata: {topic: distance}
  examples: |
    - wheres [Denby]{"entity":"phrase","role":"subject"}
- intent: ask_who
  examples: |
    - passenger?
    - [reported]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to?
    - for who
    - whose [toolbox]{"entity":"phrase","role":"asked"}
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - [live]{"entity":"phrase","role":"verb"} with who
- intent: ask_who
  metadata: {topic: sight}
  examples: |
    - [saw]{"entity":"phrase","role":"verb"} who
- intent: ask_why
  examples: |
    - why tho
    - purpose of [flight]{"entity":"phrase","role":"object"}?
    - [cancelled]{"entity":"phrase","role":"verb"} because?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - why would [anyone]{"entity":"phrase","role":"subject"}
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - [fell out]{"entity":"phrase","role":"verb"} over what
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [hangar two]{"entity":"phrase","role":"place"}
- intent: doubt
  examples: |
    - [wear and tear]{"entity":"phrase","role":"object"}?? on [new cable]{"entity":"phrase","role":"object"}
    - [best mates]{"entity":"phrase","role":"object"} lol
    - [a mechanic]{"entity":"phrase","role":"object"} with [no]{"entity":"phrase","role":"negation"} [tools]{"entity":"phrase","role":"object"}
    - [mice]{"entity":"phrase","role":"object"}. mice did it.
    - [a hunch]{"entity":"phrase","role":"object"}? yeah right
    - "[adjusting]{"entity":"phrase","role":"verb"}" [it]{"entity":"phrase","role":"object"}, huh
    - [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, suuure
    - [a cold]{"entity":"phrase","role":"object"}? that's your excuse?
    - [it]{"entity":"phrase","role":"subject"} [undid]{"entity":"phrase","role":"verb"} [itself]{"entity":"phrase","role":"object"}?!
    - [happy]{"entity":"phrase","role":"quality"} about being sacked?
    - [ketchup]{"entity":"phrase","role":"object"}. on [a hacksaw]{"entity":"phrase","role":"place"}.
    - [flat battery]{"entity":"phrase","role":"object"}, what a surprise
    - [no]{"entity":"phrase","role":"negation"} [idea]{"entity":"phrase","role":"object"}? none??
    - [tidying]{"entity":"phrase","role":"verb"} [his cockpit]{"entity":"phrase","role":"object"}. as if
    - [twice]{"entity":"phrase","role":"number"} by mistake?
    - [a pilot]{"entity":"phrase","role":"object"} who hates flying, ok sure
    - [just talking]{"entity":"phrase","role":"verb"}, mhm, sure
    - [page]{"entity":"phrase","role":"subject"} [fell out]{"entity":"phrase","role":"verb"}. wow.
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [a favour]{"entity":"phrase","role":"object"}? bullshit
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [overslept]{"entity":"phrase","role":"verb"}, that one day
    - [pure luck]{"entity":"phrase","role":"object"}, apparently
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [stargazing]{"entity":"phrase","role":"verb"}. in [fog]{"entity":"phrase","role":"place"}.
    - [ten minutes]{"entity":"phrase","role":"length"} for [a full service]{"entity":"phrase","role":"object"}?
    - [looking for]{"entity":"phrase","role":"verb"} [your hat]{"entity":"phrase","role":"object"}. [at 4am]{"entity":"phrase","role":"time"}.
    - [forty miles]{"entity":"phrase","role":"object"} [for a sandwich]{"entity":"phrase","role":"reason"}?
- intent: follow_up
  examples: |
    - and [kit]{"entity":"phrase","role":"object"}
    - soz [saturday]{"entity":"phrase","role":"time"}
    - [the glider]{"entity":"phrase","role":"object"} i meant
    - what abt [the fuel bowser]{"entity":"phrase","role":"object"}
    - and [0730]{"entity":"phrase","role":"time"}?
    - no [the yellow one]{"entity":"phrase","role":"object"}
    - [friday]{"entity":"phrase","role":"time"} obvs
    - how bout [ondine]{"entity":"phrase","role":"object"}
    - n [the logbook]{"entity":"phrase","role":"object"}?
    - i mean [the rudder cable]{"entity":"phrase","role":"object"}
    - [day of the crash]{"entity":"phrase","role":"time"}, duh
    - and at [the pumps]{"entity":"phrase","role":"place"}
    - same q for [sunday]{"entity":"phrase","role":"time"}
    - wait no, [hangar three]{"entity":"phrase","role":"object"}
    - not rasmus, [his son]{"entity":"phrase","role":"object"}
    - and [the second flight]{"entity":"phrase","role":"object"}?
    - what about [before]{"entity":"phrase","role":"time"} [takeoff]{"entity":"phrase","role":"anchor"}
    - [the 30th]{"entity":"phrase","role":"time"} i think
    - [tuesday]{"entity":"phrase","role":"time"}*
    - and with [the chief instructor]{"entity":"phrase","role":"company"}
    - [the first one you mentioned]{"entity":"phrase","role":"object"}
    - ok what about [lunchtime]{"entity":"phrase","role":"time"}
    - meant [june]{"entity":"phrase","role":"time"}
    - and [the other mechanic]{"entity":"phrase","role":"object"}?
    - nah, [the night before]{"entity":"phrase","role":"time"}
    - or by [quad bike]{"entity":"phrase","role":"means"}?
    - [that morning]{"entity":"phrase","role":"time"}, like i said
    - and [ur locker]{"entity":"phrase","role":"object"}
    - my bad, [Skelton]{"entity":"phrase","role":"object"}
    - [yesterday]{"entity":"phrase","role":"time"}, i'm asking
- intent: remark
  examples: |
    - [rasmus]{"entity":"phrase","role":"object"}.
    - [Ondine Farquhar]{"entity":"phrase","role":"object"}.
    - [kit]{"entity":"phrase","role":"object"}
    - [Captain Dravid]{"entity":"phrase","role":"object"}.
    - [the chief instructor]{"entity":"phrase","role":"object"}
    - [Bex Tolliver]{"entity":"phrase","role":"object"}
    - [hangar two]{"entity":"phrase","role":"object"}.
    - [the tech log]{"entity":"phrase","role":"object"}
    - [friday 6am]{"entity":"phrase","role":"time"}
    - [airshow weekend]{"entity":"phrase","role":"time"}.
    - so [this student of yours]{"entity":"phrase","role":"object"}
    - back to [the fuel]{"entity":"phrase","role":"object"}
    - ok [the rudder]{"entity":"phrase","role":"object"}.
    - re [your licence]{"entity":"phrase","role":"object"}
    - [Skelton Moor]{"entity":"phrase","role":"object"}.
    - onto [the insurance]{"entity":"phrase","role":"object"}
    - [changing]{"entity":"phrase","role":"verb"} [the oil]{"entity":"phrase","role":"object"}. k
    - [an hour]{"entity":"phrase","role":"length"}, got it
    - at [the pumps]{"entity":"phrase","role":"place"}. ok.
    - [routine stuff]{"entity":"phrase","role":"object"}, right
    - [two sets of keys]{"entity":"phrase","role":"object"}. huh.
    - [ur overalls]{"entity":"phrase","role":"object"}, kit
    - [that split pin]{"entity":"phrase","role":"object"}...
    - [aerobatics]{"entity":"phrase","role":"object"}, nice
    - anyway, [the clubhouse]{"entity":"phrase","role":"object"}
    - [sunset, the day before]{"entity":"phrase","role":"time"}.
    - now [the syndicate]{"entity":"phrase","role":"object"}
    - next up, [Dravid]{"entity":"phrase","role":"object"}.
    - [left]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}. noted
    - [the wire cutters]{"entity":"phrase","role":"object"}.
    - quick one on [the windsock]{"entity":"phrase","role":"object"}
    - [eight hundred hours]{"entity":"phrase","role":"length"}. okay.
    - [ex air force]{"entity":"phrase","role":"quality"}, hm
    - [the tow plane]{"entity":"phrase","role":"object"} then
    - circling back to [thursday]{"entity":"phrase","role":"time"}
    - [Tolliver]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - [solo]{"entity":"phrase","role":"alone"}?
    - in [the cessna]{"entity":"phrase","role":"means"}?
    - [anyone]{"entity":"phrase","role":"subject"} in [the tower]{"entity":"phrase","role":"place"}
    - [airworthy]{"entity":"phrase","role":"quality"}?
    - [before sunrise]{"entity":"phrase","role":"time"}?
    - [tanks]{"entity":"phrase","role":"subject"} [full]{"entity":"phrase","role":"quality"}
    - [check]{"entity":"phrase","role":"verb"} [the cables]{"entity":"phrase","role":"object"}?
    - with [an instructor]{"entity":"phrase","role":"company"}?
    - [hangar]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"} [overnight]{"entity":"phrase","role":"time"}?
    - [open]{"entity":"phrase","role":"verb"} [the cowling]{"entity":"phrase","role":"object"}
    - back to [the clubhouse]{"entity":"phrase","role":"goal"}?
    - [frayed]{"entity":"phrase","role":"quality"}?
    - [same day]{"entity":"phrase","role":"time"}?
    - [new part]{"entity":"phrase","role":"object"}?
    - [the full two hours]{"entity":"phrase","role":"length"}?
    - under [the wing]{"entity":"phrase","role":"place"}?
    - [engine]{"entity":"phrase","role":"subject"} [warm]{"entity":"phrase","role":"quality"}?
    - [to save money]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - can u [fly]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - [have]{"entity":"phrase","role":"verb"} [the gate code]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - 100%?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anybody]{"entity":"phrase","role":"subject"} back that up
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - [rasmus]{"entity":"phrase","role":"subject"} [angry]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - [had]{"entity":"phrase","role":"verb"} [breakfast]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - always that early?
- intent: verify
  metadata: {topic: health}
  examples: |
    - on [medication]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - [loosened]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on purpose?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [owe]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [anything]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} [else]{"entity":"phrase","role":"excluded"}
- intent: verify
  metadata: {topic: romance}
  examples: |
    - [exes]{"entity":"phrase","role":"object"}, you and [Ondine]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: route}
  examples: |
    - via [the perimeter track]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [headlights]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [misfire]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: weather}
  examples: |
    - [foggy]{"entity":"phrase","role":"quality"}?
