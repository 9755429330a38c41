# Everyday names for the same thing, where the thesaurus has none or too many. Words after ">"
# are broader: a question may use them for the thing, but a case's use of them says less.
same:
  - house, home, flat, apartment, cottage, residence, bungalow, dwelling, abode, domicile, lodgings, condo
  - pub, bar, tavern, inn, boozer, public house, saloon, watering hole, taproom > local
  - cafe, coffee shop, coffeehouse, coffee house, coffee place, cafeteria, caff, coffee bar, tea room, tearoom, espresso bar
  - restaurant, diner, bistro, eatery, canteen, brasserie, trattoria, grill
  - mall, shopping centre, shopping mall, arcade, precinct, shopping center > shops
  - shop, store, boutique, outlet
  - jewelry shop, jewelry store, jeweller, jeweler
  - supermarket, grocery, grocery store, grocer
  - pharmacy, chemist, drugstore
  - petrol station, gas station, filling station, service station > garage
  - station, train station, railway station, rail station, terminal
  - alley, alleyway, back alley, lane, backstreet, passage, back street, side street
  - street, road, avenue
  - car park, parking lot, parking garage
  - park, gardens > green
  - garden, yard, backyard
  - office, workplace, bureau > work
  - warehouse, depot, storehouse, storeroom, stockroom
  - storage unit, lockup, lock up > storage
  - workshop, studio, atelier
  - factory, plant, mill
  - harbour, port, docks, dock, marina, quay, wharf, pier, jetty, waterfront
  - hotel, motel, guesthouse, hostel, guest house
  - hospital, clinic, infirmary, surgery
  - laboratory, lab
  - gym, gymnasium, fitness centre
  - cinema, movies, movie theatre, pictures
  - club, nightclub, night club, disco
  - gallery, art gallery > museum
  - church, chapel, cathedral
  - school, college, academy
  - university, uni, campus
  - cellar, basement
  - woods, wood, forest, woodland
  - beach, shore, seaside
  - stable, barn
  - city, town
  - gun, pistol, revolver, handgun, firearm, shooter, sidearm, glock, gat, strap > weapon
  - knife, blade, dagger > weapon
  - crowbar, pry bar, jemmy > tool
  - painting, picture, canvas, artwork, portrait, masterpiece, work of art, piece of art > art, work
  - statue, sculpture, statuette, figurine, bust > artwork, art
  - necklace, pendant, chain, choker > jewelry, jewel, bling
  - ring, band > jewelry, jewel
  - diamond, gem, gemstone, jewel, stone, rock
  - bouquet, bunch > flower
  - violin, fiddle > instrument
  - money, cash, dough, funds, proceeds, banknotes, takings, dosh > payment
  - phone, mobile, cellphone, cell phone, telephone, smartphone, mobile phone, cell, blower
  - contact, number, phone number, contact details, contact information, contact info, digits, telephone number > details
  - computer, laptop, pc, desktop, workstation > machine
  - usb stick, flash drive, memory stick, thumb drive, pen drive, usb drive, usb
  - document, paper, paperwork, file, record, dossier > data
  - ledger, accounts, books, account book
  - inventory, stock, catalogue, catalog, stock list > collection
  - letter, note
  - will, testament
  - microphone, mic, bug, listening device
  - boiler, heater, furnace
  - cemetery, graveyard, churchyard
  - photo, photograph, picture, snapshot, pic
  - camera, cctv, security camera, surveillance camera
  - footage, recording, tape, video
  - alarm, security system, alarm system
  - safe, vault, strongbox
  - key card, keycard, access card, swipe card, badge, pass
  - code, password, combination, pin, passcode
  - parcel, package, delivery, shipment, consignment
  - box, crate, carton
  - bag, holdall, rucksack, backpack, sack, duffel
  - suitcase, luggage, briefcase
  - car, automobile, motor, auto > vehicle, wheels
  - van, truck, lorry, pickup > vehicle
  - taxi, cab, uber, minicab
  - bus, coach
  - train, rail, railway
  - bicycle, bike, pushbike
  - motorbike, motorcycle, scooter, moped > bike
  - boat, dinghy, yacht, ship, vessel, ferry
  - plane, aeroplane, airplane, aircraft, jet
  - ticket, fare
  - petrol, gasoline, gas, fuel, diesel, kerosene, paraffin > accelerant
  - poison, toxin
  - pill, tablet, medicine, medication, drug, meds, sedative
  - coffee, espresso, latte, cappuccino, joe > drink, brew, beverage
  - tea, cuppa > drink, brew, beverage
  - beer, pint, ale, lager > drink, booze, alcohol
  - whisky, whiskey, scotch > drink, booze, alcohol
  - wine, vino > drink, booze, alcohol
  - film, movie, flick
  - television, tv, telly
  - football, soccer, footy
  - game, match
  - conversation, chat, discussion, talk
  - guy, man, boy, dude, bloke, fellow, fella, chap, lad, person, gentleman, kid, driver
  - woman, lady, girl, person
  - delivery guy, delivery man, delivery boy, delivery driver, courier, deliveryman, messenger > driver, postman
  - guard, watchman, security guard, night watchman, security man, doorman, nightwatchman > security
  - owner, proprietor, keeper
  - boss, manager, employer, supervisor, gaffer, chief
  - colleague, coworker, co worker, workmate
  - friend, mate, pal, buddy, chum, bestie
  - associate, partner, business partner
  - barman, bartender, barmaid, barkeep
  - caretaker, janitor, custodian, porter
  - doctor, physician, gp, doc
  - vet, veterinarian
  - lawyer, solicitor, attorney
  - bookmaker, bookie
  - lido, swimming pool, baths > pool
  - syringe, needle, hypodermic
  - dealer, trader, merchant, broker
  - clerk, cashier, assistant, shopkeeper
  - mother, mum, mom, mam
  - father, dad
  - sister, sis
  - grandmother, gran, grandma, granny, nan
  - back, rear
  - wife, spouse, missus, other half
  - rich, wealthy, affluent
  - big, large
  - small, little
  - famous, renowned, known
  - colour, color
  - husband, spouse, hubby

# Too broad to name anything in particular.
vague: >-
  entity, object, whole, unit, artifact, artefact, thing, matter, substance, structure, construction,
  instrumentality, instrumentation, device, location, area, region, group, act, activity, event,
  being, organism, person, individual, someone, somebody, mortal, soul, abstraction, communication,
  creation, place, part, portion, piece, state, line, point, way, set, system, body, form, work,
  business, establishment, facility, installation, content, message, material, stuff, product, adult

gender:
  male: he, his, him, mr, man, guy, boy, brother, father, husband, son, uncle, nephew, boyfriend, barman, waiter, watchman
  female: she, her, mrs, ms, miss, woman, lady, girl, sister, mother, wife, daughter, aunt, niece, girlfriend, waitress

# These call a story untrue.
falsehoods: lie, rubbish, nonsense, invent, invention, untrue, fib, fiction, bullshit

# A yes/no question with one of these is about how he paid.
tender: cash, card, cheque, coin, note, receipt, change

# Words by which "he" or "she" is the victim: said of that person, and done to them.
death: dead, die, death, alive, deceased, breathe, funeral
harming: kill, murder, hit, attack, stab, shoot, strangle, poison, drown, kidnap, happen

# What a person can be to another.
relations: >-
  friend, neighbour, brother, sister, mother, father, wife, husband, son, daughter, cousin, uncle,
  aunt, nephew, niece, boss, colleague, partner, girlfriend, boyfriend, lover, landlord, landlady,
  tenant, relative, family, associate, acquaintance, enemy, stranger, roommate, flatmate, ex, related,
  employee, child, kid, parent, married, close, mate, pal, buddy

# What the thesaurus calls the broadest kinds. The first that a noun belongs to counts.
broadest:
  "": body part
  person: person
  place: building, structure, establishment, facility, location, geographical area, room, body of water
  thing: >-
    artifact, food, substance, animal, plant, money, medium of exchange, document, natural object,
    organization, assets, sport, crime, software, show, social event

# Nouns whose commonest sense in the thesaurus is not the usual one in an interview.
categories:
  "": way, road, water, table, bed, nerve, backside, word, plan, scheme, part, piece, work, business, foot, feet, hook, heart, face, mind, track, tracks, deal, town, world, place, thing, step, move, stop, end, side, hand, hands, nature, job, line, route, spot, light, head, back, bottom, top, picture, story, record, page, form, role
  place: beach, hall, bank, scene, joint, room, club, office, school, church
  thing: licence, license, court, platform, number, printer, registration, alarm, code, account, email, message, receipt, insurance, password, footage, evidence, mask, cut, share, loan

# The keys of the facts that a question's topic asks for, the likeliest first.
facts:
  age: age
  job: job, work, role, details
  home: residence, home, address, family
  family: family, children, marriage, relationship
  money: debts, money, rent, income, salary
  record: record
  car: car, transport
  health: health
  hobby: hobbies
  relationship: relationship
  looks: looks, appearance, description
  opinion: opinion
  distance: distance
  duties: duties, work, role, job
  past: past, history, childhood, background
  quarrel: quarrel, grudge
  romance: romance, affair
  security: security, alarm, lock
  amount: value, price, cost, amount
  self: job, residence, family, hobbies, age
  portrait: relationship, details, job, contents, description

# Words by which a sentence is on a topic, so that no stock line may take its place.
signs:
  pets: pet, dog, cat, terrier, spaniel, puppy, kitten, parrot, budgie, rabbit
  smoking: cigarette, cigar, tobacco, smoker, smoking, vape
  quarrel: >-
    quarrel, argue, argument, row, fight, grudge, hate, dislike, loathe, resent, sack, forgive,
    blame, feud
  romance: love, lover, affair, girlfriend, boyfriend, wife, husband, marry, married, engaged, mistress
  introduction: >-
    meet, introduce, school, neighbour, brother, sister, mother, father, son, daughter, uncle, aunt,
    cousin, nephew, niece, boss, employer, colleague, landlord, landlady

# What a person can be told to show or to check in himself.
qualities: >-
  respect, remorse, courtesy, decency, patience, courage, sense, honesty, humility, manner, manners,
  attitude, tone, temper, language, memory, conscience

matters: crime, case, incident, matter, business, offence, investigation, situation
# Words for an amount, and for which is wanted.
sums: amount, sum, total, money, figure, value, cost, price, loss, quantity, one, each
occasions: time, occasion, day, payment, delivery
in all: total, altogether, all, overall, together, whole, combine
largest: largest, biggest, highest
smallest: smallest, lowest

# Words for what one meant by a deed, and for what was wrong with it.
knowingly: knowingly, deliberately, deliberate, purpose, intentionally, intentional, wilfully, suspicion
unawares: mistake, accident, accidentally, error, oversight, innocent, innocently, unknowingly, unwittingly, faith, trick, dupe, fool
wrong: false, fake, bogus, forge, phoney, fraud, fraudulent, dodgy, sham, scam, wrong, stolen, steal, illegal, suspicious, crooked

ways in: door, window, gate, key, lock, skylight, hatch, entrance, fence

# Topics that are about himself, unless the question names another.
personal: name, age, job, home, family, money, record, car, health, hobby
