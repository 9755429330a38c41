version: "3.1"
nlu:
- intent: acknowledge
  examples: |
    - Fine, fine, point taken.
- intent: affirm
  examples: |
    - yes go ahead
- intent: anything_else
  examples: |
    - Anything else you want to get off your chest?
- intent: apologise
  examples: |
    - Sorry, I shouldn't have brought your son into it.
    - I'm sorry, I got ahead of myself there.
- intent: ask_about
  examples: |
    - "[Muddled]{"entity":"phrase","role":"object"}", can you explain that word for me?
- intent: ask_about
  metadata: {topic: job}
  examples: |
    - [Consulting]{"entity":"phrase","role":"object"} covers a lot, what sort?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Could you describe [the sapphire brooch]{"entity":"phrase","role":"object"} for me?
    - Can you picture [her]{"entity":"phrase","role":"object"} for me, hair, build, accent?
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - Tell me about [your relationship with Mrs Ashworth]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Before we start, tell me a little about yourself.
- intent: ask_account
  metadata: {topic: habit}
  examples: |
    - Talk me through [a typical night round]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  examples: |
    - Any idea what [it]{"entity":"phrase","role":"subject"}'s [worth]{"entity":"phrase","role":"quality"}?
    - What did [the shop]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}?
    - What does [the home]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} per week?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How far behind are you?
- intent: ask_choice
  examples: |
    - Is that [the upstairs laundry]{"entity":"phrase","role":"place"} or [the one in the basement]{"entity":"phrase","role":"place"}?
    - On [the cardigan]{"entity":"phrase","role":"place"} or in [the box]{"entity":"phrase","role":"place"}?
- intent: ask_count
  examples: |
    - How often does [her nephew]{"entity":"phrase","role":"subject"} [visit]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [other residents]{"entity":"phrase","role":"asked"} have you [stolen]{"entity":"phrase","role":"verb"} from?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - How many [staff]{"entity":"phrase","role":"asked"} were on [the floor]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who was the nurse in charge [that shift]{"entity":"phrase","role":"time"}?
    - Who [let]{"entity":"phrase","role":"verb"} you in?
    - Who's in charge of [her finances]{"entity":"phrase","role":"object"} day to day?
    - Whose?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [holds]{"entity":"phrase","role":"verb"} [the keys to the residents' lockers]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who can [bear]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} out?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - If you had to guess, who would you say [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [inherits]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [it]{"entity":"phrase","role":"subject"} was [missing]{"entity":"phrase","role":"quality"}?
- intent: ask_doing
  examples: |
    - What were you doing [between 0200 and 0245]{"entity":"phrase","role":"time"}?
    - What was [your aunt]{"entity":"phrase","role":"subject"} doing [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"}?
    - What did you do [while]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [dozed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - For roughly how many minutes?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [worked]{"entity":"phrase","role":"verb"} at [Larkfield House]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - Out of ten, how [sure]{"entity":"phrase","role":"quality"} are you it was [her]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [that]{"entity":"phrase","role":"subject"} from [room 12]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - And how did you [react]{"entity":"phrase","role":"verb"}?
    - How do you [feel]{"entity":"phrase","role":"verb"} about her staying on there?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How was [her memory]{"entity":"phrase","role":"subject"} [that afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you come to [know]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - I have to ask, how are [things]{"entity":"phrase","role":"subject"} financially?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - What's [she]{"entity":"phrase","role":"subject"} like to [look after]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - [Bus]{"entity":"phrase","role":"means"} as usual, or how did you [get back]{"entity":"phrase","role":"verb"}?
    - How did you [come over]{"entity":"phrase","role":"verb"} [on the 6th]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - Can you give me an example?
- intent: ask_until
  examples: |
    - What time did you [go off duty]{"entity":"phrase","role":"verb"}?
    - When did [the visit]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What was in [it]{"entity":"phrase","role":"place"}?
    - [Looking for]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - Aw, how old is [he]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} with you [when]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Were you in uniform, what did you [have on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did the two of you [chat]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What's your understanding of [why we've asked you in]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - And what does [a senior carer]{"entity":"phrase","role":"subject"} actually [do]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did you [have]{"entity":"phrase","role":"verb"} on [your break]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - How do you [earn your living]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - You had the telly on in the staff room, what was [showing]{"entity":"phrase","role":"verb"}?
    - What were you [reading]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What do you prefer to be [called]{"entity":"phrase","role":"verb"}?
    - Is [Giles]{"entity":"phrase","role":"subject"} short for anything, what's on your passport?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What should [happen]{"entity":"phrase","role":"verb"} to [someone who steals from a resident]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: regret}
  examples: |
    - What would you [say]{"entity":"phrase","role":"verb"} to [her]{"entity":"phrase","role":"company"} if she were sat here?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [way]{"entity":"phrase","role":"asked"} was [she]{"entity":"phrase","role":"subject"} [heading]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did you [sign in]{"entity":"phrase","role":"verb"}?
    - When was [your most recent visit]{"entity":"phrase","role":"subject"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When was the [first]{"entity":"phrase","role":"pick"} time you [took]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: origin}
  examples: |
    - When did [she]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to you?
- intent: ask_when
  metadata: {topic: sight}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [set eyes on]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - And where had [the carer]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}?
    - Where did you [go on]{"entity":"phrase","role":"verb"} to?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Could you tell me where you were at the time the brooch is thought to have gone?
- intent: ask_where
  metadata: {topic: car}
  examples: |
    - Where did you [park]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - [Freesias]{"entity":"phrase","role":"object"} from where?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - And where has [that money]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Is there [a member of staff]{"entity":"phrase","role":"object"} you suspect, and if so who?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - Who's at [home]{"entity":"phrase","role":"place"} with you?
- intent: ask_why
  examples: |
    - For what purpose?
    - What [prompted]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: culprit}
  examples: |
    - Why [Kacper]{"entity":"phrase","role":"object"} in particular?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - What would [he]{"entity":"phrase","role":"subject"} [stand to gain]{"entity":"phrase","role":"verb"}?
- intent: assert
  examples: |
    - You [did]{"entity":"phrase","role":"verb"} [the two o'clock round]{"entity":"phrase","role":"object"}, then [folded]{"entity":"phrase","role":"verb"} [sheets]{"entity":"phrase","role":"object"} in [the basement]{"entity":"phrase","role":"place"} [until quarter to three]{"entity":"phrase","role":"time"}.
    - You [never]{"entity":"phrase","role":"negation"} [opened]{"entity":"phrase","role":"verb"} [the locker]{"entity":"phrase","role":"object"}.
    - [The brooch]{"entity":"phrase","role":"subject"} was on [her cardigan]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} you [said goodbye]{"entity":"phrase","role":"anchor_verb"}.
    - You [took]{"entity":"phrase","role":"verb"} [a photograph of it]{"entity":"phrase","role":"object"} and [nothing]{"entity":"phrase","role":"negation"} more.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You were [helping yourself]{"entity":"phrase","role":"verb"} to [your inheritance]{"entity":"phrase","role":"object"} early.
- intent: bait
  examples: |
    - Would there be any reason for [a pawnbroker]{"entity":"phrase","role":"evidence"} to recognise you?
    - If I rang round [the local auction houses]{"entity":"phrase","role":"evidence"}, would any of them know your name?
- intent: charge
  examples: |
    - Charge [Bernadette Dunleavy]{"entity":"phrase","role":"object"} with theft.
- intent: charge_talk
  examples: |
    - Have I got enough to charge her?
    - Would I be wrong to let him go at this point?
- intent: chat
  examples: |
    - Parking round here's a nightmare isn't it
- intent: check_claim
  examples: |
    - can someone look into [the laundry business]{"entity":"phrase","role":"object"} for me
    - please get [his dentist appointment]{"entity":"phrase","role":"object"} verified
- intent: cite_evidence
  examples: |
    - This is [a printout from the door fob system]{"entity":"phrase","role":"evidence"}.
    - [It]{"entity":"phrase","role":"evidence"} has [your fob]{"entity":"phrase","role":"object"} at [room 12]{"entity":"phrase","role":"place"} [at 02:26]{"entity":"phrase","role":"time"}.
    - Why does [this pledge ticket]{"entity":"phrase","role":"evidence"} have your signature on it?
    - [The book]{"entity":"phrase","role":"evidence"} has you [signing out]{"entity":"phrase","role":"verb"} [at 17:40]{"entity":"phrase","role":"time"}.
    - I have here [an email]{"entity":"phrase","role":"evidence"} in which you ask for a valuation.
- intent: debrief
  examples: |
    - where did I go wrong with that one
- intent: deny
  examples: |
    - not just yet
- intent: doubt
  examples: |
    - So somebody borrowed it off your neck without you noticing.
    - Nothing for eight months and then three times in a week.
    - Her reading glasses, which she wears on a chain.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - That must be hard on night shifts.
- intent: explain
  examples: |
    - Perhaps you could shed some light on it.
- intent: follow_up
  examples: |
    - and [at weekends]{"entity":"phrase","role":"time"}
    - [Mr Llewellyn]{"entity":"phrase","role":"object"} too?
    - and [the one before that]{"entity":"phrase","role":"object"}?
- intent: greet
  examples: |
    - Hello there, Mr Ashworth, hope you've not been kept long
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Morning Mrs Dunleavy, did you find us all right?
- intent: help
  examples: |
    - first time on this, how do I put a question
- intent: hint
  examples: |
    - I've run dry, what would a tutor constable ask here
    - nudge me in the right direction
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you do in my position?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you have any objection to us looking in [your locker]{"entity":"phrase","role":"place"}?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Robbing a woman of ninety-one, you're the lowest of the low.
    - you're a vulture in a nice coat
- intent: interview
  examples: |
    - I'll see [Kacper Nowicki]{"entity":"phrase","role":"object"} now
    - back to [Dunleavy]{"entity":"phrase","role":"object"} please
    - Ask [the nephew]{"entity":"phrase","role":"object"} to step in
- intent: introduce
  examples: |
    - I'm Trainee Detective Constable Rhys Cadogan, Rhys is fine.
    - My job today is just to get your side of things.
    - I'm the officer in the case, and everything we say is being recorded.
- intent: list_evidence
  examples: |
    - what have I actually got on paper
- intent: list_games
  examples: |
    - which other files can I work
- intent: list_notebook
  examples: |
    - pull up my interview notes
- intent: list_suspects
  examples: |
    - who have we got waiting in the front office
- intent: minimise
  examples: |
    - It was coming to you anyway, it's barely even stealing.
- intent: new_case
  examples: |
    - open [the care home case]{"entity":"phrase","role":"object"}
    - reset it, I want another attempt from scratch
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - Here, have a tissue, shall we stop for ten minutes?
- intent: offer_lawyer
  examples: |
    - Would you like me to ring the duty solicitor?
    - You might want to take legal advice before answering further.
- intent: present_evidence
  examples: |
    - put [Kacper's statement]{"entity":"phrase","role":"evidence"} to her
- intent: promise
  examples: |
    - If it turns up today I reckon I can keep this to a caution
- intent: quote
  examples: |
    - you told me not five minutes ago you [hadn't]{"entity":"phrase","role":"negation"} been to [Castlegate]{"entity":"phrase","role":"goal"} [since Christmas]{"entity":"phrase","role":"time"}
    - You gave me [four o'clock]{"entity":"phrase","role":"time"} as when you [left]{"entity":"phrase","role":"verb"}.
- intent: read_briefing
  examples: |
    - what was the original complaint again
- intent: read_item
  examples: |
    - what's in [the visitors' book entry]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - This is a voluntary attendance so you may leave whenever you wish.
- intent: release
  examples: |
    - You're released with no further action, [Mr Nowicki]{"entity":"phrase","role":"object"}.
    - No charges for anyone, send them all home.
- intent: remark
  examples: |
    - Okay, I want to focus on [the night of the 6th into the 7th]{"entity":"phrase","role":"time"}.
    - [A present]{"entity":"phrase","role":"object"}, right.
- intent: still_story
  examples: |
    - Now's the time if you want to amend any of that, Bernadette.
    - You'd be prepared to swear to that?
- intent: stop
  examples: |
    - that's me done, shut it down
- intent: summary
  examples: |
    - Let me just check my notes against what you've said.
    - Have I missed anything out or got it wrong?
    - Before we finish I'll run through it once more.
    - Are we agreed on that?
- intent: thank
  examples: |
    - Thanks for bearing with me.
- intent: threaten
  examples: |
    - Social services do take an interest when mums don't cooperate.
- intent: verify
  examples: |
    - Did you [check]{"entity":"phrase","role":"verb"} [her room]{"entity":"phrase","role":"object"} at all?
    - Did [she]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the jewellery box]{"entity":"phrase","role":"object"}?
    - Did [she]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [promise]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} in [her will]{"entity":"phrase","role":"place"}?
    - Have you been to [Castlegate]{"entity":"phrase","role":"goal"} [in the last fortnight]{"entity":"phrase","role":"time"}?
    - Did you [sign]{"entity":"phrase","role":"verb"} [the visitors' book]{"entity":"phrase","role":"object"}?
    - Did [she]{"entity":"phrase","role":"subject"} [recognise]{"entity":"phrase","role":"verb"} you?
    - Did [money]{"entity":"phrase","role":"subject"} [come up]{"entity":"phrase","role":"verb"}?
    - Were you [alone]{"entity":"phrase","role":"alone"} with [her]{"entity":"phrase","role":"company"} at any point?
    - Did you [open]{"entity":"phrase","role":"verb"} [any drawers]{"entity":"phrase","role":"object"}?
    - Has [she]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [accused]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} before?
    - Did [it]{"entity":"phrase","role":"subject"} [turn up]{"entity":"phrase","role":"verb"} [that time]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [tell]{"entity":"phrase","role":"verb"} [a real sapphire]{"entity":"phrase","role":"object"} from paste?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [power of attorney]{"entity":"phrase","role":"object"}?
    - Does that mean you can [use]{"entity":"phrase","role":"verb"} [her bank card]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [anyone]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} you up to [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [bring]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} in with you?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Is that something you actually [remember]{"entity":"phrase","role":"verb"}, or are you assuming?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - Does [the tunic]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [pockets]{"entity":"phrase","role":"object"}?
    - Was [she]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} [the brooch]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Would [anybody]{"entity":"phrase","role":"subject"} have [seen]{"entity":"phrase","role":"verb"} you [down there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [anyone]{"entity":"phrase","role":"subject"} about in [reception]{"entity":"phrase","role":"place"} as you went?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Did [they]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} you [a cup of tea]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is [his dad]{"entity":"phrase","role":"subject"} still [around]{"entity":"phrase","role":"quality"}?
    - Are you [her only relative]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: feeling}
  examples: |
    - Do you [enjoy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Are you on [any medication]{"entity":"phrase","role":"object"} I should be aware of?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware [she]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} [cash]{"entity":"phrase","role":"object"} in [her room]{"entity":"phrase","role":"place"}?
    - Were you aware [she]{"entity":"phrase","role":"subject"}'d [asked for]{"entity":"phrase","role":"verb"} [a solicitor]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Is [it]{"entity":"phrase","role":"subject"} [paying]{"entity":"phrase","role":"verb"} at the moment?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [cautioned]{"entity":"phrase","role":"verb"} or [convicted]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Do [they]{"entity":"phrase","role":"subject"} [get along]{"entity":"phrase","role":"verb"}, would you say?
    - Would you call yourselves [close]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [notice]{"entity":"phrase","role":"verb"} [Bernadette]{"entity":"phrase","role":"object"} on [the first floor]{"entity":"phrase","role":"place"} [around half two]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [sleeping]{"entity":"phrase","role":"verb"}?
    - Did [she]{"entity":"phrase","role":"subject"} [nod off]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Could you [hear]{"entity":"phrase","role":"verb"} [the call bell]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"place"}?
    - Did you [overhear]{"entity":"phrase","role":"verb"} [any raised voices]{"entity":"phrase","role":"object"} on [the corridor]{"entity":"phrase","role":"place"}?
- intent: which_is_it
  examples: |
    - First you'd barely seen it and now it was a birthday present.
    - Those two times can't both be right.
- intent: why_lie
  examples: |
    - Why leave that out?
    - If it was only for insurance why hide it from me?
- intent: why_not
  examples: |
    - Why wouldn't you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the gifts book]{"entity":"phrase","role":"goal"} like the policy says?
    - Why not [ask]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} first?
