version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think you killed him, Lorna.
- intent: acknowledge
  examples: |
    - That isn't a threat, and I can't offer you any deal.
- intent: anything_else
  examples: |
    - What haven't I asked that I should have?
- intent: ask_about
  examples: |
    - "[Careless]{"entity":"phrase","role":"object"}" is an odd word to pick. Careless how?
    - You said there was [a bit of a scene]{"entity":"phrase","role":"object"}. What scene?
    - What's [the Marguerite]{"entity":"phrase","role":"object"}, a boat?
    - Who's [the lad in the dinghy]{"entity":"phrase","role":"object"}?
    - What did you mean, [he let you off]{"entity":"phrase","role":"object"}?
    - What sort of [parcels]{"entity":"phrase","role":"object"}?
    - Who's [the Dutchman]{"entity":"phrase","role":"object"}?
    - "[Not this time]{"entity":"phrase","role":"object"}"? Who was that aimed at, what do you think it meant?
    - A joke about what?
    - You started to say something about [a second boat]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: clothes}
  examples: |
    - [Something yellow]{"entity":"phrase","role":"object"}, can you be more precise?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [him]{"entity":"phrase","role":"object"} for me.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - [Partners]{"entity":"phrase","role":"object"} in what sense?
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - What sort of man was [Denny]{"entity":"phrase","role":"object"}, really?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - give me a bit of background on yourself
- intent: ask_account
  examples: |
    - Start over from the beginning of [that evening]{"entity":"phrase","role":"time"}, slowly.
- intent: ask_amount
  examples: |
    - What would [she]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How far behind were you on [the fees]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [Before him]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"}?
    - [The man]{"entity":"phrase","role":"subject"} said it, or [the woman]{"entity":"phrase","role":"subject"}?
    - [Running]{"entity":"phrase","role":"verb"} or [walking]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - On [a tab]{"entity":"phrase","role":"means"} or in [cash]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Were you [rowing]{"entity":"phrase","role":"verb"} or using [the outboard]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - how many [times]{"entity":"phrase","role":"asked"} did you [get up]{"entity":"phrase","role":"verb"} [in the night]{"entity":"phrase","role":"time"}
    - How many [runs]{"entity":"phrase","role":"asked"} did you make?
- intent: ask_doer
  examples: |
    - Who [ended]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Whose [oilskin]{"entity":"phrase","role":"object"} was it, then, who [lent]{"entity":"phrase","role":"verb"} it?
    - Who [pulled]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out?
    - Well who [turned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off, if he was in the water?
    - Who was at [the wheel]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [owns]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} on paper?
- intent: ask_doer
  metadata: {topic: crowd}
  examples: |
    - Who was [serving]{"entity":"phrase","role":"verb"} behind [the bar]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: family}
  examples: |
    - Who's [his next of kin]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - Who [paid]{"entity":"phrase","role":"verb"} for [that round]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: sound}
  examples: |
    - You said voices. Whose [voices]{"entity":"phrase","role":"asked"}?
- intent: ask_doing
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} doing [out there]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}?
    - What did you do [once]{"entity":"phrase","role":"time"} you'd [finished]{"entity":"phrase","role":"anchor_verb"} [the cigarette]{"entity":"phrase","role":"anchor"}?
    - [And after the splash]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did you [stand]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - How long did [it]{"entity":"phrase","role":"subject"} [go on]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: home}
  examples: |
    - How long have you been [moored]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [lose]{"entity":"phrase","role":"verb"} [an oar]{"entity":"phrase","role":"object"}?
    - [Cut]{"entity":"phrase","role":"verb"} yourself how?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [full]{"entity":"phrase","role":"quality"} was [the clubhouse]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [take]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you two [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get back]{"entity":"phrase","role":"verb"} to [Trewin Road]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - What was [the wind]{"entity":"phrase","role":"subject"} [doing]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - such as who
- intent: ask_more
  metadata: {topic: meaning}
  examples: |
    - Meaning?
- intent: ask_until
  examples: |
    - What time did you [leave]{"entity":"phrase","role":"verb"} [the club]{"entity":"phrase","role":"source"}?
- intent: ask_until
  metadata: {topic: relationship}
  examples: |
    - And when did [it]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - Which [arm]{"entity":"phrase","role":"asked"}?
    - And what did [he]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} in return?
    - [Fishing]{"entity":"phrase","role":"verb"} for what?
    - What was [the tide]{"entity":"phrase","role":"subject"} [doing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - What age was [he]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} in [the dinghy]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you [have on]{"entity":"phrase","role":"verb"} over [the dress]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What were [they]{"entity":"phrase","role":"subject"} [shouting]{"entity":"phrase","role":"verb"} about?
    - [Laughed]{"entity":"phrase","role":"verb"} at what? What did he say?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what's your understanding of [how he died]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What were you [drinking]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate, tone: accusing}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the boathook]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - [Frightened]{"entity":"phrase","role":"quality"} of what?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - leftover what, what did you [heat up]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what do you [do]{"entity":"phrase","role":"verb"} for a living, Mr Keast
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - Which [book]{"entity":"phrase","role":"asked"}?
    - What's [it]{"entity":"phrase","role":"subject"} about?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What do [they]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you?
- intent: ask_what
  metadata: {topic: regret}
  examples: |
    - If you could have that minute back, what would you [change]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [way]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} at the top of the ramp?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What [else]{"entity":"phrase","role":"excluded"} did you [notice]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - [Lost]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} when?
    - When was [the last]{"entity":"phrase","role":"subject"}?
    - When did [it]{"entity":"phrase","role":"subject"} [go off]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [hear]{"entity":"phrase","role":"verb"} he was dead?
- intent: ask_when
  metadata: {topic: relationship}
  examples: |
    - When did [that]{"entity":"phrase","role":"subject"} start?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you finally [drop off]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - And you [walked]{"entity":"phrase","role":"verb"} where, exactly?
    - So you'd have [drifted]{"entity":"phrase","role":"verb"} where?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you at the time [he]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} into [the water]{"entity":"phrase","role":"goal"}?
- intent: ask_where
  metadata: {topic: confirm}
  examples: |
    - Where can I find [this girl who saw you come in]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: distance}
  examples: |
    - Where's [the fuel dock]{"entity":"phrase","role":"subject"} in relation to [his berth]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [it]{"entity":"phrase","role":"subject"} got to [now]{"entity":"phrase","role":"time"}?
    - And where's [that one]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - You live aboard? On which [boat]{"entity":"phrase","role":"asked"}?
- intent: ask_who
  examples: |
    - Between him and who?
    - Who did you [hand]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who have you [told]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - Why did you [need]{"entity":"phrase","role":"verb"} [air]{"entity":"phrase","role":"object"}?
    - So why were you [out]{"entity":"phrase","role":"quality"} [on regatta night]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: certainty}
  examples: |
    - What makes you so sure [it]{"entity":"phrase","role":"subject"} was [a gull]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: unusual}
  examples: |
    - Why did [the rope]{"entity":"phrase","role":"subject"} strike you as [odd]{"entity":"phrase","role":"quality"}?
- intent: assert
  examples: |
    - You [went]{"entity":"phrase","role":"verb"} down to [the boat]{"entity":"phrase","role":"goal"} [to have it out with him]{"entity":"phrase","role":"reason"}.
    - you [argued]{"entity":"phrase","role":"verb"}, [he]{"entity":"phrase","role":"subject"} [fell]{"entity":"phrase","role":"verb"}, and you [drove]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - So with him dead you [owe]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"}.
    - So [Graham]{"entity":"phrase","role":"subject"} was on [the water]{"entity":"phrase","role":"place"} too.
- intent: bait
  examples: |
    - So there's no chance of [your number]{"entity":"phrase","role":"evidence"} turning up on [his phone]{"entity":"phrase","role":"object"}?
    - Would there be any of [your blood]{"entity":"phrase","role":"evidence"} on [his deck]{"entity":"phrase","role":"place"}?
- intent: catch_slip
  examples: |
    - We haven't released that to anyone.
- intent: charge
  examples: |
    - I'm arresting [Lorna Keast]{"entity":"phrase","role":"object"} for the manslaughter of Denny Pascoe.
- intent: charge_talk
  examples: |
    - You realise I'll probably have to charge you.
    - sit down, I haven't said you can go
    - Is it too late to charge somebody else?
- intent: check_claim
  examples: |
    - Have an officer ask [the harbourmaster]{"entity":"phrase","role":"object"} whether he told her.
    - look into [the earplugs business]{"entity":"phrase","role":"object"}
    - Follow up on [the girl]{"entity":"phrase","role":"object"}, someone.
- intent: cite_evidence
  examples: |
    - [His call log]{"entity":"phrase","role":"evidence"} shows three from you, the last [at 12.08]{"entity":"phrase","role":"time"}.
    - [Your fob]{"entity":"phrase","role":"evidence"} opened [the pontoon gate]{"entity":"phrase","role":"object"} [at 12.14]{"entity":"phrase","role":"time"}.
    - Here's [a photo from the prizegiving]{"entity":"phrase","role":"evidence"}, and you're wearing both.
    - [The divers]{"entity":"phrase","role":"evidence"} brought up your oar beside [his stern]{"entity":"phrase","role":"place"}.
    - And [the chandler]{"entity":"phrase","role":"evidence"} heard you [swear]{"entity":"phrase","role":"verb"} you'd sink him.
- intent: close
  examples: |
    - Interview ends at 16.20.
- intent: debrief
  examples: |
    - Show me what really happened.
- intent: demand
  examples: |
    - I need the truth now.
- intent: deny
  examples: |
    - Actually no, not just yet.
- intent: doubt
  examples: |
    - Half your boat sold from under you and you were "a bit miffed".
    - Earplugs. How handy.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Three pocket dials, one of them [four minutes]{"entity":"phrase","role":"length"} long?
    - Mackerel, [at midnight]{"entity":"phrase","role":"time"}, inside [the harbour]{"entity":"phrase","role":"place"}.
- intent: emergency
  examples: |
    - hang on this isn't the game, my neighbour's just collapsed outside and isn't breathing
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I'm very sorry about [Denny]{"entity":"phrase","role":"object"}, I know you two went back a long way.
    - There's no rush.
    - You were scared, I can see that.
- intent: explain
  examples: |
    - Help me understand that.
    - Any thoughts?
- intent: follow_up
  examples: |
    - And [Denny]{"entity":"phrase","role":"subject"}?
    - no, [the saturday]{"entity":"phrase","role":"time"}
    - And on [the way out]{"entity":"phrase","role":"time"}?
- intent: greet
  examples: |
    - Hello again. Did they look after you all right?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were sitting where I am, what would you make of all this?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be willing to give us a swab?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - god you're spineless
- intent: interview
  examples: |
    - Bring [Lorna Keast]{"entity":"phrase","role":"object"} through, please.
    - before that i want five minutes with [the husband]{"entity":"phrase","role":"object"}
    - I never heard from [the lad in the dinghy]{"entity":"phrase","role":"object"}, fetch him.
- intent: introduce
  examples: |
    - DI Rowe, I'm leading the inquiry into Mr Pascoe's death
- intent: list_notebook
  examples: |
    - What have I got written down so far?
- intent: minimise
  examples: |
    - A wet deck, a row, one shove. It could happen to any of us.
- intent: new_case
  examples: |
    - Give me a different mystery.
- intent: offer_comfort
  examples: |
    - You're shivering, shall I find you a blanket?
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - There are tissues there if you want them.
- intent: offer_lawyer
  examples: |
    - I really think you should have someone legal with you for this part.
- intent: present_evidence
  examples: |
    - Put [the earring]{"entity":"phrase","role":"evidence"} on the table.
- intent: quote
  examples: |
    - You said just now that [he]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} [his head]{"entity":"phrase","role":"object"}.
    - You put yourself [fifty yards off]{"entity":"phrase","role":"place"}.
- intent: read_item
  examples: |
    - What does [the post-mortem]{"entity":"phrase","role":"evidence"} give as time of death?
- intent: read_rights
  examples: |
    - You're still under caution, do you understand what that means?
- intent: release
  examples: |
    - Go home, lad. I'm not bringing any charges.
- intent: remark
  examples: |
    - I want to come on to [the night of the regatta]{"entity":"phrase","role":"time"}.
- intent: repeat
  examples: |
    - sorry, you trailed off, what was that?
- intent: resume_game
  examples: |
    - Pick up [the marina one]{"entity":"phrase","role":"object"} where I left off
- intent: still_story
  examples: |
    - Do you want to stay with the version where you went straight home?
- intent: summary
  examples: |
    - So, pulling all that together:
    - Have I understood you properly?
- intent: thank
  examples: |
    - I appreciate your patience.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Carry on like this and I'll make sure you never see that harbour again.
- intent: verify
  examples: |
    - Did [Denny]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the bill of sale]{"entity":"phrase","role":"object"}?
    - [On your own]{"entity":"phrase","role":"alone"}?
    - Did you [touch]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [grab]{"entity":"phrase","role":"verb"} you [first]{"entity":"phrase","role":"pick"}?
    - You had hold of his sleeve, did you [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
    - Did you [ever]{"entity":"phrase","role":"pick"} [open]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}?
    - [Catch]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"}?
    - Did you [row over]{"entity":"phrase","role":"verb"}?
    - Did [he]{"entity":"phrase","role":"subject"} [release]{"entity":"phrase","role":"verb"} you from [the debt]{"entity":"phrase","role":"object"} or didn't he?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [push]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could [he]{"entity":"phrase","role":"subject"} [swim]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [your husband]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Is [that]{"entity":"phrase","role":"subject"} [your own car]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with you [when]{"entity":"phrase","role":"time"} you [came]{"entity":"phrase","role":"anchor_verb"} through [the gate]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You keep saying she. Are you certain it was [a woman]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [Graham]{"entity":"phrase","role":"subject"} [confirm]{"entity":"phrase","role":"verb"} when you came in?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you [planned]{"entity":"phrase","role":"verb"} [any of it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} normally [wear]{"entity":"phrase","role":"verb"} [a lifejacket]{"entity":"phrase","role":"object"} on [the pontoon]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - You mentioned dizzy spells, was [he]{"entity":"phrase","role":"subject"} [seeing]{"entity":"phrase","role":"verb"} [a doctor]{"entity":"phrase","role":"object"} about them?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - do you [sail]{"entity":"phrase","role":"verb"} as well?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [enemies]{"entity":"phrase","role":"object"} round [the marina]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [call]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - wasn't there [an assault caution]{"entity":"phrase","role":"object"} a few years back?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Does [it]{"entity":"phrase","role":"subject"} [weigh on]{"entity":"phrase","role":"verb"} you, not going over?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} more than business?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Was [his cabin light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [a splash]{"entity":"phrase","role":"object"}, [a shout]{"entity":"phrase","role":"object"}, anything like that?
    - Could you [make out]{"entity":"phrase","role":"verb"} [any words]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Would you have had a clear view of [Pontoon C]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"place"}?
- intent: which_is_it
  examples: |
    - You were in bed reading and you were also at the gate, so which do I write down?
    - Fifty yards has become five, your story won't sit still.
- intent: why_lie
  examples: |
    - Why tell me you hadn't [spoken]{"entity":"phrase","role":"verb"}?
    - You told the constable you were asleep. What was that for?
- intent: why_not
  examples: |
    - There's a lifebuoy ten feet away, why didn't you [throw]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Or [shout]{"entity":"phrase","role":"verb"} for [help]{"entity":"phrase","role":"object"}?
    - Why on earth not [call]{"entity":"phrase","role":"verb"} [the coastguard]{"entity":"phrase","role":"object"}?
