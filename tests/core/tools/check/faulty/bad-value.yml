version: 1
suspects:
  ann:
    name: Ann
    persona: nervos  # expect: bad-value Did you mean 'nervous'?
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
