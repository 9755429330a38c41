# The original format has no field for these distinctions, so they are read from its words.
# An entity's use comes first; its type decides only if no event shows what it is.
place_types: [building, cafe, city, country, home, hotel, house, location, mall, office, park,
  place, pub, restaurant, room, shop, station, street, town, village, workplace]
reason_types: [motive, reason]
dwellings: [apartment, bedsit, boat, bungalow, cabin, caravan, cottage, flat, home, house,
  houseboat, place, room]
# With a place as its theme, such an event is a journey to that place.
journeys: [commute, cycle, drive, fly, go, hike, return, ride, row, run, sail, travel, walk]
place_prepositions: [at, in, "on"]
genders: {he: male, his: male, she: female, her: female}
