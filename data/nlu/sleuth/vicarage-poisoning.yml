version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I'm very much afraid it was you, Mr Aveling
- intent: acknowledge
  examples: |
    - Dear me.
    - Well, one does say these things
- intent: affirm
  examples: |
    - Yes, please do
- intent: anything_else
  examples: |
    - Was there something else, dear? You have that look
    - Is there anything more on your conscience?
- intent: ask_about
  examples: |
    - "[Particular]{"entity":"phrase","role":"object"}" covers such a multitude of things, what do you mean by it?
    - And who is [Teddy]{"entity":"phrase","role":"object"}?
    - What [anonymous letters]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - "[Something black]{"entity":"phrase","role":"object"}" might be the cat, dear, do describe it
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Now do tell me a little about yourself
- intent: ask_account
  examples: |
    - Take me through [your Sunday]{"entity":"phrase","role":"time"}, dear, from breakfast
- intent: ask_amount
  examples: |
    - How large is [the legacy]{"entity":"phrase","role":"subject"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [allow]{"entity":"phrase","role":"verb"} you, for stockings and so on?
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} you for [them]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [front door]{"entity":"phrase","role":"place"} or [back]{"entity":"phrase","role":"place"}?
    - [A cassock]{"entity":"phrase","role":"object"}, or [a dress]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - into [the port]{"entity":"phrase","role":"goal"} or [the cocoa]{"entity":"phrase","role":"goal"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [cash]{"entity":"phrase","role":"means"}, or on [the book]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - By [the lane]{"entity":"phrase","role":"place"} or over [the fields]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who [measured out]{"entity":"phrase","role":"verb"} [his drops]{"entity":"phrase","role":"object"}?
    - Whose was [the other voice]{"entity":"phrase","role":"subject"}?
    - Who [found]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - Who [gave out]{"entity":"phrase","role":"verb"} [the hymn]{"entity":"phrase","role":"object"}, in that case?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [has]{"entity":"phrase","role":"verb"} [a key to the pantry]{"entity":"phrase","role":"object"}, besides [yourself]{"entity":"phrase","role":"excluded"}?
- intent: ask_doer
  metadata: {topic: food}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [had]{"entity":"phrase","role":"verb"} [a helping]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you do with yourself [between matins and tea]{"entity":"phrase","role":"time"}?
    - and [after luncheon]{"entity":"phrase","role":"time"}?
    - Doing what, in [the vestry]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - [unattended]{"entity":"phrase","role":"quality"} for how long?
    - How long were [they]{"entity":"phrase","role":"subject"} [in there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: home}
  examples: |
    - How long have you [made your home]{"entity":"phrase","role":"verb"} at [the vicarage]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [kept house]{"entity":"phrase","role":"verb"} for [the Canon]{"entity":"phrase","role":"company"}?
- intent: ask_how
  examples: |
    - How, through the keyhole?
    - How does one [kill]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - And how did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [Cobb's Spinney]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - And how did [that]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - And how do you come to [know]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How did you [find]{"entity":"phrase","role":"verb"} [the Canon]{"entity":"phrase","role":"object"}, as an employer?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Then how did you [get to]{"entity":"phrase","role":"verb"} [Market Dunning]{"entity":"phrase","role":"goal"} [on Friday]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - How have you [slept]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How well can one [see]{"entity":"phrase","role":"verb"} from [the turn of the stairs]{"entity":"phrase","role":"source"}?
- intent: ask_more
  examples: |
    - Yes? Do go on
- intent: ask_until
  examples: |
    - And [the supper]{"entity":"phrase","role":"subject"} [went on]{"entity":"phrase","role":"verb"} till when?
- intent: ask_what
  examples: |
    - Which [window]{"entity":"phrase","role":"asked"}, dear?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - And, if it isn't impertinent, what [age]{"entity":"phrase","role":"asked"} would you be?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What had [this person]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} in their hands?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Which [shoes]{"entity":"phrase","role":"asked"} did you [wear]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - And what were [they]{"entity":"phrase","role":"subject"} [having words]{"entity":"phrase","role":"verb"} about?
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [told]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: family}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [your own people]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the cup]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What [went]{"entity":"phrase","role":"verb"} into [the trifle]{"entity":"phrase","role":"goal"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you [do]{"entity":"phrase","role":"verb"} for recreation?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What does [he]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"}, if anything?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was [on]{"entity":"phrase","role":"verb"} [at that hour]{"entity":"phrase","role":"time"}?
    - Which [one]{"entity":"phrase","role":"asked"} did you [sing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: motive}
  examples: |
    - But what would [she]{"entity":"phrase","role":"subject"} [gain]{"entity":"phrase","role":"verb"} by [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What is [your second name]{"entity":"phrase","role":"subject"}, I always forget?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [think]{"entity":"phrase","role":"verb"} of [Dr Mallory]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What would you [tell]{"entity":"phrase","role":"verb"} [a parishioner]{"entity":"phrase","role":"company"} ought to be done with a poisoner?
- intent: ask_what
  metadata: {topic: record}
  examples: |
    - and what was [the charge]{"entity":"phrase","role":"subject"}?
- intent: ask_when
  examples: |
    - When did you [carry up]{"entity":"phrase","role":"verb"} [his cocoa]{"entity":"phrase","role":"object"}?
    - And you [got in]{"entity":"phrase","role":"verb"} when?
    - At what time was [that]{"entity":"phrase","role":"subject"}, it's most important
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [slip]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in?
- intent: ask_when
  metadata: {topic: age}
  examples: |
    - And you [come of age]{"entity":"phrase","role":"verb"} when?
- intent: ask_where
  examples: |
    - Where was [the decanter]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"} [all this while]{"entity":"phrase","role":"time"}?
    - [Walked]{"entity":"phrase","role":"verb"} where?
    - Where was [your uncle]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [the poor man]{"entity":"phrase","role":"anchor"} was [taken ill]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where did [he]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
    - And [the little bottle]{"entity":"phrase","role":"subject"}, where has that [got to]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - And where did [the almonds]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from?
    - Where did [it]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from, then?
- intent: ask_who
  examples: |
    - By yourself, or who with?
    - Whom did you think you were [shielding]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Whom did you [telephone]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_why
  examples: |
    - Why were you [handling]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - on what pretext?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why ever did [they]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} you go?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - But why [that Sunday]{"entity":"phrase","role":"time"}, of all days?
- intent: assert
  examples: |
    - you [came in]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}, [tasted]{"entity":"phrase","role":"verb"} [the port]{"entity":"phrase","role":"object"} and [went up]{"entity":"phrase","role":"verb"} to [your room]{"entity":"phrase","role":"goal"}
    - and [he]{"entity":"phrase","role":"subject"} [meant to write]{"entity":"phrase","role":"verb"} to [the Bishop]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You'd been [dipping into]{"entity":"phrase","role":"verb"} [the fund]{"entity":"phrase","role":"object"} [since Easter]{"entity":"phrase","role":"time"}, hadn't you?
- intent: bait
  examples: |
    - I shouldn't find [your fingermarks]{"entity":"phrase","role":"evidence"} on [the decanter]{"entity":"phrase","role":"object"}, should I?
    - There'd be no reason for [your name]{"entity":"phrase","role":"evidence"} to be in [the poison book]{"entity":"phrase","role":"object"}, would there?
- intent: charge
  examples: |
    - Inspector, you had better take [Mr Aveling]{"entity":"phrase","role":"object"} in charge, for wilful murder
- intent: charge_talk
  examples: |
    - Nobody is going to arrest you, you silly child
    - Would it be premature to have him arrested?
- intent: chat
  examples: |
    - Aren't the greenfly dreadful this year
- intent: check_claim
  examples: |
    - Constable, do run down and ask whether that's true about [the grocer]{"entity":"phrase","role":"object"}
    - Have someone look into [the walk to the spinney]{"entity":"phrase","role":"object"}, would you
- intent: cite_evidence
  examples: |
    - [The girl at the exchange]{"entity":"phrase","role":"evidence"} makes it [five]{"entity":"phrase","role":"number"}
    - Only [Miss Oake at the post office]{"entity":"phrase","role":"evidence"} is so positive that you [had]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}
    - I have [the chemist's register]{"entity":"phrase","role":"evidence"} here in my knitting bag
    - [Mrs Thrupp]{"entity":"phrase","role":"evidence"} heard you [shouting]{"entity":"phrase","role":"verb"} in [the study]{"entity":"phrase","role":"place"}
- intent: close
  examples: |
    - Run along now, that's all I wanted
- intent: count_checks
  examples: |
    - Have I used up all the constable's enquiries?
- intent: debrief
  examples: |
    - Do tell me how I did
- intent: demand
  examples: |
    - Tell the truth and shame the devil
- intent: deny
  examples: |
    - No, I think not just yet
- intent: doubt
  examples: |
    - You [washed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}. With your master lying dead upstairs. How very conscientious.
    - And that hat came out of it, I suppose
    - And not a speck of mud on them. Fancy!
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - It takes [two hours]{"entity":"phrase","role":"length"} to [count]{"entity":"phrase","role":"verb"} [hymn books]{"entity":"phrase","role":"object"}?
    - [Wasps]{"entity":"phrase","role":"object"}. [In October]{"entity":"phrase","role":"time"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Oh, I am sorry. So many didn't come back
    - Black does suit you, though I'm sorry for the occasion
    - There, there. Take all the time you need
- intent: explain
  examples: |
    - Well, dear?
    - That is your handwriting, I think?
- intent: follow_up
  examples: |
    - no no, [the scullery one]{"entity":"phrase","role":"object"}
    - and [the doctor's wife]{"entity":"phrase","role":"object"}?
- intent: greet
  examples: |
    - Come in, Lavinia dear, how nice to see you
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Good afternoon, my dear, and how are you bearing up?
- intent: help
  examples: |
    - Do forgive an old woman, how does one go about this game?
- intent: hint
  examples: |
    - I've quite dropped a stitch, where ought I to look?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you object very much if we looked in your collecting box?
- intent: interview
  examples: |
    - Might we have [Mrs Thrupp]{"entity":"phrase","role":"object"} in, do you think?
    - Would you ask [the Canon's niece]{"entity":"phrase","role":"object"} to pop in
    - I think [the curate]{"entity":"phrase","role":"object"} next, please
- intent: introduce
  examples: |
    - I'm only Miss Pettifer, the Chief Constable lets me ask a question or two
- intent: list_evidence
  examples: |
    - Let me see what we've gathered so far
- intent: list_notebook
  examples: |
    - let me just glance over my jottings
- intent: list_suspects
  examples: |
    - Now who haven't we seen?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - One borrows a little and means to put it back, it's only human nature
- intent: new_case
  examples: |
    - I should like to try [the vicarage one]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - k1 p2 k2tog sdfgh
- intent: offer_comfort
  examples: |
    - Here, take my handkerchief
    - Do have a scone, Mr Aveling, you look quite peaky
- intent: offer_lawyer
  examples: |
    - You may have your solicitor by you if it would be a comfort
- intent: present_evidence
  examples: |
    - show [the organ fund ledger]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - If you're frank with me, Teddy's name needn't come into it at all
- intent: quote
  examples: |
    - You [wished]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [dead]{"entity":"phrase","role":"quality"}, you say, just like that
    - I thought you said you [hadn't]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [the parish]{"entity":"phrase","role":"source"} [all week]{"entity":"phrase","role":"time"}
- intent: read_briefing
  examples: |
    - remind me what is supposed to have happened
- intent: read_item
  examples: |
    - what did [the analyst's report]{"entity":"phrase","role":"evidence"} say, exactly
- intent: read_rights
  examples: |
    - I'm told I must say you needn't answer, and it may all be used in court
- intent: release
  examples: |
    - and send [poor Mrs Thrupp]{"entity":"phrase","role":"object"} home, she's cleared
- intent: remark
  examples: |
    - Now, [Sunday]{"entity":"phrase","role":"time"}. [The harvest supper]{"entity":"phrase","role":"object"}.
    - How very odd that [the curate]{"entity":"phrase","role":"subject"} [didn't]{"entity":"phrase","role":"negation"} [touch]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - Then [it]{"entity":"phrase","role":"subject"} was [harmless]{"entity":"phrase","role":"quality"} [at five]{"entity":"phrase","role":"time"}
    - [Butterflies]{"entity":"phrase","role":"object"}. Now that puts me in mind of the chemist's nephew.
- intent: repeat
  examples: |
    - I'm a little deaf on that side, what was that?
- intent: still_story
  examples: |
    - You wouldn't like to alter any of it, now you've had time to think?
    - And you still say the vestry?
- intent: stop
  examples: |
    - I must be getting home to the cat, exit the game please
- intent: summary
  examples: |
    - So, to put it all in a nutshell
    - That's right, isn't it?
    - Now let me just check I have it all the right way round
- intent: thank
  examples: |
    - You've been so patient with me
- intent: threaten
  examples: |
    - I should so hate for your mother to read of this in the papers
- intent: verify
  examples: |
    - And was [she]{"entity":"phrase","role":"subject"} [poorly]{"entity":"phrase","role":"quality"} [afterwards]{"entity":"phrase","role":"time"}?
    - Did you [check]{"entity":"phrase","role":"verb"} [the lock]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} [evensong]{"entity":"phrase","role":"anchor"}?
    - Did [he]{"entity":"phrase","role":"subject"} actually [threaten]{"entity":"phrase","role":"verb"} [the Canon]{"entity":"phrase","role":"object"}?
    - Did [your uncle]{"entity":"phrase","role":"subject"} [approve]{"entity":"phrase","role":"verb"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"source"}?
    - Did [they]{"entity":"phrase","role":"subject"} [hint]{"entity":"phrase","role":"verb"} at [anything]{"entity":"phrase","role":"object"} in particular?
    - Were [they]{"entity":"phrase","role":"subject"} merely [insulting]{"entity":"phrase","role":"quality"}, or worse?
    - Did [he]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} to [keep quiet]{"entity":"phrase","role":"verb"} if you paid it back?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - So you'd know how to [handle]{"entity":"phrase","role":"verb"} [cyanide]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Miss Lavinia]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what you intended?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Is [his]{"entity":"phrase","role":"subject"} [the little red two-seater]{"entity":"phrase","role":"object"}?
    - Do you [run]{"entity":"phrase","role":"verb"} [a motor]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Had you [a parcel]{"entity":"phrase","role":"object"} with you on [the bus]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Mightn't it have been [the wireless]{"entity":"phrase","role":"subject"}?
    - You're not saying so just to please me?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [a soul]{"entity":"phrase","role":"object"} who'd remember?
    - Did [the verger]{"entity":"phrase","role":"subject"} [look in]{"entity":"phrase","role":"verb"} at all?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - I expect there was [a good deal of coming and going]{"entity":"phrase","role":"subject"}?
    - Was [the hall]{"entity":"phrase","role":"subject"} very [full]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - Could [he]{"entity":"phrase","role":"subject"} have [made a mistake]{"entity":"phrase","role":"verb"} with [the drops]{"entity":"phrase","role":"object"}?
    - Oh, so you'd [point the finger]{"entity":"phrase","role":"verb"} at [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - You [had]{"entity":"phrase","role":"verb"} [a nip]{"entity":"phrase","role":"object"} yourself?
- intent: verify
  metadata: {topic: family}
  examples: |
    - And is there [a Mr Thrupp]{"entity":"phrase","role":"subject"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Always?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Was [his heart]{"entity":"phrase","role":"subject"} really as [bad]{"entity":"phrase","role":"quality"} as he made out?
    - And you felt perfectly [well]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - You [live in]{"entity":"phrase","role":"verb"}, I take it?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [sent for]{"entity":"phrase","role":"verb"} [his solicitor]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Had [anyone in the village]{"entity":"phrase","role":"subject"} [a grudge]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - I don't suppose you [kept]{"entity":"phrase","role":"verb"} [the bill]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Has [Teddy]{"entity":"phrase","role":"subject"} [rung up]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Wasn't [he]{"entity":"phrase","role":"subject"} [up before the bench]{"entity":"phrase","role":"quality"} [last spring]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Are you [sorry]{"entity":"phrase","role":"quality"}, or only sorry to be found out?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [that drawer]{"entity":"phrase","role":"subject"} kept [locked]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [notice]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} in [the passage]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - You didn't happen to [overhear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}, dusting near the door as one does?
    - [A sort of clink]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [any little thing]{"entity":"phrase","role":"subject"} not quite as it should be?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Wasn't it [coming on to rain]{"entity":"phrase","role":"verb"}?
- intent: which_is_it
  examples: |
    - You never saw the will, and yet you know the figure to a shilling. Both can't be so
- intent: why_lie
  examples: |
    - And you never breathed a word of this to the Inspector, why was that?
    - It was rather naughty not to tell me, wasn't it?
- intent: why_not
  examples: |
    - One wonders why you didn't [send for]{"entity":"phrase","role":"verb"} [the doctor]{"entity":"phrase","role":"object"} straight away
