- about: me, job
  sentence: I'm senior negotiator at Pell and Rowe.
  answers:
  - What's your title at the firm?
  - Are you a partner?
  none:
  - Are you on commission?
  - What are you obliged to do when a bid comes in?
- about: me, history
  sentence: I sold cars until I was thirty.
  answers:
  - Have you always been in property?
  - What did you do in your twenties?
  none:
  - Why did you give up the cars?
  - Have you done this before?
- about: me, pay
  sentence: It's a small basic and ten per cent of the firm's fee.
  answers:
  - Are you on commission?
- about: me, family
  sentence: I'm getting married in September.
  answers:
  - Are you single?
  - When's the big day?
  none:
  - What have you told your fiancee?
  - Will she still marry you?
  - Are you a partner?
  - How did you meet Sophie?
  - When did you and Chloe split up?
- about: Mr Pell, job
  sentence: He's the surviving partner.
  answers:
  - Who heads the agency?
  - Are you a partner?
  none:
  - What's your title at the firm?
  - Who arranges appointments?
  - Is he coming home over this?
  - Who usually wins at squash?
- about: Mr Pell, habits
  sentence: He only looks in on Fridays now.
  answers:
  - Does Pell keep a close eye on things?
  - Which day is Pell in?
  none:
  - What does he do the rest of the week?
  - Do you see him socially?
  - Did he ever view it himself?
  - When's the big day?
- about: Mr Pell, and Mrs Ashby
  sentence: He was at school with her late husband.
  answers:
  - Has he any personal link to the vendor?
  - How did he know the Ashbys?
  none:
  - Has he been to see her since?
  - Has she any children?
  - Who introduced you?
  - Who are the Patels?
  - Was Mrs Ashby at home when they went round?
  - How long had she lived there?
  - Who first pointed out the crack?
  - Which solicitor acted for her?
  - Had she been burgled before?
  - Was it she who went to the police?
  - Who approached whom?
  - When did her husband die?
  - Does Pell know you play squash with Keel?
  - What did Mrs Ashby say when she learned the truth?
- about: Chloe, job
  sentence: She answers the phones and books the viewings.
  answers:
  - Who arranges appointments?
  none:
  - How long has Chloe worked here?
  - Is there history between you and the receptionist?
  - Does she wear a hearing aid?
  - Who are Sophie's other clients?
- about: Chloe, relationship
  sentence: We went out for a while, and it ended badly.
  answers:
  - Is there history between you and the receptionist?
  - Might Chloe have it in for you?
  none:
  - Are you single?
  - Has he been to see her since?
  - How long has Chloe worked here?
  - Had she been burgled before?
  - Did you say yes straight away?
  - Will she still marry you?
  - What did you do in your twenties?
  - How did you meet Sophie?
  - Where was Chloe when you wiped it?
  - When did you and Chloe split up?
- about: Mrs Ashby, about
  sentence: She's a widow of eighty-four, and rather deaf.
  answers:
  - How old is your client?
  - Is Mrs Ashby hard of hearing?
  none:
  - Does Sophie know about Chloe?
  - How long had she lived there?
  - What did Mrs Ashby say when she learned the truth?
- about: Mrs Ashby, move
  sentence: She was selling because she couldn't manage the stairs.
  answers:
  - Why did she want to move?
  none:
  - What happened to Rowe?
  - Who owned the bungalow?
  - Are you going to pay Mrs Ashby back?
  - When did her husband die?
- about: Mrs Ashby, son
  sentence: Her son is a surveyor in Singapore.
  answers:
  - Has she any children?
  - Where does the son live?
  none:
  - Where has she gone to live?
  - Did she consult her son about the price?
  - Is Keel a developer?
  - Where are the doctors moving from?
  - Who are Sophie's other clients?
  - Has the son instructed lawyers?
- about: Warren Keel, job
  sentence: He buys old houses and turns them into flats.
  answers:
  - What's Keel's business?
  - Is Keel a developer?
  none:
  - How many houses do you sell in a year?
  - Who heads the agency?
  - What does he do the rest of the week?
  - Where does he get his finance?
  - How many houses has he bought through the firm?
- about: Warren Keel, relationship
  sentence: We play squash now and again.
  answers:
  - Do you see him socially?
  none:
  - What's Keel's business?
  - Has she met Keel?
  - Does Pell know you play squash with Keel?
- about: the Patels, about
  sentence: They're both doctors, relocating from Leicester.
  answers:
  - Who are the Patels?
  - Where are the doctors moving from?
  none:
  - Have they found somewhere else?
  - Where does the son live?
  - Where did she run into Dr Patel?
- about: the Patels, viewing
  sentence: They went round twice and adored the garden.
  answers:
  - Did they seem keen?
  - How many times did they view?
  none:
  - Does Pell keep a close eye on things?
  - What did the Patels offer?
- about: the house, about
  sentence: The Laurels has six bedrooms and an acre of orchard.
  answers:
  - How big is the property?
  - Is there any land with it?
  none:
  - How many houses do you sell in a year?
- about: offers, rule
  sentence: Every offer has to be passed on in writing within two days.
  answers:
  - What are you obliged to do when a bid comes in?
  - How soon must a client be told of a bid?
  none:
  - Why isn't their offer on the system?
- about: what happened
  sentence: I valued the house in February at four hundred thousand.
  answers:
  - What figure did you put on it?
  - When did you do the valuation?
  - Did he pay the asking price?
  none:
  - Have you always been in property?
  - How big is the property?
  - When did the money arrive?
  - Who owned the bungalow?
  - Which day is Pell in?
  - Did they need a mortgage?
- about: I valued it low
  sentence: There was a crack in the gable that looked like subsidence.
  answers:
  - Why so little?
  none:
  - You say it ended badly. How badly?
  - Was the house really subsiding?
  - Did you recommend a survey?
  - Did you lie about the crack?
- about: what happened
  sentence: Keel got it for three hundred and eighty.
  answers:
  - What did Warren pay?
  - Did he pay the asking price?
  none:
  - What happened to Rowe?
  - How quickly did it complete?
  - Does Keel still own it?
  - How big was the backhander?
  - What did Keel give you for that one?
  - What sort of cars?
  - Who usually wins at squash?
  - How many times did they view?
  - Did he make a profit?
- about: the sale
  sentence: It went through in nineteen days.
  answers:
  - How quickly did it complete?
  none:
  - When did the money arrive?
  - How long has Keel been in business?
  - When was the Mill Lane sale?
- about: the signing
  sentence: She signed at her kitchen table, with a neighbour as witness.
  answers:
  - Who saw her sign?
  - Where was the contract signed?
  none:
  - Where's the wedding being held?
  - Where has she gone to live?
  - Which solicitor acted for her?
  - Was it she who went to the police?
  - Has she met Keel?
  - Has the son instructed lawyers?
- about: the board
  sentence: She didn't want a sign outside, for fear of burglars.
  answers:
  - Why was there never a For Sale board?
  - Whose decision was it not to have a sign?
  none:
  - Why did she want to move?
  - How did you know Chloe's password?
  - Why the hurry?
- about: the resale
  sentence: Keel sold it on in June for nearly double.
  answers:
  - Does Keel still own it?
  - Did he make a profit?
  none:
  - What was the firm's fee on this sale?
  - Why was there never a For Sale board?
  - Who bought it from him?
  - Was there a higher bid?
  - How much is this wedding costing?
  - What sort of cars?
  - When did you do the valuation?
  - How long has Keel been in business?
  - When was the Mill Lane sale?
- about: the complaint
  sentence: Dr Patel bumped into Mrs Ashby at the surgery and it all came out.
  answers:
  - How did she find out?
  - Where did she run into Dr Patel?
  none:
  - Was Mrs Ashby at home when they went round?
  - Who first pointed out the crack?
  - Did she read the contract first?
  - What story did you give the doctors?
  - Did they try to contact her directly?
  - Are you going to pay Mrs Ashby back?
  - How did he know the Ashbys?
  - Is Mrs Ashby hard of hearing?
  - Is he coming home over this?
  - Had he done any work on it first?
  - Who showed the Patels round?
- about: I hid the offer
  sentence: The Patels bid five hundred and fifty, and I never told her.
  answers:
  - Was there a higher bid?
  - What did the Patels offer?
  none:
  - What was the firm's fee on this sale?
  - What figure did you put on it?
  - Did she get a second valuation?
  - Did she read the contract first?
  - Did they try to contact her directly?
  - Had she already read it?
  - How much is this wedding costing?
  - Did you say yes straight away?
  - Did he approve the valuation?
  - Did she trust you?
  - Who showed the Patels round?
- about: I put off the Patels
  sentence: I said she'd taken it off the market.
  answers:
  - What story did you give the doctors?
  none:
  - Does she wear a hearing aid?
- about: I hid the email
  sentence: I deleted it from Chloe's computer while she was at the dentist.
  answers:
  - Why isn't their offer on the system?
  - Where was Chloe when you wiped it?
  none:
  - How did you know Chloe's password?
  - Might Chloe have it in for you?
- about: my payment
  sentence: Keel gave me thirty thousand.
  answers:
  - How big was the backhander?
  none:
  - How old is your client?
  - What's the penalty if you don't?
  - What did Warren pay?
  - How was it paid?
  - What did Keel give you for that one?
  - Did he approve the valuation?
  - Did they need a mortgage?
- about: my payment
  sentence: It went through my fiancee's design company.
  answers:
  - How was it paid?
  none:
  - Where does he get his finance?
  - Who introduced you?
  - Who bought it from him?
  - What did you need it for?
  - Did you recommend a survey?
  - Where was the bargain struck?
- about: why I did it
  sentence: The wedding had got completely out of hand.
  answers:
  - What did you need it for?
  none:
  - Why did you give up the cars?
  - You say it ended badly. How badly?
  - Why so little?
  - Why the hurry?
  - Whose decision was it not to have a sign?
- about: the deal
  sentence: He put it to me in the sauna after a game.
  answers:
  - Do you see him socially?
  - Who approached whom?
  - Where was the bargain struck?
  none:
  - Has he any personal link to the vendor?
  - What's the penalty if you don't?
  - How soon must a client be told of a bid?
  - Did he pay the asking price?
  - Where was the contract signed?
  - Had he done any work on it first?
- about: the crack
  sentence: It was only the render, and I knew it.
  answers:
  - Was the house really subsiding?
  - Did you lie about the crack?
  none:
  - Did he ever view it himself?
- about: other sales
  sentence: There was one other, a bungalow in Mill Lane.
  answers:
  - Have you done this before?
  none:
  - Where's the wedding being held?
  - Have they found somewhere else?
  - How many houses has he bought through the firm?
  - Is there any land with it?
- about: my fiancee, knowledge
  sentence: Sophie believes it was a bonus.
  answers:
  - What have you told your fiancee?
  none:
  - Does Sophie know about Chloe?
  - Did she consult her son about the price?
  - Did they seem keen?
  - Did she get a second valuation?
  - Who saw her sign?
  - How did she find out?
  - Had she already read it?
  - Did she trust you?
- about: 'item: The email'
  sentence: A recovered email from the Patels offers 550,000 pounds.
  answers:
  - Our technicians restored a message bidding five-fifty.
  - We have the doctors' offer in writing.
  none:
  - The buyer sent thirty grand to your girlfriend's business.
  - Why is a developer paying Sophie's company?
  - The structural report gives it a clean bill of health.
  - Keel emailed you a list of elderly owners.
- about: 'item: The transfer'
  sentence: Keel's firm paid 30,000 pounds to Sophie Lang Interiors.
  answers:
  - The buyer sent thirty grand to your girlfriend's business.
  - Why is a developer paying Sophie's company?
  none:
  - Our technicians restored a message bidding five-fifty.
  - This card says your casual squash partner is best man.
  - The neighbour says her signature was forged.
  - You transferred ten thousand to Chloe.
  - A builder says you paid him to widen the crack.
  - We have a recording from the squash club.
- about: 'item: The survey'
  sentence: An engineer's survey finds The Laurels structurally sound.
  answers:
  - An expert says there's nothing wrong with the building.
  - The structural report gives it a clean bill of health.
  none:
  - A builder says you paid him to widen the crack.
- about: 'item: The diary'
  sentence: The office diary shows five viewings cancelled by Marcus.
  answers:
  - You called off five other people's appointments.
  - the office calendar shows you turning viewers away
  none:
  - The woman next door heard you claim there were no other takers.
  - Pell's diary shows lunch with Keel.
- about: 'item: The invitation'
  sentence: The wedding invitation names Keel as best man.
  answers:
  - He's standing up for you at your wedding.
  - This card says your casual squash partner is best man.
  none:
  - We have the doctors' offer in writing.
  - the office calendar shows you turning viewers away
  - A witness says you told her Keel was the only buyer.
  - Keel emailed you a list of elderly owners.
  - You transferred ten thousand to Chloe.
  - Pell's diary shows lunch with Keel.
  - We have a recording from the squash club.
- about: 'item: The neighbour''s statement'
  sentence: The neighbour heard Marcus say nobody else was interested.
  answers:
  - The woman next door heard you claim there were no other takers.
  - A witness says you told her Keel was the only buyer.
  none:
  - An expert says there's nothing wrong with the building.
  - You called off five other people's appointments.
  - He's standing up for you at your wedding.
  - The neighbour says her signature was forged.
