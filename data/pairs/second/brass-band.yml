- about: me, clothes
  sentence: My band jacket, the maroon one, and a bow tie.
  answers:
  - what were you wearing
  - what colour's the jacket
  'yes':
  - in uniform?
  'no':
  - open collar?
  none:
  - where is it now
  - who supplies them
- about: me, food
  sentence: A pork pie on the coach.
  answers:
  - what did you have to eat
  - where
  'no':
  - a restaurant?
  'yes':
  - while travelling?
  none:
  - who sat next to you
  - where did you buy it
- about: me, sleep
  sentence: About midnight, and I was off at once.
  answers:
  - when did you go to sleep
  'no':
  - lie awake?
  - in bed at ten?
  'yes':
  - asleep by one?
  none:
  - when were you up
  - off where
- about: me, phone
  sentence: I lent it to Denise to ring her babysitter.
  answers:
  - who had your phone
  - why did she need it
  'yes':
  - did anyone else use it
  'no':
  - was it with you the whole time
  none:
  - when did you get it back
  - who's the babysitter
- about: me, pay
  sentence: By cheque. I'm old-fashioned.
  answers:
  - how did you settle up
  'no':
  - cash?
  - bank transfer?
  'yes':
  - you wrote a cheque
  none:
  - for how much
  - how old are you
- about: me, route
  sentence: I drove, and parked behind the Co-op.
  answers:
  - where did you park
  - how did you come
  'yes':
  - by car?
  'no':
  - did you walk there
  none:
  - what car
  - was the Co-op open
- about: weather
  sentence: Snow, but it didn't settle.
  answers:
  - what was the weather doing
  'yes':
  - was it snowing
  - cold?
  'no':
  - any lying on the ground
  none:
  - when did it start
  - did you settle the bill
- about: watched television
  sentence: A quiz. I got most of them right.
  answers:
  - what did you watch
  - how did you do
  'yes':
  - a game show?
  'no':
  - a soap?
  none:
  - who won
  - name one question
- about: played cards
  sentence: Cribbage, at ten pence a point.
  answers:
  - what game
  - what stakes
  'yes':
  - for money?
  'no':
  - poker?
  none:
  - did you win
  - who dealt
- about: read a book
  sentence: A life of Nelson.
  answers:
  - what are you reading
  - who's it about
  'yes':
  - a biography?
  'no':
  - a novel?
  none:
  - who by
  - how far in are you
- about: the hall, crowd
  sentence: Every seat was taken.
  answers:
  - what was the turnout
  'yes':
  - sold out?
  - good crowd?
  'no':
  - any empty seats
  none:
  - how many does it hold
  - where did you sit
- about: me, drink
  sentence: Orange juice. I was driving.
  answers:
  - what did you drink
  - why no beer
  'no':
  - have a pint?
  'yes':
  - soft drinks only?
  none:
  - who did you drive
  - how many
- about: practised
  sentence: Scales for an hour, in the garage.
  answers:
  - where do you practise
  - what did you play
  'no':
  - in the house?
  'yes':
  - a good hour?
  none:
  - do the neighbours complain
  - what else is in the garage
- about: polished my shoes
  sentence: The night before, on the back step.
  answers:
  - when did you clean them
  - where
  'no':
  - that morning?
  'yes':
  - outside?
  none:
  - black or brown
  - were they muddy
- about: walked
  sentence: Up the hill to clear my head.
  answers:
  - why did you go out
  - where did you go
  'yes':
  - uphill?
  'no':
  - did you take the car
  none:
  - what was on your mind
  - for how long
- about: visited my mother
  sentence: I stayed for tea and left at six.
  answers:
  - when did you leave hers
  'yes':
  - did you have tea there
  'no':
  - stay the night?
  - still there at seven?
  none:
  - how is she
  - when did you arrive
- about: had a bath
  sentence: With the door locked and the football on.
  answers:
  - what were you listening to
  'yes':
  - door locked?
  'no':
  - in silence?
  none:
  - who scored
  - what time
  - was the front door locked
- about: fed the pigeons
  sentence: My own, in the loft. I keep thirty.
  answers:
  - how many birds have you got
  - where are they kept
  'yes':
  - they're yours?
  'no':
  - in the park?
  none:
  - do you race them
  - when do you feed them
- about: bought a raffle ticket
  sentence: A strip of five, and I won nothing.
  answers:
  - how many did you buy
  - any luck
  'no':
  - get a prize?
  'yes':
  - more than one?
  none:
  - what was first prize
  - who sold them
- about: me, carrying
  sentence: My cornet case and a music stand.
  answers:
  - what were you carrying
  'yes':
  - your instrument?
  'no':
  - nothing at all?
  - a rucksack?
  none:
  - was it heavy
  - where did you put them
- about: me, job
  sentence: I'm a plumber, and my own boss.
  answers:
  - what's your day job
  'yes':
  - self-employed?
  'no':
  - do you work for a firm
  - professional musician?
  none:
  - how's business
  - who's the band's boss
- about: band position
  sentence: I was principal cornet until they moved me to the back row.
  answers:
  - where do you sit in the band
  'yes':
  - were you demoted
  - you used to lead the cornets
  'no':
  - still principal?
  none:
  - who took over
  - why did they
- about: band room, access
  sentence: The conductor and the secretary have keys, and I don't.
  answers:
  - who has keys
  'no':
  - can you let yourself in
  - does every player have one
  'yes':
  - could the secretary get in
  none:
  - who's the secretary
  - is there an alarm
- about: me, family
  sentence: I've three grown sons, all moved away.
  answers:
  - what children do you have
  'yes':
  - are you a father
  'no':
  - any still at home
  - little ones?
  none:
  - where did they go
  - do they play
- about: Denise Holt, relationship
  sentence: She's my late wife's cousin.
  answers:
  - how do you know Denise
  'yes':
  - related by marriage?
  'no':
  - is your wife living
  - is she your sister
  none:
  - are you fond of her
  - why was she late
- about: Kieran Shaw, opinion
  sentence: He's a show-off, but he can really play.
  answers:
  - what do you think of Kieran
  'yes':
  - is he talented
  - bit full of himself?
  'no':
  - modest lad?
  none:
  - who taught him
  - what does he think of you
- about: the damaged cornet
  sentence: Somebody had poured glue down the valves.
  answers:
  - what was done to it
  'yes':
  - deliberate?
  - were the valves stuck
  'no':
  - was it dropped
  none:
  - who did it
  - can it be fixed
- about: went backstage
  sentence: For two minutes, to find the gents.
  answers:
  - why did you go backstage
  - how long were you there
  'yes':
  - looking for the toilet?
  'no':
  - did you stay out front throughout
  none:
  - did you find it
  - who was back there
- about: me, ability
  sentence: I mend all the band's instruments myself.
  answers:
  - who does the repairs
  'yes':
  - could you strip a valve
  - handy with them?
  'no':
  - are they sent away
  none:
  - do you charge
  - what glue do you use
- about: me, health
  sentence: My new dentures have ruined my top notes.
  answers:
  - why has your playing suffered
  'yes':
  - false teeth?
  'no':
  - playing as well as ever?
  none:
  - who's your dentist
  - what did they cost
  - did you take notes
- about: the contest
  sentence: We had to withdraw, so Brigley won.
  answers:
  - who won the contest
  'no':
  - did you play
  - did your band take the prize
  'yes':
  - you pulled out?
  none:
  - what's the prize
  - who conducts Brigley
- about: me, record
  sentence: I've never been inside a police station until today.
  answers:
  - what dealings have you had at police stations
  'yes':
  - first time here?
  'no':
  - ever been held in the cells
  - been brought in before?
  none:
  - how did you get here today
  - has Kieran got a record
- about: heard footsteps
  sentence: High heels, going quickly down the stairs.
  answers:
  - what did you hear
  - which way were they going
  'yes':
  - in a hurry?
  'no':
  - heavy boots?
  none:
  - whose
  - where do the stairs lead
- about: me, money
  sentence: The house is paid for and I've a bit put by.
  answers:
  - how are you off for money
  'no':
  - mortgage?
  'yes':
  - any savings
  - own your home?
  none:
  - how much exactly
  - what's it worth
- about: the sabotage, feeling
  sentence: I was sick about it. We'd rehearsed for months.
  answers:
  - how did you feel
  'yes':
  - upset?
  - had you put a lot of work in
  'no':
  - secretly glad?
  none:
  - what piece was it
  - how did Kieran take it
- about: 'item: glue tube'
  sentence: A used tube of superglue was in your cornet case.
  answers:
  - there was superglue in your case
  - we found the empty tube with your instrument
  - why are you carrying used glue
  none:
  - there's glue on your cuff
  - the shop sold you glue on Friday
  - his mouthpiece was in your case
- about: 'item: steward''s statement'
  sentence: A steward saw you holding Kieran's cornet at 2.10.
  answers:
  - a steward saw you with his cornet
  - you were seen handling Kieran's instrument at ten past two
  - one of the hall staff says you had it in your hands
  none:
  - your prints are on his cornet
  - Kieran says you threatened him
  - a steward found the door open
- about: 'item: betting slip'
  sentence: You bet 200 pounds on Brigley to win.
  answers:
  - you had two hundred on the other band
  - here's your slip backing Brigley
  - we know about the wager against your own side
  none:
  - Brigley's conductor paid you
  - you withdrew 200 on Friday
  - you applied to join Brigley
- about: 'item: jacket button'
  sentence: A button from your jacket lay in Kieran's case.
  answers:
  - your button was in his case
  - we found the button you're missing next to his cornet
  - how did a button off your uniform get in there
  none:
  - maroon fibres were on the door
  - your hanky was backstage
  - his valve cap was in your jacket
- about: 'item: group chat'
  sentence: You wrote in the band chat that he would never play the solo.
  answers:
  - you posted that he'd never play that solo
  - I've seen your message in the band WhatsApp
  - the group chat has you predicting it
  none:
  - Denise heard you cursing him
  - you wrote to the conductor to resign
  - someone scribbled on his solo part
