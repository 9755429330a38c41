version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - time: 2024-05-31 09:00 to 10:00  # expect: unknown-word 'Zorblat'
    action: rest
    place: home
    details: Zorblat rang me twice.
