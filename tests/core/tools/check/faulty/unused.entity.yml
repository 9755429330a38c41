version: 1
suspects: {ann: Ann}
places: {home: my house}
things:
  ring: a ring  # expect: unused
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
