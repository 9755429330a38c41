version: "3.1"
nlu:
- intent: apologise
  examples: |
    - my bad that was harsh
- intent: ask_about
  examples: |
    - what [letter]{"entity":"phrase","role":"object"}
    - Tell me about [these glamping pods]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [your life before the campsite]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Give me [the whole of Saturday]{"entity":"phrase","role":"time"}, Glenda, breakfast onwards.
- intent: ask_amount
  examples: |
    - how much was in [the can]{"entity":"phrase","role":"place"}
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [the two thousand]{"entity":"phrase","role":"object"} is [left]{"entity":"phrase","role":"quality"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - [total damage]{"entity":"phrase","role":"subject"}?
    - How much petrol did you [get through]{"entity":"phrase","role":"verb"}, all in all?
- intent: ask_choice
  examples: |
    - Was it [revenge]{"entity":"phrase","role":"reason"}, Glenda, or [the insurance]{"entity":"phrase","role":"reason"}?
    - Did you [go]{"entity":"phrase","role":"verb"} over [the stile]{"entity":"phrase","role":"means"} or through [the gate]{"entity":"phrase","role":"means"}?
    - Did you go back [to help]{"entity":"phrase","role":"reason"} or [to watch]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - [ur idea]{"entity":"phrase","role":"object"} or [kens]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - [denzil]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [shocked]{"entity":"phrase","role":"quality"} or [not bothered]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: informant}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} u or did u [snoop]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [the shop]{"entity":"phrase","role":"subject"} [meant]{"entity":"phrase","role":"verb"} to go too, or was that [bad luck]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [matches]{"entity":"phrase","role":"asked"} did it [take]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - How many [campers]{"entity":"phrase","role":"asked"} did you have in [that weekend]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - how many a day u [smoking]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [pods]{"entity":"phrase","role":"asked"} went up altogether?
    - [fires]{"entity":"phrase","role":"asked"} this summer, how many all together
- intent: ask_doer
  examples: |
    - Who [lit]{"entity":"phrase","role":"verb"} [the barbecue]{"entity":"phrase","role":"object"}?
    - Who [got]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Has the penny dropped for anybody, who [knows]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [broke]{"entity":"phrase","role":"verb"} it to you that [he]{"entity":"phrase","role":"subject"} was [selling]{"entity":"phrase","role":"verb"}?
    - who [told]{"entity":"phrase","role":"verb"} u [the gas]{"entity":"phrase","role":"subject"} was [disconnected]{"entity":"phrase","role":"quality"}
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who [gains]{"entity":"phrase","role":"verb"} from [the fire]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"} [the quiz]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who's [got]{"entity":"phrase","role":"verb"} [your spaniel]{"entity":"phrase","role":"object"} today, Glenda?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - whos supposed to [inspect]{"entity":"phrase","role":"verb"} [the extinguishers]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: reported}
  examples: |
    - who [rang]{"entity":"phrase","role":"verb"} [999]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what were [the teens]{"entity":"phrase","role":"subject"} doing
    - then what'd u do
- intent: ask_duration
  examples: |
    - How long did [the engines]{"entity":"phrase","role":"subject"} take to [come]{"entity":"phrase","role":"verb"}?
    - how long did [it]{"entity":"phrase","role":"subject"} [burn]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - how long u and [ken]{"entity":"phrase","role":"company"} been [married]{"entity":"phrase","role":"quality"}
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - Oh, I love hens, how long have you [kept]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: reported}
  examples: |
    - How long before you [raised]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} inside [the pod]{"entity":"phrase","role":"goal"}?
    - how'd u [start]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - How did you [carry]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up [that hill]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How could you sit there while [that boy's mother]{"entity":"phrase","role":"subject"} [apologised]{"entity":"phrase","role":"verb"} for him?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how did [trevail]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} watching it burn
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [your pitch]{"entity":"phrase","role":"subject"} from [the pods]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How's [that hand]{"entity":"phrase","role":"subject"} healing, Glenda?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how'd u [know]{"entity":"phrase","role":"verb"} [the pods]{"entity":"phrase","role":"subject"} were [empty]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [get to know]{"entity":"phrase","role":"verb"} [the Trevails]{"entity":"phrase","role":"object"}?
    - And how did you and [Ken]{"entity":"phrase","role":"company"} [get together]{"entity":"phrase","role":"verb"} in the first place?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the planning appeal]{"entity":"phrase","role":"subject"} [finish up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - how'd u [make]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} look electrical
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How do you [book]{"entity":"phrase","role":"verb"} [a late arrival]{"entity":"phrase","role":"object"} in, as a rule?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - which way did u [walk]{"entity":"phrase","role":"verb"} back
- intent: ask_until
  examples: |
    - how late did [the bar]{"entity":"phrase","role":"subject"} [stay open]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - what was in [the wheelbarrow]{"entity":"phrase","role":"place"}
    - What did you [light]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
    - which [pitch]{"entity":"phrase","role":"asked"} is urs
    - What did [Ken]{"entity":"phrase","role":"subject"} [throw]{"entity":"phrase","role":"verb"} on [the flames]{"entity":"phrase","role":"goal"}?
    - What was in [the bin bag]{"entity":"phrase","role":"place"} you were holding?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - im lost glenda what would u [do]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you have on [your feet]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [being warden]{"entity":"phrase","role":"subject"} [involve]{"entity":"phrase","role":"verb"}, Glenda?
    - what r u [responsible]{"entity":"phrase","role":"quality"} for on [site]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What was it like, [seeing]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} catch?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will [poor Ken]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} without you?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are they [saying]{"entity":"phrase","role":"verb"} down in [the village]{"entity":"phrase","role":"place"}?
    - Come on, Glenda, what's [the latest on the grapevine]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean, [it was bound to happen]{"entity":"phrase","role":"object"}?
    - "[tidying up]{"entity":"phrase","role":"object"}" = what
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - so what did [the council]{"entity":"phrase","role":"subject"} [rule]{"entity":"phrase","role":"verb"} in the end
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - what'd u [use]{"entity":"phrase","role":"verb"} to not leave prints
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - whats [the fire drill]{"entity":"phrase","role":"subject"} meant to be
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What were you going to [do]{"entity":"phrase","role":"verb"} with [your share of the insurance]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - k so what really [happened]{"entity":"phrase","role":"verb"} w [the lantern]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - what [security]{"entity":"phrase","role":"asked"} do [the pods]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: shielding}
  examples: |
    - What are you [afraid]{"entity":"phrase","role":"quality"} [he]{"entity":"phrase","role":"subject"}'ll do if you talk?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - what [colour]{"entity":"phrase","role":"asked"} was [the smoke]{"entity":"phrase","role":"subject"}
- intent: ask_when
  examples: |
    - When did [Denzil]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back down [the lane]{"entity":"phrase","role":"place"}?
    - [last]{"entity":"phrase","role":"pick"} time u [went]{"entity":"phrase","role":"verb"} in [the fuel shed]{"entity":"phrase","role":"goal"}?
    - when did [the dutch couple]{"entity":"phrase","role":"subject"} [check in]{"entity":"phrase","role":"verb"}
    - when did [trevail]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} out of [the house]{"entity":"phrase","role":"source"}
    - When were you [last]{"entity":"phrase","role":"pick"} up by [number four]{"entity":"phrase","role":"place"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did u [know]{"entity":"phrase","role":"verb"} u were gonna do it
- intent: ask_when
  metadata: {topic: quarrel}
  examples: |
    - when did [the feud]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: sight}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [the smoke]{"entity":"phrase","role":"object"}, Glenda?
- intent: ask_where
  examples: |
    - where'd u [run]{"entity":"phrase","role":"verb"} to
    - Where had you [hidden]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [until then]{"entity":"phrase","role":"time"}?
    - Where did [Mr Trevail]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [his Land Rover]{"entity":"phrase","role":"object"}?
    - Where did [the flames]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}?
    - Where did [everybody]{"entity":"phrase","role":"subject"} [gather]{"entity":"phrase","role":"verb"}?
    - where do [they]{"entity":"phrase","role":"subject"} [park]{"entity":"phrase","role":"verb"} [the mower]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - which bit of the site should i [search]{"entity":"phrase","role":"verb"} u think
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were u [when]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} [went up]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the can]{"entity":"phrase","role":"subject"} got to [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - where u gonna [live]{"entity":"phrase","role":"verb"} now
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - where'd u [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [denzil]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where'd u [get]{"entity":"phrase","role":"verb"} [the petrol]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - where'd u [live]{"entity":"phrase","role":"verb"} before [cornwall]{"entity":"phrase","role":"anchor"}
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Truthfully now, where had you actually been?
- intent: ask_who
  examples: |
    - Who was [the letter]{"entity":"phrase","role":"subject"} for?
    - who did [morwenna]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} with
    - who were [the spare blankets]{"entity":"phrase","role":"subject"} for
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Who would you be [having a word]{"entity":"phrase","role":"verb"} with, if you were me?
- intent: ask_who
  metadata: {topic: quarrel}
  examples: |
    - who were u [yelling]{"entity":"phrase","role":"verb"} at by [the showers]{"entity":"phrase","role":"place"}
- intent: ask_why
  examples: |
    - why did [ken]{"entity":"phrase","role":"subject"} [move]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"}
    - But why, Glenda?
    - what were [the old towels]{"entity":"phrase","role":"subject"} for
    - why was [the hose]{"entity":"phrase","role":"subject"} in [ur awning]{"entity":"phrase","role":"place"}
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - What made you [give up]{"entity":"phrase","role":"verb"} [teaching]{"entity":"phrase","role":"object"}, Glenda?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - Why did you really [go]{"entity":"phrase","role":"verb"} up to [the top field]{"entity":"phrase","role":"goal"}, Glenda?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [number four]{"entity":"phrase","role":"object"} in particular?
    - why [bank holiday]{"entity":"phrase","role":"time"} of all weekends
    - And why [the pods]{"entity":"phrase","role":"object"} rather than [his house]{"entity":"phrase","role":"excluded"}?
    - why [start]{"entity":"phrase","role":"verb"} [that end]{"entity":"phrase","role":"place"} and not the other
- intent: assert
  examples: |
    - u [left]{"entity":"phrase","role":"verb"} [the quiz]{"entity":"phrase","role":"source"} [early]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [poured]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} under [the decking]{"entity":"phrase","role":"place"} and [struck]{"entity":"phrase","role":"verb"} [a match]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [let]{"entity":"phrase","role":"verb"} [those teenagers]{"entity":"phrase","role":"object"} get hauled in for it, Glenda.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You'd [settled]{"entity":"phrase","role":"verb"} on [it]{"entity":"phrase","role":"object"} the moment you read that letter.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So it's you who [cleans]{"entity":"phrase","role":"verb"} [the shower block]{"entity":"phrase","role":"object"} and [takes]{"entity":"phrase","role":"verb"} [the bookings]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [beside yourself]{"entity":"phrase","role":"quality"}.
    - bet [that]{"entity":"phrase","role":"subject"} [scared]{"entity":"phrase","role":"verb"} u
- intent: assert
  metadata: {topic: intent}
  examples: |
    - so [it]{"entity":"phrase","role":"subject"} just [got out of hand]{"entity":"phrase","role":"verb"}, u didnt mean it
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You must have been [livid]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"} [for selling up]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You were [sweet]{"entity":"phrase","role":"quality"} on [him]{"entity":"phrase","role":"company"} once, Glenda.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - ur [taking the fall]{"entity":"phrase","role":"verb"} for [ken]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - u [carry]{"entity":"phrase","role":"verb"} [a lighter]{"entity":"phrase","role":"object"} so u [smoke]{"entity":"phrase","role":"verb"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [sniffer dog]{"entity":"phrase","role":"evidence"}s going in [ur car]{"entity":"phrase","role":"place"}, it gonna find anything
    - We'll be looking into every word of that, my love.
    - im gonna ask [ken]{"entity":"phrase","role":"evidence"}, just so u know
    - If there's petrol on [that cardigan]{"entity":"phrase","role":"evidence"} we'll find it, you know.
- intent: catch_slip
  examples: |
    - never said it started in [pod 4]{"entity":"phrase","role":"place"}
    - Who said anything about [firelighters]{"entity":"phrase","role":"object"}, Glenda?
    - how'd u know [the window]{"entity":"phrase","role":"object"} was smashed, thats not public
    - Only the fire officer and I knew about [the rag]{"entity":"phrase","role":"object"}.
    - did i say [petrol]{"entity":"phrase","role":"object"}? dont think i did
- intent: charge
  examples: |
    - I charge [Glenda]{"entity":"phrase","role":"object"} with setting the fire with [petrol]{"entity":"phrase","role":"means"} [because she was being turned off her pitch]{"entity":"phrase","role":"reason"}.
    - book [her]{"entity":"phrase","role":"object"} for arson, [the boot prints]{"entity":"phrase","role":"evidence"} prove it
- intent: check_claim
  examples: |
    - check [the quiz thing]{"entity":"phrase","role":"object"} w [the barman]{"entity":"phrase","role":"company"}
    - Have someone check [what she said about the hose]{"entity":"phrase","role":"object"}.
    - fact check that
    - see if [the garage]{"entity":"phrase","role":"company"} backs that up
- intent: cite_evidence
  examples: |
    - [a camper]{"entity":"phrase","role":"evidence"} saw u w [a can]{"entity":"phrase","role":"object"}
    - [The garage receipt]{"entity":"phrase","role":"evidence"} says [ten past six]{"entity":"phrase","role":"time"}, Glenda.
- intent: compare
  examples: |
    - [ken]{"entity":"phrase","role":"subject"} says u [got up]{"entity":"phrase","role":"verb"} [at 1]{"entity":"phrase","role":"time"}
    - [Mr Trevail]{"entity":"phrase","role":"subject"} insists he [gave]{"entity":"phrase","role":"verb"} you [notice]{"entity":"phrase","role":"object"} [in May]{"entity":"phrase","role":"time"}.
    - u say [torch]{"entity":"phrase","role":"object"}, [denzil]{"entity":"phrase","role":"subject"} says [lantern]{"entity":"phrase","role":"object"}
    - Well, that isn't how [your husband]{"entity":"phrase","role":"subject"} remembers it.
    - line up [5]{"entity":"phrase","role":"number"} and [11]{"entity":"phrase","role":"number"}
    - According to [Mrs de Vries]{"entity":"phrase","role":"subject"} you were [fully dressed]{"entity":"phrase","role":"quality"}.
    - [denzil]{"entity":"phrase","role":"subject"} told me u [borrowed]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"}
    - And yet [Morwenna]{"entity":"phrase","role":"subject"} says you [missed]{"entity":"phrase","role":"verb"} [the last round of the quiz]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - yeah right
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - singed eyebrows and a jerry can, like come on look at it
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - You [moved]{"entity":"phrase","role":"verb"} [your own caravan]{"entity":"phrase","role":"object"} [that very afternoon]{"entity":"phrase","role":"time"}, wasn't that lucky?
    - [the one night]{"entity":"phrase","role":"time"} [the hose]{"entity":"phrase","role":"subject"} is [missing]{"entity":"phrase","role":"quality"} huh
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Mowing]{"entity":"phrase","role":"verb"}, Glenda, [at midnight]{"entity":"phrase","role":"time"}?
    - [20 litres]{"entity":"phrase","role":"object"} for one strimmer nah
    - u [wear]{"entity":"phrase","role":"verb"} [wellies]{"entity":"phrase","role":"object"} to bed?
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - so [the dutch guy]{"entity":"phrase","role":"subject"} [lied]{"entity":"phrase","role":"verb"} for fun
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - u [remember]{"entity":"phrase","role":"verb"} [the bingo numbers]{"entity":"phrase","role":"object"} tho lol
- intent: explain
  examples: |
    - I'm all ears, Glenda, how so?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - You must see it doesn't put you in a very good light.
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - he fires u and 2 days later it burns. coincidence?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - It's a two-minute walk, how does it take [an hour]{"entity":"phrase","role":"length"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [a perfect stranger]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} if it wasn't so?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - [Those sort of people]{"entity":"phrase","role":"object"}, Glenda, meaning who?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Biggest fire in forty years and you can't [recall]{"entity":"phrase","role":"verb"} where you stood?
- intent: follow_up
  examples: |
    - no no [the top gate]{"entity":"phrase","role":"object"}
    - I mean [earlier]{"entity":"phrase","role":"time"}, at [the quiz]{"entity":"phrase","role":"place"}.
    - not then, [the second time]{"entity":"phrase","role":"time"}
- intent: hypothetical
  metadata: {topic: blame}
  examples: |
    - Would you have [watched]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go down for it?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you let us [borrow]{"entity":"phrase","role":"verb"} [your wellies]{"entity":"phrase","role":"object"} for testing?
    - Do you mind my lads [poking about]{"entity":"phrase","role":"verb"} in [your awning]{"entity":"phrase","role":"place"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if there'd been [a child]{"entity":"phrase","role":"subject"} asleep in [there]{"entity":"phrase","role":"place"}?
    - if [the wind]{"entity":"phrase","role":"subject"} had [turned]{"entity":"phrase","role":"verb"} then what
    - Would you have [done]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} if he'd let you stay?
- intent: offer_comfort
  examples: |
    - Shall I pop the kettle on?
- intent: quote
  examples: |
    - u told me u were in [bed]{"entity":"phrase","role":"place"} [by 11]{"entity":"phrase","role":"time"}
- intent: remark
  examples: |
    - so [quiz]{"entity":"phrase","role":"subject"} [ends]{"entity":"phrase","role":"verb"}, [everyone]{"entity":"phrase","role":"subject"} [wanders off]{"entity":"phrase","role":"verb"}
    - It's [a lovely still night]{"entity":"phrase","role":"time"}, not a soul about.
    - [The sirens]{"entity":"phrase","role":"subject"} are [going]{"entity":"phrase","role":"verb"}, and half the site's out in [their pyjamas]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - Did you [stop]{"entity":"phrase","role":"verb"} at all between [the clubhouse]{"entity":"phrase","role":"source"} and [your van]{"entity":"phrase","role":"goal"}?
    - [spoke]{"entity":"phrase","role":"verb"} to [trevail]{"entity":"phrase","role":"company"} [since the fire]{"entity":"phrase","role":"time"}?
    - did [the dutch guy]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u
    - wasnt [the shed]{"entity":"phrase","role":"subject"} [padlocked]{"entity":"phrase","role":"quality"} [that night]{"entity":"phrase","role":"time"}
    - Hadn't [Ken]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"} to [bed]{"entity":"phrase","role":"goal"}?
    - did [anything]{"entity":"phrase","role":"subject"} [explode]{"entity":"phrase","role":"verb"}
    - Was [anyone]{"entity":"phrase","role":"subject"} [hurt]{"entity":"phrase","role":"quality"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [survive]{"entity":"phrase","role":"verb"} [the fire]{"entity":"phrase","role":"object"}?
    - [on ur own]{"entity":"phrase","role":"alone"}?
    - Was [the pod door]{"entity":"phrase","role":"subject"} [ajar]{"entity":"phrase","role":"quality"}?
    - did [the fire]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} [the trees]{"entity":"phrase","role":"goal"}
    - Did you [give]{"entity":"phrase","role":"verb"} [Denzil]{"entity":"phrase","role":"company"} [his can]{"entity":"phrase","role":"object"} back?
    - Didn't you [take]{"entity":"phrase","role":"verb"} [a torch]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} looking for you [afterwards]{"entity":"phrase","role":"time"}?
    - did [morwenna]{"entity":"phrase","role":"subject"} [walk]{"entity":"phrase","role":"verb"} back w u
    - Did you [look in]{"entity":"phrase","role":"verb"} at [the laundry]{"entity":"phrase","role":"place"} on your way?
    - did [anything]{"entity":"phrase","role":"subject"} [catch]{"entity":"phrase","role":"verb"} on [ur sleeve]{"entity":"phrase","role":"place"}
    - Weren't [the pods]{"entity":"phrase","role":"subject"} [booked]{"entity":"phrase","role":"quality"} [that weekend]{"entity":"phrase","role":"time"}?
    - has [denzil]{"entity":"phrase","role":"subject"} [been]{"entity":"phrase","role":"verb"} to see u
    - Did [anyone]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [the top gate]{"entity":"phrase","role":"object"} for the engines?
    - did u [put]{"entity":"phrase","role":"verb"} [the bbq]{"entity":"phrase","role":"object"} out
- intent: verify
  metadata: {topic: access}
  examples: |
    - u [got]{"entity":"phrase","role":"verb"} [a key to the fuel shed]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - u know what ppl r gonna think right
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [Ken]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you went out that night?
    - did [trevail]{"entity":"phrase","role":"subject"} [realise]{"entity":"phrase","role":"verb"} u'd seen the letter
    - Do [the Dutch couple]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [Denzil]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - were u ok w [denzil]{"entity":"phrase","role":"subject"} [getting blamed]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're [positive]{"entity":"phrase","role":"quality"} it was two?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - ok if we [swab]{"entity":"phrase","role":"verb"} [ur hands]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had [this]{"entity":"phrase","role":"subject"} been [brewing]{"entity":"phrase","role":"verb"} for a while, Glenda, had you planned it?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [his wife]{"entity":"phrase","role":"subject"} [upset]{"entity":"phrase","role":"quality"}?
    - [the teens]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [guilty]{"entity":"phrase","role":"quality"} to u?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - few [wines]{"entity":"phrase","role":"object"} at [the quiz]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - is [doing the night rounds]{"entity":"phrase","role":"subject"} ur job
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you try and [start again]{"entity":"phrase","role":"verb"} somewhere?
    - think they'll [let]{"entity":"phrase","role":"verb"} u back on site after this
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you always [do]{"entity":"phrase","role":"verb"} [a last walk round]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - [ppl]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} its an insurance job?
    - Is there [a story]{"entity":"phrase","role":"subject"} going about that he's bankrupt?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u [mean]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"} to spread
    - Did you [drop]{"entity":"phrase","role":"verb"} [that lantern]{"entity":"phrase","role":"object"} [on purpose]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [someone]{"entity":"phrase","role":"subject"} [recommend]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to you?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the gas bottles]{"entity":"phrase","role":"subject"} were in [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - u saying [ken]{"entity":"phrase","role":"subject"} [got it wrong]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - By [teach him a lesson]{"entity":"phrase","role":"object"}, do you mean frighten him?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - Is it really all a blank, Glenda?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did u [get]{"entity":"phrase","role":"verb"} [ur way]{"entity":"phrase","role":"object"} in the end
- intent: verify
  metadata: {topic: past}
  examples: |
    - u [grow up]{"entity":"phrase","role":"verb"} on [a farm]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - is [that collie]{"entity":"phrase","role":"subject"} yours or the sites
    - any [pets]{"entity":"phrase","role":"object"} in [the caravan]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [keep]{"entity":"phrase","role":"verb"} to [the hedge]{"entity":"phrase","role":"place"} so as not to be seen?
    - u [burn]{"entity":"phrase","role":"verb"} [ur clothes]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} to get rid of the smell?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - does [fuel]{"entity":"phrase","role":"subject"} have to be [signed out]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - [spent]{"entity":"phrase","role":"verb"} [what he paid u]{"entity":"phrase","role":"object"} yet?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Was there [bad blood]{"entity":"phrase","role":"subject"} between you and [Mr Trevail]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} [set]{"entity":"phrase","role":"verb"} [a fire]{"entity":"phrase","role":"object"} before
- intent: verify
  metadata: {topic: regret}
  examples: |
    - any [regrets]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: reported}
  examples: |
    - u [call]{"entity":"phrase","role":"verb"} [the fire brigade]{"entity":"phrase","role":"company"}?
    - Did you [warn]{"entity":"phrase","role":"verb"} [any of the campers]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - something going on w u and [the farmer]{"entity":"phrase","role":"company"}?
    - was [trevail]{"entity":"phrase","role":"subject"} [cheating]{"entity":"phrase","role":"verb"} on [his wife]{"entity":"phrase","role":"company"}
    - is [morwenna]{"entity":"phrase","role":"subject"} [seeing]{"entity":"phrase","role":"verb"} [denzil]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a barrier]{"entity":"phrase","role":"subject"} on [the entrance]{"entity":"phrase","role":"place"} [at night]{"entity":"phrase","role":"time"}?
    - Does [anyone]{"entity":"phrase","role":"subject"} [watch]{"entity":"phrase","role":"verb"} [the CCTV]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - is it [ur grandson]{"entity":"phrase","role":"object"} ur [protecting]{"entity":"phrase","role":"verb"}
    - Are you [holding your tongue]{"entity":"phrase","role":"verb"} [for Morwenna's sake]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - could u [see]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} from [the clubhouse]{"entity":"phrase","role":"source"}
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Were you [fast asleep]{"entity":"phrase","role":"quality"} by then?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [like]{"entity":"phrase","role":"verb"} [a cigarette]{"entity":"phrase","role":"object"} of an evening, Glenda?
    - Is [your husband]{"entity":"phrase","role":"subject"} [a pipe man]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did [the dogs]{"entity":"phrase","role":"subject"} [kick up a racket]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did u [smell]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"}
    - Did [anything]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [peculiar]{"entity":"phrase","role":"quality"} [that evening]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - u can [see]{"entity":"phrase","role":"verb"} [the top field]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - was it [windy]{"entity":"phrase","role":"quality"}
- intent: which_is_it
  examples: |
    - Was it Ken who woke you or the bang, because you've told me both?
- intent: why_lie
  examples: |
    - Why tell me you'd never been up there?
- intent: why_not
  examples: |
    - why not [grab]{"entity":"phrase","role":"verb"} [the extinguisher]{"entity":"phrase","role":"object"}
