- about: me, clothes
  sentence: Leggings and a pink fleece.
  answers:
  - what were you wearing
  - what colour top
  'no':
  - a dress?
  'yes':
  - something warm?
  none:
  - gloves?
  - whose fleece was on the bench
- about: me, food
  sentence: Nothing. I wasn't hungry.
  answers:
  - what did you eat
  - why didn't you eat
  'no':
  - have dinner?
  - a snack?
  'yes':
  - you went without
  none:
  - were you ill
- about: me, sleep
  sentence: Five hours, which is normal for me.
  answers:
  - how long did you sleep
  'yes':
  - is that usual
  - get any sleep
  'no':
  - a full eight?
  none:
  - from when
  - where
- about: me, phone
  sentence: I was scrolling on it for most of the evening.
  answers:
  - what were you doing on your phone
  'yes':
  - did you have it with you
  - on it a lot?
  'no':
  - was it switched off
  none:
  - looking at what exactly
  - did he ring
- about: me, pay
  sentence: With my watch.
  answers:
  - how did you pay
  'no':
  - in notes?
  - did someone else pay
  'yes':
  - electronically?
  none:
  - what time was it
  - how much
- about: me, route
  sentence: The tram, then five minutes on foot.
  answers:
  - how do you get there
  'yes':
  - any walking
  'no':
  - taxi?
  - does it stop right at the door
  none:
  - which line
  - what's the fare
- about: weather
  sentence: Grey and drizzly.
  answers:
  - what kind of day was it
  'yes':
  - wet?
  'no':
  - sunshine?
  - a downpour?
  none:
  - was it dark yet
  - what colour was the car
- about: watched television
  sentence: Three episodes of a Danish thing.
  answers:
  - what did you watch
  - how many episodes
  'yes':
  - foreign?
  'no':
  - a film?
  none:
  - what happens in it
  - on your own?
- about: played a video game
  sentence: Mario Kart, online with my cousin.
  answers:
  - which game
  - who with
  'yes':
  - racing?
  'no':
  - solo?
  none:
  - who won
  - till when
- about: read
  sentence: My anatomy textbook. I've an exam on Friday.
  answers:
  - what were you reading
  - when's the exam
  'yes':
  - revising?
  'no':
  - for fun?
  none:
  - which chapter
  - where do you study
- about: the rink, crowd
  sentence: I had the ice to myself.
  answers:
  - who else was skating
  'no':
  - busy?
  - anyone on with you
  'yes':
  - were you the only skater
  none:
  - who was in the stands
  - how long did you skate
- about: me, drink
  sentence: A hot chocolate from the machine.
  answers:
  - what did you drink
  - where did you get it
  'no':
  - from the bar?
  'yes':
  - a hot drink?
  none:
  - what does it cost
  - where's the machine
- about: went running
  sentence: Five kilometres, along the river.
  answers:
  - how far
  - where did you run
  'no':
  - on a treadmill?
  'yes':
  - outdoors?
  none:
  - what was your time
  - see anybody
- about: painted my nails
  sentence: Silver, to match my costume.
  answers:
  - what colour?
  - why silver
  'no':
  - red?
  'yes':
  - for your outfit?
  none:
  - who made the costume
  - when
- about: did my stretches
  sentence: On the bedroom floor, for twenty minutes.
  answers:
  - where did you stretch
  - how long
  'yes':
  - at home?
  'no':
  - at the rink?
  none:
  - are you injured
  - what then
- about: rang my dad
  sentence: He didn't pick up.
  answers:
  - what happened when you rang
  'no':
  - did you speak to him
  - did he answer
  'yes':
  - no reply?
  none:
  - leave a message?
  - why were you ringing
- about: had breakfast
  sentence: Porridge, in the dark, at half four.
  answers:
  - what did you have
  - when's breakfast
  'yes':
  - before dawn?
  'no':
  - did you skip it
  none:
  - who made it
  - was there a power cut
- about: tidied my room
  sentence: It took all of Sunday morning.
  answers:
  - when did you tidy
  - how long did it take
  'no':
  - quick job?
  - were you out Sunday morning
  none:
  - throw anything away?
  - what about the afternoon
- about: went shopping
  sentence: I tried on boots but didn't buy any.
  answers:
  - what were you shopping for
  'no':
  - did you get them
  'yes':
  - just looking?
  - try anything on
  none:
  - which shop
  - what size
- about: had a shower
  sentence: At the rink, straight after training.
  answers:
  - where did you shower
  - when
  'no':
  - at home?
  'yes':
  - after you skated?
  none:
  - was anyone in there
  - when did training end
- about: me, age
  sentence: I turned nineteen in March.
  answers:
  - how old are you
  'yes':
  - an adult?
  - still a teenager?
  'no':
  - under eighteen?
  none:
  - what did you get for it
  - how old is Mila
- about: me, job
  sentence: I work the skate hire in return for free ice time.
  answers:
  - what do you do at the rink
  - what do you get for it
  'no':
  - do you pay to train
  'yes':
  - do you handle the hire skates
  none:
  - how many hours
  - who hired you
- about: Mila Novak, relationship
  sentence: We were best friends until she took my partner.
  answers:
  - why did you fall out
  'yes':
  - were you close once
  - is there bad blood
  'no':
  - still friends?
  none:
  - who's the partner
  - who's her best friend now
- about: lockers, access
  sentence: Each of us brings her own padlock, and there's no master.
  answers:
  - how are the lockers secured
  'no':
  - can staff open them
  - is there a master key
  'yes':
  - do you have your own lock
  none:
  - which is hers
  - what's in yours
- about: me, ability
  sentence: I've sharpened my own blades since I was twelve.
  answers:
  - who does your blades
  'yes':
  - can you use the grinder
  - been doing it years?
  'no':
  - do you pay someone to
  none:
  - who does Mila's
  - how often
- about: Coach Brandt, habit
  sentence: He's never there before six.
  answers:
  - when does the coach get in
  'no':
  - would he be there at five
  - is he in by half five
  'yes':
  - six at the earliest?
  none:
  - when does he go home
  - where was he on Monday
- about: saw the fall
  sentence: Her blade came away as she landed.
  answers:
  - what happened
  - when did it come off
  'yes':
  - equipment failure?
  'no':
  - did someone push her
  none:
  - is she badly hurt
  - what jump was it
- about: team selection
  sentence: There's one place, and I'm first reserve.
  answers:
  - where do you stand for the team
  'yes':
  - would you go if she dropped out
  'no':
  - were you picked
  - room for both of you?
  none:
  - who chooses
  - where's the championship
- about: me, family
  sentence: My parents remortgaged to pay for my skating.
  answers:
  - who funds you
  'yes':
  - have they made sacrifices
  - do they own a house
  'no':
  - are you sponsored for all of it
  none:
  - how much did they borrow
  - do they come and watch
- about: me, home
  sentence: I lodge with a family near the rink.
  answers:
  - where are you living
  'no':
  - with your parents?
  - your own flat?
  'yes':
  - close to the rink?
  none:
  - what are they called
  - what's the rent
- about: screwdriver, origin
  sentence: Every skater has one. Mine came with the boots.
  answers:
  - where did you get the screwdriver
  'yes':
  - do you own one
  'no':
  - is that unusual
  - did you buy it separately
  none:
  - where is it now
  - when did you last use it
- about: me, health
  sentence: My ankle's fully healed now.
  answers:
  - how's the ankle
  'no':
  - still injured?
  'yes':
  - did you hurt it before
  - recovered?
  none:
  - how did you do it
  - how's Mila's
- about: left the changing room
  sentence: Before Mila, and her skates were still in her bag.
  answers:
  - where were her skates
  - who left first
  'no':
  - were you last out
  - was she wearing them
  none:
  - where did you go
  - what colour's the bag
- about: visited the hospital
  sentence: I took flowers, but she wouldn't see me.
  answers:
  - what happened at the hospital
  'yes':
  - did you bring anything
  - did she turn you away
  'no':
  - did you talk to her
  none:
  - which ward
  - why wouldn't she
- about: saw the ice man
  sentence: He was asleep in the cab of his machine.
  answers:
  - what was he doing
  - where was he
  'no':
  - was he awake
  - was he resurfacing
  none:
  - what's his name
  - does he drink
- about: 'item: screws'
  sentence: Four blade screws were in your fleece pocket.
  answers:
  - her screws were in your pocket
  - we found four screws in your fleece
  - why did you have the fixings from her blade
  none:
  - your screwdriver fits the marks
  - pink fluff was on her boot
  - her padlock was in your bag
- about: 'item: entry fob'
  sentence: Your fob opened the rink at 4.35 on Monday morning.
  answers:
  - you fobbed in at 4.35
  - the door system has you arriving before five
  - entry records show you there early Monday
  none:
  - your tram ticket says 4.20
  - the ice man saw you come in
  - the camera shows a pink fleece
- about: 'item: diary'
  sentence: Your diary says one fall is all it would take.
  answers:
  - you wrote that one fall would do it
  - I've read your journal
  - what about this line in your diary
  none:
  - you told your cousin you wanted her hurt
  - Mila's diary says she's scared of you
  - you searched how to loosen a blade
- about: 'item: flight booking'
  sentence: You booked a flight to the championship before she fell.
  answers:
  - you'd already bought your plane ticket
  - the airline booking predates the accident
  - why book a flight as a reserve, days before
  none:
  - you ordered a team jacket
  - the coach says you asked about her place
  - your dad reserved a hotel
- about: 'item: cleaner''s statement'
  sentence: The cleaner saw you kneeling at Mila's locker.
  answers:
  - the cleaner saw you at her locker
  - a witness has you crouched by Mila's things
  - you were seen on your knees at that locker
  none:
  - your prints are on her locker
  - the cleaner found a note
  - Mila says her locker was open
