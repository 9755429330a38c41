version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - action: rest
    place: home
    time: 01/02/2024 09:00  # expect: bad-time 2024-01-02 or 2024-02-01
  - {time: 10:00 to 11:00, action: eat, place: home}
