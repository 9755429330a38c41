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

small_talk: [the weather, the football, old times, holiday plans, the news, a television series]

# What he says it was, when he cannot deny that something changed hands.
odds_and_ends: [an old radio, a box of records, a second-hand toaster, a set of golf clubs]

reasons:
  trip:
    - to see the sights
    - to have a day out
    - to get a change of scene
    - to look round the shops
  errand: [to stretch my legs, to get out for a while, to get some air]
  way_back: [to get back, to go home]
  company: [to catch up, to be polite, to pass the time of day]
  caught_there: [to clear my head, to get some air, to stretch my legs]
  caught_at_night: ["I couldn't sleep", to clear my head]
  caught_with: [I was curious]
  caught_getting: [I thought it might come in useful]
  caught_carrying: [I thought I might need it one day, I had forgotten to leave it at home]

# A venue is known by a word in its name or its type. `open` and `hours` are [from, until] on the
# clock; `minutes` are the least and the most that one would spend on a pastime.
venues:
  home:
    public: false
    pastimes:
      - {action: sleep, hours: [22, 9], minutes: [1, 720]}
      - {action: watch, theme: television, hours: [8, 24], minutes: [5, 300], why: [to unwind]}
      - {action: read, theme: a novel, hours: [8, 23], minutes: [5, 240], why: [to unwind]}
      - {action: clean, theme: the kitchen, hours: [8, 20], minutes: [20, 90]}
      - {action: cook, theme: dinner, hours: [18, 21], minutes: [20, 75], why: [I was hungry]}
      - {action: listen to, theme: the radio, hours: [7, 24], minutes: [10, 150], why: [to unwind]}
      - {action: iron, theme: some shirts, hours: [8, 22], minutes: [20, 75]}
      - {action: write, theme: a letter, hours: [9, 23], minutes: [20, 90], why: [it was overdue]}
      - {action: rest, hours: [7, 23], minutes: [1, 600]}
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
      - {action: play, theme: darts, minutes: [20, 150], why: [to pass the time]}
      - {action: watch, theme: the football, hours: [14, 23], minutes: [45, 150]}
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
  museum:
    words: [museum, gallery, exhibition, aquarium, zoo, castle]
    open: [9, 18]
    pastimes:
      - {action: admire, theme: the exhibits, minutes: [5, 180], why: [to pass the time]}
      - {action: browse, minutes: [1, 120], why: [to get out of the rain]}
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
      - {action: watch, theme: a film, minutes: [75, 200], why: [to unwind]}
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
  filling station:
    words: [filling station, petrol station, gas station, service station]
    pastimes:
      - {action: buy, theme: a sandwich, minutes: [1, 20], why: [I was hungry]}
      - {action: buy, theme: a bottle of water, minutes: [1, 20], why: [I was thirsty]}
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
