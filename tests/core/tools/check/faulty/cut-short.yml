version: 1
suspects: {ann: Ann}
places: {home: my house}
title: The Ring in Room #5  # expect: cut-short
events:
  - {time: 2024-05-31 09:00 to 10:00, action: rest, place: home}
