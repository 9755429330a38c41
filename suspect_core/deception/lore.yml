# What anyone knows about the world, from which a suspect makes up his lies.

# Deeds that nobody owns up to lightly. Asking whether he did one is an accusation.
crimes: >
  steal rob burgle break kill murder stab shoot poison strangle attack assault beat threaten
  intimidate blackmail bribe forge smuggle burn torch kidnap embezzle defraud sabotage vandalise
  vandalize hack loot mug drown

# Deeds that look innocent by themselves. He keeps them and changes only the reason.
harmless: >
  buy wait eat drink dine walk sit rest sleep work study read cook shop visit swim jog run
  cycle drive play clean paint repair

# What he can stretch over a secret that comes next to it: for hours, or for a little while.
lasting: rest sleep work study wait
leisurely: eat drink read watch walk sit shop browse play exercise admire

# Deeds that need company. He keeps the company, if he is known to keep it, and changes the topic.
sociable: talk speak chat meet eat drink dine

# Deeds by which he comes by something.
acquisitive: buy purchase order borrow rent hire get collect fetch obtain

# Deeds that curiosity can explain.
inquisitive: >
  watch follow research look enter search visit listen eavesdrop read examine inspect study access
  open photograph call ask check

# A label or a sentence with one of these words would give him away.
guilty_words: >
  stolen steal stole theft thief robbery robbed robber burglary burglar heist loot swag fence
  fenced buyer accomplice victim murder murdered killed killer poisoned forged forgery fake
  smuggled contraband getaway hideout bribe blackmail illegal illicit incriminating crime

# Those of the words above that can be dropped from a name: "the stolen vase".
guilty_adjectives: stolen forged fake smuggled poisoned illegal illicit incriminating getaway

# For telling whether a sentence gives a secret away. The "t" is that of "didn't".
first_person: i me we us myself ourselves
pronouns: it them they he him she her
negations: not never t
culprits: culprit criminal killer murderer poisoner arsonist thief
authorship: commit start cause plan arrange organise organize behind responsible guilty

# Anyone may own to buying, waiting for or using one of these.
everyday_things: >
  ticket train bus coach tram taxi cab car van bike bicycle ferry boat plane metro subway foot
  coffee tea beer wine drink lunch dinner breakfast sandwich meal newspaper

# These two lists suit any period.
small_talk: [the weather, old times, the news, the price of things, holiday plans, local gossip]

# What he says it was, when he cannot deny that something changed hands.
odds_and_ends: [an old clock, a box of books, a pair of candlesticks, a second-hand coat]

reasons:
  trip:
    - to see the sights
    - to have a day out
    - to get a change of scene
    - to look round the shops
  errand: [to stretch my legs, to get out for a while, to get some air]
  way_back: [to get back, to go home]
  company: [to catch up, to be polite, to pass the time of day]
  caught_there: [to get some air, to stretch my legs, I had time to spare]
  caught_at_night: ["I couldn't sleep", I was restless]
  caught_with: [I was curious]
  caught_getting: [I thought it might come in useful]
  caught_carrying: [I thought I might need it one day, I had forgotten to leave it at home]

# Why he was at a place where he is proved to have been, if its venue has no `pretexts` that fit.
# `known` are for a place that he goes to anyway.
pretexts:
  known:
    - {action: look for, theme: my gloves, minutes: [0, 60], why: [I thought I had left them there],
       details: They weren't there. I still haven't found them.}
    - {action: look for, theme: my spectacles, minutes: [0, 60], voices: [precise, charming],
       why: [I thought I had left them there], details: They turned up in my pocket afterwards.}
    - {action: check, theme: the windows, minutes: [0, 45], hours: [19, 6], voices: [nervous, precise],
       why: [I was afraid that one had been left open], details: They were all shut.}
  indoors:
    - {action: look for, theme: a book, minutes: [0, 45], why: [I wanted something to read],
       details: I didn't find anything that I liked.}
    - {action: look for, theme: a pen, minutes: [0, 20], hours: [7, 23], why: [to write a letter]}
    - {action: sit down, minutes: [10, 240], why: [to get some peace and quiet]}
  outdoors:
    - {action: look for, theme: my scarf, minutes: [0, 45], hours: [6, 22],
       why: [I thought I had dropped it there], details: I never did find it.}
    - {action: rest, minutes: [5, 45], why: [I had a stitch, I felt a little faint],
       details: It passed after a while.}
    - {action: stop, minutes: [0, 30], hours: [22, 6], why: [I thought I heard a cat crying],
       details: I couldn't find it, so I gave up.}
    - {action: smoke, theme: a cigarette, minutes: [3, 40], voices: [hostile, charming],
       why: [I wanted a few minutes to myself]}

# A venue is known by a word in its name or its type. `open` and `hours` are [from, until] on the
# clock; `minutes` are the least and the most that one would spend on a pastime; `since` is the
# first year in which it is common, and `voices` says who would do it. `pretexts` hold even when the
# place is shut. A `room` is for those who have the run of the house.
venues:
  home:
    public: false
    pastimes:
      - {action: sleep, hours: [22, 9], minutes: [1, 720]}
      - {action: watch, theme: television, hours: [8, 24], minutes: [5, 300], why: [to unwind],
         since: 1955}
      - {action: read, theme: a novel, hours: [8, 23], minutes: [5, 240], why: [to unwind]}
      - {action: clean, theme: the kitchen, hours: [8, 20], minutes: [20, 90]}
      - {action: cook, theme: dinner, hours: [18, 21], minutes: [20, 75], why: [I was hungry]}
      - {action: listen to, theme: the radio, hours: [7, 24], minutes: [10, 150], why: [to unwind],
         since: 1930}
      - {action: iron, theme: some shirts, hours: [8, 22], minutes: [20, 75]}
      - {action: write, theme: a letter, hours: [9, 23], minutes: [20, 90], why: [it was overdue]}
      - {action: rest, hours: [7, 23], minutes: [1, 600]}
  kitchen:
    words: [kitchen, pantry, scullery, larder, galley]
    public: false
    room: true
    pastimes:
      - {action: make, theme: a pot of tea, minutes: [1, 40], why: [I was thirsty]}
      - {action: eat, theme: some bread and cheese, minutes: [10, 60], why: [I was hungry]}
      - {action: read, theme: the newspaper, hours: [6, 24], minutes: [20, 120], why: [it is warm there]}
    pretexts:
      - {action: fetch, theme: a glass of water, minutes: [0, 20], why: [I was thirsty]}
      - {action: warm, theme: some milk, hours: [22, 5], minutes: [5, 45], why: ["I couldn't sleep"]}
  sitting room:
    words: [drawing room, sitting room, living room, morning room, smoking room, lounge, parlour,
            parlor, conservatory, study, den]
    public: false
    room: true
    open: [7, 1]
    pastimes:
      - {action: read, theme: a novel, minutes: [1, 180], why: [to pass the time]}
      - {action: write, theme: a letter, minutes: [15, 90], why: [it was overdue]}
      - {action: play, theme: patience, minutes: [15, 90], why: [to pass the time]}
  dining room:
    words: [dining room, dining hall, breakfast room]
    public: false
    room: true
    open: [7, 23]
    pastimes:
      - {action: eat, theme: breakfast, hours: [7, 10], minutes: [10, 60]}
      - {action: eat, theme: lunch, hours: [12, 15], minutes: [15, 90]}
      - {action: drink, theme: a glass of wine, hours: [18, 23], minutes: [5, 90], why: [to unwind]}
  billiard room:
    words: [billiard room, billiards room, games room]
    public: false
    room: true
    open: [10, 2]
    pastimes:
      - {action: play, theme: billiards, minutes: [5, 180], why: [I needed the practice]}
  bedroom:
    words: [bedroom, guest room, hotel room, dressing room, cabin, compartment, dormitory]
    public: false
    room: true
    regulars: true
    pastimes:
      - {action: sleep, hours: [22, 9], minutes: [1, 720]}
      - {action: read, theme: a novel, hours: [8, 24], minutes: [5, 240], why: [to unwind]}
      - {action: write, theme: a letter, hours: [9, 23], minutes: [20, 90], why: [it was overdue]}
      - {action: rest, hours: [7, 23], minutes: [1, 600]}
  storeroom:
    words: [cellar, attic, basement, storeroom, store room, corridor, hallway, landing, bathroom]
    public: false
    room: true
    pretexts:
      - {action: look for, theme: a candle, minutes: [0, 40], why: [the light in my room had failed]}
      - {action: look around, minutes: [0, 20], why: [I thought I heard water dripping]}
  garden:
    words: [garden, terrace, lawn, grounds, orchard, courtyard]
    public: false
    room: true
    open: [6, 23]
    pastimes:
      - {action: walk, minutes: [1, 90], why: [to get some air]}
      - {action: sit, hours: [8, 21], minutes: [10, 120], why: [to get some peace and quiet]}
    pretexts:
      - {action: walk around, minutes: [0, 240], why: [it was stuffy indoors]}
  waterside:
    words: [river, riverbank, weir, lake, canal, pond, towpath, shore]
    public: false
    pretexts:
      - {action: watch, theme: the water, minutes: [5, 240], why: [it helps me to think]}
      - {action: watch, theme: the ducks, hours: [7, 19], minutes: [0, 90], why: [it calms me down]}
  cafe:
    words: [cafe, café, coffee shop, coffee house, tea room, tearoom, cafeteria, canteen, bakery]
    open: [6, 21]
    pastimes:
      - {action: drink, theme: a pot of tea, minutes: [5, 90], why: [to take a break]}
      - {action: read, theme: the newspaper, minutes: [5, 150], why: [to pass the time]}
      - {action: eat, theme: a sandwich, hours: [11, 16], minutes: [10, 60], why: [I was hungry]}
  pub:
    words: [pub, bar, inn, tavern, club, nightclub, arms, saloon]
    open: [11, 2]
    pastimes:
      - {action: drink, theme: a beer, minutes: [5, 120], why: [to unwind, I was thirsty]}
      - {action: play, theme: darts, minutes: [20, 150], why: [to pass the time], since: 1900}
      - {action: watch, theme: the football, hours: [14, 23], minutes: [45, 150], since: 1980}
      - {action: eat, theme: lunch, hours: [12, 15], minutes: [20, 90], why: [I was hungry]}
  restaurant:
    words: [restaurant, restaurante, diner, bistro, pizzeria, grill]
    open: [7, 24]
    pastimes:
      - {action: eat, theme: breakfast, hours: [7, 11], minutes: [10, 90], why: [I was hungry]}
      - {action: eat, theme: lunch, hours: [11, 16], minutes: [10, 150], why: [I was hungry]}
      - {action: eat, theme: dinner, hours: [18, 24], minutes: [10, 180], why: [I was hungry]}
      - {action: drink, theme: a pot of tea, minutes: [5, 90], why: [to take a break]}
  mall:
    words: [mall, shopping centre, shopping center, arcade, high street, market, bazaar, fair]
    open: [7, 22]
    pastimes:
      - {action: shop, minutes: [10, 240], why: [to find a birthday present, to find a bargain]}
      - {action: walk around, minutes: [1, 150], why: [to pass the time, to stretch my legs]}
      - {action: read, theme: the newspaper, minutes: [20, 150], why: [to pass the time]}
      - {action: eat, theme: lunch, hours: [12, 15], minutes: [20, 75], why: [I was hungry]}
  shop:
    words: [shop, store, supermarket, boutique, pharmacy, bookshop, pawnshop, kiosk, jeweller]
    open: [8, 20]
    pastimes:
      - {action: browse, minutes: [1, 90], why: [to find a birthday present, to pass the time]}
    pretexts: &window
      - {action: look at, theme: the window, hours: [22, 6], minutes: [0, 45],
         why: ["I couldn't sleep, and it was lit up"]}
      - {action: look at, theme: the window, hours: [6, 22], minutes: [0, 45],
         why: [to find a birthday present]}
  museum:
    words: [museum, gallery, exhibition, aquarium, zoo, castle]
    open: [9, 18]
    pastimes:
      - {action: admire, theme: the exhibits, minutes: [5, 180], why: [to pass the time]}
      - {action: browse, minutes: [1, 120], why: [to get out of the rain]}
    pretexts: *window
  library:
    words: [library]
    open: [8, 21]
    pastimes:
      - {action: read, theme: the newspaper, minutes: [1, 150], why: [to pass the time]}
      - {action: read, theme: a novel, minutes: [15, 300], why: [it is quiet there]}
  cinema:
    words: [cinema, movie theater]
    open: [11, 24]
    pastimes:
      - {action: watch, theme: a film, minutes: [75, 200], why: [to unwind], since: 1910}
      - {action: read, theme: the posters, minutes: [1, 30], why: [to see what was on]}
  gym:
    words: [gym, sports centre, leisure centre, fitness club]
    open: [6, 22]
    pastimes:
      - {action: exercise, minutes: [10, 150], why: [to keep fit]}
  church:
    words: [church, chapel, cathedral, mosque, temple, synagogue]
    open: [7, 20]
    pastimes:
      - {action: sit, minutes: [1, 90], why: [to get some peace and quiet]}
  park:
    words: [park, gardens, beach, square, common, promenade, pier, harbour, harbor, marina, quay]
    open: [6, 22]
    pastimes:
      - {action: walk, minutes: [1, 150], why: [to get some air, to stretch my legs]}
      - {action: read, theme: the newspaper, hours: [8, 18], minutes: [15, 120]}
      - {action: eat, theme: a sandwich, hours: [12, 15], minutes: [10, 45], why: [I was hungry]}
  station:
    words: [station, airport, terminal, bus stop]
    pastimes:
      - {action: read, theme: the timetables, minutes: [1, 20], why: [to plan a trip]}
      - {action: drink, theme: a cup of tea, hours: [6, 22], minutes: [10, 60], why: [I was cold]}
      - {action: read, theme: the newspaper, hours: [6, 23], minutes: [15, 120]}
    pretexts:
      - {action: read, theme: the timetables, minutes: [0, 40], why: [to plan a trip]}
  filling station:
    words: [filling station, petrol station, gas station, service station]
    pastimes:
      - {action: buy, theme: a sandwich, minutes: [1, 20], why: [I was hungry], since: 1970}
      - {action: buy, theme: a map, minutes: [1, 20], why: [to plan a trip]}
      - {action: buy, theme: a bottle of water, minutes: [1, 20], why: [I was thirsty], since: 1980}
  hotel:
    words: [hotel, motel, hostel, guesthouse]
    pastimes:
      - {action: sleep, hours: [22, 8], minutes: [240, 720]}
      - {action: drink, theme: a glass of wine, hours: [18, 1], minutes: [15, 180], why: [to unwind]}
      - {action: drink, theme: a pot of tea, hours: [7, 22], minutes: [5, 90], why: [to unwind]}
  workplace:
    words: [workplace, office, work, company, factory, workshop, studio, laboratory, lab, depot]
    public: false
    regulars: true  # only for someone who goes there anyway
    open: [6, 21]
    pastimes:
      - {action: work, minutes: [1, 600]}
  town:
    words: [town, city, village]
    open: [7, 23]
    pastimes:
      - {action: walk, minutes: [1, 180], why: [to see the sights, to get some air]}
      - {action: shop, hours: [9, 18], minutes: [20, 180], why: [to find a birthday present]}
  # Places that anyone knows of, but where nobody has an innocent reason to linger.
  passage:
    words: [alley, street, road, lane, bridge, car park, parking lot, dock, docks, bank, hospital,
            police station, post office, school, cemetery]
    pretexts:
      - {action: pass through, minutes: [0, 20], why: [it is a short cut]}
