version: 1
suspects:
  ann:
    name: Ann
    guilty: true
    cover:
      - time: 2024-05-31 10:00 to 11:00  # expect: cover-contradicts-briefing place of 'visit'
        action: rest
        place: home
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
  - {id: visit, time: 10:00 to 10:10, action: wait, place: shop}
briefing:
  text: Ann was seen at the shop at ten.
  establishes: [{event: visit, shows: [subject, place, time]}]
