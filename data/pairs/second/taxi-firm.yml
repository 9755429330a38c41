- about: me, clothes
  sentence: A grey tracksuit and white trainers.
  answers:
  - what did you have on
  - what colour?
  'yes':
  - sportswear?
  'no':
  - boots?
  none:
  - what brand
  - did it have a hood
- about: me, food
  sentence: A kebab, in the cab.
  answers:
  - what did you eat
  - where did you eat it
  'no':
  - at a table?
  'yes':
  - in the car?
  none:
  - where from
  - what time was that
- about: me, sleep
  sentence: I didn't get to bed till five.
  answers:
  - when did you get to bed
  'yes':
  - late night?
  - still up at three?
  'no':
  - early night?
  none:
  - when did you wake
  - what kept you up
- about: me, phone
  sentence: Two calls, both from my brother.
  answers:
  - who rang you
  - how many calls
  'yes':
  - did anyone call
  'no':
  - anyone other than family
  none:
  - what did he want
  - how long for
- about: me, pay
  sentence: With a twenty, and I told him to keep the change.
  answers:
  - what did you pay with
  'yes':
  - cash?
  - did you tip
  'no':
  - by card?
  none:
  - how much was the bill
  - what was his name
- about: me, route
  sentence: Round the ring road, because the bridge was shut.
  answers:
  - which way did you go
  - why the long way
  'no':
  - over the bridge?
  'yes':
  - a detour?
  none:
  - why was it shut
  - much traffic?
- about: weather
  sentence: Sleet, on and off.
  answers:
  - what was it doing outside
  'yes':
  - wintry?
  'no':
  - warm night?
  - constant?
  none:
  - were the roads gritted
  - was your meter on or off
- about: watched the match
  sentence: Nil-nil, and a waste of an evening.
  answers:
  - what was the score
  - good game?
  'no':
  - any goals
  'yes':
  - a draw?
  none:
  - who was playing
  - where did you watch it
- about: played pool
  sentence: One frame, against the dispatcher.
  answers:
  - who did you play
  - how many frames
  'no':
  - several games?
  'yes':
  - with someone from work?
  none:
  - who won
  - who was on the phones
- about: read the paper
  sentence: Only the racing pages.
  answers:
  - which bit did you read
  'no':
  - the front page?
  - cover to cover?
  'yes':
  - the horses?
  none:
  - which paper
  - did you have a bet
- about: the rank, crowd
  sentence: Five cabs and not one customer.
  answers:
  - how was the rank
  - how many taxis
  'no':
  - any punters
  'yes':
  - other drivers there?
  none:
  - which drivers
  - how long did you wait
- about: me, drink
  sentence: Black coffee, about four of them.
  answers:
  - what were you drinking
  - how many
  'no':
  - milk?
  'yes':
  - lots of caffeine then
  none:
  - where did you get them
  - what happened at four
- about: washed the car
  sentence: By hand, inside and out.
  answers:
  - how did you clean it
  'yes':
  - the interior too?
  - did you do the seats and all
  'no':
  - machine wash?
  none:
  - why
  - when
- about: listened to the radio
  sentence: Some phone-in about parking.
  answers:
  - what was on
  - what was it about
  'yes':
  - talk radio?
  'no':
  - music show?
  none:
  - did you ring in
  - where were you parked
- about: went to the gym
  sentence: Weights for forty minutes.
  answers:
  - what did you do there
  - how long
  'no':
  - swim?
  'yes':
  - under an hour?
  none:
  - which gym
  - did you sign in
- about: had a smoke
  sentence: Out the back, on my own.
  answers:
  - where did you smoke
  'no':
  - anyone with you
  - in the office?
  'yes':
  - outside?
  none:
  - what brand
  - how long were you out
- about: played a game on my phone
  sentence: Chess. The computer thrashed me.
  answers:
  - what game
  - who won
  'no':
  - did you win
  - against a person?
  'yes':
  - you lost?
  none:
  - what phone is it
- about: picked up the kids
  sentence: From school at quarter past three.
  answers:
  - when did you collect them
  - from where
  'yes':
  - in the afternoon?
  'no':
  - from their gran's?
  none:
  - how many have you got
  - which school
- about: had a haircut
  sentence: At the Turkish place. Twelve quid.
  answers:
  - where did you get it cut
  - how much
  'no':
  - did you do it yourself
  'yes':
  - less than twenty?
  none:
  - who cut it
  - why that day
- about: got home
  sentence: Just gone four, and the house was dark.
  answers:
  - when did you get in
  'no':
  - any lights on
  - back by two?
  'yes':
  - after three?
  none:
  - where had you been
  - where's the house
- about: me, job
  sentence: I drive nights, six days out of seven.
  answers:
  - what shifts do you do
  'yes':
  - do you get a day off
  - most nights?
  'no':
  - work days?
  none:
  - which is your night off
  - what do you make
- about: me, car
  sentence: I lease a silver Skoda from the firm.
  answers:
  - what do you drive
  - whose car is it
  'no':
  - is it your own
  'yes':
  - light coloured?
  none:
  - what's the reg
  - what's the lease cost
- about: cab, access
  sentence: Yusuf has it in the daytime and I have it after six.
  answers:
  - who else drives it
  - when do you take over
  'yes':
  - is it shared
  'no':
  - are you the only driver
  none:
  - where do you swap
  - do you trust him
- about: me, family
  sentence: I'm divorced, and I get the girls at weekends.
  answers:
  - when do you see your children
  'yes':
  - were you ever married
  - daughters?
  'no':
  - got a wife?
  none:
  - why did you divorce
  - how old are they
- about: Maureen Daly, job
  sentence: She's the night dispatcher and never leaves her desk.
  answers:
  - who hands out the jobs at night
  'yes':
  - does she work nights
  'no':
  - does she drive
  - does she pop out much
  none:
  - what's on her desk
  - who does days
- about: the boss, relationship
  sentence: He's my uncle, but you wouldn't know it from how he treats me.
  answers:
  - how are you connected to him
  'yes':
  - related?
  'no':
  - does he favour you
  - your father?
  none:
  - how does he treat Yusuf
  - who'd want to hurt him
- about: last fare
  sentence: A nurse, from the hospital to Elm Road.
  answers:
  - who was your last passenger
  - where did you drop her
  'yes':
  - a hospital pickup?
  'no':
  - an airport run?
  none:
  - what did she pay
  - what number Elm Road
- about: dented wing
  sentence: I clipped a bollard on Sunday.
  answers:
  - how did you get the dent
  - when did that happen
  'no':
  - did you hit another car
  'yes':
  - were you driving
  none:
  - which bollard
  - did you report it
- about: dashcam
  sentence: The card was full, so it recorded nothing.
  answers:
  - why's there no footage
  'no':
  - did it film anything
  - can I watch that night
  'yes':
  - do you have a dashcam
  none:
  - who fitted it
  - did she pay by card
- about: me, record
  sentence: Three points for a red light, otherwise clean.
  answers:
  - what's on your licence
  'yes':
  - any points
  'no':
  - ever been banned
  - drink driving?
  none:
  - where was the light
  - is the cab clean
- about: found the boss
  sentence: He was face down by the diesel pump, still breathing.
  answers:
  - where was he
  - what state was he in
  'yes':
  - alive?
  'no':
  - on his back?
  none:
  - who hit him
  - did you call anyone
- about: me, money
  sentence: I borrowed three thousand off him and I've paid back half.
  answers:
  - how much do you still owe
  'yes':
  - did he lend you money
  - have you paid any
  'no':
  - all repaid?
  none:
  - what was it for
  - who else borrowed
- about: wheel brace, fate
  sentence: It's been missing from my boot for a month.
  answers:
  - where's your wheel brace
  - how long has it been gone
  'no':
  - is it in the car
  'yes':
  - lost it?
  none:
  - who took it
  - what else is in the boot
- about: me, health
  sentence: I'm diabetic, so I have to stop and eat.
  answers:
  - why do you take breaks
  'yes':
  - any medical conditions
  'no':
  - can you go all shift without food
  none:
  - do you inject
  - where did you stop
  - does the boss know
- about: saw someone running
  sentence: I couldn't tell if it was a man or a woman.
  answers:
  - man or woman?
  'no':
  - could you identify them
  - get a good look?
  'yes':
  - but you saw somebody
  none:
  - which way did they run
  - did you chase them
- about: 'item: tracker'
  sentence: The cab's tracker puts it in the depot at 2.20.
  answers:
  - GPS has your taxi at the depot at twenty past two
  - the tracking data says you were back at base
  - your car's locator shows the yard at 2.20
  none:
  - Maureen saw your cab at 2.20
  - the depot camera shows you
  - your phone pinged near the depot
- about: 'item: wheel brace'
  sentence: A wheel brace with your prints was found in the drain.
  answers:
  - we fished your wheel brace out of the drain
  - your fingerprints are on the weapon
  - the tyre iron's turned up with your prints
  none:
  - your prints are on the cash tin
  - his wallet was in the drain
  - a mechanic saw you with the brace
- about: 'item: job sheet'
  sentence: The job sheet shows no fare for you between two and three.
  answers:
  - the bookings log has you idle from two to three
  - there's no job recorded for that hour
  - dispatch records show a gap
  none:
  - the nurse says she never took a cab
  - your timesheet was forged
  - the hospital camera shows no taxi
- about: 'item: blood on the trainer'
  sentence: Your uncle's blood is on your left trainer.
  answers:
  - his blood's on your shoe
  - the lab matched the stain on your trainer to him
  - why is there blood on your footwear
  none:
  - there's blood on your steering wheel
  - your trainer print is by the pump
  - your skin was under his nails
- about: 'item: dismissal letter'
  sentence: A letter sacking you was on his desk, dated that day.
  answers:
  - he'd written to fire you
  - we found your notice on his desk
  - this letter says you were getting the sack
  none:
  - his will cuts you out
  - Yusuf says you were about to be fired
  - there's an IOU from you in his desk
