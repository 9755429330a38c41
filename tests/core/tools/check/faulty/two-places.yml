version: 1
suspects: {ann: Ann}
places: {home: my house, shop: the shop}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - {time: 09:30 to 11:00, action: work, place: shop}  # expect: two-places
