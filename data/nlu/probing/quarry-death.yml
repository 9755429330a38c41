version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You killed him, Owen.
- intent: acknowledge
  examples: |
    - All right, there's no hurry.
- intent: ask_about
  examples: |
    - What [tickets]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [the years before the quarry]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Take me through [Friday afternoon]{"entity":"phrase","role":"time"} from the dinner break.
- intent: ask_amount
  examples: |
    - How much [explosive]{"entity":"phrase","role":"asked"} did you [draw]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much have you still [got]{"entity":"phrase","role":"verb"} put by from it?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Over the two years, what did you [make]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_choice
  examples: |
    - Was it [over Sian]{"entity":"phrase","role":"reason"} or [over the stone]{"entity":"phrase","role":"reason"}?
    - Was [he]{"entity":"phrase","role":"subject"} [facing]{"entity":"phrase","role":"verb"} you or [walking away]{"entity":"phrase","role":"verb"}?
    - Was it [temper]{"entity":"phrase","role":"reason"} or [fear]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Did you [decide]{"entity":"phrase","role":"verb"} on [the way up]{"entity":"phrase","role":"place"}, or only when he turned his back?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [laughing]{"entity":"phrase","role":"verb"} when he said it, or was he [serious]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Were you trying to [grab]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} or to [shove]{"entity":"phrase","role":"verb"} him?
- intent: ask_choice
  metadata: {topic: liar}
  examples: |
    - Is [the weighbridge clerk]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"}, or merely [blind]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: procedure}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} is [the siren]{"entity":"phrase","role":"subject"} meant to [sound]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - Are you on twenty a day, or how many [cigarettes]{"entity":"phrase","role":"asked"} is it?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [loads]{"entity":"phrase","role":"asked"} [went]{"entity":"phrase","role":"verb"} off the books in all?
    - So how many [men]{"entity":"phrase","role":"asked"} does that make on [site]{"entity":"phrase","role":"place"}, in total?
- intent: ask_doer
  examples: |
    - Who [found]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [let on]{"entity":"phrase","role":"verb"} that [he]{"entity":"phrase","role":"subject"} had [written]{"entity":"phrase","role":"verb"} to [the inspectorate]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [introduced]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to [Sian]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [got the better]{"entity":"phrase","role":"verb"} of [that fight]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who is supposed to [give]{"entity":"phrase","role":"verb"} [the all-clear]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [Rhys]{"entity":"phrase","role":"subject"} do [when]{"entity":"phrase","role":"time"} [the siren]{"entity":"phrase","role":"anchor"} [went]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - You weren't checking fuses, so what were you actually doing?
- intent: ask_duration
  examples: |
    - How long did you [stay]{"entity":"phrase","role":"verb"} with [the body]{"entity":"phrase","role":"company"}?
    - How long had [he]{"entity":"phrase","role":"subject"} been [waiting]{"entity":"phrase","role":"verb"} for you?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long had you [known]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [get down]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"goal"}?
    - How did [they]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you [that last morning]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is it from [the magazine]{"entity":"phrase","role":"source"} to [the top]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will you [face]{"entity":"phrase","role":"verb"} [Sian]{"entity":"phrase","role":"object"} now?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How did you [hurt]{"entity":"phrase","role":"verb"} [your shoulder]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} would be up there [alone]{"entity":"phrase","role":"alone"}?
    - How did you [find out]{"entity":"phrase","role":"verb"} about [him and Sian]{"entity":"phrase","role":"object"}?
    - How did [word]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} you that he'd been to the inspector?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [fall in]{"entity":"phrase","role":"verb"} with [Gareth]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How were you [told]{"entity":"phrase","role":"verb"} that [he]{"entity":"phrase","role":"subject"} was [dead]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the strike ballot]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} really [go over]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the explosives store]{"entity":"phrase","role":"subject"} [protected]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - How thick was [the mist]{"entity":"phrase","role":"subject"} up there?
- intent: ask_more
  examples: |
    - He laughed, you say, and then?
- intent: ask_until
  examples: |
    - Till what time were you [drilling]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What was in [his notebook]{"entity":"phrase","role":"place"}?
    - Which [hand]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - What did [he]{"entity":"phrase","role":"subject"} [photograph]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What [question]{"entity":"phrase","role":"asked"} should I be [asking]{"entity":"phrase","role":"verb"} the others?
- intent: ask_what
  metadata: {topic: awareness}
  examples: |
    - What does [the manager]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about the missing loads?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Which [jacket]{"entity":"phrase","role":"asked"} did you [have on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} when he saw you?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What was [Sian]{"entity":"phrase","role":"subject"} like when you broke it to her?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What is [a shotfirer]{"entity":"phrase","role":"subject"} [responsible]{"entity":"phrase","role":"quality"} for, besides the bang?
    - What does [your working day]{"entity":"phrase","role":"subject"} [consist]{"entity":"phrase","role":"verb"} of?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What [went through]{"entity":"phrase","role":"verb"} [your mind]{"entity":"phrase","role":"object"} as you looked down?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What's going to [become]{"entity":"phrase","role":"verb"} of [your boys]{"entity":"phrase","role":"object"}?
    - What will you [say]{"entity":"phrase","role":"verb"} to [his mother]{"entity":"phrase","role":"company"} when you see her?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the word]{"entity":"phrase","role":"subject"} in [the Quarryman's Arms]{"entity":"phrase","role":"place"}?
    - What [tales]{"entity":"phrase","role":"asked"} were [doing the rounds]{"entity":"phrase","role":"verb"} about [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - "[He went over]{"entity":"phrase","role":"object"}" is doing a lot of work, so what do you mean by it?
    - What's "[a misfire]{"entity":"phrase","role":"object"}", in layman's terms?
    - What did you mean just now by "[not this time]{"entity":"phrase","role":"object"}"?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What sort of [man]{"entity":"phrase","role":"asked"} was [he]{"entity":"phrase","role":"subject"}, in your view?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [resulted]{"entity":"phrase","role":"verb"} from [the safety inspection]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What [brought]{"entity":"phrase","role":"verb"} you back from [Australia]{"entity":"phrase","role":"source"} all those years ago?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [breed]{"entity":"phrase","role":"asked"} is [your dog]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do to [keep]{"entity":"phrase","role":"verb"} yourself out of [the picture]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What [happens]{"entity":"phrase","role":"verb"}, by the book, between the siren and the shot?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did [the stone money]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What had you and [Gareth]{"entity":"phrase","role":"company"} got to [quarrel]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What really [happened]{"entity":"phrase","role":"verb"} on [that ledge]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [Rhys]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} again?
    - What time did [Gareth]{"entity":"phrase","role":"subject"} [clock on]{"entity":"phrase","role":"verb"}?
    - When were you [last]{"entity":"phrase","role":"pick"} up on [the top bench]{"entity":"phrase","role":"place"}?
    - When did [the manager]{"entity":"phrase","role":"subject"} [drive up]{"entity":"phrase","role":"verb"}?
    - When did you [burn]{"entity":"phrase","role":"verb"} [the jacket]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} that he wasn't coming down?
- intent: ask_where
  examples: |
    - Where was [he]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"}?
    - Where did you [drive]{"entity":"phrase","role":"verb"} [after that]{"entity":"phrase","role":"time"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the false tickets]{"entity":"phrase","role":"object"}?
    - Where did [Dai]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the dumper]{"entity":"phrase","role":"object"}?
    - Where did you [pick up]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - You know the quarry, so where should my men be [searching]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [fell]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [his phone]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [meet]{"entity":"phrase","role":"verb"} [the man who buys the stone]{"entity":"phrase","role":"object"} originally?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [spend]{"entity":"phrase","role":"verb"} [your boyhood]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who did [the manager]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} to look for him?
    - Who were [the extra loads]{"entity":"phrase","role":"subject"} for?
    - Who were you [working]{"entity":"phrase","role":"verb"} with [that afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - Who was [the other woman]{"entity":"phrase","role":"subject"}?
- intent: ask_why
  examples: |
    - Why did [he]{"entity":"phrase","role":"subject"} [take off]{"entity":"phrase","role":"verb"} [his helmet]{"entity":"phrase","role":"object"}?
    - Why did you [move]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why [hang]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [the dumper driver]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - What did you really [go up]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} for?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the north face]{"entity":"phrase","role":"object"} in particular?
    - Why wait for [a Friday]{"entity":"phrase","role":"time"}?
    - Why [the bar]{"entity":"phrase","role":"object"}, when there was a whole hillside of rocks?
- intent: assert
  examples: |
    - So you [went up]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"} and [waited]{"entity":"phrase","role":"verb"}.
    - So [he]{"entity":"phrase","role":"subject"} was [alive]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}.
    - Then you must have [passed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} on [the path]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} and [rolled]{"entity":"phrase","role":"verb"} him over [the edge]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [Gareth]{"entity":"phrase","role":"subject"} had [found]{"entity":"phrase","role":"verb"} you out.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [let]{"entity":"phrase","role":"verb"} [young Rhys]{"entity":"phrase","role":"object"} believe he'd killed a man.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You'd [worked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} all out [the night before]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [inspecting the edge]{"entity":"phrase","role":"subject"} is [your job]{"entity":"phrase","role":"object"} and nobody else's.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have felt [betrayed]{"entity":"phrase","role":"quality"}.
    - You must have been [out of your mind]{"entity":"phrase","role":"quality"} with panic.
    - It must be [eating]{"entity":"phrase","role":"verb"} you alive.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - So you're telling me [it]{"entity":"phrase","role":"subject"} was [an accident]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [threw]{"entity":"phrase","role":"verb"} [his helmet]{"entity":"phrase","role":"object"} down after him to make it look like a slip.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You'd been [at each other's throats]{"entity":"phrase","role":"quality"} [since Easter]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You went home, ate your tea and [told]{"entity":"phrase","role":"verb"} [no one]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You and [his widow]{"entity":"phrase","role":"company"} were [lovers]{"entity":"phrase","role":"object"} once.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - [The whole shift]{"entity":"phrase","role":"subject"} has [closed ranks]{"entity":"phrase","role":"verb"} round somebody, and you with them.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - We're scraping [his fingernails]{"entity":"phrase","role":"evidence"} this afternoon, so what are we going to find?
- intent: catch_slip
  examples: |
    - I never told you he was lying [face down]{"entity":"phrase","role":"object"}.
    - Who said he'd been [hit]{"entity":"phrase","role":"object"}?
    - How do you know he fell from [the second bench]{"entity":"phrase","role":"object"}, when we didn't know it ourselves until today?
    - I don't recall saying his [phone]{"entity":"phrase","role":"object"} was missing.
    - Only somebody who was there could know about [the glove]{"entity":"phrase","role":"object"}.
- intent: charge
  examples: |
    - I charge [Owen Pritchard]{"entity":"phrase","role":"object"} with killing Gareth with [a pinch bar]{"entity":"phrase","role":"means"} [because he was about to report the thefts]{"entity":"phrase","role":"reason"}.
    - Charge [Pritchard]{"entity":"phrase","role":"object"} with murder on the evidence of [the burnt jacket]{"entity":"phrase","role":"evidence"}.
- intent: charge_talk
  examples: |
    - I have very nearly enough to charge you.
- intent: check_claim
  examples: |
    - Check [the siren times]{"entity":"phrase","role":"object"} against [the blast log]{"entity":"phrase","role":"evidence"}.
    - See whether [Dai]{"entity":"phrase","role":"company"} backs up [the flat battery]{"entity":"phrase","role":"object"}.
    - Check whether [that radio]{"entity":"phrase","role":"object"} works.
    - Get that confirmed.
- intent: cite_evidence
  examples: |
    - [A rambler]{"entity":"phrase","role":"evidence"} saw [two men]{"entity":"phrase","role":"object"} on the skyline [at ten to four]{"entity":"phrase","role":"time"}.
    - [His blood]{"entity":"phrase","role":"evidence"} is on [your pinch bar]{"entity":"phrase","role":"place"}.
    - [Your message]{"entity":"phrase","role":"evidence"} asks him to meet you at [the top]{"entity":"phrase","role":"place"} [at half past three]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Rhys]{"entity":"phrase","role":"subject"} says you [followed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} up.
    - [Sian]{"entity":"phrase","role":"subject"} tells me you [came]{"entity":"phrase","role":"verb"} to [the house]{"entity":"phrase","role":"goal"} [on Thursday]{"entity":"phrase","role":"time"}.
    - That's not [the manager's]{"entity":"phrase","role":"subject"} recollection.
    - You heard three sirens, and [Dai]{"entity":"phrase","role":"subject"} heard [none]{"entity":"phrase","role":"object"}.
    - According to [the weighbridge clerk]{"entity":"phrase","role":"subject"}, you [drove out]{"entity":"phrase","role":"verb"} [at four]{"entity":"phrase","role":"time"}.
    - [Your own wife]{"entity":"phrase","role":"subject"} says you [came home]{"entity":"phrase","role":"verb"} without [your jacket]{"entity":"phrase","role":"object"}.
    - Hold [2]{"entity":"phrase","role":"number"} up against [5]{"entity":"phrase","role":"number"}.
    - So why is [Dai]{"entity":"phrase","role":"subject"} telling me the fence was [up]{"entity":"phrase","role":"quality"} [at noon]{"entity":"phrase","role":"time"}?
- intent: demand
  examples: |
    - Look at me and answer the question.
- intent: doubt
  examples: |
    - No, Owen, I don't think so for a moment.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - He dies [the day before the inspector comes]{"entity":"phrase","role":"time"}, which is handy.
    - And [the fence]{"entity":"phrase","role":"subject"} happened to be down at exactly that spot.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - A man who'd worked that face for twenty years simply forgot where the edge was?
    - You ate your sandwiches in [a hailstorm]{"entity":"phrase","role":"place"}, for pleasure.
    - [Half an hour]{"entity":"phrase","role":"length"} is a long time to spend tying a bootlace.
    - It's a strange man who washes [his truck]{"entity":"phrase","role":"object"} before he's washed his hands.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - The last words your oldest friend ever spoke, and they've slipped your mind?
    - You remember [the colour of his flask]{"entity":"phrase","role":"object"} but not which of you was nearer the edge.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Take your time; I know he was your friend.
- intent: explain
  examples: |
    - Tell me how that's possible.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - What else am I supposed to think?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Is it just bad luck that [your radio]{"entity":"phrase","role":"subject"} went flat in those ten minutes?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [a widow]{"entity":"phrase","role":"subject"} lie about a thing like that?
- intent: follow_up
  examples: |
    - No, I mean [before the siren]{"entity":"phrase","role":"time"}.
    - I was talking about [his truck]{"entity":"phrase","role":"object"}.
    - And [after the blast]{"entity":"phrase","role":"time"}?
    - Not the top path, [the haul road]{"entity":"phrase","role":"object"}.
    - What about [Dai]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you make your next move, if you had my job?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you mind us taking [the pickup]{"entity":"phrase","role":"object"} away for a day?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [he]{"entity":"phrase","role":"subject"} had agreed to keep quiet, would he be alive?
    - What if [he]{"entity":"phrase","role":"subject"} had still been breathing when you got down?
    - Would you have hit him with it if [he]{"entity":"phrase","role":"subject"} hadn't stepped back?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - One shove, in a temper, is not the same as setting out to kill.
- intent: offer_comfort
  examples: |
    - Do you want a few minutes before we go on?
- intent: quote
  examples: |
    - You said he was [like a brother]{"entity":"phrase","role":"quality"} to you.
    - You said you [shouted]{"entity":"phrase","role":"verb"} [a warning]{"entity":"phrase","role":"object"}.
- intent: read_item
  examples: |
    - What does [the post-mortem]{"entity":"phrase","role":"evidence"} say about the skull?
- intent: read_rights
  examples: |
    - I must remind you that you're still under caution.
- intent: remark
  examples: |
    - So it's just [the two of you]{"entity":"phrase","role":"subject"}, and ninety feet of air.
    - [The mist]{"entity":"phrase","role":"subject"} is [coming down]{"entity":"phrase","role":"verb"} and the shift is nearly over.
    - That brings me to [the jacket]{"entity":"phrase","role":"object"}.
    - [He]{"entity":"phrase","role":"subject"}'s [standing]{"entity":"phrase","role":"verb"} with his back to the drop, and you're a yard away.
    - I went and stood on [that ledge]{"entity":"phrase","role":"place"} this morning.
    - Let's talk about [the ten minutes nobody can account for]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - Burning a jacket is not, on the whole, how innocence looks.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [The pathologist]{"entity":"phrase","role":"subject"} will be able to tell me if that's so.
    - I'm going to go up there and pace it out myself.
- intent: still_story
  examples: |
    - Is that what you'll be telling the coroner?
- intent: summary
  examples: |
    - Let me set out where I think we are.
- intent: verify
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [turn round]{"entity":"phrase","role":"verb"}?
    - Did you [stop]{"entity":"phrase","role":"verb"} at [the cabin]{"entity":"phrase","role":"place"} on your way out?
    - Have you [been round]{"entity":"phrase","role":"verb"} to see [Sian]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you coming?
    - Wasn't [the barrier]{"entity":"phrase","role":"subject"} [down]{"entity":"phrase","role":"quality"}?
    - Didn't [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a radio]{"entity":"phrase","role":"object"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"} with him?
    - Was [anyone]{"entity":"phrase","role":"subject"} [working]{"entity":"phrase","role":"verb"} on [the lower bench]{"entity":"phrase","role":"place"}?
    - Did [Gareth]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} where he was going?
    - Did you [feel]{"entity":"phrase","role":"verb"} for [a pulse]{"entity":"phrase","role":"object"}?
    - Did you [go]{"entity":"phrase","role":"verb"} to [the funeral]{"entity":"phrase","role":"goal"}?
    - Weren't you meant to be on [the south side]{"entity":"phrase","role":"place"}?
    - Isn't [that path]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"} [in winter]{"entity":"phrase","role":"time"}?
    - Hadn't [he]{"entity":"phrase","role":"subject"} already [clocked off]{"entity":"phrase","role":"verb"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} near [the edge]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [give way]{"entity":"phrase","role":"verb"}?
    - Has [anyone]{"entity":"phrase","role":"subject"} [touched]{"entity":"phrase","role":"verb"} [his locker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [drive]{"entity":"phrase","role":"verb"} [the excavator]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - Two men go up and one comes down, and you see how that looks?
    - Have you any idea how bad that sounds?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} that you knew?
    - Does [Sian]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you going to [leave]{"entity":"phrase","role":"verb"} [the lad]{"entity":"phrase","role":"object"} to answer for it at the inquest?
    - Could you have [lived]{"entity":"phrase","role":"verb"} with [Rhys]{"entity":"phrase","role":"object"} going to prison for it?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [any tools]{"entity":"phrase","role":"object"} up with you?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Will you [let]{"entity":"phrase","role":"verb"} [the doctor]{"entity":"phrase","role":"object"} look at your arms?
    - Is it all right if we [take]{"entity":"phrase","role":"verb"} [a cast of your boots]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [go up]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} with it already in your mind?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Had [he]{"entity":"phrase","role":"subject"} [seemed]{"entity":"phrase","role":"verb"} [low]{"entity":"phrase","role":"quality"} lately?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had either of you [had]{"entity":"phrase","role":"verb"} [a drink]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is it down to you to [clear]{"entity":"phrase","role":"verb"} [the face]{"entity":"phrase","role":"object"} before a blast?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Have you [children]{"entity":"phrase","role":"object"} of your own?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you [see]{"entity":"phrase","role":"verb"} [any life]{"entity":"phrase","role":"object"} for yourself after this?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Are [people]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} he jumped?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you mean to [push]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - Did you [fire]{"entity":"phrase","role":"verb"} [that shot]{"entity":"phrase","role":"object"} knowing he was underneath?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the edge]{"entity":"phrase","role":"subject"} was [undercut]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Rhys]{"entity":"phrase","role":"subject"} is [making]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Does "[barely touched him]{"entity":"phrase","role":"object"}" mean that you touched him?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - Do you really expect me to believe it's all [a blank]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Did [anybody]{"entity":"phrase","role":"subject"} [wish]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} harm?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [the union]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [learn]{"entity":"phrase","role":"verb"} [the trade]{"entity":"phrase","role":"object"} in [the army]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [ferrets]{"entity":"phrase","role":"object"}, or have I been misinformed?
    - Did [Gareth]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [scuff out]{"entity":"phrase","role":"verb"} [your footprints]{"entity":"phrase","role":"object"}?
    - Did you [take]{"entity":"phrase","role":"verb"} [his phone]{"entity":"phrase","role":"object"} so we wouldn't see your message?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Do [the site rules]{"entity":"phrase","role":"subject"} [require]{"entity":"phrase","role":"verb"} [a harness]{"entity":"phrase","role":"object"} up there?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is that what [paid]{"entity":"phrase","role":"verb"} for [the pickup]{"entity":"phrase","role":"object"}?
    - Did you [give]{"entity":"phrase","role":"verb"} [any of the money]{"entity":"phrase","role":"object"} to [your wife]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did [the two of you]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [make it up]{"entity":"phrase","role":"verb"} after the fight?
    - Were you still [angry]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"} when you went up there?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Would you [give]{"entity":"phrase","role":"verb"} anything to have that minute back?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [call]{"entity":"phrase","role":"verb"} [an ambulance]{"entity":"phrase","role":"object"}?
    - Have you [told]{"entity":"phrase","role":"verb"} [a living soul]{"entity":"phrase","role":"company"} until now?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [seeing]{"entity":"phrase","role":"verb"} [your wife]{"entity":"phrase","role":"object"}?
    - Do you still [love]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the top bench]{"entity":"phrase","role":"subject"} [fenced off]{"entity":"phrase","role":"quality"}?
    - Is there [a watchman]{"entity":"phrase","role":"subject"} on [the site]{"entity":"phrase","role":"place"} [after dark]{"entity":"phrase","role":"time"}?
    - Can anyone just [walk]{"entity":"phrase","role":"verb"} on to [the site]{"entity":"phrase","role":"goal"} from the footpath?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [choose]{"entity":"phrase","role":"verb"} [that spot]{"entity":"phrase","role":"object"} [because the weighbridge can't see it]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is it [Rhys]{"entity":"phrase","role":"object"} you're [covering]{"entity":"phrase","role":"verb"} for?
    - Has [the manager]{"entity":"phrase","role":"subject"} [put the frighteners]{"entity":"phrase","role":"verb"} on you?
    - Are you holding your tongue [for Sian's sake]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Have you [slept]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Surely a man in your trade doesn't [smoke]{"entity":"phrase","role":"verb"}?
    - Was [Gareth]{"entity":"phrase","role":"subject"} [a smoker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [cry out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you [notice]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} behind [the crusher]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Is [the ledge]{"entity":"phrase","role":"subject"} [visible]{"entity":"phrase","role":"quality"} from [the cabin]{"entity":"phrase","role":"source"}?
- intent: which_is_it
  examples: |
    - You were in the cabin, you said, and now you were close enough to hear him swear.
- intent: why_lie
  examples: |
    - Why did you tell me you'd stayed in [the cabin]{"entity":"phrase","role":"place"}?
- intent: why_not
  examples: |
    - Why didn't you [climb down]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"goal"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - You had a radio on your belt, so why didn't you [call for help]{"entity":"phrase","role":"verb"}?
