- about: me, job
  sentence: I'm the foreman at Garrick's sawmill.
  answers:
  - what's your role at the mill
  none:
  - how big is the workforce you run
  - who owns the place
  - What job were you working on?
  - how many of the men are in a union
  - What's your basic wage?
  - do you sleep at night
- about: me, history
  sentence: I came here from the forestry eight years back.
  answers:
  - Where did you work before?
  - how long have you been here
  none:
  - where were you at the time
  - how old were you when you lost them
  - why did you leave the forestry
  - where's he from
  - Where did you learn first aid?
- about: me, crew
  sentence: I have eleven men under me.
  answers:
  - how big is the workforce you run
  none:
  - what's your role at the mill
  - How many boards?
  - how many of the men are in a union
  - Boys or girls?
  - who else writes in the book
- about: me, bonus
  sentence: I get five hundred extra any month we beat the target.
  answers:
  - Do you gain from higher output?
  - how much is the bonus
  none:
  - What's your basic wage?
  - what would a new sensor cost
  - what was the order worth
  - How long does your round take?
- about: me, family
  sentence: My wife's expecting twins in April.
  answers:
  - are you married
  - when are the babies due
  none:
  - how old is his daughter
- about: me, hand
  sentence: I lost these two fingers to a chainsaw at twenty.
  answers:
  - What happened to your hand?
  - how old were you when you lost them
  none:
  - Who made you foreman?
  - did you get compensation for your fingers
  - How old is the resaw?
  - how fast does the blade run
  - Who showed you that trick?
  - have you rigged other machines
  - what wood were you cutting
- about: Mrs Garrick, about
  sentence: She inherited the mill and runs it from Edinburgh.
  answers:
  - who owns the place
  - how did she come to own it
  - where's Mrs Garrick based
  none:
  - who was the customer
  - Is she trying to sell?
  - whose loudspeaker was it
- about: Mrs Garrick, visits
  sentence: We see her twice a year at most.
  answers:
  - is she around much
  none:
  - how long have you been here
  - does your wife know
  - when was Mrs Garrick last here
  - have you visited him
  - when did she say that
- about: Pavel, about
  sentence: He works the big resaw, and he's the most careful man I have.
  answers:
  - Was Pavel careless as a rule?
  - which machine is his
  none:
  - who maintains the machines
  - Who made you foreman?
- about: Pavel, injury
  sentence: The blade took his right arm off below the elbow.
  answers:
  - how serious is it
  - Left or right?
  none:
  - What happened to your hand?
  - Which hospital did they take him to?
  - how fast does the blade run
  - was he conscious
  - was he wearing gloves
  - who cleaned up afterwards
- about: Pavel, relationship
  sentence: I'm godfather to his daughter.
  answers:
  - are you friends outside work
  none:
  - are you married
  - is she around much
  - did you tell Pavel
  - where's Mrs Garrick based
  - does your wife know
  - how long has Pavel worked here
  - how old is his daughter
  - who else writes in the book
  - What did Pavel say to you?
  - do you sleep at night
- about: Stu, about
  sentence: He's our fitter and does all the repairs.
  answers:
  - who maintains the machines
  none:
  - Could Stu have done it?
  - Is she trying to sell?
  - when does Stu get back
  - do you trust Stu
  - Will he get his job back?
- about: Stu, that week
  sentence: He was away on a course in Perth.
  answers:
  - Could Stu have done it?
  - where was the fitter
  none:
  - which machine is his
  - What time was he hurt?
  - did work carry on that day
  - when was Mrs Garrick last here
  - where's he from
  - have you visited him
  - when does Stu get back
  - Who was standing nearest to him?
  - what was the driver's name
  - Will he get his job back?
- about: the resaw, about
  sentence: It splits the squared logs into boards.
  answers:
  - what does that saw do
  none:
  - how did you rig it
- about: the guard, about
  sentence: Lifting it is supposed to cut the motor.
  answers:
  - What should happen when the guard's raised?
  none:
  - why was his arm in there
  - why take such a risk
  - is your cabin locked
- about: the guard, fault
  sentence: Sawdust kept tripping it, twenty times a shift.
  answers:
  - had it been playing up
  - how often did it cut out
  - What was setting the sensor off?
  none:
  - what does that saw do
  - What should happen when the guard's raised?
  - how much is the bonus
  - who installed the guard
  - is your cabin locked
  - how long is the break
  - Why was it so slow?
  - when did the inspector last call
- about: the big order
  sentence: We had ten thousand fence boards to cut for a builders' merchant.
  answers:
  - What job were you working on?
  - who was the customer
  - How many boards?
  none:
  - why did you leave the forestry
  - What was the course about?
  - who installed the guard
  - what was the order worth
  - were the men paid for the day
  - Is the mill insured?
  - what wood were you cutting
- about: the big order, deadline
  sentence: It had to be on the lorries by the thirtieth.
  answers:
  - when was it due
  none:
  - how serious is it
  - How long does your round take?
  - how long did it take to fit
- about: the inspection book
  sentence: It hangs on a nail in my cabin.
  answers:
  - Where's the safety record kept?
  none:
  - find any faults
  - Where did you get it?
  - are those daily checks genuine
- about: what happened
  sentence: I did my safety round on Wednesday at 6:45 am.
  answers:
  - did you inspect that morning
  none:
  - when did you interfere with it
  - did you hit the target last month
  - What was the course about?
  - Did you report the fault to the makers?
  - has there been an accident here before
  - when did the inspector last call
  - what did you do on Tuesday evening
- about: I did my round
  sentence: Everything I tested was working.
  answers:
  - find any faults
  none:
  - Do you gain from higher output?
- about: the accident
  sentence: It happened just after the ten o'clock break.
  answers:
  - What time was he hurt?
  none:
  - when are the babies due
  - had it been playing up
  - how often did it cut out
  - when was it due
  - did you inspect that morning
  - Did it go out on time?
  - has there been an accident here before
  - When did you throw it in?
- about: the accident
  sentence: He reached in to clear a jammed offcut.
  answers:
  - why was his arm in there
  none:
  - Did he know it wasn't safe?
  - who were you with when it happened
  - who hit the emergency stop
  - what was the driver's name
  - was he conscious
  - was he wearing gloves
  - who cleaned up afterwards
- about: the accident, where I was
  sentence: I was at the weighbridge with a driver.
  answers:
  - where were you at the time
  - who were you with when it happened
  none:
  - Where did you work before?
  - where was the fitter
  - Where's the safety record kept?
  - were you under pressure from the owner
  - who went round with you
  - Who was standing nearest to him?
  - who hit the emergency stop
  - Where did you learn first aid?
  - who rang for the ambulance
  - Is the mill insured?
- about: I gave first aid
  sentence: I tied my belt round his arm and held it up.
  answers:
  - How did you stop the bleeding?
  - Did you do anything to help him?
  none:
  - did help arrive quickly
  - did you get compensation for your fingers
  - Who showed you that trick?
- about: the ambulance
  sentence: It was forty minutes coming.
  answers:
  - did help arrive quickly
  none:
  - how long is the break
  - who rang for the ambulance
  - how long did it take to fit
  - How deep is the pond?
- about: I sent the men home
  sentence: None of them was fit to work after seeing that.
  answers:
  - why did you clear the site
  - did work carry on that day
  none:
  - are you friends outside work
  - Was anyone there when you fitted it?
  - Did you do anything to help him?
  - Boys or girls?
  - who went round with you
  - were the men paid for the day
- about: confession
  sentence: I bypassed the switch on the guard.
  answers:
  - Who disabled it?
  none:
  - why didn't you warn him
- about: I bypassed the switch
  sentence: I fixed a magnet over the sensor with a cable tie.
  answers:
  - how did you rig it
  - what held it in place
  none:
  - What was setting the sensor off?
- about: I bypassed the switch
  sentence: I did it on Monday night after the others had left.
  answers:
  - when did you interfere with it
  - Was anyone there when you fitted it?
  none:
  - Left or right?
  - when did you take it off again
  - Did it go out on time?
  - have you rigged other machines
  - what did you do on Tuesday evening
- about: why I bypassed the switch
  sentence: She said she'd shut the mill if that order was late.
  answers:
  - why take such a risk
  - were you under pressure from the owner
  none:
  - Did you report the fault to the makers?
  - Why was it so slow?
  - when did she say that
- about: Pavel, knowledge
  sentence: I never warned him. He thought the blade would stop.
  answers:
  - Did he know it wasn't safe?
  - did you tell Pavel
  none:
  - Was Pavel careless as a rule?
  - how long has Pavel worked here
  - do you trust Stu
  - what would a new sensor cost
  - why didn't you warn him
  - What did Pavel say to you?
- about: I removed the magnet
  sentence: I pulled it off while they were loading him into the ambulance.
  answers:
  - when did you take it off again
  none:
  - How did you stop the bleeding?
  - Who disabled it?
  - what held it in place
  - Which hospital did they take him to?
- about: the magnet, afterwards
  sentence: It's at the bottom of the log pond.
  answers:
  - where's the magnet now
  none:
  - How deep is the pond?
  - When did you throw it in?
- about: the magnet, origin
  sentence: It came out of an old loudspeaker.
  answers:
  - Where did you get it?
  none:
  - where's the magnet now
  - how did she come to own it
  - How old is the resaw?
  - whose loudspeaker was it
- about: I faked the book
  sentence: I filled in the whole week's ticks in one sitting.
  answers:
  - are those daily checks genuine
  none:
  - why did you clear the site
  - did you hit the target last month
- about: 'item: The machine log'
  sentence: The resaw's log shows no guard stops after Monday at 7:20 pm.
  answers:
  - the computer says the trips suddenly ended on Monday evening
  - the saw's own data shows the safety never fired for two days
  none:
  - you signed off checks for days that hadn't happened
  - your safety record is filled in ahead of time
  - the ambulance crew noticed you fiddling down by the machine
  - the log shows the blade was overdue for changing
  - a page has been ripped out of the inspection book
  - we found whisky in your pickup
- about: 'item: The cable tie'
  sentence: A snipped blue cable tie was found under the guard sensor.
  answers:
  - there was a cut zip tie beneath the switch
  - we picked up a bit of blue plastic strap by the sensor
  none:
  - the hi-fi part in your vehicle is short of a magnet
  - divers have brought up the magnet
  - we found whisky in your pickup
  - Mrs Garrick emailed ordering you to remove the guard
- about: 'item: The inspection page'
  sentence: The inspection book is already ticked and signed for Thursday and Friday.
  answers:
  - you signed off checks for days that hadn't happened
  - your safety record is filled in ahead of time
  none:
  - the computer says the trips suddenly ended on Monday evening
  - the saw's own data shows the safety never fired for two days
  - you told the owner you'd fixed it and not to enquire
  - we've read what you texted your boss about the stoppages
  - the log shows the blade was overdue for changing
  - a page has been ripped out of the inspection book
- about: 'item: The speaker'
  sentence: A loudspeaker with its magnet missing was in Alec's pickup.
  answers:
  - there's a gutted speaker in your truck
  - the hi-fi part in your vehicle is short of a magnet
  none:
  - we picked up a bit of blue plastic strap by the sensor
  - divers have brought up the magnet
- about: 'item: The paramedic''s statement'
  sentence: A paramedic saw Alec crouching at the saw as they left.
  answers:
  - the ambulance crew noticed you fiddling down by the machine
  - a medic says you were bent down at the resaw
  none:
  - there's a gutted speaker in your truck
  - Pavel says you told him to reach in
- about: 'item: The message'
  sentence: A message from Alec to Mrs Garrick says "Stoppages sorted, don't ask how."
  answers:
  - you told the owner you'd fixed it and not to enquire
  - we've read what you texted your boss about the stoppages
  none:
  - there was a cut zip tie beneath the switch
  - a medic says you were bent down at the resaw
  - Pavel says you told him to reach in
  - Mrs Garrick emailed ordering you to remove the guard
