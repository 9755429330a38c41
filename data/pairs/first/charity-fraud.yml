- about: me, job
  sentence: I'm the treasurer of Bright Wells, and I don't take a penny for it.
  answers:
  - What's your position at the charity?
  - what do they pay you
  'yes':
  - you're a volunteer?
  'no':
  - Do you draw a salary?
  none:
  - how long have you done it?
  - What does the chairman take?
- about: me, training
  sentence: I was a bank clerk for twenty years before I retired.
  answers:
  - what did you use to do?
  'yes':
  - Have you a background in finance?
  'no':
  - Are you still at the bank?
  none:
  - which bank does the charity use?
  - Why did you retire?
- about: me, money
  sentence: My pension comes to about fourteen hundred a month.
  answers:
  - What do you live on?
  - what's your income
  'yes':
  - Do you get a pension?
  'no':
  - so you've nothing coming in
  none:
  - what do you spend a month?
  - How much have you saved?
- about: me, family
  sentence: My only son is in Canada, and we hardly speak.
  answers:
  - Any children? Tell me about them.
  - where's your boy
  'yes':
  - He lives abroad?
  'no':
  - Are you two close?
  none:
  - what does he do out there?
  - Have you been to Canada?
- about: me, computers
  sentence: I've never given my banking password to anyone.
  answers:
  - Who else knows your login?
  'no':
  - Did you share it with Joyce?
  'yes':
  - you kept it to yourself?
  none:
  - what is the password?
  - When did you last log in?
- about: Canon Ebbs, role
  sentence: He chairs the trustees but never reads the accounts.
  answers:
  - What part does the Canon play?
  - how closely does he supervise the books
  'yes':
  - Is he the chairman?
  'no':
  - does he check your figures?
  none:
  - Who are the other trustees?
  - how old is he?
- about: Joyce Amadi, job
  sentence: She opens the post and lists the donations each morning.
  answers:
  - What are Joyce's duties?
  - who handles the incoming mail
  'yes':
  - Does she record the gifts?
  'no':
  - she only comes in once a month?
  none:
  - how much came in this morning?
  - Do you like her?
- about: Joyce Amadi, relationship
  sentence: She's disliked me ever since I queried her expenses.
  answers:
  - Why is she against you?
  - how are things between you and Joyce
  'yes':
  - Did you challenge her claims?
  'no':
  - Is she fond of you?
  none:
  - how much did she claim?
  - Who checks your expenses?
- about: Aquadrill Ltd, details
  sentence: It has no staff and no office, only a post box.
  answers:
  - What kind of outfit is Aquadrill?
  - how many people work there
  'yes':
  - It's just a shell, isn't it?
  'no':
  - Do they have premises?
  none:
  - who set it up?
  - How much was it paid?
- about: the cheque book, details
  sentence: Every cheque needs two signatures, mine and the Canon's.
  answers:
  - Who signs off payments?
  'no':
  - Can you write a cheque on your own?
  'yes':
  - you're a signatory?
  none:
  - where is the cheque book kept?
  - When did he last sign one?
- about: the wells, details
  sentence: Only three of the twelve were ever dug.
  answers:
  - How many wells exist?
  'no':
  - Were they all completed?
  'yes':
  - so nine are missing
  none:
  - where are the three?
  - What does one cost to dig?
- about: counted the gala takings
  sentence: It came to six thousand two hundred, mostly in notes.
  answers:
  - How much did the gala raise?
  - what was the total
  'yes':
  - was it mainly cash?
  'no':
  - Under five thousand, was it?
  none:
  - who counted with you?
  - How many guests came?
- about: took the cash box home
  sentence: The bank was shut, and I didn't trust the office lock.
  answers:
  - Why take the money to your house?
  'no':
  - Was the bank open?
  'yes':
  - you thought the office was insecure?
  none:
  - where in the house did you keep it?
  - When did you bring it back?
- about: talked to the auditor at the office
  sentence: She asked for the drilling invoices, and I promised them by Friday.
  answers:
  - What did the auditor want?
  - what did you tell her
  'yes':
  - Did she request paperwork?
  'no':
  - You handed them over on the spot?
  none:
  - what's her name?
  - Where were you on Friday?
- about: travelled to Portugal
  sentence: I stayed a fortnight with an old school friend near Faro.
  answers:
  - Who put you up?
  - how long were you away
  'yes':
  - Was it two weeks?
  'no':
  - you were in a hotel?
  none:
  - who paid for the flight?
  - What's the friend called?
- about: shredded some files
  sentence: They were just duplicates from more than seven years ago.
  answers:
  - What did you destroy?
  - how old were those papers
  'yes':
  - Were they copies?
  'no':
  - You shredded this year's records.
  none:
  - who told you to?
  - When did you do the shredding?
- about: saw Joyce Amadi at my desk
  sentence: She was photographing the ledger with her phone.
  answers:
  - What was she up to?
  - what did you catch her doing
  'yes':
  - Was she taking pictures of the books?
  'no':
  - she was only dusting?
  none:
  - did she notice you?
  - Who did she phone?
- about: bought a new car
  sentence: I paid for it with a legacy from my aunt.
  answers:
  - How could you afford the car?
  - where did that money come from
  'yes':
  - Did you inherit something?
  'no':
  - Was it bought with donations?
  none:
  - what model is it?
  - When did your aunt die?
- about: missed the trustees' meeting
  sentence: I was in bed with shingles that whole week.
  answers:
  - Why weren't you at the meeting?
  - what was wrong with you
  'yes':
  - were you ill?
  'no':
  - You were out and about that week?
  none:
  - What did the trustees decide?
  - who's your GP?
- about: me, motive
  sentence: I'd lost our savings on online bingo and couldn't tell my husband.
  answers:
  - What made you start stealing?
  - where did your savings go
  'yes':
  - Do you have a gambling problem?
  'no':
  - Did you confide in your husband?
  none:
  - which website?
  - What does your husband do?
- about: faked the invoices
  sentence: I typed them at home and copied the logo from a real firm.
  answers:
  - How did you produce the bills?
  - where's the logo from
  'yes':
  - You wrote them yourself?
  'no':
  - Were they done at the office?
  none:
  - how many were there?
  - Which firm was it?
- about: forged the Canon's signature
  sentence: I traced it from a Christmas card that he sent me.
  answers:
  - How did you get his name on the cheques?
  - what did you copy from?
  'yes':
  - Is the signature a forgery?
  'no':
  - he signed them himself?
  none:
  - did he ever suspect?
  - Did you send him a card?
- about: took the money
  sentence: Over four years it came to eighty-three thousand pounds.
  answers:
  - How much did you steal altogether?
  - how long has this gone on
  'yes':
  - More than fifty thousand?
  'no':
  - Was it a one-off?
  none:
  - what did you spend it on?
  - How much did the charity raise in those years?
- about: took the money
  sentence: I always meant to pay it back, but there's nothing left.
  answers:
  - How much of it remains?
  'yes':
  - Did you intend to return it?
  - it's all gone, isn't it
  'no':
  - is any of it still in the account?
  none:
  - When did you first take some?
  - who paid back the bank loan?
- about: the office, location
  sentence: It's two rooms above the launderette in Corn Street.
  answers:
  - Where is the charity based?
  - how big are the premises
  'yes':
  - Is it upstairs?
  'no':
  - you run it from the vicarage?
  none:
  - who owns the launderette?
  - Who has keys to it?
- about: Tom Whitlow, donations
  sentence: He's our biggest donor and gives ten thousand every Easter.
  answers:
  - Who gives the most?
  - how much does Whitlow contribute
  'yes':
  - Is he a regular supporter?
  'no':
  - does anyone give more than him
  none:
  - how did he make his money?
  - Has he complained?
- about: 'item: the company filing'
  sentence: The register lists Maureen as sole director of Aquadrill Ltd.
  answers:
  - You own the drilling firm.
  - Companies House has your name on Aquadrill
  - show the registration papers
  - Who's the only director? It says here that you are.
  none:
  - Aquadrill's post box is rented in your name.
  - the Canon says you chose the contractor
  - We found Aquadrill letterhead in your house.
- about: 'item: the bank statements'
  sentence: Monthly transfers run from Aquadrill's account into Maureen's own.
  answers:
  - The money ends up in your personal account.
  - we followed the transfers
  - 'Look at these statements: a payment to you each month.'
  - your bank records show Aquadrill paying you
  none:
  - The cashier remembers you.
  - we found cash in your wardrobe
  - Your credit card shows a holiday in Faro.
- about: 'item: the site photographs'
  sentence: Photographs from the village show bare ground where well number seven should stand.
  answers:
  - Here's a picture of your well. It's an empty field.
  - photos from the village show nothing was built
  - show her the snaps of site seven
  - Someone went out there with a camera, and there's only dirt.
  none:
  - The village chief wrote to complain.
  - I have photos of you in Portugal
  - The engineer says he was never hired.
- about: 'item: the handwriting report'
  sentence: An examiner found that the Canon's signature on nineteen cheques was traced.
  answers:
  - An expert says those signatures are fake.
  - nineteen cheques, all traced
  - The handwriting analysis is back.
  - the lab says Ebbs didn't write his name on these
  none:
  - The Canon swears he was abroad that day.
  - your prints are on the cheques
  - We found tracing paper in your desk.
- about: 'item: the laptop template'
  sentence: A blank Aquadrill invoice was saved on Maureen's home laptop.
  answers:
  - Why is there a blank invoice on your computer?
  - we searched your laptop and found the template
  - The file for making these bills was on your machine at home.
  - show the invoice document from her pc
  none:
  - Your browser history is full of bingo.
  - the invoices came off your printer
  - Joyce saw you typing an invoice.
- about: 'item: the bingo account'
  sentence: Maureen's account with LuckyDab shows losses of £71,000.
  answers:
  - You've lost seventy-one thousand gambling.
  - the bingo site sent us your history
  - Tell me about LuckyDab. I have the figures.
  - put the betting losses to her
  none:
  - You were seen at the casino.
  - your husband told us about the savings
  - You've remortgaged the house, here's the deed.
