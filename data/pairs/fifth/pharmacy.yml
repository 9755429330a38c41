- about: me, job
  sentence: I'm the dispensing technician at Lowther's.
  answers:
  - Are you a pharmacist yourself?
  - What's your job title?
  none:
  - Where did you train?
- about: me, history
  sentence: I qualified nine years ago in Preston.
  answers:
  - Where did you train?
  - When did you get your qualification?
  none:
  - Where did Anjali qualify?
  - How far back does this go?
- about: me, home
  sentence: I live with my partner, Craig, and two greyhounds.
  answers:
  - Who's at home?
  - Any pets?
  none:
  - Who walks the dogs?
- about: me, health
  sentence: I've never taken anything stronger than aspirin.
  answers:
  - Do you use painkillers?
  - Are you an addict?
  none:
  - Are you a pharmacist yourself?
  - Would you agree to a blood test?
  - What strength were they?
- about: Mr Lowther, job
  sentence: He's the pharmacist, and it's his name over the door.
  answers:
  - Who's Lowther?
  - Who's the boss?
  none:
  - Has anybody wanted to take over the business?
  - Who lets the cleaner in?
  - Did Lowther never query his own initials?
  - What's your job title?
  - Is Lowther willing to sell?
- about: Mr Lowther, about
  sentence: He's getting forgetful. Last week he left the keys in the fridge.
  answers:
  - Is he still up to the job?
  - Has he ever mislaid the keys?
  none:
  - Has his forgetfulness ever harmed a patient?
  - Is there a time of day when he's not there?
  - Has anything gone missing from his van?
  - How high was the ladder?
  - When was the tattooed man last in?
  - How long have you worked for Lowther?
  - Has he seen a doctor about his memory?
  - Does Lowther know about Craig's fall?
  - Has he noticed his key being moved?
- about: Mr Lowther, habits
  sentence: He goes home for lunch between one and two.
  answers:
  - Is there a time of day when he's not there?
  - Where does he eat at midday?
  none:
  - Who's at home?
  - How far away does he live?
  - How high was the ladder?
  - Did she speak to Lowther before she rang?
  - How many does he take a day?
  - When did he catch you?
  - How long have you worked for Lowther?
  - Who's in charge while he's at lunch?
- about: Anjali, job
  sentence: She's the locum who covers Thursdays.
  answers:
  - Which day is the locum in?
  - Who is Anjali?
  none:
  - Where does she work the rest of the week?
  - What does she make of you?
  - Who does the deliveries?
  - Who's the boss?
- about: Anjali, opinion
  sentence: She's sharp, and she counts everything twice.
  answers:
  - Is she thorough?
  none:
  - What does she make of you?
  - Any suspicious characters about?
- about: Anjali, and Lowther
  sentence: She's offered to buy him out, and he refused.
  answers:
  - Has anybody wanted to take over the business?
  - Is Lowther willing to sell?
  none:
  - Where did Anjali qualify?
  - Who's Lowther?
  - How old is he?
  - Why did he turn her down?
  - Did he get compensation?
  - What did she die of?
  - Did her son ask for a receipt?
  - Did she speak to Lowther before she rang?
  - Did he want anything for his silence?
  - Who is Anjali?
  - How much did she offer him?
  - Has it ever been forced?
  - Who does the balancing?
- about: Des, job
  sentence: He takes the prescriptions round to the housebound.
  answers:
  - Who does the deliveries?
  none:
  - How far away does he live?
  - Where does she work the rest of the week?
  - Who lets the cleaner in?
  - What will he do without them?
  - Who walks the dogs?
  - Who's in charge while he's at lunch?
  - Does Des deliver controlled drugs?
  - Is he claiming benefits?
  - Who does the balancing?
  - What has the inspector said?
  - How long has the cleaner worked there?
- about: Des, history
  sentence: He used to be a policeman.
  answers:
  - What's Des's background?
  - Was your driver in the police?
  none:
  - How old is he?
  - Why did he leave the force?
  - Who blew the whistle?
  - Who were they for?
- about: Craig, work
  sentence: He was a roofer until he came off a ladder.
  answers:
  - What happened to your partner?
  - What was Craig's trade?
  none:
  - How long have you and Craig been together?
  - Is he still up to the job?
  - Did he get compensation?
  - When was his accident?
  - Who was Mrs Garvey's GP?
- about: the cabinet, about
  sentence: The controlled drugs are in a steel cupboard bolted to the wall.
  answers:
  - How are the dangerous drugs stored?
  - Could someone carry the cupboard off?
  none:
  - Where's the remainder?
- about: the cabinet, key
  sentence: The pharmacist on duty is supposed to wear the key.
  answers:
  - Who ought to be holding the key?
  none:
  - How did you unlock the cupboard?
  - Has he ever mislaid the keys?
  - Has he noticed his key being moved?
- about: the register
  sentence: We balance it on the last Friday of the month.
  answers:
  - How often is the stock reconciled?
  - When's the next stock count?
  none:
  - Which day is the locum in?
  - Did it balance last month?
  - What time did you get in on the twelfth?
- about: returned medicines
  sentence: Families bring them back after a death, and we destroy them.
  answers:
  - What happens to a dead patient's pills?
  - Do returns go back on the shelf?
  none:
  - What exactly has gone?
  - Who returned the Garvey medicines?
  - Why did the doctor stop his prescription?
  - What will he do without them?
  - Does Des deliver controlled drugs?
- about: the missing tablets
  sentence: Three hundred oxycodone can't be accounted for.
  answers:
  - What exactly has gone?
  - How many tablets are short?
  none:
  - What happens to a dead patient's pills?
  - Did anybody count what was in it?
- about: what happened
  sentence: Mrs Garvey's son brought in a carrier bag of her tablets on the ninth.
  answers:
  - Who returned the Garvey medicines?
  - When was the carrier bag handed in?
  none:
  - What happened to your partner?
  - What did she die of?
  - How long did the bag sit there?
  - When was his accident?
  - Who else was on the premises?
- about: the Garvey tablets
  sentence: I put the bag on the back bench.
  answers:
  - And where did you leave them?
  none:
  - How are the dangerous drugs stored?
  - Is there a spare?
  - How did you make the books add up?
  - How many tablets are short?
- about: what happened
  sentence: I came in early on the twelfth to unpack the order.
  answers:
  - Why were you in ahead of time on the twelfth?
  none:
  - Was the order complete?
  - Were you alone that morning?
  - Why did you alter the entry?
  - When was the carrier bag handed in?
- about: I came in early
  sentence: The cleaner was already mopping.
  answers:
  - Were you alone that morning?
  - Who else was on the premises?
  none:
  - Are you allowed to dispense unsupervised?
  - Why were you in ahead of time on the twelfth?
  - Was your driver in the police?
  - Has it ever been forced?
- about: I corrected the register
  sentence: I'd written a seven that looked like a one.
  answers:
  - Why did you alter the entry?
  - What was the mistake you fixed?
  none:
  - Was the order complete?
  - Did anybody count what was in it?
  - Whose initials did you fake?
- about: the shortage was found
  sentence: Anjali spotted it and rang the inspector the same day.
  answers:
  - Who blew the whistle?
  - How soon did she report it?
  none:
  - Is she thorough?
  - Did it balance last month?
  - Did her son ask for a receipt?
  - Did anyone witness the correction?
  - Are the bags ever searched?
  - Did any colleague find out?
  - Does Anjali get on with Des?
  - Did Anjali see the man with the tattoo?
- about: a customer
  sentence: A man with a spider tattoo kept asking what we stocked.
  answers:
  - Any suspicious characters about?
  - What did this customer want?
  none:
  - Did he want anything for his silence?
  - Any pets?
  - Did Anjali see the man with the tattoo?
- about: my bag
  sentence: Staff bags have to stay in the kitchen.
  answers:
  - Can you bring your handbag into the dispensary?
  - Where do you leave your things while you work?
  none:
  - Are you allowed to dispense unsupervised?
  - Is there a spare?
  - Could someone carry the cupboard off?
- about: I took the tablets
  sentence: I've been taking them home, yes.
  answers:
  - Did you steal them?
  none:
  - Do you use painkillers?
  - Would you agree to a blood test?
  - Have you still got any?
  - Are you an addict?
  - Did you make any money from it?
- about: I took the tablets
  sentence: I carried them out in a mint tin.
  answers:
  - Did you steal them?
  - How did you get them past everyone?
  none:
  - Who found the keys in the fridge?
  - How do you destroy them?
  - And where did you leave them?
- about: I opened the cabinet
  sentence: Mr Lowther leaves his white coat on the hook, with the key in the pocket.
  answers:
  - How did you unlock the cupboard?
  none:
  - Who found the keys in the fridge?
  - Who ought to be holding the key?
  - Can you bring your handbag into the dispensary?
  - What has the inspector said?
  - Where do you leave your things while you work?
- about: why I took them
  sentence: Craig's doctor cut him off, and he was screaming with the pain.
  answers:
  - Who were they for?
  none:
  - Has his forgetfulness ever harmed a patient?
  - Why did he turn her down?
  - Why did he leave the force?
  - How did you get them past everyone?
  - Why did the doctor stop his prescription?
  - Has he seen a doctor about his memory?
  - Does he know Craig?
  - What strength were they?
  - What did this customer want?
  - Has Craig tried another doctor?
  - Which clinic did you tell him it was?
- about: I began
  sentence: The first strip was in February.
  answers:
  - How far back does this go?
  none:
  - How long have you and Craig been together?
  - When was the tattooed man last in?
  - When did he catch you?
  - When did you get your qualification?
  - What time did you get in on the twelfth?
  - How soon did she report it?
- about: selling
  sentence: I never sold a single one.
  answers:
  - Were you dealing?
  - Did you make any money from it?
  none:
  - How often is the stock reconciled?
  - What would they be worth on the street?
  - How much did she offer him?
  - What was Craig's trade?
- about: I covered up
  sentence: I recorded them as destroyed and copied Mr Lowther's initials.
  answers:
  - How did you make the books add up?
  - Whose initials did you fake?
  none:
  - How do you destroy them?
  - Did anyone witness the correction?
  - Did you steal them?
  - Did Lowther never query his own initials?
  - What was the mistake you fixed?
  - Why didn't Des report you?
- about: Craig, knowledge
  sentence: He thinks they're from a private clinic.
  answers:
  - Does Craig know they're stolen?
  none:
  - Does he know Craig?
  - Is he claiming benefits?
  - Has Craig tried another doctor?
  - Who was Mrs Garvey's GP?
  - Does Lowther know about Craig's fall?
  - Which clinic did you tell him it was?
- about: what is left
  sentence: There are about forty in the dog food bin.
  answers:
  - Have you still got any?
  - Where's the remainder?
  none:
  - Has anything gone missing from his van?
  - What would they be worth on the street?
  - How long did the bag sit there?
  - Are the bags ever searched?
  - Where does he eat at midday?
  - When's the next stock count?
  - Do returns go back on the shelf?
- about: Des, knowledge
  sentence: He caught me once and gave me a month to stop.
  answers:
  - Did any colleague find out?
  none:
  - What's Des's background?
  - How many does he take a day?
  - Were you dealing?
  - Does Craig know they're stolen?
  - Why didn't Des report you?
  - Does Anjali get on with Des?
  - How long has the cleaner worked there?
- about: 'item: The register page'
  sentence: An entry in the register has been overwritten in different ink.
  answers:
  - Somebody's gone over this figure with another pen.
  - The drugs book has been altered, and the ink doesn't match.
  none:
  - The driver wrote to tell you time had run out.
  - A page has been torn out of the register.
- about: 'item: The tin'
  sentence: A mint tin from Nicola's tunic holds traces of oxycodone.
  answers:
  - Your sweet box tested positive.
  - There's opioid dust in the tin from your pocket.
  none:
  - The drugs book has been altered, and the ink doesn't match.
  - A dead woman's blister packs were in your rubbish.
  - we went through your bins and found Garvey's packaging
  - We found a copied key in your tunic.
- about: 'item: The destruction record'
  sentence: Mr Lowther's initials appear on a day he was at a wedding.
  answers:
  - He can't have signed this. He was watching someone get married.
  - The disposal log has your boss's initials on a date he was away.
  none:
  - His GP wrote stopping his tablets at the start of the year.
  - Craig's blood tested positive for oxycodone.
  - The tattooed man has your phone number.
  - Des's van log shows a stop at your house.
- about: 'item: The foil'
  sentence: Empty foil with Mrs Garvey's label was in Nicola's dustbin.
  answers:
  - A dead woman's blister packs were in your rubbish.
  - we went through your bins and found Garvey's packaging
  none:
  - Somebody's gone over this figure with another pen.
  - There's opioid dust in the tin from your pocket.
  - We found a copied key in your tunic.
  - Anjali's diary says she suspected you in March.
  - Des's van log shows a stop at your house.
- about: 'item: The surgery letter'
  sentence: A surgery letter ends Craig's painkillers from January.
  answers:
  - His GP wrote stopping his tablets at the start of the year.
  - We've seen the letter taking your partner off his pain relief.
  none:
  - Your sweet box tested positive.
  - He can't have signed this. He was watching someone get married.
  - '"Your month is up." Explain that.'
  - Craig's blood tested positive for oxycodone.
  - A page has been torn out of the register.
- about: 'item: Des''s note'
  sentence: A note from Des to Nicola says "your month is up".
  answers:
  - The driver wrote to tell you time had run out.
  - '"Your month is up." Explain that.'
  none:
  - The disposal log has your boss's initials on a date he was away.
  - We've seen the letter taking your partner off his pain relief.
  - Anjali's diary says she suspected you in March.
  - The tattooed man has your phone number.
