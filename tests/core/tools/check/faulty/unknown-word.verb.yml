version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: slept, place: home}  # expect: unknown-word Write 'sleep'.
