- about: cleaned my van and my son
  sentence: Shaun did the griddle and I did the floor.
  none:
  - and where were you between 1 and half past, tucked up in bed I suppose?
  - how did you get in, isn't the place locked at night?
  - you didn't notice it was on fire?
  - do you own a petrol can, Gary?
  - does your son know what you did?
  - you in debt, Gary?
  - ever done anything like this before?
  - how old's Shaun?
  - Do you keep any petrol or other fuel on the van?
  - Before I go further, did you touch a petrol can at any time last night?
  - Did your son know anything about this?
  - 'lit it with a rag and '
- about: watched the boxing
  sentence: I had the sound down.
  none:
  - who won?
  - How did you get home, and
- about: me, media
  sentence: Nothing in particular.
  none:
  - who won?
- about: me, media
  sentence: I wasn't in the mood for entertainment.
  none:
  - who won?
- about: me, media
  sentence: My own thoughts were enough.
  none:
  - who won?
- about: 'item: the boater''s statement'
  sentence: A woman on a narrowboat saw Gary inside the market just after 1 am.
  answers:
  - funny, a woman on a narrowboat saw you inside the market just after 1.
  - The fire report and the boater's statement prove it.
  - A woman on a narrowboat saw you inside the market just after one.
  none:
  - then why's your thumbprint on a petrol cap lying by her shutter?
  - The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.
- about: cooked burgers
  sentence: It was a warm night and the market was packed.
  none:
  - how did you get in, isn't the place locked at night?
  - ever done anything like this before?
  - So you're telling me you were indoors at home from one o'clock onwards and never went back to the market?
  - Before I go further, did you touch a petrol can at any time last night?
- about: the Canal Market, security
  sentence: There's a gate with a padlock. All the traders have keys.
  answers:
  - how did you get in, isn't the place locked at night?
  none:
  - So you're telling me you were indoors at home from one o'clock onwards and never went back to the market?
- about: the Canal Market, hours
  sentence: It's open from five until eleven on Fridays.
  none:
  - how did you get in, isn't the place locked at night?
  - So you're telling me you were indoors at home from one o'clock onwards and never went back to the market?
- about: checked the freezer
  sentence: I had two hundred burgers in there.
  none:
  - how did you get in, isn't the place locked at night?
  - What was wrong with it?
  answers:
  - Tell me about the freezer.
- about: the noodle stall, details
  sentence: It was all bamboo and paper lanterns.
  none:
  - you didn't notice it was on fire?
  - and what did you light it with?
  - you buy petrol, walk back and torch the stall.
  - How close did you get to the noodle stall?
  - Did you check whether anybody was inside the stall first?
- about: talked about the corner pitch and Bev Carter
  sentence: She said that the pitches were being looked at again in July.
  none:
  - you didn't notice it was on fire?
  - do you own a petrol can, Gary?
  - and those four complaints, what were they about?
  - was any of it true or were you just trying to get rid of her?
  - who's Bev exactly, the market manager?
  - why not just talk to the woman like a normal person?
  - How did you get home, and
  - You told me earlier you walked home with Bev Carter.
  answers:
  - What was said between you and Bev Carter about the corner pitch?
- about: the noodle stall, value
  sentence: She says it cost her twelve thousand.
  none:
  - you didn't notice it was on fire?
  - how's business been since she turned up?
  - you buy petrol, walk back and torch the stall.
  - How close did you get to the noodle stall?
  - Did you check whether anybody was inside the stall first?
- about: my van, details
  sentence: It's called Gary's Grill. It runs on bottled gas and mains electric.
  none:
  - do you own a petrol can, Gary?
  - and what did you light it with?
  answers:
  - Do you keep any petrol or other fuel on the van?
- about: my van, age
  sentence: I bought it in 2009.
  none:
  - do you own a petrol can, Gary?
  - when did you decide to do it?
  - Do you keep any petrol or other fuel on the van?
  - When did you first decide to do it?
- about: 'item: the fire report'
  sentence: The stall was lit with petrol. The can's cap lay by the shutter, with Gary's thumbprint in the soot.
  answers:
  - then why's your thumbprint on a petrol cap lying by her shutter?
  - The fire report and the boater's statement prove it.
  - The stall was lit with petrol, and the cap of the can was found by the shutter with your thumbprint on it.
- about: bought a can of petrol
  sentence: I said it was for a mower.
  none:
  - and what did you light it with?
  - how did you pay, card like an idiot?
  - was any of it true or were you just trying to get rid of her?
  - you in debt, Gary?
  - ever done anything like this before?
  - you buy petrol, walk back and torch the stall.
  - What did you use to light it?
- about: set fire to the noodle stall
  sentence: I lit it.
  none:
  - did you even check nobody was inside first?
  - was any of it true or were you just trying to get rid of her?
  - didn't fancy ringing the fire brigade?
  - how did you get there, drive or walk?
  - what were you wearing?
  - had you been drinking?
  - are you sorry at all or just sorry about the thumbprint
  - What did you use to light it?
  - Did you check whether anybody was inside the stall first?
  - Was there ever anything wrong with the freezer?
  answers:
  - you buy petrol, walk back and torch the stall.
  - 'lit it with a rag and '
- about: set fire to the noodle stall
  sentence: I poured it under the shutter and lit a rag.
  none:
  - did you even check nobody was inside first?
  - was any of it true or were you just trying to get rid of her?
  - didn't fancy ringing the fire brigade?
  - how did you get there, drive or walk?
  - what were you wearing?
  - are you sorry at all or just sorry about the thumbprint
  - Did you check whether anybody was inside the stall first?
  - Was there ever anything wrong with the freezer?
  answers:
  - What did you use to light it?
  - 'poured it under her shutter at about one, '
- about: set fire to the noodle stall
  sentence: Shaun knows nothing about it.
  none:
  - did you even check nobody was inside first?
  - when did you decide to do it?
  - you in debt, Gary?
  - didn't fancy ringing the fire brigade?
  - how did you get there, drive or walk?
  - what were you wearing?
  - are you sorry at all or just sorry about the thumbprint
  - how old's Shaun?
  - how much petrol are we talking?
  - you buy petrol, walk back and torch the stall.
  - Did you check whether anybody was inside the stall first?
  - 'lit it with a rag and '
  - Was there ever anything wrong with the freezer?
- about: set fire to the noodle stall
  sentence: Twenty-two years, and they were giving her my pitch.
  none:
  - did you even check nobody was inside first?
  - when did you decide to do it?
  - was any of it true or were you just trying to get rid of her?
  - how's business been since she turned up?
  - you in debt, Gary?
  - didn't fancy ringing the fire brigade?
  - how did you get there, drive or walk?
  - what were you wearing?
  - had you been drinking?
  - are you sorry at all or just sorry about the thumbprint
  - how much petrol are we talking?
  - 'lit it with a rag and '
  - How has business been since she arrived?
  - Was there ever anything wrong with the freezer?
- about: the corner pitch, details
  sentence: It's the first one you see from the bridge.
  none:
  - did you even check nobody was inside first?
  - When did you first decide to do it?
  - 'poured it under her shutter at about one, '
- about: me, pay
  sentence: By card, I think, though it may have been cash.
  answers:
  - how did you pay, card like an idiot?
- about: me, pay
  sentence: It was cheap enough that I didn't notice the price.
  none:
  - how did you pay, card like an idiot?
- about: me, pay
  sentence: I never take the receipt.
  none:
  - how did you pay, card like an idiot?
- about: me, pay
  sentence: I couldn't tell you which card it would have been.
  none:
  - how did you pay, card like an idiot?
- about: my son, age
  sentence: He's nineteen.
  none:
  - does your son know what you did?
  - Do you keep any petrol or other fuel on the van?
  - Did your son know anything about this?
- about: my son, relationship
  sentence: He's my lad. He does the onions on Fridays.
  none:
  - does your son know what you did?
  - Do you keep any petrol or other fuel on the van?
  - Did your son know anything about this?
- about: my son, residence
  sentence: He lives with his mother.
  none:
  - does your son know what you did?
  - you told me you got home at 12:15.
  - How did you get home, and
  - Did your son know anything about this?
- about: me, complaints
  sentence: Her queue blocks my hatch. I've every right to complain.
  answers:
  - and those four complaints, what were they about?
- about: Linh Tran, details
  sentence: She turned up at Easter and got herself in all the papers.
  none:
  - how's business been since she turned up?
  - you in debt, Gary?
  - did you ever threaten Linh to her face?
  - why not just talk to the woman like a normal person?
  - Has Linh ever done anything to you personally?
  - How has business been since she arrived?
- about: me, business
  sentence: My trade has halved since Easter.
  answers:
  - how's business been since she turned up?
  - How has business been since she arrived?
- about: Bev Carter, relationship
  sentence: I've known her since she was a traffic warden.
  none:
  - how's business been since she turned up?
  - who's Bev exactly, the market manager?
  - You told me earlier you walked home with Bev Carter.
- about: the Canal Market, distance
  sentence: It's a ten-minute walk from my house.
  none:
  - you told me you got home at 12:15.
  - what were you wearing?
  - How did you get home, and
  - So you're telling me you were indoors at home from one o'clock onwards and never went back to the market?
  answers:
  - how did you get there, drive or walk?
- about: me, clothes
  sentence: Light trousers and a short-sleeved shirt.
  answers:
  - what were you wearing?
- about: me, clothes
  sentence: The trousers are beige and the shirt is pale blue.
  answers:
  - what were you wearing?
- about: me, clothes
  sentence: I didn't need a coat.
  none:
  - what were you wearing?
- about: me, clothes
  sentence: I had canvas shoes on.
  answers:
  - what were you wearing?
- about: me, clothes
  sentence: I wasn't wearing a hat or gloves.
  none:
  - what were you wearing?
- about: me, clothes
  sentence: They've been through the wash since.
  none:
  - what were you wearing?
- about: me
  sentence: They've been through the wash since.
  none:
  - had you been drinking?
- about: me
  sentence: I had canvas shoes on.
  none:
  - had you been drinking?
- about: me
  sentence: I wasn't wearing a hat or gloves.
  none:
  - had you been drinking?
- about: me, drink
  sentence: A cup of tea.
  answers:
  - had you been drinking?
- about: me, drink
  sentence: I take it weak, with milk.
  none:
  - had you been drinking?
- about: me, drink
  sentence: I only had the one.
  none:
  - had you been drinking?
- about: me, drink
  sentence: I had nothing stronger.
  answers:
  - had you been drinking?
- about: me
  sentence: I had nothing stronger.
  none:
  - ever done anything like this before?
- about: me
  sentence: A cup of tea.
  none:
  - ever done anything like this before?
- about: me
  sentence: I only had the one.
  none:
  - are you sorry at all or just sorry about the thumbprint
- about: Bev Carter, job
  sentence: She runs the market for the council and hands out the pitches.
  answers:
  - who's Bev exactly, the market manager?
  none:
  - You told me earlier you walked home with Bev Carter.
- about: Linh Tran, relationship
  sentence: We're neighbours on the market. We aren't friends.
  none:
  - did you ever threaten Linh to her face?
  - why not just talk to the woman like a normal person?
  - Has Linh ever done anything to you personally?
  - How has business been since she arrived?
- about: Linh Tran, job
  sentence: She sells noodles and those little pancakes.
  none:
  - did you ever threaten Linh to her face?
  - why not just talk to the woman like a normal person?
  - How close did you get to the noodle stall?
  - Has Linh ever done anything to you personally?
  - How has business been since she arrived?
- about: watched the boxing
  sentence: It was an old fight.
  none:
  - How did you get home, and
- about: me, route
  sentence: I went on foot.
  answers:
  - How did you get home, and
- about: me, route
  sentence: It's no great distance.
  none:
  - How did you get home, and
- about: me, route
  sentence: I took the usual way, which I know even in the dark.
  answers:
  - How did you get home, and
- about: me, route
  sentence: It was quiet all along the way.
  none:
  - How did you get home, and
- about: me, job
  sentence: I've sold burgers on that market for twenty-two years.
  none:
  - So you're telling me you were indoors at home from one o'clock onwards and never went back to the market?
- about: slept
  sentence: There was nothing on my mind.
  none:
  - Before I go further, did you touch a petrol can at any time last night?
- about: slept
  sentence: Some nights it's slower to come than others.
  none:
  - Before I go further, did you touch a petrol can at any time last night?
- about: slept
  sentence: I don't take anything for it.
  none:
  - Before I go further, did you touch a petrol can at any time last night?
- about: me, smoking
  sentence: I gave up ten years ago.
  none:
  - When did you first decide to do it?
- about: me
  sentence: I dumped a pair of gloves on the towpath because they stank of petrol.
  none:
  - When did you first decide to do it?
