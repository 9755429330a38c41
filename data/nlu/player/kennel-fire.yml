version: "3.1"
nlu:
- intent: accuse
  examples: |
    - This fire was your doing, wasn't it?
    - I say you're the one behind this fire.
- intent: acknowledge
  examples: |
    - Okay, we'll take that as read for now.
    - Hmm, if you say so.
    - All right, thank you.
    - ah, the covenant, got it
    - I see, and that's not my concern.
    - brilliant, ok
    - Oh, now I understand.
    - lovely, that's what i needed
    - I thought that might be it.
- intent: anything_else
  examples: |
    - Is that everything, or is there more to come?
- intent: ask_about
  examples: |
    - Who is [Roland Peake]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: job}
  examples: |
    - Tell me about [your line of work]{"entity":"phrase","role":"object"}, briefly.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - What did [the driver]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}?
- intent: ask_account
  examples: |
    - Talk me through [Thursday evening]{"entity":"phrase","role":"time"}, from the last feed onwards.
- intent: ask_amount
  examples: |
    - How much is [the place]{"entity":"phrase","role":"subject"} [insured]{"entity":"phrase","role":"verb"} for?
    - What had [he]{"entity":"phrase","role":"subject"} [offered]{"entity":"phrase","role":"verb"} for [the land]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - And on an average night, how many [dogs]{"entity":"phrase","role":"asked"} would you [have]{"entity":"phrase","role":"verb"} in?
    - How many times have you actually [met]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - who [locked up]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}, you or the kennel girl
    - Then who [let]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} out?
    - Was it you who [got]{"entity":"phrase","role":"verb"} [Bert]{"entity":"phrase","role":"object"} down [the ladder]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [knows]{"entity":"phrase","role":"verb"} [the code for the padlock]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Can you give me the name of someone who [saw]{"entity":"phrase","role":"verb"} you at [the hotel]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [put]{"entity":"phrase","role":"verb"} [the idea]{"entity":"phrase","role":"object"} in your head in the first place?
- intent: ask_duration
  examples: |
    - How long have you [owned]{"entity":"phrase","role":"verb"} [the kennels]{"entity":"phrase","role":"object"}?
    - How long did [that]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you to get clear?
- intent: ask_duration
  metadata: {topic: home}
  examples: |
    - How long have you been [dossing]{"entity":"phrase","role":"verb"} in [that loft]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - How [old]{"entity":"phrase","role":"quality"} are you now?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [ottery]{"entity":"phrase","role":"subject"} from [the kennels]{"entity":"phrase","role":"place"} by road
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - What was it like, [watching]{"entity":"phrase","role":"verb"} [twenty years' work]{"entity":"phrase","role":"object"} go up?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How's [that burn on your arm]{"entity":"phrase","role":"subject"} [healing]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - How has [the business]{"entity":"phrase","role":"subject"} been [doing]{"entity":"phrase","role":"verb"}, if you're frank about it?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did [the news]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the idea of the candle]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you and [Graham]{"entity":"phrase","role":"subject"} [get on]{"entity":"phrase","role":"verb"} these days?
    - how well do you [know]{"entity":"phrase","role":"verb"} [lorna thackray]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which road did you [take]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How close were you, the other side of [the wall]{"entity":"phrase","role":"place"} or further?
- intent: ask_more
  examples: |
    - Expand on that for me a little.
    - go on, get it all out
    - Do go on.
    - in what way, can you give me a for instance
    - Tell me the rest, Bert.
- intent: ask_what
  examples: |
    - What [colour]{"entity":"phrase","role":"asked"} had you [chosen]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - what did you [light]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What were you [dressed in]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - Over all those lunches, what did you [say]{"entity":"phrase","role":"verb"} about [the covenant]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [happened]{"entity":"phrase","role":"verb"} to [all your rosettes]{"entity":"phrase","role":"object"}?
    - And what did [she]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} with [the packet]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did the two of you [have]{"entity":"phrase","role":"verb"} for [supper]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - And did you say there was a film, what were you [watching]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: motive}
  examples: |
    - what would [he]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} out of it though
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [think]{"entity":"phrase","role":"verb"} of [her]{"entity":"phrase","role":"object"}, now she's facing prison for it?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - And what would be a fair sentence for [someone who put her up to it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What's the first thing you remember [seeing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [woke]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_when
  examples: |
    - At what time did you [get back]{"entity":"phrase","role":"verb"} to [the yard]{"entity":"phrase","role":"goal"}?
    - When did your office [submit]{"entity":"phrase","role":"verb"} [the planning application]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - When did you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where did you [spend]{"entity":"phrase","role":"verb"} [the night]{"entity":"phrase","role":"time"} yourself?
    - And where did you [wait]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where exactly did you [pour]{"entity":"phrase","role":"verb"} [the paraffin]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - For completeness, where were you [when]{"entity":"phrase","role":"time"} [the fire]{"entity":"phrase","role":"anchor"} [broke out]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where are [the cans]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}, in that case?
    - Where's [that memory card]{"entity":"phrase","role":"subject"} [got to]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where do [they]{"entity":"phrase","role":"subject"} normally [sleep]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why did you [send]{"entity":"phrase","role":"verb"} [Josie]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} early?
    - What made you [go back]{"entity":"phrase","role":"verb"}?
- intent: assert
  examples: |
    - So you've had [no]{"entity":"phrase","role":"negation"} [paraffin]{"entity":"phrase","role":"object"} in [your van]{"entity":"phrase","role":"place"} at any time [this year]{"entity":"phrase","role":"time"}.
    - You [turned away]{"entity":"phrase","role":"verb"} [bookings]{"entity":"phrase","role":"object"}, [sent]{"entity":"phrase","role":"verb"} [Josie]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} and [moved]{"entity":"phrase","role":"verb"} [your treasures]{"entity":"phrase","role":"object"}.
    - You [bought]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} [lunch]{"entity":"phrase","role":"object"}, [made]{"entity":"phrase","role":"verb"} [a joke]{"entity":"phrase","role":"object"} and [never]{"entity":"phrase","role":"negation"} [gave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} another thought.
    - You [came back]{"entity":"phrase","role":"verb"} [at twelve]{"entity":"phrase","role":"time"}, [hid]{"entity":"phrase","role":"verb"} behind [the trailer]{"entity":"phrase","role":"place"} and [went in]{"entity":"phrase","role":"verb"} for [Bert]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [smelled]{"entity":"phrase","role":"anchor_verb"} [smoke]{"entity":"phrase","role":"anchor"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - then you [drove back]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}, [led]{"entity":"phrase","role":"verb"} [the dogs]{"entity":"phrase","role":"object"} out and [lit]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} would [fall away]{"entity":"phrase","role":"verb"} if the buildings were gone.
- intent: assert
  metadata: {topic: money}
  examples: |
    - You were [three months behind]{"entity":"phrase","role":"quality"} on [the mortgage]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: sight}
  examples: |
    - So you [saw]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} carrying [the cans]{"entity":"phrase","role":"object"} across [the yard]{"entity":"phrase","role":"place"}.
- intent: bait
  examples: |
    - Then I needn't worry about [a sniffer dog]{"entity":"phrase","role":"evidence"} going over it?
    - and [the till records at mole valley stores]{"entity":"phrase","role":"evidence"} wont have your card on them
    - They wouldn't happen to show up on [a search of your sister's garage]{"entity":"phrase","role":"evidence"}, would they?
    - Might [the staff at the Fox and Hounds]{"entity":"phrase","role":"evidence"} put it rather higher than that?
    - Is it possible [a doorbell camera]{"entity":"phrase","role":"evidence"} caught you heading back [towards midnight]{"entity":"phrase","role":"time"}?
- intent: charge_talk
  examples: |
    - I may well be charging you before the day is out.
- intent: check_claim
  examples: |
    - have the desk sergeant check [the hotel]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - [The fire officer]{"entity":"phrase","role":"evidence"} noticed you were in boots and full make-up [at two in the morning]{"entity":"phrase","role":"time"}.
    - Here's [a receipt for twenty litres]{"entity":"phrase","role":"evidence"}, paid with your card [on Wednesday]{"entity":"phrase","role":"time"}.
    - We found [four boxes]{"entity":"phrase","role":"evidence"} there, neatly packed, with [the pedigree books]{"entity":"phrase","role":"object"} on top.
    - According to [your broker]{"entity":"phrase","role":"evidence"}, you rang twice last month to ask whether fire was covered.
    - [Their booking diary]{"entity":"phrase","role":"evidence"} has a table for two in your name on five separate Mondays.
    - [She]{"entity":"phrase","role":"evidence"} remembers you saying that old sheds burn down all the time.
    - [Her phone]{"entity":"phrase","role":"evidence"} shows a ninety-second call to you [at 1.20]{"entity":"phrase","role":"time"}.
    - And [the application]{"entity":"phrase","role":"evidence"} describes the site as "cleared by fire", in a paragraph typed [on Tuesday]{"entity":"phrase","role":"time"}.
    - because [the one at rose cottage]{"entity":"phrase","role":"evidence"} did
    - And yet [a tin of tobacco]{"entity":"phrase","role":"evidence"} turned up beside [your blankets]{"entity":"phrase","role":"place"}.
- intent: compare
  examples: |
    - [Josie]{"entity":"phrase","role":"subject"} tells me she felt fine and you practically pushed her out of [the gate]{"entity":"phrase","role":"source"}.
- intent: demand
  examples: |
    - pick a story and make it the true one
    - But I need to hear you say it.
    - Drop the charm and give me an honest answer.
    - Josie, this is important, so the truth please.
- intent: doubt
  examples: |
    - So your only witness was unconscious for the part that matters.
    - [Six dogs]{"entity":"phrase","role":"subject"} each undid their own bolt and shut [the gate]{"entity":"phrase","role":"object"} behind them, did they?
    - Vandals don't generally stop to tuck in [a spaniel]{"entity":"phrase","role":"object"}.
    - deleted, how very handy
    - No paint, no brushes, no decorator, just everything precious moved out [the day before]{"entity":"phrase","role":"time"}.
    - [He]{"entity":"phrase","role":"subject"}'s [deaf as a post]{"entity":"phrase","role":"quality"}, and you've known that for years.
    - she stored [four boxes]{"entity":"phrase","role":"object"} and never once asked why?
    - a joke, sure, and she just happened to act on it
    - [Your secretary]{"entity":"phrase","role":"subject"} must be clairvoyant.
    - too proud to ask for a bed, at your age
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [Three fires]{"entity":"phrase","role":"object"} in [five years]{"entity":"phrase","role":"length"} is a lot of bad luck for one man.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Eleven minutes]{"entity":"phrase","role":"length"} for a drive that takes [half an hour]{"entity":"phrase","role":"length"}, that's impressive.
    - You were heating [a greenhouse]{"entity":"phrase","role":"object"} [in August]{"entity":"phrase","role":"time"}.
- intent: empathise
  examples: |
    - I know you've had a dreadful week, Ms Thackray, and I'll be as quick as I can.
    - I do believe you never meant anyone to be hurt.
- intent: explain
  examples: |
    - make that make sense for me
    - I'm all ears.
    - What should I read into that?
    - Who's wrong, you or the diary?
    - I'd be fascinated to know how you managed that.
    - That's your bike, isn't it, with the basket?
    - Whose would that be?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Odd timing, wouldn't you say?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would her memory be so different from yours?
- intent: follow_up
  examples: |
    - what about [the night of the fire]{"entity":"phrase","role":"time"}
    - not even [in a heatwave]{"entity":"phrase","role":"time"}?
    - Does that include [your ex-husband]{"entity":"phrase","role":"subject"}?
    - And [the photograph of your father]{"entity":"phrase","role":"object"}?
    - Or [early the next morning]{"entity":"phrase","role":"time"}?
    - what about [the maltings at crediton]{"entity":"phrase","role":"object"}
    - Sorry, one more, what about [the side gate]{"entity":"phrase","role":"object"}?
    - And [the night before]{"entity":"phrase","role":"time"}?
- intent: follow_up
  metadata: {topic: sleep}
  examples: |
    - And [your sister]{"entity":"phrase","role":"subject"}?
- intent: hypothetical
  examples: |
    - Imagine you're the loss adjuster and this lands on your desk, would you pay out?
    - If Lorna walked in now, what would you want to say to her?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You won't mind if we borrow your laptop for a day or two?
- intent: interview
  examples: |
    - Get [Roland Peake]{"entity":"phrase","role":"object"} in here.
    - Let me have a word with [Josie]{"entity":"phrase","role":"object"}.
- intent: quote
  examples: |
    - You said [she]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [a headache]{"entity":"phrase","role":"object"} and [asked]{"entity":"phrase","role":"verb"} to go.
    - you said you were [planning]{"entity":"phrase","role":"verb"} to [decorate]{"entity":"phrase","role":"verb"}
    - You say you [called up]{"entity":"phrase","role":"verb"} [the ladder]{"entity":"phrase","role":"place"} and [nobody]{"entity":"phrase","role":"subject"} [answered]{"entity":"phrase","role":"verb"}.
    - Just [once]{"entity":"phrase","role":"time"}, you say, at [a parish meeting]{"entity":"phrase","role":"place"}.
    - Now, you told us you [cycled]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"} [on Thursday]{"entity":"phrase","role":"time"}.
    - you told your mum you [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [the oven]{"entity":"phrase","role":"place"}
    - You said at the hospital that you [don't]{"entity":"phrase","role":"negation"} [smoke]{"entity":"phrase","role":"verb"} any more.
- intent: remark
  examples: |
    - [The fire]{"entity":"phrase","role":"subject"} [started]{"entity":"phrase","role":"verb"} in [the feed store]{"entity":"phrase","role":"place"} at Briar Hollow [a little after one]{"entity":"phrase","role":"time"}.
    - Mercifully [every dog]{"entity":"phrase","role":"subject"} was out in [the paddock]{"entity":"phrase","role":"place"}, and I'll be coming back to that.
    - only [six]{"entity":"phrase","role":"number"}, in the middle of the school holidays
    - At [your sister's]{"entity":"phrase","role":"place"}, in [Ottery]{"entity":"phrase","role":"place"}, all right.
    - [sleeping pills]{"entity":"phrase","role":"object"} and [earplugs]{"entity":"phrase","role":"object"}, hm
    - Now, [the dogs]{"entity":"phrase","role":"object"}, because this is the bit I keep turning over.
    - Whoever did this [took]{"entity":"phrase","role":"verb"} [the old spaniel's blanket]{"entity":"phrase","role":"object"} out too.
    - not a single bark, which says to me [they]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} [the person]{"entity":"phrase","role":"object"}
    - Let's talk about [paraffin]{"entity":"phrase","role":"object"} for a moment.
    - For [the greenhouse]{"entity":"phrase","role":"object"}, I see.
    - Something else caught my eye when I walked through [what's left of the office]{"entity":"phrase","role":"place"}.
    - [The lay-by on Gallows Hill]{"entity":"phrase","role":"place"}, that explains the eleven minutes.
    - [A developer]{"entity":"phrase","role":"object"}, well, that changes things.
    - Mr Peake, I understand you take an interest in [Briar Hollow]{"entity":"phrase","role":"object"}.
    - [Nine on Friday morning]{"entity":"phrase","role":"time"}, with the ashes still warm.
    - Josie, you're not in any bother, I only want to fill in [a few gaps]{"entity":"phrase","role":"object"}.
    - [Crying]{"entity":"phrase","role":"verb"} in [the whelping room]{"entity":"phrase","role":"place"}, poor woman.
    - [The spaniel's tablets]{"entity":"phrase","role":"object"}, you'd forgotten to give them.
    - I think I finally see how [that night]{"entity":"phrase","role":"subject"} fits together.
    - Bert, they tell me you were [asleep]{"entity":"phrase","role":"quality"} right above [the feed store]{"entity":"phrase","role":"place"}.
- intent: still_story
  examples: |
    - This would be a good time to change your answer, if you're going to.
    - No calls at all, and you're sticking to that?
    - Anything in there you'd like to put differently before you sign?
- intent: summary
  examples: |
    - Let me put the pieces in a row.
    - Stop me if I've got any of that wrong.
    - So your account, boiled down, comes to this.
    - that's really what you're telling me, is it
    - let me just read your bit back to you
    - Does that sound right to you?
- intent: thank
  examples: |
    - Thank you, Josie, you've been very brave.
- intent: verify
  examples: |
    - Has [he]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you in so many words?
    - Have you [bought]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"} [lately]{"entity":"phrase","role":"time"}, for a heater or a lamp or anything else?
    - And [nobody]{"entity":"phrase","role":"subject"} [asked]{"entity":"phrase","role":"verb"} you to pick some up for them?
    - did you [take]{"entity":"phrase","role":"verb"} [any pictures]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [any]{"entity":"phrase","role":"object"} on [the premises]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Was [your sister]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"} of the plan?
    - Did [Lorna]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you were back from [your daughter's]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} on you, by any chance?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you positive that was [the Monday]{"entity":"phrase","role":"time"}, and not [the Tuesday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Could [she]{"entity":"phrase","role":"subject"} honestly [swear]{"entity":"phrase","role":"verb"} you were in [the house]{"entity":"phrase","role":"place"} [at one]{"entity":"phrase","role":"time"}?
    - Have you still [got]{"entity":"phrase","role":"verb"} [the voicemail]{"entity":"phrase","role":"object"}, so I can hear it for myself?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - Do you seriously think [he]{"entity":"phrase","role":"subject"} is [capable]{"entity":"phrase","role":"quality"} of [this]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - had you [had]{"entity":"phrase","role":"verb"} [a drop]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: family}
  examples: |
    - Are you [married]{"entity":"phrase","role":"quality"}, Mr Peake?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Is [that]{"entity":"phrase","role":"subject"} something you often [do]{"entity":"phrase","role":"verb"}?
    - Have you [ever]{"entity":"phrase","role":"pick"} [left]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} in [the paddock]{"entity":"phrase","role":"place"} [overnight]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [the policy]{"entity":"phrase","role":"subject"} was due to [lapse]{"entity":"phrase","role":"verb"} [on the first]{"entity":"phrase","role":"time"}?
    - Did you [know]{"entity":"phrase","role":"verb"} [old Bert]{"entity":"phrase","role":"subject"} sometimes [slept]{"entity":"phrase","role":"verb"} in [the hayloft]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Had [the bank]{"entity":"phrase","role":"subject"} been [pressing]{"entity":"phrase","role":"verb"} you for [repayments]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [ring]{"entity":"phrase","role":"verb"} you [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have [any of your other sites]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [a fire]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [feel]{"entity":"phrase","role":"verb"} [bad]{"entity":"phrase","role":"quality"} about what it's done to his lungs?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Could you [see]{"entity":"phrase","role":"verb"} [the flames]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}?
    - Did you [ever]{"entity":"phrase","role":"pick"} [spot]{"entity":"phrase","role":"verb"} [a silver Range Rover]{"entity":"phrase","role":"object"} in [the lane]{"entity":"phrase","role":"place"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} give her anything?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [The neighbours]{"entity":"phrase","role":"subject"} are close by, so has [anyone]{"entity":"phrase","role":"subject"} told you they [heard]{"entity":"phrase","role":"verb"} [barking]{"entity":"phrase","role":"object"}?
    - could you [make out]{"entity":"phrase","role":"verb"} what they were saying
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - In the days before, was [Lorna]{"entity":"phrase","role":"subject"} [behaving]{"entity":"phrase","role":"verb"} at all strangely?
- intent: which_is_it
  examples: |
    - First you never bought any, then it's in [the shed]{"entity":"phrase","role":"place"}, and now it's been stolen.
    - Either you slept through it or you told her to calm down, I can't use both.
- intent: why_lie
  examples: |
    - If it was only for the tomatoes, why deny buying it?
    - Why point me at [Graham]{"entity":"phrase","role":"object"} when you knew he'd done nothing?
    - why make out you hardly knew her
    - and why keep it to yourself all week
    - did you fib about it because you thought you'd started the fire
- intent: why_not
  examples: |
    - If he said that, why did you never [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [us]{"entity":"phrase","role":"company"}?
    - Then why didn't you [check]{"entity":"phrase","role":"verb"} [the loft]{"entity":"phrase","role":"object"} before you struck the match?
    - So why not just [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [him]{"entity":"phrase","role":"company"} as it stood?
    - Why didn't you [call out]{"entity":"phrase","role":"verb"}, or [ring]{"entity":"phrase","role":"verb"} [somebody]{"entity":"phrase","role":"object"}?
    - Why not [knock]{"entity":"phrase","role":"verb"} at [the house]{"entity":"phrase","role":"place"} and let her know?
