- about: what happened
  sentence: I dropped my twins at nursery.
  answers:
  - Where did you leave the kids?
  - When was the nursery run?
  none:
  - What does your cousin do for a living?
  - When did you get the children washed?
  - How often do you have fire drills?
- about: what happened
  sentence: I swiped into the building.
  answers:
  - What time did you badge in?
  none:
  - Did anyone get abusive?
  - How far behind is the rent?
  - Does the cupboard lock from inside?
  - How far is his desk from yours?
  - Is there a guard on the loading bay?
  - How much did you send the landlord?
  - What did you do to your mobile?
  - Did you get a takeaway?
  - Who approached whom first?
- about: what happened
  sentence: I handled complaints on the billing line.
  answers:
  - What were you working on?
  - Which queue were you on?
  none:
  - What does the nursery charge?
  - Have you been disciplined?
  - Did you change your hours?
  - Has the landlord withdrawn the notice?
  - Are your calls recorded?
  - Have you done this at other jobs?
- about: what happened
  sentence: A customer swore at me.
  answers:
  - Did anyone get abusive?
  none:
  - How many customers are affected?
  - Did you get new headphones?
  - What did you say to the boss about him?
- about: what happened
  sentence: Denise gave me a written warning for lateness.
  answers:
  - Have you been disciplined?
  - What was the telling-off for?
  none:
  - Why are you late so often?
  - Did Denise notice you were missing?
  - Why did you go through with it?
  - Did Denise believe you?
- about: what happened
  sentence: I microwaved noodles in the staff kitchen.
  answers:
  - What did you heat up?
  none:
  - What colour was the stick?
  - What had been shredded?
  - What toppings?
  - Was it you who triggered the bell?
  - Have you done this at other jobs?
- about: what happened
  sentence: I vaped in the car park with Kyle.
  answers:
  - Who did you take your smoke break with?
  none:
  - Do you fancy Kyle?
  - Where did you and your cousin get together?
  - How far behind is the rent?
- about: what happened
  sentence: I watched Kyle type his password.
  answers:
  - How did you get his login?
  - Did you look over his shoulder?
  none:
  - Who showed you how to get at the log?
  - Why are his keys all sticky?
  - How did you get it past security?
  - What did the technician discover?
  - Do you feel bad about Kyle?
  - Does anyone know your password?
- about: what happened
  sentence: I swapped shifts with Amira.
  answers:
  - Did you change your hours?
  - Who did you trade with on the rota?
  none:
  - Why are you late so often?
  - Which alarm point did you press?
  - Is Amira involved?
- about: what happened
  sentence: I met my cousin at a kebab shop.
  answers:
  - Where did you and your cousin get together?
  none:
  - What was the customer's name?
  - Who else was in the kitchen?
  - Who did you take your smoke break with?
  - Where's the twins' father?
  - Do they ever search bags?
  - Whose birthday card was going round?
  - Has he tried to reach you?
  - Are you in Amira's photos?
  - How long has Denise been your manager?
  - Who approached whom first?
- about: what happened
  sentence: My cousin handed me a memory stick.
  answers:
  - Who supplied the USB?
  - When were you given the drive?
  none:
  - Has anyone ever borrowed your pass?
  - What does your cousin do for a living?
  - What did your cousin pay you?
  - Did you point the finger at him?
  - Did anybody take pictures?
  - Did you keep a copy for yourself?
  - Have you used any of the cards?
- about: what happened
  sentence: My landlord served me an eviction notice.
  answers:
  - Are you being thrown out of your home?
  none:
  - What does the nursery charge?
  - Has the landlord withdrawn the notice?
- about: what happened
  sentence: I bathed the twins.
  answers:
  - When did you get the children washed?
  none:
  - Where's the twins' father?
  - Were you sick?
  - Who owns the car wash?
- about: what happened
  sentence: I applied for a loan online.
  answers:
  - Have you tried borrowing?
  none:
  - Was the loan approved?
  - Has anyone been sent home over this?
  - Which credit cards do you have?
  - Where did the deal take place?
- about: what happened
  sentence: I set off the fire alarm to empty the floor.
  answers:
  - How did you get everyone out of the way?
  - Was it you who triggered the bell?
  none:
  - What did you heat up?
  - Which alarm point did you press?
  - What was the telling-off for?
- about: what happened
  sentence: Denise counted heads in the car park.
  answers:
  - Who took the roll call?
  none:
  - Did Denise notice you were missing?
  - What was wrong with the old headset?
  - How far is it round the reservoir?
  - What size are the twins' feet?
- about: what happened
  sentence: I hid in the stationery cupboard.
  answers:
  - Where were you during the evacuation?
  none:
  - What colour was the stick?
  - Does the cupboard lock from inside?
  - How far is his desk from yours?
  - Which exit did you use?
  - Is there a guard on the loading bay?
- about: what happened
  sentence: I logged in as Kyle at his desk.
  answers:
  - Where were you during the evacuation?
  - Whose account did you use?
  - Did you sit at your own terminal or his?
  none:
  - What time did you badge in?
  - How did you get his login?
  - Who showed you how to get at the log?
  - Whose name was the SIM in?
  - Did you look over his shoulder?
  - Did you pick up when he rang?
- about: what happened
  sentence: I copied the customers' card numbers onto the memory stick.
  answers:
  - What exactly did you take?
  - When did you download them?
  none:
  - How many customers are affected?
  - Whose name was the SIM in?
  - Did you keep a copy for yourself?
- about: what happened
  sentence: I erased the access log.
  answers:
  - Did you cover your tracks on the system?
  none:
  - What is the password?
  - Who cleared out the shredding?
- about: what happened
  sentence: I spilled cola on Kyle's keyboard.
  answers:
  - Why are his keys all sticky?
  none:
  - Was it your cola or his?
- about: what happened
  sentence: I left by the loading bay.
  answers:
  - Which exit did you use?
  none:
  - Where did you leave the kids?
  - Where were you during the evacuation?
  - Get any exercise?
- about: what happened
  sentence: I smuggled the stick out in my lunchbox.
  answers:
  - How did you get it past security?
  none:
  - How did you get everyone out of the way?
- about: what happened
  sentence: I sold the data to my cousin at the car wash to save my flat.
  answers:
  - Where did you and your cousin get together?
  - Who bought the details?
  - Why did you go through with it?
  - Where did the deal take place?
  none:
  - Whose account did you use?
  - What's he going to do with the data?
  - Did you give anybody their money back?
  - When were you given the drive?
  - Who owns the car wash?
- about: what happened
  sentence: I transferred nine hundred pounds to my landlord.
  answers:
  - How much did you send the landlord?
  - When did you pay off the arrears?
  none:
  - What's the biggest refund you can authorise?
  - Is there any money left over?
- about: what happened
  sentence: I snapped my SIM card.
  answers:
  - What did you do to your mobile?
  none:
  - How many calls do you take a day?
  - What is the password?
  - Which credit cards do you have?
  - Did you pass the module?
  - Does anyone know your password?
- about: what happened
  sentence: A technician took away Kyle's computer.
  answers:
  - Has IT removed any equipment?
  none:
  - Who supplied the USB?
  - What's he going to do with the data?
  - What did the technician discover?
- about: what happened
  sentence: Denise suspended Kyle.
  answers:
  - Has anyone been sent home over this?
  none:
  - Does Kyle really have debts?
  - Did Kyle leave a voicemail?
  - What size are the twins' feet?
  - Who picked the twins up?
  - How long has Denise been your manager?
- about: what happened
  sentence: I told Denise that Kyle had debts.
  answers:
  - Did you point the finger at him?
  - What did you say to the boss about him?
  none:
  - Do you feel bad about Kyle?
  - Does Kyle really have debts?
  - Who picked the twins up?
  - Did Denise believe you?
- about: what happened
  sentence: I signed a birthday card for Amira.
  answers:
  - Whose birthday card was going round?
  none:
  - Has anyone ever borrowed your pass?
  - Have you used any of the cards?
- about: what happened
  sentence: I refunded a pensioner.
  answers:
  - Did you give anybody their money back?
  none:
  - Have you tried borrowing?
  - Was the loan approved?
  - What did your cousin pay you?
  - What's the biggest refund you can authorise?
  - When did you pay off the arrears?
  - Is there any money left over?
- about: what happened
  sentence: I replaced my headset.
  answers:
  - Did you get new headphones?
  none:
  - How many calls do you take a day?
  - What was wrong with the old headset?
- about: what happened
  sentence: I did a training module in the meeting room.
  answers:
  - Where did you do the course?
  none:
  - What were you working on?
  - What exactly did you take?
  - Did you pass the module?
  - Did you sit at your own terminal or his?
- about: what happened
  sentence: The cleaner emptied the shredder.
  answers:
  - Who cleared out the shredding?
  none:
  - Has IT removed any equipment?
  - What had been shredded?
  - How far is it round the reservoir?
- about: what happened
  sentence: I ordered a pizza at home.
  answers:
  - Did you get a takeaway?
  none:
  - What was the customer's name?
  - Are you being thrown out of your home?
  - Was it your cola or his?
  - What toppings?
  - Was it something you ate?
  - What did you get at the supermarket?
- about: what happened
  sentence: I ignored a call from Kyle.
  answers:
  - Has he tried to reach you?
  - Did you pick up when he rang?
  none:
  - Do you fancy Kyle?
  - Why did you want Amira's shift?
  - Who took the roll call?
  - Did Kyle leave a voicemail?
  - Which queue were you on?
  - Are your calls recorded?
- about: what happened
  sentence: I jogged round the reservoir.
  answers:
  - Get any exercise?
  none:
  - Did you cover your tracks on the system?
  - Where did you do the course?
- about: what happened
  sentence: I vomited in the toilets.
  answers:
  - Were you sick?
  none:
  - Who else was in the kitchen?
  - Was it something you ate?
- about: what happened
  sentence: Amira photographed the fire engine.
  answers:
  - Did anybody take pictures?
  none:
  - Why did you want Amira's shift?
  - Are you in Amira's photos?
  - Is Amira involved?
  - How often do you have fire drills?
- about: what happened
  sentence: I bought shoes for the twins at Asda.
  answers:
  - What did you get at the supermarket?
  none:
  - Do they ever search bags?
  - Who bought the details?
  - When was the nursery run?
  - Who did you trade with on the rota?
  - When did you download them?
