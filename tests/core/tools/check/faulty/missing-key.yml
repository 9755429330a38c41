version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - time: 2024-05-31 09:00  # expect: missing-key Add 'place'
    action: rest
