version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - Did you kill Edwin Lovell?
- intent: ask_about
  examples: |
    - Who is [Mr Sayle]{"entity":"phrase","role":"object"}?
    - What [valuation]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me what [your work there]{"entity":"phrase","role":"object"} involves.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Can you describe [this customer]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me a bit about [your childhood]{"entity":"phrase","role":"object"}.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Let's have the true version of [Thursday night]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - What's [a clock like that]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: awareness}
  examples: |
    - How much does [your husband]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What does [it]{"entity":"phrase","role":"subject"} all [add up]{"entity":"phrase","role":"verb"} to?
- intent: ask_choice
  examples: |
    - Was [this]{"entity":"phrase","role":"subject"} about [the will]{"entity":"phrase","role":"reason"} or [the fakes]{"entity":"phrase","role":"reason"}?
    - [Greed]{"entity":"phrase","role":"reason"} or [fear]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: informant}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you himself or did you [read]{"entity":"phrase","role":"verb"} [the letter]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [an accident]{"entity":"phrase","role":"object"} or did you [want]{"entity":"phrase","role":"verb"} him to fall?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - By [late]{"entity":"phrase","role":"object"} do you mean [nine]{"entity":"phrase","role":"time"} or [midnight]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: pets}
  examples: |
    - Are you [a cat person]{"entity":"phrase","role":"object"} or [a dog person]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: procedure}
  examples: |
    - Are [the takings]{"entity":"phrase","role":"subject"} meant to go in [the safe]{"entity":"phrase","role":"goal"} or to [the bank]{"entity":"phrase","role":"goal"}?
- intent: ask_choice
  metadata: {topic: proceeds}
  examples: |
    - Did you [save]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [fakes]{"entity":"phrase","role":"asked"} did you [sell]{"entity":"phrase","role":"verb"}, all told?
- intent: ask_doer
  examples: |
    - No, I mean who [found]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - Who [bought]{"entity":"phrase","role":"verb"} [the bureau]{"entity":"phrase","role":"object"} at [the auction]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Which of you [thought]{"entity":"phrase","role":"verb"} of [it]{"entity":"phrase","role":"object"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - Who's going to [look after]{"entity":"phrase","role":"verb"} [your mother]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [stands to gain]{"entity":"phrase","role":"verb"} from [his death]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [approve]{"entity":"phrase","role":"verb"} [a discount]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [Priya]{"entity":"phrase","role":"subject"} do [then]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long did [the valuer]{"entity":"phrase","role":"subject"} [stay]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - How long have you [had]{"entity":"phrase","role":"verb"} [your spaniel]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How far back do you and [Edwin]{"entity":"phrase","role":"company"} go?
- intent: ask_how
  examples: |
    - How did you [get back in]{"entity":"phrase","role":"verb"}?
    - How did you [move]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [by yourself]{"entity":"phrase","role":"alone"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [saw]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"} lying there?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} was [selling up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - how did you [come across]{"entity":"phrase","role":"verb"} [a forger]{"entity":"phrase","role":"object"} in the first place
- intent: ask_how
  metadata: {topic: meaning}
  examples: |
    - [Difficult]{"entity":"phrase","role":"object"} in what sense?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - And how did [the conversation]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did [the customer]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [a sale]{"entity":"phrase","role":"subject"} normally get [recorded]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the yard door]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"} [at night]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How clearly could you [see]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} from [the bus stop]{"entity":"phrase","role":"source"}?
- intent: ask_more
  examples: |
    - And then what?
- intent: ask_until
  examples: |
    - Until when were you at [the pub]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [his wife]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} from [the desk]{"entity":"phrase","role":"source"}?
    - What was inside [the bureau]{"entity":"phrase","role":"place"}?
    - what did [the letter]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did you two [talk]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What have you been [told]{"entity":"phrase","role":"verb"} about [how he died]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What sort of [mood]{"entity":"phrase","role":"asked"} was [he]{"entity":"phrase","role":"subject"} in [at closing time]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What did [Mr Lovell]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} you doing in [the shop]{"entity":"phrase","role":"place"} day to day?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the candlestick]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} for supper?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [happens]{"entity":"phrase","role":"verb"} to you [now the shop's shut]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are [the other dealers]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What's [he had it coming]{"entity":"phrase","role":"object"} supposed to mean?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was on [the radio]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [came]{"entity":"phrase","role":"verb"} of [the court case]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} to cover your tracks?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What were you going to [do]{"entity":"phrase","role":"verb"} with [the inheritance]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What should [happen]{"entity":"phrase","role":"verb"} to [whoever did this]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What actually [happened]{"entity":"phrase","role":"verb"} in [that back room]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - Which [brand]{"entity":"phrase","role":"asked"} do you [smoke]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - What time did [the customer]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"} again?
    - When was the [last]{"entity":"phrase","role":"pick"} time you [went]{"entity":"phrase","role":"verb"} down to [the cellar]{"entity":"phrase","role":"goal"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [handle]{"entity":"phrase","role":"verb"} [the candlestick]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - At what point did you [decide]{"entity":"phrase","role":"verb"} he had to die?
- intent: ask_when
  metadata: {topic: quarrel}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [argue]{"entity":"phrase","role":"verb"} with [Edwin]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you [call]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Which way did [Julian]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
    - Then where did you [go]{"entity":"phrase","role":"verb"}?
    - Where did you [drive]{"entity":"phrase","role":"verb"} to [after]{"entity":"phrase","role":"time"} you [shut]{"entity":"phrase","role":"anchor_verb"} [the shop]{"entity":"phrase","role":"anchor"}?
    - Where had you been [keeping]{"entity":"phrase","role":"verb"} [the real ones]{"entity":"phrase","role":"object"}?
    - Where did you [leave]{"entity":"phrase","role":"verb"} [your coat]{"entity":"phrase","role":"object"}?
    - Where was [he]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Whereabouts do you [live]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: informant}
  examples: |
    - where did you [hear]{"entity":"phrase","role":"verb"} about [the new will]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you and [Edwin]{"entity":"phrase","role":"company"} [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [that clock]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [work]{"entity":"phrase","role":"verb"} [before the antiques trade]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - Who was [the second cup]{"entity":"phrase","role":"subject"} for?
    - Who were you [waiting]{"entity":"phrase","role":"verb"} for?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Who should I be [talking]{"entity":"phrase","role":"verb"} to?
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - Who was [his wife]{"entity":"phrase","role":"subject"} [having an affair]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you trying to [protect]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why was [he]{"entity":"phrase","role":"subject"} [going]{"entity":"phrase","role":"verb"} down to [the cellar]{"entity":"phrase","role":"goal"}?
    - Let me put it another way, what did you [go back]{"entity":"phrase","role":"verb"} for?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why did you [let]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"object"} arrest his widow?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why were you so [angry]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - And the real reason you [went back]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the candlestick]{"entity":"phrase","role":"object"}, with a wall full of swords?
    - why [that evening]{"entity":"phrase","role":"time"} and not some other
    - Why [do]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the shop]{"entity":"phrase","role":"place"} rather than at [his house]{"entity":"phrase","role":"excluded"}?
- intent: assert
  examples: |
    - So you were the [last]{"entity":"phrase","role":"pick"} person to [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [alive]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [pushed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} down [those stairs]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You were happy for [the delivery boy]{"entity":"phrase","role":"object"} to carry the can.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [Julian]{"entity":"phrase","role":"subject"} wasn't his usual self.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [furious]{"entity":"phrase","role":"quality"}, after twenty years.
    - That must have [come]{"entity":"phrase","role":"verb"} as [a shock]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: hearsay}
  examples: |
    - There must have been [rumours]{"entity":"phrase","role":"object"} on a street that small.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [meant]{"entity":"phrase","role":"verb"} to hurt [him]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: past}
  examples: |
    - You used to be [a nurse]{"entity":"phrase","role":"object"}, I believe.
- intent: assert
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - You [broke]{"entity":"phrase","role":"verb"} [the window]{"entity":"phrase","role":"object"} [to make it look like a burglary]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - There was [bad feeling]{"entity":"phrase","role":"object"} between [him]{"entity":"phrase","role":"subject"} and [his nephew]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You were [in love]{"entity":"phrase","role":"quality"} with [him]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: security}
  examples: |
    - So there's [no CCTV]{"entity":"phrase","role":"object"} in [the back room]{"entity":"phrase","role":"place"} at all.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [taking the rap]{"entity":"phrase","role":"verb"} for [your son]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [roll]{"entity":"phrase","role":"verb"} [your own cigarettes]{"entity":"phrase","role":"object"}, don't you?
- intent: assert
  metadata: {topic: total}
  examples: |
    - So that's [thirty thousand]{"entity":"phrase","role":"object"} overall.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - I'm going to pull [your phone records]{"entity":"phrase","role":"evidence"}, so think carefully.
    - We'll find out if that isn't true.
    - Is the search of your house going to give me any surprises?
- intent: catch_slip
  examples: |
    - Who said he was [hit]{"entity":"phrase","role":"object"}?
    - I never told you he was found in [the cellar]{"entity":"phrase","role":"object"}.
    - Interesting, because I hadn't mentioned [a candlestick]{"entity":"phrase","role":"object"}.
    - How could you know about [the broken glasses]{"entity":"phrase","role":"object"} if you weren't there?
    - That detail wasn't in the papers.
- intent: charge
  examples: |
    - I'm charging [Helen Garrod]{"entity":"phrase","role":"object"} with murdering him with [the candlestick]{"entity":"phrase","role":"means"} because [he'd found out about the fakes]{"entity":"phrase","role":"reason"}.
    - Arrest [Julian]{"entity":"phrase","role":"object"} for the murder, on the evidence of [the bloodstained cuff]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [her story about the quiz]{"entity":"phrase","role":"object"}.
    - please check that
    - Ask [the bus company]{"entity":"phrase","role":"company"} whether [that]{"entity":"phrase","role":"object"} is true.
    - Get someone to check [the dentist appointment]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [A neighbour]{"entity":"phrase","role":"evidence"} saw you in [the yard]{"entity":"phrase","role":"place"} [at ten]{"entity":"phrase","role":"time"}.
    - So how did [his blood]{"entity":"phrase","role":"evidence"} get on [your sleeve]{"entity":"phrase","role":"place"}?
    - [The till roll]{"entity":"phrase","role":"evidence"} shows a sale [at 7:12]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Julian]{"entity":"phrase","role":"subject"} reckons you were still in [the shop]{"entity":"phrase","role":"place"} [at seven]{"entity":"phrase","role":"time"}.
    - [His wife]{"entity":"phrase","role":"subject"} tells a different story.
    - But [Mr Sayle]{"entity":"phrase","role":"subject"} said you [brought]{"entity":"phrase","role":"verb"} him [the clock]{"entity":"phrase","role":"object"} yourself.
    - You say [six]{"entity":"phrase","role":"time"}, [Priya]{"entity":"phrase","role":"subject"} says [half past seven]{"entity":"phrase","role":"time"}.
    - That doesn't match what [your husband]{"entity":"phrase","role":"subject"} said.
    - put [5]{"entity":"phrase","role":"number"} next to [9]{"entity":"phrase","role":"number"}
    - Then why does [Priya]{"entity":"phrase","role":"subject"} say you [had]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}?
    - going by [the nephew]{"entity":"phrase","role":"subject"}, you [never]{"entity":"phrase","role":"negation"} [turned up]{"entity":"phrase","role":"verb"} at [the quiz]{"entity":"phrase","role":"place"}
- intent: doubt
  examples: |
    - I don't think that's the whole truth.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - Last to see him and first in the will, you know how that sounds.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - The one night you stay late is the night he dies.
    - quite a coincidence, that
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Who does a stocktake [at eleven at night]{"entity":"phrase","role":"time"}?
    - A grandfather clock falls over and you don't hear it?
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So everyone's lying except you.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Surely you'd remember the last thing he said to you.
    - Your memory's got very patchy all of a sudden.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Do you realise how suspicious that seems?
    - What am I supposed to think, Mrs Garrod?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Isn't it strange it happened the day before the valuer was due?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Isn't that a long way to go for a pint of milk?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What would Julian gain by inventing that?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How can you not know whether you locked up?
- intent: follow_up
  examples: |
    - No, I'm asking about [Wednesday]{"entity":"phrase","role":"time"}.
    - I mean [the back door]{"entity":"phrase","role":"object"}, not [the front]{"entity":"phrase","role":"excluded"}.
    - and [his wife]{"entity":"phrase","role":"subject"}?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you do if this was your case?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Any objection to [a DNA swab]{"entity":"phrase","role":"object"}?
    - May we take [that coat]{"entity":"phrase","role":"object"} away for testing?
    - is it alright if we search [your car]{"entity":"phrase","role":"object"}
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if a customer had come in?
    - Would he be alive if he'd said sorry?
    - Suppose he'd got up again, what would you have done?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - After the way he treated you, anyone might have snapped.
- intent: offer_comfort
  examples: |
    - Do you need a minute, or some water?
- intent: quote
  examples: |
    - You said [the cellar]{"entity":"phrase","role":"subject"} was always [locked]{"entity":"phrase","role":"quality"}.
- intent: remark
  examples: |
    - So it's [closing time]{"entity":"phrase","role":"time"} and [the blinds]{"entity":"phrase","role":"subject"} are [down]{"entity":"phrase","role":"quality"}.
    - I want to come back to [the ledger]{"entity":"phrase","role":"object"}.
    - [He]{"entity":"phrase","role":"subject"} was [found]{"entity":"phrase","role":"verb"} at [the foot of the stairs]{"entity":"phrase","role":"place"}.
    - Now, [the nephew]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - Did [Edwin]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} behind you?
    - Did [he]{"entity":"phrase","role":"subject"} [fight back]{"entity":"phrase","role":"verb"}?
    - Did you [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} between the shop and the pub?
    - You [went]{"entity":"phrase","role":"verb"} straight [there]{"entity":"phrase","role":"goal"}?
    - Have you [seen]{"entity":"phrase","role":"verb"} [his widow]{"entity":"phrase","role":"object"} [since he died]{"entity":"phrase","role":"time"}?
    - Have you [been back]{"entity":"phrase","role":"verb"} to [the shop]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - Did [he]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you come in?
    - Did [he]{"entity":"phrase","role":"subject"} [hear]{"entity":"phrase","role":"verb"} you on [the stairs]{"entity":"phrase","role":"place"}?
    - Wasn't [the shop]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}?
    - Didn't you [have]{"entity":"phrase","role":"verb"} [a bus]{"entity":"phrase","role":"object"} to catch?
    - Weren't [the lights]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}?
    - Hadn't [he]{"entity":"phrase","role":"subject"} already [paid]{"entity":"phrase","role":"verb"} you?
    - Was [anything]{"entity":"phrase","role":"subject"} [taken]{"entity":"phrase","role":"verb"} from [the till]{"entity":"phrase","role":"source"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [knocked over]{"entity":"phrase","role":"verb"}?
    - Was [anyone]{"entity":"phrase","role":"subject"} [waiting]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"place"}?
    - Did [anybody]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the door]{"entity":"phrase","role":"goal"}?
    - Was [he]{"entity":"phrase","role":"subject"} still [breathing]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: advice}
  examples: |
    - Do you think I ought to [look into]{"entity":"phrase","role":"verb"} [the nephew]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Had [Edwin]{"entity":"phrase","role":"subject"} [worked out]{"entity":"phrase","role":"verb"} that [the clocks]{"entity":"phrase","role":"subject"} were [fakes]{"entity":"phrase","role":"quality"}?
    - Does [Julian]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [Mr Sayle]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you have [let]{"entity":"phrase","role":"verb"} [Julian]{"entity":"phrase","role":"object"} go to prison?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you quite sure it was [six]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [spur of the moment]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Had [he]{"entity":"phrase","role":"subject"} [seemed]{"entity":"phrase","role":"verb"} [worried]{"entity":"phrase","role":"quality"} [lately]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Were you [responsible]{"entity":"phrase","role":"quality"} for [the books]{"entity":"phrase","role":"object"} as well?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [children]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [stay]{"entity":"phrase","role":"verb"} in [the trade]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} usually [stay]{"entity":"phrase","role":"verb"} [after closing]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a bad heart]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Heard [any gossip]{"entity":"phrase","role":"object"} about [him]{"entity":"phrase","role":"object"}?
    - Do [people]{"entity":"phrase","role":"subject"} [talk]{"entity":"phrase","role":"verb"} about [his marriage]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - Do you [collect]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} yourself?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Were you trying to [kill]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [the auctioneer]{"entity":"phrase","role":"subject"} [introduce]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [changed]{"entity":"phrase","role":"verb"} [his will]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Are you calling [his widow]{"entity":"phrase","role":"object"} a liar?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [any enemies in the trade]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [your quiz team]{"entity":"phrase","role":"subject"} [win]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - any [animals]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wash]{"entity":"phrase","role":"verb"} [your prints]{"entity":"phrase","role":"object"} off [it]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is there [any of the money]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you two [have words]{"entity":"phrase","role":"verb"} [that afternoon]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [ring]{"entity":"phrase","role":"verb"} for [an ambulance]{"entity":"phrase","role":"object"}?
    - Have you [told]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"company"} what you did?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you and [Edwin]{"entity":"phrase","role":"company"} more than friends?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Does [the shop]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a burglar alarm]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is [someone]{"entity":"phrase","role":"subject"} [frightening]{"entity":"phrase","role":"verb"} you into silence?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you still [smoke]{"entity":"phrase","role":"verb"}, Mrs Garrod?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did you [smell]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} in [the shop]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [raining]{"entity":"phrase","role":"verb"} by [then]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - Earlier he was alive when you left, now you never saw him, which is it?
- intent: why_lie
  examples: |
    - Why pretend you'd gone home?
- intent: why_not
  examples: |
    - Why didn't you [walk away]{"entity":"phrase","role":"verb"}?
