- about: me, job
  sentence: I deal in English silver, mostly spoons and small boxes.
  answers:
  - What's your line?
  - Do you handle watches yourself?
  - Is it furniture you sell, or smaller things?
  none:
  - How's business?
  - If you aren't covering your costs, what are you living on?
  - What do you drive?
  - Is it gold or silver?
- about: me, history
  sentence: I learned the trade as a porter at an auction house in Bath.
  answers:
  - Where did you pick up your expertise?
  - Were you ever in the salerooms?
  none:
  - Who taught Hester the trade?
  - Are you an old hand at this fair?
  - When did you get here?
  - Where did you dine?
  - Who produced the imitation?
  - Had you a buyer in mind?
  - Is it furniture you sell, or smaller things?
  - Who served you at the Feathers?
- about: me, stall
  sentence: I've had the pitch by the fire exit for eleven years.
  answers:
  - Are you an old hand at this fair?
  - Whereabouts in the hall are you?
  none:
  - Is the fire exit alarmed?
  - Were you ever in the salerooms?
- about: me, money
  sentence: I haven't covered my costs since Christmas.
  answers:
  - How's business?
  none:
  - If you aren't covering your costs, what are you living on?
- about: Hester Vane, job
  sentence: She sells clocks and watches from the stand opposite mine.
  answers:
  - What does Miss Vane deal in?
  - Can you see her stand from yours?
  none:
  - Do you handle watches yourself?
  - Where does he go in the middle of the day?
  - How long was the watch in the teapot?
- about: Hester Vane, relationship
  sentence: We were engaged once, a very long time ago.
  answers:
  - Was there ever anything romantic between you?
  none:
  - How long has she had that stand?
  - Did she ever marry?
  - Was Hester here before you?
  - Was she gone long?
  - How long did he take to make it?
  - Does Rollo know you were once engaged to his aunt?
- about: Hester Vane, about
  sentence: Her eyesight is going, though she won't admit it.
  answers:
  - Is she in good health?
  - Could she have spotted a copy at a glance?
  none:
  - What does Miss Vane deal in?
  - Can you see her stand from yours?
  - Did she ever marry?
  - Has she seen a doctor about her eyes?
  - Does Rollo know her sight is failing?
  - Who else knows about that nail?
  - Is your sister aware of what she's got up there?
- about: Rollo, about
  sentence: He's Hester's nephew, and he does her lifting.
  answers:
  - Who is Rollo to her?
  - Who carries her boxes?
  none:
  - Does she pay him?
  - Has the nephew any vices?
  - Who's this Dutchman?
  - Does Rollo know you were once engaged to his aunt?
  - Will Rollo inherit her business?
  - Does Okafor know about Rollo's betting?
- about: Rollo, habits
  sentence: He spends every lunchtime in the betting shop.
  answers:
  - Has the nephew any vices?
  - Where does he go in the middle of the day?
  none:
  - How much has he lost on the horses?
  - How often does he visit?
  - Does Okafor know about Rollo's betting?
- about: Mr Okafor, job
  sentence: He organises the fair and vets the stock.
  answers:
  - Who runs this event?
  - Who checks that the goods are genuine?
  none:
  - Is Hester making a profit?
  - Did Okafor examine the watch himself?
  - How does the collector settle up?
- about: Mr Okafor, and Hester
  sentence: He threatened to ban her last year for selling a fake.
  answers:
  - Has Hester ever fallen foul of the organiser?
  none:
  - Why didn't he go through with the ban?
  - Was he at the fair on Saturday?
  - Why rob an old friend?
  - How did Hester hear the widow was selling?
  - Has the boy been arrested?
  - Has Hester accused you?
- about: the Dutchman, about
  sentence: He's a collector who comes over twice a year and pays in cash.
  answers:
  - Who's this Dutchman?
  - How often does he visit?
  - How does the collector settle up?
  none:
  - Is Hester making a profit?
  - Has the Dutchman bought from Hester?
- about: the watch, about
  sentence: It's a gold repeater made in 1790.
  answers:
  - Describe the missing piece.
  - How old is it?
  - Is it gold or silver?
  none:
  - Did the jeweller know what it was for?
  - How long did he take to make it?
  - Is the watch still going?
  - How did the jeweller know what it looked like?
  - How long was the watch in the teapot?
- about: the watch, value
  sentence: She was asking eighteen thousand for it.
  answers:
  - What was on the price ticket?
  none:
  - What does that pitch cost you?
  - Does she pay him?
  - Did she know it was a fake when she sold it?
  - Had anyone made her an offer?
  - What did she pay the widow?
  - Did she buy the clock?
  - What did he charge?
  - How much would the Dutchman have given you?
  - Was the watch insured?
  - What had you offered the widow?
- about: the watch, origin
  sentence: She got it from a widow in Ludlow.
  answers:
  - How did it come into her hands?
  none:
  - Who is Rollo to her?
  - Who made the original?
  - Where would one find the key to her display?
  - Where did she have her lunch?
  - Had you seen the woman in the red hat before?
  - Did she buy the clock?
  - Who was the customer she opened it for?
  - Whose teapot was it?
  - Where does your sister live?
  - Who bought the fake she sold?
  - How did the jeweller know what it looked like?
- about: her cabinet, key
  sentence: She hangs the key on a nail under the tablecloth.
  answers:
  - Where would one find the key to her display?
  none:
  - How did it come into her hands?
  - Where do you keep the key to your own cabinet?
  - How did the side lock get broken?
  - Where did she have her lunch?
- about: the hall, security
  sentence: A man with a dog patrols it overnight.
  answers:
  - Is the place guarded after hours?
  none:
  - Is the fire exit alarmed?
  - Who runs this event?
  - What time does the dog handler come on?
  - Is your vehicle secure?
- about: my van, about
  sentence: It's a green Transit with a broken side lock.
  answers:
  - What do you drive?
  - Is your vehicle secure?
  none:
  - What's your line?
  - Describe the missing piece.
- about: what happened
  sentence: I arrived to set up at six on Saturday morning.
  answers:
  - When did you get here?
  none:
  - What time does the dog handler come on?
  - Who looked after your stall in the meantime?
  - How long were you in the dark?
  - When did you make the switch?
- about: what happened
  sentence: I minded Hester's stand while she went for lunch.
  answers:
  - Were you ever left in charge of her things?
  none:
  - Is she in good health?
  - Has Hester ever fallen foul of the organiser?
  - Was he at the fair on Saturday?
  - Who looked after your stall in the meantime?
  - Did anybody approach while you were covering?
  - What did you do when everything went black?
  - Did you have company at supper?
  - Does it trouble you that Rollo got the blame?
  - How did Hester react when she saw?
- about: I minded her stand
  sentence: She was away for half an hour at most.
  answers:
  - Was she gone long?
  none:
  - How long has she had that stand?
  - What did she pay the widow?
  - Is the place guarded after hours?
  - Were you ever left in charge of her things?
  - Had you seen the woman in the red hat before?
  - How long were you in the dark?
  - When did you take it round to her?
  - Did you ask for the pitch opposite hers?
  - When did the widow make you that promise?
- about: I minded her stand
  sentence: A woman in a red hat asked about a carriage clock.
  answers:
  - Did anybody approach while you were covering?
  none:
  - Has she seen a doctor about her eyes?
  - Did you ask for the pitch opposite hers?
  - Did she ask you to mind it, or did you offer?
- about: the lights failed
  sentence: The tea urn tripped the electrics.
  answers:
  - What caused the blackout?
  none:
  - Where was Rollo when the lights failed?
  - Whose teapot was it?
  - Who switched the lights back on?
  - Who brought the faulty urn?
- about: the lights failed
  sentence: I stayed where I was, with my arms over my own stock.
  answers:
  - What did you do when everything went black?
  none:
  - What caused the blackout?
  - Where was Rollo when the lights failed?
  - Who helped you pack, with your back so bad?
  - Who switched the lights back on?
  - Did you take it during the power cut?
  - Who brought the faulty urn?
- about: the loss was noticed
  sentence: Hester screamed at about four, when she opened the case for a customer.
  answers:
  - When was it missed?
  - How did Hester react when she saw?
  none:
  - Who taught Hester the trade?
  - How did Hester hear the widow was selling?
- about: I left
  sentence: I packed up early because my back was bad.
  answers:
  - Why didn't you stay to the end?
  none:
  - Why did you leave the auction house?
- about: that evening
  sentence: I ate alone at the Feathers.
  answers:
  - Where did you dine?
  - Did you have company at supper?
  none:
  - What first drew you to spoons?
  - Was there ever anything romantic between you?
  - Who served you at the Feathers?
- about: I took the watch
  sentence: I swapped it for a gilt copy while she was at lunch.
  answers:
  - Did you steal it?
  - When did you make the switch?
  - Did you take it during the power cut?
  none:
  - Engaged? Which of you broke it off?
  - Did she know it was a fake when she sold it?
  - When was it missed?
  - Who was the customer she opened it for?
  - Did the jeweller know what it was for?
  - How did you smuggle it out?
  - When did you take it round to her?
  - Could she have spotted a copy at a glance?
  - Was the watch insured?
  - Did she ask you to mind it, or did you offer?
  - When did the widow make you that promise?
- about: the copy
  sentence: A retired jeweller in Birmingham made it for me.
  answers:
  - Who produced the imitation?
  none:
  - What first drew you to spoons?
  - Where did you pick up your expertise?
  - How old is it?
  - Who made the original?
  - Who else knows about that nail?
  - Did you steal it?
  - Where will we find it?
  - Who checks that the goods are genuine?
  - Who bought the fake she sold?
  - Have you sold it yet?
- about: the copy
  sentence: It cost me four hundred pounds.
  answers:
  - What did he charge?
  none:
  - What does that pitch cost you?
  - How much has he lost on the horses?
  - What was on the price ticket?
  - How much would the Dutchman have given you?
- about: I hid the watch
  sentence: It left the hall inside a teapot.
  answers:
  - How did you smuggle it out?
  none:
  - Did Okafor examine the watch himself?
  - Where do you keep the key to your own cabinet?
  - How did the side lock get broken?
- about: the watch, now
  sentence: It's in my sister's loft, wrapped in a sock.
  answers:
  - Where will we find it?
  - Have you sold it yet?
  none:
  - Where does your sister live?
  - Whereabouts in the hall are you?
  - Who carries her boxes?
  - Is the watch still going?
- about: why I took the watch
  sentence: The widow had promised it to me, and Hester went behind my back.
  answers:
  - Why rob an old friend?
  - Was it revenge?
  none:
  - Engaged? Which of you broke it off?
  - Why didn't he go through with the ban?
  - Was Hester here before you?
  - Why didn't you stay to the end?
  - Who helped you pack, with your back so bad?
  - What had you offered the widow?
- about: I meant to sell
  sentence: I was going to offer it to the Dutchman in the autumn.
  answers:
  - Had you a buyer in mind?
  - Have you sold it yet?
  none:
  - Why did you leave the auction house?
  - Had anyone made her an offer?
  - Has the Dutchman bought from Hester?
- about: Rollo, blamed
  sentence: I let them suspect the boy, and I'm ashamed of that.
  answers:
  - Does it trouble you that Rollo got the blame?
  none:
  - Does Rollo know her sight is failing?
  - Has the boy been arrested?
  - Was it revenge?
  - Has Hester accused you?
- about: my sister, her part
  sentence: She thinks she's storing my old tax papers.
  answers:
  - Is your sister aware of what she's got up there?
  none:
  - Will Rollo inherit her business?
- about: 'item: The invoice'
  sentence: An invoice bills Giles for one replica watch case.
  answers:
  - You were charged for a duplicate casing. Here's the bill.
  - There's paperwork showing you ordered a replica.
  none:
  - A member of the public snapped you reaching into her display.
  - The old lady wrote to say sorry for letting someone else have it.
  - The bookmaker's receipt clears the nephew.
  - There's an invoice for a new cabinet lock in Hester's name.
- about: 'item: The photograph'
  sentence: A visitor's photograph shows Giles with his hand in Hester's cabinet at 1:15.
  answers:
  - A member of the public snapped you reaching into her display.
  - This picture has your arm inside the case at quarter past one.
  none:
  - We have a photograph of you with the Dutchman.
  - Gold dust was found in your van.
- about: 'item: The polish'
  sentence: Silver polish was found smeared on the cabinet key.
  answers:
  - Her key had the stuff you clean your spoons with on it.
  - How did metal polish get on that key?
  none:
  - We have a photograph of you with the Dutchman.
  - Gold dust was found in your van.
  - Rollo says he saw you pocket the key.
  - There's an invoice for a new cabinet lock in Hester's name.
- about: 'item: The widow''s letter'
  sentence: A letter from the widow apologises to Giles for selling elsewhere.
  answers:
  - The old lady wrote to say sorry for letting someone else have it.
  - We've read the widow's apology to you.
  none:
  - You were charged for a duplicate casing. Here's the bill.
  - There's paperwork showing you ordered a replica.
  - Rollo can prove he was placing a bet at the time.
  - The widow's will leaves the watch to you.
- about: 'item: The car park ticket'
  sentence: The car park ticket shows Giles's van left at 2:50 pm.
  answers:
  - You drove out through the barrier at ten to three.
  - Your parking stub shows when you cleared off.
  none:
  - Her key had the stuff you clean your spoons with on it.
  - We've read the widow's apology to you.
  - The widow's will leaves the watch to you.
  - Rollo says he saw you pocket the key.
  - Your van was clocked speeding near Ludlow.
- about: 'item: The betting slip'
  sentence: A betting slip puts Rollo in town at 1:20 pm.
  answers:
  - The bookmaker's receipt clears the nephew.
  - Rollo can prove he was placing a bet at the time.
  none:
  - This picture has your arm inside the case at quarter past one.
  - How did metal polish get on that key?
  - You drove out through the barrier at ten to three.
  - Your parking stub shows when you cleared off.
  - Your van was clocked speeding near Ludlow.
