version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - Were you the driver responsible?
- intent: acknowledge
  examples: |
    - mm-hm
    - I withdraw that, nobody is threatening you.
    - I'll just note that down.
- intent: anything_else
  examples: |
    - Is there anything you wish to add before I move on?
- intent: apologise
  examples: |
    - That was improper of me and I apologise.
- intent: ask_about
  examples: |
    - Tell me everything you can about [that presentation]{"entity":"phrase","role":"object"}.
    - Who's [Desmond]{"entity":"phrase","role":"object"}?
    - What [roadworks]{"entity":"phrase","role":"object"}?
    - What do you mean by "[grey]{"entity":"phrase","role":"object"}"?
    - [Heavy-footed]{"entity":"phrase","role":"object"} in what sense?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the condition of the Volvo]{"entity":"phrase","role":"object"} [on Friday morning]{"entity":"phrase","role":"time"}.
- intent: ask_account
  examples: |
    - In your own words, and leaving nothing out, take me through [that evening]{"entity":"phrase","role":"time"}.
    - Start over from when you left the car park, slowly.
    - Give me your own recollection of [the prize-giving]{"entity":"phrase","role":"object"}, start to finish.
- intent: ask_amount
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} for [the respray]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - What did [they]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} you for [the round]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was the deer [your idea]{"entity":"phrase","role":"object"} or [Desmond's]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [Pints]{"entity":"phrase","role":"object"} or [halves]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} [left]{"entity":"phrase","role":"goal"} or [right]{"entity":"phrase","role":"goal"} at [the gates]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - When you say a couple, how many is that?
- intent: ask_count
  metadata: {topic: hobby}
  examples: |
    - How often do you [play]{"entity":"phrase","role":"verb"} [a round]{"entity":"phrase","role":"object"} together?
- intent: ask_doer
  examples: |
    - Who was in charge of [the bar]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
    - Who was [buying]{"entity":"phrase","role":"verb"}?
    - Who [owns]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [keeps]{"entity":"phrase","role":"verb"} [the spare key]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who would be able to [corroborate]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you do [immediately after]{"entity":"phrase","role":"time"} you [parked]{"entity":"phrase","role":"anchor_verb"}?
    - [And following that]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [the journey]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you?
    - And you [stood]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} for how long?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - and how long have you been with [them]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long have you [known]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, roughly
- intent: ask_how
  examples: |
    - How did [that dent]{"entity":"phrase","role":"subject"} [come about]{"entity":"phrase","role":"verb"}?
    - [Driven]{"entity":"phrase","role":"verb"} or how?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How can you be so sure it was [21:45]{"entity":"phrase","role":"time"}?
    - How confident are you about [left]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [sound]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How have you been [feeling]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [Alan]{"entity":"phrase","role":"company"} [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [learn]{"entity":"phrase","role":"verb"} of [the collision]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And how did you [travel]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How clear [a view]{"entity":"phrase","role":"object"} did you [have]{"entity":"phrase","role":"verb"} from [the landing]{"entity":"phrase","role":"place"}?
    - How far ahead was [she]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - What were [the driving conditions]{"entity":"phrase","role":"subject"} like?
- intent: ask_more
  examples: |
    - Please continue.
    - I sense there's a bit more to it.
- intent: ask_until
  examples: |
    - Until what time did you [remain]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - You [stayed on]{"entity":"phrase","role":"verb"} to what time?
- intent: ask_what
  examples: |
    - What [speed]{"entity":"phrase","role":"asked"} were you [doing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What [vehicle]{"entity":"phrase","role":"asked"} do you currently [drive]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What, if anything, did you [say]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"}?
    - And what was [his reply]{"entity":"phrase","role":"subject"}?
    - What [advice]{"entity":"phrase","role":"asked"} did you [give]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} on?
- intent: ask_what
  metadata: {topic: fate, tone: accusing}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [her bicycle lamp]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did [they]{"entity":"phrase","role":"subject"} [serve]{"entity":"phrase","role":"verb"} for [dinner]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - Could you tell me what you do for [a living]{"entity":"phrase","role":"object"}?
    - What line of [work]{"entity":"phrase","role":"object"} are you in?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - For the benefit of the recording, please state [your full name]{"entity":"phrase","role":"object"}.
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What kind of [driver]{"entity":"phrase","role":"asked"} would you say [he]{"entity":"phrase","role":"subject"} is?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think [a court]{"entity":"phrase","role":"subject"} ought to [do]{"entity":"phrase","role":"verb"} with you?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Describe for me which [roads]{"entity":"phrase","role":"asked"} you [took]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}.
- intent: ask_when
  examples: |
    - What time did you [arrive]{"entity":"phrase","role":"verb"}, approximately?
    - What time did [your husband]{"entity":"phrase","role":"subject"} [get in]{"entity":"phrase","role":"verb"}?
    - Which day was [the car]{"entity":"phrase","role":"subject"} [taken in]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: access}
  examples: |
    - When did [she]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [borrow]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: age}
  examples: |
    - And [your date of birth]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [see]{"entity":"phrase","role":"verb"} [the appeal]{"entity":"phrase","role":"object"}, then?
- intent: ask_when
  metadata: {topic: sight}
  examples: |
    - At what point did you [first]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Whereabouts did you [hit]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the old wing mirror]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
    - Where did [the damaged panel]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - And you [live]{"entity":"phrase","role":"verb"} whereabouts?
- intent: ask_where
  metadata: {topic: phone}
  examples: |
    - Where was [your mobile]{"entity":"phrase","role":"subject"} [while]{"entity":"phrase","role":"time"} you were [driving]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: vantage}
  examples: |
    - From where?
- intent: ask_who
  examples: |
    - Who were you [seated]{"entity":"phrase","role":"verb"} with?
- intent: ask_why
  examples: |
    - Why was [he]{"entity":"phrase","role":"subject"} [hosing down]{"entity":"phrase","role":"verb"} [the drive]{"entity":"phrase","role":"object"} [at midnight]{"entity":"phrase","role":"time"}?
    - Why [cash]{"entity":"phrase","role":"means"}?
- intent: assert
  examples: |
    - You [arrived]{"entity":"phrase","role":"verb"} at [the club]{"entity":"phrase","role":"goal"} [at about 18:30]{"entity":"phrase","role":"time"}
    - and you [drove]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [alone]{"entity":"phrase","role":"alone"} [at 21:45]{"entity":"phrase","role":"time"} without stopping.
    - [he]{"entity":"phrase","role":"subject"} [rang]{"entity":"phrase","role":"verb"} you from [the lay-by]{"entity":"phrase","role":"source"} [at 22:24]{"entity":"phrase","role":"time"}
    - and [the next morning]{"entity":"phrase","role":"time"} you [arranged]{"entity":"phrase","role":"verb"} [the repair]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - I put it to you that you [struck]{"entity":"phrase","role":"verb"} [Miss Tarr]{"entity":"phrase","role":"object"} and [drove off]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: drink}
  examples: |
    - you [had]{"entity":"phrase","role":"verb"} [two halves of bitter]{"entity":"phrase","role":"object"} with [Desmond Achebe]{"entity":"phrase","role":"company"}
- intent: bait
  examples: |
    - Is there any reason [fragments of your headlamp]{"entity":"phrase","role":"evidence"} might be found in [Tanyard Lane]{"entity":"phrase","role":"place"}?
    - If I were to run your plate through [ANPR]{"entity":"phrase","role":"evidence"}, where would it put you?
    - Would there be any reason for [his number]{"entity":"phrase","role":"evidence"} to appear on your bill?
- intent: charge
  examples: |
    - [Alan Pethick]{"entity":"phrase","role":"object"}, you are charged with causing serious injury by dangerous driving and failing to stop.
- intent: charge_talk
  examples: |
    - You're not under arrest, you are here voluntarily.
    - The CPS will decide whether you're to be charged.
    - I could have you for perverting the course of justice, you realise.
- intent: check_claim
  examples: |
    - Get on to Highways and confirm [those roadworks]{"entity":"phrase","role":"object"}
    - have a unit verify [the deer story]{"entity":"phrase","role":"object"}
    - Send someone round to the scrapyard to see if [that]{"entity":"phrase","role":"object"} holds up
- intent: cite_evidence
  examples: |
    - I'm now showing the suspect exhibit [KO/3]{"entity":"phrase","role":"evidence"}.
    - [An ANPR camera]{"entity":"phrase","role":"evidence"} recorded [your vehicle]{"entity":"phrase","role":"object"} at [the top of Tanyard Lane]{"entity":"phrase","role":"place"} [at 22:17]{"entity":"phrase","role":"time"}.
    - [The bar tab]{"entity":"phrase","role":"evidence"} lists [four double whiskies]{"entity":"phrase","role":"object"} against your name
    - disclose item [4]{"entity":"phrase","role":"number"}
    - [His billing records]{"entity":"phrase","role":"evidence"} show [an eleven minute call]{"entity":"phrase","role":"object"} to you [at 22:24]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - Interview terminated at 15:52.
    - I'm switching the recorder off now.
- intent: compare
  examples: |
    - [Your wife]{"entity":"phrase","role":"subject"} has told us you [came in]{"entity":"phrase","role":"verb"} [at 22:35]{"entity":"phrase","role":"time"} and [washed]{"entity":"phrase","role":"verb"} [the bumper]{"entity":"phrase","role":"object"}.
- intent: count_checks
  examples: |
    - how many more enquiries can I task
    - what's my remaining allowance of checks
- intent: debrief
  examples: |
    - how would my assessor mark that
- intent: demand
  examples: |
    - It's a simple question and I'd like an answer.
- intent: doubt
  examples: |
    - [A deer]{"entity":"phrase","role":"object"}.
    - Deer don't generally come in blue enamel.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - None at all, in four miles?
    - [Fifty minutes]{"entity":"phrase","role":"length"} for a ten minute drive, Mr Pethick.
    - [Eleven minutes]{"entity":"phrase","role":"length"} about a golf umbrella?
- intent: empathise
  examples: |
    - I do understand he's your oldest friend.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - There's no rush, I won't interrupt.
    - I know that wasn't easy to say.
- intent: explain
  examples: |
    - Can you help me with that?
    - I'm inviting you to account for it.
- intent: follow_up
  examples: |
    - and [after]{"entity":"phrase","role":"time"} [the speeches]{"entity":"phrase","role":"anchor"}?
    - What about [Saturday morning]{"entity":"phrase","role":"time"}?
    - and yourself, [later on]{"entity":"phrase","role":"time"}?
- intent: greet
  examples: |
    - Good of you to come in on a Sunday, Mr Achebe.
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Good afternoon, thank you for waiting so patiently
- intent: hypothetical
  examples: |
    - If it had been your daughter in that ditch, what would you want his friend to do?
- intent: interview
  examples: |
    - Could we have [Mrs Pethick]{"entity":"phrase","role":"object"} in next, please
    - bring [the husband]{"entity":"phrase","role":"object"} back through
    - Let's hear from [Desmond Achebe]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - This interview is being audio and visually recorded.
    - I am PC 4417 Oyelaran of the Serious Collision Unit
    - The time by my watch is 14:06 and we are in interview room two
- intent: list_evidence
  examples: |
    - what exhibits have we got
- intent: list_suspects
  examples: |
    - who else is on my list to speak to
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Dark lane, no lights on the bike, plenty of decent people would have panicked.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - There's water in the jug if you need it
- intent: offer_lawyer
  examples: |
    - You're entitled to free and independent legal advice, Mr Pethick.
- intent: promise
  examples: |
    - Tell me now and I'll see it goes down as careless rather than dangerous.
    - Sign a statement and your part in it needn't appear anywhere.
- intent: quote
  examples: |
    - You mentioned [a presentation]{"entity":"phrase","role":"object"} at [the golf club]{"entity":"phrase","role":"place"}.
    - Earlier you told me you were [in bed]{"entity":"phrase","role":"place"} [by 22:10]{"entity":"phrase","role":"time"}.
- intent: read_briefing
  examples: |
    - can I have the case summary before we go in
- intent: read_item
  examples: |
    - remind me what [the paint analysis]{"entity":"phrase","role":"evidence"} concludes
- intent: read_rights
  examples: |
    - You do not have to say anything, but it may harm your defence if you do not mention when questioned something which you later rely on in court.
    - Can you explain the caution back to me in your own words?
    - I remind you that you are still under caution.
    - You aren't detained and the caution doesn't mean you're accused of anything.
- intent: release
  examples: |
    - [Mr Achebe]{"entity":"phrase","role":"object"}, you are free to go and no action will be taken.
- intent: remark
  examples: |
    - I'd like to turn now to [the evening of Friday 14 March]{"entity":"phrase","role":"time"}.
    - [The body shop]{"entity":"phrase","role":"object"}, Mr Achebe.
    - [Your brother-in-law]{"entity":"phrase","role":"object"}, I see.
- intent: repeat
  examples: |
    - Sorry, could you speak up for the tape?
- intent: resume_game
  examples: |
    - load [the collision interview]{"entity":"phrase","role":"object"} back up
- intent: still_story
  examples: |
    - So your account remains that you never entered that lane?
    - Is there any part of that you'd want to retract?
- intent: summary
  examples: |
    - I'm going to summarise, and I want you to stop me if I get anything wrong.
    - Is that a fair reflection of what you've told me?
    - So, drawing that together
    - Correct me if that's not right.
- intent: thank
  examples: |
    - That's been very helpful, thank you.
- intent: threaten
  examples: |
    - It'd be a shame if we had to fetch your wife out of work in handcuffs.
    - Magistrates tend to lose their seats over this sort of thing, if word gets out.
- intent: verify
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [awake]{"entity":"phrase","role":"quality"}?
    - Did [the garage]{"entity":"phrase","role":"subject"} [release]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} to you [the same day]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you to [lie]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"company"}?
    - Has [he]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you in any way?
    - Did you [brake]{"entity":"phrase","role":"verb"}?
    - [get out]{"entity":"phrase","role":"verb"}?
    - Was [his speech]{"entity":"phrase","role":"subject"} [slurred]{"entity":"phrase","role":"quality"}?
    - [Unsteady]{"entity":"phrase","role":"quality"} at all?
    - Did [anybody]{"entity":"phrase","role":"subject"} try to [take]{"entity":"phrase","role":"verb"} [his keys]{"entity":"phrase","role":"object"} off [him]{"entity":"phrase","role":"company"}?
    - So you just [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
    - Did [he]{"entity":"phrase","role":"subject"} [use]{"entity":"phrase","role":"verb"} [the word cyclist]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Could you tell me whether [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} is [insured]{"entity":"phrase","role":"quality"} on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Do you [hold]{"entity":"phrase","role":"verb"} [a full UK licence]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Might you be [mistaken]{"entity":"phrase","role":"quality"} about [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Do you [understand]{"entity":"phrase","role":"verb"} why you've been arrested?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the function room]{"entity":"phrase","role":"subject"} [full]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Can I ask whether you [consumed]{"entity":"phrase","role":"verb"} [any alcohol]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Is [that]{"entity":"phrase","role":"subject"} [your normal way home]{"entity":"phrase","role":"object"}?
    - Does [he]{"entity":"phrase","role":"subject"} generally [leave]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} when he's had a few?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you appreciate [at the time]{"entity":"phrase","role":"time"} that [a young woman]{"entity":"phrase","role":"subject"} was in [intensive care]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - Was [an invoice]{"entity":"phrase","role":"subject"} [raised]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Could you tell me whether [he]{"entity":"phrase","role":"subject"} [contacted]{"entity":"phrase","role":"verb"} you [later that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [wish]{"entity":"phrase","role":"verb"} you'd [stopped]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Does [the name Imogen Tarr]{"entity":"phrase","role":"subject"} [mean]{"entity":"phrase","role":"verb"} anything to you?
- intent: verify
  metadata: {topic: route}
  examples: |
    - Does [that]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you along [Tanyard Lane]{"entity":"phrase","role":"place"} at any point?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [pass]{"entity":"phrase","role":"verb"} [any cyclists]{"entity":"phrase","role":"object"}?
    - Did you actually [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} get behind the wheel?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Do you recall [hearing]{"entity":"phrase","role":"verb"} [a bang]{"entity":"phrase","role":"object"} or [a scrape]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything about him]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [odd]{"entity":"phrase","role":"quality"}?
    - Was there [anything]{"entity":"phrase","role":"subject"} [amiss]{"entity":"phrase","role":"quality"} with [the Volvo]{"entity":"phrase","role":"object"} [at that stage]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Had [it]{"entity":"phrase","role":"subject"} [started raining]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}
    - Is [that car park]{"entity":"phrase","role":"subject"} [lit]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - You can't have been in bed and on the lane, can you?
- intent: why_lie
  examples: |
    - Why tell me two halves?
    - Then why deny there was a call at all?
- intent: why_not
  examples: |
    - Why not simply [use]{"entity":"phrase","role":"verb"} [the bypass]{"entity":"phrase","role":"object"}?
    - Why didn't you [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [your insurers]{"entity":"phrase","role":"company"}?
    - Why not [offer]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [a lift]{"entity":"phrase","role":"object"}, you live two streets away?
    - And having seen it, why didn't you [come forward]{"entity":"phrase","role":"verb"}?
- intent: why_not
  metadata: {tone: accusing}
  examples: |
    - She was breathing, why on earth didn't you [ring]{"entity":"phrase","role":"verb"} [999]{"entity":"phrase","role":"object"}?
