version: 1
suspects:
  ann:  # expect: unused freely
    name: Ann
    confessions: [{event: nap, text: I was asleep.}]
places: {home: my house}
events:
  - {id: nap, time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
