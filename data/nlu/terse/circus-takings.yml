version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - and [she]{"entity":"phrase","role":"object"} is?
    - info on [Marisol]{"entity":"phrase","role":"object"}
    - what [side job]{"entity":"phrase","role":"object"}?
    - what's [a josser]{"entity":"phrase","role":"object"}?
    - meaning what, precisely
    - [Fenwright]{"entity":"phrase","role":"object"}? who's he
    - what [bet]{"entity":"phrase","role":"object"}
    - what do you mean, [light]{"entity":"phrase","role":"object"}?
    - [the tober]{"entity":"phrase","role":"object"} being what?
    - what [falling-out]{"entity":"phrase","role":"object"}?
    - who's [Orsolya]{"entity":"phrase","role":"object"}
    - explain the term [pull-down]{"entity":"phrase","role":"object"}
    - what [other offer]{"entity":"phrase","role":"object"}?
    - [sorted]{"entity":"phrase","role":"object"}, as in?
    - what's [this new act]{"entity":"phrase","role":"object"}
    - what [envelope]{"entity":"phrase","role":"object"}?
    - and [the advance man]{"entity":"phrase","role":"object"} is?
    - "[the usual]{"entity":"phrase","role":"object"}" meaning?
    - what [accident]{"entity":"phrase","role":"object"}, Ilka?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - your background, briefly
- intent: ask_account
  examples: |
    - rundown of [Saturday]{"entity":"phrase","role":"time"}
    - [the finale]{"entity":"phrase","role":"object"}, from the top
    - timeline for [yesterday]{"entity":"phrase","role":"time"}, please
- intent: ask_amount
  examples: |
    - amount?
    - [takings]{"entity":"phrase","role":"subject"} [came to]{"entity":"phrase","role":"verb"}?
    - [sold]{"entity":"phrase","role":"verb"} for how much
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - size of [your debts]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [matinee]{"entity":"phrase","role":"time"} or [evening]{"entity":"phrase","role":"time"}?
    - [notes]{"entity":"phrase","role":"object"} or [coins]{"entity":"phrase","role":"object"}
    - [your caravan]{"entity":"phrase","role":"place"} or [hers]{"entity":"phrase","role":"place"}?
    - [Pepe]{"entity":"phrase","role":"object"} or [the ringmaster]{"entity":"phrase","role":"object"}?
    - [walking]{"entity":"phrase","role":"verb"} or [running]{"entity":"phrase","role":"verb"}
    - [cut]{"entity":"phrase","role":"quality"} or [untied]{"entity":"phrase","role":"quality"}?
    - [gift]{"entity":"phrase","role":"object"} or [loan]{"entity":"phrase","role":"object"}?
    - [inside]{"entity":"phrase","role":"place"} or [round the back]{"entity":"phrase","role":"place"}
    - [fifty]{"entity":"phrase","role":"number"} or [five hundred]{"entity":"phrase","role":"number"}?
    - with [Ilka]{"entity":"phrase","role":"company"} or [Dario]{"entity":"phrase","role":"company"}
    - to [Ludlow]{"entity":"phrase","role":"goal"} or [Leominster]{"entity":"phrase","role":"goal"}?
- intent: ask_choice
  metadata: {topic: clothes}
  examples: |
    - [costume]{"entity":"phrase","role":"object"} or [jeans]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - [bus]{"entity":"phrase","role":"means"} or [bike]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: sound}
  examples: |
    - [a bang]{"entity":"phrase","role":"object"} or [a thud]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: weather}
  examples: |
    - [dark]{"entity":"phrase","role":"quality"} or [still light]{"entity":"phrase","role":"quality"}
- intent: ask_count
  examples: |
    - headcount?
    - how many [cash bags]{"entity":"phrase","role":"asked"}?
    - frequency
    - [counted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} how many times
- intent: ask_doer
  examples: |
    - who [cashed up]{"entity":"phrase","role":"verb"}?
    - [driven]{"entity":"phrase","role":"verb"} by who
    - who [screamed]{"entity":"phrase","role":"verb"}
    - who [left]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [keys]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - [then]{"entity":"phrase","role":"time"} what, Pepe?
    - doing what [backstage]{"entity":"phrase","role":"place"}
    - activities [sun morning]{"entity":"phrase","role":"time"}?
    - up to what, [meanwhile]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - for how long, roughly
    - duration of [your act]{"entity":"phrase","role":"object"}
    - [gone]{"entity":"phrase","role":"quality"} how long?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - [known]{"entity":"phrase","role":"verb"} [Dario]{"entity":"phrase","role":"object"} how long?
- intent: ask_how
  examples: |
    - by what means
    - [climbed up]{"entity":"phrase","role":"verb"} how?
    - [fastened]{"entity":"phrase","role":"verb"} how
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - how'd [it]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - from how far off?
- intent: ask_more
  examples: |
    - and...?
    - elaborate a bit
    - specifics, please
- intent: ask_until
  examples: |
    - up to when
    - [finished]{"entity":"phrase","role":"verb"} at?
    - [left]{"entity":"phrase","role":"verb"} [the ring]{"entity":"phrase","role":"source"} when?
    - [rehearsing]{"entity":"phrase","role":"verb"} till when
- intent: ask_what
  examples: |
    - such as what item
    - [bought]{"entity":"phrase","role":"verb"} what?
    - type?
    - [cut]{"entity":"phrase","role":"verb"} with what
    - which [twin]{"entity":"phrase","role":"asked"}?
    - [frightened]{"entity":"phrase","role":"quality"} of what
    - which [wagon]{"entity":"phrase","role":"asked"}
    - what kind of [favour]{"entity":"phrase","role":"asked"}?
    - [short]{"entity":"phrase","role":"quality"} of what
    - [swapped]{"entity":"phrase","role":"verb"} for what?
    - which [exit]{"entity":"phrase","role":"asked"} was that
    - [she]{"entity":"phrase","role":"subject"} [dropped]{"entity":"phrase","role":"verb"} what?
    - what [size]{"entity":"phrase","role":"asked"}?
    - [covered]{"entity":"phrase","role":"quality"} in what
    - which of [the tins]{"entity":"phrase","role":"asked"}
    - [looking for]{"entity":"phrase","role":"verb"} what, though?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - [drive]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - [carrying]{"entity":"phrase","role":"verb"} what, exactly
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - [drinking]{"entity":"phrase","role":"verb"} what
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - pastimes?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - your role [here]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - [his hair colour]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - stage name?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - [spent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on what?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - fair sentence for [the thief]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - which [road]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - [saw]{"entity":"phrase","role":"verb"} what?
- intent: ask_when
  examples: |
    - as of when
    - [got back]{"entity":"phrase","role":"verb"} at?
    - [matinee]{"entity":"phrase","role":"subject"} [started]{"entity":"phrase","role":"verb"} when
    - date of [the audition]{"entity":"phrase","role":"object"}
    - roughly when?
- intent: ask_where
  examples: |
    - location [sat 22:30]{"entity":"phrase","role":"time"}
    - [standing]{"entity":"phrase","role":"verb"} where, exactly?
    - destination?
    - where [during]{"entity":"phrase","role":"time"} [the interval]{"entity":"phrase","role":"anchor"}
    - [came]{"entity":"phrase","role":"verb"} from where?
- intent: ask_who
  examples: |
    - with whom, pray?
    - [handed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to who
    - whose [caravan]{"entity":"phrase","role":"asked"}
    - [waiting]{"entity":"phrase","role":"verb"} for whom?
- intent: ask_who
  metadata: {topic: motive}
  examples: |
    - who gains?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - [rang]{"entity":"phrase","role":"verb"} who?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [Zoltan]{"entity":"phrase","role":"object"}
- intent: doubt
  examples: |
    - [a lucky win]{"entity":"phrase","role":"object"}?!
    - [an acrobat]{"entity":"phrase","role":"object"}, [scared of ladders]{"entity":"phrase","role":"quality"}?
    - [found]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}? in [a hedge]{"entity":"phrase","role":"place"}?
    - [like family]{"entity":"phrase","role":"quality"}, are you
    - [a generous aunt]{"entity":"phrase","role":"object"}. of course.
    - [savings]{"entity":"phrase","role":"object"}? on your wages?
    - [vanished]{"entity":"phrase","role":"verb"}, did [it]{"entity":"phrase","role":"subject"}
    - [nobody]{"entity":"phrase","role":"subject"}? in [a full tent]{"entity":"phrase","role":"place"}?
    - "[rehearsing]{"entity":"phrase","role":"verb"}", sure
    - [to get milk]{"entity":"phrase","role":"reason"}? honestly?
    - [the wind]{"entity":"phrase","role":"subject"} [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}. right.
    - [a misunderstanding]{"entity":"phrase","role":"object"}, eh?
    - [didn't]{"entity":"phrase","role":"negation"} [notice]{"entity":"phrase","role":"verb"}? please.
    - [tips]{"entity":"phrase","role":"object"}. [two grand]{"entity":"phrase","role":"number"} in tips.
    - [a prop]{"entity":"phrase","role":"object"}, supposedly
    - just [passing]{"entity":"phrase","role":"verb"}, were you?
    - [some boy]{"entity":"phrase","role":"object"}. how convenient
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [shy]{"entity":"phrase","role":"quality"}? you? don't make me laugh
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [both keys]{"entity":"phrase","role":"object"}? [the same day]{"entity":"phrase","role":"time"}?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [juggling]{"entity":"phrase","role":"verb"}. in [the dark]{"entity":"phrase","role":"place"}.
    - [four hours]{"entity":"phrase","role":"length"} [grooming]{"entity":"phrase","role":"verb"} [one pony]{"entity":"phrase","role":"object"}
    - [a nap]{"entity":"phrase","role":"object"}. [mid-show]{"entity":"phrase","role":"time"}.
    - [six miles]{"entity":"phrase","role":"object"} on [stilts]{"entity":"phrase","role":"means"}?
    - [barefoot]{"entity":"phrase","role":"quality"}, across gravel?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - [exactly ten]{"entity":"phrase","role":"time"}. very precise.
- intent: follow_up
  examples: |
    - and [the strongman]{"entity":"phrase","role":"object"}?
    - sorry, [the matinee]{"entity":"phrase","role":"object"}
    - [Ilka]{"entity":"phrase","role":"object"}, I meant
    - what about [Sunday's show]{"entity":"phrase","role":"object"}
    - and [before]{"entity":"phrase","role":"time"} [the parade]{"entity":"phrase","role":"anchor"}?
    - [the red caravan]{"entity":"phrase","role":"object"}, that one
    - no, [Saturday just gone]{"entity":"phrase","role":"time"}
    - how about [the float]{"entity":"phrase","role":"object"}?
    - and [Dario]{"entity":"phrase","role":"object"}, same question
    - I meant [half seven]{"entity":"phrase","role":"time"}
    - [the taller twin]{"entity":"phrase","role":"object"}
    - and at [the last pitch]{"entity":"phrase","role":"place"}?
    - [opening night]{"entity":"phrase","role":"time"}, of course
    - wrong name, [Marisol]{"entity":"phrase","role":"object"}
    - and [the candyfloss money]{"entity":"phrase","role":"object"}
    - what of [the fire-eater]{"entity":"phrase","role":"object"}?
    - [pm]{"entity":"phrase","role":"time"}, not am
    - ditto [Monday]{"entity":"phrase","role":"time"}
    - and to [the bank]{"entity":"phrase","role":"goal"}?
    - [that same Saturday]{"entity":"phrase","role":"time"}
    - scratch that, [the 22nd]{"entity":"phrase","role":"time"}
    - and [two hours later]{"entity":"phrase","role":"time"}
    - actually [the horsebox]{"entity":"phrase","role":"object"}
    - wb [zoltan]{"entity":"phrase","role":"object"}
    - [the one by the gate]{"entity":"phrase","role":"object"}
    - and from [Ilka]{"entity":"phrase","role":"company"}?
    - [the day of the theft]{"entity":"phrase","role":"time"}, naturally
    - not the tent, [the booth]{"entity":"phrase","role":"object"}
    - [any of them]{"entity":"phrase","role":"object"}
    - okay and [friday night]{"entity":"phrase","role":"time"}?
- intent: remark
  examples: |
    - [Zoltan]{"entity":"phrase","role":"object"}.
    - [Madame Orsolya]{"entity":"phrase","role":"object"}.
    - [Pepe Valcourt]{"entity":"phrase","role":"object"}
    - [the ringmaster]{"entity":"phrase","role":"object"}.
    - [Ilka and her brother]{"entity":"phrase","role":"object"}.
    - [dario]{"entity":"phrase","role":"object"}
    - [the ticket booth]{"entity":"phrase","role":"object"}.
    - [the cash tin]{"entity":"phrase","role":"object"}
    - [Saturday, second house]{"entity":"phrase","role":"time"}.
    - [quarter to eleven]{"entity":"phrase","role":"time"}.
    - now, [this knife act]{"entity":"phrase","role":"object"}
    - back to [the horsebox]{"entity":"phrase","role":"object"}
    - so. [the interval]{"entity":"phrase","role":"object"}.
    - regarding [your wages]{"entity":"phrase","role":"object"}
    - [Ludlow]{"entity":"phrase","role":"object"}.
    - moving on to [Marisol]{"entity":"phrase","role":"object"}
    - [feeding]{"entity":"phrase","role":"verb"} [the ponies]{"entity":"phrase","role":"object"}. okay.
    - [a bad knee]{"entity":"phrase","role":"object"}, right.
    - [ten minutes or so]{"entity":"phrase","role":"length"}. mm.
    - behind [the seats]{"entity":"phrase","role":"place"}. noted.
    - with [the twins]{"entity":"phrase","role":"company"}, I see
    - [that guy rope]{"entity":"phrase","role":"object"}, Pepe.
    - [the winter quarters]{"entity":"phrase","role":"object"}...
    - [four thousand pounds]{"entity":"phrase","role":"number"}.
    - one more thing, [the generator]{"entity":"phrase","role":"object"}
    - [bank holiday weekend]{"entity":"phrase","role":"time"}
    - [a third-generation clown]{"entity":"phrase","role":"object"}. well.
    - okay, [the padlock]{"entity":"phrase","role":"object"} next
    - [your new motorbike]{"entity":"phrase","role":"object"}.
    - ah, [the fortune teller]{"entity":"phrase","role":"object"}.
    - [pull-down night]{"entity":"phrase","role":"time"}, then.
    - [practising]{"entity":"phrase","role":"verb"}. all right.
    - speaking of [Dario]{"entity":"phrase","role":"object"}
    - [those stilts]{"entity":"phrase","role":"object"}.
    - lastly, [the programme seller]{"entity":"phrase","role":"object"}
    - [Mr Fenwright]{"entity":"phrase","role":"object"}, now.
- intent: verify
  examples: |
    - [in costume]{"entity":"phrase","role":"quality"}?
    - by [lorry]{"entity":"phrase","role":"means"}?
    - [anybody]{"entity":"phrase","role":"subject"} in [the booth]{"entity":"phrase","role":"place"}?
    - [padlocked]{"entity":"phrase","role":"quality"}?
    - [during]{"entity":"phrase","role":"time"} [the finale]{"entity":"phrase","role":"anchor"}?
    - with [the twins]{"entity":"phrase","role":"company"}?
    - [up there]{"entity":"phrase","role":"place"} [on your own]{"entity":"phrase","role":"alone"}?
    - [count]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [again]{"entity":"phrase","role":"pick"}?
    - [generator]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - [both shows]{"entity":"phrase","role":"time"}?
    - [Marisol]{"entity":"phrase","role":"subject"} [awake]{"entity":"phrase","role":"quality"}?
    - [bring]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
    - into [town]{"entity":"phrase","role":"goal"}?
    - [heavy]{"entity":"phrase","role":"quality"}, that bag?
    - [nobody]{"entity":"phrase","role":"subject"} but [Zoltan]{"entity":"phrase","role":"excluded"}?
    - [over an hour]{"entity":"phrase","role":"length"}?
    - behind [the big top]{"entity":"phrase","role":"place"}?
    - [sign]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}?
    - [dogs]{"entity":"phrase","role":"subject"} [loose]{"entity":"phrase","role":"quality"}?
    - [all in coins]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - [pocketed]{"entity":"phrase","role":"verb"} [the lot]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - can you [pick]{"entity":"phrase","role":"verb"} [locks]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [know]{"entity":"phrase","role":"verb"} [the combination]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - [Pepe]{"entity":"phrase","role":"subject"} in on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - [HGV licence]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [empty-handed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - definitely [Pepe]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [watch]{"entity":"phrase","role":"verb"} you [rehearse]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [full house]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [married]{"entity":"phrase","role":"quality"}, Zoltan?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - [every night]{"entity":"phrase","role":"time"}, that?
- intent: verify
  metadata: {topic: health}
  examples: |
    - [knee]{"entity":"phrase","role":"subject"} [still bad]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - [regrets]{"entity":"phrase","role":"object"}, Pepe?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [spot]{"entity":"phrase","role":"verb"} [a torch]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [any barking]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - [raining]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}?
