version: "3.1"
nlu:
- intent: accuse
  examples: |
    - The leak was you, Mr Whitlock.
    - You're as much to blame for this as anyone.
- intent: acknowledge
  examples: |
    - Understandable, yes.
    - oh, the locusts needed feeding
    - No, I can't think of one either.
    - Thank you. Right.
    - Okay, good lad.
    - In your glovebox, excellent.
    - Your objection is noted.
    - hmm, quite
    - Okay, that matches what he said.
- intent: anything_else
  examples: |
    - Is there anything else that's going to come out later?
- intent: ask_about
  examples: |
    - Who's [Maddie]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did you [make]{"entity":"phrase","role":"verb"} in all?
- intent: ask_count
  examples: |
    - How many [people]{"entity":"phrase","role":"asked"} were in [it]{"entity":"phrase","role":"place"} [by Tuesday night]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many times have you [done]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  examples: |
    - who [set]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [holds]{"entity":"phrase","role":"verb"} [keys to the exams cupboard]{"entity":"phrase","role":"object"}?
    - Who [else]{"entity":"phrase","role":"excluded"} [uses]{"entity":"phrase","role":"verb"} [your laptop]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Which of the governors [knew]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose idea was it to [charge]{"entity":"phrase","role":"verb"} [people]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [your evening]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long does it [take]{"entity":"phrase","role":"verb"} to [feed]{"entity":"phrase","role":"verb"} [a tank of locusts]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long have you [taught]{"entity":"phrase","role":"verb"} [the top set]{"entity":"phrase","role":"object"}
- intent: ask_how
  examples: |
    - How did you [come across]{"entity":"phrase","role":"verb"} [the file]{"entity":"phrase","role":"object"} in the first place?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how close is [her desk]{"entity":"phrase","role":"subject"} to [the study]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {topic: family}
  examples: |
    - How old is [your stepson]{"entity":"phrase","role":"subject"}, and which year is he in?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How does [that]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} with you?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - You've been off sick since, how are you [bearing up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [hear]{"entity":"phrase","role":"verb"} there had been [a leak]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did you [pay]{"entity":"phrase","role":"verb"} for [them]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - did you [cycle]{"entity":"phrase","role":"verb"} as usual, or how did you [get back]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - How did you [choose]{"entity":"phrase","role":"verb"} [the topics]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Sorry, go on, you were saying.
    - and what else, i doubt she stopped there
    - Which ones, keep going.
    - I'll need more than a nod.
    - Come on, finish the sentence.
- intent: ask_until
  examples: |
    - Now, on the Tuesday, what time did you [go home]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - Which [worksheet]{"entity":"phrase","role":"asked"} was that?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [the head]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you [after last year's results]{"entity":"phrase","role":"time"}?
    - What were [the head's exact words]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - And what was [your first reaction]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - To start with, Mr Whitlock, what's [your role]{"entity":"phrase","role":"subject"} here at [St Aldhelm's]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what's your honest opinion of [mrs dunmore]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think would be a fair [punishment]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - When do [the sealed packets]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} at [the school]{"entity":"phrase","role":"goal"}?
    - And when did you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
    - When did you [first]{"entity":"phrase","role":"pick"} [learn]{"entity":"phrase","role":"verb"} [the packet]{"entity":"phrase","role":"subject"} had been [tampered with]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where was [your stepdad]{"entity":"phrase","role":"subject"} [at the time]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And where's [the scan]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}, so I can look at it?
    - What I really need is the wrapper, so where did [it]{"entity":"phrase","role":"subject"} [end up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - and where are [they]{"entity":"phrase","role":"subject"} normally [stored]{"entity":"phrase","role":"verb"}
    - Where do you usually [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} at the end of the day?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the cupboard key]{"entity":"phrase","role":"object"}?
    - Those are smart trainers, where did you [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where has [your half of the money]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - Who did you [send]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [first]{"entity":"phrase","role":"pick"}?
    - who did you [go]{"entity":"phrase","role":"verb"} to about it
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Who do you believe [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, then?
- intent: ask_who
  metadata: {topic: media}
  examples: |
    - Who was [playing]{"entity":"phrase","role":"verb"}, out of curiosity?
- intent: ask_why
  examples: |
    - Why did you [cover]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why would [the exams officer]{"entity":"phrase","role":"subject"} [wreck]{"entity":"phrase","role":"verb"} [her own career]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you [haven't]{"entity":"phrase","role":"negation"} been in [there]{"entity":"phrase","role":"place"} [since Easter]{"entity":"phrase","role":"time"}.
    - [Your job]{"entity":"phrase","role":"subject"} [depended]{"entity":"phrase","role":"verb"} on [those grades]{"entity":"phrase","role":"object"}.
    - You [came back]{"entity":"phrase","role":"verb"} [after dark]{"entity":"phrase","role":"time"} and [scanned]{"entity":"phrase","role":"verb"} [sixteen pages]{"entity":"phrase","role":"object"} in [that office]{"entity":"phrase","role":"place"}.
    - and [next morning]{"entity":"phrase","role":"time"} you [taught]{"entity":"phrase","role":"verb"} [question six]{"entity":"phrase","role":"object"}
    - You [found]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} by accident, [photographed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} and [sold]{"entity":"phrase","role":"verb"} [thirty copies]{"entity":"phrase","role":"object"}.
    - So you [never]{"entity":"phrase","role":"negation"} [saw]{"entity":"phrase","role":"verb"} [the wrapper]{"entity":"phrase","role":"object"}, let alone touched it.
    - You were [told]{"entity":"phrase","role":"verb"} [at eight]{"entity":"phrase","role":"time"}, you [ordered]{"entity":"phrase","role":"verb"} [the evidence]{"entity":"phrase","role":"object"} destroyed, and you [wrote]{"entity":"phrase","role":"verb"} to [us]{"entity":"phrase","role":"company"} denying it.
- intent: assert
  metadata: {topic: access}
  examples: |
    - So whatever was sent from [that phone]{"entity":"phrase","role":"source"}, you [sent]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - And [your stepdad]{"entity":"phrase","role":"subject"} [didn't]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} [until Thursday]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} had been [opened]{"entity":"phrase","role":"verb"}, and you [handed out]{"entity":"phrase","role":"verb"} [the papers]{"entity":"phrase","role":"object"} anyway.
- intent: bait
  examples: |
    - Is there any reason [the alarm panel]{"entity":"phrase","role":"evidence"} would have your code on it later that evening?
    - so [the photocopier]{"entity":"phrase","role":"evidence"} wont have your pin in its memory
    - Could [the glue on that seam]{"entity":"phrase","role":"evidence"} turn out to match the tube in your desk?
    - There wouldn't be anything linking [Avogadro's account]{"entity":"phrase","role":"evidence"} to your number, would there?
    - Would [anyone in the staff room]{"entity":"phrase","role":"evidence"} tell me a different story?
    - And [your initials]{"entity":"phrase","role":"evidence"} couldn't possibly be on it?
- intent: check_claim
  examples: |
    - Find out whether [the science copier]{"entity":"phrase","role":"object"} really was broken.
- intent: cite_evidence
  examples: |
    - [The alarm company's report]{"entity":"phrase","role":"evidence"} has the science block unset [at 8.47]{"entity":"phrase","role":"time"} with your number.
    - [It]{"entity":"phrase","role":"evidence"} recorded sixteen pages scanned [at 9.12]{"entity":"phrase","role":"time"} on your account.
    - And [the exam paper]{"entity":"phrase","role":"evidence"}, as you can see, is sixteen pages long.
    - [A pupil's notes]{"entity":"phrase","role":"evidence"} have you working through a titration with exactly the same figures as question six.
    - Look at [this screenshot]{"entity":"phrase","role":"evidence"}, the payment link goes to O. Brennan.
    - [Three of your classmates]{"entity":"phrase","role":"evidence"} have already written statements naming you.
    - [The second invigilator]{"entity":"phrase","role":"evidence"} remembers you running your thumb along the bottom and going white.
    - Here's [the wrapper]{"entity":"phrase","role":"evidence"}, with "seen, C.P." and the time in green biro.
    - I've also been sent [your email to the chair]{"entity":"phrase","role":"evidence"}, headed "contained".
    - [The hosting company]{"entity":"phrase","role":"evidence"} says the page was made from your home address [at 10.15]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - That concludes the interview, thank you.
- intent: compare
  examples: |
    - [Mr Whitlock]{"entity":"phrase","role":"subject"} says the whole school knows it lives under [the spider plant]{"entity":"phrase","role":"place"}.
- intent: demand
  examples: |
    - You tell your pupils to own up, so own up.
    - come on ollie, just say what happened
    - I'd like an answer rather than a mission statement.
- intent: doubt
  examples: |
    - Good teaching doesn't make thirty-one children copy [the same misprint]{"entity":"phrase","role":"object"}.
    - You came in at night specially, scanned it, and then deleted it.
    - If you can guess like that you should be playing the lottery.
    - That seam was awfully tidy for a first attempt.
    - Well, it didn't walk onto that group chat by itself.
    - someone framed you by sending you all the money
    - I don't think you built [a payment page]{"entity":"phrase","role":"object"} in twenty minutes [by yourself]{"entity":"phrase","role":"alone"}.
    - You were told to shred it, and a careful woman like you didn't keep it?
    - You initial so many things that you didn't notice [a slit exam packet]{"entity":"phrase","role":"object"}.
    - forgive me if i dont find the tears very convincing
    - your little brother is seven
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - They must have been ravenous, because you stayed [an hour and ten minutes]{"entity":"phrase","role":"length"}.
- intent: empathise
  examples: |
    - That's a horrible position to be put in.
- intent: explain
  examples: |
    - Can you shed any light on that?
    - What do you suppose happened there?
    - Same acid, same volume, same two decimal places, how?
    - Know many other O. Brennans?
    - What was that about?
    - I believe you're the only one here who uses green.
    - Who else in your house would that be?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Is he wrong?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - Contained in what sense, would you say?
- intent: follow_up
  examples: |
    - And [the outer office]{"entity":"phrase","role":"object"}?
    - what about [the cleaners]{"entity":"phrase","role":"object"}
    - And [the file on your laptop]{"entity":"phrase","role":"object"}?
    - Not [the physics]{"entity":"phrase","role":"object"}?
    - And [after her]{"entity":"phrase","role":"time"}?
    - And [on that Wednesday]{"entity":"phrase","role":"time"}?
    - or [at any time that day]{"entity":"phrase","role":"time"}
    - and [the chair]{"entity":"phrase","role":"subject"}?
- intent: greet
  examples: |
    - Hello, Ollie, have a seat.
- intent: hypothetical
  examples: |
    - If you wanted to open a sealed packet without it showing, how would you do it?
    - If the head denies all this, would you say it to her face?
    - what would you do to a pupil who gave you answers like these
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you object to my having a look through your laptop?
- intent: interview
  examples: |
    - Could we have [Ollie]{"entity":"phrase","role":"object"} in now?
    - Next I want [the exams officer]{"entity":"phrase","role":"object"}.
    - get me [dr pemberton]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - I'm from the exam board's malpractice unit, and I'll be taking notes as we talk.
- intent: quote
  examples: |
    - You've said you [left]{"entity":"phrase","role":"verb"} [at half four]{"entity":"phrase","role":"time"} and [didn't]{"entity":"phrase","role":"negation"} [come back]{"entity":"phrase","role":"verb"}.
    - You said it was [an educated guess]{"entity":"phrase","role":"object"}, based on past papers.
    - You insist you [never]{"entity":"phrase","role":"negation"} [sent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [a soul]{"entity":"phrase","role":"company"}.
    - You said [birthday money]{"entity":"phrase","role":"object"}, and your birthday's [in December]{"entity":"phrase","role":"time"}.
    - Your statement says [it]{"entity":"phrase","role":"subject"} [goes]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with you [every night]{"entity":"phrase","role":"time"} without fail.
    - In your letter to us you wrote that [nobody]{"entity":"phrase","role":"subject"} [suspected]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [until results day]{"entity":"phrase","role":"time"}.
    - You told your head of year you were [revising]{"entity":"phrase","role":"verb"} [all night]{"entity":"phrase","role":"time"} with your phone off.
- intent: remark
  examples: |
    - [The chemistry paper]{"entity":"phrase","role":"subject"} was [going round]{"entity":"phrase","role":"verb"} [a group chat]{"entity":"phrase","role":"place"} [the night before the exam]{"entity":"phrase","role":"time"}.
    - [Thirty-one pupils]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [full marks]{"entity":"phrase","role":"object"} on a question that stumped the rest of the country.
    - I'd like to get [the procedure]{"entity":"phrase","role":"object"} clear in my head first.
    - That's helpful, it means I can cross off [the innocent explanations]{"entity":"phrase","role":"object"}.
    - [Marking]{"entity":"phrase","role":"verb"}, in front of [the snooker]{"entity":"phrase","role":"object"}.
    - [A light on in the library]{"entity":"phrase","role":"object"}, all right, I'll follow that up.
    - [The packet]{"entity":"phrase","role":"subject"} had been [slit]{"entity":"phrase","role":"verb"} along the bottom and [glued]{"entity":"phrase","role":"verb"} back, very neatly.
    - interesting, you didn't even have to think
    - Let's talk about [the revision class]{"entity":"phrase","role":"object"} you ran [on Wednesday morning]{"entity":"phrase","role":"time"}.
    - [One more year]{"entity":"phrase","role":"length"} to turn it round, that's a lot of pressure.
    - But here's what I don't get, [somebody]{"entity":"phrase","role":"subject"} was [selling]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} for [forty pounds]{"entity":"phrase","role":"number"} a copy.
    - So, [the group chat]{"entity":"phrase","role":"object"}.
    - in [the shower]{"entity":"phrase","role":"place"}, with [the laptop]{"entity":"phrase","role":"subject"} open on the kitchen table
    - Mrs Dunmore, two people have admitted their part, but [the key]{"entity":"phrase","role":"subject"} still bothers me.
    - "[Not during inspection week]{"entity":"phrase","role":"time"}", dear me.
    - Dr Pemberton, I'll come straight to [Wednesday morning]{"entity":"phrase","role":"time"}.
    - [For the good of the school]{"entity":"phrase","role":"reason"}, people always say that.
    - Meanwhile [a hundred honest children]{"entity":"phrase","role":"subject"} will have to [resit]{"entity":"phrase","role":"verb"} [in November]{"entity":"phrase","role":"time"}.
    - Maddie, I hear you're the one who's good with [computers]{"entity":"phrase","role":"object"}.
- intent: still_story
  examples: |
    - Before I turn this page over, is that definitely your answer?
    - Want to have another try at that?
    - Would you like to make a fresh statement in place of this one?
    - and thats the account you want going to the panel
- intent: summary
  examples: |
    - Let me tell you what I've got, and you tell me where it's wrong.
    - Which part have I misunderstood?
    - ok so let me check ive got your side
    - Is that how it went?
    - To sum up, then.
    - Do you dispute any of that?
- intent: verify
  examples: |
    - Would you [have]{"entity":"phrase","role":"verb"} [any reason]{"entity":"phrase","role":"object"} to be in [that office]{"entity":"phrase","role":"place"}, for photocopying or post or anything?
    - Did you [cross]{"entity":"phrase","role":"verb"} to [the admin corridor]{"entity":"phrase","role":"goal"} at any point?
    - and you havent [lost]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or been [hacked]{"entity":"phrase","role":"verb"} or anything
    - Did [it]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} [any other schools]{"entity":"phrase","role":"goal"}?
    - Did [Mrs Dunmore]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [your study]{"entity":"phrase","role":"goal"} [before the exam]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [open]{"entity":"phrase","role":"verb"} [any of the other papers]{"entity":"phrase","role":"object"} while you were at it?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could you [put together]{"entity":"phrase","role":"verb"} [a payment page]{"entity":"phrase","role":"object"} if you had to
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you yourself [ever]{"entity":"phrase","role":"pick"} [had]{"entity":"phrase","role":"verb"} [one of those keys]{"entity":"phrase","role":"object"} in your hand?
    - Do you [keep]{"entity":"phrase","role":"verb"} [a scalpel]{"entity":"phrase","role":"object"} at [school]{"entity":"phrase","role":"place"}?
    - Does [anybody]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [your passcode]{"entity":"phrase","role":"object"}, a friend or a girlfriend?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [in on]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with you?
    - Did [she]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} [a share]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Is [your car]{"entity":"phrase","role":"subject"} [here]{"entity":"phrase","role":"place"} [today]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're [sure]{"entity":"phrase","role":"quality"}, you turned it over and looked?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Was [anyone]{"entity":"phrase","role":"subject"} at [home]{"entity":"phrase","role":"place"} who could say you were there?
    - Did [anyone]{"entity":"phrase","role":"subject"} [witness]{"entity":"phrase","role":"verb"} [that conversation]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you [inspect]{"entity":"phrase","role":"verb"} [the seals]{"entity":"phrase","role":"object"} every morning, as the rules require?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - I hear you [build]{"entity":"phrase","role":"verb"} [model aeroplanes]{"entity":"phrase","role":"object"}, is that right?
- intent: verify
  metadata: {topic: job}
  examples: |
    - Is it true [your contract]{"entity":"phrase","role":"subject"} was under [review]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"subject"} was [changing hands]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Does [your bonus]{"entity":"phrase","role":"subject"} [depend]{"entity":"phrase","role":"verb"} on [the league tables]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Have you [got]{"entity":"phrase","role":"verb"} [more than one phone]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Has [anything like this]{"entity":"phrase","role":"subject"} been [alleged]{"entity":"phrase","role":"verb"} against you [before]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - do you [regret]{"entity":"phrase","role":"verb"} what this is going to cost those kids
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Do you [know]{"entity":"phrase","role":"verb"} [the person who calls himself Avogadro]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone else]{"entity":"phrase","role":"object"} in [the building]{"entity":"phrase","role":"place"}?
    - Did you [spot]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} wrong with [the packet]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - or [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}, doors, footsteps, the copier running
    - Could [the secretary]{"entity":"phrase","role":"subject"} have [heard]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} through the door?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Didn't [those results]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} a bit [odd]{"entity":"phrase","role":"quality"} to you?
- intent: which_is_it
  examples: |
    - You hadn't been in since Easter, but now you nipped in to scan [a worksheet]{"entity":"phrase","role":"object"}.
    - Now it's a paper round, so is it [the birthday]{"entity":"phrase","role":"object"} or [the paper round]{"entity":"phrase","role":"object"}?
    - Either she never came, or she came and mumbled, but you've now told me both.
- intent: why_lie
  examples: |
    - Why not just tell me about the locusts when I asked?
    - Is he the reason you've been lying to me all morning?
    - Why did you swear to your form tutor you'd never seen it?
    - Why sign a statement you knew wasn't true?
    - why let ollie take all the blame
- intent: why_not
  examples: |
    - why not [use]{"entity":"phrase","role":"verb"} [the copier in your own department]{"entity":"phrase","role":"object"}
    - Once you realised, why didn't you [ring]{"entity":"phrase","role":"verb"} [the board]{"entity":"phrase","role":"object"} and have the paper pulled?
    - Why didn't you [stop]{"entity":"phrase","role":"verb"} [the exam]{"entity":"phrase","role":"object"} there and then?
    - You had three hours and a spare paper available, so why not [request]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
