- about: what happened
  sentence: I mucked out the stables with Poppy.
  answers:
  - Who cleaned the boxes with you?
  - What was the stable girl doing?
  none:
  - Did Poppy see you with the saddle?
  - Who didn't shut the gate?
- about: what happened
  sentence: I turned the ponies out in the paddock.
  answers:
  - When did the ponies go out to grass?
  none:
  - How many ponies does the school own?
  - Where did you take the riders?
  - Did you interfere with the jumps?
  - Why did you leave the yard?
- about: what happened
  sentence: I taught the beginners in the indoor school.
  answers:
  - Did you take a class?
  none:
  - Are you a qualified instructor?
  - Did classes go ahead afterwards?
  - Did you refund the lessons?
  - Were you fiddling the books?
- about: what happened
  sentence: The farrier shod my gelding.
  answers:
  - Has the blacksmith been?
- about: what happened
  sentence: I ate a sausage roll in the tack room.
  answers:
  - Where did you grab lunch?
  none:
  - What did you spend it on?
  - What were you drinking?
- about: what happened
  sentence: Mrs Carlyle caught me padding the feed invoices.
  answers:
  - What had she found out about you?
  - Were you fiddling the books?
  - When did she rumble you?
  none:
  - How much had you skimmed?
  - Who delivers your hay?
  - What does Mr Carlyle do in London?
  - Who served you in the village shop?
  - How did she catch on?
  - Was Mrs Carlyle at the supper?
- about: what happened
  sentence: Mrs Carlyle gave me a week to repay her.
  answers:
  - Did she set a deadline?
  none:
  - Had she told anyone else?
  - Who tacked up for her?
  - Did she say anything to you?
  - How much is a lesson?
  - Did you give her first aid?
- about: what happened
  sentence: I led a hack through the woods.
  answers:
  - Where did you take the riders?
  none:
  - What was your motive?
- about: what happened
  sentence: I tried to sell my horsebox to a dealer.
  answers:
  - Did you try to raise the money?
  none:
  - Where did you get the old one?
  - Who buys the bridles?
- about: what happened
  sentence: I drank prosecco at the hunt supper.
  answers:
  - Did you go to any parties?
  - What were you drinking?
- about: what happened
  sentence: I danced with the vet.
  answers:
  - Who was your dance partner?
  none:
  - Did you go to any parties?
  - Is the vet married?
  - Did anyone go with her?
- about: what happened
  sentence: I checked the horses with a torch.
  answers:
  - Did you do a night round?
  none:
  - Why does the strap on the saddle look fine?
- about: what happened
  sentence: I slept in the caravan.
  answers:
  - Where did you bed down?
  none:
  - Is the tack room locked at night?
  - Did you do a night round?
  - Do you pay rent for the caravan?
  - Where was she lying?
  - What did Poppy tell you?
- about: what happened
  sentence: I sliced the girth stitching with a razor blade to silence Mrs Carlyle.
  answers:
  - Why did the saddle come off?
  - What did you cut it with?
  - Did you tamper with her gear?
  - What was your motive?
  none:
  - How long have you had your gelding?
  - Didn't she check her own girth?
  - What was the hammer for?
  - Does she always take the same route?
- about: what happened
  sentence: I gave the stallion extra oats to excite him.
  answers:
  - Why was he so fizzy?
  none:
  - Was the horse given a tranquilliser?
  - Will the stallion be put down?
  - Did you give the mares any treatment?
- about: what happened
  sentence: I raised the fence in the top field.
  answers:
  - Did you interfere with the jumps?
  none:
  - Did you try to raise the money?
  - How high was the fence?
  - Where did the helicopter land?
  - Was the ground frozen in the top field?
  - Is there a public footpath?
- about: what happened
  sentence: I saddled the stallion for Mrs Carlyle.
  answers:
  - Who tacked up for her?
  - Which horse was she on?
  none:
  - Who was your dance partner?
  - Were any of the horses restless?
  - Has the stallion thrown anyone before?
  - Did Poppy see you with the saddle?
  - Who caught the stallion?
  - How did you go looking for her?
  - When did the husband get here?
  - Have you put in for any competitions?
  - Did you think she would die?
  - Was she a good rider?
  - Did you touch the saddle afterwards?
- about: what happened
  sentence: Poppy plaited a pony's mane.
  answers:
  - What was the stable girl doing?
  none:
  - Was she wearing a hat?
  - What did Poppy tell you?
  - When did she rumble you?
  - How did she catch on?
  - Which horse was she on?
  - Was she a good rider?
- about: what happened
  sentence: Mrs Carlyle rode out alone.
  answers:
  - Did anyone go with her?
  - What time did she set off?
  none:
  - Had she told anyone else?
  - Who was on the hack?
  - What was the stable girl doing?
  - What does Mr Carlyle do in London?
  - Was Mrs Carlyle at the supper?
  - Does she always take the same route?
- about: what happened
  sentence: I drove to the feed merchant's for an alibi.
  answers:
  - Why did you leave the yard?
  none:
  - Where did you grab lunch?
  - How much had you skimmed?
  - What did the dealer offer?
  - What did you buy at the merchant's?
  - Did you call for help?
  - Does the accountant have copies?
  - Who served you in the village shop?
  - What did you spend it on?
- about: what happened
  sentence: The stallion galloped back without a rider.
  answers:
  - Did the horse come home?
  none:
  - When did the ponies go out to grass?
  - Do you ride with the hunt?
  - Were any of the horses restless?
  - Has the stallion thrown anyone before?
  - Who else can drive the quad?
  - Which pony was it?
  - Are any of the mares in foal?
- about: what happened
  sentence: I searched the top field on the quad bike.
  answers:
  - How did you go looking for her?
  none:
  - Do you ride with the hunt?
  - How high was the fence?
  - Where's the damaged one hidden?
  - Is there a public footpath?
- about: what happened
  sentence: I found Mrs Carlyle in the ditch.
  answers:
  - Where was she lying?
  - Who got to her first?
  none:
  - What had she found out about you?
  - Who looked after the girl?
  - Did you think she would die?
- about: what happened
  sentence: I swapped the girth for an old one.
  answers:
  - Why does the strap on the saddle look fine?
  - Did you touch the saddle afterwards?
  none:
  - How old is Poppy?
  - How old was the girth?
  - Didn't she check her own girth?
  - Have you changed your hair?
- about: what happened
  sentence: I phoned the air ambulance.
  answers:
  - Did you call for help?
  none:
  - Did you give her first aid?
- about: what happened
  sentence: I pushed the cut girth into a hay bale.
  answers:
  - Where's the damaged one hidden?
  none:
  - How long have you had your gelding?
  - Where's the blade now?
  - How did you get that bruise?
  - Where did the blades come from?
- about: what happened
  sentence: I shredded the invoices in the office.
  answers:
  - What happened to the paperwork?
  none:
  - Who cleaned the boxes with you?
  - Does the accountant have copies?
  - Any grumbles from clients?
- about: what happened
  sentence: The vet sedated the stallion.
  answers:
  - Was the horse given a tranquilliser?
  none:
  - How old is Poppy?
  - Has the blacksmith been?
  - Is the vet married?
  - Did the horse come home?
  - Who caught the stallion?
  - Will the stallion be put down?
  - Which pony was it?
- about: what happened
  sentence: I cancelled the afternoon lessons.
  answers:
  - Did classes go ahead afterwards?
  none:
  - Did you take a class?
  - Did she set a deadline?
  - Did you refund the lessons?
  - How much is a lesson?
  - When did you decide to do it?
  - What time did she set off?
- about: what happened
  sentence: Mr Carlyle arrived from London.
  answers:
  - When did the husband get here?
  none:
  - Who got to her first?
- about: what happened
  sentence: I comforted Poppy in the kitchen.
  answers:
  - Who looked after the girl?
  none:
  - Where did you bed down?
  - Why was he so fizzy?
  - Did she say anything to you?
  - Who delivers your hay?
  - Did you clean any tack?
  - What's your natural colour?
  - Who inherits the yard?
- about: what happened
  sentence: A pony bit my shoulder.
  answers:
  - How did you get that bruise?
  none:
  - How many ponies does the school own?
  - Why did the saddle come off?
  - How old was the girth?
  - Was she wearing a hat?
- about: what happened
  sentence: I wormed the mares.
  answers:
  - Did you give the mares any treatment?
  none:
  - Are any of the mares in foal?
  - Did you tamper with her gear?
- about: what happened
  sentence: I soaped the bridles.
  answers:
  - Did you clean any tack?
- about: what happened
  sentence: A parent complained about the prices.
  answers:
  - Any grumbles from clients?
  none:
  - Who inherits the yard?
- about: what happened
  sentence: I broke the ice on the trough with a hammer.
  answers:
  - What was the hammer for?
  none:
  - What did you cut it with?
  - Was the ground frozen in the top field?
- about: what happened
  sentence: I entered my gelding for the county show.
  answers:
  - Have you put in for any competitions?
  none:
  - Are you a qualified instructor?
  - What happened to the paperwork?
  - Have you ever won at the county show?
  - When did you decide to do it?
- about: what happened
  sentence: I bought razor blades at the village shop.
  answers:
  - Where did the blades come from?
  none:
  - What did the dealer offer?
  - Where's the blade now?
  - What did you buy at the merchant's?
  - Where did you get the old one?
  - Who buys the bridles?
- about: what happened
  sentence: I dyed my hair in the caravan.
  answers:
  - Have you changed your hair?
  none:
  - Do you pay rent for the caravan?
  - Have you ever won at the county show?
  - What's your natural colour?
- about: what happened
  sentence: A walker left the gate open.
  answers:
  - Who didn't shut the gate?
  none:
  - Is the tack room locked at night?
  - Who was on the hack?
  - Who else can drive the quad?
  - Where did the helicopter land?
