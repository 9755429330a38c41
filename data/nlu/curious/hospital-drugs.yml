version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - you're our thief aren't you
- intent: acknowledge
  examples: |
    - right, gotcha
- intent: affirm
  examples: |
    - yeah go ahead
- intent: anything_else
  examples: |
    - nothing more you want to get off your chest?
- intent: apologise
  examples: |
    - I shouldn't have said that, I take it back
- intent: ask_about
  examples: |
    - you said "[not enough]{"entity":"phrase","role":"object"}". not enough of what?
    - who's [the agency guy]{"entity":"phrase","role":"object"}
    - what does [more or less]{"entity":"phrase","role":"object"} mean
    - "[the usual]{"entity":"phrase","role":"object"}" being what
    - who's [the porter with the limp]{"entity":"phrase","role":"object"}
    - what's [a stock check]{"entity":"phrase","role":"object"}, explain it like I know nothing
    - tell me about [the patient in bed four]{"entity":"phrase","role":"object"}
    - what do you mean [it wasn't all for her]{"entity":"phrase","role":"object"}
    - you said you were "[around]{"entity":"phrase","role":"object"}", what does that cover
    - what's [a Datix]{"entity":"phrase","role":"object"}
    - what do you mean [after last time]{"entity":"phrase","role":"object"}
    - who's [the man in the relatives' room]{"entity":"phrase","role":"object"}
    - "[sorted for friday]{"entity":"phrase","role":"object"}", what's sorted?
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - what's going on with [your mum]{"entity":"phrase","role":"object"}, if you don't mind me asking
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}
- intent: ask_about
  metadata: {topic: money}
  examples: |
    - what [side thing]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - so Marek, who are you, what's your story
- intent: ask_about
  metadata: {topic: unusual}
  examples: |
    - [sticky]{"entity":"phrase","role":"object"} how?
- intent: ask_account
  examples: |
    - run me through [that shift]{"entity":"phrase","role":"time"}, handover onwards
- intent: ask_amount
  examples: |
    - how much per [ampoule]{"entity":"phrase","role":"object"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - what does [a carer]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} for a night these days
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - was that [coffee]{"entity":"phrase","role":"object"} or [an energy drink]{"entity":"phrase","role":"object"}
- intent: ask_count
  examples: |
    - how many [ampoules]{"entity":"phrase","role":"asked"} should there have been
    - how many [milligrams]{"entity":"phrase","role":"asked"}
    - has that [happened]{"entity":"phrase","role":"verb"} more than once, how many times
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - how many [times]{"entity":"phrase","role":"asked"} [since]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - how many [staff]{"entity":"phrase","role":"asked"} on?
- intent: ask_doer
  examples: |
    - who was in charge [that night]{"entity":"phrase","role":"time"}
    - who [called in sick]{"entity":"phrase","role":"verb"}
    - who [countersigned]{"entity":"phrase","role":"verb"}
    - who [bleeped]{"entity":"phrase","role":"verb"} you
    - who [complained]{"entity":"phrase","role":"verb"} about you
    - who [knocked]{"entity":"phrase","role":"verb"}
    - whose [relative]{"entity":"phrase","role":"asked"} was he
    - whose [leaving do]{"entity":"phrase","role":"asked"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - so who was [holding]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who's your money on, then
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - whose [idea]{"entity":"phrase","role":"asked"} was the selling
- intent: ask_doer
  metadata: {topic: home}
  examples: |
    - who's at [home]{"entity":"phrase","role":"place"} with [her]{"entity":"phrase","role":"company"} while you work
- intent: ask_doing
  examples: |
    - right so you're back upstairs, what did you do [first]{"entity":"phrase","role":"pick"}
- intent: ask_duration
  metadata: {topic: distance}
  examples: |
    - how long a walk is [it]{"entity":"phrase","role":"subject"} from [the ward]{"entity":"phrase","role":"source"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - been on [Ward 7]{"entity":"phrase","role":"place"} how long?
- intent: ask_how
  metadata: {topic: access}
  examples: |
    - how does [anyone]{"entity":"phrase","role":"subject"} [get into]{"entity":"phrase","role":"verb"} [the controlled drugs cupboard]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - how did you [feel]{"entity":"phrase","role":"verb"} when he was crying out
    - how does [that]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} with you
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how do you [manage]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} on your wage
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - and how did you [pay]{"entity":"phrase","role":"verb"}, does it take cards
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how well could you see from under [the canopy]{"entity":"phrase","role":"place"}
- intent: ask_more
  examples: |
    - like how, give me an example
- intent: ask_program
  examples: |
    - are these answers scripted or are you some kind of AI
- intent: ask_until
  examples: |
    - and it [carried on]{"entity":"phrase","role":"verb"} until when?
- intent: ask_until
  metadata: {topic: sleep}
  examples: |
    - [asleep]{"entity":"phrase","role":"quality"} till when
- intent: ask_what
  examples: |
    - what was [the matter]{"entity":"phrase","role":"subject"} with [him]{"entity":"phrase","role":"object"}
    - and you [gave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} what
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - and [she]{"entity":"phrase","role":"subject"}'s what age now
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - what's [your alibi]{"entity":"phrase","role":"object"} for [three to half three]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} on [the trolley]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - which pocket, what were you [wearing]{"entity":"phrase","role":"verb"} over [your scrubs]{"entity":"phrase","role":"object"}
    - what was [he]{"entity":"phrase","role":"subject"} [dressed]{"entity":"phrase","role":"verb"} in
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"}
    - what was [her answer]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what became of [the rest]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - oh the machine. what did you [get]{"entity":"phrase","role":"verb"}
    - which [flavour]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - what's [she]{"entity":"phrase","role":"subject"} been [prescribed]{"entity":"phrase","role":"verb"} for [the pain]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - climbing, nice, what [else]{"entity":"phrase","role":"excluded"} do you [do]{"entity":"phrase","role":"verb"} on days off
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what [band]{"entity":"phrase","role":"asked"} are you?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - a lunchbox, what [colour]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were you [watching]{"entity":"phrase","role":"verb"} at [the nurses station]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: motive}
  examples: |
    - what would [a registrar]{"entity":"phrase","role":"subject"} [gain]{"entity":"phrase","role":"verb"} from it
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - is it Priscilla or Cilla, what do [people]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what's your honest view of [her]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - say it's a colleague, what should [they]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: record}
  examples: |
    - [done]{"entity":"phrase","role":"verb"} for what
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - your hair was wet apparently, what was [the weather]{"entity":"phrase","role":"subject"} like
- intent: ask_when
  examples: |
    - when did you [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back
    - what time did [that]{"entity":"phrase","role":"subject"} [come through]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - when did you [first]{"entity":"phrase","role":"pick"} [take]{"entity":"phrase","role":"verb"} [some]{"entity":"phrase","role":"object"}
- intent: ask_where
  examples: |
    - where did you [go]{"entity":"phrase","role":"verb"} on [your break]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - where did you [stash]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [until morning]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - where are you [staying]{"entity":"phrase","role":"verb"} at the moment
- intent: ask_where
  metadata: {topic: looks}
  examples: |
    - [a tattoo]{"entity":"phrase","role":"object"} where?
- intent: ask_where
  metadata: {topic: news}
  examples: |
    - where were you [when]{"entity":"phrase","role":"time"} you [heard]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where did [it]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from
- intent: ask_where
  metadata: {topic: sleep}
  examples: |
    - where did you [have]{"entity":"phrase","role":"verb"} [this nap]{"entity":"phrase","role":"object"}
- intent: ask_who
  examples: |
    - you [handed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to who
    - you [raised]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with who
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - who did you [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - on the phone to who?
- intent: ask_why
  examples: |
    - [wanting]{"entity":"phrase","role":"verb"} to borrow your badge? what for
- intent: ask_why
  metadata: {topic: culprit}
  examples: |
    - why [Dr Sandhu]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: job}
  examples: |
    - why'd you [switch]{"entity":"phrase","role":"verb"} to [nights]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: liar}
  examples: |
    - why would [he]{"entity":"phrase","role":"subject"} [make that up]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - why was [your brother]{"entity":"phrase","role":"subject"} [ringing]{"entity":"phrase","role":"verb"} at that hour
- intent: ask_why
  metadata: {topic: punishment}
  examples: |
    - that's quite lenient, why [a second chance]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - [fourteen ampoules]{"entity":"phrase","role":"object"} over [five weeks]{"entity":"phrase","role":"length"}
    - [half]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} to [your mother]{"entity":"phrase","role":"company"} and [Kofi]{"entity":"phrase","role":"subject"} [sold]{"entity":"phrase","role":"verb"} [the others]{"entity":"phrase","role":"object"}
    - you [suspected]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} and [kept quiet]{"entity":"phrase","role":"verb"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [drew off]{"entity":"phrase","role":"verb"} [the morphine]{"entity":"phrase","role":"object"} and [topped them up]{"entity":"phrase","role":"verb"} with [saline]{"entity":"phrase","role":"means"}
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - you [knew]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [unconscious]{"entity":"phrase","role":"quality"}
- intent: bait
  examples: |
    - would a handwriting expert have any cause to think [this signature]{"entity":"phrase","role":"evidence"} is yours?
    - what if I said there's [a camera]{"entity":"phrase","role":"evidence"} over [that cupboard]{"entity":"phrase","role":"object"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - nothing in [your locker]{"entity":"phrase","role":"place"} that I'd find interesting, then?
- intent: charge
  examples: |
    - book [Priscilla]{"entity":"phrase","role":"object"} for the morphine
- intent: charge_talk
  examples: |
    - and no, you haven't been arrested
- intent: chat
  examples: |
    - what's the trick to a decent sponge, mine always sink
- intent: check_claim
  examples: |
    - get [that vending machine payment]{"entity":"phrase","role":"object"} looked at
    - have them confirm [the brother's call]{"entity":"phrase","role":"object"}
    - see if [the leaving do]{"entity":"phrase","role":"object"} is real
- intent: cite_evidence
  examples: |
    - [your badge]{"entity":"phrase","role":"evidence"} swiped into [the treatment room]{"entity":"phrase","role":"goal"} [at 3:22]{"entity":"phrase","role":"time"}
    - [the lab]{"entity":"phrase","role":"evidence"} found saline in [six of the ampoules]{"entity":"phrase","role":"object"}
    - [the prescription chart]{"entity":"phrase","role":"evidence"} has your initials [at 3:25]{"entity":"phrase","role":"time"}
    - take a look at [these texts]{"entity":"phrase","role":"evidence"}
- intent: close
  examples: |
    - I'll let you get back to the ward, that's all for now
- intent: compare
  examples: |
    - [Marek]{"entity":"phrase","role":"subject"} says he [never]{"entity":"phrase","role":"negation"} [had]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} at all
- intent: count_checks
  examples: |
    - remaining checks?
- intent: debrief
  examples: |
    - how'd that go, give me the rundown
- intent: demand
  examples: |
    - come on Cilla, say it
- intent: doubt
  examples: |
    - that leaves about [twenty five minutes]{"entity":"phrase","role":"length"} you haven't filled
    - for someone who's never thought about it that's a very detailed answer
    - you just found it. come off it
    - you're a registrar and you hand your ID to anyone who knocks
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [the canteen]{"entity":"phrase","role":"place"}, [at three in the morning]{"entity":"phrase","role":"time"}?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - that took some guts
- intent: explain
  examples: |
    - what am I meant to make of that
    - this was in your locker, so
    - is that your writing or not
- intent: follow_up
  examples: |
    - and how many [at six]{"entity":"phrase","role":"time"}?
    - what about [the week before]{"entity":"phrase","role":"time"}
- intent: greet
  examples: |
    - Hi Priscilla, you've come straight off a shift haven't you, how are you holding up?
- intent: help
  examples: |
    - what kind of things am I allowed to type
- intent: hint
  examples: |
    - any tips, I'm going in circles
- intent: hypothetical
  examples: |
    - say you had taken some, how would you get it off the ward
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - would you give us a blood sample if I asked
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - some nurse you are, you're a disgrace to that uniform
- intent: interview
  examples: |
    - ok I'll see [Nurse Adeyemi]{"entity":"phrase","role":"object"} first
    - [next]{"entity":"phrase","role":"pick"} person please
    - I still want a word with [Dr Sandhu]{"entity":"phrase","role":"object"}, call her
- intent: introduce
  examples: |
    - I'm DC Farrow and this is being recorded
- intent: list_evidence
  examples: |
    - evidence list please
- intent: list_games
  examples: |
    - which cases can I choose from?
- intent: list_suspects
  examples: |
    - who are my suspects
- intent: minimise
  examples: |
    - watching your own mother in agony, honestly who wouldn't be tempted
- intent: new_case
  examples: |
    - let's do [the hospital one]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - ;;lkj;l
- intent: offer_comfort
  examples: |
    - coffee? it's terrible but it's hot
- intent: offer_lawyer
  examples: |
    - shall I get you a lawyer before we go further
- intent: present_evidence
  examples: |
    - show her [exhibit five]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - own up now and I'll keep the nursing council out of it
- intent: quote
  examples: |
    - didn't you say you were [downstairs]{"entity":"phrase","role":"place"} [until half past]{"entity":"phrase","role":"time"}?
    - you said you were [flat out]{"entity":"phrase","role":"quality"} [until four]{"entity":"phrase","role":"time"}
- intent: read_briefing
  examples: |
    - what's the situation, sum up the case file
- intent: read_item
  examples: |
    - can I see what [the drug register]{"entity":"phrase","role":"evidence"} says
- intent: read_rights
  examples: |
    - you're not obliged to answer, and anything you say can be used in court
- intent: release
  examples: |
    - [Marek]{"entity":"phrase","role":"object"} can go, he's not being charged with anything
- intent: remark
  examples: |
    - [Cakes]{"entity":"phrase","role":"object"}, well I wasn't expecting that
    - anyway, [the night of the 14th]{"entity":"phrase","role":"time"}
- intent: repeat
  examples: |
    - come again?
- intent: resume_game
  examples: |
    - oops, reopen [that last case]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - so you never went in the treatment room after two, final answer?
- intent: stop
  examples: |
    - ok quit
- intent: summary
  examples: |
    - I'm going to go over it once and you stop me if I'm wrong
- intent: thank
  examples: |
    - thanks doctor, that fills a gap
- intent: threaten
  examples: |
    - I could have your mum's house turned upside down tonight, with her in it
- intent: verify
  examples: |
    - [all night]{"entity":"phrase","role":"time"}?
    - did you [step outside]{"entity":"phrase","role":"verb"} to take it
    - did [he]{"entity":"phrase","role":"subject"} actually [count]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} or just sign
    - did [pharmacy]{"entity":"phrase","role":"subject"} [release]{"entity":"phrase","role":"verb"} [any extra]{"entity":"phrase","role":"object"} [that week]{"entity":"phrase","role":"time"}
    - did [Kofi]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} you?
    - did [any patient]{"entity":"phrase","role":"subject"} [go without]{"entity":"phrase","role":"verb"}
    - did you [file]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}
    - were [the charges]{"entity":"phrase","role":"subject"} [dropped]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - would you know how to [reseal]{"entity":"phrase","role":"verb"} [an ampoule]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - and you [let]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} have it?
- intent: verify
  metadata: {topic: car}
  examples: |
    - you [have]{"entity":"phrase","role":"verb"} [a car]{"entity":"phrase","role":"object"} on site?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - could you have the wrong man?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - has [anyone]{"entity":"phrase","role":"subject"} [explained]{"entity":"phrase","role":"verb"} [what's gone missing]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - is [three]{"entity":"phrase","role":"number"} usual?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did [it]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - has [he]{"entity":"phrase","role":"subject"} been in [trouble with us]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - would you [undo]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} if you could
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - had you [come across]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [spot]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} by [the ambulance bay]{"entity":"phrase","role":"place"}
    - did you [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} pass him anything
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - has [it]{"entity":"phrase","role":"subject"} been [keeping you awake]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - does [the cupboard]{"entity":"phrase","role":"subject"} [beep]{"entity":"phrase","role":"verb"} when it's opened
    - and did you [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} at any point?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did [anything]{"entity":"phrase","role":"subject"} about [the box]{"entity":"phrase","role":"object"} [look]{"entity":"phrase","role":"verb"} [off]{"entity":"phrase","role":"quality"}
    - didn't it strike you as [odd]{"entity":"phrase","role":"quality"}, two doses doing nothing?
- intent: which_is_it
  examples: |
    - first the lanyard never left your neck and now it was on the desk
    - asleep or prescribing, doctor, which
- intent: why_lie
  examples: |
    - why point me at [Dr Sandhu]{"entity":"phrase","role":"object"} when you knew perfectly well
    - so why act surprised when I told you
- intent: why_not
  examples: |
    - why wouldn't you [report]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} there and then
    - why not [go]{"entity":"phrase","role":"verb"} over her head to [pharmacy]{"entity":"phrase","role":"company"}
