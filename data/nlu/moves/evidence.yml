version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - Tell me about [the security cameras]{"entity":"phrase","role":"object"}.
    - tell me about [your tools]{"entity":"phrase","role":"object"}
- intent: ask_choice
  examples: |
    - Is [the register]{"entity":"phrase","role":"subject"} on [paper]{"entity":"phrase","role":"object"} or on [a computer]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: clothes}
  examples: |
    - [boots]{"entity":"phrase","role":"object"} or [trainers]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [cameras]{"entity":"phrase","role":"asked"} does [the gallery]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - How many [keys to the strongroom]{"entity":"phrase","role":"asked"} are there?
    - how many [phones]{"entity":"phrase","role":"asked"} do you [have]{"entity":"phrase","role":"verb"}
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - how often do you [change]{"entity":"phrase","role":"verb"} [the door code]{"entity":"phrase","role":"object"}
- intent: ask_doer
  examples: |
    - Who [does]{"entity":"phrase","role":"verb"} [the log]{"entity":"phrase","role":"object"}?
    - who [fills in]{"entity":"phrase","role":"verb"} [the gate book]{"entity":"phrase","role":"object"}
    - Who [checks]{"entity":"phrase","role":"verb"} [the CCTV]{"entity":"phrase","role":"object"}?
    - who [keeps]{"entity":"phrase","role":"verb"} [the receipts]{"entity":"phrase","role":"object"}
    - Who [draws up]{"entity":"phrase","role":"verb"} [the rota]{"entity":"phrase","role":"object"}?
    - who [signs]{"entity":"phrase","role":"verb"} [the delivery notes]{"entity":"phrase","role":"object"}
    - Who [installed]{"entity":"phrase","role":"verb"} [the cameras]{"entity":"phrase","role":"object"}?
    - who [does]{"entity":"phrase","role":"verb"} [the accounts]{"entity":"phrase","role":"object"} at [the chapel]{"entity":"phrase","role":"place"}
    - Who [looks after]{"entity":"phrase","role":"verb"} [the poison register]{"entity":"phrase","role":"object"}?
    - who [cleans]{"entity":"phrase","role":"verb"} [the knives]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a fob for the gate]{"entity":"phrase","role":"object"}?
    - who [uses]{"entity":"phrase","role":"verb"} [your workbench]{"entity":"phrase","role":"object"}
    - Who can [edit]{"entity":"phrase","role":"verb"} [the ledger]{"entity":"phrase","role":"object"}?
    - who [has]{"entity":"phrase","role":"verb"} [the password for the cameras]{"entity":"phrase","role":"object"}
    - Who [drives]{"entity":"phrase","role":"verb"} [the pickup]{"entity":"phrase","role":"object"} apart from [your father]{"entity":"phrase","role":"excluded"}?
    - who [owns]{"entity":"phrase","role":"verb"} [the shotgun]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who [saw]{"entity":"phrase","role":"verb"} you [there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - how long is [the footage]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [the sign-in system]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
    - how are [the samples]{"entity":"phrase","role":"subject"} [labelled]{"entity":"phrase","role":"verb"}
- intent: ask_what
  examples: |
    - What [size]{"entity":"phrase","role":"asked"} are [your boots]{"entity":"phrase","role":"subject"}?
    - whats [your blood type]{"entity":"phrase","role":"object"}
    - Which [bank]{"entity":"phrase","role":"asked"} do you [use]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: access}
  examples: |
    - What [tools]{"entity":"phrase","role":"asked"} do you [own]{"entity":"phrase","role":"verb"}?
    - which [doors]{"entity":"phrase","role":"asked"} does [your badge]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What is [your registration number]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what [shoes]{"entity":"phrase","role":"asked"} were you [wearing]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [Perpetua]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the ticket]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - what does [your rucksack]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - what [brand of cigarettes]{"entity":"phrase","role":"asked"} do you [smoke]{"entity":"phrase","role":"verb"}
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [use]{"entity":"phrase","role":"verb"} [your keycard]{"entity":"phrase","role":"object"}?
    - when did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [your scarf]{"entity":"phrase","role":"object"}
    - When is [the log]{"entity":"phrase","role":"subject"} [written up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where are [the cameras]{"entity":"phrase","role":"subject"}?
    - where is [the logbook]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: access}
  examples: |
    - Where do you [keep]{"entity":"phrase","role":"verb"} [your keycard]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where are [your boots]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
    - wheres [the receipt]{"entity":"phrase","role":"subject"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [buy]{"entity":"phrase","role":"verb"} [your penknife]{"entity":"phrase","role":"object"}?
    - where did you [get]{"entity":"phrase","role":"verb"} [that watch]{"entity":"phrase","role":"object"}
- intent: ask_who
  metadata: {topic: access}
  examples: |
    - Who have you [lent]{"entity":"phrase","role":"verb"} [your pass]{"entity":"phrase","role":"object"} to?
- intent: ask_why
  examples: |
    - Why do you [keep]{"entity":"phrase","role":"verb"} [a rifle]{"entity":"phrase","role":"object"}?
    - why did you [buy]{"entity":"phrase","role":"verb"} [new boots]{"entity":"phrase","role":"object"}
    - Why does [the bakery]{"entity":"phrase","role":"subject"} [need]{"entity":"phrase","role":"verb"} [a camera]{"entity":"phrase","role":"object"}?
    - why were you in [the boiler room]{"entity":"phrase","role":"place"}
- intent: bait
  examples: |
    - Any reason [your prints]{"entity":"phrase","role":"evidence"} would be on [the strongbox]{"entity":"phrase","role":"object"}?
    - any reason [your dna]{"entity":"phrase","role":"evidence"} might be in [her car]{"entity":"phrase","role":"place"}
    - If I pull [the CCTV]{"entity":"phrase","role":"evidence"}, what will I see?
    - what if i told you [someone]{"entity":"phrase","role":"evidence"} saw you
    - Would [a camera]{"entity":"phrase","role":"evidence"} have caught you near [the stables]{"entity":"phrase","role":"place"}?
    - so theres no way we'd find [blood]{"entity":"phrase","role":"evidence"} on [your jacket]{"entity":"phrase","role":"object"}
    - Is there any reason [a neighbour]{"entity":"phrase","role":"evidence"} would say you were in [the garden]{"entity":"phrase","role":"place"}?
    - If we test [your gloves]{"entity":"phrase","role":"evidence"}, will we find [petrol]{"entity":"phrase","role":"object"}?
    - could [your fingerprints]{"entity":"phrase","role":"evidence"} be on [the bottle]{"entity":"phrase","role":"object"}
    - Suppose [the door log]{"entity":"phrase","role":"evidence"} showed [your card]{"entity":"phrase","role":"object"} [at midnight]{"entity":"phrase","role":"time"}.
    - are we going to find [your hair]{"entity":"phrase","role":"evidence"} in [the cabin]{"entity":"phrase","role":"place"}
    - What would you say if I had [a photograph]{"entity":"phrase","role":"evidence"} of you at [the pier]{"entity":"phrase","role":"place"}?
    - when [the lab results]{"entity":"phrase","role":"evidence"} come back whats it gonna say
    - Might [anyone]{"entity":"phrase","role":"evidence"} have seen [your car]{"entity":"phrase","role":"object"} on [Gallows Lane]{"entity":"phrase","role":"place"}?
    - would [the tread on your boots]{"entity":"phrase","role":"evidence"} match by any chance
    - no chance [a dashcam]{"entity":"phrase","role":"evidence"} picked you up then
    - Can you think why [your handwriting]{"entity":"phrase","role":"evidence"} might turn up on [the parcel]{"entity":"phrase","role":"object"}?
    - say we had [a witness]{"entity":"phrase","role":"evidence"}, what then
    - Is it possible that [fibres from your coat]{"entity":"phrase","role":"evidence"} are on [the body]{"entity":"phrase","role":"place"}?
    - if i ask [the landlady]{"entity":"phrase","role":"evidence"} will she say the same
    - And [the toll records]{"entity":"phrase","role":"evidence"} won't show you heading [north]{"entity":"phrase","role":"goal"}?
    - we wont find [any messages]{"entity":"phrase","role":"evidence"} to [the fence]{"entity":"phrase","role":"company"} will we
    - Should I expect [your footprints]{"entity":"phrase","role":"evidence"} under [the library window]{"entity":"phrase","role":"place"}?
    - what are we going to see on [the footage]{"entity":"phrase","role":"evidence"}
    - Imagine [the chemist]{"entity":"phrase","role":"evidence"} remembered your face.
    - any chance [your satnav]{"entity":"phrase","role":"evidence"} has [the quarry]{"entity":"phrase","role":"object"} in it
    - Would there be an innocent reason for [gunpowder]{"entity":"phrase","role":"evidence"} on [your sleeve]{"entity":"phrase","role":"place"}, if we found some?
    - if we dust [the ladder]{"entity":"phrase","role":"evidence"} whose prints come up
    - Is [the mast data]{"entity":"phrase","role":"evidence"} going to put you anywhere near [the airfield]{"entity":"phrase","role":"place"}?
    - what if there was [a camera]{"entity":"phrase","role":"evidence"} you didnt know about
    - Could [the missing coins]{"entity":"phrase","role":"evidence"} possibly turn up in [your flat]{"entity":"phrase","role":"place"}?
    - so [nobody]{"entity":"phrase","role":"evidence"} is going to tell me they saw you at [the rink]{"entity":"phrase","role":"place"}
    - Were I to examine [your blotter]{"entity":"phrase","role":"evidence"}, should I find [her name]{"entity":"phrase","role":"object"} on it?
    - would [your search history]{"entity":"phrase","role":"evidence"} show anything about [antifreeze]{"entity":"phrase","role":"object"}
    - Any reason [the sniffer dog]{"entity":"phrase","role":"evidence"} might take an interest in [your van]{"entity":"phrase","role":"object"}?
    - hypothetically if [your dna]{"entity":"phrase","role":"evidence"} was on [the tape]{"entity":"phrase","role":"object"} how would it have got there
    - There wouldn't be [a receipt]{"entity":"phrase","role":"evidence"} for [rat poison]{"entity":"phrase","role":"object"} anywhere, would there?
    - if [the tapes]{"entity":"phrase","role":"evidence"} turn up will you be on them
    - Do you think [the smart meter]{"entity":"phrase","role":"evidence"} will show you were [home]{"entity":"phrase","role":"place"}?
    - is there any way [your voice]{"entity":"phrase","role":"evidence"} could be on [that recording]{"entity":"phrase","role":"object"}
    - What if [Ignatius]{"entity":"phrase","role":"evidence"} were to tell me a different story?
    - would we find [mud from the dig]{"entity":"phrase","role":"evidence"} in [your footwell]{"entity":"phrase","role":"place"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - will [your phone records]{"entity":"phrase","role":"evidence"} back that up
    - If I go through [your bank statements]{"entity":"phrase","role":"evidence"}, will anything surprise me?
- intent: cite_evidence
  examples: |
    - We found [your prints]{"entity":"phrase","role":"evidence"} on [the cash drawer]{"entity":"phrase","role":"object"}.
    - we have [cctv]{"entity":"phrase","role":"evidence"} of you
    - [Your DNA]{"entity":"phrase","role":"evidence"} is on [the rope]{"entity":"phrase","role":"object"}.
    - youre on [camera]{"entity":"phrase","role":"evidence"}
    - We have [a witness]{"entity":"phrase","role":"evidence"}.
    - [someone]{"entity":"phrase","role":"evidence"} saw you
    - [The door log]{"entity":"phrase","role":"evidence"} has you [entering]{"entity":"phrase","role":"verb"} [the vault]{"entity":"phrase","role":"goal"} [at 2:14]{"entity":"phrase","role":"time"}.
    - [your phone]{"entity":"phrase","role":"evidence"} pinged [the mast by the quarry]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}
    - I have [a receipt]{"entity":"phrase","role":"evidence"} here for [ten litres of paraffin]{"entity":"phrase","role":"object"}.
    - [Fibres from your jumper]{"entity":"phrase","role":"evidence"} were caught on [the fence]{"entity":"phrase","role":"place"}.
    - we pulled [your bank records]{"entity":"phrase","role":"evidence"} and theres [nine grand]{"entity":"phrase","role":"number"} in there
    - [The lab]{"entity":"phrase","role":"evidence"} found [arsenic]{"entity":"phrase","role":"object"} in [the marmalade]{"entity":"phrase","role":"place"}.
    - [a speed camera]{"entity":"phrase","role":"evidence"} clocked [your van]{"entity":"phrase","role":"object"} on [the coast road]{"entity":"phrase","role":"place"} [at 11]{"entity":"phrase","role":"time"}
    - [Your signature]{"entity":"phrase","role":"evidence"} appears on [every one of the false orders]{"entity":"phrase","role":"object"}.
    - we got [the bolt cutters]{"entity":"phrase","role":"evidence"} out of [your garage]{"entity":"phrase","role":"source"}
    - [Two people]{"entity":"phrase","role":"evidence"} put you at [the pavilion]{"entity":"phrase","role":"place"} [on Sunday]{"entity":"phrase","role":"time"}.
    - [the tyre tracks]{"entity":"phrase","role":"evidence"} match [your pickup]{"entity":"phrase","role":"object"}
    - My officers recovered [the missing medals]{"entity":"phrase","role":"evidence"} from [your loft]{"entity":"phrase","role":"source"} [this morning]{"entity":"phrase","role":"time"}.
    - [your badge]{"entity":"phrase","role":"evidence"} was swiped at [the server room]{"entity":"phrase","role":"place"} [at 3am]{"entity":"phrase","role":"time"}
    - [The pathologist]{"entity":"phrase","role":"evidence"} found [your skin]{"entity":"phrase","role":"object"} under [his nails]{"entity":"phrase","role":"place"}.
    - ive got [texts]{"entity":"phrase","role":"evidence"} from you to [the buyer]{"entity":"phrase","role":"company"}
    - [The cinema's records]{"entity":"phrase","role":"evidence"} show [no]{"entity":"phrase","role":"negation"} [screening]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}.
    - [ur car]{"entity":"phrase","role":"evidence"} was ticketed outside [her flat]{"entity":"phrase","role":"place"}
    - There is [a thumbprint]{"entity":"phrase","role":"evidence"} on [the decanter]{"entity":"phrase","role":"object"}, and it is yours.
    - we checked and [the garage]{"entity":"phrase","role":"evidence"} has [no]{"entity":"phrase","role":"negation"} record of you
    - According to [the rota]{"entity":"phrase","role":"evidence"}, you were the only one on duty [that night]{"entity":"phrase","role":"time"}.
    - according to [the meter]{"entity":"phrase","role":"evidence"} [the kiln]{"entity":"phrase","role":"subject"} was [running]{"entity":"phrase","role":"verb"} [till four]{"entity":"phrase","role":"time"}
    - [The handwriting on the note]{"entity":"phrase","role":"evidence"} matches yours.
    - [your smartwatch]{"entity":"phrase","role":"evidence"} logged [six thousand steps]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} you were [sleeping]{"entity":"phrase","role":"anchor_verb"}
    - [A drone]{"entity":"phrase","role":"evidence"} filmed you [crossing]{"entity":"phrase","role":"verb"} [the top field]{"entity":"phrase","role":"place"}.
    - [the wifi log]{"entity":"phrase","role":"evidence"} puts [your laptop]{"entity":"phrase","role":"object"} in [the office]{"entity":"phrase","role":"place"} [on saturday]{"entity":"phrase","role":"time"}
    - [Forensics]{"entity":"phrase","role":"evidence"} matched [the glass in your sleeve]{"entity":"phrase","role":"evidence"} to [the skylight]{"entity":"phrase","role":"object"}.
    - we found [this]{"entity":"phrase","role":"evidence"} in [your locker]{"entity":"phrase","role":"place"}
    - [The footage]{"entity":"phrase","role":"evidence"} says otherwise.
    - thats not what [the timesheet]{"entity":"phrase","role":"evidence"} says
    - But [the ticket]{"entity":"phrase","role":"evidence"} is stamped [at 6.40]{"entity":"phrase","role":"time"}.
    - [the dog's microchip]{"entity":"phrase","role":"evidence"} proves [it]{"entity":"phrase","role":"subject"} belongs to [mrs achterberg]{"entity":"phrase","role":"company"}
    - It so happens that [the auctioneer]{"entity":"phrase","role":"evidence"} kept [a copy of your letter]{"entity":"phrase","role":"evidence"}.
    - okay so we went through your bins and we found [the packaging]{"entity":"phrase","role":"evidence"}
    - [Your boot print]{"entity":"phrase","role":"evidence"}, [size eleven]{"entity":"phrase","role":"object"}, in [the flowerbed]{"entity":"phrase","role":"place"}.
    - [blood]{"entity":"phrase","role":"evidence"} on [your cuff]{"entity":"phrase","role":"place"}, his type
    - [The harbour radar]{"entity":"phrase","role":"evidence"} tracked [your boat]{"entity":"phrase","role":"object"} [leaving]{"entity":"phrase","role":"verb"} [at dawn]{"entity":"phrase","role":"time"}.
    - we have you on [tape]{"entity":"phrase","role":"evidence"} [offering]{"entity":"phrase","role":"verb"} [the guard]{"entity":"phrase","role":"company"} [money]{"entity":"phrase","role":"object"}
    - [The serial numbers]{"entity":"phrase","role":"evidence"} match [the notes in your wallet]{"entity":"phrase","role":"object"}.
    - i can prove it, [the lift camera]{"entity":"phrase","role":"evidence"} caught you
    - [Pollen on your trousers]{"entity":"phrase","role":"evidence"} comes from [one glasshouse]{"entity":"phrase","role":"source"} in the whole county.
    - [the printer history]{"entity":"phrase","role":"evidence"} shows you [printed]{"entity":"phrase","role":"verb"} [the fake permits]{"entity":"phrase","role":"object"}
    - [An audit]{"entity":"phrase","role":"evidence"} traced [the transfers]{"entity":"phrase","role":"object"} to [your account]{"entity":"phrase","role":"goal"}.
    - [The call log]{"entity":"phrase","role":"evidence"} shows [four calls]{"entity":"phrase","role":"object"} to [the victim]{"entity":"phrase","role":"company"} [that afternoon]{"entity":"phrase","role":"time"}.
    - [the sniffer dog]{"entity":"phrase","role":"evidence"} went straight to [your suitcase]{"entity":"phrase","role":"goal"}
    - [Item 3]{"entity":"phrase","role":"evidence"} puts you at [the scene]{"entity":"phrase","role":"place"}.
    - [The weather station]{"entity":"phrase","role":"evidence"} recorded [no]{"entity":"phrase","role":"negation"} [rain]{"entity":"phrase","role":"object"} [all day]{"entity":"phrase","role":"time"}.
    - [your own instagram]{"entity":"phrase","role":"evidence"} has you at [the regatta]{"entity":"phrase","role":"place"}
    - I hold in my hand [a deed bearing your name]{"entity":"phrase","role":"evidence"}.
    - [the satnav]{"entity":"phrase","role":"evidence"} says you [drove]{"entity":"phrase","role":"verb"} to [the reservoir]{"entity":"phrase","role":"goal"}
    - [Ballistics]{"entity":"phrase","role":"evidence"} tied [the bullet]{"entity":"phrase","role":"object"} to [your rifle]{"entity":"phrase","role":"means"}.
    - Why does [the camera]{"entity":"phrase","role":"evidence"} show you at [the loading bay]{"entity":"phrase","role":"place"}?
    - why does [the log]{"entity":"phrase","role":"evidence"} show [your code]{"entity":"phrase","role":"object"} [at 1am]{"entity":"phrase","role":"time"}
    - Why does [your card statement]{"entity":"phrase","role":"evidence"} show [a payment]{"entity":"phrase","role":"object"} in [Dundee]{"entity":"phrase","role":"place"}?
    - then why does [the footage]{"entity":"phrase","role":"evidence"} show you [running]{"entity":"phrase","role":"verb"}
    - Why does [the till roll]{"entity":"phrase","role":"evidence"} show [eleven refunds]{"entity":"phrase","role":"object"} [during your shift]{"entity":"phrase","role":"time"}?
    - why does [your phone]{"entity":"phrase","role":"evidence"} put you near [the canal]{"entity":"phrase","role":"place"}
    - So why does [the visitors' book]{"entity":"phrase","role":"evidence"} have [your name]{"entity":"phrase","role":"object"} in it?
    - why do [the records]{"entity":"phrase","role":"evidence"} say you [left]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}
    - Why does [this photograph]{"entity":"phrase","role":"evidence"} show you with [the deceased]{"entity":"phrase","role":"company"}?
    - why does [the tracker]{"entity":"phrase","role":"evidence"} show [the lorry]{"entity":"phrase","role":"subject"} [stopping]{"entity":"phrase","role":"verb"} for [forty minutes]{"entity":"phrase","role":"length"}
    - Why do [the scales]{"entity":"phrase","role":"evidence"} show [the crate]{"entity":"phrase","role":"subject"} was [lighter]{"entity":"phrase","role":"quality"} [after your round]{"entity":"phrase","role":"time"}?
    - why does [the x ray]{"entity":"phrase","role":"evidence"} show [a second painting]{"entity":"phrase","role":"object"} underneath
    - Why, then, does [the passenger list]{"entity":"phrase","role":"evidence"} include you?
    - why does [the receipt]{"entity":"phrase","role":"evidence"} say [two coffees]{"entity":"phrase","role":"object"}
    - Why does [the alarm panel]{"entity":"phrase","role":"evidence"} record [your fob]{"entity":"phrase","role":"object"} [at 23:52]{"entity":"phrase","role":"time"}?
    - how come [the dashcam]{"entity":"phrase","role":"evidence"} shows [your bike]{"entity":"phrase","role":"object"} outside [the mosque]{"entity":"phrase","role":"place"}
    - How come [your prints]{"entity":"phrase","role":"evidence"} are on [the inside of the case]{"entity":"phrase","role":"place"}?
    - why is [your name]{"entity":"phrase","role":"evidence"} on [the storage lease]{"entity":"phrase","role":"object"}
    - Why would [the barrier camera]{"entity":"phrase","role":"evidence"} have recorded [your plate]{"entity":"phrase","role":"object"} [at nine]{"entity":"phrase","role":"time"}, as it did?
    - why does [cctv]{"entity":"phrase","role":"evidence"} show you there
    - Why does [your browser history]{"entity":"phrase","role":"evidence"} show [searches for foxglove]{"entity":"phrase","role":"object"}?
    - why did we find [your hair]{"entity":"phrase","role":"evidence"} in [the boot of her car]{"entity":"phrase","role":"place"}
    - Why did [the night nurse]{"entity":"phrase","role":"evidence"} see you by [the drugs trolley]{"entity":"phrase","role":"place"}?
    - why does [the map app]{"entity":"phrase","role":"evidence"} have [his address]{"entity":"phrase","role":"object"} saved
    - Can you tell me why [the ledger]{"entity":"phrase","role":"evidence"} shows [a gap of four thousand]{"entity":"phrase","role":"object"}?
    - How do you explain [the receipt]{"entity":"phrase","role":"evidence"}?
    - how do you explain [the blood]{"entity":"phrase","role":"evidence"}
    - How do you explain [your fingerprints]{"entity":"phrase","role":"evidence"} on [the fuse box]{"entity":"phrase","role":"object"}?
    - how do u explain [this video]{"entity":"phrase","role":"evidence"}
    - How do you account for [the soot on your sleeves]{"entity":"phrase","role":"evidence"}?
    - explain [the scratches on your bumper]{"entity":"phrase","role":"evidence"}
    - Explain [the second set of books]{"entity":"phrase","role":"evidence"}.
    - can you explain [the cash in your freezer]{"entity":"phrase","role":"evidence"}
    - Perhaps you would care to explain [this telegram]{"entity":"phrase","role":"evidence"}.
    - how do you explain [the eggs we found in your incubator]{"entity":"phrase","role":"evidence"}
    - How do you explain [the fact that your key was in the lock]{"entity":"phrase","role":"evidence"}?
    - care to explain [these messages]{"entity":"phrase","role":"evidence"}
    - Account for [the petrol on your gloves]{"entity":"phrase","role":"evidence"}, if you can.
    - so how do you explain [the taxi booking]{"entity":"phrase","role":"evidence"} [at half two]{"entity":"phrase","role":"time"}
    - How do you explain [Rosalind's statement]{"entity":"phrase","role":"evidence"}?
    - explain [the cctv]{"entity":"phrase","role":"evidence"} then
    - What's your explanation for [the cut padlock in your van]{"entity":"phrase","role":"evidence"}?
    - help me understand [this withdrawal slip]{"entity":"phrase","role":"evidence"} with your name on
    - How do you square that with [the gym's entry log]{"entity":"phrase","role":"evidence"}?
    - how does that fit with [the photo of you at the races]{"entity":"phrase","role":"evidence"}
    - What do you say to [the chemist's register]{"entity":"phrase","role":"evidence"}?
    - explain why [your lanyard]{"entity":"phrase","role":"evidence"} was under [the stage]{"entity":"phrase","role":"place"}
    - How do you explain [the copper wire]{"entity":"phrase","role":"evidence"} and [the scrapyard docket]{"entity":"phrase","role":"evidence"}?
    - got an explanation for [the burner phone]{"entity":"phrase","role":"evidence"}
    - I should like you to explain [the sand in your turn-ups]{"entity":"phrase","role":"evidence"}.
    - What about [these gloves]{"entity":"phrase","role":"evidence"} we found?
    - what about [these keys]{"entity":"phrase","role":"evidence"} we found in [your coat]{"entity":"phrase","role":"place"}
    - What about [these letters]{"entity":"phrase","role":"evidence"} we found in [her bureau]{"entity":"phrase","role":"place"}?
    - what about [the pills]{"entity":"phrase","role":"evidence"} we found
    - And what about [this balaclava]{"entity":"phrase","role":"evidence"} from [your washing machine]{"entity":"phrase","role":"source"}?
    - what about [these bank notes]{"entity":"phrase","role":"evidence"} we dug up in [your allotment]{"entity":"phrase","role":"place"}
    - What about [the shell casings]{"entity":"phrase","role":"evidence"} my officers picked up on [your porch]{"entity":"phrase","role":"place"}?
    - ok what about [the footage of you climbing the gate]{"entity":"phrase","role":"evidence"}
    - What about [these blank passports]{"entity":"phrase","role":"evidence"} that turned up in [your desk]{"entity":"phrase","role":"place"}?
    - what about [your prints on the window]{"entity":"phrase","role":"evidence"} then
    - And [these feathers]{"entity":"phrase","role":"evidence"} we found in [your sidecar]{"entity":"phrase","role":"place"}?
    - how about [this spray can]{"entity":"phrase","role":"evidence"} we fished out of [your bin]{"entity":"phrase","role":"source"}
    - What of [the vial]{"entity":"phrase","role":"evidence"} discovered in [your dressing case]{"entity":"phrase","role":"place"}?
    - what about [the witness who saw you on the bridge]{"entity":"phrase","role":"evidence"}
    - What about [these sketches of the strongroom]{"entity":"phrase","role":"evidence"} we found?
    - and [the sim cards]{"entity":"phrase","role":"evidence"} we found taped under [your drawer]{"entity":"phrase","role":"place"} what about those
    - What about [this IOU]{"entity":"phrase","role":"evidence"}, found on [the body]{"entity":"phrase","role":"place"}?
    - what about [these truffles]{"entity":"phrase","role":"evidence"} we seized from [your stall]{"entity":"phrase","role":"source"}
    - Then what about [the wet paint we found on your ladder]{"entity":"phrase","role":"evidence"}?
    - so whats with [the wig]{"entity":"phrase","role":"evidence"} we found in [the glovebox]{"entity":"phrase","role":"place"}
    - [The verger]{"entity":"phrase","role":"evidence"} swears he saw you in [the belfry]{"entity":"phrase","role":"place"}.
    - [kasia]{"entity":"phrase","role":"evidence"} saw you [take]{"entity":"phrase","role":"verb"} [the envelope]{"entity":"phrase","role":"object"}
    - [A jogger]{"entity":"phrase","role":"evidence"} saw you by [the weir]{"entity":"phrase","role":"place"} [at six]{"entity":"phrase","role":"time"}.
    - [Captain Thorold]{"entity":"phrase","role":"evidence"} has stated that you [asked]{"entity":"phrase","role":"verb"} for [the hold key]{"entity":"phrase","role":"object"}.
    - [the neighbours]{"entity":"phrase","role":"evidence"} heard you [shouting]{"entity":"phrase","role":"verb"} at [her]{"entity":"phrase","role":"company"}
    - According to [Benedikt]{"entity":"phrase","role":"evidence"}, you [owed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [five thousand]{"entity":"phrase","role":"number"}.
    - [the cabbie]{"entity":"phrase","role":"evidence"} remembers dropping you at [the docks]{"entity":"phrase","role":"goal"}
    - [The pawnbroker]{"entity":"phrase","role":"evidence"} picked you out of a line-up.
    - [Three of the waiters]{"entity":"phrase","role":"evidence"} say you [went]{"entity":"phrase","role":"verb"} into [the cellar]{"entity":"phrase","role":"goal"} [alone]{"entity":"phrase","role":"alone"}.
    - [noor]{"entity":"phrase","role":"evidence"} reckons you [had]{"entity":"phrase","role":"verb"} [the spare key]{"entity":"phrase","role":"object"} [all week]{"entity":"phrase","role":"time"}
    - I have [a statement from the stationmaster]{"entity":"phrase","role":"evidence"} saying you [missed]{"entity":"phrase","role":"verb"} [the last train]{"entity":"phrase","role":"object"}.
    - [the kid next door]{"entity":"phrase","role":"evidence"} watched you [bury]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"}
    - [Ottoline]{"entity":"phrase","role":"evidence"} denies ever having dinner with you.
    - [your mate gaz]{"entity":"phrase","role":"evidence"} doesnt back you up
    - [A witness]{"entity":"phrase","role":"evidence"} places you outside [the jeweller's]{"entity":"phrase","role":"place"} [just before closing]{"entity":"phrase","role":"time"}.
    - [the shepherd]{"entity":"phrase","role":"evidence"} recognised [your quad bike]{"entity":"phrase","role":"object"}
    - [hamish]{"entity":"phrase","role":"evidence"} and [priya]{"entity":"phrase","role":"evidence"} both say you were [drunk]{"entity":"phrase","role":"quality"}
    - Why would [the florist]{"entity":"phrase","role":"evidence"} tell us you [ordered]{"entity":"phrase","role":"verb"} [the wreath]{"entity":"phrase","role":"object"} [a week early]{"entity":"phrase","role":"time"}?
    - why does [your son]{"entity":"phrase","role":"evidence"} say you [went out]{"entity":"phrase","role":"verb"} [again]{"entity":"phrase","role":"pick"}
    - [The housekeeper]{"entity":"phrase","role":"evidence"} overheard you [quarrelling]{"entity":"phrase","role":"verb"} with [Sir Aubrey]{"entity":"phrase","role":"company"}.
    - [Nobody at the club]{"entity":"phrase","role":"evidence"} remembers you being [there]{"entity":"phrase","role":"place"}.
    - you were seen by [a security guard]{"entity":"phrase","role":"evidence"} on [the roof]{"entity":"phrase","role":"place"}
    - You were spotted at [the kennels]{"entity":"phrase","role":"place"} by [the postwoman]{"entity":"phrase","role":"evidence"}.
    - This is [your knife]{"entity":"phrase","role":"evidence"}.
    - this is [the receipt]{"entity":"phrase","role":"evidence"}
    - This is [a still from the forecourt camera]{"entity":"phrase","role":"evidence"}.
    - this is [your handwriting]{"entity":"phrase","role":"evidence"} on [the label]{"entity":"phrase","role":"object"}
    - This is [the report from the fire investigator]{"entity":"phrase","role":"evidence"}.
    - these are [your boots]{"entity":"phrase","role":"evidence"}, from [the ditch]{"entity":"phrase","role":"source"}
    - This is [the cord he was strangled with]{"entity":"phrase","role":"evidence"}.
    - this is [a list of every call you made]{"entity":"phrase","role":"evidence"} [that night]{"entity":"phrase","role":"time"}
    - These are [the emails you deleted]{"entity":"phrase","role":"evidence"}.
    - This is exhibit [4]{"entity":"phrase","role":"number"}, [a brass candlestick]{"entity":"phrase","role":"evidence"}.
    - this is [what we found under your mattress]{"entity":"phrase","role":"evidence"}
    - Here is [your bank statement for March]{"entity":"phrase","role":"evidence"}.
    - heres [the photo]{"entity":"phrase","role":"evidence"}
    - Here's [the logbook]{"entity":"phrase","role":"evidence"}, open at [the ninth]{"entity":"phrase","role":"time"}.
    - this here is [the mould you cast the keys from]{"entity":"phrase","role":"evidence"}
    - That is [your glove]{"entity":"phrase","role":"evidence"}, recovered from [the crypt]{"entity":"phrase","role":"source"}.
    - this is [a recording of your call to the vet]{"entity":"phrase","role":"evidence"}
    - For the tape, I am showing the suspect [a blue holdall]{"entity":"phrase","role":"evidence"}.
    - I am now showing you item [5]{"entity":"phrase","role":"number"}.
    - im putting [the lottery ticket]{"entity":"phrase","role":"evidence"} on the table
    - This is [Anselm's signed statement]{"entity":"phrase","role":"evidence"}.
    - *slides [the photograph]{"entity":"phrase","role":"evidence"} across the table*
    - I show him [the torn betting slip]{"entity":"phrase","role":"evidence"}.
    - let me show you [the footage]{"entity":"phrase","role":"evidence"}
    - Take a look at [this]{"entity":"phrase","role":"evidence"}.
    - take a look at [this photo]{"entity":"phrase","role":"evidence"}
    - Take a look at [the timestamp on this ticket]{"entity":"phrase","role":"evidence"}.
    - look at [this]{"entity":"phrase","role":"evidence"}
    - Have a look at [these bank transfers]{"entity":"phrase","role":"evidence"}, Ms Varga.
    - look at item [2]{"entity":"phrase","role":"number"}
    - Take a good look at [the man in this picture]{"entity":"phrase","role":"evidence"}.
    - take a look at [what came back from the lab]{"entity":"phrase","role":"evidence"}
    - Kindly cast your eye over [this codicil]{"entity":"phrase","role":"evidence"}.
    - check out [this clip]{"entity":"phrase","role":"evidence"} from [the tram]{"entity":"phrase","role":"source"}
    - Read [this letter]{"entity":"phrase","role":"evidence"}, Mr Dunmore.
    - listen to [this voicemail]{"entity":"phrase","role":"evidence"}
    - Watch [this video]{"entity":"phrase","role":"evidence"} with me.
    - have a read of [your text to jolene]{"entity":"phrase","role":"evidence"}
    - I draw your attention to [the third entry in the register]{"entity":"phrase","role":"evidence"}.
    - see [this]{"entity":"phrase","role":"evidence"}? found in [your van]{"entity":"phrase","role":"place"}
    - Take a look at [the bruises in these hospital photographs]{"entity":"phrase","role":"evidence"}.
    - just look at [the mileage log]{"entity":"phrase","role":"evidence"} for a second
    - Do you recognise [this scarf]{"entity":"phrase","role":"evidence"}, which we found at [the scene]{"entity":"phrase","role":"place"}?
    - recognise [this]{"entity":"phrase","role":"evidence"}?
    - take a look at [the seal]{"entity":"phrase","role":"evidence"} and [the customs form]{"entity":"phrase","role":"evidence"}
    - Look closely at [these two signatures]{"entity":"phrase","role":"evidence"}.
    - Why were [your boots]{"entity":"phrase","role":"evidence"} wet?
    - why were [your shoes]{"entity":"phrase","role":"evidence"} muddy
    - Why were [your gloves]{"entity":"phrase","role":"evidence"} in [the furnace room]{"entity":"phrase","role":"place"}?
    - why were [your clothes]{"entity":"phrase","role":"evidence"} soaked in diesel
    - Why were [your keys]{"entity":"phrase","role":"evidence"} in [the victim's pocket]{"entity":"phrase","role":"place"}?
    - why were [your trousers]{"entity":"phrase","role":"evidence"} in [the wash]{"entity":"phrase","role":"place"} [at 4am]{"entity":"phrase","role":"time"}
    - Why was [your coat]{"entity":"phrase","role":"evidence"} torn?
    - why was [your engine]{"entity":"phrase","role":"evidence"} still warm [when]{"entity":"phrase","role":"time"} [the officers]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}
    - Why were [your spectacles]{"entity":"phrase","role":"evidence"} lying in [the orangery]{"entity":"phrase","role":"place"}?
    - why were [your tyres]{"entity":"phrase","role":"evidence"} caked in red clay
    - Why was [your wallet]{"entity":"phrase","role":"evidence"} found in [the stolen car]{"entity":"phrase","role":"place"}?
    - why were [your hands]{"entity":"phrase","role":"evidence"} covered in dye
    - Why were [your oars]{"entity":"phrase","role":"evidence"} dripping [at seven in the morning]{"entity":"phrase","role":"time"}?
    - so why was [your jacket]{"entity":"phrase","role":"evidence"} in [the skip]{"entity":"phrase","role":"place"}
    - Why were [your fingerprints]{"entity":"phrase","role":"evidence"} on [the poison cabinet]{"entity":"phrase","role":"object"}?
    - why is there [blood]{"entity":"phrase","role":"evidence"} on [your trainers]{"entity":"phrase","role":"place"}
    - Why did [your overalls]{"entity":"phrase","role":"evidence"} reek of smoke?
    - whats [your earring]{"entity":"phrase","role":"evidence"} doing in [his cabin]{"entity":"phrase","role":"place"}
    - What was [your torch]{"entity":"phrase","role":"evidence"} doing in [the tunnel]{"entity":"phrase","role":"place"}?
    - how did [your hat]{"entity":"phrase","role":"evidence"} end up in [the millpond]{"entity":"phrase","role":"place"}
    - How did [her bracelet]{"entity":"phrase","role":"evidence"} get into [your sock drawer]{"entity":"phrase","role":"goal"}?
    - why were [your wellies]{"entity":"phrase","role":"evidence"} wet if you [stayed in]{"entity":"phrase","role":"verb"}
    - Why was [your spade]{"entity":"phrase","role":"evidence"} covered in fresh earth?
    - why were [your business cards]{"entity":"phrase","role":"evidence"} in [the getaway car]{"entity":"phrase","role":"place"}
    - Why are there [splinters of the display case]{"entity":"phrase","role":"evidence"} in [your rucksack]{"entity":"phrase","role":"place"}?
    - why was [your headlight]{"entity":"phrase","role":"evidence"} smashed and lying in [the lane]{"entity":"phrase","role":"place"}
    - Then why was [your umbrella]{"entity":"phrase","role":"evidence"} in [the judge's hallway]{"entity":"phrase","role":"place"}?
    - why were [your socks]{"entity":"phrase","role":"evidence"} full of grain
    - If you were in [bed]{"entity":"phrase","role":"place"}, why was [your bicycle]{"entity":"phrase","role":"evidence"} chained up outside [the brewery]{"entity":"phrase","role":"place"}?
    - and [your wetsuit]{"entity":"phrase","role":"evidence"} was still damp why is that
    - [The stolen saffron]{"entity":"phrase","role":"evidence"} was in [your pantry]{"entity":"phrase","role":"place"}.
    - [the murder weapon]{"entity":"phrase","role":"evidence"} turned up in [your chimney]{"entity":"phrase","role":"place"}
    - We traced [the anonymous email]{"entity":"phrase","role":"evidence"} to [your computer]{"entity":"phrase","role":"goal"}.
    - you left [a palm print]{"entity":"phrase","role":"evidence"} on [the banister]{"entity":"phrase","role":"object"}
    - You dropped [your library card]{"entity":"phrase","role":"evidence"} in [the alley]{"entity":"phrase","role":"place"}.
    - theres [a video]{"entity":"phrase","role":"evidence"} of you [loading]{"entity":"phrase","role":"verb"} [the hives]{"entity":"phrase","role":"object"} onto [a trailer]{"entity":"phrase","role":"goal"}
    - [Your alibi]{"entity":"phrase","role":"object"} failed: [the restaurant's booking sheet]{"entity":"phrase","role":"evidence"} has no table in your name.
    - [the check]{"entity":"phrase","role":"evidence"} came back and [the pool]{"entity":"phrase","role":"subject"} was [closed]{"entity":"phrase","role":"quality"} [that day]{"entity":"phrase","role":"time"}
    - [The bite mark]{"entity":"phrase","role":"evidence"} matches [your terrier]{"entity":"phrase","role":"object"}.
    - we know from [the smart lock]{"entity":"phrase","role":"evidence"} that you [got in]{"entity":"phrase","role":"verb"} [at 2]{"entity":"phrase","role":"time"}
    - I put it to you that [this ticket stub]{"entity":"phrase","role":"evidence"} is yours.
    - did you know [the doorbell camera]{"entity":"phrase","role":"evidence"} recorded you
    - Are you aware that we found [the detonator]{"entity":"phrase","role":"evidence"} in [your caravan]{"entity":"phrase","role":"place"}?
    - [prints]{"entity":"phrase","role":"evidence"}. yours. on [the safe]{"entity":"phrase","role":"object"}.
    - [The ink on the contract]{"entity":"phrase","role":"evidence"} was not made [until last year]{"entity":"phrase","role":"time"}.
    - funny, [the ferry manifest]{"entity":"phrase","role":"evidence"} has you on [the noon crossing]{"entity":"phrase","role":"place"}
    - [A cigarette end with your saliva on it]{"entity":"phrase","role":"evidence"} lay beside [the haystack]{"entity":"phrase","role":"place"}.
    - i have [proof]{"entity":"phrase","role":"evidence"} you were [there]{"entity":"phrase","role":"place"}
    - We have [evidence]{"entity":"phrase","role":"evidence"} that you [met]{"entity":"phrase","role":"verb"} [the jockey]{"entity":"phrase","role":"company"} [on the eve of the race]{"entity":"phrase","role":"time"}.
    - [the atm camera]{"entity":"phrase","role":"evidence"} got your face clear as day
- intent: cite_evidence
  metadata: {tone: accusing}
  examples: |
    - [Your prints]{"entity":"phrase","role":"evidence"} are on [the hammer]{"entity":"phrase","role":"object"} you [killed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with.
    - [the video]{"entity":"phrase","role":"evidence"} shows you [stealing]{"entity":"phrase","role":"verb"} [the violin]{"entity":"phrase","role":"object"}
    - [Wilhelmina]{"entity":"phrase","role":"evidence"} saw you [push]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} off [the jetty]{"entity":"phrase","role":"source"}.
- intent: cite_evidence
  metadata: {tone: hostile}
  examples: |
    - we've got [your dna]{"entity":"phrase","role":"evidence"} all over [the van]{"entity":"phrase","role":"place"}, genius
- intent: cite_evidence
  metadata: {tone: warm}
  examples: |
    - I'm sorry, Ines, but [the camera]{"entity":"phrase","role":"evidence"} did pick you up at [the ward]{"entity":"phrase","role":"place"}.
- intent: compare
  examples: |
    - [Marisol]{"entity":"phrase","role":"subject"} says you [left]{"entity":"phrase","role":"verb"} [at ten]{"entity":"phrase","role":"time"}.
    - [dev]{"entity":"phrase","role":"subject"} says you were there
    - [Your wife]{"entity":"phrase","role":"subject"} says you [came]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [after three]{"entity":"phrase","role":"time"}.
    - [the barman]{"entity":"phrase","role":"subject"} says you [threatened]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - [Mrs Okonjo]{"entity":"phrase","role":"subject"} says you [borrowed]{"entity":"phrase","role":"verb"} [her ladder]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}.
    - [your boss]{"entity":"phrase","role":"subject"} told us you [never]{"entity":"phrase","role":"negation"} [showed up]{"entity":"phrase","role":"verb"}
    - [ur flatmate]{"entity":"phrase","role":"subject"} says u [werent]{"entity":"phrase","role":"negation"} [home]{"entity":"phrase","role":"place"}
    - [Your own sister]{"entity":"phrase","role":"subject"} tells us you [sold]{"entity":"phrase","role":"verb"} [the ring]{"entity":"phrase","role":"object"}.
    - [fenwick]{"entity":"phrase","role":"subject"} says it was your idea
    - we talked to [your coach]{"entity":"phrase","role":"subject"} and she says you [skipped]{"entity":"phrase","role":"verb"} [training]{"entity":"phrase","role":"object"}
    - That's odd, because [the receptionist]{"entity":"phrase","role":"subject"} says you [checked out]{"entity":"phrase","role":"verb"} [on Monday]{"entity":"phrase","role":"time"}.
    - [she]{"entity":"phrase","role":"subject"} says you [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - [Professor Lindqvist]{"entity":"phrase","role":"subject"} claims you [copied]{"entity":"phrase","role":"verb"} [her files]{"entity":"phrase","role":"object"}.
    - i just spoke to [lorcan]{"entity":"phrase","role":"subject"} and he says you [gave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the bag]{"entity":"phrase","role":"object"}
    - [your dentist]{"entity":"phrase","role":"subject"} says you [cancelled]{"entity":"phrase","role":"verb"}
- intent: compare
  metadata: {tone: hostile}
  examples: |
    - even [your own mother]{"entity":"phrase","role":"subject"} says you [werent]{"entity":"phrase","role":"negation"} [there]{"entity":"phrase","role":"place"}, pal
- intent: explain
  examples: |
    - Explain.
    - explain that
    - explain this
    - Explain it to me.
    - well?
    - Well, Mr Szabo?
    - How do you account for it?
    - how do you explain that
    - What do you say to that?
    - thats you isnt it
    - That's yours, isn't it?
    - Any comment?
    - can you explain that
    - I'm waiting for an explanation.
    - so how does that work then
    - What have you got to say about that?
    - go on explain it
    - Is that you?
    - look familiar?
    - Ring any bells?
    - got an answer for that
    - Perhaps you can enlighten me.
    - how is that possible
    - Your explanation, please.
    - what am i looking at here
    - I should be fascinated to hear how that came about.
    - explain yourself
    - How can that be?
    - Would you like to respond to that?
    - And your answer is?
    - thats your face right there isnt it
    - There must be some explanation.
- intent: explain
  metadata: {tone: hostile}
  examples: |
    - talk your way out of that one
    - Let's hear the excuse, then.
- intent: explain
  metadata: {tone: warm}
  examples: |
    - Help me understand that, if you can.
    - im sure theres a simple reason so what is it
- intent: present_evidence
  examples: |
    - show [it]{"entity":"phrase","role":"evidence"}
    - show him [it]{"entity":"phrase","role":"evidence"}
    - Show [it]{"entity":"phrase","role":"evidence"} to her.
    - show [that]{"entity":"phrase","role":"evidence"}
    - show [the evidence]{"entity":"phrase","role":"evidence"}
    - show him [the evidence]{"entity":"phrase","role":"evidence"}
    - show [the receipt]{"entity":"phrase","role":"evidence"}
    - Show her [the photo]{"entity":"phrase","role":"evidence"}.
    - show [cctv]{"entity":"phrase","role":"evidence"}
    - show [knife]{"entity":"phrase","role":"evidence"}
    - show item [3]{"entity":"phrase","role":"number"}
    - Show item [1]{"entity":"phrase","role":"number"}.
    - show [2]{"entity":"phrase","role":"number"}
    - show him number [five]{"entity":"phrase","role":"number"}
    - show evidence [4]{"entity":"phrase","role":"number"}
    - Show exhibit [7]{"entity":"phrase","role":"number"} to the suspect.
    - show items [2]{"entity":"phrase","role":"number"} and [6]{"entity":"phrase","role":"number"}
    - show her [1]{"entity":"phrase","role":"number"}, [3]{"entity":"phrase","role":"number"} and [4]{"entity":"phrase","role":"number"}
    - show #[8]{"entity":"phrase","role":"number"}
    - show item [two]{"entity":"phrase","role":"number"} please
    - show [the gate log]{"entity":"phrase","role":"evidence"} and [the torn glove]{"entity":"phrase","role":"evidence"}
    - Show him [the pawn ticket]{"entity":"phrase","role":"evidence"} and [the bank statement]{"entity":"phrase","role":"evidence"}.
    - show [the map]{"entity":"phrase","role":"evidence"}, [the rope]{"entity":"phrase","role":"evidence"} and [the lantern]{"entity":"phrase","role":"evidence"}
    - show [Ann's statement]{"entity":"phrase","role":"evidence"}
    - show him [odiles statement]{"entity":"phrase","role":"evidence"}
    - Show her [Mr Pettigrew's testimony]{"entity":"phrase","role":"evidence"}.
    - show [the ferryman's account]{"entity":"phrase","role":"evidence"}
    - show [the statement from the night porter]{"entity":"phrase","role":"evidence"}
    - show him [what Bronagh said]{"entity":"phrase","role":"evidence"}
    - show her [what we found in the shed]{"entity":"phrase","role":"evidence"}
    - show [the toxicology report]{"entity":"phrase","role":"evidence"} now
    - show him [the muddy waders]{"entity":"phrase","role":"evidence"} again
    - show [the last item]{"entity":"phrase","role":"evidence"}
    - show [the new evidence]{"entity":"phrase","role":"evidence"}
    - show him [everything]{"entity":"phrase","role":"evidence"}
    - Show [all the evidence]{"entity":"phrase","role":"evidence"}.
    - show [both]{"entity":"phrase","role":"evidence"}
    - show [them]{"entity":"phrase","role":"evidence"} to him
    - show her [this]{"entity":"phrase","role":"evidence"}
    - show [that one]{"entity":"phrase","role":"evidence"} too
    - show the suspect [the forged cheque]{"entity":"phrase","role":"evidence"}
    - show [phone records]{"entity":"phrase","role":"evidence"}
    - show [fingerprints]{"entity":"phrase","role":"evidence"}
    - show him [the doorbell video from number twelve]{"entity":"phrase","role":"evidence"}
    - Show [the result of the check]{"entity":"phrase","role":"evidence"}.
    - show him uh [the thing with the tyre marks]{"entity":"phrase","role":"evidence"}
    - show [teh ledger]{"entity":"phrase","role":"evidence"}
    - SHOW HIM [THE CROWBAR]{"entity":"phrase","role":"evidence"}
    - show her [the texts]{"entity":"phrase","role":"evidence"} pls
    - Show [the parking stub]{"entity":"phrase","role":"evidence"} to him and let him read it.
    - show [toll record]{"entity":"phrase","role":"evidence"} + [fuel receipt]{"entity":"phrase","role":"evidence"}
    - show him [the letter]{"entity":"phrase","role":"evidence"} and see how he reacts
    - show [the second witness statement]{"entity":"phrase","role":"evidence"}
    - Show her [the bloodstained apron]{"entity":"phrase","role":"evidence"}, Sergeant.
    - show [keycard log]{"entity":"phrase","role":"evidence"} to suspect
    - show [the vet's report on the dead koi]{"entity":"phrase","role":"evidence"}
    - show him item [6]{"entity":"phrase","role":"number"}, [the cufflink]{"entity":"phrase","role":"evidence"}
    - show [his search history]{"entity":"phrase","role":"evidence"}
    - show her [her own diary]{"entity":"phrase","role":"evidence"}
    - show [proof]{"entity":"phrase","role":"evidence"}
    - present [it]{"entity":"phrase","role":"evidence"}
    - present [evidence]{"entity":"phrase","role":"evidence"}
    - Present [the autopsy report]{"entity":"phrase","role":"evidence"}.
    - present item [4]{"entity":"phrase","role":"number"}
    - present [1]{"entity":"phrase","role":"number"}
    - Present exhibit [nine]{"entity":"phrase","role":"number"}.
    - present [the boarding pass]{"entity":"phrase","role":"evidence"} to her
    - present him with [the insurance policy]{"entity":"phrase","role":"evidence"}
    - present [Tariq's statement]{"entity":"phrase","role":"evidence"}
    - present [the wax seal]{"entity":"phrase","role":"evidence"} and [the fake will]{"entity":"phrase","role":"evidence"}
    - present [footprint cast]{"entity":"phrase","role":"evidence"}
    - Present the suspect with [the results of the handwriting analysis]{"entity":"phrase","role":"evidence"}.
    - present [the dashcam clip]{"entity":"phrase","role":"evidence"} next
    - present items [3]{"entity":"phrase","role":"number"} and [5]{"entity":"phrase","role":"number"} together
    - present [that]{"entity":"phrase","role":"evidence"} to him
    - Present [the testimony of the organist]{"entity":"phrase","role":"evidence"}.
    - present [broken watch]{"entity":"phrase","role":"evidence"}
    - present [the email she sent to the auditor]{"entity":"phrase","role":"evidence"}
    - present evidence number [2]{"entity":"phrase","role":"number"}
    - present [the weighbridge slips]{"entity":"phrase","role":"evidence"} please
    - present [the lab findings]{"entity":"phrase","role":"evidence"} once more
    - Present [what the officers turned up]{"entity":"phrase","role":"evidence"}.
    - use [it]{"entity":"phrase","role":"evidence"}
    - use [the receipt]{"entity":"phrase","role":"evidence"}
    - use item [2]{"entity":"phrase","role":"number"}
    - use [5]{"entity":"phrase","role":"number"} on him
    - Use [the alarm log]{"entity":"phrase","role":"evidence"} against her.
    - use [the photo]{"entity":"phrase","role":"evidence"} on him
    - use [Yevgenia's statement]{"entity":"phrase","role":"evidence"}
    - use [the evidence]{"entity":"phrase","role":"evidence"}
    - use [bus pass record]{"entity":"phrase","role":"evidence"}
    - use [the syringe]{"entity":"phrase","role":"evidence"} and [the prescription]{"entity":"phrase","role":"evidence"}
    - Use exhibit [3]{"entity":"phrase","role":"number"} now.
    - use [that]{"entity":"phrase","role":"evidence"} against him
    - use [the neighbour's testimony]{"entity":"phrase","role":"evidence"} here
    - use [the paint flakes]{"entity":"phrase","role":"evidence"} as evidence
    - use [the voicemail]{"entity":"phrase","role":"evidence"} to break his story
    - use [what the milkman told us]{"entity":"phrase","role":"evidence"}
    - use clue [4]{"entity":"phrase","role":"number"}
    - use [the gps data from the tractor]{"entity":"phrase","role":"evidence"}
    - confront him with [it]{"entity":"phrase","role":"evidence"}
    - Confront her with [the evidence]{"entity":"phrase","role":"evidence"}.
    - confront with [cctv]{"entity":"phrase","role":"evidence"}
    - confront him with item [1]{"entity":"phrase","role":"number"}
    - confront with [6]{"entity":"phrase","role":"number"}
    - Confront him with [Lucasta's statement]{"entity":"phrase","role":"evidence"}.
    - confront her with [the ransom note]{"entity":"phrase","role":"evidence"} and [the typewriter ribbon]{"entity":"phrase","role":"evidence"}
    - confront him about [the betting slips]{"entity":"phrase","role":"evidence"}
    - confront the suspect with [the cell tower data]{"entity":"phrase","role":"evidence"}
    - confront her with [what the lifeguard saw]{"entity":"phrase","role":"evidence"}
    - Confront him with [the duplicate invoices]{"entity":"phrase","role":"evidence"}, please.
    - confront him with [that]{"entity":"phrase","role":"evidence"}
    - confront her using [the hotel register]{"entity":"phrase","role":"evidence"}
    - confront him with items [two]{"entity":"phrase","role":"number"} and [four]{"entity":"phrase","role":"number"}
    - confront w [the dna result]{"entity":"phrase","role":"evidence"}
    - Confront her with [the earring recovered from the greenhouse]{"entity":"phrase","role":"evidence"}.
    - confront him with [all of it]{"entity":"phrase","role":"evidence"}
    - confront him with [his brother's version]{"entity":"phrase","role":"evidence"}
    - produce [it]{"entity":"phrase","role":"evidence"}
    - Produce [the revolver]{"entity":"phrase","role":"evidence"}.
    - produce exhibit [2]{"entity":"phrase","role":"number"}
    - produce [the signed delivery note]{"entity":"phrase","role":"evidence"}
    - Produce [Dr Anand's report]{"entity":"phrase","role":"evidence"} for the suspect.
    - produce [the jerrycan]{"entity":"phrase","role":"evidence"} and [the matches]{"entity":"phrase","role":"evidence"}
    - produce item [eight]{"entity":"phrase","role":"number"}
    - Produce [the telegram]{"entity":"phrase","role":"evidence"}, Constable.
    - produce [the cloakroom ticket]{"entity":"phrase","role":"evidence"} from the file
    - produce [the evidence]{"entity":"phrase","role":"evidence"} now
    - Produce [the sworn statement of the lock-keeper]{"entity":"phrase","role":"evidence"}.
    - produce [the counterfeit stamps]{"entity":"phrase","role":"evidence"} and put them on the table
    - show [the turnstile data]{"entity":"phrase","role":"evidence"} then
    - show him [the scarf]{"entity":"phrase","role":"evidence"} first
    - I'd like to show you [a page from the dispensary book]{"entity":"phrase","role":"evidence"}.
- intent: read_item
  examples: |
    - What does [the log]{"entity":"phrase","role":"evidence"} say?
    - read item [2]{"entity":"phrase","role":"number"}
    - Read me item [5]{"entity":"phrase","role":"number"}.
    - read [the autopsy report]{"entity":"phrase","role":"evidence"}
    - what does [corwin's statement]{"entity":"phrase","role":"evidence"} say
    - What's in [the lab report]{"entity":"phrase","role":"evidence"}?
    - examine [the knife]{"entity":"phrase","role":"evidence"}
    - let me see [the receipt]{"entity":"phrase","role":"evidence"}
    - Show me [the gate record]{"entity":"phrase","role":"evidence"}.
    - show me item [3]{"entity":"phrase","role":"number"}
    - what is item [4]{"entity":"phrase","role":"number"}
    - Details of exhibit [1]{"entity":"phrase","role":"number"}, please.
    - open [the bank statement]{"entity":"phrase","role":"evidence"}
    - remind me what [the cctv]{"entity":"phrase","role":"evidence"} shows
    - I want to read [the ferry manifest]{"entity":"phrase","role":"evidence"}.
    - inspect [torn glove]{"entity":"phrase","role":"evidence"}
    - What exactly is written on [the ransom note]{"entity":"phrase","role":"evidence"}?
    - view evidence [6]{"entity":"phrase","role":"number"}
    - Can I see the full text of [the telegram]{"entity":"phrase","role":"evidence"}?
    - read [it]{"entity":"phrase","role":"evidence"} to me
    - what time is on [the parking ticket]{"entity":"phrase","role":"evidence"} again
    - Read out [the midwife's statement]{"entity":"phrase","role":"evidence"} for me.
    - describe item [seven]{"entity":"phrase","role":"number"}
    - more info on [the phone records]{"entity":"phrase","role":"evidence"}
    - What did [the fingerprint report]{"entity":"phrase","role":"evidence"} conclude?
    - pull up [the toll data]{"entity":"phrase","role":"evidence"} for me
    - Let me reread [the coroner's notes]{"entity":"phrase","role":"evidence"}.
    - whats number [8]{"entity":"phrase","role":"number"} say
    - I need another look at [the floor plan]{"entity":"phrase","role":"evidence"}.
    - read [that]{"entity":"phrase","role":"evidence"} again
- intent: verify
  examples: |
    - Is there [a visitors' book]{"entity":"phrase","role":"subject"} at [the lodge]{"entity":"phrase","role":"place"}?
    - is there [a log for the freezer]{"entity":"phrase","role":"subject"}
    - Does [your lorry]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a tracker]{"entity":"phrase","role":"object"}?
    - Are [calls to the switchboard]{"entity":"phrase","role":"subject"} [recorded]{"entity":"phrase","role":"verb"}?
    - did you [take]{"entity":"phrase","role":"verb"} [any photos]{"entity":"phrase","role":"object"} at [the party]{"entity":"phrase","role":"place"}
    - Did you [write]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} [a letter]{"entity":"phrase","role":"object"}?
    - did you [touch]{"entity":"phrase","role":"verb"} [the decanter]{"entity":"phrase","role":"object"}
    - Have you [ever]{"entity":"phrase","role":"pick"} [handled]{"entity":"phrase","role":"verb"} [a revolver]{"entity":"phrase","role":"object"}?
    - did you [sign]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}
    - Do you [keep]{"entity":"phrase","role":"verb"} [a diary]{"entity":"phrase","role":"object"}?
    - would you [recognise]{"entity":"phrase","role":"verb"} [his handwriting]{"entity":"phrase","role":"object"}
    - Would you [recognise]{"entity":"phrase","role":"verb"} [a forged banknote]{"entity":"phrase","role":"object"}?
    - do you [recognise]{"entity":"phrase","role":"verb"} [the name castellane]{"entity":"phrase","role":"object"}
    - have you [ever]{"entity":"phrase","role":"pick"} [seen]{"entity":"phrase","role":"verb"} [a card skimmer]{"entity":"phrase","role":"object"}
    - Are you [familiar]{"entity":"phrase","role":"quality"} with [that sort of padlock]{"entity":"phrase","role":"object"}?
    - did [your shoes]{"entity":"phrase","role":"subject"} [get wet]{"entity":"phrase","role":"verb"}
    - Was [the towpath]{"entity":"phrase","role":"subject"} [muddy]{"entity":"phrase","role":"quality"}?
    - did you [wash]{"entity":"phrase","role":"verb"} [your car]{"entity":"phrase","role":"object"} [this week]{"entity":"phrase","role":"time"}
    - Have you [lost]{"entity":"phrase","role":"verb"} [an earring]{"entity":"phrase","role":"object"} [recently]{"entity":"phrase","role":"time"}?
    - are you [missing]{"entity":"phrase","role":"verb"} [a button]{"entity":"phrase","role":"object"}
    - Did you [show]{"entity":"phrase","role":"verb"} [the map]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}?
    - did you [show]{"entity":"phrase","role":"verb"} [your pass]{"entity":"phrase","role":"object"} at [the gate]{"entity":"phrase","role":"place"}
    - Did you [use]{"entity":"phrase","role":"verb"} [the photocopier]{"entity":"phrase","role":"object"} [on Monday]{"entity":"phrase","role":"time"}?
    - did you [confront]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} about [the invoices]{"entity":"phrase","role":"object"}
    - Were you [present]{"entity":"phrase","role":"quality"} at [the reading of the will]{"entity":"phrase","role":"place"}?
    - did you [look at]{"entity":"phrase","role":"verb"} [the logbook]{"entity":"phrase","role":"object"}
    - Did you [find]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} in [the cellar]{"entity":"phrase","role":"place"}?
    - does [the farm]{"entity":"phrase","role":"subject"} [produce]{"entity":"phrase","role":"verb"} [its own cider]{"entity":"phrase","role":"object"}
    - have you [given]{"entity":"phrase","role":"verb"} [a statement]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you [identify]{"entity":"phrase","role":"verb"} [hemlock]{"entity":"phrase","role":"object"} in [a hedgerow]{"entity":"phrase","role":"place"}?
    - would you [know]{"entity":"phrase","role":"verb"} [a real ruby]{"entity":"phrase","role":"object"} from a fake
    - can you [wipe]{"entity":"phrase","role":"verb"} [the recorder]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [own]{"entity":"phrase","role":"verb"} [a crowbar]{"entity":"phrase","role":"object"}?
    - do you [have]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}
    - Do you [own]{"entity":"phrase","role":"verb"} [a pair of green wellingtons]{"entity":"phrase","role":"object"}?
    - you [got]{"entity":"phrase","role":"verb"} [a gun]{"entity":"phrase","role":"object"}?
    - Do you [keep]{"entity":"phrase","role":"verb"} [weedkiller]{"entity":"phrase","role":"object"} in [the shed]{"entity":"phrase","role":"place"}?
    - do you [have]{"entity":"phrase","role":"verb"} [a badge for the server room]{"entity":"phrase","role":"object"}
    - Have you [ever]{"entity":"phrase","role":"pick"} [owned]{"entity":"phrase","role":"verb"} [a typewriter]{"entity":"phrase","role":"object"}?
    - does [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [use]{"entity":"phrase","role":"verb"} [your laptop]{"entity":"phrase","role":"object"}
    - Did you [lend]{"entity":"phrase","role":"verb"} [your van]{"entity":"phrase","role":"object"} to [anybody]{"entity":"phrase","role":"company"}?
    - do u [know]{"entity":"phrase","role":"verb"} [the alarm code]{"entity":"phrase","role":"object"}
    - Do you [possess]{"entity":"phrase","role":"verb"} [a hunting knife]{"entity":"phrase","role":"object"}, Mr Oyelaran?
    - is [the blue holdall]{"entity":"phrase","role":"subject"} yours
    - Could [someone]{"entity":"phrase","role":"subject"} have [borrowed]{"entity":"phrase","role":"verb"} [your keycard]{"entity":"phrase","role":"object"}?
    - do you [have]{"entity":"phrase","role":"verb"} [a second phone]{"entity":"phrase","role":"object"}
    - Do you [own]{"entity":"phrase","role":"verb"} [any rope]{"entity":"phrase","role":"object"}?
    - [own]{"entity":"phrase","role":"verb"} [a ladder]{"entity":"phrase","role":"object"}?
    - Have you [access]{"entity":"phrase","role":"verb"} to [the drugs cabinet]{"entity":"phrase","role":"object"}?
    - does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [your pin]{"entity":"phrase","role":"object"}
    - Do you [have]{"entity":"phrase","role":"verb"} [a locker]{"entity":"phrase","role":"object"} at [the baths]{"entity":"phrase","role":"place"}?
    - do you [own]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} like leather ones or anything
    - Is there [a spare key to the pavilion]{"entity":"phrase","role":"subject"}?
    - have you [got]{"entity":"phrase","role":"verb"} [bolt cutters]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}
    - Do you [rent]{"entity":"phrase","role":"verb"} [a storage unit]{"entity":"phrase","role":"object"}?
    - did you [ever]{"entity":"phrase","role":"pick"} [share]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}
    - Do you [own]{"entity":"phrase","role":"verb"} [a drone]{"entity":"phrase","role":"object"}?
    - can [the cleaners]{"entity":"phrase","role":"subject"} [get into]{"entity":"phrase","role":"verb"} [the vault]{"entity":"phrase","role":"goal"}
    - Do you [have]{"entity":"phrase","role":"verb"} [a petrol can]{"entity":"phrase","role":"object"} in [the garage]{"entity":"phrase","role":"place"}?
    - do you [own]{"entity":"phrase","role":"verb"} [a wetsuit]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Were you [carrying]{"entity":"phrase","role":"verb"} [a torch]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - Were you [wearing]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"}?
    - did you [wear]{"entity":"phrase","role":"verb"} [boots]{"entity":"phrase","role":"object"} [on sunday]{"entity":"phrase","role":"time"}
    - Did you [change]{"entity":"phrase","role":"verb"} [your shirt]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any proof of that]{"entity":"phrase","role":"object"}?
    - were there [any witnesses]{"entity":"phrase","role":"subject"}
    - Can you [show]{"entity":"phrase","role":"verb"} me [a booking confirmation]{"entity":"phrase","role":"object"}?
    - is there [a photo of you]{"entity":"phrase","role":"subject"} at [the wedding]{"entity":"phrase","role":"place"}
    - Did [the porter]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you [leave]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Did [Thaddeus]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} about [the letter]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: fate}
  examples: |
    - do you still [have]{"entity":"phrase","role":"verb"} [the ticket stub]{"entity":"phrase","role":"object"}
    - Did you [throw away]{"entity":"phrase","role":"verb"} [the packaging]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do you usually [wear]{"entity":"phrase","role":"verb"} [a lanyard]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Do you know what [a skeleton key]{"entity":"phrase","role":"subject"} [looks like]{"entity":"phrase","role":"verb"}?
    - did you know there was [a camera]{"entity":"phrase","role":"subject"} in [the lift]{"entity":"phrase","role":"place"}
    - Were you aware that [the till]{"entity":"phrase","role":"subject"} [logs]{"entity":"phrase","role":"verb"} [refunds]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - Did you [keep]{"entity":"phrase","role":"verb"} [the receipt]{"entity":"phrase","role":"object"}?
    - [got]{"entity":"phrase","role":"verb"} [a receipt]{"entity":"phrase","role":"object"}?
    - Do you still [have]{"entity":"phrase","role":"verb"} [the receipt for the petrol]{"entity":"phrase","role":"object"}?
    - did you [pay]{"entity":"phrase","role":"verb"} by [card]{"entity":"phrase","role":"means"}
    - Did [the driver]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you [a receipt]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} with you [that night]{"entity":"phrase","role":"time"}?
    - did you [text]{"entity":"phrase","role":"verb"} [marguerite]{"entity":"phrase","role":"company"}
    - Did you [leave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [a voicemail]{"entity":"phrase","role":"object"}?
    - was [your phone]{"entity":"phrase","role":"subject"} [switched off]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - do you have to [sign in]{"entity":"phrase","role":"verb"} at [the front desk]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a camera]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"}?
    - is there [cctv]{"entity":"phrase","role":"subject"} in [the stockroom]{"entity":"phrase","role":"place"}
    - Does [the marina]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [cameras]{"entity":"phrase","role":"object"}?
    - were [the cameras]{"entity":"phrase","role":"subject"} [working]{"entity":"phrase","role":"verb"} [on friday]{"entity":"phrase","role":"time"}
    - does [the gate]{"entity":"phrase","role":"subject"} [record]{"entity":"phrase","role":"verb"} [number plates]{"entity":"phrase","role":"object"}
    - Do you [have]{"entity":"phrase","role":"verb"} [a doorbell camera]{"entity":"phrase","role":"object"}?
    - Was [the alarm]{"entity":"phrase","role":"subject"} [set]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}?
    - does [the camera]{"entity":"phrase","role":"subject"} [cover]{"entity":"phrase","role":"verb"} [the back stairs]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [see]{"entity":"phrase","role":"verb"} [any footprints]{"entity":"phrase","role":"object"}
    - Did you [notice]{"entity":"phrase","role":"verb"} [blood]{"entity":"phrase","role":"object"} on [the stairs]{"entity":"phrase","role":"place"}?
    - did you [see]{"entity":"phrase","role":"verb"} [a note]{"entity":"phrase","role":"object"} on [the desk]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you [smoke]{"entity":"phrase","role":"verb"} [cigars]{"entity":"phrase","role":"object"}?
