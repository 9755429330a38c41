- about: me, job
  sentence: I am the sacristan, so the vessels and vestments are in my care.
  answers:
  - What is your office here, Brother?
  - what do you look after
  'yes':
  - The chalices are your charge?
  'no':
  - are you the abbot?
  none:
  - who was sacristan before you?
  - How many vestments are there?
- about: me, past
  sentence: I was a silversmith in Sheffield until I took vows at forty.
  answers:
  - What were you before the monastery?
  - when did you become a monk
  'yes':
  - Can you work metal?
  'no':
  - you entered as a boy?
  none:
  - why did you take vows?
  - How old are you now?
- about: me, money
  sentence: I own nothing, not even this habit.
  answers:
  - What possessions have you?
  'no':
  - Do you have savings?
  'yes':
  - so you're penniless
  none:
  - any bad habits?
  - What does the abbey own?
- about: me, family
  sentence: I have one sister, who is very ill in Leeds.
  answers:
  - What family have you outside?
  - where does she live
  'yes':
  - Is she unwell?
  'no':
  - an only child, are you?
  none:
  - what's wrong with her?
  - When did you last see her?
- about: me, sleep
  sentence: I sleep badly and often walk the cloister at night.
  answers:
  - How do you sleep?
  - what do you do when you can't drop off
  'yes':
  - Are you often up after dark?
  'no':
  - a sound sleeper?
  none:
  - Did you walk there on Tuesday?
  - who sleeps next to you?
- about: Abbot Cuthman, plans
  sentence: He wants to lend the relic to a museum in America.
  answers:
  - What did the Abbot have in mind for it?
  'yes':
  - Was it to go abroad?
  'no':
  - he meant to sell it outright?
  none:
  - which museum?
  - Do the brothers agree?
- about: Brother Odo, health
  sentence: He's ninety and nearly blind, but he misses no sound.
  answers:
  - How old is Odo?
  - what sort of witness would he make
  'yes':
  - Is his hearing sharp?
  'no':
  - does he see well?
  none:
  - what did he hear that night?
  - How is your own sight?
- about: Brother Finian, character
  sentence: He's our only novice, and too timid to tell a lie.
  answers:
  - What's the young one like?
  'yes':
  - Is he truthful?
  'no':
  - are there other novices?
  none:
  - what did he tell you?
  - Where does he come from?
- about: Ms Thackeray, visit
  sentence: She's a historian who has been in the guest house since Sunday.
  answers:
  - Who's the woman staying here?
  - when did she come
  'yes':
  - Is she a scholar?
  'no':
  - she arrived only this morning?
  none:
  - what is she researching?
  - When does she leave?
- about: the relic, details
  sentence: It's a finger bone of Saint Wenna, in a silver and crystal case.
  answers:
  - What exactly has been taken?
  - whose bone is it
  'yes':
  - Is the container silver?
  'no':
  - a piece of the cross, is it?
  none:
  - what's it worth?
  - How did the abbey come by it?
- about: the crypt, keys
  sentence: There are two keys; the Abbot has one and I have the other.
  answers:
  - Who can unlock the crypt?
  - how many keys exist
  'yes':
  - Do you hold one?
  'no':
  - has the novice got his own?
  none:
  - where do you keep yours?
  - Was the lock forced?
- about: the night bell, details
  sentence: It's rung at two for Vigils, and nobody is excused.
  answers:
  - When do the monks rise?
  - what's the bell for
  'yes':
  - Must everyone attend?
  'no':
  - may the old ones stay in bed?
  none:
  - who rang it on Tuesday?
  - Was anybody late?
- about: locked the crypt
  sentence: I turned the key after Compline, with the relic safe in its niche.
  answers:
  - When did you lock up?
  - where was the relic when you last saw it
  'yes':
  - Was it there at that point?
  'no':
  - you left the door unlocked?
  none:
  - Who was with you?
  - what time is Compline?
- about: came late to Vigils
  sentence: My sandal strap broke on the night stairs.
  answers:
  - What held you up?
  'yes':
  - trouble with your footwear?
  'no':
  - Did you simply oversleep?
  none:
  - how late were you?
  - Who mended it?
- about: talked to Abbot Cuthman in the chapter house
  sentence: I pleaded with him not to send her away, and he ordered me to be silent.
  answers:
  - What did you ask of the Abbot?
  - how did he answer
  'yes':
  - Did you oppose the loan?
  'no':
  - he gave way to you?
  none:
  - who else was present?
  - Did you obey?
- about: saw Ms Thackeray in the church
  sentence: She was measuring the grille with a tape and didn't notice me.
  answers:
  - What was she doing?
  'no':
  - Did she see you?
  'yes':
  - she was taking measurements?
  none:
  - why would she do that?
  - What were you doing there?
- about: heard a car
  sentence: It stopped at the lower gate near midnight, with its engine running.
  answers:
  - Where did it pull up?
  - when was that
  'no':
  - Did the driver switch off?
  'yes':
  - it was late at night?
  none:
  - what make was it?
  - Did anyone get out?
- about: worked in the old forge
  sentence: I was mending a censer chain, nothing more.
  answers:
  - What were you making in the workshop?
  'yes':
  - A repair job?
  'no':
  - were you copying the reliquary?
  none:
  - how did the chain break?
  - Who else uses the forge?
- about: went into town
  sentence: I had a tooth out, with the Prior's permission.
  answers:
  - Why did you leave the abbey?
  - who let you go
  'yes':
  - You saw a dentist?
  'no':
  - did you slip off without leave?
  none:
  - How did you get there?
  - which day was it?
- about: raised the alarm
  sentence: I ran to the Abbot's door at six, as soon as I saw the empty niche.
  answers:
  - Whom did you tell?
  - when was the loss discovered
  'yes':
  - Did you report it at once?
  'no':
  - you rang the police first?
  none:
  - what did he say?
  - Is there a burglar alarm?
- about: wrote a letter
  sentence: It was to my sister, promising that help was coming.
  answers:
  - Who did you write to?
  - what did it say
  'no':
  - Was it to a dealer?
  'yes':
  - you were writing to family?
  none:
  - Did she reply?
  - who posted it?
- about: me, motive
  sentence: I believed that the saint's touch might cure my sister.
  answers:
  - Why did you take it?
  - what did you hope would happen
  'yes':
  - You were after a miracle?
  'no':
  - Was it for money?
  none:
  - did it work?
  - What do her doctors say?
- about: took the relic
  sentence: I carried it out in my sleeve while the others were going in to Vigils.
  answers:
  - How did you get it out?
  - when did you remove it
  'yes':
  - Was it hidden in your habit?
  'no':
  - you did it in broad daylight?
  none:
  - where did you take it?
  - Who leads Vigils?
- about: scratched the lock
  sentence: I marked it with a file so that you would look for an outsider.
  answers:
  - Why damage the lock?
  - what made those marks
  'yes':
  - You were laying a false trail?
  'no':
  - was it really picked?
  none:
  - Where's the file?
  - did you see an outsider?
- about: hid the relic
  sentence: It lies in the third beehive, wrapped in oilcloth.
  answers:
  - Where is it now?
  - how have you protected it
  'yes':
  - Is it still in the grounds, among the bees?
  'no':
  - it's already in Leeds?
  none:
  - who keeps the bees?
  - When were you going to move it?
- about: took the relic
  sentence: I have not confessed it to anyone, not even my confessor.
  answers:
  - Who have you told?
  'no':
  - Does your confessor know from you?
  'yes':
  - you've kept it secret?
  none:
  - who is your confessor?
  - Has anyone else confessed?
- about: 'item: the needle file'
  sentence: A needle file from Anselm's bench carries brass from the crypt lock.
  answers:
  - Your file has brass from the lock on it.
  - this little tool made those scratches, and it's from your bench
  - We matched the metal on your needle file.
  - show him the file
  none:
  - There's brass dust on your sleeve.
  - we have a file on you from Sheffield
  - A copied key was found in the forge.
- about: 'item: Odo''s statement'
  sentence: Brother Odo heard Anselm's step on the crypt stairs just before the bell.
  answers:
  - Odo heard you going down to the crypt.
  - the old blind monk knows your footsteps
  - A brother recognised your tread on those stairs before Vigils.
  - read out Odo's account
  none:
  - Finian saw you on the crypt stairs.
  - your sandal prints are in the crypt
  - Odo heard you quarrel with the Abbot.
- about: 'item: the coach ticket'
  sentence: A coach ticket to Leeds for Friday was found in Anselm's psalter.
  answers:
  - Planning a trip to Leeds? Here's the ticket.
  - look what fell out of your prayer book
  - You had a seat on Friday's coach.
  - show the bus ticket
  none:
  - You ordered a taxi for Friday.
  - we found money under your mattress
  - The Prior says you asked to go to Leeds.
- about: 'item: the letter to his sister'
  sentence: Anselm wrote to his sister, "I shall bring the saint to you myself."
  answers:
  - You promised to bring her the saint.
  - we have what you wrote to your sister
  - '"To you myself." Explain that line.'
  - produce his letter
  none:
  - Your sister has spoken to us.
  - you telephoned the hospital on Tuesday
  - I have the museum's letter to the Abbot.
- about: 'item: the bee stings'
  sentence: The infirmary book records that Anselm was treated for five bee stings on Wednesday.
  answers:
  - How did you get stung five times?
  - the infirmarian wrote down your stings
  - The sick-bay record shows you'd been near the bees.
  - show the infirmary book
  none:
  - The beekeeper saw you at the hives.
  - there's honey on your habit
  - Your dentist has no record of you.
- about: 'item: the unbroken sandals'
  sentence: Both of Anselm's sandals have their original straps, never mended.
  answers:
  - These straps have never been broken.
  - I've looked at your sandals and there's nothing wrong with them
  - Show me the repair on this footwear. There is none.
  - present the sandals
  none:
  - There's orchard mud on your sandals.
  - the cobbler says you never came
  - The choir register marks you late.
