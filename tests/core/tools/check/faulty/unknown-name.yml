version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - time: 2024-05-31 09:00
    action: rest
    place: hoem  # expect: unknown-name Did you mean 'home'?
