- about: me, job
  sentence: I was a signalman until they closed my box.
  answers:
  - What did you do for a living?
  - why did you stop working
  none:
  - Which signal box was yours?
  - when did they close it
  - who taught you wiring
  - who called the police
  - what did you talk about in the car
- about: me, club role
  sentence: I look after all the wiring on the club layout.
  answers:
  - who does the electrics
  none:
  - when was the club started
  - any youngsters in the club
  - which nights are club nights
  - is the layout based on a real place
  - what's wrong with your eyes
  - what period is the layout set in
  - who taught you wiring
  - when are you having your eyes done
  - Who has keys to the clubroom?
  - how big is the layout
  - How long did the layout take to build?
  - could anyone see you under there
- about: me, membership
  sentence: I'm one of the three who founded the club in 1984.
  answers:
  - How long have you belonged?
  - when was the club started
  none:
  - what does it cost to join
  - Who were the other founders?
  - how many members are there
  - who voted for him
  - is anyone behind with their subs
- about: me, home
  sentence: I live with my sister over in Station Terrace.
  answers:
  - do you live on your own
  none:
  - What did you do for a living?
  - does your sister know
  - what's the rent on the room
- about: me, collection
  sentence: I've about ninety engines, all in the loft.
  answers:
  - Do you collect?
  - where do you keep your trains
  none:
  - do you drive
  - What's your collection worth?
  - which is your favourite engine
- about: me, car
  sentence: I gave up driving when my cataracts came on.
  answers:
  - do you drive
  - what's wrong with your eyes
  none:
  - When did you make your mind up?
  - which is your favourite engine
  - when are you having your eyes done
  - what did you talk about in the car
- about: Clive, about
  sentence: He's our chairman, and made his pile in double glazing.
  answers:
  - Who's in the chair?
  - how did Clive get rich
  none:
  - what's it made of
  - How long has Clive been chairman?
  - What's the treasurer's name?
- about: Clive, opinion
  sentence: He buys everything ready-made and calls it modelling.
  answers:
  - do you rate him as a modeller
  none:
  - Tell me about the missing model.
  - Was it a kit?
  - What scale do you model in?
- about: Harold, relationship
  sentence: He was my best friend for fifty years.
  answers:
  - How well did you know Harold?
  none:
  - How did you meet Harold?
  - when did Harold promise her to you
- about: Harold, death
  sentence: A stroke took him last November.
  answers:
  - what did he die of
  - when did he pass away
  none:
  - who voted for him
  - did he leave a will
  - did you go to the funeral
- about: Harold's widow
  sentence: Joyce cleared his shed within the month.
  answers:
  - What happened to his things?
  - who's Joyce
  none:
  - what did he die of
  - when did he pass away
  - what did the widow get for it
  - Where does Joyce live?
- about: young Ben, about
  sentence: He's fourteen, and our only junior.
  answers:
  - any youngsters in the club
  - How old is Ben?
  none:
  - do you rate him as a modeller
  - does your sister know
  - who brings Ben
  - Has Ben been accused?
- about: the club, meetings
  sentence: We meet on Tuesday and Friday evenings.
  answers:
  - which nights are club nights
  none:
  - Where do you meet?
  - how many members are there
  - what time do meetings finish
- about: the club, premises
  sentence: We rent the room above the Co-op.
  answers:
  - Where do you meet?
  none:
  - do you live on your own
  - what's the rent on the room
  - Who has keys to the clubroom?
- about: the club, subs
  sentence: It's forty pounds a year.
  answers:
  - what does it cost to join
  none:
  - is anyone behind with their subs
  - What scale do you model in?
- about: the layout, about
  sentence: It shows Evercreech Junction as it was in 1958.
  answers:
  - is the layout based on a real place
  - what period is the layout set in
  none:
  - where was the show
  - Is the exhibition annual?
  - Which signal box was yours?
  - how big is the layout
  - How long did the layout take to build?
  - how long is the tunnel
  - who showed you the catalogue
  - were there any dealers at the show
- about: the Duchess, about
  sentence: She's a brass locomotive that Harold built from scratch.
  answers:
  - Tell me about the missing model.
  - who made her
  - what's it made of
  - Was it a kit?
  none:
  - where do you keep your trains
  - What does a point motor cost?
- about: the Duchess, building
  sentence: She took him eleven winters.
  answers:
  - how long did it take him
- about: the Duchess, value
  sentence: An auctioneer put her at nine thousand.
  answers:
  - What would she fetch?
  none:
  - What's your collection worth?
  - does she know what it's worth
  - how heavy is the Duchess
  - which auction house
  - When is the auction?
- about: the display case
  sentence: It's held shut by four screws, with no lock.
  answers:
  - was the cabinet locked
  none:
  - how did you open the case so fast
  - who made the display case
  - Where did you put the screws?
- about: the exhibition
  sentence: We hold it in the school gym every Easter.
  answers:
  - where was the show
  - Is the exhibition annual?
  none:
  - where did you get the timer
- about: what happened
  sentence: I was under the baseboards on Saturday from four to five.
  answers:
  - Where were you at half four?
  none:
  - were people checked on the way out
  - how did you get home
  - When did you leave?
  - was it you
  - did you go to the funeral
  - what time do meetings finish
  - could anyone see you under there
  - Who let you in on Sunday?
- about: I was under the baseboards
  sentence: A point motor had burnt out.
  answers:
  - what were you fixing
  none:
  - why did you stop working
  - What does a point motor cost?
- about: the blackout
  sentence: The lights failed for about three minutes.
  answers:
  - how long was it dark
  none:
  - who does the electrics
  - how did you put the lights out
  - Was the power cut an accident?
  - where was Clive when the lights went
  - did people panic in the dark
  - who got the lights back on
- about: the discovery
  sentence: Ben spotted the empty case when they came back on.
  answers:
  - Who noticed she'd gone?
  none:
  - What happened to his things?
  - How old is Ben?
  - who did the searching
  - Who were the other founders?
  - who brings Ben
  - Has Ben been accused?
  - who made the display case
  - How many visitors came?
  - who got the lights back on
  - What did Clive say when he saw the case?
  - did the search turn anything up
- about: the search
  sentence: The caretaker went through everyone's bags at the door.
  answers:
  - were people checked on the way out
  - who did the searching
  none:
  - Who's in the chair?
  - why didn't the search find her
  - did the search turn anything up
  - who called the police
  - have you ever stolen before
- about: what happened
  sentence: I got a lift home from the treasurer at seven.
  answers:
  - how did you get home
  - When did you leave?
  none:
  - How long have you belonged?
  - Do you collect?
  - how long did it take him
  - was the cabinet locked
  - Where were you at half four?
  - when did they close it
  - did he leave a will
  - How many visitors came?
  - what was the entrance fee
  - What's the treasurer's name?
  - have you ever stolen before
- about: confession
  sentence: I took the Duchess.
  answers:
  - was it you
  none:
  - what right had you to her
  - why take it
  - how heavy is the Duchess
- about: I caused the blackout
  sentence: I rigged a kitchen timer to trip the mains.
  answers:
  - how did you put the lights out
  - Was the power cut an accident?
  none:
  - how long was it dark
  - did people panic in the dark
  - where did you get the timer
  - how did you find your way in the dark
- about: I prepared the case
  sentence: I'd loosened the screws that morning while dusting.
  answers:
  - how did you open the case so fast
  none:
  - what were you fixing
  - Where did you put the screws?
- about: I hid the Duchess
  sentence: I pushed her into the tunnel and fetched her on Sunday.
  answers:
  - why didn't the search find her
  - When did you collect her?
  none:
  - What would she fetch?
  - what were you going to do with her
  - what was the entrance fee
  - how did you find your way in the dark
  - how long is the tunnel
  - Who let you in on Sunday?
  - have you run her yet
  - will you give her back
- about: why I took her
  sentence: Harold meant her for me, and Clive was sending her to auction.
  answers:
  - what right had you to her
  - why take it
  none:
  - how did Clive get rich
  - How well did you know Harold?
  - How did Clive come to own it?
  - How long has Clive been chairman?
  - where was Clive when the lights went
  - How did you meet Harold?
  - which auction house
  - What did Clive say when he saw the case?
  - when did Harold promise her to you
  - Was she damaged?
- about: how Clive got her
  sentence: He gave Joyce fifty pounds and told her it was a toy.
  answers:
  - How did Clive come to own it?
  - what did the widow get for it
  none:
  - who made her
  - who's Joyce
  - Where does Joyce live?
  - did she ever win a prize
  - Was she damaged?
- about: the Duchess, whereabouts
  sentence: She's in my wardrobe, in a shoebox.
  answers:
  - where is she now
- about: I decided
  sentence: It was the day I saw her in the sale catalogue.
  answers:
  - When did you make your mind up?
  none:
  - Who noticed she'd gone?
  - When did you collect her?
  - where is she now
  - did you have a buyer
  - Is she insured?
  - did you offer to buy her
  - When is the auction?
  - who showed you the catalogue
  - were there any dealers at the show
- about: my intention
  sentence: I'd never sell her. I only want to see her run.
  answers:
  - did you have a buyer
  - what were you going to do with her
  none:
  - does she know what it's worth
  - did she ever win a prize
  - Is she insured?
  - did you offer to buy her
  - have you run her yet
  - will you give her back
- about: 'item: The timer'
  sentence: A clockwork timer was found wired into the gym's fuse board.
  answers:
  - somebody hooked an egg timer up to the school's electrics
  - we found the gadget that tripped the power
  none:
  - the device was soldered with your own stuff
  - a speck of her livery turned up in the tunnel
  - you put your name down at the school early next morning
  - the register proves you went back on Sunday
  - your fingerprints are on the fuse board
  - there's a solder burn on your sleeve
  - we found the four screws in your pocket
  - a visitor's video shows you by the case
- about: 'item: The solder'
  sentence: The joints on the timer use the old lead solder only Norman owns.
  answers:
  - the device was soldered with your own stuff
  - nobody but you uses the metal on those connections
  none:
  - somebody hooked an egg timer up to the school's electrics
  - the part you claim you changed hasn't been disturbed
  - there's a solder burn on your sleeve
  - you wrote to the auctioneer to stop the sale
- about: 'item: The point motor'
  sentence: The point motor Norman said he replaced is dusty and untouched.
  answers:
  - the part you claim you changed hasn't been disturbed
  - there's dust all over that so-called repair
  none:
  - we found the gadget that tripped the power
  - she left a chip of red inside the hill
  - the auction listing in your pocket calls Clive a crook
  - the caretaker saw you leave with a shoebox
- about: 'item: The paint flake'
  sentence: A flake of crimson paint was found inside the layout's tunnel.
  answers:
  - she left a chip of red inside the hill
  - a speck of her livery turned up in the tunnel
  none:
  - nobody but you uses the metal on those connections
  - there's dust all over that so-called repair
  - your fingerprints are on the fuse board
  - we found the four screws in your pocket
  - the caretaker saw you leave with a shoebox
- about: 'item: The visitors'' book'
  sentence: The school's book shows Norman signed in on Sunday at 8:15 am.
  answers:
  - you put your name down at the school early next morning
  - the register proves you went back on Sunday
  none:
  - you scrawled an insult over the chairman in the sale brochure
  - a visitor's video shows you by the case
- about: 'item: The catalogue'
  sentence: An auction catalogue in Norman's coat has "THIEF" written across Clive's name.
  answers:
  - you scrawled an insult over the chairman in the sale brochure
  - the auction listing in your pocket calls Clive a crook
  none:
  - you wrote to the auctioneer to stop the sale
