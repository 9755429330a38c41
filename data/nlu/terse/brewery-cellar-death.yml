version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - who's [that]{"entity":"phrase","role":"object"}
    - [Gwilym]{"entity":"phrase","role":"object"} being who?
    - what [errand]{"entity":"phrase","role":"object"}?
    - what do you mean by [tidying up]{"entity":"phrase","role":"object"}
    - what [bad batch]{"entity":"phrase","role":"object"}?
    - what's [a firkin]{"entity":"phrase","role":"object"}
    - [Ifor]{"entity":"phrase","role":"object"} who?
    - what [arrangement]{"entity":"phrase","role":"object"}
    - define [a few words]{"entity":"phrase","role":"object"}
    - [sparging]{"entity":"phrase","role":"object"}, meaning what?
    - what [takeover]{"entity":"phrase","role":"object"}?
    - who's [this Bronwen]{"entity":"phrase","role":"object"}?
    - [finings]{"entity":"phrase","role":"object"}? what are those
    - what [second cellar]{"entity":"phrase","role":"object"}
    - [off colour]{"entity":"phrase","role":"object"} in what sense?
    - what [warning]{"entity":"phrase","role":"object"}, exactly?
    - more on [the recipe]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - description of [the drayman]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - account of [Wednesday]{"entity":"phrase","role":"time"}
    - [the tasting]{"entity":"phrase","role":"object"}, step by step
    - [your evening]{"entity":"phrase","role":"time"}, start to finish
- intent: ask_amount
  examples: |
    - sum?
    - price of [the hops]{"entity":"phrase","role":"object"}
    - [borrowed]{"entity":"phrase","role":"verb"} how much?
- intent: ask_choice
  examples: |
    - [cellar]{"entity":"phrase","role":"place"} or [yard]{"entity":"phrase","role":"place"}?
    - [Tamsin]{"entity":"phrase","role":"object"} or [Gwilym]{"entity":"phrase","role":"object"}
    - [before nine]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"}?
    - [full]{"entity":"phrase","role":"quality"} or [empty]{"entity":"phrase","role":"quality"}
    - [stairs]{"entity":"phrase","role":"means"} or [hoist]{"entity":"phrase","role":"means"}?
    - [alone]{"entity":"phrase","role":"alone"} or with [Osric]{"entity":"phrase","role":"company"}?
    - [one]{"entity":"phrase","role":"number"} or [two]{"entity":"phrase","role":"number"}
    - [minutes]{"entity":"phrase","role":"length"} or [hours]{"entity":"phrase","role":"length"}?
    - [bolted]{"entity":"phrase","role":"quality"}, or [just shut]{"entity":"phrase","role":"quality"}?
    - [this Monday]{"entity":"phrase","role":"time"} or [last]{"entity":"phrase","role":"time"}
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [bitter]{"entity":"phrase","role":"object"} or [porter]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: past}
  examples: |
    - [resigned]{"entity":"phrase","role":"verb"} or [got sacked]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [cash]{"entity":"phrase","role":"means"} or [tab]{"entity":"phrase","role":"means"}
- intent: ask_choice
  metadata: {topic: phone}
  examples: |
    - [rang]{"entity":"phrase","role":"verb"} or [texted]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: relationship}
  examples: |
    - [mates]{"entity":"phrase","role":"object"} or [just colleagues]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - how many [kegs]{"entity":"phrase","role":"asked"}
    - number of [visits]{"entity":"phrase","role":"asked"}?
    - quantity?
    - [down there]{"entity":"phrase","role":"place"} how often?
- intent: ask_doer
  examples: |
    - [locked]{"entity":"phrase","role":"verb"} by whom?
    - who [tapped]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - who [else]{"entity":"phrase","role":"excluded"} [stayed]{"entity":"phrase","role":"verb"}?
    - and who [mopped up]{"entity":"phrase","role":"verb"}
- intent: ask_doing
  examples: |
    - activity [tue 21:00]{"entity":"phrase","role":"time"}
    - and [after]{"entity":"phrase","role":"time"} [last orders]{"entity":"phrase","role":"anchor"}?
    - doing what in [the maltings]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - [downstairs]{"entity":"phrase","role":"place"} how long
    - length of [the tasting]{"entity":"phrase","role":"object"}?
    - [waited]{"entity":"phrase","role":"verb"} for how long?
- intent: ask_how
  examples: |
    - method?
    - [opened]{"entity":"phrase","role":"verb"} how?
    - [got in]{"entity":"phrase","role":"verb"} how exactly
    - how, without [a ladder]{"entity":"phrase","role":"means"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - [felt]{"entity":"phrase","role":"verb"} how, [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - [heard]{"entity":"phrase","role":"verb"} how?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - [got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} how
- intent: ask_more
  examples: |
    - details?
    - keep it coming
    - example?
- intent: ask_until
  examples: |
    - [left]{"entity":"phrase","role":"verb"} at?
    - in [the taproom]{"entity":"phrase","role":"place"} until when
    - end of [shift]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - with what
    - what kind
    - contents of [the sack]{"entity":"phrase","role":"object"}?
    - [fetched]{"entity":"phrase","role":"verb"} what
    - [worried]{"entity":"phrase","role":"quality"} about what?
    - which [cousin]{"entity":"phrase","role":"asked"}
    - which [vat]{"entity":"phrase","role":"asked"}?
    - which one
    - [shouting]{"entity":"phrase","role":"verb"} about what?
    - what sort of [trouble]{"entity":"phrase","role":"asked"}
    - [checking]{"entity":"phrase","role":"verb"} what, exactly
    - [late]{"entity":"phrase","role":"quality"} for what?
    - what [brand]{"entity":"phrase","role":"asked"}
    - [full]{"entity":"phrase","role":"quality"} of what
    - which [hatch]{"entity":"phrase","role":"asked"}, sorry?
    - [he]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} what?
    - [smelled]{"entity":"phrase","role":"verb"} of what
    - [a box]{"entity":"phrase","role":"object"} of what?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - age, please?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - [wearing]{"entity":"phrase","role":"verb"} what [downstairs]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - [talking]{"entity":"phrase","role":"verb"} about what
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - [ate]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - occupation
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - surname?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - thoughts on [Osric]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - starting when
    - [arrived]{"entity":"phrase","role":"verb"} at?
    - time of [delivery]{"entity":"phrase","role":"object"}?
    - [clocked in]{"entity":"phrase","role":"verb"} when
    - [last]{"entity":"phrase","role":"pick"} [saw]{"entity":"phrase","role":"verb"} [Osric]{"entity":"phrase","role":"object"} when?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - bedtime?
- intent: ask_where
  examples: |
    - location
    - whereabouts [mon 14:00]{"entity":"phrase","role":"time"}
    - from where
    - [parked]{"entity":"phrase","role":"verb"} where?
    - where in [the brewery]{"entity":"phrase","role":"place"}?
    - and [Tamsin]{"entity":"phrase","role":"subject"} was where
    - [rolled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} where to?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - alibi?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - [the hose]{"entity":"phrase","role":"subject"} is where [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - [living]{"entity":"phrase","role":"verb"} where [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - [got]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from where
- intent: ask_who
  examples: |
    - to whom
    - buyer?
    - [argued]{"entity":"phrase","role":"verb"} with who
    - whose [tankard]{"entity":"phrase","role":"asked"}?
    - company [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - who'll vouch?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - your guess who?
- intent: ask_why
  examples: |
    - reason?
    - purpose of [trip]{"entity":"phrase","role":"object"}
    - [went back]{"entity":"phrase","role":"verb"} what for
    - why [at midnight]{"entity":"phrase","role":"time"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [the cellar]{"entity":"phrase","role":"place"}?
- intent: doubt
  examples: |
    - [old friends]{"entity":"phrase","role":"object"}?
    - [one pint]{"entity":"phrase","role":"object"}? you?
    - [he]{"entity":"phrase","role":"subject"} just [slipped]{"entity":"phrase","role":"verb"}?!
    - [a teetotal brewer]{"entity":"phrase","role":"object"}. sure.
    - [nothing]{"entity":"phrase","role":"object"}? nothing at all?
    - [never]{"entity":"phrase","role":"negation"}? [in twelve years]{"entity":"phrase","role":"time"}?
    - [a friendly chat]{"entity":"phrase","role":"object"}, was it
    - [lost]{"entity":"phrase","role":"quality"}. how handy.
    - "[borrowed]{"entity":"phrase","role":"verb"}"
    - [five minutes]{"entity":"phrase","role":"length"}? come off it
    - [a stranger]{"entity":"phrase","role":"object"}, naturally.
    - [by yourself]{"entity":"phrase","role":"alone"}? [a full hogshead]{"entity":"phrase","role":"object"}?
    - [to feed the cat]{"entity":"phrase","role":"reason"}. really.
    - [unlocked]{"entity":"phrase","role":"quality"}, just like that?
    - [no]{"entity":"phrase","role":"negation"} [smell]{"entity":"phrase","role":"object"} whatsoever, eh
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [a joke]{"entity":"phrase","role":"object"}? my arse
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - oh, [a coincidence]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a walk]{"entity":"phrase","role":"object"}. [at 3am]{"entity":"phrase","role":"time"}.
    - [three hours]{"entity":"phrase","role":"length"} [rinsing]{"entity":"phrase","role":"verb"} [a bucket]{"entity":"phrase","role":"object"}?
    - [a stocktake]{"entity":"phrase","role":"object"}. [on a Sunday]{"entity":"phrase","role":"time"}.
    - [asleep]{"entity":"phrase","role":"quality"}, with that racket?
    - [fresh air]{"entity":"phrase","role":"object"}, in [a cellar]{"entity":"phrase","role":"place"}
    - [nine hundred]{"entity":"phrase","role":"number"} for [yeast]{"entity":"phrase","role":"object"}??
    - [jogging]{"entity":"phrase","role":"verb"}. in [wellingtons]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - [forgot]{"entity":"phrase","role":"verb"}? seriously?
- intent: follow_up
  examples: |
    - sorry, [Tuesday]{"entity":"phrase","role":"time"}
    - [the van]{"entity":"phrase","role":"object"}, I meant
    - and [Gwilym]{"entity":"phrase","role":"object"}?
    - and [the spare valve]{"entity":"phrase","role":"object"}
    - what about [the drayman]{"entity":"phrase","role":"object"}
    - and [at half ten]{"entity":"phrase","role":"time"}?
    - how about [Sunday lunchtime]{"entity":"phrase","role":"time"}
    - no, [the lower cellar]{"entity":"phrase","role":"object"}
    - [the copper one]{"entity":"phrase","role":"object"}
    - I mean [Osric's brother]{"entity":"phrase","role":"object"}
    - same for [Thursday]{"entity":"phrase","role":"time"}
    - and in [the hop store]{"entity":"phrase","role":"place"}?
    - oops, [11pm]{"entity":"phrase","role":"time"}
    - not Tamsin, [Bronwen]{"entity":"phrase","role":"object"}
    - [the night he died]{"entity":"phrase","role":"time"}, obviously
    - [Wednesday]{"entity":"phrase","role":"time"}, I said
    - and with [Bronwen]{"entity":"phrase","role":"company"}?
    - [the week before]{"entity":"phrase","role":"time"}?
    - what about [the other barrels]{"entity":"phrase","role":"object"}?
    - make that [quarter past]{"entity":"phrase","role":"time"}
    - [the 14th]{"entity":"phrase","role":"time"}, that one
    - and [his wife]{"entity":"phrase","role":"object"}
    - rather, [the mash tun]{"entity":"phrase","role":"object"}
    - typo, [friday]{"entity":"phrase","role":"time"}
    - [the younger Pardoe]{"entity":"phrase","role":"object"}, I mean
    - or [the loading hatch]{"entity":"phrase","role":"object"}?
    - and by [forklift]{"entity":"phrase","role":"means"}?
    - [either day]{"entity":"phrase","role":"time"}
    - what about [during]{"entity":"phrase","role":"time"} [the tour]{"entity":"phrase","role":"anchor"}
    - no no, [in the morning]{"entity":"phrase","role":"time"}
- intent: remark
  examples: |
    - [Hale]{"entity":"phrase","role":"object"}.
    - [the ledger]{"entity":"phrase","role":"object"}.
    - [Friday, ten at night]{"entity":"phrase","role":"time"}.
    - now, [this cousin of yours]{"entity":"phrase","role":"object"}
    - back to [the barn]{"entity":"phrase","role":"object"}
    - [Osric Pardoe]{"entity":"phrase","role":"object"}.
    - [Tamsin]{"entity":"phrase","role":"object"}
    - [Mrs Quarrie]{"entity":"phrase","role":"object"}.
    - [the head brewer]{"entity":"phrase","role":"object"}.
    - [Gwilym Roake]{"entity":"phrase","role":"object"}, then.
    - [vat number six]{"entity":"phrase","role":"object"}.
    - [the cellar steps]{"entity":"phrase","role":"object"}
    - so, [the gas alarm]{"entity":"phrase","role":"object"}.
    - about [that hose]{"entity":"phrase","role":"object"}
    - on to [the stocktake]{"entity":"phrase","role":"object"}
    - [Wednesday, closing time]{"entity":"phrase","role":"time"}.
    - [last Whitsun]{"entity":"phrase","role":"time"}.
    - now then, [the morning after]{"entity":"phrase","role":"time"}
    - [The Maltster's Arms]{"entity":"phrase","role":"object"}.
    - [a quick pint]{"entity":"phrase","role":"object"}. right.
    - [twenty minutes]{"entity":"phrase","role":"length"}, okay
    - in [the yard]{"entity":"phrase","role":"place"}, I see.
    - [rinsing]{"entity":"phrase","role":"verb"} [casks]{"entity":"phrase","role":"object"}. mm.
    - [alone]{"entity":"phrase","role":"alone"}, then. noted.
    - [about nine]{"entity":"phrase","role":"time"}, fine.
    - next topic, [the recipe book]{"entity":"phrase","role":"object"}
    - [your apron]{"entity":"phrase","role":"object"}, Mr Roake.
    - [one bad batch]{"entity":"phrase","role":"object"}...
    - returning to [Bronwen]{"entity":"phrase","role":"object"}
    - [those wellingtons]{"entity":"phrase","role":"object"}.
    - first, [the rota]{"entity":"phrase","role":"object"}.
    - [eleven barrels]{"entity":"phrase","role":"object"}, hm.
    - [this takeover business]{"entity":"phrase","role":"object"}.
    - [home]{"entity":"phrase","role":"place"} [by twelve]{"entity":"phrase","role":"time"}. good.
    - which leaves [the drayman]{"entity":"phrase","role":"object"}.
    - [Ifor]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - [drunk]{"entity":"phrase","role":"quality"}?
    - [on foot]{"entity":"phrase","role":"means"}?
    - [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [there]{"entity":"phrase","role":"place"}?
    - [still breathing]{"entity":"phrase","role":"quality"}?
    - [hatch]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
    - with [Tamsin]{"entity":"phrase","role":"company"}?
    - in [the cellar]{"entity":"phrase","role":"place"} [alone]{"entity":"phrase","role":"alone"}?
    - [before closing]{"entity":"phrase","role":"time"}?
    - [touch]{"entity":"phrase","role":"verb"} [the valve]{"entity":"phrase","role":"object"}?
    - [ever]{"entity":"phrase","role":"pick"} [go down]{"entity":"phrase","role":"verb"}?
    - straight [home]{"entity":"phrase","role":"goal"}?
    - [the whole shift]{"entity":"phrase","role":"time"}?
    - [fans]{"entity":"phrase","role":"subject"} [running]{"entity":"phrase","role":"verb"}?
    - [sober]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}?
    - [first]{"entity":"phrase","role":"pick"} time [there]{"entity":"phrase","role":"place"}?
    - from [the bottling shed]{"entity":"phrase","role":"source"}?
    - [empty]{"entity":"phrase","role":"quality"}, was [it]{"entity":"phrase","role":"subject"}?
    - just [to check the gauge]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - [pushed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} in?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [got]{"entity":"phrase","role":"verb"} [a cellar key]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [witnesses]{"entity":"phrase","role":"object"} to that?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [taproom]{"entity":"phrase","role":"subject"} [packed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - [Osric]{"entity":"phrase","role":"subject"} [upset]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - [any stout]{"entity":"phrase","role":"object"} yourself?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - your usual routine?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - aware of [the leak]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [behind on rent]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - [enemies]{"entity":"phrase","role":"object"}, at all?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - by [contactless]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [mobile]{"entity":"phrase","role":"subject"} [switched off]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [any priors]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [friendly]{"entity":"phrase","role":"quality"} with [Gwilym]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - [tell]{"entity":"phrase","role":"verb"} [the foreman]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [fall]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [a splash]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [any odd smell]{"entity":"phrase","role":"object"}?
