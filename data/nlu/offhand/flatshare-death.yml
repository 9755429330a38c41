version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - what [spreadsheet]{"entity":"phrase","role":"object"}
    - Who's [Freya]{"entity":"phrase","role":"object"} when she's at home?
- intent: ask_account
  examples: |
    - Take me through [Sunday evening]{"entity":"phrase","role":"time"} from the top, Niamh.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - ok now the real story
- intent: ask_amount
  examples: |
    - How much is [the rent]{"entity":"phrase","role":"subject"}?
- intent: ask_amount
  metadata: {topic: awareness}
  examples: |
    - how much does [dev]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: drink}
  examples: |
    - How much had you all [put away]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much had you [lent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} altogether?
    - add it up, whats [the full amount]{"entity":"phrase","role":"subject"}
- intent: ask_choice
  examples: |
    - Was it [the money]{"entity":"phrase","role":"reason"} or was it [Tash]{"entity":"phrase","role":"reason"}?
    - Was [he]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"} or [lying down]{"entity":"phrase","role":"verb"}?
    - Did you go in [to check on him]{"entity":"phrase","role":"reason"} or [to get his phone]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - [planned]{"entity":"phrase","role":"verb"} or u just [snapped]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - was [tash]{"entity":"phrase","role":"subject"} [calm]{"entity":"phrase","role":"quality"} or [freaking out]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - [accident]{"entity":"phrase","role":"quality"} or nah
- intent: ask_choice
  metadata: {topic: romance}
  examples: |
    - [Just pals]{"entity":"phrase","role":"quality"}, or [a bit more than pals]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - how many [mugs]{"entity":"phrase","role":"asked"} were on [the table]{"entity":"phrase","role":"place"}
- intent: ask_count
  metadata: {topic: quarrel}
  examples: |
    - How often were you and [Ollie]{"entity":"phrase","role":"company"} [at each other's throats]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [pills]{"entity":"phrase","role":"asked"} in total
- intent: ask_doer
  examples: |
    - who [found]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - Who [put]{"entity":"phrase","role":"verb"} [the kettle]{"entity":"phrase","role":"object"} on?
    - Who [turned]{"entity":"phrase","role":"verb"} [the hall light]{"entity":"phrase","role":"object"} off?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [let slip]{"entity":"phrase","role":"verb"} that [he]{"entity":"phrase","role":"subject"} was [moving out]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who'd [want]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} dead
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"} at [mario kart]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - whose [cat]{"entity":"phrase","role":"object"} is it
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - who normally [does]{"entity":"phrase","role":"verb"} [the stock check]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - What was [Ollie]{"entity":"phrase","role":"subject"} up to [while]{"entity":"phrase","role":"time"} you [cooked]{"entity":"phrase","role":"anchor_verb"}?
    - what'd u do [right after]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - how long was [tash]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"quality"}
    - How long did you [sit]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}?
    - how long were u on [the landing]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: smoking}
  examples: |
    - How long have you been on [the cigarettes]{"entity":"phrase","role":"object"}, Niamh?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [in]{"entity":"phrase","role":"goal"} if you'd lost your key?
    - how'd u [crush]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
    - How did [the banister]{"entity":"phrase","role":"subject"} get [broken]{"entity":"phrase","role":"quality"}?
    - How did you [get]{"entity":"phrase","role":"verb"} into [his laptop]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - how [old]{"entity":"phrase","role":"quality"} was [he]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how was [he]{"entity":"phrase","role":"subject"} [at dinner]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How are you [bearing up]{"entity":"phrase","role":"verb"} without him?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how'd u [find out]{"entity":"phrase","role":"verb"} about [him and tash]{"entity":"phrase","role":"object"}
    - And how do you come to [know]{"entity":"phrase","role":"verb"} what was in his emails?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you lot all [find]{"entity":"phrase","role":"verb"} [each other]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did u [hear]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [dead]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the house meeting]{"entity":"phrase","role":"subject"} [turn out]{"entity":"phrase","role":"verb"}?
    - how did [the thing w the landlord]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How are [the chemicals]{"entity":"phrase","role":"subject"} meant to be [signed out]{"entity":"phrase","role":"verb"} at [your lab]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how did u [get on]{"entity":"phrase","role":"verb"} w [ollie]{"entity":"phrase","role":"company"}
- intent: ask_until
  examples: |
    - till what time were u in [the kitchen]{"entity":"phrase","role":"place"}
- intent: ask_what
  examples: |
    - what was in [the mug]{"entity":"phrase","role":"place"}
    - What did [Dev]{"entity":"phrase","role":"subject"} [carry]{"entity":"phrase","role":"verb"} out to [the bins]{"entity":"phrase","role":"goal"}?
    - what did u [put]{"entity":"phrase","role":"verb"} in [the wash]{"entity":"phrase","role":"goal"}
    - Which [cupboard]{"entity":"phrase","role":"asked"} was [that]{"entity":"phrase","role":"subject"}?
    - what did [tash]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} from [his room]{"entity":"phrase","role":"source"}
    - What was in [his bedside drawer]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - what am i [missing]{"entity":"phrase","role":"verb"} here, point me somewhere
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what were u [wearing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} u [found]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - whats the [last]{"entity":"phrase","role":"pick"} thing [he]{"entity":"phrase","role":"subject"} [said]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [sort of state]{"entity":"phrase","role":"asked"} was [Dev]{"entity":"phrase","role":"subject"} in [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [came home]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a lab technician]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"}, Niamh, day to day?
    - what r u [in charge of]{"entity":"phrase","role":"verb"} at [work]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What's [become]{"entity":"phrase","role":"verb"} of [his phone]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did u guys [eat]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What do you suppose [becomes]{"entity":"phrase","role":"verb"} of you after today?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do [the neighbours]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about [your flat]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - [one of his moods]{"entity":"phrase","role":"object"}? whats that mean
    - What are you getting at with [he had it coming]{"entity":"phrase","role":"object"}, Niamh?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were u [watching]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What was [Ollie]{"entity":"phrase","role":"subject"} like to live with?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [kind of rabbit]{"entity":"phrase","role":"asked"} is [yours]{"entity":"phrase","role":"subject"}, one of the floppy ones?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - what did u do to [cover]{"entity":"phrase","role":"verb"} [ur tracks]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - whats [the protocol]{"entity":"phrase","role":"subject"} if a bottle goes missing
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the money from his account]{"entity":"phrase","role":"object"}?
    - what was [the 4k]{"entity":"phrase","role":"subject"} gonna [go]{"entity":"phrase","role":"verb"} on
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - what did u two [fight]{"entity":"phrase","role":"verb"} about
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What really [went on]{"entity":"phrase","role":"verb"} in [that kitchen]{"entity":"phrase","role":"place"}, Niamh?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What's [the security]{"entity":"phrase","role":"subject"} like in [your block]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [Tash]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} of [the bathroom]{"entity":"phrase","role":"source"}?
    - when were u [last]{"entity":"phrase","role":"pick"} in [his room]{"entity":"phrase","role":"place"}
    - When did you [take]{"entity":"phrase","role":"verb"} [the bins]{"entity":"phrase","role":"object"} out?
    - what time did [dev]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} back out
    - When did [Ollie]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} down again?
    - When did you [last]{"entity":"phrase","role":"pick"} [use]{"entity":"phrase","role":"verb"} [that mug]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did [the idea]{"entity":"phrase","role":"subject"} first [come]{"entity":"phrase","role":"verb"} into your head, Niamh?
- intent: ask_when
  metadata: {topic: introduction}
  examples: |
    - When did you and [Ollie]{"entity":"phrase","role":"company"} [first]{"entity":"phrase","role":"pick"} [cross paths]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you [raise]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}, Niamh?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [turn in]{"entity":"phrase","role":"verb"}, Niamh?
- intent: ask_where
  examples: |
    - then where
    - Where were you [keeping]{"entity":"phrase","role":"verb"} [the tablets]{"entity":"phrase","role":"object"} all that time?
    - where did [dev]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after the pub]{"entity":"phrase","role":"time"}
    - where exactly was [he]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"}
    - where'd [she]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"}
    - Where did you [tuck]{"entity":"phrase","role":"verb"} [the packet]{"entity":"phrase","role":"object"} away?
    - where'd u [go]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} [the paramedics]{"entity":"phrase","role":"anchor"} were there
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where do you think I ought to be [digging]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where will you [go]{"entity":"phrase","role":"verb"} now, Niamh?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where'd [the pills]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where were you [living]{"entity":"phrase","role":"verb"} before you came to Leeds, Niamh?
- intent: ask_who
  examples: |
    - Who was [the second glass]{"entity":"phrase","role":"subject"} for, Niamh?
    - who did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with
    - who was [the voice note]{"entity":"phrase","role":"subject"} meant for
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - who was [he]{"entity":"phrase","role":"subject"} [seeing]{"entity":"phrase","role":"verb"}
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who is it you're trying to [keep safe]{"entity":"phrase","role":"verb"}, pet?
- intent: ask_why
  examples: |
    - Why did [he]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} up to [the loft]{"entity":"phrase","role":"goal"}?
    - Oh, Niamh, why did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - what was [the ladder]{"entity":"phrase","role":"subject"} for
    - Why was [his window]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - why [pin]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [tash]{"entity":"phrase","role":"company"}
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why'd u [drop out]{"entity":"phrase","role":"verb"} of [uni]{"entity":"phrase","role":"source"}
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - why were u actually in [his room]{"entity":"phrase","role":"place"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [that night]{"entity":"phrase","role":"time"} after 2 yrs of him
    - Why [the cocoa]{"entity":"phrase","role":"object"}, of all things?
    - why [the stairs]{"entity":"phrase","role":"place"} and not somewhere else
- intent: assert
  examples: |
    - u [went]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"} [first]{"entity":"phrase","role":"pick"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [stirred]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} into [his drink]{"entity":"phrase","role":"goal"} and [took]{"entity":"phrase","role":"verb"} it up to him.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - u [let]{"entity":"phrase","role":"verb"} [his mum]{"entity":"phrase","role":"object"} think he did it to himself
- intent: assert
  metadata: {topic: decision}
  examples: |
    - So it was all [worked out]{"entity":"phrase","role":"verb"} [by the Friday]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - so ur job is basically [labelling]{"entity":"phrase","role":"verb"} [samples]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must be [heartbroken]{"entity":"phrase","role":"quality"}, you poor thing.
    - u mustve been [freaking out]{"entity":"phrase","role":"verb"}
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - That was no slip of the hand, you [meant]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: past}
  examples: |
    - u used to be [a nurse]{"entity":"phrase","role":"object"} right
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - u [wore]{"entity":"phrase","role":"verb"} [the marigolds]{"entity":"phrase","role":"object"} so no prints
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u were [raging]{"entity":"phrase","role":"quality"} at [him]{"entity":"phrase","role":"company"} [that night]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {topic: reported}
  examples: |
    - u [waited]{"entity":"phrase","role":"verb"} [2 hrs]{"entity":"phrase","role":"length"} before calling anyone
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - ur [terrified]{"entity":"phrase","role":"quality"} of [someone in that flat]{"entity":"phrase","role":"object"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [tox report]{"entity":"phrase","role":"evidence"}s due tomorrow, anything gonna show up
    - I'll be going through [that laptop]{"entity":"phrase","role":"evidence"} with a fine-tooth comb, you know.
    - ill know by tonight if thats true
- intent: catch_slip
  examples: |
    - I never told you he was [face down]{"entity":"phrase","role":"quality"}, Niamh.
    - who said anything abt [sleeping pills]{"entity":"phrase","role":"object"}
    - How did you know about [the note]{"entity":"phrase","role":"object"}, when only my sergeant's seen it?
    - we didnt release [the time of death]{"entity":"phrase","role":"object"}
    - Funny, nobody's said a word to you about [his head]{"entity":"phrase","role":"object"}.
- intent: charge
  examples: |
    - I'm charging [Niamh]{"entity":"phrase","role":"object"} with killing him with [crushed tablets]{"entity":"phrase","role":"means"} [because he'd emptied her savings]{"entity":"phrase","role":"reason"}.
    - charge [her]{"entity":"phrase","role":"object"}, [the mug]{"entity":"phrase","role":"evidence"} and [the search history]{"entity":"phrase","role":"evidence"} r enough
- intent: check_claim
  examples: |
    - Do check that with [the pub]{"entity":"phrase","role":"company"}, would you?
    - check [her bath story]{"entity":"phrase","role":"object"}
    - get that checked out
    - check [the chemist thing]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [the guy downstairs]{"entity":"phrase","role":"evidence"} saw u on [the balcony]{"entity":"phrase","role":"place"} [at 3]{"entity":"phrase","role":"time"}
    - [Your Fitbit]{"entity":"phrase","role":"evidence"} has you doing two hundred steps [at half two]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [tash]{"entity":"phrase","role":"subject"} says u [made]{"entity":"phrase","role":"verb"} [the cocoa]{"entity":"phrase","role":"object"}
    - Now [Dev]{"entity":"phrase","role":"subject"} is quite sure you were [up]{"entity":"phrase","role":"quality"} [at two]{"entity":"phrase","role":"time"}.
    - not what [ur landlord]{"entity":"phrase","role":"subject"} says
    - You say [bedroom]{"entity":"phrase","role":"place"}, Niamh, and [she]{"entity":"phrase","role":"subject"} says [landing]{"entity":"phrase","role":"place"}.
    - compare [1]{"entity":"phrase","role":"number"} with [6]{"entity":"phrase","role":"number"}
    - going by [his sister]{"entity":"phrase","role":"subject"} u [owed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} not the other way round
    - How come [Tash]{"entity":"phrase","role":"subject"} remembers [the door]{"entity":"phrase","role":"object"} being [open]{"entity":"phrase","role":"quality"}?
    - [dev]{"entity":"phrase","role":"subject"}s story is u [left]{"entity":"phrase","role":"verb"} [the pub]{"entity":"phrase","role":"source"} [first]{"entity":"phrase","role":"pick"}
- intent: demand
  examples: |
    - just say it niamh
- intent: doubt
  examples: |
    - hmm. dont believe u
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - looks real bad niamh
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - so [ur phone]{"entity":"phrase","role":"subject"} [died]{"entity":"phrase","role":"verb"} at the exact same time. ok
    - thats a lot of coincidences
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - u [slept]{"entity":"phrase","role":"verb"} thru a guy falling down the stairs
    - [Two hours]{"entity":"phrase","role":"length"} in [the bath]{"entity":"phrase","role":"place"}, Niamh, you'd be a prune.
    - thats a weird thing to do tho
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - so [the neighbour]{"entity":"phrase","role":"subject"} just [imagined]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - selective memory much
    - You've got [that]{"entity":"phrase","role":"object"} down to the minute, which is more than I could do.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Take your time, love, there's no rush.
- intent: explain
  examples: |
    - Well, how do you account for that, then?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - You do realise how this comes across, don't you?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Isn't it strange he [falls]{"entity":"phrase","role":"verb"} [the very day he changes the lease]{"entity":"phrase","role":"time"}?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Who [does]{"entity":"phrase","role":"verb"} [the hoovering]{"entity":"phrase","role":"object"} [at four in the morning]{"entity":"phrase","role":"time"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - whats [dev]{"entity":"phrase","role":"subject"} got to gain by [lying]{"entity":"phrase","role":"verb"}
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - "[complicated]{"entity":"phrase","role":"quality"}" in what sense
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Surely you'd [remember]{"entity":"phrase","role":"verb"} the last thing he ever said to you?
- intent: follow_up
  examples: |
    - no like [before]{"entity":"phrase","role":"time"} [dev]{"entity":"phrase","role":"anchor"} [got back]{"entity":"phrase","role":"anchor_verb"}
    - Not that one, I meant [the top stair]{"entity":"phrase","role":"object"}.
    - no [his other phone]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you had my job, Niamh, what would you do next?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - if u read that in the news what would u think
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - [dna sample]{"entity":"phrase","role":"object"}, u good with that?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - what if [tash]{"entity":"phrase","role":"subject"} had [drunk]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} instead
    - If [he]{"entity":"phrase","role":"subject"}'d [said sorry]{"entity":"phrase","role":"verb"}, would he still be alive?
    - would u ever have [owned up]{"entity":"phrase","role":"verb"} if we hadnt found it
- intent: quote
  examples: |
    - u said u [didnt]{"entity":"phrase","role":"negation"} [leave]{"entity":"phrase","role":"verb"} [ur room]{"entity":"phrase","role":"source"}
- intent: remark
  examples: |
    - ok [everyones]{"entity":"phrase","role":"subject"} in [bed]{"entity":"phrase","role":"place"}, [lights]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"}
    - So it's [gone midnight]{"entity":"phrase","role":"time"} and [the washing-up]{"entity":"phrase","role":"subject"}'s still in [the sink]{"entity":"phrase","role":"place"}.
    - So there's [the four of you]{"entity":"phrase","role":"subject"} round [the table]{"entity":"phrase","role":"place"}, [takeaway]{"entity":"phrase","role":"subject"} going cold.
- intent: still_story
  examples: |
    - final answer?
- intent: verify
  examples: |
    - Did you [call in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on your way back from the pub?
    - u [talked]{"entity":"phrase","role":"verb"} to [his mum]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u do it
    - Wasn't [his door]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"}?
    - didnt u [go]{"entity":"phrase","role":"verb"} [downstairs]{"entity":"phrase","role":"goal"} at all
    - Had [anything]{"entity":"phrase","role":"subject"} been [spilt]{"entity":"phrase","role":"verb"} on [the stairs]{"entity":"phrase","role":"place"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [touch]{"entity":"phrase","role":"verb"} [the body]{"entity":"phrase","role":"object"}
    - was [anything]{"entity":"phrase","role":"subject"} [knocked over]{"entity":"phrase","role":"verb"}
    - [landing light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - Was [he]{"entity":"phrase","role":"subject"} still [breathing]{"entity":"phrase","role":"verb"}?
    - did u [leave]{"entity":"phrase","role":"verb"} [ur shoes]{"entity":"phrase","role":"object"} by [his door]{"entity":"phrase","role":"place"}
    - Did [Tash]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} you [upstairs]{"entity":"phrase","role":"goal"}?
    - Did you [ask]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [it]{"entity":"phrase","role":"object"} back?
    - Didn't [anybody]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the door]{"entity":"phrase","role":"goal"}?
    - u [finish]{"entity":"phrase","role":"verb"} [the bottle of tablets]{"entity":"phrase","role":"object"}?
    - did [the boiler guy]{"entity":"phrase","role":"subject"} ever [come]{"entity":"phrase","role":"verb"}
    - Did [Dev]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} back?
    - u [go]{"entity":"phrase","role":"verb"} via [the chemist]{"entity":"phrase","role":"place"}?
    - did [anything]{"entity":"phrase","role":"subject"} [smash]{"entity":"phrase","role":"verb"}
    - Wasn't [the stair carpet]{"entity":"phrase","role":"subject"} [loose]{"entity":"phrase","role":"quality"}?
    - has [tash]{"entity":"phrase","role":"subject"} [been]{"entity":"phrase","role":"verb"} back to [the flat]{"entity":"phrase","role":"goal"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [move]{"entity":"phrase","role":"verb"} [his slippers]{"entity":"phrase","role":"object"}?
    - did [he]{"entity":"phrase","role":"subject"} [drink]{"entity":"phrase","role":"verb"} [all of it]{"entity":"phrase","role":"object"}
    - did [the cat]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"}
    - Did [he]{"entity":"phrase","role":"subject"} [look up]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [came in]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Could you [get]{"entity":"phrase","role":"verb"} into [his room]{"entity":"phrase","role":"goal"} whenever you liked?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [Dev]{"entity":"phrase","role":"subject"} in on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - did [ollie]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} u read his messages
    - Has [Tash]{"entity":"phrase","role":"subject"} [any inkling]{"entity":"phrase","role":"object"} of what you did?
    - Was [the landlord]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"} there were four of you?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you really have [let]{"entity":"phrase","role":"verb"} [Dev]{"entity":"phrase","role":"object"} go to prison for it?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Would it be all right if we [had a look]{"entity":"phrase","role":"verb"} in [your wardrobe]{"entity":"phrase","role":"place"}?
    - will u [unlock]{"entity":"phrase","role":"verb"} [ur phone]{"entity":"phrase","role":"object"} for me
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you already [decided]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [bought]{"entity":"phrase","role":"anchor_verb"} [the wine]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [down in the dumps]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - does [ur job]{"entity":"phrase","role":"subject"} [involve]{"entity":"phrase","role":"verb"} [handling meds]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: family}
  examples: |
    - Have you [family]{"entity":"phrase","role":"object"} nearby, Niamh?
- intent: verify
  metadata: {topic: future}
  examples: |
    - u gonna [stay]{"entity":"phrase","role":"verb"} in [the flat]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: habit}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} usually [stay up]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: health}
  examples: |
    - Are you [taking]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} for your nerves?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - any [goss]{"entity":"phrase","role":"object"} on [ollie]{"entity":"phrase","role":"object"}
    - Was there [talk]{"entity":"phrase","role":"subject"} going round that he was dealing?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - [dev]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} u that?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [mean]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"object"} to die, Niamh?
    - u only [wanted]{"entity":"phrase","role":"verb"} to [scare]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - u [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} thru [spareroom]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did u know [he]{"entity":"phrase","role":"subject"} was [allergic]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Are you calling [Tash]{"entity":"phrase","role":"object"} [a liar]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - And did you [patch]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [a happy childhood]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [any pets]{"entity":"phrase","role":"object"} in [the flat]{"entity":"phrase","role":"place"}?
    - u [grow up]{"entity":"phrase","role":"verb"} w [dogs]{"entity":"phrase","role":"object"} or got one now?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did u [dm]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [that night]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wash]{"entity":"phrase","role":"verb"} [the mug]{"entity":"phrase","role":"object"} so we wouldn't find anything?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - any of [his savings]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had there been [a falling-out]{"entity":"phrase","role":"subject"} over [the rent]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - wish u could take it back?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - did u [call]{"entity":"phrase","role":"verb"} [an ambulance]{"entity":"phrase","role":"object"}
    - Have you [confided]{"entity":"phrase","role":"verb"} in [anybody]{"entity":"phrase","role":"company"} at all?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - were u and [ollie]{"entity":"phrase","role":"company"} [hooking up]{"entity":"phrase","role":"verb"}
    - Were you [in love]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"}, Niamh?
- intent: verify
  metadata: {topic: security}
  examples: |
    - do [the bedrooms]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [locks]{"entity":"phrase","role":"object"}
    - is there [a ring doorbell]{"entity":"phrase","role":"subject"} or anything
    - Does [the street door]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} itself?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - r u [lying]{"entity":"phrase","role":"verb"} for [dev]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - do u [smoke]{"entity":"phrase","role":"verb"} on [the balcony]{"entity":"phrase","role":"place"}
    - did [ollie]{"entity":"phrase","role":"subject"} [smoke]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [a thud]{"entity":"phrase","role":"object"} or anything
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you [smell]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} on [the landing]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Can you [see]{"entity":"phrase","role":"verb"} [the stairs]{"entity":"phrase","role":"object"} from [your bed]{"entity":"phrase","role":"source"}?
- intent: which_is_it
  examples: |
    - A minute ago it was [tea]{"entity":"phrase","role":"object"} and now it's [cocoa]{"entity":"phrase","role":"object"}, Niamh.
- intent: why_lie
  examples: |
    - why lie abt [the key]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - why didnt u just [move out]{"entity":"phrase","role":"verb"}
    - Why didn't you [knock]{"entity":"phrase","role":"verb"} on [his door]{"entity":"phrase","role":"place"}?
