version: "3.1"
nlu:
- intent: anything_else
  examples: |
    - Is there anything I haven't asked that I should have?
- intent: ask_about
  examples: |
    - Who is [D. Marsh]{"entity":"phrase","role":"object"}?
    - Tell me about [the blue ledger]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: demeanour}
  examples: |
    - Describe [Owen's manner]{"entity":"phrase","role":"object"} [that afternoon]{"entity":"phrase","role":"time"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me, in your own words, what [the purchase ledger job]{"entity":"phrase","role":"object"} involves.
- intent: ask_about
  metadata: {topic: hearsay}
  examples: |
    - Tell me about [the gossip]{"entity":"phrase","role":"object"} in [the canteen]{"entity":"phrase","role":"place"}.
- intent: ask_about
  metadata: {topic: meaning}
  examples: |
    - You used the word [irregular]{"entity":"phrase","role":"object"}, explain that word to me.
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - Take me back to [your first job]{"entity":"phrase","role":"object"} after college.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Describe [the disagreement]{"entity":"phrase","role":"object"} you had with [Farida]{"entity":"phrase","role":"company"}.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - Describe [your working relationship]{"entity":"phrase","role":"object"} with [Farida]{"entity":"phrase","role":"company"}.
- intent: ask_account
  examples: |
    - In as much detail as you can, take me through [Friday the ninth]{"entity":"phrase","role":"time"}.
- intent: ask_account
  metadata: {topic: procedure}
  examples: |
    - Take me through what happens to [an invoice]{"entity":"phrase","role":"object"} from the moment it arrives.
- intent: ask_account
  metadata: {topic: really}
  examples: |
    - Now tell me what actually happened [that Friday]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - How much was [the March invoice]{"entity":"phrase","role":"subject"} for?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [it]{"entity":"phrase","role":"object"} do you still [have]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - Taking it all together, how much did you [pay]{"entity":"phrase","role":"verb"} [yourself]{"entity":"phrase","role":"company"}?
    - And the grand total?
- intent: ask_choice
  examples: |
    - Was it [because of the debts]{"entity":"phrase","role":"reason"} or [because you felt passed over]{"entity":"phrase","role":"reason"}?
    - Did [it]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} by [post]{"entity":"phrase","role":"means"} or by [email]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: duties}
  examples: |
    - Does [your role]{"entity":"phrase","role":"subject"} [cover]{"entity":"phrase","role":"verb"} [payments]{"entity":"phrase","role":"object"} or only [orders]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Was [that]{"entity":"phrase","role":"subject"} [a mistake]{"entity":"phrase","role":"object"}, or did you [mean]{"entity":"phrase","role":"verb"} to do it?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [find]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, or did [he]{"entity":"phrase","role":"subject"} [approach]{"entity":"phrase","role":"verb"} you?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - By [sorted]{"entity":"phrase","role":"object"}, do you mean [paid]{"entity":"phrase","role":"quality"} or [deleted]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: past}
  examples: |
    - Did you [train]{"entity":"phrase","role":"verb"} as [an accountant]{"entity":"phrase","role":"object"} or [learn]{"entity":"phrase","role":"verb"} on the job?
- intent: ask_count
  examples: |
    - How many [people]{"entity":"phrase","role":"asked"} [sit]{"entity":"phrase","role":"verb"} in [that room]{"entity":"phrase","role":"place"}?
    - How many [copies]{"entity":"phrase","role":"asked"} did you [make]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: smoking}
  examples: |
    - How many [cigarettes]{"entity":"phrase","role":"asked"} would you [get through]{"entity":"phrase","role":"verb"} in a working day?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [false invoices]{"entity":"phrase","role":"asked"} were there in total?
- intent: ask_doer
  examples: |
    - Who [signed]{"entity":"phrase","role":"verb"} [this one]{"entity":"phrase","role":"object"}?
    - Who [left]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Apart from [yourself]{"entity":"phrase","role":"excluded"}, who can [amend]{"entity":"phrase","role":"verb"} [a supplier's details]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who would be able to [support]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose idea was [the shell company]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you [the audit]{"entity":"phrase","role":"subject"} had been brought forward?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [introduced]{"entity":"phrase","role":"verb"} you to [the supplier]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [won]{"entity":"phrase","role":"verb"} [the tender]{"entity":"phrase","role":"object"} in the end?
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who's [looking after]{"entity":"phrase","role":"verb"} [your dog]{"entity":"phrase","role":"object"} while you're here?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who has to [sign off]{"entity":"phrase","role":"verb"} [a payment over five thousand]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: really}
  examples: |
    - Who is really [behind]{"entity":"phrase","role":"verb"} [Tern Logistics]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: romance}
  examples: |
    - Who [started]{"entity":"phrase","role":"verb"} [the relationship]{"entity":"phrase","role":"object"}, you or Colette?
- intent: ask_doing
  examples: |
    - What did [Owen]{"entity":"phrase","role":"subject"} do [after]{"entity":"phrase","role":"time"} you [left]{"entity":"phrase","role":"anchor_verb"}?
    - [Between five and seven]{"entity":"phrase","role":"time"}, what were you doing?
- intent: ask_doing
  metadata: {topic: really}
  examples: |
    - What were you really doing in [the office]{"entity":"phrase","role":"place"} [on a Sunday]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long was [Mr Harbin]{"entity":"phrase","role":"subject"} in [your office]{"entity":"phrase","role":"place"}?
    - How long did you [leave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the tray]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - For how long have you [held]{"entity":"phrase","role":"verb"} [that post]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: romance}
  examples: |
    - How long has [the affair]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  examples: |
    - How did you [get into]{"entity":"phrase","role":"verb"} [the building]{"entity":"phrase","role":"goal"} [on the Sunday]{"entity":"phrase","role":"time"}?
    - How did you [produce]{"entity":"phrase","role":"verb"} [the invoices]{"entity":"phrase","role":"object"}?
    - How did [the envelope]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: blame}
  examples: |
    - How could you [sit]{"entity":"phrase","role":"verb"} there while [Farida]{"entity":"phrase","role":"subject"} was [suspended]{"entity":"phrase","role":"quality"} for what you did?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How sure are you of [that date]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Farida]{"entity":"phrase","role":"subject"} [come across]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the auditors]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_how
  metadata: {topic: future}
  examples: |
    - How will [your family]{"entity":"phrase","role":"subject"} [manage]{"entity":"phrase","role":"verb"} [after this]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you come to [know]{"entity":"phrase","role":"verb"} that [nobody]{"entity":"phrase","role":"subject"} [checked]{"entity":"phrase","role":"verb"} [the small invoices]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - Explain how you [first]{"entity":"phrase","role":"pick"} [came into contact]{"entity":"phrase","role":"verb"} with [Mr Sandoval]{"entity":"phrase","role":"company"}.
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - How would you describe [your finances]{"entity":"phrase","role":"object"} [over the last year]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - Tell me how you [first]{"entity":"phrase","role":"pick"} [heard]{"entity":"phrase","role":"verb"} about [the fraud]{"entity":"phrase","role":"object"}.
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [the meeting with the bank]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [the auditors]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [a new supplier]{"entity":"phrase","role":"subject"} supposed to be [set up]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: regret}
  examples: |
    - Looking back, how do you [feel]{"entity":"phrase","role":"verb"} about [what you did]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How is [the cheque cupboard]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"} [overnight]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - How did you [choose]{"entity":"phrase","role":"verb"} [which invoices to copy]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Tell me more about that part.
- intent: ask_until
  examples: |
    - Until what time did you [remain]{"entity":"phrase","role":"verb"} at [the office]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What was in [the folder]{"entity":"phrase","role":"place"}?
    - What did [the supplier]{"entity":"phrase","role":"subject"} [deliver]{"entity":"phrase","role":"verb"}?
    - Which [printer]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - What did [Owen]{"entity":"phrase","role":"subject"} [print]{"entity":"phrase","role":"verb"}?
    - What did you [write]{"entity":"phrase","role":"verb"} on [the stub]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What should I be [looking at]{"entity":"phrase","role":"verb"} that I'm not?
- intent: ask_what
  metadata: {topic: awareness}
  examples: |
    - How much did [Farida]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - As near as you can, what were [his exact words]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What are you [responsible]{"entity":"phrase","role":"quality"} for, day to day?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What do you think you'll [do]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
    - What's next for you, Graham?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What are [people in the office]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - When you say [tidied up]{"entity":"phrase","role":"object"}, what do you mean by that?
    - What's [a holding entry]{"entity":"phrase","role":"object"} when it's put in plain English?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your assessment of [Owen]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What was the result of [your grievance]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: pets}
  examples: |
    - What [breed]{"entity":"phrase","role":"asked"} is [she]{"entity":"phrase","role":"subject"}, the puppy on your screensaver?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What [steps]{"entity":"phrase","role":"asked"} did you [take]{"entity":"phrase","role":"verb"} to avoid being noticed?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What has [the money]{"entity":"phrase","role":"subject"} been [spent]{"entity":"phrase","role":"verb"} on?
    - What have you got to [show]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: quarrel}
  examples: |
    - What was [the argument in the stockroom]{"entity":"phrase","role":"subject"} about?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - So what was [the payment]{"entity":"phrase","role":"subject"} really for?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What [security]{"entity":"phrase","role":"asked"} is there on [the accounts office]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - What, if anything, [struck]{"entity":"phrase","role":"verb"} you as [out of the ordinary]{"entity":"phrase","role":"quality"}?
- intent: ask_when
  examples: |
    - When did [Farida]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} from [lunch]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} inside [the accounts office]{"entity":"phrase","role":"place"}?
    - When did you [open]{"entity":"phrase","role":"verb"} [the account]{"entity":"phrase","role":"object"}?
    - What time did [the meeting]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
    - When did [Mr Sandoval]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [visit]{"entity":"phrase","role":"verb"}?
    - And [she]{"entity":"phrase","role":"subject"} [rang]{"entity":"phrase","role":"verb"} you when?
- intent: ask_when
  metadata: {topic: awareness}
  examples: |
    - At what point did [Mr Harbin]{"entity":"phrase","role":"subject"} begin to [suspect]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - Take me to the moment, when did you [decide]{"entity":"phrase","role":"verb"} to do [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: reported}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} [alert]{"entity":"phrase","role":"verb"} [your manager]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [give up]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - And where did you [go]{"entity":"phrase","role":"verb"} from [there]{"entity":"phrase","role":"source"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the blank invoices]{"entity":"phrase","role":"object"}?
    - Where did [Colette]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the envelope]{"entity":"phrase","role":"object"}?
    - Where did you [have]{"entity":"phrase","role":"verb"} [your break]{"entity":"phrase","role":"object"}?
    - Where did [the statements]{"entity":"phrase","role":"subject"} get [sent]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the company stamp]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - In what setting did you [first]{"entity":"phrase","role":"pick"} [encounter]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the letterhead]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where were you [working]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [joined]{"entity":"phrase","role":"anchor_verb"} [Harbin Packaging]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - Who was [the cheque]{"entity":"phrase","role":"subject"} [made out]{"entity":"phrase","role":"verb"} to?
    - Who did [she]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} with?
    - Who did you [sit]{"entity":"phrase","role":"verb"} with at [the Christmas lunch]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Who do you think I ought to [speak]{"entity":"phrase","role":"verb"} to next?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - Who did you [report]{"entity":"phrase","role":"verb"} [the duplicate]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Who are you [covering]{"entity":"phrase","role":"verb"} for, Graham?
- intent: ask_why
  examples: |
    - What was your reason for [staying]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}?
    - Why did you [ring]{"entity":"phrase","role":"verb"} [the bank]{"entity":"phrase","role":"company"}?
    - What did you [need]{"entity":"phrase","role":"verb"} [the stamp]{"entity":"phrase","role":"object"} for?
    - Why did [Farida]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [upstairs]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - What led you to [leave]{"entity":"phrase","role":"verb"} [your last employer]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Of all your suppliers, why [pick]{"entity":"phrase","role":"verb"} [Tern Logistics]{"entity":"phrase","role":"object"}?
    - Why [March]{"entity":"phrase","role":"time"} rather than any other month?
    - Why [haulage]{"entity":"phrase","role":"object"}, specifically?
- intent: assert
  examples: |
    - So you [arrived]{"entity":"phrase","role":"verb"} [at eight]{"entity":"phrase","role":"time"} and you were [on your own]{"entity":"phrase","role":"alone"} [until nine]{"entity":"phrase","role":"time"}.
    - [Colette]{"entity":"phrase","role":"subject"} [drove]{"entity":"phrase","role":"verb"} and you [went]{"entity":"phrase","role":"verb"} into [the branch]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - So [Owen]{"entity":"phrase","role":"subject"} had [no idea]{"entity":"phrase","role":"object"} what he was signing.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - You [let]{"entity":"phrase","role":"verb"} [a trainee]{"entity":"phrase","role":"object"} carry the can.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - So [the decision]{"entity":"phrase","role":"subject"} was [made]{"entity":"phrase","role":"verb"} [over Christmas]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - [She]{"entity":"phrase","role":"subject"} [looked]{"entity":"phrase","role":"verb"} [worried]{"entity":"phrase","role":"quality"}, then.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [very angry]{"entity":"phrase","role":"quality"}.
    - [That]{"entity":"phrase","role":"subject"} must have [hurt]{"entity":"phrase","role":"verb"}, after nineteen years.
    - You must have been [dreading]{"entity":"phrase","role":"verb"} [that audit]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: informant}
  examples: |
    - [Somebody]{"entity":"phrase","role":"subject"} must have [told]{"entity":"phrase","role":"verb"} you [the limit]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [paid]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} twice on purpose.
- intent: assert
  metadata: {topic: pets}
  examples: |
    - You [keep]{"entity":"phrase","role":"verb"} [rabbits]{"entity":"phrase","role":"object"}, I gather.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You've [held]{"entity":"phrase","role":"verb"} [a grudge]{"entity":"phrase","role":"object"} [since the restructure]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You were [in love]{"entity":"phrase","role":"quality"} with [her]{"entity":"phrase","role":"company"}, weren't you?
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - I think you're [frightened]{"entity":"phrase","role":"quality"} of [Mr Sandoval]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - Is there any reason [your handwriting]{"entity":"phrase","role":"evidence"} would be on [the mandate]{"entity":"phrase","role":"place"}?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - When we go through [your accounts]{"entity":"phrase","role":"evidence"}, is there anything we'll find?
- intent: catch_slip
  examples: |
    - I haven't mentioned [Tern Logistics]{"entity":"phrase","role":"object"} at any point.
    - Nobody has told you [the amount]{"entity":"phrase","role":"object"}, so how do you have it?
    - You said [fourteen invoices]{"entity":"phrase","role":"object"}, and I hadn't given you a number.
    - [That detail]{"entity":"phrase","role":"object"} hasn't been disclosed to anyone.
    - Who said [the account]{"entity":"phrase","role":"subject"} was in [Leeds]{"entity":"phrase","role":"place"}?
- intent: charge
  examples: |
    - I am charging [Graham Naylor]{"entity":"phrase","role":"object"} with fraud on the basis of [the bank mandate]{"entity":"phrase","role":"evidence"}.
    - Charge [Colette]{"entity":"phrase","role":"object"}, who did it with [forged invoices]{"entity":"phrase","role":"means"} because [she was about to lose her house]{"entity":"phrase","role":"reason"}.
- intent: check_claim
  examples: |
    - Let's verify [the dental appointment]{"entity":"phrase","role":"object"}.
    - Have that checked with [the bank]{"entity":"phrase","role":"company"}, please.
    - I'd like that one checked.
    - Put a check on [the training course]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [The system log]{"entity":"phrase","role":"evidence"} shows your login [at 19:42]{"entity":"phrase","role":"time"}.
    - [A cleaner]{"entity":"phrase","role":"evidence"} saw you at [the printer]{"entity":"phrase","role":"place"} [on Sunday]{"entity":"phrase","role":"time"}.
- intent: compare
  examples: |
    - [Farida]{"entity":"phrase","role":"subject"} tells me you [opened]{"entity":"phrase","role":"verb"} [the post]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}.
    - That differs from the account [Owen]{"entity":"phrase","role":"subject"} has given.
    - According to [Mr Harbin]{"entity":"phrase","role":"subject"}, you [recommended]{"entity":"phrase","role":"verb"} [the firm]{"entity":"phrase","role":"object"}.
    - You say [Tuesday]{"entity":"phrase","role":"time"}, and [Colette]{"entity":"phrase","role":"subject"} says [Thursday]{"entity":"phrase","role":"time"}.
    - I've spoken to [your wife]{"entity":"phrase","role":"subject"}, and she says you were at [the office]{"entity":"phrase","role":"place"}.
    - [Owen's]{"entity":"phrase","role":"subject"} recollection is that you [asked]{"entity":"phrase","role":"verb"} for [his password]{"entity":"phrase","role":"object"}.
    - Put statement [2]{"entity":"phrase","role":"number"} beside statement [6]{"entity":"phrase","role":"number"}.
    - In her interview [Farida]{"entity":"phrase","role":"subject"} said you [never]{"entity":"phrase","role":"negation"} [queried]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: doubt
  examples: |
    - I have some difficulty with that answer.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - On paper, [this]{"entity":"phrase","role":"subject"} doesn't [look]{"entity":"phrase","role":"verb"} [good]{"entity":"phrase","role":"quality"} for you.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [the payments]{"entity":"phrase","role":"subject"} happen to [stop]{"entity":"phrase","role":"verb"} [the week you go on leave]{"entity":"phrase","role":"time"}.
    - That's two coincidences now.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Four hours]{"entity":"phrase","role":"length"} seems a long time to [post]{"entity":"phrase","role":"verb"} [six invoices]{"entity":"phrase","role":"object"}.
    - Most people wouldn't [pay]{"entity":"phrase","role":"verb"} [a firm they'd never heard of]{"entity":"phrase","role":"object"}.
    - [A courier]{"entity":"phrase","role":"subject"} [on Boxing Day]{"entity":"phrase","role":"time"}, Graham?
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So [both of them]{"entity":"phrase","role":"subject"} have [got together]{"entity":"phrase","role":"verb"} to lie about you.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - I'd expect you to [remember]{"entity":"phrase","role":"verb"} [a payment of that size]{"entity":"phrase","role":"object"}.
    - [Your memory]{"entity":"phrase","role":"subject"} was very [clear]{"entity":"phrase","role":"quality"} until we reached March.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - You understand that [everything you've told me]{"entity":"phrase","role":"subject"} will be [checked]{"entity":"phrase","role":"verb"}.
    - We will be [speaking]{"entity":"phrase","role":"verb"} to [the bank]{"entity":"phrase","role":"company"}, so think carefully.
- intent: explain
  examples: |
    - I'd like to give you the opportunity to explain that.
- intent: explain
  metadata: {topic: appearance}
  examples: |
    - Can you see how [that]{"entity":"phrase","role":"subject"} might [look]{"entity":"phrase","role":"verb"} to someone outside the firm?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Is it just chance that [the firm]{"entity":"phrase","role":"subject"} [shares]{"entity":"phrase","role":"verb"} [your mother's postcode]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Doesn't it strike you as unusual, [a haulier with no lorries]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Are you telling me [Farida]{"entity":"phrase","role":"subject"} has [invented]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - What reason would [Owen]{"entity":"phrase","role":"subject"} have to [lie]{"entity":"phrase","role":"verb"} to me?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How is it you [recall]{"entity":"phrase","role":"verb"} [the invoice number]{"entity":"phrase","role":"object"} but not [who rang]{"entity":"phrase","role":"object"}?
- intent: follow_up
  examples: |
    - No, I mean [the second invoice]{"entity":"phrase","role":"object"}.
    - Sorry, I put that badly, I meant [before the audit]{"entity":"phrase","role":"time"}.
    - And [in April]{"entity":"phrase","role":"time"}?
    - Not [the original]{"entity":"phrase","role":"excluded"}, [the copy]{"entity":"phrase","role":"object"}.
- intent: hypothetical
  examples: |
    - If someone wanted to [add]{"entity":"phrase","role":"verb"} [a false supplier]{"entity":"phrase","role":"object"}, how might they do it?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - If you were running this inquiry, where would you [start]{"entity":"phrase","role":"verb"}?
    - What's your professional advice, where does an auditor [look]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - What impression do you think [that]{"entity":"phrase","role":"subject"} would [give]{"entity":"phrase","role":"verb"} [a jury]{"entity":"phrase","role":"company"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you agree to us [examining]{"entity":"phrase","role":"verb"} [your home computer]{"entity":"phrase","role":"object"}?
    - Do I have your permission to [look at]{"entity":"phrase","role":"verb"} [your bank statements]{"entity":"phrase","role":"object"}?
    - Are you willing to [give]{"entity":"phrase","role":"verb"} [a specimen signature]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [the audit]{"entity":"phrase","role":"subject"} hadn't [come]{"entity":"phrase","role":"verb"}, would you have [carried on]{"entity":"phrase","role":"verb"}?
    - What would you have done if [Farida]{"entity":"phrase","role":"subject"} had [rung]{"entity":"phrase","role":"verb"} [the supplier]{"entity":"phrase","role":"company"}?
    - Had [they]{"entity":"phrase","role":"subject"} [given]{"entity":"phrase","role":"verb"} you [the rise]{"entity":"phrase","role":"object"}, would any of this have happened?
- intent: quote
  examples: |
    - Earlier you told me you had [never]{"entity":"phrase","role":"negation"} [dealt]{"entity":"phrase","role":"verb"} with [that firm]{"entity":"phrase","role":"company"}.
- intent: remark
  examples: |
    - I'd like to move on to [the morning of the ninth]{"entity":"phrase","role":"time"}.
    - So you're at [your desk]{"entity":"phrase","role":"place"}, and [the office]{"entity":"phrase","role":"subject"} is [empty]{"entity":"phrase","role":"quality"}.
    - We'll come back to [the laptop]{"entity":"phrase","role":"object"} later.
    - [The auditors]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} [on the Monday]{"entity":"phrase","role":"time"}.
- intent: still_story
  examples: |
    - Having heard that, does your account remain the same?
- intent: summary
  examples: |
    - I'm going to summarise, and I'd like you to correct me as I go.
- intent: verify
  examples: |
    - Did you [stop]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"place"} on the way to [the bank]{"entity":"phrase","role":"goal"}?
    - Have you [spoken]{"entity":"phrase","role":"verb"} to [Colette]{"entity":"phrase","role":"company"} [since your arrest]{"entity":"phrase","role":"time"}?
    - Did [Owen]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you at [his desk]{"entity":"phrase","role":"place"}?
    - Wasn't [the office]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"} [that week]{"entity":"phrase","role":"time"}?
    - Didn't [Farida]{"entity":"phrase","role":"subject"} [query]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [moved]{"entity":"phrase","role":"verb"} on [your desk]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [come in]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [printing]{"entity":"phrase","role":"anchor_verb"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [missing]{"entity":"phrase","role":"quality"} from [the file]{"entity":"phrase","role":"source"}?
    - Did you [lock]{"entity":"phrase","role":"verb"} [the cabinet]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}?
    - Did you [meet]{"entity":"phrase","role":"verb"} [Mr Sandoval]{"entity":"phrase","role":"company"} [on the twelfth]{"entity":"phrase","role":"time"}?
    - Did [she]{"entity":"phrase","role":"subject"} [hand]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"}?
    - Have you been [back]{"entity":"phrase","role":"verb"} to [the unit]{"entity":"phrase","role":"goal"} [since]{"entity":"phrase","role":"time"}?
    - Did [the bank]{"entity":"phrase","role":"subject"} [ring back]{"entity":"phrase","role":"verb"}?
    - Was [your screen]{"entity":"phrase","role":"subject"} still [on]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got back]{"entity":"phrase","role":"anchor_verb"}?
    - Isn't [that]{"entity":"phrase","role":"subject"} [your mother's address]{"entity":"phrase","role":"object"}?
    - Did you [go]{"entity":"phrase","role":"verb"} [straight]{"entity":"phrase","role":"quality"} [home]{"entity":"phrase","role":"goal"} from [the bank]{"entity":"phrase","role":"source"}?
    - Has [anyone]{"entity":"phrase","role":"subject"} [used]{"entity":"phrase","role":"verb"} [your desk]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [anyone at the bank]{"entity":"phrase","role":"subject"} [assist]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the second account]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Were you prepared to see [Owen]{"entity":"phrase","role":"object"} [dismissed]{"entity":"phrase","role":"verb"} for this?
    - Did you [point]{"entity":"phrase","role":"verb"} [the auditors]{"entity":"phrase","role":"object"} towards [Owen]{"entity":"phrase","role":"company"} to save yourself?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [this]{"entity":"phrase","role":"subject"} something you'd [planned]{"entity":"phrase","role":"verb"} in advance?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [appear]{"entity":"phrase","role":"verb"} [anxious]{"entity":"phrase","role":"quality"} at all?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [approving new suppliers]{"entity":"phrase","role":"subject"} part of [your job]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Do you expect to [work]{"entity":"phrase","role":"verb"} in [accounts]{"entity":"phrase","role":"place"} again?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Would you ordinarily [take]{"entity":"phrase","role":"verb"} [files]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Is there [any medical condition]{"entity":"phrase","role":"subject"} I should know about before we go on?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Had you [heard]{"entity":"phrase","role":"verb"} [any rumours]{"entity":"phrase","role":"object"} about [Owen]{"entity":"phrase","role":"object"}?
    - Has [anything]{"entity":"phrase","role":"subject"} [reached your ears]{"entity":"phrase","role":"verb"} about where the money went?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [learn]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} from [Colette]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [enter]{"entity":"phrase","role":"verb"} [the wrong sort code]{"entity":"phrase","role":"object"} deliberately?
    - Were you doing [it]{"entity":"phrase","role":"object"} with your eyes open?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware that [the company]{"entity":"phrase","role":"subject"} had been [dissolved]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [your appeal]{"entity":"phrase","role":"subject"} [succeed]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [any animals]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [make]{"entity":"phrase","role":"verb"} [any calls]{"entity":"phrase","role":"object"} [that evening]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [use]{"entity":"phrase","role":"verb"} [Owen's login]{"entity":"phrase","role":"object"} [so it couldn't be traced to you]{"entity":"phrase","role":"reason"}?
    - Did you [vary]{"entity":"phrase","role":"verb"} [the amounts]{"entity":"phrase","role":"object"} [to avoid a pattern]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is [a second signature]{"entity":"phrase","role":"subject"} [required]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Did [any of the money]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on [the extension]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Has there been [any friction]{"entity":"phrase","role":"subject"} between you and [Mr Harbin]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [interviewed]{"entity":"phrase","role":"verb"} by [the police]{"entity":"phrase","role":"company"} before?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [raise]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [anyone]{"entity":"phrase","role":"company"}?
    - Did you [go]{"entity":"phrase","role":"verb"} to [the police]{"entity":"phrase","role":"company"} at any stage?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Are you and [Colette]{"entity":"phrase","role":"company"} in [a relationship]{"entity":"phrase","role":"object"} outside work?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Is [the second floor]{"entity":"phrase","role":"subject"} [covered]{"entity":"phrase","role":"verb"} by [cameras]{"entity":"phrase","role":"means"}?
    - Do you [need]{"entity":"phrase","role":"verb"} [a fob]{"entity":"phrase","role":"object"} to get past [reception]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is there [somebody]{"entity":"phrase","role":"object"} you're trying to [protect]{"entity":"phrase","role":"verb"}?
    - Are you [holding back]{"entity":"phrase","role":"verb"} [for Colette's sake]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you [a smoker]{"entity":"phrase","role":"object"}, Mr Naylor?
    - Would you call yourself [a heavy smoker]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: total}
  examples: |
    - Would [eighty thousand]{"entity":"phrase","role":"subject"} be about right for the whole lot?
- intent: which_is_it
  examples: |
    - This morning you said you'd [shredded]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, and now you say you [filed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: which_is_it
  metadata: {topic: liar}
  examples: |
    - Is [she]{"entity":"phrase","role":"subject"} [mistaken]{"entity":"phrase","role":"quality"}, or is [she]{"entity":"phrase","role":"subject"} [lying]{"entity":"phrase","role":"verb"}?
- intent: why_lie
  examples: |
    - Help me understand why you told me something different this morning.
- intent: why_not
  examples: |
    - What stopped you [ringing]{"entity":"phrase","role":"verb"} [the supplier]{"entity":"phrase","role":"company"}?
