- about: me, job
  sentence: I make up the bouquets at Petal and Thorn.
  answers:
  - what do you do there
  none:
  - who's the groom
- about: me, hours
  sentence: I do Tuesday to Saturday, eight till four.
  answers:
  - Do you work Mondays?
  - when do you normally finish
  none:
  - What time did you arrive next morning?
  - How long have you worked at the shop?
  - when do you take lunch
  - how did you get to work on Saturday
- about: me, training
  sentence: I learned the trade from an aunt in Utrecht.
  answers:
  - who taught you floristry
  none:
  - where do you get your stock
  - what are your wages
  - What's the rent on the unit?
- about: me, plans
  sentence: I want a shop with my own name over the door.
  answers:
  - What are your ambitions?
  none:
  - what do you do there
  - where are your new premises
  - what will you call your shop
  - why not just ask for a loan
- about: me, partner
  sentence: I've been with Marco for three years.
  answers:
  - are you seeing anyone
  - how long have you two been together
  none:
  - What are your ambitions?
  - do you have a share in the business
  - did your boyfriend go with you
  - How did you meet Marco?
  - what does Danny drive
- about: Mrs Okafor, about
  sentence: She founded the business and still owns all of it.
  answers:
  - Whose shop is it?
  - do you have a share in the business
  none:
  - when did she found the business
  - Does Mrs Okafor know what you did?
  - why did she choose white
  - what's her father's name
  - who's the landlord at Mill Lane
- about: Mrs Okafor, health
  sentence: She's been in hospital having her hip done.
  answers:
  - why was the owner away
  - what's the matter with Mrs Okafor
  none:
  - How does she treat you?
  - Is your aunt still alive?
  - Which hospital is she in?
  - when is she coming back
  - Does Mrs Okafor know what you did?
- about: Mrs Okafor, relationship
  sentence: She's been kinder to me than my own mother.
  answers:
  - How does she treat you?
  none:
  - are you seeing anyone
  - what does Priya do
  - what's the matter with Mrs Okafor
  - Is your aunt still alive?
  - have you visited her
  - who has keys to your flat
- about: Danny, about
  sentence: He drives our deliveries.
  answers:
  - what's Danny's job
  none:
  - how did the customer take the news
  - has Danny got a key
  - what does Marco do
  - where was Danny on Friday night
  - what does Danny drive
  - who's the landlord at Mill Lane
  - were you going to blame Danny
- about: Danny, character
  sentence: I wouldn't trust him to post a letter.
  answers:
  - is he reliable
  none:
  - Does Marco know the truth?
  - were you going to blame Danny
- about: Priya Shah, about
  sentence: She's the bride, a dentist from Elm Park.
  answers:
  - Who was getting married?
  - what does Priya do
  - where does the bride live
  none:
  - Which hospital is she in?
  - Who hired him?
  - who's the groom
  - did you know Priya before
  - what's her father's name
- about: the wedding order, about
  sentence: It was four hundred white roses and an arch of orchids.
  answers:
  - what had she asked for
  - How many roses?
  none:
  - Can we examine the flowers?
  - Were the orchids ever bought?
  - How much was the ticket?
  - Did the wedding go ahead?
  - What would the orchids have cost?
- about: the wedding order, price
  sentence: The bill came to five thousand two hundred.
  answers:
  - what did it all cost
  none:
  - how long have you two been together
  - How many roses?
  - how much did you pocket
  - what are your wages
  - How much was the ticket?
  - who asked the council to come
  - What would the orchids have cost?
- about: the wedding order, payment
  sentence: Her father settled it in advance, in banknotes.
  answers:
  - who paid
  - Was it by card?
  - did they pay up front
  none:
  - Who was getting married?
  - who told the bride
  - when did she found the business
  - Where was the wedding held?
  - when was the order placed
  - Did the wedding go ahead?
  - where's the order book kept
  - Have you taken money before?
- about: the cold room, about
  sentence: We hold it at four degrees.
  answers:
  - how cold is it meant to be in there
  none:
  - how old is the cold room
  - What's the rent on the unit?
  - how high is the wall
- about: the cold room, switch
  sentence: The switch is behind the ribbon rack.
  answers:
  - where do you turn the chiller off
  none:
  - how cold is it meant to be in there
  - how old is the cold room
  - who else knows where the switch is
  - How many buttonholes were there?
  - Where is the heater now?
  - how high is the wall
- about: the shop, keys
  sentence: 'There are three sets: mine, Danny''s and the owner''s.'
  answers:
  - Who else could let themselves in?
  - has Danny got a key
  none:
  - what's Danny's job
  - who has keys to your flat
  - How many buttonholes were there?
- about: the wholesaler, about
  sentence: Everything comes from Van Dijk's, on the overnight lorry.
  answers:
  - where do you get your stock
  none:
  - Whose shop is it?
  - Where did the heater come from?
  - when did you come up with this
  - what will you call your shop
  - what make is it
  - is the shop insured
  - does the shop have an alarm
- about: what happened
  sentence: I shut the shop on Friday at 5:30 pm.
  answers:
  - when did you leave on Friday
  none:
  - How long have you worked at the shop?
  - how much does the shop owe Van Dijk's
  - what time did the film start
  - how long did you leave the heater on
- about: why I stayed late
  sentence: The buttonholes still needed wiring.
  answers:
  - What kept you past your usual time?
- about: what happened
  sentence: I spent Friday evening at the cinema.
  answers:
  - where were you that night
  none:
  - Do you work Mondays?
  - when do you normally finish
  - when did you leave on Friday
  - What kept you past your usual time?
  - when do you take lunch
  - why did you leave Holland
  - where was Danny on Friday night
  - how did you get to work on Saturday
  - Did anyone see you in the alley?
  - What did you have for dinner on Friday?
- about: I was at the cinema
  sentence: Marco was working, so I went alone.
  answers:
  - did your boyfriend go with you
  - Why didn't Marco come?
  none:
  - Who else could let themselves in?
  - Why ruin your own work?
  - How did you meet Marco?
  - Who hired him?
  - Did anyone see you in the alley?
- about: I was at the cinema
  sentence: It was a Korean thriller, far too long.
  answers:
  - what did you see at the pictures
  - Did you enjoy the film?
  none:
  - was it really a breakdown
  - how did you get back in unseen
  - which cinema
  - how long did you leave the heater on
- about: what happened
  sentence: I opened up on Saturday at six and found everything wilted.
  answers:
  - who found the damage
  - What time did you arrive next morning?
  none:
  - Has it ever broken down before?
  - Have you ever lost your set?
  - who was your last customer on Friday
  - what time did the film start
  - did you take photos of the damage
  - when were you going to hand in your notice
- about: I found the flowers
  sentence: The heat hit me like an oven.
  answers:
  - was it warm inside
  none:
  - what did you see at the pictures
  - who found the damage
  - what gave you the idea
  - did you take photos of the damage
  - What did you have for dinner on Friday?
- about: I rang the bride
  sentence: She screamed and then hung up on me.
  answers:
  - how did the customer take the news
  - who told the bride
- about: the dead flowers, afterwards
  sentence: The council lorry took them before nine.
  answers:
  - Can we examine the flowers?
  none:
  - who taught you floristry
  - how did you kill them
  - Has it ever broken down before?
  - who asked the council to come
  - Have you taken money before?
  - how long do roses last
- about: confession
  sentence: I turned off the cold room and put a heater in it.
  answers:
  - was it really a breakdown
  - how did you kill them
  none:
  - where do you turn the chiller off
  - was it warm inside
  - what were you covering up
- about: why I spoiled the flowers
  sentence: I had to hide that I'd never ordered the orchids.
  answers:
  - Why ruin your own work?
  - what were you covering up
  - Were the orchids ever bought?
  none:
  - why did you leave Holland
  - when was the order placed
  - how long do roses last
- about: confession
  sentence: I kept three thousand of the wedding money.
  answers:
  - what were you covering up
  - how much did you pocket
  none:
  - What did you spend it on?
  - what did you tell him about the money
  - where does the bride live
  - Where was the wedding held?
- about: I kept the money
  sentence: It went on the deposit for a unit in Mill Lane.
  answers:
  - What did you spend it on?
  - where are your new premises
  none:
  - why was the owner away
  - what did it all cost
  - who paid
  - Was it by card?
  - did they pay up front
  - Have they had a refund?
  - how much does the shop owe Van Dijk's
  - can you pay it back
- about: I kept the money
  sentence: I wrote a smaller figure in the order book.
  answers:
  - how did you fiddle the books
  none:
  - Have they had a refund?
  - Have you ever lost your set?
  - where's the order book kept
  - can you pay it back
- about: I went back to the shop
  sentence: I climbed over the yard wall from the alley.
  answers:
  - how did you get back in unseen
  none:
  - where were you that night
  - how did you fiddle the books
  - who was your last customer on Friday
  - is the shop insured
  - does the shop have an alarm
- about: the heater, origin
  sentence: I brought it from my own bathroom.
  answers:
  - Where did the heater come from?
  none:
  - who else knows where the switch is
  - Where is the heater now?
  - what make is it
- about: I decided
  sentence: I only thought of it on Thursday, when she asked to see the arch.
  answers:
  - when did you come up with this
  - what gave you the idea
  none:
  - what had she asked for
  - Did you enjoy the film?
  - when is she coming back
  - have you visited her
  - did you know Priya before
  - why did she choose white
  - which cinema
  - why not just ask for a loan
  - when were you going to hand in your notice
- about: Marco, knowledge
  sentence: He believes the deposit was a legacy.
  answers:
  - Does Marco know the truth?
  - what did you tell him about the money
  none:
  - is he reliable
  - Why didn't Marco come?
  - what does Marco do
- about: 'item: The smart meter'
  sentence: The meter shows the shop's power use tripling at 9:15 pm.
  answers:
  - the electricity shot up at quarter past nine
  - something started drawing a lot of current after closing
  none:
  - an usher saw you walk out halfway through
- about: 'item: The cinema ticket'
  sentence: Anneke's cinema ticket was never scanned at the door.
  answers:
  - you bought a seat but never went in
  - the picture house has no record of you entering
  none:
  - the electricity shot up at quarter past nine
  - you've just put your name to premises of your own
  - the Dutch firm only billed for roses
  - Van Dijk's driver says you cancelled by phone
  - we found Danny's glove in the yard
  - the bride recorded your phone call
- about: 'item: The lease'
  sentence: A lease for 4 Mill Lane is signed by Anneke and dated last week.
  answers:
  - you've just put your name to premises of your own
  - we have your rental agreement for another shop
  none:
  - something started drawing a lot of current after closing
  - you bought a seat but never went in
  - the picture house has no record of you entering
  - you wrote out a slip for the full amount
  - your bank statement shows three thousand paid in
  - Van Dijk's driver says you cancelled by phone
- about: 'item: The supplier''s invoice'
  sentence: Van Dijk's invoice lists roses and no orchids.
  answers:
  - the Dutch firm only billed for roses
  - the wholesaler's paperwork shows half the order missing
  none:
  - a piece of your coat was on the brickwork out back
  - the customer has proof of payment in your own hand
  - the meter cupboard has your prints on it
- about: 'item: The torn cloth'
  sentence: A strip of Anneke's yellow raincoat was caught on the yard wall.
  answers:
  - you snagged your mac climbing in
  - a piece of your coat was on the brickwork out back
  none:
  - we have your rental agreement for another shop
  - we found Danny's glove in the yard
  - the bride recorded your phone call
- about: 'item: The bride''s receipt'
  sentence: The bride's receipt for 5,200 pounds is in Anneke's handwriting.
  answers:
  - you wrote out a slip for the full amount
  - the customer has proof of payment in your own hand
  none:
  - the wholesaler's paperwork shows half the order missing
  - you snagged your mac climbing in
  - the meter cupboard has your prints on it
  - an usher saw you walk out halfway through
  - your bank statement shows three thousand paid in
