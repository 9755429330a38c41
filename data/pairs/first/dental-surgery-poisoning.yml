- about: me, job
  sentence: I'm the senior dental nurse, and I order all the drugs.
  answers:
  - What do you do at the practice?
  - who's in charge of buying medicines
  'yes':
  - You handle the drug orders?
  'no':
  - are you one of the dentists?
  none:
  - what did you order last week?
  - Who's the junior nurse?
- about: me, habits
  sentence: I don't touch coffee; it gives me palpitations.
  answers:
  - Why don't you have coffee?
  'no':
  - did you have a cup yourself?
  'yes':
  - Does caffeine disagree with you?
  none:
  - who made the coffee?
  - Did you touch his mug?
- about: me, family
  sentence: I'm a widow, with a boy of fourteen.
  answers:
  - Who's at home?
  - how old is your son
  'yes':
  - Have you any kids?
  'no':
  - Is your husband alive?
  none:
  - how did he die?
  - Which school does he go to?
- about: me, hobbies
  sentence: I spend my Sundays in the garden, mostly growing flowers.
  answers:
  - What do you do in your spare time?
  - how do you pass the weekend
  'yes':
  - green fingers?
  'no':
  - It's mainly vegetables, is it?
  none:
  - do you grow foxgloves?
  - Who sent the flowers to the surgery?
- about: Dr Pell, health
  sentence: He had a weak heart and took tablets for it every morning.
  answers:
  - What was wrong with him?
  - when did he take his medication
  'yes':
  - Did he have a cardiac condition?
  'no':
  - he was fit as a fiddle?
  none:
  - what were the tablets called?
  - Who was his doctor?
- about: Dr Pell, relationship
  sentence: I worked beside him for sixteen years and never liked him.
  answers:
  - How did you feel about him?
  - how long did you know the deceased
  'no':
  - Were you fond of him?
  'yes':
  - You'd been colleagues a long time?
  none:
  - did he like you?
  - Who else disliked him?
- about: Dr Nair, money
  sentence: She gets his half of the practice now that he's dead.
  answers:
  - Who benefits from his death?
  - what happens to his share
  'yes':
  - Does his partner gain?
  'no':
  - his half goes to the widow?
  none:
  - what's the practice worth?
  - Did she know that?
- about: Kayleigh Dunnock, job
  sentence: She's on reception and isn't allowed in the drug store.
  answers:
  - What's Kayleigh's job?
  'no':
  - Is she permitted in with the medicines?
  'yes':
  - she's on the front desk?
  none:
  - when did she arrive on Tuesday?
  - Is Dr Nair allowed in there?
- about: Mrs Pell, visits
  sentence: She brought his lunch in every Tuesday, in a wicker basket.
  answers:
  - How often did his wife come by?
  - why would she call in
  'yes':
  - Did she bring him food?
  'no':
  - she stayed away from the surgery?
  none:
  - what was in the sandwiches?
  - Was the marriage happy?
- about: the drug cabinet, details
  sentence: The key hangs on a hook behind the autoclave, where anyone can reach it.
  answers:
  - Where's the cabinet key kept?
  - who could get at it
  'yes':
  - Could any of the staff take it?
  'no':
  - You wear it round your neck?
  none:
  - is anything missing?
  - What's an autoclave?
- about: the mug, details
  sentence: It's blue with a chipped handle, and only he ever used it.
  answers:
  - Which cup was his?
  - who drank out of it
  'no':
  - Was it shared?
  'yes':
  - the blue one?
  none:
  - how did it get chipped?
  - Where is it now?
- about: opened the surgery
  sentence: I got in at a quarter to eight, before anyone else.
  answers:
  - When did you arrive?
  - who was first in
  'yes':
  - Did you have the place to yourself?
  'no':
  - Dr Nair was there ahead of you?
  none:
  - when did he arrive?
  - How did you travel in?
- about: made the coffee
  sentence: I made it at eleven, black with three sugars, as he liked it.
  answers:
  - How did he take it?
  - when was it made
  'yes':
  - Was it sweet?
  'no':
  - any milk in it?
  - Kayleigh made it, didn't she?
  none:
  - When did he drink it?
  - who buys the sugar?
- about: saw Dr Pell collapse
  sentence: He dropped the drill, clutched his chest and said everything looked yellow.
  answers:
  - What were his symptoms?
  - what did he say as he went down
  'yes':
  - Was his vision affected?
  'no':
  - he fell without a word?
  none:
  - who was the patient?
  - What did you do next?
- about: called the ambulance
  sentence: I rang at five past twelve, and they took twenty minutes.
  answers:
  - When did you dial 999?
  - how long before help came
  'yes':
  - It was after noon?
  'no':
  - Were they there within five minutes?
  none:
  - which hospital did he go to?
  - What did the paramedics say?
- about: washed the mug
  sentence: I always wash up before lunch, so I didn't think twice.
  answers:
  - Why did you rinse his cup?
  'yes':
  - Is that your usual routine?
  'no':
  - you were trying to destroy evidence
  none:
  - what did you wash it with?
  - Where did you have lunch?
- about: overheard Dr Nair in the corridor
  sentence: She said she'd report him to the dental council unless he retired.
  answers:
  - What did you hear her say?
  - what was her ultimatum
  'yes':
  - Did she threaten him?
  'no':
  - She wanted him to stay on?
  none:
  - how did he reply?
  - Report him for what?
- about: talked to Dr Pell in the staff room
  sentence: I asked him to admit his mistake, and he told me to get out.
  answers:
  - What was the row about?
  - how did he react
  'yes':
  - Did he throw you out of the room?
  'no':
  - he apologised?
  none:
  - what day was that?
  - Was the door open?
- about: took home a patient file
  sentence: It was my husband's, and I wanted to see the X-rays.
  answers:
  - Whose records did you remove?
  - why did you want them
  'yes':
  - Was your husband a patient?
  'no':
  - It was a stranger's file?
  none:
  - what did the X-rays show?
  - Have you returned it?
- about: me, motive
  sentence: He missed the cancer in my husband's jaw, then altered the notes.
  answers:
  - Why did you want him dead?
  - what had he done to you
  'yes':
  - Did he cover up an error?
  'no':
  - he caught the tumour in time?
  none:
  - when did your husband die?
  - Did you make a complaint?
- about: prepared the poison
  sentence: I dried foxglove leaves from my garden and boiled them down.
  answers:
  - What did you use?
  - where did the poison come from
  'yes':
  - Was it home-made?
  'no':
  - You took it from the drug cabinet?
  none:
  - how did you learn to do that?
  - How did you get it to work?
- about: poisoned the coffee
  sentence: I tipped it in from an eye-drop bottle while the kitchen was empty.
  answers:
  - How did you get it into his drink?
  - what did you carry it in
  'no':
  - Was anyone in there with you?
  'yes':
  - you were alone in the kitchen?
  none:
  - Where's the bottle now?
  - who are the eye drops for?
- about: poisoned the coffee
  sentence: I didn't want to frighten him; I wanted him to die.
  answers:
  - What did you intend?
  'yes':
  - You meant to kill?
  'no':
  - Was it only supposed to scare him?
  - so it was an accident
  none:
  - Was he frightened?
  - are you sorry now?
- about: threw away the bottle
  sentence: I put it in the sharps bin, which is collected on Wednesdays.
  answers:
  - What did you do with the container?
  - when does that waste go
  'yes':
  - It went in with the needles?
  'no':
  - did you take it home?
  none:
  - Which firm collects it?
  - how much was left in it?
- about: me, record
  sentence: Nobody has ever made a complaint against me.
  answers:
  - What's your professional record like?
  'no':
  - Has a patient ever reported you?
  'yes':
  - an unblemished career as far as complaints go?
  none:
  - have you ever made a complaint?
  - How many were there against him?
- about: the back door, details
  sentence: It's a fire exit and can't be opened from outside.
  answers:
  - Tell me about the rear entrance.
  'no':
  - Could an intruder have opened it from the alley?
  'yes':
  - it's for emergencies?
  none:
  - did anyone leave by it?
  - Is the front door kept locked?
- about: 'item: the toxicology report'
  sentence: Dr Pell's blood held a fatal level of a poison found in foxgloves.
  answers:
  - The lab found foxglove in him.
  - it wasn't a heart attack, the blood tests say poison
  - Here are the tox results.
  - A plant toxin killed him, according to the analysis.
  none:
  - The lab found poison in the sugar bowl.
  - your blood was on his coat
  - His tablets had been swapped.
- about: 'item: the saucepan'
  sentence: A pan in Ruth's shed holds a residue of boiled foxglove.
  answers:
  - What were you cooking in the shed?  We've tested the pan.
  - there's digitalis in your saucepan
  - We found the pot you brewed it in.
  - show her the pan
  none:
  - Your neighbour saw you picking foxgloves.
  - we found a book on poisons in your shed
  - There's residue in his mug.
- about: 'item: the dropper bottle'
  sentence: An eye-drop bottle from the sharps bin bears Ruth's fingerprints.
  answers:
  - Your prints are on the little bottle.
  - we emptied the needle bin and found this
  - Recognise these eye drops?
  - present the dropper
  none:
  - Your prints are on the drug cabinet.
  - the chemist remembers selling you eye drops
  - We found a syringe in your bag.
- about: 'item: the altered notes'
  sentence: The dental notes of Ruth's husband were rewritten by Dr Pell after the diagnosis.
  answers:
  - Pell doctored your husband's records.
  - I've seen the file, it was changed afterwards
  - These notes were rewritten, and here's the proof.
  - show the falsified chart
  none:
  - I have your husband's death certificate.
  - the drug register has been altered
  - Your solicitor says you tried to sue.
- about: 'item: Kayleigh''s statement'
  sentence: Kayleigh saw Ruth scrub the mug with bleach while the paramedics were working.
  answers:
  - The receptionist saw you bleach his cup.
  - you were seen scrubbing up while he lay dying
  - Kayleigh says that you went straight to the sink with the mug.
  - read her the girl's statement about the washing up
  none:
  - Kayleigh saw you put something in the coffee.
  - there are bleach stains on your tunic
  - The paramedic says you gave no first aid.
- about: 'item: the search history'
  sentence: Ruth's phone was used to search "foxglove taste in coffee" on Sunday.
  answers:
  - You googled whether he'd taste it.
  - we've been through your browser
  - Why look up foxgloves on Sunday?
  - show the internet searches
  none:
  - You texted your sister that he'd pay.
  - you borrowed a herbal from the library
  - Your phone was at the surgery on Sunday.
