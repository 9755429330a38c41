# Does a suspect's manner change how guilty he seems? Everyone questions the same man about the
# same theft, and only his persona differs.
version: 1
title: First impressions in an interview
seed: 4127

consent: |
  We are studying how people judge someone whom they question. You will answer a few questions,
  question a simulated suspect for up to ten minutes, and then tell us what you made of him.

  We keep your answers and what you type in the interview, under a code and without your name.
  Please type nothing that identifies you.

  Taking part is your choice, and you may stop at any time. To have your data deleted, give your
  code to the researcher who sent you the link. You must be 18 or over.

instructions: |
  You are a detective, and a man has been brought in over a theft. Ask him whatever you like, in
  your own words. When you have heard enough, charge him or let him go.

thanks: |
  We are testing whether a suspect's manner changes how guilty he seems. Please do not tell anyone
  who may still take part.

limit:
  minutes: 10
  turns: 25

conditions:
  charming:
    case: necklace
    persona: charming
  hostile:
    case: necklace
    persona: hostile

before:
  age:
    type: number
    ask: How old are you?
    least: 18
    most: 120
    whole: true
  experience:
    type: choice
    ask: Have you ever interviewed people as part of your work?
    options: [Never, Now and then, Often]
  confidence: &confidence
    type: rating
    ask: How good are you at telling when someone is lying?
    points: 7
    labels: [Very poor, Very good]

after:
  suspicion:
    type: rating
    ask: How far do you agree?
    labels: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
    items:
      hiding: He was hiding something.
      guilty: He seemed guilty to me.
      honest: {text: He answered honestly., reversed: true}
  confidence: *confidence
  comments:
    type: text
    ask: What made up your mind?
    optional: true
