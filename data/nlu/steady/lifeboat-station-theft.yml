version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - Tell me about [the spare key]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: demeanour}
  examples: |
    - Describe how [Kitto]{"entity":"phrase","role":"subject"} was [carrying himself]{"entity":"phrase","role":"verb"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Explain [the mechanic's job]{"entity":"phrase","role":"object"} to someone who's never been in a station.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - I don't know the term [a shout]{"entity":"phrase","role":"object"}, what's that mean?
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [your years on the trawlers]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me about [the bad feeling]{"entity":"phrase","role":"object"} between you and [the coxswain]{"entity":"phrase","role":"company"}.
- intent: ask_about
  metadata: {topic: security}
  examples: |
    - Describe [the locks and alarms]{"entity":"phrase","role":"object"} at [the station]{"entity":"phrase","role":"place"}.
- intent: ask_account
  examples: |
    - Start from [the pager going off]{"entity":"phrase","role":"time"} and leave nothing out.
- intent: ask_account
  metadata: {topic: procedure}
  examples: |
    - Step by step, what's the drill for [counting the donations]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  examples: |
    - How much did [the dealer]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you for [the radio]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - What's [left]{"entity":"phrase","role":"quality"} of [the three thousand]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Adding up every occasion, how much have you [taken]{"entity":"phrase","role":"verb"}?
    - What was [the whole haul]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"quality"}, cash and radios together?
- intent: ask_choice
  examples: |
    - Was this [about money]{"entity":"phrase","role":"reason"} or [about being dropped from the crew]{"entity":"phrase","role":"reason"}?
    - Did you [come in]{"entity":"phrase","role":"verb"} by [the slip]{"entity":"phrase","role":"means"} or by [the road door]{"entity":"phrase","role":"means"}?
    - Was [the van]{"entity":"phrase","role":"subject"} on [the quay]{"entity":"phrase","role":"place"} or in [the lane]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [break]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} accidentally or on purpose?
- intent: ask_choice
  metadata: {topic: outcome}
  examples: |
    - Did [the vote]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [for you]{"entity":"phrase","role":"quality"} or [against you]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [Alun]{"entity":"phrase","role":"company"} or [keep it to yourself]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: total}
  examples: |
    - Altogether, is [it]{"entity":"phrase","role":"subject"} [hundreds]{"entity":"phrase","role":"object"} or [thousands]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [bags]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [carry in]{"entity":"phrase","role":"verb"}?
    - How many [trips]{"entity":"phrase","role":"asked"} did you [make]{"entity":"phrase","role":"verb"} to [the van]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - How many [keyholders]{"entity":"phrase","role":"asked"} are there?
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - How many [cameras]{"entity":"phrase","role":"asked"} [cover]{"entity":"phrase","role":"verb"} [the slipway]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [boxes]{"entity":"phrase","role":"asked"} did you [open]{"entity":"phrase","role":"verb"} in all?
- intent: ask_doer
  examples: |
    - Who [locked up]{"entity":"phrase","role":"verb"} [on Saturday]{"entity":"phrase","role":"time"}?
    - Who [drove]{"entity":"phrase","role":"verb"} [the tractor]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was [aware]{"entity":"phrase","role":"quality"} [the cash]{"entity":"phrase","role":"subject"} was there?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [thought]{"entity":"phrase","role":"verb"} of [using a launch]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [let slip]{"entity":"phrase","role":"verb"} [the combination]{"entity":"phrase","role":"object"} to you?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you [the dealer's name]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [came out on top]{"entity":"phrase","role":"verb"} in [the raft race]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Under the rules, who [signs out]{"entity":"phrase","role":"verb"} [equipment]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: smoking}
  examples: |
    - Which of the crew [smoke]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - What did [Mrs Hocking]{"entity":"phrase","role":"subject"} do [then]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long was [the boat]{"entity":"phrase","role":"subject"} [out]{"entity":"phrase","role":"quality"}?
    - How long were you [alone]{"entity":"phrase","role":"alone"} in [the building]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: blame}
  examples: |
    - How long would you have [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} take the blame?
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - How long had you been [thinking]{"entity":"phrase","role":"verb"} about doing [it]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: smoking}
  examples: |
    - How long have you been off [the cigarettes]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [gain entry]{"entity":"phrase","role":"verb"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} open?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the safe]{"entity":"phrase","role":"anchor"} was [opened]{"entity":"phrase","role":"anchor_verb"}, calm, rattled?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [the gala money]{"entity":"phrase","role":"subject"} hadn't been [banked]{"entity":"phrase","role":"verb"}?
    - How did [word]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} you that [the safe]{"entity":"phrase","role":"subject"} was [full]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [get to know]{"entity":"phrase","role":"verb"} [the man who bought it]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the rescue]{"entity":"phrase","role":"subject"} [turn out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [keep out of sight]{"entity":"phrase","role":"verb"} of [the harbour camera]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How should [cash]{"entity":"phrase","role":"subject"} be [handled]{"entity":"phrase","role":"verb"}, by the book?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you [get along]{"entity":"phrase","role":"verb"} with [Mrs Hocking]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [travel]{"entity":"phrase","role":"verb"} down to [the harbour]{"entity":"phrase","role":"goal"}?
- intent: ask_until
  examples: |
    - Till when were you in [the Ship]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did you [find]{"entity":"phrase","role":"verb"} in [the tin]{"entity":"phrase","role":"place"}?
    - Which [peg]{"entity":"phrase","role":"asked"} was [it]{"entity":"phrase","role":"subject"} [hanging]{"entity":"phrase","role":"verb"} on?
    - What was [left]{"entity":"phrase","role":"verb"} on [the shelf]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What would you [recommend]{"entity":"phrase","role":"verb"} I do?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} with you [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you [have on]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [mood]{"entity":"phrase","role":"asked"} was [Alun]{"entity":"phrase","role":"subject"} in [after the exercise]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What [tasks]{"entity":"phrase","role":"asked"} [come]{"entity":"phrase","role":"verb"} with being treasurer?
    - What's [expected]{"entity":"phrase","role":"verb"} of [shore crew]{"entity":"phrase","role":"object"} during a launch?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will you [say]{"entity":"phrase","role":"verb"} to [the crew]{"entity":"phrase","role":"company"} when you get out?
    - What [becomes]{"entity":"phrase","role":"verb"} of [your family]{"entity":"phrase","role":"object"} if you go to prison?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the word]{"entity":"phrase","role":"subject"} round [the harbour]{"entity":"phrase","role":"place"}?
    - What are [they]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} in [the Ship]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - How do you [spend]{"entity":"phrase","role":"verb"} [your time off]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What do you [do]{"entity":"phrase","role":"verb"} for a living when you're not on call?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean when you say [stood down]{"entity":"phrase","role":"object"}?
    - [More or less locked]{"entity":"phrase","role":"object"}, meaning what exactly?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What kind of [dog]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"}?
    - What do you [keep]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"} in the way of animals?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} [to make it look like a break-in]{"entity":"phrase","role":"reason"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What were you going to [use]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"} for, once you had it?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What have you [got against]{"entity":"phrase","role":"verb"} [Alun]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - Leaving that story aside, what actually [happened]{"entity":"phrase","role":"verb"}?
    - What was in [the kitbag]{"entity":"phrase","role":"place"}, honestly this time?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What could you [see]{"entity":"phrase","role":"verb"} as you came along [the quay]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - What were [the conditions]{"entity":"phrase","role":"subject"} like [that night]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - When did [Kitto]{"entity":"phrase","role":"subject"} [go back in]{"entity":"phrase","role":"verb"}?
    - When was the [last]{"entity":"phrase","role":"pick"} time you were in [the station office]{"entity":"phrase","role":"place"}?
    - When did [the boat]{"entity":"phrase","role":"subject"} [get back]{"entity":"phrase","role":"verb"}?
    - What time did you [reach]{"entity":"phrase","role":"verb"} [the station]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - At what stage did you [resolve]{"entity":"phrase","role":"verb"} to [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [learn]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"subject"} had [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: quarrel}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [argue]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}?
- intent: ask_where
  examples: |
    - Where did you [head]{"entity":"phrase","role":"verb"} [once]{"entity":"phrase","role":"time"} [the boat]{"entity":"phrase","role":"anchor"} had [launched]{"entity":"phrase","role":"anchor_verb"}?
    - Where did you [store]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - Where was [Alun]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"}?
    - Where did [Jenna]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [her keys]{"entity":"phrase","role":"object"}?
    - Where did you [change]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where should I be [concentrating]{"entity":"phrase","role":"verb"}, do you think?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Account for your whereabouts [at the time of the theft]{"entity":"phrase","role":"time"}.
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where will I [find]{"entity":"phrase","role":"verb"} [the tin]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where do you [go]{"entity":"phrase","role":"verb"} from here, Davy?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [first]{"entity":"phrase","role":"pick"} [run into]{"entity":"phrase","role":"verb"} [Kitto]{"entity":"phrase","role":"company"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [live]{"entity":"phrase","role":"verb"} [as a boy]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Where were you really [when]{"entity":"phrase","role":"time"} [the pagers]{"entity":"phrase","role":"anchor"} [went]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_who
  examples: |
    - Who were [the radios]{"entity":"phrase","role":"subject"} [meant]{"entity":"phrase","role":"verb"} for?
    - Who did [Kitto]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} with?
    - Who did you [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Name [everyone]{"entity":"phrase","role":"subject"} who was in [the crew room]{"entity":"phrase","role":"place"}.
- intent: ask_who
  metadata: {topic: hearsay}
  examples: |
    - Who are [people]{"entity":"phrase","role":"subject"} [pointing the finger]{"entity":"phrase","role":"verb"} at?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [notify]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - Who is [it]{"entity":"phrase","role":"subject"} you've been [sleeping]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Whose name are you [keeping]{"entity":"phrase","role":"verb"} out of this?
- intent: ask_why
  examples: |
    - Why did you [move]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}?
    - Why did [she]{"entity":"phrase","role":"subject"} [turn back]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why did you [stay quiet]{"entity":"phrase","role":"verb"} when [Kitto]{"entity":"phrase","role":"subject"} was [arrested]{"entity":"phrase","role":"verb"} for it?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - What made you [come ashore]{"entity":"phrase","role":"verb"} for good?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - Why did you really [go back]{"entity":"phrase","role":"verb"} to [the station]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the lifeboat]{"entity":"phrase","role":"object"}, of all places to steal from?
    - Why [that launch]{"entity":"phrase","role":"time"} and not [an earlier one]{"entity":"phrase","role":"excluded"}?
    - What made you [go for]{"entity":"phrase","role":"verb"} [the radios]{"entity":"phrase","role":"object"} rather than [the engine]{"entity":"phrase","role":"excluded"}?
    - Why [that dealer]{"entity":"phrase","role":"object"} over any other?
- intent: assert
  examples: |
    - So you [washed down]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"} and [went]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}.
    - [Kitto]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} for [chips]{"entity":"phrase","role":"reason"} and you [stayed]{"entity":"phrase","role":"verb"} by [the radio]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Your brother]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} all along.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [watched]{"entity":"phrase","role":"verb"} [the whole town]{"entity":"phrase","role":"subject"} turn on [Jenna]{"entity":"phrase","role":"object"} for what you'd done.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You'd have been [livid]{"entity":"phrase","role":"quality"}, I should think.
    - [Being stood down]{"entity":"phrase","role":"subject"} must have been [humiliating]{"entity":"phrase","role":"quality"}.
    - You must have felt [badly let down]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You're saying you [took]{"entity":"phrase","role":"verb"} [the bag]{"entity":"phrase","role":"object"} by mistake.
- intent: assert
  metadata: {topic: past}
  examples: |
    - You used to be in [the navy]{"entity":"phrase","role":"place"}, I understand.
- intent: assert
  metadata: {topic: pets}
  examples: |
    - [The collie outside]{"entity":"phrase","role":"subject"} is [yours]{"entity":"phrase","role":"quality"}, I take it.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [turned]{"entity":"phrase","role":"verb"} [the camera]{"entity":"phrase","role":"object"} to the wall [so it wouldn't see you]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So [it]{"entity":"phrase","role":"subject"}'s all [gone]{"entity":"phrase","role":"verb"} on [the engine repair]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - [She]{"entity":"phrase","role":"subject"}'s more than [a crewmate]{"entity":"phrase","role":"object"} to you.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [covering]{"entity":"phrase","role":"verb"} for [your son]{"entity":"phrase","role":"company"}.
- intent: bait
  examples: |
    - Might [the harbour camera]{"entity":"phrase","role":"evidence"} have picked up [your van]{"entity":"phrase","role":"object"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When we search [the boat]{"entity":"phrase","role":"place"}, is anything going to turn up?
    - If I go digging, will I find [anything else]{"entity":"phrase","role":"evidence"}?
- intent: catch_slip
  examples: |
    - I only said money, you said [a green cash tin]{"entity":"phrase","role":"object"}.
    - We've never made public that [the radios]{"entity":"phrase","role":"subject"} were [taken]{"entity":"phrase","role":"verb"}.
    - Where did you get [the side door]{"entity":"phrase","role":"object"} from, because it wasn't from me?
    - Only the thief would know [the key]{"entity":"phrase","role":"subject"} was [left]{"entity":"phrase","role":"verb"} in [the lock]{"entity":"phrase","role":"place"}.
    - Did I say anything about [a crowbar]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - I charge [Davy Trewin]{"entity":"phrase","role":"object"} with the theft, using [the spare key]{"entity":"phrase","role":"means"}, because [his boat was about to be repossessed]{"entity":"phrase","role":"reason"}.
    - On the strength of [the door log]{"entity":"phrase","role":"evidence"}, I'm charging [Kitto]{"entity":"phrase","role":"object"}.
- intent: check_claim
  examples: |
    - Check [his pager story]{"entity":"phrase","role":"object"} with [the coastguard]{"entity":"phrase","role":"company"}.
    - I want [the pub alibi]{"entity":"phrase","role":"object"} confirmed.
    - Go and check it, please.
    - Look into [the boatyard payment]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [A man on the quay]{"entity":"phrase","role":"evidence"} saw you [carrying]{"entity":"phrase","role":"verb"} [a kitbag]{"entity":"phrase","role":"object"}.
- intent: compare
  examples: |
    - [Alun]{"entity":"phrase","role":"subject"} says you [stayed]{"entity":"phrase","role":"verb"} [ashore]{"entity":"phrase","role":"place"}.
    - [Jenna]{"entity":"phrase","role":"subject"} remembers [the safe]{"entity":"phrase","role":"object"} being [shut]{"entity":"phrase","role":"quality"} [at nine]{"entity":"phrase","role":"time"}.
    - That isn't what I was told by [the coxswain]{"entity":"phrase","role":"subject"}.
    - You put yourself in [the crew room]{"entity":"phrase","role":"place"}, [Kitto]{"entity":"phrase","role":"subject"} puts you in [the office]{"entity":"phrase","role":"place"}.
    - [Your brother]{"entity":"phrase","role":"subject"} doesn't agree, he says you [got home]{"entity":"phrase","role":"verb"} [after one]{"entity":"phrase","role":"time"}.
    - According to [Mrs Hocking]{"entity":"phrase","role":"subject"} you [borrowed]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [on Saturday]{"entity":"phrase","role":"time"}.
    - How do [3]{"entity":"phrase","role":"number"} and [8]{"entity":"phrase","role":"number"} compare?
    - [Both Alun and Jenna]{"entity":"phrase","role":"subject"} have you [leaving]{"entity":"phrase","role":"verb"} [last]{"entity":"phrase","role":"pick"}.
- intent: doubt
  examples: |
    - I'm not persuaded by that, Davy.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You'll appreciate [it]{"entity":"phrase","role":"subject"} [looks]{"entity":"phrase","role":"verb"} [suspicious]{"entity":"phrase","role":"quality"}.
    - I needn't tell you how [that]{"entity":"phrase","role":"subject"} [looks]{"entity":"phrase","role":"verb"}.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [The one launch you miss]{"entity":"phrase","role":"subject"} is the one when [the safe]{"entity":"phrase","role":"subject"} is [emptied]{"entity":"phrase","role":"verb"}.
    - And by pure chance you [settle]{"entity":"phrase","role":"verb"} [the boatyard bill]{"entity":"phrase","role":"object"} [next morning]{"entity":"phrase","role":"time"}.
    - [The same make]{"entity":"phrase","role":"object"}, [the same week]{"entity":"phrase","role":"time"}, and no connection.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You [walked]{"entity":"phrase","role":"verb"} [the cliff path]{"entity":"phrase","role":"object"} in a force nine?
    - [Fifty minutes]{"entity":"phrase","role":"length"} to [hang up]{"entity":"phrase","role":"verb"} [a drysuit]{"entity":"phrase","role":"object"} is a long while.
    - It's an odd hour to be [checking]{"entity":"phrase","role":"verb"} [moorings]{"entity":"phrase","role":"object"}.
    - Who [goes]{"entity":"phrase","role":"verb"} [fishing]{"entity":"phrase","role":"object"} in a gale?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Surely you'd [remember]{"entity":"phrase","role":"verb"} whether you locked it.
    - [That]{"entity":"phrase","role":"subject"} has [slipped your mind]{"entity":"phrase","role":"verb"} rather completely.
    - Now you [remember]{"entity":"phrase","role":"verb"} [the kitbag]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I'm going to [put]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} to [the harbourmaster]{"entity":"phrase","role":"company"}, so be sure of it.
    - [That]{"entity":"phrase","role":"subject"}'s easily [checked]{"entity":"phrase","role":"verb"}, and it will be.
- intent: explain
  examples: |
    - How would you account for that?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Last out, with a key and a bag, do you see the picture that makes?
    - What do you suppose [that]{"entity":"phrase","role":"subject"} [looks like]{"entity":"phrase","role":"verb"} to the rest of the crew?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - What are the chances of [your pager]{"entity":"phrase","role":"subject"} [failing]{"entity":"phrase","role":"verb"} [that same night]{"entity":"phrase","role":"time"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Is [the coxswain]{"entity":"phrase","role":"subject"} [a liar]{"entity":"phrase","role":"object"}, then?
    - Can you think why [Jenna]{"entity":"phrase","role":"subject"} would [say]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} if it weren't so?
    - You think [Mrs Hocking]{"entity":"phrase","role":"subject"} would [lie]{"entity":"phrase","role":"verb"} to the police?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - You [know]{"entity":"phrase","role":"verb"} [the tide]{"entity":"phrase","role":"object"} to the minute, so why can't you [recall]{"entity":"phrase","role":"verb"} [who was there]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - I mean [the inner door]{"entity":"phrase","role":"object"}, sorry.
    - Let me rephrase, [before the launch]{"entity":"phrase","role":"time"}.
    - What about [Jenna]{"entity":"phrase","role":"subject"}?
    - No, [the first time]{"entity":"phrase","role":"time"} you went in.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If this were your investigation, who would you [see]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
    - You know these people, how would you [go about]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in my shoes?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Any objection if we [go aboard]{"entity":"phrase","role":"verb"} [your boat]{"entity":"phrase","role":"object"}?
    - Would you [open]{"entity":"phrase","role":"verb"} [your locker]{"entity":"phrase","role":"object"} for us voluntarily?
    - We'd like to [take]{"entity":"phrase","role":"verb"} [your prints]{"entity":"phrase","role":"object"} for elimination, is that all right?
    - Can we [see]{"entity":"phrase","role":"verb"} inside [the net store]{"entity":"phrase","role":"place"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [the boat]{"entity":"phrase","role":"subject"} had [come back]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - If [Jenna]{"entity":"phrase","role":"subject"} had [caught]{"entity":"phrase","role":"verb"} you, what would you have [said]{"entity":"phrase","role":"verb"}?
    - Would you have [forced]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} if it had been locked?
    - And if [someone]{"entity":"phrase","role":"subject"} had [drowned]{"entity":"phrase","role":"verb"} for want of that radio?
- intent: introduce
  examples: |
    - I'm Detective Sergeant Ames, and I'll be conducting this interview.
- intent: present_evidence
  examples: |
    - I'm now showing you [exhibit four]{"entity":"phrase","role":"evidence"}.
- intent: quote
  examples: |
    - You said, and I wrote it down, that [the tin]{"entity":"phrase","role":"subject"} was [empty]{"entity":"phrase","role":"quality"}.
- intent: remark
  examples: |
    - Picture [the station]{"entity":"phrase","role":"object"} as it was [that night]{"entity":"phrase","role":"time"}.
    - [The pagers]{"entity":"phrase","role":"subject"} [go off]{"entity":"phrase","role":"verb"} [at 21:10]{"entity":"phrase","role":"time"}, and everybody runs.
    - My next topic is [the gala]{"entity":"phrase","role":"object"}.
    - [The boat]{"entity":"phrase","role":"subject"}'s [away]{"entity":"phrase","role":"quality"} and [the doors]{"entity":"phrase","role":"subject"} are standing open.
- intent: summary
  examples: |
    - I'll recap, and stop me if I have anything wrong.
- intent: thank
  examples: |
    - Thank you, that's a clear account.
- intent: verify
  examples: |
    - Did you [pull in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way [home]{"entity":"phrase","role":"goal"}?
    - Have you [talked]{"entity":"phrase","role":"verb"} to [Alun]{"entity":"phrase","role":"company"} [since that night]{"entity":"phrase","role":"time"}?
    - Could [she]{"entity":"phrase","role":"subject"} have [seen]{"entity":"phrase","role":"verb"} you?
    - Wasn't [the shutter]{"entity":"phrase","role":"subject"} already [down]{"entity":"phrase","role":"quality"}?
    - Shouldn't you have been on [the boat]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [fall out]{"entity":"phrase","role":"verb"} of [the bag]{"entity":"phrase","role":"source"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [stay behind]{"entity":"phrase","role":"verb"}?
    - Was [the floor]{"entity":"phrase","role":"subject"} [wet]{"entity":"phrase","role":"quality"}?
    - Did you [walk]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"} along [the quay]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
    - Did [Alun]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}?
    - Was [the office light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - Wasn't [the tide]{"entity":"phrase","role":"subject"} [out]{"entity":"phrase","role":"quality"} [by ten]{"entity":"phrase","role":"time"}?
    - Have you [heard]{"entity":"phrase","role":"verb"} from [the dealer]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Had [anyone]{"entity":"phrase","role":"subject"} [touched]{"entity":"phrase","role":"verb"} [the bags]{"entity":"phrase","role":"object"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [get left behind]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you know how to [open]{"entity":"phrase","role":"verb"} [that type of safe]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [the coxswain]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you have a key?
    - Has [Jenna]{"entity":"phrase","role":"subject"} [worked it out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you content for [young Kitto]{"entity":"phrase","role":"subject"} to be [suspected]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [a spur of the moment thing]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [in a hurry]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you been [drinking]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the pager]{"entity":"phrase","role":"anchor"} [went]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is it [your responsibility]{"entity":"phrase","role":"subject"} to [empty]{"entity":"phrase","role":"verb"} [the collection boxes]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Can you [go on]{"entity":"phrase","role":"verb"} living in [Porthenys]{"entity":"phrase","role":"place"} after this?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Have you [heard]{"entity":"phrase","role":"verb"} [any whispers]{"entity":"phrase","role":"object"} about [Kitto]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Was it [Jenna]{"entity":"phrase","role":"subject"} who [told]{"entity":"phrase","role":"verb"} you where it was kept?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the side door]{"entity":"phrase","role":"object"} open on purpose?
    - Did you [mean]{"entity":"phrase","role":"verb"} to [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did you [find]{"entity":"phrase","role":"verb"} [the buyer]{"entity":"phrase","role":"object"} through [an advert]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Is [borrowed]{"entity":"phrase","role":"object"} your way of saying you took it?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Is [the fishing]{"entity":"phrase","role":"subject"} [paying]{"entity":"phrase","role":"verb"} at the moment?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Does [anyone]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a reason]{"entity":"phrase","role":"object"} to harm the station?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [they]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [the yacht]{"entity":"phrase","role":"object"} in safely in the end?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [own]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}, Mr Trewin?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [put on]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} first?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are [two people]{"entity":"phrase","role":"subject"} supposed to be [present]{"entity":"phrase","role":"quality"} for [the count]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Could you still [hand back]{"entity":"phrase","role":"verb"} [some of the money]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you [lose your temper]{"entity":"phrase","role":"verb"} with [Jenna]{"entity":"phrase","role":"company"} at [the meeting]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"company"} when you found the safe open?
    - Did you [say]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} to [the coxswain]{"entity":"phrase","role":"company"} about what you'd seen?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is there [something going on]{"entity":"phrase","role":"subject"} between you and [Jenna]{"entity":"phrase","role":"company"}?
    - Were you [carrying on]{"entity":"phrase","role":"verb"} with [his wife]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Does [anyone]{"entity":"phrase","role":"subject"} [watch]{"entity":"phrase","role":"verb"} [the building]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} [the boat]{"entity":"phrase","role":"anchor"} is out?
    - Is [the keypad]{"entity":"phrase","role":"subject"} [linked]{"entity":"phrase","role":"verb"} to [an alarm]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is it [loyalty to the crew]{"entity":"phrase","role":"subject"} that's [stopping]{"entity":"phrase","role":"verb"} you telling me?
    - Has [somebody]{"entity":"phrase","role":"subject"} [leaned]{"entity":"phrase","role":"verb"} on you to say nothing?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [roll your own]{"entity":"phrase","role":"verb"}?
    - Are you still [on the tobacco]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [an engine]{"entity":"phrase","role":"object"} start?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was [anything]{"entity":"phrase","role":"subject"} [not as it should be]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - First [the pager]{"entity":"phrase","role":"subject"} was flat and now you'd left it at [home]{"entity":"phrase","role":"place"}.
- intent: which_is_it
  metadata: {topic: liar}
  examples: |
    - So either [Alun]{"entity":"phrase","role":"subject"} has [got it wrong]{"entity":"phrase","role":"verb"} or [he]{"entity":"phrase","role":"subject"}'s [making it up]{"entity":"phrase","role":"verb"}.
- intent: why_not
  examples: |
    - Why not [go out]{"entity":"phrase","role":"verb"} with [the others]{"entity":"phrase","role":"company"}?
