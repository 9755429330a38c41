- about: me, job
  sentence: I'm the purser on the night boat, so the cash and the cabins are my business.
  answers:
  - what do you do on board
  - What are you responsible for?
  'yes':
  - do you handle money
  'no':
  - you work in the engine room?
  none:
  - how many cabins are there
  - is business good?
- about: me, home
  sentence: I rent a room over the chandler's, by myself.
  answers:
  - where do you live
  'yes':
  - You live alone?
  'no':
  - do you own the place
  - any flatmates?
  none:
  - what's the rent
  - who runs the chandler's?
- about: me, family
  sentence: My wife left three years ago and took our boy to Canada.
  answers:
  - where's your son now
  'yes':
  - do you have children
  - Is your family abroad?
  'no':
  - are you and your wife still together
  none:
  - why did she leave
  - how old is he?
- about: me, money
  sentence: I owe a bookmaker six thousand pounds.
  answers:
  - how much are you in for
  - who do you owe
  'yes':
  - any debts?
  'no':
  - so your finances are healthy
  none:
  - when's it due
  - Does anyone owe you?
- about: me, record
  sentence: I've never had so much as a parking ticket.
  answers:
  - what's on your record
  'no':
  - ever been arrested?
  - done time?
  'yes':
  - clean sheet then
  none:
  - where do you park
  - Did you check the tickets?
- about: me, health
  sentence: I take tablets for my blood pressure, nothing else.
  answers:
  - what medication are you on
  'yes':
  - do you take anything
  'no':
  - sleeping pills?
  none:
  - who's your doctor
  - Were you under pressure at work?
  - when did you last take one
- about: safe, access
  sentence: Only the captain and I know the combination.
  answers:
  - who can open the safe
  'yes':
  - could the captain get into it
  'no':
  - does Morag know the code
  - is it common knowledge among the crew?
  none:
  - what is the combination
  - when was it last changed
- about: office key
  sentence: It stays on a chain on my belt, even off duty.
  answers:
  - where do you keep your key
  'yes':
  - do you always have it on you
  'no':
  - ever leave it lying about?
  none:
  - is there a spare
  - When were you off duty?
  - who cut it
- about: counted the takings
  sentence: I counted it twice and it came to 18,400.
  answers:
  - how much was in there
  - What was the total?
  'yes':
  - did you double check it
  'no':
  - less than ten thousand?
  none:
  - how long did that take
  - did anyone watch you count
- about: locked the safe
  sentence: I locked it at five to eleven and tried the handle.
  answers:
  - when did you lock up the money
  'yes':
  - are you sure it was shut properly
  - before midnight?
  'no':
  - could you have left it open
  none:
  - when was it next opened
  - whose prints are on the handle
- about: ate supper
  sentence: I had fish pie in the crew mess with the bosun.
  answers:
  - who did you eat with
  - what was for supper
  'yes':
  - was anyone with you
  'no':
  - did you eat in your cabin
  none:
  - what did you two talk about
  - where did the bosun go after
- about: weather
  sentence: It was blowing a gale from the moment we cleared the harbour.
  answers:
  - what was the crossing like
  'yes':
  - rough night?
  'no':
  - was the sea calm
  none:
  - what time did you clear the harbour
  - were you sick
  - which harbour
- about: passengers, crowd
  sentence: We were half empty, mostly lorry drivers.
  answers:
  - how busy was the boat
  - what sort of passengers did you have
  'no':
  - full ship?
  'yes':
  - any truckers aboard
  none:
  - what were the lorries carrying
  - was the safe empty
- about: went to the car deck
  sentence: I went down at about one to look at a leaking van.
  answers:
  - why were you on the car deck
  - when did you go below
  'yes':
  - you were up after midnight?
  'no':
  - so you stayed in your cabin all night
  none:
  - whose van
  - when did you come back up
- about: saw a man
  sentence: He was tall, in a yellow jacket, and he had his back to me.
  answers:
  - describe him
  - what was he wearing
  'no':
  - did you see his face
  - short bloke?
  'yes':
  - bright clothing?
  none:
  - where did he go
- about: heard a bang
  sentence: It sounded like a steel door slamming, one deck below.
  answers:
  - what did you hear
  - where did the noise come from
  'yes':
  - was it something metal
  'no':
  - was it above you
  none:
  - who slammed it
  - what time was this
- about: Morag Innes, job
  sentence: She's my assistant, and she only started in June.
  answers:
  - who is Morag
  'yes':
  - is she new
  - does she work for you
  'no':
  - has she been there years
  none:
  - where did she work before
  - when did you start
- about: Morag Innes, opinion
  sentence: She's honest to a fault, but she can't add up.
  answers:
  - what do you think of her
  'yes':
  - do you trust her
  'no':
  - is she good with figures
  - would she steal?
  none:
  - what does she think of you
  - whose fault was it
- about: Dan Petrie, relationship
  sentence: We were at school together and he's still my best friend.
  answers:
  - how do you know Petrie
  'yes':
  - are you close
  - known him long?
  'no':
  - he's just another passenger to you?
  none:
  - which school
  - when did you last see him
- about: Captain Rourke, whereabouts
  sentence: She was on the bridge from sailing until we docked.
  answers:
  - where was the captain
  - how long was she up there
  'no':
  - did she come down to the office
  'yes':
  - was she on the bridge at one
  none:
  - when did you dock
  - who was with her
- about: quarrelled with the steward
  sentence: We had words about him pocketing tips.
  answers:
  - what was the row about
  - who did you argue with
  'yes':
  - did you fall out with anyone
  'no':
  - was it over a woman
  none:
  - how much did he pocket
  - who overheard
- about: me, phone
  sentence: There's no signal at sea, so I left it in my locker.
  answers:
  - where was your phone
  - why didn't you have your mobile
  'no':
  - did you have it on you
  - can you get reception out there
  none:
  - what's your number
  - what else is in the locker
- about: me, sleep
  sentence: I got about three hours, and the docking call woke me.
  answers:
  - how much sleep did you get
  - what woke you
  'yes':
  - did you sleep at all
  'no':
  - full night's rest?
  none:
  - who made the call
  - which cabin is yours
- about: me, drink
  sentence: I don't touch alcohol when we're at sea.
  answers:
  - what's your rule on drinking
  'no':
  - had you been drinking on the crossing
  - not even one whisky? you had one surely
  'yes':
  - were you sober
  none:
  - what do you drink ashore
  - who was in the bar
- about: the theft, news
  sentence: Morag rang my cabin at six, in tears.
  answers:
  - how did you find out
  - who told you
  'yes':
  - was she upset
  'no':
  - did you discover it yourself
  none:
  - who did you ring
  - who called the police
- about: holdall, fate
  sentence: I dropped it at the launderette on Quay Street.
  answers:
  - where's the bag now
  - what did you do with the holdall
  'no':
  - have you still got it
  'yes':
  - you took it ashore?
  none:
  - what colour is it
  - where did you buy it
- about: office camera
  sentence: It's been broken since Easter, and the whole crew knows.
  answers:
  - who knew the camera was out
  - how long has it been broken
  'no':
  - is there footage from Friday
  'yes':
  - did you know it wasn't working
  none:
  - who broke it
  - how big is the crew
- about: cabin, distance
  sentence: It's ten steps from the office, on the same corridor.
  answers:
  - how far is your cabin from the office
  'yes':
  - is it close by
  - same deck?
  'no':
  - do you need to take the stairs
  none:
  - do you share it
  - who was in the corridor
- about: me, car
  sentence: I sold my car in the spring and haven't replaced it.
  answers:
  - what happened to your car
  'no':
  - do you have a car
  - was your car on board Friday
  'yes':
  - did you use to own one
  none:
  - who bought it
  - how much did you get
- about: went ashore
  sentence: I was last off, at about half past seven.
  answers:
  - when did you leave the ship
  'yes':
  - did the others get off before you
  'no':
  - was anyone still aboard after you left
  none:
  - where did you go
  - were you searched
  - when did you last go aboard
- about: the theft, culprit
  sentence: I'd look at the steward, since he's always hanging round my door.
  answers:
  - who do you think did it
  - why the steward
  'yes':
  - do you suspect anyone
  'no':
  - you think it was a passenger?
  none:
  - where was he that night
  - was the door forced
- about: banking, habit
  sentence: A security van meets us every Saturday and takes the week's cash.
  answers:
  - how does the money get to the bank
  - when is it collected
  'yes':
  - is it the same day each week
  'no':
  - do you bank it yourself
  none:
  - who drives the van
  - was it late this week
- about: me, ability
  sentence: I couldn't pick a lock to save my life.
  answers:
  - how are you with locks
  'no':
  - can you pick a lock
  - could you get in without a key
  'yes':
  - so you'd need the key
  none:
  - who could
  - was the lock picked
- about: me, clothes
  sentence: I was in uniform all night, apart from the cap.
  answers:
  - what were you wearing
  'yes':
  - were you dressed for work
  'no':
  - did you change
  - had your hat on?
  none:
  - where's the cap now
  - who washes your uniform
- about: redundancy
  sentence: They're scrapping my post in January, after 22 years.
  answers:
  - how long have you been with the company
  - when do you finish
  'yes':
  - are you losing your job
  'no':
  - is your position secure
  none:
  - what's the payoff
  - who else is going
- about: 'item: door log'
  sentence: The door log shows your crew card opening the car deck at 1.12.
  answers:
  - your card was swiped at the car deck just after one
  - the access records put you down with the vehicles
  - why does the door system have you there at 1.12
  none:
  - CCTV shows you on the car deck
  - a driver saw you down there at one
  - your prints are on the car deck door
- about: 'item: betting statement'
  sentence: A bookmaker's statement shows you paid off 6,000 on Monday.
  answers:
  - you cleared your gambling debt on Monday, I've got the paperwork
  - the bookie's records show six grand from you
  - look at this betting account
  none:
  - your bank says you're overdrawn
  - we found 6,000 in your flat
  - your wife told us you gamble
- about: 'item: deckhand''s statement'
  sentence: A deckhand saw you pass a holdall into a lorry cab.
  answers:
  - one of the crew watched you hand a bag to a driver
  - we have a witness to the holdall handover
  - you were seen lifting a bag up into a truck
  none:
  - we found the holdall in the lorry
  - the driver has confessed
  - a cleaner saw you leave the office
- about: 'item: cash sheet'
  sentence: Friday's cash sheet has been altered in your handwriting.
  answers:
  - you changed the figures on the sheet, that's your writing
  - the takings record was doctored by you
  - explain the corrections on Friday's tally
  none:
  - the till roll doesn't match
  - we have a note you wrote to Petrie
  - Morag says you miscounted
- about: 'item: note bands'
  sentence: Paper bands from the ship's banknotes were in your cabin bin.
  answers:
  - we found the money wrappers in your bin
  - why were cash bands in your cabin
  - your wastebasket had the straps off the notes
  none:
  - we found banknotes under your mattress
  - there was a copied key in your cabin
  - the serial numbers have been traced to you
