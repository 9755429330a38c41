version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - What's [this loyalty scheme]{"entity":"phrase","role":"object"}, then?
    - what [loan]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Talk me through [what a head trainer has on his plate]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - whats [lomas]{"entity":"phrase","role":"object"} look like
- intent: ask_account
  examples: |
    - [monday]{"entity":"phrase","role":"time"}, go
- intent: ask_amount
  examples: |
    - How much do you [charge]{"entity":"phrase","role":"verb"} for [one tub]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much is still in [the account]{"entity":"phrase","role":"place"}
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What's [the grand total]{"entity":"phrase","role":"subject"}, Brett, start to finish?
    - all together like 20k? more?
- intent: ask_choice
  examples: |
    - [for the money]{"entity":"phrase","role":"reason"} or [for the clout]{"entity":"phrase","role":"reason"}
    - [gym]{"entity":"phrase","role":"place"} or [garage]{"entity":"phrase","role":"place"}, where'd u [mix]{"entity":"phrase","role":"verb"} it
    - Did you do it [to save the gym]{"entity":"phrase","role":"reason"} or [to line your pockets]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - do u [coach]{"entity":"phrase","role":"verb"} or just [run]{"entity":"phrase","role":"verb"} [the desk]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [that]{"entity":"phrase","role":"subject"} [an honest mix-up]{"entity":"phrase","role":"quality"}, Brett, or [deliberate]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} [approach]{"entity":"phrase","role":"verb"} u or u him, first time
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - they [pay]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"means"} or [card]{"entity":"phrase","role":"means"}
- intent: ask_choice
  metadata: {topic: security}
  examples: |
    - [keypad]{"entity":"phrase","role":"means"} or [actual key]{"entity":"phrase","role":"means"} on [that door]{"entity":"phrase","role":"place"}
- intent: ask_count
  examples: |
    - how many [scoops]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
    - how many [tubs]{"entity":"phrase","role":"asked"} on [a shelf]{"entity":"phrase","role":"place"}
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - how many [snakes]{"entity":"phrase","role":"asked"} do u [own]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [tubs]{"entity":"phrase","role":"asked"} did u [shift]{"entity":"phrase","role":"verb"} overall
- intent: ask_doer
  examples: |
    - Who [signed]{"entity":"phrase","role":"verb"} for [Monday's delivery]{"entity":"phrase","role":"object"}?
    - Who [unlocked]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} [on Monday]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [has]{"entity":"phrase","role":"verb"} [the code for the cage]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who's your money on, then?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - who [came up]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - who [pays]{"entity":"phrase","role":"verb"} [the mortgage]{"entity":"phrase","role":"object"} if ur inside
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [tipped]{"entity":"phrase","role":"verb"} u off
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [introduced]{"entity":"phrase","role":"verb"} you to [Mr Lomas]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who [walks]{"entity":"phrase","role":"verb"} [your bulldog]{"entity":"phrase","role":"object"} when you're at work?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [okay]{"entity":"phrase","role":"verb"} [a new supplier]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you do [once]{"entity":"phrase","role":"time"} [the inspector]{"entity":"phrase","role":"anchor"}'d [gone]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - And what were you really up to at [that unit]{"entity":"phrase","role":"place"}, Brett?
- intent: ask_duration
  examples: |
    - How long did [the inspector]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"}?
    - how long does [a batch]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: awareness}
  examples: |
    - how long has [tomek]{"entity":"phrase","role":"subject"} [known]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been [managing]{"entity":"phrase","role":"verb"} [the place]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long has [it]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"} with [Carly]{"entity":"phrase","role":"company"}, the affair?
- intent: ask_how
  examples: |
    - how'd u [get]{"entity":"phrase","role":"verb"} into [the cage]{"entity":"phrase","role":"goal"}
    - How did you [reseal]{"entity":"phrase","role":"verb"} [the lids]{"entity":"phrase","role":"object"}?
    - How did you [get]{"entity":"phrase","role":"verb"} into [the unit]{"entity":"phrase","role":"goal"} at that hour?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How did you sleep, [letting]{"entity":"phrase","role":"verb"} [the supplier]{"entity":"phrase","role":"object"} get it in the neck?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - how [busy]{"entity":"phrase","role":"quality"} was [it]{"entity":"phrase","role":"subject"} [monday]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Carly]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [the unit]{"entity":"phrase","role":"subject"} from [the gym]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [get wind]{"entity":"phrase","role":"verb"} that [trading standards]{"entity":"phrase","role":"subject"} were [coming]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how'd u [find]{"entity":"phrase","role":"verb"} [the label guy]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how'd u [hear]{"entity":"phrase","role":"verb"} abt [the raid]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - how'd [the comp]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - how'd u [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off the books
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how does [an order]{"entity":"phrase","role":"subject"} normally [get placed]{"entity":"phrase","role":"verb"}
- intent: ask_more
  examples: |
    - Ooh, do go on.
- intent: ask_until
  examples: |
    - Until when did you [rent]{"entity":"phrase","role":"verb"} [the unit]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - What was in [the blue barrels]{"entity":"phrase","role":"place"}, Brett?
    - what did [tomek]{"entity":"phrase","role":"subject"} [unload]{"entity":"phrase","role":"verb"}
    - Which [flavour]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [buy]{"entity":"phrase","role":"verb"}?
    - what did [the inspector]{"entity":"phrase","role":"subject"} [bag up]{"entity":"phrase","role":"verb"}
    - What was in [his shaker]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - You know the trade, Brett, what should I be [asking]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What are you [driving]{"entity":"phrase","role":"verb"} these days?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - And what did [the inspector]{"entity":"phrase","role":"subject"} [have to say]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - what was [the inspectors attitude]{"entity":"phrase","role":"subject"} like
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - so as manager u [do]{"entity":"phrase","role":"verb"} what exactly
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what do u even [eat]{"entity":"phrase","role":"verb"} in a day
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - whats next for u then
    - what r u gonna [tell]{"entity":"phrase","role":"verb"} [ur clients]{"entity":"phrase","role":"company"} now
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - whats [the locker room chat]{"entity":"phrase","role":"subject"}
    - What are [folk]{"entity":"phrase","role":"subject"} [putting]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} down to?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - what do u [do]{"entity":"phrase","role":"verb"} besides [lift]{"entity":"phrase","role":"excluded"}
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - whats "[proprietary blend]{"entity":"phrase","role":"object"}" supposed to mean
    - How do you mean, [topped up]{"entity":"phrase","role":"object"}?
    - [natty]{"entity":"phrase","role":"object"}? english pls
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What's [the company]{"entity":"phrase","role":"object"} called?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [think]{"entity":"phrase","role":"verb"} of [young Tomek]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - And what [came]{"entity":"phrase","role":"verb"} of [her complaint]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - what did u [do]{"entity":"phrase","role":"verb"} before [the gym]{"entity":"phrase","role":"anchor"}
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do to make sure nobody caught on?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - Ordinarily, when a pallet turns up, what's [the routine]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [that dust-up with Carly]{"entity":"phrase","role":"subject"} all about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - whats actually in [the tubs]{"entity":"phrase","role":"place"} tho. for real
    - cut the act, what [went down]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: selection}
  examples: |
    - What made you [settle]{"entity":"phrase","role":"verb"} on [that brand]{"entity":"phrase","role":"object"} to copy?
- intent: ask_when
  examples: |
    - when did [the courier]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"}
    - When did you [last]{"entity":"phrase","role":"pick"} [set foot]{"entity":"phrase","role":"verb"} in [the unit]{"entity":"phrase","role":"place"}?
    - when did [the kid]{"entity":"phrase","role":"subject"} [collapse]{"entity":"phrase","role":"verb"}
    - when'd u [switch]{"entity":"phrase","role":"verb"} [suppliers]{"entity":"phrase","role":"object"}
    - When did [Carly]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back from [lunch]{"entity":"phrase","role":"source"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [make up]{"entity":"phrase","role":"verb"} [a batch]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [make up your mind]{"entity":"phrase","role":"verb"} to start cutting it?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [give up]{"entity":"phrase","role":"verb"} [the fags]{"entity":"phrase","role":"object"}, Brett?
- intent: ask_where
  examples: |
    - And where did you [take]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [next]{"entity":"phrase","role":"time"}?
    - where'd u [store]{"entity":"phrase","role":"verb"} [the labels]{"entity":"phrase","role":"object"}
    - Where did [Carly]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the receipts]{"entity":"phrase","role":"object"}?
    - Where did you [meet]{"entity":"phrase","role":"verb"} [Lomas]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}?
    - where did [the pallet]{"entity":"phrase","role":"subject"} [get dropped]{"entity":"phrase","role":"verb"}
    - Where were you [keeping]{"entity":"phrase","role":"verb"} [the empties]{"entity":"phrase","role":"object"}?
    - And where did you [drive]{"entity":"phrase","role":"verb"} to from [the printer's]{"entity":"phrase","role":"source"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - where do i even [look]{"entity":"phrase","role":"verb"} for this guy, any ideas
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [the rest of the stock]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - says who, where'd u [get]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where does [the powder]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from?
- intent: ask_where
  metadata: {topic: outcome}
  examples: |
    - where'd u [place]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - where u from originally
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where did [the profits]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}, Brett?
- intent: ask_where
  metadata: {topic: security}
  examples: |
    - Whereabouts are [the cameras]{"entity":"phrase","role":"subject"} in [the gym]{"entity":"phrase","role":"place"}?
- intent: ask_who
  examples: |
    - who was [the big order]{"entity":"phrase","role":"subject"} for
    - who did [lomas]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} with him
    - who were [the free samples]{"entity":"phrase","role":"subject"} for
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [notify]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the lad]{"entity":"phrase","role":"anchor"} [keeled over]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_why
  examples: |
    - why did [carly]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [that box]{"entity":"phrase","role":"object"}
    - why [start]{"entity":"phrase","role":"verb"} at all
    - What did you [want]{"entity":"phrase","role":"verb"} [a cement mixer]{"entity":"phrase","role":"object"} for?
    - Why was [the sauna]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [that place in Swindon]{"entity":"phrase","role":"source"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the chocolate one]{"entity":"phrase","role":"object"} and not [the others]{"entity":"phrase","role":"excluded"}?
    - why [target]{"entity":"phrase","role":"verb"} [the newbies]{"entity":"phrase","role":"object"} specifically
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - why r u [protecting]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - So you [ordered]{"entity":"phrase","role":"verb"} [the flour]{"entity":"phrase","role":"object"} [in June]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [cut]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [flour]{"entity":"phrase","role":"means"} and [sold]{"entity":"phrase","role":"verb"} it full price
- intent: assert
  metadata: {topic: appearance}
  examples: |
    - Anyone walking in would think you were running a factory.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Carly]{"entity":"phrase","role":"subject"} had [worked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out, hadn't she?
- intent: assert
  metadata: {topic: blame}
  examples: |
    - u [threw]{"entity":"phrase","role":"verb"} [carly]{"entity":"phrase","role":"object"} under the bus
- intent: assert
  metadata: {topic: decision}
  examples: |
    - so u [decided]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the loan]{"entity":"phrase","role":"anchor"} got [refused]{"entity":"phrase","role":"anchor_verb"}
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - u must be [stressed]{"entity":"phrase","role":"quality"} af rn
    - that mustve [freaked]{"entity":"phrase","role":"verb"} u out
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - u [shredded]{"entity":"phrase","role":"verb"} [the invoices]{"entity":"phrase","role":"object"} to hide it
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u [lost it]{"entity":"phrase","role":"verb"} at [tomek]{"entity":"phrase","role":"company"} in front of everyone
- intent: assert
  metadata: {topic: romance}
  examples: |
    - ur [dating]{"entity":"phrase","role":"verb"} [the receptionist]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - ur [covering]{"entity":"phrase","role":"verb"} for [ur wife]{"entity":"phrase","role":"company"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [lab]{"entity":"phrase","role":"evidence"}s testing it rn, what r they gonna find
    - I shall be ringing [that supplier]{"entity":"phrase","role":"evidence"}, Brett, so I hope you're right.
    - if thats bs ill find out
- intent: catch_slip
  examples: |
    - i didnt say [caffeine]{"entity":"phrase","role":"object"}
    - Who told you it was [the vanilla]{"entity":"phrase","role":"object"}, because I certainly didn't?
    - [the results]{"entity":"phrase","role":"object"} arent out yet so how do u know
    - I hadn't said which [member]{"entity":"phrase","role":"object"} was taken ill, Brett.
    - interesting, never brought up [hull]{"entity":"phrase","role":"object"}
- intent: charge
  examples: |
    - charge [brett]{"entity":"phrase","role":"object"} w fraud on [the lab results]{"entity":"phrase","role":"evidence"} and [the invoices]{"entity":"phrase","role":"evidence"}
    - Brett, I'm charging you with diddling the members with [fake labels]{"entity":"phrase","role":"means"} [to pay off your loan]{"entity":"phrase","role":"reason"}.
- intent: charge_talk
  examples: |
    - this is heading for a charge btw
- intent: check_claim
  examples: |
    - run a check on [the supplier]{"entity":"phrase","role":"object"}
    - Let's check [the Hull trip]{"entity":"phrase","role":"object"}, shall we?
    - k check it
    - check [his receipts story]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [A member]{"entity":"phrase","role":"evidence"} saw you carrying [sacks]{"entity":"phrase","role":"object"} in [at six]{"entity":"phrase","role":"time"}.
    - [ur amazon history]{"entity":"phrase","role":"evidence"} has 500 empty tubs on it
- intent: compare
  examples: |
    - [carly]{"entity":"phrase","role":"subject"} says u [mixed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} urself
    - [The owner]{"entity":"phrase","role":"subject"} tells me he [never]{"entity":"phrase","role":"negation"} [approved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
    - [lomas]{"entity":"phrase","role":"subject"} has a totally different story
    - You say [March]{"entity":"phrase","role":"time"}, Brett, but [Tomek]{"entity":"phrase","role":"subject"} says [Christmas]{"entity":"phrase","role":"time"}.
    - [3]{"entity":"phrase","role":"number"} vs [8]{"entity":"phrase","role":"number"}
    - According to [your wife]{"entity":"phrase","role":"subject"}, [the garage]{"entity":"phrase","role":"object"} is [full of tubs]{"entity":"phrase","role":"quality"}.
    - ok but [tomek]{"entity":"phrase","role":"subject"} literally just told me u [signed]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}
    - That doesn't square with what I had from [Carly]{"entity":"phrase","role":"subject"}.
- intent: doubt
  examples: |
    - Oh, give over.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - optics r terrible my guy
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [the laptop]{"entity":"phrase","role":"subject"} [breaks]{"entity":"phrase","role":"verb"} [the day of the audit]{"entity":"phrase","role":"time"}, mad that
    - How very handy for you.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [200kg of flour]{"entity":"phrase","role":"object"} for pancakes. bro
    - Nobody [drives]{"entity":"phrase","role":"verb"} to [Hull]{"entity":"phrase","role":"goal"} and back for one tub, Brett.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - u know ur macros to the gram but cant [remember]{"entity":"phrase","role":"verb"} [a name]{"entity":"phrase","role":"object"}
    - "dont recall" again. amnesia?
- intent: explain
  examples: |
    - and thats because...?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Can you see what that looks like to an outsider?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - And it just so happens [your cousin]{"entity":"phrase","role":"subject"} [prints]{"entity":"phrase","role":"verb"} [labels]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - a stocktake that takes [all night]{"entity":"phrase","role":"length"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why on earth would [Carly]{"entity":"phrase","role":"subject"} [tell tales]{"entity":"phrase","role":"verb"} about you?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How could [ten thousand pounds]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} your mind?
- intent: follow_up
  examples: |
    - No, I'm on about [the other account]{"entity":"phrase","role":"object"}.
    - not that, [the pre workout]{"entity":"phrase","role":"object"}
    - no [the march order]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - ur the detective, whats ur move
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Any objection to us [taking]{"entity":"phrase","role":"verb"} [a few tubs]{"entity":"phrase","role":"object"} away?
    - u fine w us [searching]{"entity":"phrase","role":"verb"} [the garage]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [that lad]{"entity":"phrase","role":"subject"} had [died]{"entity":"phrase","role":"verb"}, Brett?
    - would u have [stopped]{"entity":"phrase","role":"verb"} once the loan was paid
    - Would you have [given]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [your own son]{"entity":"phrase","role":"company"}?
- intent: quote
  examples: |
    - Your words, Brett, were [straight from the factory]{"entity":"phrase","role":"source"}.
- intent: remark
  examples: |
    - So [the gym]{"entity":"phrase","role":"subject"}'s [shut]{"entity":"phrase","role":"quality"} and you've got [the place]{"entity":"phrase","role":"object"} to yourself.
    - ok so [pallet]{"entity":"phrase","role":"subject"} [arrives]{"entity":"phrase","role":"verb"}
    - So [the lad]{"entity":"phrase","role":"subject"}'s on [the floor]{"entity":"phrase","role":"place"} and [everyone]{"entity":"phrase","role":"subject"}'s [crowding round]{"entity":"phrase","role":"verb"}.
- intent: thank
  examples: |
    - cheers brett
- intent: verify
  examples: |
    - u [stop off]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} coming back from [hull]{"entity":"phrase","role":"source"}
    - Have you [heard]{"entity":"phrase","role":"verb"} from [Lomas]{"entity":"phrase","role":"company"} [since the raid]{"entity":"phrase","role":"time"}?
    - Did [the cleaner]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you at it?
    - werent [the tubs]{"entity":"phrase","role":"subject"} [sealed]{"entity":"phrase","role":"quality"}
    - Didn't [the owner]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}?
    - did [anything]{"entity":"phrase","role":"subject"} [leak]{"entity":"phrase","role":"verb"}
    - Has [anyone]{"entity":"phrase","role":"subject"} [brought]{"entity":"phrase","role":"verb"} [a tub]{"entity":"phrase","role":"object"} back?
    - did [anything else]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} with [the delivery]{"entity":"phrase","role":"object"}
    - Were you [by yourself]{"entity":"phrase","role":"alone"} in [the stockroom]{"entity":"phrase","role":"place"}?
    - [sealer]{"entity":"phrase","role":"subject"} still [warm]{"entity":"phrase","role":"quality"}?
    - Did you [tell]{"entity":"phrase","role":"verb"} [Tomek]{"entity":"phrase","role":"company"} to move the boxes?
    - did u [check]{"entity":"phrase","role":"verb"} [the labels]{"entity":"phrase","role":"object"}
    - did [she]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [a refund]{"entity":"phrase","role":"object"}
    - is [the unit]{"entity":"phrase","role":"subject"} [empty]{"entity":"phrase","role":"quality"} [now]{"entity":"phrase","role":"time"}
    - Couldn't you [send]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back?
    - Did [Lomas]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the gym]{"entity":"phrase","role":"goal"} himself?
    - u [hit]{"entity":"phrase","role":"verb"} [the cash and carry]{"entity":"phrase","role":"place"} on the way?
    - did [anything]{"entity":"phrase","role":"subject"} [spill]{"entity":"phrase","role":"verb"} in [the van]{"entity":"phrase","role":"place"}
    - Wasn't [your name]{"entity":"phrase","role":"subject"} on [the lease]{"entity":"phrase","role":"place"}?
    - has [the owner]{"entity":"phrase","role":"subject"} [been in]{"entity":"phrase","role":"verb"} [this week]{"entity":"phrase","role":"time"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [a tub]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} that day?
    - did u [use]{"entity":"phrase","role":"verb"} [the kitchen scales]{"entity":"phrase","role":"object"}
    - did [tomek]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} [the sacks]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - u know how to [use]{"entity":"phrase","role":"verb"} [a heat sealer]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [a partner in all this]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [the members]{"entity":"phrase","role":"subject"} [have any idea]{"entity":"phrase","role":"verb"} what they were swallowing?
    - [owner]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - You'd have [let]{"entity":"phrase","role":"verb"} [young Tomek]{"entity":"phrase","role":"object"} lose his job over this?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - [anyone]{"entity":"phrase","role":"subject"} [vouch]{"entity":"phrase","role":"verb"} for that
- intent: verify
  metadata: {topic: consent}
  examples: |
    - can i [see]{"entity":"phrase","role":"verb"} [ur whatsapps]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: decision}
  examples: |
    - was that [the plan]{"entity":"phrase","role":"object"} [from day one]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - [tomek]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [nervous]{"entity":"phrase","role":"quality"} to u
    - Was [the owner]{"entity":"phrase","role":"subject"} [his usual self]{"entity":"phrase","role":"quality"} [on Monday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Does [the ordering]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"} to you, Brett?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you think you'll ever [work]{"entity":"phrase","role":"verb"} in [a gym]{"entity":"phrase","role":"place"} again?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you often [stay]{"entity":"phrase","role":"verb"} [after closing]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Are you on [anything]{"entity":"phrase","role":"object"} yourself, Brett?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Have you [heard]{"entity":"phrase","role":"verb"} [any whispers]{"entity":"phrase","role":"object"} about [Lomas]{"entity":"phrase","role":"object"}?
    - [ppl]{"entity":"phrase","role":"subject"} [reckon]{"entity":"phrase","role":"verb"} ur on gear, heard that one?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - did u [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in an email, thats how u knew?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [knowingly]{"entity":"phrase","role":"quality"}
    - You never [set out]{"entity":"phrase","role":"verb"} to [hurt]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - You knew [it]{"entity":"phrase","role":"subject"} was [out of date]{"entity":"phrase","role":"quality"}, Brett?
    - Did you [realise]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [only sixteen]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - so [all 3 of them]{"entity":"phrase","role":"subject"} r [lying]{"entity":"phrase","role":"verb"}
    - [She]{"entity":"phrase","role":"subject"}'s [making it up]{"entity":"phrase","role":"verb"}, is that what you're saying?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - By [more or less the same]{"entity":"phrase","role":"object"}, Brett, do you mean flour?
- intent: verify
  metadata: {topic: money}
  examples: |
    - u [in debt]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did you [pass]{"entity":"phrase","role":"verb"} [the inspection]{"entity":"phrase","role":"object"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Weren't you [a rugby player]{"entity":"phrase","role":"object"} once upon a time, Brett?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - u [a dog guy]{"entity":"phrase","role":"object"}?
    - Is [the puppy on your Instagram]{"entity":"phrase","role":"subject"} yours?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [use]{"entity":"phrase","role":"verb"} [a separate phone]{"entity":"phrase","role":"object"} so it couldn't be traced?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - r [batch numbers]{"entity":"phrase","role":"subject"} supposed to be [logged]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - is that what [bought]{"entity":"phrase","role":"verb"} [the bmw]{"entity":"phrase","role":"object"}
    - Have you [put]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"} by?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - u [got]{"entity":"phrase","role":"verb"} [a grudge]{"entity":"phrase","role":"object"} against [the owner]{"entity":"phrase","role":"company"}
    - u and [lomas]{"entity":"phrase","role":"company"} [fall out]{"entity":"phrase","role":"verb"} [over the split]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - any [priors]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: regret}
  examples: |
    - u even [sorry]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [let]{"entity":"phrase","role":"verb"} [head office]{"entity":"phrase","role":"company"} know about the dodgy batch?
    - ever [mention]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you [carrying on]{"entity":"phrase","role":"verb"} with [one of your clients]{"entity":"phrase","role":"company"}, Brett?
    - [single]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - is [the stock cage]{"entity":"phrase","role":"subject"} [alarmed]{"entity":"phrase","role":"quality"}
    - Is there [anyone]{"entity":"phrase","role":"subject"} [guarding]{"entity":"phrase","role":"verb"} [that industrial estate]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is [Lomas]{"entity":"phrase","role":"subject"} [leaning]{"entity":"phrase","role":"verb"} on you to keep shtum?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - I don't suppose a fit chap like you [smokes]{"entity":"phrase","role":"verb"}?
    - not even [a cheeky vape]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: total}
  examples: |
    - Is [nine hundred tubs]{"entity":"phrase","role":"object"} everything, all told?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - did [it]{"entity":"phrase","role":"subject"} [taste]{"entity":"phrase","role":"verb"} [off]{"entity":"phrase","role":"quality"}
- intent: which_is_it
  examples: |
    - u never met him or u met him twice, pick
- intent: why_lie
  examples: |
    - why'd u hide [the unit]{"entity":"phrase","role":"object"} from me
- intent: why_not
  examples: |
    - Why didn't you [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off [the shelf]{"entity":"phrase","role":"source"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - guy collapses and u didnt [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, why
