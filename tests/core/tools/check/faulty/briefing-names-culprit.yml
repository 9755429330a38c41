version: 1
suspects:
  ann:
    name: Ann
    guilty: true
places: {home: my house, shop: the shop}
things: {ring: a ring}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - id: theft
    time: 10:00 to 11:00
    action: steal
    theme: ring
    place: shop
    incriminatory: 95
briefing:  # expect: briefing-names-culprit
  text: A ring was stolen.
  establishes: [{event: theft, shows: [subject, action, theme]}]
