version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You're the leak.
    - did u [leak]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - I think you [did]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"}, Noor.
    - it's you isn't it
    - You are the person who [made]{"entity":"phrase","role":"verb"} [the leak]{"entity":"phrase","role":"object"}.
- intent: ask_about
  examples: |
    - What is [Project Falcon]{"entity":"phrase","role":"object"}?
    - whos [hana]{"entity":"phrase","role":"object"}
    - what [backup]{"entity":"phrase","role":"object"}?
    - Tell me about [the loan laptop]{"entity":"phrase","role":"object"}.
    - what do you mean [a workaround]{"entity":"phrase","role":"object"}
    - What do you know about [the article]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Talk me through [Wednesday the 9th]{"entity":"phrase","role":"time"}.
    - tell me about [your week]{"entity":"phrase","role":"time"} so far
    - Give me a timeline of [that evening]{"entity":"phrase","role":"time"}.
    - walk me thru [the offsite]{"entity":"phrase","role":"object"}
    - Please set out your movements [from 17:00 onwards]{"entity":"phrase","role":"time"}.
    - so [thursday]{"entity":"phrase","role":"time"}, tell me everything
    - Can you describe me [all your day]{"entity":"phrase","role":"time"}?
    - take me through [the laptop handover]{"entity":"phrase","role":"object"} one step at a time
    - I'd find it helpful to hear about [the rest of the week]{"entity":"phrase","role":"time"}.
    - recap [yesterday]{"entity":"phrase","role":"time"} for me
    - What did [October 9th]{"entity":"phrase","role":"time"} look like for you, start to finish?
    - tell me about [the night before]{"entity":"phrase","role":"time"} [the article]{"entity":"phrase","role":"anchor"} [ran]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_choice
  examples: |
    - [work laptop]{"entity":"phrase","role":"object"} or [personal one]{"entity":"phrase","role":"object"}?
    - Did you [email]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [upload]{"entity":"phrase","role":"verb"} it?
    - were you at [home]{"entity":"phrase","role":"place"} or in [the office]{"entity":"phrase","role":"place"} [on the 8th]{"entity":"phrase","role":"time"}
    - Was that [10 am]{"entity":"phrase","role":"time"} or [10 pm]{"entity":"phrase","role":"time"}?
    - did [Marek]{"entity":"phrase","role":"subject"} or [Priyanka]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
- intent: ask_count
  examples: |
    - How many [files]{"entity":"phrase","role":"asked"} did you [download]{"entity":"phrase","role":"verb"}?
    - how many times did you [log in]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
    - How often did you [meet]{"entity":"phrase","role":"verb"} [Hana]{"entity":"phrase","role":"object"} [over the summer]{"entity":"phrase","role":"time"}?
    - how many [copies]{"entity":"phrase","role":"asked"}
    - How many [people]{"entity":"phrase","role":"asked"} did you [cc]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often do you [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_doer
  examples: |
    - Who [set up]{"entity":"phrase","role":"verb"} [the shared drive]{"entity":"phrase","role":"object"}?
    - who [used]{"entity":"phrase","role":"verb"} [your desk]{"entity":"phrase","role":"object"} [on friday]{"entity":"phrase","role":"time"}
    - Who [approved]{"entity":"phrase","role":"verb"} [the export]{"entity":"phrase","role":"object"}?
    - who [booked]{"entity":"phrase","role":"verb"} [room 4B]{"entity":"phrase","role":"object"} [for six]{"entity":"phrase","role":"time"}
    - Who apart from [you two]{"entity":"phrase","role":"excluded"} [stayed]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}?
- intent: ask_doing
  examples: |
    - what were u doing [at 22:47]{"entity":"phrase","role":"time"}
    - What did you do [after]{"entity":"phrase","role":"time"} you [closed]{"entity":"phrase","role":"anchor_verb"} [the laptop]{"entity":"phrase","role":"anchor"}?
    - ok [then]{"entity":"phrase","role":"time"}?
    - What were you doing on [the fourth floor]{"entity":"phrase","role":"place"}?
    - what happened in [the meeting]{"entity":"phrase","role":"place"}
    - What did you do [while]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} was [syncing]{"entity":"phrase","role":"anchor_verb"}?
    - wyd [last thursday night]{"entity":"phrase","role":"time"}
    - What did you made [in the weekend]{"entity":"phrase","role":"time"}?
    - Do you have any memory of what you were doing [around teatime on the 9th]{"entity":"phrase","role":"time"}?
    - what was [Marek]{"entity":"phrase","role":"subject"} doing at [your desk]{"entity":"phrase","role":"place"}
    - [1300-1400]{"entity":"phrase","role":"time"} doing what
    - And [once]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [home]{"entity":"phrase","role":"anchor"}, what did you do?
    - what did you do [for the rest of the afternoon]{"entity":"phrase","role":"time"}
    - What happened [ten minutes after that]{"entity":"phrase","role":"time"}?
    - what did you and [Hana]{"entity":"phrase","role":"company"} do in [Leeds]{"entity":"phrase","role":"place"}
    - what did you do before work, i mean [this morning]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - How long were you [away]{"entity":"phrase","role":"quality"} from [your desk]{"entity":"phrase","role":"source"}?
    - how long did [the upload]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}
    - For what length of time did [Marek]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [the laptop]{"entity":"phrase","role":"object"}?
    - how many mins were you in [the server room]{"entity":"phrase","role":"place"}
    - How long did you [chat]{"entity":"phrase","role":"verb"} with [her]{"entity":"phrase","role":"company"} [after]{"entity":"phrase","role":"time"} [the panel]{"entity":"phrase","role":"anchor"}?
    - was it long, how long
    - How much hours you [worked]{"entity":"phrase","role":"verb"} [on Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_how
  examples: |
    - How did you [get into]{"entity":"phrase","role":"verb"} [the Falcon folder]{"entity":"phrase","role":"goal"}?
    - how did [it]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"} on [your desktop]{"entity":"phrase","role":"place"}
    - How was [the file]{"entity":"phrase","role":"subject"} [sent]{"entity":"phrase","role":"verb"}?
    - how did you [lose]{"entity":"phrase","role":"verb"} [your badge]{"entity":"phrase","role":"object"}
    - how'd [the review]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
    - How you [connected]{"entity":"phrase","role":"verb"} from [the train]{"entity":"phrase","role":"place"}?
    - like how
- intent: ask_more
  examples: |
    - go on...
    - Can you elaborate?
    - more pls
    - Unpack that for me.
    - and so?
    - bit more detail on [the call]{"entity":"phrase","role":"object"}
- intent: ask_until
  examples: |
    - What time did you [log off]{"entity":"phrase","role":"verb"}?
    - when did u [leave]{"entity":"phrase","role":"verb"} [the building]{"entity":"phrase","role":"source"} [wednesday]{"entity":"phrase","role":"time"}
    - Until when did [the workshop]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"}?
    - [online]{"entity":"phrase","role":"quality"} till when
    - How late did you [work]{"entity":"phrase","role":"verb"} [the night before]{"entity":"phrase","role":"time"} [the launch]{"entity":"phrase","role":"anchor"}?
    - when did [the call]{"entity":"phrase","role":"subject"} [wrap up]{"entity":"phrase","role":"verb"}
    - Till which time you were in [cafe]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did you [copy]{"entity":"phrase","role":"verb"} to [the stick]{"entity":"phrase","role":"goal"}?
    - which [folder]{"entity":"phrase","role":"asked"} did you [open]{"entity":"phrase","role":"verb"}
    - what did u [print]{"entity":"phrase","role":"verb"} [at 18:05]{"entity":"phrase","role":"time"}
    - What did [Hana]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you for?
    - Which [laptop]{"entity":"phrase","role":"asked"}?
    - what were you [working on]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}
    - What you [bought]{"entity":"phrase","role":"verb"} in [the electronics shop]{"entity":"phrase","role":"place"}?
    - what [app]{"entity":"phrase","role":"asked"} did you [install]{"entity":"phrase","role":"verb"}
    - What was [attached]{"entity":"phrase","role":"verb"} to [the email]{"entity":"phrase","role":"object"}?
    - Would you be able to say what you [took]{"entity":"phrase","role":"verb"} from [the stationery cupboard]{"entity":"phrase","role":"source"}?
    - [deleted]{"entity":"phrase","role":"verb"} what
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did you [talk]{"entity":"phrase","role":"verb"} about with [Marek]{"entity":"phrase","role":"company"}
- intent: ask_when
  examples: |
    - When did you [badge in]{"entity":"phrase","role":"verb"}?
    - when was [the file]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [opened]{"entity":"phrase","role":"verb"}
    - what time did u [get]{"entity":"phrase","role":"verb"} to [the office]{"entity":"phrase","role":"goal"} [on the 9th]{"entity":"phrase","role":"time"}
    - When did [Hana]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [message]{"entity":"phrase","role":"verb"} you?
    - when tho
    - On which date did you [return]{"entity":"phrase","role":"verb"} [the loan laptop]{"entity":"phrase","role":"object"} to [IT]{"entity":"phrase","role":"company"}?
    - At what time [the call]{"entity":"phrase","role":"subject"} is [starting]{"entity":"phrase","role":"verb"}?
    - timestamp on [that]{"entity":"phrase","role":"object"}?
    - Do you remember offhand when you [changed]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}?
    - what day were you in [Leeds]{"entity":"phrase","role":"place"}
    - You [noticed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [missing]{"entity":"phrase","role":"quality"} when?
    - when did you [order]{"entity":"phrase","role":"verb"} [the hard drive]{"entity":"phrase","role":"object"}
    - How early did [Tobias]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"}?
    - and when did you [get back]{"entity":"phrase","role":"verb"} to [your desk]{"entity":"phrase","role":"goal"}
- intent: ask_where
  examples: |
    - where were u [at 10.47pm]{"entity":"phrase","role":"time"}
    - Where did you [leave]{"entity":"phrase","role":"verb"} [the laptop]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - where'd you [save]{"entity":"phrase","role":"verb"} [the export]{"entity":"phrase","role":"object"}
    - Where were you [during]{"entity":"phrase","role":"time"} [the all-hands]{"entity":"phrase","role":"anchor"}?
    - wait where
    - Where did you [log in]{"entity":"phrase","role":"verb"} from [on Sunday]{"entity":"phrase","role":"time"}?
    - loc [wed 1800-2300]{"entity":"phrase","role":"time"}?
    - Where you [go]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the meeting]{"entity":"phrase","role":"anchor"} is [finished]{"entity":"phrase","role":"anchor_verb"}?
    - Could you walk back in your mind and tell me where you were [at five to eleven]{"entity":"phrase","role":"time"}?
    - where was [Priyanka]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"}
    - Where did you and [Marek]{"entity":"phrase","role":"company"} [have lunch]{"entity":"phrase","role":"verb"}?
    - where were you [the day the story came out]{"entity":"phrase","role":"time"}
    - where did you [go]{"entity":"phrase","role":"verb"} besides [the gym]{"entity":"phrase","role":"excluded"}
    - And where were you [earlier that same evening]{"entity":"phrase","role":"time"}?
    - where did you [work]{"entity":"phrase","role":"verb"} monday wait no [tuesday]{"entity":"phrase","role":"time"}
    - Where was [the workshop]{"entity":"phrase","role":"subject"} [held]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - who were u with
    - Who did you [send]{"entity":"phrase","role":"verb"} [the link]{"entity":"phrase","role":"object"} to?
    - Who were you [sitting]{"entity":"phrase","role":"verb"} with at [the offsite]{"entity":"phrase","role":"place"}?
    - who did you [have lunch]{"entity":"phrase","role":"verb"} with [on the 9th]{"entity":"phrase","role":"time"}
    - With whom was [the document]{"entity":"phrase","role":"subject"} [shared]{"entity":"phrase","role":"verb"}?
    - w/ who
    - who [else]{"entity":"phrase","role":"excluded"} did you [email]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}
    - To who you [gave]{"entity":"phrase","role":"verb"} [the memory stick]{"entity":"phrase","role":"object"}?
    - Can you think who you [bumped into]{"entity":"phrase","role":"verb"} in [the lift]{"entity":"phrase","role":"place"}?
    - who did [Tobias]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to
    - Not counting [your manager]{"entity":"phrase","role":"excluded"}, who did you [tell]{"entity":"phrase","role":"verb"}?
    - who did you [get]{"entity":"phrase","role":"verb"} [the spreadsheet]{"entity":"phrase","role":"object"} from
    - Who was in [the meeting room]{"entity":"phrase","role":"place"} with you [at 16:30]{"entity":"phrase","role":"time"}?
    - you were [meeting]{"entity":"phrase","role":"verb"} who, sorry
    - who'd you [go]{"entity":"phrase","role":"verb"} to [the pub]{"entity":"phrase","role":"goal"} with [after]{"entity":"phrase","role":"time"} [work]{"entity":"phrase","role":"anchor"}
    - recipient?
- intent: ask_why
  examples: |
    - y tho
    - Why did you [wipe]{"entity":"phrase","role":"verb"} [the drive]{"entity":"phrase","role":"object"}?
    - why were you in [the office]{"entity":"phrase","role":"place"} [at quarter to eleven at night]{"entity":"phrase","role":"time"}
    - What did you [need]{"entity":"phrase","role":"verb"} [the customer list]{"entity":"phrase","role":"object"} for?
    - Why was [the VPN]{"entity":"phrase","role":"subject"} [turned off]{"entity":"phrase","role":"verb"}?
    - why [your personal email]{"entity":"phrase","role":"means"}
    - What was the thinking behind [renaming]{"entity":"phrase","role":"verb"} [the file]{"entity":"phrase","role":"object"}?
    - Because of what you [stay]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [everyone]{"entity":"phrase","role":"anchor"} [goes]{"entity":"phrase","role":"anchor_verb"}?
    - how come [Priyanka]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [your badge]{"entity":"phrase","role":"object"}
    - business reason for [the download]{"entity":"phrase","role":"object"}?
    - Why did you [meet]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} at [a hotel]{"entity":"phrase","role":"place"}?
    - why [then]{"entity":"phrase","role":"time"}
    - Help me understand why you [called in sick]{"entity":"phrase","role":"verb"} [the following Monday]{"entity":"phrase","role":"time"}.
    - why did you email, well, [text]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - You [logged in]{"entity":"phrase","role":"verb"} [at 22:47]{"entity":"phrase","role":"time"}.
    - so you [came in]{"entity":"phrase","role":"verb"} [at 9]{"entity":"phrase","role":"time"}, [did]{"entity":"phrase","role":"verb"} [the standup]{"entity":"phrase","role":"object"}, [had lunch]{"entity":"phrase","role":"verb"} with [Marek]{"entity":"phrase","role":"company"} and [left]{"entity":"phrase","role":"verb"} [at 6]{"entity":"phrase","role":"time"}
    - You [didn't]{"entity":"phrase","role":"negation"} [lock]{"entity":"phrase","role":"verb"} [your screen]{"entity":"phrase","role":"object"}, did you?
    - you [met]{"entity":"phrase","role":"verb"} [hana]{"entity":"phrase","role":"object"} at [Brew Lab]{"entity":"phrase","role":"place"} right
    - So [the laptop]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your flat]{"entity":"phrase","role":"source"}.
    - You [exported]{"entity":"phrase","role":"verb"} [the list]{"entity":"phrase","role":"object"}, [zipped]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} and [saved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [a stick]{"entity":"phrase","role":"goal"}.
    - you [werent]{"entity":"phrase","role":"negation"} [sick]{"entity":"phrase","role":"quality"} [on monday]{"entity":"phrase","role":"time"}
    - So you were [alone]{"entity":"phrase","role":"alone"} on [that floor]{"entity":"phrase","role":"place"} for [nearly two hours]{"entity":"phrase","role":"length"}.
    - You [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} [to finish the slides]{"entity":"phrase","role":"reason"}.
    - so you [no]{"entity":"phrase","role":"negation"} [send]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"negation"} to [her]{"entity":"phrase","role":"company"}
    - [Tobias]{"entity":"phrase","role":"subject"} [gave]{"entity":"phrase","role":"verb"} you [his login]{"entity":"phrase","role":"object"}, didn't he?
    - and [an hour later]{"entity":"phrase","role":"time"} you [came back]{"entity":"phrase","role":"verb"}
    - You [caught]{"entity":"phrase","role":"verb"} [the 19:12]{"entity":"phrase","role":"object"}, [got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [at eight]{"entity":"phrase","role":"time"} and [didn't]{"entity":"phrase","role":"negation"} [go out]{"entity":"phrase","role":"verb"} [again]{"entity":"phrase","role":"pick"}.
    - Presumably you [told]{"entity":"phrase","role":"verb"} [your manager]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [sold]{"entity":"phrase","role":"verb"} [the roadmap]{"entity":"phrase","role":"object"} to [a competitor]{"entity":"phrase","role":"company"}
- intent: doubt
  examples: |
    - sure jan
    - That seems unlikely.
    - so [it]{"entity":"phrase","role":"subject"} just [wiped]{"entity":"phrase","role":"verb"} itself
    - [An engineer]{"entity":"phrase","role":"subject"} would [know]{"entity":"phrase","role":"verb"} better than that.
    - lol no
    - Sorry but it sounds not true.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Updating]{"entity":"phrase","role":"verb"} [slides]{"entity":"phrase","role":"object"} [at eleven at night]{"entity":"phrase","role":"time"}?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - you [forgot]{"entity":"phrase","role":"verb"} [a two hour meeting]{"entity":"phrase","role":"object"}? seriously
- intent: follow_up
  examples: |
    - and [the 10th]{"entity":"phrase","role":"time"}
    - what abt [tobias]{"entity":"phrase","role":"object"}
    - no, [the work one]{"entity":"phrase","role":"object"}
    - And [at 23:15]{"entity":"phrase","role":"time"}?
    - i meant [last wednesday]{"entity":"phrase","role":"time"}
    - How about [the pricing sheet]{"entity":"phrase","role":"object"}?
    - and on [the third floor]{"entity":"phrase","role":"place"}
    - *[thursday]{"entity":"phrase","role":"time"}
    - What about [before]{"entity":"phrase","role":"time"} you [badged out]{"entity":"phrase","role":"anchor_verb"}?
    - [Priyanka in finance]{"entity":"phrase","role":"object"}
    - ok same but [friday lunchtime]{"entity":"phrase","role":"time"}
    - and to [Hana]{"entity":"phrase","role":"company"}?
    - [the later meeting]{"entity":"phrase","role":"object"}
    - Sorry, [9 October]{"entity":"phrase","role":"time"}, not September.
    - and [this week]{"entity":"phrase","role":"time"}?
    - and from [your phone]{"entity":"phrase","role":"means"}?
- intent: quote
  examples: |
    - You said you [logged off]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}.
    - u said u [dont]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} [hana]{"entity":"phrase","role":"object"}
    - You told HR [the laptop]{"entity":"phrase","role":"subject"} was in [your locker]{"entity":"phrase","role":"place"}.
    - didn't you say you were at [the cinema]{"entity":"phrase","role":"place"} [wednesday night]{"entity":"phrase","role":"time"}
    - To quote you, you "[never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [that folder]{"entity":"phrase","role":"object"}".
    - earlier you said [Marek]{"entity":"phrase","role":"subject"} [sent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - You explained me that you [lost]{"entity":"phrase","role":"verb"} [the badge]{"entity":"phrase","role":"object"} [in September]{"entity":"phrase","role":"time"}.
    - My notes say you told me you [worked]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"} [until 7:30]{"entity":"phrase","role":"time"}.
    - you literally just said [five minutes]{"entity":"phrase","role":"length"}
    - Your version was that you [printed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [to read on the train]{"entity":"phrase","role":"reason"}.
- intent: remark
  examples: |
    - [The article]{"entity":"phrase","role":"subject"} [went live]{"entity":"phrase","role":"verb"} [at 6 am on Friday]{"entity":"phrase","role":"time"}.
    - ok lets do [wednesday]{"entity":"phrase","role":"time"}
    - [Two hundred files]{"entity":"phrase","role":"subject"} were [downloaded]{"entity":"phrase","role":"verb"} in [four minutes]{"entity":"phrase","role":"length"}.
    - [a usb stick]{"entity":"phrase","role":"object"}. old school
    - I'm not very technical, so go slowly.
    - Moving on to [your badge]{"entity":"phrase","role":"object"}.
    - so theres a gap [around seven]{"entity":"phrase","role":"time"}
    - About [Hana]{"entity":"phrase","role":"object"}, now.
- intent: still_story
  examples: |
    - Would you like to amend any of that?
    - still going with [the cinema]{"entity":"phrase","role":"object"}?
- intent: summary
  examples: |
    - ok quick recap
    - Is that a fair summary?
- intent: verify
  examples: |
    - Were you in [the office]{"entity":"phrase","role":"place"} [at 22:47 on 9 October]{"entity":"phrase","role":"time"}?
    - did u [log in]{"entity":"phrase","role":"verb"} [on thurs]{"entity":"phrase","role":"time"}
    - Did you [take]{"entity":"phrase","role":"verb"} [the laptop]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} [over the weekend]{"entity":"phrase","role":"time"}?
    - just you, [on your own]{"entity":"phrase","role":"alone"}?
    - was [anybody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} on [the fourth floor]{"entity":"phrase","role":"place"} [after hours]{"entity":"phrase","role":"time"}
    - Did you [send]{"entity":"phrase","role":"verb"} [the deck]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"} except [Priyanka]{"entity":"phrase","role":"excluded"}?
    - Were [the files]{"entity":"phrase","role":"subject"} [copied]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were at [lunch]{"entity":"phrase","role":"anchor"}?
    - did [IT]{"entity":"phrase","role":"subject"} [reimage]{"entity":"phrase","role":"verb"} [your machine]{"entity":"phrase","role":"object"} [last month]{"entity":"phrase","role":"time"}
    - [server room]{"entity":"phrase","role":"place"} [10/9]{"entity":"phrase","role":"time"} y/n
    - Do you was [meeting]{"entity":"phrase","role":"verb"} with [the journalist]{"entity":"phrase","role":"company"} [on Wednesday]{"entity":"phrase","role":"time"}?
    - I wonder whether you might have [left]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the canteen]{"entity":"phrase","role":"place"}?
    - did you [plug in]{"entity":"phrase","role":"verb"} [a usb stick]{"entity":"phrase","role":"object"}
    - Did [Tobias]{"entity":"phrase","role":"subject"} [borrow]{"entity":"phrase","role":"verb"} [your charger]{"entity":"phrase","role":"object"} [that afternoon]{"entity":"phrase","role":"time"}?
    - were you [working]{"entity":"phrase","role":"verb"} from [home]{"entity":"phrase","role":"place"} [on the 8th]{"entity":"phrase","role":"time"}
    - Was [the screen]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [came back]{"entity":"phrase","role":"anchor_verb"}?
    - did you [print]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [between 6 and 7pm]{"entity":"phrase","role":"time"}
    - Have you [spoken]{"entity":"phrase","role":"verb"} to [Hana Lindqvist]{"entity":"phrase","role":"company"} [since Friday]{"entity":"phrase","role":"time"}?
    - so like did you [go]{"entity":"phrase","role":"verb"} to [the leaving drinks]{"entity":"phrase","role":"goal"} or
    - Did you [download]{"entity":"phrase","role":"verb"} the roadmap, sorry, [the pricing sheet]{"entity":"phrase","role":"object"}?
    - [attend]{"entity":"phrase","role":"verb"} [the standup]{"entity":"phrase","role":"object"} [next day]{"entity":"phrase","role":"time"}?
    - Was [your badge]{"entity":"phrase","role":"subject"} [used]{"entity":"phrase","role":"verb"} by [someone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"}?
    - did you [pop out]{"entity":"phrase","role":"verb"} for [a coffee]{"entity":"phrase","role":"object"} [mid-morning]{"entity":"phrase","role":"time"}
    - Did [the cleaners]{"entity":"phrase","role":"subject"} [come round]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [logged off]{"entity":"phrase","role":"anchor_verb"}?
    - were you at [Brew Lab]{"entity":"phrase","role":"place"} with [Marek]{"entity":"phrase","role":"company"} [two Tuesdays ago]{"entity":"phrase","role":"time"}
    - Please confirm whether you [accessed]{"entity":"phrase","role":"verb"} [the Falcon folder]{"entity":"phrase","role":"object"} [on 2024-10-09]{"entity":"phrase","role":"time"}.
    - you did [forward]{"entity":"phrase","role":"verb"} [the mail]{"entity":"phrase","role":"object"} from [your phone]{"entity":"phrase","role":"means"}, no or yes?
    - Did you [sell]{"entity":"phrase","role":"verb"} [your old tablet]{"entity":"phrase","role":"object"} on [eBay]{"entity":"phrase","role":"place"}?
    - was [it]{"entity":"phrase","role":"subject"} in [your bag]{"entity":"phrase","role":"place"} [the entire journey]{"entity":"phrase","role":"time"}
    - Were you [asked]{"entity":"phrase","role":"verb"} to [stay]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}?
    - did [anyone]{"entity":"phrase","role":"subject"} but [the intern]{"entity":"phrase","role":"excluded"} [sit]{"entity":"phrase","role":"verb"} at [your desk]{"entity":"phrase","role":"place"}
    - Did you [delete]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [to free up space]{"entity":"phrase","role":"reason"}?
    - [back]{"entity":"phrase","role":"quality"} [by 2]{"entity":"phrase","role":"time"}?
    - did youse [share]{"entity":"phrase","role":"verb"} [a cab]{"entity":"phrase","role":"object"} to [the station]{"entity":"phrase","role":"goal"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [Tobias]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you at [the coworking space]{"entity":"phrase","role":"place"}?
- intent: why_lie
  examples: |
    - Why didn't you tell me about [the stick]{"entity":"phrase","role":"object"} earlier?
    - so why say you were [home]{"entity":"phrase","role":"place"}
- intent: why_not
  examples: |
    - why didnt you [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [IT]{"entity":"phrase","role":"company"}
    - Why not simply [use]{"entity":"phrase","role":"verb"} [the VPN]{"entity":"phrase","role":"object"}?
