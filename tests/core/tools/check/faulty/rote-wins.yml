version: 1
briefing:
  text: A ring was stolen from the shop on May 31st, between 10 and 11 am.
  establishes: [{event: theft, shows: [action, theme, place, time]}]
suspects:
  ann: {name: Ann, guilty: true, home: home}
places: {home: my house, shop: the shop}
things: {ring: a ring}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - {id: theft, time: 10:00 to 11:00, action: steal, theme: ring, place: shop, incriminatory: 95}
evidence:  # expect: rote-wins easy: true
  camera:
    text: A camera saw Ann steal the ring.
    establishes: [{event: theft, shows: [subject, action, theme]}]
