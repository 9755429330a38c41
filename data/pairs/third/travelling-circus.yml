- about: me, job
  sentence: I'm the catcher in the trapeze act.
  answers:
  - which act are you in?
  - What do you do for a living?
  'yes':
  - you're a performer?
  'no':
  - you're the flyer?
  none:
  - who trained you for the trapeze?
  - Do you use a net?
- about: me, job
  sentence: I don't perform; I just sell the tickets.
  answers:
  - what do you sell?
  - What do you do for a living?
  'yes':
  - you're on the box office?
  'no':
  - you're a performer?
  none:
  - how much are the tickets?
  - did you ever want to perform?
- about: me, job
  sentence: I haven't been paid for six weeks.
  answers:
  - how long since you were paid?
  - When did you last get wages?
  'yes':
  - are your wages overdue?
  'no':
  - you were paid last Friday?
  none:
  - why haven't you been paid?
  - Have the others been paid?
- about: me, family
  sentence: My grandfather started this circus in 1921.
  answers:
  - who started the circus?
  - How far back does the show go?
  'yes':
  - it began in your family?
  'no':
  - your father founded it?
  none:
  - why did your grandfather start it?
  - Was he a clown?
- about: me, family
  sentence: I have two brothers but no sisters.
  answers:
  - how many brothers have you?
  - Tell me about your siblings.
  'yes':
  - Any brothers?
  'no':
  - Any sisters?
  none:
  - where are your brothers?
  - are you the eldest?
- about: me, debts
  sentence: I still owe Zoltan three thousand for the caravan.
  answers:
  - what do you owe Zoltan for?
  - How large is the debt?
  'yes':
  - you owe him money?
  'no':
  - he owes you for the caravan?
  none:
  - when did you get the caravan?
  - Is he pressing you?
- about: me, debts
  sentence: Zoltan has never once asked for his money back.
  answers:
  - how often has Zoltan asked for it?
  - What pressure is he putting on you to repay?
  'yes':
  - he's been patient?
  'no':
  - Is he pressing you?
  none:
  - How large is the debt?
  - is he well off?
- about: me, residence
  sentence: Mine is the yellow caravan nearest the gate.
  answers:
  - which caravan is yours?
  - Where do you sleep?
  'yes':
  - is it yellow?
  'no':
  - it's the furthest from the gate?
  none:
  - how old is your caravan?
  - Do you share it?
- about: me, residence
  sentence: Nobody shares my caravan.
  answers:
  - who shares your caravan?
  - Who do you live with?
  'yes':
  - you live alone?
  'no':
  - Do you share it?
  none:
  - which caravan is yours?
  - is it yellow?
- about: me, key
  sentence: The cash wagon key hangs round my neck, day and night.
  answers:
  - where's the cash wagon key?
  - How do you keep it safe?
  'yes':
  - you wear it in bed?
  'no':
  - you take it off at night?
  none:
  - how much cash is in the wagon?
  - Is there a second key?
- about: me, record
  sentence: I was deported from France for picking pockets.
  answers:
  - why were you deported?
  - Which country threw you out?
  'yes':
  - you've been a thief?
  'no':
  - it was from Spain?
  none:
  - when were you deported?
  - Have you been back?
- about: me, car
  sentence: I'm not licensed to drive the lorries.
  answers:
  - who isn't licensed for the lorries?
  - What are you barred from taking on the road?
  'yes':
  - you lack a lorry licence?
  'no':
  - can you legally drive the lorries?
  none:
  - how many lorries are there?
  - do you own a car?
- about: me, car
  sentence: I ride a black Triumph motorbike.
  answers:
  - what do you ride?
  - How do you get around?
  'yes':
  - is it a Triumph?
  'no':
  - is it a Honda?
  none:
  - where did you ride it last night?
  - Is it noisy?
- about: me, hobbies
  sentence: I knit between shows to steady my nerves.
  answers:
  - why do you knit?
  - How do you pass the time?
  'yes':
  - you can knit?
  'no':
  - it makes you more nervous?
  none:
  - what are you knitting?
  - do you drink as well?
- about: Zoltan Reyes, job
  sentence: Zoltan is ringmaster and does all the hiring.
  answers:
  - who does the hiring?
  - What's his role?
  'yes':
  - he takes on the staff?
  'no':
  - someone else does the hiring?
  none:
  - who has Zoltan hired lately?
  - Does he own the show?
- about: Zoltan Reyes, opinion
  sentence: I'm not afraid of Zoltan, though the others are.
  answers:
  - who's afraid of Zoltan?
  - How do people feel about him?
  'yes':
  - are the others scared of him?
  'no':
  - are you scared of him?
  none:
  - what is Zoltan afraid of?
  - has he ever hit anyone?
- about: Mirela, relationship
  sentence: Mirela is my ex-wife, and we still work together.
  answers:
  - who's your ex-wife?
  - What is she to you?
  'yes':
  - were you married to her?
  'no':
  - are you married to her now?
  none:
  - why did you and Mirela split?
  - Has she remarried?
- about: Mirela, details
  sentence: She has a swallow tattooed on her right shoulder.
  answers:
  - where's her tattoo?
  - How would I recognise Mirela?
  'yes':
  - is it a bird?
  'no':
  - is it a snake?
  none:
  - when did she get the tattoo?
  - has she got others?
- about: Mirela, details
  sentence: Mirela has never had a fall.
  answers:
  - how many falls has she had?
  - What's her accident history?
  'yes':
  - she's always stayed up?
  'no':
  - did she fall last year?
  none:
  - how high does Mirela fly?
  - Do you use a net?
- about: Bobo, job
  sentence: Bobo used to throw knives; now he's a clown.
  answers:
  - what did Bobo use to do?
  - What's his act these days?
  'yes':
  - can he handle a knife?
  'no':
  - he's still the knife-thrower?
  none:
  - why did Bobo stop throwing knives?
  - Is he funny?
- about: Bobo, opinion
  sentence: I feel sorry for Bobo.
  answers:
  - who do you feel sorry for?
  - What's your attitude to him?
  'yes':
  - you pity him?
  'no':
  - you're glad he suffers?
  none:
  - what is Bobo sorry for?
  - can he handle a knife?
- about: the rope, details
  sentence: The rope was new on Saturday and had no wear on it.
  answers:
  - how worn was the rope?
  - When was it replaced?
  'yes':
  - it was in good condition?
  'no':
  - was it frayed with age?
  none:
  - who bought the new rope?
  - is it nylon?
- about: the big top, value
  sentence: A new tent would cost us eighty thousand.
  answers:
  - what would a new tent cost?
  - How dear is a replacement?
  'yes':
  - is it expensive?
  'no':
  - you could get one for eight thousand?
  none:
  - who makes the tents?
  - Can you afford it?
- about: the town, distance
  sentence: The town is three miles from the showground.
  answers:
  - how far is the town?
  - What's the distance to the shops?
  'yes':
  - more than two miles?
  'no':
  - more than ten miles?
  none:
  - how big is the town?
  - Is there a bus?
- about: the town, distance
  sentence: There's no bus to town, so you have to walk.
  answers:
  - which bus goes to town?
  - How does one get there?
  'yes':
  - you go on foot?
  'no':
  - Is there a bus?
  none:
  - how far is the town?
  - is it uphill?
- about: the props trunk, contents
  sentence: The trunk's full of wigs, juggling clubs and a starting pistol.
  answers:
  - what's in the trunk?
  - Where would someone get a gun?
  'yes':
  - is there a pistol in it?
  'no':
  - it holds only wigs?
  none:
  - whose trunk is it?
  - Is the pistol loaded?
- about: the cash wagon, contents
  sentence: There wasn't more than two hundred in the wagon.
  answers:
  - how much was in the wagon?
  - What sum could a thief have got?
  'yes':
  - two hundred at most?
  'no':
  - were there thousands in it?
  none:
  - who was in the wagon?
  - was it in coins?
- about: checked the rigging
  sentence: I tested every shackle at three, before the matinee.
  answers:
  - when did you test the shackles?
  - Who inspected the equipment?
  'yes':
  - you did them all?
  'no':
  - you did it after the matinee?
  none:
  - how many shackles are there?
  - Did you find a fault?
- about: checked the rigging
  sentence: I found no fault anywhere.
  answers:
  - what fault did you find?
  - How did the equipment look?
  'yes':
  - it all seemed sound?
  'no':
  - Did you find a fault?
  none:
  - when did you test the shackles?
  - did anyone watch you?
- about: played cards with Bobo
  sentence: I won forty pounds off Bobo at rummy.
  answers:
  - how much did you win?
  - What game was it?
  'yes':
  - Bobo lost?
  'no':
  - you lost?
  none:
  - where did you play rummy?
  - Has he paid up?
- about: fed the horses
  sentence: I fed the horses at dusk, with Mirela helping.
  answers:
  - who helped you feed them?
  - When were you at the stable?
  'yes':
  - Mirela was with you?
  'no':
  - you did it alone?
  none:
  - what did you feed the horses?
  - were they restless?
- about: saw a man by the tent
  sentence: The man was short and wore a long raincoat.
  answers:
  - what did the man wear?
  - Describe the figure.
  'yes':
  - was he short?
  'no':
  - was he tall?
  none:
  - where did the man go?
  - Did you see his face?
- about: saw a man by the tent
  sentence: I couldn't see his face for the hood.
  answers:
  - why couldn't you see his face?
  - What hid his features?
  'yes':
  - he had a hood up?
  'no':
  - Did you see his face?
  none:
  - what colour was the hood?
  - was he tall?
- about: went into town
  sentence: I went to town to pawn my watch.
  answers:
  - why did you go to town?
  - What was the errand?
  'yes':
  - you were going to a pawnbroker?
  'no':
  - you went to buy a watch?
  none:
  - what did you get for the watch?
  - Did you walk?
- about: missed the finale
  sentence: I wasn't in the ring for the finale. I was being sick behind the lorries.
  answers:
  - why weren't you in the ring?
  - Where were you when the show ended?
  'yes':
  - were you ill?
  'no':
  - you took your bow with the rest?
  none:
  - what made you sick?
  - did anyone notice?
- about: counted the takings
  sentence: I counted the takings twice and came up ninety short.
  answers:
  - how short were the takings?
  - Who added up the money?
  'yes':
  - was money missing?
  'no':
  - it all balanced?
  none:
  - where did you count the takings?
  - Did you tell Zoltan?
- about: cut the rope
  sentence: I sawed halfway through the rope with Bobo's knife.
  answers:
  - whose knife did you use?
  - Who sabotaged the trapeze?
  'yes':
  - you tampered with it?
  'no':
  - you cut right through?
  none:
  - when did you saw the rope?
  - Did Bobo know?
- about: cut the rope
  sentence: I cut it for Zoltan to fall, not Mirela.
  answers:
  - who was meant to fall?
  - Who was your target?
  'yes':
  - you were after Zoltan?
  'no':
  - you were after Mirela?
  none:
  - whose knife did you use?
  - did he suspect?
- about: skimmed the takings
  sentence: I've pocketed twenty pounds a night all summer.
  answers:
  - how much did you pocket each night?
  - How long has the stealing gone on?
  'yes':
  - you've been stealing regularly?
  'no':
  - it was just the once?
  none:
  - what did you spend it on?
  - Have you any left?
- about: let the lion out
  sentence: I unbolted the cage myself. No one told me to.
  answers:
  - who told you to unbolt it?
  - How did the lion escape?
  'yes':
  - it was your own idea?
  'no':
  - were you under orders?
  none:
  - when did you unbolt the cage?
  - Was anyone hurt?
