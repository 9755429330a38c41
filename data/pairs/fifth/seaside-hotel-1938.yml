- about: me, job
  sentence: I am night porter at the Grand Marine, from ten until seven.
  answers:
  - What hours do you keep?
  - What is your situation in this hotel?
  none:
  - Does Pym know you served in France?
- about: me, history
  sentence: I was an officer's servant in France in the war.
  answers:
  - Did you serve?
  none:
  - Which officer were you servant to?
  - What became of the first wife?
  - Who else sat on that court martial?
  - When did you learn who he was?
  - Does Pym know you served in France?
- about: me, health
  sentence: The gas left me with a bad chest.
  answers:
  - Where did you get that cough?
  - Were you wounded?
- about: me, family
  sentence: I am a widower, with one daughter in service at Hove.
  answers:
  - Is your wife living?
  - Have you any children?
  none:
  - For whom does your daughter work?
  - Who inherits?
- about: Major Carbery, about
  sentence: He has taken the same suite every August since 1929.
  answers:
  - Was the Major a regular guest?
  - Since when has he been coming?
  none:
  - When did he last call for service?
  - Did the Major know Dr Moss?
- about: Major Carbery, character
  sentence: He was free with his temper and mean with his tips.
  answers:
  - What manner of man was he?
  - Was he generous to the staff?
  none:
  - Was the Major a regular guest?
  - Was he solvent?
  - Did he slip, or was he helped?
  - Was there a great difference in their ages?
  - How did the Carberys meet?
- about: Major Carbery, money
  sentence: His bill had not been settled for five weeks.
  answers:
  - Was he solvent?
  - How far behind was he with his account?
  none:
  - Do you draw a pension for it?
  - Why did the hotel let the bill run on?
  - Was he generous to the staff?
  - Was Pym on good terms with the Major?
- about: Mrs Carbery, about
  sentence: She is his second wife, and thirty years younger.
  answers:
  - Had he been married before?
  - Was there a great difference in their ages?
  none:
  - Is your wife living?
  - Where did he live the rest of the year?
  - Did he ever lose his temper with his wife?
  - What became of the first wife?
  - With whom was she dancing?
  - Has she an admirer?
  - Did her husband know of them?
  - Whom did Elsie run to first?
  - How old was the boy?
  - Does Mrs Carbery know what her husband did in the war?
  - Did he always bring his wife?
  - Has the widow paid it?
  - Who inherits?
  - Who rang to be let in besides his wife?
  - Did she ask after her husband?
  - Has Lascelles a wife of his own?
- about: Mrs Carbery, that night
  sentence: She was dancing at the Pier Pavilion until past midnight.
  answers:
  - Where was the lady that evening?
  - Had she retired early?
  none:
  - When did she die?
  - What time did the band finish?
  - Might a stranger have walked in at one in the morning?
  - Where were you between half past eleven and midnight?
  - Was she alone in the cab?
  - When did you go out to the pier?
  - How long has Elsie been at the hotel?
- about: Mr Lascelles, job
  sentence: He leads the hotel band.
  answers:
  - Who is Lascelles?
  none:
  - Does Lascelles live in the hotel?
- about: Mr Lascelles, and Mrs Carbery
  sentence: The chambermaids say he sends her notes.
  answers:
  - Has she an admirer?
  - Who told you about the bandleader and the lady?
  none:
  - Who is Lascelles?
  - Did her husband know of them?
  - What are Elsie's duties?
  - Is she a truthful girl?
  - Who is supposed to be mending it?
  - To whom was he writing?
  - Who sent for Dr Moss?
  - Has she replied?
  - Does Mrs Carbery know what her husband did in the war?
  - Has the widow paid it?
  - Does she answer his notes?
  - Who brings the guests their morning tea?
  - Who rang to be let in besides his wife?
  - Did she ask after her husband?
  - How did the Carberys meet?
  - Has Lascelles a wife of his own?
- about: Mr Pym, job
  sentence: He is the manager, and sleeps on the top floor.
  answers:
  - Does the manager live in?
  - What is Pym's position?
  none:
  - Who has the desk by day?
  - Have any reporters called?
  - Who minds the desk while you are below?
- about: Mr Pym, orders
  sentence: He told us to say nothing to the newspapers.
  answers:
  - Have you been instructed to hold your tongue?
  none:
  - Did Pym hear anything in the night?
  - Have any reporters called?
  - Why should he not take the lift?
  - Did you hear anything untoward?
  - Whom did you say was calling?
  - What is Pym's position?
  - Was Pym on good terms with the Major?
  - What did he want when he rang?
  - Did he give you the letter to post?
  - How did the widow take the news?
- about: Elsie, about
  sentence: She does the second-floor rooms and takes up the early tea.
  answers:
  - What are Elsie's duties?
  - Who brings the guests their morning tea?
  none:
  - Who has the desk by day?
  - Does the manager live in?
  - Could you enter a guest's room if you wished?
  - Describe the staircase.
  - Who minds the desk while you are below?
  - Where is Arthur buried?
  - For whom does your daughter work?
  - Does Lascelles live in the hotel?
  - Did Elsie move the body?
- about: the pass key
  sentence: It hangs behind my desk and opens every bedroom.
  answers:
  - Could you enter a guest's room if you wished?
  - Where is the master key kept?
  none:
  - Do the guests commonly use them?
- about: the lift
  sentence: It has been out of order since Whitsun.
  answers:
  - Why should he not take the lift?
  - How long has the lift been broken?
  none:
  - Why wait so many summers?
  - How long have you held it?
  - Are those stairs well lit?
- about: the back stairs
  sentence: They are stone, and lit by a single bulb.
  answers:
  - Describe the staircase.
  - Are those stairs well lit?
  none:
  - Where is the light bulb?
  - Do the guests commonly use them?
- about: the front door
  sentence: I bolt it at midnight, and latecomers must ring.
  answers:
  - Might a stranger have walked in at one in the morning?
  - When is the house locked up?
  none:
  - Did anyone borrow the pass key that night?
  - Who is supposed to be mending it?
  - Who bolts the kitchen door?
- about: what happened
  sentence: The Major rang down for whisky at a quarter past eleven.
  answers:
  - When did he last call for service?
  - What did he want when he rang?
  none:
  - Why did the hotel let the bill run on?
  - Did the Major object to her going?
  - What time did the band finish?
  - Did Pym hear anything in the night?
  - Did he order whisky every night?
  - At what hour was this thud?
  - When did you go out to the pier?
  - When is the house locked up?
  - Had he been drinking already?
  - Was there truly a telephone call?
- about: I took up the whisky
  sentence: He was in his dressing gown, writing a letter.
  answers:
  - How did you find him occupied?
  - How was he dressed?
  none:
  - What was in those notes?
  - To whom was he writing?
  - Who sent for Dr Moss?
  - Where did he keep that photograph?
  - How did you disguise it?
  - Had he been drinking already?
  - Did he give you the letter to post?
- about: I took up the whisky
  sentence: I was not in the room above two minutes.
  answers:
  - Did you linger?
  none:
  - What hours do you keep?
  - Have you been instructed to hold your tongue?
  - Did anyone borrow the pass key that night?
  - Who else sat on that court martial?
  - How long have you held it?
- about: what happened
  sentence: I spent the next hour blacking boots in the basement.
  answers:
  - Where were you between half past eleven and midnight?
  none:
  - Where did you get that cough?
  - Has anybody fallen there before?
  - Did you linger?
  - At what hour was this thud?
  - Where had she left her gloves?
  - How long has the lift been broken?
  - How was he dressed?
- about: I heard a noise
  sentence: There was a thud, which I took for the boiler.
  answers:
  - Did you hear anything untoward?
  - Why did you not go and investigate the sound?
- about: Mrs Carbery returned
  sentence: She came back in a taxicab, without her gloves.
  answers:
  - How did the wife get home?
  - Was there anything amiss in her appearance?
  none:
  - Where was the lady that evening?
  - Did the Major object to her going?
  - Where had she left her gloves?
  - Was she alone in the cab?
  - Has she replied?
  - Did he always bring his wife?
  - Had she retired early?
- about: the body was found
  sentence: Elsie came upon him at the foot of the back stairs at half past six.
  answers:
  - Who discovered him?
  - Where was he lying?
  none:
  - When did she die?
  - With whom was she dancing?
  - Whom did Elsie run to first?
  - Where is Arthur buried?
  - How far behind was he with his account?
  - Did Elsie move the body?
  - How long has Elsie been at the hotel?
- about: the doctor
  sentence: Dr Moss said the neck was broken.
  answers:
  - What was the cause of death?
  none:
  - Who told you about the bandleader and the lady?
  - Was there anything amiss in her appearance?
  - How did the widow take the news?
  - Did the Major know Dr Moss?
- about: I killed him
  sentence: I pushed him, sir. He did not fall.
  answers:
  - Did he slip, or was he helped?
  none:
  - Which officer were you servant to?
  - What manner of man was he?
  - What had he ever done to you?
  - Did he cry out as he fell?
  - Were you wounded?
  - Who told you of your brother's death?
- about: I lured him
  sentence: I told him there was a trunk call for him in the service lobby.
  answers:
  - How did you get him out of his room?
  - Was there truly a telephone call?
  none:
  - Did you serve?
  - How did you find him occupied?
  - Whom did you say was calling?
  - Did you go up intending murder?
  - Have you told anyone?
  - Where was he lying?
- about: why I killed him
  sentence: He had my brother shot for cowardice in 1917.
  answers:
  - What had he ever done to you?
  none:
  - What was the cause of death?
- about: I recognised him
  sentence: I never knew it was he until I saw his old regimental photograph last Sunday.
  answers:
  - Why wait so many summers?
  - When did you learn who he was?
  none:
  - Had he been married before?
  - Who discovered him?
  - Since when has he been coming?
  - How long had he been dead?
  - Did he recognise you?
- about: his last words
  sentence: He said he could not recall the name.
  answers:
  - Did he remember your brother?
  none:
  - Where did he live the rest of the year?
  - Did he recognise you?
- about: I made it look an accident
  sentence: I poured whisky on his collar and took out the bulb.
  answers:
  - How did you disguise it?
  none:
  - How did you get him out of his room?
  - Why did you not go and investigate the sound?
- about: the bulb, afterwards
  sentence: I threw it off the end of the pier.
  answers:
  - Where is the light bulb?
  none:
  - Do you draw a pension for it?
  - What was in those notes?
  - Has anybody fallen there before?
  - Who bolts the kitchen door?
  - How did the wife get home?
  - Where did he keep that photograph?
  - What is your situation in this hotel?
  - Where is the master key kept?
- about: my brother
  sentence: Arthur was nineteen and had not slept for six nights.
  answers:
  - How old was the boy?
  none:
  - Did he order whisky every night?
  - Did he remember your brother?
  - How long had he been dead?
  - Who told you of your brother's death?
- about: my intention
  sentence: I only meant to make him say he was sorry.
  answers:
  - Did you go up intending murder?
  none:
  - Did he ever lose his temper with his wife?
  - Did he cry out as he fell?
- about: my daughter
  sentence: I have written to tell her everything.
  answers:
  - Have you told anyone?
  none:
  - Is she a truthful girl?
  - Have you any children?
  - Does she answer his notes?
- about: 'item: The exchange record'
  sentence: The exchange put no calls through to the hotel after ten.
  answers:
  - The operator says nobody telephoned here late that night.
  - No call was connected after ten o'clock.
  none:
  - He never swallowed a drop, according to the surgeon.
  - The doctor found a sleeping draught in him.
  - The exchange says you rang Hove at dawn.
- about: 'item: The button'
  sentence: A brass porter's button was found in the Major's fist.
  answers:
  - He died clutching a piece of your uniform.
  - This came off your tunic, and it was in his hand.
  none:
  - The operator says nobody telephoned here late that night.
  - Among your belongings is an army sentence bearing his signature.
  - Mrs Carbery's glove was found on the stairs.
  - A fisherman saw you on the pier.
- about: 'item: The boots'
  sentence: The guests' boots were found unpolished in the morning.
  answers:
  - Not one pair of shoes had been cleaned.
  - The footwear was still dirty at breakfast.
  none:
  - No call was connected after ten o'clock.
  - He died clutching a piece of your uniform.
  - This came off your tunic, and it was in his hand.
  - The post-mortem shows he was sober.
  - Someone with shoe polish on his hands touched his back.
  - How came that black mark on his robe?
  - There is blood upon your boots.
  - A fisherman saw you on the pier.
- about: 'item: The court martial paper'
  sentence: A court martial paper signed by Carbery was in Tubb's trunk.
  answers:
  - Among your belongings is an army sentence bearing his signature.
  - We searched your box and found the trial document.
  none:
  - Mrs Carbery's glove was found on the stairs.
  - His unfinished letter names you.
- about: 'item: The doctor''s report'
  sentence: The doctor found no drink in the Major's stomach.
  answers:
  - The post-mortem shows he was sober.
  - He never swallowed a drop, according to the surgeon.
  none:
  - We searched your box and found the trial document.
  - The doctor found a sleeping draught in him.
  - His unfinished letter names you.
- about: 'item: The blacking'
  sentence: There is a smear of boot blacking on the back of the dressing gown.
  answers:
  - Someone with shoe polish on his hands touched his back.
  - How came that black mark on his robe?
  none:
  - Not one pair of shoes had been cleaned.
  - The footwear was still dirty at breakfast.
  - The exchange says you rang Hove at dawn.
  - There is blood upon your boots.
