- about: me, clothes
  sentence: My khaki work shirt and steel toecaps.
  answers:
  - what were you wearing
  - what shoes
  'yes':
  - work gear?
  'no':
  - sandals?
  none:
  - does it have your name on
  - did you change after
- about: me, food
  sentence: A jacket potato in the staff canteen.
  answers:
  - what did you eat
  - where
  'yes':
  - on site?
  'no':
  - packed lunch?
  none:
  - what topping
  - were you wearing a jacket
- about: me, sleep
  sentence: I went up at half nine and read for a bit.
  answers:
  - when did you go to bed
  'no':
  - straight to sleep?
  - still downstairs at eleven?
  'yes':
  - early night?
  none:
  - what did you read
  - sleep well
- about: me, phone
  sentence: I sent one text, to my wife.
  answers:
  - who did you message
  - how many texts
  'yes':
  - did you use your phone
  'no':
  - text anyone else
  none:
  - saying what
  - did she answer
- about: me, pay
  sentence: I didn't. Staff eat free.
  answers:
  - why didn't you pay
  - what did it cost you
  'no':
  - by card?
  'yes':
  - on the house?
  none:
  - what did you have
  - how many staff
- about: me, route
  sentence: My wife dropped me at the side gate.
  answers:
  - how did you get to work
  - which entrance
  'no':
  - did you drive yourself
  'yes':
  - got a lift?
  none:
  - what time
  - where did she go after
- about: weather
  sentence: Boiling. It was thirty by noon.
  answers:
  - how hot was it
  'yes':
  - a scorcher?
  'no':
  - cool day?
  - need a coat?
  none:
  - did it rain later
  - where were you at noon
- about: watched television
  sentence: A repeat of Morse. I knew who did it.
  answers:
  - what was on
  'yes':
  - seen it before?
  - a detective show?
  'no':
  - something new?
  none:
  - who did it
  - what channel
- about: played cards
  sentence: Patience. It came out once.
  answers:
  - what game
  'no':
  - against someone?
  'yes':
  - on your own?
  - did it ever work out
  none:
  - how long for
  - did you come out at all
- about: read a novel
  sentence: A Stephen King. It gave me nightmares.
  answers:
  - who's it by
  - what did you make of it
  'yes':
  - scary?
  'no':
  - light and funny?
  none:
  - which one
  - what were the nightmares about
- about: the zoo, crowd
  sentence: Mobbed, being half term.
  answers:
  - how busy was it
  - why so many
  'yes':
  - school holidays?
  'no':
  - a quiet day?
  none:
  - how many tickets sold
  - anyone suspicious
- about: me, drink
  sentence: One shandy, in the garden.
  answers:
  - what did you drink
  - where
  'no':
  - at the pub bar?
  - several?
  'yes':
  - just the one?
  none:
  - whose garden
- about: walked
  sentence: Home, the whole four miles.
  answers:
  - how far did you walk
  - where to
  'no':
  - catch a bus part way?
  'yes':
  - all the way on foot?
  none:
  - why
  - how long did it take
- about: did some gardening
  sentence: I tied up the beans and that was all.
  answers:
  - what did you do in the garden
  'no':
  - any digging
  - mow the lawn?
  'yes':
  - grow vegetables?
  none:
  - what with
  - did the neighbours see
- about: had a shower
  sentence: Twice. You would, in my job.
  answers:
  - how many showers
  'yes':
  - did you wash
  - dirty work?
  'no':
  - only once?
  none:
  - where
  - what is your job
- about: helped with homework
  sentence: Fractions. We both cried.
  answers:
  - what subject
  - how did it go
  'yes':
  - maths?
  'no':
  - go smoothly?
  none:
  - which child
  - until when
- about: played five-a-side
  sentence: I was in goal and we lost 7-2.
  answers:
  - what was the score
  - what position
  'no':
  - did you win
  'yes':
  - did your side score
  none:
  - who against
  - where's the pitch
- about: had a tea break
  sentence: Ten minutes, behind the giraffe house.
  answers:
  - where did you take your break
  - how long
  'no':
  - half an hour?
  - in the canteen?
  'yes':
  - a short one?
  none:
  - who with
- about: bought a paper
  sentence: The Mirror, at the garage.
  answers:
  - which paper
  - where did you get it
  'yes':
  - a tabloid?
  'no':
  - was it delivered
  none:
  - get petrol too?
  - what was the headline
- about: me, carrying
  sentence: A bucket of chopped fruit.
  answers:
  - what did you have in your hand
  - what was in it
  'yes':
  - animal feed?
  'no':
  - a crate?
  none:
  - who chopped it
  - where did you leave it
- about: me, job
  sentence: I've been on birds for eleven years, and reptiles before that.
  answers:
  - which section are you on
  - how long
  'yes':
  - ever worked with snakes and the like
  'no':
  - new to birds?
  none:
  - why did you move
  - who's on reptiles now
- about: the macaws
  sentence: They're a breeding pair, and both are chipped.
  answers:
  - what can you tell me about the birds
  'yes':
  - could they be identified
  - is there more than one
  'no':
  - two males?
  none:
  - what are they worth
  - have they laid
- about: aviary, access
  sentence: Any keeper's key fits it.
  answers:
  - who can open the aviary
  'yes':
  - could the lion keeper get in
  'no':
  - is yours the only key
  - does it need a special key
  none:
  - how many keepers are there
  - has one gone missing
- about: me, ability
  sentence: They'll step on to my hand, but they bite anyone else.
  answers:
  - how are they with people
  'yes':
  - can you handle them
  - do they bite
  'no':
  - could a stranger pick them up easily
  none:
  - who's been bitten
  - what happened to your hand
- about: last check
  sentence: They were both on the top perch at six.
  answers:
  - when did you last see them
  - where were they
  'yes':
  - both there?
  'no':
  - already gone at six?
  none:
  - who checked next
  - were they asleep
- about: me, family
  sentence: I'm married, with twin girls of nine.
  answers:
  - how old are your children
  'yes':
  - got a wife?
  - same age?
  'no':
  - any boys
  none:
  - what school
  - how long married
- about: Lena Voss, job
  sentence: She's the vet, and comes in on Mondays only.
  answers:
  - who's Lena
  - when is she in
  'no':
  - full time?
  - would she be there on a Thursday
  none:
  - where does she work otherwise
  - did she chip them
- about: the night guard, opinion
  sentence: He's bone idle and never leaves his hut.
  answers:
  - what's the guard like
  'no':
  - does he patrol
  - conscientious?
  'yes':
  - lazy?
  none:
  - where's the hut
  - what's his name
- about: me, money
  sentence: We've been given two months to find a new deposit.
  answers:
  - what money worries do you have
  'yes':
  - do you need cash soon
  - is there a deadline
  'no':
  - all settled financially?
  none:
  - how much is it
  - who's your landlord
- about: cut mesh
  sentence: The ends were bent outwards, so it was cut from inside.
  answers:
  - which side was it cut from
  - how can you tell
  'no':
  - from outside?
  'yes':
  - was whoever did it in the cage
  none:
  - with what
  - how big's the hole
- about: me, car
  sentence: We've one estate car between us.
  answers:
  - what do you drive
  'no':
  - a car each?
  - a van?
  'yes':
  - does someone else use it
  none:
  - what colour
  - who had it that night
- about: me, health
  sentence: I'm allergic to cats, of all things.
  answers:
  - what are you allergic to
  'yes':
  - any allergies
  'no':
  - is it feathers
  none:
  - do you carry an inhaler
  - who looks after the big cats
  - since when
- about: spoke to a visitor
  sentence: A man with a Dutch accent asked if they were for sale.
  answers:
  - what did he want
  - what did he sound like
  'yes':
  - foreign?
  'no':
  - a woman?
  none:
  - what did you tell him
  - what did he look like
- about: the transfer
  sentence: They were going to Berlin next month, and I'd fought it.
  answers:
  - where were they being sent
  - when
  'no':
  - were you in favour
  'yes':
  - were they due to leave
  none:
  - who decided
  - who did you have a fight with
- about: me, record
  sentence: I was arrested at a hunt protest and let go.
  answers:
  - what were you arrested for
  'yes':
  - ever been nicked
  - been on a demo?
  'no':
  - charged?
  none:
  - when
  - who else was there
- about: 'item: feathers'
  sentence: Blue macaw feathers were in the boot of your car.
  answers:
  - there were feathers in your boot
  - we found macaw plumage in the estate
  - why's your car got blue feathers in it
  none:
  - there's birdseed in your loft
  - your car was seen at the side gate
  - your boots match the prints
- about: 'item: travel crates'
  sentence: You ordered two parrot crates a week before.
  answers:
  - you bought two bird carriers last week
  - here's the order for the crates
  - the supplier shipped you a pair of travel boxes
  none:
  - two crates are missing from the zoo store
  - you ordered wire cutters
  - your prints are on the perch
- about: 'item: neighbour''s recording'
  sentence: A neighbour recorded squawking from your garage.
  answers:
  - we have audio of parrots in your garage
  - next door taped the screeching
  - listen to this recording from outside your garage
  none:
  - a neighbour saw you carry boxes in
  - there are droppings in your garage
  - your daughter told her teacher about the birds
- about: 'item: gate log'
  sentence: Your pass opened the side gate at 11.05 that night.
  answers:
  - your pass was used at five past eleven
  - the side gate logged you coming back
  - swipe records put you on site that night
  none:
  - the guard saw you at eleven
  - your phone was near the zoo
  - the gate camera was covered
- about: 'item: Dutch number'
  sentence: Your phone called a Dutch bird dealer four times.
  answers:
  - you rang a dealer in Holland four times
  - your call records show a Dutch number
  - why's a bird trader in your phone log
  none:
  - a Dutch dealer's card was in your locker
  - euros were paid into your account
  - you booked a ferry to Holland
