- about: what happened
  sentence: I cycled to the harbour.
  answers:
  - how did you get to work?
  - Did you come by car?
  none:
  - Where did you leave your bike?
  - How many passengers were on the ferry?
  - Where's the trolley now?
  - Was the harbour busy?
  - Was the crossing rough?
  - When did you get on the boat?
  - Did customs stop you?
- about: what happened
  sentence: I boarded the ferry with Morag.
  answers:
  - Who came aboard with you?
  - When did you get on the boat?
  - Were you by yourself when you boarded?
  none:
  - How many passengers were on the ferry?
  - Which horse was it?
  - How long have you known Morag?
  - Who brought him the drink, you or Morag?
  - Did Morag know it was drugged?
  - Was the harbour busy?
  - Have you stolen from the ferry before?
- about: what happened
  sentence: I unlocked the cafe shutters.
  answers:
  - what time did you open up
  none:
  - Who else can unlock the cafe?
  - How did you know about the camera?
  - How long have you run the cafe?
  - What did you use on the CCTV?
- about: what happened
  sentence: I fried bacon in the galley.
  answers:
  - Did you do any cooking?
  none:
  - Who supplies the bacon?
  - Did you have any supper?
  - What was on the apron?
  - Who else is allowed in the galley?
- about: what happened
  sentence: I served tea to the lorry drivers.
  answers:
  - Tell me about your customers.
  none:
  - What were the drivers talking about?
  - what was the row over
  - Which pub did you go to?
  - Did customs stop you?
- about: what happened
  sentence: I burned my wrist on the urn.
  answers:
  - How did you hurt yourself?
  none:
  - Did anyone look at that wrist for you?
  - are you a smoker
  - Did you need a prescription?
- about: what happened
  sentence: I argued with Purser Gill about my wages.
  answers:
  - Have you and the purser had words?
  - what was the row over
  none:
  - How much are your wages?
  - Have you spent any of the money?
  - How much do you still owe him?
- about: what happened
  sentence: I smoked a cigarette on the stern deck.
  answers:
  - Did you go out for a fag?
  - are you a smoker
  none:
  - Who else was on the stern deck?
  - What brand of cigarettes?
  - Did the deckhand find anything?
- about: what happened
  sentence: I phoned my bookmaker.
  answers:
  - Make any calls?
  - Do you gamble?
  - How long were you on the line to the bookie?
  none:
  - how did you get to work?
  - What's your bookmaker's name?
  - Whose tool was it?
  - Where did you see the bookie?
  - When did you message her?
  - Did the bookmaker threaten you?
- about: what happened
  sentence: I lost four hundred pounds on a horse.
  answers:
  - Do you gamble?
  - How much did the race cost you?
  - Had luck gone against you lately?
  none:
  - How did you hurt yourself?
  - Which horse was it?
  - Who won the football?
  - How much did you take?
- about: what happened
  sentence: Gill locked the takings in the safe.
  answers:
  - Who put the day's cash away?
  - Where does the money go at closing?
  none:
  - Did you threaten Gill?
  - How much was in the safe?
  - Was the office door locked?
  - Is there a spare key to the safe?
  - What did Gill say when he woke?
  - Does the safe have a combination too?
- about: what happened
  sentence: I borrowed a screwdriver from Euan.
  answers:
  - Whose tool was it?
  none:
  - Did you give the screwdriver back?
  - Didn't Euan ask what you wanted it for?
- about: what happened
  sentence: I mopped the cafe floor.
  answers:
  - when did you do the floors
  none:
  - Who else can unlock the cafe?
  - why did you do it
  - Did you wash up his cup?
  - Did you put on different clothes?
  - How long have you run the cafe?
- about: what happened
  sentence: I ate a kipper at home.
  answers:
  - Did you have any supper?
  none:
  - Did you do any cooking?
  - Who do you live with at home?
- about: what happened
  sentence: I was at the Anchor with Euan.
  answers:
  - Which pub did you go to?
  - Who were you out with?
  none:
  - Who came aboard with you?
  - what time did you open up
  - How many did you have at the Anchor?
  - Did Euan stay below the whole time?
  - How much did Euan get?
  - anything on telly?
  - Were you by yourself when you boarded?
  - What did you and Euan talk about?
- about: what happened
  sentence: I slept at my sister's flat.
  answers:
  - Where did you spend the night?
  - Did you go home to bed?
  none:
  - Where is your sister's flat?
  - Do you have trouble sleeping?
  - Does your sister know about the betting?
- about: what happened
  sentence: I bought sleeping pills at the chemist.
  answers:
  - Where did the tablets come from?
  - When did you get the stuff you doped him with?
  none:
  - Do you have trouble sleeping?
  - What did the pills cost?
  - How many pills did you use?
  - who raised the alarm
  - Did you buy anyone's silence?
  - What brand of cigarettes?
  - Did you need a prescription?
  - Could the dose have killed him?
- about: what happened
  sentence: I loaded the milk crates with Morag.
  answers:
  - Who gave you a hand with the milk?
  none:
  - Did you go out for a fag?
- about: what happened
  sentence: I drugged Gill's cocoa with sleeping pills in the galley.
  answers:
  - How did you knock him out?
  - What went into his drink?
  - Did you spike it?
  none:
  - Where did you spend the night?
  - Where did the tablets come from?
  - What did the pills cost?
  - How many pills did you use?
  - Does Gill always have cocoa?
  - Could the dose have killed him?
  - What did you take with you when you disembarked?
- about: what happened
  sentence: Morag carried the cocoa to the purser's office.
  answers:
  - Who brought him the drink, you or Morag?
  none:
  - How long have you known Morag?
  - Does Gill always have cocoa?
  - Did Morag know it was drugged?
- about: what happened
  sentence: I disconnected the corridor camera with a screwdriver.
  answers:
  - Why did the CCTV go dead?
  - What did you use on the CCTV?
  none:
  - Did you give the screwdriver back?
  - How did you know about the camera?
- about: what happened
  sentence: I entered the purser's office.
  answers:
  - Were you ever in Gill's room?
  none:
  - Have you and the purser had words?
  - Make any calls?
  - Was the office door locked?
  - Who brought the purser round?
  - Did you wear gloves in the office?
  - Did you go through his pockets?
- about: what happened
  sentence: I took the safe key from Gill's jacket.
  answers:
  - How did you get hold of the key?
  - Did you go through his pockets?
  none:
  - Did you threaten Gill?
  - Is there a spare key to the safe?
  - What became of the key?
  - Does the safe have a combination too?
  - So it's at the bottom of the sea, the key?
- about: what happened
  sentence: I stole the takings from the safe to pay my bookmaker.
  answers:
  - why did you do it
  - Did you rob the ship?
  - What was the money for?
  none:
  - Do you gamble?
  - How much was in the safe?
  - When did you decide to steal it?
  - How long were you on the line to the bookie?
  - Did the bookmaker threaten you?
  - Have you stolen from the ferry before?
  - Whose idea was the payment?
- about: what happened
  sentence: I hid the money in a flour bin.
  answers:
  - Where did you stash the cash?
  - Why would there be banknotes in the flour?
  none:
  - How much are your wages?
  - Who put the day's cash away?
  - When did you decide to steal it?
  - Have you spent any of the money?
  - Did anyone see you throw it?
  - How much do you still owe him?
  - Where does the money go at closing?
  - When did you get the stuff you doped him with?
  - What was the money for?
  - How much did you take?
  - Who normally orders the flour?
  - Where did you bribe him?
  - Whose idea was the payment?
- about: what happened
  sentence: I threw the key overboard.
  answers:
  - What became of the key?
  - So it's at the bottom of the sea, the key?
  none:
  - Did anyone look at that wrist for you?
  - How many did you have at the Anchor?
  - How did you knock him out?
  - How did you get hold of the key?
  - Did you rob the ship?
  - Did anyone see you throw it?
  - What do you keep in your locker?
  - How did you get it off the boat?
  - What did the text say?
  - Did you spike it?
- about: what happened
  sentence: I rinsed Gill's mug in the galley.
  answers:
  - Did you wash up his cup?
  none:
  - Who supplies the bacon?
  - Who gave you a hand with the milk?
  - What went into his drink?
  - Were you ever in Gill's room?
  - What does Gill's mug look like?
  - What did the nun have?
  - Where was the nun travelling to?
  - Who else is allowed in the galley?
- about: what happened
  sentence: Euan left the engine room.
  answers:
  - Did Euan stay below the whole time?
  none:
  - Why did Euan leave the engine room?
- about: what happened
  sentence: The captain woke Gill.
  answers:
  - Who brought the purser round?
  none:
  - What does Gill's mug look like?
  - What did Gill say when he woke?
  - Do you get on with the captain?
  - Did the skipper contact anyone?
  - What did the captain tell the police?
- about: what happened
  sentence: The captain radioed the police.
  answers:
  - who raised the alarm
  - Did the skipper contact anyone?
  none:
  - What were the drivers talking about?
  - Why did the CCTV go dead?
  - Do you get on with the captain?
  - What did the captain tell the police?
- about: what happened
  sentence: I sold a sandwich to a nun.
  answers:
  - Tell me about your customers.
  - What did the nun have?
  none:
  - Where was the nun travelling to?
- about: what happened
  sentence: I changed my apron in the crew toilet.
  answers:
  - Did you put on different clothes?
  none:
  - when did you do the floors
  - What was on the apron?
  - Has anyone been through the crew's things?
  - Did you wear gloves in the office?
- about: what happened
  sentence: I paid Euan on the car deck to keep quiet.
  answers:
  - Did you buy anyone's silence?
  - Where did you bribe him?
  none:
  - How much did the race cost you?
  - Didn't Euan ask what you wanted it for?
  - Why did Euan leave the engine room?
  - How much did Euan get?
  - Did you come by car?
  - What did you and Euan talk about?
- about: what happened
  sentence: A deckhand searched the lockers.
  answers:
  - Has anyone been through the crew's things?
  none:
  - Who else was on the stern deck?
  - What do you keep in your locker?
  - Did the deckhand find anything?
- about: what happened
  sentence: I wheeled the flour bin ashore on a trolley.
  answers:
  - How did you get it off the boat?
  - What did you take with you when you disembarked?
  none:
  - Where did you leave your bike?
  - Where did you stash the cash?
  - Where's the trolley now?
  - Was the crossing rough?
  - Why would there be banknotes in the flour?
  - Who normally orders the flour?
- about: what happened
  sentence: I met my bookmaker behind the fish market.
  answers:
  - Where did you see the bookie?
  none:
  - Tell me about your customers.
  - What's your bookmaker's name?
  - Had luck gone against you lately?
- about: what happened
  sentence: I texted my sister.
  answers:
  - When did you message her?
  none:
  - Where is your sister's flat?
  - What did the text say?
  - Does your sister know about the betting?
  - Who were you out with?
- about: what happened
  sentence: I watched the football at home.
  answers:
  - anything on telly?
  none:
  - Who do you live with at home?
  - Who won the football?
  - Did you go home to bed?
