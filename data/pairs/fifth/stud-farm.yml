- about: me, job
  sentence: I'm stud groom at Ashcombe, in charge of the mares and the covering shed.
  answers:
  - What are you responsible for?
  - Who runs the covering shed?
  none:
  - Would you lose your home if the stud closed?
  - What do breeders pay for him?
  - How many men work under you?
  - Do you live on the farm?
  - How often is the vet here?
  - How long has Josie been with you?
- about: me, history
  sentence: I came over from Kildare at sixteen to be a jockey and grew too tall.
  answers:
  - Where are you from originally?
  - Why did you give up race riding?
  - How old were you when you came to England?
  none:
  - Who did you ride for?
  - How long had he been at Ashcombe?
  - When was the colt born?
- about: me, home
  sentence: The cottage by the foaling boxes goes with the job.
  answers:
  - Would you lose your home if the stud closed?
  - Do you live on the farm?
  none:
  - Where are you from originally?
  - Where's the foal now?
  - Where did you buy the whitener?
  - How did you buy Ned's silence?
  - Who has a key to the tack room?
- about: me, betting
  sentence: I haven't had a bet in twenty years.
  answers:
  - Are you a gambling man?
  - When was your last flutter?
- about: Lady Orde, about
  sentence: She has run the place alone since Sir Hugh died.
  answers:
  - Is there a husband?
  - Who's in charge since Sir Hugh went?
  none:
  - How long was she gone?
  - Who runs the covering shed?
  - Has Kassab met her ladyship?
- about: Lady Orde, money
  sentence: The bank has a charge on everything but the furniture.
  answers:
  - Is the estate mortgaged?
  none:
  - How much does she owe the bank?
  - Has she had her bills paid?
  - How much is she owed?
  - Has the bank threatened to foreclose?
  - Are you in her debt?
- about: Lady Orde, relationship
  sentence: She paid for my wife's operation, and I don't forget it.
  answers:
  - Why are you so loyal to her?
  - Are you in her debt?
  none:
  - What are you responsible for?
  - Did your wife recover?
  - Who does the paperwork for a mating?
  - Who paid his fare?
  - Was it only the once?
  - Was her ladyship party to it?
  - Were you paid for this?
  - Does Piers know the vet hasn't been paid?
  - Does your wife know?
- about: Piers, about
  sentence: He's her son, and he's something in the City.
  answers:
  - Who's Piers?
  - What does her son do?
  none:
  - Have you family still in Kildare?
  - Does Piers bet?
  - What does his mother say to that?
  - Where can I find the old man?
  - When did he leave?
  - Has Piers guessed?
  - Is Piers keen on the horses?
  - How old is he now?
  - How long had he been at Ashcombe?
  - Does Piers know the vet hasn't been paid?
- about: Piers, plans
  sentence: He'd turn the whole farm into a wedding venue.
  answers:
  - What would the son do with the place?
  - Is Piers keen on the horses?
  none:
  - Does Piers bet?
- about: Miss Tranter, job
  sentence: She's our vet and comes every morning in the season.
  answers:
  - Who looks after the horses' health?
  - How often is the vet here?
  none:
  - Who keeps watch overnight?
  - Is Josie a permanent member of staff?
- about: Miss Tranter, dispute
  sentence: She's owed for six months and has threatened to stop coming.
  answers:
  - Has she had her bills paid?
  - Has she threatened anything?
  none:
  - Is Kassab going to sue?
  - Has Kassab had his fee back?
  - How long was she gone?
  - Why take such a risk?
  - Has the bank threatened to foreclose?
- about: Josie, about
  sentence: She's the student who sits up with the mares at night.
  answers:
  - Who keeps watch overnight?
  - Is Josie a permanent member of staff?
  none:
  - Who looks after the horses' health?
  - Which college is Josie from?
  - How long did the mare stay afterwards?
  - Does she know much about horses?
  - Did Tranter scan the mare afterwards?
- about: Mr Kassab, about
  sentence: He owns the mare Silver Thread and sent her to us in March.
  answers:
  - Whose mare was it?
  - When did the mare arrive?
  none:
  - Is Kassab going to sue?
  - When did he leave?
  - Who owns the other six?
  - What does her son do?
  - Has he lent her money?
  - Did Tranter scan the mare afterwards?
  - Was Kassab invited to watch?
  - Has Kassab met her ladyship?
- about: Regent, about
  sentence: He's our top stallion, and he won the St Leger.
  answers:
  - What's so special about Regent?
  - What did Regent win?
  none:
  - Why did you give up race riding?
  - Why keep a horse that never won anything?
  - What's the matter with Regent?
  - Why did Kassab choose Regent?
  - Who grooms Corporal?
- about: Regent, fee
  sentence: A covering costs twenty-five thousand.
  answers:
  - What do breeders pay for him?
  none:
  - Is the estate mortgaged?
  - How much does she owe the bank?
  - How much is she owed?
  - How many handlers would be usual?
  - Who paid his fare?
  - What was the watch worth?
  - What would he have been worth?
  - Is Regent insured?
- about: Corporal, about
  sentence: He's Regent's half-brother, the same bay, and never won a thing.
  answers:
  - Are the two stallions related?
  - Was Corporal any good on the track?
  - Are they the same colour?
  none:
  - Is there a husband?
  - How did Sir Hugh die?
  - Who's Piers?
  - How often does he come down?
  - Who rode him in the Leger?
  - Has Piers guessed?
  - What will happen to Corporal?
  - Who's in charge since Sir Hugh went?
  - Why did Kassab choose Regent?
  - What did Regent win?
  - Who grooms Corporal?
  - When did you decide to use Corporal?
- about: telling them apart
  sentence: Regent has a white fleck on his near hind heel.
  answers:
  - How would I know one from the other?
  none:
  - Could the vet tell them apart?
  - Are they the same colour?
  - Can Regent still get foals?
- about: the certificates
  sentence: I fill them in and her ladyship signs.
  answers:
  - Who does the paperwork for a mating?
  - Whose signature goes on the certificate?
  none:
  - Where are the certificates stored?
  - Who checks the recordings?
- about: what happened
  sentence: Silver Thread was covered on the second of April at five in the morning.
  answers:
  - When did the mating take place?
  none:
  - What was the operation for?
  - What was blocking the lens?
  - When did he have the fever?
- about: the early hour
  sentence: She was a nervous mare, and the yard is quiet then.
  answers:
  - Why at the crack of dawn?
  - Was she an easy mare to handle?
  none:
  - Where was the student at the time?
  - Filly or colt?
  - Does she know much about horses?
  - Has she asked any awkward questions?
  - When did the mare arrive?
- about: who was there
  sentence: I managed with just old Ned holding her head.
  answers:
  - Who assisted you?
  - Were you on your own in the shed?
  none:
  - Have you family still in Kildare?
  - How old were you when you came to England?
  - Does Ned still work here?
  - Did Ned object at the time?
- about: Ned
  sentence: He's gone to live with his daughter in Spain.
  answers:
  - Where can I find the old man?
  - Does Ned still work here?
  none:
  - How often does he come down?
  - What would the son do with the place?
  - How old is he now?
- about: Josie, that morning
  sentence: I sent her to fetch feed from the mill.
  answers:
  - Where was the student at the time?
  - Why did Josie go to the mill?
  none:
  - Which college is Josie from?
  - Why at the crack of dawn?
  - When was your last flutter?
  - How long has Josie been with you?
- about: the shed camera
  sentence: Swallows had nested in front of it.
  answers:
  - Why is there no film of it?
  - What was blocking the lens?
  none:
  - Who checks the recordings?
  - Were you on your own in the shed?
- about: the foal
  sentence: It was a colt, born the following March.
  answers:
  - Filly or colt?
  - When was the colt born?
  none:
  - Are the two stallions related?
  - Why keep a horse that never won anything?
  - When did the mating take place?
  - Where's the foal now?
  - Which horse really covered her?
- about: the discovery
  sentence: The stud book's routine blood test threw it up.
  answers:
  - How was the fraud detected?
  none:
  - Who treated him for the fever?
  - Surely you knew the foals would be tested?
  - Have the other foals been tested?
- about: I switched them
  sentence: I put Corporal to the mare and wrote down Regent.
  answers:
  - Which horse really covered her?
  none:
  - How many mares have you here at present?
  - What was the operation for?
  - Whose mare was it?
  - Who rode him in the Leger?
  - Who assisted you?
  - Was Corporal any good on the track?
  - Was she an easy mare to handle?
  - Where did you put the report?
  - When did you decide to use Corporal?
- about: Regent, secret
  sentence: He's been infertile since he had a fever.
  answers:
  - What's the matter with Regent?
  - Can Regent still get foals?
  none:
  - How did Sir Hugh die?
  - What's so special about Regent?
  - What will happen to Corporal?
  - When did he have the fever?
  - Is Regent insured?
- about: why I switched them
  sentence: Without his fees she'd have lost the farm.
  answers:
  - Why take such a risk?
  none:
  - Why are you so loyal to her?
  - Did your wife recover?
  - Has Kassab had his fee back?
  - Has he lent her money?
  - Why did Josie go to the mill?
  - What would he have been worth?
  - Why didn't you burn it?
- about: how many
  sentence: I did it with seven mares in all.
  answers:
  - Was it only the once?
  none:
  - How many mares have you here at present?
  - How long did the mare stay afterwards?
  - How many handlers would be usual?
  - Who owns the other six?
  - How many men work under you?
  - Who did you ride for?
  - Have the other foals been tested?
- about: the disguise
  sentence: I dabbed his heel with tennis shoe whitener.
  answers:
  - How did you pass him off?
  none:
  - What made you stop?
  - How was the fraud detected?
  - Who treated him for the fever?
  - What did you get out of it?
  - Does he get on with you?
- about: Lady Orde, knowledge
  sentence: She signed what I put in front of her and knew nothing.
  answers:
  - Was her ladyship party to it?
  none:
  - How did you keep the results from her?
  - Has she threatened anything?
  - Has she asked any awkward questions?
  - Whose signature goes on the certificate?
  - Who has a key to the tack room?
  - Does your wife know?
- about: my gain
  sentence: I never made a shilling out of it.
  answers:
  - What did you get out of it?
  - Were you paid for this?
  none:
  - Are you a gambling man?
  - What made you stop?
  - What was the watch worth?
  - Why didn't you burn it?
- about: the lab report
  sentence: I took it out of the post and hid it in the tack room.
  answers:
  - How did you keep the results from her?
  - Where did you put the report?
  none:
  - Where are the certificates stored?
  - Where did you buy the whitener?
  - Who ordered that test?
- about: Ned, silence
  sentence: I gave him my father's watch to say nothing.
  answers:
  - How did you buy Ned's silence?
  none:
  - What does his mother say to that?
  - Why is there no film of it?
  - How did you pass him off?
  - Does he get on with you?
  - Was Kassab invited to watch?
  - Did Ned object at the time?
- about: the blood test
  sentence: I'd hoped brothers would be too alike to tell.
  answers:
  - Surely you knew the foals would be tested?
  none:
  - How would I know one from the other?
  - Could the vet tell them apart?
  - Who ordered that test?
- about: 'item: The DNA result'
  sentence: The DNA result names Corporal as the colt's sire.
  answers:
  - Genetics say the half-brother fathered that foal.
  - The parentage test points to the wrong stallion.
  none:
  - We found the whitening in Corporal's box of kit.
  - The letter saying he's sterile was hidden beneath your tack.
  - Josie's diary says she saw Corporal led out.
  - Your DNA is on the camera.
  - The mill has no account in the farm's name.
  - Piers paid five thousand into your bank.
- about: 'item: The whitener'
  sentence: A bottle of shoe whitener was found in Corporal's grooming kit.
  answers:
  - Why is there plimsoll white among the other horse's brushes?
  - We found the whitening in Corporal's box of kit.
  none:
  - You had the lab's findings, unsealed, under your saddle.
  - This card from Ned. What word has he kept?
- about: 'item: The fertility report'
  sentence: A report of Regent's infertility was found opened under Declan's saddle.
  answers:
  - The letter saying he's sterile was hidden beneath your tack.
  - You had the lab's findings, unsealed, under your saddle.
  none:
  - Genetics say the half-brother fathered that foal.
  - The parentage test points to the wrong stallion.
  - According to the vet, your champion was hopping lame on the date.
  - Ned has made a full statement to the Spanish police.
  - The vet found a sedative in the mare.
- about: 'item: The vet''s diary'
  sentence: The vet's diary has Regent lame and confined on the second of April.
  answers:
  - Tranter's notes say he couldn't leave his box that day.
  - According to the vet, your champion was hopping lame on the date.
  none:
  - Why is there plimsoll white among the other horse's brushes?
  - The feed merchant is shut at that hour.
  - You sent her to a place that opens three hours later.
  - The old fellow writes that he's honoured his promise.
  - Josie's diary says she saw Corporal led out.
  - The mill has no account in the farm's name.
  - The vet found a sedative in the mare.
- about: 'item: The mill''s hours'
  sentence: The mill does not open until eight.
  answers:
  - The feed merchant is shut at that hour.
  - You sent her to a place that opens three hours later.
  none:
  - Piers paid five thousand into your bank.
- about: 'item: Ned''s postcard'
  sentence: A postcard from Ned says he has kept his word.
  answers:
  - The old fellow writes that he's honoured his promise.
  - This card from Ned. What word has he kept?
  none:
  - Tranter's notes say he couldn't leave his box that day.
  - Ned has made a full statement to the Spanish police.
  - Your DNA is on the camera.
