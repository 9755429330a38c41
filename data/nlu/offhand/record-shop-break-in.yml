version: "3.1"
nlu:
- intent: anything_else
  examples: |
    - that everything?
- intent: ask_about
  examples: |
    - Who's [this Clive]{"entity":"phrase","role":"object"}?
    - what [back room]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - What did [this seller]{"entity":"phrase","role":"object"} look like?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - So who is Felix, tell me a bit about you.
- intent: ask_account
  examples: |
    - [wednesday night]{"entity":"phrase","role":"time"} start to finish pls
- intent: ask_amount
  examples: |
    - how much for [the coltrane]{"entity":"phrase","role":"object"}
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - What's [left]{"entity":"phrase","role":"quality"} of [Clive's three grand]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - whats [the whole haul]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"verb"}
    - how much has [clive]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} u overall
- intent: ask_choice
  examples: |
    - [to sell]{"entity":"phrase","role":"reason"} or [to keep]{"entity":"phrase","role":"reason"}
    - [Before]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"} [the encore]{"entity":"phrase","role":"anchor"}?
    - [spite]{"entity":"phrase","role":"reason"} or [rent]{"entity":"phrase","role":"reason"}
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was it [a whim]{"entity":"phrase","role":"quality"}, Felix, or had you [thought it through]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - [kept]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [by accident]{"entity":"phrase","role":"quality"} or [deliberately]{"entity":"phrase","role":"quality"}
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - Are you [a twenty-a-day man]{"entity":"phrase","role":"object"} or [just a social smoker]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [sleeves]{"entity":"phrase","role":"asked"} were in [the window]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - how many [pints]{"entity":"phrase","role":"asked"}
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [records]{"entity":"phrase","role":"asked"} did you [walk off]{"entity":"phrase","role":"verb"} with, all told?
- intent: ask_doer
  examples: |
    - who [moved]{"entity":"phrase","role":"verb"} [the wheelie bin]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - who [knows]{"entity":"phrase","role":"verb"} u did it
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose [brainwave]{"entity":"phrase","role":"object"} was the skylight?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - who [gave]{"entity":"phrase","role":"verb"} u [the heads up]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [put]{"entity":"phrase","role":"verb"} you in touch with [Clive]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: liar}
  examples: |
    - One of you is fibbing, so is it [her]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - who was [headlining]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you about [the break-in]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - who [signs off]{"entity":"phrase","role":"verb"} on [a discount]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - what did u do [once]{"entity":"phrase","role":"time"} u were [inside]{"entity":"phrase","role":"anchor"}
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - what were u actually doing in [the alley]{"entity":"phrase","role":"place"}
- intent: ask_duration
  examples: |
    - how long did [he]{"entity":"phrase","role":"subject"} [browse]{"entity":"phrase","role":"verb"}
    - How long were you [rummaging]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: past}
  examples: |
    - how long did u [live]{"entity":"phrase","role":"verb"} in [berlin]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long were you and [Saskia]{"entity":"phrase","role":"company"} [going out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - how'd u [get]{"entity":"phrase","role":"verb"} [in]{"entity":"phrase","role":"goal"} tho
    - how'd u [get]{"entity":"phrase","role":"verb"} [40 lps]{"entity":"phrase","role":"object"} down a drainpipe
    - how'd u [get]{"entity":"phrase","role":"verb"} back [out]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: advice}
  examples: |
    - How would you [go about]{"entity":"phrase","role":"verb"} finding them, Felix, in my position?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Saskia]{"entity":"phrase","role":"subject"} [behaving]{"entity":"phrase","role":"verb"} at [the gig]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did it [feel]{"entity":"phrase","role":"verb"}, getting the push?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - how u gonna [pay]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} back
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [learn]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"}'d [bought]{"entity":"phrase","role":"verb"} [the collection]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how do u even [know]{"entity":"phrase","role":"verb"} [a collector in osaka]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how u [affording]{"entity":"phrase","role":"verb"} [rent]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - And how did [the auction]{"entity":"phrase","role":"subject"} [pan out]{"entity":"phrase","role":"verb"}?
    - how'd u [leave]{"entity":"phrase","role":"verb"} [things]{"entity":"phrase","role":"object"} w her in the end
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how'd u [pay]{"entity":"phrase","role":"verb"} for [the ticket]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - how'd u [dodge]{"entity":"phrase","role":"verb"} [the cctv]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - how do [trade ins]{"entity":"phrase","role":"subject"} usually [work]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - How did you really [cut]{"entity":"phrase","role":"verb"} [your thumb]{"entity":"phrase","role":"object"}, Felix?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [back]{"entity":"phrase","role":"goal"} from [the gig]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How well [protected]{"entity":"phrase","role":"quality"} is [the rare cabinet]{"entity":"phrase","role":"subject"}?
- intent: ask_until
  examples: |
    - till when were u at [the venue]{"entity":"phrase","role":"place"}
- intent: ask_what
  examples: |
    - What was in [the suitcase]{"entity":"phrase","role":"place"}, Felix?
    - What did [Clive]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} away with him?
    - which [bus]{"entity":"phrase","role":"asked"}
    - What did [Mo]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} in [the cabinet]{"entity":"phrase","role":"goal"}?
    - what was in [the crate by the door]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - what was [clives vibe]{"entity":"phrase","role":"subject"} [that day]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - what did [mo]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} u doing in [the shop]{"entity":"phrase","role":"place"}
    - What does [a Saturday boy]{"entity":"phrase","role":"subject"} [have to do]{"entity":"phrase","role":"verb"}, exactly?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What are you going to [say]{"entity":"phrase","role":"verb"} to [Mo]{"entity":"phrase","role":"company"} now?
    - so whats the plan after this
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - whats [everyone]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} online
    - What [stories]{"entity":"phrase","role":"asked"} go round about [Clive]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - wym [technically mine]{"entity":"phrase","role":"object"}
    - Forgive an old duffer, what do you mean by [a grail]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - thoughts on [clive]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - what were u like at [school]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [pets]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"}, Felix?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the proper way]{"entity":"phrase","role":"subject"} of shutting up shop?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - And what did [the cash]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What ought to [happen]{"entity":"phrase","role":"verb"} to whoever did it?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - so whats the truth then
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - what [kinda alarm]{"entity":"phrase","role":"asked"} has [the shop]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"}
- intent: ask_when
  examples: |
    - What time did [Mo]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back down?
    - when were u [last]{"entity":"phrase","role":"pick"} inside [the shop]{"entity":"phrase","role":"place"}
    - When did [the parcel]{"entity":"phrase","role":"subject"} [go off]{"entity":"phrase","role":"verb"}?
    - when did [saskia]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} back in
    - when were u [last]{"entity":"phrase","role":"pick"} on [that roof]{"entity":"phrase","role":"place"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when'd u [get]{"entity":"phrase","role":"verb"} [the idea]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: introduction}
  examples: |
    - when'd u [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [mo]{"entity":"phrase","role":"object"}
- intent: ask_when
  metadata: {topic: phone}
  examples: |
    - when'd u [message]{"entity":"phrase","role":"verb"} [clive]{"entity":"phrase","role":"company"}
- intent: ask_where
  examples: |
    - ok and from [there]{"entity":"phrase","role":"source"} u [went]{"entity":"phrase","role":"verb"} where
    - where were u [keeping]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
    - where did [saskia]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after the set]{"entity":"phrase","role":"time"}
    - where'd u [drop]{"entity":"phrase","role":"verb"} [the crowbar]{"entity":"phrase","role":"object"}
    - Where did [the drummer]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} you?
    - where was [the suitcase]{"entity":"phrase","role":"subject"} [during the gig]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - where should i be [looking]{"entity":"phrase","role":"verb"} then genius
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where r [the records]{"entity":"phrase","role":"subject"} [rn]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where are you [laying your head]{"entity":"phrase","role":"verb"} at the moment?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [pick up]{"entity":"phrase","role":"verb"} [that Mingus]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - where did u actually [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} tho
- intent: ask_who
  examples: |
    - who was [the parcel]{"entity":"phrase","role":"subject"} for
    - Who did [she]{"entity":"phrase","role":"subject"} [buy]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} from?
    - Who was [the Mingus]{"entity":"phrase","role":"subject"} meant for?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - Who'll [say]{"entity":"phrase","role":"verb"} you were there, Felix?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - who have u [told]{"entity":"phrase","role":"verb"}
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - whos [got]{"entity":"phrase","role":"verb"} u this [spooked]{"entity":"phrase","role":"quality"}
- intent: ask_why
  examples: |
    - Why did [Mo]{"entity":"phrase","role":"subject"} [close]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - Whatever [possessed]{"entity":"phrase","role":"verb"} you, Felix?
    - What did you [go]{"entity":"phrase","role":"verb"} back for?
    - why was [the ladder]{"entity":"phrase","role":"subject"} out
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - why [leave]{"entity":"phrase","role":"verb"} [her scarf]{"entity":"phrase","role":"object"} there, to frame her?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - How come [HMV]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} you go, Felix?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why did you and [Mo]{"entity":"phrase","role":"company"} [fall out]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the jazz]{"entity":"phrase","role":"object"} and not [the Beatles]{"entity":"phrase","role":"excluded"}?
    - why [those 12]{"entity":"phrase","role":"object"} out of thousands
    - What was so special about [Wednesday]{"entity":"phrase","role":"time"}?
    - why [sell]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"} and not online
- intent: assert
  examples: |
    - so u [walked]{"entity":"phrase","role":"verb"} past [the shop]{"entity":"phrase","role":"place"} [at 1]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [shinned up]{"entity":"phrase","role":"verb"} [that drainpipe]{"entity":"phrase","role":"object"} and [helped yourself]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: appearance}
  examples: |
    - not exactly screaming innocent
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You were quite content for us to [think]{"entity":"phrase","role":"verb"} it was [Saskia]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - u'd been [planning]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} [for weeks]{"entity":"phrase","role":"length"}
- intent: assert
  metadata: {topic: duties}
  examples: |
    - so u [grade]{"entity":"phrase","role":"verb"} [the vinyl]{"entity":"phrase","role":"object"} and [do]{"entity":"phrase","role":"verb"} [the online orders]{"entity":"phrase","role":"object"}, thats the job
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - that mustve [stung]{"entity":"phrase","role":"verb"}
    - I bet [your heart]{"entity":"phrase","role":"subject"} was [going like the clappers]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You never [meant]{"entity":"phrase","role":"verb"} to [make]{"entity":"phrase","role":"verb"} [such a mess]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - u [left]{"entity":"phrase","role":"verb"} [ur phone]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"} so we couldnt track it
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - u [had]{"entity":"phrase","role":"verb"} [a score to settle]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You [kept]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to yourself, the broken glass.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - u [fancy]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} lol
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - u wont [snitch]{"entity":"phrase","role":"verb"} on [him]{"entity":"phrase","role":"company"}, thats what this is
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - ur [a rollies guy]{"entity":"phrase","role":"object"} right
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When I ring [the venue]{"entity":"phrase","role":"evidence"}, they'll say the same, will they?
    - we can check that in like 5 mins
    - Is there anything in [that loft]{"entity":"phrase","role":"place"} you'd like to mention before we look?
- intent: catch_slip
  examples: |
    - I didn't say it was [the skylight]{"entity":"phrase","role":"object"}, Felix.
    - hold up who mentioned [the coltrane]{"entity":"phrase","role":"object"}
    - That [list]{"entity":"phrase","role":"object"} hasn't been given out, so how do you know what's on it?
    - u werent told abt [the blood]{"entity":"phrase","role":"object"}
    - All I said was a break-in, you're the one who brought up [the cabinet]{"entity":"phrase","role":"object"}.
- intent: charge
  examples: |
    - charge [felix]{"entity":"phrase","role":"object"}, he did it w [the old key]{"entity":"phrase","role":"means"} [bc she sacked him]{"entity":"phrase","role":"reason"}
    - On the strength of [the blood on the glass]{"entity":"phrase","role":"evidence"}, I'm charging [Felix]{"entity":"phrase","role":"object"} with burglary.
- intent: check_claim
  examples: |
    - Someone ought to check [the charity shop]{"entity":"phrase","role":"object"}.
    - check [gig]{"entity":"phrase","role":"object"}
    - Check that for me, would you?
    - Can we check [the night bus]{"entity":"phrase","role":"object"}?
- intent: cite_evidence
  examples: |
    - [Somebody at the bus stop]{"entity":"phrase","role":"evidence"} watched you go up [the alley]{"entity":"phrase","role":"place"}.
    - [ur discogs]{"entity":"phrase","role":"evidence"} listed it [at 6am]{"entity":"phrase","role":"time"}
- intent: compare
  examples: |
    - [Mo]{"entity":"phrase","role":"subject"} says you [never]{"entity":"phrase","role":"negation"} [gave]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} back.
    - [saskia]{"entity":"phrase","role":"subject"} has u [leaving]{"entity":"phrase","role":"verb"} [the gig]{"entity":"phrase","role":"source"} [at 11]{"entity":"phrase","role":"time"}
    - That's not the tale [Clive]{"entity":"phrase","role":"subject"} told me.
    - u said [bus]{"entity":"phrase","role":"means"}, [ur flatmate]{"entity":"phrase","role":"subject"} said [bike]{"entity":"phrase","role":"means"}
    - Could we compare [2]{"entity":"phrase","role":"number"} and [10]{"entity":"phrase","role":"number"}, please?
    - according to [the drummer]{"entity":"phrase","role":"subject"} u [skipped]{"entity":"phrase","role":"verb"} [the encore]{"entity":"phrase","role":"object"}
    - [Clive]{"entity":"phrase","role":"subject"} reckons he [paid]{"entity":"phrase","role":"verb"} you [three thousand]{"entity":"phrase","role":"object"}, not one.
    - weird cos [mo]{"entity":"phrase","role":"subject"} says the opposite
- intent: doubt
  examples: |
    - I wasn't born yesterday, Felix.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - It all looks a bit fishy, Felix, you must admit.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - u just happen to [own]{"entity":"phrase","role":"verb"} [the same 12 records]{"entity":"phrase","role":"object"}
    - Well, isn't it a small world.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a first pressing]{"entity":"phrase","role":"object"}. in [a charity shop]{"entity":"phrase","role":"place"}. for a quid
    - That's an awfully long time to [wait]{"entity":"phrase","role":"verb"} for [a night bus]{"entity":"phrase","role":"object"}.
    - A man you'd never met just [gave]{"entity":"phrase","role":"verb"} you [a Blue Note original]{"entity":"phrase","role":"object"}?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - u can name every b side but not [the seller]{"entity":"phrase","role":"object"}
    - thats a very detailed memory for a drunk guy
    - blackout for exactly one hour, neat
- intent: explain
  examples: |
    - go on then, how
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - see it from my side, how does that look
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Of all the streets in town, you were on [that one]{"entity":"phrase","role":"place"}?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - who [takes]{"entity":"phrase","role":"verb"} [a suitcase]{"entity":"phrase","role":"object"} to a gig
- intent: explain
  metadata: {topic: informant}
  examples: |
    - And you'd know that how, Felix?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - why would [clive]{"entity":"phrase","role":"subject"} [lie]{"entity":"phrase","role":"verb"} abt that
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - [Liberated]{"entity":"phrase","role":"object"}, Felix, and what's that when it's at home?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - It was only [Wednesday]{"entity":"phrase","role":"time"}, Felix, how have you [forgotten]{"entity":"phrase","role":"verb"}?
- intent: follow_up
  examples: |
    - Sorry, no, I mean [the back stairs]{"entity":"phrase","role":"object"}.
    - and [thursday]{"entity":"phrase","role":"time"}?
    - No, I'm talking about [the second trip]{"entity":"phrase","role":"object"}.
- intent: greet
  examples: |
    - Hello there, Felix, sorry about the chilly room.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - swap seats w me, what do u do
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You'd be happy to [give]{"entity":"phrase","role":"verb"} us [a drop of blood]{"entity":"phrase","role":"object"}, then?
    - mind [handing over]{"entity":"phrase","role":"verb"} [the laptop]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - Say [Mo]{"entity":"phrase","role":"subject"} had been [sleeping]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"place"}, what would you have done?
    - would u have [used]{"entity":"phrase","role":"verb"} [the crowbar]{"entity":"phrase","role":"object"} on her
    - and if [clive]{"entity":"phrase","role":"subject"} had [said no]{"entity":"phrase","role":"verb"}?
- intent: quote
  examples: |
    - You said you [posted]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} through [her door]{"entity":"phrase","role":"goal"}.
- intent: remark
  examples: |
    - So you're up on [the flat roof]{"entity":"phrase","role":"place"} with [the wind]{"entity":"phrase","role":"subject"} [whistling]{"entity":"phrase","role":"verb"}.
    - k. [the cabinet]{"entity":"phrase","role":"object"}.
    - so ur [inside]{"entity":"phrase","role":"place"}, [torch]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}
- intent: verify
  examples: |
    - Did you [make]{"entity":"phrase","role":"verb"} [any detours]{"entity":"phrase","role":"object"} going home?
    - Have you [run into]{"entity":"phrase","role":"verb"} [Mo]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - Did [the taxi driver]{"entity":"phrase","role":"subject"} [get a look]{"entity":"phrase","role":"verb"} at you?
    - Wasn't [the shutter]{"entity":"phrase","role":"subject"} [down]{"entity":"phrase","role":"quality"}?
    - didnt [mo]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} u [that week]{"entity":"phrase","role":"time"}
    - Did [anything]{"entity":"phrase","role":"subject"} [get scratched]{"entity":"phrase","role":"verb"}?
    - had [anyone]{"entity":"phrase","role":"subject"} [been]{"entity":"phrase","role":"verb"} in [before u]{"entity":"phrase","role":"time"}
    - was [anything]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} on [the counter]{"entity":"phrase","role":"place"}
    - u [go]{"entity":"phrase","role":"verb"} [solo]{"entity":"phrase","role":"alone"}?
    - Was [the cabinet]{"entity":"phrase","role":"subject"} already [open]{"entity":"phrase","role":"quality"}?
    - did u [play]{"entity":"phrase","role":"verb"} [any of them]{"entity":"phrase","role":"object"}
    - Did [Saskia]{"entity":"phrase","role":"subject"} [lend]{"entity":"phrase","role":"verb"} you [her car]{"entity":"phrase","role":"object"}?
    - Haven't you [got]{"entity":"phrase","role":"verb"} [a receipt]{"entity":"phrase","role":"object"}?
    - did [clive]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [the box]{"entity":"phrase","role":"object"} there
    - did [clive]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [ur flat]{"entity":"phrase","role":"goal"}
    - Did you [call in]{"entity":"phrase","role":"verb"} for chips on the way?
    - Did [anything]{"entity":"phrase","role":"subject"} [give way]{"entity":"phrase","role":"verb"} under you?
    - wasnt [the skylight]{"entity":"phrase","role":"subject"} [nailed shut]{"entity":"phrase","role":"quality"}
    - Have you [written]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [bid]{"entity":"phrase","role":"verb"}
    - Did [the alarm man]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} [on the Monday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could u [spot]{"entity":"phrase","role":"verb"} [a first pressing]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you still [got]{"entity":"phrase","role":"verb"} [a shop key]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - u [have]{"entity":"phrase","role":"verb"} [a lookout]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [mo]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} u kept a key
    - Did [Clive]{"entity":"phrase","role":"subject"} [realise]{"entity":"phrase","role":"verb"} they were pinched?
    - Is [your flatmate]{"entity":"phrase","role":"subject"} any the wiser?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - u just [watched]{"entity":"phrase","role":"verb"} [the new kid]{"entity":"phrase","role":"object"} get accused?
    - Doesn't it prick your conscience, [Mo]{"entity":"phrase","role":"subject"} [suspecting]{"entity":"phrase","role":"verb"} [her own niece]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [have]{"entity":"phrase","role":"verb"} [a bag]{"entity":"phrase","role":"object"} on u?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - can we [go through]{"entity":"phrase","role":"verb"} [ur shelves]{"entity":"phrase","role":"object"}
    - Happy for us to [borrow]{"entity":"phrase","role":"verb"} [those trainers]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [Mo]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [on edge]{"entity":"phrase","role":"quality"} [that week]{"entity":"phrase","role":"time"}?
    - was [mo]{"entity":"phrase","role":"subject"} [angry]{"entity":"phrase","role":"quality"} or anything [when]{"entity":"phrase","role":"time"} u [saw]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Was [pricing the second-hand stuff]{"entity":"phrase","role":"subject"} down to you, Felix?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will [the band]{"entity":"phrase","role":"subject"} [carry on]{"entity":"phrase","role":"verb"} without you?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Is there [any chatter]{"entity":"phrase","role":"subject"} among [the collectors]{"entity":"phrase","role":"company"}?
    - any [rumours]{"entity":"phrase","role":"object"} shes going bust
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - Do you [collect]{"entity":"phrase","role":"verb"} yourself, Felix?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - u [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on her insta, is that how u knew
- intent: verify
  metadata: {topic: intent}
  examples: |
    - did u [smash]{"entity":"phrase","role":"verb"} [the cabinet]{"entity":"phrase","role":"object"} [on purpose]{"entity":"phrase","role":"quality"}
    - Were you [meaning]{"entity":"phrase","role":"verb"} to [steal]{"entity":"phrase","role":"verb"} when you climbed in?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - u [find]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} on [discogs]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - u knew what [they]{"entity":"phrase","role":"subject"} were [worth]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Mo]{"entity":"phrase","role":"subject"}'s [lying through her teeth]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - "[around]{"entity":"phrase","role":"object"}" as in inside the shop?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did [ur band]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"}
    - did [the tribunal thing]{"entity":"phrase","role":"subject"} [work out]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: past}
  examples: |
    - Is it true you were [a roadie]{"entity":"phrase","role":"object"} back in the day?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - cat hair on ur jumper, u [got]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}?
    - Is [somebody]{"entity":"phrase","role":"subject"} [seeing to]{"entity":"phrase","role":"verb"} [your greyhound]{"entity":"phrase","role":"object"} today?
    - Did you ever [have]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}, Felix?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [think]{"entity":"phrase","role":"verb"} to [wear]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"}, Felix?
    - Did you [swap]{"entity":"phrase","role":"verb"} [the sleeves]{"entity":"phrase","role":"object"} so they couldn't be recognised?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are [the rare ones]{"entity":"phrase","role":"subject"} meant to [go]{"entity":"phrase","role":"verb"} in [the safe]{"entity":"phrase","role":"goal"} overnight?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - u [buy]{"entity":"phrase","role":"verb"} [the synth]{"entity":"phrase","role":"object"} with [it]{"entity":"phrase","role":"means"}?
    - [spent]{"entity":"phrase","role":"verb"} [it all]{"entity":"phrase","role":"object"} already?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - still [mad]{"entity":"phrase","role":"quality"} at [her]{"entity":"phrase","role":"company"}?
    - Did it ever [come to blows]{"entity":"phrase","role":"verb"} with [Clive]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Are you a bit [ashamed]{"entity":"phrase","role":"quality"} of yourself?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - saw the glass and u didnt [call]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"company"}?
    - Did you [let on]{"entity":"phrase","role":"verb"} to [Mo]{"entity":"phrase","role":"company"} about the man hanging round?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is there [a special someone]{"entity":"phrase","role":"subject"}, Felix?
    - is [saskia]{"entity":"phrase","role":"subject"} [ur ex]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: security}
  examples: |
    - Are there [bars]{"entity":"phrase","role":"subject"} on [the back window]{"entity":"phrase","role":"place"}, Felix?
    - do [those cameras]{"entity":"phrase","role":"subject"} even [record]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [sticking your neck out]{"entity":"phrase","role":"verb"} for [Saskia]{"entity":"phrase","role":"company"}?
    - Has [Clive]{"entity":"phrase","role":"subject"} [put the frighteners]{"entity":"phrase","role":"verb"} on you?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [a light]{"entity":"phrase","role":"object"} on in [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - u [roll]{"entity":"phrase","role":"verb"} [ur own]{"entity":"phrase","role":"object"}?
    - ever [smoked]{"entity":"phrase","role":"verb"} [menthols]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [hear]{"entity":"phrase","role":"verb"} [glass]{"entity":"phrase","role":"object"} go?
- intent: verify
  metadata: {topic: total}
  examples: |
    - So is [forty]{"entity":"phrase","role":"object"} the lot, counting both trips?
- intent: which_is_it
  examples: |
    - bought it or inherited it, u keep switching
- intent: why_lie
  examples: |
    - why pretend u stayed till the end
- intent: why_not
  examples: |
    - Why not simply [ask]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} for [your wages]{"entity":"phrase","role":"object"}?
