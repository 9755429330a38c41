- about: me, job
  sentence: I'm a locksmith, with a shop on Canal Road and a call-out van.
  answers:
  - Where's your business based?
  - What do you do for a living?
  none:
  - Do you own the shop or rent it?
  - Have you worked for the police?
  - Who's in the shop when you're out?
  - Who has a key to your van?
  - Why was your van's GPS off?
  - Where were you apprenticed?
- about: me, history
  sentence: I served my time with a safe maker in Wolverhampton.
  answers:
  - Have you any training on safes?
  - Where were you apprenticed?
  none:
  - Where's your business based?
  - Why did you leave Wolverhampton?
  - Had you come across him before this job?
  - Where is the safe?
  - Who installed it?
  - What else was in the safe?
  - Did you go to a solicitor?
  - Are you known to us?
  - What make is the safe?
  - Had you ever serviced it?
- about: me, record
  sentence: I've never had so much as a parking ticket.
  answers:
  - Any previous?
  - Are you known to us?
  none:
  - What did you charge?
  - Were you left unsupervised?
- about: me, police work
  sentence: Your lot use me when they need a door opened.
  answers:
  - Have you worked for the police?
  - Are you known to us?
  none:
  - Which officer usually calls you?
  - How did you get through the front door?
  - Do the police pay you promptly?
  - Which day does the housekeeper come?
  - Did he watch you work?
- about: Shona, job
  sentence: My daughter minds the counter and cuts keys.
  answers:
  - Who's in the shop when you're out?
  - Who's Shona?
  none:
  - Is your daughter going to take over from you?
  - Did she cut Sable's keys?
- about: Shona, plans
  sentence: She wants to go to Australia with her boyfriend.
  answers:
  - Is your daughter going to take over from you?
  - Where does she want to emigrate?
  none:
  - How will they pay for Australia?
  - How did she meet him?
  - Did Shona hear you come in?
  - Does Shona know they're there?
  - How do you feel about her going?
  - Does Shona know he cheated you?
  - When is Shona getting married?
- about: Ricky, about
  sentence: He's the boyfriend, and he deals in second-hand jewellery.
  answers:
  - What does her young man do?
  - Does anyone close to you trade in gold?
  none:
  - Has Ricky got a record?
  - Is Ricky ever left alone in the shop?
  - Who are the other two?
  - Has Ricky ever met Sable?
  - Is Ricky honest?
  - Does Ricky owe anybody money?
- about: Ricky, opinion
  sentence: I wouldn't trust him with the tea money.
  answers:
  - Do you approve of him?
  - Is Ricky honest?
  none:
  - Has Ricky got a record?
  - How will they pay for Australia?
  - What's he done to make you distrust him?
  - Is Ricky ever left alone in the shop?
  - Does Ricky owe anybody money?
- about: Mr Sable, about
  sentence: He's a retired coin dealer on Park Crescent.
  answers:
  - Who is Sable?
  - What was Sable's line of business?
  none:
  - Do you approve of him?
  - Who recommended him for the clearance?
  - Does he have staff?
  - Who installed it?
  - When did he retire?
  - Who put the coins into the catalogue?
- about: Mr Sable, dealings
  sentence: He bought my late mother's things when we cleared her flat.
  answers:
  - Had you come across him before this job?
  - Who bought your mother's effects?
  none:
  - When did your mother die?
  - How did your mother come by them?
- about: Mr Sable, whereabouts
  sentence: He was on a cruise round Norway for a fortnight.
  answers:
  - Why was the house empty?
  - How long was he away?
  none:
  - Who told you about the cruise?
- about: Mrs Dunn, job
  sentence: She's his housekeeper and goes in on Tuesdays.
  answers:
  - Does he have staff?
  - Which day does the housekeeper come?
  none:
  - What does her young man do?
  - How did she meet him?
  - Does he live alone?
  - What do you do for a living?
  - How do you feel about her going?
  - Didn't she notice anything that Tuesday?
  - How long has Mrs Dunn worked for him?
- about: Mrs Dunn, keys
  sentence: She lost her handbag in April with his keys in it.
  answers:
  - Why did he need new locks?
  - When did she lose her bag?
  none:
  - Did the handbag ever turn up?
  - What else of hers did he take?
  - How long has Mrs Dunn worked for him?
- about: the safe, about
  sentence: It's a 1950s Chubb, set into the study floor.
  answers:
  - Where is the safe?
  - What make is the safe?
  none:
  - Does she know the safe's combination?
  - What else was in the safe?
- about: the safe, difficulty
  sentence: There are perhaps three people in the county who could open it without a mark.
  answers:
  - Could any burglar have cracked it?
  none:
  - Was the safe quick to open?
- about: key records
  sentence: I destroy the pattern once the customer's paid.
  answers:
  - Do you hang on to customers' key details?
  none:
  - Do the police pay you promptly?
  - How did she pay?
- about: my tools
  sentence: My picks never leave my belt.
  answers:
  - Could someone have borrowed your picks?
  none:
  - Why did you leave Wolverhampton?
  - Did the handbag ever turn up?
  - Did you wear gloves?
  - Did you leave anything behind on purpose?
- about: the coins, about
  sentence: Twelve gold sovereigns were taken, and nothing else.
  answers:
  - What was stolen?
  - Was anything taken besides the coins?
  none:
  - What are they worth?
  - Why only those twelve?
  - Does anyone close to you trade in gold?
  - What else of hers did he take?
- about: what happened
  sentence: I changed Sable's locks on the twentieth of April.
  answers:
  - When did you do the work for him?
  none:
  - Can she pick a lock?
  - Why did he need new locks?
  - Where were you on the night of the burglary?
  - When were they missed?
  - Whom does Sable suspect?
  - Did that firm make Sable's safe?
  - Did she cut Sable's keys?
  - When did he retire?
  - What kind of lock did she have?
  - Has the battery been all right since?
  - Has Sable rung you since?
- about: I changed the locks
  sentence: I gave him three keys, and he signed for them.
  answers:
  - How many keys did you hand over?
  - Did he give you a receipt for the keys?
  none:
  - Who has a key to your van?
  - Where's that fourth key now?
  - Did you try asking him first?
  - How's trade?
  - Did he recognise you when you came?
  - Did you pick the lock or use a key?
- about: I changed the locks
  sentence: He stood over me the entire time.
  answers:
  - Were you left unsupervised?
  - Did he watch you work?
  none:
  - Does he live alone?
  - Did you burgle him?
  - Did he recognise you when you came?
  - When did you confront him?
- about: that night
  sentence: I had a call-out to a woman locked out in Dock Street.
  answers:
  - Where were you on the night of the burglary?
  none:
  - Which officer usually calls you?
  - Who told you about the cruise?
  - What number Dock Street?
  - Can you put me in touch with this woman?
  - What did she look like?
  - What kind of lock did she have?
  - Was the call-out an invention?
- about: the call-out
  sentence: She paid cash and I didn't take her name.
  answers:
  - Can you put me in touch with this woman?
  - How did she pay?
  none:
  - What did she look like?
  - How did you find out you'd been cheated?
  - Didn't she notice anything that Tuesday?
  - When did she lose her bag?
  - Was he angry with her?
- about: the call-out
  sentence: I was back in bed by two.
  answers:
  - When did you get home?
  none:
  - Who are the other two?
  - When did you unplug it?
- about: the discovery
  sentence: Sable found them gone the evening he got home.
  answers:
  - When were they missed?
  - Who discovered the theft?
  none:
  - Who is Sable?
  - Who did he give them to?
  - When did you get home?
  - Whom does Sable suspect?
  - Did that firm make Sable's safe?
  - Has Ricky ever met Sable?
  - What was Sable's line of business?
  - How long was he away?
  - Who went with him?
  - What was his answer when you went to him?
  - Who installed his alarm?
  - Has Sable rung you since?
- about: my tracker
  sentence: I unplugged it because it was draining the battery.
  answers:
  - Why was your van's GPS off?
  none:
  - What did you charge?
  - When did you unplug it?
  - Did you reset it when you left?
  - Had you ever serviced it?
  - Has the battery been all right since?
  - Did you drill it?
- about: I took the coins
  sentence: I went in and took them. There was no woman in Dock Street.
  answers:
  - Where were you on the night of the burglary?
  - Did you burgle him?
  - Was the call-out an invention?
  none:
  - Why was the house empty?
  - What number Dock Street?
  - Did you wear gloves?
  - Was anything taken besides the coins?
  - When did you decide to go in?
- about: I got in
  sentence: I'd cut a fourth key and kept it.
  answers:
  - How did you get through the front door?
  - Did you pick the lock or use a key?
  none:
  - Do you hang on to customers' key details?
  - How many keys did you hand over?
  - Where's that fourth key now?
  - How's trade?
  - Did he give you a receipt for the keys?
  - When did you decide to go in?
- about: the alarm
  sentence: He muttered the number aloud while I was fitting the lock.
  answers:
  - How did you know the alarm code?
  none:
  - Can she pick a lock?
  - Who installed his alarm?
- about: I opened the safe
  sentence: I did it by touch, and it took ninety minutes.
  answers:
  - Was the safe quick to open?
  - Did you drill it?
  none:
  - Have you any training on safes?
  - Does she know the safe's combination?
  - How did you know the alarm code?
  - Did you reset it when you left?
- about: why I took them
  sentence: They were my mother's. He told me they were brass and gave me twenty pounds.
  answers:
  - Had you come across him before this job?
  - Why only those twelve?
  - What did he pay you for them originally?
  none:
  - When did your mother die?
  - What are they worth?
  - Who did he give them to?
  - How did your mother come by them?
  - Who bought your mother's effects?
  - Were they insured?
- about: I learned the truth
  sentence: I saw them in an auction catalogue at the barber's.
  answers:
  - How did you find out you'd been cheated?
  none:
  - When is the auction?
  - Where have you hidden them?
  - Were you going to sell them?
  - Were they insured?
- about: I confronted him
  sentence: I asked for them back, and he said a deal was a deal.
  answers:
  - Did you try asking him first?
  - What was his answer when you went to him?
  none:
  - What's he done to make you distrust him?
  - Who recommended him for the clearance?
  - Could someone have borrowed your picks?
  - When did you do the work for him?
  - Did you go to a solicitor?
  - Who went with him?
  - Was he angry with her?
  - What did he pay you for them originally?
  - When did you confront him?
- about: the coins, now
  sentence: They're inside an old padlock in my shop window.
  answers:
  - Where have you hidden them?
  none:
  - Do you own the shop or rent it?
  - Any previous?
  - Could any burglar have cracked it?
  - What was stolen?
  - When is the auction?
  - Who discovered the theft?
  - Who put the coins into the catalogue?
- about: my plan
  sentence: They were to be Shona's when she married.
  answers:
  - Were you going to sell them?
  none:
  - Did Shona hear you come in?
  - Does Shona know they're there?
  - Who's Shona?
  - Where does she want to emigrate?
  - Does Shona know he cheated you?
  - When is Shona getting married?
- about: what I left
  sentence: I put his twenty pounds on the shelf where they'd been.
  answers:
  - Did you leave anything behind on purpose?
- about: 'item: The blank count'
  sentence: Four restricted key blanks were booked out for Sable's job.
  answers:
  - Your stock book shows one more blank than you gave him keys.
  - Four were drawn from stock for that house.
  none:
  - Nobody rang your call-out number.
  - We found the auctioneer's list on your premises, marked.
  - The thief dropped his workings for the combination.
  - There are drill marks on the safe.
- about: 'item: The banknote'
  sentence: A twenty-pound note in the safe carries Walter's thumbprint.
  answers:
  - Your print is on the money left inside.
  - that twenty has your thumb on it
  none:
  - Your stock book shows one more blank than you gave him keys.
  - You'd put a ring round those very coins in the sale brochure.
  - Your thumbprint is on the alarm panel.
  - Mrs Dunn's handbag was found in your van.
  - There are drill marks on the safe.
- about: 'item: The doorbell film'
  sentence: A neighbour's doorbell filmed Walter's van in Park Crescent at 11:50 pm.
  answers:
  - A camera across the street has your vehicle there before midnight.
  - You're on somebody's video doorbell in his road.
  none:
  - The phone records show a silent night.
  - Your thumbprint is on the alarm panel.
  - Ricky was filmed offering sovereigns to a dealer.
  - Mrs Dunn's handbag was found in your van.
  - A neighbour saw a torch in the study.
- about: 'item: The phone log'
  sentence: Walter's emergency line received no calls that night.
  answers:
  - Nobody rang your call-out number.
  - The phone records show a silent night.
  none:
  - A camera across the street has your vehicle there before midnight.
  - You're on somebody's video doorbell in his road.
  - This page of dial numbers was lying on the study floor.
  - You rang the cruise line to check the dates.
- about: 'item: The catalogue'
  sentence: An auction catalogue in the shop has the sovereigns circled.
  answers:
  - You'd put a ring round those very coins in the sale brochure.
  - We found the auctioneer's list on your premises, marked.
  none:
  - Four were drawn from stock for that house.
  - Your print is on the money left inside.
  - that twenty has your thumb on it
  - Ricky was filmed offering sovereigns to a dealer.
  - You rang the cruise line to check the dates.
- about: 'item: The graph paper'
  sentence: A sheet of dial readings was found under the study desk.
  answers:
  - The thief dropped his workings for the combination.
  - This page of dial numbers was lying on the study floor.
  none:
  - A neighbour saw a torch in the study.
