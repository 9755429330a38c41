version: 1
title: The Missing Cheese
interview: 2024-03-10 10:00

briefing:
  text: The prize cheese was stolen from the dairy at about 9 pm on Saturday, March 9th.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}

suspects:
  rita:
    name: Rita Moss
    gender: female
    guilty: true
    home: farm
    cover:
      - {time: 2024-03-09 20:00 to 22:00, action: read, theme: novel, place: farm}
  colin:
    name: Colin Webb
    gender: male
    home: lodge
    persona: nervous

places:
  village: {name: Uphill, type: village}
  farm: {name: the farm, type: home, in: village}
  lodge: {name: the lodge, type: home, in: village}
  inn: {name: the inn, type: pub, in: village}
  dairy: {name: the dairy, type: shop, in: village}

things:
  cheese: {name: the prize cheese, type: food}
  soup: {name: a bowl of soup, type: food}
  novel: {name: a novel, type: book}
  barrow: a wheelbarrow

events:
  - {time: 2024-03-09 18:00 to 20:00, subject: rita, action: eat, theme: soup, place: inn}
  - id: theft
    time: 2024-03-09 20:00 to 22:00
    subject: rita
    action: steal
    theme: cheese
    manner: barrow
    place: dairy
    incriminatory: 95
  - {time: 2024-03-09 22:00 to 08:00, subject: rita, action: sleep, place: farm}
  - {time: 2024-03-09 18:00 to 08:00, subject: colin, action: rest, place: lodge}

evidence:
  camera:
    name: the camera footage
    text: A camera shows Rita at the dairy at 9 pm on Saturday.
    held: true
    establishes:
      - {event: theft, shows: [subject, place, time]}
  witness:
    name: the milkman's statement
    text: The milkman saw Rita steal the cheese.
    held: true
    establishes:
      - {event: theft, shows: [subject, action, theme]}
