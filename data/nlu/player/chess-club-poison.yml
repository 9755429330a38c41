version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You murdered him, Dr Varga.
    - I think the two of you did this together.
- intent: acknowledge
  examples: |
    - Wait, let me get that down.
    - You do. Interesting.
    - club sets only, understood
    - oh, a different library
    - Quite so.
    - I had no idea.
    - right, so he didnt need to
    - All right, all right, calm down.
    - good, that ties it up
    - The church bells, that'll do nicely.
- intent: anything_else
  examples: |
    - Is there anything you'd like to add while the tape's still running?
- intent: ask_about
  examples: |
    - Tell me about [the business with the county championship]{"entity":"phrase","role":"object"}.
    - Who was [Ilona]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - In your own words, take me through [that last round]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  examples: |
    - How much should there be in [the trophy fund]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How many days a week do you [go in]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [did]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - Who [showed]{"entity":"phrase","role":"verb"} you [that line]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - And who [has]{"entity":"phrase","role":"verb"} [a key to the cabinet where his set is kept]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Is there a librarian or anyone who'd [recognise]{"entity":"phrase","role":"verb"} you?
- intent: ask_doer
  metadata: {topic: habit}
  examples: |
    - Who usually [makes]{"entity":"phrase","role":"verb"} [the tea]{"entity":"phrase","role":"object"} on match nights?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who [takes over]{"entity":"phrase","role":"verb"} as president now hes gone
- intent: ask_doing
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} [doing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [Mr Ellery]{"entity":"phrase","role":"anchor"} [took]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_duration
  examples: |
    - and how long had [he]{"entity":"phrase","role":"subject"} been [playing]{"entity":"phrase","role":"verb"} before he looked unwell
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How many years had you [known]{"entity":"phrase","role":"verb"} [Ambrose Ellery]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you [work out]{"entity":"phrase","role":"verb"} [the dose]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [travel]{"entity":"phrase","role":"verb"} to [the library]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - From your chair, how well could you [see]{"entity":"phrase","role":"verb"} [Dr Varga's face]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Anything after that, even a word?
    - I'm afraid I need the rest of it.
    - please, carry on
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} in [the jar]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what was [he]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} on [his hands]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What reason did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you?
    - what did you [talk]{"entity":"phrase","role":"verb"} about for [forty minutes]{"entity":"phrase","role":"length"}
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} to drink yourself?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the jar]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: habit}
  examples: |
    - Had [he]{"entity":"phrase","role":"subject"} [any little mannerisms]{"entity":"phrase","role":"object"} at the board, and what were they?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - what were you [reading]{"entity":"phrase","role":"verb"} [all that time]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [take]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} to mean?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - remind me what you [did]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [retired]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think the court should [do]{"entity":"phrase","role":"verb"} with you?
- intent: ask_what
  metadata: {topic: relationship}
  examples: |
    - How would you describe what's between you and [the doctor]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What was the very first thing you [noticed]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When were [the clocks]{"entity":"phrase","role":"subject"} [started]{"entity":"phrase","role":"verb"}?
    - When did you [manage]{"entity":"phrase","role":"verb"} to [pocket]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, with everybody watching?
    - When did [he]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [start planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where were you [between three and five]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where did [the roots]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} once you'd dug them up?
    - [The bishop]{"entity":"phrase","role":"subject"} is missing from the box, so where is [it]{"entity":"phrase","role":"subject"}?
    - Where are [they]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
    - where did you [empty]{"entity":"phrase","role":"verb"} [the bins]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where do you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} as a rule?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where will you be [living]{"entity":"phrase","role":"verb"}, in case I need you again?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the plants]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"} originally?
    - And where did you [obtain]{"entity":"phrase","role":"verb"} [the solvent]{"entity":"phrase","role":"object"}?
    - And [those cotton gloves]{"entity":"phrase","role":"object"}, where did you [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was in [the room]{"entity":"phrase","role":"place"} [before]{"entity":"phrase","role":"time"} [play]{"entity":"phrase","role":"anchor"} [began]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - who did you [suspect]{"entity":"phrase","role":"verb"}, right at that moment
- intent: ask_why
  examples: |
    - What I can't fathom is why you'd [kill]{"entity":"phrase","role":"verb"} [a man]{"entity":"phrase","role":"object"} over [a newspaper column]{"entity":"phrase","role":"object"}.
    - Why would anyone [give up]{"entity":"phrase","role":"verb"} [a bishop]{"entity":"phrase","role":"object"} so early?
- intent: assert
  examples: |
    - So there's been [no]{"entity":"phrase","role":"negation"} occasion, ever, when you [touched]{"entity":"phrase","role":"verb"} [those pieces]{"entity":"phrase","role":"object"}.
    - You [dug up]{"entity":"phrase","role":"verb"} [the roots]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"} and [borrowed]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} [on Sunday]{"entity":"phrase","role":"time"}.
    - you were [alone]{"entity":"phrase","role":"alone"} with [the set]{"entity":"phrase","role":"object"} for [an hour]{"entity":"phrase","role":"length"} [on monday]{"entity":"phrase","role":"time"}
    - You [thought]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was in [the tea]{"entity":"phrase","role":"place"}, and you [thought]{"entity":"phrase","role":"verb"} you knew who'd put it there.
    - You [lent]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} in good faith and [only guessed]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}.
    - you [rinsed]{"entity":"phrase","role":"verb"} [the cups]{"entity":"phrase","role":"object"} [to protect him]{"entity":"phrase","role":"reason"}
    - [He]{"entity":"phrase","role":"subject"} [taught]{"entity":"phrase","role":"verb"} you [the opening]{"entity":"phrase","role":"object"}, [gave]{"entity":"phrase","role":"verb"} you [the gloves]{"entity":"phrase","role":"object"} and [took]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back.
    - [He]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} [at four]{"entity":"phrase","role":"time"}, [shut]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} and [paid]{"entity":"phrase","role":"verb"} you to forget it.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [wanted]{"entity":"phrase","role":"verb"} [Ellery]{"entity":"phrase","role":"object"} to capture that bishop because you'd [painted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [aconitine]{"entity":"phrase","role":"means"}.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - And you [knew]{"entity":"phrase","role":"verb"} exactly what he'd do with [any piece he took]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - Can you think of any way [your fingerprints]{"entity":"phrase","role":"evidence"} might have got inside [the box]{"entity":"phrase","role":"goal"}?
    - If I sent someone round to [your allotment]{"entity":"phrase","role":"place"}, would he find [a freshly dug bed]{"entity":"phrase","role":"evidence"}?
    - Suppose [the cleaner]{"entity":"phrase","role":"evidence"} remembered letting someone in [at four]{"entity":"phrase","role":"time"}, could that have been you?
    - Is there anything in [Mr Ellery's pocket book]{"entity":"phrase","role":"evidence"} that might embarrass you?
    - So nobody's going to tell me about [a fifty-pound note]{"entity":"phrase","role":"evidence"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - [Your landline bill]{"entity":"phrase","role":"evidence"} will bear that out, will it?
- intent: charge
  examples: |
    - Charge [Dr Varga]{"entity":"phrase","role":"object"} with murder.
- intent: check_claim
  examples: |
    - Check [the repayment]{"entity":"phrase","role":"object"} with the bank.
- intent: cite_evidence
  examples: |
    - [Two clear prints of yours]{"entity":"phrase","role":"evidence"} were found under [the felt lining]{"entity":"phrase","role":"place"}.
    - [The woman on the next plot]{"entity":"phrase","role":"evidence"} watched you lifting [the roots]{"entity":"phrase","role":"object"} in rubber gloves.
    - The trouble is, [this notice]{"entity":"phrase","role":"evidence"} says the library was shut [all Monday]{"entity":"phrase","role":"time"} for rewiring.
    - [She]{"entity":"phrase","role":"evidence"} describes a tall man with a grey beard and a jam jar.
    - I've got [it]{"entity":"phrase","role":"evidence"} here, and there's a forty-minute call [at midnight]{"entity":"phrase","role":"time"}.
    - [His last entry]{"entity":"phrase","role":"evidence"} reads "speak to L. about the missing eight hundred".
    - [The man at the corner shop]{"entity":"phrase","role":"evidence"} changed one for you [that same evening]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Tomasz]{"entity":"phrase","role":"subject"} says you coached him in that very sacrifice [the night before]{"entity":"phrase","role":"time"}.
    - [Dr Varga]{"entity":"phrase","role":"subject"} has just told me you handed it to him after church.
- intent: demand
  examples: |
    - This is getting undignified, so let's have the truth.
    - admit it, theres nothing left to play for
    - Miss Lumley, I must insist on an answer.
- intent: doubt
  examples: |
    - For a man absorbed in his own game, you were watching [him]{"entity":"phrase","role":"object"} rather closely.
    - Water off a duck's back, and yet you can quote [the article]{"entity":"phrase","role":"object"} by heart.
    - Forty years in a laboratory, and you wouldn't know where to begin.
    - on [the compost heap]{"entity":"phrase","role":"place"}, where we've looked and they aren't
    - You're making this up as you go along, Doctor.
    - [Glue]{"entity":"phrase","role":"object"}, to mend a set you've told me you never touched.
    - [He]{"entity":"phrase","role":"subject"} was handling [that piece]{"entity":"phrase","role":"object"} too, you could have killed a boy of sixteen.
    - No, I don't buy that, there's something older underneath it.
    - and it didn't seem peculiar, him wanting to polish [his enemy's chessmen]{"entity":"phrase","role":"object"}?
    - A man is dying on the carpet and your first thought is [the washing-up]{"entity":"phrase","role":"object"}.
    - So a man gave you [gloves]{"entity":"phrase","role":"object"} for a rash you haven't got, and you simply put them on.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - So his death came at a rather convenient moment for you too.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - A Christmas box, [in October]{"entity":"phrase","role":"time"}?
- intent: empathise
  examples: |
    - None of this is your fault, you know.
- intent: explain
  examples: |
    - Your move, Doctor.
    - What have you to say about that?
    - So how were you sitting in it?
    - How do I reconcile the two?
    - Would you like to tell me about that?
    - You are L., I take it?
    - How did that come about?
- intent: follow_up
  examples: |
    - Among [the juniors]{"entity":"phrase","role":"object"}, perhaps?
    - And [last Monday]{"entity":"phrase","role":"time"}?
    - Not [when]{"entity":"phrase","role":"time"} you [played]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"} [in the spring]{"entity":"phrase","role":"time"}?
    - Or does [young Tomasz]{"entity":"phrase","role":"subject"}?
    - and [the brush]{"entity":"phrase","role":"object"}
    - And [the building fund]{"entity":"phrase","role":"place"}?
    - what about [the other bishop]{"entity":"phrase","role":"object"}
    - [The one in the kitchen]{"entity":"phrase","role":"object"}, I mean.
- intent: hypothetical
  examples: |
    - If you were analysing this position for somebody else, wouldn't you tell him to resign?
    - Would you feel able to show me where everyone was sitting?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If he'd lived to raise it at the committee, what would you have done?
- intent: interview
  examples: |
    - Ask [the club secretary]{"entity":"phrase","role":"object"} to step in.
    - ok bring me [tomasz]{"entity":"phrase","role":"object"}
- intent: quote
  examples: |
    - You say [only the secretary]{"entity":"phrase","role":"subject"} [has]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}.
    - You told me you [didn't]{"entity":"phrase","role":"negation"} [reach]{"entity":"phrase","role":"verb"} [the club]{"entity":"phrase","role":"goal"} [until half past six]{"entity":"phrase","role":"time"}.
    - you say you [told]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} to [wear]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} [for his eczema]{"entity":"phrase","role":"reason"}
    - In your statement you said [it]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [leaves]{"entity":"phrase","role":"verb"} [your handbag]{"entity":"phrase","role":"source"}.
    - You told the constable you [didn't]{"entity":"phrase","role":"negation"} [look up]{"entity":"phrase","role":"verb"} once.
    - You told my sergeant [he]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}.
- intent: remark
  examples: |
    - Dr Varga, I'm told you were playing on [the next board]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} [Mr Ellery]{"entity":"phrase","role":"anchor"} [collapsed]{"entity":"phrase","role":"anchor_verb"}.
    - [Rubbing his lips]{"entity":"phrase","role":"object"}, that's a very precise detail.
    - "[the bishop]{"entity":"phrase","role":"object"}", which could mean anything in a chess club
    - [He]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} you a cheat in print, then, in front of everyone you know.
    - Here's my difficulty, [twelve people]{"entity":"phrase","role":"subject"} [drank]{"entity":"phrase","role":"verb"} from [that urn]{"entity":"phrase","role":"source"} and only one of them died.
    - so [the poison]{"entity":"phrase","role":"subject"} was either in [his cup]{"entity":"phrase","role":"place"} or somewhere i havent thought of
    - [He]{"entity":"phrase","role":"subject"} [chewed]{"entity":"phrase","role":"verb"} [the captured pieces]{"entity":"phrase","role":"object"}, good Lord.
    - [A pharmacologist]{"entity":"phrase","role":"object"}, yes, I thought that's what I'd read.
    - Let's go back to [Monday afternoon]{"entity":"phrase","role":"time"}, before anybody else had arrived.
    - And there's one more thing, which only a player would notice.
    - [Two years]{"entity":"phrase","role":"length"}, and you shook his hand every Monday.
    - [While]{"entity":"phrase","role":"time"} you were [giving]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"} first aid, that's cold.
    - Miss Lumley, it's [your key]{"entity":"phrase","role":"object"} I want to talk about.
    - [Just friends]{"entity":"phrase","role":"object"}, but you've gone quite pink.
    - Now, [somebody]{"entity":"phrase","role":"subject"} [washed up]{"entity":"phrase","role":"verb"} [every cup in the place]{"entity":"phrase","role":"object"} before my officers arrived.
    - While I have you, there's the matter of [the club accounts]{"entity":"phrase","role":"object"}.
    - Tomasz, I've been playing through [your game]{"entity":"phrase","role":"object"} and I'm a little lost.
    - [He]{"entity":"phrase","role":"subject"} [collected]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} from you at [the door]{"entity":"phrase","role":"place"}, of course he did.
    - I'll never look at [a chessboard]{"entity":"phrase","role":"object"} the same way again.
    - Mrs Oduya, you [clean]{"entity":"phrase","role":"verb"} [the club rooms]{"entity":"phrase","role":"object"}, so you see what the members don't.
    - [Humming]{"entity":"phrase","role":"verb"}, he was actually humming.
- intent: still_story
  examples: |
    - I'd weigh that answer as carefully as you would a move.
    - And there's nothing there you want to take back?
    - and you wont be telling it differently next week
- intent: summary
  examples: |
    - Let me go over the moves in order.
    - Is there a flaw in that anywhere?
    - To be fair to you, I'll set it out the way you tell it.
    - Is that how you'd put it?
    - Right, quick recap and then you can find your mum.
    - Just to be sure I've followed you.
    - That's correct, is it?
- intent: verify
  examples: |
    - Did you [go]{"entity":"phrase","role":"verb"} into [the kitchen]{"entity":"phrase","role":"goal"} at any point in the evening?
    - Have you [ever]{"entity":"phrase","role":"pick"} [handled]{"entity":"phrase","role":"verb"} [his ivory set]{"entity":"phrase","role":"object"}?
    - did you [test]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on [anything]{"entity":"phrase","role":"object"} [beforehand]{"entity":"phrase","role":"time"}
    - Did [he]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} for your trouble?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you [know how]{"entity":"phrase","role":"verb"} to [extract]{"entity":"phrase","role":"verb"} [aconitine]{"entity":"phrase","role":"object"} from [a plant]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - You've never [borrowed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, not even for five minutes?
    - Do you [grow]{"entity":"phrase","role":"verb"} [monkshood]{"entity":"phrase","role":"object"}, by any chance?
    - has [it]{"entity":"phrase","role":"subject"} been out of [your possession]{"entity":"phrase","role":"source"} [in the last fortnight]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Tomasz]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [any idea]{"entity":"phrase","role":"object"} what he was being used for?
    - was [that]{"entity":"phrase","role":"subject"} [common knowledge]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're absolutely [sure]{"entity":"phrase","role":"quality"} he didn't guess?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anybody]{"entity":"phrase","role":"subject"} [confirm]{"entity":"phrase","role":"verb"} you'd already paid it back?
- intent: verify
  metadata: {topic: food}
  examples: |
    - did [he]{"entity":"phrase","role":"subject"} [eat]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}, a biscuit or a sandwich
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} always [use]{"entity":"phrase","role":"verb"} [the same cup]{"entity":"phrase","role":"object"}?
    - Do you normally [give away]{"entity":"phrase","role":"verb"} [a bishop]{"entity":"phrase","role":"object"} on move nine?
    - does [he]{"entity":"phrase","role":"subject"} often [coach]{"entity":"phrase","role":"verb"} you
- intent: verify
  metadata: {topic: health}
  examples: |
    - Do you actually [have]{"entity":"phrase","role":"verb"} [eczema]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - do you [garden]{"entity":"phrase","role":"verb"} at all
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} you [know]{"entity":"phrase","role":"verb"} what he'd done?
- intent: verify
  metadata: {topic: money}
  examples: |
    - have you been [short of money]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Was there [anyone else]{"entity":"phrase","role":"subject"} in [the club]{"entity":"phrase","role":"place"} who [bore]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [a grudge]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [telephone]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [later that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Now that it's done, does [any part of you]{"entity":"phrase","role":"subject"} [regret]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - would you call yourselves [friends]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} hovering near [his table]{"entity":"phrase","role":"place"}?
    - When you let him in, did you [get a look]{"entity":"phrase","role":"verb"} at what was in [the jar]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - have you been able to [sleep]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} say anything as he went down?
    - Could you [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} from [the back room]{"entity":"phrase","role":"source"} over the hoover?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [anything different]{"entity":"phrase","role":"object"} about [his manner]{"entity":"phrase","role":"object"}?
    - Did [the piece]{"entity":"phrase","role":"subject"} [feel]{"entity":"phrase","role":"verb"} [odd]{"entity":"phrase","role":"quality"} at all, sticky or damp?
- intent: which_is_it
  examples: |
    - You never touched [it]{"entity":"phrase","role":"object"}, and now you once helped him pack it away.
    - You went straight to bed, or you sat up talking to him, one or the other.
    - But now you remember him smiling, so did you look or didn't you?
    - Now it's nearer [six]{"entity":"phrase","role":"time"}, and that hour matters, so which should I go with?
- intent: why_lie
  examples: |
    - Why deny something so harmless, if harmless is what it was?
    - If you're so proud of it, why spend two hours denying it?
    - What were you afraid would happen if you told me?
    - Why didn't you mention the money at the start?
- intent: why_not
  examples: |
    - You knew what he'd swallowed, so why didn't you [tell]{"entity":"phrase","role":"verb"} [the paramedics]{"entity":"phrase","role":"company"}?
    - Why not [go]{"entity":"phrase","role":"verb"} to [a lawyer]{"entity":"phrase","role":"company"}, all those years ago?
    - So why not [take]{"entity":"phrase","role":"verb"} [one of my officers]{"entity":"phrase","role":"object"} aside?
    - why didnt you [ask]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} what they were for
