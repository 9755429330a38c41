version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You [mugged]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
    - it was you mate
    - Did you [commit]{"entity":"phrase","role":"verb"} [this robbery]{"entity":"phrase","role":"object"}?
    - I think you are the criminal.
    - you [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} didnt ya
- intent: ask_about
  examples: |
    - Who's [Big Col]{"entity":"phrase","role":"object"}?
    - what [wallet]{"entity":"phrase","role":"object"}
    - Tell me about [the passenger]{"entity":"phrase","role":"object"}.
    - whats [a bilker]{"entity":"phrase","role":"object"}
    - What can you tell me about [Ace Cars]{"entity":"phrase","role":"object"}?
    - what do you mean, [a bit of bother]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - Take me through [your shift]{"entity":"phrase","role":"time"}.
    - tell me about [friday night]{"entity":"phrase","role":"time"}
    - Go through [the last fare]{"entity":"phrase","role":"object"} for me, pickup to drop-off.
    - give us [the rest of the night]{"entity":"phrase","role":"time"} then
    - Please describe the events of [14 February]{"entity":"phrase","role":"time"} in sequence.
    - [midnight to six]{"entity":"phrase","role":"time"}, all of it
    - Tell to me about [your yesterday]{"entity":"phrase","role":"time"}.
    - how about you walk me through [the row at the rank]{"entity":"phrase","role":"object"}
    - What's the story of [Saturday]{"entity":"phrase","role":"time"}?
    - fill me in on [the days since]{"entity":"phrase","role":"time"}
    - Start from [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [got in]{"entity":"phrase","role":"anchor_verb"} and go slowly.
    - talk me through [last week]{"entity":"phrase","role":"time"}, day by day
- intent: ask_choice
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [a booking]{"entity":"phrase","role":"object"} or [a street hail]{"entity":"phrase","role":"object"}?
    - [front seat]{"entity":"phrase","role":"place"} or [back]{"entity":"phrase","role":"place"}
    - Did you [wait]{"entity":"phrase","role":"verb"} or [drive off]{"entity":"phrase","role":"verb"}?
    - was that [before two]{"entity":"phrase","role":"time"} or [after half past]{"entity":"phrase","role":"time"}
    - Did you [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} or to [the base]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  examples: |
    - How many [fares]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} [after midnight]{"entity":"phrase","role":"time"}?
    - how many [cabs]{"entity":"phrase","role":"asked"} were ahead of you
    - How many times did you [pass]{"entity":"phrase","role":"verb"} [the Zodiac]{"entity":"phrase","role":"object"}?
    - how many of [them]{"entity":"phrase","role":"asked"} [got in]{"entity":"phrase","role":"verb"}
    - How often have you [driven]{"entity":"phrase","role":"verb"} [Mr Stroud]{"entity":"phrase","role":"object"} [this year]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  examples: |
    - Who [booked]{"entity":"phrase","role":"verb"} [the cab]{"entity":"phrase","role":"object"}?
    - who [threw]{"entity":"phrase","role":"verb"} [the first punch]{"entity":"phrase","role":"object"}
    - Who was [driving]{"entity":"phrase","role":"verb"} [your car]{"entity":"phrase","role":"object"} [on Thursday]{"entity":"phrase","role":"time"}?
    - who [called]{"entity":"phrase","role":"verb"} [the ambulance]{"entity":"phrase","role":"object"}
    - Who [got in]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [got out]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_doing
  examples: |
    - What were you doing [between fares]{"entity":"phrase","role":"time"}?
    - what did you do [after]{"entity":"phrase","role":"time"} you [dropped]{"entity":"phrase","role":"anchor_verb"} [her]{"entity":"phrase","role":"anchor"}
    - [and after]{"entity":"phrase","role":"time"}?
    - What happened at [the rank]{"entity":"phrase","role":"place"} [at half two]{"entity":"phrase","role":"time"}?
    - what was ya doing down [Canal Street]{"entity":"phrase","role":"place"}
    - What did you do [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [started shouting]{"entity":"phrase","role":"anchor_verb"}?
    - What did [the marshal]{"entity":"phrase","role":"subject"} do?
    - [0300 onwards]{"entity":"phrase","role":"time"}, what did you do
    - What you doing [in this forty minutes]{"entity":"phrase","role":"time"}?
    - Any recollection of what you were doing [on February 14th around nine]{"entity":"phrase","role":"time"}?
    - so he gets out [then]{"entity":"phrase","role":"time"} what happens
    - what did you do with yourself [all sunday]{"entity":"phrase","role":"time"}
    - What were you and [Yusuf]{"entity":"phrase","role":"company"} doing in [the car park]{"entity":"phrase","role":"place"}?
    - what did you do [before]{"entity":"phrase","role":"time"} [your shift]{"entity":"phrase","role":"anchor"}
    - what happened [in the meantime]{"entity":"phrase","role":"time"}
    - What did you do at four, sorry, [at five]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long were you [waiting]{"entity":"phrase","role":"verb"} on [the rank]{"entity":"phrase","role":"place"}?
    - how long did [the journey]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
    - how long was [he]{"entity":"phrase","role":"subject"} in [the cab]{"entity":"phrase","role":"place"}
    - For how many hours did you [drive]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
    - wait time?
    - How long was [the radio]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"}?
    - ow long was ya at [the garage]{"entity":"phrase","role":"place"}
    - How many time you [stopped]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}, in minutes?
- intent: ask_how
  examples: |
    - How did [the wing mirror]{"entity":"phrase","role":"subject"} [come off]{"entity":"phrase","role":"verb"}?
    - how did you [get]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out of [the cab]{"entity":"phrase","role":"source"}
    - How was [the job]{"entity":"phrase","role":"subject"} [booked]{"entity":"phrase","role":"verb"}?
    - how was [trade]{"entity":"phrase","role":"subject"} [that night]{"entity":"phrase","role":"time"}
    - ow did ya [cut]{"entity":"phrase","role":"verb"} [your lip]{"entity":"phrase","role":"object"}
    - How you [know]{"entity":"phrase","role":"verb"} [the address]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - yeah go on
    - And the rest?
    - I need more than that.
    - tell more please
    - Expand on [the airport job]{"entity":"phrase","role":"object"}.
- intent: ask_until
  examples: |
    - When did you [clock off]{"entity":"phrase","role":"verb"}?
    - what time did you [leave]{"entity":"phrase","role":"verb"} [the rank]{"entity":"phrase","role":"source"}
    - Till when were you [driving]{"entity":"phrase","role":"verb"} [on the 14th]{"entity":"phrase","role":"time"}?
    - when did [your break]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}
    - [worked]{"entity":"phrase","role":"verb"} until?
    - How late does [the kebab shop]{"entity":"phrase","role":"subject"} [stay open]{"entity":"phrase","role":"verb"}?
    - until what hour you [wait]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_what
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} in [the cab]{"entity":"phrase","role":"place"}?
    - what did you [buy]{"entity":"phrase","role":"verb"} at [the all-night garage]{"entity":"phrase","role":"place"}
    - Which [rank]{"entity":"phrase","role":"asked"} were you on?
    - what did ya [chuck]{"entity":"phrase","role":"verb"} in [the bin]{"entity":"phrase","role":"goal"}
    - What [address]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you?
    - what did you [take]{"entity":"phrase","role":"verb"} out of [the boot]{"entity":"phrase","role":"source"} [at 3:10]{"entity":"phrase","role":"time"}
    - which [hotel]{"entity":"phrase","role":"asked"}
    - What you [gave]{"entity":"phrase","role":"verb"} to [Yusuf]{"entity":"phrase","role":"company"}?
    - Can you recall what [the marshal]{"entity":"phrase","role":"subject"} was [holding]{"entity":"phrase","role":"verb"}?
    - what [else]{"entity":"phrase","role":"excluded"} was in [the wallet]{"entity":"phrase","role":"place"}
    - you [found]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [way]{"entity":"phrase","role":"asked"} did you [go]{"entity":"phrase","role":"verb"} to [Canal Street]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  examples: |
    - What time did you [join]{"entity":"phrase","role":"verb"} [the rank]{"entity":"phrase","role":"object"}?
    - when did you [sign on]{"entity":"phrase","role":"verb"} [friday]{"entity":"phrase","role":"time"}
    - When did [the booking]{"entity":"phrase","role":"subject"} [come through]{"entity":"phrase","role":"verb"}?
    - what time was [the airport job]{"entity":"phrase","role":"subject"}
    - about when?
    - When did you [last]{"entity":"phrase","role":"pick"} [clean]{"entity":"phrase","role":"verb"} [the back seat]{"entity":"phrase","role":"object"}?
    - Which time you [come back]{"entity":"phrase","role":"verb"} to [the base]{"entity":"phrase","role":"goal"}?
    - pickup time?
    - Could you put a time on when [Big Col]{"entity":"phrase","role":"subject"} [drew up]{"entity":"phrase","role":"verb"}?
    - what night was it you [had]{"entity":"phrase","role":"verb"} [the puncture]{"entity":"phrase","role":"object"}
    - When was [the cab]{"entity":"phrase","role":"subject"} [taken]{"entity":"phrase","role":"verb"} to [the garage]{"entity":"phrase","role":"goal"}?
    - when did ya [find]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"}
    - And you [got]{"entity":"phrase","role":"verb"} to [Canal Street]{"entity":"phrase","role":"goal"} at what time?
    - what date did you [sell]{"entity":"phrase","role":"verb"} [the Skoda]{"entity":"phrase","role":"object"}
- intent: ask_where
  examples: |
    - Where were you [at twenty-five to three]{"entity":"phrase","role":"time"}?
    - where did you [drop]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - where to?
    - Where did you [pick]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} up from?
    - where was ya [sat'day night]{"entity":"phrase","role":"time"}
    - Where was [your cab]{"entity":"phrase","role":"subject"} [between 0200 and 0300]{"entity":"phrase","role":"time"}?
    - Where you are [driving]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the station]{"entity":"phrase","role":"anchor"}?
    - I don't suppose you remember where you [took]{"entity":"phrase","role":"verb"} [your break]{"entity":"phrase","role":"object"}?
    - where did [the woman]{"entity":"phrase","role":"subject"} [get out]{"entity":"phrase","role":"verb"}
    - destination, [last fare]{"entity":"phrase","role":"object"}?
    - where were you [when]{"entity":"phrase","role":"time"} [the ambulance]{"entity":"phrase","role":"anchor"} [turned up]{"entity":"phrase","role":"anchor_verb"}
    - And where did you [head]{"entity":"phrase","role":"verb"} [once]{"entity":"phrase","role":"time"} [the rank]{"entity":"phrase","role":"anchor"} [cleared]{"entity":"phrase","role":"anchor_verb"}?
    - where in [the queue]{"entity":"phrase","role":"place"} were you
    - where were you [this time last week]{"entity":"phrase","role":"time"}
    - Where were you [on Valentine's night]{"entity":"phrase","role":"time"}, the 14th that is?
    - where'd you [leave]{"entity":"phrase","role":"verb"} [the motor]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}
- intent: ask_who
  examples: |
    - Who did you [pick up]{"entity":"phrase","role":"verb"} [at ten to two]{"entity":"phrase","role":"time"}?
    - who was in [the cab]{"entity":"phrase","role":"place"} with you
    - who was ya [chatting]{"entity":"phrase","role":"verb"} to
    - Who did you [have your break]{"entity":"phrase","role":"verb"} with?
    - Who did you [hand]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"} in to?
    - Whom you [bring]{"entity":"phrase","role":"verb"} to [the airport]{"entity":"phrase","role":"goal"}?
    - Who were you [parked]{"entity":"phrase","role":"verb"} behind?
    - who [else]{"entity":"phrase","role":"excluded"} did you [drive]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
    - Would you know who [the lad]{"entity":"phrase","role":"subject"} was [arguing]{"entity":"phrase","role":"verb"} with?
    - who did you [rent]{"entity":"phrase","role":"verb"} [the cab]{"entity":"phrase","role":"object"} from
    - Leaving aside [Denise]{"entity":"phrase","role":"excluded"}, who did you [speak]{"entity":"phrase","role":"verb"} to [between two and four]{"entity":"phrase","role":"time"}?
    - who did you [go]{"entity":"phrase","role":"verb"} to [the cafe]{"entity":"phrase","role":"goal"} with [after]{"entity":"phrase","role":"time"} [the shift]{"entity":"phrase","role":"anchor"}
    - you [sold]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to who?
    - Who were you [collecting]{"entity":"phrase","role":"verb"} from [the hotel]{"entity":"phrase","role":"source"}?
    - who did you see, I mean who did you actually [talk]{"entity":"phrase","role":"verb"} to
- intent: ask_why
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [the rank]{"entity":"phrase","role":"source"} [empty]{"entity":"phrase","role":"quality"}?
    - why's that then
    - what did you [turn off]{"entity":"phrase","role":"verb"} [the meter]{"entity":"phrase","role":"object"} for
    - Why did you [refuse]{"entity":"phrase","role":"verb"} [the fare]{"entity":"phrase","role":"object"}?
    - why [Mill Road]{"entity":"phrase","role":"goal"}
    - Why was [the seat cover]{"entity":"phrase","role":"subject"} [changed]{"entity":"phrase","role":"verb"} [the next day]{"entity":"phrase","role":"time"}?
    - For which reason you [stop]{"entity":"phrase","role":"verb"} on [the bridge]{"entity":"phrase","role":"place"}?
    - ow come ya [finished]{"entity":"phrase","role":"verb"} [so early]{"entity":"phrase","role":"time"}
    - Why did [Big Col]{"entity":"phrase","role":"subject"} [drive off]{"entity":"phrase","role":"verb"}?
    - Could I trouble you for the reason you [kept]{"entity":"phrase","role":"verb"} [his phone]{"entity":"phrase","role":"object"}?
    - [doubled back]{"entity":"phrase","role":"verb"} [0245]{"entity":"phrase","role":"time"} - why
    - because?
    - what made you [get out]{"entity":"phrase","role":"verb"}
    - Why were you with [Stroud]{"entity":"phrase","role":"company"} [on your night off]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - You were [first]{"entity":"phrase","role":"pick"} on [the rank]{"entity":"phrase","role":"place"} [at half two]{"entity":"phrase","role":"time"}.
    - so you [picked]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} up, [drove]{"entity":"phrase","role":"verb"} to [Canal Street]{"entity":"phrase","role":"goal"} and [dropped]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} by [the bridge]{"entity":"phrase","role":"place"}
    - You [didn't]{"entity":"phrase","role":"negation"} [log]{"entity":"phrase","role":"verb"} [that fare]{"entity":"phrase","role":"object"}.
    - ya [got out]{"entity":"phrase","role":"verb"} and [had words]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"} didn't ya
    - So you [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} to [the airport]{"entity":"phrase","role":"goal"}.
    - You [signed on]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, [took]{"entity":"phrase","role":"verb"} [a break]{"entity":"phrase","role":"object"} [at eleven]{"entity":"phrase","role":"time"}, and [finished]{"entity":"phrase","role":"verb"} [at four]{"entity":"phrase","role":"time"}.
    - you [kept]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"} for [three days]{"entity":"phrase","role":"length"}
    - So [there]{"entity":"phrase","role":"place"} you [met]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"negation"}, yes?
    - [Denise]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} you and you [didn't]{"entity":"phrase","role":"negation"} [answer]{"entity":"phrase","role":"verb"}.
    - You [went]{"entity":"phrase","role":"verb"} to [the car wash]{"entity":"phrase","role":"goal"} [at 7 the next morning]{"entity":"phrase","role":"time"}, correct?
    - so you were [alone]{"entity":"phrase","role":"alone"} [from then on]{"entity":"phrase","role":"time"}
    - You [stopped]{"entity":"phrase","role":"verb"} [to use the toilet]{"entity":"phrase","role":"reason"}.
    - you [know]{"entity":"phrase","role":"verb"} [Stroud]{"entity":"phrase","role":"object"}, dont you
    - And you were [not]{"entity":"phrase","role":"negation"} in [Victoria Square]{"entity":"phrase","role":"place"} [at any point]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [knocked]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} down and [took]{"entity":"phrase","role":"verb"} [his money]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - do me a favour
    - I don't believe a word of it.
    - as if
    - It makes no sense what you say.
    - You're having me on.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - funny how [the camera]{"entity":"phrase","role":"subject"} [packed up]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [No]{"entity":"phrase","role":"negation"} [fares]{"entity":"phrase","role":"object"} for [two hours]{"entity":"phrase","role":"length"} [on a Friday]{"entity":"phrase","role":"time"}?
    - [A cabbie]{"entity":"phrase","role":"subject"} who [got lost]{"entity":"phrase","role":"verb"}?
- intent: follow_up
  examples: |
    - and [at 3]{"entity":"phrase","role":"time"}
    - What about [Yusuf]{"entity":"phrase","role":"object"}?
    - nah [the saturday]{"entity":"phrase","role":"time"}
    - [The one outside the station]{"entity":"phrase","role":"object"}.
    - and [the fare before that]{"entity":"phrase","role":"object"}?
    - how about [quarter to four]{"entity":"phrase","role":"time"}
    - I mean [in the afternoon]{"entity":"phrase","role":"time"}.
    - and [on 15/2]{"entity":"phrase","role":"time"}?
    - [the tall one]{"entity":"phrase","role":"object"}
    - what about [after]{"entity":"phrase","role":"time"} you [refuelled]{"entity":"phrase","role":"anchor_verb"}
    - And at [the Victoria Square rank]{"entity":"phrase","role":"place"}?
    - not her, [the bloke]{"entity":"phrase","role":"object"}
    - [tonight]{"entity":"phrase","role":"time"}?
    - and for [the Thursday]{"entity":"phrase","role":"time"} same question
    - and to [the dispatcher]{"entity":"phrase","role":"company"}
    - sorry [0235]{"entity":"phrase","role":"time"}
- intent: quote
  examples: |
    - You said you were at [the airport]{"entity":"phrase","role":"place"} [at three]{"entity":"phrase","role":"time"}.
    - you told me you [didnt]{"entity":"phrase","role":"negation"} [get out]{"entity":"phrase","role":"verb"}
    - ya said [he]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} and [walked off]{"entity":"phrase","role":"verb"}
    - Didn't you tell my colleague you [finished]{"entity":"phrase","role":"verb"} [at 0130]{"entity":"phrase","role":"time"}?
    - In your first account [the rank]{"entity":"phrase","role":"subject"} was [empty]{"entity":"phrase","role":"quality"}.
    - you are saying before you [never]{"entity":"phrase","role":"negation"} [see]{"entity":"phrase","role":"verb"} [this man]{"entity":"phrase","role":"object"}
    - You mentioned [a break]{"entity":"phrase","role":"object"} with [Yusuf]{"entity":"phrase","role":"company"}.
    - [two girls]{"entity":"phrase","role":"object"}, you said, to [Mill Road]{"entity":"phrase","role":"goal"}
    - You've told us you [found]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} under [the seat]{"entity":"phrase","role":"place"} [on Sunday]{"entity":"phrase","role":"time"}.
    - i thought you said [the radio]{"entity":"phrase","role":"subject"} was [broken]{"entity":"phrase","role":"quality"}
- intent: remark
  examples: |
    - [A man]{"entity":"phrase","role":"subject"} was [robbed]{"entity":"phrase","role":"verb"} on [Canal Street]{"entity":"phrase","role":"place"} [at ten to three]{"entity":"phrase","role":"time"}.
    - lets go back to [the rank]{"entity":"phrase","role":"object"}
    - [Nights]{"entity":"phrase","role":"object"}, eh
    - [the airport]{"entity":"phrase","role":"object"}, right, thats a fair way
    - I'm thinking about [that gap on the meter]{"entity":"phrase","role":"object"}.
    - [Six cabs]{"entity":"phrase","role":"subject"} were [queuing]{"entity":"phrase","role":"verb"} [at two]{"entity":"phrase","role":"time"}.
    - Next subject is [Saturday]{"entity":"phrase","role":"time"}.
    - my dad [drove]{"entity":"phrase","role":"verb"} [a cab]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - You're sticking to that, are you?
    - is it still the same, your story
- intent: summary
  examples: |
    - Right, let me read this back.
    - all correct so far?
- intent: verify
  examples: |
    - Were you on [the Station Approach rank]{"entity":"phrase","role":"place"} [at 2:35 am]{"entity":"phrase","role":"time"}?
    - did you [pick up]{"entity":"phrase","role":"verb"} [a fare]{"entity":"phrase","role":"object"} outside [the Zodiac]{"entity":"phrase","role":"place"}
    - Did you [work]{"entity":"phrase","role":"verb"} [New Year's Eve]{"entity":"phrase","role":"time"}, Mr Rahimi?
    - [on your tod]{"entity":"phrase","role":"alone"}?
    - [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} in [the queue]{"entity":"phrase","role":"place"} [then]{"entity":"phrase","role":"time"}
    - Did you [carry]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} other than [the two girls]{"entity":"phrase","role":"excluded"}?
    - Was [the meter]{"entity":"phrase","role":"subject"} [switched on]{"entity":"phrase","role":"verb"}?
    - did [Big Col]{"entity":"phrase","role":"subject"} [pull in]{"entity":"phrase","role":"verb"} behind you
    - [airport run]{"entity":"phrase","role":"object"} [0510]{"entity":"phrase","role":"time"}, that you?
    - You [take]{"entity":"phrase","role":"verb"} [this man]{"entity":"phrase","role":"object"} to [Canal Street]{"entity":"phrase","role":"goal"} [in Friday night]{"entity":"phrase","role":"time"}?
    - Is there any chance you [nipped]{"entity":"phrase","role":"verb"} into [the kebab shop]{"entity":"phrase","role":"goal"} [around three]{"entity":"phrase","role":"time"}?
    - did you [get out]{"entity":"phrase","role":"verb"} of [the cab]{"entity":"phrase","role":"source"} at all
    - Were you [sent]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} by [the dispatcher]{"entity":"phrase","role":"subject"}?
    - was ya [parked up]{"entity":"phrase","role":"verb"} by [the bus shelter]{"entity":"phrase","role":"place"} [gone midnight]{"entity":"phrase","role":"time"}
    - Did [the passenger]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [a wallet]{"entity":"phrase","role":"object"} on [the seat]{"entity":"phrase","role":"place"}?
    - did you [wash]{"entity":"phrase","role":"verb"} [the car]{"entity":"phrase","role":"object"} [the morning after]{"entity":"phrase","role":"time"}
    - Have you [driven]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}?
    - Did you [swap]{"entity":"phrase","role":"verb"} [cars]{"entity":"phrase","role":"object"} with [Yusuf]{"entity":"phrase","role":"company"} [on 14/2]{"entity":"phrase","role":"time"}?
    - were you in [the cabmen's shelter]{"entity":"phrase","role":"place"} [from one till half past]{"entity":"phrase","role":"time"}
    - Did you [drop]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} at Mill Lane, no, [Mill Road]{"entity":"phrase","role":"place"}?
    - [fill up]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
    - had [the last train]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"} [by the time]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}
    - Did [anyone]{"entity":"phrase","role":"subject"} bar [Denise]{"entity":"phrase","role":"excluded"} [radio]{"entity":"phrase","role":"verb"} you?
    - right so did you [go]{"entity":"phrase","role":"verb"} [round the block]{"entity":"phrase","role":"goal"} and [come back]{"entity":"phrase","role":"verb"}
    - Was [the boot]{"entity":"phrase","role":"subject"} [opened]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [waiting]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [give]{"entity":"phrase","role":"verb"} [the phone]{"entity":"phrase","role":"object"} to [the marshal]{"entity":"phrase","role":"company"}?
    - were you [off]{"entity":"phrase","role":"quality"} [last Sunday]{"entity":"phrase","role":"time"}
    - For the record, were you in [the vicinity of Victoria Square]{"entity":"phrase","role":"place"} [at approximately 0240 hours]{"entity":"phrase","role":"time"}?
    - did [he]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} in [the front]{"entity":"phrase","role":"place"}
    - was you with [other drivers]{"entity":"phrase","role":"company"} [in this time]{"entity":"phrase","role":"time"}?
    - Did you [buy]{"entity":"phrase","role":"verb"} [a dashcam]{"entity":"phrase","role":"object"} [a few days later]{"entity":"phrase","role":"time"}?
    - did you [hit]{"entity":"phrase","role":"verb"} [the kerb]{"entity":"phrase","role":"object"} with [the back wheel]{"entity":"phrase","role":"means"}
    - Didn't [Yusuf]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"} [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the rank]{"entity":"phrase","role":"subject"} [busy]{"entity":"phrase","role":"quality"} [at chucking-out time]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you [see]{"entity":"phrase","role":"verb"} [the fight]{"entity":"phrase","role":"object"}
- intent: why_lie
  examples: |
    - Why did you say [the airport]{"entity":"phrase","role":"place"} when it wasn't true?
    - why hide [the last fare]{"entity":"phrase","role":"object"} from me
- intent: why_not
  examples: |
    - Why didn't you [hand in]{"entity":"phrase","role":"verb"} [the wallet]{"entity":"phrase","role":"object"}?
    - so why not [radio]{"entity":"phrase","role":"verb"} [Denise]{"entity":"phrase","role":"object"}
