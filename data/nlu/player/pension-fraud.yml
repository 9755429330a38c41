version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It's been you all along, Mrs Adeyemi.
    - you're every bit as guilty as she is
- intent: acknowledge
  examples: |
    - Yes, I imagine it would be.
    - I see, well, we'll ask him.
    - Thank you, that's better.
    - an oversight, right, ok
    - At last.
    - Mm-hm, noted.
    - no, i dont suppose you have
    - Good, that clears that up.
- intent: anything_else
  examples: |
    - Before I fetch him, is there anything you've left out?
- intent: ask_about
  examples: |
    - what's [the blue folder]{"entity":"phrase","role":"object"}
- intent: ask_amount
  examples: |
    - And what does [a place like Larch House]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What do you [take home]{"entity":"phrase","role":"verb"} in a month?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [the money]{"entity":"phrase","role":"object"} is [left]{"entity":"phrase","role":"quality"}?
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - How much did you [take]{"entity":"phrase","role":"verb"} off [her]{"entity":"phrase","role":"company"} in total?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did you [pay]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [in cash]{"entity":"phrase","role":"means"} or [by transfer]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [other people]{"entity":"phrase","role":"asked"} have [asked]{"entity":"phrase","role":"verb"} [awkward questions]{"entity":"phrase","role":"object"} over the years?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who is [able]{"entity":"phrase","role":"quality"} to [change]{"entity":"phrase","role":"verb"} [a member's bank details]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who's the other half of "[we]{"entity":"phrase","role":"object"}"?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who would [remember]{"entity":"phrase","role":"verb"} you being [there]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Who [came up with]{"entity":"phrase","role":"verb"} [the idea of adding more names]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: habit}
  examples: |
    - Who normally [opens]{"entity":"phrase","role":"verb"} [the death notices]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: health}
  examples: |
    - How long has [he]{"entity":"phrase","role":"subject"} been in [the nursing home]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - And how long have you been [running]{"entity":"phrase","role":"verb"} [the payments desk]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - how [old]{"entity":"phrase","role":"quality"} are you, kieran
- intent: ask_how
  metadata: {topic: awareness}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [find out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - How did you [come by]{"entity":"phrase","role":"verb"} [a new Lexus]{"entity":"phrase","role":"object"}, if you don't mind my asking?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - Here's what puzzles me, how did you [get round]{"entity":"phrase","role":"verb"} [the annual life certificates]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - just so i understand, how does [a pension]{"entity":"phrase","role":"subject"} get [stopped]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [someone]{"entity":"phrase","role":"anchor"} [dies]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - how have you been [sleeping]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"} [the auditors]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How much could you really [see]{"entity":"phrase","role":"verb"} from [the kitchen]{"entity":"phrase","role":"source"}, through frosted glass?
- intent: ask_more
  examples: |
    - Right, and the step after that one?
    - Go on from there, in your own time.
    - I'd like rather more detail than that.
    - such as who, go on
    - ok and what else, talk me through it
- intent: ask_until
  examples: |
    - When did [the service]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} he [called]{"entity":"phrase","role":"anchor_verb"} you into [his office]{"entity":"phrase","role":"anchor"}?
    - What did you [tell]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the original death notices]{"entity":"phrase","role":"object"}?
    - What have you [done]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - what [went through your mind]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the auditor]{"entity":"phrase","role":"anchor"} [told]{"entity":"phrase","role":"anchor_verb"} you
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you [do]{"entity":"phrase","role":"verb"} with [your weekends]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - In plain terms, what do you [do]{"entity":"phrase","role":"verb"} at [Harrowgate Mutual]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - what was [your maiden name]{"entity":"phrase","role":"subject"}, by the way
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your view of [Mrs Adeyemi]{"entity":"phrase","role":"object"} as a colleague?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What would you say [a man who robs pensioners]{"entity":"phrase","role":"subject"} [deserves]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [bus]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} to get [there]{"entity":"phrase","role":"goal"} on a Sunday?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - What was it that [looked]{"entity":"phrase","role":"verb"} [wrong]{"entity":"phrase","role":"quality"} to you?
- intent: ask_when
  examples: |
    - and when was [that]{"entity":"phrase","role":"subject"}, roughly
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [divert]{"entity":"phrase","role":"verb"} [the first payment]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [learn]{"entity":"phrase","role":"verb"} that something was wrong?
- intent: ask_when
  metadata: {topic: origin}
  examples: |
    - When did you [buy]{"entity":"phrase","role":"verb"} [the yacht]{"entity":"phrase","role":"object"}, and where did [the money]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where were you [at about four that afternoon]{"entity":"phrase","role":"time"}?
    - Where do you [go]{"entity":"phrase","role":"verb"} [on the last Friday of the month]{"entity":"phrase","role":"time"}, around lunchtime?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And where's [the stamp]{"entity":"phrase","role":"subject"} [at the moment]{"entity":"phrase","role":"time"}?
    - Where's [she]{"entity":"phrase","role":"subject"} [moored]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}, the boat?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - where did you usually [hand]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} over
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the doctor's stamp]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - where did [the rest]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_who
  examples: |
    - Who did you [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [first]{"entity":"phrase","role":"pick"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - All right, who do you think would [do]{"entity":"phrase","role":"verb"} [such a thing]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - What would [young Kieran]{"entity":"phrase","role":"subject"} [stand to gain]{"entity":"phrase","role":"verb"} by framing you?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [Mr Pimm]{"entity":"phrase","role":"object"}, out of all of them?
- intent: assert
  examples: |
    - And you [didn't]{"entity":"phrase","role":"negation"} [call in]{"entity":"phrase","role":"verb"} at [the office]{"entity":"phrase","role":"goal"} on the way home.
    - You [open]{"entity":"phrase","role":"verb"} [the notices]{"entity":"phrase","role":"object"}, you [hold]{"entity":"phrase","role":"verb"} [the password]{"entity":"phrase","role":"object"}, and you were in [the building]{"entity":"phrase","role":"place"} [that Sunday]{"entity":"phrase","role":"time"}.
    - You [discovered]{"entity":"phrase","role":"verb"} [the fraud]{"entity":"phrase","role":"object"} [in 2020]{"entity":"phrase","role":"time"} and [told]{"entity":"phrase","role":"verb"} [no one]{"entity":"phrase","role":"company"}.
    - you [countersigned]{"entity":"phrase","role":"verb"} [the runs]{"entity":"phrase","role":"object"} knowing [they]{"entity":"phrase","role":"subject"} were [false]{"entity":"phrase","role":"quality"}
    - And [a week later]{"entity":"phrase","role":"time"} you [moved]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to [the post room]{"entity":"phrase","role":"goal"}.
    - you [made]{"entity":"phrase","role":"verb"} [copies]{"entity":"phrase","role":"object"}, [hid]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} at [your mum's]{"entity":"phrase","role":"place"} and [waited]{"entity":"phrase","role":"verb"}
    - And it was you who [sent]{"entity":"phrase","role":"verb"} [the anonymous letter]{"entity":"phrase","role":"object"} to [the auditors]{"entity":"phrase","role":"company"}, wasn't it?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - So you [forged]{"entity":"phrase","role":"verb"} [fourteen signatures]{"entity":"phrase","role":"object"} every January.
    - You [caught]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} stealing and you [blackmailed]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} for [four years]{"entity":"phrase","role":"length"}.
    - And you [spent]{"entity":"phrase","role":"verb"} [your share]{"entity":"phrase","role":"object"} on [the boat]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - So anything done under [your login]{"entity":"phrase","role":"object"} was [done]{"entity":"phrase","role":"verb"} by you and [nobody else]{"entity":"phrase","role":"subject"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - and [your bills]{"entity":"phrase","role":"subject"} [doubled]{"entity":"phrase","role":"verb"} [the very month this began]{"entity":"phrase","role":"time"}
- intent: bait
  examples: |
    - In that case, is there any chance [the system log]{"entity":"phrase","role":"evidence"} has your name against [those fourteen accounts]{"entity":"phrase","role":"object"}?
    - so theres no way [the door reader]{"entity":"phrase","role":"evidence"} logged you that afternoon
    - What if I said [a cashier]{"entity":"phrase","role":"evidence"} there had picked out your photograph?
    - I won't be finding [your name]{"entity":"phrase","role":"evidence"} in [her book of condolence]{"entity":"phrase","role":"place"}, then.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - would [the island's bank records]{"entity":"phrase","role":"evidence"} agree with you if i sent for them
    - nothing in [your payslips]{"entity":"phrase","role":"evidence"} is going to make me think otherwise?
- intent: catch_slip
  examples: |
    - And yet you called [Mr Pimm]{"entity":"phrase","role":"object"} "Wally" just now, which I never did.
- intent: charge
  examples: |
    - I am charging you, [Gerald Fenwick]{"entity":"phrase","role":"object"}, with fraud and blackmail.
- intent: check_claim
  examples: |
    - I want [that premium bond win]{"entity":"phrase","role":"object"} verified.
- intent: cite_evidence
  examples: |
    - [This printout]{"entity":"phrase","role":"evidence"} shows every one of the changes made under your login.
    - [Your pass]{"entity":"phrase","role":"evidence"} opened [the side entrance]{"entity":"phrase","role":"object"} [at 3.52]{"entity":"phrase","role":"time"}, and [the security guard]{"entity":"phrase","role":"evidence"} wished you good afternoon.
    - All fourteen pensions go into [this account]{"entity":"phrase","role":"evidence"}, in the name of G. Okoro.
    - And [the signature card]{"entity":"phrase","role":"evidence"} looks very much like your hand.
    - she's also kept [a little red diary]{"entity":"phrase","role":"evidence"} with every date and amount
    - Then who sent [this message]{"entity":"phrase","role":"evidence"} from your number, saying "shred the blue folder"?
    - By the way, [the shredder bag from your office]{"entity":"phrase","role":"evidence"} had [Mr Tull's death notice]{"entity":"phrase","role":"object"} in it.
    - [February's payslip]{"entity":"phrase","role":"evidence"} has a bonus of [two thousand]{"entity":"phrase","role":"number"}, authorised by [Fenwick]{"entity":"phrase","role":"company"} personally.
- intent: compare
  examples: |
    - [Her niece]{"entity":"phrase","role":"subject"} says you gave a reading at [the funeral]{"entity":"phrase","role":"place"}.
    - [Mrs Adeyemi]{"entity":"phrase","role":"subject"} says you meet her in [the Corn Street car park]{"entity":"phrase","role":"place"} and take [an envelope]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - I think it's time you told me what really happened.
    - dont protect him, he wouldnt do it for you
    - Spare me the speech and answer the question.
    - I want every account number, and no more games.
- intent: doubt
  examples: |
    - Dedication is one word for it, I suppose.
    - ah so now youve been hacked
    - [He]{"entity":"phrase","role":"subject"} was still at [school]{"entity":"phrase","role":"place"} when the first of these went through.
    - I've done the sums, and that salary doesn't stretch to [a car]{"entity":"phrase","role":"object"} and [school fees]{"entity":"phrase","role":"object"}.
    - The fees account for about half, so I'm still [a hundred and fifty thousand]{"entity":"phrase","role":"number"} short.
    - But twice now you've said "we".
    - You're an actuary, and you didn't blink at [five members]{"entity":"phrase","role":"object"} aged over a hundred and four.
    - "Nobody lost anything" is a curious way to describe [three hundred thousand pounds]{"entity":"phrase","role":"number"}.
    - For his career development, I'm sure.
    - that's a generous thank you for sorting [the post]{"entity":"phrase","role":"object"}
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - it took you [fifty minutes]{"entity":"phrase","role":"length"} to pick up [a pair of glasses]{"entity":"phrase","role":"object"}?
- intent: empathise
  examples: |
    - I'm sorry, I didn't know he was so ill.
- intent: explain
  examples: |
    - Where does that leave us?
    - Help me understand what I'm looking at.
    - Over to you.
    - Perhaps you'd care to comment.
    - just tell me how it got there
    - What was that all about, then?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - coincidence, is it
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Is she making all of that up?
- intent: follow_up
  examples: |
    - And when you're [on holiday]{"entity":"phrase","role":"time"}?
    - How about [Edith Garrow]{"entity":"phrase","role":"object"}?
    - [norman tull]{"entity":"phrase","role":"object"}?
    - anyone other than you and [mr fenwick]{"entity":"phrase","role":"excluded"}
    - Not in [your maiden name]{"entity":"phrase","role":"object"} either?
    - [All of them]{"entity":"phrase","role":"object"}?
    - and [last friday]{"entity":"phrase","role":"time"} specifically
    - Not [the chairman]{"entity":"phrase","role":"subject"}?
    - And [before that]{"entity":"phrase","role":"time"}?
- intent: follow_up
  metadata: {topic: money}
  examples: |
    - What about [your husband]{"entity":"phrase","role":"subject"}?
- intent: greet
  examples: |
    - Good morning, Mrs Adeyemi, I hope you weren't kept waiting.
- intent: hypothetical
  examples: |
    - If it came to a trial, would you be prepared to give evidence against him?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If a junior brought you this file, what would you conclude?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you be willing to give us a sample of your handwriting?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - and if the audit had missed it, would you ever have stopped
- intent: interview
  examples: |
    - send in [fenwick]{"entity":"phrase","role":"object"}
- intent: minimise
  examples: |
    - Most people would do a great deal for someone they'd been married to for thirty years.
- intent: quote
  examples: |
    - You said there are [four thousand members]{"entity":"phrase","role":"object"} and you [can't]{"entity":"phrase","role":"negation"} [remember]{"entity":"phrase","role":"verb"} [any of them]{"entity":"phrase","role":"object"}.
    - Not five minutes ago you assured me that [nobody]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}.
    - You keep saying you [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [alone]{"entity":"phrase","role":"alone"}.
    - A moment ago you called [her]{"entity":"phrase","role":"object"} [the most honest woman you knew]{"entity":"phrase","role":"object"}.
    - you mentioned [he]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} to you with [a query]{"entity":"phrase","role":"object"} [in january]{"entity":"phrase","role":"time"}
    - Your application form says you [left]{"entity":"phrase","role":"verb"} [Norwich]{"entity":"phrase","role":"source"} [for family reasons]{"entity":"phrase","role":"reason"}.
    - You did say you [never]{"entity":"phrase","role":"negation"} [had]{"entity":"phrase","role":"verb"} [a penny]{"entity":"phrase","role":"object"} from [him]{"entity":"phrase","role":"company"}.
- intent: remark
  examples: |
    - I'm no accountant, so you may have to take me through [the fund]{"entity":"phrase","role":"object"} slowly.
    - [Nineteen years]{"entity":"phrase","role":"length"}, so there can't be much about the place you don't know.
    - [no holiday]{"entity":"phrase","role":"object"} in [six years]{"entity":"phrase","role":"length"}, i'll just jot that down
    - [Fourteen dead members]{"entity":"phrase","role":"subject"} have been [drawing]{"entity":"phrase","role":"verb"} [their pensions]{"entity":"phrase","role":"object"} every month.
    - Between them [they]{"entity":"phrase","role":"subject"} have [had]{"entity":"phrase","role":"verb"} a little over [three hundred thousand pounds]{"entity":"phrase","role":"number"}.
    - I'm labouring this because I don't want to come back to it later.
    - Let's turn to [Sunday the ninth of March]{"entity":"phrase","role":"time"}, when the most recent change was made.
    - [Your reading glasses]{"entity":"phrase","role":"object"}, you went back for your reading glasses.
    - [Five thousand a month]{"entity":"phrase","role":"number"}, which is very nearly what goes missing.
    - [no family]{"entity":"phrase","role":"object"}, so nobody to ask questions
    - Every payment run needs [two signatures]{"entity":"phrase","role":"object"}, that's what's nagging at me.
    - [Half]{"entity":"phrase","role":"number"}, or he'd ring the police, what a gentleman.
    - Mr Fenwick, [your signature]{"entity":"phrase","role":"subject"} [appears]{"entity":"phrase","role":"verb"} on every payment run for six years.
    - "[A treasure]{"entity":"phrase","role":"object"}", that's nicely put.
    - [Sailing]{"entity":"phrase","role":"object"}, now there's an expensive way to get wet.
    - [Guernsey]{"entity":"phrase","role":"place"}, I might have known.
    - that just leaves [kieran]{"entity":"phrase","role":"object"}, poor lad
    - I've sat across from a lot of fraudsters, and they all blame the paperwork.
    - [The members]{"entity":"phrase","role":"subject"} will have to be [told]{"entity":"phrase","role":"verb"}, of course.
    - Kieran, I'm told you were the first to [spot]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"} in [the payroll]{"entity":"phrase","role":"place"}.
    - [The same sort code]{"entity":"phrase","role":"object"} fourteen times over, well spotted.
- intent: still_story
  examples: |
    - I'll give you a moment in case you'd like to reconsider.
    - Is it still your position that you knew nothing?
    - Care to have another go at that answer?
- intent: summary
  examples: |
    - We're agreed on that much?
    - Let's add up what we have so far.
    - Tell me if any of that is unfair.
    - I'm going to read back the main points, and I want a yes to each.
    - Is all of that accurate?
    - So the long and the short of it is this.
    - Am I right?
- intent: verify
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} to let it drop?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} [shared]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}, even with someone you trusted?
    - Is [it]{"entity":"phrase","role":"subject"} [written down]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"}, under the keyboard perhaps?
    - Was [your door pass]{"entity":"phrase","role":"subject"} in [your handbag]{"entity":"phrase","role":"place"} [all day]{"entity":"phrase","role":"time"}?
    - Do you [hold]{"entity":"phrase","role":"verb"} [an account]{"entity":"phrase","role":"object"} with [the Tamar Building Society]{"entity":"phrase","role":"company"}?
    - Is [there]{"entity":"phrase","role":"place"} [a bank account]{"entity":"phrase","role":"object"} in your name as well?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [Mr Fenwick]{"entity":"phrase","role":"subject"} [part of this]{"entity":"phrase","role":"quality"}?
    - is [anyone on the board]{"entity":"phrase","role":"subject"} [involved]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - does [dr maitland]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [its]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"}
    - Did [he]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Are you [sorry]{"entity":"phrase","role":"quality"} for trying to put it on [Kieran]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Oh, so you do [drive]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - no doubt in your mind about [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Did you [mention]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"} who could back you up?
    - Have you [kept]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} that would prove it, a message or a diary?
    - Can you [prove]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"}'s still [untouched]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Do you [understand]{"entity":"phrase","role":"verb"} why [the trustees]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} us in?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - do you always [lock]{"entity":"phrase","role":"verb"} [your screen]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [step away]{"entity":"phrase","role":"anchor_verb"}
    - Do you generally [read]{"entity":"phrase","role":"verb"} [things]{"entity":"phrase","role":"object"} before you sign them?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware that [Edith Garrow]{"entity":"phrase","role":"subject"} had [died]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - do you [have]{"entity":"phrase","role":"verb"} [any other income]{"entity":"phrase","role":"object"}, a lodger or an inheritance or anything
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [text]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [the night before the audit]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [investigated]{"entity":"phrase","role":"verb"} at [a previous firm]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Does [the name Walter Pimm]{"entity":"phrase","role":"subject"} [mean]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} to you?
    - did you [ever]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} outside [work]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Have you actually [seen]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} at [your desk]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [overhear]{"entity":"phrase","role":"verb"} [the auditors]{"entity":"phrase","role":"object"} discussing it, is that how you knew?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - In all that time, did [nothing]{"entity":"phrase","role":"subject"} in [the figures]{"entity":"phrase","role":"place"} [strike]{"entity":"phrase","role":"verb"} you as odd?
- intent: which_is_it
  examples: |
    - Was it a secret or did the whole office have it, because you've told me both.
    - So you'd never heard of [her]{"entity":"phrase","role":"object"}, and you were also a close family friend.
    - Treasure or compulsive liar, you'll have to choose.
- intent: why_lie
  examples: |
    - Why not say so when I asked, instead of telling me you were in church?
    - Why did you keep him out of it until now?
    - You could have told me this at ten o'clock, so why the performance?
    - Was there some reason you hid the real one?
- intent: why_not
  examples: |
    - Why have you never [taken]{"entity":"phrase","role":"verb"} [the leave you're owed]{"entity":"phrase","role":"object"}?
    - A junior at your terminal, and it didn't occur to you to [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Having buried her, why didn't you [have]{"entity":"phrase","role":"verb"} [her pension]{"entity":"phrase","role":"object"} [stopped]{"entity":"phrase","role":"verb"}?
    - why not simply [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back in [the file]{"entity":"phrase","role":"goal"}
    - When he brushed you off, why not [write]{"entity":"phrase","role":"verb"} to [the regulator]{"entity":"phrase","role":"company"}?
