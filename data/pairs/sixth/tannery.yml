- about: what happened
  sentence: I walked to the tannery along the canal.
  answers:
  - Did you drive in or go on foot?
  - Which route did you take in?
  none:
  - What colour were the calfskins?
  - Is the walkway usually slippery?
  - Did you meet anyone by the canal?
  - Did you walk back?
- about: what happened
  sentence: I unloaded hides with Pavel.
  answers:
  - Who helped with the delivery?
  - What were you and Pavel doing together?
- about: what happened
  sentence: I sharpened my fleshing knife in the workshop.
  answers:
  - when did you put an edge on that blade
  none:
  - Where's your knife now?
  - What else was on his desk?
  - where'd you ditch the saw
  - When did you make up your mind to kill him?
  - What time was he discovered?
- about: what happened
  sentence: I filled the lime pit.
  answers:
  - Who topped up the lime?
  none:
  - Had you been drinking?
  - Who looks after the boiler?
  - Who emptied it?
  - Did you tamper with anything at the pits?
- about: what happened
  sentence: I ate bread and cheese in the yard.
  answers:
  - What did you have for lunch?
  - Where did you take your break?
  none:
  - Is the walkway usually slippery?
  - What state was the body in?
- about: what happened
  sentence: Mr Crowe sacked my son.
  answers:
  - Who gave your lad his cards?
  - Does your boy still have his job?
  none:
  - What did Crowe say to that?
  - Had anyone else fallen out with the boss?
  - Was Crowe carrying anything?
  - Did your son agree?
  - What does Crowe pay you?
  - How old is your son?
  - What were his last words?
  - Could Crowe swim?
  - Was the Crowes' marriage happy?
- about: what happened
  sentence: I begged Mr Crowe in his office to take my son back.
  answers:
  - Did you plead for the boy?
  - Did you go up to see the guvnor?
  none:
  - What did Crowe say to that?
  - Did you try to pull him out?
  - Does your boy still have his job?
  - Was the Crowes' marriage happy?
- about: what happened
  sentence: I drank whisky at the Fleece.
  answers:
  - Had you been drinking?
  - Which pub?
  none:
  - What can you see from the loft?
- about: what happened
  sentence: I visited my wife at the infirmary.
  answers:
  - When did you last see your missus?
  - Why were you at the hospital?
  none:
  - What's wrong with your wife?
  - Where were you lurking?
  - Would the bus driver remember you?
  - Have you been to church?
  - What did you pray for?
  - Was his wife at the works?
  - Who did you write to?
  - Is Pavel a friend of yours?
  - Does your wife know what you did?
- about: what happened
  sentence: I fed the yard dog.
  answers:
  - who gave the dog its dinner
  none:
  - Who helped with the delivery?
  - Who else was in the yard?
  - Did the dog bark?
  - Does your wife know what you did?
- about: what happened
  sentence: I dyed six calfskins in the dye house.
  answers:
  - How many skins did you colour?
  none:
  - Where do the hides come from?
  - What colour were the calfskins?
  - How did your shirt get ripped?
  - Why is your footwear so clean?
  - What size boots do you take?
  - How far is the tannery from your house?
  - How many whiskies?
  - Was there blood on your boots?
  - Did you snag your clothes on anything?
- about: what happened
  sentence: Pavel quarrelled with Mr Crowe about the overtime.
  answers:
  - Had anyone else fallen out with the boss?
  - What were those two rowing about?
  none:
  - Who shut up for the night?
  - Did he put up a fight?
  - Who told Pavel to drain the pit?
  - Has the union replied?
  - What were you and Pavel doing together?
  - Would Pavel have wanted him dead?
- about: what happened
  sentence: I sold offcuts to a saddler.
  answers:
  - Who buys your scraps?
  none:
  - Where's your knife now?
  - How many skins did you colour?
  - Are you allowed to sell offcuts?
  - What size boots do you take?
  - Did you try to fix up an alibi?
  - Do any shopping?
  - When did you pick up your wages?
  - Did you do any work on the machinery?
  - Does everyone have their own knife?
- about: what happened
  sentence: I sent Mr Crowe a note to lure him to the pits.
  answers:
  - How did you get him to come down there?
  - Who did you write to?
  - Why write to him?
  none:
  - Who gave your lad his cards?
  - Why was your son sacked?
  - Who served you at the Fleece?
  - who gave the dog its dinner
  - What did you do with the message afterwards?
  - What does lime do to a man?
  - What were those two rowing about?
  - Who delivered the note?
  - Who mended the sleeve?
- about: what happened
  sentence: I sawed through the handrail with a hacksaw.
  answers:
  - Why did the rail give way?
  - Did you tamper with anything at the pits?
  none:
  - Which route did you take in?
  - Did you go up to see the guvnor?
  - Was it an accident?
  - Why was the walkway wet?
- about: what happened
  sentence: Nora locked the front gate.
  answers:
  - Who shut up for the night?
  none:
  - Whose hacksaw was it?
  - Do you have a key to the gate?
  - How high is the wall?
  - Who won at dominoes?
  - Whose dog is it?
  - What was Nora doing there?
- about: what happened
  sentence: I climbed the back wall with a ladder.
  answers:
  - How did you get back in?
  - Did you use the gate or go over the top?
  none:
  - Why did the rail give way?
  - Where did you get the ladder?
  - What can you see from the loft?
  - How did you get back to your house?
- about: what happened
  sentence: I waited in the drying loft.
  answers:
  - Where were you lurking?
  - How long were you hiding up there?
  none:
  - How long have you worked at the tannery?
  - Did you wash yourself?
  - Was anyone up when you got home?
  - Where did you take your break?
  - Which pub?
- about: what happened
  sentence: Mr Crowe entered the pit shed.
  answers:
  - What time did he turn up at the shed?
  none:
  - How deep is the pit?
  - Who discovered him?
  - Where was Mrs Crowe going?
  - What does Crowe pay you?
  - Who put him in there?
  - Could Crowe swim?
- about: what happened
  sentence: I pushed Mr Crowe into the lime pit to avenge my son.
  answers:
  - Did he fall or was he shoved?
  - Why kill him?
  - Was it an accident?
  - Who put him in there?
  none:
  - Who topped up the lime?
  - Did he put up a fight?
  - Did you try to pull him out?
  - What does lime do to a man?
  - When did you make up your mind to kill him?
- about: what happened
  sentence: I took the note from his desk.
  answers:
  - Did you remove anything from his office?
  - What did you do with the message afterwards?
  none:
  - How did you get him to come down there?
  - Did you sign the note?
  - Did anybody overhear you in the office?
- about: what happened
  sentence: I burned the note in the boiler.
  answers:
  - What did you do with the message afterwards?
  none:
  - Did the dog bark?
  - Has the machine ever hurt anyone?
- about: what happened
  sentence: I hosed down the walkway.
  answers:
  - Did you clean up the scene?
  - Why was the walkway wet?
  none:
  - Did you drive in or go on foot?
  - How high is the wall?
  - Did you use the gate or go over the top?
- about: what happened
  sentence: I dropped the hacksaw in the canal.
  answers:
  - where'd you ditch the saw
  none:
  - Did he fall or was he shoved?
  - When was the handrail last inspected?
- about: what happened
  sentence: I tore my sleeve on a nail.
  answers:
  - How did your shirt get ripped?
  - Did you snag your clothes on anything?
  none:
  - Who were the bandages for?
- about: what happened
  sentence: I caught the last bus home.
  answers:
  - How did you get back to your house?
  - Did you walk back?
  none:
  - Do you have a key to the gate?
  - How did you get back in?
  - What else was on his desk?
  - Did you meet anyone by the canal?
  - Would the bus driver remember you?
  - Did you see the man next door?
  - Was anyone up when you got home?
  - How far is the tannery from your house?
  - When was the handrail last inspected?
  - How long were you hiding up there?
- about: what happened
  sentence: I scrubbed my boots in the scullery.
  answers:
  - Why is your footwear so clean?
  none:
  - Did you remove anything from his office?
  - Did you clean up the scene?
- about: what happened
  sentence: I asked my son to lie for me.
  answers:
  - Did you try to fix up an alibi?
  none:
  - Why was your son sacked?
  - Did you plead for the boy?
  - Whose hacksaw was it?
  - Why kill him?
  - Did your son agree?
  - How old is your son?
  - Why write to him?
  - What were his last words?
- about: what happened
  sentence: Nora found the body.
  answers:
  - Who discovered him?
  - What time was he discovered?
  none:
  - What state was the body in?
  - Who were the bandages for?
  - Whose dog is it?
  - What was Nora doing there?
- about: what happened
  sentence: Pavel drained the pit.
  answers:
  - Who emptied it?
  none:
  - How deep is the pit?
  - How much overtime does Pavel do?
  - Who looks after the boiler?
  - Who told Pavel to drain the pit?
  - Would Pavel have wanted him dead?
- about: what happened
  sentence: I prayed at St Anne's.
  answers:
  - Have you been to church?
  none:
  - Who served you at the Fleece?
  - When did you last see your missus?
  - What did you pray for?
  - Why were you at the hospital?
- about: what happened
  sentence: I bought bandages at the corner shop.
  answers:
  - Do any shopping?
  none:
  - Where do the hides come from?
  - Who buys your scraps?
  - Are you allowed to sell offcuts?
  - Where did you get the ladder?
  - Does everyone have their own knife?
  - Was there blood on your boots?
  - Who mended the sleeve?
- about: what happened
  sentence: I played dominoes with my neighbour.
  answers:
  - Did you see the man next door?
  none:
  - Who else was in the yard?
  - Who won at dominoes?
  - Has the machine ever hurt anyone?
  - Is Pavel a friend of yours?
- about: what happened
  sentence: Mrs Crowe drove away from the tannery.
  answers:
  - Was his wife at the works?
  none:
  - What time did he turn up at the shed?
  - Was Crowe carrying anything?
  - Where was Mrs Crowe going?
- about: what happened
  sentence: I collected my pay from Nora.
  answers:
  - When did you pick up your wages?
  - Who handed you your wage packet?
  none:
  - What's wrong with your wife?
  - How much overtime does Pavel do?
  - Has the union replied?
- about: what happened
  sentence: I oiled the splitting machine.
  answers:
  - Did you do any work on the machinery?
  none:
  - when did you put an edge on that blade
- about: what happened
  sentence: I posted a letter to the union.
  answers:
  - Who did you write to?
  none:
  - Did you sign the note?
  - Did anybody overhear you in the office?
  - Who delivered the note?
  - Who handed you your wage packet?
- about: what happened
  sentence: I had a bath at home.
  answers:
  - Did you wash yourself?
  none:
  - How long have you worked at the tannery?
  - What did you have for lunch?
  - How many whiskies?
