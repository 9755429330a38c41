- about: me, clothes
  sentence: A leopard-print top and heels.
  answers:
  - what did you have on
  - what shoes
  'no':
  - flats?
  'yes':
  - patterned?
  none:
  - skirt or trousers
  - did you change first
- about: me, food
  sentence: We shared a pizza.
  answers:
  - what did you eat
  'no':
  - eat alone?
  - one each?
  'yes':
  - did you have dinner
  none:
  - who's we
  - what kind
- about: me, sleep
  sentence: I stayed at my mum's, in the box room.
  answers:
  - where did you sleep
  'no':
  - at home?
  'yes':
  - away for the night?
  - at a relative's?
  none:
  - why
  - what's in the box
- about: me, phone
  sentence: I rang for a takeaway and that's the only call I made.
  answers:
  - who did you ring
  'no':
  - did you call Carla
  - more than one?
  'yes':
  - make any calls
  none:
  - what did you order
  - did anyone call you
- about: me, pay
  sentence: I had a voucher.
  answers:
  - how did you pay
  'no':
  - cash?
  - credit card?
  'yes':
  - a gift token or something?
  none:
  - who gave it to you
  - what was it worth
- about: me, route
  sentence: An Uber, door to door.
  answers:
  - how did you get back
  'yes':
  - a cab?
  'no':
  - walk any of it?
  - did you drive
  none:
  - what was the driver called
  - how much
- about: weather
  sentence: So windy it turned my brolly inside out.
  answers:
  - what was the weather like
  'yes':
  - blowy?
  - had an umbrella?
  'no':
  - calm?
  none:
  - did you throw it away
  - how cold was it
- about: watched television
  sentence: A dating show. It's rubbish, but I love it.
  answers:
  - what did you watch
  - any good?
  'yes':
  - do you enjoy it
  'no':
  - a documentary?
  none:
  - who got dumped
  - are you dating
- about: did the pub quiz
  sentence: We came second, by a point.
  answers:
  - where did you finish
  'no':
  - did you win
  'yes':
  - close?
  - in a team?
  none:
  - who won
  - which pub
- about: read a novel
  sentence: I listen to them, actually. A murder one.
  answers:
  - what kind of story
  'yes':
  - audiobook?
  - crime?
  'no':
  - a printed copy?
  none:
  - who's the murderer
  - who reads it
- about: the salon, crowd
  sentence: Back to back from nine. I never sat down.
  answers:
  - how was your day
  'yes':
  - fully booked?
  'no':
  - any gaps
  - get a break?
  none:
  - who was your nine o'clock
  - when did you close
- about: me, drink
  sentence: Three proseccos and a water.
  answers:
  - what did you drink
  - how many
  'yes':
  - bubbly?
  'no':
  - teetotal?
  none:
  - who bought them
  - over how long
- about: went to yoga
  sentence: It was cancelled, so I came straight home.
  answers:
  - what happened with yoga
  - where did you go instead
  'no':
  - did you do the class
  - stop anywhere?
  'yes':
  - was it called off
  none:
  - why was it cancelled
- about: walked the dog
  sentence: Only to the lamp post. He hates the dark.
  answers:
  - how far did you take him
  - why so short
  'yes':
  - was it dark
  'no':
  - a long walk?
  none:
  - what kind of dog
  - see anyone
- about: had a bath
  sentence: With candles, for a good hour.
  answers:
  - how long were you in there
  'no':
  - a shower?
  'yes':
  - a long soak?
  - light anything?
  none:
  - what time
  - did you blow them out
- about: shopped online
  sentence: Curtains. They haven't come yet.
  answers:
  - what did you order
  'no':
  - have they arrived
  - clothes?
  'yes':
  - something for the house?
  none:
  - what colour?
  - which site
- about: had breakfast
  sentence: Just a coffee, in the car.
  answers:
  - what did you have that morning
  'no':
  - any food
  - at the kitchen table?
  'yes':
  - on the go?
  none:
  - where from
  - whose car
- about: babysat
  sentence: My niece, from seven till eleven.
  answers:
  - who were you minding
  - what hours
  'yes':
  - were you there at nine
  'no':
  - overnight?
  none:
  - how old is she
  - where were her parents
- about: swept up
  sentence: Last thing, while Carla did the till.
  answers:
  - what was Carla doing
  - when did you sweep
  'no':
  - were you alone
  - did you cash up
  none:
  - how much was in it
  - where does the hair go
- about: me, carrying
  sentence: My handbag and my own scissors.
  answers:
  - what did you take with you
  'yes':
  - a bag?
  - anything sharp
  'no':
  - empty handed?
  none:
  - why take them home
  - what make is the bag
- about: me, job
  sentence: I'm the colourist, and I rent my chair.
  answers:
  - what do you do there
  'yes':
  - do you do the dyeing
  'no':
  - are you an employee
  - the owner?
  none:
  - what's the rent
  - what colour is hers
- about: Carla Reyes, relationship
  sentence: We trained together and I was her bridesmaid.
  answers:
  - how do you know Carla
  'yes':
  - go back a long way?
  - has she been married
  'no':
  - only met recently?
  none:
  - who's her husband
  - where did you train
- about: colour room, access
  sentence: There's only a bead curtain, and clients pass it for the loo.
  answers:
  - who can get into the colour room
  'no':
  - is there a lock
  - staff only corridor?
  'yes':
  - could a customer slip in
  none:
  - who used the loo
  - what's kept there
- about: mixed the dye
  sentence: I made it up at two and left it on the side for ten minutes.
  answers:
  - when did you mix it
  - how long was it left
  'yes':
  - was it unattended
  'no':
  - did you use it immediately
  none:
  - what went in it
  - where did you go
- about: patch test
  sentence: I did one on the Tuesday and she was fine.
  answers:
  - when was she tested
  'yes':
  - did you do a skin test
  'no':
  - any reaction
  - did you skip it
  none:
  - did you write it down
  - how is she now
- about: Mrs Alder, habit
  sentence: She comes every six weeks and never tips.
  answers:
  - how often does she come
  'yes':
  - a regular?
  'no':
  - generous tipper?
  - her first visit?
  none:
  - what does she have done
  - is she rich
- about: me, family
  sentence: I'm getting divorced, and it's nearly through.
  answers:
  - what's your marital situation
  'yes':
  - technically still married?
  'no':
  - happily married?
  - is it final
  none:
  - whose fault
  - any kids
- about: me, ability
  sentence: I've a diploma, so I know what bleach does to a scalp.
  answers:
  - what qualifications do you have
  'yes':
  - did you know it could burn
  - understand the chemicals?
  'no':
  - untrained?
  none:
  - where did you study
  - who bought the bleach
- about: Jade Wu, job
  sentence: She's the Saturday girl and isn't allowed near chemicals.
  answers:
  - who's Jade
  - when does she work
  'no':
  - does she mix colour
  - full time?
  none:
  - how old is she
  - what's she paid
- about: new salon
  sentence: I've signed a lease on the old bakery.
  answers:
  - where's your new place
  'yes':
  - setting up on your own?
  - have you committed
  'no':
  - just a daydream?
  none:
  - when do you open
  - does Carla know
- about: me, money
  sentence: My nan left me fifteen thousand.
  answers:
  - where did the money come from
  - how much
  'yes':
  - an inheritance?
  'no':
  - a loan?
  none:
  - when did she die
  - what's left of it
- about: heard the scream
  sentence: I was out in the yard and ran straight in.
  answers:
  - where were you when she screamed
  - what did you do
  'no':
  - were you beside her
  'yes':
  - did you come at once
  none:
  - why were you outside
  - who else was in
- about: mixing bowl, fate
  sentence: I rinsed it out without thinking.
  answers:
  - what happened to the bowl
  'yes':
  - did you wash it
  'no':
  - is the mixture still in it
  - was that deliberate, to hide it
  none:
  - what colour's the bowl
  - who saw you
- about: me, record
  sentence: Nothing, not even a complaint.
  answers:
  - what's your history like
  'no':
  - any convictions
  - has a client reported you before
  'yes':
  - spotless?
  none:
  - has Carla had complaints
  - what's the complaint now
- about: me, home
  sentence: I'm back at my mum's until the house sells.
  answers:
  - where are you living
  - for how long
  'yes':
  - is the house for sale
  'no':
  - got your own place at the moment
  none:
  - what's the asking price
  - do you get on with her
- about: 'item: peroxide bottle'
  sentence: An empty bottle of industrial peroxide was in your car.
  answers:
  - we found strong peroxide in your car
  - why's there an empty bleach bottle in your motor
  - this bottle came out of your vehicle
  none:
  - the wholesaler sold you peroxide
  - your gloves tested positive
  - the stock book is a bottle short
- about: 'item: client card'
  sentence: Her record card has no patch test on it.
  answers:
  - there's no test on her card
  - her client record doesn't show a skin test
  - the card's blank where the patch test should be
  none:
  - she says you never tested her
  - the diary shows you were off on Tuesday
  - her bank card wasn't used on Tuesday
- about: 'item: hotel photo'
  sentence: A photo on your phone shows Mrs Alder with your husband.
  answers:
  - you had a picture of her with your husband
  - we found the photo of the two of them on your phone
  - this snap proves you knew about them
  none:
  - your husband has admitted it
  - the divorce papers name her
  - your phone has texts to Mrs Alder
- about: 'item: Jade''s statement'
  sentence: Jade saw you add something from your handbag to the bowl.
  answers:
  - Jade watched you tip something in
  - the Saturday girl says it came out of your bag
  - a witness saw you doctor the mix
  none:
  - there's a stain in your handbag
  - Carla heard you laughing
  - the camera shows you at the bowl
- about: 'item: hospital report'
  sentence: The hospital says the burns came from 35 per cent peroxide.
  answers:
  - the doctors say it was 35 per cent peroxide
  - her medical report shows chemical burns far beyond salon strength
  - according to the hospital it was industrial bleach
  none:
  - the hospital says you rang to ask about her
  - the towel tested positive
  - your own hands have burns, the nurse says
