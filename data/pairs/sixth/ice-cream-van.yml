- about: what happened
  sentence: I collected the van from the lock-up.
  answers:
  - When did you pick up your vehicle?
  - Where's your van kept overnight?
  none:
  - What colour is the hatchback?
- about: what happened
  sentence: I bought wafers at the cash and carry.
  answers:
  - Where did you get your stock?
  - When did you go to the wholesaler?
  none:
  - What did you spend at the cash and carry?
  - How many cones did you sell?
  - Which shop were the chips from?
  - Did you pay for the petrol by card or cash?
  - Are you a heavy drinker?
  - Did you settle any bills?
  - Is your own licence in order?
- about: what happened
  sentence: I parked outside the primary school.
  answers:
  - Did you stop near the school?
  none:
  - Do you have children at that school?
  - Did the child find its parents?
  - Did you get a parking fine?
  - Is the railway path lit?
  - How much is your rent?
  - Where's your van kept overnight?
  - Are there cameras at the yard?
  - Where did you kip?
- about: what happened
  sentence: I sold cones on the promenade with Gina.
  answers:
  - Who was working with you?
  - Were you working the seafront?
  none:
  - Where did you get your stock?
  - Do you have children at that school?
  - Which shop were the chips from?
  - Was anyone else in the launderette?
  - When did you go to the wholesaler?
  - Who pinched your spot?
  - Have you paid the ticket?
  - Did anyone put you up to it?
- about: what happened
  sentence: Marco took my pitch at the pier.
  answers:
  - What did he do to you?
  - Who pinched your spot?
  none:
  - How long has the pier been your pitch?
  - How much is the pier worth in a season?
  - When did he clear off?
- about: what happened
  sentence: I shouted at Marco at the pier.
  answers:
  - Did you lose your temper with him?
  - Where did you have it out with him?
  none:
  - Did Marco shout back?
  - Did he notice you following?
  - Did Sal ask about your eyebrows?
  - How much is the pier worth in a season?
  - Did anyone hear you shouting?
- about: what happened
  sentence: I complained to the council about Marco's licence.
  answers:
  - Did you go to the authorities?
  - What was your complaint about?
  none:
  - What did the council say?
  - Was Marco's van insured?
- about: what happened
  sentence: I repaired the chimes with tape.
  answers:
  - how'd you fix the music
  none:
  - Why didn't the Alsatian bark?
  - What was in those messages?
  - How did the chimes get broken?
  - What did you use on the lock?
- about: what happened
  sentence: I ate chips on the sea wall.
  answers:
  - Get a bite to eat?
  - Where did you have your dinner?
  none:
  - How long has the pier been your pitch?
  - Did you thaw out the freezer?
  - Did you wipe anything off your phone?
  - What was in those messages?
  - Was the sausage poisoned?
  - Did you stay to watch it burn?
- about: what happened
  sentence: I gave a free lolly to a lost child.
  answers:
  - Did anybody get one without paying?
  none:
  - What did you tell Gina you needed it for?
  - What did you hope to gain?
  - Was trade good at the school?
  - How did you deal with the animal?
  - What did the brother want?
- about: what happened
  sentence: A warden ticketed my van.
  answers:
  - Did you get a parking fine?
  - Did you have a run-in with a traffic warden?
  none:
  - Do you own the van outright?
  - Did you go to the authorities?
  - How much was the ticket?
  - Did you check nobody was inside the van?
  - Who else has a key to the lock-up?
  - Have you paid the ticket?
  - Does your van run on petrol or diesel?
  - What colour is the hatchback?
- about: what happened
  sentence: I counted the float at home.
  answers:
  - When did you cash up?
  none:
  - How many cones did you sell?
  - Was the float short?
  - How many litres did the can hold?
- about: what happened
  sentence: I was at the bingo with my mother.
  answers:
  - Who did you go out with?
  - Did you see your mum?
  none:
  - Who was working with you?
  - What tune do your chimes play?
  - Did the child find its parents?
  - Did you win at the bingo?
  - What happened to your face?
  - Whose skip is it?
  - Did you go to bed?
  - Did you go for a dip?
  - Was trade good at the school?
  - What was your complaint about?
  - Will your mother back you up?
  - Did anyone put you up to it?
  - Were you hurt at all?
- about: what happened
  sentence: I defrosted the freezer.
  answers:
  - Did you thaw out the freezer?
  none:
  - how'd you fix the music
  - Did you torch it?
  - Who spilled the chocolate?
- about: what happened
  sentence: I filled a can with petrol at the Esso station.
  answers:
  - Where did the fuel come from?
  - When did you go to the garage for fuel?
  none:
  - Matches or a lighter?
  - How long did the fire brigade take?
  - Where did you get rid of the container?
  - Are you sorry about the fire?
- about: what happened
  sentence: I borrowed a hatchback from Gina.
  answers:
  - Whose car were you using?
  none:
  - What did you tell Gina you needed it for?
  - Has she got her car back?
- about: what happened
  sentence: I followed Marco to his yard.
  answers:
  - How did you find out where he keeps it?
  - Did you tail him?
  none:
  - Did you stop near the school?
  - Did Marco shout back?
  - Did he notice you following?
  - Was he alone when he went off?
  - How did you get through the gate?
  - Where did you find the brick?
  - Did you open the door to him?
  - Are there cameras at the yard?
  - Any visitors?
- about: what happened
  sentence: Marco left the yard with a woman.
  answers:
  - Was he alone when he went off?
  - When did he clear off?
  none:
  - What did the woman look like?
  - Has any of his family been round?
- about: what happened
  sentence: I cut the padlock with bolt cutters.
  answers:
  - How did you get through the gate?
  - What did you use on the lock?
- about: what happened
  sentence: I threw a sausage to the guard dog to quieten it.
  answers:
  - Why didn't the Alsatian bark?
  - How did you deal with the animal?
  none:
  - Did you lose your temper with him?
  - What did the council say?
  - What breed is the dog?
  - Did you have something to steady your nerves?
  - Why the sofa?
  - Did you tail him?
  - Was the sausage poisoned?
- about: what happened
  sentence: I smashed the serving hatch with a brick.
  answers:
  - Who broke the window?
  none:
  - Why the sofa?
  - How did the chimes get broken?
  - Did you see a doctor about the burns?
- about: what happened
  sentence: I set fire to Marco's van with petrol to win back the pier.
  answers:
  - Did you torch it?
  - What did you hope to gain?
  - What started the blaze?
  - Who burnt him out?
  none:
  - Do you own the van outright?
  - Did you win at the bingo?
  - Whose car were you using?
  - Was Marco's van insured?
  - Matches or a lighter?
  - Is the railway path lit?
  - How long did the fire brigade take?
  - Were you working the seafront?
  - How many litres did the can hold?
  - Does your van run on petrol or diesel?
  - Did you stay to watch it burn?
  - What did the brother want?
  - Are you sorry about the fire?
- about: what happened
  sentence: I singed my eyebrows.
  answers:
  - What happened to your face?
  - Were you hurt at all?
  none:
  - What tune do your chimes play?
  - Get a bite to eat?
  - Have you cleaned your clothes?
  - Did anyone hear you shouting?
  - Did you see your mum?
  - Did the jogger see your face?
- about: what happened
  sentence: I ran down the railway path.
  answers:
  - Which way did you make off?
  none:
  - How much was the ticket?
  - Did you have a run-in with a traffic warden?
- about: what happened
  sentence: A jogger called the fire brigade.
  answers:
  - who dialled 999
  none:
  - Who broke the window?
  - What started the blaze?
  - Who burnt him out?
- about: what happened
  sentence: I dumped the can in a skip on Mill Road.
  answers:
  - Where did you get rid of the container?
  none:
  - How old is the freezer?
  - Where did the fuel come from?
  - How did you find out where he keeps it?
  - Where are the bolt cutters now?
  - Where did you find the brick?
  - Which way did you make off?
  - How often do you use the lido?
  - Where did you have it out with him?
  - When did you go to the garage for fuel?
- about: what happened
  sentence: I washed my jeans at the launderette.
  answers:
  - Have you cleaned your clothes?
  - Where did you do your laundry?
  none:
  - When were you at the barber's?
- about: what happened
  sentence: I returned the hatchback to Gina.
  answers:
  - Has she got her car back?
  none:
  - When did you pick up your vehicle?
  - Who did you go out with?
  - What breed is the dog?
  - Did Gina notice the smell?
  - What do you pay Gina?
  - Is Gina your girlfriend?
  - Will your mother back you up?
- about: what happened
  sentence: I deleted my messages to Marco.
  answers:
  - Did you wipe anything off your phone?
  none:
  - Did Sal ask about your eyebrows?
- about: what happened
  sentence: I drank a brandy in the kitchen.
  answers:
  - Did you have something to steady your nerves?
  none:
  - How old is the freezer?
  - Was anyone else in the launderette?
  - Are you a heavy drinker?
  - Did you see a doctor about the burns?
- about: what happened
  sentence: I slept on the sofa.
  answers:
  - Did you go to bed?
  - Where did you kip?
  none:
  - Did you check nobody was inside the van?
  - Whose skip is it?
  - How much is your rent?
  - Where did you have your dinner?
  - Where did you do your laundry?
- about: what happened
  sentence: Marco's brother banged on my door.
  answers:
  - Has any of his family been round?
  - Any visitors?
  none:
  - What did he do to you?
  - who dialled 999
  - Did you open the door to him?
  - Who else has a key to the lock-up?
- about: what happened
  sentence: I had a haircut at Sal's.
  answers:
  - When were you at the barber's?
  none:
  - Where are the bolt cutters now?
  - Did the jogger see your face?
- about: what happened
  sentence: I paid the rent at the post office.
  answers:
  - Did you settle any bills?
  none:
  - What did you spend at the cash and carry?
  - Did anybody get one without paying?
  - When did you cash up?
  - Did you pay for the petrol by card or cash?
  - What do you pay Gina?
  - Is your own licence in order?
- about: what happened
  sentence: Gina dropped a tray of flakes.
  answers:
  - Who spilled the chocolate?
  none:
  - What did the woman look like?
  - Did Gina notice the smell?
  - How often do you use the lido?
- about: what happened
  sentence: I swam at the lido.
  answers:
  - Did you go for a dip?
  none:
  - Was the float short?
  - Is Gina your girlfriend?
