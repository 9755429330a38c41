- about: me, clothes
  sentence: My demob suit and a trilby.
  answers:
  - what had you on
  - what sort of hat
  'yes':
  - wearing a hat?
  'no':
  - bareheaded?
  none:
  - what colour was it
  - when were you demobbed
- about: me, food
  sentence: Cockles, and bread and butter.
  answers:
  - what did you have for supper
  'yes':
  - shellfish?
  - any bread
  'no':
  - a chop?
  none:
  - which stall
  - what did they cost
- about: me, sleep
  sentence: I was in bed when the church struck ten.
  answers:
  - when did you retire
  'yes':
  - abed by half past ten?
  - could you hear the clock
  'no':
  - were you out at ten
  none:
  - which church
  - who was struck
- about: me, phone
  sentence: I used the box on the promenade.
  answers:
  - where did you telephone from
  'yes':
  - a public phone?
  - did you make a call
  'no':
  - from your lodgings?
  none:
  - whom did you ring
  - for how long
- about: me, pay
  sentence: Half a crown, and I had sixpence back.
  answers:
  - what did you hand over
  - how much change
  'yes':
  - get any change?
  'no':
  - on the slate?
  none:
  - who served you
  - what was it for
- about: me, route
  sentence: I rode on top of the tram.
  answers:
  - how did you travel
  - where did you sit
  'yes':
  - upstairs?
  'no':
  - did you walk
  none:
  - which stop
  - did the conductor know you
- about: weather
  sentence: A sea mist, and not a breath of wind.
  answers:
  - what sort of evening was it
  'yes':
  - misty?
  'no':
  - blowing hard?
  - good visibility?
  none:
  - was the tide in
  - was it cold
- about: listened to the wireless
  sentence: The Goons. I laughed till I coughed.
  answers:
  - what was on
  - any good?
  'yes':
  - a comedy?
  'no':
  - the news?
  none:
  - what time's it on
  - who else was listening
- about: played cards
  sentence: Whist, and I never held a trump all night.
  answers:
  - what game
  - how were your cards
  'no':
  - good hands?
  'yes':
  - unlucky?
  none:
  - who partnered you
  - where
- about: read a novel
  sentence: A cowboy book from Boots' library.
  answers:
  - what were you reading
  - where's it from
  'yes':
  - borrowed?
  'no':
  - a detective story?
  none:
  - what's the title
  - when's it due back
- about: the pier, crowd
  sentence: Thick with trippers until the last train.
  answers:
  - how crowded was it
  - when did it thin out
  'yes':
  - plenty of visitors?
  'no':
  - deserted all evening?
  none:
  - when's the last train
  - know any of them
- about: me, drink
  sentence: A bottle of stout, and I made it last.
  answers:
  - what did you drink
  'no':
  - more than one?
  - gin?
  'yes':
  - slowly?
  none:
  - which pub
  - when was last orders
- about: went to the pictures
  sentence: A war film, in the one-and-nines.
  answers:
  - what did you see
  - which seats
  'no':
  - a musical?
  'yes':
  - about the war?
  none:
  - who starred
  - did you keep the stub
- about: went dancing
  sentence: Two waltzes, with the same girl.
  answers:
  - how many dances
  'no':
  - different partners?
  - the jive?
  'yes':
  - did you dance
  none:
  - her name?
  - did you see her home
- about: walked
  sentence: To the end of the sands and back, barefoot.
  answers:
  - where did you walk
  'yes':
  - on the beach?
  - did you return
  'no':
  - shoes on?
  none:
  - where were your shoes
  - how long were you
- about: smoked
  sentence: My pipe, in the shelter.
  answers:
  - what do you smoke
  - where were you
  'no':
  - cigarettes?
  'yes':
  - under cover?
  none:
  - what tobacco
  - who else was there
- about: had a wash
  sentence: At the basin in my room. Baths are extra.
  answers:
  - where did you wash
  - why no bath
  'no':
  - a bath?
  'yes':
  - in your own room?
  none:
  - how much extra
  - what were you washing off
- about: did the pools
  sentence: Eight draws, same numbers every week.
  answers:
  - how do you pick them
  'yes':
  - a regular thing?
  'no':
  - do you vary them
  none:
  - ever won?
  - what's the stake
  - did you post it
- about: had breakfast
  sentence: A kipper, at eight sharp.
  answers:
  - what was breakfast
  - when
  'yes':
  - fish?
  'no':
  - were you late down
  none:
  - who was at table
  - was the landlady cross
- about: me, carrying
  sentence: A mackintosh over my arm.
  answers:
  - what were you carrying
  'yes':
  - had you a raincoat
  'no':
  - were you wearing it
  - a suitcase?
  none:
  - anything in the pockets
  - was it raining
- about: me, job
  sentence: I work the Punch and Judy from Whitsun to September.
  answers:
  - what's your line
  - when's your season
  'yes':
  - a puppeteer?
  'no':
  - all year round?
  none:
  - what do you do in winter
  - who's Judy
- about: me, home
  sentence: I lodge at Mrs Tibbs's, second floor back.
  answers:
  - where are you staying
  - who's your landlady
  'no':
  - a front room?
  'yes':
  - in digs?
  none:
  - what does she charge
  - who else lodges there
- about: me, family
  sentence: My wife was killed in the Blitz and I've not looked at anyone since.
  answers:
  - what became of your wife
  'yes':
  - a widower?
  'no':
  - remarried?
  - courting?
  none:
  - what was her name
  - any children
- about: war service
  sentence: I was a cook in the navy, and never fired a shot.
  answers:
  - what did you do in the war
  'yes':
  - did you serve
  'no':
  - army?
  - did you shoot anyone
  none:
  - which ship
  - who fired the shot
- about: pier gates, access
  sentence: They're chained at eleven, and the piermaster takes the key home.
  answers:
  - when do the gates shut
  - who holds the key
  'no':
  - open at midnight?
  - is the key left on the pier
  none:
  - where's his home
  - can they be climbed
- about: Madame Zara, name
  sentence: She's really Doris Platt, from Oldham.
  answers:
  - what's her real name
  - where's she from
  'no':
  - is she foreign
  'yes':
  - a stage name?
  none:
  - how old is she
  - who else knows
- about: Madame Zara, relationship
  sentence: Her booth's next to mine and we share a kettle.
  answers:
  - how do you know her
  'yes':
  - neighbours on the pier?
  - on friendly terms?
  'no':
  - strangers?
  none:
  - whose kettle is it
  - did she tell your fortune
- about: me, ability
  sentence: I can do any voice after hearing it once.
  answers:
  - what's your talent
  'yes':
  - can you mimic people
  - could you pass for a woman on the telephone
  'no':
  - do you need long to learn one
  none:
  - whose voice did you hear
  - who taught you
- about: me, money
  sentence: It's been a wet summer and I've cleared nine pounds.
  answers:
  - what have you made this season
  - why are takings down
  'no':
  - a good year?
  'yes':
  - short of money?
  none:
  - what did you make last year
  - was it wet on Friday
- about: heard a splash
  sentence: Near the landing stage, after the band had finished.
  answers:
  - where was the splash
  - when
  'no':
  - was the band still playing
  'yes':
  - something went in the water?
  none:
  - what did the band play
  - did you look
- about: the piermaster, habit
  sentence: He drinks from noon and is no use by dusk.
  answers:
  - what's his weakness
  'yes':
  - is he a drinker
  'no':
  - reliable at night?
  - teetotal?
  none:
  - where does he drink
  - do you
- about: me, record
  sentence: I did a month for desertion, under another name.
  answers:
  - what were you locked up for
  'yes':
  - ever used an alias
  - been in prison?
  'no':
  - was it for violence
  none:
  - what name
  - why did you desert
- about: cash box, fate
  sentence: I saw her lock it in the trunk under her table.
  answers:
  - where did she keep the cash box
  'yes':
  - was it locked away
  - you knew where it was
  'no':
  - did she take it with her
  none:
  - how much was in it
  - who has the trunk key
- about: me, health
  sentence: I've a tin leg, so ladders are beyond me.
  answers:
  - why the limp
  'no':
  - could you climb down the ladder
  - able-bodied?
  'yes':
  - lost a leg?
  none:
  - which leg
  - where's the ladder
- about: packed up the booth
  sentence: At seven, with a boy helping.
  answers:
  - when did you pack up
  - who helped
  'no':
  - single-handed?
  'yes':
  - done before nine?
  none:
  - what did you pay him
  - where did you go then
- about: 'item: swazzle'
  sentence: Your swazzle was found on the floor of her booth.
  answers:
  - your Punch whistle was in her booth
  - we picked up your swazzle by her table
  - how did your voice reed get on her floor
  none:
  - your pipe ash was in her booth
  - her earring was in your booth
  - someone heard Punch's voice that night
- about: 'item: blackmail note'
  sentence: A note in her hand demands five pounds a week from you.
  answers:
  - she wrote demanding a fiver a week
  - this note shows she was blackmailing you
  - we have her letter asking you for money
  none:
  - your savings book shows weekly withdrawals
  - her sister says she feared you
  - the navy has sent your file
- about: 'item: wet trousers'
  sentence: Your trousers were found soaked with sea water.
  answers:
  - your trousers were wringing with salt water
  - why were your trouser legs wet from the sea
  - we found your soaked trousers
  none:
  - your hat washed up on the beach
  - there's sand in your bed
  - there's blood on your mackintosh
- about: 'item: landlady''s statement'
  sentence: Mrs Tibbs heard you come in at ten to one.
  answers:
  - your landlady says you came in near one
  - Mrs Tibbs heard you on the stairs at 12.50
  - the woman you lodge with has you home long after midnight
  none:
  - a constable saw you at ten to one
  - Mrs Tibbs says you paid your arrears
  - the tram conductor doesn't recall you
- about: 'item: exchange record'
  sentence: The exchange logged a call to her from the promenade box at nine.
  answers:
  - the operator's log shows a call from that box to her
  - she was rung from the promenade at nine, it's recorded
  - the telephone exchange has the call down
  none:
  - your prints are in the call box
  - a telegram was sent to her at nine
  - her diary says meet at nine
