- about: me, job
  sentence: I drive the continental tours for Swallow Coaches.
  answers:
  - Who do you work for?
  - what routes do you do
  none:
  - What are your wages?
  - Who pays you?
- about: me, history
  sentence: I learned on tank transporters in the army.
  answers:
  - were you in the forces
  - Where did you learn to drive big vehicles?
- about: me, licence
  sentence: It's been clean for twenty-two years.
  answers:
  - any points
  none:
  - has your health been all right
  - How long have you been with Swallow?
- about: me, home
  sentence: I've a static caravan at Whitstable.
  answers:
  - where do you live
  none:
  - what routes do you do
  - do you own the caravan
  - when did you build the wall
- about: me, daughter
  sentence: Gemma's getting married in August.
  answers:
  - When's the wedding?
  - have you got children
  none:
  - When is your next medical?
  - who is Gemma marrying
  - Is Sheila married?
  - when's the next tour
  - Will the wedding still go ahead?
- about: me, smoking
  sentence: I packed it in after my heart scare.
  answers:
  - are you a smoker
  - Why did you quit?
  - has your health been all right
  none:
  - what rank were you
  - when did you build the wall
  - have you ever carried drugs
  - Were you threatened?
  - were you nervous at the border
- about: Mr Bright, about
  sentence: He owns the firm with his two sons.
  answers:
  - whose company is it
  - does Bright have any family in the business
  none:
  - have you got children
  - who built the partition
  - who is Gemma marrying
  - What's his surname?
  - Who pays you?
  - who has the spare keys
- about: Mr Bright, opinion
  sentence: He's tight, but he's never been late with the wages.
  answers:
  - is he a decent employer
  none:
  - has Bright sacked you
- about: Sheila, about
  sentence: She's the courier who does the commentary and the hotels.
  answers:
  - What does Sheila do?
  - Who books the rooms?
  none:
  - Who's Wim?
  - who looks after the fleet
  - does Bright have any family in the business
  - Does she know where the money came from?
  - Is Sheila married?
  - What's his surname?
- about: Sheila, relationship
  sentence: We've shared a cab for six seasons without a cross word.
  answers:
  - how long have you worked together
  - do you two argue
  none:
  - What does Sheila do?
- about: Wim, about
  sentence: He keeps a transport cafe outside Ostend.
  answers:
  - Who's Wim?
  - Where's the cafe?
  none:
  - where do you live
  - whose company is it
  - is he a decent employer
  - how did you meet Wim
  - Where is it now?
  - where does Wim get them
  - what's the food like at Wim's
- about: the mechanic
  sentence: Terry services every vehicle on a Monday.
  answers:
  - who looks after the fleet
  - what day is the servicing
  none:
  - Who do you work for?
  - Do other drivers use that coach?
  - what was Sheila doing on Wednesday night
  - are other drivers at it
- about: the coach, about
  sentence: She's a fifty-three-seat Volvo.
  answers:
  - how many does it hold
  - what make is the coach
  none:
  - how old is the coach
  - how big is the bunk
  - how much diesel does she hold
  - how many guests is she having
  - are other drivers at it
  - how many coaches does the firm have
- about: the coach, allocation
  sentence: Nobody takes her out but me.
  answers:
  - Do other drivers use that coach?
  none:
  - what make is the coach
  - has Bright sacked you
  - how many coaches does the firm have
- about: the bunk, about
  sentence: There's a driver's sleeping berth behind the luggage hold.
  answers:
  - where can you sleep on board
  none:
  - Tunnel or boat?
  - what are the sons called
  - how big is the bunk
- about: the tour, about
  sentence: It was four days round Bruges and the war graves.
  answers:
  - where did the trip go
  - How long were you away?
  none:
  - how was the sea
  - How big was the load?
  - How long have you been with Swallow?
  - when was your heart scare
  - How long did the loading take?
  - when's the next tour
- about: the tour, passengers
  sentence: They were a pensioners' club from Maidstone.
  answers:
  - who were you carrying
  none:
  - where did the trip go
  - which sailing
  - What did you do on board the ferry?
  - how did the old folk get back
  - do you own the caravan
  - what are the sons called
  - what did the tour cost
  - How many passengers were there?
  - Where was the coach parked at the hotel?
  - Which ferry company?
  - who else was in the lounge
  - who drove the relief bus
  - What are they worth?
  - how many lads were there
  - who suggested it
- about: the hotel
  sentence: We put up at the Ibis by the station.
  answers:
  - where did you stay
  none:
  - where can you sleep on board
  - Who books the rooms?
  - Where's the cafe?
  - Where is it now?
  - what was your room number
  - Where was the coach parked at the hotel?
- about: what happened
  sentence: I took the coach out alone on Wednesday at 9 pm.
  answers:
  - Did the bus move on Wednesday evening?
  - was anyone with you that night
  none:
  - when was your heart scare
  - what was Sheila doing on Wednesday night
  - how old is the coach
  - what time did you get back that night
  - when was your first run
- about: why I took the coach out
  sentence: She needed filling up for the morning.
  answers:
  - what did you go out for
  none:
  - Why did you quit?
  - do you two argue
  - why did you leave the army
- about: what happened
  sentence: We caught the 2 pm ferry from Calais on Thursday.
  answers:
  - Tunnel or boat?
  - which sailing
  none:
  - Did the bus move on Wednesday evening?
  - what day is the servicing
  - did Terry notice the wall
  - what time did you get back that night
  - Which ferry company?
  - were you checked at Calais
- about: the crossing
  sentence: It was so rough that half of them were ill.
  answers:
  - how was the sea
  none:
  - did they tip well
  - what sort of dog was it
  - were you nervous at the border
- about: the crossing
  sentence: I dozed in the drivers' lounge.
  answers:
  - What did you do on board the ferry?
  none:
  - Where did you learn to drive big vehicles?
  - what did you say to the officers
- about: the luggage
  sentence: I loaded every case myself.
  answers:
  - who put the bags in
  none:
  - who were you carrying
  - what made customs search you
  - did you know what you were carrying
  - How many suitcases were there?
- about: we were stopped
  sentence: A sniffer dog sat down by the rear wheel at Dover.
  answers:
  - what made customs search you
  - which port did they stop you at
  none:
  - did Terry notice the wall
  - were you checked at Calais
  - what sort of dog was it
- about: we were stopped
  sentence: They held us for five hours.
  answers:
  - How long were you kept?
  none:
  - were you in the forces
  - how long have you worked together
  - How long were you away?
  - How long did the loading take?
  - Were you threatened?
- about: the passengers, afterwards
  sentence: The firm sent a relief bus to take them home.
  answers:
  - how did the old folk get back
  none:
  - Was the courier in on it?
  - did they tip well
  - Did somebody tip them off?
  - who drove the relief bus
  - Who was going to collect them?
  - Why not get a loan?
- about: confession
  sentence: I smuggled the cigarettes.
  answers:
  - did you know what you were carrying
  none:
  - are you a smoker
  - how were they concealed
  - Did you load the fags yourself?
  - what did you say to the officers
  - what brand were the cigarettes
- about: the cigarettes, amount
  sentence: There were two hundred thousand of them.
  answers:
  - How big was the load?
  none:
  - how many does it hold
  - How many passengers were there?
  - how much diesel does she hold
  - How many suitcases were there?
  - What are they worth?
  - how many lads were there
- about: I hid the cigarettes
  sentence: I put a false plywood wall in the bunk.
  answers:
  - how were they concealed
  - who built the partition
  none:
  - where did you pick them up
  - what brand did you smoke
- about: I collected the cigarettes
  sentence: Wim's lads loaded them behind the cafe while I had a coffee.
  answers:
  - where did you pick them up
  - Did you load the fags yourself?
  none:
  - who put the bags in
  - First time?
  - how were they to be collected in England
  - Where were you taking them?
  - what brand did you smoke
  - how did you meet Wim
  - who else was in the lounge
  - Did somebody tip them off?
  - what brand were the cigarettes
  - where does Wim get them
  - Who was going to collect them?
  - have you ever carried drugs
  - what's the food like at Wim's
- about: why I smuggled
  sentence: I'd promised Gemma a proper wedding and I hadn't a bean.
  answers:
  - what did you want the money for
  none:
  - what was in it for you
  - Will the wedding still go ahead?
- about: my cut
  sentence: I was to get three thousand a trip.
  answers:
  - what was in it for you
  - were you paid per carton or per run
  none:
  - what did you go out for
  - what did you want the money for
  - how many runs have you made
  - What are your wages?
  - what did the tour cost
  - Why not get a loan?
- about: earlier runs
  sentence: This was my fourth.
  answers:
  - First time?
  - how many runs have you made
  none:
  - any points
  - How long were you kept?
  - were you paid per carton or per run
  - what rank were you
  - When is your next medical?
  - what was your room number
  - when was your first run
- about: the handover
  sentence: I was to leave her unlocked at Medway services.
  answers:
  - how were they to be collected in England
  - Where were you taking them?
  none:
  - When's the wedding?
  - where did you stay
  - was anyone with you that night
  - which port did they stop you at
  - why did you leave the army
  - how many guests is she having
  - who has the spare keys
- about: Sheila, knowledge
  sentence: She never suspected a thing.
  answers:
  - Was the courier in on it?
  none:
  - Does she know where the money came from?
  - who suggested it
- about: 'item: The tachograph'
  sentence: The tachograph shows 58 kilometres driven on Wednesday night.
  answers:
  - the tacho has you doing nearly sixty k that evening
  - your mileage recorder shows far more than a trip to the pumps
  none:
  - the tachograph shows you speeding on the M20
- about: 'item: The timber receipt'
  sentence: A receipt for plywood and hinges was in Ron's wallet.
  answers:
  - you'd been buying boards at the DIY shop
  - we found the bill for the wood on you
  none:
  - there was a burner hidden in your cab
  - forensics say you touched the back of that panel
  - the fuel account shows you never filled up
  - you handed over eight grand in notes for the reception
  - the wedding hall was paid for with a pile of cash
  - we found a receipt from Wim's cafe
  - your own mobile rang a number in Chatham
  - a passenger saw you take an envelope
  - there's five thousand hidden in your caravan
- about: 'item: The second phone'
  sentence: A phone taped under the driver's seat holds one Belgian number.
  answers:
  - there was a burner hidden in your cab
  - explain the secret mobile with a single foreign contact
  none:
  - the tacho has you doing nearly sixty k that evening
  - your mileage recorder shows far more than a trip to the pumps
  - no diesel was charged to the company that day
  - your own mobile rang a number in Chatham
  - Terry's prints are on the cartons
  - a passenger saw you take an envelope
  - there's five thousand hidden in your caravan
- about: 'item: The fingerprints'
  sentence: Ron's fingerprints are on the inner side of the false wall.
  answers:
  - your dabs are inside the compartment
  - forensics say you touched the back of that panel
  none:
  - explain the secret mobile with a single foreign contact
  - we found a receipt from Wim's cafe
  - Terry's prints are on the cartons
- about: 'item: The fuel card'
  sentence: The firm's fuel card was not used at all on Wednesday.
  answers:
  - no diesel was charged to the company that day
  - the fuel account shows you never filled up
  none:
  - your dabs are inside the compartment
  - the tachograph shows you speeding on the M20
- about: 'item: The venue booking'
  sentence: Ron paid a wedding venue 8,000 pounds in cash.
  answers:
  - you handed over eight grand in notes for the reception
  - the wedding hall was paid for with a pile of cash
  none:
  - you'd been buying boards at the DIY shop
  - we found the bill for the wood on you
