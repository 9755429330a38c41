- about: what happened
  sentence: I raised the blind at my shop.
  answers:
  - What time did you open?
  none:
  - Have your costs gone up?
  - Were you disturbed?
  - Did the lodger see you?
- about: what happened
  sentence: I resoled a pair of brogues for the dentist.
  answers:
  - Whose shoes did you mend?
  none:
  - How many coins were there?
- about: what happened
  sentence: Mrs Ashby left her house keys for copying.
  answers:
  - Why did she come in?
  - When did she drop her keys off?
  none:
  - Who was her spare meant for?
  - How many customers' keys have you kept?
  - When is Mrs Ashby due back?
  - What number Laurel Crescent?
  - Why rob an old lady?
  - What did the young girl want?
- about: what happened
  sentence: I cut an extra key for myself.
  answers:
  - Did you make yourself a duplicate?
  - When did you make the second copy?
  none:
  - How many customers' keys have you kept?
  - Why smash the glass if you had a key?
  - How did you get that cut?
  - Do you keep a record of the keys you cut?
- about: what happened
  sentence: Mrs Ashby mentioned her trip to Bath.
  answers:
  - How did you know she'd be away?
  - Where did she say she was going?
  none:
  - Who was she visiting in Bath?
  - How did she travel?
  - When is Mrs Ashby due back?
  - Is she a regular customer?
- about: what happened
  sentence: I engraved a dog tag.
  answers:
  - Did you do any engraving?
  none:
  - What name was on the tag?
  - Did you sew anything?
  - Whose satchel is it?
  - What did you have on your feet?
  - Who upset the ornament?
  - Have you fenced any of it?
  - What did the jeweller give you?
  - Do you sell watches?
  - Did the jeweller ask for identification?
- about: what happened
  sentence: I had soup in the back room.
  answers:
  - Where did you eat?
  none:
  - Can you hear the bell from the back room?
  - How did you get in?
  - Had you been in her house before?
  - How big is the pantry window?
  - Where did he go on his afternoon off?
  - What were you drinking?
  - Did you tidy up out front?
  - Did you go upstairs?
  - Are you the burglar?
- about: what happened
  sentence: The agent raised my rent.
  answers:
  - Have your costs gone up?
  - Who put the rent up?
  none:
  - How long has the apprentice been with you?
  - How did you pay the rent?
  - Have you talked to your family?
- about: what happened
  sentence: I scolded my apprentice for wasting leather.
  answers:
  - Why did you tell the boy off?
  none:
  - What do you charge for soles?
  - Which shelf is that shoe on?
- about: what happened
  sentence: I delivered riding boots to the manor.
  answers:
  - What took you up to the big house?
  none:
  - Whose shoes did you mend?
  - What's the new rent?
  - How long has the apprentice been with you?
  - What route did you take to her street?
  - Does the apprentice use the wheel?
  - Did you send the lad home?
  - Did you send for supplies?
  - Is the street busy?
  - Does the canary sing?
  - When does your lease run out?
  - Did the lodger see you?
- about: what happened
  sentence: I played chess with Anton at the Polish club.
  answers:
  - Who did you have a game with?
  - Where do you play?
  none:
  - Are you Polish?
  - Does Anton know about the coins?
  - Who won the chess?
- about: what happened
  sentence: I laid flowers on my wife's grave.
  answers:
  - Were you at the cemetery?
  none:
  - How did you know she'd be away?
  - Who was she visiting in Bath?
  - How did your wife die?
  - Has she ever done you any harm?
  - Did you know she had a lodger?
- about: what happened
  sentence: I stitched a satchel by hand.
  answers:
  - Did you sew anything?
  none:
  - Are you left or right handed?
  - Did you wear gloves?
- about: what happened
  sentence: Mrs Ashby left in a taxi.
  answers:
  - How did she travel?
  none:
  - What's the new rent?
  - Who lives at the manor?
  - How did your wife die?
  - When did she drop her keys off?
  - Where did she say she was going?
- about: what happened
  sentence: I put on a customer's boots to disguise my footprints.
  answers:
  - What did you have on your feet?
  - Why wear another man's shoes?
  none:
  - Why did you tell the boy off?
  - Did the boots fit you?
  - How did you know to look in the desk?
  - What did you make off with?
  - Why pick Tapp's boots?
  - Who's got your steps?
  - Did you wear gloves?
- about: what happened
  sentence: I walked to Laurel Crescent by the towpath.
  answers:
  - What route did you take to her street?
  none:
  - Where did you eat?
  - Can you hear the bell from the back room?
  - Were you at the cemetery?
  - Where's the gold?
  - Was there mud on the towpath?
  - Where did he go on his afternoon off?
  - Where do you play?
  - Did you go in by the window?
  - Did you go upstairs?
- about: what happened
  sentence: I let myself into Mrs Ashby's house with the copied key.
  answers:
  - How did you get in?
  - Did you go in by the window?
  none:
  - Did you make yourself a duplicate?
  - What took you up to the big house?
  - Who lives at the manor?
  - What number Laurel Crescent?
  - Had you been in her house before?
  - What did you do with the duplicate afterwards?
  - Do you keep a record of the keys you cut?
  - Who put the rent up?
- about: what happened
  sentence: I prised open the writing desk with an awl.
  answers:
  - What did you force the bureau with?
- about: what happened
  sentence: I stole the gold coins to keep my shop.
  answers:
  - What did you make off with?
  - Why rob an old lady?
  - Are you the burglar?
  none:
  - Was the vase valuable?
- about: what happened
  sentence: I knocked over a vase in the hall.
  answers:
  - Who upset the ornament?
  none:
  - Do the glue fumes affect you?
- about: what happened
  sentence: The lodger came down the stairs.
  answers:
  - Were you disturbed?
  none:
  - Why did she come in?
  - Did you know she had a lodger?
  - Did the lodger switch on the light?
  - Does the canary sing?
- about: what happened
  sentence: I hid behind the curtains.
  answers:
  - Where did you conceal yourself?
  none:
  - How big is the pantry window?
  - Do you need glasses?
  - Doesn't she have an alarm?
- about: what happened
  sentence: I broke the pantry window to suggest a forced entry.
  answers:
  - Why smash the glass if you had a key?
  - Was the break-in staged?
  none:
  - What did the florist need it for?
  - Why did your son emigrate?
  - Would you have let Tapp go to prison?
- about: what happened
  sentence: I sealed the coins in a hollow heel.
  answers:
  - Where's the gold?
  none:
  - Where did you conceal yourself?
  - Did you clean them up before giving them back?
  - Has the cheque cleared?
  - Why wear another man's shoes?
  - Where did she get the coins from?
- about: what happened
  sentence: I ground down the key on my wheel.
  answers:
  - What did you do with the duplicate afterwards?
  none:
  - Are you left or right handed?
- about: what happened
  sentence: I polished the borrowed boots.
  answers:
  - Did you clean them up before giving them back?
  none:
  - What do you charge for soles?
  - Are you Polish?
  - Did the boots fit you?
  - Has the owner had his boots back?
- about: what happened
  sentence: Mr Tapp collected his boots.
  answers:
  - Has the owner had his boots back?
  none:
  - Why pick Tapp's boots?
  - Who's been taken in for it?
  - Has Tapp got a record?
- about: what happened
  sentence: I sold one coin to a jeweller in Leeds.
  answers:
  - Where's the gold?
  - Have you fenced any of it?
  - Why were you in Leeds?
  none:
  - How long have you had the shop?
  - How many coins were there?
  - Was the vase valuable?
  - Has the cheque cleared?
  - Do you sell watches?
  - Where did she get the coins from?
- about: what happened
  sentence: The police arrested Mr Tapp.
  answers:
  - Who's been taken in for it?
  none:
  - What name was on the tag?
  - Has Tapp got a record?
  - Would you have let Tapp go to prison?
- about: what happened
  sentence: I gave my apprentice the afternoon off.
  answers:
  - Did you send the lad home?
  none:
  - What time did you open?
  - Does the apprentice use the wheel?
- about: what happened
  sentence: I pricked my thumb with a needle.
  answers:
  - How did you get that cut?
  none:
  - Do the glue fumes affect you?
- about: what happened
  sentence: I ordered glue from the wholesaler.
  answers:
  - Did you send for supplies?
  none:
  - How long have you had the shop?
  - Which shelf is that shoe on?
- about: what happened
  sentence: I drank vodka with Anton.
  answers:
  - What were you drinking?
  none:
  - Does Anton know about the coins?
  - Who won the chess?
- about: what happened
  sentence: The florist borrowed my stepladder.
  answers:
  - Who's got your steps?
  none:
  - Who was her spare meant for?
  - Whose satchel is it?
  - Did the lodger switch on the light?
  - What did the jeweller give you?
  - Did the jeweller ask for identification?
- about: what happened
  sentence: I swept the pavement.
  answers:
  - Did you tidy up out front?
  none:
  - Has she ever done you any harm?
  - Was there mud on the towpath?
  - Is the street busy?
  - Was the break-in staged?
- about: what happened
  sentence: I wrote a cheque to the agent.
  answers:
  - How did you pay the rent?
  none:
  - Did you do any engraving?
  - Who did you have a game with?
  - What did you force the bureau with?
  - Is she a regular customer?
  - When did you make the second copy?
- about: what happened
  sentence: I had my eyes tested at the optician's.
  answers:
  - Did you have an appointment anywhere?
  none:
  - How did you know to look in the desk?
  - Do you need glasses?
  - Did you see to your bird?
- about: what happened
  sentence: I replaced a watch battery for a schoolgirl.
  answers:
  - What did the young girl want?
  none:
  - Doesn't she have an alarm?
- about: what happened
  sentence: I fed my canary.
  answers:
  - Did you see to your bird?
  none:
  - What did the florist need it for?
  - When does your lease run out?
  - Why were you in Leeds?
- about: what happened
  sentence: I phoned my son in Canada.
  answers:
  - Have you talked to your family?
  none:
  - Did you have an appointment anywhere?
  - Why did your son emigrate?
