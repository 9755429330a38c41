version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - who might [that]{"entity":"phrase","role":"object"} be?
    - details on [the donor]{"entity":"phrase","role":"object"}
    - what [audit]{"entity":"phrase","role":"object"}?
    - what's [a solidus]{"entity":"phrase","role":"object"}
    - [deaccessioned]{"entity":"phrase","role":"object"}, meaning?
    - who is [Yevgenia]{"entity":"phrase","role":"object"}?
    - what [irregularities]{"entity":"phrase","role":"object"}
    - what do you mean by [resting]{"entity":"phrase","role":"object"}
    - what [private viewing]{"entity":"phrase","role":"object"}?
    - [provenance]{"entity":"phrase","role":"object"} in plain English?
    - [Maudsley]{"entity":"phrase","role":"object"}? and he is?
    - what [loan]{"entity":"phrase","role":"object"} is this
    - define [briefly]{"entity":"phrase","role":"object"}
    - by which you mean?
    - what [bequest]{"entity":"phrase","role":"object"}?
    - [the Friends]{"entity":"phrase","role":"object"}, who are they
    - what [understanding]{"entity":"phrase","role":"object"}, exactly
    - [electrotype]{"entity":"phrase","role":"object"}? what's that
    - about [this dealer]{"entity":"phrase","role":"object"}, who's he?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - [the visitor]{"entity":"phrase","role":"object"}'s appearance?
- intent: ask_account
  examples: |
    - describe [your shift]{"entity":"phrase","role":"time"}, in sequence
    - [Wednesday]{"entity":"phrase","role":"time"}, hour by hour
    - talk through [the gala]{"entity":"phrase","role":"object"}
- intent: ask_amount
  examples: |
    - valuation?
    - [offered]{"entity":"phrase","role":"verb"} how much?
    - figure, roughly?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - salary?
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - [taxi fare]{"entity":"phrase","role":"object"}, how much?
- intent: ask_choice
  examples: |
    - [original]{"entity":"phrase","role":"object"} or [replica]{"entity":"phrase","role":"object"}?
    - [gold]{"entity":"phrase","role":"quality"} or [silver]{"entity":"phrase","role":"quality"}
    - [east wing]{"entity":"phrase","role":"place"} or [west]{"entity":"phrase","role":"place"}?
    - [key]{"entity":"phrase","role":"means"} or [swipe card]{"entity":"phrase","role":"means"}
    - [before]{"entity":"phrase","role":"time"} or [during]{"entity":"phrase","role":"time"} [the speeches]{"entity":"phrase","role":"anchor"}?
    - [Anselm]{"entity":"phrase","role":"object"} or [Lucasta]{"entity":"phrase","role":"object"}?
    - [sold]{"entity":"phrase","role":"verb"} or [pawned]{"entity":"phrase","role":"verb"}
    - [staff]{"entity":"phrase","role":"object"} or [guest]{"entity":"phrase","role":"object"}?
    - [seconds]{"entity":"phrase","role":"length"} or [minutes]{"entity":"phrase","role":"length"}
    - [forced]{"entity":"phrase","role":"quality"} or [unlocked]{"entity":"phrase","role":"quality"}?
    - [nine]{"entity":"phrase","role":"number"} or [twelve]{"entity":"phrase","role":"number"}, Doctor?
- intent: ask_choice
  metadata: {topic: certainty}
  examples: |
    - [certain]{"entity":"phrase","role":"quality"} or [guessing]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: job}
  examples: |
    - [paid]{"entity":"phrase","role":"quality"} or [voluntary]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [cheque]{"entity":"phrase","role":"means"} or [transfer]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: sight}
  examples: |
    - [man]{"entity":"phrase","role":"object"} or [woman]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - count?
    - no. of [coins]{"entity":"phrase","role":"asked"}
    - how many [rounds]{"entity":"phrase","role":"asked"} [per night]{"entity":"phrase","role":"time"}?
    - how many [missing]{"entity":"phrase","role":"quality"}
- intent: ask_doer
  examples: |
    - [authorised]{"entity":"phrase","role":"verb"} by?
    - who [set]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}
    - who [noticed]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
    - [catalogued]{"entity":"phrase","role":"verb"} by whom?
- intent: ask_doing
  examples: |
    - doing what [between rounds]{"entity":"phrase","role":"time"}?
    - what happened [at six]{"entity":"phrase","role":"time"}
    - [subsequently]{"entity":"phrase","role":"time"}?
    - actions [after]{"entity":"phrase","role":"time"} [the alarm]{"entity":"phrase","role":"anchor"}
- intent: ask_duration
  examples: |
    - length of [the blackout]{"entity":"phrase","role":"object"}
    - lasting how long
    - how long in [the vault]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - [employed]{"entity":"phrase","role":"quality"} [here]{"entity":"phrase","role":"place"} how long
- intent: ask_how
  examples: |
    - procedure?
    - [disarmed]{"entity":"phrase","role":"verb"} how
    - means of [entry]{"entity":"phrase","role":"object"}?
    - [packed]{"entity":"phrase","role":"verb"} in what manner
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - how busy, [the foyer]{"entity":"phrase","role":"subject"}?
- intent: ask_more
  examples: |
    - further?
    - expand
    - yes, and then some detail
- intent: ask_until
  examples: |
    - departure time?
    - ending when
    - [on duty]{"entity":"phrase","role":"quality"} till?
    - [signed out]{"entity":"phrase","role":"verb"} when
- intent: ask_what
  examples: |
    - item?
    - made of what
    - [removed]{"entity":"phrase","role":"verb"} what, precisely?
    - subject of [the lecture]{"entity":"phrase","role":"object"}
    - which [trustee]{"entity":"phrase","role":"asked"}?
    - [concerned]{"entity":"phrase","role":"quality"} about what
    - which [drawer]{"entity":"phrase","role":"asked"}
    - [measuring]{"entity":"phrase","role":"verb"} what?
    - what manner of [complaint]{"entity":"phrase","role":"asked"}?
    - [replaced]{"entity":"phrase","role":"verb"} with what
    - [suspicious]{"entity":"phrase","role":"quality"} of what?
    - which [catalogue]{"entity":"phrase","role":"asked"}, precisely
    - [he]{"entity":"phrase","role":"subject"} [signed]{"entity":"phrase","role":"verb"} what?
    - [a copy]{"entity":"phrase","role":"object"} of what
    - what [century]{"entity":"phrase","role":"asked"}?
    - [distracted]{"entity":"phrase","role":"quality"} by what?
    - which ones, specifically
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - contents of [your pockets]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: family}
  examples: |
    - marital status
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - fate of [the tray]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - your reaction?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - title of [the book]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - [dealer]{"entity":"phrase","role":"object"}'s name?
- intent: ask_what
  metadata: {topic: relationship}
  examples: |
    - connection to [Sir Piers]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - route to [work]{"entity":"phrase","role":"goal"}?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - odd in what respect?
- intent: ask_when
  examples: |
    - beginning when?
    - arrival time
    - on what date
    - [last]{"entity":"phrase","role":"pick"} [inspected]{"entity":"phrase","role":"verb"} when?
    - [gala]{"entity":"phrase","role":"subject"} [began]{"entity":"phrase","role":"verb"} at?
    - how long ago?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - [informed]{"entity":"phrase","role":"verb"} when?
- intent: ask_where
  examples: |
    - position [at 17:45]{"entity":"phrase","role":"time"}?
    - where precisely
    - [posted]{"entity":"phrase","role":"verb"} where?
    - [taken]{"entity":"phrase","role":"verb"} to where
    - your location [when]{"entity":"phrase","role":"time"} [lights]{"entity":"phrase","role":"anchor"} [failed]{"entity":"phrase","role":"anchor_verb"}
    - [Anselm]{"entity":"phrase","role":"subject"}'s whereabouts [wed noon]{"entity":"phrase","role":"time"}
    - out of where?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - whereabouts at time of theft
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - source of [the money]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - accompanied by?
    - on whose [orders]{"entity":"phrase","role":"asked"}
    - [showed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to whom
    - client?
    - addressed to?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - corroborated by whom?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - prime suspect, in your view?
- intent: ask_why
  examples: |
    - grounds?
    - to what end
    - reason for [leaving]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}
    - why's that, then
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [that cabinet]{"entity":"phrase","role":"object"}?
- intent: doubt
  examples: |
    - [a souvenir]{"entity":"phrase","role":"object"}?!
    - [misfiled]{"entity":"phrase","role":"quality"}? [twelve gold coins]{"entity":"phrase","role":"object"}?
    - [an expert]{"entity":"phrase","role":"object"}, and fooled?
    - [purely professional]{"entity":"phrase","role":"quality"}, is it
    - [polishing]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}. at [home]{"entity":"phrase","role":"place"}.
    - [a glitch]{"entity":"phrase","role":"object"}, you say?
    - [never]{"entity":"phrase","role":"negation"} [heard of]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}? truly?
    - "[safekeeping]{"entity":"phrase","role":"object"}"?
    - [an oversight]{"entity":"phrase","role":"object"}. quite.
    - [worthless]{"entity":"phrase","role":"quality"}? oh come on
    - [out of curiosity]{"entity":"phrase","role":"reason"}. indeed.
    - [fell]{"entity":"phrase","role":"verb"} into [your pocket]{"entity":"phrase","role":"goal"}?!
    - [a car boot sale]{"entity":"phrase","role":"object"}. hmm, no.
    - [only once]{"entity":"phrase","role":"number"}? I wonder.
    - [an anonymous admirer]{"entity":"phrase","role":"object"}, no less
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [a scholar]{"entity":"phrase","role":"object"}. what a joke.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [an inheritance]{"entity":"phrase","role":"object"}, how timely
    - [every camera]{"entity":"phrase","role":"subject"}? at once?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [research]{"entity":"phrase","role":"object"}. [at two a.m.]{"entity":"phrase","role":"time"}
    - [a holiday]{"entity":"phrase","role":"object"}. in [Ghent]{"entity":"phrase","role":"place"}. [overnight]{"entity":"phrase","role":"time"}.
    - [ninety minutes]{"entity":"phrase","role":"length"} in [the lavatory]{"entity":"phrase","role":"place"}?
    - [sandwiches]{"entity":"phrase","role":"object"}, in [a locked briefcase]{"entity":"phrase","role":"place"}?
    - [a wrong number]{"entity":"phrase","role":"object"}, for [twenty minutes]{"entity":"phrase","role":"length"}?
    - [reading]{"entity":"phrase","role":"verb"}, during a blackout?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - [can't]{"entity":"phrase","role":"negation"} [recall]{"entity":"phrase","role":"verb"}. how useful.
- intent: follow_up
  examples: |
    - and [the night porter]{"entity":"phrase","role":"object"}?
    - apologies, [Wednesday]{"entity":"phrase","role":"time"}
    - [the Saxon hoard]{"entity":"phrase","role":"object"}, I meant
    - what about [cabinet four]{"entity":"phrase","role":"object"}
    - and [at 18:10]{"entity":"phrase","role":"time"}?
    - no, [the assistant curator]{"entity":"phrase","role":"object"}
    - likewise [Lucasta]{"entity":"phrase","role":"object"}?
    - and [the previous Wednesday]{"entity":"phrase","role":"time"}
    - I misspoke, [the medals]{"entity":"phrase","role":"object"}
    - [gala night]{"entity":"phrase","role":"time"}, I mean
    - and in [the cloakroom]{"entity":"phrase","role":"place"}?
    - how about [the caterers]{"entity":"phrase","role":"object"}?
    - that is, [March the 3rd]{"entity":"phrase","role":"time"}
    - not him, [Dr Okonjo]{"entity":"phrase","role":"object"}
    - and [the duplicate key]{"entity":"phrase","role":"object"}?
    - what about [while]{"entity":"phrase","role":"time"} [Anselm]{"entity":"phrase","role":"anchor"} [ate]{"entity":"phrase","role":"anchor_verb"}
    - [the evening in question]{"entity":"phrase","role":"time"}, clearly
    - same question, [the gift shop]{"entity":"phrase","role":"object"}
    - sry [thursday]{"entity":"phrase","role":"time"}
    - and to [the trustees]{"entity":"phrase","role":"company"}?
    - [the smaller tray]{"entity":"phrase","role":"object"}, please
    - now the same for [8pm]{"entity":"phrase","role":"time"}
    - or [the fire exit]{"entity":"phrase","role":"object"}, perhaps?
    - [whichever day you worked]{"entity":"phrase","role":"time"}
    - and [yours]{"entity":"phrase","role":"object"}?
    - [ten]{"entity":"phrase","role":"time"}, sorry, not two
    - what about [the intern]{"entity":"phrase","role":"object"}, then?
    - [the latter]{"entity":"phrase","role":"object"}
    - and [since then]{"entity":"phrase","role":"time"}?
- intent: remark
  examples: |
    - [Anselm Thrupp]{"entity":"phrase","role":"object"}.
    - [Dr Okonjo]{"entity":"phrase","role":"object"}.
    - [Lucasta]{"entity":"phrase","role":"object"}
    - [the night porter]{"entity":"phrase","role":"object"}.
    - [Sir Piers Maudsley]{"entity":"phrase","role":"object"}.
    - [thrupp]{"entity":"phrase","role":"object"}
    - [cabinet four]{"entity":"phrase","role":"object"}.
    - [the accession register]{"entity":"phrase","role":"object"}.
    - [Wednesday, a quarter to six]{"entity":"phrase","role":"time"}.
    - [the night of the gala]{"entity":"phrase","role":"time"}
    - now, [this dealer in Ghent]{"entity":"phrase","role":"object"}
    - back to [the blackout]{"entity":"phrase","role":"object"}
    - concerning [your pass]{"entity":"phrase","role":"object"}.
    - [the Roman gallery]{"entity":"phrase","role":"object"}, then.
    - to [the matter of keys]{"entity":"phrase","role":"object"}.
    - [Antwerp]{"entity":"phrase","role":"object"}.
    - [relabelling]{"entity":"phrase","role":"verb"} [trays]{"entity":"phrase","role":"object"}. very well.
    - [forty minutes]{"entity":"phrase","role":"length"}. understood.
    - in [the library]{"entity":"phrase","role":"place"}. all right.
    - [a migraine]{"entity":"phrase","role":"object"}. I see.
    - [twelve coins]{"entity":"phrase","role":"object"}, [one tray]{"entity":"phrase","role":"object"}.
    - [your briefcase]{"entity":"phrase","role":"object"}, Doctor.
    - [the insurers]{"entity":"phrase","role":"object"}...
    - [numismatics]{"entity":"phrase","role":"object"}. fascinating.
    - let's revisit [the audit]{"entity":"phrase","role":"object"}
    - [17:52]{"entity":"phrase","role":"time"}
    - [the skylight]{"entity":"phrase","role":"object"}, for a moment.
    - and so to [Sir Piers]{"entity":"phrase","role":"object"}.
    - [passed over]{"entity":"phrase","role":"verb"} [twice]{"entity":"phrase","role":"number"}. hm.
    - [those cotton gloves]{"entity":"phrase","role":"object"}
    - second point, [the fuse box]{"entity":"phrase","role":"object"}.
    - [closing time, last Tuesday]{"entity":"phrase","role":"time"}.
    - with [a school party]{"entity":"phrase","role":"company"}. okay.
    - [the bequest]{"entity":"phrase","role":"object"}.
    - which brings us to [Yevgenia]{"entity":"phrase","role":"object"}
    - [Miss Adeyemi]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - by [the goods lift]{"entity":"phrase","role":"means"}?
    - [any visitors]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"} [inside]{"entity":"phrase","role":"place"}?
    - [genuine]{"entity":"phrase","role":"quality"}?
    - [after hours]{"entity":"phrase","role":"time"}?
    - [unaccompanied]{"entity":"phrase","role":"alone"}?
    - [handle]{"entity":"phrase","role":"verb"} [the coins]{"entity":"phrase","role":"object"}?
    - with [Dr Okonjo]{"entity":"phrase","role":"company"}?
    - [glass]{"entity":"phrase","role":"subject"} [intact]{"entity":"phrase","role":"quality"}?
    - in [the Roman gallery]{"entity":"phrase","role":"place"}?
    - [log]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - [all twelve]{"entity":"phrase","role":"number"}?
    - [Anselm]{"entity":"phrase","role":"subject"} [on duty]{"entity":"phrase","role":"quality"}?
    - [photograph]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
    - down to [the stores]{"entity":"phrase","role":"goal"}?
    - [insured]{"entity":"phrase","role":"quality"}, presumably?
    - [throughout]{"entity":"phrase","role":"time"}?
    - [any other]{"entity":"phrase","role":"excluded"} [doors]{"entity":"phrase","role":"object"}?
    - [for cleaning]{"entity":"phrase","role":"reason"}?
    - [shutters]{"entity":"phrase","role":"subject"} [down]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - [swapped]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} for [fakes]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - able to [cast]{"entity":"phrase","role":"verb"} [replicas]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} [lend]{"entity":"phrase","role":"verb"} [your pass]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - no doubt at all?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - provable?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - [champagne]{"entity":"phrase","role":"object"}, at all?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - standard practice for you?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - [a collector]{"entity":"phrase","role":"object"} yourself?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - [knew]{"entity":"phrase","role":"verb"} [their value]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [any calls]{"entity":"phrase","role":"object"} [that hour]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} [cautioned]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [close]{"entity":"phrase","role":"quality"} to [Lucasta]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - [alarmed]{"entity":"phrase","role":"quality"}, that case?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [leave]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [alarm]{"entity":"phrase","role":"subject"} [audible]{"entity":"phrase","role":"quality"} from [there]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - clear view from [the desk]{"entity":"phrase","role":"source"}?
