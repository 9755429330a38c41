version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was you who switched them, Monsieur Ferrand.
- intent: acknowledge
  examples: |
    - I see, or I'm beginning to.
- intent: ask_about
  examples: |
    - What [private client]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me about [the disagreement with his son]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Describe [the dinner]{"entity":"phrase","role":"object"}, course by course.
- intent: ask_amount
  examples: |
    - What is [a real one]{"entity":"phrase","role":"subject"} [worth]{"entity":"phrase","role":"quality"}?
    - What did [the last case]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: awareness}
  examples: |
    - How much has [Celeste]{"entity":"phrase","role":"subject"} [worked out]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: drink}
  examples: |
    - How much do you [drink]{"entity":"phrase","role":"verb"} yourself?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What do you [earn]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [it]{"entity":"phrase","role":"subject"} could you still [repay]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What did [the whole enterprise]{"entity":"phrase","role":"subject"} [bring in]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was it [avarice]{"entity":"phrase","role":"reason"} or [contempt]{"entity":"phrase","role":"reason"}?
    - Did you [work]{"entity":"phrase","role":"verb"} [by day]{"entity":"phrase","role":"time"} or [by night]{"entity":"phrase","role":"time"}?
    - Was it [to punish him]{"entity":"phrase","role":"reason"}, or [to see whether you could]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was [the first bottle]{"entity":"phrase","role":"subject"} [a whim]{"entity":"phrase","role":"object"} or [a trial run]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Do you [do]{"entity":"phrase","role":"verb"} [the buying]{"entity":"phrase","role":"object"} as well, or only [the pouring]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: romance}
  examples: |
    - Is [Celeste]{"entity":"phrase","role":"subject"} [a business partner]{"entity":"phrase","role":"object"}, or is it [a love affair]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did you [fly]{"entity":"phrase","role":"verb"} to [Geneva]{"entity":"phrase","role":"goal"} or [drive]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  examples: |
    - How many [glasses]{"entity":"phrase","role":"asked"} did you [lay]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - How many [people]{"entity":"phrase","role":"asked"} were at [table]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - How many [dogs]{"entity":"phrase","role":"asked"} does [Sir Hugo]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [bottles]{"entity":"phrase","role":"asked"} did you [swap]{"entity":"phrase","role":"verb"} in all?
- intent: ask_doer
  examples: |
    - Who [decanted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Who [signed]{"entity":"phrase","role":"verb"} for [the March delivery]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [has]{"entity":"phrase","role":"verb"} [a key to the inner cellar]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Whom do you [suspect]{"entity":"phrase","role":"verb"}, then?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Was it Celeste who [dreamt]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up, or who?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [warned]{"entity":"phrase","role":"verb"} you that [a valuer]{"entity":"phrase","role":"subject"} was [coming]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [brought]{"entity":"phrase","role":"verb"} you to [Sir Hugo's notice]{"entity":"phrase","role":"goal"} originally?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [won]{"entity":"phrase","role":"verb"} [the blind tasting]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who [countersigns]{"entity":"phrase","role":"verb"} [the stocktake]{"entity":"phrase","role":"object"} as a rule?
- intent: ask_doer
  metadata: {topic: smoking}
  examples: |
    - Who in [the house]{"entity":"phrase","role":"place"} [smokes]{"entity":"phrase","role":"verb"} [Gauloises]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [Lady Carne]{"entity":"phrase","role":"subject"} do [after the guests left]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long does [one bottle]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you?
    - How long did [the valuer]{"entity":"phrase","role":"subject"} [spend]{"entity":"phrase","role":"verb"} among [the racks]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [the cases]{"entity":"phrase","role":"object"} out of [the house]{"entity":"phrase","role":"source"}?
    - How did [the printer]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to you?
    - How does one [get]{"entity":"phrase","role":"verb"} [a capsule]{"entity":"phrase","role":"object"} back on?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Sir Hugo]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} when he tasted it?
    - How has [the butler]{"entity":"phrase","role":"subject"} been with you lately?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did it [feel]{"entity":"phrase","role":"verb"}, hearing him praise it?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [lost]{"entity":"phrase","role":"verb"} [his sense of smell]{"entity":"phrase","role":"object"}?
    - How do you come to [know]{"entity":"phrase","role":"verb"} what's in [his will]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [the auctioneer]{"entity":"phrase","role":"company"} [become friendly]{"entity":"phrase","role":"verb"}?
    - How did you [track down]{"entity":"phrase","role":"verb"} [a printer who'd do the labels]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the dinner]{"entity":"phrase","role":"subject"} [go off]{"entity":"phrase","role":"verb"} in the end?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [disguise]{"entity":"phrase","role":"verb"} [the fact that they'd been opened]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [a bottle]{"entity":"phrase","role":"subject"} properly [booked out]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How well is [the cellar]{"entity":"phrase","role":"subject"} [locked up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - How did you [decide]{"entity":"phrase","role":"verb"} which bins were safe?
- intent: ask_more
  examples: |
    - Do continue, I'm learning a great deal.
- intent: ask_until
  examples: |
    - How late did you [remain]{"entity":"phrase","role":"verb"} in [the pantry]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - Which [bottle]{"entity":"phrase","role":"asked"} did [the valuer]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} for?
    - What was in [the demijohn]{"entity":"phrase","role":"place"}?
    - What did you [fill]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} with?
    - What did [the son]{"entity":"phrase","role":"subject"} [carry]{"entity":"phrase","role":"verb"} out to [his car]{"entity":"phrase","role":"goal"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What should I be [looking]{"entity":"phrase","role":"verb"} for, would you say?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [a cellarman]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} when nobody is thirsty?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What has [become]{"entity":"phrase","role":"verb"} of [the genuine bottles]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What was [served]{"entity":"phrase","role":"verb"} with [the claret]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [future]{"entity":"phrase","role":"asked"} is there for [a sommelier with a conviction]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do they [say]{"entity":"phrase","role":"verb"} in [the trade]{"entity":"phrase","role":"place"} about [that auction house]{"entity":"phrase","role":"object"}?
    - What [rumours]{"entity":"phrase","role":"asked"} have [reached]{"entity":"phrase","role":"verb"} you?
    - What's [his reputation]{"entity":"phrase","role":"subject"} in [the county]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - You say the wine was "[tired]{"entity":"phrase","role":"object"}", by which you mean what?
    - What is "[ullage]{"entity":"phrase","role":"object"}", for those of us who drink beer?
    - What are you getting at with "[ask his son]{"entity":"phrase","role":"object"}"?
    - What do you mean, it was "[wasted on him]{"entity":"phrase","role":"object"}"?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - Under what [name]{"entity":"phrase","role":"asked"} did you [consign]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What do you [think]{"entity":"phrase","role":"verb"} of [Sir Hugo's palate]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} in [the years after your father's bankruptcy]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do to [keep]{"entity":"phrase","role":"verb"} [your name]{"entity":"phrase","role":"object"} off the paperwork?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What is meant to [happen]{"entity":"phrase","role":"verb"} to [the empties]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What have you [done]{"entity":"phrase","role":"verb"} with [the profits]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What have you [got]{"entity":"phrase","role":"verb"} against [the butler]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was really in [those crates]{"entity":"phrase","role":"place"}?
    - That was a charming story, but what actually [went on]{"entity":"phrase","role":"verb"} [down there]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When did [the son]{"entity":"phrase","role":"subject"} [come up]{"entity":"phrase","role":"verb"} from [the cellar]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} in [the inner cellar]{"entity":"phrase","role":"place"}?
    - When did [the butler]{"entity":"phrase","role":"subject"} [go down]{"entity":"phrase","role":"verb"} for the port?
    - When did you [open]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} he didn't deserve it?
- intent: ask_where
  examples: |
    - Where did [the carrier]{"entity":"phrase","role":"subject"} [unload]{"entity":"phrase","role":"verb"}?
    - Where did you [take]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [next]{"entity":"phrase","role":"time"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the labels]{"entity":"phrase","role":"object"}?
    - Where does [Sir Hugo]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [his glasses]{"entity":"phrase","role":"object"} when he dines?
    - Where did you [do]{"entity":"phrase","role":"verb"} [the refilling]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [obtain]{"entity":"phrase","role":"verb"} [the old paper]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [train]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where did you [invest]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Whom did [the auctioneer]{"entity":"phrase","role":"subject"} [sell]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} to?
    - Who was [the case in your boot]{"entity":"phrase","role":"subject"} for?
    - Whom did you [deal]{"entity":"phrase","role":"verb"} with at [the auction house]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Whose name are you so anxious to [keep out]{"entity":"phrase","role":"verb"} of this?
- intent: ask_why
  examples: |
    - Why did [Lady Carne]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"source"}?
    - Why did you [keep]{"entity":"phrase","role":"verb"} [one bottle]{"entity":"phrase","role":"object"} back?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - One doesn't leave [the Savoy]{"entity":"phrase","role":"source"} for Shropshire without a reason, so what was it?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - And the true reason for [the trip to Geneva]{"entity":"phrase","role":"object"} was what?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the Pétrus]{"entity":"phrase","role":"object"} and not [the Lafite]{"entity":"phrase","role":"excluded"}?
    - Why sell in [Geneva]{"entity":"phrase","role":"place"} rather than [London]{"entity":"phrase","role":"excluded"}?
    - Why begin with [the '82]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you [took]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} out [two at a time]{"entity":"phrase","role":"quality"}, under your coat.
    - So [the bottles]{"entity":"phrase","role":"subject"} were [genuine]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}.
    - Then [the swap]{"entity":"phrase","role":"subject"} [happened]{"entity":"phrase","role":"verb"} in [this house]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [sold]{"entity":"phrase","role":"verb"} [his wine]{"entity":"phrase","role":"object"} and [served]{"entity":"phrase","role":"verb"} him plonk.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [dropped hints]{"entity":"phrase","role":"verb"} about [the son]{"entity":"phrase","role":"object"} and let his father disinherit him.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So you [order]{"entity":"phrase","role":"verb"} it, you [store]{"entity":"phrase","role":"verb"} it and you [count]{"entity":"phrase","role":"verb"} it, and that's the job.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - It must have [galled]{"entity":"phrase","role":"verb"} you to watch him put ice in it.
    - You must have been [sweating]{"entity":"phrase","role":"verb"} when the valuer raised his glass.
    - You must be rather [proud]{"entity":"phrase","role":"quality"} of the workmanship.
- intent: assert
  metadata: {topic: intent}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} perfectly well what you were pouring.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You even [put]{"entity":"phrase","role":"verb"} [the dust]{"entity":"phrase","role":"object"} back so they'd look undisturbed.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You knew it was wrong from the first sniff, and you [said]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"} to anyone.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - [The woman in Beaune]{"entity":"phrase","role":"subject"} is [your mistress]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: security}
  examples: |
    - So [half a million in claret]{"entity":"phrase","role":"subject"} is [guarded]{"entity":"phrase","role":"verb"} by [one bolt]{"entity":"phrase","role":"means"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [afraid]{"entity":"phrase","role":"quality"} of [the people in Geneva]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - You [enjoy]{"entity":"phrase","role":"verb"} [the occasional cigar]{"entity":"phrase","role":"object"}, I think.
- intent: assert
  metadata: {topic: total}
  examples: |
    - That [makes]{"entity":"phrase","role":"verb"} [eleven cases]{"entity":"phrase","role":"object"} altogether, by my arithmetic.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - If I write to [the Swiss customs]{"entity":"phrase","role":"evidence"}, shall I learn anything new?
- intent: catch_slip
  examples: |
    - I never said they'd been refilled with [Chilean]{"entity":"phrase","role":"object"}.
    - How did you know it was [bin nineteen]{"entity":"phrase","role":"object"}, when I've only said "some bottles"?
    - Who mentioned [Geneva]{"entity":"phrase","role":"object"}?
    - The valuer told no one but me about [the glue]{"entity":"phrase","role":"object"}.
    - You're very well informed about [corks]{"entity":"phrase","role":"object"} I haven't shown you.
- intent: charge
  examples: |
    - I charge [Luc Ferrand]{"entity":"phrase","role":"object"} with swapping the wine using [forged labels]{"entity":"phrase","role":"means"}, [in order to buy back his father's vineyard]{"entity":"phrase","role":"reason"}.
    - Charge [Ferrand]{"entity":"phrase","role":"object"} with fraud, based on [the consignment note]{"entity":"phrase","role":"evidence"} and [the corking machine]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check [the aunt in Lausanne]{"entity":"phrase","role":"object"}.
    - Get [the merchant]{"entity":"phrase","role":"company"} to confirm [that delivery]{"entity":"phrase","role":"object"}.
    - Find out from [the hotel]{"entity":"phrase","role":"company"} whether he stayed there.
    - I'll have that one checked, please.
- intent: cite_evidence
  examples: |
    - [The ferry manifest]{"entity":"phrase","role":"evidence"} lists [your car]{"entity":"phrase","role":"object"} [on the ninth]{"entity":"phrase","role":"time"}.
    - [A gardener]{"entity":"phrase","role":"evidence"} saw you at [the hatch]{"entity":"phrase","role":"place"} with [a crate]{"entity":"phrase","role":"object"}.
    - [Your thumbprint]{"entity":"phrase","role":"evidence"} is on the back of [the label]{"entity":"phrase","role":"place"}.
- intent: compare
  examples: |
    - [Sir Hugo]{"entity":"phrase","role":"subject"} says [nobody but you]{"entity":"phrase","role":"object"} has been down there in years.
    - [The cook]{"entity":"phrase","role":"subject"} tells me you [asked]{"entity":"phrase","role":"verb"} her to save [the empties]{"entity":"phrase","role":"object"}.
    - You say six cases, and [the merchant]{"entity":"phrase","role":"subject"} says [twelve]{"entity":"phrase","role":"object"}.
    - [Lady Carne]{"entity":"phrase","role":"subject"} gave me quite another account.
    - [The auctioneer]{"entity":"phrase","role":"subject"} claims you [delivered]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} yourself.
    - If I believe [the butler]{"entity":"phrase","role":"subject"}, you were in [the cellar]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}.
    - Line up [8]{"entity":"phrase","role":"number"} with [13]{"entity":"phrase","role":"number"}.
    - [Celeste]{"entity":"phrase","role":"subject"} doesn't agree with you about [the dates]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - I'd like the answer without the tasting notes.
- intent: doubt
  examples: |
    - I'm afraid I shall have to send that one back.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Curious that [the only bottle you broke]{"entity":"phrase","role":"subject"} was the one he'd asked to test.
    - So [the flood]{"entity":"phrase","role":"subject"} reached the cellar book and nothing else, how obliging of it.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You can name a village from one sip, and you didn't notice it was [supermarket Merlot]{"entity":"phrase","role":"object"}?
    - [Five hours]{"entity":"phrase","role":"length"} to count forty bottles?
    - Nobody buys [three hundred blank corks]{"entity":"phrase","role":"object"} as a hobby.
    - A tea urn is an odd thing to need in [a wine cellar]{"entity":"phrase","role":"place"}.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - I suppose [the cook]{"entity":"phrase","role":"subject"} invented that as well.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You remember the rainfall in 1961 but not who paid you [nine thousand euros]{"entity":"phrase","role":"object"}.
- intent: explain
  examples: |
    - Then how do you account for the difference?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Every time you take a holiday a case turns up in Geneva, and that's coincidence?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [the printer]{"entity":"phrase","role":"subject"} pick on you, a total stranger?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - Why is [that one evening]{"entity":"phrase","role":"time"} so vivid when the rest of the year is fog?
- intent: follow_up
  examples: |
    - No, I meant [the magnums]{"entity":"phrase","role":"object"}.
    - I should have said [last spring]{"entity":"phrase","role":"time"}.
    - And [the Burgundy]{"entity":"phrase","role":"object"}?
    - No, no, [the father]{"entity":"phrase","role":"object"}.
    - I mean [before it was decanted]{"entity":"phrase","role":"time"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - As an expert, how would you set about catching the forger?
    - Put yourself in my shoes and tell me what you'd do.
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What conclusion would you expect [the insurers]{"entity":"phrase","role":"subject"} to draw?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - I assume I may borrow [your passport]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [the valuer]{"entity":"phrase","role":"subject"} had never come, how long would you have gone on?
    - What would you have said if [a guest]{"entity":"phrase","role":"subject"} had noticed?
    - Would you have done it to [a man who appreciated the stuff]{"entity":"phrase","role":"company"}?
- intent: interview
  examples: |
    - Ask [Lady Carne]{"entity":"phrase","role":"object"} to step in.
- intent: minimise
  examples: |
    - He never knew the difference, so you might ask who was harmed.
- intent: offer_comfort
  examples: |
    - I can offer you water, of no particular year.
- intent: present_evidence
  examples: |
    - Show him [the corking machine]{"entity":"phrase","role":"evidence"}.
- intent: quote
  examples: |
    - You told me you had [never]{"entity":"phrase","role":"negation"} [been]{"entity":"phrase","role":"verb"} to [Switzerland]{"entity":"phrase","role":"goal"}.
    - You described it as [undrinkable]{"entity":"phrase","role":"quality"} not five minutes ago.
- intent: remark
  examples: |
    - So [the candles]{"entity":"phrase","role":"subject"} are [lit]{"entity":"phrase","role":"quality"}, and up you come with the decanter.
    - I know nothing about [wine]{"entity":"phrase","role":"object"}, so bear with me.
    - Now, [the coal hatch]{"entity":"phrase","role":"object"}.
    - [Twelve guests]{"entity":"phrase","role":"subject"}, [one bottle]{"entity":"phrase","role":"object"}, and a valuer at the end of the table.
    - It's [the dust]{"entity":"phrase","role":"object"} I can't stop thinking about.
    - So [the household]{"entity":"phrase","role":"subject"} is [asleep]{"entity":"phrase","role":"quality"}, and you have the keys.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - It has, shall we say, an unfortunate bouquet of guilt about it.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - We're having [every bottle]{"entity":"phrase","role":"object"} analysed, you know.
    - [That aunt]{"entity":"phrase","role":"subject"} will be getting a call from me.
- intent: still_story
  examples: |
    - Do you stand by that, on reflection?
- intent: summary
  examples: |
    - Allow me to boil that down.
- intent: thank
  examples: |
    - Thank you, that was admirably clear.
- intent: verify
  examples: |
    - Did [Sir Hugo]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} himself?
    - Did you [stay]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way to [Geneva]{"entity":"phrase","role":"goal"}?
    - Have you [written]{"entity":"phrase","role":"verb"} to [Celeste]{"entity":"phrase","role":"company"} [since the dinner]{"entity":"phrase","role":"time"}?
    - Did [the cook]{"entity":"phrase","role":"subject"} [catch sight]{"entity":"phrase","role":"verb"} of you with it?
    - Wasn't [the case]{"entity":"phrase","role":"subject"} still [nailed shut]{"entity":"phrase","role":"quality"}?
    - Don't you [taste]{"entity":"phrase","role":"verb"} [each bottle]{"entity":"phrase","role":"object"} first?
    - Was [anything]{"entity":"phrase","role":"subject"} [stamped]{"entity":"phrase","role":"verb"} on [the cork]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} [a glass]{"entity":"phrase","role":"object"} back?
    - Did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [a bottle]{"entity":"phrase","role":"object"} away with him?
    - Did you [taste]{"entity":"phrase","role":"verb"} [the real ones]{"entity":"phrase","role":"object"} before you sold them?
    - Were you [alone]{"entity":"phrase","role":"alone"} [down there]{"entity":"phrase","role":"place"}?
    - Isn't [the hatch]{"entity":"phrase","role":"subject"} [too narrow]{"entity":"phrase","role":"quality"} for a case?
    - Didn't [the dogs]{"entity":"phrase","role":"subject"} [follow]{"entity":"phrase","role":"verb"} you down?
    - Weren't you in [Beaune]{"entity":"phrase","role":"place"} [that week]{"entity":"phrase","role":"time"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [disturbed]{"entity":"phrase","role":"verb"} on [the top rack]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} with [the crate]{"entity":"phrase","role":"object"}, a note or an invoice?
    - Has [anybody]{"entity":"phrase","role":"subject"} [tidied]{"entity":"phrase","role":"verb"} [the cellar]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [draw]{"entity":"phrase","role":"verb"} [a cork]{"entity":"phrase","role":"object"} without marking it?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [a confederate]{"entity":"phrase","role":"object"} in [the house]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You understand how [a corking machine under the bed]{"entity":"phrase","role":"subject"} looks?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [the auctioneer]{"entity":"phrase","role":"subject"} [realise]{"entity":"phrase","role":"verb"} they were stolen?
    - Did [Sir Hugo]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} once [suspect]{"entity":"phrase","role":"verb"}?
    - Does [the son]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} [the auctioneer]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Did you [mind]{"entity":"phrase","role":"verb"} at all that [the butler]{"entity":"phrase","role":"subject"} was dismissed for it?
    - Was [the wine merchant]{"entity":"phrase","role":"subject"} supposed to [carry the can]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You'd [stake]{"entity":"phrase","role":"verb"} [your reputation]{"entity":"phrase","role":"object"} on that?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Would you [permit]{"entity":"phrase","role":"verb"} us to [search]{"entity":"phrase","role":"verb"} [your rooms]{"entity":"phrase","role":"object"}?
    - Do you [agree]{"entity":"phrase","role":"verb"} to [give]{"entity":"phrase","role":"verb"} [a handwriting sample]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [the job]{"entity":"phrase","role":"object"} with this in mind?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Was [the son]{"entity":"phrase","role":"subject"} [on edge]{"entity":"phrase","role":"quality"} [during dinner]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [keeping the cellar book]{"entity":"phrase","role":"subject"} one of [your tasks]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is [your father]{"entity":"phrase","role":"subject"} still [living]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [go back]{"entity":"phrase","role":"verb"} to [France]{"entity":"phrase","role":"goal"} when this is over?
    - Do you think [Celeste]{"entity":"phrase","role":"subject"} will [wait]{"entity":"phrase","role":"verb"} for you?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Is there [servants' hall gossip]{"entity":"phrase","role":"subject"} about [the son's debts]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - Do you [live]{"entity":"phrase","role":"verb"} in [the house]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did [his nurse]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you that?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [serve]{"entity":"phrase","role":"verb"} [the fake]{"entity":"phrase","role":"object"} to the valuer [deliberately]{"entity":"phrase","role":"quality"}?
    - Did you [drop]{"entity":"phrase","role":"verb"} [that magnum]{"entity":"phrase","role":"object"} [by accident]{"entity":"phrase","role":"quality"}?
    - Did you [ever]{"entity":"phrase","role":"pick"} mean to [put]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} back?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Was it [Celeste]{"entity":"phrase","role":"subject"} who [found]{"entity":"phrase","role":"verb"} you [the buyer]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the bottles]{"entity":"phrase","role":"subject"} were [numbered]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - So [Lady Carne]{"entity":"phrase","role":"subject"} is [not]{"entity":"phrase","role":"negation"} [telling]{"entity":"phrase","role":"verb"} [the truth]{"entity":"phrase","role":"object"}?
    - Are you suggesting [Sir Hugo]{"entity":"phrase","role":"subject"} is [deceiving]{"entity":"phrase","role":"verb"} me?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Is "[refreshed]{"entity":"phrase","role":"object"}" a polite word for refilled?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - Has [the name]{"entity":"phrase","role":"subject"} really [escaped]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Was [the sale]{"entity":"phrase","role":"subject"} [a success]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Did you really [grow up]{"entity":"phrase","role":"verb"} on [a vineyard]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [a cat]{"entity":"phrase","role":"object"} down there for the mice?
    - Have you [an animal]{"entity":"phrase","role":"object"} of your own?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [doctor]{"entity":"phrase","role":"verb"} [the cellar book]{"entity":"phrase","role":"object"} to hide the gaps?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it customary to [show]{"entity":"phrase","role":"verb"} [the host]{"entity":"phrase","role":"company"} [the cork]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Was [the money]{"entity":"phrase","role":"subject"} going towards [a vineyard of your own]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Was there [a scene]{"entity":"phrase","role":"subject"} between you and [Sir Hugo]{"entity":"phrase","role":"company"} at Christmas?
    - Did you [hate]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} for that remark?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Has [anything like this]{"entity":"phrase","role":"subject"} [happened]{"entity":"phrase","role":"verb"} where you worked before?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [alert]{"entity":"phrase","role":"verb"} [Sir Hugo]{"entity":"phrase","role":"company"} to [the loose capsules]{"entity":"phrase","role":"object"}?
    - Did you [inform]{"entity":"phrase","role":"verb"} [the insurers]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you [involved]{"entity":"phrase","role":"quality"} with [Lady Carne]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is there [a sensor]{"entity":"phrase","role":"subject"} on [the coal hatch]{"entity":"phrase","role":"place"}?
    - Has [the cellar]{"entity":"phrase","role":"subject"} [a camera]{"entity":"phrase","role":"object"} of any kind?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you being [gallant]{"entity":"phrase","role":"quality"} on [Lady Carne's behalf]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Can a man with your palate afford to [smoke]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [the colour]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [wrong]{"entity":"phrase","role":"quality"} to you?
- intent: which_is_it
  examples: |
    - First the bottle was corked and then it was perfect, so do settle on one.
- intent: why_lie
  examples: |
    - Why conceal [the second key]{"entity":"phrase","role":"object"} from me?
- intent: why_not
  examples: |
    - Why didn't you [keep]{"entity":"phrase","role":"verb"} [the cork]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - If you doubted the merchant, why did you never [say so]{"entity":"phrase","role":"verb"} to [anyone]{"entity":"phrase","role":"company"}?
