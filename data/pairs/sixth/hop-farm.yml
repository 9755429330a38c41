- about: what happened
  sentence: I woke the pickers at the huts.
  answers:
  - Who got the workers out of bed?
  none:
  - How many pickers do you employ?
  - Where did you have your lunch?
  - What did you sing?
  - Where are the gloves?
  - What's a picker's daily rate?
  - Which corner did you light first?
- about: what happened
  sentence: I cut bines in the bottom garden with Marek.
  answers:
  - Where were you harvesting?
  - Who was out in the field with you?
  none:
  - What were you doing in Maidstone?
  - Where's the real crop?
  - Is your brother getting a cut?
  - Who else knows where the stopcock is?
  - What did you tell the brigade caused it?
  - How far away is his barn?
  - Did you know his tools were in there?
- about: what happened
  sentence: I towed the trailer to the picking shed.
  answers:
  - Where did you haul the load?
  none:
  - How many pickers do you employ?
  - How much diesel did it take?
  - What's a picker's daily rate?
- about: what happened
  sentence: I lit the oast burners.
  answers:
  - Who fired up the dryers?
  none:
  - When were the burners last serviced?
  - Have you fired a gun?
  - What did you do with the batteries?
  - How much diesel did it take?
  - Did you start the fire?
  - How old was the oast?
  - How high were the flames?
  - Which corner did you light first?
  - Was anybody in the building while it burned?
  - Who rang the fire brigade?
- about: what happened
  sentence: I tested the hops for moisture.
  answers:
  - Did you check whether they were dry?
  none:
  - What was the moisture reading?
  - Why was there no water?
- about: what happened
  sentence: I found wilt in the top garden.
  answers:
  - Is there disease in the crop?
  none:
  - What do you grow in the orchard?
  - Is the farm in her name or yours?
  - How far away is his barn?
  - What did you do about the greenfly?
  - Is the yard floodlit?
- about: what happened
  sentence: The brewery cancelled our contract.
  answers:
  - Have you lost any customers?
  - When did the order fall through?
  none:
  - Why did the brewery pull out?
- about: what happened
  sentence: I ate a ploughman's in the orchard.
  answers:
  - Where did you have your lunch?
  none:
  - Where were you harvesting?
  - How big is the bottom garden?
  - Is the farm in her name or yours?
  - Where did the straw come from?
  - What was in it for you?
  - Has anyone been round with food?
- about: what happened
  sentence: I pleaded with the bank manager in Maidstone.
  answers:
  - What were you doing in Maidstone?
  - Did you ask anyone for more time to pay?
  none:
  - Have you lost any customers?
  - Which company are you insured with?
  - What's the assessor's verdict?
  - Did the manager turn you down?
  - Have you claimed on insurance before?
- about: what happened
  sentence: I doubled the insurance on the oast.
  answers:
  - Have you altered your cover?
  - When did you up the policy?
  none:
  - How big is your overdraft?
  - Which company are you insured with?
  - Do you have a licence for it?
  - How old was the oast?
  - How much did you claim?
  - Did you do any repairs?
  - Has the loss adjuster been?
  - Did you have a flat tyre?
  - What was the contract worth?
  - Where did you do the paperwork for the insurers?
- about: what happened
  sentence: I pressed twelve pockets with Marek.
  answers:
  - How many sacks did you pack?
  none:
  - What does a pocket fetch?
  - Did you try to stop Marek?
  - Were the gloves leather or rubber?
  - When did the order fall through?
- about: what happened
  sentence: I played darts at the Chequers.
  answers:
  - Were you down the pub?
  none:
  - How high are the wires?
  - Where do you store the chemicals?
- about: what happened
  sentence: I went over the accounts with my wife.
  answers:
  - Has your wife seen the books?
  none:
  - How big is your overdraft?
  - Have you altered your cover?
  - Did anyone notice you'd been gone?
- about: what happened
  sentence: I shot a rabbit by the stream.
  answers:
  - Have you fired a gun?
  none:
  - Who did you play darts against?
  - Did you get the animal out first?
  - What's the cat called?
- about: what happened
  sentence: I moved the good hops to my brother's barn.
  answers:
  - Where's the real crop?
  - When did you shift the crop?
  none:
  - Which way did you return?
  - Did you join in the singsong?
  - Who else knows where the stopcock is?
  - Is your brother's place secured?
  - How high are the wires?
  - Where was the rambler headed?
  - Who did you run to the train?
  - Did anyone help you load the hops?
- about: what happened
  sentence: I stuffed the empty pockets with straw.
  answers:
  - What was actually in those sacks?
  none:
  - Did you check whether they were dry?
  - Had a drop of anything?
- about: what happened
  sentence: I treated the pickers to a barbecue to keep them away.
  answers:
  - Why lay on a party?
  none:
  - When were the burners last serviced?
  - Do you make your own cider?
  - Did you hinder the firefighting?
- about: what happened
  sentence: I took the batteries out of the smoke detector.
  answers:
  - Why didn't the alarm sound?
  - Did you tamper with the detector?
  none:
  - What did you do with the batteries?
  - Where do you store the chemicals?
  - Did anyone help you load the hops?
- about: what happened
  sentence: I carried the cat out of the oast.
  answers:
  - Did you get the animal out first?
  none:
  - Where did you haul the load?
- about: what happened
  sentence: I siphoned diesel from the tractor.
  answers:
  - Where did you get the accelerant?
  none:
  - Who else drives the tractor?
  - Where did the straw come from?
  - Who did the wiring?
- about: what happened
  sentence: I burned down the oast with diesel for the insurance money.
  answers:
  - Did you start the fire?
  - What was in it for you?
  - So it wasn't an electrical fault?
  none:
  - How much did you claim?
  - Cheque or cash for the workers?
  - What was the contract worth?
- about: what happened
  sentence: I crept back through the orchard.
  answers:
  - Which way did you return?
  none:
  - How big is the bottom garden?
  - Can wilt be cured?
  - Did anyone notice you'd been gone?
  - Where was the rambler headed?
  - When did you shift the crop?
- about: what happened
  sentence: I sang at the barbecue with Ilona.
  answers:
  - Did you join in the singsong?
  none:
  - Who did the cooking at the barbecue?
  - When did the idea first come to you?
  - What did you sing?
  - Did you speak to any strangers?
  - Do you make your own cider?
- about: what happened
  sentence: Ilona spotted the flames.
  answers:
  - Who saw it first?
  none:
  - How high were the flames?
- about: what happened
  sentence: I shut off the yard hydrant.
  answers:
  - Why was there no water?
  - Did you hinder the firefighting?
  none:
  - Who fired up the dryers?
  - Is the yard floodlit?
- about: what happened
  sentence: Marek ran into the oast to save his tools.
  answers:
  - What made him go inside?
  - Was anybody in the building while it burned?
  none:
  - Did you try to stop Marek?
  - Will Marek recover?
- about: what happened
  sentence: My wife drove Marek to casualty.
  answers:
  - How did he get to hospital?
  none:
  - Who else drives the tractor?
  - Has your wife seen the books?
  - Will Marek recover?
  - Where was your daughter off to?
  - Who was out in the field with you?
  - How long has Marek worked for you?
- about: what happened
  sentence: I buried my gloves in the muck heap.
  answers:
  - Where are the gloves?
  none:
  - How many sacks did you pack?
  - What was actually in those sacks?
  - Were the gloves leather or rubber?
  - Did you know his tools were in there?
- about: what happened
  sentence: I blamed the wiring to the fire officer.
  answers:
  - What did you tell the brigade caused it?
  none:
  - Why didn't the alarm sound?
  - Who did the wiring?
  - So it wasn't an electrical fault?
  - Who rang the fire brigade?
  - Did the officer believe you?
- about: what happened
  sentence: I filled in the claim form in the kitchen.
  answers:
  - Have you put in for the payout?
  - Where did you do the paperwork for the insurers?
  none:
  - Do you have a licence for it?
  - When did you up the policy?
  - Have you claimed on insurance before?
- about: what happened
  sentence: My brother padlocked his barn.
  answers:
  - Is your brother's place secured?
  none:
  - Is your brother getting a cut?
  - What made him go inside?
- about: what happened
  sentence: I paid the pickers in cash.
  answers:
  - Cheque or cash for the workers?
  none:
  - Have you put in for the payout?
  - Did you ask anyone for more time to pay?
- about: what happened
  sentence: I restrung a wire with a pole.
  answers:
  - Did you do any repairs?
  none:
  - Are you a churchgoer?
- about: what happened
  sentence: A rambler asked me the way.
  answers:
  - Did you speak to any strangers?
  none:
  - What does a pocket fetch?
  - Who did you play darts against?
  - Why lay on a party?
  - What's the cat called?
  - When did the idea first come to you?
- about: what happened
  sentence: I drank cider on the porch.
  answers:
  - Had a drop of anything?
  none:
  - Can wilt be cured?
  - Why did the brewery pull out?
  - What do you grow in the orchard?
  - Were you down the pub?
  - Where did you get the accelerant?
- about: what happened
  sentence: The vicar brought us a casserole.
  answers:
  - Has anyone been round with food?
  none:
  - Who did the cooking at the barbecue?
  - Are you a churchgoer?
- about: what happened
  sentence: I sprayed the young plants for aphids.
  answers:
  - What did you do about the greenfly?
  none:
  - Is there disease in the crop?
  - How long has Marek worked for you?
  - Were there sprinklers?
- about: what happened
  sentence: I took my daughter to the station.
  answers:
  - Who did you run to the train?
  none:
  - Who got the workers out of bed?
  - How did he get to hospital?
  - Where was your daughter off to?
  - Did the manager turn you down?
  - Did the officer believe you?
- about: what happened
  sentence: The assessor measured the ruins.
  answers:
  - Has the loss adjuster been?
  none:
  - What was the moisture reading?
  - Who saw it first?
  - What's the assessor's verdict?
- about: what happened
  sentence: I mended a puncture in the yard.
  answers:
  - Did you do any repairs?
  - Did you have a flat tyre?
  none:
  - Did you tamper with the detector?
  - Were there sprinklers?
