version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - what [sanctuary]{"entity":"phrase","role":"object"}
    - Tell me about [Duchess]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the bird]{"entity":"phrase","role":"object"} for me, Wendy.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Shall we have what truly happened now, Wendy?
- intent: ask_amount
  examples: |
    - how much is [the parrot]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Bird, cage and seed, what's [that]{"entity":"phrase","role":"subject"} altogether?
    - how much has [all this]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"} u overall
- intent: ask_choice
  examples: |
    - Was it [for her sake]{"entity":"phrase","role":"reason"} or [for yours]{"entity":"phrase","role":"reason"}?
    - Did [she]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} in [the boot]{"entity":"phrase","role":"goal"} or on [the seat]{"entity":"phrase","role":"goal"}?
    - [to save her]{"entity":"phrase","role":"reason"} or [to get back at him]{"entity":"phrase","role":"reason"}
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [the buyer]{"entity":"phrase","role":"subject"} [gentle]{"entity":"phrase","role":"quality"} or [rough in his manner]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [birds]{"entity":"phrase","role":"asked"} are in [that room]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - How many [animals]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"}, Wendy?
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - how many [cameras]{"entity":"phrase","role":"asked"} in [there]{"entity":"phrase","role":"place"}
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - how many [animals]{"entity":"phrase","role":"asked"} have u [taken]{"entity":"phrase","role":"verb"} in total
    - And how many [visits]{"entity":"phrase","role":"asked"} does that make in all?
- intent: ask_doer
  examples: |
    - Who [opened up]{"entity":"phrase","role":"verb"} [on Friday]{"entity":"phrase","role":"time"}?
    - who [cleaned]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [has]{"entity":"phrase","role":"verb"} [cage keys]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was [aware]{"entity":"phrase","role":"quality"} she was being collected Friday?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - who u reckon has [her]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [thought]{"entity":"phrase","role":"verb"} of it first, you or your sister?
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - whos gonna [look after]{"entity":"phrase","role":"verb"} [ur mum]{"entity":"phrase","role":"object"} now
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [said]{"entity":"phrase","role":"verb"} [the buyer]{"entity":"phrase","role":"subject"} was [dodgy]{"entity":"phrase","role":"quality"}
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - who [set]{"entity":"phrase","role":"verb"} u up w [him]{"entity":"phrase","role":"company"}
- intent: ask_doing
  examples: |
    - what did u do [friday morning]{"entity":"phrase","role":"time"}
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - what were u really doing back at [the shop]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - How long did [he]{"entity":"phrase","role":"subject"} [stand]{"entity":"phrase","role":"verb"} by [the cage]{"entity":"phrase","role":"place"}?
    - How long was [the drive]{"entity":"phrase","role":"subject"} with her in the back?
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - how long were u [planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How many years have you [done]{"entity":"phrase","role":"verb"} at [Batt's]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [let]{"entity":"phrase","role":"verb"} yourself [in]{"entity":"phrase","role":"goal"}?
    - How did you [coax]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} into [the carrier]{"entity":"phrase","role":"goal"}?
    - how'd u [get]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} up into [the loft]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: advice}
  examples: |
    - How would you [handle]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} in my position?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the customer]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you, his manner I mean?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} when he put the price on her?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [discover]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"}'d been [sold]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how'd u [get in contact]{"entity":"phrase","role":"verb"} w [the sanctuary lady]{"entity":"phrase","role":"company"} originally
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did u [find out]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"} was [gone]{"entity":"phrase","role":"quality"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - And how did you [get on]{"entity":"phrase","role":"verb"} at [the bird show]{"entity":"phrase","role":"place"}, any rosettes?
    - how'd [the vet visit]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - how'd u [stop]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} squawking and giving u away
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - hows [closing]{"entity":"phrase","role":"subject"} meant to [go]{"entity":"phrase","role":"verb"}, step by step
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - ok how did [she]{"entity":"phrase","role":"subject"} actually [get out]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How does [the shop alarm]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
- intent: ask_until
  examples: |
    - til when did [kai]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - what was in [the shoebox]{"entity":"phrase","role":"place"}
    - what did [the customer]{"entity":"phrase","role":"subject"} [buy]{"entity":"phrase","role":"verb"}
    - What did [Kai]{"entity":"phrase","role":"subject"} [sweep up]{"entity":"phrase","role":"verb"}?
    - what was under [the blanket]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - ur the expert, what should i be [looking]{"entity":"phrase","role":"verb"} for
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What [car]{"entity":"phrase","role":"asked"} do you [run]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What were you [lugging]{"entity":"phrase","role":"verb"} to [the car]{"entity":"phrase","role":"goal"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [the buyer]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What are [your jobs]{"entity":"phrase","role":"subject"} round [the shop]{"entity":"phrase","role":"place"}, Wendy?
    - whats [a normal shift]{"entity":"phrase","role":"subject"} [involve]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will you [do]{"entity":"phrase","role":"verb"} for a living after this?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - whats [the plaster]{"entity":"phrase","role":"subject"} for, u hurt
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the scuttlebutt]{"entity":"phrase","role":"subject"} in bird circles?
    - What do [the other shopkeepers]{"entity":"phrase","role":"subject"} [whisper]{"entity":"phrase","role":"verb"} about [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - what do u mean "[somewhere better]{"entity":"phrase","role":"object"}"
    - [Rehomed]{"entity":"phrase","role":"object"}, Wendy, and what's that a polite word for?
    - [not right]{"entity":"phrase","role":"quality"} how, what r u saying
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - whats [the parrot]{"entity":"phrase","role":"object"} called
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - Is [Mr Batt]{"entity":"phrase","role":"subject"} a decent sort, would you say?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [came]{"entity":"phrase","role":"verb"} of [the RSPCA visit]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What was [home]{"entity":"phrase","role":"subject"} like when you were little?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What [paperwork]{"entity":"phrase","role":"asked"} do you normally need to [sell]{"entity":"phrase","role":"verb"} [a grey]{"entity":"phrase","role":"object"}?
    - whats [the rule]{"entity":"phrase","role":"subject"} on taking animals home
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What would you have [done]{"entity":"phrase","role":"verb"} with [the reward money]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the ding-dong]{"entity":"phrase","role":"subject"} over, the cage?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was really in [that cat carrier]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [Kai]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back from [the post office]{"entity":"phrase","role":"source"}?
    - when were u [last]{"entity":"phrase","role":"pick"} in [the bird room]{"entity":"phrase","role":"place"}
    - when did u [clean]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"}
    - when did [batt]{"entity":"phrase","role":"subject"} [get in]{"entity":"phrase","role":"verb"} [friday]{"entity":"phrase","role":"time"}
    - when did u [last]{"entity":"phrase","role":"pick"} [feed]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [resolve]{"entity":"phrase","role":"verb"} to take her, Wendy?
- intent: ask_when
  metadata: {topic: pets}
  examples: |
    - When did you [lose]{"entity":"phrase","role":"verb"} [your old budgie]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - when'd u [crash]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [take up]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"}, Wendy?
- intent: ask_where
  examples: |
    - where'd u [drive]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"}
    - Where did you [keep]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [the first night]{"entity":"phrase","role":"time"}?
    - Where did [Mr Batt]{"entity":"phrase","role":"subject"} [spend]{"entity":"phrase","role":"verb"} [the evening]{"entity":"phrase","role":"time"}?
    - where r [the hamsters]{"entity":"phrase","role":"subject"} in relation to [the door]{"entity":"phrase","role":"place"}
    - Where did [your sister]{"entity":"phrase","role":"subject"} [wait]{"entity":"phrase","role":"verb"}?
    - where'd u [put]{"entity":"phrase","role":"verb"} [the padlock]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where would you [hunt]{"entity":"phrase","role":"verb"} for a stolen parrot, if you were me?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - wheres [duchess]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - where'd u [learn]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [shipping]{"entity":"phrase","role":"verb"} her abroad
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [come across]{"entity":"phrase","role":"verb"} [this breeder]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where did [batt]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - where'd u [train]{"entity":"phrase","role":"verb"} originally
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - And [the money he gave you]{"entity":"phrase","role":"subject"}, where's that [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - Who were [the grapes]{"entity":"phrase","role":"subject"} for?
    - who did [he]{"entity":"phrase","role":"subject"} [sell]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} to
    - Who was [the note]{"entity":"phrase","role":"subject"} addressed to?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - who'd u [alert]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} u [saw]{"entity":"phrase","role":"anchor_verb"} [the empty cage]{"entity":"phrase","role":"anchor"}
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you [shielding]{"entity":"phrase","role":"verb"}, Wendy, dear?
- intent: ask_why
  examples: |
    - why did [batt]{"entity":"phrase","role":"subject"} [move]{"entity":"phrase","role":"verb"} [the rabbits]{"entity":"phrase","role":"object"}
    - why [take]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
    - why was [the radio]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why [let]{"entity":"phrase","role":"verb"} [Kai]{"entity":"phrase","role":"object"} carry the can?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why'd u [stop]{"entity":"phrase","role":"verb"} being [a vet nurse]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - why [her]{"entity":"phrase","role":"object"} and not [the macaw]{"entity":"phrase","role":"excluded"}
    - Why [pick]{"entity":"phrase","role":"verb"} [Thursday night]{"entity":"phrase","role":"time"}?
    - why [ur sisters]{"entity":"phrase","role":"place"} of all places
    - Why [a cat carrier]{"entity":"phrase","role":"object"} rather than [her own travel cage]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - u [came]{"entity":"phrase","role":"verb"} back [at 9]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [popped]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} under [your coat]{"entity":"phrase","role":"goal"}, Wendy.
- intent: assert
  metadata: {topic: appearance}
  examples: |
    - from here it looks like u took her
- intent: assert
  metadata: {topic: blame}
  examples: |
    - [That lad]{"entity":"phrase","role":"subject"}'s been [crying]{"entity":"phrase","role":"verb"} for a week over something you did, Wendy.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [the mucking out]{"entity":"phrase","role":"subject"} all [falls]{"entity":"phrase","role":"verb"} to you.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must [miss]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} dreadfully.
    - You must have been [all of a tremble]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - So [it]{"entity":"phrase","role":"subject"} was [a pure accident]{"entity":"phrase","role":"quality"}, the window.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [parked]{"entity":"phrase","role":"verb"} round [the corner]{"entity":"phrase","role":"place"} so nobody would know the car.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u [hate]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [for selling her]{"entity":"phrase","role":"reason"}
- intent: assert
  metadata: {topic: romance}
  examples: |
    - So [Mr Batt]{"entity":"phrase","role":"subject"}'s got [a fancy woman]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - ur [scared]{"entity":"phrase","role":"quality"} of what [batt]{"entity":"phrase","role":"subject"} will do
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - That's [a smoker's cough]{"entity":"phrase","role":"object"} if ever I heard one.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - We'll be scanning [that bird's chip]{"entity":"phrase","role":"evidence"}, Wendy.
    - if i go round [ur sisters]{"entity":"phrase","role":"place"} rn what am i gonna find
    - I do follow these things up, you know.
- intent: catch_slip
  examples: |
    - I never said [her blanket]{"entity":"phrase","role":"object"} was missing too.
    - who told u abt [the towel]{"entity":"phrase","role":"object"}? not me
    - How do you know [the padlock]{"entity":"phrase","role":"object"} was left on the counter, that wasn't in the paper?
    - i havent said [what time]{"entity":"phrase","role":"object"} she went
    - Did I mention [a ransom note]{"entity":"phrase","role":"object"}, Wendy, I'm sure I didn't.
- intent: charge
  examples: |
    - I charge [Wendy]{"entity":"phrase","role":"object"} with stealing the parrot [because she couldn't bear her being sold]{"entity":"phrase","role":"reason"}.
    - charging u, evidence is [the feathers]{"entity":"phrase","role":"evidence"} + [the vet booking]{"entity":"phrase","role":"evidence"}
- intent: chat
  examples: |
    - Aren't parrots clever, my nan's could do the doorbell.
- intent: check_claim
  examples: |
    - check [whitby]{"entity":"phrase","role":"object"}
    - Please check that with [her mother]{"entity":"phrase","role":"company"}.
    - yep check it
    - Check [the bit about her mother's tablets]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [someone next door]{"entity":"phrase","role":"evidence"} saw [ur car]{"entity":"phrase","role":"object"} out back
    - What's [this receipt for a perch]{"entity":"phrase","role":"evidence"} doing in your bag?
- intent: compare
  examples: |
    - [Kai]{"entity":"phrase","role":"subject"} says you [sent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} [early]{"entity":"phrase","role":"time"}.
    - [batt]{"entity":"phrase","role":"subject"} claims u [offered]{"entity":"phrase","role":"verb"} to buy [her]{"entity":"phrase","role":"object"}
    - That's not what I got from [your sister]{"entity":"phrase","role":"subject"}, Wendy.
    - u say [6]{"entity":"phrase","role":"time"}, [kai]{"entity":"phrase","role":"subject"} says [half 7]{"entity":"phrase","role":"time"}
    - Put [3]{"entity":"phrase","role":"number"} against [12]{"entity":"phrase","role":"number"} for me.
    - per [the vet]{"entity":"phrase","role":"subject"} u [booked]{"entity":"phrase","role":"verb"} [an appointment]{"entity":"phrase","role":"object"}
    - [Mrs Okafor]{"entity":"phrase","role":"subject"} tells me you [borrowed]{"entity":"phrase","role":"verb"} [her carrier]{"entity":"phrase","role":"object"}.
    - so why does [batt]{"entity":"phrase","role":"subject"} say u [had]{"entity":"phrase","role":"verb"} [the only key]{"entity":"phrase","role":"object"}
- intent: doubt
  examples: |
    - mm sure
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - feathers in ur car wendy, its not a great look
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - and ur sister randomly [gets]{"entity":"phrase","role":"verb"} [a parrot]{"entity":"phrase","role":"object"} [that week]{"entity":"phrase","role":"time"}
    - Same breed, same name, same missing toe, well I never.
    - camera off the one night. wild
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - A parrot that undoes a padlock and shuts the door behind her?
    - [10kg of parrot mix]{"entity":"phrase","role":"object"} for sparrows. k
    - Nobody [buys]{"entity":"phrase","role":"verb"} [a perch]{"entity":"phrase","role":"object"} as an ornament, Wendy.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - [batt]{"entity":"phrase","role":"subject"}, [kai]{"entity":"phrase","role":"subject"}, [the vet]{"entity":"phrase","role":"subject"}, all [liars]{"entity":"phrase","role":"quality"} apparently
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - u dont [remember]{"entity":"phrase","role":"verb"} if u locked it. u. the careful one
- intent: explain
  examples: |
    - How come, Wendy?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Can't you see how it must seem?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - [She]{"entity":"phrase","role":"subject"} [vanishes]{"entity":"phrase","role":"verb"} [the night before she's collected]{"entity":"phrase","role":"time"}, isn't that convenient?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Isn't [Whitby]{"entity":"phrase","role":"place"} rather far to [go]{"entity":"phrase","role":"verb"} for chips?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Whyever would [your sister]{"entity":"phrase","role":"subject"} [invent]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How is it you [recall]{"entity":"phrase","role":"verb"} [his shoes]{"entity":"phrase","role":"object"} so perfectly?
- intent: follow_up
  examples: |
    - no i mean [the little cage]{"entity":"phrase","role":"object"}
    - And [the morning after]{"entity":"phrase","role":"time"}?
    - I mean [the Thursday before]{"entity":"phrase","role":"time"}, dear.
- intent: hypothetical
  metadata: {topic: blame}
  examples: |
    - if he got fired for it would u have [kept quiet]{"entity":"phrase","role":"verb"}
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - mind if we [check]{"entity":"phrase","role":"verb"} [ur boot]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - what if [she]{"entity":"phrase","role":"subject"}'d [died]{"entity":"phrase","role":"verb"} in [the car]{"entity":"phrase","role":"place"}
    - If [he]{"entity":"phrase","role":"subject"}'d [sold]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} to someone kind, would you have left it?
    - would u have [brought]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} back eventually
    - Supposing [Mr Batt]{"entity":"phrase","role":"subject"} had [come back]{"entity":"phrase","role":"verb"} for his hat?
- intent: quote
  examples: |
    - u said u [went]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"}
- intent: remark
  examples: |
    - so [shops]{"entity":"phrase","role":"subject"} [dark]{"entity":"phrase","role":"quality"}, just [the fish tanks]{"entity":"phrase","role":"subject"} [glowing]{"entity":"phrase","role":"verb"}
    - Now, [Thursday]{"entity":"phrase","role":"time"}, you've [turned]{"entity":"phrase","role":"verb"} [the sign]{"entity":"phrase","role":"object"} round.
    - ok so [shes]{"entity":"phrase","role":"subject"} in [the carrier]{"entity":"phrase","role":"place"}, [engines]{"entity":"phrase","role":"subject"} [running]{"entity":"phrase","role":"verb"}
- intent: repeat
  examples: |
    - say that again?
- intent: verify
  examples: |
    - Did you [break]{"entity":"phrase","role":"verb"} [your journey]{"entity":"phrase","role":"object"} anywhere?
    - u [heard]{"entity":"phrase","role":"verb"} from [the buyer]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}
    - did [mrs okafor]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} u
    - wasnt [the window]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"}
    - Hadn't [the buyer]{"entity":"phrase","role":"subject"} already [paid]{"entity":"phrase","role":"verb"}?
    - did [anything else]{"entity":"phrase","role":"subject"} [escape]{"entity":"phrase","role":"verb"}
    - Had [anyone]{"entity":"phrase","role":"subject"} [fed]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
    - was [anything]{"entity":"phrase","role":"subject"} in [the cage]{"entity":"phrase","role":"place"} [next morning]{"entity":"phrase","role":"time"}
    - [by urself]{"entity":"phrase","role":"alone"} [after 6]{"entity":"phrase","role":"time"}?
    - Was [the heater]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - can [the parrot]{"entity":"phrase","role":"subject"} [talk]{"entity":"phrase","role":"verb"}
    - Did [the shop cat]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} into [the bird room]{"entity":"phrase","role":"goal"}?
    - Did [she]{"entity":"phrase","role":"subject"} [bite]{"entity":"phrase","role":"verb"} [the customer]{"entity":"phrase","role":"object"}?
    - Didn't you [hang]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} back up?
    - did [the buyer]{"entity":"phrase","role":"subject"} [hold]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
    - Did you [pull in]{"entity":"phrase","role":"verb"} at [the services]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [topple over]{"entity":"phrase","role":"verb"}?
    - wasnt [her wing]{"entity":"phrase","role":"subject"} [clipped]{"entity":"phrase","role":"quality"}
    - Have you [been]{"entity":"phrase","role":"verb"} to see [her]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [buy]{"entity":"phrase","role":"verb"} [parrot food]{"entity":"phrase","role":"object"} [that week]{"entity":"phrase","role":"time"}
    - Did [the puppies]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you [handle]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} without getting bitten?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [your sister]{"entity":"phrase","role":"subject"} [lend a hand]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [ur sister]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} theres a parrot in her loft
    - Does [Mr Batt]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"} you, do you think?
    - [kai]{"entity":"phrase","role":"subject"} [figure]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - u [let]{"entity":"phrase","role":"verb"} [kai]{"entity":"phrase","role":"object"} think it was his fault??
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Could we [pop up]{"entity":"phrase","role":"verb"} and [see]{"entity":"phrase","role":"verb"} [your spare room]{"entity":"phrase","role":"object"}, with your blessing?
    - do we have ur permission to [read]{"entity":"phrase","role":"verb"} [ur emails]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: decision}
  examples: |
    - [impulse thing]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - was [batt]{"entity":"phrase","role":"subject"} [panicking]{"entity":"phrase","role":"verb"}
    - Has [young Kai]{"entity":"phrase","role":"subject"} been [quieter than usual]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - r u the one who [feeds]{"entity":"phrase","role":"verb"} [the birds]{"entity":"phrase","role":"object"}, is that ur role
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you think you'll be [allowed]{"entity":"phrase","role":"verb"} near animals again?
    - gonna [try]{"entity":"phrase","role":"verb"} and see her again after this?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you generally [cover]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} up at night?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - [customers]{"entity":"phrase","role":"subject"} [talk]{"entity":"phrase","role":"verb"} abt [batt]{"entity":"phrase","role":"object"}?
    - heard [any rumors]{"entity":"phrase","role":"object"} abt smuggling
- intent: verify
  metadata: {topic: home}
  examples: |
    - u [live]{"entity":"phrase","role":"verb"} w [ur mum]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [overhear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, is that how?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} open [deliberately]{"entity":"phrase","role":"quality"}?
    - were u always [meaning]{"entity":"phrase","role":"verb"} to [keep]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
    - u [mean]{"entity":"phrase","role":"verb"} to [let]{"entity":"phrase","role":"verb"} [the finches]{"entity":"phrase","role":"object"} out too?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - u [meet]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} on [a parrot forum]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [she]{"entity":"phrase","role":"subject"} was [microchipped]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - so [kai]{"entity":"phrase","role":"subject"} [lied]{"entity":"phrase","role":"verb"} to me?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - "[safe]{"entity":"phrase","role":"quality"}" meaning u have her?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - genuinely cant remember or dont want to
- intent: verify
  metadata: {topic: money}
  examples: |
    - u [broke]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did [the sale]{"entity":"phrase","role":"subject"} [go thru]{"entity":"phrase","role":"verb"} in the end
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [work]{"entity":"phrase","role":"verb"} at [the zoo]{"entity":"phrase","role":"place"} years ago, Wendy?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - u [got]{"entity":"phrase","role":"verb"} [birds of ur own]{"entity":"phrase","role":"object"}?
    - [ever]{"entity":"phrase","role":"pick"} [owned]{"entity":"phrase","role":"verb"} [a parrot]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [scatter]{"entity":"phrase","role":"verb"} [those feathers]{"entity":"phrase","role":"object"} to throw us off?
    - u [unplug]{"entity":"phrase","role":"verb"} [the camera]{"entity":"phrase","role":"object"} so it wouldnt see u?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is [someone]{"entity":"phrase","role":"subject"} supposed to [count]{"entity":"phrase","role":"verb"} [the animals]{"entity":"phrase","role":"object"} each night?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - did [the 1500]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on [vet bills]{"entity":"phrase","role":"object"}
    - any of [the deposit]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - u [argue]{"entity":"phrase","role":"verb"} w [mr batt]{"entity":"phrase","role":"company"} a lot
    - any [beef]{"entity":"phrase","role":"object"} between [batt]{"entity":"phrase","role":"subject"} and [the breeder]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: regret}
  examples: |
    - would u do it again
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you ever [report]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to [the council]{"entity":"phrase","role":"company"}?
    - u [tell]{"entity":"phrase","role":"verb"} [the rspca]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you and [the seed rep]{"entity":"phrase","role":"company"} [courting]{"entity":"phrase","role":"verb"}, Wendy?
    - [boyfriend]{"entity":"phrase","role":"object"}? [girlfriend]{"entity":"phrase","role":"object"}?
    - Was there ever [a spark]{"entity":"phrase","role":"object"} with [Mr Batt]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - [cage]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [a lock]{"entity":"phrase","role":"object"}?
    - Is [the yard gate]{"entity":"phrase","role":"subject"} [kept locked]{"entity":"phrase","role":"verb"} as a rule, any bolt on it?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - r u [keeping]{"entity":"phrase","role":"verb"} [ur sister]{"entity":"phrase","role":"object"} out of it
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [spot]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} peering in?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - u [smoke]{"entity":"phrase","role":"verb"} wendy?
    - Does [anyone in your house]{"entity":"phrase","role":"subject"} [light up]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [squawk]{"entity":"phrase","role":"verb"} at all?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [anything]{"entity":"phrase","role":"subject"} [weird]{"entity":"phrase","role":"quality"} [that day]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - First the cage was locked and now you're not sure it was shut.
- intent: why_lie
  examples: |
    - Why did you say you hadn't got a sister?
- intent: why_not
  examples: |
    - why not just [buy]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why not [get on the blower]{"entity":"phrase","role":"verb"} to [us]{"entity":"phrase","role":"company"} straight away?
