- about: me, clothes
  sentence: A pinstripe suit, no tie.
  answers:
  - how were you dressed
  'yes':
  - a suit?
  'no':
  - were you wearing a tie
  - casual gear, jeans?
  none:
  - what colour shirt
  - who's your tailor
- about: me, food
  sentence: Dover sole at Wheeler's.
  answers:
  - where did you dine
  - what did you order
  'yes':
  - fish?
  'no':
  - did you eat in at home
  none:
  - with whom
  - what was the bill
- about: me, sleep
  sentence: I took a pill at ten and knew nothing till morning.
  answers:
  - when did you go off to sleep
  'yes':
  - take anything to help?
  'no':
  - hear anything in the night
  - awake at midnight?
  none:
  - who prescribes them
  - what time did you get up
- about: me, phone
  sentence: I left it in the taxi and got it back next day.
  answers:
  - where was your mobile
  - when did you get it back
  'no':
  - did you have it that night
  'yes':
  - have you got it now
  none:
  - which firm
  - who returned it
- about: me, pay
  sentence: On the company card.
  answers:
  - how was it paid
  'yes':
  - by card?
  - on expenses?
  'no':
  - your own money?
  none:
  - is that allowed
  - how much
- about: me, route
  sentence: I hailed a cab in the street.
  answers:
  - how did you get home
  'yes':
  - taxi?
  'no':
  - did you book it
  - the tube?
  none:
  - what was the fare
  - which street
- about: weather
  sentence: Mild for November, and very still.
  answers:
  - what was it like out
  'no':
  - windy?
  - bitter?
  'yes':
  - warmer than usual?
  none:
  - was it raining
  - are you still there
- about: watched television
  sentence: The tennis, with the sound down.
  answers:
  - what were you watching
  'yes':
  - sport?
  - muted?
  'no':
  - could you hear the commentary
  none:
  - who was playing
  - why
- about: played backgammon
  sentence: I took sixty pounds off a judge.
  answers:
  - how much did you win
  - who was your opponent
  'yes':
  - did you win
  'no':
  - just for fun?
  none:
  - his name?
  - where
- about: read a novel
  sentence: A Trollope, and dull as ditchwater.
  answers:
  - any good?
  - who's the author
  'no':
  - gripping?
  'yes':
  - boring?
  none:
  - which one
  - where were you sitting
- about: the saleroom, crowd
  sentence: Thin. Most people bid online now.
  answers:
  - how was attendance
  - why so few
  'no':
  - packed room?
  'yes':
  - do you take internet bids
  none:
  - who was there
  - what was the top bid
- about: me, drink
  sentence: We shared a bottle of claret.
  answers:
  - what did you drink
  'yes':
  - wine?
  'no':
  - drinking alone?
  - white?
  none:
  - who's we
  - what year
- about: went to the theatre
  sentence: I left at the interval.
  answers:
  - when did you leave
  'no':
  - see the whole thing?
  'yes':
  - left early?
  - did you see the first half
  none:
  - what was the play
  - why
- about: walked
  sentence: Along the Embankment, by myself.
  answers:
  - where did you stroll
  - who with
  'yes':
  - by the river?
  'no':
  - any company
  none:
  - how long
  - what for
- about: had a nap
  sentence: In my office after lunch.
  answers:
  - when did you nap
  - where
  'yes':
  - at work?
  'no':
  - in the morning?
  none:
  - what was lunch
  - who woke you
- about: shaved
  sentence: At my club, before dinner.
  answers:
  - where did you shave
  'no':
  - at home?
  - afterwards?
  'yes':
  - before you ate?
  none:
  - which club
  - cut yourself?
- about: bought flowers
  sentence: White lilies, for my wife.
  answers:
  - who were they for
  - what sort
  'no':
  - roses?
  'yes':
  - are you married
  none:
  - what was the occasion
  - which florist
- about: did my emails
  sentence: A dozen or so, all work.
  answers:
  - how many did you send
  'no':
  - anything personal
  - hundreds?
  'yes':
  - business?
  none:
  - who to
  - from which computer
- about: had coffee
  sentence: A double espresso, standing at the counter.
  answers:
  - what did you order
  'no':
  - did you take a table
  - a latte?
  'yes':
  - coffee?
  none:
  - which cafe
  - talk to anyone?
- about: got home
  sentence: Shortly before ten. The porter let me in.
  answers:
  - when were you back
  - who saw you come in
  'yes':
  - home by eleven?
  'no':
  - did you let yourself in
  none:
  - what's his name
  - did you go out again
- about: me, job
  sentence: I'm head of ceramics, and I take the sales myself.
  answers:
  - what's your position
  'yes':
  - are you an auctioneer
  - you run a department
  'no':
  - paintings?
  none:
  - what sold best
  - who's head of silver
- about: the vase
  sentence: The one in the store is a modern copy.
  answers:
  - what's wrong with the vase
  'no':
  - is it genuine
  - is it antique
  'yes':
  - a fake?
  none:
  - who made it
  - where's the real one
- about: examined the vase
  sentence: I had it under the lamp on the 3rd, and it was right then.
  answers:
  - when did you inspect it
  'yes':
  - was it authentic at that point
  - did you look at it personally
  'no':
  - had it already been swapped
  none:
  - who was with you
  - what's it worth
- about: the store, access
  sentence: Porters can go in, but only with a specialist.
  answers:
  - who's allowed in the store
  'no':
  - can a porter go in alone
  - open to the public?
  'yes':
  - do they need an escort
  none:
  - how many porters
  - who went in on Friday
- about: Lady Askew, relationship
  sentence: She's my godmother, which is why we got the sale.
  answers:
  - how do you know the seller
  - why did she choose your firm
  'yes':
  - a personal connection?
  'no':
  - just a client?
  none:
  - why is she selling
  - is she angry
- about: Pip Lacey, job
  sentence: She's an unpaid intern who leaves at Christmas.
  answers:
  - who's Pip
  - when does she go
  'no':
  - is she on a salary
  'yes':
  - temporary?
  none:
  - where's she going next
  - who hired her
- about: me, money
  sentence: I've two sets of school fees and an overdraft.
  answers:
  - what are your outgoings
  'yes':
  - overdrawn?
  - kids at private school?
  'no':
  - flush?
  none:
  - which school
  - how big is it
- about: me, ability
  sentence: I can tell a pot's age, but I've never thrown one.
  answers:
  - what's your skill with pots
  'no':
  - could you make a copy yourself
  - ever used a potter's wheel
  'yes':
  - could you spot a modern one
  none:
  - who could make one
  - did anyone throw anything
- about: went to Stoke
  sentence: Once, in August, to value a collection.
  answers:
  - why were you in Stoke
  - when
  'no':
  - go often?
  'yes':
  - a work trip?
  none:
  - whose collection
  - did you stay over
- about: me, home
  sentence: A flat in Pimlico in the week, and Suffolk at weekends.
  answers:
  - where do you live
  'yes':
  - two homes?
  'no':
  - in London on Sundays?
  - do you commute daily from Suffolk
  none:
  - which floor
  - who looks after it
- about: me, record
  sentence: I was questioned over an export licence and cleared.
  answers:
  - what was your brush with the law
  'yes':
  - been interviewed before?
  - nothing came of it
  'no':
  - found guilty?
  none:
  - exporting what
  - who questioned you
- about: packing crate, fate
  sentence: It went out with Thursday's rubbish.
  answers:
  - what became of the crate
  - when was it thrown out
  'no':
  - can we see it here
  'yes':
  - binned?
  none:
  - what was in it
  - who delivered it
- about: the swap, culprit
  sentence: It has to be someone on the staff.
  answers:
  - who do you think did it
  'yes':
  - inside job?
  'no':
  - a burglar?
  - a customer, you reckon?
  none:
  - how many staff are there
  - when was it done
- about: me, health
  sentence: I'm colour-blind, though I keep it quiet.
  answers:
  - what's the matter with your eyes
  'yes':
  - trouble telling colours apart?
  'no':
  - is it widely known
  - perfect vision?
  none:
  - what colour's the vase
  - was it quiet
- about: saw a porter
  sentence: Reg was wheeling a trolley towards the lift.
  answers:
  - which porter
  - where was he going
  'yes':
  - was he moving something
  'no':
  - towards the street door?
  none:
  - what was on it
  - which floor
- about: 'item: potter''s invoice'
  sentence: A Stoke potter invoiced you for one replica vase.
  answers:
  - you were billed for a replica
  - here's the potter's invoice with your name
  - we have the bill for the copy
  none:
  - the potter recognised your photo
  - your train ticket to Stoke is here
  - the clay was traced to Stoke
- about: 'item: store log'
  sentence: The store log has you inside alone for an hour on the 10th.
  answers:
  - you're logged in the store for an hour on the tenth
  - the record shows you in there by yourself
  - the sign-in sheet gives you sixty minutes alone with it
  none:
  - Reg saw you go into the store
  - the camera was unplugged on the 10th
  - your diary's blank on the 10th
- about: 'item: shipping label'
  sentence: A parcel went from your flat to Geneva on the 12th.
  answers:
  - you shipped something to Geneva
  - the courier collected a Swiss parcel at your address
  - this label's from your flat to Switzerland
  none:
  - you have a bank account in Geneva
  - you flew out on the 12th
  - we found bubble wrap in your flat
- about: 'item: thumbprint'
  sentence: Your thumbprint is inside the neck of the copy.
  answers:
  - your print's inside the fake
  - we lifted your thumb from the replica
  - forensics say you handled the copy
  none:
  - your prints are on the crate
  - the lot sticker is in your writing
  - your hair was in the packing
- about: 'item: Pip''s statement'
  sentence: Pip says you had her photograph the vase from every side.
  answers:
  - the intern says you ordered photos from all angles
  - Pip told us about the pictures you asked for
  - according to Pip you wanted it shot all the way round
  none:
  - there are measurements in your notebook
  - Pip saw you carry a box out
  - a photograph shows you with the buyer
