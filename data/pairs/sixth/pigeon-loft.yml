- about: what happened
  sentence: I scraped out my loft.
  answers:
  - When did you muck out?
  - Done any jobs outdoors?
  none:
  - Which street was the drain in?
  - What do you keep in the shed?
  - Do you sleep well as a rule?
- about: what happened
  sentence: I bought maize at the corn merchant's.
  answers:
  - Where do you get your feed?
  none:
  - Who bought the round?
  - What did Wilf lend you?
  - Had you sold to him before?
  - Did the cashier ask any questions?
  - Does the dealer speak English?
- about: what happened
  sentence: I ringed four young birds with my grandson.
  answers:
  - Who helped with the youngsters?
  none:
  - How many birds are in your loft?
  - How many came to the meeting?
  - How long have you been married?
  - What was the ring number?
  - What's the daughter called?
  - Who has the bird now?
  - What got your hen?
  - Did you harm his other birds?
- about: what happened
  sentence: I drove my pigeons to Selby for a training toss.
  answers:
  - What took you to Selby?
  - When did you take them out for a practice flight?
  none:
  - Did they all get home from Selby?
  - What drove you to it?
  - Which school does he go to?
  - Which vet do you use?
  - Do you get on with your neighbour?
  - What car do you drive?
  - How long have you been a club member?
- about: what happened
  sentence: A hawk killed my best hen.
  answers:
  - Have you lost any of your own?
  - What got your hen?
  none:
  - What was the hen worth?
  - How did you tell which one was the champion?
  - Did you shoot the hawk?
- about: what happened
  sentence: I buried the hen on the allotment.
  answers:
  - What did you do with her body?
  none:
  - Where did you get the feathers?
  - Where did you keep it?
  - Is the ankle still sore?
  - What do you keep in the shed?
- about: what happened
  sentence: I ate a pasty in a lay-by.
  answers:
  - Did you stop for food?
  none:
  - Where do you get your feed?
  - What was growing in the cold frame?
  - Did you have a nap?
- about: what happened
  sentence: I attended the club meeting at the Welfare.
  answers:
  - Were you at the fanciers' do?
  - Where does the club meet?
  none:
  - How long have you had the allotment?
  - How many came to the meeting?
  - Where was the handover?
  - When does the final demand fall due?
  - When did you part with it?
- about: what happened
  sentence: Stan Ogden boasted about his champion cock.
  answers:
  - Was he showing off?
  none:
  - How many races has the champion won?
  - How did you tell which one was the champion?
  - Was Stan's loft alarmed?
- about: what happened
  sentence: I accused Stan of fiddling his clock.
  answers:
  - Did you call him a cheat?
  none:
  - Who made the pasty?
  - Did Stan suspect you?
  - Did Stan deny it?
- about: what happened
  sentence: The secretary fined me ten pounds.
  answers:
  - Were you punished?
  - How much did they dock you?
  none:
  - What does a sack of maize cost?
  - How big are your debts?
  - How big is the reward?
  - How much is left in the tin?
  - Is the gas still owing?
  - Did the cashier ask any questions?
- about: what happened
  sentence: I drank mild with Wilf at the Welfare.
  answers:
  - What were you supping?
  - Who was your drinking partner?
  none:
  - Did you give them any medicine?
  - Is Wilf in on it?
- about: what happened
  sentence: I telephoned a Belgian dealer from a call box.
  answers:
  - How did you contact the buyer?
  - When did you ring the foreigner?
  none:
  - Where did you get the dealer's number?
  - What was the ring number?
  - Whose pliers were they?
- about: what happened
  sentence: I quarrelled with my wife about the gas bill.
  answers:
  - Any trouble at home?
  - What did you and the wife fall out over?
  none:
  - Were you punished?
  - How big are your debts?
  - Didn't your wife hear it in the attic?
  - What car do you drive?
- about: what happened
  sentence: I borrowed a basket from Wilf.
  answers:
  - What did Wilf lend you?
  none:
  - Have you lost any of your own?
  - Haven't you got a basket of your own?
  - How long have you been a club member?
  - Who was your drinking partner?
- about: what happened
  sentence: Stan went to the chapel with his daughter.
  answers:
  - Where had the owner gone?
  - Who went to the service with him?
  none:
  - Did they all get home from Selby?
  - Who took the little lad in for his lessons?
- about: what happened
  sentence: I squeezed through Stan's hedge.
  answers:
  - How did you get into his garden?
  none:
  - How did you know Stan would be out?
  - How did you get the door open?
  - Does Stan have a cat?
  - Whose pliers were they?
- about: what happened
  sentence: I unscrewed the hinges of Stan's loft with a penknife.
  answers:
  - How did you get the door open?
  none:
  - How did you remove its identification?
  - Which street was the drain in?
- about: what happened
  sentence: I stole the champion from Stan's loft to clear my debts.
  answers:
  - Did you take his pigeon?
  - What drove you to it?
  - When did you pinch it?
  none:
  - Where did you get the dealer's number?
  - How big is the reward?
  - What did the dealer pay?
  - Where does the club meet?
  - Was Stan's loft alarmed?
- about: what happened
  sentence: I scattered feathers on the lawn to blame a cat.
  answers:
  - Did you try to make it look like an animal had been in?
  none:
  - What does a sack of maize cost?
  - What were you supping?
  - Where did you get the feathers?
- about: what happened
  sentence: I trod on Stan's cold frame.
  answers:
  - Did you break anything?
  none:
  - What took you to Selby?
  - Is Stan's hedge overlooked?
  - What was the weather like?
- about: what happened
  sentence: I carried the bird home under my coat.
  answers:
  - How did you get it back to your place?
  - Did you put it in a basket or under your jacket?
  none:
  - How many birds are in your loft?
  - What was the hen worth?
  - Do you always carry a penknife?
  - Did you pass anybody on the way home?
  - How much did they dock you?
  - What did you and the wife fall out over?
- about: what happened
  sentence: I cut off the bird's ring with pliers.
  answers:
  - How did you remove its identification?
  none:
  - How do you fiddle a clock?
- about: what happened
  sentence: I shut the champion in my attic.
  answers:
  - Where did you keep it?
  none:
  - How many races has the champion won?
  - Didn't your wife hear it in the attic?
  - Where's the ring got to?
  - What's the daughter called?
  - Can you get the champion back?
- about: what happened
  sentence: I dropped the ring down a drain.
  answers:
  - Where's the ring got to?
  none:
  - Is the ankle still sore?
  - How much is left in the tin?
  - When did you ring the foreigner?
- about: what happened
  sentence: I bandaged my ankle in the bathroom.
  answers:
  - Did you patch yourself up?
  none:
  - What did you do with her body?
- about: what happened
  sentence: Stan's daughter noticed the empty box.
  answers:
  - Who first saw it was missing?
- about: what happened
  sentence: Stan offered a reward.
  answers:
  - Has he put up money for its return?
  none:
  - Who is the secretary?
  - How did you know Stan would be out?
  - Is Stan's hedge overlooked?
  - Does Stan have a cat?
  - Did Stan deny it?
- about: what happened
  sentence: I searched the allotments with Stan.
  answers:
  - Did you help him look?
  none:
  - How long have you had the allotment?
  - Who first saw it was missing?
  - Did Stan suspect you?
- about: what happened
  sentence: I sold the champion to the dealer at the motorway services.
  answers:
  - Who has the bird now?
  - Where was the handover?
  - When did you part with it?
  none:
  - Who bought the round?
  - How did you contact the buyer?
  - Where had the owner gone?
  - Had you sold to him before?
  - Where did you put the proceeds?
  - Can you get the champion back?
- about: what happened
  sentence: I tucked the cash into a biscuit tin.
  answers:
  - Where did you put the proceeds?
  none:
  - Did you call him a cheat?
  - Haven't you got a basket of your own?
  - Did you break anything?
  - How did you get it back to your place?
  - Anything in the mail?
  - When did you pinch it?
  - Did you put it in a basket or under your jacket?
- about: what happened
  sentence: I paid the gas bill at the bank.
  answers:
  - Is the gas still owing?
  none:
  - What did the dealer pay?
  - Does the dealer speak English?
- about: what happened
  sentence: Wilf peered into my shed.
  answers:
  - Has anyone been snooping round your place?
  none:
  - Did you help him look?
  - Whose fence is it on the left?
  - Is Wilf in on it?
- about: what happened
  sentence: I creosoted my fence.
  answers:
  - Done any jobs outdoors?
  none:
  - Did you patch yourself up?
  - Whose fence is it on the left?
  - Are you a chapel man yourself?
- about: what happened
  sentence: I listened to the forecast on the wireless.
  answers:
  - Did you have the radio on?
  none:
  - Has anyone been snooping round your place?
  - What was the weather like?
  - When does the final demand fall due?
- about: what happened
  sentence: I dozed in my armchair.
  answers:
  - Did you have a nap?
  none:
  - When did you muck out?
  - Were you at the fanciers' do?
  - How do you fiddle a clock?
  - Who is the secretary?
  - Any trouble at home?
  - Done any jobs outdoors?
  - Did you have the radio on?
  - Do you sleep well as a rule?
  - Are you a chapel man yourself?
- about: what happened
  sentence: I walked my grandson to school.
  answers:
  - Who took the little lad in for his lessons?
  none:
  - Who helped with the youngsters?
  - How old is your grandson?
  - Did you pass anybody on the way home?
  - Which school does he go to?
  - When did you take them out for a practice flight?
- about: what happened
  sentence: I dosed my birds for canker.
  answers:
  - Did you give them any medicine?
  none:
  - Did you take his pigeon?
  - Did you try to make it look like an animal had been in?
  - Which vet do you use?
  - Did you shoot the hawk?
  - Did you harm his other birds?
- about: what happened
  sentence: The postman delivered a final demand.
  answers:
  - Anything in the mail?
  none:
  - Who made the pasty?
  - Was he showing off?
  - Has he put up money for its return?
  - Who were the spuds for?
  - Who went to the service with him?
- about: what happened
  sentence: I dug up potatoes for my neighbour.
  answers:
  - Who were the spuds for?
  none:
  - How old is your grandson?
  - Did you stop for food?
  - How long have you been married?
  - How did you get into his garden?
  - Do you always carry a penknife?
  - What was growing in the cold frame?
  - Do you get on with your neighbour?
