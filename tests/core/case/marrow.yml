version: 1
title: The Prize Marrow
easy: true
briefing:
  text: The marrow was poisoned at the allotments on Saturday, between 9 and 9:30 pm.
  establishes: {event: poisoning, shows: [action, theme, place, time]}
suspects:
  edith:
    name: Edith Crane
    home: bungalow
    facts:
      debts: {truth: I owe the seed merchant., cover: I have no debts.}
  sam:
    name: Sam Oduya
    home: flat
    confessions: {event: scrumping, text: I picked the plums.}
places:
  allotments: {name: the allotments, type: garden}
  bungalow: {name: Edith's bungalow, type: home}
  flat: {name: Sam's flat, type: home}
things:
  marrow: the marrow
  weedkiller: a bottle of weedkiller
  salt: a bag of salt
  plums: the vicar's plums
events:
  - id: poisoning
    time: 2024-09-07 21:00 to 21:30
    subject: unknown
    action: poison
    theme: marrow
    place: allotments
  - {time: 2024-09-07 18:00 to 21:00, subject: edith, action: read, place: bungalow}
  - {id: knitting, time: 21:00 to 21:30, subject: edith, action: knit, place: bungalow}
  - {time: 21:30 to 08:00, subject: edith, action: sleep, place: bungalow}
  - id: scrumping
    time: 2024-09-07 21:00 to 21:30
    subject: sam
    action: pick
    theme: plums
    place: allotments
    incriminatory: 30
  - {id: night, time: 21:30 to 08:00, subject: sam, action: sleep, place: flat}
evidence:
  prints:
    held: true
    text: Sam's boot prints at the allotments were made at about 9 pm.
    establishes: {event: scrumping, shows: [subject, place, time]}
  basket:
    text: Sam's basket is full of the vicar's plums.
    establishes: {event: scrumping, shows: [subject, action, theme]}
variants:
  edith:
    without: knitting
    suspects:
      edith: {guilty: true}
    events:
      - {id: poisoning, subject: edith, manner: weedkiller, reason: to win the show, incriminatory: 95}
    motives:
      to win the show: I have come second for nine years
    evidence:
      gate:
        text: Edith's key opened the gate at 9 pm.
        establishes: {event: poisoning, shows: [subject, place, time]}
      gloves:
        text: Edith's gloves are soaked in the weedkiller that was poured on the marrow.
        establishes: {event: poisoning, shows: [subject, action, theme, manner]}
      bill:
        text: Edith owes the seed merchant more than the prize is worth.
        establishes: {about: edith, fact: debts}
  sam:
    without: [scrumping, basket]
    suspects:
      sam: {guilty: true}
      edith: {facts: {debts: I owe nothing.}}
    events:
      - {id: poisoning, subject: sam, manner: salt, reason: to get his own back, incriminatory: 95}
    evidence:
      prints:
        establishes: {event: poisoning, shows: [subject, place, time]}
      bag:
        text: Sam was seen emptying a bag of salt over the marrow.
        establishes: {event: poisoning, shows: [subject, action, theme, manner]}
    solution: Sam salted the ground, for the sake of an old quarrel.
  nobody:
    solution: A passer-by emptied a can over the fence.
