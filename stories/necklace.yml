# The plot of the first Virtual Suspect prototype (Rato and others, 2016), as Gonçalo Baptista's
# thesis (2020) gives it, with its times and names.
version: 1
title: The Stolen Necklace
interview: 2016-03-07 10:00
easy: true

briefing:
  text: >
    A necklace was stolen from the jewelry shop in Castle Town on Saturday, March 5th, between
    4:00 and 4:30 am. It had been delivered only the afternoon before. Peter Barker was seen
    near the shop on Friday, and late on Saturday he bought a ticket to SilverMoon City. It is
    now Monday morning. Find out what he did from Thursday, March 3rd to Sunday, March 6th, and
    have what you doubt checked.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}

suspects:
  peter:
    name: Peter Barker
    gender: male
    guilty: true
    home: house
    persona:
      like: hostile
      description: He resents being here, and takes every question as a slight.
      entrance: I'm losing a day's pay for this, so make it quick.
    facts:
      age: I'm forty-one.
      residence: I live in Castle Town.
      family: I'm divorced, and I live alone. My daughter is away at college.
      job: I cut keys at a stall in the mall, three days a week.
      hobbies: I mend old clocks.
      car: I sold my car last year.
      record: I was fined once for a fight outside a bar, and that's all.
      fight: The fight was eight years ago. He started it, and I got the fine.
      health: I've a bad back from standing at the stall. That's all.
      divorce: My wife left five years ago. We only talk about our daughter.
      working days: I work Monday to Wednesday. The stall is shut the rest of the week.
      employer: The stall belongs to a chain. I run it alone, and I see the manager twice a year.
      wages: It pays about nine hundred euros a month.
      key machine: I'm the only one who uses the key machine. It's locked up when I'm not there.
      customers: I cut keys for half the town, shops included. I don't keep a list.
      skills: I can copy any ordinary key. It's my job.
      workbench: I have a workbench at home, for the clocks.
      computer: I have a computer at home, and nobody else touches it.
      house keys: My daughter has a key to my house. Nobody else does.
      friends: I keep myself to myself.
      debts:
        truth: I owe nine thousand euros to a bookmaker.
        cover: I pay my bills like anyone else.
      money:
        truth: All that John Frey paid me has gone to the bookmaker.
        cover: I earn enough to get by.
      gambling:
        truth: >
          I lost it on the horses. It began with small bets after the divorce, and I kept chasing
          them.
        secret: true
      bookmaker:
        truth: >
          The bookmaker runs the betting shop in town. I won't give you his name, because I have to
          live here.
        secret: true
      threats:
        truth: >
          He hasn't hurt me yet. He sent two men round to tell me what would happen if I didn't pay.
        secret: true
      past: I was born in Castle Town, and I've never lived anywhere else.
      years at the stall: I've been cutting keys at the stall for twelve years.
      duties: At the stall I cut keys, sell padlocks and cash up.
      procedure: A customer hands me a key, and I copy it in two minutes while he waits.
      clocks: I buy broken clocks, mend them, and sell one now and then.
      tools: I have files and screwdrivers at home, for the clocks.
      partner: I haven't been seeing anyone since the divorce.
      pets: I have no pets.
      smoking: I gave up smoking ten years ago.
      creditor:
        truth: The man who breaks fingers is my bookmaker.
        secret: true
        asked: ["Who is the man who breaks fingers?", "Who do you owe the money to?"]
      losses:
        truth: I ran up the nine thousand over two years, betting on horses.
        secret: true
      deadline:
        truth: The bookmaker's men came last Monday, and gave me a week to pay.
        secret: true
      borrowing:
        truth: The bank refused me a loan, and I had nothing left to sell.
        secret: true
        asked: ["Why didn't you borrow the money?", "Did you try to get a loan?"]
      police:
        truth: I didn't report the bookmaker's threats, because he knows where my daughter lives.
        secret: true
        asked: ["Why didn't you go to the police?", "Did you report the threats?"]
    cover:
      - time: 2016-03-03 10:35 to 11:00
        action: research
        theme: inventory
        place: house
        reason: to choose a watch for my daughter
        details: >
          I went through the watches on their website. The decent ones cost too much. I was looking
          for a watch under two hundred euros.
      - time: 2016-03-04 07:30 to 14:00
        action: look at
        theme: display
        place: shop
        reason: to choose a watch for my daughter
        details: >
          There were watches and rings in the window. I liked a silver watch at a hundred and eighty
          euros. I kept walking off and coming back, and in the end I didn't buy it. It took me all
          morning because that's a lot of money to me.
      - time: 23:00 to 07:00
        action: rest
        place: house
        details: My back was bad, so I was in bed or lying down. Nobody came round.
      - time: 2016-03-06 07:00 to 11:00
        action: travel
        place: station
        destination: silvermoon
        manner: train
        reason: to have a day out
        details: >
          It was the slow train, and half empty. I slept most of the way. I picked SilverMoon City
          because it's as far as the line goes.
      - time: 11:00 to 12:00
        action: drink
        theme: beer
        place: pub
        reason: to have a day out
        details: >
          I had one pint, at a table in the corner. It came on to rain, so I gave up on the rest of
          the day. I chose Gary's Pub because it's next to the station.
    excuses:
      - event: theft
        action: look at
        theme: display
        reason: I couldn't sleep for thinking about that watch
        details: >
          I wanted to see if it was still in the window. It was, and I went back to bed. I stayed
          outside the shop, and never touched the door.
      - event: theft
        action: look at
        theme: necklace
        reason: I wanted one look at it
        details: >
          I got in by the front door, which somebody had left open. I had one look at the necklace,
          and put it back in its box. I didn't ring the police, because they'd have blamed me.
      - event: gun-deal
        theme: clock-parts
        reason: to mend a clock
        details: >
          It was springs and wheels, mostly. I gave him twenty euros for the lot. The parts were in
          a shoe box. We met in the alley because Jaime lives just behind it.
      - event: sale
        theme: clock
        reason: I had finished mending it
        details: >
          It was a brass one that took me all winter. They fetch more in the city. He paid me three
          hundred euros for the clock. He had answered a card that I put up at the stall.
    confessions:
      - event: gun-deal
        text: >
          I bought a gun from Jaime, in case anyone walked in on me. Nobody did, and it never
          left my pocket.
      - event: theft
        text: >
          I stole the necklace. I cut the shop's spare key myself last winter, and I kept a copy.
          You try owing nine thousand to a man who breaks fingers.
      - event: sale
        text: >
          I sold the necklace to John Frey at Gary's Pub. He gave me eight thousand for a thing
          worth twenty, so you tell me who the thief is.

people:
  jaime:
    name: Jaime Reyes
    gender: male
    facts:
      relationship:
        truth: I know him from the betting shop.
        cover: I know him to say hello to, no more.
      details:
        truth: He's John Frey's associate, and he can get you anything for a price.
        cover: He's a man you see around town.
      residence: He lives in Castle Town, behind the church.
      opinion: He talks too much, and I wouldn't trust him with my coat.
      looks: He's short, about thirty, and always in a leather jacket.
      job:
        truth: He finds goods for John Frey, and sells a few of his own.
        secret: true
      acquaintance: I've known Jaime for about three years.
      quarrel: I've never had a quarrel with Jaime.
  john:
    name: John Frey
    gender: male
    synonyms: [fence]
    facts:
      relationship: I heard about him from Jaime Reyes, who is his associate.
      details: He's a dealer who buys stolen jewelry.
      residence: He lives in SilverMoon City, and has an office above Gary's Pub.
      job: He deals in jewelry, most of it stolen.
      opinion: He's a leech. He can smell it when a man is desperate.
      looks: He's heavy and bald, with a ring on every other finger.
      introduction: Jaime Reyes put me in touch with John Frey.
      awareness: John Frey knew that the necklace was stolen, and that's why he paid so little.
      dealings: I had never dealt with John Frey before Sunday.
      commission:
        truth: Jaime got no cut from me, and I don't know what John Frey gives him.
        asked: ["Did Jaime get a cut?", "Did you share the money with anyone?"]
      payment:
        truth: Not a cent is left of John Frey's eight thousand euros.
        asked: ["How much of the money is left?", "Did you keep any of the money?"]
      age: He's about fifty-five.
  delivery-guy:
    name: the delivery guy
    gender: male
    synonyms: [delivery boy, delivery man, courier]
    facts:
      relationship:
        truth: He's my neighbour.
        cover: He's my neighbour, but we don't mix.
      details:
        truth: He delivered the necklace to the jewelry shop.
        cover: He delivers parcels around town.
      residence: He lives next door to me in Castle Town.
      job: He delivers parcels to the shops in town.
      opinion: He parks his van across my gate, and he listens through the wall.
      looks: He's a lanky man of about thirty, in a brown uniform.
      tips:
        truth: The delivery guy has never told me a thing about his deliveries.
        asked:
          - Did the delivery guy tip you off?
          - Did your neighbour tell you about the delivery?
  owner:
    name: the jewelry shop owner
    gender: male
    synonyms: [jeweler, jeweller]
    facts:
      relationship: He has had keys cut at my stall.
      details: He has run the jewelry shop for as long as I can remember.
      opinion: He's a snob. He counts his change in front of you.
      looks: He's a small old man in a waistcoat.
      quarrel: I don't like the jeweler, but we've never had a row.
  daughter:
    name: Lucy
    gender: female
    synonyms: [daughter]
    facts:
      relationship: She's my daughter, my only child.
      age: She's nineteen, and she'll be twenty at the end of the month.
      job: She's training to be a nurse.
      residence: She lives at her college, and comes home in the holidays.
      opinion: She's the one thing I've got right.
      birthday: Her birthday is at the end of the month.
      contact: >
        She rings me every week or so. She doesn't know I'm here, and I want it kept that way.
      awareness: Lucy knows nothing about any of this.

places:
  castle-town:
    name: Castle Town
    type: city
    synonyms: [CastleTown]
    facts:
      details: It's where I live. Everything is within a few streets of the church.
      distance: It's three and a half hours from SilverMoon City by the fast train.
  house:
    name: my house
    label: Peter's house
    type: house
    in: castle-town
    synonyms: [home]
    facts:
      distance: It's a couple of minutes on foot from the mall and the jewelry shop.
      details: It's a terraced house with thin walls.
  mall:
    name: the mall
    type: mall
    in: castle-town
    synonyms: [shopping centre, shopping center]
    facts:
      details: It's the shopping centre where I have my stall.
  coffee-shop:
    name: the mall's coffee shop
    type: shop
    in: mall
    synonyms: [cafe, coffee shop]
  shop:
    name: the jewelry shop
    type: shop
    in: castle-town
    synonyms: [jewelry store, jewellery shop, jewellery store]
    facts:
      details: It's on the square. It sells rings, necklaces and watches.
      staff: There's the owner and one assistant.
      keys:
        truth: The owner never knew about the copy of his key.
        cover: The owner has brought me keys to cut. I never asked what they opened.
      distance: It's a couple of minutes on foot from my house.
      opening hours: The jewelry shop is open from nine to six.
  alley:
    name: the alley near the church
    type: street
    in: castle-town
    preposition: in
    synonyms: [alleyway]
    facts:
      details: It's a short cut behind the church.
  station:
    name: the Castle Town train station
    type: station
    in: castle-town
    synonyms: [railway station]
    facts:
      distance: It's at the end of my street.
  silvermoon:
    name: SilverMoon City
    type: city
    synonyms: [Silver Moon City, Silvermoon]
    facts:
      details: It's the big city at the end of the line.
      distance: It's three and a half hours from Castle Town by the fast train.
      visits: I go to SilverMoon City once or twice a year.
  pub:
    name: Gary's Pub
    type: pub
    in: silvermoon
    synonyms: [bar]
    facts:
      details: It's a pub next to the station in SilverMoon City.
      visits: I had never set foot in Gary's Pub before this weekend.

routes:
  - {between: [castle-town, silvermoon], minutes: 210}

things:
  necklace:
    name: the necklace
    label: Stolen necklace
    type: jewelry
    synonyms: [jewels]
    facts:
      details:
        truth: It's an antique necklace, white gold with seven sapphires.
        cover: I only know what your officers have told me about it.
      value:
        truth: It's worth twenty thousand euros.
        secret: true
      price:
        truth: John Frey paid me eight thousand euros for it.
        secret: true
      whereabouts:
        truth: John Frey has the necklace now. I sold it to him.
        secret: true
      decision:
        truth: I decided to steal the necklace on Thursday morning.
        secret: true
        asked:
          - When did you decide to do it?
          - When did you first decide to steal it?
          - Was it planned?
      choice:
        truth: I chose the necklace because nothing else in the shop would have covered my debt.
        secret: true
      timing:
        truth: I went for the necklace that night because the shop's safe was away being repaired.
        secret: true
        asked: ["Why that night?", "Why wasn't it in the safe?"]
      source:
        truth: I learned that the necklace was coming by eavesdropping in the coffee shop.
        secret: true
      alarm:
        truth: The shop's alarm is only on the windows, so my key didn't set it off.
        secret: true
        asked: ["Wasn't there an alarm?", "How did you get past the alarm?"]
      gloves:
        truth: I wore gloves to steal the necklace, but I pulled one off to lift it out of its box.
        secret: true
        asked: ["Did you wear gloves?", "Why did you leave a thumbprint?"]
      cameras:
        truth: The shop has no cameras, so I didn't cover my face.
        secret: true
        asked: ["Weren't you worried about cameras?", "Did you wear a mask?"]
      hiding place:
        truth: I kept the necklace at home, inside the case of an old clock.
        secret: true
        asked: ["Where did you keep it?"]
      spare key:
        truth: I kept a copy of the shop's key out of habit, with no plan to use it.
        secret: true
        asked:
          - Why did you keep a copy of the key?
          - Were you planning this when you cut the key?
      screwdriver:
        truth: The screwdriver that I used on the drawer is back on my workbench.
        secret: true
      confidants:
        truth: I kept the plan to steal the necklace to myself.
        secret: true
      earlier thefts:
        truth: The necklace is the first thing that I ever stole.
        secret: true
        asked: ["Have you done this before?", "Have you ever stolen anything else?"]
  gun:
    name: a gun
    type: weapon
    synonyms: [revolver, pistol, handgun, firearm]
    facts:
      details: {truth: It's an old revolver. I never fired it., secret: true}
      value: {truth: It cost me two hundred euros., secret: true}
      whereabouts: {truth: "The gun is back in its shoe box, under my bed.", secret: true}
      bullets: {truth: It came with three bullets. I never put them in., secret: true}
      purpose:
        truth: The gun was only to frighten people, and I would never have fired it.
        secret: true
        asked: ["Would you have used it?", "Would you have shot someone?"]
      licence:
        truth: I have no licence for the gun.
        secret: true
  coffee: {name: a large cup of coffee, type: drink}
  beer: {name: a beer, type: drink, synonyms: [pint]}
  conversation: {name: the jeweler's conversation, type: conversation}
  inventory:
    name: the jewelry shop's inventory
    type: information
    synonyms: [catalogue, catalog, stock list]
    facts:
      details: It's the list of stock on the shop's website.
  display: {name: the window display, type: display}
  clock: {name: a carriage clock, type: antique}
  clock-parts: {name: a box of spare parts, type: parts}
  robbery: {name: the robbery, type: theft}
  contact:
    name: John Frey's number
    type: phone number
    synonyms: [John Frey's contact, phone number]
  ticket:
    name: a ticket to SilverMoon City
    type: ticket
    facts: {value: It was a return ticket for thirty euros.}
  train: {name: the train, type: train}

events:
  # Thursday
  - time: 2016-03-03 10:00 to 10:30
    action: drink
    theme: coffee
    place: coffee-shop
    details: I go there on my days off. It's the cheapest in town.
  - id: overhearing
    time: 10:30 to 10:35
    action: eavesdrop
    theme: conversation
    place: coffee-shop
    incriminatory: 60
    details: >
      The owner told a friend that a sapphire necklace was coming by Friday, and that his safe was
      away being repaired. The owner never noticed that I was listening.
  - id: homework
    time: 10:35 to 11:00
    action: research
    theme: inventory
    place: house
    reason: to gather information about what the stock was worth
    incriminatory: 15
    details: The watches were cheap, and the necklace was listed with no price.
  - id: gun-deal
    time: 11:00 to 12:00
    action: buy
    theme: gun
    agent: jaime
    place: alley
    reason: to rob the jewelry shop
    incriminatory: 95
    details: >
      Jaime had it in a shoe box. I gave him two hundred euros, and didn't tell him what it was for.
      He said to come back if I had anything to sell. The two hundred was the last of my wages.
  - id: first-watch
    time: 12:00 to 19:00
    action: watch
    theme: shop
    place: shop
    reason: to check whether the delivery had arrived
    incriminatory: 50
    details: Nothing came that day.
  - time: 19:00 to 07:30
    action: rest
    place: house
    details: I heated up some soup, tinkered with a clock and went to bed.

  # Friday
  - id: second-watch
    time: 2016-03-04 07:30 to 14:00
    action: watch
    theme: shop
    place: shop
    reason: to check whether the delivery had arrived
    incriminatory: 50
    details: I stood across the square, and went in three times to ask about the delivery.
  - id: delivery
    time: "14:00"
    subject: delivery-guy
    action: deliver
    theme: necklace
    place: shop
    incriminatory: 50
    names: [the delivery]
    details: He handed the owner a small sealed box and had it signed for.
  - id: tailing
    time: 14:00 to 14:05
    action: follow
    theme: delivery-guy
    place: shop
    reason: to see where the necklace was put
    incriminatory: 80
    details: I followed him in without a word, and saw the box go into a drawer under the till.
  - time: 14:05 to 23:00
    action: rest
    place: house
    details: My back was bad, so I was in bed or lying down. Nobody came round.
  - id: preparation
    time: 23:00 to 04:00
    action: prepare
    theme: robbery
    place: house
    incriminatory: 60
    details: >
      I filed down my copy of the shop's key and waited for the street to empty. I drew the plan of
      the shop from memory.

  # Saturday
  - id: theft
    time: 2016-03-05 04:00 to 04:30
    action: steal
    theme: necklace
    place: shop
    reason: to sell the necklace
    incriminatory: 95
    names: [the theft, the robbery, the burglary, the break-in]
    details: >
      I walked there, and let myself in at the front with the copied key. There was no alarm on
      that door. I forced the drawer with a screwdriver, and took nothing else. I left the box and
      carried the necklace home in my pocket. I dropped the key down a drain. It was my own idea,
      and nobody helped me.
  - id: valuation
    time: 04:30 to 07:00
    action: research
    theme: necklace
    place: house
    reason: [to discover its value, to find a buyer]
    incriminatory: 10
    details: >
      I found out that it was worth twenty thousand euros, and too well known to pawn. The figure
      came from an auction house's website.
  - time: 07:00 to 21:00
    action: rest
    place: house
    details: My back was bad, so I was in bed or lying down. Nobody came round.
  - id: introduction
    time: 21:00 to 22:00
    action: get
    theme: contact
    agent: jaime
    place: alley
    reason: to sell the necklace
    incriminatory: 50
    details: >
      Jaime said that John Frey would pay cash, and wrote the number on a betting slip. I didn't
      tell Jaime where the goods came from, but he's no fool.
  - id: call
    time: 22:00 to 22:05
    action: call
    theme: contact
    place: house
    reason: to sell the necklace
    incriminatory: 50
    names: [the phone call]
    details: >
      John Frey told me to be at Gary's Pub by eleven the next morning. We fixed no price on the
      phone.
  - id: booking
    time: 22:05 to 22:30
    action: buy
    theme: ticket
    place: station
    incriminatory: 60
  - id: vigil
    time: 22:30 to 07:00
    action: wait
    theme: train
    place: station
    reason: I had missed the last one of the night
    incriminatory: 60
    details: I spent the night on a bench in the waiting room.

  # Sunday
  - id: trip-out
    time: 2016-03-06 07:00 to 11:00
    action: travel
    place: station
    destination: silvermoon
    manner: train
    reason: to find a buyer
    incriminatory: 80
    details: I had the necklace in a sock, in my inside pocket.
  - id: sale
    time: 11:00 to 12:00
    action: sell
    theme: necklace
    agent: john
    place: pub
    reason: to pay off a debt
    incriminatory: 95
    names: [the sale, the handover]
    details: >
      He checked the stones under a glass and paid me eight thousand euros, in cash. I told him what
      it was worth, and he told me to take it or leave it. He knew well enough where it came from. I
      paid the whole lot to the bookmaker on my way home, and I still owe him a thousand. I took the
      eight thousand because I had no time to find another buyer.
  - id: trip-back
    time: 12:00 to 15:30
    action: travel
    place: silvermoon
    destination: castle-town
    manner: train
    reason: to get home
    incriminatory: 50
  - time: 15:30 to 20:00
    action: rest
    place: house
    details: I was tired out, and I fell asleep in my chair.

solution:
  text: >
    Peter's bookmaker had given him one more week. He watched the shop until the necklace was
    delivered, and saw where it was put. At four on Saturday morning he let himself in with a copied
    key, forced the drawer, and walked home with the necklace in his pocket, to sell it.
  how:
    - with a copied key and a screwdriver
    - with a duplicate key
    - with a screwdriver
    - by forcing the drawer
  why: [to sell it and pay off his bookmaker, to pay his gambling debts]

motives:
  to gather information about what the stock was worth: to rob the jewelry shop
  to check whether the delivery had arrived: to rob the jewelry shop
  to see where the necklace was put: to rob the jewelry shop
  to rob the jewelry shop: to pay off a debt
  to discover its value: I didn't want to be cheated
  to find a buyer: to sell the necklace
  to sell the necklace: to pay off a debt
  to pay off a debt: my bookmaker had given me one more week
  my bookmaker had given me one more week: I had missed three payments
  I wanted one look at it: I had never been near anything so fine
  to mend a clock: you can't get those springs in the shops any more
  to choose a watch for my daughter: her birthday is coming up
  to have a day out: I was sick of the sight of my own walls

evidence:
  florist:
    name: the florist's statement
    held: true
    text: The florist opposite saw Peter at the jewelry shop all Friday morning.
    establishes:
      - {event: second-watch, shows: [subject, place, time]}
  ticket-record:
    name: the ticket office's record
    synonyms: [card payment]
    held: true
    text: Peter's card bought a ticket to SilverMoon City at the station after 10 pm on Saturday.
    establishes:
      - {event: booking, shows: [subject, action, theme, place, time]}
  waiter:
    name: the waiter's statement
    text: >
      A waiter at the coffee shop saw Peter change tables on Thursday to listen to the jewelry
      shop owner.
    establishes:
      - {event: overhearing, shows: [subject, action, theme, place, time]}
  browser:
    name: the browser history
    synonyms: [search history, computer]
    text: >
      Peter's computer priced the shop's whole stock on Thursday morning, and looked up the
      necklace from 4:30 am on Saturday.
    establishes:
      - {event: homework, shows: [subject, action, theme, reason, time]}
      - {event: valuation, shows: [subject, action, theme, time]}
  priest:
    name: the priest's statement
    text: The priest saw Peter pay Jaime Reyes for a shoe box in the alley on Thursday morning.
    establishes:
      - {event: gun-deal, shows: [subject, action, agent, place, time]}
  shoe-box:
    name: the shoe box
    synonyms: [recovered gun]
    text: A shoe box under Peter's bed holds a revolver, wrapped in Thursday's newspaper.
    establishes:
      - {event: gun-deal, shows: [subject, theme]}
  warden:
    name: the traffic warden's notebook
    text: A traffic warden noted Peter watching the jewelry shop all Thursday afternoon.
    establishes:
      - {event: first-watch, shows: [subject, action, theme, place, time]}
  assistant:
    name: the shop assistant's statement
    text: >
      The shop's assistant says that Peter never looked at a watch on Friday morning, but asked
      three times whether the delivery had come.
    establishes:
      - {event: second-watch, shows: [subject, action, place, reason, time]}
  courier:
    name: the delivery guy's statement
    synonyms: [delivery boy's statement]
    text: The delivery guy says that Peter followed him into the shop at 2 pm on Friday.
    establishes:
      - {event: tailing, shows: [subject, action, theme, place, time]}
  filings:
    name: the brass filings
    synonyms: [workbench]
    text: >
      Peter's workbench has fresh brass filings and a plan of the shop. Next door heard him
      filing late on Friday night.
    establishes:
      - {event: preparation, shows: [subject, action, theme, place, time]}
  baker:
    name: the baker's statement
    text: A baker on his way to work saw Peter at the jewelry shop's door at 4:10 am on Saturday.
    establishes:
      - {event: theft, shows: [subject, place, time]}
  key:
    name: the copied key
    text: The thief got in with a copied key, and it was cut on the machine that only Peter uses.
    establishes:
      - {event: theft, shows: [subject, action]}
      - {about: shop, fact: keys}
  thumbprint:
    name: the thumbprint
    synonyms: [fingerprint]
    text: Peter's thumbprint is on the lining of the necklace's empty box.
    establishes:
      - {event: theft, shows: [subject, theme]}
  slip:
    name: the betting slip
    text: >
      A betting slip in Peter's jacket, stamped Saturday evening, has John Frey's number on it
      in the writing of Jaime Reyes.
    establishes:
      - {event: introduction, shows: [subject, action, agent, theme, time]}
  phone-records:
    name: the phone records
    synonyms: [call log, phone bill]
    text: Peter's phone called John Frey's number at 10 pm on Saturday.
    establishes:
      - {event: call, shows: [subject, action, theme, time]}
  station-camera:
    name: the station's camera footage
    synonyms: [station video, CCTV]
    text: >
      The station's camera has Peter waiting all Saturday night, and coming back on the train
      from SilverMoon City at 3:30 pm on Sunday.
    establishes:
      - {event: vigil, shows: [subject, action, theme, place, time]}
      - {event: trip-back, shows: [subject, action, place, time]}
  message:
    name: the text message
    text: >
      On Sunday morning Peter sent Jaime Reyes a message: "On the train to SilverMoon. Your man
      had better be buying."
    establishes:
      - {event: trip-out, shows: [subject, action, place, reason, time]}
  gary:
    name: Gary's statement
    synonyms: [landlord, barman]
    text: Gary saw John Frey pay Peter for something in his pub before noon on Sunday.
    establishes:
      - {event: sale, shows: [subject, action, agent, place, time]}
  office:
    name: the search of John Frey's office
    synonyms: [recovered necklace]
    text: The necklace was found in John Frey's office, in an envelope marked "Barker, Sunday".
    establishes:
      - {event: sale, shows: [subject, agent, theme]}
      - {event: theft, shows: [subject, theme]}
  ledger:
    name: the bookmaker's ledger
    text: A bookmaker's ledger shows that Peter owed him nine thousand euros last week.
    establishes:
      - {about: peter, fact: debts}
      - {about: peter, fact: bookmaker}
