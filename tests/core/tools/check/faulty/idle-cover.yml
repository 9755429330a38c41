version: 1
suspects:
  ann:
    name: Ann
    cover:
      - {time: 2024-05-30 09:00 to 10:00, action: read, place: home}  # expect: idle-cover
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
