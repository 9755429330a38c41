- about: me, job
  sentence: I load the outbound trailers on the night shift at the Corley hub.
  answers:
  - What exactly do they pay you to do here?
  - Who fills the lorries overnight?
  none:
  - Have you always worked nights?
  - whereabouts are you living these days
  - Who decides which hours you work?
  - Which route did you take home?
- about: me, history
  sentence: I started here six years ago, straight out of the army.
  answers:
  - Are you fairly new to the place?
  - Have you any military background?
  none:
  - When did your shift begin?
  - When did you learn they'd gone missing?
- about: me, home
  sentence: I rent a room over a launderette in Bedworth.
  answers:
  - whereabouts are you living these days
  - Do you own your home?
  none:
  - Who owns the launderette you live above?
  - Where does your ex-wife live now?
  - Did you drive home or walk?
  - Did you meet anyone along the canal?
  - Who does that empty house belong to?
  - Has the shop in Hull complained?
- about: me, money
  sentence: I owe nine thousand pounds on two credit cards.
  answers:
  - How deep in the red are you?
  - Were you under financial pressure?
  none:
  - What exactly do they pay you to do here?
  - Do you owe Holt anything?
  - How much of the six thousand is left?
- about: Priya Nair, job
  sentence: She's the shift manager and draws up the rota.
  answers:
  - Who decides which hours you work?
  none:
  - How long has she been the shift manager?
- about: Priya Nair, relationship
  sentence: She's always been fair to me. I've no complaints.
  answers:
  - Any bad blood between you and Priya?
  none:
  - Does Priya know about your debts?
  - You say she's fair to you. Is she as fair to the others?
  - Who does Priya report to?
  - Does Gaz get on with Priya?
  - Has Priya lost her job because of you?
  - Have you apologised to her?
- about: Priya Nair, that night
  sentence: She was on a call in the upstairs office from one until two.
  answers:
  - Where was your manager at half past one?
  - Has she got an alibi?
  none:
  - Have you always worked nights?
  - How long has she been the shift manager?
  - Who was on the other end of that call?
  - Can she see the cage from the upstairs office?
  - How did she sound when she rang?
  - Who told Priya they were gone?
  - How long has Len been on the gate?
  - When did Priya last open the cage herself?
- about: Gaz Holt, job
  sentence: He drives the Leeds trunk run.
  answers:
  - What's Holt's role in the firm?
  none:
  - When did Gaz get back from Leeds?
  - Who was driving the forklift when it hit the camera?
  - Who fills the lorries overnight?
- about: Gaz Holt, relationship
  sentence: We served together in Cyprus.
  answers:
  - How do you two come to know each other, you and Gaz?
  - Have you any military background?
  - Is Gaz an old friend or just a colleague?
  none:
  - When did Gaz get back from Leeds?
  - What ended the marriage?
  - Where does your ex-wife live now?
  - What were you and Gaz rowing about?
  - Have you been married?
  - Has Marta met Gaz?
- about: Gaz Holt, about
  sentence: He lost his licence once for drink-driving.
  answers:
  - Has Gaz ever been in trouble with the law?
  none:
  - Have you ever lost your own licence?
  - Does he still drink?
  - Was Gaz in on it?
  - Does your brother know what you burned there?
  - Why did Gaz need his money back so urgently?
  - Was Gaz driving for this firm when he was banned?
  - Has Gaz been questioned?
- about: Old Len, about
  sentence: He's the gate guard, and he sleeps through half his shift.
  answers:
  - Would you call Len vigilant?
  - Who watches the entrance at night?
  none:
  - What rank did he hold in Cyprus?
  - Who relieves Len at the gate?
  - Have you any military background?
- about: Marta, relationship
  sentence: She's my ex-wife. We only speak through solicitors.
  answers:
  - Are you on good terms with Marta?
  - Have you been married?
  none:
  - Who owns the launderette you live above?
  - How do you two come to know each other, you and Gaz?
  - Who does that empty house belong to?
  - Is Gaz an old friend or just a colleague?
  - Has Marta met Gaz?
  - Does Marta know about the bailiffs?
- about: the secure cage, about
  sentence: Anything worth over five hundred pounds is held in there.
  answers:
  - What sort of goods end up in the cage?
  none:
  - How deep in the red are you?
  - What did they fetch?
  - How much is the rent on that room?
  - How much of the six thousand is left?
- about: the secure cage, access
  sentence: Only Priya and the day manager are given the code.
  answers:
  - Who is authorised to open it?
  - Is Gaz trusted with the combination?
  none:
  - Can she see the cage from the upstairs office?
  - Who relieves Len at the gate?
  - Who else has a key to your locker?
  - Does Gaz get on with Priya?
- about: the cameras, about
  sentence: The one over bay nine has been dead since a forklift hit it.
  answers:
  - Is all the CCTV in working order?
  - What put the bay nine camera out of action?
  none:
  - Did the bailiffs ever turn up?
  - Why has nobody repaired that camera?
- about: my scanner, about
  sentence: I leave it logged in on the charging rack during breaks.
  answers:
  - Could somebody else have used your scanner?
  - Where do you put your handheld when you go for a smoke?
  none:
  - Have you ever lost your own licence?
  - How often is that code changed?
  - Is all the CCTV in working order?
  - What would I find if I opened your locker?
- about: my locker, about
  sentence: There's nothing in it but boots and a flask.
  answers:
  - What would I find if I opened your locker?
  none:
  - What sort of goods end up in the cage?
  - Who else has a key to your locker?
  - Can anyone vouch for you in the shelter?
  - Where do you put your handheld when you go for a smoke?
  - Is there any packaging left for us to find?
- about: the phones, about
  sentence: There were forty of them, bound for a shop in Hull.
  answers:
  - Where was the consignment headed?
  - How many handsets are we talking about?
  none:
  - Are you fairly new to the place?
  - What rank did he hold in Cyprus?
  - Were the phones insured?
  - How much is the rent on that room?
  - Does Len search the lorries?
  - Has the shop in Hull complained?
  - Where did you hand them over to the market man?
  - Was it a big row or a few cross words?
  - Does Marta know about the bailiffs?
  - How long has Len been on the gate?
- about: what happened
  sentence: I clocked on at ten on Wednesday night.
  answers:
  - When did your shift begin?
  none:
  - And when did you clock off?
  - Where were you at 1.30?
  - At what time did the belt stop?
- about: what happened
  sentence: I took my break at half past one in the smoking shelter.
  answers:
  - Where were you at 1.30?
  none:
  - Where was your manager at half past one?
  - What ended the marriage?
  - What was the weather doing?
- about: I took my break
  sentence: Nobody else came out, because it was pouring.
  answers:
  - Can anyone vouch for you in the shelter?
  - What was the weather doing?
  none:
  - You mention the army. Why did you leave it?
  - Does he still drink?
  - If he sleeps on duty, why has nobody sacked him?
  - Who broke the news to you?
  - Who else knew it was dead?
  - Did Len see you ride out?
- about: the belt stopped
  sentence: A rolled-up carpet had jammed the chute.
  answers:
  - What brought the conveyor to a halt?
  none:
  - How long did that break last?
  - Who cleared the carpet out of the chute?
  - Was it a long stoppage?
  - So this wasn't a spur of the moment thing?
  - Did the carton go out on Holt's truck?
- about: the belt stopped
  sentence: We stood idle for twenty-five minutes.
  answers:
  - Was it a long stoppage?
  none:
  - How often is that code changed?
  - How long did that break last?
  - What brought the conveyor to a halt?
  - At what time did the belt stop?
- about: I argued with Gaz
  sentence: He wanted back the two hundred he'd lent me.
  answers:
  - What were you and Gaz rowing about?
  - Do you owe Holt anything?
  none:
  - Did anybody overhear that argument?
  - Were you under financial pressure?
  - Why did Gaz need his money back so urgently?
  - Was he paying cash?
  - Was it a big row or a few cross words?
- about: I went home
  sentence: I cycled back along the canal.
  answers:
  - Did you drive home or walk?
  - Which route did you take home?
  none:
  - Where was the consignment headed?
  - Did you meet anyone along the canal?
  - Do you own your home?
  - Did Len see you ride out?
- about: I heard about the theft
  sentence: Priya rang and woke me at noon the next day.
  answers:
  - Who broke the news to you?
  - When did you learn they'd gone missing?
  none:
  - Does Priya know about your debts?
  - Has Gaz ever been in trouble with the law?
  - Where was the day manager on Wednesday?
  - And when did you clock off?
  - How did she sound when she rang?
  - Are you the thief?
  - Did Priya notice you watching her?
  - Did the stallholder know they were stolen?
  - When did you first think of it?
  - Who made the decision to suspend her?
  - Has she got an alibi?
  - Who watches the entrance at night?
  - Who told Priya they were gone?
  - When did Priya last open the cage herself?
- about: I took the phones
  sentence: I took the carton out of the cage. It was me.
  answers:
  - Are you the thief?
  none:
  - Who cleared the carpet out of the chute?
  - How did you get them off the site?
  - Who introduced you to the stallholder?
- about: I took the phones
  sentence: I'd watched Priya's fingers on the keypad.
  answers:
  - You weren't given the code, so how did you come by it?
  none:
  - Did Priya notice you watching her?
  - Who does Priya report to?
  - Why has nobody repaired that camera?
  - What put the bay nine camera out of action?
- about: I took the phones
  sentence: I stuck a returns label over the real one and sent it to an empty house.
  answers:
  - Are you the thief?
  - How did you get them off the site?
  none:
  - Were the phones insured?
  - What became of the box?
  - Who collected it from the empty house?
- about: why I took the phones
  sentence: The bailiffs were coming on the Monday.
  answers:
  - What drove you to it?
  - Were you under financial pressure?
  - Was it greed or desperation?
  none:
  - You mention the army. Why did you leave it?
  - Who was on the other end of that call?
  - Would you call Len vigilant?
  - Where was the day manager on Wednesday?
  - Did the bailiffs ever turn up?
- about: I sold the phones
  sentence: A man with a stall on Nuneaton market had the lot.
  answers:
  - Who was your buyer?
  none:
  - And what did you buy with those cards?
  - When did he lend you the two hundred?
  - Where did you hand them over to the market man?
  - Was it greed or desperation?
- about: I sold the phones
  sentence: I got six thousand in twenties.
  answers:
  - What did they fetch?
  - Was he paying cash?
  none:
  - And what did you buy with those cards?
  - When did he lend you the two hundred?
  - Who was your buyer?
  - Any regrets?
  - How many handsets are we talking about?
- about: I planned it
  sentence: The idea came to me at Easter, when I saw nobody checks the returns.
  answers:
  - When did you first think of it?
  - So this wasn't a spur of the moment thing?
  none:
  - Who is authorised to open it?
  - Could somebody else have used your scanner?
  - Did anybody overhear that argument?
  - You weren't given the code, so how did you come by it?
  - What drove you to it?
  - Who else knew it was dead?
  - Who introduced you to the stallholder?
- about: Gaz Holt, his part
  sentence: He carried it on his lorry without knowing what it was.
  answers:
  - How did you get them off the site?
  - Was Gaz in on it?
  - Did the carton go out on Holt's truck?
  none:
  - What's Holt's role in the firm?
  - Who was driving the forklift when it hit the camera?
  - Did the stallholder know they were stolen?
  - Does Len search the lorries?
  - Is Gaz trusted with the combination?
  - Was Gaz driving for this firm when he was banned?
  - Has Gaz been questioned?
  - Who sent the carpet?
- about: afterwards
  sentence: I burned the packaging on my brother's allotment.
  answers:
  - What became of the box?
  - Is there any packaging left for us to find?
  none:
  - Does your brother know what you burned there?
  - Who collected it from the empty house?
  - Who sent the carpet?
- about: afterwards
  sentence: I feel sick that Priya has been suspended over it.
  answers:
  - Any regrets?
  - Has Priya lost her job because of you?
  none:
  - Any bad blood between you and Priya?
  - You say she's fair to you. Is she as fair to the others?
  - If he sleeps on duty, why has nobody sacked him?
  - Are you on good terms with Marta?
  - Who made the decision to suspend her?
  - Have you apologised to her?
- about: 'item: The keypad log'
  sentence: The keypad log shows the cage was opened at 1:41 am.
  answers:
  - The lock recorded somebody going in at nineteen minutes to two.
  - We know to the minute when that cage door was released.
  none:
  - You dropped part of your kit in the secure area, with your letters on it.
  - Explain how your glove got behind the wire.
  - You messaged the driver to find out his departure time.
  - Your phone shows you checking when the truck would pull out.
- about: 'item: The label record'
  sentence: The printer history shows a returns label made under Dean's login.
  answers:
  - Your account was used to run off a return sticker.
  - the printer says you produced that label
  none:
  - Len contradicts you about where you spent your break.
  - Your fingerprints are on the keypad.
  - The bank says you were refused a loan on Friday.
  - A camera filmed you standing at the label printer.
- about: 'item: The glove'
  sentence: A work glove with Dean's initials was found inside the cage.
  answers:
  - You dropped part of your kit in the secure area, with your letters on it.
  - Explain how your glove got behind the wire.
  none:
  - The guard looked at the smokers' hut and you weren't in it.
  - Your fingerprints are on the keypad.
  - Len saw you carrying a carton across the yard.
  - Gaz texted you demanding his cut.
  - We found Priya's glove in your locker.
- about: 'item: The bank slip'
  sentence: A bank slip shows Dean paid in four thousand pounds on Saturday.
  answers:
  - Four grand went into your account at the weekend.
  - You made a large deposit days after the theft.
  none:
  - Your account was used to run off a return sticker.
  - The bank says you were refused a loan on Friday.
- about: 'item: Len''s statement'
  sentence: Len says the smoking shelter was empty at a quarter to two.
  answers:
  - The guard looked at the smokers' hut and you weren't in it.
  - Len contradicts you about where you spent your break.
  none:
  - We know to the minute when that cage door was released.
  - You made a large deposit days after the theft.
  - We found Priya's glove in your locker.
- about: 'item: The text'
  sentence: A text from Dean to Gaz asks what time his lorry leaves.
  answers:
  - You messaged the driver to find out his departure time.
  - Your phone shows you checking when the truck would pull out.
  none:
  - The lock recorded somebody going in at nineteen minutes to two.
  - the printer says you produced that label
  - Four grand went into your account at the weekend.
  - Len saw you carrying a carton across the yard.
  - Gaz texted you demanding his cut.
  - A camera filmed you standing at the label printer.
