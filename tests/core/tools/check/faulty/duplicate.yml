version: 1
suspects: {ann: Ann}
places: {home: my house}
things:
  Home: my home  # expect: duplicate line 3
events:
  - {time: 2024-05-31 09:00, action: rest, place: unknown}
