- about: me, job
  sentence: I'm the stunt double for the leading man.
  answers:
  - who do you double for?
  - What do you do on this picture?
  'yes':
  - you do stunts?
  'no':
  - you're the star?
  none:
  - which stunts are left to shoot?
  - Are you insured?
- about: me, job
  sentence: I look after the props, but not the guns.
  answers:
  - what do you look after?
  - What do you do on this picture?
  'yes':
  - you're in props?
  'no':
  - are the guns your responsibility?
  none:
  - who looks after the guns?
  - have you ever fired one?
- about: me, job
  sentence: They pay me four hundred a day.
  answers:
  - how much do they pay you?
  - What's your rate?
  'yes':
  - it's a daily rate?
  'no':
  - it's four hundred a week?
  none:
  - what do they pay you for?
  - Is that before tax?
- about: me, family
  sentence: My mother was an actress in the silents.
  answers:
  - what was your mother?
  - Who else in the family was in show business?
  'yes':
  - she appeared in films?
  'no':
  - she stayed out of acting?
  none:
  - which silents was your mother in?
  - is she still alive?
- about: me, family
  sentence: I'm engaged, but we haven't set a date.
  answers:
  - what date have you set?
  - When's the wedding?
  'yes':
  - Are you engaged?
  'no':
  - is the date fixed?
  none:
  - who are you engaged to?
  - did you buy a ring?
- about: me, debts
  sentence: I went bankrupt when my restaurant failed.
  answers:
  - why did you go bankrupt?
  - What ruined you?
  'yes':
  - you had a restaurant?
  'no':
  - the restaurant did well?
  none:
  - where was your restaurant?
  - Are you discharged now?
- about: me, debts
  sentence: I owe nothing to Marco. He owes me.
  answers:
  - what do you owe Marco?
  - Which of you is the debtor?
  'yes':
  - is Marco in your debt?
  'no':
  - are you in Marco's debt?
  none:
  - how much does he owe you?
  - do you owe anyone else?
- about: me, residence
  sentence: I'm staying at the Station Hotel, room twelve, until we wrap.
  answers:
  - which room are you in?
  - Where have they put you up?
  'yes':
  - you're at a hotel?
  'no':
  - you're in room twenty?
  none:
  - when do you wrap?
  - Is the studio paying?
- about: me, key
  sentence: I know the combination of the gun locker.
  answers:
  - which combination do you know?
  - What secure storage can you open?
  'yes':
  - Could you open the gun locker?
  'no':
  - the combination's a secret from you?
  none:
  - who told you the combination?
  - Did you open it on Tuesday?
- about: me, key
  sentence: Nobody ever told me the locker combination.
  answers:
  - who told you the combination?
  - How were you given the code?
  'yes':
  - it was kept from you?
  'no':
  - did Greta tell you it?
  none:
  - what's in the locker?
  - has it been changed lately?
- about: me, record
  sentence: I was arrested at a demonstration and let go the same night.
  answers:
  - where were you arrested?
  - How long did the police hold you?
  'yes':
  - Ever been arrested?
  'no':
  - they kept you a week?
  none:
  - what was the demonstration about?
  - did you resist?
- about: me, car
  sentence: I've hired a red convertible for the month.
  answers:
  - how long have you hired it for?
  - What are you driving?
  'yes':
  - is it a rental?
  'no':
  - do you own it?
  none:
  - who did you hire it from?
  - Did you take it out last night?
- about: me, car
  sentence: My car never left the hotel garage last night.
  answers:
  - where was your car last night?
  - What trips did it make yesterday evening?
  'yes':
  - it stayed parked?
  'no':
  - Did you take it out last night?
  none:
  - what does the garage charge?
  - is it a rental?
- about: me, hobbies
  sentence: I shoot clay pigeons for my county.
  answers:
  - who do you shoot for?
  - What's your sport?
  'yes':
  - Can you handle a gun?
  'no':
  - you're a novice with firearms?
  none:
  - when did you last shoot?
  - do you own a pistol?
- about: me, hobbies
  sentence: I have never fired a gun.
  answers:
  - when did you last fire a gun?
  - What's your experience with weapons?
  'yes':
  - you're a novice with firearms?
  'no':
  - do you go shooting?
  none:
  - who fired the gun?
  - ever seen one fired?
- about: Greta Holm, job
  sentence: Greta's the armourer, and she loads every weapon herself.
  answers:
  - who loads the weapons?
  - What's her job?
  'yes':
  - she's responsible for the guns?
  'no':
  - an assistant does the loading?
  none:
  - when did Greta load it?
  - Is she licensed?
- about: Greta Holm, opinion
  sentence: Greta doesn't make mistakes.
  answers:
  - what mistakes does Greta make?
  - How competent is she?
  'yes':
  - you consider her reliable?
  'no':
  - is she careless?
  none:
  - who made the mistake?
  - do you like her?
- about: Marco Bellini, job
  sentence: Marco is directing, and it's his first feature.
  answers:
  - who's directing?
  - How experienced is Bellini?
  'yes':
  - it's his debut?
  'no':
  - he's made lots of features?
  none:
  - what's the feature about?
  - Is he over budget?
- about: Marco Bellini, relationship
  sentence: Marco fired me once, then begged me to come back.
  answers:
  - who fired you?
  - What's your history with him?
  'yes':
  - he wanted you back?
  'no':
  - you did the begging?
  none:
  - why did Marco fire you?
  - did you get a raise?
- about: Vivian Cole, details
  sentence: Vivian tells people she's thirty, but she's forty-two.
  answers:
  - what does Vivian tell people?
  - How old is she really?
  'yes':
  - she lies about her age?
  'no':
  - is she thirty?
  none:
  - when is Vivian's birthday?
  - Has she had surgery?
- about: Vivian Cole, relationship
  sentence: I'm not having an affair with Vivian.
  answers:
  - what's this about an affair with Vivian?
  - Respond to the gossip about you two.
  'yes':
  - you deny the affair?
  'no':
  - are you lovers?
  none:
  - who is having an affair with Vivian?
  - is she married?
- about: the revolver, details
  sentence: It's a real Colt, not a replica.
  answers:
  - what make is it?
  - How authentic is the gun?
  'yes':
  - is it genuine?
  'no':
  - is it a dummy?
  none:
  - where did the Colt come from?
  - Was it loaded?
- about: the revolver, contents
  sentence: It was loaded with five blanks and one live round.
  answers:
  - how many blanks were in it?
  - What ammunition did the gun hold?
  'yes':
  - Was it loaded?
  'no':
  - were they all blanks?
  none:
  - who loaded it?
  - is it a Colt?
- about: the camera, value
  sentence: That camera costs more than my house, about three hundred thousand.
  answers:
  - what does the camera cost?
  - Put a price on the equipment.
  'yes':
  - it's dearer than your house?
  'no':
  - your house cost more?
  none:
  - where's your house?
  - Is it rented?
- about: the trailers, distance
  sentence: The trailers are no more than a minute from the set.
  answers:
  - how far are the trailers?
  - How quickly could someone get there?
  'yes':
  - are they close by?
  'no':
  - is it a ten-minute walk?
  none:
  - how many trailers are there?
  - are they locked?
- about: the prop truck, contents
  sentence: The truck's full of saddles, bottles and fake dynamite.
  answers:
  - what's in the truck?
  - Where are the Western bits stored?
  'yes':
  - are there saddles in it?
  'no':
  - is the dynamite real?
  none:
  - who drives the truck?
  - Is there ammunition too?
- about: rehearsed the duel
  sentence: We ran the duel four times without firing.
  answers:
  - how many times did you run it?
  - How many shots went off in rehearsal?
  'yes':
  - you practised it?
  'no':
  - was the gun fired?
  none:
  - who wins the duel?
  - was Marco watching?
- about: handed over the revolver
  sentence: I handed the revolver to Vivian just before the take.
  answers:
  - who did you hand it to?
  - When did she get the gun?
  'yes':
  - you gave it to her?
  'no':
  - she gave it to you?
  none:
  - who handed it to you?
  - Did you check it first?
- about: handed over the revolver
  sentence: I didn't check the cylinder, because we were running late.
  answers:
  - why didn't you check it?
  - What precaution did you skip?
  'yes':
  - were you behind schedule?
  'no':
  - Did you check it first?
  none:
  - how late were you running?
  - you gave it to Vivian?
- about: had make-up done
  sentence: I was in the make-up chair from six to half past seven.
  answers:
  - how long were you in make-up?
  - Where were you at seven?
  'yes':
  - it took over an hour?
  'no':
  - you were on set at seven?
  none:
  - who did your make-up?
  - Was Vivian there too?
- about: ate at the catering van
  sentence: I had chilli with Greta, and she left before pudding.
  answers:
  - when did Greta leave?
  - What did you eat?
  'yes':
  - she went first?
  'no':
  - she stayed for dessert?
  none:
  - where did Greta go?
  - was the chilli hot?
- about: watched the rushes
  sentence: Only Marco and I watched the rushes.
  answers:
  - who watched the rushes?
  - Who's seen the footage?
  'yes':
  - was Marco there?
  'no':
  - Was Vivian there too?
  none:
  - what did the rushes show?
  - did you watch them twice?
- about: phoned my agent
  sentence: I told my agent I wanted off the picture.
  answers:
  - what did you tell your agent?
  - Who did you ring?
  'yes':
  - you wanted to quit?
  'no':
  - you wanted to stay on?
  none:
  - why did you want off the picture?
  - Did she agree?
- about: knocked at Vivian's trailer
  sentence: I knocked twice, and no one came to the door.
  answers:
  - how many times did you knock?
  - Who answered?
  'yes':
  - it went unanswered?
  'no':
  - she let you in?
  none:
  - why did you knock?
  - was the light on?
- about: picked up a cartridge
  sentence: I picked up a cartridge under the saloon steps and gave it to Greta.
  answers:
  - where did you pick it up?
  - Who has the bullet now?
  'yes':
  - you handed it over?
  'no':
  - you kept it?
  none:
  - who dropped the cartridge?
  - Was it live?
- about: left the set early
  sentence: I left at four with a migraine.
  answers:
  - when did you leave?
  - What was wrong with you?
  'yes':
  - you had a headache?
  'no':
  - you stayed till six?
  none:
  - how often do you get migraines?
  - did you see a doctor?
- about: swapped the bullet
  sentence: I swapped a blank for a live round during lunch.
  answers:
  - when did you swap it?
  - Who tampered with the gun?
  'yes':
  - you put the real bullet in?
  'no':
  - you did it overnight?
  none:
  - where did you get the live round?
  - Did you mean to kill him?
- about: swapped the bullet
  sentence: I only meant to frighten him, never to kill him.
  answers:
  - what did you mean to do?
  - What was the intention?
  'yes':
  - it was meant as a scare?
  'no':
  - Did you mean to kill him?
  none:
  - when did you swap it?
  - was he easily frightened?
- about: leaked the script
  sentence: I sold the ending to a magazine for three thousand.
  answers:
  - who did you sell the ending to?
  - What did you get for the leak?
  'yes':
  - you were paid for it?
  'no':
  - it went to a rival studio?
  none:
  - what is the ending?
  - Have they printed it?
- about: burned the negative
  sentence: I burned two reels in a dustbin. I'm not sorry.
  answers:
  - how many reels did you burn?
  - What happened to the film?
  'yes':
  - you destroyed them?
  'no':
  - do you regret it?
  none:
  - what was on the reels?
  - did you use petrol?
