- about: me, job
  sentence: I run the press at Hollin Farm.
  answers:
  - what do you run at the farm?
  - How do you earn a living?
  'yes':
  - you work at Hollin Farm?
  'no':
  - are you out of work?
  none:
  - how long have you run the press?
  - Is the pay good?
- about: me, job
  sentence: I don't work here any more. I sell insurance now.
  answers:
  - what do you sell now?
  - How do you earn a living?
  'yes':
  - you used to work here?
  'no':
  - you still work here?
  none:
  - why did you stop working here?
  - Were you sacked?
- about: me, debts
  sentence: I owe the feed merchant nine hundred pounds.
  answers:
  - how much do you owe?
  - Who's your creditor?
  'yes':
  - is it over five hundred?
  'no':
  - is it over a thousand?
  - so you're free of debt?
  none:
  - since when have you owed it?
  - Has he threatened you?
- about: me, debts
  sentence: I've been in debt since the frost of last April.
  answers:
  - since when have you owed it?
  - When did your money troubles begin?
  'yes':
  - Are you in debt?
  'no':
  - it only started this week?
  none:
  - how much do you owe?
  - is it over a thousand?
- about: me, debts
  sentence: I don't owe anybody a penny.
  answers:
  - how much do you owe?
  - What debts have you got?
  'yes':
  - so you're free of debt?
  'no':
  - Are you in debt?
  none:
  - who owes you?
  - Have you got savings?
- about: me, family
  sentence: I never married.
  answers:
  - who did you marry?
  - What's your wife called?
  'yes':
  - you're a bachelor?
  'no':
  - Are you married?
  none:
  - why did you never marry?
  - Any brothers?
- about: me, family
  sentence: My wife Bethan and I have three daughters.
  answers:
  - how many daughters have you got?
  - Who's your other half?
  'yes':
  - Are you married?
  'no':
  - you're a bachelor?
  none:
  - how old are your daughters?
  - Does Bethan work?
- about: me, residence
  sentence: I live in the cottage behind the bottling shed.
  answers:
  - where do you live?
  - What's your address?
  'yes':
  - it's behind the shed?
  'no':
  - it's in front of the shed?
  none:
  - how long have you lived in the cottage?
  - Do you own it?
- about: me, residence
  sentence: I've lived in the cottage for eleven years.
  answers:
  - how long have you lived in the cottage?
  - when did you move in
  'yes':
  - over a decade there?
  'no':
  - under a year there?
  none:
  - who lived in the cottage before you?
  - it's behind the shed?
- about: me, key
  sentence: I have no key to the vat house.
  answers:
  - which key are you without?
  - What can't you unlock?
  'yes':
  - you're without a vat house key?
  'no':
  - Do you have a key to the vat house?
  none:
  - who has a key to the vat house?
  - Do you have a key to the office?
- about: me, key
  sentence: I keep the office key on my belt.
  answers:
  - where do you keep the office key?
  - What can you unlock?
  'yes':
  - Do you have a key to the office?
  'no':
  - you keep it under the mat?
  none:
  - who gave you the office key?
  - Do you have a key to the vat house?
- about: me, car
  sentence: I drive a green Land Rover.
  answers:
  - what do you drive?
  - Describe your vehicle.
  'yes':
  - is it green?
  'no':
  - is it blue?
  none:
  - how fast do you drive?
  - Is it insured?
- about: me, car
  sentence: I have no car; I cycle everywhere.
  answers:
  - what car have you got?
  - How do you get about?
  'yes':
  - do you ride a bike?
  'no':
  - do you own a car?
  none:
  - why have you no car?
  - Did you ever pass your test?
- about: me, record
  sentence: I was fined for poaching in 2009.
  answers:
  - what were you fined for?
  - Tell me about your criminal past.
  'yes':
  - Ever been in trouble with the law?
  'no':
  - your record's clean?
  none:
  - how much were you fined?
  - did you plead guilty?
- about: me, hobbies
  sentence: I ring the church bells on Sundays.
  answers:
  - when do you ring the bells?
  - What are your pastimes?
  'yes':
  - you're a bell-ringer?
  'no':
  - you stay away from church on Sundays?
  none:
  - how many bells has the church?
  - Do you sing in the choir?
- about: Owen Prosser, relationship
  sentence: Owen is my wife's younger brother.
  answers:
  - who is Owen to you?
  - How are you two connected?
  'yes':
  - he's your brother-in-law?
  'no':
  - he's older than your wife?
  none:
  - how much younger is Owen?
  - Do you like him?
- about: Owen Prosser, opinion
  sentence: I don't trust Owen with money.
  answers:
  - what don't you trust Owen with?
  - What do you make of him?
  'yes':
  - you have doubts about him?
  'no':
  - you'd trust him with the cash?
  none:
  - how much money has Owen got?
  - he's your brother-in-law?
- about: Owen Prosser, job
  sentence: He grafts and prunes the trees.
  answers:
  - who prunes the trees?
  - What's Owen's job?
  'yes':
  - does he do the pruning?
  'no':
  - he leaves the grafting to others?
  none:
  - when does he prune the trees?
  - Is the pay good?
- about: Marged Hale, details
  sentence: She doesn't drive.
  answers:
  - what does she drive?
  - How is Marged behind the wheel?
  'yes':
  - she's a non-driver?
  'no':
  - Does she drive?
  none:
  - why doesn't she drive?
  - does she ride a bike?
- about: Marged Hale, job
  sentence: Marged has done the farm's books for twenty years.
  answers:
  - how long has she done the books?
  - Who's your accountant?
  'yes':
  - she handles the accounts?
  'no':
  - she's new to the job?
  none:
  - where does she keep the books?
  - Does she drive?
- about: Marged Hale, relationship
  sentence: I haven't spoken to Marged since her husband's funeral.
  answers:
  - when did you last speak to Marged?
  - How much contact do you two have?
  'yes':
  - is her husband dead?
  'no':
  - is her husband alive?
  - you two chat daily?
  none:
  - where was her husband's funeral?
  - Did she inherit?
- about: Colin Tudge, details
  sentence: Colin is six foot four with a red beard.
  answers:
  - what colour is Colin's beard?
  - What does he look like?
  'yes':
  - is he tall?
  'no':
  - is he clean-shaven?
  none:
  - when did he grow the beard?
  - does he wear glasses?
- about: Colin Tudge, opinion
  sentence: I think Colin's the most honest man in the valley.
  answers:
  - what do you think of Colin?
  - Who can be trusted round here?
  'yes':
  - you believe he's truthful?
  'no':
  - you believe he's a liar?
  none:
  - where in the valley does Colin live?
  - is he tall?
- about: the vat house, distance
  sentence: The vat house is two hundred yards from my door.
  answers:
  - how far is the vat house?
  - What sort of distance are we talking?
  'yes':
  - is it within walking distance?
  'no':
  - is it miles off?
  none:
  - how big is the vat house?
  - Can you see it from your door?
- about: the vat house, details
  sentence: The vat house has no windows and only one door.
  answers:
  - how many doors has the vat house?
  - What ways in are there?
  'yes':
  - just the one entrance?
  'no':
  - could someone climb in a window?
  none:
  - how far is the vat house?
  - Is the door kept locked?
- about: the silver cup, value
  sentence: The cup is worth four thousand pounds.
  answers:
  - how much is the cup worth?
  - What would it fetch?
  'yes':
  - is it worth thousands?
  'no':
  - is it worthless?
  none:
  - who valued the cup?
  - Is it insured?
- about: the silver cup, value
  sentence: The cup was never insured.
  answers:
  - how much was the cup insured for?
  - What cover did it have?
  'yes':
  - so it's uninsured?
  'no':
  - Is it insured?
  none:
  - how much is the cup worth?
  - is it solid silver?
- about: the cash tin, contents
  sentence: The tin held the pickers' wages and a spare key.
  answers:
  - what did the tin hold?
  - Tell me the contents.
  'yes':
  - was there money in it?
  'no':
  - was it empty?
  none:
  - how much were the pickers' wages?
  - Was the tin locked?
- about: the cellar, contents
  sentence: There's nothing in the cellar but empty barrels.
  answers:
  - what's in the cellar?
  - What do you store downstairs?
  'yes':
  - are the barrels empty?
  'no':
  - are the barrels full?
  none:
  - how many barrels are in the cellar?
  - is it damp?
- about: talked to Owen at the gate
  sentence: I talked to Owen at the gate for ten minutes.
  answers:
  - how long did you talk to Owen?
  - Where did you two meet?
  'yes':
  - was it a short chat?
  'no':
  - was it an hour's chat?
  none:
  - what did you talk to Owen about?
  - Did he seem nervous?
- about: talked to Owen at the gate
  sentence: We talked about the price of apples, nothing else.
  answers:
  - what did you talk to Owen about?
  - What was the subject?
  'yes':
  - did apples come up?
  'no':
  - did the cup come up?
  none:
  - how long did you talk to Owen?
  - is the price going up?
- about: walked through the orchard
  sentence: I didn't see anyone in the orchard.
  answers:
  - who did you see in the orchard?
  - Name whoever you passed among the trees.
  'yes':
  - it looked deserted?
  'no':
  - you saw Colin there?
  none:
  - why were you in the orchard?
  - Was it dark?
- about: walked through the orchard
  sentence: I went through the orchard at nine to look for my dog.
  answers:
  - why were you in the orchard?
  - What time was this?
  'yes':
  - you were after your dog?
  'no':
  - you were after your cat?
  none:
  - who did you see in the orchard?
  - Did you find him?
- about: drank at the Plough
  sentence: I had two pints at the Plough and paid cash.
  answers:
  - how many pints did you have?
  - Which pub was it?
  'yes':
  - you paid in cash?
  'no':
  - you paid by card?
  none:
  - how much did you pay?
  - Were you alone?
- about: locked the shed
  sentence: I didn't lock the shed until midnight.
  answers:
  - when did you lock the shed?
  - What time was it secured?
  'yes':
  - it was still unlocked at eleven?
  'no':
  - it was locked by ten?
  none:
  - why did you lock the shed so late?
  - did anyone go in?
- about: phoned Marged
  sentence: I rang Marged twice, but she didn't pick up.
  answers:
  - how many times did you ring her?
  - Who were you calling?
  'yes':
  - you tried her number?
  'no':
  - did she answer?
  none:
  - why did you ring Marged?
  - Was she at home?
- about: stole the cup
  sentence: I took the cup and hid it in the hayloft.
  answers:
  - where did you hide the cup?
  - Who's the thief?
  'yes':
  - Did you steal it?
  'no':
  - you hid it in the cellar?
  none:
  - why did you take the cup?
  - Did anyone help you?
- about: stole the cup
  sentence: I stole the cup because the bank was about to take my house.
  answers:
  - why did you take the cup?
  - What was your motive?
  'yes':
  - you had money trouble?
  'no':
  - you did it for a laugh?
  none:
  - where did you hide the cup?
  - has the bank been paid?
- about: drained the vat
  sentence: I opened the tap on the big vat. Nobody helped me.
  answers:
  - who opened the tap?
  - Name your accomplice.
  'yes':
  - you acted alone?
  'no':
  - Did anyone help you?
  none:
  - when did you open the tap?
  - Was the vat full?
- about: forged the receipts
  sentence: I forged six receipts in Marged's handwriting.
  answers:
  - how many receipts did you forge?
  - Whose writing did you copy?
  'yes':
  - so they're fakes?
  'no':
  - so they're genuine?
  none:
  - how much were the receipts for?
  - Does Marged know?
