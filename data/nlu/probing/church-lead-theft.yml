version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I believe you're my thief, Mr Tull.
- intent: acknowledge
  examples: |
    - Very well, I've got that down.
- intent: anything_else
  examples: |
    - Is there anything else you'd like to get off your chest?
- intent: ask_about
  examples: |
    - Who is [Boswell]{"entity":"phrase","role":"object"} when he's at home?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the taller of the two]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Tell me about [the night of the fifth]{"entity":"phrase","role":"time"}, in your own time.
- intent: ask_amount
  examples: |
    - What did [Boswell]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you a kilo?
    - What does [one roll]{"entity":"phrase","role":"subject"} [weigh]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - What's [left]{"entity":"phrase","role":"quality"} of [the money]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much [lead]{"entity":"phrase","role":"asked"} [came off]{"entity":"phrase","role":"verb"} altogether?
    - And what were [your total takings]{"entity":"phrase","role":"subject"} for the three nights?
- intent: ask_choice
  examples: |
    - Was it [poverty]{"entity":"phrase","role":"reason"} or [pique]{"entity":"phrase","role":"reason"}?
    - Did you [use]{"entity":"phrase","role":"verb"} [the stairs]{"entity":"phrase","role":"means"} or [the ladder]{"entity":"phrase","role":"means"}?
    - Did you do it [to pay the rent]{"entity":"phrase","role":"reason"} or [to teach them a lesson]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [forget]{"entity":"phrase","role":"verb"} to set it, or [choose]{"entity":"phrase","role":"verb"} not to?
- intent: ask_choice
  metadata: {topic: past}
  examples: |
    - Were you [raised]{"entity":"phrase","role":"verb"} in [this parish]{"entity":"phrase","role":"place"}, or did you [come]{"entity":"phrase","role":"verb"} here later?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did you [pay]{"entity":"phrase","role":"verb"} for [the van]{"entity":"phrase","role":"object"} in [cash]{"entity":"phrase","role":"means"} or by [card]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Have you [spent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [saved]{"entity":"phrase","role":"verb"} it?
- intent: ask_count
  examples: |
    - How many [rolls]{"entity":"phrase","role":"asked"} [fit]{"entity":"phrase","role":"verb"} in [the bin]{"entity":"phrase","role":"place"}?
    - How many [steps]{"entity":"phrase","role":"asked"} are there to [the top]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - How many [keys]{"entity":"phrase","role":"asked"} are there to [the tower]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [churches]{"entity":"phrase","role":"asked"} does that make in all?
    - How many [loads]{"entity":"phrase","role":"asked"} was that, taking all three nights?
- intent: ask_doer
  examples: |
    - Who [put out]{"entity":"phrase","role":"verb"} [the buckets]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who was [holding]{"entity":"phrase","role":"verb"} [the ladder]{"entity":"phrase","role":"object"} for you?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [knew]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"subject"} was [off]{"entity":"phrase","role":"quality"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [suggested]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, you or your nephew?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you what lead was fetching?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [sent]{"entity":"phrase","role":"verb"} you to [him]{"entity":"phrase","role":"company"} in the first place?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Whose permission does a workman [need]{"entity":"phrase","role":"verb"} to go on the roof?
- intent: ask_doer
  metadata: {topic: smoking}
  examples: |
    - Which of the bell-ringers [smokes]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - What were [the two men]{"entity":"phrase","role":"subject"} doing by [the porch]{"entity":"phrase","role":"place"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - What were you really up to in [the tower]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - How long were [the ringers]{"entity":"phrase","role":"subject"} in [the tower]{"entity":"phrase","role":"place"}?
    - How long were you at [the scrapyard]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been [verger]{"entity":"phrase","role":"object"} here?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long have you been [courting]{"entity":"phrase","role":"verb"} [the organist]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did [your nephew]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} down?
    - How did you [get out]{"entity":"phrase","role":"verb"} on to [the parapet]{"entity":"phrase","role":"goal"}?
    - How did you [lower]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the rector]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the news]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How are [your knees]{"entity":"phrase","role":"subject"} these days?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [the alarm contract]{"entity":"phrase","role":"subject"} had [lapsed]{"entity":"phrase","role":"verb"}?
    - How did you [learn]{"entity":"phrase","role":"verb"} they meant to [dismiss]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [hear of]{"entity":"phrase","role":"verb"} [a scrap dealer who asks no questions]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: meaning}
  examples: |
    - "[Borrowed]{"entity":"phrase","role":"object"}" in what sense, given that it's been melted?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [discover]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} had [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the parish council meeting]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: past}
  examples: |
    - How did [your building firm]{"entity":"phrase","role":"subject"} come to [fold]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: pets}
  examples: |
    - How old is [the dog]{"entity":"phrase","role":"subject"} you were supposedly walking?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [get rid]{"entity":"phrase","role":"verb"} of [the security marking]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - There's a second verse to that, I think.
- intent: ask_until
  examples: |
    - How late were you [up there]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [Boswell]{"entity":"phrase","role":"subject"} [write]{"entity":"phrase","role":"verb"} on [the ticket]{"entity":"phrase","role":"place"}?
    - What was under [the tarpaulin]{"entity":"phrase","role":"place"}?
    - What did you [cut]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
    - What did [your nephew]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} with him?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What would you [have]{"entity":"phrase","role":"verb"} me do, Mr Tull?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - What age are you now, sixty-five?
- intent: ask_what
  metadata: {topic: awareness}
  examples: |
    - What does [Mrs Oddie]{"entity":"phrase","role":"subject"} [think]{"entity":"phrase","role":"verb"} you were doing on those nights?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [mood]{"entity":"phrase","role":"asked"} was [your nephew]{"entity":"phrase","role":"subject"} in [on Sunday]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - Forgive a heathen, but what does [a verger]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"}?
    - What [jobs]{"entity":"phrase","role":"asked"} does [the rector]{"entity":"phrase","role":"subject"} [expect]{"entity":"phrase","role":"verb"} of you in a normal week?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What do you [propose]{"entity":"phrase","role":"verb"} to do with yourself now?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do [the flower ladies]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about it among themselves?
    - What have you [heard]{"entity":"phrase","role":"verb"} on the grapevine about [Boswell's yard]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean when you say it was "[going spare]{"entity":"phrase","role":"object"}"?
    - "[In a manner of speaking]{"entity":"phrase","role":"object"}" meaning what?
    - And what does "[keeping an eye on things]{"entity":"phrase","role":"object"}" amount to?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your view of [the new rector]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - And what [came]{"entity":"phrase","role":"verb"} of [your request for a rise]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What were you [before]{"entity":"phrase","role":"time"} you [found]{"entity":"phrase","role":"anchor_verb"} [religion]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the usual routine]{"entity":"phrase","role":"subject"} for locking up after evensong?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [buy]{"entity":"phrase","role":"verb"} with your thirty pieces of silver?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What should be [done]{"entity":"phrase","role":"verb"} with [a man who robs a church]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What's [your grievance]{"entity":"phrase","role":"subject"} against [the churchwarden]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was [the van]{"entity":"phrase","role":"subject"} actually for, since we agree it wasn't hassocks?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What does [St Jude's]{"entity":"phrase","role":"subject"} [rely]{"entity":"phrase","role":"verb"} on for security, other than Providence?
- intent: ask_what
  metadata: {topic: selection}
  examples: |
    - What [recommended]{"entity":"phrase","role":"verb"} [Bonfire Night]{"entity":"phrase","role":"time"} to you?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did you [hear]{"entity":"phrase","role":"verb"} from [the cottage]{"entity":"phrase","role":"source"}?
- intent: ask_when
  examples: |
    - When did [the organist]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} of [the church]{"entity":"phrase","role":"source"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [go up]{"entity":"phrase","role":"verb"} on [the roof]{"entity":"phrase","role":"goal"}?
    - When did [the rector]{"entity":"phrase","role":"subject"} [get back]{"entity":"phrase","role":"verb"} from his retreat?
    - What time did you [start]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did [the idea]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [come]{"entity":"phrase","role":"verb"} to you?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - How soon did you [notify]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"company"}?
- intent: ask_where
  examples: |
    - Which way did [the van]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
    - And from [the yard]{"entity":"phrase","role":"source"} you [went]{"entity":"phrase","role":"verb"} where?
    - Where did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [in the meantime]{"entity":"phrase","role":"time"}?
    - Where did [the surveyor]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [his ladder]{"entity":"phrase","role":"object"}?
    - Where did you [park]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the last load]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where will you [live]{"entity":"phrase","role":"verb"} when they take the cottage back?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - Where did you [hear]{"entity":"phrase","role":"verb"} that [the rector]{"entity":"phrase","role":"subject"} would be on [retreat]{"entity":"phrase","role":"place"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [come by]{"entity":"phrase","role":"verb"} [the snips]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Where did you really [go]{"entity":"phrase","role":"verb"} [after choir practice]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: security}
  examples: |
    - Where do [the security lights]{"entity":"phrase","role":"subject"} [point]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - Who were [the smaller gloves]{"entity":"phrase","role":"subject"} for?
    - Who did [the organist]{"entity":"phrase","role":"subject"} [go home]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Who do you [recommend]{"entity":"phrase","role":"verb"} I speak to?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Did you unburden yourself to anyone, and to whom?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who has you so [frightened]{"entity":"phrase","role":"quality"} that you'd rather go to prison?
- intent: ask_why
  examples: |
    - Why did [the curate]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}?
    - Why did you [go back]{"entity":"phrase","role":"verb"} a third time?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [your own church]{"entity":"phrase","role":"object"}, with a dozen others in the deanery?
    - Why [the north aisle]{"entity":"phrase","role":"object"} and not [the chancel]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - So you [locked up]{"entity":"phrase","role":"verb"} [at eight]{"entity":"phrase","role":"time"} and [took]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}.
    - So [whoever it was]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} through [the tower]{"entity":"phrase","role":"means"}.
    - You [hired]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"} and [returned]{"entity":"phrase","role":"verb"} it [on Monday]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [stripped]{"entity":"phrase","role":"verb"} [that roof]{"entity":"phrase","role":"object"} yourself.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [let]{"entity":"phrase","role":"verb"} [the whole parish]{"entity":"phrase","role":"object"} blame the travellers.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You [measured]{"entity":"phrase","role":"verb"} [that roof]{"entity":"phrase","role":"object"} [in August]{"entity":"phrase","role":"time"}, so it was planned by then.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [the churchwarden]{"entity":"phrase","role":"subject"} [didn't]{"entity":"phrase","role":"negation"} [seem]{"entity":"phrase","role":"verb"} at all [surprised]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [the fabric of the building]{"entity":"phrase","role":"subject"} is in [your care]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [bitter]{"entity":"phrase","role":"quality"}, after thirty years of service.
    - It must have [grieved]{"entity":"phrase","role":"verb"} you to see the water coming in.
    - You must have been [ashamed]{"entity":"phrase","role":"quality"}, handing round the plate for the roof fund.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - So [the damage to the organ]{"entity":"phrase","role":"subject"} was [never]{"entity":"phrase","role":"negation"} [intended]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: liar}
  examples: |
    - So [Boswell]{"entity":"phrase","role":"subject"} [plucked]{"entity":"phrase","role":"verb"} [your name]{"entity":"phrase","role":"object"} out of the air.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [laid]{"entity":"phrase","role":"verb"} [felt]{"entity":"phrase","role":"object"} over the gap so that nobody would notice from the ground.
- intent: assert
  metadata: {topic: procedure}
  examples: |
    - So ordinarily [the tower key]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [leaves]{"entity":"phrase","role":"verb"} [the vestry]{"entity":"phrase","role":"source"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - So there were [raised voices]{"entity":"phrase","role":"subject"} between you in [the vestry]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You [recognised]{"entity":"phrase","role":"verb"} [one of them]{"entity":"phrase","role":"object"}, and you don't want to give him away.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - So you [gave up]{"entity":"phrase","role":"verb"} [tobacco]{"entity":"phrase","role":"object"} for Lent.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When I put [the lamp]{"entity":"phrase","role":"evidence"} on your sleeves, is anything going to glow?
- intent: catch_slip
  examples: |
    - I hadn't said which [side of the roof]{"entity":"phrase","role":"object"}.
    - Who told you they used [a wheelie bin]{"entity":"phrase","role":"object"}, since I didn't?
    - I said lead, Mr Tull; I said nothing about [the lightning conductor]{"entity":"phrase","role":"object"}.
    - You can't see that from the ground, so how do you know it was [cut in strips]{"entity":"phrase","role":"object"}?
    - Nobody knows about [the broken gargoyle]{"entity":"phrase","role":"object"} but me and the thief.
- intent: charge
  examples: |
    - I charge [Arthur Tull]{"entity":"phrase","role":"object"} with stripping the roof with [tin snips]{"entity":"phrase","role":"means"} [because the parish had cut his wages]{"entity":"phrase","role":"reason"}.
    - On the strength of [the scrapyard ticket]{"entity":"phrase","role":"evidence"}, charge [the verger]{"entity":"phrase","role":"object"}.
- intent: check_claim
  examples: |
    - Check [the van hire]{"entity":"phrase","role":"object"} with [Pickford's]{"entity":"phrase","role":"company"}.
    - Do look into that, Constable.
    - See if [the quiz night]{"entity":"phrase","role":"object"} holds up.
    - Check with [the diocese]{"entity":"phrase","role":"company"} about [the survey]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [Someone across the green]{"entity":"phrase","role":"evidence"} watched you [load]{"entity":"phrase","role":"verb"} [a van]{"entity":"phrase","role":"object"}.
    - [The scrapyard's camera]{"entity":"phrase","role":"evidence"} has you at [the counter]{"entity":"phrase","role":"place"} [on Monday]{"entity":"phrase","role":"time"}.
    - Why is there [lead dust]{"entity":"phrase","role":"evidence"} in your trouser turn-ups?
- intent: compare
  examples: |
    - [The rector]{"entity":"phrase","role":"subject"} says you [have]{"entity":"phrase","role":"verb"} [the only tower key]{"entity":"phrase","role":"object"}.
    - [Mrs Oddie]{"entity":"phrase","role":"subject"} says [your bed]{"entity":"phrase","role":"object"} wasn't slept in.
    - [Your nephew]{"entity":"phrase","role":"subject"} tells it the other way round.
    - You say you locked up at eight, but [the organist]{"entity":"phrase","role":"subject"} says it was [open]{"entity":"phrase","role":"quality"} [at ten]{"entity":"phrase","role":"time"}.
    - According to [Boswell]{"entity":"phrase","role":"subject"}, he [paid]{"entity":"phrase","role":"verb"} you [six hundred]{"entity":"phrase","role":"object"}.
    - [The churchwarden]{"entity":"phrase","role":"subject"} is adamant that she [never]{"entity":"phrase","role":"negation"} [asked]{"entity":"phrase","role":"verb"} you to move it.
    - Compare [9]{"entity":"phrase","role":"number"} to [4]{"entity":"phrase","role":"number"}, please.
    - That's the opposite of what I had from [the curate]{"entity":"phrase","role":"subject"}.
- intent: demand
  examples: |
    - Let's have the unauthorised version, the one that happened.
    - Confession is said to be good for the soul, so try it.
- intent: doubt
  examples: |
    - That calls for more faith than I've got.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [The floodlight]{"entity":"phrase","role":"subject"} fails on the same three nights the lead goes, which is almost miraculous.
    - What a stroke of luck that you'd moved [the ladder]{"entity":"phrase","role":"object"} to that very wall.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You went to wind the clock [at two in the morning]{"entity":"phrase","role":"time"}?
    - They dropped a ton of metal outside your bedroom and you took it for [pigeons]{"entity":"phrase","role":"object"}.
    - [Three hours]{"entity":"phrase","role":"length"} of private prayer, in an unheated church?
    - That's a great deal of van for [six hassocks]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You know the hymn numbers from last Easter, but not who borrowed the key.
    - That registration number came back to you very readily.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Thirty years, and they told you by letter; that was shabby.
- intent: explain
  examples: |
    - I'd be glad of an explanation, earthly for preference.
- intent: explain
  metadata: {topic: blame}
  examples: |
    - How do you justify leaving [your nephew]{"entity":"phrase","role":"object"} to take the punishment?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What has [Mrs Oddie]{"entity":"phrase","role":"subject"} to gain from making it up?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How does a man forget buying [a pair of tin snips]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - No, [the vestry key]{"entity":"phrase","role":"object"}.
    - I meant [the second night]{"entity":"phrase","role":"time"}.
    - And [the porch roof]{"entity":"phrase","role":"object"}?
    - No, I mean [the old rector]{"entity":"phrase","role":"object"}.
    - I was thinking of [the week before]{"entity":"phrase","role":"time"}.
- intent: greet
  examples: |
    - Good afternoon, Mr Tull, do sit down.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were hunting a ton of lead, where would you try first?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What would a magistrate think, hearing that?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would it trouble you if we shone a lamp on [your hands]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [the boy]{"entity":"phrase","role":"subject"} had gone through the roof?
    - Would you have gone back for [the south side]{"entity":"phrase","role":"object"} if it hadn't rained?
    - Had [the rector]{"entity":"phrase","role":"subject"} come home early, what would you have told him?
- intent: minimise
  examples: |
    - I expect it felt more like back pay than stealing.
- intent: quote
  examples: |
    - You said you had [no head for heights]{"entity":"phrase","role":"object"}.
    - You told me you were in [bed]{"entity":"phrase","role":"place"} [by nine]{"entity":"phrase","role":"time"}.
- intent: read_item
  examples: |
    - Read me [the scrapyard ticket]{"entity":"phrase","role":"evidence"}.
- intent: release
  examples: |
    - Let [the nephew]{"entity":"phrase","role":"object"} go.
- intent: remark
  examples: |
    - So [evensong]{"entity":"phrase","role":"subject"} is [over]{"entity":"phrase","role":"quality"}, and you have the place to yourself.
    - [Lead]{"entity":"phrase","role":"subject"}, as you'll know, is not light.
    - Let's return to [the ladder]{"entity":"phrase","role":"object"}.
    - It's [Bonfire Night]{"entity":"phrase","role":"time"}, and [the whole village]{"entity":"phrase","role":"subject"} is on [the green]{"entity":"phrase","role":"place"} looking upwards.
    - There are [wheel marks]{"entity":"phrase","role":"subject"} all the way from the tower to the lane.
    - I hadn't quite finished with [the key]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - A verger with a crowbar does give a certain impression.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - I'll be visiting [every scrapyard in the county]{"entity":"phrase","role":"object"}, so we shall soon know.
- intent: still_story
  examples: |
    - Would you say that again with your hand on the book?
- intent: summary
  examples: |
    - Let me put the order of service together.
- intent: verify
  examples: |
    - Did [the curate]{"entity":"phrase","role":"subject"} [return]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}?
    - Did you [break]{"entity":"phrase","role":"verb"} [the journey]{"entity":"phrase","role":"object"} [anywhere]{"entity":"phrase","role":"place"}?
    - Have you [spoken]{"entity":"phrase","role":"verb"} to [your nephew]{"entity":"phrase","role":"company"} [since his arrest]{"entity":"phrase","role":"time"}?
    - Did [Mrs Oddie]{"entity":"phrase","role":"subject"} [hear]{"entity":"phrase","role":"verb"} you come in?
    - Isn't [the ladder]{"entity":"phrase","role":"subject"} [chained up]{"entity":"phrase","role":"quality"}?
    - Didn't [the lychgate]{"entity":"phrase","role":"subject"} [get in the way]{"entity":"phrase","role":"verb"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [damaged]{"entity":"phrase","role":"quality"} [inside]{"entity":"phrase","role":"place"}?
    - Has [anyone]{"entity":"phrase","role":"subject"} [been up]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} [since the survey]{"entity":"phrase","role":"time"}?
    - Did [Boswell]{"entity":"phrase","role":"subject"} [weigh]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in front of you?
    - Did you [serve]{"entity":"phrase","role":"verb"} at [communion]{"entity":"phrase","role":"place"} [the next morning]{"entity":"phrase","role":"time"}?
    - Did you [take]{"entity":"phrase","role":"verb"} [a torch]{"entity":"phrase","role":"object"} up?
    - Wasn't there [a wedding]{"entity":"phrase","role":"subject"} [that Saturday]{"entity":"phrase","role":"time"}?
    - Doesn't [your bedroom]{"entity":"phrase","role":"subject"} [face]{"entity":"phrase","role":"verb"} [the church]{"entity":"phrase","role":"object"}?
    - Hadn't [the scaffolding]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [dropped]{"entity":"phrase","role":"verb"} among [the graves]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [go missing]{"entity":"phrase","role":"verb"} from [the vestry]{"entity":"phrase","role":"source"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [early service]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you still [manage]{"entity":"phrase","role":"verb"} [a forty-foot ladder]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You can see how it must look to the congregation?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Boswell]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} it came off a church?
    - Has [the rector]{"entity":"phrase","role":"subject"} [any inkling]{"entity":"phrase","role":"object"}?
    - Is [your nephew]{"entity":"phrase","role":"subject"} [acquainted]{"entity":"phrase","role":"quality"} with [the churchwarden]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you have [kept silent]{"entity":"phrase","role":"verb"} while [the curate]{"entity":"phrase","role":"subject"} was accused?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Do you [own]{"entity":"phrase","role":"verb"} [a van]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - And you just happened to [hire]{"entity":"phrase","role":"verb"} [a van]{"entity":"phrase","role":"object"} [that weekend]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - May I [have a look]{"entity":"phrase","role":"verb"} in [your shed]{"entity":"phrase","role":"place"}?
    - You'll [let]{"entity":"phrase","role":"verb"} us [see]{"entity":"phrase","role":"verb"} [your building society book]{"entity":"phrase","role":"object"}, I hope?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you [made up your mind]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [cut]{"entity":"phrase","role":"anchor_verb"} your hours?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [the two men]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [furtive]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Does [looking after the gutters]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} with [the post]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [go]{"entity":"phrase","role":"verb"} to [church]{"entity":"phrase","role":"goal"} next Sunday, after this?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you generally [walk]{"entity":"phrase","role":"verb"} round [the churchyard]{"entity":"phrase","role":"place"} last thing?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Is there [a rumour]{"entity":"phrase","role":"subject"} going round [the parish]{"entity":"phrase","role":"place"}?
    - Do [the villagers]{"entity":"phrase","role":"subject"} [reckon]{"entity":"phrase","role":"verb"} it was someone local?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - Do you [ring]{"entity":"phrase","role":"verb"} [the bells]{"entity":"phrase","role":"object"} for pleasure?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the tower]{"entity":"phrase","role":"object"} unlocked [on purpose]{"entity":"phrase","role":"quality"}?
    - Did you mean for [the rain]{"entity":"phrase","role":"subject"} to [get in]{"entity":"phrase","role":"verb"} on the organ?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [Boswell]{"entity":"phrase","role":"object"} through [your nephew]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Is [the rector]{"entity":"phrase","role":"subject"} [bearing false witness]{"entity":"phrase","role":"verb"}, then?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you in [arrears]{"entity":"phrase","role":"quality"} with anything?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [your team]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"} [the quiz]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - You were [a roofer]{"entity":"phrase","role":"object"} once, weren't you?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is [that elderly collie]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"}?
    - Have you [any pets]{"entity":"phrase","role":"object"} that will need seeing to tonight?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [give]{"entity":"phrase","role":"verb"} [a false name]{"entity":"phrase","role":"object"} at [the yard]{"entity":"phrase","role":"place"} to be on the safe side?
    - Did you [unscrew]{"entity":"phrase","role":"verb"} [the floodlight]{"entity":"phrase","role":"object"} so as not to be seen?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are [the keys]{"entity":"phrase","role":"subject"} supposed to be [signed for]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did [any of it]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"} in [the collection plate]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you [fallen out]{"entity":"phrase","role":"verb"} with [the rector]{"entity":"phrase","role":"company"}?
    - Were you [cross]{"entity":"phrase","role":"quality"} with [the parish council]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [the rector]{"entity":"phrase","role":"company"} about [the ladder]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is [Mrs Oddie]{"entity":"phrase","role":"subject"} something more than [your landlady]{"entity":"phrase","role":"object"}?
    - Is there [a woman]{"entity":"phrase","role":"subject"} in this somewhere?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the roof]{"entity":"phrase","role":"subject"} [alarmed]{"entity":"phrase","role":"quality"}?
    - Is there [a decent lock]{"entity":"phrase","role":"subject"} on [the tower door]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [start]{"entity":"phrase","role":"verb"} on [that side]{"entity":"phrase","role":"place"} [because it can't be seen from the road]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Did you [promise]{"entity":"phrase","role":"verb"} [your sister]{"entity":"phrase","role":"company"} you'd keep the boy out of trouble?
    - Are you [taking]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} on yourself to spare the boy?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [torches]{"entity":"phrase","role":"object"} on [the roof]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} [a pipe]{"entity":"phrase","role":"object"}, Mr Tull?
- intent: verify
  metadata: {topic: warning}
  examples: |
    - You do know I'll be [asking]{"entity":"phrase","role":"verb"} [the hire firm]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [blowing]{"entity":"phrase","role":"verb"} hard [that night]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - You've told me both that you lost the key and that you lent it.
- intent: why_lie
  examples: |
    - Why invent [two men in a Transit]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - Why didn't you [replace]{"entity":"phrase","role":"verb"} [the bulb]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - You saw men on the roof, so why not [dial]{"entity":"phrase","role":"verb"} [999]{"entity":"phrase","role":"object"}?
