# How a deed is put in speech. Each wording must lead back to its verb when the interviewer picks
# it up: see the classes in english/data/verbs.yml.

# With an object.
plain:
  enter: go into
  research: look up
  purchase: buy
  obtain: get
  acquire: get
  procure: get
  intimidate: threaten
  interrogate: question
  eavesdrop: listen in
  converse: talk
  telephone: phone
  repair: fix
  conceal: hide
  discard: throw away
  discover: find
  receive: get
  inform: tell
  assist: help
  inspect: check
  examine: look over
  observe: watch
  ignite: set fire to
  abduct: take
  dine: have dinner

of a place:
  burn: set fire to

# Verbs that need an object, and what he says when the writer gave none.
objectless:
  guard: keep watch
  watch: keep an eye on things
  mind: keep an eye on things
  supervise: keep an eye on things
  patrol: do my rounds
  serve: serve customers
  iron: do the ironing
  shower: have a shower

# Where a thing goes that is thrown away at such a place.
throwing: throw, throw away, discard, toss, chuck
thrown:
  into: canal, river, lake, sea, pond, reservoir, stream, well, ditch, skip, bin
  "off": pier, bridge, footbridge, jetty, pontoon, quay, cliff

# With none, where the bare verb would be left hanging.
alone:
  eat: have something to eat
  dine: have dinner
  drink: have a drink
  browse: have a look round
  read: read for a while
  write: do some writing
  cook: do some cooking
  bake: do some baking
  clean: clean up
  sweep: sweep up
  shop: do some shopping
  study: do some studying
  exercise: get some exercise
  practise: do some practice
  walk: take a walk
  rest: have a rest
  sleep: have a sleep
  stop: stop for a moment
  smoke: have a smoke
  tidy: tidy up
  wash: have a wash
  pack: do some packing
  wait: wait for a while
  swim: have a swim
  sit: sit for a while
  stay: stay for a while

# One "has" a pie or a beer.
taken: eat, drink, consume
# Classes of deeds that do not fill an evening.
soon done: eat, drink, buy, sell, steal, enter, call, message, tell, open, close, kill
# Nobody says that he "was finding" something.
sudden: stop, stumble on, come across, knock down, find, discover, arrive, enter, see, notice, hear, overhear, receive, get, kill, agree, lose, tell
# Journeys whose verb says nothing of the way.
going: travel, journey, go, commute, proceed, return
# One takes these, and is on them.
public: train, bus, coach, tram, ferry, underground, tube, metro, subway, plane
# These follow a pronoun: "threw it away".
particles: up, away, out, back, off, down
