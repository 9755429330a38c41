version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - What is [this little book]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Describe for me [the work of a first footman]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the man on the drive]{"entity":"phrase","role":"object"}, as exactly as you can.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - [Difficult]{"entity":"phrase","role":"object"} in what sense, Mrs Tolley?
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - On what terms did you stand with [the deceased]{"entity":"phrase","role":"company"}?
- intent: ask_account
  examples: |
    - Give me your movements [from the dressing bell onward]{"entity":"phrase","role":"time"}.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Now I will have what really took place.
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much had you [had]{"entity":"phrase","role":"verb"} from [him]{"entity":"phrase","role":"company"}, first to last?
    - What does [it all]{"entity":"phrase","role":"subject"} [come to]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was it [for the money]{"entity":"phrase","role":"reason"} or [for her]{"entity":"phrase","role":"reason"}?
    - Was [he]{"entity":"phrase","role":"subject"} [seated]{"entity":"phrase","role":"quality"} or [standing]{"entity":"phrase","role":"quality"}?
    - Did [she]{"entity":"phrase","role":"subject"} [go up]{"entity":"phrase","role":"verb"} by [the front stairs]{"entity":"phrase","role":"means"} or [the back]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [premeditated]{"entity":"phrase","role":"quality"} or [done on impulse]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [composed]{"entity":"phrase","role":"quality"} or [agitated]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: informant}
  examples: |
    - Were you [told]{"entity":"phrase","role":"verb"} of [the new will]{"entity":"phrase","role":"object"}, or did you [find out]{"entity":"phrase","role":"verb"} for yourself?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [mean]{"entity":"phrase","role":"verb"} to [wound]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} or only to [frighten]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Did [the money]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} to [your creditors]{"entity":"phrase","role":"company"} or on [the horses]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} [Turkish]{"entity":"phrase","role":"object"} or [Virginian]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many times did you [strike]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - How many [glasses]{"entity":"phrase","role":"asked"} were on [the table]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [glasses of port]{"entity":"phrase","role":"asked"} had you [taken]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [cheques]{"entity":"phrase","role":"asked"} did you [forge]{"entity":"phrase","role":"verb"} altogether?
    - How many [letters]{"entity":"phrase","role":"asked"} were there, all counted?
- intent: ask_doer
  examples: |
    - Who [found]{"entity":"phrase","role":"verb"} [the body]{"entity":"phrase","role":"object"}?
    - Who [drew]{"entity":"phrase","role":"verb"} [the curtains]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who in [the house]{"entity":"phrase","role":"place"} [knew]{"entity":"phrase","role":"verb"} about [the letters]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Have you formed any view as to who [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [conceived]{"entity":"phrase","role":"verb"} [the plan]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - Who will [provide]{"entity":"phrase","role":"verb"} for [your mother]{"entity":"phrase","role":"company"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who was [your informant]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [presented]{"entity":"phrase","role":"verb"} you to [the family]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [benefits]{"entity":"phrase","role":"verb"} by [his death]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [won]{"entity":"phrase","role":"verb"} [the billiards]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who is supposed to [authorise]{"entity":"phrase","role":"verb"} [the household accounts]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - Who [began]{"entity":"phrase","role":"verb"} [the quarrel]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What was [Miss Ferrand]{"entity":"phrase","role":"subject"} doing [when]{"entity":"phrase","role":"time"} you [entered]{"entity":"phrase","role":"anchor_verb"}?
    - And [having done it]{"entity":"phrase","role":"time"}, what did you do next?
- intent: ask_duration
  examples: |
    - How long did [the doctor]{"entity":"phrase","role":"subject"} [remain]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}?
    - How long did you [stand]{"entity":"phrase","role":"verb"} outside [the door]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - How long have you [had]{"entity":"phrase","role":"verb"} [the parrot]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [get in]{"entity":"phrase","role":"verb"}, if the door was fast?
    - How did you [get]{"entity":"phrase","role":"verb"} [the blood]{"entity":"phrase","role":"object"} off [your sleeve]{"entity":"phrase","role":"source"}?
    - How did you [regain]{"entity":"phrase","role":"verb"} [your room]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [your bedroom]{"entity":"phrase","role":"subject"} from [the head of the stairs]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} would be in [the library]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you come to [meet]{"entity":"phrase","role":"verb"} [Captain Rolfe]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - And how was [the matter]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [contrive]{"entity":"phrase","role":"verb"} to leave no footprints?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [the silver]{"entity":"phrase","role":"subject"} [counted]{"entity":"phrase","role":"verb"} and [put away]{"entity":"phrase","role":"verb"}, in the ordinary course?
- intent: ask_how
  metadata: {topic: proceeds}
  examples: |
    - How was [the money]{"entity":"phrase","role":"subject"} to have been [spent]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the house]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"} [at night]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How much of [the hall]{"entity":"phrase","role":"object"} could you [see]{"entity":"phrase","role":"verb"} from [the stairs]{"entity":"phrase","role":"source"}?
- intent: ask_until
  examples: |
    - Until when did you [play]{"entity":"phrase","role":"verb"} [bridge]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - What did [the dispatch box]{"entity":"phrase","role":"subject"} [contain]{"entity":"phrase","role":"verb"}?
    - What did you [take]{"entity":"phrase","role":"verb"} from [the drawer]{"entity":"phrase","role":"source"}?
    - What was [lying]{"entity":"phrase","role":"verb"} on [the blotter]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What was [she]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} she [passed]{"entity":"phrase","role":"anchor_verb"} you?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What sort of [temper]{"entity":"phrase","role":"asked"} was [Sir Aubrey]{"entity":"phrase","role":"subject"} in [at dinner]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What do [your duties]{"entity":"phrase","role":"subject"} [consist of]{"entity":"phrase","role":"verb"}, as secretary?
    - For what, precisely, did [Sir Aubrey]{"entity":"phrase","role":"subject"} [rely]{"entity":"phrase","role":"verb"} on you?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What has [become]{"entity":"phrase","role":"verb"} of [the dress shirt]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What was [served]{"entity":"phrase","role":"verb"} [at dinner]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will [become]{"entity":"phrase","role":"verb"} of you, now that he's gone?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What is [said]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"} in [the servants' hall]{"entity":"phrase","role":"place"}?
    - What [stories]{"entity":"phrase","role":"asked"} [go about]{"entity":"phrase","role":"verb"} concerning [the Captain]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What am I to understand by [indisposed]{"entity":"phrase","role":"object"}?
    - Kindly explain what you intend by [that remark]{"entity":"phrase","role":"object"}.
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [came]{"entity":"phrase","role":"verb"} of [your appeal to him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} [in the war]{"entity":"phrase","role":"time"}, Captain?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [animals]{"entity":"phrase","role":"asked"} do you [keep]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} to [cover your traces]{"entity":"phrase","role":"reason"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What is [the rule of the house]{"entity":"phrase","role":"subject"} about [answering the library bell]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you propose to [do]{"entity":"phrase","role":"verb"} with [the inheritance]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What truly [passed]{"entity":"phrase","role":"verb"} between you in [that room]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [fastenings]{"entity":"phrase","role":"asked"} are there on [the ground floor windows]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did you [hear]{"entity":"phrase","role":"verb"} from [the passage]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - What sort of [night]{"entity":"phrase","role":"asked"} was it out of doors?
- intent: ask_when
  examples: |
    - When did [Lady Cecily]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} again?
    - When were you [last]{"entity":"phrase","role":"pick"} in [the gun room]{"entity":"phrase","role":"place"}?
    - At what time did you [bolt]{"entity":"phrase","role":"verb"} [the front door]{"entity":"phrase","role":"object"}?
    - When did [the light]{"entity":"phrase","role":"subject"} [go out]{"entity":"phrase","role":"verb"}?
    - When did you [wind]{"entity":"phrase","role":"verb"} [the clock]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did [the thought of killing him]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [occur]{"entity":"phrase","role":"verb"} to you?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - How soon did you [send for]{"entity":"phrase","role":"verb"} [the constable]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - When did you [fall in love]{"entity":"phrase","role":"verb"} with [her]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - At what hour did you [retire]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where did you [go]{"entity":"phrase","role":"verb"} [on leaving the table]{"entity":"phrase","role":"time"}?
    - Where had you [hidden]{"entity":"phrase","role":"verb"} [the letters]{"entity":"phrase","role":"object"}?
    - Which way did [he]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} at [the foot of the stairs]{"entity":"phrase","role":"place"}?
    - Where was [he]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"}?
    - Where did [Edith]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the tray]{"entity":"phrase","role":"object"}?
    - Where was [the knife]{"entity":"phrase","role":"subject"} [when]{"entity":"phrase","role":"time"} you [last]{"entity":"phrase","role":"pick"} [saw]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where would you advise me to [look]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Be so good as to say where you were [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} was [killed]{"entity":"phrase","role":"anchor_verb"}.
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where shall you [go]{"entity":"phrase","role":"verb"} when the house is shut up?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [first]{"entity":"phrase","role":"pick"} [make his acquaintance]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where were you [brought up]{"entity":"phrase","role":"verb"}, Miss Ferrand?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Where were you in fact, [between ten and eleven]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - For whom was [the second glass]{"entity":"phrase","role":"subject"} [intended]{"entity":"phrase","role":"verb"}?
    - With whom did [she]{"entity":"phrase","role":"subject"} [go in]{"entity":"phrase","role":"verb"} to [dinner]{"entity":"phrase","role":"goal"}?
    - To whom was [the telegram]{"entity":"phrase","role":"subject"} [addressed]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: informant}
  examples: |
    - From whom did you [learn]{"entity":"phrase","role":"verb"} that [the solicitor]{"entity":"phrase","role":"subject"} was [coming]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Whom did you [tell]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Of whom are you [afraid]{"entity":"phrase","role":"quality"}, Edith?
- intent: ask_why
  examples: |
    - What [took]{"entity":"phrase","role":"verb"} you to [the stables]{"entity":"phrase","role":"goal"}?
    - Why did [Parkin]{"entity":"phrase","role":"subject"} [go down]{"entity":"phrase","role":"verb"} to [the cellar]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why did you [allow]{"entity":"phrase","role":"verb"} [suspicion]{"entity":"phrase","role":"object"} to fall on [Miss Ferrand]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [give up]{"entity":"phrase","role":"verb"} [your previous situation]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - What was the cause of [the breach]{"entity":"phrase","role":"object"} between you and [your uncle]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - And the real reason you [came down]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the paper knife]{"entity":"phrase","role":"means"}, with a gun room across the hall?
    - What made you [settle on]{"entity":"phrase","role":"verb"} [that particular night]{"entity":"phrase","role":"time"}?
    - Why [the library]{"entity":"phrase","role":"place"} and not [his bedroom]{"entity":"phrase","role":"excluded"}?
    - Why [Edith]{"entity":"phrase","role":"object"}, rather than one of the other maids?
- intent: assert
  examples: |
    - You [went up]{"entity":"phrase","role":"verb"} [at eleven]{"entity":"phrase","role":"time"}, then, and did [not]{"entity":"phrase","role":"negation"} [come down]{"entity":"phrase","role":"verb"} again.
    - [She]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} to [your door]{"entity":"phrase","role":"goal"} [a little after midnight]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [took]{"entity":"phrase","role":"verb"} [the knife]{"entity":"phrase","role":"object"} from [the desk]{"entity":"phrase","role":"source"} and [stabbed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Parkin]{"entity":"phrase","role":"subject"} [knows]{"entity":"phrase","role":"verb"} more than he has said.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [stood by]{"entity":"phrase","role":"verb"} while [an innocent boy]{"entity":"phrase","role":"subject"} was [taken up]{"entity":"phrase","role":"verb"} for it.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [he]{"entity":"phrase","role":"subject"} was [in good spirits]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [bitterly disappointed]{"entity":"phrase","role":"quality"}.
    - I expect you were [badly shaken]{"entity":"phrase","role":"quality"}.
    - You were [deeply wounded]{"entity":"phrase","role":"quality"}, naturally.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - [It]{"entity":"phrase","role":"subject"} was [no]{"entity":"phrase","role":"negation"} [accident]{"entity":"phrase","role":"object"}, Captain.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [wore]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} [so as to leave no marks]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You were [furious]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"} over [the entail]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - [Lady Cecily]{"entity":"phrase","role":"subject"} was [your mistress]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You are [keeping silent]{"entity":"phrase","role":"verb"} [for a lady's sake]{"entity":"phrase","role":"reason"}.
    - You [think]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"} did it, and you mean to save her.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You're [a cigar man]{"entity":"phrase","role":"object"}, I believe.
- intent: bait
  examples: |
    - Could [your footprints]{"entity":"phrase","role":"evidence"} be in [the rose bed]{"entity":"phrase","role":"place"}, for any reason?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - My sergeant is going through [your room]{"entity":"phrase","role":"place"}, will he find anything?
    - I shall wire to [your bankers]{"entity":"phrase","role":"evidence"}, am I likely to learn anything?
- intent: catch_slip
  examples: |
    - I said that he was dead, I did not say [stabbed]{"entity":"phrase","role":"object"}.
    - How do you know it was [the paper knife]{"entity":"phrase","role":"object"}, when nobody has been let into the room?
    - I don't recall mentioning [the library]{"entity":"phrase","role":"object"}.
    - Only the doctor and I knew it was [in the back]{"entity":"phrase","role":"object"}.
    - Who spoke of [a letter]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - I charge [Captain Rolfe]{"entity":"phrase","role":"object"} with murdering Sir Aubrey with [the paper knife]{"entity":"phrase","role":"means"}, because [he was to be exposed as a forger]{"entity":"phrase","role":"reason"}.
    - I arrest [Miss Ferrand]{"entity":"phrase","role":"object"} on the evidence of [the stained cuff]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Sergeant, confirm that with [the chauffeur]{"entity":"phrase","role":"company"}.
    - Have [the trunk call]{"entity":"phrase","role":"object"} looked into.
    - Let that be verified.
    - Inquire at [the station]{"entity":"phrase","role":"place"} whether that is so.
- intent: cite_evidence
  examples: |
    - [Your cuff link]{"entity":"phrase","role":"evidence"} was found under [his chair]{"entity":"phrase","role":"place"}.
    - [A gardener's boy]{"entity":"phrase","role":"evidence"} saw you on [the terrace]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Mrs Tolley]{"entity":"phrase","role":"subject"} states that you [came down]{"entity":"phrase","role":"verb"} [at half past ten]{"entity":"phrase","role":"time"}.
    - That is not how [Lady Cecily]{"entity":"phrase","role":"subject"} tells it.
    - By [the Captain's]{"entity":"phrase","role":"subject"} account, you [left]{"entity":"phrase","role":"verb"} [the billiard room]{"entity":"phrase","role":"source"} [first]{"entity":"phrase","role":"pick"}.
    - You say [the door]{"entity":"phrase","role":"subject"} was shut, but [Edith]{"entity":"phrase","role":"subject"} says it was [ajar]{"entity":"phrase","role":"quality"}.
    - I have it from [Dr Mayhew]{"entity":"phrase","role":"subject"} that you were in [the hall]{"entity":"phrase","role":"place"}.
    - [Your sister]{"entity":"phrase","role":"subject"} is positive that you [wore]{"entity":"phrase","role":"verb"} [the grey frock]{"entity":"phrase","role":"object"}.
    - Compare [4]{"entity":"phrase","role":"number"} with [9]{"entity":"phrase","role":"number"}, please.
    - [Parkin]{"entity":"phrase","role":"subject"} makes it [a quarter to eleven]{"entity":"phrase","role":"time"}.
- intent: doubt
  examples: |
    - I am afraid I cannot accept that.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You must be aware of the construction that will be put on [that]{"entity":"phrase","role":"object"}.
    - [It]{"entity":"phrase","role":"subject"} [looks]{"entity":"phrase","role":"verb"} [very black]{"entity":"phrase","role":"quality"} against you.
    - You cannot be blind to how [it]{"entity":"phrase","role":"subject"} [appears]{"entity":"phrase","role":"verb"}.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [he]{"entity":"phrase","role":"subject"} [dies]{"entity":"phrase","role":"verb"} [on the very eve of signing]{"entity":"phrase","role":"time"}.
    - Curious that [the clock]{"entity":"phrase","role":"subject"} should [stop]{"entity":"phrase","role":"verb"} [just then]{"entity":"phrase","role":"time"}.
    - And you happened to be [passing]{"entity":"phrase","role":"verb"} [at that very moment]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [An hour]{"entity":"phrase","role":"length"} on [the terrace]{"entity":"phrase","role":"place"}, in a hard frost?
    - One doesn't generally [dress]{"entity":"phrase","role":"verb"} to [fetch]{"entity":"phrase","role":"verb"} [a book]{"entity":"phrase","role":"object"}.
    - [A walk]{"entity":"phrase","role":"object"} to [the lodge]{"entity":"phrase","role":"goal"}, in evening slippers?
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So [three people]{"entity":"phrase","role":"subject"} are [lying]{"entity":"phrase","role":"verb"}, and you alone are not.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You [remember]{"entity":"phrase","role":"verb"} [the hour]{"entity":"phrase","role":"object"} with remarkable precision.
    - That is hardly a thing one [forgets]{"entity":"phrase","role":"verb"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I shall [test]{"entity":"phrase","role":"verb"} [every word of that]{"entity":"phrase","role":"object"}, you know.
    - [Inquiries]{"entity":"phrase","role":"subject"} will be [made]{"entity":"phrase","role":"verb"} at [your club]{"entity":"phrase","role":"place"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Take a moment, it has been a dreadful night for you.
- intent: explain
  examples: |
    - I should like to hear your explanation.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - You do see what [it]{"entity":"phrase","role":"subject"} [looks like]{"entity":"phrase","role":"verb"}, Captain?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Am I to put it down to chance that you [changed]{"entity":"phrase","role":"verb"} [rooms]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Isn't [that]{"entity":"phrase","role":"subject"} rather [a long way round]{"entity":"phrase","role":"object"} to [the bathroom]{"entity":"phrase","role":"goal"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Then [the butler]{"entity":"phrase","role":"subject"} is [telling me an untruth]{"entity":"phrase","role":"verb"}?
    - Why should [Edith]{"entity":"phrase","role":"subject"} [invent]{"entity":"phrase","role":"verb"} [such a thing]{"entity":"phrase","role":"object"}?
    - Do you accuse [Mrs Tolley]{"entity":"phrase","role":"object"} of falsehood?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How can you have [forgotten]{"entity":"phrase","role":"verb"}, when it was only [last night]{"entity":"phrase","role":"time"}?
    - Is [your memory]{"entity":"phrase","role":"subject"} always so [obliging]{"entity":"phrase","role":"quality"}?
- intent: follow_up
  examples: |
    - No, I meant [the other staircase]{"entity":"phrase","role":"object"}.
    - I was asking about [Friday night]{"entity":"phrase","role":"time"}, not Saturday.
    - And [the Captain]{"entity":"phrase","role":"subject"}?
    - Not [Sir Aubrey]{"entity":"phrase","role":"excluded"}, I mean [his nephew]{"entity":"phrase","role":"subject"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - You know this household, so in my position how would you [proceed]{"entity":"phrase","role":"verb"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Have you any objection to my [searching]{"entity":"phrase","role":"verb"} [your dressing case]{"entity":"phrase","role":"object"}?
    - Will you allow the sergeant to [take]{"entity":"phrase","role":"verb"} [your finger marks]{"entity":"phrase","role":"object"}?
    - May I [see]{"entity":"phrase","role":"verb"} [the coat you wore]{"entity":"phrase","role":"object"}?
    - You'll permit me to [look through]{"entity":"phrase","role":"verb"} [the bureau]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - And if [the maid]{"entity":"phrase","role":"subject"} had [walked in]{"entity":"phrase","role":"verb"}?
    - Had [he]{"entity":"phrase","role":"subject"} [relented]{"entity":"phrase","role":"verb"}, would you have [spared]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - Supposing [the knife]{"entity":"phrase","role":"subject"} hadn't been on [the desk]{"entity":"phrase","role":"place"}, what then?
    - Would you have [used]{"entity":"phrase","role":"verb"} [the revolver]{"entity":"phrase","role":"object"}, had it been to hand?
- intent: quote
  examples: |
    - Your words were that you had [not]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your room]{"entity":"phrase","role":"source"}.
- intent: read_rights
  examples: |
    - I must caution you that what you say will be taken down.
- intent: remark
  examples: |
    - Now, [the ladies]{"entity":"phrase","role":"subject"} have [withdrawn]{"entity":"phrase","role":"verb"} and [the port]{"entity":"phrase","role":"subject"} is going round.
    - I come now to [the matter of the key]{"entity":"phrase","role":"object"}.
    - [Nine people]{"entity":"phrase","role":"subject"} [slept]{"entity":"phrase","role":"verb"} under [this roof]{"entity":"phrase","role":"place"} [last night]{"entity":"phrase","role":"time"}.
    - [The gong]{"entity":"phrase","role":"subject"} has [sounded]{"entity":"phrase","role":"verb"}, and you are on [the stairs]{"entity":"phrase","role":"place"}.
- intent: summary
  examples: |
    - Let me read over what I have so far.
- intent: verify
  examples: |
    - Did you [pause]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on your way [upstairs]{"entity":"phrase","role":"goal"}?
    - Have you [seen]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [since breakfast]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you come in?
    - Was not [the French window]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
    - Hadn't [Parkin]{"entity":"phrase","role":"subject"} already [taken in]{"entity":"phrase","role":"verb"} [the tray]{"entity":"phrase","role":"object"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [disturbed]{"entity":"phrase","role":"verb"} on [the desk]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the drawing room]{"entity":"phrase","role":"source"}?
    - Was [the lamp]{"entity":"phrase","role":"subject"} still [burning]{"entity":"phrase","role":"verb"}?
    - Was [the chimney]{"entity":"phrase","role":"subject"} [smoking]{"entity":"phrase","role":"verb"}?
    - Did you [let]{"entity":"phrase","role":"verb"} [the dogs]{"entity":"phrase","role":"object"} out [at ten]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [ring]{"entity":"phrase","role":"verb"} for [anything]{"entity":"phrase","role":"object"}?
    - Did [the Captain]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
    - Was [the fire]{"entity":"phrase","role":"subject"} still [alight]{"entity":"phrase","role":"quality"}?
    - Weren't [the shutters]{"entity":"phrase","role":"subject"} [barred]{"entity":"phrase","role":"quality"}?
    - Have you [entered]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [hold]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"} to [the library]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Ought I to be [questioning]{"entity":"phrase","role":"verb"} [the chauffeur]{"entity":"phrase","role":"object"}, in your view?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Sir Aubrey]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} of [the engagement]{"entity":"phrase","role":"object"}?
    - Has [Lady Cecily]{"entity":"phrase","role":"subject"} [guessed]{"entity":"phrase","role":"verb"}, do you think?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you have [let]{"entity":"phrase","role":"verb"} [the footman]{"entity":"phrase","role":"object"} hang?
    - Are you content that [another man]{"entity":"phrase","role":"subject"} should [suffer]{"entity":"phrase","role":"verb"} for it?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Had [he]{"entity":"phrase","role":"subject"} [anything]{"entity":"phrase","role":"object"} in [his hand]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you [made up your mind]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [went down]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [a frightened man]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Does it [fall]{"entity":"phrase","role":"verb"} to you to [attend to]{"entity":"phrase","role":"verb"} [the fires]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Shall you [stay on]{"entity":"phrase","role":"verb"} at [Stavely]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Was it [his custom]{"entity":"phrase","role":"subject"} to [sit up]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Has there been [talk]{"entity":"phrase","role":"subject"} in [the village]{"entity":"phrase","role":"place"}?
    - Is [it]{"entity":"phrase","role":"subject"} [common gossip]{"entity":"phrase","role":"object"} below stairs?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [intend]{"entity":"phrase","role":"verb"} to [kill]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - Was [the blow]{"entity":"phrase","role":"subject"} [struck]{"entity":"phrase","role":"verb"} wilfully?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did you [come]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"} with [a letter of introduction]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - By [not himself]{"entity":"phrase","role":"object"}, do you mean [drunk]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Were you [dependent]{"entity":"phrase","role":"quality"} on [him]{"entity":"phrase","role":"company"} for [your income]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - And did [he]{"entity":"phrase","role":"subject"} [give way]{"entity":"phrase","role":"verb"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Were you in [service]{"entity":"phrase","role":"place"} [before]{"entity":"phrase","role":"time"} you [came]{"entity":"phrase","role":"anchor_verb"} to [Stavely]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is [the spaniel]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"}?
    - Have you [a dog]{"entity":"phrase","role":"object"} of your own?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wipe]{"entity":"phrase","role":"verb"} [the handle]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it [the rule]{"entity":"phrase","role":"subject"} that [guests' letters]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} through [the butler]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is there [anything]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"} of [the four hundred pounds]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you [have words]{"entity":"phrase","role":"verb"} with [Sir Aubrey]{"entity":"phrase","role":"company"} [after dinner]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [repent]{"entity":"phrase","role":"verb"} of [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [rouse]{"entity":"phrase","role":"verb"} [the household]{"entity":"phrase","role":"object"}?
    - Did you [breathe a word]{"entity":"phrase","role":"verb"} of [it]{"entity":"phrase","role":"object"} to [your mistress]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is there [an understanding]{"entity":"phrase","role":"subject"} between you and [Miss Ferrand]{"entity":"phrase","role":"company"}?
    - Had [he]{"entity":"phrase","role":"subject"} [made advances]{"entity":"phrase","role":"verb"} to you?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a bolt]{"entity":"phrase","role":"subject"} on [the garden door]{"entity":"phrase","role":"place"}?
    - Does [the estate]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [a night watchman]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [shielding]{"entity":"phrase","role":"verb"} [your brother]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [take]{"entity":"phrase","role":"verb"} [a pipe]{"entity":"phrase","role":"object"}, Doctor?
    - Does [Lady Cecily]{"entity":"phrase","role":"subject"} [smoke]{"entity":"phrase","role":"verb"}?
- intent: which_is_it
  examples: |
    - I have you in [the conservatory]{"entity":"phrase","role":"place"} and also in [bed]{"entity":"phrase","role":"place"}, and both on your own word.
- intent: why_not
  examples: |
    - Why did you not [knock]{"entity":"phrase","role":"verb"}?
