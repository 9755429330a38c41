version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - who's [he]{"entity":"phrase","role":"object"} when he's at home
    - background on [Norris]{"entity":"phrase","role":"object"}?
    - what [feud]{"entity":"phrase","role":"object"}?
    - what [petition]{"entity":"phrase","role":"object"}
    - what's [a cloche]{"entity":"phrase","role":"object"}?
    - who's [Perpetua]{"entity":"phrase","role":"object"}, sorry?
    - [had words]{"entity":"phrase","role":"object"} meaning what
    - what do you mean, [nobbled]{"entity":"phrase","role":"object"}
    - what [incident last year]{"entity":"phrase","role":"object"}?
    - [Breame]{"entity":"phrase","role":"object"} is who
    - what [developers]{"entity":"phrase","role":"object"}?
    - in what sense, [difficult]{"entity":"phrase","role":"object"}?
    - [the rules]{"entity":"phrase","role":"object"}? what rules
    - what's [this trading hut]{"entity":"phrase","role":"object"}
    - which means?
    - clarify [pottering]{"entity":"phrase","role":"object"}
    - what [mixture]{"entity":"phrase","role":"object"}, Norris?
    - [his little scheme]{"entity":"phrase","role":"object"} being?
    - what [nephew]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: crime}
  examples: |
    - know what about [the fire]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: health}
  examples: |
    - state of [your eyesight]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - movements [thursday]{"entity":"phrase","role":"time"}
    - [the fire]{"entity":"phrase","role":"object"}, in order please
    - your version of [the meeting]{"entity":"phrase","role":"object"}
- intent: ask_amount
  examples: |
    - value?
    - [insured]{"entity":"phrase","role":"quality"} for how much
    - worth of [the rotavator]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [petrol]{"entity":"phrase","role":"object"} or [paraffin]{"entity":"phrase","role":"object"}?
    - [top gate]{"entity":"phrase","role":"place"} or [bottom gate]{"entity":"phrase","role":"place"}
    - [dusk]{"entity":"phrase","role":"time"} or [later]{"entity":"phrase","role":"time"}?
    - [yours]{"entity":"phrase","role":"object"} or [Hamid's]{"entity":"phrase","role":"object"}?
    - [weeding]{"entity":"phrase","role":"verb"} or [watering]{"entity":"phrase","role":"verb"}
    - [wet]{"entity":"phrase","role":"quality"} or [dry]{"entity":"phrase","role":"quality"}?
    - [matches]{"entity":"phrase","role":"means"} or [lighter]{"entity":"phrase","role":"means"}?
    - [bought]{"entity":"phrase","role":"verb"} or [borrowed]{"entity":"phrase","role":"verb"}?
    - [Wednesday]{"entity":"phrase","role":"time"} or [Thursday]{"entity":"phrase","role":"time"}, Norris
    - [three]{"entity":"phrase","role":"number"} or [four]{"entity":"phrase","role":"number"}?
    - [together]{"entity":"phrase","role":"quality"} or [separately]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: looks}
  examples: |
    - [tall]{"entity":"phrase","role":"quality"} or [short]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - [towpath]{"entity":"phrase","role":"place"} or [main road]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: sight}
  examples: |
    - [smoke]{"entity":"phrase","role":"object"} or [flames]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - how many [cans]{"entity":"phrase","role":"asked"}, Norris?
    - number?
    - how often [a week]{"entity":"phrase","role":"time"}
    - how many of [them]{"entity":"phrase","role":"asked"}
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often, usually?
- intent: ask_doer
  examples: |
    - who [raised]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}
    - [built]{"entity":"phrase","role":"verb"} by whom
    - who [shut]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"}?
    - who [objected]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - who [told]{"entity":"phrase","role":"verb"} you?
- intent: ask_doing
  examples: |
    - [after tea]{"entity":"phrase","role":"time"}, what?
    - doing what [till dusk]{"entity":"phrase","role":"time"}
    - what [next]{"entity":"phrase","role":"time"}, Mrs Oddie
    - busy with what [Thursday]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - [digging]{"entity":"phrase","role":"verb"} how long?
    - time spent [there]{"entity":"phrase","role":"place"}?
    - [burning]{"entity":"phrase","role":"verb"} for how long
- intent: ask_how
  examples: |
    - in what way
    - [put out]{"entity":"phrase","role":"verb"} how?
    - technique?
    - how'd you [manage]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - how old, [the nephew]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - how so sure?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far to [his shed]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - do continue
    - bit more
- intent: ask_until
  examples: |
    - [packed up]{"entity":"phrase","role":"verb"} at?
    - [stayed]{"entity":"phrase","role":"verb"} until?
    - [bonfire]{"entity":"phrase","role":"subject"} [ended]{"entity":"phrase","role":"verb"} when
- intent: ask_what
  examples: |
    - using what
    - [planted]{"entity":"phrase","role":"verb"} what?
    - what sort, though
    - what's in [the drum]{"entity":"phrase","role":"place"}
    - which [neighbour]{"entity":"phrase","role":"asked"}
    - [burning]{"entity":"phrase","role":"verb"} what, exactly?
    - which [gate]{"entity":"phrase","role":"asked"} though
    - what type of [fuel]{"entity":"phrase","role":"asked"}
    - [voted]{"entity":"phrase","role":"verb"} on what?
    - [jealous]{"entity":"phrase","role":"quality"} of what
    - [sprayed]{"entity":"phrase","role":"verb"} with what?
    - what [variety]{"entity":"phrase","role":"asked"}?
    - [Clem]{"entity":"phrase","role":"subject"} [wanted]{"entity":"phrase","role":"verb"} what
    - [a tin]{"entity":"phrase","role":"object"} of what
    - which [rule]{"entity":"phrase","role":"asked"} was it?
    - [banned]{"entity":"phrase","role":"quality"} from what?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - [his exact words]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - [supper]{"entity":"phrase","role":"subject"} was what?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - [watching]{"entity":"phrase","role":"verb"} which [programme]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - [her maiden name]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - view of [the committee]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - [cross]{"entity":"phrase","role":"quality"} about what?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - what kind of [noise]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - weather [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - from what time?
    - [lit]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} when
    - day?
    - [turned up]{"entity":"phrase","role":"verb"} at what time
    - when, [the committee meeting]{"entity":"phrase","role":"subject"}?
- intent: ask_when
  metadata: {topic: knowledge}
  examples: |
    - [knew]{"entity":"phrase","role":"verb"} since when?
- intent: ask_where
  examples: |
    - place?
    - where abouts [thurs 6pm]{"entity":"phrase","role":"time"}
    - [stored]{"entity":"phrase","role":"verb"} where
    - off to where?
    - where on [the plot]{"entity":"phrase","role":"place"}
    - [met]{"entity":"phrase","role":"verb"} [Winifred]{"entity":"phrase","role":"object"} where?
    - exact spot?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - address?
- intent: ask_who
  examples: |
    - who with, then
    - seller?
    - [complained]{"entity":"phrase","role":"verb"} to whom?
    - whose [plot]{"entity":"phrase","role":"asked"}'s that
    - from who
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} was about
- intent: ask_who
  metadata: {topic: decision}
  examples: |
    - whose idea?
- intent: ask_who
  metadata: {topic: origin}
  examples: |
    - [got]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"} off who?
- intent: ask_why
  examples: |
    - and why
    - purpose?
    - why [so early]{"entity":"phrase","role":"time"}?
    - point of [the trench]{"entity":"phrase","role":"object"}?
    - [moved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} why
- intent: doubt
  examples: |
    - [good neighbours]{"entity":"phrase","role":"object"}? you two?
    - [lightning]{"entity":"phrase","role":"object"}. really now.
    - [singed]{"entity":"phrase","role":"quality"} [shaving]{"entity":"phrase","role":"verb"}?!
    - [didn't]{"entity":"phrase","role":"negation"} [smell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}? next door?
    - [kids]{"entity":"phrase","role":"object"}. it's always kids.
    - [pleased for him]{"entity":"phrase","role":"quality"}, I bet
    - [slug hunting]{"entity":"phrase","role":"object"}, honestly?
    - "[a bit of banter]{"entity":"phrase","role":"object"}"
    - [by accident]{"entity":"phrase","role":"quality"}. twice.
    - [dozed off]{"entity":"phrase","role":"verb"}, did you now
    - [a fox]{"entity":"phrase","role":"subject"} [knocked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} over?!
    - [hardly]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}? come now
    - [a spare]{"entity":"phrase","role":"object"}. naturally.
    - [mislaid]{"entity":"phrase","role":"quality"}, conveniently
    - [compost]{"entity":"phrase","role":"subject"} [did]{"entity":"phrase","role":"verb"} that? hardly.
    - [no hard feelings]{"entity":"phrase","role":"object"}. uh huh.
    - [given up]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"}, have you
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [bird watching]{"entity":"phrase","role":"object"}, my foot
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [weeding]{"entity":"phrase","role":"verb"}. [at midnight]{"entity":"phrase","role":"time"}.
    - [petrol]{"entity":"phrase","role":"object"}, [for the roses]{"entity":"phrase","role":"reason"}?
    - [a barbecue]{"entity":"phrase","role":"object"}, [in February]{"entity":"phrase","role":"time"}?
    - [five gallons]{"entity":"phrase","role":"object"} for [one strimmer]{"entity":"phrase","role":"object"}?
    - [all night]{"entity":"phrase","role":"time"} in [a deckchair]{"entity":"phrase","role":"place"}?
    - [watering]{"entity":"phrase","role":"verb"}, in [a downpour]{"entity":"phrase","role":"place"}?
    - [two minutes]{"entity":"phrase","role":"length"}, there and back?
- intent: follow_up
  examples: |
    - and [the greenhouse]{"entity":"phrase","role":"object"}?
    - beg pardon, [Thursday]{"entity":"phrase","role":"time"}
    - [the old shed]{"entity":"phrase","role":"object"}, I mean
    - what about [Hamid's nephew]{"entity":"phrase","role":"object"}?
    - and [around teatime]{"entity":"phrase","role":"time"}
    - no, [plot fourteen]{"entity":"phrase","role":"object"}
    - [the green can]{"entity":"phrase","role":"object"}, not that
    - how about [the treasurer]{"entity":"phrase","role":"object"}
    - and [last autumn]{"entity":"phrase","role":"time"}?
    - meant to say [Winifred]{"entity":"phrase","role":"object"}
    - [the evening of the fire]{"entity":"phrase","role":"time"}, yes
    - and behind [the water butts]{"entity":"phrase","role":"place"}?
    - same again for [Clem]{"entity":"phrase","role":"object"}
    - my mistake, [the 9th]{"entity":"phrase","role":"time"}
    - [the nearer one]{"entity":"phrase","role":"object"}
    - and [the weedkiller]{"entity":"phrase","role":"object"}, what about that
    - not Friday, [Saturday]{"entity":"phrase","role":"time"}
    - what about [after]{"entity":"phrase","role":"time"} [the vote]{"entity":"phrase","role":"anchor"}?
    - or [at dawn]{"entity":"phrase","role":"time"}?
    - [Mrs Oddie]{"entity":"phrase","role":"object"}, rather
    - and [her husband]{"entity":"phrase","role":"object"}?
    - [this past Thursday]{"entity":"phrase","role":"time"}
    - correction, [7.15]{"entity":"phrase","role":"time"}
    - and with [a spade]{"entity":"phrase","role":"means"}?
    - [both sheds]{"entity":"phrase","role":"object"}
    - what about at [the trading hut]{"entity":"phrase","role":"place"}
    - [show day]{"entity":"phrase","role":"time"}, I'm asking about
    - *[marrows]{"entity":"phrase","role":"object"}
    - and [the night before that]{"entity":"phrase","role":"time"}?
    - no, [your own]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - [Winifred Oddie]{"entity":"phrase","role":"object"}.
    - [Norris]{"entity":"phrase","role":"object"}.
    - [Hamid]{"entity":"phrase","role":"object"}...
    - [old Clem Sturrock]{"entity":"phrase","role":"object"}.
    - [the site secretary]{"entity":"phrase","role":"object"}
    - [Councillor Breame]{"entity":"phrase","role":"object"}.
    - [plot nine]{"entity":"phrase","role":"object"}.
    - [the paraffin heater]{"entity":"phrase","role":"object"}.
    - [Thursday, about dusk]{"entity":"phrase","role":"time"}.
    - [the morning of the show]{"entity":"phrase","role":"time"}.
    - now, [these marrows]{"entity":"phrase","role":"object"}
    - back to [your bonfire]{"entity":"phrase","role":"object"}
    - right, [the waiting list]{"entity":"phrase","role":"object"}.
    - as for [the boundary fence]{"entity":"phrase","role":"object"}
    - [Tanner's Lane]{"entity":"phrase","role":"object"}.
    - let's do [Wednesday]{"entity":"phrase","role":"time"}
    - [watering]{"entity":"phrase","role":"verb"} [beans]{"entity":"phrase","role":"object"}. I see.
    - [half an hour]{"entity":"phrase","role":"length"}. right you are.
    - by [the standpipe]{"entity":"phrase","role":"place"}, okay.
    - [a flask of tea]{"entity":"phrase","role":"object"}. mm-hm.
    - [no]{"entity":"phrase","role":"negation"} [matches]{"entity":"phrase","role":"object"}. noted.
    - [your eyebrows]{"entity":"phrase","role":"object"}, Mr Sturrock.
    - [that anonymous letter]{"entity":"phrase","role":"object"}
    - [second prize]{"entity":"phrase","role":"object"}, hm.
    - turning to [the rent arrears]{"entity":"phrase","role":"object"}
    - [6.40pm]{"entity":"phrase","role":"time"}.
    - [pigeons]{"entity":"phrase","role":"object"}. interesting hobby.
    - so, [this feud]{"entity":"phrase","role":"object"}.
    - [the jerrycan]{"entity":"phrase","role":"object"}, then
    - oh yes, [the scarecrow]{"entity":"phrase","role":"object"}.
    - [thirty years]{"entity":"phrase","role":"length"} on [one plot]{"entity":"phrase","role":"place"}.
    - [cycled]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}. fine.
    - new subject: [Clem's daughter]{"entity":"phrase","role":"object"}
    - [the developers]{"entity":"phrase","role":"object"}.
    - [easter monday]{"entity":"phrase","role":"time"}
    - [Perpetua]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - with [the wheelbarrow]{"entity":"phrase","role":"means"}?
    - [anyone]{"entity":"phrase","role":"subject"} on [plot nine]{"entity":"phrase","role":"place"}?
    - [already alight]{"entity":"phrase","role":"quality"}?
    - [after dark]{"entity":"phrase","role":"time"}?
    - [shed]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - [by yourself]{"entity":"phrase","role":"alone"} [all afternoon]{"entity":"phrase","role":"time"}?
    - [go]{"entity":"phrase","role":"verb"} [inside]{"entity":"phrase","role":"goal"}?
    - near [the compost bays]{"entity":"phrase","role":"place"}?
    - [Winifred]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"} too?
    - [warn]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
    - [ashes]{"entity":"phrase","role":"subject"} [cold]{"entity":"phrase","role":"quality"}?
    - [paraffin]{"entity":"phrase","role":"object"}, was it?
    - [ever]{"entity":"phrase","role":"pick"} [borrow]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - [for the slugs]{"entity":"phrase","role":"reason"}?
    - [hosepipe]{"entity":"phrase","role":"subject"} [working]{"entity":"phrase","role":"verb"}?
    - from [the garden centre]{"entity":"phrase","role":"source"}?
    - [anything]{"entity":"phrase","role":"object"} besides [seeds]{"entity":"phrase","role":"excluded"}?
    - [under ten minutes]{"entity":"phrase","role":"length"}?
    - [annoyed]{"entity":"phrase","role":"quality"} at all?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - [torched]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [for spite]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [own]{"entity":"phrase","role":"verb"} [a blowtorch]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [matches]{"entity":"phrase","role":"object"} on you?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - sure of [the day]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - [gloves]{"entity":"phrase","role":"object"} on?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - can [Hamid]{"entity":"phrase","role":"subject"} confirm?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - [Clem]{"entity":"phrase","role":"subject"}, you reckon?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - normally [there]{"entity":"phrase","role":"place"} [Thursdays]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: job}
  examples: |
    - [retired]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - [kept]{"entity":"phrase","role":"verb"} [the till slip]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [get on]{"entity":"phrase","role":"verb"} with [Norris]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [notice]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - [in bed]{"entity":"phrase","role":"quality"} [by ten]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - [smoking]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [footsteps]{"entity":"phrase","role":"object"}, maybe? [hear]{"entity":"phrase","role":"verb"} any?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [anything]{"entity":"phrase","role":"subject"} [out of place]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - [windy]{"entity":"phrase","role":"quality"}?
