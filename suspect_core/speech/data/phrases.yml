# Kinds of place that one is "in" or "on". One is "at" any other.
prepositions:
  in: >-
    city, town, village, country, region, county, district, quarter, suburb, park, alley, street,
    lane, room, garden, yard, courtyard, kitchen, bedroom, bathroom, cellar, basement, attic, woods,
    wood, forest, field, hall, lobby, corridor, study, lounge, shed, square, vault, cabin,
    tunnel, storeroom, stockroom, car, van, conservatory, greenhouse, ward, wing, loft, bay, caravan,
    tent, hut, office, lab, laboratory, mess, bunkroom, dormitory, stable, barn, workshop, pantry,
    churchyard, graveyard, cemetery, auditorium, foyer, laundry, dispensary, scullery, sty, orchard
  by: canal
  at: estate, pier, garage, market, harbour, dock, docks, marina
  "on": >-
    beach, bridge, jetty, quay, roof, rooftop, island, platform, road, highway, motorway,
    boat, ship, ferry, yacht, terrace, balcony, deck, towpath, path, hill, lake, river, floor, coast

homes: >-
  house, home, flat, apartment, cottage, lodge, bungalow, villa, farmhouse, bedsit, place, maisonette,
  rooms, lodgings, digs
# What opens a step of an account after one with "then", in turn.
links: after that, afterwards
# One does these "from" a place.
fetching: take, fetch, collect, pick up, retrieve, borrow, grab, remove, kidnap, abduct
# One finds a man "and" a rope, and not "with" it.
finding: find, discover, stumble on, come across, see, notice
# Things that are never "it", if they have names.
animals: >-
  animal, pet, dog, puppy, terrier, spaniel, poodle, greyhound, cat, kitten, horse, racehorse, pony,
  mare, stallion, pig, sow, cow, bull, ram, sheep, goat, parrot, falcon, rabbit
# Instruments that one does things "on".
screens: phone, mobile, computer, laptop, tablet, terminal, telephone, radio
# Purposes and reasons that need no "because" before them.
connectives: to, for, because, so, since, as, out, in
counts: never, once, twice
turned: {your: my, ur: my, yours: mine, you: me, yourself: myself, my: your, our: your, me: you, us: you, some: any, someone: anyone, something: anything, somewhere: anywhere}
# Buildings whose rooms one is "in".
houses: house, home, manor, hall, cottage, flat, apartment, castle, villa, mansion, lodge, farmhouse
titles: mr, mrs, ms, miss, dr, doctor, sir, lady, lord, dame, captain, major, colonel, professor, father, sister, nurse, reverend, sergeant, inspector, madame, aunt, uncle
# Titles that go with the first name.
knighthoods: sir, lady, dame, aunt, uncle, sister
# These ask when a rest began.
bedtime: go to bed, get to bed, go to sleep, turn in, fall asleep, retire
# The short denial for each auxiliary of a question, of himself and of another.
denials:
  do: [don't, don't]
  does: [don't, doesn't]
  have: [haven't, haven't]
  has: [haven't, hasn't]
  had: [hadn't, hadn't]
  was: [wasn't, wasn't]
  were: [wasn't, weren't]
  are: [am not, aren't]
  is: [am not, isn't]
  can: [can't, can't]
  could: [couldn't, couldn't]
  would: [wouldn't, wouldn't]
  did: [didn't, didn't]
# What one travels "on".
mounts: bicycle, bike, motorbike, motorcycle, scooter, horse, foot
# One pays a bill "to" someone, but without a bill one just pays them.
paying: pay, repay, reimburse, tip
