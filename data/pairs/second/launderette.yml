- about: me, clothes
  sentence: Jeans and my green coat.
  answers:
  - what were you wearing
  - what colour coat
  'yes':
  - did you have a coat on
  'no':
  - a skirt?
  none:
  - has it got a hood
  - where's the coat now
- about: me, food
  sentence: Beans on toast, about half six.
  answers:
  - when did you have tea
  - what did you have
  'yes':
  - had you eaten by eight
  'no':
  - a roast?
  none:
  - did you wash up
  - anyone with you
- about: me, sleep
  sentence: The baby had me up at one and again at four.
  answers:
  - when were you awake
  - what woke you
  'no':
  - sleep through?
  'yes':
  - up more than once?
  none:
  - how old's the baby
  - did you look outside
- about: me, phone
  sentence: It's pay-as-you-go and I'd no credit.
  answers:
  - why didn't you ring
  'no':
  - on a contract?
  - could you have texted
  'yes':
  - out of credit?
  none:
  - when did you top up
  - did anybody ring you
- about: me, pay
  sentence: Pound coins. The machines take nothing else.
  answers:
  - what did you pay with
  'no':
  - by card?
  - do they take notes
  'yes':
  - coins?
  none:
  - how many
  - who empties them
- about: me, route
  sentence: I cut down the alley behind the shops.
  answers:
  - which way did you go
  'yes':
  - the back way?
  - past the rear of the shops?
  'no':
  - along the front?
  none:
  - is it lit
  - which shops were open
- about: weather
  sentence: It had rained, but it had stopped by then.
  answers:
  - what was the weather like
  'no':
  - was it raining
  - dry all day?
  'yes':
  - had it been wet earlier
  none:
  - was it cold
  - what had stopped you
- about: watched television
  sentence: My soap, then half a hospital drama.
  answers:
  - what did you watch
  'no':
  - see all of the drama?
  'yes':
  - telly on?
  - more than one programme?
  none:
  - what happened in it
  - which hospital
- about: played cards
  sentence: Snap, with my six-year-old. I let him win.
  answers:
  - who won
  - who were you playing
  'no':
  - did you win
  'yes':
  - with a child?
  none:
  - when's his bedtime
  - for how long
- about: read a magazine
  sentence: Only the horoscopes.
  answers:
  - what did you read
  'no':
  - the articles?
  - a book?
  'yes':
  - star signs?
  none:
  - what did yours say
  - whose magazine
- about: the shop, crowd
  sentence: One old man, waiting on a dryer.
  answers:
  - who was in there
  - what was he doing
  'no':
  - was it empty
  'yes':
  - just the one customer?
  none:
  - what's he called
  - when did he go
- about: me, drink
  sentence: A can of Coke.
  answers:
  - what did you have to drink
  'yes':
  - fizzy?
  'no':
  - lager?
  - anything in a bottle
  none:
  - diet?
  - where did you buy it
- about: walked
  sentence: With the pram, round the block.
  answers:
  - where did you walk
  'yes':
  - did you take the pram
  'no':
  - go far?
  - by car?
  none:
  - what time
  - meet anyone
- about: hoovered
  sentence: Downstairs only, so as not to wake them.
  answers:
  - which rooms did you do
  - why not upstairs
  'no':
  - the whole house?
  'yes':
  - was someone asleep
  none:
  - what time was it
  - hear anything
- about: went to the chemist
  sentence: For teething gel. I just caught them open.
  answers:
  - what did you need
  'yes':
  - near closing time?
  'no':
  - were they shut
  - sleeping pills?
  none:
  - which chemist
  - how did you pay
- about: chatted to a neighbour
  sentence: Over the fence, about the bins.
  answers:
  - what about
  - where were you talking
  'no':
  - did you go into her house
  'yes':
  - outdoors?
  none:
  - which neighbour
  - how long for
- about: had a bath
  sentence: I never got the chance.
  answers:
  - what about your bath
  'no':
  - did you have one
  - nice long soak?
  'yes':
  - you missed it
  none:
  - what stopped you
  - when was your last
- about: did the lottery
  sentence: Two lines, and not one number.
  answers:
  - any luck
  - how many lines
  'no':
  - win anything
  'yes':
  - did you buy a ticket
  none:
  - which numbers
  - where
- about: got up
  sentence: Quarter to seven, when the alarm went.
  answers:
  - when did you get up
  - what woke you
  'no':
  - oversleep?
  'yes':
  - up by seven?
  none:
  - who set off the shop alarm
  - what did you do first
- about: me, carrying
  sentence: Two bin bags of washing.
  answers:
  - what were you carrying
  - how many bags
  'yes':
  - laundry?
  'no':
  - a toolbox?
  none:
  - whose washing
  - were they heavy
- about: me, job
  sentence: I do the service washes three mornings a week.
  answers:
  - what's your job
  - how often do you work
  'yes':
  - part time?
  'no':
  - evenings?
  none:
  - which mornings
  - what do they cost
- about: coin boxes, access
  sentence: Mr Demir empties them himself and never lends the key.
  answers:
  - who empties the machines
  'no':
  - have you ever had the key
  - does he let staff do it
  'yes':
  - he's got a key?
  none:
  - how often
  - how much is in them
- about: me, family
  sentence: I've two boys, and my partner's on the rigs.
  answers:
  - where's your partner
  - how many kids
  'no':
  - any girls
  'yes':
  - does he work away
  none:
  - when's he back
  - what are their names
- about: me, home
  sentence: We're in a council house two streets from the shop.
  answers:
  - where do you live
  'yes':
  - walking distance?
  'no':
  - do you own it
  - above the shop?
  none:
  - how long have you had it
  - which shop
- about: Mr Demir, opinion
  sentence: He's been kinder to me than my own father.
  answers:
  - what's he like as a boss
  'yes':
  - do you like him
  'no':
  - any grudge against him
  - does he treat you badly
  none:
  - what's your father like
  - is he married
- about: Shaz Cole, job
  sentence: She did the afternoons until he sacked her.
  answers:
  - who's Shaz
  'no':
  - does she still work there
  - did she quit
  'yes':
  - was she fired
  none:
  - what for
  - who does them now
- about: back window
  sentence: It's been painted shut for years.
  answers:
  - what's the state of the back window
  'no':
  - does it open
  - could you air the place with it
  'yes':
  - stuck?
  none:
  - who painted it
  - how big is it
- about: me, money
  sentence: I owe a doorstep lender four hundred.
  answers:
  - who do you owe
  - how much
  'yes':
  - in debt?
  'no':
  - is it a bank loan
  none:
  - what did you borrow it for
  - has he threatened you
- about: found the machines forced
  sentence: All six were hanging open when I came in at eight.
  answers:
  - how many were broken into
  - when did you find them
  'no':
  - were any left alone
  'yes':
  - was it you who found them
  none:
  - what was used
  - who did you ring
- about: me, record
  sentence: A TV licence fine, if that counts.
  answers:
  - what trouble have you been in
  'yes':
  - ever been fined
  'no':
  - any thieving
  - prison?
  none:
  - did you pay it
  - what was on TV
- about: saw a van
  sentence: A red one, parked across the road with its engine running.
  answers:
  - what colour?
  - where was it
  'yes':
  - engine on?
  'no':
  - was it moving
  none:
  - get the number?
  - who was in it
- about: me, ability
  sentence: I can't so much as change a plug.
  answers:
  - how handy are you
  'no':
  - good with tools?
  - could you rewire the alarm
  'yes':
  - hopeless at DIY?
  none:
  - who does your repairs
  - who pulled the plug
- about: crowbar
  sentence: We've never had one in the house.
  answers:
  - what about a crowbar at home
  'no':
  - do you own one
  - does your partner keep one indoors
  none:
  - was one used
  - where would you buy one
  - who's been in the house
- about: door key, fate
  sentence: I lost it at the school fair and had a new one cut.
  answers:
  - what happened to your key
  - where did you lose it
  'yes':
  - could someone have found it
  'no':
  - is this the original
  none:
  - who cut it
  - when was the fair
- about: me, health
  sentence: I sprained my wrist a fortnight ago and it's still strapped.
  answers:
  - what's the bandage for
  - when did you do it
  'no':
  - did it happen last night
  - is it better
  'yes':
  - hurt your wrist?
  none:
  - how did you do it
- about: 'item: coin deposit'
  sentence: You paid 380 pounds in coins into the post office on Friday.
  answers:
  - you banked 380 in coins on Friday
  - the post office has a record of all that change
  - where did the pile of coins you paid in come from
  none:
  - we found coins in the pram
  - the lender says you paid him off
  - the post office camera shows your partner
- about: 'item: green thread'
  sentence: Green cloth from your coat was caught in a coin box.
  answers:
  - a bit of your coat was in the machine
  - we found green fabric snagged on the coin box
  - the fibres match your coat
  none:
  - your prints are on the coin box
  - a witness saw a green coat
  - there's machine oil on your coat
- about: 'item: pram tracks'
  sentence: Pram wheel marks lead from the back door to your street.
  answers:
  - buggy tracks run from the shop towards your house
  - we followed the wheel marks to your road
  - your pram left a trail from the back door
  none:
  - footprints lead up the alley
  - your pram's axle is bent
  - the back door was opened with a key
- about: 'item: neighbour''s statement'
  sentence: Your neighbour heard you go out at two.
  answers:
  - next door heard you leave at two
  - your neighbour says you went out in the night
  - we have a statement that your door went at 2am
  none:
  - Shaz says you planned it
  - a camera has you out at two
  - your neighbour lent you a crowbar
- about: 'item: old key'
  sentence: The key you reported lost was in your kitchen drawer.
  answers:
  - the lost key was in your kitchen
  - we found that missing key at your house
  - you never lost it, it was in the drawer
  none:
  - the cobbler says he cut two keys
  - a chisel was in your kitchen drawer
  - Demir's key has wax on it
