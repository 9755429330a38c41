version: 1
briefing:
  text: The ring was taken.
  establishes: {event: theft, shows: [action, time]}
suspects: {ann: Ann}
places: {shop: the shop}
events:
  - {id: theft, time: 2024-05-31 10:00 to 11:00, subject: unknown, action: steal, place: shop}
variants:
  one: {solution: A stranger took it.}
  two:  # expect: variant-shows days
    events:
      - {id: theft, time: 2024-06-01 10:00 to 11:00}  # expect: variant-shows time of 'theft'
    evidence:
      note: {text: A note., held: true}  # expect: variant-shows held from the start
