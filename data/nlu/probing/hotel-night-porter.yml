version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You're the thief, Mr Novak.
- intent: acknowledge
  examples: |
    - Fine, I'll take that as read.
- intent: anything_else
  examples: |
    - Is there anything you'd rather tell me than have me find?
- intent: ask_about
  examples: |
    - What [gentleman]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Tell me who Pavel Novak is when he's out of uniform.
- intent: ask_account
  examples: |
    - Give me [your shift]{"entity":"phrase","role":"time"} hour by hour.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Start again, and this time give me [the night]{"entity":"phrase","role":"time"} as it really went.
- intent: ask_amount
  examples: |
    - How much did [he]{"entity":"phrase","role":"subject"} [tip]{"entity":"phrase","role":"verb"} you?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much have you [got through]{"entity":"phrase","role":"verb"} so far?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did [it]{"entity":"phrase","role":"subject"} [come to]{"entity":"phrase","role":"verb"} when you'd counted it all?
- intent: ask_choice
  examples: |
    - Was it [need]{"entity":"phrase","role":"reason"} or [resentment]{"entity":"phrase","role":"reason"}?
    - Did you [carry]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out or [drop]{"entity":"phrase","role":"verb"} it down [the chute]{"entity":"phrase","role":"goal"}?
    - Did you do it [for your daughter]{"entity":"phrase","role":"reason"} or [for Lenny]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Did you [come]{"entity":"phrase","role":"verb"} to work meaning to do it, or was it [the spur of the moment]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Are you [paid]{"entity":"phrase","role":"verb"} to [patrol]{"entity":"phrase","role":"verb"}, or just to [sit]{"entity":"phrase","role":"verb"} at the desk?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [giving him the wrong key]{"entity":"phrase","role":"subject"} [an accident]{"entity":"phrase","role":"object"} or [not]{"entity":"phrase","role":"negation"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [settle]{"entity":"phrase","role":"verb"} by [card]{"entity":"phrase","role":"means"} or in [cash]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} or [vape]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [go out]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [guests]{"entity":"phrase","role":"asked"} have you [robbed]{"entity":"phrase","role":"verb"}, from first to last?
- intent: ask_doer
  examples: |
    - Who [relieved]{"entity":"phrase","role":"verb"} you [at seven]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who on the staff [knew]{"entity":"phrase","role":"verb"} about [the cash]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Which of you [thought]{"entity":"phrase","role":"verb"} of [it]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you which box was his?
- intent: ask_doer
  metadata: {topic: liar}
  examples: |
    - One of you is lying, so is it [she]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [came out on top]{"entity":"phrase","role":"verb"} in [the card game]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who is meant to [cover]{"entity":"phrase","role":"verb"} [the desk]{"entity":"phrase","role":"object"} when the porter is called away?
- intent: ask_doing
  examples: |
    - What did you do [for the rest of the night]{"entity":"phrase","role":"time"}?
    - What was [the chef]{"entity":"phrase","role":"subject"} doing in [the lobby]{"entity":"phrase","role":"place"} [at four]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [the barman]{"entity":"phrase","role":"subject"} [hang about]{"entity":"phrase","role":"verb"} [after closing]{"entity":"phrase","role":"time"}?
    - How long did [it]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you?
- intent: ask_duration
  metadata: {topic: really}
  examples: |
    - How long were you actually away from [the desk]{"entity":"phrase","role":"source"}, the boiler story aside?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long has [this romance with the chambermaid]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How did you [let yourself in]{"entity":"phrase","role":"verb"}?
    - How did you [copy]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}?
    - How did [she]{"entity":"phrase","role":"subject"} [get back in]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How can you be so [sure]{"entity":"phrase","role":"quality"} it was him?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [busy]{"entity":"phrase","role":"quality"} was [the lobby]{"entity":"phrase","role":"subject"} [at one]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Marta]{"entity":"phrase","role":"subject"} [behaving]{"entity":"phrase","role":"verb"} [at breakfast]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: family}
  examples: |
    - How is [your daughter]{"entity":"phrase","role":"subject"} [getting on]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"}, wishing him good morning afterwards?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will you [pay]{"entity":"phrase","role":"verb"} [the rent]{"entity":"phrase","role":"object"} after this?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} he'd [won]{"entity":"phrase","role":"verb"} at [the casino]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [get to know]{"entity":"phrase","role":"verb"} [a fence]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: past}
  examples: |
    - How did a trained engineer [end up]{"entity":"phrase","role":"verb"} carrying suitcases?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [avoid]{"entity":"phrase","role":"verb"} [the lobby camera]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [the handover]{"entity":"phrase","role":"subject"} usually [done]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - And after the pillow?
- intent: ask_until
  examples: |
    - How late did [the bar]{"entity":"phrase","role":"subject"} [stay open]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - Which [floor]{"entity":"phrase","role":"asked"} did [the lift]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} at?
    - What did you [find]{"entity":"phrase","role":"verb"} in [the envelope]{"entity":"phrase","role":"place"}?
    - What did you [wrap]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What am I [overlooking]{"entity":"phrase","role":"verb"}, in your opinion?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What had [the man on the stairs]{"entity":"phrase","role":"subject"} [got on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [she]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you at [the desk]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [state]{"entity":"phrase","role":"asked"} was [he]{"entity":"phrase","role":"subject"} in when he came to the desk?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What is there for [a night porter]{"entity":"phrase","role":"subject"} to [do]{"entity":"phrase","role":"verb"} once the bar has shut?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} for [supper]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will you [tell]{"entity":"phrase","role":"verb"} [your daughter]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do [the chambermaids]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean by "[a quiet night]{"entity":"phrase","role":"object"}"?
    - What counts as "[a minute or two]{"entity":"phrase","role":"object"}" in your vocabulary?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What [name]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What sort of [employer]{"entity":"phrase","role":"asked"} is [Mr Crane]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [came]{"entity":"phrase","role":"verb"} of [his complaint]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What was [your life]{"entity":"phrase","role":"subject"} like [before]{"entity":"phrase","role":"time"} you [came]{"entity":"phrase","role":"anchor_verb"} to [this country]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What kind of [bird]{"entity":"phrase","role":"asked"} do you [keep]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What [steps]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} not to be caught?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the procedure]{"entity":"phrase","role":"subject"} when a guest wants his box at night?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [treat]{"entity":"phrase","role":"verb"} yourself to with [it]{"entity":"phrase","role":"means"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What were [the couple in 412]{"entity":"phrase","role":"subject"} [arguing]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [protects]{"entity":"phrase","role":"verb"} [the deposit boxes]{"entity":"phrase","role":"object"}, apart from you?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did you [hear]{"entity":"phrase","role":"verb"} through [the door]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - And when did [she]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} again?
    - What time did [Mr Sandoval]{"entity":"phrase","role":"subject"} [go up]{"entity":"phrase","role":"verb"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [set foot]{"entity":"phrase","role":"verb"} in [412]{"entity":"phrase","role":"place"}?
    - When did you [go]{"entity":"phrase","role":"verb"} to [the locksmith]{"entity":"phrase","role":"goal"}?
    - When did [Marta]{"entity":"phrase","role":"subject"} [go off duty]{"entity":"phrase","role":"verb"}?
    - When did you [count]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When was the moment you [knew]{"entity":"phrase","role":"verb"} you were going to?
- intent: ask_where
  examples: |
    - Where did [the taxi]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [next]{"entity":"phrase","role":"time"}?
    - Where did you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [until the end of your shift]{"entity":"phrase","role":"time"}?
    - Where did [he]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [collected]{"entity":"phrase","role":"anchor_verb"} his key?
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [opened]{"entity":"phrase","role":"anchor_verb"} [the box]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where in [this hotel]{"entity":"phrase","role":"place"} ought I to [start]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [while]{"entity":"phrase","role":"time"} [the box]{"entity":"phrase","role":"anchor"} was being [emptied]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the rest of it]{"entity":"phrase","role":"subject"} [hidden]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where do you [go]{"entity":"phrase","role":"verb"} from here, Mr Novak?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where are you [living]{"entity":"phrase","role":"verb"} at present?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you and [Lenny]{"entity":"phrase","role":"company"} [first]{"entity":"phrase","role":"pick"} [cross paths]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where were you [born and raised]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where has [the missing three thousand]{"entity":"phrase","role":"subject"} been [spent]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: security}
  examples: |
    - Where are [the blind spots]{"entity":"phrase","role":"subject"}?
- intent: ask_who
  examples: |
    - Who did [she]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} with?
    - Who were [the sandwiches]{"entity":"phrase","role":"subject"} for?
    - Who did you [hand]{"entity":"phrase","role":"verb"} [the bag]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Who was it you [rang]{"entity":"phrase","role":"verb"} from [the desk]{"entity":"phrase","role":"source"}?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - To whom did you [report]{"entity":"phrase","role":"verb"} [the missing pass key]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Discretion is admirable in a porter, but whom are you [covering]{"entity":"phrase","role":"verb"} for?
- intent: ask_why
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [the passport]{"entity":"phrase","role":"object"}?
    - Why did [they]{"entity":"phrase","role":"subject"} [change]{"entity":"phrase","role":"verb"} [rooms]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: memory}
  examples: |
    - Why does [that one taxi]{"entity":"phrase","role":"subject"} [stick]{"entity":"phrase","role":"verb"} in your mind?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - What really [took]{"entity":"phrase","role":"verb"} you up to [the fourth floor]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [his box]{"entity":"phrase","role":"object"} and none of the others?
    - What was special about [ten past three]{"entity":"phrase","role":"time"}?
    - Why take [the dollars]{"entity":"phrase","role":"object"} and leave [the rings]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - So [nobody]{"entity":"phrase","role":"subject"} could have [come in]{"entity":"phrase","role":"verb"} without passing you.
    - So [the desk]{"entity":"phrase","role":"subject"} was [unattended]{"entity":"phrase","role":"quality"} for [nearly an hour]{"entity":"phrase","role":"length"}.
    - Then [the key]{"entity":"phrase","role":"subject"} was in [your pocket]{"entity":"phrase","role":"place"} [the whole time]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [opened]{"entity":"phrase","role":"verb"} [his box]{"entity":"phrase","role":"object"} and [helped yourself]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: appearance}
  examples: |
    - You must admit it [looks]{"entity":"phrase","role":"verb"} [dreadful]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [Mr Crane]{"entity":"phrase","role":"subject"} has [no idea]{"entity":"phrase","role":"object"} that you leave the desk.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [watched]{"entity":"phrase","role":"verb"} them search Marta's locker and said nothing.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You had [the key]{"entity":"phrase","role":"object"} [cut]{"entity":"phrase","role":"verb"} [a week earlier]{"entity":"phrase","role":"time"}, so don't tell me it wasn't planned.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So you're doorman, cashier and boot boy all in one.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must be [sick to death]{"entity":"phrase","role":"quality"} of being called "boy".
    - That must have [stung]{"entity":"phrase","role":"verb"}.
    - You must have been [shaking]{"entity":"phrase","role":"verb"} like a leaf.
- intent: assert
  metadata: {topic: informant}
  examples: |
    - [Somebody]{"entity":"phrase","role":"subject"} must have [told]{"entity":"phrase","role":"verb"} you the room would be empty.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You [meant]{"entity":"phrase","role":"verb"} him to find it empty.
- intent: assert
  metadata: {topic: pets}
  examples: |
    - So you've more or less [adopted]{"entity":"phrase","role":"verb"} [the kitchen cat]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - There's no love lost between you and [the manager]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [carry]{"entity":"phrase","role":"verb"} [a lighter]{"entity":"phrase","role":"object"}, so I assume you smoke.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - Is [the search of your locker]{"entity":"phrase","role":"evidence"} going to embarrass either of us?
- intent: catch_slip
  examples: |
    - I didn't say it was in [dollars]{"entity":"phrase","role":"object"}.
    - How did you know about [the rubber band]{"entity":"phrase","role":"object"}, if you never saw inside the box?
    - Nobody has said a word about [a watch]{"entity":"phrase","role":"object"}.
    - You've just given me [the box number]{"entity":"phrase","role":"object"}, and I was careful not to give it to you.
    - Did I mention [the laundry chute]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - I charge [Pavel Novak]{"entity":"phrase","role":"object"} with opening the box with [a copied key]{"entity":"phrase","role":"means"} [to pay for his daughter's operation]{"entity":"phrase","role":"reason"}.
    - Book [the porter]{"entity":"phrase","role":"object"} for theft, relying on [the lock audit]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Find out if [room 306]{"entity":"phrase","role":"object"} ever asked for a pillow.
    - Check [the boiler fault]{"entity":"phrase","role":"object"} against [the maintenance book]{"entity":"phrase","role":"evidence"}.
    - That one I'd like verified.
    - Check [the wake-up calls]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [A guest on the fourth floor]{"entity":"phrase","role":"evidence"} saw you outside [412]{"entity":"phrase","role":"place"}.
    - According to [the lock audit]{"entity":"phrase","role":"evidence"}, [your card]{"entity":"phrase","role":"subject"} [opened]{"entity":"phrase","role":"verb"} [the office]{"entity":"phrase","role":"object"} [at 3:10]{"entity":"phrase","role":"time"}.
    - I found [this bar of soap]{"entity":"phrase","role":"evidence"} in your locker with a key pressed into it.
    - [A taxi driver]{"entity":"phrase","role":"evidence"} says the desk was empty [at ten past three]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Mr Sandoval]{"entity":"phrase","role":"subject"} says he [rang]{"entity":"phrase","role":"verb"} [the desk]{"entity":"phrase","role":"object"} four times and nobody answered.
    - [Marta]{"entity":"phrase","role":"subject"} puts you on [the back stairs]{"entity":"phrase","role":"place"} [at three]{"entity":"phrase","role":"time"}.
    - [The barman]{"entity":"phrase","role":"subject"} has a different story.
    - You say two o'clock and [the chef]{"entity":"phrase","role":"subject"} says [four]{"entity":"phrase","role":"time"}.
    - Why, then, does [the manager]{"entity":"phrase","role":"subject"} insist that you [asked]{"entity":"phrase","role":"verb"} for [that shift]{"entity":"phrase","role":"object"}?
    - In [Mrs Sandoval's]{"entity":"phrase","role":"subject"} statement, you [carried]{"entity":"phrase","role":"verb"} [the case]{"entity":"phrase","role":"object"} down yourself.
    - Compare note [7]{"entity":"phrase","role":"number"} and note [12]{"entity":"phrase","role":"number"} for me.
    - [Lenny]{"entity":"phrase","role":"subject"} tells me you're [old friends]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - Stop being helpful and tell me the truth.
- intent: doubt
  examples: |
    - You'll have to do better than that.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [The recorder]{"entity":"phrase","role":"subject"} runs for six years and fails in the one half hour I need.
    - And you just happened to book [a flight]{"entity":"phrase","role":"object"} for [the next morning]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Fifty minutes]{"entity":"phrase","role":"length"} to deliver one pillow?
    - Nobody bleeds a radiator [at three in the morning]{"entity":"phrase","role":"time"}.
    - You handed [the master key]{"entity":"phrase","role":"object"} to a man in a dressing gown because he had an honest face?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - A porter who never forgets a face has forgotten this one.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I have a daughter too, and I don't know what I'd have done.
- intent: explain
  examples: |
    - And how do you explain that?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Three hotels, three thefts, and you on nights at every one: bad luck, is it?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [Marta]{"entity":"phrase","role":"subject"}, of all people, lie about you?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - You said "[one of those guests]{"entity":"phrase","role":"object"}", and I'd like that translated.
- intent: explain
  metadata: {topic: memory}
  examples: |
    - It was only last night, so how can you have forgotten?
- intent: follow_up
  examples: |
    - No, I mean [the guests' lift]{"entity":"phrase","role":"object"}.
    - What I meant was [the first time he came down]{"entity":"phrase","role":"time"}.
    - And [on Wednesday night]{"entity":"phrase","role":"time"}?
    - And [the wife]{"entity":"phrase","role":"object"}?
    - No, [the box below it]{"entity":"phrase","role":"object"}.
    - I mean [before midnight]{"entity":"phrase","role":"time"}.
- intent: greet
  examples: |
    - Good morning, Mr Novak, or I suppose for you it's evening.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If this were your investigation, whom would you send for?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What would you think, if you heard that from another porter?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Do you mind if my sergeant searches [your room]{"entity":"phrase","role":"place"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [he]{"entity":"phrase","role":"subject"} had come down while the box was open?
    - Would you have taken it if [he]{"entity":"phrase","role":"subject"} had tipped you?
    - If we hadn't stopped you, would you have got on [the plane]{"entity":"phrase","role":"goal"}?
- intent: list_evidence
  examples: |
    - What have we got in the way of exhibits?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - He'd have lost it all at the tables by Friday anyway.
- intent: offer_comfort
  examples: |
    - You've been up all night, so would coffee help?
- intent: quote
  examples: |
    - You assured me you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the desk]{"entity":"phrase","role":"source"}.
    - You said [he]{"entity":"phrase","role":"subject"} was [too drunk to stand]{"entity":"phrase","role":"quality"}.
- intent: release
  examples: |
    - [Marta]{"entity":"phrase","role":"object"} can go home, with my apologies.
- intent: remark
  examples: |
    - It's [three o'clock]{"entity":"phrase","role":"time"}, [the lobby]{"entity":"phrase","role":"subject"} is [empty]{"entity":"phrase","role":"quality"}, and the keys are on their hook.
    - I'd like to stay with [the pillow]{"entity":"phrase","role":"object"} for a moment.
    - [Eighty rooms]{"entity":"phrase","role":"object"}, and one man awake.
    - Here's what I find curious.
    - [He]{"entity":"phrase","role":"subject"} [comes in]{"entity":"phrase","role":"verb"} from [the casino]{"entity":"phrase","role":"source"} with his pockets bulging.
    - We'll come to [the laundry bag]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [Those locks]{"entity":"phrase","role":"evidence"} record every card, and I'll have the printout within the hour.
    - I do check these things, Mr Novak.
- intent: repeat
  examples: |
    - Say that last part again, slowly.
- intent: still_story
  examples: |
    - Shall I write that down, or would you like another go?
- intent: summary
  examples: |
    - Let me see whether I have your night in order.
- intent: thank
  examples: |
    - You've been most obliging.
- intent: verify
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [sign]{"entity":"phrase","role":"verb"} [the register]{"entity":"phrase","role":"object"}?
    - Did you [stop off]{"entity":"phrase","role":"verb"} at [any other floor]{"entity":"phrase","role":"place"} on the way down?
    - Have you [talked]{"entity":"phrase","role":"verb"} to [Marta]{"entity":"phrase","role":"company"} [since this morning]{"entity":"phrase","role":"time"}?
    - Did [the chef]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you go past?
    - Wasn't [the front door]{"entity":"phrase","role":"subject"} on [the latch]{"entity":"phrase","role":"place"}?
    - Didn't [the bell]{"entity":"phrase","role":"subject"} [ring]{"entity":"phrase","role":"verb"} in [the pantry]{"entity":"phrase","role":"place"} too?
    - Isn't [that]{"entity":"phrase","role":"subject"} [Marta's floor]{"entity":"phrase","role":"object"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} on [the counter]{"entity":"phrase","role":"place"} when you got back?
    - Did [anybody]{"entity":"phrase","role":"subject"} [check in]{"entity":"phrase","role":"verb"} [after two]{"entity":"phrase","role":"time"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [forced]{"entity":"phrase","role":"verb"}?
    - Did you [lock]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} again afterwards?
    - Did [Mrs Sandoval]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}?
    - Did you [go]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"}?
    - Weren't [the lights]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"} in [the office]{"entity":"phrase","role":"place"}?
    - Didn't [the baker]{"entity":"phrase","role":"subject"} [deliver]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [hanging]{"entity":"phrase","role":"verb"} on [the door handle]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [order]{"entity":"phrase","role":"verb"} [room service]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [your pass key]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [the office]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did you do [this]{"entity":"phrase","role":"object"} entirely [on your own]{"entity":"phrase","role":"alone"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - Do you see the impression that creates?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Marta]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what was in the laundry bag?
    - Has [the manager]{"entity":"phrase","role":"subject"} [twigged]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Was [the day porter]{"entity":"phrase","role":"subject"} meant to [get the blame]{"entity":"phrase","role":"verb"}?
    - Are you really going to [let]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} be deported for what you did?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [carrying]{"entity":"phrase","role":"verb"} [a bag]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Would you [turn out]{"entity":"phrase","role":"verb"} [your pockets]{"entity":"phrase","role":"object"} for me, if you don't mind?
    - Are you happy for us to [read]{"entity":"phrase","role":"verb"} [your messages]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [appear]{"entity":"phrase","role":"verb"} [frightened]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Do you [help yourself]{"entity":"phrase","role":"verb"} from [the bar]{"entity":"phrase","role":"source"} on a long night?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Do [your duties]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you to [the upper floors]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you always [take]{"entity":"phrase","role":"verb"} [the stairs]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Hotels run on gossip, so have you [heard]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"}?
    - Does [the barman]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a reputation]{"entity":"phrase","role":"object"} below stairs?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [Marta]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you about [the cash]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [switch off]{"entity":"phrase","role":"verb"} [the recorder]{"entity":"phrase","role":"object"} [on purpose]{"entity":"phrase","role":"quality"}?
    - Did you set out to [take]{"entity":"phrase","role":"verb"} [the whole lot]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [the barman]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} you on to [him]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you realise [the lift]{"entity":"phrase","role":"subject"} [keeps]{"entity":"phrase","role":"verb"} [a log]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [the guest]{"entity":"phrase","role":"subject"} [dreamt]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, did he?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Can you [live]{"entity":"phrase","role":"verb"} on [what they pay you]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did you [get]{"entity":"phrase","role":"verb"} [the promotion]{"entity":"phrase","role":"object"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Were you [dismissed]{"entity":"phrase","role":"verb"} from [the Metropole]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is there [a pet]{"entity":"phrase","role":"subject"} waiting for you at home?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [keep]{"entity":"phrase","role":"verb"} [those white gloves]{"entity":"phrase","role":"object"} on so as not to leave prints?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are you supposed to [ask]{"entity":"phrase","role":"verb"} for [identification]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did you [send]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had you [had a run-in]{"entity":"phrase","role":"verb"} with [Mr Sandoval]{"entity":"phrase","role":"company"}?
    - Did [he]{"entity":"phrase","role":"subject"} [insult]{"entity":"phrase","role":"verb"} you in front of the other guests?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [wake]{"entity":"phrase","role":"verb"} [the duty manager]{"entity":"phrase","role":"object"} and tell him?
    - Did you [call]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"company"}, or leave that to the day staff?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is [Marta]{"entity":"phrase","role":"subject"} [your girlfriend]{"entity":"phrase","role":"object"}?
    - Was [Mrs Sandoval]{"entity":"phrase","role":"subject"} [having an affair]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a camera]{"entity":"phrase","role":"subject"} in [the service lift]{"entity":"phrase","role":"place"}?
    - Does [the fire exit]{"entity":"phrase","role":"subject"} [set off]{"entity":"phrase","role":"verb"} [an alarm]{"entity":"phrase","role":"object"} when it's opened?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [single]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out [because he'd been rude to you]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [lying]{"entity":"phrase","role":"verb"} [to keep Marta out of it]{"entity":"phrase","role":"reason"}?
    - Are you [worried]{"entity":"phrase","role":"quality"} about what [Lenny]{"entity":"phrase","role":"subject"} will do if you talk?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Did you [doze off]{"entity":"phrase","role":"verb"} at [the desk]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [take]{"entity":"phrase","role":"verb"} [cigarette breaks]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: total}
  examples: |
    - Is [eighteen thousand]{"entity":"phrase","role":"subject"} [the full total]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Can you [see]{"entity":"phrase","role":"verb"} [the lift]{"entity":"phrase","role":"object"} from where you sit?
- intent: which_is_it
  examples: |
    - It was a pillow ten minutes ago, and it seems to have turned into a radiator.
- intent: why_lie
  examples: |
    - What was the point of denying that you went [upstairs]{"entity":"phrase","role":"goal"}?
- intent: why_not
  examples: |
    - Why didn't you [answer]{"entity":"phrase","role":"verb"} [the bell]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why is there nothing in [the incident book]{"entity":"phrase","role":"place"}, and why did you tell nobody?
