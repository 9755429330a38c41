- about: what happened
  sentence: I rode my moped to the alley.
  answers:
  - What transport did you use to get to work?
  none:
  - Is the moped insured?
  - Where did you take his car?
  - Who owns the alley?
  - How many times did you swing it?
- about: what happened
  sentence: I oiled the lanes.
  answers:
  - When were the lanes dressed?
  none:
  - How many lanes are there?
  - How many lagers?
  - What did you roll him up in?
  - How did you clean the weapon?
  - Which lane is that pin on now?
  - Did you fix a light?
- about: what happened
  sentence: I sprayed the hire shoes with Tash.
  answers:
  - Who did the footwear with you?
  none:
  - What shoes were you wearing?
  - Why does it stink of bleach back there?
  - Did you do any pro shop jobs?
- about: what happened
  sentence: I cleared a jam on lane six.
  answers:
  - Did any of the machinery get stuck?
  none:
  - How many lanes are there?
  - Which team did you play for?
  - What did you score?
  - What song was playing?
  - Which lane is that pin on now?
  - Were you playing in the competition?
- about: what happened
  sentence: I hosted a children's party.
  answers:
  - Were there kids in?
  none:
  - Whose party was it?
  - Who runs the snack bar?
  - How long has your dad been in care?
- about: what happened
  sentence: I ate a hot dog at the snack bar.
  answers:
  - Had you eaten?
- about: what happened
  sentence: I saw Rick kiss my wife in the car park.
  answers:
  - How did you find out about them?
  - Where were they when you caught them?
  none:
  - Was Rick bigger than you?
  - Does your wife suspect you?
  - Have you seen your father?
  - Did she like the roses?
  - Do you still love your wife?
  - Does Rick have a family?
- about: what happened
  sentence: I punched the drinks machine.
  answers:
  - Did you take it out on anything?
  none:
  - Is the drinks machine broken?
  - How many lagers?
  - What did you hit him with?
  - How much do the arcade machines make?
- about: what happened
  sentence: I bowled in the league match with the Kingpins.
  answers:
  - Which team did you play for?
  - Were you playing in the competition?
  none:
  - When were the lanes dressed?
  - Who was playing on lane six?
  - What did you score?
  - Where's the trophy now?
  - What song was playing?
  - How many times did you swing it?
- about: what happened
  sentence: Rick won the trophy.
  answers:
  - Who came out on top?
  none:
  - Who was playing on lane six?
- about: what happened
  sentence: I drank lager in the lounge with Benny.
  answers:
  - Any alcohol?
  - Who were you at the bar with?
  none:
  - Had you eaten?
  - Who runs the snack bar?
  - Did you have it out with him?
  - Did you plan to kill him when you invited him?
  - What did Benny make of it?
  - Were the drunks regulars?
- about: what happened
  sentence: I read my wife's texts in the bathroom.
  answers:
  - How did you find out about them?
  - Have you been going through her phone?
  none:
  - Who really sent her that goodbye message?
  - Is there a camera in the foyer?
  - What did you chat about in the cab?
- about: what happened
  sentence: I slept in the spare room.
  answers:
  - Did you share a bed that night?
  none:
  - Were there kids in?
  - Who has keys to the side door?
  - What's the alarm code?
  - Is there a camera in the foyer?
  - Is he dead?
- about: what happened
  sentence: I consulted a solicitor about a divorce.
  answers:
  - Have you taken legal advice?
  - Were you thinking of leaving her?
  none:
  - How long had the affair been going on?
  - What did her texts say?
  - What did the solicitor advise?
- about: what happened
  sentence: I invited Rick to a late practice.
  answers:
  - How did you get him to come?
  - When did you ask him over?
  none:
  - Whose party was it?
  - Did Rick often practise late?
  - Did you plan to kill him when you invited him?
  - When did you pay the money in?
  - Is Rick on your team?
  - Did you confide in Benny?
  - Did you pretend to be him?
  - When was he reported?
- about: what happened
  sentence: I sent Tash home early.
  answers:
  - Why wasn't the girl there at closing?
  none:
  - Did you share a bed that night?
  - What was written on the banner?
  - How long has your dad been in care?
  - When did you ask him over?
- about: what happened
  sentence: I turned up the jukebox to drown the noise.
  answers:
  - Why was the music so loud?
  none:
  - What excuse did you give Tash?
  - Why the quarry?
- about: what happened
  sentence: Rick came in by the side door.
  answers:
  - Which entrance did he use?
  - What time did Rick show up?
  none:
  - Who came out on top?
  - How did you get him to come?
  - Did Rick hit you first?
  - Which side of the head?
  - How did you unlock Rick's phone?
  - Who else knew he was coming?
- about: what happened
  sentence: I confronted Rick about the affair.
  answers:
  - Did you have it out with him?
  none:
  - Did anyone come across something of his?
  - Did you confide in Benny?
  - What did you chat about in the cab?
- about: what happened
  sentence: Rick laughed at me.
  answers:
  - How did he take it?
  none:
  - Did Rick often practise late?
  - Did Rick hit you first?
  - Was Rick bigger than you?
  - What time did Rick show up?
  - Had Rick been drinking?
- about: what happened
  sentence: I killed Rick with a bowling pin behind the lanes.
  answers:
  - What did you hit him with?
  - Where did he die?
  - Is he dead?
  none:
  - Why the quarry?
  - How much blood was there?
  - How did you unlock Rick's phone?
  - How heavy is your own ball?
  - Had Rick been drinking?
- about: what happened
  sentence: I wrapped the body in a banner.
  answers:
  - What did you roll him up in?
  none:
  - Where's the trophy now?
  - How did you shift the corpse?
  - How heavy is your own ball?
  - Who were the flowers for?
- about: what happened
  sentence: I put the body in the boot of Rick's Audi.
  answers:
  - How did you shift the corpse?
  - Whose vehicle did you use for the body?
  none:
  - Who did the footwear with you?
  - What shoes were you wearing?
  - How did he take it?
  - Which side of the head?
  - Did anyone help you lift him?
  - What firm was the trucker with?
  - How much blood was there?
  - When did you arm the system?
- about: what happened
  sentence: I drove the Audi to the quarry.
  answers:
  - How did you shift the corpse?
  - Where did you take his car?
  - Whose vehicle did you use for the body?
  none:
  - What firm was the trucker with?
- about: what happened
  sentence: I hitched a lift back with a trucker.
  answers:
  - How did you get back from there?
  - Who picked you up?
  none:
  - What transport did you use to get to work?
  - Did anyone help you lift him?
  - Who were you at the bar with?
  - Whose vehicle did you use for the body?
- about: what happened
  sentence: I bleached the floor of the machine room.
  answers:
  - Why does it stink of bleach back there?
  none:
  - How much do the arcade machines make?
  - Where did you get washed?
- about: what happened
  sentence: I ran the pin through the glasswasher.
  answers:
  - How did you clean the weapon?
  none:
  - Did any of the machinery get stuck?
  - Did you take it out on anything?
  - Is the drinks machine broken?
- about: what happened
  sentence: I texted my wife from Rick's phone to end the affair.
  answers:
  - Who really sent her that goodbye message?
  - Did you pretend to be him?
  none:
  - Have you been going through her phone?
  - What did her texts say?
  - Did your wife ask what was wrong?
  - Have you taken legal advice?
  - Did she like the roses?
  - Were you thinking of leaving her?
  - Did she reply?
- about: what happened
  sentence: I set the burglar alarm.
  answers:
  - When did you arm the system?
  none:
  - Why was the music so loud?
  - What's the alarm code?
  - Who went to the police?
  - What did the boss want?
  - Did they see you watching?
  - Where are the Audi keys?
- about: what happened
  sentence: Benny picked up Rick's wrist guard.
  answers:
  - Did anyone come across something of his?
  none:
  - Which entrance did he use?
  - What did Benny make of it?
  - Who else knew he was coming?
  - Who picked you up?
- about: what happened
  sentence: My wife reported Rick missing.
  answers:
  - Who went to the police?
  - When was he reported?
  none:
  - How long had the affair been going on?
  - Did your wife ask what was wrong?
  - Does your wife suspect you?
  - Is Rick on your team?
  - Do you still love your wife?
  - Did she reply?
  - Does Rick have a family?
- about: what happened
  sentence: I emptied the arcade machines.
  answers:
  - Who collected the coins from the games?
  none:
  - Where are the Audi keys?
- about: what happened
  sentence: I banked the takings in town.
  answers:
  - When did you pay the money in?
  none:
  - Who collected the coins from the games?
  - Were the takings up or down?
  - Where were they when you caught them?
- about: what happened
  sentence: I drilled a new ball for a customer.
  answers:
  - Did you do any pro shop jobs?
- about: what happened
  sentence: I showered at the leisure centre.
  answers:
  - Where did you get washed?
  none:
  - Are you a member at the leisure centre?
- about: what happened
  sentence: Tash threw out two drunks.
  answers:
  - Any bother with customers?
  none:
  - Any alcohol?
  - What excuse did you give Tash?
  - Were the takings up or down?
  - Were the drunks regulars?
- about: what happened
  sentence: I visited my dad at the care home.
  answers:
  - Have you seen your father?
  none:
  - Where did he die?
  - How did you get back from there?
  - Are you a member at the leisure centre?
  - Did they see you watching?
- about: what happened
  sentence: I changed a bulb in the foyer.
  answers:
  - Did you fix a light?
  none:
  - Who has keys to the side door?
  - What was written on the banner?
- about: what happened
  sentence: The owner rang me about the rota.
  answers:
  - What did the boss want?
  none:
  - Is the moped insured?
  - How did you find out about them?
  - What did the solicitor advise?
  - Any bother with customers?
  - Who owns the alley?
- about: what happened
  sentence: I bought roses at the garage for my wife.
  answers:
  - Who were the flowers for?
  none:
  - Why wasn't the girl there at closing?
