version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You [started]{"entity":"phrase","role":"verb"} [that fire]{"entity":"phrase","role":"object"}.
    - was it you
    - I reckon you're our arsonist.
    - ye [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, Callum
    - did you [set]{"entity":"phrase","role":"verb"} [the fire]{"entity":"phrase","role":"object"}
- intent: ask_about
  examples: |
    - What's [the Morag Ann]{"entity":"phrase","role":"object"}?
    - who is this [Rennie]{"entity":"phrase","role":"object"}
    - Tell me about [the net loft]{"entity":"phrase","role":"object"}.
    - what [heater]{"entity":"phrase","role":"object"}?
    - What do you mean, [the usual arrangement]{"entity":"phrase","role":"object"}?
    - ask about [tulloch's yard]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - Tell me about [the night of the 17th]{"entity":"phrase","role":"time"}.
    - take us through [friday]{"entity":"phrase","role":"time"} frae the start
    - Walk me through [the trip]{"entity":"phrase","role":"object"}, harbour to harbour.
    - what about you tell me [the rest of the night]{"entity":"phrase","role":"time"} in order
    - Account for your time [between 8 pm and 3 am]{"entity":"phrase","role":"time"}, please.
    - full rundown of [the weekend]{"entity":"phrase","role":"time"}
    - Tell me the story of [your evening]{"entity":"phrase","role":"time"}, please.
    - I'd like your version of [the fire]{"entity":"phrase","role":"object"}, as it happened.
    - go over [the morning after]{"entity":"phrase","role":"time"} for me
    - Describe [your last two days]{"entity":"phrase","role":"time"}.
    - just talk me through everything [from when]{"entity":"phrase","role":"time"} you [tied up]{"entity":"phrase","role":"anchor_verb"}
    - How did [your Saturday]{"entity":"phrase","role":"time"} unfold?
- intent: ask_choice
  examples: |
    - [Petrol]{"entity":"phrase","role":"object"} or [diesel]{"entity":"phrase","role":"object"}?
    - were you [aboard]{"entity":"phrase","role":"place"} or on [the quay]{"entity":"phrase","role":"place"}
    - Did you [get back]{"entity":"phrase","role":"verb"} [at eleven]{"entity":"phrase","role":"time"} or [nearer one]{"entity":"phrase","role":"time"}?
    - did you [leave]{"entity":"phrase","role":"verb"} with [ivar]{"entity":"phrase","role":"company"} or [shona]{"entity":"phrase","role":"company"}
    - Was [the shed]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} or [padlocked]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [cans]{"entity":"phrase","role":"asked"} did you [buy]{"entity":"phrase","role":"verb"} [on the 15th]{"entity":"phrase","role":"time"}?
    - how many [trips]{"entity":"phrase","role":"asked"} did you [make]{"entity":"phrase","role":"verb"} to [the shed]{"entity":"phrase","role":"goal"}
    - How many times did you [go]{"entity":"phrase","role":"verb"} [on deck]{"entity":"phrase","role":"goal"} [during the night]{"entity":"phrase","role":"time"}?
    - more than once, how many
    - How many [men]{"entity":"phrase","role":"asked"} [sailed]{"entity":"phrase","role":"verb"} with you?
    - how often did [Tulloch]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} [last week]{"entity":"phrase","role":"time"}
- intent: ask_doer
  examples: |
    - Who [raised]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
    - who [left]{"entity":"phrase","role":"verb"} [the heater]{"entity":"phrase","role":"object"} on
    - Who [untied]{"entity":"phrase","role":"verb"} [the Morag Ann]{"entity":"phrase","role":"object"} [at ten to two]{"entity":"phrase","role":"time"}?
    - wha [telt]{"entity":"phrase","role":"verb"} ye
    - Who was [working]{"entity":"phrase","role":"verb"} in [the ice plant]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_doing
  examples: |
    - What were you doing [at half past one]{"entity":"phrase","role":"time"}?
    - what did you do [when]{"entity":"phrase","role":"time"} you [saw]{"entity":"phrase","role":"anchor_verb"} [the flames]{"entity":"phrase","role":"anchor"}
    - whit were ye daein at [the slip]{"entity":"phrase","role":"place"}
    - [Then]{"entity":"phrase","role":"time"} what?
    - What happened [once]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [ashore]{"entity":"phrase","role":"anchor"}?
    - what did you do [the next morning]{"entity":"phrase","role":"time"}
    - [fri 2200 to 0100]{"entity":"phrase","role":"time"}, what were you doing
    - What was [Tulloch]{"entity":"phrase","role":"subject"} doing in [the yard]{"entity":"phrase","role":"place"}?
    - What are you doing [yesterday at night]{"entity":"phrase","role":"time"}?
    - I'd like to know what you did [before]{"entity":"phrase","role":"time"} [the darts]{"entity":"phrase","role":"anchor"}.
    - and [after]{"entity":"phrase","role":"time"} [supper]{"entity":"phrase","role":"anchor"} what did you do
    - What kept you busy on [the boat]{"entity":"phrase","role":"place"} for [three hours]{"entity":"phrase","role":"length"}?
    - what happened [next]{"entity":"phrase","role":"time"}
    - what did you do Thursday sorry [Friday teatime]{"entity":"phrase","role":"time"}
    - What did you do [there]{"entity":"phrase","role":"place"} [on your own]{"entity":"phrase","role":"alone"}?
    - whatd you do [till dawn]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - How long were you out in [the dinghy]{"entity":"phrase","role":"place"}?
    - how lang did ye [bide]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}
    - How long did [it]{"entity":"phrase","role":"subject"} [burn]{"entity":"phrase","role":"verb"}?
    - how many days were you at [sea]{"entity":"phrase","role":"place"}
    - duration?
    - How long did it take you to [unload]{"entity":"phrase","role":"verb"} [the boxes]{"entity":"phrase","role":"object"}?
    - During how much time you [speak]{"entity":"phrase","role":"verb"} with [Rennie]{"entity":"phrase","role":"company"}?
    - how long had you been [home]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} [Shona]{"entity":"phrase","role":"anchor"} [knocked]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_how
  examples: |
    - How did you [burn]{"entity":"phrase","role":"verb"} [your hand]{"entity":"phrase","role":"object"}?
    - how did you [get past]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"}
    - How was [the fire]{"entity":"phrase","role":"subject"} [put out]{"entity":"phrase","role":"verb"}?
    - how was [the fishing]{"entity":"phrase","role":"subject"} [that week]{"entity":"phrase","role":"time"}
    - How you [carry]{"entity":"phrase","role":"verb"} [four cans]{"entity":"phrase","role":"object"} [alone]{"entity":"phrase","role":"alone"}?
    - how exactly
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} from [the inn]{"entity":"phrase","role":"source"}
- intent: ask_more
  examples: |
    - Carry on.
    - aye, and?
    - There's more to it, so go on.
    - tell me more about [the argument]{"entity":"phrase","role":"object"}
- intent: ask_until
  examples: |
    - When did you [leave]{"entity":"phrase","role":"verb"} [the Creel Inn]{"entity":"phrase","role":"source"}?
    - till what time were you [mending]{"entity":"phrase","role":"verb"} [nets]{"entity":"phrase","role":"object"}
    - What time did [the darts match]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
    - and you were [there]{"entity":"phrase","role":"place"} until
    - How late was [Magnus]{"entity":"phrase","role":"subject"} on [the boat]{"entity":"phrase","role":"place"} [on Friday]{"entity":"phrase","role":"time"}?
    - when did you [stop]{"entity":"phrase","role":"verb"} [work]{"entity":"phrase","role":"object"}
    - end of [watch]{"entity":"phrase","role":"object"}, what time?
- intent: ask_what
  examples: |
    - What did you [take]{"entity":"phrase","role":"verb"} off [the boat]{"entity":"phrase","role":"source"}?
    - what did you [get]{"entity":"phrase","role":"verb"} at [the chandlery]{"entity":"phrase","role":"place"} [on wednesday]{"entity":"phrase","role":"time"}
    - Which [berth]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - what was [stored]{"entity":"phrase","role":"verb"} in [the shed]{"entity":"phrase","role":"place"}
    - What did you [throw]{"entity":"phrase","role":"verb"} into [the water]{"entity":"phrase","role":"goal"}?
    - whit did [Rennie]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"}
    - which [pub]{"entity":"phrase","role":"asked"} was that
    - What [fuel]{"entity":"phrase","role":"asked"} does [she]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"} on?
    - What you [sold]{"entity":"phrase","role":"verb"} to [Mr Tulloch]{"entity":"phrase","role":"company"} [two weeks ago]{"entity":"phrase","role":"time"}?
    - [bought]{"entity":"phrase","role":"verb"} what, exactly
    - Anything but [rope]{"entity":"phrase","role":"excluded"}, what [else]{"entity":"phrase","role":"excluded"} did you [load]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did you [have]{"entity":"phrase","role":"verb"} for [supper]{"entity":"phrase","role":"object"}
- intent: ask_when
  examples: |
    - When did you [come ashore]{"entity":"phrase","role":"verb"}?
    - what time did [the tide]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"}
    - When were you [last]{"entity":"phrase","role":"pick"} in [the net loft]{"entity":"phrase","role":"place"}?
    - whit time did ye [get in]{"entity":"phrase","role":"verb"}
    - When was [the padlock]{"entity":"phrase","role":"subject"} [replaced]{"entity":"phrase","role":"verb"}?
    - roughly when
    - Which night did you [stay]{"entity":"phrase","role":"verb"} with [Ivar]{"entity":"phrase","role":"company"}?
    - What o'clock you [arrive]{"entity":"phrase","role":"verb"} to [the port]{"entity":"phrase","role":"goal"}?
    - time you [reached]{"entity":"phrase","role":"verb"} [the quay]{"entity":"phrase","role":"goal"}?
    - Have you any idea when [the brigade]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}?
    - when did you [fill]{"entity":"phrase","role":"verb"} [the cans]{"entity":"phrase","role":"object"}
    - From what time were you on [watch]{"entity":"phrase","role":"place"}?
    - what time was it [when]{"entity":"phrase","role":"time"} you [woke up]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [hear]{"entity":"phrase","role":"verb"} about [the fire]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [the shed]{"entity":"phrase","role":"anchor"} [caught fire]{"entity":"phrase","role":"anchor_verb"}?
    - whaur were ye [at hauf ten]{"entity":"phrase","role":"time"}
    - where did you [moor]{"entity":"phrase","role":"verb"} [on friday]{"entity":"phrase","role":"time"}
    - Where was [Shona]{"entity":"phrase","role":"subject"} [at 1:40 am]{"entity":"phrase","role":"time"}?
    - position [at 0200]{"entity":"phrase","role":"time"}?
    - And from [the inn]{"entity":"phrase","role":"source"} you [went]{"entity":"phrase","role":"verb"} where?
    - where do you [store]{"entity":"phrase","role":"verb"} [the diesel]{"entity":"phrase","role":"object"}
    - Where you [have been]{"entity":"phrase","role":"verb"} [all the night]{"entity":"phrase","role":"time"}?
    - whereabouts on [the pier]{"entity":"phrase","role":"place"}
    - Could you help me with where you were [in the small hours of Saturday]{"entity":"phrase","role":"time"}?
    - where did you [drop]{"entity":"phrase","role":"verb"} [Magnus]{"entity":"phrase","role":"object"} off
    - Where were you [standing]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [fought]{"entity":"phrase","role":"anchor_verb"} [the blaze]{"entity":"phrase","role":"anchor"}?
    - where were you [the night before last]{"entity":"phrase","role":"time"}
    - Where were [the flares]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"}?
    - and [half an hour later]{"entity":"phrase","role":"time"} you were where
    - where did you [sleep]{"entity":"phrase","role":"verb"} on the 16th no [the 17th]{"entity":"phrase","role":"time"}
- intent: ask_who
  examples: |
    - Who were you [drinking]{"entity":"phrase","role":"verb"} with at [the Creel]{"entity":"phrase","role":"place"}?
    - wha were ye wi
    - who did you [run into]{"entity":"phrase","role":"verb"} on [the breakwater]{"entity":"phrase","role":"place"}
    - Who did you [sell]{"entity":"phrase","role":"verb"} [the outboard]{"entity":"phrase","role":"object"} to?
    - Who was [aboard]{"entity":"phrase","role":"place"} with you [between midnight and two]{"entity":"phrase","role":"time"}?
    - with?
    - who did you [wake]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
    - From whom did you [get]{"entity":"phrase","role":"verb"} [the paraffin]{"entity":"phrase","role":"object"}?
    - Besides [the crew]{"entity":"phrase","role":"excluded"}, who did you [talk]{"entity":"phrase","role":"verb"} to [on Friday]{"entity":"phrase","role":"time"}?
    - Who you [visited]{"entity":"phrase","role":"verb"} in [the evening of 17]{"entity":"phrase","role":"time"}?
    - who was [Ivar]{"entity":"phrase","role":"subject"} [shouting]{"entity":"phrase","role":"verb"} at
    - Might you remember who you [walked]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with?
    - names of those with you [at 2300]{"entity":"phrase","role":"time"}
    - who did you [hand]{"entity":"phrase","role":"verb"} [the line]{"entity":"phrase","role":"object"} to
    - and you [played]{"entity":"phrase","role":"verb"} [darts]{"entity":"phrase","role":"object"} against who
    - Who [else]{"entity":"phrase","role":"excluded"} did you [meet]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [sailed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_why
  examples: |
    - Why did you [move]{"entity":"phrase","role":"verb"} [your boat]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
    - why though
    - What were [the cans]{"entity":"phrase","role":"subject"} for?
    - why were you on [the quay]{"entity":"phrase","role":"place"} [at that hour]{"entity":"phrase","role":"time"}
    - Why did you [send]{"entity":"phrase","role":"verb"} [Magnus]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
    - how come [the shed]{"entity":"phrase","role":"subject"} was [open]{"entity":"phrase","role":"quality"}
    - What is the reason you [come back]{"entity":"phrase","role":"verb"} [so late]{"entity":"phrase","role":"time"}?
    - why [the north wall]{"entity":"phrase","role":"place"}
    - Would you care to say why you [emptied]{"entity":"phrase","role":"verb"} [your locker]{"entity":"phrase","role":"object"} [the day before]{"entity":"phrase","role":"time"}?
    - whit for did ye [go oot]{"entity":"phrase","role":"verb"} [again]{"entity":"phrase","role":"pick"}
    - Why did [Shona]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [your door]{"entity":"phrase","role":"goal"}?
    - [sailed]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}. reason?
    - and you [ran]{"entity":"phrase","role":"verb"} because
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [torch]{"entity":"phrase","role":"verb"} [the shed]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [went back]{"entity":"phrase","role":"verb"} to [the quay]{"entity":"phrase","role":"goal"} [after]{"entity":"phrase","role":"time"} [the inn]{"entity":"phrase","role":"anchor"} [closed]{"entity":"phrase","role":"anchor_verb"}.
    - so you [landed]{"entity":"phrase","role":"verb"} [the catch]{"entity":"phrase","role":"object"}, [hosed down]{"entity":"phrase","role":"verb"} [the deck]{"entity":"phrase","role":"object"} and [walked]{"entity":"phrase","role":"verb"} to [the pub]{"entity":"phrase","role":"goal"}
    - You were [not]{"entity":"phrase","role":"negation"} at [home]{"entity":"phrase","role":"place"} [at half past one]{"entity":"phrase","role":"time"}.
    - ye [bought]{"entity":"phrase","role":"verb"} [twenty litres]{"entity":"phrase","role":"object"} [on the Wednesday]{"entity":"phrase","role":"time"}, didn't ye
    - So you [saw]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"negation"} and [spoke]{"entity":"phrase","role":"verb"} to [nobody]{"entity":"phrase","role":"negation"}.
    - you [moved]{"entity":"phrase","role":"verb"} [your own boat]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}
    - You [played]{"entity":"phrase","role":"verb"} [darts]{"entity":"phrase","role":"object"} [until eleven]{"entity":"phrase","role":"time"}, [had]{"entity":"phrase","role":"verb"} [chips]{"entity":"phrase","role":"object"} with [Magnus]{"entity":"phrase","role":"company"}, then [went to bed]{"entity":"phrase","role":"verb"}.
    - you [didnae]{"entity":"phrase","role":"negation"} [phone]{"entity":"phrase","role":"verb"} [the brigade]{"entity":"phrase","role":"object"}
    - So [the shed]{"entity":"phrase","role":"subject"} was [empty]{"entity":"phrase","role":"quality"} [at dusk]{"entity":"phrase","role":"time"}, yes?
    - You [rowed out]{"entity":"phrase","role":"verb"} [to check the mooring]{"entity":"phrase","role":"reason"}, then.
    - So you [don't]{"entity":"phrase","role":"negation"} [go out]{"entity":"phrase","role":"verb"} from [the house]{"entity":"phrase","role":"source"} [all night]{"entity":"phrase","role":"time"}.
    - you and [Ivar]{"entity":"phrase","role":"company"} [left]{"entity":"phrase","role":"verb"} together
    - [Next morning]{"entity":"phrase","role":"time"} you [rang]{"entity":"phrase","role":"verb"} [the insurers]{"entity":"phrase","role":"object"} and [drove]{"entity":"phrase","role":"verb"} to [Wick]{"entity":"phrase","role":"goal"}.
    - You were [there]{"entity":"phrase","role":"place"} [a good two hours]{"entity":"phrase","role":"length"}, I think.
    - so [no]{"entity":"phrase","role":"negation"} [visitors]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}
- intent: doubt
  examples: |
    - aye right
    - That doesn't add up.
    - I am not believing you.
    - oh come off it
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - lucky [your boat]{"entity":"phrase","role":"subject"} was the one that [got moved]{"entity":"phrase","role":"verb"}
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You [slept]{"entity":"phrase","role":"verb"} through [three fire engines]{"entity":"phrase","role":"object"}?
    - [Rowing]{"entity":"phrase","role":"verb"} [at one in the morning]{"entity":"phrase","role":"time"}, in November?
    - [twenty litres]{"entity":"phrase","role":"object"} for [one wee stove]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - and [at 0230]{"entity":"phrase","role":"time"}?
    - whit aboot [Shona]{"entity":"phrase","role":"object"}
    - [the west quay]{"entity":"phrase","role":"place"}, I mean
    - And [the previous night]{"entity":"phrase","role":"time"}?
    - [the blue boat]{"entity":"phrase","role":"object"}
    - no, [November 18th]{"entity":"phrase","role":"time"}
    - what about [while]{"entity":"phrase","role":"time"} [the ferry]{"entity":"phrase","role":"anchor"} was [unloading]{"entity":"phrase","role":"anchor_verb"}
    - And [the flares]{"entity":"phrase","role":"object"}?
    - [ten minutes later]{"entity":"phrase","role":"time"}?
    - [young Ivar]{"entity":"phrase","role":"object"}, not the father
    - how about at [the fish market]{"entity":"phrase","role":"place"}
    - sorry i meant [saturday morning]{"entity":"phrase","role":"time"}
    - And from [Rennie]{"entity":"phrase","role":"company"}?
    - [the first time]{"entity":"phrase","role":"time"}
    - ok and [earlier]{"entity":"phrase","role":"time"}
    - Likewise [the 15th]{"entity":"phrase","role":"time"}?
- intent: quote
  examples: |
    - You said you [stayed]{"entity":"phrase","role":"verb"} at [the Creel]{"entity":"phrase","role":"place"} [till closing]{"entity":"phrase","role":"time"}.
    - ye telt me ye [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} near [the shed]{"entity":"phrase","role":"goal"}
    - you said [the cans]{"entity":"phrase","role":"subject"} were [empty]{"entity":"phrase","role":"quality"}
    - Your statement has you [asleep]{"entity":"phrase","role":"quality"} [from 2330]{"entity":"phrase","role":"time"}.
    - Did you not tell me [Magnus]{"entity":"phrase","role":"subject"} [locked up]{"entity":"phrase","role":"verb"}?
    - a minute ago you said you [came in]{"entity":"phrase","role":"verb"} [on thursday]{"entity":"phrase","role":"time"}
    - You were saying you [sold]{"entity":"phrase","role":"verb"} [the outboard]{"entity":"phrase","role":"object"} to [a man from Wick]{"entity":"phrase","role":"company"}.
    - you said me you [have]{"entity":"phrase","role":"verb"} [no]{"entity":"phrase","role":"negation"} [lighter]{"entity":"phrase","role":"object"}
    - As you tell it, you [ran]{"entity":"phrase","role":"verb"} to [the slipway]{"entity":"phrase","role":"goal"} and [shouted]{"entity":"phrase","role":"verb"} for [Ivar]{"entity":"phrase","role":"object"}.
    - [alone]{"entity":"phrase","role":"alone"}, you said
- intent: remark
  examples: |
    - [The fire]{"entity":"phrase","role":"subject"} [started]{"entity":"phrase","role":"verb"} [at about twenty to two]{"entity":"phrase","role":"time"}.
    - Let's stay with [Friday night]{"entity":"phrase","role":"time"}.
    - [paraffin]{"entity":"phrase","role":"object"}, hm
    - [Three boats]{"entity":"phrase","role":"subject"} were [lost]{"entity":"phrase","role":"verb"}.
    - im no sailor so bear with me
    - On to [the chandlery]{"entity":"phrase","role":"object"}.
    - that leaves [the hour after midnight]{"entity":"phrase","role":"time"}
    - I was down at [the harbour]{"entity":"phrase","role":"place"} [this morning]{"entity":"phrase","role":"time"}.
- intent: still_story
  examples: |
    - Still say you were [asleep]{"entity":"phrase","role":"quality"}?
    - last chance to put any of that right
- intent: summary
  examples: |
    - So, to sum up.
    - is that the size of it
- intent: verify
  examples: |
    - Were you on [the east quay]{"entity":"phrase","role":"place"} [at 0130]{"entity":"phrase","role":"time"}?
    - did you [go down]{"entity":"phrase","role":"verb"} to [the net loft]{"entity":"phrase","role":"goal"} [last night]{"entity":"phrase","role":"time"}
    - Did you [refuel]{"entity":"phrase","role":"verb"} [the Morag Ann]{"entity":"phrase","role":"object"} [on 17th November]{"entity":"phrase","role":"time"}?
    - [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"}?
    - were ye [by yersel]{"entity":"phrase","role":"alone"} in [the wheelhouse]{"entity":"phrase","role":"place"}
    - Was [anyone]{"entity":"phrase","role":"subject"} [aboard]{"entity":"phrase","role":"place"} apart from [Ivar]{"entity":"phrase","role":"excluded"}?
    - Were [the drums]{"entity":"phrase","role":"subject"} [moved]{"entity":"phrase","role":"verb"} into [the shed]{"entity":"phrase","role":"goal"} [before dark]{"entity":"phrase","role":"time"}?
    - did [the harbourmaster]{"entity":"phrase","role":"subject"} [come by]{"entity":"phrase","role":"verb"}
    - [slipway]{"entity":"phrase","role":"place"}, [just after one]{"entity":"phrase","role":"time"}?
    - You did [buy]{"entity":"phrase","role":"verb"} [paraffin]{"entity":"phrase","role":"object"} in [the chandlery]{"entity":"phrase","role":"place"}?
    - Can you recall if you [passed]{"entity":"phrase","role":"verb"} [the ice plant]{"entity":"phrase","role":"object"} [on your way home]{"entity":"phrase","role":"time"}?
    - did you [lend]{"entity":"phrase","role":"verb"} [Shona]{"entity":"phrase","role":"company"} [your dinghy]{"entity":"phrase","role":"object"}
    - Had you [left]{"entity":"phrase","role":"verb"} [the Creel Inn]{"entity":"phrase","role":"source"} [by half eleven]{"entity":"phrase","role":"time"}?
    - was [the gate]{"entity":"phrase","role":"subject"} [chained]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [there]{"entity":"phrase","role":"anchor"}
    - Did you [sell]{"entity":"phrase","role":"verb"} [the catch]{"entity":"phrase","role":"object"} to [anybody]{"entity":"phrase","role":"company"} but [Rennie]{"entity":"phrase","role":"excluded"}?
    - did you [smoke]{"entity":"phrase","role":"verb"} on [the pontoon]{"entity":"phrase","role":"place"}
    - Were you at [sea]{"entity":"phrase","role":"place"} [from Monday to Wednesday]{"entity":"phrase","role":"time"}?
    - ok and did you [row out]{"entity":"phrase","role":"verb"} to [the mooring]{"entity":"phrase","role":"goal"} [after that]{"entity":"phrase","role":"time"} or not
    - Did [your crew]{"entity":"phrase","role":"subject"} [sleep]{"entity":"phrase","role":"verb"} on [the boat]{"entity":"phrase","role":"place"} [that night]{"entity":"phrase","role":"time"}?
    - [go]{"entity":"phrase","role":"verb"} straight [home]{"entity":"phrase","role":"goal"}?
    - Did you [meet]{"entity":"phrase","role":"verb"} Ivar, I mean [Ivar's son]{"entity":"phrase","role":"object"}, at [the fish market]{"entity":"phrase","role":"place"}?
    - Were you [woken]{"entity":"phrase","role":"verb"} by [the sirens]{"entity":"phrase","role":"subject"}?
    - have you [worked]{"entity":"phrase","role":"verb"} at [Tulloch's yard]{"entity":"phrase","role":"place"} [this year]{"entity":"phrase","role":"time"}
    - Did you [cut]{"entity":"phrase","role":"verb"} [the rope]{"entity":"phrase","role":"object"} with [your own knife]{"entity":"phrase","role":"means"}?
    - was you near [the fuel berth]{"entity":"phrase","role":"place"} [any time after sunset]{"entity":"phrase","role":"time"}
    - Did [the ferry]{"entity":"phrase","role":"subject"} [dock]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the fire]{"entity":"phrase","role":"anchor"} [broke out]{"entity":"phrase","role":"anchor_verb"}?
    - Just you and [Magnus]{"entity":"phrase","role":"company"}?
    - did you [bring]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [ashore]{"entity":"phrase","role":"goal"} [on 17/11]{"entity":"phrase","role":"time"}
    - Are you able to say whether [the heater]{"entity":"phrase","role":"subject"} was [left on]{"entity":"phrase","role":"verb"}?
    - you are [going]{"entity":"phrase","role":"verb"} to [harbour]{"entity":"phrase","role":"goal"} [again]{"entity":"phrase","role":"pick"} [in the morning after]{"entity":"phrase","role":"time"}?
    - Did [Rennie]{"entity":"phrase","role":"subject"} [owe]{"entity":"phrase","role":"verb"} [Tulloch]{"entity":"phrase","role":"company"} [a favour]{"entity":"phrase","role":"object"}?
    - were you [awake]{"entity":"phrase","role":"quality"} [around 2ish]{"entity":"phrase","role":"time"}
    - Did you not [tie up]{"entity":"phrase","role":"verb"} at [the north wall]{"entity":"phrase","role":"place"} [at high tide]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you been [drinking]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"anchor_verb"} [aboard]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [any smoke]{"entity":"phrase","role":"object"} from [your window]{"entity":"phrase","role":"place"}?
- intent: why_lie
  examples: |
    - Why tell me you were at [home]{"entity":"phrase","role":"place"} if you weren't?
    - why keep quiet about [the cans]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - Why didn't you [raise]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
    - how come you didnt [wait]{"entity":"phrase","role":"verb"} [till morning]{"entity":"phrase","role":"time"}
