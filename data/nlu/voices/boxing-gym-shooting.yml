version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You did it, and we both know it.
- intent: acknowledge
  examples: |
    - Uh-huh. Sure.
    - Sit tight, I got a file here someplace.
    - Is that so.
    - Clock's ticking and I got three more of these.
    - Wrong folder. Hold it.
    - Yeah. Figures.
    - Gimme a second, I'm writing.
    - Noted, pal.
    - Hold the phone, I'm missing a page.
- intent: anything_else
  examples: |
    - You holding out anything else on me?
- intent: ask_about
  examples: |
    - Who's [Frankie Two-Tone]{"entity":"phrase","role":"object"}?
    - What's [the Blue Marlin]{"entity":"phrase","role":"object"}?
    - Give me the skinny on [Dutch Vandermeer]{"entity":"phrase","role":"object"}.
    - And who's [Mama Lucille]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the shooter]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - What's [the dame]{"entity":"phrase","role":"object"} to you?
- intent: ask_account
  examples: |
    - Run [Saturday]{"entity":"phrase","role":"time"} for me, from the top.
    - Describe [the sit-down]{"entity":"phrase","role":"object"} at [Marchetti's]{"entity":"phrase","role":"place"}, and don't skip the dull parts.
- intent: ask_amount
  examples: |
    - What's [a title belt]{"entity":"phrase","role":"subject"} [go for]{"entity":"phrase","role":"verb"} on [the street]{"entity":"phrase","role":"place"}?
    - What's [the kid's contract]{"entity":"phrase","role":"subject"} worth?
    - How much was [riding]{"entity":"phrase","role":"verb"} on [the sixth round]{"entity":"phrase","role":"object"}?
    - What's [the building]{"entity":"phrase","role":"subject"} worth to [a developer]{"entity":"phrase","role":"company"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How deep are you in with [the shylocks]{"entity":"phrase","role":"company"}?
- intent: ask_choice
  examples: |
    - [Revolver]{"entity":"phrase","role":"object"} or [automatic]{"entity":"phrase","role":"object"}?
    - You [take]{"entity":"phrase","role":"verb"} [the stairs]{"entity":"phrase","role":"object"} or [the freight elevator]{"entity":"phrase","role":"object"}?
    - Was [he]{"entity":"phrase","role":"subject"} [coming]{"entity":"phrase","role":"verb"} or [going]{"entity":"phrase","role":"verb"}?
    - That [Saturday]{"entity":"phrase","role":"time"} or [Sunday]{"entity":"phrase","role":"time"}?
    - You [his partner]{"entity":"phrase","role":"object"} or [his errand boy]{"entity":"phrase","role":"object"}?
    - [He]{"entity":"phrase","role":"subject"} [go down]{"entity":"phrase","role":"verb"} [face up]{"entity":"phrase","role":"quality"} or [face down]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [Cash]{"entity":"phrase","role":"means"} or [plastic]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [shots]{"entity":"phrase","role":"asked"}?
    - How many times you [been]{"entity":"phrase","role":"verb"} to [Atlantic City]{"entity":"phrase","role":"goal"} [this year]{"entity":"phrase","role":"time"}?
    - How many [goons]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"}?
    - How many [guys]{"entity":"phrase","role":"asked"} at [the table]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who [called]{"entity":"phrase","role":"verb"} [911]{"entity":"phrase","role":"object"}?
    - Who [put up]{"entity":"phrase","role":"verb"} [the purse]{"entity":"phrase","role":"object"}?
    - Who's been [leaving]{"entity":"phrase","role":"verb"} [notes]{"entity":"phrase","role":"object"} on [your windshield]{"entity":"phrase","role":"place"}?
    - Who [sent]{"entity":"phrase","role":"verb"} you?
    - Who [cooked]{"entity":"phrase","role":"verb"} [the payroll records]{"entity":"phrase","role":"object"}?
    - Who [bankrolled]{"entity":"phrase","role":"verb"} [the gym]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [had]{"entity":"phrase","role":"verb"} [the combo]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [paid]{"entity":"phrase","role":"verb"} you for [the hit]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who's gonna [swear]{"entity":"phrase","role":"verb"} to [that]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who do you like for [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [wanted]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [dead]{"entity":"phrase","role":"quality"}?
- intent: ask_doing
  examples: |
    - [Then]{"entity":"phrase","role":"time"} what, tough guy?
    - What went down in [the alley]{"entity":"phrase","role":"place"}?
    - What'd you do [once]{"entity":"phrase","role":"time"} [the crowd]{"entity":"phrase","role":"anchor"} [cleared out]{"entity":"phrase","role":"anchor_verb"}?
    - What were you doing on [the roof]{"entity":"phrase","role":"place"}?
    - What's [Connie]{"entity":"phrase","role":"subject"} doing [all this time]{"entity":"phrase","role":"time"}?
    - What'd you do with [the rest of the night]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long you [sit]{"entity":"phrase","role":"verb"} in [that diner]{"entity":"phrase","role":"place"}?
    - How long was [he]{"entity":"phrase","role":"subject"} in [the back room]{"entity":"phrase","role":"place"}?
    - How long's [the drive]{"entity":"phrase","role":"subject"} from [Canarsie]{"entity":"phrase","role":"source"}?
    - How long you been on [his payroll]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How far back do you and [Sal]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How'd you [get past]{"entity":"phrase","role":"verb"} [the doorman]{"entity":"phrase","role":"object"}?
    - How'd you [bust up]{"entity":"phrase","role":"verb"} [your knuckles]{"entity":"phrase","role":"object"}?
    - How'd [the blood]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} on [the speed bag]{"entity":"phrase","role":"goal"}?
    - How'd you [make bail]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How'd it [sit]{"entity":"phrase","role":"verb"} with you, [getting canned]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How'd you [hear]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [dead]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How'd you [get]{"entity":"phrase","role":"verb"} [uptown]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How close were you to [the car]{"entity":"phrase","role":"object"}?
- intent: ask_until
  examples: |
    - What time did you [split]{"entity":"phrase","role":"verb"}?
    - How late did [the card game]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"}?
    - When did you [call it a night]{"entity":"phrase","role":"verb"}?
    - When'd [Connie]{"entity":"phrase","role":"subject"} [take a powder]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What'd you [pull]{"entity":"phrase","role":"verb"} out of [the locker]{"entity":"phrase","role":"source"}?
    - Which [exit]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"}, champ?
    - Remind me what you were [hauling]{"entity":"phrase","role":"verb"} in [the trunk]{"entity":"phrase","role":"place"}.
    - What'd [the note]{"entity":"phrase","role":"subject"} on [his desk]{"entity":"phrase","role":"place"} [read]{"entity":"phrase","role":"verb"} like?
    - What do they [call]{"entity":"phrase","role":"verb"} [the big guy]{"entity":"phrase","role":"object"}?
    - What was in [the briefcase]{"entity":"phrase","role":"place"}?
    - What [caliber]{"entity":"phrase","role":"asked"} did [Sal]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} in [the desk]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What [threads]{"entity":"phrase","role":"asked"} were you [wearing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What'd you [tell]{"entity":"phrase","role":"verb"} [the Post]{"entity":"phrase","role":"company"} in [that interview]{"entity":"phrase","role":"place"}?
    - What were you two [jawing]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What'd you [do]{"entity":"phrase","role":"verb"} with [the gym bag]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What'd you [order]{"entity":"phrase","role":"verb"} at [the counter]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was [playing]{"entity":"phrase","role":"verb"} at [the Rialto]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - You got a name, mac, what is it?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your read on [Connie]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - What time you [hit]{"entity":"phrase","role":"verb"} [the gym]{"entity":"phrase","role":"goal"}?
    - When'd [Sal]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"}?
    - When's the [last]{"entity":"phrase","role":"pick"} time you [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [alive]{"entity":"phrase","role":"quality"}?
    - When'd [the money]{"entity":"phrase","role":"subject"} [change hands]{"entity":"phrase","role":"verb"}?
    - When'd you [blow into]{"entity":"phrase","role":"verb"} [town]{"entity":"phrase","role":"goal"}?
    - When did [the threats]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - When'd you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where were you [Sunday, two a.m.]{"entity":"phrase","role":"time"}, pal?
    - Where'd you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the fight]{"entity":"phrase","role":"anchor"}?
    - Where'd you [ditch]{"entity":"phrase","role":"verb"} [the Buick]{"entity":"phrase","role":"object"}?
    - Where's [your kid brother]{"entity":"phrase","role":"subject"} [holed up]{"entity":"phrase","role":"quality"}?
    - Where was [the kid]{"entity":"phrase","role":"subject"} [during]{"entity":"phrase","role":"time"} [the weigh-in]{"entity":"phrase","role":"anchor"}?
    - Where'd [the cabbie]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} you?
    - Remind me where you [picked up]{"entity":"phrase","role":"verb"} [the girl]{"entity":"phrase","role":"object"}.
    - Where's [Dutch]{"entity":"phrase","role":"subject"} [do business]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where'd you [toss]{"entity":"phrase","role":"verb"} [the murder weapon]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [Sal]{"entity":"phrase","role":"anchor"} [bought it]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where do you [hang your hat]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where's a mug like you [get]{"entity":"phrase","role":"verb"} [a Rolex]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who were you [running]{"entity":"phrase","role":"verb"} with [that night]{"entity":"phrase","role":"time"}?
    - Who'd you [hand]{"entity":"phrase","role":"verb"} [the envelope]{"entity":"phrase","role":"object"} to?
    - Who were you [fronting]{"entity":"phrase","role":"verb"} for?
    - Who'd you [meet]{"entity":"phrase","role":"verb"} under [the el]{"entity":"phrase","role":"place"}?
    - Who'd you [hock]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} to?
- intent: ask_why
  examples: |
    - Why'd you [run]{"entity":"phrase","role":"verb"}?
    - What was your angle, [cozying up]{"entity":"phrase","role":"verb"} to [the widow]{"entity":"phrase","role":"company"}?
    - What'd you figure to gain by [skipping town]{"entity":"phrase","role":"verb"}?
    - What was the point of [hosing down]{"entity":"phrase","role":"verb"} [the ring]{"entity":"phrase","role":"object"}?
    - What made you [double back]{"entity":"phrase","role":"verb"} to [Delancey Street]{"entity":"phrase","role":"goal"}?
    - How come you [cleaned out]{"entity":"phrase","role":"verb"} [your locker]{"entity":"phrase","role":"object"}?
    - What's [the sap]{"entity":"phrase","role":"subject"} for?
    - What gives with [the bus ticket]{"entity":"phrase","role":"object"}?
    - What were you after, [tossing]{"entity":"phrase","role":"verb"} [his office]{"entity":"phrase","role":"object"}?
    - Give me one reason you [needed]{"entity":"phrase","role":"verb"} [a passport]{"entity":"phrase","role":"object"}.
    - What'd you think you'd get out of [bracing]{"entity":"phrase","role":"verb"} [the referee]{"entity":"phrase","role":"object"}?
    - What put it in your head to [visit]{"entity":"phrase","role":"verb"} [the morgue]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why'd you [whack]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - Why'd you [call]{"entity":"phrase","role":"verb"} [a bookie]{"entity":"phrase","role":"object"} [at three in the morning]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - What's the percentage in [covering]{"entity":"phrase","role":"verb"} for [Dutch]{"entity":"phrase","role":"company"}?
- intent: assert
  examples: |
    - So you [grabbed]{"entity":"phrase","role":"verb"} [a cab]{"entity":"phrase","role":"object"} and [headed]{"entity":"phrase","role":"verb"} [downtown]{"entity":"phrase","role":"goal"}.
    - You [had a beef]{"entity":"phrase","role":"verb"} with [the old man]{"entity":"phrase","role":"company"}.
    - You were [ringside]{"entity":"phrase","role":"place"} [the whole night]{"entity":"phrase","role":"time"}, that it?
    - And you [didn't]{"entity":"phrase","role":"negation"} [touch]{"entity":"phrase","role":"verb"} [a thing]{"entity":"phrase","role":"object"}.
    - So [he]{"entity":"phrase","role":"subject"} [stiffed]{"entity":"phrase","role":"verb"} you and you [walked away]{"entity":"phrase","role":"verb"}.
    - You [bet]{"entity":"phrase","role":"verb"} against [your own fighter]{"entity":"phrase","role":"object"}, didn't you?
    - You [hopped]{"entity":"phrase","role":"verb"} [the F train]{"entity":"phrase","role":"object"} [around one]{"entity":"phrase","role":"time"}, right?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [waited]{"entity":"phrase","role":"verb"} in [the showers]{"entity":"phrase","role":"place"} and you [plugged]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - [The black Lincoln]{"entity":"phrase","role":"subject"} is [your ride]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: job}
  examples: |
    - You [work]{"entity":"phrase","role":"verb"} [the corner]{"entity":"phrase","role":"object"} for [Ortega]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Connie]{"entity":"phrase","role":"subject"} is [your sister-in-law]{"entity":"phrase","role":"object"}, right?
    - You and [the cutman]{"entity":"phrase","role":"subject"} [grew up]{"entity":"phrase","role":"verb"} together.
    - [Frankie]{"entity":"phrase","role":"subject"} is [your cousin]{"entity":"phrase","role":"object"}, ain't he?
- intent: bait
  examples: |
    - I swab your hands, am I gonna find [powder]{"entity":"phrase","role":"evidence"}?
- intent: charge
  examples: |
    - Book [Vandermeer]{"entity":"phrase","role":"object"}, murder one.
- intent: charge_talk
  examples: |
    - I got half a mind to book you.
- intent: chat
  examples: |
    - Crosstown was a parking lot and my coffee's cold.
    - Twenty-two days to my pension and they give me a busted chair.
    - This city eats its young and asks for ketchup.
    - My ulcer's got an ulcer.
    - The Knicks lost again, so don't expect sunshine.
    - Lie down with dogs, my old man used to say.
    - It's ninety degrees and the fan died in June.
    - Never bet on a horse with a funny name.
    - Three ex-wives and the vending machine takes my last buck.
- intent: check_claim
  examples: |
    - Have the boys run down [the diner story]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [Ballistics]{"entity":"phrase","role":"evidence"} matched [the slug]{"entity":"phrase","role":"object"} to [your .38]{"entity":"phrase","role":"object"}.
    - I got [a hot dog vendor]{"entity":"phrase","role":"evidence"} puts you on [the corner]{"entity":"phrase","role":"place"} [at 1:50]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - We're done here, for now.
- intent: demand
  examples: |
    - Spill.
- intent: doubt
  examples: |
    - Yeah, and I'm the Queen of Romania.
- intent: explain
  examples: |
    - I'm all ears, smart guy.
- intent: follow_up
  examples: |
    - How about [Friday]{"entity":"phrase","role":"time"}?
    - Not him, [the trainer]{"entity":"phrase","role":"object"}.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You're a two-bit punk in a ten-dollar tie.
- intent: interview
  examples: |
    - Get [Dutch]{"entity":"phrase","role":"object"} in the box.
- intent: introduce
  examples: |
    - Name's Kowalczyk. Homicide, Ninth Precinct.
- intent: list_evidence
  examples: |
    - What've we got in the evidence locker?
- intent: minimise
  examples: |
    - Guy pushes you long enough, you push back, anybody would.
- intent: offer_lawyer
  examples: |
    - You want a mouthpiece, say the word.
- intent: promise
  examples: |
    - Give me a name and I talk to the D.A.
- intent: quote
  examples: |
    - You told me you [never]{"entity":"phrase","role":"negation"} [laid eyes on]{"entity":"phrase","role":"verb"} [the guy]{"entity":"phrase","role":"object"}.
- intent: read_rights
  examples: |
    - You got the right to remain silent, and you know the rest.
- intent: remark
  examples: |
    - Let's talk about [Sal Benedetto]{"entity":"phrase","role":"object"}.
    - [Southpaw]{"entity":"phrase","role":"object"}, huh.
    - So [the lights]{"entity":"phrase","role":"subject"} were [on]{"entity":"phrase","role":"quality"} and [the door]{"entity":"phrase","role":"subject"} was [wide open]{"entity":"phrase","role":"quality"}.
    - Which brings me to [the ten grand]{"entity":"phrase","role":"object"}.
    - [A dead man]{"entity":"phrase","role":"object"} and [an empty safe]{"entity":"phrase","role":"object"}, same old song.
    - [Fifty large]{"entity":"phrase","role":"number"}, that's a lot of lettuce.
    - We'll get back to [the blonde]{"entity":"phrase","role":"object"}.
    - [The waterfront]{"entity":"phrase","role":"object"}. It's always the waterfront.
    - That leaves [a half hour]{"entity":"phrase","role":"length"} with nobody home.
    - [Silk shirt]{"entity":"phrase","role":"object"} on [a janitor's pay]{"entity":"phrase","role":"object"}. Cute.
    - [The referee]{"entity":"phrase","role":"object"}. Now there's a choirboy.
    - So [Sal]{"entity":"phrase","role":"subject"} [locks up]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"} and never makes the curb.
- intent: still_story
  examples: |
    - That the story you wanna take to a jury?
- intent: summary
  examples: |
    - Let me play it back for you.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - I'll bury you so deep in Rikers they'll have to mail you daylight.
- intent: verify
  examples: |
    - You [own]{"entity":"phrase","role":"verb"} [a piece]{"entity":"phrase","role":"object"}?
    - Was [he]{"entity":"phrase","role":"subject"} [breathing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [walked in]{"entity":"phrase","role":"anchor_verb"}?
    - You [fly solo]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
    - [Sal]{"entity":"phrase","role":"subject"} [owe]{"entity":"phrase","role":"verb"} you [dough]{"entity":"phrase","role":"object"}?
    - You [read]{"entity":"phrase","role":"verb"} [the contract]{"entity":"phrase","role":"object"}, hotshot?
    - [Sal]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [records]{"entity":"phrase","role":"object"} on [the bets]{"entity":"phrase","role":"object"}?
    - You [check]{"entity":"phrase","role":"verb"} [his pulse]{"entity":"phrase","role":"object"}?
    - [He]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [lean on]{"entity":"phrase","role":"verb"} you?
    - Is there [a fire escape]{"entity":"phrase","role":"subject"} off [the office]{"entity":"phrase","role":"place"}?
    - Did [the check]{"entity":"phrase","role":"subject"} [bounce]{"entity":"phrase","role":"verb"}?
    - [Anybody]{"entity":"phrase","role":"subject"} besides [the janitor]{"entity":"phrase","role":"excluded"} [stick around]{"entity":"phrase","role":"verb"}?
    - [The safe]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}?
    - [The kid]{"entity":"phrase","role":"subject"} [take a dive]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - You [shoot]{"entity":"phrase","role":"verb"} [Sal]{"entity":"phrase","role":"object"}?
    - Did you [put]{"entity":"phrase","role":"verb"} [two slugs]{"entity":"phrase","role":"object"} in [his chest]{"entity":"phrase","role":"goal"}?
    - You [fix]{"entity":"phrase","role":"verb"} [the Ortega fight]{"entity":"phrase","role":"object"}?
    - You [crack]{"entity":"phrase","role":"verb"} [that safe]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - You know how to [handle]{"entity":"phrase","role":"verb"} [a gun]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Were you [packing]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You'd bet your life on [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the joint]{"entity":"phrase","role":"subject"} [jumping]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - You been [hitting the bottle]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - You [got]{"entity":"phrase","role":"verb"} [a wife]{"entity":"phrase","role":"object"}, [kids]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - You always [work out]{"entity":"phrase","role":"verb"} [after midnight]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - You know [he]{"entity":"phrase","role":"subject"} was [talking]{"entity":"phrase","role":"verb"} to [the feds]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - You [drop a dime]{"entity":"phrase","role":"verb"} to [anybody]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - You [ever]{"entity":"phrase","role":"pick"} [do time]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - You [sweet]{"entity":"phrase","role":"quality"} on [his wife]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - You [get a look]{"entity":"phrase","role":"verb"} at [the driver]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - You [hear]{"entity":"phrase","role":"verb"} [the shots]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [Anything]{"entity":"phrase","role":"subject"} [smell]{"entity":"phrase","role":"verb"} [funny]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [coming down]{"entity":"phrase","role":"verb"} [out there]{"entity":"phrase","role":"place"}?
- intent: which_is_it
  examples: |
    - First you're in [Queens]{"entity":"phrase","role":"place"}, now you're in [Jersey]{"entity":"phrase","role":"place"}, pick one.
- intent: why_lie
  examples: |
    - So why feed me that line?
- intent: why_not
  examples: |
    - So why not [call]{"entity":"phrase","role":"verb"} [the cops]{"entity":"phrase","role":"object"}?
