- about: me, job
  sentence: I'm the diet cook at St Bride's. I do the meals for patients with allergies.
  answers:
  - Who feeds the people who can't eat nuts or gluten?
  none:
  - Did you train specially for allergy cooking?
  - What did you do for a living previously?
  - Who supplies the food?
  - Are you a regular churchgoer?
- about: me, history
  sentence: Before this I had my own cafe, until the lease ran out.
  answers:
  - What did you do for a living previously?
  - Why did the cafe close?
  - Have you ever been your own boss?
  none:
  - Where did he work before?
  - Has the cold room ever broken down before?
  - Were you in there long?
  - What time did your neighbour collect you?
  - Who had the job before him?
- about: me, family
  sentence: I look after my father, who has Parkinson's.
  answers:
  - Does anyone depend on you at home?
  - What's wrong with your dad?
  none:
  - Who sits with your father while you're at work?
  - Does Colin know about your father?
  - Does your father know you're here?
- about: me, record
  sentence: I've had one written warning, for lateness.
  answers:
  - Ever been disciplined?
  - What was the warning for?
  - Is your record here spotless?
  none:
  - How much notice does your contract require?
- about: Colin Reeve, job
  sentence: He's the catering manager.
  answers:
  - What's Reeve's position here?
  - Who's in charge of the kitchen?
  none:
  - Who sits with your father while you're at work?
  - Who pays for his law course?
  - Who supplies the food?
  - What's the engineer's name?
  - Have you ever been your own boss?
- about: Colin Reeve, opinion
  sentence: He's a bully who takes the credit for other people's work.
  answers:
  - What do you make of him?
  - Do you like the man?
  none:
  - What's Reeve's position here?
  - You call him a bully. Has anyone made a formal complaint?
  - What does Colin think of you?
  - Does Blessing think he's a bully too?
  - Did he appeal against losing the pay?
  - Whose work did he take the credit for?
- about: Colin Reeve, about
  sentence: He came to us from a prison kitchen last spring.
  answers:
  - Where did he work before?
  - Is Colin a recent arrival?
  none:
  - Was Colin still there when you finished?
  - When was the kitchen to be inspected?
  - And what did you say back to him?
  - Who had the job before him?
  - When did Colin tell you about the frozen meals?
  - Does Colin know about your father?
  - Did Colin know what the date meant to you?
  - When did Colin learn the food was ruined?
- about: Blessing, job
  sentence: She pushes the trolleys up to the wards.
  answers:
  - How do the meals reach the patients?
  none:
  - Are you and Blessing close?
  - How old is her boy?
  - Does she get migraines often?
  - Who empties the sharps bins?
- about: Blessing, relationship
  sentence: I'm godmother to her little boy.
  answers:
  - Are you and Blessing close?
  none:
  - How old is her boy?
  - Tell me about Tomasz.
  - Have you confided in Blessing?
  - What will you do now?
  - Are you a regular churchgoer?
- about: Blessing, that day
  sentence: She went home at three with a migraine.
  answers:
  - Was Blessing still around on Sunday evening?
  - Why did she leave early?
  none:
  - Does she get migraines often?
  - How did your mother die?
  - When was he diagnosed?
- about: Tomasz, about
  sentence: He washes the pots and studies law in the evenings.
  answers:
  - Tell me about Tomasz.
  - What does Tomasz do in his spare time?
  none:
  - Ever been disciplined?
  - What's the engineer's name?
  - Does Tomasz suspect you?
  - Does Blessing think he's a bully too?
  - Will Tomasz get his day's pay back?
- about: Tomasz, and Colin
  sentence: Colin docked him a day's pay over a broken mixer.
  answers:
  - Tell me about Tomasz.
  - Might the pot washer have a grudge against the manager?
  none:
  - Why did he leave the prison?
  - Who pays for his law course?
  - Was it really Tomasz who broke the mixer?
  - Which porter was on the desk that night?
  - Whose idea was it to ring the General?
  - Was Colin still there when you finished?
  - Whom did Tomasz call when he smelled it?
  - And has he been sacked?
  - Does Tomasz suspect you?
  - Is Colin a recent arrival?
  - What does Tomasz do in his spare time?
  - Did he appeal against losing the pay?
  - When did Colin tell you about the frozen meals?
  - Whose work did he take the credit for?
  - Will Tomasz get his day's pay back?
  - How long has Tomasz worked here?
- about: the cold room, about
  sentence: It has to stay below five degrees.
  answers:
  - How chilly is it meant to be in there?
- about: the cold room, alarm
  sentence: If it warms up, a buzzer sounds at the porters' desk.
  answers:
  - Wouldn't somebody be alerted if the temperature rose?
  - Where does the alarm ring?
  none:
  - How chilly is it meant to be in there?
  - Has the cold room ever broken down before?
  - How would a cook know where to find the sensor?
  - Where is the temperature book kept?
- about: the temperature book, about
  sentence: Whoever closes the kitchen has to sign it.
  answers:
  - Whose duty is it to fill in the book?
  none:
  - Who issued that warning?
  - And who actually signed it on Sunday?
  - Who's in charge of the kitchen?
  - Where is the temperature book kept?
  - Do I need a special key for the rear entrance?
  - Who has a key to the dry store?
- about: the back door, about
  sentence: It opens with any staff pass.
  answers:
  - Could a nurse let herself in at the back?
  - Do I need a special key for the rear entrance?
  none:
  - Whose duty is it to fill in the book?
  - What set off the row with your boss?
  - Where does the alarm ring?
  - Which floor is the chapel on?
  - Who has a key to the dry store?
- about: the spoiled food, about
  sentence: We had to throw out eight thousand pounds' worth.
  answers:
  - How big was the loss?
  none:
  - Who's going to bear the cost of all that food?
- about: the patients, about
  sentence: Nobody fell ill. They had sandwiches sent over from the General.
  answers:
  - Was anybody harmed?
  - What did the patients eat instead?
  none:
  - Who covered the trolleys after she left?
  - Could a nurse let herself in at the back?
  - How big was the loss?
  - Which ward was the sharps bin on?
  - Who empties the sharps bins?
  - How long would the ice pack have lasted?
  - Does Blessing know about the frozen meals?
- about: what happened
  sentence: I finished at seven on Sunday evening.
  answers:
  - what time did you knock off
  none:
  - Was Blessing still around on Sunday evening?
  - What time did your neighbour collect you?
  - Had you been plotting for weeks?
- about: what happened
  sentence: I went to the chapel on the second floor afterwards.
  answers:
  - Where did you go from there?
  - Which floor is the chapel on?
  none:
  - And where was this cafe of yours?
  - Which porter was on the desk that night?
  - Why the chapel, on that night in particular?
  - Did you take the bus back?
  - At what point did you resolve to do it?
  - Where was Tomasz on Sunday night?
  - Are you going to stay on here?
- about: I went to the chapel
  sentence: It was the anniversary of my mother's death.
  answers:
  - Why the chapel, on that night in particular?
  none:
  - Have you ever lent your pass to anyone?
  - How did your mother die?
  - Did the chaplain see you?
  - What were you hoping to achieve?
- about: I went to the chapel
  sentence: I sat there for about forty minutes.
  answers:
  - Were you in there long?
  none:
  - How many trips did it take to move them?
- about: I went home
  sentence: My neighbour picked me up outside Casualty.
  answers:
  - Did you take the bus back?
  - Who gave you a lift?
  none:
  - Does anyone depend on you at home?
  - Who covered the trolleys after she left?
  - Have you ever lent your pass to anyone?
  - Was anybody harmed?
  - Where did you go from there?
  - Did the chaplain see you?
  - Is your record here spotless?
  - Did you mention the quarrel to your neighbour?
- about: the discovery
  sentence: Tomasz smelled it when he opened up on Monday.
  answers:
  - Who first noticed something was wrong?
  none:
  - Was it really Tomasz who broke the mixer?
  - And who actually signed it on Sunday?
  - Whose idea was it to ring the General?
  - Whom did Tomasz call when he smelled it?
  - When was he diagnosed?
  - Where was Tomasz on Sunday night?
  - When was the buzzer last tested?
  - Do you like the man?
  - How long has Tomasz worked here?
- about: the inspection
  sentence: The council's inspector was due on Monday at nine.
  answers:
  - When was the kitchen to be inspected?
  - Which day was the inspector expected?
  none:
  - Who else knew the inspector was coming?
  - Did the inspection go ahead?
  - Which ward was the sharps bin on?
- about: I quarrelled with Colin
  sentence: He told me he was replacing my meals with frozen ones.
  answers:
  - What set off the row with your boss?
  none:
  - What do you make of him?
  - You call him a bully. Has anyone made a formal complaint?
  - What does Colin think of you?
  - And what did you say back to him?
  - What's wrong with your dad?
  - Who was it meant to hurt?
  - Did you mention the quarrel to your neighbour?
  - Does Blessing know about the frozen meals?
  - Did Colin know what the date meant to you?
  - When did Colin learn the food was ruined?
- about: I spoiled the food
  sentence: I switched the cold room off on purpose.
  answers:
  - Was it an accident or deliberate?
  - Did you do this, Maureen?
  none:
  - Why were you late?
- about: I spoiled the food
  sentence: I pulled the fuse from the box behind the dry store.
  answers:
  - How did you cut the power?
  - Did you do this, Maureen?
  - Was it a blown fuse or a pulled one?
  none:
  - And where was this cafe of yours?
  - Where did you get the ice pack?
  - How did you get rid of the fuse?
  - Where did you put the special diets?
  - How long would the ice pack have lasted?
- about: I silenced the alarm
  sentence: I taped an ice pack round the sensor.
  answers:
  - Why didn't the buzzer go?
  none:
  - Who issued that warning?
  - Wouldn't somebody be alerted if the temperature rose?
  - Is that fuse box normally locked?
- about: why I spoiled the food
  sentence: I wanted Colin to fail the inspection and be sacked.
  answers:
  - Was it an accident or deliberate?
  - What were you hoping to achieve?
  - Who was it meant to hurt?
  none:
  - Why did the cafe close?
  - Why did he leave the prison?
  - Might the pot washer have a grudge against the manager?
  - Who else knew the inspector was coming?
  - And has he been sacked?
  - What was the warning for?
  - Why were you late?
  - Why did she leave early?
  - Who gave you a lift?
  - Did the inspection go ahead?
  - Did the engineer ask why you were interested?
- about: I decided
  sentence: I made up my mind while I was sitting in the chapel.
  answers:
  - At what point did you resolve to do it?
  - Had you been plotting for weeks?
  none:
  - Did you spare a thought for your own patients?
  - Did you do this, Maureen?
- about: the fuse, afterwards
  sentence: I dropped it in a sharps bin.
  answers:
  - How did you get rid of the fuse?
  none:
  - Was it an accident or deliberate?
  - How did you cut the power?
  - Is that fuse box normally locked?
  - Why didn't the buzzer go?
  - Was it a blown fuse or a pulled one?
- about: I knew about the sensor
  sentence: The service engineer showed me where it was in June.
  answers:
  - How would a cook know where to find the sensor?
  none:
  - When was the buzzer last tested?
  - Did the engineer ask why you were interested?
  - Which day was the inspector expected?
- about: who knew
  sentence: I haven't told a soul.
  answers:
  - Have you confided in Blessing?
  - Did you have an accomplice on the wards?
  none:
  - Does your father know you're here?
- about: the allergy meals
  sentence: I moved them to the ward fridge first, so those patients wouldn't go hungry.
  answers:
  - Did you spare a thought for your own patients?
  - Where did you put the special diets?
  none:
  - Who feeds the people who can't eat nuts or gluten?
  - Did you train specially for allergy cooking?
  - How do the meals reach the patients?
  - Who first noticed something was wrong?
  - Where did you get the ice pack?
  - What did the patients eat instead?
  - Who's going to bear the cost of all that food?
  - How many trips did it take to move them?
  - Did you have an accomplice on the wards?
- about: afterwards
  sentence: I mean to hand in my notice tomorrow.
  answers:
  - What will you do now?
  - Are you going to stay on here?
  none:
  - what time did you knock off
  - How much notice does your contract require?
- about: 'item: The door record'
  sentence: The door record shows Maureen's pass re-entering the kitchen at 7:52 pm.
  answers:
  - You swiped back in shortly before eight.
  - Your badge says you returned after your shift.
  none:
  - According to this you'll be redundant by spring.
  - An electrician has ruled out a breakdown.
  - We found the fuse in your apron pocket.
  - Blessing's pass was used at midnight.
  - You wrote an anonymous letter to the inspector.
- about: 'item: The blue tape'
  sentence: Blue tape from the diet bench was found stuck to the sensor.
  answers:
  - The probe had tape on it from your own workstation.
  - that blue stuff on the sensor comes off your bench
  none:
  - Your badge says you returned after your shift.
  - We have a graph of the chiller losing its cold.
  - The wiring was sound. Somebody had just removed a fuse.
  - We found the fuse in your apron pocket.
  - Your thumbprint is on the ice pack.
  - The chapel camera shows you never went in.
- about: 'item: The chart'
  sentence: The chart shows the cold room warming steadily from 8 pm.
  answers:
  - The readings begin to climb at eight in the evening.
  - We have a graph of the chiller losing its cold.
- about: 'item: The nurse''s note'
  sentence: A nurse noted that Maureen brought twelve trays to Ward 4 on Sunday night.
  answers:
  - Ward staff wrote down that you turned up with a dozen meals.
  - A nurse has you delivering trays upstairs that night.
  none:
  - You swiped back in shortly before eight.
  - The readings begin to climb at eight in the evening.
  - A nurse heard you threaten Colin.
  - Blessing's pass was used at midnight.
- about: 'item: The letter'
  sentence: A letter from Colin says the diet cook's post will end in March.
  answers:
  - He'd put it in writing that your job was going.
  - According to this you'll be redundant by spring.
  none:
  - that blue stuff on the sensor comes off your bench
  - Ward staff wrote down that you turned up with a dozen meals.
  - A nurse has you delivering trays upstairs that night.
  - A nurse heard you threaten Colin.
  - You wrote an anonymous letter to the inspector.
  - Your thumbprint is on the ice pack.
- about: 'item: The electrician''s report'
  sentence: The electrician found no fault, only a missing fuse.
  answers:
  - The wiring was sound. Somebody had just removed a fuse.
  - An electrician has ruled out a breakdown.
  none:
  - The probe had tape on it from your own workstation.
  - He'd put it in writing that your job was going.
  - The chapel camera shows you never went in.
