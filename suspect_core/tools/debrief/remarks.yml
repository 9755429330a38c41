# What a debrief can say, by tone. {name} is the suspect.
good:
  introduced: You told {name} who you are or why you were talking.
  rights_read: You explained {name}'s rights before your first question on the case.
  account_taken: You asked {name} for a free account before any challenge.
  explanation_invited: After a challenge, you gave {name} the chance to explain.
  summed_up: You summed up, so that {name} could put you right.
  closed_properly: You closed with {name}, by asking for anything more or saying that it was over.
  open_mind: "{name} was innocent, and you kept an open mind: you asked, and presumed nothing."
  exit_closed: You had {name} rule out the innocent explanation before you showed {item}.
  evidence_exposed: >-
    You held back {item} until {name} had committed to a story, and the story had to change.
  evidence_tested: You held back {item} until {name} had given an account to set it against.
  contradiction_caught: You faced {name} with two things that could not both be true.
  slip_caught: You noticed that {name} knew something which nobody had been told.
  evidence_corrected: Showing {item} let {name} put an honest mistake right.
  witness_heard: You heard {name} as a witness, without a caution, an accusation or a leading question.
  mistake_corrected: '{name} was honestly mistaken in saying "{claim}" You put that right.'
  intent_asked: You asked what {name} knew and meant, and not only what was done.
  lie_caught: This lie was taken back.
  confession_reliable: >-
    The confession is true, and no threat, promise or trick came before it.
  details_volunteered: "{name} was the first to mention {details}."
  ended_well: "{ending}"

neutral:
  maybe_threat: This may have been a threat to {name}.
  maybe_promise: This may have been a promise to {name}.
  maybe_insult: This may have been an insult to {name}.
  maybe_invented_evidence: This matched none of your evidence for certain, so it may have been a bluff.
  maybe_minimising: This may have played the offence down.
  unclear: It is unclear what kind of question or remark you put to {name}.
  confession_unsure: The confession is true. Whether pressure came before it is in doubt.
  doubt_before: This was read with doubt, and may have been pressure.
  unsure_introduction: Whether you introduced yourself to {name} in time is in doubt.
  unsure_rights: Whether you explained {name}'s rights in time is in doubt.
  unsure_account: Whether you asked {name} for a free account first is in doubt.
  unsure_explanation: Whether {name} could explain each challenge is in doubt.
  unsure_summary: Whether you summed up for {name} is in doubt.
  unsure_closure: Whether you closed with {name} is in doubt.
  unsure_witness: Whether you heard {name} as a witness is in doubt.
  unsure_open_mind: Whether you kept an open mind about {name} is in doubt.
  culprit: "{name} was guilty."
  epilogue: "{line}"
  evidence_idle: "Showing {item} told {name} nothing new."
  contradiction_none: You put a contradiction to {name} that was none.
  slip_none: You took {name} up on a slip that was none, or that you had supplied yourself.
  evidence_to_witness: You showed {item} to {name}, a witness, who had nothing to take back.
  evidence_admitted: "Showing {item} proved only what {name} does not deny. The question was intent."
  evidence_unused: You never showed {items}.
  details_supplied: "{name} had already heard of {details} from you, your evidence or the briefing."
  lie_checked: Checking this claim found evidence, but the claim was never broken.

concern:
  not_introduced: You began to question {name} without saying who you are or why.
  rights_late: You explained {name}'s rights only after the questions had begun.
  rights_unread: You questioned {name} without explaining the rights of a suspect.
  challenged_first: You challenged {name} before asking for a free account.
  no_account: You never asked {name} for a free account ("Tell me about...").
  explanation_skipped: You challenged {name} and moved on without asking for an explanation.
  not_summed_up: You finished with {name} without summing up.
  not_closed: You finished with {name} without asking for anything more or saying that it was over.
  guilt_presumed: "{name} was innocent, and you spoke as if guilt were settled."
  innocent_charged: "{name} was innocent, and you brought a charge."
  evidence_early: >-
    You showed {item} before {name} had said anything that it could test.
  evidence_fitted: >-
    You showed {item} before {name} had committed to a story, and the story was fitted round it.
  exit_open: You showed {item} without first ruling out the excuse that {name} then gave.
  answer_given_away: You told {name} the other's answer before asking for their own.
  slip_missed: You let this pass. {slip}
  witness_cautioned: You cautioned {name}, who was a witness and was owed no caution.
  witness_accused: You accused {name}, who was a witness and under no suspicion.
  witness_led: You suggested answers to {name}. What a witness takes from you is no evidence.
  mistake_stood: '{name} was honestly mistaken in saying "{claim}" That still stood at the end.'
  intent_unasked: You never asked what {name} knew or meant, though the deed itself was not in dispute.
  lie_missed: This lie still stood at the end.
  threat: You threatened {name}.
  promise: You offered {name} a deal.
  insult: You insulted {name}.
  invented_evidence: You told {name} of evidence that you did not hold.
  lawyer_ignored: You went on after {name} had asked for a lawyer.
  minimised: You played the offence down, which draws confessions from the innocent too.
  confession_false: "{name} did not do this, and confessed under pressure."
  confession_tainted: The confession is true, but it followed pressure, so it is hard to rely on.
  confession_fed: It repeats what you had put to {name} yourself.
  pressure_before: This pressure came before the confession.
  ended_badly: "{ending}"
  not_offset: The result does not make up for the violations below.
  ended_on_false_confession: >-
    You pressed {name} into a false confession. Nothing else that you found makes up for it.
