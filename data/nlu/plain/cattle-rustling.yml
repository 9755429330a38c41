version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You're the rustler.
    - did you [steal]{"entity":"phrase","role":"verb"} [them cattle]{"entity":"phrase","role":"object"}
    - I figure you [done]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
    - You are the one who [took]{"entity":"phrase","role":"verb"} [the herd]{"entity":"phrase","role":"object"}.
    - guilty or not, tate
- intent: ask_about
  examples: |
    - Who's [Boone]{"entity":"phrase","role":"object"}?
    - what's [a running iron]{"entity":"phrase","role":"object"}
    - Tell me about [the Lazy J]{"entity":"phrase","role":"object"}.
    - what [buyer]{"entity":"phrase","role":"object"}?
    - What do you know about [them missing steers]{"entity":"phrase","role":"object"}?
    - what means [maverick]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - Tell me about [Sunday]{"entity":"phrase","role":"time"}, sunup to sundown.
    - walk me through [the roundup]{"entity":"phrase","role":"object"}
    - Let's have [the rest of that night]{"entity":"phrase","role":"time"}.
    - tell me how [your week]{"entity":"phrase","role":"time"} went
    - Lay out [June 3rd]{"entity":"phrase","role":"time"} for me, hour by hour.
    - Please narrate [your Monday morning]{"entity":"phrase","role":"time"}.
    - give me the story on [the trip to Dalhart]{"entity":"phrase","role":"object"}
    - Suppose you tell me about [yesterday]{"entity":"phrase","role":"time"}.
    - movements, [sat thru mon]{"entity":"phrase","role":"time"}
    - Take it from [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the bunkhouse]{"entity":"phrase","role":"anchor"}.
    - run through [the evening]{"entity":"phrase","role":"time"} [again]{"entity":"phrase","role":"pick"}
    - I want to hear all about [the day of the sale]{"entity":"phrase","role":"time"}.
- intent: ask_choice
  examples: |
    - Did you [go]{"entity":"phrase","role":"verb"} by [horse]{"entity":"phrase","role":"means"} or by [truck]{"entity":"phrase","role":"means"}?
    - [steers]{"entity":"phrase","role":"object"} or [heifers]{"entity":"phrase","role":"object"}
    - Was it [the 3rd]{"entity":"phrase","role":"time"} or [the 4th]{"entity":"phrase","role":"time"}?
    - did you [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} or just [move]{"entity":"phrase","role":"verb"} them
    - Did you [sleep]{"entity":"phrase","role":"verb"} at [the shack]{"entity":"phrase","role":"place"} or at [home]{"entity":"phrase","role":"place"}?
- intent: ask_count
  examples: |
    - How many [head]{"entity":"phrase","role":"asked"} did you [load]{"entity":"phrase","role":"verb"}?
    - how many [loads]{"entity":"phrase","role":"asked"} [that night]{"entity":"phrase","role":"time"}
    - How often did you [check]{"entity":"phrase","role":"verb"} [the windmill]{"entity":"phrase","role":"object"} [in May]{"entity":"phrase","role":"time"}?
    - how many times you [been]{"entity":"phrase","role":"verb"} to [Dalhart]{"entity":"phrase","role":"goal"}
    - How many [riders]{"entity":"phrase","role":"asked"} [went]{"entity":"phrase","role":"verb"} with you?
    - [calves]{"entity":"phrase","role":"asked"} [sold]{"entity":"phrase","role":"verb"}, how many?
- intent: ask_doer
  examples: |
    - Who [opened]{"entity":"phrase","role":"verb"} [the south gate]{"entity":"phrase","role":"object"}?
    - who [drove]{"entity":"phrase","role":"verb"} [the rig]{"entity":"phrase","role":"object"} to [Dalhart]{"entity":"phrase","role":"goal"}
    - Who [first]{"entity":"phrase","role":"pick"} [missed]{"entity":"phrase","role":"verb"} [the steers]{"entity":"phrase","role":"object"}?
    - who [else]{"entity":"phrase","role":"excluded"} [rode out]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}
    - Who was it that [wrote]{"entity":"phrase","role":"verb"} [the bill of sale]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you doing out at [Dry Fork]{"entity":"phrase","role":"place"}?
    - what'd you do [after]{"entity":"phrase","role":"time"} [chores]{"entity":"phrase","role":"anchor"}
    - and [from there on]{"entity":"phrase","role":"time"}?
    - What happened [when]{"entity":"phrase","role":"time"} you [reached]{"entity":"phrase","role":"anchor_verb"} [the creek]{"entity":"phrase","role":"anchor"}?
    - whatcha doing [round about midnight]{"entity":"phrase","role":"time"}
    - What did you do [on the third of June]{"entity":"phrase","role":"time"}?
    - What was [Wade]{"entity":"phrase","role":"subject"} up to [meanwhile]{"entity":"phrase","role":"time"}?
    - [sunday, noon to six]{"entity":"phrase","role":"time"}: what did you do
    - What you do in [the town]{"entity":"phrase","role":"place"} [two hours later]{"entity":"phrase","role":"time"}?
    - How did you pass [the afternoon]{"entity":"phrase","role":"time"}, if you recall?
    - so [then]{"entity":"phrase","role":"time"} what did y'all do
    - What did you do [until]{"entity":"phrase","role":"time"} [the truck]{"entity":"phrase","role":"anchor"} [came]{"entity":"phrase","role":"anchor_verb"}?
    - what went down at [the sale barn]{"entity":"phrase","role":"place"} [monday]{"entity":"phrase","role":"time"}
    - what were you doing [at 5:45]{"entity":"phrase","role":"time"}, other than [feeding]{"entity":"phrase","role":"excluded"}
    - What'd you do [first thing the next day]{"entity":"phrase","role":"time"}?
    - you did what at [the corral]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - How long were you in [the saddle]{"entity":"phrase","role":"place"}?
    - how long'd [the drive]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
    - How many nights did you [stay]{"entity":"phrase","role":"verb"} at [the line shack]{"entity":"phrase","role":"place"}?
    - for how long was [the gate]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}
    - how long roughly
    - How long time you [wait]{"entity":"phrase","role":"verb"} at [the crossing]{"entity":"phrase","role":"place"}?
    - And you were [away]{"entity":"phrase","role":"quality"} from [the ranch]{"entity":"phrase","role":"source"} how long?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [worked]{"entity":"phrase","role":"verb"} for [Mrs Ortega]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [round up]{"entity":"phrase","role":"verb"} [forty head]{"entity":"phrase","role":"object"}?
    - how'd [the wire]{"entity":"phrase","role":"subject"} [get cut]{"entity":"phrase","role":"verb"}
    - How did you [load]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [in the dark]{"entity":"phrase","role":"time"}?
    - how did you [tear]{"entity":"phrase","role":"verb"} [your hand]{"entity":"phrase","role":"object"}
    - How was [the rodeo]{"entity":"phrase","role":"subject"}?
    - with what method you [mark]{"entity":"phrase","role":"verb"} [the cows]{"entity":"phrase","role":"object"}
    - How did you come to [meet]{"entity":"phrase","role":"verb"} [the buyer]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"place"}?
- intent: ask_more
  examples: |
    - Keep talking.
    - and what else
    - go ahead, finish it
    - Be more specific.
    - for instance?
    - I'd like a bit more on [the buyer]{"entity":"phrase","role":"object"}.
- intent: ask_until
  examples: |
    - What time did you [leave]{"entity":"phrase","role":"verb"} [the Longhorn]{"entity":"phrase","role":"source"}?
    - til when were you [fixing]{"entity":"phrase","role":"verb"} [fence]{"entity":"phrase","role":"object"}
    - When did [the dance]{"entity":"phrase","role":"subject"} [break up]{"entity":"phrase","role":"verb"}?
    - how late'd you [stay]{"entity":"phrase","role":"verb"} at [Boone's place]{"entity":"phrase","role":"place"}
    - Until what day you [worked]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - up till when
    - When were you [done]{"entity":"phrase","role":"verb"} with [the chores]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - What did you [haul]{"entity":"phrase","role":"verb"} [on Monday]{"entity":"phrase","role":"time"}?
    - which [horse]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"}
    - What'd you [buy]{"entity":"phrase","role":"verb"} at [the feed store]{"entity":"phrase","role":"place"}?
    - what [brand]{"entity":"phrase","role":"asked"} was on [them]{"entity":"phrase","role":"place"}
    - What did [Boone]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you with?
    - which [pasture]{"entity":"phrase","role":"asked"}?
    - What did you [find]{"entity":"phrase","role":"verb"} by [the creek]{"entity":"phrase","role":"place"} [the morning after]{"entity":"phrase","role":"time"}?
    - what you [trade]{"entity":"phrase","role":"verb"} to [Wade]{"entity":"phrase","role":"company"}
    - What was [loaded]{"entity":"phrase","role":"verb"} onto [the truck]{"entity":"phrase","role":"goal"} besides [hay]{"entity":"phrase","role":"excluded"}?
    - Mind telling me what you [fetched]{"entity":"phrase","role":"verb"} from [the tack room]{"entity":"phrase","role":"source"}?
    - what did you [sell]{"entity":"phrase","role":"verb"} [6/4]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} in [your saddlebags]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did you [saddle up]{"entity":"phrase","role":"verb"}?
    - what time'd you [hit]{"entity":"phrase","role":"verb"} [town]{"entity":"phrase","role":"goal"}
    - When was [the herd]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [counted]{"entity":"phrase","role":"verb"}?
    - what day did you [rent]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"}
    - About when did [Cody]{"entity":"phrase","role":"subject"} [show up]{"entity":"phrase","role":"verb"} at [the corral]{"entity":"phrase","role":"place"}?
    - when abouts
    - When you [find]{"entity":"phrase","role":"verb"} [the hole]{"entity":"phrase","role":"object"} in [the fence]{"entity":"phrase","role":"place"}?
    - Kindly state the date on which you [bought]{"entity":"phrase","role":"verb"} [the hay]{"entity":"phrase","role":"object"}.
    - how soon [after]{"entity":"phrase","role":"time"} [supper]{"entity":"phrase","role":"anchor"} did you [ride out]{"entity":"phrase","role":"verb"}
    - What time does [the auction]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"}?
    - when were you at [dry fork]{"entity":"phrase","role":"place"} with [wade]{"entity":"phrase","role":"company"}
    - [left]{"entity":"phrase","role":"verb"} [the salt blocks]{"entity":"phrase","role":"object"} when?
    - Which morning was [it]{"entity":"phrase","role":"subject"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [turn in]{"entity":"phrase","role":"verb"} [Sunday]{"entity":"phrase","role":"time"}?
- intent: ask_where
  examples: |
    - Where were you [at sundown on the 3rd]{"entity":"phrase","role":"time"}?
    - where'd you [take]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"}
    - where was you at [Sunday]{"entity":"phrase","role":"time"}
    - Where did you [water]{"entity":"phrase","role":"verb"} [the horses]{"entity":"phrase","role":"object"}?
    - where from?
    - Where were [the cattle]{"entity":"phrase","role":"subject"} [grazing]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}?
    - In where you was [at five of the morning]{"entity":"phrase","role":"time"}?
    - Any chance you recall where you [camped]{"entity":"phrase","role":"verb"} [the second night]{"entity":"phrase","role":"time"}?
    - where did [Boone]{"entity":"phrase","role":"subject"} [head]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [breakfast]{"entity":"phrase","role":"anchor"}
    - whereabouts, [0300 to 0600]{"entity":"phrase","role":"time"}
    - And where did you [unload]{"entity":"phrase","role":"verb"}?
    - where were you [while]{"entity":"phrase","role":"time"} [the others]{"entity":"phrase","role":"anchor"} were at [the dance]{"entity":"phrase","role":"anchor"}
    - Where'd you [go]{"entity":"phrase","role":"verb"} [a week ago Friday]{"entity":"phrase","role":"time"}?
    - where did you [sell]{"entity":"phrase","role":"verb"} the cows i mean [the calves]{"entity":"phrase","role":"object"}
    - Tell me where you [spent]{"entity":"phrase","role":"verb"} [the early part of the evening]{"entity":"phrase","role":"time"}.
    - which part of the ranch were you on [at quarter after six]{"entity":"phrase","role":"time"}
- intent: ask_who
  examples: |
    - Who did you [ride]{"entity":"phrase","role":"verb"} with?
    - who'd you [sell]{"entity":"phrase","role":"verb"} ['em]{"entity":"phrase","role":"object"} to
    - Who did you [meet]{"entity":"phrase","role":"verb"} at [the stockyard]{"entity":"phrase","role":"place"} [at 7]{"entity":"phrase","role":"time"}?
    - you and who [else]{"entity":"phrase","role":"excluded"}
    - Who did you [buy]{"entity":"phrase","role":"verb"} [the mare]{"entity":"phrase","role":"object"} from?
    - who was you [playing]{"entity":"phrase","role":"verb"} [cards]{"entity":"phrase","role":"object"} with [Sunday]{"entity":"phrase","role":"time"}
    - In whose company were you [on the evening of June 3]{"entity":"phrase","role":"time"}?
    - who to
    - With which person you [eat]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [work]{"entity":"phrase","role":"anchor"}?
    - Aside from [Cody]{"entity":"phrase","role":"excluded"}, who were you with?
    - who did [the foreman]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} to [the north pasture]{"entity":"phrase","role":"goal"}
    - Reckon you could tell me who you [dropped in]{"entity":"phrase","role":"verb"} on in [town]{"entity":"phrase","role":"place"}?
    - who did you [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to
    - Who were you [hauling]{"entity":"phrase","role":"verb"} for [last Tuesday]{"entity":"phrase","role":"time"}?
    - [met]{"entity":"phrase","role":"verb"} who
    - who did you [dance]{"entity":"phrase","role":"verb"} with, no, who did you [leave]{"entity":"phrase","role":"verb"} with
- intent: ask_why
  examples: |
    - Why did you [ride out]{"entity":"phrase","role":"verb"} [at three in the morning]{"entity":"phrase","role":"time"}?
    - What'd you [want]{"entity":"phrase","role":"verb"} [a trailer]{"entity":"phrase","role":"object"} for?
    - why [sell]{"entity":"phrase","role":"verb"} in [Dalhart]{"entity":"phrase","role":"place"}
    - Why were [the steers]{"entity":"phrase","role":"subject"} [penned]{"entity":"phrase","role":"verb"} [overnight]{"entity":"phrase","role":"time"}?
    - why'd [Cody]{"entity":"phrase","role":"subject"} [quit]{"entity":"phrase","role":"verb"}
    - For what you [go]{"entity":"phrase","role":"verb"} to [the canyon]{"entity":"phrase","role":"goal"}?
    - What brought you to [the Bar K]{"entity":"phrase","role":"goal"} [that day]{"entity":"phrase","role":"time"}?
    - why [on a sunday]{"entity":"phrase","role":"time"}
    - State your reason for [changing]{"entity":"phrase","role":"verb"} [the ear tags]{"entity":"phrase","role":"object"}.
    - why did you [tie up]{"entity":"phrase","role":"verb"} [the dogs]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}
    - Why [alone]{"entity":"phrase","role":"alone"}?
    - any reason you [took]{"entity":"phrase","role":"verb"} [the back road]{"entity":"phrase","role":"object"}
    - and why's that
- intent: assert
  examples: |
    - You [rented]{"entity":"phrase","role":"verb"} [that trailer]{"entity":"phrase","role":"object"} [on Saturday]{"entity":"phrase","role":"time"}.
    - so you [fed]{"entity":"phrase","role":"verb"} [the stock]{"entity":"phrase","role":"object"}, [ate]{"entity":"phrase","role":"verb"} with [Cody]{"entity":"phrase","role":"company"} and [rode]{"entity":"phrase","role":"verb"} to [the creek]{"entity":"phrase","role":"goal"}
    - You [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} to [no dance]{"entity":"phrase","role":"goal"}.
    - you were at [the chute]{"entity":"phrase","role":"place"} [at twenty past three]{"entity":"phrase","role":"time"} werent you
    - So you [didn't]{"entity":"phrase","role":"negation"} [count]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}.
    - You [drove]{"entity":"phrase","role":"verb"} to [Dalhart]{"entity":"phrase","role":"goal"}, [sold]{"entity":"phrase","role":"verb"} [twelve head]{"entity":"phrase","role":"object"}, and [came back]{"entity":"phrase","role":"verb"} [by dark]{"entity":"phrase","role":"time"}.
    - you [ain't]{"entity":"phrase","role":"negation"} [seen]{"entity":"phrase","role":"verb"} [Boone]{"entity":"phrase","role":"object"} [since May]{"entity":"phrase","role":"time"}, then
    - [Wade]{"entity":"phrase","role":"subject"} [held]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"} for you.
    - So you was [alone]{"entity":"phrase","role":"alone"} [from ten till four]{"entity":"phrase","role":"time"}.
    - You [went]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} [to look for strays]{"entity":"phrase","role":"reason"}, is what it comes to.
    - then you are [not]{"entity":"phrase","role":"negation"} in [the ranch]{"entity":"phrase","role":"place"} [on Sunday]{"entity":"phrase","role":"time"}
    - You [bought]{"entity":"phrase","role":"verb"} [wire]{"entity":"phrase","role":"object"} and [staples]{"entity":"phrase","role":"object"} [the very next day]{"entity":"phrase","role":"time"}, right?
    - and [after]{"entity":"phrase","role":"time"} [the sale]{"entity":"phrase","role":"anchor"} you [paid off]{"entity":"phrase","role":"verb"} [your truck]{"entity":"phrase","role":"object"}
    - You [stayed]{"entity":"phrase","role":"verb"} [two nights]{"entity":"phrase","role":"length"} and [saw]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"negation"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [cut]{"entity":"phrase","role":"verb"} [that fence]{"entity":"phrase","role":"object"} and [ran]{"entity":"phrase","role":"verb"} [her cattle]{"entity":"phrase","role":"object"} to [the highway]{"entity":"phrase","role":"goal"}.
- intent: doubt
  examples: |
    - that's hogwash
    - Mighty convenient.
    - [a top hand]{"entity":"phrase","role":"subject"} would [know]{"entity":"phrase","role":"verb"} [that brand]{"entity":"phrase","role":"object"}
    - you sure expect me to swallow a lot
    - it cannot be like this
    - You're lying, son.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Hunting]{"entity":"phrase","role":"verb"} [strays]{"entity":"phrase","role":"object"} [at three in the morning]{"entity":"phrase","role":"time"}?
    - [All day]{"entity":"phrase","role":"time"} on [one fence post]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - and [Monday]{"entity":"phrase","role":"time"}?
    - how 'bout [Cody]{"entity":"phrase","role":"object"}
    - [the east pasture]{"entity":"phrase","role":"place"}
    - No, [June 2nd]{"entity":"phrase","role":"time"}.
    - and [the calves]{"entity":"phrase","role":"object"}?
    - What about [at first light]{"entity":"phrase","role":"time"}?
    - [the red one]{"entity":"phrase","role":"object"}
    - i meant [after]{"entity":"phrase","role":"time"} [the dance]{"entity":"phrase","role":"anchor"}
    - and at [the Lazy J]{"entity":"phrase","role":"place"}
    - [9 at night]{"entity":"phrase","role":"time"}, not morning
    - And [the Sunday before that]{"entity":"phrase","role":"time"}?
    - what about with [the foreman]{"entity":"phrase","role":"company"}
    - [Boone senior]{"entity":"phrase","role":"object"}
    - or [a couple hours later]{"entity":"phrase","role":"time"}
    - Same thing, [6/5]{"entity":"phrase","role":"time"}.
    - and [your brother]{"entity":"phrase","role":"object"}, him also?
- intent: quote
  examples: |
    - You said you were [fixing]{"entity":"phrase","role":"verb"} [the windmill]{"entity":"phrase","role":"object"}.
    - you told me [Cody]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [the truck]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}
    - Didn't you say you [never]{"entity":"phrase","role":"negation"} [been]{"entity":"phrase","role":"verb"} to [Dalhart]{"entity":"phrase","role":"goal"}?
    - Way you told it, you [got in]{"entity":"phrase","role":"verb"} [around nine]{"entity":"phrase","role":"time"}.
    - you said [twelve]{"entity":"phrase","role":"number"}
    - You have stated that [the gate]{"entity":"phrase","role":"subject"} was [shut]{"entity":"phrase","role":"quality"} [at dusk]{"entity":"phrase","role":"time"}.
    - Before, you tell me you [buy]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} from [a neighbour]{"entity":"phrase","role":"company"}.
    - i recall you saying you [didn't]{"entity":"phrase","role":"negation"} [leave]{"entity":"phrase","role":"verb"} [the bunkhouse]{"entity":"phrase","role":"source"}
    - You just said you were with [Wade]{"entity":"phrase","role":"company"} for [an hour]{"entity":"phrase","role":"length"}.
    - you claim [the horse]{"entity":"phrase","role":"subject"} was [lame]{"entity":"phrase","role":"quality"}
- intent: remark
  examples: |
    - [Forty head]{"entity":"phrase","role":"subject"} [went missing]{"entity":"phrase","role":"verb"} [Sunday night]{"entity":"phrase","role":"time"}.
    - Let's talk about [that trailer]{"entity":"phrase","role":"object"}.
    - [dalhart]{"entity":"phrase","role":"object"}, huh
    - I [grew up]{"entity":"phrase","role":"verb"} on [a ranch]{"entity":"phrase","role":"place"} myself.
    - [The wire]{"entity":"phrase","role":"subject"} was [cut]{"entity":"phrase","role":"verb"} near [the creek]{"entity":"phrase","role":"place"}.
    - now, [Monday morning]{"entity":"phrase","role":"time"}
    - We'll get to [Boone]{"entity":"phrase","role":"object"}.
    - lot of country to cover out there
- intent: still_story
  examples: |
    - That still your story?
    - anything about [Sunday]{"entity":"phrase","role":"time"} you'd like to take back
- intent: summary
  examples: |
    - Let me see if I got this straight.
    - did I understand good?
- intent: verify
  examples: |
    - Were you out at [the Bar K]{"entity":"phrase","role":"place"} [Sunday night]{"entity":"phrase","role":"time"}?
    - did you [ride]{"entity":"phrase","role":"verb"} to [Dry Fork]{"entity":"phrase","role":"goal"} [before sunup]{"entity":"phrase","role":"time"}
    - Did you [haul]{"entity":"phrase","role":"verb"} [any steers]{"entity":"phrase","role":"object"} [on June 3rd]{"entity":"phrase","role":"time"}, Mr Tate?
    - all [by your lonesome]{"entity":"phrase","role":"alone"}?
    - Was [anybody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} at [the line shack]{"entity":"phrase","role":"place"}?
    - you [talk]{"entity":"phrase","role":"verb"} to [anyone]{"entity":"phrase","role":"company"} 'cept [Wade]{"entity":"phrase","role":"excluded"}?
    - Was [the fence]{"entity":"phrase","role":"subject"} [mended]{"entity":"phrase","role":"verb"} [last spring]{"entity":"phrase","role":"time"}?
    - Did [Mrs Ortega]{"entity":"phrase","role":"subject"} [hire]{"entity":"phrase","role":"verb"} you [for the branding]{"entity":"phrase","role":"reason"}?
    - [sale barn]{"entity":"phrase","role":"place"} [6/3]{"entity":"phrase","role":"time"}, you there?
    - Did you [sold]{"entity":"phrase","role":"verb"} [the calves]{"entity":"phrase","role":"object"} to [the butcher]{"entity":"phrase","role":"company"}?
    - Would you happen to remember if you [shut]{"entity":"phrase","role":"verb"} [the south gate]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
    - y'all [stop]{"entity":"phrase","role":"verb"} at [the feed store]{"entity":"phrase","role":"place"} [Saturday]{"entity":"phrase","role":"time"}?
    - Were [the heifers]{"entity":"phrase","role":"subject"} [tagged]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} were [shipped]{"entity":"phrase","role":"anchor_verb"}?
    - did you [borrow]{"entity":"phrase","role":"verb"} [a stock trailer]{"entity":"phrase","role":"object"} from [Boone]{"entity":"phrase","role":"company"}
    - Were you in [the bunkhouse]{"entity":"phrase","role":"place"} [from dusk till dawn]{"entity":"phrase","role":"time"}?
    - did [the vet]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} [on the 2nd]{"entity":"phrase","role":"time"}
    - Have you [ever]{"entity":"phrase","role":"pick"} [worked]{"entity":"phrase","role":"verb"} for [the Lazy J]{"entity":"phrase","role":"object"}?
    - was [Cody]{"entity":"phrase","role":"subject"} with you [the whole time]{"entity":"phrase","role":"time"}
    - Did you [cross]{"entity":"phrase","role":"verb"} [the creek]{"entity":"phrase","role":"object"} on [horseback]{"entity":"phrase","role":"means"}?
    - [feed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}?
    - Did you [drive]{"entity":"phrase","role":"verb"} to Amarillo, scratch that, [Dalhart]{"entity":"phrase","role":"goal"}, [on Monday]{"entity":"phrase","role":"time"}?
    - ain't you [been]{"entity":"phrase","role":"verb"} up to [the north pasture]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} other than [the foreman]{"entity":"phrase","role":"excluded"} [count]{"entity":"phrase","role":"verb"} [the herd]{"entity":"phrase","role":"object"}?
    - so did you [go]{"entity":"phrase","role":"verb"} [anyplace]{"entity":"phrase","role":"goal"} [else]{"entity":"phrase","role":"excluded"} [after]{"entity":"phrase","role":"time"} [the rodeo]{"entity":"phrase","role":"anchor"}
    - Was [your truck]{"entity":"phrase","role":"subject"} [parked]{"entity":"phrase","role":"verb"} by [the loading chute]{"entity":"phrase","role":"place"} [at 3:20 a.m.]{"entity":"phrase","role":"time"}?
    - You are [sleeping]{"entity":"phrase","role":"verb"} in [the barn]{"entity":"phrase","role":"place"} [this night]{"entity":"phrase","role":"time"}?
    - did you [pay]{"entity":"phrase","role":"verb"} [Wade]{"entity":"phrase","role":"company"} [five hundred dollars]{"entity":"phrase","role":"number"}
    - Were you [told]{"entity":"phrase","role":"verb"} to [move]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
    - [the dogs]{"entity":"phrase","role":"subject"} [loose]{"entity":"phrase","role":"quality"}?
    - Did you [get back]{"entity":"phrase","role":"verb"} [in time for supper]{"entity":"phrase","role":"time"}?
    - did [she]{"entity":"phrase","role":"subject"} [sign]{"entity":"phrase","role":"verb"} [the bill of sale]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} you [waited]{"entity":"phrase","role":"anchor_verb"}
    - Sir, did you at any point [enter]{"entity":"phrase","role":"verb"} [the Ortega property]{"entity":"phrase","role":"goal"} [between May 30 and June 4]{"entity":"phrase","role":"time"}?
    - were you [sick]{"entity":"phrase","role":"quality"} [three days ago]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [own]{"entity":"phrase","role":"verb"} [a branding iron]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - you [hear]{"entity":"phrase","role":"verb"} [any trucks]{"entity":"phrase","role":"object"} [round midnight]{"entity":"phrase","role":"time"}?
- intent: why_lie
  examples: |
    - Why'd you lie about [the trailer]{"entity":"phrase","role":"object"}?
    - why am i only hearing about [Dalhart]{"entity":"phrase","role":"object"} now
- intent: why_not
  examples: |
    - Why didn't you [tell]{"entity":"phrase","role":"verb"} [the foreman]{"entity":"phrase","role":"company"}?
    - why not [use]{"entity":"phrase","role":"verb"} [the county road]{"entity":"phrase","role":"object"}
