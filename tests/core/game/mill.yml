# Ann and Bob claim a game of chess in the snug, where Cat really sat alone.
version: 1
interview: 2024-06-01 10:00
briefing:
  text: The cash box was stolen from the office on May 31st between 9 and 10 pm.
  establishes: {event: theft, shows: [action, theme, place, time]}
suspects:
  ann:
    name: Ann
    gender: female
    guilty: true
    facts:
      debts: {truth: I owe the bank a fortune., cover: I have no debts.}
    cover:
      - {time: 2024-05-31 21:00 to 22:00, action: play, theme: chess, agent: bob, place: snug, shared: true}
    excuses:
      - {event: theft, action: fetch, theme: umbrella}
      - {event: theft, action: water, theme: fern}
  bob:
    name: Bob
    gender: male
    cover:
      - {time: 2024-05-31 19:00 to 20:00, action: read, place: kitchen}
  cat:
    name: Cat
    gender: female
    knows:
      ann: {debts: She owes the bank a great deal.}
places:
  snug: {name: the snug, type: room}
  office: the office
  kitchen: the kitchen
  cellar: the cellar
  garden: {name: the garden, type: garden}
things: {box: the cash box, chess: chess, umbrella: an umbrella, fern: the fern, port: the port}
events:
  - {time: 2024-05-31 19:00 to 21:00, subject: ann, action: weed, place: garden}
  - {id: theft, time: 21:00 to 22:00, subject: ann, action: steal, theme: box, place: office, incriminatory: 95}
  - {id: tasting, time: 2024-05-31 19:00 to 20:00, subject: bob, action: drink, theme: port, place: cellar, incriminatory: 20, witnesses: cat}
  - {time: 20:00 to 21:00, subject: bob, action: cook, place: kitchen}
  - {id: nap, time: 21:00 to 22:00, subject: bob, action: sleep, place: cellar, incriminatory: 10}
  - {time: 2024-05-31 19:00 to 21:00, subject: cat, action: walk, place: garden}
  - {time: 21:00 to 22:00, subject: cat, action: knit, place: snug}
evidence:
  scarf:
    text: Ann's scarf was dropped in the office between 9 and 10 pm.
    establishes: {event: theft, shows: [subject, place, time]}
  prints:
    text: Ann's prints are inside the stolen cash box.
    establishes: {event: theft, shows: [subject, action, theme]}
