- about: me, job
  sentence: I'm the administrator at Little Acorns. I send the bills and bank the fees.
  answers:
  - Who handles the money here?
  - Do you work with the children or in the office?
  none:
  - Are you full time?
  - Who does your work in the afternoons?
- about: me, hours
  sentence: I do mornings only, Monday to Thursday.
  answers:
  - Are you full time?
  - Would you be in on a Friday?
- about: me, history
  sentence: I was a cashier at the post office until it shut.
  answers:
  - Where were you employed before?
  - Why did you stop being a cashier?
  none:
  - How long were you at the post office?
  - Who was the auctioneer?
- about: me, family
  sentence: My husband left two years ago, and my son's at university.
  answers:
  - Tell me about your family.
  - Is your husband still around?
  none:
  - Been away this year?
  - Did your aunt go with you?
  - Have they left your son alone since?
  - Has your son been in trouble before?
- about: Judith Amis, job
  sentence: She owns the nursery and founded it in her front room.
  answers:
  - Whose business is it?
  - How did the nursery begin?
  none:
  - Does Judith know she wants her own place?
  - Does this builder exist?
  - Did you forge her name?
  - Where does she go when she's away?
  - Who looks after the infants?
  - Where did you stay in Wales?
- about: Judith Amis, about
  sentence: She can't read a balance sheet to save her life.
  answers:
  - Has Judith a head for figures?
  none:
  - If she can't read accounts, who audits them?
  - Who are these frightening people?
  - Does Judith make a profit?
  - Does Prowse get on with Judith?
- about: Judith Amis, relationship
  sentence: We've sung in the same choir for twenty years.
  answers:
  - Do you see her outside work?
  - How long have you known her?
  none:
  - Has Judith ever spoken to him?
  - Will Judith forgive you?
  - Is your husband still around?
  - Did you get any other quotes?
- about: Kemi, job
  sentence: She's the deputy and runs the baby room.
  answers:
  - Who's second in command?
  - Who looks after the infants?
  none:
  - How long has she been deputy?
  - Is that drawer locked?
  - Who goes into your office?
  - How long did Kemi stay that Sunday?
  - Do you work with the children or in the office?
  - Who leads the parents?
  - Has Prowse spoken to Kemi?
- about: Kemi, plans
  sentence: She's been saving to open a place of her own.
  answers:
  - Does Kemi have ambitions?
  none:
  - Do you see her outside work?
  - Does Judith know she wants her own place?
  - Is that drawer locked?
  - Where does she go when she's away?
  - Has Kemi found premises?
  - Is the office private?
  - Did Kemi ever ask about the builder?
- about: Kemi, and Judith
  sentence: They fell out in May over staffing.
  answers:
  - Is there friction between the owner and her deputy?
  - What did they quarrel over?
  none:
  - Has Judith a head for figures?
  - Does Kemi sing with you too?
  - Who's second in command?
  - Does Kemi have ambitions?
  - How long did Kemi stay that Sunday?
  - Who are these frightening people?
  - Were the post office's books ever short?
  - Has Kemi found premises?
  - Has Prowse spoken to Kemi?
  - Who mopped up after the leak?
  - Does Prowse get on with Judith?
- about: Mr Prowse, about
  sentence: He chairs the parents' committee, and he's a tax inspector.
  answers:
  - What does Prowse do for a living?
  - Who leads the parents?
  none:
  - What's your son studying?
  - What did the man look like?
  - Who are the signatories?
  - Why didn't your son go to the police?
  - Who has a key to your filing cabinet?
- about: Mr Prowse, complaint
  sentence: He's been asking to see the books since half term.
  answers:
  - Has any parent been raising questions?
  - Since when has he been pressing you?
  none:
  - Have they made it up since?
  - How many children has he got here?
  - And did you let him see the books?
  - What excuse did he give for not starting?
  - What did the man look like?
  - Were the post office's books ever short?
- about: the playground fund, about
  sentence: It was meant to pay for a climbing frame and a soft surface.
  answers:
  - What was the collection in aid of?
  none:
  - Was it a grant or donations?
- about: the playground fund, amount
  sentence: The parents raised eleven thousand pounds.
  answers:
  - How much was in the pot?
  - Was it a grant or donations?
  none:
  - Who handles the money here?
  - Do any of the parents pay their fees late?
  - How much has she put by?
  - How many children has he got here?
  - How was it raised?
  - Who donated the lots?
  - How much is in the tin now?
- about: the playground fund, source
  sentence: Most of it came from the summer auction.
  answers:
  - How was it raised?
  - Was it a grant or donations?
  none:
  - Have they made it up since?
  - Where's loose money stored?
  - Where did the false bills come from?
  - When did it start?
  - Does your boy know where it came from?
  - What's the house on the market for?
- about: the account, signatures
  sentence: Cheques need both my signature and Judith's.
  answers:
  - Can you draw on the account by yourself?
  - Who are the signatories?
  none:
  - If she can't read accounts, who audits them?
  - Which bank is it with?
  - Why can't you show me the paperwork?
  - How did you get round needing two signatories?
  - Will Judith forgive you?
  - Who has a key to your filing cabinet?
- about: the cash tin, about
  sentence: It lives in the bottom drawer of my filing cabinet.
  answers:
  - Where's loose money stored?
  none:
  - Whose business is it?
- about: the office, access
  sentence: Staff wander in all day to use the kettle.
  answers:
  - Who goes into your office?
  - Is the office private?
  none:
  - Who does your work in the afternoons?
  - Is there friction between the owner and her deputy?
  - What does Prowse do for a living?
  - Have you ever caught any of them at your desk?
  - Why take it home rather than count it here?
- about: what happened
  sentence: I counted the auction takings on the Sunday at my kitchen table.
  answers:
  - Where was the counting done?
  - Which day did you tot it up?
- about: I counted the takings
  sentence: Kemi checked the total with me.
  answers:
  - Did anyone verify your figure?
  none:
  - Does Kemi sing with you too?
  - What's the total you stole?
  - How many blank cheques did she leave?
- about: what happened
  sentence: I paid the builder a deposit in August.
  answers:
  - Has the contractor had anything yet?
  - When did the deposit go out?
  none:
  - When did the radiator leak?
  - When was the last time?
  - When did you take it to the bank?
- about: the builder
  sentence: I found him through a leaflet.
  answers:
  - How did you come across this firm?
  none:
  - Who chose the climbing frame?
  - Have you still got the leaflet?
  - What's the house on the market for?
  - Who was the auctioneer?
- about: the builder
  sentence: He said the work was delayed by a shortage of timber.
  answers:
  - What excuse did he give for not starting?
  none:
  - Has the contractor had anything yet?
- about: the receipts
  sentence: They were ruined when the radiator leaked.
  answers:
  - Why can't you show me the paperwork?
  none:
  - How did it come to light?
  - Who was the bounced cheque made out to?
  - What did they quarrel over?
- about: the loss was found
  sentence: The bank rang Judith when a cheque bounced.
  answers:
  - How did it come to light?
  none:
  - When did she found it?
  - How long has she been deputy?
  - Which bank is it with?
  - Where was the counting done?
  - How large was the deposit?
  - Who was the bounced cheque made out to?
  - Does Judith make a profit?
  - When did you take it to the bank?
  - How many blank cheques did she leave?
- about: my holiday
  sentence: I had a week in Tenby in my aunt's caravan.
  answers:
  - Been away this year?
  - Where did you stay in Wales?
  none:
  - Would you be in on a Friday?
  - How long were you at the post office?
  - Whose side did you take?
  - Have you ever caught any of them at your desk?
  - Did your aunt go with you?
  - Where did the handover take place?
  - How much did the holiday cost?
- about: I took the fund
  sentence: There is no builder. I made him up and paid myself.
  answers:
  - Does this builder exist?
  none:
  - Who chose the climbing frame?
  - Can you draw on the account by yourself?
  - How did you come across this firm?
  - Did you start small?
  - Have you actually got a pension?
  - Did Kemi ever ask about the builder?
- about: I got the signature
  sentence: Judith signs blank cheques for me before she goes away.
  answers:
  - Did you forge her name?
  - How did you get round needing two signatories?
  none:
  - When did she found it?
  - Did anyone verify your figure?
  - What did Judith say to you after that call?
- about: I made the invoices
  sentence: I typed them at the library.
  answers:
  - Where did the false bills come from?
  none:
  - How many invoices did you type?
- about: why I took the fund
  sentence: My son owed money to some very frightening people.
  answers:
  - What made you do it?
  - Did you spend it on yourself?
  none:
  - Do any of the parents pay their fees late?
  - Why did your husband go?
  - What made him suspicious?
  - What was the collection in aid of?
  - How did he get into debt with them?
  - Did you intend to repay it?
  - Does he pay anything towards your son?
  - Did they threaten you personally?
  - Why didn't your son go to the police?
- about: I began
  sentence: The first time was in July, just two hundred.
  answers:
  - When did it start?
  - Did you start small?
  none:
  - Where were you employed before?
  - When did the radiator leak?
  - When was the last time?
  - What made you turn round?
  - How did the nursery begin?
  - Since when has he been pressing you?
  - Which day did you tot it up?
- about: I took the fund
  sentence: Altogether it came to nine and a half thousand.
  answers:
  - What's the total you stole?
  none:
  - How much has she put by?
  - How much was in the pot?
  - Who donated the lots?
  - How large was the deposit?
  - How many invoices did you type?
  - How much is in the tin now?
  - How much did the holiday cost?
- about: I handed it over
  sentence: I gave it to a man in a supermarket car park.
  answers:
  - Where did the handover take place?
  - Did you spend it on yourself?
  none:
  - And did you let him see the books?
  - Why take it home rather than count it here?
  - Have you still got the leaflet?
- about: my son, knowledge
  sentence: He believes I cashed in my pension.
  answers:
  - Does your boy know where it came from?
  none:
  - Tell me about your family.
  - What's your son studying?
  - Has any parent been raising questions?
  - What made him suspicious?
  - Have they left your son alone since?
  - Does he pay anything towards your son?
  - Have you actually got a pension?
  - Has your son been in trouble before?
- about: repayment
  sentence: I was going to put it back when the house sold.
  answers:
  - Did you intend to repay it?
  none:
  - Why did your husband go?
  - What made you do it?
  - How did he get into debt with them?
  - Were you ever tempted to own up?
  - Why did you stop being a cashier?
  - When did the deposit go out?
  - Did you spend it on yourself?
- about: I nearly confessed
  sentence: I got as far as Judith's gate one night and turned round.
  answers:
  - Were you ever tempted to own up?
  none:
  - Whose side did you take?
  - Has Judith ever spoken to him?
  - What did Judith say to you after that call?
  - What made you turn round?
  - How long have you known her?
  - Did you get any other quotes?
  - Who mopped up after the leak?
  - Did they threaten you personally?
- about: 'item: The cheque'
  sentence: A cheque to Oakline Play was paid into an account in Sandra's maiden name.
  answers:
  - The payment to Oakline ended up with you, under your name before marriage.
  - We traced that cheque to your own account.
  none:
  - This firm apparently trades from a graveyard.
  - that radiator's been checked and it's fine
  - Your deputy's count is higher than what you paid in.
  - Six hundred vanished between the count and the bank.
  - An expert says Judith's signature was traced.
- about: 'item: The invoice'
  sentence: The builder's invoice gives an address that is a cemetery.
  answers:
  - This firm apparently trades from a graveyard.
  - I went to the address on his bill and found headstones.
  none:
  - Every bill is dated a day you reserved a public PC.
  - The library's records match the invoice dates.
  - An expert says Judith's signature was traced.
  - Your husband left a voicemail about the house.
  - We found the invoice template on the office computer.
  - The plumber says you never paid him.
- about: 'item: The plumber''s note'
  sentence: The plumber found the office radiator dry and sound.
  answers:
  - The heating man says nothing ever leaked.
  - that radiator's been checked and it's fine
  none:
  - I went to the address on his bill and found headstones.
  - He left a message saying he had to have it by the end of the week.
  - Your husband left a voicemail about the house.
  - Kemi saw you take notes from the tin.
  - The plumber says you never paid him.
- about: 'item: The library booking'
  sentence: Sandra booked a library computer on the date of each invoice.
  answers:
  - Every bill is dated a day you reserved a public PC.
  - The library's records match the invoice dates.
  none:
  - The payment to Oakline ended up with you, under your name before marriage.
  - We found the invoice template on the office computer.
  - The supermarket's camera caught you with an envelope.
- about: 'item: The voicemail'
  sentence: A voicemail from Sandra's son begs her for money by Friday.
  answers:
  - We've listened to your lad pleading for cash.
  - He left a message saying he had to have it by the end of the week.
  none:
  - The heating man says nothing ever leaked.
  - Kemi saw you take notes from the tin.
  - The supermarket's camera caught you with an envelope.
- about: 'item: Kemi''s tally'
  sentence: Kemi's tally of the auction is six hundred pounds more than was banked.
  answers:
  - Your deputy's count is higher than what you paid in.
  - Six hundred vanished between the count and the bank.
  none:
  - We traced that cheque to your own account.
  - We've listened to your lad pleading for cash.
