version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You [murdered]{"entity":"phrase","role":"verb"} [Sir Aubrey]{"entity":"phrase","role":"object"}.
    - Was it you, madam?
    - you're the killer
    - I say that you are the guilty party.
    - did you [kill]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_about
  examples: |
    - Who is [Miss Vane]{"entity":"phrase","role":"object"}?
    - What [telegram]{"entity":"phrase","role":"object"}?
    - tell me about [the new will]{"entity":"phrase","role":"object"}
    - What do you mean by "[a scene]{"entity":"phrase","role":"object"}"?
    - What do you know of [Parfitt]{"entity":"phrase","role":"object"}?
    - and [the Folly]{"entity":"phrase","role":"object"} is what
- intent: ask_account
  examples: |
    - Tell me about [Saturday evening]{"entity":"phrase","role":"time"}, if you please.
    - take me through [the dinner]{"entity":"phrase","role":"object"} course by course
    - Kindly recount [the remainder of the night]{"entity":"phrase","role":"time"}.
    - Describe your movements [from the moment]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}.
    - tell me about [the weekend]{"entity":"phrase","role":"time"}
    - Begin [at teatime]{"entity":"phrase","role":"time"} and omit nothing.
    - Please, tell how was [the day 21]{"entity":"phrase","role":"time"} from the start.
    - lets have [your morning]{"entity":"phrase","role":"time"} then Elsie
    - I should like your own account of [the toast]{"entity":"phrase","role":"object"}.
    - [7pm to midnight]{"entity":"phrase","role":"time"}, in order please
    - Might we go over [the previous day]{"entity":"phrase","role":"time"}?
    - tell me about Friday or rather [Friday night]{"entity":"phrase","role":"time"}
- intent: ask_choice
  examples: |
    - [Port]{"entity":"phrase","role":"object"} or [brandy]{"entity":"phrase","role":"object"}?
    - Did you [use]{"entity":"phrase","role":"verb"} [the main staircase]{"entity":"phrase","role":"object"} or [the servants' stairs]{"entity":"phrase","role":"object"}?
    - was [he]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"} or [sitting]{"entity":"phrase","role":"verb"}
    - Was this [on Friday]{"entity":"phrase","role":"time"} or [on the Saturday]{"entity":"phrase","role":"time"}?
    - were you with [Rupert]{"entity":"phrase","role":"company"} or [by yourself]{"entity":"phrase","role":"alone"}
- intent: ask_count
  examples: |
    - How many [guests]{"entity":"phrase","role":"asked"} [sat down]{"entity":"phrase","role":"verb"} [on Saturday]{"entity":"phrase","role":"time"}?
    - how many times did you [go]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}
    - How many [rubbers]{"entity":"phrase","role":"asked"} did you [play]{"entity":"phrase","role":"verb"}?
    - How often did [Parfitt]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"source"}?
    - how many [letters]{"entity":"phrase","role":"asked"} did you [post]{"entity":"phrase","role":"verb"} [the next day]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [glasses]{"entity":"phrase","role":"asked"} did you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [poured]{"entity":"phrase","role":"verb"} [the port]{"entity":"phrase","role":"object"}?
    - who [laid]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"object"} [on saturday]{"entity":"phrase","role":"time"}
    - Who [left]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"source"} [first]{"entity":"phrase","role":"pick"}?
    - By whom were [the glasses]{"entity":"phrase","role":"object"} [cleared]{"entity":"phrase","role":"verb"}?
    - who [sent]{"entity":"phrase","role":"verb"} for [the doctor]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [collapsed]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_doing
  examples: |
    - What were you doing in [the gun room]{"entity":"phrase","role":"place"}?
    - what did you do [after]{"entity":"phrase","role":"time"} [the ladies]{"entity":"phrase","role":"anchor"} [withdrew]{"entity":"phrase","role":"anchor_verb"}
    - And [thereafter]{"entity":"phrase","role":"time"}?
    - How did you employ [the hour before dinner]{"entity":"phrase","role":"time"}?
    - What occurred [at twenty-five past nine]{"entity":"phrase","role":"time"}?
    - what was you doing [while]{"entity":"phrase","role":"time"} [cook]{"entity":"phrase","role":"anchor"} was [dishing up]{"entity":"phrase","role":"anchor_verb"}
    - What was [Parfitt]{"entity":"phrase","role":"subject"} doing at [the sideboard]{"entity":"phrase","role":"place"}?
    - [then]{"entity":"phrase","role":"time"}?
    - What you did [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [fell down]{"entity":"phrase","role":"anchor_verb"}?
    - [sat, tea to dinner]{"entity":"phrase","role":"time"} - doing what
    - Do you happen to recall what you did [on the Sunday forenoon]{"entity":"phrase","role":"time"}?
    - what happened on [the terrace]{"entity":"phrase","role":"place"}
    - What did you and [the colonel]{"entity":"phrase","role":"company"} do [until one]{"entity":"phrase","role":"time"}?
    - so you went up and [after that]{"entity":"phrase","role":"time"} what did you do
    - What were you about [at that hour of the night]{"entity":"phrase","role":"time"}?
    - what did you do [last]{"entity":"phrase","role":"pick"} [before]{"entity":"phrase","role":"time"} you [retired]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_duration
  examples: |
    - How long were you [absent]{"entity":"phrase","role":"quality"} from [the table]{"entity":"phrase","role":"source"}?
    - how long did [dinner]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"verb"}
    - For how long were you [closeted]{"entity":"phrase","role":"verb"} with [Sir Aubrey]{"entity":"phrase","role":"company"}?
    - How long, would you say?
    - how many minutes were [the lights]{"entity":"phrase","role":"subject"} [out]{"entity":"phrase","role":"quality"}
    - How long did you [linger]{"entity":"phrase","role":"verb"} in [the hall]{"entity":"phrase","role":"place"} [afterwards]{"entity":"phrase","role":"time"}?
    - how long was you in [the scullery]{"entity":"phrase","role":"place"}
    - How many days you [stay]{"entity":"phrase","role":"verb"} in [this house]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [the study]{"entity":"phrase","role":"goal"}?
    - how was [the port]{"entity":"phrase","role":"subject"} [served]{"entity":"phrase","role":"verb"}
    - How did [the evening]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
    - In what manner did [he]{"entity":"phrase","role":"subject"} [greet]{"entity":"phrase","role":"verb"} you?
    - how did you [stain]{"entity":"phrase","role":"verb"} [your cuff]{"entity":"phrase","role":"object"}
    - How you [opened]{"entity":"phrase","role":"verb"} [the bottle]{"entity":"phrase","role":"object"}?
    - And how was [that]{"entity":"phrase","role":"subject"} [managed]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Pray go on.
    - do tell me the rest
    - In rather more detail, please.
    - a little more about [the quarrel]{"entity":"phrase","role":"object"} if you would
- intent: ask_until
  examples: |
    - Until what hour did you [play]{"entity":"phrase","role":"verb"} [bridge]{"entity":"phrase","role":"object"}?
    - when did you [leave]{"entity":"phrase","role":"verb"} [the library]{"entity":"phrase","role":"source"}
    - When did [the party]{"entity":"phrase","role":"subject"} [break up]{"entity":"phrase","role":"verb"}?
    - And you [remained]{"entity":"phrase","role":"verb"} on [the terrace]{"entity":"phrase","role":"place"} till when?
    - how late did [the colonel]{"entity":"phrase","role":"subject"} [sit up]{"entity":"phrase","role":"verb"}
    - till what time
    - When is [finished]{"entity":"phrase","role":"verb"} [the dinner]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  examples: |
    - What did you [fetch]{"entity":"phrase","role":"verb"} from [your room]{"entity":"phrase","role":"source"}?
    - which [door]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}
    - What did [Sir Aubrey]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you in [the study]{"entity":"phrase","role":"place"}?
    - what did you [buy]{"entity":"phrase","role":"verb"} at [the chemist's]{"entity":"phrase","role":"place"} [on the 20th]{"entity":"phrase","role":"time"}
    - Which [bedroom]{"entity":"phrase","role":"asked"} were you [given]{"entity":"phrase","role":"verb"}?
    - What did you [burn]{"entity":"phrase","role":"verb"} in [the grate]{"entity":"phrase","role":"place"}?
    - What [present]{"entity":"phrase","role":"asked"} you [brought]{"entity":"phrase","role":"verb"} for [the lady]{"entity":"phrase","role":"company"}?
    - what was on [the tray]{"entity":"phrase","role":"place"}
    - You [pawned]{"entity":"phrase","role":"verb"} what, exactly?
    - What, apart from [the cigars]{"entity":"phrase","role":"excluded"}, did you [take]{"entity":"phrase","role":"verb"} from [the cabinet]{"entity":"phrase","role":"source"}?
    - which [cup]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What did you [drink]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the meal]{"entity":"phrase","role":"anchor"}?
- intent: ask_when
  examples: |
    - When did you [arrive]{"entity":"phrase","role":"verb"} at [the Hall]{"entity":"phrase","role":"place"}?
    - what time was [dinner]{"entity":"phrase","role":"subject"} [served]{"entity":"phrase","role":"verb"}
    - At what hour did you [last]{"entity":"phrase","role":"pick"} [speak]{"entity":"phrase","role":"verb"} to [Sir Aubrey]{"entity":"phrase","role":"company"}?
    - when did [the ladies]{"entity":"phrase","role":"subject"} [withdraw]{"entity":"phrase","role":"verb"}
    - And when was [that]{"entity":"phrase","role":"subject"}, pray?
    - When were you [invited]{"entity":"phrase","role":"verb"}?
    - which evening did you [go]{"entity":"phrase","role":"verb"} to [the vicarage]{"entity":"phrase","role":"goal"}
    - When you [came down]{"entity":"phrase","role":"verb"} from [the bedroom]{"entity":"phrase","role":"source"}?
    - Have you the least notion when [Rupert]{"entity":"phrase","role":"subject"} [joined]{"entity":"phrase","role":"verb"} you?
    - time [port]{"entity":"phrase","role":"subject"} [decanted]{"entity":"phrase","role":"verb"}?
    - what time did you [take]{"entity":"phrase","role":"verb"} [the tray]{"entity":"phrase","role":"object"} to [the study]{"entity":"phrase","role":"goal"}
    - At what point did you [step out]{"entity":"phrase","role":"verb"}?
    - when did [the quarrel]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}
    - You [reached]{"entity":"phrase","role":"verb"} [the station]{"entity":"phrase","role":"goal"} at what o'clock?
- intent: ask_where
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [the gong]{"entity":"phrase","role":"anchor"} [rang]{"entity":"phrase","role":"anchor_verb"}?
    - where did you [sit]{"entity":"phrase","role":"verb"}
    - Where did you [go]{"entity":"phrase","role":"verb"} [on]{"entity":"phrase","role":"time"} [leaving]{"entity":"phrase","role":"anchor_verb"} [the dining room]{"entity":"phrase","role":"anchor"}?
    - Where, precisely?
    - where was [the colonel]{"entity":"phrase","role":"subject"} [at ten past nine]{"entity":"phrase","role":"time"}
    - And where might you have been [between the soup and the savoury]{"entity":"phrase","role":"time"}?
    - Where you [put]{"entity":"phrase","role":"verb"} [your glass]{"entity":"phrase","role":"object"}?
    - whereabouts [21 Dec, 2200]{"entity":"phrase","role":"time"}
    - where was you [when]{"entity":"phrase","role":"time"} [the lights]{"entity":"phrase","role":"anchor"} [went out]{"entity":"phrase","role":"anchor_verb"} my girl
    - Where was [coffee]{"entity":"phrase","role":"subject"} [served]{"entity":"phrase","role":"verb"}?
    - where did you [walk]{"entity":"phrase","role":"verb"} with [Miss Vane]{"entity":"phrase","role":"company"} [on sunday morning]{"entity":"phrase","role":"time"}
    - I should be obliged if you would tell me where you [passed]{"entity":"phrase","role":"verb"} [the night]{"entity":"phrase","role":"time"}.
    - where did you [find]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - Where were you at eight, forgive me, [at eight-thirty]{"entity":"phrase","role":"time"}?
    - Where [else]{"entity":"phrase","role":"excluded"} in [the house]{"entity":"phrase","role":"place"} did you [go]{"entity":"phrase","role":"verb"}?
    - and [shortly before dawn]{"entity":"phrase","role":"time"}, where were you
- intent: ask_who
  examples: |
    - With whom?
    - Whom did you [take in]{"entity":"phrase","role":"verb"} to [dinner]{"entity":"phrase","role":"goal"}?
    - who did you [sit]{"entity":"phrase","role":"verb"} next to
    - Who was with you in [the billiard room]{"entity":"phrase","role":"place"} [at half past ten]{"entity":"phrase","role":"time"}?
    - To whom did you [hand]{"entity":"phrase","role":"verb"} [the cup]{"entity":"phrase","role":"object"}?
    - who were you [whispering]{"entity":"phrase","role":"verb"} to on [the landing]{"entity":"phrase","role":"place"}
    - Who did you [partner]{"entity":"phrase","role":"verb"} at [bridge]{"entity":"phrase","role":"object"}?
    - With who you [came]{"entity":"phrase","role":"verb"} from [London]{"entity":"phrase","role":"source"}?
    - Whom, other than [your host]{"entity":"phrase","role":"excluded"}, did you [see]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [dressed]{"entity":"phrase","role":"anchor_verb"}?
    - who did [Lady Harbury]{"entity":"phrase","role":"subject"} [go out]{"entity":"phrase","role":"verb"} with
    - Can you call to mind whom you [passed]{"entity":"phrase","role":"verb"} on [the stairs]{"entity":"phrase","role":"place"}?
    - who [else]{"entity":"phrase","role":"excluded"} was you with
    - From whom did you [receive]{"entity":"phrase","role":"verb"} [the note]{"entity":"phrase","role":"object"}?
    - companion on [terrace]{"entity":"phrase","role":"place"}?
    - who were you [writing]{"entity":"phrase","role":"verb"} to [that afternoon]{"entity":"phrase","role":"time"}
    - And you [confided]{"entity":"phrase","role":"verb"} in whom?
- intent: ask_why
  examples: |
    - Whatever for?
    - Why did you [leave]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the pudding]{"entity":"phrase","role":"anchor"}?
    - why did you [swap]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"} with [Rupert]{"entity":"phrase","role":"company"}
    - To what end did you [visit]{"entity":"phrase","role":"verb"} [the kitchen]{"entity":"phrase","role":"object"}?
    - Why was [the study]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - why [the conservatory]{"entity":"phrase","role":"place"}
    - What induced you to [come]{"entity":"phrase","role":"verb"} to [Wexcombe]{"entity":"phrase","role":"goal"} [this weekend]{"entity":"phrase","role":"time"}?
    - Why you [washed]{"entity":"phrase","role":"verb"} [the glass]{"entity":"phrase","role":"object"}?
    - what was you in [the pantry]{"entity":"phrase","role":"place"} for
    - Why did [Miss Vane]{"entity":"phrase","role":"subject"} [cry]{"entity":"phrase","role":"verb"}?
    - Forgive my asking, but why were you [up]{"entity":"phrase","role":"quality"} [at three]{"entity":"phrase","role":"time"}?
    - why [pack]{"entity":"phrase","role":"verb"} [so soon]{"entity":"phrase","role":"time"}
    - And your reason?
    - why did you [send]{"entity":"phrase","role":"verb"} [a wire]{"entity":"phrase","role":"object"} to [your solicitor]{"entity":"phrase","role":"company"} [the following morning]{"entity":"phrase","role":"time"}
- intent: assert
  examples: |
    - You [left]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"source"} [at ten past nine]{"entity":"phrase","role":"time"}, did you not?
    - So you [dressed]{"entity":"phrase","role":"verb"}, [came down]{"entity":"phrase","role":"verb"} [at half past seven]{"entity":"phrase","role":"time"}, and [took]{"entity":"phrase","role":"verb"} [sherry]{"entity":"phrase","role":"object"} with [the colonel]{"entity":"phrase","role":"company"}.
    - You did [not]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} to [your room]{"entity":"phrase","role":"goal"}.
    - you were in [the pantry]{"entity":"phrase","role":"place"} [just before]{"entity":"phrase","role":"time"} [the port]{"entity":"phrase","role":"anchor"} [went in]{"entity":"phrase","role":"anchor_verb"}
    - You [spoke]{"entity":"phrase","role":"verb"} to [no one]{"entity":"phrase","role":"negation"} on [the way]{"entity":"phrase","role":"place"}, then.
    - You [crossed]{"entity":"phrase","role":"verb"} [the hall]{"entity":"phrase","role":"object"}, [tried]{"entity":"phrase","role":"verb"} [the study door]{"entity":"phrase","role":"object"} and [returned]{"entity":"phrase","role":"verb"} to [the drawing room]{"entity":"phrase","role":"goal"}.
    - so you [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [the decanter]{"entity":"phrase","role":"object"}
    - [Lady Harbury]{"entity":"phrase","role":"subject"} [followed]{"entity":"phrase","role":"verb"} you [outside]{"entity":"phrase","role":"goal"}, I fancy.
    - You [came]{"entity":"phrase","role":"verb"} [here]{"entity":"phrase","role":"goal"} [to ask for money]{"entity":"phrase","role":"reason"}.
    - So you are [alone]{"entity":"phrase","role":"alone"} in [the garden]{"entity":"phrase","role":"place"} [twenty minutes]{"entity":"phrase","role":"length"}.
    - you [wrote]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"} [a week last Thursday]{"entity":"phrase","role":"time"}, didn't you
    - And [afterwards]{"entity":"phrase","role":"time"} you [played]{"entity":"phrase","role":"verb"} [bridge]{"entity":"phrase","role":"object"}, [lost]{"entity":"phrase","role":"verb"} [four pounds]{"entity":"phrase","role":"number"} and [went to bed]{"entity":"phrase","role":"verb"}.
    - you [wasn't]{"entity":"phrase","role":"negation"} in [the kitchen]{"entity":"phrase","role":"place"} [at nine]{"entity":"phrase","role":"time"}
    - I suggest that you [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [again]{"entity":"phrase","role":"pick"} [that night]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [slipped]{"entity":"phrase","role":"verb"} [the poison]{"entity":"phrase","role":"object"} into [his glass]{"entity":"phrase","role":"goal"}.
- intent: doubt
  examples: |
    - Come, come.
    - I scarcely think so.
    - a likely story
    - And [not one of them]{"entity":"phrase","role":"subject"} [noticed]{"entity":"phrase","role":"verb"}? Remarkable.
    - this is very difficult for believe
    - That will not do, Mr Ferrars.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Twenty minutes]{"entity":"phrase","role":"length"} to [find]{"entity":"phrase","role":"verb"} [a shawl]{"entity":"phrase","role":"object"}?
    - [A stroll]{"entity":"phrase","role":"object"}, [in December]{"entity":"phrase","role":"time"}, without a coat?
- intent: follow_up
  examples: |
    - And [the colonel]{"entity":"phrase","role":"object"}?
    - and [at a quarter past ten]{"entity":"phrase","role":"time"}
    - No, no, [the Friday]{"entity":"phrase","role":"time"}.
    - [The elder sister]{"entity":"phrase","role":"object"}.
    - what about [during]{"entity":"phrase","role":"time"} [the speeches]{"entity":"phrase","role":"anchor"}
    - And in [the morning room]{"entity":"phrase","role":"place"}?
    - I was referring to [the second decanter]{"entity":"phrase","role":"object"}.
    - [sunday]{"entity":"phrase","role":"time"} then?
    - What of [Mrs Lacey]{"entity":"phrase","role":"object"}?
    - and [after]{"entity":"phrase","role":"time"} [the doctor]{"entity":"phrase","role":"anchor"} [came]{"entity":"phrase","role":"anchor_verb"}?
    - [the east wing]{"entity":"phrase","role":"place"}, sorry
    - And [the 22nd]{"entity":"phrase","role":"time"}, likewise?
    - how about [the brandy]{"entity":"phrase","role":"object"}
    - And with [her ladyship]{"entity":"phrase","role":"company"}?
    - [a little earlier]{"entity":"phrase","role":"time"}?
    - [the one in the study]{"entity":"phrase","role":"object"}
- intent: quote
  examples: |
    - You told me you [retired]{"entity":"phrase","role":"verb"} [at eleven]{"entity":"phrase","role":"time"}.
    - you said you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the dining room]{"entity":"phrase","role":"source"}
    - Did you not say that [Parfitt]{"entity":"phrase","role":"subject"} [poured]{"entity":"phrase","role":"verb"}?
    - I understood you to say you were on [the terrace]{"entity":"phrase","role":"place"} with [Rupert]{"entity":"phrase","role":"company"}.
    - "[A few minutes]{"entity":"phrase","role":"length"}" was your phrase.
    - You say you [went up]{"entity":"phrase","role":"verb"} [to fetch a shawl]{"entity":"phrase","role":"reason"}.
    - you told to me [the door]{"entity":"phrase","role":"subject"} was [closed]{"entity":"phrase","role":"quality"}
    - According to your statement you [hadn't]{"entity":"phrase","role":"negation"} [seen]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [since Whitsun]{"entity":"phrase","role":"time"}.
    - you said yourself [she]{"entity":"phrase","role":"subject"} was [upset]{"entity":"phrase","role":"quality"}
    - You spoke just now of [a note]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - Let us return to [the dinner]{"entity":"phrase","role":"object"}.
    - [Sir Aubrey]{"entity":"phrase","role":"subject"} [collapsed]{"entity":"phrase","role":"verb"} [at five to ten]{"entity":"phrase","role":"time"}.
    - [Orchids]{"entity":"phrase","role":"object"}. How curious.
    - [nine people]{"entity":"phrase","role":"subject"} [sat down]{"entity":"phrase","role":"verb"} at [that table]{"entity":"phrase","role":"place"}
    - One hardly knows where to begin in a house this size.
    - I come now to [Sunday]{"entity":"phrase","role":"time"}.
    - [the note]{"entity":"phrase","role":"object"}, Mr Ferrars
    - [The port]{"entity":"phrase","role":"subject"} was [decanted]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, it seems.
- intent: still_story
  examples: |
    - Do you wish to reconsider that answer?
    - and you still maintain you were on [the terrace]{"entity":"phrase","role":"place"}
- intent: summary
  examples: |
    - Let us review the facts as you give them.
    - Have I stated it correctly?
- intent: verify
  examples: |
    - Were you in [the drawing room]{"entity":"phrase","role":"place"} [at a quarter to eight]{"entity":"phrase","role":"time"}?
    - Did you [leave]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"source"} [during]{"entity":"phrase","role":"time"} [the fish course]{"entity":"phrase","role":"anchor"}?
    - did you [go]{"entity":"phrase","role":"verb"} into [the pantry]{"entity":"phrase","role":"goal"}
    - Quite [alone]{"entity":"phrase","role":"alone"}?
    - Was [anyone]{"entity":"phrase","role":"subject"} on [the terrace]{"entity":"phrase","role":"place"} save [Lady Harbury]{"entity":"phrase","role":"excluded"}?
    - did you [speak]{"entity":"phrase","role":"verb"} with [anybody]{"entity":"phrase","role":"company"} [else]{"entity":"phrase","role":"excluded"} [after]{"entity":"phrase","role":"time"} [the port]{"entity":"phrase","role":"anchor"}
    - Was [the decanter]{"entity":"phrase","role":"subject"} [refilled]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the guests]{"entity":"phrase","role":"anchor"} [came down]{"entity":"phrase","role":"anchor_verb"}?
    - Did [Sir Aubrey]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} for you [on Saturday]{"entity":"phrase","role":"time"}?
    - [library]{"entity":"phrase","role":"place"} [9.30]{"entity":"phrase","role":"time"}?
    - You have [sat]{"entity":"phrase","role":"verb"} near [the colonel]{"entity":"phrase","role":"object"} in [the dinner]{"entity":"phrase","role":"place"}?
    - You wouldn't happen to have [stepped]{"entity":"phrase","role":"verb"} into [the conservatory]{"entity":"phrase","role":"goal"} [at about ten]{"entity":"phrase","role":"time"}?
    - did you [pass]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the salt]{"entity":"phrase","role":"object"}
    - Were [the candles]{"entity":"phrase","role":"subject"} [lit]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [entered]{"entity":"phrase","role":"anchor_verb"}?
    - was you [below stairs]{"entity":"phrase","role":"place"} [all evening]{"entity":"phrase","role":"time"}, Elsie
    - Did [the butler]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [a telegram]{"entity":"phrase","role":"object"} to [the study]{"entity":"phrase","role":"goal"}?
    - Had you [visited]{"entity":"phrase","role":"verb"} [Wexcombe Hall]{"entity":"phrase","role":"object"} [before that weekend]{"entity":"phrase","role":"time"}?
    - did you [play]{"entity":"phrase","role":"verb"} [billiards]{"entity":"phrase","role":"object"} with [Rupert]{"entity":"phrase","role":"company"} [till midnight]{"entity":"phrase","role":"time"}
    - Did you [go up]{"entity":"phrase","role":"verb"} by [the back stairs]{"entity":"phrase","role":"means"}?
    - Did you [take]{"entity":"phrase","role":"verb"} the letter, or rather [the envelope]{"entity":"phrase","role":"object"}, from [the hall table]{"entity":"phrase","role":"source"}?
    - [change]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [dinner]{"entity":"phrase","role":"anchor"}?
    - Were you [shown]{"entity":"phrase","role":"verb"} to [your room]{"entity":"phrase","role":"goal"} by [Parfitt]{"entity":"phrase","role":"subject"}?
    - and did [she]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} at all
    - Did you [dance]{"entity":"phrase","role":"verb"} with [anyone]{"entity":"phrase","role":"company"} but [Miss Vane]{"entity":"phrase","role":"excluded"}?
    - Pray, were you [abroad]{"entity":"phrase","role":"quality"} in [the grounds]{"entity":"phrase","role":"place"} [in the early hours of the 22nd]{"entity":"phrase","role":"time"}?
    - did you [buy]{"entity":"phrase","role":"verb"} [the chocolates]{"entity":"phrase","role":"object"} in [the village]{"entity":"phrase","role":"place"} [friday]{"entity":"phrase","role":"time"}
    - Was [the French window]{"entity":"phrase","role":"subject"} [ajar]{"entity":"phrase","role":"quality"}?
    - you [knock]{"entity":"phrase","role":"verb"} at [his door]{"entity":"phrase","role":"place"} [in the midnight]{"entity":"phrase","role":"time"}?
    - Did [the Doctor]{"entity":"phrase","role":"subject"} and [Mrs Lacey]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} together?
    - were you [downstairs]{"entity":"phrase","role":"place"} [again]{"entity":"phrase","role":"pick"} [half an hour afterwards]{"entity":"phrase","role":"time"}
    - Did you [ring]{"entity":"phrase","role":"verb"} for [the maid]{"entity":"phrase","role":"object"} [at any time between eleven and one]{"entity":"phrase","role":"time"}?
    - well now did you or did you not [carve]{"entity":"phrase","role":"verb"} [the pheasant]{"entity":"phrase","role":"object"}
    - Were [the place cards]{"entity":"phrase","role":"subject"} [altered]{"entity":"phrase","role":"verb"}?
    - Did you [come down]{"entity":"phrase","role":"verb"} from [London]{"entity":"phrase","role":"source"} [on the twenty-first of December]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - did you [eat]{"entity":"phrase","role":"verb"} [the trifle]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [odd]{"entity":"phrase","role":"quality"} [at dinner]{"entity":"phrase","role":"time"}?
- intent: why_lie
  examples: |
    - Why did you deceive me about [the study]{"entity":"phrase","role":"object"}?
    - you might have mentioned [the note]{"entity":"phrase","role":"object"} before, why didn't you
- intent: why_not
  examples: |
    - Why did you not [ring]{"entity":"phrase","role":"verb"} for [a servant]{"entity":"phrase","role":"object"}?
    - why not [wait]{"entity":"phrase","role":"verb"} [until breakfast]{"entity":"phrase","role":"time"}
