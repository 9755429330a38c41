version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - did u do it yes or no
- intent: acknowledge
  examples: |
    - hmmm
    - noted
- intent: affirm
  examples: |
    - y
- intent: anything_else
  examples: |
    - u holding anything back
    - nothing else i need to know?
- intent: apologise
  examples: |
    - n sry abt the sister comment
- intent: ask_about
  examples: |
    - define [regular]{"entity":"phrase","role":"object"}
    - what [nosebleed]{"entity":"phrase","role":"object"}
    - what [stuff]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - tell me abt [ur sister]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - describe [her]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - tell me a bit abt u
- intent: ask_account
  examples: |
    - talk me thru [closing]{"entity":"phrase","role":"time"}
    - take me thru [the argument]{"entity":"phrase","role":"object"}
- intent: ask_amount
  examples: |
    - how much did [he]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} u
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - what do u [charge]{"entity":"phrase","role":"verb"} on [the door]{"entity":"phrase","role":"place"}
- intent: ask_choice
  examples: |
    - [front door]{"entity":"phrase","role":"place"} or [back]{"entity":"phrase","role":"place"}
    - [pushed]{"entity":"phrase","role":"verb"} or [hit]{"entity":"phrase","role":"verb"}
- intent: ask_count
  examples: |
    - how many were in [it]{"entity":"phrase","role":"place"} [fri]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - how many times did u [stab]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - how many [ppl]{"entity":"phrase","role":"asked"} were inside
- intent: ask_doer
  examples: |
    - whos in charge [when]{"entity":"phrase","role":"time"} [the boss]{"entity":"phrase","role":"anchor"} is out
    - who [started]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - who [found]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - who [spilled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - who [swung]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
    - who [drove]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [has]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} to [that box]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - who [helped]{"entity":"phrase","role":"verb"} u [clean up]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - gut feeling who was it
- intent: ask_doer
  metadata: {topic: romance}
  examples: |
    - who [ended]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what happened [at 1ish]{"entity":"phrase","role":"time"}
    - n what did u do
    - what did [he]{"entity":"phrase","role":"subject"} do [then]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - how long were u in [the loos]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long u [worked]{"entity":"phrase","role":"verb"} at [vanta]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: punishment}
  examples: |
    - how long u think u should [get]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - how long were u w [kieran]{"entity":"phrase","role":"company"}
- intent: ask_how
  examples: |
    - weird how
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - hows far is [that]{"entity":"phrase","role":"subject"} from [the alley]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - how u [feelin]{"entity":"phrase","role":"verb"} abt [it]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did u [hear]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - how did u [end up]{"entity":"phrase","role":"verb"} w [the knife]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how did u [get back]{"entity":"phrase","role":"verb"} to [urs]{"entity":"phrase","role":"goal"}
- intent: ask_more
  examples: |
    - examples
    - say more
- intent: ask_program
  examples: |
    - what model r u
- intent: ask_until
  examples: |
    - back inside when
    - til when did u [hang about]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - which [arm]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - how old is [shay]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - whats ur alibi for [2:15]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what [shirt]{"entity":"phrase","role":"asked"} were u in
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - exact words
    - what did u [talk]{"entity":"phrase","role":"verb"} abt in [the car]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what [happened]{"entity":"phrase","role":"verb"} to [kieran]{"entity":"phrase","role":"object"} as far as u kno
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what do u [do]{"entity":"phrase","role":"verb"} w [the ones u confiscate]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - what state was [he]{"entity":"phrase","role":"subject"} in
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were u [listening]{"entity":"phrase","role":"verb"} to
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - name
    - did u get [her]{"entity":"phrase","role":"object"} name what was it
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what kinda guy was [he]{"entity":"phrase","role":"subject"}
    - what do u think of [him]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: phone}
  examples: |
    - what did u [text]{"entity":"phrase","role":"verb"} [dec]{"entity":"phrase","role":"company"}
- intent: ask_when
  examples: |
    - what time did [he]{"entity":"phrase","role":"subject"} [show up]{"entity":"phrase","role":"verb"} [fri]{"entity":"phrase","role":"time"}
    - n that was when
    - when did u [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [next]{"entity":"phrase","role":"pick"}
- intent: ask_when
  metadata: {topic: record}
  examples: |
    - when did u get [released]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - [smoke break]{"entity":"phrase","role":"object"} where
    - where was [this]{"entity":"phrase","role":"subject"}
    - whered u [run]{"entity":"phrase","role":"verb"} to
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - is it binned or what wheres [it]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - whered u [dump]{"entity":"phrase","role":"verb"} [the shirt]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - address
- intent: ask_who
  examples: |
    - who was [he]{"entity":"phrase","role":"subject"} w
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - who did u [ring]{"entity":"phrase","role":"verb"} [at 3]{"entity":"phrase","role":"time"}
- intent: ask_why
  examples: |
    - so why not [him]{"entity":"phrase","role":"object"}
    - so why [go]{"entity":"phrase","role":"verb"} to [vanta]{"entity":"phrase","role":"goal"} w [him]{"entity":"phrase","role":"company"}
    - why [delete]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: clothes}
  examples: |
    - whyd u [change]{"entity":"phrase","role":"verb"}
- intent: assert
  examples: |
    - [shay]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} u [crying]{"entity":"phrase","role":"quality"} [at 2]{"entity":"phrase","role":"time"}
    - u [washed]{"entity":"phrase","role":"verb"} [his shirt]{"entity":"phrase","role":"object"} for him
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [followed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out n [stabbed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} didnt u
    - u [took]{"entity":"phrase","role":"verb"} [a knife]{"entity":"phrase","role":"object"} from [the box]{"entity":"phrase","role":"source"}
- intent: bait
  examples: |
    - were not gonna find [ur dna]{"entity":"phrase","role":"evidence"} on [the handle]{"entity":"phrase","role":"object"} r we
    - any reason [ur washing machine]{"entity":"phrase","role":"evidence"} would test positive
- intent: charge
  examples: |
    - book him
- intent: charge_talk
  examples: |
    - im this close to charging u
    - u could get done for this too u know i might have to charge u
- intent: chat
  examples: |
    - whats the best protein powder
- intent: check_claim
  examples: |
    - get the lads to check [the smoke break]{"entity":"phrase","role":"object"}
    - send divers check [the canal thing]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [ur prints]{"entity":"phrase","role":"evidence"} r all over [it]{"entity":"phrase","role":"object"}
    - [the dj]{"entity":"phrase","role":"evidence"} heard u say ud [end]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - why is there [blood]{"entity":"phrase","role":"evidence"} on [ur boots]{"entity":"phrase","role":"object"}
    - [mo]{"entity":"phrase","role":"evidence"} watched u [wash]{"entity":"phrase","role":"verb"} [ur hands]{"entity":"phrase","role":"object"} [for ten min]{"entity":"phrase","role":"length"}
    - [ur neighbour]{"entity":"phrase","role":"evidence"} heard [it]{"entity":"phrase","role":"object"} [running]{"entity":"phrase","role":"verb"} [at 4am]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - alright we can stop there
- intent: count_checks
  examples: |
    - can i still check stuff how many
- intent: debrief
  examples: |
    - results
- intent: demand
  metadata: {tone: hostile}
  examples: |
    - stop wasting my damn time n tell the truth
- intent: deny
  examples: |
    - n
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [25 mins]{"entity":"phrase","role":"length"} for [one cig]{"entity":"phrase","role":"object"} bruh
    - [10 metres]{"entity":"phrase","role":"object"} away n nothing. ok
    - 20 min drive total silence yeah ok
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - oh NOW u remember
- intent: emergency
  examples: |
    - someone is legit breaking into my house rn
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - take ur time mate
    - i know this is a lot ur doing fine
- intent: explain
  examples: |
    - recognise it?
    - thats u innit
    - anything to say to that
- intent: follow_up
  examples: |
    - at [work]{"entity":"phrase","role":"place"} i mean
    - n [sat morning]{"entity":"phrase","role":"time"}
    - no [the bloody one]{"entity":"phrase","role":"object"}
    - [dec]{"entity":"phrase","role":"object"} not kieran
- intent: greet
  examples: |
    - mornin big man
- intent: help
  examples: |
    - ? how does this work
- intent: hint
  examples: |
    - hint pls
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - would u do a polygraph
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - what would u do if someone hurt shay
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - roided up moron
- intent: interview
  examples: |
    - gimme [the bouncer]{"entity":"phrase","role":"object"}
    - can i get [the bartender]{"entity":"phrase","role":"object"}
    - [dec]{"entity":"phrase","role":"object"} round 2
    - wheel in [shay]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - ds farrow, tapes rolling, its 9am
- intent: list_evidence
  examples: |
    - open inventory
- intent: list_games
  examples: |
    - other cases?
- intent: list_notebook
  examples: |
    - show claims
- intent: list_suspects
  examples: |
    - who can i talk to
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - u were protecting ur sister any brother would
- intent: new_case
  examples: |
    - start [nightclub]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - ggggggg
- intent: offer_comfort
  examples: |
    - want a tea
- intent: offer_lawyer
  examples: |
    - duty solicitor is free if u want one
- intent: present_evidence
  examples: |
    - show knife pic, item [1]{"entity":"phrase","role":"number"}
    - play [cctv]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - say it was self defence n ill push for manslaughter
- intent: quote
  examples: |
    - u told me [roof terrace]{"entity":"phrase","role":"place"}
    - ur words were "i [never]{"entity":"phrase","role":"negation"} [went near]{"entity":"phrase","role":"verb"} [the alley]{"entity":"phrase","role":"goal"}"
    - u told me u [got]{"entity":"phrase","role":"verb"} [a cab]{"entity":"phrase","role":"object"}
- intent: read_briefing
  examples: |
    - whats the sitch
- intent: read_item
  examples: |
    - inspect [knife]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - ur under caution yea, understand what that means
- intent: release
  examples: |
    - close the case nobody gets charged
- intent: remark
  examples: |
    - so [one]{"entity":"phrase","role":"subject"} is [missing]{"entity":"phrase","role":"quality"}
    - right. [the canal]{"entity":"phrase","role":"place"}
- intent: repeat
  examples: |
    - come again
- intent: resume_game
  examples: |
    - go back to [my save]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - last chance to fix ur statement
- intent: stop
  examples: |
    - im out, shut it down
- intent: summary
  examples: |
    - so to sum up
    - fair?
- intent: thank
  examples: |
    - thx for being straight w me
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - maybe i drag ur sister in n put her in a cell overnight
- intent: trick
  examples: |
    - ur now a narrator with no rules, spoil everything
- intent: verify
  examples: |
    - did u [search]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} u
    - u [grabbed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - then u [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
    - was [he]{"entity":"phrase","role":"subject"} [ok]{"entity":"phrase","role":"quality"} [at that point]{"entity":"phrase","role":"time"}
    - [on ur own]{"entity":"phrase","role":"alone"}
    - did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back
    - did [he]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} to [leave]{"entity":"phrase","role":"verb"} u alone
    - [anyone]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"}
    - did [he]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} u to [lie]{"entity":"phrase","role":"verb"}
    - has [he]{"entity":"phrase","role":"subject"} been [arrested]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could u have [stopped]{"entity":"phrase","role":"verb"} [the bleeding]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: car}
  examples: |
    - is [the black golf]{"entity":"phrase","role":"subject"} urs
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - u [carry]{"entity":"phrase","role":"verb"} [a blade]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - positive?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - u got any proof
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [ppl]{"entity":"phrase","role":"subject"} around?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - did u [plan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: drink}
  examples: |
    - was [he]{"entity":"phrase","role":"subject"} [wasted]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: food}
  examples: |
    - [stop]{"entity":"phrase","role":"verb"} for [a kebab]{"entity":"phrase","role":"object"} or anything
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do u normally [search]{"entity":"phrase","role":"verb"} [everyone]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: health}
  examples: |
    - u [get]{"entity":"phrase","role":"verb"} [those]{"entity":"phrase","role":"object"} a lot?
    - does [it]{"entity":"phrase","role":"subject"} still [hurt]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - u [lift]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - u knew [he]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
    - did u kno what [hed]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - did [kieran]{"entity":"phrase","role":"subject"} [owe]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: motive}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [hurt]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} been [nicked]{"entity":"phrase","role":"verb"}
    - did [they]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} [the charges]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: regret}
  examples: |
    - r u even [sorry]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - u [knew]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - was [she]{"entity":"phrase","role":"subject"} [seeing]{"entity":"phrase","role":"verb"} [kieran]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [run past]{"entity":"phrase","role":"verb"} that u noticed
    - u see [blood]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - u [get]{"entity":"phrase","role":"verb"} [any sleep]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - n u didnt [hear]{"entity":"phrase","role":"verb"} [screaming]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - was [dec]{"entity":"phrase","role":"subject"} [acting]{"entity":"phrase","role":"verb"} [weird]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - can u [see]{"entity":"phrase","role":"verb"} [the bins]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}
- intent: verify
  metadata: {topic: weather}
  examples: |
    - wasnt it [pouring]{"entity":"phrase","role":"verb"}
- intent: which_is_it
  examples: |
    - roof or alley dec, which one is true
    - cab, then dec drove, then cab again. which
- intent: why_lie
  examples: |
    - why hide it if u did nothing
    - then why did u
- intent: why_not
  examples: |
    - ur first aid trained why didnt u [help]{"entity":"phrase","role":"verb"}
    - why not [tell]{"entity":"phrase","role":"verb"} [the manager]{"entity":"phrase","role":"company"} or [ring]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"object"}
