- about: me, job
  sentence: I give massages here three days a week.
  answers:
  - how many days a week are you here?
  - What's your occupation?
  'yes':
  - you're part-time?
  'no':
  - you're here every day?
  none:
  - which three days?
  - Are you qualified?
- about: me, job
  sentence: I have no medical qualifications at all.
  answers:
  - what medical qualifications do you have?
  - Where did you get your nursing diploma?
  'yes':
  - you're medically unqualified?
  'no':
  - are you a doctor?
  none:
  - who has medical qualifications here?
  - you're part-time?
- about: me, job
  sentence: I took this job to be near my daughter.
  answers:
  - why did you take this job?
  - What brought you here?
  'yes':
  - you have a daughter?
  'no':
  - you came to get away from her?
  none:
  - when did you take this job?
  - Does she visit?
- about: me, family
  sentence: I've been divorced twice.
  answers:
  - how many times have you been divorced?
  - What's your marital history?
  'yes':
  - Were you ever married?
  'no':
  - only one divorce?
  none:
  - why did you get divorced?
  - do you pay maintenance?
- about: me, family
  sentence: Neither of my parents is alive.
  answers:
  - which of your parents is alive?
  - How are your mum and dad?
  'yes':
  - you've lost them both?
  'no':
  - is your mother living?
  none:
  - when did your parents die?
  - Did you inherit?
- about: me, debts
  sentence: I've run up seven thousand on three credit cards.
  answers:
  - how many cards is it on?
  - How deep in the red are you?
  'yes':
  - you have card debts?
  'no':
  - it's all on one card?
  none:
  - what did you spend seven thousand on?
  - Are the bailiffs involved?
- about: me, debts
  sentence: I have never borrowed from a patient.
  answers:
  - which patients have you borrowed from?
  - How much have the clients lent you?
  'yes':
  - you've kept clear of patients' loans?
  'no':
  - did a patient lend you money?
  none:
  - How deep in the red are you?
  - have you borrowed from a bank?
- about: me, residence
  sentence: I moved to a houseboat after my flat flooded.
  answers:
  - why did you move?
  - Where are you living?
  'yes':
  - you live on a boat?
  'no':
  - you're still in the flat?
  none:
  - when did your flat flood?
  - Was it insured?
- about: me, key
  sentence: My fob works on the pool and the sauna, but not the pharmacy.
  answers:
  - where does your fob work?
  - Which room is closed to you?
  'yes':
  - does it open the sauna?
  'no':
  - does it open the pharmacy?
  none:
  - who issued your fob?
  - does it open the kitchen?
- about: me, key
  sentence: I carry the only key to the pharmacy.
  answers:
  - who carries the pharmacy key?
  - How many copies exist?
  'yes':
  - can you get into the pharmacy?
  'no':
  - is there a spare?
  none:
  - what's in the pharmacy?
  - does it open the sauna?
- about: me, record
  sentence: I was struck off in 2018 for falsifying prescriptions.
  answers:
  - why were you struck off?
  - When did you lose your licence?
  'yes':
  - you faked prescriptions?
  'no':
  - your record's spotless?
  none:
  - who struck you off?
  - Did you go to prison?
- about: me, car
  sentence: I bought a second-hand Mini last month.
  answers:
  - when did you buy the Mini?
  - What do you drive?
  'yes':
  - was it used?
  'no':
  - was it brand new?
  none:
  - how much was the Mini?
  - Did you pay cash?
- about: me, hobbies
  sentence: I can't swim, so I never use the pool.
  answers:
  - why don't you use the pool?
  - How often do you take a dip?
  'yes':
  - you stay out of the water?
  'no':
  - Can you swim?
  none:
  - who uses the pool?
  - do you use the sauna?
- about: me, hobbies
  sentence: I swim forty lengths before breakfast.
  answers:
  - how many lengths do you swim?
  - What exercise do you take?
  'yes':
  - Can you swim?
  'no':
  - you eat breakfast first?
  none:
  - what do you have for breakfast?
  - does anyone join you?
- about: Dr Vasseur, job
  sentence: Dr Vasseur founded the clinic and still owns half.
  answers:
  - who founded the clinic?
  - What's his stake?
  'yes':
  - he's a part-owner?
  'no':
  - he owns it all?
  none:
  - who owns the other half?
  - Is it profitable?
- about: Dr Vasseur, opinion
  sentence: In my opinion he's a charming quack.
  answers:
  - what's your opinion of him?
  - How do you rate Vasseur?
  'yes':
  - you think he's a fraud?
  'no':
  - you respect his medicine?
  none:
  - what's his opinion of you?
  - he's a part-owner?
- about: Dr Vasseur, details
  sentence: He's never here at weekends.
  answers:
  - when is he never here?
  - Which days is Vasseur away?
  'yes':
  - he's away on Sundays?
  'no':
  - is he in on Saturdays?
  none:
  - where does he go at weekends?
  - is he in on Mondays?
- about: Lady Frome, relationship
  sentence: Lady Frome has been my client for six years.
  answers:
  - how long has she been your client?
  - How do you know her?
  'yes':
  - you've known her for years?
  'no':
  - you met her this week?
  none:
  - what does Lady Frome pay you?
  - Are you in her will?
- about: Lady Frome, relationship
  sentence: She left me nothing in her will.
  answers:
  - what did she leave you?
  - How much do you inherit?
  'yes':
  - she made a will?
  'no':
  - Are you in her will?
  none:
  - when did she make her will?
  - did her nephew get anything?
- about: Lady Frome, details
  sentence: She's allergic to almonds.
  answers:
  - what's she allergic to?
  - Which food makes her ill?
  'yes':
  - has she a nut allergy?
  'no':
  - can she safely eat almonds?
  none:
  - who knew she was allergic?
  - is she diabetic?
- about: Nico Barr, job
  sentence: Nico cleans the pool at dawn.
  answers:
  - when does Nico clean the pool?
  - What's he employed for?
  'yes':
  - he's up early?
  'no':
  - he does it at dusk?
  none:
  - what does he clean the pool with?
  - Can he swim?
- about: Nico Barr, details
  sentence: Nico doesn't speak any English, only Greek.
  answers:
  - what does Nico speak?
  - Which language should I use with him?
  'yes':
  - does he speak Greek?
  'no':
  - does he speak English?
  none:
  - who did Nico speak to?
  - was he born in Athens?
- about: the sauna, details
  sentence: The sauna door can't be locked from inside.
  answers:
  - how do you lock the sauna from inside?
  - What's odd about that entrance?
  'yes':
  - locking yourself in is impossible?
  'no':
  - could she have locked herself in?
  none:
  - who was inside the sauna?
  - is the door glass?
- about: the sauna, distance
  sentence: The sauna is right next door to my treatment room.
  answers:
  - what's next door to your room?
  - How far away do you work?
  'yes':
  - they're side by side?
  'no':
  - it's in another building?
  none:
  - how hot is the sauna?
  - Did you hear anything?
- about: the pearls, value
  sentence: Her pearls are insured for a quarter of a million.
  answers:
  - how much are the pearls insured for?
  - Put a figure on the bracelet.
  'yes':
  - are they covered?
  'no':
  - they're insured for a full million?
  none:
  - who insures the pearls?
  - Did she wear them daily?
- about: her locker, contents
  sentence: Her locker had a robe and a paperback in it, but no pearls.
  answers:
  - what was in her locker?
  - What did you find when you opened it?
  'yes':
  - was there a book?
  'no':
  - were the pearls there?
  none:
  - what number is her locker?
  - had it been forced?
- about: the pharmacy, contents
  sentence: We stock morphine, twelve ampoules of it.
  answers:
  - how much morphine do you stock?
  - What strong drugs are on the premises?
  'yes':
  - is there morphine here?
  'no':
  - just two ampoules?
  none:
  - who supplies the morphine?
  - Has any been used?
- about: massaged Lady Frome
  sentence: I massaged her from four to five with lavender oil.
  answers:
  - what oil did you use?
  - When was her appointment?
  'yes':
  - it lasted an hour?
  'no':
  - you used almond oil?
  none:
  - where do you buy the lavender oil?
  - Was she wearing the pearls?
- about: massaged Lady Frome
  sentence: She wasn't wearing any jewellery on the table.
  answers:
  - what jewellery was she wearing?
  - What did she have round her neck?
  'yes':
  - she was without her pearls?
  'no':
  - Was she wearing the pearls?
  none:
  - where was her jewellery?
  - it lasted an hour?
- about: had lunch with Nico
  sentence: We ate sandwiches on the terrace at one.
  answers:
  - where did you eat?
  - What time was lunch?
  'yes':
  - you ate outside?
  'no':
  - you ate in the kitchen?
  none:
  - who made the sandwiches?
  - Did you talk about her?
- about: fetched towels
  sentence: I went to the laundry for towels and was gone five minutes.
  answers:
  - how long were you gone?
  - Why did you leave the room?
  'yes':
  - you popped out?
  'no':
  - you were away an hour?
  none:
  - how many towels did you fetch?
  - Did you meet anyone?
- about: fetched towels
  sentence: I passed Dr Vasseur on the back stairs.
  answers:
  - where did you pass Vasseur?
  - Who did you run into?
  'yes':
  - Did you meet anyone?
  'no':
  - it was in the lift?
  none:
  - why was he on the back stairs?
  - did he speak?
- about: rang for the ambulance
  sentence: It wasn't me who rang for the ambulance; it was Nico.
  answers:
  - who rang for the ambulance?
  - Who dialled 999?
  'yes':
  - Nico made the call?
  'no':
  - you made the call?
  none:
  - when did he ring for the ambulance?
  - did it come fast?
- about: signed out
  sentence: I signed out at six and went straight to the dentist.
  answers:
  - when did you sign out?
  - Where did you go after work?
  'yes':
  - you went to the dentist?
  'no':
  - you went straight home?
  none:
  - which dentist do you go to?
  - Did you have a filling?
- about: overheard a quarrel
  sentence: I heard Lady Frome threaten to sue the doctor.
  answers:
  - what did she threaten?
  - What was said in the row?
  'yes':
  - she talked of legal action?
  'no':
  - it was him threatening to sue?
  none:
  - how much would she sue for?
  - Did he answer?
- about: mixed a smoothie
  sentence: I made her a banana smoothie with no nuts in it.
  answers:
  - what did you make her?
  - Which fruit went in?
  'yes':
  - was it nut-free?
  'no':
  - were there almonds in it?
  none:
  - when did you make the smoothie?
  - did she finish it?
- about: stole the pearls
  sentence: I slipped the pearls into a jar of mud while she dozed.
  answers:
  - where did you slip the pearls?
  - How did you pull off the theft?
  'yes':
  - was she asleep?
  'no':
  - was she watching?
  none:
  - how long did she doze?
  - Had you planned it?
- about: stole the pearls
  sentence: I never planned it. I saw them and I just took them.
  answers:
  - how long had you planned it?
  - Who stole the bracelet?
  'yes':
  - it was on impulse?
  'no':
  - Had you planned it?
  none:
  - where did you take them?
  - was she asleep?
- about: jammed the sauna door
  sentence: I wedged the door shut with a broom and turned up the heat.
  answers:
  - what did you wedge the door with?
  - How was she trapped?
  'yes':
  - you turned the heat up?
  'no':
  - you turned the heat down?
  none:
  - why did you wedge the door?
  - Did she cry out?
- about: sold morphine
  sentence: I've been selling morphine to a guest since January.
  answers:
  - who have you been selling to?
  - When did the dealing start?
  'yes':
  - you supplied a guest?
  'no':
  - you gave it away free?
  none:
  - how much morphine have you sold?
  - Does Vasseur know?
