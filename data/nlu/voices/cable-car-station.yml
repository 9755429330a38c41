version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was you, though, wasn't it?
- intent: acknowledge
  examples: |
    - One moment, I want the other page beside this one.
    - Hm. If you say so.
    - Wait, I'm comparing two sheets.
    - We'll see. Carry on a second while I find it.
    - I haven't got long, so I'll skip a page.
    - That's not the sheet I wanted.
    - So you say.
    - Let me underline that.
    - Noted, with a question mark.
    - Hold on, these pages aren't numbered.
    - Mm. Possibly.
- intent: anything_else
  examples: |
    - There's nothing you've left out, is there?
- intent: ask_about
  examples: |
    - And who is [this Matthias]{"entity":"phrase","role":"object"}, exactly?
    - What is [a "soft stop"]{"entity":"phrase","role":"object"} meant to be?
    - What's all this about [a buyer from Milan]{"entity":"phrase","role":"object"}?
    - And who might [old Gaudenz]{"entity":"phrase","role":"object"} be?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [this skier nobody else saw]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - So what is [Ilse]{"entity":"phrase","role":"object"} to you, if not a girlfriend?
- intent: ask_account
  examples: |
    - Take me through [the shutdown]{"entity":"phrase","role":"object"} again, backwards this time.
    - Describe [the handover]{"entity":"phrase","role":"object"} once more, from the beginning.
- intent: ask_amount
  examples: |
    - What's [his share of the company]{"entity":"phrase","role":"subject"} actually worth?
    - How much did [he]{"entity":"phrase","role":"subject"} really [owe]{"entity":"phrase","role":"verb"} you?
    - And [the policy]{"entity":"phrase","role":"subject"} [pays out]{"entity":"phrase","role":"verb"} what?
    - What's [the concession]{"entity":"phrase","role":"subject"} worth, then, if it's such a burden?
- intent: ask_choice
  examples: |
    - Was it [cabin nine]{"entity":"phrase","role":"object"} or [cabin ten]{"entity":"phrase","role":"object"}?
    - So did [he]{"entity":"phrase","role":"subject"} [phone]{"entity":"phrase","role":"verb"} you, or [come up]{"entity":"phrase","role":"verb"} in person?
    - Were you [inside]{"entity":"phrase","role":"place"} or [outside]{"entity":"phrase","role":"place"}, in the end?
    - Is that something you [saw]{"entity":"phrase","role":"verb"} or something you [heard]{"entity":"phrase","role":"verb"}?
    - Was [the order]{"entity":"phrase","role":"subject"} [his]{"entity":"phrase","role":"quality"} or [yours]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did you [pay]{"entity":"phrase","role":"verb"} in [francs]{"entity":"phrase","role":"means"} or [euros]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [passengers]{"entity":"phrase","role":"asked"} did you really [count]{"entity":"phrase","role":"verb"}?
    - And [it]{"entity":"phrase","role":"subject"} [stopped]{"entity":"phrase","role":"verb"} how many times?
    - How often has [that door]{"entity":"phrase","role":"subject"} [jammed]{"entity":"phrase","role":"verb"}?
    - How many [radios]{"entity":"phrase","role":"asked"} are there, in fact?
- intent: ask_doer
  examples: |
    - If you didn't, who [released]{"entity":"phrase","role":"verb"} [the brake]{"entity":"phrase","role":"object"}?
    - Who [signed off]{"entity":"phrase","role":"verb"} [the inspection]{"entity":"phrase","role":"object"}, then?
    - Who [told]{"entity":"phrase","role":"verb"} you [the line]{"entity":"phrase","role":"subject"} was [clear]{"entity":"phrase","role":"quality"}?
    - Then who [switched on]{"entity":"phrase","role":"verb"} [the floodlights]{"entity":"phrase","role":"object"}?
    - Who [greased]{"entity":"phrase","role":"verb"} [the rollers]{"entity":"phrase","role":"object"}, if not [Matthias]{"entity":"phrase","role":"excluded"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, then, in your version?
- intent: ask_doing
  examples: |
    - And what is supposed to have happened [next]{"entity":"phrase","role":"time"}?
    - What were you doing in [the winch house]{"entity":"phrase","role":"place"}, then?
    - And what did you do [when]{"entity":"phrase","role":"time"} [the alarm]{"entity":"phrase","role":"anchor"} supposedly [sounded]{"entity":"phrase","role":"anchor_verb"}?
    - [After that]{"entity":"phrase","role":"time"}, what?
    - What was [Matthias]{"entity":"phrase","role":"subject"} doing [all that while]{"entity":"phrase","role":"time"}, then?
    - What did you do [after]{"entity":"phrase","role":"time"} you [missed]{"entity":"phrase","role":"anchor_verb"} [the bus]{"entity":"phrase","role":"anchor"}?
- intent: ask_duration
  examples: |
    - How long were you actually on [the platform]{"entity":"phrase","role":"place"}?
    - [The descent]{"entity":"phrase","role":"subject"} [takes]{"entity":"phrase","role":"verb"} how long, by your reckoning?
    - How long was [the cabin]{"entity":"phrase","role":"subject"} really left [hanging]{"entity":"phrase","role":"verb"}?
    - How long were you [away]{"entity":"phrase","role":"quality"} from [the panel]{"entity":"phrase","role":"source"}, honestly?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long have you been [seeing]{"entity":"phrase","role":"verb"} [his wife]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - And just how did you [open]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} from [outside]{"entity":"phrase","role":"source"}?
    - How did [the grease]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} on [your sleeve]{"entity":"phrase","role":"goal"}, then?
    - How is [the brake]{"entity":"phrase","role":"subject"} supposed to [work]{"entity":"phrase","role":"verb"}?
    - And how did you [pay]{"entity":"phrase","role":"verb"} for [the chalet]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [fallen]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get down]{"entity":"phrase","role":"verb"}, with the lift stopped?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How could you [see]{"entity":"phrase","role":"verb"} [the pylon]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}?
- intent: ask_more
  examples: |
    - That's not the whole of it, go on.
- intent: ask_until
  examples: |
    - And you [left]{"entity":"phrase","role":"verb"} when, precisely?
    - Until when are you claiming [the lift]{"entity":"phrase","role":"subject"} [ran]{"entity":"phrase","role":"verb"}?
    - When did you [stop]{"entity":"phrase","role":"verb"} [working]{"entity":"phrase","role":"verb"} for [his brother]{"entity":"phrase","role":"company"}?
    - And [the fog]{"entity":"phrase","role":"subject"} [lasted]{"entity":"phrase","role":"verb"} until when?
- intent: ask_what
  examples: |
    - What did you [drop]{"entity":"phrase","role":"verb"} on [the way down]{"entity":"phrase","role":"place"}, then?
    - Which [cabin]{"entity":"phrase","role":"asked"} was [he]{"entity":"phrase","role":"subject"} in, according to you?
    - Remind me what you [had]{"entity":"phrase","role":"verb"} in [the rucksack]{"entity":"phrase","role":"place"}.
    - What did [she]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you in [the car park]{"entity":"phrase","role":"place"}?
    - What did you [burn]{"entity":"phrase","role":"verb"} in [the stove]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [threatened]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - And what did you [eat]{"entity":"phrase","role":"verb"}, with the kitchen shut?
- intent: ask_when
  examples: |
    - When was it you [got]{"entity":"phrase","role":"verb"} to [the top station]{"entity":"phrase","role":"goal"}, again?
    - So when did you [stop]{"entity":"phrase","role":"verb"} [the cable]{"entity":"phrase","role":"object"}, if not [at five]{"entity":"phrase","role":"excluded"}?
    - When did you [sell]{"entity":"phrase","role":"verb"} [your second car]{"entity":"phrase","role":"object"}?
    - And [this power cut]{"entity":"phrase","role":"subject"} was when?
    - When did you [first]{"entity":"phrase","role":"pick"} [notice]{"entity":"phrase","role":"verb"} [the fraying]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} to [get rid of]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - So what time did you really [get to bed]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - And where were you really [at ten past five]{"entity":"phrase","role":"time"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [argued]{"entity":"phrase","role":"anchor_verb"} with [Renata]{"entity":"phrase","role":"anchor"}?
    - If not in [the control room]{"entity":"phrase","role":"excluded"}, then where?
    - Where exactly is [this hut]{"entity":"phrase","role":"subject"} supposed to be?
    - Where was [Ilse]{"entity":"phrase","role":"subject"}, if she wasn't with you?
    - Where did you [buy]{"entity":"phrase","role":"verb"} [the rope]{"entity":"phrase","role":"object"}?
    - So where did you [spend]{"entity":"phrase","role":"verb"} [the night]{"entity":"phrase","role":"time"}, really?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - And where do you say you were [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [fell]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Then where is [the spanner]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - And [the eight thousand]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} from where?
- intent: ask_who
  examples: |
    - Who was it you were supposedly [meeting]{"entity":"phrase","role":"verb"}?
    - And you [handed]{"entity":"phrase","role":"verb"} [the radio]{"entity":"phrase","role":"object"} to whom, exactly?
    - Who did you [have lunch]{"entity":"phrase","role":"verb"} with in [Zurich]{"entity":"phrase","role":"place"}?
    - Remind me who you [rode up]{"entity":"phrase","role":"verb"} with.
    - Who were you [waving]{"entity":"phrase","role":"verb"} at, then?
    - Who did you [lend]{"entity":"phrase","role":"verb"} [your pass]{"entity":"phrase","role":"object"} to?
- intent: ask_why
  examples: |
    - So why did you [go up]{"entity":"phrase","role":"verb"} [a second time]{"entity":"phrase","role":"pick"}?
    - What exactly were you hoping to gain by [moving]{"entity":"phrase","role":"verb"} [his skis]{"entity":"phrase","role":"object"}?
    - What was the point of [radioing]{"entity":"phrase","role":"verb"} [the valley]{"entity":"phrase","role":"object"}, if nothing was wrong?
    - Why were you so [keen]{"entity":"phrase","role":"quality"} to [close]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - What did you [want]{"entity":"phrase","role":"verb"} with [his locker]{"entity":"phrase","role":"object"}, then?
    - How come [your gloves]{"entity":"phrase","role":"subject"} were in [the office]{"entity":"phrase","role":"place"}?
    - What was to be gained by [waiting]{"entity":"phrase","role":"verb"} [an hour]{"entity":"phrase","role":"length"}?
    - Then what was [the harness]{"entity":"phrase","role":"subject"} for?
    - For what earthly reason did you [change]{"entity":"phrase","role":"verb"} [the rota]{"entity":"phrase","role":"object"}?
    - What did you think you'd achieve by [ringing]{"entity":"phrase","role":"verb"} [the insurer]{"entity":"phrase","role":"object"}?
    - What made you [lock]{"entity":"phrase","role":"verb"} [the winch house]{"entity":"phrase","role":"object"}, if it's never locked?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [wipe]{"entity":"phrase","role":"verb"} [the log]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [killed]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - And what made you [look]{"entity":"phrase","role":"verb"} at [pylon six]{"entity":"phrase","role":"object"} in particular?
    - Why [take]{"entity":"phrase","role":"verb"} [the snowmobile]{"entity":"phrase","role":"object"}, of all things?
- intent: assert
  examples: |
    - You were on [duty]{"entity":"phrase","role":"place"} [that afternoon]{"entity":"phrase","role":"time"}, weren't you?
    - You [didn't]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"}, did you?
    - [The wind]{"entity":"phrase","role":"subject"} had [dropped]{"entity":"phrase","role":"verb"} [by four]{"entity":"phrase","role":"time"}, hadn't it?
    - You [keep]{"entity":"phrase","role":"verb"} [the maintenance records]{"entity":"phrase","role":"object"}, don't you?
    - You [checked]{"entity":"phrase","role":"verb"} [every cabin]{"entity":"phrase","role":"object"}, did you?
    - You [had]{"entity":"phrase","role":"verb"} [an interview]{"entity":"phrase","role":"object"} at [the rival resort]{"entity":"phrase","role":"place"}, didn't you?
    - So you [can't]{"entity":"phrase","role":"negation"} have [reached]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"goal"} [before six]{"entity":"phrase","role":"time"}, can you?
    - [It]{"entity":"phrase","role":"subject"} [wasn't]{"entity":"phrase","role":"negation"} [the first breakdown]{"entity":"phrase","role":"object"}, was it?
    - [The records for March]{"entity":"phrase","role":"subject"} are [missing]{"entity":"phrase","role":"quality"}, aren't they?
    - Oh, so [he]{"entity":"phrase","role":"subject"} [invited]{"entity":"phrase","role":"verb"} you, did he?
    - You [weren't]{"entity":"phrase","role":"negation"} at [the hotel]{"entity":"phrase","role":"place"} [on Saturday]{"entity":"phrase","role":"time"}, were you?
    - [Renata]{"entity":"phrase","role":"subject"} [drove]{"entity":"phrase","role":"verb"} you [home]{"entity":"phrase","role":"goal"}, didn't she?
    - You [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [again]{"entity":"phrase","role":"pick"} [later]{"entity":"phrase","role":"time"}, did you not?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [disabled]{"entity":"phrase","role":"verb"} [the door sensor]{"entity":"phrase","role":"object"}, didn't you?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [Nobody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [the override key]{"entity":"phrase","role":"object"}, do they?
    - [The yellow snowmobile]{"entity":"phrase","role":"subject"} is [yours]{"entity":"phrase","role":"quality"}, isn't it?
- intent: assert
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - You [didn't]{"entity":"phrase","role":"negation"} [plan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [alone]{"entity":"phrase","role":"alone"}, did you?
- intent: assert
  metadata: {topic: car}
  examples: |
    - You [don't]{"entity":"phrase","role":"negation"} [own]{"entity":"phrase","role":"verb"} [a car]{"entity":"phrase","role":"object"}, do you?
- intent: assert
  metadata: {topic: carrying}
  examples: |
    - You [had]{"entity":"phrase","role":"verb"} [a toolbag]{"entity":"phrase","role":"object"} with you, no?
- intent: assert
  metadata: {topic: confirm}
  examples: |
    - [No one]{"entity":"phrase","role":"subject"} can [confirm]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}, can they?
- intent: assert
  metadata: {topic: distance}
  examples: |
    - [The hut]{"entity":"phrase","role":"subject"} is only [two hundred metres]{"entity":"phrase","role":"number"} from [the station]{"entity":"phrase","role":"source"}, isn't it?
- intent: assert
  metadata: {topic: drink}
  examples: |
    - You'd [had]{"entity":"phrase","role":"verb"} [a schnapps or two]{"entity":"phrase","role":"object"}, hadn't you?
- intent: assert
  metadata: {topic: family}
  examples: |
    - You're [married]{"entity":"phrase","role":"quality"}, aren't you?
- intent: assert
  metadata: {topic: habit}
  examples: |
    - You [don't]{"entity":"phrase","role":"negation"} normally [work]{"entity":"phrase","role":"verb"} [Sundays]{"entity":"phrase","role":"time"}, do you?
- intent: assert
  metadata: {topic: job}
  examples: |
    - You're [not]{"entity":"phrase","role":"negation"} actually [a qualified engineer]{"entity":"phrase","role":"object"}, are you?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You knew [the latch]{"entity":"phrase","role":"subject"} was [faulty]{"entity":"phrase","role":"quality"}, didn't you?
- intent: assert
  metadata: {topic: media}
  examples: |
    - [The race]{"entity":"phrase","role":"subject"} [wasn't]{"entity":"phrase","role":"negation"} on [television]{"entity":"phrase","role":"place"} [that day]{"entity":"phrase","role":"time"}, was it?
- intent: assert
  metadata: {topic: motive}
  examples: |
    - You [stood to gain]{"entity":"phrase","role":"verb"} most, didn't you?
- intent: assert
  metadata: {topic: name}
  examples: |
    - [Brunner]{"entity":"phrase","role":"subject"} is [not]{"entity":"phrase","role":"negation"} [your real name]{"entity":"phrase","role":"object"}, is it?
- intent: assert
  metadata: {topic: phone}
  examples: |
    - [Your phone]{"entity":"phrase","role":"subject"} was [off]{"entity":"phrase","role":"quality"}, wasn't it?
- intent: assert
  metadata: {topic: record}
  examples: |
    - You've been [arrested]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"}, haven't you?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Renata]{"entity":"phrase","role":"subject"} is [your cousin]{"entity":"phrase","role":"object"}, isn't she?
    - You [never]{"entity":"phrase","role":"negation"} [liked]{"entity":"phrase","role":"verb"} [Lorenz]{"entity":"phrase","role":"object"}, did you?
    - [Gaudenz]{"entity":"phrase","role":"subject"} is [Ilse's father]{"entity":"phrase","role":"object"}, isn't he?
- intent: assert
  metadata: {topic: sound}
  examples: |
    - You [heard]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} shout, didn't you?
- intent: bait
  examples: |
    - We won't find [your DNA]{"entity":"phrase","role":"evidence"} on [his collar]{"entity":"phrase","role":"object"}, will we?
- intent: charge_talk
  examples: |
    - I haven't charged you yet, have I?
- intent: chat
  examples: |
    - Two hours behind a snowplough, that was my morning.
    - Measure twice, cut once, my father was a joiner.
    - I don't trust that clock, or any other.
    - Trust is good, but a receipt is better, as they say round here.
    - There's no smoke without fire, or so I'm told.
    - My ears still haven't popped.
    - Once bitten, twice shy, that's me.
    - The road up here has thirty-one bends, I counted.
- intent: check_claim
  examples: |
    - Have [the bar story]{"entity":"phrase","role":"object"} cross-checked, would you.
- intent: cite_evidence
  examples: |
    - [The drive log]{"entity":"phrase","role":"evidence"} shows a stop [at 17.12]{"entity":"phrase","role":"time"}, doesn't it?
    - Then why does [the webcam]{"entity":"phrase","role":"evidence"} have you on [the gantry]{"entity":"phrase","role":"place"}?
- intent: close
  examples: |
    - That's all, until I've been through it again.
- intent: count_checks
  examples: |
    - I've still got some checks left, haven't I?
- intent: demand
  examples: |
    - Isn't it about time you told the truth?
- intent: doubt
  examples: |
    - You don't seriously expect that to stand up, do you?
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Bit of a coincidence, wouldn't you say?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Twenty minutes]{"entity":"phrase","role":"length"} to [tie]{"entity":"phrase","role":"verb"} [a bootlace]{"entity":"phrase","role":"object"}, really?
- intent: explain
  examples: |
    - That takes some explaining, doesn't it?
- intent: follow_up
  examples: |
    - And [the day before]{"entity":"phrase","role":"time"}, the same?
    - Not that one, [the middle station]{"entity":"phrase","role":"object"}.
- intent: interview
  examples: |
    - Let's hear it from [Renata]{"entity":"phrase","role":"object"}, send her in.
- intent: introduce
  examples: |
    - I'm Inspector Haldane, and I go over everything twice.
- intent: quote
  examples: |
    - Didn't you tell me you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the booth]{"entity":"phrase","role":"source"}?
- intent: read_item
  examples: |
    - What does [the engineer's report]{"entity":"phrase","role":"evidence"} actually say?
- intent: read_rights
  examples: |
    - You do understand the caution, don't you?
- intent: remark
  examples: |
    - Back to [the last cabin down]{"entity":"phrase","role":"object"}, then.
    - [Ten past five]{"entity":"phrase","role":"time"}, so you keep saying.
    - So [the cabin]{"entity":"phrase","role":"subject"} [arrives]{"entity":"phrase","role":"verb"} [empty]{"entity":"phrase","role":"quality"}, and nobody blinks.
    - Now, [the famous radio call]{"entity":"phrase","role":"object"}.
    - [Three witnesses]{"entity":"phrase","role":"object"}, [three different times]{"entity":"phrase","role":"object"}.
    - [Fresh snow]{"entity":"phrase","role":"object"} and [no tracks]{"entity":"phrase","role":"object"}, I'll bear that in mind.
    - I haven't finished with [the key]{"entity":"phrase","role":"object"}, by the way.
    - [A fox]{"entity":"phrase","role":"object"}, apparently.
    - On paper [the lift]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"verb"} [at half past four]{"entity":"phrase","role":"time"}.
    - [One ticket]{"entity":"phrase","role":"object"}, [two passengers]{"entity":"phrase","role":"object"}, hm.
    - [The chalet]{"entity":"phrase","role":"object"} can wait its turn.
    - So [everyone]{"entity":"phrase","role":"subject"} was [somewhere else]{"entity":"phrase","role":"place"}, as usual.
- intent: still_story
  examples: |
    - You're not going to change that later, are you?
- intent: summary
  examples: |
    - That's a fair summary of your account, isn't it?
- intent: threaten
  examples: |
    - You wouldn't want your employer to hear of this, would you?
- intent: verify
  examples: |
    - Didn't you [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} get in?
    - Wasn't [the gate]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}?
    - Weren't you [alone]{"entity":"phrase","role":"alone"} in [the booth]{"entity":"phrase","role":"place"}?
    - Hadn't [Renata]{"entity":"phrase","role":"subject"} already [gone]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
    - Isn't there [a second panel]{"entity":"phrase","role":"subject"} in [the cellar]{"entity":"phrase","role":"place"}?
    - Didn't you [read]{"entity":"phrase","role":"verb"} [the wind warning]{"entity":"phrase","role":"object"}?
    - Aren't [those notes]{"entity":"phrase","role":"subject"} in [your handwriting]{"entity":"phrase","role":"means"}?
    - Didn't [he]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} to [buy]{"entity":"phrase","role":"verb"} you out?
    - Haven't you [ever]{"entity":"phrase","role":"pick"} [ridden]{"entity":"phrase","role":"verb"} on [the roof]{"entity":"phrase","role":"place"}?
    - Weren't you [reading]{"entity":"phrase","role":"verb"} [a magazine]{"entity":"phrase","role":"object"} at [the desk]{"entity":"phrase","role":"place"}?
    - Didn't you [call]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [a thief]{"entity":"phrase","role":"object"}?
    - Didn't [anyone]{"entity":"phrase","role":"subject"} but [Ilse]{"entity":"phrase","role":"excluded"} [come by]{"entity":"phrase","role":"verb"}?
    - Can't [the doors]{"entity":"phrase","role":"subject"} be [opened]{"entity":"phrase","role":"verb"} from [inside]{"entity":"phrase","role":"source"}?
    - Didn't [the piste patrol]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} you?
    - Isn't [the footpath]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"} [in winter]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Didn't you [loosen]{"entity":"phrase","role":"verb"} [the grip]{"entity":"phrase","role":"object"} yourself?
    - Did you or didn't you [push]{"entity":"phrase","role":"verb"} [Lorenz]{"entity":"phrase","role":"object"} off [the platform]{"entity":"phrase","role":"source"}?
    - Wasn't it you who [filed]{"entity":"phrase","role":"verb"} [the bolt]{"entity":"phrase","role":"object"} through?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Couldn't you [run]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} by [hand]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Couldn't you be [mistaken]{"entity":"phrase","role":"quality"} about [the number]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - Weren't you [wearing]{"entity":"phrase","role":"verb"} [a red jacket]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Wasn't [the terrace]{"entity":"phrase","role":"subject"} [packed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Don't you usually [lock up]{"entity":"phrase","role":"verb"} with [Matthias]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - Don't you [live]{"entity":"phrase","role":"verb"} right by [the valley station]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Aren't you rather [behind]{"entity":"phrase","role":"quality"} with [the mortgage]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: opinion}
  examples: |
    - Wouldn't you call [Matthias]{"entity":"phrase","role":"object"} [careless]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Didn't [his wife]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you [at six]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Isn't [someone]{"entity":"phrase","role":"subject"} meant to [check]{"entity":"phrase","role":"verb"} [the doors]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Weren't you and [Lorenz]{"entity":"phrase","role":"subject"} once [partners]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Shouldn't [the alarm]{"entity":"phrase","role":"subject"} have [gone off]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Surely you [saw]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"} from [the window]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Didn't [anything]{"entity":"phrase","role":"subject"} seem [wrong]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Wasn't it already [dark]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - It can't have been both [foggy]{"entity":"phrase","role":"quality"} and [clear]{"entity":"phrase","role":"quality"}, can it?
- intent: why_lie
  examples: |
    - You could have told me that an hour ago, couldn't you, so why didn't you?
- intent: why_not
  examples: |
    - Wouldn't the obvious thing have been to [hit]{"entity":"phrase","role":"verb"} [the stop button]{"entity":"phrase","role":"object"}?
