- about: me, job
  sentence: I run Haddow and Son. I'm the son.
  answers:
  - Is it your shop?
  - Which Haddow are you?
  none:
  - Are you any good?
  - Have you done business with him?
  - How old is your father?
- about: me, history
  sentence: I've been behind that block since I was fourteen.
  answers:
  - When did you start in the trade?
  none:
  - Is your dad still alive?
  - Has she ever failed you?
  - Which Haddow are you?
  - When did you last win the cup?
  - How late were you working?
- about: me, prizes
  sentence: My sausages have won the county cup three times.
  answers:
  - Are you any good?
  - Have you won any awards?
  none:
  - Were you two friends once?
- about: me, trade
  sentence: Takings have halved since the supermarket opened.
  answers:
  - How's the shop doing?
  - What's hurt your trade?
  none:
  - Is it your shop?
  - Were you selling lamb cheap?
  - Have you thought of selling up?
  - How far is High Fold from here?
  - When was it last used legally?
- about: my father
  sentence: He's eighty-six and still comes down to criticise.
  answers:
  - Is your dad still alive?
  - How old is your father?
  none:
  - Have you a son to follow you?
- about: Brenda, job
  sentence: My wife does the accounts and makes the pies.
  answers:
  - Who keeps the books?
  - Does your wife work in the business?
  none:
  - How's the shop doing?
  - Has Brenda queried any of the figures?
  - Who's Mrs Ince?
  - Who owns the quarry?
  - Does Brenda get on with your father?
- about: Brenda, that night
  sentence: She was staying at her sister's in Kendal.
  answers:
  - Can your wife confirm you were in?
  - Where was Brenda on the sixth?
  none:
  - Why had she gone to her sister's?
  - When did she come home?
  - When was her last visit?
  - Did she ring you that night?
  - Has she been inside the old building?
  - Where was the graduation?
- about: Liam, job
  sentence: He's my apprentice, in his second year.
  answers:
  - Who's Liam?
  - How long has the lad been with you?
  none:
  - Which day did Liam have off?
- about: Liam, background
  sentence: He grew up on a hill farm and can handle a sheepdog.
  answers:
  - Does the boy know his way round livestock?
  - Where was he brought up?
  none:
  - Who's Liam?
  - Who taught him to work a dog?
  - Was the farmer at home?
- about: Liam, opinion
  sentence: He's willing, but he's no liar. He goes scarlet.
  answers:
  - Can I believe what he tells me?
  none:
  - What does he find to criticise?
  - Does the old man know?
  - Have you ever seen him blush over this?
- about: Tom Garth, about
  sentence: He keeps four hundred Herdwicks up at High Fold.
  answers:
  - How big is Garth's flock?
  - What breed does Garth keep?
  none:
  - Does the boy know his way round livestock?
  - Do his people know Garth?
- about: Tom Garth, dealings
  sentence: I bought from him until he got a contract with the supermarket.
  answers:
  - Have you done business with him?
  - Why did that stop?
  none:
  - Who keeps the books?
  - What do you pay him?
  - And how did you answer him?
  - Who bought the most?
  - Has he said anything to Brenda?
  - Who founded the shop?
  - What's hurt your trade?
  - Does he still own a share?
  - Where was he brought up?
  - Was Garth insured?
  - Who sold you the stunner?
  - Will you pay Garth back?
- about: Tom Garth, accusation
  sentence: He called me a thief in front of the whole Black Bull.
  answers:
  - Has he accused you to your face?
  - Where did he insult you?
  none:
  - Do his people know Garth?
  - Did you call a plumber?
  - What's the dog called?
  - Has he said anything to Brenda?
  - What made him think it was you?
- about: Mrs Ince, job
  sentence: She's the meat inspector for the district.
  answers:
  - Who's Mrs Ince?
  none:
  - Has Brenda queried any of the figures?
  - Do you get notice of inspections?
  - Who founded the shop?
  - Does your wife work in the business?
- about: Mrs Ince, visits
  sentence: She turns up without warning, about twice a year.
  answers:
  - Do you get notice of inspections?
  - How often does the inspector call?
  none:
  - Can your wife confirm you were in?
  - Has she ever failed you?
  - Did Mrs Ince notice the cheap legs?
- about: my supplier
  sentence: My lamb comes from the abattoir at Penrith.
  answers:
  - Where do you source your lamb?
  none:
  - What goes into those sausages?
  - What does the supermarket pay him?
  - And your beef?
  - What does a butcher want with a trailer?
  - Who owns the quarry?
  - What's that building at the back?
- about: the old slaughterhouse
  sentence: It's behind the shop, and lost its licence in 1998.
  answers:
  - Are you licensed to kill on the premises?
  - What's that building at the back?
  - When was it last used legally?
  none:
  - When did the supermarket open?
  - Has he lost sheep before?
  - What does the supermarket pay him?
  - Has she been inside the old building?
  - When did the abattoir warn you about your credit?
- about: my trailer
  sentence: I keep it for taking the hog roast to weddings.
  answers:
  - What does a butcher want with a trailer?
  none:
  - And your beef?
  - Who has the key to it?
- about: the theft
  sentence: Garth lost twenty-two lambs on the night of the sixth.
  answers:
  - How many animals went?
  - Which night did they disappear?
  none:
  - How big is Garth's flock?
  - Has he lost sheep before?
  - When did he notice they'd gone?
  - What were you doing on the night of the sixth?
  - Did Liam know it was stealing?
  - Have you won any awards?
  - What breed does Garth keep?
  - Does Garth know Liam's dog?
- about: what happened
  sentence: I was making black pudding until nearly midnight.
  answers:
  - What were you doing on the night of the sixth?
  - How late were you working?
  none:
  - When did the supermarket open?
  - Why wasn't your apprentice at work on Friday?
  - How did you hurt your leg?
  - How long did the killing take?
  - What pushed you into it?
  - When did you last win the cup?
  - When did you last do a hog roast?
  - Which night did they disappear?
  - When did you twist it?
  - How long did the carving take you?
- about: I made black pudding
  sentence: The hotel had ordered thirty pounds for the weekend.
  answers:
  - Who was the pudding for?
  - How much had the hotel asked for?
  none:
  - Did you ever want to do anything else?
  - Have you lent it to anybody?
  - What goes in her pies?
  - Did she ring you that night?
  - Were you two friends once?
  - When did you last do a hog roast?
  - Did Mrs Ince notice the cheap legs?
  - How much did you make?
- about: the noise
  sentence: What the neighbours heard was the mincer.
  answers:
  - How do you explain the racket from your yard?
  none:
  - Which neighbours complained?
  - How did you catch them in the dark?
  - What's the dog called?
- about: the offer
  sentence: I sold legs at half price that week.
  answers:
  - Were you selling lamb cheap?
  none:
  - When did you start in the trade?
  - What do you pay him?
  - Who bought the most?
  - How much do you owe the abattoir?
- about: I hosed the yard
  sentence: The drain had backed up.
  answers:
  - Why were you washing down outside?
  none:
  - Did you call a plumber?
- about: Liam's day off
  sentence: I gave him the Friday because he looked worn out.
  answers:
  - Why wasn't your apprentice at work on Friday?
  - Which day did Liam have off?
  none:
  - When did he notice they'd gone?
  - How did he spend his day off?
  - Why that night?
  - Didn't he wonder why it was at night?
  - How often does the inspector call?
  - Has Liam asked you about it since?
- about: my knee
  sentence: I twisted it on the cellar steps.
  answers:
  - How did you hurt your leg?
  none:
  - Did you rustle them?
  - How far is High Fold from here?
  - When did you twist it?
- about: I stole the lambs
  sentence: I had them off his bottom field.
  answers:
  - What were you doing on the night of the sixth?
  - Did you rustle them?
  - Which field were they in?
  none:
  - Where do you source your lamb?
  - How do you explain the racket from your yard?
  - Where are the ear tags?
- about: I rounded them up
  sentence: Liam's collie did the gathering.
  answers:
  - How did you catch them in the dark?
  - Whose dog did you use?
  none:
  - Who else was in the pub?
  - How many animals went?
  - Who was the pudding for?
  - Who at the hotel placed the order?
  - Which neighbours complained?
  - Did they suffer?
  - Does Garth know Liam's dog?
- about: I chose the night
  sentence: Garth was away at his daughter's graduation.
  answers:
  - Why that night?
  - Was the farmer at home?
  none:
  - When did she come home?
  - Who else was in the pub?
  - When was her last visit?
  - Who at the hotel placed the order?
  - How did he spend his day off?
  - Who told you he'd be away?
  - Didn't he wonder why it was at night?
  - Where was Brenda on the sixth?
  - Was Garth insured?
  - Where was the graduation?
  - Will you pay Garth back?
- about: I killed them
  sentence: I did them myself in the old slaughterhouse, properly, with a stunner.
  answers:
  - Where were they slaughtered?
  - Did they suffer?
  none:
  - Are you licensed to kill on the premises?
  - Whose dog did you use?
- about: the skins
  sentence: The fleeces and tags went down the quarry shaft.
  answers:
  - What did you do with the hides?
  - Where are the ear tags?
  none:
  - What goes into those sausages?
  - Where were they slaughtered?
  - What goes in her pies?
  - Which field were they in?
- about: the stamp
  sentence: I carved a health mark out of a rubber heel.
  answers:
  - How did you make the meat look official?
  none:
  - What did you do with the hides?
  - Have you still got that stamp?
- about: why I stole them
  sentence: The abattoir had stopped my credit and I'd nothing to put in the window.
  answers:
  - What pushed you into it?
  none:
  - Did you ever want to do anything else?
  - Why had she gone to her sister's?
  - Why did that stop?
  - Why was the licence taken away?
  - Why were you washing down outside?
  - What happened to the profit?
  - When did the abattoir warn you about your credit?
- about: Liam, his part
  sentence: I told him I'd bought them and we were just collecting.
  answers:
  - Did Liam know it was stealing?
  none:
  - Have you thought of selling up?
  - Does he still own a share?
  - What made him think it was you?
  - Who sold you the stunner?
  - Has Liam asked you about it since?
- about: the proceeds
  sentence: I cleared about three thousand, and it all went on the rates.
  answers:
  - What happened to the profit?
  - How much did you make?
  none:
  - Why was the licence taken away?
  - Have you lent it to anybody?
  - How long did the killing take?
  - Have you still got that stamp?
  - How much do you owe the abattoir?
  - How much had the hotel asked for?
  - How long did the carving take you?
- about: my father, knowledge
  sentence: He took one look at the meat and hasn't spoken to me since.
  answers:
  - Is your dad still alive?
  - Does the old man know?
  none:
  - Have you a son to follow you?
  - What does he find to criticise?
  - Can I believe what he tells me?
  - Has he accused you to your face?
  - And how did you answer him?
  - Who told you he'd be away?
  - How did you make the meat look official?
  - How long has the lad been with you?
  - Who taught him to work a dog?
  - Have you ever seen him blush over this?
  - Where did he insult you?
  - Who has the key to it?
  - Does Brenda get on with your father?
- about: 'item: The ear tag'
  sentence: One of Garth's ear tags was found in the shop's drain.
  answers:
  - We fished a High Fold tag out of your gully.
  - How did his lamb's ID end up in your drains?
  none:
  - There's wool caught in your trailer.
  - Your boot print was in the field.
  - A neighbour saw Liam leave covered in blood.
  - The hotel's guests were ill after eating your lamb.
  - Brenda's ledger has pages missing.
- about: 'item: The tyre cast'
  sentence: A tyre print at the field gate matches Haddow's trailer.
  answers:
  - Your wheels left their tread at his gateway.
  - The tracks by the field fit what you tow.
  none:
  - We fished a High Fold tag out of your gully.
  - The marks on your meat weren't made with proper ink.
  - a witness says there was baaing out the back
  - Your boot print was in the field.
  - We've recovered the fleeces.
- about: 'item: The abattoir''s ledger'
  sentence: The abattoir has supplied Haddow nothing since July.
  answers:
  - Penrith say they haven't sent you a thing since summer.
  - Your supplier's books show no deliveries for months.
  none:
  - Your wheels left their tread at his gateway.
  - The tracks by the field fit what you tow.
  - The chef never asked for any pudding.
  - There's no such order in the hotel's records.
  - We've recovered the fleeces.
  - Brenda's ledger has pages missing.
- about: 'item: The ink'
  sentence: The health mark on the carcasses is in food colouring.
  answers:
  - That official stamp is cake dye.
  - The marks on your meat weren't made with proper ink.
  none:
  - How did his lamb's ID end up in your drains?
  - A neighbour saw Liam leave covered in blood.
- about: 'item: The neighbour''s statement'
  sentence: A neighbour heard bleating behind the shop at 2 am.
  answers:
  - Next door heard sheep in the small hours.
  - a witness says there was baaing out the back
  none:
  - There's wool caught in your trailer.
- about: 'item: The hotel''s order book'
  sentence: The hotel ordered no black pudding that week.
  answers:
  - The chef never asked for any pudding.
  - There's no such order in the hotel's records.
  none:
  - Penrith say they haven't sent you a thing since summer.
  - Your supplier's books show no deliveries for months.
  - That official stamp is cake dye.
  - Next door heard sheep in the small hours.
  - The hotel's guests were ill after eating your lamb.
