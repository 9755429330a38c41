version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You're my thief, Mr Ostrava, and I think we both know it.
    - I think you were behind this from the very start.
- intent: acknowledge
  examples: |
    - All right, that's clear enough.
    - hm, fair enough i suppose
    - oh i see
    - Mm, I'll bear that in mind.
    - Right, there it is.
    - okay, days blur together, sure
    - Good, that's sensible.
    - fine, that'll do for him
    - Yes, I rather thought so.
    - No, perhaps not at first.
- intent: anything_else
  examples: |
    - Is there anything more I ought to hear before I speak to him?
- intent: ask_about
  examples: |
    - What do you mean by [a student model]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [her]{"entity":"phrase","role":"object"} for me as carefully as you can.
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Before we get into that, tell me a little about yourself.
- intent: ask_account
  examples: |
    - Now take me through [the theft]{"entity":"phrase","role":"object"} from the beginning, leaving nothing out.
- intent: ask_amount
  examples: |
    - At a guess, what would [a fiddle like that]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"} at [auction]{"entity":"phrase","role":"place"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - Putting it all together, how much do you [owe]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did [he]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you altogether?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [the whole thing]{"entity":"phrase","role":"subject"} [your idea]{"entity":"phrase","role":"object"} or [Lindqvist's]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did you [walk]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} or [take]{"entity":"phrase","role":"verb"} [the tram]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [other instruments]{"entity":"phrase","role":"asked"} have [gone]{"entity":"phrase","role":"verb"} to [Antwerp]{"entity":"phrase","role":"goal"} the same way?
- intent: ask_doer
  examples: |
    - And who [warned]{"entity":"phrase","role":"verb"} you about [the tracker]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Apart from [the caretaker]{"entity":"phrase","role":"excluded"}, who [has]{"entity":"phrase","role":"verb"} [a key to that room]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [knew]{"entity":"phrase","role":"verb"} what you were planning?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - is there somebody who can [vouch for]{"entity":"phrase","role":"verb"} you, a barman or whoever
- intent: ask_doing
  examples: |
    - What were you [doing]{"entity":"phrase","role":"verb"} [at about ten on Saturday night]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did you [stay]{"entity":"phrase","role":"verb"}, on this new version?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been [dealing]{"entity":"phrase","role":"verb"} in [old instruments]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [that]{"entity":"phrase","role":"subject"} from [Lindqvist's workshop]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [heard]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"} playing on a borrowed instrument?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How do you [come to know]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [the clerk]{"entity":"phrase","role":"subject"} [meet]{"entity":"phrase","role":"verb"} in the first place?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [hear]{"entity":"phrase","role":"verb"} about [the theft]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did you [pay]{"entity":"phrase","role":"verb"} for [the wine]{"entity":"phrase","role":"object"}, if you remember?
- intent: ask_how
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - how did you [get past]{"entity":"phrase","role":"verb"} [the lock]{"entity":"phrase","role":"object"} without marking it
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And just so I can picture it, how did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} from [your flat]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - Roughly how far away from [her]{"entity":"phrase","role":"object"} were you standing?
- intent: ask_more
  examples: |
    - Go on, I can tell there's more to it than that.
    - Keep going, I'm listening.
    - Say a bit more about that.
    - and the rest, come on
- intent: ask_until
  examples: |
    - When did you finally [leave]{"entity":"phrase","role":"verb"} [the building]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} [the day]{"entity":"phrase","role":"time"} you [met]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - And what did [she]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - what does [your work]{"entity":"phrase","role":"subject"} at [the insurer's]{"entity":"phrase","role":"place"} actually [involve]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what did you [do]{"entity":"phrase","role":"verb"} with [the key]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What have you been [living on]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"} [the quartet]{"entity":"phrase","role":"anchor"} [broke up]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were you [listening to]{"entity":"phrase","role":"verb"}, out of interest
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - whats [this aunt]{"entity":"phrase","role":"object"} called
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you honestly make of [Felix Brandt]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think ought to [happen]{"entity":"phrase","role":"verb"} to [a dealer who does this]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: relationship}
  examples: |
    - what exactly is your connection to [madame sorel]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - Did anything about [the buyer]{"entity":"phrase","role":"object"} strike you as odd?
- intent: ask_when
  examples: |
    - What time did you [arrive]{"entity":"phrase","role":"verb"} at [Pelham Hall]{"entity":"phrase","role":"goal"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [speak]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"}?
    - When did you [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [cut]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - so where did you [go]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the lights]{"entity":"phrase","role":"anchor"} [came up]{"entity":"phrase","role":"anchor_verb"}
    - Where did [the taxi]{"entity":"phrase","role":"subject"} [drop]{"entity":"phrase","role":"verb"} you?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - What matters most to me is this, where is [the violin]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
    - Where did [those printouts]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - And whereabouts does [she]{"entity":"phrase","role":"subject"} [live]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - And where did [the copied key]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
    - where did you [get]{"entity":"phrase","role":"verb"} [the nine thousand]{"entity":"phrase","role":"object"} at such short notice
- intent: ask_who
  examples: |
    - Who were you [sending]{"entity":"phrase","role":"verb"} [this one]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Well, if it wasn't you, who would you put your money on?
- intent: ask_why
  examples: |
    - Here's what I still don't get, why [steal]{"entity":"phrase","role":"verb"} from [the woman who taught you]{"entity":"phrase","role":"company"}?
    - Why was [it]{"entity":"phrase","role":"subject"} [left behind]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why would [he]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} to [ruin]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}, when she pays his wages?
- intent: assert
  examples: |
    - You [reached]{"entity":"phrase","role":"verb"} [the hall]{"entity":"phrase","role":"goal"} [at ten to seven]{"entity":"phrase","role":"time"} and [left]{"entity":"phrase","role":"verb"} [your coat]{"entity":"phrase","role":"object"} in [the cloakroom]{"entity":"phrase","role":"place"}.
    - [Then]{"entity":"phrase","role":"time"} you [sat]{"entity":"phrase","role":"verb"} in [the balcony]{"entity":"phrase","role":"place"} [by yourself]{"entity":"phrase","role":"alone"} [until the interval]{"entity":"phrase","role":"time"}.
    - So you've [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [the violin case]{"entity":"phrase","role":"object"}, not even to move it out of the way.
    - And [the woman in the green shawl]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [existed]{"entity":"phrase","role":"verb"}, did she?
    - [the insurer's clerk]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} you about [the tracker]{"entity":"phrase","role":"object"} and you [passed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on to [ostrava]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - So you [slipped]{"entity":"phrase","role":"verb"} into [her dressing room]{"entity":"phrase","role":"goal"} and [wrapped]{"entity":"phrase","role":"verb"} [the Amati]{"entity":"phrase","role":"object"} in [your coat]{"entity":"phrase","role":"means"}.
    - you [copied]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}, [took]{"entity":"phrase","role":"verb"} [the violin]{"entity":"phrase","role":"object"} [at half eight]{"entity":"phrase","role":"time"} and [handed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [lindqvist]{"entity":"phrase","role":"company"}
- intent: assert
  metadata: {topic: access}
  examples: |
    - So [nothing]{"entity":"phrase","role":"subject"} could [get]{"entity":"phrase","role":"verb"} into [it]{"entity":"phrase","role":"goal"} unless you put it there.
- intent: assert
  metadata: {topic: accomplice}
  examples: |
    - You [picked]{"entity":"phrase","role":"verb"} [the night]{"entity":"phrase","role":"object"} and [he]{"entity":"phrase","role":"subject"} [took]{"entity":"phrase","role":"verb"} [the risk]{"entity":"phrase","role":"object"}, that was the arrangement.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [she]{"entity":"phrase","role":"subject"} always [takes]{"entity":"phrase","role":"verb"} [her tea]{"entity":"phrase","role":"object"} [upstairs]{"entity":"phrase","role":"place"} [in the interval]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - You were [broke]{"entity":"phrase","role":"quality"}, and you [owed]{"entity":"phrase","role":"verb"} [four months' rent]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - Then there's no way [your thumbprint]{"entity":"phrase","role":"evidence"} could turn up on [the clasp]{"entity":"phrase","role":"object"}, is there?
    - what would you say if i told you [a cab driver]{"entity":"phrase","role":"evidence"} remembers your face
    - is there any reason we'd find [flakes of red varnish]{"entity":"phrase","role":"evidence"} on [your bench]{"entity":"phrase","role":"place"}
    - Would [the computer's records]{"entity":"phrase","role":"evidence"} show you looking at [it]{"entity":"phrase","role":"object"} [in May]{"entity":"phrase","role":"time"}, by any chance?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - If I were to go through [your bank statements]{"entity":"phrase","role":"evidence"}, would I come across anything surprising?
- intent: catch_slip
  examples: |
    - That's odd, since [the papers]{"entity":"phrase","role":"subject"} [didn't]{"entity":"phrase","role":"negation"} [get]{"entity":"phrase","role":"verb"} [the story]{"entity":"phrase","role":"object"} [until Monday]{"entity":"phrase","role":"time"}.
- intent: charge
  examples: |
    - [Arne Lindqvist]{"entity":"phrase","role":"object"}, I'm charging you with handling the stolen violin.
- intent: check_claim
  examples: |
    - Have someone look into [the gift from the aunt]{"entity":"phrase","role":"object"}, please.
- intent: cite_evidence
  examples: |
    - The lab lifted [your right thumbprint]{"entity":"phrase","role":"evidence"} from [the inside of the lid]{"entity":"phrase","role":"object"} this morning.
    - Because [this statement]{"entity":"phrase","role":"evidence"} has [nine thousand]{"entity":"phrase","role":"number"} landing in [your account]{"entity":"phrase","role":"goal"} [two days later]{"entity":"phrase","role":"time"}.
    - [A driver called Mehmet]{"entity":"phrase","role":"evidence"} picked you up in [Cooper's Lane]{"entity":"phrase","role":"place"} [at twenty past nine]{"entity":"phrase","role":"time"} with [a long parcel]{"entity":"phrase","role":"object"}.
    - then why does [your phone bill]{"entity":"phrase","role":"evidence"} list [three]{"entity":"phrase","role":"number"} calls to [his shop]{"entity":"phrase","role":"goal"}
    - And here's [a shipping form for Antwerp]{"entity":"phrase","role":"evidence"}, filled out in your handwriting.
    - I also have [the note you slipped under his door]{"entity":"phrase","role":"evidence"}, with the concert date circled.
    - I ask because [the audit trail]{"entity":"phrase","role":"evidence"} has you printing [it]{"entity":"phrase","role":"object"} twice.
- intent: compare
  examples: |
    - [Your apprentice]{"entity":"phrase","role":"subject"} tells us you [sent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} early and [pulled]{"entity":"phrase","role":"verb"} [the blinds]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - Please stop improvising and tell me what was really in it.
    - Say it, and we can both stop pretending.
    - I want a straight answer this time.
    - Don't look at the door, look at me and answer.
- intent: doubt
  examples: |
    - Yet you seem remarkably well informed about which of [the doors]{"entity":"phrase","role":"object"} sticks.
    - You couldn't make out [her face]{"entity":"phrase","role":"object"}, but you can tell me the pattern on [her shawl]{"entity":"phrase","role":"object"}?
    - A professional violinist with no idea what [an Amati]{"entity":"phrase","role":"subject"} is worth, that takes some believing.
    - Three pupils a week wouldn't cover the heating in [a flat like yours]{"entity":"phrase","role":"place"}.
    - I can't see you finding [a buyer]{"entity":"phrase","role":"object"} for something that famous [on your own]{"entity":"phrase","role":"alone"}.
    - so much for that
    - idle curiosity doesnt usually need a printer
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [twenty five minutes]{"entity":"phrase","role":"length"} in [the queue]{"entity":"phrase","role":"place"} for [one glass of wine]{"entity":"phrase","role":"object"}, really
    - [An umbrella]{"entity":"phrase","role":"object"}, wrapped in a blanket, on a dry night in June.
    - Nobody rings a dealer [at midnight]{"entity":"phrase","role":"time"} to ask about the price of [strings]{"entity":"phrase","role":"object"}.
    - Who insures [a student model]{"entity":"phrase","role":"object"} for [half a million]{"entity":"phrase","role":"number"}?
- intent: empathise
  examples: |
    - I know that wasn't an easy thing to say.
- intent: explain
  examples: |
    - I'd love to hear how that happened.
    - Talk me through that one.
    - Well, Mr Ostrava?
    - How do you square that?
    - that is your writing isnt it
    - Anything to say about it?
    - There's a reason for that, I assume?
- intent: follow_up
  examples: |
    - And [the cupboard inside it]{"entity":"phrase","role":"object"}?
    - What about [during the second half]{"entity":"phrase","role":"time"}?
    - Not even [at the afternoon rehearsal]{"entity":"phrase","role":"time"}?
    - Anyone besides [the accompanist]{"entity":"phrase","role":"excluded"}?
    - not even [your girlfriend]{"entity":"phrase","role":"object"}?
    - And [the bow]{"entity":"phrase","role":"object"}?
    - I meant [the one on the alley]{"entity":"phrase","role":"object"}.
    - what about [brandt]{"entity":"phrase","role":"object"}
    - including [madame sorel's]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  examples: |
    - Suppose you had to get [a violin]{"entity":"phrase","role":"object"} out of [that building]{"entity":"phrase","role":"source"} unseen, how would you go about it?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were sitting in my chair, would you believe a word of this?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You'd have no objection to my officers opening [it]{"entity":"phrase","role":"object"} this afternoon, then?
- intent: interview
  examples: |
    - Bring in [Arne Lindqvist]{"entity":"phrase","role":"object"}.
- intent: promise
  examples: |
    - Give me the buyer and I'll tell the court that you cooperated.
- intent: quote
  examples: |
    - You told me a moment ago that you [never]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} [backstage]{"entity":"phrase","role":"goal"}.
    - but two minutes ago you said you [hadn't]{"entity":"phrase","role":"negation"} [been near]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"place"}
    - According to you, you [went]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"} and [spoke]{"entity":"phrase","role":"verb"} to [nobody]{"entity":"phrase","role":"company"}.
    - You say you [read]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"} in [the Sunday paper]{"entity":"phrase","role":"place"}.
    - your own words were that you [don't]{"entity":"phrase","role":"negation"} [buy]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} without papers
- intent: remark
  examples: |
    - Let's start with [the evening of the concert]{"entity":"phrase","role":"time"}, Mr Ostrava, since that's where the trouble begins.
    - [the number nine tram]{"entity":"phrase","role":"object"}, ok
    - [The violin]{"entity":"phrase","role":"subject"} [disappeared]{"entity":"phrase","role":"verb"} from [a locked dressing room]{"entity":"phrase","role":"source"} [during the interval]{"entity":"phrase","role":"time"}.
    - [Her pupil]{"entity":"phrase","role":"object"} for [eleven years]{"entity":"phrase","role":"length"}, well, that's a long apprenticeship.
    - [Cash]{"entity":"phrase","role":"object"}, naturally, the one thing I can't trace.
    - [A woman in a green shawl]{"entity":"phrase","role":"object"}, that's the first I've heard of her.
    - note to self, ask [the usher]{"entity":"phrase","role":"company"} about [a green shawl]{"entity":"phrase","role":"object"}
    - Before I show you anything, I'd like to rule out the innocent explanations.
    - Here's the thing, [whoever took it]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [a gold watch]{"entity":"phrase","role":"object"} lying right beside it.
    - that tells me [the thief]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} [instruments]{"entity":"phrase","role":"object"}
    - [The loading bay]{"entity":"phrase","role":"object"}, you thought of that very quickly.
    - i want to change tack for a minute and talk about [money]{"entity":"phrase","role":"object"}
    - [an aunt]{"entity":"phrase","role":"object"}, there's always an aunt
    - While they're doing that, I'd like to go back to [the end of the concert]{"entity":"phrase","role":"time"}.
    - I'll tell you how it looks from this side of the table.
    - [Three weeks ago]{"entity":"phrase","role":"time"}, so this was no sudden impulse.
    - [Twenty thousand]{"entity":"phrase","role":"number"}, for something worth fifty times that.
    - Mr Lindqvist, I've just had a very instructive hour with [a customer of yours]{"entity":"phrase","role":"company"}.
    - [thirty years]{"entity":"phrase","role":"length"}, so you've seen a few
    - You've gone rather pale.
    - That leaves one loose end, which is [the caretaker]{"entity":"phrase","role":"object"}.
    - [From the till]{"entity":"phrase","role":"source"}, he says, as if every till held that much.
    - I keep coming back to [the empty case]{"entity":"phrase","role":"object"}, for some reason.
    - [A tracker in the lining]{"entity":"phrase","role":"object"}, of course, I should have guessed.
    - Miss Quill, your name has come up in connection with [the tracker]{"entity":"phrase","role":"object"}.
- intent: still_story
  examples: |
    - Think hard, because this is the answer I'm going to hold you to.
    - Are you happy to leave it like that, or is there something you'd like to amend?
    - Do you still want to tell me it was all an honest misunderstanding?
    - Last chance to correct anything before it's typed up.
- intent: summary
  examples: |
    - Let me play this back to you and you can stop me if I go wrong.
    - Is that a fair version of it?
    - So, for the record, this is where we've ended up.
    - have i missed anything out
    - right so putting both your stories side by side
    - thats the shape of it, yes?
- intent: verify
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been in [dressing room three]{"entity":"phrase","role":"place"}, for any reason whatever?
    - Has [it]{"entity":"phrase","role":"subject"} been [damaged]{"entity":"phrase","role":"verb"} in any way, as far as you know?
    - Did [anybody]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the back door]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you [tell]{"entity":"phrase","role":"verb"} [a real Amati]{"entity":"phrase","role":"object"} from a copy just by looking?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Has [anyone]{"entity":"phrase","role":"subject"} [borrowed]{"entity":"phrase","role":"verb"} [your gloves]{"entity":"phrase","role":"object"} [in the last month]{"entity":"phrase","role":"time"}?
    - Does [anyone]{"entity":"phrase","role":"subject"} but you [know]{"entity":"phrase","role":"verb"} [the combination of your safe]{"entity":"phrase","role":"object"}?
    - Can you [open]{"entity":"phrase","role":"verb"} [any client's file]{"entity":"phrase","role":"object"}, or only your own?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [in on]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} as well?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Do you happen to know if [he]{"entity":"phrase","role":"subject"} [has]{"entity":"phrase","role":"verb"} [a car]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - were you [carrying]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [got off]{"entity":"phrase","role":"anchor_verb"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're quite certain of [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the bar]{"entity":"phrase","role":"subject"} particularly [busy]{"entity":"phrase","role":"quality"} [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do you usually [leave]{"entity":"phrase","role":"verb"} by [the loading bay]{"entity":"phrase","role":"source"} when you play there
    - Is it normal for you to be in [the workshop]{"entity":"phrase","role":"place"} [that late]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware that [it]{"entity":"phrase","role":"subject"} was [a genuine Amati]{"entity":"phrase","role":"object"}?
    - did you [realise]{"entity":"phrase","role":"verb"} what he wanted [them]{"entity":"phrase","role":"object"} for
- intent: verify
  metadata: {topic: money}
  examples: |
    - are you [behind]{"entity":"phrase","role":"quality"} with [the rent]{"entity":"phrase","role":"object"} at all
- intent: verify
  metadata: {topic: phone}
  examples: |
    - so you didnt [ring]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} at any point [on saturday]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - have you been [in trouble]{"entity":"phrase","role":"quality"} over [stolen goods]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: regret}
  examples: |
    - do you [wish]{"entity":"phrase","role":"verb"} youd left [it]{"entity":"phrase","role":"object"} where it was
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Would you say the two of you [parted]{"entity":"phrase","role":"verb"} [on good terms]{"entity":"phrase","role":"quality"}?
    - You do [know]{"entity":"phrase","role":"verb"} [Arne Lindqvist]{"entity":"phrase","role":"object"}, I take it?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - From where you were standing, could you [see]{"entity":"phrase","role":"verb"} [the door to the artists' corridor]{"entity":"phrase","role":"object"}?
    - did you [notice]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} going through [it]{"entity":"phrase","role":"place"}
    - Was [the violin]{"entity":"phrase","role":"subject"} still lying on [the table]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [walked out]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did you [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} from [the corridor]{"entity":"phrase","role":"source"}, like a door or glass going
    - And you'd have [heard]{"entity":"phrase","role":"verb"} [a knock]{"entity":"phrase","role":"object"} over the radio, would you?
- intent: which_is_it
  examples: |
    - either you were never in [there]{"entity":"phrase","role":"place"} or you popped in to wish her luck, it cant be both
    - First it was [the tram]{"entity":"phrase","role":"means"}, then you walked, and now there's [a taxi]{"entity":"phrase","role":"means"}.
    - which one am i supposed to write down
    - A minute ago you'd never heard of [Ostrava]{"entity":"phrase","role":"object"}, and now he's a pest who keeps ringing you.
- intent: why_lie
  examples: |
    - And why am I only hearing about [this woman]{"entity":"phrase","role":"object"} an hour into the interview?
    - If [the visit]{"entity":"phrase","role":"subject"} was so [innocent]{"entity":"phrase","role":"quality"}, what made you hide it from me?
    - Why invent [her]{"entity":"phrase","role":"object"}, when some innocent person might have been picked up for it?
    - You've been covering for [her]{"entity":"phrase","role":"object"} all afternoon, why?
- intent: why_not
  examples: |
    - If [she]{"entity":"phrase","role":"subject"} is so generous, why didn't you [ask]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} for [help]{"entity":"phrase","role":"object"} [last winter]{"entity":"phrase","role":"time"}?
    - Couldn't you simply have [told]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} you were in trouble?
    - Why on earth didn't you [ring]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"object"} the moment he unwrapped it?
