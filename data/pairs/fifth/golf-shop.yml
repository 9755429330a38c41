- about: me, job
  sentence: I'm the assistant professional. I serve in the shop and teach the juniors.
  answers:
  - What are your duties?
  - Are you the boss of the shop?
  none:
  - What do you earn?
- about: me, history
  sentence: I played two seasons on tour before my wrist went.
  answers:
  - Did you ever play for a living?
  - What ended your career?
  none:
  - How far back do you two go?
  - Do you always wear earplugs?
  - Did you win anything on tour?
- about: me, pay
  sentence: I get nineteen thousand a year, plus half my lesson fees.
  answers:
  - What do you earn?
  - Is it a well-paid job?
  none:
  - Who takes the other half of the lesson fees?
  - How much is the entry fee?
- about: me, home
  sentence: I live with my girlfriend in the flat above the trolley shed.
  answers:
  - Do you live on the premises?
  - Who shares the flat?
  none:
  - Can you see the shop from the flat?
  - Which hospital is she at?
  - Was there anyone sitting in that estate?
  - Who rents the lock-up?
  - Where had you hidden the money she found?
  - Who else has the alarm number?
- about: Alec Munro, job
  sentence: He's the head pro, and the stock belongs to him personally.
  answers:
  - Whose property was stolen, the club's or Munro's?
  - Are you the boss of the shop?
  none:
  - What does Alec earn?
  - Who's in line to succeed him?
  - Could Munro have done it himself?
- about: Alec Munro, relationship
  sentence: He's coached me since I was nine. He's been like a father.
  answers:
  - What does Alec mean to you?
  - How far back do you two go?
  none:
  - How long has he been head pro?
  - You say he's like a father. Has he children of his own?
  - Is he staying on much longer?
  - Has Alec any enemies at the club?
  - What exactly did he say to her husband?
  - What does Finn do around here?
  - Would you trust the lad?
  - What does your partner do?
  - Who told Alec?
  - What did you and the captain talk about?
- about: Alec Munro, whereabouts
  sentence: He was in Portugal all week with a party of members.
  answers:
  - Where was your boss when this happened?
  - Could Munro have done it himself?
  none:
  - Where was she on Thursday night?
  - Did Alec take his keys to Portugal?
  - Does Alec know about qualifying school?
- about: Alec Munro, plans
  sentence: He's retiring in October.
  answers:
  - Is he staying on much longer?
  none:
  - How long has he been head pro?
  - When does he fly home?
  - Who's in line to succeed him?
  - How old is he?
  - Has he told the members he's going?
  - How will you face Alec?
- about: Mrs Dacre, job
  sentence: She's the club secretary.
  answers:
  - Who is Mrs Dacre?
  none:
  - Why is he retiring?
  - Which hospital is she at?
  - Are you the boss of the shop?
  - Who shares the flat?
- about: Mrs Dacre, and Alec
  sentence: She's wanted him out ever since he insulted her husband.
  answers:
  - Has Alec any enemies at the club?
  - What does the secretary hold against him?
  none:
  - What does Alec mean to you?
  - Who is Mrs Dacre?
  - What exactly did he say to her husband?
  - Why would he let the policy lapse?
  - Why ring her rather than the police?
  - Who told Alec?
  - Was there ever an intruder?
  - Does Finn get on with Mrs Dacre?
  - How will you face Alec?
  - Does Mrs Dacre know the policy lapsed?
- about: Finn, about
  sentence: He's the Saturday lad who collects the range balls.
  answers:
  - What does Finn do around here?
  - Who picks up the balls on the range?
  none:
  - You say he's like a father. Has he children of his own?
  - When does he fly home?
  - Why is he retiring?
  - How old is he?
  - Does Finn get on with Mrs Dacre?
  - Is the greenkeeper friendly with Finn?
- about: Finn, honesty
  sentence: He once handed in a wallet with three hundred pounds in it.
  answers:
  - Would you trust the lad?
  none:
  - Does Finn have a key?
  - Where had you hidden the money she found?
  - Is the greenkeeper friendly with Finn?
- about: Carys, about
  sentence: My girlfriend is a midwife, and she works nights.
  answers:
  - What does your partner do?
  - Does Carys work days or nights?
  none:
  - What are your duties?
  - Where was she on Thursday night?
  - How did you meet Carys?
  - Has your girlfriend any inkling?
  - Has Carys told anyone?
- about: the shop, alarm
  sentence: You have thirty seconds to put the number in.
  answers:
  - How long before the siren goes off?
  none:
  - Who installed the alarm?
  - Notice anything odd that evening?
  - How long did the police take to come?
- about: the shop, keys
  sentence: 'There are three sets: Alec''s, mine and the greenkeeper''s.'
  answers:
  - Who can unlock the shop?
  - Does Finn have a key?
  none:
  - What's missing?
  - Who bought the five?
  - Who rents the lock-up?
  - Who picks up the balls on the range?
  - Has Alec paid the supplier for them?
  - Whose name is on the listings?
- about: the clubs, about
  sentence: Fourteen new drivers went, still in their plastic.
  answers:
  - What's missing?
  - Were they new or used?
  none:
  - Which members went with him?
  - What make were they?
  - Had they been in stock long?
  - Whose grip were you changing?
  - Who was waiting in the lane?
  - How many journeys?
  - Was the stock covered?
  - Does any member drive a silver estate?
- about: the clubs, delivery
  sentence: They only came in on Tuesday.
  answers:
  - Had they been in stock long?
  none:
  - Who signed for the delivery?
  - Did you get its registration?
  - Does Carys work days or nights?
  - When did she get in on Friday?
  - Were they new or used?
  - How long did the police take to come?
- about: the insurance
  sentence: Alec let the policy lapse in January.
  answers:
  - Will he be able to claim?
  - Was the stock covered?
  none:
  - What does Alec earn?
  - What does the secretary hold against him?
  - Has Alec paid the supplier for them?
- about: what happened
  sentence: I shut the shop at half past six on Thursday.
  answers:
  - When did you close up?
  none:
  - What ended your career?
  - Who takes the other half of the lesson fees?
  - How long before the siren goes off?
  - What time did you leave the bar?
  - When did she get in on Friday?
  - What time did you spot the damage?
- about: what happened
  sentence: I had two pints in the members' bar.
  answers:
  - Had you been drinking?
  none:
  - Whose wallet was it?
  - Who dialled 999?
  - Who else has the alarm number?
  - Who bought the drinks?
- about: I was in the bar
  sentence: The captain was with me, going on about his putting.
  answers:
  - Who can confirm you were in the clubhouse?
  - What did you and the captain talk about?
  none:
  - Where was your boss when this happened?
  - Which members went with him?
  - Who was your last customer?
  - Had you been drinking?
  - Did the captain leave before you?
  - Did you touch anything when you went in?
  - Who was waiting in the lane?
  - Did you realise he'd bear the loss himself?
  - Who told you on Friday?
  - Has he told the members he's going?
- about: I went to bed
  sentence: I was asleep by eleven, with earplugs in.
  answers:
  - How could you not hear a window smash?
  - When did you turn in?
  none:
  - What time did you leave the bar?
  - Do you always wear earplugs?
- about: I saw a car
  sentence: A silver estate was parked by the ninth green with its lights off.
  answers:
  - Notice anything odd that evening?
  - Whereabouts was this car?
  none:
  - Can you see the shop from the flat?
  - Who installed the alarm?
  - Was there anyone sitting in that estate?
  - Does any member drive a silver estate?
  - How long was the estate parked there?
- about: I found the break-in
  sentence: I saw the glass on the path when I came down at seven.
  answers:
  - How did you discover it?
  - What time did you spot the damage?
  none:
  - When did you close up?
  - Did you touch anything when you went in?
  - When did you turn in?
  - Did you smash the window before or after?
- about: I reported it
  sentence: I rang Mrs Dacre first, and she called the police.
  answers:
  - Who dialled 999?
  none:
  - Did she believe you?
  - Does Mrs Dacre know the policy lapsed?
- about: my hand
  sentence: I cut it changing a grip.
  answers:
  - What's the bandage for?
  none:
  - How did you injure the wrist?
  - Did it need stitches?
  - What did you break the pane with?
  - How did you shift them all?
  - Did you carry them by hand?
- about: I took the clubs
  sentence: There was no burglar. I took them myself.
  answers:
  - Was there ever an intruder?
  none:
  - Who was your last customer?
  - Who can confirm you were in the clubhouse?
- about: I faked the break-in
  sentence: I put a sand wedge through the window afterwards.
  answers:
  - What did you break the pane with?
  - Did you smash the window before or after?
  none:
  - How did you injure the wrist?
  - How could you not hear a window smash?
  - How did you discover it?
  - What's the bandage for?
  - Did it need stitches?
  - Where's that wedge now?
  - What have you made out of it?
- about: I moved the clubs
  sentence: I ran them down to the lane on a buggy.
  answers:
  - How did you shift them all?
  - Did you carry them by hand?
  none:
  - Whose grip were you changing?
  - How did you find buyers?
  - Whereabouts was this car?
  - How did you get them from the lane to Troon?
- about: I moved the clubs
  sentence: It took three trips.
  answers:
  - How did you shift them all?
  - How many journeys?
  none:
  - How many juniors do you teach?
  - Did you ever play for a living?
  - Do you live on the premises?
  - Did the captain leave before you?
  - How much is the entry fee?
  - Did you win anything on tour?
  - How long was the estate parked there?
- about: why I took the clubs
  sentence: I needed the entry fee for qualifying school.
  answers:
  - What did you want the money for?
  none:
  - Why does the greenkeeper need a set?
  - Why not simply ask Alec for a loan?
  - Is it a well-paid job?
- about: I sold the clubs
  sentence: I listed them online under my cousin's name.
  answers:
  - How did you find buyers?
  - Whose name is on the listings?
  none:
  - Whose wallet was it?
  - What make were they?
  - Who signed for the delivery?
  - Did you get its registration?
  - Did your cousin agree to that?
  - Who bought the five?
  - Where are the unsold ones?
  - Who bought the drinks?
- about: I sold the clubs
  sentence: Five have gone so far, at three hundred each.
  answers:
  - What have you made out of it?
  none:
  - How many juniors do you teach?
- about: the rest of the clubs
  sentence: The others are in a lock-up in Troon.
  answers:
  - Where are the unsold ones?
  none:
  - Whose property was stolen, the club's or Munro's?
  - Who can unlock the shop?
  - Why does the greenkeeper need a set?
  - Where's that wedge now?
  - How did you get them from the lane to Troon?
- about: the insurance, my belief
  sentence: I thought Alec was covered. I only learned otherwise on Friday.
  answers:
  - Did you realise he'd bear the loss himself?
  none:
  - Did Alec take his keys to Portugal?
  - Will he be able to claim?
  - Why would he let the policy lapse?
  - What did you want the money for?
  - Why not simply ask Alec for a loan?
  - Who told you on Friday?
  - Does Alec know about qualifying school?
- about: Carys, suspicion
  sentence: She found the money and asked me straight out, and I lied to her.
  answers:
  - Has your girlfriend any inkling?
  none:
  - How did you meet Carys?
  - Why ring her rather than the police?
  - Did your cousin agree to that?
  - Did she believe you?
  - Has Carys told anyone?
- about: 'item: The alarm record'
  sentence: The alarm was switched off with Rory's number at 12:20 am.
  answers:
  - Your personal code disarmed the system after midnight.
  - The security panel says it was you at twenty past twelve.
  none:
  - Alec's code was used on Wednesday night.
  - Your cousin has signed a statement against you.
  - The bar tab shows you had six pints.
- about: 'item: The glass'
  sentence: Most of the broken glass lay outside the shop.
  answers:
  - That window was smashed from within.
  - the shards fell outwards, Rory
  none:
  - One of the carts had been run down and was caked in dirt.
  - That's your lino in the sales listing.
  - They're for sale on the internet, photographed in your home.
  - You found the cash for Q school days later.
  - Your tournament application has just been paid for.
  - You bled on the frame.
  - We found glass in the soles of your shoes.
- about: 'item: The buggy'
  sentence: Buggy six was found with a flat battery and muddy wheels.
  answers:
  - One of the carts had been run down and was caked in dirt.
  - Somebody drained number six driving it through mud.
  none:
  - The stain by the broken pane is your blood type.
  - There's blood on the buggy's steering wheel.
  - You've advertised your own car for sale.
- about: 'item: The advert'
  sentence: An online advert shows new drivers laid on Rory's kitchen floor.
  answers:
  - That's your lino in the sales listing.
  - They're for sale on the internet, photographed in your home.
  none:
  - That window was smashed from within.
  - We found glass in the soles of your shoes.
  - You've advertised your own car for sale.
- about: 'item: The entry form'
  sentence: A qualifying school entry in Rory's name was paid on Monday.
  answers:
  - You found the cash for Q school days later.
  - Your tournament application has just been paid for.
  none:
  - Your personal code disarmed the system after midnight.
  - The security panel says it was you at twenty past twelve.
  - Alec's code was used on Wednesday night.
  - Your cousin has signed a statement against you.
- about: 'item: The blood'
  sentence: Blood on the window frame matches Rory's group.
  answers:
  - You bled on the frame.
  - The stain by the broken pane is your blood type.
  none:
  - the shards fell outwards, Rory
  - Somebody drained number six driving it through mud.
  - There's blood on the buggy's steering wheel.
  - The bar tab shows you had six pints.
