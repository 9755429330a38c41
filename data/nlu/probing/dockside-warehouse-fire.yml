version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - It was you, Alf, wasn't it?
- intent: acknowledge
  examples: |
    - Very well, let's suppose that's true for the moment.
- intent: anything_else
  examples: |
    - While you're in a candid mood, is there anything I've missed?
- intent: ask_about
  examples: |
    - Who is [this Costigan]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Take me through [Sunday night]{"entity":"phrase","role":"time"} from closing time.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How deep in [debt]{"entity":"phrase","role":"quality"} are you, as of this morning?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - And how much of [it]{"entity":"phrase","role":"subject"} is [left]{"entity":"phrase","role":"quality"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did [Costigan]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you altogether?
- intent: ask_choice
  examples: |
    - Was it [for the money]{"entity":"phrase","role":"reason"} or [out of spite]{"entity":"phrase","role":"reason"}?
    - Did [he]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} towards [the town]{"entity":"phrase","role":"goal"} or towards [the lock]{"entity":"phrase","role":"goal"}?
    - Did you [leave]{"entity":"phrase","role":"verb"} by [the wicket]{"entity":"phrase","role":"means"} or by [the water stairs]{"entity":"phrase","role":"means"}?
    - Did you do it [for Harker]{"entity":"phrase","role":"reason"} or [to him]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [planned]{"entity":"phrase","role":"quality"}, or did it come to you on the walk home?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} strike you as [shocked]{"entity":"phrase","role":"quality"} or [relieved]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Are you responsible for [the stock]{"entity":"phrase","role":"object"}, or only for [the men who shift it]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [drop]{"entity":"phrase","role":"verb"} [the lamp]{"entity":"phrase","role":"object"}, or did you do it [on purpose]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [find]{"entity":"phrase","role":"verb"} [Costigan]{"entity":"phrase","role":"object"}, or did he come and find you?
- intent: ask_choice
  metadata: {topic: liar}
  examples: |
    - Is [the barmaid]{"entity":"phrase","role":"subject"} [mistaken]{"entity":"phrase","role":"quality"}, or is she [making it up]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - When you say "[late]{"entity":"phrase","role":"object"}", do you mean ten o'clock or two in the morning?
- intent: ask_choice
  metadata: {topic: weather}
  examples: |
    - Was [the wind]{"entity":"phrase","role":"subject"} [off the river]{"entity":"phrase","role":"quality"} or [off the land]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [cans]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} [inside]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - "A couple" is an elastic figure, so how many [pints]{"entity":"phrase","role":"asked"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - How many [cigarettes]{"entity":"phrase","role":"asked"} do you [get through]{"entity":"phrase","role":"verb"} in [a shift]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [bales]{"entity":"phrase","role":"asked"} [went out]{"entity":"phrase","role":"verb"} in all, counting every trip?
- intent: ask_doer
  examples: |
    - Who [drove]{"entity":"phrase","role":"verb"} [the lorry]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [holds]{"entity":"phrase","role":"verb"} [keys to the wicket door]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [knew]{"entity":"phrase","role":"verb"} [the bales]{"entity":"phrase","role":"subject"} had been [moved]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose idea was [the fire]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [the sprinklers]{"entity":"phrase","role":"subject"} had been [drained]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [put]{"entity":"phrase","role":"verb"} you in touch with [him]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [stands to gain]{"entity":"phrase","role":"verb"} from a heap of ash?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - And who [won]{"entity":"phrase","role":"verb"} [this famous darts match]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who's [feeding]{"entity":"phrase","role":"verb"} [your pigeons]{"entity":"phrase","role":"object"} while you're with us?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [sign]{"entity":"phrase","role":"verb"} before solvents can be stored there?
- intent: ask_doing
  examples: |
    - What did you do [once]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} had [caught]{"entity":"phrase","role":"anchor_verb"}?
    - What were you doing [when]{"entity":"phrase","role":"time"} [the engines]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - So what were you really doing on [the quay]{"entity":"phrase","role":"place"} [at one in the morning]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [the lorry]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"} on [the quay]{"entity":"phrase","role":"place"}?
    - How long did you [stand]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} watching?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [worked]{"entity":"phrase","role":"verb"} for [Harker's]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long have you been [sleeping]{"entity":"phrase","role":"verb"} with [the owner's wife]{"entity":"phrase","role":"company"}?
- intent: ask_how
  examples: |
    - How did you [get in]{"entity":"phrase","role":"verb"}, if the gate was chained?
    - How did [Sammy]{"entity":"phrase","role":"subject"} [get down]{"entity":"phrase","role":"verb"} from [the loft]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How long would you have [let]{"entity":"phrase","role":"verb"} [that boy]{"entity":"phrase","role":"object"} carry the can?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Harker]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [saw]{"entity":"phrase","role":"anchor_verb"} the roof go in?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How are [those burns]{"entity":"phrase","role":"subject"} healing?
- intent: ask_how
  metadata: {topic: hearsay}
  examples: |
    - How does [dock gossip]{"entity":"phrase","role":"subject"} [explain]{"entity":"phrase","role":"verb"} [the fire]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [the watchman]{"entity":"phrase","role":"subject"} would be at [the far gate]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How does a foreman come to [meet]{"entity":"phrase","role":"verb"} [a man like Costigan]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [hear]{"entity":"phrase","role":"verb"} about [the fire]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the tribunal]{"entity":"phrase","role":"subject"} [turn out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [keep clear]{"entity":"phrase","role":"verb"} of [the gate camera]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [a shed]{"entity":"phrase","role":"subject"} normally [closed up]{"entity":"phrase","role":"verb"} [for the night]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which way did you [walk]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the yard]{"entity":"phrase","role":"subject"} [guarded]{"entity":"phrase","role":"verb"} [at night]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - You said "at first", so carry on.
- intent: ask_until
  examples: |
    - Until what time did you [stay]{"entity":"phrase","role":"verb"} at [the Anchor]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [Harker]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} out of [the safe]{"entity":"phrase","role":"source"}?
    - What was in [the drums]{"entity":"phrase","role":"place"}?
    - What did you [light]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
    - What did you [wedge]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} with?
    - What did [Noreen]{"entity":"phrase","role":"subject"} [load]{"entity":"phrase","role":"verb"} into [her car]{"entity":"phrase","role":"goal"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What were you [wearing]{"entity":"phrase","role":"verb"} when you left the house?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [Costigan]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} when you rang him?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a shed foreman]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"} between one ship and the next?
    - What are [the watchman's duties]{"entity":"phrase","role":"subject"}, exactly?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will you [do]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
    - What [becomes]{"entity":"phrase","role":"verb"} of [your girls]{"entity":"phrase","role":"object"} if you go away for this?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are [the men]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} about [Harker]{"entity":"phrase","role":"object"} in [the canteen]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What exactly do you mean by "[taken care of]{"entity":"phrase","role":"object"}"?
    - "[More or less empty]{"entity":"phrase","role":"object"}" meaning what, precisely?
    - And what is "[a bit of a clear-out]{"entity":"phrase","role":"object"}" when it's at home?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [make]{"entity":"phrase","role":"verb"} of [young Mr Harker]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} for a living [before]{"entity":"phrase","role":"time"} you [came]{"entity":"phrase","role":"anchor_verb"} to [Harker's]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What sort of [dog]{"entity":"phrase","role":"asked"} is it that needs walking at midnight?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do to make it [look]{"entity":"phrase","role":"verb"} like [a wiring fault]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What have you [spent]{"entity":"phrase","role":"verb"} [Costigan's money]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What did you and [Mr Harker]{"entity":"phrase","role":"company"} [fall out]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - Now that we've disposed of the dog, what actually [happened]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What sort of [alarm]{"entity":"phrase","role":"asked"} is there on [Number Four shed]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [Noreen]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} of [the office]{"entity":"phrase","role":"source"} again?
    - When were you [last]{"entity":"phrase","role":"pick"} inside [Number Four]{"entity":"phrase","role":"place"}?
    - When did [the brigade]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"}?
    - When did you [fill]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"}?
    - When did [Sammy]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} [his last round]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [make up your mind]{"entity":"phrase","role":"verb"} to [burn]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did [the watchman]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"} you?
    - And where did you [go]{"entity":"phrase","role":"verb"} [then]{"entity":"phrase","role":"time"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"} [until Sunday]{"entity":"phrase","role":"time"}?
    - Whereabouts did you [pour]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Where was [Costigan]{"entity":"phrase","role":"subject"} [parked]{"entity":"phrase","role":"verb"}?
    - Where did [he]{"entity":"phrase","role":"subject"} [hand over]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}?
    - Where did [the bales]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Since I'm apparently wasting my time with you, where should I be [looking]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [the shed]{"entity":"phrase","role":"anchor"} [caught fire]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the can]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [five gallons of paraffin]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who was [the second envelope]{"entity":"phrase","role":"subject"} for?
    - Who was [Harker]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Whom would you advise me to [talk]{"entity":"phrase","role":"verb"} to?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - Is there anyone other than the dog who can [vouch]{"entity":"phrase","role":"verb"} for that?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - You found bare wiring over a stack of jute, and whom did you [tell]{"entity":"phrase","role":"verb"}?
    - Have you [confided]{"entity":"phrase","role":"verb"} in [anyone]{"entity":"phrase","role":"company"} about that night, and if so, whom?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who is it you're [protecting]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why did you [burn]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - What did [Harker]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [the ledgers]{"entity":"phrase","role":"object"} for?
    - Why did [Harker]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} [the night gang]{"entity":"phrase","role":"object"} home?
- intent: ask_why
  metadata: {topic: demeanour}
  examples: |
    - What made you think [he]{"entity":"phrase","role":"subject"} was [nervous]{"entity":"phrase","role":"quality"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - You had a perfectly good berth on the tugs, so why did you [leave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - What's the real reason you [went back]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - There are six sheds on that quay, so why [Number Four]{"entity":"phrase","role":"object"}?
    - What made you [choose]{"entity":"phrase","role":"verb"} [the Sunday]{"entity":"phrase","role":"time"}?
    - Why start it in [the jute]{"entity":"phrase","role":"place"} rather than in [the office]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - So you [left]{"entity":"phrase","role":"verb"} [the Anchor]{"entity":"phrase","role":"source"} [at eleven]{"entity":"phrase","role":"time"}, [alone]{"entity":"phrase","role":"alone"}.
    - So [the shed]{"entity":"phrase","role":"subject"} was [already empty]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}.
    - So [the door]{"entity":"phrase","role":"subject"} was [open]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [stood by]{"entity":"phrase","role":"verb"} while they sacked the watchman for your fire.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - You [bought]{"entity":"phrase","role":"verb"} [the paraffin]{"entity":"phrase","role":"object"} [on Tuesday]{"entity":"phrase","role":"time"}, so you had already decided by then.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [livid]{"entity":"phrase","role":"quality"}.
    - It must have [hurt]{"entity":"phrase","role":"verb"}, being passed over after all those years.
    - You must have been [horrified]{"entity":"phrase","role":"quality"} when you heard him shouting.
- intent: assert
  metadata: {topic: hearsay}
  examples: |
    - I imagine there's been [plenty of talk]{"entity":"phrase","role":"subject"} on [the quay]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [intended]{"entity":"phrase","role":"verb"} every bit of that damage.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - And you [washed]{"entity":"phrase","role":"verb"} [your overalls]{"entity":"phrase","role":"object"} afterwards to get rid of the smell.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So you [burned]{"entity":"phrase","role":"verb"} it down and [spent]{"entity":"phrase","role":"verb"} the fee on [a caravan]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You've been [nursing]{"entity":"phrase","role":"verb"} [a grudge]{"entity":"phrase","role":"object"} against [that family]{"entity":"phrase","role":"company"} [since the lay-offs]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - I think you're rather [in love]{"entity":"phrase","role":"quality"} with [her]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - I think you're [covering]{"entity":"phrase","role":"verb"} for [your son]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [roll]{"entity":"phrase","role":"verb"} [your own]{"entity":"phrase","role":"object"}, judging by those fingers.
- intent: assert
  metadata: {topic: total}
  examples: |
    - So that [comes]{"entity":"phrase","role":"verb"} to [nine thousand]{"entity":"phrase","role":"object"}, all told.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When the laboratory has finished with [your overalls]{"entity":"phrase","role":"evidence"}, is it going to find anything?
- intent: catch_slip
  examples: |
    - I don't believe I mentioned [paraffin]{"entity":"phrase","role":"object"}.
    - Who said anything about [the loading bay]{"entity":"phrase","role":"object"}?
    - How do you know it started in [two places]{"entity":"phrase","role":"object"}, when nobody outside this building has been told?
    - I said there was a fire; I never said there was [a candle]{"entity":"phrase","role":"object"}.
    - That detail wasn't in the newspapers, Mr Rudge.
- intent: charge
  examples: |
    - I charge [Alf Rudge]{"entity":"phrase","role":"object"} with setting the fire with [paraffin]{"entity":"phrase","role":"means"} [because Costigan paid him to]{"entity":"phrase","role":"reason"}.
    - Charge [the foreman]{"entity":"phrase","role":"object"} with arson, on the strength of [the gate log]{"entity":"phrase","role":"evidence"} and [his overalls]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [the darts match]{"entity":"phrase","role":"object"} with [the landlord]{"entity":"phrase","role":"company"}.
    - Have somebody find out whether [the swing bridge]{"entity":"phrase","role":"object"} really was open.
    - Let's check that, shall we?
    - Check [the shift swap]{"entity":"phrase","role":"object"} with [the timekeeper]{"entity":"phrase","role":"company"}.
- intent: cite_evidence
  examples: |
    - [A neighbour]{"entity":"phrase","role":"evidence"} saw you [wheeling]{"entity":"phrase","role":"verb"} [a bicycle]{"entity":"phrase","role":"object"} out [at half past twelve]{"entity":"phrase","role":"time"}.
    - [The gate log]{"entity":"phrase","role":"evidence"} has you [signing in]{"entity":"phrase","role":"verb"} [at 12:50]{"entity":"phrase","role":"time"}.
    - [The garage camera]{"entity":"phrase","role":"evidence"} shows you [filling]{"entity":"phrase","role":"verb"} [a can]{"entity":"phrase","role":"object"} [on Tuesday]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - We'll leave it there until the morning.
- intent: compare
  examples: |
    - [Sammy]{"entity":"phrase","role":"subject"} says you [came back]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}.
    - That isn't what [your wife]{"entity":"phrase","role":"subject"} told me.
    - According to [Noreen]{"entity":"phrase","role":"subject"}, you [had]{"entity":"phrase","role":"verb"} [the spare key]{"entity":"phrase","role":"object"} [all week]{"entity":"phrase","role":"time"}.
    - You say the shed was full, and [the crane driver]{"entity":"phrase","role":"subject"} says it was [half empty]{"entity":"phrase","role":"quality"}.
    - [Harker]{"entity":"phrase","role":"subject"} remembers that conversation rather differently.
    - Then why does [Costigan]{"entity":"phrase","role":"subject"} tell me you [met]{"entity":"phrase","role":"verb"} at [the Anchor]{"entity":"phrase","role":"place"}?
    - Compare [4]{"entity":"phrase","role":"number"} with [9]{"entity":"phrase","role":"number"}.
    - I've just had [your son]{"entity":"phrase","role":"subject"} in that chair, and he has you [leaving]{"entity":"phrase","role":"verb"} [the house]{"entity":"phrase","role":"source"} [at eleven]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - That's an answer to a question I didn't ask, so try mine.
- intent: doubt
  examples: |
    - I'm afraid I don't believe a word of that.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - How fortunate that you took [your tools]{"entity":"phrase","role":"object"} home [that very afternoon]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two hours]{"entity":"phrase","role":"length"} to walk half a mile?
    - Nobody goes to look at the view from [a coal wharf]{"entity":"phrase","role":"place"} [in January]{"entity":"phrase","role":"time"}.
    - You drove across town for [a flask]{"entity":"phrase","role":"object"}, which seems a lot of trouble for cold tea.
    - In [that rain]{"entity":"phrase","role":"object"}, without a coat?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - The biggest fire in thirty years, and you can't remember where you were standing?
    - [Eleven forty-two]{"entity":"phrase","role":"time"} is remarkably exact for a man without a watch.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Thirty years is a long time to give to people who can't remember your name.
- intent: explain
  examples: |
    - Then perhaps you can tell me how both of those can be true.
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - The one night you swap shifts, the place burns down, and I'm to call that chance?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [a man you've known twenty years]{"entity":"phrase","role":"subject"} invent that?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How is it you recall the darts score but not who drove you home?
- intent: follow_up
  examples: |
    - No, I mean [the inner door]{"entity":"phrase","role":"object"}.
    - I was asking about [the Saturday]{"entity":"phrase","role":"time"}, not the Sunday.
    - And [the night before]{"entity":"phrase","role":"time"}?
    - Not the father, [the son]{"entity":"phrase","role":"object"}.
    - I mean [before you reached the bridge]{"entity":"phrase","role":"time"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were sitting in my chair, what would you do next?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What do you suppose a jury will make of a man with no eyebrows?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you mind if we had a look in [your garage]{"entity":"phrase","role":"place"}?
    - I take it you've no objection to handing over [those boots]{"entity":"phrase","role":"object"}.
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [Sammy]{"entity":"phrase","role":"subject"} had been asleep in [the loft]{"entity":"phrase","role":"place"}?
    - Would you have tried again if it hadn't caught?
    - Suppose [Harker]{"entity":"phrase","role":"subject"} had given you the rise, would you still have done it?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - It was an insured heap of sacking, and you thought nobody was in it.
- intent: quote
  examples: |
    - Your phrase was that you [never]{"entity":"phrase","role":"negation"} [set foot]{"entity":"phrase","role":"verb"} in [the place]{"entity":"phrase","role":"place"}.
    - You called it, and I wrote this down, [a death trap]{"entity":"phrase","role":"object"}.
- intent: read_item
  examples: |
    - Read out [the fire officer's report]{"entity":"phrase","role":"evidence"}.
- intent: remark
  examples: |
    - So it's [a quarter to one]{"entity":"phrase","role":"time"}, and [the quay]{"entity":"phrase","role":"subject"} is [deserted]{"entity":"phrase","role":"quality"}.
    - Let's go back to [the wicket door]{"entity":"phrase","role":"object"}.
    - I'm trying to picture [the inside of that shed]{"entity":"phrase","role":"object"}.
    - [A man]{"entity":"phrase","role":"subject"} [walks]{"entity":"phrase","role":"verb"} his dog past a burning building and carries on home.
    - You see, it's [the bicycle]{"entity":"phrase","role":"object"} that bothers me.
    - [The match]{"entity":"phrase","role":"subject"} is in [your hand]{"entity":"phrase","role":"place"}, and there's still time to go home.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - From this side of the table it looks very bad indeed.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - I shall be asking [the landlord]{"entity":"phrase","role":"object"}, you realise.
    - Every word of that is going to be checked.
- intent: still_story
  examples: |
    - And you're sticking to the dog, are you?
- intent: summary
  examples: |
    - Let me see if I have the sequence right.
- intent: thank
  examples: |
    - Thank you, that's the first straight answer I've had today.
- intent: verify
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} behind her?
    - Did you [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} between the pub and your front door?
    - Have you [spoken]{"entity":"phrase","role":"verb"} to [Costigan]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Did [Sammy]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you?
    - Wasn't [the gate]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}?
    - Didn't you [pass]{"entity":"phrase","role":"verb"} [the watchman's hut]{"entity":"phrase","role":"object"}?
    - Weren't you supposed to be at [your sister's]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [survive]{"entity":"phrase","role":"verb"} in [the office]{"entity":"phrase","role":"place"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [moved]{"entity":"phrase","role":"verb"} [since Friday]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the gate]{"entity":"phrase","role":"goal"} [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
    - Was [the office light]{"entity":"phrase","role":"subject"} still [on]{"entity":"phrase","role":"quality"}?
    - Did [he]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"} of [the car]{"entity":"phrase","role":"source"}?
    - Did you [go back]{"entity":"phrase","role":"verb"} [the next morning]{"entity":"phrase","role":"time"} to look?
    - Isn't there [a ladder]{"entity":"phrase","role":"subject"} on [the river side]{"entity":"phrase","role":"place"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [stacked]{"entity":"phrase","role":"verb"} against [the fire door]{"entity":"phrase","role":"place"}?
    - Did [Costigan]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to watch?
    - Hadn't [the tide]{"entity":"phrase","role":"subject"} [covered]{"entity":"phrase","role":"verb"} [the steps]{"entity":"phrase","role":"object"} [by then]{"entity":"phrase","role":"time"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [explode]{"entity":"phrase","role":"verb"}?
    - Was [anyone]{"entity":"phrase","role":"subject"} [aboard]{"entity":"phrase","role":"verb"} [the barge]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [somebody]{"entity":"phrase","role":"subject"} [keep watch]{"entity":"phrase","role":"verb"} for you?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You do see how that looks, don't you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what you did?
    - Do you think [Harker]{"entity":"phrase","role":"subject"} [suspected]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
    - Does [Harker]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [Costigan]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you going to [let]{"entity":"phrase","role":"verb"} [old Sammy]{"entity":"phrase","role":"object"} go to prison for it?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - So it's pure coincidence that [the policy]{"entity":"phrase","role":"subject"} was [raised]{"entity":"phrase","role":"verb"} [in May]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Will you let us [swab]{"entity":"phrase","role":"verb"} [your hands]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [the watchman]{"entity":"phrase","role":"subject"} [jumpy]{"entity":"phrase","role":"quality"} [that evening]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [checking the sprinklers]{"entity":"phrase","role":"subject"} [part of your job]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you suppose [anyone on the river]{"entity":"phrase","role":"subject"} will [employ]{"entity":"phrase","role":"verb"} you again?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Had you [heard]{"entity":"phrase","role":"verb"} [any rumours]{"entity":"phrase","role":"object"} that the firm was going under?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [get]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from [Noreen]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you mean [the whole building]{"entity":"phrase","role":"subject"} to [go up]{"entity":"phrase","role":"verb"}?
    - Were you trying to [hurt]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know there was [a man]{"entity":"phrase","role":"subject"} on [the premises]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Sammy]{"entity":"phrase","role":"subject"} is [lying]{"entity":"phrase","role":"verb"}, is he?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} of [your appeal]{"entity":"phrase","role":"source"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [grow up]{"entity":"phrase","role":"verb"} around [the docks]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}, Mr Rudge?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wear]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} to handle the can?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it standard practice to [switch off]{"entity":"phrase","role":"verb"} [the mains]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did [all of it]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} to [the bookmaker]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - When you say you had words, did [it]{"entity":"phrase","role":"subject"} [come to blows]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [questioned]{"entity":"phrase","role":"verb"} about [a fire]{"entity":"phrase","role":"object"} before?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Having seen Sammy's hands, are you [sorry]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} [the fire brigade]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is there something going on between you and [Noreen]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Are there [any cameras]{"entity":"phrase","role":"subject"} on [the quay side]{"entity":"phrase","role":"place"}?
    - Does [that padlock]{"entity":"phrase","role":"subject"} actually [keep]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} out?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [pick]{"entity":"phrase","role":"verb"} [that corner]{"entity":"phrase","role":"object"} [because it was furthest from the hydrant]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [frightened]{"entity":"phrase","role":"quality"} of [Costigan]{"entity":"phrase","role":"object"}?
    - Would you really do ten years to [protect]{"entity":"phrase","role":"verb"} [Harker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Could you [see]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} from [the footbridge]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you [a smoker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [glass breaking]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you [smell]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} as you passed?
- intent: which_is_it
  examples: |
    - First you were in [bed]{"entity":"phrase","role":"place"} and now you were on [the towpath]{"entity":"phrase","role":"place"}, and I can only write down one.
- intent: why_lie
  examples: |
    - Why tell me you'd lost [the key]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - Why didn't you [use]{"entity":"phrase","role":"verb"} [the main gate]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - You could see flames, so why didn't you [raise]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
