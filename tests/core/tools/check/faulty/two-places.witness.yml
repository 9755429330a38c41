version: 1
suspects: {ann: Ann, bob: Bob}
places: {home: my house, shop: the shop}
events:
  - {time: 2024-05-31 09:00 to 10:00, subject: bob, action: rest, place: home}
  - time: 09:30 to 11:00  # expect: two-places 'bob'
    subject: ann
    action: talk
    agent: bob
    place: shop
