version: 1
suspects:
  ann: {name: Ann, guilty: true}  # expect: unwinnable
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
