- about: me, job
  sentence: I'm head warehouseman at Glen Orrin.
  answers:
  - What's your post here?
  - Who's in charge of the bond?
  none:
  - Which bar does he work in?
  - How did you meet the barman?
- about: me, history
  sentence: My father and grandfather both had the job before me.
  answers:
  - Does it run in the family?
  - Who had the job before you?
  none:
  - What's your post here?
  - Was your father ever accused of pilfering?
  - Who trained her?
  - Have you family nearby?
- about: me, drink
  sentence: I've been teetotal since my heart attack.
  answers:
  - Do you take a dram yourself?
  - Why did you give up drinking?
  none:
  - Were you ever stopped?
  - Will your son have it after you?
  - Were you a heavy drinker before?
  - Did you report the drip?
- about: me, pension
  sentence: The new owners closed the pension scheme two years before I was due.
  answers:
  - How did the takeover affect you?
  - Have you a grievance against the company?
  none:
  - Did the union fight the closure?
  - How many others lost their pensions?
  - Why, after all those years of service?
  - When did you begin?
  - Who had the job before you?
  - When did the French take over?
- about: Fiona Rae, job
  sentence: She's the master blender.
  answers:
  - What does Fiona do?
  - Who's the blender?
  none:
  - Who trained her?
  - Boy or girl?
  - Whose cat is it?
  - Does Fiona get on with Duval?
- about: Fiona Rae, ability
  sentence: She can tell a cask's year from the smell alone.
  answers:
  - How good is her nose?
  none:
  - What does Fiona do?
  - Has she ever been wrong?
  - Has she been told?
  - Didn't you think she'd notice when she came back?
  - Does she suspect you?
- about: Fiona Rae, absence
  sentence: She was off for twelve months having her baby.
  answers:
  - Has she been away at all?
  - How long was her maternity leave?
  none:
  - Has she ever been wrong?
  - Didn't you think she'd notice when she came back?
  - When did she come back?
  - Is her hotel doing well?
  - What did Fiona say it tasted of?
- about: Mr Duval, job
  sentence: He manages the place for the French group that bought us.
  answers:
  - Who does Duval answer to?
  - Who owns the distillery now?
  none:
  - Who mends the barrels?
  - Who's Morag?
  - Who's in charge of the bond?
  - How long has he worked here?
  - Did Davie lose his pension too?
- about: Mr Duval, relationship
  sentence: He calls me Angus. My name is Hamish.
  answers:
  - Does the manager know you well?
  - Does he even know your name?
  none:
  - Boy or girl?
  - Who does Duval answer to?
  - Have you never corrected him?
  - Is he a friend of yours?
  - What's the cardiologist's name?
  - How did you meet the barman?
  - Does Morag know about your heart?
- about: Mr Duval, habits
  sentence: He's been inside the warehouse once, for a photograph.
  answers:
  - Is he hands-on?
  - How often has he visited the warehouse?
  none:
  - Does the manager know you well?
  - Have you never corrected him?
  - How often does the taxman check?
  - Can one person open the warehouse alone?
  - Who in the office looks after their key?
  - Does Duval know anything about whisky?
  - Does he even know your name?
  - How long has he worked here?
  - What has he been spending on?
  - What's the cardiologist's name?
- about: Wee Davie, job
  sentence: He's the cooper.
  answers:
  - Who mends the barrels?
  - What's Davie's trade?
  none:
  - Did Davie remark on the weight?
  - Which bar does he work in?
  - Whose cat is it?
- about: Wee Davie, money
  sentence: He's just built an extension with a hot tub.
  answers:
  - Is anyone living beyond their means?
  - What has he been spending on?
  none:
  - Is he hands-on?
  - Is Davie a drinker?
  - Where does he say the money came from?
  - Did Davie remark on the weight?
  - Why has it a new stopper?
  - What's Davie's trade?
  - Did Davie lose his pension too?
- about: Morag, about
  sentence: My sister has the hotel at the ferry.
  answers:
  - Who's Morag?
  - Have you family nearby?
  none:
  - Does it run in the family?
  - How good is her nose?
  - Does her hotel stock Glen Orrin?
  - Has she been told?
  - Where do you stay in Glasgow?
  - Does Morag know what's in the tin?
  - Does she suspect you?
  - How often has he visited the warehouse?
  - Is her hotel doing well?
  - Is he a friend of yours?
  - Who holds the keys?
  - Do you take yours home?
  - Does Morag know about your heart?
- about: the excise officer
  sentence: Mr Baird comes quarterly and picks ten casks at random.
  answers:
  - How often does the taxman check?
  - How does Baird choose what to test?
  none:
  - How many casks are in your care?
  - Has Baird ever picked number 88?
  - What was his commission?
  - What makes number 88 special?
- about: cask 88, about
  sentence: It was filled in 1974 and is the oldest we have.
  answers:
  - How old is the cask?
  - What makes number 88 special?
  none:
  - How many casks are in your care?
  - Has Baird ever picked number 88?
  - Had it been sold?
  - When was it shifted?
  - When was the swap discovered?
  - What's in the cask now?
  - Where does the cask sit now?
  - When did the bung split?
- about: cask 88, buyer
  sentence: A lady in Hong Kong had agreed to pay a million for it.
  answers:
  - Had it been sold?
  - What makes number 88 special?
  - What price was agreed?
  none:
  - What did the French pay for the place?
  - How much did it bring in?
  - How much did it hold?
  - Had she paid a deposit?
  - Who found the buyer in Hong Kong?
- about: the warehouse, locks
  sentence: There are two padlocks. I hold one key and the office has the other.
  answers:
  - Can one person open the warehouse alone?
  - Who holds the keys?
  none:
  - Did you pinch the office key?
  - Who has a key to your shed?
- about: evaporation
  sentence: We lose about two per cent a year to the air.
  answers:
  - How much goes naturally?
  - Couldn't it simply have evaporated?
- about: what happened
  sentence: I moved cask 88 to the back row last autumn.
  answers:
  - When was it shifted?
  - Where does the cask sit now?
  none:
  - When was the heart attack?
  - When did the bung split?
- about: I moved the cask
  sentence: The roof was dripping on it.
  answers:
  - Why tuck it away at the back?
  none:
  - Was your father ever accused of pilfering?
  - How did the boss react?
  - Couldn't it simply have evaporated?
  - Did you report the drip?
- about: I moved the cask
  sentence: Davie gave me a hand to roll it.
  answers:
  - Who helped?
  - Did you move it single-handed?
  none:
  - Did you get permission to move it?
  - Did you help yourself?
  - How did you beat the other padlock?
  - Who was your fence?
- about: my Sundays
  sentence: I go in after church to feed the cat.
  answers:
  - What brings you in on the Sabbath?
  none:
  - Does anyone see you on those Sundays?
  - What takes you to the city so often?
  - How often are you in Glasgow?
- about: the tasting
  sentence: Fiona drew a sample on the fourth of May and spat it out.
  answers:
  - When was the swap discovered?
  - Who first tasted that something was off?
  none:
  - Who filled it?
  - Who else was at the tasting?
  - Who's the blender?
  - What was the photograph for?
  - How does Baird choose what to test?
  - What did Fiona say it tasted of?
  - Where did you do the bottling?
- about: the tasting
  sentence: Duval went white and sent everyone home.
  answers:
  - How did the boss react?
  none:
  - Did the union fight the closure?
  - Who stood in for her?
  - What did the French pay for the place?
  - Is Davie a drinker?
  - Who helped?
  - Who else was at the tasting?
  - When did the French take over?
  - Does Duval know anything about whisky?
  - Do you take yours home?
  - Who first tasted that something was off?
  - Does Fiona get on with Duval?
- about: the bung
  sentence: I replaced it because the old one had split.
  answers:
  - Why has it a new stopper?
  none:
  - What did you do with the old bung?
  - Did you move it single-handed?
- about: my trips
  sentence: I go to Glasgow monthly to see the cardiologist.
  answers:
  - What takes you to the city so often?
  - How often are you in Glasgow?
  none:
  - Where do you stay in Glasgow?
- about: I stole the whisky
  sentence: I drew it off, a couple of pints at a time.
  answers:
  - Did you help yourself?
  - How much did you take each time?
  none:
  - Is any of the real stuff left?
  - Were you a heavy drinker before?
  - Did the collectors know it was stolen?
- about: I carried it out
  sentence: I had a hot water bottle under my coat.
  answers:
  - How did you get it through the gate?
  none:
  - Do you take a dram yourself?
  - Did you get permission to move it?
  - Where did you get the three-year-old?
  - Where's that bottle hidden?
  - Why did you give up drinking?
  - Where did you do the bottling?
- about: I refilled the cask
  sentence: I topped it up with three-year-old and caramel.
  answers:
  - What's in the cask now?
  none:
  - How old is the cask?
  - Who filled it?
  - What did you do with the old bung?
  - Where did you get the three-year-old?
  - Will your son have it after you?
  - How long was her maternity leave?
- about: the second lock
  sentence: The hasp unscrews, so I never needed the office key.
  answers:
  - Can one person open the warehouse alone?
  - How did you beat the other padlock?
  - Did you pinch the office key?
  none:
  - Who in the office looks after their key?
  - Who has a key to your shed?
- about: I sold it
  sentence: A barman in Glasgow passed it on to collectors.
  answers:
  - Who was your fence?
  none:
  - How did the takeover affect you?
  - What was his commission?
  - Have you a grievance against the company?
  - Who owns the distillery now?
  - Who found the buyer in Hong Kong?
- about: my takings
  sentence: I made sixty thousand, near enough.
  answers:
  - How much did it bring in?
  none:
  - How many others lost their pensions?
  - Is anyone living beyond their means?
  - How much goes naturally?
  - How much did it hold?
  - What price was agreed?
  - How much did you take each time?
  - How did you arrive at that sum?
- about: why I stole it
  sentence: It's what they took off my pension, to the pound.
  answers:
  - Why, after all those years of service?
  - Have you a grievance against the company?
  - How did you arrive at that sum?
  none:
  - Why tuck it away at the back?
  - Where's the cash?
  - What was the photograph for?
  - Had she paid a deposit?
  - Did the collectors know it was stolen?
- about: the timing
  sentence: I started the week Fiona went on leave.
  answers:
  - When did you begin?
  none:
  - When was the heart attack?
  - Has she been away at all?
  - Who stood in for her?
  - Does anyone see you on those Sundays?
  - Were you ever stopped?
  - When did she come back?
- about: the money
  sentence: It's in a shortbread tin under Morag's stairs.
  answers:
  - Where's the cash?
  none:
  - Where does he say the money came from?
  - Does her hotel stock Glen Orrin?
  - What brings you in on the Sabbath?
  - How did you get it through the gate?
  - Does Morag know what's in the tin?
  - Where's that bottle hidden?
- about: what I kept
  sentence: I saved one bottle to be opened at my funeral.
  answers:
  - Is any of the real stuff left?
- about: 'item: The analysis'
  sentence: Carbon dating shows the spirit in cask 88 is under five years old.
  answers:
  - The laboratory says that whisky is practically new.
  - Tests put the contents at less than five years.
  none:
  - Your cardiologist signed you off long ago.
  - The hospital says you've not been a patient for two years.
  - Your prints are on the new bung.
- about: 'item: The hasp'
  sentence: The screws on the warehouse hasp are bright with recent use.
  answers:
  - Somebody's been taking a screwdriver to the door fitting.
  - Those screw heads are shiny. They've been out lately.
  none:
  - The slates over that spot are perfectly tight.
  - the grocer has you down for nine lots of colouring
  - We found a copy of the office key in your shed.
- about: 'item: The rubber bottle'
  sentence: A hot water bottle in Hamish's shed reeks of old whisky.
  answers:
  - Why does a bed warmer in your outhouse stink of malt?
  - We sniffed the rubber bottle from your shed.
  none:
  - The laboratory says that whisky is practically new.
  - Those screw heads are shiny. They've been out lately.
  - You've been buying an awful lot of browning.
  - Analysis shows the hotel's whisky is watered.
  - The shop sold Davie a length of hose.
- about: 'item: The clinic''s letter'
  sentence: The heart clinic discharged Hamish two years ago.
  answers:
  - Your cardiologist signed you off long ago.
  - The hospital says you've not been a patient for two years.
  none:
  - The barman has picked out your photograph.
- about: 'item: The roofer''s report'
  sentence: A roofer found no leak above the cask's old place.
  answers:
  - The slates over that spot are perfectly tight.
  - A tradesman went up and found no drip.
  none:
  - Tests put the contents at less than five years.
  - Somebody's been taking a screwdriver to the door fitting.
  - Why does a bed warmer in your outhouse stink of malt?
  - We found a copy of the office key in your shed.
  - The ferry records show you crossing with crates.
- about: 'item: The shop account'
  sentence: The village shop sold Hamish nine bottles of caramel colouring.
  answers:
  - You've been buying an awful lot of browning.
  - the grocer has you down for nine lots of colouring
  none:
  - We sniffed the rubber bottle from your shed.
  - A tradesman went up and found no drip.
  - The barman has picked out your photograph.
  - Analysis shows the hotel's whisky is watered.
  - The ferry records show you crossing with crates.
  - Your prints are on the new bung.
  - The shop sold Davie a length of hose.
