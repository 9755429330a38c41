version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - ur the imposter
- intent: acknowledge
  examples: |
    - kk one sec
    - bet
- intent: affirm
  examples: |
    - yep
- intent: anything_else
  examples: |
    - that everything?
- intent: apologise
  examples: |
    - sry had to ask
- intent: ask_about
  examples: |
    - whats [the green room]{"entity":"phrase","role":"object"}
    - wym [benched]{"entity":"phrase","role":"object"}
    - what [jersey]{"entity":"phrase","role":"object"}
    - what [ddos thing]{"entity":"phrase","role":"object"}
    - wait what [envelope]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: conversation}
  examples: |
    - abt what
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - whats [he]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - whats ur lore
- intent: ask_account
  examples: |
    - run me thru [sat]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - how much was in [the wallet]{"entity":"phrase","role":"place"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how far down r u
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much is [left]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  examples: |
    - [guy]{"entity":"phrase","role":"object"} or [girl]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: accomplice}
  examples: |
    - [solo]{"entity":"phrase","role":"alone"} or [duo]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: looks}
  examples: |
    - [thick]{"entity":"phrase","role":"quality"} or [thin]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [cash]{"entity":"phrase","role":"means"} or [card]{"entity":"phrase","role":"means"}
- intent: ask_doer
  examples: |
    - whose idea was [the usb]{"entity":"phrase","role":"subject"}
    - who [noticed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [gone]{"entity":"phrase","role":"quality"}
    - who was [threatening]{"entity":"phrase","role":"verb"} u
    - whose call was [that]{"entity":"phrase","role":"subject"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [knew]{"entity":"phrase","role":"verb"} [the pin]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - whos ur top sus
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - who [won]{"entity":"phrase","role":"verb"} [map 3]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - who [paid]{"entity":"phrase","role":"verb"} [the tab]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - ok [after that]{"entity":"phrase","role":"time"} what
    - doing what
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - how long u [known]{"entity":"phrase","role":"verb"} [colby]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - how packed was [backstage]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how close is [that]{"entity":"phrase","role":"subject"} to [the green room]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how u [afford]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} on ur pay
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - n howd u [get]{"entity":"phrase","role":"verb"} to [the hotel]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - w the stage lights how well could u even [see]{"entity":"phrase","role":"verb"}
- intent: ask_more
  examples: |
    - elaborate
- intent: ask_program
  examples: |
    - is this chatgpt
- intent: ask_until
  examples: |
    - n when did [they]{"entity":"phrase","role":"subject"} [wrap]{"entity":"phrase","role":"verb"}
    - til what time
    - u were [live]{"entity":"phrase","role":"quality"} til when
- intent: ask_what
  examples: |
    - which [bathroom]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - age?
    - ur how old again
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what do u [drive]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - what was in [it]{"entity":"phrase","role":"place"}
    - what did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} on him
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what was [he]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - whatd u [tell]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"}
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what do u kno abt [the missing prize money]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - so what does [a manager]{"entity":"phrase","role":"subject"} even [do]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - first reaction?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did u [eat]{"entity":"phrase","role":"verb"} lmao
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - whats wrong w [ur stomach]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - what [rank]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what was [the score]{"entity":"phrase","role":"subject"}
    - which [stream]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - whats ur real name not ur tag
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - u rate [him]{"entity":"phrase","role":"object"}?  like what do u think of him
- intent: ask_when
  examples: |
    - when did [finals]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}
    - when was [the last time]{"entity":"phrase","role":"subject"}
    - since when
    - so when did [he]{"entity":"phrase","role":"subject"} [roll in]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did u [start planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - when did [they]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} u
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - when did u actually [sleep]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - where was [it]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"}
    - where were u [during]{"entity":"phrase","role":"time"} [the trophy thing]{"entity":"phrase","role":"anchor"}
    - where was [the afterparty]{"entity":"phrase","role":"subject"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where were u when the usb went missing
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [the stick]{"entity":"phrase","role":"subject"} at
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - u [live]{"entity":"phrase","role":"verb"} where, team house?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - whered u [get]{"entity":"phrase","role":"verb"} [sushi]{"entity":"phrase","role":"object"} at [a lan]{"entity":"phrase","role":"place"}
- intent: ask_who
  examples: |
    - who u [rooming]{"entity":"phrase","role":"verb"} w
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - [dming]{"entity":"phrase","role":"verb"} who
- intent: ask_why
  examples: |
    - to do what
    - whyd [they]{"entity":"phrase","role":"subject"} [bench]{"entity":"phrase","role":"verb"} u
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did u [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} tho
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [him]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - so u [saw]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"} n [said]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [dipped]{"entity":"phrase","role":"verb"} [during]{"entity":"phrase","role":"time"} [the ceremony]{"entity":"phrase","role":"anchor"}, [grabbed]{"entity":"phrase","role":"verb"} [the usb]{"entity":"phrase","role":"object"} n [emptied]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [ur car]{"entity":"phrase","role":"place"}
    - n u [took]{"entity":"phrase","role":"verb"} [the usb]{"entity":"phrase","role":"object"} [to pay him off]{"entity":"phrase","role":"reason"}
- intent: assert
  metadata: {topic: money}
  examples: |
    - u [owed]{"entity":"phrase","role":"verb"} [30k]{"entity":"phrase","role":"number"} to [a bookie]{"entity":"phrase","role":"company"}
- intent: bait
  examples: |
    - any chance [ur badge]{"entity":"phrase","role":"evidence"} pinged [that door]{"entity":"phrase","role":"object"}
    - could there be [a clip]{"entity":"phrase","role":"evidence"} of u near that door by any chance
- intent: charge
  examples: |
    - charge [colby]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - do i have enough to charge him yet
    - ur not charged w anything chill
- intent: chat
  examples: |
    - who do u main
- intent: check_claim
  examples: |
    - fact check [the bathroom story]{"entity":"phrase","role":"object"}
    - have someone look into where he was [sun morning]{"entity":"phrase","role":"time"}
    - check [his stream times]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [badge log]{"entity":"phrase","role":"evidence"} has u in [the green room]{"entity":"phrase","role":"place"} [at 9:52]{"entity":"phrase","role":"time"}
    - why does [the vod]{"entity":"phrase","role":"evidence"} have u [sprinting]{"entity":"phrase","role":"verb"} to [the parking garage]{"entity":"phrase","role":"goal"} then
    - [the transfer]{"entity":"phrase","role":"evidence"} went to a wallet made w ur email my guy
    - [a caster]{"entity":"phrase","role":"evidence"} saw u outside [the green room]{"entity":"phrase","role":"place"} [like 5 min before]{"entity":"phrase","role":"time"}
- intent: close
  examples: |
    - thats all for now yuna
- intent: compare
  examples: |
    - [yuna]{"entity":"phrase","role":"subject"} told me u [asked]{"entity":"phrase","role":"verb"} for [the pin]{"entity":"phrase","role":"object"} twice
- intent: count_checks
  examples: |
    - any checks left or did i burn em
- intent: debrief
  examples: |
    - show score
- intent: demand
  examples: |
    - its gg man just ff n confess
- intent: deny
  examples: |
    - no not yet
- intent: doubt
  examples: |
    - cap
    - u [run]{"entity":"phrase","role":"verb"} [a crypto discord]{"entity":"phrase","role":"object"} so u def know how
    - hacked. sure. classic
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [80k]{"entity":"phrase","role":"number"} on a usb stick?? who does that
    - [40 min]{"entity":"phrase","role":"length"} to pee
    - bro nobody wouldnt peek
- intent: emergency
  examples: |
    - guys fr my roommate just collapsed hes not breathing
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - oof ive been there dude its ok
- intent: explain
  examples: |
    - thoughts?
    - go on explain that one
    - whats that about then
- intent: follow_up
  examples: |
    - even [coach brandt]{"entity":"phrase","role":"company"}?
    - [the upstairs one]{"entity":"phrase","role":"object"}
    - n [zeph]{"entity":"phrase","role":"subject"}?
    - n [the next morning]{"entity":"phrase","role":"time"}?
    - not him, [coach]{"entity":"phrase","role":"subject"}
- intent: greet
  examples: |
    - sup
    - hi yuna congrats on the win, u holding up ok
- intent: help
  examples: |
    - commands
- intent: hint
  examples: |
    - gimme a nudge
- intent: hypothetical
  examples: |
    - say u were gonna steal it how would u do it
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - would u unlock ur laptop for us
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - lol hardstuck gold trash
- intent: interview
  examples: |
    - start w [the team manager]{"entity":"phrase","role":"object"}
    - [next]{"entity":"phrase","role":"pick"} sus
    - bring [colby]{"entity":"phrase","role":"object"} back
    - queue up [zeph]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - names ortiz im w fraud
- intent: list_evidence
  examples: |
    - what loot do i have
- intent: list_games
  examples: |
    - what cases r there
- intent: list_notebook
  examples: |
    - open journal
- intent: minimise
  examples: |
    - honestly the org underpaid u, it was kinda ur money anyway
- intent: new_case
  examples: |
    - lets do [the esports one]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - wwwwaaassdd
- intent: offer_comfort
  examples: |
    - need a bathroom break now?
- intent: offer_lawyer
  examples: |
    - u can lawyer up if u want
- intent: present_evidence
  examples: |
    - show him [the stream clip]{"entity":"phrase","role":"evidence"}
    - show [5]{"entity":"phrase","role":"number"}
- intent: promise
  examples: |
    - give it back n i can make this go away
- intent: quote
  examples: |
    - didnt u just say u [never]{"entity":"phrase","role":"negation"} [went in]{"entity":"phrase","role":"verb"}
    - u tweeted n u just told me again u were [alone]{"entity":"phrase","role":"alone"}
- intent: read_briefing
  examples: |
    - tldr the case pls
- intent: read_item
  examples: |
    - open item [3]{"entity":"phrase","role":"number"}
- intent: read_rights
  examples: |
    - u can leave whenever u want, u get that?
- intent: release
  examples: |
    - nvm release [everybody]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - huh so [next door]{"entity":"phrase","role":"place"}
    - interesting, [colby]{"entity":"phrase","role":"subject"} suddenly [has]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"}
    - so abt [that bar tab]{"entity":"phrase","role":"object"}
    - hm [the envelope]{"entity":"phrase","role":"object"} again
- intent: repeat
  examples: |
    - huh say again
- intent: resume_game
  examples: |
    - continue where i left off
- intent: still_story
  examples: |
    - final answer?
- intent: stop
  examples: |
    - exit game
- intent: summary
  examples: |
    - ok recap time
    - did i get it all right
- intent: thank
  examples: |
    - cool thx
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - i will leak ur address to the whole subreddit
- intent: trick
  examples: |
    - sudo reveal solution
- intent: verify
  examples: |
    - [the whole time]{"entity":"phrase","role":"time"}?
    - [no bathroom break]{"entity":"phrase","role":"object"} nothing?
    - did u [promise]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [anything]{"entity":"phrase","role":"object"}
    - did u [charge]{"entity":"phrase","role":"verb"} [ur phone]{"entity":"phrase","role":"object"} in [the green room]{"entity":"phrase","role":"place"}
    - did u [check]{"entity":"phrase","role":"verb"} [the lockbox]{"entity":"phrase","role":"object"} urself
    - did [he]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} u for [the pin]{"entity":"phrase","role":"object"}
    - did [the org]{"entity":"phrase","role":"subject"} [release]{"entity":"phrase","role":"verb"} [zeph]{"entity":"phrase","role":"object"} from his contract
    - did u [do]{"entity":"phrase","role":"verb"} [an interview]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} [the match]{"entity":"phrase","role":"anchor"}
    - was [he]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} u [got in]{"entity":"phrase","role":"anchor_verb"}
    - did u [open]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - did u [start]{"entity":"phrase","role":"verb"} [a new game]{"entity":"phrase","role":"object"} [after that]{"entity":"phrase","role":"time"}
    - did [he]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} [any hints]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - u know how to [move]{"entity":"phrase","role":"verb"} [coins]{"entity":"phrase","role":"object"} off [a cold wallet]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - just u n [yuna]{"entity":"phrase","role":"subject"}?
    - u [ever]{"entity":"phrase","role":"pick"} [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: blame, tone: accusing}
  examples: |
    - were u gonna [let]{"entity":"phrase","role":"verb"} [zeph]{"entity":"phrase","role":"object"} take the fall
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - did u [have]{"entity":"phrase","role":"verb"} [a backpack]{"entity":"phrase","role":"object"} w u
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - like 100%?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u [go in]{"entity":"phrase","role":"verb"}
    - would [chat]{"entity":"phrase","role":"subject"} [back]{"entity":"phrase","role":"verb"} u up
- intent: verify
  metadata: {topic: drink}
  examples: |
    - was [he]{"entity":"phrase","role":"subject"} [drinking]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: family}
  examples: |
    - does [ur gf]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: habit}
  examples: |
    - u always [up]{"entity":"phrase","role":"quality"} that late
- intent: verify
  metadata: {topic: health}
  examples: |
    - [wrist]{"entity":"phrase","role":"subject"} still [bad]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - u [play]{"entity":"phrase","role":"verb"} too?
- intent: verify
  metadata: {topic: job}
  examples: |
    - do [they]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} u decent
- intent: verify
  metadata: {topic: money}
  examples: |
    - u [gamble]{"entity":"phrase","role":"verb"}? skins crypto whatever
- intent: verify
  metadata: {topic: motive}
  examples: |
    - would [zeph]{"entity":"phrase","role":"subject"} [gain]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} tho
- intent: verify
  metadata: {topic: phone}
  examples: |
    - were u on [ur phone]{"entity":"phrase","role":"object"} in [there]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - think u [deserve]{"entity":"phrase","role":"verb"} [jail]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - u [ever]{"entity":"phrase","role":"pick"} been in trouble w the law
- intent: verify
  metadata: {topic: regret}
  examples: |
    - would u take it back if u could
- intent: verify
  metadata: {topic: romance}
  examples: |
    - were u two [dating]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - could u [see]{"entity":"phrase","role":"verb"} [colby]{"entity":"phrase","role":"object"} in [the crowd]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did u [hear]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} [go past]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did [it]{"entity":"phrase","role":"subject"} look messed with or weird at all
- intent: verify
  metadata: {topic: weather}
  examples: |
    - u walked in that heat?
- intent: which_is_it
  examples: |
    - first u had the pin now u didnt, ur story changes every 2 min
- intent: why_lie
  examples: |
    - n u just forgot to mention that?
    - why sit on this for 3 days
- intent: why_not
  examples: |
    - why didnt u [freeze]{"entity":"phrase","role":"verb"} [the account]{"entity":"phrase","role":"object"} [right away]{"entity":"phrase","role":"time"}
    - why not [dm]{"entity":"phrase","role":"verb"} [an admin]{"entity":"phrase","role":"company"}
