- about: me, job
  sentence: I'm a shunter. I park the trams for the night and line them up for morning.
  answers:
  - What does a shunter actually do?
  - Who puts the trams to bed?
  none:
  - Are you active in the union?
  - When did they get rid of conductors?
  - What's special about that tram?
  - Are the cleaners your own staff?
- about: me, history
  sentence: I drove the number 3 route for twenty-two years.
  answers:
  - Were you ever a driver?
  - Which line did you work?
  none:
  - When did he last look at car 41?
  - How fast would it have been going?
  - Who showed you that list?
  - Has there been a strike ballot?
  - How long had you been sitting there?
  - Who drew up the redundancy list?
- about: me, demotion
  sentence: They took me off the road when I failed the eye test.
  answers:
  - Why aren't you driving any more?
  - Is your sight all right?
  none:
  - Were you ever a driver?
  - Did you have any accidents in those years?
  - Did you appeal?
  - Where were you at the moment of impact?
  - Any casualties?
  - Do the other shunters know what you did for them?
  - Do her screens record?
  - Has the demonstration been rearranged?
  - Have you had trespassers?
- about: me, union
  sentence: I'm branch secretary.
  answers:
  - Are you active in the union?
  - What office do you hold in the branch?
  none:
  - How many members have you got?
  - Who appointed her?
  - Which agency sends them?
  - Who sits on the committee?
  - Which line did you work?
  - Is your sight all right?
- about: Ms Kovac, job
  sentence: She's the depot superintendent.
  answers:
  - Who's in charge of the depot?
  - What's Kovac's title?
  none:
  - Who appointed her?
  - Has she consulted the staff?
  - Who monitors the yard?
  - Who sits on the committee?
  - What office do you hold in the branch?
  - Is she in the union?
  - Who has a key to the tower?
- about: Ms Kovac, plans
  sentence: She wants the yard automated by next year.
  answers:
  - What changes is she pushing?
  - When is the automation due?
  none:
  - Who's in charge of the depot?
  - How long has Wendy been a controller?
  - Was anything planned for the next day?
  - What has the mayor said?
  - Is she in the union?
- about: Ms Kovac, opinion
  sentence: She's clever, but she's never driven so much as a milk float.
  answers:
  - Do you respect her?
  - Has she any experience at the controls?
  none:
  - What changes is she pushing?
  - Why didn't she see it start to roll?
  - Is that track flat?
  - What's Kovac's title?
  - Does Kovac suspect you?
- about: Errol, job
  sentence: He's the night fitter and does the brakes.
  answers:
  - Who maintains the brakes?
  - What shift does Errol work?
  none:
  - Who puts the trams to bed?
- about: Errol, relationship
  sentence: He was my conductor, back when we had them.
  answers:
  - Do you and Errol go back a long way?
  none:
  - Has Errol asked you about it?
  - Does she get on with Errol?
  - What shift does Errol work?
  - Has he a family to keep?
  - Who isolated the wires?
  - How long has Errol been a fitter?
  - When did the German engineer go home?
  - Has Errol's wife spoken to you?
- about: Errol, trouble
  sentence: He's been suspended on half pay since the crash.
  answers:
  - What's happened to the fitter since?
  - Is he still being paid?
  none:
  - Did your pay go down?
  - Do you and Errol go back a long way?
  - Was the drunk arrested?
  - Had it given trouble before?
  - What's it worth?
  - Has he ever botched a job?
  - Has he a family to keep?
  - How long has Errol been a fitter?
  - Was the tram insured?
- about: Wendy, job
  sentence: She's the controller and watches the screens in the tower.
  answers:
  - Who monitors the yard?
  - Where does Wendy sit?
  none:
  - Has she consulted the staff?
  - Where did she work before?
  - Has she any experience at the controls?
  - Do her screens record?
  - Who has a key to the tower?
- about: Wendy, that night
  sentence: She was dealing with a drunk at the terminus.
  answers:
  - Why didn't she see it start to roll?
  - Was she distracted?
  none:
  - Do you respect her?
  - Where was Kovac on the night?
  - How long has Wendy been a controller?
  - Was the drunk arrested?
  - Were those kids ever caught?
  - Who else was shunting that night?
  - Where did she work before?
  - Does she get on with Errol?
  - Did Wendy call the police?
  - Has Errol's wife spoken to you?
- about: the cleaners
  sentence: They're agency people, and they're gone by two.
  answers:
  - Would the cleaning staff have been there at three?
  - Are the cleaners your own staff?
  none:
  - What does a shunter actually do?
  - Who maintains the brakes?
  - Which agency sends them?
  - Do the other shunters know what you did for them?
  - What if somebody had been working in there?
  - Has he ever botched a job?
  - Is he still being paid?
  - How many jobs were at stake?
  - Who drew up the redundancy list?
  - Did the mayor know about the job losses?
- about: car 41, about
  sentence: It's the prototype that parks itself.
  answers:
  - What's special about that tram?
  none:
  - Who built it?
- about: car 41, cost
  sentence: The city paid three million for it.
  answers:
  - What's it worth?
  - Who paid for the prototype?
  none:
  - Did your pay go down?
  - What will the wall cost to rebuild?
- about: road six
  sentence: It slopes down towards the wash house.
  answers:
  - Is that track flat?
  - What's at the bottom of road six?
  none:
  - How many trams do you move in a night?
  - What's the rule for parking on a gradient?
  - Where does Wendy sit?
  - Where's the pump?
- about: the chocks
  sentence: Anything left on a slope must have a block under the wheel.
  answers:
  - What's the rule for parking on a gradient?
  none:
  - Where are spare chocks kept?
  - What's at the bottom of road six?
  - Has anything run away there before?
- about: the demonstration
  sentence: The mayor was to see it on Thursday morning.
  answers:
  - Was anything planned for the next day?
  - Who was coming to see it?
  none:
  - When is his hearing?
  - What has the mayor said?
  - When was that eye test?
  - Has the demonstration been rearranged?
- about: what happened
  sentence: I stabled car 41 on road six at ten past one.
  answers:
  - When did you put it away?
  - Which track did you leave it on?
  none:
  - Did you have any accidents in those years?
  - When did he last look at car 41?
  - What's happened to the fitter since?
  - Had it given trouble before?
  - Did you lock the cab?
  - What did it hit?
  - Who reached the wreck first?
  - Did they clean car 41 that night?
  - What time was the crash?
  - Were you aboard when it hit?
- about: why road six
  sentence: All the level roads were full.
  answers:
  - Why leave it on the hill?
  none:
  - How many trams do you move in a night?
  - Why aren't you driving any more?
  - Why wreck it?
- about: what happened
  sentence: I was in the mess room when I heard the bang.
  answers:
  - Where were you at the moment of impact?
  none:
  - Where was Kovac on the night?
  - When is his hearing?
  - What was the first thing you did?
  - When did you make up your mind?
  - Who else was shunting that night?
  - Did Wendy call the police?
- about: the mess room
  sentence: I was doing the crossword by myself.
  answers:
  - Was anyone with you?
  - What were you doing in the mess?
  none:
  - Was your own name on it?
  - Was she distracted?
  - Who found the chock?
- about: the crash
  sentence: It went through the wash house wall at about three.
  answers:
  - What did it hit?
  - What time was the crash?
  none:
  - Would the cleaning staff have been there at three?
  - How fast would it have been going?
  - Did they clean car 41 that night?
  - How long had you been sitting there?
  - What will the wall cost to rebuild?
  - Where did the chock end up?
  - When did the German engineer go home?
- about: injuries
  sentence: Nobody was touched, thank God.
  answers:
  - Any casualties?
  none:
  - Was anyone with you?
  - Could it have been vandals?
  - Who was coming to see it?
  - Was the tram insured?
- about: after the crash
  sentence: I ran and cut the overhead power.
  answers:
  - What was the first thing you did?
  - Who isolated the wires?
  none:
  - Who reached the wreck first?
  - Did you take any precautions?
- about: youths
  sentence: We've had kids over the wall with spray cans twice this month.
  answers:
  - Could it have been vandals?
  - Have you had trespassers?
  none:
  - How many members have you got?
- about: I let it go
  sentence: I released the brake and stepped off.
  answers:
  - Did you send it down the slope?
  - Were you aboard when it hit?
  none:
  - Can it be repaired?
  - Did you lock the cab?
  - How do you get the brakes off with no power?
  - What were you doing in the mess?
- about: I released the brake
  sentence: There's a hand pump under the driver's seat.
  answers:
  - How do you get the brakes off with no power?
  - Where's the pump?
  none:
  - How long does the pumping take?
  - What about the block under the wheel?
- about: the chock
  sentence: I kicked it out and slung it in the inspection pit.
  answers:
  - What about the block under the wheel?
  - Where did the chock end up?
  none:
  - Can it be repaired?
  - Where are spare chocks kept?
  - Did you send it down the slope?
  - Who taught you the override?
  - Did the engineer miss his manual?
  - Did you mean your friend to carry the can?
  - Has anything run away there before?
  - Which track did you leave it on?
  - Did Kovac know you'd put it there?
  - Who found the chock?
- about: why I did it
  sentence: That machine was going to put nine shunters out of work.
  answers:
  - Why wreck it?
  - How many jobs were at stake?
  none:
  - Why leave it on the hill?
- about: I checked first
  sentence: I walked through the wash house to be sure it was empty.
  answers:
  - What if somebody had been working in there?
  - Did you take any precautions?
  none:
  - How long does the pumping take?
  - What did you expect the inquiry to conclude?
- about: I learned how
  sentence: I read it in a manual the German engineer left in the canteen.
  answers:
  - Who taught you the override?
  none:
  - Which paper's crossword?
  - Did the engineer miss his manual?
  - Who paid for the prototype?
  - Who built it?
- about: my hope
  sentence: I wanted them to blame the software.
  answers:
  - What did you expect the inquiry to conclude?
- about: Errol, blame
  sentence: It never crossed my mind they'd pin it on him.
  answers:
  - Did you mean your friend to carry the can?
  none:
  - Were those kids ever caught?
  - Has Errol asked you about it?
  - Was your own name on it?
  - Did Kovac know you'd put it there?
  - Did the committee see the list too?
  - Does Kovac suspect you?
- about: the union, knowledge
  sentence: The committee had nothing to do with it.
  answers:
  - Was the union behind this?
  none:
  - Did the committee see the list too?
- about: I decided
  sentence: It was when I saw the redundancy list on Monday.
  answers:
  - When did you make up your mind?
  none:
  - Did you appeal?
  - When did they get rid of conductors?
  - When did you put it away?
  - Which paper's crossword?
  - Was the union behind this?
  - Who showed you that list?
  - When was that eye test?
  - Has there been a strike ballot?
  - When is the automation due?
  - Did the mayor know about the job losses?
- about: 'item: The data recorder'
  sentence: The tram's recorder shows the brake was released by hand at 2:58.
  answers:
  - The black box says a person took the brakes off.
  - Onboard data shows a manual release just before three.
  none:
  - why were the instructions for that tram in with your things
  - The recorder shows a software fault at midnight.
  - Wendy saw you walking down road six.
  - The union minutes record a vote for sabotage.
- about: 'item: The chock'
  sentence: The chock was found undamaged in the inspection pit.
  answers:
  - The wheel block was down the pit without a scratch on it.
  - That wedge was never run over. We've found it.
  none:
  - A witness looked in where you say you were sitting, and it was pitch black.
  - Your palm print is on the pump handle.
  - We found spray cans in your locker.
- about: 'item: The manual'
  sentence: The prototype's manual was in Frank's locker, folded at the brake page.
  answers:
  - You had the handbook, with the corner turned down at braking.
  - why were the instructions for that tram in with your things
  none:
  - The black box says a person took the brakes off.
  - Onboard data shows a manual release just before three.
  - That wedge was never run over. We've found it.
  - There was room on the flat, according to the stabling sheet.
  - You put in print that it would never carry a passenger.
  - Your palm print is on the pump handle.
  - A cleaner heard you arguing with Errol.
- about: 'item: The yard plan'
  sentence: The yard plan shows two level roads were empty.
  answers:
  - There was room on the flat, according to the stabling sheet.
  - The plan shows a couple of free tracks.
  none:
  - The wheel block was down the pit without a scratch on it.
  - You had the handbook, with the corner turned down at braking.
  - Your own flyer predicted this.
  - One of the agency women says the lights were off in the rest room.
- about: 'item: The leaflet'
  sentence: A union leaflet by Frank says car 41 will never enter service.
  answers:
  - You put in print that it would never carry a passenger.
  - Your own flyer predicted this.
  none:
  - The plan shows a couple of free tracks.
  - The union minutes record a vote for sabotage.
- about: 'item: The cleaner''s statement'
  sentence: A cleaner who came back for her coat found the mess room dark.
  answers:
  - One of the agency women says the lights were off in the rest room.
  - A witness looked in where you say you were sitting, and it was pitch black.
  none:
  - The recorder shows a software fault at midnight.
  - Wendy saw you walking down road six.
  - We found spray cans in your locker.
  - A cleaner heard you arguing with Errol.
