- about: what happened
  sentence: I bought pork at the wholesale market.
  answers:
  - Where do you get your meat?
  none:
  - Do the traders know who it came from?
  - What does a permit cost?
  - When did you make the food?
  - How many dumplings did you sell?
- about: what happened
  sentence: I folded dumplings with my grandmother.
  answers:
  - Who helps with the prep?
  - When did you make the food?
  none:
  - Is it your grandmother's recipe?
  - Who was the bride?
  - How old is your grandmother?
  - What did you do with the unsold food?
- about: what happened
  sentence: I pushed my cart to the square.
  answers:
  - How did you get your stuff to the pitch?
  none:
  - Did you put up any decorations?
  - Did you change your menu board?
  - Have you spoken to the police already?
- about: what happened
  sentence: I hung lanterns on my stall.
  answers:
  - Did you put up any decorations?
  none:
  - Why did the lights go out?
  - Where does the alley come out?
  - Are you a Buddhist?
  - What were the fireworks for?
  - How could you see in the dark?
  - How many envelopes were there?
- about: what happened
  sentence: I borrowed a gas bottle from Farid.
  answers:
  - What did Farid lend you?
  none:
  - Had your own gas run out?
  - Did you pocket it all yourself?
- about: what happened
  sentence: I served a hen party.
  answers:
  - Any big groups of customers?
  none:
  - How much pork do you go through?
  - What do you take on a good night?
  - Did you go after him?
  - What story did you give the officer?
  - Did you go anywhere to pray?
  - Are you a Buddhist?
- about: what happened
  sentence: Boyle doubled my protection money.
  answers:
  - Was he extorting you?
  - What did Boyle want from you?
  none:
  - How long have you been paying him?
  - Did he damage your equipment?
  - Has environmental health been round?
  - Does Boyle always collect alone?
  - Who got the power back on?
  - Who does Boyle work for?
- about: what happened
  sentence: Boyle tipped over my steamer.
  answers:
  - Did he damage your equipment?
  none:
  - What did the steamer cost?
  - Was Boyle armed?
- about: what happened
  sentence: An inspector checked my fridge.
  answers:
  - Has environmental health been round?
  none:
  - Did you pass the inspection?
  - Why didn't you go to the police?
  - Is your licence up to date?
  - Who else uses the storeroom?
  - Has he ever threatened your grandmother?
  - Did you check he was breathing?
- about: what happened
  sentence: I drank bubble tea with Lina by the fountain.
  answers:
  - Who did you spend your break with?
- about: what happened
  sentence: I counted my takings on the night bus.
  answers:
  - Where did you tot up?
  none:
  - What do you take on a good night?
  - Are there cameras in the car park?
  - Where does the homeless man sleep?
  - Did you get any sleep?
  - How could you see in the dark?
  - How many envelopes were there?
- about: what happened
  sentence: I rubbed ointment on my grandmother's knees.
  answers:
  - Did you do anything for your gran?
  none:
  - Is it your grandmother's recipe?
  - Why are you limping?
  - What did she see in your palm?
- about: what happened
  sentence: I asked the other traders to stand up to Boyle.
  answers:
  - Did you try to organise the others?
  none:
  - Any big groups of customers?
  - Who came across him?
  - What did Boyle want from you?
  - Did the traders agree to help?
  - Are you afraid he'll come after you?
- about: what happened
  sentence: I bought a mask from the toy stall.
  answers:
  - Where did you get the disguise?
  none:
  - Where do you get your meat?
  - Where do you store the cart?
  - What kind of mask was it?
  - What became of the face covering?
  - Where's the weapon?
- about: what happened
  sentence: I left Lina in charge of my stall.
  answers:
  - Who was minding the shop?
  - Were you at your stall the whole time?
  none:
  - Which stall is next to yours?
  - Where did you tell Lina you were going?
  - Left sandal or right?
  - What did the hawker charge?
- about: what happened
  sentence: I switched off the generator to darken the alley.
  answers:
  - Why did the lights go out?
  - When did you cut the electricity?
- about: what happened
  sentence: I followed Boyle behind the fish stalls.
  answers:
  - Did you go after him?
  - Were you at your stall the whole time?
  none:
  - Did you leave anything behind at the scene?
- about: what happened
  sentence: I clubbed Boyle with a rolling pin in the alley.
  answers:
  - What did you hit him with?
  - Where did the attack happen?
  - Did you mug him?
  none:
  - How did you get your stuff to the pitch?
  - Had your own gas run out?
  - How hard did you hit him?
  - What does the busker play?
  - Where did you dump the bag?
  - Has the area been cordoned?
  - Where does the alley come out?
  - What did the pickpocket look like?
  - Was Boyle armed?
- about: what happened
  sentence: I snatched Boyle's satchel to get our money back.
  answers:
  - Did you take anything off him?
  - Did you mug him?
  - Why grab his bag?
  none:
  - Was he extorting you?
  - Have you still got anything of his?
- about: what happened
  sentence: I lost a sandal in the alley.
  answers:
  - Did you leave anything behind at the scene?
  none:
  - What kind of mask was it?
  - Where did the attack happen?
  - Left sandal or right?
  - Whose names are in the notebook?
  - Are those shoes new?
  - Did you go back for the sandal?
- about: what happened
  sentence: I escaped through the multi-storey car park.
  answers:
  - How did you get away?
  none:
  - How much pork do you go through?
  - How hard did you hit him?
  - Has he ever threatened your grandmother?
  - Are you afraid he'll come after you?
- about: what happened
  sentence: I burned the mask in Farid's grill.
  answers:
  - What became of the face covering?
  none:
  - Where did you get the disguise?
  - Did Farid ask what you were burning?
- about: what happened
  sentence: I sank the rolling pin in my stockpot.
  answers:
  - Where's the weapon?
  none:
  - What does the busker play?
  - What goes in the broth?
  - What did the hawker charge?
- about: what happened
  sentence: Farid restarted the generator.
  answers:
  - Who got the power back on?
  none:
  - Who owns the generator?
  - Does the generator often fail?
- about: what happened
  sentence: A busker found Boyle.
  answers:
  - Who came across him?
  none:
  - Does Boyle always collect alone?
  - Whose names are in the notebook?
  - Who does Boyle work for?
- about: what happened
  sentence: I shared out the cash among the traders in envelopes.
  answers:
  - What did you do with the money?
  - Did you pocket it all yourself?
  none:
  - Did you try to organise the others?
  - How much was in the satchel?
  - How much is a portion?
  - Who were you with for the display?
- about: what happened
  sentence: I threw the satchel off the footbridge.
  answers:
  - Where did you dump the bag?
  none:
  - What's the rolling pin made of?
  - Was the satchel leather?
- about: what happened
  sentence: I kept Boyle's notebook.
  answers:
  - Did you take anything off him?
  - Have you still got anything of his?
- about: what happened
  sentence: The police taped off the alley.
  answers:
  - Has the area been cordoned?
  none:
  - Are there cameras in the car park?
- about: what happened
  sentence: I told a constable that I had never left my stall.
  answers:
  - What story did you give the officer?
  - Have you spoken to the police already?
  none:
  - Which stall is next to yours?
  - Did you have your fortune told?
  - Were you at your stall the whole time?
- about: what happened
  sentence: I gave the leftovers to a homeless man.
  answers:
  - What did you do with the unsold food?
  none:
  - Who helps with the prep?
  - What did Farid lend you?
  - How long have you been paying him?
  - Who did you spend your break with?
  - Did you do anything for your gran?
  - Did he recognise you?
  - Did you take anything off him?
  - How did you get away?
  - How many dumplings did you sell?
  - Did you mug him?
- about: what happened
  sentence: I lit incense at the temple.
  answers:
  - Did you go anywhere to pray?
  none:
  - What goes in the broth?
  - What were the fireworks for?
  - When did you cut the electricity?
- about: what happened
  sentence: A pickpocket robbed a tourist.
  answers:
  - Was there any other crime at the market?
  none:
  - What did the pickpocket look like?
  - Why grab his bag?
- about: what happened
  sentence: I chalked up new prices.
  answers:
  - Did you change your menu board?
  none:
  - What did the steamer cost?
  - How much was in the satchel?
  - What did you do with the money?
  - Was there any other crime at the market?
  - How much is a portion?
  - What does a permit cost?
  - Did the traders agree to help?
  - Did you go back for the sandal?
- about: what happened
  sentence: I scalded my foot with broth.
  answers:
  - Why are you limping?
  none:
  - What did you hit him with?
  - What's the rolling pin made of?
- about: what happened
  sentence: I renewed my permit at the town hall.
  answers:
  - Is your licence up to date?
  none:
  - Did you pass the inspection?
  - Why didn't you go to the police?
- about: what happened
  sentence: Lina read my palm.
  answers:
  - Did you have your fortune told?
  none:
  - Who was the bride?
  - Is Lina a relative?
  - How old is your grandmother?
  - Will Lina say the same?
  - What did she see in your palm?
- about: what happened
  sentence: I watched the fireworks with Farid.
  answers:
  - Who were you with for the display?
  none:
  - Is Lina a relative?
  - Where did you tell Lina you were going?
  - Did Farid ask what you were burning?
  - Does the generator often fail?
  - Will Lina say the same?
  - Did you check he was breathing?
- about: what happened
  sentence: I napped in the storeroom.
  answers:
  - Did you get any sleep?
  none:
  - Where do you store the cart?
  - Where did you tot up?
  - Did he recognise you?
  - Where does the homeless man sleep?
  - Who else uses the storeroom?
- about: what happened
  sentence: I bought trainers from a hawker.
  answers:
  - Are those shoes new?
  none:
  - Who was minding the shop?
  - Who owns the generator?
  - Do the traders know who it came from?
  - Was the satchel leather?
