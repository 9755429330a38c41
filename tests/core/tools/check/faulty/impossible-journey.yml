version: 1
suspects: {ann: Ann}
places: {home: my house, shop: the shop}
routes: [{between: [home, shop], minutes: 20}]
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - {time: 10:05 to 11:00, action: work, place: shop}  # expect: impossible-journey takes 20
