version: "3.1"
nlu:
- intent: accuse
  examples: |
    - did you [nick]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - You're the locker thief.
    - i think it was u
    - You [stole]{"entity":"phrase","role":"verb"} [his watch]{"entity":"phrase","role":"object"}, didn't you?
    - Is it you who [did]{"entity":"phrase","role":"verb"} [this crime]{"entity":"phrase","role":"object"}?
- intent: ask_about
  examples: |
    - who's [Jodie]{"entity":"phrase","role":"object"}
    - What [guest pass]{"entity":"phrase","role":"object"}?
    - tell me about [Cash Corner]{"entity":"phrase","role":"object"}
    - What is [a key band]{"entity":"phrase","role":"object"}?
    - what do you know about [the watch]{"entity":"phrase","role":"object"}
    - What did you mean by [a mix-up]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - tell me about [monday]{"entity":"phrase","role":"time"}
    - Walk me through [your workout]{"entity":"phrase","role":"object"}, door to door.
    - go through [the rest of your evening]{"entity":"phrase","role":"time"}
    - Please give a full account of [January 23rd]{"entity":"phrase","role":"time"}.
    - how was [your week]{"entity":"phrase","role":"time"}, take me through it
    - Explain please [your evening of Monday]{"entity":"phrase","role":"time"}, all the steps.
    - [6 til 9]{"entity":"phrase","role":"time"}, talk me through it
    - I'd love to hear how [the next morning]{"entity":"phrase","role":"time"} went, in order.
    - tell me everything [from when]{"entity":"phrase","role":"time"} you [scanned in]{"entity":"phrase","role":"anchor_verb"}
    - Describe [your visit]{"entity":"phrase","role":"object"} from arrival to departure.
    - rundown of [tues]{"entity":"phrase","role":"time"} and [weds]{"entity":"phrase","role":"time"} please
    - tell me about [the hour after]{"entity":"phrase","role":"time"} [the class]{"entity":"phrase","role":"anchor"}
- intent: ask_choice
  examples: |
    - [pool]{"entity":"phrase","role":"place"} or [weights room]{"entity":"phrase","role":"place"}?
    - Did you [shower]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"} or at [home]{"entity":"phrase","role":"place"}?
    - was [it]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} or [shut]{"entity":"phrase","role":"quality"}
    - Did you [go]{"entity":"phrase","role":"verb"} [in the morning]{"entity":"phrase","role":"time"} or [in the evening]{"entity":"phrase","role":"time"}?
    - did you [buy]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}, [borrow]{"entity":"phrase","role":"verb"} them or [find]{"entity":"phrase","role":"verb"} them
- intent: ask_count
  examples: |
    - How many times did you [go back]{"entity":"phrase","role":"verb"} to [the lockers]{"entity":"phrase","role":"goal"}?
    - how many [lengths]{"entity":"phrase","role":"asked"} did you [do]{"entity":"phrase","role":"verb"}
    - How many [bags]{"entity":"phrase","role":"asked"} did you [bring]{"entity":"phrase","role":"verb"}?
    - how often did you [go]{"entity":"phrase","role":"verb"} [in january]{"entity":"phrase","role":"time"}
    - How many [lockers]{"entity":"phrase","role":"asked"} did you [try]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how many times a week do you [train]{"entity":"phrase","role":"verb"}
- intent: ask_doer
  examples: |
    - who [took]{"entity":"phrase","role":"verb"} [the class]{"entity":"phrase","role":"object"} [on monday]{"entity":"phrase","role":"time"}
    - Who [reported]{"entity":"phrase","role":"verb"} [the theft]{"entity":"phrase","role":"object"}?
    - Who was [using]{"entity":"phrase","role":"verb"} [the next locker]{"entity":"phrase","role":"object"}?
    - who [propped open]{"entity":"phrase","role":"verb"} [the fire door]{"entity":"phrase","role":"object"}
    - Who [gave]{"entity":"phrase","role":"verb"} you [the guest pass]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - what were you doing by [the lockers]{"entity":"phrase","role":"place"}
    - What did you do [after]{"entity":"phrase","role":"time"} you [got out]{"entity":"phrase","role":"anchor_verb"} of [the pool]{"entity":"phrase","role":"anchor"}?
    - and [next]{"entity":"phrase","role":"time"}?
    - What were you doing [from 7 to 7:20]{"entity":"phrase","role":"time"}?
    - what did u do [monday eve]{"entity":"phrase","role":"time"}
    - What happened in [the changing room]{"entity":"phrase","role":"place"}?
    - What was [the cleaner]{"entity":"phrase","role":"subject"} doing [at the time]{"entity":"phrase","role":"time"}?
    - What did you doing [before]{"entity":"phrase","role":"time"} [the lesson]{"entity":"phrase","role":"anchor"} [begins]{"entity":"phrase","role":"anchor_verb"}?
    - [post-workout]{"entity":"phrase","role":"time"}, what did you do
    - Could you tell me what you got up to [the following afternoon]{"entity":"phrase","role":"time"}?
    - you finish your set [and then]{"entity":"phrase","role":"time"} what
    - what did you do [while]{"entity":"phrase","role":"time"} you [waited]{"entity":"phrase","role":"anchor_verb"} for [Jodie]{"entity":"phrase","role":"anchor"}
    - what did ye dae [at the back of eight]{"entity":"phrase","role":"time"}
    - What did you do at [Cash Corner]{"entity":"phrase","role":"place"} [on the 24th]{"entity":"phrase","role":"time"}?
    - what were you doing [just now]{"entity":"phrase","role":"time"}
    - Other than [swim]{"entity":"phrase","role":"excluded"}, what did you do [there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - how long were you in [the changing room]{"entity":"phrase","role":"place"}
    - How long did you [swim]{"entity":"phrase","role":"verb"} for?
    - how long was [the session]{"entity":"phrase","role":"subject"}
    - For how long was [your locker]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [open]{"entity":"phrase","role":"quality"}?
    - how many minutes
    - How long did [Keisha]{"entity":"phrase","role":"subject"} [wait]{"entity":"phrase","role":"verb"} for you in [reception]{"entity":"phrase","role":"place"}?
    - How much time it took you for [change]{"entity":"phrase","role":"verb"}?
    - total time on [site]{"entity":"phrase","role":"place"} [monday]{"entity":"phrase","role":"time"}?
- intent: ask_how
  examples: |
    - How did you [get in]{"entity":"phrase","role":"verb"} without [your card]{"entity":"phrase","role":"means"}?
    - how did you [open]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - How did [the watch]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} into [your bag]{"entity":"phrase","role":"goal"}?
    - how was [the workout]{"entity":"phrase","role":"subject"}
    - How are [the lockers]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"verb"}?
    - how you [hurt]{"entity":"phrase","role":"verb"} [the finger]{"entity":"phrase","role":"object"}?
    - ok but how
- intent: ask_more
  examples: |
    - and??
    - Tell me more.
    - can you go into that a bit
    - for example
    - More about [the man at the sinks]{"entity":"phrase","role":"object"}, please.
- intent: ask_until
  examples: |
    - when did you [leave]{"entity":"phrase","role":"verb"}
    - What time did [the class]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} [on Monday]{"entity":"phrase","role":"time"}?
    - til when were u on [the treadmill]{"entity":"phrase","role":"place"}
    - Until what time did you [stay]{"entity":"phrase","role":"verb"} in [the cafe]{"entity":"phrase","role":"place"} with [Jodie]{"entity":"phrase","role":"company"}?
    - from six to when?
    - When did you [finish]{"entity":"phrase","role":"verb"} [your workout]{"entity":"phrase","role":"object"}?
    - Up to which hour is [open]{"entity":"phrase","role":"quality"} [the pool]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  examples: |
    - what did you [take]{"entity":"phrase","role":"verb"} out of [the locker]{"entity":"phrase","role":"source"}
    - Which [locker]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"} [on the 23rd]{"entity":"phrase","role":"time"}?
    - What did you [buy]{"entity":"phrase","role":"verb"} from [the vending machine]{"entity":"phrase","role":"source"}?
    - which [class]{"entity":"phrase","role":"asked"}
    - what did u [sell]{"entity":"phrase","role":"verb"} at [Cash Corner]{"entity":"phrase","role":"place"}
    - What did [Dario]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} you in [the car park]{"entity":"phrase","role":"place"}?
    - What [number]{"entity":"phrase","role":"asked"} was [it]{"entity":"phrase","role":"subject"}?
    - What you [forgot]{"entity":"phrase","role":"verb"} in [the shower]{"entity":"phrase","role":"place"}?
    - what [machines]{"entity":"phrase","role":"asked"} did you [go on]{"entity":"phrase","role":"verb"} other than [the rower]{"entity":"phrase","role":"excluded"}
    - May I ask what you [picked up]{"entity":"phrase","role":"verb"} off [the floor]{"entity":"phrase","role":"source"}?
    - [borrowed]{"entity":"phrase","role":"verb"} what
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - what did you [have]{"entity":"phrase","role":"verb"} in [your gym bag]{"entity":"phrase","role":"place"}
- intent: ask_when
  examples: |
    - when did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}
    - What time does [spin]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}?
    - When did you [first]{"entity":"phrase","role":"pick"} [go]{"entity":"phrase","role":"verb"} to [your locker]{"entity":"phrase","role":"goal"}?
    - wen was that
    - What day did you [join]{"entity":"phrase","role":"verb"}?
    - When was [the lock]{"entity":"phrase","role":"subject"} [cut]{"entity":"phrase","role":"verb"}?
    - At which time you [enter]{"entity":"phrase","role":"verb"} in [the sauna]{"entity":"phrase","role":"goal"}?
    - check-in time [on the 23rd]{"entity":"phrase","role":"time"}?
    - Any idea when [Dario]{"entity":"phrase","role":"subject"} [got out]{"entity":"phrase","role":"verb"} of [the pool]{"entity":"phrase","role":"source"}?
    - when did you [buy]{"entity":"phrase","role":"verb"} [the new padlock]{"entity":"phrase","role":"object"}
    - When were you [last]{"entity":"phrase","role":"pick"} at [Ironworks]{"entity":"phrase","role":"place"} with [Keisha]{"entity":"phrase","role":"company"}?
    - so you [showered]{"entity":"phrase","role":"verb"} when
    - What time did [the cleaner]{"entity":"phrase","role":"subject"} [come through]{"entity":"phrase","role":"verb"}?
    - how recently did you [visit]{"entity":"phrase","role":"verb"} [the pawn shop]{"entity":"phrase","role":"object"}
- intent: ask_where
  examples: |
    - where were you [at ten past seven]{"entity":"phrase","role":"time"}
    - Where did you [get changed]{"entity":"phrase","role":"verb"}?
    - where did u [put]{"entity":"phrase","role":"verb"} [ur bag]{"entity":"phrase","role":"object"}
    - Where were you [while]{"entity":"phrase","role":"time"} [the class]{"entity":"phrase","role":"anchor"} was [running]{"entity":"phrase","role":"anchor_verb"}?
    - and where was that
    - Where was [Mr Feldman]{"entity":"phrase","role":"subject"} [when]{"entity":"phrase","role":"time"} you [finished]{"entity":"phrase","role":"anchor_verb"}?
    - [mon 18:00-20:00]{"entity":"phrase","role":"time"} where
    - Where did you [went]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [gym]{"entity":"phrase","role":"anchor"}?
    - Would you happen to know where you were [a week last Wednesday]{"entity":"phrase","role":"time"}?
    - where did you [meet]{"entity":"phrase","role":"verb"} [jodie]{"entity":"phrase","role":"object"} [the next day]{"entity":"phrase","role":"time"}
    - Where in [the building]{"entity":"phrase","role":"place"} were you [at 7.25]{"entity":"phrase","role":"time"}?
    - where were you [first thing this morning]{"entity":"phrase","role":"time"}
    - where did you stretch, i mean [warm up]{"entity":"phrase","role":"verb"}
    - Where was [the watch]{"entity":"phrase","role":"subject"} [found]{"entity":"phrase","role":"verb"}?
    - where'd you [disappear]{"entity":"phrase","role":"verb"} to for [fifteen minutes]{"entity":"phrase","role":"length"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [those headphones]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - who did you [train]{"entity":"phrase","role":"verb"} with
    - Who was in [the sauna]{"entity":"phrase","role":"place"} with you?
    - with who tho
    - Who did you [sign in]{"entity":"phrase","role":"verb"} [on Monday]{"entity":"phrase","role":"time"}?
    - who did u [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to
    - To whom did you [return]{"entity":"phrase","role":"verb"} [the key band]{"entity":"phrase","role":"object"}?
    - Who you [talked]{"entity":"phrase","role":"verb"} in [the reception]{"entity":"phrase","role":"place"}?
    - who were you [spotting]{"entity":"phrase","role":"verb"} [at quarter to seven]{"entity":"phrase","role":"time"}
    - Who, apart from [Dario]{"entity":"phrase","role":"excluded"}, did you [see]{"entity":"phrase","role":"verb"} in [the showers]{"entity":"phrase","role":"place"}?
    - Do you recall who you [walked out]{"entity":"phrase","role":"verb"} with?
    - who did you [get]{"entity":"phrase","role":"verb"} [a lift]{"entity":"phrase","role":"object"} from
    - who was [Mr Feldman]{"entity":"phrase","role":"subject"} [playing]{"entity":"phrase","role":"verb"} [squash]{"entity":"phrase","role":"object"} with
    - training partner [23rd]{"entity":"phrase","role":"time"}?
    - And who did you [meet]{"entity":"phrase","role":"verb"} [later on]{"entity":"phrase","role":"time"}?
    - who [else]{"entity":"phrase","role":"excluded"} did you [ask]{"entity":"phrase","role":"verb"}
    - who were ye wi [efter]{"entity":"phrase","role":"time"} [the class]{"entity":"phrase","role":"anchor"}
- intent: ask_why
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [the class]{"entity":"phrase","role":"source"} [halfway through]{"entity":"phrase","role":"time"}?
    - why did u [switch]{"entity":"phrase","role":"verb"} [lockers]{"entity":"phrase","role":"object"}
    - What were [the pliers]{"entity":"phrase","role":"subject"} for?
    - Why were you in [the men's changing room]{"entity":"phrase","role":"place"} [at 7:40]{"entity":"phrase","role":"time"}?
    - how come you [came back]{"entity":"phrase","role":"verb"} [an hour later]{"entity":"phrase","role":"time"}
    - Why you [cancel]{"entity":"phrase","role":"verb"} [your membership]{"entity":"phrase","role":"object"} [next day]{"entity":"phrase","role":"time"}?
    - why [two bags]{"entity":"phrase","role":"object"}
    - Why was [your card]{"entity":"phrase","role":"subject"} [used]{"entity":"phrase","role":"verb"} [again]{"entity":"phrase","role":"pick"} [at nine]{"entity":"phrase","role":"time"}?
    - I'm just wondering what led you to [use]{"entity":"phrase","role":"verb"} [the fire exit]{"entity":"phrase","role":"object"}.
    - why did [Keisha]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} without you
    - [skipped]{"entity":"phrase","role":"verb"} [shower]{"entity":"phrase","role":"object"}, reason?
    - what was the point of [that]{"entity":"phrase","role":"object"}
    - Why did you [go]{"entity":"phrase","role":"verb"} on Monday, I mean [on Tuesday]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - you were in [the changing room]{"entity":"phrase","role":"place"} [at quarter past seven]{"entity":"phrase","role":"time"}
    - So you [scanned in]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, [did]{"entity":"phrase","role":"verb"} [spin]{"entity":"phrase","role":"object"}, [showered]{"entity":"phrase","role":"verb"} and [left]{"entity":"phrase","role":"verb"} [at eight]{"entity":"phrase","role":"time"}.
    - You [didn't]{"entity":"phrase","role":"negation"} [swim]{"entity":"phrase","role":"verb"} [on Monday]{"entity":"phrase","role":"time"}, did you?
    - you [used]{"entity":"phrase","role":"verb"} [the locker next to his]{"entity":"phrase","role":"object"} right
    - So you [went]{"entity":"phrase","role":"verb"} to [Cash Corner]{"entity":"phrase","role":"goal"} [the next morning]{"entity":"phrase","role":"time"}.
    - you [never]{"entity":"phrase","role":"negation"} [spoke]{"entity":"phrase","role":"verb"} to [Feldman]{"entity":"phrase","role":"company"} then
    - You [left]{"entity":"phrase","role":"verb"} [the class]{"entity":"phrase","role":"source"}, [went]{"entity":"phrase","role":"verb"} [downstairs]{"entity":"phrase","role":"goal"}, and [came back]{"entity":"phrase","role":"verb"} [ten minutes later]{"entity":"phrase","role":"time"}.
    - so [no one]{"entity":"phrase","role":"negation"} but [Dario]{"entity":"phrase","role":"excluded"} was with you
    - You [brought]{"entity":"phrase","role":"verb"} [pliers]{"entity":"phrase","role":"object"} [to fix your bike]{"entity":"phrase","role":"reason"}.
    - So you [not]{"entity":"phrase","role":"negation"} [open]{"entity":"phrase","role":"verb"} [other locker]{"entity":"phrase","role":"object"}.
    - [Keisha]{"entity":"phrase","role":"subject"} [drove]{"entity":"phrase","role":"verb"} you [home]{"entity":"phrase","role":"goal"}, yeah?
    - You were [by yourself]{"entity":"phrase","role":"alone"} in [there]{"entity":"phrase","role":"place"} for [a quarter of an hour]{"entity":"phrase","role":"length"}.
    - ye [sold]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} tae [Jodie]{"entity":"phrase","role":"company"} [on the Tuesday]{"entity":"phrase","role":"time"}
    - And you [haven't]{"entity":"phrase","role":"negation"} [been back]{"entity":"phrase","role":"verb"} [since the 23rd]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [cut]{"entity":"phrase","role":"verb"} [his lock]{"entity":"phrase","role":"object"} and [pocketed]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"}
- intent: doubt
  examples: |
    - nah that never happened
    - you really think i'll believe that
    - So [it]{"entity":"phrase","role":"subject"} just [fell]{"entity":"phrase","role":"verb"} into [your bag]{"entity":"phrase","role":"goal"}.
    - hmm, not convinced
    - You are telling lies now.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - That's a bit of a coincidence.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a forty minute shower]{"entity":"phrase","role":"object"}?
    - [Pliers]{"entity":"phrase","role":"object"}, for [a spin class]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - and [tuesday]{"entity":"phrase","role":"time"}
    - What about [the pool]{"entity":"phrase","role":"place"}?
    - no [this monday]{"entity":"phrase","role":"time"}
    - [the top row]{"entity":"phrase","role":"object"}
    - And [Dario]{"entity":"phrase","role":"object"}?
    - what about [7:45]{"entity":"phrase","role":"time"}
    - I meant [before]{"entity":"phrase","role":"time"} you [showered]{"entity":"phrase","role":"anchor_verb"}.
    - [the evening class]{"entity":"phrase","role":"object"}
    - and [Jan 16th]{"entity":"phrase","role":"time"}?
    - how bout [his wallet]{"entity":"phrase","role":"object"}
    - oops [pm]{"entity":"phrase","role":"time"} not am
    - And with [Keisha]{"entity":"phrase","role":"company"}?
    - [locker 114]{"entity":"phrase","role":"object"}, then?
    - and [the second time]{"entity":"phrase","role":"time"}
    - Same again for [the weekend]{"entity":"phrase","role":"time"}.
    - [the other Jodie]{"entity":"phrase","role":"object"}
- intent: quote
  examples: |
    - you said you were on [the rower]{"entity":"phrase","role":"place"} [the whole time]{"entity":"phrase","role":"time"}
    - You told me you [left]{"entity":"phrase","role":"verb"} [at half seven]{"entity":"phrase","role":"time"}.
    - u said u [didnt]{"entity":"phrase","role":"negation"} [use]{"entity":"phrase","role":"verb"} [a locker]{"entity":"phrase","role":"object"}
    - Didn't you say [Keisha]{"entity":"phrase","role":"subject"} was with you?
    - You stated that you [bought]{"entity":"phrase","role":"verb"} [the headphones]{"entity":"phrase","role":"object"} from [a colleague]{"entity":"phrase","role":"company"} [in December]{"entity":"phrase","role":"time"}.
    - you told that you [never]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} in [sauna]{"entity":"phrase","role":"goal"}
    - Just now you said [the room]{"entity":"phrase","role":"subject"} was [empty]{"entity":"phrase","role":"quality"}.
    - your exact words were [two minutes]{"entity":"phrase","role":"length"}
    - According to you, you [went back]{"entity":"phrase","role":"verb"} [to get your water bottle]{"entity":"phrase","role":"reason"}.
    - you mentioned [a guy in a red hoodie]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - [The locker]{"entity":"phrase","role":"subject"} was [forced]{"entity":"phrase","role":"verb"} [between seven and half past]{"entity":"phrase","role":"time"}.
    - ok so [monday night]{"entity":"phrase","role":"time"}
    - [Spin]{"entity":"phrase","role":"object"}, that's keen.
    - I want to ask about [the fire exit]{"entity":"phrase","role":"object"} later.
    - [a watch]{"entity":"phrase","role":"subject"} and [a wallet]{"entity":"phrase","role":"subject"} [went missing]{"entity":"phrase","role":"verb"}
    - haven't been to a gym in years myself
    - Let's look at [the morning after]{"entity":"phrase","role":"time"}.
    - now [these pliers]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - is that your final answer
    - Anything in there you'd like to correct?
- intent: summary
  examples: |
    - so just to go back over it
    - Have I got all that right?
- intent: verify
  examples: |
    - Were you at [Ironworks]{"entity":"phrase","role":"place"} [on Monday at 6:30 pm]{"entity":"phrase","role":"time"}?
    - did you [go]{"entity":"phrase","role":"verb"} in [the changing room]{"entity":"phrase","role":"goal"} [after]{"entity":"phrase","role":"time"} [spin]{"entity":"phrase","role":"anchor"}
    - Did you [open]{"entity":"phrase","role":"verb"} [locker 112]{"entity":"phrase","role":"object"}?
    - were you [training]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}
    - was there [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} by [the lockers]{"entity":"phrase","role":"place"}
    - Did you [train]{"entity":"phrase","role":"verb"} with [anyone]{"entity":"phrase","role":"company"} besides [Keisha]{"entity":"phrase","role":"excluded"} [that week]{"entity":"phrase","role":"time"}?
    - Was [the padlock]{"entity":"phrase","role":"subject"} already [broken]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [walked in]{"entity":"phrase","role":"anchor_verb"}?
    - did [the receptionist]{"entity":"phrase","role":"subject"} [scan]{"entity":"phrase","role":"verb"} [your card]{"entity":"phrase","role":"object"}
    - [sauna]{"entity":"phrase","role":"place"}, [1900]{"entity":"phrase","role":"time"}?
    - Did you [used]{"entity":"phrase","role":"verb"} [the pool]{"entity":"phrase","role":"object"} [in Tuesday morning]{"entity":"phrase","role":"time"}?
    - Can you remember at all whether you [went back]{"entity":"phrase","role":"verb"} for [your towel]{"entity":"phrase","role":"object"}?
    - did u [lend]{"entity":"phrase","role":"verb"} [dario]{"entity":"phrase","role":"company"} [ur padlock]{"entity":"phrase","role":"object"}
    - Were [the lockers]{"entity":"phrase","role":"subject"} [emptied]{"entity":"phrase","role":"verb"} [on Sunday night]{"entity":"phrase","role":"time"}?
    - did you [shower]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}
    - Did [Mr Feldman]{"entity":"phrase","role":"subject"} [take off]{"entity":"phrase","role":"verb"} [his watch]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} [the class]{"entity":"phrase","role":"anchor"}?
    - have you [been]{"entity":"phrase","role":"verb"} to [the pawn shop]{"entity":"phrase","role":"goal"} [lately]{"entity":"phrase","role":"time"}
    - Did you [leave]{"entity":"phrase","role":"verb"} by [the fire exit]{"entity":"phrase","role":"means"} [at ten to eight]{"entity":"phrase","role":"time"}?
    - wis ye at [the gym]{"entity":"phrase","role":"place"} [the morn after]{"entity":"phrase","role":"time"}
    - Did you [book]{"entity":"phrase","role":"verb"} yoga, no sorry, [pilates]{"entity":"phrase","role":"object"} [for Jan 23rd]{"entity":"phrase","role":"time"}?
    - [swim]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
    - Were you [signed in]{"entity":"phrase","role":"verb"} as [a guest]{"entity":"phrase","role":"object"}?
    - did [anybody]{"entity":"phrase","role":"subject"} apart from [the cleaner]{"entity":"phrase","role":"excluded"} [come in]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [changing]{"entity":"phrase","role":"anchor_verb"}
    - Did you [sell]{"entity":"phrase","role":"verb"} [a pair of headphones]{"entity":"phrase","role":"object"} to [Jodie]{"entity":"phrase","role":"company"} [the day before yesterday]{"entity":"phrase","role":"time"}?
    - so um you were you in [the weights room]{"entity":"phrase","role":"place"} [the whole hour]{"entity":"phrase","role":"time"} or
    - Did [your trainer]{"entity":"phrase","role":"subject"} [cancel]{"entity":"phrase","role":"verb"}?
    - was [your bag]{"entity":"phrase","role":"subject"} on [the bench]{"entity":"phrase","role":"place"}
    - Please indicate whether you [attended]{"entity":"phrase","role":"verb"} [the premises]{"entity":"phrase","role":"object"} [on 23/01]{"entity":"phrase","role":"time"}.
    - you [come]{"entity":"phrase","role":"verb"} [here]{"entity":"phrase","role":"goal"} with [friend]{"entity":"phrase","role":"company"} [last time]{"entity":"phrase","role":"time"}?
    - Did you [force]{"entity":"phrase","role":"verb"} [your own locker]{"entity":"phrase","role":"object"} with [a coin]{"entity":"phrase","role":"means"}?
    - did you [do]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [else]{"entity":"phrase","role":"excluded"} [before]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}
    - Were [Keisha]{"entity":"phrase","role":"subject"} and [Dario]{"entity":"phrase","role":"subject"} still [there]{"entity":"phrase","role":"place"} [at closing]{"entity":"phrase","role":"time"}?
    - straight [home]{"entity":"phrase","role":"goal"} [after]{"entity":"phrase","role":"time"}?
    - Did you [go]{"entity":"phrase","role":"verb"} [twice]{"entity":"phrase","role":"number"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you sure it was [seven]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do you normally [train]{"entity":"phrase","role":"verb"} [on mondays]{"entity":"phrase","role":"time"}
- intent: why_lie
  examples: |
    - why did u lie about [going back]{"entity":"phrase","role":"object"}
    - Why leave out [the pawn shop]{"entity":"phrase","role":"object"} the first time?
- intent: why_not
  examples: |
    - why didnt you [tell]{"entity":"phrase","role":"verb"} [reception]{"entity":"phrase","role":"company"}
    - Why not [ask]{"entity":"phrase","role":"verb"} [the staff]{"entity":"phrase","role":"company"} for [a spare key]{"entity":"phrase","role":"object"}?
