- about: me, role
  sentence: I sing alto, and I understudy the solos.
  answers:
  - Which part do you sing?
  - Who steps in if the soloist is ill?
  - Soprano or alto?
  none:
  - What's your day job?
  - Are you a longstanding member?
  - Where do you sing next?
  - Are you a professional musician?
- about: me, job
  sentence: At home I'm a dental receptionist.
  answers:
  - What's your day job?
  - Are you a professional musician?
- about: me, history
  sentence: I've been in the Wenlock Singers for fourteen years.
  answers:
  - Are you a longstanding member?
  none:
  - Have you had to step in on other tours?
  - Have you had singing lessons?
  - How long have you had insomnia?
  - How long have you known Pat?
- about: me, sleep
  sentence: I take drops for insomnia, on prescription.
  answers:
  - Are you on any medication?
  - Do you sleep badly?
  none:
  - Does the dentist keep sedatives?
  - Does Pat take anything to sleep?
- about: Corinne Bell, role
  sentence: She's our soloist, and the only one who gets a fee.
  answers:
  - Is anybody paid to sing?
  none:
  - Who allocates the solos?
  - Who are you sharing with?
  - Who invited the agent?
  - Who is she sharing with now?
  - Will she sing again this tour?
  - Who's the conductor?
  - Who pays for Corinne's room?
  - Who sat next to you on the coach?
- about: Corinne Bell, relationship
  sentence: We're civil. I wouldn't call her a friend.
  answers:
  - Do you like her?
  - Would you say you and Corinne are friends?
  none:
  - How much is her fee?
  - Has she upset anyone else?
  - Did you mean to do her real harm?
  - Has Bernard reason to dislike her?
  - Has Corinne accused anyone?
- about: Corinne Bell, habits
  sentence: She drinks honey and ginger from her own flask before every concert.
  answers:
  - Has she any routine before going on?
  - What's in the thermos?
  none:
  - Does the dentist keep sedatives?
  - Who prescribes them?
  - Who prepares the drink for her?
  - What's your own usual dose?
- about: Corinne Bell, condition
  sentence: She was discharged this morning and is resting at the hotel.
  answers:
  - How is she now?
  - Is she still in hospital?
  none:
  - Who steps in if the soloist is ill?
  - Has she any routine before going on?
  - Who told you she'd been discharged?
- about: Dr Hale, role
  sentence: He conducts us and picks who sings what.
  answers:
  - Who allocates the solos?
  - Who's the conductor?
  none:
  - Who prescribes them?
- about: Dr Hale, and Corinne
  sentence: He brought her in from his old college.
  answers:
  - How did she come to join you?
  - Did he know her before?
  none:
  - Who are her friends in the choir, then?
  - Does she remember anything?
  - Is he a medical doctor?
  - Are she and Hale lovers?
  - Is Bernard married?
  - Who gave first aid?
  - Who went with her in the ambulance?
  - Does Hale know about your mother?
  - Who was last out of it?
  - Who sat next to you on the coach?
  - Did Bernard ever threaten her?
- about: Dr Hale, promise
  sentence: He told me in January that the Bruges solo would be mine.
  answers:
  - Had you been led to expect the part?
  - When did he make you that promise?
  none:
  - Did anyone else hear him promise?
  - Has Pat said anything to Dr Hale?
  - Why did Hale leave his old college?
- about: Bernard, role
  sentence: He's a bass, and he books the coaches and hotels.
  answers:
  - Who makes the travel arrangements?
  - What voice is Bernard?
  none:
  - Why did Hale leave his old college?
- about: Bernard, and Corinne
  sentence: She made him cry over her room in Ghent.
  answers:
  - Has she upset anyone else?
  - Has Bernard reason to dislike her?
  none:
  - Is Bernard married?
  - What was wrong with the room in Ghent?
  - Did she apologise to him?
  - How did Corinne sound at the rehearsal?
  - Would you say you and Corinne are friends?
  - Where did he sit at supper?
  - Has Corinne accused anyone?
  - Did Bernard ever threaten her?
- about: Pat, about
  sentence: She's my room-mate on tour and snores like a tractor.
  answers:
  - Who are you sharing with?
  - Is Pat a quiet sleeper?
  none:
  - Do you like her?
  - Are she and Hale lovers?
  - Does Pat take anything to sleep?
  - Who is she sharing with now?
  - Who's with her while you're abroad?
  - What does she think of your voice?
  - Will she sing again this tour?
  - Does Hale know about your mother?
  - Has Pat said anything to Dr Hale?
  - Does the verger speak English?
- about: the tour, route
  sentence: We're doing five Belgian cathedrals in eight days.
  answers:
  - How long is the trip?
  - How many venues are you visiting?
  none:
  - Who makes the travel arrangements?
  - Does the vestry have a key turned on it during the day?
  - How long did you practise that afternoon?
- about: the tour, cost
  sentence: We each paid seven hundred pounds.
  answers:
  - What did it set you back?
  - Did you pay your own way?
  none:
  - Is anybody paid to sing?
  - How much is her fee?
  - How long is the trip?
  - How much did you give her?
- about: the vestry
  sentence: The women change in there, and it's never locked.
  answers:
  - Could anyone have got into the changing room?
  - Does the vestry have a key turned on it during the day?
  none:
  - Where do the men change?
- about: the agent
  sentence: A man from a London agency was coming to listen.
  answers:
  - Was somebody important expected in the audience?
  none:
  - Where do the men change?
  - Who invited the agent?
  - Was it for the agent's benefit?
  - Who had the programmes printed?
  - Which of you was the agent coming to hear?
  - Which station was broadcasting it?
- about: what happened
  sentence: We rehearsed from three until five on Friday.
  answers:
  - When was the run-through?
  - How long did you practise that afternoon?
  none:
  - Was somebody important expected in the audience?
  - Were you nervous?
  - When did the idea take hold?
- about: what happened
  sentence: I skipped supper and walked round the square.
  answers:
  - Did you eat with the others?
  - Where were you while they were eating?
  none:
  - Have you had to step in on other tours?
  - What was wrong with the room in Ghent?
  - What was it you slipped her?
  - Has your mother heard what you did?
- about: I skipped supper
  sentence: I can never eat before singing.
  answers:
  - Why miss the meal?
  none:
  - Did you eat with the others?
  - Which restaurant were they at?
  - Have you had singing lessons?
  - What had you forgotten?
  - Had you planned it before leaving England?
- about: I went to the vestry
  sentence: I went back for my reading glasses.
  answers:
  - What took you into the vestry?
  - What had you forgotten?
  none:
  - Why did he go back on his word?
  - What did it set you back?
  - Did you buy anything in the square?
  - Why miss the meal?
  - And were your glasses there?
  - How many venues are you visiting?
- about: I went to the vestry
  sentence: I passed the verger in the corridor.
  answers:
  - Did you run into anyone?
  none:
  - Did you buy anything in the square?
  - What took you into the vestry?
  - And were your glasses there?
  - Did the verger speak to you?
  - Which bridge did you throw it from?
  - Where did he sit at supper?
  - Where were you while they were eating?
  - Did anyone see you in the square?
  - What was the second piece?
- about: Corinne collapsed
  sentence: Her knees went during the second piece.
  answers:
  - At what point was she taken ill?
  none:
  - How long has Corinne been with the choir?
  - How did Corinne sound at the rehearsal?
  - Did she hit her head?
  - Who finished the solo?
  - Who was last out of it?
  - What was the second piece?
- about: Corinne collapsed
  sentence: One of the tenors is a nurse, and he got to her first.
  answers:
  - Who gave first aid?
  - Is there anyone medical in the choir?
  none:
  - How long has Corinne been with the choir?
  - Who are her friends in the choir, then?
  - Is he a medical doctor?
  - Who went with her in the ambulance?
  - Soprano or alto?
  - What voice is Bernard?
  - Who pays for Corinne's room?
  - Does the verger speak English?
- about: I sang the solo
  sentence: Dr Hale nodded to me and I stepped forward.
  answers:
  - Who finished the solo?
  none:
  - Which part do you sing?
  - How did she come to join you?
  - Did anyone else hear him promise?
  - Where do you sing next?
  - What did he think of you?
  - Did you run into anyone?
  - Did the verger speak to you?
  - Were you nervous?
  - Did you pay your own way?
  - Did anyone see you in the square?
- about: I drugged her
  sentence: I put my sleeping drops in her flask.
  answers:
  - Did you tamper with her drink?
  - What was it you slipped her?
  none:
  - Who prepares the drink for her?
  - How is she now?
  - Where do you keep the drops?
  - What's in the thermos?
- about: the dose
  sentence: I counted out twenty, which is double what I take.
  answers:
  - How much did you give her?
  - What's your own usual dose?
  none:
  - Are you on any medication?
- about: when I drugged her
  sentence: It was just after six, while they were all at the restaurant.
  answers:
  - When did you get the chance?
  - Where were you while they were eating?
  none:
  - When was the run-through?
  - At what point was she taken ill?
  - Wouldn't she have tasted it?
  - Which restaurant were they at?
  - And did your mother hear it?
  - How long have you had insomnia?
  - Does she ever share it?
  - Did he know her before?
  - How long have you known Pat?
  - Who told you she'd been discharged?
  - Which station was broadcasting it?
- about: why I drugged her
  sentence: I wanted my mother to hear me sing it once, on the broadcast.
  answers:
  - Was it for the agent's benefit?
  none:
  - Does she remember anything?
  - Why did he go back on his word?
  - Did she hit her head?
  - Did you tamper with her drink?
  - Wouldn't she have tasted it?
  - And did your mother hear it?
  - Does she ever share it?
  - What did the nurse think was wrong?
  - Has your mother heard what you did?
- about: my intention
  sentence: I thought she'd just feel drowsy and pull out.
  answers:
  - Did you mean to do her real harm?
  none:
  - Had you been led to expect the part?
  - Did she apologise to him?
  - Does your room-mate suspect?
  - Is your mother unwell?
  - Do you sleep badly?
  - What does she think of your voice?
  - Is Pat a quiet sleeper?
  - What did the nurse think was wrong?
- about: I decided
  sentence: I made up my mind on the coach, when I saw the printed programme.
  answers:
  - When did the idea take hold?
  - Had you planned it before leaving England?
  none:
  - What did he think of you?
  - When did you get the chance?
  - Who had the programmes printed?
  - When did he make you that promise?
  - Which of you was the agent coming to hear?
- about: I cleaned up
  sentence: I rinsed the flask in the flower room at the interval.
  answers:
  - Why was there no trace in the flask?
  - Where did you wash it out?
  none:
  - How did you dispose of the medicine?
- about: the bottle
  sentence: It went into the canal.
  answers:
  - How did you dispose of the medicine?
  none:
  - Why was there no trace in the flask?
  - Which bridge did you throw it from?
  - Where do you keep the drops?
  - Where did you wash it out?
- about: Pat, knowledge
  sentence: She's guessed, I think. She's asked to change rooms.
  answers:
  - Does your room-mate suspect?
  none:
  - Could anyone have got into the changing room?
- about: my mother
  sentence: She's in a hospice, with weeks to live.
  answers:
  - Is your mother unwell?
  none:
  - Who's with her while you're abroad?
  - Is she still in hospital?
  - Is there anyone medical in the choir?
- about: 'item: The blood test'
  sentence: The hospital found a sedative in Corinne's blood.
  answers:
  - The lab says she'd been doped.
  - Her tests came back positive for a sleeping drug.
  none:
  - The top of a medicine bottle was lying where you change.
  - we picked up this little cap beneath the seat
  - You were seen at the sink with her flask.
  - You told the nurses to tune in before she'd even fallen ill.
  - You texted Dr Hale threatening to resign.
  - The chemist says you collected a double prescription.
- about: 'item: The dropper cap'
  sentence: A dropper cap was found under the vestry bench.
  answers:
  - The top of a medicine bottle was lying where you change.
  - we picked up this little cap beneath the seat
  none:
  - You're the only one missing from the dinner picture.
  - Pat saw you put the bottle in your handbag.
  - Your prints are on the flask.
  - The chemist says you collected a double prescription.
- about: 'item: The score'
  sentence: Helen's score has fresh breath marks pencilled through the solo.
  answers:
  - You'd just marked up your music for a part that wasn't yours.
  - Your copy shows where to breathe in her solo, newly written.
  none:
  - Her tests came back positive for a sleeping drug.
  - A cathedral official watched you rinse out a thermos.
  - Your message at twenty past six says you'd be singing it.
  - The whole choir's in this restaurant snap except you.
  - Corinne's score had been torn in half.
- about: 'item: The verger''s statement'
  sentence: The verger saw Helen washing a flask.
  answers:
  - A cathedral official watched you rinse out a thermos.
  - You were seen at the sink with her flask.
  none:
  - The lab says she'd been doped.
  - Pat saw you put the bottle in your handbag.
  - A tourist photographed you by the canal.
- about: 'item: The text'
  sentence: At 6:20 Helen texted the hospice to have the radio on for her solo.
  answers:
  - You told the nurses to tune in before she'd even fallen ill.
  - Your message at twenty past six says you'd be singing it.
  none:
  - You'd just marked up your music for a part that wasn't yours.
  - Your copy shows where to breathe in her solo, newly written.
  - You texted Dr Hale threatening to resign.
  - Corinne's score had been torn in half.
- about: 'item: The supper photograph'
  sentence: A photograph of the supper shows everyone but Helen.
  answers:
  - You're the only one missing from the dinner picture.
  - The whole choir's in this restaurant snap except you.
  none:
  - Your prints are on the flask.
  - A tourist photographed you by the canal.
