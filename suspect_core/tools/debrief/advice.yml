# What to do next time, the most pressing first. `after` names codes of remarks.yml, or types of
# question.
- after: [threat, insult]
  say: Leave out threats and insults. They shut a suspect up, or make them say anything.
- after: [promise, minimised]
  say: Offer no deals and make no excuses for the offence. The innocent confess to those too.
- after: [lawyer_ignored]
  say: When a lawyer is asked for, grant one before you ask anything else.
- after: [invented_evidence]
  say: Speak only of evidence that you hold. A bluff tells the suspect how little you have.
- after: [innocent_charged, guilt_presumed]
  say: Keep an open mind. Test the account that would clear a suspect as hard as the one that would not.
- after: [challenged_first, no_account]
  say: Begin with a free account ("Tell me about that day"), and keep challenges for later.
- after: [evidence_fitted, evidence_early]
  say: Before you show an item, ask about the time and place that it covers.
- after: [exit_open]
  say: Before you show an item, think how it could be explained away, and ask about that first.
- after: [answer_given_away]
  say: Put the same question to each of them before you say what the other answered.
- after: [slip_missed]
  say: Keep track of what the suspects have not been told, and listen for it.
- after: [rights_unread, rights_late]
  say: Explain the suspect's rights before your first question on the case.
- after: [intent_unasked]
  say: When a deed is admitted, ask what they knew at the time, and who had told them what.
- after: [witness_accused, witness_cautioned]
  say: Treat a witness as one. A caution or an accusation only makes them say less.
- after: [mistake_stood]
  say: A witness can be sure and wrong. Ask how they know, and have it checked before you rely on it.
- after: [leading, choice]
  say: Keep the answer out of the question. Ask "Where were you?", and let them supply the place.
- after: [explanation_skipped]
  say: After each challenge, ask "How do you explain that?" before you move on.
- after: [lie_checked]
  say: When a check brings evidence, put that evidence to the suspect.
- after: [multiple]
  say: Ask one question at a time, so that none can be passed over.
- after: [closed]
  say: Open each topic with what, where, when, who or why. Keep yes/no questions for the details.
- after: [lie_missed]
  say: Test more of the account. Have a claim checked when nothing bears it out.
- after: [not_introduced]
  say: Say who you are, and what the interview is for, before you begin.
- after: [not_summed_up, not_closed]
  say: Before you close, sum up and ask whether there is anything to add.
