version: 1
suspects:
  ann: {name: Ann, guilty: true}
  bob: Bob
places: {shop: the shop}
things: {ring: a ring}
events:
  - id: theft
    time: 2024-05-31 10:00 to 11:00
    subject: ann
    action: steal
    theme: ring
    place: shop
    incriminatory: 95
    witnesses: bob
  - id: nap  # expect: unbreakable-lie
    time: 10:00 to 11:00
    subject: bob
    action: doze
    place: shop
    incriminatory: 20
evidence:
  statement:  # expect: unwinnable 'bob' keeps quiet until 'nap' is proved. Add an item of evidence that 'shows' its subject and action.
    text: Bob saw Ann steal the ring.
    told_by: bob
    establishes: [{event: theft, shows: [subject, action, theme]}]
