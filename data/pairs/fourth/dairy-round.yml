- about: me, job
  sentence: I deliver milk for Meadowbank Dairy.
  answers:
  - What's your line of work?
  - which dairy
- about: me, round
  sentence: I cover the Poets estate and the top of Church Hill.
  answers:
  - which streets do you do
  none:
  - where do you keep your records
  - do you take the book home
  - who covers when you're ill
- about: me, service
  sentence: I've had the same round for sixteen years.
  answers:
  - are you new to the area
  none:
  - What's your line of work?
  - how many customers have you
  - how many break-ins have there been
  - how long does the round take
  - How long have you been married?
  - What's the most you've ever won?
  - how many customers did you use to have
  - How old is the float?
  - has your money ever been short
  - Did you get the registration?
- about: me, wife
  sentence: Lorraine does nights at the biscuit factory.
  answers:
  - What does your wife do?
  none:
  - which dairy
  - was your wife married before
  - How long have you been married?
  - does Lorraine know
  - Do you like sherry?
  - Does she have an alarm?
- about: me, weakness
  sentence: I like a bet on the dogs.
  answers:
  - do you gamble
  - horses or greyhounds
  none:
  - Why is trade falling?
  - Is she good to you?
- about: the round, size
  sentence: I'm down to three hundred doorsteps.
  answers:
  - how many customers have you
  none:
  - How much do you collect in a week?
  - how many bags were there
- about: the round, decline
  sentence: The supermarkets sell it cheaper than we can bottle it.
  answers:
  - Why is trade falling?
  none:
  - Why orange juice?
  - Has any of it been sold?
  - do you sell eggs too
- about: the float, about
  sentence: It's electric and does fifteen miles an hour flat out.
  answers:
  - how fast does it go
  - is it diesel
  none:
  - how long does the round take
  - how long does it take to charge
- about: the float, charging
  sentence: It's plugged in at the yard overnight.
  answers:
  - Where's the float kept at night?
  none:
  - how fast does it go
  - is it diesel
  - When do customers pay?
  - which track do you go to
  - what do you charge for a pint
  - how long does it take to charge
  - was it foggy on Tuesday
- about: Mr Gosling, about
  sentence: He's the depot supervisor.
  answers:
  - who's your boss
  none:
  - how did the postman know
  - what's his name
- about: Mr Gosling, relationship
  sentence: He leaves me alone as long as the money's right.
  answers:
  - does he keep a close eye on you
  none:
  - who's your boss
  - Is Craig your son?
  - who were you in debt to
  - Did you go in with him?
  - has your money ever been short
  - do you get on with him
  - have you paid him off
- about: Craig, relationship
  sentence: He's Lorraine's son from her first marriage.
  answers:
  - Is Craig your son?
  - was your wife married before
  none:
  - does he keep a close eye on you
  - does Lorraine know
  - how old is Craig
  - do you get on with him
  - what's his name
  - Where's Craig now?
- about: Craig, record
  sentence: He did eighteen months for housebreaking.
  answers:
  - has he been inside
  - what was he jailed for
  - How long was his sentence?
  none:
  - did he pay by the job
  - how old is Craig
  - Was she insured?
  - have you paid him off
  - How long was he in the house?
  - did he have a weapon
- about: Mrs Abbot, about
  sentence: She's at number nine, and has two pints of gold top.
  answers:
  - What's her usual order?
  - which house is Mrs Abbot's
  none:
  - is Mrs Abbot a widow
  - How old is Mrs Abbot?
  - when does she get back
  - what's the silver worth
- about: Mrs Abbot, holiday
  sentence: She was on a cruise round Norway.
  answers:
  - where was she that week
  none:
  - which house is Mrs Abbot's
  - How old is the float?
  - Was Gosling in on Tuesday?
  - How old is Mrs Abbot?
  - Where's Craig now?
- about: Mrs Abbot, relationship
  sentence: She gives me a bottle of sherry every Christmas.
  answers:
  - Is she good to you?
  none:
  - What does your wife do?
  - What's her usual order?
  - how do you know when folk are on holiday
  - Do you like sherry?
  - how could you do that to her
- about: cancellations
  sentence: People leave a note in an empty when they're going away.
  answers:
  - how do you know when folk are on holiday
  none:
  - do you keep the notes
- about: the round book
  sentence: It lives in my satchel and goes home with me.
  answers:
  - where do you keep your records
  - do you take the book home
  none:
  - Where does she hide her key?
  - which track do you go to
  - who has keys to the yard
  - Where does he live?
  - do you keep the notes
- about: collecting
  sentence: I knock for the money on Friday evenings.
  answers:
  - When do customers pay?
  none:
  - do you gamble
  - How much did he give you?
  - what do you charge for a pint
  - How much do you owe the bookie?
  - do you sell eggs too
- about: what happened
  sentence: I left the yard on Tuesday at 3:30 am.
  answers:
  - what time did you set off
  none:
  - when were you in her road
  - When did the burglaries begin?
  - Was Gosling in on Tuesday?
  - who loaded the float that morning
  - what time did you get back to the depot
- about: what happened
  sentence: I passed number nine at about five.
  answers:
  - when were you in her road
  none:
  - what time did you set off
  - What held you up?
  - when did you hear
  - who covers when you're ill
  - what time did you get back to the depot
- about: I passed number nine
  sentence: The curtains were drawn and nothing looked amiss.
  answers:
  - Notice anything wrong at the house?
  none:
  - did he force a window
  - what make was the watch
  - weren't you afraid of being stopped
- about: I saw a car
  sentence: There was a dark hatchback by the postbox with its engine running.
  answers:
  - was anybody else about
  - what kind of car
  - where was the hatchback parked
  none:
  - what was the signal
  - was the street lamp on
  - what make was the watch
- about: I was late back
  sentence: I had a flat tyre in Keats Close.
  answers:
  - What held you up?
  - where did you get the puncture
  none:
  - what kind of car
  - horses or greyhounds
- about: the burglaries, number
  sentence: There have been five on my patch since spring.
  answers:
  - how many break-ins have there been
  - When did the burglaries begin?
  none:
  - Has any of it been sold?
- about: the burglary, loss
  sentence: They took her silver and her late husband's watch.
  answers:
  - What was stolen?
  - is Mrs Abbot a widow
  none:
  - what was he jailed for
  - where was she that week
  - who's the burglar
  - which prison was he in
  - who did she go away with
  - when does she get back
  - what did her note say
  - who was in the car
  - Was she insured?
  - Why orange juice?
  - who has the key to the lock-up
  - Does she have an alarm?
- about: I heard of the burglary
  sentence: The postman told me on Wednesday.
  answers:
  - who told you about it
  - when did you hear
  none:
  - how did the postman know
  - was it foggy on Tuesday
- about: confession
  sentence: I told Craig which houses were empty.
  answers:
  - Were you tipping someone off?
  - who's the burglar
  none:
  - which house was done first
  - What did Craig make out of it?
  - How long was he in the house?
  - who rents the lock-up
  - which house was next
- about: I marked the houses
  sentence: I left an orange juice bottle on the gatepost.
  answers:
  - what was the signal
  none:
  - where did you get the puncture
  - How did the loot leave the estate?
  - What did you do before the milk?
  - was the street lamp on
- about: I moved the goods
  sentence: They rode out under the crates on my float.
  answers:
  - How did the loot leave the estate?
  none:
  - where was the hatchback parked
  - Who changed the wheel?
- about: why I did it
  sentence: My bookie was threatening to come to the house.
  answers:
  - what made you go along with it
  - who were you in debt to
  none:
  - Notice anything wrong at the house?
  - Were you tipping someone off?
  - whose idea was it
  - how did this all start
  - who did she go away with
  - what did her note say
  - weren't you afraid of being stopped
  - did you ever try to stop
  - how did he know about the frog
- about: my share
  sentence: I got two hundred a house.
  answers:
  - How much did he give you?
  - did he pay by the job
  none:
  - how many customers did you use to have
  - How much do you collect in a week?
  - Did you get the registration?
  - what's the silver worth
  - how many bags were there
  - How much do you owe the bookie?
- about: how it began
  sentence: Craig read my round book one night and put it to me.
  answers:
  - whose idea was it
  - how did this all start
  none:
  - was anybody else about
  - who told you about it
  - what made you go along with it
  - How did he get in?
  - How long was his sentence?
  - What did you do before the milk?
  - who loaded the float that morning
  - What did Craig make out of it?
- about: the break-in
  sentence: He used the spare key she keeps under the stone frog.
  answers:
  - who's the burglar
  - How did he get in?
  - did he force a window
  - Where does she hide her key?
  none:
  - Where's the float kept at night?
  - has he been inside
  - What was stolen?
  - where's her silver now
  - who has keys to the yard
  - which prison was he in
  - who was in the car
  - Who changed the wheel?
  - how did he know about the frog
  - who has the key to the lock-up
  - did he have a weapon
  - how could you do that to her
- about: the goods, whereabouts
  sentence: They're in a lock-up behind the gasworks.
  answers:
  - where's her silver now
  none:
  - are you new to the area
- about: me, inside
  sentence: I never set foot in any of those homes.
  answers:
  - Did you go in with him?
  none:
  - which streets do you do
  - What's the most you've ever won?
  - Where does he live?
  - which house was done first
  - did you ever try to stop
  - who rents the lock-up
  - which house was next
- about: 'item: The round book'
  sentence: All five burgled houses are starred in Stan's round book.
  answers:
  - every address that was robbed has a mark by it in your ledger
  - you put an asterisk against each of the victims
  none:
  - your big wagers line up with the burglaries
  - Craig's fingerprints are in your round book
  - your bookie says you paid him with a ring
- about: 'item: The teaspoon'
  sentence: A silver teaspoon with Mrs Abbot's initial was wedged in the float's deck.
  answers:
  - a piece of her cutlery was on your vehicle
  - we found stolen silver stuck in the milk cart
  none:
  - the mechanics say there was no puncture
  - nothing was wrong with your wheels according to the garage
  - you were flush at the bookies after every break-in
  - you handled the bottle that marked the house
  - her husband's watch was in your satchel
- about: 'item: The doorbell video'
  sentence: A doorbell video shows the float standing outside number nine for twenty minutes.
  answers:
  - a neighbour's camera has you parked there for ages
  - footage shows you waited twenty minutes at her gate
  none:
  - a video shows you climbing her fence
  - the float's battery had been run flat
  - your bookie says you paid him with a ring
  - your thumbprint is on her back door
- about: 'item: The workshop sheet'
  sentence: The dairy's workshop found all the float's tyres sound and unchanged.
  answers:
  - the mechanics say there was no puncture
  - nothing was wrong with your wheels according to the garage
  none:
  - a piece of her cutlery was on your vehicle
  - we found stolen silver stuck in the milk cart
  - a neighbour's camera has you parked there for ages
  - your print is on the orange left at her gate
  - the float's battery had been run flat
- about: 'item: The betting slips'
  sentence: Betting slips show Stan staked large sums the day after each burglary.
  answers:
  - you were flush at the bookies after every break-in
  - your big wagers line up with the burglaries
  none:
  - every address that was robbed has a mark by it in your ledger
  - you put an asterisk against each of the victims
  - footage shows you waited twenty minutes at her gate
- about: 'item: The juice bottle'
  sentence: A juice bottle on Mrs Abbot's gatepost bears Stan's thumbprint.
  answers:
  - your print is on the orange left at her gate
  - you handled the bottle that marked the house
  none:
  - Craig's fingerprints are in your round book
  - her husband's watch was in your satchel
  - a video shows you climbing her fence
  - your thumbprint is on her back door
