version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - whats [voss holdings]{"entity":"phrase","role":"object"}
    - Tell me about [these Friday visits]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Give me an idea of [what the manager looks after]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - What's [the courier]{"entity":"phrase","role":"object"} look like, Arben?
- intent: ask_account
  examples: |
    - Run me through [last Friday]{"entity":"phrase","role":"time"}, if you would.
- intent: ask_amount
  examples: |
    - How much is [a full valet]{"entity":"phrase","role":"subject"}?
    - how much was in [fridays bag]{"entity":"phrase","role":"place"}
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much is [stashed]{"entity":"phrase","role":"verb"} still
- intent: ask_amount
  metadata: {topic: smoking}
  examples: |
    - how much u [smoke]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - how much [went thru]{"entity":"phrase","role":"verb"} in total
    - And your cut, added up, [came to]{"entity":"phrase","role":"verb"} what?
- intent: ask_choice
  examples: |
    - Was it [fear]{"entity":"phrase","role":"reason"} or [greed]{"entity":"phrase","role":"reason"}, Arben?
    - [20s]{"entity":"phrase","role":"object"} or [50s]{"entity":"phrase","role":"object"}
    - Did you stay [out of loyalty]{"entity":"phrase","role":"reason"} or [for the wages]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - was [terry]{"entity":"phrase","role":"subject"} [friendly]{"entity":"phrase","role":"quality"} or [scary]{"entity":"phrase","role":"quality"} abt it
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Were [the extra noughts]{"entity":"phrase","role":"subject"} [a slip]{"entity":"phrase","role":"quality"} or [on purpose]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} through [family]{"entity":"phrase","role":"means"} or through [the taxis]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - customers [pay]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"means"} or [tap]{"entity":"phrase","role":"means"}
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - [cigs]{"entity":"phrase","role":"object"} or [shisha]{"entity":"phrase","role":"object"}
- intent: ask_count
  examples: |
    - how many [guys]{"entity":"phrase","role":"asked"} were [on]{"entity":"phrase","role":"quality"} [tuesday]{"entity":"phrase","role":"time"}
- intent: ask_count
  metadata: {topic: really}
  examples: |
    - how many [cars]{"entity":"phrase","role":"asked"} do u really [wash]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [bags]{"entity":"phrase","role":"asked"} has it been altogether, over the two years?
- intent: ask_doer
  examples: |
    - Who [wrote]{"entity":"phrase","role":"verb"} [these tickets]{"entity":"phrase","role":"object"}?
    - Who [fitted]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [knows]{"entity":"phrase","role":"verb"} [the combination to the safe]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} is in on [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - who [dreamed up]{"entity":"phrase","role":"verb"} [the fake fleet contract]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [leaked]{"entity":"phrase","role":"verb"} that [we]{"entity":"phrase","role":"subject"} were [watching]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - who [connected]{"entity":"phrase","role":"verb"} u two
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - who [authorises]{"entity":"phrase","role":"verb"} [payments]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - Who really [owns]{"entity":"phrase","role":"verb"} [the place]{"entity":"phrase","role":"object"}, Arben?
- intent: ask_doing
  examples: |
    - what did [the courier]{"entity":"phrase","role":"subject"} do [while]{"entity":"phrase","role":"time"} u [counted]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_duration
  examples: |
    - How long does [he]{"entity":"phrase","role":"subject"} [hang about]{"entity":"phrase","role":"verb"}?
    - how long does [one car]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - how long u [had]{"entity":"phrase","role":"verb"} [the cat]{"entity":"phrase","role":"object"}
- intent: ask_how
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} into [the cabin]{"entity":"phrase","role":"goal"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back to [him]{"entity":"phrase","role":"company"}?
    - How did [the money]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"}, in bundles?
- intent: ask_how
  metadata: {topic: advice}
  examples: |
    - how would u [catch]{"entity":"phrase","role":"verb"} [terry]{"entity":"phrase","role":"object"} if u were me
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - how is it fair [lorraine]{"entity":"phrase","role":"subject"} [takes the heat]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [busy]{"entity":"phrase","role":"quality"} do you get of [a Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - how does [the courier]{"entity":"phrase","role":"subject"} [act]{"entity":"phrase","role":"verb"} when he comes
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - [relieved]{"entity":"phrase","role":"quality"} its over? how u feeling
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will you [get by]{"entity":"phrase","role":"verb"} once it's shut?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} to keep it under ten thousand?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [fall in]{"entity":"phrase","role":"verb"} with [Terry Voss]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - how'd [the vat inspection]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}
    - And how did [that sit-down with him]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: phone}
  examples: |
    - How do you [get hold]{"entity":"phrase","role":"verb"} of [Terry]{"entity":"phrase","role":"company"}, do you text?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [a wash]{"entity":"phrase","role":"subject"} [get rung up]{"entity":"phrase","role":"verb"}, in the normal run of things?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - What's [Lorraine]{"entity":"phrase","role":"subject"} to you, exactly?
- intent: ask_until
  examples: |
    - What time are you [open]{"entity":"phrase","role":"quality"} till?
- intent: ask_what
  examples: |
    - what was in [the holdall]{"entity":"phrase","role":"place"}
    - which [bank]{"entity":"phrase","role":"asked"}
    - what did [lorraine]{"entity":"phrase","role":"subject"} [shred]{"entity":"phrase","role":"verb"}
    - What was on [the memory stick]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What do you [suggest]{"entity":"phrase","role":"verb"} I do next, Arben?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What does [he]{"entity":"phrase","role":"subject"} [turn up]{"entity":"phrase","role":"verb"} in, what motor?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What do you [understand]{"entity":"phrase","role":"verb"} this is all about?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [sort of temper]{"entity":"phrase","role":"asked"} was [Terry]{"entity":"phrase","role":"subject"} in [on Friday]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - what do u [do]{"entity":"phrase","role":"verb"} there all day if u dont wash cars
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [becomes]{"entity":"phrase","role":"verb"} of [your girls]{"entity":"phrase","role":"object"} now, Arben?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do [the locals]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [Terry]{"entity":"phrase","role":"subject"} does for a living?
    - whats [the talk]{"entity":"phrase","role":"subject"} on [the estate]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - whats [ur job title]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean by [special customers]{"entity":"phrase","role":"object"}, Arben?
    - "[investor]{"entity":"phrase","role":"object"}" as in?
    - whats "[the friday wash]{"entity":"phrase","role":"object"}" code for
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - [his name]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - u tried to quit and what was [the result]{"entity":"phrase","role":"subject"}
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} for a crust before the car wash?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - what [steps]{"entity":"phrase","role":"asked"} did u [take]{"entity":"phrase","role":"verb"} to not get caught
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the system]{"entity":"phrase","role":"subject"} for banking the takings?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [treat]{"entity":"phrase","role":"verb"} yourself to with [your share]{"entity":"phrase","role":"means"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - whats actually [going on]{"entity":"phrase","role":"verb"} at [that place]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - what [kind of safe]{"entity":"phrase","role":"asked"} is it
- intent: ask_when
  examples: |
    - When did [the Audi]{"entity":"phrase","role":"subject"} [pull out]{"entity":"phrase","role":"verb"} again?
    - when were u [last]{"entity":"phrase","role":"pick"} at [terrys]{"entity":"phrase","role":"place"}
    - When did you [sign]{"entity":"phrase","role":"verb"} [the lease]{"entity":"phrase","role":"object"}?
    - When did [Ilir]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back with [the paying-in book]{"entity":"phrase","role":"object"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [go]{"entity":"phrase","role":"verb"} up in [that ceiling]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did u [agree]{"entity":"phrase","role":"verb"} to it, like when did u decide
    - when did u [decide]{"entity":"phrase","role":"verb"} to do a runner
- intent: ask_when
  metadata: {topic: past}
  examples: |
    - when did u [move]{"entity":"phrase","role":"verb"} to [this country]{"entity":"phrase","role":"goal"}
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - when did [u and lorraine]{"entity":"phrase","role":"subject"} [get together]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - where to [after that]{"entity":"phrase","role":"time"}
    - Where did you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [over the weekend]{"entity":"phrase","role":"time"}?
    - Where does [Lorraine]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [the ticket books]{"entity":"phrase","role":"object"}?
    - where'd u [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [last friday]{"entity":"phrase","role":"time"}
    - where did [the audi]{"entity":"phrase","role":"subject"} [head]{"entity":"phrase","role":"verb"}
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the second book]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - where should i [follow]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}, point me
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [the real ledger]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where will you all [live]{"entity":"phrase","role":"verb"} if they take the house?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Whereabouts is [home]{"entity":"phrase","role":"subject"}?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - Where did you [pick]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up, about the raid?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where does [the cash]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from
- intent: ask_who
  examples: |
    - Who was [the second envelope]{"entity":"phrase","role":"subject"} for?
    - who did [terry]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"}
    - who was [the 9k transfer]{"entity":"phrase","role":"subject"} for
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - who did u [tell]{"entity":"phrase","role":"verb"} abt [the bags]{"entity":"phrase","role":"object"}
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who is it you daren't [name]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - why did [ilir]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} to [the bank]{"entity":"phrase","role":"goal"}
    - why [get involved]{"entity":"phrase","role":"verb"}
    - what was [the flight]{"entity":"phrase","role":"subject"} for
    - Why did [the landlord]{"entity":"phrase","role":"subject"} [call round]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [chuck in]{"entity":"phrase","role":"verb"} [the taxis]{"entity":"phrase","role":"object"}, Arben?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - why were u [screaming]{"entity":"phrase","role":"verb"} at [the accountant]{"entity":"phrase","role":"company"}
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - why did u actually [book]{"entity":"phrase","role":"verb"} [that flight]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: security}
  examples: |
    - Why has [a car wash]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [a steel door and six cameras]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [a car wash]{"entity":"phrase","role":"object"} and not [a chip shop]{"entity":"phrase","role":"excluded"}?
    - why'd [terry]{"entity":"phrase","role":"subject"} [pick]{"entity":"phrase","role":"verb"} u out of everyone
    - Why [that branch]{"entity":"phrase","role":"place"} in particular, Arben?
    - Why [Fridays]{"entity":"phrase","role":"time"}, of all days?
- intent: assert
  examples: |
    - You [paid in]{"entity":"phrase","role":"verb"} [nine thousand]{"entity":"phrase","role":"object"} [on the third]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - u [cooked]{"entity":"phrase","role":"verb"} [the books]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Lorraine]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} all along, I take it.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - u [put]{"entity":"phrase","role":"verb"} [it all]{"entity":"phrase","role":"object"} in ur nephews name so he'd go down not u
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must be [worried sick]{"entity":"phrase","role":"quality"}.
    - u must be [exhausted]{"entity":"phrase","role":"quality"} by all this
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - u [split]{"entity":"phrase","role":"verb"} [the deposits]{"entity":"phrase","role":"object"} [intentionally]{"entity":"phrase","role":"quality"}
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [varied]{"entity":"phrase","role":"verb"} [the branches]{"entity":"phrase","role":"object"} so no cashier would remember you.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So that's what [paid]{"entity":"phrase","role":"verb"} for [the school fees]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You [resent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, don't you, for treating you like a skivvy?
- intent: assert
  metadata: {topic: romance}
  examples: |
    - [terry and lorraine]{"entity":"phrase","role":"subject"} r [a couple]{"entity":"phrase","role":"object"} arent they
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - ur more [scared]{"entity":"phrase","role":"quality"} of [him]{"entity":"phrase","role":"object"} than me
- intent: bait
  metadata: {topic: warning}
  examples: |
    - we're pulling [the water meter]{"entity":"phrase","role":"evidence"} readings btw
    - My accountant's going over [every page]{"entity":"phrase","role":"evidence"}, Arben, is she going to be cross with you?
    - ill be checking all those plates
- intent: catch_slip
  examples: |
    - i didnt say [drugs]{"entity":"phrase","role":"object"}
    - Who brought up [Terry]{"entity":"phrase","role":"object"}, Arben, because it wasn't me?
    - how'd u know it was [a black audi]{"entity":"phrase","role":"object"}, i just said a car
    - We've told nobody about [the ceiling]{"entity":"phrase","role":"object"}.
    - funny, [the amount]{"entity":"phrase","role":"object"} was never mentioned
- intent: charge
  examples: |
    - charge [arben]{"entity":"phrase","role":"object"} w laundering thru [fake tickets]{"entity":"phrase","role":"means"} based on [the water bills]{"entity":"phrase","role":"evidence"}
    - I'm charging you, Arben, with washing Voss's money [because you were in hock to him]{"entity":"phrase","role":"reason"}.
- intent: check_claim
  examples: |
    - check [the fleet contract]{"entity":"phrase","role":"object"}
    - Let's run that past [the bank]{"entity":"phrase","role":"company"} and see if it's true.
    - check pls
    - check [the loan]{"entity":"phrase","role":"object"} w [the bank]{"entity":"phrase","role":"company"}
- intent: cite_evidence
  examples: |
    - [our camera]{"entity":"phrase","role":"evidence"} counted 11 cars
    - [A cashier]{"entity":"phrase","role":"evidence"} saw you come in [three times in one day]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - That'll do for today, Arben, thanks ever so.
- intent: compare
  examples: |
    - [lorraine]{"entity":"phrase","role":"subject"} says u [gave]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} [the numbers]{"entity":"phrase","role":"object"}
    - [Your nephew]{"entity":"phrase","role":"subject"} reckons you get [thirty cars]{"entity":"phrase","role":"object"} on a good day.
    - [terry]{"entity":"phrase","role":"subject"} says hes [never]{"entity":"phrase","role":"negation"} [met]{"entity":"phrase","role":"verb"} u
    - You call it [a loan]{"entity":"phrase","role":"object"}, and [your wife]{"entity":"phrase","role":"subject"} calls it [wages]{"entity":"phrase","role":"object"}.
    - do [1]{"entity":"phrase","role":"number"} and [9]{"entity":"phrase","role":"number"} match
    - According to [Ilir]{"entity":"phrase","role":"subject"}, you [lock]{"entity":"phrase","role":"verb"} [the cabin]{"entity":"phrase","role":"object"} [every Friday]{"entity":"phrase","role":"time"}.
    - not how [the landlord]{"entity":"phrase","role":"subject"} tells it
    - But [Mr Singh]{"entity":"phrase","role":"subject"} told me his firm [never]{"entity":"phrase","role":"negation"} [used]{"entity":"phrase","role":"verb"} you.
- intent: doubt
  examples: |
    - lol no
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - looks super dodgy u gotta admit
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [takings]{"entity":"phrase","role":"subject"} [triple]{"entity":"phrase","role":"verb"} [the month terry gets out]{"entity":"phrase","role":"time"}, crazy
    - and [the hard drive]{"entity":"phrase","role":"subject"} [fried]{"entity":"phrase","role":"verb"} [yesterday]{"entity":"phrase","role":"time"}, of course it did
    - every receipt in the same pen, pure luck i guess
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Four hundred cars]{"entity":"phrase","role":"object"} a day, with two buckets?
    - ppl [washing]{"entity":"phrase","role":"verb"} [cars]{"entity":"phrase","role":"object"} in [a blizzard]{"entity":"phrase","role":"time"}. right
    - the math aint mathing, thats a car every minute
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - forgot ur biggest customers name. sure
    - You rattled [that figure]{"entity":"phrase","role":"object"} off very pat for two years ago.
- intent: explain
  examples: |
    - Square that circle for me, Arben.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Cash in the ceiling, Arben, what am I meant to think?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Every deposit a whisker under the limit, purely by luck?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Who [tips]{"entity":"phrase","role":"verb"} [fifty pounds]{"entity":"phrase","role":"object"} on a six pound wash?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - why would [ur nephew]{"entity":"phrase","role":"subject"} [lie]{"entity":"phrase","role":"verb"} tho
    - What's in it for [Mr Singh]{"entity":"phrase","role":"company"} to [fib]{"entity":"phrase","role":"verb"}?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - He comes every Friday and you can't [remember]{"entity":"phrase","role":"verb"} [his face]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - no [the other book]{"entity":"phrase","role":"object"}
    - Let me put it another way, I mean [this year]{"entity":"phrase","role":"time"}.
    - i mean [ur own account]{"entity":"phrase","role":"object"} not the shops
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - u dont mind us [looking]{"entity":"phrase","role":"verb"} round [ur house]{"entity":"phrase","role":"place"} then
    - All right with you if we [copy]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What would have happened if you'd [said no]{"entity":"phrase","role":"verb"}?
    - if [the bank]{"entity":"phrase","role":"subject"} had [lent]{"entity":"phrase","role":"verb"} u [it]{"entity":"phrase","role":"object"} would u have touched his money
    - Would you have [got on]{"entity":"phrase","role":"verb"} [that plane]{"entity":"phrase","role":"object"} if we'd come a day later?
- intent: promise
  examples: |
    - give me terry and ill get u a deal
- intent: quote
  examples: |
    - u said [business]{"entity":"phrase","role":"subject"} was [dead]{"entity":"phrase","role":"quality"}
- intent: remark
  examples: |
    - [friday]{"entity":"phrase","role":"time"}, [black audi]{"entity":"phrase","role":"subject"} [rolls up]{"entity":"phrase","role":"verb"}
    - So it's [a wet Tuesday]{"entity":"phrase","role":"time"} and [the lads]{"entity":"phrase","role":"subject"} are [playing]{"entity":"phrase","role":"verb"} [cards]{"entity":"phrase","role":"object"}.
    - So [the bag]{"entity":"phrase","role":"subject"}'s on [your desk]{"entity":"phrase","role":"place"} and [the blind]{"entity":"phrase","role":"subject"}'s [down]{"entity":"phrase","role":"quality"}.
- intent: verify
  examples: |
    - Did you [go]{"entity":"phrase","role":"verb"} [anywhere else]{"entity":"phrase","role":"goal"} before the bank?
    - [talked]{"entity":"phrase","role":"verb"} to [terry]{"entity":"phrase","role":"company"} [since the raid]{"entity":"phrase","role":"time"}?
    - did [ilir]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u count it
    - werent u [closed]{"entity":"phrase","role":"quality"} [all january]{"entity":"phrase","role":"time"}
    - Wasn't [the jet wash]{"entity":"phrase","role":"subject"} [broken]{"entity":"phrase","role":"quality"}?
    - did [anything]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} by [post]{"entity":"phrase","role":"means"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [collect]{"entity":"phrase","role":"verb"} [the bag]{"entity":"phrase","role":"object"}?
    - was [anything]{"entity":"phrase","role":"subject"} [written]{"entity":"phrase","role":"verb"} on [it]{"entity":"phrase","role":"place"}
    - Did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}?
    - [safe]{"entity":"phrase","role":"subject"} [full]{"entity":"phrase","role":"quality"}?
    - did [he]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [his car]{"entity":"phrase","role":"object"} washed at least
    - Doesn't [the cabin]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a back door]{"entity":"phrase","role":"object"}?
    - Did you [count]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in front of [him]{"entity":"phrase","role":"company"}?
    - Did [Terry]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"} of [the car]{"entity":"phrase","role":"source"}?
    - u [swing by]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"place"} [first]{"entity":"phrase","role":"pick"}?
    - did [anything]{"entity":"phrase","role":"subject"} [go missing]{"entity":"phrase","role":"verb"} from [the bags]{"entity":"phrase","role":"source"}
    - Didn't [the bank]{"entity":"phrase","role":"subject"} [write]{"entity":"phrase","role":"verb"} to you [in June]{"entity":"phrase","role":"time"}?
    - has [lorraine]{"entity":"phrase","role":"subject"} [been in]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
    - Did [anyone]{"entity":"phrase","role":"subject"} [sign]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}?
    - did u [wash]{"entity":"phrase","role":"verb"} [the audi]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - u any good w [spreadsheets]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - Do you appreciate the impression that gives?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - do [the washers]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} whats going on
    - Has [your wife]{"entity":"phrase","role":"subject"} [guessed]{"entity":"phrase","role":"verb"}, Arben?
    - does [terry]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} ur here
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Are you going to [let]{"entity":"phrase","role":"verb"} [those lads with the sponges]{"entity":"phrase","role":"object"} pay for this?
    - so [ilir]{"entity":"phrase","role":"subject"} [gets deported]{"entity":"phrase","role":"verb"} and ur fine w that
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Will you [open]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} for us of your own accord?
    - can we [bring]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"} thru [the cabin]{"entity":"phrase","role":"place"}, u ok w that
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [the place]{"entity":"phrase","role":"subject"} [set up]{"entity":"phrase","role":"verb"} for this from the off?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [Lorraine]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [jumpy]{"entity":"phrase","role":"quality"} [last week]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Are [the wages]{"entity":"phrase","role":"subject"} your department, Arben?
    - u [handle]{"entity":"phrase","role":"verb"} [the hiring]{"entity":"phrase","role":"object"} too?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Are you [a family man]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - u gonna [testify]{"entity":"phrase","role":"verb"} or [run]{"entity":"phrase","role":"verb"} after this
- intent: verify
  metadata: {topic: habit}
  examples: |
    - [he]{"entity":"phrase","role":"subject"} always [come]{"entity":"phrase","role":"verb"} [fridays]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - u mustve [heard]{"entity":"phrase","role":"verb"} [stories]{"entity":"phrase","role":"object"}
    - Is [anything]{"entity":"phrase","role":"subject"} being [said]{"entity":"phrase","role":"verb"} about who grassed?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [your solicitor]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you that?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [knowingly]{"entity":"phrase","role":"quality"}, yes or no
    - did u [wreck]{"entity":"phrase","role":"verb"} [the drive]{"entity":"phrase","role":"object"} [on purpose]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - he just [walked in]{"entity":"phrase","role":"verb"} one day, thats how u met?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - u knew [it]{"entity":"phrase","role":"subject"} was [drug money]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Is [Lorraine]{"entity":"phrase","role":"subject"} [telling me whoppers]{"entity":"phrase","role":"verb"}, then?
    - u think [he]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} [all that]{"entity":"phrase","role":"object"} up
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - When you say [rounding up]{"entity":"phrase","role":"object"}, you mean inventing?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Were you [in the red]{"entity":"phrase","role":"quality"} back then?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [the bank]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you [the loan]{"entity":"phrase","role":"object"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - u [ran]{"entity":"phrase","role":"verb"} [a cafe]{"entity":"phrase","role":"object"} once right
- intent: verify
  metadata: {topic: pets}
  examples: |
    - [the alsatian]{"entity":"phrase","role":"subject"} [ur pet]{"entity":"phrase","role":"object"}?
    - Have [your girls]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [any pets]{"entity":"phrase","role":"object"}?
    - Is [that parrot in the cabin]{"entity":"phrase","role":"subject"} your own?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [run]{"entity":"phrase","role":"verb"} [the taps]{"entity":"phrase","role":"object"} so the water bill would match?
    - [burner phones]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - is [every car]{"entity":"phrase","role":"subject"} meant to [get]{"entity":"phrase","role":"verb"} [a ticket]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - u [send]{"entity":"phrase","role":"verb"} [ur cut]{"entity":"phrase","role":"object"} [abroad]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you and [Terry]{"entity":"phrase","role":"company"} [been at loggerheads]{"entity":"phrase","role":"verb"}?
    - Any [hard feelings]{"entity":"phrase","role":"object"} between you and [Ilir]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [clean record]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [rue]{"entity":"phrase","role":"verb"} [the day]{"entity":"phrase","role":"object"}, Arben?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - ever [think]{"entity":"phrase","role":"verb"} of [telling]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"company"}, did u try
    - Did you [go]{"entity":"phrase","role":"verb"} to [the police]{"entity":"phrase","role":"company"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [threatened]{"entity":"phrase","role":"anchor_verb"} you?
    - u ever [raise]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} w [ur accountant]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: romance}
  examples: |
    - u [sleeping]{"entity":"phrase","role":"verb"} w [the bookkeeper]{"entity":"phrase","role":"company"}?
    - Is there [another woman]{"entity":"phrase","role":"subject"}, Arben?
- intent: verify
  metadata: {topic: security}
  examples: |
    - is [the cabin]{"entity":"phrase","role":"subject"} [guarded]{"entity":"phrase","role":"quality"} [overnight]{"entity":"phrase","role":"time"}
    - do [the cams]{"entity":"phrase","role":"subject"} [cover]{"entity":"phrase","role":"verb"} [the forecourt]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - has [terry]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} [ur family]{"entity":"phrase","role":"object"}
    - Are you [going down]{"entity":"phrase","role":"verb"} for [somebody else's sake]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - ever [see]{"entity":"phrase","role":"verb"} inside [the bags]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Have you been [getting]{"entity":"phrase","role":"verb"} [any kip]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are [those Marlboros]{"entity":"phrase","role":"subject"} yours, Arben, do you smoke?
    - u [tried]{"entity":"phrase","role":"verb"} [quitting]{"entity":"phrase","role":"verb"} [the cigs]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: total}
  examples: |
    - [half a mil]{"entity":"phrase","role":"object"} all in?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - wasnt it [snowing]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - He's your landlord, then he's your cousin, then he's a customer, Arben.
- intent: why_lie
  examples: |
    - Why keep [the second book]{"entity":"phrase","role":"object"} from me?
- intent: why_not
  examples: |
    - why no [card machine]{"entity":"phrase","role":"object"}, why not [get]{"entity":"phrase","role":"verb"} one
