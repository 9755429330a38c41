# One night, and three truths: see `variants` at the end.
version: 1
title: The Boathouse Fire
interview: 2023-10-15 10:00

briefing:
  text: >
    The boathouse of the Millbrook rowing club caught fire last night, Saturday, October 14th,
    between 11:00 and 11:20 pm, and the insurers suspect arson. Nobody was hurt, but the boats and
    the club's office are gone. The door was not forced, and only three people have keys: Owen Pike,
    the caretaker, who should have been on watch; Dana Kowalski, the coach, who quarrelled with the
    committee that afternoon; and Margaret Ashdown, the treasurer. All three are waiting. Ask each
    about Saturday, about the fire, and about what they saw of the others. A person who lies is not
    always the culprit.
  establishes:
    - {event: fire, shows: [action, theme, place, time]}

suspects:
  owen:
    name: Owen Pike
    gender: male
    home: caravan
    persona:
      like: nervous
      address: [officer]
      entrance: Hello. Sorry, I haven't slept. Is it true that all the boats are gone?
    calls: {rod: my fishing rod}
    facts:
      age: I'm twenty-two.
      job: I'm the caretaker at the rowing club. It's the first proper job I've had.
      residence: I live in a caravan on my uncle's field.
      family: There's just my uncle.
      hobbies: I like being by the river.
      debts: I don't owe anyone. I've never been lent anything.
      key: I have a key to the boathouse. I keep it on a string round my neck.
      lending: I've never lent my key to anyone, or had it copied.
      duties: I clean the boats by day, and on Saturdays I'm meant to keep watch until midnight.
      wages: I get two hundred pounds a week, when it comes.
      car: I can't drive. I walk everywhere.
      smoking: I don't smoke. I don't even carry matches.
      uncle: My uncle is a farmer. He goes to bed at nine, and he's a bit deaf.
      future: I don't know if I've still got a job, with nothing left to look after.
      record:
        truth: I was cautioned for poaching last year. One more time and I lose my job.
        cover: I've never been in any trouble.
      service: I've worked at the club for two years.
      watch: I was supposed to be on watch until midnight last night.
      locking: I locked up the boathouse at ten o'clock last night.
      flames: I first saw the flames just before half past eleven.
      boots: I've only the one pair of boots, and I wear them everywhere.
      habit:
        truth: I've been poaching most Saturdays since my wages were first late.
        secret: true
      buyer:
        truth: I sell the salmon to a man at the back door of the pub.
        secret: true
      rod:
        truth: The fishing rod was my dad's.
        secret: true
      confidant:
        truth: My uncle thinks that I buy the salmon.
        secret: true
      alibi:
        truth: I lied about the headache because one more caution would cost me my job.
        secret: true
      camera:
        truth: I didn't know that the bailiff had a camera.
        secret: true
    knows:
      dana:
        relationship: She's the coach. She shouts, but she brings me sandwiches.
        job: She coaches the crews.
        opinion: She frightens me a bit, but she loves those boats. She'd never harm them.
      margaret:
        relationship: She pays my wages. She's been late with them since the summer.
        job: She's the treasurer. She does all the books by hand.
        opinion: She's always been polite to me. She's looked ever so tired lately.
      chairman:
        opinion: He gave me the job when nobody else would.
      caravan:
        distance: It's just across the field from the boathouse, behind the trees.
      boathouse:
        visitors: I was the last one in the boathouse before I locked up.
        heating: I'm the one who set the timer on the heater.
    asides:
      - I keep thinking of the boats. I'd only just got them all clean.
      - It's all tar and old planks, that place. It would never have taken much.
      - The juniors left their kit on the pegs. Somebody will have to tell them.
    cover:
      - time: 2023-10-14 22:00 to 23:30
        action: rest
        place: caravan
        reason: I had a headache
        details: >
          I took two aspirins and lay down with the light off. I only meant to be ten minutes.
    excuses:
      - event: poaching
        action: watch
        theme: water
        reason: I thought the air would help my headache
        details: I sat on the bank, and my feet slipped in the water.
    confessions:
      - event: poaching
        text: >
          I was poaching salmon at the weir when I should have been on watch. If I'd stayed, there
          would have been no fire. Please don't tell the club. You can see the boathouse door from
          there, you know. Nobody went near it, right up to when I saw the flames.

  dana:
    name: Dana Kowalski
    gender: female
    home: flat
    persona:
      like: hostile
      entrance: I have forty rowers and nothing to put them in, so let's make this quick.
    facts:
      age: I'm thirty-eight.
      job: I'm the head coach. I've given that club nine years.
      residence: I live in a flat over the chemist's in Millbrook.
      family: I live alone, and I like it.
      hobbies: I row. There's no time for anything else.
      debts: I have a mortgage, like everyone.
      key: Of course I have a key. I open up at six every morning.
      lending: My key is on the ring with my car keys, and I don't lend it out.
      car: I drive an old blue estate, with a rack for the oars.
      record: I've had two speeding tickets. That's the lot.
      smoking: I don't smoke. I'm an athlete.
      temper: I shout when people deserve it, and then it's over.
      loss: My own boat was in there. I saved three years for it.
      plans:
        truth: I'm leaving for the Harwick club in January, and taking my best crew with me.
        cover: I'm staying where I am.
      past: I rowed for the county until my back gave out.
      salary: The club pays me nineteen thousand a year.
      crew: I've coached my junior crew since they were twelve.
      alarm: I wanted an alarm because the place was all wood and stood empty at night.
    knows:
      owen:
        relationship: He's the caretaker. He'd agree to anything if you shouted at him.
        job: He's the caretaker, when he remembers.
        opinion: He's a good kid with no backbone. He hasn't got it in him to harm anything.
      margaret:
        relationship: She's the treasurer. She has turned down every new boat I've asked for.
        job: She holds the purse strings, and nobody else gets to look in the purse.
        car: She doesn't drive. I've never seen her on anything but a bicycle.
        opinion: >
          She's cold and she's stubborn. I always took her for honest, but her sums don't add up.
      chairman:
        opinion: He means well, and he hates a row. It took me a year to get an audit out of him.
      fund:
        opinion: We raised that money ourselves, and I want to know where it is.
      contract:
        offer:
          truth: Victor Lang first offered me the job in August.
          secret: true
        decision:
          truth: I made up my mind to sign only this week.
          secret: true
        pay:
          truth: Harwick will pay me twenty-six thousand a year.
          secret: true
        confidant:
          truth: Nobody at Millbrook knew about the contract.
          secret: true
        copy:
          truth: My copy of the contract is in my glovebox.
          secret: true
        alibi:
          truth: I lied about the film because I didn't want my crew to hear it from the police.
          secret: true
    asides:
      - I asked that committee for an alarm three years running.
      - Forty oars, and you couldn't stir tea with what's left.
      - The trophy shelf has gone too, not that we had added to it lately.
    cover:
      - time: 2023-10-14 21:10 to 00:20
        action: watch
        theme: film
        place: flat
        details: >
          It was some long war film, and I had it on with a glass of wine. I couldn't tell you the
          title.
    excuses:
      - event: signing
        action: eat
        theme: dinner
        reason: I wanted to be somewhere that nobody knew me
        details: I had the steak. After that meeting I couldn't face anyone from the club.
    confessions:
      - event: signing
        text: >
          I signed a contract with Harwick, at the hotel, with Victor Lang. My crew doesn't know
          yet. So I'm a traitor, but I was miles from your fire.

  margaret:
    name: Margaret Ashdown
    gender: female
    synonyms: [Mrs Ashdown]
    home: cottage
    persona:
      like: precise
      literal: false
      stressors: [shouting]
      address: [officer]
      entrance: Good morning. This is a dreadful business. I shall help in any way that I can.
      pet_subject:
        name: crosswords
        words: [anagram, anagrams, puzzles]
        remarks:
          - I do mine in ink. It makes one think before one writes.
          - A good clue is perfectly fair, and misleads you all the same.
    facts:
      age: I am sixty-three.
      job: I am the club's treasurer. Before I retired, I kept the books of a brewery.
      residence: I live in a cottage on Church Lane, in Millbrook.
      family: My husband has been in a nursing home since last year.
      hobbies: I sing in the choir, and I do the crossword.
      key: I hold one of the three keys to the boathouse.
      record: I have never had so much as a library fine.
      car: I have no car. I go everywhere by bicycle.
      lending: My key is kept in my handbag. I have never lent it to anyone.
      service: I have been treasurer for eleven years, and I am not paid for it.
      income: I have a small pension from the brewery.
      health: I am in good health, thank you. I take nothing to help me sleep.
      smoking: I have never smoked.
      choir: The choir rehearses on Saturday afternoons. I am an alto.
      fees:
        truth: The nursing home costs four thousand pounds a month. Our savings ran out last year.
        cover: The nursing home is expensive, but we made provision.
      repayment:
        truth: >
          I took a little each month, and I always meant to pay it back. My husband knows nothing of
          it.
        secret: true
      debts:
        truth: I have taken thirty thousand pounds from the club to pay for my husband's care.
        cover: I have no debts. My affairs are in perfect order.
      duties: I bank the subscriptions, pay the bills and write up the ledgers.
      visit: I last did the accounts in the boathouse office on Thursday morning.
      finances:
        truth: The club's finances are in ruins, and that is my doing.
        cover: The club's finances are tight, as they always have been.
      beginning:
        truth: I began taking the club's money in March of last year.
        secret: true
      method:
        truth: I took the money by writing club cheques to myself.
        secret: true
      concealment:
        truth: I entered the missing money in the ledgers as repairs.
        secret: true
      confidant:
        truth: Nobody else knew that I was taking the money.
        secret: true
      remainder:
        truth: None of the money is left, for it all went to the nursing home.
        secret: true
    knows:
      owen:
        relationship: He is our caretaker. He means well, but he is not reliable.
        job: He is paid to watch the boathouse at night.
        opinion: He is a gentle boy, and easily distracted. I should be sorry to see him blamed.
      dana:
        relationship: She is our coach. She has a considerable temper.
        job: She is employed as our head coach.
        opinion: She is an excellent coach, and has no notion of what things cost.
      chairman:
        opinion: He is a fair man, though he gives way to whoever is loudest.
      husband:
        relationship: He is my husband. We have been married for thirty-eight years.
        health: He has dementia. On good days he knows me.
        visits: I visit him on Wednesdays and Sundays.
      ledgers:
        access: I kept the ledgers myself, in a locked desk. Nobody else wrote in them.
      audit:
        opinion: The committee is entitled to an audit. I thought the notice rather short.
    asides:
      - The honours board went back to 1897. Harold's name was on it twice.
      - One can only be thankful that it was not a training night.
      - I suppose that the piano has gone as well. It was never in tune.
    cover:
      - time: 2023-10-14 17:20 to 17:40
        action: buy
        theme: newspaper
        place: garage
        reason: to do the crossword
        details: I take the same paper every Saturday, for the prize puzzle.
      - time: 22:40 to 00:30
        action: sleep
        place: cottage
        details: My bedroom is at the back, and nothing woke me.
    excuses:
      - event: fuel
        reason: to fill the lawn mower
        details: The grass wanted one more cut before the winter.
      - event: letter
        action: do
        theme: crossword
        reason: I could not sleep
        details: I was held up for an hour by nine across.
    confessions:
      - event: letter
        text: >
          I was writing to Alan Reed, to tell him that I have taken thirty thousand pounds of the
          club's money. I did buy that petrol to burn the ledgers. But I had not the courage, and
          the can is in my shed with its seal unbroken.

people:
  victor:
    name: Victor Lang
    gender: male
    facts:
      details: He's the chairman of the Harwick rowing club.
      residence: He lives in Harwick.
  chairman:
    name: Alan Reed
    gender: male
    synonyms: [chairman]
    facts:
      details: He's the chairman of our club.
      relationship: I know him from the club.
      residence: He lives in Millbrook.
      job: He's a retired dentist, and he has chaired the club for six years.
      key: He has no key to the boathouse. He gave his up when Owen was taken on.
  husband:
    name: Harold
    gender: male
    synonyms: [husband]
    facts:
      details: He used to row for the club, and now he lives in a nursing home.
  auditor:
    name: the auditor
    facts:
      details: The auditor is an accountant from outside the club, who was to come on Monday.

places:
  millbrook: {name: Millbrook, type: town}
  harwick:
    name: Harwick
    type: town
    facts:
      distance: It's twenty minutes from Millbrook by car.
  boathouse:
    name: the boathouse
    type: building
    in: millbrook
    synonyms: [rowing club, boat house, boat shed]
    facts:
      details: It was an old wooden building, with the club's office at the back.
      keys: There are three keys. The caretaker, the coach and the treasurer have one each.
      door: There is only the one door, on the river side.
      heater: There was an old electric heater in the office, which ran on a timer.
      alarm: There was no alarm, and no camera.
      insurance: It was insured by the club, though not for enough to replace the boats.
      fuel: No fuel was kept there, neither petrol nor paraffin. The insurers forbid it.
      damage: We lost eleven boats in the fire, with all the oars and everything in the office.
      wiring: The electrical wiring was old, but it passed its inspection in the spring.
      warmth: The heater was there to warm the office for whoever came in on Sunday morning.
      position: The heater stood under the office window.
  weir:
    name: the weir
    type: river
    preposition: at
    in: millbrook
    synonyms: [river]
    facts:
      details: It's just downstream of the boathouse. The fishing there is private.
      distance: It's two hundred yards from the boathouse.
  hall: {name: the village hall, type: hall, in: millbrook}
  garage:
    name: the filling station
    type: shop
    in: millbrook
    synonyms: [garage, petrol station, gas station]
  inn: {name: the Ferry Inn, type: pub, in: millbrook, synonyms: [pub]}
  caravan: {name: Owen's caravan, type: home, in: millbrook, preposition: in}
  flat: {name: Dana's flat, type: home, in: millbrook, synonyms: [apartment]}
  cottage: {name: Margaret's cottage, type: home, in: millbrook}
  hotel:
    name: the Woolpack Hotel
    type: hotel
    in: harwick
    facts:
      details: It's the big hotel on the market square in Harwick.

routes:
  - {between: [millbrook, harwick], minutes: 20}
  - {between: [cottage, boathouse], minutes: 10}

things:
  boats: {name: the boats, type: boat}
  fund:
    name: the boat fund
    type: money
    facts:
      details: It's the money that the members raised for a new boat, about thirty thousand pounds.
  water: {name: the water, type: water}
  dinner: {name: dinner, type: meal}
  crew: {name: the junior crew, type: team}
  budget: {name: the club's budget, type: topic}
  audit:
    name: the audit
    type: topic
    facts:
      details: An auditor is coming on Monday to go through the club's books.
      announcement: >
        It was first announced at Saturday's committee meeting. The books have not been audited for
        years.
  ledgers:
    name: the club's ledgers
    type: document
    synonyms: [accounts, books]
    facts:
      details: They were kept on paper, in the office at the boathouse. There is no copy.
  petrol: {name: a can of petrol, type: fuel, synonyms: [gasoline, fuel]}
  newspaper: {name: a newspaper, type: newspaper}
  milk: {name: a pint of milk, type: drink}
  pie: {name: a pie, type: food}
  soup: {name: a bowl of soup, type: food}
  salmon: {name: salmon, type: fish, synonyms: [fish]}
  rod: {name: a fishing rod, type: tool}
  contract:
    name: a contract
    type: document
    facts:
      details: It makes me the head coach at Harwick from January.
  film: {name: a film, type: film, synonyms: [movie]}
  letter: {name: a letter, type: document}
  crossword: {name: the crossword, type: puzzle}
  brigade: {name: the fire brigade, type: service, synonyms: [fire department]}

events:
  # Owen
  - time: 2023-10-14 14:00 to 18:00
    subject: owen
    action: clean
    theme: boats
    place: boathouse
    details: I hosed them down and put them back on the racks. Everything was as usual.
  - time: 18:00 to 19:30
    subject: owen
    action: eat
    theme: pie
    place: inn
    details: It was steak and kidney, with a lemonade. The landlady served me.
  - time: 19:30 to 22:00
    subject: owen
    action: guard
    theme: boats
    place: boathouse
    reason: it's my job
    details: Nobody came, and I locked the door behind me when I left.
  - id: poaching
    time: 22:00 to 23:30
    subject: owen
    action: poach
    theme: salmon
    manner: rod
    place: weir
    reason: to sell the fish
    incriminatory: 60
    details: >
      I caught two, and they're in my uncle's freezer. I get twenty pounds each for them. I ran back
      to the caravan for my phone when I saw the flames.
  - time: 23:30 to 23:40
    subject: owen
    action: call
    theme: brigade
    place: caravan
    reason: I could see flames over the trees
    details: I told them that the boathouse was alight, and they said to keep well back.
  - time: 23:40 to 08:00
    subject: owen
    action: rest
    place: caravan
    details: I hardly slept, what with the noise of the engines.

  # Dana
  - time: 2023-10-14 14:00 to 16:00
    subject: dana
    action: coach
    theme: crew
    place: boathouse
    details: >
      There were eight of them, in a boat that is older than they are. Their parents fetched them.
  - id: quarrel
    time: 16:00 to 17:00
    subject: dana
    action: argue
    agent: [margaret, chairman]
    theme: budget
    place: hall
    reason: there was no money for a new boat
    names: [the quarrel, the committee meeting]
    details: >
      The question was where the boat fund had gone. Alan Reed ended it by saying that an auditor
      would go through the ledgers on Monday. Voices were raised, and the door was slammed.
  - time: 17:20 to 17:40
    subject: dana
    action: buy
    theme: milk
    place: garage
    details: It was the only place still open. I paid cash.
  - time: 17:40 to 21:10
    subject: dana
    action: rest
    place: flat
    details: I had a shower and tried to calm down.
  - id: signing
    time: 21:30 to 24:00
    subject: dana
    action: sign
    theme: contract
    agent: victor
    place: hotel
    reason: to coach a club that can afford boats
    incriminatory: 50
    details: >
      We went through it line by line over dinner. I drove there and back. I kept it quiet because
      I wanted to tell my crew myself.
  - {id: dana-night, time: 2023-10-15 00:20 to 08:00, subject: dana, action: sleep, place: flat}

  # Margaret
  - time: 2023-10-14 14:00 to 16:00
    subject: margaret
    action: sing
    place: hall
    reason: to rehearse with the choir
    details: There were fourteen of us, and we have begun on the carols.
  - id: fuel
    time: 17:20 to 17:40
    subject: margaret
    action: buy
    theme: petrol
    place: garage
    reason: to destroy the ledgers
    incriminatory: 70
    witnesses: dana
    details: It was a green can, and it went into the bicycle basket.
  - time: 17:40 to 19:00
    subject: margaret
    action: eat
    theme: soup
    place: cottage
    details: It was leek and potato. I had no great appetite.
  - time: 19:00 to 22:40
    subject: margaret
    action: rest
    place: cottage
    details: I sat in the front room with the wireless on. Nobody called.
  - id: letter
    time: 22:40 to 00:30
    subject: margaret
    action: write
    theme: letter
    place: cottage
    reason: to own up before the audit
    incriminatory: 75
    details: It took me four drafts. I have not posted it.
  - time: 00:30 to 08:00
    subject: margaret
    action: sleep
    place: cottage
    details: My bedroom is at the back, and nothing woke me.

  - id: fire
    time: 2023-10-14 23:00 to 23:20
    subject: unknown
    action: burn
    theme: boathouse
    place: boathouse
    names: [the fire, the arson, the blaze]

motives:
  to destroy the ledgers: the audit would have shown that money was missing
  the audit would have shown that money was missing: I took it to pay for my husband's care
  to sell the fish: my wages were three weeks late
  to coach a club that can afford boats: I have been refused one for two years

evidence:
  origin:
    name: the fire officer's note
    held: true
    text: >
      The fire began at the office curtains. Nobody outside the brigade has been told, so keep this
      from the suspects, and listen for it.
  boots:
    name: the muddy boots
    synonyms: [waders]
    held: true
    text: Owen met the firemen in wet boots, and his boot prints are fresh in the mud at the weir.
    establishes:
      - {event: poaching, shows: [subject, place, time]}
  bailiff:
    name: the water bailiff's report
    text: The water bailiff's night camera shows Owen poaching salmon from 10 to 11:30 pm.
    establishes:
      - {event: poaching, shows: [subject, action, theme, time]}
  parking:
    name: the car park ticket
    text: Dana's car was at the Woolpack Hotel in Harwick from 9:30 pm until midnight.
    establishes:
      - {event: signing, shows: [subject, place, time]}
  waiter:
    name: the waiter's statement
    text: A waiter at the Woolpack Hotel witnessed Dana's signature on a contract with Victor Lang.
    establishes:
      - {event: signing, shows: [subject, action, theme, agent]}
  dana-statement:
    name: Dana's statement
    told_by: dana
    text: Dana saw Margaret buy a can of petrol at the filling station at about 5:30 pm.
    establishes:
      - {event: fuel, shows: [subject, action, theme, place, time]}
  receipt:
    name: the till receipt
    text: Margaret's card paid for a can and five litres of petrol at 5:35 pm. She has no car.
    establishes:
      - {event: fuel, shows: [subject, action, theme, time]}
  neighbour:
    name: the neighbour's statement
    text: A neighbour saw Margaret writing a letter at her kitchen table from 10:40 pm until 12:30.
    establishes:
      - {event: letter, shows: [subject, action, theme, place, time]}
  bank:
    name: the bank statements
    text: Thirty thousand pounds have gone from the club's account to Margaret's since last year.
    establishes:
      - {about: margaret, fact: debts}
      - {about: margaret, fact: fees}

talk:
  - examples: ["Do you like rowing?", "Do you row yourself?"]
    suspect: owen
    replies: ["I tried it once, and I went round in circles. I'm better with a mop."]
  - examples: ["Do you like rowing?", "Do you row yourself?"]
    suspect: dana
    replies: ["It's cold, it hurts, and you can't see where you're going. Of course I like it."]
  - examples: ["Do you like rowing?", "Do you row yourself?"]
    suspect: margaret
    replies: [I have never cared for getting wet. Somebody has to stay on the bank and count.]

variants:
  margaret:
    without: [letter, neighbour]
    suspects:
      owen:
        confessions:
          - event: poaching
            text: >
              I was poaching salmon at the weir when I should have been on watch. If I'd stayed,
              there would have been no fire. Please don't tell the club. You can see the boathouse
              door from there, you know. I saw what Mrs Ashdown did, and I didn't dare to say.
      margaret:
        guilty: true
        excuses:
          - event: fire
            action: look for
            theme: spectacles
            reason: I cannot read without them
            details: I had left them on the desk. All was in order when I came away.
          - event: entry
            reason: to fetch my spectacles
        confessions:
          - event: fire
            evidence: [owen-statement, lab-report]
            text: >
              I burned the boathouse. The ledgers were in the office, the auditor was coming on
              Monday, and thirty thousand pounds are missing from them. It all went to the nursing
              home. I did look in first, to be certain that the boy was not there.
        knows:
          boathouse:
            decision:
              truth: I decided on the fire at Saturday's meeting, when the audit was announced.
              secret: true
            choice:
              truth: I chose a fire because ledgers that merely vanished would have pointed to me.
              secret: true
            source:
              truth: I got the petrol at the filling station on my way home.
              secret: true
            entry:
              truth: I let myself in with my own key.
              secret: true
            watchman:
              truth: I knew that Owen was away because his lamp was out.
              secret: true
            cuffs:
              truth: The fire singed the cuffs of my coat.
              secret: true
            alibi:
              truth: I said that I was asleep because nobody could prove otherwise.
              secret: true
            witness:
              truth: I had no idea that Owen could see me from the weir.
              secret: true
    things:
      spectacles: {name: Margaret's spectacles, type: glasses}
      coat: {name: Margaret's coat, type: clothing}
    events:
      - id: entry
        time: 2023-10-14 22:50 to 23:00
        subject: margaret
        action: enter
        theme: boathouse
        place: boathouse
        reason: to destroy the ledgers
        incriminatory: 80
        witnesses: owen
        details: The door was opened with a key. The lamp over it was on.
      - id: fire
        subject: margaret
        manner: petrol
        reason: to destroy the ledgers
        incriminatory: 100
        details: >
          I poured the petrol over the desk in the office, and lit the curtains. I used a match from
          my own kitchen. I meant only the office to burn, but the roof caught. I threw the empty
          can into the river, and cycled home. Nobody helped me, and I told nobody.
      - id: washing
        time: 2023-10-14 23:30 to 00:30
        subject: margaret
        action: wash
        theme: coat
        place: cottage
        reason: it smelled of smoke
        incriminatory: 60
        details: I washed it by hand in the bath, and hung it in the kitchen.
    evidence:
      owen-statement:
        name: Owen's statement
        told_by: owen
        text: >
          From the weir, Owen saw Margaret let herself into the boathouse at 10:50 pm. She was still
          inside at eleven.
        establishes:
          - {event: entry, shows: [subject, action, theme, place, time]}
          - {event: fire, shows: [subject, theme, place, time]}
      lab-report:
        name: the laboratory report
        synonyms: [lab report, lab results]
        text: >
          Margaret's coat was washed at midnight. Its cuffs are singed, and its lining still holds
          petrol, and soot from the boathouse's tarred roof.
        establishes:
          - {event: washing, shows: [subject, action, theme, time]}
          - {event: fire, shows: [subject, manner, place]}
      slip:
        name: Margaret's slip about the curtains
        text: Margaret knew that the fire began at the curtains, though nobody had been told.
        slip:
          by: margaret
          says:
            - To think that it should have begun with the office curtains. I hemmed them myself.
            - It seems absurd that a pair of curtains could bring down a whole building.
          words: [curtains, drapes]
        establishes:
          - {event: fire, shows: [subject, action]}
    solution:
      text: >
        Margaret had taken thirty thousand pounds from the club to pay for her husband's care. When
        the audit was announced, she bought petrol on her way home. That night she let herself in,
        poured it over the ledgers and lit the curtains. Owen saw her from the weir, and dared not
        say why he was there.
      how: [with petrol from the filling station, by pouring petrol over the desk]
      why:
        - to destroy the ledgers before the audit showed that money was missing
        - to hide her theft from the club
        - because she had stolen the boat fund
        - to cover up her embezzlement
        - to cover up her fraud
        - to destroy the evidence of the missing money

  dana:
    without: dana-night
    suspects:
      owen:
        knows:
          dana:
            loss: Her own boat wasn't in there. She took it away on her roof rack on Friday.
            opinion:
              truth: I thought that she loved those boats, and now I'm just frightened of her.
              cover: She frightens me a bit, but she loves those boats. She'd never harm them.
        confessions:
          - event: poaching
            text: >
              I was poaching salmon at the weir when I should have been on watch. If I'd stayed,
              there would have been no fire. Please don't tell the club. You can see the boathouse
              door from there, you know. I saw what Dana did, and I didn't dare to say.
      dana:
        guilty: true
        facts:
          loss:
            truth: I took my own boat away on Friday. I wasn't going to lose that.
            cover: My own boat was in there. I saved three years for it.
        excuses:
          - event: entry
            action: look for
            theme: stopwatch
            reason: it was my father's, and I wasn't leaving it behind
            details: It was on the hook by the door. Nothing was alight when I left.
          - event: entry
            reason: to fetch my stopwatch
          - event: fire
            action: look for
            theme: stopwatch
            reason: it was my father's, and I wasn't leaving it behind
            details: It was on the hook by the door. Nothing was alight when I left.
        confessions:
          - event: signing
            text: >
              I signed a contract with Harwick, at the hotel, with Victor Lang. My crew doesn't know
              yet. So I'm a traitor. That isn't arson.
          - event: fire
            text: >
              I burned the boathouse. Harwick only wanted me if I brought my crew, and those kids
              would never have left while they had a boat to sit in. I started it in the office so
              that you'd think of Margaret and her sums.
        knows:
          boathouse:
            decision:
              truth: I decided on the fire on Friday, when I saw Harwick's terms.
              secret: true
            choice:
              truth: I chose Saturday night because the row had put Margaret in everybody's mind.
              secret: true
            source:
              truth: The paraffin had been in the boot of my car since the summer.
              secret: true
            entry:
              truth: I let myself in with my own key.
              secret: true
            watchman:
              truth: I called out first, to be sure that Owen wasn't inside.
              secret: true
            accomplice:
              truth: Victor Lang knew nothing about the fire.
              secret: true
            boat:
              truth: My own boat is in my sister's barn now.
              secret: true
            lighter:
              truth: The lighter is in my kitchen drawer.
              secret: true
            camera:
              truth: I forgot all about the speed camera.
              secret: true
      margaret: &penitent
        knows:
          letter:
            whereabouts:
              truth: The letter is behind the clock on my mantelpiece.
              secret: true
            delivery:
              truth: I meant to hand Alan Reed the letter after church today.
              secret: true
            temptation:
              truth: I thought of burning the ledgers as soon as the audit was announced.
              secret: true
            scruple:
              truth: I gave up the idea of a fire because Owen might have been inside.
              secret: true
            can:
              truth: The can of petrol is now in my shed, unopened.
              secret: true
            alibi:
              truth: I said that I was asleep because I was ashamed of the letter.
              secret: true
    things:
      stopwatch: {name: a stopwatch, type: watch}
      paraffin: {name: a can of paraffin, type: fuel, synonyms: [kerosene, lamp oil]}
    events:
      - id: signing
        time: 2023-10-14 21:30 to 22:30
      - id: entry
        time: 2023-10-14 22:50 to 23:00
        subject: dana
        action: enter
        theme: boathouse
        place: boathouse
        reason: to leave my crew without a boat
        incriminatory: 80
        witnesses: owen
        details: The door was opened with a key. The lamp over it was on.
      - id: fire
        subject: dana
        manner: paraffin
        reason: to leave my crew without a boat
        incriminatory: 100
        details: >
          I soaked the curtains in paraffin from my camping stove, and put a lighter to them. I
          threw the can into the reeds, and drove home. Nobody helped me, and I told nobody.
      - {time: 2023-10-14 23:20 to 08:00, subject: dana, action: sleep, place: flat}
    motives:
      to leave my crew without a boat: Harwick would only take me if my crew came too
    evidence:
      parking:
        text: Dana's car was at the Woolpack Hotel in Harwick from 9:30 pm, and left at 10:30.
      waiter:
        text: >
          A waiter at the Woolpack Hotel witnessed Dana's signature on a contract with Victor Lang. It
          is void unless she brings her junior crew with her.
      camera:
        name: the speed camera's pictures
        text: >
          The speed camera on the lane to the boathouse caught Dana going down it at 10:49 pm, and
          coming back at 11:21. The lane leads nowhere else.
        establishes:
          - {event: entry, shows: [subject, place, time]}
          - {event: fire, shows: [subject, place, time]}
      can:
        name: the paraffin can
        text: >
          The fire was lit with paraffin. The empty can lay in the reeds, and the only fingerprints
          on it are Dana's.
        exit:
          by: dana
          says: >
            Of course my prints are on it. I kept that paraffin in the boathouse all summer, for the
            tea stove. Anyone with a key could have used it.
          about: boathouse
          fact: fuel
          asked:
            - Was any fuel kept in the boathouse?
            - Was paraffin kept in the boathouse?
            - Was anything flammable stored there?
        establishes:
          - {event: fire, shows: [subject, action, manner]}
      slip:
        name: Dana's slip about the curtains
        text: Dana knew that the fire began at the curtains, though nobody had been told.
        slip:
          by: dana
          says:
            - One pair of cheap curtains goes up, and that's nine years of my work gone.
            - A hundred years that place stood, and it's finished off by its own curtains.
          words: [curtains, drapes]
        establishes:
          - {event: fire, shows: [subject, action]}
    solution:
      text: >
        Harwick would take Dana only if her crew came too, and the crew would not leave while it had
        a boat. She moved her own on Friday, signed on Saturday night, and drove straight back with
        the paraffin from her camping stove. She lit it in the office, to point at Margaret, who had
        robbed the club and bought petrol, but had lost her nerve.
      how: [with paraffin from her camping stove, by soaking the curtains in kerosene]
      why:
        - to make her crew follow her to Harwick
        - to leave the rowers without boats
        - to secure her new job
        - for the sake of her career
        - because her contract depended on the crew
        - because she had to bring the juniors

  nobody:
    suspects:
      margaret: *penitent
      owen:
        knows:
          boathouse:
            timer: I set the heater's timer on Saturday, for eleven the next morning. It's fiddly.
    things:
      heater: {name: an electric heater, type: appliance}
    events:
      - id: fire
        manner: heater
    evidence:
      timer:
        name: the electrician's report
        text: >
          The office heater stood under the curtains, and its timer had been set for 11 pm in place
          of 11 am. There is no trace of any fuel.
        establishes:
          - {event: fire, shows: [manner, place, time]}
    solution:
      text: >
        Nobody set the fire. Owen had put the office heater's timer twelve hours out, and at eleven
        it came on under the curtains. All three lied because each had something else to hide: Owen
        was poaching, Dana was signing for a rival club, and Margaret, who had bought petrol and
        lost her nerve, was writing out what she had taken. That is a matter for the auditor.
      how:
        - by a heater that came on under the curtains
        - with a wrongly set timer
        - by an electrical fault
      why: [an accident, a mistake with the timer]
