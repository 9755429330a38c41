- about: me, clothes
  sentence: Blue overalls and a woolly hat.
  answers:
  - how were you dressed
  - what colour were they
  'yes':
  - anything on your head
  'no':
  - a suit?
  none:
  - gloves?
  - have you washed them
- about: me, food
  sentence: Chips from the van by the bridge.
  answers:
  - what did you have for dinner
  - where from
  'yes':
  - takeaway?
  'no':
  - did you cook
  none:
  - how much were they
  - was there a queue
- about: me, sleep
  sentence: Badly. I was awake half the night.
  answers:
  - how did you sleep
  'no':
  - sleep well?
  - out like a light?
  'yes':
  - restless?
  none:
  - why
  - when did you go to bed
- about: me, phone
  sentence: The battery died about eight.
  answers:
  - why was your phone off
  - when did it die
  'no':
  - was it working at ten
  'yes':
  - flat?
  none:
  - who did you last ring
  - where was it
- about: me, pay
  sentence: I tapped my card.
  answers:
  - how'd you pay
  'yes':
  - contactless?
  - so it'll be on your statement
  'no':
  - cash?
  none:
  - what did it come to
  - which bank
- about: me, route
  sentence: I cycled along the towpath.
  answers:
  - which way did you go
  - how did you get back
  'yes':
  - by bike?
  'no':
  - did you take the road
  none:
  - how long did it take
  - did you have lights
- about: weather
  sentence: Thick fog. You couldn't see the far bank.
  answers:
  - how was the visibility
  'yes':
  - foggy?
  'no':
  - clear night?
  - could you see across the water
  none:
  - was it cold
  - when did it lift
- about: watched television
  sentence: The snooker, right to the last frame.
  answers:
  - what was on
  'yes':
  - see the end?
  'no':
  - did you switch off early
  - football?
  none:
  - who won
  - who with
- about: played darts
  sentence: Col beat me three games to one.
  answers:
  - who won
  - what was the score
  'no':
  - did you win
  'yes':
  - did you take a game off him
  none:
  - for money?
  - when did you finish
- about: read a magazine
  sentence: Something about old engines.
  answers:
  - what was it about
  - what were you reading
  'no':
  - a gossip mag?
  'yes':
  - mechanical stuff?
  none:
  - where did you get it
  - for how long
- about: the pub, crowd
  sentence: Heaving. It was quiz night.
  answers:
  - why so busy
  - what was it like in there
  'yes':
  - crowded?
  'no':
  - was it empty
  none:
  - did you take part
  - who did you sit with
- about: me, drink
  sentence: Tea from my flask, nothing stronger.
  answers:
  - what were you drinking
  'no':
  - any alcohol
  - were you drunk
  'yes':
  - brought your own?
  none:
  - sugar?
  - where's the flask
- about: lit the stove
  sentence: About six, with the last of the coal.
  answers:
  - when did you light it
  - what did you burn
  'no':
  - any coal left
  'yes':
  - early evening?
  none:
  - when did it go out
  - who lit the fire in the yard
- about: went fishing
  sentence: Not a bite in three hours.
  answers:
  - catch anything?
  - how long were you there
  'no':
  - did you land one
  'yes':
  - a couple of hours at least?
  none:
  - what bait
  - whereabouts
- about: did the washing
  sentence: At the launderette, two loads.
  answers:
  - where did you do it
  - how much washing
  'no':
  - on the boat?
  'yes':
  - more than one load
  none:
  - what did you wash
  - anyone else there
- about: had a nap
  sentence: Twenty minutes in the chair.
  answers:
  - how long did you doze
  - where
  'no':
  - in bed?
  'yes':
  - just a short one
  none:
  - what woke you
  - what time was that
- about: went shopping
  sentence: Milk, bread and a tin of dog food.
  answers:
  - what did you buy
  'yes':
  - groceries?
  - something for the dog?
  'no':
  - any matches
  none:
  - which shop
  - what's the dog called
- about: had breakfast
  sentence: I skipped it. I was late.
  answers:
  - why no breakfast
  'no':
  - did you eat that morning
  - were you on time
  'yes':
  - in a rush?
  none:
  - late for what
  - what about lunch
- about: played the guitar
  sentence: Quietly, so the next boat wouldn't hear.
  answers:
  - why so quiet
  'no':
  - loudly?
  'yes':
  - were you keeping it down
  none:
  - what songs
  - who's on the next boat
  - did you hear anything
- about: me, carrying
  sentence: A torch and my windlass.
  answers:
  - what were you carrying
  'yes':
  - did you have a light
  'no':
  - empty handed?
  - a petrol can?
  none:
  - what's a windlass
  - where are they now
- about: me, home
  sentence: I live aboard the Kestrel all year round.
  answers:
  - where do you live
  - what's your boat called
  'yes':
  - even in winter?
  'no':
  - do you have a house you live in
  none:
  - how long is she
  - what's the mooring fee
- about: me, job
  sentence: I weld hulls, and I'm paid by the job.
  answers:
  - what's your trade
  - how are you paid
  'no':
  - on a salary?
  'yes':
  - you work with metal
  none:
  - how much per job
  - who taught you
- about: me, family
  sentence: I'm an only child and both my parents are gone.
  answers:
  - what family did you grow up with
  'no':
  - got a brother?
  - is your mother living
  'yes':
  - you've lost your dad
  none:
  - when did they die
  - any kids
- about: paint shed, access
  sentence: It's never locked. The hasp rusted off.
  answers:
  - why isn't it locked
  'yes':
  - could anyone walk in
  'no':
  - do you need a key
  - is it secure
  none:
  - what's stored there
  - who went in on Monday
- about: me, ability
  sentence: I never learned to swim.
  answers:
  - how well do you swim
  'no':
  - can you swim
  - could you have swum across
  'yes':
  - you're a non-swimmer
  none:
  - ever fallen in
  - could Col swim
- about: Hattie Moss, job
  sentence: She inherited the yard from her father.
  answers:
  - how did she come by the yard
  - who owns the place
  'no':
  - did she buy it
  'yes':
  - family business?
  none:
  - when did he die
  - is she selling
- about: Col Deakin, habit
  sentence: He smokes roll-ups in the paint shed, though he's been told.
  answers:
  - where does he smoke
  'yes':
  - is Col a smoker
  - has he been warned
  'no':
  - has he stopped
  none:
  - who told him
  - do you smoke
- about: eviction notice
  sentence: Hattie's given me until the 30th to move my boat.
  answers:
  - when do you have to be out
  'yes':
  - are you being thrown off
  'no':
  - can you stay on
  - was it your choice to go
  none:
  - where will you go
  - why does she want you out
- about: saw the fire
  sentence: The roof was already alight when I put my head out.
  answers:
  - what did you see
  'yes':
  - was it burning by then
  - had it reached the roof
  'no':
  - did you see it start
  none:
  - what time
  - who put it out
- about: rang the fire brigade
  sentence: Col did. I was busy with the hose.
  answers:
  - who called 999
  - what were you doing meanwhile
  'no':
  - did you ring them
  'yes':
  - did you try to fight it
  none:
  - how long did they take
  - where's the hose kept
- about: petrol can, origin
  sentence: I borrowed it from the lock keeper.
  answers:
  - where did you get the can
  - whose is it
  'no':
  - is it yours
  'yes':
  - someone lent it to you?
  none:
  - what for
  - was it full
- about: me, record
  sentence: Six months for affray, when I was twenty.
  answers:
  - what were you inside for
  'yes':
  - been to prison?
  - a violent offence?
  'no':
  - was it arson
  none:
  - which prison
  - how old are you now
- about: me, health
  sentence: I'm deaf in the left ear from the grinders.
  answers:
  - how's your hearing
  - what caused it
  'no':
  - born with it?
  'yes':
  - hard of hearing?
  none:
  - what did you hear
  - who uses the grinders
- about: heard an engine
  sentence: A small outboard, heading away south.
  answers:
  - which way was it going
  - what kind of engine
  'yes':
  - a boat?
  'no':
  - coming towards you?
  none:
  - whose was it
  - how late was this
- about: me, money
  sentence: I've about two hundred pounds in the world.
  answers:
  - how much have you got saved
  'yes':
  - hard up?
  'no':
  - well off?
  - could you put your hands on five grand of your own
  none:
  - what do you spend it on
  - does Hattie have money
- about: 'item: garage receipt'
  sentence: A receipt shows you bought five litres of petrol on Monday.
  answers:
  - you bought petrol on Monday, here's the receipt
  - this till slip says five litres
  - we've got proof of your fuel purchase
  none:
  - the cashier remembers your face
  - your overalls reek of petrol
  - a receipt shows you bought firelighters
- about: 'item: scorched glove'
  sentence: Your welding glove was found scorched inside the shed.
  answers:
  - your glove was in the ashes
  - we pulled a burnt gauntlet of yours out of the shed
  - how did your glove end up at the fire
  none:
  - your lighter was in the shed
  - the doctor says your hand is burnt
  - your hat was on the towpath
- about: 'item: lock keeper''s statement'
  sentence: The lock keeper saw you leave the shed at 10.15.
  answers:
  - the lock keeper saw you come out
  - a witness has you leaving the shed at quarter past ten
  - you were spotted at the paint shed by the man from the lock
  none:
  - the yard camera shows you at the shed
  - Hattie heard you shouting
  - the lock keeper says you stole his can
- about: 'item: voicemail'
  sentence: You left Hattie a voicemail saying she'd have no yard left.
  answers:
  - we've heard the message you left Hattie
  - that's your voice saying she'll have no yard
  - you threatened her on her answerphone
  none:
  - you sent Col a text about the yard
  - Hattie's diary says she feared you
  - your writing's on this note
- about: 'item: fire report'
  sentence: The fire report says the blaze was started with a welding torch.
  answers:
  - the investigators say a welding torch lit it
  - according to the brigade it was started with gear like yours
  - the report blames a welder's flame
  none:
  - the insurance report says the yard was bust
  - your prints are on the gas bottle
  - the post-mortem shows smoke
