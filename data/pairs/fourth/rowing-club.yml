- about: me, job
  sentence: I teach chemistry at the sixth-form college.
  answers:
  - What's your day job?
  - what subject do you teach
  none:
  - what's your role at the club
- about: me, at the club
  sentence: I coach the women's second eight, unpaid.
  answers:
  - what's your role at the club
  - do they pay you for coaching
  none:
  - What's your day job?
  - do your students row
  - How old is your mother?
  - how long has Fiona been head coach
  - what's the keypad number
  - Does your mother know?
  - how many members are there
  - how much is the subscription
- about: me, history
  sentence: I joined Aldwick Rowing Club in 2009.
  answers:
  - How long have you been a member?
  none:
  - How long have you been teaching?
  - Why did you join?
  - When was the code last changed?
  - have you ever raced at Henley
  - who was with you on the bridge
- about: me, health
  sentence: A slipped disc ended my own racing.
  answers:
  - why don't you compete any more
  - what's wrong with your back
  none:
  - what were conditions like at training
  - Was anybody injured?
  - what made you do it
  - did you time the race
  - do you take anything for migraines
  - Is there a camera on the car park?
  - are you sorry
  - What colour is your bike?
  - what was the weather on race day
- about: me, home
  sentence: I live with my mother, ten minutes' walk from the river.
  answers:
  - do you live alone
  - Is your house far from the water?
  none:
  - who can get into the shed
  - was your mother awake when you got in
  - where does Bernard live
  - How deep is the river there?
- about: Fiona Marsh, about
  sentence: She's head coach and picks all the crews.
  answers:
  - who does the selection
  - who is Fiona
  none:
  - Who does the maintenance?
  - how long has Fiona been head coach
  - what did Fiona say in her speech
- about: Fiona Marsh, relationship
  sentence: We were best friends once. Now we barely nod.
  answers:
  - Are you two close?
  none:
  - do you live alone
  - What did you hold against Fiona?
  - Where did you and Fiona first meet?
  - does Fiona suspect you
- about: Tess, relationship
  sentence: She's my niece.
  answers:
  - how are you related to Tess
  none:
  - who is Fiona
  - Are you two close?
  - Does your niece know?
  - How old is your mother?
  - how old is Tess
  - where was Tess on Friday night
- about: Tess, about
  sentence: She's the strongest stroke we've had in years.
  answers:
  - is she any good
  none:
  - how old is Tess
  - where was Tess on Friday night
  - can she be repaired
  - when was Tess dropped
- about: Old Bernard, about
  sentence: He repairs the boats and sweeps up.
  answers:
  - Who does the maintenance?
  none:
  - would Bernard have been there after dark
  - do you get on with Bernard
  - Has Bernard missed his drill?
  - who named the Kingfisher
  - who put the boats away after training
  - what did the treasurer talk about
- about: Old Bernard, habits
  sentence: He's always gone by dusk because of his eyes.
  answers:
  - would Bernard have been there after dark
  - why does he leave early
  none:
  - do you get on with Bernard
  - Has Bernard missed his drill?
- about: the Kingfisher, about
  sentence: She's a carbon racing eight, built in Germany.
  answers:
  - Tell me about the Kingfisher.
  - where was she made
  none:
  - what was riding on the race
  - who coxes the second eight
  - where does Bernard live
  - who named the Kingfisher
  - who organises the regatta
  - What colour is your bike?
- about: the Kingfisher, cost
  sentence: The club paid thirty-eight thousand for her.
  answers:
  - was it an expensive boat
  none:
  - How could the club afford it?
  - who coxes the second eight
  - is Fiona paid
  - can she be repaired
  - Was the boat insured?
  - how much did you drink
  - Where did you buy the soap?
  - will you pay for the damage
  - how much is the subscription
- about: the Kingfisher, funding
  sentence: The money came from a member's will.
  answers:
  - How could the club afford it?
  none:
  - do they pay you for coaching
  - who does the selection
  - was it an expensive boat
  - who left the money
  - what did the treasurer talk about
  - will you pay for the damage
- about: the shed, access
  sentence: There's a keypad, and every senior member has the number.
  answers:
  - who can get into the shed
  - is it a key or a code
  none:
  - what's the keypad number
  - is the workshop kept locked
  - how many members are there
  - what else is kept in the workshop
- about: the workshop, about
  sentence: It's the lean-to beside the slipway.
  answers:
  - Where's the workshop?
  none:
  - where will we find the tool
- about: the regatta, about
  sentence: It's held on the first Saturday in June.
  answers:
  - when is the regatta
  none:
  - what was the weather on race day
  - Was the regatta called off?
- about: the regatta, stakes
  sentence: The winners get a place at Henley.
  answers:
  - what was riding on the race
  none:
  - why don't you compete any more
  - Where's the workshop?
  - when is the regatta
  - who organises the regatta
  - Who won in the end?
  - have you ever raced at Henley
- about: what happened
  sentence: I took my crew out on Friday from five to half past six.
  answers:
  - Where were you at six on Friday?
  none:
  - How long have you been a member?
  - when did you make up your mind
  - how long did it take you
  - When was the code last changed?
- about: I took my crew out
  sentence: We went up to the weir and back in a nasty crosswind.
  answers:
  - what were conditions like at training
  - how far did you row
  none:
  - why did you slip off early
  - Did you walk or drive back?
  - which way did you go home
  - How did the crew get to the bank?
  - what's wrong with your back
  - Why did you join?
  - did you meet anyone on the towpath
  - who was with you on the bridge
- about: what happened
  sentence: I went to the club supper at 7:30 pm.
  answers:
  - Did you attend the dinner?
  - what time was the meal
  none:
  - Where were you at six on Friday?
  - was your mother awake when you got in
  - What time did you leave the supper?
  - How long did the speech go on?
- about: I went to the supper
  sentence: I sat between the treasurer and his wife.
  answers:
  - who were you next to at table
  none:
  - Did you attend the dinner?
  - who left the money
  - What did you eat at the supper?
  - Who cooked the supper?
- about: why I left the supper
  sentence: I had a migraine coming on.
  answers:
  - why did you slip off early
  none:
  - why does he leave early
  - do you take anything for migraines
- about: I left the supper
  sentence: I cycled home along the towpath.
  answers:
  - Did you walk or drive back?
  - which way did you go home
  none:
  - Is your house far from the water?
- about: the sinking
  sentence: She filled and went down two hundred metres from the start.
  answers:
  - where did the boat sink
  none:
  - where was she made
  - Who won in the end?
  - How deep is the river there?
  - who pulled the wreck out
  - How long did the speech go on?
  - who checked the boat before the race
  - Was the regatta called off?
- about: the sinking
  sentence: All nine of them swam ashore without a scratch.
  answers:
  - Was anybody injured?
  - how many were aboard
  - How did the crew get to the bank?
  none:
  - Was the boat insured?
  - Did you know they could all swim?
  - have you damaged a boat before
- about: the sinking, where I was
  sentence: I was on the bridge with a stopwatch.
  answers:
  - where were you standing when it went under
  - did you time the race
  none:
  - where did the boat sink
  - whereabouts in the hull
  - did you meet anyone on the towpath
  - Did you know they could all swim?
  - Is there a camera on the car park?
- about: confession
  sentence: I drilled the holes in the Kingfisher.
  answers:
  - Did you sabotage it?
  none:
  - Tell me about the Kingfisher.
  - how many holes
  - What tool did you use?
  - how big were the holes
  - are you sorry
- about: I drilled the holes
  sentence: I made six, under the seats where nobody looks.
  answers:
  - how many holes
  - whereabouts in the hull
  none:
  - how many were aboard
  - do your students row
  - Who took Tess's seat?
  - how big were the holes
  - did you put the lights on
- about: I drilled the holes
  sentence: I borrowed Bernard's hand drill because it's silent.
  answers:
  - What tool did you use?
  - whose drill was it
  - Why not a power tool?
- about: I hid the holes
  sentence: I plugged them with soap so they'd open slowly.
  answers:
  - why didn't it leak straight away
  none:
  - did you put the lights on
- about: why I drilled the holes
  sentence: Fiona dropped Tess from the first boat to spite me.
  answers:
  - What did you hold against Fiona?
  - what made you do it
  none:
  - whose drill was it
  - why didn't it leak straight away
  - was Tess in on it
  - Why not a power tool?
  - is Fiona paid
  - Who took Tess's seat?
  - who put the boats away after training
  - who pulled the wreck out
  - when was Tess dropped
  - did you wipe the drill first
  - who checked the boat before the race
  - have you damaged a boat before
- about: I decided
  sentence: It came to me during Fiona's speech at the supper.
  answers:
  - when did you make up your mind
  - Had you been planning it for weeks?
  none:
  - who were you next to at table
  - what time was the meal
  - Where did you and Fiona first meet?
  - What did you eat at the supper?
  - What time did you leave the supper?
  - what did Fiona say in her speech
  - Who cooked the supper?
- about: I drilled the holes
  sentence: I was in and out in a quarter of an hour.
  answers:
  - how long did it take you
  none:
  - how far did you row
  - How long have you been teaching?
  - when did you slip the disc
  - how much did you drink
- about: the drill, afterwards
  sentence: I threw it in the nettles behind the car park.
  answers:
  - where will we find the tool
  none:
  - is it a key or a code
  - where were you standing when it went under
  - Did you sabotage it?
  - Had you been planning it for weeks?
  - when did you slip the disc
  - is the workshop kept locked
  - Where did you buy the soap?
  - did you wipe the drill first
  - what else is kept in the workshop
- about: Tess, knowledge
  sentence: She has no idea, and I beg you not to tell her.
  answers:
  - Does your niece know?
  - was Tess in on it
  none:
  - how are you related to Tess
  - is she any good
  - what subject do you teach
  - does Fiona suspect you
  - Does your mother know?
- about: 'item: The keypad log'
  sentence: The keypad log shows the shed opened at 10:52 pm on Friday.
  answers:
  - somebody punched in the door code just before eleven
  - the entry system recorded a late visit the night before the race
  none:
  - the stuff used to stop the holes was on your bike
  - the surveyor says the rudder wire was cut
- about: 'item: The fleece'
  sentence: Helen's fleece has black carbon dust on both cuffs.
  answers:
  - your sleeves are covered in powder from the hull
  - we found bits of the boat on your top
  none:
  - your prints are on the keypad
  - there's river mud on your shoes
- about: 'item: The soap'
  sentence: A bar of green soap with pieces gouged out was in Helen's saddlebag.
  answers:
  - the stuff used to stop the holes was on your bike
  - you were carrying a hacked-up cake of soap
  none:
  - a man fishing noticed a lady's bike parked outside
  - the inspection proves she didn't hit anything, she was holed from inside
  - there's river mud on your shoes
  - the angler heard drilling
  - Fiona emailed the committee asking to have you expelled
  - we found a drill bit in your saddlebag
- about: 'item: The angler''s statement'
  sentence: An angler saw a woman's bicycle against the shed at eleven.
  answers:
  - a man fishing noticed a lady's bike parked outside
  - a witness puts a cycle like yours there late on
  none:
  - somebody punched in the door code just before eleven
  - the entry system recorded a late visit the night before the race
  - you sent the head coach a threat
  - you wrote that she'd be sorry on race day
  - an expert says the damage was done from within the boat
  - the angler heard drilling
- about: 'item: The email'
  sentence: An email from Helen to Fiona says "You will regret Saturday."
  answers:
  - you sent the head coach a threat
  - you wrote that she'd be sorry on race day
  none:
  - your sleeves are covered in powder from the hull
  - a witness puts a cycle like yours there late on
  - your prints are on the keypad
  - Fiona emailed the committee asking to have you expelled
- about: 'item: The surveyor''s report'
  sentence: The surveyor found that the hull was pierced from the inside.
  answers:
  - an expert says the damage was done from within the boat
  - the inspection proves she didn't hit anything, she was holed from inside
  none:
  - we found bits of the boat on your top
  - you were carrying a hacked-up cake of soap
  - we found a drill bit in your saddlebag
  - the surveyor says the rudder wire was cut
