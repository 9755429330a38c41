- about: what happened
  sentence: I clocked on at the depot.
  answers:
  - When did your shift start?
  none:
  - Did control get on to you?
  - Was your radio on all night?
  - Who writes up the log?
  - Did you get to bed?
  - Why is that panel freshly done?
  - What time was the collision?
- about: what happened
  sentence: I washed my Cortina with a hose.
  answers:
  - Did you give the motor a clean?
  none:
  - What did you clean the front with?
  - Where's the rag now?
  - What's the suit for?
- about: what happened
  sentence: I took a businessman to the airport.
  answers:
  - Who was your airport job?
  none:
  - Did he tip?
  - Did you give the operator your name?
  - How did you get his address?
  - Did you have a passenger when you hit him?
  - Was he conscious when you left?
- about: what happened
  sentence: I queued for petrol on the bypass.
  answers:
  - Where did you fill up?
  none:
  - How long have you been with the depot?
  - What's petrol a gallon now?
  - Any endorsements on your licence?
  - Did you fiddle the mileage?
  - Was there a power cut?
  - Has the gaffer looked over the fleet?
  - How long did the ambulance take?
- about: what happened
  sentence: I ate egg and chips at Reg's cafe.
  answers:
  - What did you have for your tea?
  none:
  - Ever won anything on the pools?
  - Where did you get the cigarettes?
  - Did anybody bilk you?
- about: what happened
  sentence: Maureen radioed me a fare.
  answers:
  - Did control get on to you?
  none:
  - Who was your airport job?
  - Was your radio on all night?
  - Did you stop at the signals?
  - What did Maureen tell the sergeant?
- about: what happened
  sentence: I drove a midwife to the flats.
  answers:
  - Where did the nurse want to go?
  none:
  - Where did you leave the taxi?
  - How many miles did you take off?
  - Were you at the wheel?
- about: what happened
  sentence: I filled in my pools coupon.
  answers:
  - Did you do the football pools?
  none:
  - Where did you fill up?
  - What were the stakes?
  - What's the suit for?
- about: what happened
  sentence: I played brag with Lenny in the drivers' hut.
  answers:
  - Who were you playing cards with?
  none:
  - Does Reg know you by sight?
  - Did you do the football pools?
  - Any endorsements on your licence?
  - Is Lenny a trained mechanic?
  - Who else uses the hut?
  - Did you know the cyclist?
- about: what happened
  sentence: I drank five pints at the Legion.
  answers:
  - How much had you put away?
  - Had you been boozing?
  none:
  - Ever won anything on the pools?
  - How much did the sailor owe?
  - Do you usually drink on shift?
- about: what happened
  sentence: I jumped a red light on Canal Street.
  answers:
  - Did you stop at the signals?
  - Which road were the lights on?
  none:
  - Did the cyclist have lights?
  - Where did the new light come from?
  - What did the breaker charge?
  - Did the colour match?
  - Was it raining on Canal Street?
  - Nearside or offside headlamp?
- about: what happened
  sentence: I knocked down a cyclist with my cab.
  answers:
  - Who ran him over?
  - What time was the collision?
  - Were you at the wheel?
  none:
  - How fast were you going?
  - How many cabs does Basset run?
  - Did you have a passenger when you hit him?
  - Did you brake?
  - Was he conscious when you left?
- about: what happened
  sentence: I dragged the bicycle behind a hoarding.
  answers:
  - What did you do with his bike?
  none:
  - Where's the rag now?
  - Whose umbrella was it?
- about: what happened
  sentence: I drove off to save my licence.
  answers:
  - Why didn't you stay?
  - Did you flee the scene?
  none:
  - Were you breathalysed?
  - Did you brake?
- about: what happened
  sentence: I rang for an ambulance from a kiosk.
  answers:
  - Did you get him any help?
  - Where did you phone from?
  none:
  - When did your shift start?
  - Does Reg know you by sight?
  - Where did the nurse want to go?
  - Did you give the operator your name?
  - Have the police spoken to anyone here?
  - Were you breathalysed?
  - Did you know the cyclist?
- about: what happened
  sentence: I parked the cab in the back bay.
  answers:
  - Where did you leave the taxi?
  none:
  - How many miles did you take off?
  - What did the breaker charge?
  - How did you get his address?
  - Where does your mother live?
  - Who else uses the hut?
  - Which road were the lights on?
  - Where did you phone from?
  - When did you visit the scrapyard?
- about: what happened
  sentence: I wiped the bumper with a rag.
  answers:
  - Did you give the motor a clean?
  - What did you clean the front with?
  none:
  - What make of bicycle was it?
  - What did you pick up from the dry cleaner?
- about: what happened
  sentence: I tore a page out of the booking log.
  answers:
  - Why is there a sheet missing from the book?
  none:
  - Who writes up the log?
  - Did you cut yourself on the glass?
- about: what happened
  sentence: I wound back the mileometer with a drill.
  answers:
  - Did you fiddle the mileage?
- about: what happened
  sentence: I sat up in the kitchen by candlelight.
  answers:
  - Did you get to bed?
  none:
  - Did you go to the cinema?
  - What was the film?
  - Did you flee the scene?
- about: what happened
  sentence: I bought a headlamp at the breaker's yard.
  answers:
  - Where did the new light come from?
  - When did you visit the scrapyard?
  none:
  - Any lost property?
  - Where did you get your head down?
  - Nearside or offside headlamp?
- about: what happened
  sentence: Lenny beat out the dent with a hammer.
  answers:
  - Who did the bodywork?
  - Did anyone help you hide the damage?
  none:
  - Who ran him over?
  - Is Lenny a trained mechanic?
  - What did he get for keeping his mouth shut?
  - What happened to the bits of glass?
- about: what happened
  sentence: I gave Lenny a carton of cigarettes for his silence.
  answers:
  - What did he get for keeping his mouth shut?
  none:
  - Did you get him any help?
  - Were you for or against coming out?
  - Did you take anything for your breath?
- about: what happened
  sentence: I resprayed the wing in the workshop.
  answers:
  - Who did the bodywork?
  - Why is that panel freshly done?
  none:
  - Did you give the motor a clean?
  - What year is the Cortina?
  - Who was behind the bar at the Legion?
  - Did anyone help you hide the damage?
- about: what happened
  sentence: I swept the broken glass into a drain.
  answers:
  - What happened to the bits of glass?
  none:
  - Did you cut yourself on the glass?
- about: what happened
  sentence: I read about the accident in the Echo.
  answers:
  - Did you see it in the paper?
  none:
  - How did you explain the damage?
  - What's the strike about?
  - What was the film?
  - How long did the ambulance take?
- about: what happened
  sentence: A sergeant questioned Maureen.
  answers:
  - Have the police spoken to anyone here?
  none:
  - What did Maureen tell the sergeant?
- about: what happened
  sentence: Mr Basset inspected the cabs.
  answers:
  - Has the gaffer looked over the fleet?
  none:
  - Who did the bodywork?
  - Who made the brew?
  - Did Basset swallow it?
- about: what happened
  sentence: I told Mr Basset that I had hit a dog.
  answers:
  - How did you explain the damage?
  none:
  - Did the Echo name him?
  - What's the strike about?
  - Have you told a priest?
  - Did Basset swallow it?
- about: what happened
  sentence: I voted for the strike at the union meeting.
  answers:
  - Were you for or against coming out?
- about: what happened
  sentence: I handed in a lost umbrella.
  answers:
  - Any lost property?
  none:
  - Did the colour match?
  - Do you own a dog?
  - Whose umbrella was it?
  - Was it raining on Canal Street?
- about: what happened
  sentence: I took my wife to the pictures.
  answers:
  - Did you go to the cinema?
  none:
  - Did you run an errand for your mum?
  - Have you told your wife?
- about: what happened
  sentence: I pushed five pounds through the cyclist's letterbox.
  answers:
  - Have you tried to make amends to his family?
  - How much did you leave at his house?
  none:
  - How much had you put away?
  - How fast were you going?
  - What did you do with his bike?
  - What make of bicycle was it?
  - Did you see it in the paper?
- about: what happened
  sentence: I confessed to Father Doyle.
  answers:
  - Have you told a priest?
  none:
  - Whose baby was it?
  - Did the Echo name him?
  - Have you tried to make amends to his family?
  - What did Father Doyle tell you to do?
  - Have you told your wife?
- about: what happened
  sentence: A sailor ran off without paying.
  answers:
  - Did anybody bilk you?
  none:
  - Did he tip?
  - What were the stakes?
  - Who was behind the bar at the Legion?
  - Was there a power cut?
  - How much did the sailor owe?
- about: what happened
  sentence: I collected my suit from the cleaner's.
  answers:
  - What did you pick up from the dry cleaner?
  none:
  - Who normally uses the back bay?
  - Do you own a dog?
- about: what happened
  sentence: I sucked peppermints in the cab.
  answers:
  - Did you take anything for your breath?
  none:
  - How long have you been with the depot?
  - Why didn't you stay?
  - How many cabs does Basset run?
  - Had you been boozing?
- about: what happened
  sentence: Maureen brewed tea in the office.
  answers:
  - Who made the brew?
  none:
  - What's petrol a gallon now?
  - Is the office manned all night?
  - Do you usually drink on shift?
- about: what happened
  sentence: I fetched paraffin for my mother.
  answers:
  - Did you run an errand for your mum?
  none:
  - What year is the Cortina?
  - What did you have for your tea?
  - Whose baby was it?
  - Who were you playing cards with?
  - Why is there a sheet missing from the book?
  - Where did you get the cigarettes?
  - What did Father Doyle tell you to do?
- about: what happened
  sentence: I slept in the drivers' hut.
  answers:
  - Did you get to bed?
  - Where did you get your head down?
  none:
  - Did the cyclist have lights?
  - Who normally uses the back bay?
  - Is the office manned all night?
  - Where does your mother live?
  - How much did you leave at his house?
