# Every key of format version 1. Never edit this file: each release must read it as it stands.
version: 1
title: The Last Orchid
interview: 2019-01-01 09:30
checks: 4
briefing:
  text: >
    An orchid was stolen from the greenhouse
    on New Year's Eve.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}
suspects:
  ines:
    name: Inês Brandão
    label: The gardener
    type: gardener
    synonyms: [Nessa]
    gender: female
    guilty: yes
    home: lodge
    persona:
      like: nervous
      description: She talks to plants.
      traits: {openness: 0.5, conscientiousness: 0.25, extraversion: -0.5, agreeableness: 0, neuroticism: 1}
      voice: precise
      pet_subject: {name: moss, remarks: [Moss has no roots.], words: lichen}
      literal: true
      stressors: noise, length
      suggestibility: 0.6
      patience: 9
    facts:
      job: I am the gardener.
      debts: {truth: I owe the bank., cover: I owe nothing.}
      first_love: {truth: It was a fern., secret: true}
    calls: {lodge: my lodge}
    knows:
      tom: {relationship: He is my apprentice.}
    cover:
      - {time: 2018-12-31 23:00 to 00:30, action: sleep, place: lodge}
    confessions:
      - {event: theft, text: I stole it., evidence: [pollen, sighting]}
  tom: Tom Hale
people:
  owner: {name: the owner, gender: male}
places:
  estate: {name: Fairlawn, type: estate}
  lodge: {name: the lodge, in: estate, preposition: in}
  greenhouse: {name: the greenhouse, in: estate}
things:
  orchid: {name: the orchid, facts: {value: It is priceless.}}
  barrow: a wheelbarrow
routes:
  - {between: [lodge, greenhouse], minutes: 5}
events:
  - time: 31 December 2018 9 pm to 11 pm
    subject: ines
    action: talk
    agent: [tom, owner]
    place: lodge
  - {time: 23:00 to 23:30, subject: ines, action: walk, place: lodge, destination: greenhouse}
  - id: theft
    time: 23:30 to 00:30
    subject: ines
    action: dig up
    theme: orchid
    manner: barrow
    place: greenhouse
    reason: [to sell it, Because I was angry.]
    incriminatory: 100
    names: the theft
    details: It came up easily.
    witnesses: tom
  - {time: 00:45, subject: unknown, action: scream, place: unknown, witnesses: [ines, tom]}
motives:
  to sell it: I owe the bank
evidence:
  pollen:
    name: the pollen
    synonyms: [dust]
    text: There is pollen on her sleeve.
    held: true
    establishes:
      - {event: theft, shows: [subject, theme]}
      - {about: ines, fact: debts}
  sighting:
    text: Tom saw her digging.
    told_by: tom
    establishes: {event: theft, shows: "subject, action, manner"}
talk:
  - id: weather
    examples: ["Is it cold out?"]
    replies: Bitterly.
    gesture: chat
    suspect: ines
    children:
      - {examples: "Will it snow?", replies: [I hope not.]}
  - {after: weather, examples: Wrap up warm, replies: I shall.}
