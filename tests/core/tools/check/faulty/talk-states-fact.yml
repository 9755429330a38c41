version: 1
suspects: {ann: Ann}
places: {home: my house}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
talk:
  - examples: Do you like tea  # expect: talk-states-fact
    replies: I drink it at my house all day.
