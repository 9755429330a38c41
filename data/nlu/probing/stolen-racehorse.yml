version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You took him, didn't you, Danny?
- intent: acknowledge
  examples: |
    - All right, I'll leave that where it is for now.
- intent: anything_else
  examples: |
    - Anything else I ought to know before I drive out there?
- intent: ask_about
  examples: |
    - Who's [Pike]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Talk me through [evening stables]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much did you [give]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} from [the bottle]{"entity":"phrase","role":"source"}?
    - What would [a horse like that]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"} without papers?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much do you [owe]{"entity":"phrase","role":"verb"} [the bookmakers]{"entity":"phrase","role":"company"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [the deposit]{"entity":"phrase","role":"subject"} is still in your pocket?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What with the deposit and the balance, how much were you [getting]{"entity":"phrase","role":"verb"} in all?
    - What do [all those payments]{"entity":"phrase","role":"subject"} [come to]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was it [the debt]{"entity":"phrase","role":"reason"}, or did you just [want]{"entity":"phrase","role":"verb"} to see the Captain's face?
    - Did you [lead]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} or [ride]{"entity":"phrase","role":"verb"} him?
    - Was it [love of the horse]{"entity":"phrase","role":"reason"} or [hatred of the owner]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [your idea]{"entity":"phrase","role":"object"} or [Devlin's]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [Devlin]{"entity":"phrase","role":"subject"} [calm]{"entity":"phrase","role":"quality"} or [rattled]{"entity":"phrase","role":"quality"} when you got there?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Did you [bank]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [blow]{"entity":"phrase","role":"verb"} it?
- intent: ask_choice
  metadata: {topic: romance}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [a fling]{"entity":"phrase","role":"object"}, or were you [in love]{"entity":"phrase","role":"quality"} with her?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [meet]{"entity":"phrase","role":"verb"} [Devlin]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: security}
  examples: |
    - How many [cameras]{"entity":"phrase","role":"asked"} [cover]{"entity":"phrase","role":"verb"} [the yard]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [horses]{"entity":"phrase","role":"asked"} are there in [the yard]{"entity":"phrase","role":"place"} altogether?
- intent: ask_doer
  examples: |
    - Who has been [feeding]{"entity":"phrase","role":"verb"} [the horse]{"entity":"phrase","role":"object"}?
    - Who [wrote]{"entity":"phrase","role":"verb"} [the note]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [knows]{"entity":"phrase","role":"verb"} [the gate code]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - It takes two to load him, so who [helped]{"entity":"phrase","role":"verb"} you?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who's your money on, then?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you to understand he was being sold?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [made]{"entity":"phrase","role":"verb"} [the introduction]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [authorise]{"entity":"phrase","role":"verb"} [a sedative]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you doing [between ten and midnight]{"entity":"phrase","role":"time"}?
    - What did [the other lads]{"entity":"phrase","role":"subject"} do [that evening]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [Mrs Vane]{"entity":"phrase","role":"subject"} [spend]{"entity":"phrase","role":"verb"} with [the horse]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How many years have you been with [the Captain]{"entity":"phrase","role":"company"}?
- intent: ask_duration
  metadata: {topic: reported}
  examples: |
    - How long did you [wait]{"entity":"phrase","role":"verb"} before ringing the police?
- intent: ask_duration
  metadata: {topic: smoking}
  examples: |
    - How long have you been [a smoker]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did [the driver]{"entity":"phrase","role":"subject"} [turn]{"entity":"phrase","role":"verb"} [the lorry]{"entity":"phrase","role":"object"} round?
    - How did you [get]{"entity":"phrase","role":"verb"} through [the bottom gate]{"entity":"phrase","role":"place"}?
    - How did you [get]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} up [the ramp]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the Captain]{"entity":"phrase","role":"subject"} [react]{"entity":"phrase","role":"verb"} to [the empty box]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [your cottage]{"entity":"phrase","role":"subject"} from [his box]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [discover]{"entity":"phrase","role":"verb"} that [the Captain]{"entity":"phrase","role":"subject"} would be [away]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How does one [find]{"entity":"phrase","role":"verb"} [a man who buys stolen thoroughbreds]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [find out]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [gone]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the stewards' inquiry]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [stop]{"entity":"phrase","role":"verb"} [the hooves]{"entity":"phrase","role":"object"} from being heard?
- intent: ask_how
  metadata: {topic: really}
  examples: |
    - How did you really [come by]{"entity":"phrase","role":"verb"} [that bruise]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you and [the Captain]{"entity":"phrase","role":"company"} [rub along]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Keep going, you're in the home straight.
- intent: ask_until
  examples: |
    - Until when were you at [the Malt Shovel]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [the farrier]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} behind?
    - What was in [the feed bucket]{"entity":"phrase","role":"place"}?
    - What did you [dye]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What would you [do]{"entity":"phrase","role":"verb"} about a head lad like you, in my place?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a head lad]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} that the other lads don't?
    - Which [horses]{"entity":"phrase","role":"asked"} are you personally [responsible]{"entity":"phrase","role":"quality"} for?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What are [your plans]{"entity":"phrase","role":"subject"}, now that racing is finished with you?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the gossip]{"entity":"phrase","role":"subject"} on [the gallops]{"entity":"phrase","role":"place"}?
    - What [stories]{"entity":"phrase","role":"asked"} have been [going round]{"entity":"phrase","role":"verb"} about [Devlin]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - What did [the man at the rails]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What do you mean, the horse "[wasn't himself]{"entity":"phrase","role":"object"}"?
    - I'm not a racing man, so what does "[stopping one]{"entity":"phrase","role":"object"}" mean?
    - "[Sort of asleep]{"entity":"phrase","role":"object"}" being what, exactly?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was on [the television]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - And what was [the result]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - Which [yards]{"entity":"phrase","role":"asked"} had you [worked]{"entity":"phrase","role":"verb"} in before this one?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [pets]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do about [the tyre marks]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What's [the drill]{"entity":"phrase","role":"subject"} when a horse leaves the yard?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What was [the money]{"entity":"phrase","role":"subject"} going to [buy]{"entity":"phrase","role":"verb"} you?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the row with Captain Lisle]{"entity":"phrase","role":"subject"} about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - So what's [the true story]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - Which [road]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [stands]{"entity":"phrase","role":"verb"} between [a million-pound horse]{"entity":"phrase","role":"object"} and the public road at night?
- intent: ask_what
  metadata: {topic: selection}
  examples: |
    - What made you [settle]{"entity":"phrase","role":"verb"} on [Pike's farm]{"entity":"phrase","role":"object"} as the hiding place?
- intent: ask_what
  metadata: {topic: shielding}
  examples: |
    - What has [Devlin]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} on you that keeps you so quiet?
- intent: ask_when
  examples: |
    - When did [Josie]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"} from [the hayloft]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} in [the tack room]{"entity":"phrase","role":"place"}?
    - What time did you [reach]{"entity":"phrase","role":"verb"} [the farm]{"entity":"phrase","role":"goal"}?
    - When did [the farrier]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [the horse]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: awareness}
  examples: |
    - When did [Josie]{"entity":"phrase","role":"subject"} [find out]{"entity":"phrase","role":"verb"} about you?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} to say yes to him?
- intent: ask_when
  metadata: {topic: introduction}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [run into]{"entity":"phrase","role":"verb"} [Devlin]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: quarrel}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [lose your temper]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where did [Devlin]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}?
    - And [after that]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"verb"} where?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [for the first three days]{"entity":"phrase","role":"time"}?
    - Where did [Pike]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"}?
    - Where was [the handover]{"entity":"phrase","role":"subject"} to be?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the horse]{"entity":"phrase","role":"subject"} [at this moment]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: future}
  examples: |
    - Where will you [go]{"entity":"phrase","role":"verb"} once you're warned off?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - Where did you [pick up]{"entity":"phrase","role":"verb"} [that piece of information]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the sedative]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: outcome}
  examples: |
    - Where did [he]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} at [Newbury]{"entity":"phrase","role":"place"}?
- intent: ask_where
  metadata: {topic: smoking}
  examples: |
    - With all that straw about, where do you [go]{"entity":"phrase","role":"verb"} for [a cigarette]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who was [the second head collar]{"entity":"phrase","role":"subject"} for?
    - Who did [Josie]{"entity":"phrase","role":"subject"} [get a lift]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: really}
  examples: |
    - Who were you actually [meeting]{"entity":"phrase","role":"verb"} in [the lay-by]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - Who is [the girlfriend]{"entity":"phrase","role":"subject"} you've been slipping off to?
- intent: ask_why
  examples: |
    - Why would [the Captain]{"entity":"phrase","role":"subject"} [move]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to [the end box]{"entity":"phrase","role":"goal"}?
    - What did you [go back]{"entity":"phrase","role":"verb"} for?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why [point the finger]{"entity":"phrase","role":"verb"} at [the farrier]{"entity":"phrase","role":"object"}, who'd done nothing to you?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [stop]{"entity":"phrase","role":"verb"} [riding]{"entity":"phrase","role":"object"} for a living?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the grey]{"entity":"phrase","role":"object"}, the one horse every child in England could recognise?
    - Why [that particular night]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - So you were [the last one]{"entity":"phrase","role":"pick"} to [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
    - So you [bolted]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} [at ten]{"entity":"phrase","role":"time"} and it was open [at five]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [led]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out yourself.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You were quite happy for [a girl of seventeen]{"entity":"phrase","role":"subject"} to [take the fall]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - So you'd [decided]{"entity":"phrase","role":"verb"} before you ever asked for the night off.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [the owner]{"entity":"phrase","role":"subject"} was [oddly cheerful]{"entity":"phrase","role":"quality"} for a woman who'd lost a fortune.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [heartbroken]{"entity":"phrase","role":"quality"} when they sold him.
    - I expect you were [pretty sore]{"entity":"phrase","role":"quality"} about that.
    - You must be [worried sick]{"entity":"phrase","role":"quality"} about him.
- intent: assert
  metadata: {topic: future}
  examples: |
    - [Your family]{"entity":"phrase","role":"subject"} will [lose]{"entity":"phrase","role":"verb"} [the cottage]{"entity":"phrase","role":"object"} now, I suppose.
- intent: assert
  metadata: {topic: informant}
  examples: |
    - You could only have [heard]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from [somebody in the house]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You [never]{"entity":"phrase","role":"negation"} [meant]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} to get hurt, I take it.
- intent: assert
  metadata: {topic: liar}
  examples: |
    - So [everybody in Lambourn]{"entity":"phrase","role":"subject"} is [a liar]{"entity":"phrase","role":"object"} except you.
- intent: assert
  metadata: {topic: past}
  examples: |
    - You were [brought up]{"entity":"phrase","role":"verb"} in [Kildare]{"entity":"phrase","role":"place"}, by the sound of you.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [left]{"entity":"phrase","role":"verb"} [your phone]{"entity":"phrase","role":"object"} at home so that it couldn't be tracked.
- intent: assert
  metadata: {topic: procedure}
  examples: |
    - So as a rule [two people]{"entity":"phrase","role":"subject"} [sign]{"entity":"phrase","role":"verb"} [the night book]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You were [furious]{"entity":"phrase","role":"quality"} with [her]{"entity":"phrase","role":"company"} for taking you off the horse.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - A man offers you five thousand to leave a gate open, and you [don't]{"entity":"phrase","role":"negation"} [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're more [scared]{"entity":"phrase","role":"quality"} of [somebody outside this room]{"entity":"phrase","role":"object"} than you are of me.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When I get [your phone records]{"entity":"phrase","role":"evidence"}, am I in for any surprises?
- intent: catch_slip
  examples: |
    - I never said he was taken in [a cattle truck]{"entity":"phrase","role":"object"}.
    - Who mentioned [a ransom]{"entity":"phrase","role":"object"}?
    - How do you know the note asked for [two hundred thousand]{"entity":"phrase","role":"object"}, when only the owner has read it?
    - You seem to know he's been [dyed]{"entity":"phrase","role":"object"}, which is more than I told you.
    - We kept [the cut fence]{"entity":"phrase","role":"object"} out of the press.
- intent: charge
  examples: |
    - I charge [Danny Keogh]{"entity":"phrase","role":"object"} with stealing the horse using [his brother's trailer]{"entity":"phrase","role":"means"}, [because he owed Devlin thirty thousand]{"entity":"phrase","role":"reason"}.
    - I'm charging you on the strength of [the syringe]{"entity":"phrase","role":"evidence"} and [the toll receipt]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [the chip shop]{"entity":"phrase","role":"object"}.
    - Ring [the vet]{"entity":"phrase","role":"company"} and see whether [the dog]{"entity":"phrase","role":"object"} was really there.
    - Have it checked, please.
    - Check with [his brother]{"entity":"phrase","role":"company"} where [the trailer]{"entity":"phrase","role":"object"} was.
- intent: cite_evidence
  examples: |
    - [A dog walker]{"entity":"phrase","role":"evidence"} saw you on [the Ridgeway]{"entity":"phrase","role":"place"} [at dawn]{"entity":"phrase","role":"time"}.
    - [The keypad]{"entity":"phrase","role":"evidence"} recorded [your code]{"entity":"phrase","role":"object"} [at 2:51]{"entity":"phrase","role":"time"}.
    - There are [grey hairs]{"entity":"phrase","role":"evidence"} all over [your brother's trailer]{"entity":"phrase","role":"place"}.
- intent: close
  examples: |
    - That will do for now, Mr Keogh.
- intent: compare
  examples: |
    - [Josie]{"entity":"phrase","role":"subject"} says you [sent]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} [at nine]{"entity":"phrase","role":"time"}.
    - [The Captain]{"entity":"phrase","role":"subject"} denies ever giving you the night off.
    - According to [the vet]{"entity":"phrase","role":"subject"}, there was [nothing wrong]{"entity":"phrase","role":"quality"} with [the dog]{"entity":"phrase","role":"object"}.
    - You say a blue lorry, [the farrier]{"entity":"phrase","role":"subject"} says [a white one]{"entity":"phrase","role":"object"}.
    - But [your brother]{"entity":"phrase","role":"subject"} told me you [borrowed]{"entity":"phrase","role":"verb"} [his trailer]{"entity":"phrase","role":"object"}.
    - [Devlin's]{"entity":"phrase","role":"subject"} version is that you [approached]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
    - Set claim [1]{"entity":"phrase","role":"number"} against claim [6]{"entity":"phrase","role":"number"}.
    - That's strange, since [Mrs Vane]{"entity":"phrase","role":"subject"} claims she [paid]{"entity":"phrase","role":"verb"} you [in cash]{"entity":"phrase","role":"means"}.
- intent: demand
  examples: |
    - Stop circling and answer me.
- intent: doubt
  examples: |
    - I wouldn't put a pound on that story each way.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Funny that [the dog]{"entity":"phrase","role":"subject"} should be at the vet's on [that night of all nights]{"entity":"phrase","role":"time"}.
    - That's the third lucky accident in five minutes.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Half a ton of horse walked under your window and you slept through it?
    - [Ninety miles]{"entity":"phrase","role":"length"} is a long way to go for a bag of chips.
    - He bites everyone but you, and yet he strolled off with [a stranger]{"entity":"phrase","role":"company"}.
    - You groom a horse [at midnight]{"entity":"phrase","role":"time"}, do you?
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You know every winner since 1990, and you can't recall who rang you?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I can tell you're fond of that animal.
- intent: explain
  examples: |
    - I'd love to hear how that works.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Your key, your shift and your cousin's lorry: what would anybody conclude?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What possible reason has [the vet]{"entity":"phrase","role":"subject"} to invent it?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How can you not remember whether you bolted it?
- intent: follow_up
  examples: |
    - No, I meant [the colt]{"entity":"phrase","role":"object"}.
    - I'm asking about [the way back]{"entity":"phrase","role":"time"}.
    - And [Mrs Vane]{"entity":"phrase","role":"object"}?
    - And [his passport]{"entity":"phrase","role":"object"}?
    - No, [the Tuesday before the race]{"entity":"phrase","role":"time"}.
- intent: hint
  examples: |
    - I could do with a tip.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you had to find that horse by Saturday, where would you look?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Any objection to my going through [your betting account]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - And if [the ransom]{"entity":"phrase","role":"subject"} hadn't been paid, what then?
    - Would you have used [the twitch]{"entity":"phrase","role":"object"} on Josie if she'd woken?
    - Supposing [he]{"entity":"phrase","role":"subject"} had broken a leg on the ramp, what would you have done?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - You only wanted to stop him being raced on a bad leg.
- intent: offer_lawyer
  examples: |
    - Do you want a solicitor before we go any further?
- intent: present_evidence
  examples: |
    - Produce [the syringe]{"entity":"phrase","role":"evidence"}.
- intent: promise
  examples: |
    - Tell me where he is and I'll see the judge hears that you helped.
- intent: quote
  examples: |
    - You said you [looked in]{"entity":"phrase","role":"verb"} on [him]{"entity":"phrase","role":"object"} [at ten]{"entity":"phrase","role":"time"}.
    - Your words were that [he]{"entity":"phrase","role":"subject"} [won't]{"entity":"phrase","role":"negation"} [load]{"entity":"phrase","role":"verb"} for anyone else.
- intent: read_item
  examples: |
    - What does [the vet's report]{"entity":"phrase","role":"evidence"} say?
- intent: remark
  examples: |
    - So there you are in [the yard]{"entity":"phrase","role":"place"}, [at three in the morning]{"entity":"phrase","role":"time"}, holding a rope.
    - [A racehorse]{"entity":"phrase","role":"subject"} is not a thing one slips into a pocket.
    - Now, about [the dog]{"entity":"phrase","role":"object"}.
    - I walked [that lane]{"entity":"phrase","role":"place"} myself this morning.
    - [The yard]{"entity":"phrase","role":"subject"} is [dark]{"entity":"phrase","role":"quality"}, the dog is away, and the Captain's in London.
    - [The hoofprints]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} at [the lane]{"entity":"phrase","role":"place"}.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - It looks, to the untrained eye, exactly like an inside job.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - We'll be pulling [the motorway cameras]{"entity":"phrase","role":"evidence"}, you know.
    - It'll take me one call to find out whether that's true.
- intent: still_story
  examples: |
    - Is that your final declaration?
- intent: summary
  examples: |
    - Let me run the course back to you, fence by fence.
- intent: verify
  examples: |
    - Did [the vet]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} into [the box]{"entity":"phrase","role":"goal"} [alone]{"entity":"phrase","role":"alone"}?
    - Did [she]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} [later]{"entity":"phrase","role":"time"}?
    - Did you [pull in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way to [the farm]{"entity":"phrase","role":"goal"}?
    - Have you [been in touch]{"entity":"phrase","role":"verb"} with [Josie]{"entity":"phrase","role":"company"} [since]{"entity":"phrase","role":"time"}?
    - Did [the milkman]{"entity":"phrase","role":"subject"} [spot]{"entity":"phrase","role":"verb"} you?
    - Wasn't [the top door]{"entity":"phrase","role":"subject"} [bolted]{"entity":"phrase","role":"quality"}?
    - Didn't [he]{"entity":"phrase","role":"subject"} [kick]{"entity":"phrase","role":"verb"} on [the ramp]{"entity":"phrase","role":"place"}?
    - Haven't you [got]{"entity":"phrase","role":"verb"} [a cousin]{"entity":"phrase","role":"object"} near [Pike's farm]{"entity":"phrase","role":"place"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [taken]{"entity":"phrase","role":"verb"} from [the tack room]{"entity":"phrase","role":"source"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [deliver]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [that afternoon]{"entity":"phrase","role":"time"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [get broken]{"entity":"phrase","role":"verb"}?
    - Is [he]{"entity":"phrase","role":"subject"} still [alive]{"entity":"phrase","role":"quality"}?
    - Did [Devlin]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} and look at him?
    - Did you [ride out]{"entity":"phrase","role":"verb"} as usual [the next morning]{"entity":"phrase","role":"time"}?
    - Wasn't [he]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} [a rug]{"entity":"phrase","role":"object"}?
    - Wouldn't [the other horses]{"entity":"phrase","role":"subject"} have [made]{"entity":"phrase","role":"verb"} [a racket]{"entity":"phrase","role":"object"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [put]{"entity":"phrase","role":"verb"} in [his water]{"entity":"phrase","role":"place"}?
    - Has [anyone]{"entity":"phrase","role":"subject"} [mucked out]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [give]{"entity":"phrase","role":"verb"} [a horse]{"entity":"phrase","role":"company"} [an injection]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Do you think I ought to be [looking]{"entity":"phrase","role":"verb"} at [the owner]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You realise what that looks like?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [the driver]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} which horse he was carrying?
    - Is [Mrs Vane]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"} that you bet?
    - Does [the vet]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [Devlin]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Did it trouble you to [let]{"entity":"phrase","role":"verb"} [Josie]{"entity":"phrase","role":"object"} be sacked for it?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Are you [licensed]{"entity":"phrase","role":"quality"} to drive [a horsebox]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're [positive]{"entity":"phrase","role":"quality"} it was bolted?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - And you [backed]{"entity":"phrase","role":"verb"} [the second favourite]{"entity":"phrase","role":"object"} that morning by pure chance?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Will [anyone at the chip shop]{"entity":"phrase","role":"subject"} [remember]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Can we [take a look]{"entity":"phrase","role":"verb"} inside [the horsebox]{"entity":"phrase","role":"place"}?
    - Would you be willing to [give]{"entity":"phrase","role":"verb"} [a DNA sample]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [this]{"entity":"phrase","role":"subject"} all [settled]{"entity":"phrase","role":"quality"} [before Ascot]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Had [Josie]{"entity":"phrase","role":"subject"} been [acting]{"entity":"phrase","role":"verb"} [strangely]{"entity":"phrase","role":"quality"} [that week]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Does [the last look round]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"} to you?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Do [people]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} the Captain is broke?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"} open [deliberately]{"entity":"phrase","role":"quality"}?
    - Was [the horse]{"entity":"phrase","role":"subject"} ever meant to [come back]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the horse]{"entity":"phrase","role":"subject"} was [uninsured]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Is [Josie]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"} to me, then?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - When you say "[looked after]{"entity":"phrase","role":"object"}", are we talking about a bribe?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - Has [it]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} to you now, all of a sudden?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [the bet]{"entity":"phrase","role":"subject"} [come off]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you [serve]{"entity":"phrase","role":"verb"} [your apprenticeship]{"entity":"phrase","role":"object"} in [Ireland]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is [that lurcher in the yard]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"}?
    - Are you [a dog man]{"entity":"phrase","role":"object"}, Mr Keogh?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} [after midnight]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [change]{"entity":"phrase","role":"verb"} [the number plates]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Have you [gambled]{"entity":"phrase","role":"verb"} [your share]{"entity":"phrase","role":"object"} away already?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Do you [bear]{"entity":"phrase","role":"verb"} [the owner]{"entity":"phrase","role":"company"} [a grudge]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you been in [trouble with the police]{"entity":"phrase","role":"object"} before?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Are you [ashamed]{"entity":"phrase","role":"quality"} of it?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [mention]{"entity":"phrase","role":"verb"} [the stranger]{"entity":"phrase","role":"object"} to [the Captain]{"entity":"phrase","role":"company"}?
    - Did you [shout]{"entity":"phrase","role":"verb"} for [anyone]{"entity":"phrase","role":"company"} when you found the box empty?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you and [the trainer's daughter]{"entity":"phrase","role":"company"} [an item]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Are [the boxes]{"entity":"phrase","role":"subject"} [fitted]{"entity":"phrase","role":"verb"} with [alarms]{"entity":"phrase","role":"object"}?
    - Is [the bottom gate]{"entity":"phrase","role":"subject"} [padlocked]{"entity":"phrase","role":"quality"} [at night]{"entity":"phrase","role":"time"}, as a rule?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [choose]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [because he'd follow you anywhere]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [taking the rap]{"entity":"phrase","role":"verb"} for [your brother]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Does [anyone in the yard]{"entity":"phrase","role":"subject"} [smoke]{"entity":"phrase","role":"verb"} [menthols]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [an engine]{"entity":"phrase","role":"object"} [in the night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [anything]{"entity":"phrase","role":"subject"} [odd]{"entity":"phrase","role":"quality"} about [evening stables]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was there [a moon]{"entity":"phrase","role":"subject"}?
- intent: which_is_it
  examples: |
    - Earlier you heard nothing, and now you heard a lorry, so which is it to be?
- intent: why_lie
  examples: |
    - Why did you tell me you'd never heard of [Devlin]{"entity":"phrase","role":"object"}?
- intent: why_not
  examples: |
    - Why didn't you [follow]{"entity":"phrase","role":"verb"} [the lorry]{"entity":"phrase","role":"object"}?
