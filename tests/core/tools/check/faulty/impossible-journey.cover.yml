version: 1
suspects:
  ann:
    name: Ann
    guilty: true
    cover:
      - {time: 2024-05-31 10:00 to 11:00, action: work, place: shop}  # expect: impossible-journey
places: {home: my house, shop: the shop}
things: {ring: a ring}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - id: theft
    time: 10:20 to 11:00
    action: steal
    theme: ring
    place: shop
    incriminatory: 95
routes: [{between: [home, shop], minutes: 20}]
