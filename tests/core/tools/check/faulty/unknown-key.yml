version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - time: 2024-05-31 09:00
    acton: rest  # expect: unknown-key Did you mean 'action'?
    place: home
