version: "3.1"
nlu:
- intent: accuse
  examples: |
    - it was you it was you wasn't it
- intent: acknowledge
  examples: |
    - hang on is this thing thing on
    - okay okay write
    - one second i've lost my my place
    - i sea
    - i'm in a bit of a a hurry so lets be quick
    - just turning the the page
    - mm hmm mm hmm
    - weight a moment
    - no that's the the wrong sheet
    - let me just fined my glasses
- intent: anything_else
  examples: |
    - is their anything else anything else
- intent: ask_about
  examples: |
    - who is is [morag dunphy]{"entity":"phrase","role":"object"}
    - what is [a a stableford]{"entity":"phrase","role":"object"}
    - tell me about [mister mister okonedo]{"entity":"phrase","role":"object"}
    - what do you mean buy [the float]{"entity":"phrase","role":"object"}
    - and whose [big tam]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - describe describe [the man in the bunker]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - tell me a bit about about yourself
- intent: ask_account
  examples: |
    - walk me threw [saturday mourning]{"entity":"phrase","role":"time"}
    - describe what happened at [the a g m]{"entity":"phrase","role":"place"} from from the start
- intent: ask_amount
  examples: |
    - what is [the silver cup]{"entity":"phrase","role":"subject"} worth worth
    - how much was was in [the safe]{"entity":"phrase","role":"place"}
    - how much did you [loose]{"entity":"phrase","role":"verb"} on [the bet]{"entity":"phrase","role":"object"}
    - what wood [the medals]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"}
    - how much is is [a years membership]{"entity":"phrase","role":"subject"}
- intent: ask_choice
  examples: |
    - was it [eight a m]{"entity":"phrase","role":"time"} or or [eight p m]{"entity":"phrase","role":"time"}
    - did you [have]{"entity":"phrase","role":"verb"} [beer]{"entity":"phrase","role":"object"} or [whine]{"entity":"phrase","role":"object"}
    - did you [turn]{"entity":"phrase","role":"verb"} [left]{"entity":"phrase","role":"goal"} or [write]{"entity":"phrase","role":"goal"}
    - was that [last weak]{"entity":"phrase","role":"time"} or [this weak]{"entity":"phrase","role":"time"}
    - was [the caller]{"entity":"phrase","role":"subject"} [male]{"entity":"phrase","role":"quality"} or or [female]{"entity":"phrase","role":"quality"}
    - was it [won thirty]{"entity":"phrase","role":"time"} or [too thirty]{"entity":"phrase","role":"time"}
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - did you [pay]{"entity":"phrase","role":"verb"} by [card]{"entity":"phrase","role":"means"} or or [check]{"entity":"phrase","role":"means"}
- intent: ask_count
  examples: |
    - how many [guests]{"entity":"phrase","role":"asked"} were were [they're]{"entity":"phrase","role":"place"}
    - how many times did you you [go]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}
    - how often do you [clothes]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"object"}
    - how many [pears of gloves]{"entity":"phrase","role":"asked"} do you [own]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - how many [pints]{"entity":"phrase","role":"asked"} did you [have]{"entity":"phrase","role":"verb"} have
- intent: ask_doer
  examples: |
    - who [new]{"entity":"phrase","role":"verb"} [the combination]{"entity":"phrase","role":"object"}
    - whose the one who [found]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} [open]{"entity":"phrase","role":"quality"}
    - who [scent]{"entity":"phrase","role":"verb"} [the email]{"entity":"phrase","role":"object"}
    - who who [counted]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"}
    - who [checks]{"entity":"phrase","role":"verb"} [the the score cards]{"entity":"phrase","role":"object"}
    - who [one]{"entity":"phrase","role":"verb"} [the the raffle]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a quay]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who do you think think [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what happened happened [next]{"entity":"phrase","role":"time"}
    - what were you doing [between ten fifteen and ten forty five]{"entity":"phrase","role":"time"}
    - what did you do [when]{"entity":"phrase","role":"time"} you [herd]{"entity":"phrase","role":"anchor_verb"} [the alarm]{"entity":"phrase","role":"anchor"}
    - and and [then]{"entity":"phrase","role":"time"} what
    - what did you do [on the fourteenth of june]{"entity":"phrase","role":"time"} [at two thirty]{"entity":"phrase","role":"time"}
    - what did you do [from six forty five to to seven twenty]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - how long did you [weight]{"entity":"phrase","role":"verb"} in [the car park]{"entity":"phrase","role":"place"}
    - how many ours were you on [the coarse]{"entity":"phrase","role":"place"}
    - how long does [a round]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} take
    - how long were you in in [the shower]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - how long have you [known]{"entity":"phrase","role":"verb"} known [alasdair]{"entity":"phrase","role":"object"}
- intent: ask_how
  examples: |
    - how did you [get in]{"entity":"phrase","role":"verb"} without without [a pass]{"entity":"phrase","role":"means"}
    - how did [the pain of glass]{"entity":"phrase","role":"subject"} get [broken]{"entity":"phrase","role":"quality"}
    - how did you [hurt]{"entity":"phrase","role":"verb"} [your heal]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [the first tea]{"entity":"phrase","role":"subject"} from [the office]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - how did you [feel]{"entity":"phrase","role":"verb"} about about [being dropped]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how did you [no]{"entity":"phrase","role":"verb"} [the the code]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did you [here]{"entity":"phrase","role":"verb"} about [the burglary]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - how did [you're interview with the committee]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [that that night]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - what was [the whether]{"entity":"phrase","role":"subject"} like
- intent: ask_more
  examples: |
    - go on go on
- intent: ask_until
  examples: |
    - what thyme did you [leave]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"source"}
    - until when were you were you [their]{"entity":"phrase","role":"place"}
    - when did [the disco]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} finish
    - when did you [get off]{"entity":"phrase","role":"verb"} [the the phone]{"entity":"phrase","role":"source"}
- intent: ask_what
  examples: |
    - what did you [by]{"entity":"phrase","role":"verb"} in [the pro shop]{"entity":"phrase","role":"place"}
    - witch [door]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}
    - remind me what you you [ordered]{"entity":"phrase","role":"verb"}
    - what was in [the the notes]{"entity":"phrase","role":"place"} you left him
    - what were you [reeding]{"entity":"phrase","role":"verb"} in [the lounge]{"entity":"phrase","role":"place"}
    - what did you [through]{"entity":"phrase","role":"verb"} in [the pond]{"entity":"phrase","role":"goal"}
    - what [cent]{"entity":"phrase","role":"asked"} was [she]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what [car]{"entity":"phrase","role":"asked"} do you do you [drive]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what did you [where]{"entity":"phrase","role":"verb"} to [the dinner]{"entity":"phrase","role":"goal"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [she]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} say to you
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what do you no about [the brake in]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did you [eat]{"entity":"phrase","role":"verb"} [at at seven thirty]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what do you do four a living
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - witch [match]{"entity":"phrase","role":"asked"} was on [the tell e]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - what's you're full name
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do you think of of [the captain]{"entity":"phrase","role":"object"}
- intent: ask_when
  examples: |
    - what time did you you [get to]{"entity":"phrase","role":"verb"} [the club house]{"entity":"phrase","role":"goal"}
    - wen did [the steward]{"entity":"phrase","role":"subject"} [lock up]{"entity":"phrase","role":"verb"}
    - when did you [last]{"entity":"phrase","role":"pick"} [sea]{"entity":"phrase","role":"verb"} [the the money]{"entity":"phrase","role":"object"}
    - remind me when you you [joined]{"entity":"phrase","role":"verb"}
    - what time was [your tea off]{"entity":"phrase","role":"subject"}
    - what day did [the male]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"}
    - when did [the reign]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - what time did you [go two bed]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - wear were you [on friday at nine thirty]{"entity":"phrase","role":"time"}
    - where where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the prize giving]{"entity":"phrase","role":"anchor"}
    - ware did you [park]{"entity":"phrase","role":"verb"} [the the buggy]{"entity":"phrase","role":"object"}
    - where were ewe [at quarter to eleven]{"entity":"phrase","role":"time"}
    - where are [the membership records]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} kept
    - where was [morag]{"entity":"phrase","role":"subject"} [at twelve midnight]{"entity":"phrase","role":"time"}
    - where did you [fined]{"entity":"phrase","role":"verb"} [the glove]{"entity":"phrase","role":"object"}
    - wear does [the steward]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [the the ladder]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - where did you [berry]{"entity":"phrase","role":"verb"} [the cash box]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were you [when]{"entity":"phrase","role":"time"} [the safe]{"entity":"phrase","role":"anchor"} was [was opened]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where is [the the envelope]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - where do you you [live]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where did you [get]{"entity":"phrase","role":"verb"} [the knew clubs]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - who did you [meat]{"entity":"phrase","role":"verb"} [at half passed eight]{"entity":"phrase","role":"time"}
    - who who were you [playing]{"entity":"phrase","role":"verb"} with
    - who did you [cell]{"entity":"phrase","role":"verb"} [the tickets]{"entity":"phrase","role":"object"} two
    - who was with with you [at five to one]{"entity":"phrase","role":"time"}
    - who did you [right]{"entity":"phrase","role":"verb"} [the check]{"entity":"phrase","role":"object"} two
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - who did you [call]{"entity":"phrase","role":"verb"} [at eleven oh seven]{"entity":"phrase","role":"time"}
- intent: ask_why
  examples: |
    - why why did you [go back]{"entity":"phrase","role":"verb"} to [the locker room]{"entity":"phrase","role":"goal"}
    - what were you hoping to to gain by [staying]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}
    - what was the point of of [moving]{"entity":"phrase","role":"verb"} [the trophy]{"entity":"phrase","role":"object"}
    - what maid you [ring]{"entity":"phrase","role":"verb"} [the treasurer]{"entity":"phrase","role":"object"}
    - y did you [right]{"entity":"phrase","role":"verb"} to [the captain]{"entity":"phrase","role":"company"}
    - what did you [need]{"entity":"phrase","role":"verb"} [the torch]{"entity":"phrase","role":"object"} four
    - how come you you [mist]{"entity":"phrase","role":"verb"} [the speeches]{"entity":"phrase","role":"object"}
    - what was the reason for for [the second visit]{"entity":"phrase","role":"object"}
    - what were you trying to to achieve with [that text]{"entity":"phrase","role":"object"}
    - why were you aloud to [keep]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}
    - what maid you [change]{"entity":"phrase","role":"verb"} [your shoes]{"entity":"phrase","role":"object"}
    - why did you [leave]{"entity":"phrase","role":"verb"} [an our early]{"entity":"phrase","role":"time"}
    - what did you stand to gain buy [resigning]{"entity":"phrase","role":"verb"}
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did you [rob]{"entity":"phrase","role":"verb"} [your own own club]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - you were in [the bar]{"entity":"phrase","role":"place"} [the hole time]{"entity":"phrase","role":"time"} weren't you
    - so you [road]{"entity":"phrase","role":"verb"} [your bike]{"entity":"phrase","role":"object"} to [the the ninth green]{"entity":"phrase","role":"goal"}
    - so you [past]{"entity":"phrase","role":"verb"} [the office]{"entity":"phrase","role":"object"} [at about half nine]{"entity":"phrase","role":"time"}
    - you [did knot]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} [inside]{"entity":"phrase","role":"goal"} correct
    - so [she]{"entity":"phrase","role":"subject"} [lent]{"entity":"phrase","role":"verb"} you [to hundred]{"entity":"phrase","role":"number"}
    - you [eight]{"entity":"phrase","role":"verb"} [at eight]{"entity":"phrase","role":"time"} and then [drove]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - you [flue]{"entity":"phrase","role":"verb"} to [spain]{"entity":"phrase","role":"goal"} [on the second of july]{"entity":"phrase","role":"time"} didn't you
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [took]{"entity":"phrase","role":"verb"} [the cache]{"entity":"phrase","role":"object"} and [hid]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [your bag]{"entity":"phrase","role":"place"} didn't you
- intent: assert
  metadata: {topic: access}
  examples: |
    - [the blew estate car]{"entity":"phrase","role":"subject"} is [yours]{"entity":"phrase","role":"quality"} isn't it
- intent: assert
  metadata: {topic: job}
  examples: |
    - your [the assistant pro]{"entity":"phrase","role":"object"} aren't you
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [morag]{"entity":"phrase","role":"subject"} is [you're cousin]{"entity":"phrase","role":"object"} isn't she
    - [the green keeper]{"entity":"phrase","role":"subject"} is [your sun]{"entity":"phrase","role":"object"} right
    - [big tam]{"entity":"phrase","role":"subject"} is [you're brother in law]{"entity":"phrase","role":"object"} isn't he
- intent: bait
  examples: |
    - any reason [your prince]{"entity":"phrase","role":"evidence"} would be on [the safe]{"entity":"phrase","role":"object"}
- intent: charge
  examples: |
    - i charge charge [alasdair]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - your not under a rest
- intent: chat
  examples: |
    - sorry the traffic on the bye pass was was terrible
    - a stitch in thyme saves nine as they say
    - this microphone keeps keeps cutting out on me
    - i haven't had any any lunch yet
    - the early bird and and all that
    - its very very warm in hear
    - patients is a virtue my my mother says
- intent: check_claim
  examples: |
    - cheque claim number [for]{"entity":"phrase","role":"number"}
- intent: cite_evidence
  examples: |
    - [the sea sea tv]{"entity":"phrase","role":"evidence"} shows you in [the haul]{"entity":"phrase","role":"place"} [at eleven forty]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - interview ended at fourteen thirty five
- intent: demand
  examples: |
    - just tell me the the truth
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [for hours]{"entity":"phrase","role":"length"} on [the putting green]{"entity":"phrase","role":"place"} oh come come on
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - its all right take you're time
- intent: explain
  examples: |
    - explain explain that
- intent: follow_up
  examples: |
    - and and [on the twenty third]{"entity":"phrase","role":"time"}
    - no i mean [the the side gate]{"entity":"phrase","role":"object"}
- intent: greet
  examples: |
    - good morning how how are you
- intent: hint
  examples: |
    - give me a a hint please
- intent: interview
  examples: |
    - bring in in [morag]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - my name is detective constable reeve and this is being being recorded
- intent: list_notebook
  examples: |
    - show my my note book
- intent: offer_comfort
  examples: |
    - do you need a brake
- intent: present_evidence
  examples: |
    - show him item [too]{"entity":"phrase","role":"number"}
- intent: quote
  examples: |
    - you said you you [left]{"entity":"phrase","role":"verb"} [at nine o clock]{"entity":"phrase","role":"time"}
- intent: remark
  examples: |
    - lets start with with [friday knight]{"entity":"phrase","role":"time"}
    - [a whole in one]{"entity":"phrase","role":"object"} well well
    - so [the lights]{"entity":"phrase","role":"subject"} [went out]{"entity":"phrase","role":"verb"} [at ten oh two]{"entity":"phrase","role":"time"} hmm
    - now about [the the raffle]{"entity":"phrase","role":"object"}
    - [twenty five minutes]{"entity":"phrase","role":"length"} is a long long time
    - [nine thousand pounds]{"entity":"phrase","role":"number"} in in [a biscuit tin]{"entity":"phrase","role":"place"}
    - ill come back to [the stares]{"entity":"phrase","role":"object"} later
    - right [the the greenkeepers shed]{"entity":"phrase","role":"object"}
    - so know one was in [the office]{"entity":"phrase","role":"place"} [from nine till ten]{"entity":"phrase","role":"time"}
    - [mud]{"entity":"phrase","role":"object"} on [the the carpet]{"entity":"phrase","role":"place"} interesting
    - [spain]{"entity":"phrase","role":"object"} very very nice
    - so [the cleaner]{"entity":"phrase","role":"subject"} [comes]{"entity":"phrase","role":"verb"} [at six a m]{"entity":"phrase","role":"time"} okay
- intent: repeat
  examples: |
    - sorry say say that again
- intent: still_story
  examples: |
    - is that still still you're story
- intent: summary
  examples: |
    - let me let me get this strait
- intent: thank
  examples: |
    - thank you thank you that helps
- intent: verify
  examples: |
    - did you [sea]{"entity":"phrase","role":"verb"} [the secretary]{"entity":"phrase","role":"object"} [at seven oh five]{"entity":"phrase","role":"time"}
    - was [the the window]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"}
    - were you [a loan]{"entity":"phrase","role":"alone"}
    - did you [go]{"entity":"phrase","role":"verb"} too [the office]{"entity":"phrase","role":"goal"} [at twenty past nine]{"entity":"phrase","role":"time"}
    - have you [red]{"entity":"phrase","role":"verb"} [the committee minutes]{"entity":"phrase","role":"object"}
    - did you [cheque]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"} [at ten to twelve]{"entity":"phrase","role":"time"}
    - did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you [a a lift]{"entity":"phrase","role":"object"}
    - did [the bank]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you [on the third of may]{"entity":"phrase","role":"time"}
    - were [the notes]{"entity":"phrase","role":"subject"} [twenties]{"entity":"phrase","role":"object"}
    - did [any one]{"entity":"phrase","role":"subject"} accept [alasdair]{"entity":"phrase","role":"excluded"} [come in]{"entity":"phrase","role":"verb"}
    - were you [still awake]{"entity":"phrase","role":"quality"} [at oh one hundred]{"entity":"phrase","role":"time"}
    - were you at [the nineteenth whole]{"entity":"phrase","role":"place"} [at ten passed six]{"entity":"phrase","role":"time"}
    - did you [by]{"entity":"phrase","role":"verb"} [the the champagne]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - did you [steel]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}
    - did you [brake]{"entity":"phrase","role":"verb"} [the lock]{"entity":"phrase","role":"object"} with with [a nine iron]{"entity":"phrase","role":"means"}
    - did you [copy]{"entity":"phrase","role":"verb"} [the the key]{"entity":"phrase","role":"object"} [to get at the money]{"entity":"phrase","role":"reason"}
    - did you [altar]{"entity":"phrase","role":"verb"} [the accounts]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - do you no how to [pick]{"entity":"phrase","role":"verb"} [a lock]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - did [sum one]{"entity":"phrase","role":"subject"} [help]{"entity":"phrase","role":"verb"} you [empty]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"} [a bag]{"entity":"phrase","role":"object"} with with you
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - are you shore it was [five past ten]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - can can [anyone]{"entity":"phrase","role":"subject"} [confirm]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - was [the bar]{"entity":"phrase","role":"subject"} [busy]{"entity":"phrase","role":"quality"} [at at six fifteen]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: family}
  examples: |
    - are you are you [married]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do you usually [play]{"entity":"phrase","role":"verb"} [on on sundaes]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you no [the takings]{"entity":"phrase","role":"subject"} were in [there]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - do you [oh]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} [money]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - was [you're phone]{"entity":"phrase","role":"subject"} [switched off]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - have you [ever]{"entity":"phrase","role":"pick"} bean [arrested]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - do you [no]{"entity":"phrase","role":"verb"} [the treasurer]{"entity":"phrase","role":"object"} well
- intent: verify
  metadata: {topic: security}
  examples: |
    - is their [a camera]{"entity":"phrase","role":"subject"} in [the corridor]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - have you [scene]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} near [the office]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did you [here]{"entity":"phrase","role":"verb"} [a bang]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did you [notice]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [odd]{"entity":"phrase","role":"quality"} odd
- intent: which_is_it
  examples: |
    - first you said [nine fifteen]{"entity":"phrase","role":"time"} now its [ten thirty]{"entity":"phrase","role":"time"} so witch is it
- intent: why_lie
  examples: |
    - why did you lye to me
- intent: why_not
  examples: |
    - why didn't you just just [tell]{"entity":"phrase","role":"verb"} [the steward]{"entity":"phrase","role":"company"}
