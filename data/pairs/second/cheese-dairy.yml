- about: me, clothes
  sentence: Wellies and an old wax jacket.
  answers:
  - what were you wearing
  - what was on your feet
  'yes':
  - boots?
  'no':
  - dressed up?
  none:
  - what size
  - a hat?
- about: me, food
  sentence: Lamb stew, with the family.
  answers:
  - what was dinner
  - who did you eat with
  'no':
  - on your own?
  'yes':
  - meat?
  none:
  - who cooked
  - any pudding
- about: me, sleep
  sentence: I'm in bed by nine, because of the milking.
  answers:
  - when do you go to bed
  - why so early
  'no':
  - night owl?
  'yes':
  - in bed before ten?
  none:
  - how many cows
  - does your husband snore
- about: me, phone
  sentence: I haven't got a mobile, only the house phone.
  answers:
  - how do people reach you
  'no':
  - did you text him
  - did you have a mobile on you
  'yes':
  - got a landline?
  none:
  - what's the number
  - who rang
- about: me, pay
  sentence: It went on the farm account.
  answers:
  - how was it paid for
  'no':
  - did you hand over cash
  - out of your own pocket?
  'yes':
  - on credit?
  none:
  - how much is owing
  - who does the farm accounts
- about: me, route
  sentence: I took the quad across the top field.
  answers:
  - how did you get over there
  - which way
  'no':
  - on foot?
  - by the lane?
  'yes':
  - cross country?
  none:
  - whose field is it
- about: weather
  sentence: A hard frost and a full moon.
  answers:
  - what sort of night was it
  'yes':
  - freezing?
  - any moonlight
  'no':
  - mild?
  none:
  - did you slip
  - what about the next day
- about: watched television
  sentence: The ten o'clock news, then I switched off.
  answers:
  - what did you watch
  'no':
  - anything after it
  - a drama?
  'yes':
  - catch the news?
  none:
  - what was the top story
  - who switched off the chiller
- about: played dominoes
  sentence: With my father-in-law, for matchsticks.
  answers:
  - who with
  - what were the stakes
  'no':
  - for money?
  'yes':
  - with a relative?
  none:
  - who won
  - how many games
- about: read in bed
  sentence: Two pages and I was gone.
  answers:
  - how much did you read
  'yes':
  - did you nod off
  'no':
  - read for long?
  - finish the book?
  none:
  - what book
  - where had you gone
- about: the market, crowd
  sentence: Busy till noon, then dead.
  answers:
  - how was trade
  - when did it go quiet
  'yes':
  - busy morning?
  'no':
  - much doing in the afternoon
  none:
  - what did you take
  - who's dead
- about: me, drink
  sentence: Cocoa.
  answers:
  - what did you drink
  'yes':
  - something hot?
  'no':
  - booze?
  - coffee?
  none:
  - how many cups
  - who made it
- about: baked
  sentence: Two loaves and a tray of flapjack.
  answers:
  - what did you make
  - how many loaves
  'yes':
  - bread?
  'no':
  - a birthday cake?
  none:
  - who for
  - how long were they in
- about: washed up
  sentence: I washed and Huw dried.
  answers:
  - who helped
  - who did the drying
  'no':
  - by yourself?
  'yes':
  - was Huw with you
  none:
  - what time
  - what did you talk about
- about: shut the hens in
  sentence: At dusk, same as every night.
  answers:
  - when did you do the hens
  'yes':
  - do you always
  'no':
  - was it after midnight
  - was that unusual
  none:
  - how many have you got
  - see anything?
- about: went to choir
  sentence: We did carols, though it's only October.
  answers:
  - what did you sing
  'yes':
  - christmas music?
  'no':
  - opera?
  none:
  - who else was there
  - where do you rehearse
  - when did it finish
- about: had a shower
  sentence: A quick one. The water was cold.
  answers:
  - how was the shower
  'no':
  - a long one?
  - hot water?
  'yes':
  - in and out?
  none:
  - when
  - why did you need one
- about: wrote a letter
  sentence: To my aunt in Perth. I haven't posted it.
  answers:
  - who to
  - where does she live
  'no':
  - has it gone yet
  'yes':
  - family?
  none:
  - what did it say
  - can I see it
- about: had lunch
  sentence: Soup at the mart cafe, about one.
  answers:
  - where did you have lunch
  - when
  'no':
  - at home?
  'yes':
  - did you eat out
  none:
  - what flavour
  - how did you pay
- about: me, carrying
  sentence: Nothing. I had my hands in my pockets.
  answers:
  - what were you holding
  'no':
  - a bag?
  - did you have a bucket
  'yes':
  - empty handed?
  none:
  - was it cold
  - what was he carrying
- about: me, job
  sentence: I'm head cheesemaker, with two lads under me.
  answers:
  - what's your position
  - how many staff do you have
  'yes':
  - are you in charge of anyone
  'no':
  - are you an apprentice
  none:
  - what are their names
  - who's above you
- about: me, family
  sentence: Huw and I have been married twenty years, with no children.
  answers:
  - how long have you been married
  - who's your husband
  'no':
  - got a daughter?
  'yes':
  - are you married
  none:
  - where did you meet
  - what does he do
- about: cheese store, access
  sentence: It's a keypad, and all five of us use the same number.
  answers:
  - how do you get into the store
  - how many know the code
  'no':
  - does each person have their own code
  'yes':
  - could the others get in
  none:
  - what's the number
  - who went in last
- about: stolen cheeses
  sentence: Forty wheels went, at twenty-five kilos each.
  answers:
  - how much was taken
  - what do they weigh
  'yes':
  - heavy?
  'no':
  - could you carry it all off in a rucksack
  none:
  - what are they worth
  - where did they go
- about: me, ability
  sentence: I've held a lorry licence since I was twenty-one.
  answers:
  - what are you licensed to drive
  'yes':
  - could you handle a truck
  - passed your HGV?
  'no':
  - only cars?
  none:
  - do you own a lorry
  - any points on it
- about: Owen Pryce, job
  sentence: He collects the milk, every other morning.
  answers:
  - what does Owen do
  - how often does he come
  'no':
  - daily?
  'yes':
  - is he a regular visitor
  none:
  - what time
  - did he come on Tuesday
- about: Mrs Vaughan, opinion
  sentence: She's mean with wages but she's never lied to me.
  answers:
  - what's she like
  'no':
  - generous?
  - does she pay well
  'yes':
  - is she straight with you
  none:
  - what do you earn
  - have you lied to her
- about: heard a lorry
  sentence: It was reversing in the yard at about three.
  answers:
  - when did you hear it
  - what was it doing
  'yes':
  - in the yard?
  'no':
  - just passing on the road?
  none:
  - who was driving
  - why didn't you look
- about: the recipe
  sentence: It's in my head and has never been written down.
  answers:
  - where's the recipe kept
  'no':
  - is there a copy
  - could someone photograph it
  'yes':
  - know it by heart?
  none:
  - what's in it
  - who invented it
- about: me, health
  sentence: I slipped a disc in June and I'm not to lift anything.
  answers:
  - what's wrong with your back
  - when did you hurt it
  'no':
  - are you allowed to shift heavy things
  'yes':
  - any injuries
  none:
  - who does the lifting now
  - are you on painkillers
- about: asked for a rise
  sentence: She turned me down flat.
  answers:
  - what did she say
  'no':
  - did you get it
  - did she offer a compromise
  'yes':
  - she refused?
  none:
  - how much did you want
  - when did you ask
- about: sheepdog
  sentence: He was at the vet's overnight.
  answers:
  - where was the dog
  - why didn't he bark
  'no':
  - was he in the yard
  'yes':
  - was he away that night
  none:
  - what's wrong with him
  - who knew that
- about: found the store empty
  sentence: I did, at five, when I went to turn the cheeses.
  answers:
  - who discovered it
  - why were you in there
  'yes':
  - was it you who found it
  'no':
  - was it in the afternoon
  none:
  - who did you tell
  - why do you turn them
- about: me, home
  sentence: The cottage comes with the job.
  answers:
  - how did you get the cottage
  'no':
  - do you own it
  'yes':
  - tied house?
  - would you lose it if you were sacked
  none:
  - how many bedrooms
  - can you see the yard from it
- about: me, record
  sentence: One speeding fine, and that's my life of crime.
  answers:
  - what's your record
  'yes':
  - any motoring offences
  'no':
  - ever done for theft
  - been in jail?
  none:
  - how fast were you going
  - who did this crime
- about: 'item: hire agreement'
  sentence: A refrigerated lorry was hired in your name on Monday.
  answers:
  - you rented a chiller truck, it's on the form
  - the hire firm has your name for Monday
  - here's the lorry rental paperwork
  none:
  - a speed camera caught you in a lorry
  - your prints were in the cab
  - you booked a ferry on Monday
- about: 'item: keypad log'
  sentence: The store keypad was used at 2.51 in the morning.
  answers:
  - the code was entered at nine minutes to three
  - the keypad record shows a night-time entry
  - somebody punched in at 2.51, it's logged
  none:
  - the yard light came on at 2.51
  - your DNA's on the keypad
  - the thermometer log shows a spike
- about: 'item: wholesaler''s email'
  sentence: You emailed a wholesaler offering forty wheels.
  answers:
  - you offered forty cheeses to a trader by email
  - I've got your message to the wholesaler
  - this email has you selling the exact number stolen
  none:
  - the wholesaler paid you 8,000
  - we found forty wheels in a barn
  - you emailed your resignation
- about: 'item: Huw''s statement'
  sentence: Huw says your side of the bed was empty at three.
  answers:
  - your husband says you weren't in bed
  - Huw woke at three and you'd gone
  - your own husband told us you were up in the night
  none:
  - Owen saw you in the yard at three
  - Huw says you hate Mrs Vaughan
  - your fitness watch shows you walking
- about: 'item: vet''s booking'
  sentence: The vet's diary shows you booked the dog in for that night.
  answers:
  - it was you who booked the dog in, the vet has it down
  - the surgery's records show you arranged the overnight stay
  - your name's on the dog's appointment
  none:
  - the dog's blood had sedative in it
  - your diary has that night circled
  - Mrs Vaughan says you fed the dog
