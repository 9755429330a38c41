- about: me, clothes
  sentence: An orange cagoule and walking boots.
  answers:
  - what were you wearing
  - what colour was your jacket
  'yes':
  - waterproofs?
  'no':
  - trainers?
  none:
  - were they muddy
  - where did you walk
- about: me, food
  sentence: Pasta, the same as everyone else.
  answers:
  - what was supper
  'yes':
  - did you all eat the same
  'no':
  - something special for you?
  - rice?
  none:
  - who cooked it
  - was anyone ill
- about: me, sleep
  sentence: Hardly at all. Someone was snoring.
  answers:
  - how did you sleep
  - what kept you awake
  'no':
  - good night?
  'yes':
  - others in the room?
  none:
  - who
  - which bunk
- about: me, phone
  sentence: You only get a signal by the flagpole.
  answers:
  - where can you get reception
  'no':
  - does it work indoors
  - signal in the dorm?
  'yes':
  - do you have to go outside to ring
  none:
  - did you call anyone
  - which network
- about: me, pay
  sentence: Online, when I booked.
  answers:
  - when did you pay
  - how
  'yes':
  - in advance?
  'no':
  - at the desk?
  none:
  - how much a night
  - when did you book
- about: me, route
  sentence: I hitched from the station.
  answers:
  - how did you get up here
  'yes':
  - someone gave you a ride?
  'no':
  - own car?
  - bus?
  none:
  - who picked you up
  - which train
- about: weather
  sentence: Clear at first, then the cloud came down about two.
  answers:
  - when did the weather turn
  - what were conditions like
  'yes':
  - fine in the morning?
  'no':
  - clear all day?
  none:
  - when did you come down
  - had you seen the forecast
- about: watched the sunset
  sentence: From the bench, with the two Germans.
  answers:
  - who was with you
  - where were you sitting
  'no':
  - alone?
  'yes':
  - any witnesses
  none:
  - what are their names
  - what time did it set
- about: played cards
  sentence: Rummy, until the lights went off.
  answers:
  - what did you play
  - when did you stop
  'no':
  - whist?
  - carry on in the dark?
  none:
  - who won
  - who turned them off
- about: read a book
  sentence: The guidebook, for the next day's route.
  answers:
  - what were you reading
  - what for
  'yes':
  - planning ahead?
  'no':
  - a thriller?
  none:
  - which route
  - whose book
- about: common room, crowd
  sentence: A school party had taken it over.
  answers:
  - who was in the common room
  'yes':
  - kids there?
  - crowded?
  'no':
  - empty?
  none:
  - which school
  - was there a birthday
- about: me, drink
  sentence: A nip of whisky from my own flask.
  answers:
  - what did you drink
  'yes':
  - spirits?
  'no':
  - a lot?
  - did you buy it at the bar
  none:
  - share it?
  - what brand
- about: walked
  sentence: Twelve miles, and my feet know it.
  answers:
  - how far did you go
  'yes':
  - long day?
  - sore?
  'no':
  - a short stroll?
  none:
  - where to
  - who knows about it
- about: dried my socks
  sentence: On the boiler, overnight.
  answers:
  - where did you dry them
  - how long were they there
  'yes':
  - did they get wet
  'no':
  - on a line outside?
  none:
  - how did they get wet
  - who else was in the boiler room
- about: wrote postcards
  sentence: Three, but I'd no stamps.
  answers:
  - how many
  - why didn't you send them
  'no':
  - did you post them
  'yes':
  - more than one?
  none:
  - who to
  - where did you buy them
- about: had breakfast
  sentence: Two boiled eggs, before the rush.
  answers:
  - what did you have
  'yes':
  - early?
  'no':
  - fried?
  - was it busy by then
  none:
  - who served
  - who was missing
- about: took photos
  sentence: Mostly of sheep.
  answers:
  - what of
  'yes':
  - animals?
  - did you have a camera of some kind
  'no':
  - mainly people?
  none:
  - can I see
  - how many
- about: had a shower
  sentence: I queued for ten minutes and it ran cold.
  answers:
  - how long did you wait
  'yes':
  - was there a queue
  'no':
  - straight in?
  - nice and hot?
  none:
  - who was ahead of you
  - what time
- about: packed lunch
  sentence: An apple and some mint cake, at the top.
  answers:
  - what did you have for lunch
  - where did you stop to eat
  'yes':
  - did you reach the summit
  'no':
  - sandwiches?
  none:
  - when did you get there
  - did Alec eat
- about: me, carrying
  sentence: A daypack, with a map and a spare jumper.
  answers:
  - what did you take with you
  - what was in the bag
  'yes':
  - had a map?
  'no':
  - a full expedition rucksack?
  none:
  - how heavy
  - what was Alec carrying
- about: me, job
  sentence: I teach geography, but I'm off on stress leave.
  answers:
  - what do you do
  - why aren't you at work
  'yes':
  - a teacher?
  'no':
  - are you in the classroom at the moment
  none:
  - what caused it
  - which school
- about: Alec Roe, relationship
  sentence: We've climbed together since university.
  answers:
  - how do you know Alec
  'yes':
  - old friends?
  - did you go to uni
  'no':
  - did you meet at the hostel
  none:
  - which university
  - did you argue
- about: parted from Alec
  sentence: At the cairn. He went on and I turned back.
  answers:
  - where did you split up
  - who turned back
  'no':
  - together all day?
  'yes':
  - he carried on alone?
  none:
  - why did you turn back
  - what time
- about: me, ability
  sentence: I've led rock climbs for twenty years.
  answers:
  - how experienced are you
  'no':
  - a beginner?
  'yes':
  - know your knots?
  - can you climb
  none:
  - what's your hardest
  - who led on Saturday
- about: the rope, origin
  sentence: Alec bought it new last month.
  answers:
  - whose rope was it
  - how old is it
  'no':
  - was it yours
  - an old one?
  none:
  - which shop
  - who packed it
- about: drying room, access
  sentence: It has no door, just a curtain.
  answers:
  - how's the drying room closed off
  'no':
  - is it locked
  - need a key?
  'yes':
  - could any guest get in
  none:
  - what's kept there
  - did you go in
- about: me, family
  sentence: My wife moved out in the summer.
  answers:
  - what's happened at home
  'yes':
  - separated?
  - are you married
  'no':
  - does she live with you
  none:
  - where did she go
  - was there someone else
- about: the warden, habit
  sentence: She counts everyone in at six and locks up at eleven.
  answers:
  - when's the door locked
  - when's the head count
  'yes':
  - would she notice someone missing
  'no':
  - open all night?
  none:
  - what's her name
  - how many were in
- about: raised the alarm
  sentence: Not until eight. I thought he'd gone to the pub.
  answers:
  - when did you report him missing
  - why the delay
  'no':
  - straight away?
  'yes':
  - you assumed he was safe
  none:
  - which pub
  - who went looking
- about: heard a shout
  sentence: Just once, a long way off.
  answers:
  - what did you hear
  'no':
  - close by?
  - repeated?
  'yes':
  - distant?
  none:
  - was it his voice
  - what did you do
- about: penknife, fate
  sentence: I gave it to one of the schoolboys.
  answers:
  - where's your knife
  - who's got it
  'no':
  - still have it?
  'yes':
  - you gave it away
  none:
  - why
  - how sharp is it
- about: me, health
  sentence: I've had vertigo since the spring.
  answers:
  - what's your medical problem
  'yes':
  - do you get dizzy
  'no':
  - had it all your life?
  - in perfect health?
  none:
  - what do you take for it
  - did Alec know
- about: me, money
  sentence: Alec and I never lent each other a penny.
  answers:
  - what money passed between you as loans
  'no':
  - did you owe him
  - did he borrow from you
  'yes':
  - no debts either way
  none:
  - was he rich
  - who inherits
- about: the ledge, distance
  sentence: It's twenty minutes beyond the cairn.
  answers:
  - how far is the ledge from the cairn
  'yes':
  - further on?
  - under an hour from there?
  'no':
  - do you reach it before the cairn
  none:
  - how high is it
  - who built the cairn
- about: the death, news
  sentence: The rescue leader told me in the kitchen at dawn.
  answers:
  - who told you
  - when did you hear
  'yes':
  - in person?
  'no':
  - did you know that same evening
  none:
  - where did they find him
  - how did you react
- about: 'item: cut rope'
  sentence: The rope was cut halfway through with a blade.
  answers:
  - that rope was sliced, not frayed
  - the lab says a knife weakened it
  - look at the cut in this rope
  none:
  - his harness buckle was bent
  - your DNA is on the rope
  - we found your knife in the stream
- about: 'item: watch track'
  sentence: Your GPS watch shows you reached the ledge at 2.40.
  answers:
  - your watch puts you on the ledge
  - the GPS trace goes well past the cairn
  - your own tracker has you there at twenty to three
  none:
  - his watch stopped at 2.40
  - a shepherd saw two men on the ledge
  - your bootprints are on the ledge
- about: 'item: love letter'
  sentence: A letter from your wife to Alec was in your rucksack.
  answers:
  - you had her letter to Alec in your bag
  - we found what your wife wrote to him
  - this love letter was in your pack
  none:
  - your wife has admitted the affair
  - Alec's phone is full of her texts
  - his wallet was in your rucksack
- about: 'item: summit book'
  sentence: You both signed the summit book at two o'clock.
  answers:
  - both your names are in the book at the top
  - you signed at the summit with him at two
  - the summit register has your signature
  none:
  - the hostel book says you were back at five
  - there's a photo of you both on top
  - your route card names another hill
- about: 'item: German''s statement'
  sentence: A German guest saw you handling the rope at night.
  answers:
  - one of the Germans saw you with the rope
  - a guest watched you fiddling with it after dark
  - we've a witness to you at the rope that night
  none:
  - the warden heard you two quarrel
  - rope fibres were in your bunk
  - a German guest says you came back running
