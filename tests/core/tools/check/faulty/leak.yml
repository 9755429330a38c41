version: 1
briefing:
  text: The marrow was poisoned.
  establishes: {event: poisoning, shows: [action, theme, place, time]}
suspects:
  edith:
    name: Edith Crane
    guilty: true
    facts:
      job: I am a retired chemist.
      hobbies: I knit. I was at the allotments on Saturday.  # expect: leak 'I was at the allotments on Saturday.' gives away 'poisoning'
  sam:
    name: Sam Oduya
    knows:
      edith:
        relationship: She has the plot next to mine.
        details: She killed the marrow.  # expect: leak 'sam' withholds it
places:
  allotments: the allotments
  bungalow: Edith's bungalow
  flat: Sam's flat
things:
  marrow:
    name: the marrow
    facts:
      value: It was poisoned, so it is worth nothing. I never poisoned it.
      price: {truth: I poisoned it for nothing., secret: true}
      details: It was huge. I poisoned it on Saturday night.  # expect: leak mark it 'secret'
events:
  - time: 2024-09-07 18:00 to 21:00
    subject: edith
    action: read
    place: bungalow
    reason:  # expect: leak 'to learn how to poison the marrow'
      - to learn how to poison the marrow
      - to pass the time
    details: The book was dull. Then I went out and poisoned the marrow.  # expect: leak 'incriminatory'
  - {id: poisoning, time: 21:00 to 21:30, subject: edith, action: poison, theme: marrow, place: allotments, incriminatory: 95}
  - {time: 2024-09-07 18:00 to 21:30, subject: sam, action: cook, place: flat}
motives:
  to pass the time: I could not poison the marrow before dark, so I poisoned it later  # expect: leak Reword it
