- about: the Duchess, details
  sentence: She was a Large White and took the cup three years running.
  none:
  - How long have you looked after the Duchess?
  - What exactly did the Duchess have for her supper?
  - Was it all for a silver cup?
  - How did you get into the sty without being noticed?
  - Why did you not run over and knock the trough away?
  - Did you have anything at all to do with poisoning the Duchess?
  - How do you feel about it now?
  answers:
  - How many times had the Duchess beaten your Bluebell?
- about: the Duchess, diet
  sentence: She had barley meal and skimmed milk, twice a day.
  none:
  - How long have you looked after the Duchess?
  - Did you have anything at all to do with poisoning the Duchess?
  answers:
  - What exactly did the Duchess have for her supper?
- about: the Duchess, value
  sentence: The Colonel refused ninety guineas for her.
  none:
  - How long have you looked after the Duchess?
  - What exactly did the Duchess have for her supper?
  - Why did you not tell the Colonel at once?
  - How many times had the Duchess beaten your Bluebell?
  - Does Colonel Pym suspect you, do you think?
  - Does the Colonel treat you well?
  - Have you any grudge against the Colonel himself?
  - Did you have anything at all to do with poisoning the Duchess?
  - How do you feel about it now?
- about: groomed the Duchess
  sentence: She was in fine fettle and ate all her supper.
  none:
  - How long have you looked after the Duchess?
  - What exactly did the Duchess have for her supper?
  - What exactly did you give her?
  - Did you have anything at all to do with poisoning the Duchess?
  - Who do you think would want her out of the show?
- about: Winifred Gosling, relationship
  sentence: She tried to hire me away last Michaelmas. I said no.
  none:
  - Were you fond of her?
  - Why did you turn her down?
  - Why would Mrs Gosling want the Duchess dead?
  - Was it light enough at nine o'clock to be certain that it was Mrs Gosling?
  - What was she wearing?
  - Had Mrs Gosling ever threatened the Duchess?
  - What exactly did you give her?
  - Tell me how you came to find out she was dead.
  - Who do you think would want her out of the show?
- about: 'item: the landlord''s pocket book'
  sentence: Ned Stokes admits that Albert sold him a side of bacon in the barn on Friday at about 9 pm.
  answers:
  - Ned Stokes tells us that you sold him a side of bacon in the barn at nine o'clock.
  - Ned Stokes says you sold him a side of bacon in the barn at about nine.
  none:
  - Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess's trough.
  - Albert's statement and your confession prove it.
  - He watched you stir white powder into the Duchess's trough.
  - Albert's statement and your own confession prove it.
- about: sold a side of bacon and Ned Stokes
  sentence: Please don't tell the Colonel.
  none:
  - Whose bacon was it, Albert?
  - Why did you not tell the Colonel at once?
  - Why did you need the money so badly?
  - Does the Colonel treat you well?
  - Did you have any part in the poisoning yourself?
  - Whose bacon was it?
  - From the barn, did you see or hear anyone near the sty?
  - Why did you need the money?
  - How far away were you, and
- about: sold a side of bacon and Ned Stokes
  sentence: I sold bacon off the ration.
  none:
  - Whose bacon was it, Albert?
  - Why did you need the money so badly?
  - Did you have any part in the poisoning yourself?
  - Whose bacon was it?
  - From the barn, did you see or hear anyone near the sty?
  - Why did you need the money?
  - How far away were you, and
- about: Colonel Pym, relationship
  sentence: I was his batman in Italy.
  none:
  - Whose bacon was it, Albert?
  - Why did you not tell the Colonel at once?
  - Does the Colonel treat you well?
  - Did you have any part in the poisoning yourself?
  - How does the Colonel treat you?
  - Whose bacon was it?
- about: Colonel Pym, whereabouts
  sentence: He was at a regimental dinner in London on Friday.
  none:
  - Why did you not tell the Colonel at once?
  - Does Colonel Pym suspect you, do you think?
  - Does the Colonel treat you well?
  - Have you any grudge against the Colonel himself?
- about: Colonel Pym, details
  sentence: He owns Long Acre and sits on the bench.
  none:
  - Why did you not tell the Colonel at once?
  - Did you set foot on Long Acre at all that day?
  - Does Colonel Pym suspect you, do you think?
  - Does the Colonel treat you well?
  - Have you any grudge against the Colonel himself?
  - Tell me a bit about your work for the Colonel.
  - Tell me about your own sow and her chances at the show.
- about: me
  sentence: Winifred Gosling poisoned the Duchess with arsenic at the sty.
  none:
  - Why would Mrs Gosling want the Duchess dead?
  - What was she wearing?
- about: Brook Farm, distance
  sentence: It is one field away from Long Acre.
  none:
  - Do you keep any arsenic on your farm?
  - Did you set foot on Long Acre at all that day?
  - Is Brook Farm in financial difficulty?
  - What poisons are kept on the farm, and
  - Do you keep arsenic at your farm?
- about: tended the cows
  sentence: One of them is due to calve.
  none:
  - Do you keep any arsenic on your farm?
  - Do you keep arsenic at your farm?
- about: me, job
  sentence: I have run Brook Farm alone since my husband died.
  none:
  - Do you keep any arsenic on your farm?
  - Is Brook Farm in financial difficulty?
  - Do you keep arsenic at your farm?
- about: washed my Bluebell
  sentence: I use soft soap and finish with buttermilk.
  none:
  - Do you keep any arsenic on your farm?
  - Do you keep arsenic at your farm?
- about: 'item: Albert''s statement'
  sentence: From the barn, Albert saw Mrs Gosling stir white powder into the Duchess's trough.
  answers:
  - Albert Thrupp was in the barn, and he watched you stir a white powder into the Duchess's trough.
  - Albert's statement and your confession prove it.
  - He watched you stir white powder into the Duchess's trough.
  - Albert's statement and your own confession prove it.
- about: bought arsenic and Mr Lacey
  sentence: I told him it was for rats.
  none:
  - Why did you do it?
  - Was it all for a silver cup?
  - What did you do with the tin afterwards?
  - I am not asking what you told the chemist.
  - Did you have to sign the poisons register?
  - You told me not two minutes ago that you bought it from Mr Lacey.
  - Did you know that the poor creature would suffer?
  - What were you hoping to achieve?
  - What did you do with the rest of the poison?
  - 'mixed it into warm mash, and '
  - Had you ever tried anything like this before?
  answers:
  - 'So you bought arsenic on the pretext of rats, '
  - what reason did you give Mr Lacey?
- about: the county cup, value
  sentence: It comes with fifty pounds, and doubles the price of a litter.
  none:
  - Was it all for a silver cup?
  - Is Brook Farm in financial difficulty?
  answers:
  - what is the prize at the county show worth?
- about: to win the cup
  sentence: I need the prize money.
  answers:
  - Was it all for a silver cup?
- about: poisoned the Duchess
  sentence: I put it in her trough.
  none:
  - What did you do with the tin afterwards?
  - Did you have to sign the poisons register?
  - Are you sorry for what you did?
  - How did you get into the sty without being noticed?
  - What colour was the powder?
  - Where did you prepare the warm mash?
  - 'So you bought arsenic on the pretext of rats, '
  - 'stirred it into '
  - What did you do with the rest of the poison?
  - 'mixed it into warm mash, and '
  - How do you feel about it now?
  - Had you ever tried anything like this before?
  answers:
  - fed it to her so that Bluebell would win.
- about: Mr Lacey, job
  sentence: He keeps the chemist's shop in the High Street.
  none:
  - I am not asking what you told the chemist.
  - You told me not two minutes ago that you bought it from Mr Lacey.
  - what reason did you give Mr Lacey?
- about: poisoned the Duchess
  sentence: The can went down the well.
  none:
  - Did you have to sign the poisons register?
  - Are you sorry for what you did?
  - How did you get into the sty without being noticed?
  - What colour was the powder?
  - Did you know that the poor creature would suffer?
  - Where did you prepare the warm mash?
  - 'So you bought arsenic on the pretext of rats, '
  - 'stirred it into '
  - fed it to her so that Bluebell would win.
  - 'mixed it into warm mash, and '
  - How do you feel about it now?
  - Had you ever tried anything like this before?
  answers:
  - What did you do with the rest of the poison?
- about: poisoned the Duchess
  sentence: That pig lived better than I do.
  none:
  - Did you have to sign the poisons register?
  - Are you sorry for what you did?
  - How did you get into the sty without being noticed?
  - What colour was the powder?
  - Did you know that the poor creature would suffer?
  - Where did you prepare the warm mash?
  - 'So you bought arsenic on the pretext of rats, '
  - 'stirred it into '
  - fed it to her so that Bluebell would win.
  - What did you do with the rest of the poison?
  - 'mixed it into warm mash, and '
  - How do you feel about it now?
  - Had you ever tried anything like this before?
- about: poisoned the Duchess
  sentence: It was stirred into a can of warm mash.
  none:
  - Did you have to sign the poisons register?
  - Are you sorry for what you did?
  - How did you get into the sty without being noticed?
  - What colour was the powder?
  - Where did you prepare the warm mash?
  - 'So you bought arsenic on the pretext of rats, '
  - fed it to her so that Bluebell would win.
  - What did you do with the rest of the poison?
  - How do you feel about it now?
  - Had you ever tried anything like this before?
  answers:
  - 'stirred it into '
  - 'mixed it into warm mash, and '
- about: my Bluebell, details
  sentence: She is a Saddleback, and was runner-up last year.
  none:
  - How many times had the Duchess beaten your Bluebell?
  - fed it to her so that Bluebell would win.
- about: Albert Thrupp, relationship
  sentence: He is a good stockman and wasted on the Colonel.
  none:
  - Is it true that you tried to poach Albert last Michaelmas?
  - Did you know that Albert was in the barn?
  - Does Colonel Pym suspect you, do you think?
  - Did Albert know what you were planning?
  - Have you any grudge against the Colonel himself?
  - Did you know Albert was in the barn?
- about: the sty, lock
  sentence: There is only a latch on the gate.
  answers:
  - How did you get into the sty without being noticed?
  none:
  - From the barn, did you see or hear anyone near the sty?
- about: me
  sentence: I poisoned the Duchess with arsenic at the sty to win the cup.
  none:
  - How did you get into the sty without being noticed?
- about: Colonel Pym, relationship
  sentence: We have not spoken since he moved the boundary fence.
  none:
  - Does Colonel Pym suspect you, do you think?
  - 'stirred it into '
  answers:
  - Have you any grudge against the Colonel himself?
  - Tell me about the history between you and Colonel Pym.
- about: me, job
  sentence: I have been pigman at Long Acre since I was demobbed.
  none:
  - how long have you been selling bacon to Ned Stokes?
- about: sold a side of bacon and Ned Stokes
  sentence: It had been hanging in the loft since March.
  none:
  - how long have you been selling bacon to Ned Stokes?
  - What did Ned pay you for it?
  - Why did you need the money so badly?
  - Did you have any part in the poisoning yourself?
  - From the barn, did you see or hear anyone near the sty?
  - Why did you need the money?
  - Did you have anything at all to do with poisoning the Duchess?
  - How far away were you, and
- about: a side of bacon, price
  sentence: It fetches four pounds off the ration.
  answers:
  - What did Ned pay you for it?
  none:
  - Why did you need the money so badly?
- about: me, wages
  sentence: I get five pounds eight shillings a week and the cottage.
  none:
  - Why did you need the money so badly?
  - Why did you need the money?
- about: me, debts
  sentence: I owe the bank three hundred pounds.
  answers:
  - Is Brook Farm in financial difficulty?
  none:
  - Where did you prepare the warm mash?
- about: listened to the wireless
  sentence: It was a dance band on the Light Programme.
  none:
  - What exactly did you give her?
  - didn't go out again all night.
- about: me, food
  sentence: A bit of pie.
  none:
  - Whose bacon was it?
- about: me, food
  sentence: It was meat and potato.
  none:
  - Whose bacon was it?
- about: me, food
  sentence: It was rather heavy.
  none:
  - Whose bacon was it?
- about: me, food
  sentence: I didn't want anything after it.
  none:
  - Whose bacon was it?
- about: me, weather
  sentence: Mild, but not much of a summer.
  none:
  - what was the light like?
- about: me, weather
  sentence: There may have been a spot of rain.
  none:
  - what was the light like?
- about: me, weather
  sentence: It was neither hot nor cold.
  none:
  - what was the light like?
- about: me, weather
  sentence: There was a bit of a wind.
  none:
  - what was the light like?
- about: me
  sentence: There may have been a spot of rain.
  none:
  - Why didn't you tell anyone at the time?
- about: me
  sentence: It was neither hot nor cold.
  none:
  - Why didn't you tell anyone at the time?
- about: me
  sentence: There was a bit of a wind.
  none:
  - Why didn't you tell anyone at the time?
- about: me
  sentence: Mild, but not much of a summer.
  none:
  - Why didn't you tell anyone at the time?
