# As thin as a new writer's first case: bare events, in the verbs of a report.
version: 1
title: The hives
interview: 2022-05-12 10:00

briefing:
  text: Six beehives were stolen from Larkfield Orchard on Tuesday night. Priya Nair owns them.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}

suspects:
  colin:
    name: Colin Webb
    gender: male
    guilty: true
    home: house
    knows:
      priya: {relationship: She was my boss for six years.}
      mags: {relationship: She is my sister.}
    cover:
      - {time: 2022-05-10 20:00 to 23:30, action: watch, theme: snooker, place: house}

people:
  priya: {name: Priya Nair, gender: female}
  mags: {name: Mags Doyle, gender: female}
  dennis: {name: Dennis Holt, gender: male}

places:
  house: {name: Colin's house, type: home}
  pub: {name: the Plough, type: pub}
  orchard: {name: Larkfield Orchard, type: orchard}
  depot: {name: the parcel depot, type: depot}
  layby: {name: the lay-by, type: road, preposition: at}
  shop: {name: the farm shop, type: shop}

things:
  hives: {name: the beehives, synonyms: [hives, bees]}
  van: {name: a van}
  trolley: {name: a trolley}
  pie: {name: a steak pie}
  snooker: the snooker
  parcels: the parcels
  rope: a rope
  fence: the fence

events:
  - {time: 2022-05-10 09:00 to 12:00, action: repair, theme: fence, place: house}
  - {time: 12:00 to 12:30, action: purchase, theme: rope, place: shop, reason: to tie up the roses}
  - {time: 12:30 to 18:00, action: rest, place: house}
  - {time: 18:00 to 20:00, action: consume, theme: pie, agent: mags, place: pub, reason: it was her birthday}
  - {time: 20:00 to 21:30, action: rest, place: house}
  - {time: 21:30 to 22:00, action: drive, place: house, destination: orchard, manner: van, incriminatory: 60}
  - {id: theft, time: 22:00 to 23:00, action: steal, theme: hives, manner: trolley, place: orchard, reason: I needed the money, incriminatory: 100}
  - {time: 23:00 to 23:30, action: drive, place: orchard, destination: house, manner: van, incriminatory: 60}
  - {time: 23:30 to 06:00, action: sleep, place: house}
  - {id: sale, time: 06:00 to 06:30, action: sell, theme: hives, agent: dennis, place: layby, incriminatory: 90}
  - {time: 07:00 to 12:00, action: sort, theme: parcels, place: depot}

evidence:
  mast:
    name: the phone records
    text: Colin's phone was at Larkfield Orchard from 10 pm to 11 pm on Tuesday.
    establishes: {event: theft, shows: [subject, place, time]}
  camera:
    name: the wildlife camera
    text: It shows Colin wheeling the hives away on a trolley.
    establishes: {event: theft, shows: [subject, action, theme, manner]}
  dashcam:
    name: the dashcam
    text: A lorry's dashcam shows Colin with Dennis Holt at the lay-by at 6 am on Wednesday.
    establishes: {event: sale, shows: [subject, agent, place, time]}
  receipt:
    name: the receipt
    text: Dennis Holt wrote Colin a receipt for six hives.
    establishes: {event: sale, shows: [subject, action, theme, agent]}
