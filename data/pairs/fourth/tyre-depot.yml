- about: me, job
  sentence: I'm the senior fitter at Brackley Tyres.
  answers:
  - what do you do for a living
  none:
  - who trained you as a fitter
  - who won at darts
- about: me, history
  sentence: I started there straight from school, nineteen years ago.
  answers:
  - Have you been with the firm long?
  none:
  - where were you at eight
  - Were you passed over for promotion?
- about: me, home
  sentence: I rent a flat over the launderette in Cope Street.
  answers:
  - whats your address
  - do you own your place or rent
  none:
  - what do you do for a living
  - why not go straight home
- about: me, family
  sentence: I'm divorced, with one boy of twelve.
  answers:
  - any kids?
  - Are you married?
  - how old is your son
  none:
  - do you own your place or rent
  - when did you get divorced
- about: me, money
  sentence: I owe six thousand on two credit cards.
  answers:
  - are you hard up
  none:
  - How much did you make?
  - cash or transfer
  - where's the money now
  - how much is your rent
- about: Ray Dunn, about
  sentence: He owns the depot and two others.
  answers:
  - Who's the boss?
  - Has Ray got other branches?
  none:
  - who keeps the books
  - Who owns the launderette?
  - where does Ray live
  - who feeds him
  - who fitted the shutters
  - what's the nephew's name
  - when did he promise you the job
  - Who else knows about the cereal box?
- about: Ray Dunn, relationship
  sentence: He's treated me like dirt since his father died.
  answers:
  - do you and Ray get along
  none:
  - Who's been accused?
  - when did you get divorced
  - How did his father die?
  - how old is Kyle
  - what did Ray say when you rang
  - have you spoken to Kyle since
- about: Kyle, about
  sentence: He's our apprentice, a willing lad but slow.
  answers:
  - tell me about Kyle
  none:
  - are you hard up
  - Who's the boss?
  - who trained you as a fitter
  - do you like Maureen
  - what's the nephew's name
- about: Kyle, that night
  sentence: He went home on his moped at half past five.
  answers:
  - when did the apprentice knock off
  - How does Kyle get home?
  none:
  - Which days is Maureen in?
  - could Kyle open the cage
  - Did Kyle come back later?
  - When did you last see Col?
  - who was serving that night
  - what time does the Plough shut
- about: Maureen, about
  sentence: She does the accounts on Mondays and Fridays.
  answers:
  - who keeps the books
  - Which days is Maureen in?
  none:
  - how long has Maureen worked there
  - do you like Maureen
  - who feeds him
  - what time does the Plough shut
- about: Col Baxter, relationship
  sentence: We used to play darts for the same pub.
  answers:
  - how do you know Baxter
  none:
  - Are you married?
  - What line of business is Col in?
  - Did you have company in the pub?
  - how big is Col's fleet
  - does your boy know
  - who fitted the shutters
  - Whose idea was it, yours or Col's?
- about: Col Baxter, about
  sentence: He runs four lorries out of a yard at Stoke End.
  answers:
  - What line of business is Col in?
  - how big is Col's fleet
  none:
  - how do you know Baxter
  - one run or several?
  - who drives Col's lorries
  - Who called the police?
  - who won at darts
- about: the tyre cage, about
  sentence: It's at the back, behind the second ramp.
  answers:
  - where's the cage
  none:
  - describe the van
- about: the tyre cage, keys
  sentence: Only Ray and I can unlock it.
  answers:
  - Who has a key to the cage?
  - could Kyle open the cage
  none:
  - any kids?
  - do you and Ray get along
  - Why break a lock you could open?
  - Has Ray got other branches?
  - where was Ray on Wednesday night
  - who has a key to your locker
  - where does Ray keep his key
  - What's the alarm code?
- about: the alarm, about
  sentence: It hasn't worked since the storm in March.
  answers:
  - why didn't the alarm go off
  - How long has it been out of order?
  none:
  - how long has Maureen worked there
  - What's the alarm code?
  - why hasn't anyone fixed the alarm
  - Was the storm bad?
  - are there cameras in the yard
- about: the lorry tyres, value
  sentence: They sell for three hundred pounds apiece.
  answers:
  - what's one of those tyres worth
  none:
  - What make were they?
  - How much did the beer cost?
  - what were you going to buy with the cash
  - is the depot making a profit
  - how heavy is a lorry tyre
- about: the lorry tyres, delivery
  sentence: They came in from the wholesaler on Monday morning.
  answers:
  - When did the stock arrive?
  - who supplied them
  none:
  - who bought them
  - Who owns the launderette?
  - who drives Col's lorries
  - were the tyres insured
  - who signed for the delivery
  - has Col sold them on
  - Who else knows about the cereal box?
- about: the van, about
  sentence: It's a white Transit with a dented side door.
  answers:
  - describe the van
  none:
  - How does Kyle get home?
  - How big is the cage?
  - what's the dog called
  - Does the side door squeak?
- about: the guard dog, about
  sentence: He's soft as butter with anyone he knows.
  answers:
  - Would the dog bark at you?
  none:
  - does your boy know
  - what's the dog called
  - have you seen a doctor about that wrist
- about: what happened
  sentence: I locked up on Wednesday at 6 pm.
  answers:
  - what time did you close
  none:
  - did Col know they were stolen
  - have you stolen from him before
- about: I locked up
  sentence: I pulled both shutters down and tried the padlocks twice.
  answers:
  - Are you sure the place was secure when you left?
  none:
  - did you steal them
  - Did anybody see you lock up?
  - what did you do with the padlock
  - Did you wear gloves?
- about: what happened
  sentence: I was in the Plough from seven until nine.
  answers:
  - where were you at eight
  - how long were you at the pub
  none:
  - what time did you close
  - when did you notice they were gone
  - What time did you finish the job?
  - how old is your son
  - How did his father die?
  - when did you sprain it
- about: I was in the Plough
  sentence: I had two pints of bitter and sat by myself.
  answers:
  - what were you drinking
  - Did you have company in the pub?
  none:
  - What make were they?
  - who was serving that night
- about: why I went to the Plough
  sentence: I couldn't face the empty flat.
  answers:
  - why not go straight home
  none:
  - why did you do it
  - how did you get to the Plough
  - Whose idea was it, yours or Col's?
- about: what happened
  sentence: I found the cage empty on Thursday at 7:45 am.
  answers:
  - Who discovered the theft?
  - when did you notice they were gone
  none:
  - When did the stock arrive?
  - how long were you at the pub
- about: I found the cage empty
  sentence: I rang Ray straight away from the front desk.
  answers:
  - what did you do when you saw it
  none:
  - where's the cage
  - Who has a key to the cage?
  - How much does Ray pay you?
  - where does Ray live
  - where was Ray on Wednesday night
  - where does Ray keep his key
  - have you stolen from him before
- about: my wrist, about
  sentence: I sprained it when a wheel slipped off the balancer.
  answers:
  - How did you hurt yourself?
  none:
  - what did you do when you saw it
  - when did you sprain it
  - have you seen a doctor about that wrist
  - Did you wear gloves?
- about: confession
  sentence: I took twenty-four lorry tyres from the cage.
  answers:
  - did you steal them
  - how many went
  none:
  - what were you drinking
  - How big is the cage?
  - are there cameras in the yard
  - how heavy is a lorry tyre
- about: I took the tyres
  sentence: I came through the side door, which I'd left on the latch.
  answers:
  - How did you get in?
  none:
  - Are you sure the place was secure when you left?
  - did anyone help you load
  - how did you shift them
  - who has a key to your locker
  - how did the van get dented
  - When did you decide to take them?
  - Which route did you drive?
  - Does the side door squeak?
  - did you sleep afterwards
- about: I took the tyres
  sentence: I rolled them up a plank into the van, on my own.
  answers:
  - did anyone help you load
  - how did you shift them
  none:
  - How did you get in?
  - how did the van get dented
  - Who else is allowed to drive the van?
  - how did you get to the Plough
  - where did you get the plank
  - Which route did you drive?
- about: I took the tyres
  sentence: It needed three trips and I wasn't done until two.
  answers:
  - What time did you finish the job?
  - one run or several?
  none:
  - Have you been with the firm long?
  - How long has it been out of order?
  - how many went
  - When did you decide to take them?
- about: why I took the tyres
  sentence: Ray gave the manager's job he'd promised me to his nephew.
  answers:
  - why did you do it
  - Were you passed over for promotion?
  none:
  - How much does Ray pay you?
  - Who else is allowed to drive the van?
  - what did Ray say when you rang
  - when did he promise you the job
- about: I sold the tyres
  sentence: Col gave me two thousand in cash for the lot.
  answers:
  - who bought them
  - How much did you make?
  - cash or transfer
  none:
  - what's one of those tyres worth
  - who supplied them
  - how much is your rent
  - What did you spend on the credit cards?
  - did Col know they were stolen
  - were the tyres insured
  - who signed for the delivery
  - How much did the beer cost?
  - has Col sold them on
  - what were you going to buy with the cash
  - is the depot making a profit
- about: the cash, whereabouts
  sentence: It's in a cereal box on top of my fridge.
  answers:
  - where's the money now
  none:
  - whats your address
  - What did you spend on the credit cards?
  - where did you get the plank
- about: I cut the padlock
  sentence: I wanted it to look like strangers had done it.
  answers:
  - Why break a lock you could open?
  none:
  - why didn't the alarm go off
  - Who discovered the theft?
  - do you regret it
  - why hasn't anyone fixed the alarm
  - Did anybody see you lock up?
  - Who called the police?
  - what did you do with the padlock
- about: afterwards
  sentence: I've felt sick ever since Kyle got the blame.
  answers:
  - do you regret it
  - Who's been accused?
  none:
  - tell me about Kyle
  - when did the apprentice knock off
  - Would the dog bark at you?
  - How did you hurt yourself?
  - how old is Kyle
  - Did Kyle come back later?
  - When did you last see Col?
  - have you spoken to Kyle since
  - Was the storm bad?
  - did you sleep afterwards
- about: 'item: The van tracker'
  sentence: The tracker shows the works van leaving the depot at 11:10 pm.
  answers:
  - GPS has the firm's Transit on the move after eleven
  - we know the company vehicle drove off late that night
  none:
  - your phone shows you setting up the sale
  - you left a footmark where the stock was kept
  - CCTV shows your face at the wheel of the van
  - we found Kyle's trainer print by the side door
- about: 'item: The bolt cutters'
  sentence: Bolt cutters with brass on the jaws were found in Dean's locker.
  answers:
  - there were croppers hidden with your things at work
  - the tool that snipped the lock turned up in your locker
  none:
  - the tread in that grease is from your footwear
  - we have a receipt for the bolt cutters
- about: 'item: The text'
  sentence: A text from Dean to Col Baxter reads "Two dozen, tonight, bring notes."
  answers:
  - you messaged Baxter telling him to have cash ready
  - your phone shows you setting up the sale
  none:
  - the girl behind the bar says you'd gone by eight
  - you paid for fuel after midnight
  - your bank card was used at a pump in the small hours
  - Col has signed a statement naming you
  - the barmaid heard you threaten Ray
- about: 'item: The barmaid''s statement'
  sentence: The barmaid at the Plough says Dean left before eight.
  answers:
  - the girl behind the bar says you'd gone by eight
  - a witness has you out of the pub an hour earlier than you claim
  none:
  - the barmaid heard you threaten Ray
- about: 'item: The boot print'
  sentence: A print in the oil inside the cage matches Dean's left boot.
  answers:
  - you left a footmark where the stock was kept
  - the tread in that grease is from your footwear
  none:
  - there were croppers hidden with your things at work
  - the tool that snipped the lock turned up in your locker
  - your fingerprints are on the padlock
  - Col has signed a statement naming you
  - we found Kyle's trainer print by the side door
- about: 'item: The fuel receipt'
  sentence: A receipt shows diesel bought on Dean's card at 12:40 am.
  answers:
  - you paid for fuel after midnight
  - your bank card was used at a pump in the small hours
  none:
  - GPS has the firm's Transit on the move after eleven
  - we know the company vehicle drove off late that night
  - you messaged Baxter telling him to have cash ready
  - a witness has you out of the pub an hour earlier than you claim
  - CCTV shows your face at the wheel of the van
  - your fingerprints are on the padlock
  - we have a receipt for the bolt cutters
