- about: me, job
  sentence: I own the Golden Plaice and do the frying myself.
  answers:
  - Whose chippy is it?
  - who does the cooking
  none:
  - Do you have any staff?
  - which pan was it
  - who owns the arcade
- about: me, history
  sentence: I took it over from my dad in 1998.
  answers:
  - how did you come by the business
  - How long have you had it?
  - Who had the shop before you?
  none:
  - when was it last checked
  - Who sold you the cover?
  - When did you first hear?
  - What drove you to it?
  - did you remove anything beforehand
  - Is your dad still living?
  - have you put the claim in yet
  - when was that programme on
- about: me, home
  sentence: We used to live upstairs, but we've a bungalow in Sea Road now.
  answers:
  - do you live over the shop
  - Where's home?
  none:
  - Which way did you get out?
  - where's Cod Almighty
  - front door or back
  - Is your dad still living?
  - why did you move out of the flat
  - Did you see anyone on the pier?
  - will you rebuild
- about: me, health
  sentence: My knees are shot from standing.
  answers:
  - are you in good health
  none:
  - are you insured
  - Are you having your knees operated on?
- about: the shop, trade
  sentence: Takings have halved since the new place opened.
  answers:
  - How's business?
  - why have you lost customers
  none:
  - How long have you had it?
  - how much do you stand to collect
  - how much did you take on Thursday
  - What do you charge for cod and chips?
  - have you put the claim in yet
- about: the shop, hours
  sentence: We serve from noon to ten, every day but Sunday.
  answers:
  - do you open Sundays
  none:
  - How's business?
  - How often do you change the fat?
  - When did you have the barbecue?
- about: Donna, relationship
  sentence: She's my wife of twenty-six years.
  answers:
  - Who's Donna?
  - how long have you been wed
  none:
  - Who's your competition?
  - Is your wife in on it?
  - where did you meet Donna
  - When did Donna get back?
  - what's Liam studying
  - what would your father say
- about: Donna, that night
  sentence: She was at her sister's in Filey.
  answers:
  - where was your missus on Thursday
  none:
  - Where's home?
  - where did you meet Donna
  - what's her sister called
  - When did Donna get back?
  - was it raining
- about: Liam, about
  sentence: He's a student who peels and wraps for me.
  answers:
  - Do you have any staff?
  - What does Liam do for you?
  none:
  - what's Liam studying
- about: Liam, that night
  sentence: I sent him home at nine because it was dead.
  answers:
  - was the lad there at closing
  - why did he go early
  none:
  - when did you shut that night
  - Who dialled 999?
  - Did you stay and watch it burn?
  - why pick Thursday
- about: Nico, about
  sentence: He runs Cod Almighty across the road.
  answers:
  - Who's your competition?
  - where's Cod Almighty
  none:
  - what did Nico do to you
  - What does Liam do for you?
  - how much do you pay him
  - Does Liam have a key?
  - where was Nico during the fire
  - Is Nico's fish better than yours?
  - Where did the engines come from?
- about: Nico, feud
  sentence: He reported me to the hygiene people out of spite.
  answers:
  - got any enemies
  - what did Nico do to you
  none:
  - are you in good health
  - Why did the tenant leave?
  - who came to the barbecue
  - were you going to pin it on Nico
- about: the range, about
  sentence: It's a three-pan gas Preston, older than I am.
  answers:
  - Is the fryer gas or electric?
  - how old is the equipment
  none:
  - who does the cooking
  - oil or dripping
  - Does anybody live above?
  - Is Nico's fish better than yours?
  - what would a new range cost
  - where's the main gas tap
  - Where did the engines come from?
- about: the range, servicing
  sentence: An engineer passed it in January.
  answers:
  - when was it last checked
  none:
  - when did you move the medals
  - how old is the equipment
  - what's the premium
  - Which insurance company is it?
  - will you rebuild
- about: the fat, about
  sentence: I use beef dripping and nothing else.
  answers:
  - oil or dripping
  none:
  - did you use petrol or paper
  - What do you charge for cod and chips?
  - How often do you change the fat?
  - where do you buy your dripping
  - Where do your potatoes come from?
- about: the upstairs flat
  sentence: It's stood empty since the last tenant left.
  answers:
  - Does anybody live above?
  none:
  - what's left of the place
  - what if someone had been in the flat
  - when did the new place open
  - who was the last tenant
  - How much do you owe the bank?
  - Was the till emptied?
- about: the insurance, amount
  sentence: The building's covered for a quarter of a million.
  answers:
  - how much do you stand to collect
  - are you insured
  none:
  - what did the bungalow cost
  - how much do you pay him
  - what would a new range cost
  - what's the premium
  - How much do you owe the bank?
- about: the insurance, broker
  sentence: Donna's cousin arranged the policy.
  answers:
  - are you insured
  - Who sold you the cover?
  none:
  - Whose chippy is it?
  - Who's Donna?
  - what did the bungalow cost
  - what's her sister called
  - Which insurance company is it?
  - who was your last customer
  - Does the cousin know?
  - who owns the arcade
- about: what happened
  sentence: I closed on Thursday at 10 pm.
  answers:
  - when did you shut that night
  none:
  - do you open Sundays
  - where was your missus on Thursday
  - how late were you on the pier
  - when did the new place open
  - how long did it take to catch
- about: I closed up
  sentence: I turned off all three burners and the main tap.
  answers:
  - could you have left something on
  none:
  - Is the fryer gas or electric?
  - how many appliances turned up
  - Did you stay and watch it burn?
  - Did the smoke alarm work?
- about: what happened
  sentence: I walked on the pier until eleven.
  answers:
  - Where did you go afterwards?
  - how late were you on the pier
  none:
  - how long have you been wed
  - what happened to your face
  - were you about to lose the place
  - how much did you take on Thursday
  - Does Liam have a key?
  - Did you see anyone on the pier?
  - did it spread next door
- about: why I walked on the pier
  sentence: It gets the smell out of my clothes.
  answers:
  - why go for a stroll at that hour
  none:
  - why did you move out of the flat
  - what did the hygiene inspector find
  - did it spread next door
- about: I heard of the fire
  sentence: The woman from the arcade phoned me at ten to twelve.
  answers:
  - who told you it was burning
  - When did you first hear?
  none:
  - what did you say when she phoned
  - Who dialled 999?
  - where did you get the tape
  - when was that programme on
- about: the fire, damage
  sentence: The roof fell in and only the front wall is standing.
  answers:
  - what's left of the place
- about: the fire, brigade
  sentence: Three engines fought it until dawn.
  answers:
  - how long did it take to put out
  - how many appliances turned up
  none:
  - got any enemies
  - who was the engineer
  - how long did it take to catch
  - what were the medals for
  - was there an extinguisher
- about: the fire, casualties
  sentence: One fireman was treated for smoke.
  answers:
  - Was anyone harmed?
  none:
  - who told you it was burning
  - was it arson
  - who was the engineer
  - what's the fireman's name
  - who came to the barbecue
  - what were the medals for
  - was there an extinguisher
- about: my eyebrows
  sentence: I singed them lighting the barbecue.
  answers:
  - what happened to your face
  none:
  - what put it in your head
  - Are you having your knees operated on?
  - what did you do with your clothes
  - Where do your potatoes come from?
- about: confession
  sentence: I set fire to my own shop.
  answers:
  - was it arson
  none:
  - do you live over the shop
  - why have you lost customers
  - where's the main gas tap
  - did you try selling up
  - what did you do with your clothes
  - have you had a fire before
  - what would your father say
- about: I set the fire
  sentence: I left the middle pan on full with a heap of wrapping paper over it.
  answers:
  - How did you start it?
  - did you use petrol or paper
  - which pan was it
  none:
  - could you have left something on
- about: I set the fire
  sentence: I taped down the cut-out so it couldn't trip.
  answers:
  - why didn't the safety kick in
  none:
  - How did you start it?
  - where was Nico during the fire
  - what's the fireman's name
  - were you going to pin it on Nico
  - Did the smoke alarm work?
- about: why I set the fire
  sentence: The bank was going to foreclose at the end of the month.
  answers:
  - What drove you to it?
  - were you about to lose the place
  none:
  - why did he go early
  - why go for a stroll at that hour
  - how long did it take to put out
  - why didn't the safety kick in
  - Why did the tenant leave?
  - why pick Thursday
  - have you had a fire before
  - what would you have done with any money left over
- about: I got the idea
  sentence: There was a programme on telly about a chip pan blaze.
  answers:
  - what put it in your head
- about: I left the shop
  sentence: I went out by the potato store and down the ginnel.
  answers:
  - Which way did you get out?
  - front door or back
  none:
  - how did you come by the business
  - Where did you go afterwards?
  - Who had the shop before you?
  - where do you buy your dripping
  - who was your last customer
  - When did you have the barbecue?
  - where did you get the tape
  - did you try selling up
  - Was the till emptied?
- about: I saved some things
  sentence: I took Dad's medals home the day before.
  answers:
  - did you remove anything beforehand
  - when did you move the medals
  none:
  - what would you have done with any money left over
- about: I checked upstairs
  sentence: I went through every room to be sure nobody was there.
  answers:
  - what if someone had been in the flat
  none:
  - was the lad there at closing
  - what did the hygiene inspector find
  - who was the last tenant
- about: Donna, knowledge
  sentence: She thinks it was an accident.
  answers:
  - Is your wife in on it?
  none:
  - Was anyone harmed?
  - was it raining
  - what did you say when she phoned
  - Does the cousin know?
- about: 'item: The thermostat'
  sentence: The range's safety cut-out was found bound with foil tape.
  answers:
  - somebody strapped up the fryer's safety switch
  - investigators found the thermostat had been rigged
  none:
  - the policy was made twice as big just before the blaze
  - the keepsakes off the shop wall turned up in your garage
  - you'd already called off the next day's cod
  - a witness has you fleeing at quarter past eleven
  - we found a petrol can in your garage
  - the electricity meter had been bypassed
  - your jacket reeks of smoke
- about: 'item: The policy letter'
  sentence: A letter shows Barry doubled his fire cover three weeks ago.
  answers:
  - you upped your insurance less than a month ago
  - the policy was made twice as big just before the blaze
- about: 'item: The gas reading'
  sentence: The meter shows gas flowing until 11:40 pm.
  answers:
  - the supply was still running long after you say you shut it off
  - the gas company's figures show a burner going at half eleven
  none:
  - your jacket reeks of smoke
- about: 'item: The medals'
  sentence: Medals that always hung in the shop were found in Barry's garage.
  answers:
  - your father's decorations were safe at your house
  - the keepsakes off the shop wall turned up in your garage
  none:
  - investigators found the thermostat had been rigged
  - a cabbie spotted you legging it from the alley
  - we found a petrol can in your garage
- about: 'item: The cancelled order'
  sentence: Barry cancelled Friday's fish delivery on Thursday morning.
  answers:
  - you told the fish man not to come, hours before the fire
  - you'd already called off the next day's cod
  none:
  - you upped your insurance less than a month ago
  - the supply was still running long after you say you shut it off
  - the insurers have a letter from Nico accusing you
  - you booked flights to Spain on Thursday morning
  - a taxi driver says he drove you home at ten
- about: 'item: The taxi driver''s statement'
  sentence: A taxi driver saw Barry run out of the ginnel at 11:15 pm.
  answers:
  - a cabbie spotted you legging it from the alley
  - a witness has you fleeing at quarter past eleven
  none:
  - somebody strapped up the fryer's safety switch
  - the gas company's figures show a burner going at half eleven
  - your father's decorations were safe at your house
  - you told the fish man not to come, hours before the fire
  - the insurers have a letter from Nico accusing you
  - the electricity meter had been bypassed
  - you booked flights to Spain on Thursday morning
  - a taxi driver says he drove you home at ten
