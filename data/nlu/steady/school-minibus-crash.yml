version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - What [other car]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Talk to me about [what a site manager is in charge of]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: hearsay}
  examples: |
    - Tell me [the rumour]{"entity":"phrase","role":"object"} you've heard about [the bursar]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the other driver]{"entity":"phrase","role":"object"} to me.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - Define [a quick look]{"entity":"phrase","role":"object"} for me.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [your upbringing]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me about [your dispute]{"entity":"phrase","role":"object"} with [the bursar]{"entity":"phrase","role":"company"}.
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Start by telling me something about yourself.
- intent: ask_account
  examples: |
    - Take me through [the journey]{"entity":"phrase","role":"object"}, from the school gates on.
- intent: ask_amount
  examples: |
    - What did [Dobbs]{"entity":"phrase","role":"subject"} [quote]{"entity":"phrase","role":"verb"} for [the repair]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [that money]{"entity":"phrase","role":"object"} [remains]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did you [pocket]{"entity":"phrase","role":"verb"}, adding it all up?
    - What does [that]{"entity":"phrase","role":"subject"} [add up]{"entity":"phrase","role":"verb"} to over [the three years]{"entity":"phrase","role":"length"}?
- intent: ask_choice
  examples: |
    - Was it [to save money]{"entity":"phrase","role":"reason"} or [to save time]{"entity":"phrase","role":"reason"}?
    - Did you [brake]{"entity":"phrase","role":"verb"} or [swerve]{"entity":"phrase","role":"verb"}?
    - Was [she]{"entity":"phrase","role":"subject"} in [the front]{"entity":"phrase","role":"place"} or [the back]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Did you [agree]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} [beforehand]{"entity":"phrase","role":"time"} or [at the roadside]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [alert]{"entity":"phrase","role":"quality"} or [tired]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: informant}
  examples: |
    - Did you [read]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} somewhere, or did [someone]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [leaving it off the sheet]{"entity":"phrase","role":"subject"} [an oversight]{"entity":"phrase","role":"object"} or [intentional]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - When you say [it went]{"entity":"phrase","role":"object"}, do you mean [the steering]{"entity":"phrase","role":"object"} or [the brakes]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: outcome}
  examples: |
    - Did [they]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"} or [lose]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [save]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - Is it [cigarettes]{"entity":"phrase","role":"object"} or [roll-ups]{"entity":"phrase","role":"object"} with you?
- intent: ask_count
  examples: |
    - How many times did you [press]{"entity":"phrase","role":"verb"} [the pedal]{"entity":"phrase","role":"object"}?
    - How many [pupils]{"entity":"phrase","role":"asked"} [got on]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - How many [dogs]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - In total, how many [services]{"entity":"phrase","role":"asked"} did you [skip]{"entity":"phrase","role":"verb"}?
    - How many [trips]{"entity":"phrase","role":"asked"} did [it]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} in that condition, all together?
- intent: ask_doer
  examples: |
    - Who [loaded]{"entity":"phrase","role":"verb"} [the roof rack]{"entity":"phrase","role":"object"}?
    - Who [moved]{"entity":"phrase","role":"verb"} [the bus]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who can [corroborate]{"entity":"phrase","role":"verb"} [your speed]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose decision was it to [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out anyway?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [informed]{"entity":"phrase","role":"verb"} you [the brakes]{"entity":"phrase","role":"subject"} had been [done]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [put you on]{"entity":"phrase","role":"verb"} to [Dobbs]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who is meant to [approve]{"entity":"phrase","role":"verb"} [repairs]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - Who was really [driving]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - What were [the children]{"entity":"phrase","role":"subject"} doing [at that point]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [the ambulance]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
    - How long did you [spend]{"entity":"phrase","role":"verb"} at [the services]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: sleep}
  examples: |
    - How many hours' sleep had you [had]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How did you [get out]{"entity":"phrase","role":"verb"} of [the cab]{"entity":"phrase","role":"source"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [the children]{"entity":"phrase","role":"object"} out?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Mr Garvey]{"entity":"phrase","role":"subject"} [acting]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [set off]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will you [face]{"entity":"phrase","role":"verb"} [the parents]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How are [your injuries]{"entity":"phrase","role":"subject"} today?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [the top road]{"entity":"phrase","role":"subject"} was [closed]{"entity":"phrase","role":"quality"}?
    - How did you [get to hear]{"entity":"phrase","role":"verb"} that [Ellie]{"entity":"phrase","role":"subject"} had [spoken]{"entity":"phrase","role":"verb"} to us?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [come across]{"entity":"phrase","role":"verb"} [that mechanic]{"entity":"phrase","role":"object"} in the first place?
    - How did [your dealings with Dobbs]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the team]{"entity":"phrase","role":"subject"} [get on]{"entity":"phrase","role":"verb"} in [the match]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [disguise]{"entity":"phrase","role":"verb"} [the changes to the logbook]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [a defect]{"entity":"phrase","role":"subject"} get [logged]{"entity":"phrase","role":"verb"}, officially?
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - How [fast]{"entity":"phrase","role":"quality"} were you really [going]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How [secure]{"entity":"phrase","role":"quality"} is [the key cabinet]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How far ahead could you [see]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - How were [the road conditions]{"entity":"phrase","role":"subject"}?
- intent: ask_until
  examples: |
    - Until when did you [wait]{"entity":"phrase","role":"verb"} at [the scene]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What was in [the bottle]{"entity":"phrase","role":"place"}?
    - Which [gear]{"entity":"phrase","role":"asked"} were you in?
    - What was [strapped]{"entity":"phrase","role":"verb"} to [the roof]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What [questions]{"entity":"phrase","role":"asked"} should I be [asking]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What [state]{"entity":"phrase","role":"asked"} was [Ms Adair]{"entity":"phrase","role":"subject"} in [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [being trip leader]{"entity":"phrase","role":"subject"} [entail]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will [this]{"entity":"phrase","role":"subject"} [mean]{"entity":"phrase","role":"verb"} for [your career]{"entity":"phrase","role":"object"}?
    - What are you going to [do]{"entity":"phrase","role":"verb"} when you leave here?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's being [said]{"entity":"phrase","role":"verb"} in [the staff room]{"entity":"phrase","role":"place"}?
    - What do [the parents at the gate]{"entity":"phrase","role":"subject"} [reckon]{"entity":"phrase","role":"verb"} happened?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean by [spongy]{"entity":"phrase","role":"object"}?
    - What does [a bit quick]{"entity":"phrase","role":"object"} mean to you?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was on [the radio]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What did [the governors' inquiry]{"entity":"phrase","role":"subject"} [conclude]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [pets]{"entity":"phrase","role":"asked"} does [your family]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} [so that we wouldn't find out]{"entity":"phrase","role":"reason"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What [checks]{"entity":"phrase","role":"asked"} is [a driver]{"entity":"phrase","role":"subject"} [required]{"entity":"phrase","role":"verb"} to make before a trip?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did [the servicing money]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} for instead?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - Tell me what really [happened]{"entity":"phrase","role":"verb"} on [that bend]{"entity":"phrase","role":"place"}.
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [roads]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [camera coverage]{"entity":"phrase","role":"asked"} is there of [the car park]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What did you [see]{"entity":"phrase","role":"verb"} as you came over [the brow]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - What do you [smoke]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did [the noise]{"entity":"phrase","role":"subject"} [sound like]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - What [smoke or smell]{"entity":"phrase","role":"asked"} did you [notice]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did [Ms Adair]{"entity":"phrase","role":"subject"} [get back]{"entity":"phrase","role":"verb"} on [the bus]{"entity":"phrase","role":"goal"}?
    - When were you [last]{"entity":"phrase","role":"pick"} in [the workshop]{"entity":"phrase","role":"place"}?
    - When did [the head]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} at [the hospital]{"entity":"phrase","role":"goal"}?
    - When did you [pick up]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: awareness}
  examples: |
    - When did [the bursar]{"entity":"phrase","role":"subject"} [become aware]{"entity":"phrase","role":"verb"} of [the fault]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} to [say]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"} was driving?
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - When did you [start seeing]{"entity":"phrase","role":"verb"} [each other]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the ambulance]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"}?
    - Where did you [put]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} you were [driving]{"entity":"phrase","role":"anchor_verb"}?
    - Where was [Ellie]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"}?
    - Where did [the bus]{"entity":"phrase","role":"subject"} [come to rest]{"entity":"phrase","role":"verb"}?
    - Where did you [join]{"entity":"phrase","role":"verb"} [the main road]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where do you suggest I [begin]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [that page]{"entity":"phrase","role":"subject"} [at this moment]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [teach]{"entity":"phrase","role":"verb"} [before St Oswin's]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - Who was [the message]{"entity":"phrase","role":"subject"} meant for?
    - Who did [Dobbs]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} to?
    - Who did you [travel]{"entity":"phrase","role":"verb"} back with?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - To whom did you [pass on]{"entity":"phrase","role":"verb"} [your concerns]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you [taking the blame]{"entity":"phrase","role":"verb"} for?
- intent: ask_why
  examples: |
    - Why were you [running late]{"entity":"phrase","role":"verb"}?
    - Why did [Dobbs]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why [pin]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [the mechanic]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why were you [let go]{"entity":"phrase","role":"verb"} by [the bus company]{"entity":"phrase","role":"subject"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why were you so [angry]{"entity":"phrase","role":"quality"} with [the head]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - Why did you actually [pull over]{"entity":"phrase","role":"verb"}, the truth now?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the moor road]{"entity":"phrase","role":"object"} instead of [the bypass]{"entity":"phrase","role":"excluded"}?
    - Why [that garage]{"entity":"phrase","role":"object"}, when there are three nearer?
    - Why did you [take]{"entity":"phrase","role":"verb"} [the old bus]{"entity":"phrase","role":"object"} rather than [the new one]{"entity":"phrase","role":"excluded"}?
    - Why [her]{"entity":"phrase","role":"object"}, out of all the staff?
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - What makes you so [afraid]{"entity":"phrase","role":"quality"} of [the bursar]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you [left]{"entity":"phrase","role":"verb"} [the ground]{"entity":"phrase","role":"source"} [at half past three]{"entity":"phrase","role":"time"} with [Ms Adair]{"entity":"phrase","role":"company"}.
    - You [climbed out]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"} and [she]{"entity":"phrase","role":"subject"} [followed]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [Ms Adair]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} you'd been drinking.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You were going to [let]{"entity":"phrase","role":"verb"} [Ms Adair]{"entity":"phrase","role":"object"} lose her licence for you.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [the weekly inspection]{"entity":"phrase","role":"subject"} is [your job]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You were [annoyed]{"entity":"phrase","role":"quality"} by then, I expect.
    - You must be [worried sick]{"entity":"phrase","role":"quality"} about [that boy]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You [never]{"entity":"phrase","role":"negation"} [meant]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} to get hurt.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [wiped]{"entity":"phrase","role":"verb"} [the wheel]{"entity":"phrase","role":"object"} [so your prints wouldn't be on it]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You [told]{"entity":"phrase","role":"verb"} [no one]{"entity":"phrase","role":"company"} about [the noise]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - [The woman you were texting]{"entity":"phrase","role":"subject"} is [your lover]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - I believe you're [shielding]{"entity":"phrase","role":"verb"} [a colleague]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [smoke]{"entity":"phrase","role":"verb"}, don't you, Neil?
- intent: bait
  examples: |
    - Is it possible [the services' cameras]{"entity":"phrase","role":"evidence"} show you at [the wheel]{"entity":"phrase","role":"place"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When [the phone download]{"entity":"phrase","role":"evidence"} comes back, am I going to be disappointed in you?
- intent: catch_slip
  examples: |
    - I hadn't said it was [the nearside brake]{"entity":"phrase","role":"object"}.
    - You weren't there, and nobody's told you about [the brake pipe]{"entity":"phrase","role":"object"}.
    - Who mentioned [a missing page]{"entity":"phrase","role":"object"}?
    - [The examiner's findings]{"entity":"phrase","role":"subject"} haven't been shared with the school.
    - It's interesting you say [cut]{"entity":"phrase","role":"object"}, because I only said damaged.
- intent: charge
  examples: |
    - I'm charging [Neil Garvey]{"entity":"phrase","role":"object"} with dangerous driving, on the evidence of [the phone records]{"entity":"phrase","role":"evidence"}.
    - Charge [the bursar]{"entity":"phrase","role":"object"}, she cancelled the repair because [she had taken the money]{"entity":"phrase","role":"reason"}, as [the garage invoice]{"entity":"phrase","role":"evidence"} shows.
- intent: check_claim
  examples: |
    - Check [the fuel stop]{"entity":"phrase","role":"object"}.
    - Get that confirmed by [the other school]{"entity":"phrase","role":"company"}.
    - Right, check it.
    - Test [the roadworks story]{"entity":"phrase","role":"object"} with [the council]{"entity":"phrase","role":"company"}.
- intent: cite_evidence
  examples: |
    - [The speed camera]{"entity":"phrase","role":"evidence"} recorded you at [fifty-eight]{"entity":"phrase","role":"number"}.
    - [A passing motorist]{"entity":"phrase","role":"evidence"} saw you [climb out]{"entity":"phrase","role":"verb"} of [the driver's door]{"entity":"phrase","role":"source"}.
- intent: compare
  examples: |
    - [Ms Adair]{"entity":"phrase","role":"subject"} says you were [looking]{"entity":"phrase","role":"verb"} at [your phone]{"entity":"phrase","role":"object"}.
    - [Dobbs]{"entity":"phrase","role":"subject"} maintains he [told]{"entity":"phrase","role":"verb"} you [not to drive it]{"entity":"phrase","role":"object"}.
    - That's at odds with what [the bursar]{"entity":"phrase","role":"subject"} has said.
    - You say [thirty]{"entity":"phrase","role":"number"}, [she]{"entity":"phrase","role":"subject"} says [nearer fifty]{"entity":"phrase","role":"number"}.
    - [The head's]{"entity":"phrase","role":"subject"} version is that you [volunteered]{"entity":"phrase","role":"verb"}.
    - According to [Ellie]{"entity":"phrase","role":"subject"}, you [swapped]{"entity":"phrase","role":"verb"} [seats]{"entity":"phrase","role":"object"} at [the services]{"entity":"phrase","role":"place"}.
    - [He]{"entity":"phrase","role":"subject"} told my colleague you [had]{"entity":"phrase","role":"verb"} [two pints]{"entity":"phrase","role":"object"} [at lunch]{"entity":"phrase","role":"time"}.
    - Line up [2]{"entity":"phrase","role":"number"} and [11]{"entity":"phrase","role":"number"} for me.
- intent: doubt
  examples: |
    - I'm struggling to accept that, Neil.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - [That]{"entity":"phrase","role":"subject"} has every appearance of [a cover-up]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [the dashcam]{"entity":"phrase","role":"subject"} [picks]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"} to stop working.
    - [A text]{"entity":"phrase","role":"subject"} [arrives]{"entity":"phrase","role":"verb"} [the same minute]{"entity":"phrase","role":"time"}, and that's just chance.
    - [The certificate]{"entity":"phrase","role":"subject"} [turns up]{"entity":"phrase","role":"verb"} [the morning after the crash]{"entity":"phrase","role":"time"}, of all mornings.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two hours]{"entity":"phrase","role":"length"} for [a thirty-mile journey]{"entity":"phrase","role":"object"}?
    - [Ice]{"entity":"phrase","role":"object"}, [in the middle of May]{"entity":"phrase","role":"time"}?
    - No driver [goes]{"entity":"phrase","role":"verb"} [a whole day]{"entity":"phrase","role":"length"} without noticing his brakes.
    - [A sheep]{"entity":"phrase","role":"object"}, on a dual carriageway?
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So [her statement]{"entity":"phrase","role":"subject"} is [false]{"entity":"phrase","role":"quality"}, is what you're telling me.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You [remember]{"entity":"phrase","role":"verb"} [your exact speed]{"entity":"phrase","role":"object"}, after a knock like that.
    - I find it hard to accept you don't [recall]{"entity":"phrase","role":"verb"} [who was driving]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - [The vehicle examiner]{"entity":"phrase","role":"subject"} will be able to [tell]{"entity":"phrase","role":"verb"}, you know.
    - We'll [look into]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}, so now is the time to correct it.
    - I'll be [getting]{"entity":"phrase","role":"verb"} [the records]{"entity":"phrase","role":"object"} either way.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I appreciate this is hard to relive.
- intent: explain
  examples: |
    - What's your comment on that?
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Do you see how [deleting them]{"entity":"phrase","role":"subject"} [looks]{"entity":"phrase","role":"verb"}?
    - You realise what [leaving the scene]{"entity":"phrase","role":"subject"} [suggests]{"entity":"phrase","role":"verb"} to people?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Isn't it remarkable that [the only missing page]{"entity":"phrase","role":"subject"} is that one?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Are [all eleven children]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"}?
    - What motive has [Dobbs]{"entity":"phrase","role":"subject"} got to [make that up]{"entity":"phrase","role":"verb"}?
    - Why would [a child]{"entity":"phrase","role":"subject"} [dream]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Why does [your memory]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} exactly at [the junction]{"entity":"phrase","role":"place"}?
    - How is [that part]{"entity":"phrase","role":"subject"} so [clear]{"entity":"phrase","role":"quality"} when the rest is a blank?
- intent: follow_up
  examples: |
    - No, I'm asking about [the outward journey]{"entity":"phrase","role":"object"}.
    - I should have said [the rear doors]{"entity":"phrase","role":"object"}.
    - And [at the services]{"entity":"phrase","role":"place"}?
    - No, I mean [before the bend]{"entity":"phrase","role":"place"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - Put yourself in my job, what would you [check]{"entity":"phrase","role":"verb"}?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What would [a parent]{"entity":"phrase","role":"subject"} [make]{"entity":"phrase","role":"verb"} of [that]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Will you [provide]{"entity":"phrase","role":"verb"} [a blood sample]{"entity":"phrase","role":"object"}?
    - Are you content for us to [examine]{"entity":"phrase","role":"verb"} [your mobile]{"entity":"phrase","role":"object"}?
    - Is it okay if we [search]{"entity":"phrase","role":"verb"} [the workshop]{"entity":"phrase","role":"object"}?
    - Would you [take]{"entity":"phrase","role":"verb"} [an eyesight test]{"entity":"phrase","role":"object"} for us?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [nobody]{"entity":"phrase","role":"subject"} had been [hurt]{"entity":"phrase","role":"quality"}, would you have [told]{"entity":"phrase","role":"verb"} us?
    - Would you have [driven]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [your own daughter]{"entity":"phrase","role":"company"} aboard?
    - What would have happened if you'd [refused]{"entity":"phrase","role":"verb"}?
    - If [the wall]{"entity":"phrase","role":"subject"} hadn't [stopped]{"entity":"phrase","role":"verb"} you, what then?
- intent: quote
  examples: |
    - A few minutes ago you said [the brakes]{"entity":"phrase","role":"subject"} were [fine]{"entity":"phrase","role":"quality"}.
- intent: remark
  examples: |
    - So it's [ten past four]{"entity":"phrase","role":"time"} and you're [coming down]{"entity":"phrase","role":"verb"} [the hill]{"entity":"phrase","role":"place"}.
    - I want to slow down and look at [the last minute]{"entity":"phrase","role":"time"}.
    - There are [eleven children]{"entity":"phrase","role":"subject"} in [the back]{"entity":"phrase","role":"place"}.
    - [It]{"entity":"phrase","role":"subject"}'s [raining]{"entity":"phrase","role":"verb"} and [the wipers]{"entity":"phrase","role":"subject"} are going.
- intent: still_story
  examples: |
    - Is that still your account?
- intent: summary
  examples: |
    - I'll go back over that, and you tell me if it's fair.
- intent: verify
  examples: |
    - Did you [make]{"entity":"phrase","role":"verb"} [any stops]{"entity":"phrase","role":"object"} on the way back?
    - Have you [discussed]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} with [her]{"entity":"phrase","role":"company"} [since the crash]{"entity":"phrase","role":"time"}?
    - Did [the lorry driver]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you change seats?
    - Wasn't [the warning light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - Hadn't [Dobbs]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [a note]{"entity":"phrase","role":"object"} on [the dashboard]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [run out]{"entity":"phrase","role":"verb"} in front of you?
    - Was [anyone]{"entity":"phrase","role":"subject"} [standing up]{"entity":"phrase","role":"verb"}?
    - Did [the wheels]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"}?
    - Did you [check]{"entity":"phrase","role":"verb"} [the tyres]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}?
    - Did [she]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} to [drive]{"entity":"phrase","role":"verb"}?
    - Did [the other driver]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"}?
    - Were [the seat belts]{"entity":"phrase","role":"subject"} [fastened]{"entity":"phrase","role":"quality"}?
    - Wasn't [the road]{"entity":"phrase","role":"subject"} [coned off]{"entity":"phrase","role":"quality"}?
    - Have you [seen]{"entity":"phrase","role":"verb"} [any of the pupils]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [call out]{"entity":"phrase","role":"verb"}?
    - Had [anything]{"entity":"phrase","role":"subject"} [leaked]{"entity":"phrase","role":"verb"} onto [the tarmac]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Should I be [looking]{"entity":"phrase","role":"verb"} at [the garage]{"entity":"phrase","role":"object"}, do you think?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [the head]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the points on your licence]{"entity":"phrase","role":"object"}?
    - Do [the parents]{"entity":"phrase","role":"subject"} [have any inkling]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Is it fair that [a fourteen-year-old]{"entity":"phrase","role":"subject"} is being [blamed]{"entity":"phrase","role":"verb"} for distracting you?
    - Would you have [watched]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} go to court for you?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Does [your licence]{"entity":"phrase","role":"subject"} [cover]{"entity":"phrase","role":"verb"} [a minibus]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Is there any doubt in your mind that [the light]{"entity":"phrase","role":"subject"} was [green]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [the story]{"entity":"phrase","role":"subject"} [settled on]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the police]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [short-tempered]{"entity":"phrase","role":"quality"} with [the children]{"entity":"phrase","role":"company"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you [consumed]{"entity":"phrase","role":"verb"} [any alcohol]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [maintaining the minibus]{"entity":"phrase","role":"subject"} one of [your duties]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you see yourself [going back]{"entity":"phrase","role":"verb"} to [the school]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Were there [stories]{"entity":"phrase","role":"subject"} [going round]{"entity":"phrase","role":"verb"} about [his drinking]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you deliberately [ignore]{"entity":"phrase","role":"verb"} [the warning]{"entity":"phrase","role":"object"}?
    - Did you [go through]{"entity":"phrase","role":"verb"} [the red light]{"entity":"phrase","role":"object"} on purpose?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [the bursar]{"entity":"phrase","role":"subject"} [introduce]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware [the MOT]{"entity":"phrase","role":"subject"} had [expired]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [it]{"entity":"phrase","role":"subject"} [pass]{"entity":"phrase","role":"verb"} [the test]{"entity":"phrase","role":"object"} in the end?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Were you [a coach driver]{"entity":"phrase","role":"object"} at one time?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Any [pets]{"entity":"phrase","role":"object"}, Mr Garvey?
    - Are [those hairs]{"entity":"phrase","role":"subject"} from [a dog of your own]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [use]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} [during the journey]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [pull]{"entity":"phrase","role":"verb"} [the dashcam card]{"entity":"phrase","role":"object"} [to cover yourself]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Do [the rules]{"entity":"phrase","role":"subject"} [call for]{"entity":"phrase","role":"verb"} [a second adult]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is [any of the repair budget you took]{"entity":"phrase","role":"subject"} [unspent]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had you and [Ms Adair]{"entity":"phrase","role":"company"} [had a row]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}?
    - Is there [history]{"entity":"phrase","role":"subject"} between you and [Dobbs]{"entity":"phrase","role":"company"}, a falling-out?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any driving convictions]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [wish]{"entity":"phrase","role":"verb"} you'd turned back?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [report]{"entity":"phrase","role":"verb"} [the warning light]{"entity":"phrase","role":"object"}?
    - Did you [dial]{"entity":"phrase","role":"verb"} [999]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you [involved]{"entity":"phrase","role":"quality"} with [Ms Adair]{"entity":"phrase","role":"company"}?
    - Is [it]{"entity":"phrase","role":"subject"} more than [a friendship]{"entity":"phrase","role":"object"} with [her]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the compound]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [at night]{"entity":"phrase","role":"time"}, as a rule?
    - Is there [a barrier or a guard]{"entity":"phrase","role":"subject"} at [the school gate]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [saying]{"entity":"phrase","role":"verb"} you drove [to keep him out of trouble]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you [a vaper]{"entity":"phrase","role":"object"} or a smoker at all?
- intent: which_is_it
  examples: |
    - It was [a sheep]{"entity":"phrase","role":"object"} in your first account and [a van]{"entity":"phrase","role":"object"} in this one.
- intent: why_not
  examples: |
    - Why didn't you [pull over]{"entity":"phrase","role":"verb"} when you felt it?
