version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - What [texts]{"entity":"phrase","role":"object"} are these?
    - whos [dean]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - take it from [the first dance]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - how much was [he]{"entity":"phrase","role":"subject"} [charging]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: drink}
  examples: |
    - how much u [drink]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much of [the 400]{"entity":"phrase","role":"object"} u got [left]{"entity":"phrase","role":"quality"}
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What did [the whole do]{"entity":"phrase","role":"subject"} [come to]{"entity":"phrase","role":"verb"} in the end?
- intent: ask_choice
  examples: |
    - Was it [jealousy]{"entity":"phrase","role":"reason"} or [the drink]{"entity":"phrase","role":"reason"}, Callum?
    - [Left hand]{"entity":"phrase","role":"means"} or [right]{"entity":"phrase","role":"means"}?
    - Did you go out [to talk]{"entity":"phrase","role":"reason"} or [to fight]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - [heat of the moment]{"entity":"phrase","role":"quality"} or [premeditated]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Did [Jodie]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [frightened]{"entity":"phrase","role":"quality"} or [just embarrassed]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - did u [swing]{"entity":"phrase","role":"verb"} at him or did [it]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"}
- intent: ask_count
  examples: |
    - How many [steps]{"entity":"phrase","role":"asked"} are there down to [the car park]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - How many [security lads]{"entity":"phrase","role":"asked"} did [the hotel]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} on?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - how many u [smoke]{"entity":"phrase","role":"verb"} on a night out
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [hits]{"entity":"phrase","role":"asked"} total
    - Adding it all up, how many [times]{"entity":"phrase","role":"asked"} did you [go]{"entity":"phrase","role":"verb"} out there?
    - So that's how many [punches]{"entity":"phrase","role":"asked"}, counting the ones on the ground?
- intent: ask_doer
  examples: |
    - Who [asked]{"entity":"phrase","role":"verb"} for [that song]{"entity":"phrase","role":"object"}?
    - Who [pulled]{"entity":"phrase","role":"verb"} [the plug]{"entity":"phrase","role":"object"} out?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Which of the family [knows]{"entity":"phrase","role":"verb"} the truth?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you about [the texts]{"entity":"phrase","role":"object"}, Callum?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} would [wanna]{"entity":"phrase","role":"verb"} deck him
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"} [the dance off]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - at ur work who normally [writes up]{"entity":"phrase","role":"verb"} [an incident]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - who actually [swung]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
- intent: ask_doer
  metadata: {topic: reported}
  examples: |
    - who [called]{"entity":"phrase","role":"verb"} [the ambulance]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: shielding}
  examples: |
    - who [told]{"entity":"phrase","role":"verb"} u to keep ur mouth shut
- intent: ask_doing
  examples: |
    - what was [jodie]{"entity":"phrase","role":"subject"} doing [then]{"entity":"phrase","role":"time"}
    - And what did you do [straight afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long was [he]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - How long did [the whole thing]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long had [that little romance]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} back [inside]{"entity":"phrase","role":"goal"}?
    - how did [he]{"entity":"phrase","role":"subject"} [land]{"entity":"phrase","role":"verb"}
    - How did you [get]{"entity":"phrase","role":"verb"} past [the kitchen staff]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How can you [let]{"entity":"phrase","role":"verb"} [your brother]{"entity":"phrase","role":"object"} stew for this?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - how [rammed]{"entity":"phrase","role":"quality"} was [the dancefloor]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Ricky]{"entity":"phrase","role":"subject"} [carrying on]{"entity":"phrase","role":"verb"} [during the first dance]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far's [the van]{"entity":"phrase","role":"subject"} from [the marquee]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how did u [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"}'d be at [the van]{"entity":"phrase","role":"place"}
    - And how did you [come by]{"entity":"phrase","role":"verb"} [that titbit]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how'd [they]{"entity":"phrase","role":"subject"} [find]{"entity":"phrase","role":"verb"} [this dj]{"entity":"phrase","role":"object"}
    - How did you [meet]{"entity":"phrase","role":"verb"} [Jodie]{"entity":"phrase","role":"object"}, Callum?
- intent: ask_how
  metadata: {topic: memory}
  examples: |
    - How can anyone [forget]{"entity":"phrase","role":"verb"} [a thing like that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [hear]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"}'d been [hurt]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [your speech]{"entity":"phrase","role":"subject"} [go down]{"entity":"phrase","role":"verb"}?
    - So how did [that conversation]{"entity":"phrase","role":"subject"} [wind up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: past}
  examples: |
    - How did you [end up]{"entity":"phrase","role":"verb"} in Carlisle, what's the story?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how r u [trained]{"entity":"phrase","role":"verb"} to deal w a drunk, officially
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - how'd u really [bust]{"entity":"phrase","role":"verb"} [ur knuckles]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how do u [get along]{"entity":"phrase","role":"verb"} w [the groom]{"entity":"phrase","role":"company"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} back to [the hotel]{"entity":"phrase","role":"goal"}?
- intent: ask_until
  examples: |
    - how late did [the party]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - what was in [the flight case]{"entity":"phrase","role":"place"}
    - What did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with?
    - Which [table]{"entity":"phrase","role":"asked"} was [she]{"entity":"phrase","role":"subject"} on?
    - what did [ricky]{"entity":"phrase","role":"subject"} [grab]{"entity":"phrase","role":"verb"}
    - what was in [the wallet]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - what should i [do]{"entity":"phrase","role":"verb"} here honestly
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What was [the other fellow]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what'd [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to set u off
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - what was [the brides dad]{"entity":"phrase","role":"subject"} like [after]{"entity":"phrase","role":"time"}, mood wise
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - what does [a best man]{"entity":"phrase","role":"subject"} even [have to do]{"entity":"phrase","role":"verb"}
    - And what does [door work]{"entity":"phrase","role":"subject"} [consist]{"entity":"phrase","role":"verb"} of, mostly?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what was [the main]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - what u gonna [do]{"entity":"phrase","role":"verb"} abt [jodie]{"entity":"phrase","role":"object"} now
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - what were [the bridesmaids]{"entity":"phrase","role":"subject"} [whispering]{"entity":"phrase","role":"verb"} abt him
    - whats [the family group chat]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} happened
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - "[had a word]{"entity":"phrase","role":"object"}" means what exactly
    - What's [a little tap]{"entity":"phrase","role":"object"} in your book, Callum?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What [song]{"entity":"phrase","role":"asked"} was [playing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What did you [make]{"entity":"phrase","role":"verb"} of [Ricky]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - what [kinda fish]{"entity":"phrase","role":"asked"} u [keep]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - When you're on the doors, what are [the rules]{"entity":"phrase","role":"subject"} on putting someone out?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - what'd u [do]{"entity":"phrase","role":"verb"} w [the cash from his wallet]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What were you two [going at it]{"entity":"phrase","role":"verb"} about by [the cake]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What actually [happened]{"entity":"phrase","role":"verb"} behind [that marquee]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - what do u [smoke]{"entity":"phrase","role":"verb"}
- intent: ask_when
  examples: |
    - When did [Ricky]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} out to [his van]{"entity":"phrase","role":"goal"}?
    - when were u [last]{"entity":"phrase","role":"pick"} in [the marquee]{"entity":"phrase","role":"place"}
    - when did [the ambulance]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}
    - When did [Jodie]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back to [the table]{"entity":"phrase","role":"goal"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [have]{"entity":"phrase","role":"verb"} [your jacket]{"entity":"phrase","role":"object"} on?
- intent: ask_when
  metadata: {topic: blame}
  examples: |
    - When were you going to [speak up]{"entity":"phrase","role":"verb"} for [the poor waiter]{"entity":"phrase","role":"company"} we arrested?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - what moment did u [decide]{"entity":"phrase","role":"verb"} to go after him
- intent: ask_where
  examples: |
    - where'd u [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} u [hit]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}
    - Where did you [leave]{"entity":"phrase","role":"verb"} [your waistcoat]{"entity":"phrase","role":"object"}?
    - Where did [the bride's father]{"entity":"phrase","role":"subject"} [disappear]{"entity":"phrase","role":"verb"} to?
    - Where did [the stand]{"entity":"phrase","role":"subject"} [land]{"entity":"phrase","role":"verb"}?
    - where was [the photographer]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"}
    - Where did you [chuck]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where would you [look]{"entity":"phrase","role":"verb"} for the thing if you were us?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [the music]{"entity":"phrase","role":"anchor"} [stopped]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [your jacket]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}, Callum?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where do you [go]{"entity":"phrase","role":"verb"} from here, Callum?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - where do u [know]{"entity":"phrase","role":"verb"} [ricky]{"entity":"phrase","role":"object"} from originally
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [go]{"entity":"phrase","role":"verb"} to [school]{"entity":"phrase","role":"goal"}, Callum?
- intent: ask_who
  examples: |
    - Who was [the dedication]{"entity":"phrase","role":"subject"} for?
    - who was [she]{"entity":"phrase","role":"subject"} [dancing]{"entity":"phrase","role":"verb"} w
    - who was [the extra pint]{"entity":"phrase","role":"subject"} for
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - A hundred and twenty guests, Callum, who would you [start]{"entity":"phrase","role":"verb"} with?
- intent: ask_why
  examples: |
    - why did [he]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} [the music]{"entity":"phrase","role":"object"}
    - Why did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, you silly boy?
    - Why had [he]{"entity":"phrase","role":"subject"} [packed up]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why'd u [get kicked out]{"entity":"phrase","role":"verb"} of [the navy]{"entity":"phrase","role":"source"}
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - And the real reason you [went]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"goal"}, Callum?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [wait]{"entity":"phrase","role":"verb"} [till the last dance]{"entity":"phrase","role":"time"}, why then?
    - why [the mic stand]{"entity":"phrase","role":"object"} and not [ur fists]{"entity":"phrase","role":"excluded"}
    - What made you [choose]{"entity":"phrase","role":"verb"} [the car park]{"entity":"phrase","role":"place"}?
    - Why [go for]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} and not [Dean]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - u [followed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [outside]{"entity":"phrase","role":"goal"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [clobbered]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} and [went]{"entity":"phrase","role":"verb"} back for [pudding]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [let]{"entity":"phrase","role":"verb"} [the groom]{"entity":"phrase","role":"object"} spend his wedding night in a cell.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - u [made up ur mind]{"entity":"phrase","role":"verb"} [during the speeches]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - u mustve been so [humiliated]{"entity":"phrase","role":"quality"}
    - You must feel [wretched]{"entity":"phrase","role":"quality"} this morning.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - u [aimed]{"entity":"phrase","role":"verb"} for [his head]{"entity":"phrase","role":"object"} [on purpose]{"entity":"phrase","role":"quality"}
- intent: assert
  metadata: {topic: pets}
  examples: |
    - ur [a cat person]{"entity":"phrase","role":"object"} i can tell
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [wiped]{"entity":"phrase","role":"verb"} [your prints]{"entity":"phrase","role":"object"} off with a napkin.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u were [pissed off]{"entity":"phrase","role":"quality"} at [him]{"entity":"phrase","role":"company"} [for the song]{"entity":"phrase","role":"reason"}
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You [went]{"entity":"phrase","role":"verb"} back in and [said]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"} to anybody.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You and [the bride]{"entity":"phrase","role":"company"} used to be [sweethearts]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You saw who did it and you're [keeping mum]{"entity":"phrase","role":"verb"} for [their sake]{"entity":"phrase","role":"reason"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - theres like [200 phone vids]{"entity":"phrase","role":"evidence"} and im watching all of them
    - When [that shirt]{"entity":"phrase","role":"evidence"} comes back from the lab, am I in for a shock?
    - well see if that checks out
- intent: catch_slip
  examples: |
    - who said he was hit [from behind]{"entity":"phrase","role":"place"}
    - I never mentioned [a mic stand]{"entity":"phrase","role":"object"}, Callum.
    - we havent told anyone [his wallet]{"entity":"phrase","role":"object"}s gone
    - How would you know it was [his left eye]{"entity":"phrase","role":"object"} if you never saw him and I never said?
    - gotcha, i didnt say [the van]{"entity":"phrase","role":"object"}
- intent: charge
  examples: |
    - charge [callum]{"entity":"phrase","role":"object"} w assault using [the mic stand]{"entity":"phrase","role":"means"} [cos of the texts to jodie]{"entity":"phrase","role":"reason"}
    - I'm charging you with GBH, Callum, on account of [the blood on your cuff]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [the cufflink business]{"entity":"phrase","role":"object"} with [the barman]{"entity":"phrase","role":"company"}.
    - check that one
    - get someone on [the taxi claim]{"entity":"phrase","role":"object"}
    - check [toilet alibi]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [A waitress]{"entity":"phrase","role":"evidence"} saw you rinsing [your hands]{"entity":"phrase","role":"object"} [at half eleven]{"entity":"phrase","role":"time"}.
    - [the wedding vid]{"entity":"phrase","role":"evidence"} shows ur chair empty
- intent: compare
  examples: |
    - [jodie]{"entity":"phrase","role":"subject"} says u [vanished]{"entity":"phrase","role":"verb"} [at 11]{"entity":"phrase","role":"time"}
    - [Ricky]{"entity":"phrase","role":"subject"}'s come round, and he says you [followed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out.
    - [the groom]{"entity":"phrase","role":"subject"} doesnt back u up on that
    - You say [the gents]{"entity":"phrase","role":"place"}, [your brother]{"entity":"phrase","role":"subject"} says [the car park]{"entity":"phrase","role":"place"}.
    - compare [6]{"entity":"phrase","role":"number"} n [8]{"entity":"phrase","role":"number"}
    - According to [Auntie Pat]{"entity":"phrase","role":"subject"} you [came]{"entity":"phrase","role":"verb"} back without [your jacket]{"entity":"phrase","role":"object"}.
    - [the bride]{"entity":"phrase","role":"subject"} remembers u [shoving]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} tho
    - That's a far cry from what [Jodie]{"entity":"phrase","role":"subject"} told us.
- intent: doubt
  examples: |
    - Come off it, Callum.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You're not coming out of this looking very rosy.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - u [hurt]{"entity":"phrase","role":"verb"} [ur hand]{"entity":"phrase","role":"object"} [the same night]{"entity":"phrase","role":"time"}, unrelated im sure
    - what r the chances
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Forty minutes]{"entity":"phrase","role":"length"} looking for a cufflink, Callum?
    - he [fell]{"entity":"phrase","role":"verb"} on a mic stand. three times
    - who [washes]{"entity":"phrase","role":"verb"} [a shirt]{"entity":"phrase","role":"object"} mid wedding
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - [the photographer]{"entity":"phrase","role":"subject"} too? shes [lying]{"entity":"phrase","role":"verb"} as well?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - So it all goes black just for those ten minutes.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - rough way to find out tbh
- intent: explain
  examples: |
    - so whats that about
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - blood on ur cuff, u get why im asking right
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Odd that you both [stepped out]{"entity":"phrase","role":"verb"} [at the same minute]{"entity":"phrase","role":"time"}, no?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Who [goes]{"entity":"phrase","role":"verb"} for [a stroll]{"entity":"phrase","role":"object"} in the middle of their own speech slot?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [your own girlfriend]{"entity":"phrase","role":"subject"} [lie]{"entity":"phrase","role":"verb"} about you?
    - Has [Auntie Pat]{"entity":"phrase","role":"subject"} any reason to [make things up]{"entity":"phrase","role":"verb"}?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - [Out of order]{"entity":"phrase","role":"quality"} how, Callum, what are you saying?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - u [remember]{"entity":"phrase","role":"verb"} [the playlist]{"entity":"phrase","role":"object"} but not that?
- intent: follow_up
  examples: |
    - no [before the cake]{"entity":"phrase","role":"time"}
    - I don't mean her, I mean [the other bridesmaid]{"entity":"phrase","role":"object"}.
    - no i mean [the first time u went out]{"entity":"phrase","role":"time"}
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What's a magistrate going to think when he hears that?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - May we [take]{"entity":"phrase","role":"verb"} [a snap of your hands]{"entity":"phrase","role":"object"}, Callum?
    - u up for [a lineup]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - if [the waiter]{"entity":"phrase","role":"subject"} hadnt [come out]{"entity":"phrase","role":"verb"} would u have stopped
    - What if [he]{"entity":"phrase","role":"subject"}'d [hit]{"entity":"phrase","role":"verb"} you back?
    - Sober, would you still have [done]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - what if [he]{"entity":"phrase","role":"subject"} hadnt [woken up]{"entity":"phrase","role":"verb"}
- intent: offer_lawyer
  examples: |
    - Would you feel happier with a solicitor, Callum?
- intent: quote
  examples: |
    - You told me you'd [never]{"entity":"phrase","role":"negation"} [spoken]{"entity":"phrase","role":"verb"} to [the man]{"entity":"phrase","role":"company"}.
- intent: remark
  examples: |
    - ok [lights]{"entity":"phrase","role":"subject"} [come up]{"entity":"phrase","role":"verb"}, [last song]{"entity":"phrase","role":"time"}
    - So [everybody]{"entity":"phrase","role":"subject"}'s [doing]{"entity":"phrase","role":"verb"} [the conga]{"entity":"phrase","role":"object"} and there's you by [the door]{"entity":"phrase","role":"place"}.
    - So [he]{"entity":"phrase","role":"subject"}'s [coiling]{"entity":"phrase","role":"verb"} [his cables]{"entity":"phrase","role":"object"} with his back to you.
- intent: verify
  examples: |
    - Did you [stop off]{"entity":"phrase","role":"verb"} at [the bar]{"entity":"phrase","role":"place"} on your way out?
    - u [seen]{"entity":"phrase","role":"verb"} [jodie]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}
    - did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u coming
    - wasnt [the side flap]{"entity":"phrase","role":"subject"} [tied]{"entity":"phrase","role":"quality"} shut
    - Weren't you [sitting]{"entity":"phrase","role":"verb"} at [the top table]{"entity":"phrase","role":"place"}?
    - did [anything]{"entity":"phrase","role":"subject"} [get thrown]{"entity":"phrase","role":"verb"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - was [anything]{"entity":"phrase","role":"subject"} [blocking]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"}
    - u two [alone]{"entity":"phrase","role":"alone"} out there?
    - Were [the van doors]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
    - Did [he]{"entity":"phrase","role":"subject"} [get up]{"entity":"phrase","role":"verb"} again?
    - did u [finish]{"entity":"phrase","role":"verb"} [ur speech]{"entity":"phrase","role":"object"}
    - didnt [ur brother]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} after u
    - Did [the groom]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"goal"} at any point?
    - u [go]{"entity":"phrase","role":"verb"} up to [ur room]{"entity":"phrase","role":"goal"} [first]{"entity":"phrase","role":"pick"}?
    - did [anything]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"} out of [his pocket]{"entity":"phrase","role":"source"}
    - Wasn't [the van]{"entity":"phrase","role":"subject"} round [the back]{"entity":"phrase","role":"place"}?
    - u [been]{"entity":"phrase","role":"verb"} to [the hospital]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [pull]{"entity":"phrase","role":"verb"} u off him
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [jodie]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} it was u
    - Did [Ricky]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you'd found out?
    - does [the bride]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [ricky]{"entity":"phrase","role":"object"} from before
- intent: verify
  metadata: {topic: blame}
  examples: |
    - fine w [ur own brother]{"entity":"phrase","role":"subject"} [taking the rap]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [anything]{"entity":"phrase","role":"subject"} in [ur hand]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [prove]{"entity":"phrase","role":"verb"} that
- intent: verify
  metadata: {topic: consent}
  examples: |
    - can we [have]{"entity":"phrase","role":"verb"} [the suit]{"entity":"phrase","role":"object"} for forensics
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [come]{"entity":"phrase","role":"verb"} to [the wedding]{"entity":"phrase","role":"goal"} planning to thump him?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - was [he]{"entity":"phrase","role":"subject"} being [cocky]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: duties}
  examples: |
    - In your day job, Callum, do you [do]{"entity":"phrase","role":"verb"} [the heavy lifting]{"entity":"phrase","role":"object"}?
    - is [breaking up fights]{"entity":"phrase","role":"subject"} part of ur job
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [lose]{"entity":"phrase","role":"verb"} [your door licence]{"entity":"phrase","role":"object"} over this?
    - gonna [apologise]{"entity":"phrase","role":"verb"} to [the bride]{"entity":"phrase","role":"company"} at some point?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Is [that hand]{"entity":"phrase","role":"subject"} [giving]{"entity":"phrase","role":"verb"} you gyp?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Has [Ricky]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [a reputation]{"entity":"phrase","role":"object"} round here?
    - Had you [heard]{"entity":"phrase","role":"verb"} [any tales]{"entity":"phrase","role":"object"} about him and other brides?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - [dean]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} u the texts, that how u found out?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - u [mean]{"entity":"phrase","role":"verb"} to [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} that hard?
    - Were you [trying]{"entity":"phrase","role":"verb"} to [hurt]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, Callum?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - was it u who [put]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} onto [ricky]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [he]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [a bad heart]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - so [ricky]{"entity":"phrase","role":"subject"}s [making it up]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - by [handled it]{"entity":"phrase","role":"object"} u mean hit him
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did [the bet on the speeches]{"entity":"phrase","role":"subject"} [pay off]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: past}
  examples: |
    - u used to [box]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Have you [a dog]{"entity":"phrase","role":"object"} wanting letting out, Callum?
    - Was [the ring-bearing labrador]{"entity":"phrase","role":"subject"} yours?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} [Jodie]{"entity":"phrase","role":"company"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [change]{"entity":"phrase","role":"verb"} [your shirt]{"entity":"phrase","role":"object"} so no one would see the blood?
    - u [check]{"entity":"phrase","role":"verb"} for [cameras]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}?
    - Did you [take]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"} to make it look like a mugging?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Do you have to [fill in]{"entity":"phrase","role":"verb"} [a form]{"entity":"phrase","role":"object"} at work when there's a scuffle?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did [his fee]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} behind [the bar]{"entity":"phrase","role":"goal"}, is that where you spent it?
    - u [spend]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - u and [the dj]{"entity":"phrase","role":"company"} [have]{"entity":"phrase","role":"verb"} [history]{"entity":"phrase","role":"object"}?
    - Did [anyone else]{"entity":"phrase","role":"subject"} [have a set-to]{"entity":"phrase","role":"verb"} with [Ricky]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} been [arrested]{"entity":"phrase","role":"verb"} for fighting
- intent: verify
  metadata: {topic: regret}
  examples: |
    - [sorry]{"entity":"phrase","role":"quality"} u did it?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [fetch]{"entity":"phrase","role":"verb"} [help]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [found]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}?
    - u [tell]{"entity":"phrase","role":"verb"} [the staff]{"entity":"phrase","role":"company"} he was lying there
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you still [carrying a torch]{"entity":"phrase","role":"verb"} for [the bride]{"entity":"phrase","role":"company"}?
    - was [ricky]{"entity":"phrase","role":"subject"} [getting off]{"entity":"phrase","role":"verb"} w [ur gf]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: security}
  examples: |
    - [venue]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [bouncers]{"entity":"phrase","role":"object"}?
    - Is [the car park]{"entity":"phrase","role":"subject"} [covered]{"entity":"phrase","role":"verb"} by [cameras]{"entity":"phrase","role":"means"}?
    - is [the fire door]{"entity":"phrase","role":"subject"} on [an alarm]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - u [protecting]{"entity":"phrase","role":"verb"} [the groom]{"entity":"phrase","role":"object"}?
    - Are you [frightened]{"entity":"phrase","role":"quality"} of [the bride's family]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} slip out?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Were you [one of the smokers]{"entity":"phrase","role":"object"}, Callum?
    - does [the groom]{"entity":"phrase","role":"subject"} [vape]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [yell]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - was [the smoke machine]{"entity":"phrase","role":"subject"} [doing]{"entity":"phrase","role":"verb"} [anything weird]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [dark]{"entity":"phrase","role":"quality"} out by then?
- intent: which_is_it
  examples: |
    - toilet or bar, u've said both now
- intent: why_lie
  examples: |
    - why lie abt [ur hand]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - Why didn't you just [walk away]{"entity":"phrase","role":"verb"}?
