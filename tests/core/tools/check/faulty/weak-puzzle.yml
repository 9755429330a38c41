version: 1
easy: true
briefing:
  text: The clock was broken with a mallet on May 31st.
  establishes: {event: breaking, shows: [action, theme, place, time]}
suspects:
  ann:
    name: Ann
    guilty: true
    asides: [It kept poor time.]
    cover:
      - time: 2024-05-31 09:00 to 10:00  # expect: weak-puzzle Give it 2 answers
        action: talk
        agent: bob
        place: garden
        shared: true
        particulars: {asked: Was it raining, answers: It was dry.}
    fallback:
      - {time: 2024-05-30 09:00 to 10:00, action: read, place: garden}  # expect: idle-cover
  bob:
    name: Bob
    asides: [Somebody has moved my mallet.]
    knows:
      shed: {access: The shed is always locked.}
places: {hall: the hall, garden: the garden, shed: the shed}
things: {clock: the clock}
events:
  - {id: breaking, time: 2024-05-31 09:00 to 10:00, subject: ann, action: break, theme: clock, place: hall, incriminatory: 95}
  - {id: nap, time: 2024-05-31 09:00 to 10:00, subject: bob, action: sleep, place: shed}
  - {time: 10:00 to 11:00, subject: bob, action: dig, place: garden, shared: true}  # expect: weak-puzzle needs two suspects
evidence:
  film:
    text: A film shows Ann breaking the clock, and Bob asleep in the shed.
    held: true
    establishes:
      - {event: breaking, shows: [subject, action, theme, place, time]}
      - {event: nap, shows: [subject, action, place, time]}
  remark:  # expect: weak-puzzle would be taken for it
    text: Ann knew what was used.
    slip: {by: ann, says: What a use for a mallet., words: mallet}
    establishes: {event: breaking, shows: [subject, action]}
  glass:  # expect: weak-puzzle cannot close the exit
    text: Glass from the clock lay in the shed.
    exit: {by: ann, says: Anyone can get in., about: shed, fact: access, asked: Who uses the shed}
    establishes: {event: breaking, shows: [subject, theme]}
