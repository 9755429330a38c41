version: "3.1"
nlu:
- intent: anything_else
  examples: |
    - Anything else you want off your chest, Jordan?
- intent: ask_about
  examples: |
    - what [group chat]{"entity":"phrase","role":"object"}
    - Tell me about [this lock-up of yours]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - run me thru [ur responsibilities at the depot]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Give me a picture of [this buyer]{"entity":"phrase","role":"object"}, Jordan.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - tell me about [ur childhood]{"entity":"phrase","role":"object"}
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Now let's have the true version of [Tuesday]{"entity":"phrase","role":"time"}, shall we?
- intent: ask_amount
  examples: |
    - What does [one of those bikes]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"} new?
    - how much did [he]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} per bike
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much u [owe]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of it have you [squirrelled away]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - And what did you [make]{"entity":"phrase","role":"verb"} out of it all told, Jordan?
- intent: ask_choice
  examples: |
    - [for the cash]{"entity":"phrase","role":"reason"} or [just to spite them]{"entity":"phrase","role":"reason"}
    - Did you [ride]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} off or [wheel]{"entity":"phrase","role":"verb"} them?
    - Was that [greed]{"entity":"phrase","role":"reason"} or [desperation]{"entity":"phrase","role":"reason"}, would you say?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - u [forgot]{"entity":"phrase","role":"verb"} to lock it or "forgot"
- intent: ask_choice
  metadata: {topic: liar}
  examples: |
    - Is [she]{"entity":"phrase","role":"subject"} [fibbing]{"entity":"phrase","role":"verb"} or just [muddled]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - [late]{"entity":"phrase","role":"object"} as in 11 or late as in 3
- intent: ask_count
  examples: |
    - how many [fit]{"entity":"phrase","role":"verb"} in [the van]{"entity":"phrase","role":"place"}
    - How many [runs]{"entity":"phrase","role":"asked"} did you [do]{"entity":"phrase","role":"verb"} [on Tuesday]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - How many [cameras]{"entity":"phrase","role":"asked"} have they [got]{"entity":"phrase","role":"verb"} round [that yard]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [bikes]{"entity":"phrase","role":"asked"} total
- intent: ask_doer
  examples: |
    - who [signed]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} out [tuesday]{"entity":"phrase","role":"time"}
    - who [drove]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a fob for the gate]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you [a hand]{"entity":"phrase","role":"object"} loading them?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Which little bird [told]{"entity":"phrase","role":"verb"} you about [the new shipment]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - who [hooked]{"entity":"phrase","role":"verb"} u up with [the buyer]{"entity":"phrase","role":"company"}
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who'd [want]{"entity":"phrase","role":"verb"} to do the firm down?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - who [approves]{"entity":"phrase","role":"verb"} [a write off]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what were u doing on [canal street]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - how long did [the guard]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"} in [his hut]{"entity":"phrase","role":"place"}
    - How long did [the loading]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: blame}
  examples: |
    - how long were u gonna [let]{"entity":"phrase","role":"verb"} [those kids]{"entity":"phrase","role":"object"} get blamed
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - how long had u been [cooking]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} up
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - How long have you [had]{"entity":"phrase","role":"verb"} [the ferrets]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - how long u been [sleeping]{"entity":"phrase","role":"verb"} with [her]{"entity":"phrase","role":"company"}
- intent: ask_how
  examples: |
    - how'd u [get]{"entity":"phrase","role":"verb"} past [the fence]{"entity":"phrase","role":"object"}
    - How did [Gaz]{"entity":"phrase","role":"subject"} [get hold]{"entity":"phrase","role":"verb"} of [your jacket]{"entity":"phrase","role":"object"}?
    - And how did you [get]{"entity":"phrase","role":"verb"} into [the yard]{"entity":"phrase","role":"goal"} without your fob?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how'd [he]{"entity":"phrase","role":"subject"} [react]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far's [the lockup]{"entity":"phrase","role":"subject"} from [urs]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - hows [the wrist]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how'd u [know]{"entity":"phrase","role":"verb"} [the trackers]{"entity":"phrase","role":"subject"} were [off]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How does a nice lad like you [come across]{"entity":"phrase","role":"verb"} [a man like Marek]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: memory}
  examples: |
    - How come you [recall]{"entity":"phrase","role":"verb"} [that one Tuesday]{"entity":"phrase","role":"object"} so clearly?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - And how did [the disciplinary]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} in the end?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how'd [marek]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} u
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how do [bikes]{"entity":"phrase","role":"subject"} normally [get signed out]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you [get on]{"entity":"phrase","role":"verb"} with [Priya]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - how r [the bikes]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - how'd u [choose]{"entity":"phrase","role":"verb"} which to take
- intent: ask_more
  examples: |
    - and? keep going
- intent: ask_until
  examples: |
    - till when was [gaz]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"}
- intent: ask_what
  examples: |
    - And what was under [the tarpaulin]{"entity":"phrase","role":"place"}, Jordan?
    - What did [Priya]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} in [her boot]{"entity":"phrase","role":"goal"}?
    - Which [gate]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - what did [the guard]{"entity":"phrase","role":"subject"} do then
    - What was in [the toolbox]{"entity":"phrase","role":"place"}, apart from [spanners]{"entity":"phrase","role":"excluded"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What would you [do]{"entity":"phrase","role":"verb"} in my shoes, Jordan?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - what did u [have]{"entity":"phrase","role":"verb"} on u
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - what [mood]{"entity":"phrase","role":"asked"} was [gaz]{"entity":"phrase","role":"subject"} in
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does a battery swapper [get up to]{"entity":"phrase","role":"verb"} all day, Jordan?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What'll you [do]{"entity":"phrase","role":"verb"} with yourself now, Jordan?
    - what [happens]{"entity":"phrase","role":"verb"} to [ur kid]{"entity":"phrase","role":"object"} if u go down
    - any plans for when u get out
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the tittle-tattle]{"entity":"phrase","role":"subject"} in [the mess room]{"entity":"phrase","role":"place"}?
    - whats the word on the street about [marek]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what do u [do]{"entity":"phrase","role":"verb"} for work
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - "[ghosted]{"entity":"phrase","role":"object"}" meaning what
    - You'll have to translate, Jordan, what do you mean by [bricked]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - what was [the upshot]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - what'd u [do]{"entity":"phrase","role":"verb"} so the gps wouldnt give u away
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's supposed to [happen]{"entity":"phrase","role":"verb"} when a bike comes in damaged?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - what were u gonna [buy]{"entity":"phrase","role":"verb"} with [ur cut]{"entity":"phrase","role":"means"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what should [bike thieves]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - what was actually in [there]{"entity":"phrase","role":"place"}, for real
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - what [brand]{"entity":"phrase","role":"asked"} u [smoke]{"entity":"phrase","role":"verb"}
- intent: ask_when
  examples: |
    - What time did [Gaz]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} back?
    - [last]{"entity":"phrase","role":"pick"} time u were inside [the lockup]{"entity":"phrase","role":"place"}?
    - when did u [rent]{"entity":"phrase","role":"verb"} [the garage]{"entity":"phrase","role":"object"}
    - When did [the first one]{"entity":"phrase","role":"subject"} [go missing]{"entity":"phrase","role":"verb"}?
    - when did [marek]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} w [the trailer]{"entity":"phrase","role":"object"}
    - When were you [last]{"entity":"phrase","role":"pick"} down at [Canal Street]{"entity":"phrase","role":"place"}?
- intent: ask_when
  metadata: {topic: awareness}
  examples: |
    - When did [your dad]{"entity":"phrase","role":"subject"} [cotton on]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - At what point did you [think]{"entity":"phrase","role":"verb"}, right, I'm having those?
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - when did u two [start]{"entity":"phrase","role":"verb"} [dating]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - When did you finally [hit the hay]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [have]{"entity":"phrase","role":"verb"} [a fag]{"entity":"phrase","role":"object"}, you look gasping?
- intent: ask_where
  examples: |
    - where next
    - where'd u [stash]{"entity":"phrase","role":"verb"} [the batteries]{"entity":"phrase","role":"object"}
    - where did [marek]{"entity":"phrase","role":"subject"} [drive off]{"entity":"phrase","role":"verb"} to
    - where'd [the handover]{"entity":"phrase","role":"subject"} [happen]{"entity":"phrase","role":"verb"}
    - where did u [leave]{"entity":"phrase","role":"verb"} [the grinder]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}
    - Where did you [head]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [dropped]{"entity":"phrase","role":"anchor_verb"} [them]{"entity":"phrase","role":"anchor"} off?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - where would u [start]{"entity":"phrase","role":"verb"} if u were the cop
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were u [when]{"entity":"phrase","role":"time"} [the bikes]{"entity":"phrase","role":"anchor"} [went]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And where are [the bikes]{"entity":"phrase","role":"subject"} [this minute]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - where do u [know]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where'd u [get]{"entity":"phrase","role":"verb"} [the grinder]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - where'd u [work]{"entity":"phrase","role":"verb"} before [zippy]{"entity":"phrase","role":"anchor"}
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - So where's [all the money]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}, Jordan?
- intent: ask_who
  examples: |
    - who was [the kids bike]{"entity":"phrase","role":"subject"} for
    - Who were you [waiting]{"entity":"phrase","role":"verb"} for in [the lay-by]{"entity":"phrase","role":"place"}?
    - Who did [Priya]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [the spare fob]{"entity":"phrase","role":"object"} to?
    - Who were [the helmets]{"entity":"phrase","role":"subject"} for?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - who'd u [ring]{"entity":"phrase","role":"verb"} [at 2]{"entity":"phrase","role":"time"}
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [tell]{"entity":"phrase","role":"verb"} about the cut chain?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - who r u [taking the hit]{"entity":"phrase","role":"verb"} for
- intent: ask_why
  examples: |
    - Why did you [go]{"entity":"phrase","role":"verb"} back to [the depot]{"entity":"phrase","role":"goal"}, Jordan?
    - why [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
    - why did [gaz]{"entity":"phrase","role":"subject"} [swap]{"entity":"phrase","role":"verb"} [shifts]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - How come you [packed in]{"entity":"phrase","role":"verb"} [the army]{"entity":"phrase","role":"object"}, Jordan?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - why u so [salty]{"entity":"phrase","role":"quality"} at [ur manager]{"entity":"phrase","role":"company"}
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - whats the real reason u [took]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [the cargo ones]{"entity":"phrase","role":"object"} specifically
    - Why [Canal Street]{"entity":"phrase","role":"place"} and not [one of the other docks]{"entity":"phrase","role":"excluded"}?
    - why [him]{"entity":"phrase","role":"object"} of all the buyers out there
- intent: assert
  examples: |
    - u [dropped]{"entity":"phrase","role":"verb"} [gaz]{"entity":"phrase","role":"object"} at [the roundabout]{"entity":"phrase","role":"place"} then [went]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [flogged]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to [Marek]{"entity":"phrase","role":"company"}, Jordan.
- intent: assert
  metadata: {topic: appearance}
  examples: |
    - kinda makes u look guilty ngl
- intent: assert
  metadata: {topic: blame, tone: accusing}
  examples: |
    - u [used]{"entity":"phrase","role":"verb"} [his login]{"entity":"phrase","role":"object"} so itd land on him
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [Marek]{"entity":"phrase","role":"subject"} was [cool as a cucumber]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - so u [collect]{"entity":"phrase","role":"verb"} [the dead ones]{"entity":"phrase","role":"object"} and [charge]{"entity":"phrase","role":"verb"} em, thats the gig
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - bet u were [bricking it]{"entity":"phrase","role":"verb"}
    - I expect you're [sick to your stomach]{"entity":"phrase","role":"quality"} about all this.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [logged]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} as scrap knowing full well they were fine.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - u [taped over]{"entity":"phrase","role":"verb"} [the plates]{"entity":"phrase","role":"object"} so the cams wouldnt get u
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - There's no love lost between you and [Gaz]{"entity":"phrase","role":"company"}, is there?
- intent: assert
  metadata: {topic: reported}
  examples: |
    - so u saw the gate open and [told]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {topic: security}
  examples: |
    - So it's just [one padlock]{"entity":"phrase","role":"object"} and [no alarm]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [keeping]{"entity":"phrase","role":"verb"} [somebody's name]{"entity":"phrase","role":"object"} out of this, Jordan, I can tell.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - thought u [quit]{"entity":"phrase","role":"verb"} [the cigs]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: total}
  examples: |
    - so thats [31]{"entity":"phrase","role":"object"} altogether
- intent: bait
  metadata: {topic: warning}
  examples: |
    - ill be pulling [the logs]{"entity":"phrase","role":"evidence"} so be careful
    - We're going to open [that lock-up]{"entity":"phrase","role":"place"}, Jordan, any surprises in store?
    - this all gets verified btw
- intent: catch_slip
  examples: |
    - who said they were [green]{"entity":"phrase","role":"quality"}
    - I don't believe I mentioned [Canal Street]{"entity":"phrase","role":"object"}, Jordan.
    - wait. [the angle grinder]{"entity":"phrase","role":"object"} was never made public
    - Now how could you know about [the guard's ankle]{"entity":"phrase","role":"object"} when I haven't told a soul?
    - lol i didnt say how many
- intent: charge
  examples: |
    - charging [jordan]{"entity":"phrase","role":"object"} based on [the tracker pings]{"entity":"phrase","role":"evidence"}
    - I charge [Jordan]{"entity":"phrase","role":"object"} with pinching the bikes using [the works van]{"entity":"phrase","role":"means"} [because they cut his hours]{"entity":"phrase","role":"reason"}.
- intent: check_claim
  examples: |
    - verify [the mcdonalds stop]{"entity":"phrase","role":"object"}
    - Let's have [his story about the puncture]{"entity":"phrase","role":"object"} looked into.
    - go check that w [gaz]{"entity":"phrase","role":"company"}
    - check [the gym alibi]{"entity":"phrase","role":"object"} pls
- intent: cite_evidence
  examples: |
    - [a dog walker]{"entity":"phrase","role":"evidence"} saw u loading [bikes]{"entity":"phrase","role":"object"} [at 2]{"entity":"phrase","role":"time"}
    - Then why does [this tracker]{"entity":"phrase","role":"evidence"} end up in [your garage]{"entity":"phrase","role":"place"}?
    - [anpr]{"entity":"phrase","role":"evidence"} says the van was on [the bypass]{"entity":"phrase","role":"place"}
- intent: compare
  examples: |
    - [gaz]{"entity":"phrase","role":"subject"} reckons u [had]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} [all night]{"entity":"phrase","role":"time"}
    - [Priya]{"entity":"phrase","role":"subject"} tells it rather differently, Jordan.
    - u say [6]{"entity":"phrase","role":"object"}, [marek]{"entity":"phrase","role":"subject"} says [20]{"entity":"phrase","role":"object"}
    - According to [your girlfriend]{"entity":"phrase","role":"subject"} you [went out]{"entity":"phrase","role":"verb"} again [at one]{"entity":"phrase","role":"time"}.
    - put [4]{"entity":"phrase","role":"number"} next to [9]{"entity":"phrase","role":"number"}
    - thats not [ur dads]{"entity":"phrase","role":"subject"} version
    - I've just had [Marek]{"entity":"phrase","role":"subject"} in here swearing you [rang]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} first.
    - but [priya]{"entity":"phrase","role":"subject"} said [the gate]{"entity":"phrase","role":"object"} was [chained]{"entity":"phrase","role":"quality"}
- intent: doubt
  examples: |
    - Oh, pull the other one, Jordan.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - not a good look jordan
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - So they only ever [vanish]{"entity":"phrase","role":"verb"} on [your shifts]{"entity":"phrase","role":"time"}, what rotten luck.
    - And you [bought]{"entity":"phrase","role":"verb"} [a new telly]{"entity":"phrase","role":"object"} [that same week]{"entity":"phrase","role":"time"}, fancy that.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - u [pushed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [six miles]{"entity":"phrase","role":"length"}. sure
    - A test ride, in [a thunderstorm]{"entity":"phrase","role":"time"}, [at two in the morning]{"entity":"phrase","role":"time"}?
    - [3 hrs]{"entity":"phrase","role":"length"} in a drive thru lmao
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Your memory's gone very foggy all of a sudden, Jordan.
- intent: explain
  examples: |
    - explain
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Twelve batteries under your bed, what do you suppose a jury makes of that?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - same van same street same night, what r the odds
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - who [buys]{"entity":"phrase","role":"verb"} [bolt cutters]{"entity":"phrase","role":"object"} for a hedge
- intent: explain
  metadata: {topic: informant}
  examples: |
    - and u know that how
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What would [Gaz]{"entity":"phrase","role":"subject"} get out of [inventing]{"entity":"phrase","role":"verb"} [a thing like that]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - how do u [forget]{"entity":"phrase","role":"verb"} where u parked a whole van
- intent: follow_up
  examples: |
    - nah [the other van]{"entity":"phrase","role":"object"}
    - No, no, I mean [before]{"entity":"phrase","role":"time"} you [clocked off]{"entity":"phrase","role":"anchor_verb"}.
    - i meant [the second trip]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - mind if we [pop]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} open
    - u ok with me [seeing]{"entity":"phrase","role":"verb"} [ur bank app]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - would u have [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} if he grabbed u
    - Suppose [the gate]{"entity":"phrase","role":"subject"} had been [shut]{"entity":"phrase","role":"quality"}, what then?
    - if [they]{"entity":"phrase","role":"subject"}'d [given]{"entity":"phrase","role":"verb"} u [the raise]{"entity":"phrase","role":"object"} would u still have done it
- intent: offer_comfort
  examples: |
    - u want a monster or smth
- intent: quote
  examples: |
    - You told me you [hadn't]{"entity":"phrase","role":"negation"} [driven]{"entity":"phrase","role":"verb"} [all week]{"entity":"phrase","role":"time"}.
- intent: remark
  examples: |
    - So there you are in [the yard]{"entity":"phrase","role":"place"}, [rain]{"entity":"phrase","role":"subject"} [coming down]{"entity":"phrase","role":"verb"}.
    - right. [the lockup]{"entity":"phrase","role":"object"}.
    - so [van]{"entity":"phrase","role":"subject"}s [loaded]{"entity":"phrase","role":"quality"}, its [like 2am]{"entity":"phrase","role":"time"}
- intent: summary
  examples: |
    - Right, let me see if I've got this straight.
- intent: verify
  examples: |
    - Did you [pull over]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} between the depot and home?
    - Have you [been in touch]{"entity":"phrase","role":"verb"} with [Marek]{"entity":"phrase","role":"company"} [since Tuesday]{"entity":"phrase","role":"time"}?
    - Did [the guard]{"entity":"phrase","role":"subject"} [spot]{"entity":"phrase","role":"verb"} you?
    - Weren't [the bikes]{"entity":"phrase","role":"subject"} [chained]{"entity":"phrase","role":"quality"} together?
    - didnt [priya]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} u [a lift]{"entity":"phrase","role":"object"}
    - had [anyone]{"entity":"phrase","role":"subject"} [cut]{"entity":"phrase","role":"verb"} [the chain]{"entity":"phrase","role":"object"} already
    - Did [anything]{"entity":"phrase","role":"subject"} [get left]{"entity":"phrase","role":"verb"} on [the pavement]{"entity":"phrase","role":"place"}?
    - [anyone]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the gate]{"entity":"phrase","role":"goal"} [while]{"entity":"phrase","role":"time"} u were [there]{"entity":"phrase","role":"anchor"}
    - [just u]{"entity":"phrase","role":"alone"}?
    - Was [the shutter]{"entity":"phrase","role":"subject"} [up]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [tell]{"entity":"phrase","role":"verb"} [Marek]{"entity":"phrase","role":"company"} to bring a trailer?
    - did u [lock]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}
    - did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the chargers]{"entity":"phrase","role":"object"} too
    - Did [your dad]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [got in]{"entity":"phrase","role":"anchor_verb"}?
    - isnt [the depot]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"} [sundays]{"entity":"phrase","role":"time"}
    - Was [anything]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} by [the fence]{"entity":"phrase","role":"place"}?
    - u [seen]{"entity":"phrase","role":"verb"} [gaz]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} u
    - Did [the bikes]{"entity":"phrase","role":"subject"} [beep]{"entity":"phrase","role":"verb"} when you moved them?
    - u [fill up]{"entity":"phrase","role":"verb"} on the way?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could u [pull]{"entity":"phrase","role":"verb"} [a tracker]{"entity":"phrase","role":"object"} out
- intent: verify
  metadata: {topic: advice}
  examples: |
    - got [any tips]{"entity":"phrase","role":"object"} for me on this case
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your girlfriend]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what's in the lock-up?
    - [gaz]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
    - does [priya]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [marek]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you happy for [Gaz]{"entity":"phrase","role":"subject"} to [carry the can]{"entity":"phrase","role":"verb"}?
    - didnt it [bother]{"entity":"phrase","role":"verb"} u [gaz]{"entity":"phrase","role":"subject"} getting suspended for ur thing
- intent: verify
  metadata: {topic: car}
  examples: |
    - Is [the white Transit]{"entity":"phrase","role":"subject"} yours?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - And that's pure chance, is it?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - You wouldn't object to us [having a peek]{"entity":"phrase","role":"verb"} in [the shed]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - was [it]{"entity":"phrase","role":"subject"} [planned]{"entity":"phrase","role":"verb"}
    - Was it [Marek's suggestion]{"entity":"phrase","role":"object"} or did you come up with it?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [Priya]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [worried]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - do they [make]{"entity":"phrase","role":"verb"} u [do]{"entity":"phrase","role":"verb"} [repairs]{"entity":"phrase","role":"object"} too or is that not ur job
- intent: verify
  metadata: {topic: family}
  examples: |
    - Any [little ones]{"entity":"phrase","role":"object"}, Jordan?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [stay]{"entity":"phrase","role":"verb"} in [town]{"entity":"phrase","role":"place"} when this is over?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - any [rumours]{"entity":"phrase","role":"object"} about [gaz]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - Do you [ride]{"entity":"phrase","role":"verb"} for fun as well?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [read]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on the rota, is that how you knew?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you honestly [mean]{"entity":"phrase","role":"verb"} to [keep]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}, Jordan?
    - [clipping the guard]{"entity":"phrase","role":"subject"} was [an accident]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - u knew [they]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [gps]{"entity":"phrase","role":"object"} right
- intent: verify
  metadata: {topic: liar}
  examples: |
    - so [priya]{"entity":"phrase","role":"subject"}s [capping]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - u [win]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Were you always [a bike person]{"entity":"phrase","role":"object"}, even as a nipper?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - is [the staffy]{"entity":"phrase","role":"subject"} urs
    - Any [animals]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}, Jordan?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [cover]{"entity":"phrase","role":"verb"} [your face]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - r u meant to [scan]{"entity":"phrase","role":"verb"} [each one]{"entity":"phrase","role":"object"} out
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - u [blow]{"entity":"phrase","role":"verb"} [it all]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you and [Priya]{"entity":"phrase","role":"company"} [had words]{"entity":"phrase","role":"verb"} lately?
    - did [it]{"entity":"phrase","role":"subject"} [kick off]{"entity":"phrase","role":"verb"} between u and [the guard]{"entity":"phrase","role":"company"} before
- intent: verify
  metadata: {topic: reported}
  examples: |
    - did u [flag]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [ur boss]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: romance}
  examples: |
    - [seeing]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"}?
    - Was there [a bit of hanky-panky]{"entity":"phrase","role":"subject"} with [the dispatcher]{"entity":"phrase","role":"company"}, Jordan?
- intent: verify
  metadata: {topic: security}
  examples: |
    - is there [a guard]{"entity":"phrase","role":"subject"} on [the depot]{"entity":"phrase","role":"place"} [at night]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - [scared]{"entity":"phrase","role":"quality"} of [marek]{"entity":"phrase","role":"object"}?
    - Has [somebody]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you to keep you quiet?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - u [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} by [the docks]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you [a smoker]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [chucking it down]{"entity":"phrase","role":"verb"}?
- intent: which_is_it
  examples: |
    - asleep or at the gym, u said both
- intent: why_lie
  examples: |
    - why say u didnt know [him]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - Why didn't you [take]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} straight back?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why ever didn't you [dial]{"entity":"phrase","role":"verb"} [999]{"entity":"phrase","role":"object"}, Jordan?
