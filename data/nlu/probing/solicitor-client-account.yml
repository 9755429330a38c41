version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You took it, Mrs Thorne, all of it.
- intent: acknowledge
  examples: |
    - I'll note the distinction, for what it's worth.
- intent: anything_else
  examples: |
    - Are there any other accounts you'd like to mention before I find them?
- intent: ask_about
  examples: |
    - What is [Larkfield Holdings]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me what [a legal cashier]{"entity":"phrase","role":"object"} is expected to do all day.
- intent: ask_about
  metadata: {topic: hearsay}
  examples: |
    - Tell me about [these whispers]{"entity":"phrase","role":"object"} you keep alluding to.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the man who witnessed it]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Tell me about [your childhood]{"entity":"phrase","role":"object"}, since you bring up your father.
- intent: ask_about
  metadata: {topic: procedure}
  examples: |
    - Walk me through [the usual steps for closing an estate]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Take me through [the afternoon she signed]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much was [the March payment]{"entity":"phrase","role":"subject"}?
- intent: ask_amount
  metadata: {topic: awareness}
  examples: |
    - How much does [Ashby]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Taking the six years together, how much?
- intent: ask_choice
  examples: |
    - Was it [greed]{"entity":"phrase","role":"reason"}, or was it [panic]{"entity":"phrase","role":"reason"}?
    - Did you [post]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [deliver]{"entity":"phrase","role":"verb"} it by [hand]{"entity":"phrase","role":"means"}?
    - Did you do it [for him]{"entity":"phrase","role":"reason"} or [for yourself]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: consent}
  examples: |
    - Will you [unlock]{"entity":"phrase","role":"verb"} [the phone]{"entity":"phrase","role":"object"} for me, or shall I get a warrant?
- intent: ask_choice
  metadata: {topic: informant}
  examples: |
    - Did [Priya]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you that, or did you read it on her screen?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [the first transfer]{"entity":"phrase","role":"subject"} [a slip]{"entity":"phrase","role":"object"} or [deliberate]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: past}
  examples: |
    - Did you [resign]{"entity":"phrase","role":"verb"} from [your last firm]{"entity":"phrase","role":"source"}, or were you encouraged to?
- intent: ask_choice
  metadata: {topic: romance}
  examples: |
    - Is [Julian]{"entity":"phrase","role":"subject"} [a client]{"entity":"phrase","role":"object"} or [a lover]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: shielding}
  examples: |
    - Is it [loyalty]{"entity":"phrase","role":"reason"} that stops you naming him, or [fear]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: smoking}
  examples: |
    - Is it [cigars]{"entity":"phrase","role":"object"} with you, or [a pipe]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: total}
  examples: |
    - Is [the grand total]{"entity":"phrase","role":"subject"} nearer [two hundred thousand]{"entity":"phrase","role":"object"} or [four]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [visit]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [in April]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: pets}
  examples: |
    - How many [spaniels]{"entity":"phrase","role":"asked"} do you [keep]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: procedure}
  examples: |
    - How many [signatures]{"entity":"phrase","role":"asked"} does [a transfer]{"entity":"phrase","role":"subject"} ordinarily [need]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [estates]{"entity":"phrase","role":"asked"} did you [dip into]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_doer
  examples: |
    - Who [witnessed]{"entity":"phrase","role":"verb"} [her signature]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [the banking password]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who in [the firm]{"entity":"phrase","role":"place"} [knew]{"entity":"phrase","role":"verb"} what you were doing?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - If it wasn't you, who do you [think]{"entity":"phrase","role":"verb"} it was?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [tipped]{"entity":"phrase","role":"verb"} you off about [the nephew's letter]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - Who [started]{"entity":"phrase","role":"verb"} [the shouting match at the partners' meeting]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What was [your secretary]{"entity":"phrase","role":"subject"} doing [all this time]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long was [Ashby]{"entity":"phrase","role":"subject"} in [your room]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [her bungalow]{"entity":"phrase","role":"goal"}?
    - How did you [move]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}?
    - How did [the nephew]{"entity":"phrase","role":"subject"} [get hold]{"entity":"phrase","role":"verb"} of [a statement]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will [your mother]{"entity":"phrase","role":"subject"} [manage]{"entity":"phrase","role":"verb"} without you?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [find out]{"entity":"phrase","role":"verb"} [the auditors]{"entity":"phrase","role":"subject"} were [coming]{"entity":"phrase","role":"verb"}?
    - And how would you [know]{"entity":"phrase","role":"verb"} what was in his private drawer?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did [she]{"entity":"phrase","role":"subject"} come to [choose]{"entity":"phrase","role":"verb"} you as her solicitor in the first place?
- intent: ask_how
  metadata: {topic: meaning}
  examples: |
    - "[Irregular]{"entity":"phrase","role":"quality"}" in what sense?
- intent: ask_how
  metadata: {topic: memory}
  examples: |
    - How do you come to [remember]{"entity":"phrase","role":"verb"} [one phone call from two years ago]{"entity":"phrase","role":"object"} so clearly?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the inspection]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did you [pay]{"entity":"phrase","role":"verb"} for [lunch]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [the auditors]{"entity":"phrase","role":"company"}?
    - How did you [stop]{"entity":"phrase","role":"verb"} [her statements]{"entity":"phrase","role":"object"} from giving you away?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you [get on]{"entity":"phrase","role":"verb"} with [your partners]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the strongroom]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - How did you [choose]{"entity":"phrase","role":"verb"} which estates to raid?
- intent: ask_more
  examples: |
    - Do go on, you were just getting to the interesting part.
- intent: ask_until
  examples: |
    - How late did you [stay]{"entity":"phrase","role":"verb"} [that Friday]{"entity":"phrase","role":"time"}?
- intent: ask_what
  examples: |
    - And what did [the deed box]{"entity":"phrase","role":"subject"} [contain]{"entity":"phrase","role":"verb"}?
    - Which [account]{"entity":"phrase","role":"asked"} did you [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} into?
    - What did [the nephew]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} with him?
    - Whose [computer]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - What did [the cashier]{"entity":"phrase","role":"subject"} [print]{"entity":"phrase","role":"verb"} out?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - Which [file]{"entity":"phrase","role":"asked"} ought I to [open]{"entity":"phrase","role":"verb"} first, in your professional opinion?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What do you [drive]{"entity":"phrase","role":"verb"} these days?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What do you [understand]{"entity":"phrase","role":"verb"} [this inquiry]{"entity":"phrase","role":"subject"} to be about?
- intent: ask_what
  metadata: {topic: decision}
  examples: |
    - At what [point]{"entity":"phrase","role":"asked"} did you [decide]{"entity":"phrase","role":"verb"} to [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - What finally [made up your mind]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What sort of [mood]{"entity":"phrase","role":"asked"} was [Ashby]{"entity":"phrase","role":"subject"} in [after the audit]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - Apart from probate, what [falls]{"entity":"phrase","role":"verb"} to you in [the firm]{"entity":"phrase","role":"place"}?
    - What does [an executor]{"entity":"phrase","role":"subject"} have to [do]{"entity":"phrase","role":"verb"}, in your case?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [became]{"entity":"phrase","role":"verb"} of [the original will]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What did it [feel]{"entity":"phrase","role":"verb"} like, reading the lesson at her funeral?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What does [a struck-off solicitor]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} next?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What do [people in the town]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about [the firm]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What is [your position]{"entity":"phrase","role":"subject"} at [Ashby Thorne]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What does "[a temporary adjustment]{"entity":"phrase","role":"object"}" mean in English?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What was [the upshot of that meeting]{"entity":"phrase","role":"subject"}?
    - What did [the complaints panel]{"entity":"phrase","role":"subject"} [decide]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What is supposed to [happen]{"entity":"phrase","role":"verb"} before money leaves the client account?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What were you going to [do]{"entity":"phrase","role":"verb"} with [the last fifty thousand]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What ought to [happen]{"entity":"phrase","role":"verb"} to [a solicitor who robs the dead]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What was [that payment]{"entity":"phrase","role":"subject"} really for?
- intent: ask_when
  examples: |
    - What time did [Ashby]{"entity":"phrase","role":"subject"} [get back]{"entity":"phrase","role":"verb"} from [lunch]{"entity":"phrase","role":"source"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [go]{"entity":"phrase","role":"verb"} into [the strongroom]{"entity":"phrase","role":"goal"}?
    - When did you [make]{"entity":"phrase","role":"verb"} [the first transfer]{"entity":"phrase","role":"object"}?
    - When did [the auditor]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}?
    - When did [Julian]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [come]{"entity":"phrase","role":"verb"} to [the office]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [learn]{"entity":"phrase","role":"verb"} that [the account]{"entity":"phrase","role":"subject"} was [short]{"entity":"phrase","role":"quality"}?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you finally [tell]{"entity":"phrase","role":"verb"} [the other partners]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - When did [the affair]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [give up]{"entity":"phrase","role":"verb"} [cigarettes]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did you [go]{"entity":"phrase","role":"verb"} from [the bank]{"entity":"phrase","role":"source"}?
    - Where were you [keeping]{"entity":"phrase","role":"verb"} [the second chequebook]{"entity":"phrase","role":"object"}?
    - Where did [Priya]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the slip]{"entity":"phrase","role":"object"} afterwards?
    - Where were you [sitting]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [made]{"entity":"phrase","role":"anchor_verb"} [the transfer]{"entity":"phrase","role":"anchor"}?
    - Where does [the interest]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did you [first]{"entity":"phrase","role":"pick"} [meet]{"entity":"phrase","role":"verb"} [Miss Pargeter]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [practise]{"entity":"phrase","role":"verb"} [before Ludlow]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - Where does one [spend]{"entity":"phrase","role":"verb"} [three hundred thousand pounds]{"entity":"phrase","role":"object"} in Ludlow?
- intent: ask_where
  metadata: {topic: really}
  examples: |
    - Where were you actually, since it wasn't [court]{"entity":"phrase","role":"excluded"}?
- intent: ask_who
  examples: |
    - Whom did [Priya]{"entity":"phrase","role":"subject"} [give]{"entity":"phrase","role":"verb"} [the file]{"entity":"phrase","role":"object"} to?
    - Whom was [the cheque]{"entity":"phrase","role":"subject"} [made out]{"entity":"phrase","role":"verb"} to?
    - Who were you [lunching]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Whom did you [telephone]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the auditors]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_why
  examples: |
    - Why did [he]{"entity":"phrase","role":"subject"} [cancel]{"entity":"phrase","role":"verb"} [the appointment]{"entity":"phrase","role":"object"}?
    - Why did you [stop]{"entity":"phrase","role":"verb"} [in October]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {topic: blame}
  examples: |
    - Why did you [let]{"entity":"phrase","role":"verb"} [the cashier]{"entity":"phrase","role":"object"} take the blame?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why are you so [angry]{"entity":"phrase","role":"quality"} with [the senior partner]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Of all your clients, why [Miss Pargeter]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: shielding}
  examples: |
    - Why go on [shielding]{"entity":"phrase","role":"verb"} [a man who hasn't even telephoned]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So [the money]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} to [Larkfield]{"entity":"phrase","role":"goal"} and [came back]{"entity":"phrase","role":"verb"} to you [a week later]{"entity":"phrase","role":"time"}.
    - So you [filled]{"entity":"phrase","role":"verb"} [one hole]{"entity":"phrase","role":"object"} by digging another.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [forged]{"entity":"phrase","role":"verb"} [her signature]{"entity":"phrase","role":"object"} and [emptied]{"entity":"phrase","role":"verb"} [the account]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Your husband]{"entity":"phrase","role":"subject"} must have [guessed]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: blame, tone: accusing}
  examples: |
    - You [used]{"entity":"phrase","role":"verb"} [Priya's login]{"entity":"phrase","role":"object"} so that it would land on her.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - So [it]{"entity":"phrase","role":"subject"} was [Julian's idea]{"entity":"phrase","role":"object"} from the outset.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [Priya]{"entity":"phrase","role":"subject"} was [behaving]{"entity":"phrase","role":"verb"} [perfectly normally]{"entity":"phrase","role":"quality"}.
    - [Ashby]{"entity":"phrase","role":"subject"} [seemed]{"entity":"phrase","role":"verb"} [embarrassed]{"entity":"phrase","role":"quality"}, then, rather than angry.
- intent: assert
  metadata: {topic: duties}
  examples: |
    - So [the monthly reconciliation]{"entity":"phrase","role":"subject"} is [your responsibility]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [terrified]{"entity":"phrase","role":"quality"} every time the post came.
    - I imagine that was [humiliating]{"entity":"phrase","role":"quality"}.
    - You must be almost [relieved]{"entity":"phrase","role":"quality"} that it's over.
- intent: assert
  metadata: {topic: liar}
  examples: |
    - Then [Priya]{"entity":"phrase","role":"subject"} has [made]{"entity":"phrase","role":"verb"} [the whole thing]{"entity":"phrase","role":"object"} up.
- intent: assert
  metadata: {topic: pets}
  examples: |
    - I gather from the hairs on your sleeve that you [own]{"entity":"phrase","role":"verb"} [a cat]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [kept]{"entity":"phrase","role":"verb"} [each payment]{"entity":"phrase","role":"object"} under ten thousand so that nobody would look.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So [her savings]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} for [your conservatory]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: reported}
  examples: |
    - You found a hole of that size and [mentioned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [nobody]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: security}
  examples: |
    - So there's [no camera]{"entity":"phrase","role":"subject"} and no lock worth the name on [the accounts room]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: selection}
  examples: |
    - You [picked]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [because she had no family to ask questions]{"entity":"phrase","role":"reason"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - Our accountant is going through [every ledger]{"entity":"phrase","role":"evidence"}, so is there anything he's going to trip over?
- intent: catch_slip
  examples: |
    - I hadn't told you which [estate]{"entity":"phrase","role":"object"} it was.
    - You've just said [Jersey]{"entity":"phrase","role":"object"}, and I haven't.
    - How could you know there were [seven transfers]{"entity":"phrase","role":"object"}, if you've never seen the report?
    - Nobody has suggested [the signature]{"entity":"phrase","role":"object"} was forged, until you did just now.
    - When did I say anything about [a codicil]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - I'm charging [Helen Thorne]{"entity":"phrase","role":"object"} with theft by means of [false invoices]{"entity":"phrase","role":"means"}, [because she had Julian's debts to pay]{"entity":"phrase","role":"reason"}.
    - On the evidence of [the bank mandate]{"entity":"phrase","role":"evidence"}, I charge [Mrs Thorne]{"entity":"phrase","role":"object"} with fraud.
- intent: charge_talk
  examples: |
    - I haven't yet decided whether to charge you.
- intent: check_claim
  examples: |
    - Check whether [the Hereford hearing]{"entity":"phrase","role":"object"} took place.
    - I'd like [that invoice]{"entity":"phrase","role":"object"} checked with [the builder]{"entity":"phrase","role":"company"}.
    - Go and check it, Sergeant.
    - Verify claim [6]{"entity":"phrase","role":"number"} with [the Land Registry]{"entity":"phrase","role":"company"}.
    - Check [the aunt's legacy]{"entity":"phrase","role":"object"} at [the probate registry]{"entity":"phrase","role":"place"}.
- intent: cite_evidence
  examples: |
    - [The server log]{"entity":"phrase","role":"evidence"} says you [signed on]{"entity":"phrase","role":"verb"} [at 11:14 that night]{"entity":"phrase","role":"time"}.
    - Then what is [her chequebook]{"entity":"phrase","role":"evidence"} doing in [your glovebox]{"entity":"phrase","role":"place"}?
    - [One of the nurses]{"entity":"phrase","role":"evidence"} saw you [guiding]{"entity":"phrase","role":"verb"} [her hand]{"entity":"phrase","role":"object"}.
- intent: close
  examples: |
    - I think we'll adjourn.
- intent: compare
  examples: |
    - [Priya]{"entity":"phrase","role":"subject"} tells me you [asked]{"entity":"phrase","role":"verb"} for [her password]{"entity":"phrase","role":"object"}.
    - [Mr Ashby]{"entity":"phrase","role":"subject"} is quite certain he [never]{"entity":"phrase","role":"negation"} [authorised]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
    - You call it a gift, whereas [the nephew]{"entity":"phrase","role":"subject"} calls it [a loan]{"entity":"phrase","role":"object"}.
    - By [your secretary's]{"entity":"phrase","role":"subject"} account you were in [the office]{"entity":"phrase","role":"place"} [until nine]{"entity":"phrase","role":"time"}.
    - Odd, because [Julian]{"entity":"phrase","role":"subject"} says he [hardly knows]{"entity":"phrase","role":"verb"} you.
    - How do you square that with what [the cashier]{"entity":"phrase","role":"subject"} told us?
    - Put statement [2]{"entity":"phrase","role":"number"} beside statement [11]{"entity":"phrase","role":"number"}.
    - [Your husband]{"entity":"phrase","role":"subject"} thinks the money [came]{"entity":"phrase","role":"verb"} from [an aunt]{"entity":"phrase","role":"source"}.
- intent: demand
  examples: |
    - That was the version for the partners; now tell me what really happened.
    - A yes or a no will do, Mrs Thorne.
- intent: doubt
  examples: |
    - That's beautifully drafted, and I don't accept it.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [the same sum]{"entity":"phrase","role":"subject"}, to the penny, just happens to turn up in your account.
    - How convenient that [the only file I want]{"entity":"phrase","role":"subject"} is the one that got wet.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - A solicitor of twenty years' standing signed it without reading it?
    - [Forty thousand pounds]{"entity":"phrase","role":"object"} is a great deal to charge for clearing a bungalow.
    - Old ladies don't often give their solicitors [a quarter of a million]{"entity":"phrase","role":"object"} by word of mouth.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - Your memory seems to fail only when I mention money.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Six years is a long time to be frightened of an envelope.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Her money goes out and your mortgage is cleared, so what am I meant to think?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Who on earth does the filing [on Christmas Eve]{"entity":"phrase","role":"time"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - What would [the nephew]{"entity":"phrase","role":"subject"} gain by lying to me?
- intent: explain
  metadata: {topic: meaning}
  examples: |
    - You'll have to define "[irregular]{"entity":"phrase","role":"object"}" for me.
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How does one forget moving [eighty thousand pounds]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - No, I mean [the office account]{"entity":"phrase","role":"object"}.
    - Let me put it better: [before]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [died]{"entity":"phrase","role":"anchor_verb"}.
    - And [the Bellamy estate]{"entity":"phrase","role":"object"}?
    - Sorry, I meant [the younger Mr Ashby]{"entity":"phrase","role":"object"}.
    - No, I mean [in writing]{"entity":"phrase","role":"means"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - You're the lawyer, so what would you advise me to do?
    - How would you go about finding it, in my position?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - If a client brought you that story, how would you tell him it looked?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you object to our taking a copy of [your laptop]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [the nephew]{"entity":"phrase","role":"subject"} had never written, would you have stopped?
    - What would you have done if [she]{"entity":"phrase","role":"subject"} had asked for her money?
    - Had [the shares]{"entity":"phrase","role":"subject"} gone up, would anyone ever have known?
- intent: minimise
  examples: |
    - I dare say you told yourself she would never miss it.
- intent: offer_lawyer
  examples: |
    - I assume you know better than to represent yourself, so shall I send for someone?
- intent: present_evidence
  examples: |
    - Put [the March statement]{"entity":"phrase","role":"evidence"} in front of her.
- intent: quote
  examples: |
    - You told me you [checked]{"entity":"phrase","role":"verb"} [every entry]{"entity":"phrase","role":"object"} personally.
    - You said just now that you [barely knew]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}.
- intent: read_rights
  examples: |
    - You could recite the caution to me, but you do not have to say anything.
- intent: remark
  examples: |
    - So we have [an elderly client]{"entity":"phrase","role":"object"}, no relations to speak of, and a very full account.
    - Now, [the second of March]{"entity":"phrase","role":"time"}.
    - [A loan]{"entity":"phrase","role":"object"}, then, with no paperwork and no lender.
    - It's [a Friday evening]{"entity":"phrase","role":"time"}, and [everyone else]{"entity":"phrase","role":"subject"} has [gone]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}.
    - I keep coming back to [that round figure]{"entity":"phrase","role":"object"}.
    - [The auditors]{"entity":"phrase","role":"subject"} are due [on Monday]{"entity":"phrase","role":"time"}, and there's a hole the size of a house.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [The bank]{"entity":"phrase","role":"subject"} will tell me by Friday, whatever you say now.
- intent: still_story
  examples: |
    - Is that the account you propose to give under oath?
- intent: summary
  examples: |
    - Let me read the account back to you.
- intent: verify
  examples: |
    - Did [the nephew]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [the office]{"entity":"phrase","role":"goal"} in person?
    - Did you [call in]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way to [the nursing home]{"entity":"phrase","role":"goal"}?
    - Have you [heard]{"entity":"phrase","role":"verb"} from [Julian]{"entity":"phrase","role":"company"} [since Monday]{"entity":"phrase","role":"time"}?
    - Did [the cleaner]{"entity":"phrase","role":"subject"} [notice]{"entity":"phrase","role":"verb"} you at the shredder?
    - Wasn't [Ashby]{"entity":"phrase","role":"subject"} on [holiday]{"entity":"phrase","role":"place"} [that week]{"entity":"phrase","role":"time"}?
    - Hadn't [the estate]{"entity":"phrase","role":"subject"} already been [wound up]{"entity":"phrase","role":"verb"}?
    - Didn't [she]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} for [a statement]{"entity":"phrase","role":"object"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"} from [the file]{"entity":"phrase","role":"source"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} from [the bank]{"entity":"phrase","role":"source"} [that morning]{"entity":"phrase","role":"time"}?
    - Has [anyone]{"entity":"phrase","role":"subject"} [used]{"entity":"phrase","role":"verb"} [your desk]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
    - Is [this]{"entity":"phrase","role":"subject"} [your handwriting]{"entity":"phrase","role":"object"}?
    - Did [Miss Pargeter]{"entity":"phrase","role":"subject"} [read]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} first?
    - Did you [keep]{"entity":"phrase","role":"verb"} [a list]{"entity":"phrase","role":"object"}?
    - Shouldn't there be [a second page]{"entity":"phrase","role":"subject"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [change]{"entity":"phrase","role":"verb"} [after the merger]{"entity":"phrase","role":"time"}?
    - Did [Ashby]{"entity":"phrase","role":"subject"} [countersign]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Wasn't [she]{"entity":"phrase","role":"subject"} in [hospital]{"entity":"phrase","role":"place"} [on that date]{"entity":"phrase","role":"time"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [bounce]{"entity":"phrase","role":"verb"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [query]{"entity":"phrase","role":"verb"} [the invoice]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you know how to [alter]{"entity":"phrase","role":"verb"} [a posted entry]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [anyone at the bank]{"entity":"phrase","role":"subject"} in on [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You appreciate that it doesn't look good?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Miss Pargeter]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [realise]{"entity":"phrase","role":"verb"} her money was gone?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you content to [watch]{"entity":"phrase","role":"verb"} [a trainee]{"entity":"phrase","role":"object"} be struck off in your place?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you quite [sure]{"entity":"phrase","role":"quality"} of [the date]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - Doesn't [the timing]{"entity":"phrase","role":"subject"} strike you as [a little neat]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - May we [see]{"entity":"phrase","role":"verb"} [your personal bank statements]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you been [planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [while]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} was still alive?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [the old lady]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [confused]{"entity":"phrase","role":"quality"} when she signed?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [children]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you have to [sell]{"entity":"phrase","role":"verb"} [the house]{"entity":"phrase","role":"object"} now?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you often [work]{"entity":"phrase","role":"verb"} [on Sundays]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Is there [any gossip]{"entity":"phrase","role":"subject"} in [the office]{"entity":"phrase","role":"place"} about [Ashby]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} it was client money when you pressed the button?
    - Did you [ever]{"entity":"phrase","role":"pick"} honestly [intend]{"entity":"phrase","role":"verb"} to [pay]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back?
    - Did you [mislead]{"entity":"phrase","role":"verb"} [the auditor]{"entity":"phrase","role":"object"} [wilfully]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Was it [Ashby]{"entity":"phrase","role":"subject"} who [introduced]{"entity":"phrase","role":"verb"} you to [the broker]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware that [she]{"entity":"phrase","role":"subject"} had [changed]{"entity":"phrase","role":"verb"} [her will]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Are you calling [your senior partner]{"entity":"phrase","role":"object"} a liar?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - By "[borrowed]{"entity":"phrase","role":"object"}", do you mean taken without asking?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Were you [behind]{"entity":"phrase","role":"quality"} with [the school fees]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - And did you [win]{"entity":"phrase","role":"verb"} [the case]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Is [the cat]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [delete]{"entity":"phrase","role":"verb"} [the log]{"entity":"phrase","role":"object"} to cover your tracks?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Do [the rules]{"entity":"phrase","role":"subject"} [allow]{"entity":"phrase","role":"verb"} a partner to approve her own payments?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Is there [any of it]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"quality"} to give back?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Is there [bad blood]{"entity":"phrase","role":"subject"} between you and [Mr Ashby]{"entity":"phrase","role":"company"}?
    - Had you and [the nephew]{"entity":"phrase","role":"company"} [crossed swords]{"entity":"phrase","role":"verb"} before?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [report]{"entity":"phrase","role":"verb"} [the shortfall]{"entity":"phrase","role":"object"} to [the regulator]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you [seeing]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} at present?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the office]{"entity":"phrase","role":"subject"} [alarmed]{"entity":"phrase","role":"quality"} [out of hours]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [keeping quiet]{"entity":"phrase","role":"verb"} [for Julian's sake]{"entity":"phrase","role":"reason"}?
    - Has [somebody]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you to keep you quiet?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Have you been [sleeping]{"entity":"phrase","role":"verb"} at all?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Do you still [smoke]{"entity":"phrase","role":"verb"}, Mrs Thorne?
- intent: verify
  metadata: {topic: warning}
  examples: |
    - You understand that I'm going to [verify]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: which_is_it
  examples: |
    - A moment ago it was [a fee]{"entity":"phrase","role":"object"} and now it's [a gift]{"entity":"phrase","role":"object"}; do choose.
- intent: why_lie
  examples: |
    - If it was so innocent, why did you conceal [the visit]{"entity":"phrase","role":"object"} from me?
- intent: why_not
  examples: |
    - Why not simply [ask]{"entity":"phrase","role":"verb"} [the bank]{"entity":"phrase","role":"company"} for [an overdraft]{"entity":"phrase","role":"object"}?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why did you not [go]{"entity":"phrase","role":"verb"} to [the regulator]{"entity":"phrase","role":"goal"} the day you found it?
