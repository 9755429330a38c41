- about: me, role
  sentence: I'm the volunteer stage manager at the Lantern Youth Theatre.
  answers:
  - Are you paid for what you do here?
  - What do you do backstage?
  none:
  - Was your wife involved in the theatre?
  - Where will the group rehearse now?
  - Who runs the lights?
  - What made you volunteer?
- about: me, job
  sentence: I teach woodwork at the college.
  answers:
  - How do you earn your living?
  - What subject do you teach?
  none:
  - Are you paid for what you do here?
  - How many evenings a week does it take up?
  - Does the college know you're being questioned?
  - Who heads the board?
  - How long have you been at the college?
  - What made you volunteer?
  - Does anyone here draw a wage?
  - Whose job is it to repair the roof?
- about: me, history
  sentence: I've done every show since we opened in 2009.
  answers:
  - Have you been involved long?
  - When did the theatre open?
  none:
  - Which was your favourite production?
  - How long had you been rehearsing?
  - Have you kept copies of those letters?
  - How long have you been at the college?
- about: me, family
  sentence: My wife died the year before last.
  answers:
  - Are you married?
  - When did you lose your wife?
  none:
  - Have you kept copies of those letters?
  - Who was there ahead of you?
  - What was the last straw?
  - What do the parents say about you?
  - When did you first notice the rot?
- about: Jocelyn Frey, job
  sentence: She's the artistic director, and the only one on a salary.
  answers:
  - Are you paid for what you do here?
  - Who's Jocelyn?
  - Does anyone here draw a wage?
  none:
  - How many evenings a week does it take up?
  - What is her salary?
  - Has she acted professionally?
  - Who does the costumes?
  - Who appointed Jocelyn?
  - Is she bossy?
  - How big is the company?
  - Whose job is it to repair the roof?
- about: Jocelyn Frey, history
  sentence: She was in a hospital soap for a while in the nineties.
  answers:
  - Has she acted professionally?
  - Might I have seen her on television?
  none:
  - Who's Jocelyn?
  - What is her salary?
  - Why did she leave the soap?
  - When did you lose your wife?
  - Whose scarf was it?
- about: Jocelyn Frey, relationship
  sentence: We rub along so long as I do as I'm told.
  answers:
  - How do you two get on?
  - Is she bossy?
  none:
  - Have you been involved long?
  - Are you married?
  - Do the parents like her?
  - Does Jocelyn know it was you?
- about: Councillor Webb, role
  sentence: He chairs the trustees.
  answers:
  - Who heads the board?
  - What's the councillor's connection with the theatre?
  none:
  - How many trustees are there?
  - Who appointed Jocelyn?
  - How long has Webb chaired the trustees?
  - How long has Ben been caretaker?
- about: Councillor Webb, interest
  sentence: His brother's firm did our rewiring.
  answers:
  - Has Webb any conflict of interest?
  - Who did the electrics?
  none:
  - Was the rewiring put out to tender?
  - Is she friendly with Webb?
  - What did his brother charge?
  - Has Webb apologised?
- about: Nisha, role
  sentence: She does wardrobe and the front of house.
  answers:
  - Who does the costumes?
  none:
  - Do the parents like her?
  - How long has Nisha helped out?
  - Why was Nisha's husband in the box office?
  - Has Nisha's husband given a statement?
  - Does Nisha get on with Jocelyn?
- about: Nisha, that night
  sentence: She was selling programmes in the foyer.
  answers:
  - Where was Nisha when the phone went?
  none:
  - Why did she leave the soap?
  - How many programmes had she sold?
  - Might I have seen her on television?
- about: Ben, about
  sentence: He's the caretaker, and lives across the road.
  answers:
  - Who looks after the building?
  - Where does Ben live?
  none:
  - How do you earn your living?
  - Was Ben on duty that night?
  - Might the caretaker want to spoil her big night?
  - Who's the landlord?
  - Does he know about the rot?
  - Does he still smoke in the dock?
  - How long has Ben been caretaker?
- about: Ben, and Jocelyn
  sentence: She tried to have him dismissed for smoking in the dock.
  answers:
  - Might the caretaker want to spoil her big night?
  - Why did she want him gone?
  none:
  - Why wasn't he dismissed in the end?
  - Why Irish?
  - Where does Ben live?
  - Does he still smoke in the dock?
- about: the show
  sentence: We were opening Oliver, with a cast of forty.
  answers:
  - What were you putting on?
  - How big is the company?
  none:
  - How many programmes had she sold?
  - Did he recognise the voice?
  - Who counted heads?
  - Does he come to the shows?
- about: the building
  sentence: It's an old Methodist chapel that we lease from the council.
  answers:
  - Who's the landlord?
  - What was the building originally?
  none:
  - When does the lease expire?
- about: the lighting rig
  sentence: It hangs from a beam that's riddled with rot.
  answers:
  - Is the place safe?
  - What's holding the lamps up?
  none:
  - How much does the rig weigh?
  - Who runs the lights?
  - Who did the electrics?
  - Does he know about the rot?
  - When did you first notice the rot?
  - Who built the rig?
- about: my warnings
  sentence: I wrote to the trustees three times about that beam.
  answers:
  - Did you report your concerns?
  - How many times did you complain?
  none:
  - Did she go and look at the beam?
  - Are you sorry?
  - Did the other trustees see your letters?
  - Has anyone official seen the beam now?
- about: the trustees' answer
  sentence: Webb said there was no money until April.
  answers:
  - What response did you get?
  - Why wasn't it fixed?
  none:
  - How many trustees are there?
  - Has Webb any conflict of interest?
  - When does the lease expire?
  - Will insurance cover the refunds?
  - Is she friendly with Webb?
  - Did the other trustees see your letters?
  - How long has Webb chaired the trustees?
  - Has Webb apologised?
- about: what happened
  sentence: I got to the theatre at four on opening night.
  answers:
  - When did you arrive?
  none:
  - Which was your favourite production?
  - Was your wife involved in the theatre?
  - Was Ben on duty that night?
  - What has it cost the theatre?
  - Is the theatre still in use?
  - Where will the group rehearse now?
  - What do you do backstage?
  - When did the theatre open?
  - What's the councillor's connection with the theatre?
  - How many tickets had been sold?
  - What did you go out for?
  - Was anyone missing from the register?
- about: what happened
  sentence: I slipped out at about ten to seven for gaffer tape.
  answers:
  - Did you leave the building before curtain up?
  - What did you go out for?
  none:
  - What were you putting on?
  - Did you tell anyone you were popping out?
  - Was anyone hurt in the rush?
  - How long were you on the line?
  - How many times did you complain?
  - How long were you away?
  - Did the critic ever arrive?
- about: the threat
  sentence: Somebody rang the box office to say there was a bomb.
  answers:
  - What was the nature of the threat?
  - Which number did the caller ring?
  none:
  - What response did you get?
  - Have you had threats before?
  - Where did you ring from?
  - Which paper was the critic from?
  - Who has a key to the box office?
- about: the threat
  sentence: Nisha's husband picked up the phone.
  answers:
  - Who took the call?
  none:
  - Where was Nisha when the phone went?
  - Whatever possessed you?
  - What did his brother charge?
  - How long has Nisha helped out?
  - Why did she want him gone?
  - Why was Nisha's husband in the box office?
  - Did you use your mobile?
  - Why wouldn't she cancel?
  - Has Nisha's husband given a statement?
  - Does Nisha get on with Jocelyn?
- about: the evacuation
  sentence: We had everybody in the car park in four minutes.
  answers:
  - How quickly was the place emptied?
  - Where did everyone assemble?
  none:
  - Who was there ahead of you?
  - Did you tell anyone you were popping out?
  - Was anyone hurt in the rush?
  - How long were you away?
- about: the evacuation
  sentence: I took the register myself.
  answers:
  - Who counted heads?
  none:
  - When did you arrive?
  - How quickly was the place emptied?
  - Where did everyone assemble?
  - Was anyone missing from the register?
- about: the search
  sentence: The police dogs were in there until midnight and found nothing.
  answers:
  - Was there a device?
  - When did the search finish?
  none:
  - Who called the police?
  - Did anybody else see the crack?
  - Couldn't you have gone to the authorities?
- about: the refunds
  sentence: Giving back the ticket money cost us five thousand.
  answers:
  - What has it cost the theatre?
  none:
  - What would the repair have cost?
  - Will insurance cover the refunds?
  - How many tickets had been sold?
- about: I made the call
  sentence: The hoax was me.
  answers:
  - Was there a device?
  - Were you the caller?
  none:
  - Did you report your concerns?
  - Who took the call?
- about: I made the call
  sentence: I used the phone box outside the Co-op.
  answers:
  - Did you leave the building before curtain up?
  - Where did you ring from?
  - Did you use your mobile?
  none:
  - Were you the caller?
  - How did you disguise yourself on the phone?
  - Which number did the caller ring?
  - Who has a key to the box office?
- about: my voice
  sentence: I spoke through a scarf and put on an Irish accent.
  answers:
  - How did you disguise yourself on the phone?
  none:
  - Did he recognise the voice?
  - Why Irish?
  - Whose scarf was it?
- about: why I made the call
  sentence: I was sure the rig would come down on the cast.
  answers:
  - Is the place safe?
  - Whatever possessed you?
  none:
  - Why wasn't he dismissed in the end?
  - How much does the rig weigh?
  - What would the repair have cost?
  - Why not just ask the director to call it off?
  - Does he come to the shows?
  - Who built the rig?
- about: I decided
  sentence: At the sound check I saw the crack had opened another inch.
  answers:
  - What was the last straw?
  none:
  - Was the rewiring put out to tender?
  - Did anybody else see the crack?
- about: I tried Jocelyn
  sentence: I begged her to cancel, and she said the critic was already on his way.
  answers:
  - Why not just ask the director to call it off?
  - Why wouldn't she cancel?
  none:
  - How do you two get on?
  - Which paper was the critic from?
  - Does Jocelyn know it was you?
  - Did the critic ever arrive?
- about: why not the inspectors
  sentence: The council's safety line had closed for the weekend.
  answers:
  - Couldn't you have gone to the authorities?
  none:
  - Is the place safe?
  - What was the nature of the threat?
  - How long were you on the line?
  - Why wasn't it fixed?
- about: I kept quiet
  sentence: I was afraid a conviction would finish me as a teacher.
  answers:
  - Why didn't you own up afterwards?
  none:
  - Does the college know you're being questioned?
  - How long had you been rehearsing?
  - Have you had threats before?
  - What do the parents say about you?
  - What subject do you teach?
  - Would you repeat it?
- about: the beam, now
  sentence: A police searcher noticed it, and the building's been shut.
  answers:
  - Is the theatre still in use?
  - Has anyone official seen the beam now?
  none:
  - Who looks after the building?
  - Did you leave the building before curtain up?
  - Was there a device?
  - Who called the police?
  - Did she go and look at the beam?
  - What was the building originally?
  - What's holding the lamps up?
  - When did the search finish?
- about: regret
  sentence: I'd do the same again.
  answers:
  - Are you sorry?
  - Would you repeat it?
  none:
  - Why didn't you own up afterwards?
- about: 'item: The call trace'
  sentence: The call was traced to the kiosk on Bridge Street at 6:56 pm.
  answers:
  - The phone company pins it to a public box at four minutes to seven.
  - We know it was dialled from Bridge Street.
  none:
  - Who but a stage manager says "clear the house"?
  - The roll call sheet was run off before there was any alarm.
  - Someone on the buses noticed a stripy muffler in the call box.
  - A voice expert has matched the recording to you.
  - Your prints are on the coins in the kiosk.
  - The Co-op's till shows you bought nothing.
  - Ben photographed you crossing the road.
  - You searched online for the penalty for hoaxes.
  - The beam has fresh saw marks.
- about: 'item: The recording'
  sentence: On the recording the caller says "clear the house".
  answers:
  - The hoaxer used theatre jargon. It's on tape.
  - Who but a stage manager says "clear the house"?
  none:
  - We know it was dialled from Bridge Street.
  - You were photographing the roof timbers that afternoon.
  - your mobile's full of shots of that beam
  - A voice expert has matched the recording to you.
  - The Co-op's till shows you bought nothing.
  - You searched online for the penalty for hoaxes.
- about: 'item: The tape'
  sentence: Six full rolls of gaffer tape were in the prompt corner.
  answers:
  - You had half a dozen rolls by your desk already.
  - There was no shortage of gaffer backstage. We counted.
  none:
  - The hoaxer used theatre jargon. It's on tape.
  - You printed the evacuation list in advance.
- about: 'item: The photographs'
  sentence: Martin's phone holds pictures of the beam taken at 5:30 pm.
  answers:
  - You were photographing the roof timbers that afternoon.
  - your mobile's full of shots of that beam
  none:
  - The phone company pins it to a public box at four minutes to seven.
  - A passing driver describes a man in a scarf using that phone.
  - The beam has fresh saw marks.
- about: 'item: The register'
  sentence: The fire register was printed ten minutes before Martin went out.
  answers:
  - The roll call sheet was run off before there was any alarm.
  - You printed the evacuation list in advance.
  none:
  - You had half a dozen rolls by your desk already.
  - There was no shortage of gaffer backstage. We counted.
  - Your prints are on the coins in the kiosk.
- about: 'item: The bus driver''s statement'
  sentence: A bus driver saw a man in a striped scarf in the kiosk.
  answers:
  - Someone on the buses noticed a stripy muffler in the call box.
  - A passing driver describes a man in a scarf using that phone.
  none:
  - Ben photographed you crossing the road.
