- about: what happened
  sentence: I got a lift to the works with Sven.
  answers:
  - Who drove you in?
  none:
  - Where was the coach from?
  - When will the works reopen?
  - How did you get to your partner's?
- about: what happened
  sentence: I charged the furnace with sand.
  answers:
  - Who filled the pot with raw material?
  none:
  - Did you have to pay for the decanter?
  - How long does annealing take?
  - Did anyone come from the gas company?
  - What's cullet?
  - What is arsenic used for in glass?
- about: what happened
  sentence: I blew a set of goblets in the hot shop.
  answers:
  - What were you making?
  none:
  - How hot does the furnace get?
  - Did you break anything in a rage?
  - Did anyone see you at the furnace?
  - Which stall was it?
- about: what happened
  sentence: I demonstrated for a coach party.
  answers:
  - Did you put on a show for the tourists?
  none:
  - Did you do anything to relax?
- about: what happened
  sentence: I saw my design in Helena's catalogue.
  answers:
  - How did you find out she'd copied you?
  - What did you find in the brochure?
  none:
  - Did you put on a show for the tourists?
  - When did you first draw that design?
  - Were there customers in the showroom?
  - Who has access to the colour store?
  - How did she get your drawings?
  - Is the book overdue?
  - Who has seen your sketches?
- about: what happened
  sentence: I accused Helena of theft in the showroom.
  answers:
  - Did you challenge her?
  - Where did the row happen?
  none:
  - Did the lawyer think you had a case?
  - Why was the studio locked?
  - Which stall was it?
  - Does Sven owe you anything?
- about: what happened
  sentence: Helena threatened to dismiss me.
  answers:
  - Was your job at risk?
  - What did she threaten you with?
  none:
  - Did you challenge her?
  - Has Helena sacked people before?
  - Did you get legal advice?
  - Why did you want to hurt her?
  - Did she accept your apology?
  - Is Helena going to live?
  - Did you threaten her back?
  - Is Helena fond of lemon?
- about: what happened
  sentence: I smashed a decanter against the wall.
  answers:
  - Did you break anything in a rage?
- about: what happened
  sentence: I ate sardines by the river.
  answers:
  - What was lunch?
  none:
  - Do you always go to the river?
  - Who were you having a drink with?
  - How big was the Harrods order?
  - Where did you get the poison?
  - Did you try to keep the others from eating it?
  - Did you have a slice yourself?
- about: what happened
  sentence: I showed my sketchbook to a lawyer.
  answers:
  - Did you get legal advice?
  - Who has seen your sketches?
  none:
  - Did the lawyer think you had a case?
  - Are you looking for other work?
- about: what happened
  sentence: I drank wine with my girlfriend at her cottage.
  answers:
  - Who were you having a drink with?
  none:
  - How long have you been with your girlfriend?
  - Did you take anything from her room?
  - Did you stay the night at the cottage?
- about: what happened
  sentence: I packed an order for Harrods with Mei.
  answers:
  - Who was the shipment for?
  none:
  - Who ordered the goblets?
  - Did you want her dead or just ill?
  - Was there a card with it?
  - Do you speak Italian?
- about: what happened
  sentence: I took arsenic from the colour store.
  answers:
  - Where did you get the poison?
  - Which poison was it?
  none:
  - Why don't you drive yourself?
  - Was the jar labelled?
  - Where did you shop for ingredients?
- about: what happened
  sentence: I altered the weight in the poisons book.
  answers:
  - Did you doctor the register?
  none:
  - How did you work out the dose?
  - Is the book overdue?
  - How much has she made from it?
- about: what happened
  sentence: I baked a lemon cake at home.
  answers:
  - Shop-bought or homemade?
  - When did you do the baking?
  none:
  - What were you making?
  - Where did you get the recipe?
  - Does anyone else use your kitchen?
- about: what happened
  sentence: I laced the icing with arsenic to punish Helena.
  answers:
  - How did you get it into her?
  - Why did you want to hurt her?
  - Which poison was it?
  - Was it in the sponge or on top?
  none:
  - Was the jar labelled?
  - What is arsenic used for in glass?
- about: what happened
  sentence: I apologised to Helena in her studio.
  answers:
  - Did you say sorry?
  - Did you make it up with her?
  none:
  - Did she accept your apology?
- about: what happened
  sentence: I left the cake on Helena's desk.
  answers:
  - How did you get it into her?
  - Where did you put the cake?
  none:
  - Where's the rest of the cake?
  - Did your girlfriend help you bake?
- about: what happened
  sentence: I warned Mei not to touch the cake.
  answers:
  - Did you try to keep the others from eating it?
  none:
  - Did you want her dead or just ill?
  - Did you say sorry?
  - Didn't Mei find that odd?
  - Have you phoned to ask after her?
  - Do you wear protective sleeves?
  - What did she threaten you with?
  - Did you threaten her back?
- about: what happened
  sentence: Helena ate two slices.
  answers:
  - How much of it did she have?
  none:
  - What was lunch?
  - How long have you been with your girlfriend?
  - Did she comment on the taste?
  - How big is the gas bill?
  - What did Sven need it for?
  - How much has she made from it?
  - Did you have a slice yourself?
  - Is Helena fond of lemon?
- about: what happened
  sentence: I polished paperweights in the cutting shop.
  answers:
  - What were you making?
  - What were you doing in the cutting room?
  none:
  - Who ordered the goblets?
  - When did you first draw that design?
  - Who was the shipment for?
  - How big was the Harrods order?
  - How many grams were missing?
  - Can you see the studio from the cutting shop?
  - Did you clean your kitchen things?
  - What did you find in the brochure?
- about: what happened
  sentence: Sven heard groans from the studio.
  answers:
  - Who first realised something was wrong?
  none:
  - Did you hear anything yourself?
- about: what happened
  sentence: Sven kicked in the studio door.
  answers:
  - How did they get in to her?
  - Who forced the door?
  none:
  - Can you see the studio from the cutting shop?
- about: what happened
  sentence: The paramedics took Helena away.
  answers:
  - Was she taken to hospital?
  none:
  - Has Helena sacked people before?
  - Is Helena going to live?
  - What did the hospital tell you?
- about: what happened
  sentence: I threw the leftovers into the furnace.
  answers:
  - Where's the rest of the cake?
  - Did you destroy any evidence?
  none:
  - How hot does the furnace get?
  - Did you have to pay for the decanter?
  - Where did you get the recipe?
  - How did you get it into her?
  - Where did you put the cake?
  - Does anyone else use your kitchen?
  - Who put the pieces in to cool?
  - How big is the gas bill?
- about: what happened
  sentence: I melted the jar in the glory hole.
  answers:
  - What became of the container?
  - Did you destroy any evidence?
  none:
  - Who filled the pot with raw material?
  - Where did you get that burn?
  - Was it in the sponge or on top?
- about: what happened
  sentence: I removed my drawings from Helena's plan chest.
  answers:
  - Did you take anything from her room?
  none:
  - How did you find out she'd copied you?
  - How did she get your drawings?
  - When will the works reopen?
  - Did you make it up with her?
- about: what happened
  sentence: I scoured my mixing bowl with bleach.
  answers:
  - Did you clean your kitchen things?
  none:
  - What became of the container?
  - Which poison was it?
- about: what happened
  sentence: The foreman closed the works.
  answers:
  - Who shut the place down?
  none:
  - Why was the studio locked?
  - Who cleared the broken bits?
  - What's the lawyer's name?
  - Who forced the door?
- about: what happened
  sentence: I rang the hospital under a false name.
  answers:
  - Have you phoned to ask after her?
  none:
  - Who first realised something was wrong?
  - Did you hear anything yourself?
  - Was she taken to hospital?
  - Who shut the place down?
  - What name did you give?
  - What's the lawyer's name?
  - Who called the paramedics?
- about: what happened
  sentence: I scorched my forearm on a blowpipe.
  answers:
  - Where did you get that burn?
  none:
  - Do you wear protective sleeves?
  - What's cullet?
- about: what happened
  sentence: I loaded the annealing oven.
  answers:
  - Who put the pieces in to cool?
  none:
  - Did anyone see you at the furnace?
- about: what happened
  sentence: An engineer read the gas meter.
  answers:
  - Did anyone come from the gas company?
  none:
  - Had you read up on it?
  - Who called the paramedics?
  - What did the hospital tell you?
- about: what happened
  sentence: I bought lemons at the market.
  answers:
  - Where did you shop for ingredients?
  none:
  - Were there customers in the showroom?
  - Shop-bought or homemade?
- about: what happened
  sentence: I cycled to my girlfriend's cottage.
  answers:
  - How did you get to your partner's?
  none:
  - Who drove you in?
  - Why don't you drive yourself?
  - Do you always go to the river?
  - Did she comment on the taste?
  - What were you doing in the cutting room?
  - How long does annealing take?
  - Did you stay the night at the cottage?
  - How big is your garden?
  - Did your girlfriend help you bake?
- about: what happened
  sentence: Mei swept up the cullet.
  answers:
  - Who cleared the broken bits?
  none:
  - Didn't Mei find that odd?
  - How did they get in to her?
- about: what happened
  sentence: I applied for a job in Murano.
  answers:
  - Are you looking for other work?
  none:
  - Where was the coach from?
  - Was your job at risk?
  - Did you doctor the register?
  - Do you speak Italian?
  - Where did you train?
- about: what happened
  sentence: I lent Sven twenty pounds.
  answers:
  - Does Sven owe you anything?
  none:
  - How many grams were missing?
  - Was there a card with it?
  - How much of it did she have?
  - What name did you give?
  - What did Sven need it for?
- about: what happened
  sentence: I did yoga in the garden.
  answers:
  - Did you do anything to relax?
  none:
  - How big is your garden?
  - Where did the row happen?
  - When did you do the baking?
  - Where did you train?
- about: what happened
  sentence: I took out a library book on poisons.
  answers:
  - Had you read up on it?
  none:
  - Who has access to the colour store?
  - How did you work out the dose?
  - Did you destroy any evidence?
