- about: me, job
  sentence: I photograph and catalogue the finds.
  answers:
  - who catalogues the finds?
  - What's your role on the expedition?
  'yes':
  - you take the pictures?
  'no':
  - you just do the cooking?
  none:
  - how many finds have you catalogued?
  - Are you paid?
- about: me, job
  sentence: I'm a volunteer, so I don't get a salary.
  answers:
  - why don't you get a salary?
  - What do you earn?
  'yes':
  - you work for free?
  'no':
  - Are you paid?
  none:
  - why did you volunteer?
  - you take the pictures?
- about: me, job
  sentence: This is my fourth season at Tell Amar.
  answers:
  - how many seasons have you done?
  - How experienced are you at this site?
  'yes':
  - you've dug here before?
  'no':
  - it's your first time?
  none:
  - when does the season end?
  - Will you be back next year?
- about: me, family
  sentence: My father is a bishop, and he disapproves of my being here.
  answers:
  - what is your father?
  - How do your people feel about this?
  'yes':
  - he's a churchman?
  'no':
  - he's pleased you came?
  none:
  - where is he bishop of?
  - does he send money?
- about: me, family
  sentence: I haven't told my wife where I am.
  answers:
  - what have you told your wife?
  - Who's in the dark about your trip?
  'yes':
  - Are you married?
  'no':
  - you've told her you're here?
  none:
  - where is your wife?
  - have you children?
- about: me, debts
  sentence: I've owed my tailor for three years.
  answers:
  - how long have you owed him?
  - Who's waiting to be paid?
  'yes':
  - it's an old debt?
  'no':
  - you've settled with the tailor?
  none:
  - how much do you owe your tailor?
  - Is he suing?
- about: me, debts
  sentence: My tailor's bill is ninety guineas, but he isn't suing.
  answers:
  - how much do you owe your tailor?
  - What does the account come to?
  'yes':
  - it's under a hundred guineas?
  'no':
  - Is he suing?
  none:
  - how long have you owed him?
  - was it for a dinner jacket?
- about: me, residence
  sentence: I sleep in the tent next to the finds hut.
  answers:
  - which tent do you sleep in?
  - Where are your quarters?
  'yes':
  - you're beside the hut?
  'no':
  - you sleep inside the hut?
  none:
  - who pitched your tent?
  - Are you a light sleeper?
- about: me, residence
  sentence: At home I have a flat in Bloomsbury, which I don't own.
  answers:
  - where's your flat?
  - Where do you live in England?
  'yes':
  - you live in London?
  'no':
  - you own the flat?
  none:
  - who owns the flat?
  - is it empty now?
- about: me, key
  sentence: The professor takes the hut key off me every night at eight.
  answers:
  - when does he take the key?
  - Who holds it after dark?
  'yes':
  - you have it during the day?
  'no':
  - you keep it overnight?
  none:
  - where does the professor put the key?
  - Is there another?
- about: me, key
  sentence: There's no second key to the hut.
  answers:
  - who has the second key?
  - How many are there?
  'yes':
  - just the one?
  'no':
  - Is there another?
  none:
  - where is the hut key?
  - could the lock be picked?
- about: me, record
  sentence: I was sent down from Oxford for cheating.
  answers:
  - why were you sent down?
  - What blot is there on your past?
  'yes':
  - were you expelled?
  'no':
  - it was Cambridge?
  none:
  - how did you cheat?
  - Does the professor know?
- about: me, car
  sentence: I'm the only one who can drive the lorry.
  answers:
  - who can drive the lorry?
  - What vehicle do you handle?
  'yes':
  - Can you drive?
  'no':
  - can the professor drive it?
  none:
  - where did you drive the lorry?
  - has it got petrol?
- about: me, hobbies
  sentence: I paint watercolours of the dunes at sunset.
  answers:
  - when do you paint?
  - How do you relax?
  'yes':
  - you're an artist?
  'no':
  - they're in oils?
  none:
  - how many watercolours have you done?
  - Have you sold any?
- about: Professor Thorne, job
  sentence: Thorne leads the dig but doesn't fund it.
  answers:
  - who leads the dig?
  - What's the professor's position?
  'yes':
  - is he in charge?
  'no':
  - is it his money?
  none:
  - who funds the dig?
  - is he well known?
- about: Professor Thorne, opinion
  sentence: He's brilliant, and he steals his juniors' ideas.
  answers:
  - whose ideas does he steal?
  - What do you think of Thorne?
  'yes':
  - is he clever?
  'no':
  - he gives credit fairly?
  none:
  - which ideas did he steal?
  - Does he steal antiquities?
- about: Professor Thorne, details
  sentence: He can't sleep without a draught of veronal.
  answers:
  - what does he need to sleep?
  - What medicine is Thorne on?
  'yes':
  - he takes a sedative?
  'no':
  - he drops off unaided?
  none:
  - where does he keep the veronal?
  - does he snore?
- about: Mrs Van Alst, job
  sentence: Mrs Van Alst pays for everything out of her husband's railway fortune.
  answers:
  - who pays for everything?
  - Where does her wealth come from?
  'yes':
  - she's the backer?
  'no':
  - the money's from oil?
  none:
  - how big is the fortune?
  - Is her husband alive?
- about: Mrs Van Alst, relationship
  sentence: She's my aunt by marriage, not by blood.
  answers:
  - how is she your aunt?
  - What's your connection to Mrs Van Alst?
  'yes':
  - you call her aunt?
  'no':
  - is she a blood relation?
  none:
  - when was her marriage?
  - are you her heir?
- about: Yusuf Karim, job
  sentence: Yusuf is foreman over eighty diggers.
  answers:
  - how many diggers has Yusuf?
  - Who manages the workmen?
  'yes':
  - he's the foreman?
  'no':
  - he has only eight men?
  none:
  - what does Yusuf pay the diggers?
  - Do they respect him?
- about: Yusuf Karim, opinion
  sentence: I have no reason to suspect Yusuf.
  answers:
  - why do you suspect Yusuf?
  - What have you got against him?
  'yes':
  - he's in the clear as far as you know?
  'no':
  - you've grounds to suspect him?
  none:
  - who does Yusuf suspect?
  - he's the foreman?
- about: the gold mask, value
  sentence: No museum could afford the mask; it's beyond price.
  answers:
  - what price would you put on the mask?
  - How much is it worth?
  'yes':
  - is it priceless?
  'no':
  - could a museum buy it?
  none:
  - who found the mask?
  - is it heavy?
- about: the gold mask, details
  sentence: The mask is the size of my hand and has lapis eyes.
  answers:
  - what size is the mask?
  - Describe the object.
  'yes':
  - is it small?
  'no':
  - are the eyes rubies?
  none:
  - how old is the mask?
  - is it priceless?
- about: the well, distance
  sentence: The nearest well is six miles east of camp.
  answers:
  - how far is the well?
  - Where do you get water?
  'yes':
  - it lies to the east?
  'no':
  - there's one in the camp?
  none:
  - how deep is the well?
  - Is it safe to drink?
- about: the tomb, contents
  sentence: The tomb held a child's skeleton and forty jars.
  answers:
  - how many jars were in the tomb?
  - What did you discover inside?
  'yes':
  - were there human remains?
  'no':
  - the skeleton was an adult's?
  none:
  - what was in the jars?
  - Had it been robbed?
- about: the tomb, details
  sentence: The seals were unbroken; no robber had ever been in.
  answers:
  - what state were the seals in?
  - How well preserved was the burial?
  'yes':
  - was it intact?
  'no':
  - Had it been robbed?
  none:
  - whose seals were they?
  - were there human remains?
- about: crate nine, contents
  sentence: Crate nine is labelled pottery, but it's full of rifles.
  answers:
  - what's crate nine labelled?
  - What's really inside?
  'yes':
  - are there weapons in it?
  'no':
  - is the label accurate?
  none:
  - who packed crate nine?
  - Are they loaded?
- about: photographed the mask
  sentence: I took six plates of the mask on Tuesday afternoon.
  answers:
  - how many plates did you take?
  - When was it photographed?
  'yes':
  - it was still here on Tuesday?
  'no':
  - you did it in the morning?
  none:
  - where are the plates?
  - Did they come out?
- about: developed the plates
  sentence: None of the plates came out, as someone had opened the box.
  answers:
  - why didn't the plates come out?
  - What spoiled the pictures?
  'yes':
  - had the box been opened?
  'no':
  - Did they come out?
  none:
  - who opened the box?
  - was it done on purpose?
- about: dined with Mrs Van Alst
  sentence: She announced at dinner that she was stopping the money.
  answers:
  - what did she announce?
  - When did you hear the funding would end?
  'yes':
  - she's pulling out?
  'no':
  - she's giving more?
  none:
  - why is she stopping the money?
  - Was Thorne angry?
- about: rode to the village
  sentence: I rode to the village on a donkey to send a telegram.
  answers:
  - why did you ride to the village?
  - How did you travel?
  'yes':
  - you went to send a wire?
  'no':
  - you took the lorry?
  none:
  - who was the telegram to?
  - Did you get a reply?
- about: rode to the village
  sentence: The telegram was to a dealer in Cairo named Sabri.
  answers:
  - who was the telegram to?
  - Where is Sabri based?
  'yes':
  - you wired a dealer?
  'no':
  - it was to your father?
  none:
  - what did the telegram say?
  - you took the lorry?
- about: sheltered from the sandstorm
  sentence: I didn't leave my tent until the storm was over.
  answers:
  - when did you leave your tent?
  - Where did you shelter?
  'yes':
  - you stayed in throughout?
  'no':
  - you went out in it?
  none:
  - how long did the storm last?
  - was anyone with you?
- about: saw footprints
  sentence: The prints led from the hut to the lorry, and they were barefoot.
  answers:
  - where did the prints lead?
  - What sort of tracks were they?
  'yes':
  - they went towards the lorry?
  'no':
  - were they boot marks?
  none:
  - who left the prints?
  - Were they large?
- about: woke the professor
  sentence: I woke Thorne at five to say the hut was open.
  answers:
  - why did you wake Thorne?
  - What time did you raise the alarm?
  'yes':
  - he'd been asleep?
  'no':
  - he woke you?
  none:
  - who had opened the hut?
  - did he get up at once?
- about: paid the diggers
  sentence: I paid every man except Yusuf, who didn't turn up.
  answers:
  - who didn't you pay?
  - Who was absent?
  'yes':
  - was Yusuf missing?
  'no':
  - did Yusuf get his wages?
  none:
  - why didn't Yusuf turn up?
  - did you pay in silver?
- about: stole the mask
  sentence: I sewed the mask into my mattress.
  answers:
  - what did you sew it into?
  - Where's the treasure hidden?
  'yes':
  - you've got it?
  'no':
  - it's in crate nine?
  none:
  - when did you sew it in?
  - Were you going to sell it?
- about: stole the mask
  sentence: I didn't take it to sell. I took it to keep it from Thorne.
  answers:
  - why did you take it?
  - What was your motive?
  'yes':
  - you're the thief?
  'no':
  - Were you going to sell it?
  none:
  - where did you take it?
  - has Thorne guessed?
- about: faked a tablet
  sentence: I carved the tablet myself and buried it in trench two.
  answers:
  - where did you bury the tablet?
  - Who's the forger?
  'yes':
  - is it a fake?
  'no':
  - is it ancient?
  none:
  - what did you carve it with?
  - Was Thorne fooled?
- about: poisoned the professor
  sentence: I tripled his dose on Wednesday night.
  answers:
  - when did you triple his dose?
  - How was Thorne poisoned?
  'yes':
  - you gave him too much?
  'no':
  - you halved it?
  none:
  - what's his usual dose?
  - did he wake at all?
