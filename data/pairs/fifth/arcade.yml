- about: me, job
  sentence: I fix the machines at Golden Sands Amusements.
  answers:
  - What do they employ you for?
  - Are you the mechanic?
  none:
  - How many machines are there?
  - Is the work year-round?
  - Where do you sleep?
  - Was anyone watching you work?
- about: me, history
  sentence: I grew up on the fairgrounds, building dodgems with my uncle.
  answers:
  - Where did you learn your trade?
  - What sort of childhood did you have?
  none:
  - Do you have a bouncer?
- about: me, winter
  sentence: They lay me off from November to Easter.
  answers:
  - Is the work year-round?
  - When does your season end?
  none:
  - How do you get by in the winter?
  - What does Col do the rest of the week?
  - Why August?
  - Which nights does Col work?
  - How often did you go to the church?
- about: me, home
  sentence: I've got a static caravan on the cliff road.
  answers:
  - Where do you sleep?
  none:
  - How do you get by in the winter?
  - Do you own the caravan?
- about: Rita Marks, job
  sentence: She owns the arcade and the chip shop next door.
  answers:
  - What else does Rita own?
  - Who's the proprietor?
  none:
  - What do they employ you for?
  - Who runs the chip shop for her?
  - Where does Rita keep her key?
  - Who was in the room when she laughed at you?
- about: Rita Marks, character
  sentence: She'd skin a flea for its hide.
  answers:
  - Is she a generous employer?
  - Is she tight-fisted?
  none:
  - Why does she keep Jordan on?
  - What tipped Rita off?
  - What did she get for her trouble?
  - Why turn on Rita?
  - Did Rita spot it herself?
- about: Rita Marks, promise
  sentence: Her late husband promised me a share of the business.
  answers:
  - Were you ever offered a stake?
  - Who promised you a share?
  none:
  - When did her husband pass away?
  - What did she give for it?
  - What did he say to Rita?
  - What did she spend hers on?
  - When did you ask her about the share?
  - Why did Rita's husband want you to have a share?
- about: Jordan, job
  sentence: He sits in the change booth.
  answers:
  - Who gives out the coins?
  none:
  - Does Jordan pay out the jackpots?
  - Is Col friendly with Jordan?
- about: Jordan, family
  sentence: He's Rita's grandson, so he can't be sacked.
  answers:
  - Why does she keep Jordan on?
  - Is the boy in the booth related to her?
  none:
  - Is your uncle still alive?
  - What else does Rita own?
  - Where are his parents?
  - Is he violent?
  - Is Jordan laid off as well?
- about: Jordan, habits
  sentence: He's on his phone all day and never looks up.
  answers:
  - Would he notice somebody cheating?
  - Is he attentive?
  none:
  - Has his float ever been short?
  - Who's he talking to all day?
  - Did Jordan ever learn the sequence?
  - Is Jordan laid off as well?
  - When will he have his results?
- about: Big Col, about
  sentence: He's on the door on Friday and Saturday nights.
  answers:
  - Do you have a bouncer?
  - Which nights does Col work?
  none:
  - Who's he talking to all day?
  - What does Col do the rest of the week?
  - Does she come mornings or afternoons?
  - When will he have his results?
  - Is Col friendly with Jordan?
- about: Big Col, incident
  sentence: He broke a lad's arm last summer.
  answers:
  - Is he violent?
  none:
  - Is your uncle still alive?
  - Has his float ever been short?
  - Where are his parents?
  - Was he prosecuted for it?
  - Did Jordan ever learn the sequence?
  - Why August?
  - Is he attentive?
  - Did it misbehave in Wales?
- about: Mrs Tibbs, about
  sentence: She's a pensioner who plays every afternoon.
  answers:
  - How often is Mrs Tibbs in?
  - Who's Mrs Tibbs?
  - Does she come mornings or afternoons?
  none:
  - Is she a generous employer?
  - How well do you know her?
  - Who is her bookkeeper?
  - Does the vicar know?
  - What made you pick a pensioner?
  - Who's the proprietor?
  - Is she tight-fisted?
  - What does she pay you?
  - Is the boy in the booth related to her?
  - Does Col know Mrs Tibbs?
  - Is she a widow?
  - Has Rita ever banned Mrs Tibbs?
- about: Mrs Tibbs, relationship
  sentence: I know her to nod to, nothing more.
  answers:
  - How well do you know her?
  none:
  - Would he notice somebody cheating?
  - Does the vicar know?
  - When did you ask her about the share?
  - How did you first know her?
  - How did you persuade the old lady?
- about: the machines, keys
  sentence: My key opens the backs, but only Rita's opens the cash boxes.
  answers:
  - Can you get at the takings?
  - What does your key open?
  none:
  - Who gives out the coins?
  - Where does Rita keep her key?
  - Who has a key to your caravan?
- about: the machines, payout
  sentence: They're set to return seventy-eight per cent.
  answers:
  - What are the punters' odds?
  - How much of the stake goes back to players?
  none:
  - How often ought it to?
  - How do you make it pay?
  - Is the arcade making money?
- about: the Pharaoh, about
  sentence: It's the big fruit machine by the toilets, with a five hundred pound jackpot.
  answers:
  - What's the top prize?
  - Where does the Pharaoh stand?
  none:
  - How many machines are there?
  - How big a share was it to be?
- about: the Pharaoh, origin
  sentence: Rita bought it second-hand from a pier in Wales.
  answers:
  - Where did that machine come from?
  - Was it bought new?
  none:
  - Who was holding the ladder?
  - Where's it moored?
  - Who promised you a share?
  - How big a share was it to be?
  - Where does the Pharaoh stand?
  - Who chose to put it there?
  - Who sold you the boat?
- about: what happened
  sentence: I serviced the Pharaoh on the first of June.
  answers:
  - When did you last have it open?
  - What date was the service?
  none:
  - What had the lad done?
  - Did the repair take long?
  - What did he charge you?
  - Over what period were these wins?
- about: I serviced it
  sentence: The coin slot kept sticking.
  answers:
  - What was wrong with it?
  none:
  - How often has it dropped the jackpot?
  - Was it luck or a fix?
- about: I serviced it
  sentence: It was a two-hour job.
  answers:
  - Did the repair take long?
  none:
  - How long have you been at Golden Sands?
- about: the jackpots
  sentence: It paid out nineteen times in six weeks.
  answers:
  - How often has it dropped the jackpot?
  - Over what period were these wins?
  none:
  - How often ought it to?
  - How did the cash reach you?
  - Is the arcade making money?
  - How much of the stake goes back to players?
  - How much was the premium bond prize?
  - How often did you go to the church?
- about: the last jackpot
  sentence: I was up a ladder changing bulbs when it went.
  answers:
  - Where were you for the latest win?
  none:
  - Was anyone watching you work?
  - Were you ever going to stop?
  - What sort of childhood did you have?
  - Why did you leave the fairs?
  - Did it misbehave in Wales?
  - Where was the drop?
- about: Rita noticed
  sentence: Her bookkeeper pointed out the drop in takings.
  answers:
  - What tipped Rita off?
  - Did Rita spot it herself?
  none:
  - Did he put that in writing?
  - How much does she lose in a week?
  - Can you get at the takings?
  - Who decided on that percentage?
  - How long did it take her to learn the trick?
  - Was this about getting even?
- about: the maker's man
  sentence: He came down on Tuesday and took the board away.
  answers:
  - Has the manufacturer looked at it?
  - Where's the circuit board now?
  none:
  - Did he put that in writing?
  - What had the lad done?
  - Was he prosecuted for it?
  - Who was holding the ladder?
  - What date was the service?
  - Who reported the sticking slot?
- about: my new boat
  sentence: I bought it with a premium bond win.
  answers:
  - How could you afford a boat?
  none:
  - Do you own the caravan?
  - Were you ever offered a stake?
  - Where were you for the latest win?
  - What did he charge you?
  - Have you kept the genuine one?
  - Have you ever lent it out?
  - Was it bought new?
- about: I rigged it
  sentence: I fitted a doctored chip.
  answers:
  - Did you tamper with it?
  - Was it luck or a fix?
  none:
  - How could you afford a boat?
  - Who supplied the part?
  - Are you the mechanic?
  - How was the chip delivered?
  - Were you going to put the old chip back?
- about: the trick
  sentence: You hold the left button and press start three times.
  answers:
  - How do you make it pay?
  none:
  - What does your key open?
  - How long did it take her to learn the trick?
- about: the chip
  sentence: I got it by post from a man in Latvia.
  answers:
  - Who supplied the part?
  - How was the chip delivered?
  none:
  - Where did you learn your trade?
  - Who runs the chip shop for her?
  - Is there a camera on it?
  - Where did that machine come from?
  - Has the manufacturer looked at it?
  - Where's it moored?
  - Did you tamper with it?
  - How did you hear of this Latvian?
  - Did you have an accomplice?
  - Who reported the sticking slot?
  - When did you fit the chip?
  - Who sold you the boat?
  - Who has a key to your caravan?
- about: Mrs Tibbs, her part
  sentence: She's my old landlady, and she collected the wins for me.
  answers:
  - How well do you know her?
  - Did you have an accomplice?
  - Who's Mrs Tibbs?
  - How did you first know her?
  none:
  - What did she give for it?
  - Who is her bookkeeper?
  - What does she pay you?
  - Is she a widow?
  - How did you persuade the old lady?
- about: Mrs Tibbs, her cut
  sentence: She kept fifty out of each jackpot.
  answers:
  - What did she get for her trouble?
  none:
  - How much does she lose in a week?
  - What are the punters' odds?
  - Who decided on that percentage?
  - What's the top prize?
  - Did she understand it was illegal?
  - Does Jordan pay out the jackpots?
  - How much was the premium bond prize?
  - Has Rita ever banned Mrs Tibbs?
- about: the handover
  sentence: She left the rest in a hymn book at St Peter's.
  answers:
  - How did the cash reach you?
  - Where was the drop?
  none:
  - When did her husband pass away?
  - How did you hear of this Latvian?
  - What did she spend hers on?
- about: why I rigged it
  sentence: Rita laughed in my face when I asked about my share.
  answers:
  - Why turn on Rita?
  - Was this about getting even?
  none:
  - What was wrong with it?
  - What did he say to Rita?
  - Did she understand it was illegal?
  - Who chose to put it there?
  - Why did Rita's husband want you to have a share?
  - Who was in the room when she laughed at you?
- about: why Mrs Tibbs
  sentence: Nobody looks twice at an old lady.
  answers:
  - What made you pick a pensioner?
  none:
  - How often is Mrs Tibbs in?
  - Does Col know Mrs Tibbs?
  - Who's Mrs Tibbs?
- about: the old chip
  sentence: The original is taped under my workbench.
  answers:
  - Have you kept the genuine one?
  none:
  - Is there a camera on it?
  - Where's the circuit board now?
  - Were you going to put the old chip back?
  - When did you fit the chip?
- about: stopping
  sentence: I'd have packed it in at the end of August.
  answers:
  - Were you ever going to stop?
  none:
  - When did you last have it open?
  - How long have you been at Golden Sands?
  - Why did you leave the fairs?
  - When does your season end?
  - Have you ever lent it out?
- about: 'item: The seal'
  sentence: The maker's seal on the circuit board has been cut and glued.
  answers:
  - The factory's tamper strip was sliced and stuck back.
  - Someone's been into the electronics and reglued the seal.
- about: 'item: The payout book'
  sentence: The payout book shows Mrs Tibbs signed for every jackpot.
  answers:
  - One woman's signature is against all the big wins.
  - The ledger has the same winner every time.
  none:
  - That's your hand on the cheat sheet in her bag.
  - The boatyard was paid in fivers and tenners.
  - You were her tenant for the best part of a decade.
  - Records show you used to live under her roof.
  - Mrs Tibbs has confessed.
  - The premium bond office has never heard of you.
  - We found banknotes in a hymn book.
  - Jordan's signature in the payout book is forged.
- about: 'item: The customs label'
  sentence: A customs label from Riga was found in Vic's caravan.
  answers:
  - You had a parcel from Latvia. The sticker was at your place.
  - we found Baltic postage in your home
  none:
  - The factory's tamper strip was sliced and stuck back.
  - Your passport has a Riga stamp in it.
- about: 'item: The crib card'
  sentence: A card in Mrs Tibbs's purse lists button presses in Vic's writing.
  answers:
  - She was carrying instructions that you wrote.
  - That's your hand on the cheat sheet in her bag.
  none:
  - Someone's been into the electronics and reglued the seal.
  - The ledger has the same winner every time.
  - You had a parcel from Latvia. The sticker was at your place.
  - we found Baltic postage in your home
  - Six grand in small bills, says this receipt.
  - Your thumbprint is on the chip.
  - We found banknotes in a hymn book.
- about: 'item: The boat receipt'
  sentence: The boat was paid for with six thousand pounds in small notes.
  answers:
  - The boatyard was paid in fivers and tenners.
  - Six grand in small bills, says this receipt.
  none:
  - Your thumbprint is on the chip.
  - Your passport has a Riga stamp in it.
- about: 'item: The rent book'
  sentence: An old rent book shows Vic lodged with Mrs Tibbs for eight years.
  answers:
  - You were her tenant for the best part of a decade.
  - Records show you used to live under her roof.
  none:
  - One woman's signature is against all the big wins.
  - She was carrying instructions that you wrote.
  - Mrs Tibbs has confessed.
  - The premium bond office has never heard of you.
  - Jordan's signature in the payout book is forged.
