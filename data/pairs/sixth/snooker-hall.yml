- about: what happened
  sentence: I opened the hall for the pensioners.
  answers:
  - Who did you let in first thing?
  - When did you unlock the place?
  none:
  - How long had you been saving?
  - Who arranged the seating?
- about: what happened
  sentence: I brushed the tables.
  answers:
  - When were the tables cleaned?
  none:
  - How many tables have you got?
  - Who covers the counter when you're off?
  - Are you and Sheila a couple?
  - Who do you know in Malaga?
  - What day are the bins collected?
- about: what happened
  sentence: I glued a new tip on my cue.
  answers:
  - Did you do anything to your cue?
  none:
  - What's his cue worth?
  - Did you press your clothes?
- about: what happened
  sentence: I coached Danny on the match table.
  answers:
  - Did you give the lad a lesson?
  - Which table were you two practising on?
  none:
  - Do you still play competitively?
  - How much did you offer him?
  - What was your job during the match?
  - Did you hit him back?
  - Which ward is he on?
  - Who do you know in Malaga?
  - Does Danny pay you for coaching?
  - Who did you back?
  - Have you bet against him before?
- about: what happened
  sentence: I ate a toastie behind the counter.
  answers:
  - Had a bite?
  none:
  - How many tablets?
  - Why did you go down to the cellar?
- about: what happened
  sentence: Big Col demanded his loan back.
  answers:
  - Was anyone leaning on you for money?
  - What did Col want?
  none:
  - Who broke off?
  - What interest was Col charging?
- about: what happened
  sentence: Col's minder broke my finger.
  answers:
  - Who did that to your hand?
  - Did they get violent?
  none:
  - Who broke off?
  - Who tried to revive him?
- about: what happened
  sentence: I strapped my hand at the walk-in clinic.
  answers:
  - Did you get it seen to?
  none:
  - What does a new cloth cost?
  - Is there a dress code?
  - Have you been anywhere near the infirmary?
  - Did you lie to the medics?
- about: what happened
  sentence: I asked Danny to throw the final.
  answers:
  - Did you try to fix the result?
  none:
  - How did you discover Danny?
  - Would he go along with it?
  - Did Danny tell anyone you'd asked?
  - Who was declared the winner?
  - What deadline did he give you?
  - Did he finish the frame?
- about: what happened
  sentence: Danny refused my offer.
  answers:
  - Would he go along with it?
  none:
  - Did Danny tell anyone you'd asked?
  - Did his dad go for you?
  - Does Danny pay you for coaching?
  - What did Col want?
  - What deadline did he give you?
- about: what happened
  sentence: I withdrew my savings from the building society.
  answers:
  - When did you empty your account?
  none:
  - Do you rent the flat?
  - Which brewery supplies you?
  - Where did you settle the debt?
  - Did Col give you a receipt?
  - One way or return?
- about: what happened
  sentence: I watched a western at my flat.
  answers:
  - What was on TV?
  none:
  - What's the minder called?
  - Did you get it seen to?
  - Is there a dress code?
  - Did they get violent?
- about: what happened
  sentence: I took beta blockers from my mother's cabinet.
  answers:
  - Where did you get the drug?
  none:
  - What do the pensioners pay?
  - Who covers the counter when you're off?
  - Did you ban anyone?
  - Does your mother know they're gone?
- about: what happened
  sentence: I bet two thousand pounds on Wong at Ladbrokes.
  answers:
  - Did you have money on the game?
  - Who did you back?
  - What was your stake?
  none:
  - What do the pensioners pay?
  - Was anyone leaning on you for money?
  - How much did you offer him?
  - What odds did you get?
  - How many spectators came?
  - Did anyone get a hundred?
  - What was the prize money?
  - How much did you win?
  - What's his cue worth?
  - Have you bet against him before?
- about: what happened
  sentence: I crushed the tablets with a cue ball.
  answers:
  - How did you powder them?
  none:
  - Did you do anything to your cue?
  - Had a bite?
- about: what happened
  sentence: I spiked Danny's orange juice to make him lose.
  answers:
  - Did you try to fix the result?
  - What did you put it in?
  - Why drug your own player?
  - When did you doctor the drink?
  none:
  - Couldn't he taste it?
  - Did you know he had a weak heart?
  - What happened to the rest of his drink?
  - Has Danny ever really used drugs?
  - Did the fruit machine pay out?
  - Who handed him the juice?
- about: what happened
  sentence: I set out the chairs with Sheila.
  answers:
  - Who arranged the seating?
  none:
  - Who did you let in first thing?
  - What did you tell them at the clinic?
  - Why is your mother on beta blockers?
  - Was your mother's name on the packet?
  - Are you square with Col?
  - Did you play the slots?
  - Who did you eat out with?
  - Who has the key to the cabinet?
  - When did you unlock the place?
  - Who owns the hall?
  - Which table were you two practising on?
  - Did they know you at Ladbrokes?
  - Who phoned for the paramedics?
- about: what happened
  sentence: The referee tossed a coin.
  answers:
  - Was there a toss?
  none:
  - What was the score when he went down?
  - Who took out the rubbish?
- about: what happened
  sentence: I kept the score for the final.
  answers:
  - What was your job during the match?
  none:
  - Do you still play competitively?
  - Did you try to fix the result?
  - How long had you been saving?
  - How many spectators came?
- about: what happened
  sentence: Wong made a century break.
  answers:
  - Did anyone get a hundred?
  none:
  - Is Wong in on this?
  - When did he keel over?
  - Were the press there?
- about: what happened
  sentence: Danny collapsed at the table.
  answers:
  - When did he keel over?
  - Did he finish the frame?
  none:
  - When were the tables cleaned?
  - How many tables have you got?
- about: what happened
  sentence: Sheila gave Danny first aid.
  answers:
  - Who tried to revive him?
  none:
  - Did you give the lad a lesson?
  - Why is your mother on beta blockers?
  - How many tablets?
  - Had Danny complained of feeling ill?
  - Is Sheila a trained nurse?
  - What did you say to the ambulance crew?
  - Which paper was the reporter from?
  - Who phoned for the paramedics?
- about: what happened
  sentence: I poured the juice down the sink.
  answers:
  - What happened to the rest of his drink?
- about: what happened
  sentence: I flushed the foil strip down the toilet.
  answers:
  - How did you dispose of the packaging?
  none:
  - Where's the glass?
  - What does a new cloth cost?
  - Are you planning on leaving the country?
- about: what happened
  sentence: The referee awarded the match to Wong.
  answers:
  - Who was declared the winner?
  none:
  - Was there a toss?
  - What was the score when he went down?
- about: what happened
  sentence: I told the paramedic that Danny took cocaine.
  answers:
  - What did you say to the ambulance crew?
  - Did you lie to the medics?
  none:
  - How did you discover Danny?
  - What's the minder called?
  - What did you tell them at the clinic?
  - Why drug your own player?
  - Did you know he had a weak heart?
  - Had Danny complained of feeling ill?
  - Has Danny ever really used drugs?
  - When did you doctor the drink?
- about: what happened
  sentence: I collected my winnings in a carrier bag.
  answers:
  - Have you been paid out?
  none:
  - What did you borrow it for?
  - What odds did you get?
  - What was the prize money?
- about: what happened
  sentence: I repaid Col at the dog track.
  answers:
  - Are you square with Col?
  - Where did you settle the debt?
  none:
  - What did you borrow it for?
  - When did you empty your account?
  - Where did you get the drug?
  - Did you have money on the game?
  - Have you been paid out?
  - How much did you win?
  - What interest was Col charging?
  - What was your stake?
  - Did they know you at Ladbrokes?
  - Did Col give you a receipt?
- about: what happened
  sentence: Danny's father slapped me in the foyer.
  answers:
  - Did his dad go for you?
  none:
  - Did you hit him back?
  - Where's the boy's cue?
  - Did you report the assault?
- about: what happened
  sentence: I took Danny's cue home.
  answers:
  - Where's the boy's cue?
  none:
  - Do you rent the flat?
  - Couldn't he taste it?
  - Who owns the hall?
  - Which restaurant?
- about: what happened
  sentence: I changed a barrel in the cellar.
  answers:
  - Why did you go down to the cellar?
  none:
  - What did you put it in?
  - Which brewery supplies you?
  - Who has the key to the cabinet?
- about: what happened
  sentence: I barred a student for ripping the cloth.
  answers:
  - Did you ban anyone?
  none:
  - Did you report the assault?
- about: what happened
  sentence: I fed coins into the fruit machine.
  answers:
  - Did you play the slots?
  none:
  - Did the fruit machine pay out?
  - Who handed him the juice?
- about: what happened
  sentence: I ironed my waistcoat.
  answers:
  - Did you press your clothes?
  none:
  - Who did that to your hand?
- about: what happened
  sentence: A reporter interviewed Wong.
  answers:
  - Were the press there?
  none:
  - What was on TV?
  - Is Wong in on this?
  - Which paper was the reporter from?
- about: what happened
  sentence: I had a curry with Sheila at the Taj.
  answers:
  - Who did you eat out with?
  - Which restaurant?
  none:
  - Was your mother's name on the packet?
  - Which ward is he on?
- about: what happened
  sentence: I locked the trophy in the cabinet.
  answers:
  - Where did you put the cup?
  none:
  - Where's the glass?
- about: what happened
  sentence: I drove past the hospital.
  answers:
  - Have you been anywhere near the infirmary?
  none:
  - Is Sheila a trained nurse?
  - Are you and Sheila a couple?
  - One way or return?
- about: what happened
  sentence: I booked a flight to Malaga.
  answers:
  - Are you planning on leaving the country?
- about: what happened
  sentence: I put the bins out.
  answers:
  - Who took out the rubbish?
  none:
  - How did you powder them?
  - How did you dispose of the packaging?
  - Where did you put the cup?
  - What day are the bins collected?
  - Does your mother know they're gone?
