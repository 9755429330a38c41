version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - time: 2024-05-31 09:00
    action: rest
    place: home
    time: 2024-05-31 10:00  # expect: duplicate
