- about: me, job
  sentence: I operate the weighbridge at Brandt's yard.
  answers:
  - What's your role at the yard?
  - Who weighs the lorries?
  none:
  - Have you always done that job?
  - What has the housebuilder offered?
  - Is the yard insured?
  - Who works the crane?
  - Where's the can?
  - How do you get to work?
  - Can you see the yard from your house?
- about: me, history
  sentence: I was on the picking line for five years before they gave me the cabin.
  answers:
  - Have you always done that job?
  none:
  - Who had the cabin before you?
  - Who was still there when you left?
  - Had the fire service arrived when you got there?
  - How long did they take to put it out?
  - Was anyone about to go through the paperwork?
  - How long were you gone?
  - When were the tickets due to be handed over?
- about: me, family
  sentence: I've got twin girls, both still at primary school.
  answers:
  - Any kids?
  - How old are your daughters, roughly?
  none:
  - What are the twins called?
  - Did any other parents see you at the pool?
  - Which of you proposed it?
- about: me, smoking
  sentence: I gave up cigarettes at New Year.
  answers:
  - Could you have dropped a cigarette?
  - When did you quit smoking?
  none:
  - When did you decide to burn them?
- about: Uwe Brandt, about
  sentence: He inherited the yard from his father.
  answers:
  - How did Brandt come to own the place?
  - Did Brandt buy the business?
  none:
  - Does Brandt know it was her who reported him?
  - Has he ever been charged over the copper?
  - How old are your daughters, roughly?
  - Where does his metal come from?
  - Does Brandt know about the gap?
  - Does Brandt suspect the neighbours?
- about: Uwe Brandt, money
  sentence: He's been trying to sell the land to a housebuilder.
  answers:
  - Might the owner be glad to see the back of it?
  none:
  - How did Brandt come to own the place?
  - What has the housebuilder offered?
  - Who organised the petition?
  - Who knows the combination?
  - What prompted the accountant to ask?
  - Has he been in touch since?
  - Did Brandt buy the business?
  - Has he got planning permission for the houses?
  - Does he sell to other yards?
  - Does Dooley know Brandt is selling?
  - Does Brandt suspect the neighbours?
- about: Uwe Brandt, that night
  sentence: He was at a Rotary dinner in town.
  answers:
  - Can Brandt account for his evening?
  - Where was the owner on Monday night?
  none:
  - When did his father die?
  - Who feeds Sabre?
  - Who rang the brigade?
  - Who else was at the barbecue?
  - Did he bark?
  - Has he been in touch since?
  - Who sat with him at the dinner?
  - Who chained it on Monday?
  - Who was bribing you?
- about: Shaz, job
  sentence: She drives the grab crane.
  answers:
  - Who works the crane?
  none:
  - Does Shaz smoke?
  - Are you and Shaz an item?
  - How long has Shaz driven the crane?
  - How long has Shaz known about the batteries?
- about: Shaz, relationship
  sentence: We share a lift in, and that's as far as it goes.
  answers:
  - Are you and Shaz an item?
  - How do you get to work?
  none:
  - How long has Shaz known about the batteries?
- about: Shaz, complaint
  sentence: She reported the yard to the safety people over the battery pile.
  answers:
  - Had anyone warned of a hazard?
  - What was her complaint about?
  none:
  - Does Shaz smoke?
  - Is the yard insured?
  - Which people say that?
  - How do the locals feel about the yard?
  - Who rang the brigade?
  - How long has Shaz driven the crane?
  - Are the batteries still there?
  - What are the residents objecting to?
  - Have any of them made threats?
  - Did Shaz know about the fiddle?
- about: Mick Dooley, about
  sentence: He brings in scrap on a flatbed two or three times a week.
  answers:
  - How often does Dooley come?
  - Who's Mick?
  none:
  - How often is the weighbridge calibrated?
  - Has he ever been charged over the copper?
  - How long has the racket been running?
  - What time is the yard locked?
  - What did you spend Dooley's money on?
- about: Mick Dooley, reputation
  sentence: People say his copper comes off the railway.
  answers:
  - Is he honest?
  - Who's Mick?
  - Where does his metal come from?
  none:
  - How often does Dooley come?
  - Which people say that?
  - Who feeds Sabre?
  - Who let the dog out of the cab?
- about: the neighbours
  sentence: The estate next door has got up a petition about the smell.
  answers:
  - How do the locals feel about the yard?
  - What are the residents objecting to?
  none:
  - Might the owner be glad to see the back of it?
  - Has he got planning permission for the houses?
- about: the dog
  sentence: Sabre runs loose at night and goes for anyone he doesn't know.
  answers:
  - Would the dog let a stranger by?
  - Is Sabre chained up?
  none:
  - Who knows the combination?
  - Who's Mick?
  - Have any of them made threats?
  - Has he ever bitten anyone?
  - Who else goes into your cabin?
- about: the tickets
  sentence: Every load gets a paper ticket, and the copies stay in my cabin.
  answers:
  - What records are kept?
  - Where do the duplicates go?
  none:
  - Is there a backup on a computer?
  - Has the accountant seen any of them?
  - Who has a key to your cabin?
- about: the gate
  sentence: It's chained at six with a combination padlock.
  answers:
  - How's the entrance secured?
  - What time is the yard locked?
  none:
  - Is there any other way in?
- about: the fence
  sentence: There's a gap behind the tyre stack.
  answers:
  - Is there any other way in?
  none:
  - What's your role at the yard?
  - Where does he keep the flatbed?
  - How's the entrance secured?
  - Does he sell to other yards?
  - Where do the duplicates go?
- about: the damage
  sentence: The cabin and the paper shed were both gutted.
  answers:
  - What was destroyed?
  - Did the cabin survive?
  none:
  - What will it cost to rebuild?
  - Who else goes into your cabin?
  - So it wasn't an accident?
- about: what happened
  sentence: I left at twenty to six on Monday.
  answers:
  - When did you go home?
  none:
  - When did his father die?
  - Did you leave the house again?
  - Who was minding the girls while you were out?
  - How long were you gone?
- about: what happened
  sentence: I took the girls to their swimming lesson.
  answers:
  - What did you do straight after work?
  none:
  - Any kids?
  - What are the twins called?
  - What did the safety people do about it?
  - Did any other parents see you at the pool?
  - Who was minding the girls while you were out?
  - What did you do about Sabre?
- about: that evening
  sentence: I popped out for milk at about ten.
  answers:
  - Did you leave the house again?
  - What did you go out for?
  none:
  - What time did that dinner finish?
  - How long has that gap been there?
  - When did you go home?
  - How long did they take to put it out?
  - What was in it for you?
  - Which of you proposed it?
  - When did you quit smoking?
  - Who sat with him at the dinner?
  - When did you dump the clothes?
- about: I heard of the fire
  sentence: I saw the glow from my bathroom window.
  answers:
  - How did you learn it was alight?
  - Can you see the yard from your house?
  none:
  - Did your wife notice the smell on you?
  - Did you speak to the firemen?
- about: I went to the fire
  sentence: Four engines were there before me.
  answers:
  - Had the fire service arrived when you got there?
  none:
  - Who had the cabin before you?
  - Who was still there when you left?
  - Might you have left the heater running?
  - How old is that heater?
  - Who else was at the barbecue?
  - Did any other drivers pay you?
  - Did your wife notice the smell on you?
  - Did you speak to the firemen?
  - When did you decide to burn them?
- about: the heater
  sentence: I'm certain I unplugged it.
  answers:
  - Might you have left the heater running?
  none:
  - Is there a backup on a computer?
  - Are you the arsonist?
- about: my eyebrows
  sentence: The barbecue flared up at me on Sunday.
  answers:
  - How did you singe your face?
  none:
  - Where's what you were wearing?
- about: the audit
  sentence: Brandt's accountant had asked for the whole year's tickets by Wednesday.
  answers:
  - Was anyone about to go through the paperwork?
  - When were the tickets due to be handed over?
  none:
  - Can Brandt account for his evening?
  - Does Brandt know it was her who reported him?
  - Who organised the petition?
  - What prompted the accountant to ask?
  - Where was the owner on Monday night?
  - What was her complaint about?
  - Does Brandt know about the gap?
  - Has the accountant seen any of them?
  - Does Dooley know Brandt is selling?
- about: I set the fire
  sentence: I lit it. It wasn't the batteries.
  answers:
  - Are you the arsonist?
  - So it wasn't an accident?
  none:
  - Did Mick order you to burn it?
  - Have you still got a lighter?
  - Are the batteries still there?
- about: I set the fire
  sentence: I used a can of mower petrol and a rag.
  answers:
  - What did you start it with?
  - So it wasn't an accident?
  none:
  - What was destroyed?
  - What were you trying to hide?
  - Have you still got a lighter?
- about: I got in
  sentence: I squeezed through behind the tyres.
  answers:
  - Is there any other way in?
  - How did you get past the chained gate?
  none:
  - Could you have dropped a cigarette?
  - Whose car do you come in?
  - What did you do straight after work?
  - How did you singe your face?
  - Where's the can?
  - Did any other drivers pay you?
  - Where did you buy the petrol?
- about: why I set the fire
  sentence: The tickets would have shown I'd been overweighing Dooley's loads.
  answers:
  - Is he honest?
  - What were you trying to hide?
  - Who was bribing you?
  none:
  - What will it cost to rebuild?
  - By how much did you overweigh them?
  - Did you intend the whole lot to go up?
  - Why did they promote you?
- about: the fiddle
  sentence: He slipped me fifty pounds a load.
  answers:
  - What was in it for you?
  - Who was bribing you?
  none:
  - How often is the weighbridge calibrated?
  - How did you learn it was alight?
  - By how much did you overweigh them?
  - Who weighs the lorries?
  - Has he ever bitten anyone?
  - Who chained it on Monday?
  - Did Shaz know about the fiddle?
- about: the fiddle
  sentence: It started the winter before last.
  answers:
  - How long has the racket been running?
  none:
  - What time did that dinner finish?
  - What records are kept?
  - How long has that gap been there?
  - How old is that heater?
- about: the dog, that night
  sentence: I shut him in the crane cab so he'd be safe.
  answers:
  - What did you do about Sabre?
  none:
  - Whose car do you come in?
  - Had anyone warned of a hazard?
  - What did the safety people do about it?
  - Where does he keep the flatbed?
  - Would the dog let a stranger by?
  - How did you get past the chained gate?
  - Did he bark?
  - Is Sabre chained up?
  - Why did the paper shed catch?
  - Who let the dog out of the cab?
  - Who has a key to your cabin?
- about: the shed
  sentence: I never meant it to spread. The wind got up.
  answers:
  - Did you intend the whole lot to go up?
  - Why did the paper shed catch?
  none:
  - Did the cabin survive?
- about: Dooley, his part
  sentence: He told me to get rid of the tickets, but he never said how.
  answers:
  - Did Mick order you to burn it?
  none:
  - Is he honest?
- about: my clothes
  sentence: I put them in a charity bank on the way home.
  answers:
  - Where's what you were wearing?
  - When did you dump the clothes?
  none:
  - What did you start it with?
  - Why did they promote you?
  - What did you go out for?
  - Where did you buy the petrol?
  - What did you spend Dooley's money on?
- about: 'item: The fire report'
  sentence: The fire officer found traces of petrol on the cabin floor.
  answers:
  - The investigators detected an accelerant in your hut.
  - There was fuel soaked into the floorboards.
  none:
  - we pulled orange cloth off the fence
  - You don't appear on the newsagent's CCTV.
  - The firm bought far more metal than ever reached the furnace.
  - Whoever did it took care to put the animal in the cab.
  - The dog had been drugged.
- about: 'item: The jacket scrap'
  sentence: A scrap of orange jacket was caught on the fence.
  answers:
  - Somebody tore their hi-vis on the wire.
  - we pulled orange cloth off the fence
  none:
  - Sabre turned up safe inside the grab.
  - What did "sort it" mean, on your phone?
  - Your jacket was found in the ashes.
  - The fire officer says the padlock was cut.
- about: 'item: The shop camera'
  sentence: The corner shop's camera shows no sign of Lee that night.
  answers:
  - You never went for milk. We've watched the shop's video.
  - You don't appear on the newsagent's CCTV.
  none:
  - Mick texted you to deal with it by midweek.
  - A garage camera shows you filling a can.
  - Brandt messaged the housebuilder the next morning.
  - Dooley's diary lists his payments to you.
- about: 'item: The smelter''s figures'
  sentence: The smelter received thirty tonnes less than the yard paid for.
  answers:
  - The firm bought far more metal than ever reached the furnace.
  - The tonnage is thirty short at the other end.
  none:
  - You never went for milk. We've watched the shop's video.
  - A garage camera shows you filling a can.
  - Dooley's diary lists his payments to you.
- about: 'item: The dog'
  sentence: The guard dog was found unhurt, shut in the crane.
  answers:
  - Whoever did it took care to put the animal in the cab.
  - Sabre turned up safe inside the grab.
  none:
  - The investigators detected an accelerant in your hut.
  - There was fuel soaked into the floorboards.
  - Somebody tore their hi-vis on the wire.
  - The tonnage is thirty short at the other end.
  - The dog had been drugged.
  - Your jacket was found in the ashes.
  - The fire officer says the padlock was cut.
- about: 'item: The message'
  sentence: A message from Dooley to Lee reads "sort it before Wednesday".
  answers:
  - Mick texted you to deal with it by midweek.
  - What did "sort it" mean, on your phone?
  none:
  - Brandt messaged the housebuilder the next morning.
