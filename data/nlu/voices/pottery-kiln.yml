version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Did you, well, you know, er, do it?
- intent: acknowledge
  examples: |
    - Yes, yes, quite, mm, well, there we are.
    - Now where have I put my, oh, they're on my head.
    - No, that's my shopping list, hold on.
    - Dear me, yes, I see, I see.
    - I'm meant to be in court at two, so, er, we'd best press on.
    - Just turning over, bear with, two pages stuck together.
    - Well, well, well. Hm.
    - No, it's gone, never mind, it can't have been important.
    - Righto, yes, that's, er, that's noted.
    - I'll just, er, find a clean page.
    - Hold on, er, the staple's come out.
- intent: anything_else
  examples: |
    - Is there, oh, anything I've, er, forgotten to ask, there usually is?
- intent: apologise
  examples: |
    - I do go on, I'm sorry, it's been remarked upon.
- intent: ask_about
  examples: |
    - Who, forgive me, I'm hopeless with names, is [Perpetua Lisle]{"entity":"phrase","role":"object"}?
    - What's, er, you'll think me very dim, [a damper]{"entity":"phrase","role":"object"}?
    - Tell me, oh, anything really, about [the Tolliver commission]{"entity":"phrase","role":"object"}.
    - When you say, er, ["one of his moods"]{"entity":"phrase","role":"object"}, meaning what?
    - And [this Dr Oyelaran]{"entity":"phrase","role":"object"}, er, who's he when he's at home?
    - And what's, er, [the Potters' Guild]{"entity":"phrase","role":"object"}, some sort of club?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe, er, as best you can, [the woman with the spaniel]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - And you and [young Crispin]{"entity":"phrase","role":"object"}, what's the, er, the story there?
- intent: ask_account
  examples: |
    - Take me, if you would, nice and slowly, I'm not quick, through [Wednesday]{"entity":"phrase","role":"time"}.
    - Describe, in your own, er, words and so on, [the row at the open day]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  examples: |
    - What's [one of those big vases]{"entity":"phrase","role":"subject"}, just so I've an idea, worth?
    - How much did [he]{"entity":"phrase","role":"subject"}, in round figures, er, [lend]{"entity":"phrase","role":"verb"} you?
    - What would [the business]{"entity":"phrase","role":"subject"}, lock stock and so on, [sell]{"entity":"phrase","role":"verb"} for?
    - What was [the prize]{"entity":"phrase","role":"subject"}, er, worth, in actual money?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What do you, vulgar question, [earn]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was it [the gas kiln]{"entity":"phrase","role":"object"} or, er, the whatsit, [the electric one]{"entity":"phrase","role":"object"}?
    - Did you [ring]{"entity":"phrase","role":"verb"}, or, I don't know, people do, [text]{"entity":"phrase","role":"verb"}?
    - Was [he]{"entity":"phrase","role":"subject"}, erm, [sitting]{"entity":"phrase","role":"verb"} or, you know, [lying down]{"entity":"phrase","role":"verb"}?
    - Would that be [Tuesday]{"entity":"phrase","role":"time"}, or, no, hang on, [Wednesday]{"entity":"phrase","role":"time"}?
    - Did you [go]{"entity":"phrase","role":"verb"} by, er, [the towpath]{"entity":"phrase","role":"means"} or [the main road]{"entity":"phrase","role":"means"}?
    - Is [the cottage]{"entity":"phrase","role":"subject"}, er, [rented]{"entity":"phrase","role":"quality"} or, as it were, [your own]{"entity":"phrase","role":"quality"}?
    - Was [the note]{"entity":"phrase","role":"subject"}, er, [typed]{"entity":"phrase","role":"quality"} or, you know, [handwritten]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - How many [pots]{"entity":"phrase","role":"asked"}, oh, roughly, never mind the odd one, were [broken]{"entity":"phrase","role":"quality"}?
    - How often did you two, well, you know, [fall out]{"entity":"phrase","role":"verb"}?
    - How many [keys]{"entity":"phrase","role":"asked"} are there, er, knocking about?
    - How many, er, oh, [cylinders]{"entity":"phrase","role":"asked"}, that's the word, were [delivered]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who, if anyone, and it may be no one, [turned up]{"entity":"phrase","role":"verb"} [the gas]{"entity":"phrase","role":"object"}?
    - Who was it, now, er, that [found]{"entity":"phrase","role":"verb"} [poor Anselm]{"entity":"phrase","role":"object"}?
    - Who [keeps]{"entity":"phrase","role":"verb"}, you know, [the firing records]{"entity":"phrase","role":"object"}, the book thing?
    - Who, er, generally speaking, [orders]{"entity":"phrase","role":"verb"} [the cylinders]{"entity":"phrase","role":"object"}?
    - Whose, well, who [wrote]{"entity":"phrase","role":"verb"} [the label]{"entity":"phrase","role":"object"}, is what I'm getting at?
    - Who, well, who [let]{"entity":"phrase","role":"verb"} you in, in that case?
    - Who, oh, you know, [sweeps up]{"entity":"phrase","role":"verb"} [of an evening]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who, to put it crudely, er, [inherits]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - And, er, well, yes, what happened [after that]{"entity":"phrase","role":"time"}?
    - What were you, oh, you know, up to [around eight]{"entity":"phrase","role":"time"}, or thereabouts?
    - And [once]{"entity":"phrase","role":"time"} you'd, erm, [opened]{"entity":"phrase","role":"anchor_verb"} [the door]{"entity":"phrase","role":"anchor"}, what did you do?
    - What did [Perpetua]{"entity":"phrase","role":"subject"}, meanwhile, so to speak, do?
    - What went on, so to speak, [during]{"entity":"phrase","role":"time"} [the tea break]{"entity":"phrase","role":"anchor"}?
    - And, well, er, [the morning after]{"entity":"phrase","role":"time"}, what did you do with yourself?
- intent: ask_duration
  examples: |
    - How long does [a firing]{"entity":"phrase","role":"subject"}, I know nothing about these things, [take]{"entity":"phrase","role":"verb"}?
    - How long were you, oh, give or take, [gone]{"entity":"phrase","role":"quality"}?
    - And [the quarrel]{"entity":"phrase","role":"subject"} [lasted]{"entity":"phrase","role":"verb"}, oh, how long, about?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How many years, it must be a few, have you [worked]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"company"}?
- intent: ask_how
  examples: |
    - How did you, well, manage to [get into]{"entity":"phrase","role":"verb"} [the drying room]{"entity":"phrase","role":"goal"}, I mean to say?
    - How does one, er, [turn off]{"entity":"phrase","role":"verb"} [the supply]{"entity":"phrase","role":"object"}, in layman's terms?
    - How did [the handle]{"entity":"phrase","role":"subject"}, erm, come to be [bent]{"entity":"phrase","role":"quality"}?
    - How did you, um, what's the phrase, [make ends meet]{"entity":"phrase","role":"verb"} [that winter]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How do you, er, come to know it was [ten past]{"entity":"phrase","role":"time"}, so exactly?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"}, er, [seem]{"entity":"phrase","role":"verb"} to you [at lunch]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you, silly question, [feel]{"entity":"phrase","role":"verb"} about [being passed over]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you, well, [first]{"entity":"phrase","role":"pick"} [hear]{"entity":"phrase","role":"verb"} [the news]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - How did you, erm, [come by]{"entity":"phrase","role":"verb"} [that burn]{"entity":"phrase","role":"object"}, it looks sore?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the interview at the gallery]{"entity":"phrase","role":"subject"}, er, [go]{"entity":"phrase","role":"verb"}, by the by?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And how, bus or whatever it may be, did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How well could you, er, from [the yard]{"entity":"phrase","role":"source"} I mean, [see]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Mm, yes, and, er, do carry on, don't mind me.
    - Could you, er, flesh that out a bit, as it were?
- intent: ask_until
  examples: |
    - And you were at [the wheel]{"entity":"phrase","role":"place"}, well, more or less, until when?
    - When did you, as it were, [knock off]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
    - Till when was [the shop]{"entity":"phrase","role":"subject"}, er, [open]{"entity":"phrase","role":"quality"}, the front bit?
    - And [the lodger]{"entity":"phrase","role":"subject"} [stopped]{"entity":"phrase","role":"verb"}, er, with you till when?
- intent: ask_what
  examples: |
    - What did you, well, I say you, what did you [stack]{"entity":"phrase","role":"verb"} on [the top shelf]{"entity":"phrase","role":"place"}?
    - Which [glaze]{"entity":"phrase","role":"asked"}, they're all the same to me, were you [mixing]{"entity":"phrase","role":"verb"}?
    - What were you, erm, [reading]{"entity":"phrase","role":"verb"} in [the office]{"entity":"phrase","role":"place"}, the letter or whatever?
    - What [sort of noise]{"entity":"phrase","role":"asked"}, er, if you had to say?
    - What did [the parcel]{"entity":"phrase","role":"subject"}, er, as it turned out, [contain]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - Have you, er, what's your alibi, as they say on the television?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What do you, erm, [drive]{"entity":"phrase","role":"verb"}, these days, if anything?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What had you, sort of, [got]{"entity":"phrase","role":"verb"} in [the basket]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you, er, [have on]{"entity":"phrase","role":"verb"}, apron and that sort of thing?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"}, er, in so many words, [say]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What were you, not that it's a crime, [drinking]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you, in the end, as it were, [do]{"entity":"phrase","role":"verb"} with [the rag]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What is it, exactly, I ought to know, that you do [there]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was, oh, you know, on [the wireless]{"entity":"phrase","role":"place"}, the radio?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What's, er, [the lodger]{"entity":"phrase","role":"object"}'s name, it's on the tip of my tongue?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"}, you know, like, as a man and all that?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What, if anything, and take your time, did you [hear]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - What time, near enough, I shan't hold you to it, did you [light]{"entity":"phrase","role":"verb"} [the kiln]{"entity":"phrase","role":"object"}?
    - When was it, er, let me see, that [Mrs Thackery]{"entity":"phrase","role":"subject"} [came in]{"entity":"phrase","role":"verb"}?
    - Remind me, head like a sieve, when you [started]{"entity":"phrase","role":"verb"} at [the pottery]{"entity":"phrase","role":"place"}.
    - When did you [last]{"entity":"phrase","role":"pick"}, er, [check]{"entity":"phrase","role":"verb"} [the valve]{"entity":"phrase","role":"object"}, would you say?
    - Which day, they do blur, did [the engineer]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"}?
    - How long ago, er, was [all this]{"entity":"phrase","role":"subject"}?
    - And you [got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, er, all told, at what time?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you, er, as it were, [tamper]{"entity":"phrase","role":"verb"} with [the alarm]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where, and I only ask because they make me, where were you [on Wednesday evening]{"entity":"phrase","role":"time"}?
    - Whereabouts did you, oh what's the word, [leave]{"entity":"phrase","role":"verb"} [your bicycle]{"entity":"phrase","role":"object"}?
    - Where did [he]{"entity":"phrase","role":"subject"}, sort of, [keep]{"entity":"phrase","role":"verb"} [his glaze notes]{"entity":"phrase","role":"object"}?
    - Where had [Crispin]{"entity":"phrase","role":"subject"}, er, [got to]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}?
    - And you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, sorry, I was miles away, where?
    - Where is, erm, [the stopcock]{"entity":"phrase","role":"subject"}, or tap, or what have you?
    - Where, er, if it's not a daft question, does [the flue]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: food}
  examples: |
    - Where did you, erm, in the end, [eat]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - Who did you, erm, oh, you know, [have supper]{"entity":"phrase","role":"verb"} with?
    - To whom, or who to, I never know, did you [send]{"entity":"phrase","role":"verb"} [the invoice]{"entity":"phrase","role":"object"}?
    - Remind me, I did write it down, who you [sat]{"entity":"phrase","role":"verb"} with.
    - Who were you, erm, as they say, [expecting]{"entity":"phrase","role":"verb"}?
    - Who did you, er, [buy]{"entity":"phrase","role":"verb"} [the cobalt]{"entity":"phrase","role":"object"} from, as a matter of interest?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Who was, er, about, as it were, in [the saloon bar]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - Who do you, er, if anybody, [live]{"entity":"phrase","role":"verb"} with?
- intent: ask_why
  examples: |
    - Why, I mean, not that you shouldn't, why did you [shut]{"entity":"phrase","role":"verb"} [the vent]{"entity":"phrase","role":"object"}?
    - What were you, how shall I put it, hoping to achieve by [hiding]{"entity":"phrase","role":"verb"} [the ledger]{"entity":"phrase","role":"object"}?
    - What was the point, if there was one, of [sending]{"entity":"phrase","role":"verb"} [the apprentice]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
    - What made you, er, all of a sudden, so to speak, [change]{"entity":"phrase","role":"verb"} [the rota]{"entity":"phrase","role":"object"}?
    - Whatever did you, er, [want]{"entity":"phrase","role":"verb"} [the wrench]{"entity":"phrase","role":"object"} for?
    - What was the, you know, the thinking behind [cancelling]{"entity":"phrase","role":"verb"} [the order]{"entity":"phrase","role":"object"}?
    - How come, if that's the expression, you [came back]{"entity":"phrase","role":"verb"} [so soon]{"entity":"phrase","role":"time"}?
    - What good did you, er, suppose it would do, [burning]{"entity":"phrase","role":"verb"} [the letters]{"entity":"phrase","role":"object"}?
    - And the reason, such as it was, for [the second trip]{"entity":"phrase","role":"object"}?
    - What got into you, I mean, [shouting]{"entity":"phrase","role":"verb"} at [him]{"entity":"phrase","role":"company"} like that?
    - What was, you know, the hurry to [empty]{"entity":"phrase","role":"verb"} [the bins]{"entity":"phrase","role":"object"}?
    - What prompted you to, er, [look]{"entity":"phrase","role":"verb"} in [the shed]{"entity":"phrase","role":"place"} at all?
    - What did you, well, stand to gain from [delaying]{"entity":"phrase","role":"verb"} [the sale]{"entity":"phrase","role":"object"}, so to speak?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you, well, not to mince words, [gas]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - Why did you, at that hour I mean, [call]{"entity":"phrase","role":"verb"} [the solicitor]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you, er, [washed up]{"entity":"phrase","role":"verb"}, and, what was it, [went]{"entity":"phrase","role":"verb"} to [the Plough]{"entity":"phrase","role":"goal"}.
    - You were, in a manner of speaking, [the last one out]{"entity":"phrase","role":"object"}, then.
    - And you [didn't]{"entity":"phrase","role":"negation"}, er, [speak]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"} [again]{"entity":"phrase","role":"pick"}.
    - So [the shed]{"entity":"phrase","role":"subject"} was, well, [dark]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [went past]{"entity":"phrase","role":"anchor_verb"}.
    - You [fetched]{"entity":"phrase","role":"verb"} [the cylinder]{"entity":"phrase","role":"object"} from, er, [the depot]{"entity":"phrase","role":"source"}, I take it.
    - You, erm, [took]{"entity":"phrase","role":"verb"} [the seconds]{"entity":"phrase","role":"object"} to [market]{"entity":"phrase","role":"goal"}, as I understand it, more or less.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You, well, I'm afraid you [loosened]{"entity":"phrase","role":"verb"} [the hose]{"entity":"phrase","role":"object"}, didn't you?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [That blue van]{"entity":"phrase","role":"subject"}, er, the dented one, [belongs]{"entity":"phrase","role":"verb"} to you.
- intent: assert
  metadata: {topic: job}
  examples: |
    - You [do]{"entity":"phrase","role":"verb"}, er, [the accounts]{"entity":"phrase","role":"object"} as well, don't you?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Anselm]{"entity":"phrase","role":"subject"} was, now let me think, [your uncle]{"entity":"phrase","role":"object"}, wasn't he?
    - And [Perpetua]{"entity":"phrase","role":"subject"} is, sort of, [his ex-wife]{"entity":"phrase","role":"object"}, or so I gather.
    - [Crispin]{"entity":"phrase","role":"subject"} is, erm, don't tell me, [your stepson]{"entity":"phrase","role":"object"}, isn't he?
- intent: bait
  examples: |
    - There wouldn't be, er, by any chance, [clay from your boots]{"entity":"phrase","role":"evidence"} on [the roof]{"entity":"phrase","role":"place"}?
- intent: charge_talk
  examples: |
    - I'm not, er, charging anybody, not just at the minute.
- intent: chat
  examples: |
    - I'd have been here sooner only there was a tractor, you know how it is, miles of it.
    - She did an evening class once, we've still got the ashtray.
    - More haste less speed, as my old inspector used to say, dreadful man.
    - That clock's wrong, by the way, it's been wrong since Easter.
    - They've moved the canteen, you know, nobody tells me anything.
    - Never caught a thing, mind you, but it gets one out.
    - A watched pot, eh, no pun, er, intended.
    - Is that rain, oh lord, and I've left the washing out.
    - My knee always knows, you know, when there's a frost coming.
- intent: check_claim
  examples: |
    - Constable, would you, er, pop off and check [that business about the Plough]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - Now, er, where is it, here, [the milkman]{"entity":"phrase","role":"evidence"} says he [saw]{"entity":"phrase","role":"verb"} you in [the lane]{"entity":"phrase","role":"place"} [at five]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - Well, I think we'll, er, call it a day there, more or less.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Well, I mean, really, [all night]{"entity":"phrase","role":"time"} and you didn't look up once, hm.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - It's, well, it's a rotten thing, and I am sorry, truly.
- intent: explain
  examples: |
    - So, well, I mean, what does one, er, make of that?
- intent: follow_up
  examples: |
    - And, er, the same for [Thursday]{"entity":"phrase","role":"time"}, while we're at it?
    - No, no, sorry, my fault, [the younger sister]{"entity":"phrase","role":"object"}.
- intent: greet
  examples: |
    - Oh, hello, there you are, good, well, morning, or afternoon, is it, anyway.
- intent: interview
  examples: |
    - Could we have, er, whatshername, [Perpetua]{"entity":"phrase","role":"object"}, in next, please.
- intent: list_notebook
  examples: |
    - Let me, erm, have a look at my notebook, what have I got so far.
- intent: minimise
  examples: |
    - I mean, we've all, er, lost our rag, haven't we, one time or another.
- intent: offer_comfort
  examples: |
    - Would you like a, there's a machine, it does a sort of soup.
- intent: promise
  examples: |
    - If you were to, you know, tell me now, I could put in a, a word.
- intent: quote
  examples: |
    - Only you did say, er, unless I dreamt it, that you [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}.
- intent: read_item
  examples: |
    - What does, er, [the gas bill]{"entity":"phrase","role":"evidence"} actually say, I haven't my glasses.
- intent: read_rights
  examples: |
    - Now you don't, er, you don't have to say anything, as it were, and so on and so forth.
- intent: remark
  examples: |
    - Well now, er, [the kiln]{"entity":"phrase","role":"object"}, yes, that's the thing, isn't it.
    - [Porcelain]{"entity":"phrase","role":"object"}, well, well, my wife's very keen on that.
    - So [the door]{"entity":"phrase","role":"subject"} was, er, [bolted]{"entity":"phrase","role":"quality"} from [the outside]{"entity":"phrase","role":"source"}, hm, yes.
    - I was just thinking about [that vent]{"entity":"phrase","role":"object"}, don't mind me.
    - Anyway, er, where was I, [the will]{"entity":"phrase","role":"object"}, yes.
    - [Twelve hundred degrees]{"entity":"phrase","role":"number"}, good gracious.
    - Funny, er, [that dog]{"entity":"phrase","role":"subject"} [not]{"entity":"phrase","role":"negation"} [barking]{"entity":"phrase","role":"verb"}, but there we are.
    - Ah, [the towpath]{"entity":"phrase","role":"object"}, I used to fish along there.
    - Which, er, brings us round to [the insurance]{"entity":"phrase","role":"object"}, I suppose.
    - [Half an hour]{"entity":"phrase","role":"length"} to [post]{"entity":"phrase","role":"verb"} [a letter]{"entity":"phrase","role":"object"}, I'll just jot that down.
    - We'll come to [Mrs Thackery]{"entity":"phrase","role":"object"}, er, by and by.
    - [Two mugs]{"entity":"phrase","role":"object"} on [the bench]{"entity":"phrase","role":"place"}, now that's, er, that's something.
    - [The cat]{"entity":"phrase","role":"object"}, yes, I'd, er, forgotten about the cat.
- intent: repeat
  examples: |
    - Sorry, er, once more, this is my bad ear.
- intent: still_story
  examples: |
    - And you're, er, quite happy to leave it like that, are you, nothing to alter?
- intent: summary
  examples: |
    - Now let me just, er, run that back, so to speak.
- intent: thank
  examples: |
    - Well, that's, er, that's very good of you, thank you.
- intent: verify
  examples: |
    - Did you, er, at all, [smell]{"entity":"phrase","role":"verb"} [gas]{"entity":"phrase","role":"object"}?
    - Was [the window]{"entity":"phrase","role":"subject"}, the little one I mean, [open]{"entity":"phrase","role":"quality"}?
    - Were you, well, you know, [by yourself]{"entity":"phrase","role":"alone"}, as it were?
    - Did you, erm, [read]{"entity":"phrase","role":"verb"} [the gauge]{"entity":"phrase","role":"object"}, or whatever one does?
    - Had [he]{"entity":"phrase","role":"subject"}, you know, [mentioned]{"entity":"phrase","role":"verb"} [selling up]{"entity":"phrase","role":"object"}?
    - Is there, er, such a thing as [a back way in]{"entity":"phrase","role":"subject"}?
    - Did you, er, [leave]{"entity":"phrase","role":"verb"} [any notes]{"entity":"phrase","role":"object"} for [the morning shift]{"entity":"phrase","role":"company"}?
    - Did [anyone]{"entity":"phrase","role":"subject"}, you know, [call]{"entity":"phrase","role":"verb"} at [the house]{"entity":"phrase","role":"place"} [that day]{"entity":"phrase","role":"time"}?
    - And was [it]{"entity":"phrase","role":"subject"}, you know, [full]{"entity":"phrase","role":"quality"}, so far as one can tell?
    - Did you, even for a tick, [nod off]{"entity":"phrase","role":"verb"}?
    - Had [the cat]{"entity":"phrase","role":"subject"}, er, I know it sounds silly, been [fed]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you, and do say if not, [block]{"entity":"phrase","role":"verb"} [the flue]{"entity":"phrase","role":"object"} with [a rag]{"entity":"phrase","role":"means"}?
    - Did you, erm, well, there's no nice way, [lock]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} in [the kiln shed]{"entity":"phrase","role":"place"}?
    - Did you, er, [forge]{"entity":"phrase","role":"verb"} [his signature]{"entity":"phrase","role":"object"} on [the codicil]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you know how to, oh, [fit]{"entity":"phrase","role":"verb"} [a regulator]{"entity":"phrase","role":"object"}, that kind of thing?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you, er, yourself, personally, [got]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone]{"entity":"phrase","role":"subject"}, you know, sort of [back]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Do you know, er, more or less, why you're here?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - Could [Crispin]{"entity":"phrase","role":"subject"}, do you think, at a pinch, have [done]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Have you, oh, what do you call them, [children]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you, as a rule, by and large, [work]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"}, in himself, I mean, [poorly]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you, erm, at all aware that [the detector]{"entity":"phrase","role":"subject"} was [broken]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Were things, you know, a bit [tight]{"entity":"phrase","role":"quality"}, money and so forth?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Had you, er, [your mobile]{"entity":"phrase","role":"object"} on you, the telephone?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Were you, er, [fond]{"entity":"phrase","role":"quality"} of [him]{"entity":"phrase","role":"object"}, on the whole?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you, apart from [Crispin]{"entity":"phrase","role":"excluded"} I mean, [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you happen to, oh, I don't know, [notice]{"entity":"phrase","role":"verb"} [a light]{"entity":"phrase","role":"object"} in [the shed]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Did you, well, all things considered, [sleep]{"entity":"phrase","role":"verb"} [well]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [anything]{"entity":"phrase","role":"subject"}, well, [funny]{"entity":"phrase","role":"quality"}, funny peculiar I mean?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it, I can't recall myself, [raining]{"entity":"phrase","role":"verb"} [then]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - Only it was [seven]{"entity":"phrase","role":"time"} a moment ago, and now it's, er, [nine]{"entity":"phrase","role":"time"}, you see.
- intent: why_lie
  examples: |
    - Then why, I mean, why tell me, er, otherwise?
- intent: why_not
  examples: |
    - Why ever didn't you, I mean anyone would, [ring]{"entity":"phrase","role":"verb"} for [an ambulance]{"entity":"phrase","role":"object"}?
