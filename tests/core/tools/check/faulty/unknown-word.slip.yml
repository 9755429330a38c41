version: 1
suspects: {ann: Ann}
places: {home: my cottage}
events:
  - time: 2024-05-31 09:00 to 10:00  # expect: unknown-word Did you mean 'cottage'?
    action: rest
    place: home
    details: Although it was a Monday, I stayed in the cotage. It seemed sensible.
