- about: me, job
  sentence: I'm deputy harbourmaster at Port Ellery.
  answers:
  - What's your post?
  none:
  - who's above you
  - where's your office
  - how long were you at sea
  - will you get the Captain's job
  - How big is his quota?
  - what's your salary
- about: me, past
  sentence: I was second mate on tankers for twelve years.
  answers:
  - have you been to sea
  - what rank did you hold
  - how long were you at sea
  none:
  - did you have a colleague with you
  - how old were you when he saved you
  - How long have you been deputy?
  - which shipping line were you with
  - When was she last here?
  - how many berths are there
  - who was on before you
  - did you sound the foghorn
  - have you done this for other skippers
  - Have you talked to Mick since?
- about: me, why ashore
  sentence: I came ashore to nurse my father.
  answers:
  - why give up the tankers
  none:
  - have you been to sea
  - do you sail
  - What time did the trawler come in?
  - why stick your neck out for him
  - Why did you go down to the quay?
- about: me, home
  sentence: I have the end coastguard cottage.
  answers:
  - Where do you live?
  none:
  - what rank did you hold
  - Do you live alone?
  - what's your salary
- about: me, boat
  sentence: I keep a twenty-foot sloop on the inner moorings.
  answers:
  - do you sail
  - how big is your boat
  none:
  - could a boat tie up out of your sight
  - what's your sloop called
  - how much is a mooring
  - how many berths are there
  - How long is footage kept?
  - how much can the crane lift
  - what was the yacht's name
  - what's that much bass worth
  - How much does he owe on the boat?
  - how deep is the harbour
  - How many trawlers work from here?
- about: Captain Rowe, about
  sentence: He's the harbourmaster, and retires in the autumn.
  answers:
  - who's above you
  - When is he stepping down?
  none:
  - will you get the Captain's job
  - what's the fisheries officer's name
  - who runs the ice plant
  - how deep is the harbour
- about: Captain Rowe, that night
  sentence: He was at a Masonic dinner in Truro.
  answers:
  - where was Rowe on Monday night
  none:
  - Does Rowe know?
  - when did he get back from Truro
  - where did he catch them
- about: Jenna, about
  sentence: She's the clerk who sends out the mooring bills.
  answers:
  - who does the invoicing
  none:
  - where's the fisheries woman based
  - How big is his quota?
  - who sets the allowance
  - Who was the buyer?
- about: Mick Trevail, about
  sentence: He skippers the trawler Morning Star.
  answers:
  - Whose boat is the Morning Star?
  none:
  - what's your history with Trevail
  - what species was it
  - has Mick got children
  - Does Rowe know?
  - what's the fisheries officer's name
  - what did you tell the Captain in the morning
  - Have you talked to Mick since?
- about: Mick Trevail, relationship
  sentence: He pulled me out of the water when I was nine.
  answers:
  - what's your history with Trevail
  - how old were you when he saved you
  none:
  - who relieved you
  - when did he get back from Truro
- about: Mick Trevail, quota
  sentence: He'd used up his bass allowance by February.
  answers:
  - was he allowed to catch any more
  - when did his quota run out
  none:
  - when did he first ask
  - who sets the allowance
  - who thought up the signal
  - what's the fine for over-quota fish
- about: the fisheries officer
  sentence: She drives over from Newlyn about once a month.
  answers:
  - How often do fisheries check?
  - where's the fisheries woman based
  none:
  - who does the invoicing
  - Any traffic that night?
  - when did the yacht sail
  - How long have you been deputy?
  - When was she last here?
  - who runs the ice plant
  - How many nights a month do you do?
  - How many trawlers work from here?
- about: the office, location
  sentence: It's above the ice plant on the north quay.
  answers:
  - where's your office
  none:
  - Where do you live?
  - where is the footage stored
  - Where's the crane key held?
  - Where's the fuse box?
- about: the office, view
  sentence: You can see every berth from the window.
  answers:
  - could a boat tie up out of your sight
  none:
  - how was the visibility
- about: the log, about
  sentence: Every vessel in or out goes in it, with the time.
  answers:
  - What gets written in the log?
  none:
  - How often do fisheries check?
  - can boats come in at any time
  - Who checks the log?
- about: the lock gates
  sentence: They can only be opened two hours either side of high water.
  answers:
  - can boats come in at any time
  none:
  - how long do the gates take to open
- about: the quay camera
  sentence: It records to a box under my desk.
  answers:
  - where is the footage stored
  none:
  - How do you explain the missing video?
  - what did you do to the CCTV
  - how did you doctor the record
  - How long is footage kept?
  - Where's the fuse box?
- about: the crane, about
  sentence: It needs a key from our office.
  answers:
  - Can anyone use the crane?
  - Where's the crane key held?
  none:
  - Does Jenna have a key?
  - who built the lock
- about: the watch, nights
  sentence: There's only ever one of us on after ten.
  answers:
  - did you have a colleague with you
  none:
  - Do you live alone?
  - How many nights a month do you do?
- about: what happened
  sentence: I took over the watch on Monday at 10 pm.
  answers:
  - when did your shift begin
  none:
  - When did it clear?
  - did you leave your desk at all
  - when did you go off duty
  - did you turn a blind eye
  - how big is the Morning Star
  - When was the funeral?
- about: I kept watch
  sentence: Nothing moved but a French yacht that left at dawn.
  answers:
  - Any traffic that night?
  - when did the yacht sail
  none:
  - Whose boat is the Morning Star?
  - when did your shift begin
  - how did you stay awake
  - Where was the fish seized?
  - Who did the unloading?
  - what's your sloop called
  - what was the yacht's name
  - where was it heading
  - was his tracker switched off
- about: the weather
  sentence: There was thick fog until four.
  answers:
  - how was the visibility
  - When did it clear?
  none:
  - did you sound the foghorn
  - how many boxes were there
- about: I kept watch
  sentence: I passed the time with a crossword and the shipping forecast.
  answers:
  - how did you stay awake
  none:
  - What gets written in the log?
  - Who checks the log?
  - did you finish the crossword
- about: I left the office
  sentence: I went down to double up the ropes on the pilot boat.
  answers:
  - did you leave your desk at all
  - Why did you go down to the quay?
  none:
  - where was Rowe on Monday night
  - Can anyone use the crane?
  - how much was on the truck
  - which shipping line were you with
  - how did you come to fall in
  - who built the lock
  - did you finish the crossword
  - How long were you down at the pilot boat?
  - How much does he owe on the boat?
  - what did you do with the old page
  - have you done this for other skippers
  - did anyone hose the quay down
- about: the camera gap
  sentence: I put it down to a power cut.
  answers:
  - How do you explain the missing video?
  none:
  - who installed the camera
  - did you report the power cut
- about: what happened
  sentence: I handed over to the Captain on Tuesday at 6 am.
  answers:
  - who relieved you
  - when did you go off duty
  none:
  - were you bribed
  - when did his quota run out
  - how big is the Morning Star
  - who was on before you
  - How long were you down at the pilot boat?
  - When was the funeral?
- about: the lorry, stopped
  sentence: The police pulled it over on the A30 with three tonnes of bass aboard.
  answers:
  - Where was the fish seized?
  - how much was on the truck
  - what species was it
  none:
  - was he allowed to catch any more
  - how much is a mooring
  - how much can the crane lift
  - Who was driving the lorry?
  - where was it heading
  - who tipped off the police
  - what's the fine for over-quota fish
  - did anyone hose the quay down
- about: confession
  sentence: I let the Morning Star land her catch off the books.
  answers:
  - did you turn a blind eye
  none:
  - Does Jenna have a key?
  - Where was she bound?
  - what did you tell the Captain in the morning
  - did you say yes straight away
  - who tipped off the police
- about: I let her in
  sentence: I opened the gates at ten past two.
  answers:
  - What time did the trawler come in?
  - who worked the gates
  none:
  - how did you come to fall in
  - how long do the gates take to open
  - Where was she bound?
- about: the signal
  sentence: Mick clicked his radio three times on channel twelve.
  answers:
  - how did you know he was outside
  - Which channel did he use?
  none:
  - who thought up the signal
  - was his tracker switched off
- about: I stopped the camera
  sentence: I pulled the fuse and put it back after.
  answers:
  - How do you explain the missing video?
  - what did you do to the CCTV
  none:
  - who installed the camera
  - did you report the power cut
- about: the landing
  sentence: His two sons swung the boxes onto the lorry.
  answers:
  - Who did the unloading?
  - has Mick got children
  none:
  - Which channel did he use?
  - who worked the gates
  - Who was driving the lorry?
  - Who was the buyer?
  - where did he catch them
  - how old are his sons
  - how many boxes were there
- about: why I helped
  sentence: He'd have lost the boat, and I owe him my life.
  answers:
  - why stick your neck out for him
  none:
  - why give up the tankers
  - Is your father still alive?
  - how big is your boat
  - Did you offer or did he ask?
  - what was wrong with your father
  - Would you do it again?
- about: payment
  sentence: I wouldn't take anything for it.
  answers:
  - were you bribed
  - How much did he pay you?
  none:
  - What's your post?
  - what's that much bass worth
  - Would you do it again?
- about: I rewrote the log
  sentence: I razored out the page and copied it fresh.
  answers:
  - how did you doctor the record
  none:
  - what did you do with the old page
- about: he asked me
  sentence: He brought it up at Dad's funeral.
  answers:
  - when did he first ask
  - Is your father still alive?
  - Did you offer or did he ask?
  none:
  - When is he stepping down?
  - how did you know he was outside
  - How much did he pay you?
  - what was wrong with your father
  - how old are his sons
  - did you say yes straight away
- about: 'item: The gate motor record'
  sentence: The gate motor's record shows it ran at 2:10 and 3:25 am.
  answers:
  - the lock machinery operated twice in the small hours
  - the gates' own data says they opened after two
  none:
  - the electricity people say the supply never failed
  - your voice was picked up on VHF just after two
- about: 'item: The page stub'
  sentence: The harbour log has a cut stub where Monday's page should be.
  answers:
  - a leaf has been sliced from the book
  - that night's sheet is missing and only the edge is left
  none:
  - the grid has no record of a blackout
  - we found traces of the catch on the hoist key
  - you're on tape giving him the go-ahead
  - satellite tracking puts the trawler in the harbour
  - we found the torn-out page in your stove
  - there was a box of bass in your freezer
- about: 'item: The yachtsman''s statement'
  sentence: A French yachtsman heard the crane working in the night.
  answers:
  - the Frenchman was woken by the hoist
  - a visiting sailor says there was lifting going on
  none:
  - the yachtsman photographed the lorry
- about: 'item: The power company''s letter'
  sentence: The power company reports no outage in Port Ellery that week.
  answers:
  - the electricity people say the supply never failed
  - the grid has no record of a blackout
  none:
  - the lock machinery operated twice in the small hours
  - the gates' own data says they opened after two
  - the Frenchman was woken by the hoist
  - the key in your desk has bits of fish on it
  - we found the torn-out page in your stove
  - your bank shows a payment from Trevail
  - the coastguard called you twice and got no reply
- about: 'item: The fish scales'
  sentence: Bass scales were found on the crane key in Morwenna's drawer.
  answers:
  - the key in your desk has bits of fish on it
  - we found traces of the catch on the hoist key
  none:
  - a leaf has been sliced from the book
  - a visiting sailor says there was lifting going on
  - satellite tracking puts the trawler in the harbour
  - there was a box of bass in your freezer
- about: 'item: The radio recording'
  sentence: A coastguard recording has Morwenna saying "All clear" at 2:04 am.
  answers:
  - you're on tape giving him the go-ahead
  - your voice was picked up on VHF just after two
  none:
  - that night's sheet is missing and only the edge is left
  - the yachtsman photographed the lorry
  - your bank shows a payment from Trevail
  - the coastguard called you twice and got no reply
