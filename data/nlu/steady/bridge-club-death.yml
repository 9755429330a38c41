version: "3.1"
nlu:
- intent: anything_else
  examples: |
    - Before I close my notebook, is there anything you wish to add?
- intent: ask_about
  examples: |
    - Who's [Bunty]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Give me an idea of [what the club secretary handles]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: hearsay}
  examples: |
    - Bring me up to date on [the club gossip]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - I don't play, so what does [dummy]{"entity":"phrase","role":"object"} mean?
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - Tell me candidly what you thought of [Leonard]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [your time in Kenya]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: romance}
  examples: |
    - Tell me about [your feelings for Mrs Quill]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Describe [the evening]{"entity":"phrase","role":"time"} from the moment you arrived.
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Over the years, what did you [pay]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} in all?
- intent: ask_choice
  examples: |
    - Was it [fear]{"entity":"phrase","role":"reason"} or [hatred]{"entity":"phrase","role":"reason"}?
    - Did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [sugar]{"entity":"phrase","role":"object"} or [sweetener]{"entity":"phrase","role":"object"}?
    - Was [she]{"entity":"phrase","role":"subject"} on [his left]{"entity":"phrase","role":"place"} or [his right]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Did [his widow]{"entity":"phrase","role":"subject"} [appear]{"entity":"phrase","role":"verb"} [shocked]{"entity":"phrase","role":"quality"} or [calm]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Is [your job]{"entity":"phrase","role":"subject"} just [the bar]{"entity":"phrase","role":"object"}, or [the kitchen]{"entity":"phrase","role":"object"} too?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [switch]{"entity":"phrase","role":"verb"} [the cups]{"entity":"phrase","role":"object"} by accident or by design?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} at [the club]{"entity":"phrase","role":"place"} or [somewhere else]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: pets}
  examples: |
    - Are you [a dog person]{"entity":"phrase","role":"object"} or [a cat person]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [cups]{"entity":"phrase","role":"asked"} were on [the tray]{"entity":"phrase","role":"place"}?
    - How many [spoonfuls]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - How many [members]{"entity":"phrase","role":"asked"} were [in]{"entity":"phrase","role":"quality"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - How many a day do you [smoke]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [tablets]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"} altogether?
    - All told, on how many [occasions]{"entity":"phrase","role":"asked"} did you [try]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [cleared]{"entity":"phrase","role":"verb"} [the cups]{"entity":"phrase","role":"object"}?
    - Who [reached]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}?
    - Who [dealt]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who is [allowed]{"entity":"phrase","role":"verb"} into [the kitchen]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [knew]{"entity":"phrase","role":"verb"} about [his allergy]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who do you [believe]{"entity":"phrase","role":"verb"} is responsible?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Which of you [proposed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [brought]{"entity":"phrase","role":"verb"} you two together?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who might have [wished]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} harm?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Which pair [won]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who normally has to [countersign]{"entity":"phrase","role":"verb"} [the score sheets]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [Dr Bose]{"entity":"phrase","role":"subject"} do [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [fell]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - If not powdering your nose, what were you actually doing?
- intent: ask_duration
  examples: |
    - How long was [she]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"quality"}?
    - How long did [the interval]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - How far in advance did you [plan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: hobby}
  examples: |
    - How long have you [played]{"entity":"phrase","role":"verb"} [bridge]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: quarrel}
  examples: |
    - How long had [the feud]{"entity":"phrase","role":"subject"} been [running]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How did you [get into]{"entity":"phrase","role":"verb"} [his locker]{"entity":"phrase","role":"goal"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} into [the cup]{"entity":"phrase","role":"goal"}?
    - How did you [crush]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: advice}
  examples: |
    - How would you [play]{"entity":"phrase","role":"verb"} [this hand]{"entity":"phrase","role":"object"}, in my seat?
- intent: ask_how
  metadata: {topic: awareness}
  examples: |
    - How much does [your husband]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about this?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Leonard]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} he [sat down]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How is [your husband]{"entity":"phrase","role":"subject"} going to [cope]{"entity":"phrase","role":"verb"} without you?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [discover]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was on [heart tablets]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [he]{"entity":"phrase","role":"company"} [become]{"entity":"phrase","role":"verb"} [acquainted]{"entity":"phrase","role":"quality"}?
    - How did you come to be [paired]{"entity":"phrase","role":"verb"} with [her]{"entity":"phrase","role":"company"} originally?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the committee hearing]{"entity":"phrase","role":"subject"} [finish up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [avoid]{"entity":"phrase","role":"verb"} [being seen]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How are [the tables]{"entity":"phrase","role":"subject"} normally [allocated]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - How did [the tablets]{"entity":"phrase","role":"subject"} really [get]{"entity":"phrase","role":"verb"} into [your bag]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the side entrance]{"entity":"phrase","role":"subject"} [protected]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - How did you [sleep]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_until
  examples: |
    - How late did you [stay]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What was in [the little tin]{"entity":"phrase","role":"place"}?
    - Which [table]{"entity":"phrase","role":"asked"} were you at?
    - What was on [the saucer]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What am I [missing]{"entity":"phrase","role":"verb"}, in your opinion?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - May I ask [your age]{"entity":"phrase","role":"object"}, for the record?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What was [the last thing]{"entity":"phrase","role":"object"} [he]{"entity":"phrase","role":"subject"} [said]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What was [her reaction]{"entity":"phrase","role":"subject"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [collapsed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What were you [drinking]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What is [a tournament director]{"entity":"phrase","role":"subject"} there to [do]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the empty packet]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What were you [feeling]{"entity":"phrase","role":"verb"} as you watched him drink it?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [eat]{"entity":"phrase","role":"verb"} [at the interval]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What do you [expect]{"entity":"phrase","role":"verb"} will happen to you?
    - How do you see [the next few years]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - What [medication]{"entity":"phrase","role":"asked"} do you [take]{"entity":"phrase","role":"verb"} yourself?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What were [the members]{"entity":"phrase","role":"subject"} [whispering]{"entity":"phrase","role":"verb"} about [him]{"entity":"phrase","role":"object"}?
    - What's [the general feeling]{"entity":"phrase","role":"subject"} among [the members]{"entity":"phrase","role":"company"} about who did it?
- intent: ask_what
  metadata: {topic: informant}
  examples: |
    - What's [your source]{"entity":"phrase","role":"subject"} for [that]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What exactly are you [implying]{"entity":"phrase","role":"verb"} by [too lucky]{"entity":"phrase","role":"object"}?
    - [A certain reputation]{"entity":"phrase","role":"object"}, meaning what?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What was [the final result]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What was [your profession]{"entity":"phrase","role":"subject"} [before]{"entity":"phrase","role":"time"} you [retired]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What sort of [bird]{"entity":"phrase","role":"asked"} is it you [keep]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What [care]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} over [fingerprints]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the procedure]{"entity":"phrase","role":"subject"} when a member is accused of cheating?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What had you [earmarked]{"entity":"phrase","role":"verb"} [the legacy]{"entity":"phrase","role":"object"} for?
    - What would you have [done]{"entity":"phrase","role":"verb"} with [his money]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What did you and [Leonard]{"entity":"phrase","role":"company"} [argue]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was [the note]{"entity":"phrase","role":"subject"} really about?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [stops]{"entity":"phrase","role":"verb"} [a stranger]{"entity":"phrase","role":"object"} walking in off [the street]{"entity":"phrase","role":"source"}?
- intent: ask_when
  examples: |
    - When did [Mrs Quill]{"entity":"phrase","role":"subject"} [return]{"entity":"phrase","role":"verb"} to [the table]{"entity":"phrase","role":"goal"}?
    - When had you [last]{"entity":"phrase","role":"pick"} been inside [the kitchen]{"entity":"phrase","role":"place"}?
    - What time did you [step out]{"entity":"phrase","role":"verb"} for [your cigarette]{"entity":"phrase","role":"reason"}?
    - When did [Pavel]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [the trolley]{"entity":"phrase","role":"object"} round?
    - When did you [collect]{"entity":"phrase","role":"verb"} [the prescription]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did [it]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} from a thought into a plan?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you [raise the alarm]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where did you [go]{"entity":"phrase","role":"verb"} [during the interval]{"entity":"phrase","role":"time"}?
    - Where did you [carry]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}, all evening?
    - Where did [she]{"entity":"phrase","role":"subject"} [set down]{"entity":"phrase","role":"verb"} [the tray]{"entity":"phrase","role":"object"}?
    - Where did [Leonard]{"entity":"phrase","role":"subject"} [hang]{"entity":"phrase","role":"verb"} [his jacket]{"entity":"phrase","role":"object"}?
    - Where did you [leave]{"entity":"phrase","role":"verb"} [your handbag]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [obtain]{"entity":"phrase","role":"verb"} [the tablets]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [go to school]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where has [the prize fund money]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - Who was [the extra cup]{"entity":"phrase","role":"subject"} for?
    - Who was [Leonard]{"entity":"phrase","role":"subject"} [partnering]{"entity":"phrase","role":"verb"}?
    - Who did you [give]{"entity":"phrase","role":"verb"} [a lift]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Whom would you [talk]{"entity":"phrase","role":"verb"} to, if you were the detective?
- intent: ask_who
  metadata: {topic: informant}
  examples: |
    - Who did you [hear]{"entity":"phrase","role":"verb"} about [the complaint]{"entity":"phrase","role":"object"} from?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [go]{"entity":"phrase","role":"verb"} to with [that information]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who is it you're [so anxious]{"entity":"phrase","role":"quality"} to [spare]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why did you [move]{"entity":"phrase","role":"verb"} [his glass]{"entity":"phrase","role":"object"}?
    - Why did [Dr Bose]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why [let]{"entity":"phrase","role":"verb"} [his widow]{"entity":"phrase","role":"object"} think it was her fault?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - What's the true reason you [left]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"source"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [his coffee]{"entity":"phrase","role":"object"} and not [his whisky]{"entity":"phrase","role":"excluded"}?
    - Why [choose]{"entity":"phrase","role":"verb"} [a club night]{"entity":"phrase","role":"time"}, with thirty people there?
    - Why [that drug]{"entity":"phrase","role":"object"} in particular?
    - Why [last Thursday]{"entity":"phrase","role":"time"}, after waiting so long?
- intent: assert
  examples: |
    - So you [handed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the cup]{"entity":"phrase","role":"object"} and [sat down]{"entity":"phrase","role":"verb"} again.
    - [Mrs Quill]{"entity":"phrase","role":"subject"} [fetched]{"entity":"phrase","role":"verb"} [the milk]{"entity":"phrase","role":"object"} and you [stayed]{"entity":"phrase","role":"verb"} by [the urn]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [crushed]{"entity":"phrase","role":"verb"} [the tablets]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"} and [put]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} in [his coffee]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [allowed]{"entity":"phrase","role":"verb"} [Pavel]{"entity":"phrase","role":"object"} to be [questioned]{"entity":"phrase","role":"verb"} [all night]{"entity":"phrase","role":"length"} for your crime.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [mortified]{"entity":"phrase","role":"quality"}.
    - [It]{"entity":"phrase","role":"subject"} was [a great shock]{"entity":"phrase","role":"object"} to you, I'm sure.
    - You must have [loathed]{"entity":"phrase","role":"verb"} every minute of it.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You only [meant]{"entity":"phrase","role":"verb"} to [make]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [ill]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - There was [a scene]{"entity":"phrase","role":"subject"} between you [last Thursday]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [afraid]{"entity":"phrase","role":"quality"} for [your husband]{"entity":"phrase","role":"company"}, aren't you?
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [gave up]{"entity":"phrase","role":"verb"} [cigarettes]{"entity":"phrase","role":"object"} [years ago]{"entity":"phrase","role":"time"}, I understand.
- intent: assert
  metadata: {topic: total}
  examples: |
    - So [six tablets]{"entity":"phrase","role":"object"} in all.
- intent: bait
  examples: |
    - Is there any reason [your fingerprints]{"entity":"phrase","role":"evidence"} should be on [his sweetener tin]{"entity":"phrase","role":"place"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [The toxicology]{"entity":"phrase","role":"evidence"} is due tomorrow, will it hold any surprises for me?
    - Is [the search]{"entity":"phrase","role":"evidence"} going to tell me something you haven't?
- intent: catch_slip
  examples: |
    - Who said anything about [digoxin]{"entity":"phrase","role":"object"}?
    - Everyone else believes it was his heart, yet you said [poisoned]{"entity":"phrase","role":"object"}.
    - I never told you it was in [the sweetener]{"entity":"phrase","role":"object"}.
    - [The cause of death]{"entity":"phrase","role":"subject"} hasn't been given out.
    - How can you know [which cup]{"entity":"phrase","role":"object"} it was, when I haven't said?
- intent: charge
  examples: |
    - I charge [Marjorie Lisle]{"entity":"phrase","role":"object"} with poisoning him with [her husband's tablets]{"entity":"phrase","role":"means"} because [he was going to expose her as a cheat]{"entity":"phrase","role":"reason"}.
    - Charge [Dr Bose]{"entity":"phrase","role":"object"}, the grounds being [the altered prescription]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [the score sheets]{"entity":"phrase","role":"object"} for that.
    - Let's have [the chemist visit]{"entity":"phrase","role":"object"} verified.
    - Can we confirm that one?
    - Ask [the taxi firm]{"entity":"phrase","role":"company"} whether that's correct.
- intent: cite_evidence
  examples: |
    - [The pharmacy record]{"entity":"phrase","role":"evidence"} shows [two repeat prescriptions]{"entity":"phrase","role":"object"} [in a week]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Mrs Quill]{"entity":"phrase","role":"subject"} says it was you who [poured]{"entity":"phrase","role":"verb"}.
    - You say [tea]{"entity":"phrase","role":"object"}, [the steward]{"entity":"phrase","role":"subject"} says [coffee]{"entity":"phrase","role":"object"}.
    - [Dr Bose]{"entity":"phrase","role":"subject"} gave me quite a different order of events.
    - [Your partner]{"entity":"phrase","role":"subject"} told me you were [away]{"entity":"phrase","role":"quality"} [for two boards]{"entity":"phrase","role":"length"}.
    - According to [his widow]{"entity":"phrase","role":"subject"}, you [telephoned]{"entity":"phrase","role":"verb"} [on Wednesday]{"entity":"phrase","role":"time"}.
    - [Pavel]{"entity":"phrase","role":"subject"} is adamant that you [came]{"entity":"phrase","role":"verb"} into [the kitchen]{"entity":"phrase","role":"goal"}.
    - But [she]{"entity":"phrase","role":"subject"} says you [sat]{"entity":"phrase","role":"verb"} [North]{"entity":"phrase","role":"place"}.
    - Compare what [Mrs Quill]{"entity":"phrase","role":"subject"} said with what [Pavel]{"entity":"phrase","role":"subject"} said.
- intent: doubt
  examples: |
    - I don't think that can be right.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - [It]{"entity":"phrase","role":"subject"} does rather [give the impression]{"entity":"phrase","role":"verb"} that you were hiding it.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [The first time you ever pour]{"entity":"phrase","role":"subject"} is [the night he dies]{"entity":"phrase","role":"time"}.
    - What a coincidence that [your prescription]{"entity":"phrase","role":"subject"} [ran out]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}.
    - [Two partners]{"entity":"phrase","role":"subject"} [dead]{"entity":"phrase","role":"quality"} [in three years]{"entity":"phrase","role":"time"} is a great deal of bad luck.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Twenty-five minutes]{"entity":"phrase","role":"length"} to [fetch]{"entity":"phrase","role":"verb"} [a cardigan]{"entity":"phrase","role":"object"}?
    - People don't usually [take]{"entity":"phrase","role":"verb"} [coffee]{"entity":"phrase","role":"object"} to [someone they aren't speaking to]{"entity":"phrase","role":"company"}.
    - It's a long way to [go]{"entity":"phrase","role":"verb"} for [a packet of mints]{"entity":"phrase","role":"reason"}.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So [she]{"entity":"phrase","role":"subject"} [imagined]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, did she?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You can [recall]{"entity":"phrase","role":"verb"} [every card]{"entity":"phrase","role":"object"}, but not [who brought the tray]{"entity":"phrase","role":"object"}.
    - [Yesterday]{"entity":"phrase","role":"time"} you couldn't [remember]{"entity":"phrase","role":"verb"}, and today it's crystal clear.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I should tell you we [verify]{"entity":"phrase","role":"verb"} [these things]{"entity":"phrase","role":"object"}.
    - Bear in mind I'll be [seeing]{"entity":"phrase","role":"verb"} [your doctor]{"entity":"phrase","role":"company"} [this afternoon]{"entity":"phrase","role":"time"}.
- intent: explain
  examples: |
    - Can you help me reconcile that?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - You understand why [that]{"entity":"phrase","role":"subject"} [concerns]{"entity":"phrase","role":"verb"} me, the way it looks?
    - Can you appreciate what I'm bound to [think]{"entity":"phrase","role":"verb"}?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Is [the timing]{"entity":"phrase","role":"subject"} pure accident, a day before the hearing?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Would you agree it's strange to [wash up]{"entity":"phrase","role":"verb"} in the middle of a rubber?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Is [Dr Bose]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} to me, in your view?
    - Why would [the steward]{"entity":"phrase","role":"subject"} [fabricate]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - Has [she]{"entity":"phrase","role":"subject"} [any reason]{"entity":"phrase","role":"object"} to tell lies about you?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How does a person [forget]{"entity":"phrase","role":"verb"} [something like that]{"entity":"phrase","role":"object"}?
    - Why so [vague]{"entity":"phrase","role":"quality"} about [that one quarter of an hour]{"entity":"phrase","role":"time"}?
- intent: follow_up
  examples: |
    - No, [the Thursday before]{"entity":"phrase","role":"time"}.
    - I'm sorry, I meant [his cup]{"entity":"phrase","role":"object"}.
    - And [the other pair]{"entity":"phrase","role":"subject"}?
    - I mean [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [fell]{"entity":"phrase","role":"anchor_verb"}.
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - How will [that]{"entity":"phrase","role":"subject"} [sound]{"entity":"phrase","role":"verb"} at [the inquest]{"entity":"phrase","role":"place"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you mind if my colleague [looked]{"entity":"phrase","role":"verb"} in [your handbag]{"entity":"phrase","role":"place"}?
    - Do you consent to our [obtaining]{"entity":"phrase","role":"verb"} [your medical records]{"entity":"phrase","role":"object"}?
    - Could we [take away]{"entity":"phrase","role":"verb"} [your pill box]{"entity":"phrase","role":"object"}, with your agreement?
    - Are you prepared to [give]{"entity":"phrase","role":"verb"} [a DNA sample]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [somebody else]{"entity":"phrase","role":"subject"} had [picked up]{"entity":"phrase","role":"verb"} [that cup]{"entity":"phrase","role":"object"}?
    - If [he]{"entity":"phrase","role":"subject"}'d [withdrawn]{"entity":"phrase","role":"verb"} [the complaint]{"entity":"phrase","role":"object"}, would he be alive?
    - Would you have [tried]{"entity":"phrase","role":"verb"} again, had [it]{"entity":"phrase","role":"subject"} [failed]{"entity":"phrase","role":"verb"}?
    - If [he]{"entity":"phrase","role":"subject"}'d [asked]{"entity":"phrase","role":"verb"} for [tea]{"entity":"phrase","role":"object"} instead, what would you have done?
- intent: offer_lawyer
  examples: |
    - You're entitled to legal advice at any stage, would you like it now?
- intent: quote
  examples: |
    - You told me you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your chair]{"entity":"phrase","role":"source"}.
- intent: remark
  examples: |
    - So [play]{"entity":"phrase","role":"subject"} has [stopped]{"entity":"phrase","role":"verb"} and [the trolley]{"entity":"phrase","role":"subject"} comes round.
    - I have [a plan of the room]{"entity":"phrase","role":"object"} here.
    - Let's turn to [the interval]{"entity":"phrase","role":"time"}.
    - [Four of you]{"entity":"phrase","role":"subject"} are at [the table]{"entity":"phrase","role":"place"} and [the cards]{"entity":"phrase","role":"subject"} are out.
- intent: summary
  examples: |
    - So, to put that in order.
- intent: verify
  examples: |
    - Did you [stop off]{"entity":"phrase","role":"verb"} at [the chemist's]{"entity":"phrase","role":"place"} on your way?
    - Have you [written]{"entity":"phrase","role":"verb"} to [his widow]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Did [Pavel]{"entity":"phrase","role":"subject"} [catch sight]{"entity":"phrase","role":"verb"} of you?
    - Wasn't [the hatch]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"}?
    - Didn't [he]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [his own flask]{"entity":"phrase","role":"object"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [spilt]{"entity":"phrase","role":"verb"}?
    - Did [anybody]{"entity":"phrase","role":"subject"} [change]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"}?
    - Was [the urn]{"entity":"phrase","role":"subject"} [switched on]{"entity":"phrase","role":"quality"}?
    - Did [he]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Did [she]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} [before the last board]{"entity":"phrase","role":"time"}?
    - Was [the kitchen door]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}?
    - Weren't [the cups]{"entity":"phrase","role":"subject"} already [poured]{"entity":"phrase","role":"quality"}?
    - Have you [returned]{"entity":"phrase","role":"verb"} to [the club]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [lean over]{"entity":"phrase","role":"verb"} [his chair]{"entity":"phrase","role":"object"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [added]{"entity":"phrase","role":"verb"} to [the jug]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Am I [looking]{"entity":"phrase","role":"verb"} in [the wrong place]{"entity":"phrase","role":"place"}, would you say?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Leonard]{"entity":"phrase","role":"subject"} [realise]{"entity":"phrase","role":"verb"} you were signalling?
    - Does [Mrs Quill]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [Dr Bose]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Did it suit you that [the steward]{"entity":"phrase","role":"subject"} was [suspected]{"entity":"phrase","role":"verb"}?
    - Would you have [spoken up]{"entity":"phrase","role":"verb"} if [Pavel]{"entity":"phrase","role":"subject"} had been charged in your place?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [come]{"entity":"phrase","role":"verb"} to [the club]{"entity":"phrase","role":"goal"} [that night]{"entity":"phrase","role":"time"} already meaning to do it?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [Dr Bose]{"entity":"phrase","role":"subject"} [his usual self]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Does [serving the refreshments]{"entity":"phrase","role":"subject"} [come under]{"entity":"phrase","role":"verb"} [your remit]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [children]{"entity":"phrase","role":"object"}, Mrs Lisle?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [go on]{"entity":"phrase","role":"verb"} [playing]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} always [sit]{"entity":"phrase","role":"verb"} in [the same chair]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Was it [rumoured]{"entity":"phrase","role":"verb"} that [he]{"entity":"phrase","role":"subject"} [cheated]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [Dr Bose]{"entity":"phrase","role":"subject"} [let on]{"entity":"phrase","role":"verb"} about [the dose]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [want]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to die?
    - Was [it]{"entity":"phrase","role":"subject"} [your intention]{"entity":"phrase","role":"object"} that he should drink all of it?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [he]{"entity":"phrase","role":"subject"} had [written]{"entity":"phrase","role":"verb"} to [the county association]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - When you say [he had it coming]{"entity":"phrase","role":"object"}, do you mean that literally?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did you [make]{"entity":"phrase","role":"verb"} [the contract]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [ever]{"entity":"phrase","role":"pick"} [work]{"entity":"phrase","role":"verb"} as [a pharmacist]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [a cat]{"entity":"phrase","role":"object"}, Mrs Lisle?
    - Is there [an animal]{"entity":"phrase","role":"subject"} at [home]{"entity":"phrase","role":"place"} that will need feeding?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [rinse]{"entity":"phrase","role":"verb"} [the cup]{"entity":"phrase","role":"object"} [to get rid of the traces]{"entity":"phrase","role":"reason"}?
    - Did you [use]{"entity":"phrase","role":"verb"} [a napkin]{"entity":"phrase","role":"object"} [to keep your prints off it]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Must [visitors]{"entity":"phrase","role":"subject"} be [signed in]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Have you [spent]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"} yet?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you [bear]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [any ill will]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [your suspicions]{"entity":"phrase","role":"object"} to [the committee]{"entity":"phrase","role":"company"}?
    - Have you [confided]{"entity":"phrase","role":"verb"} in [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you and [Leonard]{"entity":"phrase","role":"company"} [lovers]{"entity":"phrase","role":"object"}?
    - Was [your husband]{"entity":"phrase","role":"subject"} [having an affair]{"entity":"phrase","role":"verb"}?
    - Were you [sweet]{"entity":"phrase","role":"quality"} on [him]{"entity":"phrase","role":"company"}, Mrs Lisle?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the clubhouse]{"entity":"phrase","role":"subject"} [alarmed]{"entity":"phrase","role":"quality"}?
    - Is there [any CCTV]{"entity":"phrase","role":"subject"} in [the card room]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [lying]{"entity":"phrase","role":"verb"} [to protect your partner]{"entity":"phrase","role":"reason"}?
    - Has [someone]{"entity":"phrase","role":"subject"} [frightened]{"entity":"phrase","role":"verb"} you into silence?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} [smoked]{"entity":"phrase","role":"verb"}?
    - Are [menthols]{"entity":"phrase","role":"subject"} [your brand]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Did you have [a clear view]{"entity":"phrase","role":"object"} of [his table]{"entity":"phrase","role":"object"}?
- intent: which_is_it
  examples: |
    - Earlier it was [the cloakroom]{"entity":"phrase","role":"place"}, now it's [the car park]{"entity":"phrase","role":"place"}, which shall I record?
- intent: why_not
  examples: |
    - Why didn't you [tell]{"entity":"phrase","role":"verb"} [the ambulance crew]{"entity":"phrase","role":"company"} what he'd had?
