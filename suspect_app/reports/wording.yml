# The headings and labels of a debrief, alike on the page and in text.
results:
  solved: Case solved
  lost: Case lost
  false_confession: "Failed: a false confession"
  unfinished: Unfinished

# The terms on which an interview was played. Only those played on the same terms are pooled.
terms:
  easy: Easy
  normal: Normal difficulty
  hard: Hard
  honest: honest suspect
  all_evidence: all evidence held from the start
  again: not the first attempt

figures:
  caught: {name: Lies caught, short: Caught}
  productive: {name: Productive questions, short: Productive}
  late: {name: Evidence held back, short: Held back}
  practices: {name: PEACE practices, short: PEACE}
  violations: {name: Violations, short: Violations}
  confession: {name: Confession, short: Confession}

sections:
  advice:
    title: Next time
  conduct:
    title: Conduct
    about: >-
      Under the Méndez principles, threats, promises, insults, invented evidence and going on after
      a request for a lawyer are violations. No confession offsets them.
    empty: There were no violations.
    empty but for doubts: No violation is certain, but the turns in doubt have yet to be read.
  doubts:
    title: Turns in doubt
    about: >-
      The program is unsure of these turns. What is in doubt counts neither for you nor against you,
      but a question type that is sure still counts. A trainer can label them.
  confessions:
    title: Confessions
    about: >-
      Pressure draws true and false confessions alike. A false one holds only details that the
      suspect has heard from others, so it matters who said each one first.
    empty: Nobody confessed.
  peace:
    title: PEACE stages
    about: >-
      The aim is reliable information, and not a confession. Preparation comes before the
      transcript begins, and evaluation is this debrief.
    empty: The interview never came to the case.
  questions:
    title: Question map
    about: >-
      Each question by its type, in the order asked. No pass mark is known, so these are shares and
      not a grade.
    empty: No question was asked.
  evidence:
    title: Evidence timing
    about: >-
      Shown early, evidence lets a suspect fit the story round it. Held back until they have
      committed themselves, it exposes a lie.
    empty: No evidence was shown.
  detecting:
    title: Contradictions and slips
    empty: None was pointed out.
  lies:
    title: Lies caught and missed
    empty: No lie was told.
  timeline:
    title: Truth against claims
    about: Each day as it happened, in the suspect's words, and as it was told to you.
    empty: Nothing was hidden, and nothing was claimed.
  mood:
    title: Mood
    about: >-
      Mood follows from how the suspect was treated. It says nothing about guilt, and nervousness
      is a poor sign of lying.
  transcript:
    title: Transcript

cut_short: There is more, which your host can give you with the full report.

stages:
  Engage and explain: [introduction, rights, witness]
  Account and challenge: [account, explanation, intent, reliability, open_mind]
  Closure: [summary, closure]

questions:
  open: {name: Open, about: "Tell, explain, describe, what happened"}
  probing: {name: Probing, about: "Who, what, where, when, why, how"}
  follow_up: {name: Follow-up, about: Yes or no on a topic that those have opened}
  closed: {name: Yes/no, about: Any other yes/no question}
  leading: {name: Leading, about: "Suggests its answer, or presumes guilt"}
  choice: {name: Choice, about: Offers alternatives to pick from}
  multiple: {name: Multiple, about: Several questions at once}
  statement: {name: Statement, about: An opinion or assertion in place of a question}

references: {continued: Covered by what is quoted above from, truthful: Told truly in}

secrets: {admitted: Admitted, proved: Proved, kept: Secret, again: The same secret again}

no_truth: This was made up, and the case has nothing in its place.

timings: {early: Early, late: Held back, idle: No bearing}

reliabilities: {reliable: Reliable, unsure: In doubt, tainted: Tainted, "false": "False"}

conduct:
  threat: Threat
  promise: Promise
  insult: Insult
  invented_evidence: Invented evidence
  minimising: Minimising

procedure:
  introduction: Introduction
  rights: Rights
  lawyer: Lawyer offered
  account: Free account
  challenge: Challenge
  explanation: Chance to explain
  summary: Summary
  closure: Closure

lawyer_ignored: Lawyer refused
doubtful: In doubt
corrected: Labelled by the trainer

acted: Worded by the actor

strategies:
  omit: Hides something
  alter: Alters a detail
  alibi: Gives a false alibi
  forget: Pretends to forget
  refuse: Refuses to answer
  explain_away: Explains it away
  concede: Gives ground
  comply: Says what you want to hear

axes: {pleasure: Pleasure, arousal: Arousal, dominance: Dominance, rapport: Rapport}
