- about: me, job
  sentence: I am the duty manager. I started on the sweet counter fourteen years ago.
  none:
  - What are the duties of a duty manager at the Regal?
  - When did you first decide to do it?
  - what does a duty manager actually do?
- about: the Regal, details
  sentence: It was built in 1936 and seats four hundred.
  none:
  - What are the duties of a duty manager at the Regal?
  - Had you ever taken money from the Regal before that Saturday?
  - the seats one, 3
  - where's the nine hundred now?
  - how did you get it out of the building, just stroll out with the popcorn?
  - have you stolen from the Regal before?
  - you said earlier you were cleaning seats.
  - did any seat get cleaned?
- about: Mr Feldman, details
  sentence: He inherited the Regal from his father. He comes in on Mondays to do the books.
  none:
  - What are the duties of a duty manager at the Regal?
  - Is it usual for a manager to clean the seats herself?
  - Had you ever taken money from the Regal before that Saturday?
  - Did you never think of asking Mr Feldman for a loan?
  - You said that he never once thanked you.
  - Do you resent Mr Feldman?
  - How much does Mr Feldman pay you?
  - Did you speak to Mr Feldman after the theft was discovered?
  - Why should Mr Feldman have hidden a camera, if nothing had gone missing before?
  - and what does Feldman pay you?
  - did you fiddle the books to cover it?
  - ever think of just asking him for a raise?
  - what's Feldman like to work for, apart from not saying thanks?
- about: Mr Feldman, relationship
  sentence: He is my employer. We are perfectly civil.
  none:
  - What are the duties of a duty manager at the Regal?
  - Is it usual for a manager to clean the seats herself?
  - Did you never think of asking Mr Feldman for a loan?
  - You said that he never once thanked you.
  - Did you speak to Mr Feldman after the theft was discovered?
  - Why should Mr Feldman have hidden a camera, if nothing had gone missing before?
  - what does a duty manager actually do?
  - ever think of just asking him for a raise?
  - you didn't know about the camera then?
  - any brothers or sisters who could've chipped in?
  answers:
  - Do you resent Mr Feldman?
  - what's Feldman like to work for, apart from not saying thanks?
- about: me
  sentence: I sold the tickets at the box office.
  none:
  - Who has a key to the box office?
  - who can get into the box office?
- about: talked Josh Reed
  sentence: He left for his bus at a quarter past ten.
  none:
  - So once Josh had gone for his bus, you were alone in the building?
  - Did Josh know anything about it?
  - 'So you waited for Josh to '
  - Did you count them before you left?
  - was Josh in on it?
  - would you have let Josh take the blame?
- about: talked Josh Reed
  sentence: He wanted Easter off.
  none:
  - So once Josh had gone for his bus, you were alone in the building?
  - Did Josh know anything about it?
  - 'So you waited for Josh to '
  - What film was showing that night?
  - was Josh in on it?
  - would you have let Josh take the blame?
- about: cleaned the seats
  sentence: Somebody had spilt a whole cola down row F.
  none:
  - So once Josh had gone for his bus, you were alone in the building?
  - the seats one, 3
- about: Josh Reed, job
  sentence: He is an usher at weekends, and a student otherwise.
  none:
  - So once Josh had gone for his bus, you were alone in the building?
  - Did Josh know anything about it?
  - 'So you waited for Josh to '
  - was Josh in on it?
- about: Josh Reed, relationship
  sentence: I trained him. He is willing but slapdash.
  none:
  - So once Josh had gone for his bus, you were alone in the building?
  - Did Josh know anything about it?
  - 'So you waited for Josh to '
  - was Josh in on it?
- about: the takings, banking
  sentence: They stay in the safe until Monday.
  none:
  - Who counted the takings that night?
  - Was the safe open while you were in there?
  - Had you ever taken money from the Regal before that Saturday?
  - Did you give all of the stolen money to the care home?
  - who cashed up that night?
  - was the money there when you went in?
  - paid in cash by any chance?
  answers:
  - Was the money in a safe or in the till?
- about: 'item: the keypad log'
  sentence: The keypad log puts Denise in the box office from 10:30 to 11 pm on Saturday.
  answers:
  - The keypad log puts you in the box office for the very half hour in which the money vanished.
  - The keypad log and the hidden camera prove it.
  - only you know your code, and the keypad log has you in the box office 10:30 to 11.
  none:
  - Mr Feldman had a camera hidden in that room.
  - It shows a pair of hands packing the takings into a popcorn tub.
  - Mr Feldman believes that this has been going on for months.
  - Feldman had a hidden camera in there.
  - Feldman reckons it's been going on for months.
- about: looked for reading glasses
  sentence: They were behind the ticket printer.
  answers:
  - It takes half an hour to find a pair of reading glasses in a room that size?
  - find them?
  none:
  - Was the safe open while you were in there?
- about: 'item: the hidden camera'
  sentence: Mr Feldman's hidden camera shows a pair of hands packing the takings into a popcorn tub.
  answers:
  - Mr Feldman had a camera hidden in that room.
  - It shows a pair of hands packing the takings into a popcorn tub.
  - The keypad log and the hidden camera prove it.
  - Feldman had a hidden camera in there.
  none:
  - Mr Feldman believes that this has been going on for months.
  - Feldman reckons it's been going on for months.
- about: me, debts
  sentence: I am four months behind with the care home.
  answers:
  - Do you have any debts, Ms Okafor?
  - how far behind were you on the fees?
  none:
  - So the money went to pay for your mother's care?
  - How much does Larchwood charge a month?
  - Do you intend to pay it back?
  - Had the care home threatened to turn your mother out?
  - How did you get home on Saturday night?
  - Did you give all of the stolen money to the care home?
  - what does Larchwood cost a month?
  - were you planning to pay it back, everyone always is
- about: me, salary
  sentence: I earn twenty-one thousand a year, the same as five years ago.
  none:
  - Do you have any debts, Ms Okafor?
  - How much does Larchwood charge a month?
  - the seats one, 3
  - what does Larchwood cost a month?
  - how far behind were you on the fees?
- about: visited my mother
  sentence: We did the crossword.
  none:
  - So the money went to pay for your mother's care?
  - Does your mother know where the money came from?
  - Had the care home threatened to turn your mother out?
  - your mother works at the cinema?
  - alone?
  - how did you get it out of the building, just stroll out with the popcorn?
  - does your mother know where the money comes from?
- about: my mother, age
  sentence: She is eighty-three.
  none:
  - So the money went to pay for your mother's care?
  - Does your mother know where the money came from?
  - your mother works at the cinema?
  - what does Larchwood cost a month?
  - does your mother know where the money comes from?
  - what's wrong with her, if you don't mind me asking
- about: my mother, health
  sentence: She had a stroke two years ago.
  none:
  - So the money went to pay for your mother's care?
  - Does your mother know where the money came from?
  - your mother works at the cinema?
  - does your mother know where the money comes from?
  - would you have let Josh take the blame?
  answers:
  - what's wrong with her, if you don't mind me asking
- about: my mother, relationship
  sentence: She is my mother. I see her every Sunday.
  none:
  - So the money went to pay for your mother's care?
  - Does your mother know where the money came from?
  - What is the matter with your mother, if I may ask?
  - Did you know about the camera?
  - When did you first decide to do it?
  - You said that he never once thanked you.
  - How much does Larchwood charge a month?
  - your mother works at the cinema?
  - what does Larchwood cost a month?
  - does your mother know where the money comes from?
  - what's wrong with her, if you don't mind me asking
- about: me
  sentence: I paid the overdue fees to Mrs Tate at Larchwood care home.
  none:
  - How much did you hand over to Mrs Tate?
  - how much did you hand Mrs Tate?
- about: the takings, value
  sentence: A good Saturday brings in about three thousand pounds.
  none:
  - Had you ever taken money from the Regal before that Saturday?
  - Is any of the nine hundred pounds left?
  - How did you get home on Saturday night?
  - Was the money in a safe or in the till?
  - Did you give all of the stolen money to the care home?
  - was the money there when you went in?
  - how much altogether?
  - paid in cash by any chance?
  - was saturday the first time you've had your hand in the till?
- about: stole the takings
  sentence: I took only twenties and covered them with popcorn.
  none:
  - Had you ever taken money from the Regal before that Saturday?
  - Did you know about the camera?
  - 'let yourself in by the keypad, and '
  - Have you been dipping into the till since Christmas?
  - Could anyone else on the staff have been stealing?
  - Do you intend to pay it back?
  - Who else knows the code for the keypad?
  - What film was showing that night?
  - Was the money in a safe or in the till?
  - Did you give all of the stolen money to the care home?
  - whose hands, Denise?
  - paid in cash by any chance?
  - did you fiddle the books to cover it?
  - have you stolen from the Regal before?
  - any brothers or sisters who could've chipped in?
  - do you regret it?
  answers:
  - carried the notes out under the popcorn.
  - how did you get it out of the building, just stroll out with the popcorn?
- about: the tickets, price
  sentence: They are nine pounds each.
  none:
  - Is any of the nine hundred pounds left?
  - where's the nine hundred now?
- about: Larchwood care home, price
  sentence: It costs eight hundred pounds a week.
  none:
  - Is any of the nine hundred pounds left?
  - Had the care home threatened to turn your mother out?
  - How did you get home on Saturday night?
  - Did you give all of the stolen money to the care home?
  answers:
  - How much does Larchwood charge a month?
  - what does Larchwood cost a month?
- about: stole the takings
  sentence: I took it.
  none:
  - Is any of the nine hundred pounds left?
  - Did you know about the camera?
  - 'let yourself in by the keypad, and '
  - carried the notes out under the popcorn.
  - Have you been dipping into the till since Christmas?
  - Could anyone else on the staff have been stealing?
  - Do you intend to pay it back?
  - Who else knows the code for the keypad?
  - where's the nine hundred now?
  - paid in cash by any chance?
  - have you stolen from the Regal before?
  - do you regret it?
  answers:
  - whose hands, Denise?
- about: stole the takings
  sentence: Fourteen years and he has never once said thank you.
  none:
  - Is any of the nine hundred pounds left?
  - Did you know about the camera?
  - When did you first decide to do it?
  - 'let yourself in by the keypad, and '
  - carried the notes out under the popcorn.
  - Have you been dipping into the till since Christmas?
  - Could anyone else on the staff have been stealing?
  - Do you intend to pay it back?
  - Who else knows the code for the keypad?
  - Was the money in a safe or in the till?
  - whose hands, Denise?
  - where's the nine hundred now?
  - paid in cash by any chance?
  - have you stolen from the Regal before?
  - so there never were any glasses, were there
  - do you regret it?
- about: stole the takings
  sentence: Nobody else knew.
  none:
  - Did you know about the camera?
  - 'let yourself in by the keypad, and '
  - carried the notes out under the popcorn.
  - Have you been dipping into the till since Christmas?
  - Could anyone else on the staff have been stealing?
  - Who else knows the code for the keypad?
  - What film was showing that night?
  - Was the money in a safe or in the till?
  - whose hands, Denise?
  - have you stolen from the Regal before?
  - you didn't know about the camera then?
  - do you regret it?
- about: Mrs Tate, job
  sentence: She does the accounts at Larchwood.
  none:
  - Did Mrs Tate not wonder at being paid in cash?
  - Had the care home threatened to turn your mother out?
  - did you fiddle the books to cover it?
- about: the box office, lock
  sentence: It has a keypad. Each of us has a code.
  none:
  - 'let yourself in by the keypad, and '
  - carried the notes out under the popcorn.
  answers:
  - have you got a key to the box office or not
- about: canceled the tickets
  sentence: I cancelled the tickets so that the till would balance.
  none:
  - Have you been dipping into the till since Christmas?
  - What film was showing that night?
  - Did you count them before you left?
  - was saturday the first time you've had your hand in the till?
- about: canceled the tickets
  sentence: I put a hundred through as refunds.
  none:
  - Do you intend to pay it back?
  - Did you count them before you left?
  - where's the nine hundred now?
  - were you planning to pay it back, everyone always is
- about: sold the tickets
  sentence: We were showing Captain Marvel.
  answers:
  - What film was showing that night?
  none:
  - Did you count them before you left?
  - who can get into the box office?
  - you didn't know about the camera then?
  - any brothers or sisters who could've chipped in?
- about: me, media
  sentence: Nothing in particular.
  none:
  - What film was showing that night?
- about: me, media
  sentence: I wasn't in the mood for entertainment.
  none:
  - What film was showing that night?
- about: me, media
  sentence: My own thoughts were enough.
  none:
  - What film was showing that night?
- about: me, residence
  sentence: I rent a flat over the launderette in Mill Street.
  none:
  - Had the care home threatened to turn your mother out?
  - How did you get home on Saturday night?
- about: me, route
  sentence: I went on foot.
  answers:
  - How did you get home on Saturday night?
- about: me, route
  sentence: It's no great distance.
  none:
  - How did you get home on Saturday night?
- about: me, route
  sentence: I took the most direct way.
  none:
  - How did you get home on Saturday night?
- about: me, route
  sentence: I couldn't give you the names of the streets.
  none:
  - How did you get home on Saturday night?
- about: sold the tickets
  sentence: The queue went round the corner.
  none:
  - Did you count them before you left?
  - you didn't know about the camera then?
  - any brothers or sisters who could've chipped in?
  - were you planning to pay it back, everyone always is
- about: me, debts
  sentence: I pay every bill on time.
  none:
  - who cashed up that night?
- about: slept
  sentence: I don't take anything for it.
  none:
  - how did you get it out of the building, just stroll out with the popcorn?
  - were you planning to pay it back, everyone always is
  - would you have let Josh take the blame?
- about: slept
  sentence: There was nothing on my mind.
  none:
  - how did you get it out of the building, just stroll out with the popcorn?
  - when did you decide to take it?
  - were you planning to pay it back, everyone always is
  - would you have let Josh take the blame?
- about: me, drink
  sentence: Only water.
  none:
  - so there never were any glasses, were there
- about: me, drink
  sentence: I had a few mouthfuls.
  none:
  - so there never were any glasses, were there
- about: me, drink
  sentence: I don't drink alcohol during the day as a rule.
  none:
  - so there never were any glasses, were there
- about: slept
  sentence: Some nights it's slower to come than others.
  none:
  - when did you decide to take it?
- about: slept
  sentence: Just ordinary sleep, when it comes.
  none:
  - when did you decide to take it?
  - would you have let Josh take the blame?
- about: me
  sentence: I stole the takings with a popcorn tub from the box office to pay for my mother's care.
  none:
  - when did you decide to take it?
- about: slept
  sentence: It was quiet, as it generally is.
  none:
  - anyone waiting up for you?
- about: slept
  sentence: I didn't notice any strangers about outside.
  none:
  - anyone waiting up for you?
- about: slept
  sentence: I heard nothing but the ordinary noises.
  none:
  - anyone waiting up for you?
- about: slept
  sentence: There's no passer-by I could describe.
  none:
  - anyone waiting up for you?
- about: me
  sentence: I heard nothing but the ordinary noises.
  none:
  - were they threatening to throw her out?
- about: me
  sentence: It was quiet, as it generally is.
  none:
  - were they threatening to throw her out?
- about: me
  sentence: There's no passer-by I could describe.
  none:
  - were they threatening to throw her out?
- about: me
  sentence: I didn't notice any strangers about outside.
  none:
  - were they threatening to throw her out?
- about: me, sleep
  sentence: I slept soundly in the end.
  answers:
  - how did you sleep?
- about: me, sleep
  sentence: Nothing woke me, that I know of.
  answers:
  - how did you sleep?
- about: me, sleep
  sentence: I had no dreams that I can recall.
  none:
  - how did you sleep?
- about: me, sleep
  sentence: I woke early, as I generally do.
  none:
  - how did you sleep?
- about: me, sleep
  sentence: I've never needed anything to help me sleep.
  none:
  - how did you sleep?
- about: me
  sentence: I woke early, as I generally do.
  none:
  - you said earlier you were cleaning seats.
- about: me
  sentence: I slept soundly in the end.
  none:
  - you said earlier you were cleaning seats.
  - did any seat get cleaned?
- about: me
  sentence: I've never needed anything to help me sleep.
  none:
  - you said earlier you were cleaning seats.
  - did any seat get cleaned?
- about: me
  sentence: Nothing woke me, that I know of.
  none:
  - you said earlier you were cleaning seats.
  - did any seat get cleaned?
- about: me
  sentence: I had no dreams that I can recall.
  none:
  - did any seat get cleaned?
