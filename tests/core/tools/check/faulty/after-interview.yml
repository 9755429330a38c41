version: 1
suspects: {ann: Ann}
places: {home: my house}
interview: 2024-05-31 09:30
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}  # expect: after-interview
