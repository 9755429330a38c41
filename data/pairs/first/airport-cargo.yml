- about: me, job
  sentence: I drive a forklift in Cargo Shed C, on the late shift.
  answers:
  - What do you do at the airport?
  - which shed are you in
  'yes':
  - You work lates?
  'no':
  - are you a customs officer?
  none:
  - when does the shift end?
  - Who drives on earlies?
- about: me, access
  sentence: My pass doesn't open the high-value cage.
  answers:
  - Where is off limits to you?
  'no':
  - Can you badge into the secure cage?
  'yes':
  - your access is restricted?
  none:
  - whose pass does?
  - Have you ever lost it?
- about: me, family
  sentence: My wife's expecting twins in November.
  answers:
  - When's the baby due?
  - what's your situation at home
  'yes':
  - Are you married?
  'no':
  - just the one baby?
  none:
  - what does your wife do?
  - Were you expecting a delivery?
- about: me, record
  sentence: I got a caution for shoplifting at seventeen, and nothing since.
  answers:
  - What's your history with the police?
  - how old were you then
  'yes':
  - Ever been caught stealing?
  'no':
  - any trouble as an adult?
  none:
  - What did you take?
  - does your employer know?
- about: Renata Kos, job
  sentence: She's my supervisor, and she signs for every sealed load.
  answers:
  - Who's your boss?
  - who signs off the shipments
  'yes':
  - You report to Renata?
  'no':
  - does she work under you?
  none:
  - did she sign on Wednesday?
  - How long has she been there?
- about: Renata Kos, habits
  sentence: She goes out for a cigarette on the hour, every hour.
  answers:
  - When does she leave the floor?
  'yes':
  - Is she a smoker?
  'no':
  - she stays at her desk all shift?
  none:
  - how long is she gone?
  - Do you smoke?
- about: Mick Farrow, relationship
  sentence: He's only a haulier I nod to; we aren't friends.
  answers:
  - How well do you know Farrow?
  - what's his job
  'no':
  - Is he a mate of yours?
  'yes':
  - you know him by sight?
  none:
  - Who are his friends?
  - what lorry does he drive?
- about: Idris Bell, money
  sentence: He's just bought a speedboat, on a loader's wages.
  answers:
  - Who's been splashing out?
  - what has Idris spent money on
  'yes':
  - Has he made a big purchase lately?
  'no':
  - he's a manager, isn't he?
  none:
  - where did he get the cash?
  - What are your wages?
- about: the pallet, contents
  sentence: It held six hundred phones, bound for Dubai.
  answers:
  - What was in the shipment?
  - where was it going
  'yes':
  - Was it electronics?
  'no':
  - headed for New York?
  none:
  - what were they worth?
  - Where had it come from?
- about: the seals, details
  sentence: They're numbered plastic, and you can't reuse one once it's cut.
  answers:
  - How do the seals work?
  'no':
  - Could one be put back on afterwards?
  'yes':
  - each has its own number?
  none:
  - where are the spares kept?
  - What was the number on this one?
- about: door six, details
  sentence: It faces the public road and is out of the cameras' view.
  answers:
  - Where's the blind spot?
  'no':
  - Is that door covered by CCTV?
  'yes':
  - does it give on to the street?
  none:
  - who opened it?
  - What about door five?
- about: took my break
  sentence: I ate noodles in my car from nine to half past.
  answers:
  - Where did you spend your break?
  - when was it
  'no':
  - Were you in the canteen?
  'yes':
  - you were in your car at quarter past nine?
  none:
  - did anyone see you?
  - What car is it?
- about: moved the pallet
  sentence: I put it in bay twelve because the cage was full.
  answers:
  - Where did you leave it?
  - why wasn't it locked up
  'no':
  - Was there room in the cage?
  'yes':
  - you handled that load?
  none:
  - what else was in the cage?
  - What time did you move it?
- about: talked to Mick Farrow at the loading dock
  sentence: He asked about the football, and I told him the score.
  answers:
  - What did you two chat about?
  'yes':
  - was it sport?
  'no':
  - Did you tell him you didn't know the result?
  none:
  - what was the score?
  - How long was he parked there?
- about: saw a van at the fence
  sentence: It was dark blue, with no lights and no markings.
  answers:
  - Describe the vehicle.
  'no':
  - Were its headlamps on?
  - was it a white one
  'yes':
  - unmarked?
  none:
  - Did you get the plate?
  - who was driving?
- about: swapped shifts
  sentence: Idris wanted Saturday off for a wedding, so I took his Wednesday and his Saturday.
  answers:
  - Why were you working that night?
  - whose shift was it
  'yes':
  - Did you cover for Idris?
  'no':
  - were you on the original rota for Wednesday?
  none:
  - Who was getting married?
  - did Renata approve it?
- about: weighed the pallet
  sentence: It came up at two hundred and ten kilos, the same as the paperwork.
  answers:
  - What did the scales say?
  'yes':
  - Did the weight tally?
  'no':
  - was it light?
  none:
  - when were the scales last tested?
  - Who filled in the paperwork?
- about: heard the roller door
  sentence: It went up at about twenty to ten and came down five minutes later.
  answers:
  - When did you hear the shutter?
  - how long was it open
  'yes':
  - Was it closed again?
  'no':
  - it stayed up all night?
  none:
  - who was operating it?
  - Where were you standing?
- about: bought a second phone
  sentence: My old one has a cracked screen and won't hold a charge.
  answers:
  - Why do you have two mobiles?
  'yes':
  - is the other one faulty?
  'no':
  - The old one works fine?
  none:
  - what's the new number?
  - Have you been charged before?
- about: clocked out
  sentence: I left at two with the others and was searched at the gate.
  answers:
  - What time did you finish?
  'yes':
  - Did security check you?
  'no':
  - you left alone?
  none:
  - who searched you?
  - Did you go straight home?
- about: me, motive
  sentence: A loan shark said he'd visit my wife if I missed another payment.
  answers:
  - Why did you get involved?
  - what was the threat
  'yes':
  - Were you under pressure?
  'no':
  - you'd kept up with the repayments?
  none:
  - what's his name?
  - How much did you borrow?
- about: switched the load
  sentence: I restacked the pallet with floor tiles of the same weight.
  answers:
  - What did you put in place of the phones?
  - how did it get past the scales
  'yes':
  - You used tiles?
  'no':
  - Did you leave the boxes empty?
  none:
  - where did the tiles come from?
  - How long did it take?
- about: passed the phones out
  sentence: I ran them through door six to Mick's lorry while Renata was smoking.
  answers:
  - How did the goods leave the shed?
  - who took them away
  'yes':
  - Was Farrow in on it?
  'no':
  - Renata was watching?
  none:
  - where did he drive them?
  - What does she smoke?
- about: got paid
  sentence: I was promised ten thousand, but I've seen only two.
  answers:
  - What was your cut?
  - how much have you had so far
  'no':
  - Have you been paid in full?
  'yes':
  - they still owe you?
  none:
  - where's the two thousand now?
  - Who promised it?
- about: resealed the pallet
  sentence: I used a spare seal from Renata's drawer and changed the number on the sheet.
  answers:
  - How did you hide that it had been opened?
  - where did the new seal come from
  'yes':
  - Did you alter the paperwork?
  'no':
  - was it the original seal?
  none:
  - Was the drawer locked?
  - what did you do with the old one?
- about: planned the theft
  sentence: It wasn't my idea; Mick came to me in July.
  answers:
  - Who thought it up?
  - when were you approached
  'no':
  - Were you the mastermind?
  'yes':
  - he recruited you?
  none:
  - who is Mick's buyer?
  - Where did you meet him?
- about: 'item: the forklift tracker'
  sentence: Sunil's forklift was logged at door six from 9:02 to 9:19 pm.
  answers:
  - Your truck was at door six during your break.
  - the forklift has a tracker, and it wasn't parked
  - Seventeen minutes by the road door, says the telemetry.
  - show the forklift data
  none:
  - A camera shows you at door six.
  - your car's tracker puts you at Mick's yard
  - There are tyre marks by the door.
- about: 'item: the tile receipt'
  sentence: Sunil bought two hundred kilos of floor tiles on 2 August.
  answers:
  - Why buy all those tiles?
  - we have your bill from the tile shop
  - You purchased a fifth of a ton of flooring in August.
  - show the receipt
  none:
  - There's tile dust in your boot.
  - your prints are on the tiles
  - I have a receipt for a second phone.
- about: 'item: the burner texts'
  sentence: A phone in Sunil's locker sent Mick the message "6 at 9, she smokes".
  answers:
  - '"6 at 9". What does that mean?'
  - you texted Farrow the door and the time
  - We've read the messages on the mobile in your locker.
  - show the burner
  none:
  - Mick has told us everything.
  - we found a stolen phone at your house
  - You rang the loan shark that night.
- about: 'item: the altered manifest'
  sentence: The seal number on the manifest was overwritten in Sunil's handwriting.
  answers:
  - You changed the number on this sheet.
  - that's your writing on the manifest
  - The cargo paperwork's been altered, look.
  - present the doctored manifest
  none:
  - The cut seal was in your pocket.
  - Renata saw you at her drawer
  - Your timesheet has been altered.
- about: 'item: the cash in the cot'
  sentence: £2,000 in new notes was found in a boxed cot at Sunil's flat.
  answers:
  - Two grand hidden in the baby's things.
  - we searched your flat and found the money
  - What's this cash doing in a cot?
  - show him the banknotes
  none:
  - Two thousand went into your bank account.
  - your wife says you came home with money
  - We found a loan agreement at your flat.
- about: 'item: the plate reader record'
  sentence: Mick's lorry was logged on the perimeter road at 9:05 pm with no delivery booked.
  answers:
  - Farrow's lorry was outside just after nine.
  - number plate cameras caught his truck by the fence
  - He had no booking, yet his wagon's logged on the perimeter road.
  - show the ANPR hit
  none:
  - Your car was logged at his depot.
  - we found phones in Mick's lorry
  - A guard saw you wave to the driver.
