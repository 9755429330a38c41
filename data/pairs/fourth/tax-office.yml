- about: me, job
  sentence: I approve repayments at the Northgate tax office.
  answers:
  - What are your duties?
  - which branch are you at
  none:
  - what do you earn
  - How do you get to work?
  - what do you grow
  - Did you have a union rep with you?
  - which bank is it
- about: me, service
  sentence: I'll have done thirty years in October.
  answers:
  - how long have you been with the Revenue
  none:
  - how long has this been going on
  - which branch are you at
  - when do you retire
  - how long have you been married
  - how long have you had the allotment
  - how long is the journey
  - Did you join the strike?
- about: me, pay
  sentence: I'm on thirty-one thousand a year.
  answers:
  - what do you earn
  none:
  - when do you retire
  - how big will your pension be
  - what does Sandra earn
- about: me, wife
  sentence: Jean has dementia and lives at Larch House.
  answers:
  - Tell me about your wife.
  - does she live with you
  none:
  - How dear is the care home?
  - how long have you been married
  - do you have children
  - Does she still recognise you?
  - Who runs the home?
  - What book were you reading her?
  - what happens to Jean now
  - did you sell your house
- about: me, hobby
  sentence: I keep an allotment and show leeks.
  answers:
  - what do you do at weekends
  - what do you grow
  none:
  - What are your duties?
  - have you anything put by
  - do you feel guilty
- about: me, commute
  sentence: I catch the number 14 bus.
  answers:
  - How do you get to work?
  - do you drive in
  none:
  - what do you do at weekends
  - do you have children
  - What's the bus fare?
  - How many people work on your floor?
- about: Sandra Pike, about
  sentence: She's my line manager, brought in from Leeds.
  answers:
  - who do you report to
  - Where did Sandra work before?
  none:
  - does she live with you
  - Was anybody else about?
  - what does Sandra earn
  - Who was on reception on Monday?
  - what's the cleaner's name
- about: Sandra Pike, opinion
  sentence: She signs whatever is put in front of her.
  answers:
  - is your boss careful
  none:
  - Does she still recognise you?
- about: Imran, about
  sentence: He has the desk opposite mine.
  answers:
  - Who sits near you?
  none:
  - do you like him
  - was Imran part of it
  - how old is Imran
  - has Imran been suspended
  - why Imran of all people
- about: Imran, relationship
  sentence: I trained him, and I'm fond of the boy.
  answers:
  - who showed Imran the ropes
  - do you like him
  none:
  - Tell me about your wife.
  - how old is Imran
  - why Imran of all people
- about: the auditor, about
  sentence: Ms Crewe arrived from head office without warning on the ninth.
  answers:
  - When did the audit begin?
  - did you know she was coming
  - who sent the auditor
  none:
  - who do you report to
  - is your boss careful
  - what did Ms Crewe ask you
  - did you defraud the office
  - who else was involved
  - Who tipped off head office?
  - where is the auditor staying
  - what did you tell the auditor
  - which room was the interview in
  - did any of the families notice
  - Has anyone else in the office been caught stealing?
- about: repayments, rule
  sentence: Anything over two thousand needs a second signature.
  answers:
  - could you send a big refund on your own say-so
  - What's the limit?
  none:
  - What's the total?
  - how much is left
- about: repayments, timing
  sentence: The payment run goes out every Thursday at noon.
  answers:
  - which day does the money go out
  none:
  - how often do passwords change
  - when did the fees last go up
  - When was the last false payment?
  - what time do you start in the morning
- about: the system, passwords
  sentence: We're made to change them monthly.
  answers:
  - how often do passwords change
- about: the archive, about
  sentence: The closed files are in the basement.
  answers:
  - Where are old records stored?
  none:
  - can anyone just wander into the archive
  - how long are closed files kept
- about: the archive, access
  sentence: You have to sign for the key at reception.
  answers:
  - can anyone just wander into the archive
  - who holds the archive key
  none:
  - how did you get his password
  - what's your own password
- about: the shredder, about
  sentence: It stands in the corridor outside the gents.
  answers:
  - where's the shredder
  none:
  - Who runs the home?
- about: Larch House, fees
  sentence: They charge fourteen hundred a week.
  answers:
  - How dear is the care home?
  none:
  - how big will your pension be
  - What's the bus fare?
  - where did you buy the prawns
- about: what happened
  sentence: I stayed at the office on Monday until 8 pm.
  answers:
  - when did you clock off on Monday
  none:
  - where did you go after work
  - when did you leave the home
  - were you ever going to stop
- about: why I stayed late
  sentence: We had a backlog after the strike.
  answers:
  - why the overtime
  none:
  - Why weren't you in the next day?
  - which newspaper
  - why did you need it
  - has Imran been suspended
  - Did you have a union rep with you?
- about: I stayed late
  sentence: There was only the cleaner on our floor.
  answers:
  - Was anybody else about?
  none:
  - what did you do at the home
  - When did you get to Larch House?
  - did you speak to the cleaner
  - Did you see a doctor?
  - How many people work on your floor?
- about: what happened
  sentence: I visited Jean on Monday at 8:30 pm.
  answers:
  - where did you go after work
  - When did you get to Larch House?
  none:
  - when did you clock off on Monday
  - When was Jean diagnosed?
  - Who was on reception on Monday?
  - when did you leave the home
- about: I visited Jean
  sentence: I read to her until she dropped off.
  answers:
  - what did you do at the home
  none:
  - Who sits near you?
  - how long did she question you
  - How did you choose the people?
  - When was Jean diagnosed?
  - how long is the journey
  - What book were you reading her?
  - Did the other plot holders see the smoke?
  - what happens to Jean now
- about: I was off on Tuesday
  sentence: I'd eaten a bad prawn.
  answers:
  - Why weren't you in the next day?
  none:
  - did you shred them or burn them
  - what was the strike about
  - Did you join the strike?
  - Did you see a doctor?
  - what did you do last Easter
- about: the auditor interviewed me
  sentence: She wanted to know why so many refunds went to one bank.
  answers:
  - what did Ms Crewe ask you
  none:
  - did you know she was coming
  - Where were the payments sent?
  - Did Sandra know?
  - Where did Sandra work before?
  - Why did you join the Revenue?
  - Who tipped off head office?
  - what did you tell the auditor
- about: the auditor interviewed me
  sentence: It lasted most of the afternoon.
  answers:
  - how long did she question you
  none:
  - Ever been in trouble with the police?
  - where is the auditor staying
  - which room was the interview in
  - how many files did you take
  - what time do you start in the morning
- about: me, record
  sentence: I've never had so much as a parking ticket.
  answers:
  - Ever been in trouble with the police?
  none:
  - do you drive in
  - were you ever going to stop
- about: confession
  sentence: I paid false refunds to dead taxpayers.
  answers:
  - did you defraud the office
  - what was the scam
  - were the claimants alive
  none:
  - Did you ask the council for help?
  - do you feel guilty
  - Has anyone else in the office been caught stealing?
- about: I paid false refunds
  sentence: I picked the names from the death notices in the Echo.
  answers:
  - How did you choose the people?
  - which newspaper
  none:
  - whose name is the account in
  - who made the two signature rule
  - why did you pick Larch House
  - what's the cleaner's name
  - did you speak to the cleaner
  - who was the first name you used
  - Did the other plot holders see the smoke?
- about: I paid false refunds
  sentence: The first was two years ago last Easter.
  answers:
  - how long has this been going on
  none:
  - how long have you been with the Revenue
  - When did the audit begin?
  - which day does the money go out
  - were the claimants alive
  - how long have you had the allotment
  - have your leeks won anything
  - when did the fees last go up
  - where did you buy the prawns
  - When was the last false payment?
  - When was that account opened?
  - when did you burn them
  - what did you do last Easter
- about: I paid false refunds
  sentence: It adds up to about ninety thousand.
  answers:
  - What's the total?
  none:
  - could you send a big refund on your own say-so
  - What's the limit?
  - How many refunds do you handle a day?
  - how much is left
  - how many files did you take
- about: why I paid false refunds
  sentence: Our savings ran out and the home was going to move Jean.
  answers:
  - why did you need it
  - have you anything put by
  none:
  - why the overtime
  - what was the scam
  - Why did you join the Revenue?
  - Why was she moved from Leeds?
  - How many refunds do you handle a day?
  - why did you pick Larch House
  - did any of the families notice
- about: the money, route
  sentence: It went into an old account in Jean's maiden name.
  answers:
  - Where were the payments sent?
  - whose name is the account in
  none:
  - What became of the paperwork?
  - who sent the auditor
  - whose login did you use
  - Why was she moved from Leeds?
  - who made the two signature rule
  - what was the strike about
  - who was the first name you used
  - which bank is it
  - When was that account opened?
- about: I used Imran's login
  sentence: He keeps it on a note under his keyboard.
  answers:
  - how did you get his password
  - whose login did you use
  none:
  - who holds the archive key
  - what's your own password
- about: I destroyed the files
  sentence: I burned them in the incinerator on my allotment.
  answers:
  - What became of the paperwork?
  - did you shred them or burn them
  none:
  - Where are old records stored?
  - where's the shredder
  - have your leeks won anything
  - how long are closed files kept
  - who empties the shredder
  - when did you burn them
  - did you sell your house
- about: accomplices
  sentence: Not a soul helped me or knew.
  answers:
  - was Imran part of it
  - Did Sandra know?
  - who else was involved
  none:
  - who showed Imran the ropes
  - who empties the shredder
  - Did you ask the council for help?
- about: 'item: The pass record'
  sentence: Gerald's pass opened the basement door at 7:12 pm on Monday.
  answers:
  - you swiped into the archive on Monday evening
  - the door system has your badge downstairs just after seven
  none:
  - you were seen carrying bulging bags out
  - your pass was used in the car park on Sunday
  - Imran says he saw you at his keyboard
- about: 'item: The bank statement'
  sentence: A statement shows 47 refunds paid to an account named J. Whitlow.
  answers:
  - dozens of repayments all landed with one Whitlow
  - the bank's records show the rebates going to a single account
  none:
  - not everything burned, there's a tax folder left
  - a cashpoint camera shows you drawing the money
  - we dug up a tin of cash on your allotment
  - Imran says he saw you at his keyboard
- about: 'item: The scorched folder'
  sentence: A half-burnt Revenue folder was found on Gerald's allotment.
  answers:
  - we pulled a charred office file off your veg plot
  - not everything burned, there's a tax folder left
  none:
  - you swiped into the archive on Monday evening
  - dozens of repayments all landed with one Whitlow
  - explain these clippings about dead people in your desk
  - the woman who mops up watched you go off loaded with shopping bags
  - we dug up a tin of cash on your allotment
  - there was a forged passport in your desk drawer
  - the cleaner heard you running the shredder
- about: 'item: The cuttings'
  sentence: Obituary cuttings ticked in red were in Gerald's desk drawer.
  answers:
  - you kept marked-up death notices at work
  - explain these clippings about dead people in your desk
  none:
  - we pulled a charred office file off your veg plot
  - your colleague was abroad when his account was used
  - Imran was on holiday for half a dozen of those approvals
  - a cashpoint camera shows you drawing the money
  - there was a forged passport in your desk drawer
- about: 'item: The holiday form'
  sentence: A leave form shows Imran was in Spain when his login approved six refunds.
  answers:
  - your colleague was abroad when his account was used
  - Imran was on holiday for half a dozen of those approvals
  none:
  - the door system has your badge downstairs just after seven
  - the bank's records show the rebates going to a single account
  - you kept marked-up death notices at work
- about: 'item: The cleaner''s statement'
  sentence: The cleaner saw Gerald leave with two full carrier bags.
  answers:
  - you were seen carrying bulging bags out
  - the woman who mops up watched you go off loaded with shopping bags
  none:
  - your pass was used in the car park on Sunday
  - the cleaner heard you running the shredder
