- about: me, clothes
  sentence: Grey flannels and the club blazer.
  answers:
  - what were you wearing
  - what did you have on
  'yes':
  - a jacket?
  'no':
  - jeans?
  none:
  - what shoes
  - who else belongs to the club
- about: me, food
  sentence: Just a cheese sandwich, standing up.
  answers:
  - what did you eat
  'yes':
  - did you have anything
  'no':
  - a hot meal?
  - did you sit down for it
  none:
  - who made it
  - what time
- about: me, sleep
  sentence: I turned in at about 11.
  answers:
  - when did you go to bed
  - bedtime?
  'yes':
  - in bed by midnight?
  'no':
  - were you still up at one
  none:
  - sleep well?
  - when did you get up
- about: me, phone
  sentence: It was charging in the kitchen all evening.
  answers:
  - where was your phone
  'no':
  - did you take it out with you
  - was it in your pocket
  'yes':
  - you left it at home
  none:
  - did anyone ring
  - what make is it
- about: me, pay
  sentence: I paid cash.
  answers:
  - how did you pay
  - cash or card
  'no':
  - by card?
  'yes':
  - did you pay
  none:
  - how much
  - get a receipt?
- about: me, route
  sentence: I walked. It isn't far.
  answers:
  - how did you get there
  'no':
  - did you drive
  'yes':
  - on foot?
  - is it nearby
  none:
  - which way
  - who with
- about: weather
  sentence: It was dry, but there was a cold wind.
  answers:
  - what was the weather like
  'no':
  - was it raining
  'yes':
  - chilly?
  - windy?
  none:
  - was it dark
  - did you wear a coat
- about: watched television
  sentence: An old western.
  answers:
  - what did you watch
  - what was on
  'yes':
  - a film?
  'no':
  - the news?
  none:
  - any good?
  - which channel
- about: played cards
  sentence: I lost, mostly.
  answers:
  - how did you do
  - any luck?
  'no':
  - did you come out ahead
  'yes':
  - bad night then
  none:
  - what game
  - how much
- about: read a novel
  sentence: A spy story, and I'm only halfway through.
  answers:
  - what's the book
  - how far have you got
  'no':
  - finished it?
  'yes':
  - a thriller?
  none:
  - who wrote it
  - how does it end
- about: the bar, crowd
  sentence: It was fairly quiet.
  answers:
  - how busy was it
  'no':
  - packed?
  - lots of people in?
  'yes':
  - slow night?
  none:
  - who was serving
  - did you hear anything
- about: me, drink
  sentence: Two halves of bitter.
  answers:
  - what did you drink
  - how many
  'yes':
  - beer?
  'no':
  - any spirits
  none:
  - who paid
  - where
- about: had a bath
  sentence: A long one, straight after I got in.
  answers:
  - when did you have it
  'no':
  - a quick dip?
  'yes':
  - as soon as you were home?
  none:
  - what time did you get in
  - why
  - did anyone hear you
- about: walked the dog
  sentence: Twice round the rec, same as always.
  answers:
  - where did you take him
  'yes':
  - your usual route?
  - more than one lap?
  'no':
  - did you go somewhere different
  none:
  - what breed
  - meet anyone
- about: me, carrying
  sentence: Only my bowls bag.
  answers:
  - what did you have with you
  'yes':
  - were you carrying anything
  'no':
  - an umbrella?
  - anything besides the bag
  none:
  - what colour?
  - where is it now
- about: listened to the radio
  sentence: The cricket, until rain stopped it.
  answers:
  - what were you listening to
  - why did it stop
  'yes':
  - sport?
  'no':
  - music?
  none:
  - what was the score
  - was it raining here
- about: woke up
  sentence: At six, without the alarm.
  answers:
  - when did you wake
  'yes':
  - up early?
  'no':
  - did the alarm wake you
  - have a lie in?
  none:
  - when did the burglar alarm go
  - what did you have for breakfast
- about: rang my sister
  sentence: Only for five minutes, about her hip.
  answers:
  - what did you talk about
  - how long for
  'yes':
  - short call?
  'no':
  - did you discuss the club
  none:
  - where does she live
  - when was this
- about: mowed the lawn
  sentence: Front and back. It took an hour.
  answers:
  - how long did it take
  'yes':
  - the whole thing?
  'no':
  - just the front?
  - all afternoon?
  none:
  - whose mower
  - what did you do next
- about: did the crossword
  sentence: I got all but two clues.
  answers:
  - how did you get on
  'no':
  - did you finish it
  'yes':
  - most of it?
  none:
  - which paper
  - which two
  - how long were you at it
- about: me, family
  sentence: I never married.
  answers:
  - what's your marital status
  'no':
  - do you have a wife?
  - divorced?
  'yes':
  - you're a bachelor
  none:
  - why not
  - any brothers or sisters
- about: trophy cabinet, access
  sentence: Only I have the key.
  answers:
  - who can open it
  'no':
  - could anyone else get in?
  - does the president have one
  'yes':
  - do you have a key
  none:
  - where do you keep it
  - what's in it
- about: me, job
  sentence: I was a postman until I retired.
  answers:
  - what did you do for a living
  'no':
  - are you still working
  'yes':
  - you delivered letters?
  - retired?
  none:
  - when did you retire
  - how's the pension
- about: me, home
  sentence: I've a ground-floor flat opposite the green.
  answers:
  - where do you live
  'yes':
  - near the club?
  'no':
  - is it a house
  - upstairs?
  none:
  - who with
  - how long have you been there
- about: me, money
  sentence: The pension covers me, and I owe nobody.
  answers:
  - what do you live on
  'no':
  - any debts
  - behind on anything?
  'yes':
  - do you manage all right
  none:
  - how much is it
  - who owes the club money
- about: Edna Pike, job
  sentence: She's been club treasurer for nine years.
  answers:
  - who keeps the accounts
  - how long has she done it
  'yes':
  - does Edna handle the money
  'no':
  - is she new to it
  none:
  - is she honest
  - who did it before
- about: Stan Orme, relationship
  sentence: We've been doubles partners since 1998, and never a cross word.
  answers:
  - how do you know Stan
  'yes':
  - do you get on
  - you play together?
  'no':
  - ever fallen out
  none:
  - ever won anything
  - who's his wife
- about: silver cup, worth
  sentence: It's only plate, worth eighty pounds at most.
  answers:
  - what would it fetch
  'no':
  - is it solid silver
  - valuable?
  'yes':
  - under a hundred?
  none:
  - who won it last
  - is it insured
- about: locked the pavilion
  sentence: I did both doors at ten, with Stan watching.
  answers:
  - when did you lock up
  - who can confirm it
  'yes':
  - the back door too?
  'no':
  - were you alone
  none:
  - what about the windows
  - who unlocked next day
- about: heard glass break
  sentence: One crash, from the car park side.
  answers:
  - which direction
  - what did you hear
  'no':
  - more than once?
  'yes':
  - did you hear anything
  none:
  - did you go and look
  - whose cars were there
- about: me, health
  sentence: I can't lift my right arm above the shoulder.
  answers:
  - what's wrong with your arm
  'no':
  - could you reach overhead with your right hand
  - fully fit?
  'yes':
  - any physical problems
  none:
  - how did it happen
  - are you right handed
- about: committee meeting
  sentence: They voted me off, five to two.
  answers:
  - what was the result
  'no':
  - are you still on the committee
  - unanimous?
  'yes':
  - did anyone back you
  none:
  - who were the two
  - why
- about: saw a cyclist
  sentence: A girl with no lights, going towards town.
  answers:
  - who did you see
  - which way was she heading
  'yes':
  - on a bike?
  'no':
  - was it a man
  none:
  - do you know her
  - were the pavilion lights on
- about: the break-in, news
  sentence: I read it on the village Facebook page.
  answers:
  - how did you hear
  'yes':
  - online?
  'no':
  - did Edna tell you
  none:
  - who posted it
  - what did you think
  - do you read much
- about: me, car
  sentence: I gave up my licence when my eyes went.
  answers:
  - why don't you drive
  'no':
  - do you drive
  'yes':
  - did you use to
  - trouble with your sight?
  none:
  - who gives you lifts
  - what car was it
- about: 'item: pawn ticket'
  sentence: A pawn ticket for a silver cup was in your blazer.
  answers:
  - we found the pawn slip in your jacket
  - why've you got a ticket for pawning a cup
  - this pledge receipt was in your pocket
  none:
  - the pawnbroker picked out your photo
  - there was glass in your blazer
  - we found the cup in your flat
- about: 'item: doorbell video'
  sentence: A doorbell camera shows you crossing the green at 11.40.
  answers:
  - you're on a neighbour's doorbell cam
  - there's video of you on the green at twenty to twelve
  - a camera caught you out late that night
  none:
  - a dog walker saw you on the green
  - your footprints cross the green
  - your phone moved at 11.40
- about: 'item: blood on the cabinet'
  sentence: Blood on the broken cabinet is yours.
  answers:
  - your blood's on the glass
  - DNA from the cabinet matches you
  - you bled on the trophy case, the lab says so
  none:
  - your prints are on the cabinet
  - the nurse says she stitched your hand
  - there's blood on your towel
- about: 'item: angry letter'
  sentence: You wrote to the committee that the cup was rightfully yours.
  answers:
  - your letter says the cup belongs to you
  - I've read what you sent the committee
  - you claimed the trophy in writing
  none:
  - the minutes say you stormed out
  - Edna heard you say you'd take it
  - you emailed a silver dealer
- about: 'item: Stan''s statement'
  sentence: Stan says you went back for your glasses after locking up.
  answers:
  - Stan told us you went back in
  - your partner says you returned for your specs
  - according to Stan you didn't leave with him, you went back
  none:
  - your glasses were found inside
  - Stan says you owe him money
  - the alarm log shows a second entry
