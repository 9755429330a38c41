- about: me, job
  sentence: I fit boots and set bindings at Alpenglow Hire.
  answers:
  - what's your job at the shop
  none:
  - are you properly trained
  - How do you choose the setting?
  - did you use a shop tool
  - Who makes the bindings?
  - how many people work at the shop
- about: me, seasons
  sentence: This is my fifth winter in the resort.
  answers:
  - Is this your first season?
  none:
  - when does the season end
- about: me, origin
  sentence: I grew up in Aviemore.
  answers:
  - where are you from
- about: me, lodging
  sentence: I share a staff room under the bakery with two lifties.
  answers:
  - where do you sleep
  - Have you got roommates?
  none:
  - who are your roommates
  - which hotel is he in
  - how many people work at the shop
- about: me, summers
  sentence: From May I crew yachts in Greece.
  answers:
  - what do you do when the snow's gone
  none:
  - Is this your first season?
  - where are you from
  - where does she work
  - whose yachts are they
- about: me, qualification
  sentence: I passed the technician's exam with top marks.
  answers:
  - are you properly trained
- about: Bruno, about
  sentence: The shop is his, and he's also deputy mayor.
  answers:
  - Who's Bruno?
  none:
  - what's your job at the shop
  - what's the hire charge
  - whose party was it
  - do you get on with Bruno
  - is he going to sue
  - did he leave a deposit
  - what's the patroller called
- about: Bruno, habits
  sentence: He never shows his face before ten.
  answers:
  - when does the owner come in
  none:
  - Is he a regular?
  - what do you make of him
  - Did he sign anything?
  - How long has Bruno had the shop?
  - do you get on with Bruno
  - who had them before him
  - did you ever confront him
- about: Elise, relationship
  sentence: We were engaged until Christmas.
  answers:
  - what's Elise to you
  - When did you split up?
  none:
  - who are your roommates
  - How did you meet Elise?
  - did she give the ring back
  - how long were you engaged
  - is Vane married
  - who did you talk to at the party
  - Do you still love her?
- about: Elise, job
  sentence: She teaches the toddlers at ski school.
  answers:
  - where does she work
  none:
  - what's Elise to you
  - where were the skis that night
  - Does Elise suspect you?
  - is he a good skier
  - Do you still love her?
- about: Hugo Vane, about
  sentence: He's a London banker who comes every February.
  answers:
  - tell me about the victim
  - Is he a regular?
  - what does Vane do for a living
  none:
  - Who's Bruno?
  - when does the owner come in
  - why him
  - is Vane married
  - which hotel is he in
- about: Hugo Vane, opinion
  sentence: He clicks his fingers at staff. I can't stand him.
  answers:
  - tell me about the victim
  - what do you make of him
  none:
  - what does Vane do for a living
- about: Hugo Vane, injury
  sentence: He broke his leg in two places.
  answers:
  - how badly was he hurt
  none:
  - How much does Bruno pay?
  - have you been to see him in hospital
- about: the skis, about
  sentence: They were our best pair, red Stocklis.
  answers:
  - Which skis did he have?
  - what colour were they
  none:
  - what did you put them on
  - how did you know about the two of them
  - who had them before him
  - is he a good skier
  - How many pairs were in the rack?
  - what brand do you smoke
- about: the skis, price
  sentence: They go out at seventy euros a day.
  answers:
  - what's the hire charge
  none:
  - How much does Bruno pay?
  - how far is the Yeti from the shop
- about: the bindings, about
  sentence: They're meant to let go of the boot in a fall.
  answers:
  - what does a binding do
  none:
  - how come they read normal now
  - when does the season end
- about: the bindings, setting
  sentence: We work out the number from weight, height and ability.
  answers:
  - How do you choose the setting?
  none:
  - what does a binding do
  - how much does he weigh
- about: the rack, about
  sentence: Reserved pairs stand overnight in the heated porch.
  answers:
  - where were the skis that night
  none:
  - where do you sleep
  - is the porch locked at night
  - why is the porch never locked
- about: the porch, access
  sentence: It's never locked, so anyone could walk in.
  answers:
  - could a stranger have got at them
  - is the porch locked at night
  none:
  - why is the porch never locked
- about: what happened
  sentence: I fitted Mr Vane on Sunday at 4 pm.
  answers:
  - Who served him?
  - when did he come in for his fitting
  none:
  - what was the occasion
  - when did you take the exam
  - What time did he fall?
  - when did you see the scarf
  - was it snowing that night
- about: I fitted Mr Vane
  sentence: I set both skis to seven and he signed the card.
  answers:
  - what did you put them on
  - Did he sign anything?
  none:
  - Which skis did he have?
  - when did he come in for his fitting
  - whose yachts are they
  - will he ski again
  - How old were the skis?
  - How many pairs were in the rack?
  - did he recognise you at the fitting
  - where's the card he signed
  - how did you know which pair was his
  - who brought the skis back
- about: what happened
  sentence: I was at the Yeti bar from nine until one.
  answers:
  - where were you on Sunday night
  - What time did you leave the bar for good?
  none:
  - When did you split up?
  - Were you sober?
  - Did they hear you come in?
  - where was Bruno on Sunday night
  - how far is the Yeti from the shop
- about: I was at the Yeti
  sentence: It was a leaving do for one of the chefs.
  answers:
  - what was the occasion
  - whose party was it
  none:
  - Who served him?
  - where were you on Sunday night
  - What time did you leave the bar for good?
  - who ended it, you or her
  - why did you leave Scotland
  - How long has Bruno had the shop?
  - did she give the ring back
  - did he leave a deposit
  - Why is the chef leaving?
  - Who paid for the helicopter?
  - Has a customer been hurt before?
- about: I went outside
  sentence: I needed a cigarette.
  answers:
  - Why did you step out?
  - do you smoke
  none:
  - Have you got roommates?
  - What did you use?
  - why did you leave Scotland
  - who did you talk to at the party
  - what brand do you smoke
  - who bought your drinks
- about: the accident
  sentence: He fell on the black run just below the top station.
  answers:
  - where did he crash
  - Was it an easy slope?
  none:
  - How did they get him off the mountain?
  - how did you find out he'd fallen
  - what colour were they
  - which town was he flown to
  - Did you touch the skis after the accident?
  - where was Bruno on Sunday night
  - is he going to sue
  - What time did he fall?
  - who saw him go down
  - how fast was he going
  - What car does he drive?
- about: the accident
  sentence: A helicopter took him down to Sion.
  answers:
  - How did they get him off the mountain?
  - which town was he flown to
  none:
  - where did he crash
  - were you trying to kill him
  - how much does he weigh
  - Was anybody with him when he came in?
  - who saw him go down
  - how fast was he going
- about: I heard of the accident
  sentence: A patroller told me when he came in for wax.
  answers:
  - how did you find out he'd fallen
  none:
  - Did they hear you come in?
  - Was anybody with him when he came in?
  - Who paid for the helicopter?
  - what's the patroller called
  - have you been to see him in hospital
  - have you told anyone
  - Has a customer been hurt before?
- about: confession
  sentence: I wound his bindings up as tight as they'd go.
  answers:
  - did you tamper with them
  - how tight did you make them
  none:
  - how badly was he hurt
  - What did you think would happen?
  - did you ever confront him
  - did you check his boots
- about: I tightened the bindings
  sentence: I did it with the screwdriver on my penknife.
  answers:
  - What did you use?
  - did you use a shop tool
  none:
  - did you tamper with them
  - how tight did you make them
- about: I tightened the bindings
  sentence: It was about half past eleven, when I slipped out of the party.
  answers:
  - when did you do it
  none:
  - when did you take the exam
  - how long were you engaged
  - Did anyone watch you reset them?
  - Why didn't you undo it in the morning?
- about: why I tightened the bindings
  sentence: He's the man Elise left me for.
  answers:
  - why him
  - Was this jealousy?
  - who ended it, you or her
  none:
  - Why did you step out?
  - Who makes the bindings?
  - did he recognise you at the fitting
  - where's the card he signed
  - Why is the chef leaving?
  - how did you know which pair was his
  - Who gave you the penknife?
  - did you check his boots
- about: I learned of the affair
  sentence: I saw her scarf in his car.
  answers:
  - how did you know about the two of them
  none:
  - tell me about the victim
  - could a stranger have got at them
  - Was this jealousy?
  - where's the knife
  - How did you meet Elise?
  - Does Elise suspect you?
  - What car does he drive?
  - have you told anyone
- about: what I intended
  sentence: I wanted a twisted knee and an early flight home, no more.
  answers:
  - were you trying to kill him
  - What did you think would happen?
  none:
  - Which leg?
- about: I covered it up
  sentence: When the skis came back I turned them down to seven again.
  answers:
  - how come they read normal now
  - Did you touch the skis after the accident?
  none:
  - what do you do when the snow's gone
  - when did you do it
  - how much had you put away
  - Was it an easy slope?
  - will he ski again
  - How old were the skis?
  - when did you get rid of it
  - when did you see the scarf
  - who brought the skis back
  - Did anyone watch you reset them?
  - was it snowing that night
- about: the penknife, afterwards
  sentence: I dropped it off the chairlift.
  answers:
  - where's the knife
  none:
  - Which leg?
  - Who gave you the penknife?
  - when did you get rid of it
  - Why didn't you undo it in the morning?
- about: I was drunk
  sentence: I'd had six beers and some schnapps.
  answers:
  - Were you sober?
  - how much had you put away
  none:
  - do you smoke
  - who bought your drinks
- about: 'item: The patrol photo'
  sentence: A patrol photo taken at the scene shows the bindings set at fourteen.
  answers:
  - the rescuers snapped the dial at double what you say
  - a picture from the slope shows them cranked right up
  none:
  - you're on camera in the village before half eleven
  - the patrol found a crack in the ski
  - the shop camera shows you bending over the rack
- about: 'item: The webcam still'
  sentence: The village webcam shows Callum crossing the square at 11:26 pm.
  answers:
  - you're on camera in the village before half eleven
  - we have footage of you walking through the square
  none:
  - there's a recording of you hoping he'd get hurt
  - the shop camera shows you bending over the rack
  - the barman says you came back covered in snow
  - your lift pass was scanned right behind his
- about: 'item: The penknife'
  sentence: A penknife engraved C.M. was found in the snow under the chairlift.
  answers:
  - a knife with your initials turned up below the lift
  - we recovered your monogrammed blade from the snow
  none:
  - someone's scraped the adjusters recently
  - there are new tool marks on the bindings
  - the patrol found a crack in the ski
  - there's blood on the penknife
  - you sent Vane a threatening letter
  - your lift pass was scanned right behind his
- about: 'item: The voicemail'
  sentence: In a voicemail to Elise, Callum says "I hope he breaks his neck."
  answers:
  - you left your ex a message wishing him dead
  - there's a recording of you hoping he'd get hurt
  none:
  - the rescuers snapped the dial at double what you say
  - we have footage of you walking through the square
  - you didn't buy a drink for fifty minutes
  - you sent Vane a threatening letter
- about: 'item: The bar tab'
  sentence: Callum's bar tab has no orders between 11:10 and midnight.
  answers:
  - you didn't buy a drink for fifty minutes
  - the Yeti's bill has a gap right when it matters
  none:
  - you left your ex a message wishing him dead
  - the barman says you came back covered in snow
- about: 'item: The screw heads'
  sentence: The adjusting screws carry fresh scratches from a narrow blade.
  answers:
  - someone's scraped the adjusters recently
  - there are new tool marks on the bindings
  none:
  - a picture from the slope shows them cranked right up
  - a knife with your initials turned up below the lift
  - we recovered your monogrammed blade from the snow
  - the Yeti's bill has a gap right when it matters
  - there's blood on the penknife
