version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - {id: nap, time: 2024-05-31 09:00 to 10:00, action: sleep, place: home}
  - time: 10:00 to 11:00  # expect: unbreakable-lie
    action: gamble
    place: home
    incriminatory: 40
evidence:
  diary:
    text: Ann slept at nine.
    establishes: [{event: nap, shows: [subject, action, time]}]
