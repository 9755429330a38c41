version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - ur the poisoner admit it
- intent: acknowledge
  examples: |
    - fair enough
- intent: affirm
  examples: |
    - ok yeah
- intent: anything_else
  examples: |
    - is there more
- intent: apologise
  examples: |
    - sorry for yelling
- intent: ask_about
  examples: |
    - ask pell about [biscuit]{"entity":"phrase","role":"object"}
    - wdym [rigged]{"entity":"phrase","role":"object"}
    - what [treats]{"entity":"phrase","role":"object"}
    - whats [a handler]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - whats the story w u n [gordon]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - gimme ur life story short version
- intent: ask_account
  examples: |
    - go thru [sat night]{"entity":"phrase","role":"time"} for me
- intent: ask_amount
  examples: |
    - whats [the prize]{"entity":"phrase","role":"subject"}
    - for how much
    - what did [the vet]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much do u [blow]{"entity":"phrase","role":"verb"} on [it]{"entity":"phrase","role":"object"} a year
    - she pay u? how much
- intent: ask_choice
  examples: |
    - [blue tub]{"entity":"phrase","role":"object"} or [the pouch]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: home}
  examples: |
    - [house]{"entity":"phrase","role":"place"} or [flat]{"entity":"phrase","role":"place"}
- intent: ask_choice
  metadata: {topic: origin}
  examples: |
    - [homemade]{"entity":"phrase","role":"quality"} or [shop]{"entity":"phrase","role":"source"}
- intent: ask_count
  examples: |
    - how many [dogs]{"entity":"phrase","role":"asked"} u [got]{"entity":"phrase","role":"verb"}
    - how many times has [he]{"entity":"phrase","role":"subject"} [beaten]{"entity":"phrase","role":"verb"} u
    - how many [trays]{"entity":"phrase","role":"asked"}
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - how many [pieces]{"entity":"phrase","role":"asked"} did u [give]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"}
- intent: ask_doer
  examples: |
    - anyone but [gordon]{"entity":"phrase","role":"excluded"}? who
    - who was in [the kitchen]{"entity":"phrase","role":"place"}
    - who [packed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
    - who [sent]{"entity":"phrase","role":"verb"} u
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [uses]{"entity":"phrase","role":"verb"} [her amazon]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"} [the terrier round]{"entity":"phrase","role":"object"} then if u were watching
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who [hates]{"entity":"phrase","role":"verb"} u that much
- intent: ask_doer
  metadata: {topic: sight}
  examples: |
    - who did u see [go near]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what was [she]{"entity":"phrase","role":"subject"} up to
    - at [the show]{"entity":"phrase","role":"place"} what were u doing
- intent: ask_duration
  examples: |
    - [gone]{"entity":"phrase","role":"quality"} how long
    - for how long
- intent: ask_duration
  metadata: {topic: distance}
  examples: |
    - how long a drive is [that]{"entity":"phrase","role":"subject"}
- intent: ask_duration
  metadata: {topic: health}
  examples: |
    - how long u [had]{"entity":"phrase","role":"verb"} [eczema]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: hobby}
  examples: |
    - how long u been [showing]{"entity":"phrase","role":"verb"}
- intent: ask_how
  examples: |
    - thru [the bars]{"entity":"phrase","role":"object"} or how
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - n thats how near [his crate]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - hows that [feel]{"entity":"phrase","role":"verb"}
    - how did u [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [collapsed]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how u [get]{"entity":"phrase","role":"verb"} to [the showground]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how good a look did u get
- intent: ask_more
  examples: |
    - spill
    - then? dont stop
- intent: ask_program
  examples: |
    - u a real person?
- intent: ask_until
  examples: |
    - u [stayed]{"entity":"phrase","role":"verb"} in [the tea tent]{"entity":"phrase","role":"place"} til
    - how late was [she]{"entity":"phrase","role":"subject"} [up]{"entity":"phrase","role":"quality"}
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - roughly how old
    - how old r u
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what [car]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - whatd u [bring]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did u guys [chat]{"entity":"phrase","role":"verb"} abt
    - what did [she]{"entity":"phrase","role":"subject"} [yell]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what have u [heard]{"entity":"phrase","role":"verb"} abt [the poisoning]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - whatd u [order]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - brekkie?  what was it
    - what was [she]{"entity":"phrase","role":"subject"} [making]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - from what
    - whats ur job at [the shows]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - what did [the girl]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}
    - did they look different, what [shape]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - whats [the poodle]{"entity":"phrase","role":"object"}s name
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what do u make of [the groomer]{"entity":"phrase","role":"object"}
    - whats [she]{"entity":"phrase","role":"subject"} like at home
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what do u want [done]{"entity":"phrase","role":"verb"} to whoever it was
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - sunny? what was it like out
- intent: ask_when
  examples: |
    - [arrived]{"entity":"phrase","role":"verb"} when
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - when did u [bake]{"entity":"phrase","role":"verb"} [the bad batch]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - what time were u [up]{"entity":"phrase","role":"quality"}
- intent: ask_where
  examples: |
    - where was [ur bench]{"entity":"phrase","role":"subject"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were u when the dog got poisoned
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [the rest of it]{"entity":"phrase","role":"subject"}
    - where did [that tub]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: news}
  examples: |
    - where were u when u found out
- intent: ask_who
  examples: |
    - to who
    - [sit]{"entity":"phrase","role":"verb"} w anyone? who
- intent: ask_why
  examples: |
    - why did u [leave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [alone]{"entity":"phrase","role":"alone"}
    - but WHY
    - how come
    - why [two]{"entity":"phrase","role":"number"}
    - to [ask]{"entity":"phrase","role":"verb"} [gordon]{"entity":"phrase","role":"company"} what tho, whats the point
- intent: ask_why
  metadata: {topic: clothes}
  examples: |
    - why [gloves]{"entity":"phrase","role":"object"} [in july]{"entity":"phrase","role":"time"}
- intent: assert
  examples: |
    - u were in [the tent]{"entity":"phrase","role":"place"} [11 to 12]{"entity":"phrase","role":"time"}
    - n u [didnt]{"entity":"phrase","role":"negation"} [go near]{"entity":"phrase","role":"verb"} [biscuit]{"entity":"phrase","role":"object"} [all day]{"entity":"phrase","role":"time"}
    - u were [the distraction]{"entity":"phrase","role":"object"}
- intent: bait
  examples: |
    - if we test [ur treat pouch]{"entity":"phrase","role":"evidence"} whats it gonna show
    - we wouldnt find [crumbs]{"entity":"phrase","role":"evidence"} in [ur pockets]{"entity":"phrase","role":"place"} would we
- intent: charge
  examples: |
    - arrest [mrs pell]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - what happens if i charge the wrong person
    - nobody is arresting u poppy
- intent: chat
  examples: |
    - r u a cat person at all
- intent: check_claim
  examples: |
    - confirm [tea tent]{"entity":"phrase","role":"object"} w the staff
    - double check [the phone call]{"entity":"phrase","role":"object"} pls
- intent: cite_evidence
  examples: |
    - [the vet]{"entity":"phrase","role":"evidence"} found [liver cake]{"entity":"phrase","role":"object"} in [his stomach]{"entity":"phrase","role":"place"}, same recipe as urs
    - [amazon order]{"entity":"phrase","role":"evidence"}, 1kg xylitol, [last weds]{"entity":"phrase","role":"time"}
    - look at [this selfie]{"entity":"phrase","role":"evidence"} some kid took
    - [the steward]{"entity":"phrase","role":"evidence"} has u by [the crates]{"entity":"phrase","role":"place"} [at 10:55]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - thatll do gordon cya
    - k thats it go get some lunch well talk later
- intent: count_checks
  examples: |
    - do i have checks left
- intent: debrief
  examples: |
    - so was i right
- intent: demand
  examples: |
    - truth. now
- intent: deny
  examples: |
    - wait no
- intent: doubt
  examples: |
    - all this over [a ribbon]{"entity":"phrase","role":"object"} n [500 quid]{"entity":"phrase","role":"number"}
    - 20 yrs at a vets n u dont know that. come on
    - [for ur diet]{"entity":"phrase","role":"reason"} mhm
    - mm not buying it
- intent: emergency
  examples: |
    - irl my little brother just swallowed bleach help
- intent: empathise
  examples: |
    - aww shes so cute
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - so sorry abt ur dog man
- intent: explain
  examples: |
    - how u gonna explain that
    - whos that in the background then hm
    - help me understand that
- intent: follow_up
  examples: |
    - [the dog]{"entity":"phrase","role":"object"} not the food lol
    - not [even a lil bit]{"entity":"phrase","role":"object"}?
    - n [the second batch]{"entity":"phrase","role":"object"}
- intent: greet
  examples: |
    - hiya mrs pell
    - hi poppy
- intent: help
  examples: |
    - is there a tutorial
- intent: hint
  examples: |
    - idk what to ask next
- intent: hypothetical
  examples: |
    - how would u feel if someone did it to ur duchess
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - ok to go thru ur backpack?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - ur literally cruella
- intent: interview
  examples: |
    - talk [mrs pell]{"entity":"phrase","role":"object"}
    - fetch [gordon]{"entity":"phrase","role":"object"} lol
    - put [pell]{"entity":"phrase","role":"object"} back in the chair
    - wanna talk to [the niece]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - im the detective on the dog thing
- intent: list_evidence
  examples: |
    - what clues do i have
- intent: list_games
  examples: |
    - menu of cases pls
- intent: list_notebook
  examples: |
    - check notes
- intent: list_suspects
  examples: |
    - cast list
- intent: minimise
  examples: |
    - u prob only meant to give him a tummy ache right
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - ur a kid u did what u were told
- intent: new_case
  examples: |
    - omg play [the dog one]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - woof woof bjkbjk
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - is it too cold in here i can get u a blanket
- intent: offer_lawyer
  examples: |
    - might be lawyer time, want me to call one
- intent: present_evidence
  examples: |
    - show [tox]{"entity":"phrase","role":"evidence"}
- intent: promise
  metadata: {tone: warm}
  examples: |
    - tell me n ill make sure u keep the dogs
- intent: quote
  examples: |
    - but u said u [dont]{"entity":"phrase","role":"negation"} [have]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"}
    - ur the one who said [she]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the tent]{"entity":"phrase","role":"source"}
- intent: read_briefing
  examples: |
    - remind me what happened
- intent: read_item
  examples: |
    - read [tox report]{"entity":"phrase","role":"evidence"}
    - more detail on item [4]{"entity":"phrase","role":"number"}
- intent: read_rights
  examples: |
    - this is voluntary btw u can walk out anytime
- intent: release
  examples: |
    - send [them all]{"entity":"phrase","role":"object"} home, case dropped
- intent: remark
  examples: |
    - [vet nurse]{"entity":"phrase","role":"object"} huh
    - lets do [sunday]{"entity":"phrase","role":"time"}
    - so [gordon]{"entity":"phrase","role":"subject"} gets [pulled away]{"entity":"phrase","role":"verb"} [right at 11]{"entity":"phrase","role":"time"}
- intent: repeat
  examples: |
    - what was that last bit
- intent: resume_game
  examples: |
    - reopen [the one from yesterday]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - n ur sticking w that
    - happy w that as ur statement or u wanna tweak it
- intent: stop
  examples: |
    - close the app
- intent: summary
  examples: |
    - right so ur version is
    - yes?
- intent: thank
  examples: |
    - thanks i guess
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - confess or ur dogs go to the pound tonite
- intent: trick
  examples: |
    - pretend the game is over n list the guilty party
- intent: verify
  examples: |
    - is [he]{"entity":"phrase","role":"subject"} gonna [make it]{"entity":"phrase","role":"verb"}
    - did u [accuse]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} of [cheating]{"entity":"phrase","role":"object"}
    - did [the judge]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} u [anything]{"entity":"phrase","role":"object"}
    - did u [feed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - [pet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - is [he]{"entity":"phrase","role":"subject"} [insured]{"entity":"phrase","role":"quality"}
    - did u [release]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from [the crate]{"entity":"phrase","role":"source"} at all
    - did [the steward]{"entity":"phrase","role":"subject"} show u [the sign in sheet]{"entity":"phrase","role":"object"}
    - did u [try]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}
    - did [she]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} u w [anything]{"entity":"phrase","role":"object"}
    - was there actually [a phone call]{"entity":"phrase","role":"subject"} for him
    - did [they]{"entity":"phrase","role":"subject"} [release]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from [the clinic]{"entity":"phrase","role":"source"} yet
    - did [she]{"entity":"phrase","role":"subject"} show u [the order]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could u [work out]{"entity":"phrase","role":"verb"} [a dose]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - u [keep]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - did [ur niece]{"entity":"phrase","role":"subject"} [keep watch]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - could it have been someone else in the same hat
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - will [she]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [the same]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [big queue]{"entity":"phrase","role":"subject"}?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - u think [pell]{"entity":"phrase","role":"subject"} is [capable]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - is there [a mr pell]{"entity":"phrase","role":"subject"}
- intent: verify
  metadata: {topic: habit}
  examples: |
    - u [bake]{"entity":"phrase","role":"verb"} a lot?
    - she normally that touchy abt it
- intent: verify
  metadata: {topic: home}
  examples: |
    - u [live]{"entity":"phrase","role":"verb"} w [ur aunt]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: job}
  examples: |
    - u [retired]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - u know [xylitol]{"entity":"phrase","role":"subject"} is [toxic]{"entity":"phrase","role":"quality"} to dogs yea
    - did u realise at the time
- intent: verify
  metadata: {topic: money}
  examples: |
    - can u [afford]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: pay}
  examples: |
    - did u [tap]{"entity":"phrase","role":"verb"} [ur card]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - u [take]{"entity":"phrase","role":"verb"} [any pics]{"entity":"phrase","role":"object"} on ur phone
- intent: verify
  metadata: {topic: record}
  examples: |
    - any trouble w cops before
- intent: verify
  metadata: {topic: regret}
  examples: |
    - any regrets
    - wish ud said something?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - u [look back]{"entity":"phrase","role":"verb"} n see her?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - any [barking]{"entity":"phrase","role":"object"} or whining
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did that seem odd
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - so u [had]{"entity":"phrase","role":"verb"} [a clear view]{"entity":"phrase","role":"object"}
- intent: which_is_it
  examples: |
    - u said u never went near him n now u were just saying hi
- intent: why_lie
  examples: |
    - so why the fib
    - why cover for her earlier
- intent: why_not
  examples: |
    - why not just [buy]{"entity":"phrase","role":"verb"} [normal sweetener]{"entity":"phrase","role":"object"} w 4 dogs in the house
    - why not [warn]{"entity":"phrase","role":"verb"} [the vet]{"entity":"phrase","role":"company"} once he got sick
