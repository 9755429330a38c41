- about: me, job
  sentence: I have the shellfish stall at the east end of the market.
  answers:
  - What do you sell?
  - whereabouts is your pitch
  none:
  - how far away is it
  - what time does the market close
  - where do you get your ice
  - what do you charge for crab
- about: me, history
  sentence: My grandmother started it with a barrow of cockles.
  answers:
  - is it a family business
  - who founded the stall
  none:
  - How old is your girl?
  - Where did they really come from?
  - what was your grandmother called
  - Who's her father?
  - whose rake was it
  - Whose idea was the creek?
- about: me, hours
  sentence: I'm up at three, six days a week.
  answers:
  - When do you get up?
  - How many days do you trade?
  none:
  - what time did you turn in
- about: me, staff
  sentence: There's just me and my daughter Kerry.
  answers:
  - is it a family business
  - who works with you
  none:
  - who's Sayle
  - who's your landlord
  - are there any left
  - Who's her father?
  - who are the two in hospital
- about: me, allergy
  sentence: I can't eat oysters myself. They bring me out in lumps.
  answers:
  - do you eat them yourself
  none:
  - when did you find you were allergic
- about: Kerry, about
  sentence: She's nineteen and wants to be a nurse.
  answers:
  - How old is your girl?
  - what does she want to do in life
  none:
  - does Kerry know
  - where was Kerry on Thursday
  - what has he said since
  - How old is your van?
- about: Mr Sayle, about
  sentence: He's the market inspector.
  answers:
  - who's Sayle
  none:
  - who is Laurent
  - What colour is his boat?
  - what does the inspector check
  - has Sayle ever fined you
  - Who prints the labels?
  - did he look at the tags
- about: Mr Sayle, habits
  sentence: He comes round on Tuesdays with his thermometer.
  answers:
  - How often are you inspected?
  - what does the inspector check
- about: Dougie, about
  sentence: He's a crabber with a little blue boat.
  answers:
  - what does Dougie do
  - What colour is his boat?
  none:
  - what does she want to do in life
- about: Dougie, relationship
  sentence: We've been courting, on and off, since my divorce.
  answers:
  - is he your boyfriend
  - Were you ever married?
  none:
  - what does Dougie do
  - do you get on with him
- about: Chef Laurent, about
  sentence: He runs the kitchen at the Grand Hotel.
  answers:
  - who is Laurent
  none:
  - is he your boyfriend
  - How long has he been inspector?
  - What did you charge the hotel?
  - who owns the farm
  - how long is the drive to the Grand
  - What's the porter's name?
  - who has the stall next to yours
- about: Chef Laurent, custom
  sentence: He accounts for half my turnover.
  answers:
  - how important is the hotel to you
  none:
  - how can you trace a batch
  - do you get on with him
  - How long has he been inspector?
  - Why did you divorce?
  - how long has Laurent bought from you
  - What's the porter's name?
- about: my supplier
  sentence: I buy from the farm at Loch Arran.
  answers:
  - Who do you normally get them from?
  none:
  - whereabouts is your pitch
  - what do you pay for them
  - where does Dougie moor
  - how long has Laurent bought from you
  - who owns the farm
  - where do you get your ice
  - where do you live
- about: my supplier, price
  sentence: They charge me sixty pence a shell.
  answers:
  - what do you pay for them
  none:
  - What do you sell?
  - Have your costs risen?
  - How much do you pay Kerry?
  - What did you charge the hotel?
  - how much do you owe them
  - what's the rent now
  - Has the hotel paid you?
  - are you insured for this
  - what do you charge for crab
  - How old is your van?
- about: the tags, about
  sentence: Each sack has a label saying where and when it was lifted.
  answers:
  - how can you trace a batch
  none:
  - did he look at the tags
- about: the tanks, about
  sentence: Oysters need forty-two hours in clean water before sale.
  answers:
  - How long should they be purified?
  none:
  - How often are you inspected?
  - why not buy them as usual
  - How many days do you trade?
  - how long were this lot in the water
  - what time does the market close
  - how many tanks have you got
- about: Gull Creek, about
  sentence: It's been closed to gathering since the sewer burst.
  answers:
  - why is the creek off limits
  none:
  - did Dougie know the creek was shut
  - Are there warning signs up?
  - when will it reopen
  - Whose idea was the creek?
  - Have you gathered there before?
  - do other traders use the creek
- about: Gull Creek, location
  sentence: It's two miles up the estuary, past the power station.
  answers:
  - how far away is it
  none:
  - where does Dougie moor
  - how long is the drive to the Grand
  - where do you live
- about: my stall, rent
  sentence: The council put it up by a third in April.
  answers:
  - Have your costs risen?
  - who's your landlord
  none:
  - When do you get up?
  - When did you take over the stall?
  - when did the sewer burst
  - when will it reopen
  - what's the rent now
  - when did they stop your credit
  - are you insured for this
  - will you lose your licence
  - who has the stall next to yours
- about: what happened
  sentence: I delivered thirty dozen to the Grand on Friday at 9 am.
  answers:
  - how many did the Grand take
  - When did you drop them off?
  - Did you deliver them yourself?
  none:
  - When did you take over the stall?
  - how much do you owe them
  - when did the sewer burst
  - Did you ring the hotel when you heard?
- about: I delivered
  sentence: They travelled on ice in the back of my van.
  answers:
  - were they kept cold
  none:
  - where were you the night before the delivery
  - how did you collect them
  - where did the labels come from
  - was it your boat or his
  - can anyone confirm you were in bed
  - will you lose your licence
- about: I delivered
  sentence: A kitchen porter took them off me.
  answers:
  - who received them
  none:
  - who works with you
  - Were you ever married?
  - Who do you normally get them from?
  - did you go by yourself
  - Did you deliver them yourself?
  - Who prints the labels?
  - what else was on the menu
  - did the cuts need stitches
  - why not try another supplier
  - did you sell any to the public
  - who saw you on the quay
  - Did they smell off?
  - Have you apologised to anyone?
- about: the banquet, about
  sentence: It was the Rotary Club's centenary.
  answers:
  - What was the dinner for?
  none:
  - who founded the stall
- about: the illness
  sentence: Twenty-six guests were sick, and two are still in hospital.
  answers:
  - how many fell ill
  - has everyone recovered
  none:
  - how many did the Grand take
  - How did you find out people were sick?
  - Are there warning signs up?
  - Were they served raw?
  - who are the two in hospital
  - when did the first guest get ill
- about: I heard of the illness
  sentence: It was on local radio while I was hosing down.
  answers:
  - How did you find out people were sick?
  - what were you doing when the news came
  none:
  - what was the weather like
- about: Thursday night
  sentence: I was in bed by eight with a hot water bottle.
  answers:
  - where were you the night before the delivery
  - what time did you turn in
  none:
  - were they kept cold
  - when did you find you were allergic
  - when did the first guest get ill
  - can anyone confirm you were in bed
  - How long were you out on the mud?
- about: my hands
  sentence: I cut them opening scallops.
  answers:
  - how did you get those cuts
  none:
  - do you eat them yourself
  - Did you clean them properly?
  - did the cuts need stitches
- about: confession
  sentence: I sold oysters I'd gathered from Gull Creek.
  answers:
  - Where did they really come from?
  none:
  - why not try another supplier
  - did you sell any to the public
  - do other traders use the creek
- about: I gathered the oysters
  sentence: I waded out at low tide with a rake and a head torch.
  answers:
  - how did you collect them
  - Was the tide in or out?
  none:
  - How did you get up the estuary?
  - how did you pass them off as farmed
- about: I gathered the oysters
  sentence: Dougie ferried me there and back.
  answers:
  - did you go by yourself
  - How did you get up the estuary?
  - was it your boat or his
  none:
  - is it a family business
  - who received them
  - What was the dinner for?
  - was your daughter involved
  - what was your grandmother called
  - what else was on the menu
  - Did you ring the hotel when you heard?
  - whose rake was it
  - did you pay Dougie
  - Have you gathered there before?
  - who saw you on the quay
- about: why I gathered them
  sentence: The farm stopped my credit and I couldn't lose the hotel.
  answers:
  - why not buy them as usual
  none:
  - how important is the hotel to you
  - didn't you realise it was dangerous
  - Why did you divorce?
  - Did you complain to the council?
  - Has the hotel paid you?
  - Have you apologised to anyone?
- about: I swapped the tags
  sentence: I tied on labels saved from last month's sacks.
  answers:
  - how did you pass them off as farmed
  - where did the labels come from
  none:
  - how did you get those cuts
  - When did you dump them?
  - when did they stop your credit
- about: I rinsed the oysters
  sentence: They only had three hours in the tank.
  answers:
  - Did you clean them properly?
  - how long were this lot in the water
  none:
  - How long should they be purified?
  - how many tanks have you got
  - Were they served raw?
  - How long were you out on the mud?
- about: what I believed
  sentence: I thought the water would have cleared by now.
  answers:
  - didn't you realise it was dangerous
  none:
  - why is the creek off limits
  - has everyone recovered
  - Was the tide in or out?
  - did Dougie know the creek was shut
  - what was the weather like
- about: the leftovers
  sentence: I tipped the last two sacks off the quay on Sunday.
  answers:
  - are there any left
  - When did you dump them?
  none:
  - When did you drop them off?
  - how many fell ill
  - what were you doing when the news came
  - How much do you pay Kerry?
  - where was Kerry on Thursday
  - has Sayle ever fined you
  - Did you complain to the council?
  - did you pay Dougie
  - Did they smell off?
- about: Kerry, knowledge
  sentence: She had no part in it and hasn't guessed.
  answers:
  - was your daughter involved
  - does Kerry know
  none:
  - what has he said since
- about: 'item: The farm''s books'
  sentence: Loch Arran's books show nothing sent to Maggie for five weeks.
  answers:
  - your supplier hasn't shipped to you in over a month
  - the oyster farm has no record of that order
  none:
  - the farm has taken you to court
- about: 'item: The waders'
  sentence: Maggie's waders are caked in black creek mud.
  answers:
  - your rubber boots are filthy with silt from the closed beds
  - there's estuary muck all over your fishing gear
  none:
  - the ticket on the bag has been doctored
  - what made them ill is the same strain as in that creek
  - a security guard noted a light out on the mud
  - we found a rake in Dougie's boat
  - Sayle's report says your tank is cracked
- about: 'item: The sack label'
  sentence: A label from the hotel's sacks has its date written over.
  answers:
  - somebody altered the day on the tag
  - the ticket on the bag has been doctored
  none:
  - the oyster farm has no record of that order
  - your rubber boots are filthy with silt from the closed beds
  - the lab found bleach in the oysters
  - the watchman took down your number plate
- about: 'item: The lab result'
  sentence: The virus in the guests matches water from Gull Creek.
  answers:
  - scientists traced the bug to the polluted inlet
  - what made them ill is the same strain as in that creek
  none:
  - there's estuary muck all over your fishing gear
  - someone was seen with a lamp by the power plant on Thursday night
  - the farm has taken you to court
  - the hotel's fridge log shows it was too warm
  - the lab found bleach in the oysters
- about: 'item: The watchman''s log'
  sentence: The power station watchman logged a torch on the flats at 11 pm on Thursday.
  answers:
  - a security guard noted a light out on the mud
  - someone was seen with a lamp by the power plant on Thursday night
  none:
  - somebody altered the day on the tag
  - scientists traced the bug to the polluted inlet
  - your purifier was on for just three hours
  - the clock on the cleaning system shows a short run that morning
  - we found a rake in Dougie's boat
  - the hotel's fridge log shows it was too warm
  - the watchman took down your number plate
- about: 'item: The tank timer'
  sentence: The tank's timer ran only from 5 to 8 am on Friday.
  answers:
  - your purifier was on for just three hours
  - the clock on the cleaning system shows a short run that morning
  none:
  - your supplier hasn't shipped to you in over a month
  - Sayle's report says your tank is cracked
