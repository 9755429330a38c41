version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
talk:
  - {id: tea, examples: Do you like tea, replies: I do.}
  - {after: teas, examples: With milk, replies: Always.}  # expect: unused 'tea'
