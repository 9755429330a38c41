# The plot of Gonçalo Baptista's Virtual Suspect thesis (2020), with its times and names.
version: 1
title: The Stolen Painting
interview: 2020-08-07 10:00
easy: true

briefing:
  text: >
    A painting was stolen from the gallery in the Rose Town Mall on Wednesday, August 5th,
    between 4:00 and 4:30 am, twelve hours after it was delivered. It has not been found.
    A guard at the mall picked out Peter Sanders as a man who had been hanging about that week,
    and a neighbour saw him board a train on Thursday with a flat parcel. It is now Friday
    morning. Take him through his week from Monday, August 3rd, and have what you doubt checked.
  establishes:
    - {event: theft, shows: [action, theme, place, time]}

suspects:
  peter:
    name: Peter Sanders
    gender: male
    guilty: true
    home: house
    persona:
      like: charming
      description: Quick with a smile, and sure that he can talk his way out of anything.
      address: [Detective]
      entrance: >
        Morning, Detective. I'd have worn a tie if they'd given me time. What can I do for you?
      pet_subject:
        name: football
        words: [soccer, match, goalkeeper, league]
        remarks:
          - A team is only as good as its goalkeeper, I always say.
          - I played on the wing at school, you know. I had a lovely left foot.
          - The long ball has gone out of fashion, and the sport is poorer for it.
          - You'd make a good referee. You have the stare for it.
          - People say that penalties are a lottery, but it's all in the run-up.
          - Give me a wet pitch and a cup tie, and I'm a happy man.
          - A good defender lets you think that you've got past him. It's an art.
    facts:
      age: I'm thirty-four.
      residence: I live in Rose Town.
      family: I live alone. I never married, and my parents moved abroad years ago.
      job: I fitted burglar alarms until the firm closed in March. I'm between jobs now.
      hobbies: I follow football, and I like looking at pictures.
      car: I don't have a car. I walk, or I take the train.
      record: I've never been in trouble with the police.
      health: I'm fit enough. I sleep late, now that there's nothing to get up for.
      employer: >
        I was with the same small alarm firm for nine years. It went bust when the boss retired.
      job hunting: I've applied for a dozen jobs since March, and had one interview.
      skills: I know my way round an alarm system. So does anyone who's been in the trade.
      customers: We fitted alarms for half the shops in town, over the years.
      toolbox:
        truth: I keep my old toolbox locked, and I have the only key to it.
        asked: ["Who else has a key to your toolbox?", "Could anyone else get at your tools?"]
      house keys: Nobody has a key to my house but me and the landlord.
      laptop: I have an old laptop at home, and nobody else uses it.
      friends: Most of my friends have moved away. James is the one I still see.
      partner: I'm not seeing anyone at the moment.
      team: I support Rose Town, for my sins. I've been going since I was a boy.
      art: I'm no expert on art. I like seascapes, and anything with good light in it.
      debts:
        truth: I owe my landlord four months of rent.
        cover: I don't owe anybody anything.
      rent:
        truth: I haven't paid any since April, and the landlord wants me out.
        cover: The rent comes out of my savings.
      money:
        truth: I had nothing left until David Turner paid me.
        cover: I have some savings put by, so I manage.
      eviction:
        truth: The landlord wrote that I had until today to pay, or he would change the locks.
        secret: true
      arrears:
        truth: The rent is five hundred euros a month, so I'm two thousand behind.
        secret: true
      past: I grew up in Rose Town, and I've lived here all my life.
      duties: Fitting alarms meant running the wires, placing the sensors and testing the bells.
      tools:
        truth: I still have the tools of my trade, wire cutters included.
        asked: ["Do you own wire cutters?", "Do you still have your tools?"]
      parents: I only see my parents at Christmas.
      pets: I have no pets, because the lease doesn't allow them.
      smoking: I don't smoke, and I never have.
      borrowing:
        truth: I asked the bank for a loan in June, and they turned me down.
        secret: true
        asked: ["Why didn't you borrow the money?", "Did you try to get a loan?"]
    cover:
      - time: 2020-08-03 10:40 to 12:00
        action: research
        theme: inventory
        place: house
        reason: to look at beautiful paintings
        details: >
          I went through the pictures on their website, on my laptop. I liked the seascapes best. I
          wasn't looking for any one picture.
      - time: 13:00 to 19:00
        action: watch
        theme: gallery
        place: mall
        reason: to look at beautiful paintings
        details: >
          I sat on the seats opposite, where you can see the pictures through the glass. I didn't go
          inside, because they expect you to buy something. The hours go by quickly when you have
          nowhere to be.
      - time: 2020-08-04 23:00 to 07:00
        action: rest
        place: house
        details: I slept a lot, and otherwise lay about on the sofa. Nobody called round.
      - time: 2020-08-05 20:00 to 21:00
        action: talk
        agent: james
        theme: football
        place: pub
        reason: to catch up
        details: >
          We talked of going to a match together, and never did fix a date. We argued about who
          should play in goal. We had two pints each, and I paid for the first round. James wants
          the young goalkeeper picked, and I want the old one.
      - time: 2020-08-06 07:30 to 11:30
        action: travel
        place: rose-town
        destination: pacific-city
        manner: train
        reason: to see the sights
        details: >
          I had a window seat, and I dozed for most of the way. The parcel that I had with me was a
          drawing board.
      - time: 11:30 to 12:30
        action: sit
        theme: bench
        place: park
        reason: to see the sights
        details: >
          The bench was by the lake, and I watched the rowing boats. I meant to see more of the
          city, but it was too hot to walk. I had no parcel by then, because I'd left it on the
          train.
    excuses:
      - event: theft
        action: look at
        theme: window
        reason: I couldn't sleep
        details: >
          I live just across the road, and they leave the window lit all night. Everything was
          quiet, and I went back to bed. I stayed outside the gallery, and never tried the door.
      - event: theft
        action: look at
        theme: painting
        reason: I wanted one look at it
        details: >
          I got in by the back door, which was standing open. I only peeped under the wrapping. The
          painting was still in its crate afterwards. I didn't ring the police, because I knew how
          it would seem.
      - event: gun-deal
        theme: scarf
        details: >
          It was a signed one, from the year we won the cup. I gave James ten euros for the scarf.
      - event: sale
        action: talk
        agent: david
        theme: lake
        reason: he sat down next to me
        details: >
          He was just a man on a bench, and we passed the time of day. He said that the lake used to
          freeze over when he was a boy.
      - event: sale
        theme: programmes
        reason: they were only gathering dust
        details: >
          They were my father's, and some were very rare. Collectors pay silly money for them. The
          programmes fetched two thousand euros. The buyer had answered my advertisement, so he knew
          to bring cash.
    confessions:
      - event: gun-deal
        text: >
          I bought a gun from James at the pub on Monday. I never even loaded it. I only needed
          something that would make a man talk.
      - event: threat
        text: >
          I pulled the gun on him in the alley. He's my neighbour, he has lent me his ladder, and
          I stood there and watched him shake. I'm not proud of it.
      - event: theft
        text: >
          I stole the painting. I fitted that alarm myself, so I knew which wire to cut, and I
          was out again in half an hour. The landlord had given me until Friday.
      - event: sale
        text: >
          I sold the painting to David Turner in the park. He gave me two thousand euros, and he
          was careful not to ask where it came from.

people:
  james:
    name: James Miller
    gender: male
    synonyms: [Jim, Jimmy]
    facts:
      relationship: He's my friend. We were at school together.
      opinion: He's good company, and he's always stood by me. I wouldn't buy a car from him.
      age: He's my age, thirty-four.
      looks: He's a big man with a red beard.
      meetings: I see him at the Hog's Head once or twice a month.
      residence: He lives in Rose Town.
      details:
        truth: He's a seller of goods and information, and he asks no questions.
        cover: He's a seller of second-hand goods.
      job:
        truth: He sells goods and information to anyone who pays.
        cover: He sells second-hand goods.
      record: James has never been charged with anything, as far as I know.
      quarrel: James and I have never fallen out over anything but football.
  delivery-guy:
    name: the delivery guy
    gender: male
    synonyms: [delivery man, delivery boy, courier, driver]
    facts:
      relationship:
        truth: He's my neighbour.
        cover: He's my neighbour. We nod to each other in the street.
      residence: He lives in Rose Town, two doors down from me.
      details: He makes the deliveries for the gallery.
      job: He drives the gallery's van.
      opinion: He's a decent sort. He once lent me his ladder.
      looks: He's a thin young man who always wears a cap.
      age: He's about twenty-five.
      quarrel:
        truth: He had never done me any harm, and I had no grudge against him.
        cover: I've never had a cross word with the delivery guy.
  david:
    name: David Turner
    gender: male
    synonyms: [Dave, art collector, collector]
    facts:
      relationship: I got his number from James Miller, and I only met him the once.
      residence: He lives in Pacific City.
      details: He's an art collector who doesn't care where a picture comes from.
      job: He collects art.
      looks: He's about sixty, in a linen suit and a straw hat.
      opinion: He's a cold fish, and he knew that I was in no position to haggle.
      introduction: James Miller put me in touch with David Turner.
      awareness: David Turner never asked if the painting was stolen, but at that price he knew.
      dealings: James has known David Turner for years, and has found him things before.
      commission:
        truth: James got no cut of what David Turner paid me.
        asked: ["Was James getting a cut?", "Did you share the money with anyone?"]
      payment:
        truth: I haven't spent a cent of David Turner's two thousand euros.
        asked:
          - What did you do with the money?
          - How much of the money is left?
          - Have you spent any of the money?
      plans:
        truth: >
          David Turner's money was to go to the landlord this morning, but your officers came first.
        asked: ["Why didn't you pay the landlord?", "What were you going to do with the money?"]
  owner:
    name: the gallery owner
    gender: female
    synonyms: [owner of the gallery]
    facts:
      relationship: I only know her by sight.
      details: She runs the gallery at the mall.
      job: She runs the gallery, mostly by herself.
      opinion: She seems pleasant enough, and she has a good eye.
      looks: She's a tall woman of about fifty, with grey hair.
      quarrel: I have no grudge against the gallery owner.
  landlord:
    name: Frank Hobbs
    gender: male
    synonyms: [landlord]
    facts:
      relationship: He's my landlord. I've rented from him for six years.
      opinion: He's quick with the rent book and slow with the repairs.
      residence: He lives on the other side of Rose Town.
      looks: He's a stout man of about seventy, with a walking stick.
  guard:
    name: the mall guard
    gender: male
    facts:
      relationship: I know him by sight. He walks round the mall in the daytime.
      opinion: He has a dull job, and I expect he notices anyone who sits still.
      hours: The mall guard goes home when the shops shut.

places:
  rose-town:
    name: Rose Town
    type: city
    facts:
      details: It's the town where I live. You can cross it on foot in a few minutes.
      distance: It's four hours from Pacific City by train.
  house:
    name: my house
    label: Peter's house
    type: house
    in: rose-town
    synonyms: [home]
    facts:
      details: It's a small rented house, just across the road from the mall.
      distance: It's a two-minute walk from the mall.
      neighbours: The neighbours can see my front door, and they don't miss much.
  mall:
    name: the Rose Town Mall
    type: mall
    in: rose-town
    synonyms: [shopping centre, shopping center]
    facts:
      details: It's the shopping centre, with the gallery and a coffee shop inside.
      distance: It's a two-minute walk from my house.
  coffee-shop:
    name: the mall's coffee shop
    type: shop
    in: mall
    synonyms: [cafe, coffee shop]
    facts:
      details: It's a small place with the tables close together.
  gallery:
    name: the gallery
    type: shop
    in: mall
    synonyms: [art gallery]
    facts:
      details: It's an art gallery in the mall.
      stock: It sells mostly local work, landscapes and seascapes.
      opening hours: It's open in the daytime, like the other shops.
      alarm:
        truth: The gallery was one of my own jobs, three years ago.
        cover: >
          My old firm may have fitted the gallery's alarm. We did so many that they run together.
      distance: It's a two-minute walk from my house.
  alley:
    name: the alley behind the mall
    type: street
    in: rose-town
    preposition: in
    synonyms: [alleyway, back street]
    facts:
      details: It's where the vans unload for the shops.
  pub:
    name: the Hog's Head Pub
    type: pub
    in: rose-town
    synonyms: [bar, Hog's Head]
    facts:
      details: It's my local pub.
      regulars: I go in once or twice a week, and the barman knows me.
      distance: It's just round the corner from my house.
      barman: The barman at the Hog's Head has known me for ten years.
  home-station:
    name: the Rose Town train station
    type: station
    in: rose-town
    synonyms: [Rose Town station]
    facts:
      distance: It's a five-minute walk from my house.
  pacific-city:
    name: Pacific City
    type: city
    facts:
      details: It's the big city on the coast.
      distance: It's four hours from Rose Town by train.
      visits: Before this week, I hadn't been to Pacific City for two years.
  park:
    name: Pacific City Park
    type: park
    in: pacific-city
    facts:
      details: It's a big park with a lake.
      distance: It's right opposite the Pacific City train station.
  city-station:
    name: the Pacific City train station
    type: station
    in: pacific-city
    synonyms: [Pacific City station]

routes:
  - {between: [rose-town, pacific-city], minutes: 240}

things:
  painting:
    name: the painting
    label: Stolen painting
    type: art
    synonyms: [picture, artwork, canvas]
    facts:
      details:
        truth: It's a famous painting of a harbour at dawn. Nobody knows who the artist was.
        cover: All I know of it is what your officers have told me.
      value:
        truth: It's worth three thousand euros.
        secret: true
      price:
        truth: David Turner paid me two thousand euros for it.
        secret: true
      size:
        truth: It's about two feet across, and light enough to carry under one arm.
        secret: true
      whereabouts:
        truth: David Turner has the painting now. I sold it to him.
        secret: true
      decision:
        truth: I decided to steal the painting on Monday morning.
        secret: true
        asked:
          - When did you decide to do it?
          - When did you first decide to steal it?
          - Was it planned?
      choice:
        truth: I chose that painting because it was the only one there worth four months' rent.
        secret: true
      timing:
        truth: I went for the painting at four in the morning because the streets are empty then.
        secret: true
        asked: ["Why that night?", "Why did you choose four in the morning?"]
      source:
        truth: I learned that the painting was coming by eavesdropping in the coffee shop.
        secret: true
      gloves:
        truth: I wore gloves to steal the painting, but I took them off to undo the wrapping.
        secret: true
        asked: ["Did you wear gloves?", "Why did you leave fingerprints?"]
      cameras:
        truth: I went by the alley that night, to keep clear of the cameras.
        secret: true
        asked: ["How did you avoid the cameras?", "Weren't you worried about the cameras?"]
      hiding place:
        truth: I kept the painting under my bed, wrapped in a blanket.
        secret: true
        asked: ["Where did you keep it?"]
      crowbar:
        truth: The crowbar is back in my shed.
        secret: true
      confidants:
        truth: I kept the plan to steal the painting to myself.
        secret: true
      earlier thefts:
        truth: The painting is the first thing that I ever stole.
        secret: true
        asked: ["Have you done this before?", "Have you ever stolen anything else?"]
      risk:
        truth: If anyone had come in, I'd have dropped the painting and run.
        secret: true
        asked: ["What if someone had come in?", "What would you have done if you had been caught?"]
  gun:
    name: a gun
    type: weapon
    synonyms: [pistol, handgun, firearm, revolver]
    facts:
      details: {truth: It's an ordinary black pistol. I never loaded it., secret: true}
      value: {truth: I gave James my watch for it., secret: true}
      whereabouts: {truth: I threw the gun in my dustbin when I had finished with it., secret: true}
      bullets: {truth: I never had any bullets for it., secret: true}
      training:
        truth: I have never fired a gun in my life.
        secret: true
      purpose:
        truth: The gun was only for show, and I could never have shot anyone.
        secret: true
        asked: ["Would you have used it?", "Would you have shot him?"]
      licence:
        truth: I have no licence for the gun.
        secret: true
  coffee:
    name: a large cup of coffee
    type: drink
  conversation:
    name: the gallery owner's conversation
    type: conversation
  inventory:
    name: the gallery's inventory
    type: information
    synonyms: [catalogue, catalog, stock list]
    facts:
      details: It's the list of works on the gallery's website.
  delivery:
    name: a delivery
    type: shipment
    synonyms: [crate]
    facts:
      details: It was the delivery that brought the painting to the gallery.
  parcel:
    name: the flat parcel
    type: parcel
    facts:
      details:
        truth: It was the painting, wrapped in a blanket.
        cover: It was a drawing board. I had some idea of sketching, and then left it on the train.
  robbery:
    name: the robbery
    type: theft
  selling:
    name: selling the painting
    type: topic
  contact:
    name: David Turner's number
    type: phone number
    synonyms: [David Turner's contact, phone number]
  phone:
    name: my phone
    type: phone
    synonyms: [mobile, cell phone]
  ticket-out:
    name: a ticket to Pacific City
    type: ticket
    facts: {value: It cost nineteen euros.}
  ticket-back:
    name: a ticket to Rose Town
    type: ticket
    facts: {value: It cost nineteen euros.}
  train-out: {name: the train to Pacific City, type: train}
  train-back: {name: the train to Rose Town, type: train}
  train: {name: a train, type: train}
  football:
    name: the football
    type: topic
    synonyms: [football game, football match]
  bench: {name: the bench, type: seat}
  window: {name: the window display, type: display}
  lake: {name: the lake, type: topic}
  scarf: {name: a football scarf, type: clothing}
  programmes: {name: some old football programmes, type: collection}

events:
  # Monday
  - time: 2020-08-03 00:00 to 10:00
    action: rest
    place: house
  - time: 10:00 to 10:30
    action: drink
    theme: coffee
    place: coffee-shop
    details: I had it black, at a table near the back. I go there most Mondays.
  - id: overhearing
    time: 10:30 to 10:40
    action: eavesdrop
    theme: conversation
    place: coffee-shop
    incriminatory: 60
    details: >
      The gallery owner was on the phone at the next table. She said that a famous painting was
      coming that week, and that she couldn't afford a night guard. She never noticed that I was
      listening.
  - id: homework
    time: 10:40 to 12:00
    action: research
    theme: inventory
    place: house
    reason: to gather information about the painting
    incriminatory: 50
    details: The painting was on the list already, marked as coming soon.
  - id: gun-deal
    time: 12:00 to 13:00
    action: buy
    theme: gun
    agent: james
    place: pub
    reason: to interrogate the delivery guy
    incriminatory: 90
    details: >
      James passed it under the table and didn't ask what it was for. I had no cash, so I paid with
      my watch. I had asked James for the gun only that morning.
  - id: first-watch
    time: 13:00 to 19:00
    action: watch
    theme: gallery
    place: mall
    reason: to check whether the delivery had arrived
    incriminatory: 50
    details: Nothing came that day.
  - time: 19:00 to 07:30
    action: rest
    place: house
    details: I made some pasta, watched television and went to bed early.

  # Tuesday
  - id: second-watch
    time: 2020-08-04 07:30 to 16:00
    action: watch
    theme: gallery
    place: mall
    reason: to check whether the delivery had arrived
    incriminatory: 50
    details: I sat on the seats opposite the gallery, and noted every van that called.
  - id: arrival
    time: "16:00"
    subject: delivery
    action: arrive
    agent: delivery-guy
    theme: painting
    place: gallery
    incriminatory: 50
    details: The delivery guy carried a flat crate into the gallery. I couldn't see what was in it.
  - id: tailing
    time: 16:00 to 16:20
    action: follow
    agent: delivery-guy
    theme: delivery-guy
    place: mall
    reason: to find out whether the painting had been delivered
    incriminatory: 80
    details: I kept twenty paces behind the delivery guy, until he went out to his van.
  - id: threat
    time: 16:20 to 16:30
    action: intimidate
    agent: delivery-guy
    theme: delivery-guy
    manner: gun
    place: alley
    reason: to interrogate the delivery guy
    incriminatory: 80
    names: [the hold-up]
    details: >
      I showed him the gun and told him to keep quiet. I didn't hurt him. I had a scarf over my
      face, but I think he knew my voice.
  - id: questioning
    time: 16:30 to 17:00
    action: interrogate
    agent: delivery-guy
    theme: delivery-guy
    manner: gun
    place: alley
    reason: to find out whether the painting had been delivered
    incriminatory: 80
    details: >
      He told me that the painting was in the crate, and that it was in the back room. I let him go
      once he had promised to tell nobody.
  - time: 17:00 to 23:00
    action: rest
    place: house
    details: I slept a lot, and otherwise lay about on the sofa. Nobody called round.
  - id: preparation
    time: 23:00 to 04:00
    action: prepare
    theme: robbery
    place: house
    incriminatory: 80
    details: >
      I drew the gallery's alarm wiring from memory and packed my old tools. The tools that I packed
      were cutters, a crowbar and a torch.

  # Wednesday
  - id: break-in
    time: 2020-08-05 04:00 to 04:30
    action: rob
    theme: gallery
    place: gallery
    reason: to steal the painting
    incriminatory: 95
    names: [the robbery, the break-in, the burglary, the heist]
    details: >
      I walked over from my house and went round by the alley. I cut the alarm wire with my own
      cutters, and forced the back door with a crowbar. Nobody else was there.
  - id: theft
    time: 04:00 to 04:30
    action: steal
    theme: painting
    place: gallery
    reason: to sell the painting
    incriminatory: 95
    names: [the theft]
    details: >
      I got in by the back door, once the alarm wire was cut. I took it out of its crate and carried
      it home in a blanket. I hid it under my bed. I took my gloves off to undo the wrapping. I
      took nothing else. It was my own idea, and nobody helped me or knew of it beforehand.
  - id: valuation
    time: 04:30 to 07:00
    action: research
    theme: painting
    place: house
    reason: to discover the painting's value
    incriminatory: 50
    details: >
      I found out that it was worth three thousand euros. The figure came from an auction house's
      website.
  - time: 07:00 to 20:00
    action: rest
    place: house
    details: I slept a lot, and otherwise lay about on the sofa. Nobody called round.
  - id: pub-talk
    time: 20:00 to 20:30
    action: talk
    agent: james
    theme: selling
    place: pub
    reason: to find a buyer
    incriminatory: 60
    details: >
      James said that he knew a collector in Pacific City who paid cash. I didn't tell James where
      the painting came from, but he can guess.
  - id: introduction
    time: 20:30 to 21:00
    action: get
    agent: james
    theme: contact
    place: pub
    incriminatory: 60
    details: James wrote the number on a beer mat.
  - id: call
    time: 21:00 to 21:30
    action: call
    theme: contact
    manner: phone
    place: house
    reason: to sell the painting
    incriminatory: 70
    names: [the phone call]
    details: >
      David Turner told me to bring the painting to the park the next morning. We fixed no price on
      the phone.
  - time: 21:30 to 06:00
    action: rest
    place: house

  # Thursday
  - time: 2020-08-06 06:00 to 06:15
    action: buy
    theme: ticket-out
    place: home-station
    details: I paid cash at the ticket window.
  - time: 06:15 to 07:30
    action: wait
    theme: train-out
    place: home-station
    details: I had misread the timetable, and got there far too early.
  - id: trip-out
    time: 07:30 to 11:30
    action: travel
    place: rose-town
    destination: pacific-city
    manner: train
    reason: to sell the painting
    incriminatory: 80
    details: The painting was in the flat parcel, on the seat beside me.
  - id: sale
    time: 11:30 to 12:30
    action: sell
    theme: painting
    agent: david
    place: park
    reason: to get paid
    incriminatory: 95
    names: [the sale, the handover]
    details: >
      He looked it over on a bench and paid me two thousand euros in cash. I asked for three, and he
      laughed. He carried it off in my blanket. The money is still in an envelope in my kitchen. I
      took the two thousand because it was just what I owed. The slip in the envelope is his
      receipt.
  - time: 12:30 to 12:45
    action: buy
    theme: ticket-back
    place: city-station
  - time: 12:45 to 14:00
    action: wait
    theme: train-back
    place: city-station
  - time: 14:00 to 18:15
    action: travel
    place: pacific-city
    destination: rose-town
    manner: train
    reason: to return home
    details: It was a quarter of an hour late getting in.
  - time: 18:15 to 24:00
    action: rest
    place: house
    details: I was worn out, so I had a bath and an early night.

solution:
  text: >
    Peter had lost his job and owed four months of rent. He watched the gallery until the painting
    was delivered. At four on Wednesday morning he cut the alarm wire, forced the back door, and
    carried it home in a blanket. Then he sold it to David Turner for two thousand euros.
  how:
    - by cutting the alarm wire and forcing the back door
    - with wire cutters
    - with a crowbar
    - by disabling the alarm
    - through the back door
  why: [to sell it and pay the rent that he owed, to pay his debts]

motives:
  to gather information about the painting: to steal the painting
  to check whether the delivery had arrived: to steal the painting
  to interrogate the delivery guy: to find out whether the painting had been delivered
  to find out whether the painting had been delivered: I could only risk breaking in once
  to steal the painting: to sell the painting
  to discover the painting's value: I didn't want to be cheated
  to find a buyer: to sell the painting
  to sell the painting: to get paid
  to get paid: I owe four months of rent
  I owe four months of rent: I lost my job in March
  to look at beautiful paintings: I have time on my hands, and looking is free
  I lost my job in March: the firm closed when the boss retired
  I couldn't sleep: I haven't slept well since the firm closed
  I wanted one look at it: I had never seen a good picture up close
  they were only gathering dust: I hadn't opened the box in years
  to catch up: we hardly see each other these days
  to see the sights: I hadn't been out of town all year

evidence:
  guard:
    name: the guard's log
    synonyms: [security guard, mall guard]
    held: true
    text: The mall guard's log has Peter watching the gallery for most of Tuesday, from 7:30 am.
    establishes:
      - {event: second-watch, shows: [subject, action, theme, place, time]}
  parcel:
    name: the neighbour's sighting
    held: true
    text: A neighbour saw Peter board the Thursday train to Pacific City with a flat parcel.
    establishes:
      - {event: trip-out, shows: [subject, action, place, time]}
  barista:
    name: the barista's statement
    synonyms: [waitress]
    text: The barista saw Peter lean over on Monday to listen to the gallery owner's phone call.
    establishes:
      - {event: overhearing, shows: [subject, action, theme, place, time]}
  browser:
    name: the browser history
    synonyms: [search history, laptop]
    text: >
      Peter's laptop searched the gallery's list for the new painting on Monday morning, and
      for its price from 4:30 am on Wednesday.
    establishes:
      - {event: homework, shows: [subject, action, theme, reason, time]}
      - {event: valuation, shows: [subject, action, theme, time]}
  van-list:
    name: the list of van times
    synonyms: [van list, tally]
    text: >
      A page in Peter's writing lists every van that called at the gallery on Monday afternoon
      and on Tuesday. Each is marked "not it", until the one at 4 pm.
    establishes:
      - {event: first-watch, shows: [subject, action, theme, reason, time]}
      - {event: second-watch, shows: [subject, action, theme, reason, time]}
  barman:
    name: the barman's statement
    synonyms: [bartender]
    text: The barman saw Peter buy something from James Miller at the pub at noon on Monday.
    establishes:
      - {event: gun-deal, shows: [subject, action, agent, place, time]}
  pistol:
    name: the pistol from the bin
    synonyms: [recovered gun]
    text: A pistol from Peter's bin has his prints on it. James Miller had it until noon on Monday.
    establishes:
      - {event: gun-deal, shows: [subject, theme, time]}
  mall-camera:
    name: the mall's camera footage
    synonyms: [mall video, mall CCTV]
    text: The mall's cameras show Peter following the delivery guy at 4 pm on Tuesday.
    establishes:
      - {event: tailing, shows: [subject, action, agent, theme, place, time]}
  courier:
    name: the delivery guy's statement
    text: >
      The delivery guy says that Peter pulled a gun on him in the alley on Tuesday afternoon and
      questioned him about the crate.
    establishes:
      - {event: threat, shows: [subject, action, agent, theme, manner, place, time]}
      - {event: questioning, shows: [subject, action, agent, theme, place, time]}
  sketch:
    name: the wiring sketch
    synonyms: [drawing, diagram, plan]
    text: A plan for getting past the gallery's alarm, in Peter's writing, is dated Tuesday night.
    establishes:
      - {event: preparation, shows: [subject, action, theme, time]}
  street-camera:
    name: the cash machine's picture
    synonyms: [ATM camera, cash machine]
    text: A cash machine's camera caught Peter's face at the gallery at 4:05 am on Wednesday.
    establishes:
      - {event: theft, shows: [subject, place, time]}
  fingerprints:
    name: the fingerprints on the crate
    synonyms: [prints]
    text: Peter's fingerprints are inside the painting's crate, where its wrapping was torn off.
    establishes:
      - {event: theft, shows: [subject, theme]}
  cutters:
    name: the wire cutters
    synonyms: [pliers, tool marks]
    text: The thief cut the alarm wire with cutters that were found in Peter's locked toolbox.
    establishes:
      - {event: theft, shows: [subject, action]}
      - {about: gallery, fact: alarm}
  beer-mat:
    name: the beer mat
    synonyms: [coaster]
    text: >
      A beer mat in Peter's coat bears David Turner's number. James Miller admits giving it to
      him on Wednesday evening, after a talk about selling a painting.
    establishes:
      - {event: pub-talk, shows: [subject, action, agent, theme, time]}
      - {event: introduction, shows: [subject, action, agent, theme, time]}
  phone-records:
    name: the phone records
    synonyms: [call log, phone bill]
    text: Peter's phone called David Turner's number for half an hour from 9 pm on Wednesday.
    establishes:
      - {event: call, shows: [subject, action, theme, manner, time]}
  passenger:
    name: the passenger's statement
    text: A passenger on Thursday's train says Peter boasted that he was off to sell a picture.
    establishes:
      - {event: trip-out, shows: [subject, action, place, reason, time]}
  photograph:
    name: the tourist's photograph
    synonyms: [photo, snapshot]
    text: A tourist's photograph shows Peter with David Turner in Pacific City Park on Thursday.
    establishes:
      - {event: sale, shows: [subject, agent, place, time]}
  cash:
    name: the envelope of cash
    synonyms: [banknotes]
    text: >
      An envelope in Peter's kitchen holds two thousand euros and a slip dated Thursday:
      "P. Sanders, for goods sold".
    establishes:
      - {event: sale, shows: [subject, action]}
  canvas:
    name: the search of David Turner's flat
    synonyms: [recovered painting]
    text: The painting was found in David Turner's flat, in a blanket with Peter's name tape on it.
    establishes:
      - {event: sale, shows: [subject, agent, theme]}
      - {event: theft, shows: [subject, theme]}
  letter:
    name: the landlord's letter
    synonyms: [eviction notice]
    text: Peter's landlord has given him until today to pay four months of rent.
    establishes:
      - {about: peter, fact: debts}
      - {about: peter, fact: rent}
