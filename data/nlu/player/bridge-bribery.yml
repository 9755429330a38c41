version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You were bought, Councillor.
    - This whole rotten business is your work.
- intent: acknowledge
  examples: |
    - Right, that's what the rules say too.
    - Ah, you bumped into him.
    - I thought we'd get there.
    - From the car park job. Good grief.
    - well thats a start
    - I'm making no promises, to be clear.
    - No, I didn't think so.
    - Very well, so be it.
- intent: anything_else
  examples: |
    - Is there anything more I'm going to find in that folder?
- intent: ask_about
  examples: |
    - Tell me about [Larkspur Consulting]{"entity":"phrase","role":"object"}.
    - What do you mean, [a visit]{"entity":"phrase","role":"object"}?
    - who is [R.T.]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Can you describe [the two men]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Tell me about yourself, how does a scaffolder end up with a jet?
- intent: ask_amount
  examples: |
    - what did [it]{"entity":"phrase","role":"subject"} [set]{"entity":"phrase","role":"verb"} you back
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much did you [save]{"entity":"phrase","role":"verb"} by leaving out [the steel]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - What was [your price]{"entity":"phrase","role":"subject"}, all told?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - was [the first instalment]{"entity":"phrase","role":"subject"} [cash]{"entity":"phrase","role":"object"} or [a transfer]{"entity":"phrase","role":"object"}
- intent: ask_count
  examples: |
    - How many [clients]{"entity":"phrase","role":"asked"} does [it]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [other councils]{"entity":"phrase","role":"asked"} have you [bribed]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How often did you [visit]{"entity":"phrase","role":"verb"} [the site]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - Who [built]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Who [took]{"entity":"phrase","role":"verb"} [the test cubes]{"entity":"phrase","role":"object"} to [the laboratory]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [gets to see]{"entity":"phrase","role":"verb"} [the sealed bids]{"entity":"phrase","role":"object"} before the deadline?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} on the committee was [paid]{"entity":"phrase","role":"verb"}?
    - Who [drove]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} that night?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [approached]{"entity":"phrase","role":"verb"} whom?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [stood to profit]{"entity":"phrase","role":"verb"} from the contract?
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - And who [paid]{"entity":"phrase","role":"verb"} for [the flights]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [chaired]{"entity":"phrase","role":"verb"} [the highways committee]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} watching [the school bus]{"entity":"phrase","role":"object"} go over it every morning?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - How did you [get your hands on]{"entity":"phrase","role":"verb"} [the scoring sheet]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - For a layman's benefit, how is [a tender]{"entity":"phrase","role":"subject"} supposed to be [scored]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How well do you [know]{"entity":"phrase","role":"verb"} [Victor Castellan]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} to [Portugal]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Go on, I'm following so far.
    - that's two, keep going
    - Then give me some examples.
    - you were about to say something, go ahead
- intent: ask_until
  examples: |
    - How late did you [stay]{"entity":"phrase","role":"verb"} at [the town hall]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What exactly did [Larkspur]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} for its fee?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - And what did you [take]{"entity":"phrase","role":"verb"} with you to that meeting?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did you find to [talk]{"entity":"phrase","role":"verb"} about for [seven days]{"entity":"phrase","role":"length"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What part does [your department]{"entity":"phrase","role":"subject"} [play]{"entity":"phrase","role":"verb"} in releasing the grant?
- intent: ask_what
  metadata: {topic: family}
  examples: |
    - What does [your daughter]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} for a living?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [happened]{"entity":"phrase","role":"verb"} to [the genuine ones]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What did you [make]{"entity":"phrase","role":"verb"} of [the engineer's report]{"entity":"phrase","role":"object"} advising against them?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - If it had collapsed, what should have been [done]{"entity":"phrase","role":"verb"} to [the man who built it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What did you [see]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [poured]{"entity":"phrase","role":"anchor_verb"} [the east pier]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - what was [the weather]{"entity":"phrase","role":"subject"} doing [that day]{"entity":"phrase","role":"time"}
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did you [spend]{"entity":"phrase","role":"verb"} [the second week of May]{"entity":"phrase","role":"time"}?
    - Where did [that first conversation]{"entity":"phrase","role":"subject"} [take place]{"entity":"phrase","role":"verb"}?
    - Where were you [on the evening of Sunday the twelfth]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where would I find [the invoice]{"entity":"phrase","role":"object"}?
    - And where's [that cash]{"entity":"phrase","role":"subject"} [today]{"entity":"phrase","role":"time"}?
    - where did [the steel you billed for]{"entity":"phrase","role":"subject"} actually [go]{"entity":"phrase","role":"verb"}
    - Where's [the envelope]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [those cubes]{"entity":"phrase","role":"subject"} really [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: vantage}
  examples: |
    - Where were you standing, near enough to [count]{"entity":"phrase","role":"verb"} [the bars]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - who did you [travel]{"entity":"phrase","role":"verb"} with
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was in [the restaurant]{"entity":"phrase","role":"place"} [that lunchtime]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} could have [tipped]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} off, in your opinion?
- intent: ask_why
  examples: |
    - So why did you [favour]{"entity":"phrase","role":"verb"} [Castellan Construction]{"entity":"phrase","role":"object"}?
    - If not for money, then why [sign]{"entity":"phrase","role":"verb"}?
- intent: assert
  examples: |
    - You [flew]{"entity":"phrase","role":"verb"} on [his jet]{"entity":"phrase","role":"means"}, and [his men]{"entity":"phrase","role":"subject"} [built]{"entity":"phrase","role":"verb"} [your conservatory]{"entity":"phrase","role":"object"} for nothing.
    - So [the cubes that passed]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} from [that pier]{"entity":"phrase","role":"source"} and nowhere else.
    - You [refused]{"entity":"phrase","role":"verb"} twice, [the men]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} [on the Sunday]{"entity":"phrase","role":"time"}, and you [signed]{"entity":"phrase","role":"verb"} [on the Monday]{"entity":"phrase","role":"time"}.
    - So you [don't]{"entity":"phrase","role":"negation"} [keep]{"entity":"phrase","role":"verb"} [any private record of gifts]{"entity":"phrase","role":"object"}.
    - You [paid]{"entity":"phrase","role":"verb"} [three councillors]{"entity":"phrase","role":"object"} and [a county official]{"entity":"phrase","role":"object"} over [two years]{"entity":"phrase","role":"length"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [read]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the scoring sheet]{"entity":"phrase","role":"object"} and [took]{"entity":"phrase","role":"verb"} [ninety thousand]{"entity":"phrase","role":"number"} through your daughter
    - You [couldn't]{"entity":"phrase","role":"negation"} [buy]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}, so you [had]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [frightened]{"entity":"phrase","role":"verb"} instead.
    - you [swapped]{"entity":"phrase","role":"verb"} [the cubes]{"entity":"phrase","role":"object"}, [halved]{"entity":"phrase","role":"verb"} [the steel]{"entity":"phrase","role":"object"} and [threatened]{"entity":"phrase","role":"verb"} [the engineer]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You've [known]{"entity":"phrase","role":"verb"} [from the start]{"entity":"phrase","role":"time"} that [it]{"entity":"phrase","role":"subject"} could [come down]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - So [not]{"entity":"phrase","role":"negation"} [a penny of that money]{"entity":"phrase","role":"subject"} has [come]{"entity":"phrase","role":"verb"} to you.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - So you've [only met]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} across [a committee table]{"entity":"phrase","role":"place"}.
- intent: bait
  examples: |
    - Is there any way your name could appear on [the passenger list of a private jet]{"entity":"phrase","role":"evidence"}?
    - If I went through [their books]{"entity":"phrase","role":"evidence"}, would I see a payment from you?
    - then [the cash machine camera]{"entity":"phrase","role":"evidence"} outside the town hall wont have anything to show me
    - You'd expect [a core drilled last week]{"entity":"phrase","role":"evidence"} to give the same result, then?
    - There's no [little black notebook]{"entity":"phrase","role":"evidence"} I ought to know about?
    - would [the waiters]{"entity":"phrase","role":"evidence"} remember it the way you do
    - So somebody in [the raffle book]{"entity":"phrase","role":"evidence"} will have won it?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - And [your accounts]{"entity":"phrase","role":"evidence"} will back that up if I ask for them?
- intent: charge
  examples: |
    - [Victor Castellan]{"entity":"phrase","role":"object"}, you are charged with bribery and witness intimidation.
- intent: check_claim
  examples: |
    - Have [the neighbour's account]{"entity":"phrase","role":"object"} checked straight away.
- intent: cite_evidence
  examples: |
    - This is [the manifest for Castellan's plane]{"entity":"phrase","role":"evidence"}, and you're in seat two.
    - and here's [a snap of you both on his terrace]{"entity":"phrase","role":"evidence"}, in matching hats
    - [These eleven pictures]{"entity":"phrase","role":"evidence"} are of you drawing on her card, always on a Friday.
    - [The switchboard log]{"entity":"phrase","role":"evidence"} shows a call to Castellan's home [at 10.40]{"entity":"phrase","role":"time"}.
    - [The site diary]{"entity":"phrase","role":"evidence"} says it was minus six and the pour went ahead regardless.
    - [The core]{"entity":"phrase","role":"evidence"} crumbled at half the strength on your certificate.
    - [Your former bookkeeper]{"entity":"phrase","role":"evidence"} brought us this one, with initials down the side and sums beside them.
    - [Councillor Thorne]{"entity":"phrase","role":"evidence"} has spent the morning telling me how you paid him.
    - Then why is [her address]{"entity":"phrase","role":"evidence"} in your satnav?
    - [A van of yours]{"entity":"phrase","role":"evidence"} was photographed in [her street]{"entity":"phrase","role":"place"} [at seven]{"entity":"phrase","role":"time"}.
    - [Your driver]{"entity":"phrase","role":"evidence"} carried it into [your kitchen]{"entity":"phrase","role":"goal"} and says it was oddly heavy.
- intent: compare
  examples: |
    - [Their foreman]{"entity":"phrase","role":"subject"} says he was told to book the hours to [the bridge job]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - So let's have the truth, now.
    - ms halloran, people drive over that thing, answer me
    - It's finished, Mr Castellan, so you may as well talk.
    - Write the names down, all of them.
- intent: doubt
  examples: |
    - They'd never built anything longer than [a footbridge]{"entity":"phrase","role":"object"}.
    - You bumped into [him]{"entity":"phrase","role":"object"} aboard [his own aeroplane]{"entity":"phrase","role":"place"}.
    - the vote was the following week and [the bridge]{"entity":"phrase","role":"subject"} never came up once?
    - A twenty-three-year-old drama graduate, paid [ninety thousand]{"entity":"phrase","role":"number"} for advice on [concrete]{"entity":"phrase","role":"object"}.
    - Where did you imagine he was finding [the money]{"entity":"phrase","role":"object"} to pay you?
    - [Concrete]{"entity":"phrase","role":"subject"} gets stronger with age, even I know that.
    - Golf scores, with pound signs.
    - That's a great deal of [chutney]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - How convenient that it should be [the one clerk who's since died]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You paid for [a fortnight's holiday]{"entity":"phrase","role":"object"} in cash and kept no record whatever.
    - [ninety thousand pounds]{"entity":"phrase","role":"number"} and it was all verbal
    - Pricing [a driveway]{"entity":"phrase","role":"object"}, in the dark, on a Sunday.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - I notice your memory improves whenever there's something in it for you.
- intent: explain
  examples: |
    - That's quite a committee table, isn't it?
    - Take your time and explain them.
    - How does that square with "mild"?
    - As one professional to another, how is that possible?
    - Read me the third line and tell me what it means.
    - What's your answer to that?
    - what was weighing it down, would you say
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - I invite you to call that a coincidence.
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would he say a thing like that?
- intent: follow_up
  examples: |
    - not even [the chair]{"entity":"phrase","role":"subject"}?
    - And with [his wife]{"entity":"phrase","role":"company"}?
    - No [card]{"entity":"phrase","role":"object"}, no [online login]{"entity":"phrase","role":"object"}?
    - And [the remainder]{"entity":"phrase","role":"object"}?
    - And [under your previous name]{"entity":"phrase","role":"time"}?
    - And [the one marked "Bishop"]{"entity":"phrase","role":"object"}?
    - anyone at [county hall]{"entity":"phrase","role":"place"}
    - and [last christmas's]{"entity":"phrase","role":"object"}
- intent: hypothetical
  examples: |
    - If a member of the opposition had done all this, what would you be calling it?
    - If we could keep your family safe, would you testify?
    - Would you be prepared to wear a microphone to your next lunch with her?
- intent: interview
  examples: |
    - Show [the borough engineer]{"entity":"phrase","role":"object"} in.
    - now lets have [castellan]{"entity":"phrase","role":"object"}
- intent: quote
  examples: |
    - You told the local paper you had [read]{"entity":"phrase","role":"verb"} [every page]{"entity":"phrase","role":"object"} of it.
    - A minute ago you had [never]{"entity":"phrase","role":"negation"} [seen]{"entity":"phrase","role":"verb"} [the card]{"entity":"phrase","role":"object"}.
    - You say you [never]{"entity":"phrase","role":"negation"} [dreamed]{"entity":"phrase","role":"verb"} [the bridge]{"entity":"phrase","role":"subject"} would be [unsafe]{"entity":"phrase","role":"quality"}.
    - You began by saying [he]{"entity":"phrase","role":"subject"} was [a man of total integrity]{"entity":"phrase","role":"object"}.
    - You say [everybody in the trade]{"entity":"phrase","role":"subject"} [does]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
    - you told the auditors [every gift]{"entity":"phrase","role":"subject"} [goes]{"entity":"phrase","role":"verb"} straight to [the staff raffle]{"entity":"phrase","role":"goal"}
- intent: remark
  examples: |
    - Councillor, we're here about [the contract for the Wenlow Bridge]{"entity":"phrase","role":"object"}.
    - [It]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} to [the dearest of four bidders]{"entity":"phrase","role":"company"}, and the deck cracked within a year.
    - "[Best value]{"entity":"phrase","role":"object"}", at [four million]{"entity":"phrase","role":"number"} over the next bid.
    - I'm being tedious on purpose, so that nothing can slip your mind later.
    - Let's come closer to home, to [your new conservatory]{"entity":"phrase","role":"object"}.
    - just [the one]{"entity":"phrase","role":"number"}, how cosy
    - Now [the night before the bids closed]{"entity":"phrase","role":"time"}, which is the heart of it.
    - [At eight the next morning]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"subject"} [rewrote]{"entity":"phrase","role":"verb"} [his bid]{"entity":"phrase","role":"object"} to match the scoring sheet line for line.
    - You needed [five votes]{"entity":"phrase","role":"object"}, and you only own one of them.
    - Ms Halloran, you [wrote]{"entity":"phrase","role":"verb"} [a damning report]{"entity":"phrase","role":"object"} [in April]{"entity":"phrase","role":"time"} and [signed off]{"entity":"phrase","role":"verb"} [the bridge]{"entity":"phrase","role":"object"} [in November]{"entity":"phrase","role":"time"}.
    - im trying to understand what happened in between
    - [They]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} [your son's school]{"entity":"phrase","role":"object"}, I see.
    - Mr Castellan, you've been described to me as [a very generous man]{"entity":"phrase","role":"object"}.
    - "[Stakeholder engagement]{"entity":"phrase","role":"object"}", I must remember that one.
    - [Nine miles]{"entity":"phrase","role":"number"} round by the ring road every day, that tells me all I need.
    - [a hamper]{"entity":"phrase","role":"object"}, with something under the cheese i presume
    - [The bridge]{"entity":"phrase","role":"subject"} [closes]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}, incidentally.
    - Mrs Ashby, I'm told you're fond of [a hamper]{"entity":"phrase","role":"object"}.
- intent: still_story
  examples: |
    - You may want to consider that answer rather carefully.
    - I'll ask once more, is that your final word?
    - Nothing you want to withdraw now your solicitor's caught up?
    - Do you really mean to go into court with that?
- intent: summary
  examples: |
    - That's your evidence, is it?
    - Let me draw the threads together.
    - Have I overlooked anything?
    - So, if I've followed you correctly.
    - That's the sequence?
    - Once more from the top, so there's no misunderstanding.
    - Is every word of that true?
- intent: threaten
  examples: |
    - If you won't answer for that account, your daughter will have to.
- intent: verify
  examples: |
    - Has [he]{"entity":"phrase","role":"subject"} [given]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"}, down to a bottle at Christmas?
    - And [they]{"entity":"phrase","role":"subject"} were never out of [your hands]{"entity":"phrase","role":"source"} on the way?
    - Did you [send]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} to [Ms Halloran's house]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any access]{"entity":"phrase","role":"object"} to [the company's account]{"entity":"phrase","role":"object"}?
    - And [nobody else]{"entity":"phrase","role":"subject"} [writes]{"entity":"phrase","role":"verb"} in [your desk diary]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [the borough engineer]{"entity":"phrase","role":"subject"} [part of the arrangement]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your daughter]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what her company was for?
- intent: verify
  metadata: {topic: car}
  examples: |
    - did you see what [they]{"entity":"phrase","role":"subject"} were [driving]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you [sure]{"entity":"phrase","role":"quality"} of [that name]{"entity":"phrase","role":"object"}, because it's a serious thing to say?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Could you [show]{"entity":"phrase","role":"verb"} me [a statement]{"entity":"phrase","role":"object"} to prove that?
    - Is there [anything]{"entity":"phrase","role":"subject"} that would [support]{"entity":"phrase","role":"verb"} this, a neighbour or a doorbell camera?
    - Can you [produce]{"entity":"phrase","role":"verb"} [a single page]{"entity":"phrase","role":"object"} of their work?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Are you often [there]{"entity":"phrase","role":"place"} [after ten]{"entity":"phrase","role":"time"}?
    - Do you ever [use]{"entity":"phrase","role":"verb"} [that bridge]{"entity":"phrase","role":"object"} yourself?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware [that firm]{"entity":"phrase","role":"subject"} [belongs]{"entity":"phrase","role":"verb"} to [Castellan's brother-in-law]{"entity":"phrase","role":"company"}?
    - do you even [know]{"entity":"phrase","role":"verb"} where [she]{"entity":"phrase","role":"subject"} [lives]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - No [loans]{"entity":"phrase","role":"object"}, no [favours]{"entity":"phrase","role":"object"}, nothing for [the family]{"entity":"phrase","role":"company"}?
    - Did you [receive]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} for your signature?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [ring]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} from [your office]{"entity":"phrase","role":"source"}
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Does [anyone]{"entity":"phrase","role":"subject"} besides you [authorise]{"entity":"phrase","role":"verb"} [payments of that size]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [prosecuted]{"entity":"phrase","role":"verb"} for anything?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - are you [ashamed]{"entity":"phrase","role":"quality"}, or just sorry you were caught
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - have you ever [socialised]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}, dinner, golf, that sort of thing
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [catch]{"entity":"phrase","role":"verb"} [an accent]{"entity":"phrase","role":"object"}, or hear either use a name?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [wrong]{"entity":"phrase","role":"quality"} to you?
- intent: which_is_it
  examples: |
    - Today you say it never reached you, so did you read it or not?
    - Each time I open this folder you remember something different.
    - Now he's a drunk and a fantasist, so which description do you want on the record?
    - You never opened it, yet you know it was all in fifties.
- intent: why_lie
  examples: |
    - If it was all above board, why tell me you'd never socialised?
    - Why blame a dead clerk who can't answer back?
    - why did you tell the inquiry nobody had leaned on you
    - Why leave her out until you had nothing else to trade?
- intent: why_not
  examples: |
    - And why didn't you [declare]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the register]{"entity":"phrase","role":"place"}?
    - When the first crack appeared, why didn't you [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [closed]{"entity":"phrase","role":"verb"}?
    - Why didn't you [come]{"entity":"phrase","role":"verb"} to [us]{"entity":"phrase","role":"goal"} that same night?
    - why not quietly [repair]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, you had the money
    - If you were so shocked to find it, why not [send]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
