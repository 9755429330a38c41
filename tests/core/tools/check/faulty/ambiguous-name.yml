version: 1
suspects: {ann: Ann}
places:
  home: the house
  other: a house  # expect: ambiguous-name
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
  - {time: 10:00 to 11:00, action: work, place: other}
