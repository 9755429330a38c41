version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You robbed your own team, didn't you?
- intent: anything_else
  examples: |
    - Anything else I should know before we finish?
- intent: ask_about
  examples: |
    - Who's [Denny]{"entity":"phrase","role":"object"}?
    - What [spare key]{"entity":"phrase","role":"object"}?
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Now tell me what really went on [in the second period]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much did [Denny]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you for [the watch]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - how much of [it]{"entity":"phrase","role":"object"} have you still [got]{"entity":"phrase","role":"verb"}
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - How much did you [take]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_choice
  examples: |
    - Was it [for the money]{"entity":"phrase","role":"reason"} or [to get back at him]{"entity":"phrase","role":"reason"}?
    - Did you [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [out of jealousy]{"entity":"phrase","role":"reason"} or [because you were broke]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Had you [planned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or did you just [see]{"entity":"phrase","role":"verb"} [your chance]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [calm]{"entity":"phrase","role":"quality"} or [in a state]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Do you just [sharpen]{"entity":"phrase","role":"verb"} [skates]{"entity":"phrase","role":"object"} or are you in charge of [the valuables]{"entity":"phrase","role":"object"} as well?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} [unlocked]{"entity":"phrase","role":"quality"} by mistake or on purpose?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [online]{"entity":"phrase","role":"place"} or through [a friend]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: liar}
  examples: |
    - Is [he]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} or just [mistaken]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: security}
  examples: |
    - Is [the changing room door]{"entity":"phrase","role":"subject"} on [a keypad]{"entity":"phrase","role":"means"} or [a key]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - [cigarettes]{"entity":"phrase","role":"object"} or [a vape]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [leave]{"entity":"phrase","role":"verb"} [the bench]{"entity":"phrase","role":"source"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - How many do you [smoke]{"entity":"phrase","role":"verb"} a day?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - so how many [lockers]{"entity":"phrase","role":"asked"} in total
- intent: ask_doer
  examples: |
    - Who [opened]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"object"} up [after the game]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a key to the changing room]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [knew]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"subject"} was in [there]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who's your money on, then?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [he]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} in [his locker]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you [the buyer's number]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [won]{"entity":"phrase","role":"verb"} [the game]{"entity":"phrase","role":"object"} in the end?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who's supposed to [sign out]{"entity":"phrase","role":"verb"} [the master key]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What was [the cleaner]{"entity":"phrase","role":"subject"} doing in [the corridor]{"entity":"phrase","role":"place"}?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - Come on, what were you actually doing in [the changing room]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - How long was [she]{"entity":"phrase","role":"subject"} in [there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How many seasons have you [worked]{"entity":"phrase","role":"verb"} for [the club]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long have you been [dating]{"entity":"phrase","role":"verb"} [Steph]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [get into]{"entity":"phrase","role":"verb"} [the locker]{"entity":"phrase","role":"goal"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out of [the building]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How could you [let]{"entity":"phrase","role":"verb"} [Toby]{"entity":"phrase","role":"object"} take the fall?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [full]{"entity":"phrase","role":"quality"} was [the rink]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [Mikko]{"entity":"phrase","role":"subject"} [acting]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [came off]{"entity":"phrase","role":"anchor_verb"} the ice?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [the skate room]{"entity":"phrase","role":"subject"} from [the lockers]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [find out]{"entity":"phrase","role":"verb"} [his combination]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [get to know]{"entity":"phrase","role":"verb"} [this Denny]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [hear]{"entity":"phrase","role":"verb"} about [the theft]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [your contract meeting]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [keep out of sight]{"entity":"phrase","role":"verb"} of [the camera]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you [get along]{"entity":"phrase","role":"verb"} with [the players]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get back]{"entity":"phrase","role":"verb"} from [the rink]{"entity":"phrase","role":"source"}?
- intent: ask_until
  examples: |
    - How late did you [stay]{"entity":"phrase","role":"verb"} at [the rink]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} in [his locker]{"entity":"phrase","role":"goal"}?
    - What was in [the envelope]{"entity":"phrase","role":"place"}?
    - What [else]{"entity":"phrase","role":"excluded"} was in [his wallet]{"entity":"phrase","role":"place"}?
    - Which [locker]{"entity":"phrase","role":"asked"} did you [open]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
    - What did you [use]{"entity":"phrase","role":"verb"} to force it?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what do you [drive]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What were you [carrying]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you [have on]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a kit manager]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"} on a match night?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - So what are you going to do [now]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's the talk in [the dressing room]{"entity":"phrase","role":"place"} about [Toby]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean, [more or less locked]{"entity":"phrase","role":"object"}?
    - "[Sorting a few bits]{"entity":"phrase","role":"object"}" meaning what?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you make of [the new coach]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [joined]{"entity":"phrase","role":"anchor_verb"} [the Ravens]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What kind of [dog]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the normal routine]{"entity":"phrase","role":"subject"} with valuables before a game?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the shouting match with the coach]{"entity":"phrase","role":"subject"} about?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What sort of [locks]{"entity":"phrase","role":"asked"} are on [the lockers]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [Steph]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} to [the bench]{"entity":"phrase","role":"goal"}?
    - When were you [last]{"entity":"phrase","role":"pick"} inside [the home changing room]{"entity":"phrase","role":"place"}?
    - when did you [last]{"entity":"phrase","role":"pick"} [use]{"entity":"phrase","role":"verb"} [the master key]{"entity":"phrase","role":"object"}
    - No, I mean when did you [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [make up your mind]{"entity":"phrase","role":"verb"} to do it?
- intent: ask_where
  examples: |
    - Where did [Toby]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [after that]{"entity":"phrase","role":"time"}?
    - And where did you [head]{"entity":"phrase","role":"verb"} [next]{"entity":"phrase","role":"time"}?
    - ok where did you [go]{"entity":"phrase","role":"verb"} from [the car park]{"entity":"phrase","role":"source"}
    - Where did you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - Where did you [hide]{"entity":"phrase","role":"verb"} [the ring]{"entity":"phrase","role":"object"}?
    - That's not what I asked, where did you [put]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: advice}
  examples: |
    - Where do you think I should be [looking]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [while]{"entity":"phrase","role":"time"} [the lockers]{"entity":"phrase","role":"anchor"} were being [robbed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the watch]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where will you [go]{"entity":"phrase","role":"verb"} [when this is over]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - So where were you really?
- intent: ask_who
  examples: |
    - Who did [she]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} with?
    - Who was [the parcel]{"entity":"phrase","role":"subject"} for?
    - Who did you [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Who were you [texting]{"entity":"phrase","role":"verb"} [in the interval]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [report]{"entity":"phrase","role":"verb"} [the lost key]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - who are you so [scared]{"entity":"phrase","role":"quality"} of
- intent: ask_why
  examples: |
    - Why did [Mikko]{"entity":"phrase","role":"subject"} [come off]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - Why did you [need]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} so badly?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - why did you [leave]{"entity":"phrase","role":"verb"} [your last club]{"entity":"phrase","role":"source"}
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [Mikko's locker]{"entity":"phrase","role":"object"} out of all of them?
    - What made you [pick]{"entity":"phrase","role":"verb"} [derby night]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you were [on your own]{"entity":"phrase","role":"alone"} [for twenty minutes]{"entity":"phrase","role":"length"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [slipped]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} into [the laundry bag]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [The coach]{"entity":"phrase","role":"subject"} already [suspected]{"entity":"phrase","role":"verb"} you, didn't he?
- intent: assert
  metadata: {topic: blame, tone: accusing}
  examples: |
    - You [stood by]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} [a sixteen year old]{"entity":"phrase","role":"anchor"} [got the blame]{"entity":"phrase","role":"anchor_verb"}.
- intent: assert
  metadata: {topic: decision, tone: accusing}
  examples: |
    - You'd been [working this out]{"entity":"phrase","role":"verb"} [for weeks]{"entity":"phrase","role":"length"}.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So it's your job to [look after]{"entity":"phrase","role":"verb"} [the players' things]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [gutted]{"entity":"phrase","role":"quality"} when they cut your hours.
    - I bet that [stung]{"entity":"phrase","role":"verb"}.
    - You seem pretty [upset]{"entity":"phrase","role":"quality"} about it.
- intent: assert
  metadata: {topic: hearsay}
  examples: |
    - [The lads]{"entity":"phrase","role":"subject"} must [gossip]{"entity":"phrase","role":"verb"} about who's short of money.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [knocked]{"entity":"phrase","role":"verb"} [that camera]{"entity":"phrase","role":"object"} deliberately.
- intent: assert
  metadata: {topic: pets}
  examples: |
    - You [keep]{"entity":"phrase","role":"verb"} [cats]{"entity":"phrase","role":"object"}, judging by that jumper.
- intent: assert
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - You [put on]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} [so there'd be no prints]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You've [had it in]{"entity":"phrase","role":"verb"} for [the captain]{"entity":"phrase","role":"object"} [since he got you dropped]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - And you [never]{"entity":"phrase","role":"negation"} [mentioned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [security]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You [fancy]{"entity":"phrase","role":"verb"} [his girlfriend]{"entity":"phrase","role":"object"}, don't you?
- intent: assert
  metadata: {topic: security}
  examples: |
    - So [nobody]{"entity":"phrase","role":"subject"} [guards]{"entity":"phrase","role":"verb"} [that door]{"entity":"phrase","role":"object"} [during play]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - I think you're [keeping quiet]{"entity":"phrase","role":"verb"} [to protect your brother]{"entity":"phrase","role":"reason"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - You know I can check [the door log]{"entity":"phrase","role":"evidence"}, don't you?
    - If I go through your flat, is anything going to turn up?
    - We'll be asking [Steph]{"entity":"phrase","role":"evidence"} about that, you know.
- intent: catch_slip
  examples: |
    - I didn't say anything about [a ring]{"entity":"phrase","role":"object"}.
    - Hang on, who mentioned [an envelope]{"entity":"phrase","role":"object"}?
    - How do you know it was in [his skate]{"entity":"phrase","role":"object"} when nobody's been told that?
    - We never made [the amount]{"entity":"phrase","role":"object"} public.
    - only the thief would know it was [euros]{"entity":"phrase","role":"object"}
- intent: charge
  examples: |
    - I charge [Callum]{"entity":"phrase","role":"object"} with stealing the watch using [the master key]{"entity":"phrase","role":"means"} because [he was behind on his rent]{"entity":"phrase","role":"reason"}.
    - Charge [Toby Marsh]{"entity":"phrase","role":"object"} with the theft, based on [the pawn ticket]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check whether he was really in [the skate room]{"entity":"phrase","role":"object"}.
    - ok check it
    - Verify [the taxi]{"entity":"phrase","role":"object"} with [the cab firm]{"entity":"phrase","role":"company"}.
    - can we check number [4]{"entity":"phrase","role":"number"}
- intent: cite_evidence
  examples: |
    - [The corridor camera]{"entity":"phrase","role":"evidence"} has you at [the door]{"entity":"phrase","role":"place"} [at 8:20]{"entity":"phrase","role":"time"}.
    - [A fan]{"entity":"phrase","role":"evidence"} saw you in [the car park]{"entity":"phrase","role":"place"} [during the second period]{"entity":"phrase","role":"time"}.
    - Then why is [your name on this pawn ticket]{"entity":"phrase","role":"evidence"}?
- intent: compare
  examples: |
    - [Steph]{"entity":"phrase","role":"subject"} says you [left]{"entity":"phrase","role":"verb"} [the bench]{"entity":"phrase","role":"source"} [at quarter past eight]{"entity":"phrase","role":"time"}.
    - That's not how [the coach]{"entity":"phrase","role":"subject"} tells it.
    - According to [Toby]{"entity":"phrase","role":"subject"} you [had]{"entity":"phrase","role":"verb"} [the master key]{"entity":"phrase","role":"object"} [all night]{"entity":"phrase","role":"time"}.
    - you say it was locked but [the cleaner]{"entity":"phrase","role":"subject"} says it was [wide open]{"entity":"phrase","role":"quality"}
    - [Mikko]{"entity":"phrase","role":"subject"} told me you [asked]{"entity":"phrase","role":"verb"} him for [a loan]{"entity":"phrase","role":"object"}.
    - compare [2]{"entity":"phrase","role":"number"} with [6]{"entity":"phrase","role":"number"}
    - Funny, [your girlfriend]{"entity":"phrase","role":"subject"} has you [getting]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [after midnight]{"entity":"phrase","role":"time"}.
    - I've just spoken to [the goalie]{"entity":"phrase","role":"subject"} and he says he [never]{"entity":"phrase","role":"negation"} [sent]{"entity":"phrase","role":"verb"} you for [tape]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - Sorry, I'm just not buying it.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - This really isn't looking good for you, Callum.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And you just happened to lose your key that same day.
    - Bit convenient that the camera was facing the wall, isn't it?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Forty minutes]{"entity":"phrase","role":"length"} to sharpen one pair of skates?
    - Nobody goes out to their car in the middle of a derby.
    - You walked three miles in the snow with a kit bag?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - It was only two days ago, how have you forgotten?
    - You remember every penalty but not who you talked to?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - It can't be easy, washing shirts for lads on five times your wage.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - You can see why that looks bad, right?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - His cash vanishes and next morning your rent is paid, is that just chance?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would your own coach lie about you?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How come you remember the time down to the minute?
- intent: follow_up
  examples: |
    - No, I mean [the away changing room]{"entity":"phrase","role":"place"}.
    - sorry, I meant [before the warm-up]{"entity":"phrase","role":"time"}
    - And what about [the third period]{"entity":"phrase","role":"time"}?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were me, who would you talk to next?
    - How would you go about solving this?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What do you think a jury would make of that?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Can we have a look in [your kit bag]{"entity":"phrase","role":"object"}?
    - Would you be ok giving us [your fingerprints]{"entity":"phrase","role":"object"}?
    - then you won't mind unlocking [your phone]{"entity":"phrase","role":"object"} for me
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What would you have done if Mikko had walked in?
    - Would you have owned up if we hadn't found it?
    - If they'd paid you on time would you still have done it?
- intent: quote
  examples: |
    - You told me you [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [his bag]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - Let's go back to [the first interval]{"entity":"phrase","role":"time"}.
    - So [the team]{"entity":"phrase","role":"subject"} is out on [the ice]{"entity":"phrase","role":"place"} and [the corridor]{"entity":"phrase","role":"subject"} is [empty]{"entity":"phrase","role":"quality"}.
    - Right, about [this spare key]{"entity":"phrase","role":"object"}.
    - [Three lockers]{"entity":"phrase","role":"subject"} were [opened]{"entity":"phrase","role":"verb"} [on Saturday]{"entity":"phrase","role":"time"}.
- intent: still_story
  examples: |
    - So you're sticking with the skate room?
- intent: verify
  examples: |
    - Did [the coach]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out?
    - Did you [stop off]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way home?
    - Did you [call in]{"entity":"phrase","role":"verb"} at [the cash machine]{"entity":"phrase","role":"place"}?
    - Have you [spoken]{"entity":"phrase","role":"verb"} to [Mikko]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Has [Denny]{"entity":"phrase","role":"subject"} [been in touch]{"entity":"phrase","role":"verb"} [since Saturday]{"entity":"phrase","role":"time"}?
    - Did [the steward]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you?
    - Did [she]{"entity":"phrase","role":"subject"} [notice]{"entity":"phrase","role":"verb"} you coming out?
    - Wasn't [the fire door]{"entity":"phrase","role":"subject"} [shut]{"entity":"phrase","role":"quality"}?
    - Weren't you meant to be on [the bench]{"entity":"phrase","role":"place"}?
    - Didn't [Toby]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} with you?
    - Wasn't [his locker]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"} from [your own locker]{"entity":"phrase","role":"source"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [get broken]{"entity":"phrase","role":"verb"}?
    - Was [anyone]{"entity":"phrase","role":"subject"} in [the showers]{"entity":"phrase","role":"place"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [left]{"entity":"phrase","role":"verb"} on [the floor]{"entity":"phrase","role":"place"}?
    - Did [the alarm]{"entity":"phrase","role":"subject"} [go off]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
    - Did you [switch]{"entity":"phrase","role":"verb"} [the grinder]{"entity":"phrase","role":"object"} off [afterwards]{"entity":"phrase","role":"time"}?
    - Did [Toby]{"entity":"phrase","role":"subject"} [score]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you know how to [crack]{"entity":"phrase","role":"verb"} [a combination padlock]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [someone]{"entity":"phrase","role":"subject"} [keep watch]{"entity":"phrase","role":"verb"} for you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your girlfriend]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the loans]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you just going to [let]{"entity":"phrase","role":"verb"} [the cleaner]{"entity":"phrase","role":"object"} get sacked for it?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [anyone]{"entity":"phrase","role":"subject"} who can [back]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [Denny's idea]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - did [the cleaner]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [jumpy]{"entity":"phrase","role":"quality"} to you
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [a few beers]{"entity":"phrase","role":"object"} [after the game]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [locking the changing room]{"entity":"phrase","role":"subject"} part of your job?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you think [the club]{"entity":"phrase","role":"subject"} will [keep]{"entity":"phrase","role":"verb"} you on after this?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Have you [heard]{"entity":"phrase","role":"verb"} [any rumours]{"entity":"phrase","role":"object"} about things going missing?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Was it [Steph]{"entity":"phrase","role":"subject"} who [told]{"entity":"phrase","role":"verb"} you about [the bonus money]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you mean to [take]{"entity":"phrase","role":"verb"} [his wedding ring]{"entity":"phrase","role":"object"} too?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Steph]{"entity":"phrase","role":"subject"} is [making it up]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - When you say [borrowed]{"entity":"phrase","role":"object"}, do you mean without asking?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you behind with [the rent]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - did [the Ravens]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [grow up]{"entity":"phrase","role":"verb"} [round here]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"}, Callum?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wipe]{"entity":"phrase","role":"verb"} [the locker]{"entity":"phrase","role":"object"} down [afterwards]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are [staff]{"entity":"phrase","role":"subject"} [allowed]{"entity":"phrase","role":"verb"} in [the changing room]{"entity":"phrase","role":"place"} [during a period]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did [it]{"entity":"phrase","role":"subject"} all [go]{"entity":"phrase","role":"verb"} on [your debts]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Have you and [Mikko]{"entity":"phrase","role":"company"} [ever]{"entity":"phrase","role":"pick"} [fallen out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Ever been [in trouble]{"entity":"phrase","role":"quality"} with [the police]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [wish]{"entity":"phrase","role":"verb"} you'd left it alone?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} the door was open?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Is there [something]{"entity":"phrase","role":"subject"} [going on]{"entity":"phrase","role":"verb"} between you and [the physio]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Are there [any cameras]{"entity":"phrase","role":"object"} in [the players' corridor]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [choose]{"entity":"phrase","role":"verb"} [that one]{"entity":"phrase","role":"object"} [because it was nearest the door]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [covering]{"entity":"phrase","role":"verb"} for [one of the players]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [spot]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} in [the tunnel]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you [a smoker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [any banging]{"entity":"phrase","role":"object"} through the wall?
- intent: verify
  metadata: {topic: total}
  examples: |
    - Was it [more than two grand]{"entity":"phrase","role":"object"}, all added up?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was [anything]{"entity":"phrase","role":"subject"} [out of place]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [went in]{"entity":"phrase","role":"anchor_verb"}?
- intent: which_is_it
  examples: |
    - First you were on [the bench]{"entity":"phrase","role":"place"}, now it's [the skate room]{"entity":"phrase","role":"place"}, so which?
- intent: why_lie
  examples: |
    - Why did you tell me you'd lost the key?
- intent: why_not
  examples: |
    - Why didn't you just [ask]{"entity":"phrase","role":"verb"} [the club]{"entity":"phrase","role":"company"} for [an advance]{"entity":"phrase","role":"object"}?
    - why not [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back
