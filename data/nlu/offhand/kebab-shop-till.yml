version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - whos [big col]{"entity":"phrase","role":"object"}
    - What [envelope]{"entity":"phrase","role":"object"} would that be?
- intent: ask_account
  examples: |
    - Walk me through [closing time]{"entity":"phrase","role":"time"}, Emre, nice and slow.
- intent: ask_amount
  examples: |
    - How much was in [the till]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much u still [got]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - how much all in
    - Tot it all up for me, Emre, what does [it]{"entity":"phrase","role":"subject"} [come to]{"entity":"phrase","role":"verb"}?
    - over the whole year how much did u [skim]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  examples: |
    - Was it [for the rent]{"entity":"phrase","role":"reason"} or [for the bookies]{"entity":"phrase","role":"reason"}, Emre?
    - [front]{"entity":"phrase","role":"means"} or [back]{"entity":"phrase","role":"means"}
    - [boredom]{"entity":"phrase","role":"reason"} or [actual need]{"entity":"phrase","role":"reason"}
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Had you [planned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, Emre, or was it [spur of the moment]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [the delivery lad]{"entity":"phrase","role":"subject"} [cheerful]{"entity":"phrase","role":"quality"} or [a bit twitchy]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - u on [the till]{"entity":"phrase","role":"place"} or just [the fryers]{"entity":"phrase","role":"place"} mostly
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the shutter]{"entity":"phrase","role":"object"} up [on purpose]{"entity":"phrase","role":"quality"} or [by mistake]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - [vape]{"entity":"phrase","role":"object"} or [rollies]{"entity":"phrase","role":"object"}
- intent: ask_count
  examples: |
    - how many [orders]{"entity":"phrase","role":"asked"} [came in]{"entity":"phrase","role":"verb"} [after 2]{"entity":"phrase","role":"time"}
    - how many [keys]{"entity":"phrase","role":"asked"} did u [hand in]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - How many [ciggies]{"entity":"phrase","role":"asked"} do you [get through]{"entity":"phrase","role":"verb"} in a night, Emre?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [dips in the till]{"entity":"phrase","role":"asked"} altogether
- intent: ask_doer
  examples: |
    - who [pulled]{"entity":"phrase","role":"verb"} [the shutter]{"entity":"phrase","role":"object"} down [that night]{"entity":"phrase","role":"time"}
    - who [served]{"entity":"phrase","role":"verb"} [the last guy]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [knew]{"entity":"phrase","role":"verb"} about [the debt]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - ok so who do u think [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - and whose [bright idea]{"entity":"phrase","role":"object"} was that
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [told]{"entity":"phrase","role":"verb"} u [yusuf]{"entity":"phrase","role":"subject"} was [away]{"entity":"phrase","role":"quality"}
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [put]{"entity":"phrase","role":"verb"} you on to [this moneylender chap]{"entity":"phrase","role":"company"} in the first place?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Go on, who [won]{"entity":"phrase","role":"verb"} [the arm wrestle]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Aw, who's [feeding]{"entity":"phrase","role":"verb"} [your cat]{"entity":"phrase","role":"object"} while you're stuck in here?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who's meant to [sign off]{"entity":"phrase","role":"verb"} [the float]{"entity":"phrase","role":"object"} at the end of the night?
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - who [started]{"entity":"phrase","role":"verb"} [the shouting match]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what was [kelsey]{"entity":"phrase","role":"subject"} doing [while]{"entity":"phrase","role":"time"} u [mopped]{"entity":"phrase","role":"anchor_verb"}
    - and [after that]{"entity":"phrase","role":"time"}?? what'd u do
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - Come on, Emre, what were you really doing in [the stockroom]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - How long was [he]{"entity":"phrase","role":"subject"} in [the loo]{"entity":"phrase","role":"place"}?
    - how long were u in [the alley]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long u been at [the shop]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - Ooh, and how long have you two been [an item]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  examples: |
    - So how did you [get]{"entity":"phrase","role":"verb"} back [in]{"entity":"phrase","role":"goal"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} open, Emre?
    - How did you [carry]{"entity":"phrase","role":"verb"} [all those coins]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How could you [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} think it was the driver?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - how [sure]{"entity":"phrase","role":"quality"} r u on [the time]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Yusuf]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [popped in]{"entity":"phrase","role":"anchor_verb"}?
    - hows [he]{"entity":"phrase","role":"subject"} been [acting]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will [your mum]{"entity":"phrase","role":"subject"} [manage]{"entity":"phrase","role":"verb"} without your wages, Emre?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - Now how would you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} [hadn't]{"entity":"phrase","role":"negation"} [been]{"entity":"phrase","role":"verb"} to [the bank]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how'd u [meet]{"entity":"phrase","role":"verb"} [big col]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how'd u [find out]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"subject"} got [done]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - so how'd [that]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [keep]{"entity":"phrase","role":"verb"} out of the way of [the camera]{"entity":"phrase","role":"object"}, then?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how does [cashing up]{"entity":"phrase","role":"subject"} normally [work]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how'd u [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_until
  examples: |
    - What time were you [serving]{"entity":"phrase","role":"verb"} till?
- intent: ask_what
  examples: |
    - what was in [the carrier bag]{"entity":"phrase","role":"place"}
    - what did u [use]{"entity":"phrase","role":"verb"} on [the drawer]{"entity":"phrase","role":"object"}
    - What did [Kelsey]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} you?
    - what did [yusuf]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} out of [the safe]{"entity":"phrase","role":"source"}
    - what was on [the note]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what was [the hoodie guy]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} on [his feet]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [col]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to u
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - so what do u actually [do]{"entity":"phrase","role":"verb"} on [a shift]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - Did they feed you, what did you [have]{"entity":"phrase","role":"verb"} for your supper?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - so what now for u
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - what r [ppl]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} about [yusuf]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - wdym "[sorted]{"entity":"phrase","role":"object"}"
    - When you say [a bit short]{"entity":"phrase","role":"object"}, Emre, what does that mean exactly?
    - define [ages]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was on [the telly over the counter]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [make]{"entity":"phrase","role":"verb"} of [Yusuf]{"entity":"phrase","role":"object"} as a boss?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - what did [the boss]{"entity":"phrase","role":"subject"} [decide]{"entity":"phrase","role":"verb"} in the end, yes or no
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - And what were you [doing]{"entity":"phrase","role":"verb"} with yourself before the kebabs came along?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - what [breed]{"entity":"phrase","role":"asked"} is [he]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - whats the drill for [refunds]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - what'd u [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the big barney]{"entity":"phrase","role":"subject"} on [Thursday]{"entity":"phrase","role":"time"} about, then?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - ok what actually [happened]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What sort of [lock]{"entity":"phrase","role":"asked"} is on [the back door]{"entity":"phrase","role":"place"}, Emre?
- intent: ask_when
  examples: |
    - when did [kelsey]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back out
    - When were you [last]{"entity":"phrase","role":"pick"} in [the stockroom]{"entity":"phrase","role":"place"}, Emre?
    - when did [the meat delivery]{"entity":"phrase","role":"subject"} [turn up]{"entity":"phrase","role":"verb"}
    - when did u [finish]{"entity":"phrase","role":"verb"}
    - When did [Darren]{"entity":"phrase","role":"subject"} [get back]{"entity":"phrase","role":"verb"} from [his last drop]{"entity":"phrase","role":"source"}?
    - when'd u [last]{"entity":"phrase","role":"pick"} [open]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did u [decide]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: security}
  examples: |
    - when does [the alarm]{"entity":"phrase","role":"subject"} [arm]{"entity":"phrase","role":"verb"} itself
- intent: ask_where
  examples: |
    - and where'd u [go]{"entity":"phrase","role":"verb"} [then]{"entity":"phrase","role":"time"}
    - Where did you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - Where did [Darren]{"entity":"phrase","role":"subject"} [park]{"entity":"phrase","role":"verb"} [his moped]{"entity":"phrase","role":"object"}?
    - where was [the key]{"entity":"phrase","role":"subject"} [when]{"entity":"phrase","role":"time"} u [left]{"entity":"phrase","role":"anchor_verb"}
    - Where did you [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}?
    - which way did [the hoodie guy]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"}
    - Where did you [put]{"entity":"phrase","role":"verb"} [the screwdriver]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Help me out, Emre, where should I be [looking]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the bag]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}, Emre?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - And whereabouts are you [living]{"entity":"phrase","role":"verb"} these days?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - where'd u [hear]{"entity":"phrase","role":"verb"} [the code]{"entity":"phrase","role":"subject"} had [changed]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [grow up]{"entity":"phrase","role":"verb"}, Emre, round here?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - nah where were u really
- intent: ask_who
  examples: |
    - Who was [the last doner]{"entity":"phrase","role":"subject"} for?
    - Who did [she]{"entity":"phrase","role":"subject"} [walk off]{"entity":"phrase","role":"verb"} with?
    - who was [the envelope]{"entity":"phrase","role":"subject"} meant for
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - who should i [talk]{"entity":"phrase","role":"verb"} to next u reckon
- intent: ask_who
  metadata: {topic: introduction}
  examples: |
    - Who did you [go through]{"entity":"phrase","role":"verb"} to get the job at Yusuf's?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - who'd u [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you so [frightened]{"entity":"phrase","role":"quality"} of, Emre?
- intent: ask_why
  examples: |
    - why did [yusuf]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}
    - why'd u [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} man
    - What did you [go]{"entity":"phrase","role":"verb"} in [the freezer]{"entity":"phrase","role":"goal"} for?
    - Why was [the radio]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} on?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why'd u [quit]{"entity":"phrase","role":"verb"} [the pizza place]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [saturday]{"entity":"phrase","role":"time"} tho and not any other night
    - What made you [pick]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"} rather than [the safe]{"entity":"phrase","role":"excluded"}?
    - Of all the places to hide it, why [the chest freezer]{"entity":"phrase","role":"place"}?
- intent: assert
  examples: |
    - so u [went]{"entity":"phrase","role":"verb"} back for [ur charger]{"entity":"phrase","role":"object"}
    - You must be [cross]{"entity":"phrase","role":"quality"} with me for keeping on, Emre.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [stuffed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} down [your apron]{"entity":"phrase","role":"goal"}, didn't you, Emre?
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [Kelsey]{"entity":"phrase","role":"subject"} hasn't [got]{"entity":"phrase","role":"verb"} [the foggiest]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - [That poor girl]{"entity":"phrase","role":"subject"} [got the sack]{"entity":"phrase","role":"verb"} for it and you [stood]{"entity":"phrase","role":"verb"} there slicing onions.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You'd [made your mind up]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you even [clocked on]{"entity":"phrase","role":"anchor_verb"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So you're the poor soul who [mops]{"entity":"phrase","role":"verb"} and [locks up]{"entity":"phrase","role":"verb"} [every night]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [gutted]{"entity":"phrase","role":"quality"}, Emre.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - u [rang]{"entity":"phrase","role":"verb"} [those voids]{"entity":"phrase","role":"object"} thru [deliberately]{"entity":"phrase","role":"quality"}
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - so [the whole lot]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} to [big col]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You were [fuming]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"} [over the docked wages]{"entity":"phrase","role":"reason"}, weren't you?
- intent: assert
  metadata: {topic: reported}
  examples: |
    - And you [never]{"entity":"phrase","role":"negation"} [breathed a word]{"entity":"phrase","role":"verb"} to [Yusuf]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You've got [a bit of a crush]{"entity":"phrase","role":"object"} on [her]{"entity":"phrase","role":"company"}, Emre, it's all over your face.
- intent: assert
  metadata: {topic: security}
  examples: |
    - So [the camera over the till]{"entity":"phrase","role":"subject"} is just [a dummy]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - I reckon you're [protecting]{"entity":"phrase","role":"verb"} [your little brother]{"entity":"phrase","role":"object"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - we're gonna check that u know
    - If I have a rummage in [your locker]{"entity":"phrase","role":"place"}, am I going to find anything, Emre?
    - I will be asking [your mum]{"entity":"phrase","role":"evidence"}, mind.
    - so ur [bank statement]{"entity":"phrase","role":"evidence"}s gonna be clean when it comes
- intent: catch_slip
  examples: |
    - i never said [twenties]{"entity":"phrase","role":"object"}
    - Hang on, Emre, who mentioned [a blue bag]{"entity":"phrase","role":"object"}?
    - how do u know it was [a screwdriver]{"entity":"phrase","role":"object"}, i didnt tell u that
    - We've kept [the amount]{"entity":"phrase","role":"object"} very quiet, so how come you know it?
    - nobody told u about [the charity tin]{"entity":"phrase","role":"object"}
- intent: charge
  examples: |
    - charge [emre]{"entity":"phrase","role":"object"} w the theft [cos he owed big col]{"entity":"phrase","role":"reason"}
    - I'm charging you, Emre, with forcing the till with [a screwdriver]{"entity":"phrase","role":"means"}, going by [the void log]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - check [the taxi thing]{"entity":"phrase","role":"object"}
    - Could somebody check that with [the cab office]{"entity":"phrase","role":"company"} for me?
    - check it
    - Get on to [the bookies]{"entity":"phrase","role":"company"} and see if that holds water.
- intent: cite_evidence
  examples: |
    - [the bookies cam]{"entity":"phrase","role":"evidence"} has u [there]{"entity":"phrase","role":"place"} [at 9]{"entity":"phrase","role":"time"}
    - [A lady in the flats opposite]{"entity":"phrase","role":"evidence"} saw you at [the back door]{"entity":"phrase","role":"place"} [at four]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [kelsey]{"entity":"phrase","role":"subject"} says u [left]{"entity":"phrase","role":"verb"} [at 3]{"entity":"phrase","role":"time"}
    - Well, that's not what [Yusuf]{"entity":"phrase","role":"subject"} told me, Emre.
    - according to [ur brother]{"entity":"phrase","role":"subject"} u [had]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"}
    - You say [two hundred]{"entity":"phrase","role":"object"}, [your boss]{"entity":"phrase","role":"subject"} says [nine]{"entity":"phrase","role":"object"}.
    - compare [2]{"entity":"phrase","role":"number"} and [5]{"entity":"phrase","role":"number"}
    - Only [Darren]{"entity":"phrase","role":"subject"} reckons [the shutter]{"entity":"phrase","role":"object"} was already [down]{"entity":"phrase","role":"quality"}.
    - [she]{"entity":"phrase","role":"subject"} told me u [went]{"entity":"phrase","role":"verb"} back [inside]{"entity":"phrase","role":"goal"} tho
    - Funny, because [your mum]{"entity":"phrase","role":"subject"} has you [getting in]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}.
- intent: doubt
  examples: |
    - yeah no not buying it
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - It doesn't look great from this side of the table, Emre.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - and [the cam]{"entity":"phrase","role":"subject"} just happens to [die]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
    - wow convenient timing
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [40 mins]{"entity":"phrase","role":"length"} to take the bins out??
    - Oh, Emre, nobody [cleans]{"entity":"phrase","role":"verb"} [a fryer]{"entity":"phrase","role":"object"} in the pitch dark.
    - who even does that
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - right so [everyones]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} but u
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - it was [3 days ago]{"entity":"phrase","role":"time"} how do u not [remember]{"entity":"phrase","role":"verb"}
    - [2:17]{"entity":"phrase","role":"time"}. weirdly exact
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Oh, you daft lad, what a mess to get into.
- intent: explain
  examples: |
    - Help me understand that one, Emre.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - u get how sus that looks right
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Funny you [paid off]{"entity":"phrase","role":"verb"} [Col]{"entity":"phrase","role":"object"} [the very next morning]{"entity":"phrase","role":"time"}, isn't it?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Bit of a long way to [go]{"entity":"phrase","role":"verb"} for [a pint of milk]{"entity":"phrase","role":"object"}, isn't it?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - why would [kelsey]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up
    - [Two people]{"entity":"phrase","role":"subject"} with no reason to fib, and they've both [dreamt it up]{"entity":"phrase","role":"verb"}?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - You can [remember]{"entity":"phrase","role":"verb"} [every order]{"entity":"phrase","role":"object"} but not who locked up?
- intent: follow_up
  examples: |
    - no i mean [the front shutter]{"entity":"phrase","role":"object"}
    - Sorry, I meant [the Saturday]{"entity":"phrase","role":"time"}, silly me.
    - no the time [before that]{"entity":"phrase","role":"time"}
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - if u were me what would u do
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - cool if i [look]{"entity":"phrase","role":"verb"} thru [ur phone]{"entity":"phrase","role":"object"}
    - Would you mind awfully if we [took]{"entity":"phrase","role":"verb"} [your fingerprints]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - what if [yusuf]{"entity":"phrase","role":"subject"} had [walked in]{"entity":"phrase","role":"verb"}
    - Would you have [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back if the horse had won?
    - If we hadn't caught you, would you have [carried on]{"entity":"phrase","role":"verb"}?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - tbf on those wages id be tempted too
- intent: quote
  examples: |
    - u literally just said u [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - ok so its [3am]{"entity":"phrase","role":"time"}, [shop]{"entity":"phrase","role":"subject"}s [empty]{"entity":"phrase","role":"quality"}
    - Now, [the last customer]{"entity":"phrase","role":"subject"}'s [gone]{"entity":"phrase","role":"verb"} and you've [got]{"entity":"phrase","role":"verb"} [the mop]{"entity":"phrase","role":"object"} out.
    - [Saturday night]{"entity":"phrase","role":"time"}, [queue]{"entity":"phrase","role":"subject"} out the door, you can hardly hear yourself think.
- intent: still_story
  examples: |
    - sticking with that?
- intent: verify
  examples: |
    - [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way?
    - u [spoken]{"entity":"phrase","role":"verb"} to [yusuf]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}
    - did [darren]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u
    - wasnt [the back door]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - Didn't [Yusuf]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} with him?
    - did [anything]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"} out of [the drawer]{"entity":"phrase","role":"source"}
    - Had [anyone]{"entity":"phrase","role":"subject"} [moved]{"entity":"phrase","role":"verb"} [the stool]{"entity":"phrase","role":"object"}?
    - was [anything else]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"}
    - Were you [on your own]{"entity":"phrase","role":"alone"} by then?
    - was [the light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"} in [the office]{"entity":"phrase","role":"place"}
    - Did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} behind [the counter]{"entity":"phrase","role":"goal"} at all?
    - did u [meet]{"entity":"phrase","role":"verb"} [col]{"entity":"phrase","role":"object"} [sunday]{"entity":"phrase","role":"time"}
    - Did you [count]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [there and then]{"entity":"phrase","role":"time"}?
    - [drawer]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} already?
    - Did [Kelsey]{"entity":"phrase","role":"subject"} [wait]{"entity":"phrase","role":"verb"} for you [outside]{"entity":"phrase","role":"place"}?
    - did [anything]{"entity":"phrase","role":"subject"} [get broken]{"entity":"phrase","role":"verb"}
    - Hadn't you already [handed back]{"entity":"phrase","role":"verb"} [your key]{"entity":"phrase","role":"object"}?
    - did u [decline]{"entity":"phrase","role":"verb"} [the overtime]{"entity":"phrase","role":"object"}
    - Did you [pop in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} [before work]{"entity":"phrase","role":"time"}?
    - Has [Col]{"entity":"phrase","role":"subject"} [been round]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
    - was [the grill]{"entity":"phrase","role":"subject"} still [hot]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you [got]{"entity":"phrase","role":"verb"} [your own key to the shutter]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [help]{"entity":"phrase","role":"verb"} u
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You can see why I'd raise an eyebrow, can't you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [ur mum]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}
    - Do you think [Yusuf]{"entity":"phrase","role":"subject"} had [twigged]{"entity":"phrase","role":"verb"}, Emre?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - u were just gonna [let]{"entity":"phrase","role":"verb"} [kelsey]{"entity":"phrase","role":"object"} take the fall?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone]{"entity":"phrase","role":"subject"} [back]{"entity":"phrase","role":"verb"} you up on that, love?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - can we [search]{"entity":"phrase","role":"verb"} [ur room]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [heaving]{"entity":"phrase","role":"quality"} [after]{"entity":"phrase","role":"time"} [the clubs]{"entity":"phrase","role":"anchor"} [shut]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - [kelsey]{"entity":"phrase","role":"subject"} [acting]{"entity":"phrase","role":"verb"} [weird]{"entity":"phrase","role":"quality"} at all
- intent: verify
  metadata: {topic: drink}
  examples: |
    - u [have]{"entity":"phrase","role":"verb"} [a few beers]{"entity":"phrase","role":"object"} [after close]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [cashing up]{"entity":"phrase","role":"subject"} part of your job, Emre, or do they keep you on the grill?
- intent: verify
  metadata: {topic: future}
  examples: |
    - gonna [look]{"entity":"phrase","role":"verb"} for [another job]{"entity":"phrase","role":"object"} after this?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - u always [stay]{"entity":"phrase","role":"verb"} [that late]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Any [gossip]{"entity":"phrase","role":"object"} doing the rounds on [the parade]{"entity":"phrase","role":"place"}?
    - You must [hear]{"entity":"phrase","role":"verb"} [all sorts of rumours]{"entity":"phrase","role":"object"} over that counter, surely?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [get]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from [Kelsey]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u [mean]{"entity":"phrase","role":"verb"} to [break]{"entity":"phrase","role":"verb"} [the drawer]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - was it [ur cousin]{"entity":"phrase","role":"subject"} that [introduced]{"entity":"phrase","role":"verb"} u
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the takings]{"entity":"phrase","role":"subject"} were still in [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Yusuf]{"entity":"phrase","role":"subject"}'s [telling porkies]{"entity":"phrase","role":"verb"}, is he?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - by [borrowed]{"entity":"phrase","role":"object"} u mean nicked?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Things a bit [tight]{"entity":"phrase","role":"quality"} this month, Emre?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - And did [anything]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} of [your chat about a raise]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - [worked]{"entity":"phrase","role":"verb"} [anywhere else]{"entity":"phrase","role":"place"} before this?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - [got]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Have you [texted]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - [gloves]{"entity":"phrase","role":"object"}?
    - u [wipe]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"} down [after]{"entity":"phrase","role":"time"}
    - Was that why you [turned]{"entity":"phrase","role":"verb"} [the camera]{"entity":"phrase","role":"object"} to the wall, so it wouldn't catch you?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is there [a rule]{"entity":"phrase","role":"subject"} about two of you counting it?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is there [any of the money]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}, Emre?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - any [beef]{"entity":"phrase","role":"object"} with [yusuf]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: really}
  examples: |
    - is that really what went down or is there another version
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} been [nicked]{"entity":"phrase","role":"verb"} before
- intent: verify
  metadata: {topic: regret}
  examples: |
    - [feel bad]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - u [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}?
    - Did you [ring]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"company"} [when]{"entity":"phrase","role":"time"} you [saw]{"entity":"phrase","role":"anchor_verb"} [the drawer]{"entity":"phrase","role":"anchor"} hanging out?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - u and [kelsey]{"entity":"phrase","role":"company"} a thing?
- intent: verify
  metadata: {topic: security}
  examples: |
    - [shop]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [cams]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - u [covering]{"entity":"phrase","role":"verb"} for [someone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - u [notice]{"entity":"phrase","role":"verb"} [a silver corsa]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - u [smoke]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} from [the alley]{"entity":"phrase","role":"source"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [any smoke]{"entity":"phrase","role":"subject"} coming from [the kitchen]{"entity":"phrase","role":"source"} that shouldn't have been?
- intent: which_is_it
  examples: |
    - First you [walked]{"entity":"phrase","role":"verb"} and now you got [a cab]{"entity":"phrase","role":"means"}, so which is it, Emre?
- intent: why_lie
  examples: |
    - So why fib about [the cab]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - why not just [ask]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [an advance]{"entity":"phrase","role":"object"}
