version: 1
title: The Chalice
interview: 2024-03-06 11:00
briefing:
  text: The chalice was stolen from the chapel on Monday, March 4th, between 10:30 and 11 pm.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}
suspects:
  ivor: {name: Ivor Penn, gender: male, guilty: true, home: house}
people:
  nora: {name: Nora Quill, gender: female}
  felix: {name: Felix Orde, gender: male}
places:
  house: {name: Ivor's house, type: home}
  bakery: the bakery
  inn: {name: the Swan, type: pub}
  chapel: the chapel
things:
  chalice: the chalice
  crowbar: a crowbar
  chess: chess
  car: {name: a blue Saab, type: car}
events:
  - {time: 2024-03-04 09:00 to 17:00, action: work, place: bakery}
  - {time: 17:00 to 17:15, action: drive, manner: car, place: bakery, destination: house}
  - {time: 17:15 to 19:00, action: cook, place: house}
  - {time: 19:00 to 21:00, action: play, theme: chess, agent: [nora, felix], place: inn}
  - {time: 21:00 to 21:15, action: drive, manner: car, place: inn, destination: house}
  - {time: 21:15 to 22:30, action: read, place: house}
  - {id: theft, time: 22:30 to 23:00, action: steal, theme: chalice, manner: crowbar, place: chapel, incriminatory: 95}
  - {time: 23:00 to 23:15, action: drive, manner: car, place: chapel, destination: house}
  - {time: 23:15 to 08:00, action: sleep, place: house}
