# The closed classes of words.
auxiliaries:
  be: am, is, are, was, were, be, been, being
  do: do, does, did
  have: have, has, had
  modal: will, would, can, could, shall, should, may, might, must

present: am, is, are, do, does, will, can, shall, should, would, could, have, has

subjects: you, your, he, she, they, it, that, there, nobody
anaphors: he, him, his, she, her, they, them, their, it, there, then
connectives: and, so, but, then, now, well, okay, ok, right, surely
tags: right, correct, yeah, yes, eh
question words: who, what, which, where, when, why, how
perceived: saw, heard, noticed, observed, witnessed

pronouns:
  you: you, yourself, either, neither
  i: i, we, me, us, myself
  he: he, him, himself
  she: she, her, herself
  they: they, them, both
  it: it, yours, its, one, any, some
  that: that, this, those, these
  there: there, here
  someone: someone, anyone, somebody, anybody, nobody, everyone, everybody, people
  something: something, anything, nothing, everything, stuff, things
  somewhere: somewhere, anywhere, nowhere, elsewhere, places

# Nouns that only point back, like pronouns.
pointers:
  he: man, guy, laddie, bloke, fellow, fella, chap, dude, gentleman, lad, boy, geezer, gent
  she: woman, lady, dame, lassie, girl, lass, gal
  person: person, individual, character
  one: one
  it: thing, implement, tool, item, object, piece, goods, loot, merchandise, article
  that: handiwork, stunt, caper, escapade, incident, event, episode, matter, business, affair, occasion, situation, part, bit
  there: room, place, premises, building, joint, establishment, venue, spot, scene, property, location

# Those that point back only after "this" or "that".
weak pointers: business, affair, part, bit

determiners: a, an, the, any, some, your, my, our, his, her, its, that, this, those, these, their, another, every, each, said, such, no

prepositions: >-
  at, in, on, to, from, with, by, for, of, about, into, onto, inside, outside, near, around, round,
  behind, through, off, down, up, over, out, under, towards, toward, across, along, via, besides,
  between, upon, without, against, past, within, beside, regarding, concerning, as, using, than, during, after, before

ordinals: {first: 0, 1st: 0, initially: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, 4th: 3, last: -1, final: -1, latest: -1, recently: -1}

titles: mr, mrs, ms, miss, mister, dr, doctor, sir, madam, missus

# Adjectives that pick out one thing among others, and so cannot be passed over.
restrictive: >-
  red, blue, green, yellow, black, white, brown, grey, gray, pink, purple, orange, silver, gold,
  golden, wooden, plastic, metal, fake, toy, spare, foreign, electric

# Nouns after "which" or "what" that ask for a role and name nothing.
role nouns:
  manner: instrument, tool, means, method, implement, equipment, device, weapon, vehicle, transport
  theme: thing, item, object, one, subject, topic, information, stuff, goods, news
  agent: person, people, man, woman, guy
  place: place, city, town, destination, direction, address, building, area

months: january, february, march, april, may, june, july, august, september, october, november, december

weekdays: monday, tuesday, wednesday, thursday, friday, saturday, sunday

# The hours of each part of the day, and then the widest that people may mean by it.
day parts:
  early hours: 0, 6, 0, 7
  small hours: 0, 6, 0, 7
  middle of the night: 24, 29, 22, 30
  early morning: 4, 9, 0, 10
  dawn: 4, 7, 4, 8
  sunrise: 5, 7, 4, 8
  breakfast time: 7, 9, 6, 10
  morning: 4, 12, 0, 12
  lunchtime: 12, 14, 11, 15
  lunch time: 12, 14, 11, 15
  daytime: 8, 18, 6, 20
  afternoon: 12, 18, 12, 19
  teatime: 16, 18, 16, 19
  dinnertime: 18, 21, 17, 22
  dinner time: 18, 21, 17, 22
  dusk: 18, 21, 17, 22
  evening: 18, 24, 17, 24
  night: 20, 30, 18, 30
  overnight: 22, 30, 20, 31

# Adjectives that are nouns too, and say nothing that a case could check.
plain: big, little, small, nice, young, old, poor, great, good, whole, main, return, local, mystery, secret, daring

# Words after which a noun phrase goes on past its head.
tails: of, to, at, in, on, from, with, for, about, behind, near, by, who, that, which, you

# Words for an item, a suspect or a claim that pick out none in particular.
any item: statement, report, record, evidence, item, search, history, link, sight, sighting, testimony
newest: one, item, evidence, new, newest, late, latest, last, thing
any suspect: next, other, another, suspect, one, else, person
everyone: everyone, everybody, all, them, they, nobody, suspects, both, lot
any claim: one, last, late, latest, new, answer, story, statement, thing, bit, part, version, account, excuse, explanation, verify, confirm, investigate, run, officer, want, like, let, can, could, would, will, need, go, ok, okay, right, double, into, fact, only, true, follow, team, send, well

portions: all, any, some, most, half, much, part, none
inward: in, into, inside, indoors

# "What kind?" asks about the thing last spoken of.
sorts: kind, sort, type, one, make, model
