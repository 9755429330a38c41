version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You [stole]{"entity":"phrase","role":"verb"} [the clock]{"entity":"phrase","role":"object"}.
    - are you the thief
    - I believe it was you, Mr Farrow.
    - tha [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} didnt tha
    - Are you responsible for [this theft]{"entity":"phrase","role":"object"}?
- intent: ask_about
  examples: |
    - Tell me about [the Tompion]{"entity":"phrase","role":"object"}.
    - who's [Osbert]{"entity":"phrase","role":"object"}
    - What is [a fusee]{"entity":"phrase","role":"object"}?
    - what [crate]{"entity":"phrase","role":"object"}
    - What can you tell me of [Thorne's]{"entity":"phrase","role":"object"}?
    - [a marriage piece]{"entity":"phrase","role":"object"}, meaning what?
- intent: ask_account
  examples: |
    - Tell me about [the twelfth of March]{"entity":"phrase","role":"time"}.
    - talk me through [the auction]{"entity":"phrase","role":"object"}
    - Be so good as to describe [your Thursday]{"entity":"phrase","role":"time"}.
    - give me [the whole afternoon]{"entity":"phrase","role":"time"} in order
    - I should like to hear about [your visit to Larch House]{"entity":"phrase","role":"object"}, from the beginning.
    - how did [the rest of the day]{"entity":"phrase","role":"time"} go, step by step
    - Please tell all what happened [from morning to evening]{"entity":"phrase","role":"time"}.
    - timeline for [sat]{"entity":"phrase","role":"time"} pls
    - Go through [the past three days]{"entity":"phrase","role":"time"} for me.
    - tell us about [last night]{"entity":"phrase","role":"time"} then
    - Start [at opening time]{"entity":"phrase","role":"time"} and tell me everything.
    - take me through Monday, no, [Sunday]{"entity":"phrase","role":"time"}
- intent: ask_choice
  examples: |
    - Did you [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [inherit]{"entity":"phrase","role":"verb"} it?
    - [the longcase]{"entity":"phrase","role":"object"} or [the bracket clock]{"entity":"phrase","role":"object"}?
    - Was that [before lunch]{"entity":"phrase","role":"time"} or [in the evening]{"entity":"phrase","role":"time"}?
    - did you [go]{"entity":"phrase","role":"verb"} by [train]{"entity":"phrase","role":"means"} or [car]{"entity":"phrase","role":"means"}
    - Were you in [the shop]{"entity":"phrase","role":"place"}, [the workshop]{"entity":"phrase","role":"place"} or [the yard]{"entity":"phrase","role":"place"}?
- intent: ask_count
  examples: |
    - How many [clocks]{"entity":"phrase","role":"asked"} did you [sell]{"entity":"phrase","role":"verb"} [last month]{"entity":"phrase","role":"time"}?
    - how many times have you [been]{"entity":"phrase","role":"verb"} to [Larch House]{"entity":"phrase","role":"goal"}
    - How often?
    - number of [keys]{"entity":"phrase","role":"asked"}?
    - On how many occasions did [Mr Bexley]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"}?
    - how much [letters]{"entity":"phrase","role":"asked"} you [sent]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"}
- intent: ask_doer
  examples: |
    - Who [packed]{"entity":"phrase","role":"verb"} [the crate]{"entity":"phrase","role":"object"}?
    - who [moved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off [the mantelpiece]{"entity":"phrase","role":"source"}
    - Who was [last]{"entity":"phrase","role":"pick"} to [leave]{"entity":"phrase","role":"verb"} [the shop]{"entity":"phrase","role":"source"} [on Thursday]{"entity":"phrase","role":"time"}?
    - who [bought]{"entity":"phrase","role":"verb"} [lot 44]{"entity":"phrase","role":"object"}
    - [It]{"entity":"phrase","role":"object"} was [valued]{"entity":"phrase","role":"verb"} by whom?
- intent: ask_doing
  examples: |
    - What were you doing in [the attic]{"entity":"phrase","role":"place"}?
    - what did you do [after]{"entity":"phrase","role":"time"} [the customer]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"}
    - [Afterwards]{"entity":"phrase","role":"time"}?
    - How did you occupy yourself [between luncheon and four]{"entity":"phrase","role":"time"}?
    - what happened at [the saleroom]{"entity":"phrase","role":"place"}
    - what were tha doing [at ten to nine]{"entity":"phrase","role":"time"}
    - What did [Osbert]{"entity":"phrase","role":"subject"} do [then]{"entity":"phrase","role":"time"}?
    - What you were making in [shop]{"entity":"phrase","role":"place"} [so late]{"entity":"phrase","role":"time"}?
    - Do you recall what you were doing [a fortnight ago today]{"entity":"phrase","role":"time"}?
    - what did you get up to in [ludlow]{"entity":"phrase","role":"place"} [on the 9th]{"entity":"phrase","role":"time"}
    - [12 March, 3pm]{"entity":"phrase","role":"time"}. doing what?
    - What did you do [while]{"entity":"phrase","role":"time"} [the glue]{"entity":"phrase","role":"anchor"} [dried]{"entity":"phrase","role":"anchor_verb"}?
    - what was the [first]{"entity":"phrase","role":"pick"} thing you did [that morning]{"entity":"phrase","role":"time"}
    - Besides [the accounts]{"entity":"phrase","role":"excluded"}, what did you do [on Monday evening]{"entity":"phrase","role":"time"}?
    - what were you doing with [Mr Bexley]{"entity":"phrase","role":"company"} [at dusk]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - How long did [the repair]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
    - how long were you [alone]{"entity":"phrase","role":"alone"} with [the clock]{"entity":"phrase","role":"object"}
    - For how long?
    - How many hours did you [spend]{"entity":"phrase","role":"verb"} at [the fair]{"entity":"phrase","role":"place"} [on the 9th]{"entity":"phrase","role":"time"}?
    - how long was [Osbert]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"quality"}
    - Could you estimate how long you [browsed]{"entity":"phrase","role":"verb"} in [the arcade]{"entity":"phrase","role":"place"}?
    - time spent [upstairs]{"entity":"phrase","role":"place"}?
    - how long did you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} at [your flat]{"entity":"phrase","role":"place"}
- intent: ask_how
  examples: |
    - How did you [lift]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [on your own]{"entity":"phrase","role":"alone"}?
    - how did [the auction]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
    - How was [the glass]{"entity":"phrase","role":"subject"} [cracked]{"entity":"phrase","role":"verb"}?
    - how so
    - By what means did you [get into]{"entity":"phrase","role":"verb"} [the stockroom]{"entity":"phrase","role":"goal"} [on Sunday]{"entity":"phrase","role":"time"}?
    - how did you [find]{"entity":"phrase","role":"verb"} [a buyer]{"entity":"phrase","role":"object"}
    - How it [happened]{"entity":"phrase","role":"verb"} that you [work]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - Do continue.
    - yes and
    - Such as?
    - could you expand on that
    - Say more about [the customer]{"entity":"phrase","role":"object"}.
    - aye go on
- intent: ask_until
  examples: |
    - Until what time were you at [your bench]{"entity":"phrase","role":"place"}?
    - when did you [leave]{"entity":"phrase","role":"verb"} [thorne's]{"entity":"phrase","role":"source"}
    - When did [the viewing]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
    - till?
    - What time did you [shut up shop]{"entity":"phrase","role":"verb"} [on the Saturday]{"entity":"phrase","role":"time"}?
    - until which hour you [stayed]{"entity":"phrase","role":"verb"} with [aunt]{"entity":"phrase","role":"company"}
    - and you [came away]{"entity":"phrase","role":"verb"} when
- intent: ask_what
  examples: |
    - What did you [sell]{"entity":"phrase","role":"verb"} to [Mr Thorne]{"entity":"phrase","role":"company"}?
    - which [clock]{"entity":"phrase","role":"asked"}
    - What did you [bring back]{"entity":"phrase","role":"verb"} from [Ludlow]{"entity":"phrase","role":"source"}?
    - what did you [bid]{"entity":"phrase","role":"verb"} on
    - Which [tools]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}?
    - what was [Cordelia]{"entity":"phrase","role":"subject"} [looking for]{"entity":"phrase","role":"verb"}
    - What you [have bought]{"entity":"phrase","role":"verb"} in [market]{"entity":"phrase","role":"place"} [on Saturday]{"entity":"phrase","role":"time"}?
    - items [removed]{"entity":"phrase","role":"verb"} from [cabinet]{"entity":"phrase","role":"source"}?
    - And what, besides [the barometer]{"entity":"phrase","role":"excluded"}, did you [take]{"entity":"phrase","role":"verb"} to [the sale]{"entity":"phrase","role":"goal"}?
    - what [kind of glue]{"entity":"phrase","role":"asked"} did you [order]{"entity":"phrase","role":"verb"}
    - you [gave]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"} what
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did you and [Mr Quill]{"entity":"phrase","role":"company"} [discuss]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [wind]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - what time
    - When was [the crate]{"entity":"phrase","role":"subject"} [delivered]{"entity":"phrase","role":"verb"} to [Larch House]{"entity":"phrase","role":"goal"}?
    - what day did you [go]{"entity":"phrase","role":"verb"} to [ludlow]{"entity":"phrase","role":"goal"}
    - At what time did [the bidding]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
    - when did you [get back]{"entity":"phrase","role":"verb"} from [the fair]{"entity":"phrase","role":"source"}
    - In which hour [the customer]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"}?
    - I'd be grateful to know when you [unlocked]{"entity":"phrase","role":"verb"} [the showroom]{"entity":"phrase","role":"object"}.
    - date of [sale]{"entity":"phrase","role":"object"}?
    - how long ago did you [sell]{"entity":"phrase","role":"verb"} [the barometer]{"entity":"phrase","role":"object"}
    - And [Cordelia]{"entity":"phrase","role":"subject"} [telephoned]{"entity":"phrase","role":"verb"} when?
    - since when were you in [the stockroom]{"entity":"phrase","role":"place"}
    - When, precisely, were you with [Mr Quill]{"entity":"phrase","role":"company"}?
    - when was [this]{"entity":"phrase","role":"subject"} again
- intent: ask_where
  examples: |
    - Where were you [at twenty past three on the twelfth]{"entity":"phrase","role":"time"}?
    - where did you [buy]{"entity":"phrase","role":"verb"} [the brass polish]{"entity":"phrase","role":"object"}
    - And where did you [have tea]{"entity":"phrase","role":"verb"}?
    - where exactly
    - Where was [the clock]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [came in]{"entity":"phrase","role":"anchor_verb"}?
    - Do you happen to recall where you [spent]{"entity":"phrase","role":"verb"} [Easter Monday]{"entity":"phrase","role":"time"}?
    - location, [thurs pm]{"entity":"phrase","role":"time"}
    - To where you [went]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the auction]{"entity":"phrase","role":"anchor"}?
    - where did [Osbert]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you
    - wheer were tha [yesterday dinnertime]{"entity":"phrase","role":"time"}
    - Where were you [before]{"entity":"phrase","role":"time"} you [opened]{"entity":"phrase","role":"anchor_verb"} [the shop]{"entity":"phrase","role":"anchor"}?
    - where had you [come]{"entity":"phrase","role":"verb"} from
    - Where did you [meet]{"entity":"phrase","role":"verb"} Mrs, sorry, [Miss Ainsley]{"entity":"phrase","role":"object"}?
    - where were you [from 1400 to 1630]{"entity":"phrase","role":"time"}
    - Other than [the library]{"entity":"phrase","role":"excluded"}, where did you [go]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the winder]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - With whom did you [lunch]{"entity":"phrase","role":"verb"} [on the twelfth]{"entity":"phrase","role":"time"}?
    - To whom?
    - Who was with you in [the back room]{"entity":"phrase","role":"place"}?
    - who did you [buy]{"entity":"phrase","role":"verb"} [the movement]{"entity":"phrase","role":"object"} from
    - Whom did you [see]{"entity":"phrase","role":"verb"} at [the preview]{"entity":"phrase","role":"place"}, other than [Osbert]{"entity":"phrase","role":"excluded"}?
    - who were tha [talking]{"entity":"phrase","role":"verb"} to
    - Who did [Miss Ainsley]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} with her?
    - you [travelled]{"entity":"phrase","role":"verb"} with who?
    - Would you happen to know who you [sat]{"entity":"phrase","role":"verb"} beside [during]{"entity":"phrase","role":"time"} [the sale]{"entity":"phrase","role":"anchor"}?
    - who [else]{"entity":"phrase","role":"excluded"} did you [show]{"entity":"phrase","role":"verb"}
    - Which person you [meet]{"entity":"phrase","role":"verb"} [at quarter past two]{"entity":"phrase","role":"time"}?
    - with anyone, who?
    - Who did you [leave]{"entity":"phrase","role":"verb"} [the parcel]{"entity":"phrase","role":"object"} with?
    - and who were you [expecting]{"entity":"phrase","role":"verb"} [that afternoon]{"entity":"phrase","role":"time"}
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Who did you [ring]{"entity":"phrase","role":"verb"} [at 17:45]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - Why did you [take]{"entity":"phrase","role":"verb"} [the back]{"entity":"phrase","role":"object"} off?
    - what for?
    - Why [Ludlow]{"entity":"phrase","role":"goal"}, of all places?
    - why did you [close]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"} [on the 12th]{"entity":"phrase","role":"time"}
    - What was your purpose in [visiting]{"entity":"phrase","role":"verb"} [Larch House]{"entity":"phrase","role":"object"}?
    - Why was [the clock]{"entity":"phrase","role":"subject"} [stopped]{"entity":"phrase","role":"verb"}?
    - for why you [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [Osbert]{"entity":"phrase","role":"company"}
    - whyever did you [go]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}
    - What made you [return]{"entity":"phrase","role":"verb"} [an hour later]{"entity":"phrase","role":"time"}?
    - I'm curious as to why you [photographed]{"entity":"phrase","role":"verb"} [the maker's mark]{"entity":"phrase","role":"object"}.
    - why did [your aunt]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [sold]{"entity":"phrase","role":"quality"}
    - purpose of [trip]{"entity":"phrase","role":"object"}?
    - Why did you buy, I mean [borrow]{"entity":"phrase","role":"verb"}, [a packing case]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [took]{"entity":"phrase","role":"verb"} [the clock]{"entity":"phrase","role":"object"} to [your own flat]{"entity":"phrase","role":"goal"}, didn't you?
    - So you [opened]{"entity":"phrase","role":"verb"} [at nine]{"entity":"phrase","role":"time"}, [served]{"entity":"phrase","role":"verb"} [two customers]{"entity":"phrase","role":"object"} and [went]{"entity":"phrase","role":"verb"} to [the bank]{"entity":"phrase","role":"goal"} [at noon]{"entity":"phrase","role":"time"}.
    - you [weren't]{"entity":"phrase","role":"negation"} at [the fair]{"entity":"phrase","role":"place"} [on the 9th]{"entity":"phrase","role":"time"}
    - You [met]{"entity":"phrase","role":"verb"} [Mr Thorne]{"entity":"phrase","role":"object"} [the following day]{"entity":"phrase","role":"time"}.
    - so [it]{"entity":"phrase","role":"subject"} was still [there]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [locked up]{"entity":"phrase","role":"anchor_verb"}
    - You [didn't]{"entity":"phrase","role":"negation"} [tell]{"entity":"phrase","role":"verb"} [Cordelia]{"entity":"phrase","role":"company"} and you [didn't]{"entity":"phrase","role":"negation"} [write]{"entity":"phrase","role":"verb"} [a receipt]{"entity":"phrase","role":"object"}.
    - tha [went]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"} [on thi own]{"entity":"phrase","role":"alone"}
    - Then you [saw]{"entity":"phrase","role":"verb"} [no one]{"entity":"phrase","role":"negation"} but [Miss Ainsley]{"entity":"phrase","role":"excluded"} [all afternoon]{"entity":"phrase","role":"time"}.
    - you [bought]{"entity":"phrase","role":"verb"} [a replica]{"entity":"phrase","role":"object"} [in february]{"entity":"phrase","role":"time"}, right
    - You [cleaned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, [boxed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} and [handed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [the courier]{"entity":"phrase","role":"company"}.
    - So you are [staying]{"entity":"phrase","role":"verb"} [three hours]{"entity":"phrase","role":"length"} in [museum]{"entity":"phrase","role":"place"}.
    - I take it you [walked]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [afterwards]{"entity":"phrase","role":"time"}.
    - [Osbert]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} you [eight hundred]{"entity":"phrase","role":"number"}, didn't he
    - You have [never]{"entity":"phrase","role":"negation"} [set foot]{"entity":"phrase","role":"verb"} in [the attic]{"entity":"phrase","role":"place"}, then.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [switched]{"entity":"phrase","role":"verb"} [the clocks]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [slept]{"entity":"phrase","role":"anchor_verb"}.
- intent: doubt
  examples: |
    - How very convenient.
    - i dont buy it
    - really?
    - that is not possible, sorry
    - give over
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Three hours]{"entity":"phrase","role":"length"} [polishing]{"entity":"phrase","role":"verb"} [one dial]{"entity":"phrase","role":"object"}?
    - [On a Sunday]{"entity":"phrase","role":"time"}? Hardly.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Surely [a dealer]{"entity":"phrase","role":"subject"} would [remember]{"entity":"phrase","role":"verb"} [the name]{"entity":"phrase","role":"object"}.
- intent: follow_up
  examples: |
    - And [the thirteenth]{"entity":"phrase","role":"time"}?
    - what about [the barometer]{"entity":"phrase","role":"object"}
    - [The walnut one]{"entity":"phrase","role":"object"}.
    - no no [the thursday before]{"entity":"phrase","role":"time"}
    - And [Mr Bexley]{"entity":"phrase","role":"object"}?
    - and in [the stockroom]{"entity":"phrase","role":"place"}
    - I meant [in the morning]{"entity":"phrase","role":"time"}, forgive me.
    - [1630]{"entity":"phrase","role":"time"}?
    - how about [before]{"entity":"phrase","role":"time"} [the sale]{"entity":"phrase","role":"anchor"} [started]{"entity":"phrase","role":"anchor_verb"}
    - [the younger Miss Ainsley]{"entity":"phrase","role":"object"}
    - and to [Thorne]{"entity":"phrase","role":"company"}?
    - What of [the week after]{"entity":"phrase","role":"time"}?
    - same for [osbert]{"entity":"phrase","role":"object"}
    - or [at quarter past]{"entity":"phrase","role":"time"}?
    - not the shop, [the house]{"entity":"phrase","role":"place"}
    - And for [Sunday]{"entity":"phrase","role":"time"}, the same question.
- intent: quote
  examples: |
    - You told me [the shop]{"entity":"phrase","role":"subject"} was [shut]{"entity":"phrase","role":"quality"} [on Thursday]{"entity":"phrase","role":"time"}.
    - you said you [sold]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [a stranger]{"entity":"phrase","role":"company"}
    - By your own account you [left]{"entity":"phrase","role":"verb"} [at twenty to five]{"entity":"phrase","role":"time"}.
    - didnt you just say you were with [cordelia]{"entity":"phrase","role":"company"}
    - You stated that you had [never]{"entity":"phrase","role":"negation"} [handled]{"entity":"phrase","role":"verb"} [the Tompion]{"entity":"phrase","role":"object"}.
    - "[Only ten minutes]{"entity":"phrase","role":"length"}," you said.
    - you have told that [nobody]{"entity":"phrase","role":"negation"} [came]{"entity":"phrase","role":"verb"}
    - I have you down as saying you [went]{"entity":"phrase","role":"verb"} to [Ludlow]{"entity":"phrase","role":"goal"} [to see a cousin]{"entity":"phrase","role":"reason"}.
    - tha said [it]{"entity":"phrase","role":"subject"} were in [t'window]{"entity":"phrase","role":"place"}
    - You mentioned [buying]{"entity":"phrase","role":"verb"} [oil]{"entity":"phrase","role":"object"} [on the way home]{"entity":"phrase","role":"time"}.
- intent: remark
  examples: |
    - [The clock]{"entity":"phrase","role":"subject"} was [last]{"entity":"phrase","role":"pick"} [seen]{"entity":"phrase","role":"verb"} [at three]{"entity":"phrase","role":"time"}.
    - lets move on to [the auction]{"entity":"phrase","role":"object"}
    - [Horology]{"entity":"phrase","role":"object"}. A patient trade.
    - I know next to nothing about [antiques]{"entity":"phrase","role":"object"}.
    - so thats [thursday]{"entity":"phrase","role":"time"} covered
    - Now we speak about [your aunt]{"entity":"phrase","role":"object"}.
    - [A crate]{"entity":"phrase","role":"subject"} [went out]{"entity":"phrase","role":"verb"} [the next morning]{"entity":"phrase","role":"time"}.
    - back to [Ludlow]{"entity":"phrase","role":"object"} for a second
- intent: still_story
  examples: |
    - Do you stand by that?
    - so youre sticking with [the museum]{"entity":"phrase","role":"object"}
- intent: summary
  examples: |
    - Allow me to recapitulate.
    - have i missed anything or is that right
- intent: verify
  examples: |
    - Were you in [the workshop]{"entity":"phrase","role":"place"} [on the afternoon of March 12th]{"entity":"phrase","role":"time"}?
    - did you [wind]{"entity":"phrase","role":"verb"} [the clock]{"entity":"phrase","role":"object"} [on sunday]{"entity":"phrase","role":"time"}
    - Did you [take]{"entity":"phrase","role":"verb"} [the carriage clock]{"entity":"phrase","role":"object"} to [Thorne's auction rooms]{"entity":"phrase","role":"goal"}?
    - [by yourself]{"entity":"phrase","role":"alone"}?
    - Was there [anybody]{"entity":"phrase","role":"subject"} in [the showroom]{"entity":"phrase","role":"place"} besides [Miss Ainsley]{"entity":"phrase","role":"excluded"}?
    - did [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [come in]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [closing]{"entity":"phrase","role":"anchor"}
    - Was [the pendulum]{"entity":"phrase","role":"subject"} [removed]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [there]{"entity":"phrase","role":"anchor"}?
    - Did [old Mr Quill]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you for [a valuation]{"entity":"phrase","role":"object"}?
    - at [shop]{"entity":"phrase","role":"place"} [12/3]{"entity":"phrase","role":"time"}?
    - You have [visited]{"entity":"phrase","role":"verb"} [the museum]{"entity":"phrase","role":"object"} [in last Thursday]{"entity":"phrase","role":"time"}?
    - I don't suppose you [looked in]{"entity":"phrase","role":"verb"} on [Cordelia]{"entity":"phrase","role":"object"} [towards teatime]{"entity":"phrase","role":"time"}?
    - did tha [go]{"entity":"phrase","role":"verb"} down to [t'saleroom]{"entity":"phrase","role":"goal"} [Friday]{"entity":"phrase","role":"time"}
    - Has [the case]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} been [repaired]{"entity":"phrase","role":"verb"}?
    - did you [get]{"entity":"phrase","role":"verb"} [a cheque]{"entity":"phrase","role":"object"} from [the dealer]{"entity":"phrase","role":"company"}
    - Were you and [Osbert]{"entity":"phrase","role":"company"} together [from two until twenty to five]{"entity":"phrase","role":"time"}?
    - did you [show]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"} other than [your aunt]{"entity":"phrase","role":"excluded"}
    - Did you [catch]{"entity":"phrase","role":"verb"} [the 9.52]{"entity":"phrase","role":"object"} to [Ludlow]{"entity":"phrase","role":"goal"}?
    - so er were you [upstairs]{"entity":"phrase","role":"place"} at all [that evening]{"entity":"phrase","role":"time"}
    - [cabinet]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - Did you [buy]{"entity":"phrase","role":"verb"} the key, or rather [the winder]{"entity":"phrase","role":"object"}, at [the flea market]{"entity":"phrase","role":"place"}?
    - Did [the courier]{"entity":"phrase","role":"subject"} [collect]{"entity":"phrase","role":"verb"} [a crate]{"entity":"phrase","role":"object"} from [the back door]{"entity":"phrase","role":"source"} [at 11:05]{"entity":"phrase","role":"time"}?
    - have you [been back]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
    - Were you [invited]{"entity":"phrase","role":"verb"} to [the preview]{"entity":"phrase","role":"goal"}?
    - did you [wrap]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [a blanket]{"entity":"phrase","role":"means"}
    - Would I be right to ask whether you [called]{"entity":"phrase","role":"verb"} at [Larch House]{"entity":"phrase","role":"place"} [two days later]{"entity":"phrase","role":"time"}?
    - was [she]{"entity":"phrase","role":"subject"} [alone]{"entity":"phrase","role":"alone"} [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}
    - Did you [touch]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} except [the dial]{"entity":"phrase","role":"excluded"}?
    - you [go out]{"entity":"phrase","role":"verb"} [at lunchtime]{"entity":"phrase","role":"time"} at all?
    - Did [Mr Bexley]{"entity":"phrase","role":"subject"} and [his wife]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} together?
    - was [it]{"entity":"phrase","role":"subject"} still on [the mantelpiece]{"entity":"phrase","role":"place"} [at five to six]{"entity":"phrase","role":"time"}
    - Did you [go]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} [to get it valued]{"entity":"phrase","role":"reason"}?
    - is it that you [work]{"entity":"phrase","role":"verb"} [on Saturday until late]{"entity":"phrase","role":"time"}?
    - Did you [write]{"entity":"phrase","role":"verb"} to [the insurers]{"entity":"phrase","role":"company"} [again]{"entity":"phrase","role":"pick"} [in April]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - did you [pay]{"entity":"phrase","role":"verb"} in [cash]{"entity":"phrase","role":"means"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} chime [at midnight]{"entity":"phrase","role":"time"}?
- intent: why_lie
  examples: |
    - Why conceal [the trip to Ludlow]{"entity":"phrase","role":"object"}?
    - you lied to me about [the key]{"entity":"phrase","role":"object"}, why
- intent: why_not
  examples: |
    - Why did you not [ask]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [a receipt]{"entity":"phrase","role":"object"}?
    - couldnt you just have [phoned]{"entity":"phrase","role":"verb"} [your aunt]{"entity":"phrase","role":"object"}
