- about: me, job
  sentence: I've been head baker at Tolley's for eleven years.
  answers:
  - what do you do for a living?
  - How long have you worked there?
  'yes':
  - you're in charge of the baking, right?
  'no':
  - Are you new to the place?
  none:
  - how long has Mrs Tolley owned it?
  - what does a head baker earn?
- about: me, money
  sentence: I owe nine thousand pounds to a bookmaker.
  answers:
  - how are your finances?
  - How deep in the hole are you?
  'yes':
  - Are you in debt?
  'no':
  - so you're all square with everyone
  none:
  - what's the bookmaker called?
  - Did the bakery owe money?
- about: me, habits
  sentence: I don't smoke, and I never have.
  answers:
  - Tell me about your smoking.
  'no':
  - do you like a cigarette?
  - You used to be on twenty a day, didn't you?
  'yes':
  - so you're a non-smoker
  none:
  - when did you first smell smoke?
  - Does Petra smoke?
- about: me, keys
  sentence: I have a key to the yard door but not to the office.
  answers:
  - which keys do you hold?
  'yes':
  - Could you let yourself in from the yard?
  'no':
  - got an office key?
  none:
  - Who else has one?
  - was the yard door locked that night?
- about: me, health
  sentence: The flour has given me asthma, so I carry an inhaler everywhere.
  answers:
  - any medical problems?
  - What's the puffer for?
  'yes':
  - do you have trouble breathing
  'no':
  - You're in perfect health?
  none:
  - who delivers the flour?
  - How is the fireman's chest?
- about: Hilda Tolley, relationship
  sentence: She's my employer, and my godmother too.
  answers:
  - What is Hilda to you?
  - how do you know her
  'yes':
  - You work for her?
  'no':
  - Is it purely a business relationship?
  none:
  - who is her godmother?
  - where does she live?
- about: Hilda Tolley, money
  sentence: She hasn't paid the flour merchant since February.
  answers:
  - what do you know about her money troubles?
  'yes':
  - Was she behind with a supplier?
  'no':
  - she kept up with her bills, did she?
  none:
  - Has she paid you?
  - how much is the merchant owed?
- about: Petra Lunn, job
  sentence: She serves at the counter on Saturdays only.
  answers:
  - What does Petra do there?
  - which days is she in
  'yes':
  - she deals with customers?
  'no':
  - Is she full time?
  none:
  - what did she do last Saturday night?
  - Who does the counter midweek?
- about: Petra Lunn, character
  sentence: She's the most honest girl I ever worked with.
  answers:
  - what's she like?
  - Your opinion of Miss Lunn, please.
  'yes':
  - Do you trust her?
  'no':
  - is she the sort to lie
  none:
  - what does she look like?
  - Are you being honest with me?
- about: Gareth Moy, relationship
  sentence: We haven't spoken since he opened his own shop across the road.
  answers:
  - How do you get on with Gareth?
  - when did you two fall out
  'yes':
  - He's set up on his own?
  'no':
  - Do you still chat?
  none:
  - what time does his shop open?
  - has Hilda spoken to him?
- about: the big oven, details
  sentence: It runs on gas and was serviced only last month.
  answers:
  - When was the oven last checked?
  - what fuel does it use
  'yes':
  - has it been looked at recently?
  'no':
  - Is it electric?
  none:
  - who serviced it?
  - Was it left on?
- about: the storeroom, details
  sentence: It has no windows, just one door from the passage.
  answers:
  - how do you get into the storeroom?
  - Describe that room.
  'yes':
  - only one way in, then?
  'no':
  - Could someone climb in through a window?
  none:
  - what's kept in there?
  - Does the office have windows?
- about: the smoke alarm, details
  sentence: Its battery had been dead since Christmas.
  answers:
  - why didn't the alarm go off?
  - How long had it been out of action?
  'no':
  - Was the detector working?
  'yes':
  - the battery was flat, wasn't it
  none:
  - whose job was it to change it?
  - Is there a burglar alarm?
- about: locked up the bakery
  sentence: I turned everything off and left at ten past six.
  answers:
  - What time did you knock off?
  - what did you do before leaving
  'yes':
  - Did you switch the ovens off?
  'no':
  - You were still in there at seven.
  none:
  - what time did Petra go?
  - Which way did you walk home?
- about: drank at the Wheatsheaf
  sentence: I had two pints of bitter by myself in the corner.
  answers:
  - what were you drinking?
  - Who were you with at the pub?
  'yes':
  - you drank alone?
  'no':
  - Were you on the whisky?
  none:
  - when did you leave the Wheatsheaf?
  - who was behind the bar
- about: talked to Hilda Tolley in the office
  sentence: She told me she was selling up, and I called her a traitor.
  answers:
  - What passed between you two?
  - what was her news
  'yes':
  - Did she mention a sale?
  'no':
  - You took it well, then?
  none:
  - who was the buyer?
  - Did anyone overhear?
- about: saw a man in the lane
  sentence: He was tall and wore a hood, so I couldn't see his face.
  answers:
  - Describe him.
  - what was he wearing
  'yes':
  - was his head covered?
  'no':
  - Did you get a look at his features?
  none:
  - what time was this?
  - Which way did he go?
- about: heard the sirens
  sentence: They woke me at about half past two.
  answers:
  - when did you hear the engines?
  - What got you out of your sleep?
  'yes':
  - You were asleep when the brigade came?
  'no':
  - did you sleep right through
  none:
  - who rang the brigade?
  - What time did you go to bed?
- about: went back to the bakery
  sentence: I only went back because I'd left my phone on the bench.
  answers:
  - Why did you return?
  - what had you forgotten?
  'yes':
  - You came back for your mobile?
  'no':
  - was your phone on you all evening
  none:
  - who did you phone?
  - How long did you stay?
- about: burned my hand
  sentence: I caught it on a hot tray on Monday, not in any fire.
  answers:
  - what's the bandage about?
  - When did you get that burn?
  'yes':
  - was it a kitchen accident
  'no':
  - You got that in the blaze, didn't you?
  none:
  - did a doctor see it?
  - Was anyone hurt in the fire?
- about: bought paraffin
  sentence: It was for the heater in my greenhouse.
  answers:
  - What did you want paraffin for?
  - explain the fuel purchase
  'yes':
  - you have a greenhouse?
  'no':
  - Was it meant for the bakery?
  none:
  - how many litres?
  - Where did you buy it?
- about: me, motive
  sentence: She promised me the business for years, then sold it over my head.
  answers:
  - Why would you want to hurt her?
  - what's your grievance
  'yes':
  - Had you expected to take over?
  'no':
  - she kept her word to you?
  none:
  - how much did it sell for?
  - What did she promise Petra?
- about: set the fire
  sentence: I soaked the empty sacks in paraffin and dropped a match on them.
  answers:
  - How did you start it?
  - what did you light it with?
  'yes':
  - Did you use an accelerant?
  'no':
  - so it was an electrical fault
  none:
  - why did you do it?
  - What time did you light it?
- about: set the fire
  sentence: I had no idea that the lodger was asleep upstairs.
  answers:
  - What did you know about who was in the building?
  'no':
  - Did you know he was up there?
  - you meant to kill the lodger
  'yes':
  - Was someone on the floor above?
  none:
  - what's the lodger's name?
  - How did he get out?
- about: got rid of the can
  sentence: I threw it off the footbridge into the canal.
  answers:
  - Where's the can now?
  - how did you dispose of it
  'yes':
  - It's in the water?
  'no':
  - Have you still got it?
  none:
  - what colour is the can?
  - where are your clothes from that night?
- about: me, home
  sentence: I rent a cottage on Mill Row, five minutes' walk from the shop.
  answers:
  - where do you live?
  - How far are you from work?
  'yes':
  - you live nearby?
  'no':
  - Do you own your house?
  none:
  - what's the rent?
  - Were you home at two?
- about: 'item: the hardware receipt'
  sentence: Denny paid by card for five litres of paraffin at Cobb's on Tuesday afternoon.
  answers:
  - You bought paraffin on Tuesday, we have the slip.
  - your card was used at Cobb's
  - show him the receipt
  - Five litres of fuel, paid for by you. Explain.
  none:
  - The shopkeeper picked you out of a line-up.
  - we found paraffin on your boots
  - I have a receipt for a box of matches.
- about: 'item: the chemist''s camera'
  sentence: The camera opposite shows Denny entering the bakery yard at 1:48 am.
  answers:
  - you're on film going into the yard
  - CCTV puts you there just before two.
  - Have a look at this footage from across the street.
  - the chemist's video, what about that?
  none:
  - a taxi driver saw you in the yard
  - Your phone was near the bakery at two.
  - we have you on the pub's camera at nine
- about: 'item: the singed jacket'
  sentence: A work jacket with scorched cuffs was found in Denny's dustbin.
  answers:
  - Why was there a burnt coat in your bin?
  - look at these sleeves
  - We went through your rubbish and found this jacket.
  - present the scorched clothing
  none:
  - Your eyebrows are singed.
  - we found a fuel can in your shed
  - Fibres from your jacket were on the gate.
- about: 'item: the fire report'
  sentence: The investigator found that the fire began in the storeroom and was fed with paraffin.
  answers:
  - The fire service says it was set on purpose.
  - experts found accelerant in the storeroom
  - read him the investigator's findings
  - We know where it started, and it wasn't the oven.
  none:
  - The gas engineer says the oven was tampered with.
  - your prints were in the storeroom
  - The insurer's report names you.
- about: 'item: the text to Hilda'
  sentence: At 9:12 pm Denny texted Hilda, "If I can't have it, nobody will."
  answers:
  - '"Nobody will." Your words?'
  - you sent her a threatening message that evening
  - Let's talk about what you texted Mrs Tolley.
  - show the sms
  none:
  - You left her a voicemail at midnight.
  - Petra heard you threaten her.
  - we've read your texts to the bookmaker
- about: 'item: Mrs Abara''s statement'
  sentence: A neighbour, Mrs Abara, saw Denny running down Mill Row at about two.
  answers:
  - A neighbour watched you run home.
  - you were seen legging it down your street at 2
  - Mrs Abara tells a different story.
  - I have a witness who saw you out that night, running.
  none:
  - A doorbell camera caught you running.
  - Mrs Tolley says you stole from the till
  - your footprints were in the lane
