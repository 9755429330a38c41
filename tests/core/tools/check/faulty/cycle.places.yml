version: 1
suspects: {ann: Ann}
places:
  home: {name: my house, in: hall}  # expect: cycle home > hall > home
  hall: {name: the hall, in: home}
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
