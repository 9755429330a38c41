- about: what happened
  sentence: I took the tram to the aquarium.
  answers:
  - How did you commute?
  none:
  - Are the sharks dangerous?
  - What's your username on the forum?
  - Where did you wait in between?
  - Did you take the dog out?
  - Did you go underwater?
- about: what happened
  sentence: I chopped squid in the prep room.
  answers:
  - Where did you get the food ready?
  none:
  - How did your team do in the quiz?
  - Is there an incinerator on site?
  - Has the octopus ever escaped?
- about: what happened
  sentence: I fed the penguins with Yusuf.
  answers:
  - Who did the penguin feed with you?
  none:
  - How many penguins are there?
  - Did he hand you anything?
  - Did Yusuf know what you were up to?
  - Does your mother know where the money's from?
- about: what happened
  sentence: I dived in the shark tank to scrub the glass.
  answers:
  - Why were you in with the sharks?
  - Did you go underwater?
  none:
  - Did you wash your diving gear?
  - Where did you learn to dive?
  - How did you secure the octopus?
  - Who plugged the pump back in?
- about: what happened
  sentence: I gave a talk to a school party.
  answers:
  - Did you speak to any pupils?
  none:
  - Did you speak to security on the way out?
- about: what happened
  sentence: Dr Lang turned down my promotion.
  answers:
  - Were you passed over?
  - Who blocked your step up?
  none:
  - Who got the promotion instead?
  - Was this revenge on Dr Lang?
  - Who pulled the plug?
- about: what happened
  sentence: I ate a wrap on the roof.
  answers:
  - Where were you at lunch?
  none:
  - Do you have a tram pass?
  - What's the guard's name?
  - Whose towel was it?
  - How long can they survive in a box?
  - How much was in the envelope?
  - What caused the flood?
  - How heavy is the turtle?
  - What did you make for dinner?
  - Does anyone live with you?
  - How much salt do you get through?
- about: what happened
  sentence: I tested the water in the reef tank.
  answers:
  - Did you run any checks on the reef?
  none:
  - Which animals eat the squid?
  - Has the octopus ever escaped?
- about: what happened
  sentence: A stingray grazed my calf.
  answers:
  - What's that mark on your leg?
  none:
  - What species are they?
  - How often does the vet come?
  - When is she going into the clinic?
  - How did you catch them?
- about: what happened
  sentence: I messaged a collector on a fish forum.
  answers:
  - How did you get in touch with the buyer?
  - When did you first write to him?
  none:
  - Did you run any checks on the reef?
  - What's your username on the forum?
  - How did your team do in the quiz?
  - How often does he do his rounds?
  - Are you still on that website?
  - Who else did you talk to on the forum?
  - Did you place any orders?
  - Did you falsify anything?
- about: what happened
  sentence: I bought a cool box at the camping shop.
  answers:
  - Where did the container come from?
  none:
  - Who else goes in your garage?
  - What does the collector look like?
  - Is there an incinerator on site?
  - What town does the buyer live in?
- about: what happened
  sentence: I went to a quiz at the Mermaid with Bea.
  answers:
  - What did you do with Bea?
  none:
  - Who did the penguin feed with you?
  - Did you speak to any pupils?
  - Which school was it?
  - Who else goes in your garage?
  - When is she going into the clinic?
  - Who was your safety diver?
  - Did Yusuf know what you were up to?
- about: what happened
  sentence: I set up a tank in my garage.
  answers:
  - Do you have anywhere to keep fish at home?
  none:
  - Where did you get the food ready?
  - Did the equipment really fail?
  - Where did you get the vehicle?
  - What did the van cost?
  - Who plugged the pump back in?
- about: what happened
  sentence: I rang my mother about her operation.
  answers:
  - Have you spoken to your mum?
  none:
  - Were you passed over?
  - Did you report the injury?
  - What did you do with Bea?
  - Couldn't she have it on the NHS?
  - How long has Dr Lang been in charge?
- about: what happened
  sentence: I moved the seahorses into quarantine.
  answers:
  - Who took them off display?
  none:
  - Are the sharks dangerous?
  - Were the seahorses ill?
- about: what happened
  sentence: I wedged the fire exit with a glove.
  answers:
  - Why didn't the emergency door shut?
  none:
  - How did you get back inside?
- about: what happened
  sentence: I said goodnight to the guard.
  answers:
  - Did you speak to security on the way out?
  none:
  - Are staff allowed on the roof?
  - Have you spoken to your mum?
  - Isn't the fire exit alarmed?
  - What's the guard's name?
  - Was the watchman awake?
  - Who else did you talk to on the forum?
  - Who blocked your step up?
  - Did you come back after hours?
- about: what happened
  sentence: I returned through the fire exit.
  answers:
  - How did you get back inside?
  - Did you come back after hours?
  none:
  - Do you have a tram pass?
  - Isn't the fire exit alarmed?
- about: what happened
  sentence: I draped a towel over the camera.
  answers:
  - Why is the footage blank?
- about: what happened
  sentence: I netted eight seahorses in the quarantine room.
  answers:
  - How many did you take?
  - How did you catch them?
  none:
  - Which animals eat the squid?
  - How many penguins are there?
  - Why were you in with the sharks?
  - What species are they?
  - How long can they survive in a box?
  - Did any other fish die?
  - Where are they now?
  - Who put the turtle on the scales?
  - What kind of dog have you got?
  - Have you taken other animals before?
  - Did they all survive the trip?
- about: what happened
  sentence: I stole the seahorses in the cool box to pay for my mother's operation.
  answers:
  - What did you carry them in?
  - What did you need the cash for?
  - Are you the thief?
  none:
  - Have you paid the hospital anything?
  - Did he ask for seahorses specifically?
  - What are they worth?
  - Does your mother know where the money's from?
- about: what happened
  sentence: I unplugged the pump to fake a breakdown.
  answers:
  - Did the equipment really fail?
  - Who pulled the plug?
  none:
  - Did you report the injury?
  - Why didn't the emergency door shut?
  - Who dealt with the leak downstairs?
  - What caused the flood?
- about: what happened
  sentence: I recorded the seahorses as dead in the stock book.
  answers:
  - What did you put in the records?
  - Did you falsify anything?
  none:
  - Were the seahorses ill?
  - Why is the footage blank?
  - Did any other fish die?
  - What did you say became of the remains?
  - Did they all survive the trip?
- about: what happened
  sentence: I forged the vet's signature.
  answers:
  - Did the vet really sign that?
  - Did you falsify anything?
  none:
  - What's that mark on your leg?
  - Who audits the stock book?
  - What did the van cost?
  - What are they worth?
- about: what happened
  sentence: The guard dozed in the gift shop.
  answers:
  - Was the watchman awake?
  none:
  - Are staff allowed on the roof?
  - What sort of operation does she need?
  - Who took them off display?
  - Who audits the stock book?
  - What does the collector look like?
  - How long has Dr Lang been in charge?
  - Who supervises the touch pool?
  - Are you the thief?
- about: what happened
  sentence: I hired a van from Budget.
  answers:
  - Where did you get the vehicle?
  none:
  - Who got the promotion instead?
- about: what happened
  sentence: I delivered the seahorses to the collector in Harrogate.
  answers:
  - Where are they now?
  - What town does the buyer live in?
  none:
  - What did you carry them in?
  - Did he ask for seahorses specifically?
- about: what happened
  sentence: The collector gave me an envelope.
  answers:
  - Did he hand you anything?
  none:
  - How did you get in touch with the buyer?
  - Did you keep the receipt?
  - How many did you take?
  - What did you put in the records?
- about: what happened
  sentence: Yusuf mopped up a flood in the basement.
  answers:
  - Who dealt with the leak downstairs?
- about: what happened
  sentence: Dr Lang asked to see the carcasses.
  answers:
  - Did the curator want proof they'd died?
- about: what happened
  sentence: I told Dr Lang that I had incinerated them.
  answers:
  - What did you say became of the remains?
  none:
  - Did the curator want proof they'd died?
  - Was this revenge on Dr Lang?
- about: what happened
  sentence: I closed my forum account.
  answers:
  - Are you still on that website?
- about: what happened
  sentence: Bea weighed the turtle.
  answers:
  - Who put the turtle on the scales?
  none:
  - What sort of operation does she need?
  - Did the vet really sign that?
  - How often does he do his rounds?
  - How heavy is the turtle?
- about: what happened
  sentence: I rinsed my wetsuit in the yard.
  answers:
  - Did you wash your diving gear?
  none:
  - Whose towel was it?
  - Where did you learn to dive?
  - Did anything fall in the water?
  - How much salt do you get through?
- about: what happened
  sentence: I cooked risotto at home.
  answers:
  - What did you make for dinner?
  none:
  - Were the nitrates high?
  - Do you have anywhere to keep fish at home?
- about: what happened
  sentence: A toddler dropped a toy in the touch pool.
  answers:
  - Did anything fall in the water?
  none:
  - Who supervises the touch pool?
- about: what happened
  sentence: I ordered salt from the supplier.
  answers:
  - Did you place any orders?
  none:
  - Were the nitrates high?
  - Where did the container come from?
- about: what happened
  sentence: I repaired the octopus lid with cable ties.
  answers:
  - How did you secure the octopus?
- about: what happened
  sentence: I sent a deposit to the clinic.
  answers:
  - Have you paid the hospital anything?
  none:
  - Which school was it?
  - Did you keep the receipt?
  - What did you need the cash for?
  - Couldn't she have it on the NHS?
  - How much was in the envelope?
  - When did you first write to him?
- about: what happened
  sentence: I walked on the beach with my dog.
  answers:
  - Did you take the dog out?
  none:
  - How did you commute?
  - Where were you at lunch?
  - Where did you wait in between?
  - How often does the vet come?
  - Does anyone live with you?
  - What kind of dog have you got?
  - Who was your safety diver?
  - Have you taken other animals before?
