- about: me, clothes
  sentence: Brown cords and a navy jumper.
  answers:
  - what were you wearing
  - what colour jumper
  'yes':
  - dark top?
  'no':
  - shorts?
  none:
  - did you change later
  - were you in the navy
- about: me, food
  sentence: An omelette. I can't cook much else.
  answers:
  - what did you make yourself
  'yes':
  - eggs?
  'no':
  - are you a good cook
  - did you order in
  none:
  - what was in it
  - when did you eat
- about: me, sleep
  sentence: I dropped off on the sofa and woke at two.
  answers:
  - where did you sleep
  - when did you wake up
  'no':
  - in your bed?
  'yes':
  - asleep at half one?
  none:
  - what woke you
  - what did you drop off
- about: me, phone
  sentence: I switch it off at work.
  answers:
  - why couldn't they reach you at work
  'no':
  - is it on during your shift
  - do you take calls on it at the desk
  'yes':
  - do you own a mobile
  none:
  - when did you turn it back on
  - who's your provider
- about: me, pay
  sentence: Four pounds twenty, in coins.
  answers:
  - how much was it
  - how did you pay
  'yes':
  - under a fiver?
  'no':
  - on your phone?
  none:
  - keep the receipt?
  - what did you buy
- about: me, route
  sentence: A colleague gave me a lift.
  answers:
  - how did you get home
  'yes':
  - by car?
  'no':
  - did you drive yourself
  - alone?
  none:
  - which colleague
  - what time
- about: weather
  sentence: Hot and sticky, with thunder about.
  answers:
  - what was the weather like
  'yes':
  - warm?
  - stormy?
  'no':
  - cold out?
  none:
  - did you open a window
  - did the power go
- about: watched television
  sentence: A documentary on octopuses. Rather good.
  answers:
  - what was it about
  - any good?
  'yes':
  - did you like it
  'no':
  - a comedy?
  none:
  - what channel
  - who presented it
- about: read a novel
  sentence: Middlemarch, for my book group.
  answers:
  - which book
  - why that one
  'yes':
  - a classic?
  'no':
  - non-fiction?
  none:
  - enjoying it?
  - who's in the group
- about: played bridge
  sentence: We came last of eight pairs.
  answers:
  - how did you get on
  'no':
  - did you win
  - top half?
  'yes':
  - did you have a partner
  none:
  - who was your partner
  - where do you play
- about: reading room, crowd
  sentence: Just two students and a man asleep.
  answers:
  - who was in
  - how many people
  'no':
  - was it full
  'yes':
  - anyone there?
  none:
  - what were they studying
  - were you asleep
- about: me, drink
  sentence: A small sherry before dinner.
  answers:
  - what did you drink
  - when did you have it
  'no':
  - a large one?
  'yes':
  - did you have a drink
  none:
  - what was for dinner
  - do you drink a lot
- about: walked
  sentence: Through the park, for about half an hour.
  answers:
  - where did you walk
  - for how long
  'no':
  - hours?
  - along the high street?
  'yes':
  - through the park?
  none:
  - was it still light
- about: did a jigsaw
  sentence: A thousand pieces, of Venice.
  answers:
  - what's the picture
  - how big
  'yes':
  - a city scene?
  'no':
  - a little one?
  none:
  - finish it?
  - been to Venice?
- about: watered the plants
  sentence: Next door's. They're away in Spain.
  answers:
  - whose plants
  - where are the neighbours
  'no':
  - your own?
  - were they home
  'yes':
  - they're abroad?
  none:
  - when are they back
- about: listened to music
  sentence: Bach, on headphones.
  answers:
  - what did you listen to
  'yes':
  - classical?
  - had something over your ears?
  'no':
  - through speakers?
  none:
  - which piece
  - how long for
- about: had breakfast
  sentence: Toast and marmalade at seven.
  answers:
  - what was breakfast
  - what time
  'no':
  - a fry-up?
  'yes':
  - did you eat before eight
  none:
  - tea or coffee
  - who with
- about: went swimming
  sentence: Thirty lengths, and I had the lane to myself.
  answers:
  - how far did you swim
  'no':
  - sharing a lane?
  - in the sea?
  'yes':
  - in a pool?
  none:
  - which baths
  - how long did it take
- about: put the bins out
  sentence: Last thing, in my slippers.
  answers:
  - when did you take the bins out
  - what did you have on your feet
  'yes':
  - just before bed?
  'no':
  - in shoes?
  none:
  - what was in them
  - see anyone
- about: me, carrying
  sentence: My briefcase and a wet umbrella.
  answers:
  - what did you have with you
  'yes':
  - a brolly?
  - any kind of bag
  'no':
  - a long tube?
  none:
  - what was in it
  - whose umbrella
- about: me, job
  sentence: I look after local history and the map collection.
  answers:
  - what's your department
  'yes':
  - are the maps your responsibility
  'no':
  - children's section?
  none:
  - how many maps are there
  - how long have you done it
  - do you collect anything
- about: strongroom, access
  sentence: It takes two keys at once, mine and Mrs Obi's.
  answers:
  - how's the strongroom opened
  - who has the second key
  'no':
  - could you open it with just yours
  - can she get in without your key
  'yes':
  - both keys needed?
  none:
  - where does she keep hers
- about: me, family
  sentence: My husband died four years ago.
  answers:
  - when were you widowed
  'yes':
  - were you married
  'no':
  - is he still alive
  - did you divorce
  none:
  - what of
  - any children
- about: the atlas
  sentence: Eleven plates have been cut out with a razor.
  answers:
  - what's been done to it
  - how many are missing
  'no':
  - were they torn out
  - is the whole book gone
  'yes':
  - a blade was used?
  none:
  - what are they worth
- about: checked the atlas
  sentence: It was complete when I looked in February.
  answers:
  - when did you last check it
  'yes':
  - all there at that point?
  - so it happened after that
  'no':
  - any pages missing then
  none:
  - who looked next
  - why February
- about: Dr Sayle, habit
  sentence: He comes every Tuesday and always takes the corner desk.
  answers:
  - when does he visit
  - where does he sit
  'yes':
  - a regular?
  'no':
  - does he move around
  none:
  - what's he researching
  - who takes his coat
- about: Mrs Obi, relationship
  sentence: She's my manager and we're civil, no more.
  answers:
  - how do you get on with her
  'no':
  - close friends?
  'yes':
  - she's senior to you?
  - polite to each other?
  none:
  - who does she get on with
  - what's her first name
- about: me, money
  sentence: Mother's care home costs more than I earn.
  answers:
  - where does your money go
  'yes':
  - is your mother in care
  - under financial strain?
  'no':
  - does your salary cover it
  none:
  - which home
  - how do you make up the difference
- about: me, ability
  sentence: I trained as a bookbinder before I came here.
  answers:
  - what did you do before
  'yes':
  - could you take a book apart
  - any craft training
  'no':
  - always been a librarian?
  none:
  - where did you train
  - why did you give it up
- about: visitors' register
  sentence: Everyone signs it, even staff.
  answers:
  - who has to sign
  'yes':
  - do you sign it too
  - would Sayle have signed
  'no':
  - are there exceptions
  none:
  - where's it kept
  - who signed on the 4th
- about: went to London
  sentence: I took the early train on the 9th, to see an exhibition.
  answers:
  - why did you go to London
  - when did you go
  'no':
  - did you drive
  'yes':
  - a morning train?
  none:
  - which exhibition
  - when did you get back
- about: me, health
  sentence: I can't read a thing without my glasses.
  answers:
  - how's your eyesight
  'yes':
  - need specs?
  'no':
  - can you make out print without them
  none:
  - were you wearing them
  - who's your optician
  - what do you read
- about: the theft, news
  sentence: A dealer wrote to ask whether our stamp was meant to be on one.
  answers:
  - how did it come to light
  - what did the dealer want
  'no':
  - did the staff spot it first
  'yes':
  - are they stamped
  none:
  - who sold it to him
  - what did you reply
- about: me, home
  sentence: I've lived in the same terrace all my life.
  answers:
  - how long have you lived there
  'no':
  - ever moved
  - new to the area?
  'yes':
  - grew up there?
  none:
  - what number
  - is there a mortgage
- about: stayed late
  sentence: Only once, for the stocktake, and the caretaker was there.
  answers:
  - why did you stay late
  - who else was in the building
  'no':
  - do you often
  - were you on your own
  'yes':
  - ever been there after hours
  none:
  - what's the caretaker's name
- about: 'item: dealer''s ledger'
  sentence: A dealer's ledger records paying you 7,000 for three maps.
  answers:
  - the dealer's books show he paid you
  - you're in his ledger for seven thousand
  - we have a written record of you selling three maps
  none:
  - three maps were in your attic
  - the shop camera shows you
  - your mother's fees were paid in cash
- about: 'item: scalpel'
  sentence: A scalpel in your desk carries fibres of the atlas paper.
  answers:
  - the blade in your drawer has atlas paper on it
  - we tested your scalpel and it cut those pages
  - why's there old paper on your craft knife
  none:
  - your prints are on the stubs
  - there's a dealer's card in your desk
  - you ordered blades online
- about: 'item: copied key'
  sentence: A copy of Mrs Obi's key was on your key ring.
  answers:
  - you had a duplicate of her key
  - we found the second strongroom key on your ring
  - what's a copy of Obi's key doing with yours
  none:
  - a locksmith remembers you
  - Mrs Obi says her bag was moved
  - the lock has scratch marks
- about: 'item: alarm record'
  sentence: The alarm was unset with your code on three Sundays.
  answers:
  - your code turned off the alarm on Sundays
  - the security system logs you in three weekends
  - alarm records have you there when it was closed
  none:
  - the caretaker saw you on a Sunday
  - your car was ticketed outside on Sunday
  - you logged in to the catalogue at night
- about: 'item: Sayle''s statement'
  sentence: Dr Sayle saw you slide a sheet into your briefcase.
  answers:
  - Sayle watched you put a page in your case
  - a reader saw you tuck something in your briefcase
  - we've an eyewitness to you bagging a map
  none:
  - there's paper dust in your briefcase
  - Sayle says you refused him the atlas
  - CCTV shows you leaving with a briefcase
