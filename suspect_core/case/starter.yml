# A whole case in miniature. Change one thing at a time, and run `suspect check` after each.
version: 1
title: The Missing Trophy
interview: 2024-06-02 10:00
easy: true                      # checking and showing are enough to win it
checks: 3                       # how many claims the player may have checked

briefing:
  text: >
    The silver trophy was stolen from the tennis club at about 9 pm on Saturday, June 1st.
    Nora Quill has a key. Find out how she spent the evening.
  establishes:                  # what is known of the crime, but never who did it
    - {event: theft, shows: [action, theme, place, time]}

suspects:
  nora:                         # an id, by which the rest of the file names her
    name: Nora Quill
    gender: female
    guilty: true
    home: flat
    persona: charming           # plain, nervous, hostile, charming or precise
    facts:                      # whole sentences, in her words
      job: I coach the juniors at the tennis club.
      debts:
        truth: I owe the garage two thousand pounds.
        cover: I have no debts.
    cover:                      # prepared lies; she invents the rest
      - time: 2024-06-01 20:40 to 21:30
        action: read
        theme: novel
        place: flat
    confessions:
      - event: theft
        text: I stole the trophy. I should have won it anyway.

people:
  hugh:
    name: Hugh Lamb
    gender: male
    facts:
      relationship: He's my doubles partner.

places:                         # a name is written as it is said, with its article
  town: {name: Eastwick, type: town}
  flat: {name: my flat, type: home, in: town}
  bistro: {name: the bistro, type: restaurant, in: town}
  club: {name: the tennis club, type: club, in: town, synonyms: [clubhouse]}

routes:                         # travel takes no time unless you say so
  - {between: [flat, club], minutes: 10}

things:
  trophy:
    name: the silver trophy
    synonyms: [cup]
    facts:
      value: It's worth about three thousand pounds.
  key: my key                   # short for {name: my key}
  pasta: {name: a plate of pasta, type: food}
  novel: {name: a novel, type: book}

events:                         # what really happened
  - time: 2024-06-01 18:00 to 20:00
    action: eat
    theme: pasta
    agent: hugh                 # who else took part
    place: bistro
    reason: to celebrate his birthday
  - time: 20:00 to 20:40        # with no date: the first 20:00 after the event above begins
    action: rest
    place: flat
  - id: theft
    time: 20:50 to 21:20
    action: steal
    theme: trophy
    manner: key                 # the instrument
    place: club
    reason: to sell the silver
    incriminatory: 95           # above 0 she hides it; from 90 it is the crime
    names: [the theft]
  - time: 21:30 to 08:00
    action: sleep
    place: flat

motives:                        # the answers to a second "Why?"
  to sell the silver: I owe the garage money

evidence:                       # she confesses once items show the subject, action and theme
  door-log:
    name: the door log
    text: The club's lock recorded Nora's key at 8:50 pm on Saturday.
    held: true                  # the player starts with it
    establishes:
      - {event: theft, shows: [subject, place, time]}
  jogger:                       # found by checking what she claims for the time of the theft
    name: the jogger's statement
    text: A jogger saw Nora sneak out of the club with the trophy under her coat.
    establishes:
      - {event: theft, shows: [subject, action, theme]}
