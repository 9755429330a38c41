version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You were in on it from the start, Kerry.
- intent: acknowledge
  examples: |
    - Right, we'll come back to that.
- intent: apologise
  examples: |
    - That came out more harshly than I intended.
- intent: ask_about
  examples: |
    - What [diversion]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Take me from [the depot gates]{"entity":"phrase","role":"source"} to [the lay-by]{"entity":"phrase","role":"goal"}, one junction at a time.
- intent: ask_amount
  examples: |
    - How much [fuel]{"entity":"phrase","role":"asked"} was in [the tank]{"entity":"phrase","role":"place"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [the advance]{"entity":"phrase","role":"subject"} have you [spent]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What was [your cut]{"entity":"phrase","role":"subject"} going to be, all told?
    - What's [the whole load]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"quality"}, added up?
- intent: ask_choice
  examples: |
    - Was it [for Dean]{"entity":"phrase","role":"reason"} or [for the money]{"entity":"phrase","role":"reason"}?
    - Did [they]{"entity":"phrase","role":"subject"} [drive off]{"entity":"phrase","role":"verb"} [north]{"entity":"phrase","role":"goal"} or [south]{"entity":"phrase","role":"goal"}?
    - Was that [before]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [smashed]{"entity":"phrase","role":"anchor_verb"} the window?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Were [they]{"entity":"phrase","role":"subject"} [nervous]{"entity":"phrase","role":"quality"}, or did they [seem]{"entity":"phrase","role":"verb"} to have done it before?
- intent: ask_count
  examples: |
    - How many [trips]{"entity":"phrase","role":"asked"} did [they]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} between the vans?
- intent: ask_count
  metadata: {topic: accomplice}
  examples: |
    - How many [others]{"entity":"phrase","role":"asked"} were in on [it]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [parcels]{"entity":"phrase","role":"asked"} were [taken]{"entity":"phrase","role":"verb"} in total?
- intent: ask_doer
  examples: |
    - Who [hit]{"entity":"phrase","role":"verb"} [Marcus]{"entity":"phrase","role":"object"}?
    - Who [packed]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who at [the depot]{"entity":"phrase","role":"place"} [knew]{"entity":"phrase","role":"verb"} what you were carrying?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose [plan]{"entity":"phrase","role":"asked"} was [it]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - Who'll [have]{"entity":"phrase","role":"verb"} [your little boy]{"entity":"phrase","role":"object"} if you're remanded?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [the escort]{"entity":"phrase","role":"subject"} had been [cancelled]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - So who [won]{"entity":"phrase","role":"verb"} [the argument]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [approve]{"entity":"phrase","role":"verb"} [a change of route]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - And who really [tied]{"entity":"phrase","role":"verb"} [your hands]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [the third man]{"entity":"phrase","role":"subject"} do [meanwhile]{"entity":"phrase","role":"time"}?
    - What did you do [on Wednesday evening]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [they]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} to unload?
    - How long were you [lying]{"entity":"phrase","role":"verb"} in [the ditch]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - How far in advance was [it]{"entity":"phrase","role":"subject"} [arranged]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: introduction}
  examples: |
    - How soon after you joined the firm did you [meet]{"entity":"phrase","role":"verb"} [Dean]{"entity":"phrase","role":"object"}, and how?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long were you and [Dean]{"entity":"phrase","role":"company"} [a couple]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did [they]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} into [the back]{"entity":"phrase","role":"goal"}?
    - How did you [signal]{"entity":"phrase","role":"verb"} to [them]{"entity":"phrase","role":"company"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [your hands]{"entity":"phrase","role":"object"} free?
    - How did [they]{"entity":"phrase","role":"subject"} [shift]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [heavy]{"entity":"phrase","role":"quality"} was [the traffic]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the dispatcher]{"entity":"phrase","role":"subject"} [sound]{"entity":"phrase","role":"verb"} when he changed your route?
- intent: ask_how
  metadata: {topic: family}
  examples: |
    - How old is [your son]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How is [your wrist]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - The boxes are unmarked, so how did you [know]{"entity":"phrase","role":"verb"} they were [phones]{"entity":"phrase","role":"object"}?
    - How did you [find out]{"entity":"phrase","role":"verb"} [the route]{"entity":"phrase","role":"object"} a day early?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [get mixed up]{"entity":"phrase","role":"verb"} with [the Mercer brothers]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [your disciplinary]{"entity":"phrase","role":"subject"} [turn out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [keep]{"entity":"phrase","role":"verb"} [the dashcam]{"entity":"phrase","role":"object"} from seeing their faces?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How are [the routes]{"entity":"phrase","role":"subject"} normally [handed out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How closely is [the loading bay]{"entity":"phrase","role":"subject"} [watched]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - And then what, because that can't be the end of it?
- intent: ask_until
  examples: |
    - Until when did [they]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} you at [the hospital]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - Which [door]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to?
    - What was in [the locked cage]{"entity":"phrase","role":"place"}?
    - What did you [write]{"entity":"phrase","role":"verb"} on [the run sheet]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What were [they]{"entity":"phrase","role":"subject"} [driving]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did [they]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} over [their faces]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What were [his exact words]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - Besides driving, what does [the job]{"entity":"phrase","role":"subject"} [involve]{"entity":"phrase","role":"verb"}?
    - What is [the dispatcher]{"entity":"phrase","role":"subject"} actually [in charge]{"entity":"phrase","role":"quality"} of?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did you [order]{"entity":"phrase","role":"verb"} at [the burger van]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What are you going to [do]{"entity":"phrase","role":"verb"} for work now?
    - What do you [think]{"entity":"phrase","role":"verb"} happens when you walk out of here?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are [the other drivers]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"}?
    - What's [the story]{"entity":"phrase","role":"subject"} on [the estate]{"entity":"phrase","role":"place"} about [the Mercers]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - How [tall]{"entity":"phrase","role":"quality"} was [the one who spoke]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean, they "[came out of nowhere]{"entity":"phrase","role":"object"}"?
    - "[Sort of a gun]{"entity":"phrase","role":"object"}" means what, exactly?
    - What does "[it got out of hand]{"entity":"phrase","role":"object"}" cover?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What [work]{"entity":"phrase","role":"asked"} did you [do]{"entity":"phrase","role":"verb"} [before Swiftline]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [animal]{"entity":"phrase","role":"asked"} is it that's running up these vet's bills?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What are drivers [trained]{"entity":"phrase","role":"verb"} to do if they're flagged down?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What were you planning to [spend]{"entity":"phrase","role":"verb"} [your share]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What were you and [Dean]{"entity":"phrase","role":"company"} [shouting]{"entity":"phrase","role":"verb"} at each other about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What actually [happened]{"entity":"phrase","role":"verb"} in those missing eleven minutes?
    - So what's the version in which you aren't lost?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [way]{"entity":"phrase","role":"asked"} did you [come]{"entity":"phrase","role":"verb"} off [the roundabout]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [security]{"entity":"phrase","role":"asked"} does [the van]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: selection}
  examples: |
    - What made them [pick]{"entity":"phrase","role":"verb"} you out of forty drivers?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - Which [cigarettes]{"entity":"phrase","role":"asked"} do you [buy]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did [Marcus]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"} of [the cab]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} at [Dean's lock-up]{"entity":"phrase","role":"place"}?
    - When were you to be [paid]{"entity":"phrase","role":"verb"}?
    - When did [Dean]{"entity":"phrase","role":"subject"} [collect]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"}?
    - What time did you [pull out]{"entity":"phrase","role":"verb"} of [the depot]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [agree]{"entity":"phrase","role":"verb"} to [go through]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did [they]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the boxes]{"entity":"phrase","role":"object"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the hospital]{"entity":"phrase","role":"anchor"} [discharged]{"entity":"phrase","role":"anchor_verb"} you?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the other phone]{"entity":"phrase","role":"object"}?
    - Where did [the older one]{"entity":"phrase","role":"subject"} [stand]{"entity":"phrase","role":"verb"}?
    - Where was [your first drop]{"entity":"phrase","role":"subject"}?
    - Where were you supposed to [meet]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where would you [suggest]{"entity":"phrase","role":"verb"} I start looking for them?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where are [the phones]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did [he]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [approach]{"entity":"phrase","role":"verb"} you?
- intent: ask_who
  examples: |
    - Who was [the consignment]{"entity":"phrase","role":"subject"} [addressed]{"entity":"phrase","role":"verb"} to?
    - Who was [the driver]{"entity":"phrase","role":"subject"} [shouting]{"entity":"phrase","role":"verb"} to?
    - Who did you [sit]{"entity":"phrase","role":"verb"} with in [the canteen]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: money}
  examples: |
    - Whom do you [owe]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you [scared]{"entity":"phrase","role":"quality"} of, Kerry?
- intent: ask_why
  examples: |
    - Why did [Marcus]{"entity":"phrase","role":"subject"} [swap]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"} with you?
    - Why did you [go along]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why did you [steer]{"entity":"phrase","role":"verb"} us towards [Marcus]{"entity":"phrase","role":"object"}, knowing he was innocent?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did [the security firm]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} you go?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - Why did you really [pull over]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: reported}
  examples: |
    - Why did you [wait]{"entity":"phrase","role":"verb"} [twenty-five minutes]{"entity":"phrase","role":"length"} to call it in?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [that lay-by]{"entity":"phrase","role":"object"} rather than any other?
    - Why [Thursday's run]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you [handed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"company"} [the keys]{"entity":"phrase","role":"object"} yourself.
    - So [the car]{"entity":"phrase","role":"subject"} was [already there]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}.
    - Then [the window]{"entity":"phrase","role":"subject"} was [broken]{"entity":"phrase","role":"verb"} from [the inside]{"entity":"phrase","role":"source"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [gave]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"company"} [the route]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - [Marcus]{"entity":"phrase","role":"subject"} is in hospital and under suspicion, and you've [let]{"entity":"phrase","role":"verb"} that stand.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [petrified]{"entity":"phrase","role":"quality"}.
    - You must be [fed up]{"entity":"phrase","role":"quality"} with being treated like a suspect.
    - You must have been [sick]{"entity":"phrase","role":"quality"} when you saw him go down.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [left]{"entity":"phrase","role":"verb"} [that door]{"entity":"phrase","role":"object"} unlocked [on purpose]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: liar}
  examples: |
    - Then [your mother]{"entity":"phrase","role":"subject"} has [lied]{"entity":"phrase","role":"verb"} to me.
- intent: assert
  metadata: {topic: past}
  examples: |
    - You [grew up]{"entity":"phrase","role":"verb"} on [the Marsh estate]{"entity":"phrase","role":"place"}, didn't you?
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [rehearsed]{"entity":"phrase","role":"verb"} [your statement]{"entity":"phrase","role":"object"} so that we wouldn't trip you up.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So [it]{"entity":"phrase","role":"subject"} all [went]{"entity":"phrase","role":"verb"} straight to [the loan shark]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You've [had it in]{"entity":"phrase","role":"verb"} for [the firm]{"entity":"phrase","role":"company"} since they docked your pay.
    - So you and [Marcus]{"entity":"phrase","role":"company"} weren't [speaking]{"entity":"phrase","role":"verb"} that morning.
- intent: assert
  metadata: {topic: selection}
  examples: |
    - They [chose]{"entity":"phrase","role":"verb"} [Ferry Lane]{"entity":"phrase","role":"object"} [because there's no signal there]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're still [protecting]{"entity":"phrase","role":"verb"} [Dean]{"entity":"phrase","role":"object"}, and he wouldn't do it for you.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - Am I going to find anything when [the phone company]{"entity":"phrase","role":"evidence"} gets back to me?
- intent: catch_slip
  examples: |
    - You were blindfolded, and I never said the second car was [red]{"entity":"phrase","role":"object"}.
    - Who said anything about [a lock-up]{"entity":"phrase","role":"object"}?
    - How do you know the van was found at [the gravel pits]{"entity":"phrase","role":"object"}, when we haven't released it?
    - I didn't tell you the gun was [a replica]{"entity":"phrase","role":"object"}.
    - That's odd, because I haven't used the name [Mercer]{"entity":"phrase","role":"object"} once.
- intent: charge
  examples: |
    - I charge [Kerry Doyle]{"entity":"phrase","role":"object"} with staging the robbery with [a replica pistol]{"entity":"phrase","role":"means"} [because she owed a loan shark]{"entity":"phrase","role":"reason"}.
    - I'm charging [her]{"entity":"phrase","role":"object"} with conspiracy on the strength of [the tracker data]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check whether there were [roadworks]{"entity":"phrase","role":"object"} on Ferry Lane.
    - Run [that call]{"entity":"phrase","role":"object"} past [the dispatcher]{"entity":"phrase","role":"company"} and see if it's true.
    - I want [the satnav fault]{"entity":"phrase","role":"object"} looked into.
    - Check that for me.
- intent: cite_evidence
  examples: |
    - [The tracker]{"entity":"phrase","role":"evidence"} has you [parked]{"entity":"phrase","role":"verb"} for [eleven minutes]{"entity":"phrase","role":"length"} before they arrived.
    - [A lorry driver]{"entity":"phrase","role":"evidence"} saw you [chatting]{"entity":"phrase","role":"verb"} to [them]{"entity":"phrase","role":"company"}.
    - [The glass]{"entity":"phrase","role":"evidence"} is all on the outside of the van.
- intent: close
  examples: |
    - We'll stop there for tonight.
- intent: compare
  examples: |
    - [Marcus]{"entity":"phrase","role":"subject"} says you [stopped]{"entity":"phrase","role":"verb"} before the car even appeared.
    - [The dispatcher]{"entity":"phrase","role":"subject"} says he [never]{"entity":"phrase","role":"negation"} [changed]{"entity":"phrase","role":"verb"} [your route]{"entity":"phrase","role":"object"}.
    - You counted three men, but [Marcus]{"entity":"phrase","role":"subject"} counted [two]{"entity":"phrase","role":"object"}.
    - That isn't the story [Dean]{"entity":"phrase","role":"subject"} is telling next door.
    - [Your mother]{"entity":"phrase","role":"subject"} thinks you were [with Dean]{"entity":"phrase","role":"company"} [on Wednesday night]{"entity":"phrase","role":"time"}.
    - According to [the loader]{"entity":"phrase","role":"subject"}, you [asked]{"entity":"phrase","role":"verb"} which cage had the phones.
    - Compare [1]{"entity":"phrase","role":"number"} and [14]{"entity":"phrase","role":"number"}.
    - [The manager]{"entity":"phrase","role":"subject"} tells me you [volunteered]{"entity":"phrase","role":"verb"} for [that run]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - It's a good story, Kerry, and it's improving with practice.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - The first time you ever stop there, [three men]{"entity":"phrase","role":"subject"} happen to be waiting.
    - And [the dashcam]{"entity":"phrase","role":"subject"} chose that morning to fall off.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You got lost on a route you've driven [every day for three years]{"entity":"phrase","role":"time"}?
    - Armed robbers don't usually leave their victim [her coat and a bottle of water]{"entity":"phrase","role":"object"}.
    - [Six miles]{"entity":"phrase","role":"length"} out of your way for a sausage roll?
    - You chewed through [a cable tie]{"entity":"phrase","role":"object"}, and your lipstick survived.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - He was a foot from your face and you can't remember a thing about him?
    - For someone with a bag on her head, you recall [the time]{"entity":"phrase","role":"object"} wonderfully well.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I can see you never wanted it to go this far.
- intent: explain
  examples: |
    - You'll have to help me with that one.
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [the dispatcher]{"entity":"phrase","role":"subject"} make up a phone call?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How have you forgotten a call that lasted [nineteen minutes]{"entity":"phrase","role":"length"}?
- intent: follow_up
  examples: |
    - No, I mean [the passenger side]{"entity":"phrase","role":"object"}.
    - Not today, [on the day of the robbery]{"entity":"phrase","role":"time"}.
    - And [the one with the crowbar]{"entity":"phrase","role":"object"}?
    - No, I'm asking about [your own phone]{"entity":"phrase","role":"object"}.
    - I mean [after they'd gone]{"entity":"phrase","role":"time"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you do with a witness like you?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - How would it look to you if [another driver]{"entity":"phrase","role":"subject"} told that story?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be all right with us searching [the flat]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [Marcus]{"entity":"phrase","role":"subject"} had fought back harder?
    - Would you have gone ahead if you'd known about [the gun]{"entity":"phrase","role":"object"}?
    - If [the escort]{"entity":"phrase","role":"subject"} had turned up, what was the plan?
    - Would you have done it again if it had worked?
- intent: offer_lawyer
  examples: |
    - This might be a sensible moment to ask for a solicitor.
- intent: promise
  examples: |
    - Give me the names and I'll do what I can about bail.
- intent: quote
  examples: |
    - You said you'd [never]{"entity":"phrase","role":"negation"} [seen]{"entity":"phrase","role":"verb"} [any of them]{"entity":"phrase","role":"object"} before.
    - A minute ago it was "[a few seconds]{"entity":"phrase","role":"length"}".
- intent: remark
  examples: |
    - So you're in [the lay-by]{"entity":"phrase","role":"place"} with the engine off and the window down.
    - [Two hundred parcels]{"entity":"phrase","role":"object"}, and they go straight to the right twelve.
    - I want to go over [the cable ties]{"entity":"phrase","role":"object"} again.
    - It's [twenty past six]{"entity":"phrase","role":"time"}, still dark, and [a car]{"entity":"phrase","role":"subject"} [pulls across]{"entity":"phrase","role":"verb"} in front of you.
    - Let's leave [the gun]{"entity":"phrase","role":"object"} to one side.
    - So much for [the sausage roll]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - To anyone reading the file, it looks as though you kept an appointment.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [The tracker]{"entity":"phrase","role":"evidence"} will tell me to the second, and I am going to look.
    - We'll be testing that against every camera on the A13.
- intent: still_story
  examples: |
    - Is that still what you want on the tape?
- intent: summary
  examples: |
    - Let me say it back to you, and you can tell me when to wince.
- intent: verify
  examples: |
    - Did [they]{"entity":"phrase","role":"subject"} [search]{"entity":"phrase","role":"verb"} [the whole van]{"entity":"phrase","role":"object"}?
    - Did you [make]{"entity":"phrase","role":"verb"} [any stops]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the depot]{"entity":"phrase","role":"anchor"}?
    - Have you [visited]{"entity":"phrase","role":"verb"} [Marcus]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - Did [Marcus]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you flash your lights?
    - Wasn't [your door]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - Couldn't you have [reversed]{"entity":"phrase","role":"verb"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [blocking]{"entity":"phrase","role":"verb"} [the road]{"entity":"phrase","role":"object"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [drive past]{"entity":"phrase","role":"verb"}?
    - Did [he]{"entity":"phrase","role":"subject"} [take off]{"entity":"phrase","role":"verb"} [the mask]{"entity":"phrase","role":"object"} at any point?
    - Did you [switch off]{"entity":"phrase","role":"verb"} [the engine]{"entity":"phrase","role":"object"}?
    - Have you [been back]{"entity":"phrase","role":"verb"} to [the lay-by]{"entity":"phrase","role":"goal"}?
    - Hadn't you [passed]{"entity":"phrase","role":"verb"} [that same car]{"entity":"phrase","role":"object"} [earlier]{"entity":"phrase","role":"time"}?
    - Weren't [the keys]{"entity":"phrase","role":"subject"} still in [the ignition]{"entity":"phrase","role":"place"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [left behind]{"entity":"phrase","role":"verb"} in [the cab]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [happen]{"entity":"phrase","role":"verb"} at [the second drop]{"entity":"phrase","role":"place"}?
    - Had [anyone]{"entity":"phrase","role":"subject"} [borrowed]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} [that week]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Should I be [talking]{"entity":"phrase","role":"verb"} to [someone in the office]{"entity":"phrase","role":"company"}, do you think?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You know how this looks, Kerry, don't you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [the dispatcher]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} why you wanted that run?
    - Does [your mother]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} any of this?
    - Do [the Mercers]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you're talking to me?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you happy for [the dispatcher]{"entity":"phrase","role":"subject"} to [go down]{"entity":"phrase","role":"verb"} for it?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Were [they]{"entity":"phrase","role":"subject"} [armed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - So it's a fluke that [the getaway car]{"entity":"phrase","role":"subject"} was [bought]{"entity":"phrase","role":"verb"} in [your street]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [the woman at the burger van]{"entity":"phrase","role":"subject"} [back]{"entity":"phrase","role":"verb"} you up?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Can I [see]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"}?
    - Will you [sign]{"entity":"phrase","role":"verb"} to let us [see]{"entity":"phrase","role":"verb"} [your medical notes]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - So you'd already [said yes]{"entity":"phrase","role":"verb"} [by the weekend]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Has [Dean]{"entity":"phrase","role":"subject"} been [himself]{"entity":"phrase","role":"quality"} this week?
    - Did [Marcus]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [suspicious]{"entity":"phrase","role":"quality"} that morning, or his usual self?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Are you expected to [load]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} yourself?
    - Is it any part of [a driver's job]{"entity":"phrase","role":"subject"} to [read]{"entity":"phrase","role":"verb"} [the manifest]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you be able to [go home]{"entity":"phrase","role":"verb"} after this?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you normally [take]{"entity":"phrase","role":"verb"} [your break]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Has there been [talk]{"entity":"phrase","role":"subject"} at [the depot]{"entity":"phrase","role":"place"} of an inside man?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [the loader]{"entity":"phrase","role":"subject"} [tip]{"entity":"phrase","role":"verb"} you the wink about the phones?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [the wrong turning]{"entity":"phrase","role":"object"} [intentionally]{"entity":"phrase","role":"quality"}?
    - Was [Marcus]{"entity":"phrase","role":"subject"} meant to [get hurt]{"entity":"phrase","role":"verb"}?
    - Did you [want]{"entity":"phrase","role":"verb"} [the firm]{"entity":"phrase","role":"object"} to go under?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [Dean]{"entity":"phrase","role":"subject"} [introduce]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [Marcus]{"entity":"phrase","role":"subject"} would be [riding]{"entity":"phrase","role":"verb"} with you?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Are you telling me [Marcus]{"entity":"phrase","role":"subject"} is [lying]{"entity":"phrase","role":"verb"} from his hospital bed?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - By "[a special]{"entity":"phrase","role":"object"}", do you mean a high-value load?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [the grievance]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} you anywhere?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Have you always been [a driver]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Have you [got]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}, Kerry?
    - Does [your Staffie]{"entity":"phrase","role":"subject"} [ride]{"entity":"phrase","role":"verb"} with you in [the cab]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [make]{"entity":"phrase","role":"verb"} [any calls]{"entity":"phrase","role":"object"} from [the cab]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} them [hit]{"entity":"phrase","role":"verb"} you to make it convincing?
    - Did you [use]{"entity":"phrase","role":"verb"} [a second phone]{"entity":"phrase","role":"object"} so the calls wouldn't show?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it against [company policy]{"entity":"phrase","role":"object"} to [stop]{"entity":"phrase","role":"verb"} with a load on?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Have you [touched]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} yet?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you had [a falling-out]{"entity":"phrase","role":"object"} with [the depot manager]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [feel bad]{"entity":"phrase","role":"verb"} about [Marcus]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [control]{"entity":"phrase","role":"company"} you were being followed?
    - Did you [press]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is [Dean]{"entity":"phrase","role":"subject"} [your boyfriend]{"entity":"phrase","role":"object"}?
    - Are you and [the dispatcher]{"entity":"phrase","role":"company"} [seeing]{"entity":"phrase","role":"verb"} each other on the quiet?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a panic button]{"entity":"phrase","role":"subject"} in [the cab]{"entity":"phrase","role":"place"}?
    - Do [the rear doors]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} automatically?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Have [they]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} [your son]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - You pulled over for a cigarette, so I take it you [smoke]{"entity":"phrase","role":"verb"}?
    - Didn't you [quit]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"} last year?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [a second engine]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Could you [see]{"entity":"phrase","role":"verb"} anything in [the mirror]{"entity":"phrase","role":"place"}?
- intent: which_is_it
  examples: |
    - They dragged you out, or you climbed out, because you've now said both.
- intent: why_lie
  examples: |
    - Why did you hide [the second phone]{"entity":"phrase","role":"object"} from us?
- intent: why_not
  examples: |
    - Why didn't you just [drive on]{"entity":"phrase","role":"verb"}?
