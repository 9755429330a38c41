version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You killed him, Dennis.
    - You're in this nearly as deep as he is.
- intent: acknowledge
  examples: |
    - Okay, that gives me something to work with.
    - hang on, slow down a second
    - Yes, I can see how it would look.
    - Fine, have it your way for now.
    - Okay. Okay.
    - ah, a recording, right
    - Thank you, that's what I thought.
    - mm, i understand
    - I couldn't care less about that, honestly.
- intent: anything_else
  examples: |
    - Is there something else you've been carrying that you'd like to put down?
- intent: ask_about
  examples: |
    - What do you mean by [difficult]{"entity":"phrase","role":"object"}, exactly?
    - [What angler]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Start from when you finished work and walk me through [the whole evening]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much did you [owe]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} in back fees
- intent: ask_choice
  examples: |
    - Was that [before]{"entity":"phrase","role":"time"} [Colin]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"} or [after]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [washing it]{"entity":"phrase","role":"subject"} [his idea]{"entity":"phrase","role":"object"} or [yours]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many times did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - Being honest with me, how many [pints]{"entity":"phrase","role":"asked"} did you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [struck]{"entity":"phrase","role":"verb"} [the first blow]{"entity":"phrase","role":"object"}?
    - Any idea who [did]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - Do you know who was [sending]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: reported}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} have you [told]{"entity":"phrase","role":"verb"} about that night?
- intent: ask_doing
  examples: |
    - What were you [doing]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} for [nearly half an hour]{"entity":"phrase","role":"length"}?
    - What did you [do]{"entity":"phrase","role":"verb"} [straight afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  metadata: {topic: home}
  examples: |
    - and how long have you been [staying]{"entity":"phrase","role":"verb"} on [his boat]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How can you be so [sure]{"entity":"phrase","role":"quality"} of [that]{"entity":"phrase","role":"object"} in the pitch dark?
    - How do you [know]{"entity":"phrase","role":"verb"} it was [ten past eleven]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far would you say [the bridge]{"entity":"phrase","role":"subject"} is from [your mooring]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did that [make]{"entity":"phrase","role":"verb"} you [feel]{"entity":"phrase","role":"verb"}, with [winter]{"entity":"phrase","role":"subject"} coming on?
- intent: ask_how
  metadata: {topic: habit}
  examples: |
    - Which way do you normally [go]{"entity":"phrase","role":"verb"}, on any other night?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How did you [come by]{"entity":"phrase","role":"verb"} [that graze]{"entity":"phrase","role":"object"}, by the way?
- intent: ask_how
  metadata: {topic: looks}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} he [came in]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [come to hear]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How long had you and [Colin]{"entity":"phrase","role":"subject"} [known]{"entity":"phrase","role":"verb"} each other, and how did it start?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which way did you [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
    - Which way did [she]{"entity":"phrase","role":"subject"} [head]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - tell me a bit more about those days
    - And? Don't stop there.
    - Carry on, you're doing fine.
    - like what, give me an example
- intent: ask_until
  examples: |
    - When did you [leave]{"entity":"phrase","role":"verb"} [the pub]{"entity":"phrase","role":"source"}, as near as you can put it?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} under [his arm]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Just for my notes, what did you [have on]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did the two of you [talk]{"entity":"phrase","role":"verb"} about at [the bar]{"entity":"phrase","role":"place"}?
    - What were his exact words [when]{"entity":"phrase","role":"time"} he [woke]{"entity":"phrase","role":"anchor_verb"} you?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - [His wallet]{"entity":"phrase","role":"subject"} wasn't on him, so what [became]{"entity":"phrase","role":"verb"} of [it]{"entity":"phrase","role":"object"}?
    - Which [bin]{"entity":"phrase","role":"asked"} did [it]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} in?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - Oh, and what did [he]{"entity":"phrase","role":"subject"} [eat]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} he [got in]{"entity":"phrase","role":"anchor_verb"}, if anything?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - Which [programme]{"entity":"phrase","role":"asked"} was just [finishing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - Leaving aside that he's dead, what sort of man was [he]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what do you reckon should [happen]{"entity":"phrase","role":"verb"} to [dennis]{"entity":"phrase","role":"object"} now
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What did you [see]{"entity":"phrase","role":"verb"} on [the far bank]{"entity":"phrase","role":"place"} [while]{"entity":"phrase","role":"time"} you were [sitting]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - What was [the light]{"entity":"phrase","role":"subject"} like along [there]{"entity":"phrase","role":"place"} [at that hour]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - what time did you [get to]{"entity":"phrase","role":"verb"} [the navigation inn]{"entity":"phrase","role":"goal"}
    - What time did you [set up]{"entity":"phrase","role":"verb"}, give or take?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [go to bed]{"entity":"phrase","role":"verb"} [on Tuesday]{"entity":"phrase","role":"time"}?
- intent: ask_where
  examples: |
    - Where exactly was [he]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [spoke]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - and wheres [that jacket]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
    - Where have you [put]{"entity":"phrase","role":"verb"} [the pages you tore out]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where do you usually [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - You'll have to remind me, where do you [live]{"entity":"phrase","role":"verb"} these days?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - So where did you [pick]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up, if you didn't have it at the bar?
    - If [it]{"entity":"phrase","role":"subject"} isn't Colin's, where did [it]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: vantage}
  examples: |
    - where was [he]{"entity":"phrase","role":"subject"} in relation to you, close enough to see your face
- intent: ask_who
  examples: |
    - Who were you [sitting]{"entity":"phrase","role":"verb"} with [when]{"entity":"phrase","role":"time"} [Colin]{"entity":"phrase","role":"anchor"} [came in]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Before he told you, had you [suspected]{"entity":"phrase","role":"verb"} [anyone else]{"entity":"phrase","role":"object"}, and if so who?
- intent: ask_why
  examples: |
    - what did you [need]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} for
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - So what did you really [fall out]{"entity":"phrase","role":"verb"} over?
- intent: assert
  examples: |
    - So there were [no]{"entity":"phrase","role":"negation"} [raised voices]{"entity":"phrase","role":"object"} and you [parted]{"entity":"phrase","role":"verb"} as friends.
    - You [had]{"entity":"phrase","role":"verb"} [four pints]{"entity":"phrase","role":"object"}, [quarrelled]{"entity":"phrase","role":"verb"} with [Colin]{"entity":"phrase","role":"company"} and [left]{"entity":"phrase","role":"verb"} [at eleven]{"entity":"phrase","role":"time"}.
    - so [it]{"entity":"phrase","role":"subject"} should be [hanging]{"entity":"phrase","role":"verb"} on [its hook]{"entity":"phrase","role":"place"} [right now]{"entity":"phrase","role":"time"}
    - Which means you [went back]{"entity":"phrase","role":"verb"} to [your boat]{"entity":"phrase","role":"goal"} [first]{"entity":"phrase","role":"pick"} to fetch it.
    - [He]{"entity":"phrase","role":"subject"} [woke]{"entity":"phrase","role":"verb"} you [at one]{"entity":"phrase","role":"time"}, and you [shifted]{"entity":"phrase","role":"verb"} [the bike]{"entity":"phrase","role":"object"} [at about five]{"entity":"phrase","role":"time"}.
    - then you [took]{"entity":"phrase","role":"verb"} [the jacket]{"entity":"phrase","role":"object"} to [the launderette]{"entity":"phrase","role":"goal"} and [binned]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [waited]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"object"} in the dark and you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with [the windlass]{"entity":"phrase","role":"means"}.
    - I think you [wheeled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"goal"} yourself [to throw us off]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - So you [knew]{"entity":"phrase","role":"verb"} [by one in the morning]{"entity":"phrase","role":"time"} that [Colin]{"entity":"phrase","role":"subject"} was in [the canal]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: route}
  examples: |
    - you [walked]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} by [the road]{"entity":"phrase","role":"place"} and [never]{"entity":"phrase","role":"negation"} [went near]{"entity":"phrase","role":"verb"} [the lock]{"entity":"phrase","role":"goal"}
- intent: assert
  metadata: {topic: sight}
  examples: |
    - You [saw]{"entity":"phrase","role":"verb"} [two people]{"entity":"phrase","role":"object"}, and [one of them]{"entity":"phrase","role":"subject"} [threw]{"entity":"phrase","role":"verb"} [a book]{"entity":"phrase","role":"object"} into [the water]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: sleep}
  examples: |
    - And you were [asleep]{"entity":"phrase","role":"quality"} [by midnight]{"entity":"phrase","role":"time"}.
- intent: bait
  examples: |
    - And if I ask [the landlady]{"entity":"phrase","role":"evidence"}, she's going to tell me the same thing, is she?
    - Is there any reason at all why [my divers]{"entity":"phrase","role":"evidence"} might find [it]{"entity":"phrase","role":"object"} in [the lock chamber]{"entity":"phrase","role":"place"}?
    - so if i pull [the location data]{"entity":"phrase","role":"evidence"} its going to show you on [the road]{"entity":"phrase","role":"place"}, yeah
    - Could [anybody]{"entity":"phrase","role":"evidence"} have seen you at [the launderette]{"entity":"phrase","role":"place"} [first thing on Wednesday]{"entity":"phrase","role":"time"}?
    - We wouldn't find [a roll of twenties]{"entity":"phrase","role":"evidence"} in [your tea caddy]{"entity":"phrase","role":"place"}, then?
    - And if we drag that spot, will [the book]{"entity":"phrase","role":"evidence"} be there?
- intent: charge_talk
  examples: |
    - I haven't decided yet whether to charge you.
- intent: check_claim
  examples: |
    - Get somebody to check [the angler by the bridge]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - Only [Mrs Pask]{"entity":"phrase","role":"evidence"} remembers you throwing [a drink]{"entity":"phrase","role":"object"} in his face.
    - They brought up [this windlass]{"entity":"phrase","role":"evidence"} yesterday, with your initials punched into the handle.
    - [Your phone]{"entity":"phrase","role":"evidence"} sat beside [Hagley Lock]{"entity":"phrase","role":"place"} [from 11.12 until 11.40]{"entity":"phrase","role":"time"}.
    - and [the skin under his fingernails]{"entity":"phrase","role":"evidence"} is a match for yours
    - Unfortunately [the listings]{"entity":"phrase","role":"evidence"} say it was cancelled for the football [that night]{"entity":"phrase","role":"time"}.
    - Have a look at [this still from the launderette camera]{"entity":"phrase","role":"evidence"}, timed at 6.05.
    - Because [the search team]{"entity":"phrase","role":"evidence"} counted [six hundred pounds]{"entity":"phrase","role":"number"} out of [it]{"entity":"phrase","role":"source"} an hour ago.
    - But [the weather station]{"entity":"phrase","role":"evidence"} recorded a perfectly clear morning.
- intent: close
  examples: |
    - We'll leave it there for today.
- intent: compare
  examples: |
    - You said [the bin]{"entity":"phrase","role":"place"} just now, but your brother says [the stove]{"entity":"phrase","role":"place"}, and one of you is wrong.
- intent: demand
  examples: |
    - come on dennis, enough of this
    - His daughter deserves to hear the truth, so let's have it.
    - Yes or no, Maureen.
    - I need a name, and I need it now.
- intent: doubt
  examples: |
    - oh now you dropped [it]{"entity":"phrase","role":"object"} [last month]{"entity":"phrase","role":"time"}
    - [A month]{"entity":"phrase","role":"length"} under water and there isn't a speck of rust on [it]{"entity":"phrase","role":"object"}.
    - [A stove door]{"entity":"phrase","role":"object"} doesn't leave tooth marks.
    - Then it's strange that [the wound]{"entity":"phrase","role":"subject"} is on [the back of his head]{"entity":"phrase","role":"place"}.
    - [A recording]{"entity":"phrase","role":"object"} wouldn't tell you the time, though, would it?
    - a man who'd just collected everybody's rent, and it was empty
    - [Bingo]{"entity":"phrase","role":"object"}, you'll have to do better than that.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - So the one night you change your route happens to be the night he drowns.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two hours]{"entity":"phrase","role":"length"} on the price of [diesel]{"entity":"phrase","role":"object"} seems an awful lot, even for boat people.
    - You took [the main road]{"entity":"phrase","role":"place"}, which is a mile longer, in pouring rain.
    - People don't carry [a windlass]{"entity":"phrase","role":"object"} to [the pub]{"entity":"phrase","role":"goal"} by accident.
    - one jacket on a boil wash at dawn, just routine
    - [Three hours]{"entity":"phrase","role":"length"} staring at [one stretch of water]{"entity":"phrase","role":"object"}, and a woman with a bicycle got past you?
- intent: explain
  examples: |
    - So how did it get there?
    - Take your best shot at explaining that.
    - what have you got for that one
    - How do you get round that?
    - That's you with the blue bag, unless I'm much mistaken.
    - I'm waiting, Maureen.
    - So what am I to make of that?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Did that slip your mind?
- intent: follow_up
  examples: |
    - And at [the boatyard]{"entity":"phrase","role":"place"}?
    - [a bus driver]{"entity":"phrase","role":"subject"}, [a dog walker]{"entity":"phrase","role":"subject"}, anybody?
    - and you?
    - What about [his keys]{"entity":"phrase","role":"object"}?
    - or on [his boots]{"entity":"phrase","role":"place"}
    - No, I mean [the wallet]{"entity":"phrase","role":"object"}.
    - And [the one that came on Monday]{"entity":"phrase","role":"object"}?
    - And [the man]{"entity":"phrase","role":"subject"}?
- intent: follow_up
  metadata: {topic: drink}
  examples: |
    - And [Colin]{"entity":"phrase","role":"subject"}?
- intent: hypothetical
  examples: |
    - Put yourself in a juror's seat, what would you think of a man who lied three times?
    - if you wanted it to look like he'd fallen off drunk, where would you leave the bike
    - If I lined up six people, do you think you could pick him out?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you let our doctor take a look at those knuckles?
- intent: interview
  examples: |
    - I'd like to see [Maureen]{"entity":"phrase","role":"object"} next.
- intent: introduce
  examples: |
    - I'm Inspector Marlow, and I'm looking into the death of Colin Treadwell.
- intent: offer_comfort
  examples: |
    - Do you want some water before we carry on?
- intent: quote
  examples: |
    - Earlier you described yourself as [a light sleeper]{"entity":"phrase","role":"object"} who [wakes]{"entity":"phrase","role":"verb"} for every duck.
    - I asked if you'd lost it and you said, and I quote, "[never]{"entity":"phrase","role":"negation"} [lost]{"entity":"phrase","role":"verb"} [a thing]{"entity":"phrase","role":"object"} in my life".
    - So now you're saying [he]{"entity":"phrase","role":"subject"} was [alive and well]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [walked off]{"entity":"phrase","role":"anchor_verb"}.
    - you said [he]{"entity":"phrase","role":"subject"} [came at]{"entity":"phrase","role":"verb"} you
    - You told my constable you [didn't]{"entity":"phrase","role":"negation"} [get up]{"entity":"phrase","role":"verb"} [until nine]{"entity":"phrase","role":"time"}.
    - One last thing, you mentioned that [Colin]{"entity":"phrase","role":"subject"} had been [getting]{"entity":"phrase","role":"verb"} [letters]{"entity":"phrase","role":"object"}.
    - you told the officer it was [too foggy]{"entity":"phrase","role":"quality"} to [see]{"entity":"phrase","role":"verb"} [your own float]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - [His body]{"entity":"phrase","role":"subject"} was [pulled]{"entity":"phrase","role":"verb"} out of [the canal]{"entity":"phrase","role":"source"} below [Hagley Lock]{"entity":"phrase","role":"place"} [early on Wednesday]{"entity":"phrase","role":"time"}.
    - [From the postman]{"entity":"phrase","role":"company"}, that's a rotten way to find out.
    - "[difficult]{"entity":"phrase","role":"quality"}", thats an interesting word to pick
    - Now I need to pin down [Tuesday night]{"entity":"phrase","role":"time"}, and I'm going to be fussy about times.
    - [The mooring]{"entity":"phrase","role":"object"}, right, now we're getting somewhere.
    - [In the wash]{"entity":"phrase","role":"place"}, three days after you wore it once.
    - [The pathologist]{"entity":"phrase","role":"subject"} [found]{"entity":"phrase","role":"verb"} [a square dent]{"entity":"phrase","role":"object"} behind his left ear, you see.
    - im thinking [something heavy with a socket on the end]{"entity":"phrase","role":"object"}
    - [On the top gate]{"entity":"phrase","role":"place"}, with no handrail, in the wet.
    - I have to ask about [the details]{"entity":"phrase","role":"object"} now, and some of them won't be pleasant.
    - [The ledger]{"entity":"phrase","role":"object"}, so you went aboard his boat as well.
    - [nobody]{"entity":"phrase","role":"object"}, hm, and yet somebody washed that jacket
    - Maureen, this is about what happened [after]{"entity":"phrase","role":"time"} [your brother]{"entity":"phrase","role":"anchor"} [got home]{"entity":"phrase","role":"anchor_verb"}.
    - There's one piece that still doesn't fit, and it's [the bicycle]{"entity":"phrase","role":"object"}.
    - [Somebody]{"entity":"phrase","role":"subject"} [moved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [the lock]{"entity":"phrase","role":"source"} to [the railway bridge]{"entity":"phrase","role":"goal"} [before dawn]{"entity":"phrase","role":"time"}.
    - I'll need to go back to [him]{"entity":"phrase","role":"object"} about [the money]{"entity":"phrase","role":"object"}.
    - [Two plates]{"entity":"phrase","role":"object"} were on the draining board, that's why I ask.
    - Mr Sugden, I gather you were the one [fishing]{"entity":"phrase","role":"verb"} under [the railway bridge]{"entity":"phrase","role":"place"} [on Wednesday]{"entity":"phrase","role":"time"}.
- intent: still_story
  examples: |
    - You're sure that's the answer you want to give me?
    - Knowing that Dennis has been talking to me, do you want to revise anything?
    - so is that the final version or will there be another one tomorrow
    - You'd stand by all that in court, would you?
- intent: summary
  examples: |
    - Let me see whether I've got your evening straight.
    - Would you put your name to that?
    - Bear with me while I run through your part in it.
    - Anything wrong with that account?
    - Good, then I think I have the whole picture.
    - so to get this absolutely straight
- intent: verify
  examples: |
    - And [it]{"entity":"phrase","role":"subject"} hasn't been [lost]{"entity":"phrase","role":"verb"} or [stolen]{"entity":"phrase","role":"verb"}?
    - Was [he]{"entity":"phrase","role":"subject"} still [breathing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} he [went into]{"entity":"phrase","role":"anchor_verb"} [the water]{"entity":"phrase","role":"anchor"}?
    - was there [a third person]{"entity":"phrase","role":"object"} on [the boat]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [swim]{"entity":"phrase","role":"verb"}, Dennis?
- intent: verify
  metadata: {topic: access}
  examples: |
    - You [own]{"entity":"phrase","role":"verb"} [a windlass]{"entity":"phrase","role":"object"}, presumably, like every boater?
    - Have you [lent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anybody]{"entity":"phrase","role":"company"} [recently]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - did [anyone]{"entity":"phrase","role":"subject"} [help]{"entity":"phrase","role":"verb"} you clean up
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [pass]{"entity":"phrase","role":"verb"} you on [the road]{"entity":"phrase","role":"place"} who might remember it?
    - Did [anybody]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you with [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you [planned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"} [the pub]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you generally [do]{"entity":"phrase","role":"verb"} [his laundry]{"entity":"phrase","role":"object"} for him?
    - is [that]{"entity":"phrase","role":"subject"} [your regular spot]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [applied]{"entity":"phrase","role":"verb"} to have [your boat]{"entity":"phrase","role":"object"} towed?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Was there [any cash]{"entity":"phrase","role":"object"} in [it]{"entity":"phrase","role":"place"}, and did you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [any real enemies]{"entity":"phrase","role":"object"} along [the moorings]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [your mobile]{"entity":"phrase","role":"object"} with you [the whole night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did it [turn into]{"entity":"phrase","role":"verb"} [an argument]{"entity":"phrase","role":"object"} at any stage?
- intent: verify
  metadata: {topic: record}
  examples: |
    - has [he]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} been [arrested]{"entity":"phrase","role":"verb"} for hitting someone
- intent: verify
  metadata: {topic: regret}
  examples: |
    - If you could have that night over again, would you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} differently?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Is [he]{"entity":"phrase","role":"subject"} [someone you know]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [frightened]{"entity":"phrase","role":"quality"} of [your brother]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [Colin]{"entity":"phrase","role":"object"} coming along [the bank]{"entity":"phrase","role":"place"}?
    - did you [notice]{"entity":"phrase","role":"verb"} [blood]{"entity":"phrase","role":"object"} on [his sleeve]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Did you [sleep]{"entity":"phrase","role":"verb"} [right through]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Your boat]{"entity":"phrase","role":"subject"} is barely a hundred yards off, so did you [hear]{"entity":"phrase","role":"verb"} [a splash]{"entity":"phrase","role":"object"} or [a shout]{"entity":"phrase","role":"object"}?
    - Did you [hear]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} come aboard?
    - did [she]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} you could catch, or [make]{"entity":"phrase","role":"verb"} [any noise]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - was there [anything out of place]{"entity":"phrase","role":"object"} on [the towpath]{"entity":"phrase","role":"place"} [next morning]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - You can't be woken by ducks and sleep through a man screaming, so which is true?
    - Every time I put something on this table, your story shifts to fit it.
- intent: why_lie
  examples: |
    - why tell me it was all friendly when half the pub watched you
    - If that's all it was, why did I have to drag it out of you?
    - What was the point of lying to him about that?
    - Was it because you've no rod licence that you kept quiet?
- intent: why_not
  examples: |
    - why not just [use]{"entity":"phrase","role":"verb"} [the towpath]{"entity":"phrase","role":"object"} like everyone else does
    - There's [a lifebelt]{"entity":"phrase","role":"object"} ten feet away, so why didn't you [throw]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - or at least [phone]{"entity":"phrase","role":"verb"} for [an ambulance]{"entity":"phrase","role":"object"}
    - Then what stopped you [going]{"entity":"phrase","role":"verb"} to [the police]{"entity":"phrase","role":"goal"}?
