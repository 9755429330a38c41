version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I don't believe there was any burglar, I believe it was you.
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think you invented that supplier and paid yourself.
    - You falsified the count to secure your bonus.
    - You billed the company for a holiday, it's as plain as that.
    - I'm sorry to say I think you took a bribe.
- intent: acknowledge
  examples: |
    - Yes, that is what the manual says.
    - ok two, let me just jot that down
- intent: anything_else
  examples: |
    - What else should I know?
    - Is there something you were hoping I'd ask and I haven't?
    - If there's more to come out, I should like to hear it from you.
    - Before I put the pen away, tell me anything I've missed.
    - anything youd kick yourself for not saying
    - Whatever else you think I ought to have, now's a good moment.
- intent: apologise
  examples: |
    - Sorry, that was two questions.
    - Sorry, I'm piling them up, one at a time.
    - I'm sorry, I've kept you longer than I said.
    - sorry, that came out sharper than i meant
    - Sorry, I talked over you there.
- intent: ask_account
  examples: |
    - I'd like your side of it before I form a view.
    - How did you spend [the day]{"entity":"phrase","role":"time"}?
    - I want as full a picture as you can give of [that evening]{"entity":"phrase","role":"time"}.
    - start wherever feels easiest and i'll try not to interrupt
    - I've heard from payroll, so now I'd like to hear it from you.
    - Take me through it in your own words, leaving nothing out however dull.
    - I'd find it helpful to hear about [the last Saturday in May]{"entity":"phrase","role":"time"}, from opening up onwards.
    - So I'm curious to know how you filled [those four days]{"entity":"phrase","role":"time"}.
    - ive read the form but forms are useless, id rather have it the way youd tell a mate
    - An outline of [your Wednesday]{"entity":"phrase","role":"time"} would be a useful start.
    - You were there and I wasn't, so fill me in on [the tender meeting]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much did [they]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - How much of [it]{"entity":"phrase","role":"object"} have you [spent]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - and how many [keys]{"entity":"phrase","role":"asked"} did [it]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} with
- intent: ask_doer
  examples: |
    - And who [approved]{"entity":"phrase","role":"verb"} [this one]{"entity":"phrase","role":"object"}?
    - Who [signed]{"entity":"phrase","role":"verb"} [the count sheets]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - How long have you been [adding]{"entity":"phrase","role":"verb"} [the extra hours]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - and hows [the knee]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How well do you [know]{"entity":"phrase","role":"verb"} [Mr Garrity]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route, tone: accusing}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [after]{"entity":"phrase","role":"time"} [you]{"entity":"phrase","role":"anchor"} [pushed]{"entity":"phrase","role":"anchor_verb"} it in
- intent: ask_more
  examples: |
    - Do finish what you were saying.
- intent: ask_until
  examples: |
    - How late did you [stay]{"entity":"phrase","role":"verb"} [on the ninth]{"entity":"phrase","role":"time"}?
- intent: ask_what
  examples: |
    - what were you [carrying]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [you]{"entity":"phrase","role":"anchor"} [fell]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What did you [use]{"entity":"phrase","role":"verb"} to alter [the dates]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [the treasurer]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"} [on a Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What normally [happens]{"entity":"phrase","role":"verb"} when a new supplier is set up?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on?
- intent: ask_when
  examples: |
    - When did you [lock up]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - At what point did you [delete]{"entity":"phrase","role":"verb"} [the message]{"entity":"phrase","role":"object"} to cover yourself?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [decide]{"entity":"phrase","role":"verb"} to pad the numbers?
- intent: ask_where
  examples: |
    - where did you [leave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [on the monday]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [you]{"entity":"phrase","role":"anchor"} [lit]{"entity":"phrase","role":"anchor_verb"} it?
    - where did you [put]{"entity":"phrase","role":"verb"} [the bucket]{"entity":"phrase","role":"object"} after you wet the floor
    - Where did you [meet]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to hand over the other bids?
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where did you [move]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} once it had cleared?
    - Where did you [hide]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [buy]{"entity":"phrase","role":"verb"} [the watches]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who were you [on break]{"entity":"phrase","role":"place"} with, and was that the usual time?
    - Who did you [have]{"entity":"phrase","role":"verb"} [dinner]{"entity":"phrase","role":"object"} with?
- intent: ask_who
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - who did you [rehearse]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with
- intent: ask_why
  examples: |
    - And why did you [take]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}, that night of all nights?
- intent: bait
  examples: |
    - Is there any reason [the hotel's own copy]{"entity":"phrase","role":"evidence"} would show two guests?
- intent: catch_slip
  examples: |
    - I never said it was [a hammer]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - You're asking whether I'll leave your name out if you repay it, and no, I won't.
    - I have no authority to bargain with you and I wouldn't use it if I had.
    - My report goes to the audit committee, and they decide whether the police are told.
    - You'll be sent a typed note within five working days, which you may correct and sign.
    - I know you want me to tell you your job is safe, and I honestly can't tell you that.
    - It wouldn't be fair to give you an assurance that isn't mine to give.
    - What happens now is I talk to the other two on the rota, and then a manager from another site decides if there's a hearing.
    - You'd get a letter first, with copies of everything.
    - Withdraw the claim and we all forget about it, is that the proposal?
    - I'm afraid it doesn't work like that, and my findings go in whether you withdraw or not.
    - I shall be checking the alarm company's records and speaking to your bank, as I would on any claim this size.
    - The underwriters make the decision, not I, and they'll write with their reasons.
    - you've asked me to promise your son won't get into trouble and i'm not going to, because i don't know
    - whatever you tell me i have to pass on, i can't keep bits back
    - i'll type this up tonight and you can read every word before you sign anything
    - You would like a clean opinion in return for your cooperation, and you may not have one.
    - Nothing you say here buys you anything, and I'd rather you knew that now.
    - If the difference remains unexplained I am required to inform the board, who will take their own advice.
    - Will I make it just a warning if you put your hands up?
    - No, Tom, I can't, I don't pick the outcome and I'm not going to hint at one.
    - It could be anything from no action to dismissal, and that's for the panel.
    - You'll stay on full pay while I finish, and I'll ring you Friday either way.
    - As to your half now and no police, the answer is no, and I'll have to note that you asked.
    - I'll be contacting the shop for its sales records, and you will be told what they show.
    - If you disagree with the decision there's an appeal, and the letter explains how.
    - You want me to say the congregation will never hear of it, and much as I'd like to, I can't say that.
    - There are no deals to be had from me, kind or otherwise.
    - The trustees meet on the twelfth, and you're welcome to send them a statement of your own.
    - Resign quietly, keep the shares and nothing on paper, yes, I heard you.
    - I'm not offering that or anything like it.
    - I establish the facts, legal reads them, and somebody better paid than I am decides.
    - IT will take a copy of your mailbox, which is standard, and you'll get a list of what was copied.
    - i cant say you wont be prosecuted if you come clean, so please dont tell me anything thinking ive said that
    - next ill ask your gp for the notes, and youll be sent a consent form first
    - You ask for a guarantee of a good reference before you answer, and I decline to give one.
    - I am not threatening you with anything, I am telling you what the procedure is.
    - You may read the minutes now or take them away, and you need not sign anything you dispute.
    - Keep your pension if you give me Garrity, that's what you're asking, and I simply can't agree to it.
    - Nobody in this room can promise you that, and you should be wary of anyone who does.
    - I'll check what you've told me against the post book, and then it goes to the monitoring officer.
- intent: chat
  examples: |
    - Did you find anywhere to park with all those roadworks?
    - is that your grandson on the keyring, he's gorgeous
    - Are you still doing the five-a-side, or has that died a death?
    - Have you had much of this rain up your way?
    - did you catch the match last night, i fell asleep at half time
    - Are you getting away anywhere this summer?
- intent: cite_evidence
  examples: |
    - [The system log]{"entity":"phrase","role":"evidence"} has your user name against it [at 7.12 on a Sunday morning]{"entity":"phrase","role":"time"}.
    - [The forensic report]{"entity":"phrase","role":"evidence"} finds white spirit in three separate places.
    - the thing is [the recovery photos]{"entity":"phrase","role":"evidence"} show a key in the ignition
    - Yet here is [the visitors' book]{"entity":"phrase","role":"evidence"}, with your signature [on the thirtieth]{"entity":"phrase","role":"time"}.
    - [The barrier record]{"entity":"phrase","role":"evidence"} has your car leaving [at five past six]{"entity":"phrase","role":"time"}, and you've claimed until midnight.
    - [these race results]{"entity":"phrase","role":"evidence"} have you finishing a 10k [on the 14th]{"entity":"phrase","role":"time"}
    - [This delivery note]{"entity":"phrase","role":"evidence"} shows his men fitting a kitchen at [your house]{"entity":"phrase","role":"place"} [the week after]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - That will be all for this morning.
    - I needn't detain you further, good day.
    - that's us done for today
    - I think we have gone as far as we usefully can.
    - Right, meeting ended at ten to twelve.
    - I'll see myself out.
    - Time's up, I believe.
    - ok thats everything, stopping the recording
    - The meeting is closed.
    - Thanks, we'll call it a day there.
- intent: close
  metadata: {tone: warm}
  examples: |
    - We'll leave it there, get yourself home safe.
    - Let's stop there, and mind the step on your way out.
- intent: compare
  examples: |
    - It's just that [Marta]{"entity":"phrase","role":"subject"} says you [went back]{"entity":"phrase","role":"verb"} in [at six]{"entity":"phrase","role":"time"}.
    - [Mrs Lowe]{"entity":"phrase","role":"subject"} tells me you [took]{"entity":"phrase","role":"verb"} [the bag]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} that weekend.
- intent: demand
  examples: |
    - Just admit it, Mr Haldane, we both have other things to do.
    - Come along, it's a simple enough question.
    - Do own up, it would save so much paper.
    - I've asked three times now and I would like an answer.
    - I think it's time you told me the truth, Mr Pargeter.
    - Oh, for heaven's sake, yes or no?
    - come on Kyle just own up
    - Enough circling, out with it.
- intent: doubt
  examples: |
    - Ah, a shared password, how very convenient.
    - In my experience it is always the temp who has since left the country.
    - It's never the stock that sells which burns, I find.
    - In transit, naturally.
    - Everything is in transit at the year end, it's a wonder the roads can cope.
    - Hmm, the barrier only seems to go wrong on double-time days.
    - And the receipts were stolen too, how thorough of them.
    - Nobody ever loses a cheap camera, have you noticed?
    - Salesmen always remember the wine and never the client.
    - a cousin with the same name, thats handy
    - funny how knees get better the week the cheque clears
    - People do tend to leave their laptops unlocked on precisely the evening in question.
    - Cash and no invoice, it generally is.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Cover doubled in March and a fire in April, what remarkable timing.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Client meetings]{"entity":"phrase","role":"reason"}, at [a spa]{"entity":"phrase","role":"place"}.
- intent: empathise
  examples: |
    - You seem angry, and I understand that this is not a pleasant thing to be asked.
    - No one is suggesting you are incompetent.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - You look shattered, if you don't mind me saying.
    - Nobody thinks you're stupid, Shauna, people mix up their shifts all the time.
    - I can see that's upset you, take your time.
    - you've gone very pale, i know it's a lot to take in
    - no one's calling you a bad person
    - You're rubbing your eyes a lot, and I know there's a new baby at home.
    - It's a horrible thing to come home to, and I can see you're still shaken.
    - Please don't apologise, nobody here thinks you're a silly old man.
    - Your hands are trembling, and there really is no hurry.
    - that sounds miserable, and you do seem really fed up
    - You look as though you haven't slept since the letter came.
- intent: explain
  examples: |
    - You were either on leave or at your desk, and both can't be true, so please explain.
    - What would you like to say about that?
    - I should be interested to hear your comments.
    - i can't get those two things to fit, so help me out
    - Perhaps you would care to reconcile those figures for me.
    - The floor is yours.
    - Have a look and tell me what you make of it.
    - I'll leave that with you and you can tell me what you think it means.
    - It's only fair that you get the chance to respond to that.
    - you cant be on crutches and doing that, so over to you
    - Your account and the server's differ, and I invite you to say why.
    - There may be a perfectly good reason, and if so I'd love to hear it.
- intent: greet
  examples: |
    - Good morning, Mr Haldane, do sit down.
    - Hiya Tom, grab whichever chair doesn't wobble.
    - afternoon Kyle, how are you doing
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Hi Shauna, come in, thanks for popping up between shifts.
    - hello mrs adeyemi, hope the bus wasn't too awful
    - Hello Mr Pargeter, it's good of you to come in on your day off.
    - Morning Mr Okafor, thanks for hanging on while I fought with the printer.
- intent: insult
  examples: |
    - I can draw it in crayon if the spreadsheet is proving too much for you.
    - Twenty years in accounts and you've very nearly mastered addition, well done.
    - Do go on, I so rarely meet a man who can be outwitted by his own fuse box.
    - I had assumed a certain low cunning, but I see I flattered you.
    - It's called a ledger, Ms Roake, you may have seen one on your way to lunch.
    - One forgets that they'll make anybody a finance director nowadays.
    - Bless, did the big hand and the little hand confuse you?
    - I've seen better staging at a primary school nativity, and brighter performers.
    - Take your time, I appreciate thinking isn't what we hired you for.
    - What a marvellous story, did you make it up all by yourself?
    - wow, a real criminal mastermind, running under your own name
    - I shall use shorter words, since the long ones appear to be going over your head.
    - How sweet that you thought anyone would value your opinion.
    - Sold yourself for a few cupboards, you really are a cheap little man.
- intent: introduce
  examples: |
    - I'm Frances Oyelaran from internal audit, and I've been asked to look at the supplier payments for the last two quarters.
    - It should take forty minutes, rather less if the answers are short.
    - I'm Dev from HR, we met at your induction I think, and my colleague is only here to take notes.
    - This is a fact-finding meeting and I've booked the room for an hour, though I doubt we'll need it.
    - Colin Thrupp, special investigations, I act for your insurers.
    - I'm not a policeman, I merely look into the larger fire claims, and I shall need you until about noon.
    - i'm beth, i work on the claims side and my job is just to understand what happened to the car
    - half an hour tops, i promise
    - My name is Alasdair Venn and I am the partner responsible for this year's external audit.
    - I have nine questions and a train at four, so we shall be brisk.
    - I'm Niamh, employee relations, and I've had nothing to do with this until now, which is why they picked me.
    - The plan is I ask, you answer, and we're both out by lunch.
    - I'm Mr Sandhu, the loss adjuster, and I'm here about the burglary you reported on the third.
    - I go through the list item by item, which is tedious, and it generally takes an hour and a half.
    - I'm Ruth Kessel, the trustees have asked me to go over the hospice shop's books, and I'm an accountant rather than anything frightening.
    - We'll go at your pace, but I'd guess about an hour.
    - Gareth Lyle, group compliance, I review expenses for people too senior to be asked by their own staff.
    - Twenty minutes, assuming no speeches.
    - im Joanna and i investigate injury claims for the insurer, im not a doctor and im not from your work
    - shouldnt be more than 45 mins and ill tell you when were halfway
    - I am Mrs Ashworth-Bell, head of people, and I am conducting this investigation because your own manager is a witness.
    - I have set aside the morning, though I hope not to use it.
    - I'm Sam Whitlock from the council's audit team, and all I'm after today is how the roofing contract got awarded.
- intent: minimise
  examples: |
    - Look, everybody rounds up a bit, it's practically a perk.
    - It's only a spreadsheet, after all, hardly a crime.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - It was only a jar of coins really, and anyone with rent due would have been tempted.
    - honestly it's a huge company, they'd never even feel it
    - After all the hours you've given for nothing, it was hardly more than you were owed.
- intent: offer_comfort
  examples: |
    - There's water there, and we can stop whenever you like, just put a hand up.
    - shall we have five minutes and i'll put the kettle on
    - Do you want ten minutes outside before we do the rest?
    - Say if you're cold, I can shut that window.
    - stand up and move about if sitting hurts, i wont mind
    - We can adjourn for a quarter of an hour if you need to collect yourself.
- intent: offer_lawyer
  examples: |
    - You may have your solicitor in if you wish.
- intent: promise
  examples: |
    - Were the balance to reappear by month end, I dare say I should find nothing worth reporting.
    - Give me the name of the man you hired and I'll see that the contents claim is paid.
    - Auditors have been known to mislay a working paper for those who are frank with them.
    - Own up to the watches and I'll wave the rest through, no questions asked.
    - Tell me who else is at it and your own claims will drop to the bottom of a very deep drawer.
    - That team leader post is still vacant, you know, and I tend to remember who confessed promptly.
    - Between ourselves, a helpful witness tends not to end up as a defendant when I write the report.
- intent: promise
  metadata: {tone: warm}
  examples: |
    - If you just tell me now, it needn't ever reach your file.
    - say it was his idea and i'll make sure nobody comes after you
    - If an envelope came through my door this week, I'd have no reason to mention you at all.
    - Just nod, and I give you my word the police won't be involved.
- intent: quote
  examples: |
    - You said a moment ago that you [never]{"entity":"phrase","role":"negation"} [visit]{"entity":"phrase","role":"verb"} [the depot]{"entity":"phrase","role":"goal"}.
- intent: read_rights
  examples: |
    - You are not obliged to answer, but whatever you do say goes into my note and may be relied on later.
    - Is that clear?
    - You don't have to say anything you don't want to, but it does all get written down.
    - Ok to go on?
    - This is being recorded, you may decline any question, and the recording could be produced in court.
    - Do you follow all that?
    - i do have to tell you that you needn't answer and that anything you say can be used as evidence
    - does that make sense or shall i say it again
    - You may remain silent if you prefer, though the fact will be recorded along with anything you say.
    - I take it that's understood?
    - Boring bit first, you can choose not to answer, and my notes could be used at a hearing or in court.
    - Happy to carry on on that basis?
    - You're under no obligation to speak to me, and what you tell me may be given in evidence.
    - Any part of that you'd like explained?
    - I must caution you that you need not say anything, and that I'll be keeping a record which others may rely on.
    - Are you all right for me to begin?
    - You needn't answer, what you say may be used in any proceedings, and you can stop to take advice.
    - Clear so far?
    - you dont have to answer but if you leave something out now and rely on it later that may count against you
    - you ok with all that?
    - You are entitled to say nothing, and anything you do say will be minuted and may be used.
    - Kindly confirm for the minutes that you understand.
    - Same caution as in the letter, you don't have to say anything and what you say may be given in evidence.
    - Shall I press on?
- intent: remark
  examples: |
    - [Eleven invoices]{"entity":"phrase","role":"subject"} were [paid]{"entity":"phrase","role":"verb"} to [a firm called Brackley Supplies]{"entity":"phrase","role":"company"}, which turns out to be a letterbox.
    - So, [the charity collection]{"entity":"phrase","role":"subject"} [went missing]{"entity":"phrase","role":"verb"} from [the staff room]{"entity":"phrase","role":"source"} [on Friday]{"entity":"phrase","role":"time"}.
    - Nobody was hurt and nothing else was touched.
    - [The warehouse]{"entity":"phrase","role":"subject"} [caught fire]{"entity":"phrase","role":"verb"} [shortly after two]{"entity":"phrase","role":"time"}.
    - You'll be glad to hear the night watchman is out of hospital.
    - so the news is [the car]{"entity":"phrase","role":"subject"} has been [found]{"entity":"phrase","role":"verb"} in [the reservoir]{"entity":"phrase","role":"place"}
    - there was no one inside, thank goodness
    - Let us begin with [the stock count]{"entity":"phrase","role":"object"}.
    - [Four hundred pallets]{"entity":"phrase","role":"subject"} appear in the books and ninety in the building.
    - This is about [the overtime sheets]{"entity":"phrase","role":"object"} for February.
    - Everyone else on nights has been paid as normal, by the way.
    - Let's move to [Tuesday]{"entity":"phrase","role":"time"}.
    - I'd like to turn to [the kitchen window]{"entity":"phrase","role":"object"}.
    - [The glass]{"entity":"phrase","role":"subject"} was [lying]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"place"}, on the flower bed.
    - [The bankings]{"entity":"phrase","role":"subject"} are about three thousand short of the till rolls.
    - No patient has gone without anything, the reserves covered it.
    - First item, [the Lisbon conference]{"entity":"phrase","role":"object"}.
    - [It]{"entity":"phrase","role":"subject"} was [cancelled]{"entity":"phrase","role":"verb"} [in January]{"entity":"phrase","role":"time"}, and the delegates were all refunded.
    - ok im going to jump ahead to [june]{"entity":"phrase","role":"time"}
    - [The salary file]{"entity":"phrase","role":"subject"} was [sent]{"entity":"phrase","role":"verb"} to [a competitor]{"entity":"phrase","role":"company"} [on Wednesday night]{"entity":"phrase","role":"time"}.
    - The staff affected have been told, and no bank details were in it.
    - There were three bids, and [the dearest one]{"entity":"phrase","role":"subject"} [won]{"entity":"phrase","role":"verb"}.
    - The roof itself is fine, nobody's in any danger.
    - We'll come back to [the envelopes]{"entity":"phrase","role":"object"} in a bit.
- intent: still_story
  examples: |
    - Is it still your position that it was the wiring?
- intent: thank
  metadata: {tone: warm}
  examples: |
    - thank you for coming all this way
- intent: threaten
  examples: |
    - Otherwise I might take a sudden interest in your wife's expense claims, and I always find something.
    - A word from me and no firm in the country will insure you or your sons again, so I'd think about that answer.
    - i'd hate for the benefits office to get a call about your lodger just because you wouldn't help me
    - I dine with the governors of your daughter's school, and I can be dreadfully indiscreet when people waste my afternoon.
    - Keep stonewalling and I'll see to it every reference you ever ask for mentions theft.
    - Your neighbours might enjoy hearing what sort of man you are, and I have all afternoon to knock on doors.
    - It would be a pity if that bill were posted to your home, addressed to your husband.
    - or i can have someone parked outside your mums house day and night till you do
    - Your visa depends on a form that sits on my desk, and I should remember that before saying no again.
    - Your brother's taxi licence is up for renewal, isn't it, be a shame if that got complicated.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - You'll sign this before you leave or I'll have security walk you through the sales floor with your things in a bin bag.
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Was [your wife]{"entity":"phrase","role":"subject"} [asleep]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} [you]{"entity":"phrase","role":"anchor"} [broke]{"entity":"phrase","role":"anchor_verb"} it?
    - Did you [shred]{"entity":"phrase","role":"verb"} [the originals]{"entity":"phrase","role":"object"} when you'd finished?
    - Did you [reseal]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} yourself once you'd had your look?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [access]{"entity":"phrase","role":"object"} to [that folder]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness, tone: accusing}
  examples: |
    - Did [your deputy]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what you were up to?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Would [anyone]{"entity":"phrase","role":"subject"} have [seen]{"entity":"phrase","role":"verb"} you, and did you use the side gate?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - Did you [mean]{"entity":"phrase","role":"verb"} to put it back?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - Did you [change]{"entity":"phrase","role":"verb"} [your clothes]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - are you [worried]{"entity":"phrase","role":"quality"} about [someone in the family]{"entity":"phrase","role":"object"}
- intent: which_is_it
  examples: |
    - First it was a distributor and now you ate alone, so which shall I write down?
- intent: why_not
  examples: |
    - Why didn't you [use]{"entity":"phrase","role":"verb"} [the night safe]{"entity":"phrase","role":"object"}?
