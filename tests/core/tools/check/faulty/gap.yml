version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - {time: 13:00 to 14:00, action: eat, place: home}  # expect: gap 10:00 to 2024-05-31 13:00
