- about: me, job
  sentence: I'm a clerk in the planning department.
  answers:
  - which department are you in?
  - What do you do?
  'yes':
  - you work in planning?
  'no':
  - you're the mayor?
  none:
  - how many clerks are in planning?
  - Can you approve applications?
- about: me, job
  sentence: I have no power to approve anything; I just stamp the forms.
  answers:
  - what can you approve?
  - How much authority have you?
  'yes':
  - you do the stamping?
  'no':
  - Can you approve applications?
  none:
  - who has the power to approve?
  - do you read the forms?
- about: me, job
  sentence: I was suspended on full pay last Thursday.
  answers:
  - when were you suspended?
  - Why aren't you at your desk?
  'yes':
  - you're still being paid?
  'no':
  - they've stopped your wages?
  none:
  - what were you suspended for?
  - Will you appeal?
- about: me, family
  sentence: My father-in-law is a builder.
  answers:
  - what's your father-in-law?
  - Who in the family is in construction?
  'yes':
  - you've been married?
  'no':
  - he's a solicitor?
  none:
  - what is your father-in-law building?
  - Does he bid for council work?
- about: me, family
  sentence: No relative of mine works for the council.
  answers:
  - which of your relatives work for the council?
  - What family have you got on the payroll?
  'yes':
  - your family all stay out of council jobs?
  'no':
  - is your niece on the council staff?
  none:
  - where do your relatives work?
  - do any friends work here?
- about: me, debts
  sentence: I remortgaged the house to pay for my son's rehab.
  answers:
  - why did you remortgage?
  - How did you fund his treatment?
  'yes':
  - your son had an addiction?
  'no':
  - you paid out of savings?
  none:
  - how much did the rehab cost?
  - Did it work?
- about: me, debts
  sentence: I cleared all my debts in one go last month.
  answers:
  - when did you clear your debts?
  - What do you owe now?
  'yes':
  - you paid in a lump sum?
  'no':
  - you paid in instalments?
  none:
  - where did you get the money to clear them?
  - were they large?
- about: me, residence
  sentence: I live outside the borough, in Nether Cawley.
  answers:
  - where do you live?
  - Which village is home?
  'yes':
  - you're outside the borough?
  'no':
  - you live in the borough?
  none:
  - why do you live outside the borough?
  - Is it a long commute?
- about: me, key
  sentence: I sign the ballot store key out from the porter when I need it.
  answers:
  - who do you sign the key out from?
  - How do you get access?
  'yes':
  - the porter holds it?
  'no':
  - you keep it permanently?
  none:
  - when did you last sign it out?
  - Did you have it on polling day?
- about: me, key
  sentence: I didn't have the key on polling day.
  answers:
  - which day were you without the key?
  - What access had you during the election?
  'yes':
  - you were keyless that day?
  'no':
  - Did you have it on polling day?
  none:
  - who had the key on polling day?
  - did you have it the day before?
- about: me, record
  sentence: I had a written warning for lateness, nothing worse.
  answers:
  - what was the warning for?
  - What's on your disciplinary file?
  'yes':
  - ever been warned?
  'no':
  - ever been disciplined for theft?
  none:
  - who wrote the warning?
  - was it this year?
- about: me, car
  sentence: I drive a new Mercedes, which was a present.
  answers:
  - what do you drive?
  - How did you afford that car?
  'yes':
  - was it a gift?
  'no':
  - you bought it yourself?
  none:
  - who was the present from?
  - Did you declare it?
- about: me, car
  sentence: I don't drive now, on account of my epilepsy.
  answers:
  - why don't you drive?
  - What medical condition have you got?
  'yes':
  - it's for health reasons?
  'no':
  - are you still driving?
  none:
  - when did the epilepsy start?
  - did you sell the car?
- about: me, hobbies
  sentence: I play golf off a handicap of eight.
  answers:
  - what's your handicap?
  - Which sport do you go in for?
  'yes':
  - you're a golfer?
  'no':
  - you're a complete beginner?
  none:
  - who do you play golf with?
  - Does the mayor play?
- about: Mayor Tindall, job
  sentence: Tindall has been mayor for three terms.
  answers:
  - how many terms has he served?
  - Who heads the town?
  'yes':
  - he's been re-elected?
  'no':
  - it's his first term?
  none:
  - what did Tindall do before he was mayor?
  - is he standing again?
- about: Mayor Tindall, opinion
  sentence: I didn't vote for him, and I never would.
  answers:
  - who would you never vote for?
  - Where do you stand on Tindall?
  'yes':
  - you oppose him?
  'no':
  - did he get your vote?
  none:
  - who did you vote for?
  - did your wife vote for him?
- about: Mayor Tindall, details
  sentence: He has a villa in Portugal.
  answers:
  - where's his villa?
  - What property does the mayor own abroad?
  'yes':
  - he has a place overseas?
  'no':
  - it's in Italy?
  none:
  - how did he pay for the villa?
  - Have you stayed there?
- about: Asha Verma, job
  sentence: Asha audits the accounts and answers to nobody here.
  answers:
  - who does Asha answer to here?
  - What's her job?
  'yes':
  - is she independent?
  'no':
  - she reports to the mayor?
  none:
  - what did Asha find in the accounts?
  - is she thorough?
- about: Asha Verma, relationship
  sentence: Asha and I share an office and a kettle.
  answers:
  - what do you share with Asha?
  - How do you know her?
  'yes':
  - you sit in the same room?
  'no':
  - she's in another building?
  none:
  - how long have you shared an office?
  - Are you friends outside work?
- about: Len Cropper, relationship
  sentence: I've never accepted so much as a drink from Cropper.
  answers:
  - what have you accepted from Cropper?
  - Which gifts has he given you?
  'yes':
  - you've kept clear of his gifts?
  'no':
  - you let him buy you a pint?
  none:
  - what does Cropper drink?
  - has he offered?
- about: Len Cropper, details
  sentence: Cropper has a broad Yorkshire accent and a loud laugh.
  answers:
  - what accent has Cropper?
  - How does he sound?
  'yes':
  - he sounds northern?
  'no':
  - he laughs quietly?
  none:
  - what did Cropper laugh at?
  - Is he a big man?
- about: the meadow, value
  sentence: With planning permission the meadow is worth two million.
  answers:
  - what's the meadow worth?
  - How much could the land go for?
  'yes':
  - permission makes it worth millions?
  'no':
  - it's worth twenty million?
  none:
  - who owns the meadow?
  - Has permission been granted?
- about: the meadow, details
  sentence: Permission for the meadow was refused twice.
  answers:
  - how many times was it refused?
  - What happened to the earlier applications?
  'yes':
  - has it been turned down?
  'no':
  - it passed first time?
  none:
  - why was permission refused?
  - does it flood?
- about: the ballot store, distance
  sentence: The store is in the basement, two floors below my desk.
  answers:
  - where's the store?
  - How far from you are the votes kept?
  'yes':
  - it's below you?
  'no':
  - it's in the attic?
  none:
  - what else is in the basement?
  - Is there a lift?
- about: the ballot box, contents
  sentence: Box seven had no postal votes in it.
  answers:
  - how many postal votes were in box seven?
  - What was it lacking?
  'yes':
  - it was without postal votes?
  'no':
  - were the postal votes in there?
  none:
  - where were the postal votes?
  - was it sealed?
- about: the file, contents
  sentence: The file contains the flood survey and three objections.
  answers:
  - how many objections are in the file?
  - Which documents are we talking about?
  'yes':
  - did anyone object?
  'no':
  - the survey's kept separately?
  none:
  - who wrote the objections?
  - Is the survey favourable?
- about: the chain of office, value
  sentence: The mayor's chain is only gilt, not gold.
  answers:
  - what's the chain made of?
  - How precious is the regalia?
  'yes':
  - it's just plated?
  'no':
  - is it solid gold?
  none:
  - when does the mayor wear the chain?
  - is it old?
- about: took the minutes
  sentence: I took the minutes until the meeting broke up at nine.
  answers:
  - when did the meeting break up?
  - What was your task that evening?
  'yes':
  - you stayed to the end?
  'no':
  - it ran until eleven?
  none:
  - how many minutes did the mayor speak?
  - Was there a vote?
- about: took the minutes
  sentence: The vote went seven to six in favour.
  answers:
  - how did the vote go?
  - What was the margin?
  'yes':
  - Was there a vote?
  'no':
  - was it unanimous?
  - was it defeated?
  none:
  - who voted in favour?
  - did the mayor speak?
- about: lunched with Cropper
  sentence: We had lunch at the golf club and split the bill.
  answers:
  - where did you have lunch?
  - Who paid?
  'yes':
  - you paid your share?
  'no':
  - he treated you?
  none:
  - how much was the bill?
  - Did the meadow come up?
- about: lunched with Cropper
  sentence: The meadow wasn't mentioned once.
  answers:
  - how often was the meadow mentioned?
  - What did he say about the land?
  'yes':
  - you kept off the subject?
  'no':
  - Did the meadow come up?
  none:
  - where did you have lunch?
  - he treated you?
- about: used the shredder
  sentence: I shredded some old parking permits on Monday evening.
  answers:
  - what did you shred?
  - When were you destroying papers?
  'yes':
  - you used the shredder?
  'no':
  - they were current permits?
  none:
  - how many permits did you shred?
  - Did someone ask you to?
- about: carried the ballot boxes
  sentence: The porter and I carried twelve boxes down to the store.
  answers:
  - how many boxes did you carry?
  - Who helped you?
  'yes':
  - you took them downstairs?
  'no':
  - you did it single-handed?
  none:
  - how heavy were the boxes?
  - were the seals intact?
- about: emailed the newspaper
  sentence: I emailed the Courier from home, without giving my name.
  answers:
  - where did you email from?
  - Which paper did you contact?
  'yes':
  - was it anonymous?
  'no':
  - you sent it from work?
  none:
  - what did you tell the Courier?
  - Did they print it?
- about: waited for Asha
  sentence: I waited half an hour on the steps, but Asha never came.
  answers:
  - how long did you wait?
  - Who stood you up?
  'yes':
  - you waited outside?
  'no':
  - did she show up?
  none:
  - why didn't Asha come?
  - did you ring her?
- about: found the window open
  sentence: The records room window was open, and the glass wasn't broken.
  answers:
  - which window was open?
  - What damage was there to the pane?
  'yes':
  - the glass was whole?
  'no':
  - had it been smashed?
  none:
  - who opened the window?
  - was anything missing?
- about: took a bribe
  sentence: Cropper paid me fifteen thousand to lose the flood survey.
  answers:
  - how much did Cropper pay you?
  - What was the bribe for?
  'yes':
  - Were you bribed?
  'no':
  - it was the mayor who paid?
  none:
  - when did Cropper pay you?
  - Was it in cash?
- about: took a bribe
  sentence: I had it in used twenties, in a golf bag.
  answers:
  - what did you have it in?
  - How was the payment made?
  'yes':
  - Was it in cash?
  'no':
  - was it a bank transfer?
  none:
  - how much did Cropper pay you?
  - have you still got the bag?
- about: stuffed the ballot
  sentence: I filled in two hundred ballots for Tindall. He never knew.
  answers:
  - how many ballots did you fill in?
  - Who rigged the election?
  'yes':
  - it was to help Tindall?
  'no':
  - was he in on it?
  none:
  - where did you fill them in?
  - did he win?
- about: forged the signature
  sentence: I traced Asha's signature from a birthday card.
  answers:
  - what did you trace it from?
  - Whose name did you forge?
  'yes':
  - it's a forgery?
  'no':
  - she signed it herself?
  none:
  - when is Asha's birthday?
  - Has she noticed?
