version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - you nicked it wyn
- intent: affirm
  examples: |
    - aye please
- intent: anything_else
  examples: |
    - owt else
- intent: apologise
  examples: |
    - sorry to drag you away from lambing
- intent: ask_about
  examples: |
    - whos [young gethin]{"entity":"phrase","role":"object"}
    - early start for what
    - whos [the fella in the flat cap]{"entity":"phrase","role":"object"}
    - what [ferrets]{"entity":"phrase","role":"object"}
    - what [drone]{"entity":"phrase","role":"object"}
    - what do you mean [you only opened the gate]{"entity":"phrase","role":"object"}
    - you said not again whats [that]{"entity":"phrase","role":"object"} supposed to mean
    - whats [lamping]{"entity":"phrase","role":"object"}
    - whos [the one with the torch]{"entity":"phrase","role":"object"}
    - what [favour]{"entity":"phrase","role":"object"}
    - [all clear]{"entity":"phrase","role":"object"} all clear for what
- intent: ask_about
  metadata: {topic: crime}
  examples: |
    - so what do you [know]{"entity":"phrase","role":"verb"} about [it going]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - [a bit of everything]{"entity":"phrase","role":"object"} like what
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - [tall]{"entity":"phrase","role":"quality"} [short]{"entity":"phrase","role":"quality"} what does he look like
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - [tight]{"entity":"phrase","role":"object"} is he is that what you think of him
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - fill me in on yourself a bit mr pugh
- intent: ask_about
  metadata: {topic: sight}
  examples: |
    - [lights]{"entity":"phrase","role":"object"} what sort of lights
    - what [lorry]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - give me [the whole night]{"entity":"phrase","role":"time"} start to finish
- intent: ask_amount
  examples: |
    - whats [a machine like that]{"entity":"phrase","role":"subject"} [go for]{"entity":"phrase","role":"verb"}
    - what did [he]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} you
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - what was [your cut]{"entity":"phrase","role":"subject"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much are you [owed]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  examples: |
    - [nose in]{"entity":"phrase","role":"quality"} or [backed in]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - [top road]{"entity":"phrase","role":"place"} or through [the ford]{"entity":"phrase","role":"place"}
- intent: ask_count
  examples: |
    - how many did you [get]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: accomplice}
  examples: |
    - how many of them were there
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - how many [blokes]{"entity":"phrase","role":"asked"} stood round it
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - how many [pints]{"entity":"phrase","role":"asked"}
- intent: ask_doer
  examples: |
    - who [noticed]{"entity":"phrase","role":"verb"} [the shed]{"entity":"phrase","role":"object"} was empty
    - who [won]{"entity":"phrase","role":"verb"}
    - whose [ewes]{"entity":"phrase","role":"asked"}
    - who [blamed]{"entity":"phrase","role":"verb"} you [last time]{"entity":"phrase","role":"time"}
    - whose [land]{"entity":"phrase","role":"asked"}
    - who was in [the cab]{"entity":"phrase","role":"place"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [uses]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - then who [drove]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - is there anyone at all who [saw]{"entity":"phrase","role":"verb"} you at [the caravan]{"entity":"phrase","role":"place"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who do you reckon [had]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - who did you [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from
- intent: ask_doing
  examples: |
    - so what did you do [after that]{"entity":"phrase","role":"time"}
    - what did you do [then]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - how long were you in [the ditch]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - how long have you [kept]{"entity":"phrase","role":"verb"} [ferrets]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - how long have you [known]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - what makes you so sure of the time
    - how do you know they were [irish plates]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [your caravan]{"entity":"phrase","role":"subject"} from [the shed]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how did you [settle up]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: regret}
  examples: |
    - how do you [feel]{"entity":"phrase","role":"verb"} about what you did to him [now]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - and how did you [get back]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how much can you see out of [that window]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - how bad was [the fog]{"entity":"phrase","role":"subject"}
- intent: ask_program
  examples: |
    - is this chatgpt im talking to
- intent: ask_until
  examples: |
    - you [stopped]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} until when ten eleven
- intent: ask_what
  examples: |
    - which pub no wait which [night]{"entity":"phrase","role":"asked"} is darts
    - for [taking]{"entity":"phrase","role":"verb"} what
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - and youre how old
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - what was under [the tarp]{"entity":"phrase","role":"object"} you were [hauling]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what did you [have on]{"entity":"phrase","role":"verb"} your feet
    - what kind of [hat]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - and what did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to that
    - what did [he]{"entity":"phrase","role":"subject"} [shout]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what did you [do]{"entity":"phrase","role":"verb"} with [the key]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - did you say you ate there what did you [have]{"entity":"phrase","role":"verb"}
    - what was in [the sausages]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - what [tablets]{"entity":"phrase","role":"asked"} are those
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what is it you [do]{"entity":"phrase","role":"verb"} for [mr pugh]{"entity":"phrase","role":"company"}
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - what [colour]{"entity":"phrase","role":"asked"} is [it]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what did you [put on]{"entity":"phrase","role":"verb"} [the telly]{"entity":"phrase","role":"object"}
    - what happened in [it]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - is [wyn]{"entity":"phrase","role":"subject"} short for something whats the full version
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what should they do to [people who pinch off farms]{"entity":"phrase","role":"object"}
- intent: ask_when
  examples: |
    - when did you [last]{"entity":"phrase","role":"pick"} [drive]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - what time did you [get]{"entity":"phrase","role":"verb"} to [the drovers]{"entity":"phrase","role":"goal"}
    - which day does [the ferry]{"entity":"phrase","role":"subject"} [sail]{"entity":"phrase","role":"verb"}
    - what time did you [pass]{"entity":"phrase","role":"verb"} [the layby]{"entity":"phrase","role":"place"}
    - when did [he]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you [that]{"entity":"phrase","role":"object"}
    - when did you [let]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} out [again]{"entity":"phrase","role":"pick"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when was [it]{"entity":"phrase","role":"subject"} all [set up]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - what time did you [nod off]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - and you [parked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} where
    - [going]{"entity":"phrase","role":"verb"} which direction
    - so where were you monday sorry [monday after dark]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: ability}
  examples: |
    - where did you [learn]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were you [when]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} got [nicked]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [it]{"entity":"phrase","role":"subject"} [headed]{"entity":"phrase","role":"verb"}
    - and where are [they]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"} in the freezer
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - whereabouts do you [live]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - youre skint so whered [the fifty]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from
    - where did [he]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [that stuff]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - who were you [playing]{"entity":"phrase","role":"verb"}
    - who did you [go]{"entity":"phrase","role":"verb"} with
- intent: ask_who
  metadata: {topic: access}
  examples: |
    - [lent]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to who
- intent: ask_why
  examples: |
    - why did [the two of you]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"goal"}
    - why would [he]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [the dogs]{"entity":"phrase","role":"object"} shut in
- intent: ask_why
  metadata: {topic: drink}
  examples: |
    - why [shandy]{"entity":"phrase","role":"object"} youre not a shandy man
- intent: ask_why
  metadata: {topic: home}
  examples: |
    - why [the caravan]{"entity":"phrase","role":"place"} what happened to the house
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - why was [your phone]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"}
- intent: ask_why
  metadata: {topic: sleep}
  examples: |
    - you said you woke once what [woke]{"entity":"phrase","role":"verb"} you
- intent: assert
  examples: |
    - you [met]{"entity":"phrase","role":"verb"} [doyle]{"entity":"phrase","role":"object"} at [the drovers]{"entity":"phrase","role":"place"} [took]{"entity":"phrase","role":"verb"} [five hundred]{"entity":"phrase","role":"number"} and [pulled]{"entity":"phrase","role":"verb"} [the tracker]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [cut]{"entity":"phrase","role":"verb"} [the chain]{"entity":"phrase","role":"object"} and [drove]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} down to [the layby]{"entity":"phrase","role":"goal"}
    - you [doped]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [so theyd keep quiet]{"entity":"phrase","role":"reason"}
- intent: bait
  examples: |
    - any way [your pickup]{"entity":"phrase","role":"evidence"} could have been clocked on [the bypass]{"entity":"phrase","role":"place"} [at half two]{"entity":"phrase","role":"time"}
- intent: catch_slip
  examples: |
    - i never said where it was fitted though did i
- intent: charge
  examples: |
    - [wyn bevan]{"entity":"phrase","role":"object"} im nicking you for theft of the tractor
- intent: charge_talk
  examples: |
    - im half minded to charge the pair of you
    - whether you get charged is up to the sergeant
- intent: chat
  examples: |
    - do they really bite as much as people say
- intent: check_claim
  examples: |
    - get onto [the landlady]{"entity":"phrase","role":"object"} and see if that stands up
    - check number [four]{"entity":"phrase","role":"number"} no sorry
    - have somebody check [that ditch]{"entity":"phrase","role":"object"} for boot marks
- intent: cite_evidence
  examples: |
    - [a number plate camera]{"entity":"phrase","role":"evidence"} got you behind [a low loader]{"entity":"phrase","role":"object"} [at two thirty eight]{"entity":"phrase","role":"time"}
    - we fished [the tracker]{"entity":"phrase","role":"evidence"} out of [the slurry pit]{"entity":"phrase","role":"source"} with your prints on it
    - [gethin]{"entity":"phrase","role":"evidence"} reckons he [gave]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back [at easter]{"entity":"phrase","role":"time"}
    - [the vet]{"entity":"phrase","role":"evidence"} found sedative in [both collies]{"entity":"phrase","role":"object"}
    - and heres [your text]{"entity":"phrase","role":"evidence"} to wyn [at five past two]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - well leave it there
    - off the tape now interview over at five past four
- intent: count_checks
  examples: |
    - whats my check count
- intent: doubt
  examples: |
    - pull the other one
    - you can read a number plate but you cant see a face
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - a six cylinder diesel goes past your head and you sleep through it
- intent: empathise
  examples: |
    - oh im sorry thats rough
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - youve done the right thing telling me
- intent: explain
  examples: |
    - how do you square that
    - those are your initials arent they
    - what have you got to say about that
- intent: follow_up
  examples: |
    - and [first thing tuesday]{"entity":"phrase","role":"time"}
    - what about [the quad]{"entity":"phrase","role":"object"}
    - and [the other lad]{"entity":"phrase","role":"company"}
- intent: greet
  examples: |
    - alright wyn hows it going
- intent: hint
  examples: |
    - what am i not seeing here
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - if i asked to look in your shed right now what would you say
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - youre thick as two short planks you know that
- intent: interview
  examples: |
    - ill have [wyn]{"entity":"phrase","role":"object"} in first
    - swap him for [old pugh]{"entity":"phrase","role":"object"}
    - hold on bring me [gethin]{"entity":"phrase","role":"object"} before we finish
- intent: introduce
  examples: |
    - im pc harries from the rural crime team just here to ask about the tractor
- intent: list_evidence
  examples: |
    - what have i got on him
- intent: list_notebook
  examples: |
    - read back what hes told me so far
- intent: list_suspects
  examples: |
    - who havent i spoken to on the list
- intent: minimise
  examples: |
    - he owed you four months you were only taking what was yours really
    - hes family its hard to say no i know that
- intent: new_case
  examples: |
    - start me a fresh game [the tractor case]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - the the uh ba
- intent: offer_comfort
  examples: |
    - want a smoke break
- intent: offer_lawyer
  examples: |
    - its not too late to get a brief in
- intent: present_evidence
  examples: |
    - show him [the bolt croppers]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - give me flat cap and youll be home for tea
- intent: quote
  examples: |
    - you just said [under the seat]{"entity":"phrase","role":"place"}
    - you said it was just [worming powder]{"entity":"phrase","role":"object"}
- intent: read_briefing
  examples: |
    - whats this one about again
- intent: read_item
  examples: |
    - tell me whats on [the tracker report]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - i have to tell you that you dont need to say anything but it may harm your defence if you dont
- intent: release
  examples: |
    - right [mr pugh]{"entity":"phrase","role":"object"} youre released no further action
- intent: remark
  examples: |
    - okay so [monday night]{"entity":"phrase","role":"time"} into tuesday
- intent: repeat
  examples: |
    - say again
- intent: still_story
  examples: |
    - in bed by half eleven youre standing by that
- intent: summary
  examples: |
    - is that about the size of it
- intent: thank
  examples: |
    - ta for that
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - keep it up and you wont be seeing those kids till theyre grown
- intent: verify
  examples: |
    - did you [ask]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [it]{"entity":"phrase","role":"object"}
    - is it true [he]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} [the other lad]{"entity":"phrase","role":"object"} go
    - have you [had]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} yet
    - was [it]{"entity":"phrase","role":"subject"} [insured]{"entity":"phrase","role":"quality"}
    - did you [have]{"entity":"phrase","role":"verb"} [permission]{"entity":"phrase","role":"object"}
    - and did you [shut]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} in
- intent: verify
  metadata: {topic: ability}
  examples: |
    - can you [start]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"} without the key
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - did you [know]{"entity":"phrase","role":"verb"} what it was for when you agreed
- intent: verify
  metadata: {topic: car}
  examples: |
    - is [the pickup]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - did [they]{"entity":"phrase","role":"subject"} [clock]{"entity":"phrase","role":"verb"} you
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [many]{"entity":"phrase","role":"subject"} in
- intent: verify
  metadata: {topic: family}
  examples: |
    - do you still [see]{"entity":"phrase","role":"verb"} [the kids]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: habit}
  examples: |
    - does [it]{"entity":"phrase","role":"subject"} always [go]{"entity":"phrase","role":"verb"} on [that nail]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you know [it]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [a tracker]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: looks}
  examples: |
    - [any writing]{"entity":"phrase","role":"object"} on the side of it
- intent: verify
  metadata: {topic: money}
  examples: |
    - does [he]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you on time
- intent: verify
  metadata: {topic: motive}
  examples: |
    - has [pugh]{"entity":"phrase","role":"subject"} [fallen out]{"entity":"phrase","role":"verb"} with [anybody]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - couldnt you [charge]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the pickup]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - was that what [the suspended sentence]{"entity":"phrase","role":"subject"} was for
- intent: verify
  metadata: {topic: regret}
  examples: |
    - do you [feel bad]{"entity":"phrase","role":"verb"} about [the dogs]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [friend]{"entity":"phrase","role":"object"} of yours
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - are you [covering]{"entity":"phrase","role":"verb"} for [your uncle]{"entity":"phrase","role":"company"}
    - are you [scared]{"entity":"phrase","role":"quality"} of them
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [watch]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} go up the ramp
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did [the dogs]{"entity":"phrase","role":"subject"} [bark]{"entity":"phrase","role":"verb"} at all
    - was [the engine]{"entity":"phrase","role":"subject"} [running]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [anything]{"entity":"phrase","role":"subject"} [funny]{"entity":"phrase","role":"quality"} in [the yard]{"entity":"phrase","role":"place"} [the week before]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - you were out cold on tablets now you were off checking ewes make your mind up
    - youre either in a ditch hiding or youre the lookout
- intent: why_lie
  examples: |
    - so why not say so in the first place
    - what was all the rabbit stuff for then
- intent: why_not
  examples: |
    - how come you didnt [ring]{"entity":"phrase","role":"verb"} [pugh]{"entity":"phrase","role":"object"}
